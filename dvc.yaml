# DVC does not follow imports, so each stage lists the modules that it uses.
# tests/pipeline/test_stage_deps.py holds these lists to the import graph.
vars:
  - tables: data/prepared/tables
    words: data/prepared/words

stages:
  check_params:
    cmd: python stages/check_params.py
    deps: [params.yaml, sources.yaml]

  # Data

  download:
    foreach: [goemotions, dailydialog, spacy, "${vectors}", empatheticdialogues, wassa2022, nrc_eil,
              "ewe_${ewe}", meld, tweeteval, xed]
    do:
      cmd: python stages/download.py ${item}
      params: [sources.yaml: ["${item}"]]
      outs: ["data/raw/${item}"]

  prepare_source:
    foreach: ${corpora.sources}
    do:
      cmd: python stages/prepare.py sources ${key}
      params: ["corpora.sources.${key}"]
      deps: &prepare [
        "${item.path}",
        stages/prepare.py, stages/project.py,
        src/emoshot/corpora/prepare.py, src/emoshot/corpora/readers, src/emoshot/corpora/table.py,
        src/emoshot/errors.py, src/emoshot/settings.py, src/emoshot/storage.py, src/emoshot/tables]
      outs: ["${tables}/${key}"]
  prepare_target:
    foreach: ${corpora.targets}
    do:
      cmd: python stages/prepare.py targets ${key}
      params: ["corpora.targets.${key}"]
      deps: *prepare
      outs: ["${tables}/${key}"]
  prepare:
    foreach: ${corpora.others}
    do:
      cmd: python stages/prepare.py others ${key}
      params: ["corpora.others.${key}"]
      deps: *prepare
      outs: ["${tables}/${key}"]

  counts:
    cmd: python stages/counts.py
    deps: [
      "${tables}",
      stages/counts.py, stages/project.py, src/emoshot/errors.py, src/emoshot/storage.py]
    metrics: [metrics/corpora.json: {cache: false}]

  vectors:
    cmd: python stages/vectors.py
    params: [vectors, median_norm]
    deps: [
      "data/raw/${vectors}",
      stages/vectors.py, stages/project.py, src/emoshot/errors.py, src/emoshot/features/tokens.py,
      src/emoshot/features/vector_files.py, src/emoshot/features/vectors.py, src/emoshot/storage.py]
    outs: [data/prepared/vectors]

  vectorize_source:
    foreach: ${corpora.sources}
    do: &vectorize
      cmd: python stages/vectorize.py ${key}
      deps: [
        "${tables}/${key}", data/prepared/vectors,
        stages/vectorize.py, stages/project.py, src/emoshot/corpora/table.py, src/emoshot/errors.py,
        src/emoshot/features/tokens.py, src/emoshot/features/vectors.py, src/emoshot/storage.py]
      outs: ["${words}/${key}.safetensors"]
  vectorize_target: {foreach: "${corpora.targets}", do: *vectorize}
  vectorize: {foreach: "${corpora.others}", do: *vectorize}

  analysis:
    cmd: python stages/analysis.py ${grid.source} ${grid.target}
    params: [analysis]
    deps: [
      data/raw/spacy, "${tables}/${grid.source}", "${tables}/${grid.target}",
      stages/analysis.py, stages/project.py, src/emoshot/corpora/table.py, src/emoshot/errors.py,
      src/emoshot/evaluation/statistics.py, src/emoshot/storage.py]
    metrics: [metrics/analysis.json: {cache: false}]
    outs: [results/upos.csv: {cache: false}, results/exclusive_nouns.csv: {cache: false}]

  # Guibon et al.

  fewshot:
    matrix: {source: "${corpora.sources}", encoder: "${encoders}", head: "${grid.fewshot_heads}"}
    cmd: &fewshot_command >-
      python stages/cell.py ${item.source} ${item.encoder} ${item.head} ${grid.target}
      fewshot/${item.source}-${item.encoder}-${item.head}
    params: &fewshot_params [budget, precision, seeds, episodes, schedules.fewshot,
      "encoders.${item.encoder}", "heads.${item.head}"]
    deps: &cell [
      "${tables}/${item.source}", "${words}/${item.source}.safetensors", "${tables}/${grid.target}",
      "${words}/${grid.target}.safetensors", "src/emoshot/encoders/${item.encoder}.py",
      stages/cell.py, stages/cells.py, stages/project.py, stages/runs.py,
      src/emoshot/corpora/table.py, src/emoshot/encoders/base.py, src/emoshot/errors.py,
      src/emoshot/evaluation/audit.py, src/emoshot/evaluation/exam.py,
      src/emoshot/evaluation/leaks.py, src/emoshot/evaluation/predictions.py,
      src/emoshot/evaluation/scores.py, src/emoshot/features/corpus.py,
      src/emoshot/features/texts.py, src/emoshot/heads, src/emoshot/settings.py,
      src/emoshot/storage.py, src/emoshot/training]
    metrics: ["metrics/fewshot/${item.source}-${item.encoder}-${item.head}.json": {cache: false}]
    outs:
      - results/predictions/fewshot/${item.source}-${item.encoder}-${item.head}.npz: {cache: false}
      - results/curves/fewshot/${item.source}-${item.encoder}-${item.head}.csv: {cache: false}

  supervised:
    matrix: {source: "${grid.supervised_sources}", encoder: "${grid.supervised_encoders}"}
    cmd: &supervised_command >-
      python stages/cell.py ${item.source} ${item.encoder} mlp ${grid.target}
      supervised/${item.source}-${item.encoder}
    params: [budget, precision, seeds, episodes, schedules.supervised,
      "encoders.${item.encoder}", heads.mlp]
    deps: *cell
    metrics: ["metrics/supervised/${item.source}-${item.encoder}.json": {cache: false}]
    outs:
      - results/predictions/supervised/${item.source}-${item.encoder}.npz: {cache: false}
      - results/curves/supervised/${item.source}-${item.encoder}.csv: {cache: false}

  fewshot_pretrained:
    matrix:
      {source: "${grid.checkpoint_sources}", encoder: "${checkpoints}", head: "${grid.fewshot_heads}"}
    cmd: *fewshot_command
    params: &pretrained_params [budget, precision, seeds, episodes, schedules.fewshot_pretrained,
      tuning, "checkpoints.${item.encoder}", "heads.${item.head}"]
    deps: &pretrained_cell [
      "${tables}/${item.source}", "${tables}/${grid.target}",
      stages/cell.py, stages/cells.py, stages/project.py, stages/runs.py,
      src/emoshot/corpora/table.py, src/emoshot/encoders/base.py, src/emoshot/encoders/onednn.py,
      src/emoshot/encoders/pretrained.py, src/emoshot/encoders/split_model.py,
      src/emoshot/errors.py, src/emoshot/evaluation/audit.py, src/emoshot/evaluation/exam.py,
      src/emoshot/evaluation/leaks.py, src/emoshot/evaluation/predictions.py,
      src/emoshot/evaluation/scores.py, src/emoshot/features/corpus.py,
      src/emoshot/features/texts.py, src/emoshot/heads, src/emoshot/settings.py,
      src/emoshot/storage.py, src/emoshot/training]
    metrics: ["metrics/fewshot/${item.source}-${item.encoder}-${item.head}.json": {cache: false}]
    outs:
      - results/predictions/fewshot/${item.source}-${item.encoder}-${item.head}.npz: {cache: false}
      - results/curves/fewshot/${item.source}-${item.encoder}-${item.head}.csv: {cache: false}

  supervised_pretrained:
    matrix: {source: "${grid.checkpoint_sources}", encoder: "${checkpoints}"}
    cmd: *supervised_command
    params: [budget, precision, seeds, episodes, schedules.supervised_pretrained,
      tuning, "checkpoints.${item.encoder}", heads.mlp]
    deps: *pretrained_cell
    metrics: ["metrics/supervised/${item.source}-${item.encoder}.json": {cache: false}]
    outs:
      - results/predictions/supervised/${item.source}-${item.encoder}.npz: {cache: false}
      - results/curves/supervised/${item.source}-${item.encoder}.csv: {cache: false}

  transfer:
    matrix: {target: "${corpora.targets}", encoder: "${encoders}", head: "${grid.fewshot_heads}"}
    cmd: &transfer_command >-
      python stages/transfer.py ${grid.source} ${item.encoder} ${item.head} ${item.target}
    params: *fewshot_params
    deps: [
      "${tables}/${grid.source}", "${words}/${grid.source}.safetensors", "${tables}/${item.target}",
      "${words}/${item.target}.safetensors", "src/emoshot/encoders/${item.encoder}.py",
      stages/transfer.py, stages/cells.py, stages/project.py, stages/runs.py,
      src/emoshot/corpora/table.py, src/emoshot/encoders/base.py, src/emoshot/errors.py,
      src/emoshot/evaluation/audit.py, src/emoshot/evaluation/exam.py,
      src/emoshot/evaluation/leaks.py, src/emoshot/evaluation/predictions.py,
      src/emoshot/evaluation/scores.py, src/emoshot/features/corpus.py,
      src/emoshot/features/texts.py, src/emoshot/heads, src/emoshot/settings.py,
      src/emoshot/storage.py, src/emoshot/training]
    metrics: ["metrics/transfer/${item.target}-${item.encoder}-${item.head}.json": {cache: false}]
    outs:
      - results/predictions/transfer/${item.target}-${item.encoder}-${item.head}.npz: {cache: false}

  transfer_pretrained:
    matrix: {target: "${corpora.targets}", encoder: "${checkpoints}", head: "${grid.fewshot_heads}"}
    cmd: *transfer_command
    params: *pretrained_params
    deps: [
      "${tables}/${grid.source}", "${tables}/${item.target}",
      stages/transfer.py, stages/cells.py, stages/project.py, stages/runs.py,
      src/emoshot/corpora/table.py, src/emoshot/encoders/base.py, src/emoshot/encoders/onednn.py,
      src/emoshot/encoders/pretrained.py, src/emoshot/encoders/split_model.py,
      src/emoshot/errors.py, src/emoshot/evaluation/audit.py, src/emoshot/evaluation/exam.py,
      src/emoshot/evaluation/leaks.py, src/emoshot/evaluation/predictions.py,
      src/emoshot/evaluation/scores.py, src/emoshot/features/corpus.py,
      src/emoshot/features/texts.py, src/emoshot/heads, src/emoshot/settings.py,
      src/emoshot/storage.py, src/emoshot/training]
    metrics: ["metrics/transfer/${item.target}-${item.encoder}-${item.head}.json": {cache: false}]
    outs:
      - results/predictions/transfer/${item.target}-${item.encoder}-${item.head}.npz: {cache: false}

  finetune:
    matrix: {encoder: "${finetune.encoders}"}
    cmd: python stages/finetune.py ${grid.source} ${item.encoder} ${grid.target}
    params: [budget, precision, seeds, episodes, schedules.fewshot, finetune.episodes,
      "encoders.${item.encoder}", heads.proto]
    deps: [
      "${tables}/${grid.source}", "${words}/${grid.source}.safetensors", "${tables}/${grid.target}",
      "${words}/${grid.target}.safetensors", "src/emoshot/encoders/${item.encoder}.py",
      stages/finetune.py, stages/cells.py, stages/project.py, stages/runs.py,
      src/emoshot/corpora/table.py, src/emoshot/encoders/base.py, src/emoshot/errors.py,
      src/emoshot/evaluation/audit.py, src/emoshot/evaluation/exam.py,
      src/emoshot/evaluation/leaks.py, src/emoshot/evaluation/predictions.py,
      src/emoshot/evaluation/scores.py, src/emoshot/features/corpus.py,
      src/emoshot/features/texts.py, src/emoshot/heads, src/emoshot/settings.py,
      src/emoshot/storage.py, src/emoshot/training]
    metrics: ["metrics/finetuned/${item.encoder}.json": {cache: false}]
    outs:
      - results/predictions/finetuned/${item.encoder}.npz: {cache: false}

  seeds:
    cmd: python stages/seeds.py ${grid.source} ${grid.target}
    params: [budget, precision, seeds, episodes, schedules.fewshot, encoders.transformer, heads.proto]
    deps: [
      "${tables}/${grid.source}", "${words}/${grid.source}.safetensors", "${tables}/${grid.target}",
      "${words}/${grid.target}.safetensors",
      stages/seeds.py, stages/cells.py, stages/project.py, stages/runs.py,
      src/emoshot/corpora/table.py, src/emoshot/encoders/base.py,
      src/emoshot/encoders/transformer.py, src/emoshot/errors.py, src/emoshot/evaluation/audit.py,
      src/emoshot/evaluation/exam.py, src/emoshot/evaluation/leaks.py,
      src/emoshot/evaluation/predictions.py, src/emoshot/evaluation/scores.py,
      src/emoshot/features/corpus.py, src/emoshot/features/texts.py, src/emoshot/heads,
      src/emoshot/settings.py, src/emoshot/storage.py, src/emoshot/training]
    metrics: [metrics/seeds.json: {cache: false}]

  as_released:
    cmd: python stages/as_released.py ${grid.source} ${grid.target}
    params: [budget, precision, seeds, episodes, schedules.fewshot, encoders.transformer, heads.proto,
      as_released]
    deps: [
      "${tables}/${grid.source}", "${words}/${grid.source}.safetensors", "${tables}/${grid.target}",
      "${words}/${grid.target}.safetensors",
      stages/as_released.py, stages/cells.py, stages/project.py, stages/runs.py,
      src/emoshot/corpora/table.py, src/emoshot/encoders/base.py,
      src/emoshot/encoders/transformer.py, src/emoshot/encoders/transformer_as_released.py,
      src/emoshot/errors.py, src/emoshot/evaluation/audit.py, src/emoshot/evaluation/exam.py,
      src/emoshot/evaluation/leaks.py, src/emoshot/evaluation/predictions.py,
      src/emoshot/evaluation/scores.py, src/emoshot/features/corpus.py,
      src/emoshot/features/texts.py, src/emoshot/heads, src/emoshot/settings.py,
      src/emoshot/storage.py, src/emoshot/training]
    metrics: [metrics/as_released.json: {cache: false}]

  audit:
    cmd: python stages/audit.py ${grid.source}
    params: [grid.fewshot_heads]
    deps: [
      metrics/fewshot, metrics/as_released.json,
      stages/audit.py, stages/project.py, src/emoshot/errors.py, src/emoshot/evaluation/leaks.py,
      src/emoshot/storage.py]
    metrics: [metrics/audit.json: {cache: false}]

  # Desai et al.

  essays:
    cmd: python stages/essays.py
    deps: [
      "${tables}/wassa", data/raw/nrc_eil,
      stages/essays.py, stages/project.py, src/emoshot/corpora/sources.py,
      src/emoshot/corpora/table.py, src/emoshot/errors.py, src/emoshot/features/essays.py,
      src/emoshot/features/tokens.py, src/emoshot/features/vectors.py, src/emoshot/settings.py,
      src/emoshot/storage.py]
    outs: [data/prepared/essays]

  ewe:
    cmd: python stages/ewe.py
    params: [budget, precision, seeds, ewe, median_norm, rebuild_ewe]
    deps: [
      "data/raw/ewe_${ewe}", data/prepared/essays, data/prepared/vectors,
      "${tables}/goemotions_ekman", "${words}/goemotions_ekman.safetensors",
      stages/ewe.py, stages/project.py, stages/runs.py, src/emoshot/corpora/table.py,
      src/emoshot/errors.py, src/emoshot/features/corpus.py, src/emoshot/features/texts.py,
      src/emoshot/features/tokens.py, src/emoshot/features/vector_files.py,
      src/emoshot/features/vectors.py, src/emoshot/fusion/ewe.py, src/emoshot/settings.py,
      src/emoshot/storage.py, src/emoshot/training/__init__.py, src/emoshot/training/checkpoints.py,
      src/emoshot/training/episodes.py, src/emoshot/training/loop.py,
      src/emoshot/training/runtime.py]
    outs: [data/prepared/ewe.safetensors]

  wassa:
    matrix: {variant: [roberta, roberta_ewe, roberta_ewe_nrc]}
    cmd: python stages/wassa.py ${item.variant}
    params: [budget, precision, seeds, wassa]
    deps: [
      data/prepared/essays, data/prepared/ewe.safetensors,
      stages/wassa.py, stages/project.py, stages/runs.py, src/emoshot/corpora/table.py,
      src/emoshot/encoders/base.py, src/emoshot/encoders/onednn.py,
      src/emoshot/encoders/pretrained.py, src/emoshot/encoders/split_model.py,
      src/emoshot/errors.py, src/emoshot/evaluation/scores.py, src/emoshot/features/corpus.py,
      src/emoshot/features/texts.py, src/emoshot/fusion/experiment.py, src/emoshot/fusion/model.py,
      src/emoshot/fusion/summary.py, src/emoshot/settings.py, src/emoshot/storage.py,
      src/emoshot/training/__init__.py, src/emoshot/training/checkpoints.py,
      src/emoshot/training/episodes.py, src/emoshot/training/loop.py,
      src/emoshot/training/runtime.py]
    metrics: ["metrics/wassa/${item.variant}.json": {cache: false}]
    outs: ["results/wassa/${item.variant}/predictions_EMO.tsv": {cache: false}]

  # Our own encoders

  # Frozen, so that `dvc repro` scores the shipped file and never replaces it.
  train_packaged:
    frozen: true
    cmd: python stages/train_packaged.py
    params: [precision, seeds, packaged]
    deps: [
      data/written, "${tables}/goemotions", "${tables}/goemotions_ekman", "${tables}/xed",
      "${tables}/dailydialog", "${tables}/meld", "${tables}/tweeteval", "${tables}/empathetic",
      stages/train_packaged.py, stages/embedders.py, stages/project.py, stages/runs.py,
      src/emoshot/corpora/table.py, src/emoshot/embedder/advice.py, src/emoshot/embedder/distil.py,
      src/emoshot/embedder/export.py, src/emoshot/embedder/lessons.py,
      src/emoshot/embedder/model.py, src/emoshot/embedder/nearest.py, src/emoshot/embedder/noise.py,
      src/emoshot/embedder/optimise.py, src/emoshot/embedder/prompted.py,
      src/emoshot/embedder/prune.py, src/emoshot/embedder/train.py, src/emoshot/encoders/base.py,
      src/emoshot/encoders/onednn.py, src/emoshot/encoders/pretrained.py,
      src/emoshot/encoders/split_model.py, src/emoshot/errors.py, src/emoshot/features/corpus.py,
      src/emoshot/features/texts.py, src/emoshot/labeling/phrases.py, src/emoshot/settings.py,
      src/emoshot/storage.py, src/emoshot/tables, src/emoshot/training/checkpoints.py,
      src/emoshot/training/episodes.py, src/emoshot/training/loop.py,
      src/emoshot/training/runtime.py]
    outs:
      - src/emoshot/labeling/packaged/encoder.onnx: {cache: false}
      - src/emoshot/labeling/packaged/tokenizer.json: {cache: false}

  score_packaged:
    cmd: python stages/score_packaged.py
    params: [episodes, gate_draws]
    deps: [
      src/emoshot/labeling/packaged/encoder.onnx, src/emoshot/labeling/packaged/tokenizer.json,
      "${tables}/goemotions", "${tables}/dailydialog", "${tables}/meld", "${tables}/tweeteval",
      "${tables}/empathetic",
      stages/score_packaged.py, stages/encoder_scores.py, stages/project.py, stages/runs.py,
      src/emoshot/corpora/table.py, src/emoshot/errors.py, src/emoshot/evaluation/labeling.py,
      src/emoshot/evaluation/predictions.py, src/emoshot/features/corpus.py,
      src/emoshot/features/texts.py, src/emoshot/labeling/classifier.py,
      src/emoshot/labeling/encoder.py, src/emoshot/labeling/examples.py,
      src/emoshot/labeling/gate.py, src/emoshot/labeling/landmarks.py,
      src/emoshot/labeling/names.py, src/emoshot/labeling/phrases.py,
      src/emoshot/labeling/prototypes.py, src/emoshot/labeling/rule.py,
      src/emoshot/labeling/saving.py, src/emoshot/settings.py, src/emoshot/storage.py,
      src/emoshot/tables, src/emoshot/training/episodes.py, src/emoshot/training/runtime.py]
    metrics: [metrics/labeling/packaged.json: {cache: false}]
    outs: [results/predictions/labeling/packaged.npz: {cache: false}]

  unseen:
    cmd: python stages/unseen.py
    params: [precision, seeds, episodes, unseen]
    deps: [
      data/written, "${tables}/goemotions", "${tables}/dailydialog",
      stages/unseen.py, stages/embedders.py, stages/encoder_scores.py, stages/project.py,
      stages/runs.py, src/emoshot/corpora/table.py, src/emoshot/embedder/lessons.py,
      src/emoshot/embedder/model.py, src/emoshot/embedder/nearest.py, src/emoshot/embedder/noise.py,
      src/emoshot/embedder/optimise.py, src/emoshot/embedder/prompted.py,
      src/emoshot/embedder/prune.py, src/emoshot/embedder/train.py, src/emoshot/encoders/base.py,
      src/emoshot/encoders/onednn.py, src/emoshot/encoders/pretrained.py,
      src/emoshot/encoders/split_model.py, src/emoshot/errors.py,
      src/emoshot/evaluation/predictions.py, src/emoshot/features/corpus.py,
      src/emoshot/features/texts.py, src/emoshot/labeling/phrases.py, src/emoshot/settings.py,
      src/emoshot/storage.py, src/emoshot/tables, src/emoshot/training/checkpoints.py,
      src/emoshot/training/episodes.py, src/emoshot/training/loop.py,
      src/emoshot/training/runtime.py]
    metrics: [metrics/labeling/unseen.json: {cache: false}]
    outs: [results/predictions/labeling/unseen.npz: {cache: false}]

  wassa_best:
    cmd: python stages/wassa_best.py
    params: [precision, seeds, wassa_best]
    deps: [
      src/emoshot/labeling/packaged/encoder.onnx, src/emoshot/labeling/packaged/tokenizer.json,
      data/written, "${tables}/wassa", "${tables}/goemotions_ekman",
      stages/wassa_best.py, stages/embedders.py, stages/project.py, stages/runs.py,
      src/emoshot/corpora/table.py, src/emoshot/embedder/lessons.py, src/emoshot/embedder/model.py,
      src/emoshot/embedder/nearest.py, src/emoshot/embedder/noise.py,
      src/emoshot/embedder/optimise.py, src/emoshot/embedder/prompted.py,
      src/emoshot/embedder/prune.py, src/emoshot/embedder/train.py, src/emoshot/encoders/base.py,
      src/emoshot/encoders/onednn.py, src/emoshot/encoders/pretrained.py,
      src/emoshot/encoders/split_model.py, src/emoshot/errors.py, src/emoshot/evaluation/scores.py,
      src/emoshot/features/corpus.py, src/emoshot/features/texts.py,
      src/emoshot/fusion/experiment.py, src/emoshot/fusion/model.py, src/emoshot/fusion/probe.py,
      src/emoshot/fusion/summary.py, src/emoshot/labeling/encoder.py, src/emoshot/labeling/gate.py,
      src/emoshot/labeling/landmarks.py, src/emoshot/labeling/phrases.py,
      src/emoshot/labeling/prototypes.py, src/emoshot/settings.py, src/emoshot/storage.py,
      src/emoshot/tables, src/emoshot/training/checkpoints.py, src/emoshot/training/episodes.py,
      src/emoshot/training/loop.py, src/emoshot/training/runtime.py]
    metrics: [metrics/wassa/best.json: {cache: false}]
    outs: [results/wassa/best/predictions_EMO.tsv: {cache: false}]

  # Reports

  mistakes:
    cmd: python stages/mistakes.py ${grid.source} ${grid.target}
    deps: [
      results/predictions/fewshot, "${tables}/${grid.source}", "${tables}/${grid.target}",
      stages/mistakes.py, stages/project.py, src/emoshot/corpora/table.py, src/emoshot/errors.py,
      src/emoshot/evaluation/intervals.py, src/emoshot/evaluation/mistakes.py,
      src/emoshot/evaluation/predictions.py, src/emoshot/evaluation/report/markdown.py,
      src/emoshot/storage.py]
    metrics: [metrics/mistakes.json: {cache: false}]
    outs: [results/confusion: {cache: false}, data/prepared/mistakes.md]

  report:
    cmd: python stages/report.py ${grid.source} ${grid.target}
    deps: [
      params.yaml, data/published.csv, metrics, results/predictions,
      stages/report.py, stages/project.py, src/emoshot/errors.py,
      src/emoshot/evaluation/intervals.py, src/emoshot/evaluation/leaks.py,
      src/emoshot/evaluation/predictions.py, src/emoshot/evaluation/report/departures.py,
      src/emoshot/evaluation/report/desai.py, src/emoshot/evaluation/report/figures.py,
      src/emoshot/evaluation/report/findings.py, src/emoshot/evaluation/report/guibon.py,
      src/emoshot/evaluation/report/markdown.py, src/emoshot/evaluation/report/own_encoders.py,
      src/emoshot/storage.py]
    outs: [docs/results.md: {cache: false}, docs/figures: {cache: false}]

plots:
  - results/curves: {x: epoch, y: validation, y_label: validation accuracy}
  - results/confusion: {template: stages/confusion.vega.json, x: predicted, y: actual}
  - results/upos.csv: {template: bar_horizontal_sorted, x: value, y: item}
  - results/exclusive_nouns.csv: {template: bar_horizontal_sorted, x: value, y: item}
