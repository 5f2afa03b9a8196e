"""The window with what an earlier release stored."""

import shutil
from pathlib import Path

FOLDER = Path(__file__).parents[1] / "core" / "store" / "format-3"


def test_the_settings_are_still_there(start, home, no_sample):
    home.mkdir(exist_ok=True)
    shutil.copy(FOLDER / "preferences.ini", home)
    window = start().window
    assert (window.theme.choice, window.zoom.level) == ("dark", 2)
    assert window.state.highlight.own.name == "ter"
    assert window.commands["keys"].shortcut().toString() == "Ctrl+F11"
    assert window.stored.text("author") == "Reviewer"
