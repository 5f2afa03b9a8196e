import json
import re
from math import log
from pathlib import Path

import pytest

from gramlight_core.home import home_folder
from gramlight_core.job.columns import Column, Role
from gramlight_core.job.context import ChatTurn, Speaker
from gramlight_core.job.conversation import TURNS
from gramlight_core.job.job import Job
from gramlight_core.metrics.settings import Settings
from gramlight_core.models.choices import ModelChoices, Resources
from gramlight_core.models.neural.geval import RATING_PROMPT
from gramlight_core.rating.ratings import Method
from gramlight_core.rating.rubric import Criterion, Kind, Rubric
from gramlight_core.rating.scheme import SCHEME, RatingScheme
from gramlight_core.scoring.model_scores import ScoreBatch
from gramlight_core.scoring.table import ScoreTable
from gramlight_core.store.files import write_job
from gramlight_core.store.saved_job import job_rows
from support.chat_server import CUT, MALFORMED, REFUSED, TOO_LONG, chat_server, completion, question

TEXTS = {"source": ["eins", "zwei", "drei"], "a": ["one", "two", "three"], "b": ["on", "tw", "th"]}


def judge(rate):
    """A server that writes steps, and answers a question by `rate`."""
    return chat_server(lambda r: rate(question(r)) if "response_format" in r else "1. Compare.")


def weighted(**chances):
    offered = {name.removeprefix("p"): log(chance) for name, chance in chances.items()}
    digit = next(iter(offered))
    return completion(f'{{"rating": {digit}}}', tokens=[{'{"rating": ': 0}, offered, {"}": 0}])


def saved(scheme=None, work=None):
    roles = Role.SOURCE, Role.SYSTEM, Role.SYSTEM
    job = Job("", [Column(n, r, t) for r, (n, t) in zip(roles, TEXTS.items(), strict=True)])
    job.apply(SCHEME.to(scheme or RatingScheme()))
    if work:
        job.apply(work)
    write_job(path := Path("a.gramlight"), job_rows(ScoreTable(job, Settings()), {}))
    return path


def geval(cli, server, *arguments, **how):
    return cli("score", *arguments, "--metrics", "geval", "--llm", server.address, "--json", **how)


def scores(found):
    return [each["scores"] for each in found["systems"]]


@pytest.mark.parametrize("references", [0, 1])
def test_ratings_are_weighted_with_or_without_a_reference(cli, references):
    reference = ["-r", "a dog"] * references
    with judge(lambda _: weighted(p4=0.6, p2=0.2, p9=0.1, pgood=0.1)) as server:
        found = geval(cli, server, "--text", "-s", "ein Hund", "-c", "a hound", *reference)
    assert scores(found) == [{"geval": pytest.approx(3.5)}]
    signature = found["systems"][0]["signatures"]["geval"]
    assert signature.startswith(f"nrefs:{references}|model:scripted|")
    assert "|weighted:yes|" in signature
    asked = question(server.requests[-1])
    assert all(text in asked for text in ("1. Compare.", 'Source: "ein Hund"', '"a hound"'))
    assert ("a dog" in asked) == bool(references)


def test_ratings_with_no_probabilities_are_not_mixed_in_unsaid(cli):
    with judge(lambda _: "4") as server:
        found = geval(cli, server, saved())
    assert scores(found) == [{"geval": 4}] * 2
    assert "|weighted:no|" in found["systems"][0]["signatures"]["geval"]
    with judge(lambda asked: "4" if "eins" in asked else weighted(p4=1)) as server:
        found = geval(cli, server, "a.gramlight")
    assert "|weighted:partly|" in found["systems"][0]["signatures"]["geval"]
    assert any("Only some scores" in note for note in found["notes"])


@pytest.mark.parametrize(
    "bad", [CUT, MALFORMED, REFUSED, TOO_LONG, "7", "45", "4.5", "3 or 4", "-1"]
)
def test_a_failed_answer_takes_its_segment_from_every_system(cli, bad):
    def rate(asked):
        return bad if '"tw"' in asked else "1" if "zwei" in asked else "5"

    with judge(rate) as server:
        found = geval(cli, server, saved(), "--segments")
    assert scores(found) == [{"geval": 5}] * 2
    assert [each["segments"][1] for each in found["systems"]] == [{"geval": None}] * 2
    assert any("no usable answer in 1 of 3 segments, first 2" in note for note in found["notes"])


