"""Image classifiers and backbones."""

from functools import partial

import timm
from timm.models import byobnet, resnet
from torchvision import models
from torchvision.models import convnext, efficientnet, mobilenetv3, regnet

from .common import BATCH, CLASSES, ENCODER, Architecture, fields, image, transformer

IMAGE = {"image": image()}
PIXELS = {"pixel_values": image()}
WIDTHS = (8, 16, 32, 64)
ONE_EACH = (1, 1, 1, 1)
LOGITS = fields("logits")


def from_timm(name, **settings):
    return partial(timm.create_model, name, num_classes=CLASSES, **settings)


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
    Architecture(
        "vit",
        partial(models.VisionTransformer, 64, 16, 2, 4, 32, 64, num_classes=CLASSES),
        IMAGE,
    ),
    Architecture(
        "deit",
        from_timm("deit_tiny_distilled_patch16_224", img_size=64, embed_dim=48, depth=2),
        IMAGE,
        dynamic=BATCH,
        dynamo_opset=23,
    ),
    Architecture(
        "swin",
        from_timm(
            "swin_tiny_patch4_window7_224",
            img_size=64,
            window_size=4,
            embed_dim=16,
            depths=(2, 1),
            num_heads=(2, 4),
        ),
        IMAGE,
    ),
    Architecture(
        "eva02",
        from_timm("eva02_tiny_patch14_224", img_size=56, embed_dim=48, depth=2),
        {"image": image(56)},
    ),
    Architecture(
        "efficientvit",
        from_timm(
            "efficientvit_b0", widths=(8, 8, 16, 32, 32), depths=(1,) * 5, head_widths=(64, 64)
        ),
        IMAGE,
    ),
    Architecture(
        "mlp_mixer",
        partial(timm.models.MlpMixer, CLASSES, img_size=64, embed_dim=32, num_blocks=2),
        IMAGE,
        legacy_opset=13,
    ),
    Architecture(
        "mobilevit",
        transformer(
            "MobileViTForImageClassification",
            hidden_sizes=[16, 16, 16],
            neck_hidden_sizes=[8, 8, 16, 16, 24, 24, 64],
            num_attention_heads=2,
            num_labels=CLASSES,
        ),
        PIXELS,
        LOGITS,
    ),
    Architecture(
        "dinov2",
        transformer("Dinov2Model", **ENCODER, image_size=70),
        {"pixel_values": image(56)},
        fields("last_hidden_state", "pooler_output"),
    ),
    Architecture(
        "clip_vision",
        transformer(
            "CLIPVisionModelWithProjection",
            **ENCODER,
            image_size=64,
            patch_size=16,
            projection_dim=16,
        ),
        PIXELS,
        fields("image_embeds"),
        dynamic=BATCH,
    ),
    Architecture(
        "sam_encoder",
        transformer(
            "SamVisionModel",
            **ENCODER,
            image_size=64,
            patch_size=8,
            window_size=3,
            global_attn_indexes=[1],
            mlp_dim=64,
            output_channels=16,
        ),
        PIXELS,
        fields("last_hidden_state"),
    ),
]
