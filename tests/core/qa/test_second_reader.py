import random
from dataclasses import replace
from unicodedata import normalize

import pytest

from gramlight_core.analysis.reader_trust import trust_in
from gramlight_core.job.columns import Column, Role, Side
from gramlight_core.job.history import History
from gramlight_core.job.job import SKIPPED, Job
from gramlight_core.job.work import Changes, Output
from gramlight_core.messages import InputError
from gramlight_core.models.chat.failures import Cause
from gramlight_core.qa.attention import Signals, risk
from gramlight_core.qa.catalog import run_checks
from gramlight_core.qa.context import CheckContext
from gramlight_core.qa.reader import asking
from gramlight_core.qa.reader.answer import suggestions_in
from gramlight_core.qa.reader.asking import ask, read_outputs
from gramlight_core.qa.reader.question import READER_PROMPT
from gramlight_core.qa.reader.second_reader import Reply, SecondReader
from gramlight_core.qa.reader.stored import DECISIONS, READINGS, Use
from gramlight_core.qa.reader.taking import apply_correction, note_marked
from gramlight_core.qa.settings import CHECK_SETTINGS, CheckSettings
from gramlight_core.qa.vocabulary.terms import Term
from gramlight_core.rating.ratings import RATINGS, ErrorSpan, Method, Rating
from gramlight_core.rating.scheme import SCHEME, RatingScheme
from gramlight_core.store.saved_job import SavedJob, new_job_rows
from support.chat_server import CUT, MALFORMED, REFUSED, SILENT, TOO_LONG, chat_server
from support.files import imported
from support.second_reader import error, errors, material

ROWS = [
    ("Open the valve.", "Öffnen Sie das Ventil."),
    ("Do not touch the cable.", "Berühren Sie das Kabel."),
    ("Close the lid.", "Öffnen Sie den Deckel."),
]
FIRST, SECOND, THIRD = (Output(n, 1) for n in range(3))
NOT = error("Kabel", "Kabel nicht")


def reader_of(rows=ROWS):
    sources, outputs = map(list, zip(*rows, strict=True))
    columns = [Column("en", Role.SOURCE, sources, "en"), Column("de", Role.SYSTEM, outputs, "de")]
    return SecondReader(Job("", columns), "scripted", READER_PROMPT.default)


def answer(reader, output, *found):
    reader.job.apply(reader.remember(Reply(reader.question(output), errors(*found))))


def findings(reader, output):
    context = CheckContext(reader.job, reader=reader)
    shown = context.remaining(output, run_checks(context.input_for(output)))
    return [each for each in shown if each.check == "llm"]


def hits(text, *found, source="The source."):
    return suggestions_in(errors(*found), "scripted", source, text)


def nfd(text):
    return normalize("NFD", text)


@pytest.mark.parametrize(
    ("text", "claim", "expected"),
    [
        ("Das ist gut.", error("gut", "nicht gut"), "Das ist nicht gut."),
        ("Das ist gut.", error("gut", "ist nicht gut."), "Das ist nicht gut."),
        ("Das ist heute gut.", error("gut", "Dies ist heute ungut."), "Dies ist heute ungut."),
        ("der Hund", error("Hund", "große Katze"), "der große Katze"),
        ("Es ist nicht gut.", error("nicht", "", "Accuracy/Addition"), "Es ist gut."),
        ("Es geht nicht.", error("nicht", "", "Accuracy/Addition"), "Es geht."),
        ("keine oder eine", error("eine", "zwei"), "keine oder zwei"),
        ("Die Tür und die Tür", error("Tür", "Wand", preceding="und die"), "Die Tür und die Wand"),
        ("Tür und Tür", error("Tür", "Wand"), "Wand und Tür"),
        (nfd("Die Tür öffnen"), error("Tür", "Tore für"), nfd("Die Tore für öffnen")),
        ("Die Tür", error(nfd("Tür"), nfd("Türen")), "Die Türen"),
        ("Er sagt „ja“ dazu", error('"ja" dazu', "„nein“ dazu"), "Er sagt „nein“ dazu"),
        ("Er sagt „ja“ dazu", error('"ja"', '"nein"'), "Er sagt „nein“ dazu"),
        ('Er sagt "ja" dazu', error('"ja"', "„ja“"), "Er sagt „ja“ dazu"),
        ("Il a 5\xa0km de plus", error("5 km de plus", "5 km de moins"), "Il a 5\xa0km de moins"),
        ("Ich will\ndas sehen", error("will das", "will dies nicht"), "Ich will dies\nnicht sehen"),
        ("Er kommt.", error("kommt", "geht\x1b\u202e\nnicht"), "Er geht nicht."),
        ("😀 这是好的。", error("是", "不是"), "😀 这不是好的。"),
        ("문을 여세요", error("문", "창문"), "창문을 여세요"),
        ("Es sind {n} da", error("da", "weg"), "Es sind {n} weg"),
    ],
)
def test_a_correction_changes_only_what_was_meant(text, claim, expected):
    (hit,) = hits(text, claim)
    assert hit.advice.corrected == expected


