import { api } from "../api/client";
import type { Schemas } from "../api/types";
import { navigate } from "../router";
import { playerName, rememberTable } from "../saved-tables";

/** Makes a table, with this browser's player in the first `here` seat, and goes to it. */
export async function startGame(request: Schemas["NewTable"]) {
  const people = request.seats.filter((kind) => kind === "here" || kind === "friend");
  const name = playerName.get().trim() || (people.length === 1 ? "You" : null);
  const body = { name, ...request };
  const { table, token } = await api<Schemas["Created"]>("/tables", { body });
  rememberTable(table, token);
  navigate(`/t/${table}`);
}
