import { Mail } from 'lucide-react';
import { useEffect, useRef, useState, type ReactElement, type SubmitEvent } from 'react';
import { CODE_RULES } from '@rubrica/shared/contracts';
import { digitsOf, useSecondsUntil } from '../../../../lib/mailed-code';
import type { Invite } from '../../api/invite-api';
import { SignerProblem } from '../../api/problems';
import { useAction } from '../../flow/use-action';
import { Button } from '../parts/button';
import { Notice } from '../parts/notice';
import { TextField } from '../parts/text-field';
import { Title } from '../parts/title';

interface CodeFormProps {
  invite: Invite;
  resendAt: number;
  isResending: boolean;
  resendProblem: string | null;
  onResend: () => void;
  onVerified: (token: string) => void;
}

export function CodeForm({
  invite,
  resendAt,
  isResending,
  resendProblem,
  onResend,
  onVerified,
}: CodeFormProps): ReactElement {
  const [code, setCode] = useState('');
  const input = useRef<HTMLInputElement>(null);
  const verify = useAction();
  const wait = useSecondsUntil(resendAt);

  useEffect(() => input.current?.focus(), [resendAt, verify.problem]);

  const type = (text: string): void => {
    setCode(digitsOf(text));
    verify.clearProblem();
  };

  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    verify.run(async () => {
      if (code.length < CODE_RULES.digits) throw new SignerProblem('El código tiene 6 dígitos');
      onVerified(await invite.verifyCode(code));
    });
  };

  return (
    <form className="card stack" noValidate onSubmit={submit}>
      <span className="emblem brand">
        <Mail size={26} aria-hidden />
      </span>
      <Title>Escribe tu código</Title>
      <p className="muted">
        {invite.sendsMail ? 'Búscalo en el correo de' : 'Es el código para'}{' '}
        <strong>{invite.view.signer.email}</strong>
        {invite.sendsMail && ', también entre los no deseados'}. Dura {CODE_RULES.lifeMinutes}{' '}
        minutos.
      </p>
      <Notice tone="info">
        {!invite.sendsMail &&
          'No se envió ningún correo, porque esta instalación no tiene uno configurado. Quien la administra encuentra el código en la consola del servidor o en la carpeta «mail» de sus datos.'}
      </Notice>
      <TextField
        ref={input}
        label="Código de verificación"
        className="code"
        inputMode="numeric"
        autoComplete="one-time-code"
        value={code}
        problem={verify.problem}
        onChange={(event) => type(event.target.value)}
        onPaste={(event) => {
          event.preventDefault();
          type(event.clipboardData.getData('text'));
        }}
      />
      <Notice tone="error">{resendProblem}</Notice>
      <div className="actions">
        <Button type="submit" busy={verify.isRunning}>
          Verificar código
        </Button>
        <Button
          variant="text"
          busy={isResending}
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
