import { DrizzleQueryError } from 'drizzle-orm';

/** Network errors, and PostgreSQL's classes for connections (08), deadlocks (40), resources (53) and shutdowns (57). */
const OUTAGE_CODE = /^(ECONN|ETIMEDOUT|EPIPE|EHOSTUNREACH|ENETUNREACH|ENOTFOUND|EAI_AGAIN|08|40|53|57)/;
/** `pg` gives these no code. */
const OUTAGE_MESSAGE = /^(Connection terminated|timeout exceeded|Query read timeout|Client has encountered)/;

export function isDatabaseOutage(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const code = 'code' in error ? String(error.code) : '';
  return OUTAGE_CODE.test(code) || OUTAGE_MESSAGE.test(error.message) || isDatabaseOutage(error.cause);
}

export function isDiskFull(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  return (
    ('code' in error && ['53100', 'ENOSPC', 'EDQUOT'].includes(String(error.code))) || isDiskFull(error.cause)
  );
}

/** Drizzle puts a query's values in its message, and those are users' data. Logs and histories get the cause only. */
export function withoutQueryValues(error: unknown): unknown {
  return error instanceof DrizzleQueryError ? error.cause : error;
}
