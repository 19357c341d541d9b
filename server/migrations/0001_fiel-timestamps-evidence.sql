CREATE TABLE "evidence_issues" (
	"document_id" text NOT NULL,
	"basis" text NOT NULL,
	"sheet_file" text NOT NULL,
	"sheet_sha256" text NOT NULL,
	"xml_file" text NOT NULL,
	"annex_file" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "evidence_issues_document_id_basis_pk" PRIMARY KEY("document_id","basis")
);
--> statement-breakpoint
CREATE TABLE "fiel_drafts" (
	"signer_id" text PRIMARY KEY NOT NULL,
	"signature_id" text NOT NULL,
	"revision" integer NOT NULL,
	"values" jsonb NOT NULL,
	"certificate_sha256" text NOT NULL,
	"fiel" jsonb NOT NULL,
	"appended" "bytea" NOT NULL,
	"contents_at" integer NOT NULL,
	"capacity" integer NOT NULL,
	"to_sign" "bytea" NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "constancias" (
	"document_id" text PRIMARY KEY NOT NULL,
	"token" text NOT NULL,
	"verdict" jsonb NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "search_codes" (
	"id" text PRIMARY KEY NOT NULL,
	"email" text NOT NULL,
	"mac" text NOT NULL,
	"tries" integer NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"used_at" timestamp (3) with time zone
);
--> statement-breakpoint
CREATE TABLE "timestamps" (
	"id" text PRIMARY KEY NOT NULL,
	"company_id" text NOT NULL,
	"sha256" text NOT NULL,
	"token" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "trusted_certificates" (
	"fingerprint" text NOT NULL,
	"purpose" text NOT NULL,
	"certificate" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "trusted_certificates_fingerprint_purpose_pk" PRIMARY KEY("fingerprint","purpose")
);
--> statement-breakpoint
ALTER TABLE "companies" ADD COLUMN "letterhead_file" text;--> statement-breakpoint
ALTER TABLE "documents" ADD COLUMN "nom151_failures" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "documents" ADD COLUMN "nom151_problem" text;--> statement-breakpoint
ALTER TABLE "documents" ADD COLUMN "sealing_problem" text;--> statement-breakpoint
ALTER TABLE "signatures" ADD COLUMN "fiel" jsonb;--> statement-breakpoint
ALTER TABLE "evidence_issues" ADD CONSTRAINT "evidence_issues_document_id_documents_id_fk" FOREIGN KEY ("document_id") REFERENCES "public"."documents"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "fiel_drafts" ADD CONSTRAINT "fiel_drafts_signer_id_signers_id_fk" FOREIGN KEY ("signer_id") REFERENCES "public"."signers"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "constancias" ADD CONSTRAINT "constancias_document_id_documents_id_fk" FOREIGN KEY ("document_id") REFERENCES "public"."documents"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "timestamps" ADD CONSTRAINT "timestamps_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "evidence_issues_sheet_sha256_index" ON "evidence_issues" USING btree ("sheet_sha256");--> statement-breakpoint
CREATE INDEX "fiel_drafts_expires_at_index" ON "fiel_drafts" USING btree ("expires_at");--> statement-breakpoint
CREATE INDEX "search_codes_email_created_at_index" ON "search_codes" USING btree ("email","created_at");--> statement-breakpoint
CREATE INDEX "search_codes_created_at_index" ON "search_codes" USING btree ("created_at");--> statement-breakpoint
CREATE INDEX "timestamps_sha256_created_at_index" ON "timestamps" USING btree ("sha256","created_at");--> statement-breakpoint
CREATE INDEX "signers_email_created_at_index" ON "signers" USING btree ("email","created_at");