from torch import Tensor

from emoshot.heads.base import Head
from emoshot.heads.perceptron import PerceptronSettings, perceptron


class Mlp(Head):
    """A supervised classifier: it knows its labels, and ignores the support set."""

    settings_type = PerceptronSettings
    supervised = True

    def __init__(self, settings: PerceptronSettings, width: int, label_count: int) -> None:
        super().__init__(settings, width, label_count)
        self.layers = perceptron(width, [*settings.sizes, label_count], settings.dropout)

    def project(self, vectors: Tensor) -> Tensor:
        return self.layers(vectors)

    def forward(self, support: Tensor, query: Tensor, classes: Tensor) -> Tensor:
        return query.gather(2, classes[:, None].expand(-1, query.shape[1], -1))


HEAD = Mlp
