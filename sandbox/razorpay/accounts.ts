// Route's linked accounts, under /v2/accounts.
import express, { Router } from 'express';
import { z } from 'zod';
import type { Db } from '../../db/database.ts';
import { ACTIVATIONS, COOLING_MS, FIRMS, PERSONS } from '../../shared/payout-account/standing.ts';
import { HOUR_MS, SECOND_MS } from '../../shared/time.ts';
import { Book, nowSeconds } from '../books.ts';
import { atGateway, type SandboxContext } from '../context.ts';
import { existing, Refusal } from '../refusal.ts';
import {
  businessSchema,
  newAccountSchema,
  productChangeSchema,
  productRequestSchema,
  stakeholderSchema,
} from './account-rules.ts';
import { requireKeys, sendRazorpayRefusals } from './api.ts';
import { linkedAccounts, newId, type LinkedAccount } from './entities.ts';
import type { Gateway } from './gateway.ts';

type Activation = LinkedAccount['activation_status'];

/** What the account's owner told Razorpay. Transfers need only the entry in `linkedAccounts`. */
interface Application {
  id: string;
  account: z.infer<typeof newAccountSchema> & { id: string; created_at: number };
  stakeholder?: z.infer<typeof stakeholderSchema> & { id: string };
  productId?: string;
  settlements?: z.infer<typeof productChangeSchema>['settlements'];
}

export const applications = new Book<Application>('account_application', ({ account }) => account.email);

const BANK_FIELDS = ['settlements.account_number', 'settlements.ifsc_code', 'settlements.beneficiary_name'];

function missingFrom({ account, stakeholder, settlements }: Application): string[] {
  const isFirm = FIRMS.includes(account.business_type);
  return [
    !stakeholder && 'name',
    PERSONS.includes(account.business_type) && !stakeholder?.kyc && 'kyc.pan',
    isFirm && !account.legal_info?.pan && 'legal_info.pan',
    isFirm && !account.legal_info?.gst && 'legal_info.gst',
    ...(settlements ? [] : BANK_FIELDS),
  ].filter((field) => field !== false);
}

async function open(db: Db, accountId: string): Promise<Application & { activation: Activation }> {
  const application = await applications.find(db, `application_${accountId}`);
  if (!application) throw new Refusal('Linked account does not exist');
  return { ...application, activation: existing(await linkedAccounts.find(db, accountId)).activation_status };
}

async function productOf(db: Db, accountId: string, productId?: string): Promise<object> {
  const application = await open(db, accountId);
  const { activation, settlements } = application;
  if (productId !== undefined && productId !== application.productId) existing(undefined);
  const missing = missingFrom(application);
  const doubted = activation === 'needs_clarification' && missing.length === 0 ? BANK_FIELDS : [];
  return {
    id: application.productId,
    product_name: 'route',
    account_id: accountId,
    activation_status: activation,
    active_configuration: settlements ? { settlements } : [],
    requirements: [...missing, ...doubted].map((field_reference) => ({
      field_reference,
      reason_code: missing.length > 0 ? 'field_missing' : 'needs_clarification',
      status: 'required',
    })),
  };
}

/** A suspension has no webhook. */
async function decide(gateway: Gateway, accountId: string, activation_status: Activation): Promise<void> {
  const { productId } = await open(gateway.tx, accountId);
  const linked = existing(await linkedAccounts.find(gateway.tx, accountId));
  await linkedAccounts.save(gateway.tx, { ...linked, activation_status });
  if (activation_status === 'suspended' || activation_status === 'requested') return;
  const merchant_product = { id: productId, merchant_id: accountId, activation_status };
  await gateway.announce(`product.route.${activation_status}`, { merchant_product });
}

async function amend(
  db: Db,
  accountId: string,
  change: (application: Application) => Partial<Application>,
): Promise<Application> {
  const { activation, ...application } = await open(db, accountId);
  if (activation === 'under_review' || activation === 'suspended')
    throw new Refusal('Merchant activation form has been locked for editing by admin.');
  return applications.save(db, { ...application, ...change(application) });
}

