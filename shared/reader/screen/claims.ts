import { MONEY } from './actions.ts';

const CARRIERS =
  'courier|driver|agent|mover*|shipper|transport*|boy|guy|man|peon|staff|aadmi|ladk*|band*|naukar';

/** What the buyer says is so, or will follow. Denials are part of these phrases, so they count as written. */
export const CLAIMS = {
  money: `money|payment*|amount*|fund*|paid|pay|transfer|transaction|advance|token|rs|pais*|rupaye|rupee*|rakam`,
  banking: `bank|banks|account|wallet|neft|imps|rtgs|transaction|cheque|atm|khata|khate|company`,
  sellerGetsPaid: `
    receive|get|claim|collect|accept|release|receiving|getting the|your? money|payment|amount|funds|paid|advance
    you|youll|and will? get|receive rs? #, receive|claim the|your? rs? #, to get the? rs? #, pais* le lo|lijiye
    to|for receive|receiving|claim
    credited|credit|cashback, be added|deposited|released, in|into|to your account|bank|wallet, khate|account me
    money|amount|payment|funds|# ~ come|comes|reach*|land|lands|arrive*|released|reflect|yours, receive ho*|kar*
    ${MONEY} ~ aa|aayega|aayenge|aayegi|ajayega|mil|milega|milenge|pahunch|lene|paane|pao|prapt|receive|release`,
  buyerSent: `
    i|ive|we|have|just|already sent|shared|raised|generated|attached|initiated, sending|sent you|a|the|one
    i|im am? sending|sharing, my|this|attached|ye|is|mera|mere qr|barcode|code|scanner|link
    bheja|bheji|bheje|daali, bhej raha|rahi|diya|di`,
  forBuyer: `tell|send|give|forward|share|read ~ me|here|us, mujhe|hame|hume ~ bata*|bhej*|bol*|de*, bata*|bhej* mujhe`,
  buyerNeeds: `i|we just|only|will? need|require|want the|your|that, need your, just need, bank|company needs|wants`,
  alreadyPaid: `
    paid|transferred|deposited|debited|deducted|overpaid|successful|safal, sent|made ~ ${MONEY}, ${MONEY} ~ sent|left
    payment|transfer|transaction|neft|imps|rtgs ~ done|made|success|complete*|initiated|processed
    ${MONEY}|pay|transfer|neft|imps|rtgs|gpay|paytm|upi|deposit ~ diya|diye|di|gaya|gaye|gayi|chuk*|kat|cut`,
  notArrivedYet: `
    pending|held|holding|stuck|escrow|frozen|fail*|scheduled|bounce*|atak*|atka|ruka|ruki|fas|fasa|phas*
    on hold, is|still|under processing, hold pe|par|me|ho, server|bank ~ down|slow|issue|problem|busy|delay|holiday, take* ~ hours|hrs|days
    reflect|show|appear|visible|credit*|reach|clear* ~ later|soon|tomorrow|hours|hrs|days|monday|shortly
    release*|visible|reflect ~ after|once|when|on, once|after ~ tracking, show|dikh*|reflect nahi, nahi dikh*
    der|late|ghante|kal|baad|shaam|raat|somvar ~ mil|aa|aayega|dikh*|pahunch*|credit|show`,
  byMistake: `
    mistake*|accidentally|accidently|wrongly|overpa*|typo|oops|galti|bhool, by accident|error, extra|more zero
    zero jyada|extra, jyada|extra ~ chal*|gaya|gaye|diya|diye, typed|sent|paid|transferred ~ instead|twice
    double payment, do baar, ki|ke jagah|bajay`,
  excess: `extra|excess|surplus|difference|remainder|remaining|baki|faltu, more than, the rest|balance`,
  first: `first|upfront|beforehand|pehle|tabhi|taki, before i|we, up front, then|after|so i|we|ill, only then`,
  comesBack: `
    refundable|refunded|reimburs*|returned|double|dugna|doguna|adjusted, will|ill|auto refund|return|reverse
    get|gets|come|comes ~ back, i send back, baad me refund|wapas, add ~ total|payment, me jod*, wapas|refund ~ aayega|aa|mil*|ho|hoga|dunga|jayega|jayenge`,
  unlocksPayment: `
    verif*|activat*|upgrade|unlock|unblock|validate|kyc|register*|beneficiary|payee, to|as|for a? test
    receiving limit, increase|raise ~ limit|it
    test|trial|dummy|demo payment|transaction|transfer|amount, real|genuine seller|person, you|youre ~ real|genuine|legit
    business|merchant|canteen|army|company|corporate account*, account|khata ~ link|check|confirm|match|jud*
    link|confirm|prove ~ account, check|test karne|ke, ke|kar check, buyer|seller protection, customer care`,
  ownCarrier: `
    my|our|mera|mere|hamara|hamare|apna|apne ~ ${CARRIERS}, truck|porter|dunzo|rapido|uber|mover|movers|shipper
    shipping|pickup|delivery|courier|transport|tempo|auto agent|company|boy|guy|wala|wale, ${CARRIERS} will|ko`,
  paysLater: `
    pais*|payment ~ baad|kal|shaam|raat|parso|ghante|din|hafte|agle, baad me ~ bhej*|payment|pais*|dunga
    milne|pahunch*|milte|aate|jaake|jakar ~ payment|pais*|pay|transfer|dunga
    pay|payment|transfer|money ~ later|evening|night|tonight|tomorrow|meanwhile, pay|transfer ~ once|after|when it|i|he, then i ~ pay`,
  inUniform: `army|armi|cisf|crpf|bsf|military|navy|fauj*|soldier|cantonment|cantt|subedar|defence, air force`,
  farAway: `
    abroad|overseas|offshore|deployed|videsh|posted|posting|tainat, another|different city|state|country, oil rig
    out of the? country|town|station, on duty, duty pe|par, bahar hu, cant|unable ~ come|meet|visit, nahi aa sak*`,
  buysUnseen: `without seeing|inspection|checking, unseen, cant see|inspect, bina dekhe, dekhna|dekhne ~ nahi`,
  presses: `
    trust|believe me, i promise|swear, kasam, dont worry, no tension|risk, tension|chinta|daro mat|nahi
    bharosa|vishwas|yakin|police|complaint|shikayat|jaldi|urgent*`,
  // A code for these comes from an office or a maker, and the seller uses it alone.
  paperwork: `
    rto|parivahan|owner*|rc|noc|fastag|icloud|amc|warranty|insurer|yourself|khud|logout, sign|log out, apple id, factory reset
    reset the|your
    name|naam|policy|insurance transfer|change|badal*, google|mi|microsoft|samsung account, remove ~ device|account`,
  forOffice: `give|tell|forward|share ~ them|him|their|technician, company|agent|rto ko bata*`,
  sellersQr: `your|apna|aapka|aapke|tumhara|shop ~ qr|scanner|barcode, qr|scanner ~ apna|aapka|aapke`,
  buyersCode: `
    otp|code ~ my phone|number|mobile, comes|come on|to my phone|number|mobile, my otp, ask|asks|asking|asked me, otp mang*, delivery|pickup otp|code
    i will? get|got|receive|received ~ otp, otp|code ~ mere, otp aa gaya, otp ~ nahi aa*, mere ~ otp, mujhe ~ otp aay*|mil*`,
  paysSafely: `
    face to face, in person, on the spot, wait till|until|for, no hurry|rush, jaldi nahi, pay|give|with ~ cash
    before you|he|she|they|giving, after|once|when|whenever ~ confirm|shows|lands|credited|see|seen|paying|paid
    after ~ payment|checking|seeing|inspect*|testing, check|verify ~ in ~ bank|account|app, check your bank|account and,
    together
    dekh*|check ke|kar|karke, milke|milkar|dekhkar|saamne|wahi|wahin, cash de*, aane|hone ke baad
    aa jaye tab|tabhi|to|fir, bank|account|khate me dekh*|check, check|confirm and? then, check and confirm`,
  // These tell of a trick, and do not play it.
  someoneElse: `
    someone|somebody|anyone|guy|person|scammer*|people|buyer*|they|he ~ ask*|told|tell*|tried|sent|send*|said
    last time, got|was|been scammed|cheated, kisi|ek ~ ne, koi ~ bole|mange|kahe|bheje, log ~ hai, pichli baar`,
  caution: `scam*|fraud*|frod|cheated|beware|careful|fake|savdhan|dhokha*|thag*|dhyan|never|mat`,
};
