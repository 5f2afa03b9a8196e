"""Converts a job of an earlier format, once, when it is opened."""
