from pydantic import PositiveInt
from torch import nn

from emoshot.settings import Dropout, Settings


class PerceptronSettings(Settings):
    sizes: list[PositiveInt]
    dropout: Dropout


def perceptron(width: int, sizes: list[int], dropout: float) -> nn.Sequential:
    layers: list[nn.Module] = []
    for size in sizes:
        if layers:
            layers += [nn.ReLU(), nn.Dropout(dropout)]
        layers.append(nn.Linear(width, size))
        width = size
    return nn.Sequential(*layers)
