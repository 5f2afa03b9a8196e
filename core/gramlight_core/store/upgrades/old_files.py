"""What is done with the files of an earlier release when its job is opened."""

import shutil
from contextlib import suppress
from pathlib import Path

from gramlight_core.atomic_write import replacing
from gramlight_core.messages import Message
from gramlight_core.store.names import beside
from gramlight_core.store.row_file import RowFile
from gramlight_core.store.upgrades.old_wal import wal_of


def keep_old_format(file: RowFile, home: Path | None) -> list[Message]:
    """Copies the file as it is, for that release to open. An unnamed job's goes to the backups."""
    path = place = file.path
    if home and home in path.parents:
        place = home / "backups" / "earlier-formats" / path.name
        place.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    copy = beside(place, f"format {file.version}")
    pairs = [(path, copy), (wal_of(path), wal_of(copy))]
    for original, target in pairs if file.needs_wal else pairs[:1]:
        with replacing(target) as draft:
            shutil.copyfile(original, draft)
            shutil.copymode(original, draft)
    template = (
        "{file} was converted to a format that earlier versions of Gramlight cannot open. The "
        "file as it was is kept as {copy}."
    )
    return [Message(template, file=path.name, copy=copy.name)] if place == path else []


def clear_wal(path: Path, was_used: bool) -> list[Message]:
    """Removes or renames the `-wal` file, which SQLite would apply to any job of that name."""
    wal = wal_of(path)
    with suppress(OSError):
        if was_used or not wal.stat().st_size:
            wal.unlink()
            return []
        other = wal.rename(beside(wal, "unused"))
        template = (
            "{wal} was left by a crash, but belongs to another version of this job. It was "
            "not used, and is now {other}."
        )
        return [Message(template, wal=wal.name, other=other.name)]
    return []
