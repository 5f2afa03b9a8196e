"""Builds dist/Gramlight, a folder that runs with no Python, and on Windows its installer.

python3 run.py build
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from installer import make_installer
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from gramlight.cli.models import fetch_if_absent
from gramlight_core.meaning.encoder import write_smaller
from gramlight_core.meaning.location import FILES, MODEL, WEIGHTS, find_meaning_model
from gramlight_resources import FOLDER

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
FOR_LINUX = (
    ROOT / "build/gramlight.png",
    *(HERE / name for name in ("gramlight.desktop", "gramlight-job.xml", "add-to-menu.sh")),
)


def draw_icons(folder):
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    _application = QGuiApplication([])
    image = QImage(256, 256, QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(FOLDER / "icon.svg")).render(painter)
    for suffix in ("png", "ico", "icns"):
        if not image.save(str(folder / f"gramlight.{suffix}")):
            raise SystemExit(f"Qt cannot write the icon as {suffix}")


def include_meaning_model(folder):
    fetch_if_absent(MODEL)
    folder.mkdir(exist_ok=True)
    for name in FILES:
        copy = write_smaller if name == WEIGHTS else shutil.copyfile
        copy(find_meaning_model() / name, folder / name)


def main():
    work, target = ROOT / "build", ROOT / "dist" / "Gramlight"
    work.mkdir(exist_ok=True)
    draw_icons(work)
    include_meaning_model(work / "meaning")
    command = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level=WARN"]
    subprocess.run([*command, HERE / "gramlight.spec"], cwd=ROOT, check=True)
    for_the_desktop = FOR_LINUX if sys.platform == "linux" else ()
    for path in (ROOT / "LICENSE", work / "NOTICES.txt", *for_the_desktop):
        shutil.copy(path, target)
    print(f"Built {target}")
    if sys.platform == "win32":
        make_installer(target, work)


if __name__ == "__main__":
    main()
