"""The panels around the editors."""
