"""Frames a second from file to tracks, beside Ultralytics' `track` with BoT-SORT, taking turns.

usage: python benchmarks/video_speed.py CLIP YOLOV8N_WEIGHTS [--rounds N] [--device cuda]

Both networks see the clip at its own size. mcr-uod is also timed as it comes, when it may enlarge the frames.
"""

import argparse
import os
import statistics
import time
from pathlib import Path

import torch
from photo import load_yolo

from mcr_uod import Detector
from mcr_uod.flights import track_video
from mcr_uod.media.video import probe


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clip", type=Path)
    parser.add_argument("peer", type=Path)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--device", choices=["cpu", "cuda"], default="cpu")
    args = parser.parse_args()
    video = probe(args.clip)
    side = max(video.width, video.height)
    same_size, default = Detector(device=args.device, size=side), Detector(device=args.device)
    yolo = load_yolo(args.peer)

    def peer(frames: int) -> None:
        options = {"imgsz": side, "tracker": "botsort.yaml", "device": args.device, "verbose": False}
        for _ in zip(range(frames), yolo.track(args.clip, stream=True, **options), strict=False):
            torch.set_num_threads(os.cpu_count() or 1)  # Ultralytics leaves a core idle.

    calls = {
        f"Ultralytics track at {side} px": peer,
        f"mcr-uod at {side} px": lambda frames: track_video(same_size, args.clip, end=frames / video.fps),
        "mcr-uod by default": lambda frames: track_video(default, args.clip, end=frames / video.fps),
    }
    rates: dict[str, list[float]] = {name: [] for name in calls}
    for call in calls.values():
        call(5)
    for _ in range(args.rounds):
        for name, call in calls.items():
            start = time.perf_counter()
            call(video.frames)
            rates[name].append(video.frames / (time.perf_counter() - start))

    reference = statistics.median(next(iter(rates.values())))
    print(f"{args.clip.name}: {video.frames} frames of {video.width}x{video.height}, median of {args.rounds}")
    for name, each in rates.items():
        print(f"{name:32} {statistics.median(each):6.1f} frames/s  {statistics.median(each) / reference:4.1f}x")


if __name__ == "__main__":
    main()
