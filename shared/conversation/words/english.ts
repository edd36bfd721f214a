import { CONDITION_NAMES } from '../../listing/kinds.ts';
import type { Phrasebook } from './phrasebook.ts';

export const ENGLISH: Phrasebook = {
  phrases: {
    agree: ({ fullPrice, button }) => `Agreed at ${fullPrice}. Tap ${button} and it is held for you.`,
    counter: ({ fullPrice }) => `I can come down to ${fullPrice}.`,
    last_price: ({ fullPrice }) => `I can make it ${fullPrice}.`,
    hold: ({ price }) => `My price is still ${price}.`,
    reject: ({ price }) => `That is too low, sorry. The price is ${price}.`,
    firm: ({ price }) => `Sorry, the price is fixed at ${price}.`,
    escalate: ({ price }) => `I have asked the seller, and will answer here. Until then ${price} stands.`,
    waiting: ({ price }) => `I am still waiting for the seller. Until then ${price} stands.`,
    seller_agrees: ({ price, button }) =>
      `The seller says yes to ${price}. Tap ${button} and it is held for you.`,
    seller_counters: ({ price }) => `The seller can do ${price}.`,
    seller_declines: ({ price }) => `The seller said no to that offer. ${price} still stands.`,
    seller_declines_condition: ({ price }) =>
      `The seller said no to your condition. Without that, the price is ${price}.`,
    seller_silent: ({ price }) => `The seller has not answered in time. ${price} still stands.`,
    seller_answers: 'The seller is answering this chat in person, and has your message.',
    blocked: 'I cannot act on that message. Payment and delivery go through this page only.',
    goodbye: ({ price }) =>
      `No problem. It is ${price} if you change your mind, or tell me what you would pay.`,
    unclear: ({ choices }) =>
      choices.length === 1 ? `Are you offering ${choices.join()}?` : `Did you mean ${choices.join(' or ')}?`,
    conditional: ({ price }) =>
      `Only the seller can agree to that, so I have asked them. Without that, the price is ${price}.`,
    as_listed: ({ price }) => `Sorry, I cannot agree to that. Without that, the price is ${price}.`,
    withdrawn_offer: ({ price }) => `Your offer is withdrawn. The price is ${price}.`,
    same_if_collected: ({ price }) => `You are welcome to collect it. The price is the same: ${price}.`,
    seller_agrees_to_condition: ({ price, button }) =>
      `The seller says yes to ${price} and to your condition. Tap ${button} and it is held for you.`,
    seller_counters_as_listed: ({ price }) =>
      `The seller can do ${price} for the item as listed, without your condition.`,
    greeting: "Hello! I am the seller's agent. Ask me about the item, or make an offer.",
    small_talk: ({ isQuoted, price, button }) =>
      isQuoted
        ? `Tap ${button} whenever you want it at ${price}.`
        : 'I am here if you have a question or an offer.',
    no_hurry: ({ price }) =>
      `Take your time. The price is ${price}, and it goes to the first buyer who accepts.`,
    invite: ({ price }) => `I understand. My price is ${price}, and you are welcome to make an offer.`,
    yours: 'I have passed your message to the seller. This page shows how your deal stands.',
    held: 'It is held for another buyer just now. I will tell you here if it comes free.',
    sold: 'Sorry, it has been sold.',
    paused: 'The seller has paused this listing. I will tell you here when it is back.',
    withdrawn: 'Sorry, it is no longer on sale.',
  },
  settings: {
    agent: "I am the seller's automated agent. The seller can read this chat.",
    availability: 'Yes, it is available.',
    price: ({ fullPrice, isFirm }) =>
      `The price is ${fullPrice}. ${isFirm ? 'It is fixed.' : 'You are welcome to make an offer.'}`,
    condition: ({ condition }) => `It is in ${condition} condition.`,
    newness: ({ isBrandNew, condition }) =>
      isBrandNew ? 'The seller lists it as brand new.' : `It is second-hand, in ${condition} condition.`,
    location: ({ city }) => `It is in ${city}.`,
    delivery: ({ allowsCourier }) =>
      allowsCourier
        ? 'It comes by courier once you have paid online, and the price includes that.'
        : 'There is no delivery: you collect it in person.',
    destination: 'Your PIN code is checked with the courier before you pay.',
    collection: ({ allowsHandover }) =>
      allowsHandover
        ? 'You can collect it in person. Choose that when you accept.'
        : 'The seller offers it by courier only.',
    payment: ({ allowsCourier, allowsHandover }) =>
      allowsCourier
        ? `Once you accept, you pay online by a link on this page.${allowsHandover ? ' If you collect it, you pay in person.' : ''}`
        : 'You pay the seller in person, when you collect it.',
    cash: ({ allowsHandover }) =>
      `There is no cash on delivery. ${allowsHandover ? 'If you collect it, you pay in person.' : 'You pay online before it is sent.'}`,
    returns: ({ allowsCourier, allowsHandover }) =>
      [
        allowsCourier &&
          'If it comes damaged or not as described, you can report that on this page until the seller is paid. A change of mind is no ground for a return.',
        allowsHandover &&
          'If you collect it, check it before you pay: this site cannot refund a payment in person.',
      ]
        .filter(Boolean)
        .join(' '),
  },
  conditions: CONDITION_NAMES,
  readAs: (offer) => `I read that as an offer of ${offer}.`,
  withDelivery: (price) => `${price}, delivery included`,
  fromListing: (sentences) => `The listing says: ${sentences}`,
  defects: (list) => `Known defects: ${list}.`,
  keptAnswer: (question, answer) => `Asked “${question}”, the seller said: “${answer}”`,
  grantEnded: 'The condition that was agreed earlier does not come with this price.',
  noDefectsListed: 'The listing does not mention any.',
  passed: 'I have passed your message to the seller, and their reply will come here.',
  passedRest: 'To be sure, I have also passed your message to the seller.',
  quickReplies: [
    'Is it still available?',
    'Any scratches or defects?',
    'How does delivery work?',
    'What is your best price?',
  ],
};
