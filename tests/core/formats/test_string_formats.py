"""Properties, .strings, Android, .resx and YAML. The samples are model-written."""

# Nothing changes the samples.
# ruff: noqa: RUF012

import ast
import random
import re
from xml.etree import ElementTree

import pytest
import yaml

from gramlight_core.formats.reading import read_table
from gramlight_core.job.job import CONFIRMED
from gramlight_core.messages import InputError
from gramlight_core.qa.check_input import CheckInput
from gramlight_core.qa.placeholders.check import differing_placeholders
from gramlight_core.text.tags.tagged import TaggedText
from support.files import export, imported, upload
from support.strings import AWKWARD, StringsTest, paired, with_texts


def texts_of(name, content):
    table = read_table(upload(name, content))
    return {key: table.columns[0].tagged(n).written for n, key in enumerate(table.ids)}


def edited(name, content, texts, source=None):
    file = paired(name, content, name, source) if source else upload(name, content)
    copy = with_texts(file, texts)
    assert not copy.problems
    return copy.content.decode()


def as_python_reads(escaped):
    """Python's literals have nearly the same escapes as Java, Apple and Android."""
    escaped = re.sub(r"\\(.)", lambda m: m[0] if m[1] in "\\\"'ntru" else m[1], escaped)
    text = ast.literal_eval(f'"""{escaped}~"""')[:-1]
    return text.encode("utf-16", "surrogatepass").decode("utf-16")


class TestProperties(StringsTest):
    format, source_file, file = "properties", "app.properties", "app_de.properties"
    source = """# Copyright 2020 The Authors

# A noun
title=Files
save\\ as : Save \\
    as
quit Quit
# NOI18N
icon=a.png
"""
    sample = "# A verb\nsave\\ as = Speichern f\\u00fcr\ngone = Weg"
    filled = "title = Neu\n# A verb\nsave\\ as = Speichern f\\u00fcr\nquit = Neu\ngone = Weg"
    rows = {"title": ("Files", ""), "save as": ("Save as", "Speichern für"), "quit": ("Quit", "")}
    notes = {"title": ["A noun"], "save as": ["A verb"]}
    empty, malformed = "# Nothing yet", ("a=b\nc=d \\\n  C:\\users", 3)

    def values(self, content):
        return map(as_python_reads, re.findall(r"(?m)^[^#\n].*?= ?(.*)", content.decode("ascii")))

    # The answers are those of Java 17.
    @pytest.mark.parametrize(
        ("content", "texts"),
        [
            ("  a  =  b  ", {"a": "b  "}),
            ("a==b\rc::d\r\ne = : f", {"a": "=b", "c": ":d", "e": ": f"}),
            ("a\\=b\\:c=d\\\\\ne", {"a=b:c": "d\\", "e": ""}),
            ("# a \\\nb=c\n! d", {"b": "c"}),
            ("a=b\\\n  # c\\\n\nd=\\ \\q\\", {"a": "b# c", "d": " q"}),
            ("a\\\n  b=\\\n  \\uD83D\\uDE00", {"ab": "😀"}),
        ],
    )
    def test_it_is_read_as_java_does(self, content, texts):
        assert texts_of("a.properties", content) == texts
        copy = edited("a.properties", content, dict.fromkeys(texts, "= x"))
        assert texts_of("a.properties", copy) == dict.fromkeys(texts, "= x")

    @pytest.mark.parametrize(
        ("content", "copy"),
        [
            (b"a=\xe9t\xe9", b"a=\xe4 \\u20AC"),
            ("a=été".encode(), "a=ä €".encode()),
            ("# été\na=\\u00e9".encode(), "# été\na=\\u00e4 \\u20ac".encode()),
        ],
    )
    def test_letters_are_written_as_the_file_has_them(self, content, copy):
        assert texts_of("a.properties", content)["a"].startswith("é")
        assert with_texts(upload("a.properties", content), {"a": "ä €"}).content == copy


