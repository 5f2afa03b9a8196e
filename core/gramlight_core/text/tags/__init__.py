"""Texts with the inline tags of their files."""
