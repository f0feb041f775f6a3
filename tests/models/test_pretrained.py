import pytest
import torch
import transformers

from emoshot.encoders.split_model import SplitModel
from emoshot.errors import InputError
from emoshot.evaluation.exam import Exam
from emoshot.training.cell import Cell
from toys import cell_settings, toy_checkpoint, toy_corpus

POOLINGS = {
    "bert": "first",
    "distilbert": "first",
    "roberta": "mean",
    "xlnet": "last",
    "gpt2": "last",
}


def cell_of(folder, kind, head="proto", **changes):
    changes = {"model": toy_checkpoint(folder, kind), "pooling": POOLINGS[kind]} | changes
    return Cell(cell_settings("pretrained", head, **changes), toy_corpus(folder))


@pytest.mark.parametrize("tuned_layers", [0, 2, "all"])
@pytest.mark.parametrize("kind", POOLINGS)
@torch.no_grad()
def test_vectors_equal_the_whole_model_run_on_each_text_alone(tmp_path, kind, tuned_layers):
    cell = cell_of(tmp_path, kind, tuned_layers=tuned_layers, prefix="w59 ")
    encoder, rows = cell.learner.encoder, cell.source.table[:12]
    model = transformers.AutoModel.from_pretrained(tmp_path / kind)
    for text, found in zip(rows["text"], encoder(encoder.read(cell.source, rows)), strict=True):
        ids = torch.tensor([encoder.tokenizer(f"w59 {text}")["input_ids"]])
        states = model(input_ids=ids).last_hidden_state[0]
        expected = {"first": states[0], "last": states[-1], "mean": states.mean(dim=0)}
        torch.testing.assert_close(found, expected[POOLINGS[kind]], atol=1e-4, rtol=0)


@pytest.mark.parametrize(("tuned_layers", "layers"), [(1, {"2"}), ("all", {"0", "1", "2"})])
@pytest.mark.parametrize("kind", ["bert", "xlnet"])
def test_training_moves_the_tuned_layers_and_passes_the_audit(tmp_path, kind, tuned_layers, layers):
    cell = cell_of(tmp_path, kind, tuned_layers=tuned_layers)
    before = {name: weight.clone() for name, weight in cell.learner.named_parameters()}
    cell.fit()
    moved = {
        name.split("layer.")[1][0]
        for name, weight in cell.learner.named_parameters()
        if "layer." in name and not torch.equal(weight, before[name])
    }
    assert moved == layers
    findings = Exam(cell, [cell.source]).sit().metrics["audit"]
    assert findings["ordered"] == findings["shuffled"]


def test_heads_share_the_frozen_layers_work(tmp_path, monkeypatch):
    cell_of(tmp_path, "bert", "proto").fit()
    other = cell_of(tmp_path, "bert", "ridge")
    monkeypatch.delattr(SplitModel, "lower")
    assert len(other.fit()) == 2


def test_first_token_pooling_on_a_causal_model_is_refused(tmp_path):
    with pytest.raises(InputError, match=r"pooling: 'first' .* causal"):
        cell_of(tmp_path, "gpt2", pooling="first")


def test_more_tuned_layers_than_the_model_has_are_refused(tmp_path):
    with pytest.raises(InputError, match="tuned_layers: 4 is more than the model's 3"):
        cell_of(tmp_path, "bert", tuned_layers=4)
