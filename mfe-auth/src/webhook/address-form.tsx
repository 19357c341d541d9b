import { webhookInputSchema } from '@rubrica/shared/contracts';
import { Button, chakra, Field, Flex, Input, Notice, showAlert } from '@rubrica/shared/ui';
import { Send } from 'lucide-react';
import { useEffect, type ReactElement } from 'react';
import * as z from 'zod/mini';
import { useApiForm } from '../forms/use-api-form';
import { SendingResult } from './sending-result';
import { useTestEvent } from './use-deliveries';
import { useSaveAddress } from './use-webhook';

/** The API takes a blank address as turning the webhook off, which here has its own button. */
const schema = z.object({
  webhook: webhookInputSchema.shape.webhook.check(
    z.minLength(1, 'Escribe la dirección de tu servidor'),
  ),
});

export function AddressForm({ address }: { address: string | null }): ReactElement {
  const saving = useSaveAddress();
  const test = useTestEvent();
  const form = useApiForm({
    schema,
    defaultValues: { webhook: address ?? '' },
    fieldOf: { webhook_private: 'webhook' },
    async send({ webhook }) {
      await saving.mutateAsync(webhook);
      showAlert('success', 'Webhook guardado');
    },
  });
  const { errors, isSubmitting, isDirty } = form.formState;

  const { reset: resetForm } = form;
  const { reset: forgetTest } = test;
  useEffect(() => {
    resetForm({ webhook: address ?? '' });
    forgetTest();
  }, [address, resetForm, forgetTest]);

  return (
    <chakra.form noValidate display="grid" gap="4" onSubmit={form.submit}>
      {errors.root && <Notice kind="error">{errors.root.message}</Notice>}
      <Field
        label="Dirección del webhook"
        hint="Debe responder con un código 2xx en 10 segundos. Si no, reintentamos durante un día."
        error={errors.webhook?.message}
      >
        <Input type="url" placeholder="https://tu.mx/webhooks" {...form.register('webhook')} />
      </Field>
      <Flex wrap="wrap" gap="2">
        <Button type="submit" loading={isSubmitting}>
          {address ? 'Guardar dirección' : 'Activar webhook'}
        </Button>
        {address && (
          <Button
            variant="outline"
            icon={<Send />}
            // The test goes to the saved address, not to what is typed.
            disabled={isDirty}
            loading={test.isPending}
            onClick={() => test.mutate()}
          >
            Enviar prueba
          </Button>
        )}
      </Flex>
      <SendingResult sending={test} subject="La prueba" />
    </chakra.form>
  );
}
