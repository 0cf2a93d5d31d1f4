"""Distances between groups, and their layouts."""
