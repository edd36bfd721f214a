/** `Map.groupBy`, which Node 20 lacks. Values with no key are left out. */
export function groupBy<Value>(
  values: Value[],
  keyOf: (value: Value) => string | null,
): Map<string, Value[]> {
  const groups = new Map<string, Value[]>();
  for (const value of values) {
    const key = keyOf(value);
    if (key !== null && groups.get(key)?.push(value) === undefined) groups.set(key, [value]);
  }
  return groups;
}
