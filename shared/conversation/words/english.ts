import { CONDITION_NAMES } from '../../listing/kinds.ts';
import type { Phrasebook } from './phrasebook.ts';

export const ENGLISH: Phrasebook = {
  phrases: {
    agree: ({ price }) => `${price} works, delivery included. Tap Accept and it is held for you.`,
    counter: ({ price }) => `I can come down to ${price}, delivery included.`,
    hold: ({ price }) => `My price is still ${price}.`,
    reject: ({ price }) => `That is too low, sorry. The price is ${price}.`,
    firm: ({ price }) => `Sorry, the price is fixed at ${price}.`,
    escalate: ({ price }) => `I have asked the seller, and will answer here. Until then ${price} stands.`,
    waiting: ({ price }) => `I am still waiting for the seller. Until then ${price} stands.`,
    seller_agrees: ({ price }) => `The seller says yes to ${price}. Tap Accept and it is held for you.`,
    seller_counters: ({ price }) => `The seller can do ${price}.`,
    seller_declines: ({ price }) => `The seller said no to that offer. ${price} still stands.`,
    seller_silent: ({ price }) => `The seller has not answered in time. ${price} still stands.`,
    seller_answers: 'The seller is answering this chat in person, and has your message.',
    blocked: 'I cannot act on that message. Payment and delivery go through this page only.',
    unclear: ({ choices }) => `Did you mean ${choices.join(' or ')}?`,
    goodbye: ({ price }) => `No problem. If you change your mind, it is ${price}.`,
    unsure: ({ price }) => `The price is ${price}, and you are welcome to make an offer.`,
    yours:
      'We have a deal on this item. Its next step is on this page, and I have passed your message to the seller.',
    held: 'It is held for another buyer just now. I will tell you here if it comes free.',
    sold: 'Sorry, it has been sold.',
    paused: 'The seller has paused this listing. I will tell you here when it is back.',
    withdrawn: 'Sorry, it is no longer on sale.',
  },
  topics: {
    greeting: "Hello! I am the seller's agent.",
    availability: 'Yes, it is available.',
    price: ({ price }) => `The price is ${price}, delivery included. You are welcome to make an offer.`,
    details: ({ name }) => `It is listed as: ${name}.`,
    condition: ({ condition }) => `It is in ${condition} condition.`,
    defects: ({ defects }) => (defects ? `Known defects: ${defects}.` : 'The seller has listed no defects.'),
    location: ({ city }) => (city ? `It is in ${city}.` : 'The listing does not say where it is.'),
    delivery: ({ allowsHandover }) =>
      `It comes by courier once you have paid online, and the price includes that.${allowsHandover ? ' You can also collect it in person.' : ''}`,
    payment: ({ allowsHandover }) =>
      `Once you accept, you pay by a link on this page.${allowsHandover ? ' If you collect it, you pay in person.' : ''}`,
  },
  conditions: CONDITION_NAMES,
  readAs: (offer) => `I read that as an offer of ${offer}.`,
  fromListing: (sentences) => `The listing says: “${sentences}”`,
  notInListing: 'The listing does not say, so I have passed your message to the seller.',
  noMoreInListing: 'That is all the listing says about it.',
  quickReplies: [
    'Is it still available?',
    'Any scratches or defects?',
    'How does delivery work?',
    'What is your best price?',
  ],
};
