import type { Phrasebook } from './phrasebook.ts';

export const HINGLISH: Phrasebook = {
  phrases: {
    agree: ({ price }) =>
      `${price} theek hai, delivery ke saath. Accept dabaiye, phir yeh aapke liye rakha jayega.`,
    counter: ({ price }) => `Main ${price} tak aa sakta hoon, delivery ke saath.`,
    hold: ({ price }) => `Mera daam abhi bhi ${price} hai.`,
    reject: ({ price }) => `Maaf kijiye, yeh bahut kam hai. Daam ${price} hai.`,
    firm: ({ price }) => `Maaf kijiye, daam ${price} fixed hai.`,
    escalate: ({ price }) => `Maine seller se poocha hai, jawab yahin milega. Tab tak daam ${price} hai.`,
    waiting: ({ price }) => `Seller ke jawab ka intezaar hai. Tab tak daam ${price} hai.`,
    seller_agrees: ({ price }) =>
      `Seller ${price} par raazi hain. Accept dabaiye, phir yeh aapke liye rakha jayega.`,
    seller_counters: ({ price }) => `Seller ${price} mein de sakte hain.`,
    seller_declines: ({ price }) => `Seller ne us offer ke liye mana kiya hai. Daam ${price} hi hai.`,
    seller_silent: ({ price }) => `Seller ka jawab samay par nahi aaya. Daam ${price} hi hai.`,
    seller_answers: 'Seller khud is chat mein jawab de rahe hain. Aapka message unhe mil gaya hai.',
    blocked: 'Is message par main kuch nahi kar sakta. Payment aur delivery sirf isi page se hoti hai.',
    unclear: ({ choices }) => `Aapka matlab ${choices.join(' ya ')} hai?`,
    goodbye: ({ price }) => `Koi baat nahi. Mann badle to daam ${price} hai.`,
    unsure: ({ price }) => `Daam ${price} hai, aur aap apna offer bata sakte hain.`,
    yours:
      'Hamari deal ho chuki hai. Agla kadam isi page par hai, aur aapka message seller ko bhej diya hai.',
    held: 'Abhi yeh kisi aur buyer ke liye rakha hai. Khaali hua to yahin bata doonga.',
    sold: 'Maaf kijiye, yeh bik chuka hai.',
    paused: 'Seller ne listing abhi rok rakhi hai. Wapas aane par yahin bata doonga.',
    withdrawn: 'Maaf kijiye, yeh ab bikri ke liye nahi hai.',
  },
  topics: {
    greeting: 'Namaste! Main seller ka agent hoon.',
    availability: 'Haan, abhi available hai.',
    price: ({ price }) => `Daam ${price} hai, delivery ke saath. Aap apna offer bata sakte hain.`,
    details: ({ name }) => `Listing ke hisaab se yeh hai: ${name}.`,
    condition: ({ condition }) => `Iski condition ${condition} hai.`,
    defects: ({ defects }) =>
      defects ? `Ismein yeh kamiyan hain: ${defects}.` : 'Seller ne koi kami nahi batayi hai.',
    location: ({ city }) => (city ? `Yeh ${city} mein hai.` : 'Listing mein jagah nahi likhi hai.'),
    delivery: ({ allowsHandover }) =>
      `Online payment ke baad courier se aayega, kharcha daam mein shaamil hai.${allowsHandover ? ' Aap khud aakar bhi le sakte hain.' : ''}`,
    payment: ({ allowsHandover }) =>
      `Accept karne ke baad isi page ke link se payment hoga.${allowsHandover ? ' Khud lene aayein to wahin de sakte hain.' : ''}`,
  },
  conditions: {
    brand_new: 'bilkul nayi',
    like_new: 'nayi jaisi',
    good: 'achhi',
    fair: 'theek-thaak',
    poor: 'kharab',
  },
  readAs: (offer) => `Aapka offer maine ${offer} samjha.`,
  fromListing: (sentences) => `Listing mein likha hai: “${sentences}”`,
  notInListing: 'Yeh listing mein nahi likha hai, isliye aapka message seller ko bhej diya hai.',
  noMoreInListing: 'Listing mein is baare mein itna hi likha hai.',
  quickReplies: [
    'Abhi available hai kya?',
    'Koi scratch ya kharabi hai?',
    'Delivery kaise hogi?',
    'Last price kya hai?',
  ],
};
