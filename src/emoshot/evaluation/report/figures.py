from collections.abc import Callable

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from emoshot.evaluation.report.findings import Findings
from emoshot.evaluation.report.guibon import AUDIT_KEYS

BLUE, ORANGE, GREY = "#0072b2", "#d55e00", "#999999"


def published(findings: Findings) -> Figure:
    rows = findings.comparisons()
    figure = Figure((9, 0.27 * len(rows) + 1), layout="constrained")
    axes = figure.subplots()
    places = np.arange(len(rows))
    ours = np.array([row.accuracy or [np.nan] * 3 for row in rows]) * 100
    errors = np.abs(ours[:, 1:] - ours[:, :1]).T
    axes.errorbar(ours[:, 0], places, xerr=errors, fmt="o", color=BLUE, label="ours, 95% interval")
    theirs = np.array([100 * row.published_accuracy for row in rows])
    leaky = np.array([row.published["encoder"] == "transformer" for row in rows])
    axes.plot(theirs[~leaky], places[~leaky], "D", color="black", mfc="none", label="published")
    axes.plot(theirs[leaky], places[leaky], "X", color=ORANGE, label="published, leaking encoder")
    axes.axvline(100 / 6, color=GREY, linestyle=":", label="chance")
    template = "{regime}: {trained_on} → {tested_on}, {encoder}"
    axes.set_yticks(places, [template.format(**row.published) for row in rows], fontsize=8)
    axes.set(xlabel="accuracy (%)", xlim=(0, 102), ylim=(len(rows), -1))
    axes.grid(alpha=0.25)
    figure.legend(loc="outside upper right", ncols=4, frameon=False, fontsize=9)
    return figure


def audit(findings: Findings) -> Figure:
    audits = findings.metrics("audit")
    figure = Figure((9, 3.8), layout="constrained")
    axes = figure.subplots()
    bars = {key.replace("_", " "): [100 * a[key] for a in audits.values()] for key in AUDIT_KEYS}
    _grouped_bars(axes, [name.replace("_as_", "\nas ") for name in audits], bars)
    axes.axhline(100 * next(iter(audits.values()))["chance"], color="black", linestyle=":")
    axes.set(ylabel="accuracy (%)", title=f"The audit on {findings.source} (dotted: chance)")
    return figure


def confusion(findings: Findings) -> Figure:
    predictions = findings.predictions(f"fewshot/{findings.source}-transformer-proto")
    figure = Figure((9, 4.4), layout="constrained")
    for axes, corpus in zip(figure.subplots(1, 2), (findings.source, findings.target), strict=True):
        matrix, labels = predictions[corpus].confusion(), list(predictions[corpus].labels)
        shares = 100 * matrix / matrix.sum(axis=1, keepdims=True)
        axes.imshow(shares, cmap="Blues", vmin=0, vmax=70)
        for (row, column), share in np.ndenumerate(shares):
            color = "white" if share > 40 else "black"
            axes.text(column, row, f"{share:.0f}", ha="center", va="center", color=color)
        axes.set_xticks(range(len(labels)), labels, rotation=30, ha="right", parse_math=False)
        axes.set_yticks(range(len(labels)), labels, parse_math=False)
        axes.set(xlabel="predicted", ylabel="actual", title=f"{corpus} (% of each row)")
    return figure


def upos(findings: Findings) -> Figure:
    shares = {corpus: found["upos"] for corpus, found in findings.metrics("analysis").items()}
    tags = list(dict.fromkeys(tag for corpus in shares.values() for tag in corpus))
    figure = Figure((9, 3.4), layout="constrained")
    axes = figure.subplots()
    bars = {corpus: [100 * own.get(tag, 0) for tag in tags] for corpus, own in shares.items()}
    _grouped_bars(axes, tags, bars)
    axes.set(ylabel="share of tokens (%)", title="Universal part-of-speech tags")
    return figure


def _grouped_bars(axes: Axes, groups: list[str], bars: dict[str, list[float]]) -> None:
    width = 0.8 / len(bars)
    for place, (name, heights) in enumerate(bars.items()):
        centres = np.arange(len(groups)) - 0.4 + width * (place + 0.5)
        axes.bar(centres, heights, width, label=name, color=(BLUE, ORANGE, GREY)[place])
    axes.set_xticks(range(len(groups)), groups, fontsize=8)
    axes.legend(frameon=False)


FIGURES: list[Callable[[Findings], Figure]] = [published, audit, confusion, upos]
