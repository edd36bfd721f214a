// The emails that carry a link, or go to an address that is not the account's. None is a notice, so none is stored.
import { HOUR_MS } from '../time.ts';

export interface Letter {
  to: string;
  subject: string;
  text: string;
  link: string | null;
}

export const RESET_LINK_MS = HOUR_MS;
export const EMAIL_LINK_MS = 24 * HOUR_MS;

const LINKS = {
  reset: {
    subject: 'Reset your password',
    ask: 'Choose a new password with this link. It works once, for an hour.',
    path: '/reset-password?',
  },
  verify: {
    subject: 'Confirm your email',
    ask: 'Confirm that this address is yours with this link. It works once, for a day.',
    path: '/api/auth/verify-email?callbackURL=%2Faccount&',
  },
  change: {
    subject: 'Confirm your new email',
    ask: "Make this address your account's with this link. It works once, for a day.",
    path: '/api/auth/verify-email?callbackURL=%2Faccount&',
  },
};
export type LinkKind = keyof typeof LINKS;

/** It holds nothing that a user typed, since anyone can have one sent to anyone. */
export function linkLetter(kind: LinkKind, to: string, publicUrl: string, token: string): Letter {
  const { subject, ask, path } = LINKS[kind];
  const link = `${publicUrl}${path}token=${token}`;
  const text = `${ask}\n\n${link}\n\nIf you did not ask for it, ignore this email: nothing has changed.\n`;
  return { to, subject: `Underbid: ${subject}`, text, link };
}

export function changeAskedLetter(to: string, newEmail: string): Letter {
  return {
    to,
    subject: 'Underbid: A change of your email was asked for',
    text: `Someone who knows your password asked to change your account's email to ${newEmail}.\n\nIf it was not you, reset your password now. That cancels the change.\n`,
    link: null,
  };
}

export function changedLetter(to: string, newEmail: string): Letter {
  return {
    to,
    subject: 'Underbid: Your email was changed',
    text: `Your account's email is now ${newEmail}, and this address no longer signs in.\n\nIf it was not you, write to the site's operator at once.\n`,
    link: null,
  };
}

/** Many providers deliver a.b+anything@ to ab@. */
export function mailboxOf(email: string): string {
  return email.replace(/^[^@]*/, (name) => name.replace(/\+.*|\./g, ''));
}
