import { useState } from "preact/hooks";

/** Runs what a button asks of the server, and gives the refusal to draw if there is one. */
export function useRequest() {
  const [busy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState<string | null>(null);

  async function run(request: () => Promise<unknown>) {
    if (busy) return;
    setBusy(true);
    setRefusal(null);
    try {
      await request();
    } catch (error) {
      setRefusal((error as Error).message);
    } finally {
      setBusy(false);
    }
  }

  const problem = refusal && (
    <p class="problem" role="alert">
      {refusal}
    </p>
  );
  return { run, problem };
}
