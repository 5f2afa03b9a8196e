"""The votes on one output side by side, for a ruling that leaves them as they are."""

import time
from collections import defaultdict
from dataclasses import replace
from functools import partial
from statistics import fmean

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QScrollArea,
    QSpinBox,
    QTextEdit,
    QWidget,
)

from gramlight.rate.keys import KeyAction, KeyBar, key_name
from gramlight.rate.mark_display import MISSING_TOKEN, described, painted
from gramlight.rate.mark_list import rating_summary
from gramlight.rate.preference import Option, SideBySide
from gramlight.segments.earlier_turns import EarlierTurns
from gramlight.state.document import Document
from gramlight.ui.dialogs import Dialog
from gramlight.ui.editors.marked_editor import MarkedEditor
from gramlight.ui.theme import Theme
from gramlight.ui.widgets import STRETCH, ElidedLabel, column, framed, row, scaled, wrapping_list
from gramlight.ui.wording import plain_label, tr
from gramlight_core.arrays import Ints
from gramlight_core.job.columns import Side
from gramlight_core.job.conversation import earlier_turns
from gramlight_core.job.job import Job
from gramlight_core.job.work import Changes, Output
from gramlight_core.rating.own_ratings import OwnRatings
from gramlight_core.rating.packages import source_or_reference
from gramlight_core.rating.ratings import ErrorSpan, Rating, ratings_of, votes
from gramlight_core.rating.rubric import DIGIT_KEYS, Criterion, Kind
from gramlight_core.rating.scheme import scheme_of
from gramlight_core.text.labels import shortened

_USUAL_KEYS = 12
_CHECKED = Qt.CheckState.Checked
_UNCHECKED = Qt.CheckState.Unchecked


def _text_view(name: str) -> MarkedEditor:
    view = MarkedEditor(line_gap=4)
    view.setReadOnly(True)
    view.setAccessibleName(name)
    view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    view.setFont(scaled(view.font(), 1.05))
    return view


def _only_scale(criteria: tuple[Criterion, ...]) -> Criterion | None:
    """The scale of a rubric that asks nothing else. A ruling can then lie between the votes."""
    return criteria[0] if [each.kind for each in criteria] == [Kind.SCALE] else None


class _Vote(QWidget):
    def __init__(self, job: Job, output: Output, rating: Rating, theme: Theme) -> None:
        super().__init__()
        self._marks = rating.errors
        scheme, text, view = scheme_of(job), job.text_in_file(output), _text_view(rating.rater)
        title = plain_label(shortened(rating_summary(rating, scheme), 300), "heading", wrap=True)
        view.load(f"{text}\n{MISSING_TOKEN}" if scheme.rubric.has_missing_token else text)
        token = len(text) + 1, len(view.text)
        view.show_marks(painted(rating.marks, Side.OUTPUT, token, theme.colours))
        self.list = QListWidget()
        wrapping_list(self.list, "", tr("Marks of {name}").format(name=rating.rater))
        for mark in self._marks:
            QListWidgetItem(described(mark, job, output), self.list).setCheckState(_UNCHECKED)
        self.setMinimumWidth(14 * self.fontMetrics().height())
        self.setLayout(column(title, (view, 3), (self.list, 2), spacing=4))
        self.list.setVisible(scheme.rubric.has_spans)

    def tick(self, marks: list[ErrorSpan]) -> None:
        """Ticks this vote's marks that are in `marks`, and removes them from that list."""
        for index, mark in enumerate(self._marks):
            if mark in marks:
                marks.remove(mark)
                self.list.item(index).setCheckState(_CHECKED)

    def ticked(self) -> list[ErrorSpan]:
        return [m for n, m in enumerate(self._marks) if self.list.item(n).checkState() is _CHECKED]


class DisputeDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        document: Document,
        rater: str,
        theme: Theme,
        outputs: Ints,
        index: int,
    ) -> None:
        super().__init__(parent, tr("Disputes"))
        self.resize_within(parent, 1120, 640)
        self._document, self._theme, self._outputs = document, theme, outputs
        self._index, self._is_blind = index, True
        self._scheme = scheme_of(document.job)
        self._own_ratings = OwnRatings(document.job, rater, self._scheme.method, is_ruling=True)
        self.title, self.source = ElidedLabel("heading"), _text_view(tr("Source"))
        self.source.setFixedHeight(5 * self.fontMetrics().height())
        self.turns = EarlierTurns()
        self.turns.setFixedHeight(self.source.height())
        self._area, self.keys = QScrollArea(widgetResizable=True), KeyBar(theme)
        self._area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.keys.room = _USUAL_KEYS
        self._scale = _only_scale(self._scheme.rubric.criteria)
        self.score, self.compared = QSpinBox(), SideBySide()
        self.score.setRange(*((self._scale.low, self._scale.high) if self._scale else (0, 0)))
        self.compared.toggled.connect(self._rule_for_output)
        self.score.setAccessibleName(tr("Score of the ruling"))
        scoring = framed(row(plain_label(tr("Score of the ruling")), self.score, STRETCH))
        self.lay_out(
            self.title,
            self.turns,
            self.source,
            (self.compared, 2),
            (self._area, 1),
            scoring,
            self.keys,
            spacing=6,
            margin=12,
        )
        scoring.setVisible(self._scale is not None)
        self._area.setHidden(self._scheme.rubric.only_compares)
        self.compared.setVisible(self._scheme.rubric.compares)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._turn(0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            lines = 2 if event.key() == Qt.Key.Key_Down else -2
            for bar in (view.verticalScrollBar() for view in self.findChildren(QTextEdit)):
                bar.setValue(bar.value() + lines * self.fontMetrics().height())
        elif event.isAutoRepeat() or not self.keys.press(key_name(event)):
            super().keyPressEvent(event)

    def _output(self) -> Output:
        return Output(*self._outputs[self._index].tolist())

    def _votes(self, output: Output) -> list[Rating]:
        given = votes(ratings_of(self._document.job, output, self._scheme.method))
        return [each for each in given if each.is_complete]

    def _judged_together(self) -> list[Output]:
        """The disputed outputs, sorted by text, as the columns' order would reveal the systems."""
        job, output = self._document.job, self._output()
        if not self._scheme.rubric.compares:
            return [output]
        outputs = (Output(output.segment, n) for n in (*job.systems, *job.references))
        return sorted(filter(self._votes, outputs), key=job.text_in_file)

    def _turn(self, step: int) -> None:
        self._index = max(0, min(self._index + step, len(self._outputs) - 1))
        job, output, compares = self._document.job, self._output(), self._scheme.rubric.compares
        ruling = self._own_ratings.rating(output)
        title = tr("Dispute {place:,} of {count:,}: segment {segment:,}").format(
            place=self._index + 1, count=len(self._outputs), segment=output.segment + 1
        )
        system = "" if self._is_blind else job.short_name(output.column)
        about = () if compares else (system, ruling and rating_summary(ruling, self._scheme))
        self.title.setText(" · ".join(filter(None, (title, *about))))
        self.turns.show_turns(earlier_turns(job, output.segment))
        shown = source_or_reference(job)
        self.source.load("" if shown is None else job.columns[shown].texts[output.segment])
        naming = tr("Show the system") if self._is_blind else tr("Hide the system")
        self.keys.offer(
            self._show_picks() if compares else self._show_votes(ruling),
            [
                KeyAction("Del", tr("Withdraw the ruling"), self._withdraw, ruling is not None),
                KeyAction("S", naming, self._switch_names),
                KeyAction("PgUp", tr("Previous"), partial(self._turn, -1)),
                KeyAction("PgDn", tr("Next"), partial(self._turn, 1)),
                KeyAction("Esc", tr("Close"), self.accept),
            ],
        )
        self.setFocus()

    def _show_votes(self, ruling: Rating | None) -> list[KeyAction]:
        job, output, rubric = self._document.job, self._output(), self._scheme.rubric
        ratings = self._votes(output)
        marks = [mark for each in ratings for mark in each.marks]
        self.source.show_marks(painted(marks, Side.SOURCE, None, self._theme.colours))
        self.votes = [_Vote(job, output, each, self._theme) for each in ratings]
        upheld = list(ruling.marks) if ruling else []
        for vote in self.votes:
            vote.tick(upheld)
        self._area.setWidget(framed(row(*((vote, 1) for vote in self.votes), spacing=10)))
        if scale := self._scale:
            answers = (scale.answer_in(each) for each in ([ruling] if ruling else ratings))
            self.score.setValue(round(fmean([float(a) for a in answers if a is not None] or [0])))
        choices = [
            KeyAction(
                str(key), tr("{name} is right").format(name=each.rater), partial(self._rule, each)
            )
            for key, each in enumerate(ratings[:DIGIT_KEYS], 1)
        ]
        if self._scale or rubric.needs_no_answer:
            label = tr("Uphold only the ticked marks") if rubric.has_spans else tr("Give the score")
            choices.append(KeyAction("U", label, self._rule_by_ticks))
        return choices

    def _show_picks(self) -> list[KeyAction]:
        job, scheme, outputs = self._document.job, self._scheme, self._judged_together()
        options = []
        for place, output in enumerate(outputs, 1):
            name = str(place) if self._is_blind else job.short_name(output.column)
            pickers = ", ".join(
                each.rater for each in self._votes(output) if scheme.is_picked(each)
            )
            words = (
                tr("Picked by {names}").format(names=pickers) if pickers else tr("Picked by nobody")
            )
            is_best = scheme.is_picked(self._own_ratings.rating(output))
            options.append(Option(f"{name}: {words}", job.text_in_file(output), is_best))
        self.compared.offer(options, scheme.rubric.is_markdown)
        if not scheme.rubric.only_compares:
            return self._show_answers(outputs)
        picks = (
            KeyAction(
                str(n + 1),
                tr("Output {number} is best").format(number=n + 1),
                partial(self._rule_for_output, n),
            )
            for n in range(min(len(options), DIGIT_KEYS))
        )
        return [*picks, KeyAction("T", tr("All tie, next"), partial(self._rule_for_output, None))]

    def _show_answers(self, outputs: list[Output]) -> list[KeyAction]:
        """A pick goes with its rater's other answers, so one rater is upheld for the segment."""
        job, labels = self._document.job, []
        by_rater: dict[str, dict[Output, Rating]] = defaultdict(dict)
        for output in outputs:
            lines = []
            for vote in self._votes(output):
                by_rater[vote.rater][output] = vote
                lines.append(shortened(rating_summary(vote, self._scheme), 300))
                lines += (" ".join(described(m, job, output).split()) for m in vote.errors)
            labels.append(label := plain_label("\n".join(lines), wrap=True))
            label.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._area.setWidget(framed(row(*((each, 1) for each in labels), spacing=10, margin=6)))
        return [
            KeyAction(
                str(key),
                tr("{name} is right").format(name=rater),
                partial(self._adopt, ratings),
                is_enabled=len(ratings) == len(outputs),
            )
            for key, (rater, ratings) in enumerate(by_rater.items(), 1)
        ][:DIGIT_KEYS]

    def _switch_names(self) -> None:
        self._is_blind = not self._is_blind
        self._turn(0)

    def _stamp(self) -> Rating:
        return replace(self._own_ratings.blank(), at=time.time())

    def _rule_by_ticks(self) -> None:
        marks = [mark for vote in self.votes for mark in vote.ticked()]
        # The same error, ticked for two raters, is one error.
        distinct = {(m.side, m.span, m.category, m.severity) if m.span else id(m): m for m in marks}
        rating = replace(self._stamp(), marks=tuple(distinct.values()))
        if self._scale:
            rating = self._scheme.rubric.with_answer(rating, self._scale, float(self.score.value()))
        self._rule(rating)

    def _rule(self, like: Rating) -> None:
        self._adopt({self._output(): like})

    def _adopt(self, ratings: dict[Output, Rating]) -> None:
        stamp = replace(self._stamp(), draft=False)
        self._document.do(
            Changes.joined(
                self._own_ratings.set_rating(
                    output, replace(stamp, marks=like.marks, score=like.score, answers=like.answers)
                )
                for output, like in ratings.items()
            )
        )
        self._turn(1)

    def _rule_for_output(self, place: int | None) -> None:
        """None rules a tie."""
        if not self._scheme.rubric.only_compares:
            self._turn(0)  # which lets go of the clicked button
            return
        outputs = self._judged_together()
        best = outputs if place is None else [outputs[place]]
        self._document.do(self._own_ratings.prefer_outputs(outputs, best, time.time()))
        self._turn(1)

    def _withdraw(self) -> None:
        outputs = self._judged_together()
        self._document.do(
            Changes.joined(self._own_ratings.set_rating(each, None) for each in outputs)
        )
        self._turn(0)
