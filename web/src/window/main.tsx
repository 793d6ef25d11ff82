import "../styles/tokens.css";
import "../styles/base.css";
import "../styles/controls.css";
import { render } from "preact";
import { followTheme } from "../app/theme";
import { LanguageGate } from "../i18n/LanguageMenu";
import { completeLanguage, openLanguage } from "../i18n/language";
import { prepareBrowser } from "../older/prepare";
import { catchLostFocus } from "../ui/lost-focus";
import { stopStrayPresses } from "../ui/stray-presses";
import { WindowLink } from "./link";
import { WindowPage } from "./WindowPage";

const token = new URLSearchParams(location.search).get("token") ?? "";
stopStrayPresses();
catchLostFocus();
followTheme();
completeLanguage();
openLanguage();
prepareBrowser().then(() =>
  render(
    <LanguageGate>
      <WindowPage link={new WindowLink(token)} />
    </LanguageGate>,
    document.body,
  ),
);
