import shutil

import pytest
from dvc.repo import Repo
from dvc.repo.reproduce import plan_repro

import check_params
from emoshot.errors import InputError
from import_graph import ROOT


@pytest.fixture
def copy(tmp_path, enter):
    (tmp_path / "metrics").mkdir()
    for file in ("params.yaml", "sources.yaml", "metrics/corpora.json"):
        shutil.copy(ROOT / file, tmp_path / file)
    return enter(tmp_path)


@pytest.mark.parametrize(
    ("key", "value", "message"),
    [
        ("encoders.cnn.filter", 50, "encoders.cnn.filter: no such parameter"),
        ("encoders.lstm", {}, "encoders: 'lstm' is not one of"),
        ("episodes.shots", 13, r"episodes.shots \(13\).*'fear' in dailydialog.* only 17"),
        ("episodes.way", 7, "episodes.way: 7 is more than the 6 labels"),
        ("heads.proto.dropout", 1.5, "heads.proto.dropout"),
        ("checkpoints.bert.pooling", "cls", "checkpoints.bert.pooling"),
        ("budget", "gpu", "budget"),
        ("vectors", "glove", "vectors: 'glove' is not one of"),
        ("sedes", [1], "sedes: no such parameter"),
    ],
)
def test_a_wrong_parameter_is_refused_by_name(copy, key, value, message):
    copy.set(key, value)
    with pytest.raises(InputError, match=message):
        check_params.main()


def test_the_papers_own_settings_are_accepted(copy):
    for key, value in {"budget": "paper", "vectors": "fasttext", "ewe": "published"}.items():
        copy.set(key, value)
    check_params.main()
    assert check_params.encoder_settings("cnn")[1].filters == 5000


def test_it_runs_before_every_other_stage():
    index = Repo(str(ROOT)).index
    assert plan_repro(index.graph, index.stages)[0].name == "check_params"
