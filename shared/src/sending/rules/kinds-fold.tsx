import type { ReactElement } from 'react';
import { Fold } from '../form/fold';
import { KIND_LABELS } from './kinds';
import { KindsField, type KindsFieldProps } from './kinds-field';

/** One role's ways of signing. */
export function KindsFold({ value, onChange }: Omit<KindsFieldProps, 'legend'>): ReactElement {
  return (
    <Fold
      title="Formas de firmar"
      summary={value.map((kind) => KIND_LABELS[kind]).join(' · ')}
      hasProblem={value.length === 0}
    >
      <KindsField legend="Elige las que admites" value={value} onChange={onChange} />
    </Fold>
  );
}
