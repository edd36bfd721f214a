import { expect, test } from 'vitest';
import { unreachableStates } from '../../tests/support/tables.ts';
import { emptyDraft, redraft, withAppraisal, withEdit, withPricesFixed } from './draft.ts';
import { learn } from './memory.ts';
import { writePosts } from './posts.ts';
import { LISTING_TRANSITIONS } from './states.ts';

const EMPTY = emptyDraft({ seller_name: '', city: 'Pune' });
const edit = (draft, changes) => redraft(withEdit(draft, changes), '', learn('furniture', []));
const prices = ({ estimatePaise, details }) =>
  [estimatePaise, details.asking_price, details.floor_price].map((paise) => paise && paise / 100);

test('every state of a listing can be reached', () => {
  expect(unreachableStates(LISTING_TRANSITIONS, 'IDLE')).toEqual([]);
});

test.each([
  ['brand_new', [9_000, 9_900, 6_300]],
  ['like_new', [7_500, 8_250, 5_250]],
  ['good', [6_000, 6_600, 4_200]],
  ['fair', [4_500, 4_950, 3_150]],
  ['poor', [3_000, 3_300, 2_100]],
])('₹10,000 new and %s gives an estimate, asking and floor of %j', (condition, expected) => {
  expect(prices(edit(EMPTY, { original_price: 10_000_00, condition }))).toEqual(expected);
});

test("the model's resale price stands until the seller corrects the facts behind it", () => {
  const seen = withAppraisal(EMPTY, {
    facts: { original_price: 10_000_00, condition: 'good' },
    resalePaise: 5_000_00,
    shortfall: null,
  });
  expect(prices(edit(seen, { brand: 'Acme' }))[0]).toBe(5_000);
  expect(prices(edit(seen, { condition: 'poor' }))[0]).toBe(3_000);
});

test('what the seller wrote or approved is not rewritten when the facts change', () => {
  const approved = withPricesFixed(
    edit(EMPTY, { original_price: 10_000_00, condition: 'good', title: 'Mine' }),
  );
  expect(edit(approved, { condition: 'poor', brand: 'Acme' }).details).toMatchObject({
    title: 'Mine',
    asking_price: 6_600_00,
    description: 'Acme in poor condition.',
  });
});

test("a post's link carries its text whole, and a chat link tagged with its platform", () => {
  const title = 'Sofa & 2 chairs #1, 50% off? ₹ सोफ़ा 🛋';
  const posts = writePosts(edit(EMPTY, { title, asking_price: 999_50 }), 'https://site.example/items/1/chat');
  expect(posts.map((post) => [post.platform, post.is_recommended])).toEqual([
    ['facebook', true],
    ['olx', false],
    ['quikr', false],
  ]);
  for (const { post_url, platform } of posts) {
    expect(Object.fromEntries(new URL(post_url).searchParams)).toEqual({
      title,
      price: '999.5',
      description: expect.stringContaining(`https://site.example/items/1/chat?via=${platform}`),
    });
  }
});
