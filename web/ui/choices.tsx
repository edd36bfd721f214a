import type { ReactNode } from 'react';
import { asSentence } from '../../shared/faults.ts';
import type { FieldBinding } from '../lib/use-form.ts';

interface ChoicesProps extends FieldBinding {
  legend: string;
  choices: { value: string; label: string; hint?: string }[];
}

export function Choices({ legend, choices, name, value, error, onChange }: ChoicesProps): ReactNode {
  return (
    <fieldset className="stack tight">
      <legend>{legend}</legend>
      {choices.map((choice) => (
        <label key={choice.value} className="choice">
          <input
            type="radio"
            name={name}
            checked={value === choice.value}
            onChange={() => onChange(choice.value)}
          />
          {choice.label}
          {choice.hint && <span className="hint">{choice.hint}</span>}
        </label>
      ))}
      {error && (
        <p className="field-error" role="alert">
          {asSentence(error)}
        </p>
      )}
    </fieldset>
  );
}
