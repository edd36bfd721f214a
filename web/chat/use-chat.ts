import { useMutation, type UseMutationResult, type UseQueryResult } from '@tanstack/react-query';
import type { ConversationView, SellerActionInput } from '../../shared/conversation/schemas.ts';
import { post } from '../lib/api.ts';
import { refresh } from '../lib/query-client.ts';
import { useLiveView } from '../lib/use-live-view.ts';

export interface ChatProps {
  chat: ConversationView;
}

export function useChat(id: string): UseQueryResult<ConversationView> {
  return useLiveView<ConversationView>('conversations', id, ({ seq }) => seq);
}

/** Takes a step in a chat, then shows where that left it. A refusal often means that the chat had moved on. */
export function postToChat<Reply>(id: string, step: string, body?: object): Promise<Reply> {
  const path = `/api/conversations/${id}`;
  return post<Reply>(`${path}/${step}`, body).finally(() => refresh(path));
}

/** It does not wait for the answer, which the socket brings, so that the next message need not either. */
export function writeAsBuyer(id: string, message: { text: string } | { offer: string }): Promise<unknown> {
  return postToChat(id, 'messages?wait=false', message);
}

export function actAsSeller(id: string, action: SellerActionInput): Promise<unknown> {
  return postToChat(id, 'seller', action);
}

export function useSellerAction(id: string): UseMutationResult<unknown, Error, SellerActionInput> {
  return useMutation({ mutationFn: (action: SellerActionInput) => actAsSeller(id, action) });
}
