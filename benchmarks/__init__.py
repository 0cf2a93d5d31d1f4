"""Timings, each beside its peer in the same run. `make benchmarks` runs them all."""
