"""Strings in YAML: under the language's code as Rails has them, or at the top as Symfony does."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import PurePath
from typing import NamedTuple

from gramlight_core.formats.decoding import Splice
from gramlight_core.formats.limits import MAX_DEPTH
from gramlight_core.formats.strings.comments import forbids_translation, notes_in
from gramlight_core.formats.strings.paths import read_path
from gramlight_core.formats.strings.plurals import CATEGORIES
from gramlight_core.formats.strings.string_file import Addition, Key, String, StringFile
from gramlight_core.formats.strings.yaml_nodes import (
    Alias,
    Collection,
    Node,
    Parser,
    Scalar,
    Step,
    comment_start,
)
from gramlight_core.formats.strings.yaml_writing import AS_IS, New, YamlWriter
from gramlight_core.messages import Message
from gramlight_core.text.tags.tagged import TaggedText

_MERGE = "<<"
# Settings, such as the number of decimals. The last is a Ruby symbol.
_NOT_TEXT = re.compile(r"true|false|[-+]?[0-9]+(?:\.[0-9]+)?|:\w+")
_MOST_REPEATED = 100_000  # values that aliases stand for: a few lines can ask for billions


class _Link(NamedTuple):
    """One step of the way to a string."""

    step: Step
    key: str  # as written; blank in a list
    parent: Collection


@dataclass(frozen=True, kw_only=True)
class YamlString(String):
    node: Scalar
    way: tuple[_Link, ...]  # from under the language's code, if there is one
    has_language_key: bool


class YamlStrings(StringFile):
    def parse(self) -> Iterator[YamlString]:
        self._top, self._repeated = Parser(self.text, self.malformed).root(), 0
        if self._top is None:
            return
        if not isinstance(self._top, Collection):
            raise self.malformed(self._top.start, Message("a key and a colon were expected"))
        name, *others = self._top.items or [""]
        if not others and self._is_language(str(name)) and not _is_text(self._top.items[name]):
            self.language, self._top = str(name), self._top.items[name]
        yield from self._strings_in(self._top, (), False)

    def _is_language(self, name: str) -> bool:
        if not re.fullmatch(r"[a-z]{2,3}(?:[-_][A-Z0-9]\w+)*", name):
            return False
        return name == PurePath(self.upload.name).stem or bool(read_path(f"{name}.yml").language)

    def _strings_in(
        self, node: Node, way: tuple[_Link, ...], is_borrowed: bool
    ) -> Iterator[YamlString]:
        if isinstance(node, Alias) and node.target:
            node, is_borrowed = node.target, True
        self._count(node, is_borrowed, len(way))
        if isinstance(node, Scalar) and not node.is_null:
            yield self._string(node, way, is_borrowed)
        elif isinstance(node, Collection):
            for step, (owner, item) in self._members(node, len(way)).items():
                key = owner.keys.get(step)
                link = _Link(step, self.text[key.start : key.end] if key else "", owner)
                yield from self._strings_in(item, (*way, link), is_borrowed or owner is not node)

    def _members(self, node: Collection, depth: int) -> dict[Step, tuple[Collection, Node]]:
        """Its items and those that `<<` brings in, each with the collection that has it."""
        members = {step: (node, item) for step, item in node.items.items() if step != _MERGE}
        merged = node.items.get(_MERGE)
        for alias in merged.items.values() if isinstance(merged, Collection) else [merged]:
            if isinstance(alias, Alias) and isinstance(alias.target, Collection):
                self._count(alias, True, depth)
                for step, member in self._members(alias.target, depth + 1).items():
                    members.setdefault(step, member)
        return members

    def _count(self, node: Node, is_borrowed: bool, depth: int) -> None:
        self._repeated += is_borrowed
        if self._repeated > _MOST_REPEATED or depth > MAX_DEPTH:
            raise self.malformed(node.start, Message("aliases repeat this too often"))

    def _string(self, node: Scalar, way: tuple[_Link, ...], is_borrowed: bool) -> YamlString:
        step, _, parent = way[-1]
        is_form = bool(way[1:]) and all(each in CATEGORIES for each in parent.items)
        named = way[:-1] if is_form else way
        comment = "\n".join(filter(None, map(self._comment_on, way[len(named) - 1 :])))
        return YamlString(
            key=self._key(named),
            text=TaggedText(node.text),
            span=(node.start, node.end),
            form=str(step) if is_form else "",
            key_if_single=self._key(way) if is_form else (),
            notes=notes_in(comment),
            is_translatable=not (_is_setting(node) or forbids_translation(comment)),
            is_borrowed=is_borrowed,
            node=node,
            way=way,
            has_language_key=bool(self.language),
        )

    def _key(self, way: Sequence[_Link]) -> Key:
        """For Symfony, `a.b` is the same as `b` under `a`."""
        return tuple(
            part
            for step, _, _ in way
            for part in (step.split(".") if isinstance(step, str) else [step])
        )

    def _comment_on(self, link: _Link) -> str:
        if (key := link.parent.keys.get(link.step)) is None or link.parent.is_flow:
            return ""
        lines = self.text[comment_start(self.text, key.start) : key.start].splitlines()
        return "\n".join(line.strip("# ") for line in lines if line.lstrip().startswith("#"))

    @cached_property
    def _writer(self) -> YamlWriter:
        return YamlWriter(self.decoded)

    def escaped(self, text: TaggedText, old: String) -> str:
        assert isinstance(old, YamlString)
        return self._writer.replaced(text.plain, old.node)

    def has_room_for(self, addition: Addition) -> bool:
        """A key that is added under an anchor would also appear wherever its aliases stand."""
        way = self._way(addition)
        nodes = self._nodes_on(way)
        can_hold = self.decoded.can_hold("".join(link.key for link in way))
        if not can_hold or any(each.has_anchor for each in nodes):
            return False
        if not nodes:
            return True
        last, rest = nodes[-1], way[len(nodes) - 1 :]
        if isinstance(last, Collection):
            return bool(rest) and last.is_list == isinstance(rest[0].step, int)
        return isinstance(last, Scalar) and last.is_null

    def _way(self, addition: Addition) -> tuple[_Link, ...]:
        """The source's way, or that of a form which this file has."""
        model = self._plurals.get(addition.key, addition.model) if addition.form else addition.model
        assert isinstance(model, YamlString)
        way = model.way[:-1] if model.form else model.way
        form = _Link(addition.form, addition.form, model.way[-1].parent)
        return (*way, form) if addition.form else way

    @cached_property
    def _plurals(self) -> Mapping[Key, String]:
        return {each.key: each for each in self.strings if each.form}

    def _nodes_on(self, way: Sequence[_Link]) -> list[Node]:
        """This file's nodes along the way, as far as it has them."""
        nodes = [self._top] if self._top else []
        for link in way:
            if not (nodes and isinstance(nodes[-1], Collection) and link.step in nodes[-1].items):
                break
            nodes.append(nodes[-1].items[link.step])
        return nodes

    def added(self, additions: Sequence[Addition]) -> Iterator[Splice]:
        # By depth, the node that they go into, and the item of it that they follow.
        places: dict[tuple[int, Node | None, Node | None], New] = {}
        for addition in additions:
            way = self._way(addition)
            nodes = self._nodes_on(way)
            depth, node = max(len(nodes) - 1, 0), nodes[-1] if nodes else None
            new = places.setdefault((depth, node, self._followed(addition, node)), New())
            for link in way[depth:]:
                new.model = link.parent
                new = new.items.setdefault(link.step, New(link.key))
            like = addition.after or addition.model
            assert isinstance(like, YamlString)
            new.text, new.style = addition.text.plain, like.node.style
        # Where two end on the same line, the inner one comes first.
        for (_, node, after), new in sorted(places.items(), key=lambda each: -each[0][0]):
            _complete_lists(new, len(node.items) if isinstance(node, Collection) else 0)
            if node is None:
                yield self._writer.whole(self._with_language_key(new, additions[0].model).items)
            elif isinstance(node, Collection) and node.items:
                yield self._writer.into(node, after, new.items)
            else:
                yield from self._writer.in_place_of(node, new)

    def _followed(self, addition: Addition, node: Node | None) -> Node | None:
        if not (isinstance(node, Collection) and node.items):
            return None
        if node.is_list:
            return node.items[len(node.items) - 1]
        way = addition.after.way if isinstance(addition.after, YamlString) else ()
        return next((node.items[link.step] for link in way if link.parent is node), None)

    def _with_language_key(self, new: New, model: String) -> New:
        language = self.upload.options.language or read_path(self.upload.name).language
        if language and isinstance(model, YamlString) and model.has_language_key:
            return New(items={language: replace(new, key=f'"{language}"')})
        return new


def _is_text(node: Node) -> bool:
    return isinstance(node, Scalar) and not node.is_null


def _complete_lists(new: New, start: int) -> None:
    """A program counts a list's items, so the source's nulls and settings are copied too.

    `start` is how many items the file has already.
    """
    for item in new.items.values():
        _complete_lists(item, 0)
    if not (new.model and new.model.is_list):
        return
    waiting, new.items = new.items, {}
    for place, model in list(new.model.items.items())[start:]:
        if place in waiting:
            new.items[place] = waiting.pop(place)
        elif isinstance(model, Scalar) and (model.is_null or _is_setting(model)):
            new.items[place] = New(text=model.text or "~", style=AS_IS)
        elif isinstance(model, Scalar) and (waiting or not model.text.strip()):
            new.items[place] = New(text=model.text, style=model.style)
        elif waiting:
            new.items[place] = New(text="~", style=AS_IS)
        else:
            break


def _is_setting(node: Scalar) -> bool:
    return node.has_type or (not node.style and _NOT_TEXT.fullmatch(node.text) is not None)
