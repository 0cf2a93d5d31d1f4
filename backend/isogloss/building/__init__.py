"""Stages, and the runner that skips and resumes them."""
