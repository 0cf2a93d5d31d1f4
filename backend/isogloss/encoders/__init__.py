"""Fine-tuned transformers. `settings`, `parts` and `download` are the only modules without torch."""
