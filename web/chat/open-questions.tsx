import type { ReactNode } from 'react';
import { Panel } from '../ui/panel.tsx';
import { AnswerForm } from './answer-form.tsx';
import type { ChatProps } from './use-chat.ts';

/** A seller who has taken over answers in the chat itself. */
export function OpenQuestions({ chat }: ChatProps): ReactNode {
  if (chat.open_questions.length === 0 || chat.is_taken_over) return null;
  return (
    <Panel name="Questions" headline={`${chat.buyer_label} asks`} needsYou>
      {chat.open_questions.map((id) => (
        <div key={id} className="stack tight">
          <p dir="auto">“{chat.lines.find(({ message_id }) => message_id === id)?.text}”</p>
          <AnswerForm conversationId={chat.conversation_id} messageId={id} />
        </div>
      ))}
    </Panel>
  );
}
