import threading
from itertools import count, islice

from mcr_uod.overlap import LANES, overlapped


def test_results_keep_their_order_and_only_a_few_items_are_taken_ahead():
    source = count()
    assert list(islice(overlapped(lambda number: -number, source), 20)) == [-number for number in range(20)]
    assert next(source) <= 20 + LANES + 1


def test_lanes_within_a_lane_start_no_more_threads():
    def threads_of_inner(_):
        return threading.get_ident(), set(overlapped(lambda _: threading.get_ident(), range(8)))

    for outer, inner in overlapped(threads_of_inner, range(4)):
        assert outer != threading.get_ident() and inner == {outer}