class TestAppleStrings(StringsTest):
    format, source_file, file = "apple-strings", "en.lproj/A.strings", "de.lproj/A.strings"
    source = """/* A.strings */

/* A noun */
title = "Files";
/* No comment provided by engineer. */
"Say \\"hi\\"";
"quit"="Quit"; // A verb
"""
    sample = '/* Kurz */\n"Say \\"hi\\"" = "Gr\\U00FC\\U00df"; // Du\n"gone" = "Weg";\n'
    filled = (
        '"title" = "Neu";\n/* Kurz */\n"Say \\"hi\\"" = "Gr\\U00FC\\U00df"; // Du\n'
        '"quit" = "Neu";\n"gone" = "Weg";\n'
    )
    rows = {"title": ("Files", ""), 'Say "hi"': ('Say "hi"', "Grüß"), "quit": ("Quit", "")}
    notes = {"title": ["A noun"], 'Say "hi"': ["Kurz\nDu"], "quit": ["A verb"]}
    empty, malformed = "/* Nothing yet */\n", ('"a" = "b";\n"c" = "say "hi"";\n', 2)

    def values(self, content):
        return map(as_python_reads, re.findall(r' = "((?:[^"\\]|\\.)*)";', content.decode()))

    def test_utf16_needs_no_mark(self):
        content = self.sample.encode("utf-16-be")
        copy = with_texts(upload(self.file, content), {"gone": "Ä"}).content
        assert copy.decode("utf-16-be") == self.sample.replace("Weg", "Ä")

    def test_a_key_that_is_its_own_value_gets_one(self):
        assert edited(self.file, '"a";', {"a": "b"}) == '"a" = "b";'


def resources(inner):
    return f'<resources xmlns:xliff="urn:oasis:names:tc:xliff:document:1.2">{inner}</resources>'


class TestAndroid(StringsTest):
    format, source_file, file = "android", "values/strings.xml", "values-pt-rBR/strings.xml"
    language = "pt-BR"
    source = """<resources>
  <string name="app" translatable="false">Mill</string>
  <string name="alias">@string/app</string>
  <string name="save">Save</string>
  <!-- A verb -->
  <string name="quit" formatted="false">Don\\'t</string>
  <plurals name="files">
    <item quantity="one">%d file</item>
    <item quantity="other">%d files</item>
  </plurals>
  <string-array name="tips">
    <item>Drag</item>
    <item>@string/app</item>
    <item><![CDATA[<b>Drop</b>]]></item>
  </string-array>
</resources>"""
    sample = """<?xml version='1.0' encoding='utf-8'?>
<resources>
\t<string name='save' >Salvar &#233;</string> <!-- ok -->
\t<plurals name="files">
\t\t<item quantity="one">%d arquivo</item>
\t</plurals>
\t<string name="gone"/>
</resources>
"""
    filled = """<?xml version='1.0' encoding='utf-8'?>
<resources>
\t<string name='save' >Salvar &#233;</string> <!-- ok -->
\t<string name="quit" formatted="false">Neu</string>
\t<plurals name="files">
\t\t<item quantity="one">%d arquivo</item>
\t\t<item quantity="other">Neu</item>
\t</plurals>
\t<string-array name="tips">
\t\t<item>Neu</item>
\t\t<item>@string/app</item>
\t\t<item><![CDATA[Neu]]></item>
\t</string-array>
\t<string name="gone"/>
</resources>
"""
    rows = {
        "save": ("Save", "Salvar é"),
        "quit": ("Don't", ""),
        "files[one]": ("%d file", "%d arquivo"),
        "files[other]": ("%d files", ""),
        "tips.1": ("Drag", ""),
        "tips.3": ("<b>Drop</b>", ""),
    }
    notes = {"quit": ["A verb"]}
    empty = "<resources/>"
    malformed = '<resources>\n<plurals name="a">\n<item quantity="eins"/></plurals></resources>', 3

    def values(self, content):
        texts = [each.text or "" for each in ElementTree.fromstring(content).iter()]
        return [as_python_reads(" ".join(filter(None, each.split(" ")))) for each in texts]

    # The answers are those of aapt2.
    @pytest.mark.parametrize(
        ("inner", "text"),
        [
            ("\n  a \n  b\\n c ", "a b\n c"),
            ('" it\'s  " \\"x\\" "y"', ' it\'s   "x" y'),
            ("\\@a \\? \\u00e9 \\q", "@a ? é q"),
            (' a <xliff:g id="n">%d</xliff:g> <!-- c --> b ', "a %d b"),
            (" a <b>b</b> &lt;i>", " a ⟦1⟧b⟦/1⟧ <i>"),
            ('<![CDATA[<a href="x">it\\\'s</a>]]>', "<a href=x>it's</a>"),
        ],
    )
    def test_it_is_read_as_the_compiler_does(self, inner, text):
        assert texts_of("a.xml", resources(f'<string name="a">{inner}</string>')) == {"a": text}

    @pytest.mark.parametrize(
        ("inner", "text", "copy"),
        [
            ("Old <b>mill</b>", "L'old mill", "L\\'old <b>mill</b>"),
            ('"<xliff:g>%d</xliff:g> old"', "%d l'eau", '"<xliff:g>%d</xliff:g> l\'eau"'),
            ("<![CDATA[<b>a</b>]]>", "<i>l'a</i>", "<![CDATA[<i>l\\'a</i>]]>"),
            ("&lt;b>a", "<i> ", "&lt;i&gt;\\u0020"),
        ],
    )
    def test_an_edit_keeps_the_kind_of_markup(self, inner, text, copy):
        before, after = (resources(f'<string name="a">{each}</string>') for each in (inner, copy))
        assert edited("a.xml", before, {"a": text}) == after

    def test_a_missing_string_gets_its_sources_tags_unless_they_cross(self):
        source = resources('<string name="a"><a href="x">a</a> <b>b</b></string>')
        file = paired("a.xml", "<resources/>", "b.xml", source)
        tags = read_table(file).columns[0].tags[0]
        right, crossed = (
            with_texts(file, {"a": TaggedText.from_written(each, tags)})
            for each in ("⟦2⟧c⟦/2⟧⟦1⟧d⟦/1⟧", "⟦2⟧c⟦1⟧⟦/2⟧d⟦/1⟧")
        )
        assert b'<string name="a"><b>c</b><a href="x">d</a></string>' in right.content
        assert (crossed.content, len(crossed.problems)) == (file.content, 1)


