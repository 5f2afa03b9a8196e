"""What a language model is told to do, in words that the user can change.

A changed prompt is a file in the user's own folder, so no job can bring one along.
"""

from pathlib import Path
from typing import NamedTuple

from gramlight_core.atomic_write import replacing
from gramlight_core.file_system import remove
from gramlight_core.messages import InputError, Message


class Prompt(NamedTuple):
    key: str  # names its file
    name: Message
    default: str

    def text(self, home: Path | None) -> str:
        """The user's version, or else the default."""
        if home is None or not (path := self._path(home)).exists():
            return self.default
        try:
            return path.read_text("utf-8-sig").strip() or self.default
        except (OSError, UnicodeError) as error:
            template = "The prompt in {file} cannot be read. Save it as UTF-8, or delete it."
            raise InputError(template, file=str(path)) from error

    def store(self, home: Path | None, text: str) -> None:
        """A blank text, or the default itself, goes back to the default and its later versions."""
        if home is None:
            return
        path = self._path(home)
        if text.strip() in ("", self.default):
            remove(path)
            return
        path.parent.mkdir(parents=True, exist_ok=True)
        with replacing(path) as draft:
            draft.write_text(text.strip(), "utf-8", "replace")

    def _path(self, home: Path) -> Path:
        return home / "prompts" / f"{self.key}.txt"
