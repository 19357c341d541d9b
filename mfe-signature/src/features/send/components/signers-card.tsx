import { Plus } from 'lucide-react';
import { useRef, type ReactElement } from 'react';
import { LIMITS } from '@rubrica/shared/contracts';
import { marksOf, ownerColor } from '@rubrica/shared/pdf';
import { countOf, KycField, PersonFields, SignerHeading } from '@rubrica/shared/sending';
import { Button, Card, Stack, Text } from '@rubrica/shared/ui';
import type { SignerProblems } from '../draft/check-draft';
import { addSigner, editSigner, moveSignerUp, removeSigner, type Draft } from '../draft/draft';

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
        {draft.signers.map((signer, position) => {
          const title = `Firmante ${position + 1}`;
          const marks = marksOf(draft.items, signer.id).length;
          const own = problems[position] ?? {};
          return (
            <Stack
              key={signer.id}
              role="group"
              aria-label={title}
              gap="3"
              pb="5"
              borderBottomWidth="1px"
            >
              <SignerHeading
                title={title}
                color={ownerColor(signer.colorIndex)}
                note={marks > 0 ? countOf(marks, 'firma') : undefined}
                onMoveUp={position > 0 ? () => onChange(moveSignerUp(draft, signer.id)) : undefined}
                onRemove={draft.signers.length > 1 ? () => remove(signer.id) : undefined}
              />
              <PersonFields
                value={signer}
                kinds={draft.kinds}
                requireKyc={signer.requireKyc}
                problems={own}
                showsAllProblems={showsAllProblems}
                autoFocus={position > 0}
                onChange={(change) => onChange(editSigner(draft, signer.id, change))}
              />
              <KycField
                value={signer}
                onChange={(change) => onChange(editSigner(draft, signer.id, change))}
              />
              {showsAllProblems && own.place && (
                <Text role="alert" tabIndex={-1} data-problem color="fg.error" textStyle="sm">
                  {own.place}
                </Text>
              )}
            </Stack>
          );
        })}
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
