"""What cards and paper share: fonts, text fitting, shapes, colours and the PDF itself."""
