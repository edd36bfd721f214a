// What buyers ask about, in English, Hinglish and Hindi. `text/lexicon.ts` in the reader explains the notation.
import type { Category } from '../listing/kinds.ts';
import { lexicon, wordSet } from '../reader/text/lexicon.ts';

const PARTS = {
  battery: 'battery|batteries|batery|battry|बैटरी',
  screen: 'screen|display|स्क्रीन|डिस्प्ले',
  camera: 'camera|cameras|कैमरा',
  speaker: 'speaker|speakers|audio|स्पीकर',
  keyboard: 'keyboard|keypad|कीबोर्ड',
  tyre: 'tyre|tyres|tire|tires|टायर',
  brake: 'brake|brakes|breaks|ब्रेक',
  engine: 'engine|motor|इंजन|मोटर',
  seat: 'seat|seats|सीट',
  door: 'door|doors|darwaza|दरवाजा',
  mattress: 'mattress|gadda|गद्दा',
  lens: 'lens|lenses|लेंस',
  bill: 'bill|bills|invoice|receipt|rasid|बिल|रसीद, proof of purchase, purchase bill|invoice|receipt',
  box: 'box|dabba|dibba|packaging|डिब्बा|बॉक्स',
  charger: 'charger|chargers|adapter|adaptor|चार्जर',
  cable: 'cable|cables|cord|केबल',
  cover: 'cover|covers|case|कवर',
  remote: 'remote|रिमोट, remote control',
  key: 'key|keys|chabi|chabiyan|चाबी',
  papers: 'papers|documents|kagaz|kagzat|कागज|कागजात',
  warranty: 'warranty|warrenty|waranty|guarantee|gurantee|वारंटी|गारंटी',
  insurance: 'insurance|insured|bima|बीमा|इंश्योरेंस',
  service: 'service|serviced|servicing|सर्विस',
};

const DAMAGE = {
  scratch: 'scratch*|scuff*|kharoch|खरोंच|स्क्रैच',
  crack: 'crack|cracks|cracked|broken|shattered|chipped|tuta|tuti|toota|टूटा|टूटी|क्रैक',
  dent: 'dent|dents|dented|डेंट',
  stain: 'stain|stains|stained|mark|marks|marking*|spot|spots|daag|nishan|दाग|निशान',
  tear: 'tear|tears|torn|ripped|phata|fata|फटा|फटी',
  rust: 'rust|rusty|rusted|zang|जंग',
  leak: 'leak*|लीक',
};

/** True of the whole item, unless a part is named beside them. */
const PROPERTIES = {
  age: `
    how old, age, old, purana|purani|purane|पुराना|पुरानी, when ~ buy|bought|purchase*|get, purchase date|year
    date|year of purchase|manufacture, which|what year ~ buy|bought|purchase*|model|make, which|what year, model year
    how long ~ had|used|owned|use|using, how many years|months ~ used|use|old|had|owned, how many years|months old?
    kab|कब ~ liya|li|kharid*|लिया|ली|खरीद*, kitne|kitna|कितने|कितना saal|mahine|time|साल|महीने use|chala*|इस्तेमाल?
    kis|kaunse|konse|किस saal|year|साल`,
  size: 'size|sizes|dimension*|measurement*|साइज|नाप, how big|large, kitna|kitni|कितना bada|badi|बड़ा, how many inch*',
  length: 'length|lambai|lamba|lambi|लंबाई|लंबा, how long is it|this',
  width: 'width|wide|chaudai|chauda|चौड़ाई',
  height: 'height|tall|unchai|ऊंचाई, how high',
  weight: 'weight|weigh|weighs|heavy|wazan|वजन',
  colour: `
    colour|color|colours|shade|rang|रंग|कलर
    black|white|grey|gray|silver|gold|blue|red|green|yellow|pink|purple|brown|beige|maroon|orange|navy|cream|graphite`,
  material: `
    material|wood|wooden|lakdi|lakadi|kapda|लकड़ी|कपड़ा, made of|from, what|which fabric
    teak|sheesham|oak|pine|plywood|mdf|steel|metal|iron|aluminium|alloy|plastic|leather|leatherette|cotton|silk|wool`,
  works:
    'work|works|working|functional|functioning|chalta|chalti|chalu|चलता|चलती|चालू, kaam|काम, working condition',
  state: `
    condition|shape|halat|हालत|कंडीशन, how is|are, hows, kaisa|kaisi|kaise|कैसा|कैसी
    is|are ~ ok|okay|fine|good|alright, theek|sahi|ठीक|सही hai|है`,
};

