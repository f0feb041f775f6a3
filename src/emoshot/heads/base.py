from importlib import import_module
from typing import Any, ClassVar

from torch import Tensor, nn

from emoshot.settings import Settings


class Head(nn.Module):
    settings_type: ClassVar[type[Settings]]
    supervised: ClassVar[bool] = False

    def __init__(self, settings: Any, width: int, label_count: int) -> None:
        super().__init__()

    def project(self, vectors: Tensor) -> Tensor:
        """The part that looks at one text at a time, and so runs once per text."""
        return vectors

    def forward(self, support: Tensor, query: Tensor, classes: Tensor) -> Tensor:
        """Logits (episodes, queries, way).

        support: (episodes, way, shots, width); query: (episodes, queries, width);
        classes: (episodes, way), places in the sorted list of labels.
        """
        raise NotImplementedError


def head_type(name: str) -> type[Head]:
    return import_module(f"emoshot.heads.{name}").HEAD
