"""Recognition, speaker and sound classification, vocoders and codecs."""

import torch
from torch import nn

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
        "hifigan",
        transformer(
            "SpeechT5HifiGan",
            model_in_dim=16,
            upsample_initial_channel=32,
            upsample_rates=[4, 4],
            upsample_kernel_sizes=[8, 8],
            resblock_kernel_sizes=[3, 7],
            resblock_dilation_sizes=[[1, 3], [1, 3]],
        ),
        {"spectrogram": noise(16, 16)},
        legacy_opset=13,
    ),
    Architecture(
        "encodec_decoder",
        lambda: transformer(
            "EncodecModel",
            hidden_size=16,
            num_filters=8,
            upsampling_ratios=[4, 2],
            codebook_size=16,
        )().decoder,
        {"embeddings": noise(16, 16)},
    ),
    Architecture(
        "voice_activity",
        VoiceActivity,
        {"audio": noise(512), "hidden": noise(16), "cell": noise(16)},
    ),
]
