import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";

export interface Computer {
  address: string;
  /** The words that run a command on it. */
  through: string[];
}

function ip(words: string): void {
  execFileSync("ip", words.split(" "), { stdio: "pipe" });
}

/** Two network namespaces, joined by a cable to each other and to nothing else. */
export class TwoComputers {
  private readonly made: string[] = [];

  /** Throws where namespaces are not allowed. */
  add(address: string): Computer {
    const name = `tabuleiro-${randomUUID()}`;
    ip(`netns add ${name}`);
    this.made.push(name);
    ip(`-n ${name} link set lo up`);
    return { address, through: ["ip", "netns", "exec", name] };
  }

  join(computers: [Computer, Computer]): void {
    ip(`-n ${this.made[0]} link add cable type veth peer name cable netns ${this.made[1]}`);
    for (const [index, { address }] of computers.entries()) {
      ip(`-n ${this.made[index]} address add ${address}/24 dev cable`);
      ip(`-n ${this.made[index]} link set cable up`);
    }
  }

  /** Tells neither computer's programs. */
  unplug(): void {
    ip(`-n ${this.made[1]} link set cable down`);
  }

  remove(): void {
    for (const name of this.made.splice(0)) ip(`netns delete ${name}`);
  }
}

/** The addresses, without ports, on which something listens. */
export function listeningAddresses({ through }: Computer): string[] {
  const [command = "", ...rest] = [...through, "ss", "--listening", "--tcp", "--numeric"];
  const rows = execFileSync(command, rest, { encoding: "utf8" }).trim().split("\n").slice(1);
  return rows.map((row) => row.split(/\s+/)[3]?.replace(/:\d+$/, "") ?? "");
}
