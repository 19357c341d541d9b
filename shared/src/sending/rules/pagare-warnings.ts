import type { SignerKind } from '@rubrica/shared/contracts';
import type { Rules } from './rules';

export interface Warning {
  title: string;
  text: string;
}

const REFUSED = 'Se ha reportado que hay tribunales que rechazan pagarés electrónicos';

/** What would leave a promissory note weaker in court. None of it stops the sending. */
export function pagareWarnings(
  { type, nom151 }: Rules,
  kinds: SignerKind[],
  hasProvider: boolean,
): Warning[] {
  if (type !== 'pagare') return [];
  const warnings: Warning[] = [];
  if (kinds.includes('graphic')) {
    warnings.push({
      title: 'Este pagaré admite firma simple',
      text: `${REFUSED} sin firma avanzada. Lo más seguro es permitir solo e.firma.`,
    });
  }
  if (kinds.includes('block_chain')) {
    warnings.push({
      title: 'Este pagaré admite firma con wallet',
      text: 'Una wallet no prueba quién firmó, y no es firma avanzada. Lo más seguro es permitir solo e.firma.',
    });
  }
  if (!hasProvider) {
    warnings.push({
      title: 'Este pagaré no recibirá constancia NOM-151',
      text: `Esta instalación no tiene un proveedor que las emita. ${REFUSED} sin constancia. Cuando se complete, podrás subir una obtenida por tu cuenta.`,
    });
  } else if (!nom151) {
    warnings.push({
      title: 'Este pagaré no recibirá constancia NOM-151',
      text: `${REFUSED} sin constancia. Cuando se complete, aún podrás solicitarla o subir una.`,
    });
  }
  return warnings;
}
