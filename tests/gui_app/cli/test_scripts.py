"""What a script needs of `gramlight score`: pipes, many systems, and an exit status."""

import io
import json
import random
import sys
from pathlib import Path
from types import SimpleNamespace

import click
import numpy as np
import pytest
import sacrebleu

from gramlight.cli import main, wildcards
from gramlight_core import InputError, Settings, score_corpus
from gramlight_core.analysis.comparison import compare_systems
from gramlight_core.analysis.request import ComparisonRequest
from gramlight_core.analysis.sample import Sample
from gramlight_core.job.columns import Column, Role
from gramlight_core.job.job import Job
from gramlight_core.store.files import write_job
from gramlight_core.store.saved_job import job_rows
from support.study import rate, scored
from support.tiny_comet import CASES, ORACLE_SCORES, SAMPLES, build

WORDS = ["the", "old", "mill", "stands", "by", "a", "river", "and", "turns", "slowly", "all", "day"]
REFERENCES = [" ".join(random.Random(n).choices(WORDS, k=12)) for n in range(40)]


def damaged(share, seed=0):
    draw = random.Random(seed)
    return [" ".join(w if draw.random() > share else "x" for w in r.split()) for r in REFERENCES]


def write(**files):
    for name, lines in files.items():
        Path(name).write_text("\n".join(lines) + "\n", "utf-8")


@pytest.fixture
def pipe(monkeypatch):
    def give(content):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(content), "ascii"))

    return give


def test_score_corpus_equals_sacrebleu_and_the_command(cli):
    outputs, others = damaged(0.3), damaged(0.1, seed=1)
    found = score_corpus(outputs, zip(REFERENCES, others, strict=True), metrics=["BLEU", "chrf"])
    assert found.scores == pytest.approx(
        {
            "bleu": sacrebleu.corpus_bleu(outputs, [REFERENCES, others]).score,
            "chrf": sacrebleu.corpus_chrf(outputs, [REFERENCES, others]).score,
        }
    )
    assert score_corpus(outputs, REFERENCES, metrics="ter")["ter"].value == pytest.approx(
        sacrebleu.corpus_ter(outputs, [REFERENCES]).score
    )

    # Segments with two references, one, and none.
    ragged = [[REFERENCES[0], others[0]], [], *REFERENCES[2:]]
    outputs = [each.upper() for each in outputs]
    write(a=[REFERENCES[0], "", *REFERENCES[2:]], b=[others[0], *[""] * 39], out=outputs)
    for flags, options in (
        ("--lowercase", {"settings": Settings(lowercase=True)}),
        ("--metrics=perplexity,rouge3", {"metrics": ["perplexity", "rouge3"]}),
    ):
        printed = cli("score", "-r", "a", "-r", "b", "-c", "out", flags, "--json")
        found = score_corpus(outputs, ragged, **options)
        assert found.scores == printed["systems"][0]["scores"]
        assert {k: each.signature for k, each in found.items()} == printed["systems"][0][
            "signatures"
        ]
        assert "with no reference" in " ".join(found.notes)
        assert set(found.notes) <= set(printed["notes"])


@pytest.mark.parametrize(
    ("candidates", "references", "metric", "message"),
    [
        (["a", "b"], [["a", "b"]], "bleu", "2 candidates, but references for 1"),
        ("ab", "ab", "bleu", "takes lists"),
        ([], [], "bleu", "no candidates"),
        (["a", float("nan")], ["a", "b"], "bleu", r"candidates\[1\] holds float"),
        (["a"], [None], "bleu", r"references\[0\] holds NoneType"),
        (["a" * 250_001], ["a"], "bleu", r"candidates\[0\] has 250,001"),
        (["a"], ["a"], "comet", "needs a model"),
    ],
)
def test_score_corpus_refuses_bad_input(candidates, references, metric, message):
    with pytest.raises(InputError, match=message):
        score_corpus(candidates, references, metrics=[metric])


def test_a_dash_is_standard_input(cli, pipe):
    write(ref=["die Mühle steht am Fluss"])
    pipe("die Mühle steht am Fluss\r\n".encode())
    (system,) = cli("score", "-r", "ref", "-c", "-", "--json")["systems"]
    assert (system["name"], round(system["scores"]["bleu"])) == ("stdin", 100)
    pipe(b"reference,Alder\na mill,a mill\n")
    assert cli("score", "-", "--format", "csv", "--json")["systems"][0]["name"] == "Alder"
    pipe(b"a\n")
    assert "only once" in cli("score", "-r", "-", "-c", "-", refused=True)
    pipe(b"")
    assert "stdin is empty" in cli("read", "-", refused=True)


@pytest.mark.parametrize("command", ["score -r ref", "check -s ref", "report -o r.html -r ref"])
def test_several_files_after_one_flag(cli, command):
    write(ref=["a"], one=["a"], two=["b"], three=["c"])
    message = cli(*command.split(), "-c", "one", "two", "three", refused=True)
    assert "-c A -c B, and two, three came with none" in message


