import { Page } from "../ui/Page";

export function ScorepadPage() {
  return <Page title="ScorepadPage">Not built yet.</Page>;
}
