"""All that the window knows without a widget, and the order in which it follows a change."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject

from gramlight.checks.live import LiveChecks
from gramlight.compare.highlight_modes import HighlightChoice
from gramlight.compare.scores.live import LiveScores
from gramlight.compare.search.controller import BeamSearchController
from gramlight.compare.shown_reference import ShownReference
from gramlight.models.job_scorer import ModelJobScorer
from gramlight.models.translator import Translator
from gramlight.preferences.dictionary_folder import (
    store_dictionary_folder,
    stored_dictionary_folder,
)
from gramlight.rate.session import ANOTHER_OUTPUT, RatingSession
from gramlight.results.comparer import SystemComparer
from gramlight.segments.actions import ReviewActions
from gramlight.state.autosave import Autosave
from gramlight.state.corpus_scorer import CorpusScorer
from gramlight.state.document import Document
from gramlight.state.job_checks import JobChecks
from gramlight.state.job_meanings import JobMeanings
from gramlight.state.job_worker import JobWorker
from gramlight.state.meanings import Meanings
from gramlight.state.place import Place
from gramlight.state.segment_filter import SegmentFilter
from gramlight.state.updates import Topic, Updates
from gramlight.workers.worker import Worker, Workers
from gramlight_core.job.job import CLEANING, EDIT, PICK
from gramlight_core.rating.ratings import RATINGS


class AppState:
    def __init__(self, parent: QObject, home: Path | None) -> None:
        self.updates = updates = Updates(parent)
        self.workers = Workers(
            quick=Worker(parent, patience_ms=2_000),
            slow=Worker(parent),
            neural=Worker(parent, patience_ms=120_000),
            checks=Worker(parent),
            meaning=Worker(parent, threads=2),
        )
        self.document = document = Document(updates)
        self.place = place = Place(document)
        self.job_worker = JobWorker(document)  # for the results
        self.autosave = Autosave(document, place, home)
        self.corpus_scorer = CorpusScorer(document, self.workers.slow)
        self.meanings = Meanings(document, place, self.workers.meaning)
        self.job_meanings = JobMeanings(document, self.meanings, self.workers.meaning)
        self.job_checks = JobChecks(
            document,
            self.workers.slow,
            self.meanings,
            self.job_meanings,
            stored_dictionary_folder(home),
        )
        self.job_checks.folder_chosen.connect(partial(store_dictionary_folder, home))
        self.segment_filter = SegmentFilter(document, place, self.corpus_scorer, self.job_checks)
        self.highlight = HighlightChoice(updates)
        self.live = LiveScores(document, place, self.highlight, self.meanings, self.workers)
        self.reference = ShownReference(document, self.live.current, self.highlight)
        self.beam_search = BeamSearchController(document, place, self.reference, self.workers)
        self.live_checks = LiveChecks(document, place, self.job_checks, self.workers.checks)
        self.session = RatingSession(document, place, self.segment_filter)
        self.review = ReviewActions(document, place, self.segment_filter)
        self.comparer = SystemComparer(
            document, self.corpus_scorer, self.segment_filter, self.job_worker
        )
        self.model_scorer = ModelJobScorer(
            document, self.live, self.job_meanings, self.workers.neural
        )
        self.translator = Translator(document, self.beam_search)

        self._add_followers()
        updates.watch(self.job_worker.abort, Topic.JOB)
        for signal in (
            self.corpus_scorer.progressed,
            self.model_scorer.scored,
            self.job_meanings.scored,
        ):
            signal.connect(self.autosave.save_soon)

    def _add_followers(self) -> None:
        """Each group may read what the groups above it have worked out."""
        add = self.updates.add_follower
        add(self.place.follow)
        add(self.beam_search.start_early)

        # What is known about the whole job, in any order.
        add(self.meanings.follow)
        add(self.job_meanings.follow, Topic.JOB, CLEANING, EDIT, PICK)
        add(self.corpus_scorer.follow)
        add(self.model_scorer.follow, Topic.JOB, Topic.MODELS, EDIT, PICK)
        add(self.job_checks.follow)

        # The Compare view: its highlight decides the scores, and they the reference to search for.
        add(self.highlight.follow, Topic.JOB)
        add(self.live.follow)
        add(self.reference.follow)
        add(self.beam_search.follow)

        add(self.segment_filter.follow)

        # Those that nothing else reads, in any order.
        add(self.live_checks.follow)
        add(self.comparer.follow, Topic.JOB, Topic.SETTINGS, Topic.SCORES, EDIT, RATINGS)
        add(self.session.follow, *ANOTHER_OUTPUT)
        add(self.autosave.follow)
