"""Language models that predict the next token."""

from transformers import DynamicCache

from .common import BATCH_AND_SEQUENCE, Architecture, mask, noise, tokens
from .text import LOGITS, TEXT, language_model


def decode_one_token(model, inputs):
    cache = DynamicCache()
    cache.update(inputs["past_key"], inputs["past_value"], layer_idx=0)
    result = model(
        inputs["input_ids"], inputs["attention_mask"], past_key_values=cache, use_cache=True
    )
    return result.logits, cache.layers[0].keys, cache.layers[0].values


ARCHITECTURES = [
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
    Architecture("bloom", language_model("BloomForCausalLM"), TEXT, LOGITS),
    Architecture("falcon", language_model("FalconForCausalLM"), TEXT, LOGITS, dynamo_opset=23),
    Architecture("gptj", language_model("GPTJForCausalLM", rotary_dim=4), TEXT, LOGITS),
    Architecture(
        "gpt_neox",
        language_model("GPTNeoXForCausalLM", rotary_pct=0.5),
        TEXT,
        LOGITS,
        dynamic=BATCH_AND_SEQUENCE,
    ),
    Architecture(
        "phi3_with_cache",
        language_model("Phi3ForCausalLM", num_hidden_layers=1),
        {
            "input_ids": tokens(1),
            "attention_mask": mask(padding=0),
            "past_key": noise(4, 15, 8),
            "past_value": noise(4, 15, 8),
        },
        decode_one_token,
    ),
    Architecture(
        "lfm2",
        language_model(
            "Lfm2ForCausalLM",
            num_key_value_heads=2,
            block_multiple_of=16,
            layer_types=["conv", "full_attention"],
        ),
        TEXT,
        LOGITS,
    ),
]
