"""Checks that cannot be finished must not look as if they had passed."""

import pytest

from gramlight.checks import live as live_checks
from gramlight.state import job_checks
from gramlight_core import Settings
from gramlight_core.job.columns import Column, Role
from gramlight_core.job.job import Job
from gramlight_core.qa.settings import CHECK_SETTINGS, CheckSettings, Pattern, check_settings_of
from support import dying

SLOW = r"^(\w|\w\w|\s)+$"
MATCHED = "Gut"
ENDLESS = "Der Ausschuss kommt in der nächsten Woche wieder zusammen und berät den Haushalt weiter."


def open_job(app, outputs, *expressions):
    job = Job("Slow", [Column("mt", Role.SYSTEM, outputs)])
    job.apply(CHECK_SETTINGS.to(CheckSettings(patterns=tuple(map(Pattern, expressions)))))
    app.window.files.start(job)


def test_a_slow_pattern_is_switched_off_once_and_leaves_no_findings(blank):
    window, told = blank.window, []
    window.state.job_checks.switched_off.connect(told.append)
    open_job(blank, [MATCHED] * 200 + [ENDLESS] * 400, SLOW, "Haushalt")
    blank.press("Ctrl+K")
    panel = window.panels.checks.part
    blank.until(lambda: SLOW in blank.notice())
    blank.until(lambda: blank.cells("checksTable") == [["Your patterns", "400"]])
    blank.until(lambda: not window.state.job_checks.pending() and not panel.list.count())
    assert panel.warning.isVisible()
    assert SLOW in panel.warning.text()
    assert "other checks" in panel.reasons.text()
    assert len(told) == 1
    assert len(check_settings_of(window.state.document.job).patterns) == 2

    window.state.document.set_settings(Settings(lowercase=True))
    blank.until(lambda: window.state.job_checks.pending() == 0)
    window.commands["checks"].trigger()
    dialog = blank.dialog()
    assert SLOW in dialog.problem.text()
    dialog.patterns.item(1, 0).setText("Woche")
    dialog.accept()
    assert not window.state.job_checks.warning
    blank.until(lambda: len(told) == 2)


def test_the_output_on_screen_is_enough_and_another_job_starts_afresh(blank):
    open_job(blank, [ENDLESS], SLOW, "Haushalt")
    blank.until(lambda: SLOW in blank.notice())
    blank.until(
        lambda: [each.words for each in blank.window.state.live_checks.findings()] == ["Haushalt"]
    )
    open_job(blank, [MATCHED], SLOW)
    blank.until(blank.window.state.live_checks.findings)
    assert not blank.notice()


@pytest.mark.parametrize(
    ("expression", "answer"), [(r"\d{99999999}", "too large"), ("(", "not a regular expression")]
)
def test_find_and_the_dialog_refuse_an_expression_that_cannot_be_used(blank, expression, answer):
    open_job(blank, [MATCHED, MATCHED])
    blank.window.commands["find"].trigger()
    blank.click(".*")
    blank.type(expression)
    blank.press("Return")
    blank.until(lambda: answer in blank.notice())

    blank.window.commands["checks"].trigger()
    dialog = blank.dialog()
    dialog.patterns.item(0, 0).setText(expression)
    dialog.accept()
    assert dialog.isVisible()
    assert answer in dialog.problem.text()
    dialog.reject()


@pytest.mark.parametrize("task", [(live_checks, "check_each"), (job_checks, "check_outputs")])
def test_checks_that_keep_dying_say_so_and_can_be_tried_again(blank, monkeypatch, task):
    with monkeypatch.context() as patch:
        patch.setattr(*task, dying.die)
        open_job(blank, [MATCHED, MATCHED], MATCHED)
        blank.press("Ctrl+K")
        panel = blank.window.panels.checks.part
        blank.until(lambda: "process stopped" in panel.reasons.text() + panel.state.text())
    blank.click("Try again", panel)
    blank.until(lambda: panel.list.count() and blank.cells("checksTable"))
