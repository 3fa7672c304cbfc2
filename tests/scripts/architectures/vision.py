"""Convolutional image classifiers and backbones."""

from functools import partial

import timm
from timm.models import byobnet, dla, nfnet, res2net, resnet
from timm.models._efficientnet_builder import decode_arch_def
from torchvision import models
from torchvision.models import convnext, efficientnet, mobilenetv3, regnet

from .common import BATCH, CLASSES, Architecture, fields, image

IMAGE = {"image": image()}
PIXELS = {"pixel_values": image()}
WIDTHS = (8, 16, 32, 64)
ONE_EACH = (1, 1, 1, 1)
LOGITS = fields("logits")


def from_timm(name, **settings):
    return partial(timm.create_model, name, num_classes=CLASSES, **settings)


def from_blocks(*blocks, **settings):
    """A relative of EfficientNet in timm's notation, since its named ones have fixed sizes."""
    stages = decode_arch_def([[block] for block in blocks])
    return timm.models.EfficientNet(stages, CLASSES, num_features=64, stem_size=8, **settings)


def narrow_resnet(block=resnet.BasicBlock, **settings):
    return resnet.ResNet(block, ONE_EACH, channels=WIDTHS, num_classes=CLASSES, **settings)


def mobilenet_v2():
    stages = [[1, 16, 1, 1], [6, 24, 2, 2], [6, 32, 2, 2], [6, 64, 1, 2], [6, 96, 1, 2]]
    return models.MobileNetV2(CLASSES, width_mult=0.35, inverted_residual_setting=stages)


def mobilenet_v3():
    block = partial(mobilenetv3.InvertedResidualConfig, dilation=1, width_mult=1)
    blocks = [
        block(16, 3, 16, 16, True, "RE", 2),
        block(16, 3, 48, 24, False, "RE", 2),
        block(24, 5, 64, 32, True, "HS", 2),
        block(32, 5, 96, 32, True, "HS", 1),
    ]
    return models.MobileNetV3(blocks, last_channel=64, num_classes=CLASSES)


def efficientnet_v2():
    blocks = [
        efficientnet.FusedMBConvConfig(1, 3, 1, 8, 8, 1),
        efficientnet.FusedMBConvConfig(4, 3, 2, 8, 16, 2),
        efficientnet.MBConvConfig(4, 3, 2, 16, 24, 2),
        efficientnet.MBConvConfig(6, 3, 2, 24, 32, 1),
    ]
    return models.EfficientNet(blocks, dropout=0.2, num_classes=CLASSES, last_channel=64)


def regnet_y():
    stages = regnet.BlockParams([1, 1, 2], [16, 32, 64], [8] * 3, [1.0] * 3, [2] * 3, 0.25)
    return models.RegNet(stages, num_classes=CLASSES, stem_width=8)


def narrow_convnext():
    stages = [convnext.CNBlockConfig(*stage, 1) for stage in ((16, 32), (32, 64), (64, None))]
    return models.ConvNeXt(stages, num_classes=CLASSES)


def repvgg():
    blocks = tuple(byobnet.ByoBlockCfg("rep", d=2, c=width, s=2) for width in WIDTHS)
    layout = byobnet.ByoModelCfg(blocks, stem_type="rep", stem_chs=8)
    return byobnet.ByobNet(layout, num_classes=CLASSES)


def ghostnet_v2():
    # Kernel, expanded width, width, share of squeeze and excitation, stride.
    blocks = [3, 16, 16, 0, 1], [3, 48, 24, 0, 2], [5, 72, 40, 0.25, 2], [3, 96, 40, 0, 1]
    return timm.models.GhostNet([[block] for block in blocks], CLASSES, width=0.5, version="v2")


def mobilenet_v4():
    stages = [
        ["er_r1_k3_s2_e4_c16"],
        ["uir_r1_a3_k5_s2_e4_c24", "uir_r1_a3_k0_s1_e2_c24"],
        ["uir_r1_a5_k5_s2_e4_c32", "mqa_r1_k3_h4_s1_v2_d8_c32", "uir_r1_a0_k0_s1_e2_c32"],
        ["cn_r1_k1_s1_c64"],
    ]
    return timm.models.MobileNetV3(
        decode_arch_def(stages),
        CLASSES,
        stem_size=8,
        num_features=64,
        head_bias=False,
        head_norm=True,
        layer_scale_init_value=1.0,
    )


