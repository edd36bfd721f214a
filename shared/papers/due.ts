// Which paper a deal is owed next, given those that it has. Asking again after each one brings its papers up to date.
import { isErased } from '../account/deletion.ts';
import type { DeliveryAddress } from '../address.ts';
import type { Contract } from '../deal/contract.ts';
import type { Paise } from '../money.ts';
import { taxWithin, type SellerTax } from '../tax/gst.ts';
import { stateCodeOf } from '../tax/gstin.ts';
import { deliveryState } from '../tax/place.ts';
import { addressLine } from '../tax/seller.ts';
import { UTGST_CODES } from '../tax/states.ts';
import { plural } from '../words.ts';
import type { Draft, Paper, PaperBuyer, PaperGoods, Sums } from './paper.ts';

/** A paid deal of a shop with a GSTIN, as it stands. */
export interface TaxedSale {
  contract: Contract;
  seller: SellerTax;
  paymentId: string;
  address: DeliveryAddress;
  givenBackPaise: Paise;
}

const TYPED_BY_BUYER = ['name', 'address', 'gstin', 'businessName'] as const;

export function goodsOf({ goods, promises, quantity }: Contract): PaperGoods {
  const warranty = promises.warrantyMonths ? `warranty of ${plural(promises.warrantyMonths, 'month')}` : [];
  const extras = [warranty, promises.addons].flat();
  const details = [goods.sku && `SKU ${goods.sku}`, extras.length > 0 && `With ${extras.join(', ')}`];
  return { title: goods.title, details: details.filter((detail) => typeof detail === 'string'), quantity };
}

/** With no state known, the place of supply is the seller's. */
function buyerOf({ address, seller }: TaxedSale): PaperBuyer {
  return {
    name: address.name,
    address: addressLine(address),
    gstin: address.gstin ?? null,
    businessName: address.business_name ?? null,
    stateCode: deliveryState(address) ?? stateCodeOf(seller.gstin),
  };
}

function taxNames(
  { gstin, ratePercent }: SellerTax,
  { stateCode }: PaperBuyer,
): Sums['taxes'][number]['name'][] {
  if (ratePercent === 0) return [];
  if (stateCode !== stateCodeOf(gstin)) return ['IGST'];
  return ['CGST', UTGST_CODES.includes(stateCode) ? 'UTGST' : 'SGST'];
}

/** Of the part of a price between two amounts. Parts that follow each other add up to the whole, tax by tax. */
function sumsOf(seller: SellerTax, buyer: PaperBuyer, fromPaise: Paise, toPaise: Paise): Sums {
  const names = taxNames(seller, buyer);
  const taxes = names.map((name) => ({
    name,
    ratePercent: seller.ratePercent / names.length,
    paise:
      taxWithin(toPaise, seller.ratePercent, names.length) -
      taxWithin(fromPaise, seller.ratePercent, names.length),
  }));
  const totalPaise = toPaise - fromPaise;
  return { taxes, totalPaise, taxablePaise: taxes.reduce((left, { paise }) => left - paise, totalPaise) };
}

function invoiceFor(sale: TaxedSale): Draft {
  const { contract, seller, paymentId } = sale;
  const buyer = buyerOf(sale);
  return {
    kind: seller.ratePercent === 0 ? 'bill_of_supply' : 'tax_invoice',
    isTest: !contract.isLive,
    dealId: contract.id,
    paymentId,
    seller,
    buyer,
    goods: goodsOf(contract),
    ...sumsOf(seller, buyer, 0, contract.amountPaise),
    credits: null,
  };
}

function creditNote(
  { number, issuedAt, ...invoice }: Paper,
  fromPaise: Paise,
  toPaise: Paise,
  reason: NonNullable<Draft['credits']>['reason'],
): Draft {
  return {
    ...invoice,
    kind: 'credit_note',
    ...sumsOf(invoice.seller, invoice.buyer, fromPaise, toPaise),
    credits: { number, issuedAt, isPart: toPaise - fromPaise < invoice.totalPaise, reason },
  };
}

/** The latest invoice, followed by its credit notes. */
export function standingPapers(issued: Paper[]): Paper[] {
  return issued.slice(issued.findLastIndex(({ kind }) => kind !== 'credit_note'));
}

/** An invoice cannot be edited, so a buyer's new address or GSTIN has it credited in full and issued again. */
export function nextPaper(sale: TaxedSale, issued: Paper[]): Draft | null {
  const [invoice, ...notes] = standingPapers(issued);
  if (!invoice) return invoiceFor(sale);
  const creditedPaise = notes.reduce((sum, note) => sum + note.totalPaise, 0);
  const buyer = isErased(sale.address) ? invoice.buyer : buyerOf(sale);
  const isOutdated = TYPED_BY_BUYER.some((part) => buyer[part] !== invoice.buyer[part]);
  const duePaise = isOutdated ? invoice.totalPaise : Math.min(sale.givenBackPaise, invoice.totalPaise);
  if (duePaise > creditedPaise)
    return creditNote(invoice, creditedPaise, duePaise, isOutdated ? 'new_details' : 'refund');
  return notes.at(-1)?.credits?.reason === 'new_details' ? invoiceFor(sale) : null;
}
