import { useEffect, useState } from "preact/hooks";
import { API_ROOT, Refusal, request } from "../api/http";
import { ensureIdentity, me, refreshIdentity } from "../api/identity";
import type { Seek, Terms } from "../api/types";
import { navigate } from "../app/navigation";
import { playerName } from "../setup/preferences";
import { tablePath } from "./paths";

const RETRY_MS = 1000;

export interface Seeking {
  /** What the visitor is waiting to play; null when they are not waiting. */
  terms: Terms | null;
  /** The server's id for the seek, once it has one. */
  id: string | null;
  refusal: Refusal | null;
  start(terms: Terms): void;
  cancel(): void;
}

/** One seek, from its opening until it is paired, cancelled or refused. */
class Search {
  private seek: Seek | null = null;
  private isWanted = true;

  /** Resolves when the search is over; it goes to the table if it found one. */
  async run(terms: Terms, onOpen: (id: string) => void): Promise<void> {
    await ensureIdentity();
    const nickname = me.value?.nickname;
    this.seek = await request<Seek>("/seeks", { ...terms, name: playerName.value.trim() });
    if (!this.isWanted) return this.cancel();
    onOpen(this.seek.id);
    while (this.isWanted && !this.seek.table) this.seek = await renewed(this.seek, nickname);
    if (this.isWanted && this.seek.table) navigate(tablePath(this.seek.table));
  }

  /** If the pairing came first there is someone waiting at a table, so the visitor goes there. */
  async cancel(): Promise<void> {
    this.isWanted = false;
    if (!this.seek || this.seek.table) return;
    // A seek that cannot be cancelled expires in seconds.
    const last = await request<Seek>(`/seeks/${this.seek.id}/cancel`, {}).catch(() => null);
    if (last?.table) navigate(tablePath(last.table));
  }

  /** For a page that is closing, and cannot wait for a reply. */
  abandon(): void {
    if (this.seek) navigator.sendBeacon(`${API_ROOT}/seeks/${this.seek.id}/cancel`);
  }
}

/** `nickname` is that of whoever opened the seek; a guest has none. */
async function renewed(seek: Seek, nickname?: string, isSecondTry = false): Promise<Seek> {
  try {
    return await request<Seek>(`/seeks/${seek.id}/wait`, {});
  } catch (error) {
    const refusal = Refusal.from(error);
    const isLost = refusal.code === "not_found" || refusal.code === "unauthorized";
    if (!isLost && !refusal.isTemporary) throw error;
    if (isLost && isSecondTry) throw await whySeekEnded(nickname);
    await new Promise((resume) => setTimeout(resume, RETRY_MS));
    // A login in another tab takes the seek along, and the next request has the new cookie.
    return isLost ? renewed(seek, nickname, true) : seek;
  }
}

async function whySeekEnded(nickname?: string): Promise<Refusal> {
  await refreshIdentity();
  const isSamePerson = me.value !== null && (!nickname || me.value.nickname === nickname);
  return new Refusal(isSamePerson ? "seek_replaced" : "seek_session_ended");
}

/** Quick pairing. Leaving the page cancels the seek. */
export function useSeek(): Seeking {
  const [terms, setTerms] = useState<Terms | null>(null);
  const [id, setId] = useState<string | null>(null);
  const [refusal, setRefusal] = useState<Refusal | null>(null);

  useEffect(() => {
    if (!terms) return;
    let isCurrent = true;
    const search = new Search();
    const abandon = () => search.abandon();
    addEventListener("pagehide", abandon);
    setRefusal(null);
    search.run(terms, setId).catch((error) => {
      if (!isCurrent) return;
      setRefusal(Refusal.from(error));
      setTerms(null);
    });
    return () => {
      isCurrent = false;
      removeEventListener("pagehide", abandon);
      void search.cancel();
    };
  }, [terms]);

  return { terms, id, refusal, start: setTerms, cancel: () => setTerms(null) };
}
