import { TRICKS, type Trick } from '../types.ts';
import type { Sign } from './evidence.ts';

type Weights = Partial<Record<Sign, number>>;

/** How much each sign tells of a scam, by the trick that it points to. */
const POINTERS: Record<Trick, Weights> = {
  scan_to_receive: { scan: 2.5, qr: 1.5 },
  approve_to_receive: { pin: 2, pressPay: 1.5, request: 1.5, approve: 1 },
  share_secret: { bankSecret: 4, oneTimeCode: 3.5, password: 1.25, code: 1.25, personalDetails: 0.75 },
  phishing_link: { link: 1.25 },
  remote_access: { remoteApp: 3.5, screenSharing: 2.5, install: 2 },
  overpayment: { byMistake: 2, giveBack: 1.75, excess: 0.5 },
  pay_first: { sendMoney: 2.75, officialFee: 2.5, unlocksPayment: 1.5, comesBack: 1.25, pay: 1, fee: 0.5 },
  fake_payment: { notArrivedYet: 2.5, alreadyPaid: 1.25, handOver: 1.25, proof: 1 },
  untraceable_payment: { giftCard: 4, wireService: 2.5 },
  own_courier: { ownCarrier: 2, paysLater: 1.75 },
  absent_buyer: { farAway: 1.5, inUniform: 1.25, buysUnseen: 1 },
  off_platform: { otherChannel: 2 },
};
const LURES: Weights = {
  reassures: 1.75,
  buyerSent: 1.5,
  sellerGetsPaid: 1.25,
  threatens: 1.25,
  onlyThen: 1,
};
const STEPS: Weights = { open: 1.25, enter: 1.25, dutyOfSeller: 1, first: 0.75, share: 0.5, forBuyer: 0.5 };
const SETTING: Weights = { textMessage: 1, banking: 1, paymentApp: 1, money: 0.5 };
const HONESTY: Weights = { paysSafely: -3, enquires: -1, inspects: -0.75, caution: -0.5 };

/** `likeliest` is the trick with most weight behind it, if any sign points to one. */
export function weighSuspicion(signs: Set<Sign>): { score: number; likeliest: Trick | null } {
  const weigh = (weights: Weights): number => [...signs].reduce((sum, sign) => sum + (weights[sign] ?? 0), 0);
  const byTrick = TRICKS.map((trick) => weigh(POINTERS[trick]));
  const most = Math.max(...byTrick);
  const score = [...byTrick, ...[LURES, STEPS, SETTING, HONESTY].map(weigh)].reduce((a, b) => a + b);
  return { score, likeliest: most > 0 ? (TRICKS[byTrick.indexOf(most)] ?? null) : null };
}
