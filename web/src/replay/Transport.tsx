import { useShortcuts } from "../ui/shortcuts";
import type { Mark } from "./frames";
import type { Cursor } from "./useCursor";

const SHAPES = {
  Back: "M15 5l-7 7 7 7",
  Forward: "M9 5l7 7-7 7",
  Watch: "M7 5l12 7-12 7z",
  Pause: "M8 5v14M16 5v14",
};

interface StepProps {
  name: keyof typeof SHAPES;
  spent: boolean;
  onClick: () => void;
}

/** Never `disabled`, which would drop the keyboard's focus at either end of the round. */
function Step({ name, spent, onClick }: StepProps) {
  return (
    <button type="button" class="button tool" aria-disabled={spent} onClick={onClick}>
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={SHAPES[name]} />
      </svg>
      {name}
    </button>
  );
}

/** The buttons and the slider that move through a round. Marks stand over the slider. */
export function Transport({ cursor, marks }: { cursor: Cursor; marks: Mark[] }) {
  const { at, last, go, running, toggleRunning } = cursor;
  useShortcuts({ w: toggleRunning });
  return (
    <div class="transport">
      <Step name={running ? "Pause" : "Watch"} spent={last === 0} onClick={toggleRunning} />
      <div class="timeline">
        {marks.map(({ kind, frame }) => (
          <i key={kind + frame} style={{ "--along": frame / last }} />
        ))}
        <input
          type="range"
          aria-label="Move"
          aria-valuetext={at === 0 ? "The deal" : `Move ${at} of ${last}`}
          max={last}
          value={at}
          onInput={(event) => go(event.currentTarget.valueAsNumber)}
        />
      </div>
      <Step name="Back" spent={at === 0} onClick={() => go(at - 1)} />
      <Step name="Forward" spent={at === last} onClick={() => go(at + 1)} />
    </div>
  );
}
