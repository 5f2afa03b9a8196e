"""Trados's and memoQ's packages, projects and memories, through the commands."""

import zipfile
from pathlib import Path

import pytest
from lxml import etree

from gramlight.preferences.store import PreferenceStore
from gramlight_core.home import login_name
from gramlight_core.importing.memory import read_memory
from support.files import read, upload
from support.packages import (
    MANUAL,
    PROJECT,
    memory,
    project_files,
    unzipped,
    write_project,
    zipped,
)
from support.writing import with_work

IDS = [*(f"part2.docx.sdlxliff/u{n}" for n in (1, 2, 4, 5)), "part10.docx.sdlxliff/u1"]
EDITS = (
    f"id\ttext\tstatus\n{IDS[1]}\tSchalten Sie die Pumpe aus.\tconfirmed\n{IDS[2]}\t\trejected\n"
)


@pytest.fixture(params=["package", "folder"])
def project(request, tmp_path):
    """Makes one or the other, with these target languages."""

    def made(*languages):
        (tmp_path / "edits.tsv").write_text(EDITS, "utf-8")
        if request.param == "folder":
            return write_project(tmp_path / "demo", *languages)
        (tmp_path / "demo.sdlppx").write_bytes(zipped(project_files(*languages)))
        return tmp_path / "demo.sdlppx"

    return made


def ids(read):
    return [row["id"] for row in read["rows"]]


def test_the_target_languages_files_are_read_once(cli, project):
    path = project("de-DE")
    assert ids(cli("read", path, "--json")) == IDS
    assert [each["id"] for each in cli("check", path, "--json")["segments"]] == IDS


def test_one_of_several_languages_has_to_be_chosen(cli, project):
    path = project("de-DE", "de-CH", "fr-FR")
    message = cli("read", path, refused=True)
    assert "de-CH, de-DE, fr-FR" in message
    assert "--language" in message
    assert "de-CH, de-DE." in cli("read", path, "--language", "de", refused=True)
    message = cli("read", path, "--language", "pl", refused=True)
    assert "no files in pl, only in de-CH, de-DE, fr-FR." in message
    assert "--language" not in message
    for language in ("fr", "DE_ch"):
        assert ids(cli("read", path, "--language", language, "--json")) == IDS


def test_only_the_edited_file_changes(cli, project):
    path, files = project("de-DE", "fr-FR"), project_files("de-DE", "fr-FR")
    copy = Path("back" if path.is_dir() else "back.sdlrpx")
    cli("apply", path, "edits.tsv", "-o", copy, "--language", "fr", "--author", "Kim", "--strict")
    if path.is_dir():
        back = {f"fr-FR/{each.name}": each.read_bytes() for each in copy.iterdir()}
        assert len(back) == 2
    else:
        back = unzipped(copy.read_bytes())
        assert list(back) == list(files)
        assert back.pop("Demo.sdlproj") == PROJECT.replace(b"ProjectPackage", b"ReturnPackage")
    (changed,) = [content for name, content in back.items() if content != files[name]]
    assert changed == back["fr-FR/part2.docx.sdlxliff"]
    assert (changed.count(b'author="Kim"'), changed.count(b"RejectedTranslation")) == (2, 1)
    again = cli("read", copy, "--language", "fr", "--json")
    assert again["rows"][1]["cells"]["target"] == "Schalten Sie die Pumpe aus."


@pytest.mark.parametrize(("name", "kind"), [("b.sdlrpx", b"Return"), ("b.sdlppx", b"Project")])
def test_the_ending_says_which_kind_of_package_it_becomes(cli, name, kind):
    Path("a.sdlppx").write_bytes(zipped(project_files("de-DE")))
    Path("edits.tsv").write_text(f"id\tstatus\n{IDS[0]}\t\n")
    cli("apply", "a.sdlppx", "edits.tsv", "-o", name)
    assert b'PackageType="%sPackage"' % kind in unzipped(Path(name).read_bytes())["Demo.sdlproj"]


def test_a_file_saved_as_utf_16_is_not_taken_for_an_untranslated_copy(cli):
    files = project_files("de-DE")
    name = "de-DE/part2.docx.sdlxliff"
    files[name] = files[name].decode().replace("utf-8", "utf-16").encode("utf-16")
    Path("a.sdlppx").write_bytes(zipped(files))
    assert ids(cli("read", "a.sdlppx", "--json")) == IDS


@pytest.mark.parametrize("name", ["", "Rita Müller", 'Kim, "K" \\ 김=; 100%', "@kim"])
def test_changes_and_comments_are_in_the_name_that_the_window_knows(cli, home, name):
    PreferenceStore(home).put("author", name)
    Path("a.sdlxliff").write_bytes(MANUAL)
    Path("edits.tsv").write_text("id\ttext\tcomment\nu2\tAnders.\tWhy?\n")
    cli("apply", "a.sdlxliff", "edits.tsv", "-o", "b.sdlxliff")
    root = etree.parse("b.sdlxliff")
    names = (
        root.findall(".//{*}Comment")[-1].get("user"),
        root.findall(".//{*}rev-def")[-1].get("author"),
    )
    assert set(names) == {name or login_name()}


