import { wordSet } from './lexicon.ts';
import { inSameClause, type Span, type Token } from './tokens.ts';

const ENGLISH_NOT = wordSet(
  'no not never dont cant wont wouldnt couldnt didnt doesnt isnt shouldnt without unable nor nobody',
);
const HINDI_NOT = wordSet('nahi mat');

// "Don't worry, scan it" and "why not 500" deny nothing that follows them.
const ENDS_DENIAL = wordSet(`
  worry problem prob issue issues tension risk scam fraud fake forget hesitate mind just only so please
  then until till unless and i im ill id`);
const SUPPOSES = wordSet('why if');
const NEED = wordSet('zarurat');
const OTHERWISE = wordSet('to toh');

/** English denies what follows: "I can't pay 500", "no OTP". */
export function isDeniedBefore(tokens: Token[], start: number, reach = 5): boolean {
  for (let at = start - 1; at >= start - reach && inSameClause(tokens, at, start); at -= 1) {
    const key = tokens[at]?.key ?? '';
    if (ENDS_DENIAL.has(key) || tokens[at]?.isNumber) return false;
    if (ENGLISH_NOT.has(key)) return ![1, 2].some((back) => SUPPOSES.has(tokens[at - back]?.key ?? ''));
  }
  return false;
}

/** Hindi denies what stands beside it: "OTP mat dena", "mat bhejo", "batane ki zarurat nahi". "Nahi to" means "or else". */
function isDeniedAfter(tokens: Token[], { start, end }: Span): boolean {
  const reach = NEED.has(tokens[end + 1]?.key ?? '') ? 3 : 2;
  if (HINDI_NOT.has(tokens[start - 1]?.key ?? '') && inSameClause(tokens, start - 1, start)) return true;
  for (let at = start; at < end + reach && inSameClause(tokens, start, at); at += 1) {
    if (HINDI_NOT.has(tokens[at]?.key ?? '')) return !OTHERWISE.has(tokens[at + 1]?.key ?? '');
  }
  return false;
}

export function isDenied(tokens: Token[], span: Span): boolean {
  return isDeniedBefore(tokens, span.start) || isDeniedAfter(tokens, span);
}
