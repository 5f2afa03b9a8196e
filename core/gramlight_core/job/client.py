"""Which client a job is for."""

from dataclasses import dataclass

from gramlight_core.job.job import Job
from gramlight_core.job.work import JobSetting


@dataclass(frozen=True)
class ClientLink:
    """It has no name and no text, so a job that is mailed does not tell whose it is."""

    client: str  # the random name of the client's folder
    job: str  # a random name, under which the client's memory has the job's translations
    source_language: str
    target_language: str
    # A fingerprint of each term and setting that the job and the client have shared. These tell
    # what was changed in the job from what was changed in the client since.
    shared: tuple[str, ...] = ()


CLIENT = JobSetting("client", ClientLink)


def client_link_of(job: Job) -> ClientLink | None:
    return job.work.setting(CLIENT)
