"""The Models dialog and its parts."""
