from emoshot.corpora.table import read_table, write_table
from emoshot.evaluation.mistakes import commonest_mistakes, confusion_table
from emoshot.evaluation.predictions import load_predictions
from emoshot.evaluation.report.markdown import table
from emoshot.storage import write_json, write_text
from project import METRICS, PREPARED, RESULTS, run

PREDICTIONS = RESULTS / "predictions" / "fewshot"


def main(source: str, target: str) -> None:
    for path in sorted(PREDICTIONS.glob(f"{source}-*.npz")):
        shares = confusion_table(load_predictions(path)[target])
        write_table(shares, RESULTS / "confusion" / f"{path.stem}.csv")
    predictions = load_predictions(PREDICTIONS / f"{source}-transformer-proto.npz")
    found = {corpus: commonest_mistakes(predictions[corpus]) for corpus in (source, target)}
    write_json(METRICS / "mistakes.json", found)
    examples = []
    for corpus, mistakes in found.items():
        texts = read_table(PREPARED / "tables" / corpus / "table.csv")["text"]
        for label, mistake in mistakes.items():
            examples.append([corpus, label, mistake["mistaken_for"], texts[mistake["example_row"]]])
    header = ["corpus", "label", "taken for", "example"]
    write_text(PREPARED / "mistakes.md", table(header, examples) + "\n")


if __name__ == "__main__":
    run(main)
