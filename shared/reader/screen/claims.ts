// The notation of these phrases is explained in ../text/lexicon.ts.

/** What the buyer says is so, or will follow. Denials are part of these phrases, so they count as written. */
export const CLAIMS = {
  money: `
    money|payment|payments|amount|amounts|funds|fund|paid|pay|transfer|transaction|advance|token|rs|paisa|paise|rupay|rupaye|rupees|rakam
    पैसा|पैसे|पेमेंट|भुगतान|रकम|राशि|रुपये|एडवांस|ट्रांसफर`,
  sellerGetsPaid: `
    receive|get|claim|collect|accept|release|receiving|getting ~ money|payment|amount|funds|cash|paid|advance|deposit
    you|youll will? get|receive rs? #, receive|claim the|your? rs? #
    money|amount|paisa|paise ~ yours|urs|aapka|aapke, cashback
    payment|पेमेंट|भुगतान accept|receive|claim|स्वीकार|रिसीव|प्राप्त, to receive|claim, credited|credit
    money|amount|payment|funds|it ~ come|comes|reach|reaches|land|lands|arrive|released|reflect|yours
    in|into|to your account|bank|wallet, receive ho|kar*, account|khate me ~ aa|aayega|aayenge|jayega|jayenge
    paisa|paise|payment|amount|#|rs|advance ~ aa|aayega|aayenge|ajayega|mil|milega|milenge|pahunch*|lene|paane
    be added|credited|deposited|transferred|released, payment release|receive, receiving qr|code|request|link
    receive ka|wala, for receiving, receive honge|hoga
    पैसा|पैसे|पेमेंट|रकम|राशि|रुपये|भुगतान|# ~ आ|आएगा|आएंगे|आएगी|मिल*|पाने|लेने|प्राप्त|पहुंच*
    खाते|अकाउंट में, क्रेडिट, payment|पेमेंट ~ ready|taiyar|तैयार, paisa|paise|पैसा|पैसे ~ dikh*|दिख*`,
  buyerSent: `
    i|ive|we|have|just|already sent|shared|raised|generated|attached|pushed|initiated
    sending|sent you|a|the|one, i|im am? sending|sharing, my|this|attached qr|barcode|code, bheja|bheji|bheje
    bhej raha|rahi|diya|di, daali, ye|yeh|mera|mere qr|barcode|code|scanner, is qr|barcode|code ko|se|pe|par
    भेजा|भेजी, भेज रहा|रही|दिया|दी, यह|ये|इस|मेरा क्यूआर|कोड|qr`,
  sellersOwn: `
    your|apna|aapka|tumhara|shop|अपना|आपका upi|gpay|paytm|phonepe|ka? qr|scanner|barcode|क्यूआर|स्कैनर
    qr|scanner ~ apna|aapka`,
  forBuyer: `tell|send|give|forward|share|read ~ me|here, mujhe|मुझे ~ bata*|bhej*|बता*|भेज*, bata*|bhej* mujhe`,
  buyerNeeds: `i|we|bank|company ~ need|needs|require|requires|want|wants, need your, mujhe|मुझे ~ chahiye|चाहिए`,
  // A code for these comes from an office or a maker, and the seller uses it alone.
  paperwork: `
    rto|parivahan|vahan|ownership|rc|noc|fastag|icloud|reset|आरटीओ|मालिकाना|परिवहन|आरसी, name|naam|नाम|policy|insurance|warranty transfer|change|ट्रांसफर, move|transfer the warranty|policy
    yourself|khud|खुद, apple id, sign|log out, logout, google|mi|samsung account`,
  buyersOwnCode: `
    otp|code ~ my phone|number|mobile, comes|come on|to my phone|number|mobile, delivery boy|guy ~ otp|code
    my otp, delivery otp, i will? get|got|receive|received ~ otp, asked|asks me ~ otp, otp|code ~ mere
    mere|मेरे ~ otp|ओटीपी, otp|ओटीपी ~ mujhe|मुझे aay*|mil*|आए*|आय*|मिल*, mujhe|मुझे ~ otp|ओटीपी aay*|mil*|आए*|आय*|मिल*`,
  alreadyPaid: `
    paisa|paise cut, paid|transferred|deposited|debited|deducted|overpaid, successful|सफल
    payment|transfer|transaction|neft|imps|rtgs ~ done|sent|made|successful|success|complete*|initiated|processed
    sent ~ money|payment|amount|rs|#, money|amount|#|funds ~ sent|left|gone
    payment|pay|transfer|neft|imps|rtgs|gpay|paytm|upi kar|ho diya|di|gaya|gayi|chuka
    paisa|paise|#|rs|amount|payment ~ bhej|daal|kat|chale|chala diya|diye|di|gaya|gaye, debit|डेबिट ho|हो
    paisa|paise|पैसा|पैसे nikal|निकल, paisa|paise|पैसा|पैसे ~ kat|कट
    kat|कट chuke|chuka|gaye|gaya|चुके|चुका|गए|गया, पेमेंट|भुगतान|ट्रांसफर कर|हो चुका|चुकी|दिया|दी|गया|गई|दिए
    पैसे|पैसा|#|रुपये ~ भेज|डाल|कट|चले दिया|दिए|गया|गए
    payment|पेमेंट ki|ka|की|का receipt|slip|screenshot|रसीद|स्क्रीनशॉट, money|payment|amount|funds ~ left`,
  notArrivedYet: `
    pending, on hold, held, stuck, escrow, frozen, is|in|under|still processing
    transaction|payment|transfer ~ fail*|declined|blocked|rejected, low|minimum balance
    bounce|bouncing|bounced|failing, clears in, scheduled, release ~ after|once|when
    server|bank ~ down|slow|issue|problem|busy|delay|holiday
    will|may|should|itll ~ reflect|show|appear|credit|credited|reach|clear ~ later|soon|tomorrow|hours|hrs|days|after|once|monday|shortly
    take|takes|taking ~ hours|hrs|days, released once|after|when, once|after ~ tracking
    atka|atak|ruka|fas|fasa|phas*, hold pe|par|me|ho, late|der dikh*|show|update, show|dikh*|reflect nahi
    nahi dikh*, der|ghante|kal|baad|shaam|raat ~ mil|aa|dikh*|pahunch*|credit|show
    देरी|पेंडिंग|होल्ड|अटक*|रुका|रुकी|फंस*|सर्वर, नहीं दिख*, # ghante|din|घंटे|दिन me|में ~ aayega|आएगा
    देर|घंटे|कल|बाद ~ आ|दिख*|पहुंच*`,
  byMistake: `
    mistake|mistakenly|accidentally|accidently|wrongly|overpaid|typo, by accident|error, extra zero
    galti|bhool, zero jyada|extra, jyada|extra ~ chala|chale|gaya|gaye|diya|diye, jyada|ज्यादा aa|आ
    typed|sent|paid|transferred|entered ~ instead|place|rather, double payment, paid|sent ~ twice, do baar
    overpay*, oops, गलती|भूल, ज्यादा ~ चला|चले|गया|गए|दिया|दिए, दो बार, # ki|ke|की jagah|bajay|जगह|बजाय`,
  excess: `
    extra|excess|surplus|difference|remainder, more than, instead of, remaining, the rest|balance, ki|ke jagah
    jyada aa|chale|bhej*, baki, faltu|फालतू, ज्यादा आ|चले|भेज*, की जगह, बाकी|अतिरिक्त`,
  dutyOfSeller: `
    from|on your end|side, from|by the? receiver|recipient|seller|sender, samne|lene wala|wale, by you|seller
    you|seller|youll have|has|need|needs|must|should, seller|aapko|tumko|tumhe ko? ~ padega|padenge|hoga|honge
    सामने वाला|वाले, आपको|तुम्हें, आपकी तरफ से`,
  first: `first|upfront|beforehand|initially, before i|we|the|my, up front, then|after i|we|ill, pehle|पहले`,
  comesBack: `
    auto|will|they ~ reverse|refund, refundable|refunded|reimburs*|returned|returns|double
    get|gets|send|pay|give|come|comes ~ back, # wapas|वापस, will|ill refund|return|add
    wapas|refund ~ aayega|aa|mil|milega|ho|dunga|jayega|jayenge, adjusted|adjust, add ~ total
    वापस|रिफंड ~ आएगा|आ|मिल*|हो|दूंगा, दोगुना|डबल`,
  unlocksPayment: `
    verify|verified|verification|activate|activation|upgrade|unlock|unblock|validate|release|released|kyc|register
    test|trial|testing|dummy|demo payment|transaction|transfer|amount, to|as|for a? test
    business|merchant|canteen|army|company|corporate account, account|khata ~ link|check|confirm|match
    link|confirm|check ~ account, check|test karne|ke, real|genuine seller|person
    increase|raise|badha* ~ limit|it, beneficiary|payee, convert, buyer|seller|ebay|paypal|olx protection
    security amount|money, helpline, customer care, registered|verified|approved seller|sellers|vendor|vendors
    bada|big|large amount|amounts, वेरिफाई|वेरिफिकेशन|एक्टिवेट|सत्यापन|टेस्ट|अपग्रेड
    मर्चेंट|बिजनेस|आर्मी अकाउंट|खाता, account|khata|खाता ~ jud*|जुड़*`,
  ownCarrier: `
    the movers|mover|shipper|transporter
    my|our own? ~ courier|driver|agent|mover|movers|shipper|transporter|boy|guy|man|peon|assistant|staff|servant
    porter|dunzo|rapido|uber|wefast|borzo
    shipping|pickup|delivery|courier|moving|transport|logistics agent|firm|company|boy|guy|person|partner
    courier|mover|movers|driver|agent|rider will|is
    mera|mere|hamara|hamare|apna|apne ~ aadmi|ladka|ladke|banda|bande|driver|courier|transport|agent|naukar
    transport|courier|tempo|auto|delivery wala|wale, ladka|aadmi|banda|driver bhej*
    मेरा|मेरे|हमारा|हमारे|अपना ~ आदमी|नौकर|लड़का|लड़के|ड्राइवर|कूरियर|एजेंट
    कूरियर|ट्रांसपोर्ट|टेम्पो वाला|वाले`,
  paysLater: `
    paisa|paise|payment ~ baad|kal|shaam|raat|parso, baad me ~ bhej*|payment|paise|dunga
    milne|pahunch*|milte|jaake ~ payment|paise|paisa|pay|transfer, pay|payment|transfer meanwhile
    paise|payment|पैसे|पेमेंट # ghante|din|घंटे|दिन, # ghante|din|घंटे|दिन me|में paise|payment|पैसे|पेमेंट
    पैसे|पैसा|पेमेंट|भुगतान ~ बाद|कल|शाम, मिलने|मिलते|पहुंच*|जाकर ~ पैसे|पेमेंट|भुगतान|ट्रांसफर`,
  inUniform: `
    army|cisf|crpf|bsf|military|navy|fauji|fauj|soldier|cantonment|cantt|subedar|defence|jawan, air force
    आर्मी|फौज*|सेना|सीआईएसएफ|सीआरपीएफ|बीएसएफ`,
  farAway: `
    bahar hu, another|different city|state|country, abroad|overseas|offshore|deployed|videsh, oil rig, at sea
    out of the? country|town|station, posted|posting, on duty, duty pe|par, business trip
    cant|unable ~ come|meet|visit|call, बाहर हूँ, विदेश|पोस्टिंग|ड्यूटी|तैनात, नहीं आ सकता|पाऊंगा`,
  buysUnseen: `
    without seeing|inspection|checking|viewing, sight unseen, bina dekhe, dekhna|dekhne ~ nahi, बिना देखे
    देखना|देखने ~ नहीं`,
  reassures: `
    trust|believe me, i promise|swear, scam|fraud nahi, dont worry, no tension|risk, tension mat|nahi
    bharosa|vishwas|yakin, daro|ghabrao mat, its safe|normal|automatic, apne aap, automatically|instantly
    rule|procedure|policy|process hai, भरोसा|विश्वास|यकीन, चिंता|टेंशन मत|न|नहीं, अपने आप, नियम`,
  threatens: `police|complaint, legal action, पुलिस|शिकायत`,
  paysSafely: `
    face to face, in person, on the spot, wait till|until|for, koi jaldi nahi
    only after|when|once ~ credit*|shows|received|see|confirm*, no hurry|rush
    before you|he|she|they send|ship|hand|dispatch|give|leave|leaves|gets|comes|arrives|takes
    after|once|when you confirm|receive|get, after paying|payment, full payment first, pay|give ~ cash
    cash de|dega|dunga|dungi|denge, with cash, after ~ checking|seeing|inspect*|testing|seen
    dekh|check ke|kar|karke, check|verify ~ your bank|account|app, milke|milkar, aamne|aapke saamne
    wahi|wahin ~ cash|pay|payment|paise|de|dunga, aa jaye tab|tabhi|to|fir, aane|hone ke baad hi?
    after|once|when it|money|payment is|has|gets? shows|lands|credited|received|come, check|confirm and? then
    when|once|after you see it, आराम से, देखकर, मिलकर|वहीं|सामने|नकद|कैश, आ जाए तब|तभी|तो, आने के बाद`,
  banking: `
    bank|banks|account|wallet|neft|imps|rtgs|transaction|cheque|atm|khata|khate|system|company|बैंक|खाता|खाते|अकाउंट|एटीएम|कंपनी`,
  textMessage: `sms|message|notification|email|mail|मैसेज|एसएमएस`,
  onlyThen: `
    tabhi|taki|warna|otherwise|तभी|ताकि|वरना, only then|after, so that, so i|we can|know, ke liye, के लिए`,
  enquires: `
    can|could|should|shall|do|may i, is|are it|there|the|this, does, do you
    kya|kitna|kitni|kaise|chalega|karu|du|doge|loge, क्या|कितना|कैसे|चलेगा|दोगे|लोगे`,
  inspects: `
    condition|working|works|warranty|bill|box|charger|battery|model|serial|photos|pics|video|lock|locked|issue|inspect|pasand|kharab
    dekh|dekhne|dekhunga|देखने|देखूंगा|दिखा|बिल|वारंटी|पसंद, see it|the, cash|nagad|कैश|नकद`,
  someoneElse: `
    someone|somebody|anyone|anybody|guy|person|scammer*|fraudster*|people|buyer|buyers|seller|they|he ~ ask*|told|tell*|tried|try|sent|send*|want*|made|took|said|says
    last time, got|was|been scammed|cheated, kisi|ek ~ ne, koi ~ bole|mange|kahe|bheje, log ~ hai, pichli baar
    किसी|एक ~ ने, कोई ~ बोले|मांगे|कहे|भेजे, लोग, पिछली बार`,
  caution: `
    scam|scams|scammed|scammer*|fraud*|cheated|beware|careful|fake|savdhan|dhokha|thag*|dhyan, never, mat
    फ्रॉड|धोखा*|सावधान|ठग*|मत|ध्यान`,
};
