import { lexicon } from '../text/lexicon.ts';

/** Words that come before an amount and say what it is. */
export const findLeadingCues = lexicon({
  offer: `
    offer|offering|offered|ofr, pay, give, take|taking, accept|accepting, consider, afford, spend, spare
    manage, do|doing, go|going, swing, settle, agree, budget, limit, max|maximum, final, best, most, highest
    bid, propose, how|what about|bout, how does|is, hows, say, thinking, hoping, make it, call it, why not
    try, come|coming|go|bump|move ~ up|down|upto, up|down to, upto, stretch, meet
    lower|reduce|drop|raise ~ to, have|got only|just?, bring
    buy|purchase|get|grab|take|sell|selling it|this|them|that|both, from you for, buy|purchase
    let ~ go for|at?, i said|meant, good|happy|comfortable|fine with|at, meet ~ at, my price|limit ~ is|was
    my price, ok|okay with, deal|done|fine|ok|okay, stick|stay|firm at|with, hands, pick ~ up, na meri|mera
    paas me, mera|meri|mere|apna budget|offer|rate|taraf|side|pas, theek hai, chalo, sirf, bas, last
    jyada se jyada, i think
    ठीक है, बजट, ऑफर, आखिरी, फाइनल, लास्ट, चलो, सिर्फ, बस, मेरी|मेरे तरफ|पास, ज्यादा से ज्यादा`,
  // A cap is an offer when it is denied: "I can't go above 500".
  cap: `more|higher than, above, over, beyond, past, exceed`,
  reference: `
    bought|sold|saw|found ~ for|at, come|reach|there by|at, got it|one|mine|the same? for|at
    last week|month|year for, bought, purchased, paid, spent, sold, got one|another, found, saw, seen
    cost|costs|costing, charge|charges, retail|retails, mrp, valued, sell|sells|selling|go|goes|going for|at
    it|price|one was, emi, loan, quoted, new one|ones? is|are|for|at|price|only, brand new
    original|market|showroom|list|listed|asking price
    amazon|flipkart|croma|ebay|walmart|cashify|online|showroom|kbb, blue book, listed|listing|posted, asking
    you|ad|post said|say|says|wrote|told|mentioned|want|wanted|quoted, youre looking
    your price|offer|counter, did|do you really|actually? pay|buy|get|purchase|mean, are you firm at|on?
    why, is that|this, instead of, rather than, from, another|other seller|guy|one|listing|ad
    someone|somebody ~ selling|offering, offer of what, does ~ include, deposit|token|advance|fee|rent of|is
    shipping|delivery|repair|repairs|gas|insurance is|will|would, short|shy of
    ask|talk|think|check ~ about|on, budget ke|se bahar, order id, value|idv
    does|do it|they ~ have|do|support, was going|about to offer|say, odometer, mileage, driven, run, clocked
    upi|daily|transfer|atm limit, salary, owe, naya|nayi|naye|nya, market|dukan me|pe, aapne|tumne
    dusra|dusri|doosre, kitne me|ka|ki liya|li|kharida, kharcha, chali|chala
    बजट के|से बाहर, कितने में|का लिया|खरीदा, नया|नई|नए, अमेज़न|फ्लिपकार्ट|ऑनलाइन|शोरूम
    बाजार|दुकान|मार्केट में|पर, आपने, दूसरा|दूसरी, खर्चा, किस्त`,
  hint: `for, at, around, about, price, so, then, to|toh|तो`,
});

