"""What is made of a table of texts that a visitor brings."""
