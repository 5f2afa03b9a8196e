"""N-best lists of Marian, Moses and fairseq, and the JSON of `gramlight beam`."""

import json
import math
import re
from collections import defaultdict
from dataclasses import dataclass, field, replace

from gramlight_core.formats.decoding import Decoded, decode
from gramlight_core.formats.limits import MAX_SEGMENTS, check_segments
from gramlight_core.formats.lines import split_lines
from gramlight_core.formats.table import Table, TableColumn, Upload
from gramlight_core.job.columns import Role
from gramlight_core.messages import InputError
from gramlight_core.search.trace import ListedHypothesis

_MOSES_LINE = re.compile(r"\d+ ?\|\|\|.*\|\|\|")
_NUMBER = re.compile(r"(?m)^(?:(\d{1,18}) ?\|\|\||H-(\d{1,18})\t)")
_FAIRSEQ_LINE = re.compile(r"([STHDP])-(\d+)\t(.*)", re.DOTALL)


@dataclass
class NbestLists:
    by_id: dict[int, list[ListedHypothesis]] = field(default_factory=lambda: defaultdict(list))
    sources: dict[int, str] = field(default_factory=dict)
    references: dict[int, str] = field(default_factory=dict)

    def in_order(self) -> list[list[ListedHypothesis]]:
        """Each segment's hypotheses, best first."""
        return [sorted(self.by_id[n], key=lambda each: -each.score) for n in sorted(self.by_id)]


def looks_like_nbest(opening: str) -> bool:
    is_json = re.match(r'\s*\[?\s*\{\s*"hypotheses"\s*:\s*\[\s*\{', opening)
    return bool(is_json or _MOSES_LINE.match(opening) or re.search(r"(?m)^H-\d+\t-?\d", opening))


def read(upload: Upload) -> Table:
    decoded = decode(upload)
    lists = _parse(decoded, upload)
    ids = sorted(lists.by_id)
    columns = [
        TableColumn(str(role), [texts.get(number, "") for number in ids], role)
        for role, texts in ((Role.SOURCE, lists.sources), (Role.REFERENCE, lists.references))
        if texts
    ]
    columns.append(TableColumn("1-best", [each[0].text for each in lists.in_order()], Role.SYSTEM))
    # Where some are missing, the ids are given as line numbers, which count from 1.
    lines = None if ids == list(range(len(ids))) else [str(n + 1) for n in ids]
    return decoded.stamp(Table(columns, lines, addresses=list(map(str, ids))))


def parse(upload: Upload) -> NbestLists:
    return _parse(decode(upload), upload)


def _parse(decoded: Decoded, upload: Upload) -> NbestLists:
    text, lists = decoded.text, NbestLists()
    _check_count(text, upload.name)
    is_json = text.lstrip().startswith(("{", "[\n", "[{", "[ "))
    if is_json:
        # NumPy would slow each start.
        from gramlight_core.formats.json_records.limits import check_json

        check_json(text, upload.name)
    add_line = _add_moses if _MOSES_LINE.match(text.lstrip()) else _add_fairseq
    add = _add_gramlight if is_json else add_line
    one_document = is_json and not all(
        line.startswith("{") and line.endswith("}") for line in split_lines(text.strip())
    )
    for number, line in enumerate([text] if one_document else split_lines(text), 1):
        try:
            if line.strip():
                add(lists, line)
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
            raise InputError(
                "{file}, line {line:,}: this is not a hypothesis with its scores, as Marian, "
                "Moses, fairseq or Gramlight write them.",
                file=upload.name,
                line=getattr(error, "lineno", number),
            ) from error
        check_segments(len(lists.by_id), upload.name)
    if not lists.by_id:
        raise InputError("{file} holds no hypotheses.", file=upload.name)
    return lists


def _check_count(text: str, name: str) -> None:
    """Refuses too many segments before any hypothesis is kept, by counting their numbers."""
    if text.count("\n") >= MAX_SEGMENTS:
        numbers: set[int] = set()
        for found in _NUMBER.finditer(text):
            numbers.add(int(found[1] or found[2]))
            check_segments(len(numbers), name)


def _add_moses(lists: NbestLists, line: str) -> None:
    """Reads a line of Moses or Marian. Only Marian with a single model gives a log-probability."""
    number, text, *extras = (part.strip() for part in line.split("|||"))
    # A word alignment such as 0-1 is no score.
    numbers = (each for each in reversed(extras) if re.fullmatch(r"(?!\d+-\d+$)[-+.\de]+", each))
    score = _number(next(numbers, ""))
    named = {name: values.split() for name, _, values in (each.partition("= ") for each in extras)}
    logprob = _number(named["F0"][0]) if len(named.get("F0", ())) == 1 else None
    scores = [_number(each) for each in named.get("WordScores", ())]
    lists.by_id[int(number)].append(
        ListedHypothesis(_subwords_merged(text), logprob, score, _tokens(text, scores))
    )


def _add_fairseq(lists: NbestLists, line: str) -> None:
    """Reads an S, T, H, D or P line of fairseq. Other lines are the program's log."""
    if not (found := _FAIRSEQ_LINE.fullmatch(line)):
        return
    kind, number, rest = found[1], int(found[2]), found[3]
    if kind in "ST":
        (lists.sources if kind == "S" else lists.references)[number] = _subwords_merged(rest)
        return
    hypotheses = lists.by_id[number]
    score, _, text = rest.partition("\t")
    if kind == "H":
        hypotheses.append(
            ListedHypothesis(_subwords_merged(text), None, _number(score), (), pieces=text)
        )
    elif kind == "D":
        # The versions of fairseq that write D lines give logarithms to base 2.
        hypotheses[-1] = replace(hypotheses[-1], text=_subwords_merged(text), base=2)
    else:
        scores = [_number(each) for each in rest.split()]
        tokens = _tokens(hypotheses[-1].pieces, scores)
        hypotheses[-1] = replace(hypotheses[-1], logprob=math.fsum(scores), tokens=tokens)


def _add_gramlight(lists: NbestLists, text: str) -> None:
    document = json.loads(text)
    for segment in document if isinstance(document, list) else [document]:
        hypotheses = [
            ListedHypothesis(
                each["text"].strip(),
                None if each.get("logprob") is None else _number(each["logprob"]),
                _number(each["score"]),
                tuple((str(t["text"]), _number(t["logprob"])) for t in each.get("tokens") or ()),
            )
            for each in segment["hypotheses"]
        ]
        if not hypotheses:
            raise ValueError
        lists.by_id[len(lists.by_id)] = hypotheses


def _number(value: str | float) -> float:
    if not math.isfinite(number := float(value)):
        raise ValueError
    return number


def _subwords_merged(text: str) -> str:
    if "▁" in text:
        return text.replace(" ", "").replace("▁", " ").strip()
    return re.sub("@@( |$)", "", text)


def _tokens(text: str, scores: list[float]) -> tuple[tuple[str, float], ...]:
    """Each subword with its score. If they were merged before printing, the scores stand alone."""
    pieces = [*text.split(), "</s>"]
    if len(pieces) != len(scores):
        return tuple(("", score) for score in scores)
    carries_on = [False, *(piece.endswith("@@") for piece in pieces)]
    if "▁" in text:
        carries_on = [piece[0].isalnum() for piece in pieces]
    labels = (
        ("‑" if joined else "") + piece.removesuffix("@@").lstrip("▁")
        for joined, piece in zip(carries_on, pieces, strict=False)
    )
    return tuple(zip(labels, scores, strict=True))
