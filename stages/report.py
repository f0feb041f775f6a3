from pathlib import Path

from pydantic import PositiveInt

from emoshot.evaluation.report import desai, guibon
from emoshot.evaluation.report.departures import departures
from emoshot.evaluation.report.figures import FIGURES
from emoshot.evaluation.report.findings import Findings
from emoshot.evaluation.report.own_encoders import own_encoders
from emoshot.storage import whole_file, write_text
from project import METRICS, RESULTS, load, param, run

DOCS = Path("docs")
OPENING = """# Results

The `report` stage writes this page from `metrics/` and `results/`; `make repro` rebuilds it.
Scores are percentages. Few-shot scores are means over {test:,} {way}-way {shots}-shot episodes.
Their 95% intervals come from resampling texts within each label (conversations, where a corpus has
them), because episodes reuse the same few texts: DailyDialog's test set has 17 for fear. The
intervals leave out the spread between training seeds, which Table 7 shows."""


def main(source: str, target: str) -> None:
    resamples = param("report.resamples", PositiveInt)
    published = Path("data/published.csv")
    findings = Findings(METRICS, RESULTS / "predictions", published, source, target, resamples)
    paragraphs = [
        OPENING.format(**load()["episodes"]),
        *own_encoders(findings),
        *guibon.published_tables(findings),
        *guibon.audit(findings),
        *guibon.studies(findings),
        *guibon.every_cell(findings),
        *desai.wassa(findings),
        *departures(load()),
    ]
    for draw in FIGURES:
        with whole_file(DOCS / "figures" / f"{draw.__name__}.png") as part:
            draw(findings).savefig(part, format="png", dpi=110, metadata={"Software": None})
    write_text(DOCS / "results.md", "\n\n".join(paragraphs) + "\n")


if __name__ == "__main__":
    run(main)
