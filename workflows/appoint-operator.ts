import { records } from './calls.ts';

/** How `underbid operator add` reaches the embedded database, which only the running site can open. False for no such account. */
export function appointOperator(emailHash: string): Promise<boolean> {
  return records('Make the account an operator').appoint(emailHash);
}
