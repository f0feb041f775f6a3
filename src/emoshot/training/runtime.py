"""The device, the precision of training, and seeds."""

import os
from dataclasses import dataclass
from typing import Literal, Self

import numpy as np
import torch

Precision = Literal["auto", "bf16", "fp32"]


@dataclass(frozen=True)
class Runtime:
    device: torch.device
    bf16: bool

    @classmethod
    def choose(cls, precision: Precision) -> Self:
        """The best device there is. `auto` is bf16 where the hardware has it, else fp32."""
        if torch.cuda.is_available():
            device, native = "cuda", torch.cuda.is_bf16_supported(including_emulation=False)
            os.environ.setdefault("CUBLAS_WORKSPACE_CONFIG", ":4096:8")  # for determinism
            torch.backends.cudnn.allow_tf32 = False  # scoring is true fp32
        elif torch.backends.mps.is_available():
            device, native = "mps", False
        else:
            device, native = "cpu", bool(torch.cpu.get_capabilities().get("avx512_bf16"))
        torch.use_deterministic_algorithms(True, warn_only=True)
        torch.utils.deterministic.fill_uninitialized_memory = False  # type: ignore[attr-defined]
        return cls(torch.device(device), native if precision == "auto" else precision == "bf16")

    def mixed_precision(self) -> torch.autocast:
        return torch.autocast(self.device.type, torch.bfloat16, enabled=self.bf16)


def seed_everything(*seed: int) -> np.random.Generator:
    rng = np.random.default_rng(seed)
    torch.manual_seed(int(rng.integers(2**63)))
    return rng
