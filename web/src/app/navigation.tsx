import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { useClubName } from "../api/club";
import { Store, useStore } from "../state/store";

export const currentPath = new Store(location.pathname);
/** What follows the address's `#`. */
export const currentFragment = new Store(location.hash.slice(1));

function followAddress(): void {
  currentPath.set(location.pathname);
  currentFragment.set(location.hash.slice(1));
}

addEventListener("popstate", followAddress);

/** Opens another page of the client without reloading. */
export function navigate(path: string): void {
  if (path !== location.pathname) history.pushState(null, "", path);
  followAddress();
  scrollTo(0, 0);
}

interface LinkProps {
  href: string;
  class?: string;
  /** For a link whose text alone does not say where it leads. */
  label?: string;
  /** Marks the link to the section on show. */
  isCurrent?: boolean;
  onFollow?(): void;
  children: ComponentChildren;
}

/** An anchor that uses `navigate`, unless the visitor asks for another tab or window. */
export function Link(props: LinkProps) {
  function follow(event: MouseEvent) {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    navigate(props.href);
    props.onFollow?.();
  }
  return (
    <a
      href={props.href}
      class={props.class}
      aria-label={props.label}
      aria-current={props.isCurrent ? "page" : undefined}
      onClick={follow}
    >
      {props.children}
    </a>
  );
}

/** While it is not empty, it goes before the page's name in the browser tab. */
export const urgentTitle = new Store("");

/** Names the browser tab after the page and the club. */
export function usePageTitle(title: string): void {
  const urgent = useStore(urgentTitle);
  const club = useClubName();
  useEffect(() => {
    document.title = [urgent && `🔔 ${urgent}`, title, club].filter(Boolean).join(" · ");
  }, [title, urgent, club]);
}