@pytest.mark.parametrize(
    ("text", "claim"),
    [
        ("Die Tür und die Tür", error("Tür", "Wand")),
        ("Die Haustüren", error("Haustür", "Wand")),
        ("Das ist gut.", error("gut", "")),
        ("Weg", error("Weg", "", "Accuracy/Addition")),
        ("Es sind {n} da", error("{n} da", "viele weg")),
        ("Es sind {n} da", error("da", "{0} weg")),
        ("Es sind %1 da", error("%1 da", "viele weg")),
        ("{m, plural, other {# da}}", error("# da}", "# weg")),
    ],
)
def test_a_doubtful_correction_is_shown_but_cannot_be_applied(text, claim):
    (hit,) = hits(text, claim, source="There are {n}, %1 or {m, plural, other {#}}")
    assert hit.advice.corrected is None


@pytest.mark.parametrize(
    "claim",
    [
        error("Tür", "Tür"),
        error("Tür", nfd(" Tür ")),
        error("Tür", "die Tür"),
        error("„zu“", '"zu"'),
        error("Tür", 'Ist die Tür "zu"?'),
    ],
)
def test_a_correction_that_changes_nothing_is_dropped(claim):
    assert hits("Ist die Tür „zu“?", claim) == ()


def test_an_omission_may_quote_the_source():
    claim = error("not", "nicht", "Accuracy/Omission")
    (hit,) = hits("Tu es.", claim, source="Do not do it.")
    assert (hit.side, hit.span, hit.advice.corrected) == (Side.SOURCE, (3, 6), None)


def test_an_invented_quotation_is_dropped_beside_a_real_one():
    found = hits("Berühren Sie das Kabel.", error("Hund", "Katze"), NOT, NOT)
    assert [each.span for each in found] == [(17, 22)]


def test_any_quotation_gives_a_span_that_holds_it():
    chance, letters = (
        random.Random(1),
        ["ab", "e\u0301", "ß", "ﬁ", " ", "\n", "\xa0", "中", "😀", "."],
    )
    for _ in range(300):
        parts = chance.choices(letters, k=12)
        start, end = sorted(chance.sample(range(13), 2))
        text, words = (
            "".join([*parts[:start], " ", *parts[start:end], " ", *parts[end:]]),
            "".join(parts[start:end]),
        )
        if words.strip():
            (hit,) = hits(text, error(words, "NEW"))
            assert "".join(text[slice(*hit.span)].split()) == "".join(words.split())
            assert hit.advice.corrected in (None, text[: hit.span[0]] + "NEW" + text[hit.span[1] :])


@pytest.mark.parametrize(
    "bad",
    [
        CUT,
        MALFORMED,
        TOO_LONG,
        REFUSED,
        SILENT,
        "Looks fine!",
        {},
        [],
        {"errors": None},
        {"errors": ["Kabel"]},
        errors(NOT | {"words": 3}),
        errors(NOT | {"severity": "<b>huge</b>"}),
        errors(error("Hund", "Katze")),
        errors(error("", "nicht")),
        errors(error("Hund", "Katze"), error("Kabel", "Kabel")),
    ],
)
def test_a_bad_answer_leaves_the_text_unread(bad):
    reader = reader_of()
    with chat_server(bad) as scripted:
        server = replace(scripted.server, timeout=0.2 if bad is SILENT else 30)
        reply = ask(server, reader.question(SECOND))
    assert reply.unread
    assert not reader.remember(reply)


@pytest.mark.models
def test_a_real_server_takes_the_question_or_says_that_it_is_too_long(llama_server, monkeypatch):
    monkeypatch.setattr(asking, "_MOST_TOKENS", 24)
    reader = reader_of([("Yes.", "Ja."), ("Long words. " * 900, "Lange Wörter. " * 900)])
    short, long = (ask(llama_server, reader.question(each)) for each in (FIRST, SECOND))
    assert short.cause in (None, Cause.CUT)  # this model mostly rambles
    assert (long.cause, reader.remember(long)) == (Cause.TOO_LONG, Changes())


