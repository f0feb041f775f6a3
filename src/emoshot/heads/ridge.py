import torch
from pydantic import PositiveFloat
from torch import Tensor, nn

from emoshot.heads.base import Head
from emoshot.settings import Settings


class RidgeSettings(Settings):
    initial_penalty: PositiveFloat
    initial_scale: PositiveFloat


def ridge_weights(support: Tensor, penalty: Tensor | float) -> Tensor:
    """(..., way, shots, width) -> (..., width, way), solved in the space of the few examples."""
    way, shots = support.shape[-3:-1]
    x = support.flatten(-3, -2)
    identity = torch.eye(way * shots, device=x.device)
    targets = identity.view(way * shots, way, shots).sum(dim=2).expand(*x.shape[:-1], way)
    # Unlike `solve`, `solve_ex` does not make the host wait for the device.
    return x.mT @ torch.linalg.solve_ex(x @ x.mT + penalty * identity, targets).result


class Ridge(Head):
    """Bertinetto et al. (2019): closed-form ridge regression on the support set."""

    settings_type = RidgeSettings

    def __init__(self, settings: RidgeSettings, width: int, label_count: int) -> None:
        super().__init__(settings, width, label_count)
        self.log_penalty = nn.Parameter(torch.tensor(settings.initial_penalty).log10())
        self.log_scale = nn.Parameter(torch.tensor(settings.initial_scale).log10())
        self.bias = nn.Parameter(torch.zeros(()))

    def forward(self, support: Tensor, query: Tensor, classes: Tensor) -> Tensor:
        weights = ridge_weights(support, 10**self.log_penalty)
        return 10**self.log_scale * (query @ weights) + self.bias


HEAD = Ridge
