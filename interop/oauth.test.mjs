// MCP OAuth with the TypeScript SDK's clients, a real browser, and two replicas that take requests in turn.
// CHROMIUM names the browser if it is not in PATH. SCREENSHOTS names a folder for pictures of the pages.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer, request } from "node:http";
import { delimiter, join } from "node:path";
import { test } from "node:test";

import * as v2 from "@modelcontextprotocol/client";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { chromium } from "playwright-core";

import { bin, folder, serveHTTP, start } from "./rig.mjs";

const executablePath = process.env.CHROMIUM ?? ["chromium", "chromium-browser", "google-chrome"]
  .flatMap((name) => process.env.PATH.split(delimiter).map((path) => join(path, name))).find(existsSync);

const sdks = {
  "sdk 1, 2025-11-25": { Client, StreamableHTTPClientTransport },
  "client 2, 2026-07-28": { ...v2, options: { versionNegotiation: { mode: "auto" } } },
};

async function listen(t, handler) {
  const web = createServer(handler).listen(0, "127.0.0.1");
  t.after(() => web.close().closeAllConnections());
  await once(web, "listening");
  return `http://127.0.0.1:${web.address().port}`;
}

// deploy starts the stand-in, and two replicas behind a balancer. seen lists each request with its replica.
async function deploy(t) {
  const replicas = [];
  const seen = [];
  const origin = await listen(t, (incoming, outgoing) => {
    const path = incoming.url.split("?")[0];
    // The steps of a sign-in alternate, whatever a client asks for between them.
    const kind = (name) => name.startsWith("/oauth/");
    const step = { path, replica: seen.filter((earlier) => kind(earlier.path) === kind(path)).length % 2 };
    seen.push(step);
    const options = { path: incoming.url, method: incoming.method, headers: incoming.headers, agent: false };
    incoming.pipe(request(replicas[step.replica], options, (reply) => {
      reply.pipe(outgoing.writeHead((step.status = reply.statusCode), reply.headers));
    }).on("error", () => outgoing.destroy()));
  });
  const [printed] = await start(t, join(bin, "demo"), ["-serve", "-oauth-redirect", `${origin}/oauth/callback`], {}, /export.*GITLAB_TOKEN=\S+\n/s);
  const env = {
    ...Object.fromEntries([...printed.matchAll(/export (\w+)=(\S+)/g)].map((match) => match.slice(1))),
    HOME: folder(t), GITLAB_MCP_PUBLIC_URL: origin, GITLAB_MCP_OAUTH_KEY: "a-key-that-only-this-test-ever-uses",
  };
  for (const { url } of await Promise.all([serveHTTP(t, env), serveHTTP(t, env)])) replicas.push(url.origin);
  return { origin, env, seen, replicas };
}

// provider is the part of an MCP client that keeps its registration and tokens.
function provider(redirectUrl) {
  const kept = {};
  const keep = (name) => (value) => void (kept[name] = value);
  return {
    kept, redirectUrl,
    clientMetadata: { client_name: "Interop client", redirect_uris: [redirectUrl], token_endpoint_auth_method: "none" },
    state: () => "the client's state",
    clientInformation: () => kept.client, saveClientInformation: keep("client"),
    tokens: () => kept.tokens, saveTokens: keep("tokens"),
    codeVerifier: () => kept.verifier, saveCodeVerifier: keep("verifier"),
    discoveryState: () => kept.discovery, saveDiscoveryState: keep("discovery"),
    redirectToAuthorization: keep("page"),
    invalidateCredentials: () => delete kept.tokens,
  };
}

const post = (url, form) => fetch(url, { method: "POST", body: new URLSearchParams(form) });

const listTools = (origin, token) => fetch(`${origin}/mcp`, {
  method: "POST", body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/list" }),
  headers: { authorization: `Bearer ${token}`, "content-type": "application/json", accept: "application/json, text/event-stream" },
});

async function screenshot(page, name) {
  if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });
}

