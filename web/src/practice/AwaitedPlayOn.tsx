import { AwaitedDialog } from "../parts/Awaited";
import { Part } from "../parts/part";
import type { PlayOnProps } from "./PlayOnDialog";

const dialog = new Part("PlayOnDialog", () => import("./PlayOnDialog"));

/** `PlayOnDialog`, downloaded when it is first opened. */
export function AwaitedPlayOn(props: PlayOnProps) {
  return (
    <AwaitedDialog part={dialog} onClose={props.onClose}>
      {({ PlayOnDialog }) => <PlayOnDialog {...props} />}
    </AwaitedDialog>
  );
}
