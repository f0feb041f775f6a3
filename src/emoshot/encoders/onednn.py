from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from typing import Any

import torch
from torch.nn.functional import linear
from torch.overrides import TorchFunctionMode


class _OneDnnLinear(TorchFunctionMode):
    def __torch_function__(
        self, function: Callable[..., Any], types: Any, args: Any = (), kwargs: Any = None
    ) -> Any:
        if function is linear:
            return linear(args[0].to_mkldnn(), *args[1:], **kwargs or {}).to_dense()
        return function(*args, **kwargs or {})


def fast_scoring(device: torch.device) -> AbstractContextManager:
    """Send fp32 linear layers to oneDNN: PyTorch's default, MKL, leaves AMD's AVX-512 unused."""
    scoring = not torch.is_grad_enabled() and not torch.is_autocast_enabled("cpu")
    is_wide = torch.backends.cpu.get_cpu_capability() == "AVX512"
    if scoring and device.type == "cpu" and is_wide and torch.backends.mkldnn.is_available():
        return _OneDnnLinear()
    return nullcontext()
