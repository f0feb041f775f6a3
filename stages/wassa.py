from safetensors.numpy import load_file

from emoshot.features.corpus import Corpus
from emoshot.fusion.experiment import Experiment
from emoshot.fusion.model import FusionSettings
from emoshot.fusion.summary import submission, summarise
from emoshot.storage import read_json, write_json, write_text
from project import CACHE, METRICS, PREPARED, RESULTS, param, run
from runs import checkpoint_for, runtime, seeds


def main(variant: str) -> None:
    settings = param("wassa", FusionSettings)
    essays = Corpus("wassa", PREPARED / "essays", PREPARED / "ewe.safetensors", CACHE)
    nrc = load_file(essays.folder / "nrc.safetensors")["nrc"]
    experiment = Experiment(essays, essays.words, nrc, settings, runtime())
    inputs = (settings, variant, essays.folder, essays.words_file, experiment.roberta.weights_id)
    runs = {seed: experiment.run(variant, seed, checkpoint_for(seed, *inputs)) for seed in seeds()}
    truth = {split: experiment.splits[split].truth for split in ("validation", "dev", "test")}
    summary = summarise(runs, truth, len(experiment.labels))
    lines = submission(runs, summary, experiment.labels)
    write_text(RESULTS / "wassa" / variant / "predictions_EMO.tsv", lines)
    lexicon = read_json(essays.folder / "lexicon.json")
    write_json(METRICS / "wassa" / f"{variant}.json", summary | {"lexicon": lexicon})


if __name__ == "__main__":
    run(main)
