import { useState, type ReactElement } from 'react';
import { isApiError } from '@rubrica/shared/api';
import type { SignerField, SignerView } from '@rubrica/shared/contracts';
import { isDropped } from '../../api/problems';
import type { SignerApi } from '../../api/signer-api';
import type { Draft } from '../../flow/draft';
import { fieldsToAsk } from '../../flow/field-order';
import { isSaved, withValue } from '../../flow/fields';
import { isTooSmall } from '../../flow/legibility';
import { Title } from '../parts/title';
import { FieldForm } from './field-form';
import { FieldsPreview } from './fields-preview';
import '../../styles/fields.css';

interface FieldsStepProps {
  api: SignerApi;
  view: SignerView;
  draft: Draft;
  /** Null where the pages cannot be shown. */
  file: Blob | 'loading' | null;
  progress: string;
  onDraft: (change: Partial<Draft>) => void;
  onView: (view: SignerView) => void;
  onBack: () => void;
  onRefused: (error: unknown) => void;
}

/** Leads from field to field, and saves each on the way. */
export function FieldsStep(props: FieldsStepProps): ReactElement | null {
  const { api, view, draft, file, progress, onDraft, onView, onBack, onRefused } = props;
  const { values } = draft;
  const fields = fieldsToAsk(view.signer.fields);
  const unsaved = fields.filter((each) => !isSaved(each, values));
  // Going forward passes over these. Someone with nothing left to fill came to look at them.
  const [passedOver] = useState(() =>
    fields.filter((each) => unsaved.length > 0 && !unsaved.includes(each)).map(({ key }) => key),
  );
  const [hasMoved, setMoved] = useState(false);
  const [hasViewerFailed, setViewerFailed] = useState(false);

  const field =
    fields.find(({ key }) => key === draft.fieldKey) ?? unsaved[0] ?? fields[fields.length - 1];
  if (!field) return null;
  const position = fields.indexOf(field);
  const previous = fields[position - 1];
  const next =
    fields
      .slice(position + 1)
      .find((each) => !passedOver.includes(each.key) || unsaved.includes(each)) ??
    unsaved.find((each) => each !== field);
  const shown = hasViewerFailed ? null : file;

  const moveTo = ({ key }: SignerField): void => {
    setMoved(true);
    onDraft({ step: 'fields', fieldKey: key });
  };

  const save = async (value: string): Promise<void> => {
    if (value !== field.value) {
      try {
        await api.fillField({ key: field.key, value });
      } catch (error) {
        if (!isDropped(error) && !isApiError(error, 'text_unsupported')) onRefused(error);
        throw error;
      }
      onView(withValue(view, field.key, value));
    }
    if (field.isPrefilled) onDraft({ values: { ...values, [field.key]: value } });
    if (next) moveTo(next);
    else onDraft({ step: 'mark', fieldKey: null });
  };

  return (
    <section className={shown ? 'reading filling' : 'card stack'}>
      <div className="filling-head progress">
        <p className="step">{progress}</p>
        <Title>Completa tus datos</Title>
        <p className="muted small" role="status">
          Dato {position + 1} de {fields.length}, en la página {field.place.page}
        </p>
        <progress
          aria-label="Datos completados"
          value={fields.length - unsaved.length}
          max={fields.length}
        />
      </div>
      {shown ? (
        <div className="reading-pages">
          {shown === 'loading' ? (
            <span className="skeleton" role="status" aria-label="Cargando el documento..." />
          ) : (
            <FieldsPreview
              file={shown}
              view={view}
              values={values}
              current={field}
              onFailed={() => setViewerFailed(true)}
            />
          )}
        </div>
      ) : (
        <p className="muted">Quedarán escritos en el documento cuando lo firmes.</p>
      )}
      <FieldForm
        key={field.key}
        field={field}
        values={values}
        isTooSmall={isTooSmall(view.signer.fields, field.key, values)}
        isLast={!next}
        takesFocus={hasMoved}
        onChange={(typed) =>
          onDraft({
            step: 'fields',
            fieldKey: field.key,
            values: { ...values, [field.key]: typed },
          })
        }
        onBack={() => (previous ? moveTo(previous) : onBack())}
        save={save}
      />
    </section>
  );
}
