"""What a developer's comment says about the string under it."""

import re

from gramlight_core.job.context import Note

_FORBIDS = re.compile(
    r"\W*(?:NOI18N|(?:do not|don't) (?:translate|locali[sz]e)|\{Locked\})\W*", re.I
)
# A file's licence, and what Apple's tools write where the developer wrote nothing.
_SAYS_NOTHING = re.compile(
    r"Copyright (?:\(|©|\d)|SPDX-|Licensed (?:to|under)|^No comment provided", re.I
)


def notes_in(comment: str) -> tuple[Note, ...]:
    text = "\n".join(line.strip() for line in comment.strip().splitlines())
    return (Note(text, kind="developer"),) if text and not _SAYS_NOTHING.search(text) else ()


def forbids_translation(comment: str) -> bool:
    """Only if it says no more: "Do not translate Firefox" is about one word."""
    return _FORBIDS.fullmatch(comment) is not None
