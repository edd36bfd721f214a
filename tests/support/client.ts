import { once } from 'node:events';
import { expect } from 'vitest';
import { WebSocket } from 'ws';

export const LAPTOP = {
  product: 'Laptop',
  reference_price: 50_000,
  budget: 45_000,
  max_delivery_days: 5,
  price_weight: 0.6,
  delivery_weight: 0.25,
  warranty_weight: 0.15,
};

/** One person's use of the HTTP API. `seen` collects every reply and socket frame, as text. */
export class Person {
  seen = [];

  constructor(
    public url,
    public token?: string,
  ) {}

  static async guest(url) {
    return new Person(url, (await new Person(url).post('/api/auth/sign-in/anonymous')).body.token);
  }

  get headers() {
    return this.token ? { authorization: `Bearer ${this.token}` } : {};
  }

  async send(method, path, body?, headers = {}) {
    const isRaw = typeof body === 'string' || body instanceof FormData;
    const response = await fetch(this.url + path, {
      method,
      headers: { ...this.headers, ...headers },
      body: isRaw ? body : JSON.stringify(body),
    });
    const text = await response.text();
    this.seen.push(text);
    const isJson = response.headers.get('content-type')?.includes('json');
    return { status: response.status, headers: response.headers, body: isJson ? JSON.parse(text) : text };
  }

  get(path, headers = {}) {
    return this.send('GET', path, undefined, headers);
  }

  async read(path) {
    return (await this.get(path)).body;
  }

  post(path, body?, headers = {}) {
    return this.send('POST', path, body, headers);
  }

  /** Waits until the resource at `path` matches `expected`, and returns it. */
  async until(path, expected) {
    let latest;
    await expect.poll(async () => (latest = await this.read(path))).toMatchObject(expected);
    return latest;
  }

  /** Rejects with the HTTP status in its message when the socket is refused. */
  async listen(path, headers = {}) {
    const socket = new WebSocket(this.url.replace('http', 'ws') + path, {
      headers: { ...this.headers, ...headers },
    });
    const events = [];
    socket.on('message', (frame: Buffer) => {
      this.seen.push(frame.toString());
      events.push(JSON.parse(frame.toString()));
    });
    await once(socket, 'open');
    socket.on('error', () => {});
    return {
      events,
      types: () => events.map((event) => event.event_type),
      close: () => socket.terminate(),
      isOpen: () => socket.readyState === socket.OPEN,
    };
  }

  async startNegotiation(request = {}) {
    const created = await this.post('/api/negotiations', { ...LAPTOP, ...request });
    expect(created).toMatchObject({ status: 201 });
    const id = created.body.negotiation_id;
    const path = `/api/negotiations/${id}`;
    expect((await this.post(`${path}/start`)).status).toBe(202);
    return { id, path };
  }

  async findDeal(request = {}) {
    const { id, path } = await this.startNegotiation(request);
    return { id, path, view: await this.until(path, { status: 'DEAL_FOUND' }) };
  }

  async authorizeDeal(request = {}) {
    const deal = await this.findDeal(request);
    await this.post(`${deal.path}/payment/order`);
    const { settlement } = await this.until(deal.path, { status: 'ORDER_CREATED' });
    return { ...deal, orderId: settlement.order_id };
  }

  /** Plays the customer at the sandbox, and returns what Checkout would. */
  async pay(orderId, outcome = 'captured') {
    const paid = await this.post(`/sandbox/razorpay/orders/${orderId}/pay`, { outcome });
    expect(paid).toMatchObject({ status: 200 });
    return paid.body;
  }
}
