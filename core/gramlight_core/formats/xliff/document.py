"""An XLIFF file, with the dialect of each of its segments.

A segment gets the first `Dialect` that owns it. Reading and writing ask that dialect, and never for
a tool's name.
"""

from lxml import etree

from gramlight_core.formats.markup.inline import IGNORED_MARKUP
from gramlight_core.formats.markup.parsing import parse
from gramlight_core.formats.table import Upload
from gramlight_core.formats.xliff.dialects.memoq import MemoQ
from gramlight_core.formats.xliff.dialects.phrase import MARKED_UP, Phrase
from gramlight_core.formats.xliff.dialects.standard import Dialect, Version2
from gramlight_core.formats.xliff.dialects.trados import Trados, TradosMarkup
from gramlight_core.formats.xliff.dialects.wordfast import Wordfast
from gramlight_core.formats.xliff.dialects.worldserver import WorldServer
from gramlight_core.formats.xliff.segments import Segment, find_segments

# A segment is of the first dialect that owns it.
_DIALECTS = (Version2, Trados, MemoQ, Phrase, Wordfast, WorldServer, TradosMarkup, Dialect)


class XliffDocument:
    def __init__(self, upload: Upload) -> None:
        parts = "seg-source", r"mrk(?=[^<>]*mtype=.seg\b)"
        self._file = parse(upload, "trans-unit|segment", parts)
        self.root, self.decoded = self._file.root, self._file.decoded
        self._options = upload.options
        self._ignore_markup()
        self._dialects = [
            kind(self.root) for kind in _DIALECTS if kind.namespace.strip("{}") in self.decoded.text
        ]
        self.segments = [
            (segment, next(each for each in self._dialects if each.owns(segment)))
            for segment in find_segments(self.root)
        ]
        for segment, dialect in () if upload.options.ignores_tool_tags else self.segments:
            dialect.mark_up_tags(segment)

    def is_locked(self, segment: Segment) -> bool:
        """Any tool's lock holds, as a file may have passed through several."""
        return any(each.is_locked(segment) for each in self._dialects)

    def tag_typed_in(self, text: str, dialect: Dialect) -> str:
        """The first part of the text that would be read as a tag, or a blank."""
        return "" if self._options.ignores_tool_tags else dialect.tag_typed_in(text)

    def serialized(self) -> bytes:
        etree.strip_attributes(self.root, IGNORED_MARKUP)
        etree.strip_tags(self.root, f"{MARKED_UP}*")
        return self._file.serialized()

    def _ignore_markup(self) -> None:
        """Marks the elements that an older job read in a simpler way."""
        if self._options.ignores_trados_markup:
            for element in self.root.iter("{*}x", "{*}mrk"):
                if element.get("xid") or element.get("mtype") == "x-sdl-feedback-deleted":
                    element.set(IGNORED_MARKUP, "")
        if self._options.ignores_tool_tags:
            for element in self.root.iter("{*}bpt", "{*}ept"):
                element.set(IGNORED_MARKUP, "")
