import type { Settings } from '../settings.ts';

const LOOPBACK_NAMES = ['127.0.0.1', 'localhost', '[::1]'];

/** Where this machine reaches a server that listens on `host`. */
export function localUrl(host: string, port: number): string {
  const name = host === '0.0.0.0' || host === '::' ? '127.0.0.1' : host;
  return new URL(`http://${name.includes(':') ? `[${name}]` : name}:${port}`).origin;
}

export function publicUrl({ PUBLIC_URL, HOST, PORT }: Settings): string {
  return PUBLIC_URL ?? localUrl(HOST, PORT);
}

export function isLoopback(url: string): boolean {
  const { hostname } = new URL(url);
  return LOOPBACK_NAMES.includes(hostname) || hostname.startsWith('127.');
}

/** The public address, and the other names by which this machine's own browser reaches the same server. */
export function siteOrigins(settings: Settings): string[] {
  const ports = [
    settings.PORT,
    ...(isLoopback(publicUrl(settings)) ? [new URL(publicUrl(settings)).port || 80] : []),
  ];
  const local = ports.flatMap((port) =>
    LOOPBACK_NAMES.map((name) => new URL(`http://${name}:${port}`).origin),
  );
  return [...new Set([publicUrl(settings), localUrl(settings.HOST, settings.PORT), ...local])];
}

/** Only the embedded server's UI has an address that we know. */
export function workflowsUrl(settings: Settings): string | null {
  const { TEMPORAL_UI_URL, TEMPORAL_ADDRESS, TEMPORAL_UI_PORT, TEMPORAL_NAMESPACE } = settings;
  const ui =
    TEMPORAL_UI_URL ?? (TEMPORAL_ADDRESS === undefined ? `http://127.0.0.1:${TEMPORAL_UI_PORT}` : null);
  return ui && `${ui}/namespaces/${encodeURIComponent(TEMPORAL_NAMESPACE)}/workflows`;
}
