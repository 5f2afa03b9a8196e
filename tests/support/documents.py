"""A model-written report and its translation, which merges, splits and lacks sentences."""

from gramlight_core.formats.loading import load
from gramlight_core.importing.aligned.aligning import aligning, finished
from gramlight_core.importing.assembling import assemble, guessed_parts
from gramlight_core.store.saved_job import SavedJob, new_job_rows

MISSING = "Volunteers cleaned 40 benches in Riverside Park."
SOURCE = [
    "Annual report 2024",
    "The harbour opened in 1887. It has 12 cranes. Dr. Weber has led it since 2019.",
    f"Traffic grew by 8 percent. {MISSING} The new terminal cost 35 million euros, and it "
    "will open in Hamburg in May 2026.",
    "Questions? Write to info@example.org before 15 June.",
]
TARGET = [
    "Jahresbericht 2024",
    "Der Hafen wurde 1887 eröffnet und hat 12 Kräne. Dr. Weber leitet ihn seit 2019.",
    "Der Verkehr wuchs um 8 Prozent. Das neue Terminal kostete 35 Millionen Euro. "
    "Es öffnet im Mai 2026 in Hamburg.",
    "Fragen? Schreiben Sie vor dem 15. Juni an info@example.org.",
]
SHAPES = [(1, 1), (2, 1), (1, 1), (1, 1), (1, 0), (1, 2), (1, 1), (1, 1)]


def opened(*paths):
    parts = finished(aligning(guessed_parts([load(path) for path in paths]), None, None))
    return SavedJob.of_rows(new_job_rows(assemble(parts).job())).job


def write_text(path, paragraphs):
    path.write_text("\n\n".join(paragraphs) + "\n", "utf-8", newline="")
    return path


def write_word(path, paragraphs):
    """With bold from "1887" to "Weber", across the ends of sentences."""
    import docx

    document = docx.Document()
    for text in paragraphs:
        paragraph = document.add_paragraph()
        start, end = (text.index("1887"), text.index(" Weber")) if "1887" in text else (0, 0)
        for piece, is_bold in ((text[:start], None), (text[start:end], True), (text[end:], None)):
            if piece:
                paragraph.add_run(piece).bold = is_bold
    document.save(path)
    return path
