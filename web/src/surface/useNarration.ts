import { useLayoutEffect, useRef } from "preact/hooks";
import type { Position } from "../api/types";
import { cardSymbol } from "../cards/notation";
import { announce, forgetAnnouncements } from "../ui/announce";
import { dealOf } from "./moves";
import { counted, describeLog, nameOf, whoseTurn } from "./words";

/** Tells a screen reader what has changed from one position to the next, each thing once. */
export function useNarration(position: Position) {
  const last = useRef<Position | null>(null);
  useLayoutEffect(() => forgetAnnouncements, [position.seat]);
  useLayoutEffect(() => {
    const news = changes(last.current, position);
    last.current = position;
    if (news.length) announce(news.join(" "));
  }, [position]);
}

function changes(before: Position | null, now: Position): string[] {
  const sameDeal = before && dealOf(before) === dealOf(now);
  const told = sameDeal ? before.log.length : now.log.length;
  const news = describeLog(now).slice(told);
  if (sameDeal && told > now.log.length) {
    news.push(
      ...describeLog(before)
        .slice(now.log.length)
        .map((line) => `Taken back: ${line}`),
    );
  }
  now.players.forEach(({ cards }, seat) => {
    const fell = sameDeal && cards < (before.players[seat]?.cards ?? 0);
    if (fell && cards > 0 && cards <= 2 && seat !== now.seat) {
      news.push(`${nameOf(now, seat)}: only ${counted(cards, "card")} left.`);
    }
  });
  if (now.outcome) return before?.outcome ? news : [...news, "The round is over."];
  const canActNow = now.actions.length > 0 && !before?.actions.length;
  const turnPassed =
    !sameDeal ||
    before.turn !== now.turn ||
    now.log.slice(told).some(([, action]) => action === "end");
  // This seat's turn is told when it can act, which may be a moment after the turn has come.
  if (now.turn === now.seat ? canActNow || (turnPassed && now.actions.length > 0) : turnPassed) {
    news.push(whoseTurn(now));
  }
  if (now.drawn && now.drawn !== before?.drawn && told <= now.log.length) {
    news.push(`Your new card is the ${cardSymbol(now.drawn)}.`);
  }
  return news;
}
