// Runs the release for real, leaves everything in flight, and starts the present code on the same data.
import { pino } from 'pino';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { selectDeals } from '../../db/deals/read.ts';
import { ledgerOf } from '../../db/operator/cases.ts';
import { openPostgres } from '../../db/postgres.ts';
import { foldDeal } from '../../shared/deal/deal.ts';
import { entryBetween } from '../../shared/ledger/postings.ts';
import { scratchFolder } from '../../drill/cluster/scratch.ts';
import { inDataDirectory, onPostgres } from './installations.ts';
import { Purchase } from './purchase.ts';
import { buildRelease, RELEASE } from './release.ts';
import { Sale } from './sale.ts';
import { BUYING } from './stories/buying.ts';
import { PARCELS, UNPAID } from './stories/deals.ts';
import { ENDINGS, EXPIRY } from './stories/endings.ts';
import { MISHAPS } from './stories/mishaps.ts';
import { REFUNDS } from './stories/refunds.ts';
import { SELLING } from './stories/selling.ts';
import { Upgrade } from './upgrade.ts';

const DOORS = {
  simulated: (world) => Purchase.ofSimulatedSellers(world),
  shop: (world) => Purchase.fromShop(world),
  'second-hand': (world) => Sale.chat(world),
};

function at(door, stories) {
  const struck = (story) => async (world) => story(await (await DOORS[door](world)).strike());
  return Object.fromEntries(
    Object.entries(stories).map(([name, story]) => [`${door}: ${name}`, struck(story)]),
  );
}

const COMMON = {
  ...BUYING,
  ...SELLING,
  ...at('simulated', UNPAID),
  ...at('shop', { ...UNPAID, ...EXPIRY }),
  ...at('second-hand', UNPAID),
};

describe(`the upgrade from ${RELEASE}`, () => {
  let folder, release;

  beforeAll(async () => {
    folder = scratchFolder('release');
    release = await buildRelease(folder.path);
  });
  afterAll(() => folder?.remove());

  /** To save time, each kind of installation plays the parcels and the rarer stories at one door only. */
  function expectAllToCarryOn(install, door) {
    const stories = { ...COMMON, ...at(door, { ...PARCELS, ...MISHAPS, ...REFUNDS, ...ENDINGS }) };
    const upgrade = new Upgrade();
    /** A story asserts as it goes, and its test gets the result. */
    const expectEndedWell = (name) => upgrade.results.get(name);
    beforeAll(() => upgrade.run(install, release, stories), 600_000);
    afterAll(() => upgrade.stop());

    it.each(Object.keys(stories))('%s', (name) => expectEndedWell(name));

    it('leaves no run of the release open', async () => {
      await expect.poll(async () => (await upgrade.openRuns()).filter((run) => run.isOld)).toEqual([]);
    });
    return upgrade;
  }

  describe('of a data directory', () => {
    expectAllToCarryOn(inDataDirectory, 'second-hand');
  });
  describe('of PostgreSQL, with separate parts', () => {
    const upgrade = expectAllToCarryOn(onPostgres, 'shop');

    it('gives each earlier deal the ledger entries that its events would get today', async () => {
      const database = openPostgres(upgrade.site.databaseUrl, pino({ level: 'silent' }));
      onTestFinished(() => database.close());
      const { db } = database;
      const asText = ({ seq, kind, account, amountPaise }) => `${seq} ${kind} ${account} ${amountPaise}`;
      const deals = await selectDeals(db, undefined);
      expect(deals.filter(({ deal }) => deal.payment && !deal.charges).length).toBeGreaterThan(10);
      for (const { contract, events } of deals) {
        const at = (seq) => foldDeal(contract, events.slice(0, seq));
        const due = events.flatMap((_, seq) =>
          entryBetween(at(seq), at(seq + 1)).map((line) => ({ ...line, seq: seq + 1 })),
        );
        const entered = (await ledgerOf(db, contract.id)).filter(({ seq }) => seq <= events.length);
        expect(entered.map(asText).toSorted()).toEqual(due.map(asText).toSorted());
      }
    });
  });
});
