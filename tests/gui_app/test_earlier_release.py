"""The window with what an earlier release stored."""

import shutil
from pathlib import Path

from gramlight_core.job.work import Output
from gramlight_core.qa.settings import DISMISSED
from gramlight_core.store.files import read_job

FOLDER = Path(__file__).parents[1] / "core" / "store" / "format-3"


def test_the_settings_are_still_there(start, home, no_sample):
    home.mkdir(exist_ok=True)
    shutil.copy(FOLDER / "preferences.ini", home)
    window = start().window
    assert (window.theme.choice, window.zoom.level) == ("dark", 2)
    assert window.state.highlight.preferred.name == "ter"
    assert window.commands["keys"].shortcut().toString() == "Ctrl+F11"
    assert window.stored.text("author") == "Reviewer"


def test_a_job_opens_with_its_findings_dismissed_and_takes_a_further_dismissal(blank, tmp_path):
    blank.drop(path := Path(shutil.copy(FOLDER / "review.gramlight", tmp_path)))
    blank.until(lambda: "review (format 3).gramlight" in blank.notice())
    checks = blank.window.state.live_checks
    blank.until(lambda: [each.words for each in checks.findings()] == ["74"])
    checks.dismiss(checks.findings()[0])
    blank.until(lambda: not checks.findings())
    blank.close()
    (dismissal,) = read_job(path).job.work[DISMISSED][Output(6, 1)]
    assert [each.span for each in dismissal.findings] == [(7, 9), (14, 16)]
