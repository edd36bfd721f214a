import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { listen } from '../../cli/stack/ports.ts';

export function groqReply(content) {
  const message = {
    role: 'assistant',
    content: typeof content === 'string' ? content : JSON.stringify(content),
  };
  return {
    body: {
      id: 'chatcmpl-1',
      object: 'chat.completion',
      choices: [{ index: 0, message, finish_reason: 'stop' }],
    },
  };
}

/** Picks the last tactic that the request's schema allows. */
export function anyOpenTactic({ body }) {
  const tactic = body.response_format.json_schema.schema.properties.tactic.enum.at(-1);
  return groqReply({ tactic, rationale: 'This should keep us in the running.' });
}

const TOO_LARGE = {
  status: 429,
  body: {
    error: {
      message: 'Request too large on output tokens per minute (OTPM): Limit 1000',
      code: 'rate_limit_exceeded',
    },
  },
};

/** Groq's free tier refuses a request that may produce over 1,000 tokens. */
function isTooLarge({ url, body }) {
  return url.startsWith('/openai/') && (body.max_completion_tokens ?? Infinity) > 1_000;
}

/** A model provider on loopback. `answer` gives `{status, body}`, or 'hang' or 'stall' for a reply that never ends. */
export async function startModelServer(answer, { isFreeTier = true } = {}) {
  const model = { url: '', requests: [], answer, stop: () => server.close().closeAllConnections() };
  async function respond(request, response) {
    const received = { url: request.url, headers: request.headers, body: await json(request) };
    model.requests.push(received);
    const reply = isFreeTier && isTooLarge(received) ? TOO_LARGE : await model.answer(received);
    if (reply === 'hang') return;
    response.writeHead(reply.status ?? 200, { 'content-type': 'application/json', ...reply.headers });
    if (reply === 'stall') response.write('{');
    else response.end(JSON.stringify(reply.body));
  }
  const server = createServer((request, response) => void respond(request, response));
  model.url = `http://127.0.0.1:${await listen(server, '127.0.0.1', 0, 'PORT')}`;
  return model;
}
