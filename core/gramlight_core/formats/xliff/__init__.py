"""XLIFF 1.x and 2.x, with the dialects of the translation tools."""
