"""The aligner mends the splitter. All texts are model-written."""

import io
from pathlib import Path

import docx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gramlight_core import Settings
from gramlight_core.alignment.fragments import fragments_of
from gramlight_core.exporting.original import with_the_work
from gramlight_core.exporting.records import Export, HandBack
from gramlight_core.formats.sentence_groups import group_at
from gramlight_core.formats.table import Upload
from gramlight_core.importing.aligned.regrouping import joined_with_next
from gramlight_core.importing.updating.carrying import updated
from gramlight_core.job.work import Output
from gramlight_core.scoring.table import ScoreTable
from gramlight_core.store.files import read_job
from support.documents import opened, write_text, write_word

SHOP = [
    ("The shop opens at 9 every morning.", "ร้านเปิดเวลา 9 นาฬิกาทุกเช้า"),
    ("We sell 40 kinds of tea.", "เราจำหน่ายชา 40 ชนิด"),
    ("Delivery takes 3 days.", "การจัดส่งใช้เวลา 3 วัน"),
    ("Returns are free for 14 days.", "คืนสินค้าได้ฟรีภายใน 14 วัน"),
    ("Members get 10 points for each order.", "สมาชิกจะได้รับ 10 คะแนนต่อคำสั่งซื้อ"),
    ("It was founded in 1998.", "ก่อตั้งในปี ค.ศ. 1998"),
    ("The café has 25 seats.", "คาเฟ่มีที่นั่ง 25 ที่"),
]
SPEECH = [
    ('She said: "We built 12 bridges.', "Sie sagte: „Wir haben 12 Brücken gebaut."),
    ("Dr. Weber planned 300 of the houses.", "Dr. Weber hat 300 der Häuser geplant."),
    ("Hamburg paid 45 million!", "Hamburg zahlte 45 Millionen!"),
    ('Who will do that in 2030?"', "Wer tut das 2030?“"),
]
JAPANESE = [
    ("The rate is 3.14 percent this year.", "今年の金利は３．１４パーセントです。"),
    ('"Let us go home," he said.', "彼は「もう帰ろう。」と言った。"),
    ("They left at once.", "二人はすぐに出発した。"),
]
CHINESE = [
    ('He said: "We have 12 ships.', "他说：“我们有12艘船。"),
    ("They carry 300 tons of rice.", "它们运载300吨大米。"),
    ('They leave on 5 May."', "它们5月5日出发。”"),
]
RULES = [
    (
        "11. The fee is due under Article 5 of the rules.",
        "11. Die Gebühr ist gem. Artikel 5 fällig.",
    ),
    ("12. It is approx. 40 euros for each member.", "12. Sie beträgt ca. 40 Euro je Mitglied."),
    ("The club won on the 17th day of play.", "Der Verein siegte am 17. Spieltag."),
]


def paragraph(pairs, side):
    is_unspaced = side and pairs in (JAPANESE, CHINESE)
    return ("" if is_unspaced else " ").join(each[side] for each in pairs)


def job_of(folder, source, target, write=write_text, ending="txt"):
    return opened(write(folder / f"a.{ending}", [source]), write(folder / f"b.{ending}", [target]))


def rows(job):
    return list(zip(job.texts(0), job.texts(1), strict=True))


@pytest.mark.parametrize("pairs", [SHOP, SPEECH, JAPANESE, CHINESE, RULES])
def test_each_row_is_one_whole_sentence(tmp_path, pairs):
    job = job_of(tmp_path, paragraph(pairs, 0), paragraph(pairs, 1))
    assert rows(job) == pairs
    assert {len(group_at(each)) for file in job.attachments for each in file.addresses} == {1}


def test_a_document_alone_is_cut_where_an_end_is_likely(tmp_path):
    job = opened(write_text(tmp_path / "a.txt", [paragraph(JAPANESE, 1), paragraph(CHINESE, 1)]))
    assert list(job.texts(0)) == [each for _, each in JAPANESE + CHINESE]


@pytest.mark.parametrize(("pairs", "side"), [(SHOP, 1), (SPEECH, 0), (SPEECH, 1)])
def test_a_sentence_that_one_side_lacks_gets_one_row(tmp_path, pairs, side):
    lacking = [list(each) for each in pairs]
    lacking[1][side] = ""
    texts = (" ".join(filter(None, each)) for each in zip(*lacking, strict=True))
    assert rows(job_of(tmp_path, *texts)) == list(map(tuple, lacking))


