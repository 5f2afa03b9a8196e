"""A file per format. Those that can take edits back also know how to patch themselves."""