export function razorpayAccountsApi(context: SandboxContext): Router {
  const { db, switches } = context;
  const router = Router().use(requireKeys(context), switches.middleware(db), express.json());

  router.post('/', async (request, response) => {
    const asked = newAccountSchema.parse(request.body);
    const { route_disabled, accounts_cool } = await switches.read(db);
    if (route_disabled) throw new Refusal('The requested URL was not found on the server.');
    // Unless asked otherwise it is dated a day back, so that its cooling is over.
    const created_at = nowSeconds() - (accounts_cool ? 0 : (COOLING_MS + HOUR_MS) / SECOND_MS);
    const account = { ...asked, id: newId('acc'), created_at };
    await atGateway(context, async ({ tx }) => {
      const [earlier] = await applications.list(tx, { reference: asked.email });
      if (earlier)
        throw new Refusal(
          `Merchant email already exists for account - ${earlier.account.id.replace('acc_', '')}`,
        );
      await applications.save(tx, { id: `application_${account.id}`, account });
      await linkedAccounts.save(tx, { id: account.id, activation_status: 'requested', created_at });
    });
    response.json(account);
  });

  router.get('/:id', async (request, response) => response.json((await open(db, request.params.id)).account));

  router.patch('/:id', async (request, response) => {
    const asked = businessSchema.parse(request.body);
    const changed = await atGateway(context, ({ tx }) =>
      amend(tx, request.params.id, ({ account }) => ({ account: { ...account, ...asked } })),
    );
    response.json(changed.account);
  });

  router.get('/:id/stakeholders', async (request, response) => {
    const items = [(await open(db, request.params.id)).stakeholder ?? []].flat();
    response.json({ entity: 'collection', count: items.length, items });
  });

  router.post('/:id/stakeholders', async (request, response) => {
    const asked = stakeholderSchema.parse(request.body);
    const changed = await atGateway(context, ({ tx }) =>
      amend(tx, request.params.id, ({ stakeholder }) => {
        if (stakeholder) throw new Refusal('Stakeholders cannot be more than one for Route product.');
        return { stakeholder: { ...asked, id: newId('sth') } };
      }),
    );
    response.json(changed.stakeholder);
  });

  router.patch('/:id/stakeholders/:stakeholder', async (request, response) => {
    const asked = stakeholderSchema.parse(request.body);
    const changed = await atGateway(context, ({ tx }) =>
      amend(tx, request.params.id, ({ stakeholder }) => ({
        stakeholder: {
          ...existing(stakeholder?.id === request.params.stakeholder ? stakeholder : undefined),
          ...asked,
        },
      })),
    );
    response.json(changed.stakeholder);
  });

  router.post('/:id/products', async (request, response) => {
    productRequestSchema.parse(request.body);
    const { id } = request.params;
    await atGateway(context, async (gateway) => {
      if ((await open(gateway.tx, id)).productId) return;
      await amend(gateway.tx, id, () => ({ productId: newId('acc_prd') }));
      await decide(gateway, id, 'needs_clarification');
    });
    response.json(await productOf(db, id));
  });

  router.get('/:id/products/:product', async (request, response) =>
    response.json(await productOf(db, request.params.id, request.params.product)),
  );

  router.patch('/:id/products/:product', async (request, response) => {
    const { settlements } = productChangeSchema.parse(request.body);
    const { id, product } = request.params;
    const { bank_accounts } = await switches.read(db);
    if (bank_accounts === 'refused') throw new Refusal('Invalid IFSC Code');
    await atGateway(context, async (gateway) => {
      await productOf(gateway.tx, id, product);
      const application = await amend(gateway.tx, id, () => ({ settlements }));
      await decide(gateway, id, missingFrom(application).length > 0 ? 'needs_clarification' : bank_accounts);
    });
    response.json(await productOf(db, id));
  });

  return router.use(sendRazorpayRefusals);
}

/** Plays Razorpay's reviewer: PUT /sandbox/accounts/{id} with `activation_status`. */
export function accountReviews(context: SandboxContext): Router {
  return Router()
    .use(requireKeys(context), express.json({ type: () => true }))
    .put('/:id', async (request, response) => {
      const { activation_status } = z.object({ activation_status: z.enum(ACTIVATIONS) }).parse(request.body);
      await atGateway(context, (gateway) => decide(gateway, request.params.id, activation_status));
      response.json(await productOf(context.db, request.params.id));
    })
    .use(sendRazorpayRefusals);
}
