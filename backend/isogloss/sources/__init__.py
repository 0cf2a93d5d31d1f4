"""The public data sets behind the default atlas: where they are and how to read them."""
