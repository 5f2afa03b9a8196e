"""Tokens that know their place in the original text."""
