"""Any Hugging Face checkpoint. Frozen lower layers run once per text; the top ones are tuned."""

import hashlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Literal

import numpy as np
import pandas as pd
import torch
import transformers
from pydantic import NonNegativeInt, PositiveFloat, PositiveInt
from safetensors.torch import load_file, save_file
from torch import Tensor
from tqdm import tqdm

from emoshot.encoders.base import Encoder, EncoderSettings
from emoshot.encoders.split_model import SplitModel
from emoshot.errors import InputError
from emoshot.features.corpus import Corpus
from emoshot.features.texts import Texts
from emoshot.storage import fingerprint, whole_file

BATCH_TOKENS = 1024
FROZEN_LAYERS_CODE = ("pretrained.py", "split_model.py", "onednn.py")


class PretrainedSettings(EncoderSettings):
    model: str  # a hub name or a local folder
    revision: str = "main"
    pooling: Literal["first", "last", "mean"]
    prefix: str = ""
    length: PositiveInt = 64
    tuned_layers: NonNegativeInt | Literal["all"]
    pretrained_learning_rate: PositiveFloat


class Pretrained(Encoder):
    settings_type = PretrainedSettings

    def __init__(self, settings: PretrainedSettings, source: Corpus) -> None:
        super().__init__(settings, source)
        self.settings = settings
        self.tokenizer, model = load_checkpoint(settings.model, settings.revision)
        if settings.pooling == "first" and is_causal(model):
            raise InputError(
                f"pooling: 'first' cannot work with {settings.model}, a causal model whose first "
                "token sees nothing of the text. Use 'last' or 'mean'."
            )
        self.width = model.config.hidden_size
        self.model = SplitModel(model, settings.tuned_layers)
        self.weights_id = weights_id(self.tokenizer, model)

    def identity(self, source: Corpus) -> str:
        return fingerprint(self.weights_id, transformers.__version__)

    def parameter_groups(self) -> list[dict[str, Any]]:
        tuned = [parameter for parameter in self.parameters() if parameter.requires_grad]
        return [{"params": tuned, "lr": self.settings.pretrained_learning_rate}]

    def read(self, corpus: Corpus, rows: pd.DataFrame) -> Texts:
        settings, device = self.settings, self.model.device
        strings = [settings.prefix + text for text in rows["text"]]
        ids = self.tokenizer(strings, truncation=True, max_length=settings.length)["input_ids"]
        ids = [text or [0] for text in ids]
        lengths = np.array([len(text) for text in ids])
        places = np.arange(lengths.sum())
        texts = Texts(torch.from_numpy(np.concatenate(ids)).to(device), places, lengths, places)
        if settings.tuned_layers == "all":
            return texts
        low_precision = torch.is_autocast_enabled(device.type)
        inputs = (self.identity(corpus), settings.tuned_layers, ids, torch.__version__)
        code = [Path(__file__).with_name(name) for name in FROZEN_LAYERS_CODE]
        path = corpus.cache / "states" / fingerprint(*inputs, device.type, low_precision, *code)
        if not path.exists():
            with whole_file(path) as part:
                save_file({"states": self._frozen_states(texts)}, part)
        return Texts(load_file(path)["states"].to(device), places, lengths, places)

    @torch.no_grad()
    def _frozen_states(self, texts: Texts) -> Tensor:
        """(tokens, width)"""
        states = torch.empty(len(texts.tokens), self.width)
        for chosen in tqdm(list(similar_lengths(texts.lengths)), "frozen layers", disable=None):
            batch = texts[chosen]
            ids, mask = batch.padded()
            states[batch.tokens] = self.model.lower(ids, mask)[mask].float().cpu()
        return states

    def forward(self, texts: Texts) -> Tensor:
        batches = list(similar_lengths(texts.lengths))
        pooled = torch.cat([self._pool(texts[chosen]) for chosen in batches])
        return pooled.index_select(0, texts.tensor(np.argsort(np.concatenate(batches))))

    def _pool(self, texts: Texts) -> Tensor:
        inputs, mask = texts.padded()
        states = self.model.upper(inputs, mask).float()  # (texts, length, width)
        if self.settings.pooling == "mean":
            return (states * mask[..., None]).sum(dim=1) / mask.sum(dim=1, keepdim=True)
        if self.settings.pooling == "first":
            return states[:, 0]
        return states[texts.tensor(np.arange(len(texts))), texts.tensor(texts.lengths - 1)]


def similar_lengths(lengths: np.ndarray) -> Iterator[np.ndarray]:
    """Indices in batches that need little padding."""
    order = np.argsort(lengths, kind="stable")
    while len(order):
        padded_sizes = lengths[order] * np.arange(1, len(order) + 1)
        count = max(1, int(np.searchsorted(padded_sizes, BATCH_TOKENS, side="right")))
        yield order[:count]
        order = order[count:]


def load_checkpoint(name: str, revision: str) -> tuple[Any, Any]:
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    # A local folder's revision is only a version label, which tells DVC that the folder changed.
    options: dict[str, Any] = {} if Path(name).is_dir() else {"revision": revision}
    options["trust_remote_code"] = False
    # On a CPU the fused attention kernel is several times slower to train through.
    attention = None if torch.cuda.is_available() else "eager"
    try:
        tokenizer = transformers.AutoTokenizer.from_pretrained(name, **options)
        model = transformers.AutoModel.from_pretrained(
            name, dtype=torch.float32, attn_implementation=attention, **options
        )
    except (OSError, ValueError) as error:
        raise InputError(f"model: cannot load '{name}' at revision {revision}. {error}") from error
    return tokenizer, model.eval()


def weights_id(tokenizer: Any, model: Any) -> str:
    """A name says too little: a folder or a branch can come to hold other weights."""
    digest = hashlib.sha256(repr(sorted(tokenizer.get_vocab().items())).encode())
    for name, weight in model.named_parameters():
        if "pooler" not in name:  # unused, and drawn at random where the checkpoint has none
            digest.update(weight.detach().cpu().numpy().tobytes())
    return digest.hexdigest()


@torch.no_grad()
def is_causal(model: Any) -> bool:
    first, other = model(input_ids=torch.tensor([[5, 6, 7], [5, 8, 9]])).last_hidden_state[:, 0]
    return torch.allclose(first, other, rtol=0, atol=1e-6)


ENCODER = Pretrained
