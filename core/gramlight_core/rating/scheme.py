"""How a job is rated: the rubric, the categories and their weights, and the lead's guidance."""

import math
import re
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from gramlight_core.job.columns import as_number
from gramlight_core.job.job import Job
from gramlight_core.job.work import JobSetting
from gramlight_core.messages import InputError, Message
from gramlight_core.rating.ratings import (
    CRITICAL,
    MAJOR,
    MINOR,
    NEUTRAL,
    Answer,
    ErrorSpan,
    Method,
    Rating,
    error_kinds,
)
from gramlight_core.rating.rubric import DIGIT_KEYS, RUBRICS, Criterion, Kind, Rubric

OTHER = "Other"
ANY = "*"
_LETTER_KEYS = 26  # one for each category that can be chosen
_STANDARD_ORDER = NEUTRAL, MINOR, MAJOR, CRITICAL

_SCORE_NAMES = {
    Method.MQM: Message("MQM"),
    Method.ESA: Message("ESA"),
    Method.BETTER: Message("Preferred %"),
}

_TREE = {
    "Accuracy": "Mistranslation, Addition, Omission, Untranslated text",
    "Fluency": "Grammar, Punctuation, Spelling, Register, Inconsistency, Character encoding",
    "Terminology": "Inappropriate for context, Inconsistent use of terminology",
    "Style": "Awkward",
    "Locale convention": "Address format, Currency format, Date format, Name format, "
    "Telephone format, Time format",
}
WMT_CATEGORIES = (
    *(f"{top}/{sub}" for top, subs in _TREE.items() for sub in subs.split(", ")),
    *(OTHER, "Source error", "Non-translation!"),
)

_FREE_IN_MAROT = ("Source error", "Source issue", "Creative Reinterpretation")


@dataclass(frozen=True)
class Weight:
    severity: str
    category: str
    penalty: float

    def __str__(self) -> str:
        label = f"{self.severity}: {self.category}" if self.category else self.severity
        return f"{label} = {self.penalty:g}"


_WMT = (
    Weight(NEUTRAL, "", 0),
    Weight(ANY, "Non-translation", 25),
    Weight(MINOR, "Fluency/Punctuation", 0.1),
    Weight(MINOR, "", 1),
    Weight(MAJOR, "", 5),
)
PRESETS = {
    "wmt": _WMT,
    "marot": (*(Weight(ANY, each, 0) for each in _FREE_IN_MAROT), *_WMT, Weight(CRITICAL, "", 5)),
}


@dataclass(frozen=True)
class Definition:
    name: str  # of a severity or a category
    meaning: str
    example: str = ""


