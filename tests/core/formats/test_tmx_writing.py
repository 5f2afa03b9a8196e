"""Work written into a TMX file, and tags in a new one."""

import re

import pytest

from gramlight_core.formats.table import RowWork
from gramlight_core.job.work import Output
from gramlight_core.text.tags.tagged import TaggedText
from support import files
from support.files import export, imported, read, upload
from support.writing import problems_of, with_texts, with_work

STAMP = 'changedate="20231114T221320Z" changeid="Kim"'


def tmx(*units):
    return f'<tmx version="1.4"><header srclang="en"/><body>{"".join(units)}</body></tmx>'


def test_the_target_language_gets_the_text_and_the_unit_the_note():
    content = with_work(
        upload("a.tmx", files.TMX), {"2": RowWork("A windmill", comments=("Why?",))}
    ).content.decode()
    assert content == files.TMX.replace(
        "<tu><tuv lang", f"<tu {STAMP}><note>Why?</note><tuv lang"
    ).replace('"EN-gb"><seg>A mill', f'"EN-gb" {STAMP}><seg>A windmill')


def test_a_missing_variant_is_added_with_the_sources_tags():
    source = '<tuv xml:lang="en"><seg>Delete <ph x="1">%s</ph></seg></tuv>'
    other = '<tu><tuv xml:lang="en"><seg>a</seg></tuv><tuv xml:lang="DE-DE"><seg>b</seg></tuv></tu>'
    content = tmx(f"<tu>{source}</tu>", other)
    text = TaggedText.from_written("⟦1⟧ löschen", read("a.tmx", content).columns[0].tagged(0).tags)
    added = f'<tuv xml:lang="DE-DE" {STAMP}><seg><ph x="1">%s</ph> löschen</seg></tuv>'
    patched = with_texts(upload("a.tmx", content), {"1": text})
    assert patched.content.decode() == tmx(f"<tu {STAMP}>{source}{added}</tu>", other)


@pytest.mark.parametrize(
    ("content", "text"),
    [(tmx('<tu><tuv xml:lang="en"><seg>a</seg></tuv></tu>'), "b"), (files.TMX, "bell\a")],
)
def test_a_text_that_cannot_be_written_is_listed(content, text):
    patched = with_texts(upload("a.tmx", content), {"1": text})
    ((_, why),) = problems_of(patched)
    assert why.startswith("not written")
    assert patched.content.decode() == content


def test_an_export_keeps_tags(tmp_path):
    pair = '<bpt id="1">&lt;b></bpt>a<ept id="1">&lt;/b></ept>'
    others = '<x id="2" equiv-text="&#10;"/><bx id="3" ctype="italic"/>'
    units = [(f"{pair}{others}b", f"{others}c{pair}"), ("s", '<g id="1"><g id="2"/></g>t')]
    body = "".join(
        f'<trans-unit id="{n}"><source>{source}</source><target>{target}</target></trans-unit>'
        for n, (source, target) in enumerate(units)
    )
    job = imported(("a.xlf", f"<xliff><file><body>{body}</body></file></xliff>")).job()
    path = tmp_path / "out.tmx"
    assert export(job, "tmx", path, source_language="en", target_language="de") == []
    assert re.findall("<seg>(.*)</seg>", path.read_text("utf-8"))[1] == (
        '<ph x="2" type="lb"></ph><it pos="begin" x="3">italic</it>c'
        '<bpt i="1" x="1">&lt;b&gt;</bpt>a<ept i="1">&lt;/b&gt;</ept>'
    )
    columns = read("out.tmx", path.read_bytes()).columns
    for column, own in zip((job.source, job.systems[0]), columns, strict=True):
        for row in range(2):
            old, new = job.tagged(Output(row, column)), own.tagged(row)
            assert (new.plain, new.written) == (old.plain, old.written)
