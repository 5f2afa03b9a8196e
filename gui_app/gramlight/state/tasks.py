"""What the meaning model's worker runs. Nothing here may import Qt."""

from collections.abc import Iterator, Mapping

from gramlight_core.meaning.result import Meaning, MeaningInput, WordLinks

Texts = tuple[int, str, str]  # a segment, its source and an output
Reading = tuple[Texts, WordLinks | Meaning | None]


def compare_each(inputs: Mapping[Texts, MeaningInput], with_links: bool) -> Iterator[Reading]:
    """In small steps, so that the text being typed need not wait for all."""
    from gramlight_core.meaning.comparison import compare_meaning, link_words

    for texts, given in inputs.items():
        if with_links:
            yield texts, link_words(given)
        yield texts, compare_meaning(given)


def compare_all(inputs: Mapping[Texts, MeaningInput]) -> Iterator[Reading]:
    """In one batch, for a worker that no key waits for."""
    from gramlight_core.meaning.comparison import compare_meanings

    yield from zip(inputs, compare_meanings(inputs.values()), strict=True)
