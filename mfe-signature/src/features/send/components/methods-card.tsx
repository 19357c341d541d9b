import type { ReactElement } from 'react';
import { getRegistry } from '@rubrica/shared/api';
import type { SignerKind } from '@rubrica/shared/contracts';
import { Card, chakra, Checkbox, Notice, Stack, Text } from '@rubrica/shared/ui';
import { AuthoritiesNotice } from '../../../lib/authorities-notice';
import { isFielOnly, KIND_LABELS } from '../../../lib/labels';
import { listsWallet } from '../../../lib/registry';
import { allowKind, type Draft } from '../draft/draft';
import { pagareWarnings } from '../draft/pagare-warnings';

const KINDS: { kind: SignerKind; hint: string }[] = [
  { kind: 'graphic', hint: 'Dibujada o escrita, tras confirmar un código por correo.' },
  { kind: 'fiel', hint: 'Con su certificado del SAT, que prueba su nombre y su RFC.' },
  {
    kind: 'block_chain',
    hint: 'Prueba el control de una llave, no una identidad. No se publica nada en una blockchain.',
  },
];

interface MethodsCardProps {
  draft: Draft;
  problem?: string;
  hasProvider: boolean;
  onChange: (draft: Draft) => void;
}

export function MethodsCard(props: MethodsCardProps): ReactElement {
  const { draft, problem, hasProvider, onChange } = props;
  const offered = KINDS.filter(({ kind }) => kind !== 'block_chain' || listsWallet(getRegistry()));

  return (
    <Card title="Firma y evidencia" gridArea="methods">
      <Stack gap="4">
        <chakra.fieldset minW="0">
          <chakra.legend mb="1.5" textStyle="sm" fontWeight="medium">
            Cómo pueden firmar
          </chakra.legend>
          <Stack gap={{ base: '0', md: '2' }}>
            {offered.map(({ kind, hint }) => (
              <Checkbox
                key={kind}
                hint={hint}
                aria-invalid={problem ? true : undefined}
                checked={draft.kinds.includes(kind)}
                onChange={({ target }) => onChange(allowKind(draft, kind, target.checked))}
              >
                {KIND_LABELS[kind]}
              </Checkbox>
            ))}
          </Stack>
          {problem && (
            <Text role="alert" mt="1.5" color="fg.error" textStyle="sm">
              {problem}
            </Text>
          )}
        </chakra.fieldset>
        {draft.kinds.includes('fiel') && <AuthoritiesNotice isOnlyWay={isFielOnly(draft.kinds)} />}
        {hasProvider && (
          <chakra.div pt="3" borderTopWidth="1px">
            <Checkbox
              hint="Se pide al proveedor cuando todos hayan firmado."
              checked={draft.nom151}
              onChange={({ target }) => onChange({ ...draft, nom151: target.checked })}
            >
              Obtener constancia NOM-151
            </Checkbox>
          </chakra.div>
        )}
        {pagareWarnings(draft, hasProvider).map(({ title, text }) => (
          <Notice key={title} kind="warning" title={title}>
            {text}
          </Notice>
        ))}
      </Stack>
    </Card>
  );
}
