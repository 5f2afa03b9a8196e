"""How the window looks: its language, its colours and the size of its texts."""

from functools import partial

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from gramlight.ui.commands import Command, Commands, Group, Listed, When
from gramlight.ui.editors.zoom import Zoom
from gramlight.ui.theme import Theme
from gramlight.ui.wording import tr
from gramlight_resources import FOLDER

LANGUAGES = {"en": "English", "ko": "한국어 (모델 번역, model-translated)"}


def install_language(application: QCoreApplication, code: str) -> None:
    """With no code, the system's. Qt's own file has the words of its standard dialogs."""
    wanted = [code] if code else [each[:2] for each in QLocale.system().uiLanguages()]
    chosen = next((each for each in wanted if each in LANGUAGES), "en")
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for name, folder in (("qtbase", qt_folder), ("gramlight", str(FOLDER / "translations"))):
        translator = QTranslator(application)
        if chosen != "en" and translator.load(f"{name}_{chosen}", folder):
            application.installTranslator(translator)


def colour_choices() -> dict[str, str]:
    return {
        "system": tr("Colours of the system"),
        "light": tr("Light colours"),
        "dark": tr("Dark colours"),
    }


def look_commands(zoom: Zoom, theme: Theme) -> Commands:
    always = partial(Command, when=When.ALWAYS)
    return {
        Group.SIZES: [
            always("zoomIn", tr("Lar&ger text"), partial(zoom.step, 1), "Ctrl++; Ctrl+="),
            always("zoomOut", tr("S&maller text"), partial(zoom.step, -1), "Ctrl+-"),
            always(
                "zoomReset",
                tr("&Usual text size"),
                partial(zoom.choose, 0),
                "Ctrl+0",
                listed=Listed.NEVER,
            ),
        ],
        Group.LOOKS: [
            always(name, text, partial(theme.choose, name), listed=Listed.NEVER)
            for name, text in colour_choices().items()
        ],
    }
