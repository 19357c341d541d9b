import { useState, type ReactElement } from 'react';
import { errorMessage, isApiError } from '@rubrica/shared/api';
import { Field, Input, Stack } from '@rubrica/shared/ui';
import { Fold } from '../form/fold';
import { ProceedingField } from './proceeding-field';
import { toReferences, type References } from './references';
import { useProceeding } from './use-proceeding';

interface ReferencesFoldProps {
  value: References;
  /** Why the last sending failed. It is shown here if the proceeding was the cause. */
  refusal: Error | null;
  onChange: (references: References) => void;
}

export function ReferencesFold({ value, refusal, onChange }: ReferencesFoldProps): ReactElement {
  const proceeding = useProceeding(value.proceedingId);
  const [answered, setAnswered] = useState<Error | null>(null);
  const isRefused =
    refusal !== answered && isApiError(refusal, 'proceeding_not_found', 'proceeding_full');
  const failure = isRefused ? refusal : proceeding.error;

  const { externalId, proceedingId, numeroSolicitud } = toReferences(value);
  const summary = [
    proceedingId && `Expediente: ${proceeding.data?.name ?? '...'}`,
    numeroSolicitud && `Solicitud ${numeroSolicitud}`,
    externalId && `Referencia ${externalId}`,
  ].filter(Boolean);

  return (
    <Fold
      title="Expediente y referencia"
      summary={summary.join(' · ') || 'Sin expediente'}
      hasProblem={failure !== null}
    >
      <Stack gap="4">
        <ProceedingField
          value={value}
          problem={failure ? errorMessage(failure) : undefined}
          onChange={(references) => {
            setAnswered(refusal);
            onChange(references);
          }}
        />
        <Field
          label="Tu referencia"
          hint="El folio de tu sistema. Podrás buscar el documento por él."
        >
          <Input
            autoComplete="off"
            maxLength={200}
            value={value.externalId}
            onChange={({ target }) => onChange({ ...value, externalId: target.value })}
          />
        </Field>
      </Stack>
    </Fold>
  );
}
