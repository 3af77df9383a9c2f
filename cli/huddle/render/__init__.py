"""PDF, images and Excel for any game. Everything here returns bytes; `files.safe` writes them."""
