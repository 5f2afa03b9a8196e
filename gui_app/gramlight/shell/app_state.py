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
from gramlight.preferences.store import PreferenceStore
from gramlight.rate.session import ANOTHER_OUTPUT, RatingSession
from gramlight.results.comparer import SystemComparer
from gramlight.segments.actions import ReviewActions
from gramlight.state.shared import SharedState
from gramlight.state.updates import Topic
from gramlight_core.job.job import CLEANING, EDIT, PICK
from gramlight_core.rating.ratings import RATINGS


class AppState(SharedState):
    def __init__(self, parent: QObject, home: Path | None, stored: PreferenceStore) -> None:
        super().__init__(parent, home, stored_dictionary_folder(home), stored)
        updates, document, place = self.updates, self.document, self.place
        self.job_checks.folder_chosen.connect(partial(store_dictionary_folder, home))
        self.highlight = HighlightChoice(updates)
        self.live = LiveScores(document, place, self.highlight, self.meanings, self.workers)
        self.reference = ShownReference(document, self.live.current, self.highlight)
        self.beam_search = BeamSearchController(document, place, self.reference, self.workers)
        self.live_checks = LiveChecks(self)
        self.session = RatingSession(self)
        self.review = ReviewActions(self)
        self.comparer = SystemComparer(self)
        self.model_scorer = ModelJobScorer(self, self.live, self.workers.neural)
        self.translator = Translator(self, self.beam_search)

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
        add(self.model_server.follow, Topic.JOB)
        add(self.beam_search.start_early)

        # What is known about the whole job, in any order.
        add(self.meanings.follow)
        add(self.job_meanings.follow, Topic.JOB, CLEANING, EDIT, PICK)
        add(self.corpus_scorer.follow)
        add(self.model_scorer.follow, Topic.JOB, Topic.MODELS, EDIT, PICK)
        add(self.second_reading.follow)
        add(self.job_checks.follow)

        # The Compare view: its highlight decides the scores, and they the reference to search for.
        add(self.highlight.follow, Topic.JOB)
        add(self.live.follow)
        add(self.reference.follow)
        add(self.beam_search.follow)

        add(self.segment_filter.follow)

        # Those that nothing else reads, in any order.
        add(self.selection.follow)
        add(self.live_checks.follow)
        add(self.comparer.follow, Topic.JOB, Topic.SETTINGS, Topic.SCORES, EDIT, RATINGS)
        add(lambda _: self.session.start_over(), *ANOTHER_OUTPUT)
        add(self.active_time.follow)
        add(self.autosave.follow)
