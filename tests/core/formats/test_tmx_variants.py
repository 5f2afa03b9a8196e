import pytest
from lxml import etree

from gramlight_core.importing.memory import read_memory
from support.files import CASES, edit, export, imported, notes_of, read, rows_of, saved_earlier

VARIANTS = (CASES / "variants.tmx").read_bytes()


def tmx(*units):
    """Each unit is its languages. A text is its language and the unit's number."""
    body = "".join(
        "<tu>{}</tu>".format(
            "".join(f'<tuv xml:lang="{tag}"><seg>{tag}{n}</seg></tuv>' for tag in unit.split())
        )
        for n, unit in enumerate(units)
    )
    return f'<tmx><header srclang="en-US"/><body>{body}</body></tmx>'


def last_unit(path):
    return [(each.values()[0], each[0].text) for each in etree.parse(path).findall(".//tu")[-1]]


def test_variants_that_never_share_a_unit_are_one_column():
    table = read("a.tmx", VARIANTS)
    assert [column.name for column in table.columns] == ["en-US", "de-DE"]
    assert [all(row) for row in rows_of(table)] == [True] * 5
    assert "en-US, en-GB, en never share a unit" in notes_of(table)
    [(units, _)] = read_memory(CASES / "variants.tmx", "en-GB", "de")
    assert len(units) == 5


@pytest.mark.parametrize(
    ("units", "columns"),
    [
        (["en-US en-GB", "en en-GB"], ["en-US", "en-GB"]),
        (["en-US fr-FR fr-CA", "EN_us fr"], ["en-US", "fr-FR", "fr-CA"]),
        (["en-US zh-CN", "en-US zh-TW", "en-US zh-Hans"], ["en-US", "zh-CN", "zh-TW"]),
        (["en-US sr-Latn", "en-US sr-Cyrl"], ["en-US", "sr-Latn", "sr-Cyrl"]),
        (["en de", "en-GB de", "en-GB de"], ["en-GB", "de"]),
    ],
)
def test_variants_in_one_unit_or_in_other_scripts_stay_apart(units, columns):
    assert sorted(each.name for each in read("a.tmx", tmx(*units)).columns) == sorted(columns)


def test_a_text_that_only_a_variant_left_out_has_is_counted():
    table = read("a.tmx", tmx("en-US en-GB de", "en-GB de"))
    assert "units with a text in en-GB and none in en-US: 1." in notes_of(table)


@pytest.mark.parametrize(("last", "language"), [("en de", "de"), ("en", "de-DE")])
def test_an_edit_goes_into_the_variant_that_the_unit_has(last, language, tmp_path):
    job = imported(("a.tmx", tmx("en-US de-DE", "en-US de-DE", last))).job()
    assert export(edit(job, {2: "neu"}), "original", tmp_path / "a.tmx") == []
    assert last_unit(tmp_path / "a.tmx") == [("en", "en2"), (language, "neu")]


def test_a_job_saved_with_a_column_for_each_variant_is_handed_back_so(tmp_path):
    job = saved_earlier("a.tmx", tmx("en-US de-DE", "en-US de-DE", "en de"))
    assert export(edit(job, {2: "neu"}), "original", tmp_path / "a.tmx") == []
    assert last_unit(tmp_path / "a.tmx") == [("en", "en2"), ("de", "de2"), ("de-DE", "neu")]
