"""Brings Qt's translation files up with the source, and compiles them.

.venv/bin/python tools/translations.py

Qt's own lupdate would miss core's templates, which are translated only when they are shown.
"""

import ast
import re
import subprocess
import sys
from pathlib import Path

from lxml import etree

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "resources/gramlight_resources/translations"
_SOURCES = ("core/gramlight_core", "gui_app/gramlight")
# What only the command line or the report says stays in English.
_ENGLISH_ONLY = re.compile(r"/(cli|report)/|/process/display\.py")
_CALLS = ("tr", "Message", "InputError", "NotWritten", "NotConfirmed", "CommentNotWritten")
# Not regular expressions, markup or SQL.
_PROSE = re.compile(
    r"""(?s)(?!.*(?:\\[a-zA-Z]|\(\?|</\w+>|: ?\{\}|^\w+ = |^\w+ IN ))"""
    r"""(?!(?:SELECT|INSERT|UPDATE|DELETE|PRAGMA) )"""
    r"""[ “(]?[{\w].*\b[a-z]{2}"""
)


def _literals(node):
    if isinstance(node, ast.IfExp):
        return [*_literals(node.body), *_literals(node.orelse)]
    return [node.value] if isinstance(node, ast.Constant) and isinstance(node.value, str) else []


def _texts_in(tree):
    """A file that translates a variable may have its value anywhere, so all its prose is taken."""
    calls = [n for n in ast.walk(tree) if isinstance(n, ast.Call) and n.args]
    direct = [_literals(n.args[0]) for n in calls if getattr(n.func, "id", "") in _CALLS]
    yield from (text for texts in direct for text in texts if text)
    if all(direct) and not any(getattr(n.args[0], "id", "") in _CALLS for n in calls):
        return
    skipped = (ast.Expr, ast.JoinedStr)
    parents = (n for n in ast.walk(tree) if not isinstance(n, skipped))
    for text in (
        text for n in parents for child in ast.iter_child_nodes(n) for text in _literals(child)
    ):
        if _PROSE.match(text) and (" " in text or text[0].isupper() or "-gram" in text):
            yield text


def source_texts():
    """Each text with the file that has it."""
    from gramlight.compare.legend import KIND_NAMES
    from gramlight_core.rating.scheme import WMT_CATEGORIES

    labels = [part for each in WMT_CATEGORIES for part in each.split("/")]
    texts = dict.fromkeys([*labels, "Minor", "Major", "Neutral", "Critical"], "rating/scheme.py")
    texts |= dict.fromkeys(KIND_NAMES.values(), "compare/legend.py")
    for folder in _SOURCES:
        for path in sorted((ROOT / folder).rglob("*.py")):
            if not _ENGLISH_ONLY.search(path.as_posix()):
                for text in _texts_in(ast.parse(path.read_text("utf-8"))):
                    texts.setdefault(text, path.relative_to(ROOT / folder).as_posix())
    return texts


def translated_in(path):
    messages = etree.parse(path).iter("message")
    return {each.findtext("source"): each.findtext("translation") or "" for each in messages}


def update(path, known):
    root = etree.Element("TS", version="2.1", language=path.stem.rpartition("_")[2])
    context = etree.SubElement(root, "context")
    etree.SubElement(context, "name").text = "Gramlight"
    for text, file in source_texts().items():
        message = etree.SubElement(context, "message")
        etree.SubElement(message, "location", filename=file)
        etree.SubElement(message, "source").text = text
        translation = etree.SubElement(message, "translation")
        if known.get(text):
            translation.text = known[text]
        else:
            translation.set("type", "unfinished")
    etree.ElementTree(root).write(
        path, encoding="utf-8", xml_declaration=True, pretty_print=True, doctype="<!DOCTYPE TS>"
    )
    subprocess.run([Path(sys.executable).with_name("pyside6-lrelease"), path], check=True)


if __name__ == "__main__":
    for each in FOLDER.glob("*.ts"):
        update(each, translated_in(each))
