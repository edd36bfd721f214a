import type { Trick } from '../types.ts';
import type { Sign } from './evidence.ts';

/** Holds when the message shows a sign from each of its parts. */
export type Pattern = (Sign | Sign[])[];

const MONEY: Sign[] = ['money', 'sellerGetsPaid', 'paymentApp'];
const OPERATES: Sign[] = ['approve', 'pressPay', 'open', 'enter'];
const ASKS_FOR: Sign[] = ['share', 'buyerNeeds'];
const PAYS: Sign[] = ['pay', 'sendMoney'];
const SECRETS: Sign[] = ['oneTimeCode', 'bankSecret'];
const ABSENT: Sign[] = ['inUniform', 'farAway', 'buysUnseen'];
const FEE_STORY: Sign[] = ['comesBack', 'unlocksPayment', 'sellerGetsPaid', 'notArrivedYet', ...ABSENT];

/** Being paid takes no step at all, so a step with a story about money can only cost the seller. */
export const DEMANDS: Partial<Record<Trick, Pattern[]>> = {
  scan_to_receive: [
    ['scan', ['sellerGetsPaid', 'pin', 'pressPay']],
    ['scan', ['qr', 'buyerSent'], ['buyerSent', ...MONEY], ['qr', ...MONEY]],
    ['qr', 'sellerGetsPaid', ['buyerSent', ...OPERATES]],
  ],
  approve_to_receive: [
    [OPERATES, ['request', 'pin'], MONEY],
    [[...OPERATES, 'pin'], ['paymentApp', 'pin'], 'sellerGetsPaid'],
    ['pressPay', MONEY],
  ],
  share_secret: [
    [ASKS_FOR, SECRETS],
    [SECRETS, 'sellerGetsPaid'],
    ['enter', 'bankSecret'],
  ],
  phishing_link: [
    ['link', 'sellerGetsPaid', [...OPERATES, 'buyerSent', 'unlocksPayment', 'otherChannel']],
    [OPERATES, 'link', ['unlocksPayment', 'personalDetails', 'pressPay'], ['banking', 'buyerSent', ...MONEY]],
  ],
  remote_access: [
    ['remoteApp', ['install', 'open', 'app', 'code', 'forBuyer', ...MONEY]],
    ['screenSharing', MONEY],
    ['install', ['app', 'link', 'buyerSent'], ['code', ...MONEY]],
  ],
  overpayment: [
    ['giveBack', 'byMistake', ['alreadyPaid', 'buyerSent', 'money', 'excess', 'banking']],
    ['giveBack', 'excess', ['alreadyPaid', 'wireService', 'ownCarrier']],
  ],
  pay_first: [
    [PAYS, ['officialFee', 'unlocksPayment', 'inUniform']],
    [PAYS, ['fee', 'banking', 'ownCarrier', 'paymentApp'], FEE_STORY],
    ['sendMoney', ['comesBack', 'sellerGetsPaid', 'notArrivedYet'], ['money', 'buyerSent']],
    ['sendMoney', 'first', 'forBuyer'],
    ['officialFee', FEE_STORY],
  ],
  fake_payment: [
    ['handOver', ['alreadyPaid', 'money', 'banking'], 'notArrivedYet'],
    ['handOver', 'alreadyPaid', ['proof', 'presses']],
    ['handOver', ['alreadyPaid', 'proof'], 'ownCarrier'],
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
    ['scan', ['buyerSent', ...MONEY]],
    ['qr', 'buyerSent'],
  ],
  approve_to_receive: [['enter', 'sellerGetsPaid']],
  share_secret: [
    ['bankSecret'],
    ['oneTimeCode', ['unlocksPayment', 'buyerSent', 'code'], ['banking', ...MONEY]],
    [ASKS_FOR, ['pin', 'code'], ['buyerSent', 'unlocksPayment', 'banking', ...MONEY]],
  ],
  phishing_link: [[OPERATES, 'link', ['buyerSent', 'personalDetails', ...MONEY]]],
  remote_access: [['remoteApp'], ['screenSharing', OPERATES]],
  overpayment: [
    ['giveBack', ['alreadyPaid', 'excess']],
    ['ownCarrier', ['byMistake', 'alreadyPaid'], ['byMistake', 'excess']],
  ],
  pay_first: [
    ['sendMoney', ['first', 'forBuyer', 'banking', ...MONEY, ...FEE_STORY]],
    ['pay', ['first', 'alreadyPaid', 'ownCarrier', ...FEE_STORY], ['fee', ...MONEY]],
    ['unlocksPayment', ['notArrivedYet', 'sellerGetsPaid', 'fee'], MONEY],
    ['fee', 'ownCarrier', ['comesBack', 'handOver', 'banking']],
  ],
  fake_payment: [
    ['proof', ['handOver', 'notArrivedYet'], ['banking', ...MONEY]],
    ['alreadyPaid', 'notArrivedYet', ['ownCarrier', 'presses']],
  ],
  untraceable_payment: [[['giftCard', 'wireService']]],
  own_courier: [['paysLater', ['handOver', 'ownCarrier']]],
  absent_buyer: [
    [ABSENT, 'unlocksPayment'],
    [['farAway', 'inUniform'], 'buysUnseen'],
  ],
};
