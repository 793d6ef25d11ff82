import "./moderation.css";
import { usePolled } from "../api/usePolled";
import { fetchQueue } from "./requests";

/** How many items wait in the queue; nothing for none. */
export function ReportCount() {
  const count = usePolled("", fetchQueue).value?.count;
  return count ? <span class="report-count">{count}</span> : null;
}
