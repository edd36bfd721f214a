import { findContacts, maskContacts, type Contact } from '../reader/contacts.ts';
import type { Details } from './draft.ts';
import { inStep } from './in-step.ts';

const LABEL = String.raw`\b(?:serial|s/?n|imei ?[12]?|model|part|p/n|isbn(?:-1[03])?|sku|chassis|engine|frame)(?: (?:no|number|code))?(?: is)?[\s.:#-]*`;
const AFTER_LABEL = new RegExp(`${LABEL}$`, 'i');
const IN_LABELLED_CODE = new RegExp(String.raw`${LABEL}[a-z]{0,4}[\d -]{0,9}$`, 'i');
const LABEL_REACH = 40;
const MOBILE = /^(?:0|91)?[6-9]\d{9}$/;

/** Ten digits are a phone number in a chat. In a listing they are a code when labelled so, or when part of one. */
function isCode(text: string, { kind, from, to }: Contact): boolean {
  const [before, written] = [text.slice(Math.max(0, from - LABEL_REACH), from), text.slice(from, to)];
  if (kind !== 'phone' || !/^\d/.test(written)) return false;
  // What could be dialled needs more proof: "Model 2019 98765 43210" names a model and then a phone.
  if (MOBILE.test(written.replaceAll(/\D/g, ''))) return AFTER_LABEL.test(before) && !written.includes(' ');
  return IN_LABELLED_CODE.test(before) || /[A-Z]-?$/.test(before);
}

export function maskListingText(text: string): string {
  const codes = findContacts(text).filter((contact) => isCode(text, contact));
  if (codes.length === 0) return maskContacts(text);
  const starts = [0, ...codes.map(({ to }) => to)];
  return starts
    .map((start, at) => {
      const code = codes[at];
      return maskContacts(text.slice(start, code?.from)) + (code ? text.slice(code.from, code.to) : '');
    })
    .join('');
}

function masked(details: Details): Details {
  const mask = maskListingText;
  const { brand, model, facts, answers } = details;
  return {
    ...details,
    title: mask(details.title),
    description: mask(details.description),
    tags: details.tags.map(mask),
    brand: brand && mask(brand),
    model: model && mask(model),
    defects: details.defects.map(mask),
    city: mask(details.city),
    seller_name: mask(details.seller_name),
    ...(facts && {
      facts: Object.fromEntries(Object.entries(facts).map(([name, fact]) => [name, mask(fact)])),
    }),
    ...(answers && {
      answers: answers.map(({ question, answer }) => ({ question: mask(question), answer: mask(answer) })),
    }),
  };
}

/** The listing as buyers get it, whenever it was stored. The seller's own words stay stored whole. */
export const publicDetails = (details: Details): Details => masked(inStep(details));

/** The fields that buyers see with something masked. */
export function maskedFields(details: Details): (keyof Details)[] {
  const shown = masked(details);
  return (Object.keys(details) as (keyof Details)[]).filter(
    (field) => JSON.stringify(shown[field]) !== JSON.stringify(details[field]),
  );
}
