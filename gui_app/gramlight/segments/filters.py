"""The fields that filter and sort the segments."""

from dataclasses import replace
from itertools import pairwise

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QFrame, QLineEdit, QSizePolicy, QWidget

from gramlight.process.pause import Pause
from gramlight.state.shared import SharedState
from gramlight.state.updates import Topic
from gramlight.ui.widgets import (
    STRETCH,
    ElidedLabel,
    column,
    framed,
    narrow_box,
    row,
    select_choice,
    set_choices,
    tool_button,
)
from gramlight.ui.wording import plain_label, say, tr
from gramlight_core.analysis.context_filters import CONTEXT_FILTERS, STATE, states_in
from gramlight_core.analysis.selection import Query, Showing, SortOrder
from gramlight_core.job.columns import as_number
from gramlight_core.job.job import CONFIRMED, EDIT, FLAGGED
from gramlight_core.qa.settings import CHECK_SETTINGS
from gramlight_core.rating.objections import has_comments
from gramlight_core.rating.ratings import with_errors
from gramlight_core.rating.scheme import scheme_of
from gramlight_core.rating.suggestions import allows_hints
from gramlight_core.scoring.catalog import CORPUS_KEYS
from gramlight_core.scoring.lexical_scores import Hter
from gramlight_core.scoring.source import TRANSLATION
from gramlight_core.text.labels import distinct_parts, spaced

_TYPING_PAUSE_MS = 200
_REACHING = QEvent.Type.Enter, QEvent.Type.MouseButtonPress, QEvent.Type.KeyPress
_EXACTLY = Qt.MatchFlag.MatchExactly | Qt.MatchFlag.MatchCaseSensitive


