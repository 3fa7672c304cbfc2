"""What an entry of the catalogue is, and the kinds of input that the families share."""

from collections.abc import Callable
from dataclasses import dataclass, field

import torch
import transformers
from torch.nn.functional import interpolate
from transformers import masking_utils
from transformers.integrations.executorch import sdpa_mask_without_vmap

CLASSES = 10
VOCABULARY = 128
BATCH = {0: "batch"}
BATCH_AND_SEQUENCE = {0: "batch", 1: "sequence"}
ENCODER = dict(hidden_size=32, num_hidden_layers=2, num_attention_heads=4, intermediate_size=64)
ENCODER_DECODER = dict(
    d_model=32,
    encoder_layers=1,
    decoder_layers=1,
    encoder_attention_heads=4,
    decoder_attention_heads=4,
    encoder_ffn_dim=64,
    decoder_ffn_dim=64,
)

# The legacy exporter cannot trace masks that are built with vmap. Optimum makes the same swap.
masking_utils.sdpa_mask = sdpa_mask_without_vmap
masking_utils.AttentionMaskInterface.register("sdpa", sdpa_mask_without_vmap)


def by_position(model, inputs):
    return model(*inputs.values())


def fields(*names):
    """A call that keeps only these of a transformers model's results."""

    def call(model, inputs):
        result = model(**inputs)
        return [result[name] for name in names]

    return call


@dataclass
class Architecture:
    name: str
    build: Callable
    inputs: dict  # By name, a function from a batch size to a random tensor.
    call: Callable = by_position
    dynamic: dict = field(default_factory=dict)  # The named axes of every input.
    legacy_opset: int = 17
    dynamo_opset: int | None = None
    calibration_batch: int = 8
    prepare: Callable | None = None  # What its library does to a trained model before an export.
    quantize: Callable | None = None


def transformer(class_name, **settings):
    def build():
        model_class = getattr(transformers, class_name)
        return model_class(model_class.config_class(**settings))

    return build


def image(size=64, channels=3):
    """Blotches under noise: pooling would make every sample of plain noise look the same."""

    def make(batch):
        blotches = interpolate(torch.rand(batch, channels, 4, 4), size, mode="bilinear")
        return 0.7 * blotches + 0.3 * torch.rand_like(blotches)

    return make


def noise(*shape):
    return lambda batch: torch.randn(batch, *shape)


def tokens(length=16):
    # The lowest identifiers are padding and the like.
    return lambda batch: torch.randint(4, VOCABULARY, (batch, length))


def mask(length=16, padding=2):
    return lambda batch: (torch.arange(length) < length - padding).long().repeat(batch, 1)
