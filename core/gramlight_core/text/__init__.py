"""Tokens, tags, edits, scripts, languages and word forms."""
