import type { ReactNode } from 'react';
import {
  FACT_LABELS,
  FACT_NAMES,
  FACTS_BY_CATEGORY,
  MAX_FACT_LENGTH,
  type Facts,
} from '../../shared/listing/kinds.ts';
import { Button } from '../ui/button.tsx';
import { TextArea } from '../ui/fields.tsx';
import type { FieldsProps } from './listing-fields.tsx';

/** What the agent may tell buyers, for the seller to confirm. */
export function AnswerFields({ listing, field }: FieldsProps): ReactNode {
  const [facts, kept] = [field('facts'), field('answers')];
  const typed = JSON.parse(facts.value) as Facts;
  const answers = JSON.parse(kept.value) as typeof listing.answers;
  const asked = FACTS_BY_CATEGORY[listing.category ?? 'other'];
  return (
    <section className="card stack">
      <h2>What buyers ask</h2>
      <p className="hint">
        Your agent repeats these in your words, so check them. A question on an empty one comes to you.
      </p>
      <div className="stack fact-fields">
        {FACT_NAMES.filter((name) => asked.includes(name) || name in typed).map((name) => (
          <TextArea
            key={name}
            {...facts}
            label={FACT_LABELS[name]}
            name={`facts.${name}`}
            rows={1}
            maxLength={MAX_FACT_LENGTH}
            value={typed[name] ?? ''}
            onChange={(text) =>
              facts.onChange(JSON.stringify({ ...typed, [name]: text.replaceAll('\n', ' ') }))
            }
          />
        ))}
      </div>
      {answers.length > 0 && (
        <div className="stack tight divided">
          <h3>Answers that you kept</h3>
          {answers.map(({ question, answer }, place) => (
            <div key={place} className="row apart small">
              <p dir="auto">
                <strong>{question}</strong> {answer}
              </p>
              <Button
                variant="quiet"
                aria-label={`Remove the answer to ${question}`}
                onClick={() => kept.onChange(JSON.stringify(answers.toSpliced(place, 1)))}
              >
                Remove
              </Button>
            </div>
          ))}
        </div>
      )}
    </section>
  );
}
