import { api } from "../api/client";
import { navigate } from "../router";
import { playerName, rememberTable } from "../saved-tables";

async function play() {
  const body = { name: playerName.get() || "You", seats: ["here", "casual"], rules: {} };
  const { table, token } = await api<{ table: string; token: string }>("/tables", { body });
  rememberTable(table, token);
  navigate(`/t/${table}`);
}

export function HomePage() {
  return (
    <main class="felt">
      <h1>Kings Corner</h1>
      <button type="button" class="button primary" onClick={play}>
        Play
      </button>
    </main>
  );
}
