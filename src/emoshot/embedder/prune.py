"""Narrow a trained BERT's feed-forward layers, which are two thirds of its arithmetic."""

from collections import defaultdict
from typing import Any

import torch
from torch import Tensor, nn

from emoshot.embedder.model import SentenceEncoder

DAMPING = 1e-3  # of the mean variance, so that a neuron that rarely fires cannot be over-fitted


@torch.no_grad()
def prune(model: SentenceEncoder, texts: list[str], neurons: int) -> None:
    """Layer by layer, keep the neurons that best rebuild what the whole model computes on `texts`.

    Each output layer is fitted anew by least squares, so it also mends the layers below it.
    """
    by_length = defaultdict(list)  # batches of one length need no mask
    for ids in model.token_ids(texts):
        by_length[len(ids)].append(ids)
    bert = model.bert.cpu()
    whole = narrow = [bert.embeddings(torch.tensor(batch)) for batch in by_length.values()]
    for layer in bert.encoder.layer:
        whole, narrow = ([layer.attention(x)[0] for x in side] for side in (whole, narrow))
        sums = [x + layer.output.dense(layer.intermediate(x)) for x in whole]
        inputs = _tokens(narrow)
        _narrow(layer, layer.intermediate(inputs), _tokens(sums) - inputs, neurons)
        whole = [layer.output.LayerNorm(x) for x in sums]
        narrow = [layer.output(layer.intermediate(x), x) for x in narrow]


def _tokens(batches: list[Tensor]) -> Tensor:
    return torch.cat([batch.flatten(0, 1) for batch in batches])


def _narrow(layer: Any, activations: Tensor, wanted: Tensor, neurons: int) -> None:
    """activations: (tokens, all neurons); wanted: (tokens, width)"""
    mean = activations.mean(dim=0)
    centred = activations - mean
    covariance = (centred.T @ centred).double()
    covariance.diagonal().add_(DAMPING * covariance.diagonal().mean())
    inverse = covariance.inverse()
    weights = inverse @ (centred.T @ wanted).double()  # (all neurons, width)
    kept = torch.ones(len(weights), dtype=torch.bool)
    # Optimal brain surgeon: drop the neuron that adds least error once the others stand in for it.
    for _ in range(len(weights) - neurons):
        costs = weights.square().sum(dim=1) / inverse.diagonal()
        dropped = int(costs.where(kept, torch.inf).argmin())
        stand_ins = inverse[dropped] / inverse[dropped, dropped]
        weights.addr_(stand_ins, weights[dropped].clone(), alpha=-1)
        inverse.addr_(stand_ins, inverse[dropped].clone(), alpha=-1)
        kept[dropped] = False
    first, second = layer.intermediate.dense, weights[kept].float()
    layer.intermediate.dense = _linear(first.weight[kept], first.bias[kept])
    layer.output.dense = _linear(second.T, wanted.mean(dim=0) - mean[kept] @ second)


def _linear(weight: Tensor, bias: Tensor) -> nn.Linear:
    linear = nn.Linear(weight.shape[1], len(weight))
    linear.load_state_dict({"weight": weight, "bias": bias})
    return linear
