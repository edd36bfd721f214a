CREATE TABLE "courier_logins" (
	"fingerprint" text PRIMARY KEY NOT NULL,
	"leased_until" timestamp (3) with time zone NOT NULL,
	"refused_at" timestamp (3) with time zone
);
--> statement-breakpoint
CREATE TABLE "labels" (
	"awb" text PRIMARY KEY NOT NULL,
	"deal_id" uuid NOT NULL,
	"pdf" "bytea" NOT NULL,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
ALTER TABLE "pickups" ADD COLUMN "ewaybill_no" text;--> statement-breakpoint
ALTER TABLE "labels" ADD CONSTRAINT "labels_deal_id_deals_id_fk" FOREIGN KEY ("deal_id") REFERENCES "public"."deals"("id") ON DELETE no action ON UPDATE no action;