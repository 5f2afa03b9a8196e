"""Reads a glossary from a table or a termbase."""
