"""Convolutional detectors, most with the post-processing that turns their heads into boxes."""

from functools import partial

import timm
import torch
from torch import nn
from torch.nn.functional import interpolate, max_pool2d, pad, silu
from torch.utils._pytree import tree_leaves
from torchvision.models import detection
from torchvision.models.detection import (
    anchor_utils,
    faster_rcnn,
    keypoint_rcnn,
    mask_rcnn,
    ssdlite,
)
from torchvision.models.detection.backbone_utils import BackboneWithFPN
from torchvision.ops import Conv2dNormActivation, MultiScaleRoIAlign, box_convert, nms

from .common import BATCH, Architecture, image
from .vision import WIDTHS, from_blocks, mobilenet_v3, narrow_resnet

IMAGES = {"images": image()}
CLASSES = 4
DETECTIONS = 10
SIZE = dict(min_size=64, max_size=64)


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


def surviving_boxes(model, inputs):
    """Suppression as people append it by hand. torch.export cannot trace the libraries' own."""
    candidates = tree_leaves(model(inputs["images"]))[0][0].T
    boxes = box_convert(candidates[:, :4], "cxcywh", "xyxy")
    scores, labels = candidates[:, 4:].max(1)
    kept = nms(boxes, scores, iou_threshold=0.5)
    return boxes[kept], scores[kept], labels[kept]


def narrow_keypoint_rcnn():
    return two_stage(
        detection.KeypointRCNN,
        keypoint_roi_pool=MultiScaleRoIAlign(["0"], 4, 2),
        keypoint_head=keypoint_rcnn.KeypointRCNNHeads(32, (16,)),
        keypoint_predictor=keypoint_rcnn.KeypointRCNNPredictor(16, 5),
    )


def cells(side):
    """The column and the row of each cell of a square level, as two rows."""
    rows, columns = torch.meshgrid(torch.arange(side), torch.arange(side), indexing="ij")
    return torch.stack([columns, rows]).flatten(1).float()


