import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { UserError } from '../../shared/user-error.ts';

const DRAIN_MS = 6_000;

/** Returns the port, which is a free one when `port` is 0. `setting` is what the user can change. */
export async function listen(server: Server, host: string, port: number, setting: string): Promise<number> {
  try {
    await once(server.listen(port, host), 'listening');
    return (server.address() as AddressInfo).port;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE')
      throw new UserError(`port ${port} is in use: stop what is on it, or set ${setting} to another`);
    throw new UserError(`cannot listen on ${host}:${port} (${message}): check HOST and ${setting}`);
  }
}

/** Lets requests under way finish, for a while. */
export async function drain(server: Server): Promise<void> {
  const closingIdle = setInterval(() => server.closeIdleConnections(), 50);
  const givingUp = setTimeout(() => server.closeAllConnections(), DRAIN_MS);
  await new Promise((resolve) => server.close(resolve));
  clearInterval(closingIdle);
  clearTimeout(givingUp);
}

/** Checks that a port is free, or with 0 finds one. */
export async function freePort(host = '127.0.0.1', port = 0, setting = 'PORT'): Promise<number> {
  const probe = createServer();
  const found = await listen(probe, host, port, setting);
  await drain(probe);
  return found;
}
