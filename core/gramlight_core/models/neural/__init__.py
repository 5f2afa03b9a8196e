"""Models in transformers format. PyTorch is imported only when one is loaded."""