class TestResx(StringsTest):
    format, source_file, file = "resx", "Form.resx", "Form.de.resx"
    source = """<root>
  <!-- <data name="example"><value>No</value></data> -->
  <resheader name="version"><value>2.0</value></resheader>
  <data name="ok.Size" type="System.Drawing.Size, System.Drawing"><value>75, 23</value></data>
  <data name="&gt;&gt;ok.Name"><value>ok</value></data>
  <data name="ok.Text"><value>&amp;Save</value><comment>A verb</comment></data>
  <data name="Url"><value>a.b</value><comment>{Locked}</comment></data>
  <data name="A &amp; B"><value>Two
lines</value></data>
</root>"""
    sample = """<?xml version="1.0" encoding="utf-8"?>
<root>
  <data name="ok.Text" xml:space="preserve">
    <value>&amp;Speichern</value>
  </data>
  <data name="gone"><value /></data>
</root>"""
    filled = sample.replace(
        "</root>",
        '  <data name="A &amp; B" xml:space="preserve">\n'
        "    <value>Neu</value>\n  </data>\n</root>",
    )
    rows = {"ok.Text": ("&Save", "&Speichern"), "A & B": ("Two\nlines", "")}
    notes = {"ok.Text": ["A verb"]}
    empty, malformed = "<root>\n</root>", ("<root>\n<data name='a'><value>&</value></data>", 2)

    def values(self, content):
        return [each.text for each in ElementTree.fromstring(content).iter("value")]

    def test_other_xml_with_that_root_is_refused(self):
        with pytest.raises(InputError, match="<root>"):
            read_table(upload("a.xml", self.sample))


def leaves(value):
    if not isinstance(value, dict | list):
        return [value]
    items = value.values() if isinstance(value, dict) else value
    return [leaf for each in items for leaf in leaves(each)]


