"""The status bar: saving, the signature, warnings, and the progress of long work."""

from collections.abc import Callable

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QStatusBar, QToolButton, QWidget

from gramlight.checks.reading_words import time_left
from gramlight.files.exporter import Exporter
from gramlight.shell.app_state import AppState
from gramlight.state.place import View
from gramlight.state.slices import Slices
from gramlight.state.updates import Topic
from gramlight.ui.widgets import ElidedLabel, row, tool_button
from gramlight.ui.wording import plain_label, say, tooltip, tr
from gramlight_core.job.job import CONFIRMED, SKIPPED, UNLOCKED
from gramlight_core.messages import Message
from gramlight_core.qa.bulk import locked_by_file
from gramlight_core.rating.ratings import RATINGS
from gramlight_core.rating.scheme import SCHEME, scheme_of
from gramlight_core.scoring.notes import departures


class _Progress(QWidget):
    def __init__(self, act: Callable[[], None]) -> None:
        super().__init__()
        self._label, self._button = plain_label(role="quiet"), QToolButton()
        self._button.clicked.connect(act)
        self.setLayout(row(self._label, self._button, spacing=2))
        self.hide()

    def report(self, running: bool, what: str, share: float, verb: str, rest: str = "") -> None:
        self._label.setText(f"{what} {share:.0%}" + (f", {rest}" if rest else ""))
        self._button.setText(verb)
        self.setVisible(running)


