"""Groups, documents and their splits: what every atlas is built from."""
