"""What a heading says about its column, in the major languages.

`formats.names` has the few words that decide how a file is read. Saved jobs read their files again,
so those must not change. These only guide the guess at roles.
"""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache
from pathlib import PurePath

from gramlight_core.formats.names import names_a_target, names_an_aside, role_by_name, words_of
from gramlight_core.job.columns import Role
from gramlight_core.text.languages.codes import LANGUAGES
from gramlight_core.text.languages.names import tag_of
from gramlight_core.text.patterns import lazy_pattern

# Where a name has the words of several roles, the first of these wins.
_BY_PRECEDENCE = (Role.REFERENCE, Role.SOURCE, Role.SYSTEM)

# Each entry matches a whole word. A * stands for any letters, as in endings and compounds.
_CORRECTION = """
corrected correction* corrig* correg* corrett* korrigiert* korrektur* lektor* révis* revis*
überarbeit* pe mtpe postedit* postédit* posedi* постредакт* *译后* *修正* *ポストエディット* *감수*
"""
_REFERENCE = f"""
human* humain* uman* manual manuel* mensch* profession* profesion* expert* ludzk* lidsk* insan
referen* référen* referên* riferiment* referans* truth groundtruth expected ideal correct
{_CORRECTION} ht человеч* человек* ручн* эталон* еталон* референс* людськ*
*人工* *人手* *人間* *人译* *参考* *參考* *正解* *标准*
*사람* *인간* *참조* *정답* *بشري* *مرجع* *انسانی* *אנושי* मानव* संदर्भ* İnsan manusia
rujukan người *มนุษย์*
"""
_REFERENCE_UNLESS_MACHINE = "label labels final approved"
_MACHINE = """
maschin* machin* maskin* maszyn* macchin* máquin* makine strojov* automat* automát* otomatik mesin
konekäännös* gépi máy nmt smt llm ai ki ia mü ta hypoth* hipót* predict* prédict* predic* generat*
response* completion* answer* model modell* modèle modelo engine moteur motor système sistema
sortie salida saída ausgabe baseline chosen rejected машин* автомат* мп гипотез* систем* *机器*
*機器* *机翻* *机译* *機械* *自動* *模型* *输出* *出力* *기계* *자동* *모델* *출력* *آلي* *ماشینی*
*מכונה* मशीन* *เครื่อง*
"""
_ENGINES = """
google* deepl* microsoft bing azure amazon aws yandex яндекс* papago *파파고* *구글* baidu *百度*
*谷歌* youdao *有道* systran modernmt reverso etranslation libretranslate argos marian opus nllb
mbart madlad gpt* chatgpt* openai claude gemini gemma llama mistral mixtral qwen deepseek copilot
tower* aya
"""
_SOURCE = """
sourc* original* origin origine origen origem orijinal oryginał* origineel ausgangs* quell* fuente
fonte sorgente bron brontekst* käll* kilde* lähde* źródł* zdroj* forrás* kaynak sumber nguồn gốc
исходн* исходник источник оригинал* оригінал* вихідн* *原文* *源文* *源语* *原語* *ソース* *원문*
*원본* *المصدر* *الأصل* *مبدأ* *מקור* स्रोत* मूल *ต้นฉบับ* πηγή πρωτότυπο
"""
_TARGET = """
translat* *übersetzung* ziel* traduc* traduç* traduz* cible destino destinazione vertaling* doel*
*översättning* *oversættelse* *oversettelse* *käännös* tłumacz* překlad* preklad* fordítás*
çeviri* hedef terjemahan dịch перевод* переклад* *译文* *譯文* *翻译* *翻譯* *訳* *目标* *번역*
*ترجم* *תרגום* अनुवाद* *แปล* μετάφραση
"""
_NOTE = """
comment* note notes remark* context* contesto kontext* *kommentar* anmerkung* bemerkung* hinweis*
notiz* remarque* coment* nota notas observa* opmerking* uwag* komentarz* poznámk* açıklama* yorum*
catatan коммент* комент* примечан* контекст* *备注* *備註* *注释* *上下文* *備考* *コメント*
*文脈* *メモ* *비고* *메모* *문맥* *코멘트* *ملاحظ* *تعليق* *הער* टिप्पण* *หมายเหตุ*
"""
# Notes, unless they are what is being translated.
_DESCRIPTION = """
description* instructions explanation beschreibung* descripci* descriç* описани* *说明* *説明*
*설명*
"""
_MAXIMUM = """
max* máx* maks* *limit* límit* höchst* massim* *begrenzung* макс* лимит* огранич* *最大* *最多*
*上限* *限制* *制限* *최대* *제한* *أقصى* *الأقصى*
"""
_LENGTH = """
*length* *len char* maxchar* *width* *size byte* pixel* px *länge* *zeichen* longueur caract*
caratter* longitud comprimento lunghezza lengte teken* *längd* długoś* znak* karakter* длин*
символ* знак* *长度* *長度* *字符* *字数* *字數* *文字* *長さ* *길이* *글자* *طول* *حرف*
"""
_LANGUAGE = """
lang langs language* locale* lp langpair direction *sprache* langue* idioma* lingua língua taal
język язык* *语言* *語言* *言語* *언어*
"""
_ID = """
uid uuid guid identifi* kennung schlüssel nummer numéro número clé clave chave ключ номер 키 キー
"""
_PROMPT = "prompt* instruction question query *프롬프트* *提示* *プロンプト*"
_SYSTEM_NAMES = """
system* sys système sistema model modell modèle modelo engine moteur motor mt provider vendor
translator систем* модель *系统* *模型* *引擎* *システム* *モデル* *エンジン* *시스템* *모델*
*엔진*
"""
_STATE = "status statut estado stato state match* статус *状态* *ステータス* *상태*"
_BACK_TRANSLATION = "back backtranslat* rückübersetzung* rétrotraduction *回译* *逆翻訳* *역번역*"
_COMMON_LANGUAGES = " ".join(f"{code} {each.name}" for code, each in LANGUAGES.items())
# Words keep their combining marks, at which `words_of` would cut Hindi and Thai.
_WORD = lazy_pattern(r"[\p{L}\p{M}]+")
_REGIONAL_TAG = re.compile(r"\b[a-z]{2}[-_][A-Za-z]{2,4}\b")
_LONGEST_ABBREVIATION = 3
_MOST_WORDS = 4


