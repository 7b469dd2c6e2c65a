"""Muon on the hidden convolutions and AdamW on the rest, under one schedule."""

from collections.abc import Iterable
from typing import Any

import torch
from torch import Tensor, nn

from mcr_uod.model.blocks import muon_update
from mcr_uod.training.recipe import Recipe

_WARM_UP = 0.03
# A pretrained backbone is there for what it already knows.
_PRETRAINED_LR_SHARE = 0.05


class Muon(torch.optim.Optimizer):
    """torch's own takes only matrices, one at a time. Updates have RMS 0.2, so AdamW's learning rate fits."""

    def __init__(self, parameters: Iterable[Tensor], lr: float, weight_decay: float) -> None:
        super().__init__([{"params": list(parameters)}], {"lr": lr, "weight_decay": weight_decay})

    @torch.no_grad()
    def step(self, closure: Any = None) -> Any:
        for group in self.param_groups:
            weights = [weight for weight in group["params"] if weight.grad is not None]
            if not weights:
                continue
            for weight in weights:
                if not self.state[weight]:
                    self.state[weight]["momentum"] = torch.zeros_like(weight)
            updates: Any = muon_update([w.grad for w in weights], [self.state[w]["momentum"] for w in weights])
            torch._foreach_mul_(updates, [0.2 * max(len(w), w.numel() // len(w)) ** 0.5 for w in weights])
            torch._foreach_mul_(weights, 1 - group["lr"] * group["weight_decay"])
            torch._foreach_add_(weights, updates, alpha=-group["lr"])


class Optimizers:
    def __init__(self, model: nn.Module, recipe: Recipe) -> None:
        self._recipe = recipe
        self._parameters = list(model.parameters())
        hidden: list[Tensor] = []
        groups: dict[tuple[bool, bool], list[Tensor]] = {}
        for name, weight in model.named_parameters():
            pretrained = ".stages." in name
            if recipe.muon and not pretrained and name.endswith(".conv.weight") and weight.shape[1] > 3:
                hidden.append(weight)
            else:
                groups.setdefault((pretrained, weight.ndim > 1), []).append(weight)
        adam_groups = [
            {
                "params": weights,
                "share": _PRETRAINED_LR_SHARE if pretrained else 1,
                "weight_decay": recipe.weight_decay if decays else 0,
            }
            for (pretrained, decays), weights in groups.items()
        ]
        self.all = [
            Muon(hidden, recipe.lr, recipe.weight_decay),
            torch.optim.AdamW(adam_groups, recipe.lr, betas=(0.9, 0.99), fused=True),
        ]

    def step(self, progress: float) -> None:
        """Apply and clear the gradients. The rate rises briefly, then falls linearly as `progress` goes to 1."""
        decay = 1 - progress * (1 - self._recipe.final_lr_share)
        rate = self._recipe.lr * min(0.02 + progress / _WARM_UP, decay)
        nn.utils.clip_grad_norm_(self._parameters, 10)
        for optimizer in self.all:
            for group in optimizer.param_groups:
                group["lr"] = rate * group.get("share", 1)
            optimizer.step()
            optimizer.zero_grad()
