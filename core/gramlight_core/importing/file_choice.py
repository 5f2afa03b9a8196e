"""A file to import, in a module of its own so that the window starts without the importing code."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from gramlight_core.formats.loading import load
from gramlight_core.formats.table import ReadOptions, Upload
from gramlight_core.job.columns import Role


@dataclass(frozen=True)
class FileChoice:
    """A file and what the user has said about it."""

    name: str
    pasted: bytes | None = None  # in place of a file on disk
    options: ReadOptions = field(default_factory=ReadOptions)
    roles: Mapping[str, Role] = field(default_factory=dict)  # by column name

    def upload(self) -> Upload:
        if self.pasted is None:
            return load(Path(self.name), self.options)
        return Upload(self.name, self.pasted, self.options)


def paths_of(choices: Iterable[FileChoice]) -> list[Path]:
    return [Path(each.name) for each in choices if each.pasted is None]
