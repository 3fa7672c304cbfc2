"""Models that turn an image into an image: upscaling, denoising and style."""

import torch
from torch import nn
from torch.nn.functional import leaky_relu

from .common import BATCH, Architecture, fields, image, transformer
from .vision import IMAGE


def style_transfer():
    """The network of Johnson et al., which none of the libraries has."""

    def layer(inputs, outputs, kernel, stride=1):
        convolution = nn.Conv2d(
            inputs, outputs, kernel, stride, kernel // 2, padding_mode="reflect"
        )
        return nn.Sequential(convolution, nn.InstanceNorm2d(outputs, affine=True), nn.ReLU())

    return nn.Sequential(
        layer(3, 8, 9),
        layer(8, 16, 3, stride=2),
        layer(16, 16, 3),
        nn.Upsample(scale_factor=2),
        layer(16, 8, 3),
        nn.Conv2d(8, 3, 9, padding=4, padding_mode="reflect"),
    )


def espcn():
    """The super-resolution network of PyTorch's own tutorial on exporting."""
    return nn.Sequential(
        nn.Conv2d(1, 16, 5, padding=2),
        nn.ReLU(),
        nn.Conv2d(16, 16, 3, padding=1),
        nn.ReLU(),
        nn.Conv2d(16, 9, 3, padding=1),
        nn.PixelShuffle(3),
    )


class ResidualDenseBlock(nn.Module):
    def __init__(self, width=16, growth=8):
        super().__init__()
        self.layers = nn.ModuleList(
            nn.Conv2d(width + index * growth, growth, 3, padding=1) for index in range(4)
        )
        self.merge = nn.Conv2d(width + 4 * growth, width, 3, padding=1)

    def forward(self, features):
        found = [features]
        for layer in self.layers:
            found.append(leaky_relu(layer(torch.cat(found, 1)), 0.2))
        return self.merge(torch.cat(found, 1)) * 0.2 + features


class RealEsrgan(nn.Module):
    """The variant that doubles the size: it halves it first, then doubles it twice."""

    def __init__(self):
        super().__init__()
        self.stem = nn.Sequential(nn.PixelUnshuffle(2), nn.Conv2d(12, 16, 3, padding=1))
        self.blocks = nn.Sequential(*(ResidualDenseBlock() for _ in range(3)))
        self.merge = nn.Conv2d(16, 16, 3, padding=1)
        self.head = nn.Sequential(self.doubling(), self.doubling(), nn.Conv2d(16, 3, 3, padding=1))

    @staticmethod
    def doubling():
        return nn.Sequential(
            nn.Upsample(scale_factor=2), nn.Conv2d(16, 16, 3, padding=1), nn.LeakyReLU(0.2)
        )

    def forward(self, pixels):
        features = self.stem(pixels)
        body = self.merge(self.blocks(features) * 0.2 + features)
        return self.head(features + body).clamp(0, 1)


class ChannelNorm(nn.Module):
    """Layer normalization over the channels, spelled out as NAFNet's authors do."""

    def __init__(self, width):
        super().__init__()
        self.weight, self.bias = nn.Parameter(torch.ones(width)), nn.Parameter(torch.zeros(width))

    def forward(self, features):
        centred = features - features.mean(1, keepdim=True)
        scaled = centred / (centred.pow(2).mean(1, keepdim=True) + 1e-6).sqrt()
        return self.weight.view(1, -1, 1, 1) * scaled + self.bias.view(1, -1, 1, 1)


class NafBlock(nn.Module):
    def __init__(self, width):
        super().__init__()
        wide = 2 * width
        self.spatial = nn.Sequential(
            ChannelNorm(width),
            nn.Conv2d(width, wide, 1),
            nn.Conv2d(wide, wide, 3, padding=1, groups=wide),
        )
        self.attention = nn.Sequential(nn.AdaptiveAvgPool2d(1), nn.Conv2d(width, width, 1))
        self.pointwise = nn.Sequential(ChannelNorm(width), nn.Conv2d(width, wide, 1))
        self.projections = nn.ModuleList(nn.Conv2d(width, width, 1) for _ in range(2))
        self.scales = nn.ParameterList(torch.zeros(1, width, 1, 1) for _ in range(2))

    def forward(self, features):
        gated = torch.mul(*self.spatial(features).chunk(2, 1))
        features = features + self.projections[0](gated * self.attention(gated)) * self.scales[0]
        gated = torch.mul(*self.pointwise(features).chunk(2, 1))
        return features + self.projections[1](gated) * self.scales[1]


class NafNet(nn.Module):
    def __init__(self):
        super().__init__()
        self.encoder = nn.Sequential(nn.Conv2d(3, 8, 3, padding=1), NafBlock(8))
        self.middle = nn.Sequential(
            nn.Conv2d(8, 16, 2, 2),
            NafBlock(16),
            nn.Conv2d(16, 32, 1, bias=False),
            nn.PixelShuffle(2),
        )
        self.decoder = nn.Sequential(NafBlock(8), nn.Conv2d(8, 3, 3, padding=1))

    def forward(self, pixels):
        features = self.encoder(pixels)
        return pixels + self.decoder(features + self.middle(features))


ARCHITECTURES = [
    Architecture(
        "swin2sr",
        transformer(
            "Swin2SRForImageSuperResolution",
            image_size=16,
            embed_dim=16,
            depths=[2],
            num_heads=[2],
            window_size=4,
        ),
        {"pixel_values": image(16)},
        fields("reconstruction"),
    ),
    Architecture("espcn", espcn, {"luma": image(32, channels=1)}, dynamic=BATCH, legacy_opset=11),
    Architecture("style_transfer", style_transfer, IMAGE, legacy_opset=11),
    Architecture("real_esrgan", RealEsrgan, {"image": image(32)}, legacy_opset=11),
    Architecture("nafnet", NafNet, {"image": image(32)}),
]
