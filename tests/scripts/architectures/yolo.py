"""The YOLO detectors, most of them with their post-processing."""

from functools import partial
from types import SimpleNamespace

import torch
from torch import nn
from torch.nn.functional import interpolate, normalize
from ultralytics.engine.exporter import NMSModel
from ultralytics.nn import modules, tasks

from .common import BATCH, Architecture
from .detection import CLASSES, DETECTIONS, IMAGES, cells, surviving_boxes

DEPTH = 0.1
# Calibrated on fewer images, the deepest detectors give many scores of 1, in no certain order.
LARGE_BATCH = 256


def yolo(file, task="detect", width=0.0625, most_channels=1024):
    layout = tasks.yaml_model_load(file)
    layout["scales"] = {layout["scale"]: [DEPTH, width, most_channels]}
    model_class = {
        "detect": tasks.DetectionModel,
        "segment": tasks.SegmentationModel,
        "pose": tasks.PoseModel,
        "obb": tasks.OBBModel,
        "world": tasks.WorldModel,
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


def yolov9():
    """Its file has no scales, and gives inner widths and repeats that no scale would reach."""
    layout = tasks.yaml_model_load("yolov9t.yaml")
    layout["width_multiple"] = 0.25
    for _, _, module, arguments in layout["backbone"] + layout["head"]:
        if "ELAN" in module:
            arguments[1:] = [width // 4 for width in arguments[1:3]]
    model = tasks.DetectionModel(layout, nc=CLASSES, verbose=False)
    model.task = "detect"
    return model


def yolo_world():
    """With its vocabulary built in, as after `set_classes`."""
    model = yolo("yolov8n-worldv2.yaml", "world")
    model.task, model.txt_feats = "detect", normalize(torch.randn(1, CLASSES, 512), dim=2)
    return model


class YoloxHead(nn.Module):
    def __init__(self, inputs, stride):
        super().__init__()
        self.stride, self.stem = stride, modules.Conv(inputs, 16)
        self.classes = nn.Sequential(modules.Conv(16, 16, 3), nn.Conv2d(16, CLASSES, 1))
        self.regression = modules.Conv(16, 16, 3)
        self.boxes, self.objectness = nn.Conv2d(16, 4, 1), nn.Conv2d(16, 1, 1)

    def forward(self, level):
        level = self.stem(level)
        regression = self.regression(level)
        boxes = self.boxes(regression).flatten(2)
        centres = (boxes[:, :2] + cells(level.shape[3])) * self.stride
        scores = self.objectness(regression).sigmoid() * self.classes(level).sigmoid()
        return torch.cat([centres, boxes[:, 2:].exp() * self.stride, scores.flatten(2)], 1)


class Yolox(nn.Module):
    """Two levels of it. Ultralytics has its blocks, though not the model."""

    def __init__(self):
        super().__init__()
        halving = partial(modules.Conv, k=3, s=2)
        self.fine = nn.Sequential(
            modules.Focus(3, 8, 3), halving(8, 16), halving(16, 16), modules.C3(16, 16)
        )
        self.coarse = nn.Sequential(halving(16, 32), modules.SPP(32, 32), modules.Conv(32, 16))
        self.falling, self.rising = (modules.C3(32, width, shortcut=False) for width in (16, 32))
        self.halve = halving(16, 16)
        self.heads = nn.ModuleList([YoloxHead(16, 8), YoloxHead(32, 16)])

    def forward(self, images):
        fine = self.fine(images)
        coarse = self.coarse(fine)
        fine = self.falling(torch.cat([interpolate(coarse, scale_factor=2), fine], 1))
        coarse = self.rising(torch.cat([self.halve(fine), coarse], 1))
        return torch.cat([self.heads[0](fine), self.heads[1](coarse)], 2)


WITH_NMS = partial(as_ultralytics_exports, with_nms=True)

ARCHITECTURES = [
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
        "yolov9_nms",
        yolov9,
        IMAGES,
        surviving_boxes,
        calibration_batch=LARGE_BATCH,
        prepare=as_ultralytics_exports,
    ),
    Architecture(
        "yolov10",
        partial(yolo_without_nms_by_design, "yolov10n.yaml"),
        IMAGES,
        calibration_batch=LARGE_BATCH,
        prepare=as_ultralytics_exports,
        legacy_opset=13,
    ),
    # Its attention needs 64 channels.
    Architecture(
        "yolo12_nms",
        partial(yolo, "yolo12n.yaml", width=0.25, most_channels=256),
        IMAGES,
        calibration_batch=LARGE_BATCH,
        prepare=WITH_NMS,
    ),
    Architecture(
        "yolo_world_nms", yolo_world, IMAGES, calibration_batch=LARGE_BATCH, prepare=WITH_NMS
    ),
    Architecture("yolox_nms", Yolox, IMAGES, surviving_boxes),
]
