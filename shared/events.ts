/** What happened, and when. Each domain adds its own union of these. */
export interface Happening {
  event_type: string;
  at: string;
}

export type Stamped<Body> = Body & { at: string };

/** Postgres drops an event whose key its stream already holds, which makes every write safe to repeat. */
export interface KeyedEvent<Event extends Happening = Happening> {
  key: string;
  event: Event;
}

/** An event as stored and sent: numbered from 1 within its stream, with no gaps. */
export type Numbered<Event extends Happening = Happening> = Event & { seq: number };

export function isoTime(timeMs: number): string {
  return new Date(timeMs).toISOString();
}

/** `instance` tells this event from others of its type in the same stream. */
export function keyed<Body extends { event_type: string }>(
  body: Body,
  instance: string,
  atMs: number,
): KeyedEvent<Stamped<Body>> {
  return { key: `${body.event_type}/${instance}`, event: { ...body, at: isoTime(atMs) } };
}