@dataclass(frozen=True)
class RatingScheme:
    method: Method = Method.MQM
    categories: tuple[str, ...] = WMT_CATEGORIES
    weights: tuple[Weight, ...] = _WMT  # the first that fits a mark counts
    own: Rubric | None = None  # where the method is no preset
    instructions: str = ""
    definitions: tuple[Definition, ...] = ()

    @property
    def rubric(self) -> Rubric:
        return RUBRICS.get(self.method) or self.own or Rubric()

    @property
    def is_own(self) -> bool:
        return self.method is Method.OWN

    def with_rubric(self, rubric: Rubric) -> "RatingScheme":
        """A rubric that equals a preset becomes that preset, so their ratings count together."""
        preset = next((method for method, each in RUBRICS.items() if each == rubric), None)
        return replace(self, method=preset or Method.OWN, own=None if preset else rubric)

    @cached_property
    def main(self) -> Criterion | None:
        """The criterion that systems are ranked by. A rubric of choices and texts has none."""
        return next(iter(self.rubric.scored), None)

    @property
    def lower_is_better(self) -> bool:
        return self.main is not None and self.main.lower_is_better

    def name_of(self, criterion: Criterion) -> Message:
        """The name of the criterion's score."""
        is_share = criterion.kind in (Kind.YES_NO, Kind.PICK)
        name = Message("{name} %" if is_share else "{name}", name=criterion.name)
        return _SCORE_NAMES.get(self.method, name)

    @property
    def severities(self) -> list[str]:
        """The mildest first. A scorecard needs all four of MQM's, even unweighed ones."""
        if not self.rubric.has_categories:
            return [MINOR, MAJOR]
        weighed = self.weighed_severities
        named = {each.capitalize() for each in weighed}
        more = [each for each in (NEUTRAL, CRITICAL) if MAJOR in named and each not in named]
        return sorted([*weighed, *more][:DIGIT_KEYS], key=self.gravity)

    @property
    def severity_keys(self) -> dict[int, str]:
        """A severity that costs nothing gets 0, so that 1 is Minor and 2 is Major in any preset."""
        severities = self.severities
        is_free = self.penalty(ErrorSpan(severities[0])) == 0
        return dict(enumerate(severities, 0 if is_free else 1))

    def gravity(self, severity: str) -> tuple[float, int]:
        """A key to sort by: the penalty, and where that is the same, MQM's own order."""
        penalty, name = self.penalty(ErrorSpan(severity)), severity.capitalize()
        rank = _STANDARD_ORDER.index(name) if name in _STANDARD_ORDER else len(_STANDARD_ORDER)
        return math.inf if penalty is None else penalty, rank

    @property
    def weighed_severities(self) -> list[str]:
        plain = [each for each in self.weights if each.severity != ANY and not each.category]
        return list(dict.fromkeys(each.severity for each in plain))

    def category_like(self, suggested: str) -> str:
        """This scheme's category for one that a check or a post-edit suggests."""
        if not self.rubric.has_categories:
            return ""
        leaf = _parts(suggested)[-1:]
        return next((each for each in self.categories if _parts(each)[-1:] == leaf), OTHER)

    def knows(self, severity: str) -> bool:
        return any(each.severity.casefold() == severity.casefold() for each in self.weights)

    def with_weight(self, severity: str, penalty: float) -> "RatingScheme":
        """Gives the severity a weight, or a new one. Weights for single categories still hold."""
        new = Weight(severity, "", penalty)
        plain = severity.casefold(), ""
        weights = [new if (w.severity.casefold(), w.category) == plain else w for w in self.weights]
        return replace(self, weights=tuple(dict.fromkeys((*weights, new))))

    def penalty(self, mark: ErrorSpan) -> float | None:
        """None if no weight fits. Unless weighed, Neutral is 0 and Critical is Major, as in WMT."""
        if not mark.is_error:
            return 0.0
        severity = mark.severity.capitalize()
        if severity == CRITICAL and not self.knows(severity):
            severity = MAJOR
        penalty = _penalty(self.weights, severity, mark.category)
        return 0.0 if penalty is None and severity == NEUTRAL else penalty

    def answer(self, rating: Rating, criterion: Criterion) -> Answer | None:
        if criterion.kind is not Kind.PENALTY:
            return criterion.answer_in(rating)
        was_asked = rating.method is not Method.OWN or rating.weighed
        penalties = [each for each in map(self.penalty, rating.marks) if each is not None]
        return math.fsum(penalties) if was_asked and len(penalties) == len(rating.marks) else None

    def score(self, rating: Rating, criterion: Criterion | None = None) -> float:
        """By default on the main criterion. NaN where the rating has no answer to it."""
        criterion = criterion or self.main
        answer = self.answer(rating, criterion) if criterion else None
        return math.nan if answer is None else float(answer)

    def is_picked(self, rating: Rating | None) -> bool:
        """Whether the rating has its output among the best."""
        pick = self.rubric.pick
        return bool(pick and rating and pick.answer_in(rating))

    def signature(self, criterion: Criterion | None = None) -> str:
        criterion, parts = criterion or self.main, [f"method:{self.method}"]
        if criterion and criterion.kind is Kind.PENALTY:
            preset = next((name for name, each in PRESETS.items() if each == self.weights), None)
            parts.append(f"weights:{preset or '; '.join(map(str, self.weights))}")
        elif criterion and self.is_own:
            parts.append(f"criterion:{criterion.key}")
        return "|".join(parts)


