import { between, seededRandom } from '../shared/random.ts';
import { Buyer } from './buyer.ts';
import type { Clients } from './client.ts';
import type { Customer } from './customer.ts';
import { Sale } from './sales/sale.ts';
import { SALE_STORIES } from './sales/stories.ts';
import { STORIES } from './stories.ts';

const SHARE_OF_SALES = 0.25;
/** It shares no factor with the number of stories, so each of them gets its races. */
const RACE_EVERY = 3;

/** One deal's story, with the people who play it. */
export interface Scene {
  buyers: Customer[];
  play: () => Promise<void>;
}

function inRotation<Entry>(entries: Entry[], length: number): Entry[] {
  return Array.from({ length }).flatMap((_, index) => entries[index % entries.length] ?? []);
}

/** Every story of a door is played equally often, in a drawn order. */
export function drawScenes(deals: number, seed: string, clients: Clients): Scene[] {
  const random = seededRandom(`${seed}/stories`);
  const drawRupees = (): number => Math.round(between(random, 500, 200_000));
  const sales = inRotation(SALE_STORIES, Math.round(deals * SHARE_OF_SALES)).map((story, index) => {
    const item = { title: `Phone ${index + 1}`, askingRupees: drawRupees() };
    return new Sale(story, item, index % RACE_EVERY === 0 ? 2 : 1, clients);
  });
  const purchases = inRotation(STORIES, deals - sales.length).map(({ name, endsAs, play }, index): Scene => {
    const market = { seed: `${seed}/${index}`, retailRupees: drawRupees() };
    const part = { story: `Buy: ${name}`, intendedStatus: endsAs };
    const buyer = new Buyer(part, clients.site, clients.sandbox, market);
    return { buyers: [buyer], play: () => buyer.signIn().then(() => play(buyer)) };
  });
  return [...sales, ...purchases]
    .map((scene) => ({ scene, place: random() }))
    .toSorted((a, b) => a.place - b.place)
    .map(({ scene }) => scene);
}
