"""Seeded work on a whole job, as a careless reviewer might do it."""

from gramlight_core.job.job import COMMENT, CONFIRMED, UNLOCKED
from gramlight_core.job.work import Output
from gramlight_core.text.tags.tagged import TaggedText
from support.writing import shuffled

WORDS = (
    *(
        "neu",
        "Größe",
        "한국어",
        "עברית",
        "😀",
        "a\tb",
        "two\nlines",
        "\n\n",
        "  ",
        "\u00a0",
        "\u2011",
    ),
    *('"so"', "it's", "a,b;c|d", "<b>&amp;", "=1+1", "- ", "1. ", "# ", "> ", "007", "\\", "%s"),
    *("_x000D_", "\x0b", "\u00ad", "\u2028", "{1}", "<2>", "Source", "\r\n"),
)


def random_text(job, output, rng):
    text, kind = job.tagged(output).visible, rng.random()
    if kind < 0.06:
        return TaggedText("")
    if kind < 0.16:
        tags = text.tags or (job.source_tags(output) or ())
        return TaggedText.from_parts(shuffled(tags, rng))
    if kind < 0.22:
        return TaggedText.from_parts(part for part in text.parts if rng.random() < 0.7)
    if kind < 0.28:
        return job.text(Output(max(output.segment - 1, 0), output.column))
    if kind < 0.34:
        return rng.choice(WORDS)
    words = text.plain.split(" ")
    for _ in range(rng.randint(1, 3)):
        at = rng.randint(0, len(words))
        words[at : at + rng.randint(0, 2)] = rng.sample(WORDS, rng.randint(0, 2))
    return " ".join(words)


def work_at_random(job, rng, share):
    for segment in range(len(job)):
        if rng.random() >= share:
            continue
        output = Output(segment, rng.choice([*job.systems, *job.references]))
        if job.is_locked(segment) and rng.random() < 0.5:
            job.apply(UNLOCKED.at(segment, True))
        if rng.random() < 0.8:
            job.apply(job.edit_changes(output, random_text(job, output, rng)))
        if rng.random() < 0.5:
            job.apply(CONFIRMED.at(segment, True))
        if rng.random() < 0.3:
            job.apply(COMMENT.at(segment, f"Why {rng.choice(WORDS)} here?"))
    return job


def random_choices(rng):
    return {
        "author": "Kim",
        "clean": rng.random() < 0.3,
        "column": rng.choice(["", "", "", "Final"]),
        "status_column": rng.random() < 0.3,
        "comment_column": rng.random() < 0.3,
    }
