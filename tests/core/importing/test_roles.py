import subprocess
import sys

import pytest

from gramlight_core.formats.loading import load
from gramlight_core.importing.assembling import guessed_parts
from gramlight_core.job.context import LengthLimit
from support.cafe import (
    ALDER,
    BIRCH,
    CASES,
    ENGLISH,
    HUMAN,
    JAPANESE,
    PORTUGUESE,
    SPANISH,
    json_lines,
    sheet,
    texts_by_role,
)
from support.files import XLIFF2, imported, upload, xlsx
from support.texts import lines_of


def guess(*files):
    """The roles of all their columns, and the doubts."""
    parts = guessed_parts([upload(*each) for each in files])
    roles = " ".join(role for part in parts for role in part.roles)
    return roles, [str(doubt) for part in parts for doubt in part.doubts.values()]


def lines(name, texts):
    return name, "\n".join(texts)


@pytest.mark.parametrize("path", sorted(CASES.glob("head-*")), ids=lambda path: path.name)
def test_the_machine_s_column_is_the_output_and_the_human_s_the_reference(path):
    found = imported(load(path))
    assert texts_by_role(found.job()) == (ENGLISH, [HUMAN], [ALDER])
    assert not found.notes


@pytest.mark.parametrize(
    "headings",
    [
        "Testo originale,Traduzione automatica,Traduzione umana",
        "Texto de origem,Tradução automática,Tradução de referência",
        "Brontekst,Machinevertaling,Menselijke vertaling",
        "Tekst źródłowy,Tłumaczenie maszynowe,Tłumaczenie referencyjne",
        "Оригинал,Машинный перевод,Перевод человека",
        "Kaynak metin,Makine çevirisi,İnsan çevirisi",
        "النص الأصلي,الترجمة الآلية,الترجمة البشرية",
        "स्रोत,मशीनी अनुवाद,मानव अनुवाद",
        "원문,파파고,사람 번역",
        "原文,機械翻訳,人手翻訳",
        "源文本,機器翻譯,參考譯文",
        "Quelltext,MÜ,Referenzübersetzung",
        "English,DeepL,German",
        "EN,GPT-4o,Gold standard",
        "source,Raw MT,MT PE",
        "Source text,Original translation by Google,Post-edited MT",
        "input,generated_text,expected_output",
        "prompt,completion,ideal",
        "question,model_answer,ground_truth",
        "Source,MT with context,Human",
        "Langue source,Traduction automatique,Traduction révisée",
    ],
)
def test_headings_tell_in_any_order_of_the_columns(headings):
    columns = [*zip(headings.split(","), (ENGLISH, ALDER, HUMAN), strict=True)]
    for order in (columns, columns[::-1]):
        content = sheet(",".join(name for name, _ in order), *(texts for _, texts in order))
        assert texts_by_role(imported(("a.csv", content)).job()) == (ENGLISH, [HUMAN], [ALDER])


@pytest.mark.parametrize(
    "headings",
    [
        "English,German",
        "description_en,description_de",
        "question_en,question_de",
        "en-US,de-DE",
        "A,B",
        "영어,독일어",
        None,
    ],
)
@pytest.mark.parametrize("name", ["a.csv", "Reference.csv"])
def test_two_columns_in_two_languages_are_a_source_and_its_translation(name, headings):
    assert guess((name, sheet(headings, ENGLISH, HUMAN))) == ("source candidate", [])


def test_so_are_close_languages_short_strings_and_a_column_still_to_be_filled():
    assert guess(("a.csv", sheet(None, SPANISH, PORTUGUESE)))[0] == "source candidate"
    job = imported(("a.csv", "English,Deutsch\nRadio,Radio\nTaxi,Taxi\nSave,Sichern")).job()
    assert texts_by_role(job) == (["Radio", "Taxi", "Save"], [], [["Radio", "Taxi", "Sichern"]])
    assert guess(("a.csv", sheet("English,German", ENGLISH, [""] * 5)))[0] == "source candidate"


@pytest.mark.parametrize("first", ["Answer,Antwort", "Hi,Hallo", "English,Englisch"])
def test_a_first_string_and_its_translation_are_no_headings(first):
    assert len(imported(("a.csv", f"{first}\nSave,Speichern")).job()) == 2


@pytest.mark.parametrize("target", ["en-de/refA.de", "en-hi/refA.hi", "en-zh/refA.zh"])
def test_so_are_long_paragraphs(data, target):
    path = data / "corpora/wmt24" / target
    rows = zip(lines_of(path.with_name("source.en"))[1:60], lines_of(path)[1:], strict=False)
    assert guess(("a.xlsx", xlsx(list(rows)))) == ("source candidate", [])


