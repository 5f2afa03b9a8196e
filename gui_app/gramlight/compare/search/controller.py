"""Keeps the search up with the texts on screen."""

from dataclasses import replace
from pathlib import PurePath
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Signal

from gramlight.compare.search.tasks import (
    Cursor,
    Exploration,
    NbestFile,
    TextName,
    search_for_edits,
    search_mix,
    search_model,
    show_list,
    sweep_widths,
)
from gramlight.compare.shown_reference import ShownReference
from gramlight.state.document import Document
from gramlight.state.place import Place, View
from gramlight.state.updates import Topic, Update
from gramlight.ui.wording import tr
from gramlight.workers.protocol import SentOnce, Task, steps
from gramlight.workers.query import LiveQuery
from gramlight.workers.worker import Workers
from gramlight_core.formats.catalog import FORMATS
from gramlight_core.job.work import Output
from gramlight_core.messages import Message
from gramlight_core.scoring.edit_search import EDIT_METRICS, USUAL_EDITS, EditSearch
from gramlight_core.scoring.exploration import GivenTexts, Mix, Searchable, SweepPoint, described
from gramlight_core.scoring.translating import ModelSearch
from gramlight_core.search.beam import SearchSettings
from gramlight_core.search.lanes import Lanes
from gramlight_core.search.model import Prefix
from gramlight_core.text.sentences import sentence_spans

# What is searched: one of these, or the index of an imported n-best list.
MIX = -1
MODEL = -2
EDITS = -3

_TYPING_PAUSE_MS = 350  # before a slow search
_SCORING_PAUSE_MS = 60  # before the edits are searched, so that a key's own scores come first
_LONG_TEXT = 2_500  # characters, from which any search is as slow as a model's


