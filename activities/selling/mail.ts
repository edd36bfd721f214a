import { ApplicationFailure } from '@temporalio/common';
import type { Transporter } from 'nodemailer';
import { buyerLabel, getChat } from '../../db/conversations.ts';
import type { Db } from '../../db/database.ts';
import { emailOf } from '../../db/profiles.ts';
import { PROVIDER_UNAVAILABLE } from '../../shared/failures.ts';
import { formatPaise } from '../../shared/money.ts';

export type MailKind = 'escalation' | 'deal' | 'handover' | 'paid';

const NEWS: Record<MailKind, (buyer: string, amount: string) => [subject: string, next: string]> = {
  escalation: (buyer, amount) => [
    `${buyer} offers ${amount}`,
    'Your agent needs your answer: accept, counter or decline.',
  ],
  deal: (buyer, amount) => [
    `${buyer} accepted ${amount}`,
    'The item is held while they pay. You need do nothing yet.',
  ],
  handover: (buyer, amount) => [
    `${buyer} accepted ${amount}`,
    'They want to collect it in person. Confirm them to swap contacts.',
  ],
  paid: (buyer, amount) => [
    `${buyer} paid ${amount}`,
    'Choose a pickup time. It was a test payment: no money moved, so hand nothing over.',
  ],
};

export interface MailActivities {
  mailSeller(conversationId: string, kind: MailKind, mailId: string): Promise<void>;
}

export function mailActivities(db: Db, mailer: Transporter | null, publicUrl: string): MailActivities {
  return {
    async mailSeller(conversationId, kind, mailId) {
      const { conversation, listing } = await getChat(db, conversationId);
      const to = await emailOf(db, listing.ownerId);
      const amountPaise = kind === 'escalation' ? conversation.bestOfferPaise : listing.dealPaise;
      if (!mailer || to === null || amountPaise === null || conversation.buyerId === null) return;

      const [subject, next] = NEWS[kind](buyerLabel(conversation), formatPaise(amountPaise));
      const text = `${subject} for "${listing.draft.details.title}".\n\n${next}\n\n${publicUrl}/chats/${conversationId}\n`;
      // A retry carries the same Message-ID, by which mail programs drop the copy.
      const mail = {
        to: { name: '', address: to },
        subject: `Underbid: ${subject}`,
        text,
        messageId: `<${mailId}@underbid>`,
      };
      await mailer.sendMail(mail).catch((error: NodeJS.ErrnoException) => {
        // The server's own words would put the address into history.
        throw ApplicationFailure.retryable(`The mail server failed with ${error.code}`, PROVIDER_UNAVAILABLE);
      });
    },
  };
}
