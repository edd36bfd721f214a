import { useEffect, useState } from 'react';
import type { Happening, Numbered } from '../../shared/events.ts';
import { keepSocketOpen } from './socket.ts';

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
    const publish = (isInterrupted: boolean): void => setStream({ path, events, isInterrupted });
    const lastSeq = (): number => events.at(-1)?.seq ?? 0;

    function onFrame(frame: string): void {
      const event = JSON.parse(frame) as Numbered<Event>;
      if (event.seq <= lastSeq()) return;
      events = [...events, event];
      publish(false);
    }

    return keepSocketOpen(path, { lastSeq, onFrame, onInterrupted: publish });
  }, [path]);

  return stream?.path === path ? stream : UNOPENED;
}
