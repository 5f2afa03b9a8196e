"""A zip of XML parts, as XLSX, ODS and DOCX files are. Unchanged parts keep their bytes."""

import io
import posixpath
import zipfile
import zlib
from collections.abc import Callable, Mapping
from functools import partial

from lxml import etree

from gramlight_core.formats.markup.parsing import Element
from gramlight_core.formats.table import Upload
from gramlight_core.messages import InputError


def unreadable(upload: Upload, part: str = "") -> InputError:
    """The error for a damaged workbook. Unlike Word's, it does not name the part."""
    return InputError(
        "{file} cannot be read as a spreadsheet: it is damaged, of another kind, or has cells "
        "very far apart. Open it in a spreadsheet program and save the table alone.",
        file=upload.name,
    )


class Archive:
    """A zip file's parts by name. The caller checks `unpacked_size` against the limit.

    `damaged` makes the error, from the file and the name of the part at fault, which may be blank.
    """

    def __init__(
        self, upload: Upload, damaged: Callable[[Upload, str], InputError] = unreadable
    ) -> None:
        self._damaged = partial(damaged, upload)
        is_zip = upload.content.startswith(b"PK")
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(upload.content)) if is_zip else None
        except (zipfile.BadZipFile, NotImplementedError, ValueError) as error:
            raise self._damaged("") from error
        members = self._zip.infolist() if self._zip else []
        self._by_name = {_key(member.filename): member for member in members}
        self.names = [member.filename for member in members]
        self.unpacked_size = sum(m.file_size for m in members) if is_zip else len(upload.content)

    def __contains__(self, name: str) -> bool:
        return _key(name) in self._by_name

    def sizes(self, name: str) -> tuple[int, int]:
        """The part's size unpacked, and packed."""
        member = self._by_name.get(_key(name))
        return (member.file_size, member.compress_size) if member else (0, 0)

    def read(self, name: str) -> bytes:
        if not self._zip or name not in self:
            raise self._damaged(name)
        member = self._by_name[_key(name)]
        try:
            with self._zip.open(member) as part:
                # With no size given, a part that lies about its own would be unpacked whole.
                return part.read(member.file_size + 1)
        except (
            zipfile.BadZipFile,
            zlib.error,
            EOFError,
            RuntimeError,
            ValueError,
            OSError,
        ) as error:
            raise self._damaged(name) from error

    def parse(self, name: str) -> Element:
        parser = etree.XMLParser(resolve_entities=False, load_dtd=False, no_network=True)
        try:
            return etree.fromstring(self.read(name), parser)
        except etree.XMLSyntaxError as error:
            raise self._damaged(name) from error

    def with_parts(self, roots: Mapping[str, Element]) -> bytes:
        return self.with_bytes({name: _serialized(root) for name, root in roots.items()})

    def with_bytes(self, parts: Mapping[str, bytes]) -> bytes:
        """A copy of the file with these parts replaced or added."""
        changed = {_key(name): content for name, content in parts.items()}
        file = io.BytesIO()
        with zipfile.ZipFile(file, "w") as copy:
            # OpenDocument is recognized by its `mimetype`, which must be first and not compressed.
            for member in sorted(self._by_name.values(), key=lambda m: m.filename != "mimetype"):
                entry = zipfile.ZipInfo(member.filename, member.date_time)
                entry.create_system, entry.external_attr = (
                    member.create_system,
                    member.external_attr,
                )
                if member.filename != "mimetype":
                    entry.compress_type = member.compress_type
                copy.writestr(
                    entry, changed.get(_key(member.filename)) or self.read(member.filename)
                )
            for name in (each for each in parts if each not in self):
                copy.writestr(zipfile.ZipInfo(name), parts[name], zipfile.ZIP_DEFLATED)
        return file.getvalue()


def _serialized(root: Element) -> bytes:
    tree = root.getroottree()
    standalone = tree.docinfo.standalone or None
    return etree.tostring(tree, encoding="UTF-8", xml_declaration=True, standalone=standalone)


def _key(name: str) -> str:
    """Spreadsheet programs overlook the case of a part's name, and the kind of its slashes."""
    return name.replace("\\", "/").lower()


def links_part(part: str) -> str:
    """The name of the part that lists this part's links."""
    folder, name = posixpath.split(part)
    return posixpath.join(folder, "_rels", f"{name}.rels")


def kind_of(link: Element) -> str:
    return link.get("Type", "").rpartition("/")[2]


def resolved(part: str, target: str) -> str:
    """The name of the part that a link from `part` leads to."""
    return posixpath.normpath(posixpath.join("/", posixpath.dirname(part), target)).lstrip("/")
