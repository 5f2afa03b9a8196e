"""The commands that add and remove translation memories."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QFileDialog, QMenu

from gramlight.state.document import Document
from gramlight.state.updates import Topic
from gramlight.ui.commands import Command, Commands, Group, Submenu, When
from gramlight.ui.notice import Notice
from gramlight.ui.wording import no_mnemonic, tr
from gramlight.workers.protocol import call
from gramlight.workers.worker import Worker
from gramlight_core.job.memory import MEMORIES, Memory, memories_of


class MemoryFiles(QObject):
    def __init__(self, document: Document, reader: Worker, notice: Notice) -> None:
        super().__init__(document.updates)
        self._document, self._reader, self._notice = document, reader, notice
        document.updates.watch(lambda: reader.cancel("memory"), Topic.JOB)

    def commands(self) -> Commands:
        return {
            Group.CLIENT: [
                Command("addMemory", tr("Add a translation &memory…"), self._choose),
                Submenu(
                    tr("Remo&ve a translation memory"),
                    self._list_memories,
                    When.LEADING,
                    lambda: bool(memories_of(self._document.job)),
                ),
            ]
        }

    def add(self, path: Path) -> None:
        from gramlight.review.tasks import whole_memory

        job = self._document.job
        if job.source is None:
            self._notice.tell(tr("A memory is searched by the source, and this job has none."))
            return
        source, target = (job.columns[n].language for n in (job.source, job.systems[0]))
        self._document.note_read([path])
        task = call(whole_memory, path, source, target)
        self._reader.submit("memory", task, on_result=self._add, on_failure=self._notice.tell)

    def _choose(self) -> None:
        title = tr("Translation memory")
        kinds = "TMX, SDLTM (*.tmx *.sdltm)"
        name, _ = QFileDialog.getOpenFileName(self._notice.window(), title, filter=kinds)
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
