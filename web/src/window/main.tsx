import "../styles/tokens.css";
import "../styles/base.css";
import "../styles/controls.css";
import { render } from "preact";
import { catchLostFocus } from "../ui/lost-focus";
import { stopStrayPresses } from "../ui/stray-presses";
import { WindowLink } from "./link";
import { WindowPage } from "./WindowPage";

const token = new URLSearchParams(location.search).get("token") ?? "";
stopStrayPresses();
catchLostFocus();
render(<WindowPage link={new WindowLink(token)} />, document.body);
