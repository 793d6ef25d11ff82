import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import { render } from "preact";
import { App } from "./app/App";
import { prepareBrowser } from "./older/prepare";
import { catchLostFocus } from "./ui/lost-focus";
import { stopStrayPresses } from "./ui/stray-presses";

stopStrayPresses();
catchLostFocus();

prepareBrowser("app.css").then(() => render(<App />, document.body));
