import { FEES } from './actions.ts';

/** What a trick is done with. One that is denied ("no OTP needed") does not count. */
export const THINGS = {
  qr: `qr|qrcode|barcode|scanner, scratch card, bar code, kyu aar`,
  code: `code|codes|password|passcode`,
  request: `request|requests|mandate|autopay|notification|popup|prompt, pop up, a|upi collect`,
  paymentApp: `upi|gpay|phonepe|phonepay|paytm|bhim|paypal|venmo|zelle|wallet, bank|banking|payment app`,
  pin: `pin|mpin, secret|gupt number|code`,
  oneTimeCode: `
    otp|otps, verification|security|confirmation|sms|secret|login|voice code, #|six|four|chhah|char digit*|ank*
    code|number|digits ~ you just|will? got|get|receive|received, code|digits ~ your phone|mobile|number|sms
    code|digits ~ texted|came|comes|arrives|coming|aaya|aayega, sent|send|text|texted you a code
    get|receive|got a code, sms|message me|wala ~ code|number|ank, aaya number|code, aapko ek? code
    sms|message|text ~ from ~ bank, sms|message ~ aaya|aayega ~ bank|number|code, sms ~ just came
    code ~ gaya|message|bank, number ~ mujhe bata*, bank se|ka|sent ~ message|sms|code, number ~ came|coming ~ your phone`,
  bankSecret: `
    cvv|cvc|mpin, upi|atm|card|bank|secret pin, netbanking|banking|bank|email ~ password|login|credentials
    card|atm ka|ki|ke? #? number|no|detail*|info|expiry|digits, card|atm ~ photo|pic|front|side|sides|piche
    photo|pic|picture|front|back|sides|digits|number of|on ~ atm|debit|credit|card, valid thru
    log|sign in ~ bank|netbanking, with|enter|in|add your card, user id|name and|aur? password`,
  personalDetails: `bank|account|khata|khate ki? detail*|info*|number, aadhaar|pan|ssn|kyc`,
  link: `link|url|website|site|form|portal|webpage`,
  remoteApp: `
    anydesk|teamviewer|quicksupport|rustdesk|airdroid|ultraviewer|apk, any|eni|rust desk
    team viewer, quick sup*, remote support|desktop|access`,
  screenSharing: `screenshare, screen share|sharing, share your screen`,
  app: `app|application|software`,
  giftCard: `
    giftcard*|voucher*, gift|itunes|steam|amazon|play|playstore|flipkart|prepaid card|cards|code|codes|wallet
    redeem|recharge code|codes|coupon, play store card|cards|code|codes`,
  wireService: `
    western union, moneygram, money gram|order, cashiers|cashier|certified check|cheque, wire|swift transfer
    mail|post|courier you? a|the check|cheque, bank draft
    bitcoin|btc|usdt|crypto*|binance`,
  fee: `${FEES}|registration`,
  officialFee: `
    registration|processing|clearance|activation|verification|verify|release|upgrade|refundable ~ ${FEES}
    gate|get pass|paas, customs|gst|conversion|unlock* ${FEES}`,
  proof: `
    screenshot|ss|receipt|slip|proof|utr|rasid|sabut, screen shot, transaction|reference id|number|no
    confirmation email|mail|sms|message, check|see|got ~ email|mail|sms|inbox|spam, sms|message dekh*|aaya|check`,
  otherChannel: `
    whatsapp|watsapp|whatsap|wtsp|telegram|instagram, whats app, email|mail me
    your|apna|aapka personal|paypal? email|mail, outside|off this|the? app|platform|site|chat`,
  // A verb whose only object is one of these asks for nothing risky.
  everyday: `
    location|bill|invoice|video|photos|pics|pictures|imei|serial|model|size|price|offer|time|rc|papers
    warranty|pincode|document*|page|games|windows|challan*|dues|loan|fine|fines|pata|daam|kagaz, your|my|the|apna address`,
};

/** Everyday phrases that hold an alarming word. The words inside them count for nothing. */
export const HARMLESS = `
  pin|postal|zip|area|error|model|colour|color|promo|coupon|discount|gate|door|unlock code|codes
  location|map|maps|charging|charger|# pin, pin ~ location|charger|plug, drop|send a pin
  map|maps|location|video|listing|product|review|youtube|amazon|flipkart ka|ki? link
  warranty|sim|sd|memory|graphic*|rc|smart|sound|id card number|no|details|photo?
  photo|pic|picture of ~ warranty|rc|sim|graphics card, phone|screen|lock|wifi|icloud password|pin|passcode
  fingerprint|face|document|virus|diagnostic scan|scanner, printer|does ~ scan|scanner, scanner work*|kaam
  barcode|qr|code ~ box|label|sticker, box|dabbe pe|par|ka ~ barcode|qr|code, transfer fee|fees|charge|charges
  credit|debit card link|payment|se|accepted|ok, by|accept|take credit card
  call|get|come|text|message|write ~ back, wapas aa|aake|aakar|aaunga|jana|ja|le, did|have you pay|paid
  accept cash|upi|gpay|paytm|phonepe|paypal|card|cards|#|rs|less, humble|one|small request, request you|hai
  install|run|runs|use|support*|has|have whatsapp|instagram|telegram|screen share|sharing?
  whatsapp|instagram|telegram work*|chal*|run*, come|comes|bought with ~ voucher|code|card code?
  on|through|via|in the|this site|app|website|platform, isi app|site se|pe|par, # me bhej*, my upi|atm? pin|cvv|card, upi? pin bhool*`;
