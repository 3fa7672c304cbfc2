"""Encoders, translators and recurrent networks for text."""

import torch
from torch import nn

from .common import (
    BATCH,
    BATCH_AND_SEQUENCE,
    CLASSES,
    ENCODER,
    ENCODER_DECODER,
    VOCABULARY,
    Architecture,
    fields,
    mask,
    noise,
    tokens,
    transformer,
)

TEXT = {"input_ids": tokens(), "attention_mask": mask()}
TEXT_PAIR = {**TEXT, "decoder_input_ids": tokens(8)}
LOGITS = fields("logits")
HIDDEN = fields("last_hidden_state")
SPECIAL_TOKENS = dict(vocab_size=VOCABULARY, pad_token_id=0, bos_token_id=1, eos_token_id=2)


def language_model(class_name, sizes=ENCODER, **settings):
    common = dict(max_position_embeddings=64, use_cache=False)
    return transformer(class_name, **{**sizes, **SPECIAL_TOKENS, **common, **settings})


class Recurrent(nn.Module):
    def __init__(self, layer_class, **settings):
        super().__init__()
        self.embedding = nn.Embedding(VOCABULARY, 16)
        self.recurrent = layer_class(16, 24, batch_first=True, **settings)
        self.head = nn.Linear(48 if self.recurrent.bidirectional else 24, CLASSES)

    def forward(self, input_ids):
        return self.head(self.recurrent(self.embedding(input_ids))[0])


def torch_encoder():
    layer = nn.TransformerEncoderLayer(32, 4, 64, batch_first=True)
    encoder = nn.TransformerEncoder(layer, 2, enable_nested_tensor=False)
    return nn.Sequential(nn.Embedding(VOCABULARY, 32), encoder, nn.Linear(32, CLASSES))


class TextCnn(nn.Module):
    """Kim's classifier: filters of several lengths, each pooled over the whole sentence."""

    def __init__(self):
        super().__init__()
        self.embedding = nn.Embedding(VOCABULARY, 16)
        self.filters = nn.ModuleList(nn.Conv2d(1, 8, (length, 16)) for length in (3, 4, 5))
        self.head = nn.Linear(24, CLASSES)

    def forward(self, input_ids):
        words = self.embedding(input_ids).unsqueeze(1)
        found = [layer(words).relu().squeeze(3) for layer in self.filters]
        pooled = [nn.functional.max_pool1d(row, int(row.shape[2])).squeeze(2) for row in found]
        return self.head(torch.cat(pooled, 1)).log_softmax(1)


class BahdanauStep(nn.Module):
    """A recurrent translator with additive attention, which gives one token for each call."""

    def __init__(self):
        super().__init__()
        self.source, self.target = nn.Embedding(VOCABULARY, 16), nn.Embedding(VOCABULARY, 16)
        self.encoder = nn.GRU(16, 12, batch_first=True, bidirectional=True)
        self.query, self.key, self.score = nn.Linear(24, 16), nn.Linear(24, 16), nn.Linear(16, 1)
        self.decoder = nn.GRU(40, 24, batch_first=True)
        self.head = nn.Linear(24, VOCABULARY)

    def forward(self, input_ids, attention_mask, token, state):
        memory = self.encoder(self.source(input_ids))[0]
        scores = self.score((self.query(state)[:, None] + self.key(memory)).tanh()).squeeze(2)
        shares = scores.masked_fill(attention_mask == 0, -torch.inf).softmax(1)
        step = torch.cat([self.target(token), shares[:, None] @ memory], 2)
        output, state = self.decoder(step, state[None])
        return self.head(output).log_softmax(2), state[0]


def word_boxes(batch):
    """Left, top, right and bottom of each word on a page."""
    corners = torch.randint(32, (batch, 16, 2))
    return torch.cat([corners, corners + torch.randint_like(corners, 32)], 2)


