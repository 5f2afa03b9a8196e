"""The imported files, handed back with the work in them."""

from collections.abc import Iterator, Mapping
from pathlib import Path, PurePath

from gramlight_core.arrays import NOWHERE
from gramlight_core.atomic_write import replacing
from gramlight_core.exporting.file_copy import FileCopy
from gramlight_core.exporting.records import Export
from gramlight_core.file_system import make_folder, usable_name
from gramlight_core.formats.catalog import FORMATS
from gramlight_core.job.columns import Attachment, Role
from gramlight_core.job.job import Job


def takes_edits(attachment: Attachment, job: Job) -> bool:
    """Whether the file can be handed back. One of only sources, scores or documents cannot."""
    file_format = FORMATS[attachment.format]
    if (
        not (file_format.takes_edits and attachment.content)
        or attachment.target_role is Role.SOURCE
    ):
        return False
    roles = {job.columns[n].role for n in attachment.columns if n != NOWHERE}
    return not roles or bool(roles & {Role.SOURCE, Role.REFERENCE, Role.SYSTEM})


def files_to_hand_back(job: Job) -> list[int]:
    return [n for n, each in enumerate(job.attachments) if takes_edits(each, job)]


def endings_for(attachment: Attachment) -> list[str]:
    """What the name of the file's copy may end in, the usual one first."""
    own, returned = PurePath(attachment.name).suffix, FORMATS[attachment.format].returned_as
    return [returned, own] if returned else [own]


def write_into_original(export: Export, path: Path) -> Iterator[None]:
    yield
    path.write_bytes(with_the_work(export, export.attachment, path.name))


def paths_in(folder: Path, job: Job) -> dict[int, Path]:
    """The path in the folder for each file that is handed back, by the file's index."""
    paths: dict[int, Path] = {}
    for number in files_to_hand_back(job):
        # A job may come from someone else, and its names must not lead out of the folder.
        name = PurePath(job.attachments[number].name.replace("\\", "/"))
        parts = [each.replace(":", "_") for each in name.parts if each not in (name.anchor, "..")]
        path = folder.joinpath(*map(usable_name, parts or ["file"]))
        if returned := FORMATS[job.attachments[number].format].returned_as:
            path = path.with_suffix(returned)
        if str(path).casefold() in (str(each).casefold() for each in paths.values()):
            path = path.with_stem(f"{path.stem} ({number + 1})")
        paths[number] = path
    return paths


def write_files(contents: Mapping[Path, bytes], makes_folders: bool) -> None:
    for path, content in contents.items():
        if makes_folders:
            make_folder(path.parent)
        with replacing(path) as draft:
            draft.write_bytes(content)


def with_the_work(export: Export, number: int, name: str = "") -> bytes:
    """The bytes of the job's file `number` with the work in it. Adds to the export's problems.

    The copy's `name` says whether a package becomes a return package.
    """
    attachment = export.job.attachments[number]
    returned = FORMATS[attachment.format].returned_as
    is_returned = bool(returned) and name.lower().endswith(returned)
    return FileCopy(export, attachment).content(is_returned)