class _Ranking(NamedTuple):
    settings: SearchSettings
    lanes: Lanes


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
        self._quick, self.neural = workers.quick, workers.neural
        self.settings = SearchSettings()
        self.metric, self.edits = EDIT_METRICS[0], USUAL_EDITS
        self.subject = self._usual_subject = EDITS
        self.prefix: str | Prefix = ()
        self.prefix_text = ""
        self.result: Exploration | Message | None = None  # None while it is pending
        self._cursor = Cursor()
        self._searched: object = None  # what the prefix's tokens and the rankings belong to
        self._rankings: list[_Ranking] = []  # the last one, after the one with earlier settings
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
        if update.concerns(Topic.JOB, Topic.MODELS):
            self._asked = None if update.concerns(Topic.MODELS) else self._asked
            self._settle_subject()
        if update.concerns(Topic.POSITION):
            self._cursor = Cursor()
        if update.concerns(Topic.JOB, Topic.MODELS) or (
            self.prefix and update.concerns(Topic.POSITION)
        ):
            self._drop_prefix()
        if self.subject == MODEL or update.topics != {Topic.PAIR}:
            self._ask(at_once=update.concerns(Topic.MODELS))

    @property
    def can_decode(self) -> bool:
        """Whether the search writes a text from left to right, and can go on from any word."""
        return self.subject in (MIX, MODEL)

    def subjects(self) -> dict[int, str]:
        job, offered = self._document.job, {}
        if len(job.systems) > 1:
            offered[MIX] = tr("Mix of the outputs")
        if job.references or not (offered or self._lists):
            offered[EDITS] = tr("Edits towards the reference")
        if name := self._document.models.translation:
            offered[MODEL] = PurePath(name).name
        return offered | {n: job.attachments[n].name for n in self._lists}

    def choose(self, subject: int) -> None:
        if subject == MODEL:
            self._document.ensure_source()
        self.subject = subject
        self.decode_from((), "")

    def configure(self, settings: SearchSettings, metric: str, edits: int) -> None:
        self.settings, self.metric, self.edits = settings, metric, edits
        self._ask(at_once=True)

    def decode_from(self, prefix: str | Prefix, text: str) -> None:
        self.prefix, self.prefix_text = prefix, text
        self.subject_changed.emit()
        self._ask(at_once=not isinstance(prefix, str))

    def instruct(self, instruction: str) -> None:
        """What a chat model is told. An empty text goes back to the usual one."""
        self._document.set_models(replace(self._document.models, instruction=instruction))

    def follow_cursor(self, name: TextName, text: str, offset: int) -> None:
        """A model that takes one sentence at a time is shown on the sentence at the cursor."""
        models = self._document.models
        if self.subject != MODEL or self._place.preview is not None:
            return
        language = models.source_language if name == "source" else models.target_language
        starts = [start for start, _ in sentence_spans(text, language)]
        if len(starts) > 1:
            self._cursor = Cursor(name, max((n for n in starts if n <= offset), default=0))
            self._ask()

    def retry(self) -> None:
        self._asked = None
        self._ask(at_once=True)

    def swept_subject(self) -> int | None:
        """What "Sweep the width" searches: the chosen subject, or else one that has a width."""
        offered = self.subjects().keys() & {MIX, MODEL}
        return self.subject if self.subject in offered else max(offered, default=None)

    def sweep_task(self) -> Task[SweepPoint, None]:
        subject = self._searchable(self.swept_subject() == MODEL)
        settings = replace(self.settings, prefix=self.prefix)
        return steps(sweep_widths, subject, settings, self._given(), self._cursor)

    def _searchable(self, is_model: bool) -> Searchable:
        job, segment = self._document.job, self._place.segment
        if is_model:
            return ModelSearch.of(job.source_text(segment), self._document.models)
        # Without the user's edits, which would count as one more system that agrees.
        outputs = [Output(segment, system) for system in job.systems]
        texts = tuple(job.unedited_text(each) or job.text(each) for each in outputs)
        return Mix(texts, self._document.resolved)

    def _given(self) -> GivenTexts:
        job, segment, reference = self._document.job, self._place.segment, self._reference.column
        return GivenTexts(
            job.source_text(segment),
            job.text(Output(segment, self._place.system)),
            "" if reference is None else job.text(Output(segment, reference)),
            job.given_references(segment),
            self._document.resolved,
        )

    def _find_lists(self) -> None:
        self._lists = {
            n: SentOnce(NbestFile(a))
            for n, a in enumerate(self._document.job.attachments)
            if FORMATS[a.format].has_hypotheses
        }

    def _settle_subject(self) -> None:
        """The user's choice stays until it is gone, or the job calls for another."""
        offered = self.subjects()
        usual = max(self._lists, default=MIX if MIX in offered else EDITS)
        is_new = usual != self._usual_subject and (self.subject != MODEL or usual in self._lists)
        lacks_source = self.subject == MODEL and self._document.job.source is None
        if is_new or lacks_source or self.subject not in offered:
            self.subject = usual
        self._usual_subject = usual

    def _drop_prefix(self) -> None:
        self.prefix, self.prefix_text = (), ""
        self._document.updates.notify(self.subject_changed)

    def _task(self, given: GivenTexts) -> Task[Any, None]:
        if self.subject in self._lists:
            self._note_searched(None)
            segment = self._place.segment
            return steps(show_list, self._lists[self.subject], segment, self.settings.mbr, given)
        if self.subject == EDITS:
            texts = given.candidate, given.reference, given.references
            edits = EditSearch(*texts, given.settings, self.metric, self.edits)
            self._note_searched(edits)
            return steps(search_for_edits, edits, self.settings)
        subject = self._searchable(self.subject == MODEL)
        self._note_searched((subject, self._cursor))
        settings = replace(self.settings, prefix=self.prefix)
        if isinstance(subject, Mix):
            return steps(search_mix, subject, settings, given)
        return steps(search_model, subject, settings, given, self._cursor)

    def _note_searched(self, searched: object) -> None:
        if searched != self._searched:
            self._searched, self._rankings = searched, []
            if self.prefix and not isinstance(self.prefix, str):
                self._drop_prefix()

    def _ask(self, at_once: bool = False) -> bool:
        """Says whether a new search is due with no pause for typing."""
        if self._place.view is not View.COMPARE:
            return False
        given = self._given()
        if (asked := self._task(given)) == self._asked:
            return False
        self._asked, self.result = asked, None
        pause = _SCORING_PAUSE_MS if self.subject == EDITS else 0
        if self.subject == MODEL or len(given.candidate) > _LONG_TEXT:
            pause = _TYPING_PAUSE_MS
        self._search.move_to(self.neural if self.subject == MODEL else self._quick)
        self._search.ask_soon(0 if at_once else pause)
        self._document.updates.notify(self.outdated)
        return at_once or not pause

    def _arrived(self, found: Exploration | Message | None) -> None:
        if isinstance(found, Exploration) and found.lanes:
            self.result = replace(found, lanes=self._with_moves(found.lanes))
            self.finished.emit()
        elif isinstance(found, Exploration):
            self.grew.emit(found)
        elif found is not None:
            self.result = found
            self.finished.emit()

    def _with_moves(self, lanes: Lanes) -> Lanes:
        if self._searched is None or self.prefix:
            return lanes
        earlier = [each for each in self._rankings if each.settings != self.settings][-1:]
        self._rankings = [*earlier, _Ranking(self.settings, lanes)]
        if not earlier:
            return lanes
        settings, before = earlier[0]
        return lanes.with_moves_since(before, described(settings, self.subject == EDITS))
