"""Every check. To add one, write its function and list it here."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import islice
from operator import attrgetter
from typing import NamedTuple

from gramlight_core.messages import Message
from gramlight_core.qa.check_input import CheckInput, Hit
from gramlight_core.qa.checks import (
    language,
    meaning,
    model_faults,
    spacing,
    subtitles,
    typography,
    user_patterns,
    verbatim,
)
from gramlight_core.qa.consequences import without_consequences
from gramlight_core.qa.finding import Finding
from gramlight_core.qa.negation.check import NEGATION, differing_negations
from gramlight_core.qa.numbers.check import differing_numbers
from gramlight_core.qa.passages import hits_in_row
from gramlight_core.qa.placeholders.check import differing_placeholders
from gramlight_core.qa.settings import CheckSettings
from gramlight_core.qa.vocabulary import glossary, spelling
from gramlight_core.rating.suggestions import OMISSION
from gramlight_core.text.user_expressions import PatternTimer

SECOND_READER = "llm"
_MOST_FROM_ONE_CHECK = 200  # more than are shown, so that others move up after a dismissal
_WRONG = "Accuracy/Mistranslation"
_UNTRANSLATED = "Accuracy/Untranslated text"
_ADDITION = "Accuracy/Addition"
_NON_TRANSLATION = "Non-translation!"


class Check(NamedTuple):
    key: str
    name: Message
    run: Callable[[CheckInput], Iterable[Hit]]
    category: str  # of a mark that is made from it
    gravity: int  # 3 makes an output useless, 1 is a blemish
    needs_source: bool = True
    by_default: bool = True

    def is_on(self, settings: CheckSettings) -> bool:
        return settings.switched.get(self.key, self.by_default)


CHECKS = {
    each.key: each
    for each in (
        Check(
            "empty",
            Message("Empty translation"),
            language.empty_output,
            OMISSION,
            3,
            needs_source=False,
        ),
        Check("copy", Message("Left untranslated"), language.untranslated, _UNTRANSLATED, 3),
        Check(
            "extra",
            Message("Extra sentences"),
            language.extra_sentence,
            _ADDITION,
            3,
            needs_source=False,
        ),
        Check("omission", Message("Possible omissions"), meaning.omissions, OMISSION, 2),
        Check("addition", Message("Possible additions"), meaning.additions, _ADDITION, 2),
        Check("misplaced", Message("On the wrong line"), meaning.wrong_line, _NON_TRANSLATION, 3),
        Check("numbers", Message("Numbers"), differing_numbers, _WRONG, 2),
        Check(NEGATION, Message("Negation"), differing_negations, _WRONG, 2),
        Check("links", Message("URLs and e-mail addresses"), verbatim.differing_links, _WRONG, 2),
        Check("tags", Message("Tags"), verbatim.differing_tags, "Other", 3),
        Check("placeholders", Message("Placeholders"), differing_placeholders, "Other", 3),
        Check("access", Message("Access keys"), verbatim.lost_access_key, "Other", 1),
        Check(
            "pairs",
            Message("Unpaired brackets and quotes"),
            typography.unpaired_marks,
            "Fluency/Punctuation",
            1,
            needs_source=False,
        ),
        Check(
            "doubled",
            Message("Doubled words"),
            typography.doubled_words,
            "Fluency/Grammar",
            1,
            needs_source=False,
        ),
        Check(
            "spacing",
            Message("Spacing"),
            spacing.odd_spaces,
            "Fluency/Punctuation",
            1,
            needs_source=False,
        ),
        Check(
            "punctuation",
            Message("End punctuation"),
            typography.differing_end,
            "Fluency/Punctuation",
            1,
            by_default=False,
        ),
        Check(
            "script",
            Message("Wrong script"),
            language.wrong_script,
            _UNTRANSLATED,
            2,
            needs_source=False,
        ),
        Check("length", Message("Odd length"), language.odd_length, _WRONG, 2),
        Check(
            "limit",
            Message("The file's length limit"),
            language.over_limit,
            "Other",
            2,
            needs_source=False,
        ),
        Check(
            "speed",
            Message("Subtitle reading speed"),
            subtitles.too_fast,
            "Other",
            1,
            needs_source=False,
        ),
        Check(
            "lines",
            Message("Subtitle line length"),
            subtitles.long_lines,
            "Other",
            1,
            needs_source=False,
        ),
        Check(
            "twice",
            Message("One source translated two ways"),
            language.inconsistent,
            "Fluency/Inconsistency",
            1,
        ),
        Check(
            "names",
            Message("Names left in the source's script"),
            language.names_left,
            _UNTRANSLATED,
            1,
            by_default=False,
        ),
        Check(
            "glossary",
            Message("Glossary"),
            glossary.missing_terms,
            "Terminology/Inappropriate for context",
            2,
            needs_source=False,
        ),
        Check(
            "spelling",
            Message("Spelling"),
            spelling.misspelled_words,
            "Fluency/Spelling",
            1,
            needs_source=False,
        ),
        Check(
            "patterns",
            Message("Your patterns"),
            user_patterns.broken_patterns,
            "Other",
            1,
            needs_source=False,
        ),
        Check(
            "preamble", Message("A model's preamble or note"), model_faults.preamble, _ADDITION, 2
        ),
        Check("refusal", Message("A model's refusal"), model_faults.refusal, _NON_TRANSLATION, 3),
        Check("loop", Message("A loop"), model_faults.loop, _ADDITION, 3, needs_source=False),
        Check("cut", Message("A cut-off ending"), model_faults.cut_off, OMISSION, 2),
        Check(SECOND_READER, Message("Second reader"), attrgetter("suggestions"), _WRONG, 2),
    )
}


def run_checks(given: CheckInput, checks: Iterable[Check] = CHECKS.values()) -> list[Finding]:
    """An empty output would fail nearly every check, so it is only reported as empty."""
    has_source = bool(given.source.strip())
    findings: list[Finding] = []
    for check in checks if given.output.strip() else [CHECKS["empty"]]:
        if not check.is_on(given.settings) or (check.needs_source and not has_source):
            continue
        reads_source = check.needs_source or check.key == "glossary"
        if given.passage and reads_source and check.key != SECOND_READER:
            found: Iterable[Hit] = hits_in_row(check.run, given, given.passage)
        else:
            found = check.run(given)
        for hit in islice(found, _MOST_FROM_ONE_CHECK):
            findings.append(Finding.of(hit, given, check.key, check.category))
    return without_consequences(findings, given)


class BatchFindings(NamedTuple):
    findings: list[list[Finding]]  # for each input
    too_slow: set[str]  # the expressions of the patterns that were given up on the way


def check_batch(inputs: Iterable[CheckInput]) -> BatchFindings:
    timer = PatternTimer()
    findings = [run_checks(replace(given, timer=timer)) for given in inputs]
    return BatchFindings(findings, timer.too_slow)
