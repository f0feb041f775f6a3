"""Train the WASSA variants. The dev and test essays take no part in training or stopping."""

from collections.abc import Iterator
from contextlib import nullcontext
from pathlib import Path

import numpy as np
import pandas as pd
import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

from emoshot.corpora.table import percentile_of
from emoshot.encoders.pretrained import Pretrained
from emoshot.features.corpus import Corpus
from emoshot.features.texts import Texts
from emoshot.fusion.model import VARIANTS, Essays, Fusion, FusionSettings
from emoshot.training.checkpoints import set_weights, trained_weights
from emoshot.training.episodes import batches
from emoshot.training.loop import train
from emoshot.training.runtime import Runtime, seed_everything


def split_essays(table: pd.DataFrame, validation_percent: int) -> dict[str, pd.DataFrame]:
    """Validation is carved out of train by writer, as the task's own splits are."""
    official = {split: table[table["split"] == split] for split in ("train", "validation", "test")}
    held_out = official["train"]["group"].map(percentile_of) < validation_percent
    return {
        "train": official["train"][~held_out],
        "validation": official["train"][held_out],
        "dev": official["validation"],
        "test": official["test"],
    }


class Experiment:
    def __init__(
        self, corpus: Corpus, ewe: Texts, nrc: np.ndarray, settings: FusionSettings, run: Runtime
    ) -> None:
        self.settings = settings
        self.runtime = run
        self.roberta = Pretrained(settings.roberta, corpus).to(run.device)
        self.untuned = trained_weights(self.roberta)
        truth, labels = pd.factorize(corpus.table["label"], sort=True)
        self.labels = list(labels)
        self.splits: dict[str, Essays] = {}
        ewe = ewe.to(run.device)
        for split, rows in split_essays(corpus.table, settings.validation_percent).items():
            with run.mixed_precision() if split == "train" else nullcontext():
                tokens = self.roberta.read(corpus, rows)
            places = rows.index.to_numpy()
            self.splits[split] = Essays(tokens, ewe[places], ewe.tensor(nrc[places]), truth[places])

    def run(self, variant: str, seed: int, checkpoint: Path) -> dict[str, np.ndarray]:
        """Predicted labels for each split but train."""
        settings, training = self.settings, self.splits["train"]
        set_weights(self.roberta, self.untuned)
        seed_everything(seed)
        model = Fusion(settings, VARIANTS[variant], self.roberta, training, len(self.labels))
        model.to(self.runtime.device)

        def loss(essays: Essays) -> Tensor:
            return cross_entropy(model(essays), essays.ewe.tensor(essays.truth))

        def losses(epoch: int, rng: np.random.Generator) -> Iterator[Tensor]:
            for rows in batches(np.arange(len(training.truth)), settings.batch, rng):
                with self.runtime.mixed_precision():
                    value = loss(training[rows])
                yield value

        def validate() -> float:
            return -loss(self.splits["validation"]).item()

        new = [p for name, p in model.named_parameters() if not name.startswith("roberta.")]
        groups = [*self.roberta.parameter_groups(), {"params": new}]
        optimizer = torch.optim.AdamW(groups, settings.learning_rate, settings.betas, fused=True)
        train(model, optimizer, losses, validate, settings, seed, checkpoint)
        with torch.no_grad():
            scored = ("validation", "dev", "test")
            return {name: model(self.splits[name]).argmax(dim=1).cpu().numpy() for name in scored}
