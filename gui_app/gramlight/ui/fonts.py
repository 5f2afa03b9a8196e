"""Letters of a job that no font on this computer can draw."""

import sys
import unicodedata

from PySide6.QtGui import QFont, QTextLayout

from gramlight_core.job.job import Job
from gramlight_core.messages import Message

_SEGMENTS = 50
_CHARACTERS = 200
_LETTERS_OF_A_SCRIPT = 8
_EAST_ASIAN = {"CJK", "Hangul", "Hiragana", "Katakana"}


def missing_fonts(job: Job, font: QFont) -> Message | None:
    segments = range(0, len(job), len(job) // _SEGMENTS + 1)
    sample = {each for c in job.columns for n in segments for each in c.texts[n][:_CHARACTERS]}
    scripts: dict[str, str] = {}
    for letter in sorted(each for each in sample if each.isalpha() and not each.isascii()):
        name = unicodedata.name(letter, "?").split()[0].partition("-")[0]
        scripts[name] = (scripts.get(name, "") + letter)[:_LETTERS_OF_A_SCRIPT]
    lacking = [
        n if n == "CJK" else n.title()
        for n, letters in scripts.items()
        if not _can_draw(letters, font)
    ]
    if not lacking:
        return None
    package = "fonts-noto-cjk" if _EAST_ASIAN.intersection(lacking) else "fonts-noto-core"
    fix = {
        "win32": Message("Add the language in Windows' Settings, or install a Noto font for it."),
        "darwin": Message("Install a Noto font for it with Font Book."),
    }.get(
        sys.platform,
        Message("On Debian or Ubuntu, run: sudo apt install {package}", package=package),
    )
    template = (
        "No font here can draw this job's {scripts} letters, so they show as boxes. "
        "Scores are not affected. {fix}"
    )
    return Message(template, scripts=", ".join(lacking), fix=fix)


def _can_draw(letters: str, font: QFont) -> bool:
    """Lays the letters out, since only that tries every fallback font."""
    layout = QTextLayout(letters, font)
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()
    return all(all(run.glyphIndexes()) for run in layout.glyphRuns())
