CREATE TABLE "report_captures" (
	"id" text PRIMARY KEY NOT NULL,
	"report_id" text NOT NULL,
	"sequence" bigserial NOT NULL,
	"findings" jsonb NOT NULL,
	"images" jsonb NOT NULL,
	"encrypted_embedding" text,
	"distance" double precision,
	"is_by_company" boolean NOT NULL,
	"is_superseded" boolean NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "kyc_settings" (
	"company_id" text PRIMARY KEY NOT NULL,
	"privacy_notice_url" text,
	"retention_years" integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE "report_codes" (
	"id" text PRIMARY KEY NOT NULL,
	"report_id" text NOT NULL,
	"channel" text NOT NULL,
	"address" text NOT NULL,
	"was_sent" boolean NOT NULL,
	"mac" text NOT NULL,
	"tries" integer NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"used_at" timestamp (3) with time zone
);
--> statement-breakpoint
CREATE TABLE "report_events" (
	"sequence" bigserial PRIMARY KEY NOT NULL,
	"report_id" text NOT NULL,
	"company_id" text NOT NULL,
	"type" text NOT NULL,
	"detail" text,
	"actor" text,
	"ip" text,
	"time" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "reports" (
	"id" text PRIMARY KEY NOT NULL,
	"company_id" text NOT NULL,
	"link_key" text NOT NULL,
	"steps" jsonb NOT NULL,
	"is_for_signing" boolean NOT NULL,
	"external_id" text,
	"redirect_url" text,
	"email" text,
	"phone" text,
	"proofs" jsonb NOT NULL,
	"consent" jsonb,
	"confirmed_address" text,
	"flow" jsonb NOT NULL,
	"hand_over_sha256" text,
	"progress" text NOT NULL,
	"validity" text NOT NULL,
	"standing" text NOT NULL,
	"verdict" jsonb NOT NULL,
	"review" jsonb,
	"pdf" jsonb,
	"search_text" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"completed_at" timestamp (3) with time zone,
	"invalidated_at" timestamp (3) with time zone,
	"signed_at" timestamp (3) with time zone,
	"hidden_at" timestamp (3) with time zone,
	CONSTRAINT "reports_handOverSha256_unique" UNIQUE("hand_over_sha256")
);
--> statement-breakpoint
ALTER TABLE "signatures" ADD COLUMN "identity" jsonb;--> statement-breakpoint
ALTER TABLE "signers" ADD COLUMN "is_kyc_attached" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "report_captures" ADD CONSTRAINT "report_captures_report_id_reports_id_fk" FOREIGN KEY ("report_id") REFERENCES "public"."reports"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "kyc_settings" ADD CONSTRAINT "kyc_settings_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "report_codes" ADD CONSTRAINT "report_codes_report_id_reports_id_fk" FOREIGN KEY ("report_id") REFERENCES "public"."reports"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "reports" ADD CONSTRAINT "reports_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "report_captures_report_id_index" ON "report_captures" USING btree ("report_id");--> statement-breakpoint
CREATE INDEX "report_codes_report_id_created_at_index" ON "report_codes" USING btree ("report_id","created_at");--> statement-breakpoint
CREATE INDEX "report_events_report_id_index" ON "report_events" USING btree ("report_id");--> statement-breakpoint
CREATE INDEX "reports_company_id_created_at_index" ON "reports" USING btree ("company_id","created_at");--> statement-breakpoint
CREATE INDEX "reports_company_id_standing_created_at_index" ON "reports" USING btree ("company_id","standing","created_at");--> statement-breakpoint
CREATE INDEX "signers_kyc_id_index" ON "signers" USING btree ("kyc_id");