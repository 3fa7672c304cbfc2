"""Inputs of many kinds for a model, chosen without regard to those that Opmend tests with."""

from typing import NamedTuple

import numpy as np
import onnx
from harness import dimension_names, real_inputs

VALUES = {
    "ordinary": lambda random, shape: random.normal(0, 2, shape),
    # Halves meet each other, the constants of comparisons, and the steps of rounding.
    "tied": lambda random, shape: random.integers(-6, 7, shape) / 2,
    "zero": lambda random, shape: np.zeros(shape),
    "sparse": lambda random, shape: random.normal(0, 2, shape) * random.integers(0, 2, shape),
    "negative": lambda random, shape: -np.abs(random.normal(0, 4, shape)),
    "small": lambda random, shape: random.normal(0, 0.01, shape),
    # Exp overflows from 89 on.
    "large": lambda random, shape: random.normal(0, 200, shape),
}


class Trial(NamedTuple):
    sizes: dict
    values: str
    feeds: dict

    def __str__(self):
        return ", ".join([f"{self.values} values", *(f"{n}={s}" for n, s in self.sizes.items())])


def unusual_sizes(usual, random):
    for size in (1, 0):
        yield from (usual | {name: size} for name in usual)
    for size in (0, 1, 2, 3, 4, 6):
        yield dict.fromkeys(usual, size)
    for _ in range(3):
        yield {name: int(random.integers(1, 18)) for name in usual}


def make_trial(model, sizes, values, random):
    feeds = {}
    for value in real_inputs(model):
        declared = value.type.tensor_type
        shape = [sizes.get(dim.dim_param, dim.dim_value) for dim in declared.shape.dim]
        dtype = onnx.helper.tensor_dtype_to_np_dtype(declared.elem_type)
        feeds[value.name] = np.asarray(VALUES[values](random, shape)).astype(dtype)
    return Trial(sizes, values, feeds)


def trials_for(model, known_sizes, seed):
    """Every kind of value at the sizes that the model is known to take, and two at the others."""
    random, names = np.random.default_rng(seed), dimension_names(model)
    usual = [{name: sizes[name] for name in names} for sizes in known_sizes]
    plan = [(sizes, values) for sizes in usual for values in VALUES]
    for sizes in unusual_sizes(usual[0], random):
        plan += [(sizes, values) for values in ("ordinary", "tied") if (sizes, values) not in plan]
    return [make_trial(model, sizes, values, random) for sizes, values in plan]
