import type { Trick } from '../types.ts';
import type { Sign } from './evidence.ts';

type Demand = (signs: Set<Sign>) => boolean;

/** What the seller is asked to do, and what it is done with or for: one sign from each list. */
function asks(...parts: Sign[][]): Demand {
  return (signs) => parts.every((choices) => choices.some((sign) => signs.has(sign)));
}

const MONEY: Sign[] = ['money', 'sellerGetsPaid', 'paymentApp'];
const OPERATES: Sign[] = ['approve', 'pressPay', 'open', 'enter'];
const PAYS: Sign[] = ['pay', 'sendMoney'];
const ABSENT: Sign[] = ['inUniform', 'farAway', 'buysUnseen'];
const FEE_STORY: Sign[] = ['comesBack', 'notArrivedYet', ...ABSENT];

/** Being paid takes no step at all, so each of these can only cost the seller. */
export const DEMANDS: Partial<Record<Trick, Demand[]>> = {
  scan_to_receive: [
    asks(['scan'], ['qr', 'code', 'picture', 'pin', ...MONEY]),
    asks(['buyerSent', 'sellerGetsPaid'], ['qr']),
  ],
  approve_to_receive: [
    asks(OPERATES, ['request', 'pin'], ['buyerSent', 'dutyOfSeller', ...MONEY]),
    asks(OPERATES, ['paymentApp', 'password'], ['sellerGetsPaid', 'banking']),
    asks(['pressPay', 'pin'], ['sellerGetsPaid', 'buyerSent']),
    asks(['pressPay'], MONEY),
  ],
  share_secret: [
    asks(['share', 'enter'], ['oneTimeCode', 'bankSecret']),
    asks(['share'], ['pin', 'password', 'code'], ['forBuyer', 'unlocksPayment', 'banking', ...MONEY]),
    asks(['share'], ['textMessage'], ['banking']),
    asks(['sellerGetsPaid', 'dutyOfSeller', 'onlyThen'], ['bankSecret']),
  ],
  phishing_link: [
    asks([...OPERATES, 'buyerSent'], ['link'], ['unlocksPayment', 'personalDetails', 'password', 'money']),
    asks(['sellerGetsPaid'], ['link']),
  ],
  remote_access: [
    asks(['install', 'open', 'share', 'enter', 'app', ...MONEY], ['remoteApp', 'screenSharing']),
    asks(['install'], ['app', 'link'], ['buyerSent', 'code', 'unlocksPayment', ...MONEY]),
  ],
  overpayment: [
    asks(['giveBack'], ['byMistake'], ['money', 'excess', 'buyerSent']),
    asks(['giveBack'], ['excess'], ['buyerSent', 'wireService', 'ownCarrier']),
    asks(['giveBack'], ['alreadyPaid']),
    asks(PAYS, ['byMistake', 'excess'], ['alreadyPaid']),
  ],
  pay_first: [
    asks(['sendMoney'], ['first', 'onlyThen', 'dutyOfSeller', 'paymentApp', 'ownCarrier', ...FEE_STORY]),
    asks(PAYS, ['unlocksPayment', 'officialFee', 'comesBack', 'sellerGetsPaid', 'inUniform']),
    asks(['pay', 'dutyOfSeller'], ['fee'], ['first', 'unlocksPayment', ...FEE_STORY]),
    asks(['officialFee'], ['sellerGetsPaid', 'dutyOfSeller', ...FEE_STORY]),
  ],
  fake_payment: [
    asks(['handOver'], ['alreadyPaid', 'money', 'banking'], ['proof', 'notArrivedYet', 'threatens']),
    asks(['alreadyPaid'], ['proof', 'handOver'], ['notArrivedYet', 'ownCarrier']),
  ],
  untraceable_payment: [
    asks(['giftCard'], ['money', 'buy', 'approve', 'code', 'picture']),
    asks(
      ['wireService'],
      ['ownCarrier', 'excess', 'handOver', 'unlocksPayment', 'personalDetails', ...ABSENT],
    ),
  ],
  own_courier: [
    asks(['handOver', 'ownCarrier'], ['paysLater']),
    asks(['handOver'], ['first'], ['reassures']),
    asks(['ownCarrier'], ABSENT, ['handOver', ...MONEY]),
  ],
};

/** These cost nothing yet, but the seller should know of them. */
export const WARNINGS: typeof DEMANDS = {
  share_secret: [asks(['bankSecret'])],
  remote_access: [asks(['remoteApp'])],
  untraceable_payment: [asks(['giftCard', 'wireService'])],
  absent_buyer: [asks(['farAway'], ['buysUnseen'])],
  off_platform: [asks(['otherChannel'])],
};
