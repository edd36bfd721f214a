CREATE TABLE "papers" (
	"deal_id" uuid NOT NULL,
	"position" integer NOT NULL,
	"gstin" text NOT NULL,
	"series" text NOT NULL,
	"serial" integer NOT NULL,
	"paper" jsonb NOT NULL,
	CONSTRAINT "papers_deal_id_position_pk" PRIMARY KEY("deal_id","position"),
	CONSTRAINT "papers_gstin_series_serial_unique" UNIQUE("gstin","series","serial")
);
--> statement-breakpoint
ALTER TABLE "deals" ADD COLUMN "tax" jsonb;--> statement-breakpoint
ALTER TABLE "items" ADD COLUMN "hsn" text;--> statement-breakpoint
ALTER TABLE "items" ADD COLUMN "gst_rate_percent" double precision;--> statement-breakpoint
ALTER TABLE "papers" ADD CONSTRAINT "papers_deal_id_deals_id_fk" FOREIGN KEY ("deal_id") REFERENCES "public"."deals"("id") ON DELETE no action ON UPDATE no action;