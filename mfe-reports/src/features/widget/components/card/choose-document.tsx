import { BookUser, ChevronRight, IdCard, type LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { ID_TYPE_WORDS, type IdType } from '@rubrica/shared/contracts';
import { Button } from '../parts/button';
import { HandOverButton } from '../parts/hand-over-button';
import { Screen } from '../parts/screen';

const CHOICES: [IdType, LucideIcon, string][] = [
  ['Identification', IdCard, 'Frente y reverso'],
  ['Passport', BookUser, 'La página con tu foto'],
];

interface ChooseDocumentProps {
  onChoose: (document: IdType) => void;
  onLeave?: () => void;
}

export function ChooseDocument({ onChoose, onLeave }: ChooseDocumentProps): ReactElement {
  return (
    <Screen
      title="Elige tu identificación"
      lead="Ten a la mano el documento original y vigente."
      actions={
        onLeave ? (
          <Button variant="text" onClick={onLeave}>
            Volver a la selfie
          </Button>
        ) : (
          <HandOverButton />
        )
      }
    >
      <div className="choices">
        {CHOICES.map(([document, Icon, detail]) => (
          <button key={document} type="button" onClick={() => onChoose(document)}>
            <span className="emblem brand">
              <Icon size={24} />
            </span>
            <span>
              <strong>{ID_TYPE_WORDS[document]}</strong> <small>{detail}</small>
            </span>
            <ChevronRight size={18} />
          </button>
        ))}
      </div>
    </Screen>
  );
}
