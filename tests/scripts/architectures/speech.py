"""Speech recognition, and the classification of speakers and sounds."""

import torch
from torch import nn
from transformers.models.qwen2_5_omni.configuration_qwen2_5_omni import Qwen2_5OmniDiTConfig
from transformers.models.qwen2_5_omni.modeling_qwen2_5_omni import ECAPA_TimeDelayNet

from .common import (
    BATCH,
    BATCH_AND_SEQUENCE,
    ENCODER,
    ENCODER_DECODER,
    Architecture,
    fields,
    mask,
    noise,
    tokens,
    transformer,
)
from .text import LOGITS, SPECIAL_TOKENS

WAVEFORM = {"input_values": noise(1600)}
WAVEFORM_ENCODER = dict(
    ENCODER,
    conv_dim=(16, 16, 16),
    conv_kernel=(10, 8, 4),
    conv_stride=(5, 4, 4),
    num_conv_pos_embeddings=16,
    num_conv_pos_embedding_groups=4,
)
WHISPER = dict(
    **ENCODER_DECODER,
    **SPECIAL_TOKENS,
    num_mel_bins=16,
    max_source_positions=32,
    max_target_positions=16,
    decoder_start_token_id=1,
    use_cache=False,
)


class VoiceActivity(nn.Module):
    """A streaming detector: a spectrogram, convolutions, and an LSTM whose state goes outside."""

    def __init__(self):
        super().__init__()
        self.register_buffer("window", torch.hann_window(64))
        self.encoder = nn.Sequential(nn.Conv1d(33, 16, 3, padding=1), nn.BatchNorm1d(16), nn.ReLU())
        self.lstm = nn.LSTM(16, 16, batch_first=True)
        self.head = nn.Linear(16, 1)

    def forward(self, audio, hidden, cell):
        spectrum = torch.stft(audio, 64, 32, window=self.window, return_complex=False)
        features = self.encoder(spectrum.square().sum(-1).sqrt()).transpose(1, 2)
        frames, (hidden, cell) = self.lstm(features, (hidden[None], cell[None]))
        return self.head(frames).sigmoid(), hidden[0], cell[0]


class DeepSpeech2(nn.Module):
    def __init__(self):
        super().__init__()
        self.convolutions = nn.Sequential(
            nn.Conv2d(1, 8, (11, 5), (2, 2), (5, 2)),
            nn.BatchNorm2d(8),
            nn.Hardtanh(0, 20),
            nn.Conv2d(8, 8, (5, 5), (2, 1), (2, 2)),
            nn.BatchNorm2d(8),
            nn.Hardtanh(0, 20),
        )
        self.recurrent = nn.ModuleList(nn.LSTM(width, 24, bidirectional=True) for width in (64, 24))
        self.norms = nn.ModuleList(nn.BatchNorm1d(24) for _ in self.recurrent)
        self.head = nn.Linear(24, 29, bias=False)

    def forward(self, spectrogram):
        frames = self.convolutions(spectrogram).flatten(1, 2).permute(2, 0, 1)
        for layer, norm in zip(self.recurrent, self.norms, strict=True):
            summed = layer(frames)[0].unflatten(2, (2, -1)).sum(2)
            frames = norm(summed.flatten(0, 1)).view_as(summed)
        return self.head(frames).transpose(0, 1).log_softmax(2)


def ecapa_tdnn():
    """transformers has this speaker encoder only as a part of a larger model."""
    layout = Qwen2_5OmniDiTConfig(
        mel_dim=16,
        enc_dim=16,
        enc_channels=[16, 16, 16, 16, 48],
        enc_attention_channels=8,
        enc_res2net_scale=4,
        enc_se_channels=8,
    )
    return ECAPA_TimeDelayNet(layout)


ARCHITECTURES = [
    Architecture(
        "wav2vec2",
        transformer("Wav2Vec2ForCTC", **WAVEFORM_ENCODER),
        WAVEFORM,
        LOGITS,
        dynamic=BATCH_AND_SEQUENCE,
    ),
    Architecture(
        "wavlm_xvector",
        transformer(
            "WavLMForXVector", **WAVEFORM_ENCODER, tdnn_dim=[16] * 5, xvector_output_dim=16
        ),
        WAVEFORM,
        fields("embeddings"),
    ),
    Architecture(
        "conformer",
        transformer(
            "Wav2Vec2ConformerForCTC", **WAVEFORM_ENCODER, vocab_size=32, max_source_positions=64
        ),
        WAVEFORM,
        LOGITS,
    ),
    Architecture(
        "whisper_encoder",
        lambda: transformer("WhisperModel", **{**WHISPER, "encoder_layers": 2})().encoder,
        {"input_features": noise(16, 64)},
        fields("last_hidden_state"),
        dynamic=BATCH,
        dynamo_opset=23,
    ),
    Architecture(
        "whisper_decoder",
        transformer("WhisperForCausalLM", **WHISPER),
        {
            "input_ids": tokens(8),
            "attention_mask": mask(8, padding=0),
            "encoder_outputs": noise(32, 32),
        },
        lambda model, inputs: model(
            inputs["input_ids"], inputs["attention_mask"], (inputs["encoder_outputs"],)
        ).logits,
    ),
    Architecture(
        "audio_spectrogram_transformer",
        transformer("ASTForAudioClassification", **ENCODER, num_mel_bins=36, max_length=66),
        {"input_values": noise(66, 36)},
        LOGITS,
    ),
    Architecture(
        "voice_activity",
        VoiceActivity,
        {"audio": noise(512), "hidden": noise(16), "cell": noise(16)},
    ),
    Architecture(
        "moonshine_encoder",
        lambda: transformer(
            "MoonshineModel",
            **SPECIAL_TOKENS,
            hidden_size=32,
            intermediate_size=64,
            encoder_num_hidden_layers=2,
            encoder_num_attention_heads=4,
            decoder_num_hidden_layers=1,
            decoder_num_attention_heads=4,
            partial_rotary_factor=0.5,
            attn_implementation="eager",  # The dynamo exporter refuses its fused attention.
        )().encoder,
        {"input_values": noise(6400)},
        fields("last_hidden_state"),
        dynamic=BATCH,
        dynamo_opset=23,
    ),
    Architecture(
        "parakeet",
        transformer(
            "ParakeetForCTC",
            vocab_size=32,
            pad_token_id=31,
            encoder_config=dict(ENCODER, num_mel_bins=16, subsampling_conv_channels=8),
        ),
        {"input_features": noise(96, 16)},
        LOGITS,
    ),
    Architecture(
        "speech2text",
        transformer(
            "Speech2TextForConditionalGeneration",
            **ENCODER_DECODER,
            **SPECIAL_TOKENS,
            conv_channels=32,
            input_feat_per_channel=16,
            max_source_positions=64,
            max_target_positions=16,
            use_cache=False,
        ),
        {"input_features": noise(64, 16), "decoder_input_ids": tokens(8)},
        LOGITS,
    ),
    Architecture("deepspeech2", DeepSpeech2, {"spectrogram": noise(1, 32, 24)}, legacy_opset=13),
    Architecture("ecapa_tdnn", ecapa_tdnn, {"features": noise(32, 16)}),
]