SCHEME = JobSetting("scheme", RatingScheme)


def scheme_of(job: Job) -> RatingScheme:
    return job.work.setting(SCHEME) or RatingScheme()


def _parts(category: str) -> list[str]:
    return [part.strip(" !").casefold() for part in category.split("/")]


@lru_cache(4_096)
def category_path(category: str) -> str:
    """A key that ignores case and spacing. A parent's key is a substring of its children's."""
    return f"/{'/'.join(_parts(category))}/"


@lru_cache(4_096)
def _penalty(weights: tuple[Weight, ...], severity: str, category: str) -> float | None:
    path = category_path(category)
    for weight in weights:
        fits = not weight.category or category_path(weight.category) in path
        if fits and weight.severity.casefold() in (ANY, severity.casefold()):
            return weight.penalty
    return None


def category_tree(categories: tuple[str, ...]) -> dict[str, list[str]]:
    """Each top category with the whole labels under it."""
    tree: dict[str, list[str]] = {}
    for label in categories:
        tree.setdefault(label.partition("/")[0], []).append(label)
    return tree


def parse_categories(text: str) -> tuple[str, ...]:
    lines = ("/".join(" ".join(p.split()) for p in line.split("/")) for line in text.splitlines())
    categories = tuple(dict.fromkeys(filter(None, lines)))
    tree = category_tree(categories)
    if not tree:
        raise InputError("Name at least one category.")
    if max(len(tree), *map(len, tree.values())) > _LETTER_KEYS:
        raise InputError("There can be up to 26 categories, each with up to 26 under it.")
    return categories


def parse_weights(text: str) -> tuple[Weight, ...]:
    weights = []
    for number, line in enumerate(text.splitlines(), 1):
        if not line.strip():
            continue
        found = re.fullmatch(r"\s*([^:=\s][^:=]*)(?::([^=]*))?=(.*)", line)
        penalty = found and as_number(found[3])
        if not found or penalty is None or penalty < 0:
            raise InputError(
                'Weights, line {line}: write it like "Major = 5" or '
                '"Minor: Fluency/Punctuation = 0.1".',
                line=number,
            )
        weights.append(Weight(found[1].strip(), (found[2] or "").strip(), penalty))
    if not 0 < len(RatingScheme(weights=tuple(weights)).weighed_severities) <= DIGIT_KEYS:
        raise InputError('Give between one and nine severities a line such as "Major = 5".')
    return tuple(weights)


def unweighed_severities(job: Job, scheme: RatingScheme) -> list[str]:
    """The marked severities that the weights lack. Until each has one, there is no MQM score.

    Counting them as 0, or leaving their outputs out, would favour the system that has them.
    """
    if not scheme.rubric.has_categories:
        return []
    kinds = error_kinds(job, scheme.method)
    return sorted({each.severity.capitalize() for each in kinds if scheme.penalty(each) is None})


def unweighed_note(job: Job, scheme: RatingScheme) -> Message | None:
    names = ", ".join(unweighed_severities(job, scheme))
    if not names:
        return None
    return Message(
        "There is no MQM score until these severities have a weight: {names}.", names=names
    )


def require_weights(job: Job, scheme: RatingScheme) -> None:
    if note := unweighed_note(job, scheme):
        raise InputError("{cause}", cause=note)


def measurable(job: Job, scheme: RatingScheme) -> list[Criterion]:
    """The rubric's measured criteria, without the penalty while a weight is lacking."""
    criteria = scheme.rubric.measured
    if unweighed_severities(job, scheme):
        return [each for each in criteria if each.kind is not Kind.PENALTY]
    return criteria
