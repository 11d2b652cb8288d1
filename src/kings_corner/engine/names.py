"""Players' names, which are shown on pages and terminals and stored in databases."""

import unicodedata
from typing import Final

from kings_corner.engine.errors import quoted

MAX_NAME_LENGTH: Final = 40

_CONTROLS_AND_SURROGATES = ("Cc", "Cs")
# These would reorder the text that follows a name.
_DIRECTION_CONTROLS = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")


def read_name(typed: object) -> str:
    """A name with its spaces tidied, or a ValueError that says what is wrong with it."""
    if not isinstance(typed, str):
        raise ValueError(f"A name must be text, not {quoted(typed)}.")
    name = " ".join(typed.split())
    if len(name) > MAX_NAME_LENGTH:
        raise ValueError(f"A name can have at most {MAX_NAME_LENGTH} characters.")
    if any(
        unicodedata.category(character) in _CONTROLS_AND_SURROGATES
        or unicodedata.bidirectional(character) in _DIRECTION_CONTROLS
        for character in name
    ):
        raise ValueError(f"A name cannot hold control characters, as {quoted(name)} does.")
    if all(unicodedata.category(character) in ("Cf", "Zs") for character in name):
        raise ValueError("A name cannot be empty.")
    return name
