import type { ReactElement } from 'react';
import type { TimelineEntry } from '@rubrica/shared/contracts';
import { Box, Heading, Text, TextLink } from '@rubrica/shared/ui';
import { detailsPath } from '../../../lib/paths';
import { TimelineItem } from '../../../lib/timeline-item';

const HOUR = new Intl.DateTimeFormat('es-MX', { timeStyle: 'short' });

/** An entry with its place in the whole timeline, which is its only identity. */
export type PlacedEntry = TimelineEntry & { position: number };

interface TimelineDayProps {
  day: string;
  entries: PlacedEntry[];
  /** Each document's name, by its id. */
  names: Map<string, string>;
}

export function TimelineDay({ day, entries, names }: TimelineDayProps): ReactElement {
  return (
    <div>
      <Heading
        as="h3"
        mb="3"
        size="sm"
        color="fg.muted"
        _firstLetter={{ textTransform: 'uppercase' }}
      >
        {day}
      </Heading>
      <Box as="ol" textStyle="sm" overflowWrap="anywhere">
        {entries.map(({ position, type, time, sentence, notes, documentId }) => (
          <TimelineItem key={position} type={type}>
            <Text fontWeight="medium">{sentence}</Text>
            {notes.map((note) => (
              <Text key={note}>{note}</Text>
            ))}
            <Text mt="0.5" color="fg.muted" textStyle="xs">
              <time dateTime={time}>{HOUR.format(new Date(time))}</time>
              {documentId && (
                <>
                  {' · '}
                  <TextLink to={detailsPath(documentId)} textDecoration="underline">
                    {names.get(documentId)}
                  </TextLink>
                </>
              )}
            </Text>
          </TimelineItem>
        ))}
      </Box>
    </div>
  );
}
