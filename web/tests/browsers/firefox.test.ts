import { startFirefox } from "./support/firefox";
import { describeBrowser } from "./support/suite";

describeBrowser("firefox", startFirefox);
