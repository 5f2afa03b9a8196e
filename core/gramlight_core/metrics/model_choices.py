from dataclasses import dataclass

DEFAULT_CRITERION = (
    "Adequacy: the translation says what the reference says, with nothing added or left out."
)


@dataclass(frozen=True, kw_only=True)
class ModelChoices:
    """Each model is a hub name or a folder; an empty one is not in use."""

    translation: str = ""
    source_language: str = ""
    target_language: str = ""
    eight_bit: bool = False  # for the translation
    perplexity: str = ""
    bertscore: str = ""
    bertscore_layer: int | None = None
    bertscore_idf: bool = False
    bertscore_baseline: str = ""
    bleurt: str = ""
    geval: str = ""
    criterion: str = DEFAULT_CRITERION
