/** The table in words, for the log and for screen readers. Cards are written like "9♣". */
import type { Position } from "../api/types";
import { cardSymbol } from "../cards/notation";
import {
  isPlace,
  type Piles,
  PLACE_NAMES,
  PLACES,
  type Place,
  pilesAfter,
  readMove,
} from "./moves";

export const counted = (count: number, thing: string) =>
  `${count} ${thing}${count === 1 ? "" : "s"}`;

/** "Ann", "Ann and Bo", "Ann, Bo and Cy". */
export const listed = (names: string[]) => new Intl.ListFormat("en-GB").format(names);

/** Someone who starts with one tap is called "You", which takes other verbs. */
export const isYou = (name: string) => name === "You";

export const nameOf = (position: Position, seat: number) => position.players[seat]?.name ?? "";

export function whoseTurn(position: Position): string {
  const name = nameOf(position, position.turn);
  return position.actions.length > 0 || isYou(name) ? "Your turn." : `${name}’s turn.`;
}

export function describePlace(place: Place, pile: readonly string[]): string {
  const [base, ...rest] = pile.map(cardSymbol);
  const cards = rest.length ? `${base} down to ${rest.at(-1)}, ${pile.length} cards` : base;
  return `${PLACE_NAMES[place]}: ${cards ?? "empty"}`;
}

export function describeTable(position: Position, hand: string[]): string {
  return [
    ...PLACES.map((place) => `${describePlace(place, position.piles[place])}.`),
    `Stock: ${counted(position.stock, "card")}.`,
    ...(position.pot === null ? [] : [`Pot: ${counted(position.pot, "chip")}.`]),
    ...position.players.map(({ name, cards }) => `${name}: ${counted(cards, "card")}.`),
    ...(hand.length ? [`Your hand: ${listed(hand.map(cardSymbol))}.`] : []),
    position.outcome ? "The round is over." : whoseTurn(position),
  ].join(" ");
}

/** One sentence for each step of the round's log. */
export function describeLog(position: Position): string[] {
  let piles: Piles = position.opening;
  return position.log.map(([seat, action]) => {
    const sentence = `${nameOf(position, seat)} ${describeAction(action, piles)}.`;
    piles = pilesAfter(piles, action);
    return sentence;
  });
}

function describeAction(action: string, piles: Piles): string {
  const move = readMove(action);
  if (!move) return action === "draw" ? "drew a card" : "ended the turn";
  const tip = piles[move.target].at(-1);
  const where = `${tip ? `on ${cardSymbol(tip)} ` : ""}at ${PLACE_NAMES[move.target]}`;
  return isPlace(move.source)
    ? `put the ${PLACE_NAMES[move.source]} pile ${where}`
    : `laid ${cardSymbol(move.source)} ${where}`;
}
