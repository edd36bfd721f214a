// Parsing and planning cost more than running most of our queries, so both databases keep them prepared.
import type pg from 'pg';

export const MAX_STATEMENTS = 300;
/** Longer ones are bulk writes, which do not come again. */
const MAX_LENGTH = 5_000;

/** The best plan for a text search depends on its words. */
export function isWorthKeeping(text: string): boolean {
  return text.length <= MAX_LENGTH && !text.includes('@@');
}

/** `pg` keeps a statement prepared on its connection if it has a name. The server plans it anew after each ANALYZE. */
export function nameStatements(client: pg.ClientBase): void {
  const names = new Map<string, string>();
  const send = client.query.bind(client) as (config: pg.QueryConfig, ...rest: unknown[]) => unknown;

  function query(config: pg.QueryConfig, values?: unknown[], ...rest: unknown[]): unknown {
    const { text } = config;
    if (values?.length && names.size < MAX_STATEMENTS && !names.has(text) && isWorthKeeping(text))
      names.set(text, `statement_${names.size}`);
    const name = names.get(text);
    return send(name === undefined ? config : { ...config, name }, values, ...rest);
  }
  Object.assign(client, { query });
}
