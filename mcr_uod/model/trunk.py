"""YOLOv8's backbone and neck. Nothing here depends on text, so a picture's features outlive a prompt edit."""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from mcr_uod.model.blocks import Conv, parse_model, yaml_model_load

Pyramid = tuple[Tensor, Tensor, Tensor]
"""Feature maps (B, C, H, W) at strides 8, 16 and 32."""

# Layers keep their numbers from yolov8.yaml, so that any YOLOv8 weights map onto them.
BACKBONE_LAYERS = 10
NECK_LAYERS = (12, 15, 16, 18, 19, 21)


class YoloBackbone(nn.Sequential):
    def forward(self, x: Tensor) -> Pyramid:
        outputs = []
        for layer in self:
            x = layer(x)
            outputs.append(x)
        return outputs[4], outputs[6], outputs[9]


class TimmBackbone(nn.Module):
    """A backbone from timm with four stages, brought to the widths that the neck expects."""

    mean: Tensor
    std: Tensor

    def __init__(self, name: str, widths: list[int], pretrained: bool) -> None:
        import timm

        super().__init__()
        stages: Any = timm.create_model(name, pretrained, features_only=True, out_indices=(-4, -3, -2, -1))
        self.stages = stages
        for statistic in ("mean", "std"):
            values = torch.tensor(stages.pretrained_cfg[statistic]).view(3, 1, 1)
            self.register_buffer(statistic, values, persistent=False)
        fine, *coarse = stages.feature_info.channels()
        self.detail = Conv(fine, widths[0], 3, 2)
        self.project = nn.ModuleList(Conv(source, width) for source, width in zip(coarse, widths, strict=True))

    def forward(self, x: Tensor) -> Pyramid:
        fine, *coarse = self.stages((x - self.mean) / self.std)
        p3, p4, p5 = (project(stage) for project, stage in zip(self.project, coarse, strict=True))
        return p3 + self.detail(fine), p4, p5


class Trunk(nn.Module):
    def __init__(self, scale: str, backbone: str | None = None, pretrained: bool = False) -> None:
        super().__init__()
        layers, _ = parse_model(yaml_model_load(f"yolov8{scale}.yaml"), ch=3, verbose=False)
        self.widths: list[int] = [layers[i].cv2.conv.out_channels for i in (15, 18, 21)]
        self.backbone = (
            TimmBackbone(backbone, self.widths, pretrained) if backbone else YoloBackbone(*layers[:BACKBONE_LAYERS])
        )
        self.neck = nn.ModuleDict({str(i): layers[i] for i in NECK_LAYERS})

    def forward(self, pictures: Tensor) -> Pyramid:
        """RGB pictures (B, 3, H, W) from 0 to 1, with sides that are multiples of 32, to C1, C2 and C3."""
        neck = self.neck
        p3, p4, p5 = self.backbone(pictures)
        p4 = neck["12"](torch.cat([F.interpolate(p5, scale_factor=2.0), p4], 1))
        c1 = neck["15"](torch.cat([F.interpolate(p4, scale_factor=2.0), p3], 1))
        c2 = neck["18"](torch.cat([neck["16"](c1), p4], 1))
        c3 = neck["21"](torch.cat([neck["19"](c2), p5], 1))
        return c1, c2, c3
