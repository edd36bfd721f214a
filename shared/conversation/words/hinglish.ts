import type { Phrasebook } from './phrasebook.ts';

export const HINGLISH: Phrasebook = {
  phrases: {
    agree: ({ fullPrice, button }) =>
      `Theek hai, ${fullPrice}. ${button} dabaiye, phir yeh aapke liye rakha jayega.`,
    counter: ({ fullPrice }) => `Main itna kar sakta hoon: ${fullPrice}.`,
    last_price: ({ fullPrice }) => `Aapke liye ${fullPrice}.`,
    hold: ({ price }) => `Mera daam abhi bhi ${price} hai.`,
    reject: ({ price }) => `Maaf kijiye, yeh bahut kam hai. Daam ${price} hai.`,
    firm: ({ price }) => `Maaf kijiye, daam ${price} fixed hai.`,
    escalate: ({ price }) => `Maine seller se poocha hai, jawab yahin milega. Tab tak daam ${price} hai.`,
    waiting: ({ price }) => `Seller ke jawab ka intezaar hai. Tab tak daam ${price} hai.`,
    seller_agrees: ({ price, button }) =>
      `Seller ${price} par raazi hain. ${button} dabaiye, phir yeh aapke liye rakha jayega.`,
    seller_counters: ({ price }) => `Seller ${price} mein de sakte hain.`,
    seller_declines: ({ price }) => `Seller ne us offer ke liye mana kiya hai. Daam ${price} hi hai.`,
    seller_declines_condition: ({ price }) =>
      `Seller ne aapki shart nahi maani. Bina shart ke daam ${price} hai.`,
    seller_silent: ({ price }) => `Seller ka jawab samay par nahi aaya. Daam ${price} hi hai.`,
    seller_answers: 'Seller khud is chat mein jawab de rahe hain. Aapka message unhe mil gaya hai.',
    blocked: 'Is message par main kuch nahi kar sakta. Payment aur delivery sirf isi page se hoti hai.',
    goodbye: ({ price }) => `Koi baat nahi. Mann badle to daam ${price} hai, ya apna offer bataiye.`,
    unclear: ({ choices }) =>
      choices.length === 1
        ? `Kya aapka offer ${choices.join()} hai?`
        : `Aapka matlab ${choices.join(' ya ')} hai?`,
    conditional: ({ price }) =>
      `Yeh shart seller hi maan sakte hain, maine unse poocha hai. Bina shart ke daam ${price} hai.`,
    as_listed: ({ price }) => `Maaf kijiye, yeh nahi ho payega. Bina shart ke daam ${price} hai.`,
    withdrawn_offer: ({ price }) => `Aapka offer wapas ho gaya. Daam ${price} hai.`,
    same_if_collected: ({ price }) => `Aap khud aakar le sakte hain. Daam wahi rahega: ${price}.`,
    seller_agrees_to_condition: ({ price, button }) =>
      `Seller ${price} aur aapki shart par raazi hain. ${button} dabaiye, phir yeh aapke liye rakha jayega.`,
    seller_counters_as_listed: ({ price }) =>
      `Seller ${price} mein de sakte hain, lekin aapki shart ke bina.`,
    greeting: 'Namaste! Main seller ka agent hoon. Kuch bhi poochiye, ya apna offer bataiye.',
    small_talk: ({ isQuoted, price, button }) =>
      isQuoted ? `${price} mein lena ho to ${button} dabaiye.` : 'Ji, koi sawaal ya offer ho to bataiye.',
    no_hurry: ({ price }) => `Aaram se sochiye. Daam ${price} hai, aur jo pehle Accept karega use milega.`,
    invite: ({ price }) => `Samajh sakta hoon. Mera daam ${price} hai, aap apna offer bata sakte hain.`,
    yours: 'Aapka message seller ko bhej diya hai. Aapki deal ki sthiti isi page par hai.',
    held: 'Abhi yeh kisi aur buyer ke liye rakha hai. Khaali hua to yahin bata doonga.',
    sold: 'Maaf kijiye, yeh bik chuka hai.',
    paused: 'Seller ne listing abhi rok rakhi hai. Wapas aane par yahin bata doonga.',
    withdrawn: 'Maaf kijiye, yeh ab bikri ke liye nahi hai.',
  },
  settings: {
    agent: 'Main seller ka automatic agent hoon. Seller yeh chat padh sakte hain.',
    availability: 'Haan, abhi available hai.',
    price: ({ fullPrice, isFirm }) =>
      `Daam hai ${fullPrice}. ${isFirm ? 'Yeh fixed hai.' : 'Aap apna offer bata sakte hain.'}`,
    condition: ({ condition }) => `Iski condition ${condition} hai.`,
    newness: ({ isBrandNew, condition }) =>
      isBrandNew
        ? 'Seller ke mutabik yeh bilkul naya hai.'
        : `Yeh second-hand hai, condition ${condition} hai.`,
    location: ({ city }) => `Yeh ${city} mein hai.`,
    delivery: ({ allowsCourier }) =>
      allowsCourier
        ? 'Online payment ke baad courier se aayega, kharcha daam mein shaamil hai.'
        : 'Delivery nahi hai, aapko khud aakar lena hoga.',
    destination: 'Payment se pehle aapka PIN code courier se check hota hai.',
    collection: ({ allowsHandover }) =>
      allowsHandover
        ? 'Aap khud aakar le sakte hain. Accept karte samay yeh chuniye.'
        : 'Seller sirf courier se bhejte hain.',
    payment: ({ allowsCourier, allowsHandover }) =>
      allowsCourier
        ? `Accept karne ke baad isi page ke link se online payment hoga.${allowsHandover ? ' Khud lene aayein to wahin de sakte hain.' : ''}`
        : 'Payment lene aane par seedha seller ko dena hai.',
    cash: ({ allowsHandover }) =>
      `Cash on delivery nahi hai. ${allowsHandover ? 'Khud lene aayein to wahin de sakte hain.' : 'Bhejne se pehle online payment hota hai.'}`,
    returns: ({ allowsCourier, allowsHandover }) =>
      [
        allowsCourier &&
          'Saaman kharab ya listing se alag nikle, to seller ko paisa milne tak isi page par report kar sakte hain. Mann badalne par return nahi hota.',
        allowsHandover &&
          'Khud lene aayein to paise dene se pehle jaanch lijiye: wahan diya paisa yeh site nahi lauta sakti.',
      ]
        .filter(Boolean)
        .join(' '),
  },
  conditions: {
    brand_new: 'bilkul nayi',
    like_new: 'nayi jaisi',
    good: 'achhi',
    fair: 'theek-thaak',
    poor: 'kharab',
  },
  readAs: (offer) => `Aapka offer maine ${offer} samjha.`,
  withDelivery: (price) => `${price}, delivery ke saath`,
  fromListing: (sentences) => `Listing mein likha hai: ${sentences}`,
  defects: (list) => `Ismein yeh kamiyan hain: ${list}.`,
  keptAnswer: (question, answer) => `“${question}” par seller ne kaha: “${answer}”`,
  grantEnded: 'Pehle maani gayi shart is daam par laagu nahi hai.',
  noDefectsListed: 'Listing mein iska zikr nahi hai.',
  passed: 'Aapka message seller ko bhej diya hai, jawab yahin aayega.',
  passedRest: 'Pakka karne ke liye aapka message seller ko bhi bhej diya hai.',
  quickReplies: [
    'Abhi available hai kya?',
    'Koi scratch ya kharabi hai?',
    'Delivery kaise hogi?',
    'Last price kya hai?',
  ],
};
