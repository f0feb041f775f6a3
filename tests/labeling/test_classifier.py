import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.model_selection import cross_val_score

from emoshot import EmotionClassifier, InputError
from emoshot.labeling.encoder import PACKAGED, OnnxEncoder
from samples import (
    ANGRY,
    ANSWERS,
    CHAT_LABELS,
    CHAT_TEXTS,
    LABELS,
    MESSAGES,
    PLAIN,
    RELIEVED,
    TEXTS,
    WORRIED,
)

MODEL = EmotionClassifier().fit(TEXTS, LABELS)


def chat(label):
    return [text for text, own in zip(CHAT_TEXTS, CHAT_LABELS, strict=True) if own == label]


def test_examples_names_or_both():
    assert list(MODEL.predict(MESSAGES)) == ANSWERS
    assert list(EmotionClassifier().fit(names=ANSWERS[:3]).predict(MESSAGES)) == ANSWERS
    assert list(EmotionClassifier(use_names=False).fit(TEXTS, LABELS).predict(MESSAGES)) == ANSWERS
    mixed = EmotionClassifier().fit(TEXTS[:10], LABELS[:10], names=["relief"])
    assert list(mixed.predict(MESSAGES)) == ANSWERS


@pytest.mark.parametrize(
    "codes", [["A", "B", "C"], ["tier-2", "tier-1", "tier-3"], ["10", "0", "NA"], [10, 0, 3]]
)
def test_names_that_mean_nothing_do_no_harm_and_come_back_as_given(codes):
    code_of = dict(zip(ANSWERS, codes, strict=False))
    coded = EmotionClassifier().fit(TEXTS, [code_of[label] for label in LABELS])
    nameless = EmotionClassifier(use_names=False).fit(TEXTS, LABELS)
    expected = [code_of.get(label, label) for label in nameless.predict(CHAT_TEXTS[:60])]
    assert list(coded.predict(CHAT_TEXTS[:60])) == expected


def test_a_name_that_means_nothing_needs_examples():
    with pytest.raises(InputError, match="'tier-2' means nothing"):
        EmotionClassifier().fit(names=["anger", "tier-2"])


def test_your_own_neutral_label_replaces_none():
    model = EmotionClassifier().fit(TEXTS, LABELS, names=["No emotion"])
    assert list(model.predict(MESSAGES)) == [*ANSWERS[:3], "No emotion"]


def test_always_choose():
    assert EmotionClassifier(always_choose=True).fit(TEXTS, LABELS).predict([PLAIN])[0] in LABELS


def test_the_gate_lets_a_calm_class_through():
    calm = [
        "Please send the money for order 4471 back to my card.",
        "I returned the shoes on Monday. When is the refund due?",
        "Could I get reimbursed for the second ticket?",
        "I'd like my deposit back, please.",
        "How do I claim a refund for an unused month?",
    ]
    model = EmotionClassifier().fit(TEXTS + calm, LABELS + ["refund request"] * 5)
    asked = ["Can you refund the delivery fee?", "I want the price of the lamp paid back.", PLAIN]
    assert list(model.predict(asked)) == ["refund request", "refund request", "none"]


def test_one_example_a_class_and_a_single_class():
    assert list(EmotionClassifier().fit(TEXTS[::5], LABELS[::5]).predict(MESSAGES)) == ANSWERS
    only_anger = EmotionClassifier().fit(TEXTS[:5], LABELS[:5])
    assert list(only_anger.predict([ANGRY, RELIEVED, PLAIN])) == ["anger", "none", "none"]


@pytest.mark.parametrize("use_names", [True, False])
def test_a_class_of_two_holds_its_own_against_a_class_of_fifty(use_names):
    many, few = (chat("sadness") * 3)[:50], chat("fear")
    model = EmotionClassifier(always_choose=True, use_names=use_names)
    model.fit(many + few[:2], ["sadness"] * 50 + ["fear"] * 2)
    assert np.mean(model.predict(few[2:]) == "fear") > 0.6


def test_forty_thousand_examples():
    times = 40_000 // len(TEXTS) + 1
    assert list(EmotionClassifier().fit(TEXTS * times, LABELS * times).predict(MESSAGES)) == ANSWERS


