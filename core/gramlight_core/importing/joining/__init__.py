"""Puts the rows of several files beside each other, or one file after another."""
