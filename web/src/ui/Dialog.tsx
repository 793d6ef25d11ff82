import "./dialog.css";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { useLanguage } from "../i18n/language";
import { Icon } from "./Icon";

interface DialogProps {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

/** A modal that is open while it is mounted, and gives the focus back when it goes. */
export function Dialog({ title, onClose, children }: DialogProps) {
  const t = useLanguage().dialog;
  const titleId = useId();
  const element = useRef<HTMLDialogElement>(null);
  const beganOutside = useRef(false);

  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);

  // `close` comes a task late, so an unmounted dialog's would close the one that took its place.
  function followClose() {
    if (element.current) onClose();
  }

  function notePress(event: PointerEvent) {
    beganOutside.current = event.target === element.current;
  }

  // A selection that is dragged out of the dialog also ends in a click on the backdrop.
  function closeFromBackdrop(event: MouseEvent) {
    if (beganOutside.current && event.target === element.current) onClose();
  }

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a modal dialog by itself
    <dialog
      ref={element}
      class="dialog"
      aria-labelledby={titleId}
      onClose={followClose}
      onPointerDown={notePress}
      onClick={closeFromBackdrop}
    >
      <div class="dialog-body">
        <div class="dialog-head">
          <h2 id={titleId}>{title}</h2>
          <button type="button" class="button quiet" aria-label={t.close} onClick={onClose}>
            <Icon name="close" />
          </button>
        </div>
        {children}
      </div>
    </dialog>
  );
}
