// The one place that says what may be shown and bought. Nothing is copied from the rows that it reads, so nothing goes stale.
// Columns are named in words, since a selection from one table would strip them of their tables' names.
import { sql, type SQL } from 'drizzle-orm';
import type { Bar } from '../../shared/moderation/bars.ts';
import { IS_LIVE } from '../live.ts';

type Rule = [kind: Bar['kind'], holds: SQL, detail?: SQL];

function barsBy(rules: Rule[]): SQL<Bar[]> {
  const cases = rules.map(
    ([kind, holds, detail = sql`null`]) =>
      sql`case when ${holds} then jsonb_build_object('kind', ${kind}::text, 'detail', ${detail}) end`,
  );
  return sql`to_jsonb(array_remove(array[${sql.join(cases, sql`, `)}], null))`;
}

function noneOf(rules: Rule[]): SQL {
  return sql`(${sql.join(
    rules.map(([, holds]) => sql`(${holds}) is not true`),
    sql` and `,
  )})`;
}

const whenSet = (kind: Bar['kind'], value: SQL): Rule => [kind, sql`${value} is not null`, value];

function ofSeller(table: SQL): Rule[] {
  return [
    ['suspended', sql`${table}.owner_id in (select id from users where suspended_for is not null)`],
    whenSet('taken_down', sql`${table}.taken_down_for`),
  ];
}

function toSellOnline(table: SQL): Rule[] {
  const isVerified = sql`exists (select from users where id = ${table}.owner_id and email_verified)`;
  const canBePaid = sql`exists (select from payout_accounts where owner_id = ${table}.owner_id and status = 'ACTIVE')`;
  return [
    ['unverified_email', sql`${IS_LIVE} and not ${isVerified}`],
    ['no_payout_account', sql`${IS_LIVE} and not ${canBePaid}`],
  ];
}

const LISTING: Rule[] = [
  ...ofSeller(sql`listings`),
  // A draft is screened again when it is published.
  ['held', sql`listings.doubts is not null and listings.published_at is not null`, sql`listings.doubts`],
  ['demo', sql`${IS_LIVE} and listings.is_sample`],
  ...toSellOnline(sql`listings`).map(([kind, holds]): Rule => [
    kind,
    sql`${holds} and listings.draft #>> '{details,allows_handover}' <> 'true'`,
  ]),
];

const SHOP: Rule[] = [
  ...ofSeller(sql`shops`),
  whenSet('held', sql`shops.doubts`),
  ['demo', sql`${IS_LIVE} and shops.settings ->> 'is_demo' = 'true'`],
  ...toSellOnline(sql`shops`),
];

export const PRODUCT_NAME = sql<string>`lower(coalesce(items.looks ->> 'product_title', items.title))`;
/** Between a row of `item_takedowns` and one of `items`. */
export const COVERS_ITEM = sql`item_takedowns.shop_id = items.shop_id
  and (items.id = any(item_ids) or items.key = any(item_keys) or ${PRODUCT_NAME} = product_name)`;

/** An item is on show only if its shop is too. */
const ITEM: Rule[] = [
  whenSet('taken_down', sql`(select reason from item_takedowns where ${COVERS_ITEM} limit 1)`),
  whenSet('held', sql`items.doubts`),
];

export const BARS = { listing: barsBy(LISTING), shop: barsBy(SHOP), item: barsBy(ITEM) };
export const ON_SHOW = { listing: noneOf(LISTING), shop: noneOf(SHOP), item: noneOf(ITEM) };

const notDealtWith = (...rules: Rule[]): SQL =>
  noneOf(rules.filter(([kind]) => kind === 'suspended' || kind === 'taken_down'));
/** Held, and worth an operator's time. */
export const WAITS = {
  listing: sql`listings.doubts is not null and status not in ('LISTING', 'CANCELLED') and ${notDealtWith(...LISTING)}`,
  shop: sql`shops.doubts is not null and ${notDealtWith(...SHOP)}`,
  item: sql`items.doubts is not null and is_listed and not is_hidden_by_hand and ${notDealtWith(...SHOP, ...ITEM)}`,
};

export const LISTING_LACKS = barsBy(toSellOnline(sql`listings`));
