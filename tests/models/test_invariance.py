"""For every encoder and head: a query's scores depend on the support and on itself alone."""

from dataclasses import replace

import numpy as np
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

from emoshot.training.cell import Cell
from emoshot.training.learner import Task
from toys import PARAMS, cell_settings, toy_checkpoint, toy_corpus

CELLS = [
    (encoder, head)
    for encoder in [*PARAMS["encoders"], "pretrained"]
    for head in PARAMS["heads"]
    if (encoder, head) != ("signatures", "mlp")
]


@pytest.fixture(scope="module")
def build(tmp_path_factory):
    folder = tmp_path_factory.mktemp("toy")
    corpus, model = toy_corpus(folder), toy_checkpoint(folder)

    def build(encoder, head, device="cpu"):
        changes = {"model": model} if encoder == "pretrained" else {}
        cell = Cell(cell_settings(encoder, head, **changes), corpus)
        pool = cell.test_pool(corpus)
        texts = cell.read(corpus, pool).to(torch.device(device))
        return cell.learner.to(device), Task(pool, texts, cell.episodes(corpus, pool, 3))

    return build


@torch.no_grad()
def scores_among(learner, task, queries):
    episodes = replace(task.episodes[:1], query=np.array([queries]))
    return learner.score_episode(replace(task, episodes=episodes), 0)


@pytest.mark.parametrize(("encoder", "head"), CELLS)
def test_other_queries_their_order_and_their_lengths_change_nothing(build, encoder, head):
    learner, task = build(encoder, head)

    @settings(max_examples=8)
    @given(st.lists(st.integers(0, len(task.texts) - 1), min_size=2, max_size=6))
    def check(queries):
        alone = torch.cat([scores_among(learner, task, [query]) for query in queries])
        torch.testing.assert_close(scores_among(learner, task, queries), alone, atol=1e-3, rtol=0)

    check()


def test_the_released_axis_order_breaks_that_property(build):
    learner, task = build("transformer_as_released", "proto")
    first = scores_among(learner, task, [0, 1, 2])[0]
    last = scores_among(learner, task, [2, 1, 0])[2]
    assert (first - last).abs().max() > 0.01


@pytest.mark.parametrize(("encoder", "head"), CELLS)
@torch.no_grad()
def test_encoding_each_text_once_equals_encoding_each_episode(build, encoder, head):
    learner, task = build(encoder, head)
    torch.testing.assert_close(learner.score(task), learner.score_each(task), atol=1e-3, rtol=0)


@pytest.mark.parametrize(("encoder", "head"), [cell for cell in CELLS if cell[0] != "pretrained"])
def test_a_training_step_never_reads_a_value_back_from_the_device(build, encoder, head):
    # Tensors on the meta device have no values, so a step that needed one would raise.
    learner, task = build(encoder, head, "meta")
    learner.train().score_episode(task, 0).sum().backward()
    assert all(parameter.grad is not None for parameter in learner.parameters())
