import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import { render } from "preact";
import { checkCharter, followCharter } from "./api/club";
import { App } from "./app/App";
import { currentPath } from "./app/navigation";
import { loadPageAt } from "./app/routes";
import { followTheme } from "./app/theme";
import { LanguageGate } from "./i18n/LanguageMenu";
import { openLanguage } from "./i18n/language";
import { prepareBrowser } from "./older/prepare";
import { catchLostFocus } from "./ui/lost-focus";
import { stopStrayPresses } from "./ui/stray-presses";

stopStrayPresses();
catchLostFocus();
followTheme();
// The language comes second, so that a page which needs all of it downloads it only once.
loadPageAt(currentPath.value);
currentPath.subscribe(loadPageAt);
openLanguage();
followCharter();
currentPath.subscribe(checkCharter);

prepareBrowser().then(() =>
  render(
    <LanguageGate>
      <App />
    </LanguageGate>,
    document.body,
  ),
);
