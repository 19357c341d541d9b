import type { ReactElement } from 'react';
import {
  ID_FIELD_WORDS,
  ID_TYPE_WORDS,
  STEP_WORDS,
  type IdFields,
  type Report,
} from '@rubrica/shared/contracts';
import {
  Card,
  chakra,
  DetailList,
  formatDate,
  formatDateTime,
  Text,
  type Detail,
} from '@rubrica/shared/ui';

function readFrom({ document: { document_type: type, fields } }: Report): Detail[] {
  const keys = Object.keys(ID_FIELD_WORDS) as (keyof IdFields)[];
  return [
    { label: 'Documento', value: type && ID_TYPE_WORDS[type] },
    ...keys.map((key) => {
      const value = fields[key];
      return {
        label: ID_FIELD_WORDS[key],
        value: value && key.endsWith('_date') ? formatDate(value) : value,
      };
    }),
  ];
}

function Consent({ text, noticeUrl, time }: NonNullable<Report['consent']>): ReactElement {
  return (
    <details>
      <chakra.summary minH="6" cursor="pointer">
        Aceptado el {formatDateTime(time)}
      </chakra.summary>
      <Text color="fg.muted" whiteSpace="pre-line">
        {text}
        {noticeUrl && `\nAviso integral: ${noticeUrl}`}
      </Text>
    </details>
  );
}

function givenIn(report: Report): Detail[] {
  const { email, phone, document, consent, completedAt } = report;
  return [
    { label: 'Domicilio confirmado', value: report.confirmedAddress },
    { label: 'Correo', value: email !== document.fields.email && email },
    { label: 'Teléfono', value: phone },
    { label: 'Tu referencia', value: report.externalId },
    { label: 'Pasos', value: report.steps.map((step) => STEP_WORDS[step]).join(' · ') },
    { label: 'Aviso de privacidad', value: consent && <Consent {...consent} /> },
    { label: 'Terminado', value: completedAt && formatDateTime(completedAt) },
    { label: 'Folio', value: report.id },
  ];
}

export function FieldsCard({ report }: { report: Report }): ReactElement {
  const details = [...readFrom(report), ...givenIn(report)].filter(({ value }) => Boolean(value));
  return (
    <Card
      title="Datos"
      description={
        report.document.document_type &&
        'Los de la identificación se leyeron de sus fotos. Lo que no se pudo leer no aparece.'
      }
    >
      <DetailList details={details} />
    </Card>
  );
}
