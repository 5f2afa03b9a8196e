"""The second reader: a language model that points at errors, and is not trusted."""
