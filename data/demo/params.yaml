# What `make demo` changes in params.yaml.
vectors: demo
precision: fp32
episodes: {shots: 3, queries: 8, validation: 20, test: 100, audit: 40}
grid:
  source: forum
  target: chat
  supervised_sources: [forum]
  checkpoint_sources: []
corpora:
  sources:
    forum:
      reader: own_file
      path: data/demo/forum.csv
      tag_sets:
        train: {labels: [admiration, amusement, annoyance, confusion, excitement, remorse]}
        validation: {labels: [caring, curiosity, disappointment, embarrassment, gratitude, relief]}
        test: {labels: [anger, disgust, fear, joy, sadness, surprise], splits: [test]}
  targets: {}
  others:
    chat:
      reader: own_file
      path: data/demo/chat.csv
      tag_sets:
        test: {labels: [anger, disgust, fear, joy, sadness, surprise]}
checkpoints: {}
encoders:
  cnn: {filters: 30}
  transformer: {feed_forward: 64}
schedules:
  fewshot: {epochs: 3, episodes: 15}
  supervised: {epochs: 4, episodes: 30}
as_released: {episodes: 150, learning_rate: 2.0e-3}
