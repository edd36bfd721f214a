import { mayNamePrice, priceNamed } from '../../shared/answers/price-talk.ts';
import { decideTurn } from '../../shared/conversation/buyer-turns.ts';
import { readInChat } from '../../shared/conversation/read-in-chat.ts';
import { afterHandBack, endEscalation, sellerNamesPrice } from '../../shared/conversation/seller-turns.ts';
import { situationFrom } from '../../shared/conversation/situation.ts';
import { applyConversationEvent, NEW_CONVERSATION } from '../../shared/conversation/state.ts';
import { eventsOfTurn } from '../../shared/conversation/turn-events.ts';
import { wordReply } from '../../shared/conversation/words/reply.ts';
import { emptyDraft } from '../../shared/listing/draft.ts';
import { toRupeesOrNull } from '../../shared/money.ts';

/** A chat played by the product's own rules, with no server. Prices are rupees. */
export function chatAbout({ asking_price = 46_200, floor_price = 29_400, ...facts } = {}, item = {}) {
  const { details, lessons } = emptyDraft({ seller_name: '', city: '' }, () => 0.5);
  const prices = { asking_price: Math.round(asking_price * 100), floor_price: Math.round(floor_price * 100) };
  let turns = 0;
  const chat = {
    details: { ...details, title: 'Acme One', condition: 'good', ...facts, ...prices },
    state: NEW_CONVERSATION,
    situation: () =>
      situationFrom({ details: chat.details, lessons }, chat.state, {
        availability: 'open',
        dealId: null,
        daysOnSale: 0,
        ...item,
      }),
    happens: (event) => void (chat.state = applyConversationEvent(chat.state, event)),
    take(turn, author, { text = '', language = null, pickedKeys = [], wasRead = true, isHeard = true } = {}) {
      const wording = {
        language: language ?? chat.state.language,
        facts: chat.details,
        wasRead,
        question: text,
        pickedKeys,
      };
      const reply = wordReply(turn, chat.situation(), wording);
      const heard = author === 'agent' && isHeard ? `message-${++turns}` : null;
      if (heard) chat.happens({ event_type: 'BUYER_WROTE', message_id: heard, language });
      eventsOfTurn({ id: 'reply', turn, author, deadlineMs: 0 }, heard, false).forEach(chat.happens);
      const isPassed = reply.isUnanswered || turn.action === 'ESCALATE';
      return {
        ...turn,
        text: reply.text,
        isPassed,
        move: [turn.action, turn.pricePaise && turn.pricePaise / 100].join(' ').trim(),
      };
    },
    write(text, pickedKeys = []) {
      const reading = readInChat(text, chat.situation().terms, chat.state);
      return chat.take(decideTurn(chat.situation(), reading), 'agent', {
        text,
        language: reading.language,
        pickedKeys,
      });
    },
    offer: (rupees) =>
      chat.take(
        decideTurn(chat.situation(), {
          intent: 'offer',
          offerPaise: Math.round(rupees * 100),
          unclearPaise: [],
          topics: [],
          risk: 'none',
        }),
        'agent',
      ),
    sellerWrites(text) {
      const { askingPaise } = chat.situation().terms;
      chat.happens({ event_type: 'TAKEN_OVER' });
      chat.happens({
        event_type: 'REPLIED',
        action: 'ANSWER',
        offer: null,
        price: null,
        choices: [],
        is_ruling: mayNamePrice(text, askingPaise),
        named_price: toRupeesOrNull(priceNamed(text, askingPaise)),
      });
    },
    handBack() {
      const turn = afterHandBack(chat.situation());
      chat.happens({ event_type: 'HANDED_BACK' });
      return turn && chat.take(turn, 'agent', { wasRead: false, isHeard: false });
    },
    seller: (action, rupees?) =>
      chat.take(
        action === 'decline'
          ? endEscalation(chat.situation(), 'seller_declines')
          : sellerNamesPrice(chat.situation(), { action, pricePaise: Math.round(rupees * 100) }),
        'seller',
      ),
  };
  return chat;
}
