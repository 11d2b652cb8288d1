/** Reading the server's notation for cards ("10H"), and saying it in words. */

export type Suit = "C" | "D" | "H" | "S";

const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
const RANK_WORDS: Record<string, string> = { A: "ace", J: "jack", Q: "queen", K: "king" };
const SUIT_WORDS = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };
export const SUIT_SYMBOLS = { C: "♣", D: "♦", H: "♥", S: "♠" };

export const rankOf = (card: string) => card.slice(0, -1);
export const suitOf = (card: string) => card.slice(-1) as Suit;
export const heightOf = (card: string) => RANKS.indexOf(rankOf(card));
export const colourOf = (card: string) => ("DH".includes(suitOf(card)) ? "red" : "black");

/** As spoken: "9 of clubs". */
export function cardName(card: string): string {
  return `${RANK_WORDS[rankOf(card)] ?? rankOf(card)} of ${SUIT_WORDS[suitOf(card)]}`;
}

/** As the server writes it in a sentence: "9♣". */
export function cardSymbol(card: string): string {
  return rankOf(card) + SUIT_SYMBOLS[suitOf(card)];
}

/** A sentence cut at its cards: words at the even indices, cards ("9C") at the odd ones. */
export function splitAtCards(sentence: string): string[] {
  const letter = (symbol: string) => "CDHS".charAt("♣♦♥♠".indexOf(symbol));
  return sentence
    .split(/((?:10|[2-9AJQK])[♣♦♥♠])/)
    .map((part, at) => (at % 2 ? part.replace(/.$/, letter) : part));
}

/** Screen readers call ♥ a "black heart suit", so they are given the card's name. */
export function spoken(sentence: string): string {
  return splitAtCards(sentence)
    .map((part, at) => (at % 2 ? cardName(part) : part))
    .join("");
}
