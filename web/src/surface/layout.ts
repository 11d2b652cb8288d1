/** Where cards lie, in pixels. Lengths of a card are in widths, as cards/card.css draws it. */

export interface Size {
  width: number;
  height: number;
}

export interface Box extends Size {
  left: number;
  top: number;
}

export const CARD_HEIGHT = 1.4;
const INDEX_HEIGHT = 0.48;
const INDEX_WIDTH = 0.82;
/** The narrowest card whose index is still 16 px. */
const NARROWEST = 39;
const FINGER = 44;
const LOWEST_TARGET = 25;
const SLIVER = 0.09;

/** The widest card of which a place can hold a base, some slivers and a tip. */
export function boardCardWidth(place: Size): number {
  const tight = place.height / (CARD_HEIGHT + INDEX_HEIGHT + 0.26);
  const roomy = place.height / (CARD_HEIGHT + 2 * INDEX_HEIGHT + 0.06);
  const width = Math.min(place.width * 0.7, Math.max(roomy, Math.min(tight, 76)));
  return Math.floor(Math.max(NARROWEST, width));
}

/** How far each card of a pile is below its base, and whether it shows only as a sliver. */
export function spreadPile(count: number, cardWidth: number, room: number) {
  const strip = cardWidth * INDEX_HEIGHT;
  const spare = room - cardWidth * CARD_HEIGHT - strip;
  const between = Math.max(1, count - 2);
  const inFull = spare >= between * strip;
  const step = inFull ? strip : Math.max(0, Math.min(spare / between, cardWidth * SLIVER));
  return Array.from({ length: count }, (_, at) => ({
    top: at && strip + (at - 1) * step,
    sliver: !inFull && at > 0 && at < count - 1,
  }));
}

/**
 * A hand in as many rows as make its cards largest. A card's box is the part that no other
 * covers, so the whole box takes a tap.
 */
export function spreadHand(count: number, room: Size, widest: number) {
  const options = [1, 2, 3, 4, 5].map((rows) => {
    const cardWidth = Math.min(widest, widthInRows(count, rows, room));
    return { rows, cardWidth, merit: meritOf(cardWidth, rows) };
  });
  const best = options.reduce((a, b) => (b.merit > a.merit ? b : a));
  const cardWidth = Math.floor(Math.max(NARROWEST, best.cardWidth));
  return { cardWidth, boxes: boxesInRows(count, best.rows, room, cardWidth) };
}

/** Legible comes first, then as wide as a finger. After that, a row must earn its place. */
function meritOf(cardWidth: number, rows: number): number {
  if (cardWidth < NARROWEST) return cardWidth - NARROWEST;
  return (cardWidth < FINGER ? 1 : cardWidth) / 1.3 ** rows;
}

function widthInRows(count: number, rows: number, room: Size): number {
  const covered = Math.ceil(count / rows) - 1;
  const byIndices = room.width / (1 + covered * INDEX_WIDTH);
  const forFingers = room.width - covered * FINGER;
  return Math.min(
    byIndices,
    forFingers >= FINGER ? forFingers : Math.min(byIndices, NARROWEST),
    room.height / (CARD_HEIGHT + (rows - 1) * INDEX_HEIGHT),
    (room.height - (rows - 1) * LOWEST_TARGET) / CARD_HEIGHT,
  );
}

function boxesInRows(count: number, rows: number, room: Size, cardWidth: number): Box[] {
  const cardHeight = cardWidth * CARD_HEIGHT;
  const across = stepWithin(room.width, cardWidth, Math.ceil(count / rows), cardWidth * 1.07);
  const down = stepWithin(room.height, cardHeight, rows, cardHeight * 0.62);
  const top = (room.height - cardHeight - (rows - 1) * down) / 2;
  return Array.from({ length: rows }, (_, row) => {
    // The longer rows are the lower ones, so that they cover the feet of all above.
    const length = Math.floor((count + row) / rows);
    const left = (room.width - cardWidth - (length - 1) * across) / 2;
    return Array.from({ length }, (_, at) => ({
      left: left + at * across,
      top: top + row * down,
      width: at === length - 1 ? cardWidth : Math.min(across, cardWidth),
      height: row === rows - 1 ? cardHeight : down,
    }));
  }).flat();
}

function stepWithin(room: number, size: number, count: number, longest: number): number {
  return count > 1 ? Math.min(longest, (room - size) / (count - 1)) : 0;
}
