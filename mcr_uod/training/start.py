"""The network with which a run starts."""

import numpy as np
import torch

from mcr_uod.errors import InputError
from mcr_uod.language.encoder import TextEncoder
from mcr_uod.language.templates import CLASS_TEMPLATE, PAPER_TEMPLATES, fill
from mcr_uod.language.vocabulary import Meaning
from mcr_uod.model import checkpoint
from mcr_uod.model.config import ModelConfig, find_header, read_picture_hashes
from mcr_uod.model.network import Network
from mcr_uod.training.phrases import PhraseBank
from mcr_uod.training.recipe import Recipe


@torch.no_grad()
def starting_network(recipe: Recipe, kinds: Meaning, bank: PhraseBank) -> tuple[Network, np.ndarray]:
    """A network for these kinds, and the hashes of the pictures that its parent and teacher have seen."""
    is_ours = recipe.init and recipe.init.suffix != ".pt" and find_header(recipe.init)
    parent = checkpoint.load(recipe.init) if recipe.init and is_ours else None
    if recipe.keeps and not parent:
        raise InputError("a data set with `keep` needs an mcr-uod checkpoint as --init, whose answers are kept")
    inherited = parent.config.classes if parent else ()
    classes = (*inherited, *sorted(kinds - set(inherited)))
    config = ModelConfig(recipe.scale, recipe.lgre, recipe.bacr, recipe.backbone, classes)
    network = Network(config, pretrained_backbone=not recipe.init)
    if recipe.init:
        checkpoint.initialize(network, recipe.init)
    if not parent:  # A parent's text layers were learnt behind its own whitening.
        network.whitening.fit(torch.cat([bank.class_text.repeat(4, 1), bank.template_text.flatten(0, 1)]).cpu())

    encoder = TextEncoder()
    network.trained_class_text = torch.from_numpy(encoder.encode([fill(CLASS_TEMPLATE, name) for name in classes]))
    prompts = [fill(template.text, name) for name in classes for template in PAPER_TEMPLATES]
    dictionary = network.dictionary
    dictionary.anchors = network.whitening(torch.from_numpy(encoder.encode(prompts)))
    if parent:
        dictionary.drift = parent.dictionary.drift[parent.dictionary(dictionary.anchors)[1]]

    ancestors = [path for path in (recipe.init if parent else None, recipe.teacher) if path]
    return network, np.concatenate([np.zeros((0, 32), np.uint8), *map(read_picture_hashes, ancestors)])
