"""The longest text that Gramlight takes."""

from gramlight_core.messages import InputError, Message

MAX_CHARACTERS = 250_000


def check_length(length: int, place: Message) -> None:
    if length > MAX_CHARACTERS:
        raise InputError(
            "{place} has {length:,} characters; the limit for one text is {limit:,}. "
            "Split it into segments, one to a line.",
            place=place,
            length=length,
            limit=MAX_CHARACTERS,
        )
