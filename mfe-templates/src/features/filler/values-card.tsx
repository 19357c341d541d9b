import { useState, type ReactElement } from 'react';
import { printFieldValue, type TemplateBlank } from '@rubrica/shared/contracts';
import { countOf, Fold, refusalOfKey, unwritableIn, ValueField } from '@rubrica/shared/sending';
import { Box, Card, Stack, Text } from '@rubrica/shared/ui';
import { checkValue } from './check-filling';
import { blanksIn, withValue } from './filling';
import type { FillingCardProps } from './people-card';

interface ValuesCardProps extends FillingCardProps {
  /** Told the key of the value that takes the focus. */
  onVisit: (key: string) => void;
}

function isLeftToSigners({ isSigners, isRequired, value }: TemplateBlank): boolean {
  return isSigners && !isRequired && value === undefined;
}

function hintOf(blank: TemplateBlank): string | undefined {
  const { type, value, isRequired } = blank;
  if (value === undefined) return isRequired || isLeftToSigners(blank) ? undefined : 'Opcional.';
  if (type === 'checkbox')
    return `Si no eliges, va ${value === 'true' ? 'marcada' : 'sin marcar'}.`;
  return `Si lo dejas vacío, se usa «${printFieldValue(type, value)}».`;
}

export function ValuesCard(props: ValuesCardProps): ReactElement {
  const { filling, showsAllProblems, refusal, onChange, onVisit } = props;
  const blanks = blanksIn(filling.blueprint);
  const theirs = blanks.filter(isLeftToSigners);
  const prefilled = theirs.filter((blank) => checkValue(filling, blank)).length;

  // The refusal whose value has been edited since.
  const [answered, setAnswered] = useState<Error | null>(null);

  const problemOf = (blank: TemplateBlank): string | undefined => {
    const checked = checkValue(filling, blank);
    if (!checked?.ok) return checked?.problem;
    const named = refusal === answered ? undefined : refusalOfKey(blank.key, refusal);
    return named ?? unwritableIn(checked.value, refusal);
  };

  const fieldOf = (blank: TemplateBlank): ReactElement => (
    <Box key={blank.key} onFocus={() => onVisit(blank.key)}>
      <ValueField
        label={blank.label}
        type={blank.type}
        hint={hintOf(blank)}
        value={filling.values.get(blank.key) ?? blank.value ?? ''}
        problem={problemOf(blank)}
        showsProblem={showsAllProblems}
        onChange={(value) => {
          if (refusalOfKey(blank.key, refusal)) setAnswered(refusal);
          onChange(withValue(filling, blank.key, value));
        }}
      />
    </Box>
  );

  return (
    <Card title="Datos" gridArea="values">
      <Stack gap="4">
        {blanks.filter((blank) => !isLeftToSigners(blank)).map(fieldOf)}
        {theirs.length > 0 && (
          <Fold
            title="Adelantar datos de los firmantes"
            summary={`${prefilled} de ${countOf(theirs.length, 'dato')}. El resto se les pide al firmar.`}
            hasProblem={showsAllProblems && theirs.some(problemOf)}
          >
            <Stack gap="4">
              <Text color="fg.muted" textStyle="sm">
                Lo que escribas aquí ya no se les pide, y no podrán cambiarlo.
              </Text>
              {theirs.map(fieldOf)}
            </Stack>
          </Fold>
        )}
        {blanks.length === 0 && (
          <Text color="fg.muted" textStyle="sm">
            No hay datos por llenar: solo lleva firmas.
          </Text>
        )}
      </Stack>
    </Card>
  );
}
