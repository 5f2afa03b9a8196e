import random

import pytest

from gramlight_core import InputError
from gramlight_core.importing.assembling import ExistingJob, assemble, guessed_parts
from gramlight_core.importing.joining.stacking import stack
from gramlight_core.importing.updating.carrying import updated
from gramlight_core.job.columns import Side
from gramlight_core.job.job import COMMENT, CONFIRMED, FLAGGED, Status
from gramlight_core.job.versions import EARLIER, EarlierSegment, is_in_conflict
from gramlight_core.job.work import Output
from gramlight_core.rating.ratings import RATINGS, ErrorSpan, Method, Rating
from gramlight_core.store.saved_job import SavedJob, new_job_rows
from gramlight_core.text.tags.tagged import TaggedText
from support.files import imported, xlsx
from support.versions import chapter, uploads, xliff

FIRST = {
    "same": ("Open the door", "Öffne die Tür"),
    "gone": ("Feed the cat", "Füttere die Katze"),
    "reworded": ("Close the big window", "Schließe das Fenster"),
    "fixed": ("Water the plants", "Wasser die Pflanzen"),
    "accepted": ("Read the book", "Lese das Buch"),
    "disputed": ("Take the train", "Nehme den Zug"),
}
SECOND = {
    "new": ("Sing a song", "Sing ein Lied"),
    "same": FIRST["same"],
    "reworded": ("Close the small window", "Schließe das Fenster"),
    "fixed": ("Water the plants", "Gieße die Pflanzen"),
    "accepted": ("Read the book", "Lies das Buch"),
    "disputed": ("Take the train", "Fahr mit dem Zug"),
}


def table(units):
    return [["source", "translation"], *map(list, units.values())]


SHAPES = {
    "ids.xlf": lambda units: xliff([(name, *pair) for name, pair in units.items()]),
    "renumbered.xlf": lambda units: xliff([(n, *pair) for n, pair in enumerate(units.values())]),
    "no ids.tsv": lambda units: "".join("\t".join(row) + "\n" for row in table(units)),
    "a.xlsx": lambda units: xlsx(table(units)),
    "a.po": lambda units: "".join(f'msgid "{s}"\nmsgstr "{t}"\n\n' for s, t in units.values()),
}


def worked_on(job):
    edits = {0: "Mach die Tür auf", 1: "Füttere den Kater", 4: "Lies das Buch", 5: "Nimm den Zug"}
    for segment, text in edits.items():
        job.apply(job.edit_changes(Output(segment, job.systems[0]), text))
    job.apply(CONFIRMED.at_each(dict.fromkeys(range(len(job)), True)))
    job.apply(COMMENT.at(2, "Which one?") | FLAGGED.at(3, True))
    return job


@pytest.mark.parametrize("name", SHAPES)
def test_work_follows_its_segment_and_what_changed_is_reopened(name):
    old = worked_on(imported((name, SHAPES[name](FIRST))).job())
    job, counts = updated(old, uploads((f"v2 {name}", SHAPES[name](SECOND))))
    job = SavedJob.of_rows(new_job_rows(job)).job
    assert [(job.translation(n), job.status(n)) for n in range(len(job))] == [
        ("Sing ein Lied", Status.UNTOUCHED),
        ("Mach die Tür auf", Status.CONFIRMED),
        ("Schließe das Fenster", Status.UNTOUCHED),
        ("Gieße die Pflanzen", Status.UNTOUCHED),
        ("Lies das Buch", Status.CONFIRMED),
        ("Nimm den Zug", Status.EDITED),
    ]
    assert (job.work[COMMENT], job.work[FLAGGED]) == ({2: "Which one?"}, {3: True})
    assert job.work[EARLIER] == {
        0: EarlierSegment(is_new=True),
        2: EarlierSegment(source="Close the big window"),
        3: EarlierSegment(translation="Wasser die Pflanzen"),
        5: EarlierSegment(translation="Nehme den Zug", is_conflict=True),
    }
    figures = {key: value for key, value in vars(counts).items() if key != "notes"}
    assert figures == {
        **dict.fromkeys(figures, 1),
        "changed_translation": 2,
        "reopened": 3,
    }


