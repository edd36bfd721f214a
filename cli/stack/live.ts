// What stands between a live Razorpay key and real money.
import type { Db } from '../../db/database.ts';
import { isMigrated } from '../../db/health.ts';
import { hasOperator, holdsTestMoney, isLiveDatabase, markLive } from '../../db/live.ts';
import { UserError } from '../../shared/user-error.ts';
import { MIGRATIONS_FOLDER } from '../paths.ts';
import { isLive, type Settings } from '../settings.ts';
import { isLoopback } from './addresses.ts';
import { connectToPostgres } from './database.ts';
import type { Stack } from './stack.ts';

const NEEDED: [name: keyof Settings, what: string][] = [
  ['RAZORPAY_KEY_SECRET', "the key's secret"],
  ['RAZORPAY_WEBHOOK_SECRET', "the secret of Razorpay's webhook"],
  ['DATABASE_URL', 'PostgreSQL'],
  ['TEMPORAL_ADDRESS', 'an outside Temporal'],
  ['SMTP_URL', 'a mail server'],
  ['SHIPROCKET_BASE_URL', 'the real courier'],
  ['SHIPROCKET_EMAIL', "the courier's API user"],
  ['SHIPROCKET_PASSWORD', "that user's password"],
  ['GRIEVANCE_NAME', 'the grievance officer'],
  ['GRIEVANCE_EMAIL', 'the grievance contact'],
];

const NO_OPERATOR = 'an operator: `underbid operator add EMAIL`';

/** Live credentials may go unencrypted only to a proxy on this machine. */
const isInTheClear = (url: string | undefined): boolean =>
  url?.startsWith('http:') === true && !isLoopback(url);

async function lacksOfDatabase(stack: Stack): Promise<string[]> {
  if (stack.settings.DATABASE_URL === undefined) return [NO_OPERATOR];
  try {
    const { db } = await connectToPostgres(stack);
    if (!(await isMigrated(db, MIGRATIONS_FOLDER)))
      return ['a database that is up to date: `underbid migrate`', NO_OPERATOR];
    return [
      ...((await holdsTestMoney(db))
        ? ['another database: this one has held test money, or has a test deal open']
        : []),
      ...((await hasOperator(db)) ? [] : [NO_OPERATOR]),
    ];
  } catch (error) {
    if (error instanceof UserError) return [`a database that answers: ${error.message}`];
    throw error;
  }
}

/** Call it before anything is started. */
export async function requireFitToGoLive(stack: Stack): Promise<void> {
  const { settings } = stack;
  if (!isLive(settings)) return;
  const lacks = [
    ...NEEDED.filter(([name]) => settings[name] === undefined).map(([name, what]) => `${name}: ${what}`),
    ...(settings.PUBLIC_URL?.startsWith('https:') ? [] : ['PUBLIC_URL: an https address']),
    ...(['RAZORPAY_BASE_URL', 'SHIPROCKET_BASE_URL'] as const)
      .filter((name) => isInTheClear(settings[name]))
      .map((name) => `${name}: an https address`),
    ...(await lacksOfDatabase(stack)),
  ];
  if (lacks.length > 0)
    throw new UserError(
      ['RAZORPAY_KEY_ID is a live key, and real money also needs:', ...lacks].join('\n  - '),
    );
}

/** Test money and real money never share a ledger. */
export async function requireOneKindOfMoney({ settings }: Stack, db: Db): Promise<void> {
  if (isLive(settings)) return markLive(db);
  if (await isLiveDatabase(db))
    throw new UserError(
      "the database at DATABASE_URL is a live site's: it takes a live RAZORPAY_KEY_ID only",
    );
}

export function refuseIfLive({ settings }: Stack, what: string): void {
  if (isLive(settings)) throw new UserError(`RAZORPAY_KEY_ID is a live key, and a live site has no ${what}`);
}
