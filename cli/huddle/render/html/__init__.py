"""The recap as HTML, for the Standings screen and for a file that stands alone."""
