import type { ReactElement } from 'react';
import { getRegistry } from '@rubrica/shared/api';
import type { DocumentDetails } from '@rubrica/shared/contracts';
import { Notice } from '@rubrica/shared/ui';
import { countOf } from '../../../lib/count-of';

/** What the company should know first, when there is something. */
export function StatusNotice({ document }: { document: DocumentDetails }): ReactElement | null {
  const { status, sealingProblem, signers } = document;

  if (sealingProblem) {
    return (
      <Notice kind="warning" title="Todavía no podemos sellar el documento">
        <p>{sealingProblem.message}</p>
        <p>
          Las firmas están guardadas. Llevamos {countOf(sealingProblem.attempts, 'intento')} y
          seguiremos hasta lograrlo.
        </p>
      </Notice>
    );
  }
  if (status === 'sealing') {
    return <Notice title="Ya firmaron todos">Estamos sellando el PDF final.</Notice>;
  }
  const awaitsSomeone = status === 'open' && signers.some((signer) => signer.status === 'pending');
  if (awaitsSomeone && !getRegistry().installation.sendsMail) {
    return (
      <Notice kind="warning" title="No se envió ningún correo">
        Esta instalación no tiene correo configurado. Usa «Copiar enlace» y compártelo con cada
        firmante. Sus códigos quedan en la carpeta «mail» de los datos del servidor.
      </Notice>
    );
  }
  return null;
}