def heading_role(name: str) -> Role | None:
    if _has(name, _MAXIMUM) and (_has(name, _LENGTH) or words_of(name) == ["limit"]):
        return Role.LIMIT
    if _has(name, _BACK_TRANSLATION):
        return Role.IGNORE
    role = role_by_name(name)
    # "MT with context" is an output, and "MT comment" a note.
    if _has(name, _NOTE) and not (_has(name, "context*") and text_role(name)):
        return Role.NOTE
    if names_a_description(name):
        return Role.NOTE
    if role is Role.IGNORE and _has(name, "context"):
        role = None
    if role and role not in (Role.REFERENCE, Role.SYSTEM):
        return role
    if names_languages(name):
        return Role.IGNORE
    return Role.ID if _has(name, _ID) else text_role(name)


def text_role(name: str) -> Role | None:
    """Source, reference or output, whatever else the name says."""
    role = role_by_name(name, _BY_PRECEDENCE)
    # Before the machine's words, for "MT PE" and "expected output".
    if role in (None, Role.SYSTEM) and _has(name, _REFERENCE):
        return Role.REFERENCE
    if role:
        return role
    if _has(name, _MACHINE) or _has(name, _ENGINES):
        return Role.SYSTEM
    if _has(name, _REFERENCE_UNLESS_MACHINE):
        return Role.REFERENCE
    # "Original translation" is the one from before a revision.
    return Role.SOURCE if _has(name, _SOURCE) and not names_a_translation(name) else None


