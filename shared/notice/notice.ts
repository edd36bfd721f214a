import type { Party } from '../deal/events.ts';
import { maskContacts } from '../reader/contacts.ts';
import type { Risk } from '../reader/types.ts';
import type { NoticeKind } from './schemas.ts';

/** Something that one party must hear of. */
export interface NewNotice {
  /** A notice whose key is stored already takes that one's place, and is not emailed again. */
  key: string;
  reader: Party;
  kind: NoticeKind;
  text: string;
  /** The buyer's message that it asks the seller to answer. */
  messageId?: string;
  /** It only says that a step is still, or again, wanted. The words that first asked for it stay. */
  isReminder?: boolean;
  /** The step that it asks for. Only that step, or the end of the need for it, closes the notice. */
  ask: { text: string; dueAt: string | null } | null;
}

const QUOTED_LENGTH = 200;
const NOT_QUOTED = 'Open it to read it, with the warning beside it.';

/** Whether these words leave out the message that they tell of. */
export const hidesMessage = (text: string): boolean => text.endsWith(NOT_QUOTED);

/** A notice goes out by email, so it never carries a contact or a message that looks like a scam. */
export function quote({ text, risk }: { text: string; risk: Risk }): string {
  if (risk !== 'none') return NOT_QUOTED;
  const words = maskContacts(text).replace(/\s+/g, ' ');
  const kept =
    words.length > QUOTED_LENGTH ? `${words.slice(0, QUOTED_LENGTH).replace(/\p{Cs}$/u, '')}…` : words;
  return `“${kept}”`;
}

export function pathOf({
  path,
  dealId,
  conversationId,
}: {
  path: string | null;
  dealId: string | null;
  conversationId: string | null;
}): string {
  return path ?? (dealId === null ? `/chats/${conversationId}` : `/deals/${dealId}`);
}
