// How to run each agent unattended against a scripted model. The switches spare it attempts to reach the network;
// the namespace is what keeps it offline. `files` are in the home folder before `setup` adds its entries to them.
import { join } from "node:path";

import * as protocols from "./protocols.mjs";

const installed = (...path) => join(import.meta.dirname, "../node_modules", ...path);
const key = "made-up-key";
const prompt = "Follow the script.";
const on = (...names) => Object.fromEntries(names.map((name) => [name, "1"]));
const cpu = { x64: "x86_64", arm64: "aarch64" }[process.arch];

export const agents = {
  opencode: (model) => ({
    protocol: protocols.chatCompletions,
    command: [installed(`opencode-linux-${process.arch}/bin/opencode`), "run", "--title", "interop", prompt],
    env: on(
      "OPENCODE_DISABLE_AUTOUPDATE", "OPENCODE_DISABLE_MODELS_FETCH", "OPENCODE_DISABLE_DEFAULT_PLUGINS",
      "OPENCODE_DISABLE_LSP_DOWNLOAD", "OPENCODE_PURE",
    ),
    files: {
      ".config/opencode/opencode.jsonc": {
        model: "scripted/model",
        snapshot: false,
        provider: {
          scripted: {
            npm: "@ai-sdk/openai-compatible",
            options: { baseURL: `${model}/v1`, apiKey: key },
            models: { model: { modalities: { input: ["text", "image"], output: ["text"] } } },
          },
        },
      },
    },
  }),

  gemini: (model) => ({
    protocol: protocols.generateContent,
    command: [
      process.execPath, installed("@google/gemini-cli/bundle/gemini.js"),
      "--model", "gemini-3.1-pro-preview", "--allowed-mcp-server-names", "gitlab,team", "--prompt", prompt,
    ],
    env: {
      GOOGLE_GEMINI_BASE_URL: model, GEMINI_API_KEY: key, GEMINI_TELEMETRY_ENABLED: "false",
      GEMINI_CLI_TRUST_WORKSPACE: "true", GEMINI_CLI_NO_RELAUNCH: "true",
    },
    // It adds this to every tool's schema, and tells the model to use it.
    extraArguments: { wait_for_previous: true },
    files: {
      ".gemini/settings.json": {
        general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
        privacy: { usageStatisticsEnabled: false },
        tools: { useRipgrep: false },
        security: { auth: { selectedType: "gemini-api-key" } },
      },
      ".gemini/policies/interop.toml": ["gitlab", "team"]
        .map((name) => `[[rule]]\nmcpName = "${name}"\ntoolName = "*"\ndecision = "allow"\npriority = 100\n`).join(""),
    },
  }),

  "claude-code": (model) => ({
    protocol: protocols.messages,
    command: [
      installed(`@anthropic-ai/claude-code-linux-${process.arch}/claude`), "--print", prompt, "--allowedTools", "mcp__gitlab,mcp__team",
    ],
    env: {
      ANTHROPIC_BASE_URL: model, ANTHROPIC_API_KEY: key,
      // The tools are offered at once, not behind a search, and the first turn waits for them.
      ENABLE_TOOL_SEARCH: "false", MCP_CONNECTION_NONBLOCKING: "false", MCP_CONNECT_TIMEOUT_MS: "120000",
      ...on("CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC", "DISABLE_TELEMETRY", "DISABLE_ERROR_REPORTING", "DISABLE_AUTOUPDATER"),
    },
    files: {},
  }),

  codex: (model) => ({
    protocol: protocols.responses,
    command: [
      installed(`@openai/codex-linux-${process.arch}/vendor/${cpu}-unknown-linux-musl/bin/codex`), "exec", "--skip-git-repo-check",
      // Only the writing tool is approved: reads must run without that.
      "--config", 'mcp_servers.gitlab.tools.gitlab_issue.approval_mode="approve"',
      // Otherwise the first turn may start before a server has listed its tools.
      "--config", "mcp_servers.gitlab.required=true", "--config", "mcp_servers.team.required=true", prompt,
    ],
    env: { MODEL_KEY: key },
    files: {
      ".codex/config.toml": `model = "scripted"
model_provider = "scripted"
check_for_update_on_startup = false
analytics.enabled = false
feedback.enabled = false
features = { plugins = false, remote_models = false, apps = false }

[model_providers.scripted]
name = "Scripted"
base_url = "${model}/v1"
env_key = "MODEL_KEY"
wire_api = "responses"
`,
    },
  }),
};
