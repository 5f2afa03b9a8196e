"""Users' names and texts, made short enough for a label."""

import re
import unicodedata
from collections.abc import Iterable, Sequence


def shortened(text: str, limit: int) -> str:
    return text if len(text) <= limit else f"{text[: limit - 1]}…"


def spaced(code: str) -> str:
    """A state's code as words: Reviewer1Confirmed becomes "Reviewer 1 confirmed"."""
    first, *others = re.split(r"[-_]|(?<=[a-z\d])(?=[A-Z])|(?<=[a-z])(?=\d)", code)
    return " ".join([first, *(each.lower() if each.istitle() else each for each in others)])


def unused_name(name: str, taken: Iterable[str]) -> str:
    taken, unused, number = set(taken), name, 1
    while unused in taken:
        number += 1
        unused = f"{name} ({number})"
    return unused


def distinct_parts(names: Sequence[str]) -> list[str]:
    """File names less what they all begin and end with: sys.A.de and sys.B.de become A and B."""
    parts = [re.split(r"(?<=[./\\])|(?=[./\\])", name) for name in names]
    # A plain name, as after renaming one system, does not keep the others long.
    files = [each for each in parts if len(each) > 1]
    for end in (0, -1):
        while len(files) > 1 and all(
            len(each) > 1 and each[end] == files[0][end] for each in files
        ):
            for each in files:
                each.pop(end)
    short = ["".join(each) for each in parts]
    return short if len(set(short)) == len(set(names)) else list(names)


def natural_order(name: str) -> str:
    """A key for the order of a file manager: chapter2 comes before chapter10."""
    return re.sub(r"\d+", lambda number: number[0].zfill(20), name.casefold())


def isolated(text: str) -> str:
    """Adds direction marks, so that Arabic or Hebrew does not reorder the figures beside it."""
    leftwards = any(unicodedata.bidirectional(each) in ("R", "AL") for each in text)
    return f"\u200e{text}\u200e" if leftwards else text
