import { ApplicationFailure } from '@temporalio/common';
import type { Transporter } from 'nodemailer';
import type { Db } from '../db/database.ts';
import { findUnmailed, markMailed } from '../db/notices.ts';
import { PROVIDER_UNAVAILABLE } from '../shared/failures.ts';
import { emailFor } from '../shared/notice/email.ts';
import { pathOf } from '../shared/notice/notice.ts';

export interface MailAccount {
  url: string;
  from: string;
}

/** Inside an attempt's own time-out, so that a slow server is not sent the same mail twice at once. */
const TIMEOUTS = {
  dnsTimeout: 4_000,
  connectionTimeout: 4_000,
  greetingTimeout: 4_000,
  socketTimeout: 6_000,
};

export async function createMailer({ url, from }: MailAccount): Promise<Transporter> {
  const { createTransport } = await import('nodemailer');
  return createTransport({ url, ...TIMEOUTS }, { from });
}

export interface MailActivities {
  /** Does nothing for a notice that has been sent. */
  sendEmail(noticeId: string): Promise<void>;
}

export function mailActivities(db: Db, mailer: Transporter | null, publicUrl: string): MailActivities {
  return {
    async sendEmail(noticeId) {
      const found = await findUnmailed(db, noticeId);
      if (!mailer || !found) return;
      const { notice, to } = found;
      // If the server's reply is lost, the retry carries the same Message-ID, by which mail programs drop the copy.
      const mail = {
        ...emailFor(notice, publicUrl + pathOf(notice)),
        to: { name: '', address: to },
        messageId: `<${noticeId}@underbid>`,
      };
      await mailer.sendMail(mail).catch((error: NodeJS.ErrnoException) => {
        // The server's own words would put the address into history.
        throw ApplicationFailure.retryable(`The mail server failed with ${error.code}`, PROVIDER_UNAVAILABLE);
      });
      await markMailed(db, noticeId);
    },
  };
}