@pytest.mark.parametrize("name", SHAPES)
def test_the_same_version_again_changes_nothing(name):
    old = worked_on(imported(file := (name, SHAPES[name](FIRST))).job())
    job, counts = updated(old, uploads(file))
    assert (job.work, counts.unchanged) == (old.work, len(old))


def test_a_conflict_lasts_through_a_third_version_until_it_is_settled():
    make = SHAPES["ids.xlf"]
    job = worked_on(imported(("a.xlf", make(FIRST))).job())
    for _ in range(2):
        job, counts = updated(job, uploads(("a.xlf", make(SECOND))))
        assert (is_in_conflict(job, 5), counts.conflicts) == (True, 1)
    job.apply(CONFIRMED.at(5, True))
    assert not is_in_conflict(job, 5)


@pytest.mark.parametrize("seed", range(20))
def test_comments_find_their_segments_after_random_changes(seed):
    rng = random.Random(seed)
    words = [f"{a}{b}{c}" for a in "bdgkmps" for b in "aeiou" for c in ("ll", "nt", "rk", "sh")]
    old = {n: (" ".join(rng.choices(words, k=8)), "x") for n in range(60)}
    new = []
    for n, (source, _) in old.items():
        new += [(None, " ".join(rng.choices(words, k=8)))] * (rng.random() < 0.1)
        if rng.random() > 0.1:
            new.append((n, f"{source} more" if rng.random() < 0.2 else source))
    if new[0][1] == old[0][0]:
        new.insert(rng.randrange(len(new)), new.pop(0))
    make = SHAPES["renumbered.xlf"]
    job = imported(("a.xlf", make(old))).job()
    job.apply(COMMENT.at_each({n: str(n) for n in old}))
    job, _ = updated(
        job, uploads(("a.xlf", make({n: (each[1], "x") for n, each in enumerate(new)})))
    )
    assert [job.comment(n) for n in range(len(job))] == [
        "" if n is None else str(n) for n, _ in new
    ]


def test_a_mark_follows_its_words_and_is_remembered_where_they_are_gone():
    old = imported(("a.xlf", xliff([(1, "A red dog", "Ein rote Katze")]))).job()
    marks = ErrorSpan("Minor", "Grammar", span=(4, 8)), ErrorSpan("Major", "Accuracy", span=(9, 14))
    old.apply(RATINGS.at(output := Output(0, old.systems[0]), (Rating("r", Method.MQM, marks),)))
    job, _ = updated(old, uploads(("a.xlf", xliff([(1, "A red dog", "Eine knallrote Katze")]))))
    ((mark,),) = (each.marks for each in job.work[RATINGS][output])
    assert (mark.category, mark.words(job, output)) == ("Accuracy", "Katze")
    assert job.work[EARLIER][0].marks == ("Minor: Grammar “rote”",)


@pytest.mark.parametrize(
    ("side", "span", "new", "stays"),
    [
        (Side.OUTPUT, (4, 8), "Der rote Hund bellt", False),
        (Side.OUTPUT, (0, 3), "Der rote Hund bellt", False),
        (Side.SOURCE, (4, 7), "Der rote Hund bellt", False),
        (Side.OUTPUT, (9, 14), "Der rote Hund bellt", True),
        (Side.SOURCE, (4, 7), "Der Hund bellt", True),
    ],
)
def test_an_omission_that_the_new_version_fills_is_no_longer_marked(side, span, new, stays):
    old = imported(("a.xlf", xliff([(1, "The red dog barks", "Der Hund bellt")]))).job()
    mark = ErrorSpan("Major", "Accuracy/Omission", span=span, side=side)
    old.apply(RATINGS.at(output := Output(0, old.systems[0]), (Rating("r", Method.MQM, (mark,)),)))
    job, _ = updated(old, uploads(("a.xlf", xliff([(1, "The red dog barks", new)]))))
    assert (output in job.work[RATINGS]) == stays


