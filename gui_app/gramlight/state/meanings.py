"""What the meaning model has said of the job's texts. It reads the one on screen at each key."""

from collections.abc import Iterable, Sequence
from typing import Never

from PySide6.QtCore import QObject, Signal

from gramlight.state.document import Document
from gramlight.state.place import Place, View
from gramlight.state.tasks import Reading, Texts, compare_all, compare_each
from gramlight.state.updates import Topic, Update
from gramlight.workers.protocol import Task, call, steps
from gramlight.workers.query import LiveQuery
from gramlight.workers.worker import Worker
from gramlight_core.job.columns import Side
from gramlight_core.job.work import Output
from gramlight_core.meaning.location import find_meaning_model
from gramlight_core.meaning.result import NO_LINKS, Meaning, MeaningInput, WordLinks
from gramlight_core.messages import Message
from gramlight_core.qa.checks.meaning import language_objection, meaning_input
from gramlight_core.qa.job_languages import TextSample, languages_for_checks
from gramlight_core.qa.settings import CHECK_SETTINGS
from gramlight_core.rating.scheme import SCHEME, scheme_of
from gramlight_core.rating.suggestions import allows_hints

_LINKS_REMEMBERED = 300


class Meanings(QObject):
    arrived = Signal(int, object)  # the segment, and its Meaning or None
    linked = Signal()
    switched = Signal()  # on or off
    failed = Signal(object)  # Message
    objected = Signal(object)  # Message

    def __init__(self, document: Document, place: Place, worker: Worker) -> None:
        super().__init__(document.updates)
        self._document, self._place, self._worker = document, place, worker
        self.is_wanted = True
        self._is_here: bool | None = None
        self._has_failed = False
        self.objection: Message | None = None  # to the job's languages
        self._known: dict[int, Meaning | None] = {}  # by a hash, as a job's texts can be large
        self._links: dict[tuple[str, str], WordLinks] = {}
        self.current: tuple[str, str] = "", ""  # the source and the output on screen
        self._current_texts: list[Texts] = []
        self._row_texts: list[Texts] = []
        self._current_query = LiveQuery(
            self, worker, lambda: self._reading_of_shown(self._current_texts), on_step=self.take
        )
        self._rows_query = LiveQuery(
            self, worker, lambda: self._reading_of_shown(self._row_texts), on_step=self.take
        )
        self._languages = LiveQuery(self, worker, self._languages_task, subject=lambda: None)
        self._languages.answered.connect(self._take_objection)
        for query in (self._current_query, self._rows_query, self._languages):
            query.failed.connect(self.fail)

    @property
    def is_here(self) -> bool:
        if self._is_here is None:
            self._is_here = find_meaning_model() is not None
        return self._is_here

    @property
    def could_help(self) -> bool:
        """Whether the job is a translation, and not a package that is judged unaided."""
        job = self._document.job
        is_translation = job.source is not None and scheme_of(job).rubric.is_translation
        return is_translation and allows_hints(job)

    @property
    def is_on(self) -> bool:
        return self._is_available and self.objection is None

    @property
    def _is_available(self) -> bool:
        return self.is_wanted and self.could_help and not self._has_failed and self.is_here

    @property
    def is_reading(self) -> bool:
        """Whether the links of the texts on screen are still to come."""
        return self.is_on and self.current not in self._links

    @property
    def is_worth_offering(self) -> bool:
        return self.could_help and not self.is_here

    @property
    def segments_in_view(self) -> list[int]:
        return [self._place.segment, *(segment for segment, *_ in self._row_texts)]

    def switch(self, is_wanted: bool) -> None:
        """Turns the model on or off. It is looked for anew, as it may just have been fetched."""
        self.is_wanted, self._is_here, self._has_failed = is_wanted, None, False
        self._forget()
        if not is_wanted:
            self._worker.interrupt()
        self._read_current()
        self._look_up_languages()
        self.switched.emit()

    def of(self, segment: int, source: str, output: str) -> Meaning | None:
        return self._known.get(hash((segment, source, output))) if self._known else None

    def knows(self, texts: Texts) -> bool:
        return hash(texts) in self._known

    def links(self, source: str, output: str) -> WordLinks:
        return self._links.get((source, output), NO_LINKS)

    def read_rows(self, outputs: Iterable[Output]) -> None:
        """Reads the outputs in view, other than the current one."""
        job = self._document.job
        others = (each for each in outputs if self.is_on and each.segment != self._place.segment)
        self._row_texts = [(n, job.source_text(n), job.text(Output(n, c))) for n, c in others]
        self._rows_query.ask()

    def reading(self, wanted: Sequence[Texts], with_links: bool) -> Task[Reading, None]:
        """A task for the model's worker. Its steps go to `take`, and a failure to `fail`."""
        return steps(compare_each, self._inputs(wanted), with_links)

    def batch_reading(self, wanted: Sequence[Texts]) -> Task[Reading, None]:
        """The same without links, and faster, but its steps all come at the end."""
        return steps(compare_all, self._inputs(wanted))

    def _inputs(self, wanted: Sequence[Texts]) -> dict[Texts, MeaningInput]:
        return {each: meaning_input(self._document.job, *each) for each in wanted}

    def take(self, reading: Reading) -> None:
        texts, found = reading
        if isinstance(found, WordLinks):
            self._links[texts[1:]] = found
            if len(self._links) > _LINKS_REMEMBERED:
                del self._links[next(each for each in self._links if each != self.current)]
            self.linked.emit()
        else:
            self._known[hash(texts)] = found
            self.arrived.emit(texts[0], found)

    def fail(self, reason: Message) -> None:
        if self.is_on:
            self._has_failed = True
            self._forget()
            self.switched.emit()
            self.failed.emit(Message("The meaning model stopped. {why}", why=reason))

    def follow(self, update: Update) -> None:
        if update.concerns(Topic.JOB):
            self._has_failed, self.objection = False, None
            self._forget()
        elif update.concerns(SCHEME) and not self.could_help:
            self._forget()
        if update.concerns(Topic.PAIR, Topic.POSITION, Topic.VIEW, Topic.JOB, SCHEME):
            self._read_current()
        if update.concerns(Topic.JOB, SCHEME, CHECK_SETTINGS):
            self._look_up_languages()

    def _look_up_languages(self) -> None:
        self._languages.cancel()
        self._languages.ask()

    def _languages_task(self) -> Task[Never, Message | None] | None:
        job = self._document.job
        if not self._is_available:
            return None
        return call(language_objection, languages_for_checks(job), TextSample.of(job))

    def _take_objection(self) -> None:
        objection = self._languages.answer
        if str(objection) == str(self.objection):
            return
        self.objection = objection
        self._forget()
        self._read_current()
        self.switched.emit()
        if objection:
            self.objected.emit(objection)

    def _read_current(self) -> None:
        job, place = self._document.job, self._place
        if not self.is_on or place.view is View.RESULTS:
            return
        as_imported = job.text_in_file(place.output, Side.SOURCE), job.text_in_file(place.output)
        self.current = as_imported if place.is_rating else (place.pair.source, place.pair.candidate)
        # The output as imported comes too, as a finding becomes a mark by its place in that.
        wanted = dict.fromkeys([self.current, as_imported])
        self._current_texts = [(place.segment, *each) for each in wanted]
        self._current_query.ask()
        self._document.updates.notify(self.linked)

    def _reading_of_shown(self, shown: Sequence[Texts]) -> Task[Reading, None] | None:
        unread = [each for each in shown if each[1:] not in self._links or not self.knows(each)]
        return self.reading(unread, with_links=True) if unread else None

    def _forget(self) -> None:
        self._current_query.cancel()
        self._rows_query.cancel()
        self._known, self._links, self.current = {}, {}, ("", "")
        self._row_texts = []
        self._document.updates.notify(self.linked)
