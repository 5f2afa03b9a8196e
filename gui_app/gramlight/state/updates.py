"""A change travels one way: from the document or the place, through derived state, to views."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Any

from PySide6.QtCore import QObject, Signal, SignalInstance, qWarning
from shiboken6 import isValid

from gramlight_core.job.work import AnyKind, Changes


class Topic(StrEnum):  # which, unlike a plain Enum, is hashed without a call into Python
    JOB = auto()  # another job, or more columns
    SETTINGS = auto()  # or the cleaning: every score may differ
    MODELS = auto()
    SCORES = auto()  # the job gained or lost a score, or a model finished its run
    POSITION = auto()  # another segment or output
    PREVIEW = auto()
    VIEW = auto()  # another view, or another rater
    COLUMNS = auto()  # of the Review grid
    QUERY = auto()  # which segments are listed
    PAIR = auto()  # the texts that are scored live
    REFERENCE = auto()  # which one is shown


@dataclass
class Update:
    """Each step of the state may add the topics that follow from it."""

    topics: set[Topic] = field(default_factory=set)
    changes: Changes = field(default_factory=Changes)
    is_undo: bool = False  # or redo
    saved_place: Mapping[str, Any] | None = None  # where a job has just been opened
    is_same_file: bool = False  # it is another version of the job that was open

    @property
    def has_work(self) -> bool:
        """Whether it has changes other than a model's answers, which arrive by themselves."""
        return not all(kind.is_cache for kind in self.changes)

    def concerns(self, *subjects: Topic | AnyKind) -> bool:
        return not self.topics.isdisjoint(subjects) or any(map(subjects.__contains__, self.changes))


class Updates(QObject):
    """First the state follows an update, in the order that `AppState` lists. Then the views
    redraw, in any order. Neither may change the document or the place meanwhile.
    """

    # Before the texts on screen are replaced or saved, for what an input method still composes.
    leaving = Signal()
    undo_refused = Signal(object)  # Message
    version_undone = Signal(object)  # Message

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._followers: list[tuple[Callable[[Update], None], tuple[Topic | AnyKind, ...]]] = []
        self._views: list[tuple[Callable[[], object], tuple[Topic | AnyKind, ...]]] = []
        self._queue: list[Update] = []
        self.current = Update()  # under way, for a view that redraws only what it touches
        self._held: list[SignalInstance] = []

    @property
    def is_under_way(self) -> bool:
        return bool(self._queue)

    def add_follower(self, follow: Callable[[Update], None], *subjects: Topic | AnyKind) -> None:
        """For a part of the state. With no subjects, it gets every update."""
        self._followers.append((follow, subjects))

    def watch(self, redraw: Callable[[], object], *subjects: Topic | AnyKind) -> None:
        """It is called once for each update that concerns any of them, while its object lives.

        With no subjects, that is every update.
        """
        self._views.append((redraw, subjects))

    def notify(self, signal: SignalInstance) -> None:
        """Emits a signal of the state, but not before an update under way has reached the views."""
        if not self._queue:
            signal.emit()
        elif signal not in self._held:
            self._held.append(signal)

    def publish(self, update: Update) -> None:
        self._queue.append(update)
        if len(self._queue) > 1:
            # The user loses nothing by it, and a Qt warning fails any test.
            qWarning("The document or the place was changed during an update.")
            return
        try:
            for each in self._queue:
                self._deliver(each)
        finally:
            self._queue.clear()
            self._held.clear()
            self.current = Update()

    def _deliver(self, update: Update) -> None:
        self.current = update
        for follow, subjects in self._followers:
            if not subjects or update.concerns(*subjects):
                follow(update)
        self._views = [each for each in self._views if isValid(getattr(each[0], "__self__", self))]
        for redraw, subjects in list(self._views):
            if not subjects or update.concerns(*subjects):
                redraw()
        while self._held:
            self._held.pop(0).emit()
