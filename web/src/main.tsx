import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import { render } from "preact";
import { App } from "./app/App";
import { catchLostFocus } from "./ui/lost-focus";
import { stopStrayPresses } from "./ui/stray-presses";

stopStrayPresses();
catchLostFocus();
render(<App />, document.body);
