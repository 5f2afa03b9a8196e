"""The changes that are tracked in a Word file, as Review gets them. Samples are model-written."""

import random

from gramlight_core.formats.table import RowWork, Upload
from gramlight_core.formats.word.document import WordFile
from gramlight_core.importing.aligned.aligning import aligning, finished
from gramlight_core.importing.aligned.regrouping import joined_with_next
from gramlight_core.importing.assembling import assemble, guessed_parts
from gramlight_core.importing.joining.stacking import stack
from gramlight_core.job.context import Revision, without_revisions
from gramlight_core.job.work import Output
from gramlight_core.store.saved_job import SavedJob, new_job_rows
from support import word
from support.files import imported, read, upload
from support.word import deleted, docx, paragraph, revision, run, table
from support.writing import with_work

CHANGED = run("Die ") + deleted(1, "alte") + revision("ins", 2, "neue") + run(" Mühle mahlt.")


def before(job, segment, column):
    output = Output(segment, column)
    return without_revisions(job.text(output), job.revisions(output))[0]


def test_the_quick_reading_of_a_paragraph_gives_the_same_text():
    hidden = docx(paragraph("Shown ", run("hidden ", "<w:vanish/>"), "too"))
    for content in (word.everything(), hidden):
        document = WordFile(Upload("a.docx", content))
        for _, elements in document.places():
            assert document.plain_text(elements) == document.paragraph(elements).text.plain


def test_each_change_has_its_author_day_and_place():
    body = paragraph("A", word.TAB, deleted(1, "b"), deleted(2, "c"), revision("ins", 3, "d", "e"))
    assert read("a.docx", docx(body)).contexts[0].revisions == (
        Revision("Lee", "2020-01-01", True, 2, "bc"),
        Revision("Lee", "2020-01-01", False, 2, "de"),
    )


def test_taking_random_changes_back_gives_the_original():
    file = upload("a.docx", word.everything())
    old, chance = read("a.docx", file.content), random.Random(1)
    for _ in range(10):
        work = {
            address: RowWork(" ".join(chance.choice([w, w, "new"]) for w in text.split(" ")))
            for address, text in zip(old.addresses, old.columns[0].texts, strict=True)
        }
        new = read("b.docx", with_work(file, work, author="Kim").content)
        for row, context in enumerate(new.contexts):
            if not (old.contexts[row] and old.contexts[row].revisions):
                text, revisions = new.columns[0].texts[row], context.revisions if context else ()
                assert without_revisions(text, revisions)[0] == old.columns[0].texts[row]


def test_an_aligned_sentence_has_only_its_own_changes():
    source = paragraph(
        "It opened in 1887. ", deleted(5, "Yes. "), "The mill grinds. Come on 3 May."
    )
    target = paragraph("Sie öffnete 1887. ", CHANGED, " Kommt am 3. Mai.", deleted(3, " Bitte."))
    files = [Upload("a.en.docx", docx(source)), Upload("a.de.docx", docx(target))]
    job = assemble(finished(aligning(guessed_parts(files), None, None))).job()
    job = SavedJob.of_rows(new_job_rows(job)).job
    assert [[each.text for each in job.context(n).revisions] for n in range(3)] == [
        [],
        ["alte", "neue"],
        [" Bitte."],
    ]
    assert before(job, 1, 1) == "Die alte Mühle mahlt."
    assert before(joined_with_next(job, 0), 0, 1) == "Sie öffnete 1887. Die alte Mühle mahlt."


def test_a_change_in_a_table_belongs_to_its_column():
    rows = [["Source", "MT one", "MT two"], ["The mill grinds.", "Sie mahlt.", CHANGED]]
    job = imported(("a.docx", docx(table(rows)))).job()
    assert [before(job, 0, n) for n in job.systems] == ["Sie mahlt.", "Die alte Mühle mahlt."]


def test_documents_may_have_their_columns_in_another_order():
    first = table([["Source", "Target"], ["Come in.", "Herein."]])
    second = table([["ID", "Source", "Target"], ["1", "The mill grinds.", CHANGED]])
    job = stack(
        guessed_parts([Upload("a.docx", docx(first)), Upload("b.docx", docx(second))])
    ).job()
    assert before(job, 1, job.systems[0]) == "Die alte Mühle mahlt."
