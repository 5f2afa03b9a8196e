"""A rubric, with its categories and guidance, as a JSON file that a lead can share and edit."""

import json
from collections.abc import Mapping
from enum import StrEnum
from pathlib import Path
from typing import Any, TypeVar

from gramlight_core.atomic_write import replacing
from gramlight_core.messages import InputError, Message
from gramlight_core.rating.definitions import parse_definitions, written_definitions
from gramlight_core.rating.rubric import Criterion, Kind, Rubric, Spans, check_rubric
from gramlight_core.rating.scheme import RatingScheme, parse_categories, parse_weights

SUFFIX = ".rubric.json"
_MOST_BYTES = 2_000_000
_Word = TypeVar("_Word", bound=StrEnum)
# Each field that a file may have, and what it is when left out.
_RUBRIC: dict[str, Any] = {
    "criteria": [],
    "spans": "none",
    "translation": True,
    "markdown": False,
    "instructions": "",
    "categories": list(RatingScheme().categories),
    "weights": list(map(str, RatingScheme().weights)),
    "definitions": [],
}
_CRITERION: dict[str, Any] = {
    "name": "",
    "kind": "",
    "question": "",
    "low": 0,
    "high": 100,
    "labels": {},
    "options": [],
    "lower_is_better": False,
}


def write_rubric(scheme: RatingScheme, path: Path) -> None:
    rubric = scheme.rubric
    content = {
        "criteria": [_criterion_fields(each) for each in rubric.criteria],
        "spans": rubric.spans,
        "translation": rubric.is_translation,
        "markdown": rubric.is_markdown,
        "instructions": scheme.instructions,
        "definitions": written_definitions(scheme.definitions).splitlines(),
    }
    if rubric.has_categories:
        content |= {"categories": scheme.categories, "weights": list(map(str, scheme.weights))}
    text = json.dumps(content, ensure_ascii=False, indent=2)
    with replacing(path) as draft:
        draft.write_text(f"{text}\n", "utf-8", "backslashreplace")


def read_rubric(path: Path) -> RatingScheme:
    try:
        with path.open("rb") as file:
            return _scheme(json.loads(file.read(_MOST_BYTES)))
    except InputError as error:
        cause: object = error.message
    except json.JSONDecodeError as error:
        cause = Message("Line {line} is not JSON: {why}.", line=error.lineno, why=error.msg)
    except (ValueError, RecursionError):
        cause = Message("It is not JSON in UTF-8.")
    except OSError as error:
        cause = error.strerror
    raise InputError("{file} cannot be read as a rubric. {cause}", file=path.name, cause=cause)


def _criterion_fields(criterion: Criterion) -> dict[str, object]:
    always = ("low", "high") if criterion.kind is Kind.SCALE else ()
    fields = {name: getattr(criterion, name) for name in _CRITERION}
    return {n: v for n, v in fields.items() if n in always or (v and v != _CRITERION[n])}


def _scheme(content: object) -> RatingScheme:
    fields = _fields(content, _RUBRIC)
    criteria = []
    for number, each in enumerate(fields["criteria"], 1):
        try:
            criteria.append(_criterion(each))
        except InputError as error:
            fault = error.message
            raise InputError("Criterion {number}: {fault}", number=number, fault=fault) from error
    spans = _one_of(list(Spans), "spans", fields["spans"])
    check_rubric(
        rubric := Rubric(tuple(criteria), spans, fields["translation"], fields["markdown"])
    )
    return RatingScheme(
        categories=parse_categories("\n".join(fields["categories"])),
        weights=parse_weights("\n".join(fields["weights"])),
        instructions=fields["instructions"],
        definitions=parse_definitions("\n".join(fields["definitions"])),
    ).with_rubric(rubric)


def _criterion(content: object) -> Criterion:
    fields = _fields(content, _CRITERION)
    kind = _one_of([each for each in Kind if each is not Kind.PENALTY], "kind", fields["kind"])
    fields |= {"kind": kind, "options": tuple(fields["options"]) if kind is Kind.CHOICE else ()}
    fields["lower_is_better"] &= kind in (Kind.SCALE, Kind.YES_NO)
    if kind is not Kind.SCALE:
        fields |= {name: _CRITERION[name] for name in ("low", "high", "labels")}
    return Criterion(**fields)


def _fields(content: object, usual: Mapping[str, Any]) -> dict[str, Any]:
    if not isinstance(content, dict):
        raise InputError("Fields with names are expected, such as {name}.", name=next(iter(usual)))
    for name, value in content.items():
        if name not in usual:
            known = ", ".join(usual)
            raise InputError("“{name}” is not one of {known}.", name=name, known=known)
        inner = value.values() if isinstance(value, dict) else value
        holds_texts = isinstance(value, dict | list) and name != "criteria"
        if type(value) is not type(usual[name]) or (
            holds_texts and not all(isinstance(each, str) for each in inner)
        ):
            raise InputError("“{name}” has the wrong kind of value.", name=name)
    return {**usual, **content}


def _one_of(words: list[_Word], name: str, value: str) -> _Word:
    if value not in words:
        raise InputError("“{name}” must be one of {known}.", name=name, known=", ".join(words))
    return words[words.index(value)]  # type: ignore[arg-type]