def mixnet():
    return from_blocks(
        "ds_r1_k3_s1_e1_c8",
        "ir_r1_k3_a1.1_p1.1_s2_e6_c24",
        "ir_r1_k3.5.7_s2_e6_c40_se0.5_nsw",
        "ir_r1_k3.5_a1.1_p1.1_s1_e6_c40_se0.5_nsw",
    )


def hgnet_v2():
    # Three widths, blocks, whether it downsamples, whether it is light, kernel, layers.
    layout = dict(
        stem_type="v2",
        stem_chs=[8, 8],
        stage1=[8, 8, 16, 1, False, False, 3, 2],
        stage2=[16, 8, 32, 1, True, False, 3, 2],
        stage3=[32, 16, 48, 2, True, True, 5, 2],
        stage4=[48, 16, 64, 1, True, True, 5, 2],
    )
    return timm.models.HighPerfGpuNet(
        layout, num_classes=CLASSES, head_hidden_size=64, use_lab=True
    )


def vovnet_v2():
    layout = dict(
        stem_chs=[8, 8, 8],
        stage_conv_chs=[8, 16, 16, 24],
        stage_out_chs=[16, 32, 48, 64],
        layer_per_block=3,
        block_per_stage=ONE_EACH,
        residual=True,
        depthwise=True,
        attn="ese",
    )
    return timm.models.VovNet(layout, num_classes=CLASSES)


def narrow_nfnet():
    layout = nfnet.NfCfg(
        depths=ONE_EACH,
        channels=(32, 32, 64, 64),
        stem_type="deep_quad",
        stem_chs=32,
        group_size=8,
        bottle_ratio=0.25,
        extra_conv=True,
        num_features=64,
        act_layer="silu",
        attn_layer="eca",
        attn_kwargs={},
    )
    return nfnet.NormFreeNet(layout, num_classes=CLASSES)


ARCHITECTURES = [
    Architecture("resnet", narrow_resnet, IMAGE, dynamic=BATCH, legacy_opset=11),
    Architecture("mobilenet_v2", mobilenet_v2, IMAGE, legacy_opset=11),
    Architecture("mobilenet_v3", mobilenet_v3, IMAGE, dynamic=BATCH, legacy_opset=13),
    Architecture("efficientnet_v2", efficientnet_v2, IMAGE),
    Architecture("regnet_y", regnet_y, IMAGE),
    Architecture("convnext", narrow_convnext, IMAGE),
    Architecture("repvgg", repvgg, IMAGE, prepare=timm.utils.reparameterize_model, legacy_opset=11),
    Architecture(
        "shufflenet_v2",
        partial(models.ShuffleNetV2, [2, 2, 2], [8, 16, 32, 64, 128], CLASSES),
        IMAGE,
        dynamic=BATCH,
    ),
    Architecture(
        "densenet",
        partial(models.DenseNet, 8, (2, 2, 2), 16, num_classes=CLASSES),
        IMAGE,
        legacy_opset=13,
    ),
    Architecture(
        "resnest",
        from_timm("resnest14d", channels=WIDTHS, stem_width=8),
        IMAGE,
    ),
    Architecture(
        "resnet_group_norm",
        partial(narrow_resnet, norm_layer=partial(timm.layers.GroupNorm, num_groups=4)),
        IMAGE,
    ),
    Architecture("convnext_v2", from_timm("convnextv2_atto", depths=ONE_EACH, dims=WIDTHS), IMAGE),
    Architecture("ghostnet_v2", ghostnet_v2, IMAGE, legacy_opset=13),
    Architecture("mobilenet_v4", mobilenet_v4, IMAGE),
    Architecture("mixnet", mixnet, IMAGE, legacy_opset=11),
    Architecture("hgnet_v2", hgnet_v2, IMAGE, dynamic=BATCH),
    Architecture("vovnet_v2", vovnet_v2, IMAGE, legacy_opset=13),
    Architecture("nfnet", narrow_nfnet, IMAGE),
    Architecture(
        "dla",
        partial(
            dla.DLA,
            (1, 1, 1, 2, 1, 1),
            (8, 8, 16, 32, 32, 64),
            num_classes=CLASSES,
            block=dla.DlaBasic,
        ),
        IMAGE,
        legacy_opset=11,
    ),
    Architecture(
        "res2net",
        partial(narrow_resnet, res2net.Bottle2neck, base_width=32),
        IMAGE,
        dynamic=BATCH,
        legacy_opset=11,
    ),
    Architecture(
        "repvit",
        from_timm("repvit_m0_9", embed_dim=(16, 32, 64), depth=(2, 2, 1)),
        IMAGE,
        prepare=timm.utils.reparameterize_model,
    ),
]
