"""What the name of a column or file says about its role."""

import re
import unicodedata
from pathlib import PurePath

from gramlight_core.job.columns import Role

_WORDS = {
    # Checked in this order, so that "source language" is no source and "doc id" no id.
    Role.IGNORE: "lang language locale status state type types date rater author domain category "
    "severity flagged base",
    Role.DOCUMENT: "doc docid document documents filename 문서 文档",
    Role.ID: "id ids segid key no nr num number index idx # 번호 番号 编号 序号",
    Role.SCORE: "score scores comet cometkiwi xcomet bleurt metricx bleu chrf ter hter 점수",
    Role.SOURCE: "source sources src quelle quelltext ausgangstext 원문 原文 исходный",
    Role.REFERENCE: "edit edited postedit revised revision 감수본 "
    "reference references ref refs refa refb refc refd gold human referenz "
    "référence referencia 참조 정답 参考 参照 参考译文 参照訳 эталон",
    Role.SYSTEM: "candidate candidates cand hyp hyps hypo hypothesis hypotheses mt output "
    "outputs prediction predictions pred sys system systems machine "
    "후보 기계번역 机器翻译 機械翻訳",
}
_ROLE_WORDS = {role: frozenset(words.split()) for role, words in _WORDS.items()}
_TARGET_WORDS = {
    *("target", "targets", "tgt", "trg", "translation", "translations", "übersetzung"),
    *("번역", "번역문", "译文", "訳文"),
}
# Headings of prose that is no translation. Role.IGNORE's words are for columns with no prose.
_ASIDE_WORDS = {
    *("comment", "comments", "note", "notes", "remark", "remarks", "back", "mention", "prompt"),
    *("instruction", "reviewer", "annotator", "signatures", "비고", "메모", "备注", "備考"),
}
_SOURCE_IF_ALONE = frozenset(["text", "original", "input"])
_LONGEST_NAME = 60


def words_of(name: str) -> list[str]:
    name = re.sub("(?<=[a-z])(?=[A-Z][a-z]|ID)", " ", unicodedata.normalize("NFKC", name))
    return re.findall(r"[^\W\d_]+|#", name.casefold())


def role_by_name(name: str, among: tuple[Role, ...] = tuple(_WORDS)) -> Role | None:
    words = words_of(name)
    if Role.SOURCE in among and len(words) == 1 and words[0] in _SOURCE_IF_ALONE:
        return Role.SOURCE
    if Role.IGNORE in among and names_an_aside(name):
        return Role.IGNORE
    if not _ROLE_WORDS[Role.ID].intersection(words[:1] + words[-1:]):
        among = tuple(role for role in among if role is not Role.ID)
    return next((role for role in among if _ROLE_WORDS[role].intersection(words)), None)


def names_an_aside(name: str) -> bool:
    words = words_of(name)
    return words == ["context"] or not _ASIDE_WORDS.isdisjoint(words)


def names_a_target(name: str) -> bool:
    return not _TARGET_WORDS.isdisjoint(words_of(name))


def could_be_heading(cell: str) -> bool:
    cell = cell.strip()
    is_sentence = len(words_of(cell)) > 4 or (cell[-1:] in ".!?。" and len(cell) > 4)
    return len(cell) <= _LONGEST_NAME and not is_sentence and bool(words_of(cell))


def is_known_heading(cell: str) -> bool:
    return could_be_heading(cell) and bool(role_by_name(cell) or names_a_target(cell))


def lists_documents(file: str) -> bool:
    """WMT gives each line's document in a file of this kind."""
    return PurePath(file).suffix == ".docs"
