import type { ReactElement } from 'react';
import type { SignerKind } from '@rubrica/shared/contracts';
import { Checkbox, Notice } from '@rubrica/shared/ui';
import { useInstallation } from '../installation/use-installation';
import { pagareWarnings } from './pagare-warnings';
import type { Rules } from './rules';

export interface RulesProps {
  value: Rules;
  onChange: (rules: Rules) => void;
}

export interface RulesFormProps extends RulesProps {
  /** Every kind of signature that someone may use, which decides a pagaré's warnings. */
  kinds: SignerKind[];
}

/** The NOM-151 constancia, where there is a provider, and what would weaken a pagaré. */
export function EvidenceFields({ value, kinds, onChange }: RulesFormProps): ReactElement {
  const { nom151Provider } = useInstallation();
  return (
    <>
      {nom151Provider && (
        <Checkbox
          hint="Se pide al proveedor cuando todos hayan firmado."
          checked={value.nom151}
          onChange={({ target }) => onChange({ ...value, nom151: target.checked })}
        >
          Obtener constancia NOM-151
        </Checkbox>
      )}
      {pagareWarnings(value, kinds, nom151Provider).map(({ title, text }) => (
        <Notice key={title} kind="warning" title={title}>
          {text}
        </Notice>
      ))}
    </>
  );
}
