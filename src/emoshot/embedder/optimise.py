"""The optimizer, rate schedule and validation that every sentence encoder is trained with."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from pydantic import PositiveFloat, PositiveInt
from torch import Tensor

from emoshot.embedder.model import SentenceEncoder
from emoshot.embedder.nearest import few_shot_accuracy
from emoshot.storage import fingerprint
from emoshot.training import checkpoints
from emoshot.training.episodes import Pool
from emoshot.training.loop import Stopping, train
from emoshot.training.runtime import Runtime

WARM_UP = 0.06
SHARED_CODE = ("optimise.py", "model.py", "nearest.py")


class Pace(Stopping):
    steps: PositiveInt  # an epoch's
    batch: PositiveInt
    learning_rate: PositiveFloat


@dataclass(frozen=True)
class Trainer:
    validation: list[Pool]
    seed: int
    runtime: Runtime
    cache: Path

    def optimise(
        self,
        model: SentenceEncoder,
        pace: Pace,
        losses: Callable[[np.random.Generator], Iterator[Tensor]],
        *inputs: object,
    ) -> None:
        """`losses` gives one epoch. `inputs` is all else that decides the weights, to key them."""
        tuned = [parameter for parameter in model.parameters() if parameter.requires_grad]
        optimizer = torch.optim.AdamW(tuned, pace.learning_rate, fused=True)

        def clip(*_: object) -> None:
            torch.nn.utils.clip_grad_norm_(tuned, 1)

        optimizer.register_step_pre_hook(clip)

        def scheduled(epoch: int, rng: np.random.Generator) -> Iterator[Tensor]:
            for step, loss in enumerate(losses(rng)):
                done = (epoch * pace.steps + step + 0.5) / (pace.epochs * pace.steps)
                rate = min(done / WARM_UP, (1 - done) / (1 - WARM_UP))
                optimizer.param_groups[0]["lr"] = pace.learning_rate * rate
                yield loss

        def validate() -> float:
            with self.runtime.mixed_precision():
                return float(np.mean([few_shot_accuracy(model, pool) for pool in self.validation]))

        rows = [pool.rows.to_numpy().tolist() for pool in self.validation]
        code = [*map(Path(__file__).with_name, SHARED_CODE), Path(checkpoints.__file__).parent]
        key = fingerprint(*inputs, rows, self.seed, self.runtime, *code, torch.__version__)
        checkpoint = self.cache / f"{key}.safetensors"
        train(model, optimizer, scheduled, validate, pace, self.seed, checkpoint)
