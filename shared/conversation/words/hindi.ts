import type { Phrasebook } from './phrasebook.ts';

export const HINDI: Phrasebook = {
  phrases: {
    agree: ({ fullPrice, button }) => `ठीक है, ${fullPrice}। ${button} दबाइए, फिर यह आपके लिए रखा जाएगा।`,
    counter: ({ fullPrice }) => `मैं इतना कर सकता हूँ: ${fullPrice}।`,
    last_price: ({ fullPrice }) => `आपके लिए ${fullPrice}।`,
    hold: ({ price }) => `मेरा दाम अभी भी ${price} है।`,
    reject: ({ price }) => `माफ़ कीजिए, यह बहुत कम है। दाम ${price} है।`,
    firm: ({ price }) => `माफ़ कीजिए, दाम ${price} पक्का है।`,
    escalate: ({ price }) => `मैंने विक्रेता से पूछा है, जवाब यहीं मिलेगा। तब तक दाम ${price} है।`,
    waiting: ({ price }) => `विक्रेता के जवाब का इंतज़ार है। तब तक दाम ${price} है।`,
    seller_agrees: ({ price, button }) =>
      `विक्रेता ${price} पर राज़ी हैं। ${button} दबाइए, फिर यह आपके लिए रखा जाएगा।`,
    seller_counters: ({ price }) => `विक्रेता ${price} में दे सकते हैं।`,
    seller_declines: ({ price }) => `विक्रेता ने उस ऑफ़र के लिए मना किया है। दाम ${price} ही है।`,
    seller_declines_condition: ({ price }) => `विक्रेता ने आपकी शर्त नहीं मानी। बिना शर्त के दाम ${price} है।`,
    seller_silent: ({ price }) => `विक्रेता का जवाब समय पर नहीं आया। दाम ${price} ही है।`,
    seller_answers: 'विक्रेता ख़ुद इस चैट में जवाब दे रहे हैं। आपका संदेश उन्हें मिल गया है।',
    blocked: 'इस संदेश पर मैं कुछ नहीं कर सकता। भुगतान और डिलीवरी सिर्फ़ इसी पेज से होती है।',
    goodbye: ({ price }) => `कोई बात नहीं। मन बदले तो दाम ${price} है, या अपना ऑफ़र बताइए।`,
    unclear: ({ choices }) =>
      choices.length === 1 ? `क्या आपका ऑफ़र ${choices.join()} है?` : `आपका मतलब ${choices.join(' या ')} है?`,
    conditional: ({ price }) => `यह शर्त विक्रेता ही मान सकते हैं, मैंने उनसे पूछा है। बिना शर्त के दाम ${price} है।`,
    as_listed: ({ price }) => `माफ़ कीजिए, यह नहीं हो पाएगा। बिना शर्त के दाम ${price} है।`,
    withdrawn_offer: ({ price }) => `आपका ऑफ़र वापस हो गया। दाम ${price} है।`,
    same_if_collected: ({ price }) => `आप ख़ुद आकर ले सकते हैं। दाम वही रहेगा: ${price}।`,
    seller_agrees_to_condition: ({ price, button }) =>
      `विक्रेता ${price} और आपकी शर्त पर राज़ी हैं। ${button} दबाइए, फिर यह आपके लिए रखा जाएगा।`,
    seller_counters_as_listed: ({ price }) => `विक्रेता ${price} में दे सकते हैं, लेकिन आपकी शर्त के बिना।`,
    greeting: 'नमस्ते! मैं विक्रेता का एजेंट हूँ। कुछ भी पूछिए, या अपना ऑफ़र बताइए।',
    small_talk: ({ isQuoted, price, button }) =>
      isQuoted ? `${price} में लेना हो तो ${button} दबाइए।` : 'जी, कोई सवाल या ऑफ़र हो तो बताइए।',
    no_hurry: ({ price }) => `आराम से सोचिए। दाम ${price} है, और जो पहले Accept करेगा उसे मिलेगा।`,
    invite: ({ price }) => `समझ सकता हूँ। मेरा दाम ${price} है, आप अपना ऑफ़र बता सकते हैं।`,
    yours: 'आपका संदेश विक्रेता को भेज दिया है। आपके सौदे की स्थिति इसी पेज पर है।',
    held: 'अभी यह किसी और ख़रीदार के लिए रखा है। ख़ाली हुआ तो यहीं बता दूँगा।',
    sold: 'माफ़ कीजिए, यह बिक चुका है।',
    paused: 'विक्रेता ने लिस्टिंग अभी रोक रखी है। वापस आने पर यहीं बता दूँगा।',
    withdrawn: 'माफ़ कीजिए, यह अब बिक्री के लिए नहीं है।',
  },
  settings: {
    agent: 'मैं विक्रेता का ऑटोमैटिक एजेंट हूँ। विक्रेता यह चैट पढ़ सकते हैं।',
    availability: 'हाँ, अभी उपलब्ध है।',
    price: ({ fullPrice, isFirm }) =>
      `दाम है ${fullPrice}। ${isFirm ? 'यह पक्का है।' : 'आप अपना ऑफ़र बता सकते हैं।'}`,
    condition: ({ condition }) => `इसकी हालत ${condition} है।`,
    newness: ({ isBrandNew, condition }) =>
      isBrandNew ? 'विक्रेता के मुताबिक़ यह बिल्कुल नया है।' : `यह सेकंड-हैंड है, हालत ${condition} है।`,
    location: ({ city }) => `यह ${city} में है।`,
    delivery: ({ allowsCourier }) =>
      allowsCourier
        ? 'ऑनलाइन भुगतान के बाद कूरियर से आएगा, ख़र्च दाम में शामिल है।'
        : 'डिलीवरी नहीं है, आपको ख़ुद आकर लेना होगा।',
    destination: 'भुगतान से पहले आपका पिन कोड कूरियर से जाँचा जाता है।',
    collection: ({ allowsHandover }) =>
      allowsHandover ? 'आप ख़ुद आकर ले सकते हैं। Accept करते समय यह चुनिए।' : 'विक्रेता सिर्फ़ कूरियर से भेजते हैं।',
    payment: ({ allowsCourier, allowsHandover }) =>
      allowsCourier
        ? `Accept करने के बाद इसी पेज के लिंक से ऑनलाइन भुगतान होगा।${allowsHandover ? ' ख़ुद लेने आएँ तो वहीं दे सकते हैं।' : ''}`
        : 'भुगतान लेने आने पर सीधे विक्रेता को करना है।',
    cash: ({ allowsHandover }) =>
      `कैश ऑन डिलीवरी नहीं है। ${allowsHandover ? 'ख़ुद लेने आएँ तो वहीं दे सकते हैं।' : 'भेजने से पहले ऑनलाइन भुगतान होता है।'}`,
    returns: ({ allowsCourier, allowsHandover }) =>
      [
        allowsCourier &&
          'सामान ख़राब या लिस्टिंग से अलग निकले, तो विक्रेता को पैसा मिलने तक इसी पेज पर शिकायत कर सकते हैं। मन बदलने पर वापसी नहीं होती।',
        allowsHandover && 'ख़ुद लेने आएँ तो पैसे देने से पहले जाँच लीजिए: वहाँ दिया पैसा यह साइट नहीं लौटा सकती।',
      ]
        .filter(Boolean)
        .join(' '),
  },
  conditions: { brand_new: 'बिल्कुल नई', like_new: 'नई जैसी', good: 'अच्छी', fair: 'ठीक-ठाक', poor: 'ख़राब' },
  readAs: (offer) => `आपका ऑफ़र मैंने ${offer} समझा।`,
  withDelivery: (price) => `${price}, डिलीवरी के साथ`,
  fromListing: (sentences) => `लिस्टिंग में लिखा है: ${sentences}`,
  defects: (list) => `इसमें ये कमियाँ हैं: ${list}।`,
  keptAnswer: (question, answer) => `“${question}” पर विक्रेता ने कहा: “${answer}”`,
  grantEnded: 'पहले मानी गई शर्त इस दाम पर लागू नहीं है।',
  noDefectsListed: 'लिस्टिंग में इसका ज़िक्र नहीं है।',
  passed: 'आपका संदेश विक्रेता को भेज दिया है, जवाब यहीं आएगा।',
  passedRest: 'पक्का करने के लिए आपका संदेश विक्रेता को भी भेज दिया है।',
  quickReplies: ['क्या यह अभी उपलब्ध है?', 'कोई खरोंच या खराबी है?', 'डिलीवरी कैसे होगी?', 'आखिरी दाम क्या है?'],
};
