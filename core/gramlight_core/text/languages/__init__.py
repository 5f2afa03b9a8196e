"""Languages and scripts: their names, and telling them from a text."""
