import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { Worker } from '@temporalio/worker';
import { pino } from 'pino';
import { expect, test } from 'vitest';
import { PACKAGE_ROOT, WORKFLOW_BUNDLE } from '../../cli/paths.ts';
import { installRuntime } from '../../worker/runtime.ts';
import { HISTORIES_FOLDER } from '../support/time-skipping.ts';

installRuntime(pino({ level: 'silent' }));
const options = { workflowBundle: { codePath: WORKFLOW_BUNDLE } };
const load = (name) => JSON.parse(gunzipSync(readFileSync(new URL(name, HISTORIES_FOLDER))).toString());

test('the workflows still replay a saved history of every ending', async () => {
  const names = readdirSync(HISTORIES_FOLDER);
  const outcomes = [];
  for await (const { error } of Worker.runReplayHistories(options, names.map(load)))
    outcomes.push(error?.message ?? 'replays');

  expect(names.length).toBeGreaterThan(0);
  expect(names.map((name, index) => `${name}: ${outcomes[index]}`)).toEqual(
    names.map((name) => `${name}: replays`),
  );
});

test('replay fails when the code and a history part ways', async () => {
  const { workflowId, history } = load('negotiation-paid.json.gz');
  const changed = JSON.parse(JSON.stringify(history).replaceAll('"createOrder"', '"someOtherStep"'));
  await expect(Worker.runReplayHistory(options, changed, workflowId)).rejects.toThrow(/nondeterminism/i);
});

test('no module that workflows share keeps state of its own', () => {
  const bundled = readFileSync(WORKFLOW_BUNDLE, 'utf8').matchAll(
    /^\/\*\*\*\/ "\.\/((?:workflows|shared)\/.*?)"/gm,
  );
  const paths = [...bundled].map(([, path]) => path);
  const state = /^(export )?((let|var) .*|const .* = (new \w*(Map|Set)(<.*>)?\(\)|\[\]|\{\});)$/m;

  expect(paths).toContain('workflows/negotiation.ts');
  expect(paths.filter((path) => state.test(readFileSync(join(PACKAGE_ROOT, path), 'utf8')))).toEqual([]);
});
