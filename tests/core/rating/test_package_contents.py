"""Every text field of a job gets a marker that names it, and a package may hold only those listed.

The fields are found by their types, so a new field or kind of work is covered too.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import is_dataclass, replace
from enum import Enum
from types import UnionType
from typing import Any, get_args, get_origin, get_type_hints

import pytest

from gramlight_core.job.client import CLIENT
from gramlight_core.job.columns import Attachment, Column, Role, SegmentIndex
from gramlight_core.job.context import Note
from gramlight_core.job.conversation import TURNS
from gramlight_core.job.job import CLEANING, PICK, Job
from gramlight_core.job.work import Output, Scope
from gramlight_core.rating.package_contents import make_package
from gramlight_core.rating.packages import ASSIGNMENT, CONTEXT, NOTES
from gramlight_core.rating.ratings import RATINGS, Method, Rating
from gramlight_core.rating.scheme import SCHEME, scheme_of
from gramlight_core.rating.shares import StudyPlan
from gramlight_core.rating.study import plan_study
from gramlight_core.rating.trials import KNOWN, PRACTICE, KnownSegment, TrialUse
from gramlight_core.store.packages import write_packages
from gramlight_core.store.records import without_none
from gramlight_core.store.schema import KINDS

SEGMENTS = 3
PRACTISED, CHECKED, RATED = range(SEGMENTS)

# A name stands for itself and for all that lies under it.
ALWAYS = {
    *("source.texts", "source.language", "candidate.texts", "file.contexts.turns"),
    *("scheme.categories", "scheme.weights", "scheme.instructions", "scheme.definitions"),
    *("checks.switched", "checks.words", "checks.source_language", "checks.target_language"),
    *("checks.glossary.source", "checks.glossary.targets", "checks.glossary.forbidden"),
    "checks.patterns.expression",
    *("practice comment", "practice rating.answers"),
    *("practice rating.marks.severity", "practice rating.marks.category"),
    "practice rating.marks.note",
}
WITH_AN_OWN_RUBRIC = {"scheme.own", "context note"}
UNLESS_BLIND = {"candidate.name", "document.texts", "segments.ids", "checks.patterns.message"}


def marker(name):
    return f"«{name}»"


def marked(kind, name):
    """A value of this type, with a marker in each of its texts."""
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is UnionType:
        return marked(without_none(kind), name)
    if origin is tuple and ... not in arguments:
        return tuple(marked(each, name) for each in arguments)
    if origin in (tuple, Sequence):
        return (marked(arguments[0], name),) * (SEGMENTS if origin is Sequence else 1)
    if origin is Mapping:
        return {marker(name): marked(arguments[1], name)}
    if kind in (str, Any):
        return marker(name)
    if kind is bytes:
        return marker(name).encode()
    if issubclass(kind, Enum):
        return next(iter(kind))
    if is_dataclass(kind) or issubclass(kind, tuple):
        hints = get_type_hints(kind).items()
        return kind(**{field: marked(hint, f"{name}.{field}") for field, hint in hints})
    return False if kind is bool else kind(1)


def marked_job(method):
    roles = (Role.SOURCE, Role.DOCUMENT, Role.REFERENCE, Role.SCORE, Role.SYSTEM, Role.SYSTEM)
    columns = [replace(marked(Column, str(role)), role=role) for role in roles]
    columns.append(replace(marked(Column, "system outside the study"), role=Role.SYSTEM))
    file = marked(Attachment, "file")
    notes = (
        *file.contexts[0].notes,
        *(Note(marker(kind), kind=kind) for kind in ("Comment", "Context notes", "Explanation")),
        Note(marker("context note"), kind="Context"),
    )
    file = replace(file, contexts=[replace(file.contexts[0], notes=notes)] * SEGMENTS)
    index = replace(marked(SegmentIndex, "segments"), count=SEGMENTS)
    job = Job(marker("title"), columns, index, [file])
    places = {
        Scope.JOB: [None],
        Scope.COLUMN: range(len(columns)),
        Scope.SEGMENT: range(SEGMENTS),
        Scope.OUTPUT: [Output(n, column) for n in range(SEGMENTS) for column in job.systems],
    }
    # The first five are never in a lead's job, and the last two hold no text of the user.
    for kind in set(KINDS.values()) - {ASSIGNMENT, PRACTICE, NOTES, TURNS, CONTEXT, PICK, CLEANING}:
        value = marked(kind.value_type, kind.name)
        job.apply(kind.at_each(dict.fromkeys(places[kind.scope], value)))
    job.apply(SCHEME.to(replace(scheme_of(job), method=method)) | KNOWN.at(RATED, None))
    for segment, use in ((PRACTISED, TrialUse.PRACTICE), (CHECKED, TrialUse.CHECK)):
        rating = replace(marked(Rating, f"{use} rating"), method=method)
        job.apply(KNOWN.at(segment, KnownSegment(use, rating.rater)))
        job.apply(KINDS["comment"].at(segment, marker(f"{use} comment")))
        job.apply(RATINGS.at_each({Output(segment, n): (rating,) for n in job.systems}))
    return job


@pytest.mark.parametrize("has_client", [True, False])
@pytest.mark.parametrize("blind", [True, False])
@pytest.mark.parametrize("method", list(Method))
def test_a_package_holds_what_is_listed_and_nothing_else(tmp_path, method, blind, has_client):
    job = marked_job(method)
    if not has_client:
        job.apply(CLIENT.to(None))
    keys = plan_study(job, StudyPlan(("one",), blind=blind, systems=tuple(job.systems[:2])))
    (path,) = write_packages(job, keys, "13a", tmp_path)
    found = {each.decode() for each in re.findall("«(.*?)»".encode(), path.read_bytes())}
    listed = ALWAYS | (WITH_AN_OWN_RUBRIC if method is Method.OWN else set())
    listed |= set() if blind else UNLESS_BLIND
    if has_client:
        listed = {e for e in listed if not e.startswith("checks.") or e.endswith("_language")}
    entries = {
        name: next((e for e in listed if f"{name}.".startswith(f"{e}.")), name) for name in found
    }
    assert set(entries.values()) == listed


def test_a_blind_package_keeps_documents_apart_without_their_names():
    names = ["a.deepl.xlf", "a.deepl.xlf", "", "b.deepl.xlf"]
    job = Job("", [Column("doc", Role.DOCUMENT, names), Column("mt", Role.SYSTEM, list("wxyz"))])
    package = make_package(job, *plan_study(job, StudyPlan(("one",))))
    assert list(map(package.document_name, range(4))) == ["#1", "#1", "", "#2"]
