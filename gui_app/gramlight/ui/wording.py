"""Translation, and keeping users' text from being read as markup."""

import html
import re

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QLabel

from gramlight_core.messages import Message


def tr(text: str) -> str:
    return QCoreApplication.translate("Gramlight", text)


def say(message: Message | str) -> str:
    return message if isinstance(message, str) else message.render(tr)


def tooltip(text: str) -> str:
    """Qt guesses whether a tooltip is HTML, so it always gets HTML, escaped."""
    return f"<p style='white-space: pre-wrap'>{html.escape(text)}</p>" if text else ""


def no_mnemonic(text: str) -> str:
    return text.replace("&", "&&")


def plain_label(text: str = "", role: str = "", wrap: bool = False) -> QLabel:
    """`role` picks a look from the style sheet."""
    label = QLabel()
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setProperty("role", role)
    label.setWordWrap(wrap)
    label.setText(text)
    return label


def without_mnemonic(text: str) -> str:
    """Korean menus put the mnemonic in brackets after the text."""
    return re.sub(r"\(&\w\)|&(?=\S)", "", text)
