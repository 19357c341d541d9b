import { useState, type ReactElement, type SubmitEvent } from 'react';
import { flushSync } from 'react-dom';
import type { SignerField, SignerView } from '@rubrica/shared/contracts';
import { isDropped, problemOf, SignerProblem } from '../../api/problems';
import type { SignerApi } from '../../api/signer-api';
import { fieldsToAsk } from '../../flow/draft';
import { answerTo, fieldLabel } from '../../flow/fields';
import { useAction } from '../../flow/use-action';
import { Button } from '../parts/button';
import { Notice } from '../parts/notice';
import { Title } from '../parts/title';
import { FieldInput } from './field-input';

interface FieldsStepProps {
  api: SignerApi;
  view: SignerView;
  values: Record<string, string>;
  progress: string;
  onValues: (values: Record<string, string>) => void;
  onBack: () => void;
  onRefused: (error: unknown) => void;
  onSaved: (fields: SignerField[]) => void;
}

export function FieldsStep({
  api,
  view,
  values,
  progress,
  onValues,
  onBack,
  onRefused,
  onSaved,
}: FieldsStepProps): ReactElement {
  const [touched, setTouched] = useState<string[]>([]);
  const save = useAction();

  const rows = fieldsToAsk(view).map((field) => ({ field, ...answerTo(field, values) }));

  const fill = async (field: SignerField, value: string): Promise<void> => {
    try {
      await api.fillField({ key: field.key, value });
    } catch (error) {
      if (isDropped(error)) throw error;
      onRefused(error);
      throw new SignerProblem(`${fieldLabel(field)}: ${problemOf(error)}`);
    }
  };

  const saveAll = async (): Promise<void> => {
    const saved = new Map<string, string>();
    for (const { field, check } of rows) {
      if (!check.ok) continue;
      if (check.value !== field.value) await fill(field, check.value);
      saved.set(field.key, check.value);
    }
    onSaved(view.signer.fields.map((field) => ({ ...field, value: saved.get(field.key) ?? null })));
  };

  const submit = (event: SubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    if (rows.every(({ check }) => check.ok)) return save.run(saveAll);
    flushSync(() => setTouched(rows.map(({ field }) => field.key)));
    event.currentTarget.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
  };

  return (
    <form className="card stack" noValidate onSubmit={submit}>
      <div>
        <p className="step">{progress}</p>
        <Title>Completa tus datos</Title>
      </div>
      <p className="muted">Quedarán escritos en el documento cuando lo firmes.</p>
      {rows.map(({ field, typed, check }) => (
        <FieldInput
          key={field.key}
          field={field}
          value={typed}
          problem={!check.ok && touched.includes(field.key) ? check.problem : null}
          onChange={(value) => onValues({ ...values, [field.key]: value })}
          onBlur={() => typed !== '' && setTouched([...touched, field.key])}
        />
      ))}
      <Notice tone="error">{save.problem}</Notice>
      <div className="actions">
        <Button type="submit" busy={save.isRunning}>
          Continuar
        </Button>
        <Button variant="text" disabled={save.isRunning} onClick={onBack}>
          Atrás
        </Button>
      </div>
    </form>
  );
}
