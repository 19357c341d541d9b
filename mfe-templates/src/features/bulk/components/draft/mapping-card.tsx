import type { Bulk, BulkMapping, BulkTarget } from '@rubrica/shared/contracts';
import { countOf } from '@rubrica/shared/sending';
import { Box, Button, Card, Grid, Heading, Notice, Stack, Text } from '@rubrica/shared/ui';
import { ChevronDown, ChevronUp } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { isEssential, usedColumns, withSource, type Source } from '../../mapping';
import { TargetField } from './target-field';

const TITLES_NAMED = 8;

interface MappingCardProps {
  bulk: Bulk;
  mapping: BulkMapping;
  onChange: (mapping: BulkMapping) => void;
}

function UnusedColumns({ bulk, mapping }: Omit<MappingCardProps, 'onChange'>): ReactElement | null {
  const used = usedColumns(mapping);
  const unused = bulk.columns.filter(({ sample }, at) => sample !== '' && !used.has(at));
  if (unused.length === 0) return null;
  const named = unused.slice(0, TITLES_NAMED).map(({ title }) => `«${title}»`);
  const others = unused.length - named.length;
  return (
    <Text color="fg.muted" textStyle="sm" overflowWrap="anywhere">
      Columnas sin usar: {named.join(', ')}
      {others > 0 && ` y ${others} más`}
    </Text>
  );
}

export function MappingCard({ bulk, mapping, onChange }: MappingCardProps): ReactElement {
  const [isUnfolded, setUnfolded] = useState(false);
  // A target that is cleared must not vanish from under the pointer.
  const [touched, setTouched] = useState<string[]>([]);
  const isMain = (target: BulkTarget): boolean =>
    isEssential(target) || target.id in mapping || touched.includes(target.id);
  const foldable = bulk.targets.filter((target) => !isMain(target)).length;
  const shown = isUnfolded ? bulk.targets : bulk.targets.filter(isMain);
  const groups = [...new Set(shown.map(({ group }) => group))];

  function setSource(id: string, source: Source | undefined): void {
    if (!touched.includes(id)) setTouched([...touched, id]);
    onChange(withSource(mapping, id, source));
  }

  return (
    <Card
      title="1. Relaciona las columnas"
      description="Ya elegimos las que reconocimos. Cada firmante necesita un correo o un teléfono."
    >
      <Stack gap="6">
        {groups.map((group) => (
          <Box key={group}>
            <Heading as="h3" mb="3" color="fg.muted" textStyle="sm">
              {group}
            </Heading>
            <Grid templateColumns={{ md: 'repeat(2, 1fr)', xl: 'repeat(3, 1fr)' }} gap="4">
              {shown
                .filter((target) => target.group === group)
                .map((target) => (
                  <TargetField
                    key={target.id}
                    target={target}
                    columns={bulk.columns}
                    source={mapping[target.id]}
                    onChange={(source) => setSource(target.id, source)}
                  />
                ))}
            </Grid>
          </Box>
        ))}
        {foldable > 0 && (
          <Button
            variant="outline"
            size="small"
            alignSelf="flex-start"
            icon={isUnfolded ? <ChevronUp /> : <ChevronDown />}
            aria-expanded={isUnfolded}
            onClick={() => setUnfolded(!isUnfolded)}
          >
            {isUnfolded ? 'Ocultar' : 'Mostrar'}{' '}
            {countOf(foldable, 'dato opcional', 'datos opcionales')}
          </Button>
        )}
        <UnusedColumns bulk={bulk} mapping={mapping} />
        {bulk.mappingProblems.length > 0 && (
          <Notice kind="warning" title="Falta relacionar">
            {bulk.mappingProblems.map((problem, at) => (
              <Text key={at}>{problem}</Text>
            ))}
          </Notice>
        )}
      </Stack>
    </Card>
  );
}
