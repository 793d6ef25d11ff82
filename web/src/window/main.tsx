import "../styles/tokens.css";
import "../styles/base.css";
import "../styles/controls.css";
import { render } from "preact";
import { WindowLink } from "./link";
import { WindowPage } from "./WindowPage";

const token = new URLSearchParams(location.search).get("token") ?? "";
render(<WindowPage link={new WindowLink(token)} />, document.body);
