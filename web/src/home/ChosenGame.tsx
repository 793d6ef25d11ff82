import { useEffect, useLayoutEffect } from "preact/hooks";
import * as pages from "../app/pages";
import type { Cover, Game } from "../games/game";
import { AwaitedDialog } from "../parts/Awaited";
import { Part } from "../parts/part";
import { useStore } from "../state/store";

const setup = new Part("SetupDialog", () => import("../setup/SetupDialog"));

/** Downloads a game and its set-up dialog, and then the table's page while that is being read. */
export function ChosenGame({ cover, onClose }: { cover: Cover; onClose(): void }) {
  const hasGame = useStore(cover.part.module) !== null;
  useLayoutEffect(() => void setup.load(), []);
  useEffect(() => {
    if (hasGame) pages.table.load();
  }, [hasGame]);

  const dialogOf = ({ game }: { game: Game }) => (
    <AwaitedDialog part={setup} onClose={onClose}>
      {({ SetupDialog }) => <SetupDialog game={game} onClose={onClose} />}
    </AwaitedDialog>
  );
  return (
    <AwaitedDialog part={cover.part} onClose={onClose}>
      {dialogOf}
    </AwaitedDialog>
  );
}
