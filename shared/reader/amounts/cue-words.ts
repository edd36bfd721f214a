// `pays` can only be about money. `suggests` may as well propose a time. `quotes` names someone else's figure.
import { lexicon, wordSet } from '../text/lexicon.ts';

/** Words that may stand between an amount and its cue. Any other word may be what the amount is about. */
export const GLUE = wordSet(`
  i im ill id ive we you me my your us it its this that thats them these those the a an is be s are am of to for
  at in on with up down will would can could shall should may like want wanna willing ready able going gonna lets
  let just only about around approx really probably maybe all both total now today right here then still even very
  please sir madam mam bro boss dear aunty uncle hi hello hey each well yes yeah no hmm sorry actually something
  flat straight off less price hai hu ho bhi toh na mai main m pe par ka ki ke k liye aap aapko ye iska iski iske isko
  mera meri mere bas sirf abhi aaj kya bhai bhaiya didi yaar ji pura tak`);

/** These begin another thought, even with no punctuation. */
export const JOINTS = wordSet('and n so if because since as plus or provided subject aur agar isliye warna');

const OTHER_COSTS =
  'delivery|shipping|courier|postage|transport|porter|tempo|auto|petrol|gas|repair*|service|replacement|rent|' +
  'salary|emi|loan|deposit|advance|token|booking|fee|fees|charge|charges|insurance|kiraya|bhada|kharch*|marammat';
const SHOPS = 'amazon|flipkart|croma|cashify|ebay|online|showroom|market|shop|store|dealer|dukan*|bazar';

export const findLeadingCues = lexicon({
  pays: `
    offer|offering|ofr|bid, offer stands, my counter|price|rate, if i offered, i|ill ~ transfer, pay|paying|gpay|paytm|give|giving
    take|taking|accept|accepting|afford|spend|spare, budget|limit was?, my|meri range, max|maximum|final|aakhiri|aakhri
    settle|close|lock|deal|sell|selling, let ~ go, lower|reduce|drop|raise|knock|round|bring ~ to, mere paas|pass
    meri|mere taraf|side|or se?, jyada se jyada, na mera|meri|aapka|aapki|tera|tumhara`,
  suggests: `
    do|doing|upto, go till?, come up|down, manage|adjust|stretch|swing|arrange|consider|agree|propose|try|stick|start*
    how|what about|bout, how does|is, any chance, hows|say|thinking|think|hoping|worth, wrap ~ up, i ~ bring, make|call it, why not
    i mean|meant|said, typo|best|most|highest|last, i|ive|we ~ have|got, have|got only|just, only have|got
    buy|purchase|grab|meet|middle|split, get it|this|you, from you, pick ~ up, live with, more like, hai|ho|do|dedo|doge|karo to|toh
    ok|okay|fine|done|good|happy|interested|comfortable|cash|theek|chalo|chaliye`,
  // One of the two parties speaks of now or later, whatever the verb.
  party: `i|im|id|ill|we, will|would|can|could you`,
  // A cap is an offer when it is denied: "I can't go above 500".
  cap: `more|higher than, above|over|beyond|past|exceed`,
  quotes: `
    ${OTHER_COSTS}, ${SHOPS}, have|has to pay|give, got
    did|bought|paid|spent|sold|saw|seen|found|went|gave|came|lost|sent|withdrew|took|shows|said|told|wrote|asking|asks|wants
    listing|cost|costs|costing|retail|retails|mrp|sells|goes|value|new|original|why|instead, rather than
    withdraw*|cancel*|ignore|forget|back my|the|that? offer?, your price|offer|counter, is that|this
    you|youre are? want|offering|selling|looking, upi|daily|atm|card|bank limit, odometer|mileage|driven
    someone|somebody|seller|guy ~ offering|selling|giving|bid, naya|nayi|nai|naye|aapne|tumne|ne|chali|chala`,
});