def test_the_model_gets_neighbours_terms_instructions_and_languages():
    reader = reader_of()
    terms = (
        Term("cables", ("Leitungen",), ("Kabel",)),
        Term("able", ("fähig",)),
        Term("lid", ("x",)),
    )
    reader.job.apply(CHECK_SETTINGS.to(CheckSettings(glossary=terms)))
    reader.job.apply(SCHEME.to(RatingScheme(instructions="Be formal.")))
    reader.job.apply(reader.job.edit_changes(FIRST, "A private draft"))
    with chat_server(errors()) as scripted:
        ask(scripted.server, reader.question(SECOND))
    assert material(scripted.requests[0]) == {
        "source_language": "en",
        "target_language": "de",
        "instructions": "Be formal.",
        "glossary": [{"term": "cables", "use": ["Leitungen"], "never": ["Kabel"]}],
        "before": dict(zip(("source", "translation"), ROWS[0], strict=True)),
        "after": dict(zip(("source", "translation"), ROWS[2], strict=True)),
        "source": ROWS[1][0],
        "translation": ROWS[1][1],
    }


def test_only_what_a_change_concerns_is_asked_again():
    reader, outputs = reader_of([*ROWS, ROWS[0]]), [FIRST, SECOND, THIRD, Output(3, 1)]
    with chat_server(errors()) as scripted:
        assert not any(why for _, why in read_outputs(scripted.server, reader, outputs))
    assert len(scripted.requests) == 3
    job = SavedJob.of_rows(rows := new_job_rows(reader.job)).job
    assert not any(b"127.0.0.1" in value for value in rows.values())

    def pending(model=reader.model, prompt=reader.prompt):
        return [each.output for each in SecondReader(job, model, prompt).pending(outputs)]

    assert pending() == []
    assert pending(model="another") == pending(prompt="Be kind.") == outputs
    job.apply(job.edit_changes(SECOND, "Nicht anfassen."))
    job.apply(CHECK_SETTINGS.to(CheckSettings(glossary=(Term("lid", ("Deckel",)),))))
    assert pending() == [SECOND, THIRD]


def test_a_server_that_has_stopped_answering_is_given_up():
    reader = reader_of([(f"Row {n}", f"Zeile {n}") for n in range(9)])
    with chat_server(SILENT) as scripted:
        server = replace(scripted.server, timeout=0.05)
        causes = dict(read_outputs(server, reader, [Output(n, 1) for n in range(9)]))
    assert all(causes.values())
    assert [n for (n, _), why in causes.items() if "stopped" in str(why)] == [5, 6, 7, 8]


@pytest.mark.parametrize("forged", ["[" * 40_000, errors(error("Hund", "Katze")), ""], ids=len)
def test_a_stored_answer_is_distrusted_like_a_fresh_one(forged):
    reader = reader_of()
    answer(reader, SECOND, NOT)
    (reading,) = reader.job.work[READINGS][SECOND]
    reader.job.apply(READINGS.at(SECOND, (replace(reading, answer=forged),)))
    assert (findings(reader, SECOND), reader.is_read(reader.question(SECOND))) == ([], False)


def test_a_late_answer_about_an_edit_that_is_gone_is_not_stored():
    reader = reader_of()
    undoing = reader.job.apply(reader.job.edit_changes(SECOND, "Ein Kabel"))
    question = reader.question(SECOND)
    reader.job.apply(undoing)
    assert not reader.remember(Reply(question, errors(NOT)))


def test_suggestions_are_findings_that_raise_the_risk_and_count_in_no_score():
    reader = reader_of()
    answer(reader, FIRST, error("Ventil", "Hahn", severity="minor"))
    answer(reader, SECOND, NOT | {"reason": "<b>{not}</b> is lost"})
    (found,) = findings(reader, SECOND)
    assert (
        str(found.message) == "Second reader, major: “Kabel” → “Kabel nicht”. <b>{not}</b> is lost"
    )
    assert (found.words, found.category) == ("Kabel", "Accuracy/Mistranslation")
    major, minor, none = (
        risk(findings(reader, n), Signals(), None) for n in (SECOND, FIRST, THIRD)
    )
    assert major > minor > none
    assert set(reader.job.work.as_changes()) == {READINGS}
    assert not CheckContext(reader.job).input_for(SECOND).suggestions


def test_applying_keeps_tags_and_is_one_step():
    unit = (
        '<xliff version="1.2"><file source-language="en" target-language="de"><body>'
        '<trans-unit id="1"><source><g id="1">Close</g> the lid<x id="2"/> now</source>'
        '<target><g id="1">Öffne</g> den Deckel<x id="2"/> jetzt</target></trans-unit>'
        "</body></file></xliff>"
    )
    job = imported(("job.xlf", unit)).job()
    reader, history, output = SecondReader(job, "m", ""), History(job), job.base_output(0)
    answer(reader, output, error("Öffne den Deckel jetzt", "Schließe den Deckel sofort"))
    (found,), before = findings(reader, output), job.work.as_changes()
    history.do(apply_correction(job, output, found))
    assert job.tagged(output).written == "⟦1⟧Schließe⟦/1⟧ den Deckel⟦2⟧ sofort"
    with pytest.raises(InputError, match="has changed"):
        apply_correction(job, output, found)
    history.undo()
    assert (job.work.as_changes(), findings(reader, output)) == (before, [found])
    job.apply(SKIPPED.at(0, True))
    with pytest.raises(InputError, match="locked"):
        apply_correction(job, output, found)


