"""Subtitles are cut, timed and given limits in the window."""

from gramlight.checks.dialog import ChecksDialog
from gramlight.review.cue_times_dialog import CueTimesDialog
from gramlight_core.qa.cue_limits import ChosenLimits
from gramlight_core.qa.settings import check_settings_of
from support.files import CASES, export
from support.import_dialog import accept, previewed
from support.reviewer import Reviewer


def test_cues_are_joined_split_and_timed_by_keyboard(start, tmp_path):
    app = start()
    app.window.importer.open([CASES / "cues.en.srt", CASES / "cues.de.srt"])
    previewed(app)
    accept(app)
    cues = Reviewer(app)
    assert len(cues.job) == 3
    cues.press("Ctrl+Shift+J")
    cues.select("und")
    cues.press("Ctrl+Shift+K", "Ctrl+Shift+T")
    dialog = app.window.findChild(CueTimesDialog)
    app.activate(dialog)
    cues.type("-0.5")
    assert "9.2 characters a second" in dialog.speed.text()
    cues.press("Return")
    app.activate(app.window)
    assert "0:00:00.500 → 0:00:04.093" in cues.details()
    assert cues.show_only("Too fast or too wide") == []
    cues.press("Ctrl+E")
    dialog = app.dialog()
    app.until(lambda: dialog.summary.text().endswith("It holds 2 cues cut or timed."))
    dialog.reject()
    app.activate(app.window)
    assert export(cues.job, "original", tmp_path / "de.srt", attachment=1) == []
    written = (tmp_path / "de.srt").read_bytes()
    retimed = (CASES / "cues.de.srt").read_bytes().replace(b"01,000", b"00,500")
    assert written == retimed.replace(b"02,000", b"04,093").replace(b"02,100", b"04,093")
    for count in (3, 2, 3):
        app.window.commands["undo"].trigger()
        assert len(cues.job) == count
    assert cues.job.attachments[1].content == (CASES / "cues.de.srt").read_bytes()

    dialog = ChecksDialog(app.window, cues.state)
    assert dialog.cue_limits.per_second.value() == 17
    dialog.cue_limits.per_second.setValue(40)
    dialog.accept()
    assert check_settings_of(cues.job).cue_limits == ChosenLimits(per_second=40)
    assert cues.show_only("Too fast or too wide") == []


def test_an_edit_ends_the_finding_in_the_cue_that_shares_its_source(review):
    cue = "{}\n00:00:0{},000 --> 00:00:0{},000\n{}\n\n".format
    cues = review(
        {
            "source.srt": cue(1, 1, 6, "We leave on day 12.") + cue(2, 6, 8, "Be there."),
            "output.srt": cue(1, 1, 4, "Wir fahren ab") + cue(2, 4, 8, "am Tag. Sei da."),
        }
    )
    cues.app.until(lambda: "With findings" in cues.signs(0))
    cues.state.place.go_to(1)
    cues.select("Tag")
    cues.type("Tag 12")
    cues.app.until(lambda: "With findings" not in cues.signs(0))
