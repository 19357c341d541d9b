import {
  CHANNEL_WORDS,
  type BulkOptions,
  type BulkPlan,
  type Template,
} from '@rubrica/shared/contracts';
import {
  defaultKinds,
  isChannelSetUp,
  RulesForm,
  rulesOf,
  rulesToSend,
  useInstallation,
} from '@rubrica/shared/sending';
import { Card, Field, Select, Stack } from '@rubrica/shared/ui';
import type { ReactElement } from 'react';
import { mapsPart } from '../../mapping';

const PHONE_CHANNELS = ['sms', 'whatsapp'] as const;

interface RulesCardProps {
  template: Template;
  plan: BulkPlan;
  onChange: (options: BulkOptions) => void;
}

export function RulesCard({ template, plan, onChange }: RulesCardProps): ReactElement {
  const { nom151Provider } = useInstallation();
  const { options } = plan;
  const { phoneChannel = 'sms', proceedingId } = options;
  const rules = rulesOf({ ...template, ...options });
  const kinds = template.signers.flatMap((role) => role.kinds ?? defaultKinds(rules.type));

  return (
    <Card
      title="3. Elige cómo se firma"
      description="Partimos de las reglas del template. Lo que cambies vale solo para este envío."
    >
      <Stack gap="4" maxW="2xl">
        {mapsPart(plan.mapping, 'phone') && (
          <Field
            label="A quien solo tiene teléfono, avisarle por"
            hint="Quien tiene correo recibe todo por correo."
          >
            <Select
              value={phoneChannel}
              onChange={({ target }) =>
                onChange({
                  ...options,
                  phoneChannel: PHONE_CHANNELS.find((it) => it === target.value),
                })
              }
            >
              {PHONE_CHANNELS.map((channel) => (
                <option key={channel} value={channel}>
                  {CHANNEL_WORDS[channel]}
                  {!isChannelSetUp(channel) && ' (sin configurar)'}
                </option>
              ))}
            </Select>
          </Field>
        )}
        <RulesForm
          withoutKeepOpen
          value={rules}
          kinds={kinds}
          onChange={(next) =>
            onChange({ ...rulesToSend(next, nom151Provider), phoneChannel, proceedingId })
          }
        />
      </Stack>
    </Card>
  );
}
