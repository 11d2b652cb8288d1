import { Page } from "../ui/Page";

export function GamePage(_: { table: string }) {
  return <Page title="GamePage">Not built yet.</Page>;
}
