import { useRef, type ReactElement, type ReactNode } from 'react';
import { isApiError } from '@rubrica/shared/api';
import type { PdfViewerHandle } from '@rubrica/shared/pdf';
import {
  AuthoritiesNotice,
  EvidenceFields,
  isFielOnly,
  NameField,
  SendCard,
  TypeField,
  useAttempts,
  type Uploader,
} from '@rubrica/shared/sending';
import { Card, chakra, Notice, Stack } from '@rubrica/shared/ui';
import { isReady } from './check-filling';
import { castingOf, withType, type Filling } from './filling';
import { PeopleCard } from './people-card';
import { PreviewCard } from './preview-card';
import { ValuesCard } from './values-card';

const LAYOUT = {
  display: 'grid',
  gap: '6',
  alignItems: 'start',
  minW: '0',
  gridTemplate: {
    base: '"people" "values" "preview" "document" "send" / minmax(0, 1fr)',
    xl: '"people preview" auto "values preview" auto "document preview" auto "send preview" 1fr / 25rem minmax(0, 1fr)',
  },
};

interface FillFormProps {
  filling: Filling;
  sending: Omit<Uploader<never, unknown>, 'start'>;
  onChange: (filling: Filling) => void;
  /** Called only with nothing left to mend. */
  onSend: () => void;
  /** Notices, shown above the button. */
  children?: ReactNode;
}

/** Fills a blueprint with people and values beside a live preview, and sends it. */
export function FillForm(props: FillFormProps): ReactElement {
  const { filling, sending, onChange, onSend, children } = props;
  const { blueprint, rules } = filling;
  const viewer = useRef<PdfViewerHandle>(null);
  const { form, wasRefused, refuse } = useAttempts(sending.error);
  const castings = blueprint.roles.map((role) => castingOf(filling, role));
  const kinds = castings.map((casting) => casting.kinds);

  // What is on its way must be what is on screen.
  const edit = (changed: Filling): void => void (sending.fraction === null && onChange(changed));
  const change = (changed: Partial<Filling>): void => edit({ ...filling, ...changed });
  const card = { filling, showsAllProblems: wasRefused, refusal: sending.error, onChange: edit };

  const showValue = (key: string): void => {
    const placed = blueprint.items.find(
      (item) => item.kind === 'field' && item.key === key && item.box,
    );
    if (placed?.box) viewer.current?.showBox(placed.box);
  };

  // The filler reloads a changed template, and says so itself.
  const problem = isApiError(sending.error, 'template_changed') ? undefined : sending.problem;

  return (
    <chakra.fieldset ref={form} aria-label="Documento por enviar" css={LAYOUT}>
      <PeopleCard {...card} />
      <ValuesCard {...card} onVisit={showValue} />
      <PreviewCard filling={filling} viewer={viewer} />
      <Card title="Documento" gridArea="document">
        <Stack gap="4">
          <NameField value={filling.name} onChange={(name) => change({ name })} />
          <TypeField value={rules.type} onChange={(type) => edit(withType(filling, type))} />
          {kinds.flat().includes('fiel') && (
            <AuthoritiesNotice isOnlyWay={kinds.some(isFielOnly)} />
          )}
          <EvidenceFields
            value={rules}
            kinds={kinds.flat()}
            onChange={(changed) => change({ rules: changed })}
          />
        </Stack>
      </Card>
      <SendCard
        value={filling}
        people={castings.flatMap(({ person, isFree }) => (isFree ? [] : person))}
        sending={{ ...sending, problem }}
        onChange={change}
        onSend={isReady(filling) ? onSend : refuse}
      >
        {children}
        {wasRefused && !isReady(filling) && (
          <Notice kind="error">Antes de enviar, corrige lo marcado en rojo.</Notice>
        )}
      </SendCard>
    </chakra.fieldset>
  );
}
