"""Train a sentence encoder by pulling each text toward its label's vector."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
from pydantic import Field, NonNegativeInt, PositiveFloat, PositiveInt
from torch import Tensor
from torch.nn.functional import cross_entropy

from emoshot.embedder.lessons import Batch, Lesson
from emoshot.embedder.model import SentenceEncoder
from emoshot.embedder.optimise import Pace, Trainer
from emoshot.embedder.prompted import PromptedEncoder, load_head
from emoshot.embedder.prune import prune
from emoshot.encoders.pretrained import load_checkpoint
from emoshot.features.texts import on_device
from emoshot.training import checkpoints

TRAINING_CODE = ("train.py", "lessons.py", "prompted.py", "prune.py")
PRUNING_BATCHES = 32


class Recipe(Pace):
    model: str
    revision: str
    prompt: str | None = Field(None, pattern=r"^[^{}]*\{\}[^{}]*<mask>[^{}]*$")  # for a RoBERTa
    neurons: PositiveInt | None = None  # kept in each feed-forward layer
    frozen_layers: NonNegativeInt
    length: PositiveInt
    lessons: dict[str, PositiveFloat]  # each one's share of the steps
    temperature: PositiveFloat
    base_share: float = Field(ge=0, lt=1)  # of the untouched weights in the final average


def train_encoder(recipe: Recipe, lessons: dict[str, Lesson], trainer: Trainer) -> SentenceEncoder:
    shares, runtime = np.array(list(recipe.lessons.values())), trainer.runtime

    def draws(count: int, rng: np.random.Generator) -> Iterator[Batch]:
        for name in rng.choice(list(recipe.lessons), count, p=shares / shares.sum()):
            yield lessons[name].draw(recipe.batch, rng)

    model = SentenceEncoder(*load_checkpoint(recipe.model, recipe.revision), recipe.length)
    if recipe.prompt:
        model = PromptedEncoder(model, recipe.prompt, load_head(recipe.model, recipe.revision))
    if recipe.neurons:
        sample = draws(PRUNING_BATCHES, np.random.default_rng(trainer.seed))
        texts = sorted({text for batch in sample for text in batch.texts + batch.phrases})
        prune(model, texts, recipe.neurons)
    model.to(runtime.device).requires_grad_(False)
    model.bert.encoder.layer[recipe.frozen_layers :].requires_grad_(True)
    base = checkpoints.trained_weights(model)

    def losses(rng: np.random.Generator) -> Iterator[Tensor]:
        for batch in draws(recipe.steps, rng):
            with runtime.mixed_precision():
                texts, labels = model.texts_and_labels(batch)
            logits = texts @ labels.T / recipe.temperature
            yield cross_entropy(logits, on_device(batch.truth, runtime.device))

    data = [(lesson.texts, lesson.names, lesson.label_ids.tolist()) for lesson in lessons.values()]
    code = map(Path(__file__).with_name, TRAINING_CODE)
    trainer.optimise(model, recipe, losses, recipe.model_dump(exclude={"base_share"}), data, *code)
    best = checkpoints.trained_weights(model)
    average = {name: best[name].lerp(base[name], recipe.base_share) for name in best}
    checkpoints.set_weights(model, average)
    return model