def test_an_edit_takes_the_new_versions_own_tags():
    def version(code):
        return xliff([(1, f'Hello <ph id="1">{code}</ph>', f'Hallo <ph id="1">{code}</ph>')])

    old = imported(("a.xlf", version("{user}"))).job()
    column = old.systems[0]
    old.apply(
        old.edit_changes(
            Output(0, column),
            TaggedText.from_written("⟦1⟧, hallo", old.known_tags(Output(0, column))),
        )
    )
    text = updated(old, uploads(("a.xlf", version("{name}"))))[0].tagged(Output(0, column))
    assert (text.written, text.tags[0].label) == ("⟦1⟧, hallo", "{name}")


def test_one_file_of_several_leaves_the_other_columns_with_their_segments():
    make = SHAPES["ids.xlf"]
    lines = "".join(f"engine {n}\n" for n in range(6))
    old = imported(("a.xlf", make(FIRST)), ("engine.txt", lines)).job()
    job, _ = updated(old, uploads(("a.xlf", make(SECOND))))
    assert job.texts(job.systems[-1]) == ["", "engine 0", *(f"engine {n}" for n in range(2, 6))]

    job, counts = updated(old, uploads(("engine2.txt", lines.replace("e 3", "e three"))))
    assert (job.text(Output(3, job.systems[-1])), counts.changed_translation) == ("engine three", 1)
    assert job.texts(job.source) == old.texts(old.source)


def test_among_documents_one_is_replaced_and_a_further_one_is_added():
    files = [(f"chapter{n}.xlf", chapter(n)) for n in (1, 2)]
    old = stack([guessed_parts([each])[0] for each in uploads(*files)]).job()
    old.apply(COMMENT.at(4, "Here"))
    job, counts = updated(
        old, uploads(("chapter3.xlf", chapter(3)), ("chapter1_v2.xlf", chapter(1, 5)))
    )
    assert [each.name for each in job.attachments] == [f"chapter{n}.xlf" for n in (1, 2, 3)]
    assert (counts.new, counts.removed, job.work[COMMENT]) == (5, 0, {6: "Here"})
    assert job.document_name(10) == "chapter3.xlf"


@pytest.mark.parametrize("longer", [0, 1])
def test_a_system_that_was_added_to_documents_is_updated(longer):
    def outputs(word, count):
        return "sys.txt", "\n".join(f"{word} {n}" for n in range(count))

    files = [(f"chapter{n}.xlf", chapter(n)) for n in (1, 2)]
    old = stack([guessed_parts([each])[0] for each in uploads(*files)]).job()
    added = assemble(guessed_parts(uploads(outputs("Alt", 6))), ExistingJob.of(old))
    old.extend(added.columns, added.attachments)
    old.apply(COMMENT.at(4, "Here"))
    documents = [("chapter1.xlf", chapter(1, 4))] if longer else []
    job, _ = updated(old, uploads(outputs("Neu", 6 + longer), *documents))
    assert job.texts(job.systems[1]) == [f"Neu {n}" for n in range(6 + longer)]
    assert job.work[COMMENT] == {4 + longer: "Here"}
    assert [each.name for each in job.attachments] == ["chapter1.xlf", "chapter2.xlf", "sys.txt"]


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (("a.po", SHAPES["a.po"](SECOND)), "a.po is no new version of any file of this job: a.tsv"),
        (("a.tsv", "source\tnote\tdate\nOpen the door\tx\ty\n"), "lacks the column translation"),
    ],
)
def test_what_is_no_new_version_is_refused(file, cause):
    with pytest.raises(InputError, match=cause):
        updated(imported(("a.tsv", SHAPES["no ids.tsv"](FIRST))).job(), uploads(file))
