/** The states of a transition table that no path from `start` reaches. */
export function unreachableStates(table, start) {
  const reached = new Set([start]);
  for (const state of reached) for (const next of Object.values(table[state])) reached.add(next);
  return Object.keys(table).filter((state) => !reached.has(state));
}
