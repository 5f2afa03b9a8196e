"""New runs, with the formatting of another and the direction of their own text."""

import unicodedata
from collections.abc import Sequence
from copy import deepcopy

from gramlight_core.formats.markup.parsing import Element, child, name_of
from gramlight_core.formats.word.elements import attribute, make, setting

_REVISION_MARKS = {"ins", "del", "moveFrom", "moveTo", "rPrChange"}
# The schema fixes the order of a run's properties.
_ORDER = (
    *("rStyle", "rFonts", "b", "bCs", "i", "iCs", "caps", "smallCaps", "strike", "dstrike"),
    *("outline", "shadow", "emboss", "imprint", "noProof", "snapToGrid", "vanish", "webHidden"),
    *("color", "spacing", "w", "kern", "position", "sz", "szCs", "highlight", "u", "effect"),
    *("bdr", "shd", "fitText", "vertAlign", "rtl"),
)


def new_run(relative: Element, formatting: Element | None) -> Element:
    run = make(relative, "r")
    if formatting is not None:
        run.append(copy := deepcopy(formatting))
        copy[:] = [each for each in copy if name_of(each) not in _REVISION_MARKS]
    return run


def unhidden(run: Element) -> Element:
    _remove(run, "specVanish")
    _put(run, make(run, "vanish", val="0"))
    return run


def set_direction(run: Element, is_right_to_left: bool | None) -> None:
    """Word orders and punctuates a run by its setting, whatever its letters are."""
    if is_right_to_left is False:
        _remove(run, "rtl")
    elif is_right_to_left and not _is_on(setting(run, "rPr", "rtl")):
        _put(run, make(run, "rtl"))
        # Such a run takes its weight, slant and size from settings of its own.
        for name in ("b", "i", "sz"):
            given = setting(run, "rPr", name)
            if given is not None and setting(run, "rPr", f"{name}Cs") is None:
                _put(run, mirrored := make(run, f"{name}Cs"))
                mirrored.attrib.update(given.attrib)


def direction_of(text: str) -> bool | None:
    """Whether the text's first letter is written from the right. None if it has no letter."""
    kinds = (unicodedata.bidirectional(each) for each in text)
    return next((kind != "L" for kind in kinds if kind in ("L", "R", "AL")), None)


def directions(characters: Sequence[str], paragraph: Element) -> list[bool | None]:
    """What is no letter goes like the letters on both its sides, or else like the paragraph."""
    letters = list(map(direction_of, characters))
    first = next((each for each in letters if each is not None), None)
    if first is None or not any(letters):
        return [first] * len(letters)
    usual = first or _is_on(setting(paragraph, "pPr", "bidi"))

    def nearest(sides: Sequence[bool | None]) -> list[bool | None]:
        last = None
        return [last := last if each is None else each for each in sides]

    pairs = zip(nearest(letters), reversed(nearest(letters[::-1])), strict=True)
    return [before if before == after else usual for before, after in pairs]


def _is_on(switch: Element | None) -> bool:
    return switch is not None and attribute(switch) not in ("0", "false", "off")


def _remove(run: Element, name: str) -> None:
    if (formatting := child(run, "rPr")) is not None:
        formatting[:] = [each for each in formatting if name_of(each) != name]


def _put(run: Element, value: Element) -> None:
    if (formatting := child(run, "rPr")) is None:
        run.insert(0, formatting := make(run, "rPr"))
    _remove(run, name := name_of(value))
    earlier = _ORDER[: _ORDER.index(name)]
    formatting.insert(sum(name_of(each) in earlier for each in formatting), value)
