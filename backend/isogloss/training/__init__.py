"""Fitting the fast model."""
