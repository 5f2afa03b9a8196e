"""Writes texts and comments into a copy of a Word document."""

from gramlight_core.formats.problems import NO_PLACE
from gramlight_core.formats.table import Patched, Upload, WorkByAddress, WriteOptions
from gramlight_core.formats.word.building import Reviser
from gramlight_core.formats.word.comments import Comments
from gramlight_core.formats.word.contents import with_contents_in_step
from gramlight_core.formats.word.document import Document, fallback_copies
from gramlight_core.formats.word.editing import edit_paragraph
from gramlight_core.messages import Message

_STALE_COPY = Message("the text box has a copy for older programs, which keeps the old text")


def patch(upload: Upload, work: WorkByAddress, options: WriteOptions) -> Patched:
    document = Document(upload)
    reviser, comments = Reviser(document, options), Comments(document)
    places = dict(document.places())
    in_step, problems = with_contents_in_step(document, places, work)
    for address, row in in_step.items():
        if address not in places:
            problems.append((address, NO_PLACE))
            continue
        if row.text is not None:
            paragraph = document.paragraph(places[address])
            copies = fallback_copies(places[address])
            is_stale = copies is None
            for copy in map(document.paragraph, copies or ()):
                if copy.text.plain == paragraph.text.plain:
                    edit_paragraph(copy, row.text, reviser)
                else:
                    is_stale = True
            found = edit_paragraph(paragraph, row.text, reviser) + [_STALE_COPY] * is_stale
            problems += [(address, why) for why in found if address in work]
        if row.comments:
            comments.add(places[address], row.comments, reviser)
    return Patched(document.package.saved(), problems)