/** These narrow a question. A statement that shares nothing else with it is beside the point. */
const QUALIFIERS = {
  when: 'when|kab|कब, how long, how many days|months ~ left|remaining, till|until when, kitne|कितने din|दिन',
  amount: 'how many|much, kitna|kitne|kitni|कितना|कितने|कितनी, both|dono|दोनों',
  original: 'original|genuine|real|authentic|asli|असली|ओरिजिनल',
  details: 'details|detail|specs|specification*|jankari|जानकारी, tell me more, more info|information',
  new: 'new|naya|nayi|naye|नया|नई',
};

const OTHERS = {
  defect: `
    defect*|damage*|fault*|flaw*|problem|problems|issue|issues|kharab*|dikkat|kami|खराब*|दिक्कत|कमी|समस्या
    wrong with, physical damage*, anything broken`,
  repairs: `
    repair*|replaced|changed|refurbished|marammat|रिपेयर|मरम्मत, been|ever|never|or|not opened, khula|khulwaya|खुला
    badla|badli|बदला|बदली`,
  accessories: `
    accessor*, what ~ included|comes|come, whats included, what else|all ~ get, sath|साथ me|में? kya|क्या
    kya|क्या kya|क्या`,
  noise: 'noise|noisy|sound|awaz|आवाज',
  health: 'health|हेल्थ',
  backup: 'backup|बैकअप, battery life, how long ~ battery last?',
  storage: 'storage|memory|rom|ssd|hdd|स्टोरेज, how many gb, kitne|kitna|कितने gb|जीबी, hard disk|drive',
  ram: 'ram|रैम, how many gb ram, kitne|kitna gb ram',
  processor: 'processor|cpu|chip|chipset|प्रोसेसर',
  capacity: 'capacity, how many litre*|liter*|kg|ton|tons, kitne|कितने litre*|liter*|kg|ton|लीटर|टन',
  distance: `
    km|kms|kilomet*|odometer|odo|driven|किलोमीटर, km|kms|kilomet* ~ run|done|running|chala|chali
    kitna|kitni|कितना|कितनी chala|chali|चला|चली, how much ~ run`,
  mileage: 'mileage|milage|average|kmpl|माइलेज|एवरेज',
  owner: 'owner|owners|ownership|malik|मालिक, first|second|third|single owner|hand, # st|nd|rd owner|hand',
  accident: 'accident*|crash*|एक्सीडेंट',
  pets: 'pet|pets|dog|dogs|cat|cats',
  smoke: 'smok*',
  reason: `
    why ~ sell*, reason ~ sell*|sale, reason, kyu|क्यों bech*|बेच*|sell, bech*|बेच* ~ kyu|क्यों|karan|कारण|वजह`,
  model: 'model|brand|company|variant|मॉडल|कंपनी|ब्रांड',
  firstPrice: `
    original|new|purchase price|cost, mrp, did you pay, did|was ~ buy|bought it? for, kitne|कितने ka|ki|me|का|में liya|li|kharid*|लिया|खरीद*`,
};

