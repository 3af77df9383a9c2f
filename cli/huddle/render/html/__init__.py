"""The recap and tables as HTML, for the live page and for a file that stands alone."""
