import { useSyncExternalStore } from 'react';

const FIRST_RETRY_MS = 500;
const LAST_RETRY_MS = 10_000;

interface SocketReader {
  /** Where to resume. It is asked at each connection. */
  lastSeq: () => number;
  onFrame: (frame: string) => void;
}

const dropped = new Set<SocketReader>();
const watchers = new Set<() => void>();

function setDropped(reader: SocketReader, hasDropped: boolean): void {
  if (hasDropped) dropped.add(reader);
  else dropped.delete(reader);
  for (const watcher of watchers) watcher();
}

function watch(watcher: () => void): () => void {
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}

/** Whether any of the page's sockets has dropped, and is being opened again. */
export function useIsInterrupted(): boolean {
  return useSyncExternalStore(watch, () => dropped.size > 0);
}

/** Opens the socket at `path`, and again whenever it drops. Returns the function that closes it for good. */
export function keepSocketOpen(path: string, reader: SocketReader): () => void {
  let socket: WebSocket;
  let retryTimer: number | undefined;
  let retryMs = FIRST_RETRY_MS;
  const listening = new AbortController();

  function receive({ data }: MessageEvent<string>): void {
    retryMs = FIRST_RETRY_MS;
    reader.onFrame(data);
  }

  function reconnectLater(): void {
    setDropped(reader, true);
    // The jitter keeps every open page from returning at once after a restart.
    retryTimer = window.setTimeout(connect, retryMs * (0.5 + Math.random() / 2));
    retryMs = Math.min(retryMs * 2, LAST_RETRY_MS);
  }

  function connect(): void {
    socket = new WebSocket(`${location.origin.replace(/^http/, 'ws')}${path}?after=${reader.lastSeq()}`);
    socket.addEventListener('open', () => setDropped(reader, false), listening);
    socket.addEventListener('message', receive, listening);
    socket.addEventListener('close', reconnectLater, listening);
  }

  connect();
  return () => {
    listening.abort();
    clearTimeout(retryTimer);
    socket.close();
    setDropped(reader, false);
  };
}
