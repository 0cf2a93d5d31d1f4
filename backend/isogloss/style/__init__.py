"""The 20 measures of style of España-Bonet and Barrón-Cedeño (2024)."""
