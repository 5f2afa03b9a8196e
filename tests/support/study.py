"""A small model-written job, and ratings for it."""

from gramlight_core import Settings
from gramlight_core.job.columns import Column, Role
from gramlight_core.job.job import Job
from gramlight_core.job.work import Output
from gramlight_core.rating.ratings import ErrorSpan, Method, Rating, add_ratings, rated_outputs
from gramlight_core.scoring.source import TRANSLATION
from gramlight_core.scoring.table import ScoreTable

TEXTS = {
    "source": ["Das rote Boot", "Die alte Mühle", "Salz und Pfeffer", "Der letzte Zug"],
    "doc": ["harbour", "harbour", "kitchen", "station"],
    "reference": ["the red boat", "the old mill", "salt and pepper", "the last train"],
    "Alder": ["the red boat", "a new barn", "salt and 🌶 pepper", "the last tram"],
    "Birch": ["a red ship", "the old mil", "the salt", "the last tram"],
}
ALDER, BIRCH = 3, 4
_ROLES = (Role.SOURCE, Role.DOCUMENT, Role.REFERENCE, Role.SYSTEM, Role.SYSTEM)


def small_job(**texts):
    columns = zip({**TEXTS, **texts}.items(), _ROLES, strict=True)
    return Job("small", [Column(name, role, list(own)) for (name, own), role in columns])


def rate(job, segment, column, rater, *marks, method=Method.MQM, **more):
    marks = tuple(each if isinstance(each, ErrorSpan) else ErrorSpan(*each) for each in marks)
    job.apply(add_ratings(job, {Output(segment, column): [Rating(rater, method, marks, **more)]}))


def scored(job):
    list((table := ScoreTable(job, Settings(tokenize="13a"))).complete())
    return table


def human_scores(job):
    """For each rated column, by segment."""
    table, columns = ScoreTable(job, Settings()), sorted({n for _, n in rated_outputs(job)})
    return {column: table.by_segment("human", column, range(len(job))) for column in columns}


def all_totals(table):
    return table.totals(list(table.scales), [*table.job.systems, TRANSLATION])
