"""Timings, each beside its peer in the same run. `make benchmarks` prints them as one table."""
