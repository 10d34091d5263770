// The scenarios of the official MCP conformance suite that suit a real server, against the HTTP mode.
import assert from "node:assert/strict";
import { once } from "node:events";
import http from "node:http";
import { join } from "node:path";
import { test } from "node:test";

import { runTool, serveHTTP, standIn } from "./rig.mjs";

// completion-complete is not among them: it names the suite's own prompt, which a real server must refuse.
const common = ["tools-list", "resources-list", "prompts-list", "dns-rebinding-protection"];
const scenarios = {
  "2025-11-25": [
    ...common, "server-initialize", "ping", "logging-set-level", "server-sse-multiple-streams", "server-session-lifecycle",
  ],
  "2026-07-28": [
    ...common, "server-stateless", "caching", "http-header-validation", "sep-2164-resource-not-found",
    "input-required-result-unsupported-methods",
  ],
};

// withToken starts a proxy that adds the header, which the suite cannot send. Host and Origin pass unchanged.
async function withToken(t, { url, authorization }) {
  const proxy = http.createServer((request, response) => {
    const headers = [...request.rawHeaders, "Authorization", authorization];
    const options = { host: url.hostname, port: url.port, method: request.method, path: request.url, headers };
    const upstream = http.request(options, (answer) => {
      response.writeHead(answer.statusCode, answer.rawHeaders).flushHeaders();
      answer.pipe(response);
    });
    upstream.on("error", () => response.destroy());
    response.on("close", () => upstream.destroy());
    request.pipe(upstream);
  });
  t.after(() => proxy.close().closeAllConnections());
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  return `http://127.0.0.1:${proxy.address().port}/mcp`;
}

for (const [revision, names] of Object.entries(scenarios)) {
  for (const scenario of names) {
    test(`conformance, ${revision}, ${scenario}`, async (t) => {
      const url = await withToken(t, await serveHTTP(t, await standIn(t)));
      const { stdout } = await runTool(t, "conformance", [
        "server", "--url", url, "--scenario", scenario, "--spec-version", revision,
        "--expected-failures", join(import.meta.dirname, "expected-failures.yml"),
      ]);
      assert.match(stdout, /Passed: [1-9]/);
      t.diagnostic(stdout.match(/Passed: .*/g).at(-1));
    });
  }
}
