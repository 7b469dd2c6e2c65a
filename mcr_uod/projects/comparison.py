"""How two results for one picture differ."""

from typing import Any

import supervision as sv

from mcr_uod.projects.boxes import Box, from_detections, pair_up

NOTICEABLE_SCORE_CHANGE = 0.01


def compare(before: sv.Detections, after: sv.Detections, conf: float) -> list[dict[str, Any]]:
    """The boxes gained, lost and rescored at a threshold, in that order, with the largest change of score first."""
    old, new = from_detections(before), from_detections(after)
    partner = dict(pair_up(sv.box_iou_batch(before.xyxy, after.xyxy))) if old and new else {}
    unmatched = sorted(set(range(len(new))) - set(partner.values()))
    pairs: list[tuple[Box | None, Box | None]] = [(None, new[j]) for j in unmatched]
    pairs += [(box, new[partner[i]] if i in partner else None) for i, box in enumerate(old)]
    changes = [change for pair in pairs if (change := _change(*pair, conf))]
    return sorted(changes, key=lambda c: (c["kind"], -abs((c["after"] or 0) - (c["before"] or 0))))


def _change(old: Box | None, new: Box | None, conf: float) -> dict[str, Any] | None:
    before, after = (box.score if box and box.score else 0.0 for box in (old, new))
    renamed = old.label if old and new and old.label != new.label else None
    if after >= conf > before:
        kind, box = "gained", new
    elif before >= conf > after:
        kind, box, renamed = "lost", old, None
    elif after >= conf and (renamed or abs(after - before) >= NOTICEABLE_SCORE_CHANGE):
        kind, box = "rescored", new
    else:
        return None
    scores = {"before": before or None, "after": after or None}
    assert box is not None
    return {"kind": kind, "label": box.label, "was": renamed, "xyxy": box.xyxy, **scores}
