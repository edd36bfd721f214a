// The notation of these phrases is explained in ../text/lexicon.ts.

/** What a trick is done with. One that is denied ("no OTP needed") does not count. */
export const THINGS = {
  qr: `qr|qrcode|barcode|scanner, scratch card, bar code, क्यूआर|बारकोड|स्कैनर, क्यू आर`,
  code: `code|codes|कोड`,
  picture: `picture|image|photo|pic|फोटो|तस्वीर`,
  request: `
    request|requests|mandate|autopay|notification|popup|prompt, pop up, a|upi collect
    रिक्वेस्ट|अनुरोध|नोटिफिकेशन`,
  paymentApp: `
    upi|gpay|phonepe|phonepay|paytm|bhim|paypal|venmo|zelle|wallet, bank|banking|payment app
    यूपीआई|फोनपे|पेटीएम, गूगल|फोन पे`,
  pin: `pin|mpin|पिन, secret|gupt|गुप्त number|code|नंबर|कोड`,
  oneTimeCode: `
    otp|otps|ओटीपी, verification|security|confirmation|sms|secret|login|voice code|number
    digit|digits|ank|anko|अंक|अंकों|डिजिट ka|ki|wala|का|की|वाला? code|number|no|pin|कोड|नंबर
    #|six|four digits, #|six|four digit aay*|gay*, number ~ come|came|coming ~ your phone|mobile
    code|number|digits ~ you just|will? got|get|receive|received
    code|digits ~ sent|texted|came|comes|arrives|coming, code|digits ~ your phone|mobile|number|sms|inbox
    sent|send|text|texted you? a code, get|receive|got a code, code ~ aaya|aayega|gaya
    sms|message me|wala ~ code|number|ank, # ank|अंक, sms|message|text ~ from ~ bank
    bank|बैंक se|ka|से|का|sent ~ message|sms|code|मैसेज|कोड, aaya|आया number|code|नंबर|कोड
    char|chhe|चार|छह ank|digit|अंक|डिजिट, कोड ~ आया|आएगा|गया, मैसेज|एसएमएस में|वाला ~ कोड|नंबर|अंक
    नंबर आया|आएगा, code|कोड bheja|भेजा ~ bata*|likh*|bol*|बता*|लिख*, aapko|आपको ek|एक? code|कोड
    # digit|डिजिट bhejo|batao|bolo|बताओ|भेजो, मैसेज ~ आया|आएगा ~ नंबर|कोड|बता*`,
  bankSecret: `
    cvv|cvc|सीवीवी, upi|atm|card|bank|secret pin, mpin
    netbanking|banking|bank|paytm|gpay|email password|login|credentials, atm number, card ~ digits|expiry
    card number|no|details|detail|info|expiry
    atm|debit|credit card ~ photo|pic|picture|front|back|side|sides|number|details
    photo|pic|picture|front|back|sides|digits|number of|on ~ atm|debit|credit|card
    card ka|ki|ke number|photo|dono|piche|detail*, card|कार्ड ~ piche|पीछे, atm ~ photo
    log|sign in ~ bank|netbanking, with|enter|in|add your card, card add|link|daal*
    user id|name and|aur? password, valid thru, digits ~ back|behind, एटीएम नंबर
    कार्ड का|की|के? नंबर|फोटो|दोनों|पीछे|डिटेल|जानकारी, यूपीआई|एटीएम पिन, एटीएम ~ फोटो, नेट बैंकिंग
    बैंकिंग|बैंक का? पासवर्ड`,
  password: `password|passcode|पासवर्ड`,
  personalDetails: `
    bank|account|banking details|detail|info|information|number, khata|खाता|अकाउंट number|नंबर
    बैंक|खाते की? डिटेल|जानकारी|विवरण, aadhaar|pan|ssn|kyc|आधार|पैन|केवाईसी, social security`,
  link: `link|url|website|site|form|portal|page|webpage|लिंक|वेबसाइट|फॉर्म, साइट`,
  remoteApp: `
    anydesk|teamviewer|quicksupport|rustdesk|airdroid|ultraviewer|apk, any desk, team viewer, quick sup*
    rust desk, remote support|desktop, एनीडेस्क|टीमव्यूअर, एनी डेस्क, टीम व्यूअर, क्विक सपोर्ट`,
  screenSharing: `screenshare, screen share|sharing, apni|apna screen, अपनी स्क्रीन, स्क्रीन शेयर`,
  app: `app|application|software|ऐप|एप|एप्लीकेशन`,
  giftCard: `
    giftcard*, steam wallet, gift card|cards|voucher|vouchers|code|certificate
    itunes|steam|amazon|play|playstore|apple|flipkart card|cards|voucher|vouchers
    redeem|recharge|voucher code|codes, recharge coupon, google play ~ code|codes|card|cards
    prepaid card|voucher, play store card|cards|code|codes, गिफ्ट कार्ड|वाउचर, रिडीम कोड, वाउचर`,
  wireService: `
    western union, moneygram, money gram|order, cashiers|cashier|certified check|cheque, bank|demand draft
    mail|post|courier a|the|you a? check|cheque, bitcoin|btc|usdt|crypto*|binance|बिटकॉइन|क्रिप्टो
    wire transfer, wire you|the, international|swift transfer, वेस्टर्न यूनियन`,
  fee: `
    fee|fees|charge|charges|tax|gst|duty|customs|insurance|deposit|security|bhada|kiraya|shulk|advance|token
    gate pass, registration|रजिस्ट्रेशन, फीस|शुल्क|चार्ज|टैक्स|जीएसटी|भाड़ा|किराया|सिक्योरिटी|एडवांस, गेट पास`,
  officialFee: `
    registration|processing|clearance|activation|verification|conversion|release|unlock*|upgrade|refundable|customs|gst ~ fee|fees|charge|charges|amount|deposit|duty
    gate pass, gst|tax|duty|customs ~ rs? #, रजिस्ट्रेशन|प्रोसेसिंग|वेरिफिकेशन|कस्टम फीस|शुल्क|चार्ज, गेट पास`,
  proof: `
    screenshot|ss|receipt|slip|proof|utr|रसीद|स्क्रीनशॉट|सबूत, screen shot, transaction|reference id|number|no
    confirmation email|mail|sms|message, check|see|got ~ email|mail|sms|inbox|spam
    sms|message|mail dekh*|aaya|check, स्क्रीन शॉट, मैसेज देख*|आया`,
  otherChannel: `
    whatsapp|watsapp|whatsap|wtsp|telegram|instagram|व्हाट्सएप|व्हाट्सऐप|वॉट्सऐप|टेलीग्राम, whats app
    email|mail me, your|apna|aapka personal? email|mail, outside|off this|the? app|platform|site|chat`,
};

