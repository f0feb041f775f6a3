from dataclasses import replace

import pytest
import torch

from emoshot.corpora.table import write_table
from emoshot.errors import InputError
from emoshot.evaluation.exam import Exam
from emoshot.training import checkpoints
from emoshot.training.cell import Cell
from emoshot.training.loop import Stopping, train
from emoshot.training.runtime import Runtime
from toys import SCHEDULE, cell_settings, toy_corpus

LONGER = SCHEDULE.model_copy(update={"epochs": 4, "patience": 4})


def weights(cell):
    return torch.cat([parameter.flatten() for parameter in cell.learner.parameters()])


def test_a_resumed_run_equals_an_uninterrupted_one(tmp_path, monkeypatch):
    settings = cell_settings("transformer", "proto", schedule=LONGER)
    whole = Cell(settings, toy_corpus(tmp_path / "whole"))
    curve = whole.fit()
    corpus, save, epochs_saved = toy_corpus(tmp_path / "killed"), checkpoints.save, []

    def save_then_die(path, progress, *rest):
        save(path, progress, *rest)
        epochs_saved.append(len(progress.curve))
        if len(progress.curve) == 2:
            raise KeyboardInterrupt

    monkeypatch.setattr(checkpoints, "save", save_then_die)
    with pytest.raises(KeyboardInterrupt):
        Cell(settings, corpus).fit()
    resumed = Cell(settings, corpus)
    assert resumed.fit() == curve
    assert epochs_saved == [1, 2, 3, 4]
    assert torch.equal(weights(resumed), weights(whole))


def test_other_settings_seeds_or_data_never_pick_up_a_checkpoint(tmp_path):
    settings, corpus = cell_settings("cnn", "proto"), toy_corpus(tmp_path)
    for variant in (settings, settings, replace(settings, seed=1)):
        Cell(variant, corpus).fit()
    Cell(cell_settings("cnn", "proto", fewshot_learning_rate=0.5), corpus).fit()
    write_table(corpus.table.assign(group="").iloc[:-1], corpus.folder / "table.csv")
    Cell(settings, replace(corpus)).fit()
    assert len(list((corpus.cache / "checkpoints").iterdir())) == 4


def count_up(tmp_path, scores, loss=lambda weight: -weight.sum()):
    """Trains one weight, which grows by 1 an epoch."""
    model = torch.nn.Linear(1, 1, bias=False)
    torch.nn.init.zeros_(model.weight)
    optimizer = torch.optim.SGD(model.parameters(), lr=1)
    curve = train(
        model,
        optimizer,
        lambda epoch, rng: iter([loss(model.weight)]),
        iter(scores).__next__,
        Stopping(epochs=10, patience=2),
        0,
        tmp_path / "run",
    )
    return len(curve), model.weight.item()


def test_stops_after_patience_and_goes_back_to_the_best_epoch(tmp_path):
    assert count_up(tmp_path, [0.1, 0.5, 0.4, 0.5, 0.9]) == (4, 2.0)
    assert count_up(tmp_path, []) == (4, 2.0)


def test_divergence_is_an_error_and_not_a_score(tmp_path):
    with pytest.raises(InputError, match="diverged"):
        count_up(tmp_path, [0.1], loss=lambda weight: weight.sum() / 0)


@pytest.mark.parametrize("encoder", ["avg", "cnn", "transformer", "signatures"])
@pytest.mark.parametrize("precision", ["bf16", "fp32"])
def test_training_learns_on_the_best_device_at_either_precision(tmp_path, encoder, precision):
    settings = replace(cell_settings(encoder, "ridge"), runtime=Runtime.choose(precision))
    cell = Cell(settings, toy_corpus(tmp_path))
    cell.fit()
    assert Exam(cell, [cell.source]).sit().metrics["toy"]["accuracy"] > 0.5


def test_supervised_training_never_sees_a_text_of_the_test_split(tmp_path):
    corpus = toy_corpus(tmp_path)
    table = corpus.table
    tested = corpus.tag_set("test").iloc[0]
    twin = table.index[(table["label"] == tested["label"]) & (table["split"] == "train")][0]
    table.loc[twin, "text"] = tested["text"].upper()
    pool = Cell(cell_settings("avg", "mlp"), corpus).train_pool
    assert twin not in pool.rows.index
    assert twin + 1 in pool.rows.index