def test_an_omission_beside_a_sentence_that_could_hold_it_is_doubtful(tmp_path):
    source = [f"The shop number {n} opens in the year {1900 + n}." for n in range(30)]
    target = [f"Der Laden Nummer {n} öffnet im Jahr {1900 + n}." for n in range(30)]
    target[10:18] = [" und ".join(each[:-1] for each in target[10:18]) + "."]
    job = job_of(tmp_path, " ".join(source), " ".join(target))
    doubts = [job.context(n).is_doubtful for n in range(len(job)) if not job.translation(n)]
    assert doubts
    assert all(doubts)


def test_long_thai_documents_keep_in_step(tmp_path):
    pairs = [
        [
            (f"{source[:-1]} in {n}7{m}.", f"ในปี {n}7{m} {target}")
            for m, (source, target) in enumerate(SHOP)
        ]
        for n in range(10, 30)
    ]
    texts = ([paragraph(each, side) for each in pairs] for side in (0, 1))
    job = opened(*map(write_text, (tmp_path / "a.txt", tmp_path / "b.txt"), texts))
    assert rows(job) == [pair for each in pairs for pair in each]


def handed_back(job):
    export = Export(ScoreTable(job, Settings()), hand_back=HandBack(clean=True))
    return docx.Document(io.BytesIO(with_the_work(export, 1))).paragraphs[0].text


@pytest.mark.parametrize("pairs", [SHOP, SPEECH, JAPANESE, CHINESE])
def test_edits_at_weak_cuts_keep_the_paragraphs_spacing(tmp_path, pairs):
    job = job_of(tmp_path, paragraph(pairs, 0), paragraph(pairs, 1), write_word, "docx")
    whole = paragraph(pairs, 1)
    job.apply(job.edit_changes(Output(0, 1), pairs[0][1][1:]))
    assert handed_back(job) == handed_back(joined_with_next(job, 0)) == whole[1:]
    job.apply(job.edit_changes(Output(1, 1), ""))
    assert handed_back(job) == whole[1:].replace(pairs[1][1], "").replace("  ", " ")


@pytest.mark.parametrize(("pairs", "lost"), [(SHOP, 1), (SPEECH, 1), (CHINESE, 2)])
def test_a_sentence_typed_in_at_a_weak_cut_is_spaced_like_the_others(tmp_path, pairs, lost):
    lacking = " ".join(paragraph(pairs, 1).replace(pairs[lost][1], "").split())
    job = job_of(tmp_path, paragraph(pairs, 0), lacking, write_word, "docx")
    assert not job.translation(lost)
    job.apply(job.edit_changes(Output(lost, 1), pairs[lost][1]))
    assert handed_back(job) == paragraph(pairs, 1)


@pytest.mark.parametrize("side", [0, 1])
def test_an_update_keeps_the_rows_of_a_job_that_was_cut_by_the_splitter_alone(side):
    job = read_job(Path(__file__).parents[1] / "store/format-3/cut-sentences.gramlight").job
    file = job.attachments[side]
    new, _ = updated(job, [Upload(file.name, file.content)])
    assert (rows(new), new.work) == (rows(job), job.work)
    assert job.translation(2) == "と言っXた。"


PARTS = [*' \t\n\xa0.。"“”「」(;，と3３ๆ\ud800', "ร้าน", "gem.", "Word", "word " * 70]


@given(st.lists(st.sampled_from(PARTS), max_size=25).map("".join), st.sampled_from(["de", "ja"]))
def test_fragments_hold_all_but_the_spaces_and_a_line_ends_a_sentence(text, language):
    (fragments,) = fragments_of([text], language)
    texts = [text[start:end] for start, end, _ in fragments]
    assert "".join("".join(texts).split()) == "".join(text.split())
    assert all(each and each == each.strip() for each in texts)
    starts = [*(each.start for each in fragments[1:]), None]
    for (_, end, chance), start in zip(fragments, starts, strict=False):
        assert chance == 1 or (start and "\n" not in text[end:start])
