"""Train a sentence encoder by pulling each text toward the phrase "I feel LABEL."."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch
from pydantic import Field, NonNegativeInt, PositiveFloat, PositiveInt
from torch import Tensor
from torch.nn.functional import cross_entropy

from emoshot.embedder.lessons import Batch, Lesson
from emoshot.embedder.model import SentenceEncoder
from emoshot.embedder.nearest import few_shot_accuracy
from emoshot.embedder.prune import prune
from emoshot.encoders.pretrained import load_checkpoint
from emoshot.features.texts import on_device
from emoshot.storage import fingerprint
from emoshot.training import checkpoints
from emoshot.training.episodes import Pool
from emoshot.training.loop import Stopping, train
from emoshot.training.runtime import Runtime

WARM_UP = 0.06
TRAINING_CODE = ("train.py", "model.py", "lessons.py", "nearest.py", "prune.py")
PRUNING_BATCHES = 32


class Recipe(Stopping):
    model: str
    revision: str
    neurons: PositiveInt | None = None  # kept in each feed-forward layer
    frozen_layers: NonNegativeInt
    length: PositiveInt
    lessons: dict[str, PositiveFloat]  # each one's share of the steps
    left_out: list[str] = []  # labels
    steps: PositiveInt  # an epoch's
    batch: PositiveInt
    learning_rate: PositiveFloat
    temperature: PositiveFloat
    base_share: float = Field(ge=0, lt=1)  # of the untouched weights in the final average


def train_encoder(
    recipe: Recipe,
    lessons: dict[str, Lesson],
    validation: list[Pool],
    seed: int,
    runtime: Runtime,
    cache: Path,
) -> SentenceEncoder:
    shares = np.array(list(recipe.lessons.values()))

    def draws(count: int, rng: np.random.Generator) -> Iterator[Batch]:
        for name in rng.choice(list(recipe.lessons), count, p=shares / shares.sum()):
            yield lessons[name].draw(recipe.batch, rng)

    model = SentenceEncoder(*load_checkpoint(recipe.model, recipe.revision), recipe.length)
    if recipe.neurons:
        sample = draws(PRUNING_BATCHES, np.random.default_rng(seed))
        texts = sorted({text for batch in sample for text in batch.texts + batch.phrases})
        prune(model, texts, recipe.neurons)
    model.to(runtime.device).requires_grad_(False)
    model.bert.encoder.layer[recipe.frozen_layers :].requires_grad_(True)
    base = checkpoints.trained_weights(model)
    tuned = [parameter for parameter in model.parameters() if parameter.requires_grad]
    optimizer = torch.optim.AdamW(tuned, recipe.learning_rate, fused=True)

    def clip(*_: object) -> None:
        torch.nn.utils.clip_grad_norm_(tuned, 1)

    optimizer.register_step_pre_hook(clip)

    def losses(epoch: int, rng: np.random.Generator) -> Iterator[Tensor]:
        for step, (texts, truth, phrases) in enumerate(draws(recipe.steps, rng)):
            done = (epoch * recipe.steps + step + 0.5) / (recipe.epochs * recipe.steps)
            rate = min(done / WARM_UP, (1 - done) / (1 - WARM_UP))
            optimizer.param_groups[0]["lr"] = recipe.learning_rate * rate
            with runtime.mixed_precision():
                vectors = model(texts + phrases)
            logits = vectors[: len(texts)] @ vectors[len(texts) :].T / recipe.temperature
            yield cross_entropy(logits, on_device(truth, runtime.device))

    def validate() -> float:
        with runtime.mixed_precision():
            return float(np.mean([few_shot_accuracy(model, pool) for pool in validation]))

    data = [(lesson.texts, lesson.names, lesson.label_ids.tolist()) for lesson in lessons.values()]
    data += [pool.rows.to_numpy().tolist() for pool in validation]
    trained = recipe.model_dump(exclude={"base_share"})
    code = [*map(Path(__file__).with_name, TRAINING_CODE), Path(checkpoints.__file__).parent]
    key = fingerprint(trained, data, seed, runtime, *code, torch.__version__)
    train(model, optimizer, losses, validate, recipe, seed, cache / f"{key}.safetensors")
    best = checkpoints.trained_weights(model)
    average = {name: best[name].lerp(base[name], recipe.base_share) for name in best}
    checkpoints.set_weights(model, average)
    return model