def test_many_systems_get_a_row_each(cli):
    write(ref=REFERENCES, **{f"s{n}": damaged(n / 10) for n in range(5)})
    flags = "score", "--metrics", "bleu,ter", "-r", "ref", *(f"-cs{n}" for n in range(5))
    rows = [line.split() for line in cli(*flags).splitlines()]
    assert (rows[0], rows[2], rows[6][0]) == (["BLEU", "TER"], ["s0", "100.0", "0.0"], "s4")
    assert cli(*flags[:-1]).split()[:4] == ["s0", "s1", "s2", "s3"]


def test_a_worse_candidate_fails(cli, capsys, monkeypatch):
    base = damaged(0.3)
    write(ref=REFERENCES, base=base, worse=damaged(0.6), better=damaged(0.1))
    write(alike=["x", *base[1:]], upper=[each.upper() for each in base])

    def failed(*flags):
        arguments = ["gramlight", "score", "-r", "ref", "-c", "base", "--fail-if-worse", "--json"]
        monkeypatch.setattr(sys, "argv", [*arguments, *flags])
        with pytest.raises(SystemExit) as exit:
            main()
        notes = json.loads(capsys.readouterr().out)["notes"]
        return exit.value.code, [n.split()[0] for n in notes if "is worse than base" in n]

    assert failed("-cbetter", "-calike") == (0, [])
    assert failed("-cbetter", "-cworse") == (3, ["worse"])
    assert failed("-cbetter", "-cworse", "--metrics=ter", "--paired=randomization") == (
        3,
        ["worse"],
    )
    # TER ignores case, and BLEU does not.
    assert failed("-cupper", "--metrics=ter") == (0, [])
    assert failed("-cupper", "--metrics=ter,bleu") == (3, ["upper"])


def gate(monkeypatch, capsys, *arguments):
    """The exit status, and the notes."""
    command = ["gramlight", "score", "--fail-if-worse", "--json", *map(str, arguments)]
    monkeypatch.setattr(sys, "argv", command)
    with pytest.raises(SystemExit) as exit:
        main()
    return exit.value.code, json.loads(capsys.readouterr().out)["notes"]


@pytest.mark.parametrize("systems", [("ONLINE-B", "Claude-3.5"), ("Claude-3.5", "ONLINE-B")])
def test_a_lead_that_could_be_chance_fails_no_build(data, cli, capsys, monkeypatch, systems):
    folder = data / "corpora/wmt24/en-de"
    files = "-r", folder / "refA.de", *(f"-c{folder}/sys.{name}.de" for name in systems)
    status, notes = gate(monkeypatch, capsys, *files)
    cli("report", *files, "-o", "report.html")
    ending = notes[-1].partition(" cannot ")[2]
    assert (status, "be told apart on chrF" in ending) == (0, True)
    assert ending in Path("report.html").read_text("utf-8")


def test_the_gate_fails_what_the_verdict_calls_worse(cli, capsys, monkeypatch):
    base, outcomes = damaged(0.3), set()
    for lost in range(4, 10):
        write(ref=REFERENCES, base=base, near=["x"] * lost + base[lost:], other=damaged(0.3, 1))
        names = {"ref": Role.REFERENCE} | dict.fromkeys(("base", "near", "other"), Role.SYSTEM)
        columns = [Column(n, r, Path(n).read_text("utf-8").splitlines()) for n, r in names.items()]
        sample = Sample.of(scored(Job("", columns)), np.arange(len(base)))
        pairs = compare_systems(sample, ComparisonRequest()).tables["pairs"]
        cell = next(row for row in pairs.rows if row[0] == "near")[pairs.headings.index("base")]
        status, _ = gate(monkeypatch, capsys, "-rref", "-cbase", "-cnear", "-cother")
        outcomes.add(("*" in cell, status))
    assert outcomes == {(False, 0), (True, 3)}


def test_a_gate_on_chosen_metrics_says_that_it_passed(cli, capsys, monkeypatch):
    write(ref=REFERENCES, base=damaged(0.6), new=damaged(0.1))
    status, notes = gate(monkeypatch, capsys, "-rref", "-cbase", "-cnew", "--metrics", "chrf")
    assert (status, notes[-1]) == (0, "No candidate is clearly worse than the baseline.")


def test_ratings_decide_the_gate_where_a_job_has_them(cli, capsys, monkeypatch):
    texts = {"ref": REFERENCES, "base": damaged(0.6), "new": damaged(0.1)}
    roles = Role.REFERENCE, Role.SYSTEM, Role.SYSTEM
    job = Job("", [Column(n, role, texts[n]) for n, role in zip(texts, roles, strict=True)])
    for segment in range(10):
        rate(job, segment, 1, "one")
        rate(job, segment, 2, "one", ("Major", "Other"))
    write_job(Path("job.gramlight"), job_rows(scored(job), {}))
    status, notes = gate(monkeypatch, capsys, "job.gramlight")
    assert (status, notes[-1].partition(" (p")[0]) == (3, "new is worse than base by 5.00 in MQM")


