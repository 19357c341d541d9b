import { Plus } from 'lucide-react';
import { useRef, type ReactElement } from 'react';
import { LIMITS } from '@rubrica/shared/contracts';
import { Button, Card, Stack } from '@rubrica/shared/ui';
import type { SignerProblems } from '../draft/check-draft';
import { addSigner, editSigner, moveSignerUp, removeSigner, type Draft } from '../draft/draft';
import { SignerFields } from './signer-fields';

interface SignersCardProps {
  draft: Draft;
  problems: SignerProblems[];
  showsAllProblems: boolean;
  onChange: (draft: Draft) => void;
}

export function SignersCard(props: SignersCardProps): ReactElement {
  const { draft, problems, showsAllProblems, onChange } = props;
  const addButton = useRef<HTMLButtonElement>(null);
  const isFull = draft.signers.length >= LIMITS.signers;

  const remove = (id: number): void => {
    onChange(removeSigner(draft, id));
    addButton.current?.focus({ preventScroll: true });
  };

  return (
    <Card title="Firmantes" gridArea="signers">
      <Stack gap="4">
        {draft.signers.map((signer, position) => (
          <SignerFields
            key={signer.id}
            signer={signer}
            number={position + 1}
            boxCount={draft.placements.filter(({ ownerId }) => ownerId === signer.id).length}
            kinds={draft.kinds}
            problems={problems[position] ?? {}}
            showsAllProblems={showsAllProblems}
            onChange={(change) => onChange(editSigner(draft, signer.id, change))}
            onMoveUp={position > 0 ? () => onChange(moveSignerUp(draft, signer.id)) : undefined}
            onRemove={draft.signers.length > 1 ? () => remove(signer.id) : undefined}
          />
        ))}
        <Button
          ref={addButton}
          variant="outline"
          icon={<Plus />}
          disabled={isFull}
          onClick={() => onChange(addSigner(draft))}
        >
          {isFull ? `Máximo ${LIMITS.signers} firmantes` : 'Agregar firmante'}
        </Button>
      </Stack>
    </Card>
  );
}