/** What buyers ordinarily ask for. A verb whose only object is one of these asks for nothing risky. */
export const EVERYDAY_THINGS = `
  address|location|bill|invoice|video|photos|pics|pictures|imei|serial|model|size|price|offer|time|rc|papers|warranty
  tracking|pincode|document|documents|page|games|windows|pata|पता|बिल|वीडियो|लोकेशन|दाम|कागज`;

/** Everyday phrases that hold an alarming word. The words inside them count for nothing. */
export const HARMLESS = `
  pin code|codes, postal|zip|area|error|model|colour|color|promo|coupon|discount code
  location|map|maps|charging|charger|# pin, pin ~ location, drop|send a pin, pin charger|plug|connector
  map|maps|location|video|listing|product|review|youtube|amazon|flipkart ka|ki? link
  link of|to ~ location|listing|video|product|review|ad, thanks|thank|thx ~ advance
  warranty|sim|sd|memory|graphics|graphic|rc|smart|sound|id card number|no|details|photo?
  photo|pic|picture of ~ warranty|rc|sim|graphics card
  fingerprint|face|retina|document|virus|diagnostic scan|scanner, printer ~ scan|scanner
  print and|or? scan, does|can it|this|the ~ scan qr? code|codes?
  transfer fee|fees|charge|charges, scanner work*|kaam
  barcode|qr|code ~ box|label|sticker, box|dabbe pe|par|ka ~ barcode|qr|code, hold ~ charge, full|fast charge
  battery|health|settings|storage|about ~ screenshot|ss, screenshot|ss of ~ battery|settings|storage|specs
  original|purchase receipt, return policy|home|window, call|get|come|text|message|write ~ back
  wapas aa|aake|aakar|aaunga|jana|ja, phone|screen|lock|wifi|icloud password|pin|passcode
  accept cash|upi|gpay|paytm|phonepe|paypal|venmo|zelle|card|cards|my|#|rs|less
  humble|one|small request, request you|hai|to
  collect it|the|from|karega|kar|tomorrow|today, credit|debit card payment|se|chalega
  pay attention, try|trying again, unlock|network|carrier code
  did|have you pay|paid, you paid, paid ~ for my|mine|a|one
  install|run|runs|use|support|supports whatsapp|instagram|telegram
  whatsapp|instagram|telegram work*|chal*|run*, support|supports|has|have screen share|sharing|mirroring
  who ~ pay|pays|paying, kaun ~ dega|bharega, credit|debit card accepted|ok|payment
  or|accept|by|take|a credit card, tax|challan|dues|emi|loan|insurance is? paid, fees|fee|tax pending
  pending challan*|dues|loan|emi|fine|fines, loan|emi|challan*|dues pending
  on|through|via|in the|this site|app|website|platform, isi app|site se|pe|par, through the link
  come|comes with ~ voucher|code|card code?, bought ~ gift card
  my upi|atm|card? pin|cvv|password, my card number|details
  aa|आ sakta|sakti|sakte|सकता|सकती|सकते, it on hold, will you|underbid refund, wapas milega na|kya
  rto|parivahan|vahan|official|government site|website|portal, give|tell|share it? to|with? them|rto
  पिन कोड, लोकेशन का? लिंक`;
