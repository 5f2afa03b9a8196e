"""Where the user is in the job: view, segment, output and filter."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, replace
from enum import StrEnum, auto
from typing import Any

from gramlight.state.document import Document
from gramlight.state.pair import Pair
from gramlight.state.updates import Topic, Update
from gramlight_core.analysis.selection import Query
from gramlight_core.arrays import Ints
from gramlight_core.formats.catalog import FORMATS
from gramlight_core.home import login_name
from gramlight_core.job.conversation import earlier_turns
from gramlight_core.job.job import CLEANING, CONFIRMED, EDIT, PICK, Job
from gramlight_core.job.work import Changes, Output, Scope
from gramlight_core.rating.own_ratings import OwnRatings
from gramlight_core.rating.packages import assignment_of, systems_as_shown
from gramlight_core.rating.ratings import RATINGS
from gramlight_core.rating.scheme import scheme_of
from gramlight_core.scoring.source import TRANSLATION


class View(StrEnum):
    """Its values are saved with a job."""

    COMPARE = auto()
    REVIEW = auto()
    RATE = auto()
    RESULTS = auto()


@dataclass(frozen=True, eq=False)
class Subset:
    """The segments behind a figure that the user clicked."""

    name: str
    segments: Ints
    columns: Ints | None = None  # beside each, the output that it opens at for a rater
    is_ranked: bool = False  # then its own order stands for "worst first"


class Place:
    segment: int
    system: int
    view: View
    editing_view: View  # Compare or Review, whichever was used last
    columns: tuple[int, ...]  # those that the grid shows besides source and translation
    query: Query
    subset: Subset | None
    preview: str | None
    pair: Pair  # built once for each update
    _rated_reference: int | None

    def __init__(self, document: Document) -> None:
        self._document, self._updates = document, document.updates
        self._own_name = login_name()
        self.typed_name = ""  # in the preferences; a new job is rated under it
        self.view = View.COMPARE
        self._restore({})
        self.pair = self._make_pair()

    @property
    def is_rating(self) -> bool:
        return self.view is View.RATE

    @property
    def views(self) -> list[View]:
        """The views that the job can fill."""
        job = self._document.job
        if self.assignment or job.is_scratch:
            return [View.RATE if self.assignment else View.COMPARE]
        has_search = self._document.models.translation or _has_nbest(job)
        chosen = self._document.table.models.chosen.values()
        has_score = job.references or any(
            not (each.needs_reference or each.is_served) for each in chosen
        )
        return [v for v in View if v is not View.COMPARE or has_score or has_search]

    @property
    def rater(self) -> str:
        return self.assignment.rater if self.assignment else self._own_name

    @property
    def user_name(self) -> str:
        """For comments and changes. It differs from `rater` in a job marked before it was typed."""
        return self.rater if self.assignment else self.typed_name or self.rater

    @property
    def own_ratings(self) -> OwnRatings:
        job = self._document.job
        return OwnRatings(job, self.rater, scheme_of(job).method)

    @property
    def output(self) -> Output:
        """A rater may also be looking at a reference."""
        reference = self._rated_reference if self.is_rating else None
        return Output(self.segment, self.system if reference is None else reference)

    def shown_text(self) -> str:
        text = self._document.job.text(Output(self.segment, self.system))
        return text if self.preview is None else self.preview

    def listed_column(self, segment: int) -> int:
        """The system whose text stands for a segment that is not the current one."""
        chosen = self.query.system
        return self._document.job.base(segment) if chosen == TRANSLATION else chosen

    def state(self) -> dict[str, Any]:
        """What a job needs to reopen where the user left it."""
        return {
            "segment": self.segment,
            "system": self.system,
            "query": asdict(self.query),
            "view": self.view,
            "columns": self.columns,
            "rater": self.rater,
        }

    def go_to(self, segment: int, system: int | None = None) -> None:
        """With no system given, shows the one picked for that segment or else the current one."""
        segment = max(0, min(segment, len(self._document.job) - 1))
        if segment != self.segment or system not in (None, self.system):
            self._updates.leaving.emit()
            self._publish(*self._move(segment, system))

    def show_system(self, index: int) -> None:
        if index < len(systems := systems_as_shown(self._document.job, self.segment)):
            self.go_to(self.segment, systems[index])

    def rate(self, output: Output) -> None:
        self._updates.leaving.emit()
        self._publish(*self._move_to_rate(output))

    def show_preview(self, text: str | None) -> None:
        """A text that stands in for the output without changing it."""
        if text != self.preview:
            self._updates.leaving.emit()
            self.preview = text
            self._publish(Topic.PREVIEW)

    def accept_preview(self) -> None:
        if self.preview is not None and not self._document.job.is_locked(self.segment):
            self._document.do(
                self._document.job.edit_changes(Output(self.segment, self.system), self.preview)
            )
            self.show_preview(None)

    def show_view(self, view: View) -> None:
        if view in self.views and view is not self.view:
            self.show_preview(None)
            self._updates.leaving.emit()
            self._publish(*self._enter(view))

    def set_rater(self, name: str) -> None:
        """A package's rater cannot be changed."""
        if not self.assignment:
            self._own_name = name or self._own_name
        self._publish(Topic.VIEW)

    def set_columns(self, columns: Iterable[int]) -> None:
        self.columns = tuple(sorted(columns))
        self._publish(Topic.COLUMNS)

    def set_query(self, query: Query) -> None:
        if query != self.query:
            self.query = query
            self._publish(Topic.QUERY)

    def set_subset(self, subset: Subset | None, query: Query) -> None:
        self.subset, self.query = subset, query
        self._publish(Topic.QUERY)

    def follow(self, update: Update) -> None:
        if update.saved_place is not None:
            segment = min(self.segment, len(self._document.job) - 1)
            kept = {"view": self.view, "segment": segment, "rater": self._own_name}
            self._restore(kept if update.is_same_file else update.saved_place)
            update.topics.add(Topic.VIEW)
        if update.concerns(Topic.JOB, Topic.MODELS):
            before = self.view
            self._keep_to_offered_views()
            if self.view is not before:
                update.topics.add(Topic.VIEW)
        if update.concerns(Topic.JOB, CLEANING):
            self.preview = self._rated_reference = None
            update.topics |= {Topic.POSITION, Topic.PREVIEW}
        if update.concerns(Topic.JOB, Topic.SETTINGS):
            self.subset = None
        if update.concerns(Topic.JOB, Topic.SCORES) and not self._has_score(self.query.score):
            self.query = replace(self.query, score=self._usual_score(), lowest=None, highest=None)
            update.topics.add(Topic.QUERY)
        if update.is_undo:
            update.topics |= self._reveal(update.changes)
        if self.view is View.REVIEW and update.concerns(Topic.VIEW, Topic.QUERY, PICK):
            update.topics |= self._move(self.segment, self.listed_column(self.segment))
        if (pair := self._make_pair()) != self.pair:
            self.pair = pair
            update.topics.add(Topic.PAIR)

    def _restore(self, saved: Mapping[str, Any]) -> None:
        job = self._document.job
        self.segment = saved.get("segment", 0)
        self.system = saved.get("system", systems_as_shown(job, self.segment)[0])
        self.assignment = assignment_of(job)
        self.editing_view = View.COMPARE if job.references or _has_nbest(job) else View.REVIEW
        self._enter(View(saved.get("view", self.editing_view)))
        self._keep_to_offered_views()
        self.columns = tuple(saved.get("columns", job.references[:1]))
        if not self.assignment:
            self._own_name = saved.get("rater", self.typed_name or self._own_name)
        self.query = Query(**saved.get("query", {"score": self._usual_score()}))
        self.subset = self.preview = self._rated_reference = None

    def _enter(self, view: View) -> set[Topic]:
        before, self.view = self.view, view
        if view in (View.COMPARE, View.REVIEW):
            self.editing_view = view
        return set() if view is before else {Topic.VIEW}

    def _keep_to_offered_views(self) -> None:
        views = self.views
        self.editing_view = self.editing_view if self.editing_view in views else views[0]
        self.view = self.view if self.view in views else self.editing_view

    def _has_score(self, key: str) -> bool:
        return key in self._document.table.scales

    def _usual_score(self) -> str:
        return "chrf" if self._document.job.references else "hter"

    def _make_pair(self) -> Pair:
        job, segment = self._document.job, self.segment
        texts = self.shown_text(), job.given_references(segment)
        return Pair(
            *texts,
            self._document.resolved,
            segment,
            job.source_text(segment),
            earlier_turns(job, segment),
        )

    def _move(self, segment: int, system: int | None) -> set[Topic]:
        if system is None and segment != self.segment:
            is_grid = self.view is View.REVIEW
            system = self.listed_column(segment) if is_grid else self._document.job.pick(segment)
            if self.is_rating and (wanted := self._subset_columns(segment)):
                column = self.output.column if self.output.column in wanted else wanted[0]
                return self._move_to_rate(Output(segment, column))
            if self.assignment and self.assignment.shown:
                # The position stays and not the system, or one system would always come first.
                before, after = (
                    systems_as_shown(self._document.job, n) for n in (self.segment, segment)
                )
                system = after[before.index(self.system)]
        topics = set() if self.preview is None else {Topic.PREVIEW}
        position = segment, self.system if system is None else system
        if position != (self.segment, self.system):
            topics.add(Topic.POSITION)
        (self.segment, self.system), self.preview = position, None
        return topics

    def _move_to_rate(self, output: Output) -> set[Topic]:
        is_system = output.column in self._document.job.systems
        topics = self._move(output.segment, output.column if is_system else self.system)
        self._rated_reference = None if is_system else output.column
        return topics | {Topic.POSITION} | self._enter(View.RATE)

    def _subset_columns(self, segment: int) -> list[int]:
        if self.subset is None or self.subset.columns is None:
            return []
        return sorted(self.subset.columns[self.subset.segments == segment].tolist())

    def _reveal(self, changes: Changes) -> set[Topic]:
        """Goes to what Undo changed, so that nothing changes out of sight."""
        if any(kind.scope in (Scope.JOB, Scope.COLUMN) for kind in changes):
            return set()

        def nearest(outputs: Mapping[Output, object]) -> Output:
            return min(
                outputs, key=lambda each: (each.segment != self.segment, each != self.output)
            )

        if RATINGS in changes and self.view is not View.REVIEW and CONFIRMED not in changes:
            return self._move_to_rate(nearest(changes[RATINGS]))
        if EDIT in changes:
            segment, column = nearest(changes[EDIT])
            is_system = column in self._document.job.systems
            # Only Compare can change a reference.
            topics = self._enter(self.editing_view if is_system else View.COMPARE)
            self._keep_to_offered_views()
            return topics | self._move(segment, column if is_system else None)
        places = changes[CONFIRMED] or changes[next(iter(changes))]
        segments = [each.segment if isinstance(each, Output) else each for each in places]
        return self._move(self.segment if self.segment in segments else segments[0], None)

    def _publish(self, *topics: Topic) -> None:
        self._updates.publish(Update(set(topics)))


def _has_nbest(job: Job) -> bool:
    return any(FORMATS[each.format].has_hypotheses for each in job.attachments)
