from gramlight_core import Settings
from gramlight_core.scoring.catalog import Resources, make_metrics
from gramlight_core.scoring.corpus import CorpusCounts, Row, chunked, count_rows
from gramlight_core.scoring.notes import resolve_tokenizer


class Scored:
    """One system over a corpus; `references` run by segment."""

    def __init__(self, candidates, references, keys, training=None, **options):
        self.settings, _ = resolve_tokenizer(Settings(**options), references)
        self.metrics = make_metrics(keys, self.settings, Resources(references=training))
        self.counts = CorpusCounts(len(candidates), self.metrics)
        rows = (Row(n, references[n], {0: text}) for n, text in enumerate(candidates))
        for chunk in chunked(rows):
            self.counts.update(count_rows(chunk, self.metrics, self.settings.nfc)[0])

    def total(self):
        return {k: v for metric in self.metrics for k, v in self.counts.total(metric.key).items()}

    def segment(self, number):
        return {k: v for m in self.metrics for k, v in self.counts.segment(m.key, number).items()}
