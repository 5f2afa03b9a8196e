import pytest

from gramlight_core import InputError
from gramlight_core.formats.reading import read_table
from support.files import imported, read, upload
from support.texts import lines_of
from support.writing import problems_of, with_texts


def lines(content, **options):
    return read("a.txt", content, **options).columns[0].texts


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a\r\nb\nc", ["a", "b", "c"]),
        ("a\rb\r", ["a", "b"]),
        ("a\rb\u2028c\x0c\x85d\n\n", ["a\rb\u2028c\x0c\x85d", ""]),
    ],
)
def test_only_lf_and_crlf_end_a_line_unless_there_is_only_cr(text, expected):
    assert lines(text) == expected


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_unicode_encodings(encoding):
    assert lines("내일 만나요 😀\n一上\n".encode(encoding)) == ["내일 만나요 😀", "一上"]


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp949", "내일 아침에 도서관 앞에서 만나요.\n문이 열릴 때까지 기다려 주세요."),
        ("cp932", "明日の朝、図書館の前で会いましょう。\nドアが開くまでお待ちください。"),
        ("gb18030", "明天早上我们在图书馆门口见面。\n请等到门打开以后再进去。"),
        ("euc_jp", "明日の朝、図書館の前で会いましょう。\nドアが開くまでお待ちください。"),
        ("cp950", "明天早上我們在圖書館門口見面。\n請等到門打開以後再進去。"),
        ("cp1251", "Поезд прибудет на станцию утром.\nПодождите, пока откроется дверь."),
        ("cp1252", "Le café près du théâtre est fermé.\nIl coûte 5 € – déjà payé."),
        (
            "cp1250",
            "Pociąg przyjedzie na stację późnym wieczorem.\nProszę zaczekać, aż drzwi się otworzą.",
        ),
        ("cp1253", "Το τρένο θα φτάσει στον σταθμό το πρωί.\nΠεριμένετε να ανοίξει η πόρτα."),
        ("cp1254", "Tren sabah istasyona ulaşacak.\nLütfen kapı açılana kadar bekleyin, değil mi?"),
        ("cp1255", "הרכבת תגיע לתחנה בבוקר.\nאנא המתינו עד שהדלת תיפתח."),
        ("cp1256", "سيصل القطار إلى المحطة في الصباح.\nيرجى الانتظار حتى يفتح الباب."),
    ],
)
def test_legacy_encodings_are_guessed_and_the_guess_is_named(encoding, text):
    table = read("a.txt", text.encode(encoding))
    assert table.columns[0].texts == text.split("\n")
    assert "which is a guess" in str(table.notes[0])


def test_the_user_has_the_last_word():
    assert lines("да".encode("koi8-r"), encoding="koi8-r") == ["да"]
    with pytest.raises(InputError, match="no text encoding called 'rot13'"):
        lines("a", encoding="rot13")


_WITH_DAMAGE_IN_LINE_3 = {
    "a.txt": "{0}\n{0}\n@\n",
    "cr.txt": "{0}\r{0}\r@\r",
    "a.csv": "source,target\na,{0} {0}\nb,@\n",
    "a.jsonl": '{{"mt": "{0}"}}\n{{"mt": "{0}"}}\n{{"mt": "@"}}\n',
    "a.po": 'msgid "a"\nmsgstr "{0} {0}"\n"@"\n',
    "a.srt": "1\n00:00:01,000 --> 00:00:02,000\n@\n{0} {0}\n",
    "a.nbest": "0 ||| {0} ||| -1\n0 ||| {0} ||| -2\n0 ||| @ ||| -3\n",
    "a.tmx": '<tmx><body><tu>\n<tuv xml:lang="de"><seg>{0} {0}\n@</seg></tuv></tu></body></tmx>',
}


@pytest.mark.parametrize("name", _WITH_DAMAGE_IN_LINE_3)
@pytest.mark.parametrize(
    "text", ["Die Tür", "Откройте дверь", "문을 여세요", "请开门", "افتح الباب", "เปิดประตู"]
)
def test_a_damaged_byte_in_utf8_is_named_by_its_line(name, text):
    content = _WITH_DAMAGE_IN_LINE_3[name].format(text).encode().replace(b"@", b"Geht\x92s")
    with pytest.raises(InputError, match=r"line 3: this is not valid utf-8: “.*Geht\ufffds"):
        read(name, content)


def test_a_few_lines_of_utf8_after_many_older_ones_are_not_garbled():
    content = "Größe ändern, schön\n".encode("cp1252") * 50 + "Öffnen Sie die Tür\n".encode()
    with pytest.raises(InputError, match="line 1: this is not valid utf-8"):
        lines(content)
    assert lines(content, encoding="cp1252")[0] == "Größe ändern, schön"


