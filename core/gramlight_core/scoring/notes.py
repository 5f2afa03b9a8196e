"""The automatic choice of tokenizer, and notes on why a score may differ from published ones."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice

from gramlight_core.job.job import EDIT, Job
from gramlight_core.job.work import Output
from gramlight_core.messages import Message
from gramlight_core.metrics.settings import Settings
from gramlight_core.text.languages.scripts import tokenizer_for
from gramlight_core.text.tokenizing.mecab import MECAB
from gramlight_core.text.tokenizing.tokens import is_blank, needs_composing

_MOST_SAMPLED = 4_096

# Only marks that no language sets apart: French does so with ! ? ; and Hindi with its danda.
_MARK = re.compile(r"(?<![.\d])[.,](?!\S)|(?<=\d)\.$|[。，、،]")
_DETACHED = re.compile(r"(?<![.,]) [.,](?! ?\.)(?!\S)|\S [。，、،]|\w (?:n't|'s|&apos;s) | @-@ ")
# BPE, SentencePiece, WordPiece and byte-level BPE.
_SUBWORD = re.compile(r"\w@@(?: |$)|(?:^| )▁\w|\w ##\w| Ġ\w+ Ġ")
_TOKENIZED_SHARE = 0.5  # of the texts with a full stop or comma
_SUBWORD_SHARE = 0.1  # of all texts, as short ones may have no word that was cut
_ENOUGH_TEXTS = 400  # to tell those shares; searching more would take as long as scoring them


def resolve_tokenizer(
    settings: Settings, references: Iterable[Sequence[str]]
) -> tuple[Settings, list[Message]]:
    """Settle what `auto` means, from each segment's references."""
    if settings.tokenize != "auto":
        return settings, []
    name = tokenizer_for([text for texts in references for text in texts if not is_blank(text)])
    if name in MECAB and not MECAB[name].is_installed():
        warning = Message(
            "{name} is not installed, so characters count as words: BLEU comes out far higher "
            'than published figures. Install it with `pip install ".[{extra}]"`.',
            name=name,
            extra=MECAB[name].extra,
        )
        return replace(settings, tokenize="char"), [warning]
    return replace(settings, tokenize=name), []


def deciding_columns(job: Job) -> list[int]:
    """The columns whose script picks the tokenizer."""
    return job.references or job.systems


def resolve_for_job(settings: Settings, job: Job) -> tuple[Settings, list[Message]]:
    """Settle `auto` from a sample of the job or, if that is blank, from any segments with text."""
    columns = deciding_columns(job)

    def texts_of(segments: Iterable[int]) -> Iterator[list[str]]:
        found = ([job.text(Output(segment, column)) for column in columns] for segment in segments)
        return (texts for texts in found if not all(map(is_blank, texts)))

    if any(job.columns[column].has_text for column in columns):
        samples = job.sample(), range(len(job))
    else:
        samples = sorted({output.segment for output in job.work[EDIT]}), range(0)
    first, second = (islice(texts_of(segments), _MOST_SAMPLED) for segments in samples)
    return resolve_tokenizer(settings, list(first) or second)


def job_departures(job: Job, settings: Settings) -> list[Message]:
    outputs = [job.columns[system].texts for system in job.systems]
    # With `none`, the user has said that the texts are tokens already.
    tokenized = [] if settings.tokenize == "none" else tokenized_notes(job)
    return [*departures(settings, outputs, job.all_references()), *tokenized]


def departures(
    settings: Settings, candidates: Iterable[Sequence[str]], references: Sequence[Sequence[str]]
) -> list[Message]:
    """Where these texts are treated otherwise than by sacreBLEU."""
    notes = []
    groups = (*candidates, *references)
    if settings.nfc and (count := sum(sum(map(needs_composing, texts)) for texts in groups)):
        notes.append(
            Message(
                "Texts compared in composed form (NFC), which sacreBLEU does not do: {count:,}.",
                count=count,
            )
        )
    unscored = [texts for texts in references if all(map(is_blank, texts))]
    blanks = sum(sum(map(is_blank, texts)) for texts in references) - sum(map(len, unscored))
    if blanks:
        notes.append(
            Message(
                "Blank references treated as missing, which sacreBLEU does not do: {count:,}.",
                count=blanks,
            )
        )
    if unscored:
        notes.append(
            Message(
                "Segments with no reference, so with no score and left out of totals: {count:,}.",
                count=len(unscored),
            )
        )
    return notes


def tokenized_notes(job: Job) -> Iterator[Message]:
    """A note for each column that was cut into tokens or subwords, and never joined again."""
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
