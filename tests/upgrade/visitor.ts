import { expect, vi } from 'vitest';
import { Person } from '../support/client.ts';

/** `expect.poll` belongs to one test, and a story begins before its test does. */
export function eventually(check) {
  return vi.waitFor(check, { timeout: 90_000, interval: 400 });
}

function expectToMatch(body, expected) {
  expect(body).toMatchObject(expected);
  return body;
}

let visitors = 0;

/** Someone behind the site's proxy, with an address of their own, because holds are limited for each address. */
export class Visitor extends Person {
  readonly #address = `192.0.2.${(visitors++ % 254) + 1}`;

  static override async guest(url) {
    const visitor = new Visitor(url);
    visitor.token = (await visitor.does('/api/auth/sign-in/anonymous')).token;
    return visitor;
  }

  override get headers() {
    return { ...super.headers, 'x-forwarded-for': this.#address };
  }

  override until(path, expected) {
    return eventually(async () => expectToMatch(await this.reads(path), expected));
  }

  reads(path) {
    return this.does(path, undefined, 'GET');
  }

  /** For a request that has to succeed. Returns the reply's body. */
  async does(path, body?, method = 'POST') {
    const type = body instanceof FormData ? {} : { 'content-type': 'application/json' };
    const reply = await this.send(method, path, body, type);
    if (reply.status >= 300)
      throw new Error(`${method} ${path}: ${reply.status} ${JSON.stringify(reply.body)}`);
    return reply.body;
  }

  /** The events of `path` after `afterSeq`, at least up to the last one that its view holds. */
  async hears(path, afterSeq = 0) {
    const { seq, timeline } = await this.reads(path);
    const lastSeq = seq ?? timeline.at(-1).seq;
    const { events, close } = await this.listen(`${path.replace('/api/', '/ws/')}?after=${afterSeq}`);
    await vi.waitUntil(() => (events.at(-1)?.seq ?? afterSeq) >= lastSeq, 30_000).finally(close);
    return events;
  }
}
