"""Blend a stronger model's opinion of each text into an encoder's own vectors."""

import torch
from torch import Tensor
from torch.nn.functional import normalize

PENALTY = 1e-3


def advised(texts: list[str], vectors: Tensor, opinions: dict[str, Tensor], share: float) -> Tensor:
    """`opinions` are unit vectors in another space, which ridge regression maps onto this one.

    A text without an opinion keeps its vector.
    """
    rows = [row for row, text in enumerate(texts) if text in opinions]
    theirs, own = torch.stack([opinions[texts[row]] for row in rows]), vectors[rows]
    theirs = theirs - theirs.mean(dim=0)
    covariance = theirs.T @ theirs + PENALTY * len(rows) * torch.eye(theirs.shape[1])
    mapped = theirs @ torch.linalg.solve(covariance, theirs.T @ own) + own.mean(dim=0)
    blended = vectors.clone()
    blended[rows] = normalize(own.lerp(mapped, share), dim=1)
    return blended
