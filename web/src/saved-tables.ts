import { stored } from "./stored";

/** What Continue and History keep of a table. A stored format: `docs/history.md` lists it. */
export interface Summary {
  status: string;
  round: number;
  scoring: string;
  limit: number;
  knownDeal: boolean;
  /** The seats that this browser holds. */
  seats: number[];
  winners: number[];
  finishedRounds: number;
  players: { name: string; level: string | null; total: number; roundsWon: number }[];
}

export interface SavedTable {
  token: string;
  /** When the summary last changed, in milliseconds since 1970. */
  changed: number;
  summary?: Summary;
}

interface View {
  table: string;
  status: string;
  round: number;
  rules: { scoring?: unknown; limit?: unknown };
  known_deal: boolean;
  seats: number[];
  winners: number[];
  scores: number[][];
  players: { name: string; level: string | null; total: number; rounds_won?: number }[];
}

export const savedTables = stored<Record<string, SavedTable>>("tables", {});

/** The name that this browser's player last went by; empty until they give one. */
export const playerName = stored("name", "");

export function tokenFor(table: string): string | null {
  return savedTables.get()[table]?.token ?? null;
}

export function rememberTable(table: string, token: string) {
  const tables = savedTables.get();
  savedTables.set({ ...tables, [table]: { changed: Date.now(), ...tables[table], token } });
}

export function forgetTable(table: string) {
  const { [table]: _, ...others } = savedTables.get();
  savedTables.set(others);
}

/** Keeps Continue and History true. A table that is only watched leaves no trace. */
export function noteView(view: View) {
  const tables = savedTables.get();
  const saved = tables[view.table];
  if (!saved || view.seats.length === 0) return;
  const summary = summarize(view);
  if (JSON.stringify(summary) === JSON.stringify(saved.summary)) return;
  savedTables.set({ ...tables, [view.table]: { ...saved, changed: Date.now(), summary } });
}

function summarize(view: View): Summary {
  return {
    status: view.status,
    round: view.round,
    scoring: String(view.rules.scoring),
    limit: Number(view.rules.limit),
    knownDeal: view.known_deal,
    seats: view.seats,
    winners: view.winners,
    finishedRounds: view.scores.length,
    players: view.players.map(({ name, level, total, rounds_won = 0 }) => ({
      name,
      level,
      total,
      roundsWon: rounds_won,
    })),
  };
}
