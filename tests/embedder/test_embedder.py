import numpy as np
import pytest
import torch
import transformers
from torch.nn.functional import normalize

from embedders import WRITTEN, training_rows
from emoshot import EmotionClassifier, InputError, load_encoder
from emoshot.embedder.advice import advised
from emoshot.embedder.distil import Distillation, distil
from emoshot.embedder.export import export
from emoshot.embedder.lessons import lesson
from emoshot.embedder.model import SentenceEncoder
from emoshot.embedder.nearest import few_shot_accuracy
from emoshot.embedder.optimise import Trainer
from emoshot.embedder.prompted import PromptedEncoder
from emoshot.embedder.prune import prune
from emoshot.embedder.train import Recipe, train_encoder
from emoshot.encoders.pretrained import load_checkpoint
from emoshot.labeling.encoder import OnnxEncoder
from emoshot.labeling.landmarks import FEELINGS
from emoshot.storage import read_json
from emoshot.training.episodes import Pool
from emoshot.training.runtime import Runtime
from import_graph import ROOT
from toys import PARAMS, WORDS, toy_checkpoint, toy_corpus


@pytest.fixture
def model(tmp_path):
    return SentenceEncoder(*load_checkpoint(toy_checkpoint(tmp_path), "main"), 32)


@pytest.fixture
def texts(tmp_path):
    return list(toy_corpus(tmp_path).table["text"])


@torch.no_grad()
def alone(model, texts):
    """Hugging Face's own forward pass, a text at a time."""
    inputs = (model.tokenizer(text, return_tensors="pt")["input_ids"] for text in texts)
    means = [model.bert(input_ids=ids).last_hidden_state[0].mean(dim=0) for ids in inputs]
    return normalize(torch.stack(means))


@torch.no_grad()
def test_packed_texts_do_not_see_one_another(model, texts):
    torch.testing.assert_close(model(texts[:40]), alone(model, texts[:40]), atol=1e-5, rtol=0)


def test_the_exported_file_gives_the_models_vectors(model, texts, tmp_path):
    export(model, tmp_path / "out")
    exported = OnnxEncoder(tmp_path / "out").encode(texts[:40])
    assert np.vecdot(exported, alone(model, texts[:40]).numpy()).min() > 0.99


def test_pruning_drops_neurons_that_others_can_stand_in_for(model, texts):
    for layer in model.bert.encoder.layer:
        for parameter in layer.intermediate.dense.parameters():
            parameter.data[16:] = parameter.data[:16]
    before = alone(model, texts[-30:])
    prune(model, texts[:-30], 16)
    assert model.bert.encoder.layer[0].output.dense.weight.shape == (16, 16)
    torch.testing.assert_close(alone(model, texts[-30:]), before, atol=0.02, rtol=0)


def test_training_draws_texts_to_their_labels(tmp_path):
    table = toy_corpus(tmp_path).table
    name = toy_checkpoint(tmp_path, words=[*WORDS, *table["label"].unique()])
    changes = {"model": name, "neurons": 24, "frozen_layers": 0, "lessons": {"toy": 1}, "epochs": 1}
    changes |= {"steps": 150, "batch": 32, "learning_rate": 0.01, "base_share": 0}
    recipe = Recipe(**PARAMS["packaged"]["teacher"] | changes)
    lessons = {"toy": lesson(table[table["split"] == "train"], {})}
    pool = Pool("toy", table[table["split"] == "test"])
    untrained = SentenceEncoder(*load_checkpoint(name, "main"), 32)
    runtime = Runtime(torch.device("cpu"), bf16=False)
    trained = train_encoder(recipe, lessons, Trainer([pool], 0, runtime, tmp_path))
    with torch.no_grad():
        assert few_shot_accuracy(trained, pool) > few_shot_accuracy(untrained, pool) + 0.2