/** What the site itself can answer. */
const TERMS_OF_SALE = {
  availability: `
    availab*|avail|avl|avlbl|उपलब्ध, still have|there|selling|got|up, hai|है abhi|अभी, mil|मिल jayega|jayegi|जाएगा|जाएगी, for sale, sold, in stock, interested
    bik|बिक gaya|gayi|गया|गई, abhi|अभी bhi|भी? hai|है, want|like to buy, lena|kharidna|लेना hai|है`,
  price: `
    price|pp|rate|cost|negotia*|flexible|discount|cheaper|firm|fixed|daam|keemat|दाम|कीमत|रेट, how much for, go|come lower|down
    how much is it|this, kitne|कितने ka|ki|me|का|की|में, kam|कम nahi|नहीं? karo|kar|hoga|karoge|करो|कर|होगा|कीजिए|ho, reduce`,
  location: `
    where|location|located|city|based|kahan|kaha|kidhar|shahar|कहाँ|किधर|लोकेशन|शहर, where ~ live|stay|find, kahan|kaha|कहाँ rehte|rahte|रहते
    kahan|kaha|कहाँ se|से lena|लेना`,
  delivery: `
    deliver*|ship|shipping|courier|डिलीवरी|कूरियर, how ~ deliver*|shipping work|works, home|free delivery|shipping
    delivery|shipping|courier charge|charges|cost|fee|free|extra, delivery|डिलीवरी kaise|कैसे
    delivery|shipping|courier ka? charge|charges|cost|fee|fees? is|are? free|extra|separate|additional|alag
    extra|separate|additional charge|charges|cost|fee? for? delivery|shipping|courier, who pays for? the? delivery|shipping|courier
    courier|कूरियर se|से bhej*|भेज*, how will|do i get|receive, ghar|घर pe|par|tak|पर|तक? pahuncha*|पहुंचा*`,
  collection: `
    collect|collection|pickup, when i come, in person, pick ~ up, lene|लेने aa|aau*|आ|आऊ*, aake|aakar|khud|आकर|खुद le|ले`,
  payment: `
    payment|pay|upi|gpay|phonepe|paytm|पेमेंट|भुगतान|यूपीआई, google pay, credit|debit card, by|accept|take card|cards
    pay online, online payment, payment|पेमेंट kaise|कैसे|mode|method|methods|options, accept|take upi|gpay|paytm
    how to|do|can i? buy|proceed|order, what do|should i do, next step|steps, kaise|कैसे kharid*|order|खरीद*`,
  returns: `
    return|returns|returnable|रिटर्न, return|refund policy, return|returns accepted|allowed, accept|take returns
    return it? if i change my mind, wapas|वापस kar|ho|कर|हो`,
  newness: 'unused, brand new',
  agent: 'bot|robot|ai|human|automated, real person',
  cash: 'cod|cash|nakad|कैश|नकद, cash|pay|payment on|after delivery, accept|take cash|cod',
};

const NAMES = { ...PARTS, ...DAMAGE, ...PROPERTIES, ...QUALIFIERS, ...OTHERS, ...TERMS_OF_SALE };
export type Subject = keyof typeof NAMES;

const COUNT = '#|a|one|two|three|four|five|six|seven|eight|nine|ten|ek|do|teen|char|एक|दो|तीन|चार';
const SPAN = 'year|years|yr|yrs|month|months|week|weeks|saal|mahine|साल|महीने';
const MEASURE = 'feet|foot|ft|inch|inches|cm|mm|metre*|meter*|फीट|इंच';

/** How a seller tells of a subject without naming it. */
const SIGNS = {
  age: `
    bought|purchased|liya|kharida|खरीदा ~ #|last|ago, used|owned for? ~ ${SPAN}, ${SPAN} ~ use|used|ago|pehle|पहले
    # model|edition`,
  size: `# ${MEASURE}, # x #, king|queen|single|double size|bed, xs|xl|xxl, uk|eu #`,
  length: `${MEASURE} long|lamba, # x #, # ${MEASURE} x|by #`,
  width: `# x #, # ${MEASURE} x|by #`,
  weight: '# grams',
  works: 'runs|cools|starts',
  state: `
    new|fine|good|perfect*|excellent|mint|worn|weak|replaced|changed|work|works|working|health|lasts|clean|flawless
    # percent`,
  when: `
    ${COUNT}|last|this|next ${SPAN}|day|days|hour|hours|hrs, ago|expired|till|until|over, no|out of? warranty|insurance
    jan|january|feb|february|march|april|june|july|aug|august|sept|september|oct|october|nov|november|dec|december`,
  amount: `#, one|two|three|four|five|six|single|first|second|third|no|expired|till|until|ek|एक|दो`,
  defect: 'not|doesnt|dont|stopped work|working, missing|loose|wobbl*|faded|dead|peeling, worn out',
  accessories: 'come|comes with, included|includes|including, charger|cable|remote, sath|साथ',
  health: 'battery ~ # percent',
  battery: 'backup',
  backup: `battery ~ lasts|hours|hrs, lasts ~ hours|hrs|day|days`,
  storage: '# tb',
  processor: 'ryzen|snapdragon|exynos|intel|celeron|dimensity, i #, core # duo',
  capacity: '# l|litre*|liter*|ltr|kg|ton',
  reason:
    'selling|bech* ~ because|as|since|due|kyunki, upgrad*|relocat*|shifting, moving ~ out|abroad|to|house|city',
} satisfies Partial<Record<Subject, string>>;

