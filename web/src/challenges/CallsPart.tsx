import { useNotifications } from "../summons/notifications";
import { ChallengeBanner } from "./ChallengeBanner";

export function CallsPart() {
  useNotifications();
  return <ChallengeBanner />;
}
