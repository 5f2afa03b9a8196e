"""JSON as dicts, lists and strings that know where they stand in the text."""

import json
import re

STRING = r'"(?:[^"\\]++|\\.)*+"'
_GAP = re.compile(r"[\s,:]*")
_SCALAR = re.compile(rf"{STRING}|[-+.\w]+")


class Scalar(str):
    """A string, number, truth value or null, as it is written."""

    start: int
    end: int


class Container:
    start: int
    end: int
    last_start: int  # of its last item, with any key
    last_end: int  # or just inside the bracket, if it is empty


class Array(Container, list["Node"]):
    pass


class Object(Container, dict[str, "Node"]):
    key_starts: dict[str, int]


Node = Scalar | Array | Object


def nodes_in(text: str) -> list[Node]:
    """The reader must have accepted the text, as nothing is checked here."""
    nodes, position = [], _skip(text, 0)
    while position < len(text):
        nodes.append(_node(text, position))
        position = _skip(text, nodes[-1].end)
    return nodes


def has(node: object, step: str | int) -> bool:
    if isinstance(step, str):
        return isinstance(node, dict) and step in node
    return isinstance(node, list) and step < len(node)


def _skip(text: str, position: int) -> int:
    return found.end() if (found := _GAP.match(text, position)) else position


def _node(text: str, start: int) -> Node:
    if found := _SCALAR.match(text, start):
        scalar = Scalar(found[0])
        scalar.start, scalar.end = found.span()
        return scalar
    node = Object() if text[start] == "{" else Array()
    node.start = start
    if isinstance(node, Object):
        node.key_starts = {}
    node.last_start = node.last_end = start + 1
    while text[position := _skip(text, node.last_end)] not in "]}":
        item = _node(text, position)
        if isinstance(node, Object):
            key, item = json.loads(str(item), strict=False), _node(text, _skip(text, item.end))
            node[key], node.key_starts[key] = item, position
        else:
            node.append(item)
        node.last_start, node.last_end = position, item.end
    node.end = position + 1
    return node
