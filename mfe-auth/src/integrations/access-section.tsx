import type { Company } from '@rubrica/shared/contracts';
import { Stack } from '@rubrica/shared/ui';
import type { ReactElement } from 'react';
import { AllowListCard } from './allow-list-card';

export function AccessSection({ company }: { company: Company }): ReactElement {
  return (
    <Stack gap="6">
      <AllowListCard
        company={company}
        list="ip"
        title="IP permitidas"
        description="Desde dónde funcionan tus llaves de la API. No limita tu entrada a este panel ni a tus firmantes."
        label="Direcciones o rangos"
        hint="Una por línea, como 203.0.113.7 o 198.51.100.0/24. Si la lista queda vacía, se permite cualquier IP."
        anyLabel="Cualquier IP"
        submitLabel="Guardar IP"
      />
      <AllowListCard
        company={company}
        list="origin"
        title="Orígenes permitidos"
        description="Qué sitios pueden incrustar la verificación de identidad, y a cuáles puede llevar el redirectUrl con el que una persona vuelve a ti."
        label="Orígenes"
        hint="Uno por línea, como https://app.tu.mx. Si la lista queda vacía, se permite cualquier origen."
        anyLabel="Cualquier origen"
        submitLabel="Guardar orígenes"
      />
    </Stack>
  );
}
