"""What the meaning model found, as checks."""

from collections.abc import Iterator

from gramlight_core.job.columns import Side
from gramlight_core.job.job import Job
from gramlight_core.meaning.result import Meaning, MeaningInput
from gramlight_core.messages import Message
from gramlight_core.qa.access_keys import access_keys, without_sign
from gramlight_core.qa.check_input import CheckInput, Hit
from gramlight_core.qa.job_languages import Languages, TextSample, with_guesses
from gramlight_core.text.labels import shortened
from gramlight_core.text.languages.names import english_name, likely_tag

_NEIGHBOURS = 1, -1, 2, -2, 3, -3
_QUOTED = 60
# The languages that the model was trained on, with other codes that their texts go by.
_KNOWN_LANGUAGES = (
    "ar,bg,ca,cs,da,de,el,en,es,et,fa,fi,fr,gl,gu,he,hi,hr,hu,hy,id,it,ja,ka,ko,ku,lt,lv,mk,"
    "mn,mr,ms,my,nb,nl,pl,pt,ro,ru,sk,sl,sq,sr,sv,th,tr,uk,ur,vi,zh,bs,nn,no"
)


def meaning_input(job: Job, segment: int, source: str, output: str) -> MeaningInput:
    # A text under its own key cannot slip a row, and a program's short texts are much alike.
    context = job.context(segment)
    steps = () if context.key or context.plural else _NEIGHBOURS
    near = (segment + step for step in steps if 0 <= segment + step < len(job))
    # The model's splitter skips this character, so it reads "E&xit" as "Exit".
    in_source, in_output = access_keys(source, output, "&")
    source, output = without_sign(source, in_source, "\1"), without_sign(output, in_output, "\1")
    return MeaningInput(source, output, tuple((n, job.source_text(n)) for n in near))


def omissions(given: CheckInput) -> Iterator[Hit]:
    meaning = _trusted(given)
    for span in meaning.omissions if meaning else ():
        words = shortened(given.source[slice(*span)], _QUOTED)
        yield Hit(Message("Possibly left out: “{words}”", words=words), span, Side.SOURCE)


def additions(given: CheckInput) -> Iterator[Hit]:
    meaning = _trusted(given)
    for span in meaning.additions if meaning else ():
        words = shortened(given.output[slice(*span)], _QUOTED)
        yield Hit(Message("Possibly added: “{words}”", words=words), span)


def wrong_line(given: CheckInput) -> Iterator[Hit]:
    if not ((meaning := _trusted(given)) and meaning.is_misplaced):
        return
    if (other := meaning.belongs_to) is None:
        yield Hit(Message("This seems to say something other than the source"), given.whole)
    else:
        template = "This seems to translate segment {number:,}"
        yield Hit(Message(template, number=other + 1), given.whole)


def _trusted(given: CheckInput) -> Meaning | None:
    """The model's answer, but not for a language it does not know: there it faults everything."""
    if given.meaning is None or given.has_forms:
        return None
    return None if language_objection(given.languages, given.sample) else given.meaning


def language_objection(languages: Languages, sample: TextSample) -> Message | None:
    """Why the model is of no use in a job's languages. A guess makes it too slow for the window."""
    for tag in filter(None, with_guesses(languages, sample)):
        if (code := likely_tag(tag)[0]) not in _KNOWN_LANGUAGES.split(","):
            template = "The meaning model does not know {language}, so it is not used in this job."
            return Message(template, language=english_name(code))
    return None
