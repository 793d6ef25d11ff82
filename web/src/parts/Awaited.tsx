// What is on show while a part is on its way, and if it does not come.
import "./parts.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useLanguage } from "../i18n/language";
import { useStore } from "../state/store";
import { Dialog } from "../ui/Dialog";
import type { Failure, Part } from "./part";

interface AwaitedProps<Module> {
  part: Part<Module>;
  children(module: Module): ComponentChildren;
}

/** Loads the part, and again whenever the device comes back online without it. */
function usePart<Module>(part: Part<Module>) {
  useLayoutEffect(() => {
    const load = () => void part.load();
    load();
    addEventListener("online", load);
    return () => removeEventListener("online", load);
  }, [part]);
  return { module: useStore(part.module), failure: useStore(part.failure) };
}

/** A tab leaves each version by itself only once, so nodes that disagree cannot make it loop. */
function reloadOnce(): void {
  const key = `tabuleiro.left ${import.meta.url}`;
  try {
    if (sessionStorage.getItem(key)) return;
    sessionStorage.setItem(key, "true");
    location.reload();
  } catch {
    // With storage blocked there is no telling a loop, so the visitor's button does it.
  }
}

function Remedy({ part, failure }: { part: Pick<Part<unknown>, "load">; failure: Failure }) {
  const t = useLanguage().parts;
  const isOutdated = failure === "outdated";
  const mend = () => (isOutdated ? location.reload() : part.load());
  return (
    <>
      <p role="alert">{t[failure]}</p>
      <button type="button" class="button primary" onClick={mend}>
        {isOutdated ? t.reload : t.retry}
      </button>
    </>
  );
}

/** For a whole page. Nothing of it is on show yet, so after an upgrade a reload loses nothing. */
export function AwaitedPage<Module>({ part, children }: AwaitedProps<Module>) {
  const t = useLanguage().parts;
  const { module, failure } = usePart(part);
  useLayoutEffect(() => {
    if (part.failure.value === "outdated") reloadOnce();
  }, [failure]);
  if (module) return <>{children(module)}</>;
  return (
    <main key={failure} class="message-page">
      {failure && <h1>{t.failed}</h1>}
      {failure ? <Remedy part={part} failure={failure} /> : <Loading />}
    </main>
  );
}

/** For a dialog. A game may be going on beneath it, so it never reloads unasked. */
export function AwaitedDialog<Module>(props: AwaitedProps<Module> & { onClose(): void }) {
  const { part, children, onClose } = props;
  const t = useLanguage().parts;
  const { module, failure } = usePart(part);
  if (module) return <>{children(module)}</>;
  if (!failure) return <Loading />;
  return (
    <Dialog title={t.failed} onClose={onClose}>
      <Remedy part={part} failure={failure} />
    </Dialog>
  );
}

/** For a section of a page that is already on show. */
export function AwaitedSection<Module>({ part, children }: AwaitedProps<Module>) {
  const { module, failure } = usePart(part);
  if (module) return <>{children(module)}</>;
  if (!failure) return <Loading />;
  return (
    <div class="message-page">
      <Remedy part={part} failure={failure} />
    </div>
  );
}

export function Loading() {
  return (
    <p class="part-loading" role="status">
      {useLanguage().parts.loading}
    </p>
  );
}
