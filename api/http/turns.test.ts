import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Turns } from './turns.ts';

const from = (userId, closed = false) => ({ caller: { userId }, response: { closed } });

test('one runs at a time, callers alternate, and a failure passes the turn on', async () => {
  const turns = new Turns('files', { atOnce: 1, waitingEach: 9 });
  const seen = [];
  const work = (name) => async () => {
    seen.push(name);
    await setImmediate();
    seen.push('done');
    if (name === 'a2') throw new Error('damaged');
  };
  await Promise.allSettled(
    ['a1', 'a2', 'a3', 'a4', 'b1'].map((name) => turns.take(from(name[0]), work(name))),
  );
  expect(seen).toEqual(['a1', 'a2', 'b1', 'a3', 'a4'].flatMap((name) => [name, 'done']));
});

test('a full queue refuses its own caller alone, and nothing is done for one who has left', async () => {
  const turns = new Turns('files', { atOnce: 1, waitingEach: 2 });
  const calls = [from('a'), from('a'), from('a', true), from('a'), from('b')];
  const outcomes = calls.map((call) => turns.take(call, () => setImmediate('done')).catch(String));
  expect(await Promise.all(outcomes)).toEqual([
    'done',
    'done',
    expect.stringContaining('left before its turn'),
    expect.stringContaining('2 of your files are waiting'),
    'done',
  ]);
});
