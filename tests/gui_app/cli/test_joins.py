"""Which rows of several files are scored against each other."""

from pathlib import Path

import pytest

from support.cafe import ALDER, CASES, ENGLISH, HUMAN, JAPANESE, PORTUGUESE, SPANISH, sheet

ORDER = [2, 0, 1, 4, 3]
NAMES = [f"news_{n}" for n in range(5)]


def mixed(texts):
    return [texts[n] for n in ORDER]


def write(**files):
    for name, content in files.items():
        text = content if isinstance(content, str) else "\n".join(content)
        Path(name.replace("_", ".")).write_bytes(text.encode())
    return [name.replace("_", ".") for name in files]


@pytest.fixture
def chrf(cli):
    def run(*arguments):
        found = cli("score", *arguments, "--metrics", "chrf", "--json")
        scores = [round(each["scores"]["chrf"], 1) for each in found["systems"]]
        return scores, " ".join(found["notes"])

    return run


@pytest.mark.parametrize("pair", ["docid-a.jsonl docid-b.jsonl", "files-ab.xlf files-ba.xlf"])
def test_files_in_another_order_are_joined_on_their_key(chrf, pair):
    reference, output = (CASES / name for name in pair.split())
    assert chrf("-r", reference, "-c", output)[0] == [100]


@pytest.mark.parametrize(
    ("own", "other"),
    [
        ({"key": NAMES}, {"document": mixed(NAMES)}),
        ({"index": range(5), "doc_id": NAMES}, {"index": range(5), "doc_id": mixed(NAMES)}),
        ({"no": range(5), "uuid": NAMES}, {"uuid": mixed(NAMES)}),
        (
            {"url": [f"https://example.org/{n}" for n in NAMES]},
            {"link": [f"https://example.org/{n}" for n in mixed(NAMES)]},
        ),
        ({"doc": "aabbb", "seg id": "12123"}, {"seg id": mixed("12123"), "doc": mixed("aabbb")}),
        ({"source": ENGLISH}, {"source": mixed(ENGLISH)}),
        ({"id": range(5), "source": ENGLISH}, {"id": range(5), "source": mixed(ENGLISH)}),
        ({"id": range(5)}, {"id": ORDER}),
        ({"id": range(5), "source": ENGLISH}, {"doc_id": NAMES, "source": mixed(ENGLISH)}),
    ],
)
def test_any_key_that_they_share_will_do(chrf, own, other):
    a, b = write(
        a_csv=sheet(",".join([*own, "reference"]), *own.values(), HUMAN),
        b_csv=sheet(",".join([*other, "output"]), *other.values(), mixed(ALDER)),
    )
    assert chrf("-r", a, "-c", b)[0] == chrf(b, a)[0] == [64.1]


def test_files_with_no_key_in_common_are_joined_by_position_only_if_asked(cli, chrf):
    files = write(
        a_csv=sheet("doc_id,reference", NAMES, HUMAN),
        b_csv=sheet("doc_id,output", [f"talk_{n}" for n in range(5)], ALDER),
    )
    said = cli("score", *files, refused=True)
    assert all(each in said for each in ("no id in common", "news_0", "talk_0", "--join position"))
    assert chrf(*files, "--join", "position")[0] == [64.1]
    assert chrf("-r", files[0], "-c", *write(c_txt=ALDER))[0] == [64.1]


def test_a_superset_is_joined_on_the_overlap(chrf):
    few, many = write(
        few_csv=sheet("doc_id,translation", NAMES[:3], HUMAN[:3]),
        many_csv=sheet("doc_id,translation", mixed(NAMES), mixed(HUMAN)),
    )
    for reference, output in ((few, many), (many, few)):
        scores, notes = chrf("-r", reference, "-c", output)
        assert (
            scores,
            "many.csv, joined by id: rows that match no segment, left out: 2" in notes,
        ) == ([100], True)
    assert chrf("-r", many, "-c", few, "--join", "all")[0] < [80]


