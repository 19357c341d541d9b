import type { ReactElement } from 'react';
import { Stack } from '@rubrica/shared/ui';
import { EvidenceFields, type RulesFormProps } from './evidence-fields';
import { FlowFields, type FlowFieldsProps } from './flow-fields';
import { TypeField } from './type-field';

/** Every rule of a document. No choice in it is invalid, so there is nothing to check. */
export function RulesForm(props: RulesFormProps & FlowFieldsProps): ReactElement {
  const { value, kinds, onChange, withoutKeepOpen } = props;
  return (
    <Stack gap="4">
      <TypeField value={value.type} onChange={(type) => onChange({ ...value, type })} />
      <EvidenceFields value={value} kinds={kinds} onChange={onChange} />
      <FlowFields value={value} onChange={onChange} withoutKeepOpen={withoutKeepOpen} />
    </Stack>
  );
}
