"""The checks applied to a job: what each output is checked with, and what was dismissed."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from gramlight_core.job.columns import Side
from gramlight_core.job.cues import cues_of, passage_of, shares_source
from gramlight_core.job.job import Job
from gramlight_core.job.work import Changes, Output
from gramlight_core.meaning.result import Meaning
from gramlight_core.qa.catalog import CHECKS
from gramlight_core.qa.check_input import CheckInput, Norms, digest
from gramlight_core.qa.checks.subtitles import limits_of
from gramlight_core.qa.finding import Finding
from gramlight_core.qa.job_languages import Languages, TextSample, languages_for_checks
from gramlight_core.qa.reader.second_reader import SecondReader
from gramlight_core.qa.reader.stored import Use, note_decisions
from gramlight_core.qa.settings import DISMISSED, Dismissal, FindingId, check_settings_of
from gramlight_core.rating.packages import assignment_of
from gramlight_core.rating.scheme import scheme_of

_MOST_COMPARED = 50
_MOST_SHOWN = 20
# For a job that is not about translation: only the user's patterns apply to any text.
_TRANSLATION_CHECKS_OFF = dict.fromkeys(CHECKS.keys() - {"patterns"}, False)


class CheckContext:
    def __init__(
        self,
        job: Job,
        switched_off: Collection[str] = (),
        dictionary_folder: str = "",
        meaning_of: Callable[[int, str, str], Meaning | None] = lambda *_: None,
        reader: SecondReader | None = None,
    ) -> None:
        """Patterns whose expression is in `switched_off` are left out.

        `meaning_of` takes a segment, its source and an output. The answers that the job holds
        from `reader` become findings.
        """
        self._job, self._switched_off = job, switched_off
        self._dictionary_folder, self._meaning_of = dictionary_folder, meaning_of
        self.reader = reader

    @cached_property
    def _norms(self) -> Norms:
        return Norms.of(self._job)

    @cached_property
    def languages(self) -> Languages:
        return languages_for_checks(self._job)

    @cached_property
    def sample(self) -> TextSample:
        return TextSample.of(self._job)

    def input_for(self, output: Output, as_imported: bool = False) -> CheckInput:
        job = self._job
        source, text = self._texts(output, as_imported)
        other_translation = self._other_translation(output, text, as_imported)
        settings = check_settings_of(job)
        if not scheme_of(job).rubric.is_translation:
            settings = replace(settings, switched={**settings.switched, **_TRANSLATION_CHECKS_OFF})
        if self._switched_off:
            on = (each for each in settings.patterns if each.expression not in self._switched_off)
            settings = replace(settings, patterns=tuple(on))
        segment, column = output
        passage = passage_of(job, output, as_imported)
        # The model reads one row, and would miss the words that are in the next.
        meaning = None if passage else self._meaning_of(segment, source, text)
        source_tags = job.source_tags(output)
        tagged = job.columns[column].tagged(segment) if as_imported else job.tagged(output)
        return CheckInput(
            source,
            text,
            self._norms,
            settings,
            other_translation,
            source_tags=source_tags or (),
            output_tags=() if source_tags is None else tagged.visible_tags,
            context=job.context(segment),
            cues=cues_of(job, output, text),
            cue_limits=limits_of(job),
            passage=passage,
            languages=self.languages,
            plural_source=self._plural_source(segment),
            sample=self.sample,
            dictionary_folder=self._dictionary_folder,
            # Left out unless it matters, or the checks would run again when it arrives.
            meaning=meaning,
            suggestions=self.reader.to_show(output, as_imported) if self.reader else (),
        )

    def remaining(
        self, output: Output, findings: Sequence[Finding], as_imported: bool = False
    ) -> list[Finding]:
        """The findings to show: the first few of each check that were not dismissed."""
        counts: Counter[str] = Counter()
        shown = []
        for finding in _not_dismissed(findings, self._dismissed(output, as_imported)):
            counts[finding.check] += 1
            if counts[finding.check] <= _MOST_SHOWN:
                shown.append(finding)
        return shown

    def dismissing(self, output: Output, finding: Finding, as_imported: bool = False) -> Changes:
        return self.dismissing_all(output, [finding], as_imported)

    def dismissing_all(
        self, output: Output, findings: Sequence[Finding], as_imported: bool = False
    ) -> Changes:
        dismissed = (*self._dismissed(output, as_imported), *(each.identity for each in findings))
        dismissal = Dismissal(digest(*self._texts(output, as_imported)), dismissed)
        of_other_text = {digest(*self._texts(output, not as_imported))} - {dismissal.digest}
        stored = self._job.work[DISMISSED].get(output, ())
        kept = (each for each in stored if each.digest in of_other_text)
        decided = note_decisions(self._job, output, findings, Use.DISMISSED)
        return DISMISSED.at(output, (*kept, dismissal)) | decided

    def dismissing_in_edit(self, output: Output, text: str, findings: Sequence[Finding]) -> Changes:
        """For the same step as the edit that gives the output this text."""
        texts = digest(self._job.source_text(output.segment), text)
        imported = digest(*self._texts(output, as_imported=True))
        stored = self._job.work[DISMISSED].get(output, ())
        kept = (each for each in stored if each.digest == imported != texts)
        return DISMISSED.at(output, (*kept, Dismissal(texts, tuple(f.identity for f in findings))))

    def _dismissed(self, output: Output, as_imported: bool) -> tuple[FindingId, ...]:
        for dismissal in self._job.work[DISMISSED].get(output, ()):
            if dismissal.digest == digest(*self._texts(output, as_imported)):
                return dismissal.findings
        return ()

    def _texts(self, output: Output, as_imported: bool) -> tuple[str, str]:
        job = self._job
        if as_imported:
            return job.text_in_file(output, Side.SOURCE), job.text_in_file(output)
        return job.source_text(output.segment), job.text(output)

    def _plural_source(self, segment: int) -> str:
        """The forms of an entry follow each other, and the last has the plural's source.

        In PO, only the first has another.
        """
        job, plural = self._job, self._job.context(segment).plural
        if not plural or (plural.form and not plural.category):
            return ""
        last = segment + plural.forms - 1 - plural.form
        found = job.context(last).plural if segment < last < len(job) else None
        is_last = found is not None and found.form + 1 == found.forms == plural.forms
        return job.source_text(last) if is_last else ""

    def _other_translation(
        self, output: Output, text: str, as_imported: bool
    ) -> tuple[int, str] | None:
        """A translation is held against other translations, any other output against its column."""
        job, assignment = self._job, assignment_of(self._job)
        if (assignment and assignment.blind) or shares_source(job, output.segment):
            return None
        is_translation = not as_imported and output.column == job.base(output.segment)
        for other in job.same_source(output.segment)[:_MOST_COMPARED]:
            column = job.base(other) if is_translation else output.column
            is_edited = job.is_edited(Output(other, column)) or job.is_edited(output)
            if not is_edited and job.imported_alike(output, Output(other, column)):
                continue
            theirs = self._texts(Output(other, column), as_imported)[1]
            differs = other != output.segment and theirs.strip() and theirs.split() != text.split()
            is_alike = job.context(other).use == job.context(output.segment).use
            if differs and is_alike and not shares_source(job, other):
                return other, theirs
        return None


def _not_dismissed(
    findings: Sequence[Finding], dismissed: Sequence[FindingId]
) -> Iterator[Finding]:
    for finding in findings:
        if dismissed and finding.is_among(dismissed):
            yield from _not_dismissed(finding.hides, dismissed)
        else:
            yield finding
