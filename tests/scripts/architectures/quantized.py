"""Exports that ONNX Runtime's quantizer has been through, in each of its three formats."""

from functools import partial

from onnxruntime import quantization
from onnxruntime.quantization import QuantFormat, QuantType
from torch import nn
from torchvision import models

from .common import BATCH_AND_SEQUENCE, CLASSES, Architecture, tokens, transformer
from .detection import IMAGES, as_ultralytics_exports, yolo
from .speech import WAVEFORM, WAVEFORM_ENCODER
from .text import HIDDEN, LOGITS, TEXT, Recurrent, language_model
from .vision import IMAGE, WIDTHS, from_timm, mobilenet_v2


class Samples(quantization.CalibrationDataReader):
    def __init__(self, samples):
        self.samples = iter(samples)

    def get_next(self):
        return next(self.samples, None)


def preprocess(path):
    quantization.quant_pre_process(path, path, skip_symbolic_shape=True)


def dynamic(path, _samples, **settings):
    preprocess(path)
    quantization.quantize_dynamic(path, path, **settings)


def static(path, samples, **settings):
    preprocess(path)
    quantization.quantize_static(path, path, Samples(samples), **settings)


UNSIGNED = dict(activation_type=QuantType.QUInt8, weight_type=QuantType.QUInt8)
OPERATORS = partial(static, quant_format=QuantFormat.QOperator, activation_type=QuantType.QUInt8)

ARCHITECTURES = [
    Architecture(
        "minilm_dynamic_int8",
        language_model("BertModel", hidden_size=48),
        TEXT,
        HIDDEN,
        dynamic=BATCH_AND_SEQUENCE,
        quantize=dynamic,
    ),
    Architecture(
        "opt_dynamic_int8",
        language_model("OPTForCausalLM", ffn_dim=64),
        TEXT,
        LOGITS,
        quantize=dynamic,
    ),
    Architecture(
        "hubert_dynamic_uint8",
        transformer("HubertForCTC", **WAVEFORM_ENCODER),
        WAVEFORM,
        LOGITS,
        quantize=partial(dynamic, weight_type=QuantType.QUInt8),
    ),
    Architecture(
        "lstm_dynamic_int8", partial(Recurrent, nn.LSTM), {"input_ids": tokens()}, quantize=dynamic
    ),
    Architecture(
        "resnet50_qdq_int8",
        from_timm("resnet50", layers=(1, 1, 1, 1), channels=WIDTHS),
        IMAGE,
        quantize=partial(static, per_channel=True),
    ),
    Architecture(
        "mobilenet_v2_qdq_uint8",
        mobilenet_v2,
        IMAGE,
        legacy_opset=13,
        quantize=partial(static, **UNSIGNED),
    ),
    Architecture(
        "vit_qdq_int8",
        from_timm("vit_tiny_patch16_224", img_size=64, embed_dim=48, depth=2),
        IMAGE,
        quantize=static,
    ),
    Architecture(
        "yolov8_qdq_int8",
        partial(yolo, "yolov8n.yaml"),
        IMAGES,
        prepare=as_ultralytics_exports,
        quantize=partial(static, op_types_to_quantize=["Conv"]),
    ),
    Architecture(
        "squeezenet_qoperator",
        partial(models.squeezenet1_1, num_classes=CLASSES),
        IMAGE,
        legacy_opset=13,
        quantize=OPERATORS,
    ),
    Architecture(
        "seresnet_qoperator",
        from_timm("seresnet18", layers=(1, 1, 1, 1), channels=WIDTHS),
        IMAGE,
        quantize=OPERATORS,
    ),
]