class StatusBar(QStatusBar):
    def __init__(self, state: AppState, exporter: Exporter) -> None:
        super().__init__(sizeGripEnabled=False)
        self._document, self._place, self._highlight = state.document, state.place, state.highlight
        self._scorer, self._corpus_scorer = state.live.current, state.corpus_scorer
        self._autosave, self._exporter = state.autosave, exporter
        self._translator, self._model_scorer = state.translator, state.model_scorer
        self._filter, self._signature = state.segment_filter, ""
        self._filter.changed.connect(self._count_confirmed)
        self._locked: set[int] = set()  # by the file
        self._slices = Slices(self)
        self._failure: Message | None = None  # why scoring stopped
        self.saved = plain_label(role="quiet")
        self.saved.setMinimumWidth(self.fontMetrics().horizontalAdvance(tr("Not saved")) + 4)
        self.signature = tool_button(tr("Copy signature"))
        self.signature.setProperty("role", "quiet")
        self.signature.clicked.connect(self._copy_signature)
        self.notes = ElidedLabel("warning")
        self.confirmed = plain_label(role="quiet")
        self._scoring = _Progress(state.corpus_scorer.halt_or_resume)
        self._exporting = _Progress(exporter.cancel)
        self._translating = _Progress(state.translator.cancel)
        self._model_scoring = _Progress(state.model_scorer.cancel)
        self._job_meanings, self._reading = state.job_meanings, _Progress(state.job_meanings.stop)
        self._second_reading = state.second_reading
        self._asking = _Progress(state.second_reading.stop_or_go_on)
        self.setContentsMargins(10, 0, 10, 0)
        self.addWidget(self.saved)
        self.addWidget(self.signature)
        self.addWidget(self.notes, 1)
        runs = self._scoring, self._model_scoring, self._reading, self._exporting, self._translating
        for part in (*runs, self._asking):
            self.addPermanentWidget(part)
        self.addPermanentWidget(self.confirmed)
        self._scorer.changed.connect(self._show_signature)
        state.highlight.changed.connect(self._show_signature)
        state.corpus_scorer.progressed.connect(self._show_scoring)
        state.model_scorer.progressed.connect(self._show_model_scoring)
        state.job_meanings.progressed.connect(self._show_reading)
        state.second_reading.progressed.connect(self._show_asking)
        exporter.progressed.connect(self._show_exporting)
        state.translator.progressed.connect(self._show_translating)
        state.autosave.changed.connect(self._show_saved)
        state.autosave.saving_begun.connect(self._show_saved)
        state.review.remark.connect(self.remark)
        state.session.remark.connect(self.remark)
        state.updates.watch(self._show_notes, Topic.PAIR, Topic.VIEW, Topic.SETTINGS)
        state.updates.watch(self._show_signature, Topic.JOB, Topic.VIEW, SCHEME)
        state.updates.watch(
            self._count_confirmed,
            Topic.JOB,
            Topic.VIEW,
            CONFIRMED,
            SKIPPED,
            UNLOCKED,
            RATINGS,
            SCHEME,
        )
        state.updates.watch(self._find_locked, Topic.JOB)

    def remark(self, text: str) -> None:
        self.showMessage(text, 2500)

    @property
    def _shows_scores(self) -> bool:
        return self._place.view is View.COMPARE and bool(self._document.job.references)

    def _show_signature(self) -> None:
        score = self._scorer.scores.get(self._highlight.chosen.keys[0])
        signature = score.signature if score else self._signature
        if self._place.is_rating:
            signature = scheme_of(self._document.job).signature()
        self.signature.setVisible(self._place.is_rating or self._shows_scores)
        if signature != self._signature:
            self._signature = signature
            about = tr("The settings behind the score: {signature}")
            self.signature.setToolTip(tooltip(about.format(signature=signature)))

    def _copy_signature(self) -> None:
        QGuiApplication.clipboard().setText(self._signature)
        self.remark(tr("Signature copied"))

    def _show_notes(self) -> None:
        pair, notes = self._place.pair, self._document.table.warnings
        if self._shows_scores and any(map(str.strip, pair.references)):
            notes = notes + departures(pair.settings, [[pair.candidate]], [pair.references])
        if not self._shows_scores and self._place.view is not View.RESULTS:
            notes = []
        if self._failure:
            notes = [self._failure, *notes]
        self.notes.setText(" ".join(map(say, notes)))

    def _find_locked(self) -> None:
        self._take_locked(set())
        self._slices.run(locked_by_file(self._document.job), self._take_locked)

    def _take_locked(self, segments: set[int]) -> None:
        self._locked = segments
        self._count_confirmed()

    def _count_confirmed(self) -> None:
        job = self._document.job
        if self._place.is_rating:
            done = self._place.own_ratings.count_rated()
            text = tr("You rated {done:,} of {total:,} translations")
            self.confirmed.setText(text.format(done=done, total=len(job) * len(job.systems)))
            return
        done, skipped = len(job.work[CONFIRMED]), len(job.work[SKIPPED])
        locked = len(
            self._locked.difference(*(job.work[k] for k in (UNLOCKED, SKIPPED, CONFIRMED)))
        )
        total = len(job) - skipped - locked
        text = tr("{done:,} of {total:,} confirmed").format(done=done, total=total)
        if locked:
            text += " · " + tr("{count:,} locked").format(count=locked)
        if skipped:
            text += " · " + tr("{count:,} skipped").format(count=skipped)
        if (listed := len(self._filter.segments)) < len(job):
            text += " · " + tr("{count:,} listed").format(count=listed)
        self.confirmed.setText(text if len(job) > 1 else "")

    def _show_scoring(self) -> None:
        scorer = self._corpus_scorer
        pending = scorer.pending()
        what, verb = (
            (tr("Scoring stopped at"), tr("Go on"))
            if scorer.is_halted
            else (tr("Scoring…"), tr("Stop"))
        )
        # The row or two of an edit is redone too quickly to be worth a word.
        running = (pending > 2 or scorer.is_halted) and not self._place.assignment
        self._scoring.report(running, what, 1 - pending / len(self._document.job), verb)
        failure = scorer.failure if running else None
        if failure is not self._failure:
            self._failure = failure
            self._show_notes()

    def _show_model_scoring(self) -> None:
        share = self._model_scorer.share
        self._model_scoring.report(
            share is not None, tr("Scoring by model…"), share or 0, tr("Cancel")
        )

    def _show_reading(self) -> None:
        pending = self._job_meanings.pending()
        share = 1 - pending / len(self._document.job)
        self._reading.report(pending > 2, tr("Comparing meaning…"), share, tr("Stop"))

    def _show_asking(self) -> None:
        reading = self._second_reading
        is_begun, share, seconds = reading.pending() > 0, reading.share_done, reading.seconds_left
        if reading.is_stopped or reading.is_halted:
            self._asking.report(is_begun, tr("Reading stopped at"), share, tr("Go on"))
        else:
            rest = time_left(seconds) if seconds else ""
            self._asking.report(is_begun, tr("Reading…"), share, tr("Stop"), rest)

    def _show_exporting(self) -> None:
        what, share = self._exporter.progress
        self._exporting.report(
            bool(self._exporter.path), f"{tr('Export:')} {say(what)}", share, tr("Cancel")
        )

    def _show_translating(self) -> None:
        results = self._translator.results
        share = len(results or ()) / len(self._document.job)
        self._translating.report(results is not None, tr("Translating…"), share, tr("Cancel"))

    def _show_saved(self) -> None:
        autosave = self._autosave
        if autosave.failure:
            self.saved.setText(tr("Not saved"))
        elif autosave.path or (autosave.unnamed and autosave.is_saving):
            self.saved.setText(tr("Saving…") if autosave.is_saving else tr("Saved"))
        self.saved.setToolTip(tooltip(str(autosave.path or "")))
