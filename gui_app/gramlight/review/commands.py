"""The commands of the Review view, which exist before the view is built."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QMenu

from gramlight.state.document import Document
from gramlight.state.place import Place
from gramlight.ui.commands import Command, Commands, Group, Submenu, When
from gramlight.ui.wording import no_mnemonic, tr
from gramlight_core.job.memory import MEMORIES, memories_of

if TYPE_CHECKING:
    from gramlight.review.view import ReviewView


def review_commands(view: Callable[[], "ReviewView"]) -> Commands:
    def use_best_match() -> None:
        if matches := view().lookups.memory.answer:
            view().corrections.use_best_match(matches[0])

    in_grid = partial(Command, when=When.IN_GRID)
    return {
        Group.LOOK_UP: [
            in_grid(
                "concordance",
                tr("C&oncordance"),
                lambda: view().concordance.look_up(),
                "Ctrl+Shift+F; Ctrl+F3",  # Chinese input methods take the first
            ),
            in_grid("useMatch", tr("Use the most similar trans&lation"), use_best_match, "Ctrl+J"),
            in_grid(
                "correctRepeats",
                tr("Correct the re&peats too"),
                lambda: view().corrections.correct_repeats(),
                "Ctrl+Shift+R",
            ),
            in_grid(
                "addTerm",
                tr("Add the selected pair to the &glossary"),
                lambda: view().corrections.add_term(),
                "Ctrl+Shift+G",
            ),
        ],
        Group.DECIDE: [
            in_grid("query", tr("&Query"), lambda: view().comment.begin_query(), "Ctrl+Shift+N"),
            in_grid("markError", tr("Mark as an err&or…"), lambda: view().marking.ask(), "F4"),
        ],
    }


def stored_memory_commands(document: Document) -> Commands:
    """For a job that holds memories itself, which would go along if it were mailed."""

    def remove(name: str) -> None:
        others = (each for each in memories_of(document.job) if each.name != name)
        document.do(MEMORIES.to(tuple(others)))

    def fill(menu: QMenu) -> None:
        for name in (each.name for each in memories_of(document.job)):
            menu.addAction(no_mnemonic(name), partial(remove, name))

    text = tr("Remo&ve a memory from the job")
    submenu = Submenu(text, fill, When.LEADING, lambda: bool(memories_of(document.job)))
    return {Group.CLIENT: [submenu]}


def list_columns(document: Document, place: Place, menu: QMenu) -> None:
    from gramlight.review.grid.rows import title_of

    job = document.job
    menu.clear()
    for column in (*job.references, *(job.systems if job.systems[1:] else ())):
        action = menu.addAction(no_mnemonic(title_of(job, column)))
        action.setCheckable(True)
        action.setChecked(column in place.columns)
        action.triggered.connect(lambda _, n=column: place.set_columns({*place.columns} ^ {n}))
