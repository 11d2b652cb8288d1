import { useRef, useState } from "preact/hooks";

/** Runs one request at a time, so that a double tap counts once, and keeps the refusal to show. */
export function useRequest() {
  const running = useRef(false);
  const [problem, setProblem] = useState("");
  async function run(request: () => Promise<unknown>) {
    if (running.current) return;
    running.current = true;
    setProblem("");
    try {
      await request();
    } catch (error) {
      setProblem((error as Error).message);
    } finally {
      running.current = false;
    }
  }
  return { run, problem };
}
