import assert from "node:assert/strict";
import { once } from "node:events";
import { connect, type Socket } from "node:net";
import type { Table } from "../../src/api/types";
import { eventually } from "../support/eventually";
import { ClubNode, type Cluster, clusterSuite } from "./support/cluster";
import { runSql } from "./support/postgres";

async function xmlTablesAt(node: ClubNode): Promise<string[]> {
  const reply = await fetch(`${node.url}/api/v1/velha/xml-tables`);
  const { tables } = (await reply.json()) as { tables: Table[] };
  return tables.map(({ id }) => id);
}

/** Starts two nodes of another club on the cluster's NATS, and has an XML client wait in each club. */
async function assertApart(cluster: Cluster, database: string): Promise<void> {
  const url = cluster.databaseUrl.replace(/postgres$/, database);
  const options = ["--database", url, "--nats", cluster.natsUrl];
  const [east, west] = [await ClubNode.create(options), await ClubNode.create(options)];
  const clients: Socket[] = [];
  const waitingAt = async (node: ClubNode, peer: ClubNode) => {
    const client = connect(node.velhaPort, "127.0.0.1");
    clients.push(client);
    await once(client, "data");
    await eventually("the peer to list it", async () => (await xmlTablesAt(peer)).length > 0);
  };
  try {
    for (const node of [east, west]) await node.start();
    for (const node of [east, west]) await node.awaitBus(true);
    await waitingAt(cluster.north, cluster.south);
    assert.deepEqual(await xmlTablesAt(west), []);
    const ours = await xmlTablesAt(cluster.south);
    await waitingAt(east, west);
    assert.deepEqual(await xmlTablesAt(cluster.south), ours);
    assert(!(await xmlTablesAt(west)).some((id) => ours.includes(id)));
  } finally {
    for (const client of clients) client.destroy();
    await Promise.all([east, west, ...cluster.nodes].map((node) => node.stop("SIGTERM")));
  }
}

clusterSuite("clubs on one NATS server", (test) => {
  test("do not list each other's XML tables", async (cluster) => {
    runSql(cluster.databaseUrl, "CREATE DATABASE neighbour");
    await assertApart(cluster, "neighbour");
  });

  test("do not when one is a copy of the other", async (cluster) => {
    await Promise.all(cluster.nodes.map((node) => node.stop("SIGTERM")));
    runSql(cluster.databaseUrl, "CREATE DATABASE copy TEMPLATE postgres");
    await cluster.start();
    await assertApart(cluster, "copy");
  });
});
