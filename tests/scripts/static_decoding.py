"""Decodes 32 greedy tokens with a growing cache, and with the fixed one that Opmend makes.

Usage: static_decoding.py TARGET FOLDER [PROMPT...]

FOLDER holds a decoder's model.onnx and tokenizer.json. The step for a prompt and the step for one
token are each fixed for TARGET. The cache starts full of junk, and a prompt goes in by pieces.
MatMulNBits runs at accuracy_level 0. It needs tokenizers older than 1.0.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
from tokenizers import Tokenizer

OPMEND = os.environ.get("OPMEND", "opmend")
PROMPTS = [
    "The three most important inventions of the nineteenth century were",
    "def fibonacci(n):",
    "Dear Anna, thank you for your letter. Since we last met, a great deal has happened here, and",
]
TOKENS = 32
SLOTS = 96
PIECE = 8


def session(path):
    model = onnx.load(path)
    for node in model.graph.node:
        for attribute in node.attribute:
            if attribute.name == "accuracy_level":
                attribute.i = 0
    return onnxruntime.InferenceSession(model.SerializeToString())


def step(model, tokens, first, mask, cache):
    feeds = {
        "input_ids": np.array([tokens]),
        "attention_mask": np.array([mask]),
        "position_ids": np.arange(first, first + len(tokens))[None],
        **cache,
    }
    outputs = model.run(None, {each.name: feeds[each.name] for each in model.get_inputs()})
    names = [each.name.replace("present", "past_key_values") for each in model.get_outputs()]
    return outputs[0][0], dict(zip(names[1:], outputs[1:], strict=True))


def pasts(model):
    return {each.name: each.shape for each in model.get_inputs() if each.name.startswith("past")}


def growing(model, shapes, prompt):
    cache = {name: np.zeros([*s[:2], 0, s[3]], np.float32) for name, s in shapes.items()}
    tokens, fed = list(prompt), 0
    for _ in range(TOKENS):
        logits, cache = step(model, tokens[fed:], fed, [1] * len(tokens), cache)
        fed = len(tokens)
        tokens.append(int(logits[-1].argmax()))
    return tokens[len(prompt) :]


def fixed(prompt_step, token_step, prompt):
    random = np.random.default_rng(0)
    cache = {n: random.normal(0, 9, s).astype(np.float32) for n, s in pasts(token_step).items()}

    def mask(ones):
        return [1] * ones + [0] * (SLOTS - ones)

    for first in range(0, len(prompt), PIECE):
        piece = prompt[first : first + PIECE]
        padded = piece + [0] * (PIECE - len(piece))
        logits, cache = step(prompt_step, padded, first, mask(first + PIECE), cache)
    tokens = [*prompt, int(logits[len(piece) - 1].argmax())]
    while len(tokens) < len(prompt) + TOKENS:
        logits, cache = step(token_step, tokens[-1:], len(tokens) - 1, mask(len(tokens)), cache)
        tokens.append(int(logits[-1].argmax()))
    return tokens[len(prompt) :]


def made_static(original, target, tokens, folder):
    path = folder / f"step_{tokens}.onnx"
    sizes = ["--dim", "batch_size=1", "--dim", f"sequence_length={tokens}"]
    command = [OPMEND, "fix", original, "-o", path, "--target", target, "--require-verified"]
    done = subprocess.run(
        [*command, "--static-cache", str(SLOTS), *sizes], check=True, capture_output=True, text=True
    )
    print(f"{tokens} token(s): {done.stdout.splitlines()[-1]}")
    return session(path)


def main():
    target, folder = sys.argv[1], Path(sys.argv[2])
    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    with tempfile.TemporaryDirectory() as scratch:
        steps = [made_static(folder / "model.onnx", target, n, Path(scratch)) for n in (PIECE, 1)]
    original = session(folder / "model.onnx")
    failures = 0
    for text in sys.argv[3:] or PROMPTS:
        prompt = tokenizer.encode(text).ids
        expected = growing(original, pasts(steps[1]), prompt)
        actual = fixed(*steps, prompt)
        same = sum(a == b for a, b in zip(expected, actual, strict=True))
        print(f"{same} of {TOKENS} the same: {tokenizer.decode(actual)!r}")
        failures += same < TOKENS
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main())
