"""Android's strings.xml, by the rules of its compiler, aapt2."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from lxml import etree

from gramlight_core.formats.decoding import Splice
from gramlight_core.formats.markup.parsing import Element, children, name_of
from gramlight_core.formats.strings.android_text import is_well_nested, text_of, written
from gramlight_core.formats.strings.comments import forbids_translation, notes_in
from gramlight_core.formats.strings.plurals import CATEGORIES
from gramlight_core.formats.strings.string_file import Addition, Key, String
from gramlight_core.formats.strings.xml_file import XmlString, XmlStrings
from gramlight_core.formats.table import NotWritten
from gramlight_core.job.context import BARE_APOSTROPHE
from gramlight_core.messages import Message
from gramlight_core.text.tags.tagged import TaggedText

_TOOLS = "{http://schemas.android.com/tools}"
_LISTS = ("string-array", "array")
_REFERENCE = re.compile(r"\s*(?:@null|@empty|@[*+]?[\w.:]+/[\w.:]+|\?[\w.:/]+)\s*")
_COPIED_ATTRIBUTES = ("name", "product", "formatted")
_TAGS_CROSSED = NotWritten("not written: its tags are crossed or incomplete")


@dataclass(frozen=True, kw_only=True)
class AndroidString(XmlString):
    resource: Element  # the <string>, or the plural or list that it is an item of
    inner: str  # its text as the file has it


class AndroidStrings(XmlStrings):
    unit_names = "string|item"

    def parse(self) -> Iterator[AndroidString]:
        self.language = self.root.get(f"{_TOOLS}locale", "")
        for resource in self.root.iterchildren("*"):
            kind = name_of(resource)
            kind = resource.get("type", "") if kind == "item" else kind
            if kind not in ("string", "plurals", *_LISTS):
                continue
            if not (name := resource.get("name")):
                raise self.malformed(
                    self.places[resource].start, Message("this string has no name")
                )
            product = resource.get("product", "default")
            name += "" if product == "default" else f" ({product})"
            if kind == "string":
                yield self._string(resource, resource, (name,))
                continue
            for place, item in enumerate(children(resource, "item")):
                if kind in _LISTS:
                    yield self._string(item, resource, (name, place))
                elif (form := item.get("quantity", "").strip()) in CATEGORIES:
                    yield self._string(item, resource, (name,), form)
                else:
                    cause = Message("the quantity must be zero, one, two, few, many or other")
                    raise self.malformed(self.places[item].start, cause)

    def _string(
        self, element: Element, resource: Element, key: Key, form: str = ""
    ) -> AndroidString:
        owners = dict.fromkeys((resource, element))
        comment = "\n".join(filter(None, map(_comment_on, owners)))
        flags = [each.get("translatable", each.get("translate")) for each in (self.root, *owners)]
        inner = self.places.inner(element)
        is_fixed = "false" in flags or forbids_translation(comment) or _REFERENCE.fullmatch(inner)
        text = text_of(element, self.places)
        is_broken = "'" in text.plain and text != text_of(element, self.places, bare_apostrophe="")
        return AndroidString(
            key=key,
            text=text,
            span=self.span_of(element),
            form=form,
            notes=notes_in(comment),
            flags=(BARE_APOSTROPHE,) if is_broken else (),
            is_translatable=not is_fixed,
            element=element,
            resource=resource,
            inner=inner,
        )

    def refusal(self, text: TaggedText) -> NotWritten | None:
        if not self.decoded.can_hold("".join(tag.label for tag in text.visible_tags)):
            return self.decoded.cannot_hold
        return None if is_well_nested(text.visible) else _TAGS_CROSSED

    def escaped(self, text: TaggedText, old: String) -> str:
        assert isinstance(old, AndroidString)
        whole = text.visible.with_hidden_tags_of(old.text)
        inner = written(whole if is_well_nested(whole) else text.visible, old.inner, self.places)
        return self.places.filled(old.element, inner).text

    def added(self, additions: Sequence[Addition]) -> Iterator[Splice]:
        by_resource: dict[Element, list[Addition]] = defaultdict(list)  # that of the source
        for addition in additions:
            by_resource[_model(addition).resource].append(addition)
        by_place: dict[Element | None, list[str]] = defaultdict(list)
        for model, new in by_resource.items():
            kind = "plurals" if new[0].form else "array" if new[0].key[1:] else "string"
            if (own := self._resources.get((new[0].key[0], kind))) is not None:
                yield from self._added_items(own, new)
            else:
                after = new[0].after
                place = after.resource if isinstance(after, AndroidString) else None
                by_place[place].append(self._new_resource(model, new))
        for place, elements in sorted(by_place.items(), key=lambda each: each[0] is None):
            yield self.inserted(self.root, place, elements)

    @cached_property
    def _resources(self) -> Mapping[tuple[str | int, str], Element]:
        """The plurals and lists, also those with no items, by name and kind."""
        kinds = {"plurals": "plurals", **dict.fromkeys(_LISTS, "array")}
        return {
            (each.get("name", ""), kinds[name_of(each)]): each
            for each in self.root.iterchildren(*kinds)
        }

    def _added_items(self, resource: Element, new: Sequence[Addition]) -> Iterator[Splice]:
        items = children(resource, "item")
        if not new[0].form:
            yield self.inserted(resource, None, self._list_items(new, len(items)))
            return
        by_place: dict[Element | None, list[str]] = defaultdict(list)
        for addition in new:
            earlier = CATEGORIES[: CATEGORIES.index(addition.form)]
            after = next((i for i in reversed(items) if i.get("quantity") in earlier), None)
            by_place[after].append(self._form(addition))
        yield from (self.inserted(resource, after, each) for after, each in by_place.items())

    def _new_resource(self, model: Element, new: Sequence[Addition]) -> str:
        attributes = "".join(
            f" {name}={self.places.quoted(value)}"
            for name in _COPIED_ATTRIBUTES
            if (value := model.get(name))
        )
        if not (new[0].form or new[0].key[1:]):
            return f"<string{attributes}>{self._inner(new[0])}</string>"
        name = "plurals" if new[0].form else name_of(model)
        items = list(map(self._form, new)) if new[0].form else self._list_items(new, 0)
        outer = self.places.newline + self.indent
        inner = "".join(outer + self.indent + item for item in items)
        return f"<{name}{attributes}>{inner}{outer}</{name}>"

    def _form(self, addition: Addition) -> str:
        return f'<item quantity="{addition.form}">{self._inner(addition)}</item>'

    def _list_items(self, new: Sequence[Addition], start: int) -> list[str]:
        """A program counts the items, so the source's references and blanks are copied too."""
        texts, items = {each.key[1]: self._inner(each) for each in new}, []
        for place, model in enumerate(children(_model(new[0]).resource, "item")[start:], start):
            fixed = "".join(map(str, model.itertext()))
            is_fixed = not fixed.strip('" \t\n') or _REFERENCE.fullmatch(fixed)
            if not (place in texts or is_fixed or any(place < int(each) for each in texts)):
                break
            items.append(f"<item>{texts.get(place) or self.places.escaped(fixed)}</item>")
        return items

    def _inner(self, addition: Addition) -> str:
        return written(addition.text.visible, _model(addition).inner, self.places)


def _model(addition: Addition) -> AndroidString:
    assert isinstance(addition.model, AndroidString)
    return addition.model


def _comment_on(element: Element) -> str:
    """The comment just above it. One that ends an earlier line is about that line."""
    comment = element.getprevious()
    if not isinstance(comment, etree._Comment) or (comment.tail or "").count("\n") > 1:
        return ""
    before = comment.getprevious()
    return (comment.text or "") if before is None or "\n" in (before.tail or "") else ""
