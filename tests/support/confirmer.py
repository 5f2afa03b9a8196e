"""The `gramlight` command, with someone at the keys who edits and confirms without a pause.

It reports each step as a line of JSON.
"""

import json
import os
import sys
from itertools import count
from pathlib import Path

from PySide6.QtCore import QSocketNotifier, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton

from gramlight import cli, startup
from gramlight.state import document
from gramlight_core.store import row_file

# So that mishaps also meet the file while it is being rewritten.
row_file._SMALL_LOG = 0
document.SMALL_JOB_ROWS = 10_000

# Every other window saves as for a large job, without waiting for the disk.
document.SMALL_JOB_BYTES *= int(os.environ["IS_SMALL"])

open_window, numbers, unreported = startup.open_window, count(), {}


def report(kind, **values):
    os.write(1, (json.dumps({"kind": kind, **values}) + "\n").encode())


def open_and_work(files):
    window = open_window(files)
    when_ready(window, lambda: take_offer(window))
    return window


def when_ready(window, step):
    is_ready = window.state.autosave.file_thread.is_idle
    QTimer.singleShot(0 if is_ready else 5, step if is_ready else lambda: when_ready(window, step))


def take_offer(window):
    said, buttons = window.notice.label.text(), window.notice.findChildren(QPushButton)
    offers = ("Restore the backup", "Open that instead")
    taken = [each.click() for each in buttons if each.isVisible() and each.text() in offers]

    def name_it():
        if taken and not window.state.autosave.is_named:
            window.files.save_to(Path(f"recovered-{os.getpid()}.gramlight"))
        when_ready(window, lambda: begin(window, said))

    when_ready(window, name_it)


def begin(window, said):
    report("opened", path=str(window.state.autosave.path or ""), said=said)
    if window.state.autosave.path:
        QTimer(window, interval=15, timeout=lambda: confirm(window)).start()
        orders = QSocketNotifier(0, QSocketNotifier.Type.Read, window)
        orders.activated.connect(lambda: obey(window))


def confirm(window):
    """An edit is reported once the status bar says that it is saved."""
    state, editor = window.state, window.panels.editor()
    if not state.autosave.path:
        return
    if not unreported:
        unreported.update(word=f"w{os.getpid()}x{next(numbers)}", segment=state.place.segment)
        QTest.keyClick(editor, Qt.Key.Key_End, Qt.KeyboardModifier.ControlModifier)
        editor.insertPlainText(f" {unreported['word']}")
        window.commands["confirm"].trigger()
        state.place.go_to((unreported["segment"] + 1) % len(state.document.job))
    if (status := window.status.saved.text()) != "Saving…":
        report("confirmed", **unreported, path=str(state.autosave.path), status=status)
        unreported.clear()


def obey(window):
    order = os.read(0, 100).strip()
    if order == b"open":
        window.importer.open([window.state.autosave.path])
    elif order == b"quit":
        window.close()
    else:
        # The last thing that Qt does at a logout, or the test has gone.
        QApplication.exit()


startup.open_window = open_and_work
sys.exit(cli.main())
