import { useEffect, useRef, useState, type ReactElement, type SubmitEvent } from 'react';
import { CODE_RULES } from '@rubrica/shared/contracts';
import { digitsOf, Notice, useSecondsUntil } from '@rubrica/shared/plain';
import { SignerProblem } from '../../api/problems';
import { CHANNEL_TEXTS, reallySends, type Contact } from '../../flow/channels';
import { useAction, type Action } from '../../flow/use-action';
import { Button } from '../parts/button';
import { TextField } from '../parts/text-field';

const WHERE_IT_IS =
  'Quien la administra encuentra el código en la consola del servidor o en la carpeta «mail» de sus datos.';

interface CodeFormProps {
  contact: Contact;
  label: string;
  submitLabel: string;
  resendAt: number;
  resending: Pick<Action, 'isRunning' | 'problem'>;
  onResend: () => void;
  verify: (code: string) => Promise<void>;
}

/** Takes the code that opens the document, or the one that signs it. */
export function CodeForm({
  contact: { address, channel },
  label,
  submitLabel,
  resendAt,
  resending,
  onResend,
  verify,
}: CodeFormProps): ReactElement {
  const [code, setCode] = useState('');
  const input = useRef<HTMLInputElement>(null);
  const verifying = useAction();
  const wait = useSecondsUntil(resendAt);
  const texts = CHANNEL_TEXTS[channel];
  const isSent = reallySends(channel);

  useEffect(() => input.current?.focus(), [resendAt, verifying.problem]);

  const type = (text: string): void => {
    setCode(digitsOf(text));
    verifying.clearProblem();
  };

  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    verifying.run(async () => {
      if (code.length < CODE_RULES.digits) throw new SignerProblem('El código tiene 6 dígitos');
      await verify(code);
    });
  };

  return (
    <form className="stack" noValidate onSubmit={submit}>
      <p className="muted">
        {isSent ? texts.lookIn : 'Es el código para'} <strong>{address}</strong>
        {isSent && channel === 'email' && ', también entre los no deseados'}. Dura{' '}
        {CODE_RULES.lifeMinutes} minutos.
      </p>
      <Notice tone="info">{!isSent && `${texts.notSent} ${WHERE_IT_IS}`}</Notice>
      <TextField
        ref={input}
        label={label}
        className="code"
        inputMode="numeric"
        autoComplete="one-time-code"
        value={code}
        problem={verifying.problem}
        onChange={(event) => type(event.target.value)}
        onPaste={(event) => {
          event.preventDefault();
          type(event.clipboardData.getData('text'));
        }}
      />
      <Notice tone="error">{resending.problem}</Notice>
      <div className="actions">
        <Button type="submit" busy={verifying.isRunning}>
          {submitLabel}
        </Button>
        <Button
          variant="text"
          busy={resending.isRunning}
          disabled={wait > 0}
          onClick={() => {
            type('');
            onResend();
          }}
        >
          {wait > 0 ? `Reenviar código en ${wait} s` : 'Reenviar código'}
        </Button>
      </div>
    </form>
  );
}
