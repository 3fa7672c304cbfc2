"""Image classifiers and backbones that are transformers, or are laid out like one."""

from functools import partial

import timm
from torch import nn
from torchvision import models

from .common import BATCH, CLASSES, ENCODER, Architecture, fields, image, transformer
from .vision import IMAGE, LOGITS, ONE_EACH, PIXELS, WIDTHS, from_timm


def poolformer():
    return timm.models.MetaFormer(
        num_classes=CLASSES,
        depths=ONE_EACH,
        dims=WIDTHS,
        downsample_norm=None,
        mlp_act=nn.GELU,
        mlp_bias=True,
        norm_layers=timm.layers.GroupNorm1,
        layer_scale_init_values=1.0,
        res_scale_init_values=None,
        use_mlp_head=False,
    )


ARCHITECTURES = [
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
    Architecture(
        "fastvit",
        from_timm("fastvit_sa12", layers=ONE_EACH, embed_dims=WIDTHS),
        IMAGE,
        prepare=timm.utils.reparameterize_model,
    ),
    Architecture(
        "levit",
        from_timm(
            "levit_128s", img_size=96, embed_dim=(32, 48), key_dim=8, depth=(1, 1), num_heads=(2, 3)
        ),
        {"image": image(96)},
        legacy_opset=13,
    ),
    Architecture("poolformer", poolformer, IMAGE),
    Architecture(
        "pvt_v2",
        from_timm(
            "pvt_v2_b2_li",
            depths=(1, 1),
            embed_dims=(16, 32),
            num_heads=(1, 2),
            sr_ratios=(2, 1),
            mlp_ratios=(4, 4),
        ),
        {"image": image(56)},
        dynamic=BATCH,
    ),
    Architecture(
        "edgenext",
        from_timm(
            "edgenext_xx_small",
            depths=(1, 2, 1, 1),
            dims=(16, 24, 32, 48),
            global_block_counts=(0, 1, 0, 1),
        ),
        IMAGE,
    ),
    Architecture(
        "maxvit",
        partial(
            models.MaxVit,
            (64, 64),
            stem_channels=8,
            partition_size=4,
            block_channels=[16, 32],
            block_layers=[1, 1],
            head_dim=8,
            stochastic_depth_prob=0,
            num_classes=CLASSES,
        ),
        IMAGE,
    ),
    Architecture(
        "beit",
        transformer(
            "BeitForImageClassification",
            **ENCODER,
            image_size=64,
            use_relative_position_bias=True,
            num_labels=CLASSES,
        ),
        PIXELS,
        LOGITS,
    ),
    Architecture(
        "siglip_vision",
        transformer("SiglipVisionModel", **ENCODER, image_size=64),
        PIXELS,
        fields("pooler_output"),
        dynamic=BATCH,
        dynamo_opset=23,
    ),
    Architecture(
        "dinov3",
        transformer("DINOv3ViTModel", **ENCODER, image_size=64, num_register_tokens=4),
        PIXELS,
        fields("last_hidden_state", "pooler_output"),
    ),
]
