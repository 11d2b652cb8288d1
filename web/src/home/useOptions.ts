import { useEffect, useState } from "preact/hooks";
import { api } from "../api/client";
import type { Options } from "../api/types";
import { useRequest } from "../ui/useRequest";

/** The levels and house rules that the server offers, once they have arrived. */
export function useOptions() {
  const [options, setOptions] = useState<Options>();
  const { run, problem } = useRequest();
  useEffect(() => {
    run(async () => setOptions(await api<Options>("/options")));
  }, []);
  return { options, problem };
}
