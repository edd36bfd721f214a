import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it, vi } from 'vitest';
import { COMPILED_COMMAND } from '../cli/paths.ts';

vi.setConfig({ testTimeout: 60_000 });

const folder = mkdtempSync(join(tmpdir(), 'read-messages-'));
afterAll(() => rmSync(folder, { recursive: true }));

function run(rows: object[]) {
  const file = join(folder, 'messages.jsonl');
  writeFileSync(file, rows.map((row) => JSON.stringify(row)).join('\n'));
  return spawnSync(process.execPath, [COMPILED_COMMAND, 'read-messages', file], {
    encoding: 'utf8',
  });
}

it('prints one reading for each message, in order', () => {
  const { status, stdout } = run([
    { id: 'a', text: '17.5k chalega?', asking: 20000, last_counter: null },
    { id: 'b', text: 'ok deal', asking: '20,000', last_counter: 19000 },
    { id: 3, text: 'send me the OTP', asking: 20000 },
  ]);
  expect(status).toBe(0);
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toEqual([
    { id: 'a', intent: 'offer', offer: '17500.00', risk: 'none' },
    { id: 'b', intent: 'accept', offer: '19000.00', risk: 'none' },
    { id: 3, intent: 'other', offer: null, risk: 'block' },
  ]);
});

it.each([
  [{ id: 'b', text: 'hello' }, 'line 2: asking is required'],
  [{ id: 'b', text: 'a'.repeat(2001), asking: 500 }, 'line 2: text must be at most 2000 characters'],
])('names a bad line and prints no readings', (row, cause) => {
  const { status, stdout, stderr } = run([{ id: 'a', text: 'hi', asking: 500 }, row]);
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toContain(cause);
});
