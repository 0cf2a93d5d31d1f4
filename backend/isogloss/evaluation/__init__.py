"""Scores of the shipped models, with their intervals and baselines."""
