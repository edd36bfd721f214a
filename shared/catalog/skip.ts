import { FIELD_LABELS, type Field } from './columns.ts';
import type { Row } from './row.ts';
import { quote } from './text.ts';

/** Leaves one row out and lets the rest through. The message follows the item's name: "has no price". */
export class Skip extends Error {}

/** The row is sound, and says that the item is not for sale. */
export class Withdrawn extends Skip {}

export function unreadable(row: Row, field: Field, expected: string): Skip {
  return new Skip(`has ${FIELD_LABELS[field]} ${quote(row.text(field))}, which is not ${expected}`);
}

/** A price of 0 may be a slip, but shops also write it for what they no longer sell. */
export class PricedAtZero extends Skip {}
