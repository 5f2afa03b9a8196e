"""What G-Eval asks about a job: the criteria of its rubric, in the user's present prompts."""

import json
from dataclasses import replace
from pathlib import Path

from gramlight_core.job.job import Job
from gramlight_core.models.choices import GEVAL_PLAN, ModelChoices
from gramlight_core.models.neural.geval import (
    RATING_PROMPT,
    STEPS_PROMPT,
    USUAL_QUESTION,
    GEval,
    Plan,
    Question,
)
from gramlight_core.rating.rubric import Criterion, Kind
from gramlight_core.rating.scheme import scheme_of

_HIGHEST_DIGIT = 9
_FOR_ANSWERS = Question("Quality: the answer does what the prompt asks, correctly and clearly.")


def with_plan(
    models: ModelChoices, job: Job, home: Path | None, served_model: str = ""
) -> ModelChoices:
    """The choices for a run of G-Eval. A `served_model` takes the place of one on PyTorch."""
    is_translation = scheme_of(job).rubric.is_translation
    typed, usual = Question.typed(models), USUAL_QUESTION if is_translation else _FOR_ANSWERS
    questions = [typed] if typed else _rubric_questions(job) or [usual]
    prompts = RATING_PROMPT.text(home), STEPS_PROMPT.text(home)
    chosen = {
        GEVAL_PLAN: json.dumps(Plan(questions, *prompts, is_translation, served_model)),
        GEval.key: "" if served_model else models.model_for(GEval.key),
    }
    return replace(models, metrics={**models.metrics, **chosen})


def _rubric_questions(job: Job) -> list[Question]:
    """MQM and ESA ask for marks, and name no criterion that a model could be given."""
    scheme = scheme_of(job)
    if not (len(job.systems) > 1 if scheme.rubric.compares else scheme.is_own):
        return []
    criteria = (each for each in scheme.rubric.criteria if each.is_numeric)
    return [_question(each, scheme.instructions) for each in criteria]


def _question(criterion: Criterion, instructions: str) -> Question:
    name, is_pick = criterion.name, criterion.kind is Kind.PICK
    text = f"{name}: {criterion.question}" if criterion.question else name
    if is_pick and not criterion.question:
        text = f"{name}: the one that is more correct and reads better."
    asked = Question(f"{text}\n{instructions}".strip(), name, bounds=(0, 100))
    if is_pick:
        scale = "Give 1 if the first is better, and 2 if the second is."
        return asked._replace(scale=scale, digits=(1, 2), compares=True)
    asked = asked._replace(lower_is_better=criterion.lower_is_better)
    if criterion.kind is Kind.YES_NO:
        return asked._replace(scale="Give 1 for yes, and 0 for no.", digits=(0, 1))
    low, high = criterion.low, criterion.high
    first = low if 0 <= low < high <= _HIGHEST_DIGIT else 0
    last = first + min(high - low, _HIGHEST_DIGIT)
    ends = ("best", "worst") if criterion.lower_is_better else ("worst", "best")
    labels = "".join(
        f" {first + round((int(point) - low) * (last - first) / (high - low))} means: {label}."
        for point, label in criterion.labels.items()
    )
    scale = f"Rate it from {first} ({ends[0]}) to {last} ({ends[1]}).{labels}"
    return asked._replace(scale=scale, digits=(first, last), bounds=(low, high))
