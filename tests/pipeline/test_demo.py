"""The stages from end to end, on the toy corpora."""

import json
import shutil
from pathlib import Path

import pytest
from dvc.repo import Repo

import cell
import compare
import demo
import prepare
import transfer
import vectorize
from emoshot.storage import read_json
from toys import WORDS, toy_checkpoint


@pytest.fixture
def copy(demo_folder, tmp_path, enter):
    return enter(shutil.copytree(demo_folder, tmp_path / "copy"))


def stale_cells():
    return set(Repo(".").status(["fewshot", "supervised"]))


def test_every_cell_has_its_scores(demo_folder):
    files = sorted((demo_folder / "metrics").glob("*/*.json"))
    assert len(files) == 4 * 2 + 3
    for file in files:
        scores = read_json(file)
        assert list(scores) == ["validation", "forum", "chat", "audit"]
        assert {"accuracy", "weighted_f1", "mcc", "mcc_std"} <= scores["chat"].keys()
        assert "[" not in json.dumps(scores)  # DVC's diff would drop a list


def test_the_audit_catches_the_released_axis_order_alone(demo_folder):
    audits = read_json(demo_folder / "metrics/audit.json")
    faulty = audits.pop("transformer_as_released")
    assert min(faulty["ordered"], faulty["random_texts"]) > 0.3 > faulty["shuffled"]
    for audit in audits.values():
        assert audit["ordered"] == audit["shuffled"] and audit["random_texts"] <= 0.2


def test_training_again_gives_the_same_bytes(copy):
    name = "fewshot/forum-transformer-proto"
    files = [Path(f"metrics/{name}.json"), Path(f"results/curves/{name}.csv")]
    before = [file.read_bytes() for file in files]
    shutil.rmtree(".cache")
    cell.main("forum", "transformer", "proto", "chat", name)
    assert [file.read_bytes() for file in files] == before


def test_changing_the_cnn_makes_only_its_cells_stale(copy):
    assert stale_cells() == set()
    copy.set("encoders.cnn.filters", 20)
    assert stale_cells() == {
        "fewshot@forum-cnn-proto",
        "fewshot@forum-cnn-ridge",
        "supervised@forum-cnn",
    }


def test_a_target_of_your_own_retrains_nothing(copy):
    Path("mine.csv").write_text(
        "Message;Label\n"
        + "".join(f"so {word} {n};{word.title()}\n" for word in ("glad", "sad") for n in range(9))
    )
    tag_sets, episodes = {"test": {"labels": ["glad", "sad"]}}, {"way": 2, "queries": 4}
    copy.set(
        "corpora.targets.mine", {"path": "mine.csv", "tag_sets": tag_sets, "episodes": episodes}
    )
    assert stale_cells() == set()
    checkpoints = set(Path(".cache/checkpoints").iterdir())
    prepare.main("targets", "mine")
    vectorize.main("mine")
    transfer.main("forum", "avg", "ridge", "mine")
    assert set(Path(".cache/checkpoints").iterdir()) == checkpoints
    assert read_json(Path("metrics/transfer/mine-avg-ridge.json"))["mine"]["accuracy"] > 0.6


def test_a_checkpoint_is_only_a_block(copy):
    model = toy_checkpoint(copy.folder, words=["i", "the", "so", "you", *WORDS])
    copy.set("checkpoints.tiny", {"model": model, "pooling": "mean", "tuned_layers": 1})
    copy.set("grid.checkpoint_sources", ["forum"])
    copy.set("schedules.fewshot_pretrained.epochs", 1)
    assert stale_cells() == set()
    demo.dvc(copy.folder, "repro", "fewshot_pretrained@forum-tiny-proto")
    assert "chat" in read_json(Path("metrics/fewshot/forum-tiny-proto.json"))


def test_compare_gives_the_difference_of_the_metrics(copy, capsys):
    cells = ["fewshot/forum-avg-proto", "fewshot/forum-cnn-ridge"]
    compare.main(*cells)
    first, second = (read_json(Path(f"metrics/{name}.json"))["chat"]["accuracy"] for name in cells)
    shown = capsys.readouterr().out.splitlines()[-1].split()
    assert shown[0] == "chat"
    assert float(shown[1]) == pytest.approx(100 * (second - first), abs=0.07)
