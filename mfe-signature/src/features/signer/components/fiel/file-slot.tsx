import { CircleCheck, FileBadge, KeyRound } from 'lucide-react';
import { useId, type ChangeEvent, type ReactElement } from 'react';
import type { Slot } from '../../fiel/sort-files';
import type { PickedFile } from '../../fiel/use-fiel';

const SLOTS = {
  certificate: { label: 'Certificado (.cer)', Icon: FileBadge },
  key: { label: 'Llave privada (.key)', Icon: KeyRound },
};

interface FileSlotProps {
  slot: Slot;
  pick?: PickedFile;
  problem?: string;
  disabled: boolean;
  onFiles: (files: File[]) => void;
}

export function FileSlot({ slot, pick, problem, disabled, onFiles }: FileSlotProps): ReactElement {
  const id = useId();
  const { label, Icon } = SLOTS[slot];

  const choose = ({ target }: ChangeEvent<HTMLInputElement>): void => {
    onFiles([...(target.files ?? [])]);
    // Choosing the same file again should count as a change.
    target.value = '';
  };

  return (
    <div className="field" data-slot={slot}>
      <div className={`slot ${problem ? 'refused' : (pick?.status ?? '')}`}>
        {pick?.status === 'taken' ? (
          <CircleCheck size={22} aria-hidden />
        ) : (
          <Icon size={22} aria-hidden />
        )}
        <div>
          <label htmlFor={id}>{label}</label>
          <p id={`${id}-name`} className="muted small" aria-live="polite">
            {pick?.fileName ?? 'Sin elegir'}
          </p>
        </div>
        {pick?.status === 'reading' ? (
          <span className="spinner" />
        ) : (
          <strong aria-hidden>{pick ? 'Cambiar' : 'Elegir'}</strong>
        )}
        {/* No `accept`: phones grey out the files of a type that they do not know. */}
        <input
          id={id}
          type="file"
          multiple
          title=""
          disabled={disabled}
          aria-invalid={Boolean(problem)}
          aria-describedby={problem ? `${id}-name ${id}-problem` : `${id}-name`}
          onChange={choose}
        />
      </div>
      {problem && (
        <p id={`${id}-problem`} className="problem" role="alert">
          {problem}
        </p>
      )}
    </div>
  );
}
