"""The atlas on disk and in DuckDB: its manifest, its writes and its SQL."""