ARCHITECTURES = [
    Architecture(
        "bert",
        language_model("BertModel"),
        {**TEXT, "token_type_ids": mask(padding=8)},
        fields("last_hidden_state", "pooler_output"),
        dynamic=BATCH_AND_SEQUENCE,
    ),
    Architecture(
        "distilbert",
        language_model(
            "DistilBertForSequenceClassification", hidden_dim=64, attn_implementation="eager"
        ),
        TEXT,
        LOGITS,
        legacy_opset=11,
    ),
    Architecture(
        "roberta", language_model("RobertaForTokenClassification"), TEXT, LOGITS, dynamo_opset=23
    ),
    Architecture(
        "albert",
        language_model("AlbertForQuestionAnswering", embedding_size=16),
        TEXT,
        fields("start_logits", "end_logits"),
    ),
    Architecture(
        "deberta_v2",
        language_model(
            "DebertaV2ForSequenceClassification",
            relative_attention=True,
            position_buckets=8,
            pos_att_type=["p2c", "c2p"],
            pooler_hidden_size=32,
        ),
        TEXT,
        LOGITS,
    ),
    Architecture(
        "mpnet",
        language_model("MPNetModel"),
        TEXT,
        HIDDEN,
        dynamic=BATCH_AND_SEQUENCE,
        legacy_opset=13,
    ),
    Architecture(
        "modernbert",
        language_model("ModernBertModel", local_attention=8, reference_compile=False),
        TEXT,
        HIDDEN,
    ),
    Architecture(
        "clip_text",
        language_model("CLIPTextModelWithProjection", projection_dim=16),
        TEXT,
        fields("text_embeds"),
    ),
    Architecture(
        "t5",
        language_model(
            "T5ForConditionalGeneration",
            dict(d_model=32, d_kv=8, d_ff=64, num_layers=1, num_heads=4),
        ),
        TEXT_PAIR,
        LOGITS,
    ),
    Architecture(
        "bart", language_model("BartForConditionalGeneration", ENCODER_DECODER), TEXT_PAIR, LOGITS
    ),
    Architecture(
        "marian",
        language_model(
            "MarianMTModel", ENCODER_DECODER, decoder_start_token_id=0, activation_function="swish"
        ),
        TEXT_PAIR,
        LOGITS,
        dynamic=BATCH,
    ),
    Architecture("transformer_encoder", torch_encoder, {"input_ids": tokens()}),
    Architecture(
        "bilstm_tagger",
        lambda: Recurrent(nn.LSTM, bidirectional=True),
        {"input_ids": tokens()},
        dynamic=BATCH,
        legacy_opset=13,
    ),
    Architecture("gru_tagger", lambda: Recurrent(nn.GRU, num_layers=2), {"input_ids": tokens()}),
    Architecture(
        "mobilebert",
        language_model(
            "MobileBertForQuestionAnswering",
            embedding_size=16,
            intra_bottleneck_size=16,
            num_feedforward_networks=2,
        ),
        TEXT,
        fields("start_logits", "end_logits"),
        dynamic=BATCH_AND_SEQUENCE,
        legacy_opset=13,
    ),
    Architecture(
        "convbert",
        language_model("ConvBertForTokenClassification", embedding_size=32),
        TEXT,
        LOGITS,
    ),
    Architecture(
        "roformer", language_model("RoFormerModel"), TEXT, HIDDEN, dynamic=BATCH_AND_SEQUENCE
    ),
    Architecture(
        "squeezebert",
        language_model("SqueezeBertForSequenceClassification", embedding_size=32),
        TEXT,
        LOGITS,
        legacy_opset=11,
    ),
    Architecture(
        "xlnet",
        transformer(
            "XLNetForSequenceClassification",
            **SPECIAL_TOKENS,
            d_model=32,
            n_layer=2,
            n_head=4,
            d_inner=64,
            use_mems_eval=False,
        ),
        TEXT,
        LOGITS,
    ),
    Architecture(
        "layoutlm",
        language_model("LayoutLMForTokenClassification", max_2d_position_embeddings=64),
        {**TEXT, "bbox": word_boxes},
        LOGITS,
    ),
    Architecture(
        "m2m100",
        language_model("M2M100ForConditionalGeneration", ENCODER_DECODER),
        TEXT_PAIR,
        LOGITS,
    ),
    Architecture("text_cnn", TextCnn, {"input_ids": tokens()}, dynamic=BATCH, legacy_opset=13),
    Architecture(
        "bahdanau_translator", BahdanauStep, {**TEXT, "token": tokens(1), "state": noise(24)}
    ),
]
