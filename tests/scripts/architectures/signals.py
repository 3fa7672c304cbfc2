"""Models that give a signal: vocoders, codecs, separators and forecasters."""

from torch import nn

from .common import BATCH, Architecture, fields, noise, transformer


class TemporalBlock(nn.Module):
    def __init__(self, dilation):
        super().__init__()
        self.body = nn.Sequential(
            nn.Conv1d(16, 32, 1),
            nn.PReLU(),
            nn.GroupNorm(1, 32),
            nn.Conv1d(32, 32, 3, padding=dilation, dilation=dilation, groups=32),
            nn.PReLU(),
            nn.GroupNorm(1, 32),
            nn.Conv1d(32, 16, 1),
        )

    def forward(self, features):
        return features + self.body(features)


class ConvTasNet(nn.Module):
    """Separates two speakers by masking a learned filter bank."""

    def __init__(self):
        super().__init__()
        self.encoder = nn.Conv1d(1, 32, 16, 8, bias=False)
        self.masks = nn.Sequential(
            nn.GroupNorm(1, 32),
            nn.Conv1d(32, 16, 1),
            *map(TemporalBlock, (1, 2, 4)),
            nn.PReLU(),
            nn.Conv1d(16, 64, 1),
            nn.Sigmoid(),
        )
        self.decoder = nn.ConvTranspose1d(32, 1, 16, 8, bias=False)

    def forward(self, mixture):
        bank = self.encoder(mixture[:, None])
        sources = self.masks(bank).unflatten(1, (2, 32)) * bank[:, None]
        return self.decoder(sources.flatten(0, 1)).view(mixture.shape[0], 2, -1)


ARCHITECTURES = [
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
        "dac_decoder",
        lambda: transformer(
            "DacModel",
            encoder_hidden_size=4,
            downsampling_ratios=[2, 4],
            decoder_hidden_size=32,
            n_codebooks=1,
            codebook_size=16,
        )().decoder,
        {"embeddings": noise(16, 16)},
    ),
    Architecture("conv_tasnet", ConvTasNet, {"mixture": noise(512)}, dynamic=BATCH),
    Architecture(
        "patchtst",
        transformer(
            "PatchTSTForPrediction",
            num_input_channels=3,
            context_length=64,
            patch_length=8,
            patch_stride=4,
            prediction_length=8,
            d_model=32,
            ffn_dim=64,
            num_hidden_layers=2,
        ),
        {"past_values": noise(64, 3)},
        fields("prediction_outputs"),
    ),
]
