"""Brings the catalogues up to date with the sources and the built-in profiles.

Usage: update.py LUPDATE [--check]

opmend_en.ts gives each "%n thing(s)" its two English forms. With --check nothing is written, and
the status is 1 if a catalogue is out of date, lacks a translation or loses a placeholder.
"""

import re
import subprocess
import sys
import tempfile
import xml.etree.ElementTree as ET
from collections.abc import Iterator
from pathlib import Path

import yaml

FOLDER = Path(__file__).resolve().parent
ROOT = FOLDER.parent
NOTICE = "Model-translated, and not reviewed by a person."

# The context, the source text, and whether it has plural forms.
Message = tuple[str, str, bool]


def messages_in(catalogue: Path) -> Iterator[tuple[Message, str]]:
    for context in ET.parse(catalogue).iter("context"):
        for entry in context.iter("message"):
            is_plural = entry.get("numerus") == "yes"
            text = entry.findtext("translation/numerusform" if is_plural else "translation", "")
            yield (context.findtext("name", ""), entry.findtext("source", ""), is_plural), text


def qualified(message: Message) -> Message:
    """lupdate drops the namespace where it has not followed the includes to the class."""
    context, source, is_plural = message
    return (context if "::" in context else f"opmend::{context}", source, is_plural)


def source_messages(lupdate: str) -> list[Message]:
    sources = [ROOT / name for name in ("app", "core", "widgets")]
    with tempfile.TemporaryDirectory() as scratch:
        found = Path(scratch, "found.ts")
        command = [lupdate, "-silent", "-I", str(ROOT), *map(str, sources), "-ts", str(found)]
        subprocess.run(command, check=True, stderr=subprocess.DEVNULL)
        return sorted({qualified(message) for message, _ in messages_in(found)})


def explanations(node: object) -> Iterator[str]:
    if isinstance(node, list):
        for item in node:
            yield from explanations(item)
    elif isinstance(node, dict):
        for key, value in node.items():
            if key == "sources":
                yield from value.values()
            else:
                yield from [value] if key in ("why", "about") else explanations(value)


def profile_messages() -> list[Message]:
    files = (ROOT / "resources/targets").rglob("*.yaml")
    profiles = [yaml.load(file.read_text(), yaml.BaseLoader) for file in files]
    return sorted({("profiles", text.strip(), False) for text in explanations(profiles)})


def catalogue_text(language: str, forms: dict[Message, list[str]]) -> str:
    root = ET.Element("TS", version="2.1", language=language)
    if language != "en":
        root.append(ET.Comment(NOTICE))
    contexts: dict[str, ET.Element] = {}
    for (name, source, is_plural), texts in forms.items():
        if name not in contexts:
            contexts[name] = ET.SubElement(root, "context")
            ET.SubElement(contexts[name], "name").text = name
        entry = ET.SubElement(contexts[name], "message", {"numerus": "yes"} if is_plural else {})
        ET.SubElement(entry, "source").text = source
        translation = ET.SubElement(
            entry, "translation", {} if all(texts) else {"type": "unfinished"}
        )
        for text in texts:
            (ET.SubElement(translation, "numerusform") if is_plural else translation).text = text
    ET.indent(root)
    return ET.tostring(root, "unicode", xml_declaration=True) + "\n"


def placeholders(text: str) -> set[str]:
    return set(re.findall(r"%L?[\dn]|\{\w*\}", text))


def main(lupdate: str, *options: str) -> int:
    sources, faults = source_messages(lupdate), []
    plurals = {m: [m[1].replace("(s)", end) for end in ("", "s")] for m in sources if m[2]}
    wanted = {FOLDER / "opmend_en.ts": catalogue_text("en", plurals)}
    for pattern, messages in (("opmend_*_*.ts", sources), ("profiles_*.ts", profile_messages())):
        for file in FOLDER.glob(pattern):
            known = {message: text for message, text in messages_in(file) if text}
            by_source = {message[1]: text for message, text in known.items()}
            forms = {m: [known.get(m) or by_source.get(m[1], "")] for m in messages}
            wanted[file] = catalogue_text(file.stem.partition("_")[2], forms)
            faults += [
                f"{file.name}: {'wrong placeholders' if text else 'untranslated'}: {message[1]}"
                for message, (text,) in forms.items()
                if not text or placeholders(text) != placeholders(message[1])
            ]
    for file, text in wanted.items():
        if "--check" not in options:
            file.write_text(text)
        elif file.read_text() != text:
            faults.append(f"{file.name} is out of date. Run ./dev format.")
    print(*faults[:20], sep="\n", end="\n" if faults else "")
    return 1 if faults and "--check" in options else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
