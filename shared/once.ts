/** Works a result out once for each object, however often it is asked for. */
export function oncePer<Source extends object, Result extends object | string>(
  work: (source: Source) => Result,
): (source: Source) => Result {
  const known = new WeakMap<Source, Result>();
  return (source) => {
    const result = known.get(source) ?? work(source);
    known.set(source, result);
    return result;
  };
}
