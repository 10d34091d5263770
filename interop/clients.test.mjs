// The TypeScript SDK's clients of both protocol eras, on every surface, over stdio and HTTP.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import * as v2 from "@modelcontextprotocol/client";
import * as v2Stdio from "@modelcontextprotocol/client/stdio";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { ElicitRequestSchema, ListRootsRequestSchema } from "@modelcontextprotocol/sdk/types.js";

import { folder, project, serveHTTP, server, standIn } from "./rig.mjs";

const second = { ...v2, ...v2Stdio, roots: "roots/list", elicit: "elicitation/create" };
const sdks = {
  "sdk 1, 2025-11-25": {
    Client, StdioClientTransport, StreamableHTTPClientTransport, roots: ListRootsRequestSchema, elicit: ElicitRequestSchema,
  },
  "client 2, 2025-11-25": { ...second, revision: "2025-11-25" },
  "client 2, 2026-07-28": { ...second, revision: "2026-07-28", options: { versionNegotiation: { mode: "auto" } } },
};

const surfaces = {
  meta: (domain, action, params) => ({ name: `gitlab_${domain}`, arguments: { action, params } }),
  individual: (domain, action, params) => ({ name: `gitlab_${domain}_${action}`, arguments: params }),
  dynamic: (domain, action, params) => ({ name: "gitlab_execute_action", arguments: { action: `${domain}.${action}`, params } }),
};

const transports = {
  stdio: (t, sdk, env) => new sdk.StdioClientTransport({ command: server, env, cwd: env.HOME, stderr: "ignore" }),
  http: async (t, sdk, env) => {
    const { url, authorization } = await serveHTTP(t, env);
    return new sdk.StreamableHTTPClientTransport(url, { requestInit: { headers: { authorization } } });
  },
};

function checkout(t, env) {
  const path = folder(t);
  const options = { cwd: path, env: { PATH: process.env.PATH, HOME: env.HOME }, stdio: "pipe" };
  execFileSync("git", ["init"], options);
  execFileSync("git", ["remote", "add", "origin", `${env.GITLAB_URL}/${project}.git`], options);
  return pathToFileURL(path).href;
}

async function exercise(t, sdk, transport, surface) {
  const env = await standIn(t, { TOOL_SURFACE: surface });
  const capabilities = { roots: {}, elicitation: { form: {} } };
  const client = new sdk.Client({ name: "interop", version: "1.0.0" }, { capabilities, ...sdk.options });
  const root = checkout(t, env);
  const questions = [];
  let answer;
  client.setRequestHandler(sdk.roots, () => ({ roots: [{ uri: root }] }));
  client.setRequestHandler(sdk.elicit, ({ params }) => {
    questions.push(params.message);
    return answer;
  });
  t.after(() => client.close());
  await client.connect(await transports[transport](t, sdk, env));
  if (sdk.revision) assert.equal(client.getNegotiatedProtocolVersion(), sdk.revision);

  const call = async (id, params) => {
    const result = await client.callTool(surfaces[surface](...id.split("."), params));
    return { failed: result.isError === true, text: result.content.map((part) => part.text).join("\n") };
  };
  const succeed = async (id, params) => {
    const { failed, text } = await call(id, params);
    assert(!failed, text);
    return text;
  };

  await t.test("tools", async () => {
    const { tools } = await client.listTools();
    assert(tools.some((tool) => tool.name === surfaces[surface]("issue", "create").name));
    const title = "Größe | 価格 🛒";
    await succeed("issue.create", { project_id: project, title });
    const read = await succeed("issue.get", { project_id: project, issue_iid: 4, output: "json" });
    assert.equal(JSON.parse(read).data.title, title);
  });

  await t.test("resources and prompts", async () => {
    const { contents } = await client.readResource({ uri: "gitlab://tools/issue.create" });
    assert(JSON.parse(contents[0].text).input_schema.required.includes("title"));
    assert((await client.listResourceTemplates()).resourceTemplates.length > 0);
    assert((await client.listPrompts()).prompts.some((prompt) => prompt.name === "review_merge_request"));
    const { completion } = await client.complete({
      ref: { type: "ref/prompt", name: "review_merge_request" }, argument: { name: "project_id", value: "my-pro" },
    });
    assert.deepEqual(completion.values, [project]);
  });

  await t.test("roots", async () => {
    const { failed, text } = await call("issue.get", { issue_iid: 1 });
    // Over HTTP the client's folders are not the server's.
    assert.equal(failed, transport === "http", text);
    assert.match(text, failed ? /project_id/ : /my-group\/my-project.*roots/);
  });

  await t.test("elicitation", async () => {
    const branch = { project_id: project, branch: "docs/usage" };
    answer = { action: "decline" };
    assert((await call("branch.delete", branch)).failed);
    await succeed("branch.get", branch);

    // Over HTTP the older revision has no session in which to ask, so the call itself must confirm.
    const asks = transport === "stdio" || sdk.revision === "2026-07-28";
    answer = { action: "accept", content: { confirm: true } };
    await succeed("branch.delete", asks ? branch : { ...branch, confirm: true });
    assert.equal(questions.length, asks ? 2 : 0);
    for (const question of questions) assert.match(question, /branch\.delete/);
    assert.match((await call("branch.get", branch)).text, /404/);
  });
}

for (const [name, sdk] of Object.entries(sdks)) {
  for (const transport of Object.keys(transports)) {
    for (const surface of Object.keys(surfaces)) {
      test(`${name}, ${transport}, ${surface}`, (t) => exercise(t, sdk, transport, surface));
    }
  }
}
