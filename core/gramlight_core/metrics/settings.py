"""The scoring options, and which values they take."""

import math
from collections.abc import Collection
from dataclasses import dataclass

from gramlight_core.messages import InputError
from gramlight_core.text.tokenizing.tokenizers import TOKENIZER_NAMES
from gramlight_core.text.words.stemming import LANGUAGES

TOKENIZE_CHOICES = ("auto", *TOKENIZER_NAMES)
SMOOTH_CHOICES = ("exp", "none", "floor", "add-k")
BREVITY_CHOICES = ("exp", "linear")
MAX_BLEU_ORDER = 9


@dataclass(frozen=True, kw_only=True)
class Settings:
    """How to score. The defaults are those of the standard tools."""

    tokenize: str = "auto"
    lowercase: bool = False
    nfc: bool = True
    smooth: str = "exp"
    smooth_value: float | None = None
    brevity: str = "exp"
    bleu_order: int = 4
    rouge_stem: bool = False
    meteor_language: str | None = None
    wordnet: str | None = None

    def __post_init__(self) -> None:
        _check_choice("tokenize", self.tokenize, TOKENIZE_CHOICES)
        _check_choice("smooth", self.smooth, SMOOTH_CHOICES)
        _check_choice("brevity", self.brevity, BREVITY_CHOICES)
        _check_choice("bleu_order", self.bleu_order, range(1, MAX_BLEU_ORDER + 1))
        if self.meteor_language is not None:
            _check_choice("meteor_language", self.meteor_language, LANGUAGES)
        if self.smooth_value is not None:
            if self.smooth not in ("floor", "add-k"):
                raise InputError("A smoothing value needs floor or add-k smoothing.")
            if not 0 <= self.smooth_value < math.inf:
                raise InputError("The smoothing value must be a number from 0 up.")


def _check_choice(name: str, value: object, choices: Collection[object]) -> None:
    if value not in choices:
        raise InputError(
            "{name} cannot be {value!r}. Choose from: {choices}.",
            name=name,
            value=value,
            choices=", ".join(map(str, choices)),
        )
