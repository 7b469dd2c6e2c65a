"""The training loop, for the CPU, CUDA, and several processes under torchrun."""

import copy
import itertools
import logging
import os
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
import psutil
import torch
from torch import distributed, nn

from mcr_uod.errors import InputError
from mcr_uod.files import replacing
from mcr_uod.hardware import choose_device, is_out_of_memory
from mcr_uod.language.vocabulary import Vocabulary
from mcr_uod.model import checkpoint
from mcr_uod.model.config import Header, read_header
from mcr_uod.model.trunk import Pyramid
from mcr_uod.training.batches import Batch, BatchMaker
from mcr_uod.training.corpus import Corpus
from mcr_uod.training.objective import Objective
from mcr_uod.training.optimizer import Optimizers
from mcr_uod.training.phrases import PhraseBank
from mcr_uod.training.pool import PicturePool
from mcr_uod.training.recipe import Recipe
from mcr_uod.training.start import starting_network

WEIGHTS, STATE = "weights.safetensors", "state.pt"
_SECONDS_BETWEEN_CHECKPOINTS = 60
_STEPS_A_POOL = 500
log = logging.getLogger(__name__)


class Step(NamedTuple):
    number: int
    progress: float
    seconds: float
    losses: dict[str, torch.Tensor]


class Training:
    """A run in `folder`. Going through `steps()` trains; stopping early keeps a checkpoint to resume from."""

    def __init__(self, recipe: Recipe, folder: Path, device: str = "auto", resume: bool = False) -> None:
        if not resume and ((folder / STATE).exists() or (folder / WEIGHTS).exists()):
            raise InputError(f"{folder} already holds a run: continue it with --resume, or choose another --out")
        self.recipe, self.folder, self.device = recipe, folder, choose_device(device)
        self.rank, self._processes = _join_processes(self.device)
        on_gpu = self.device.type == "cuda"
        self.batch, self.crop = recipe.batch or (64 if on_gpu else 24), recipe.crop or (512 if on_gpu else 320)
        torch.manual_seed(recipe.seed)
        torch.backends.cudnn.benchmark = True
        torch.backends.cuda.matmul.allow_tf32 = True

        vocabulary = Vocabulary()
        self._corpus = Corpus(recipe.data, vocabulary)
        teacher = checkpoint.load(recipe.teacher) if recipe.teacher else None
        self._bank = PhraseBank(vocabulary, self._corpus.kinds, recipe.rewordings, recipe.distractors, self.device)
        network, self._hashes = starting_network(recipe, self._corpus.kinds, self._bank)
        original = checkpoint.load(recipe.init) if recipe.init and recipe.keeps else None
        self._objective = Objective(network, teacher, original, recipe)
        for module in filter(None, [self._objective, teacher, original]):
            module.to(self.device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        self.averaged = copy.deepcopy(network).eval().requires_grad_(False)
        self._optimizers = Optimizers(self._objective, recipe)

        self._areas = np.array([picture.width * picture.height for picture in self._corpus.pictures])
        crops_a_step = self.batch * self._processes
        epoch_steps = recipe.epochs and max(1, round(recipe.epochs * self._areas.sum() / self.crop**2 / crops_a_step))
        self._last_step = min(filter(None, [recipe.steps, epoch_steps]), default=float("inf"))
        self.step, self.seconds = 0, 0.0
        if resume:
            self._restore()

    @property
    def progress(self) -> float:
        minutes = self.recipe.minutes or float("inf")
        return min(1.0, max(self.step / self._last_step, self.seconds / 60 / minutes))

    def steps(self) -> Iterator[Step]:
        objective: nn.Module = self._objective
        if self._processes > 1:
            objective = nn.parallel.DistributedDataParallel(objective, find_unused_parameters=True)
        lessons, saved_at = self._lessons(), self.seconds
        clock = None  # It starts after the first step, which pays for loading and compiling.
        while self.progress < 1:
            try:
                losses = objective(*next(lessons))
                torch.stack(list(losses.values())).sum().backward()
            except Exception as error:
                if not is_out_of_memory(error):
                    raise
                self._halve_batch()
                lessons = self._lessons()
                continue
            self._optimizers.step(self.progress)
            self._average()

            now = time.monotonic()
            self.step, self.seconds, clock = self.step + 1, self._agreed(self.seconds + now - (clock or now)), now
            if self.seconds - saved_at > _SECONDS_BETWEEN_CHECKPOINTS:
                self.save()
                saved_at = self.seconds
            yield Step(self.step, self.progress, self.seconds, {name: loss.detach() for name, loss in losses.items()})
        self.save()
        if self._processes > 1:
            distributed.barrier()  # A later stage reads these weights.

    def _halve_batch(self) -> None:
        if self.batch == 1 or self._processes > 1:  # The other processes wait for this one's gradients.
            raise InputError(f"out of memory with {self.batch} crops of {self.crop} px; lower --batch or --crop")
        self.batch //= 2
        self._objective.zero_grad()
        log.warning("Out of memory, so training goes on with %d crops a step.", self.batch)

    def _lessons(self) -> Iterator[tuple[Batch, Pyramid | None, Batch | None]]:
        """Each batch with the teacher's features of it, and as many crops again from the sources with `keep`.

        They are made a step ahead on a second stream, which keeps a GPU busy while Python launches the losses.
        """
        streams = torch.get_device_module(self.device)
        beside, batches, all_fit, ready = streams.Stream(), None, False, None
        for step in itertools.count(self.step):
            if batches is None or (not all_fit and step % _STEPS_A_POOL == 0):
                streams.synchronize()
                batches = None
                batches, all_fit = self._fill_pool(step)
            streams.current_stream().wait_stream(beside)
            beside.wait_stream(streams.current_stream())
            with streams.stream(beside):
                # Seeded by the step, a resumed run draws what an unbroken one would have.
                rng = np.random.default_rng([self.recipe.seed, self.rank, step])
                torch.manual_seed(rng.integers(2**31))
                batch = batches.draw(self.batch, rng, self.progress)
                kept = batches.draw(self.batch, rng, self.progress, kept=True) if self.recipe.keeps else None
                upcoming = (batch, self._objective.teacher_features(batch), kept)
            if ready:
                yield ready
            ready = upcoming

    def _fill_pool(self, step: int) -> tuple[BatchMaker, bool]:
        """Decode all pictures, or a random choice of them if they would take over a third of the memory."""
        on_gpu = self.device.type == "cuda"
        memory = torch.cuda.mem_get_info()[1] if on_gpu else psutil.virtual_memory().total / self._processes
        rng = np.random.default_rng([self.recipe.seed, self.rank, step // _STEPS_A_POOL, 1])
        order = rng.permutation(len(self._areas))
        # One picture of each source comes first, so that none goes missing.
        firsts = np.unique([self._corpus.pictures[i].source for i in order], return_index=True)[1]
        order = np.concatenate([order[firsts], np.delete(order, firsts)])
        chosen = np.sort(order[4 * self._areas[order].cumsum() <= memory / 3])
        pool = PicturePool([self._corpus.pictures[i] for i in chosen], self.device)
        self._hashes = np.unique(np.concatenate([self._hashes, pool.hashes]), axis=0)
        return BatchMaker(self._corpus, pool, self._bank, self.recipe, self.crop), len(chosen) == len(order)

    def _average(self) -> None:
        """Move the saved weights towards the live ones. They trail by about a fiftieth of the steps so far."""
        live, averaged = (
            [tensor.detach() for tensor in (*network.parameters(), *network.buffers()) if tensor.is_floating_point()]
            for network in (self._objective.network, self.averaged)
        )
        torch._foreach_lerp_(averaged, live, 1 / (1 + self.step / 50))

    def _agreed(self, seconds: float) -> float:
        """The first process's clock, so that all of them follow one schedule and stop on the same step."""
        if self._processes == 1:
            return seconds
        shared = torch.tensor(seconds, dtype=torch.float64, device=self.device)
        distributed.broadcast(shared, 0)
        return shared.item()

    def save(self) -> None:
        if self.rank:
            return
        if not all(weight.isfinite().all() for weight in self.averaged.parameters()):
            raise InputError(f"training diverged by step {self.step}; the last checkpoint is kept. Try a lower --lr")
        state = {
            "recipe": self.recipe.model_dump_json(),
            "step": self.step,
            "seconds": self.seconds,
            "progress": self.progress,
            "hashes": torch.from_numpy(self._hashes),
            "objective": self._objective.state_dict(),
            "averaged": self.averaged.state_dict(),
            "optimizers": [optimizer.state_dict() for optimizer in self._optimizers.all],
        }
        # Weights get shared, so their record names the data sets without the paths that lead to them.
        record = self.recipe.model_dump(mode="json", exclude={"data", "init", "teacher", "first", "quantize"}) | {
            "data": ["/".join(source.path.parts[-2:]) for source in self.recipe.data],
            "batch": self.batch,
            "crop": self.crop,
            "steps_done": self.step,
            "seconds": round(self.seconds),
        }
        # The state first, so that a folder with weights can always be resumed.
        with replacing(self.folder / STATE) as draft, draft.open("wb") as file:
            torch.save(state, file)
        checkpoint.save(self.folder / WEIGHTS, self.averaged, Header(self.averaged.config, record), self._hashes)

    def _restore(self) -> None:
        state = _read_state(self.folder)
        self.step, self.seconds, self._hashes = state["step"], state["seconds"], state["hashes"].numpy()
        self._objective.load_state_dict(state["objective"])
        self.averaged.load_state_dict(state["averaged"])
        for optimizer, stored in zip(self._optimizers.all, state["optimizers"], strict=True):
            optimizer.load_state_dict(stored)


def stored_recipe(folder: Path) -> Recipe:
    return Recipe.model_validate_json(_read_state(folder)["recipe"])


def is_finished(folder: Path) -> bool:
    """Whether the state is the run's last, and the weights are those of that state."""
    if not (folder / WEIGHTS).is_file():
        return False
    state = _read_state(folder)
    return state.get("progress") == 1 and read_header(folder / WEIGHTS).training["steps_done"] == state["step"]


def _read_state(folder: Path) -> dict:
    if not (folder / STATE).is_file():
        raise InputError(f"{folder} holds no run to resume")
    return torch.load(folder / STATE, "cpu", weights_only=True)


def _join_processes(device: torch.device) -> tuple[int, int]:
    """This process's rank and the number of processes, as torchrun set them up."""
    if int(os.environ.get("WORLD_SIZE", 1)) == 1:
        return 0, 1
    if device.type == "cuda":
        torch.cuda.set_device(int(os.environ["LOCAL_RANK"]))
    if not distributed.is_initialized():
        distributed.init_process_group("nccl" if device.type == "cuda" else "gloo")
    return distributed.get_rank(), distributed.get_world_size()