class CenterNet(nn.Module):
    """Objects as the peaks of a heatmap, so that a pooling does the work of suppression."""

    def __init__(self):
        super().__init__()
        self.backbone = narrow_resnet()
        self.neck = nn.Sequential(*map(self.doubling, WIDTHS[:0:-1], WIDTHS[-2::-1]))
        self.heads = nn.ModuleList(
            nn.Sequential(nn.Conv2d(8, 16, 3, padding=1), nn.ReLU(), nn.Conv2d(16, outputs, 1))
            for outputs in (CLASSES, 2, 2)
        )

    @staticmethod
    def doubling(inputs, outputs):
        return nn.Sequential(
            nn.ConvTranspose2d(inputs, outputs, 4, 2, 1, bias=False),
            nn.BatchNorm2d(outputs),
            nn.ReLU(),
        )

    def forward(self, images):
        features = self.neck(self.backbone.forward_features(images))
        heat, sizes, offsets = (head(features) for head in self.heads)
        heat, side = heat.sigmoid(), heat.shape[3]
        peaks = heat * (max_pool2d(heat, 3, 1, 1) == heat).float()
        scores, places = peaks.flatten(1).topk(DETECTIONS)
        labels, places = places // (side * side), places % (side * side)
        index = places[:, None].expand(-1, 2, -1)
        centres = torch.stack([places % side, places // side], 1) + offsets.flatten(2).gather(
            2, index
        )
        half = sizes.flatten(2).gather(2, index) / 2
        return torch.cat([centres - half, centres + half], 1).transpose(1, 2), scores, labels


class WeightedFusion(nn.Module):
    def __init__(self, count):
        super().__init__()
        self.shares = nn.Parameter(torch.ones(count))
        self.convolution = timm.layers.SeparableConvNormAct(16, 16, apply_act=False)

    def forward(self, *levels):
        shares = self.shares.relu()
        shares = shares / (shares.sum() + 1e-4)
        return self.convolution(
            silu(sum(shares[index] * level for index, level in enumerate(levels)))
        )


class EfficientDet(nn.Module):
    """One layer of the bidirectional pyramid, and one anchor for each cell."""

    def __init__(self):
        super().__init__()
        blocks = ["ds_r1_k3_s1_e1_c8_se0.25"] + [
            f"ir_r1_k{kernel}_s2_e4_c{width}_se0.25"
            for kernel, width in ((3, 8), (5, 16), (3, 24), (5, 32))
        ]
        self.backbone = from_blocks(*blocks, act_layer=nn.SiLU)
        self.lateral = nn.ModuleList(
            Conv2dNormActivation(width, 16, 1, activation_layer=None) for width in (16, 24, 32)
        )
        self.fusions = nn.ModuleList(map(WeightedFusion, (2, 2, 3, 2)))
        self.boxes, self.classes = map(self.head, (4, CLASSES))
        levels = [
            torch.cat([cells(64 // stride) + 0.5, torch.full((2, (64 // stride) ** 2), 4)]) * stride
            for stride in (8, 16, 32)
        ]
        self.register_buffer("anchors", torch.cat(levels, 1))

    @staticmethod
    def head(outputs):
        return nn.Sequential(
            timm.layers.SeparableConvNormAct(16, 16, act_layer=nn.SiLU),
            timm.layers.SeparableConv2d(16, outputs, bias=True),
        )

    def forward(self, images):
        levels = self.backbone.forward_intermediates(images, 3, intermediates_only=True)
        fine, middle, coarse = (
            layer(level) for layer, level in zip(self.lateral, levels, strict=True)
        )
        falling = self.fusions[0](middle, interpolate(coarse, scale_factor=2))
        fine = self.fusions[1](fine, interpolate(falling, scale_factor=2))
        middle = self.fusions[2](middle, falling, max_pool2d(fine, 3, 2, 1))
        coarse = self.fusions[3](coarse, max_pool2d(middle, 3, 2, 1))
        deltas, logits = (
            torch.cat([head(level).flatten(2) for level in (fine, middle, coarse)], 2)
            for head in (self.boxes, self.classes)
        )
        centres, sizes = self.anchors[:2], self.anchors[2:]
        return torch.cat(
            [deltas[:, :2] * sizes + centres, deltas[:, 2:].exp() * sizes, logits.sigmoid()], 1
        )


class BlazeBlock(nn.Module):
    def __init__(self, inputs, outputs, stride=1):
        super().__init__()
        self.stride, self.added_channels = stride, outputs - inputs
        self.body = nn.Sequential(
            nn.Conv2d(inputs, inputs, 3, stride, 1 if stride == 1 else 0, groups=inputs),
            Conv2dNormActivation(inputs, outputs, 1, activation_layer=None),
        )

    def forward(self, features):
        shortcut = features
        if self.stride == 2:  # Padded on one side, as in the TensorFlow Lite original.
            features, shortcut = pad(features, (0, 2, 0, 2)), max_pool2d(features, 2)
        return (self.body(features) + pad(shortcut, (0, 0, 0, 0, 0, self.added_channels))).relu()


class BlazeFace(nn.Module):
    """Gives a score, and a box with six landmarks, for each anchor."""

    def __init__(self):
        super().__init__()
        self.fine = nn.Sequential(
            nn.Conv2d(3, 8, 5, 2, 2),
            nn.ReLU(),
            BlazeBlock(8, 12),
            BlazeBlock(12, 16, 2),
            BlazeBlock(16, 24, 2),
        )
        self.coarse = nn.Sequential(BlazeBlock(24, 28, 2), BlazeBlock(28, 32))
        self.scores = nn.ModuleList([nn.Conv2d(24, 2, 1), nn.Conv2d(32, 6, 1)])
        self.boxes = nn.ModuleList([nn.Conv2d(24, 2 * 16, 1), nn.Conv2d(32, 6 * 16, 1)])

    @staticmethod
    def by_anchor(heads, levels, width):
        found = [head(level).permute(0, 2, 3, 1) for head, level in zip(heads, levels, strict=True)]
        return torch.cat([level.reshape(level.shape[0], -1, width) for level in found], 1)

    def forward(self, images):
        fine = self.fine(images)
        levels = fine, self.coarse(fine)
        return self.by_anchor(self.scores, levels, 1), self.by_anchor(self.boxes, levels, 16)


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
    Architecture("keypoint_rcnn", narrow_keypoint_rcnn, IMAGES, legacy_opset=11),
    Architecture("centernet", CenterNet, IMAGES, legacy_opset=13),
    Architecture("efficientdet_nms", EfficientDet, IMAGES, surviving_boxes),
    Architecture("blazeface", BlazeFace, IMAGES, dynamic=BATCH, legacy_opset=11),
]
