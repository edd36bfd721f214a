// What a buyer wants besides a price.
import { conceptsOf, coveredTokens, lexicon, wordSet } from './text/lexicon.ts';
import { isDenied } from './text/negation.ts';
import type { Span, Token } from './text/tokens.ts';
import type { Wishes } from './types.ts';

const findWishWords = lexicon({
  withdraws: `
    take|taking ~ offer back, take|taking back ~ offer, take that back, scratch that, changed my mind
    withdraw*|cancel*|ignore|forget|retract*|disregard ~ offer|bid|#, offer ~ cancel*|withdrawn|wapas|radd
    ignore|forget that, not|didnt ~ offer|offering, man|irada badal`,
  lastPrice: `
    last|best|final|lowest|least|minimum|bottom|aakhiri price|rate|daam|keemat, whats|what ~ lowest|least|minimum, how low
    your last|best|final|lowest, last|final kya|kitna|kitne|batao|bolo|bataiye, kam se kam kitn*, kitna kam
    best you can, any|some discount, reduce|lower ~ price|bit|little, thoda|kuch kam`,
  ownPrice: `my|mera|meri last|best|final|aakhiri`,
  see: `
    come|drop|visit ~ see|check|look|inspect|try|test, i|we|to see|check|inspect|view|try|test it|this|them
    have|take a look, test ride|drive, can|could|may i|we visit, see|check ~ in person
    dekhne|dekhna, dekh sak*|lu, aake|aakar dekh*|check`,
  collect: `
    collect, pickup, pick ~ up, i|ill|we|can pick, come ~ get|take it|them, lene aa|aau*|aay*|aat*
    le|utha jaung*|jau, aake|aakar|khud le, utha lung*`,
  supposes: `if|provided|agar|basharte, as long as, on condition, subject to, but|lekin you|only|aap
    after|once i|we? see|seeing|check*|inspect*|test*|try|trying, dekhne|karne ke baad`,
  delivered: `#|k|rs|hazar with|including|incl free? delivery|shipping|courier, #|k shipped|delivered`,
  politeIf: `
    if possible|ok|okay|interested, if thats|its|that|it|this is? ok|okay|fine|alright|works|possible|suits
    if you ~ agree|want|like|interested|ok|okay|accept|willing, wondering|know|ask|see if, if ~ available
    if i ~ offer|offered|pay cash?, if you can|could|would do|take|go, #|k|hazar|sau me|pe de? doge|do|dedo|denge|ho`,
  demands: `
    throw|throws in, include|including, #|k|rs|hazar with, with the? charger|cover|box|bill|delivery
    you ~ deliver|add|fix|replace|repair, free delivery|shipping, ke sath, sath me
    doge|karo|do|dedo|ho|karoge|denge|mile|milega to|toh|tabhi|tab`,
  chat: `
    thanks|thank|thx|thanku|thankyou|ty|tq|welcome|bye|goodbye|cheers|noted|cool|nice|great|hmm|hm|haha|lol|oh|ok|okay
    alright|hi|hello|hey|namaste|shukriya|dhanyawad|accha|achha|theek, got it, i see, no problem|worries
    good morning|afternoon|evening|night, how are you, kaise ho|hai, have a ~ day, take care, see you
    let me think, ill|will think|get|let about|back|you it|know?, ill|will think, let you know, soch*|kal|baad ~ bata*, koi baat nahi`,
  padding: `
    you|i|so|very|much|a|lot|for|the|your|info|reply|help|time|and|then|anyway|sir|madam|bro|bhai|bhaiya|ji|hai|hu
    aap|bahut`,
});

const OPENS_WHAT_IF = wordSet('and what aur');

/** `namesPrice` is true of an offer or a yes. Only they, and a "what if", can have a condition. */
export function readWishes(tokens: Token[], namesPrice: boolean): Wishes {
  const mentions = findWishWords(tokens);
  const spansOf = (...kinds: string[]): Span[] => mentions.filter(({ concept }) => kinds.includes(concept));
  const said = conceptsOf(mentions);
  const meant = conceptsOf(mentions.filter((mention) => !isDenied(tokens, mention)));
  const polite = coveredTokens(spansOf('politeIf'));
  const conditions = spansOf('supposes').filter(({ start }) => !polite.has(start));
  const collecting = new Set(spansOf('collect').map(({ start }) => tokens[start]?.clause));
  const isOnCollecting = ({ start }: Span): boolean => collecting.has(tokens[start]?.clause);
  const isWhatIf = OPENS_WHAT_IF.has(tokens[0]?.key ?? '') || meant.has('collect');
  const visit = (['see', 'collect'] as const).find((kind) => meant.has(kind));

  const wishes: Wishes = visit ? { visit } : {};
  const delivered = coveredTokens(spansOf('delivered').filter(({ end }) => end === tokens.length));
  const demands =
    meant.has('demands') &&
    spansOf('demands').some(({ start }) => !delivered.has(start) && !polite.has(start));
  if (conditions.length > 0 ? namesPrice || isWhatIf : namesPrice && demands)
    wishes.condition = !demands && conditions.every(isOnCollecting) ? 'collection' : 'other';
  else if (namesPrice && meant.has('delivered')) wishes.condition = 'delivery';
  if (spansOf('withdraws').some(({ start }) => !isDenied(tokens, { start, end: start + 1 })))
    wishes.withdraws = true;
  if (!namesPrice && said.has('lastPrice') && !said.has('ownPrice')) wishes.asksLastPrice = true;
  if (
    !namesPrice &&
    (said.has('chat') || tokens.length === 0) &&
    coveredTokens(spansOf('chat', 'padding')).size === tokens.length
  )
    wishes.isSmallTalk = true;
  return wishes;
}
