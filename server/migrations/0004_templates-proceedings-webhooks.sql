CREATE TABLE "bulk_rows" (
	"bulk_id" text NOT NULL,
	"line" integer NOT NULL,
	"cells" jsonb NOT NULL,
	"state" text NOT NULL,
	"problems" jsonb NOT NULL,
	"document_id" text,
	CONSTRAINT "bulk_rows_bulk_id_line_pk" PRIMARY KEY("bulk_id","line")
);
--> statement-breakpoint
CREATE TABLE "bulks" (
	"id" text PRIMARY KEY NOT NULL,
	"company_id" text NOT NULL,
	"status" text NOT NULL,
	"file_name" text NOT NULL,
	"template" jsonb NOT NULL,
	"pdf_file" text,
	"columns" jsonb NOT NULL,
	"mapping" jsonb NOT NULL,
	"options" jsonb NOT NULL,
	"started_by" jsonb,
	"search_text" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"started_at" timestamp (3) with time zone,
	"finished_at" timestamp (3) with time zone
);
--> statement-breakpoint
CREATE TABLE "proceedings" (
	"id" text PRIMARY KEY NOT NULL,
	"company_id" text NOT NULL,
	"created_by" text,
	"name" text NOT NULL,
	"numero_solicitud" text,
	"status" text NOT NULL,
	"document_count" integer NOT NULL,
	"completed_count" integer NOT NULL,
	"search_text" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"completed_at" timestamp (3) with time zone,
	CONSTRAINT "proceedings_companyId_numeroSolicitud_unique" UNIQUE("company_id","numero_solicitud")
);
--> statement-breakpoint
CREATE TABLE "templates" (
	"id" text PRIMARY KEY NOT NULL,
	"company_id" text NOT NULL,
	"version" integer NOT NULL,
	"layout" jsonb NOT NULL,
	"file_name" text NOT NULL,
	"file" text NOT NULL,
	"pages" jsonb NOT NULL,
	"search_text" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"updated_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "webhook_deliveries" (
	"id" text PRIMARY KEY NOT NULL,
	"company_id" text NOT NULL,
	"type" text NOT NULL,
	"subject_id" text,
	"body" text NOT NULL,
	"state" text NOT NULL,
	"attempts" jsonb NOT NULL,
	"turn" integer NOT NULL,
	"next_attempt_at" timestamp (3) with time zone,
	"retry_until" timestamp (3) with time zone NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "webhook_endpoints" (
	"company_id" text PRIMARY KEY NOT NULL,
	"encrypted_url" text,
	"encrypted_secret" text NOT NULL,
	"old_encrypted_secret" text,
	"old_secret_signs_until" timestamp (3) with time zone
);
--> statement-breakpoint
ALTER TABLE "companies" ADD COLUMN "old_public_key" text;--> statement-breakpoint
ALTER TABLE "companies" ADD COLUMN "old_encrypted_secret_key" text;--> statement-breakpoint
ALTER TABLE "companies" ADD COLUMN "old_keys_work_until" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "codes" ADD COLUMN "purpose" text DEFAULT 'access' NOT NULL;--> statement-breakpoint
ALTER TABLE "documents" ADD COLUMN "require_signing_code" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "documents" ADD COLUMN "remind_every_days" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "documents" ADD COLUMN "attached_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "documents" ADD COLUMN "undelivered" jsonb DEFAULT '[]'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "signers" ADD COLUMN "address" text;--> statement-breakpoint
ALTER TABLE "signers" ADD COLUMN "reminders" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "signers" ADD COLUMN "signing_code_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "bulk_rows" ADD CONSTRAINT "bulk_rows_bulk_id_bulks_id_fk" FOREIGN KEY ("bulk_id") REFERENCES "public"."bulks"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "bulks" ADD CONSTRAINT "bulks_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "proceedings" ADD CONSTRAINT "proceedings_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "templates" ADD CONSTRAINT "templates_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "webhook_endpoints" ADD CONSTRAINT "webhook_endpoints_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "bulk_rows_bulk_id_state_line_index" ON "bulk_rows" USING btree ("bulk_id","state","line");--> statement-breakpoint
CREATE INDEX "bulks_company_id_created_at_index" ON "bulks" USING btree ("company_id","created_at");--> statement-breakpoint
CREATE INDEX "proceedings_company_id_created_at_index" ON "proceedings" USING btree ("company_id","created_at");--> statement-breakpoint
CREATE INDEX "templates_company_id_created_at_index" ON "templates" USING btree ("company_id","created_at");--> statement-breakpoint
CREATE INDEX "webhook_deliveries_company_id_created_at_index" ON "webhook_deliveries" USING btree ("company_id","created_at");--> statement-breakpoint
CREATE INDEX "webhook_deliveries_company_id_state_index" ON "webhook_deliveries" USING btree ("company_id","state");--> statement-breakpoint
CREATE INDEX "documents_proceeding_id_index" ON "documents" USING btree ("proceeding_id");--> statement-breakpoint
CREATE INDEX "documents_template_id_index" ON "documents" USING btree ("template_id");--> statement-breakpoint
CREATE INDEX "signers_company_id_address_index" ON "signers" USING btree ("company_id","address");--> statement-breakpoint
ALTER TABLE "companies" ADD CONSTRAINT "companies_oldPublicKey_unique" UNIQUE("old_public_key");--> statement-breakpoint
ALTER TABLE "signers" ADD CONSTRAINT "signers_documentId_address_unique" UNIQUE("document_id","address");--> statement-breakpoint
UPDATE "signers" SET "address" = "email";
