"""Similar translations for the current segment, and the memories that they come from."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QFileDialog, QMenu

from gramlight.review.tasks import memory_matches
from gramlight.state.document import Document
from gramlight.state.job_worker import JobWorker
from gramlight.state.place import Place, View
from gramlight.state.updates import Topic
from gramlight.ui.commands import Command, Commands, Group, Submenu
from gramlight.ui.notice import Notice
from gramlight.ui.wording import no_mnemonic, tr
from gramlight.workers.protocol import once
from gramlight.workers.worker import Worker
from gramlight_core.job.job import CONFIRMED
from gramlight_core.job.memory import MEMORIES, Memory, MemoryMatch, memories_of

_PAUSE_MS = 120


class MemoryLookup(QObject):
    changed = Signal()

    def __init__(
        self,
        document: Document,
        place: Place,
        job_worker: JobWorker,
        reader: Worker,
        notice: Notice,
    ) -> None:
        super().__init__(document.updates)
        self._document, self._place, self._notice = document, place, notice
        self._job_worker, self._reader = job_worker, reader
        self._found: tuple[int, list[MemoryMatch]] = -1, []
        self.soon = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self.soon.timeout.connect(self._look_up)
        document.updates.watch(self._forget, Topic.JOB)
        document.updates.watch(self.soon.start, Topic.POSITION, Topic.VIEW, MEMORIES)

    def commands(self) -> Commands:
        return {
            Group.ADD: [
                Command("addMemory", tr("Add a translation &memory…"), self._choose),
                Submenu(tr("Remo&ve a translation memory"), self._list_memories),
            ]
        }

    def matches(self) -> list[MemoryMatch]:
        return self._found[1] if self._found[0] == self._place.segment else []

    def add(self, path: Path) -> None:
        from gramlight_core.importing.memory import read_memory

        job = self._document.job
        if job.source is None:
            self._notice.tell(tr("A memory is searched by the source, and this job has none."))
            return
        languages = (job.columns[n].language for n in (job.source, job.systems[0]))
        self._document.note_read([path])
        self._reader.submit(
            "memory",
            once,
            read_memory,
            path,
            *languages,
            on_result=self._add,
            on_failure=self._notice.tell,
        )

    def _choose(self) -> None:
        title = tr("Translation memory")
        name, _ = QFileDialog.getOpenFileName(self._notice.window(), title, filter="TMX (*.tmx)")
        if name:
            self.add(Path(name))

    def _add(self, memory: Memory) -> None:
        self._document.do(MEMORIES.to((*self._others(memory.name), memory)))
        words = tr("Translations added from {file}: {count:,}")
        self._notice.tell(words.format(file=memory.name, count=len(memory.sources)), is_hint=True)

    def _others(self, name: str) -> tuple[Memory, ...]:
        return tuple(each for each in memories_of(self._document.job) if each.name != name)

    def _list_memories(self, menu: QMenu) -> None:
        for name in (each.name for each in memories_of(self._document.job)):
            menu.addAction(no_mnemonic(name), partial(self._remove, name))

    def _remove(self, name: str) -> None:
        self._document.do(MEMORIES.to(self._others(name)))

    def _forget(self) -> None:
        self._reader.cancel("memory")
        self._found = -1, []

    def _look_up(self) -> None:
        job, segment = self._document.job, self._place.segment
        if self._place.view is not View.REVIEW:
            return
        if job.work[CONFIRMED] or memories_of(job):
            self._job_worker.ask(
                memory_matches, segment, on_result=self._arrived, on_failure=self._notice.tell
            )
        else:
            self._arrived((segment, []))

    def _arrived(self, found: tuple[int, list[MemoryMatch]]) -> None:
        self._found = found
        self.changed.emit()
