"""Tells the translation tools' packages and memories from other archives and databases."""

import io
import zipfile
from contextlib import suppress
from pathlib import PurePath

from gramlight_core.formats.catalog import FORMATS, Format
from gramlight_core.formats.table import Upload


def tool_format(upload: Upload) -> Format | None:
    """By the files in a package, and else by the name. None for a file of any other kind."""
    content, suffix = upload.content, PurePath(upload.name).suffix.lower()
    if content.startswith(b"SQLite format 3"):
        return FORMATS["sdltm"] if suffix == ".sdltm" else None
    if not content.startswith(b"PK"):
        return None
    names: list[str] = []
    with suppress(zipfile.BadZipFile, NotImplementedError, ValueError):
        names = [name.lower() for name in zipfile.ZipFile(io.BytesIO(content)).namelist()]
    packages = [each for each in FORMATS.values() if each.member]
    # A project's folder that someone has zipped is one level down, and is no package.
    on_top = [name for name in names if "/" not in name.replace("\\", "/")]
    found = [each for each in packages if any(name.endswith(each.member) for name in on_top)]
    return next(iter(found or (each for each in packages if suffix in each.suffixes.split())), None)
