"""Spelling dictionaries, and the forms and synonyms of a word."""
