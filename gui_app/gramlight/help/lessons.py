"""The samples and the worked examples, each with a few words on what to look at."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QMenu

from gramlight.compare.highlight_modes import HighlightChoice
from gramlight.compare.search.examples import SEARCH_EXAMPLES
from gramlight.files.feature import Feature, WindowParts
from gramlight.state.place import View
from gramlight.ui.commands import Command, Commands, Group, Listed, Submenu, When
from gramlight.ui.notice import NoticeAction
from gramlight.ui.wording import say, tr
from gramlight_core.formats.loading import load
from gramlight_core.job.columns import Column, Role
from gramlight_core.job.job import Job
from gramlight_core.messages import Message
from gramlight_core.version import __version__
from gramlight_resources import FOLDER


class WorkedExample(NamedTuple):
    title: Message
    reference: str
    candidate: str
    mode: str  # of the highlights
    lesson: Message


EXAMPLES = (
    WorkedExample(
        Message("Why position is a poor measure"),
        "I Love You",
        "Oh I Love You",
        "accuracy",
        Message(
            "One extra word puts all the others out of place, so the score is 0. Delete “Oh” "
            "and see."
        ),
    ),
    WorkedExample(
        Message("Precision and recall"),
        "Admiral Lee Sun-shin is our nation's hero",
        "Admiral Yi Sun-shin is hero",
        "f1",
        Message(
            "Four words match: 4 of the translation's 5 is precision, and 4 of the reference's 7 "
            "is recall."
        ),
    ),
    WorkedExample(
        Message("ROUGE and the order of words"),
        "the cat was under the bed",
        "under the bed there was the cat",
        "rougeL",
        Message(
            "Every word of the reference is there, but at most three keep their order. ROUGE-L "
            "counts those."
        ),
    ),
    WorkedExample(
        Message("BLEU, step by step"),
        "Half of my heart is in Havana ooh na na",
        "Half as my heart is in Obama ooh na",
        "bleu",
        Message(
            "Two wrong words break most of the longer n-grams, and one word too few costs a "
            "brevity penalty."
        ),
    ),
    WorkedExample(
        Message("The three means"),
        "Half of my heart is in Havana ooh na na",
        "Half as my heart is in Obama ooh na",
        "bleu",
        Message(
            "The four precisions have an arithmetic mean of 43.3, a geometric mean of 36.9 and a "
            "harmonic mean of 31.3. In that order, one weak part drags each down more. BLEU takes "
            "the geometric mean, and F1 the harmonic."
        ),
    ),
)


def _printer_guide() -> Job:
    from gramlight_core.importing.assembling import assemble, guessed_parts

    job = assemble(guessed_parts([load(FOLDER / "printer-guide.xlf")])).job()
    job.title = tr("Model-written guide")
    return job


def _three_systems() -> Job:
    """Not imported like other files, as loading the importer would slow the first start."""
    roles = {"source": Role.SOURCE, "reference": Role.REFERENCE}
    columns = [
        Column(path.name, roles.get(path.name, Role.SYSTEM), path.read_text("utf-8").splitlines())
        for path in sorted((FOLDER / "sample").iterdir())
    ]
    return Job(tr("Model-written sample"), columns)


class Lessons(Feature):
    def __init__(self, parts: WindowParts, highlight: HighlightChoice) -> None:
        super().__init__(parts)
        self._highlight = highlight

    def commands(self) -> Commands:
        always = partial(Command, when=When.ALWAYS)
        return {
            Group.HELP: [
                always("manual", tr("&Manual"), self.open_manual, "F1"),
                Submenu(tr("&Worked examples"), self._list_examples, listed=Listed.FOR_SYSTEMS),
                always(
                    "sample",
                    tr("&Sample: compare with a reference"),
                    self.open_sample,
                    listed=Listed.FOR_SYSTEMS,
                ),
                always("reviewSample", tr("Sample: &review a document"), self.open_review_sample),
                always(
                    "ratingSample",
                    tr("Sample: rate &translations"),
                    self.open_rating_sample,
                    listed=Listed.FOR_STUDIES,
                ),
                always("about", tr("&About Gramlight"), self.tell_version),
            ]
        }

    def open_manual(self) -> None:
        self._show_page("rating" if self._place.is_rating else "guides")

    def open_sample(self) -> None:
        self._open_lesson(
            _three_systems(),
            tr(
                "This is a sample: type in the translation, and point at a score to see its "
                "evidence. Drop your own files here."
            ),
            (tr("Paste two texts"), self._files.new),
            (tr("Next: review a document"), self.open_review_sample),
        )

    def open_review_sample(self) -> None:
        self._open_lesson(
            _printer_guide(),
            tr(
                "This sample has errors. Correct them on the right, and confirm each row with "
                "Ctrl+Enter. A ! marks a row in which the checks found something."
            ),
            (tr("Next: rate translations"), self.open_rating_sample),
        )

    def open_rating_sample(self) -> None:
        self._open_lesson(
            _three_systems(),
            tr(
                "This is a sample. Select the words of an error, and choose how grave it is. "
                "Results then shows which system is better."
            ),
            (tr("Read the guides"), partial(self._show_page, "guides")),
            prepare=partial(self._place.show_view, View.RATE),
        )

    def show_example(self, number: int) -> None:
        example = EXAMPLES[number]
        texts = {Role.REFERENCE: example.reference, Role.SYSTEM: example.candidate}
        job = Job(say(example.title), [Column("", role, [text]) for role, text in texts.items()])
        is_last = number + 1 == len(EXAMPLES)
        offer = None if is_last else (tr("Next example"), partial(self.show_example, number + 1))
        highlight = partial(self._highlight.choose_temporarily, example.mode)
        self._open_lesson(job, say(example.lesson), offer, prepare=highlight)

    def tell_version(self) -> None:
        text = tr(
            "Gramlight {version}, free software under the MIT licence. It uses Qt under the LGPL."
        )
        self._notice.tell(text.format(version=__version__), is_hint=True)

    def _show_page(self, page: str) -> None:
        from gramlight.help.manual import ManualDialog

        ManualDialog(self._window, self._theme, page).open()

    def _list_examples(self, menu: QMenu) -> None:
        for number, example in enumerate(EXAMPLES):
            menu.addAction(say(example.title), partial(self.show_example, number))
        menu.addSeparator()
        for number, search in enumerate(SEARCH_EXAMPLES):
            menu.addAction(say(search.title), partial(self._show_search, number))

    def _show_search(self, number: int) -> None:
        from gramlight.compare.search.examples_dialog import ExamplesDialog

        ExamplesDialog(self._window, self._theme, number).open()

    def _open_lesson(
        self,
        job: Job,
        text: str,
        *offers: NoticeAction | None,
        prepare: Callable[[], None] | None = None,
    ) -> None:
        earlier = self._files.earlier_work()

        def explain() -> None:
            has_left_work = bool(set(self._files.earlier_work()) - set(earlier))
            more = tr("What you were working on is under File, Earlier work.")
            if prepare:
                prepare()
            # A warning that is already shown, such as one from start-up, must not be replaced.
            if self._notice.isHidden():
                self._notice.tell(
                    f"{text} {more}" if has_left_work else text, *offers, is_hint=True
                )

        self._files.start(job, explain)
