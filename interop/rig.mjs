// Starts the GitLab stand-in and the server for one test.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";

export const bin = join(import.meta.dirname, "../bin");
export const server = join(bin, "gitlab-mcp");
export const project = "my-group/my-project";

export function folder(t) {
  const path = mkdtempSync(join(tmpdir(), "gitlab-mcp-interop-"));
  t.after(() => rmSync(path, { recursive: true, force: true }));
  return path;
}

// start runs a program until the test ends, and resolves with the first match in what it prints.
export function start(t, command, args, env, pattern) {
  const child = spawn(command, args, { env, stdio: ["ignore", "pipe", "pipe"] });
  const exited = once(child, "exit");
  t.after(() => {
    child.kill("SIGKILL");
    return exited;
  });
  return new Promise((resolve, reject) => {
    let output = "";
    const read = (chunk) => {
      const match = pattern.exec((output += chunk));
      if (match) resolve(match);
    };
    child.stdout.on("data", read);
    child.stderr.on("data", read);
    exited.then(() => reject(new Error(`${command} stopped: ${output}`)), reject);
  });
}

// standIn starts a fresh stand-in, and returns the whole environment of a server that uses it.
export async function standIn(t, settings = {}) {
  const demo = join(bin, "demo");
  const [, url, token] = await start(t, demo, ["-serve"], {}, /GITLAB_URL=(\S+)\n.*GITLAB_TOKEN=(\S+)\n/s);
  return { ...settings, HOME: folder(t), GITLAB_URL: url, GITLAB_TOKEN: token };
}

// serveHTTP starts the HTTP mode, which takes the token from each caller.
export async function serveHTTP(t, { GITLAB_TOKEN, ...env }) {
  const [, url] = await start(t, server, ["--http", "0", "--http-rate-limit", "0"], env, /"url":"([^"]+\/mcp)"/);
  return { url: new URL(url), authorization: `Bearer ${GITLAB_TOKEN}` };
}

// runTool runs an installed package's program in an empty home. It rejects if the program fails.
export function runTool(t, name, args) {
  const home = folder(t);
  const env = { PATH: process.env.PATH, HOME: home, MCP_INSPECTOR_SECRET_STORE: "memory" };
  const program = join(import.meta.dirname, "node_modules/.bin", name);
  return promisify(execFile)(process.execPath, [program, ...args], { cwd: home, env, signal: t.signal });
}
