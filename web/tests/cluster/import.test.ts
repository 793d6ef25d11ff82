import { assertImportSharesTheStore } from "../support/live-import";
import { clusterSuite } from "./support/cluster";

clusterSuite("an import into a cluster's database", (test) => {
  test("lets moves through, and is completed after kill -9 by running it again", (cluster) =>
    assertImportSharesTheStore(
      cluster.north.url,
      ["--database", cluster.databaseUrl],
      cluster.folder,
    ));
});
