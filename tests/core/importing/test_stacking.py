import pytest

from gramlight_core import InputError, Settings
from gramlight_core.exporting.original import paths_in, with_the_work
from gramlight_core.exporting.records import Export
from gramlight_core.importing.assembling import ExistingJob, assemble, guessed_parts
from gramlight_core.importing.folders import files_in
from gramlight_core.importing.joining.same_document import check_same_document
from gramlight_core.importing.joining.stacking import (
    are_documents,
    names_after,
    stack,
    with_documents,
)
from gramlight_core.importing.updating.carrying import updated
from gramlight_core.job.columns import Role
from gramlight_core.job.work import Output
from gramlight_core.rating.merging import merge_changes
from gramlight_core.rating.package_contents import make_package
from gramlight_core.rating.packages import PACKAGE_KEYS, make_keys
from gramlight_core.rating.ratings import RATINGS
from gramlight_core.rating.shares import StudyPlan
from gramlight_core.scoring.table import ScoreTable
from gramlight_core.store.saved_job import SavedJob, new_job_rows
from support.cafe import ALDER, BIRCH, ENGLISH, HUMAN, sheet, texts_by_role
from support.files import PO, edit, imported, read, upload
from support.reviewer import TRADOS
from support.study import rate
from support.versions import chapter, uploads, xliff


def parts(*files):
    return [guessed_parts([each])[0] for each in uploads(*files)]


def test_files_with_other_sources_are_documents_and_with_the_same_are_systems():
    assert are_documents(parts(("1.xlf", chapter(1)), ("2.xlf", chapter(2))))
    assert not are_documents(
        parts(("1.xlf", chapter(1)), ("2.xlf", chapter(1).replace("Teil", "T")))
    )
    assert not are_documents(parts(("1.txt", "a b\n"), ("2.txt", "c d\n")))


def manual(product, ids="k", language="de", translations=HUMAN):
    """Nineteen of its twenty sources are the same for any product."""
    units = [(f"{ids}{n}", f"{ENGLISH[n % 5]} ({n})", translations[n % 5]) for n in range(19)]
    text = xliff([*units, (f"{ids}19", f"The {product}", product)], original=f"{product}.docx")
    return text.replace('target-language="de"', f'target-language="{language}"')


def po(sources, translations):
    entries = (f'msgid "{a}"\nmsgstr "{b}"\n' for a, b in zip(sources, translations, strict=False))
    return "\n".join(entries)


def with_prompts(opening, outputs):
    return sheet("prompt,reference,output", [opening + text for text in ENGLISH], HUMAN, outputs)


DOCUMENTS = {
    "nearly the same manual": ("xlf", manual("Kettle"), manual("Toaster")),
    "another language": ("xlf", manual("Kettle"), manual("Kettle", language="fr")),
    "strings that a larger program also has": ("po", po(ENGLISH, HUMAN), po(ENGLISH[:2], HUMAN)),
    "as many rows": (
        "csv",
        sheet("Source,Target", ENGLISH[:3], HUMAN[:3]),
        sheet("Source,Target", ENGLISH[2:], HUMAN[2:]),
    ),
    "the same row numbers": (
        "csv",
        sheet("id,Source,Target", "12", ENGLISH[:2], HUMAN[:2]),
        sheet("id,Source,Target", "12", ENGLISH[3:], HUMAN[3:]),
    ),
}
RIVALS = {
    "another translation": ("xlf", manual("Kettle"), manual("Kettle", translations=ALDER)),
    "another tool's ids": ("xlf", manual("Kettle"), manual("Kettle", "u", "de-DE", ALDER)),
    "one source mended": ("xlf", manual("Kettle"), manual("Kettle").replace("The Ke", "A Ke")),
    "sorted": ("po", po(ENGLISH, HUMAN), po(ENGLISH[::-1], ALDER[::-1])),
    "filtered": (
        "csv",
        sheet("Source,Target", ENGLISH, HUMAN),
        sheet("Source,Target", ENGLISH[1:3], ALDER[1:3]),
    ),
    "tokenized": (
        "csv",
        sheet("src,mt", ENGLISH, ALDER),
        sheet("src,mt", [each.lower().replace(".", " .") for each in ENGLISH], BIRCH),
    ),
    "other prompts": ("csv", with_prompts("German: ", ALDER), with_prompts("Translate: ", BIRCH)),
}


@pytest.mark.parametrize("case", [*DOCUMENTS, *RIVALS])
@pytest.mark.parametrize("step", [1, -1])
def test_files_are_rivals_only_if_they_are_one_document(case, step):
    ending, *contents = (DOCUMENTS | RIVALS)[case]
    first, second = parts(*zip((f"a.{ending}", f"b.{ending}"), contents[::step], strict=True))
    assert are_documents([first, second]) == (case in DOCUMENTS)
    existing = ExistingJob.of(assemble([first]).job())
    if case == "another language":
        with pytest.raises(InputError, match="Open it as a job of its own"):
            check_same_document([second], existing)
    else:
        assert are_documents([second], existing) == (case in DOCUMENTS)


def test_a_document_is_never_set_beside_another():
    files = ("a.xlf", manual("Kettle")), ("b.xlf", manual("Toaster")), ("ref.txt", "Ja\n" * 20)
    with pytest.raises(InputError, match="are not one document"):
        check_same_document(guessed_parts(uploads(*files)))
    check_same_document(guessed_parts([upload(*each, join="position") for each in files]))


