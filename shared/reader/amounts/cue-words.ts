// `pays` can only be about money. `suggests` may as well propose a time. `quotes` names someone else's figure.
import { lexicon, wordSet } from '../text/lexicon.ts';

/** Words that may stand between an amount and its cue. Any other word may be what the amount is about. */
export const GLUE = wordSet(`
  i im ill id ive we you me my your us it its this that thats them these those the a an is be s are am of to for
  at in on with up down will would can could shall should may like want wanna willing ready able going gonna lets let
  just only about around approx really probably maybe all both total now today right here then still even very
  please sir madam mam bro boss dear hi hello hey each well yes yeah hmm sorry actually something flat straight price
  hai hu ho hi bhi to toh na mai main m pe par ka ki ke k liye aap aapko ye iska iski iske isko mera meri mere bas sirf
  abhi aaj kya bhai bhaiya didi yaar ji pura tak
  है हैं हूँ ही भी तो ना मैं में पर का की के लिए आप आपको ये यह इसका इसके मेरा मेरी मेरे बस सिर्फ अभी आज क्या भाई भैया जी तक`);

/** These begin another thought, even with no punctuation. */
export const JOINTS = wordSet('and n so if because since as plus or aur agar isliye warna और अगर इसलिए');

/** Right before a figure, these make it a time, a starting point or someone else's due. */
export const DIVERTS = wordSet('from by till until before after was were ko को');

const OTHER_COSTS =
  'delivery|shipping|courier|postage|transport|porter|tempo|auto|petrol|gas|repair*|service|replacement|rent|' +
  'salary|emi|loan|deposit|advance|token|booking|fee|fees|charge|charges|insurance|kiraya|bhada|kharch*|' +
  'किराया|भाड़ा|खर्च*|एडवांस|टोकन|किस्त|मरम्मत|सैलरी|तनख्वाह';
const SHOPS = 'amazon|flipkart|croma|cashify|ebay|online|showroom|market|shop|store|dealer|dukan*|elsewhere';

export const findLeadingCues = lexicon({
  pays: `
    offer|offering|ofr|bid, my counter, if i offered, pay|paying|gpay|paytm, give|giving, take|taking
    accept|accepting, afford, spend, spare, budget|limit|range was?, max|maximum, final, my price|rate
    settle|close|lock|deal, sell|selling, let ~ go, lower|reduce|drop|raise|knock ~ to, mere paas
    meri|mere taraf|side se?, jyada se jyada, बजट, ऑफर, आखिरी, फाइनल, मेरी|मेरे तरफ|पास से?, ज्यादा से ज्यादा`,
  suggests: `
    do|doing, go till?, come up|down, upto, manage|adjust|stretch|swing|arrange|consider|agree|propose|try|stick|bring
    how|what about|bout, how does|is, any chance, hows, say, thinking|think|hoping, make|call it, why not, i mean|meant|said, typo
    best|most|highest|last, i|ive|we ~ have|got, have|got only|just, only have|got, buy|purchase|grab, get it|this|you, from you, pick ~ up, meet, middle
    ok|okay|fine|done|good|happy|interested|comfortable|cash, live with, theek, chalo, hai|है to|toh|तो, ठीक, चलो, लास्ट`,
  // One of the two parties speaks of now or later, whatever the verb.
  party: `i|im|id|ill|we, will|would|can|could you`,
  // A cap is an offer when it is denied: "I can't go above 500".
  cap: `more|higher than, above, over, beyond, past, exceed`,
  quotes: `
    ${OTHER_COSTS}, ${SHOPS}, did, have|has to pay|give, bought|paid|spent|sold|saw|seen|found|went|gave|came|lost|withdrew|shows
    said|says|told|wrote|listing|asking|asks|wants, got it|one|mine|his|hers|another
    cost|costs|costing|retail|retails|mrp|sells|goes|value|new|original, why, instead, rather than
    withdraw*|cancel*|ignore|forget|back my|the|that? offer?, your price|offer|counter, you are? want|offering|selling, youre offering|selling|looking, is that|this
    upi|daily|atm|card|bank limit, someone|somebody|seller|guy ~ offering|selling|giving|bid, odometer|mileage|driven
    naya|nayi|naye|aapne|tumne|ne|chali|chala
    नया|नई|नए|आपने|ने|दुकान*|बाजार|ऑनलाइन|शोरूम`,
});

