import "../styles/tokens.css";
import "../styles/base.css";
import "../styles/controls.css";
import { render } from "preact";
import { prepareBrowser } from "../older/prepare";
import { catchLostFocus } from "../ui/lost-focus";
import { stopStrayPresses } from "../ui/stray-presses";
import { WindowLink } from "./link";
import { WindowPage } from "./WindowPage";

const token = new URLSearchParams(location.search).get("token") ?? "";
stopStrayPresses();
catchLostFocus();
prepareBrowser("window.css").then(() =>
  render(<WindowPage link={new WindowLink(token)} />, document.body),
);
