import { useLanguage } from "../i18n/language";
import { Icon } from "../ui/Icon";
import { chooseTheme, useTheme } from "./theme";

interface ThemeSwitchProps {
  /** Shows its name in full, where there is room. */
  isSpelledOut?: boolean;
}

export function ThemeSwitch({ isSpelledOut }: ThemeSwitchProps) {
  const t = useLanguage().app;
  const isDark = useTheme() === "dark";
  const label = isDark ? t.toLight : t.toDark;
  return (
    <button
      type="button"
      class="button quiet"
      aria-label={label}
      title={label}
      onClick={() => chooseTheme(isDark ? "light" : "dark")}
    >
      <Icon name={isDark ? "sun" : "moon"} />
      {isSpelledOut && (isDark ? t.light : t.dark)}
    </button>
  );
}
