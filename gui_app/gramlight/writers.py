"""Core's exports, and the one that needs Qt."""

from gramlight.pdf import write_pdf
from gramlight_core.formats import exporting
from gramlight_core.messages import Message

WRITERS = {
    **exporting.WRITERS,
    "pdf": exporting.Writer(Message("Report, as PDF"), write_pdf, adjective="report"),
}
