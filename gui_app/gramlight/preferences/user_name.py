"""In whose name changes and comments are written, by the window and the commands alike."""

import re
from contextlib import suppress
from pathlib import Path

from gramlight_core.home import login_name

NAME_PREFERENCE = "author"


def user_name(typed: str, rater: str) -> str:
    """The name that the user typed, else the job's rater, else the login name."""
    return typed or rater or login_name()


def typed_name(home: Path) -> str:
    """The name in the preferences. Read by hand, as the commands do not load Qt."""
    with suppress(OSError):
        preferences = (home / "preferences.ini").read_text("utf-8", "replace")
        if found := re.search(r'(?m)^author=("?)(?:@(?=@))?(.*)\1$', preferences):
            return re.sub(r'\\(["\\])', r"\1", found[2])
    return ""
