import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { sayUnsaid } from "./announce";
import "./dialog.css";
import { Icon } from "./Icon";

interface Props {
  title: string;
  /** Without it, the dialog stays until one of its own buttons removes it. */
  onClose?: () => void;
  /** Classes for a dialog with a look of its own. */
  kind?: string;
  children: ComponentChildren;
}

/**
 * A modal sheet, open for as long as it is drawn. Focus starts on the child marked
 * `data-first-focus`, if there is one, and afterwards returns to where it was.
 */
export function Dialog({ title, onClose, kind = "", children }: Props) {
  const ref = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>("[data-first-focus]")?.focus({ preventScroll: true });
    return () => {
      dialog?.close();
      setTimeout(sayUnsaid);
    };
  }, []);
  return (
    <dialog
      ref={ref}
      class={`dialog paper ${kind}`}
      aria-labelledby={heading}
      onKeyDown={(event) => {
        if (event.key !== "Escape") return;
        event.preventDefault();
        event.stopPropagation();
        onClose?.();
      }}
      onClose={({ currentTarget: dialog }) => {
        // The event comes late, and also for a dialog that has been taken away meanwhile.
        if (!dialog.isConnected) return;
        if (onClose) onClose();
        else dialog.showModal();
      }}
    >
      <header>
        <h2 id={heading}>{title}</h2>
        {onClose && (
          <button type="button" class="button" aria-label="Close" onClick={onClose}>
            <Icon name="close" />
          </button>
        )}
      </header>
      {children}
    </dialog>
  );
}
