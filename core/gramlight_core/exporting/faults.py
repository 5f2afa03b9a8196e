"""What would break the client's file or program, among the segments that were worked on."""

from collections.abc import Iterator

from gramlight_core.job.job import Job
from gramlight_core.job.work import Output
from gramlight_core.messages import Message
from gramlight_core.qa.check_input import CheckInput
from gramlight_core.qa.checks.tags import tag_faults
from gramlight_core.qa.placeholders.check import differing_placeholders
from gramlight_core.text.tokenizing.tokens import is_blank


def faults_of(job: Job, output: Output, checks_placeholders: bool) -> Iterator[Message]:
    text, source = job.tagged(output), job.source_text(output.segment)
    if is_blank(text.plain) and not text.visible_tags:
        if not is_blank(source):
            yield Message("its translation is empty")
        return
    given = CheckInput(source, text.plain, context=job.context(output.segment))
    if (wanted := job.source_tags(output)) is not None:
        yield from (hit.message for hit in tag_faults(wanted, text.visible_tags, given.is_icu))
    if checks_placeholders and source:
        yield from (hit.message for hit in differing_placeholders(given))
