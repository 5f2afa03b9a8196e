"""Writes work straight into a file, with no job between."""

from gramlight_core.formats.catalog import FORMATS
from gramlight_core.formats.reading import read_table
from gramlight_core.formats.table import RowWork, WriteOptions

TIME = 1_700_000_000  # 2023-11-14 22:13:20 UTC


def with_work(file, work, **options):
    options = WriteOptions(**{"author": "Kim", "time": TIME, **options})
    return FORMATS[read_table(file).format].patch(file, work, options)


def with_texts(file, texts):
    return with_work(file, {address: RowWork(text) for address, text in texts.items()})


def problems_of(patched):
    return [(address, str(why)) for address, why in patched.problems]


def shuffled(tags, rng):
    """New words with the visible tags among them in a new order. Pairs nest, and never cross."""
    by_number = {}
    for tag in tags:
        by_number.setdefault(tag.number, []).append(tag)
    parts = ["w<0"]
    for number, halves in enumerate(rng.sample(list(by_number.values()), len(by_number)), 1):
        at = rng.randint(0, len(parts))
        parts[at:at] = [halves[0], f" w&{number}", *halves[1:]]
    return parts


def is_tracked_deletion(mark):
    return mark.get("mtype") == "x-sdl-deleted" or mark.get("{MQXliff}tctype") == "del"


def public(data, *patterns):
    paths = sorted(path for each in patterns for path in data.rglob(each) if path.is_file())
    return [path for path in paths if path.name != "Good-pgs_plural.xlf"]
