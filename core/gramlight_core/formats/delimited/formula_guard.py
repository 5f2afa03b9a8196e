"""Keeps a spreadsheet from running a text in a CSV file as a formula."""

from collections.abc import Iterable

from gramlight_core.messages import Message

MADE_INERT = Message("a cell got an apostrophe in front, or it would be taken for a formula")


def is_formula(text: str) -> bool:
    return bool(_opening_sign(text))


def opens_like(text: str, earlier_texts: Iterable[str]) -> bool:
    """Whether the text opens with the same sign as one of the client's own texts.

    Such a sign, like the dash of a line of dialogue, needs no guard. `=` always does.
    """
    sign = _opening_sign(text)
    return sign != "=" and sign in map(_opening_sign, earlier_texts)


def inert(text: str) -> str:
    """The text, with an apostrophe in front if a spreadsheet would take it for a formula."""
    return f"'{text}" if is_formula(text) else text


def _opening_sign(text: str) -> str:
    if text.lstrip().startswith(("=", "+", "-", "@")):
        return text.lstrip()[0]
    return text[0] if text.startswith(("\t", "\r")) else ""
