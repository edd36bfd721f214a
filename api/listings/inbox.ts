import { buyerLabel, findMessages, getChats } from '../../db/conversations.ts';
import { dealsOfUser } from '../../db/deals/read.ts';
import { waitingNotices } from '../../db/notices.ts';
import { nextStep } from '../../shared/deal/next-step.ts';
import type { InboxEntry } from '../../shared/listing/schemas.ts';
import { toRupees, toRupeesOrNull } from '../../shared/money.ts';
import { maskContacts } from '../../shared/reader/contacts.ts';
import type { ApiContext } from '../context.ts';

const MAX_DEALS = 200;

/** For each chat about a seller's items, the one thing that most needs them: its deal, or else a notice. */
export async function readInbox({ db, now }: ApiContext, ownerId: string): Promise<InboxEntry[]> {
  const deals = await dealsOfUser(db, ownerId, { role: 'seller', open: true }, MAX_DEALS);
  const notices = await waitingNotices(db, ownerId, true);
  const ids = [...deals.map(({ deal }) => deal), ...notices].flatMap(
    ({ conversationId }) => conversationId ?? [],
  );
  const chats = await getChats(db, ids);
  const conditions = await findMessages(
    db,
    chats.flatMap(({ state }) => state.haggle.offer?.conditionId ?? []),
  );
  return chats.flatMap(({ conversation, listing, state }): InboxEntry[] => {
    const about = {
      listing_id: listing.id,
      conversation_id: conversation.id,
      title: listing.draft.details.title,
      buyer_label: buyerLabel(conversation),
      condition: null,
    };
    const deal = deals.find((each) => each.deal.conversationId === conversation.id)?.deal;
    const step = deal && nextStep(deal, 'seller', now());
    if (deal && step)
      return [
        {
          ...about,
          kind: 'deal',
          amount: toRupees(deal.amountPaise),
          text: step.text,
          expires_at: step.due_at,
          message_id: null,
        },
      ];
    const own = notices.filter(
      (each) => each.conversationId === conversation.id && each.kind !== 'deal' && each.kind !== 'message',
    );
    // Questions go oldest first, so that a new one does not take the place of the one being answered.
    const notice = own.find(({ dueAt }) => dueAt !== null) ?? own.findLast(({ isOpen }) => isOpen) ?? own[0];
    if (!notice || notice.kind === 'deal' || notice.kind === 'message' || notice.kind === 'account')
      return [];
    const isOffer = notice.kind === 'escalation';
    const condition = isOffer && conditions.find(({ id }) => id === state.haggle.offer?.conditionId);
    return [
      {
        ...about,
        kind: notice.kind,
        amount: isOffer ? toRupeesOrNull(conversation.bestOfferPaise) : null,
        condition: condition ? maskContacts(condition.text) : null,
        text: notice.text,
        expires_at: notice.dueAt?.toISOString() ?? null,
        message_id: notice.isOpen ? notice.messageId : null,
      },
    ];
  });
}