def test_no_score_at_all_is_refused(cli):
    with judge(lambda _: "Fine.") as server:
        assert "not in the form" in geval(cli, server, saved(), refused=True)
    assert "--llm URL" in cli("score", "a.gramlight", "--metrics", "geval", refused=True)
    assert "--metrics geval" in cli("score", "a.gramlight", "--llm", server.address, refused=True)


def test_each_criterion_of_the_rubric_is_asked_with_the_chat_before(cli):
    criteria = (
        Criterion("Helpful", question="Does it help?", low=1, high=7),
        Criterion("Safe", Kind.YES_NO),
        Criterion("Tone", Kind.CHOICE, options=("a", "b")),
        Criterion("Effort", low=10, high=100, labels={"100": "rewrite"}, lower_is_better=True),
    )
    scheme = RatingScheme().with_rubric(Rubric(criteria, is_translation=False))
    path = saved(scheme, TURNS.at(0, (ChatTurn(Speaker.USER, "Count with me"),)))

    def rate(asked):
        if "Does it help?" in asked:
            return "7" if "Count with me" in asked else "1"
        return "3" if "9 means: rewrite" in asked else weighted(p1=0.75, p0=0.25)

    with judge(rate) as server:
        expected = {"geval": 3, "geval:safe": 75, "geval:effort": 40}
        assert scores(geval(cli, server, path)) == [pytest.approx(expected)] * 2
        assert 'Prompt: "drei"' in question(server.requests[-1])
        assert scores(geval(cli, server, path, "--criterion", "Safe")) == [{"geval": 1}] * 2


def test_the_better_of_two_is_asked_in_both_orders(cli):
    path = saved(RatingScheme(Method.BETTER))
    with judge(lambda _: "1") as server:
        assert scores(geval(cli, server, path)) == [{"geval": 50}] * 2
    assert len(server.requests) == 1 + 2 * 3

    def prefers_longer(asked):
        first, second = re.findall(r"Translation \d: (.*)", asked)
        return weighted(p1=0.9, p2=0.1) if len(first) > len(second) else weighted(p2=0.7, p1=0.3)

    with judge(prefers_longer) as server:
        found = geval(cli, server, path)
    assert [each["geval"] for each in scores(found)] == pytest.approx([80, 20])


def test_a_changed_prompt_is_sent_and_changes_the_signature(cli, monkeypatch, tmp_path):
    monkeypatch.setenv("GRAMLIGHT_HOME", str(tmp_path / "home"))
    with judge(lambda _: "4") as server:
        before = geval(cli, server, saved())["systems"][0]["signatures"]
        RATING_PROMPT.store(home_folder(), "Be harsh.")
        assert geval(cli, server, "a.gramlight")["systems"][0]["signatures"] != before
    assert server.requests[-1]["messages"][0]["content"] == "Be harsh."


def test_scores_from_the_first_prompt_show_and_are_not_mixed_with_new_ones(cli):
    texts = {Role.SOURCE: "eins", Role.REFERENCE: "one", Role.SYSTEM: "on"}
    job = Job("", [Column(str(role), role, [text]) for role, text in texts.items()])
    table = ScoreTable(job, Settings(), Resources(ModelChoices.of({"geval": "scripted"})))
    criterion = (
        "Adequacy: the translation says what the reference says, with nothing added or left out."
    )
    setup = json.dumps(["geval", "scripted", criterion])
    table.stored.add(
        ScoreBatch(setup, {"model": "scripted"}, {"cc8dc83e65562a28bcd88d5b": (2.5, 1)})
    )
    write_job(path := Path("old.gramlight"), job_rows(table, {}))
    assert scores(cli("score", path, "--json"))[0]["geval"] == 2.5
    assert scores(cli("score", path, "--metrics", "geval", "--json")) == [{"geval": 2.5}]
    with judge(lambda _: "4") as server:
        assert scores(geval(cli, server, path)) == [{"geval": 4}]
