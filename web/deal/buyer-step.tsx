import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { PROBLEM_NAMES } from '../../shared/deal/problem-words.ts';
import { formatRupees } from '../../shared/money.ts';
import { useForm } from '../lib/use-form.ts';
import { Button } from '../ui/button.tsx';
import { ConfirmButton } from '../ui/confirm-button.tsx';
import { checkFilled } from '../ui/fields.tsx';
import { ErrorNotice } from '../ui/notice.tsx';
import { Unfold } from '../ui/unfold.tsx';
import { Choices } from '../ui/choices.tsx';
import { LabelButton } from './label-button.tsx';
import { NO_REMARK, RemarkFields, remarkFrom } from './remark-fields.tsx';
import { dealPath, takeStep, type DealProps } from './use-deal.ts';

/** What a buyer can say of the goods: that all is well, that it is not, or what they make of the seller's answer. */
export function BuyerStep({ deal }: DealProps): ReactNode {
  const { can_confirm, can_escalate, reportable_reasons, problem, ending } = deal;
  const step = useMutation({ mutationFn: (name: string) => takeStep(deal, `${dealPath(deal)}/${name}`) });
  const offer = !ending && problem?.offer ? formatRupees(problem.offer) : null;
  return (
    <div className="corrections stack tight">
      {(offer !== null || can_confirm) && (
        <div className="actions">
          {offer && (
            <ConfirmButton
              label={`Accept ${offer}`}
              variant="primary"
              isBusy={step.isPending}
              onConfirm={() => step.mutate('problem/accept')}
            >
              You get {offer} back and keep the goods. The seller is paid the rest, and the deal closes.
            </ConfirmButton>
          )}
          {can_confirm && (
            <ConfirmButton
              label={problem ? 'Withdraw the problem' : 'All is well'}
              variant={problem ? 'quiet' : 'primary'}
              isBusy={step.isPending}
              onConfirm={() => step.mutate('confirm')}
            >
              The seller is paid, and you can report no problem after that.
            </ConfirmButton>
          )}
        </div>
      )}
      <ErrorNotice error={step.error} />
      {deal.status === 'RETURN_BOOKED' && problem?.return_awb && (
        <LabelButton path={`${dealPath(deal)}/return-label`} awb={problem.return_awb} />
      )}
      {reportable_reasons.length > 0 && (
        <Unfold label="Report a problem">{() => <ReportForm deal={deal} />}</Unfold>
      )}
      {can_escalate && (
        <Unfold label="Ask the operator to decide">{() => <EscalationForm deal={deal} />}</Unfold>
      )}
    </div>
  );
}

function ReportForm({ deal }: DealProps): ReactNode {
  const [first = '', second] = deal.reportable_reasons;
  const form = useForm({
    draft: `problem/${deal.deal_id}`,
    initial: { reason: second ? '' : first, ...NO_REMARK },
    check: ({ reason, text }) => ({ reason: reason ? undefined : 'choose one', text: checkFilled(text) }),
    send: (values) =>
      takeStep(deal, `${dealPath(deal)}/problem`, { reason: values.reason, ...remarkFrom(values) }),
  });
  const choices = deal.reportable_reasons.map((value) => ({ value, label: PROBLEM_NAMES[value] }));
  return (
    <form className="stack tight" onSubmit={form.onSubmit} noValidate>
      <Choices legend="What is wrong?" choices={choices} {...form.field('reason')} />
      <RemarkFields label="Say what happened" field={form.field} />
      <Button type="submit" variant="primary" isBusy={form.isSending}>
        Send the report
      </Button>
      <p className="hint">The seller is not paid until it is settled.</p>
      <ErrorNotice error={form.error} />
    </form>
  );
}

function EscalationForm({ deal }: DealProps): ReactNode {
  const form = useForm({
    draft: `escalation/${deal.deal_id}`,
    initial: NO_REMARK,
    check: () => ({}),
    send: (values) => takeStep(deal, `${dealPath(deal)}/problem/escalate`, remarkFrom(values)),
  });
  return (
    <form className="stack tight" onSubmit={form.onSubmit} noValidate>
      <RemarkFields label="Say why" field={form.field} />
      <Button type="submit" isBusy={form.isSending}>
        Send it to the operator
      </Button>
      <ErrorNotice error={form.error} />
    </form>
  );
}
