"""The whole state of a training run, in one safetensors file."""

import json
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

import torch
from safetensors import safe_open
from safetensors.torch import save_file
from torch import Tensor, nn

from emoshot.storage import whole_file


@dataclass
class Progress:
    curve: list[dict[str, float]] = field(default_factory=list)  # one entry an epoch
    best: dict[str, Tensor] = field(default_factory=dict)  # weights of the best epoch


def trained_weights(model: nn.Module) -> dict[str, Tensor]:
    return {
        name: parameter.detach().to("cpu", copy=True)
        for name, parameter in model.named_parameters()
        if parameter.requires_grad
    }


@torch.no_grad()
def set_weights(model: nn.Module, weights: dict[str, Tensor]) -> None:
    for name, weight in weights.items():
        model.get_parameter(name).copy_(weight)


def save(
    path: Path, progress: Progress, model: nn.Module, optimizer: torch.optim.Optimizer | None
) -> None:
    """Without an optimizer the run is over, and only its best weights are kept."""
    parts = {"best": progress.best}
    if optimizer is not None:
        parts["latest"] = trained_weights(model)
        parts |= {str(index): state for index, state in optimizer.state_dict()["state"].items()}
    tensors = {
        f"{part}/{name}": tensor.contiguous()
        for part, named in parts.items()
        for name, tensor in named.items()
    }
    with whole_file(path) as scratch:
        save_file(tensors, scratch, {"curve": json.dumps(progress.curve)})


def restore(path: Path, model: nn.Module, optimizer: torch.optim.Optimizer) -> Progress:
    if not path.exists():
        return Progress()
    parts: dict[str, dict[str, Tensor]] = defaultdict(dict)
    with safe_open(path, "pt") as file:
        curve = json.loads(file.metadata()["curve"])
        for key in file.offset_keys():
            part, name = key.split("/")
            parts[part][name] = file.get_tensor(key).clone()
    progress = Progress(curve, parts.pop("best", {}))
    set_weights(model, parts.pop("latest", {}))
    state = {int(index): named for index, named in parts.items()}
    optimizer.load_state_dict(optimizer.state_dict() | {"state": state})
    return progress
