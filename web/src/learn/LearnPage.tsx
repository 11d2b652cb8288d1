import { Page } from "../ui/Page";

export function LearnPage() {
  return <Page title="LearnPage">Not built yet.</Page>;
}
