"""Our transformer cell against a plain one: padded batches, every episode encoded anew."""

import math
import sys
from dataclasses import replace

import numpy as np
import torch
from sklearn import metrics

from emoshot.encoders.transformer import Transformer, sinusoids
from emoshot.evaluation.scores import episode_scores
from emoshot.features.texts import Texts
from emoshot.training.cell import Cell
from emoshot.training.learner import Learner, Task
from measure import ROOT, seconds, show

TRAINING_EPISODES = 60
PLAIN_TEST_EPISODES = 100  # each costs the same, so the rest are extrapolated


class Padded(Transformer):
    def forward(self, texts: Texts) -> torch.Tensor:
        x, real = texts.padded()
        x = x * math.sqrt(self.width) + texts.tensor(sinusoids(x.shape[1], self.width))
        states = self.layer(self.position_dropout(x).transpose(0, 1), src_key_padding_mask=~real)
        return (states.transpose(0, 1) * real[..., None]).sum(dim=1) / real.sum(1, keepdim=True)


def run() -> None:
    sys.path.append(str(ROOT / "stages"))
    from cells import cell_settings
    from runs import corpus

    cell = Cell(cell_settings("transformer", "proto"), corpus("goemotions"))
    settings, ours = cell.settings, cell.learner
    plain = Learner(Padded(settings.encoder_settings, cell.source), ours.head)
    plain.to(settings.runtime.device)

    def task(pool, count):
        return Task(pool, cell.read(cell.source, pool), cell.episodes(cell.source, pool, count))

    def train(learner, training):
        optimizer = torch.optim.Adam(learner.train().parameters(), 3e-4, fused=True)
        for index, truth in enumerate(training.texts.tensor(training.episodes.truth)):
            logits = learner.score_episode(training, index, settings.runtime.mixed_precision)
            optimizer.zero_grad()
            torch.nn.functional.cross_entropy(logits, truth).backward()
            optimizer.step()

    @torch.no_grad()
    def test_ours():
        test = task(cell.test_pool(cell.source), settings.protocol.test)
        predicted = ours.eval().score(test).argmax(dim=2).cpu().numpy()
        episode_scores(test.episodes.truth, predicted, settings.protocol.way)

    @torch.no_grad()
    def test_plain():
        test, scores = task(cell.test_pool(cell.source), PLAIN_TEST_EPISODES), []
        for index, truth in enumerate(test.episodes.truth):
            predicted = plain.eval().score_episode(test, index).argmax(dim=1).cpu().numpy()
            f1 = metrics.f1_score(truth, predicted, average="weighted")
            accuracy = metrics.accuracy_score(truth, predicted)
            scores.append((accuracy, f1, metrics.matthews_corrcoef(truth, predicted)))
        np.mean(scores, axis=0)

    training = task(cell.train_pool, TRAINING_EPISODES)
    for learner in (ours, plain):
        train(learner, replace(training, episodes=training.episodes[:3]))
    fast, slow = seconds(lambda: train(ours, training)), seconds(lambda: train(plain, training))
    name = f"transformer, {TRAINING_EPISODES} training episodes"
    show(name, f"{fast:.1f} s", f"plain: {slow:.1f} s", f"{slow / fast:.1f}×")
    fast = seconds(test_ours)
    slow = seconds(test_plain) * settings.protocol.test / PLAIN_TEST_EPISODES
    show(
        "transformer, the whole test",
        f"{fast:.2f} s",
        f"plain: {slow:.0f} s",
        f"{slow / fast:.0f}×",
    )
