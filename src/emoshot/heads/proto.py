from torch import Tensor, cdist

from emoshot.heads.base import Head
from emoshot.heads.perceptron import PerceptronSettings, perceptron


class Prototypes(Head):
    """Snell et al. (2017), with the plain Euclidean distance as in Guibon et al. (2021)."""

    settings_type = PerceptronSettings

    def __init__(self, settings: PerceptronSettings, width: int, label_count: int) -> None:
        super().__init__(settings, width, label_count)
        self.layers = perceptron(width, settings.sizes, settings.dropout)

    def project(self, vectors: Tensor) -> Tensor:
        return self.layers(vectors)

    def forward(self, support: Tensor, query: Tensor, classes: Tensor) -> Tensor:
        prototypes = support.mean(dim=2)  # (episodes, way, width)
        # The matrix-product shortcut loses digits when vectors lie close together.
        return -cdist(query, prototypes, compute_mode="donot_use_mm_for_euclid_dist")


HEAD = Prototypes
