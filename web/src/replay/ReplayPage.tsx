import { Page } from "../ui/Page";

export function ReplayPage(_: { table: string }) {
  return <Page title="ReplayPage">Not built yet.</Page>;
}