def test_a_student_with_fewer_layers_learns_its_teachers_vectors(model, texts, tmp_path):
    table = toy_corpus(tmp_path).table
    trainer = Trainer([Pool("toy", table)], 0, Runtime(torch.device("cpu"), bf16=False), tmp_path)
    pace = {"epochs": 1, "patience": 1, "batch": 32, "learning_rate": 0.01, "token_weight": 1}
    wanted = alone(model, texts[-30:])

    def error(steps):
        settings = Distillation(layers=[0, 2], steps=steps, advice_share=0, **pace)
        student = distil(model, texts[:-30], {texts[0]: torch.ones(4)}, settings, trainer)
        assert len(student.bert.encoder.layer) == 2
        return (alone(student, texts[-30:]) - wanted).square().mean()

    assert error(150) < error(1) / 3
    torch.testing.assert_close(alone(model, texts[-30:]), wanted)


def test_advice_from_another_space_takes_noise_out_of_the_vectors():
    torch.manual_seed(0)
    truth = normalize(torch.randn(500, 8))
    noisy = normalize(truth + 0.2 * torch.randn(500, 8))
    texts = [f"text {number}" for number in range(500)]
    opinions = dict(zip(texts[1:], normalize(truth[1:] @ torch.randn(8, 20)), strict=True))
    blended = advised(texts, noisy, opinions, 0.5)
    assert (blended - truth).norm() < 0.7 * (noisy - truth).norm()
    assert torch.equal(blended[0], noisy[0])


@torch.no_grad()
def test_a_prompted_vector_gives_hugging_faces_own_logits_for_the_gap(tmp_path):
    name = toy_checkpoint(tmp_path, "roberta", ["[SEP]", "<mask>", *WORDS])
    tokenizer, _ = load_checkpoint(name, "main")
    tokenizer.add_special_tokens(
        {"cls_token": "[CLS]", "sep_token": "[SEP]", "mask_token": "<mask>"}
    )
    whole = transformers.RobertaForMaskedLM.from_pretrained(name).eval()
    plain = SentenceEncoder(tokenizer, whole.roberta, 32)
    model = PromptedEncoder(plain, "w0 {} w1 <mask> w2", whole.lm_head)
    texts = ["w5", "w6 w7 w8 w9", "w9 w3"]
    for text, vector in zip(texts, model(texts), strict=True):
        ids = tokenizer(f"w0 {text} w1 <mask> w2 [SEP]", return_tensors="pt")["input_ids"]
        logits = whole(ids).logits[0, -3] - whole.lm_head.bias
        ours = whole.lm_head.decoder.weight @ vector
        torch.testing.assert_close(ours / ours.norm(), logits / logits.norm(), atol=1e-5, rtol=0)
    assert model.token_ids(["w5 <mask>"])[0].count(tokenizer.mask_token_id) == 1


def test_another_encoder_labels_and_its_model_loads_against_it_alone(tmp_path):
    encoder = load_encoder(toy_checkpoint(tmp_path, words=[*WORDS, *FEELINGS]))
    model = EmotionClassifier(encoder=encoder, always_choose=True)
    model.fit(["w1 w1 w1", "w2 w2 w2"], ["A", "B"]).save(tmp_path / "model.json")
    loaded = EmotionClassifier.load(tmp_path / "model.json", encoder=encoder)
    assert list(loaded.predict(["w2 w2 w2", "w1 w1 w1"])) == ["B", "A"]
    with pytest.raises(InputError, match="fitted with the encoder bert:"):
        EmotionClassifier.load(tmp_path / "model.json")


def test_the_packaged_encoder_trains_only_on_what_allows_commercial_use():
    own = {"written", "families", "polarity", "requests", "readability"}
    allowed = own | {"goemotions", "goemotions_ekman", "xed"}
    for model in ("teacher", "adviser"):
        assert set(PARAMS["packaged"][model]["lessons"]) <= allowed


def test_no_name_of_a_test_label_reaches_the_unseen_encoder(monkeypatch):
    monkeypatch.chdir(ROOT)
    names, recipe = read_json(WRITTEN / "names.json"), PARAMS["unseen"]
    tested = PARAMS["corpora"]["sources"]["goemotions"]["tag_sets"]["test"]["labels"]
    forbidden = {name for label in tested for name in (label, *names[label])}
    labels = set(training_rows("written")["label"]) - set(recipe["left_out"])
    taught = {name for label in labels for name in (label, *names.get(label, []))}
    assert len(labels) > 40 and taught & forbidden == set()
