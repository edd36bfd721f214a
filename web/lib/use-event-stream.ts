import { useEffect, useState } from 'react';
import type { Happening, Numbered } from '../../shared/events.ts';
import { keepSocketOpen } from './socket.ts';

/** Every event of the stream at `path`, in order and once each, across dropped connections. */
export function useEventStream<Event extends Happening>(path: string): Numbered<Event>[] {
  const [stream, setStream] = useState<{ path: string; events: Numbered<Event>[] }>();

  useEffect(() => {
    let events: Numbered<Event>[] = [];
    const lastSeq = (): number => events.at(-1)?.seq ?? 0;

    function onFrame(frame: string): void {
      const event = JSON.parse(frame) as Numbered<Event>;
      if (event.seq <= lastSeq()) return;
      events = [...events, event];
      setStream({ path, events });
    }

    return keepSocketOpen(path, { lastSeq, onFrame });
  }, [path]);

  return stream?.path === path ? stream.events : [];
}