class TestRails(StringsTest):
    format, source_file, file, language = "yaml", "en.yml", "app.yml", "ru"
    source = """en:
  title: Files
  menu:
    'no': No
    # A verb
    save: Save
  files:
    one: One file
    other: "%{count} files"
  months: [~, Jan, Feb]
  pattern: !ruby/regexp /a/
  order:
  - :day
  - :month
  help:
    text: |
      Two
      lines
    more: {about: About, up: Up}
  empty: Empty
"""
    sample = """---
ru:
  # Меню
  menu:
    'no': no # кратко
  files:
    one: '%{count} файл'
    other: '%{count} файла'
  help:
    text: >- # длинно
      Две
      строки

    more: { about: Об }
  empty:
  gone: Нет
"""
    filled = """---
ru:
  title: Neu
  # Меню
  menu:
    'no': no # кратко
    save: Neu
  files:
    one: '%{count} файл'
    few: 'Neu'
    many: 'Neu'
    other: '%{count} файла'
  months:
    - ~
    - 'Neu'
    - 'Neu'
  help:
    text: >- # длинно
      Две
      строки

    more: { about: Об, up: Neu }
  empty: Neu
  gone: Нет
"""
    rows = {
        "title": ("Files", ""),
        "menu.no": ("No", "no"),
        "menu.save": ("Save", ""),
        "files[one]": ("One file", "%{count} файл"),
        "files[few]": ("%{count} files", ""),
        "files[many]": ("%{count} files", ""),
        "files[other]": ("%{count} files", "%{count} файла"),
        "months.2": ("Jan", ""),
        "months.3": ("Feb", ""),
        "help.text": ("Two\nlines\n", "Две строки"),
        "help.more.about": ("About", "Об"),
        "help.more.up": ("Up", ""),
        "empty": ("Empty", ""),
    }
    notes = {"menu.save": ["A verb"]}
    empty, malformed = "ru:\n", ('ru:\n  a: b\n  c: "d\n  e: f\n', 3)

    def values(self, content):
        return leaves(yaml.safe_load(content))

    def test_a_file_with_no_values_gets_its_language(self):
        copy = edited("no.yml", "# Norsk", {"a": "Ja"}, "en:\n  a: Yes")
        assert yaml.safe_load(copy) == {"no": {"a": "Ja"}}

    def test_a_tab_is_named(self):
        with pytest.raises(InputError, match=r"line 2: .* has a tab"):
            read_table(upload("de.yml", "de:\n\ta: b"))

    def test_other_alone_is_no_plural(self):
        table = read_table(paired("ru.yml", "ru:", "en.yml", "en:\n  kind:\n    other: Other"))
        assert table.ids == ["kind.other"]

    def test_an_alias_is_edited_at_its_anchor(self):
        source = "en:\n  a: &a {x: X, y: Y}\n  b:\n    <<: *a\n    z: &z Z\n  c: *z\n"
        content = (
            "de:\n  a: &a {x: x1, y: y1}\n  b:\n    <<: *a\n    y: &y y2\n    z: *y\n  c: c1\n"
        )
        table = read_table(paired("de.yml", content, "en.yml", source))
        assert table.ids == ["a.x", "a.y", "b.y", "c"]
        assert table.columns[0].texts == ["X", "Y", "Y", "Z"]
        copy = edited("de.yml", content, {"a.x": "no", "b.y": "Neu"}, source)
        assert yaml.safe_load(copy)["de"]["b"] == {"x": "no", "y": "Neu", "z": "Neu"}

    def test_aliases_that_multiply_are_refused(self):
        lines = (f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]" for n in range(12))
        with pytest.raises(InputError, match="aliases repeat"):
            read_table(upload("a.yml", "a0: &a0 ~\n" + "\n".join(lines)))


class TestSymfony(StringsTest):
    format, source_file, file = "yaml", "messages.en.yaml", "messages.de.yaml"
    source = "menu:\n    open: Open\n    save: Save\nHello. You!: 'Hi %name%'\n"
    sample = "menu.open: Öffnen 😀\nHello. You!: |\n    Hallo %name%\ngone: Weg\n"
    filled = sample.replace("😀\n", "😀\nmenu:\n  save: Neu\n")
    rows = {
        "menu.open": ("Open", "Öffnen 😀"),
        "menu.save": ("Save", ""),
        "Hello. You!": ("Hi %name%", "Hallo %name%\n"),
    }
    notes = {}
    empty, malformed = "{}\n", ("a: b\nc: d: e\n", 2)

    def values(self, content):
        return leaves(yaml.safe_load(content))


