"""Where files can be read in two ways, the import dialog asks."""

import pytest

from support.cafe import ALDER, BIRCH, CASES, ENGLISH, HUMAN, JAPANESE, sheet, texts_by_role
from support.import_dialog import accept, previewed


@pytest.fixture
def files(tmp_path):
    def write(**contents):
        for name, content in contents.items():
            text = content if isinstance(content, str) else "\n".join(content)
            (tmp_path / name.replace("_", ".")).write_bytes(text.encode())
        return [tmp_path / name.replace("_", ".") for name in contents]

    return write


def opened(app):
    accept(app)
    return texts_by_role(app.job)


def test_a_doubt_is_asked_even_of_files_from_the_command_line(sample, files):
    paths = files(a_csv=sheet("English,DeepL,German", ENGLISH, ALDER, BIRCH))
    sample.window.importer.open(paths, ask=False)
    dialog = previewed(sample)
    assert (
        "German is taken as the reference, but it could be a translation" in dialog.question.text()
    )
    sample.choose(dialog.table.role_boxes[0, "German"], "Translation")
    assert not previewed(sample).question.isVisible()
    assert opened(sample) == (ENGLISH, [], [ALDER, BIRCH])


def test_files_with_no_id_in_common_can_be_joined_by_position(sample, files):
    reference, output = sheet("id,ref", "abcde", HUMAN), sheet("id,mt", "vwxyz", ALDER)
    sample.drop(*files(a_csv=reference, b_csv=output))
    dialog = previewed(sample)
    assert "no id in common" in dialog.problem.text()
    sample.choose(dialog.join, "Join by position")
    previewed(sample)
    assert opened(sample) == (None, [HUMAN], [ALDER])


def test_references_in_two_languages_cannot_be_opened_together(sample, files):
    sample.drop(*files(ref_de=HUMAN, sys_de=ALDER, ref_ja=JAPANESE))
    dialog = previewed(sample)
    assert "different languages (de: ref.de, sys.de; ja: ref.ja)" in dialog.problem.text()
    sample.choose(dialog.table.role_boxes[2, "ref.ja"], "Ignore")
    previewed(sample)
    assert opened(sample) == (None, [HUMAN], [ALDER])


def test_a_row_for_each_system_can_be_read_as_a_segment_after_all(sample):
    sample.drop(CASES / "long-format.csv")
    dialog = previewed(sample)
    assert dialog.preview.segments == 5
    assert dialog.by_system.isVisible()
    dialog.by_system.click()
    previewed(sample)
    assert opened(sample) == (ENGLISH * 2, [HUMAN * 2], [ALDER + BIRCH])


def test_a_file_that_is_not_read_is_named_for_what_it_is(sample, files):
    sample.drop(*files(a_txt=r"{\rtf1 Hallo\par}"))
    assert "a.txt is an RTF document" in previewed(sample).problem.text()


def test_systems_with_repeated_rows_are_pooled_only_on_request(sample, files):
    systems, rows = ["Alder"] * 5 + ["Birch"] * 6, [*range(5), *range(5), 4]
    sources, references = ([texts[n] for n in rows] for texts in (ENGLISH, HUMAN))
    outputs = [*ALDER, *BIRCH, BIRCH[4]]
    content = sheet("id,system,src,ref,mt", rows, systems, sources, references, outputs)
    sample.window.importer.open(files(a_csv=content), ask=False)
    dialog = previewed(sample)
    sample.press("Return")
    assert "cannot be scored apart" in previewed(sample).problem.text()
    sample.click("A column for each system", dialog)
    assert not previewed(sample).problem.isVisible()
    assert opened(sample) == (sources, [references], [outputs])


@pytest.mark.parametrize(
    ("name", "content", "advice", "has_options"),
    [
        ("a.pdf", b"%PDF-1.7\n", "does not read", False),
        ("a.xlf", b"<xliff><file><body>", "export it again", True),
        ("a.txt", "Tür\nGröße\nFür\n".encode() + b"\x92", "another encoding", True),
    ],
)
def test_why_a_file_is_unreadable_takes_the_place_of_its_preview(
    sample, tmp_path, name, content, advice, has_options
):
    (path := tmp_path / name).write_bytes(content)
    sample.window.resize(1280, 720)
    sample.drop(path)
    dialog = previewed(sample)
    assert advice in dialog.problem.text()
    assert (dialog.table.isVisible(), dialog.options.isVisible()) == (False, has_options)
    sample.until(lambda: dialog.problem.height() > dialog.height() / 2)
