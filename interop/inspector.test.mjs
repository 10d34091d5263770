// The Inspector's strict check of tool schemas, on every surface and schema mode. A warning fails it too.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { runTool, serveHTTP, standIn } from "./rig.mjs";

const modes = [
  { TOOL_SURFACE: "meta", META_PARAM_SCHEMA: "opaque" },
  { TOOL_SURFACE: "meta", META_PARAM_SCHEMA: "compact" },
  { TOOL_SURFACE: "meta", META_PARAM_SCHEMA: "full" },
  { TOOL_SURFACE: "individual" },
  { TOOL_SURFACE: "dynamic" },
];

for (const mode of modes) {
  for (const [era, tier] of [["legacy", "free"], ["modern", "ultimate"]]) {
    test(`inspector, ${Object.values(mode).join(" ")}, ${era}, ${tier}`, async (t) => {
      const env = await standIn(t, { ...mode, GITLAB_TIER: tier });
      const { url, authorization } = await serveHTTP(t, env);
      const listing = join(env.HOME, "tools.json");
      const { stderr } = await runTool(t, "mcp-inspector", [
        "--cli", url.href, "--transport", "http", "--header", `Authorization: ${authorization}`,
        "--stored-auth-only", "--protocol-era", era, "--method", "tools/list", "--strict", "--output", listing,
      ]);
      assert.doesNotMatch(stderr, /warning|error/i);
      assert(JSON.parse(readFileSync(listing)).tools.length >= 3);
    });
  }
}
