"""Encoders, decoders, translators and recurrent networks for text."""

from torch import nn
from transformers import DynamicCache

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


def decode_one_token(model, inputs):
    cache = DynamicCache()
    cache.update(inputs["past_key"], inputs["past_value"], layer_idx=0)
    result = model(
        inputs["input_ids"], inputs["attention_mask"], past_key_values=cache, use_cache=True
    )
    return result.logits, cache.layers[0].keys, cache.layers[0].values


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
    Architecture("gpt2", language_model("GPT2LMHeadModel"), TEXT, LOGITS),
    Architecture(
        "llama",
        language_model("LlamaForCausalLM", num_key_value_heads=2),
        TEXT,
        LOGITS,
        dynamic=BATCH_AND_SEQUENCE,
    ),
    Architecture(
        "qwen3_with_cache",
        language_model("Qwen3ForCausalLM", num_hidden_layers=1, num_key_value_heads=2, head_dim=8),
        {
            "input_ids": tokens(1),
            "attention_mask": mask(padding=0),
            "past_key": noise(2, 15, 8),
            "past_value": noise(2, 15, 8),
        },
        decode_one_token,
    ),
    Architecture(
        "gemma2",
        language_model(
            "Gemma2ForCausalLM",
            num_key_value_heads=1,
            head_dim=8,
            query_pre_attn_scalar=8,
            sliding_window=8,
            attn_implementation="eager",
        ),
        TEXT,
        LOGITS,
    ),
    Architecture("phi", language_model("PhiForCausalLM"), TEXT, LOGITS, dynamo_opset=23),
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
]
