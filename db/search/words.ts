import { sql } from 'drizzle-orm';
import { inAnyWay } from '../../shared/search/queries.ts';
import { guessesFor, isSpelt, respell, type Word } from '../../shared/search/words.ts';
import type { Db } from '../database.ts';
import { matching } from './items.ts';
import { matchingListings } from './listings.ts';

const NEAREST = 20;
/** Asked for just one row, the planner would rather read the table until it meets one. */
const SOME = 50;

/** Adds the ways in which the goods on this site split the words, or spell those that none of them has. */
export async function respellWords(db: Db, words: Word[]): Promise<Word[]> {
  if (!words.some(isSpelt)) return words;
  const asked = words.map((word) => ({ text: word.text, guesses: guessesFor(word), query: inAnyWay(word) }));
  const rows = await db
    .select({
      text: sql<string>`text`,
      isFound: sql<boolean>`is_found`,
      known: sql<
        string[]
      >`array(select word from search_words where word = any(guesses)) || case when not is_found
        then array(select word from search_words where word % text order by word <-> text limit ${NEAREST}) end`,
    })
    .from(
      sql`jsonb_to_recordset(${JSON.stringify(asked)}::text::jsonb) as asked (text text, guesses text[], query tsquery),
        lateral (select (select count(*) from (${matching(sql`query`, SOME)}) some_items) > 0
          or (select count(*) from (${matchingListings(sql`query`, SOME)}) some_listings) > 0 as is_found offset 0) found`,
    );
  return words.map((word) => {
    const row = rows.find(({ text }) => text === word.text);
    return respell(word, new Set(row?.known), row?.isFound ?? true);
  });
}