export const findTrailingCues = lexicon({
  pays: `
    final|aakhiri|aakhri|max|maximum|tops|cash|nagad|budget|limit|offer, is my|our max|limit|budget|offer|number|best|last|final
    is where i, my side, from me, meri|mere taraf|paas
    all|what i ~ have|got|manage|afford|pay|do, tak ~ sak*, i can|will pay|give|offer, se upar|jyada|aage ~ nahi|mushkil
    dung*|denge|doge|dogi|dena|deni|dedo|dede*|dijiye*|lijiye|lelo|lenge|lung*|lelunga|loge|lagao|lagaiye|rakh*
    de|le|laga do|lo|de|sak*|paung*|deta|deti|leta|leti|dung*|lung*|du|lu|dijiye|lijiye, deta|deti|leta|leti hu
    de raha|rahi hu, me ~ do|doge|dijiye, lekar|leke aa|aau*|aat*, me|pe|par done|deal|pakk*|lock|fix|sauda|kar*|baat|maan|razi`,
  suggests: `
    ok|okay|okk|deal|done|fine|last|work*|sound|sounds|possible|doable|acceptable|enough|each|fair|reasonable|good|great
    agreed|instead|obo|most|best|highest|including|incl|shipped|delivered|do|ill, seems right, more than enough, it is, take it, as high|far as
    i will|can, home|free delivery, upi|gpay|neft, bank transfer, kar do|lo|dijiye|lijiye|dena|sak*|raha|rahe
    karo|kardo|karlo|kijiye|karoge|karenge|chaleg*|chalenge|pakka|pakki|theek|sahi|kafi|ready|taiyar|banta|bante|banega|manzoor
    milega|milegi|milenge|bolo|batao|hoga|soch*, ho|mil jay*|payega|sakta, kaisa rahega, pe|par aa jao|jaiye`,
  quotes: `
    ${OTHER_COSTS}, ${SHOPS}, as a? advance|token|deposit, to fix|repair|replace|hold|book|ship|deliver|move
    too|bit|little|very|so|way much|high|steep|expensive|costly|pricey|beyond, a lot, out of, not|isnt|doesnt|wont
    last|a|per week|month|year, new|extra|monthly|yesterday|include|includes|fixed|fix|negotiable|firm|earlier
    tha|thi|liya|kharida|bola|likha|kaha|mang*|lagega|lagenge|lagegi|lega|jyada|mehnga|kyu|nahi|bare|chali|chala|chal
    mil|bik|bol|de raha|rahi|rahe|gaya|jata, aata|aati hai, lag jay*|gay*, lagta|lagte|naya, dena|dene pad*
    le liya, the|your final|last|best price|rate, kya kya, bhi milega|milegi|milenge`,
});

/** Words that make an amount a change to a price already named. */
export const findChangeCues = lexicon({
  lessAfter: `
    off|less|lower|cheaper|discount|kam|kum|chod|chhod|ghata*|chhut, under|below your|the|asking, km kar*
    ka|ki discount|chhut|chut, aur|to|toh|hi|or kam`,
  lessBefore: `
    reduce|lower|drop|cut|down|decrease ~ by, reduce|minus|less|deduct|knock|shave, knock|take|shave off
    discount of, come|go down|lower`,
  overAfter: `more|extra|over|above than|on? your|the? asking|listed|list|price, more than you|what`,
  moreAfter: `more|higher, extra|upar|jyada|aur de|dunga|dungi|lelo|le, badha*, aur badha*`,
  moreBefore: `add|another|increase, raise|increase|up ~ by`,
  ofPriceAfter: `of your|the? asking|price|listed|that`,
  half: `half the|of|your|that? the|your? price|asking|rate|that|off, aadha|aadhe|aadhi price|daam|rate|keemat|me`,
  middle: `
    meet ~ middle, meet me halfway|midway, split the? difference|diff|gap, middle ground, na mera|meri|aapka|aapki na
    beech ka|ki|me rate|price|daam|keemat|kar*|rakh*|aa`,
  // This may as well be a place to meet.
  halfway: `meet ~ halfway|midway, meet ~ half way, beech me mil*`,
  fromAsking: `listed|asking|list|original|posted`,
});