def test_a_heading_gives_way_to_what_its_column_holds():
    words = ["Open", "Save", "Close", "Print"], ["Öffnen", "Sichern", "Schließen", "Drucken"]
    assert guess(("a.csv", sheet("Ausgangssprache,Zielsprache", *words)))[0] == "source candidate"
    roles, (doubt,) = guess(("a.csv", sheet("Description,Translation", ENGLISH, HUMAN)))
    assert (roles, "could be notes" in doubt) == ("source candidate", True)
    content = sheet("Source,Translation,Description", ENGLISH, HUMAN, ENGLISH[::-1])
    assert guess(("a.csv", content)) == ("source candidate note", [])


def test_the_source_is_the_column_in_another_language_wherever_it_stands():
    roles, doubts = guess(("a.csv", sheet("A,B,C", HUMAN, ALDER, ENGLISH)))
    assert roles == "reference candidate source"
    assert doubts == ["a.csv: A is taken as the reference, but it could be a translation."]


def test_of_many_languages_one_is_taken_and_the_others_are_named():
    roles, (doubt,) = guess(("a.csv", sheet("en,de,es,ja", ENGLISH, HUMAN, SPANISH, JAPANESE)))
    assert roles == "source candidate ignore ignore"
    assert "de is taken as the translation" in doubt
    assert "es, ja" in doubt


def test_two_files_in_two_languages_are_a_source_and_a_translation():
    english, german = lines("a.txt", ENGLISH), lines("b.txt", HUMAN)
    assert guess(english, german) == ("source candidate", [])
    roles, (doubt,) = guess(german, english)
    assert (roles, "could be a translation of a.txt" in doubt) == ("source candidate", True)
    assert "a translation of c.txt" in guess(german, lines("c.txt", SPANISH))[1][0]
    assert guess(german, lines("c.txt", ALDER), english)[0] == "candidate candidate source"
    assert guess(german, lines("c.txt", BIRCH))[0] == "candidate candidate"


def test_a_title_in_a_file_s_name_is_no_role():
    job = imported(load(CASES / "Quick-Reference-Guide.docx.xlf")).job()
    assert (job.references, job.attachments[0].target_role) == ([], "candidate")
    guide = [
        lines(f"Quick-Reference-Guide.{n}.txt", t) for n, t in (("en", ENGLISH), ("de", HUMAN))
    ]
    assert guess(*guide)[0] == "source candidate"
    table = sheet("Source,Target", ENGLISH, HUMAN)
    assert guess(("Human Resources.csv", table))[0] == "source candidate"
    pair = ("guide-reference.xlf", XLIFF2), ("guide-deepl.xlf", XLIFF2)
    assert guess(*pair)[0] == "source reference source candidate"


def test_ids_lists_labels_and_prompts_are_no_outputs():
    others = {
        "string": [f"menu.file.item_{n}" for n in "abcde"],
        "checksum": [f"{n}f3a9c" for n in "aabbc"],
        "tags": ["OK OK BAD", "OK BAD", "OK OK", "BAD OK", "OK OK OK"],
        "votes": [f"[{n}, 80]" for n in range(5)],
        "task": ["Translate the following text into German, and add nothing."] * 5,
        "label": ["good", "good", "bad", "good", "good"],
    }
    content = sheet(",".join([*others, "src", "translation"]), *others.values(), ENGLISH, ALDER)
    assert guess(("a.csv", content)) == (f"id {'ignore ' * 5}source candidate", [])


def test_a_quality_estimation_table_has_an_output_with_a_score():
    job = imported(load(CASES / "qe-scores.tsv")).job()
    assert texts_by_role(job) == (ENGLISH, [], [ALDER])
    assert [(c.name, c.score.system) for c in job.columns if c.score] == [("mean", job.systems[0])]


def test_so_has_such_a_set_of_files():
    ends = {
        "mt": ALDER,
        "pe": HUMAN,
        "src": ENGLISH,
        "hter": ["0.5"] * 5,
        "src_tags": ["OK BAD"] * 5,
    }
    files = (lines(f"dev.{end}", texts) for end, texts in ends.items())
    assert guess(*files) == ("candidate reference source score ignore", [])


def test_references_written_as_a_list_are_not_scored_with_their_brackets():
    content = sheet("source,references,output", ENGLISH, [str([t]) for t in HUMAN], ALDER)
    roles, (doubt,) = guess(("a.csv", content))
    assert (roles, "lists" in doubt) == ("source ignore candidate", True)


