from functools import partial

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtWidgets import QGridLayout, QScrollArea, QSizePolicy, QWidget

from gramlight.compare.highlight_modes import HighlightChoice
from gramlight.compare.scores.button import ScoreButton
from gramlight.compare.scores.live import LiveScores
from gramlight.compare.scores.why import WhyPane
from gramlight.state.document import Document
from gramlight.state.updates import Topic
from gramlight.ui.theme import Theme
from gramlight.ui.widgets import STRETCH, ElidedLabel, FoldButton, column, framed, row, tool_button
from gramlight.ui.wording import plain_label, say, tr
from gramlight_core.metrics.perplexity import Perplexity
from gramlight_core.scoring.catalog import (
    ALL_KEYS,
    LEADING_KEYS,
    make_metric,
    make_metrics,
    perplexity_doubt,
)

_LINES_IN_VIEW = 3  # the least height of the further scores, if they need that much
_FORMULA_LINES = 16


class _Scrolling(QScrollArea):
    """As tall as its content where there is room. It scrolls rather than stretch the window."""

    def __init__(self, content: QWidget) -> None:
        super().__init__()
        self._content = content
        self.setWidget(content)
        self.setWidgetResizable(True)
        self.setFrameShape(QScrollArea.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)

    def sizeHint(self) -> QSize:
        return self._content.sizeHint()

    def minimumSizeHint(self) -> QSize:
        least = self._content.minimumSizeHint()
        return QSize(
            least.width(), min(least.height(), _LINES_IN_VIEW * self.fontMetrics().height())
        )

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.updateGeometry()
        return super().event(event)


class ScoresPanel(QWidget):
    offered = Signal(str)  # the name of the command whose link was clicked
    need_changed = Signal()

    def __init__(
        self,
        document: Document,
        live: LiveScores,
        highlight: HighlightChoice,
        theme: Theme,
    ) -> None:
        super().__init__()
        self._document, self._live, self._highlight = document, live, highlight
        metrics = make_metrics(ALL_KEYS, document.resolved)
        self._need_reference = [each.key for each in metrics if each.needs_reference]
        self._buttons = {m.key: ScoreButton(m, theme, m.key in LEADING_KEYS) for m in metrics}
        for key, button in self._buttons.items():
            button.clicked.connect(partial(highlight.toggle, key))
            button.hovered.connect(highlight.hover)
        cards = QGridLayout()
        cards.setSpacing(6)
        for index, key in enumerate(LEADING_KEYS):
            cards.addWidget(self._buttons[key], *divmod(index, 2))

        self._no_reference = plain_label(
            tr("The other scores need a reference."), "quiet", wrap=True
        )
        self._model_name = ElidedLabel()
        self._model_name.setContentsMargins(10, 0, 0, 0)
        others: list[QWidget] = [b for key, b in self._buttons.items() if key not in LEADING_KEYS]
        self._offers = framed(offers := row(STRETCH, spacing=0))
        for name, text in (("learnFile", tr("Learn from a text…")), ("models", tr("Use a model…"))):
            offers.addWidget(offer := tool_button(text))
            offer.setProperty("role", "link")
            offer.clicked.connect(partial(self._take_offer, name))
        after = others.index(self._buttons["perplexity"]) + 1
        others[after:after] = self._model_name, self._offers
        self._others = _Scrolling(framed(column(*others, spacing=0)))
        self.more = FoldButton(tr("More scores"), role="quiet", arrow_scale=0.65)
        self.more.toggled.connect(self._unfold)
        self._unfold(False)
        self._why = framed(
            column(WhyPane(document, live.current, highlight, theme), margin=4), "card"
        )
        self.setLayout(
            column(
                cards,
                self._no_reference,
                self.more,
                self._others,
                (self._why, 100),
                STRETCH,
                spacing=4,
            )
        )

        live.current.changed.connect(self._refresh)
        live.baseline.changed.connect(self._refresh)
        document.updates.watch(self._refresh, Topic.POSITION)
        document.updates.watch(self._name_model, Topic.JOB, Topic.MODELS)
        document.updates.watch(self._offer_scores, Topic.JOB)
        highlight.changed.connect(self._mark_chosen)

    @property
    def is_formula_wanted(self) -> bool:
        """Whether the user has chosen a score."""
        return self._highlight.chosen.name in self._buttons

    def height_with_formula(self) -> int:
        more = _FORMULA_LINES * self.fontMetrics().height() - self._why.minimumSizeHint().height()
        return self.height_of_scores() + more

    def height_of_scores(self) -> int:
        others = self._others
        scrolled = others.sizeHint().height() - others.minimumSizeHint().height()
        return self.minimumSizeHint().height() + (scrolled if others.isVisible() else 0)

    def _offer_scores(self) -> None:
        has_references = bool(self._document.job.references)
        for key in self._need_reference:
            self._buttons[key].setVisible(has_references)
        self.more.setVisible(has_references)
        self._unfold(self.more.isChecked())
        self._mark_chosen()

    def _unfold(self, unfolded: bool) -> None:
        self._others.setVisible(unfolded or not self._document.job.references)
        self.need_changed.emit()

    def _mark_chosen(self) -> None:
        needs_reference = self._highlight.chosen.keys[0] in self._need_reference
        self._why.setVisible(bool(self._document.job.references) or not needs_reference)
        for key, button in self._buttons.items():
            button.setChecked(key == self._highlight.chosen.name)
        self.need_changed.emit()

    def _refresh(self) -> None:
        scorer = self._live.current
        for key, button in self._buttons.items():
            if key in scorer.scores:
                button.show_score(scorer.scores[key].value, self._live.change(key))
            elif key in scorer.failures:
                button.show_score(None, None)
            else:
                button.show_pending()

    def _name_model(self) -> None:
        metric = make_metric(Perplexity.key, self._document.resolved, self._document.resources)
        assert isinstance(metric, Perplexity)
        lacks_text = perplexity_doubt(self._document.resources) is not None
        named = tr("Model: {label}").format(label=say(metric.model.label))
        self._model_name.setText(tr("Too little text to learn from") if lacks_text else named)
        has_references = bool(self._document.job.references)
        self._model_name.setVisible(has_references)
        self._offers.setVisible(has_references and lacks_text)
        self._no_reference.setVisible(not has_references)

    def _take_offer(self, name: str) -> None:
        self.offered.emit(name)
