CREATE TABLE "remarks" (
	"id" uuid PRIMARY KEY NOT NULL,
	"deal_id" uuid NOT NULL,
	"text" text NOT NULL,
	"photo_ids" uuid[] NOT NULL
);
--> statement-breakpoint
CREATE TABLE "ledger" (
	"deal_id" uuid NOT NULL,
	"seq" integer NOT NULL,
	"kind" text NOT NULL,
	"account" text NOT NULL,
	"amount_paise" bigint NOT NULL,
	"at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "ledger_deal_id_seq_kind_account_pk" PRIMARY KEY("deal_id","seq","kind","account"),
	CONSTRAINT "some_money" CHECK (amount_paise <> 0)
);
--> statement-breakpoint
ALTER TABLE "deals" ADD COLUMN "payout_status" text DEFAULT 'NONE' NOT NULL;--> statement-breakpoint
ALTER TABLE "deals" ADD COLUMN "is_payout_due" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "deals" ADD COLUMN "is_settled" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "payments" ADD COLUMN "refund_paise" bigint DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "payments" ADD COLUMN "seen" text[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "remarks" ADD CONSTRAINT "remarks_deal_id_deals_id_fk" FOREIGN KEY ("deal_id") REFERENCES "public"."deals"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ledger" ADD CONSTRAINT "ledger_deal_id_seq_deal_events_deal_id_seq_fk" FOREIGN KEY ("deal_id","seq") REFERENCES "public"."deal_events"("deal_id","seq") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "remarks_deal_id_index" ON "remarks" USING btree ("deal_id");--> statement-breakpoint
CREATE INDEX "remarks_photo_ids_index" ON "remarks" USING gin ("photo_ids");--> statement-breakpoint
CREATE INDEX "payouts_due" ON "deals" USING btree ("id") WHERE is_payout_due or payout_status = 'WAITING_FOR_ACCOUNT';--> statement-breakpoint
ALTER TABLE "payments" ADD CONSTRAINT "refund_within_payment" CHECK (refund_paise between 0 and amount_paise);--> statement-breakpoint

CREATE FUNCTION refuse_unbalanced_entry() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF (SELECT sum(amount_paise) FROM ledger WHERE deal_id = NEW.deal_id AND seq = NEW.seq) <> 0 THEN
    RAISE check_violation USING MESSAGE = format('Entry %s of deal %s does not balance', NEW.seq, NEW.deal_id), CONSTRAINT = 'entry_balances';
  END IF;
  RETURN NULL;
END
$$;--> statement-breakpoint

CREATE CONSTRAINT TRIGGER entry_balances AFTER INSERT ON ledger FOR EACH ROW EXECUTE FUNCTION refuse_unbalanced_entry();--> statement-breakpoint

CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  RAISE check_violation USING MESSAGE = format('The %s table can only be added to', TG_TABLE_NAME);
END
$$;--> statement-breakpoint

CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON ledger EXECUTE FUNCTION refuse_change();--> statement-breakpoint

-- The entries of the deals that are stored already. Their fees and freight were not recorded, so none comes off.
INSERT INTO ledger (deal_id, seq, kind, account, amount_paise, at)
WITH paid AS (
  SELECT deal_id, seq, event, event ->> 'payment_id' AS payment_id FROM deal_events WHERE event ->> 'event_type' = 'PAYMENT_VERIFIED'
), refunds AS (
  SELECT deal_id, seq, event, event #>> '{refund,payment_id}' AS payment_id FROM deal_events WHERE event -> 'refund' IS NOT NULL
), moves AS (
  SELECT paid.*, kind FROM paid, unnest(ARRAY['payment', 'sale']) kind
  UNION ALL
  (SELECT DISTINCT ON (payment_id) refunds.*, CASE WHEN payment_id IN (SELECT payment_id FROM paid) THEN 'refund' ELSE 'payment' END
    FROM refunds ORDER BY payment_id, seq)
  UNION ALL
  (SELECT DISTINCT ON (payment_id) refunds.*, 'refund_paid' FROM refunds WHERE event #>> '{refund,status}' = 'completed' ORDER BY payment_id, seq)
)
SELECT deal_id, seq, kind, CASE WHEN account = 'seller' AND handling = 'simulated' THEN 'costs' ELSE account END,
  sign * coalesce((event #>> '{refund,amount}')::numeric * 100, deals.amount_paise), (event ->> 'at')::timestamptz
FROM moves
JOIN deals ON deals.id = deal_id
JOIN (VALUES ('payment', 'razorpay', 1), ('payment', 'buyer', -1), ('sale', 'buyer', 1), ('sale', 'seller', -1),
  ('refund', 'seller', 1), ('refund', 'buyer', -1), ('refund_paid', 'buyer', 1), ('refund_paid', 'razorpay', -1)) sides (kind, account, sign) USING (kind);--> statement-breakpoint

UPDATE payments SET refund_paise = amount_paise WHERE refund_reason IS NOT NULL;--> statement-breakpoint

-- A delivered deal is open until its seller's share is decided, with the usual 72 hours from its delivery.
UPDATE deal_events
SET event = event || jsonb_build_object('expires_at', to_char((event ->> 'at')::timestamptz AT TIME ZONE 'UTC' + interval '72 hours', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'))
WHERE event ->> 'event_type' = 'DELIVERED';--> statement-breakpoint

UPDATE deals SET is_open = true, is_unheard = true WHERE status = 'DELIVERED';--> statement-breakpoint

UPDATE deals SET payout_status = CASE WHEN is_open THEN 'HELD' ELSE 'REVERSED' END, is_payout_due = is_open
WHERE handling = 'courier' AND id IN (SELECT deal_id FROM ledger WHERE kind = 'sale');
