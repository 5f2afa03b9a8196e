"""The formatting of a run that a reader would notice, and its name on a tag."""

from collections import Counter
from collections.abc import Mapping

from gramlight_core.formats.markup.parsing import Element, child, children, name_of
from gramlight_core.formats.word.elements import attribute, setting

Look = frozenset[tuple[str, str]]  # each property that differs from the paragraph style's

# Language, proofing, kerning and the like are left out: they cut runs where nothing shows.
_NAMES = {
    "b": "bold",
    "i": "italic",
    "u": "underline",
    "strike": "strikethrough",
    "dstrike": "strikethrough",
    "caps": "capitals",
    "smallCaps": "small capitals",
    "vanish": "hidden",
    "vertAlign": "baseline",
    "highlight": "highlight",
    "shd": "shading",
    "bdr": "border",
    "em": "emphasis",
    "color": "colour",
    "sz": "size",
    "rFonts": "font",
    "rStyle": "style",
}
_FOR_COMPLEX_SCRIPTS = {"bCs": "b", "iCs": "i", "szCs": "sz"}
_SHOWS_ON_A_SPACE = {"u", "strike", "dstrike", "highlight", "shd", "bdr", "vanish"}
_OFF = {"0", "false", "off", "none", "nil", "auto", "baseline", "000000"}


class Styles:
    def __init__(self, root: Element | None) -> None:
        styles = [] if root is None else children(root, "style")
        self._by_id = {attribute(each, "styleId"): each for each in styles}
        self._default = next(
            (
                name
                for name, each in self._by_id.items()
                if attribute(each, "type") == "paragraph"
                and attribute(each, "default") in ("1", "true", "on")
            ),
            "",
        )
        base = None if root is None else setting(root, "docDefaults", "rPrDefault", "rPr")
        self._base = _properties(base)
        self._any_hides = root is not None and root.find(".//{*}vanish") is not None
        self._resolved: dict[str, dict[str, str]] = {}

    def inherited(self, paragraph: Element) -> Mapping[str, str]:
        """The properties that a run in this paragraph has unless it says otherwise."""
        return self._base | self._of_style(self._style_of(paragraph))

    def hides(self, run: Element, paragraph: Element) -> bool:
        """The run's own setting decides. Else each kind of style that hides reverses the others."""
        if (direct := setting(run, "rPr", "vanish")) is not None:
            return attribute(direct) not in _OFF
        if not self._any_hides:
            return False
        names = [self._style_of(paragraph), attribute(setting(run, "rPr", "rStyle"))]
        if (table := next(paragraph.iterancestors("{*}tbl"), None)) is not None:
            names.append(attribute(setting(table, "tblPr", "tblStyle")))
        hiding = sum(bool(self._of_style(name).get("vanish")) for name in names if name)
        return bool(self._base.get("vanish")) or hiding % 2 == 1

    def of_paragraph(self, paragraph: Element) -> list[Element]:
        """Its style, and then those that this is based on."""
        return self._chain(self._style_of(paragraph))

    def id_of(self, name: str) -> str:
        """A style's id is in the language of its maker's Word, but a built-in name is not."""
        named = (
            n for n, s in self._by_id.items() if attribute(child(s, "name")).casefold() == name
        )
        return next((each for each in named if name and each != self._default), "")

    def _chain(self, name: str) -> list[Element]:
        chain: list[Element] = []
        style = self._by_id.get(name)
        while style is not None and style not in chain:
            chain.append(style)
            style = self._by_id.get(attribute(child(style, "basedOn")))
        return chain

    def _style_of(self, paragraph: Element) -> str:
        return attribute(setting(paragraph, "pPr", "pStyle")) or self._default

    def _of_style(self, name: str) -> dict[str, str]:
        """A style's run properties, with those of the styles that it is based on."""
        if name not in self._resolved:
            self._resolved[name] = {}
            for style in reversed(self._chain(name)):
                self._resolved[name] |= _properties(child(style, "rPr"))
        return self._resolved[name]


def look_of(run: Element, inherited: Mapping[str, str]) -> Look:
    properties = _properties(child(run, "rPr"))
    if "rStyle" in properties:  # it may turn on what the run turns off again
        return frozenset(properties.items())
    return frozenset(each for each in properties.items() if each[1] != inherited.get(each[0], ""))


def usual_look(lengths: Counter[Look]) -> Look:
    """The look that all others add to, so that a long bold stretch is still the tagged one."""
    shared = frozenset.intersection(*lengths)
    return shared if shared in lengths else lengths.most_common(1)[0][0]


def shows_on_a_space(look: Look, usual: Look) -> bool:
    return any(name in _SHOWS_ON_A_SPACE for name, _ in look ^ usual)


def label_of(look: Look, usual: Look) -> str:
    properties, differing = dict(look), {name for name, _ in look ^ usual}
    words = []
    for name in (each for each in _NAMES if each in differing):
        if name in ("color", "sz", "rFonts", "rStyle"):
            words.append(_NAMES[name])
        elif name == "vertAlign":
            words.append(properties.get(name) or _NAMES[name])
        else:
            words.append(_NAMES[name] if properties.get(name) else f"not {_NAMES[name]}")
    return ", ".join(words)


def _properties(settings: Element | None) -> dict[str, str]:
    """The run properties that show. A property that is turned off has a blank value."""
    if settings is None:
        return {}
    given = {name_of(each): each for each in settings}
    if any(name in given and attribute(given[name]) not in _OFF for name in ("rtl", "cs")):
        given |= {
            plain: given[name] for name, plain in _FOR_COMPLEX_SCRIPTS.items() if name in given
        }
    found = {}
    for name in given.keys() & _NAMES.keys():
        if name == "rFonts":
            if font := attribute(given[name], "asciiTheme") or attribute(given[name], "ascii"):
                found[name] = font
            continue
        value = attribute(given[name], "fill" if name == "shd" else "val")
        if name == "shd":
            found[name] = "" if value.lower() in ("", "auto", "ffffff") else value
        else:
            found[name] = "" if value in _OFF else "1" if value in ("", "true", "on") else value
    return found
