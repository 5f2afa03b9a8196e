"""Runs metrics over one segment or a corpus."""