def test_what_a_real_package_lacks_is_noted(data):
    files = unzipped((data / "formats" / "okapi" / "ts2017-test01.sdlppx").read_bytes())

    def notes(members):
        table = read("a.sdlppx", zipped(members), language="pl")
        return [str(each) for each in table.notes if "lacks" in str(each)]

    assert notes(files) == []
    del files["fr-CA/Test.docx.sdlxliff"]
    files["pl-PL/Other.sdlxliff"] = files.pop("pl-PL/Test.docx.sdlxliff")
    assert notes(files) == [
        "a.sdlppx lacks all the files in fr-CA, which its project names.",
        "a.sdlppx lacks these files, which its project names: Test.docx.sdlxliff",
    ]


def test_a_package_with_no_project_file_does_not_pass_for_a_return_package():
    content = zipped({"de-DE/a.sdlxliff": MANUAL})
    assert "has no project file" in str(read("a.sdlppx", content).notes[-1])
    file = upload("a.sdlppx", content)
    ((_, why),) = with_work(file, {}, is_returned=True).problems
    assert "has no project file" in str(why)
    assert not with_work(file, {}).problems


def test_no_name_in_a_package_becomes_a_path(cli, tmp_path):
    (folder := tmp_path / "a" / "b").mkdir(parents=True)
    files = {"p.sdlproj": PROJECT, "../../out.sdlxliff": MANUAL}
    (folder / "in.sdlppx").write_bytes(zipped(files))
    Path("edits.tsv").write_text("id\ttext\nu2\tAnders.\n")
    cli("apply", folder / "in.sdlppx", "edits.tsv", "-o", folder / "in.sdlrpx")
    written = {each.name for each in tmp_path.rglob("*") if each.is_file()}
    assert written == {"in.sdlppx", "in.sdlrpx", "edits.tsv"}


def too_large():
    """Its directory says so."""
    content = bytearray(zipped({"p.sdlproj": PROJECT, "de/a.sdlxliff": MANUAL}))
    at = content.rindex(b"PK\1\2") + 24
    content[at : at + 4] = (2_000_000_000).to_bytes(4, "little")
    return bytes(content)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.sdlppx", zipped(project_files("de-DE"))[:-40], "cannot be read as a package"),
        ("a.mqxlz", b"words", "cannot be read as a package"),
        ("a.sdlppx", zipped({"p.sdlproj": PROJECT}), "no bilingual files"),
        ("a.sdlppx", zipped({"de/b.sdlxliff": MANUAL[:-9]}), "a.sdlppx, de/b.sdlxliff, line 7"),
        ("a.sdlppx", too_large(), "more than 1 GB"),
        ("a.sdlproj", PROJECT, "Open the project's folder"),
        ("a.sdltm", memory(("<Text>", "")), "unit 1 is damaged"),
        ("a.sdltm", memory(("", ""))[:5_000], "cannot be read as a Trados memory"),
        ("a.sdltm", b"words", "cannot be read as a Trados memory"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(cli, name, content, cause):
    Path(name).write_bytes(content)
    assert cause in cli("read", name, refused=True)


def test_a_memorys_tags_are_matched_with_its_sources(cli):
    def tag(kind, anchor, aligned):
        anchors = f"<Anchor>{anchor}</Anchor><AlignmentAnchor>{aligned}</AlignmentAnchor>"
        return f"<Tag><Type>{kind}</Type>{anchors}</Tag>"

    word = "<Text><Value>a &amp; b</Value></Text>"
    source = tag("Standalone", 1, 1) + tag("Start", 2, 2) + word + tag("End", 2, 0)
    target = tag("Start", 1, 2) + word + tag("End", 1, 0) + tag("Standalone", 2, 1)
    Path("a.sdltm").write_bytes(memory((source, target)))
    (row,) = cli("read", "a.sdltm", "--tags", "--json")["rows"]
    assert row["cells"] == {"en-GB": "⟦1⟧⟦2⟧a & b⟦/2⟧", "de-DE": "⟦2⟧a & b⟦/2⟧⟦1⟧"}


def test_a_real_memory(cli, data):
    path = data / "formats" / "disfr" / "tea-party.sdltm"
    read = cli("read", path, "--json")
    assert (read["columns"], len(read["rows"])) == (["en-GB", "ja-JP"], 9)
    [(backwards, _)] = read_memory(path, "ja", "en")
    assert [unit.target for unit in backwards] == [row["cells"]["en-GB"] for row in read["rows"]]


@pytest.mark.parametrize(
    ("path", "flags", "copy", "changed"),
    [
        (
            "okapi/ts2017-test01.sdlppx",
            ["--language", "pl"],
            "a.sdlrpx",
            ["Project 1", "pl-PL/Tes"],
        ),
        ("disfr/git.html_jpn.mqxlz", [], "a.mqxlz", ["document."]),
    ],
)
def test_real_packages_come_back_with_all_else_unchanged(cli, data, path, flags, copy, changed):
    path = data / "formats" / path
    rows = cli("read", path, *flags, "--json")["rows"]
    Path("edits.tsv").write_text(f"id\ttext\tstatus\n{rows[0]['id']}\tNowy\tconfirmed\n")
    cli("apply", path, "edits.tsv", "-o", copy, *flags)
    before, after = unzipped(path.read_bytes()), unzipped(Path(copy).read_bytes())
    assert list(before) == list(after)
    assert [name[:9] for name in before if before[name] != after[name]] == changed
    with zipfile.ZipFile(copy) as archive:
        assert archive.testzip() is None
    rows[0]["cells"]["target"] = "Nowy"
    assert cli("read", copy, *flags, "--json")["rows"] == rows
