import { SuitMark } from "./art";
import "./card.css";
import { cardName, colourOf, rankOf, SUIT_SYMBOLS, splitAtCards, suitOf } from "./notation";

/** A card as small as a word, for a sentence or a list. */
export function CardChip({ card }: { card: string }) {
  return (
    <span class={`card-chip ${colourOf(card)}`} role="img" aria-label={cardName(card)}>
      {rankOf(card)}
      <span class="card-chip-copied">{SUIT_SYMBOLS[suitOf(card)]}</span>
      <SuitMark suit={suitOf(card)} />
    </span>
  );
}

/** A sentence in which each card written like "10♥" is drawn. */
export function CardText({ text }: { text: string }) {
  return <>{splitAtCards(text).map((part, at) => (at % 2 ? <CardChip card={part} /> : part))}</>;
}
