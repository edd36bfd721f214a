// What every client of Razorpay shares: the SDK, checked replies, and errors sorted into "retry" or "refused".
import { ApplicationFailure } from '@temporalio/common';
import Razorpay from 'razorpay';
import { z } from 'zod';
import {
  PROVIDER_KEY_REFUSED,
  PROVIDER_LOW_BALANCE,
  PROVIDER_REFUSED,
  PROVIDER_UNAVAILABLE,
} from '../../shared/failures.ts';
import { PROVIDER_CALL_MS } from '../attempt-time.ts';

export interface RazorpayAccount {
  keyId: string;
  keySecret: string;
  baseUrl: string;
}

export const PAGE_SIZE = 100;

/** The SDK's axios instance. It is untyped, and the only place to set a host, a time-out or a header. */
interface Transport {
  defaults: { baseURL: string; timeout: number };
  post(
    path: string,
    body: object,
    config: { headers: object; validateStatus: null },
  ): Promise<{ status: number; data: object }>;
}

/** Razorpay has one code for all its refusals, so only their words tell these apart. A wrong key can be a 400. */
const WRONG_KEY = /\bapi (key|secret)\b|authentication failed/i;
/** A 429 that no wait will mend. */
const USED_UP = /test mode limit/i;
const LOW_BALANCE = /(enough|insufficient) balance/i;

export const orZero = z
  .number()
  .nullish()
  .transform((paise) => paise ?? 0);

const httpErrorSchema = z.object({
  statusCode: z.number(),
  error: z.object({ description: z.string() }).optional().catch(undefined),
});

function transportOf(sdk: Razorpay): Transport {
  return Reflect.get(sdk.api, 'rq') as Transport;
}

export function connectToRazorpay({ keyId, keySecret, baseUrl }: RazorpayAccount): Razorpay {
  const sdk = new Razorpay({ key_id: keyId, key_secret: keySecret });
  Object.assign(transportOf(sdk).defaults, { baseURL: baseUrl, timeout: PROVIDER_CALL_MS });
  return sdk;
}

/** The SDK's own calls drop any header that they do not know. */
export async function postWithHeaders(
  sdk: Razorpay,
  path: string,
  body: object,
  headers: object,
): Promise<unknown> {
  const { status, data } = await transportOf(sdk).post(path, body, { headers, validateStatus: null });
  return status === 200 ? data : Promise.reject({ ...data, statusCode: status });
}

function asFailure(thrown: unknown): ApplicationFailure {
  const parsed = httpErrorSchema.safeParse(thrown);
  // On a reset or a time-out the SDK throws a TypeError of its own. The outcome is then unknown.
  if (!parsed.success) return ApplicationFailure.retryable('Razorpay did not answer', PROVIDER_UNAVAILABLE);
  const { statusCode, error } = parsed.data;
  const reason = error?.description.slice(0, 200) ?? '';
  if (statusCode === 401 || WRONG_KEY.test(reason))
    return ApplicationFailure.retryable(
      'Razorpay refuses RAZORPAY_KEY_ID or RAZORPAY_KEY_SECRET',
      PROVIDER_KEY_REFUSED,
    );
  if (LOW_BALANCE.test(reason)) return ApplicationFailure.retryable(reason, PROVIDER_LOW_BALANCE);
  const isPassing = statusCode >= 500 || [408, 409, 429].includes(statusCode) || !error;
  return isPassing && !USED_UP.test(reason)
    ? ApplicationFailure.retryable(`Razorpay answered ${statusCode}`, PROVIDER_UNAVAILABLE)
    : ApplicationFailure.nonRetryable(reason, PROVIDER_REFUSED);
}

export async function call<Reply>(request: Promise<unknown>, schema: z.ZodType<Reply>): Promise<Reply> {
  const reply = schema.safeParse(await request.catch((thrown: unknown) => Promise.reject(asFailure(thrown))));
  if (reply.success) return reply.data;
  throw ApplicationFailure.retryable('Razorpay sent a reply that we cannot read', PROVIDER_UNAVAILABLE);
}

export async function list<Item>(request: Promise<unknown>, item: z.ZodType<Item>): Promise<Item[]> {
  return (await call(request, z.object({ items: z.array(item) }))).items;
}

/** Razorpay promises no order for a list. Within one second, its more usual newest first is assumed. */
export function oldestFirst<Item extends { created_at: number }>(items: Item[]): Item[] {
  return items.toReversed().toSorted((a, b) => a.created_at - b.created_at);
}

export async function history<Item extends { created_at: number }>(
  request: Promise<unknown>,
  item: z.ZodType<Item>,
): Promise<Item[]> {
  return oldestFirst(await list(request, item));
}