def random_tree(rng, depth=0):
    if depth > 2 or (depth and rng.random() < 0.5):
        return "".join(rng.sample(AWKWARD[:-1], 2))
    items = [random_tree(rng, depth + 1) for _ in range(rng.randint(1, 3))]
    return items if depth and rng.random() < 0.3 else {f"k{n}": v for n, v in enumerate(items)}


def thinned(rng, tree):
    if isinstance(tree, list):
        return ["Alt" if isinstance(each, str) else each for each in tree[: rng.randint(0, 3)]]
    if isinstance(tree, dict):
        return {key: thinned(rng, each) for key, each in tree.items() if rng.random() < 0.7}
    return rng.choice([None, "Alt", "Zwei\nZeilen\n", "Ein langer Satz " * 8 + "endet."])


def test_yaml_of_any_shape_and_style_is_filled():
    for seed in range(60):
        rng = random.Random(seed)
        tree = random_tree(rng)
        content = yaml.safe_dump(
            {"de": thinned(rng, tree)},
            default_style=rng.choice([None, None, None, "'", '"', "|", ">"]),
            default_flow_style=rng.choice([False, False, None, True]),
            indent=rng.choice([2, 4]),
            line_break=rng.choice(["\n", "\r\n"]),
        )
        content = re.sub(r"!!null (?:[|>]-\s+null|.null.)", "~", content)
        file = paired("de.yml", content, "en.yml", yaml.safe_dump({"en": tree}))
        table = read_table(file)
        copy = with_texts(file, dict(zip(table.ids, table.columns[0].texts, strict=True)))
        assert yaml.safe_load(copy.content) == {"de": tree}, content


def placeholder_findings(source, text):
    table = read_table(paired("a_fr.properties", f"a={text}", "a.properties", f"a={source}"))
    given = CheckInput(*(each.texts[0] for each in table.columns), context=table.contexts[0])
    return [hit.code for hit in differing_placeholders(given)]


@pytest.mark.parametrize(
    "placeholder",
    ["%,d", "%1$,.2f", "%1$tY", "%1$S", "%arg", "%<count>.2f", "{0,choice,0#none|1<many}"],
)
def test_the_placeholders_of_each_platform_are_known(placeholder):
    assert not placeholder_findings(f"See {placeholder} here", f"Voir {placeholder} ici")
    assert len(placeholder_findings(f"See {placeholder} here", "Voir ici")) == 1


@pytest.mark.parametrize(
    ("source", "text", "codes"),
    [
        ("The user {0}", "L'utilisateur {0}", ["apostrophe"]),
        ("The user {0}", "L''utilisateur {0}, l’ami", []),
        ("The user", "L'utilisateur", []),
        ("It's {0}", "C'est {0}", []),
    ],
)
def test_a_single_apostrophe_breaks_a_java_message(source, text, codes):
    assert placeholder_findings(source, text) == codes


@pytest.mark.parametrize(
    ("written", "mended"),
    [
        ("L'eau", r"L\'eau"),
        ("L&apos;eau", r"L\'eau"),
        ("<![CDATA[L'eau]]>", r"<![CDATA[L\'eau]]>"),
        ("<b>L'eau</b>", r"<b>L\'eau</b>"),
        (r"L\'eau", None),
        ('"L\'eau"', None),
        (r"L\u0027eau", None),
    ],
)
def test_an_apostrophe_that_breaks_androids_build_is_found_and_mended(tmp_path, written, mended):
    file = '<resources><string name="a">{}</string></resources>'.format
    bold = "<b>It's water</b>" if written.startswith("<b>") else "It's water"
    source = upload("values/strings.xml", file(bold))
    job = imported(source, upload("values-fr/strings.xml", file(written))).job()
    given = CheckInput(job.source_text(0), job.translation(0), context=job.context(0))
    assert [hit.span for hit in differing_placeholders(given)] == ([(1, 2)] if mended else [])
    for expected in (written, mended or written):
        assert export(job, "original", tmp_path / "copy.xml") == []
        assert (tmp_path / "copy.xml").read_text() == file(expected)
        job.apply(CONFIRMED.at(0, True))
