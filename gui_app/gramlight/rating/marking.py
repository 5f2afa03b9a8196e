"""What the keys do while marking: select, a severity, and then a category."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal

from gramlight.rating.key_bar import Choice
from gramlight.rating.keys import letters_for
from gramlight.rating.picker import SpanPicker
from gramlight.state.checker import Checker
from gramlight.state.desk import Desk
from gramlight.state.workspace import Workspace
from gramlight.wording import tr
from gramlight_core.annotation.offers import OMISSION, Offer, offers_from_edit
from gramlight_core.annotation.ratings import Mark, Method, Side, Span
from gramlight_core.annotation.scheme import OTHER, category_tree
from gramlight_core.checks.catalog import Finding


class Marking(QObject):
    changed = Signal()
    note_wanted = Signal()

    def __init__(
        self,
        workspace: Workspace,
        desk: Desk,
        checker: Checker,
        source: SpanPicker,
        output: SpanPicker,
    ) -> None:
        super().__init__(workspace)
        self._workspace, self._desk, self._checker = workspace, desk, checker
        self._pickers = {Side.SOURCE: source, Side.OUTPUT: output}
        self.start_over()
        for picker in self._pickers.values():
            picker.picked.connect(partial(self._picked, picker))

    def start_over(self) -> None:
        self._current: int | None = None  # among the rater's marks
        self.offer: Offer | None = None
        self._branch: str | None = None  # of the categories; "" at their top
        self._amends = False
        self._edits: list[Offer] | None = None

    @property
    def mark(self) -> Mark | None:
        marks = self._desk.marks
        return (
            marks[self._current]
            if self._current is not None and self._current < len(marks)
            else None
        )

    @property
    def asks_category(self) -> bool:
        return self._branch is not None and self.mark is not None

    def offers(self) -> list[Offer]:
        """Findings and a post-edit's differences, less those that were marked."""
        if self._edits is None:
            self._edits = offers_from_edit(self._workspace.job, self._desk.output)
        return [
            each for each in (*self._edits, *self._checker.findings()) if not self._is_taken(each)
        ]

    def _is_taken(self, offer: Offer) -> bool:
        """An omission only borrows its place, which another error may have too."""
        category = self._desk.study.category_like(offer.category)
        return any(
            (mark.side, mark.span) == self._place_of(offer)
            and (offer.category != OMISSION or mark.category == category)
            for mark in self._desk.marks
        )

    def choices(self) -> list[Choice]:
        if self.asks_category:
            return [
                *self._categories(),
                Choice("Esc", tr("Leave it at that"), self._leave_categories),
            ]
        study, mark, has_offers = self._desk.study, self.mark, bool(self.offers())
        is_mqm, by_character = study.method is Method.MQM, self._pickers[Side.OUTPUT].by_character
        severities = [
            Choice(str(key), tr(name), partial(self.give_severity, name))
            for key, name in enumerate(study.severities, 1)
        ]
        side = tr("To the output") if self._pickers[Side.SOURCE].hasFocus() else tr("To the source")
        can_use_source = is_mqm and self._workspace.job.source is not None
        others = (
            (can_use_source, "S", side, self._switch_side),
            (
                True,
                "C",
                tr("By word") if by_character else tr("By character"),
                self._switch_snapping,
            ),
            (has_offers, "O", tr("Next suggestion"), self._next_offer),
            (self._desk.marks, "M", tr("Next mark"), self._next_mark),
            (mark, "N", tr("Note"), self.note_wanted.emit),
            (mark and is_mqm, "K", tr("Category"), self._ask_category),
            (
                mark or isinstance(self.offer, Finding),
                "Del",
                tr("Remove") if mark else tr("Dismiss"),
                self._remove,
            ),
        )
        return [*severities, *(Choice(*choice) for applies, *choice in others if applies)]  # type: ignore[arg-type]

    def give_severity(self, severity: str) -> None:
        """To what is selected, else to the suggestion or mark in hand, else to an empty output."""
        study, offer = self._desk.study, self.offer
        if offer:
            self._add(Mark(severity, study.category_like(offer.category), *self._place_of(offer)))
        elif (place := self._selected()) is not None:
            self._add(Mark(severity, study.category_like(OTHER), *place))
            self._branch = "" if study.method is Method.MQM else None
        elif self.mark:
            self._change(severity=severity)
        else:
            self._desk.remark.emit(tr("Select words first, with the arrow keys or the mouse."))
        self.changed.emit()

    def set_note(self, note: str) -> None:
        self._change(note=note)
        self._amends = True

    def take(self, chosen: Mark | Offer | None) -> None:
        """One of the rater's own marks to change, or a suggestion to give a severity."""
        marks = self._desk.marks
        self._current = next((n for n, each in enumerate(marks) if each is chosen), None)
        self.offer = chosen if isinstance(chosen, Offer) else None
        self._branch, self._amends = None, False
        for side, picker in self._pickers.items():
            picker.rest_at(chosen.span if chosen and chosen.side is side else None)
        self.changed.emit()

    def _picked(self, picker: SpanPicker) -> None:
        self._current, self.offer, self._branch = None, None, None
        for other in self._pickers.values():
            if other is not picker:
                other.rest_at(None)
        self.changed.emit()

    def _selected(self) -> tuple[Side, Span | None] | None:
        is_esa = self._desk.study.method is Method.ESA
        for side, picker in self._pickers.items():
            span = picker.span()
            if span and is_esa and (side is Side.SOURCE or span == picker.token_span):
                return Side.MISSING, None
            if span and (side is Side.OUTPUT or self._workspace.job.source is not None):
                return side, span
        is_blank = not self._desk.output.text(self._workspace.job).strip()
        return (
            (Side.MISSING if is_esa else Side.OUTPUT, None) if is_blank and not self.mark else None
        )

    def _place_of(self, offer: Offer) -> tuple[Side, Span | None]:
        is_omission = offer.side is Side.SOURCE or offer.category == OMISSION
        if is_omission and self._desk.study.method is Method.ESA:
            return Side.MISSING, None
        return offer.side, offer.span

    def _add(self, mark: Mark) -> None:
        self._desk.set_marks([*self._desk.marks, mark])
        self.take(mark)
        self._amends = True

    def _change(self, **changes: Any) -> None:
        if mark := self.mark:
            changed = replace(mark, **changes)
            self._desk.set_marks(
                [changed if each is mark else each for each in self._desk.marks],
                self._amends and "severity" not in changes,
            )

    def _remove(self) -> None:
        if mark := self.mark:
            self._desk.set_marks([each for each in self._desk.marks if each is not mark])
        elif isinstance(self.offer, Finding):
            self._checker.dismiss(self.offer)
        self.take(None)

    def _categories(self) -> list[Choice]:
        tree = category_tree(self._desk.study.categories)
        if self._branch:
            labels = tree.get(self._branch, [])
            names = [label.partition("/")[2] or label for label in labels]
            steps = [(label, None) for label in labels]
        else:
            names = list(tree)
            steps = [(top, top) if own[1:] else (own[0], None) for top, own in tree.items()]  # type: ignore[misc]
        return [
            Choice(key, tr(name), partial(self._categorize, *step))
            for key, name, step in zip(letters_for(names), names, steps, strict=True)
        ]

    def _categorize(self, label: str, branch: str | None) -> None:
        self._change(category=label)
        self._branch, self._amends = branch, True
        self.changed.emit()

    def _ask_category(self) -> None:
        self._branch, self._amends = "", False
        self.changed.emit()

    def _leave_categories(self) -> None:
        self._branch = None
        self.changed.emit()

    def _next_mark(self) -> None:
        marks = self._desk.marks
        self.take(marks[0 if self._current is None else (self._current + 1) % len(marks)])

    def _next_offer(self) -> None:
        if offers := self.offers():
            self.take(
                offers[(offers.index(self.offer) + 1) % len(offers) if self.offer in offers else 0]
            )

    def _switch_side(self) -> None:
        source, output = self._pickers.values()
        (output if source.hasFocus() else source).setFocus()
        self.take(None)

    def _switch_snapping(self) -> None:
        by_character = not self._pickers[Side.OUTPUT].by_character
        for picker in self._pickers.values():
            picker.snap(by_character)
        self.changed.emit()
