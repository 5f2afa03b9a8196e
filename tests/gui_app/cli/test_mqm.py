from gramlight_core import Settings
from gramlight_core.scoring.table import ScoreTable
from gramlight_core.store.files import write_job
from gramlight_core.store.saved_job import job_rows
from support.study import ALDER, rate, small_job

ROWS = (
    "system\tdoc\tdocSegId\tglobalSegId\trater\tsource\ttarget\tcategory\tseverity\n"
    "A\td\t1\t1\tr\t<v>s</v>\tt\tSource error\tMajor\n"
    "B\td\t1\t1\tr\ts\t<v>t</v>\tFluency/Punctuation\tMinor\n"
)


def scores(result):
    return {each["name"]: each["mqm"] for each in result["systems"]}


def test_a_tsv_with_either_preset(cli, tmp_path):
    (tmp_path / "m.tsv").write_text(ROWS, "utf-16")
    assert scores(cli("mqm", "m.tsv", "--json")) == {"A": 5, "B": 0.1}
    assert scores(cli("mqm", "m.tsv", "--weights", "marot", "--json")) == {"A": 0, "B": 0.1}
    assert "5.000" in cli("mqm", "m.tsv")
    assert "no.tsv cannot be read" in cli("mqm", "no.tsv", refused=True)


def test_a_saved_job_is_scored_and_left_as_it_is(cli, tmp_path):
    sheet, path = ScoreTable(job := small_job(), Settings(tokenize="13a")), tmp_path / "j.gramlight"
    write_job(path, job_rows(sheet, {}))
    assert "no MQM ratings" in cli("mqm", path, refused=True)
    rate(job, 0, ALDER, "one", ("Major", "Other"))
    write_job(path, job_rows(sheet, {}))
    before = path.read_bytes()
    result = cli("mqm", path, "--json")
    assert (scores(result), result["notes"][0][:12]) == ({"Alder": 5}, "Partly rated")
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (before, [path])


def test_a_severity_with_no_weight_is_asked_for(cli, tmp_path):
    (tmp_path / "m.tsv").write_text(ROWS.replace("Major", "Severe"), "utf-8")
    assert '--weight "Severe=5"' in cli("mqm", "m.tsv", refused=True)
    assert '--weight "Severe=5"' in cli("report", "m.tsv", "-o", "r.html", refused=True)
    cli("report", "m.tsv", "-o", "r.html", "--weight", "Severe=10")
    assert "B leads A by 9.90 on MQM" in (tmp_path / "r.html").read_text("utf-8")
    assert "like Severe=10" in cli("mqm", "m.tsv", "--weight", "Severe", refused=True)
    result = cli("mqm", "m.tsv", "--weight", "severe=10", "--weight", "Minor=2", "--json")
    assert scores(result) == {"A": 10, "B": 0.1}
    assert result["signature"].endswith("Minor = 2; Major = 5; severe = 10")
