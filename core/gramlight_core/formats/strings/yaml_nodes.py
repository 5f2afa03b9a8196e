"""YAML as nodes that know where they stand in the text. No value is converted, so "no" is text."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

import yaml

from gramlight_core.formats.limits import MAX_DEPTH
from gramlight_core.messages import InputError, Message

# Ruby's parser is the same libyaml. The one in Python is slower, and refuses some tabs.
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_LINE_BREAK = re.compile("\r\n|[\r\n\x85\u2028\u2029]")
_ANCHOR_AND_TAG = re.compile(r"(?:[&!]\S*(?:\s+|\Z))*")
_UNPRINTABLE = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")

Step = str | int  # a key, or a place in a list


@dataclass(eq=False)
class Node:
    start: int
    end: int  # of its last character that is not white space
    is_in_flow: bool  # inside [ ] or { }
    has_anchor: bool = False


@dataclass(eq=False)
class Scalar(Node):
    text: str = ""
    style: str = ""  # one of ' " | > or blank if it is plain
    has_type: bool = False  # by a tag, such as !!binary or !ruby/regexp

    @property
    def is_null(self) -> bool:
        return not self.style and self.text in ("", "~", "null", "Null", "NULL")


@dataclass(eq=False)
class Alias(Node):
    target: Node | None = None


@dataclass(eq=False)
class Collection(Node):
    is_list: bool = False
    is_flow: bool = False
    items: dict[Step, Node] = field(default_factory=dict)  # of a repeated key, the last counts
    keys: dict[Step, Scalar] = field(default_factory=dict)


class Parser:
    def __init__(self, text: str, malformed: Callable[[int, Message], InputError]) -> None:
        self._text, self._malformed = text, malformed
        self._line_starts = [0, *(each.end() for each in _LINE_BREAK.finditer(text))]
        self._anchors: dict[str, Node] = {}

    def root(self) -> Node | None:
        """None if the file has nothing but comments."""
        if control := _UNPRINTABLE.search(self._text):
            raise self._malformed(control.start(), Message("YAML cannot hold a control character"))
        events = yaml.parse(self._text, _LOADER)
        try:
            roots = [
                self._node(next(events), events, False, 0)
                for event in events
                if isinstance(event, yaml.DocumentStartEvent)
            ]
        except yaml.MarkedYAMLError as error:
            cause = Message("this is not valid YAML ({cause})", cause=error.problem or "")
            # An open quotation mark is noticed only at the end of the file.
            is_open = "quoted" in (error.context or "")
            mark = error.context_mark if is_open else error.problem_mark
            if self._text.startswith("\t", self._offset(mark)):
                cause = Message("YAML is indented with spaces, and this line has a tab")
            raise self._malformed(self._offset(mark), cause) from error
        roots = [each for each in roots if each.end > each.start]
        if roots[1:]:
            raise self._malformed(roots[1].start, Message("a second YAML document begins here"))
        return roots[0] if roots else None

    def _node(
        self, event: yaml.Event, events: Iterator[yaml.Event], is_in_flow: bool, depth: int
    ) -> Node:
        assert isinstance(event, yaml.NodeEvent)
        start, end = self._offset(event.start_mark), self._offset(event.end_mark)
        if depth > MAX_DEPTH:
            raise self._malformed(start, Message("it is nested too deep"))
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                cause = Message("no anchor above is named {name}", name=event.anchor or "")
                raise self._malformed(start, cause)
            return Alias(start, end, is_in_flow, target=self._anchors[event.anchor])
        properties = _ANCHOR_AND_TAG.match(self._text, start, end)
        start = properties.end() if properties else start
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            if event.style in ("|", ">"):  # these reach to the next key
                end = line_end_at(self._text, start + len(self._text[start:end].rstrip(" \r\n")))
            node = Scalar(start, end, is_in_flow, text=event.value, style=event.style or "")
            node.has_type = event.tag not in (None, "!", "tag:yaml.org,2002:str")
        else:
            assert isinstance(event, yaml.CollectionStartEvent)
            is_list, is_flow = isinstance(event, yaml.SequenceStartEvent), bool(event.flow_style)
            node = Collection(start, end, is_in_flow, is_list=is_list, is_flow=is_flow)
            self._fill(node, events, depth + 1)
        if event.anchor:
            node.has_anchor, self._anchors[event.anchor] = True, node
        return node

    def _fill(self, node: Collection, events: Iterator[yaml.Event], depth: int) -> None:
        while not isinstance(event := next(events), yaml.CollectionEndEvent):
            step: Step = len(node.items)
            if not node.is_list:
                key = self._node(event, events, node.is_flow, depth)
                if not isinstance(key, Scalar):
                    raise self._malformed(key.start, Message("a key must be a text"))
                step, event = key.text, next(events)
                node.keys[step] = key
            node.items[step] = item = self._node(event, events, node.is_flow, depth)
            node.end = item.end
        if node.is_flow:
            node.end = self._offset(event.end_mark)

    def _offset(self, mark: yaml.Mark | None) -> int:
        if mark is None or mark.line >= len(self._line_starts):
            return len(self._text)
        return int(self._line_starts[mark.line] + mark.column)


def line_end_at(text: str, offset: int) -> int:
    return found.start() if (found := _LINE_BREAK.search(text, offset)) else len(text)


def line_start_at(text: str, offset: int) -> int:
    while offset and text[offset - 1] not in "\r\n":
        offset -= 1
    return offset


def comment_start(text: str, offset: int) -> int:
    """Where the comment lines just above the line at the offset begin, or else that line."""
    start = line_start_at(text, offset)
    indent = text[start:offset]
    while start and not indent.strip():
        above = line_start_at(text, start - (2 if text.startswith("\r\n", start - 2) else 1))
        if not text.startswith(f"{indent}#", above):
            break
        start = above
    return start
