"""Models with a result for each pixel: segmentation, depth, flow, upscaling and style."""

from functools import partial

import transformers
from torch import nn
from torchvision.models import segmentation
from torchvision.models._utils import IntermediateLayerGetter
from torchvision.models.optical_flow import raft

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


def style_transfer():
    """The network of Johnson et al., which none of the libraries has."""

    def layer(inputs, outputs, kernel, stride=1):
        convolution = nn.Conv2d(
            inputs, outputs, kernel, stride, kernel // 2, padding_mode="reflect"
        )
        return nn.Sequential(convolution, nn.InstanceNorm2d(outputs, affine=True), nn.ReLU())

    return nn.Sequential(
        layer(3, 8, 9),
        layer(8, 16, 3, stride=2),
        layer(16, 16, 3),
        nn.Upsample(scale_factor=2),
        layer(16, 8, 3),
        nn.Conv2d(8, 3, 9, padding=4, padding_mode="reflect"),
    )


def espcn():
    """The super-resolution network of PyTorch's own tutorial on exporting."""
    return nn.Sequential(
        nn.Conv2d(1, 16, 5, padding=2),
        nn.ReLU(),
        nn.Conv2d(16, 16, 3, padding=1),
        nn.ReLU(),
        nn.Conv2d(16, 9, 3, padding=1),
        nn.PixelShuffle(3),
    )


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
        "swin2sr",
        transformer(
            "Swin2SRForImageSuperResolution",
            image_size=16,
            embed_dim=16,
            depths=[2],
            num_heads=[2],
            window_size=4,
        ),
        {"pixel_values": image(16)},
        fields("reconstruction"),
    ),
    Architecture("espcn", espcn, {"luma": image(32, channels=1)}, dynamic=BATCH, legacy_opset=11),
    Architecture("style_transfer", style_transfer, IMAGE, legacy_opset=11),
    Architecture(
        "raft",
        narrow_raft,
        {"first": image(), "second": image()},
        lambda model, inputs: model(*inputs.values(), num_flow_updates=2)[-1],
    ),
]
