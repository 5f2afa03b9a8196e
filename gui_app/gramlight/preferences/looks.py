"""How the window looks: its language, its colours and the size of its texts."""

from functools import partial

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator
from PySide6.QtWidgets import QMenu

from gramlight.preferences.store import PreferenceStore
from gramlight.ui.commands import Command, Commands, Group, Listed, Submenu, When
from gramlight.ui.editors.zoom import Zoom
from gramlight.ui.notice import Notice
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


def look_commands(zoom: Zoom, theme: Theme, stored: PreferenceStore, notice: Notice) -> Commands:
    def choose_language(code: str) -> None:
        stored.put("language", code)
        notice.tell(tr("The language changes at the next start. Your work is saved."))

    def list_languages(menu: QMenu) -> None:
        for code, name in {"": tr("That of the system"), **LANGUAGES}.items():
            action = menu.addAction(name, partial(choose_language, code))
            action.setCheckable(True)
            action.setChecked(code == stored.text("language"))

    always = partial(Command, when=When.ALWAYS)
    colours = {"light": tr("&Light"), "dark": tr("&Dark"), "system": tr("Colours of the s&ystem")}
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
            *(always(name, text, partial(theme.choose, name)) for name, text in colours.items()),
            Submenu(tr("L&anguage"), list_languages),
        ],
    }
