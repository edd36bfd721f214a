import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { COMPILED_COMMAND } from '../../cli/paths.ts';
import { RazorpayClient } from '../../activities/payments/razorpay.ts';
import { drain, listen } from '../../cli/stack/ports.ts';
import { createSandbox } from '../../sandbox/index.ts';
import { tryInTurn } from '../../cli/provider-checks/assumptions.ts';
import { razorpayAssumptions } from '../../cli/provider-checks/razorpay.ts';
import { links } from '../../sandbox/razorpay/entities.ts';
import { Person } from '../support/client.ts';
import { openTestDatabase } from '../support/database.ts';
import { startMailServer } from '../support/mail-server.ts';
import { groqReply, startModelServer } from '../support/model-server.ts';
import { setFaults } from '../support/sandbox.ts';

const keys = { keyId: 'rzp_test_abc', keySecret: 'the-secret', webhookSecret: null };
const courier = { email: 'a@example.com', password: 'the-password', webhookToken: null };
const red = { colour: 'red' };
const geminiReply = {
  body: { candidates: [{ content: { parts: [{ text: JSON.stringify(red) }] }, finishReason: 'STOP' }] },
};
// A folder with no .env, so that nobody's real keys are tried.
const folder = mkdtempSync(join(tmpdir(), 'underbid-test-'));
const calls = [];
let database, server, baseUrl, razorpay, models, mail;

beforeAll(async () => {
  database = await openTestDatabase();
  const { app } = createSandbox({ db: database.db, keys, courier, pagesUrl: 'http://127.0.0.1' });
  server = createServer((request, response) => {
    calls.push(`${request.method} ${request.url}`);
    app(request, response);
  });
  baseUrl = `http://127.0.0.1:${await listen(server, '127.0.0.1', 0, 'PORT')}`;
  razorpay = new RazorpayClient({ ...keys, baseUrl });
  models = await startModelServer(({ url }) => (url.startsWith('/openai/') ? groqReply(red) : geminiReply));
  mail = await startMailServer();
});
afterAll(async () => {
  models.stop();
  mail.stop();
  rmSync(folder, { recursive: true });
  await drain(server).then(() => database.close());
});

function check(changes = {}) {
  calls.length = 0;
  const env = {
    RAZORPAY_KEY_ID: keys.keyId,
    RAZORPAY_KEY_SECRET: keys.keySecret,
    RAZORPAY_BASE_URL: baseUrl,
    SHIPROCKET_EMAIL: courier.email,
    SHIPROCKET_PASSWORD: courier.password,
    SHIPROCKET_BASE_URL: baseUrl,
    GROQ_API_KEY: 'key',
    GROQ_BASE_URL: models.url,
    GEMINI_API_KEY: 'key',
    GEMINI_BASE_URL: models.url,
    SMTP_URL: mail.url,
    ...changes,
  };
  const args = [COMPILED_COMMAND, 'providers', 'check'];
  return new Promise((done) => {
    execFile(process.execPath, args, { env, cwd: folder }, (error, stdout, stderr) =>
      done({
        status: error?.code ?? 0,
        stdout,
        stderr,
        writes: calls.filter((call) => !call.startsWith('GET')),
      }),
    );
  });
}

test('with good keys nothing fails, and nothing is spent, booked or sent', { timeout: 120_000 }, async () => {
  const { status, stdout, stderr, writes } = await check();
  expect({ status, stderr, stdout }).toEqual({
    status: 0,
    stderr: '',
    stdout: expect.not.stringMatching(/^fails/m),
  });
  for (const provider of ['Razorpay', 'Shiprocket', 'Groq', 'Gemini', 'SMTP'])
    expect(stdout).toContain(`holds    ${provider}: `);
  expect(stdout).toMatch(/^skipped .*--spend-link/m);
  expect(writes).toEqual(['POST /v1/orders', 'POST /v1/orders', 'POST /v1/external/auth/login']);
  expect(mail.received).toEqual([]);
});

test(
  'a wrong key or password is tried once and never printed, and what is not set is skipped',
  { timeout: 120_000 },
  async () => {
    const { status, stdout } = await check({
      RAZORPAY_KEY_SECRET: 'mistyped',
      SHIPROCKET_PASSWORD: 'mistyped',
      GEMINI_API_KEY: '',
    });
    expect([status, calls.length]).toEqual([1, 2]);
    expect(stdout.match(/^fails +\w+/gm)).toEqual(['fails    Razorpay', 'fails    Shiprocket']);
    expect(stdout).toMatch(/^skipped +Gemini.*GEMINI_API_KEY is not set/m);
    expect(stdout).toMatch(/^holds +Groq.*reads a photo/m);
    expect(stdout).not.toContain('mistyped');
  },
);

async function failures(options = {}) {
  const found = [];
  const all = { maxPaymentPaise: 5_00_000_00, publicUrl: baseUrl, maySpendLink: false, ...options };
  for await (const { result, claim } of tryInTurn(razorpayAssumptions(razorpay, all)))
    if (result === 'fails') found.push(claim);
  return found;
}

test('one link is spent when asked, and is left cancelled', async () => {
  expect(await failures({ maySpendLink: true })).toEqual([]);
  expect(await links.list(database.db, {})).toMatchObject([{ status: 'cancelled' }]);
});

test('each way in which an account differs is named', async () => {
  await setFaults(database, { route_disabled: true, fee_bearer: 'customer', link_limit: 0 });
  await new Person(baseUrl).pay((await razorpay.createOrder('receipt', 500_00)).id);
  expect(await failures({ maySpendLink: true, maxPaymentPaise: 10_00_000_00 })).toEqual(
    ['MAX_PAYMENT', 'Route is enabled', 'fee', 'link can be made'].map((words) =>
      expect.stringContaining(words),
    ),
  );
});
