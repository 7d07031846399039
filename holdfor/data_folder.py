"""The folder that holds an installation's SQLite database and secret key."""

import os
import secrets
import sys
from pathlib import Path


def data_folder() -> Path:
    return Path(os.environ.get("HOLDFOR_DATA", "holdfor-data")).resolve()


def secret_key() -> str:
    """Empty until there is an installation, and Django refuses to sign anything with that."""
    stored = data_folder() / "secret-key"
    return os.environ.get("HOLDFOR_SECRET_KEY") or (stored.read_text() if stored.exists() else "")


def prepare_data_folder() -> None:
    os.umask(0o077)  # patient data is for this account alone
    try:
        if not (secret_key() and os.environ.get("DATABASE_URL")):
            data_folder().mkdir(parents=True, exist_ok=True)
        if not secret_key():
            (data_folder() / "secret-key").write_text(secrets.token_urlsafe(50))
    except OSError as error:
        sys.exit(f"HOLDFOR_DATA must be a folder that can be written to. {error}")
