"""Random weights under which every layer matters to the result, as trained ones would."""

import torch
from torch import nn

TRANSPOSED = nn.modules.conv._ConvTransposeNd


@torch.no_grad()
def randomize(model):
    """The libraries start biases and residual branches at zero, and scale for wide layers."""
    for module in model.modules():
        for name, values in module.named_parameters(recurse=False):
            if not values.requires_grad:  # A fixed table, such as sinusoidal positions.
                continue
            if isinstance(module, nn.Embedding):
                values.normal_(0, 0.5)
            elif isinstance(module, TRANSPOSED) and name == "weight":
                values.normal_(0, (2 * len(values)) ** -0.5)
            elif isinstance(module, nn.Conv2d) and name == "weight":
                nn.init.kaiming_normal_(values)
            elif "weight" in name and values.dim() > 1:
                values.normal_(0, values[0].numel() ** -0.5)
            elif name in ("weight", "gamma", "lambda1", "layer_scale"):
                values.uniform_(0.6, 1.2)
            elif "bias" in name:
                values.normal_(0, 0.1)
            else:
                values.add_(0.1 * torch.randn_like(values))


def has_statistics(module):
    # Not a test of the class, since the detectors have frozen normalizations of their own.
    return getattr(module, "running_var", None) is not None


@torch.no_grad()
def calibrate(model, run):
    """Gives each batch normalization the statistics of what reaches it during `run`."""

    def measure(norm, inputs):
        channels = inputs[0].transpose(0, 1).flatten(1)
        norm.running_mean.copy_(channels.mean(1))
        # Without a floor, a channel that is nearly constant would magnify rounding errors.
        norm.running_var.copy_(channels.var(1) + 0.01)

    norms = [module for module in model.modules() if has_statistics(module)]
    hooks = [norm.register_forward_pre_hook(measure) for norm in norms]
    if hooks:
        run()
    for hook in hooks:
        hook.remove()
