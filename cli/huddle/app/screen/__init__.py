"""The night on screens: who may see and do what, the pages, and recording each answer once."""
