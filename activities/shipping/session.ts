import { ApplicationFailure } from '@temporalio/common';
import { z } from 'zod';
import { PROVIDER_REFUSED, PROVIDER_UNAVAILABLE } from '../../shared/failures.ts';
import { PROVIDER_CALL_MS } from '../attempt-time.ts';

export interface ShiprocketAccount {
  email: string;
  password: string;
  baseUrl: string;
}

const errorSchema = z.object({
  message: z.string().default(''),
  errors: z.record(z.string(), z.array(z.string())).catch({}),
});

export function unavailable(what: string): ApplicationFailure {
  return ApplicationFailure.retryable(`Shiprocket ${what}`, PROVIDER_UNAVAILABLE);
}

export function refused(sentence: string): ApplicationFailure {
  return ApplicationFailure.nonRetryable(sentence, PROVIDER_REFUSED);
}

/** Signed-in calls to Shiprocket. A 200 can mean failure, so a call succeeds only when its reply has the shape of success. */
export class ShiprocketSession {
  #token: string | undefined;

  constructor(private readonly account: ShiprocketAccount) {}

  async #send(path: string, body: object | undefined): Promise<{ status: number; json: unknown }> {
    try {
      const response = await fetch(`${this.account.baseUrl}/v1/external${path}`, {
        method: body ? 'POST' : 'GET',
        headers: { 'content-type': 'application/json', authorization: `Bearer ${this.#token ?? ''}` },
        body: JSON.stringify(body),
        signal: AbortSignal.timeout(PROVIDER_CALL_MS),
      });
      return { status: response.status, json: response.status === 204 ? undefined : await response.json() };
    } catch {
      throw unavailable('gave no answer that we can read');
    }
  }

  async #logIn(): Promise<void> {
    const { email, password } = this.account;
    const { status, json } = await this.#send('/auth/login', { email, password });
    this.#token = z.object({ token: z.string() }).safeParse(json).data?.token;
    // Wrong credentials are the operator's to mend, so they are no reason to turn a seller or an address away.
    if (this.#token === undefined) throw unavailable(`answered our login with ${status}`);
  }

  async call<Reply>(path: string, success: z.ZodType<Reply>, body?: object): Promise<Reply> {
    let answer = this.#token === undefined ? undefined : await this.#send(path, body);
    if (!answer || answer.status === 401) {
      await this.#logIn();
      answer = await this.#send(path, body);
    }
    const { status, json } = answer;
    if ([400, 404, 422].includes(status)) {
      const { message, errors } = errorSchema.catch({ message: 'no reason given', errors: {} }).parse(json);
      throw ApplicationFailure.nonRetryable(
        (Object.values(errors).flat().join(' ') || message).slice(0, 200),
        PROVIDER_REFUSED,
      );
    }
    if (status >= 300) throw unavailable(`answered ${status}`);
    const reply = success.safeParse(json);
    if (!reply.success) throw unavailable(`answered ${path.split('?')[0]} with an error inside a ${status}`);
    return reply.data;
  }
}