def test_damage_in_utf16_is_named_by_its_line():
    """One byte of 上 is that of a line end."""
    content = "上上\n\ud83d!\n".encode("utf-16", "surrogatepass")
    with pytest.raises(InputError, match="line 2: "):
        lines(content)


@pytest.mark.parametrize(
    ("corpus", "encoding"),
    [
        ("wmt22/en-de/refA.de", "utf-8"),
        ("flores/en-ko/ref.ko", "utf-8"),
        ("flores/en-ko/ref.ko", "cp949"),
        ("wmt24/en-ja/refA.ja", "cp932"),
        ("wmt24/en-ja/refA.ja", "euc_jis_2004"),
        ("wmt24/en-zh/refA.zh", "gb18030"),
    ],
)
def test_one_damaged_byte_among_real_lines(data, corpus, encoding):
    real = [each.encode(encoding, "ignore") for each in lines_of(data / "corpora" / corpus)[:200]]
    real[120] += b"\xe9"
    with pytest.raises(InputError, match=f"line 121: this is not valid {encoding}"):
        lines(b"\n".join(real))


@pytest.mark.parametrize("encoding", ["cp1251", "utf-8", "utf-16-le", "utf-16-be"])
def test_the_first_letter_beyond_ascii_may_come_late(encoding):
    last = "Поезд прибудет на станцию утром. Подождите, пока откроется дверь…"
    assert lines(("A plain line.\n" * 20_001 + last).encode(encoding))[-1] == last


@pytest.mark.parametrize("content", [b"The door\n", b"page,one\x0c,two\n", b"\x1b[0m\x01"])
def test_plain_ascii_is_utf8_so_that_any_correction_fits(content):
    table = read("a.txt", content)
    assert (table.encoding, table.notes) == ("utf-8", [])


@pytest.mark.parametrize("line", ["{}", "0 ||| {} ||| F0= -1 ||| -1"])
def test_a_job_keeps_the_encoding_that_its_file_was_read_with(line):
    content = line.format("Поезд прибудет на станцию утром.").encode("cp1251")
    assert imported(("a.txt", content)).attachments[0].options["encoding"] == "cp1251"


@pytest.mark.parametrize(
    ("corpus", "encoding"),
    [
        ("wmt22/en-de/refA.de", "cp1252"),
        ("flores/en-ko/ref.ko", "cp949"),
        ("flores/en-ar/ref.ar", "cp1256"),
        ("wmt24/en-ja/refA.ja", "cp932"),
        ("wmt24/en-zh/refA.zh", "gb18030"),
    ],
)
def test_guesses_on_ten_real_lines_at_a_time(data, corpus, encoding):
    real = lines_of(data / "corpora" / corpus)
    samples = [
        "\n".join(real[start : start + 10]).encode(encoding, "ignore")
        for start in range(0, 990, 10)
    ]
    right = sum("\n".join(lines(sample)) == sample.decode(encoding) for sample in samples)
    assert right >= 97


_WITH_TWO_TEXTS = {
    "a.po": 'msgid "a"\nmsgstr "{}"\n\nmsgid "b"\nmsgstr "{}"\n',
    "a.srt": "1\n00:00:01,000 --> 00:00:02,000\n{}\n\n2\n00:00:03,000 --> 00:00:04,000\n{}\n",
    "a.txt": "{}\n{}\n",
}


def _with_first_text(name, content, encoding, text):
    file = upload(name, content, encoding=encoding)
    return with_texts(file, {read_table(file).addresses[0]: text})


@pytest.mark.parametrize("name", _WITH_TWO_TEXTS)
def test_a_character_that_would_be_read_back_as_another_is_not_written(name):
    """EUC-JP writes ¥ as a backslash, which in PO would escape the closing quote."""
    content = _WITH_TWO_TEXTS[name].format("百円", "本").encode("euc_jp")
    patched = _with_first_text(name, content, "euc_jp", "100¥")
    assert patched.content == content
    assert [why for _, why in problems_of(patched)] == [
        "not written: euc_jp lacks one of its characters"
    ]


@pytest.mark.parametrize("name", _WITH_TWO_TEXTS)
def test_an_untouched_character_with_two_codes_keeps_its_own(name):
    def content(first):
        return _WITH_TWO_TEXTS[name].format(first, "@").encode("cp932").replace(b"@", b"\xfb\xfc")

    assert _with_first_text(name, content("本"), "cp932", "円").content == content("円")
