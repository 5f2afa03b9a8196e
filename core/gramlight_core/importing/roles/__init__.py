"""Guesses which column is the source, a translation, a score or something else."""
