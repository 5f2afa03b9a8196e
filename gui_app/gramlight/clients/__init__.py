"""Choosing a job's client, and what passes between the two."""