@pytest.mark.parametrize(
    "text",
    [
        "sdkfj wqeoiu zxcmn",
        "😡",
        "!!!",
        "furious",
        "table",
        "Estoy muy enfadado, nadie me contesta desde el lunes.",
        "Ich habe solche Angst, dass das Paket verloren ist.",
        "Je suis tellement soulagée que tout soit réglé.",
        "Я очень зол на вашу службу поддержки.",
        "荷物が届かなくてとても心配です。",
    ],
)
def test_what_cannot_be_read_is_never_confident(text):
    for model in (MODEL, EmotionClassifier(always_choose=True).fit(TEXTS, LABELS)):
        assert model.classify([text])[0].confidence <= 0.5


def test_a_long_message_is_read_to_its_end():
    filler = "The order number is on the second page, under the delivery address. " * 30
    ending = "I am furious that you have ignored me again. This is a disgrace!"
    assert list(MODEL.predict([filler, filler + ending, ending + filler])) == [
        "none",
        *["anger"] * 2,
    ]


def test_an_empty_or_missing_text_is_left_unlabelled():
    assert list(MODEL.predict(["", None, float("nan"), " ", ANGRY])) == [*[None] * 4, "anger"]
    assert MODEL.predict([]).shape == (0,) and MODEL.predict_proba([]).shape == (0, 3)


def test_html_reads_as_its_text():
    marked = "<p>You people have <b>wasted</b> my&nbsp;entire morning.</p>"
    assert np.array_equal(MODEL.predict_proba([marked]), MODEL.predict_proba([ANGRY]))


@given(st.permutations(range(len(TEXTS))), st.lists(st.sampled_from(CHAT_TEXTS), max_size=5))
def test_no_order_and_no_other_message_changes_a_result(order, others):
    shuffled = EmotionClassifier().fit([TEXTS[i] for i in order], [LABELS[i] for i in order])
    among, alone = shuffled.classify([*others, WORRIED])[-1], MODEL.classify([WORRIED])[0]
    assert among[:2] == alone[:2] and np.array_equal(among.scores, alone.scores)


def test_a_vector_is_the_same_alone_and_in_a_batch():
    together, apart = OnnxEncoder(PACKAGED), OnnxEncoder(PACKAGED)
    texts = CHAT_TEXTS[:30]
    assert np.array_equal(together.encode(texts), [apart.encode([text])[0] for text in texts])


def test_a_repeated_text_is_encoded_once(monkeypatch):
    encoder, seen = OnnxEncoder(PACKAGED), []
    original = encoder.encode_windows
    monkeypatch.setattr(encoder, "encode_windows", lambda w: seen.extend(w) or original(w))
    encoder.encode([ANGRY, PLAIN, ANGRY])
    encoder.encode([PLAIN])
    assert len(seen) == 2


def test_probabilities_follow_classes():
    scores = MODEL.predict_proba(MESSAGES[:3])
    assert list(MODEL.classes_[scores.argmax(axis=1)]) == ANSWERS[:3]
    assert scores.sum(axis=1) == pytest.approx(1)


def test_explain_finds_the_example_itself_first():
    (nearest,) = MODEL.explain([TEXTS[7]])
    assert nearest[0] == (TEXTS[7], LABELS[7], pytest.approx(1))


@pytest.mark.parametrize("scoring", [None, "f1_macro", "roc_auc_ovr"])
def test_cross_val_score(scoring):
    scores = cross_val_score(
        EmotionClassifier(), CHAT_TEXTS, CHAT_LABELS, cv=3, scoring=scoring, error_score="raise"
    )
    assert scores.mean() > 0.55


@pytest.mark.parametrize(
    ("texts", "labels", "message"),
    [
        ([ANGRY, PLAIN], ["anger", None], "example 1 .* has no label"),
        ([ANGRY, ""], ["anger", "joy"], "example 1 .* has no text"),
        ([ANGRY], ["anger", "joy"], "1 texts but 2 labels"),
        (ANGRY, "anger", "must be a list"),
        ([], [], "no labels"),
        ([ANGRY] * 1001, range(1001), "the limit is 1,000"),
        (["a" * 1_000_001], ["anger"], "over 1,000,000 characters"),
    ],
)
def test_bad_examples_are_refused(texts, labels, message):
    with pytest.raises(InputError, match=message):
        EmotionClassifier().fit(texts, labels)
