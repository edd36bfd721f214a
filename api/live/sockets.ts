import { STATUS_CODES, type IncomingMessage, type Server } from 'node:http';
import { finished, type Duplex } from 'node:stream';
import { WebSocketServer, type WebSocket } from 'ws';
import { z } from 'zod';
import { sessionsOf } from '../../db/accounts/access.ts';
import { clientAddress, identify, refuseAgents } from '../accounts/caller.ts';
import type { ApiContext } from '../context.ts';
import { checkOrigin } from '../http/guards.ts';
import { refusalOf, sharesOf, type Holders } from '../http/limits.ts';
import { asProblem, headersOf, notFound, parseInput, type Problem } from '../http/problem.ts';
import { parseId } from '../http/route.ts';
import { STREAMS, type ReadStream } from './streams.ts';

const SOCKETS = {
  of: 'open sockets',
  max: { person: 100, address: 3_000 },
  advice: 'as soon as one has closed',
};
const PING_EVERY_MS = 30_000;
const REREAD_AFTER_MS = 1_000;
const GOING_AWAY = 1001;
const SIGNED_OUT = 1008;

const wholeNumber = 'must be a whole number, 0 or more';
const querySchema = z.object({
  after: z.coerce.number(wholeNumber).int(wholeNumber).min(0, wholeNumber).max(2e9).default(0),
});

/** Sends the stored events after `afterSeq` and then each new one, in order and with no gaps. */
function streamEvents(
  { feed }: ApiContext,
  { socket, connection }: { socket: WebSocket; connection: Duplex },
  streamId: string,
  read: ReadStream,
  afterSeq: number,
): void {
  let sentSeq = afterSeq;
  let reading = Promise.resolve();
  let isQueued = false;

  async function sendNew(): Promise<void> {
    isQueued = false;
    const events = await read(sentSeq);
    // One write for them all.
    connection.cork();
    for (const event of events) {
      socket.send(JSON.stringify(event));
      if ('seq' in event) sentSeq = event.seq;
    }
    connection.uncork();
  }

  function wake(): void {
    if (isQueued || socket.readyState !== socket.OPEN) return;
    isQueued = true;
    reading = reading.then(sendNew).catch(() => void setTimeout(wake, REREAD_AFTER_MS).unref());
  }

  socket.once('close', feed.watch(streamId, wake));
  wake();
}

/** A socket must not outlive the session that opened it. In doubt it closes, and its client connects again. */
function closeWithSession(
  context: ApiContext,
  socket: WebSocket,
  request: IncomingMessage,
  userId: string,
): void {
  async function check(): Promise<void> {
    const caller = await identify(context, request).catch(() => null);
    if (caller?.userId !== userId) socket.close(SIGNED_OUT);
  }
  socket.once(
    'close',
    context.feed.watch(sessionsOf(userId), () => void check()),
  );
}

function dropWhenSilent(socket: WebSocket): void {
  let hasAnswered = true;
  const timer = setInterval(() => {
    if (!hasAnswered) return socket.terminate();
    hasAnswered = false;
    socket.ping();
  }, PING_EVERY_MS);
  socket.on('pong', () => (hasAnswered = true));
  socket.on('error', () => socket.terminate());
  socket.once('close', () => clearInterval(timer));
}

function refuse(connection: Duplex, problem: Problem): void {
  const body = JSON.stringify(problem);
  const head = [
    `HTTP/1.1 ${problem.status} ${STATUS_CODES[problem.status]}`,
    'Connection: close',
    ...Object.entries(headersOf(problem.toJSON())).map(([name, value]) => `${name}: ${value}`),
    `Content-Length: ${Buffer.byteLength(body)}`,
  ];
  connection.end(`${head.join('\r\n')}\r\n\r\n${body}`, () => connection.destroy());
}

/** Serves /ws/{kind}/{id}?after=SEQ for each kind in `STREAMS`. Returns the function that closes every socket. */
export function serveSockets(context: ApiContext, server: Server): () => void {
  // Clients have nothing to say, so any sizeable frame ends the socket.
  const sockets = new WebSocketServer({ noServer: true, maxPayload: 256 });
  const openByKey = new Map<string, number>();

  function countAgainstLimit(holders: Holders, connection: Duplex): void {
    for (const share of sharesOf(SOCKETS, holders)) {
      const open = openByKey.get(share.key) ?? 0;
      // By then, any socket whose client has gone is dropped.
      if (open >= share.max) throw refusalOf(SOCKETS, share, 2 * PING_EVERY_MS);
      openByKey.set(share.key, open + 1);
      finished(connection, () => {
        const left = (openByKey.get(share.key) ?? 1) - 1;
        if (left > 0) openByKey.set(share.key, left);
        else openByKey.delete(share.key);
      });
    }
  }

  async function upgrade(request: IncomingMessage, connection: Duplex, head: Buffer): Promise<void> {
    countAgainstLimit({ address: clientAddress(context, request) }, connection);
    checkOrigin(context, request);
    refuseAgents(request);
    const [, kind = '', id, query] = /^\/ws\/(\w+)\/([^/?]+)(?:\?(.*))?$/.exec(request.url ?? '') ?? [];
    const open = STREAMS.get(kind);
    if (!open) throw notFound('socket');
    const streamId = parseId(id);
    const caller = await identify(context, request);
    countAgainstLimit({ person: caller.userId }, connection);
    const read = await open(context, caller, streamId);
    const { after } = parseInput(querySchema, Object.fromEntries(new URLSearchParams(query)));
    sockets.handleUpgrade(request, connection, head, (socket) => {
      dropWhenSilent(socket);
      if (caller.userId !== null) closeWithSession(context, socket, request, caller.userId);
      streamEvents(context, { socket, connection }, streamId, read, after);
    });
  }

  server.on('upgrade', (request, connection, head) => {
    connection.on('error', () => connection.destroy());
    upgrade(request, connection, head).catch((error: unknown) =>
      refuse(connection, asProblem(error, context.log)),
    );
  });

  return () => {
    sockets.close();
    for (const socket of sockets.clients) {
      socket.close(GOING_AWAY);
      setTimeout(() => socket.terminate(), REREAD_AFTER_MS).unref();
    }
  };
}
