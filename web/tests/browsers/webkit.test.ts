import { describeBrowser } from "./support/suite";
import { startWebKit } from "./support/webkit";

describeBrowser("webkit", startWebKit);
