"""House rules: the options that a table agrees on before the deal."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from typing import Any, Final, Literal

from kings_corner.engine.errors import one_of, quoted, slug, typed_number, whole_number

CHOICES: Final = {
    "draw": {
        "first": "Draw a card at the start of your turn.",
        "last": "Draw a card at the end of your turn.",
    },
    "setup_kings": {
        "stay": "A king turned up at the deal stays on its side until someone moves it.",
        "corner": "A king turned up at the deal goes straight to a corner.",
    },
    "must_play": {
        "nothing": "You may hold back any card, even a king.",
        "kings": "Kings must go to the corners before you end your turn.",
        "cards": "You must lay every card that you can before you end your turn.",
    },
    "scoring": {
        "penalty": "Cards left in your hand count against you, and the lowest total wins.",
        "none": "There is one round, and its winner wins the game.",
        "face": "Cards left count their face value against you, and the lowest total wins.",
        "chips": "Whoever goes out wins the pot, and the first to reach the limit wins.",
    },
}
"""The values of each option, default first, each with the sentence that tells a player of it."""

RANGES: Final = {"king_penalty": (1, 100), "limit": (1, 1000)}


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """The house rules of one game. The defaults are the standard game."""

    draw: Literal["first", "last"] = "first"
    setup_kings: Literal["stay", "corner"] = "stay"
    must_play: Literal["nothing", "kings", "cards"] = "nothing"
    scoring: Literal["penalty", "none", "face", "chips"] = "penalty"
    king_penalty: int = 10
    limit: int = 25

    def __post_init__(self) -> None:
        for option, choices in CHOICES.items():
            object.__setattr__(self, option, one_of(option, getattr(self, option), choices))
        for option, (lowest, highest) in RANGES.items():
            number = whole_number(option, getattr(self, option), lowest, highest)
            object.__setattr__(self, option, number)

    @classmethod
    def preset(cls, name: str) -> "Rules":
        """The rules of `standard`, `quick`, `draw-last`, `no-holding` or `chips`."""
        return PRESETS[one_of("preset", name, PRESETS)]

    @classmethod
    def from_dict(cls, options: Mapping[str, object]) -> "Rules":
        """Rules from JSON or a command line. A `preset` gives the options that are left out."""
        if not isinstance(options, Mapping):
            raise ValueError(f"rules must be options and their values, not {quoted(options)}.")
        chosen: dict[str, Any] = {}
        for typed_name, value in options.items():
            name = slug(str(typed_name)).replace("-", "_")
            if name not in ("preset", *CHOICES, *RANGES):
                known = ", ".join([*CHOICES, *RANGES])
                raise ValueError(f"{quoted(typed_name)} is not a house rule: there are {known}.")
            if name in chosen:
                raise ValueError(f"{name} is given twice.")
            chosen[name] = typed_number(value) if name in RANGES else value
        return replace(cls.preset(chosen.pop("preset", "standard")), **chosen)

    def to_dict(self) -> dict[str, str | int]:
        return asdict(self)

    def describe(self) -> list[str]:
        """These rules in plain sentences."""
        sentences = [choices[getattr(self, option)] for option, choices in CHOICES.items()]
        if self.scoring == "chips":
            sentences.append(
                "The pot gets a chip from each player at the deal, one for each turn with no card "
                "laid, and one for each card left in a hand."
            )
        else:
            others = "a jack or queen 10" if self.scoring == "face" else "any other card 1"
            sentences.append(f"A king left in your hand costs {self.king_penalty}, {others}.")
        if self.scoring != "none":
            sentences.append(f"The game ends when a total reaches {self.limit}.")
        return sentences


STANDARD: Final = Rules()
PRESETS: Final = {
    "standard": STANDARD,
    "quick": Rules(scoring="none"),
    "draw-last": Rules(draw="last"),
    "no-holding": Rules(must_play="cards", setup_kings="corner"),
    "chips": Rules(draw="last", must_play="kings", scoring="chips", limit=100),
}
