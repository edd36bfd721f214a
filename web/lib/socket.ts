const FIRST_RETRY_MS = 500;
const LAST_RETRY_MS = 10_000;

interface SocketReader {
  /** Where to resume. It is asked at each connection. */
  lastSeq: () => number;
  onFrame: (frame: string) => void;
  onInterrupted: (isInterrupted: boolean) => void;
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
    reader.onInterrupted(true);
    // The jitter keeps every open page from returning at once after a restart.
    retryTimer = window.setTimeout(connect, retryMs * (0.5 + Math.random() / 2));
    retryMs = Math.min(retryMs * 2, LAST_RETRY_MS);
  }

  function connect(): void {
    socket = new WebSocket(`${location.origin.replace(/^http/, 'ws')}${path}?after=${reader.lastSeq()}`);
    socket.addEventListener('open', () => reader.onInterrupted(false), listening);
    socket.addEventListener('message', receive, listening);
    socket.addEventListener('close', reconnectLater, listening);
  }

  connect();
  return () => {
    listening.abort();
    clearTimeout(retryTimer);
    socket.close();
  };
}
