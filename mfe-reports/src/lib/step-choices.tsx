import type { ReactElement } from 'react';
import { STEP_WORDS, type Step } from '@rubrica/shared/contracts';
import { chakra, Checkbox, Grid, Text } from '@rubrica/shared/ui';

interface StepChoicesProps<Offered extends Step> {
  legend: string;
  offered: readonly Offered[];
  chosen: Offered[];
  /** Chosen, and not the person's to take back. */
  forced?: Offered[];
  error?: string;
  onChange: (chosen: Offered[]) => void;
}

/** What is chosen keeps the order of what is offered. */
export function StepChoices<Offered extends Step>(props: StepChoicesProps<Offered>): ReactElement {
  const { legend, offered, chosen, forced = [], error, onChange } = props;
  const toggle = (step: Offered, isOn: boolean): void =>
    onChange(offered.filter((one) => (one === step ? isOn : chosen.includes(one))));

  return (
    <fieldset>
      <chakra.legend mb="1" textStyle="sm" fontWeight="medium">
        {legend}
      </chakra.legend>
      <Grid templateColumns={{ sm: '1fr 1fr' }} columnGap="4">
        {offered.map((step) => (
          <Checkbox
            key={step}
            checked={chosen.includes(step) || forced.includes(step)}
            disabled={forced.includes(step)}
            onChange={({ target }) => toggle(step, target.checked)}
          >
            {STEP_WORDS[step]}
          </Checkbox>
        ))}
      </Grid>
      {error && (
        <Text role="alert" mt="1" color="fg.error" textStyle="sm">
          {error}
        </Text>
      )}
    </fieldset>
  );
}
