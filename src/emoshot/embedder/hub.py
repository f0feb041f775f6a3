"""Any Hugging Face model as the classifier's encoder."""

from typing import Any

import numpy as np
import torch
from tokenizers import Tokenizer

from emoshot.encoders.onednn import fast_scoring
from emoshot.encoders.pretrained import load_checkpoint, weights_id
from emoshot.labeling.encoder import TextEncoder

WINDOWS_AT_ONCE = 32


class TorchEncoder(TextEncoder):
    """The mean of a model's token states."""

    def __init__(self, tokenizer: Any, model: Any) -> None:
        super().__init__(Tokenizer.from_str(tokenizer.backend_tokenizer.to_str()))
        self.model = model.eval()
        self.identity = f"{model.config.model_type}:{weights_id(tokenizer, model)[:16]}"

    @torch.no_grad()
    def encode_windows(self, windows: list[list[int]]) -> np.ndarray:
        vectors = np.zeros((len(windows), self.model.config.hidden_size), dtype=np.float32)
        lengths = np.array([len(window) for window in windows])
        # Windows of one length need no padding, so they cannot affect one another.
        for length in np.unique(lengths[lengths > 0]):
            alike = np.flatnonzero(lengths == length)
            for rows in np.split(alike, range(WINDOWS_AT_ONCE, len(alike), WINDOWS_AT_ONCE)):
                ids = torch.tensor([windows[row] for row in rows], device=self.model.device)
                with fast_scoring(ids.device):
                    vectors[rows] = self.model(input_ids=ids).last_hidden_state.mean(dim=1).cpu()
        return vectors


def hub_encoder(name: str) -> TextEncoder:
    tokenizer, model = load_checkpoint(name, "main")
    return TorchEncoder(tokenizer, model.to("cuda" if torch.cuda.is_available() else "cpu"))
