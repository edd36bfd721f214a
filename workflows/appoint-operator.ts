import { records } from './calls.ts';

/** How `underbid operator` reaches the embedded database, which only the running site can open. False for no such account. */
export function appointOperator(emailHash: string, isOperator: boolean): Promise<boolean> {
  return records(isOperator ? 'Make the account an operator' : 'Remove the operator').appoint(
    emailHash,
    isOperator,
  );
}
