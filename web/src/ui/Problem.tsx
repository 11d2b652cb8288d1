import "./problem.css";

/** Always in the page, so that a screen reader speaks the sentence when one appears. */
export function Problem({ text }: { text: string }) {
  return (
    <p class="problem problem-line" role="alert">
      {text}
    </p>
  );
}
