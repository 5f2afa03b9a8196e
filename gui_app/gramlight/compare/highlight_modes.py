"""The ways to light up the texts, which of them is on, and the menu that chooses one."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, QSize, Signal
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu, QSizePolicy, QToolButton

from gramlight.state.updates import Topic, Update, Updates
from gramlight.ui.wording import say, tr
from gramlight_core.messages import Message
from gramlight_core.metrics.evidence import Layer, MatchKind
from gramlight_core.metrics.settings import Settings
from gramlight_core.scoring.catalog import ALL_KEYS, make_metrics
from gramlight_core.text.labels import shortened


class HighlightMode(NamedTuple):
    name: str
    label: Message
    keys: tuple[str, ...]  # the scores whose evidence it shows; the Why pane explains the first
    order: int | None = None  # only n-grams of this length are shown

    def shows(self, key: str, layer: Layer) -> bool:
        if self.order is not None:
            return layer.order == self.order
        # With all orders shaded at once, only clipped single words can be told apart.
        return not (key == "bleu" and layer.kind is MatchKind.CLIPPED and layer.order > 1)


_BY_SCORE = {
    each.key: HighlightMode(
        each.key,
        each.evidence_label or Message("{metric}: evidence", metric=each.name),
        (each.key,),
    )
    for each in make_metrics(ALL_KEYS, Settings())
}
_FEWEST_LETTERS = 14  # on the menu's button
_LEADING = ("rougeL", "ter", "chrf")
DEFAULT_MODE = HighlightMode("default", Message("N-grams + LCS"), ("bleu", "rougeL"))
OFF = HighlightMode("off", Message("Off"), ("bleu",), order=-1)  # no match has this order
_ORDERS = [
    HighlightMode(f"order{n}", Message("{n}-grams alone", n=n), ("bleu",), n) for n in range(1, 5)
]
# A group with a title is a submenu.
MODE_GROUPS: Sequence[tuple[Message | None, Sequence[HighlightMode]]] = (
    (None, [OFF, DEFAULT_MODE]),
    (None, [_BY_SCORE[key] for key in _LEADING]),
    (Message("N-grams"), [_BY_SCORE["bleu"], *_ORDERS]),
    (
        Message("Other scores"),
        [mode for key, mode in _BY_SCORE.items() if key not in ("bleu", *_LEADING)],
    ),
)
MODES = {mode.name: mode for _, group in MODE_GROUPS for mode in group}


class HighlightChoice(QObject):
    """`preferred` is the user's mode, and `chosen` that or a lesson's. Hovering overrides both."""

    changed = Signal()

    def __init__(self, updates: Updates) -> None:
        super().__init__(updates)
        self._updates = updates
        self.chosen = self.preferred = self._without_score = DEFAULT_MODE
        self._hovered: HighlightMode | None = None

    @property
    def shown(self) -> HighlightMode:
        return self._hovered or self.chosen

    def choose(self, name: str) -> None:
        self.preferred = MODES.get(name, DEFAULT_MODE)
        if self.preferred in (OFF, DEFAULT_MODE):
            self._without_score = self.preferred
        self.choose_temporarily(self.preferred.name)

    def choose_temporarily(self, name: str) -> None:
        """The user's own choice comes back with the next job."""
        self.chosen, self._hovered = MODES[name], None
        self._updates.notify(self.changed)

    def follow(self, update: Update) -> None:
        if update.concerns(Topic.JOB) and self.chosen is not self.preferred:
            self.choose_temporarily(self.preferred.name)

    def toggle(self, name: str) -> None:
        self.choose(self._without_score.name if name == self.chosen.name else name)

    def hover(self, name: str) -> None:
        """An empty name ends the hover."""
        self._hovered = MODES.get(name)
        self.changed.emit()


class HighlightMenu(QToolButton):
    def __init__(self, highlight: HighlightChoice) -> None:
        super().__init__()
        self._highlight = highlight
        self.setPopupMode(self.ToolButtonPopupMode.InstantPopup)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.setAccessibleName(tr("Show"))
        self.setToolTip(tr("What is lit up in the two texts"))
        self.setMenu(menu := QMenu(self))
        self.choices = QActionGroup(self)
        for title, modes in MODE_GROUPS:
            group = menu.addMenu(say(title)) if title else menu
            for mode in modes:
                action = self.choices.addAction(group.addAction(say(mode.label)))
                action.setCheckable(True)
                action.setData(mode.name)
                action.triggered.connect(partial(highlight.choose, mode.name))
            if not title:
                menu.addSeparator()
        highlight.changed.connect(self._follow)
        self._follow()

    def minimumSizeHint(self) -> QSize:
        """The same for every mode, so that a long name is cut short and cannot wrap the toolbar."""
        width = self.fontMetrics().averageCharWidth() * _FEWEST_LETTERS
        return QSize(width, self.sizeHint().height())

    def _follow(self) -> None:
        chosen = self._highlight.chosen
        self.setText(tr("Show: {mode}").format(mode=shortened(say(chosen.label), 22)) + " ▾")
        next(a for a in self.choices.actions() if a.data() == chosen.name).setChecked(True)
