import { Check, House, IdCard, Mail, ScanFace, Smartphone, type LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Step, WidgetState } from '@rubrica/shared/contracts';

const TASKS: Record<Step, [LucideIcon, string]> = {
  email: [Mail, 'Confirma tu correo'],
  phone: [Smartphone, 'Confirma tu celular'],
  id: [IdCard, 'Fotografía tu INE o pasaporte'],
  liveness: [ScanFace, 'Tómate una selfie'],
  address: [House, 'Sube un comprobante de domicilio'],
};

export function StepList({ steps }: Pick<WidgetState, 'steps'>): ReactElement {
  return (
    <ol className="points" aria-label="Pasos">
      {steps.map(({ name, done }) => {
        const [Icon, task] = TASKS[name];
        return (
          <li key={name}>
            <Icon size={20} />
            <span>{task}</span>
            {done && (
              <span className="done">
                <Check size={16} />
                Listo
              </span>
            )}
          </li>
        );
      })}
    </ol>
  );
}
