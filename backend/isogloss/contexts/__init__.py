"""Searching running text: concordances, collocates and grammatical variables."""