export const findTrailingCues = lexicon({
  pays: `
    final, max|maximum|tops, cash|nagad, budget|limit|offer, my side, from me, meri|mere taraf|paas
    all|what i ~ have|got|manage|afford|pay|do, tak ~ sak*, i can|will pay|give|offer
    dunga|dungi|denge|doge|dogi|dena|deni|dedo|dede|dedunga|dijiye|dijie|lelo|lenge, lunga|lungi|lelunga|loge
    de|le do|lo|de|sak*|paung*|raha|deta|deti|leta|leti|dung*|lung*|dijiye|lijiye, deta|deti|leta|leti hu
    de raha|rahi hu, me|में ~ do|doge|dijiye|दो|दीजिए, laga do|lo|dijiye, lagao|lagado|rakh*
    me|pe done|deal|pakk*|lock|kar*, se upar|jyada|aage|ek ~ nahi
    दूंगा|दूंगी|देंगे|दोगे|दोगी|देना|दीजिए|लूंगा|लूंगी|लेंगे|लोगे|लीजिए|लगाओ|लगाइए|फाइनल|आखिरी|नकद|कैश|बजट
    दे रहा|रही हूँ, दे|ले|लगा|रख दो|लो|दें|दीजिए|लीजिए|सक*|पाऊ*|दूं*|लूं*|देता|देती|लेता|लेती
    में|पर पक्क*|डन|सौदा|कर*, से ऊपर|ज्यादा|अधिक|एक ~ नहीं`,
  suggests: `
    ok|okay|okk|deal|done|fine|last|work*|sound|sounds|possible|doable|acceptable|enough|fair|reasonable
    good|great|agreed|instead|obo|most|best|highest, seems right, it is, i can do, do, take it, as high|far as, ill, i will|can, home|free delivery, including|incl
    karo|kardo|karlo|kijiye|karoge|karenge, kar do|lo|dijiye|lijiye|dena|sak*, chalega|chalenge|pakka|pakki
    theek|sahi|kafi|banta|banega|milega|milegi|bolo|batao, ho jayega|payega|sakta, hoga, kaisa|कैसा rahega|रहेगा
    करो|कीजिए|चलेगा|चलेंगे|पक्का|पक्की|ठीक|सही|काफी|लास्ट|डन|मंजूर|मिलेगा|मिलेगी|बोलो, कर दो|लो|दीजिए, हो जाएगा`,
  quotes: `
    ${OTHER_COSTS}, ${SHOPS}, as a? advance|token|deposit, to fix|repair|replace|hold|ship|deliver, new, extra
    too|bit|little|very|so|way much|high|steep|expensive|costly|pricey, a lot, out of, not|isnt|doesnt|wont
    last week|month|year, a|per month|year|week, monthly|yesterday|include|includes|fixed|fix|negotiable|firm
    tha|thi|liya|kharida|bola|likha|kaha|mang*|lagega|lagenge|lagegi|lega|earlier|jyada|mehnga|mehenga|kyu|nahi|bare
    mil|bik|bol|de raha|rahi|rahe|gaya|jata, aata|aati hai, lag jay*|gay*, lagta|lagte, le liya, dena|dene pad*, kya kya, chali|chala|naya
    था|थी|थे|लिया|खरीदा|बोला|लिखा|कहा|मांग*|लगेगा|लगेंगे|लेगा|ज्यादा|महंगा|बारे|क्यों|नहीं|चली|नया
    मिल|बिक|बोल रहा|रही|गया|जाता, देना|देने पड़*, आता|आती है`,
});

/** Words that make an amount a change to a price already named. */
export const findChangeCues = lexicon({
  lessAfter: `
    off, less, lower, cheaper, discount, under|below your|the|asking, kam|kum, km kar*, chod|chhod|ghata*
    ka|ki discount|chhut|chut, aur|to|toh|hi|or kam, कम, छोड़|घटा*, छूट|डिस्काउंट, का|की छूट|डिस्काउंट
    और|तो|ही कम`,
  lessBefore: `
    reduce|lower|drop|cut|down|decrease ~ by, reduce|minus|less|deduct|knock|shave, knock|take|shave off
    discount of, come|go down|lower`,
  overAfter: `more|extra|over|above than|on? your|the? asking|listed|list|price, more than you|what`,
  moreAfter: `
    more|higher, extra|upar|jyada|aur de|dunga|dungi|lelo|le, badha*, aur badha*, बढ़ा*, और बढ़ा*
    ऊपर|ज्यादा|और दे|दूंगा|दूंगी|ले`,
  moreBefore: `add, another, raise|increase|up ~ by, increase`,
  ofPriceAfter: `of your|the? asking|price|listed|that`,
  half: `
    half the|of|your|that? the|your? price|asking|rate|that, half off
    aadha|aadhe|aadhi|आधा|आधे|आधी price|daam|rate|keemat|me|दाम|कीमत|रेट|में`,
  middle: `
    meet ~ middle, split the? difference|diff|gap, middle ground, beech ka|ki|me rate|price|daam|kar*|rakh*|aa
    बीच का|की|में दाम|रेट|कीमत|कर*|रख*|आ, na mera|meri|aapka|aapki na, ना|न मेरा|मेरी|आपका|आपकी ना|न`,
  // This may as well be a place to meet.
  halfway: `meet ~ halfway|midway, meet ~ half way, beech me mil*, बीच में मिल*`,
  fromAsking: `listed|asking|list|original|posted`,
});
