import type { ReactNode } from 'react';
import type { PayoutAccount } from '../../shared/payout-account/schemas.ts';
import { FIRMS, PERSONS, type BusinessType } from '../../shared/payout-account/standing.ts';
import { STATE_NAMES } from '../../shared/tax/states.ts';
import { put } from '../lib/api.ts';
import { refresh } from '../lib/query-client.ts';
import { useForm } from '../lib/use-form.ts';
import { Button } from '../ui/button.tsx';
import { checkFilled, PhoneField, SelectField, TextField } from '../ui/fields.tsx';
import { ErrorNotice } from '../ui/notice.tsx';
import { PAYOUT_ACCOUNT_API } from './use-payout-account.ts';

export const BUSINESS_NAMES: Record<BusinessType, string> = {
  individual: 'A person',
  not_yet_registered: 'A business that is not registered',
  proprietorship: 'A sole proprietorship',
  partnership: 'A partnership',
  llp: 'A limited liability partnership',
  private_limited: 'A private limited company',
  public_limited: 'A public limited company',
};

const STATES = Object.values(STATE_NAMES).toSorted();
const CODE = { autoCapitalize: 'characters', spellCheck: false };
const SECRETS = ['pan', 'gstin', 'account_number', 'account_again', 'password'];

const digitsOf = (typed: string): string => typed.replace(/\D/g, '');

interface FormProps {
  /** The account that this one replaces. */
  earlier: PayoutAccount['details'];
  onSent?: () => void;
}

export function PayoutAccountForm({ earlier, onSent }: FormProps): ReactNode {
  const form = useForm({
    initial: {
      business_type: earlier?.business_type ?? 'individual',
      legal_name: earlier?.legal_name ?? '',
      pan: '',
      gstin: '',
      phone: '',
      'address.line1': '',
      'address.city': '',
      'address.state': '',
      'address.pincode': '',
      account_number: '',
      account_again: '',
      ifsc: earlier?.ifsc ?? '',
      password: '',
    },
    draft: 'payout-account',
    notDrafted: SECRETS,
    check: ({ gstin, password, account_again, ...needed }) => ({
      ...Object.fromEntries(Object.entries(needed).map(([name, value]) => [name, checkFilled(value)])),
      gstin: FIRMS.includes(needed.business_type) ? checkFilled(gstin) : undefined,
      password: earlier ? checkFilled(password) : undefined,
      account_again:
        digitsOf(account_again) === digitsOf(needed.account_number)
          ? undefined
          : 'must be the same as the account number',
    }),
    send: async (values) => {
      const { business_type, legal_name, pan, phone, account_number, ifsc, password } = values;
      const address = {
        line1: values['address.line1'],
        city: values['address.city'],
        state: values['address.state'],
        pincode: values['address.pincode'],
      };
      const gstin = PERSONS.includes(business_type) ? null : values.gstin;
      await put(PAYOUT_ACCOUNT_API, {
        business_type,
        legal_name,
        pan,
        gstin,
        phone,
        address,
        account_number,
        ifsc,
        password,
      });
      await refresh(PAYOUT_ACCOUNT_API);
      onSent?.();
    },
  });
  const { field, values } = form;
  const isAnotherKind = earlier !== null && earlier.business_type !== values.business_type;
  return (
    <form className="stack" onSubmit={form.onSubmit} noValidate>
      <SelectField
        label="Who is paid"
        hint={
          isAnotherKind
            ? 'This opens a new account at Razorpay. What is already held for you goes to the earlier one.'
            : undefined
        }
        {...field('business_type')}
      >
        {Object.entries(BUSINESS_NAMES).map(([type, name]) => (
          <option key={type} value={type}>
            {name}
          </option>
        ))}
      </SelectField>
      <TextField label="Name" hint="As on the PAN card and the bank account." {...field('legal_name')} />
      <div className="field-pair">
        <TextField label="PAN" {...CODE} {...field('pan')} />
        <PhoneField label="Mobile number" {...field('phone')} />
      </div>
      {!PERSONS.includes(values.business_type) && (
        <TextField
          label={FIRMS.includes(values.business_type) ? 'GSTIN' : 'GSTIN, if you have one'}
          {...CODE}
          {...field('gstin')}
        />
      )}
      <TextField label="House, street and area" autoComplete="address-line1" {...field('address.line1')} />
      <div className="field-pair">
        <TextField label="City" autoComplete="address-level2" {...field('address.city')} />
        <TextField
          label="PIN code"
          inputMode="numeric"
          autoComplete="postal-code"
          {...field('address.pincode')}
        />
      </div>
      <SelectField label="State" autoComplete="address-level1" {...field('address.state')}>
        <option value="">Choose one</option>
        {STATES.map((state) => (
          <option key={state}>{state}</option>
        ))}
      </SelectField>
      <TextField label="Account number" inputMode="numeric" {...field('account_number')} />
      <TextField label="The same number again" inputMode="numeric" {...field('account_again')} />
      <TextField
        label="IFSC"
        hint="Eleven characters, on a cheque or in your passbook."
        {...CODE}
        {...field('ifsc')}
      />
      {earlier && (
        <TextField
          label="Your Underbid password"
          type="password"
          autoComplete="current-password"
          hint="So that nobody else can send your money elsewhere."
          {...field('password')}
        />
      )}
      <p className="hint">
        These go to Razorpay, which makes the payouts, and by sending them you accept its terms. Of your PAN
        and account number, Underbid keeps only the last four characters.
      </p>
      <ErrorNotice error={form.error} />
      <Button type="submit" variant="primary" isBusy={form.isSending}>
        {earlier ? 'Send the new details' : 'Add this account'}
      </Button>
    </form>
  );
}