def test_columns_go_on_by_name_where_documents_have_them_in_another_order():
    first = sheet("source,DeepL,Google,COMET", ENGLISH[:2], ALDER[:2], BIRCH[:2], ["0.5"] * 2)
    second = sheet("source,Google,DeepL,TER", ENGLISH[2:], BIRCH[2:], ALDER[2:], ["20"] * 3)
    job = stack(parts(("a.csv", first), ("b.csv", second))).job()
    assert texts_by_role(job) == (ENGLISH, [], [ALDER, BIRCH])
    assert [job.texts(n).count("") for n in job.with_role(Role.SCORE)] == [3, 2]


def added_to(job, *files):
    new = parts(*files)
    return with_documents(job, stack(new, names_after(ExistingJob.of(job), new)).job())


def test_documents_that_are_added_one_by_one_give_the_job_that_all_at_once_give():
    files = ("a.xlf", chapter(1)), ("b.sdlxliff", TRADOS), ("c.po", PO)
    job = edit(imported(files[0]).job(), {1: "Neu"})
    job = added_to(added_to(job, files[1]), files[2])
    expected = edit(stack(parts(*files)).job(), {1: "Neu"})
    expected.title = job.title
    assert new_job_rows(job) == new_job_rows(expected)


@pytest.mark.parametrize("folder", ["two", "Downloads"])
def test_each_goes_back_with_its_own_work_and_can_be_updated(tmp_path, folder):
    job = edit(imported(("one/app.xlf", chapter(1))).job(), {0: "Erstes"})
    job = edit(added_to(job, ("two/app.xlf", chapter(2))), {3: "Zweites"})
    assert [path.relative_to(tmp_path).parts for path in paths_in(tmp_path, job).values()] == [
        ("app.xlf",),
        ("two", "app.xlf"),
    ]
    job, counts = updated(job, uploads((f"{folder}/app.xlf", chapter(2, count=4))))
    assert (counts.unchanged, counts.new, counts.removed) == (6, 1, 0)
    export = Export(ScoreTable(job, Settings()))
    assert [read("a.xlf", with_the_work(export, n)).columns[1].texts for n in (0, 1)] == [
        ["Erstes", "Zeile 1, Teil 1", "Zeile 2, Teil 1"],
        ["Zweites", "Zeile 1, Teil 2", "Zeile 2, Teil 2", "Zeile 3, Teil 2"],
    ]


def test_packages_that_were_sent_before_a_document_was_added_can_be_merged():
    job = imported(("a.xlf", chapter(1))).job()
    (key,) = make_keys(job, StudyPlan(("one",), blind=False))
    job.apply(PACKAGE_KEYS.to((key,)))
    package = make_package(job, key)
    rate(package, 2, package.systems[0], "one", at=1.0)
    job = added_to(job, ("b.xlf", chapter(2)))
    job.apply(merge_changes(job, package, "one"))
    assert list(job.work[RATINGS]) == [(2, job.systems[0])]


def test_documents_keep_their_texts_tags_and_context_also_when_saved():
    files = ("a.xlf", chapter(1)), ("b.sdlxliff", TRADOS), ("c.po", PO)
    job = SavedJob.of_rows(new_job_rows(stack(parts(*files)).job())).job
    segment = 0
    for file in files:
        alone = imported(file).job()
        for n in range(len(alone)):
            for own, theirs in ((job.source, alone.source), (job.systems[0], alone.systems[0])):
                assert job.tagged(Output(segment, own)) == alone.tagged(Output(n, theirs))
            assert (job.context(segment), job.document_name(segment)) == (alone.context(n), file[0])
            segment += 1
    assert segment == len(job) == len(set(job.segment_index.ids))


@pytest.mark.parametrize(
    ("names", "title"),
    [
        (["w/chapter1.txt", "w/chapter12.txt"], "chapter"),
        (["w/menu.txt", "w/meta.txt", "w/x.txt"], "w, 3 systems"),
        (["w/source.en", "w/engine.de"], "engine +1"),
        (["w/source.en", "w/sys.Alder-3.5.de", "w/sys.Birch.de"], "w, 2 systems"),
    ],
)
def test_a_job_is_named_for_its_files(names, title):
    assert imported(*((name, "a b\n") for name in names)).title == title


def test_a_folder_stands_for_its_bilingual_files_in_natural_order(tmp_path):
    for name in (
        "c10.xlf",
        "c2.xlf",
        "sub/c1.po",
        "sub/c1.pot",
        "read me.txt",
        ".git/x.po",
        "~$a.xlf",
    ):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text("x")
    assert [each.name for each in files_in([tmp_path])] == ["c2.xlf", "c10.xlf", "c1.po"]
    (empty := tmp_path / "empty").mkdir()
    with pytest.raises(InputError, match="empty has no files"):
        files_in([empty])


def test_a_folder_stands_for_its_qt_files_of_one_language_and_not_for_typescript(tmp_path):
    (folder := tmp_path / "i18n").mkdir()
    head = '<?xml version="1.0"?>\n<!DOCTYPE TS>\n<TS version="2.1" sourcelanguage="en"'
    (folder / "app.ts").write_text(f'{head} language="de_DE"></TS>', "utf-16")
    (folder / "app_fr.ts").write_text(f"{head}></TS>")
    (tmp_path / "main.ts").write_text('const page = <TS language="de">;')
    assert files_in([tmp_path], "de") == [folder / "app.ts"]
    assert files_in([tmp_path], "fr") == [folder / "app_fr.ts"]
    with pytest.raises(InputError, match="into de-DE, fr"):
        files_in([tmp_path])
