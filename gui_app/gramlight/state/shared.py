"""The part of the window's state that all features share."""

from pathlib import Path

from PySide6.QtCore import QObject

from gramlight.state.active_time import ActiveTime
from gramlight.state.autosave import Autosave
from gramlight.state.corpus_scorer import CorpusScorer
from gramlight.state.document import Document
from gramlight.state.job_checks import JobChecks
from gramlight.state.job_client import JobClient
from gramlight.state.job_meanings import JobMeanings
from gramlight.state.job_worker import JobWorker
from gramlight.state.meanings import Meanings
from gramlight.state.model_server import ModelServer, UserSettings
from gramlight.state.place import Place
from gramlight.state.row_selection import RowSelection
from gramlight.state.second_reading import SecondReading
from gramlight.state.segment_filter import SegmentFilter
from gramlight.state.updates import Updates
from gramlight.workers.worker import Worker, Workers
from gramlight_core.store.read_files import ReadFiles


class SharedState:
    def __init__(
        self, parent: QObject, home: Path | None, dictionary_folder: str, settings: UserSettings
    ) -> None:
        self.updates = Updates(parent)
        self.workers = workers = Workers(
            quick=Worker(parent, patience_ms=2_000),
            slow=Worker(parent),
            neural=Worker(parent, patience_ms=120_000),
            checks=Worker(parent),
            meaning=Worker(parent, threads=2),
        )
        self.document = document = Document(self.updates)
        self.place = place = Place(document)
        self.active_time = ActiveTime(document)
        self.job_worker = JobWorker(document)  # for the results
        self.autosave = Autosave(document, place, home)
        self.job_client = JobClient(document, home)
        self.model_server = ModelServer(document, self.autosave, settings)
        self.second_reading = SecondReading(document, place, self.model_server, home)
        self.corpus_scorer = CorpusScorer(document, workers.slow)
        self.meanings = Meanings(document, place, workers.meaning)
        self.job_meanings = JobMeanings(document, self.meanings, workers.meaning)
        self.job_checks = JobChecks(
            document,
            workers.slow,
            self.meanings,
            self.job_meanings,
            self.second_reading,
            dictionary_folder,
        )
        self.segment_filter = SegmentFilter(document, place, self.corpus_scorer, self.job_checks)
        self.selection = RowSelection(document, place, self.segment_filter)

    def read_files(self) -> ReadFiles:
        return ReadFiles(self.document.job, self.document.read_files, self.autosave.path)
