# Values are those of `budget: cpu`. Under `budget: paper`, each block's `paper` entries replace them.
budget: cpu        # cpu | paper
vectors: spacy     # spacy | fasttext | any word2vec-format source in sources.yaml
ewe: rebuilt       # rebuilt | published
seeds: [0, 1, 2]   # a cell uses the first; the seed study and WASSA use them all
precision: auto    # of training: auto (bf16 where the hardware has it) | bf16 | fp32
median_norm: 2.0   # of the word vectors, after rescaling

# The test protocol. No budget changes it.
episodes: {way: 6, shots: 5, queries: 30, validation: 100, test: 1000, audit: 10, seed: 2021}

grid:
  source: goemotions     # of the smaller studies, and of models tested on your own targets
  target: dailydialog    # every cell is tested on it too
  fewshot_heads: [proto, ridge]
  supervised_sources: [goemotions, goemotions_ekman, dailydialog]
  supervised_encoders: [avg, cnn, transformer]
  checkpoint_sources: [goemotions]

corpora:
  sources:  # each is meta-trained on by every encoder and few-shot head
    goemotions:
      reader: goemotions
      path: data/raw/goemotions
      tag_sets:
        train:
          labels: [admiration, amusement, annoyance, approval, confusion, excitement, love,
                   nervousness, pride, realization, remorse]
          splits: [train]
        validation:
          labels: [caring, curiosity, desire, disappointment, disapproval, embarrassment,
                   gratitude, grief, optimism, relief]
          splits: [train, validation]
        test:
          labels: [anger, disgust, fear, joy, sadness, surprise]
          splits: [test]
    empathetic:
      reader: empathetic
      path: data/raw/empatheticdialogues
      tag_sets:
        train:
          labels: [caring, confident, content, excited, faithful, embarrassed, annoyed, devastated,
                   furious, lonely, terrified, sentimental, prepared]
          splits: [train]
        validation:
          labels: [grateful, hopeful, impressed, trusting, proud, embarrassed, annoyed, devastated,
                   furious, lonely, terrified, sentimental, prepared]
          splits: [validation]
        test:
          labels: [joyful, sad, angry, afraid, disgusted, surprised]
          splits: [test]
  targets: {}  # each is labelled by every few-shot model of grid.source
  others:
    dailydialog:
      reader: dailydialog
      path: data/raw/dailydialog
      rename: {happiness: joy}
      episodes: {queries: 5}
      tag_sets:
        test: {labels: [anger, disgust, fear, joy, sadness, surprise], splits: [test]}
    goemotions_ekman:
      reader: goemotions_ekman
      path: data/raw/goemotions
      tag_sets:
        test: {labels: [anger, disgust, fear, joy, sadness, surprise], splits: [test]}
    wassa: {reader: wassa, path: data/raw/wassa2022}
    meld:
      reader: meld
      path: data/raw/meld
      episodes: {queries: 5}
      tag_sets:
        test: {labels: [anger, disgust, fear, joy, sadness, surprise], splits: [test]}
    tweeteval:
      reader: tweeteval
      path: data/raw/tweeteval
      episodes: {way: 4, queries: 10}
      tag_sets:
        test: {labels: [anger, joy, optimism, sadness], splits: [test]}
    xed: {reader: xed, path: data/raw/xed}

encoders:  # over word vectors; each names its module in src/emoshot/encoders
  avg:
    fewshot_learning_rate: 3.0e-3
    supervised_learning_rate: 3.0e-3
    paper: {fewshot_learning_rate: 1.0e-5, supervised_learning_rate: 1.0e-3}
  cnn:
    widths: [3, 4, 5]
    filters: 100
    fewshot_learning_rate: 3.0e-3
    supervised_learning_rate: 1.0e-3
    paper: {filters: 5000, fewshot_learning_rate: 1.0e-5}
  transformer:
    heads: 2
    feed_forward: 300
    dropout: 0.2
    position_dropout: 0.1
    fewshot_learning_rate: 3.0e-4
    supervised_learning_rate: 3.0e-4
    paper: {fewshot_learning_rate: 1.0e-5, supervised_learning_rate: 1.0e-4}
  signatures:
    hidden: 25
    dropout: 0.1
    epsilon: 1.0e-3
    penalty: 1.0
    fewshot_learning_rate: 3.0e-3
    paper: {fewshot_learning_rate: 1.0e-5}

checkpoints:  # pretrained encoders; a block may also replace any entry of `tuning`
  bert:
    model: google-bert/bert-base-uncased
    revision: 86b5e0934494bd15c9632b12f734a8a67f723594
    pooling: first
  distilbert:
    model: distilbert/distilbert-base-uncased
    revision: 12040accade4e8a0f71eabdb258fecc2e7e948be
    pooling: first
  roberta:
    model: FacebookAI/roberta-base
    revision: e2da8e2f811d1448a5b465c236feacd80ffbac7b
    pooling: first
  distilroberta:
    model: distilbert/distilroberta-base
    revision: fb53ab8802853c8e4fbdbcd0529f21fc6f459b2b
    pooling: first
  # xlnet: {model: xlnet/xlnet-base-cased, pooling: last}

tuning:
  tuned_layers: 2
  pretrained_learning_rate: 1.0e-4
  fewshot_learning_rate: 3.0e-4
  supervised_learning_rate: 1.0e-3
  paper: {tuned_layers: all, pretrained_learning_rate: 1.0e-5, fewshot_learning_rate: 1.0e-5}

