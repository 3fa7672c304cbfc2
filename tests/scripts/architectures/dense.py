"""Models with a result for each pixel: segmentation, depth, flow, mattes and heatmaps."""

from functools import partial

import torch
import transformers
from torch import nn
from torchvision.models import segmentation
from torchvision.models._utils import IntermediateLayerGetter
from torchvision.models.optical_flow import raft
from torchvision.ops import Conv2dNormActivation

from .common import BATCH, CLASSES, ENCODER, Architecture, fields, image, transformer
from .vision import IMAGE, LOGITS, ONE_EACH, PIXELS, WIDTHS, mobilenet_v3, narrow_resnet


def deeplab_v3():
    backbone = IntermediateLayerGetter(narrow_resnet(output_stride=8), {"layer4": "out"})
    pyramid = segmentation.deeplabv3.ASPP(WIDTHS[-1], (2, 4, 6), out_channels=16)
    return segmentation.DeepLabV3(backbone, nn.Sequential(pyramid, nn.Conv2d(16, CLASSES, 1)))


def lraspp():
    backbone = IntermediateLayerGetter(mobilenet_v3().features, {"2": "low", "4": "high"})
    return segmentation.LRASPP(backbone, 24, 32, CLASSES, inter_channels=16)


def narrow_raft():
    encoder = partial(raft.FeatureEncoder, block=raft.ResidualBlock, layers=(8, 8, 16, 16, 32))
    correlation = raft.CorrBlock(num_levels=2, radius=2)
    motion = raft.MotionEncoder(
        in_channels_corr=correlation.out_channels,
        corr_layers=(16,),
        flow_layers=(16, 8),
        out_channels=16,
    )
    recurrent = raft.RecurrentBlock(input_size=32, hidden_size=16, kernel_size=(3,), padding=(1,))
    return raft.RAFT(
        feature_encoder=encoder(norm_layer=nn.InstanceNorm2d),
        context_encoder=encoder(norm_layer=nn.BatchNorm2d),
        corr_block=correlation,
        update_block=raft.UpdateBlock(
            motion_encoder=motion,
            recurrent_block=recurrent,
            flow_head=raft.FlowHead(in_channels=16, hidden_size=16),
        ),
    )


def depth_anything():
    backbone = transformers.Dinov2Config(
        **ENCODER, image_size=56, out_indices=[1, 2], reshape_hidden_states=False
    )
    return transformer(
        "DepthAnythingForDepthEstimation",
        backbone_config=backbone,
        reassemble_hidden_size=32,
        reassemble_factors=[2, 1],
        neck_hidden_sizes=[16, 32],
        fusion_hidden_size=16,
        head_hidden_size=8,
    )()


class UNet(nn.Module):
    def __init__(self, widths=(8, 16, 32)):
        super().__init__()
        self.down = nn.ModuleList(map(self.level, (3, *widths), widths))
        rising = widths[-2::-1]
        self.enlarge = nn.ModuleList(nn.ConvTranspose2d(2 * width, width, 2, 2) for width in rising)
        self.up = nn.ModuleList(self.level(2 * width, width) for width in rising)
        self.head = nn.Conv2d(widths[0], CLASSES, 1)

    @staticmethod
    def level(inputs, outputs):
        return nn.Sequential(
            Conv2dNormActivation(inputs, outputs), Conv2dNormActivation(outputs, outputs)
        )

    def forward(self, features):
        skipped = []
        for level in self.down[:-1]:
            skipped.append(level(features))
            features = nn.functional.max_pool2d(skipped[-1], 2)
        features = self.down[-1](features)
        for enlarge, level in zip(self.enlarge, self.up, strict=True):
            features = level(torch.cat([skipped.pop(), enlarge(features)], 1))
        return self.head(features)


def upernet():
    backbone = transformers.ConvNextConfig(
        num_stages=3, hidden_sizes=[8, 16, 32], depths=[1] * 3, out_indices=[1, 2, 3]
    )
    return transformer(
        "UperNetForSemanticSegmentation",
        backbone_config=backbone,
        hidden_size=16,
        use_auxiliary_head=False,
        num_labels=CLASSES,
    )()


def vitpose():
    backbone = transformers.VitPoseBackboneConfig(**ENCODER, image_size=[64, 64], out_indices=[2])
    return transformer("VitPoseForPoseEstimation", backbone_config=backbone, num_labels=17)()


def vitmatte():
    backbone = transformers.VitDetConfig(
        **ENCODER,
        image_size=64,
        pretrain_image_size=64,
        num_channels=4,
        window_size=3,
        window_block_indices=[0],
        residual_block_indices=[1],
        use_relative_position_embeddings=True,
        out_indices=[2],
    )
    return transformer(
        "VitMatteForImageMatting",
        backbone_config=backbone,
        hidden_size=32,
        convstream_hidden_sizes=[8, 8, 16],
        fusion_hidden_sizes=[16, 16, 8, 8],
    )()


ARCHITECTURES = [
    Architecture("deeplab_v3", deeplab_v3, IMAGE, legacy_opset=11),
    Architecture("lraspp", lraspp, IMAGE),
    Architecture(
        "segformer",
        transformer(
            "SegformerForSemanticSegmentation",
            depths=ONE_EACH,
            hidden_sizes=WIDTHS,
            num_attention_heads=[1, 2, 2, 4],
            decoder_hidden_size=16,
            num_labels=CLASSES,
        ),
        PIXELS,
        LOGITS,
        legacy_opset=13,
    ),
    Architecture(
        "depth_anything", depth_anything, {"pixel_values": image(56)}, fields("predicted_depth")
    ),
    Architecture(
        "raft",
        narrow_raft,
        {"first": image(), "second": image()},
        lambda model, inputs: model(*inputs.values(), num_flow_updates=2)[-1],
    ),
    Architecture("unet", UNet, IMAGE, dynamic=BATCH, legacy_opset=11),
    # The pyramid pools into 1, 2, 3 and 6 parts, which must divide the last level.
    Architecture("upernet", upernet, {"pixel_values": image(96)}, LOGITS, legacy_opset=13),
    Architecture(
        "glpn",
        transformer(
            "GLPNForDepthEstimation",
            depths=ONE_EACH,
            hidden_sizes=WIDTHS,
            num_attention_heads=[1, 2, 2, 4],
            decoder_hidden_size=8,
        ),
        PIXELS,
        fields("predicted_depth"),
    ),
    Architecture("vitpose", vitpose, PIXELS, fields("heatmaps")),
    Architecture("vitmatte", vitmatte, {"pixel_values": image(channels=4)}, fields("alphas")),
]
