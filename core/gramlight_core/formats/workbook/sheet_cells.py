"""What the writers of XLSX and ODS share: what they refuse, and how formatting follows words."""

from collections.abc import Sequence

from gramlight_core.messages import Message
from gramlight_core.text.tags.placing import TagKind, redistribute

LONGEST_CELL = 32_767  # in XLSX, in UTF-16 units
IS_FORMULA = Message("not written: the cell holds a formula")
IS_COVERED = Message("not written: the cell is hidden under a merged cell")
NOT_A_CHARACTER = Message("not written: it has a character that this kind of file cannot hold")
CHECK_FORMATTING = Message("words with formatting of their own changed; check the cell's look")


def cut_like_runs(runs: Sequence[str], text: str) -> tuple[list[str], bool]:
    """The text in a piece for each run of formatting, and whether the cuts are certain."""
    if len(runs) < 2 or not text:
        return [text] * len(runs), True
    kinds = [TagKind.OPENS if run[-1:].isspace() else TagKind.CLOSES for run in runs[:-1]]
    pieces, certain = redistribute(runs, kinds, text)
    emptied = any(old.strip() and not new.strip() for old, new in zip(runs, pieces, strict=True))
    return pieces, certain and not emptied
