CREATE TABLE "payout_accounts" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"owner_id" text NOT NULL,
	"revision" integer DEFAULT 1 NOT NULL,
	"status" text NOT NULL,
	"reason" text,
	"legal_name" text NOT NULL,
	"business_type" text NOT NULL,
	"is_individual" boolean NOT NULL,
	"pan_last_four" text NOT NULL,
	"account_last_four" text NOT NULL,
	"ifsc" text NOT NULL,
	"sealed_details" text,
	"claim" uuid DEFAULT gen_random_uuid() NOT NULL,
	"linked_account_id" text,
	"product_id" text,
	"cools_until" timestamp (3) with time zone,
	"given_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "payout_accounts_ownerId_unique" UNIQUE("owner_id"),
	CONSTRAINT "payout_accounts_linkedAccountId_unique" UNIQUE("linked_account_id")
);
--> statement-breakpoint
ALTER TABLE "notices" ADD COLUMN "path" text;--> statement-breakpoint
ALTER TABLE "payout_accounts" ADD CONSTRAINT "payout_accounts_owner_id_users_id_fk" FOREIGN KEY ("owner_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;