"""What the checks run in workers. Nothing here may import Qt."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from gramlight.state.findings import CheckedText
from gramlight_core.messages import Message
from gramlight_core.qa.catalog import check_batch
from gramlight_core.qa.check_input import CheckInput
from gramlight_core.qa.finding import Finding
from gramlight_core.qa.job_languages import Languages, TextSample, with_guesses
from gramlight_core.qa.vocabulary.spelling import is_only_on_request
from gramlight_core.text.words.dictionaries import (
    best_dictionary,
    has_engine,
    installed_dictionaries,
    load_dictionary,
)


class TextFindings(NamedTuple):
    text: CheckedText
    findings: list[Finding]
    too_slow: set[str]  # the user's patterns that ran out of time
    revision: int  # of the store of findings, when the check was asked for


def check_each(inputs: Mapping[CheckedText, CheckInput], revision: int) -> Iterator[TextFindings]:
    for text, given in inputs.items():
        (findings,), too_slow = check_batch([given])
        yield TextFindings(text, findings, too_slow, revision)


class LanguageSetup(NamedTuple):
    languages: Languages  # with the guesses
    dictionary: Message  # which one is used, or why none is


def language_setup(
    known: Languages, sample: TextSample, folder: str, is_named: bool
) -> LanguageSetup:
    """`is_named` says that the user gave the language of the translation."""
    languages = with_guesses(known, sample)
    if is_only_on_request(languages.target) and not is_named:
        return LanguageSetup(
            languages,
            Message("Korean is checked only if you name it above, as names get many findings."),
        )
    return LanguageSetup(languages, _dictionary_state(languages.target, folder))


def _dictionary_state(language: str, folder: str) -> Message:
    if not has_engine():
        return Message("Spelling is not checked: Hunspell is not available on this computer.")
    if not language:
        return Message("Spelling is not checked until you name the language of the translation.")
    if not (path := best_dictionary(language, installed_dictionaries(folder))):
        return Message(
            "Spelling is not checked: no dictionary for {language} was found.", language=language
        )
    if not load_dictionary(path):
        return Message("Spelling is not checked: {file} cannot be read.", file=str(path))
    return Message("Spelling is checked with {file}.", file=str(path))
