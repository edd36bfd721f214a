import { Client, Connection, defaultGrpcRetryOptions, makeGrpcRetryInterceptor } from '@temporalio/client';
import { expect, onTestFinished, test } from 'vitest';
import { freePort } from '../cli/stack/ports.ts';
import { HOUR_MS } from '../shared/time.ts';
import { listingMoved } from '../workflows/messages.ts';
import { signalIfRunning } from './temporal.ts';

test('a call to Temporal ends at its deadline, even while the SDK waits to try again', async () => {
  const retry = makeGrpcRetryInterceptor({ ...defaultGrpcRetryOptions(), delayFunction: () => HOUR_MS });
  const connection = Connection.lazy({ address: `127.0.0.1:${await freePort()}`, interceptors: [retry] });
  onTestFinished(() => connection.close());

  await expect(signalIfRunning(new Client({ connection }), 'any', listingMoved)).rejects.toMatchObject({
    status: 503,
  });
});
