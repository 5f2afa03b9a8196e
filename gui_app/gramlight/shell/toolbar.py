"""The toolbar, with the switch between the four views."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QAction, QIcon, QKeySequence
from PySide6.QtWidgets import (
    QCheckBox,
    QFrame,
    QGridLayout,
    QMenu,
    QSizePolicy,
    QSpinBox,
    QToolBar,
    QToolButton,
    QWidget,
)

from gramlight.compare.highlight_modes import HighlightMenu
from gramlight.review.commands import list_columns
from gramlight.shell.app_state import AppState
from gramlight.shell.panels import Panels
from gramlight.state.place import Place, View
from gramlight.state.updates import Topic, Updates
from gramlight.ui.commands import Command, Commands, Group, Listed, When
from gramlight.ui.widgets import STRETCH, choice_box, framed, row, tool_button
from gramlight.ui.wording import plain_label, tr, without_mnemonic
from gramlight_core.job.job import CONFIRMED, FLAGGED, PICK
from gramlight_core.metrics.settings import TOKENIZE_CHOICES
from gramlight_resources import FOLDER


class ViewSwitch(QFrame):
    def __init__(self, place: Place, updates: Updates) -> None:
        super().__init__()
        self.setProperty("role", "switch")
        self._place = place
        self._buttons = {
            View.COMPARE: tool_button(tr("Compare"), tr("One pair, scored as you type"), True),
            View.REVIEW: tool_button(tr("Review"), tr("Read and correct the document"), True),
            View.RATE: tool_button(tr("Rate"), tr("Mark errors and rate translations"), True),
            View.RESULTS: tool_button(tr("Results"), tr("Systems, errors and raters"), True),
        }
        for view, button in self._buttons.items():
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.clicked.connect(partial(self._choose, view))
        self.setLayout(row(*self._buttons.values(), spacing=0))
        updates.watch(self._follow, Topic.JOB, Topic.VIEW, Topic.MODELS)

    def commands(self) -> Commands:
        return {
            Group.VIEWS: [
                Command(
                    f"{view}View",
                    button.text(),
                    partial(self._choose, view),
                    f"Ctrl+Shift+F{number}",
                    applies=partial(self._is_offered, view),
                    listed=Listed.FOR_SYSTEMS,
                )
                for number, (view, button) in enumerate(self._buttons.items(), 1)
            ]
        }

    def _is_offered(self, view: View) -> bool:
        return view in self._place.views

    def _choose(self, view: View) -> None:
        self._place.show_view(view)
        self._follow()

    def _follow(self) -> None:
        for view, button in self._buttons.items():
            button.setVisible(self._is_offered(view))
            button.setChecked(view is self._place.view)


class _WrappingBar(QWidget):
    """Three parts on a line. In a narrow window, the middle one gets a line of its own."""

    def __init__(self, start: QWidget, middle: QWidget, end: QWidget) -> None:
        super().__init__()
        self._parts, self._is_wrapped = (start, middle, end), False
        self._grid = grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(4)
        grid.setColumnStretch(1, 1)
        for place, part in enumerate(self._parts):
            grid.addWidget(part, 0, place)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.setMinimumWidth(1)  # or the toolbar hides it before it can wrap

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self._wrap()
        return super().event(event)

    def _wrap(self) -> None:
        shown = (each for each in self._parts if not each.isHidden())
        needed = sum(each.minimumSizeHint().width() + self._grid.spacing() for each in shown)
        if (is_narrow := needed > self.width()) != self._is_wrapped:
            self._is_wrapped = is_narrow
            self._grid.removeWidget(middle := self._parts[1])
            if is_narrow:
                self._grid.addWidget(middle, 1, 0, 1, len(self._parts))
            else:
                self._grid.addWidget(middle, 0, 1)


class Toolbar(QToolBar):
    def __init__(self, state: AppState, panels: Panels, actions: Mapping[str, QAction]) -> None:
        super().__init__(movable=False)
        self.setObjectName("toolbar")
        self.toggleViewAction().setVisible(False)
        document, place, filters = state.document, state.place, panels.filters
        self._document, self._place = document, place
        self.view = HighlightMenu(state.highlight)
        self.tokenizer = choice_box(tr("Tokens"), ((name, name) for name in TOKENIZE_CHOICES))
        self.lowercase = QCheckBox(tr("Ignore case"))
        self.position = QSpinBox(minimum=1)
        self.position.setKeyboardTracking(False)
        self.position.setAccessibleName(tr("Segment"))
        self.position.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self._total = plain_label(role="quiet")
        self.switch, self._filters = ViewSwitch(place, document.updates), filters
        columns = tool_button(
            tr("Columns") + " ▾", tr("Show references or other systems in the grid")
        )
        columns.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        columns.setMenu(menu := QMenu(columns))
        menu.aboutToShow.connect(partial(list_columns, document, place, menu))
        self._columns = columns
        self.tokenizer.setToolTip(tr("Tokens"))
        self._scoring = self.view, self.tokenizer, self.lowercase
        back, on = _arrow(actions["previous"], "left"), _arrow(actions["next"], "right")
        self._selection = state.selection
        self.confirmed, self.flagged = tool_button(checkable=True), tool_button(checkable=True)
        self._comment = comment = tool_button(tr("Comment"))
        for button, name in (
            (self.confirmed, "confirm"),
            (self.flagged, "flag"),
            (comment, "comment"),
        ):
            actions[name].changed.connect(partial(_show_key, button, actions[name]))
            _show_key(button, actions[name])
        self.confirmed.clicked.connect(
            lambda on: actions["confirm" if on else "unconfirm"].trigger()
        )
        self.confirmed.clicked.connect(self._show_status)  # as a locked row stays as it was
        self.flagged.clicked.connect(actions["flag"].trigger)
        comment.clicked.connect(actions["comment"].trigger)
        self._review = framed(row(comment, self.flagged, self.confirmed, spacing=2))
        self._navigation = framed(
            row(panels.segment_list.button, back, self.position, self._total, on, spacing=2)
        )
        files = (_text_button(actions[name]) for name in ("open", "export", "handBack"))
        # The filters take all the room that they may before the gap gets any.
        tools = row((filters, 100), columns, *self._scoring, STRETCH, self._review, spacing=4)
        start = row(self.switch, *files, spacing=4)
        self.addWidget(_WrappingBar(framed(start), framed(tools), self._navigation))

        self.tokenizer.activated.connect(self._change_settings)
        self.lowercase.clicked.connect(self._change_settings)
        self.position.valueChanged.connect(self._go_to)
        self.position.returnPressed.connect(actions["edit"].trigger)
        updates = document.updates
        updates.watch(self._show_settings, Topic.JOB, Topic.SETTINGS)
        updates.watch(self._show_position, Topic.POSITION, Topic.VIEW)
        updates.watch(self._show_status, Topic.POSITION, Topic.VIEW, CONFIRMED, FLAGGED, PICK)
        self._selection.changed.connect(self._show_status)
        updates.watch(self._show_mode, Topic.JOB, Topic.VIEW)

    def commands(self) -> Commands:
        go_to = Command(
            "goTo",
            tr("&Go to segment"),
            self.ask_for_segment,
            "Ctrl+G",
            When.ALWAYS,
            listed=Listed.NEVER,
        )
        return {Group.MOVE: [go_to]}

    def _show_mode(self) -> None:
        job, view = self._document.job, self._place.view
        self.switch.setVisible(len(self._place.views) > 1)
        self._filters.setVisible(view in (View.REVIEW, View.RESULTS))
        self._columns.setVisible(view is View.REVIEW and bool(job.references or job.systems[1:]))
        self.confirmed.setVisible(view is not View.RATE)
        self._comment.setVisible(view is not View.REVIEW)
        is_scoring = view is View.COMPARE and bool(job.references)
        for part in self._scoring:
            part.setVisible(is_scoring)

    def ask_for_segment(self) -> None:
        self.position.setFocus()
        self.position.selectAll()

    def _go_to(self, number: int) -> None:
        # An update that takes the focus away makes Qt enter a number that was only half typed.
        if self._document.updates.is_under_way:
            self._show_position()
        else:
            self._place.go_to(number - 1)

    def _change_settings(self) -> None:
        chosen = {"tokenize": self.tokenizer.currentData(), "lowercase": self.lowercase.isChecked()}
        self._document.set_settings(replace(self._document.settings, **chosen))

    def _show_settings(self) -> None:
        settings, resolved = self._document.settings, self._document.resolved
        automatic = tr("auto ({name})").format(name=resolved.tokenize)
        self.tokenizer.setItemText(0, automatic if settings.tokenize == "auto" else tr("auto"))
        self.tokenizer.setCurrentIndex(self.tokenizer.findData(settings.tokenize))
        self.lowercase.setChecked(settings.lowercase)

    def _show_status(self) -> None:
        job, segment = self._document.job, self._place.segment
        self._review.setVisible(not job.is_scratch and self._place.view is not View.RESULTS)
        for button, kind, on, off in (
            (self.confirmed, CONFIRMED, tr("✓ Confirmed"), tr("Confirm")),
            (self.flagged, FLAGGED, tr("⚑ Flagged"), tr("Flag")),
        ):
            # A confirmation belongs to one system's text, not to the others on show.
            applies = kind is FLAGGED or self._place.system == job.base(segment)
            is_on = applies and segment in job.work[kind]
            button.setChecked(is_on and not self._selection.segments)
            if not button.minimumWidth():
                # As wide in both states, or a decision could make the bar wrap.
                button.setText(on)
                button.setMinimumWidth(button.sizeHint().width())
            button.setText(on if button.isChecked() else off)

    def _show_position(self) -> None:
        count = len(self._document.job)
        self._navigation.setVisible(count > 1 and self._place.view is not View.RESULTS)
        self._total.setText(f"/ {count:,}")
        self.position.blockSignals(True)
        self.position.setMaximum(count)
        self.position.setValue(self._place.segment + 1)
        self.position.blockSignals(False)


def _text_button(action: QAction) -> QToolButton:
    action.setIconText(without_mnemonic(action.text()).rstrip("…"))
    button = QToolButton(autoRaise=True)
    button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    button.setDefaultAction(action)
    action.visibleChanged.connect(lambda: button.setVisible(action.isVisible()))
    return button


def _arrow(action: QAction, direction: str) -> QToolButton:
    action.setIcon(QIcon(str(FOLDER / f"{direction}.svg")))
    action.setIconVisibleInMenu(False)
    button = QToolButton()
    button.setDefaultAction(action)
    button.setIconSize(QSize(12, 12))
    return button


def _show_key(button: QToolButton, action: QAction) -> None:
    button.setToolTip(action.shortcut().toString(QKeySequence.SequenceFormat.NativeText))