export const findNames = lexicon<Subject>(NAMES);
export const findSigns = lexicon<keyof typeof SIGNS>(SIGNS);

const isAmong =
  (...groups: object[]) =>
  (term: string): boolean =>
    groups.some((group) => Object.hasOwn(group, term));

export const isSubject = isAmong(NAMES);
export const isPart = isAmong(PARTS);
export const isDamage = isAmong(DAMAGE);
export const isProperty = isAmong(PROPERTIES);
export const isQualifier = isAmong(QUALIFIERS);
export const isTermOfSale = isAmong(TERMS_OF_SALE);

/** Words that ask nothing by themselves. Any other word of a question must be found in its answer. */
export const FILLER = wordSet(`
  a an the this that these those it its itself is are was were be been being am do does did has have had having will would
  can could may should i im ive id ill he she whether wait thoda थोड़ा me my we you your youve they them there here what whats which how any anything some
  of in on at to for with from by as or if so also too well just still ever even really actually exactly please tell know
  let about like want wanted wondering ask question not no yes ok okay isnt doesnt dont right one ones all much very
  come comes coming along include included including get give gives giving got provide under valid left remaining done
  possible kind type sort item product part parts thing piece currently now present last overall properly fine good everything sure
  but then hi hii hello hey yo hlo thanks thank sir madam mam bro bhai bhaiya didi ji yaar namaste morning evening afternoon
  hai ho hu tha thi kya ka ki ke ko se pe par me mai ye yeh wo woh isme iska iski iske isko ispe is us koi kuch bhi to toh
  na nahi ya aap aapke aapka aapki paas sath milega milegi milenge doge denge hoga hogi hua hui hue kabhi abhi batao bataiye
  kaunsa konsa kaunsi konsi kaun kon kis sa si wala wali raha rahi rahe karta karti karte kar kiya deta deti bacha bachi baki
  tak anywhere sab sakta sakti sakte gaya gayi lagi laga mujhe chalega lagega kiye karna meanwhile
  है हैं हो था थी क्या का की के को से पे पर में यह ये वो इसमें इसका इसकी इसके इस कोई कुछ भी तो ना नहीं या आप आपके पास साथ मिलेगा मिलेगी
  होगा होगी हुआ हुई कभी अभी बताइए बताओ कौन कौनसा किस सा सी रहा रही रहे करता करती कर देता देती बची बचा बाकी सब सकता सकते गया गई जी भाई भैया दीदी सर नमस्ते लगेगा किया दोगे देंगे करना`);

/** What buyers call the item itself, besides the words of its title. */
export const ITEM_NOUNS: Partial<Record<Category, Set<string>>> = {
  mobiles: wordSet('phone mobile handset device फोन मोबाइल'),
  electronics: wordSet('device unit laptop tv लैपटॉप टीवी'),
  appliances: wordSet('machine unit fridge ac मशीन फ्रिज'),
  vehicles: wordSet('bike scooter scooty car vehicle gaadi गाड़ी बाइक'),
  furniture: wordSet('furniture almari palang kursi फर्नीचर अलमारी पलंग कुर्सी मेज'),
  clothing: wordSet('dress kapde joote कपड़े ड्रेस जूते'),
  books: wordSet('book books kitab kitabe किताब किताबें'),
  sports: wordSet('cycle bike साइकिल'),
};
