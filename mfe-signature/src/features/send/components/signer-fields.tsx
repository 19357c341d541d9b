import { ArrowUp, Plus, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { SignerKind } from '@rubrica/shared/contracts';
import { ownerColor } from '@rubrica/shared/pdf';
import { Box, Button, Field, Flex, IconButton, Input, Stack, Text } from '@rubrica/shared/ui';
import { countOf } from '../../../lib/count-of';
import { IdentityFields } from '../../../lib/identity-fields';
import { isFielOnly } from '../../../lib/labels';
import type { SignerProblems } from '../draft/check-draft';
import type { DraftSigner } from '../draft/draft';

interface SignerFieldsProps {
  signer: DraftSigner;
  /** From 1. */
  number: number;
  boxCount: number;
  kinds: SignerKind[];
  problems: SignerProblems;
  /** After a try at sending. Until then a field is judged only once it is filled and left. */
  showsAllProblems: boolean;
  onChange: (change: Partial<DraftSigner>) => void;
  onMoveUp?: () => void;
  onRemove?: () => void;
}

export function SignerFields(props: SignerFieldsProps): ReactElement {
  const { signer, number, boxCount, kinds, problems, showsAllProblems } = props;
  const { onChange, onMoveUp, onRemove } = props;
  const [isEmailLeft, setEmailLeft] = useState(false);
  const [identity, setIdentity] = useState<'hidden' | 'asked' | 'typed'>(
    signer.rfc || signer.curp ? 'typed' : 'hidden',
  );
  const showsIdentity = identity !== 'hidden' || isFielOnly(kinds);
  const shown = showsAllProblems ? problems : { email: isEmailLeft ? problems.email : undefined };

  return (
    <Stack role="group" aria-label={`Firmante ${number}`} gap="3" pb="5" borderBottomWidth="1px">
      <Flex align="center" gap="2" minH="9" textStyle="sm">
        <Box boxSize="3" rounded="full" style={{ background: ownerColor(signer.colorIndex) }} />
        <Text fontWeight="semibold">Firmante {number}</Text>
        <Text flex="1" color="fg.muted">
          {boxCount > 0 && `· ${countOf(boxCount, 'recuadro')}`}
        </Text>
        {onMoveUp && (
          <IconButton
            label={`Adelantar al firmante ${number}`}
            icon={<ArrowUp />}
            size="small"
            onClick={onMoveUp}
          />
        )}
        {onRemove && (
          <IconButton
            label={`Quitar al firmante ${number}`}
            icon={<Trash2 />}
            size="small"
            onClick={onRemove}
          />
        )}
      </Flex>
      <Field label="Nombre completo" error={shown.name}>
        <Input
          autoComplete="off"
          autoFocus={number > 1}
          maxLength={150}
          value={signer.name}
          onChange={(event) => onChange({ name: event.target.value })}
        />
      </Field>
      <Field label="Correo electrónico" error={shown.email}>
        <Input
          inputMode="email"
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
          value={signer.email}
          onChange={(event) => onChange({ email: event.target.value })}
          onBlur={() => setEmailLeft(signer.email !== '')}
        />
      </Field>
      {kinds.includes('fiel') && showsIdentity && (
        <IdentityFields
          value={signer}
          problems={problems}
          showsAllProblems={showsAllProblems}
          autoFocus={identity === 'asked'}
          onChange={(change) => {
            setIdentity('typed');
            onChange(change);
          }}
        />
      )}
      {kinds.includes('fiel') && !showsIdentity && (
        <Button
          variant="text"
          size="small"
          alignSelf="flex-start"
          px="0"
          icon={<Plus />}
          onClick={() => setIdentity('asked')}
        >
          Exigir RFC o CURP en su e.firma
        </Button>
      )}
      {shown.place && (
        <Text role="alert" color="fg.error" textStyle="sm">
          {shown.place}
        </Text>
      )}
    </Stack>
  );
}
