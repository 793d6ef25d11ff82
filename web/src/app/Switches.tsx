import { language, useStrings } from "../i18n/language";
import { useStore } from "../state/store";
import { Icon } from "../ui/Icon";
import { strings } from "./strings";
import { chooseTheme, useTheme } from "./theme";

interface SwitchProps {
  /** Shows its name in full, where there is room. */
  isSpelledOut?: boolean;
}

export function LanguageSwitch({ isSpelledOut }: SwitchProps) {
  const { otherLanguage } = useStrings(strings);
  const other = useStore(language) === "en" ? "pt-BR" : "en";
  return (
    <button
      type="button"
      class="button quiet"
      lang={other}
      aria-label={otherLanguage.label}
      title={otherLanguage.label}
      onClick={() => language.set(other)}
    >
      <Icon name="globe" />
      {isSpelledOut ? otherLanguage.name : otherLanguage.short}
    </button>
  );
}

export function ThemeSwitch({ isSpelledOut }: SwitchProps) {
  const t = useStrings(strings);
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
