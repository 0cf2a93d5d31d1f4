"""What a linguist would otherwise run. A peer imports only what its own script would."""
