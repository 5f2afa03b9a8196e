"""What is said of a practice segment: to the rater before and after, and to the lead."""

from gramlight.rate.mark_display import described
from gramlight.rate.session import RatingSession
from gramlight.ui.wording import say, tr
from gramlight_core.job.job import Job
from gramlight_core.rating.ratings import Rating
from gramlight_core.rating.trials import (
    KNOWN,
    PRACTICE,
    TrialUse,
    expected_in_practice,
    is_found,
    is_near,
)
from gramlight_core.text.labels import shortened

_MOST_MARKS = 4


def practice_note(job: Job, session: RatingSession) -> str:
    """Empty for an ordinary segment, and for a check in a package."""
    segment = session.output.segment
    if known := job.work[KNOWN].get(segment):
        if known.use is TrialUse.CHECK:
            return tr("Hidden check: every rater gets this segment, and should rate it as you do.")
        return tr("Practice: every rater starts with this, then sees your rating and your comment.")
    if not (trial := job.work[PRACTICE].get(segment)):
        return ""
    if not (session.shows_feedback and session.rating):
        return tr("Practice, which does not count. Rate it, and then see what your lead said.")
    if session.is_picking:
        lines = [_about_picks(job, session)]
    else:
        lines = _about_rating(job, session, session.rating)
    return "\n".join(filter(None, [*lines, shortened(trial.explanation, 600)]))


def _about_picks(job: Job, session: RatingSession) -> str:
    expected = ((each, expected_in_practice(job, each)) for each in session.outputs())
    best = [output for output, rating in expected if session.scheme.is_picked(rating)]
    names = ", ".join(job.short_name(each.column) for each in best)
    sign = _sign(set(session.preferred()) <= set(best))
    return f"{sign} " + tr("Your lead picked {names}.").format(names=names)


def _about_rating(job: Job, session: RatingSession, given: Rating) -> list[str]:
    if not (expected := expected_in_practice(job, session.output)):
        return [tr("Your lead did not rate this translation.")]
    rubric, lines = session.scheme.rubric.without_pick, []
    for each in rubric.criteria:
        if (answer := each.answer_in(expected)) is not None:
            said = tr("{name}: your lead said {answer}.")
            words = said.format(name=each.name, answer=say(each.in_words(answer)))
            lines.append(f"{_sign(is_near(each, given, expected))} {shortened(words, 200)}")
    lines = ["   ".join(lines)]
    for mark in expected.errors[:_MOST_MARKS]:
        what = " ".join(described(mark, job, session.output).split())
        words = tr("Your lead marked: {mark}").format(mark=shortened(what, 200))
        lines.append(f"{_sign(is_found(mark, given))} {words}")
    if more := len(expected.errors[_MOST_MARKS:]):
        lines.append(tr("Further marks, underlined in the text: {count}").format(count=more))
    if rubric.has_spans and not expected.errors:
        lines.append(f"{_sign(not given.errors)} {tr('Your lead marked no errors.')}")
    return lines


def _sign(agrees: bool) -> str:
    return "✓" if agrees else "✗"
