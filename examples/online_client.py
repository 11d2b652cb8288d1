"""Takes a seat at an online table and plays it to the end, through `docs/http.md` alone.

Set up a game with a friend's seat, then give this the link from the lobby:

    python examples/online_client.py http://localhost:8452/t/TABLE
"""

import json
import secrets
import sys
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from websockets.sync.client import connect


def post(url: str, body: dict[str, Any], token: str | None = None) -> Any:
    headers = {"Content-Type": "application/json"}
    if token:
        headers["Authorization"] = f"Bearer {token}"
    with urlopen(Request(url, json.dumps(body).encode(), headers)) as answer:
        return json.load(answer)


def choose(actions: list[str]) -> str | None:
    """The server lists what is legal, so a client needs no rules. This one lays all it can."""
    moves = [action for action in actions if action != "undo"]
    return min(moves, key=lambda move: move == "end", default=None)


def play(link: str) -> None:
    table = link.replace("/t/", "/api/tables/")
    token = post(f"{table}/seats", {"name": "Example", "key": secrets.token_hex(16)})["token"]
    with connect(table.replace("http", "ws", 1) + "/live") as live:
        live.send(json.dumps({"token": token}))
        while (view := json.loads(live.recv()))["status"] != "game-over":
            if action := choose(view["actions"]):
                try:
                    post(f"{table}/actions", {"action": action, "version": view["version"]}, token)
                except HTTPError as refusal:
                    # 409: the table moved on first, and its new view is on the way.
                    if refusal.code != 409:
                        raise
    print("Won by", " and ".join(view["players"][seat]["name"] for seat in view["winners"]))


if __name__ == "__main__":
    try:
        play(sys.argv[1])
    except HTTPError as refusal:
        sys.exit(json.load(refusal)["detail"])
