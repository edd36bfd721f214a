import type { ReactNode } from 'react';
import { Panel } from '../ui/panel.tsx';
import { AnswerForm } from './answer-form.tsx';
import type { ChatProps } from './use-chat.ts';

/** A seller who has taken over answers the latest message in the chat itself. */
export function OpenQuestions({ chat }: ChatProps): ReactNode {
  const lastId = chat.is_taken_over ? chat.lines.at(-1)?.message_id : null;
  const ids = chat.open_questions.filter((id) => id !== lastId);
  if (ids.length === 0) return null;
  return (
    <Panel name="Questions" headline={`${chat.buyer_label} asks`} needsYou>
      {ids.map((id) => {
        const line = chat.lines.find(({ message_id }) => message_id === id);
        return (
          <div key={id} className="stack tight">
            <p dir="auto">“{line?.text}”</p>
            <AnswerForm
              conversationId={chat.conversation_id}
              messageId={id}
              mayKeep={!line?.warnings.length}
            />
          </div>
        );
      })}
    </Panel>
  );
}
