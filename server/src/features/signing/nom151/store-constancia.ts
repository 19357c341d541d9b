import type { Constancia, TokenCheck } from '@rubrica/shared/contracts';
import { eq } from 'drizzle-orm';
import { readTokenFile, toResponse } from '../../../evidence';
import { sha256 } from '../../../platform/crypto/digest';
import type { Db } from '../../../platform/database/database';
import { recordEvent, type Actor } from '../audit/record-event';
import { updateDocument, type Change } from '../change-document';
import { tellCompany } from '../life/tell-company';
import type { DocumentRow } from '../tables';
import { constancias, type ConstanciaRow } from './tables';

export async function findConstancia(db: Db, document: DocumentRow): Promise<ConstanciaRow | null> {
  const [row] = await db.select().from(constancias).where(eq(constancias.documentId, document.id));
  return row ?? null;
}

/** Why a sound token over the right file is still no constancia. */
export function whyNotNom151({ accredited, policy }: TokenCheck): string {
  return accredited
    ? `es de un prestador acreditado, pero su política (${policy}) no es una que conozcamos como de constancia`
    : 'su emisor no lleva a la autoridad raíz de la Secretaría de Economía';
}

/** Only a verified one makes the document `issued`. */
export async function storeConstancia(
  change: Change,
  { token, verdict, by }: { token: Uint8Array; verdict: Constancia; by?: Actor },
): Promise<void> {
  const response = toResponse(readTokenFile(token));
  const row = { token: response.toString('base64'), verdict, createdAt: change.now };
  await change.tx
    .insert(constancias)
    .values({ ...row, documentId: change.document.id })
    .onConflictDoUpdate({ target: constancias.documentId, set: row });

  const problem = `El proveedor entregó un sello que no cuenta como constancia: ${whyNotNom151(verdict)}.`;
  await updateDocument(change, {
    nom151: verdict.nom151 ? 'issued' : 'none',
    nom151Problem: verdict.nom151 ? null : problem,
  });
  await recordEvent(change, {
    type: verdict.nom151 ? 'certified' : 'constancia_unverified',
    by,
    data: {
      sha256: change.document.currentSha256,
      tokenSha256: sha256(response),
      issuer: verdict.issuer ?? undefined,
      time: verdict.time,
    },
  });
  if (verdict.nom151) await tellCompany(change, 'document.certified');
}
