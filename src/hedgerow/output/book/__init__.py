"""Writes the pages of a book as a PDF, in the fonts that the book asks for."""
