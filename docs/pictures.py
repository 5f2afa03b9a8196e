"""Redraws the manual's pictures from the real window: .venv/bin/python docs/pictures.py"""

import os
import tempfile
from pathlib import Path

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from PySide6.QtGui import QFont
from PySide6.QtTest import QTest

from gramlight.window import MainWindow, application


def save(window, name):
    while window.explorer.result is None or not all(each.is_idle for each in window.workers):
        QTest.qWait(50)
    QTest.qWait(600)
    window.grab().save(str(Path(__file__).with_name(name)))


def main():
    application().setFont(QFont("Noto Sans", 9))
    with tempfile.TemporaryDirectory() as home:
        window = MainWindow(Path(home))
        window.show()
        save(window, "sample.png")
        window.commands["confirm"].trigger()
        window.workspace.go_to(3)
        window.review.pick(2)
        window.workspace.type(
            window.workspace.system,
            window.workspace.shown_text()
            .replace("winemakers", "winegrowers")
            .replace(" use ", " need "),
        )
        window.docks.tabs.setCurrentWidget(window.outputs)
        window.theme.choose("dark")
        save(window, "review.png")
        window.close()


if __name__ == "__main__":
    main()
