import { identityApi } from '@rubrica/shared/api';
import { STEP_WORDS, stepSchema, type Company, type Step } from '@rubrica/shared/contracts';
import { CodeStepsNotice } from '@rubrica/shared/sending';
import { setCompany } from '@rubrica/shared/session';
import { Box, Card, Checkbox, Flex, IconButton, Notice, showAlert, Text } from '@rubrica/shared/ui';
import { ArrowDown, ArrowUp } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import * as z from 'zod/mini';
import { Form } from '../forms/form';
import { useApiForm } from '../forms/use-api-form';

const schema = z.object({
  steps: z.array(stepSchema).check(z.minLength(1, 'Elige al menos un paso')),
});

const HINTS: Record<Step, string> = {
  email: 'Lo confirma con un código.',
  phone: 'Lo confirma con un código por SMS.',
  id: 'Fotografía su INE o su pasaporte.',
  liveness: 'Gira la cabeza, y su rostro se compara con el de la identificación.',
  address: 'Sube una foto o un PDF, y confirma su domicilio.',
};

export function StepsCard({ company }: { company: Company }): ReactElement {
  const [order, setOrder] = useState(() => [...new Set([...company.steps, ...stepSchema.options])]);
  const form = useApiForm({
    schema,
    defaultValues: { steps: company.steps },
    async send(input) {
      setCompany(await identityApi.put<Company>('company/steps', input));
      showAlert('success', 'Pasos guardados');
    },
  });
  const chosen = form.watch('steps');
  const problem = form.formState.errors.steps?.message;

  function arrange(steps: Step[], isChosen: (step: Step) => boolean): void {
    setOrder(steps);
    form.setValue('steps', steps.filter(isChosen), { shouldValidate: form.formState.isSubmitted });
  }

  const toggle = (step: Step, isOn: boolean): void =>
    arrange(order, (one) => (one === step ? isOn : chosen.includes(one)));

  function move(step: Step, to: number): void {
    const others = order.filter((one) => one !== step);
    arrange([...others.slice(0, to), step, ...others.slice(to)], (one) => chosen.includes(one));
  }

  // `noClick` rather than `disabled`, which would drop the focus as a step reaches an end.
  const mover = (step: Step, to: number, verb: string, icon: ReactElement): ReactElement => {
    const isAtEnd = to < 0 || to >= order.length;
    return (
      <IconButton
        label={`${verb} ${STEP_WORDS[step]}`}
        icon={icon}
        size="small"
        color={isAtEnd ? 'border.emphasized' : undefined}
        noClick={isAtEnd}
        onClick={() => move(step, to)}
      />
    );
  };

  return (
    <Card
      title="Pasos"
      description="Lo que se le pide a una persona en cada verificación nueva, en este orden."
    >
      <Form form={form} submitLabel="Guardar pasos" inline>
        <Box as="ol" aria-label="Pasos" maxW="2xl" borderWidth="1px" rounded="lg">
          {order.map((step, at) => (
            <Flex
              as="li"
              key={step}
              align="center"
              py={{ md: '2' }}
              pl="3"
              pr="1"
              borderTopWidth={at > 0 ? '1px' : '0'}
            >
              <Box flex="1" minW="0">
                <Checkbox
                  checked={chosen.includes(step)}
                  hint={HINTS[step]}
                  onChange={({ target }) => toggle(step, target.checked)}
                >
                  {STEP_WORDS[step]}
                </Checkbox>
              </Box>
              {mover(step, at - 1, 'Subir', <ArrowUp />)}
              {mover(step, at + 1, 'Bajar', <ArrowDown />)}
            </Flex>
          ))}
        </Box>
        {problem && (
          <Text role="alert" color="fg.error" textStyle="sm">
            {problem}
          </Text>
        )}
        {!(chosen.includes('id') && chosen.includes('liveness')) && (
          <Notice kind="warning" maxW="2xl">
            Sin identificación y prueba de vida, un reporte no verifica la identidad ni sirve para
            firmar.
          </Notice>
        )}
        <CodeStepsNotice steps={chosen} />
      </Form>
    </Card>
  );
}
