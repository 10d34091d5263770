// One agent's run, which agents.test.mjs starts inside a network namespace: scenario.mjs AGENT OUTER-NAMESPACE.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readlinkSync, writeFileSync } from "node:fs";
import http from "node:http";
import { networkInterfaces } from "node:os";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { promisify } from "node:util";

import { folder, project, serveHTTP, server, standIn } from "../rig.mjs";
import { agents } from "./agents.mjs";

const [name, outerNamespace] = process.argv.slice(2);
assert.match(outerNamespace, /^net:/, "run this through agents.test.mjs");
assert.notEqual(readlinkSync("/proc/self/ns/net"), outerNamespace, "an agent runs only in a network namespace of its own");
assert.deepEqual(Object.keys(networkInterfaces()), ["lo"], "an agent runs only where there is nothing but loopback");

const title = "Größe | 価格 🛒";
const script = [
  // The ids have the other type than the one that GitLab documents, as models often send them.
  { tool: "gitlab_read_action", action: "issue.get", params: { project_id: 1001, issue_iid: "1" }, answer: /takes 19% off/ },
  { tool: "gitlab_issue", action: "create", params: { project_id: project, title }, answer: /iid: 4/ },
  { tool: "gitlab_read_action", action: "repository.raw_file", params: { project_id: project, file_path: "docs/logo.png" }, answer: /image\/png/ },
  { tool: "gitlab_issue", action: "delete", params: { project_id: project, issue_iid: 4 }, answer: /confirm/i },
  { entry: "team", tool: "gitlab_read_action", action: "issue.list", params: { project_id: project }, answer: /価格/ },
];

// playModel answers each request that offers tools with the script's next call. `seen` holds the last such request.
function playModel(agent, seen) {
  return async (incoming, response) => {
    const request = JSON.parse((await text(incoming)) || "{}");
    if (/count_?tokens/i.test(incoming.url) || incoming.method !== "POST") {
      return response.writeHead(200, { "content-type": "application/json" }).end('{"totalTokens":1,"input_tokens":1}');
    }
    const tools = agent.protocol.tools(request);
    let call;
    if (tools.length > 0) {
      seen.request = request;
      const index = agent.protocol.results(request).length;
      const { entry = "gitlab", tool: wanted, action, params } = script[index] ?? {};
      const tool = tools.find(({ namespace = "", name }) => new RegExp(`${entry}_*${wanted}$`).test(namespace + name));
      call = tool && { id: `call_${index}`, tool, arguments: { action, params, ...agent.extraArguments } };
    }
    response.writeHead(200, { "content-type": "text/event-stream" });
    for (const event of agent.protocol.stream(call)) {
      response.write(`${event.type ? `event: ${event.type}\n` : ""}data: ${JSON.stringify(event)}\n\n`);
    }
    response.end();
  };
}

function run([program, ...args], options) {
  const running = promisify(execFile)(program, args, { ...options, timeout: 240_000, killSignal: "SIGKILL" });
  running.child.stdin.end();
  return running;
}

test(name, async (t) => {
  const gitlab = await standIn(t);
  const { HOME, GITLAB_URL, GITLAB_TOKEN } = gitlab;
  const team = await serveHTTP(t, gitlab);
  const model = http.createServer();
  t.after(() => model.close().closeAllConnections());
  await once(model.listen(0, "127.0.0.1"), "listening");
  const agent = agents[name](`http://127.0.0.1:${model.address().port}`);
  const seen = {};
  model.on("request", playModel(agent, seen));

  for (const [path, content] of Object.entries(agent.files)) {
    mkdirSync(dirname(join(HOME, path)), { recursive: true });
    writeFileSync(join(HOME, path), typeof content === "string" ? content : JSON.stringify(content, null, 2));
  }
  await run([server, "setup", name, "--write", "--url", GITLAB_URL], { env: { HOME } });
  await run([server, "setup", name, "--write", "--name", "team", "--server", team.url.href], { env: { HOME } });

  // GitLab's address reaches the server only through the entry, and the token only if the entry passes it on.
  const env = { PATH: process.env.PATH, HOME, TMPDIR: folder(t), GITLAB_TOKEN, ...agent.env };
  const { stdout, stderr } = await run(agent.command, { cwd: folder(t), env });

  assert(seen.request, `the agent offered the model no tools:\n${stdout}${stderr}`);
  const results = agent.protocol.results(seen.request).map((result) => JSON.stringify(result));
  const offered = agent.protocol.tools(seen.request).map(({ name }) => name);
  for (const [index, { tool, action, answer }] of script.entries()) {
    assert(results[index], `${tool} was not called for ${action}. On offer: ${offered}\n${stdout}${stderr}`);
    assert.match(results[index], answer);
  }
  assert(agent.protocol.image.test(JSON.stringify(seen.request)), `the image did not arrive as one: ${results[2]}`);
  const issue = await fetch(`${GITLAB_URL}/api/v4/projects/1001/issues/4`, { headers: { authorization: team.authorization } });
  assert.equal((await issue.json()).title, title, "the issue was not created, or was deleted without consent");
});
