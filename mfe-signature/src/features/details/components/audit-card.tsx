import { useState, type ReactElement } from 'react';
import {
  describeEvent,
  type AuditEvent,
  type DocumentDetails,
  type EventDescription,
} from '@rubrica/shared/contracts';
import { Box, Button, Card, Notice, Stack, Text } from '@rubrica/shared/ui';
import { formatExactTime } from '../../../lib/format-time';
import { Hash } from '../../../lib/hash';
import { TimelineItem } from '../../../lib/timeline-item';

interface AuditEntryProps {
  event: AuditEvent;
  description: EventDescription;
  showsEvidence: boolean;
}

function AuditEntry({ event, description, showsEvidence }: AuditEntryProps): ReactElement {
  const { sentence, notes, origin, evidence } = description;
  return (
    <TimelineItem type={event.type}>
      <Text fontWeight="medium">{sentence}</Text>
      {notes.map((note) => (
        <Text key={note}>{note}</Text>
      ))}
      <Text mt="0.5" color="fg.muted" textStyle="xs">
        <time dateTime={event.time}>{formatExactTime(event.time)}</time>
        {origin.map((fact) => ` · ${fact}`)}
      </Text>
      {showsEvidence && (
        <Stack as="dl" gap="2" mt="2" p="3" rounded="lg" bg="bg.subtle" textStyle="xs">
          {evidence.map(({ label, value }) => (
            <div key={label}>
              <Box as="dt" color="fg.muted">
                {label}
              </Box>
              <dd>
                <Hash>{value}</Hash>
              </dd>
            </div>
          ))}
        </Stack>
      )}
    </TimelineItem>
  );
}

export function AuditCard({ document }: { document: DocumentDetails }): ReactElement {
  const { events, intact } = document.audit;
  const [showsEvidence, setShowsEvidence] = useState(false);

  return (
    <Card
      title="Bitácora"
      description={intact && 'Cada evento lleva el hash del anterior, y la cadena está íntegra.'}
      gridArea="audit"
      actions={
        <Button variant="outline" size="small" onClick={() => setShowsEvidence(!showsEvidence)}>
          {showsEvidence ? 'Ocultar detalles' : 'Ver detalles'}
        </Button>
      }
    >
      {!intact && (
        <Notice kind="error" title="La bitácora fue alterada" mb="5">
          Sus hashes ya no coinciden. Avisa a quien administra esta instalación.
        </Notice>
      )}
      <Box as="ol" aria-label="Bitácora" textStyle="sm" overflowWrap="anywhere">
        {events.map((event) => (
          <AuditEntry
            key={event.sequence}
            event={event}
            description={describeEvent(event, document.signers)}
            showsEvidence={showsEvidence}
          />
        ))}
      </Box>
    </Card>
  );
}
