import { statementsOf } from '../answers/statements.ts';
import { listOf } from '../words.ts';
import type { Details } from './draft.ts';
import { CONDITION_NAMES } from './kinds.ts';

function describeGoods(details: Details): string[] {
  const { condition, allows_courier = true, allows_handover } = details;
  const ways = [...(allows_courier ? ['by courier'] : []), ...(allows_handover ? ['by collection'] : [])];
  return [
    ...statementsOf(details).flatMap(({ kind, text }) =>
      kind === 'setting' || kind === 'answer' ? [] : [kind === 'defect' ? `Defect: ${text}` : text],
    ),
    `Condition: ${CONDITION_NAMES[condition ?? 'good']}`,
    `Offered ${listOf(ways)}`,
  ];
}

/** What a buyer who read the listing before would not know. Null if the goods are described as they were. */
export function changesToGoods(
  before: Details,
  after: Details,
): { added: string[]; removed: string[] } | null {
  const [was, is] = [describeGoods(before), describeGoods(after)];
  const added = is.filter((line) => !was.includes(line));
  const removed = was.filter((line) => !is.includes(line));
  return added.length + removed.length > 0 ? { added, removed } : null;
}
