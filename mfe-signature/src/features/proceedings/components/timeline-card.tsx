import { useState, type ReactElement } from 'react';
import type { DocumentSummary, ProceedingDetails } from '@rubrica/shared/contracts';
import { Button, Card, Flex, Select, Stack, Text } from '@rubrica/shared/ui';
import { countOf } from '../../../lib/count-of';
import { TimelineDay, type PlacedEntry } from './timeline-day';

const SHOWN = { first: 15, more: 50 };
const DAY = new Intl.DateTimeFormat('es-MX', { dateStyle: 'full' });

/** Documents from one template share a name, so those get their place in the proceeding too. */
function namesOf(documents: DocumentSummary[]): Map<string, string> {
  return new Map(
    documents.map(({ id, name }, at) => {
      const isShared = documents.some((other) => other.name === name && other.id !== id);
      return [id, isShared ? `${name} (documento ${at + 1})` : name];
    }),
  );
}

function byDay(entries: PlacedEntry[]): [string, PlacedEntry[]][] {
  const days = new Map<string, PlacedEntry[]>();
  for (const entry of entries) {
    const day = DAY.format(new Date(entry.time));
    days.set(day, [...(days.get(day) ?? []), entry]);
  }
  return [...days];
}

export function TimelineCard({ proceeding }: { proceeding: ProceedingDetails }): ReactElement {
  const [chosen, setChosen] = useState('');
  const [limit, setLimit] = useState(SHOWN.first);
  const names = namesOf(proceeding.documents);
  // The chosen document may have left the proceeding since.
  const only = names.has(chosen) ? chosen : '';
  const entries = proceeding.timeline
    .map((entry, position) => ({ ...entry, position }))
    .filter(({ documentId }) => !only || documentId === only)
    .reverse();

  const filter = names.size > 1 && (
    <Select
      aria-label="Actividad de"
      w={{ base: 'full', sm: '56' }}
      textOverflow="ellipsis"
      value={only}
      onChange={({ target }) => {
        setChosen(target.value);
        setLimit(SHOWN.first);
      }}
    >
      <option value="">Todos los documentos</option>
      {[...names].map(([id, name]) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </Select>
  );

  return (
    <Card
      role="region"
      aria-label="Actividad"
      title="Actividad"
      gridArea="timeline"
      actions={filter}
    >
      <Stack gap="6">
        {byDay(entries.slice(0, limit)).map(([day, ofDay]) => (
          <TimelineDay key={day} day={day} entries={ofDay} names={names} />
        ))}
        {entries.length > SHOWN.first && (
          <Flex wrap="wrap" align="center" justify="space-between" gap="3">
            <Text aria-live="polite" color="fg.muted" textStyle="sm">
              {Math.min(limit, entries.length)} de {countOf(entries.length, 'evento')}
            </Text>
            <Button
              variant="outline"
              size="small"
              onClick={() => setLimit(limit < entries.length ? limit + SHOWN.more : SHOWN.first)}
            >
              {limit < entries.length ? 'Ver anteriores' : 'Ver solo los recientes'}
            </Button>
          </Flex>
        )}
      </Stack>
    </Card>
  );
}
