"""From fragments to tracks, with hindsight: closing gaps, voting on the class, and dropping what was never sure."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from mcr_uod.tracking.motion import CameraPath, warp
from mcr_uod.tracking.track import Track
from mcr_uod.tracking.tracker import Fragment

MAX_GAP_SECONDS = 4
"""An object that is hidden or out of view for longer gets a new id."""

_CONFIRMING_SECONDS = 0.2
# An object that gets two boxes for a moment may be handed from one fragment to another that has already begun.
_HANDOVER_SECONDS, _HANDOVER_WITHIN = 0.4, 0.5
_END_SECONDS, _RAGGED_SECONDS, _FIRM_SHARE = 0.7, 1.5, 0.65
# One standard deviation of each difference between two ends of one object. Places are in sizes of the object.
_PLACE, _PLACE_A_SECOND, _PLACE_OF_TRAVEL, _LOG_SIZE, _COLOUR, _CLASS = 0.35, 0.3, 0.35, 0.3, 35, 0.35
_MAX_COST, _MAX_COST_UNRIVALLED = 9, 15


def build_tracks(fragments: list[Fragment], path: CameraPath, classes: Sequence[str], conf: float) -> list[Track]:
    """The confirmed tracks, numbered from 1 by first appearance. `fragments` is used up, to save memory."""
    fragments.sort(key=lambda fragment: fragment.rows["frame"][0])
    starts = [_End.of(fragment, path, last=False) for fragment in fragments]
    stops = [_End.of(fragment, path, last=True) for fragment in fragments]
    links = _links(fragments, starts, stops, path)
    for earlier in sorted(links, key=lambda number: -stops[number].slot):
        head, tail = fragments[earlier], fragments[links[earlier]]
        head.packed = bytearray(head.rows[head.rows["frame"] <= path.frames[stops[earlier].slot]])
        rest = tail.rows[tail.rows["frame"] >= path.frames[max(starts[links[earlier]].slot, stops[earlier].slot + 1)]]
        head.add(rest.tobytes(), tail.votes, tail.colour, tail.weight)
        tail.packed = bytearray()

    fps = (len(path.times) - 1) / (np.ptp(path.times) or 1)
    fewest = min(len(path.times), max(2, math.ceil(_CONFIRMING_SECONDS * fps)))
    tracks: list[Track] = []
    fragments.reverse()
    while fragments:
        fragment = fragments.pop()
        scores = fragment.rows["score"].astype(float)
        sure = scores[scores >= conf]
        # A long-lived shadow reaches any threshold now and then, so it must do so often or for a whole second.
        if len(sure) >= max(fewest, min(len(scores) / 4, fps)):
            track = Track(len(tracks) + 1, classes[int(fragment.votes.argmax())], float(sure.mean()), fragment.rows)
            tracks.append(track.filled(path))
    return tracks


@dataclass
class _End:
    """How an object moves where its fragment is first or last firm, in the pixels of that frame.

    As an object goes behind something its score falls, and its box shrinks or slips to a neighbour. Those boxes are
    left out here, and dropped if the fragment is carried on.
    """

    slot: int
    place: np.ndarray
    velocity: np.ndarray
    size: float

    @classmethod
    def of(cls, fragment: Fragment, path: CameraPath, last: bool) -> "_End":
        slots = path.slots(fragment.rows["frame"])
        times, scores, end = path.times[slots], fragment.rows["score"], -1 if last else 0
        outer = abs(times - times[end]) <= _RAGGED_SECONDS
        firm = scores >= _FIRM_SHARE * scores[outer].max()
        slot = slots[firm][end]
        inward = (path.times[slot] - times) * (1 if last else -1)
        near = (inward >= 0) & (inward <= _END_SECONDS)
        slots, boxes = slots[near], fragment.rows["xyxy"][near].reshape(-1, 2, 2)
        places = warp(path.to_slot(slot, slots[0], slots[-1] + 1)[slots - slots[0]], boxes.mean(axis=1))
        seconds = path.times[slots] - path.times[slot]
        size = float(np.median(np.sqrt((boxes[:, 1] - boxes[:, 0]).prod(axis=1)))) + 1
        spread = seconds - seconds.mean()
        # The constant damps the speed that a few jittering boxes would suggest.
        velocity = spread @ places / (spread @ spread + 0.005)
        return cls(slot, places.mean(axis=0) - velocity * seconds.mean(), velocity, size)


def _links(fragments: list[Fragment], starts: list[_End], stops: list[_End], path: CameraPath) -> dict[int, int]:
    """Which fragment carries on which, the likeliest pairs first."""
    if not fragments:
        return {}
    weights = np.array([fragment.weight for fragment in fragments])
    stopped = path.times[[stop.slot for stop in stops]]
    sizes = np.array([stop.size for stop in stops])
    colour = np.array([fragment.colour / fragment.weight for fragment in fragments])
    votes = np.array([fragment.votes / np.linalg.norm(fragment.votes) for fragment in fragments])
    # Where each stopped, and where it was a tenth of a second before, both carried along with the ground.
    marks = np.array([[stop.place, stop.place - stop.velocity / 10] for stop in stops])
    starting, stopping = defaultdict(list), defaultdict(list)
    for number, (start, stop) in enumerate(zip(starts, stops, strict=True)):
        early = max(start.slot, int(np.searchsorted(path.times, stopped[number] - _HANDOVER_SECONDS)) - 1)
        marks[number] = warp(path.from_slot(stop.slot, early, stop.slot + 1)[0], marks[number])
        starting[start.slot].append(number)
        stopping[early].append(number)

    pairs, waiting = [], np.zeros(0, int)
    for slot, now in enumerate(path.times):
        waiting = waiting[now - stopped[waiting] <= MAX_GAP_SECONDS]
        marks[waiting] = warp(path.steps[slot], marks[waiting])
        for later in starting.get(slot, ()):
            start, gap, size = starts[later], now - stopped[waiting], (sizes[waiting] + starts[later].size) / 2
            place, before = marks[waiting].transpose(1, 0, 2)
            # How far it would have come at the speed that it had before the gap, and at the speed that it has after.
            travels = np.array([(place - before) * 10 * gap[:, None], start.velocity * gap[:, None]])
            travel = np.linalg.norm(travels.mean(axis=0), axis=1)
            doubt = size * (_PLACE + _PLACE_A_SECOND * abs(gap)) + _PLACE_OF_TRAVEL * travel
            miss = np.sqrt(np.square(place + travels - start.place).sum(axis=2).mean(axis=0))
            cost = (
                np.square(miss / doubt)
                # The wider the search, the likelier that what it finds is another object.
                + 4 * np.log(doubt / (size * _PLACE))
                + np.square(np.log(sizes[waiting] / start.size) / _LOG_SIZE)
                + np.square((colour[waiting] - colour[later]) / _COLOUR).mean(axis=1)
                + np.square((1 - votes[waiting] @ votes[later]) / _CLASS)
            )
            cost[(gap <= 0) & ((miss > _HANDOVER_WITHIN * size) | (stopped[waiting] >= stopped[later]))] = np.inf
            # Two well-seen fragments go before a scrap that lies between them.
            rank = cost - np.log(np.minimum(weights[waiting], weights[later]))
            pairs += [
                (rank[at], cost[at], int(waiting[at]), later) for at in np.flatnonzero(cost < _MAX_COST_UNRIVALLED)
            ]
        waiting = np.append(waiting, np.array(stopping.get(slot, ()), int))

    links, taken = {}, set()
    heirs, forebears = Counter(pair[2] for pair in pairs), Counter(pair[3] for pair in pairs)
    for _, cost, earlier, later in sorted(pairs):
        likely = cost < _MAX_COST or heirs[earlier] == forebears[later] == 1
        if likely and earlier not in links and later not in taken:
            links[earlier] = later
            taken.add(later)
    return links
