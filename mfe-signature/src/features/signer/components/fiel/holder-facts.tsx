import type { ReactElement } from 'react';
import type { FielHolder } from '@rubrica/shared/contracts';

/** In Mexico City, like SAT's own papers and the message about an expired certificate. */
const dayOf = (instant: string): string =>
  new Date(instant).toLocaleDateString('es-MX', {
    dateStyle: 'medium',
    timeZone: 'America/Mexico_City',
  });

export function HolderFacts({ holder }: { holder: FielHolder }): ReactElement {
  const { name, rfc, representativeRfc, curp, notBefore, notAfter } = holder;
  const rows = [
    ['Titular', name],
    ['RFC', rfc],
    representativeRfc
      ? ['Representante', [representativeRfc, curp].filter(Boolean).join('\n')]
      : ['CURP', curp],
    ['Vigencia', `${dayOf(notBefore)} al ${dayOf(notAfter)}`],
  ];
  return (
    <dl className="holder">
      {rows
        .filter(([, value]) => value)
        .map(([term, value]) => (
          <div key={term}>
            <dt>{term}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}
