"""The report's section on our own sentence encoders."""

from collections.abc import Iterator

from emoshot.evaluation.report.findings import Findings
from emoshot.evaluation.report.markdown import interval, percent, table

MODES = {"examples_only": "examples only", "names_only": "names only", "both": "both"}


def own_encoders(findings: Findings) -> Iterator[str]:
    models = {model: findings.metrics(f"labeling/{model}") for model in ("unseen", "packaged")}
    gates = models["packaged"].pop("gate")
    yield "## Past the papers"
    yield (
        "Accuracy on the same test episodes as the papers' cells below (TweetEval is 4-way). "
        "`unseen` keeps the first paper's rule: it met no DailyDialog text, and no EmoTagSet3 "
        "label or plain synonym of one, in training or in validation. It takes the nearest mean "
        "by cosine, over two large encoders. "
        "`packaged` is the shipped file, scored through `EmotionClassifier` with "
        "`always_choose`. It was trained on GoEmotions' train split with these very labels, so "
        "its GoEmotions row is no few-shot result; it was trained on none of the other corpora. "
        "The last column is the expected calibration error with both, over ten bins."
    )
    yield table(
        ["model", "corpus", *MODES.values(), "calibration error"],
        (
            [
                model,
                corpus,
                *(interval(findings.accuracy(f"labeling/{model}", f"{corpus}.{m}")) for m in MODES),
                f"{scores['both_calibration_error']:.3f}" if model == "packaged" else "–",
            ]
            for model, corpora in models.items()
            for corpus, scores in corpora.items()
        ),
    )
    yield (
        "The gate of `packaged` is scored on whole test splits with default settings. The examples "
        "are drawn from the validation rows several times over, and none is neutral."
    )
    yield table(
        ["corpus", "neutral texts given none", "emotional texts given a label"],
        (
            [corpus, percent(gate["neutral_given_none"]), percent(gate["emotional_kept"])]
            for corpus, gate in gates.items()
        ),
    )
