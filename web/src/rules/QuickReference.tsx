interface Props {
  rules: { scoring: string };
  /** The table's house rules, in the engine's sentences. */
  rulesText: string[];
}

/** The whole game at a glance, under one table's rules. */
export function QuickReference({ rules, rulesText }: Props) {
  return (
    <div class="quick-reference">
      <p>Be the first to lay every card in your hand. In your turn, make any of these moves:</p>
      <ul>
        <li>Lay a card on a pile: one rank lower, and the other colour.</li>
        <li>Start an empty corner with a king.</li>
        <li>Move a whole side pile to where its highest card fits.</li>
        <li>Fill an empty side with any card from your hand.</li>
      </ul>
      <p>{rules.scoring === "chips" ? "Points are good." : "Points are bad."}</p>
      <ul>
        {rulesText.map((sentence) => (
          <li key={sentence}>{sentence}</li>
        ))}
      </ul>
    </div>
  );
}
