"""A game as a JSON file: its decks and its moves. `docs/records.md` gives the format."""

import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Final

from kings_corner.engine.deal import MAX_PLAYERS, MIN_PLAYERS
from kings_corner.engine.errors import RecordError, quoted, typed_number, whole_number
from kings_corner.engine.game import Game
from kings_corner.engine.moves import Move, split_moves
from kings_corner.engine.names import read_name
from kings_corner.engine.round import Round
from kings_corner.engine.rules import Rules

FORMAT: Final = 1
MAX_RECORD_BYTES: Final = 2_000_000

_SHORTEST_FINGERPRINT = 8


@dataclass(frozen=True, slots=True)
class Record:
    """Who played, under which rules, and every deck and move."""

    players: tuple[str, ...]
    rules: Rules
    game: Game | None
    """None for a record that has no rounds yet."""
    seats: tuple[str, ...] = ()
    """Who played each seat, `here` or a bot level, where the record says."""

    @classmethod
    def of(cls, game: Game | Round, players: Sequence[str] | None = None) -> "Record":
        """The record of a game, or of one round, as it stands. It shows every card."""
        if isinstance(game, Round):
            game = Game(game, (), (0,) * game.players)
        if not isinstance(game, Game):
            raise ValueError(f"A record is of a Game or a Round, not {quoted(game)}.")
        if not game.round.start.deck:
            raise ValueError("This round was not dealt from a deck, so it has no record.")
        names = [f"Player {n + 1}" for n in range(game.players)] if players is None else players
        if len(names) != game.players:
            raise ValueError(f"The game has {game.players} players, but {len(names)} are named.")
        return cls(tuple(map(read_name, names)), game.rules, game)

    @classmethod
    def loads(cls, data: bytes | str) -> "Record":
        """Read a record and check it move by move. Raises `RecordError`."""
        if not isinstance(data, bytes | bytearray | str):
            raise RecordError(f"A record is read from text or bytes, not {quoted(data)}.")
        if len(data) > MAX_RECORD_BYTES:
            raise RecordError(f"A record can be at most {MAX_RECORD_BYTES // 10**6} MB.")
        try:
            document = json.loads(data, object_pairs_hook=_fields)
        except RecursionError:
            raise RecordError("This is not a record: it is nested too deeply.") from None
        except ValueError as error:
            raise RecordError(f"This is not a record in JSON: {error}.") from None
        return cls.from_dict(document)

    @classmethod
    def from_dict(cls, document: object) -> "Record":
        """As `loads`, for JSON that is already parsed."""
        with _blame(""):
            _check_format(typed_number(_field(document, "format", object)))
            rules = Rules.from_dict(_field(document, "rules", dict, {}))
            players = tuple(map(read_name, _field(document, "players", list)))
            whole_number("The number of players", len(players), MIN_PLAYERS, MAX_PLAYERS)
            seats = tuple(str(kind).lower() for kind in _field(document, "seats", list, []))
            entries = _field(document, "rounds", list)
        game = None
        for number, entry in enumerate(entries, start=1):
            with _blame(f"Round {number}: "):
                game = _deal(entry, game, len(players), rules)
                moves = split_moves(_field(entry, "moves", str | list, ""))
            game = _play(game, moves, number)
        return cls(players, rules, game, seats)

    @property
    def rounds(self) -> tuple[Round, ...]:
        return self.game.rounds if self.game else ()

    @property
    def totals(self) -> tuple[int, ...]:
        return self.game.totals if self.game else (0,) * len(self.players)

    @property
    def winners(self) -> tuple[int, ...]:
        return self.game.winners if self.game else ()

    def to_dict(self, *, finished_only: bool = False) -> dict[str, Any]:
        """The record as JSON data. `finished_only` leaves out the round in play, a secret."""
        return {
            "format": FORMAT,
            "rules": self.rules.to_dict(),
            "players": list(self.players),
            **({"seats": list(self.seats)} if self.seats else {}),
            "rounds": [_entry(each) for each in self.rounds if each.outcome or not finished_only],
        }

    def dumps(self) -> str:
        return json.dumps(self.to_dict(), indent=2) + "\n"


def _entry(played: Round) -> dict[str, Any]:
    start = played.start
    entry = {"dealer": start.dealer, "deck": " ".join(start.deck), "moves": " ".join(played.moves)}
    return entry | {"salt": start.salt, "fingerprint": start.fingerprint} if start.salt else entry


@contextmanager
def _blame(where: str) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise RecordError(f"{where}{error}") from None


def _fields(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields: dict[str, object] = {}
    for typed_name, value in pairs:
        name = typed_name.strip().lower()
        if name in fields:
            raise ValueError(f"{quoted(name)} is given twice")
        fields[name] = value
    return fields


def _field(document: object, name: str, kind: Any, default: object = None) -> Any:
    if not isinstance(document, dict):
        raise ValueError(f'Expected an object with "{name}", not {quoted(document)}.')
    value = default if document.get(name) is None else document[name]
    if value is None:
        raise ValueError(f'"{name}" is missing.')
    if not isinstance(value, kind):
        raise ValueError(f'"{name}" cannot be {quoted(value)}.')
    return value


def _check_format(version: object) -> None:
    if type(version) is int and version > FORMAT:
        raise ValueError(
            f"This record has the later format {quoted(version)}: update Kings Corner to read it."
        )
    if type(version) is not int or version != FORMAT:
        raise ValueError(f"The format must be {FORMAT}, not {quoted(version)}.")


def _digits(entry: object, name: str) -> str | None:
    return "".join(_field(entry, name, str, "").lower().split()) or None


def _deal(entry: object, before: Game | None, players: int, rules: Rules) -> Game:
    dealer = whole_number("dealer", typed_number(_field(entry, "dealer", object)), 0, players - 1)
    deck, salt = _field(entry, "deck", str | list), _digits(entry, "salt")
    if before is None:
        game = Game.deal(players, deck=deck, dealer=dealer, rules=rules, salt=salt)
    else:
        game = before.next_round(deck=deck, salt=salt)
    if game.round.dealer != dealer:
        raise ValueError(f"The deal passes to seat {game.round.dealer}, not to seat {dealer}.")
    if promised := _digits(entry, "fingerprint"):
        actual = game.round.start.fingerprint
        if actual is None:
            raise ValueError("The fingerprint cannot be checked, because the salt is missing.")
        if len(promised) < _SHORTEST_FINGERPRINT:
            raise ValueError(f"A fingerprint needs at least {_SHORTEST_FINGERPRINT} digits.")
        if not actual.startswith(promised):
            raise ValueError("The deck and the salt do not match the fingerprint.")
    return game


def _play(game: Game, moves: Iterable[str], round_number: int) -> Game:
    for number, text in enumerate(moves, start=1):
        label = ""
        try:
            move = Move(text)
            label = f" ({move})"
            game = game.play(move)
        except ValueError as error:
            raise RecordError(f"Round {round_number}, move {number}{label}: {error}") from None
    return game