def test_a_difference_that_is_only_quotation_marks_is_called_that(cli):
    old, new = ([f"{a}{line}{b}, she said." for line in REFERENCES] for a, b in ("„“", '""'))
    write(ref=old, old=old, same=old, new=new, other=[*new[:-1], "x"])
    files = "-rref", "-cold", "-csame", "-cnew", "-cother"
    note = "The whole difference between old and new is quotation marks."
    assert cli("score", *files, "--json")["notes"][0] == note
    cli("report", *files, "--baseline", "new", "-o", "report.html")
    assert Path("report.html").read_text("utf-8").count("is quotation marks.") == 1


def test_each_candidate_but_the_first_has_the_interval_of_its_difference(cli):
    write(ref=REFERENCES, base=damaged(0.1), worse=damaged(0.6))
    flags = "-rref", "-cbase", "-cworse", "--metrics=bleu", "--paired=randomization", "--json"
    base, worse = cli("score", *flags)["systems"]
    low, high = worse["difference_intervals"]["bleu"]
    assert low < worse["scores"]["bleu"] - base["scores"]["bleu"] < high < 0
    assert "difference_intervals" not in base


def test_a_p_that_is_small_only_as_one_of_many_does_not_fail(cli):
    base = damaged(0.3)
    write(ref=REFERENCES, base=base, near=["x"] * 6 + base[6:])
    flags = "score", "-rref", "-cbase", "-cnear", "--paired=randomization", "--fail-if-worse"
    p_values = cli(*flags, "--metrics=chrf,ter", "--json")["systems"][1]["p_values"]
    assert all(0.025 < p < 0.05 for p in p_values.values())


def test_a_test_that_cannot_be_made_is_no_pass(cli):
    write(ref=REFERENCES[:5], base=REFERENCES[:5], bad=["x"] * 5)
    flags = "score", "-r", "ref", "-c", "base", "--fail-if-worse"
    assert "another candidate" in cli(*flags, refused=True)
    assert "too few scored" in cli(*flags, "-c", "bad", refused=True)
    write(ref=REFERENCES, base=REFERENCES, **{f"s{n}": damaged(0.9, n) for n in range(11)})
    many = "--paired=bootstrap", *(f"-cs{n}" for n in range(11))
    assert "so many tests at once (66)" in cli(*flags, *many, refused=True)


def test_on_windows_wildcards_stand_for_files_and_texts_stay_as_typed(cli, monkeypatch, tmp_path):
    monkeypatch.setattr(click.core, "os", SimpleNamespace(**vars(click.core.os) | {"name": "nt"}))
    monkeypatch.setattr(wildcards, "SHELL_EXPANDS", False)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    write(**{"ref": ["a"], "sys[1]": ["a"], "sys[2]": ["b"]})
    for text in ("~5 kg", "100%%", "~/a", "$HOME", "r*"):
        (hypothesis, *_) = cli("beam", "--output", text, "--json")["hypotheses"]
        assert hypothesis["text"].replace(" ", "") == text.replace(" ", "")
        scores = cli("score", "--text", f"--reference={text}", "-c", text, "--json")
        assert scores["systems"][0]["scores"]["ter"] == 0
    for files, names in (("r?f sys*", ["sys[1]", "sys[2]"]), ("-r ~/ref -c s*[2]", ["sys[2]"])):
        assert [each["name"] for each in cli("score", *files.split(), "--json")["systems"]] == names


def test_an_imported_column_called_comet_needs_no_model(cli):
    write(table=["reference\tAlder\tcomet_Alder", "a mill\tthe mill\t0.25"])
    (system,) = cli("score", "table", "--metrics", "comet", "--json")["systems"]
    assert system["scores"] == {"comet": 0.25}


@pytest.mark.models
def test_comet_on_the_command_line(cli, tmp_path):
    expected = json.loads(ORACLE_SCORES.read_text())
    sources, outputs, references = zip(*SAMPLES[:3], strict=True)
    write(src=sources, out=outputs, ref=references)
    for key, case, more in (
        ("comet", "ref-sparsemax-plain", ["-r", "ref"]),
        ("comet_qe", "qe-old", []),
    ):
        flag, model = f"--{key.replace('_', '-')}-model", build(tmp_path / key, **CASES[case])
        flags = "score", "-c", "out", *more, "--metrics", key
        assert f"such as {flag} Unbabel/" in cli(*flags, "-s", "src", refused=True)
        assert "-s" in cli(*flags, flag, model, refused=True).splitlines()[-1]
        (system,) = cli(*flags, flag, model, "-s", "src", "--json")["systems"]
        assert system["scores"][key] == pytest.approx(100 * sum(expected[case][:3]) / 3, abs=1e-3)

    write(
        table=[
            "source\treference\tA\tcomet_A",
            "\t".join([sources[0], references[0], outputs[0], "0.25"]),
        ]
    )
    flags = "--metrics", "comet,imported_comet", "--comet-model", tmp_path / "comet", "--json"
    assert cli("score", "table", *flags)["systems"][0]["scores"] == pytest.approx(
        {"comet": 100 * expected["ref-sparsemax-plain"][0], "imported_comet": 0.25}, abs=1e-3
    )
