"""Writing work into tables, and making some up."""

import random

from gramlight_core.formats.catalog import FORMATS
from gramlight_core.formats.reading import read_table
from gramlight_core.formats.table import RowWork, WriteOptions
from support.files import upload

NEW = ("Status", "Reviewer's comment")
TEXTS = (
    "Plain words",
    "  spaces  kept ",
    "two\nlines",
    "a\ttab",
    '"Quoted", <b>& so</b>; on',
    "=SUM(A1:A2)",
    "007",
    "한국어 😀 עברית",
    "_x000D_ stays",
    "",
)


def written(name, content, cells, new=(), **options):
    """`cells` is by address. Gives the file, and its problems as address and text."""
    file = upload(name, content, **options)
    work = {str(address): RowWork(cells=row) for address, row in cells.items()}
    patched = FORMATS[read_table(file).format].patch(file, work, WriteOptions(new_columns=new))
    return patched.content, [(address, str(why)) for address, why in patched.problems]


def seeded_cells(table, seed, texts=TEXTS):
    """For about half of the cells, old and new."""
    chance = random.Random(seed)
    columns = [*range(len(table.columns)), *NEW]
    return {
        address: {column: chance.choice(texts) for column in columns if chance.random() < 0.5}
        for address in table.addresses
    }