class Filters(QWidget):
    def __init__(self, state: SharedState, is_wide: bool = False) -> None:
        """With `is_wide`, the main fields are on one line, and the owner places `extras`."""
        super().__init__()
        self._document, self._place, self._is_wide = state.document, state.place, is_wide
        self.text = QLineEdit(placeholderText=tr("Filter by text"), clearButtonEnabled=True)
        self.lowest = QLineEdit(placeholderText=tr("Score from"))
        self.highest = QLineEdit(placeholderText=tr("up to"))
        self.score, self.order = narrow_box(tr("Score")), narrow_box(tr("Order"))
        self.showing, self.system = narrow_box(tr("Status")), narrow_box(tr("Text"))
        self.document, self.against = narrow_box(tr("Document")), narrow_box(tr("Changed from"))
        self.more = tool_button(checkable=True, text=tr("More"))
        self.more.setToolTip(tr("Filter by status, system, document or score"))
        self._applied: Query | None = None
        self.extras = self._lay_out_wide() if is_wide else self._lay_out_narrow()
        self.extras.hide()
        # By the field of the query that each one sets.
        self._boxes = {
            name: getattr(self, name) for name in ("score", "order", "showing", "system", "against")
        }
        self._pause = Pause(self, self.apply, _TYPING_PAUSE_MS)
        self.more.toggled.connect(self.extras.setVisible)
        self.more.clicked.connect(self._show_query)
        self.against.activated.connect(self._choose_other_system)
        for box in (*self._boxes.values(), self.document):
            box.activated.connect(self.apply)
        for field in (self.text, self.lowest, self.highest):
            field.setAccessibleName(field.placeholderText())
            field.textEdited.connect(lambda: self._pause.start())
            field.returnPressed.connect(self.apply)
        self.more.toggled.connect(self._offer_documents)
        self.showing.installEventFilter(self)
        state.updates.watch(self._offer_choices, Topic.JOB, CHECK_SETTINGS)
        state.updates.watch(self._show_query, Topic.QUERY, Topic.VIEW, Topic.SCORES)
        state.segment_filter.narrowed.connect(self._offer_choices)

    def _lay_out_wide(self) -> QWidget:
        line = self.fontMetrics().height()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        parts = (self.text, 6), (self.showing, 5), (self.order, 6), (self.score, 3), self.more
        self.setLayout(row(*parts, spacing=4))
        extras = self.system, self.against, self.document, self.lowest, self.highest
        for part in extras:
            part.setFixedWidth((14 if part is self.against else 10) * line)
        return framed(row(*extras, STRETCH, spacing=4))

    def _lay_out_narrow(self) -> QWidget:
        bounds = row(self.lowest, self.highest, spacing=4)
        choices = row(self.showing, self.system, spacing=4)
        extras = framed(column(choices, self.against, self.document, bounds, spacing=4))
        sorting = row((self.score, 2), (self.order, 3), spacing=4)
        self.setLayout(
            column(row((self.text, 1), self.more, spacing=4), sorting, extras, spacing=4)
        )
        first: tuple[QWidget, ...] = self.text, self.score, self.order, self.more, self.showing
        for one, other in pairwise(
            (*first, self.system, self.against, self.document, self.lowest, self.highest)
        ):
            self.setTabOrder(one, other)
        return extras

    def apply(self) -> None:
        self._pause.stop()
        self._applied = Query(
            text=self.text.text(),
            lowest=as_number(self.lowest.text()),
            highest=as_number(self.highest.text()),
            document=self.document.currentText() if self.document.currentIndex() > 0 else None,
            **{name: box.currentData() for name, box in self._boxes.items()},
        )
        self._place.set_query(self._applied)

    def _choose_other_system(self) -> None:
        """Avoids comparing a system with itself. The translation counts as the first system."""
        against, systems = self.against.currentData(), self._document.job.systems
        system = self.system.currentData()
        if against is not None and against == (systems[0] if system == TRANSLATION else system):
            other = next(n for n in reversed(systems) if n != against)
            self.system.setCurrentIndex(self.system.findData(other))

    def _offer_choices(self) -> None:
        job = self._document.job
        systems = distinct_parts([job.columns[system].name for system in job.systems])
        set_choices(
            self.system,
            {TRANSLATION: tr("Translation"), **dict(zip(job.systems, systems, strict=True))},
        )
        changed = (tr("Changed from {name}").format(name=name) for name in systems)
        set_choices(
            self.against,
            {None: tr("Changed or not"), **dict(zip(job.systems, changed, strict=True))},
        )
        self.document.clear()
        is_package = self._place.assignment is not None
        for part in (self.order, self.lowest, self.highest):
            part.setVisible(not is_package)
        self.system.setVisible(bool(systems[1:] or job.references) and not is_package)
        self.against.setVisible(len(systems) > 1 and not is_package)
        self.document.setVisible(job.document is not None)
        self._pause.stop()
        self._applied = None
        self._show_query()

    def _offer_statuses(self) -> None:
        """Leaves out those that would list nothing, but never the one that is chosen."""
        job, place = self._document.job, self._place
        work, is_lead, method = job.work, place.assignment is None, scheme_of(job).method
        has_errors = any(with_errors(job, n, method) for n in (*job.systems, *job.references))
        is_rating = place.is_rating or bool(job.systems[1:])
        statuses: dict[str, tuple[str, object]] = {
            Showing.ALL: (tr("Any status"), True),
            Showing.UNFINISHED: (tr("Unfinished"), is_lead),
            Showing.CONFIRMED: (tr("Confirmed"), is_lead and work[CONFIRMED]),
            Showing.EDITED: (tr("Edited"), is_lead and work[EDIT]),
            Showing.FLAGGED: (tr("Flagged"), work[FLAGGED]),
            Showing.COMMENTED: (tr("With a comment"), has_comments(job)),
            Showing.UNRATED: (tr("Not rated by you"), is_rating),
            Showing.WITH_ERRORS: (tr("With marked errors"), has_errors),
            Showing.WITH_FINDINGS: (tr("With findings"), allows_hints(job)),
        }
        if is_lead:
            for key, each in CONTEXT_FILTERS.items():
                statuses[key] = say(each.name), each.applies(job)
            for state in states_in(job):
                statuses[STATE + state] = f"{tr('State')}: {spaced(state)}", True
        chosen = place.query.showing
        offered = {str(k): text for k, (text, of_use) in statuses.items() if of_use or k == chosen}
        set_choices(self.showing, offered)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The statuses catch up with the work as the user reaches for them, not at each edit."""
        if event.type() in _REACHING:
            self._offer_statuses()
        return False

    def _fill_fields(self, query: Query) -> None:
        """Shows a query that was not made with these fields."""
        self.text.setText(query.text)
        for field, bound in ((self.lowest, query.lowest), (self.highest, query.highest)):
            field.setText("" if bound is None else f"{bound:g}")
        # A filter that hides segments must not be hidden itself.
        plain = Query(text=query.text, score=query.score, order=query.order, system=query.system)
        self.more.setChecked(
            query != (replace(plain, showing=query.showing) if self._is_wide else plain)
        )
        self._offer_documents()

    def _offer_documents(self) -> None:
        """Lists the documents only once their box is shown, as a large job has very many."""
        job = self._document.job
        if self.more.isChecked() and job.document is not None and not self.document.count():
            self.document.addItems([tr("Any document"), *dict.fromkeys(job.texts(job.document))])

    def _show_query(self) -> None:
        query = self._place.query
        if query != self._applied:
            self._applied = query
            self._fill_fields(query)
        self._offer_statuses()
        scales = self._document.table.scales
        set_choices(self.score, {key: say(scale.name) for key, scale in scales.items()})
        if query.score == Hter.key:
            orders = tr("Most edited first"), tr("Least edited first")
        elif query.against is not None:
            orders = tr("Losses first"), tr("Gains first")
        elif query.score in CORPUS_KEYS:
            orders = tr("Least similar first"), tr("Most similar first")
        else:
            orders = tr("Worst first"), tr("Best first")
        labels = (tr("In file order"), *orders, tr("Needs attention"))
        set_choices(self.order, dict(zip(map(str, SortOrder), labels, strict=True)))
        # Only the narrow list has a column for this score, and while rating it shows the human one.
        has_column = not (self._is_wide or self._place.is_rating)
        is_used = has_column or query.needs_scores or self.more.isChecked()
        self.score.setVisible(is_used and self._place.assignment is None)
        if self._is_wide:
            digits = 73 if self.score.isHidden() else 85
            self.setMaximumWidth(self.fontMetrics().horizontalAdvance("0" * digits))
        named = query.document is not None and self.document.count()
        found = self.document.findText(query.document or "", _EXACTLY) if named else 0
        self.document.setCurrentIndex(max(found, 0))
        for name, box in self._boxes.items():
            select_choice(box, getattr(query, name))


class SubsetBar(QFrame):
    """Names the clicked figure that the list is narrowed to, with a button to show all again."""

    def __init__(self, state: SharedState) -> None:
        super().__init__()
        self.setProperty("role", "notice")
        self._place, self._filter = state.place, state.segment_filter
        self.name, show_all = ElidedLabel(role=""), tool_button("✕", tr("Show all segments"))
        self.name.setContentsMargins(6, 0, 0, 0)
        self._size = plain_label(role="quiet")
        show_all.setAccessibleName(show_all.toolTip())
        show_all.clicked.connect(lambda: self._filter.show_only(None))
        self.setLayout(row((self.name, 1), self._size, show_all, margin=2))
        self._filter.changed.connect(self._follow)
        self.hide()

    def _follow(self) -> None:
        subset = self._place.subset
        self.name.setText(subset.name if subset else "")
        self._size.setText(f"{len(self._filter.segments):,}")
        self.setVisible(subset is not None)
