// The four model APIs, as far as a scripted model needs them. For a request, `tools` gives the tools on offer and
// `results` the answers to earlier calls. `stream` gives the events of a reply: one call, or the closing text.
// `image` is how a PNG appears in a request when the agent passes it on as a picture.
const closing = "The script is done.";

export const messages = {
  tools: (request) => request.tools ?? [],
  results: (request) => request.messages.flatMap((message) => message.content).filter((part) => part.type === "tool_result"),
  image: /"type":"image","source":\{[^}]*"data":"iVBOR/,
  stream: (call) => [
    {
      type: "message_start",
      message: { id: `msg_${call?.id}`, type: "message", role: "assistant", content: [], usage: { input_tokens: 1, output_tokens: 1 } },
    },
    {
      type: "content_block_start", index: 0,
      content_block: call ? { type: "tool_use", id: call.id, name: call.tool.name, input: {} } : { type: "text", text: "" },
    },
    {
      type: "content_block_delta", index: 0,
      delta: call ? { type: "input_json_delta", partial_json: JSON.stringify(call.arguments) } : { type: "text_delta", text: closing },
    },
    { type: "content_block_stop", index: 0 },
    { type: "message_delta", delta: { stop_reason: call ? "tool_use" : "end_turn" }, usage: { output_tokens: 1 } },
    { type: "message_stop" },
  ],
};

export const responses = {
  tools: (request) => (request.tools ?? []).flatMap((tool) => tool.tools?.map(({ name }) => ({ namespace: tool.name, name })) ?? tool),
  results: (request) => request.input.filter((item) => item.type === "function_call_output"),
  image: /"type":"input_image","image_url":"data:image\/png;base64,iVBOR/,
  stream: (call) => [
    { type: "response.created", response: { id: "response" } },
    {
      type: "response.output_item.done",
      item: call
        ? { type: "function_call", call_id: call.id, namespace: call.tool.namespace, name: call.tool.name, arguments: JSON.stringify(call.arguments) }
        : { type: "message", role: "assistant", content: [{ type: "output_text", text: closing }] },
    },
    { type: "response.completed", response: { id: "response" } },
  ],
};

export const generateContent = {
  tools: (request) => (request.tools ?? []).flatMap((tool) => tool.functionDeclarations ?? []),
  results: (request) => request.contents.flatMap((content) => content.parts).filter((part) => part.functionResponse),
  image: /"inlineData":\{[^}]*"data":"iVBOR/,
  stream: (call) => [{
    candidates: [{
      content: { role: "model", parts: [call ? { functionCall: { id: call.id, name: call.tool.name, args: call.arguments } } : { text: closing }] },
      finishReason: "STOP",
    }],
  }],
};

export const chatCompletions = {
  tools: (request) => (request.tools ?? []).map((tool) => tool.function),
  results: (request) => request.messages.filter((message) => message.role === "tool"),
  image: /"image_url":\{"url":"data:image\/png;base64,iVBOR/,
  stream: (call) => [{
    choices: [{
      index: 0,
      delta: call
        ? { tool_calls: [{ index: 0, id: call.id, type: "function", function: { name: call.tool.name, arguments: JSON.stringify(call.arguments) } }] }
        : { content: closing },
      finish_reason: call ? "tool_calls" : "stop",
    }],
  }],
};
