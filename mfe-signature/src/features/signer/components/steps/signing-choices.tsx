import type { ReactElement } from 'react';
import type { LocationStatus } from '../../flow/use-location';
import type { Choices } from '../../flow/use-choices';
import { Checkbox } from '../parts/checkbox';

const LOCATION_NOTES: Record<LocationStatus, string | null> = {
  off: null,
  asking: 'Buscando tu ubicación...',
  found: 'Tu ubicación quedará en la evidencia de la firma.',
  missing: 'No obtuvimos tu ubicación. Puedes firmar sin ella.',
};

interface SigningChoicesProps {
  choices: Pick<Choices, 'allPages' | 'location'>;
  disabled: boolean;
}

export function SigningChoices({ choices, disabled }: SigningChoicesProps): ReactElement {
  const { allPages, location } = choices;
  return (
    <div>
      {allPages && (
        <Checkbox
          label="Firmar en todas las páginas"
          checked={allPages.isWanted}
          disabled={disabled}
          onChange={allPages.choose}
        />
      )}
      <Checkbox
        label="Incluir mi ubicación (opcional)"
        checked={location.status !== 'off'}
        disabled={disabled}
        onChange={location.choose}
      />
      <p className="muted small" role="status">
        {LOCATION_NOTES[location.status]}
      </p>
    </div>
  );
}
