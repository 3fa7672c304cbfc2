"""Detectors that are transformers: DETR and its descendants, and plain encoders with a head."""

import transformers

from .common import ENCODER, ENCODER_DECODER, VOCABULARY, Architecture, fields, tokens, transformer
from .detection import CLASSES, DETECTIONS
from .vision import PIXELS

BOXES = fields("logits", "pred_boxes")
HYBRID_ENCODER = dict(
    encoder_in_channels=[32, 32],
    encoder_hidden_dim=32,
    decoder_in_channels=[32, 32],
    feat_strides=[16, 32],
    encode_proj_layers=[1],
    num_feature_levels=2,
    hidden_expansion=0.5,
)


def detr_family(class_name, stages, **settings):
    backbone = transformers.ResNetConfig(
        embedding_size=8, hidden_sizes=[16, 16, 32, 32], depths=[1] * 4, out_indices=stages
    )
    return transformer(
        class_name,
        **ENCODER_DECODER,
        backbone_config=backbone,
        backbone=None,
        use_timm_backbone=False,
        use_pretrained_backbone=False,
        num_queries=DETECTIONS,
        num_labels=CLASSES,
        **settings,
    )


def best_boxes(model, inputs):
    """The selection that RT-DETR's authors export with it."""
    result = model(**inputs)
    scores, places = result.logits.sigmoid().flatten(1).topk(DETECTIONS)
    queries = (places // CLASSES).unsqueeze(-1).expand(-1, -1, 4)
    return scores, places % CLASSES, result.pred_boxes.gather(1, queries)


ARCHITECTURES = [
    Architecture("detr", detr_family("DetrForObjectDetection", [4]), PIXELS, BOXES),
    Architecture(
        "rt_detr",
        detr_family("RTDetrForObjectDetection", [3, 4], **HYBRID_ENCODER),
        PIXELS,
        best_boxes,
    ),
    Architecture(
        "d_fine",
        detr_family(
            "DFineForObjectDetection",
            [3, 4],
            **HYBRID_ENCODER,
            depth_mult=0.34,
            max_num_bins=8,
            lqe_hidden_dim=16,
        ),
        PIXELS,
        best_boxes,
    ),
    Architecture(
        "deformable_detr",
        detr_family(
            "DeformableDetrForObjectDetection",
            [3, 4],
            num_feature_levels=2,
            disable_custom_kernels=True,
        ),
        PIXELS,
        best_boxes,
    ),
    Architecture(
        "yolos",
        transformer(
            "YolosForObjectDetection",
            **ENCODER,
            image_size=[80, 96],
            num_detection_tokens=DETECTIONS,
            num_labels=CLASSES,
        ),
        PIXELS,
        BOXES,
    ),
    Architecture(
        "owlvit",
        transformer(
            "OwlViTForObjectDetection",
            text_config=dict(ENCODER, num_hidden_layers=1, vocab_size=VOCABULARY),
            vision_config=dict(ENCODER, image_size=64, patch_size=16),
            projection_dim=32,
        ),
        {"input_ids": tokens(8), **PIXELS},
        BOXES,
    ),
]
