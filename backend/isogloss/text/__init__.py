"""Tokens and spellings."""
