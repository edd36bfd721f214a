import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  Client,
  Connection,
  defaultGrpcRetryOptions,
  makeGrpcRetryInterceptor,
  type TLSConfig,
} from '@temporalio/client';
import { UserError } from '../../shared/user-error.ts';
import type { Settings } from '../settings.ts';
import type { Stack } from './stack.ts';

const WAIT_FOR_SERVER_MS = 30_000;
const GRPC_UNAVAILABLE = 14;

export interface TemporalTarget {
  address: string;
  tls: TLSConfig | false;
  apiKey: string | undefined;
}

/** An API key or a certificate turns TLS on unless TEMPORAL_TLS says otherwise. */
export function temporalTarget(settings: Settings, address: string): TemporalTarget {
  const [crt, key, serverRootCACertificate] = [
    settings.TEMPORAL_TLS_CLIENT_CERT_PATH,
    settings.TEMPORAL_TLS_CLIENT_KEY_PATH,
    settings.TEMPORAL_TLS_SERVER_CA_CERT_PATH,
  ].map((path) => (path === undefined ? undefined : readFileSync(path)));
  const apiKey = settings.TEMPORAL_API_KEY;
  const usesTls = settings.TEMPORAL_TLS ?? [apiKey, crt, serverRootCACertificate].some(Boolean);
  return {
    address,
    apiKey,
    tls: usesTls && { serverRootCACertificate, clientCertPair: crt && key && { crt, key } },
  };
}

/** A server that is down says so at once, and the caller should hear that. A busy one is worth the SDK's retries. */
function retryUnlessDown(): ReturnType<typeof makeGrpcRetryInterceptor> {
  const usual = defaultGrpcRetryOptions();
  return makeGrpcRetryInterceptor({
    ...usual,
    retryableDecider: (attempt, status) =>
      usual.retryableDecider(attempt, status) && (Number(status.code) !== GRPC_UNAVAILABLE || attempt < 3),
  });
}

/** Connects on first use, and again soon after an outage: gRPC's own back-off grows to two minutes. */
export function openTemporalClient(
  stack: Stack,
  target: TemporalTarget,
): { client: Client; connection: Connection } {
  const channelArgs = { 'grpc.initial_reconnect_backoff_ms': 100, 'grpc.max_reconnect_backoff_ms': 500 };
  const connection = Connection.lazy({ ...target, channelArgs, interceptors: [retryUnlessDown()] });
  stack.onStop(() => connection.close());
  return { connection, client: new Client({ connection, namespace: stack.settings.TEMPORAL_NAMESPACE }) };
}

export async function waitForTemporal({ settings }: Stack, connection: Connection): Promise<void> {
  const namespace = settings.TEMPORAL_NAMESPACE;
  const giveUpAtMs = Date.now() + WAIT_FOR_SERVER_MS;
  for (;;) {
    try {
      await connection.withDeadline(Date.now() + 2_000, () =>
        connection.workflowService.describeNamespace({ namespace }),
      );
      return;
    } catch (error) {
      const cause = error instanceof Error ? error.message.split('\n')[0] : '';
      const where = `namespace ${namespace} at ${connection.options.address}`;
      if (Date.now() > giveUpAtMs)
        throw new UserError(`cannot reach Temporal's ${where} (TEMPORAL_ADDRESS): ${cause}`);
      await sleep(100);
    }
  }
}
