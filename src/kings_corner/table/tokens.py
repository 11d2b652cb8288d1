"""Tokens and invitations. A table keeps only their hashes; a token's hash is its `Holder`."""

import hashlib
import secrets

Holder = str


def new_secret() -> str:
    return secrets.token_hex(16)


def repeatable_token(key: str | None, *request: str) -> str:
    """The same token each time that a request comes with the same key; with none, a new one."""
    return new_secret() if key is None else hashed("\n".join([*request, key]))[:32]


def hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()
