import type { ReactElement } from 'react';
import { getRegistry } from '@rubrica/shared/api';
import type { SignerKind } from '@rubrica/shared/contracts';
import { chakra, Checkbox, Stack, Text } from '@rubrica/shared/ui';
import { listsWallet } from '../installation/registry';
import { EVERY_KIND, KIND_LABELS } from './kinds';

const HINTS: Record<SignerKind, string> = {
  graphic: 'Dibujada o escrita, tras confirmar un código.',
  fiel: 'Con su certificado del SAT, que prueba su nombre y su RFC.',
  block_chain:
    'Prueba el control de una llave, no una identidad. No se publica nada en una blockchain.',
};

export interface KindsFieldProps {
  value: SignerKind[];
  onChange: (kinds: SignerKind[]) => void;
  legend?: string;
}

/** It says so when none is chosen, and the caller must then not send. */
export function KindsField(props: KindsFieldProps): ReactElement {
  const { value, onChange, legend = 'Cómo pueden firmar' } = props;
  const offered = EVERY_KIND.filter((kind) => kind !== 'block_chain' || listsWallet(getRegistry()));
  const isEmpty = value.length === 0;
  const allow = (kind: SignerKind, isAllowed: boolean): void =>
    onChange(offered.filter((one) => (one === kind ? isAllowed : value.includes(one))));

  return (
    <chakra.fieldset minW="0">
      <chakra.legend mb="1.5" textStyle="sm" fontWeight="medium">
        {legend}
      </chakra.legend>
      <Stack gap={{ base: '0', md: '2' }}>
        {offered.map((kind) => (
          <Checkbox
            key={kind}
            hint={HINTS[kind]}
            aria-invalid={isEmpty || undefined}
            checked={value.includes(kind)}
            onChange={({ target }) => allow(kind, target.checked)}
          >
            {KIND_LABELS[kind]}
          </Checkbox>
        ))}
      </Stack>
      {isEmpty && (
        <Text role="alert" mt="1.5" color="fg.error" textStyle="sm">
          Elige al menos una forma de firmar
        </Text>
      )}
    </chakra.fieldset>
  );
}
