// An adapter for the profiles gfs and ultimate, on Node's standard library. It is written from docs/spec/ and
// shares nothing with the Go reference, so that each checks the other.
import { operations } from "./operations.mjs";
import { serve } from "./server.mjs";

const hello = {
  name: "rollproof-node",
  version: `node ${process.versions.node}`,
  protocol: 1,
  specs: { gfs: "1.0", ultimate: "1" },
  ops: Object.keys(operations),
};

await serve({ hello: () => hello, ...operations });
