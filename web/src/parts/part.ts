import { completeLanguage } from "../i18n/language";
import { Store } from "../state/store";
import { addressOf, applySheet, filesOf, manifest } from "./files";

/** The pause before each try. Behind a proxy, the next may reach a node that has our version. */
const PAUSES_MS = [0, 300, 1000];
const TIMEOUT_MS = 20_000;

/** `outdated`: only a reload helps, as when the server no longer has this page's files. */
export type Failure = "unreachable" | "outdated";

/** Each file that is in the browser's cache, or on its way. */
const cached = new Map<string, Promise<Failure | null>>();

async function fetchWhole(file: string): Promise<Failure | null> {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), TIMEOUT_MS);
  try {
    const response = await fetch(addressOf(file), { signal: patience.signal });
    await response.arrayBuffer();
    if (response.ok) return null;
    return response.status === 404 ? "outdated" : "unreachable";
  } catch {
    return "unreachable";
  } finally {
    clearTimeout(timer);
  }
}

async function cache(file: string): Promise<Failure | null> {
  const fetching = cached.get(file) ?? fetchWhole(file);
  cached.set(file, fetching);
  const failure = await fetching;
  if (failure) cached.delete(file);
  return failure;
}

/** A module that is downloaded, with its styles and its words, when it is first needed. */
export class Part<Module> {
  readonly module = new Store<Module | null>(null);
  readonly failure = new Store<Failure | null>(null);
  private isLoading = false;

  /** `name` is that of the imported file, or of its folder if it is an index. */
  constructor(
    private readonly name: string,
    private readonly importModule: () => Promise<Module>,
  ) {}

  /** Always safe to call. What comes of it shows in `module` or in `failure`. */
  async load(): Promise<void> {
    if (this.isLoading || this.module.value) return;
    this.isLoading = true;
    this.failure.set(null);
    let failure: Failure | null = null;
    for (const pause of PAUSES_MS) {
      if (pause) await new Promise((resume) => setTimeout(resume, pause));
      failure = await this.attempt();
      if (!failure) break;
    }
    this.isLoading = false;
    this.failure.set(failure);
  }

  /**
   * Fetches all the files at once before importing any: an import would find them one by one, does
   * not say why it failed, and once it has failed does so for as long as the page is open.
   */
  private async attempt(): Promise<Failure | null> {
    const files = [...manifest.shared, ...filesOf(this.name)];
    const words = completeLanguage().catch(() => "unreachable" as const);
    const failures = await Promise.all([...files.map(cache), words]);
    const failure = failures.find(Boolean);
    if (failure) return failure;
    try {
      await Promise.all(files.filter((file) => file.endsWith(".css")).map(applySheet));
    } catch {
      return "unreachable";
    }
    try {
      this.module.set(await this.importModule());
      return null;
    } catch (error) {
      console.error(error);
      return "outdated";
    }
  }
}
