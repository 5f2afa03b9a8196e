"""What the window says about the second reader's progress."""

from math import ceil

from gramlight.state.second_reading import Reading, SecondReading
from gramlight.ui.wording import say, tr
from gramlight_core.job.work import Output

_MOST_MINUTES = 90  # beyond which hours are told


def about_reading(reading: SecondReading, output: Output) -> str:
    """Blank where there is nothing to read."""
    state, cause = reading.state_of(output)
    if cause:
        return tr("Unread by the second reader. {cause}").format(cause=say(cause))
    if state is Reading.WAITING:
        return tr("Waiting for the second reader…")
    return tr("Read by the second reader.") if state else ""


def time_left(seconds: float) -> str:
    if (minutes := ceil(seconds / 60)) <= _MOST_MINUTES:
        return tr("about {count:,} min left").format(count=minutes)
    return tr("about {count:,} h left").format(count=round(minutes / 60))
