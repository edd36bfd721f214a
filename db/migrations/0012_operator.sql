CREATE TABLE "audit_log" (
	"id" uuid PRIMARY KEY NOT NULL,
	"operator" text NOT NULL,
	"action" text NOT NULL,
	"subject" text NOT NULL,
	"path" text,
	"reason" text NOT NULL,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "provider_blocks" (
	"activity" text PRIMARY KEY NOT NULL,
	"message" text NOT NULL,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "is_operator" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "deals" ADD COLUMN "needs_person" boolean DEFAULT false NOT NULL;--> statement-breakpoint
CREATE INDEX "audit_log_created_at_id_index" ON "audit_log" USING btree ("created_at","id");--> statement-breakpoint
CREATE INDEX "tracking_numbers" ON "deal_events" USING btree ((event ->> 'awb')) WHERE event ->> 'awb' is not null;--> statement-breakpoint
CREATE INDEX "deals_needing_a_person" ON "deals" USING btree ("created_at") WHERE needs_person;--> statement-breakpoint
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON audit_log EXECUTE FUNCTION refuse_change();--> statement-breakpoint
UPDATE deals SET needs_person = true WHERE id IN (SELECT deal_id FROM payments WHERE refund_failed_at IS NOT NULL);
