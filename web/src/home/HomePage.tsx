import { useState } from "preact/hooks";
import { Card } from "../cards/Card";
import { useTitle } from "../router";
import { Problem } from "../ui/Problem";
import { useRequest } from "../ui/useRequest";
import { Continue } from "./Continue";
import { History } from "./History";
import { Setup } from "./Setup";
import { startGame } from "./start";
import "./home.css";

const FAN = ["9H", "10S", "JD", "QC", "KH"];

const LINKS = [
  {
    href: "/learn",
    name: "Learn",
    line: "In five minutes",
    icon: "M2 9l10-5 10 5-10 5zM6 11.5v5c3 3 9 3 12 0v-5M22 9v6",
  },
  {
    href: "/learn?puzzle=today",
    name: "Puzzle",
    line: "A new one daily",
    icon: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
  },
  {
    href: "/rules",
    name: "Rules",
    line: "With pictures",
    icon: "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1zv14",
  },
  {
    href: "/scorepad",
    name: "Scorepad",
    line: "For real cards",
    icon: "M6 5v14M10 5v14M14 5v14M18 5v14M3 16l18-8",
  },
];

export function HomePage() {
  useTitle();
  const [settingUp, setSettingUp] = useState(false);
  const { run, problem } = useRequest();
  return (
    <main class="felt home">
      <div class="masthead">
        <div class="fan" aria-hidden="true">
          {FAN.map((card, at) => (
            <div key={card} style={{ "--at": at - 2 }}>
              <Card card={card} />
            </div>
          ))}
        </div>
        <h1>Kings Corner</h1>
        <p class="tagline">Red on black, kings in the corners. First one out wins.</p>
        <div class="starts">
          <button
            type="button"
            class="button primary"
            aria-describedby="at-once"
            onClick={() => run(() => startGame({ seats: ["here", "casual"] }))}
          >
            Play
          </button>
          <small id="at-once">You against a casual bot, to 25 penalty points</small>
          <Problem text={problem} />
          <button type="button" class="button" onClick={() => setSettingUp(true)}>
            Set up a game
          </button>
          <a class="button" href="/join">
            Join friends
          </a>
        </div>
      </div>
      <div class="shelf">
        <Continue />
        <nav aria-label="More">
          {LINKS.map(({ href, name, line, icon }) => (
            <a key={href} href={href}>
              <svg viewBox="0 0 24 24" aria-hidden="true">
                <path d={icon} />
              </svg>
              <b>{name}</b> <small>{line}</small>
            </a>
          ))}
        </nav>
        <History />
        <a class="open-record" href="/replay">
          Open a saved game file
        </a>
      </div>
      {settingUp && <Setup onClose={() => setSettingUp(false)} />}
    </main>
  );
}
