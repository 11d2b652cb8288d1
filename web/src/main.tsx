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

function App() {
  const [section, rest = ""] = useUrl().pathname.split("/").slice(1);
  switch (section) {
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
      return <HomePage />;
  }
}

render(<App />, document.getElementById("app") as HTMLElement);
