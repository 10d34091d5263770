// A loopback proxy that adds GITLAB_TOKEN to each request, for clients that cannot send a header.
// Usage: node add-token.mjs PORT-OF-THE-SERVER. It prints its own URL. Host and Origin pass unchanged.
import http from "node:http";

const proxy = http.createServer((request, response) => {
  const headers = [...request.rawHeaders, "Authorization", `Bearer ${process.env.GITLAB_TOKEN}`];
  const options = { host: "127.0.0.1", port: process.argv[2], method: request.method, path: request.url, headers };
  const upstream = http.request(options, (answer) => {
    response.writeHead(answer.statusCode, answer.rawHeaders).flushHeaders();
    answer.pipe(response);
  });
  upstream.on("error", () => response.destroy());
  response.on("close", () => upstream.destroy());
  request.pipe(upstream);
});
proxy.listen(0, "127.0.0.1", () => console.log(`http://127.0.0.1:${proxy.address().port}/mcp`));
