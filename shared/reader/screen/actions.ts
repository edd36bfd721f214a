// The notation of these phrases is explained in ../text/lexicon.ts.

const MONEY =
  '#|rs|money|amount|rupee|rupees|dollar|dollars|token|fee|fees|charge|charges|gst|tax|rupay|rupaye|rupya|paisa|paise|' +
  'bhada|kiraya|hazar|sau|k|रुपये|रुपया|पैसे|पैसा|रकम|फीस|शुल्क|चार्ज|किराया|भाड़ा|टैक्स|हजार|सौ';
const FEES = 'fee|fees|shulk|फीस|शुल्क|चार्ज';
const SENDS = 'send|sends|transfer|transfers|deposit|deposits|gpay|paytm|phonepe|wire|forward|zelle|venmo';
const HINDI_SENDS =
  'bhej*|daal*|transfer|bharo|bhar|bharna|jama|gpay|paytm|send|भेज*|डाल*|ट्रांसफर|भर|भरो|भरना|जमा';
const HINDI_FILLER = 'aap|aapko|pehle|mujhe|abhi|usko|use|bas|आप|आपको|मुझे|पहले|अभी|उसे';

/** Verbs. Who is to do them, the buyer or the seller, is worked out from the words around them. */
export const ACTIONS = {
  scan: `
    scan|scanning|scaning|scankaro, camera se|ke|lagao
    pick|select|choose|upload|open ~ picture|image|photo ~ gallery, gallery se|me, scanner se|me|khol*
    स्कैन|स्केन, गैलरी से|में, code|कोड ~ camera|कैमरा|कैमरे`,
  approve: `
    approve|approving|aprove|authorize|authorise|accept|accepting|confirm|allow, ok|yes|proceed kar*
    अप्रूव|एक्सेप्ट|स्वीकार|कन्फर्म|मंजूर, ओके कर*`,
  pressPay: `
    daba|दबा do|dena|दो|दीजिए, dabao|dabaiye|दबाओ|दबाइए|दबाएं
    press|tap|click|hit|touch|select|pressing ~ pay|proceed|approve|accept|confirm|continue|receive
    pay|proceed|approve|accept ~ daba*|click|tap|press|button, पे|pay|प्रोसीड ~ दबा*|क्लिक|बटन
    button|बटन ~ daba*|दबा*`,
  enter: `
    enter|entering|type|typing|put|putting|input|fill|submit|provide|key|punch|update|add, log|sign in|up
    login
    daal|daalo|dalna|daliye|dalke|dalkar|dalte|dalne|daldo|daloge|daale|daalen|bhar|bharo|bhariye|bharna|bharke|bhardo|lagao|lagaiye
    pin|पिन laga*|daba*|लगा*|दबा*, redeem|रिडीम, डाल*|भर|भरो|भरें|भरिए|भरना|भरकर|दर्ज|लगाओ|लॉगिन`,
  share: `
    share|sharing|tell|send|give|forward|read|provide|text|reply|paste|needed|required|say|show|confirm|whats
    what is|was|did, kya|क्या hai|aaya|है|आया, let me know|have
    bata*|btao|bta|btana|bhej*|bol|bolo|boliye|dedo|dijiye|dena|chahiye|likh*|padh*, de do
    बता*|सुना*|भेज*|बोल*|दीजिए|देना|दें|चाहिए|शेयर|लिख*|पढ़*, दे दो`,
  pay: `
    pay|paying|remit|recharge|payable|jama|जमा, top up, be paid|cleared|deposited, bhugtan|भुगतान kar*|कर*
    clear|cover|bear|settle ~ fee|fees|charge|charges|tax|duty|gst, payment|transfer karo|kijiye|kardo|karna
    make|do ~ payment|transfer|deposit|transaction, dena padega|hoga
    bharna|bharne|bharni|dene|deni|dalne|bhejne padega|padenge|padegi|hoga|honge|hogi, paid by you|seller
    भरना|भरने|भरनी|देना|देने|देनी|भेजने|डालने पड़ेगा|पड़ेंगे|पड़ेगी|होगा|होंगे|होगी`,
  sendMoney: `
    ${SENDS} me|us|him? just|only|a|the? small|same? ${MONEY}, deposit a|the|it|karo|kar|karna|kijiye
    pay me|us|him, want*|need*|require*|ask* ~ ${MONEY} from the? you|seller|receiver
    ${MONEY} online|add kar*, add|load rs? # and|to|in|into
    ${MONEY} ka|ki|का|की payment|transfer|transaction|पेमेंट|भुगतान kar*|कर*
    ${FEES} ~ dena|देना hai|hoga|है|होगा, aap|आप ~ bhar|bharo|bharna|jama|भर|भरो|भरना|जमा
    ${MONEY} ${HINDI_FILLER}? ${HINDI_FILLER}? ${HINDI_SENDS}
    ${MONEY} ~ number|account|id|upi|नंबर|खाते pe|par|me|पर|में ${HINDI_SENDS}, paid by you|seller
    fee|fees|shulk|फीस|शुल्क|चार्ज ~ dena|देना hai|hoga|है|होगा
    aap|tum|आप|तुम pehle|पहले ~ bhejo|dalo|jama|भेजो|भेजिए|डालो|जमा, # ka|का recharge|रिचार्ज`,
  giveBack: `
    refund|return|reverse|repay
    send|give|pay|transfer|wire|forward ~ back|difference|excess|extra|balance|rest|remainder|remaining|surplus
    wapas|lauta*|lota, वापस|वापिस|लौटा*|रिफंड, baki|extra|बाकी ~ bhej*|daal*|dedo|de|भेज*|डाल*|दे`,
  open: `
    open|click|clicking|tap|visit|follow, go to|through, pe|par|me|पर|में jao|जाओ
    khol*|jaake|jakar|jaiye|daba*, खोल*|क्लिक|जाकर|जाइए|दबा*`,
  install: `install|installing|download|dwnld|instal|utaro|डाउनलोड|इंस्टॉल|इनस्टॉल`,
  handOver: `
    saman|maal|item|gaadi|chabi|सामान|माल|गाड़ी|चाबी do|de|dedo|bhejo|दो|दे|भेजो, hand ~ over|to|him, handover
    give ~ him|to, give him|her, release, dispatch, ship, courier|post it|kar|kardo|the
    send it|item|parcel|today|now, send the item|parcel|phone|goods|product|laptop|tracking, load, pack
    dedo|dedena|saup*|pakda*|bhejdo|nikal*, de|bhej do|dena|dijiye|dijiyega, bhijwa*|भिजवा*
    rakhwa*|ladwa*|रखवा*|लदवा*, parcel|पार्सल karo|kar|करो|कर, give the phone|item|keys|laptop|bike|parcel
    दे|भेज|सौंप दो|देना|दें|दीजिए, कूरियर कर*, saman|parcel|सामान|पार्सल ~ bhej*|भेज*
    gaadi|गाड़ी me|में rakh|रख, ले जाने दो|दें|दीजिए, let ~ take`,
  buy: `buy|purchase|get|scratch|load, kharid*|leke|lekar|lelo, le lo, खरीद*|लेकर`,
};