/** Words that come after an amount and say what it is. */
export const findTrailingCues = lexicon({
  offer: `
    final, last, max|maximum, tops, cash, ok|okay|okk, deal, done, fine, work|works, sound|sounds, possible
    doable, kafi|काफी, about right, acceptable, enough, fair, decent, agreed, it is, is my|all|what
    is the most|best|highest|max, is as high|much|far as i, is just|totally? fine|ok|okay|good|great|perfect
    my side|offer|budget, and i, and ill|we|its|youve, i can|will, ill, take it, for it|this|both|the
    if i|you, instead, obo, all in, out the door
    dunga|dungi|denge|dega|doge|dogi|dena|dedo|dede|dedunga|dijiye|dijie|lelo|lunga|lungi|lenge|lelunga|lena
    de|le do|lo|de|sakta|sakti|sakte|paunga|paungi|raha|deta|leta|dunga|lunga|dungi|lungi|dijiye|lijiye
    deta|deti|leta|leti, karo|kardo|karlo|kijiye|karoge|karenge, kar do|lo|dijiye|lijiye|dena
    laga do|lo|dijiye, lagao|lagado, rakh lo|do, rakho, chalega|chalenge|chalta, pakka|pakki, theek|sahi
    banta|banega|banti, tak, ho jayega|payega|sakta, hoga kya, milega|milegi, bolo|batao, budget
    meri|mere taraf|paas, hai mere|mera, se upar|jyada|aage ~ nahi, se ek ~ nahi
    दूंगा|दूंगी|देंगे|दोगे|दोगी|देना|दीजिए|लूंगा|लूंगी|लेंगे|लेना|देता|देती|लेता
    दे|ले|कर|लगा|रख दो|लो|दें|दीजिए|लीजिए|सकता|सकती|पाऊंगा|पाऊंगी, करो|लगाओ|कीजिए, चलेगा|चलेंगे, पक्का|पक्की
    ठीक|सही, फाइनल|आखिरी|लास्ट|डन, नकद|कैश, तक, बजट, मंजूर, मिलेगा|मिलेगी, हो जाएगा
    से ऊपर|ज्यादा|अधिक ~ नहीं`,
  reference: `
    is|s|seems|sounds|feels ~ much|high|steep|expensive|costly|lot|pricey|overpriced, too much|high
    is|s ~ out|above|over|more, isnt|doesnt|wont, is not, not possible|ok, new, brand new
    on|at|in amazon|flipkart|croma|ebay|walmart|store|market, online, at best buy, elsewhere
    last week|month|year, a|per month|year|week, monthly, emi, deposit, advance, token, down payment
    as advance|token|deposit
    for|in|on|towards the? delivery|shipping|courier|gas|repair|repairs|postage|transport|petrol
    to fix|repair|replace|hold|ship|deliver, delivery|shipping|courier charge|charges|fee, extra, fee
    worth of, yesterday, tha|thi, mil raha|rahi|gaya|gayi|jata|jati, bik raha|rahi, aata|aati hai
    liya|kharida|bola|likha|kaha, le liya|li, lagega|lagenge|lagegi|lage|kharcha|kharch, laga tha|hai
    bahut|bohot|bht|bhot|jyada|mehnga|mehenga|mahanga, ke|k bare, kyu|kaise, nahi, chali|chala
    ka naya|nuksan, wala|wali ~ liya|tha|dekha, me ~ bhi|sath milega|aayega|hai, fixed|fix|negotiable|firm
    is for, to nahi, se ~ to nahi
    था|थी|थे, मिल रहा|रही|गया|जाता, लिया|खरीदा|बोला|लिखा|कहा, लगेगा|लगेंगे|खर्च|खर्चा, बहुत|ज्यादा|महंगा
    के बारे, क्यों, नहीं, चली, वाला|वाली, एडवांस|टोकन`,
  hint: `me|mai|main|m|pe|में|पर, for, only, please, then, today`,
});

/** Words that make an amount a change to the seller's price. */
export const findChangeCues = lexicon({
  lessAfter: `
    off, less, lower, cheaper, discount, under|below your|the|asking, kam|kum, km kar*, chod|chhod|ghata*
    ka|ki discount|chhut|chut, aur|to|toh|hi|or kam
    कम, छोड़|घटा*, छूट|डिस्काउंट, का|की छूट|डिस्काउंट, और|तो|ही कम`,
  lessBefore: `
    reduce|lower|drop|cut|down|decrease ~ by, reduce|minus|less|deduct|knock|shave, knock|take|shave off
    discount of, come|go down|lower`,
  moreAfter: `
    more|extra|over|above than|on? your|the? asking|listed|list|price, more than you|what
    extra dunga|dungi|de, upar|jyada de? dunga|dungi|lelo
    ऊपर|ज्यादा दे? दूंगा|दूंगी`,
  ofPriceAfter: `of your|the? asking|price|listed|that`,
  half: `
    half the|of|your|that? the|your? price|asking|rate|that, half off
    pay|give|offer|take|do|for|at|about you? half, half me|dunga
    aadha|aadhe|aadhi price|daam|rate|keemat|paise|me|dunga
    आधा|आधे|आधी दाम|कीमत|रेट|पैसे|में`,
  notHalf: `
    half now|way|an|a|advance|later|first|cash|upfront|today
    aadha|aadhe|आधा|आधे ~ abhi|advance|pehle|baad|अभी|पहले`,
  fromAsking: `listed|asking|list|original|posted`,
});
