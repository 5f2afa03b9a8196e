"""Counts the time that the user spends working on the open job."""

import time

from gramlight.state.document import Document
from gramlight.state.updates import Topic, Update
from gramlight_core.rating.packages import assignment_of

LONGEST_PAUSE_MINUTES = 3  # a longer one is a break, and none of it counts


class ActiveTime:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._last_action: float | None = None

    def follow(self, update: Update) -> None:
        if update.saved_place is not None and not update.is_same_file:
            self._last_action = None
        elif update.has_work or update.concerns(Topic.POSITION, Topic.VIEW, Topic.QUERY):
            self.note_action()

    def note_action(self) -> None:
        # The wall clock, as the monotonic one stands still while some computers sleep.
        last, self._last_action = self._last_action, time.time()
        pause = 0.0 if last is None else self._last_action - last
        # A rater's package goes back to the lead, and has the times of its ratings.
        if 0 < pause <= 60 * LONGEST_PAUSE_MINUTES and not assignment_of(self._document.job):
            self._document.active_seconds += pause
