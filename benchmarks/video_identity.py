"""On what share of its frames each clip's labelled target keeps one id, at IoU 0.5.

usage: python benchmarks/video_identity.py CLIPS_DIR [--stride N] [--size PIXELS] [--weights FILE]

The folder holds NAME.mp4 and NAME.csv, with the columns frame (from 1), x, y, w, h.
"""

import argparse
from pathlib import Path

import numpy as np
import supervision as sv

from mcr_uod import Detector
from mcr_uod.flights import Flight, track_video


def shares(flight: Flight, truth: np.ndarray) -> tuple[float, float]:
    """The share of the target's frames under its commonest id, and under any id."""
    target = {int(frame) - 1: np.array([[x, y, x + w, y + h]]) for frame, x, y, w, h in truth}
    hits = [
        found.tracker_id[sv.box_iou_batch(target[frame], found.xyxy)[0] >= 0.5]
        for frame, _, found in flight.by_frame()
        if frame in target
    ]
    return np.bincount(np.concatenate(hits)).max(initial=0) / len(hits), np.mean([len(ids) > 0 for ids in hits])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clips", type=Path)
    parser.add_argument("--stride", type=int, default=1)
    parser.add_argument("--size", type=int)
    parser.add_argument("--weights", type=Path)
    args = parser.parse_args()
    detector = Detector(args.weights, size=args.size)
    for clip in sorted(args.clips.glob("*.mp4")):
        flight = track_video(detector, clip, stride=args.stride)
        one, any_id = shares(flight, np.loadtxt(clip.with_suffix(".csv"), delimiter=",", skiprows=1))
        print(f"{clip.stem:12} one id {one:6.1%}   any id {any_id:6.1%}   {len(flight.tracks)} tracks in all")


if __name__ == "__main__":
    main()
