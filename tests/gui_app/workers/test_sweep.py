import os
from functools import partial

from gramlight.workers.protocol import call
from gramlight.workers.sweep import Piece, Sweep
from gramlight.workers.worker import DIED, Worker
from support import dying


class Errands(Sweep):
    """Runs a list of tasks, a piece for each, and notes their results by position."""

    def __init__(self, owner, tasks, *, workers=1, on_failure=None):
        self.workers = [Worker(owner) for _ in range(workers)]
        super().__init__(owner, self.workers[0])
        self.waiting, self.results, self._on_failure = list(enumerate(tasks)), {}, on_failure

    def pending(self):
        return len(self.waiting)

    def _workers(self):
        return self.workers

    def _next_piece(self):
        if not self.waiting:
            return None
        position, task = self.waiting.pop(0)
        return Piece(task, partial(self.results.__setitem__, position), on_failure=self._on_failure)


def magnitudes(count):
    return [call(abs, -number) for number in range(count)]


def test_pieces_go_one_at_a_time_and_each_reports_progress(owner, settle):
    sweep, done = Errands(owner, magnitudes(3)), []
    sweep.progressed.connect(lambda: done.append(len(sweep.results)))
    sweep.resume()
    assert sweep.pending() == 2
    settle()
    assert sweep.results == {0: 0, 1: 1, 2: 2}
    assert done == [0, 1, 2, 3]


def test_a_halt_keeps_the_piece_under_way_and_resuming_does_the_rest(owner, settle):
    sweep = Errands(owner, magnitudes(3))
    sweep.resume()
    sweep.halt()
    settle()
    assert (sweep.results, sweep.is_halted, sweep.failure) == ({0: 0}, True, None)
    sweep.resume()
    settle()
    assert (len(sweep.results), sweep.is_halted) == (3, False)


def test_a_failure_halts_it_with_the_reason(owner, settle):
    sweep = Errands(owner, [call(dying.die), call(abs, -1)])
    sweep.resume()
    settle()
    assert (sweep.results, sweep.is_halted, sweep.failure) == ({}, True, DIED)
    sweep.resume()
    settle()
    assert (sweep.results, sweep.failure) == ({1: 1}, None)


def test_a_piece_that_handles_its_failure_lets_the_rest_go_on(owner, settle):
    failures = []
    sweep = Errands(owner, [call(dying.die), call(abs, -1)], on_failure=failures.append)
    sweep.resume()
    settle()
    assert (failures, sweep.results, sweep.is_halted) == ([DIED], {1: 1}, False)


def test_cancelling_drops_the_pieces_under_way_in_every_worker(owner, settle):
    sweep = Errands(owner, magnitudes(3), workers=2)
    sweep.resume()
    sweep._cancel()
    settle()
    assert not sweep.results
    sweep.resume()
    settle()
    assert sweep.results == {2: 2}


def test_helpers_share_the_work_and_are_ended_after_it(owner, settle):
    sweep = Errands(owner, [call(os.getpid)] * 2, workers=2)
    sweep.resume()
    settle()
    first = dict(sweep.results)
    assert first[0] != first[1]
    sweep.waiting = [(0, call(os.getpid)), (1, call(os.getpid))]
    sweep.resume()
    settle()
    assert sweep.results[0] == first[0]
    assert sweep.results[1] != first[1]
