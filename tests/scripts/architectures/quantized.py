"""Exports that ONNX Runtime's quantizer has been through, in each of its three formats."""

from dataclasses import replace
from functools import partial

from onnxruntime import quantization
from onnxruntime.quantization import QuantFormat, QuantType
from timm.models import cspnet
from torch import nn
from torchvision import models
from torchvision.ops import Conv2dNormActivation

from .common import BATCH_AND_SEQUENCE, CLASSES, Architecture, image, tokens, transformer
from .detection import IMAGES
from .speech import WAVEFORM, WAVEFORM_ENCODER
from .text import HIDDEN, LOGITS, TEXT, Recurrent, language_model
from .vision import IMAGE, WIDTHS, from_blocks, from_timm, mobilenet_v2
from .yolo import as_ultralytics_exports, yolo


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


class Crnn(nn.Module):
    """Reads a line of text: convolutions take away its height, and an LSTM runs along it."""

    def __init__(self):
        super().__init__()
        self.convolutions = nn.Sequential(
            Conv2dNormActivation(1, 8),
            nn.MaxPool2d(2),
            Conv2dNormActivation(8, 16),
            nn.MaxPool2d(2),
            Conv2dNormActivation(16, 32),
            nn.MaxPool2d(2, (2, 1), (0, 1)),
            Conv2dNormActivation(32, 32, 4, padding=0),
        )
        self.recurrent = nn.LSTM(32, 24, bidirectional=True)
        self.head = nn.Linear(48, 37)

    def forward(self, line):
        columns = self.convolutions(line).squeeze(2).permute(2, 0, 1)
        return self.head(self.recurrent(columns)[0]).log_softmax(2)


def cspdarknet():
    layout = cspnet.model_cfgs["cspdarknet53"]
    stem = replace(layout.stem, out_chs=8)
    stages = replace(layout.stages, depth=(1, 1, 2), out_chs=WIDTHS[1:])
    return cspnet.CspNet(replace(layout, stem=stem, stages=stages), num_classes=CLASSES)


def efficientnet_lite():
    blocks = "ds_r1_k3_s1_e1_c8", "ir_r2_k3_s2_e6_c16", "ir_r2_k5_s2_e6_c24", "ir_r1_k5_s2_e6_c32"
    return from_blocks(*blocks, act_layer=nn.ReLU6, pad_type="same")


def mobilenet_v1():
    blocks = "dsa_r1_k3_s1_c16", "dsa_r2_k3_s2_c32", "dsa_r2_k3_s2_c48", "dsa_r1_k3_s2_c64"
    return from_blocks(*blocks, act_layer=nn.ReLU6)


def mnasnet():
    return from_blocks(
        "ds_r1_k3_s1_e1_c8_noskip",
        "ir_r2_k3_s2_e6_c16",
        "ir_r2_k5_s2_e3_c24_se0.25",
        "ir_r1_k3_s2_e6_c32",
    )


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
    Architecture(
        "electra_dynamic_int8",
        language_model("ElectraForSequenceClassification", embedding_size=16),
        TEXT,
        LOGITS,
        dynamic=BATCH_AND_SEQUENCE,
        quantize=dynamic,
    ),
    Architecture(
        "gpt_neo_dynamic_int8",
        language_model(
            "GPTNeoForCausalLM",
            dict(hidden_size=32, num_layers=2, num_heads=4),
            attention_types=[[["global", "local"], 1]],
            window_size=8,
        ),
        TEXT,
        LOGITS,
        quantize=dynamic,
    ),
    Architecture(
        "crnn_dynamic_uint8",
        Crnn,
        {"line": image(32, channels=1)},
        quantize=partial(dynamic, weight_type=QuantType.QUInt8),
    ),
    Architecture(
        "efficientnet_lite_qdq_uint8",
        efficientnet_lite,
        IMAGE,
        legacy_opset=13,
        quantize=partial(static, **UNSIGNED),
    ),
    Architecture(
        "cspdarknet_qdq_int8", cspdarknet, IMAGE, quantize=partial(static, per_channel=True)
    ),
    Architecture("lcnet_qdq_int8", from_timm("lcnet_035"), IMAGE, quantize=static),
    Architecture(
        "xcit_qdq_int8",
        from_timm("xcit_nano_12_p16_224", img_size=64, embed_dim=32, depth=1, cls_attn_layers=1),
        IMAGE,
        quantize=static,
    ),
    Architecture(
        "mobilenet_v1_qoperator",
        mobilenet_v1,
        IMAGE,
        legacy_opset=13,
        quantize=OPERATORS,
    ),
    Architecture("mnasnet_qoperator", mnasnet, IMAGE, quantize=OPERATORS),
]
