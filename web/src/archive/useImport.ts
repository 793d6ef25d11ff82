import { useEffect, useRef, useState } from "preact/hooks";
import { Refusal } from "../api/http";
import type { ArchiveReport } from "../api/types";
import { importFile } from "./requests";

/** These say that one file is at fault, so the next may still be tried. */
const FILE_FAULTS = ["bad_notation", "too_large"];

export interface FileOutcome {
  name: string;
  report?: ArchiveReport;
  refusal?: Refusal;
}

export interface ImportState {
  files: File[];
  /** Of the first files. */
  outcomes: FileOutcome[];
  isRunning: boolean;
}

interface Terms {
  game: string;
  /** In capitals. */
  companions: string[];
  largestUpload: number;
}

/** Sends files one after another, until `stop` is called or the page is left. */
export function useImport(onFileDone: () => void) {
  const [state, setState] = useState<ImportState | null>(null);
  const isStopped = useRef(false);
  const stop = () => {
    isStopped.current = true;
  };
  useEffect(() => stop, []);

  async function start(chosen: File[], { game, companions, largestUpload }: Terms) {
    const names = chosen.filter(({ name }) => companions.includes(name.toUpperCase()));
    const files = chosen.filter((file) => !names.includes(file));
    const room = names.reduce((left, { size }) => left - size, largestUpload);
    const outcomes: FileOutcome[] = [];
    isStopped.current = false;
    for (const file of files) {
      setState({ files, outcomes: [...outcomes], isRunning: true });
      try {
        if (file.size > room) throw new Refusal("too_large");
        outcomes.push({ name: file.name, report: await importFile(game, file, names) });
      } catch (error) {
        const refusal = Refusal.from(error);
        outcomes.push({ name: file.name, refusal });
        if (!FILE_FAULTS.includes(refusal.code)) stop();
      }
      onFileDone();
      if (isStopped.current) break;
    }
    setState({ files, outcomes, isRunning: false });
  }

  return { state, start, stop, clear: () => setState(null) };
}
