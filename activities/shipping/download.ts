import { COURIER_CALL_MS } from '../attempt-time.ts';
import { unavailable } from './complaints.ts';

export const MAX_LABEL_BYTES = 2 * 1024 * 1024;

async function readUpTo(maxBytes: number, url: URL): Promise<Buffer | null> {
  const response = await fetch(url, { redirect: 'error', signal: AbortSignal.timeout(COURIER_CALL_MS) });
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
    size += chunk.length;
    if (size > maxBytes) return null;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Labels lie on a file host, which gets no token of ours. Only Shiprocket's own address may do without TLS. */
export async function downloadLabel(url: URL, baseUrl: string): Promise<Buffer> {
  if (url.protocol !== 'https:' && url.origin !== new URL(baseUrl).origin)
    throw unavailable('named a label that is not on https');
  const file = await readUpTo(MAX_LABEL_BYTES, url).catch(() => {
    throw unavailable('named a label that could not be fetched');
  });
  if (!file) throw unavailable(`sent a label of over ${MAX_LABEL_BYTES} bytes`);
  if (file.toString('latin1', 0, 5) !== '%PDF-') throw unavailable('sent a label that is not a PDF');
  return file;
}