test("MCP OAuth", { skip: !executablePath && "Chromium is not installed: install it, or name it in CHROMIUM" }, async (t) => {
  const { origin, env, seen, replicas } = await deploy(t);
  // The client's own site is on another host name, so that the browser applies its cross-site rules.
  const site = (await listen(t, (incoming, outgoing) => {
    const framed = new URL(incoming.url, origin).searchParams.get("frame");
    outgoing.writeHead(200, { "content-type": "text/html" }).end(framed ? `<iframe src="${framed.replaceAll("&", "&amp;")}"></iframe>` : "Done.");
  })).replace("127.0.0.1", "localhost");
  const redirect = `${site}/callback`;
  const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1"] });
  t.after(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 800, height: 640 } });

  // GitLab asks only while the user has no live token of the application. Our own page always asks.
  async function approve(address, gitlabAsks) {
    await page.goto(String(address));
    await screenshot(page, "consent");
    await page.getByRole("button", { name: "Allow" }).click();
    if (gitlabAsks) await page.getByRole("button", { name: "Authorize" }).click();
    await page.waitForURL(`${redirect}?*`);
    return new URL(page.url()).searchParams;
  }

  for (const [name, sdk] of Object.entries(sdks)) {
    await t.test(`${name} signs in, calls, refreshes and is signed out`, async (t) => {
      const authProvider = provider(redirect);
      const { kept } = authProvider;
      const transport = () => new sdk.StreamableHTTPClientTransport(new URL(`${origin}/mcp`), { authProvider });
      const newClient = () => new sdk.Client({ name: "interop", version: "1.0.0" }, sdk.options);
      const first = transport();
      await assert.rejects(newClient().connect(first));
      const answer = await approve(kept.page, true);
      assert.equal(answer.get("state"), "the client's state");
      await first.finishAuth(sdk.options ? answer : answer.get("code"));

      const client = newClient();
      await client.connect(transport());
      t.after(() => client.close());
      const whoAmI = async () => (await client.callTool({ name: "gitlab_user", arguments: { action: "current" } })).content[0].text;
      assert.match(await whoAmI(), /owner/);
      assert.match(await whoAmI(), /owner/);
      const atGitLab = await fetch(`${env.GITLAB_URL}/api/v4/user`, { headers: { authorization: `Bearer ${kept.tokens.access_token}` } });
      assert.equal(atGitLab.status, 401, "the client holds no token of GitLab's");

      // A refresh behind the client's back ends its access token at GitLab, which the replicas cannot see in the token.
      const { client_id } = kept.client;
      const dead = kept.tokens.access_token;
      const renewed = await post(`${origin}/oauth/token`, { grant_type: "refresh_token", client_id, refresh_token: kept.tokens.refresh_token });
      kept.tokens.refresh_token = (await renewed.json()).refresh_token;
      assert.match(await whoAmI(), /owner/);
      assert.notEqual(kept.tokens.access_token, dead);

      assert.equal((await post(`${origin}/oauth/revoke`, { client_id, token: kept.tokens.refresh_token })).status, 200);
      for (const replica of replicas) assert.equal((await listTools(replica, kept.tokens.access_token)).status, 401);
      kept.page = undefined;
      await assert.rejects(whoAmI());
      assert.ok(kept.page, "the client starts a new sign-in");
    });
  }

  await t.test("both replicas served the sign-ins and the calls", () => {
    for (const prefix of ["/oauth/", "/mcp"]) {
      assert.equal(new Set(seen.filter(({ path, status }) => path.startsWith(prefix) && status === 200).map((s) => s.replica)).size, 2);
    }
  });

  const { client_id } = await (await fetch(`${origin}/oauth/register`, { method: "POST", body: JSON.stringify(provider(redirect).clientMetadata) })).json();
  const code_verifier = "a-verifier-of-forty-three-characters-or-more";
  const authorize = (redirect_uri = redirect) => `${origin}/oauth/authorize?${new URLSearchParams({
    client_id, redirect_uri, response_type: "code", code_challenge_method: "S256",
    code_challenge: createHash("sha256").update(code_verifier).digest("base64url"),
  })}`;
  const redeem = async (code, changes) =>
    (await post(`${origin}/oauth/token`, { grant_type: "authorization_code", client_id, code, code_verifier, ...changes })).json();
  const code = (await approve(authorize(), true)).get("code");
  let token;

  await t.test("a wrong verifier is refused", async () => {
    assert.equal((await redeem(code, { code_verifier: `${code_verifier}x` })).error, "invalid_grant");
  });

  await t.test("a reused code is refused, on either replica", async () => {
    token = (await redeem(code)).access_token;
    assert.equal((await listTools(origin, token)).status, 200);
    for (const _ of replicas) assert.equal((await redeem(code)).error, "invalid_grant");
  });

  await t.test("another server's token is refused, although it has the same key and application", async (t) => {
    const other = await serveHTTP(t, { ...env, GITLAB_MCP_PUBLIC_URL: "https://other.example.com" });
    const refused = await listTools(other.url.origin, token);
    assert.equal(refused.status, 401);
    assert.match(refused.headers.get("www-authenticate"), /invalid_token.*other\.example\.com/);
    assert.equal((await listTools(other.url.origin, env.GITLAB_TOKEN)).status, 200, "a plain token works");
  });

  await t.test("a foreign redirect is refused", async () => {
    assert.equal((await page.goto(authorize(`${site}/elsewhere`))).status(), 400);
    assert.equal(new URL(page.url()).origin, origin);
    assert.match(await page.textContent("main"), /not one that the client has registered/);
    await screenshot(page, "refusal");
  });

  await t.test("the page cannot be framed", async () => {
    const framed = async (address) => {
      await page.goto(`${site}/?${new URLSearchParams({ frame: address })}`);
      return page.frames()[1].content();
    };
    assert.match(await framed(`${origin}/healthz`), />ok/, "a page without the protection does show in the frame");
    assert.doesNotMatch(await framed(authorize()), /Interop client/);
    assert.equal(seen.findLast(({ path }) => path === "/oauth/authorize").status, 200, "the browser fetched the page");
  });

  await t.test("the page still asks when GitLab no longer does, and Deny reaches the client", async () => {
    assert.ok((await approve(authorize(), false)).get("code"));
    await page.goto(authorize());
    await page.getByRole("button", { name: "Deny" }).click();
    await page.waitForURL(`${redirect}?error=access_denied*`);
  });
});
