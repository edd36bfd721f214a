// Shiprocket says no in many shapes, with any status. A user only ever gets its words.
import { ApplicationFailure } from '@temporalio/common';
import { PROVIDER_LOW_BALANCE, PROVIDER_REFUSED, PROVIDER_UNAVAILABLE } from '../../shared/failures.ts';
import { maskContacts } from '../../shared/reader/contacts.ts';

export interface Answer {
  status: number;
  json: unknown;
}

const MAX_LENGTH = 200;
const MAX_DEPTH = 6;
/** In order: the later ones say less. */
const WORDY_FIELDS = ['errors', 'awb_assign_error', 'error', 'tracking_data', 'response', 'message'];
const LOW_WALLET = 350;

export function unavailable(what: string): ApplicationFailure {
  return ApplicationFailure.retryable(`Shiprocket ${what}`, PROVIDER_UNAVAILABLE);
}

export function refused(sentence: string): ApplicationFailure {
  return ApplicationFailure.nonRetryable(sentence, PROVIDER_REFUSED);
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** A message may be text, a list, an object by field, or any of them as JSON inside text. */
function phrasesIn(value: unknown, depth = 0): string[] {
  if (depth > MAX_DEPTH) return [];
  if (typeof value === 'string') {
    const inner = /[[{].*[\]}]/s.exec(value.slice(0, 2_000))?.[0];
    if (inner) return phrasesIn(parsed(inner), depth + 1);
    return /[{}<>]|":/.test(value) || !/\p{L}/u.test(value) ? [] : [value];
  }
  if (typeof value !== 'object' || value === null) return [];
  const named = WORDY_FIELDS.map((field) => phrasesIn(Reflect.get(value, field), depth + 1));
  const others = (): string[] => Object.values(value).flatMap((each) => phrasesIn(each, depth + 1));
  return named.find((phrases) => phrases.length > 0) ?? (depth === 0 ? [] : others());
}

/** Whole sentences, or nothing. They enter a workflow's history, so contact details are masked. */
export function plainWords(value: unknown): string {
  const sentences = [...new Set(phrasesIn(value))].map((phrase) =>
    phrase
      .slice(0, MAX_LENGTH)
      .replace(/[\s_\p{Cc}\p{Cs}]+/gu, ' ')
      .trim()
      .replace(/(?<![.!?])$/, '.'),
  );
  return maskContacts(sentences.join(' '))
    .slice(0, MAX_LENGTH)
    .replace(/\p{Cs}/gu, '');
}

/** Inside a 200, the body holds the status that counts. */
export function statusOf({ status, json }: Answer): number {
  if (status !== 200 || typeof json !== 'object' || json === null) return status;
  const inner = ['status_code', 'status'].map((field) => Number(Reflect.get(json, field)));
  return inner.find((each) => each >= 300) ?? status;
}

/** For an answer that is not the success that `what` expects. */
export function failureFor(answer: Answer, what: string): ApplicationFailure {
  const [status, words] = [statusOf(answer), plainWords(answer.json)];
  // The wallet is the operator's to fill, so it is no reason to turn a seller away.
  if (status === LOW_WALLET || /recharge|wallet balance|insufficient (balance|amount)/i.test(words))
    return ApplicationFailure.retryable('The Shiprocket wallet is too low', PROVIDER_LOW_BALANCE);
  const isUnserved = status === 200 && /(not?|non|un)[ -]?(courier )?serviceab/i.test(words);
  if ([400, 404, 422].includes(status) || isUnserved) return refused(words || 'It gave no reason.');
  return unavailable(`answered ${what} with ${answer.status === 200 ? 'an error inside a 200' : status}`);
}
