"""Regional language models: which word a group would put in a gap."""
