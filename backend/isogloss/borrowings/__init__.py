"""Finding borrowings in Spanish text, and comparing their rates."""
