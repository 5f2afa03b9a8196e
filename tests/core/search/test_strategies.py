import pickle

from gramlight_core.models.recombiner import Recombiner
from gramlight_core.models.word_table import WordTable
from gramlight_core.search.beam import SearchSettings, each_strategy, search
from gramlight_core.text.tokenizing.tokenizers import Words


class Counting(WordTable):
    asked = 0

    def next_logprobs(self, prefixes):
        self.asked += len(prefixes)
        return super().next_logprobs(prefixes)


def test_the_nodes_visited_are_the_questions_to_the_model():
    row = {"x": 0.5, "y": 0.3, "z": 0.2}
    model = Counting({"": {"a": 0.5, "b": 0.3, "c": 0.2}, "a": row, "b": row, "c": row})
    visited = [each.visited for each in each_strategy(model, SearchSettings(width=2)).values()]
    assert (visited, model.asked) == ([3, 5, 13], 21)


def test_a_trace_comes_back_whole_from_a_worker():
    trace = search(Recombiner(["a b c", "x b z"], Words("13a")), SearchSettings(mbr=True))
    copy = pickle.loads(pickle.dumps(trace))
    assert repr(copy) == repr(trace)
