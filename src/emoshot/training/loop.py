"""The one training loop: seeded, with early stopping, and resumable after any epoch."""

import math
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
import torch
from pydantic import PositiveInt
from torch import Tensor, nn
from tqdm import tqdm

from emoshot.errors import InputError
from emoshot.settings import Settings
from emoshot.training import checkpoints
from emoshot.training.runtime import seed_everything

Curve = list[dict[str, float]]


class Stopping(Settings):
    epochs: PositiveInt
    patience: PositiveInt


def train(
    model: nn.Module,
    optimizer: torch.optim.Optimizer,
    losses: Callable[[int, np.random.Generator], Iterator[Tensor]],
    validate: Callable[[], float],
    stopping: Stopping,
    seed: int,
    checkpoint: Path,
) -> Curve:
    """Take a step for each loss of each epoch, and leave `model` at its best validation score."""
    progress = checkpoints.restore(checkpoint, model, optimizer)
    curve = progress.curve
    while not _is_over(curve, stopping):
        epoch = len(curve)
        # Seeding each epoch afresh makes a resumed run equal an uninterrupted one.
        rng = seed_everything(seed, epoch + 1)
        model.train()
        steps = []
        for loss in tqdm(losses(epoch, rng), f"epoch {epoch + 1}", leave=False, disable=None):
            optimizer.zero_grad()
            loss.backward()
            optimizer.step()
            steps.append(loss.detach())
        mean_loss = torch.stack(steps).mean().item()
        if not math.isfinite(mean_loss):
            raise InputError(f"Training diverged in epoch {epoch + 1}: lower the learning rate.")
        model.eval()
        with torch.no_grad():
            score = validate()
        curve.append({"epoch": epoch + 1, "loss": mean_loss, "validation": score})
        tqdm.write(f"epoch {epoch + 1}: loss {mean_loss:.4f}, validation {score:.4f}")
        if _best_epoch(curve) == epoch:
            progress.best = checkpoints.trained_weights(model)
        over = _is_over(curve, stopping)
        checkpoints.save(checkpoint, progress, model, None if over else optimizer)
    checkpoints.set_weights(model, progress.best)
    model.eval()
    return curve


def _best_epoch(curve: Curve) -> int:
    return int(np.argmax([entry["validation"] for entry in curve]))


def _is_over(curve: Curve, stopping: Stopping) -> bool:
    if not curve:
        return False
    return len(curve) >= stopping.epochs or len(curve) - 1 - _best_epoch(curve) >= stopping.patience
