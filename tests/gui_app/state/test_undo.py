"""A step takes back only itself, whatever came after it."""

import random
from contextlib import suppress
from dataclasses import replace
from itertools import count

import pytest

from gramlight.state.document import Document
from gramlight.state.updates import Updates
from gramlight_core import InputError
from gramlight_core.importing.aligned import regrouping
from gramlight_core.importing.aligned.aligning import aligning, finished
from gramlight_core.importing.assembling import ExistingJob, assemble, guessed_parts
from gramlight_core.importing.updating.carrying import updated
from gramlight_core.job.aligned import can_be_regrouped
from gramlight_core.job.columns import Column, Role, ScoreColumn
from gramlight_core.job.job import COMMENT, CONFIRMED
from gramlight_core.job.work import Output
from gramlight_core.rating.merging import MERGED, merge_changes
from gramlight_core.rating.package_contents import make_package
from gramlight_core.rating.packages import PACKAGE_KEYS, keys_of, make_keys
from gramlight_core.rating.ratings import RATINGS, Method, Rating, add_ratings
from gramlight_core.rating.scheme import SCHEME, RatingScheme, scheme_of
from gramlight_core.rating.shares import StudyPlan
from gramlight_core.scoring.table import ScoreTable
from gramlight_core.store import system_changes
from gramlight_core.store.files import read_job
from gramlight_core.store.saved_job import SavedJob, new_job_rows, saved_version
from support.documents import SOURCE, TARGET
from support.files import imported, upload
from support.study import ALDER, BIRCH, all_totals, rate, small_job

NAMES = ["Alder", "Birch", "Cedar", "Dogwood"]


def table_file(numbers, word="Zeile"):
    rows = (f"s{n}\tLine {n}\tDie Zeile {n}\t{word} {n}\tReihe {n}" for n in numbers)
    return "\n".join(["id\tsource\treference\tAlder\tBirch", *rows])


def table_job():
    return imported(("a.tsv", table_file(range(6)))).job()


def aligned_job():
    texts = {"source.en.txt": SOURCE, "output.de.txt": TARGET}
    files = [upload(name, "\n\n".join(text)) for name, text in texts.items()]
    return assemble(finished(aligning(guessed_parts(files), None, None))).job()


def contents(job):
    columns = [(each.name, each.role, list(each.texts), each.score) for each in job.columns]
    files = [(each.name, each.content, each.columns) for each in job.attachments]
    return len(job), columns, files, job.work.as_changes()


class Lead:
    """Does at random all that can be done to a job."""

    def __init__(self, document, seed):
        self.document, self.rng, self.numbers = document, random.Random(seed), count()
        self.packages = []

    @property
    def job(self):
        return self.document.job

    def output(self):
        return Output(self.rng.randrange(len(self.job)), self.rng.choice(self.job.systems))

    def new_texts(self):
        return [f"Text {next(self.numbers)}" for _ in range(len(self.job))]

    def edit(self):
        segment, system = self.output()
        self.document.type(Output(segment, system), f"A new text {next(self.numbers)}")

    def confirm(self):
        self.document.do(CONFIRMED.at(self.output().segment, True))

    def comment(self):
        self.document.do(COMMENT.at(self.output().segment, f"note {next(self.numbers)}"))

    def rate(self):
        self.document.do(add_ratings(self.job, {self.output(): [Rating("lead", Method.MQM, ())]}))

    def change_rubric(self):
        self.document.do(SCHEME.to(RatingScheme(instructions=str(next(self.numbers)))))

    def rename(self):
        self._change(system_changes.rename_system, self.rng.choice(NAMES))

    def remove(self):
        self._change(system_changes.remove_system)

    def replace(self):
        score = ScoreColumn("comet", len(self.job.columns))
        scores = Column("comet", Role.SCORE, ["0.5"] * len(self.job), score=score)
        added = [Column("", Role.SYSTEM, self.new_texts()), scores]
        self._change(system_changes.replace_system, added[: self.rng.choice([1, 2])], [])

    def _change(self, change, *arguments):
        saved = change(self.document.table, self.output().column, *arguments).saved
        self.document.take_version(saved)

    def change_rows(self):
        segment, system = self.output()
        if not can_be_regrouped(self.job):
            numbers = sorted(self.rng.sample(range(9), 6))
            new = updated(self.job, [upload("a.tsv", table_file(numbers, "Satz"))])[0]
        elif self.rng.random() < 0.5:
            new = regrouping.joined_with_next(self.job, segment)
        else:
            new = regrouping.split_at(self.job, segment, system, 8)
        self.document.take_version(saved_version(self.document.table, new))

    def merge(self):
        if self.packages:
            self.document.do(merge_changes(self.job, self.rng.choice(self.packages), ""))

    def add_system(self):
        file = upload(self.rng.choice(NAMES), "\n".join(self.new_texts()), format="text")
        new = assemble(guessed_parts([file]), ExistingJob.of(self.job))
        self.document.extend(new.columns, new.attachments)

    def add_scores(self):
        score = ScoreColumn(f"score {next(self.numbers)}", self.output().column)
        column = Column(score.score, Role.SCORE, ["1"] * len(self.job), score=score)
        self.document.extend([column], [])

    def split(self):
        keys = make_keys(self.job, StudyPlan((f"rater {next(self.numbers)}",)))
        self.document.record(PACKAGE_KEYS.to((*keys_of(self.job), *keys)))
        package = make_package(self.job, keys[0])
        rate(package, 0, package.systems[0], keys[0].assignment.rater, at=1.0)
        self.packages.append(package)


