import type { Trick } from '../types.ts';
import type { Sign } from './evidence.ts';

/** Holds when the message shows one sign from each list in `needs`, and none from `unless`. */
export interface Rule {
  risk: 'warn' | 'block';
  needs: Sign[][];
  unless?: Sign[];
}

const block = (...needs: Sign[][]): Rule => ({ risk: 'block', needs });
const warn = (...needs: Sign[][]): Rule => ({ risk: 'warn', needs });
const unless = (excuses: Sign[], ...rules: Rule[]): Rule[] =>
  rules.map((rule) => ({ ...rule, unless: excuses }));

const ABOUT_MONEY: Sign[] = ['money', 'sellerGetsPaid', 'paymentApp'];
const PAYS: Sign[] = ['pay', 'sendMoney'];
const ABSENT: Sign[] = ['inUniform', 'farAway', 'buysUnseen'];

export const RULES: Record<Trick, Rule[]> = {
  // Scanning only sends money, so an honest buyer is the one who scans.
  scan_to_receive: [
    block(['scan'], ['qr'], ['buyerSent']),
    block(['qr'], ['buyerSent'], ['open', 'enter', 'paymentApp'], ['sellerGetsPaid']),
    ...unless(
      ['buyer:scan', 'sellersOwn'],
      block(['scan'], ['qr', 'sellerGetsPaid', 'paymentApp', 'pin']),
      block(['scan'], ['code', 'picture', 'buyerSent'], ['money', 'inUniform']),
      block(['qr'], ['sellerGetsPaid', 'pin']),
      block(['qr'], ['buyerSent']),
      warn(['scan'], ['code', 'money', 'buyerSent']),
    ),
  ],
  // Receiving money takes no step at all in a payment app.
  approve_to_receive: [
    block(['approve', 'pressPay', 'open', 'enter'], ['request'], [...ABOUT_MONEY, 'buyerSent', 'pin']),
    block(['pressPay'], [...ABOUT_MONEY, 'buyerSent']),
    block(['enter', 'approve', 'pressPay'], ['pin'], [...ABOUT_MONEY, 'request', 'buyerSent']),
    block(['enter', 'share'], ['pin'], ['dutyOfSeller']),
    ...unless(
      ['paysSafely'],
      block(['approve', 'open', 'enter'], ['paymentApp', 'password'], ['sellerGetsPaid']),
      warn(['request'], ['buyerSent'], ABOUT_MONEY),
      block(['enter', 'open'], ['sellerGetsPaid'], ['money']),
      block(['enter'], ['paymentApp'], ['banking']),
      block(['pin'], ['sellerGetsPaid']),
      warn(['pin'], ['enter']),
    ),
  ],
  // A code on the buyer's own phone, such as a delivery OTP, is theirs to speak of.
  share_secret: [
    block(['bankSecret'], ['share', 'buyer:share', 'enter', 'sellerGetsPaid', 'dutyOfSeller', 'onlyThen']),
    block(['enter'], ['password'], ['banking', 'link']),
    block(['share'], ['pin', 'password'], [...ABOUT_MONEY, 'unlocksPayment']),
    block(['share', 'buyer:share'], ['code'], ['unlocksPayment']),
    block(['bankSecret'], ['pin', 'oneTimeCode']),
    warn(['bankSecret']),
    warn(['share'], ['identityPapers'], ['bankDetails', 'sellerGetsPaid', 'unlocksPayment', 'inUniform']),
    block(['oneTimeCode'], ['share'], ['sellerGetsPaid', 'unlocksPayment', 'byMistake']),
    ...unless(
      ['buyersOwnCode'],
      block(['oneTimeCode'], ['share', 'enter', 'buyer:share']),
      warn(['oneTimeCode'], [...ABOUT_MONEY, 'unlocksPayment']),
    ),
  ],
  phishing_link: [
    block(
      ['link'],
      ['open', 'enter', 'approve', 'buyerSent'],
      ['sellerGetsPaid', 'unlocksPayment', 'bankDetails', 'bankSecret', 'password', 'alreadyPaid'],
    ),
    ...unless(
      ['buyer:pay'],
      block(['link'], ['sellerGetsPaid']),
      warn(['link'], ['open', 'enter'], ABOUT_MONEY),
    ),
  ],
  remote_access: [
    block(['remoteApp'], ['install', 'enter', 'open', 'share', 'code', 'password', 'app', ...ABOUT_MONEY]),
    block(['screenSharing'], [...ABOUT_MONEY, 'install', 'open']),
    block(
      ['install'],
      ['app', 'link'],
      ['sellerGetsPaid', 'buyerSent', 'code', 'unlocksPayment', 'notArrivedYet'],
    ),
    warn(['remoteApp']),
    warn(['install'], ['app', 'link'], ['money']),
  ],
  overpayment: [
    block(['giveBack'], ['byMistake'], ['money', 'alreadyPaid', 'excess', 'proof', 'buyerSent']),
    block(['giveBack'], ['excess'], ['alreadyPaid', 'wireService', 'ownCarrier']),
    block(PAYS, ['byMistake'], ['alreadyPaid', 'excess']),
    ...unless(
      ['paysSafely'],
      block(['giveBack'], ['excess'], ['buyer:pay', 'buyer:sendMoney', 'buyerSent']),
      block(['giveBack'], ['alreadyPaid']),
      warn(['alreadyPaid'], ['byMistake']),
    ),
  ],
  // Money that flows from seller to buyer, whatever the reason given.
  pay_first: [
    ...unless(['enquires', 'paysSafely'], warn(['sendMoney']), warn(['officialFee'], ['money'])),
    block(PAYS, ['unlocksPayment', 'officialFee', 'comesBack']),
    block(PAYS, ['fee'], ['first', 'ownCarrier', 'sellerGetsPaid', 'notArrivedYet', ...ABSENT]),
    block(['officialFee'], ['comesBack', 'sellerGetsPaid', 'notArrivedYet', 'dutyOfSeller', ...ABSENT]),
    block(['fee'], ['dutyOfSeller'], ['buyer:giveBack', 'comesBack', 'sellerGetsPaid', 'unlocksPayment']),
    ...unless(
      ['paysSafely'],
      block(['sendMoney'], ['first', 'notArrivedYet', 'inUniform']),
      block(PAYS, ['first'], ['dutyOfSeller', 'sellerGetsPaid', 'inUniform', 'buyer:pay', 'buyer:sendMoney']),
      block(['sendMoney'], ['sellerGetsPaid', 'dutyOfSeller', 'ownCarrier', 'paymentApp']),
      warn(['unlocksPayment'], ['notArrivedYet'], ['money']),
    ),
  ],
  // Saying "I paid" is honest. Wanting the item before the money shows is not.
  fake_payment: unless(
    ['paysSafely'],
    block(['alreadyPaid'], ['handOver'], ['proof', 'notArrivedYet', 'ownCarrier', 'threatens']),
    block(['alreadyPaid'], ['proof'], ['notArrivedYet', 'ownCarrier']),
    block(['money'], ['notArrivedYet'], ['handOver'], ['proof', 'sellerGetsPaid', 'paymentApp']),
    block(['money'], ['proof'], ['handOver'], ['buyerSent', 'ownCarrier']),
    warn(['alreadyPaid'], ['proof', 'notArrivedYet', 'ownCarrier']),
  ),
  untraceable_payment: [
    block(['giftCard'], ['money', 'buy', 'approve', 'buyer:pay', 'buyer:share', 'code', 'picture']),
    block(['wireService'], [...ABSENT, 'ownCarrier', 'excess', 'handOver', 'unlocksPayment', 'bankDetails']),
    warn(['giftCard', 'wireService']),
  ],
  // Sending someone to collect is honest when the money comes first, or with them.
  own_courier: [
    block(['handOver'], ['first', 'reassures'], ['paysLater']),
    ...unless(
      ['paysSafely'],
      block(['ownCarrier'], ['paysLater']),
      block(['ownCarrier'], ABSENT, [...ABOUT_MONEY, 'handOver']),
      warn(['ownCarrier'], ['handOver', ...ABSENT]),
    ),
  ],
  absent_buyer: unless(
    ['paysSafely'],
    warn(['inUniform'], ['farAway', 'buysUnseen'], ABOUT_MONEY),
    warn(['farAway'], ['buysUnseen']),
  ),
  off_platform: [warn(['otherChannel'])],
};
