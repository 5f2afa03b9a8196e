"""A Word document as a table with a row for each paragraph that has words."""

from collections import Counter
from collections.abc import Sequence
from pathlib import PurePath

from gramlight_core.formats.table import Table, TableColumn, Upload
from gramlight_core.formats.word.blocks import Blocks
from gramlight_core.formats.word.comments import Comments
from gramlight_core.formats.word.document import WordFile
from gramlight_core.formats.word.omissions import hidden_texts, notes_on
from gramlight_core.formats.word.revisions import revisions_in
from gramlight_core.job.context import SegmentContext, unless_empty
from gramlight_core.messages import InputError
from gramlight_core.text.languages.codes import primary_tag
from gramlight_core.text.languages.guessing import guess_languages
from gramlight_core.text.tokenizing.tokens import is_blank

_SAMPLE_ROWS = 50
_SAMPLE_CHARACTERS = 200


def read(upload: Upload) -> Table:
    document = WordFile(upload)
    comments, blocks = Comments(document), Blocks(document)
    texts, addresses, contexts, placements, note_spans = [], [], [], [], {}
    for address, elements in document.places():
        paragraph = document.paragraph(elements)
        if not is_blank(paragraph.text.plain):
            texts.append(paragraph.text)
            addresses.append(address)
            placements.append(placement := blocks.placement(elements[-1]))
            notes = comments.on(elements)
            revisions = revisions_in(document, [elements])
            context = SegmentContext(notes=notes, revisions=revisions, block=placement.block)
            contexts.append(unless_empty(context))
            if notes:
                note_spans[address] = comments.spans_in(paragraph)
    if not (texts or upload.is_literal) and hidden_texts(document):
        raise InputError(
            "{file} has only hidden text. To review it, unhide it in Word.", file=upload.name
        )
    column = TableColumn(PurePath(upload.name).name, [], is_target=True).fill(texts)
    column.language = _language(document, column.texts)
    return Table(
        [column] if texts else [],
        notes=notes_on(document, upload.name),
        addresses=addresses,
        contexts=contexts if any(contexts) else (),
        comments=comments.texts(),
        placements=placements,
        note_spans=note_spans,
    )


def _language(document: WordFile, texts: Sequence[str]) -> str:
    """A translation often keeps its source's proofing language, so the words must agree."""
    roots = (document.main, document.package.optional("styles"))
    settings = (each for root in roots if root is not None for each in root.iter("{*}lang"))
    counts = Counter(code for each in settings for code in each.values())
    if not counts:
        return ""
    sample = texts[:: len(texts) // _SAMPLE_ROWS + 1]
    (guess,) = guess_languages(" ".join(text[:_SAMPLE_CHARACTERS] for text in sample))
    agreeing = (code for code in counts if guess and primary_tag(code) == guess)
    return max(agreeing, key=counts.__getitem__, default="")
