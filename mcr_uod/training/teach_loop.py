"""Fine-tuning on a few pictures, without forgetting, and without the data that the weights were made from.

Three things keep the old classes. The backbone, LGRE's and BACR's layers and all batch statistics stay as they are.
The starting weights are the teacher for the features, and for every phrase that the labels do not name. And the
text layers change only along directions in which no other phrase has a part.
"""

import copy
from collections.abc import Callable, Sequence

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.utils import parametrize

from mcr_uod.language.encoder import TextEncoder
from mcr_uod.language.templates import CLASS_TEMPLATE, fill
from mcr_uod.language.vocabulary import Meaning, Vocabulary
from mcr_uod.model.network import Network
from mcr_uod.training.batches import Batch, BatchMaker
from mcr_uod.training.corpus import Corpus
from mcr_uod.training.imitation import forgetting_loss, hold_still
from mcr_uod.training.losses import supervised_losses
from mcr_uod.training.optimizer import Optimizers
from mcr_uod.training.phrases import PhraseBank
from mcr_uod.training.pool import PicturePool
from mcr_uod.training.recipe import Recipe
from mcr_uod.training.runner import Runner
from mcr_uod.training.start import starting_network

# A new phrase has far to go, and can harm no other on its way.
_NEW_PHRASE_LR_SHARE = 200
_RIDGE = 0.5


class Steered(nn.Module):
    """A text layer's weight, plus a learnt output for each of `directions` (N, 512)."""

    def __init__(self, layer: nn.Linear, directions: Tensor, known: Tensor) -> None:
        super().__init__()
        self.directions = directions * layer(known).std()
        self.outputs = nn.Parameter(directions.new_zeros(layer.out_features, len(directions)))

    def forward(self, weight: Tensor) -> Tensor:
        return weight + self.outputs @ self.directions


def own_directions(text: Tensor, named: Tensor) -> Tensor:
    """For phrases (P, 512), a direction (N, 512) for each column of `named` (P, N): near 1 on its own, 0 on others."""
    ridge = _RIDGE * torch.eye(text.shape[1], device=text.device)
    return torch.linalg.solve(text.T @ text + ridge, text.T @ named.to(text.dtype)).T


def fine_tune(
    recipe: Recipe, labels: Sequence[str], known: Sequence[str], device: torch.device, on_step: Callable[[int], None]
) -> Network:
    """Teach `labels`, the classes of the recipe's data, to its `init`, which knows the classes `known`."""
    assert recipe.steps and recipe.batch and recipe.crop
    torch.manual_seed(recipe.seed)
    vocabulary = Vocabulary()
    old = vocabulary.kinds(known)
    corpus = Corpus(recipe.data, vocabulary)
    bank = PhraseBank(vocabulary, corpus.kinds | old, rewordings=0, distractors=0, device=device)
    network, _ = starting_network(recipe, corpus.kinds, bank)
    network.to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]
    teacher = hold_still(copy.deepcopy(network))
    # With the neck frozen too, an unseen kind of object stays mostly invisible: C1 has learnt to leave it out.
    hold_still(network, network.trunk.neck, network.head.boxes, network.head.embeddings)
    optimizers = Optimizers(network, recipe)
    steered = _steer(network, vocabulary, labels, [frozenset([kind]) for kind in sorted(corpus.kinds - old)])
    outputs = [weight for layer in steered for weight in layer.parameters() if weight.requires_grad]
    optimizers.all.append(torch.optim.Adam([{"params": outputs, "share": _NEW_PHRASE_LR_SHARE}], betas=(0.9, 0.99)))

    batches = BatchMaker(corpus, PicturePool(corpus.pictures, device), bank, recipe, recipe.crop)
    labelled = torch.tensor([meaning in corpus.labels for meaning in bank.meanings], device=device)
    rng = np.random.default_rng(recipe.seed)
    for step in range(recipe.steps):
        on_step(step)
        _loss(network, teacher, batches.draw(recipe.batch, rng, step / recipe.steps), labelled, recipe).backward()
        optimizers.step(step / recipe.steps)
    for layer in steered:
        parametrize.remove_parametrizations(layer, "weight")
    return network.eval()


def _steer(network: Network, vocabulary: Vocabulary, labels: Sequence[str], new: list[Meaning]) -> list[nn.Linear]:
    """Give each new kind an output of its own in the two layers that read class names, and return those."""
    meanings = {label: vocabulary.learn(label) for label in labels}
    meanings |= {name: meaning for meaning, names in vocabulary.names.items() for name in names}
    meanings |= dict.fromkeys(vocabulary.distractors, frozenset())
    device = network.head.beta.device
    embeddings = TextEncoder().encode([fill(CLASS_TEMPLATE, name) for name in meanings])
    text = network.whitening(torch.from_numpy(embeddings).to(device))
    named = torch.tensor([[meaning == kind for kind in new] for meaning in meanings.values()], device=device)
    directions, layers = own_directions(text, named), [network.head.text, network.lgre.f2]
    for layer in layers:
        parametrize.register_parametrization(layer, "weight", Steered(layer, directions, text))
    return layers


def _loss(network: Network, teacher: Network, batch: Batch, labelled: Tensor, recipe: Recipe) -> Tensor:
    """The labels speak for the phrases that are `labelled` (K,), and the teacher for all others."""
    # Every phrase is asked, as every trained class counts in s when the detector runs.
    batch = batch._replace(
        asked=torch.ones_like(batch.asked),
        background_known=batch.background_known & labelled,
        objects=batch.objects._replace(named=batch.objects.named & labelled, judged=batch.objects.judged & labelled),
    )
    own, taught = (
        runner.predict(runner.features(batch.crops), batch.phrases, None)
        for runner in (Runner(network, compiled=False), Runner(teacher, compiled=False))
    )
    supervised = supervised_losses(network, batch, own, recipe.box_loss)
    return torch.stack([*supervised.values(), forgetting_loss(own, taught, batch.asked & ~labelled)]).sum()
