"""The report's sections on Guibon et al. (2021)."""

from collections import Counter
from collections.abc import Iterator

from emoshot.evaluation.leaks import leaks
from emoshot.evaluation.report.findings import Comparison, Findings
from emoshot.evaluation.report.markdown import interval, percent, table

TITLES = {
    ("2", "supervised"): "Table 2: supervised",
    ("2", "fewshot"): "Table 2: few-shot",
    ("2", "finetuned"): "Table 2: after more episodes on EmoTagSet3",
    ("5", "fewshot"): "Table 5: pretrained encoders",
    ("6", "fewshot"): "Table 6: EmpatheticDialogues as the source",
}
AUDIT_KEYS = ("ordered", "shuffled", "random_texts")


def published_tables(findings: Findings) -> Iterator[str]:
    comparisons = findings.comparisons()
    verdicts = Counter(row.verdict for row in comparisons).most_common()
    yield "## Guibon et al. 2021"
    yield (
        f"Of the {len(comparisons)} published rows: "
        f"{', '.join(f'{count} {name}' for name, count in verdicts)}. "
        "A row is *reproduced* when the published accuracy lies inside our interval, and *higher* "
        "or *lower* when our interval lies above or below it. Every published `transformer` row "
        "comes from the leaking encoder; where ours is lower, the verdict says so. "
        "Supervised GoEmotions rows are validation scores, as in the paper."
    )
    yield "![Our accuracy against the published one](figures/published.png)"
    header = ["trained on", "tested on", "model", "published", "ours (95% interval)"]
    header += ["F1, published / ours", "MCC, published / ours", "verdict"]
    for part, title in TITLES.items():
        rows = [c for c in comparisons if (c.published["table"], c.published["regime"]) == part]
        yield f"### {title}"
        yield table(header, map(_row, rows))


def _row(comparison: Comparison) -> list[str]:
    row, scores = comparison.published, comparison.scores
    return [
        row["trained_on"],
        row["tested_on"],
        f"{row['encoder']} × {row['head']}",
        row["accuracy"],
        interval(comparison.accuracy) if comparison.accuracy else "–",
        *(f"{row[k]} / {percent(scores[k]) if scores else '–'}" for k in ("weighted_f1", "mcc")),
        comparison.verdict,
    ]


def audit(findings: Findings) -> Iterator[str]:
    rows = {
        f"{name}, {findings.source}": found for name, found in findings.metrics("audit").items()
    }
    faulty_on_target = findings.metrics("as_released")[findings.target]
    rows[f"transformer_as_released, {findings.target}"] = faulty_on_target
    yield "### The leak audit"
    yield (
        "A model that reads the texts scores the same whatever the order of its queries, and "
        "scores at chance when every text is a random one. `transformer_as_released` has the axis "
        "order of the paper's released code, which [gives away each label by its row]"
        "(reproduction.md#the-leak). The audit uses a few episodes, so its figures differ a "
        "little from the test's."
    )
    yield table(
        ["encoder, corpus", "in class order", "shuffled", "random texts", "audit"],
        (
            [name, *(percent(found[k]) for k in AUDIT_KEYS), "fails" if leaks(found) else "passes"]
            for name, found in rows.items()
        ),
    )
    yield "![The audit](figures/audit.png)"


def studies(findings: Findings) -> Iterator[str]:
    corpora = [findings.source, findings.target]
    yield "### Tables 3 and 4: mistakes and distances"
    yield (
        "For `transformer × proto`. Each example is given as its row in the prepared table; the "
        "`mistakes` stage writes the texts to `data/prepared/mistakes.md`, outside Git. The "
        "paper's distances are 8.7 to 9.7 on GoEmotions and 7.9 to 8.2 on DailyDialog. They come "
        "from the leaking model, and a distance's scale is the model's own."
    )
    yield table(
        ["corpus", "label", "most often taken for", "% of its queries", "example row", "distance"],
        (
            [
                corpus,
                label,
                found["mistaken_for"],
                percent(found["share"]),
                found["example_row"],
                f"{found['distance_to_prototype']:.2f}",
            ]
            for corpus in corpora
            for label, found in findings.metrics("mistakes")[corpus].items()
        ),
    )
    yield "![Confusion matrices](figures/confusion.png)"
    yield "### Table 7: seeds of `transformer × proto`"
    scored = ["validation", *corpora]
    yield table(
        ["seed", *scored],
        (
            [seed, *(percent(scores[corpus]["accuracy"]) for corpus in scored)]
            for seed, scores in findings.metrics("seeds").items()
        ),
    )
    yield "### How the corpora differ"
    yield (
        "The paper's top exclusive nouns are lol, f\\*\\*k, op, reddit and omg for GoEmotions, and "
        "reservation, madam, doesn, taxi and courses for DailyDialog. Its top tags, from an older "
        "spaCy, are NOUN, VERB and PUNCT, and PUNCT, PRON and VERB."
    )
    yield table(
        ["corpus", "commonest nouns that the other lacks", "top tags"],
        (
            [
                corpus,
                ", ".join(found["exclusive_nouns"]).replace("fuck", "f**k"),
                ", ".join(list(found["upos"])[:3]),
            ]
            for corpus, found in findings.metrics("analysis").items()
        ),
    )
    yield "![Shares of part-of-speech tags](figures/upos.png)"


def every_cell(findings: Findings) -> Iterator[str]:
    yield "### Every cell"
    yield (
        "Accuracy with its interval. Choose between cells by the validation column. "
        "Supervised cells also show macro F1 on the whole test split."
    )
    for folder in ("fewshot", "supervised", "transfer"):
        if names := findings.names(folder):
            header = [folder, "validation", "test"]
            yield table(header, (_cell_row(findings, name) for name in names))


def _cell_row(findings: Findings, name: str) -> list[str]:
    tests = []
    for corpus, scores in findings.metrics(name).items():
        if corpus not in ("validation", "audit"):
            whole = scores.get("whole_split")
            macro_f1 = f", macro F1 {percent(whole['macro_f1'])}" if whole else ""
            tests.append(f"{corpus} {interval(findings.accuracy(name, corpus))}{macro_f1}")
    validation = percent(findings.metrics(name)["validation"]["accuracy"])
    return [name.split("/")[1], validation, "; ".join(tests)]
