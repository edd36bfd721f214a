import type { Trick } from '../types.ts';
import type { Sign } from './evidence.ts';

/** Holds when the message shows a sign from each of its parts. */
export type Pattern = (Sign | Sign[])[];

const MONEY: Sign[] = ['money', 'sellerGetsPaid', 'paymentApp'];
const OPERATES: Sign[] = ['approve', 'pressPay', 'open', 'enter'];
const ABSENT: Sign[] = ['inUniform', 'farAway', 'buysUnseen'];
const FEE_STORY: Sign[] = ['comesBack', 'unlocksPayment', 'sellerGetsPaid', 'notArrivedYet', ...ABSENT];

/** Being paid takes no step at all, so a step with a story about money can only cost the seller. */
export const DEMANDS: Partial<Record<Trick, Pattern[]>> = {
  scan_to_receive: [
    ['scan', ['sellerGetsPaid', 'pin', 'pressPay']],
    ['scan', ['qr', 'code'], ['buyerSent', ...MONEY]],
    ['qr', 'sellerGetsPaid', ['buyerSent', ...OPERATES]],
  ],
  approve_to_receive: [
    [OPERATES, ['request', 'pin'], MONEY],
    [OPERATES, 'paymentApp', 'sellerGetsPaid'],
    ['pin', 'sellerGetsPaid'],
    ['pressPay', MONEY],
  ],
  share_secret: [
    [
      ['share', 'buyerNeeds'],
      ['oneTimeCode', 'bankSecret'],
    ],
    ['share', ['pin', 'code'], ['unlocksPayment', 'banking', ...MONEY]],
    [['enter', 'sellerGetsPaid'], 'bankSecret'],
    ['oneTimeCode', 'sellerGetsPaid'],
  ],
  phishing_link: [
    ['link', 'sellerGetsPaid'],
    [OPERATES, 'link', ['unlocksPayment', 'personalDetails', 'banking'], ['banking', 'buyerSent', ...MONEY]],
  ],
  remote_access: [
    ['remoteApp', ['install', 'open', 'enter', 'app', 'code', 'forBuyer', ...MONEY]],
    ['install', ['app', 'link', 'buyerSent'], ['code', 'unlocksPayment', ...MONEY]],
  ],
  overpayment: [
    ['giveBack', 'byMistake', ['alreadyPaid', 'money', 'excess']],
    [['giveBack', 'pay'], 'excess', ['alreadyPaid', 'wireService', 'ownCarrier']],
  ],
  pay_first: [
    ['pay', ['officialFee', 'unlocksPayment', 'inUniform']],
    ['pay', 'ownCarrier', ['comesBack', 'fee', ...ABSENT]],
    ['pay', ['fee', 'banking'], FEE_STORY],
    ['pay', 'first', ['sellerGetsPaid', 'notArrivedYet', ...ABSENT]],
    ['pay', ['comesBack', 'notArrivedYet'], ['banking', 'paymentApp', 'sellerGetsPaid', 'buyerSent']],
    ['officialFee', FEE_STORY],
  ],
  fake_payment: [
    ['handOver', ['alreadyPaid', 'money', 'banking'], 'notArrivedYet'],
    ['handOver', 'alreadyPaid', ['proof', 'ownCarrier', 'presses']],
    ['handOver', 'proof', 'ownCarrier', 'money'],
  ],
  untraceable_payment: [
    ['giftCard', ['money', 'code', 'comesBack']],
    ['wireService', ['ownCarrier', 'excess', 'handOver', 'personalDetails', ...ABSENT]],
  ],
  own_courier: [
    ['handOver', 'paysLater', ['ownCarrier', 'first', 'presses']],
    ['ownCarrier', ABSENT, ['handOver', ...MONEY]],
  ],
};

/** Half of a trick, or its usual opening. An honest buyer may write these too. */
export const HINTS: typeof DEMANDS = {
  scan_to_receive: [
    ['qr', ['scan', 'buyerSent']],
    ['scan', MONEY],
  ],
  approve_to_receive: [[OPERATES, ['request', 'pin'], ['buyerSent', 'banking']]],
  share_secret: [
    ['bankSecret'],
    ['share', ['pin', 'code'], ['forBuyer', 'buyerSent']],
    ['oneTimeCode', ['enter', 'unlocksPayment']],
  ],
  phishing_link: [[OPERATES, 'link', ['buyerSent', 'personalDetails', ...MONEY]]],
  remote_access: [['remoteApp']],
  overpayment: [[['giveBack', 'pay'], 'alreadyPaid', ['giveBack', 'ownCarrier', 'byMistake']]],
  pay_first: [
    ['pay', ['first', 'buyerSent', 'ownCarrier', ...FEE_STORY], ['fee', ...MONEY]],
    ['unlocksPayment', 'notArrivedYet', MONEY],
    ['fee', 'ownCarrier', ['comesBack', 'handOver']],
  ],
  fake_payment: [
    ['handOver', 'proof', ['banking', ...MONEY]],
    ['alreadyPaid', 'ownCarrier', ['proof', 'notArrivedYet']],
  ],
  untraceable_payment: [[['giftCard', 'wireService']]],
  own_courier: [['paysLater', ['handOver', 'ownCarrier']]],
  absent_buyer: [
    [
      ['farAway', 'inUniform'],
      ['buysUnseen', 'unlocksPayment'],
    ],
  ],
};
