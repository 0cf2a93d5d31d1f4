"""Lexicon induction: finding the Spanish for English words, and scoring that."""
