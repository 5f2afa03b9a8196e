"""Keeps the search up with the texts on screen."""

from dataclasses import replace
from pathlib import PurePath
from typing import Any

from PySide6.QtCore import QObject, Signal

from gramlight.compare.search.tasks import (
    NbestFile,
    QualityInput,
    run_search,
    run_strategies,
    show_list,
)
from gramlight.compare.shown_reference import ShownReference
from gramlight.state.document import Document
from gramlight.state.place import Place, View
from gramlight.state.updates import Topic, Update
from gramlight.ui.wording import tr
from gramlight.workers.protocol import SentOnce, Task, steps
from gramlight.workers.query import LiveQuery
from gramlight.workers.worker import Worker, Workers
from gramlight_core.formats.catalog import FORMATS
from gramlight_core.job.work import Output
from gramlight_core.messages import Message
from gramlight_core.scoring.exploration import Exploration, Mix, ModelSearch, Searchable
from gramlight_core.search.beam import Outcome, SearchSettings
from gramlight_core.search.model import Prefix

# What is searched: one of these, or the index of an imported n-best list.
MIX = -1
MODEL = -2

_TYPING_PAUSE_MS = 350  # before a slow search
_LONG_TEXT = 2_500  # characters, from which any search is as slow as a model's


class BeamSearchController(QObject):
    outdated = Signal()
    grew = Signal(object)  # an Exploration that is still running
    finished = Signal()
    subject_changed = Signal()  # also when the prefix changes

    def __init__(
        self, document: Document, place: Place, reference: ShownReference, workers: Workers
    ) -> None:
        super().__init__(document.updates)
        self._document, self._place, self._reference = document, place, reference
        self._quick, self._slow, self.neural = workers.quick, workers.slow, workers.neural
        self.settings = SearchSettings()
        self.subject, self.forcing = MIX, "reference"
        self.prefix: str | Prefix = ()
        self.prefix_text = ""
        self.result: Exploration | Message | None = None  # None while it is pending
        self._lists: dict[int, SentOnce[NbestFile]] = {}
        self._asked: Task[Any, None] | None = None
        self._search = LiveQuery(self, workers.quick, lambda: self._asked, on_step=self._arrived)
        self._search.failed.connect(self._arrived)

    def start_early(self, update: Update) -> None:
        """Starts a quick search now, so that it runs while the window scores and paints a key."""
        if update.topics == {Topic.PAIR} and self.subject != MODEL and self._ask():
            self._search.ask()
            self._quick.flush()

    def follow(self, update: Update) -> None:
        if update.concerns(Topic.JOB):
            self._find_lists()
        if update.concerns(Topic.MODELS):
            self._asked = None
            self.subject = self.subject if self.subject in self.subjects() else MIX
        if update.concerns(Topic.MODELS) or (self.prefix and update.concerns(Topic.POSITION)):
            self.prefix, self.prefix_text = (), ""
            self._document.updates.notify(self.subject_changed)
        if self.subject == MODEL or update.topics != {Topic.PAIR}:
            self._ask(at_once=update.concerns(Topic.MODELS))

    @property
    def can_search(self) -> bool:
        """False for an imported n-best list, which is only shown."""
        return self.subject in (MIX, MODEL)

    @property
    def settings_with_prefix(self) -> SearchSettings:
        return replace(self.settings, prefix=self.prefix)

    @property
    def strategies_worker(self) -> Worker:
        return self.neural if self.subject == MODEL else self._slow

    def strategies_task(self) -> Task[Outcome, None] | None:
        """None until the search itself has ended."""
        if self.can_search and isinstance(self.result, Exploration):
            return steps(run_strategies, self.searchable(), self.settings_with_prefix)
        return None

    def subjects(self) -> dict[int, str]:
        offered = {MIX: tr("Mix of your outputs")}
        if name := self._document.models.translation:
            offered[MODEL] = PurePath(name).name
        return offered | {n: self._document.job.attachments[n].name for n in self._lists}

    def choose(self, subject: int) -> None:
        if subject == MODEL:
            self._document.ensure_source()
        self.subject = subject
        self.decode_from((), "")

    def configure(self, settings: SearchSettings) -> None:
        self.settings = settings
        self._ask(at_once=True)

    def force(self, which: str) -> None:
        """The text to force through the model: "reference", "candidate", or "" for none."""
        self.forcing = which
        self._ask(at_once=True)

    def decode_from(self, prefix: str | Prefix, text: str) -> None:
        self.prefix, self.prefix_text = prefix, text
        self.subject_changed.emit()
        self._ask(at_once=not isinstance(prefix, str))

    def retry(self) -> None:
        self._asked = None
        self._ask(at_once=True)

    def searchable(self) -> Searchable:
        job, segment = self._document.job, self._place.segment
        if self.subject == MODEL:
            return ModelSearch.of(job.source_text(segment), self._document.models)
        outputs = tuple(job.text(Output(segment, system)) for system in job.systems)
        return Mix(outputs, self.references(), self._document.resolved)

    def references(self) -> tuple[str, ...]:
        return self._document.job.given_references(self._place.segment)

    def _forced_text(self) -> str:
        columns = {"candidate": self._place.system, "reference": self._reference.column}
        column = columns.get(self.forcing) if self.subject == MODEL else None
        return (
            "" if column is None else self._document.job.text(Output(self._place.segment, column))
        )

    def _find_lists(self) -> None:
        job, before = self._document.job, self._lists
        self._lists = {
            n: SentOnce(NbestFile(a))
            for n, a in enumerate(job.attachments)
            if FORMATS[a.format].has_hypotheses
        }
        if self._lists.keys() - before.keys() or self.subject not in self.subjects():
            self.subject = max(self._lists, default=MIX)
        elif self.subject == MODEL and job.source is None:
            self.subject = MIX
        self._document.updates.notify(self.subject_changed)

    def _ask(self, at_once: bool = False) -> bool:
        """Says whether a new search is due with no pause for typing."""
        if self._place.view is not View.COMPARE:
            return False
        job, segment = self._document.job, self._place.segment
        candidate = job.text(Output(segment, self._place.system))
        quality = QualityInput(candidate, self.references(), self._document.resolved)
        asked: Task[Any, None]
        if self.subject in self._lists:
            asked = steps(show_list, self._lists[self.subject], segment, self.settings.mbr, quality)
        else:
            settings = self.settings_with_prefix
            asked = steps(run_search, self.searchable(), settings, quality, self._forced_text())
        if asked == self._asked:
            return False
        self._asked, self.result = asked, None
        waits = not at_once and (self.subject == MODEL or len(candidate) > _LONG_TEXT)
        self._search.move_to(self.neural if self.subject == MODEL else self._quick)
        self._search.ask_soon(_TYPING_PAUSE_MS if waits else 0)
        self._document.updates.notify(self.outdated)
        return not waits

    def _arrived(self, found: Exploration | Message | None) -> None:
        if isinstance(found, Exploration) and not found.trace.hypotheses:
            self.grew.emit(found)
        elif found is not None:
            self.result = found
            self.finished.emit()
