from itertools import product

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QColor
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QKeySequenceEdit,
    QToolBar,
    QWidget,
)

from gramlight.ui.editors.marks import SURPRISAL_LEVELS, look_of, severity_look
from gramlight.ui.theme import DARK, LIGHT
from gramlight_core import MatchKind
from gramlight_core.job.columns import Side
from support.study import ALDER, rate, small_job

DIALOGS = [
    "export",
    "client",
    "damage",
    "options",
    "study",
    "checks",
    "split",
    "rule",
    "sweep",
    "manual",
    "keys",
]


def contrast(*colours):
    def luminance(colour):
        parts = [
            c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4
            for c in QColor(colour).getRgbF()
        ]
        return 0.2126 * parts[0] + 0.7152 * parts[1] + 0.0722 * parts[2]

    dark, light = sorted(map(luminance, colours))
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize("colours", [LIGHT, DARK], ids=["light", "dark"])
def test_text_on_every_highlight_meets_wcag_aa(colours):
    assert contrast("black", "white") == pytest.approx(21)
    levels = {MatchKind.SURPRISAL: SURPRISAL_LEVELS, MatchKind.CHARACTERS: 6}
    looks = [
        look_of(kind, n + 1, colours) for kind in MatchKind for n in range(levels.get(kind, 4))
    ]
    looks += [severity_look(name, colours) for name in ("Minor", "Major", "Neutral")]
    inks = (colours.text, colours.quiet, colours.accent, colours.good, colours.bad, colours.warm)
    pairs = [
        *((colours.text, look.fill) for look in looks if look.fill),
        *product(inks, (colours.paper, colours.window, colours.tint)),
        (colours.bad, colours.bad_fill),
        (colours.good, colours.good_fill),
    ]
    assert [(pair, round(contrast(*pair), 2)) for pair in pairs if contrast(*pair) < 4.5] == []


def faults_in(top):
    """Controls that a screen reader cannot name, or that Tab does not reach."""
    QApplication.processEvents()
    for widget in top.findChildren(QWidget):
        policy, is_inner = (
            widget.focusPolicy(),
            isinstance(widget.parent(), QAbstractSpinBox | QComboBox | QKeySequenceEdit),
        )
        if (
            not widget.isVisible()
            or is_inner
            or widget.focusProxy()
            or widget.objectName().startswith(("qt_", "Scroll"))
        ):
            continue
        name = QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name)
        # Qt takes a combo box's value for its name, and its label for its relation.
        if policy != Qt.FocusPolicy.NoFocus and not (widget.accessibleName() or name):
            yield "unnamed", type(widget).__name__, type(widget.parent()).__name__
        has_key = (
            any(bar.isAncestorOf(widget) for bar in widget.window().findChildren(QToolBar))
            or not widget.isEnabled()
            or hasattr(widget, "choice")
        )
        if isinstance(widget, QAbstractButton | QComboBox) and not (
            has_key or policy & Qt.FocusPolicy.TabFocus
        ):
            yield "unreachable", name


def test_every_control_has_a_name_and_a_way_by_keyboard(sample):
    window, job = sample.window, small_job()
    rate(job, 0, ALDER, "one", ("Major", "Other", Side.OUTPUT, (0, 3)))
    rate(job, 0, ALDER, "two")
    window.files.start(job)
    sample.press("Ctrl+F", "Ctrl+M")
    sample.settle()
    faults = set()
    for _ in range(window.panels.docks.tabs.count()):
        faults.update(faults_in(window))
        window.panels.docks.next_tab()
    for name in ("reviewView", "resultsView", *["nextTab"] * 3, "compareView"):
        window.commands[name].trigger()
        faults.update(faults_in(window))
    for name in DIALOGS:
        window.commands[name].trigger()
        dialog = sample.dialog()
        faults.update((name, *each) for each in faults_in(dialog))
        dialog.reject()
    window.commands["rate"].trigger()
    assert sorted({*faults, *faults_in(window)}) == []
