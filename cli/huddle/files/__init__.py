"""Files in, with file and line for every fault, and safe writes out."""
