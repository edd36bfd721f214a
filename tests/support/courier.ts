import { createServer } from 'node:http';
import { ShiprocketClient } from '../../activities/shipping/shiprocket.ts';
import { drain, listen } from '../../cli/stack/ports.ts';
import { createSandbox } from '../../sandbox/index.ts';

const ACCOUNT = { email: 'courier@example.com', password: 'right' };

/** The sandbox's courier over these books. `before` may answer a request in its place, by returning true. */
export async function startCourier(db, before = (_request, _response) => false) {
  const { app } = createSandbox({
    db,
    keys: { keyId: 'rzp_test_abc', keySecret: 'secret', webhookSecret: null },
    courier: { ...ACCOUNT, webhookToken: null },
    pagesUrl: 'http://127.0.0.1',
  });
  const server = createServer((request, response) => before(request, response) || app(request, response));
  const baseUrl = `http://127.0.0.1:${await listen(server, '127.0.0.1', 0, 'PORT')}`;
  return {
    baseUrl,
    account: ACCOUNT,
    client: (password = ACCOUNT.password) => new ShiprocketClient({ ...ACCOUNT, password, baseUrl }, db),
    stop: () => drain(server),
  };
}
