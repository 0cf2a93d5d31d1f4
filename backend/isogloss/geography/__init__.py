"""Country outlines."""
