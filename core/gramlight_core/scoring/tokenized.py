"""Texts that were tokenized or cut into subwords for a model, and never put together again."""

import re
from collections.abc import Iterator, Sequence

from gramlight_core.job.job import Job
from gramlight_core.job.work import Output
from gramlight_core.messages import Message

# Only marks that no language sets apart: French does so with ! ? ; and Hindi with its danda.
_MARK = re.compile(r"(?<![.\d])[.,](?!\S)|(?<=\d)\.$|[。，、،]")
_DETACHED = re.compile(r"(?<![.,]) [.,](?! ?\.)(?!\S)|\S [。，、،]|\w (?:n't|'s|&apos;s) | @-@ ")
# BPE, SentencePiece, WordPiece and byte-level BPE.
_SUBWORD = re.compile(r"\w@@(?: |$)|(?:^| )▁\w|\w ##\w| Ġ\w+ Ġ")
_TOKENIZED_SHARE = 0.5  # of the texts with a full stop or comma
_SUBWORD_SHARE = 0.1  # of all texts, as short ones may have no word that was cut
_ENOUGH_TEXTS = 400  # to tell those shares; searching more would take as long as scoring them


def tokenized_notes(job: Job) -> Iterator[Message]:
    sample = job.sample()
    sample = sample[:: len(sample) // _ENOUGH_TEXTS + 1]
    for index in (*job.systems, *job.references):
        column = job.columns[index]
        texts = [text for segment in sample if (text := job.text(Output(segment, index)).strip())]
        if example := _example(_SUBWORD, texts, _SUBWORD_SHARE * len(texts)):
            template = (
                "{column} has subword marks, as in “{example}”. They lower its scores: "
                "join the pieces first."
            )
        elif example := _example(
            _DETACHED, texts, _TOKENIZED_SHARE * sum(bool(_MARK.search(each)) for each in texts)
        ):
            template = (
                "{column} looks tokenized, as in “{example}”. Scores expect ordinary text, "
                "so detokenize it for figures that can be compared with others."
            )
        else:
            continue
        yield Message(template, column=column.name, example=example)


def _example(sign: re.Pattern[str], texts: Sequence[str], fewest: float) -> str:
    """The words around the first sign, if more than `fewest` texts have one."""
    found = [each for each in map(sign.search, texts) if each]
    if len(found) <= fewest:
        return ""
    text, (start, end) = found[0].string, found[0].span()
    return " ".join(text[max(start - 12, 0) : end + 12].split())
