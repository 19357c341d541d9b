import type { ChangeEvent, ReactElement } from 'react';
import { REMINDER_RULES } from '@rubrica/shared/contracts';
import { Checkbox, Field, Grid, Stack } from '@rubrica/shared/ui';
import { DaysSelect } from './days-select';
import { describePace } from './describe-rules';
import type { RulesProps } from './evidence-fields';
import { ExpiryFields, type ExactExpiry } from './expiry-fields';
import { withInvites } from './rules';

const PACES = [0, 1, 2, 3, 5, 7, 15, 30];

type Switch = 'ordered' | 'requireSigningCode' | 'allowAllPages' | 'keepOpen';

interface Toggle {
  checked: boolean;
  onChange: (event: ChangeEvent<HTMLInputElement>) => void;
}

export interface FlowFieldsProps extends RulesProps {
  /** For a bulk send, whose documents all close their registration. */
  withoutKeepOpen?: boolean;
  exactExpiry?: ExactExpiry;
}

/** How a document is run, from its invites to its expiry. */
export function FlowFields(props: FlowFieldsProps): ReactElement {
  const { value, onChange, withoutKeepOpen, exactExpiry } = props;
  const toggle = (rule: Switch): Toggle => ({
    checked: value[rule],
    onChange: ({ target }) => onChange({ ...value, [rule]: target.checked }),
  });

  return (
    <Stack gap="4">
      <Stack gap={{ base: '0', md: '2' }}>
        <Checkbox hint="Cada quien firma después del anterior." {...toggle('ordered')}>
          Firmar en orden
        </Checkbox>
        <Checkbox
          hint="Un segundo código, justo antes de firmar."
          {...toggle('requireSigningCode')}
        >
          Pedir código de firma
        </Checkbox>
        <Checkbox hint="Cada firmante decide si repite su firma." {...toggle('allowAllPages')}>
          Permitir firmar en todas las páginas
        </Checkbox>
        <Checkbox
          hint="También podrás copiar cada enlace y compartirlo tú."
          checked={value.sendEmailToUser}
          onChange={({ target }) => onChange(withInvites(value, target.checked))}
        >
          Enviar las invitaciones
        </Checkbox>
        {!withoutKeepOpen && (
          <Checkbox
            hint="Podrás agregar firmantes después. No se completa hasta que cierres el registro."
            {...toggle('keepOpen')}
          >
            Dejar abierto el registro
          </Checkbox>
        )}
      </Stack>
      <Grid gap="4" templateColumns="repeat(auto-fit, minmax(11rem, 1fr))">
        <Field
          label="Recordatorios"
          hint={`Hasta ${REMINDER_RULES.count}, a quien falte de firmar.`}
        >
          <DaysSelect
            value={value.remindEveryDays}
            usual={PACES}
            describe={describePace}
            onChange={(remindEveryDays) => onChange({ ...value, remindEveryDays })}
          />
        </Field>
        <ExpiryFields
          days={value.expiresInDays}
          exact={exactExpiry}
          onChange={(expiresInDays) => onChange({ ...value, expiresInDays })}
        />
      </Grid>
    </Stack>
  );
}
