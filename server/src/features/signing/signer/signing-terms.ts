import type { DocumentRow, SignerRow } from '../tables';

/** Shown at confirmation, and recorded word for word with the signature. */
export function consentOf({ name }: DocumentRow, { kinds }: SignerRow): string {
  const ofFiel =
    ' Si firmo con e.firma, mi certificado, con mi nombre, RFC y CURP, queda en el PDF.';
  const ofWallet = ' Si firmo con una wallet, su dirección queda en el PDF.';
  return (
    `Leí el documento «${name}» y acepto firmarlo por medios electrónicos. ` +
    'Reconozco esta firma como mía, y acepto que se registren como evidencia mi correo, ' +
    'la fecha y hora, mi dirección IP, mi navegador y, si la comparto, mi ubicación.' +
    (kinds.includes('fiel') ? ofFiel : '') +
    (kinds.includes('block_chain') ? ofWallet : '')
  );
}

/** Marks on further pages are new fields, which no earlier signature of ours would survive. */
export function canSignAllPages(document: DocumentRow, signer: SignerRow): boolean {
  return signer.places.length > 0 && (document.allowAllPages || document.revision === 0);
}
