"""Our padding-free encoders and our heads, against the libraries' plain versions."""

import math

import numpy as np
import pytest
import torch
from sklearn.linear_model import Ridge
from sklearn.neighbors import NearestCentroid

from emoshot.encoders.transformer import sinusoids
from emoshot.heads.perceptron import PerceptronSettings
from emoshot.heads.proto import Prototypes
from emoshot.heads.ridge import ridge_weights
from emoshot.training.cell import Cell
from toys import cell_settings, toy_corpus


@pytest.fixture
def corpus(tmp_path):
    return toy_corpus(tmp_path)


def encoder_of(name, corpus):
    return Cell(cell_settings(name, "proto"), corpus).learner.encoder


def test_avg_is_the_mean_of_the_word_vectors(corpus):
    texts = corpus.words[:20]
    expected = [texts[i : i + 1].vectors().mean(dim=0) for i in range(20)]
    torch.testing.assert_close(encoder_of("avg", corpus)(texts), torch.stack(expected))


def test_cnn_equals_pytorchs_convolution(corpus):
    encoder, texts = encoder_of("cnn", corpus), corpus.words[:20]
    for index, found in enumerate(encoder(texts)):
        words = texts[index : index + 1].vectors().T  # (dimension, length)
        expected = []
        for linear in encoder.filters:
            kernel = linear.weight.view(linear.out_features, -1, len(words)).mT
            padded = torch.nn.functional.pad(words, (0, kernel.shape[2] - 1))
            expected.append(torch.conv1d(padded, kernel, linear.bias).relu().amax(dim=1))
        torch.testing.assert_close(found, torch.cat(expected))


def test_transformer_equals_pytorchs_layer_with_a_padding_mask(corpus):
    encoder, texts = encoder_of("transformer", corpus), corpus.words[:20]
    x, real = texts.padded()
    x = x * math.sqrt(encoder.width) + torch.from_numpy(sinusoids(x.shape[1], encoder.width))
    states = encoder.layer(x.transpose(0, 1), src_key_padding_mask=~real).transpose(0, 1)
    expected = (states * real[..., None]).sum(dim=1) / real.sum(dim=1, keepdim=True)
    torch.testing.assert_close(encoder(texts), expected)


def test_position_codes_follow_vaswani_et_al():
    expected = [math.sin(3), math.cos(3), math.sin(3 / 100), math.cos(3 / 100)]
    np.testing.assert_allclose(sinusoids(4, 4)[3], expected, rtol=1e-6)


def test_signatures_lstm_equals_one_run_per_text(corpus):
    encoder, texts = encoder_of("signatures", corpus), corpus.words[:20]
    inputs = torch.randn(len(texts.tokens), 2)
    expected = [encoder.lstm(text)[0] for text in inputs.split(list(texts.lengths))]
    torch.testing.assert_close(encoder._run_lstm(inputs, texts), torch.cat(expected))


def test_signatures_count_words_only_in_training_classes_outside_the_episode(corpus):
    encoder, texts = encoder_of("signatures", corpus), corpus.words[:1]
    cue = texts.words[texts.tokens] == 0  # w0, which only label0 uses
    assert (encoder._rarity(texts, ["label0"])[cue] == 1).all()
    assert (encoder._rarity(texts, ["label1"])[cue] < 0.01).all()


def test_ridge_equals_scikit_learns():
    support = torch.randn(4, 3, 20, generator=torch.Generator().manual_seed(0))
    oracle = Ridge(alpha=0.7, fit_intercept=False)
    oracle.fit(support.flatten(0, 1), np.eye(4).repeat(3, axis=0))
    np.testing.assert_allclose(ridge_weights(support, 0.7), oracle.coef_.T, atol=1e-5)


def test_prototypes_give_minus_the_distance_to_scikit_learns_centroids():
    torch.manual_seed(0)
    support, query = torch.randn(1, 4, 3, 8), torch.randn(1, 9, 8)
    head = Prototypes(PerceptronSettings(sizes=[], dropout=0), 8, 4)
    oracle = NearestCentroid().fit(support[0].flatten(0, 1).numpy(), np.arange(4).repeat(3))
    distances = np.linalg.norm(query[0].numpy()[:, None] - oracle.centroids_, axis=2)
    np.testing.assert_allclose(head(support, query, None)[0], -distances, atol=1e-5)
