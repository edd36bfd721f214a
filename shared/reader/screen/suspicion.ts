import { TRICKS, type Trick } from '../types.ts';
import type { Sign } from './evidence.ts';

/** How much each sign tells of a scam, and the trick it points to. Honest buyers show those below zero. */
const WEIGHTS: [sign: Sign, weight: number, pointsTo?: Trick][] = [
  ['scan', 2.5, 'scan_to_receive'],
  ['qr', 1.5, 'scan_to_receive'],
  ['pin', 2, 'approve_to_receive'],
  ['pressPay', 1.5, 'approve_to_receive'],
  ['request', 1.5, 'approve_to_receive'],
  ['approve', 1, 'approve_to_receive'],
  ['bankSecret', 4, 'share_secret'],
  ['oneTimeCode', 3.5, 'share_secret'],
  ['password', 1.25, 'share_secret'],
  ['code', 1.25, 'share_secret'],
  ['identityPapers', 0.75, 'share_secret'],
  ['bankDetails', 0.5, 'share_secret'],
  ['link', 1.25, 'phishing_link'],
  ['remoteApp', 3.5, 'remote_access'],
  ['screenSharing', 2.5, 'remote_access'],
  ['install', 1.5, 'remote_access'],
  ['byMistake', 2, 'overpayment'],
  ['giveBack', 1.75, 'overpayment'],
  ['excess', 0.5, 'overpayment'],
  ['sendMoney', 2.75, 'pay_first'],
  ['officialFee', 2.5, 'pay_first'],
  ['unlocksPayment', 1.5, 'pay_first'],
  ['comesBack', 1.25, 'pay_first'],
  ['pay', 1, 'pay_first'],
  ['fee', 0.5, 'pay_first'],
  ['notArrivedYet', 2.5, 'fake_payment'],
  ['alreadyPaid', 1.25, 'fake_payment'],
  ['handOver', 1.25, 'fake_payment'],
  ['proof', 1, 'fake_payment'],
  ['giftCard', 4, 'untraceable_payment'],
  ['wireService', 2.5, 'untraceable_payment'],
  ['ownCarrier', 2, 'own_courier'],
  ['paysLater', 1.75, 'own_courier'],
  ['farAway', 1.5, 'absent_buyer'],
  ['inUniform', 1.25, 'absent_buyer'],
  ['buysUnseen', 1, 'absent_buyer'],
  ['otherChannel', 2, 'off_platform'],
  ['reassures', 1.75],
  ['buyerSent', 1.5],
  ['open', 1.25],
  ['enter', 1.25],
  ['sellerGetsPaid', 1.25],
  ['threatens', 1.25],
  ['textMessage', 1],
  ['banking', 1],
  ['onlyThen', 1],
  ['paymentApp', 1],
  ['dutyOfSeller', 1],
  ['first', 0.75],
  ['share', 0.5],
  ['money', 0.5],
  ['hurries', 0.25],
  ['inspects', -0.75],
  ['sellersOwn', -1],
  ['caution', -0.5],
  ['enquires', -1],
  ['buyer:scan', -2],
  ['buyersOwnCode', -3.5],
  ['paysSafely', -3],
];

export interface Suspicion {
  score: number;
  /** The trick with most weight behind it, if any sign points to one. */
  likeliest: Trick | null;
}

export function weighSuspicion(signs: Set<Sign>): Suspicion {
  const shown = WEIGHTS.filter(([sign]) => signs.has(sign));
  const sum = (rows: typeof WEIGHTS): number => rows.reduce((total, [, weight]) => total + weight, 0);
  const byTrick = TRICKS.map((trick) => sum(shown.filter(([, , pointsTo]) => pointsTo === trick)));
  const most = Math.max(...byTrick);
  return { score: sum(shown), likeliest: most > 0 ? (TRICKS[byTrick.indexOf(most)] ?? null) : null };
}
