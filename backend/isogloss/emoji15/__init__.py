"""Emoji-15: which of fifteen emoji a message held."""
