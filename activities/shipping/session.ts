import { scrypt } from 'node:crypto';
import { promisify } from 'node:util';
import { ApplicationFailure } from '@temporalio/common';
import { z } from 'zod';
import { beginLogin, endLogin } from '../../db/courier.ts';
import type { Db } from '../../db/database.ts';
import { PROVIDER_KEY_REFUSED } from '../../shared/failures.ts';
import { COURIER_CALL_MS } from '../attempt-time.ts';
import { failureFor, plainWords, statusOf, unavailable, type Answer } from './complaints.ts';

export interface ShiprocketAccount {
  email: string;
  password: string;
  baseUrl: string;
}

/** An error whose words mean something else. */
interface Meaning<Reply> {
  words: RegExp;
  reply: Reply;
}

const LOGIN_LEASE_MS = COURIER_CALL_MS + 5_000;
const slowHash = promisify<string, string, number, Buffer>(scrypt);
const tokenSchema = z.object({ token: z.string() });

function isLoginRefusal(answer: Answer): boolean {
  const status = statusOf(answer);
  return status === 200
    ? /password|credential|blocked/i.test(plainWords(answer.json))
    : [400, 401, 403, 422].includes(status);
}

/** Signed-in calls to Shiprocket. A 200 can mean failure, so a call succeeds only when its reply has the shape of success. */
export class ShiprocketSession {
  #token: string | undefined;
  #login: Promise<void> | undefined;
  #fingerprint: Promise<Buffer> | undefined;

  constructor(
    private readonly account: ShiprocketAccount,
    private readonly db: Db,
  ) {}

  async call<Reply>(
    path: string,
    success: z.ZodType<Reply>,
    body?: object,
    meaning?: Meaning<Reply>,
  ): Promise<Reply> {
    let answer = this.#token === undefined ? undefined : await this.#send(path, body);
    if (!answer || statusOf(answer) === 401) {
      await (this.#login ??= this.#logIn().finally(() => (this.#login = undefined)));
      answer = await this.#send(path, body);
    }
    const reply = success.safeParse(answer.json);
    if (statusOf(answer) < 300 && reply.success) return reply.data;
    if (meaning?.words.test(plainWords(answer.json))) return meaning.reply;
    throw failureFor(answer, path.replace(/\?.*/, ''));
  }

  async #send(path: string, body: object | undefined): Promise<Answer> {
    try {
      const response = await fetch(`${this.account.baseUrl}/v1/external${path}`, {
        method: body ? 'POST' : 'GET',
        headers: { 'content-type': 'application/json', authorization: `Bearer ${this.#token ?? ''}` },
        body: JSON.stringify(body),
        signal: AbortSignal.timeout(COURIER_CALL_MS),
      });
      return { status: response.status, json: response.status === 204 ? undefined : await response.json() };
    } catch {
      throw unavailable('gave no answer that we can read');
    }
  }

  /** A few wrong passwords lock the account. So one process tries at a time, and none tries a refused one again. */
  async #logIn(): Promise<void> {
    const { email, password, baseUrl } = this.account;
    this.#token = undefined;
    this.#fingerprint ??= slowHash(password, `${new URL(baseUrl).hostname} ${email}`, 32);
    const fingerprint = (await this.#fingerprint).toString('hex');
    const turn = await beginLogin(this.db, fingerprint, LOGIN_LEASE_MS);
    if (turn === 'busy') throw unavailable('is being logged in to by another worker');
    if (turn === 'yours') {
      const answer = await this.#send('/auth/login', { email, password }).catch(() => null);
      this.#token = tokenSchema.safeParse(answer?.json).data?.token;
      const isRefused = answer !== null && this.#token === undefined && isLoginRefusal(answer);
      await endLogin(this.db, fingerprint, isRefused);
      if (this.#token !== undefined) return;
      if (!isRefused)
        throw unavailable(`answered our login with ${answer?.status ?? 'nothing that we can read'}`);
    }
    throw ApplicationFailure.retryable(
      'Shiprocket refused SHIPROCKET_PASSWORD, which is not tried again. Set a new one and restart the workers.',
      PROVIDER_KEY_REFUSED,
    );
  }
}
