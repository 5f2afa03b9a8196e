"""The source beside an output, what the rubric asks about it, and the guide to answering."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QApplication, QBoxLayout, QLineEdit, QSizePolicy, QTabBar, QWidget

from gramlight.checks.live import LiveChecks
from gramlight.checks.word_links import LinkLighter
from gramlight.compare.pane import label_tabs
from gramlight.rate.answer_form import AnswerForm
from gramlight.rate.feedback import practice_note
from gramlight.rate.guide import Guide
from gramlight.rate.keys import KeyAction, KeyBar, key_name
from gramlight.rate.mark_display import MISSING_TOKEN, painted, span_on
from gramlight.rate.mark_list import MarkList
from gramlight.rate.marking import Marking
from gramlight.rate.passage import Passage
from gramlight.rate.preference import Option, SideBySide
from gramlight.rate.session import ANOTHER_OUTPUT, RatingSession
from gramlight.segments.comment_bar import CommentBar
from gramlight.segments.earlier_turns import EarlierTurns
from gramlight.state.shared import SharedState
from gramlight.state.updates import Topic
from gramlight.ui.editors.formatted_text import FormattedText
from gramlight.ui.editors.marks import Marks, finding_look, hover_look
from gramlight.ui.theme import Theme
from gramlight.ui.widgets import ElidedLabel, column, framed, on_escape, row
from gramlight.ui.wording import plain_label, tr
from gramlight_core.job.columns import Side
from gramlight_core.job.conversation import earlier_turns
from gramlight_core.metrics.settings import Settings
from gramlight_core.qa.settings import DISMISSED
from gramlight_core.rating.package_contents import notes_for_rater
from gramlight_core.rating.packages import source_or_reference
from gramlight_core.rating.ratings import BEST, RATINGS, Method, ratings_of
from gramlight_core.rating.rubric import DIGIT_KEYS
from gramlight_core.rating.trials import KNOWN, expected_in_practice
from gramlight_core.scoring.notes import resolve_tokenizer

_BRIEF_FOCUS_LOSS = (Qt.FocusReason.PopupFocusReason, Qt.FocusReason.ActiveWindowFocusReason)
_RATED = " ✓"
_DIRECTION = QBoxLayout.Direction


class _OutputTabs(QTabBar):
    def tabSizeHint(self, index: int) -> QSize:
        """With room for the tick, so that the next tab stays where it is when one comes."""
        size, text, metrics = super().tabSizeHint(index), self.tabText(index), self.fontMetrics()
        size.setWidth(metrics.horizontalAdvance(text.removesuffix(_RATED)) + 3 * metrics.height())
        return size


class _Share(QWidget):
    """Keeps its share of the height, however much it holds."""

    def __init__(self, layout: QBoxLayout) -> None:
        super().__init__()
        self.setLayout(layout)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)

    def hasHeightForWidth(self) -> bool:
        return False


class RatingView(QWidget):
    def __init__(
        self, state: SharedState, session: RatingSession, live_checks: LiveChecks, theme: Theme
    ) -> None:
        super().__init__()
        document, place = state.document, state.place
        self._document, self._place, self._session, self._theme = document, place, session, theme
        self._carries_to_repeats = self._is_marking_markdown = False
        self._shows_pick = self._shows_differences = False
        self.source = Passage("sourcePicker", tr("Source"))
        self.output = Passage("outputPicker", tr("Translation"))
        self._pickers = {Side.SOURCE: self.source.picker, Side.OUTPUT: self.output.picker}
        self.marking = Marking(
            document, session, live_checks, self.source.picker, self.output.picker
        )
        LinkLighter(self.source.picker, self.output.picker, state.meanings, theme)
        self.preference, self.keys = SideBySide(), KeyBar(theme)
        self.form, self.guide = AnswerForm(session), Guide()
        self.mark_list = MarkList(document, session, theme)
        self.comment = CommentBar(document, place, "raterComment")
        self.tabs = _OutputTabs(expanding=False)
        self.tabs.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.tabs.setAccessibleName(tr("Translation"))
        self._source_heading, self._document_name = plain_label(role="heading"), ElidedLabel()
        self.notes, self.practice = FormattedText(tr("Context")), plain_label(wrap=True)
        self.turns = EarlierTurns()
        self.turns.shrink_to_fit()
        self.who, self.hint = ElidedLabel(), ElidedLabel()
        self.note = QLineEdit(placeholderText=tr("Note on this mark"))
        self.note.setAccessibleName(self.note.placeholderText())
        self._lay_out()

        self.tabs.currentChanged.connect(lambda index: place.rate(session.outputs()[index]))
        self.preference.toggled.connect(session.toggle_preference)
        self.mark_list.chosen.connect(self.marking.take)
        self.marking.note_wanted.connect(self._ask_for_note)
        self.note.textEdited.connect(self.marking.set_note)
        # Queued, or the Enter that ends the comment would go on to pass the output.
        self.comment.left.connect(self.setFocus, Qt.ConnectionType.QueuedConnection)
        for part in (self.note, self.form):
            on_escape(part, self.setFocus)
        for picker in self._pickers.values():
            picker.undo_requested.connect(document.undo)
            picker.redo_requested.connect(document.redo)
        document.updates.watch(self._load, *ANOTHER_OUTPUT, Topic.SETTINGS)
        document.updates.watch(self._refresh, RATINGS, DISMISSED, KNOWN, Topic.SCORES)
        for signal in (self.marking.changed, live_checks.changed, theme.changed, session.answered):
            signal.connect(self._refresh)
        session.turned.connect(self._load)
        if isinstance(application := QApplication.instance(), QApplication):
            application.focusChanged.connect(self._follow_focus)
        self._load()

    def _lay_out(self) -> None:
        title, line = plain_label(tr("Translation"), "heading"), self.fontMetrics().height()
        for label in (self._source_heading, title, self.who, self.hint):
            label.setContentsMargins(4, 4, 4, 4)
        self.who.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.notes.setMaximumHeight(6 * line)
        self._output_title = framed(row(title, (self.tabs, 1)))
        source_title = framed(row(self._source_heading, (self._document_name, 1)))
        for each in (source_title, self._output_title):
            each.setFixedHeight(line + 14)
        self._practice = framed(column(self.practice, margin=8), "hint")
        # What comes and goes takes its room from the texts, so that no button moves.
        asked = column(source_title, self.notes, (self.turns, 1), (self.source, 1), spacing=4)
        for part in (self.comment, self._practice):
            asked.addWidget(part)
        answered = column(
            self._output_title, (self.output, 1), (self.preference, 1), self.note, spacing=4
        )
        self._texts = row((_Share(asked), 1), (framed(answered), 1), spacing=8)
        hints = row((self.hint, 3), (self.who, 1))
        main = framed(column((framed(self._texts), 1), self.form, hints, self.keys, spacing=3))
        self._side = framed(column((self.guide, 3), (self.mark_list, 2)))
        self._side.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.setLayout(row((main, 8), (self._side, 3), spacing=8))
        self.note.hide()
        self.note.installEventFilter(self)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = key_name(event)
        if self.note.hasFocus():
            if key == "Enter":
                self.setFocus()
        elif self.comment.field.hasFocus():
            return
        elif event.isAutoRepeat() and key not in ("PgUp", "PgDn"):
            # A key that is held down must not pass outputs that nobody read.
            return
        elif not self.keys.press(key) and not self._press_unlisted(key):
            super().keyPressEvent(event)

    def _press_unlisted(self, key: str) -> bool:
        if key in ("PgUp", "PgDn"):
            self._session.step(-1 if key == "PgUp" else 1)
        elif self.marking.asks_category and key in ("Enter", "Space"):
            self.keys.press("Esc")
        elif key == "Space":
            self.keys.press("Enter")
        elif key == "Esc":
            self.marking.take(None)
        else:
            return False
        return True

    @property
    def _is_marking(self) -> bool:
        """Marks lie in the text as written, so Markdown is either formatted or marked."""
        rubric = self._session.scheme.rubric
        return rubric.has_spans and (self._is_marking_markdown or not rubric.is_markdown)

    def _load(self) -> None:
        if not self._place.is_rating:
            return
        had_focus = self.isAncestorOf(self.window().focusWidget() or self)
        rubric = self._session.scheme.rubric
        self._shows_pick = is_picking = self._session.is_picking
        self._show_texts()
        self._texts.setDirection(_DIRECTION.TopToBottom if is_picking else _DIRECTION.LeftToRight)
        # In a document, the source needs room for its neighbours.
        self._texts.setStretch(1, 2 if is_picking and self._document.job.document is None else 1)
        for part in (self.output, self._output_title):
            part.setVisible(not is_picking)
        self.preference.setVisible(is_picking)
        self.form.ask(() if is_picking else rubric.without_pick.criteria)
        self.who.setText(tr("Rating as {name}").format(name=self._place.rater))
        self._carries_to_repeats = False
        self.marking.start_over()
        if rubric.only_compares:
            self.keys.room = 0
        else:
            keys = len(self._marking_keys()) + len(self._onward())
            self.keys.room = max(keys, self.marking.most_categories() + 1)
        field = None if self._is_marking else self.form.open_field()
        self.setFocusProxy(self.preference if is_picking else field or self.output.picker)
        if had_focus:
            self.setFocus()
        self._refresh()

    def _show_texts(self) -> None:
        job, output, rubric = self._document.job, self._session.output, self._session.scheme.rubric
        left = source_or_reference(job)
        text = "" if left is None else job.columns[left].texts[output.segment]
        source_name = tr("Source") if rubric.is_translation else tr("Prompt or source")
        self._source_heading.setText(tr("Reference") if left != job.source else source_name)
        self._document_name.setText(job.document_name(output.segment))
        self.notes.show_text(notes := notes_for_rater(job, output.segment), rubric.is_markdown)
        self.notes.setVisible(bool(notes))
        self.turns.show_turns(turns := earlier_turns(job, output.segment))
        self.source.picker.show_text(text, resolve_tokenizer(Settings(), [[text]])[0].tokenize)
        self.output.picker.show_text(
            job.text_in_file(output),
            self._document.resolved.tokenize,
            MISSING_TOKEN if rubric.has_missing_token else "",
            job.columns[output.column].is_right_to_left,
        )
        is_formatted = rubric.is_markdown and not self._is_marking
        self.source.format(text if is_formatted else None)
        self.output.format(job.text_in_file(output) if is_formatted else None)
        # Without documents, one prompt has nothing to do with the next.
        is_in_document = bool(job.document_name(output.segment))
        has_neighbours = is_in_document or (rubric.is_translation and not self._shows_pick)
        has_neighbours &= not turns
        # A blind package without documents has other systems' outputs before and after this one.
        is_mixed = self._place.assignment and self._place.assignment.blind and not is_in_document
        self.source.surround(job, left, output.segment, has_neighbours)
        self.output.surround(
            job, None if is_mixed else output.column, output.segment, has_neighbours
        )

    def _refresh(self) -> None:
        if not self._place.is_rating:
            return
        job, session, rubric = self._document.job, self._session, self._session.scheme.rubric
        if session.is_picking != self._shows_pick:  # after an Undo
            self._load()
            return
        self.practice.setText(practice_note(job, session))
        self._practice.setVisible(bool(self.practice.text()))
        self.guide.explain(session.scheme, self.marking.offered_categories())
        has_guide = not self.guide.document().isEmpty()
        # The list also shows a lead what the raters said.
        has_list = rubric.has_spans or not (rubric.only_compares or self._place.assignment)
        self.guide.setVisible(has_guide)
        self.mark_list.setVisible(has_list and not (self.marking.asks_category or self._shows_pick))
        self._side.setVisible(has_guide or has_list)
        if self._shows_pick:
            self._offer_picks()
            return
        outputs = session.outputs()
        signs = [_RATED if session.own_ratings.has_rated(each) else "" for each in outputs]
        names = [job.short_name(each.column) for each in outputs]
        label_tabs(self.tabs, names, signs, outputs.index(session.output))
        self.form.refresh()
        self._show_marks()
        if self.marking.asks_category:
            leave = KeyAction("Esc", tr("Leave it at that"), self.marking.leave_categories)
            self.keys.offer(self.marking.category_keys(), [leave])
        else:
            self.keys.offer(self._marking_keys(), self._onward())
        self.hint.setText(self._hint())

    def _offer_picks(self) -> None:
        job, session, rubric = self._document.job, self._session, self._session.scheme.rubric
        outputs, best = session.outputs(), session.preferred()
        names = [job.short_name(each.column) for each in outputs]
        titles = [tr("{name} is best").format(name=name) for name in names]
        options = (
            Option(title, job.text_in_file(each), each in best)
            for title, each in zip(titles, outputs, strict=True)
        )
        self.preference.offer(list(options), rubric.is_markdown)
        shade = self._theme.colours.warm_fill
        self.preference.shade_differences(shade if self._shows_differences else None)
        label = (
            tr("Hide the differences") if self._shows_differences else tr("Show the differences")
        )
        differences = [KeyAction("D", label, self._switch_differences)] if len(outputs) == 2 else []
        onward = [
            KeyAction("T", tr("All tie, next"), session.tie),
            KeyAction("Enter", self._next_label(), session.conclude, bool(best)),
        ]
        picks = (
            KeyAction(str(place + 1), title, partial(session.toggle_preference, place))
            for place, title in enumerate(titles[:DIGIT_KEYS])
        )
        self.keys.offer(differences, onward, unseen=picks)
        self.hint.setText(tr("Pick the best output, or several that tie. Digits pick too."))

    def _show_marks(self) -> None:
        job, session, marking = self._document.job, self._session, self.marking
        suggestions, colours = marking.suggestions(), self._theme.colours
        current = marking.suggestion or marking.mark
        self.mark_list.fill(suggestions, current)
        ratings = ratings_of(job, session.output, session.scheme.method)
        marks = [mark for each in ratings for mark in each.marks]
        expected = session.shows_feedback and expected_in_practice(job, session.output)
        for side, picker in self._pickers.items():
            token = picker.token_span
            picker.show_marks(painted(marks, side, token, colours))
            underlined = expected.errors if expected else suggestions
            spans = [each.span for each in underlined if each.side is side]
            picker.show_findings([Marks.of(finding_look(colours), spans)] if spans else [])
            span = current and span_on(side, (current.side, current.span), token)
            picker.show_hover(Marks.of(hover_look(colours), [span]) if span else None)

    def _marking_keys(self) -> list[KeyAction]:
        """These and `_onward` are the same keys throughout a job, so that each keeps its place."""
        rubric, is_in_form = self._session.scheme.rubric, self.form.current is not None
        if not rubric.has_spans:
            return []
        keys = self.marking.choices()
        if is_in_form or not self._is_marking:
            keys = [each._replace(is_enabled=False) for each in keys]
        if rubric.without_pick.criteria:
            can_return = is_in_form and self._is_marking
            keys.append(KeyAction("Esc", tr("Back to marking"), self.setFocus, can_return))
        if rubric.is_markdown:
            label = tr("Show formatted") if self._is_marking else tr("Mark errors")
            keys.append(KeyAction("V", label, self._switch_markdown))
        return keys

    def _onward(self) -> list[KeyAction]:
        session, keys = self._session, []
        rubric, is_clean = session.scheme.rubric.without_pick, not session.marks
        if session.scheme.method is Method.ESA:
            can_pass = is_clean and not session.can_conclude and not self.form.current
            keys.append(KeyAction("Space", tr("Perfect, next"), self._pass_as_perfect, can_pass))
        if session.scheme.rubric.compares:
            keys.append(KeyAction("P", tr("Back to the pick"), session.return_to_pick))
        else:
            count = len(session.repeats())
            label = tr("Next, same for {count} identical").format(count=count)
            keys.append(
                KeyAction("R", label if count else tr("Same for identical"), self._carry, count > 0)
            )
        if not session.can_conclude:
            label = tr("To the next question") if rubric.criteria[1:] else tr("Give the score")
            return [*keys, KeyAction("Enter", label, self.form.begin)]
        says_faultless = is_clean and rubric.needs_no_answer and self._is_marking
        label = tr("No errors, next") if says_faultless else self._next_label()
        return [
            *keys,
            KeyAction("Enter", label, lambda: session.conclude(self._carries_to_repeats)),
        ]

    def _next_label(self) -> str:
        return tr("See the answer") if self._session.owes_feedback else tr("Next")

    def _hint(self) -> str:
        if self.marking.asks_category:
            return tr("Which category?")
        if field := self.form.current or (not self._is_marking and self.form.open_field()):
            return field.hint()
        if self.marking.suggestion:
            return tr("Give the suggestion a severity to make it a mark.")
        if not self._is_marking:
            return ""
        return tr("Select words with the mouse or the arrows, then give a severity.")

    def _carry(self) -> None:
        if self._session.can_conclude:
            self._session.conclude(carry=True)
        else:
            self._carries_to_repeats = True
            self.form.begin()

    def _pass_as_perfect(self) -> None:
        self._session.set_answer(self._session.scheme.rubric.criteria[0], BEST)
        self._session.conclude()

    def _switch_markdown(self) -> None:
        self._is_marking_markdown = not self._is_marking_markdown
        self._load()

    def _switch_differences(self) -> None:
        self._shows_differences = not self._shows_differences
        self._refresh()

    def _ask_for_note(self) -> None:
        self.note.setText(self.marking.mark.note if self.marking.mark else "")
        self.note.show()
        self.note.setFocus()

    def _follow_focus(self, old: QWidget | None, new: QWidget | None) -> None:
        """The digit keys mean other things in the form, so the key bar follows the focus."""
        if new and (self.form.isAncestorOf(new) or (old and self.form.isAncestorOf(old))):
            self._refresh()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Tab:
            self.setFocus()
            return True
        if (
            isinstance(event, QFocusEvent)
            and event.lostFocus()
            and event.reason() not in _BRIEF_FOCUS_LOSS
        ):
            self.note.hide()
        return False