STEPS = [Lead.edit, Lead.confirm, Lead.comment, Lead.rate, Lead.change_rubric, Lead.merge]
STEPS += [Lead.rename, Lead.remove, Lead.replace, Lead.change_rows] * 2
FOR_GOOD = [Lead.add_system, Lead.add_scores, Lead.split]


@pytest.fixture
def document(qapp):
    return Document(Updates(qapp))


def opened(document, job):
    document.open(SavedJob.of_rows(new_job_rows(job)), is_new=True)
    return document


def repeat(document, move):
    """Until nothing more happens."""
    revision = None
    while document.revision != revision:
        revision = document.revision
        move()


@pytest.mark.parametrize("make_job", [table_job, aligned_job])
@pytest.mark.parametrize("seed", range(12))
def test_no_mix_of_actions_and_undo_loses_anything(document, make_job, seed):
    lead = Lead(opened(document, make_job()), seed)
    first, rng = contents(lead.job), lead.rng
    choices = [*STEPS, *[None] * 8, *(FOR_GOOD if seed % 3 else ())]
    for _ in range(40):
        action, revision, job = rng.choice(choices), document.revision, lead.job
        before, keys, receipts = contents(job), keys_of(job), job.work.setting(MERGED)
        with suppress(InputError):
            action(lead) if action else rng.choice([document.undo, document.undo, document.redo])()
        after = contents(lead.job)
        if action in STEPS and document.revision != revision:
            document.undo()
            assert contents(lead.job) == before
            document.redo()
            assert contents(lead.job) == after
        assert keys_of(lead.job)[: len(keys)] == keys
        if action not in (None, Lead.merge):
            assert lead.job.work.setting(MERGED) == receipts
        for package in lead.packages:
            # A package is either merged, or its rating still arrives.
            job, rater = lead.job, package.title
            given = {each.rater for own in job.work[RATINGS].values() for each in own}
            assert (rater in given) != bool(merge_changes(job, package, ""))
        names = [lead.job.columns[n].name for n in lead.job.systems]
        assert len(set(names)) == len(names)

    repeat(document, document.redo)
    last, keys = contents(lead.job), keys_of(lead.job)
    repeat(document, document.undo)
    assert keys_of(lead.job) == keys
    if not seed % 3:
        assert contents(lead.job) == first
    repeat(document, document.redo)
    assert contents(lead.job) == last

    list(document.table.complete())
    document.encoder.encode({})
    assert contents(SavedJob.of_rows(document.encoder.rows).job) == last
    list((fresh := ScoreTable(lead.job, document.settings)).complete())
    assert all_totals(document.table) == all_totals(fresh)


def split(app, folder):
    app.window.packages.split()
    dialog = app.dialog()
    dialog.reject()
    dialog.planned.emit(StudyPlan(("one",)), folder)
    app.until(lambda: "Written to" in app.notice())
    app.activate(app.window)
    (path,) = folder.glob("*.gramlight")
    return path


def test_undoing_a_rename_keeps_the_keys_and_a_system_added_later(start, tmp_path):
    app = start()
    app.window.files.start(small_job())
    app.window.systems.rename(ALDER, "Ash")
    app.window.state.document.extend([Column("Cedar", Role.SYSTEM, ["text"] * 4)], [])
    package = read_job(split(app, tmp_path / "packages")).job
    app.press("Ctrl+Z")
    assert app.notice().endswith("The systems: Alder, Birch, Cedar.")
    app.close()
    job = start().job
    assert [job.columns[n].name for n in job.systems] == ["Alder", "Birch", "Cedar"]
    rate(package, 0, package.systems[0], "one", at=1.0)
    assert merge_changes(job, package, "")


def test_undo_stops_at_rows_that_went_out_in_packages(sample, tmp_path):
    sample.window.files.start(aligned_job())
    sample.window.regrouper.join()
    package, rows = read_job(split(sample, tmp_path / "packages")).job, len(sample.job)
    sample.press("Ctrl+Z")
    assert "raters' packages" in sample.notice()
    rate(package, 0, package.systems[0], "one", at=1.0)
    assert len(sample.job) == rows
    assert merge_changes(sample.job, package, "")


def test_the_rubric_that_raters_got_is_not_undone(sample, tmp_path):
    sample.window.files.start(small_job())
    document, scheme = sample.window.state.document, RatingScheme(instructions="Be strict.")
    document.do(COMMENT.at(0, "earlier"))
    document.do(SCHEME.to(scheme))
    split(sample, tmp_path / "packages")
    sample.press("Ctrl+Z")
    assert (scheme_of(sample.job), sample.job.comment(0)) == (scheme, "")


def test_a_removed_system_comes_back_beside_a_later_one_of_its_name(document):
    job = opened(document, small_job()).job
    document.take_version(system_changes.remove_system(document.table, BIRCH).saved)
    document.extend([replace(job.columns[BIRCH], texts=["new"] * 4)], [])
    document.undo()
    job = document.job
    found = [(job.columns[n].name, job.text(Output(0, n))) for n in job.systems[1:]]
    assert found == [("Birch (2)", "a red ship"), ("Birch", "new")]


def test_undo_stops_at_outputs_that_later_scores_are_about(document):
    opened(document, small_job())
    new = [Column("", Role.SYSTEM, ["new"] * 4)]
    document.take_version(system_changes.replace_system(document.table, ALDER, new, []).saved)
    document.extend([Column("comet", Role.SCORE, ["1"] * 4, score=ScoreColumn("comet", ALDER))], [])
    document.updates.undo_refused.connect((said := []).append)
    document.undo()
    assert (document.job.text(Output(0, ALDER)), "“comet”" in str(said[0])) == ("new", True)
