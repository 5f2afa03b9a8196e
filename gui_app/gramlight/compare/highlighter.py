"""Marks the chosen score's evidence in the editors, and explains the match under the pointer."""

from collections.abc import Sequence
from functools import partial

import numpy as np
from PySide6.QtCore import QObject

from gramlight.compare.highlight_modes import OFF, HighlightChoice
from gramlight.compare.highlights import CANDIDATE, SOURCE, Highlights, describe_match, span_in
from gramlight.compare.legend import Legend
from gramlight.compare.scores.pair_scorer import PairScorer
from gramlight.compare.shown_reference import ShownReference
from gramlight.state.document import Document
from gramlight.ui.editors.marked_editor import MarkedEditor
from gramlight.ui.editors.marks import Marks, hover_look
from gramlight.ui.theme import Theme
from gramlight.ui.wording import say, tooltip, tr


class Highlighter(QObject):
    def __init__(
        self,
        editors: Sequence[MarkedEditor],
        legend: Legend,
        document: Document,
        scorer: PairScorer,
        reference: ShownReference,
        highlight: HighlightChoice,
        theme: Theme,
    ) -> None:
        """`editors` are those of the reference, the candidate and the source."""
        super().__init__(legend)
        self._editors, self._legend, self._document = editors, legend, document
        self._scorer, self._reference = scorer, reference
        self._highlight, self._theme = highlight, theme
        self._highlights = Highlights()
        self._painted: object = None
        for editor in editors:
            editor.hovered.connect(partial(self._hover, editor))
        theme.changed.connect(self.repaint)
        highlight.changed.connect(self._clear_and_repaint)
        scorer.changed.connect(self._refresh)

    def repaint(self) -> None:
        self._painted = None
        self._refresh()

    def _clear_and_repaint(self) -> None:
        for editor in self._editors:
            editor.show_marks(())
        self.repaint()

    def _sides(self) -> dict[MarkedEditor, int]:
        column, references = self._reference.column, self._document.job.references
        sides = 0 if column is None else references.index(column), CANDIDATE
        return dict(zip(self._editors, (*sides, SOURCE), strict=True))

    def _reference_names(self) -> list[str]:
        job = self._document.job
        return [job.columns[column].name or tr("the reference") for column in job.references]

    def _refresh(self) -> None:
        mode, scorer = self._highlight.shown, self._scorer
        if not scorer.has_evidence(mode.keys):
            self._highlights, self._painted = Highlights(), None
            for editor in self._editors:
                editor.fade_marks()
            return
        scores = [scorer.scores[key] for key in mode.keys if key in scorer.scores]
        if self._painted != scores:
            sides, has_several = self._sides(), len(self._document.job.references) > 1
            in_sight = sides[self._editors[0]] if has_several else None
            self._highlights, self._painted = Highlights.of(mode, scorer.scores, in_sight), scores
            for editor, side in sides.items():
                marks = self._highlights.marks(side, self._theme.colours, editor.text)
                editor.show_marks(list(marks))
            self._legend.describe(self._highlights, self._remark())

    def _remark(self) -> str:
        if self._highlight.shown is OFF:
            return ""
        best = self._reference.best()
        if best is not None and best != self._sides()[self._editors[0]]:
            what = (
                tr("The LCS is with {name}")
                if len(self._highlight.shown.keys) > 1
                else tr("Scored against {name}")
            )
            return what.format(name=self._reference_names()[best])
        if self._highlight.shown.name == "perplexity":
            return tr("Darker means less familiar, not wrong")
        return tr("A match means same wording, not correct") if self._highlights.layers else ""

    def _hover(self, hovered: MarkedEditor, offset: int) -> None:
        sides = self._sides()
        match = self._highlights.match_at(sides[hovered], offset)
        hovered.setToolTip(
            tooltip(say(describe_match(match, self._reference_names()))) if match else ""
        )
        for editor, side in sides.items():
            span = match and span_in(match, side)
            editor.show_hover(
                Marks(hover_look(self._theme.colours), np.array([span])) if span else None
            )