def is_short_label(cell: str) -> bool:
    return 0 < len(_WORD.findall(cell)) <= _MOST_WORDS and cell[-1] not in ".!?。।"


def names_a_translation(name: str) -> bool:
    return names_a_target(name) or _has(name, _TARGET)


def names_a_correction(name: str) -> bool:
    return _has(name, _CORRECTION) or _has(name, "edit*")


def names_a_prompt(name: str) -> bool:
    is_prompt = _has(name, _PROMPT) and not _has(name, "system hash id template")
    return is_prompt and (names_an_aside(name) or not _names_a_side(name))


def names_a_description(name: str) -> bool:
    return _has(name, _DESCRIPTION) and not _names_a_side(name)


def names_no_translation(name: str) -> bool:
    """Whether the column's prose is about a translation, or translated back from one."""
    return names_an_aside(name) or _has(name, _STATE) or _has(name, _BACK_TRANSLATION)


def names_a_language(name: str) -> bool:
    """As "German", "text_de" and "Text (pt-BR)" do. "To do" does not, though "to" is Tongan."""
    unspaced = (each.strip("()[]") for each in name.split() if " " not in name or len(each) > 2)
    return is_short_label(name) and any(map(heading_language, unspaced))


def names_languages(name: str) -> bool:
    """Whether the column's cells say which language each row is in."""
    return _has(name, _LANGUAGE) or words_of(name) == ["pair"]


def names_systems(name: str) -> bool:
    """Whether the column's cells may say which system each row is from."""
    return _has(name, _SYSTEM_NAMES)


def heading_language(name: str) -> str:
    """The language in "German", "de-DE", "Text (Deutsch)" or "translation.de". It loads Babel."""
    if heading_role(name) and len(words_of(name)) == 1:  # MT is no Maltese, and ID no Indonesian
        return ""
    pieces = [name, *_REGIONAL_TAG.findall(name), *_WORD.findall(name)]
    # Too many words are the three-letter code of some language.
    usable = (each for each in pieces if len(each) != 3 or not each.isascii())
    return next(filter(None, (tag_of(each) for each in usable if not heading_role(each))), "")


def file_role(file: str, all_files: Sequence[str]) -> Role | None:
    """What a file's name says, unless that is part of a title which `all_files` share."""
    name = PurePath(file).name
    if all_files:
        shared = set.intersection(*({*words_of(PurePath(each).name)} for each in all_files))
        name = ".".join(_without_title(piece, shared) for piece in name.split("."))
    if _has(name, "pe mtpe truth groundtruth"):
        return Role.REFERENCE
    role = role_by_name(name, _BY_PRECEDENCE)
    return role or (Role.SYSTEM if _has(name, _ENGINES) else None)


def _names_a_side(name: str) -> bool:
    """Whether a heading names a role or a language: "description_de", "Translated question"."""
    return bool(text_role(name)) or names_a_translation(name) or _has(name, _COMMON_LANGUAGES)


def _without_title(piece: str, shared: set[str]) -> str:
    """Quick-Reference-Guide is no reference, but human-reference and guide-ref are."""
    long = {each for each in words_of(piece) if len(each) > _LONGEST_ABBREVIATION} & shared
    if all(role_by_name(each) or names_a_target(each) for each in long):
        return piece
    return " ".join(each for each in words_of(piece) if each not in long)


def _has(name: str, vocabulary: str) -> bool:
    spaced = re.sub("(?<=[a-z])(?=[A-Z][a-z])", " ", unicodedata.normalize("NFKC", name))
    words = _WORD.findall(spaced.casefold())
    return any(map(_pattern(vocabulary).fullmatch, words))


@cache
def _pattern(vocabulary: str) -> re.Pattern[str]:
    return re.compile("|".join(vocabulary.casefold().replace("*", ".*").split()))
