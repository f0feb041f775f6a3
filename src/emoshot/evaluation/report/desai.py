"""The report's section on Desai et al. (2022)."""

from collections.abc import Iterator
from typing import Any

from emoshot.evaluation.intervals import Estimate
from emoshot.evaluation.report.findings import Findings, verdict
from emoshot.evaluation.report.markdown import interval, percent, table

VARIANTS = {"roberta": "R", "roberta_ewe": "R+C", "roberta_ewe_nrc": "R+C+N", "best": "ours, best"}
PUBLISHED = {"accuracy": 0.619, "macro_f1": 0.520}
CLAIMED_GAINS = {"accuracy": 8, "macro_f1": 7}
WORDS = {"accuracy": "accuracy", "macro_f1": "macro F1"}


def wassa(findings: Findings) -> Iterator[str]:
    present = [variant for variant in VARIANTS if f"wassa/{variant}" in findings.names("wassa")]
    runs = {variant: findings.metrics(f"wassa/{variant}") for variant in present}
    columns = [(split, name) for split in ("dev", "test") for name in WORDS]
    full, lexicon = runs["roberta_ewe_nrc"], runs["roberta_ewe_nrc"]["lexicon"]
    yield "## Desai et al. 2022: WASSA"
    yield (
        "Means over seeds, a 95% interval over essays, and ± the standard deviation over seeds. "
        "The test labels are a participant's copy of the 2021 gold file, not confirmed against an "
        "official 2022 score. On test, the shared task's winner had a macro F1 of 69.8 and the "
        f"runner-up 57.2. The NRC lexicon here has {lexicon['entries']:,} entries "
        f"(sha256 `{lexicon['sha256'][:12]}`)."
    )
    yield table(
        ["model", *(f"{split} {WORDS[name]}" for split, name in columns)],
        (
            [VARIANTS[variant], *(_cell(run[split], name) for split, name in columns)]
            for variant, run in runs.items()
        ),
    )
    yield table(
        ["R+C+N on dev", "published", "ours", "verdict"],
        (
            [WORDS[name], percent(published), interval(ours), verdict(ours, published)]
            for name, published in PUBLISHED.items()
            for ours in [_estimate(full["dev"], name)]
        ),
    )
    for name in WORDS:
        yield _gain(runs["roberta"]["dev"], full["dev"], name)


def _estimate(scores: dict[str, Any], name: str) -> Estimate:
    return Estimate(scores[name], scores[f"{name}_low"], scores[f"{name}_high"])


def _cell(scores: dict[str, Any], name: str) -> str:
    return f"{interval(_estimate(scores, name))} ± {percent(scores[f'{name}_std'])}"


def _gain(plain: dict[str, Any], full: dict[str, Any], name: str) -> str:
    gain, claimed = full[name] - plain[name], CLAIMED_GAINS[name]
    by_seed = [[seed[name] for seed in scores["seeds"].values()] for scores in (plain, full)]
    spread = max(max(values) - min(values) for values in by_seed)
    appears = "appears" if gain / plain[name] >= claimed / 100 else "does not appear"
    size = "exceeds" if abs(gain) > spread else "does not exceed"
    return (
        f"The paper claims {claimed}% more {WORDS[name]} for R+C+N than for R. That gain "
        f"**{appears}**: we measure {100 * gain:+.1f} points ({gain / plain[name]:+.1%}), which "
        f"{size} the range between one variant's seeds, {percent(spread)} points."
    )
