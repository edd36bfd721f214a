import pg from 'pg';
import type { Cluster } from '../drill/cluster/cluster.ts';
import { pick, seededRandom } from '../shared/random.ts';
import { Buyer } from './buyer.ts';
import { elapsedMs, median, repeat, type Figure } from './measure.ts';

/** Copies of one real, finished negotiation with all its events, every one in the same user's list. */
const COPY = `
  with copies as (
    insert into negotiations (id, owner_id, request, created_at)
    select id, owner_id, jsonb_set(request, '{negotiation_id}', to_jsonb(id)), now() - random() * interval '365 days'
    from (select gen_random_uuid() as id from generate_series(1, $2 - (select count(*) from negotiations))) as fresh,
      (select owner_id, request from negotiations where id = $1) as original
    returning id)
  insert into events (stream_id, seq, key, event)
  select copies.id, seq, key, event from copies, events where stream_id = $1 order by copies.id, seq`;

export async function reads({ apis, settings }: Cluster): Promise<Figure[]> {
  const buyer = await new Buyer(apis[0].url).asGuest();
  const original = await buyer.auction();
  await buyer.send('POST', `/api/negotiations/${original}/decline`);
  const database = new pg.Client(settings.DATABASE_URL);
  await database.connect();

  async function withStored(count: number): Promise<{ one: number; page: number }> {
    await database.query(COPY, [original, count]);
    await database.query('vacuum analyze');
    await database.query('checkpoint');
    const ids = (await database.query<{ id: string }>('select id from negotiations')).rows.map(
      (row) => row.id,
    );
    const random = seededRandom('reads');
    const choices: [string, ...string[]] = [original, ...ids];
    const medianMs = async (path: string): Promise<number> =>
      median(
        (
          await repeat(1_000, 1, () => elapsedMs(() => buyer.send('GET', path + pick(random, choices))))
        ).slice(500),
      );
    return { one: await medianMs('/api/negotiations/'), page: await medianMs('/api/negotiations?before=') };
  }

  try {
    const [few, many] = [await withStored(1_000), await withStored(100_000)];
    const target = { atMost: 1.5 };
    return [
      {
        measure: 'Read one negotiation with 100,000 stored, against 1,000',
        value: many.one,
        baseline: few.one,
        unit: 'ms',
        target,
      },
      {
        measure: 'Read a page of the list with 100,000 stored, against 1,000',
        value: many.page,
        baseline: few.page,
        unit: 'ms',
        target,
      },
    ];
  } finally {
    await database.end();
  }
}
