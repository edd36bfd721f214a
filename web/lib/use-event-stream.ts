import { useEffect, useState } from 'react';
import type { Happening, Numbered } from '../../shared/events.ts';

const FIRST_RETRY_MS = 500;
const LAST_RETRY_MS = 10_000;

export interface EventStream<Event extends Happening> {
  events: Numbered<Event>[];
  /** The socket has dropped and is being opened again. */
  isInterrupted: boolean;
}

const UNOPENED = { events: [], isInterrupted: false };

/** Every event of the stream at `path`, in order and once each, across dropped connections. */
export function useEventStream<Event extends Happening>(path: string): EventStream<Event> {
  const [stream, setStream] = useState<EventStream<Event> & { path: string }>();

  useEffect(() => {
    let events: Numbered<Event>[] = [];
    let socket: WebSocket;
    let retryTimer: number | undefined;
    let retryMs = FIRST_RETRY_MS;
    const listening = new AbortController();
    const publish = (isInterrupted: boolean): void => setStream({ path, events, isInterrupted });
    const lastSeq = (): number => events.at(-1)?.seq ?? 0;

    function receive({ data }: MessageEvent<string>): void {
      const event = JSON.parse(data) as Numbered<Event>;
      if (event.seq <= lastSeq()) return;
      events = [...events, event];
      retryMs = FIRST_RETRY_MS;
      publish(false);
    }

    function reconnectLater(): void {
      publish(true);
      // The jitter keeps every open page from returning at once after a restart.
      retryTimer = window.setTimeout(connect, retryMs * (0.5 + Math.random() / 2));
      retryMs = Math.min(retryMs * 2, LAST_RETRY_MS);
    }

    function connect(): void {
      socket = new WebSocket(`${location.origin.replace(/^http/, 'ws')}${path}?after=${lastSeq()}`);
      socket.addEventListener('open', () => publish(false), listening);
      socket.addEventListener('message', receive, listening);
      socket.addEventListener('close', reconnectLater, listening);
    }

    connect();
    return () => {
      listening.abort();
      clearTimeout(retryTimer);
      socket.close();
    };
  }, [path]);

  return stream?.path === path ? stream : UNOPENED;
}