def test_undoing_a_version_drops_the_answers_about_its_new_rows():
    history, longer = History(reader_of(ROWS[:2]).job), reader_of()
    history.take_version(longer.job)
    answer(longer, SECOND, NOT)
    answer(longer, THIRD)
    history.undo()
    assert set(history.job.work[READINGS]) == {SECOND}


def test_a_changed_prompt_is_the_users_own(tmp_path):
    READER_PROMPT.store(tmp_path, " Sei streng. {x}\n")
    assert READER_PROMPT.text(tmp_path) == "Sei streng. {x}"
    READER_PROMPT.store(tmp_path, READER_PROMPT.default)
    assert READER_PROMPT.text(tmp_path) == READER_PROMPT.default
    assert not list(tmp_path.glob("*/*"))


def rating(rater, *spans, severity="Major", **more):
    return Rating(
        rater, Method.MQM, tuple(ErrorSpan(severity, span=each) for each in spans), **more
    )


def test_the_model_is_measured_beside_the_raters():
    reader = reader_of([*ROWS, ("Stop.", "Halt.")])
    answer(reader, FIRST, error("Ventil", "Hahn", severity="minor"))
    answer(reader, SECOND, NOT)
    answer(reader, THIRD)
    ratings = {
        FIRST: (rating("A", (0, 6), severity="Neutral"),),
        SECOND: (rating("A", (13, 22)), rating("B", (19, 22), severity="Minor")),
        THIRD: (rating("A", (0, 6)), rating("B")),
        Output(3, 1): (rating("A"),),
    }
    reader.job.apply(RATINGS.at_each(ratings))
    trust = trust_in(reader)
    assert trust.unread == 1
    assert [row[1:] for row in trust.table().cells()[1:]] == [
        ["3", "2", "2"],
        ["67%", "100%", "67%"],
        ["67%", "67%", "67%"],
        ["50%", "50%", "0%"],
        ["50%", "50%", "0%"],
        ["50%", "80%", "33%"],  # 8 of 16 characters, 8 of 10, and 6 of 18
        ["44%", "44%", "33%"],
    ]


def test_marks_made_from_its_suggestions_do_not_flatter_the_model():
    reader = reader_of()
    job = reader.job
    for output, words in ((FIRST, "Ventil"), (SECOND, "Kabel"), (THIRD, "Öffnen")):
        answer(reader, output, error(words, "Anders"))
    wrong, marked, applied = (findings(reader, each)[0] for each in (FIRST, SECOND, THIRD))
    job.apply(CheckContext(job).dismissing(FIRST, wrong) | RATINGS.at(FIRST, (rating("me"),)))
    job.apply(note_marked(job, SECOND, marked) | RATINGS.at(SECOND, (rating("me", marked.span),)))
    job.apply(note_marked(job, THIRD, applied))
    job.apply(apply_correction(job, THIRD, applied))
    job.apply(RATINGS.at(THIRD, (rating("me", applied.span), rating("B", package="p"))))
    trust = trust_in(reader)
    assert (findings(reader, FIRST), trust.uses) == ([], dict.fromkeys(Use, 1))
    assert (trust.influenced, trust.model.translations, trust.model.any_error.both) == (1, 2, 0)
    assert "You took 2 of the 3" in str(trust.lines()[0])
    assert not trust_in(SecondReader(job, "another", "")).uses
    assert "Anders" not in str(job.work[DECISIONS])


def test_a_deletion_is_called_one_only_where_it_can_be_applied():
    (deletion,) = hits("Es geht nicht.", error("nicht", "", "Accuracy/Addition"))
    (remark,) = hits("Es geht nicht.", error("nicht", ""))
    assert "major: delete “nicht”. It says" in str(deletion.message)
    assert "major: “nicht”. It says" in str(remark.message)


def test_the_room_for_an_answer_follows_the_longer_text():
    reader = reader_of([("Open", "Auf"), ("word " * 20, "Wort"), ("word " * 900, "Wort " * 900)])
    with chat_server(errors()) as scripted:
        for output in (FIRST, SECOND, THIRD):
            ask(scripted.server, reader.question(output))
    assert [each["max_tokens"] for each in scripted.requests] == [264, 454, 1024]
