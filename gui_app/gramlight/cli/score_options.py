"""The flags of `gramlight score` that say how to score."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

import click

from gramlight_core.metrics.settings import (
    BREVITY_CHOICES,
    MAX_BLEU_ORDER,
    SMOOTH_CHOICES,
    TOKENIZE_CHOICES,
    Settings,
)
from gramlight_core.models.choices import ModelChoices
from gramlight_core.scoring.catalog import WITH_CHOSEN_MODEL
from gramlight_core.text.words.stemming import LANGUAGES

_Command = Callable[..., None]
_SETTINGS = (
    click.option("--tokenize", type=click.Choice(TOKENIZE_CHOICES)),
    click.option(
        "--lowercase", is_flag=True, help="Ignore case in BLEU, chrF and the word scores."
    ),
    click.option("--no-nfc", is_flag=True, help="Do not compose accents and Hangul first."),
    click.option("--smooth", type=click.Choice(SMOOTH_CHOICES)),
    click.option("--smooth-value", type=float, help="For floor (0.1) and add-k (1)."),
    click.option("--brevity", type=click.Choice(BREVITY_CHOICES)),
    click.option("--bleu-order", type=click.IntRange(1, MAX_BLEU_ORDER)),
    click.option("--rouge-stem", is_flag=True, help="Stem words of over three letters in ROUGE."),
    click.option("--meteor-language", type=click.Choice(list(LANGUAGES)), help="METEOR's stemmer."),
    click.option("--wordnet", metavar="FOLDER", help="A WordNet folder, for METEOR's synonyms."),
)


def scoring_options(command: _Command) -> _Command:
    options = list(_SETTINGS)
    for key, metric in WITH_CHOSEN_MODEL.items():
        about = f"For {metric.name}: a hub name or a folder."
        options.append(click.option(model_flag(key), key, metavar="NAME|FOLDER", help=about))
        for each in metric.options:
            flag, about = _flag(each.name), f"{metric.name}: {each.label}."
            options.append(
                click.option(flag, is_flag=True, help=about)
                if each.kind is bool
                else click.option(flag, type=each.kind, metavar=each.metavar, help=about)
            )
    for option in reversed(options):
        command = option(command)
    return command


def overruled(
    settings: Settings, models: ModelChoices, flags: Mapping[str, Any]
) -> tuple[Settings, ModelChoices]:
    """The settings and models, changed by the flags that were given."""
    given = {name: v for name, v in flags.items() if v is not None and v is not False}
    if given.pop("no_nfc", False):
        given["nfc"] = False
    if "smooth" in given:
        given.setdefault("smooth_value", None)
    changed = {name: given.pop(name) for name in vars(settings) if name in given}
    return replace(settings, **changed), replace(models, metrics={**models.metrics, **given})


def model_flag(key: str) -> str:
    return _flag(f"{key}_model")


def _flag(name: str) -> str:
    return "--" + name.replace("_", "-")