def test_real_submissions(cli, data):
    sh, nttsu, ami = (data / "outputs" / f"{name}.jsonl" for name in ("SH", "NTTSU", "AMI"))
    found = cli("score", "-r", sh, "-c", nttsu, "--metrics", "chrf", "--segments", "--json")
    assert len(found["systems"][0]["segments"]) == 87
    assert any("left out: 106" in note for note in found["notes"])
    assert "no id in common" in cli("score", "-r", sh, "-c", ami, refused=True)


@pytest.mark.parametrize(
    ("first", "second", "codes"), [(HUMAN, JAPANESE, "de ja"), (SPANISH, PORTUGUESE, "es pt")]
)
def test_references_in_two_languages_are_refused(cli, first, second, codes):
    files = write(ref_one=first, sys_one=first[::-1], ref_two=second, sys_two=second[::-1])
    said = cli("score", *files, refused=True)
    assert "{}: ref.one, sys.one; {}: ref.two, sys.two".format(*codes.split()) in said


def test_an_output_in_another_language_is_scored_only_if_named_or_untranslated(cli, chrf):
    files = write(source_txt=ENGLISH, ref_txt=HUMAN, sys_a=ENGLISH, sys_b=JAPANESE)
    assert "different languages" in cli("score", *files, refused=True)
    assert "sys.a seems to be in another language (en)" in chrf(*files[:3])[1]
    assert "sys.b seems to be in another language (ja)" in chrf("-r", files[1], "-c", files[3])[1]


def test_language_pairs_below_each_other_are_refused(cli):
    pairs, texts = ["en-de"] * 5 + ["en-ja"] * 5, HUMAN + JAPANESE
    (file,) = write(a_csv=sheet("lp,src,ref,mt", pairs, ENGLISH * 2, texts, texts))
    assert "its column lp says en-de, en-ja" in cli("score", file, refused=True)


def test_two_real_test_sets_are_refused(cli, data):
    files = [
        each
        for pair in ("en-de", "en-ja")
        for each in sorted((data / "corpora/wmt24" / pair).iterdir())
    ]
    assert "ja: refA.ja, sys.Claude-3.5.ja" in cli("score", *files, refused=True)


def test_a_row_for_each_system_is_scored_system_by_system(chrf):
    file = CASES / "long-format.csv"
    assert chrf(file)[0] == chrf(file, "-r", "reference", "-c", "output")[0] == [64.1, 39.1]
    assert chrf(file, "-c", "Birch")[0] == [39.1]
    assert chrf(file, "--system-column", "")[0] == [51.9]


def test_a_doubt_is_named_with_the_flag_that_settles_it(chrf):
    (file,) = write(a_csv=sheet("A,B,C", ENGLISH, HUMAN, ALDER))
    assert (
        "B is taken as the reference, but it could be a translation. Name the reference with -r"
        in chrf(file)[1]
    )
    scores, notes = chrf(file, "-r", "B", "-c", "C")
    assert (scores, "could be" in notes) == ([64.1], False)


def test_read_shows_the_roles(cli):
    (file,) = write(a_csv=sheet("English,DeepL,Max length,Notes", ENGLISH, ALDER, "12345", "abcde"))
    roles = {"English": "source", "DeepL": "candidate", "Max length": "limit", "Notes": "note"}
    assert cli("read", file, "--json")["roles"] == roles


@pytest.mark.parametrize("command", ["score", "report"])
def test_the_source_that_is_named_overrules_that_of_a_candidate_s_file(cli, command):
    write(
        new_txt=["New one", "New two"],
        ref_txt=["Alt eins", "Neu zwei"],
        mt_csv=["source,target", "Old one,Alt eins", "Old two,Alt zwei"],
    )
    files = "-r", "ref.txt", "-c", "mt.csv", "-s", "new.txt"
    if command == "score":
        notes = cli("score", *files, "--json")["notes"]
        assert any(note.startswith("mt.csv: sources that differ") for note in notes)
    else:
        cli("report", *files, "-o", "report.html")
        page = Path("report.html").read_text("utf-8")
        assert "New one" in page
        assert "Old one" not in page