heads:
  proto: {sizes: [300, 300], dropout: 0.1}
  ridge: {initial_penalty: 1.0, initial_scale: 10.0}
  mlp: {sizes: [300], dropout: 0.1}

schedules:  # `episodes` make an epoch; `queries` and the pools count per label
  fewshot:
    {epochs: 10, patience: 3, episodes: 100, queries: 15, train_pool: null, validation_pool: 100,
     paper: {epochs: 1000, patience: 20, queries: 30, validation_pool: null}}
  supervised:
    {epochs: 10, patience: 3, episodes: 100, queries: 10, train_pool: null, validation_pool: 100,
     paper: {epochs: 1000, patience: 20, validation_pool: null}}
  fewshot_pretrained:
    {epochs: 4, patience: 2, episodes: 30, queries: 6, train_pool: 200, validation_pool: 100,
     paper: {epochs: 1000, patience: 20, episodes: 100, queries: 30, train_pool: null,
             validation_pool: null}}
  supervised_pretrained:
    {epochs: 3, patience: 2, episodes: 50, queries: 6, train_pool: 300, validation_pool: 100,
     paper: {epochs: 1000, patience: 20, episodes: 100, queries: 10, train_pool: null,
             validation_pool: null}}

as_released: {episodes: 200, learning_rate: 1.0e-4}

finetune: {encoders: [avg, cnn, transformer], episodes: 10}

analysis: {nouns: 10}

rebuild_ewe: {hidden: 128, batch: 64, learning_rate: 1.0e-3, epochs: 6, patience: 2}

wassa:
  roberta:
    model: FacebookAI/roberta-base
    revision: e2da8e2f811d1448a5b465c236feacd80ffbac7b
    pooling: first
    length: 100
    tuned_layers: 0
    pretrained_learning_rate: 1.0e-4
  validation_percent: 15
  roberta_size: 128
  filters: [64, 16]
  dropout: 0.2
  learning_rate: 1.0e-3
  betas: [0.9, 0.99]
  batch: 64
  epochs: 100
  patience: 10

# Our own models. `lessons` gives each source's share of the steps.

wassa_best:  # the mean of two models' probabilities
  validation_percent: 15
  probe: {inverse_penalties: [0.5, 1, 2, 4], balance: 0.75, folds: 5}
  roberta:
    model: FacebookAI/roberta-large
    revision: 722cf37b1afa9454edce342e7895e588b6ff1d59
    prompt: '"{}" This is an expression of<mask>.'
    frozen_layers: 14
    length: 150
    lessons: {wassa: 0.6, families: 0.25, goemotions_ekman: 0.15}
    epochs: 1
    patience: 1
    steps: 340
    batch: 16
    learning_rate: 2.0e-5
    temperature: 0.05
    base_share: 0.0

packaged:
  teacher:
    model: intfloat/e5-small-v2
    revision: ffb93f3bd4047442299a41ebb6fa998a38507c52
    neurons: 1024
    frozen_layers: 0
    length: 48
    lessons: {written: 0.34, families: 0.12, polarity: 0.03, readability: 0.1, requests: 0.04,
              goemotions: 0.15, goemotions_ekman: 0.06, xed: 0.16}
    epochs: 1
    patience: 1
    steps: 700
    batch: 64
    learning_rate: 1.0e-4
    temperature: 0.08
    base_share: 0.2
  adviser:
    model: FacebookAI/roberta-base
    revision: e2da8e2f811d1448a5b465c236feacd80ffbac7b
    prompt: '"{}" This is an expression of<mask>.'
    frozen_layers: 4
    length: 48
    lessons: {written: 0.3, families: 0.2, goemotions: 0.15, goemotions_ekman: 0.1, xed: 0.25}
    epochs: 1
    patience: 1
    steps: 450
    batch: 48
    learning_rate: 4.0e-5
    temperature: 0.05
    base_share: 0.0
  student:
    layers: [0, 2, 4, 7, 9, 11]
    epochs: 3
    patience: 3
    steps: 1600
    batch: 64
    learning_rate: 3.0e-4
    token_weight: 1.0
    advice_share: 0.5

unseen:  # under the first paper's rule
  validation_labels: [caring, curiosity, desire, embarrassment, optimism]  # of EmoTagSet2
  left_out: [anger, rage, outrage, disgust, aversion, fear, panic, dread, joy, delight,
             sadness, heartbreak, despair, surprise, shock, amazement, neutral]
  encoders:  # their cosines are added
    e5:
      model: intfloat/e5-base-v2
      revision: f52bf8ec8c7124536f0efb74aca902b2995e5bcd
      frozen_layers: 0
      length: 48
      lessons: {written: 0.25, goemotions: 0.75}
      epochs: 2
      patience: 2
      steps: 75
      batch: 64
      learning_rate: 3.0e-5
      temperature: 0.02
      base_share: 0.0
    roberta:
      model: FacebookAI/roberta-large
      revision: 722cf37b1afa9454edce342e7895e588b6ff1d59
      prompt: '"{}" This is an expression of<mask>.'
      frozen_layers: 14
      length: 48
      lessons: {written: 0.45, goemotions: 0.55}
      epochs: 2
      patience: 2
      steps: 90
      batch: 48
      learning_rate: 3.0e-5
      temperature: 0.04
      base_share: 0.0

gate_draws: 20  # sets of examples, when "none" is scored on whole test splits

report: {resamples: 2000}