@pytest.mark.parametrize(
    ("limit", "note"),
    [("Max length", "Comment"), ("Char. limit", "Context"), ("maxLength", "Developer notes"),
     ("Max. Zeichen", "Kommentar"), ("Longueur max", "Contexte"), ("最大文字数", "備考")],
)  # fmt: skip
def test_limits_and_notes_stay_with_their_segments(limit, note):
    limits, notes = ["40", "", "35 chars", "short", "20.0"], ["", "On a door sign", "", "", ""]
    found = imported(
        ("a.csv", sheet(f"English,German,{limit},{note}", ENGLISH, HUMAN, limits, notes))
    )
    job = found.job()
    assert len(job.columns) == 2
    assert [job.context(n).length_limit for n in range(5)] == [
        most and LengthLimit(most) for most in (40, None, 35, None, 20)
    ]
    assert [[each.text for each in job.context(n).notes] for n in (0, 1)] == [[], [notes[1]]]
    assert "not numbers: 1, first in segment 4" in str(found.notes[-1])


def test_a_prompt_is_the_source_only_where_there_is_no_other():
    prompts = [f"Translate into German: {each}" for each in ENGLISH]
    job = imported(load(CASES / "label-predict.jsonl")).job()
    assert texts_by_role(job) == (prompts, [HUMAN], [ALDER])
    rows = list(zip(prompts, ALDER, BIRCH, ENGLISH, strict=True))
    arena = [
        {"prompt": p, "response_a": a, "response_b": b, "winner": "model_a"} for p, a, b, _ in rows
    ]
    assert guess(("a.jsonl", json_lines(arena))) == ("source candidate candidate ignore", [])
    tuning = [{"instruction": p, "input": s, "output": a} for p, a, _, s in rows]
    assert guess(("a.jsonl", json_lines(tuning))) == ("ignore source candidate", [])


def test_headings_that_settle_it_load_no_language_data():
    script = (
        "import sys; from pathlib import Path\n"
        "from gramlight_core.formats.reading import load\n"
        "from gramlight_core.importing.assembling import guessed_parts\n"
        "from gramlight_core.importing.roles.language_pairs import check_language_pairs\n"
        "for name in sys.argv[1:]: check_language_pairs(guessed_parts([load(Path(name))]))\n"
        "print(*{'py3langid', 'babel'} & {*sys.modules})"
    )
    files = [
        CASES / name for name in ("head-de.csv", "head-es.csv", "long-format.csv", "chat.jsonl")
    ]
    done = subprocess.run([sys.executable, "-c", script, *files], capture_output=True, check=True)
    assert not done.stdout.strip()


@pytest.mark.parametrize(
    ("content", "roles"),
    [
        ('Source,Target\n0.5,"0,5"\n1.5,"1,5"\n2.5,"2,5"\n3.5,"3,5"', "source candidate"),
        ("Source,German\n36,36\n38,38\n40,40\n42,42\nOne size,Einheitsgröße", "source candidate"),
        ("Source,Target\n1,1 €\n2,2 €\n3,3 €\n4,4 €", "source candidate"),
        ("Source,MT,COMET\n1,1,0.9\n2,2,0.8\n3,3,0.7\n4,4,0.6", "source candidate score"),
        ("Source,Target\n1,Many\n2,Many\n3,Many\n4,Many", "source candidate"),
        ("Source,DeepL\nOpen,0.9\nSave,0.8\nClose,0.7\nPrint,0.6", "source score"),
        ("text,target\nGood film,1\nBad film,0\nA bore,0\nA joy,1", "source score"),
    ],
)
def test_headings_win_over_numbers_only_where_the_source_is_figures(content, roles):
    (part,) = guessed_parts([upload("a.csv", content)])
    assert " ".join(part.roles) == roles


@pytest.mark.parametrize("headings", ["Source,Target", "English,German", "Source,MT"])
@pytest.mark.parametrize(
    ("heading", "filled", "role"),
    [
        ("Correction", 1, "note"),
        ("Post-edit", 1, "note"),
        ("Korrektur", 1, "note"),
        ("Correction", 5, "reference"),
        ("Reference", 1, "reference"),
    ],
)
def test_a_few_corrections_are_notes_and_no_reference(headings, heading, filled, role):
    corrections = HUMAN[:filled] + [""] * (5 - filled)
    roles, doubts = guess(("a.csv", sheet(f"{headings},{heading}", ENGLISH, ALDER, corrections)))
    assert roles == f"source candidate {role}"
    assert ("taken as notes" in str(doubts)) == (role == "note")
