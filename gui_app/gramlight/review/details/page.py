"""A small page of rich text. All text is escaped, and links call functions."""

from collections.abc import Callable, Sequence
from html import escape

from gramlight.ui.theme import Colours
from gramlight_core.text.changes import replacements
from gramlight_core.text.languages.direction import reads_right_to_left

Action = tuple[str, Callable[[], object]]  # a link's label, and what it does
_SHORT_LABEL = 20  # characters, up to which a link is not wrapped


class Page:
    def __init__(self, colours: Colours) -> None:
        self.colours = colours
        self.actions: list[Callable[[], object]] = []
        self._parts: list[str] = []
        self._heading = ""

    @property
    def html(self) -> str:
        return "".join(self._parts)

    def section(self, title: str) -> None:
        """Starts a section, whose title is shown only if a line follows."""
        self._heading = title

    def subheading(self, text: str) -> None:
        """Sets the lines that follow apart from those above, within a section."""
        self._add(self._coloured(text, self.colours.quiet), (), text, gap=12)

    def line(self, text: str, *actions: Action, colour: str = "", label: str = "") -> None:
        lead = f"{self._coloured(label, self.colours.quiet)} " if label else ""
        self._add(lead + self._coloured(text, colour), actions, "" if label else text)

    def link(self, action: Action, *others: Action, colour: str = "") -> None:
        self._add(self._link(action, colour or self.colours.accent), others, "")

    def choices(self, lead: str, actions: Sequence[Action]) -> None:
        """Links on one line, with dots between them as each may have several words."""
        links = " · ".join(self._link(each, self.colours.accent) for each in actions)
        self._add(f"{escape(lead)} {links}".strip(), (), lead)

    def difference(self, old: str, new: str, shows_old: bool = True) -> None:
        """`new`, with what it adds to `old` marked."""
        colours, pieces, at = self.colours, [], 0
        for was, now in replacements(old, new):
            pieces.append(escape(new[at : now[0]]))
            if shows_old:
                pieces.append(f"<s>{self._coloured(old[slice(*was)], colours.bad)}</s>")
            fill = colours.good_fill if shows_old else colours.warm_fill
            pieces.append(f"<u style='background: {fill}'>{escape(new[slice(*now)])}</u>")
            at = now[1]
        self._add("".join(pieces) + escape(new[at:]), (), new)

    def _coloured(self, text: str, colour: str) -> str:
        return f"<span style='color: {colour}'>{escape(text)}</span>" if colour else escape(text)

    def _link(self, action: Action, colour: str) -> str:
        label = escape(action[0])
        label = label.replace(" ", "&nbsp;") if len(label) <= _SHORT_LABEL else label
        self.actions.append(action[1])
        style = f"color: {colour}; text-decoration: none"
        return f"<a href='do:{len(self.actions) - 1}' style='{style}'>{label}</a>"

    def _add(self, html: str, actions: tuple[Action, ...], text: str, gap: int = 3) -> None:
        if self._heading:
            style = f"margin: {12 if self._parts else 0}px 0 0 0; font-weight: 600"
            self._parts.append(f"<p style='{style}'>{escape(self._heading)}</p>")
            self._heading = ""
        links = "".join(f"  {self._link(each, self.colours.accent)}" for each in actions)
        direction = "rtl" if reads_right_to_left(text) else "ltr"
        style = f"margin: {gap}px 0 0 0; white-space: pre-wrap"
        self._parts.append(f"<p dir='{direction}' style='{style}'>{html}{links}</p>")
