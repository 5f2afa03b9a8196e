"""The built-in models, which need no download."""
