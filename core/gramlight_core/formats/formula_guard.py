"""Keeps a spreadsheet from running a text in a CSV file as a formula."""

from gramlight_core.messages import Message

MADE_INERT = Message("a cell got an apostrophe in front, or it would be taken for a formula")


def is_formula(text: str) -> bool:
    return text.lstrip().startswith(("=", "+", "-", "@")) or text.startswith(("\t", "\r"))


def inert(text: str) -> str:
    """In plain text, an apostrophe is the only way to tell a spreadsheet "this is no formula"."""
    return f"'{text}" if is_formula(text) else text
