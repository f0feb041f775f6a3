"""Texts -> unit vectors. A text's vector depends on that text alone."""

import hashlib
import os
from collections import OrderedDict
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache, cached_property
from pathlib import Path
from threading import Lock
from typing import Self

import numpy as np
from tokenizers import Tokenizer

from emoshot.labeling.phrases import NEUTRAL, phrase

PACKAGED = Path(__file__).with_name("packaged")
WINDOW = 56  # tokens
OVERLAP = 8
SALIENCE = 10.0  # how far a window with feeling in it outweighs a neutral one
REMEMBERED_TEXTS = 40_000


def unit(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-12)


class TextEncoder:
    """Reads long texts in windows, and remembers recent texts. Subclasses supply the model."""

    identity: str
    english_only = False  # if so, it has learnt to put other text near the phrase UNREADABLE

    def __init__(self, tokenizer: Tokenizer) -> None:
        tokenizer.no_truncation()
        tokenizer.no_padding()
        tokenizer.encode_special_tokens = True  # a message's "[SEP]" is only text
        self.tokenizer = tokenizer
        self._remembered: OrderedDict[bytes, np.ndarray] = OrderedDict()
        self._lock = Lock()

    def __deepcopy__(self, memo: object) -> Self:
        return self  # scikit-learn's clone copies parameters, and an encoder never changes

    def encode_windows(self, windows: list[list[int]]) -> np.ndarray:
        """Token ids -> (windows, width)"""
        raise NotImplementedError

    def encode(self, texts: Sequence[str]) -> np.ndarray:
        """(texts, width)"""
        keys = [hashlib.blake2b(text.encode(), digest_size=16).digest() for text in texts]
        with self._lock:
            found = {key: self._remembered.pop(key) for key in keys if key in self._remembered}
        new = {key: text for key, text in zip(keys, texts, strict=True) if key not in found}
        found.update(zip(new, self._encode_new(list(new.values())), strict=True))
        with self._lock:
            self._remembered.update(found)
            while len(self._remembered) > REMEMBERED_TEXTS:
                self._remembered.popitem(last=False)
        return np.array([found[key] for key in keys])

    def _encode_new(self, texts: list[str]) -> list[np.ndarray]:
        if not texts:
            return []
        windows = [self._windows(text) for text in texts]
        vectors = unit(self.encode_windows([window for own in windows for window in own]))
        ends = np.cumsum([len(own) for own in windows])
        return [self._join(own) for own in np.split(vectors, ends[:-1])]

    def _windows(self, text: str) -> list[list[int]]:
        ids = self.tokenizer.encode(text, add_special_tokens=False).ids
        before, after = self._special_tokens
        # Windows of one size, so that a short last one does not count as much as a full one.
        count = max(1, -(-(len(ids) - OVERLAP) // (WINDOW - OVERLAP)))
        starts = np.linspace(0, max(0, len(ids) - WINDOW), count).astype(int)
        return [before + ids[start : start + WINDOW] + after for start in starts]

    def _join(self, windows: np.ndarray) -> np.ndarray:
        if len(windows) == 1:
            return windows[0].copy()
        return unit(np.exp(-SALIENCE * (windows @ self._neutral)) @ windows)

    @cached_property
    def _neutral(self) -> np.ndarray:
        return unit(self.encode_windows(self._windows(phrase(NEUTRAL))))[0]

    @cached_property
    def _special_tokens(self) -> tuple[list[int], list[int]]:
        sample = self.tokenizer.encode("a")
        inside = [place for place, text in enumerate(sample.sequence_ids) if text is not None]
        return sample.ids[: inside[0]], sample.ids[inside[-1] + 1 :]


class OnnxEncoder(TextEncoder):
    english_only = True

    def __init__(self, folder: Path) -> None:
        import onnxruntime

        super().__init__(Tokenizer.from_file(str(folder / "tokenizer.json")))
        onnxruntime.disable_telemetry_events()
        model = (folder / "encoder.onnx").read_bytes()
        self.identity = f"packaged:{hashlib.sha256(model).hexdigest()[:16]}"
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # the cores share out texts, not the work on one text
        self.session = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])

    def encode_windows(self, windows: list[list[int]]) -> np.ndarray:
        if len(windows) == 1:
            return self._run(windows[0])[None]
        with ThreadPoolExecutor(allowed_cores()) as threads:
            return np.array(list(threads.map(self._run, windows)))

    def _run(self, ids: list[int]) -> np.ndarray:
        return self.session.run(None, {"ids": np.array(ids, dtype=np.int64)})[0]


def allowed_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@cache
def packaged_encoder() -> TextEncoder:
    return OnnxEncoder(PACKAGED)
