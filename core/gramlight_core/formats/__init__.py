"""A package or module for each file format, their catalog, and what they share."""
