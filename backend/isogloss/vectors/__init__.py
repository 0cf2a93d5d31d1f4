"""Word vectors: training them, comparing them, and testing them for bias."""
