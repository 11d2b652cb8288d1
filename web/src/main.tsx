import "./theme.css";
import { render } from "preact";
import { GamePage, NoSuchTable } from "./game/GamePage";
import { HomePage } from "./home/HomePage";
import { JoinPage } from "./home/JoinPage";
import { LearnPage } from "./learn/LearnPage";
import { ReplayPage } from "./replay/ReplayPage";
import { useUrl } from "./router";
import { RulesPage } from "./rules/RulesPage";
import { ScorepadPage } from "./scorepad/ScorepadPage";
import { Page } from "./ui/Page";

function NoSuchPage() {
  return (
    <Page title="No such page">
      <p>
        There is nothing at this address. Check the link, or <a href="/">go to the home page</a>.
      </p>
    </Page>
  );
}

function App() {
  const [section, rest = ""] = useUrl().pathname.split("/").slice(1);
  switch (section) {
    case "":
      return <HomePage />;
    case "t":
      return rest ? <GamePage key={rest} table={rest} /> : <NoSuchTable />;
    case "join":
      return <JoinPage code={rest} />;
    case "replay":
      return <ReplayPage table={rest} />;
    case "learn":
      return <LearnPage />;
    case "rules":
      return <RulesPage />;
    case "scorepad":
      return <ScorepadPage />;
    default:
      return <NoSuchPage />;
  }
}

render(<App />, document.getElementById("app") as HTMLElement);
