"""Detectors, most of them with the post-processing that turns their heads into boxes."""

from functools import partial
from types import SimpleNamespace

import transformers
from torch import nn
from torch.utils._pytree import tree_leaves
from torchvision.models import detection
from torchvision.models.detection import anchor_utils, faster_rcnn, mask_rcnn, ssdlite
from torchvision.models.detection.backbone_utils import BackboneWithFPN
from torchvision.ops import MultiScaleRoIAlign, box_convert, nms
from ultralytics.engine.exporter import NMSModel
from ultralytics.nn import modules, tasks

from .common import BATCH, ENCODER_DECODER, Architecture, fields, image, transformer
from .vision import mobilenet_v3, narrow_resnet

IMAGES = {"images": image()}
PIXELS = {"pixel_values": image()}
CLASSES = 4
DETECTIONS = 10
SIZE = dict(min_size=64, max_size=64)
# Calibrated on fewer images, the deepest detectors give many scores of 1, in no certain order.
LARGE_BATCH = 256


def pyramid():
    """Two levels: the second is the pooled one that torchvision adds."""
    return BackboneWithFPN(narrow_resnet(), {"layer2": "0"}, [16], out_channels=32)


def anchors(ratios=(0.5, 1.0, 2.0)):
    return anchor_utils.AnchorGenerator(((16,), (32,)), (ratios,) * 2)


def narrow_ssdlite():
    backbone = BackboneWithFPN(mobilenet_v3().features, {"4": "0"}, [32], out_channels=16)
    boxes = anchor_utils.DefaultBoxGenerator([[2], [2]])
    head = ssdlite.SSDLiteHead([16, 16], boxes.num_anchors_per_location(), CLASSES, nn.BatchNorm2d)
    return detection.ssd.SSD(
        backbone, boxes, (64, 64), CLASSES, head=head, detections_per_img=DETECTIONS
    )


def one_stage(model_class, **settings):
    return model_class(pyramid(), CLASSES, **SIZE, detections_per_img=DETECTIONS, **settings)


def two_stage(model_class, **settings):
    return model_class(
        pyramid(),
        **SIZE,
        rpn_anchor_generator=anchors(),
        rpn_post_nms_top_n_test=20,
        box_roi_pool=MultiScaleRoIAlign(["0"], 3, 2),
        box_head=faster_rcnn.TwoMLPHead(32 * 3 * 3, 32),
        box_predictor=faster_rcnn.FastRCNNPredictor(32, CLASSES),
        box_detections_per_img=DETECTIONS,
        **settings,
    )


def narrow_mask_rcnn():
    return two_stage(
        detection.MaskRCNN,
        mask_roi_pool=MultiScaleRoIAlign(["0"], 6, 2),
        mask_head=mask_rcnn.MaskRCNNHeads(32, (16,), 1),
        mask_predictor=mask_rcnn.MaskRCNNPredictor(16, 16, CLASSES),
    )


def yolo(file, task="detect"):
    layout = tasks.yaml_model_load(file)
    layout["scales"] = {layout["scale"]: [0.1, 0.0625, 1024]}  # Depth, width, most channels.
    model_class = {
        "detect": tasks.DetectionModel,
        "segment": tasks.SegmentationModel,
        "pose": tasks.PoseModel,
        "obb": tasks.OBBModel,
    }[task]
    model = model_class(layout, nc=1 if task == "pose" else CLASSES, verbose=False)
    model.task = task
    return model


def as_ultralytics_exports(model, with_nms=False):
    """The steps of its Exporter, which cannot be told which of PyTorch's exporters to use."""
    model = model.fuse(verbose=False)
    for module in model.modules():
        if isinstance(module, modules.Detect):
            module.export, module.format, module.shape = True, "onnx", None
            module.xyxy, module.max_det = with_nms, DETECTIONS
        elif isinstance(module, modules.C2f):
            module.forward = module.forward_split
    if not with_nms:
        return model
    options = SimpleNamespace(
        format="onnx", dynamic=False, conf=0.25, iou=0.7, max_det=DETECTIONS, agnostic_nms=False
    )
    return NMSModel(model, options)


def yolo_without_nms_by_design(file):
    model = yolo(file)
    model.end2end = True
    return model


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


def surviving_boxes(model, inputs):
    """Suppression as people append it by hand. torch.export cannot trace the libraries' own."""
    candidates = tree_leaves(model(inputs["images"]))[0][0].T
    boxes = box_convert(candidates[:, :4], "cxcywh", "xyxy")
    scores, labels = candidates[:, 4:].max(1)
    kept = nms(boxes, scores, iou_threshold=0.5)
    return boxes[kept], scores[kept], labels[kept]


WITH_NMS = partial(as_ultralytics_exports, with_nms=True)

ARCHITECTURES = [
    Architecture("ssdlite", narrow_ssdlite, IMAGES, legacy_opset=11),
    Architecture(
        "retinanet", lambda: one_stage(detection.RetinaNet, anchor_generator=anchors()), IMAGES
    ),
    Architecture(
        "fcos", lambda: one_stage(detection.FCOS, anchor_generator=anchors((1.0,))), IMAGES
    ),
    Architecture("faster_rcnn", partial(two_stage, detection.FasterRCNN), IMAGES, legacy_opset=11),
    Architecture("mask_rcnn", narrow_mask_rcnn, IMAGES),
    Architecture(
        "yolov5",
        partial(yolo, "yolov5n.yaml"),
        IMAGES,
        prepare=as_ultralytics_exports,
        dynamic=BATCH,
        legacy_opset=13,
    ),
    Architecture(
        "yolov3_tiny_nms",
        partial(yolo, "yolov3-tiny.yaml"),
        IMAGES,
        surviving_boxes,
        prepare=as_ultralytics_exports,
    ),
    Architecture(
        "yolov6_nms",
        partial(yolo, "yolov6n.yaml"),
        IMAGES,
        surviving_boxes,
        prepare=as_ultralytics_exports,
    ),
    Architecture("yolov8_nms", partial(yolo, "yolov8n.yaml"), IMAGES, prepare=WITH_NMS),
    Architecture(
        "yolov8_seg_nms", partial(yolo, "yolov8n-seg.yaml", "segment"), IMAGES, prepare=WITH_NMS
    ),
    Architecture(
        "yolov8_obb",
        partial(yolo, "yolov8n-obb.yaml", "obb"),
        IMAGES,
        prepare=as_ultralytics_exports,
    ),
    Architecture(
        "yolo11_nms",
        partial(yolo, "yolo11n.yaml"),
        IMAGES,
        prepare=WITH_NMS,
        calibration_batch=LARGE_BATCH,
    ),
    Architecture(
        "yolo11_pose",
        partial(yolo, "yolo11n-pose.yaml", "pose"),
        IMAGES,
        prepare=as_ultralytics_exports,
    ),
    Architecture(
        "yolo26",
        partial(yolo_without_nms_by_design, "yolo26n.yaml"),
        IMAGES,
        calibration_batch=LARGE_BATCH,
        prepare=as_ultralytics_exports,
    ),
    Architecture(
        "detr", detr_family("DetrForObjectDetection", [4]), PIXELS, fields("logits", "pred_boxes")
    ),
    Architecture(
        "rt_detr",
        detr_family(
            "RTDetrForObjectDetection",
            [3, 4],
            encoder_in_channels=[32, 32],
            encoder_hidden_dim=32,
            decoder_in_channels=[32, 32],
            feat_strides=[16, 32],
            encode_proj_layers=[1],
            num_feature_levels=2,
            hidden_expansion=0.5,
        ),
        PIXELS,
        best_boxes,
    ),
]
