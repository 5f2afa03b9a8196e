"""Which keys the commands have: the declared ones, unless the user chose others."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit, QTextEdit, QWidget

from gramlight.preferences.store import PreferenceStore
from gramlight.ui.commands import FIXED, Command, Group, Menus, When
from gramlight.ui.widgets import without
from gramlight.ui.wording import tr, without_mnemonic
from gramlight_core.messages import InputError

_STANDARD = QKeySequence.StandardKey
_MODIFIER = Qt.KeyboardModifier
_EDITING = (
    *(_STANDARD.Copy, _STANDARD.Cut, _STANDARD.Paste, _STANDARD.SelectAll),
    *(_STANDARD.MoveToNextWord, _STANDARD.MoveToPreviousWord, _STANDARD.DeleteStartOfWord),
    *(_STANDARD.SelectNextWord, _STANDARD.SelectPreviousWord, _STANDARD.DeleteEndOfWord),
    *(_STANDARD.MoveToStartOfDocument, _STANDARD.MoveToEndOfDocument),
    *(_STANDARD.SelectStartOfDocument, _STANDARD.SelectEndOfDocument),
)


class Keymap(QObject):
    def __init__(self, window: QWidget, menus: Menus, stored: PreferenceStore) -> None:
        super().__init__(window)
        self._window, self._stored = window, stored
        menus.add({Group.HELP: [Command("keys", tr("&Keys…"), self._edit, "Ctrl+/", When.ALWAYS)]})
        self.actions = actions = menus.in_order()
        self._declared = {name: action.shortcuts() for name, action in actions.items()}
        chosen = {
            name: QKeySequence.listFromString(keys) if keys else []
            for name, keys in stored.mapping("keys").items()
            if name in actions
        }
        # A key that the user chose may have become another command's default since.
        taken = [keys for each in chosen.values() for keys in each]
        for name, declared in self._declared.items():
            actions[name].setShortcuts(chosen.get(name, [k for k in declared if k not in taken]))
        self.guard_fields_of(window)

    def guard_fields_of(self, widget: QWidget) -> None:
        for field in (*widget.findChildren(QTextEdit), *widget.findChildren(QLineEdit)):
            field.installEventFilter(self)

    def assign(self, name: str, keys: QKeySequence) -> None:
        """An empty sequence leaves the command without a key."""
        if not keys.isEmpty():
            self._check(name, keys)
        self.actions[name].setShortcuts([] if keys.isEmpty() else [keys])
        self._stored.put("keys", self._stored.mapping("keys") | {name: keys.toString()})

    def reset(self) -> None:
        for name, keys in self._declared.items():
            self.actions[name].setShortcuts(keys)
        self._stored.put("keys", {})

    def _edit(self) -> None:
        from gramlight.preferences.keys_dialog import KeysDialog

        KeysDialog(self._window, self.actions, self.assign, self.reset).open()

    def _check(self, name: str, keys: QKeySequence) -> None:
        shown, first = keys.toString(QKeySequence.SequenceFormat.NativeText), keys[0]  # type: ignore[index]
        held = without(first.keyboardModifiers(), _MODIFIER.ShiftModifier)
        # Alt types characters on macOS, and so does Ctrl+Alt, as AltGr, elsewhere.
        is_free = bool(held) and not (
            held & _MODIFIER.AltModifier and first.key() < Qt.Key.Key_Escape
        )
        edits = any(keys in QKeySequence.keyBindings(each) for each in _EDITING)
        if edits or not (is_free or Qt.Key.Key_F1 <= first.key() <= Qt.Key.Key_F35):
            raise InputError("{keys} is needed for typing. Use Ctrl, or an F key.", keys=shown)
        for other, action in self.actions.items():
            if other != name and keys in action.shortcuts():
                raise InputError(
                    "{keys} already belongs to “{name}”.",
                    keys=shown,
                    name=without_mnemonic(action.text()),
                )

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Text fields have bindings of their own, such as Ctrl+U to delete a line. Commands win."""
        if event.type() != QEvent.Type.ShortcutOverride or not isinstance(event, QKeyEvent):
            return False
        if event.text().isprintable() and event.text() and not event.modifiers():
            return False
        keys = QKeySequence(event.keyCombination())
        return any(
            keys in each.shortcuts() for name, each in self.actions.items() if name not in FIXED
        )
