"""The secrets that prove a device's place at a table. Tables hold only their hashes."""

import hashlib
import secrets


def new_table_id() -> str:
    return secrets.token_hex(12)


def new_key() -> str:
    return secrets.token_urlsafe(24)


def hash_key(key: str) -> str:
    # A key is 192 random bits, so a fast unsalted hash is enough.
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()
