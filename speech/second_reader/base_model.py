"""The pretrained encoder: where it comes from, and proof that it is the one that was trained on."""

import hashlib
from pathlib import Path

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
MODEL, TOKENIZER = "onnx/model_quantized.onnx", "tokenizer.json"
_SHA256 = {
    MODEL: "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
    TOKENIZER: "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
}


class BaseModelUnusable(Exception):
    pass


def fetch() -> None:
    """Into the hub's own cache, with its progress bar. Nothing is asked of it if they are there."""
    from huggingface_hub import hf_hub_download  # slow to import, and seldom needed

    for name in _SHA256:
        if not _cached(name):
            hf_hub_download(REPOSITORY, name, revision=REVISION)


def checked_file(name: str, folder: Path | None) -> Path:
    """From `folder`, laid out as on the hub, or else from the hub's cache. Nothing is fetched."""
    file = folder / name if folder else _cached(name)
    if file is None or not file.is_file():
        raise BaseModelUnusable(f"{file} is missing." if file else "Its base model is not here.")
    with file.open("rb") as content:
        if hashlib.file_digest(content, "sha256").hexdigest() != _SHA256[name]:
            raise BaseModelUnusable(f"{file} is damaged, or is not the one from {REPOSITORY}.")
    return file


def _cached(name: str) -> Path | None:
    from huggingface_hub import try_to_load_from_cache

    found = try_to_load_from_cache(REPOSITORY, name, revision=REVISION)
    return Path(found) if isinstance(found, str) else None
