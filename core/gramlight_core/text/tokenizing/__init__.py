"""Cuts a text into the tokens that metrics count."""
