import { oneOf, remembered } from "../state/remembered";
import { Store, useStore } from "../state/store";

export type Theme = "light" | "dark";

const darkQuery = matchMedia("(prefers-color-scheme: dark)");
const systemTheme = new Store<Theme>(darkQuery.matches ? "dark" : "light");
darkQuery.addEventListener("change", ({ matches }) => systemTheme.set(matches ? "dark" : "light"));

const chosenTheme = remembered<Theme | null>("theme", null, oneOf(["light", "dark"]));

export function useTheme(): Theme {
  const system = useStore(systemTheme);
  return useStore(chosenTheme) ?? system;
}

/** Colours the page from now on, so that it has the right theme even before it is drawn. */
export function followTheme(): void {
  const apply = () => {
    document.documentElement.dataset.theme = chosenTheme.value ?? systemTheme.value;
  };
  apply();
  chosenTheme.subscribe(apply);
  systemTheme.subscribe(apply);
}

/** Choosing the system's own theme goes back to following the system. */
export function chooseTheme(theme: Theme): void {
  chosenTheme.set(theme === systemTheme.value ? null : theme);
}
