"""A table as text to paste elsewhere. Whatever is in its cells stays text there."""

import re
from collections.abc import Callable, Sequence

from gramlight_core.formats.delimited.formula_guard import inert

Cells = Sequence[Sequence[str]]  # the headings first

_NUMBER = re.compile(r"[+−-]?\d[\d,]*(?:\.\d+)?")
_LATEX = str.maketrans(
    {
        **{character: f"\\{character}" for character in "&%$#_{}"},
        **{
            sign: f"${name}$"
            for sign, name in {
                "↑": r"\uparrow",
                "↓": r"\downarrow",
                "−": "-",
                "<": "<",
                ">": ">",
                "|": "|",
                "✓": r"\surd",
            }.items()
        },
        "\\": r"\textbackslash{}",
        "~": r"\textasciitilde{}",
        "^": r"\textasciicircum{}",
        "[": "{[}",
        "*": "{*}",
        "–": "--",
    }
)


def as_cells(cells: Cells, text_columns: int, notes: Sequence[str]) -> str:
    def cell(text: str) -> str:
        if _NUMBER.fullmatch(text):
            return text.replace("−", "-")
        # A spreadsheet takes a quote at the start for quoting.
        return '"{}"'.format(inert(text).replace('"', '""')) if '"' in text else inert(text)

    return "\n".join("\t".join(row) for row in _escaped([*cells, *zip(notes)], cell))


def as_markdown(cells: Cells, text_columns: int, notes: Sequence[str]) -> str:
    def cell(text: str) -> str:
        return re.sub(r"[\\`*_\[\]<>|&~$]", r"\\\g<0>", text)

    headings, *rows = _escaped(cells, cell)
    rule = [":--" if place < text_columns else "--:" for place in range(len(headings))]
    table = "\n".join(f"| {' | '.join(row)} |" for row in (headings, rule, *rows))
    return "\n\n".join([table, *_escaped([notes], cell)[0]]) + "\n"


def as_latex(cells: Cells, text_columns: int, notes: Sequence[str]) -> str:
    headings, *rows = (
        " & ".join(row) + r" \\" for row in _escaped(cells, lambda t: t.translate(_LATEX))
    )
    columns = ("l" * text_columns).ljust(len(cells[0]), "r")
    comments = (f"% {' '.join(note.split())}" for note in notes)
    lines = [
        rf"\begin{{tabular}}{{{columns}}}",
        r"\hline",
        headings,
        r"\hline",
        *rows,
        r"\hline",
        r"\end{tabular}",
        *comments,
    ]
    return "\n".join(lines) + "\n"


def _escaped(cells: Cells, escape: Callable[[str], str]) -> list[list[str]]:
    return [[escape(" ".join(text.split())) for text in row] for row in cells]
