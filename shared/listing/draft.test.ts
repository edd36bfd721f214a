import { expect, test } from 'vitest';
import { unreachableStates } from '../../tests/support/tables.ts';
import { emptyDraft, redraft, withAppraisal, withEdit, withPricesFixed } from './draft.ts';
import { learn } from './memory.ts';
import { writePosts } from './posts.ts';
import { LISTING_TRANSITIONS } from './states.ts';

const EMPTY = emptyDraft({ seller_name: '', city: 'Pune' }, () => 0.5);
const NOW = Date.UTC(2026, 6);
const edit = (draft, changes, notes = '') =>
  redraft(withEdit(draft, changes), notes, learn('furniture', []), NOW);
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

const PHONE = { original_price: 10_000_00, condition: 'good', category: 'mobiles' };

test('two listings with one asking price have different floors, each steady through edits', () => {
  const [low, high] = [0, 0.99].map((luck) =>
    edit(
      emptyDraft({ seller_name: '', city: '' }, () => luck),
      PHONE,
    ),
  );
  expect([prices(low), prices(high)]).toEqual([
    [6_000, 6_600, 3_600],
    [6_000, 6_600, 4_790],
  ]);
  expect(prices(edit(high, { brand: 'Acme' }))).toEqual(prices(high));
});

test.each([
  ['Bought 10 months ago.', 6_000],
  ['Three years old.', 4_020],
  ['Bought in 2023.', 4_020],
  ['Battery replaced 3 years ago. Warranty till 2020.', 6_000],
])('the note %j gives an estimate of %i', (notes, estimate) => {
  expect(prices(edit(EMPTY, PHONE, notes))[0]).toBe(estimate);
});

test("facts are the seller's whole sentences, then what the photos show, except those that the seller corrects", () => {
  const seen = withAppraisal(EMPTY, {
    facts: PHONE,
    seenFacts: { box: 'Yes', battery: '91%' },
    resalePaise: null,
    shortfall: null,
  });
  const notes = 'No bill or box. Never repaired.';
  expect(edit(seen, {}, notes).details.facts).toEqual({
    bill: 'No bill or box.',
    box: 'No bill or box.',
    repairs: 'Never repaired.',
    battery: '91%',
  });
  const drawn = edit(seen, {}, notes);
  const corrected = edit(drawn, { facts: { ...drawn.details.facts, age: '2 years', battery: '' } }, notes);
  expect(edit(corrected, { description: 'I found the bill.' }).details.facts).toEqual({
    bill: 'I found the bill.',
    box: 'Yes',
    age: '2 years',
  });
});

test('suggested prices are round', () => {
  expect(prices(edit(EMPTY, { ...PHONE, original_price: 44_400_00 }))).toEqual([26_640, 29_300, 18_600]);
});

test.each([
  ['Bought in March 2023 for Rs 44,999.', 'Bought in March 2023.'],
  ['Bought 2 years ago, paid 45k.', 'Bought 2 years ago.'],
  ['Bought for 45000 in 2023.', 'Bought in 2023.'],
  ['Used for 2 years.', 'Used for 2 years.'],
])('the age in %j is %j, without what was paid', (notes, age) => {
  expect(edit(EMPTY, PHONE, notes).details.facts.age).toBe(age);
});
