"""docs/results.md and its figures, written from the metrics and predictions alone."""
