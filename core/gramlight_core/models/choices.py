"""The models that are suggested and chosen, and what else metrics need besides the texts."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any

from gramlight_core.models.chat.server import Server
from gramlight_core.models.ngram_lm import TrainingText

GEVAL_PLAN = "geval_plan"  # among the choices for metrics

# Where OPUS-MT has a bilingual model under its plain name, by source language.
_OPUS_FROM_ENGLISH = "ar bg cs da de el es et fi fr ha he hi hu id is it nl ro ru sk sv sw uk vi zh"
_OPUS_INTO_ENGLISH = "ar bg cs da de es et fi fr hi hu id is it ja ko lv nl pl ru sv th tr uk vi zh"


@dataclass(frozen=True, kw_only=True)
class ModelChoices:
    """Each model is a hub name or a folder; an empty one is not in use."""

    translation: str = ""
    source_language: str = ""
    target_language: str = ""
    eight_bit: bool = False  # run the translation model in 8 bits
    instruction: str = ""  # what a chat model is told before the source, if not the usual
    # A metric's model under its key, and its options under their names.
    metrics: Mapping[str, Any] = field(default_factory=dict)

    @classmethod
    def of(cls, flat: Mapping[str, Any]) -> "ModelChoices":
        rest = dict(flat)
        general = {each.name: rest.pop(each.name) for each in fields(cls) if each.name in rest}
        return cls(**general, metrics=rest)

    def flat(self) -> dict[str, Any]:
        """All choices in one mapping, as a job stores them."""
        general = dict(vars(self))
        return {**general.pop("metrics"), **general}

    def model_for(self, key: str) -> str:
        return self.metrics.get(key) or ""


@dataclass(frozen=True)
class Resources:
    models: ModelChoices = field(default_factory=ModelChoices)
    references: TrainingText | None = None  # those of the whole job, as imported
    chosen_text: TrainingText | None = None  # for the built-in language model
    server: Server | None = None  # only during a run that the user started


def translation_models(source: str, target: str) -> list[str]:
    """Those worth trying, best first. The languages are primary tags such as "en", or empty."""
    has_opus = (source == "en" and target in _OPUS_FROM_ENGLISH.split()) or (
        target == "en" and source in _OPUS_INTO_ENGLISH.split()
    )
    has_t5 = source == "en" and target in ("de", "fr", "ro")
    opus = [f"Helsinki-NLP/opus-mt-{source}-{target}"] if has_opus else []
    t5 = ["google-t5/t5-small"] if has_t5 else []
    return [*opus, "facebook/m2m100_418M", *t5]
