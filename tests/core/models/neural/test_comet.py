import json
import os
import shutil
import sys
from pathlib import Path
from types import ModuleType

import pytest

from gramlight_core import InputError, Settings
from gramlight_core.metrics.batch import Segment
from gramlight_core.models.choices import ModelChoices, Resources
from gramlight_core.scoring.catalog import make_metric
from gramlight_core.scoring.comparison import score_segment
from gramlight_core.text.tokenizing.tokens import Text
from support.tiny_comet import CASES, ORACLE_SCORES, SAMPLES, build

pytestmark = pytest.mark.models

# What unbabel-comet 2.2.7 gives, as written by `tools/comet_oracle.py --write`.
EXPECTED = {
    case: [100 * each for each in scores]
    for case, scores in json.loads(ORACLE_SCORES.read_text()).items()
}
PLAIN = "ref-softmax-norm"  # which are the defaults


def scored(model, source, candidate, *references, key="comet"):
    metric = make_metric(key, Settings(), Resources(ModelChoices.of({key: str(model)})))
    segment = Segment(Text(candidate), list(map(Text, references)), source=Text(source))
    (score,) = score_segment(segment, [metric])
    return score


def rewrite(folder, change):
    import torch

    checkpoint = torch.load(file := folder / "checkpoints/model.ckpt")
    change(checkpoint)
    torch.save(checkpoint, file)


@pytest.mark.parametrize("case", CASES)
def test_it_equals_unbabel_comet(case, tmp_path):
    model, key = build(tmp_path, **CASES[case]), "comet_qe" if case[:2] == "qe" else "comet"
    scores = [scored(model, *sample, key=key) for sample in SAMPLES]
    assert [each.value for each in scores] == pytest.approx(EXPECTED[case], abs=1e-3)
    assert [bool(each.working.oddities) for each in scores] == [False] * 4 + [True]
    assert f"nrefs:{int(key == 'comet')}|model:{model}" in scores[0].signature


def test_references_are_averaged_and_a_missing_text_gives_no_score(tmp_path):
    model, (source, candidate, reference) = build(tmp_path), SAMPLES[0]
    other = scored(model, source, candidate, "A river").value
    both = scored(model, source, candidate, reference, " ", "A river").value
    assert both == pytest.approx((EXPECTED[PLAIN][0] + other) / 2, abs=1e-3)
    assert scored(model, source, candidate, "").value is None
    assert scored(model, " ", candidate, reference).value is None


def test_the_two_kinds_cannot_be_mixed_up(tmp_path):
    with pytest.raises(InputError, match="needs a reference"):
        scored(build(tmp_path / "a"), *SAMPLES[0], key="comet_qe")
    with pytest.raises(InputError, match="reads no reference"):
        scored(build(tmp_path / "b", reference=False), *SAMPLES[0])


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"class_identifier": "unified_metric"}, r"cannot run \(unified_metric on XLM-RoBERTa\)"),
        ({"encoder_model": "MiniLM"}, r"cannot run \(regression_metric on MiniLM\)"),
        ({"pool": "median"}, "pool is median"),
        ({"layer": 4}, "layer is 4"),
        ({"activations": "Module"}, "activations is Module"),
    ],
)
def test_other_kinds_are_refused(options, message, tmp_path):
    with pytest.raises(InputError, match=message):
        scored(build(tmp_path, **options), *SAMPLES[0])


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("hparams.yaml", b"class_identifier", b"[", "hparams.yaml is unreadable"),
        ("checkpoints/model.ckpt", b"PK", b"no", "is damaged|could not be loaded"),
        ("encoder/config.json", b'layers": 3', b'layers": 2', "do not fit"),
        ("encoder/config.json", b'layers": 3', b'layers": 4', "do not fit"),
        ("encoder/config.json", b'hidden_size": 16', b'hidden_size": 8', "do not fit"),
        ("encoder/tokenizer.json", b"{", b"", "could not be loaded"),
    ],
)
def test_a_broken_folder(file, old, new, message, tmp_path):
    build(tmp_path)
    (tmp_path / file).write_bytes((tmp_path / file).read_bytes().replace(old, new))
    with pytest.raises(InputError, match=message):
        scored(tmp_path, *SAMPLES[0])


def test_a_folder_of_something_else(tmp_path):
    with pytest.raises(InputError, match="is not a COMET model"):
        scored(tmp_path, *SAMPLES[0])


def test_the_encoders_files_can_be_carried_in_its_folder(tmp_path):
    build(tmp_path, encoder="nobody/encoder")
    with pytest.raises(InputError, match=r"also needs tokenizer\.json .* of nobody/encoder"):
        scored(tmp_path, *SAMPLES[0])
    shutil.copytree(tmp_path / "encoder", tmp_path, dirs_exist_ok=True)
    assert scored(tmp_path, *SAMPLES[0]).value == pytest.approx(EXPECTED[PLAIN][0], abs=1e-3)


def test_code_in_a_checkpoint_is_never_run(tmp_path):
    class MakesFolder:
        def __reduce__(self):
            return os.makedirs, (str(tmp_path / "ran"),)

    build(tmp_path)
    rewrite(tmp_path, lambda checkpoint: checkpoint.update(more=MakesFolder()))
    with pytest.raises(InputError, match="never run"):
        scored(tmp_path, *SAMPLES[0])
    assert not Path(tmp_path / "ran").exists()


def test_what_older_libraries_left_in_a_checkpoint_does_no_harm(tmp_path):
    import torch

    def lightning(patch, module, name, *bases):
        parts = f"pytorch_lightning.{module}".split(".")
        for end in range(1, len(parts) + 1):
            patch.setitem(sys.modules, path := ".".join(parts[:end]), ModuleType(path))
        setattr(sys.modules[path], name, made := type(name, bases, {"__module__": path}))
        return made

    def age(checkpoint):
        checkpoint["hyper_parameters"] = settings(checkpoint["hyper_parameters"])
        checkpoint["callbacks"] = {callback: {"best_model_score": torch.tensor(0.5)}}
        checkpoint["state_dict"] |= {
            "encoder.model.embeddings.position_ids": torch.arange(514)[None],
            "encoder.model.pooler.dense.bias": torch.zeros(16),
        }

    build(tmp_path)
    with pytest.MonkeyPatch.context() as patch:
        settings = lightning(patch, "utilities.parsing", "AttributeDict", dict)
        callback = lightning(patch, "callbacks.model_checkpoint", "ModelCheckpoint")
        rewrite(tmp_path, age)
    assert scored(tmp_path, *SAMPLES[0]).value == pytest.approx(EXPECTED[PLAIN][0], abs=1e-3)
