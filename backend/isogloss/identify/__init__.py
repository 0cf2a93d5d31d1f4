"""The fast model: which variety a text is in, and which words say so."""
