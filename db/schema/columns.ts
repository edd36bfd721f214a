import { bigint, timestamp } from 'drizzle-orm/pg-core';
import type { $Type, HasDefault, NotNull } from 'drizzle-orm';
import type { PgBigInt53BuilderInitial, PgTimestampBuilderInitial } from 'drizzle-orm/pg-core';
import type { Paise } from '../../shared/money.ts';

export function paise(): $Type<PgBigInt53BuilderInitial<''>, Paise> {
  return bigint({ mode: 'number' }).$type<Paise>();
}

/** Milliseconds, as JavaScript keeps them, so that a time read back can serve as a cursor. */
export function instant(): PgTimestampBuilderInitial<''> {
  return timestamp({ withTimezone: true, precision: 3 });
}

export function createdAt(): HasDefault<NotNull<PgTimestampBuilderInitial<''>>> {
  return instant().notNull().defaultNow();
}
