"""The web application."""

from typing import Any

from fastapi import FastAPI
from pydantic import TypeAdapter

from kings_corner.server import schemas as s
from kings_corner.server.routes import learn, replay
from kings_corner.table import Position, TableView


def openapi_schema() -> dict[str, Any]:
    app = FastAPI()
    app.include_router(learn.router)
    app.include_router(replay.router)
    schema = app.openapi()
    bodies = (s.NewTable, s.Join, s.Action, s.BotRequest, s.InvitationRequest, s.Acceptance)
    answers = (s.Created, s.Seated, s.Found, s.Invited, s.Hint, s.QrCode, s.Options, s.Refused)
    models: Any = tuple[*bodies, *answers, s.QrRequest, Position, TableView]  # type: ignore[valid-type, misc]
    found = TypeAdapter(models).json_schema(ref_template="#/components/schemas/{model}")
    schema.setdefault("components", {}).setdefault("schemas", {}).update(found["$defs"])
    return schema
