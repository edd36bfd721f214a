import { z } from 'zod';
import { STATE_NAMES } from './states.ts';

const EXAMPLE = '27AAPFU0939F1ZV';

export function stateCodeOf(gstin: string): string {
  return gstin.slice(0, 2);
}

/** The last character of a GSTIN, from its first fourteen. */
export function checkCharacter(start: string): string {
  const sum = Array.from(
    start.slice(0, 14),
    (character, place) => parseInt(character, 36) * (1 + (place % 2)),
  ).reduce((total, product) => total + Math.floor(product / 36) + (product % 36), 0);
  return ((36 - (sum % 36)) % 36).toString(36).toUpperCase();
}

function faultIn(gstin: string): string | null {
  if (/[^0-9A-Z]/.test(gstin)) return `must hold only letters and digits, as ${EXAMPLE} does`;
  if (gstin.length !== 15) return `must have 15 characters, as ${EXAMPLE} does; this has ${gstin.length}`;
  if (!STATE_NAMES[stateCodeOf(gstin)])
    return `must start with a state's code; ${stateCodeOf(gstin)} is not one`;
  if (!/^..[A-Z]{5}\d{4}[A-Z]/.test(gstin))
    return "must have a PAN after the state's code: five letters, four digits and a letter";
  if (!gstin.endsWith(checkCharacter(gstin)))
    return 'has a wrong check digit, so one of its characters is mistyped';
  return null;
}

/** In any letter case and spacing. Parses to fifteen capitals and digits. */
export const gstinField: z.ZodType<string, string> = z
  .string(`must be a GSTIN, such as ${EXAMPLE}`)
  .max(60, `must have 15 characters, as ${EXAMPLE} does`)
  .transform((typed, context) => {
    const gstin = typed.replace(/[\s\p{Pd}\p{Cf}]/gu, '').toUpperCase();
    const fault = faultIn(gstin);
    if (fault !== null) context.addIssue(fault);
    return gstin;
  })
  .pipe(z.string());
