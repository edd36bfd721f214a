import { normalize } from './text/normalize.ts';
import { findPhoneNumbers, type Range } from './phone-numbers.ts';
import type { ContactKind } from './types.ts';

export interface Contact extends Range {
  kind: ContactKind;
}

const anyOf = (words: string): string => `(?:${words.replaceAll(' ', '|')})`;

const MAIL_HOSTS = anyOf('gmail yahoo hotmail outlook rediffmail icloud protonmail');
const UPI_HANDLES = anyOf('ok(?:axis|sbi|icici|hdfcbank) ybl ibl axl apl ptyes ptsbi');
const ENDINGS = anyOf('com net org info xyz io ly biz ru cc tk co\\.in');
// These are also words, so "ok.in good shape" is no link; they need a path or a hyphenated name.
const WORDLIKE_ENDINGS = anyOf('in me co app link site online shop store top live click page gl gd to');

const NAME = String.raw`(?<![\w.+-])[\w.+-]{2,64}`;
const HOST = String.raw`(?<![\w.@-])(?:[a-z\d-]{1,63}\.){1,5}`;
const SPELLED_AT = String.raw`(?: ?@ ?| ?[[(]at[\])] ?| at the rate (?:of )?| at )`;
const SPELLED_DOT = String.raw`(?: ?[[(](?:dot|\.)[\])] ?| dot | \. )`;
const PATH = String.raw`(?:/\S*)`;

const PATTERNS: [ContactKind, string][] = [
  ['link', String.raw`\b(?:h[tx]{2}ps?://|upi://|www\.)\S+`],
  ['email', String.raw`${NAME}@[a-z][\w-]{0,62}(?:\.[a-z]{2,20}){1,4}`],
  ['email', String.raw`${NAME}${SPELLED_AT}${MAIL_HOSTS}\b(?:(?:${SPELLED_DOT}|[. ])(?:com|in)\b)?`],
  ['email', String.raw`${NAME}${SPELLED_AT}[a-z]{2,30}${SPELLED_DOT}(?:${ENDINGS}|in)\b`],
  ['upi', String.raw`${NAME}@[a-z]{3,20}\b`],
  ['upi', String.raw`${NAME}${SPELLED_AT}${UPI_HANDLES}\b`],
  ['link', String.raw`${HOST}(?:${ENDINGS}\b${PATH}?|${WORDLIKE_ENDINGS}${PATH})`],
  ['link', String.raw`(?<![\w.-])\w{1,30}-[\w-]{1,40}\.${WORDLIKE_ENDINGS}\b`],
  ['link', String.raw`(?<![\w-])(?:[\w-]{1,63}${SPELLED_DOT}){1,4}(?:${ENDINGS}|in)\b${PATH}?`],
];
const FINDERS = PATTERNS.map(([kind, source]) => ({ kind, pattern: new RegExp(source, 'g') }));

/** "It is cheaper on amazon.com" names a shop and leads nowhere. */
const SHOP_NAME = new RegExp(`^${anyOf('amazon flipkart ebay olx croma walmart kbb')}\\.com$`);

/** Normalises the text, and keeps for each character of the result its place in the original. */
function normalizeWithOrigins(text: string): { plain: string; origins: number[] } {
  const origins: number[] = [];
  const known = new Map<string, string>();
  let [plain, position] = ['', 0];
  for (const character of text) {
    const form = known.get(character) ?? normalize(character);
    known.set(character, form);
    for (let count = 0; count < form.length; count += 1) origins.push(position);
    plain += form;
    position += character.length;
  }
  return { plain, origins };
}

/** In order, and never overlapping. */
export function findContacts(text: string): Contact[] {
  const { plain, origins } = normalizeWithOrigins(text);
  const found: Contact[] = [
    ...FINDERS.flatMap(({ kind, pattern }) =>
      [...plain.matchAll(pattern)]
        .filter(([written]) => !SHOP_NAME.test(written))
        .map(({ 0: written, index }) => ({ kind, from: index, to: index + written.length })),
    ),
    ...findPhoneNumbers(plain).map((range) => ({ kind: 'phone' as const, ...range })),
  ];
  const contacts: Contact[] = [];
  for (const { kind, from, to } of found.sort((a, b) => a.from - b.from)) {
    const contact = { kind, from: origins[from] ?? text.length, to: origins[to] ?? text.length };
    const last = contacts.at(-1);
    if (last && contact.from < last.to) last.to = Math.max(last.to, contact.to);
    else contacts.push(contact);
  }
  return contacts;
}

type StandIn = (kind: ContactKind) => string;

export function replaceContacts(text: string, contacts: Contact[], stand: StandIn): string {
  const parts = contacts.map(
    ({ kind, from }, index) => text.slice(contacts[index - 1]?.to ?? 0, from) + stand(kind),
  );
  return parts.join('') + text.slice(contacts.at(-1)?.to ?? 0);
}

const NAMES = { phone: 'phone number', email: 'email', upi: 'UPI id', link: 'link' };

export function maskContacts(text: string): string {
  return replaceContacts(text, findContacts(text), (kind) => `[${NAMES[kind]} hidden]`);
}
