from hypothesis import given, settings
from hypothesis import strategies as st

from spinscope.queue.kafka.progress import Progress


@settings(derandomize=True, max_examples=50, deadline=None)
@given(st.permutations(range(10, 18)))
def test_the_commit_stops_at_the_first_message_that_is_still_out(order):
    progress, out = Progress(), set(order)
    for offset in sorted(order):
        progress.delivered(0, offset)
    for offset in order:
        progress.acknowledged(0, offset)
        out.remove(offset)
        assert progress.due() == {0: min(out, default=18)}


def test_a_partition_that_moved_away_is_not_committed():
    progress = Progress()
    progress.delivered(0, 5)
    progress.delivered(1, 7)
    progress.keep_only([1])
    progress.acknowledged(0, 5)
    progress.acknowledged(1, 7)
    assert progress.due() == {1: 8}
    progress.committed({1: 8})
    assert progress.due() == {}


def test_a_gap_does_not_carry_the_commit_past_a_message_in_hand():
    progress = Progress()
    progress.delivered(0, 5)
    progress.moved(0, 100)
    assert progress.due() == {0: 5}
    progress.acknowledged(0, 5)
    assert progress.due() == {0: 100}
