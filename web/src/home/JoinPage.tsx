import { Page } from "../ui/Page";

export function JoinPage(_: { code: string }) {
  return <Page title="JoinPage">Not built yet.</Page>;
}
