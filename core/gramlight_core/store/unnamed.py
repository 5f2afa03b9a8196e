"""The folder of jobs that the user has not named."""

import re
import secrets
import shutil
from datetime import datetime
from pathlib import Path

from gramlight_core.file_system import make_folder
from gramlight_core.store.errors import as_job_errors
from gramlight_core.store.names import SUFFIX


class UnnamedJobs:
    """A file's name is its date, its time, the words of its title and a random code."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def holds(self, path: Path) -> bool:
        return path.parent == self._folder

    def paths(self, title: str | None = None) -> list[Path]:
        """Newest first."""
        paths = sorted(self._folder.glob(f"*{SUFFIX}"), reverse=True)
        if title is None:
            return paths
        words = " ".join(_words_of(title))
        return [path for path in paths if words and time_and_title(path)[1] == words]

    def new_path(self, title: str) -> Path:
        make_folder(self._folder, mode=0o700)
        parts = f"{datetime.now():%Y-%m-%d %H.%M.%S}", *_words_of(title), secrets.token_hex(2)
        return self._folder / f"{' '.join(parts)}{SUFFIX}"

    def take(self, job: Path, title: str) -> Path:
        """Moves a job's file here."""
        with as_job_errors(job):
            return Path(shutil.move(job, self.new_path(title)))


def time_and_title(path: Path) -> tuple[str, str]:
    """As an unnamed job's file name gives them. The title can be blank."""
    parts = path.stem.split()
    return " ".join(parts[:2]).replace(".", ":"), " ".join(parts[2:-1])


def _words_of(title: str) -> list[str]:
    return re.findall(r"[\w-]+", title[:40])
