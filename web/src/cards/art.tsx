import { colourOf, rankOf, type Suit, suitOf } from "./notation";

/** Each suit fills a square of 100. */
const SUITS = {
  C: "M50 3a22 22 0 0 0-18.5 34A22.5 22.5 0 1 0 45.5 69C45 81 41 90 33 97h34c-8-7-12-16-12.5-28A22.5 22.5 0 1 0 68.5 37 22 22 0 0 0 50 3z",
  D: "M50 1Q67 28 91 50 67 72 50 99 33 72 9 50 33 28 50 1z",
  H: "M50 96C38 76 3 58 3 31 3 16 14 6 27 6c11 0 19 6 23 17C54 12 62 6 73 6c13 0 24 10 24 25 0 27-35 45-47 65z",
  S: "M50 2C39 21 6 37 6 60c0 13 10 21 21 21 8 0 15-4 19-10-1 11-5 19-13 26h34c-8-7-12-15-13-26 4 6 11 10 19 10 11 0 21-8 21-21C94 37 61 21 50 2z",
};

const CROWN =
  "M14 66 5 25l25 20 20-32 20 32 25-20-9 41zM14 71h72v9H14zM5 16a5 5 0 1 0 .1 0zM50 3a6 6 0 1 0 .1 0zM95 16a5 5 0 1 0 .1 0z";
const TIARA =
  "M14 76 8 46q14 12 22 8 2-10 0-18 10 8 13 6l7-16 7 16q3 2 13-6-2 8 0 18 8 4 22-8l-6 30q-36-10-72 0zM50 13a5 5 0 1 0 .1 0z";
const CAP =
  "M60 42Q60 14 90 6 92 36 70 54zM14 62 42 24q5-5 9 0l29 34zM0 70 96 54l-8 22q-46 8-88-6z";
const HEADWEAR: Record<string, string> = { K: CROWN, Q: TIARA, J: CAP };

export function SuitMark({ suit }: { suit: Suit }) {
  return (
    <svg class="suit-mark" viewBox="0 0 100 100" aria-hidden="true">
      <path d={SUITS[suit]} />
    </svg>
  );
}

export function Crown() {
  return (
    <svg class="crown" viewBox="-2 0 104 84" aria-hidden="true">
      <path d={CROWN} />
    </svg>
  );
}

/** All of a face below its index: one big pip, which on a court card wears something. */
export function Picture({ card }: { card: string }) {
  const pip = SUITS[suitOf(card)];
  const headwear = HEADWEAR[rankOf(card)];
  return (
    <svg class="card-picture" viewBox="0 0 100 92" aria-hidden="true">
      {headwear && (
        <>
          <rect
            class={rankOf(card) === "K" ? "card-panel royal" : "card-panel"}
            x="7"
            y="1"
            width="86"
            height="84"
            rx="7"
          />
          <path class="card-headwear" d={headwear} transform="translate(26 3)scale(.48)" />
        </>
      )}
      <g transform={headwear ? "translate(31 43)scale(.38)" : "translate(17 10)scale(.66)"}>
        <path d={pip} />
        {colourOf(card) === "red" && (
          <path class="card-inlay" d={pip} transform="translate(17 16)scale(.66)" />
        )}
      </g>
    </svg>
  );
}
