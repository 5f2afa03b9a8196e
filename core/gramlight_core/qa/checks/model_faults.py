"""What language models add to a translation, or do in its place."""

import re
from collections.abc import Iterator

import regex

from gramlight_core.messages import Message
from gramlight_core.qa.check_input import CheckInput, Hit
from gramlight_core.text.languages.codes import LANGUAGES
from gramlight_core.text.languages.scripts import weighted_length
from gramlight_core.text.loops import find_loop
from gramlight_core.text.patterns import lazy_pattern
from gramlight_core.text.sentences import ends_sentence

_TRANSLATION = (
    r"(?:translat|übersetz|traduc|tradu[zçi]|перев[оеё]д|翻译|翻譯|译文|翻訳|訳|번역|अनुवाद|ترجم)"
)
_SPEAKS_OF_TRANSLATING = lazy_pattern(_TRANSLATION, regex.IGNORECASE)
_LANGUAGE = "|".join(["Deutsch", *(language.name for language in LANGUAGES.values())])
_PREAMBLE = lazy_pattern(
    rf"\A\W{{0,4}}(?:[^:：\n]{{0,80}}{_TRANSLATION}[^:：\n]{{0,60}}|{_LANGUAGE})\**[:：]",
    regex.IGNORECASE,
)
_LABEL = lazy_pattern(r"[^:：]{0,120}[:：]")
_AFTERWORD = lazy_pattern(
    r"(?:[(（\n]|(?<=[.。!?] ))\W{0,3}(?:Note|Hinweis|Anmerkung|Remarque|Nota|注|참고)\**[:：]"
    rf".{{0,300}}{_TRANSLATION}.*",
    regex.IGNORECASE | regex.DOTALL,
)
_CANNOT = (
    r"(?:\bI (?:can ?not|can['’]t|won['’]t|am unable|will not|do(?: not|n['’]t) feel comfortable)"
    r"|\bI['’]m (?:unable|not able)|\bich kann\b.{0,60}\b(?:nicht|keine)|\bkann ich\b.{0,60}\bnicht"
    r"|\bje ne peux pas|\bno puedo|\bне могу|无法|不能|できません|できかねます|"
    r"수 없습니다|नहीं कर सकत|لا يمكنني|لا أستطيع)"
)
_REFUSAL = lazy_pattern(
    rf"\A.{{0,120}}?(?:{_CANNOT}.{{0,80}}{_TRANSLATION}|{_TRANSLATION}.{{0,60}}{_CANNOT})",
    regex.IGNORECASE,
)
_STOCK_REFUSAL = lazy_pattern(
    rf"\bas an AI\b|\bals KI-|作为(?:一个)?(?:AI|人工智能)|AI 언어 모델로서|"
    rf"\A.{{0,40}}{_CANNOT}.{{0,30}}"
    r"(?:(?:help|assist|comply) with (?:that|this)|th(?:at|is) request|(?:re)?produce th)",
    regex.IGNORECASE,
)
# Each refusal has one of these, in lower case. Looking for them first is far quicker.
_MAY_REFUSE = re.compile(
    f"{_TRANSLATION}|as an ai|als ki-|作为|ai 언어| with th| request|produce th"
)
_SPEAKS_OF_AI = lazy_pattern(r"\b(?:AI|KI|IA)\b|人工|인공|(?i:request|help|assist|helfen|도와|帮)")
_ENDS_OPEN = lazy_pattern(r"[\w,，、-]\Z")
_LAST_WORD = lazy_pattern(r"(?r)\S{1,12}\Z")


def preamble(given: CheckInput) -> Iterator[Hit]:
    if ":" not in given.output and "：" not in given.output:
        return
    has_label = _LABEL.match(given.source)
    for pattern in (_PREAMBLE, _AFTERWORD):
        found = pattern.search(given.output)
        if (
            found
            and not _SPEAKS_OF_TRANSLATING.search(given.source)
            and not (has_label and not _SPEAKS_OF_TRANSLATING.search(found[0]))
        ):
            yield Hit(Message("This looks like the model's own remark"), found.span())


def refusal(given: CheckInput) -> Iterator[Hit]:
    if not _MAY_REFUSE.search(given.output[:400].lower()):
        return
    for pattern, excuse in ((_REFUSAL, _SPEAKS_OF_TRANSLATING), (_STOCK_REFUSAL, _SPEAKS_OF_AI)):
        if pattern.search(given.output[:400]) and not excuse.search(given.source):
            yield Hit(Message("This looks like a refusal to translate"), given.whole)
            return


def loop(given: CheckInput) -> Iterator[Hit]:
    if found := find_loop(given.output, given.source):
        yield Hit(Message("“{text}” repeats in a loop", text=found[1].strip()), found.span())


def cut_off(given: CheckInput) -> Iterator[Hit]:
    """An output that stops early. A missing full stop alone may be style, and Thai has none."""
    output = given.output.rstrip()
    if (
        ends_sentence(given.source)
        and _ENDS_OPEN.search(output[-1:])
        and given.norms.script not in ("Thai", "Lao")
        and weighted_length(given.source) >= 30
        and (given.relative_length < 0.75 or not output[-1].isalnum())
        and (last := _LAST_WORD.search(output))
    ):
        yield Hit(Message("The translation breaks off in mid-sentence"), last.span())
