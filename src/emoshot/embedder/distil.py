"""Teach a copy of an encoder, with some of its layers gone, to give its advised vectors."""

import copy
from collections.abc import Iterator
from hashlib import sha256
from itertools import chain, cycle, islice
from pathlib import Path

import numpy as np
import torch
from pydantic import Field, NonNegativeInt, PositiveFloat
from torch import Tensor, nn
from torch.nn.functional import cosine_similarity
from tqdm import tqdm

from emoshot.embedder.advice import advised
from emoshot.embedder.lessons import Lesson
from emoshot.embedder.model import SentenceEncoder, Tokens
from emoshot.embedder.noise import gibberish, meaningless_name
from emoshot.embedder.optimise import Pace, Trainer
from emoshot.encoders.pretrained import weights_id
from emoshot.labeling.phrases import phrase
from emoshot.training.episodes import batches

PHRASE_REPEATS = 5
NOISE_TEXTS = 1500  # of each kind
DRAWN_TEXTS = 1500  # from each lesson, besides all its texts: rare labels and small lessons recur


class Distillation(Pace):
    layers: list[NonNegativeInt] = Field(min_length=1)  # the teacher's, to start from
    token_weight: PositiveFloat  # of matching each token's state, against 1 for the text's vector
    advice_share: float = Field(ge=0, le=1)  # of the adviser's opinion in a text's vector


def transfer_texts(lessons: dict[str, Lesson], vocabulary: list[str]) -> list[str]:
    """The lessons' texts, with noise, and with every word as a label's name: any may be used."""
    rng = np.random.default_rng(0)
    texts = {text for lesson in lessons.values() for text in lesson.texts}
    phrases = {name for lesson in lessons.values() for names in lesson.names for name in names}
    drawn = [text for lesson in lessons.values() for text in lesson.draw(DRAWN_TEXTS, rng).texts]
    words = [phrase(word) for word in vocabulary if word.isalpha()]
    noise = [make(rng) for make in (gibberish, meaningless_name) for _ in range(NOISE_TEXTS)]
    return sorted([*texts, *drawn, *words, *noise, *list(phrases) * PHRASE_REPEATS])


def distil(
    teacher: SentenceEncoder,
    texts: list[str],
    opinions: dict[str, Tensor],
    settings: Distillation,
    trainer: Trainer,
) -> SentenceEncoder:
    runtime, rng = trainer.runtime, np.random.default_rng(trainer.seed)
    groups = [list(group) for group in batches(np.array(texts, object), settings.batch, rng)]
    with torch.no_grad(), runtime.mixed_precision():
        read = map(teacher.read, tqdm(groups, "teacher", leave=False, disable=None))
        taught = [tokens._replace(states=tokens.states.half()) for tokens in read]
    vectors = torch.cat([teacher.pool(_widened(tokens)).cpu() for tokens in taught])
    vectors = advised(list(chain(*groups)), vectors, opinions, settings.advice_share)
    # The classifier looks from the middle of the vectors, so errors are measured from there.
    origin = vectors.mean(dim=0).to(runtime.device)
    targets = (vectors.to(runtime.device) - origin).split(settings.batch)
    student = copy.deepcopy(teacher)
    layers = student.bert.encoder.layer
    student.bert.encoder.layer = nn.ModuleList(layers[place] for place in settings.layers)

    def losses(rng: np.random.Generator) -> Iterator[Tensor]:
        for group in islice(cycle(rng.permutation(len(groups))), settings.steps):
            wanted = _widened(taught[group])
            with runtime.mixed_precision():
                found = student.read(groups[group])
            errors = 1 - cosine_similarity(student.pool(found) - origin, targets[group])
            is_text = wanted.owners < wanted.text_count
            token_errors = (1 - cosine_similarity(found.states, wanted.states)) * is_text
            yield errors.mean() + settings.token_weight * token_errors.sum() / is_text.sum()

    advice = sha256(vectors.numpy().tobytes()).hexdigest()
    inputs = settings, weights_id(teacher.tokenizer, teacher.bert), advice, texts, Path(__file__)
    trainer.optimise(student, settings, losses, *inputs)
    return student


def _widened(tokens: Tokens) -> Tokens:
    return tokens._replace(states=tokens.states.float())
