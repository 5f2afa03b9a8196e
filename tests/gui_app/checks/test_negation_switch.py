from PySide6.QtCore import Qt

from gramlight.checks.dialog import ChecksDialog
from gramlight_core.job.columns import Column, Role
from gramlight_core.job.job import Job
from gramlight_core.qa.settings import CHECK_SETTINGS, CheckSettings, check_settings_of

OFF_AT_FIRST = "Negation (off at first for Japanese)"


def test_the_user_can_switch_it_on_where_it_is_off_at_first(blank):
    source = Column("source", Role.SOURCE, ["The door is not open."])
    job = Job("Door", [source, Column("mt", Role.SYSTEM, ["ドアは開いています。"])])
    job.apply(CHECK_SETTINGS.to(CheckSettings(source_language="en", target_language="ja")))
    blank.window.files.start(job)
    state = blank.window.state

    def opened():
        dialog = ChecksDialog(blank.window, state)
        blank.until(lambda: dialog.list.findItems(OFF_AT_FIRST, Qt.MatchFlag.MatchExactly))
        return dialog, dialog.list.findItems(OFF_AT_FIRST, Qt.MatchFlag.MatchExactly)[0]

    def switched_by(dialog):
        dialog.accept()
        return check_settings_of(state.document.job).switched

    dialog, item = opened()
    assert item.checkState() is Qt.CheckState.Unchecked
    item.setCheckState(Qt.CheckState.Checked)
    assert switched_by(dialog) == {"negation": True}
    blank.press("Ctrl+K")
    blank.until(lambda: blank.cells("checksTable") == [["Negation", "1"]])
    assert switched_by(ChecksDialog(blank.window, state)) == {"negation": True}  # applied at once

    dialog, item = opened()
    item.setCheckState(Qt.CheckState.Unchecked)
    assert switched_by(dialog) == {}
