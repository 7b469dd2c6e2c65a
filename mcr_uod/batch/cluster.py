"""Spreading a batch over the machines of a Ray cluster, with Ray Data."""

import logging
import os
import pickle
import secrets
import socket
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import numpy as np

from mcr_uod.batch.run import Batch, Crew
from mcr_uod.batch.tasks import Done, Task
from mcr_uod.detector import Detector
from mcr_uod.errors import InputError
from mcr_uod.hardware import check_device
from mcr_uod.media.video import is_video
from mcr_uod.paths import BUNDLED_WEIGHTS

_PHOTOS_A_BLOCK = 32
_CONNECT_SECONDS = 5


@dataclass(frozen=True)
class Cluster:
    """A running cluster of which this machine is a node. All nodes see the inputs and outputs at the same paths."""

    address: str
    """The head's HOST:PORT, or "auto" for the cluster that this machine has joined."""
    device: str = "auto"

    def __post_init__(self) -> None:
        check_device(self.device)

    @contextmanager
    def crew(self, batch: Batch, detector: Detector) -> Iterator[Crew]:
        # A worker that cannot see this file would leave its results on a disk of its own.
        beacon = batch.out.absolute() / f".partial-{secrets.token_hex(8)}"
        weights = None if detector.weights == BUNDLED_WEIGHTS else detector.weights.absolute()
        video = {**batch.video, "srt": Path(srt).absolute() if (srt := batch.video.get("srt")) else None}
        shared = replace(batch, out=beacon.parent, video=video if srt else batch.video)
        with self._connected() as ray:
            workers, resources = self._workers(ray.nodes())
            device = "cuda" if "num_gpus" in resources else "cpu"
            options = {"device": device, "size": detector.size, "exact": detector.exact, "zoom": detector.zoom}
            orders = _Orders(shared, beacon, weights, detector.fingerprint, options)
            try:
                beacon.touch()
                yield lambda tasks: _spread(ray, orders, tasks, workers, resources)
            finally:
                beacon.unlink(missing_ok=True)

    @contextmanager
    def _connected(self) -> Iterator[Any]:
        os.environ.setdefault("RAY_USAGE_STATS_ENABLED", "0")
        os.environ.setdefault("RAY_BACKEND_LOG_LEVEL", "fatal")  # It prints advice for programmers as errors.
        try:
            import ray.data
        except ImportError as error:
            raise InputError("--ray needs Ray Data: pip install 'ray[data]'") from error
        if ray.is_initialized():  # The caller's own connection is theirs to close.
            yield ray
            return
        try:
            if self.address != "auto":
                # Ray itself would keep trying for minutes.
                socket.create_connection(self._host_and_port(), _CONNECT_SECONDS).close()
            ray.init(self.address, logging_level=logging.ERROR, log_to_driver=False)
        except OSError as error:
            cause = error.strerror or str(error).splitlines()[0]
            raise InputError(f"--ray {self.address}: no Ray cluster answers ({cause})") from error
        try:
            yield ray
        finally:
            ray.shutdown()

    def _host_and_port(self) -> tuple[str, int]:
        try:
            parts = urlsplit(f"//{self.address}")
            if parts.hostname and parts.port and not parts.path:
                return parts.hostname, parts.port
        except ValueError:
            pass
        raise InputError(f"--ray takes the head's HOST:PORT or auto, not {self.address!r}")

    def _workers(self, nodes: list[dict[str, Any]]) -> tuple[int, dict[str, float]]:
        """How many, and what each takes: a GPU, or a whole machine, since the detector uses every core."""
        offers = [node["Resources"] for node in nodes if node["Alive"]]
        if self.device != "cpu" and (gpus := int(sum(offer.get("GPU", 0) for offer in offers))):
            return gpus, {"num_gpus": 1}
        cores = [offer["CPU"] for offer in offers if offer.get("CPU")]
        if self.device == "cuda" or not cores:
            raise InputError(f"--ray {self.address}: the cluster offers no {'GPU' if cores else 'CPU'}")
        return int(sum(count // min(cores) for count in cores)), {"num_cpus": min(cores)}


@dataclass(frozen=True)
class _Orders:
    batch: Batch
    beacon: Path
    weights: Path | None
    fingerprint: str
    options: dict[str, Any]
    """The detector's other arguments."""


class _Worker:
    def __init__(self, orders: _Orders) -> None:
        self._orders = orders
        self._detector: Detector | None = None

    def __call__(self, block: dict[str, np.ndarray]) -> dict[str, np.ndarray]:
        """A fault travels as a value, so that it reaches the user as one line and not inside Ray's traceback."""
        (tasks,) = block["tasks"]
        try:
            self._detector = self._detector or self._start()
            answer: Any = list(self._orders.batch.work(self._detector, pickle.loads(tasks)))
        except (InputError, OSError) as error:
            answer = InputError(f"on {socket.gethostname()}: {error}")
        return {"answer": np.array([pickle.dumps(answer)], object)}

    def _start(self) -> Detector:
        orders = self._orders
        if not orders.beacon.exists():
            raise InputError(f"{orders.batch.out} is not the same folder here; put --out on a shared drive")
        detector = Detector(orders.weights, **orders.options)
        if detector.fingerprint != orders.fingerprint:
            raise InputError(f"{detector.weights} holds other weights here")
        orders.batch.prepare(detector)
        return detector


def _spread(
    ray: Any, orders: _Orders, tasks: Sequence[Task], workers: int, resources: dict[str, float]
) -> Iterator[Done | None]:
    size = 1 if is_video(tasks[0].path) else min(_PHOTOS_A_BLOCK, -(-len(tasks) // workers))
    located = [task._replace(path=task.path.absolute()) for task in tasks]
    rows = [{"tasks": pickle.dumps(located[first : first + size])} for first in range(0, len(tasks), size)]
    logging.getLogger("ray.data").setLevel(logging.ERROR)
    blocks = ray.data.from_items(rows, override_num_blocks=len(rows))
    # Photos are merged into a survey in the order that they were taken.
    blocks.context.execution_options.preserve_order = True
    blocks.context.enable_progress_bars = False
    pool = ray.data.ActorPoolStrategy(min_size=1, max_size=min(workers, len(rows)))
    answers = blocks.map_batches(_Worker, fn_constructor_args=[orders], batch_size=1, compute=pool, **resources)
    named = iter(tasks)
    for row in answers.iter_rows():
        if isinstance(answer := pickle.loads(row["answer"]), InputError):
            raise answer
        for done, task in zip(answer, named, strict=False):
            yield done and done._replace(outcome=replace(done.outcome, path=task.path))
