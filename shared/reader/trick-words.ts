import type { Trick } from './types.ts';

export const TRICK_EXPLANATIONS: Record<Trick, string> = {
  scan_to_receive:
    'They want you to scan a code to get paid. Scanning a code only ever sends money, so do not scan it.',
  approve_to_receive:
    'They want you to approve a request or enter your PIN to get paid. That takes money out of your account, so decline it.',
  share_secret:
    'They are asking for a code, a PIN, or card or identity details. No one needs these to pay you, so do not share them.',
  phishing_link:
    'They want you to open a link or fill in a form to get paid. Such pages steal bank details, so do not open it.',
  remote_access:
    'They want you to install an app or share your screen, which can give them control of your phone. Do neither.',
  overpayment:
    'They say they paid, or will pay, too much and want you to send some on. Their payment is not real, so send nothing.',
  pay_first:
    'They want you to pay a fee, a deposit or a test amount. A seller never pays to get paid, so send nothing.',
  fake_payment:
    'They want you to take their word or a screenshot as payment. Hand nothing over until Underbid shows the item as paid.',
  untraceable_payment:
    'They bring up gift cards, a wire service, crypto or a posted cheque. These are easily faked and cannot be recovered, so do not take or buy them.',
  own_courier:
    'They want their own courier to take the item before you are paid. Hand nothing over until Underbid shows it as paid.',
  absent_buyer:
    'They say they are posted far away or will buy unseen, which is how many scams open. Take payment only through Underbid.',
  off_platform:
    'They want to carry on outside Underbid, where messages are not screened. Keep the chat and the payment here.',
};

/** The gravest two of a flagged message. A model can flag one without naming a trick. */
export function explainRisk(tricks: Trick[]): string[] {
  if (tricks.length === 0) return ['It reads like a scam. Keep payment and delivery on this site.'];
  return tricks.slice(0, 2).map((trick) => TRICK_EXPLANATIONS[trick]);
}
