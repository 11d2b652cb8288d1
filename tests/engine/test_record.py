import hashlib
import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kings_corner import Game, Record, RecordError, Round, Rules
from kings_corner.engine.record import MAX_RECORD_BYTES
from tests.games import EVERY_RULES, random_game

GAME = random_game(seed=4, salt="0f" * 16)
RECORD = Record.of(GAME, ["Ann", "Bo"])


def test_every_combination_of_rules_comes_back_from_its_record():
    for seed, rules in enumerate(EVERY_RULES):
        record = Record.of(random_game(2 + seed % 5, rules, seed))
        assert Record.loads(record.dumps()) == record


def test_unfinished_games_have_records():
    record = Record.of(Round.deal(seed=1).play("end"))
    assert Record.loads(record.dumps()).rounds[0].moves == ["end"]
    empty = Record.from_dict(record.to_dict(finished_only=True))
    assert (empty.rounds, empty.totals, empty.winners) == ((), (0, 0), ())


def test_options_left_out_have_their_defaults():
    assert Record.loads('{"format": 1, "players": ["A", "B"], "rounds": []}').rules == Rules()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_a_record_reads_as_editors_save_it(encoding):
    assert Record.loads(RECORD.dumps().replace("\n", "\r\n").encode(encoding)) == RECORD


@pytest.mark.parametrize(
    "retype",
    [
        str.lower,
        str.upper,
        str.split,
        lambda text: text.replace("10", "T"),
        lambda text: text.replace(" ", ","),
        lambda text: text.replace(" ", " ;\n"),
        lambda text: text.replace("-", " \u2013 "),
        lambda text: re.sub(r"(?<=[0-9AJQK])[CDHS]", lambda s: "♣♦♥♠"["CDHS".index(s[0])], text),
    ],
)
def test_a_record_reads_as_people_type_it(retype):
    document = RECORD.to_dict()
    for entry in document["rounds"]:
        entry["deck"], entry["moves"] = retype(entry["deck"]), retype(entry["moves"])
    assert Record.loads(json.dumps(document)) == RECORD


@pytest.mark.parametrize("retype", [str, float])
def test_numbers_read_as_other_programs_write_them(retype):
    document = RECORD.to_dict() | {"format": retype(1)}
    for entry in document["rounds"]:
        entry["dealer"] = retype(entry["dealer"])
    assert Record.loads(json.dumps(document)) == RECORD


def refusal(document):
    with pytest.raises(RecordError) as refused:
        Record.loads(document if isinstance(document, bytes) else json.dumps(document))
    return str(refused.value)


SECOND = RECORD.to_dict()["rounds"][1]
DECK = SECOND["deck"].split()


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"deck": [DECK[1], *DECK[1:]]}, f"Round 2: {DECK[1]} appears twice."),
        ({"deck": DECK[::-1]}, "Round 2: The deck and the salt do not match the fingerprint."),
        ({"salt": "ab"}, "Round 2: The deck and the salt do not match the fingerprint."),
        ({"salt": None}, "Round 2: The fingerprint cannot be checked"),
        ({"deck": None}, 'Round 2: "deck" is missing.'),
        ({"dealer": 1 - SECOND["dealer"]}, "Round 2: The deal passes to seat"),
        ({"moves": "end NE-N"}, "Round 2, move 2 (NE-N): There is no pile at North-east"),
        ({"moves": "end end 9X-N"}, "Round 2, move 3: '9X' is neither a card nor a place."),
        ({"moves": "end"}, "Round 3: Round 2 is not finished."),
        (
            {"moves": SECOND["moves"] + " end"},
            f"Round 2, move {len(SECOND['moves'].split()) + 1} (end): The round is over.",
        ),
    ],
)
def test_a_wrong_round_is_refused_with_its_place_and_cause(change, message):
    document = RECORD.to_dict()
    document["rounds"][1] |= change
    assert refusal(document).startswith(message)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 2, "players": 0}, "later format 2"),
        ({"format": True}, "format must be 1"),
        ({"rules": {"jokers": 2}}, "'jokers' is not a house rule"),
        ({"rules": {"scoring": "none"}}, "Round 2: The game is over."),
        ({"players": ["Ann"]}, "number of players"),
        ({"players": ["Ann", "\x1b[2J"]}, "control characters"),
        ({"rounds": [7]}, "Round 1: Expected an object"),
    ],
)
def test_a_wrong_record_is_refused_with_its_cause(change, cause):
    assert cause in refusal(RECORD.to_dict() | change)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not a record in JSON"),
        (b'{"format": "\xff"}', "not a record in JSON"),
        (b'{"format": 1, "Format": 1}', "'format' is given twice"),
        (b"[" * 500_000, "nested too deeply"),
        (b" " * (MAX_RECORD_BYTES + 1), "at most"),
    ],
    ids=range(5),
)
def test_what_is_no_record_is_refused(data, cause):
    assert cause in refusal(data)


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
    max_leaves=4,
)


@given(st.sampled_from([*RECORD.to_dict(), *SECOND]), JSON)
def test_any_value_in_any_field_is_read_or_refused_in_one_line(field, value):
    document = RECORD.to_dict()
    (document if field in document else document["rounds"][0])[field] = value
    try:
        said = Record.loads(json.dumps(document)).players[0]
    except RecordError as error:
        said = str(error)
    assert len(said.splitlines()) == 1


def test_the_fingerprint_is_sha256_of_the_deck_and_the_salt():
    text = f"{SECOND['deck']} {SECOND['salt']}"
    assert SECOND["fingerprint"] == hashlib.sha256(text.encode()).hexdigest()


def test_a_record_needs_a_deck_and_a_name_for_each_seat():
    with pytest.raises(ValueError, match="not dealt from a deck"):
        Record.of(Round.from_position(["3C", "4C"], {}))
    with pytest.raises(ValueError, match="3 players, but 2 are named"):
        Record.of(Game.deal(3), ["Ann", "Bo"])


def test_a_path_is_not_taken_for_its_bytes(tmp_path):
    with pytest.raises(RecordError, match="from text or bytes"):
        Record.loads(tmp_path)
