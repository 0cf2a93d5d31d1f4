"""Fine-tuned transformers. A module that pages import at once must not import torch."""
