import { afterAll, beforeAll, expect, test } from 'vitest';
import { z } from 'zod';
import { groqModel } from '../../activities/models/groq.ts';
import { groqReply, startModelServer } from '../support/model-server.ts';

let groq;
beforeAll(async () => {
  groq = await startModelServer(() => groqReply({ colour: 'red' }));
});
afterAll(() => groq.stop());

function ask(model = 'openai/gpt-oss-20b', timeoutMs = 20_000) {
  groq.requests.length = 0;
  const question = {
    name: 'colour',
    instructions: 'Pick one.',
    facts: {},
    answer: z.object({ colour: z.enum(['red']) }),
    timeoutMs,
  };
  return groqModel({ apiKey: 'key', baseUrl: groq.url }, model)(question);
}

test.each([
  ['openai/gpt-oss-20b', { include_reasoning: false }, 'reasoning_format'],
  ['qwen/qwen3.8-27b', { reasoning_format: 'hidden' }, 'include_reasoning'],
])(
  '%s is asked for a strict schema, with its own flag for hiding reasoning',
  async (model, flag, otherFlag) => {
    expect(await ask(model)).toEqual({ colour: 'red' });
    const [{ url, headers, body }] = groq.requests;
    expect([url, headers.authorization]).toEqual(['/openai/v1/chat/completions', 'Bearer key']);
    const schema = { required: ['colour'], additionalProperties: false };
    expect(body).toMatchObject({
      model,
      ...flag,
      response_format: { json_schema: { strict: true, schema } },
    });
    expect(body).not.toHaveProperty(otherFlag);
  },
);

test.each([
  ['a 500', { status: 500, body: {} }, false],
  ['a failed generation', { status: 400, body: { error: { code: 'json_validate_failed' } } }, false],
  ['prose', groqReply('Red, I think.'), false],
  ['an answer outside the list', groqReply({ colour: 'blue' }), false],
  ['a reply with no choices', { body: {} }, false],
  ['a 429', { status: 429, headers: { 'retry-after': '600' }, body: {} }, true],
  ['a retired model', { status: 404, body: { error: { code: 'model_not_found' } } }, true],
])('%s fails after one request, and says whether to retry', async (_name, reply, nonRetryable) => {
  groq.answer = () => reply;
  await expect(ask()).rejects.toMatchObject({ nonRetryable });
  expect(groq.requests).toHaveLength(1);
});

test.each(['hang', 'stall'])('the time-out covers a reply that would %s', async (reply) => {
  groq.answer = () => reply;
  await expect(ask(undefined, 200)).rejects.toMatchObject({ type: 'ModelUnavailable' });
});
