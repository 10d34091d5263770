// Real coding agents, on the configuration that `setup` writes. Each runs agents/scenario.mjs in a network namespace
// that has only loopback, so that it can reach nothing but the servers which the scenario starts there.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readlinkSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { describe, test } from "node:test";

import { agents } from "./agents/agents.mjs";

const env = { PATH: "/usr/sbin:/usr/bin:/sbin:/bin" };
const unshare = [...(process.getuid?.() === 0 ? [] : ["--map-root-user"]), "--net", "sh", "-c", 'ip link set lo up && exec "$@"', "sh"];

const probe = spawnSync("unshare", [...unshare, "true"], { env, encoding: "utf8" });
const skip = probe.status !== 0 &&
  `needs Linux, unshare, ip and the right to make a network namespace (${probe.error?.message ?? probe.stderr.trim()})`;

describe("agents", { concurrency: 2 }, () => {
  for (const name of Object.keys(agents)) {
    test(name, { skip }, async (t) => {
      const scenario = [process.execPath, join(import.meta.dirname, "agents/scenario.mjs"), name, readlinkSync("/proc/self/ns/net")];
      const child = spawn("unshare", [...unshare, ...scenario], { env, detached: true, stdio: ["ignore", "pipe", "pipe"] });
      const output = Promise.all([text(child.stdout), text(child.stderr)]);
      const endGroup = () => {
        try {
          process.kill(-child.pid, "SIGKILL");
        } catch {
          // Nothing was left running.
        }
      };
      t.after(endGroup);
      const [status] = await once(child, "exit", { signal: t.signal });
      endGroup();
      assert.equal(status, 0, (await output).join("\n"));
    });
  }
});
