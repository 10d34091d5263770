#!/usr/bin/env node
// Runs the binary of the package that npm installed for this machine.
const { spawn } = require("node:child_process");
const { constants } = require("node:os");
const { name, version } = require("./package.json");

const windows = process.platform === "win32";
const wanted = `${name}-${process.platform}-${process.arch}`;
const args = process.argv.slice(2);

function fail(message) {
  console.error(`gitlab-mcp: ${message}`);
  process.exit(1);
}

let binary;
try {
  binary = require.resolve(`${wanted}/gitlab-mcp${windows ? ".exe" : ""}`);
} catch {
  fail(
    `the package ${wanted}@${version} is not installed. Install ${name} again without --omit=optional. ` +
      "There are binaries for Linux, macOS and Windows, on x64 and arm64.",
  );
}

// Where Node can hand its process over, it takes no memory beside the server.
if (process.execve && !windows) process.execve(binary, [binary, ...args], process.env);

const child = spawn(binary, args, { stdio: "inherit" });
// Windows tells the child of Ctrl-C itself, and kill would leave it no time to finish.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => windows || child.kill(signal));
child.on("error", (error) => fail(`cannot run ${binary}: ${error.message}`));
child.on("exit", (status, signal) => process.exit(status ?? 128 + constants.signals[signal]));
