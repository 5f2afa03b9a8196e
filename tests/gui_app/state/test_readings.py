"""The second reader's answers in the open job: outside Undo, and gone with their texts."""

import pytest

from gramlight.state.document import Document
from gramlight.state.updates import Updates
from gramlight_core.importing.updating.carrying import updated
from gramlight_core.job.work import Output
from gramlight_core.qa.reader.second_reader import Reply, SecondReader
from gramlight_core.store.saved_job import SavedJob, new_job_rows, saved_version
from support.files import imported, upload
from support.second_reader import error, errors

TABLE = (
    "id\tsource\ttarget\na\tOpen the valve.\tÖffne das Ventil.\nb\tClose the lid.\tDeckel auf.\n"
)
FIRST, SECOND = Output(0, 1), Output(1, 1)


@pytest.fixture
def document(qapp):
    document = Document(Updates(qapp))
    document.open(SavedJob.of_rows(new_job_rows(imported(("a.tsv", TABLE)).job())), is_new=False)
    return document


def read(document, output, words):
    reader = SecondReader(document.job, "scripted", "")
    document.keep(reader.remember(Reply(reader.question(output), errors(error(words, "Antwort")))))


def unread(document):
    return [
        each.output for each in SecondReader(document.job, "scripted", "").pending([FIRST, SECOND])
    ]


def saved(document):
    document.encoder.encode(document.state())
    return b" ".join(document.encoder.rows.values()).decode(errors="replace")


def test_an_answer_disturbs_neither_typing_nor_redo(document):
    document.type(FIRST, "Öffne das Ventil.a")
    read(document, SECOND, "auf")
    document.type(FIRST, "Öffne das Ventil.ab")
    document.undo()
    assert (document.job.is_edited(FIRST), unread(document)) == (False, [FIRST])
    read(document, FIRST, "Ventil")
    document.redo()
    assert document.job.text(FIRST).endswith(".ab")
    document.undo()
    assert unread(document) == []


@pytest.mark.parametrize("how", ["revert", "undo", "type"])
def test_an_answer_leaves_with_the_edit_that_it_quotes(document, how):
    document.type(FIRST, "Ein Geheimnis")
    read(document, FIRST, "Geheimnis")
    assert saved(document).count("Geheimnis") == 2
    arguments = {"revert": [FIRST], "undo": [], "type": [FIRST, "Ein Wort"]}[how]
    getattr(document, how)(*arguments)
    assert "Geheimnis" not in saved(document)


def test_an_update_keeps_the_answers_about_unchanged_rows_only(document):
    read(document, FIRST, "Ventil")
    read(document, SECOND, "auf")
    job, _ = updated(document.job, [upload("a.tsv", TABLE.replace("auf", "zu"))])
    document.take_version(saved_version(document.table, job))
    assert (unread(document), saved(document).count("Antwort")) == ([SECOND], 1)
