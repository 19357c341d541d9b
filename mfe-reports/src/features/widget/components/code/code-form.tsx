import { useEffect, useMemo, useRef, useState, type ReactElement } from 'react';
import { CODE_RULES } from '@rubrica/shared/contracts';
import { digitsOf, Notice, useSecondsUntil } from '@rubrica/shared/plain';
import { WidgetProblem } from '../../api/problems';
import type { Channel } from '../../api/widget-api';
import { triesLeftIn } from '../../flow/tries';
import { useAction } from '../../flow/use-action';
import { useWidget } from '../../flow/widget-context';
import { Button } from '../parts/button';
import { Field } from '../parts/field';
import { Screen } from '../parts/screen';
import { CHANNELS, reallySends } from './channels';

const WHERE_IT_IS =
  'Quien la administra encuentra el código en la consola del servidor o en la carpeta «mail» de sus datos.';

const FEW_CODES = [
  'Este es tu último código',
  'Puedes pedir 1 código más',
  'Puedes pedir 2 códigos más',
];

const NO_CODES = 'Tu último código ya no sirve, y no puedes pedir otro.';

/** To learn that the last code has expired. */
const REFRESH_MS = 30_000;

interface CodeFormProps {
  channel: Channel;
  onChangeAddress: () => void;
}

export function CodeForm({ channel, onChangeAddress }: CodeFormProps): ReactElement {
  const { api, company, state, moveTo, refresh } = useWidget();
  const [code, setCode] = useState('');
  const input = useRef<HTMLInputElement>(null);
  const [verifying, resending] = [useAction(), useAction()];
  const resendAt = useMemo(() => Date.now() + (state.code?.retryAfter ?? 0) * 1000, [state.code]);
  const wait = useSecondsUntil(resendAt);
  const { icon, sentTo, change, notSent } = CHANNELS[channel];
  const isSent = reallySends(company, channel);
  const codesLeft = triesLeftIn(state, channel);

  useEffect(() => input.current?.focus(), [codesLeft, verifying.problem]);

  useEffect(() => {
    if (codesLeft > 0) return;
    const timer = setInterval(() => void refresh(), REFRESH_MS);
    return () => clearInterval(timer);
  }, [codesLeft, refresh]);

  const type = (text: string): void => {
    setCode(digitsOf(text));
    verifying.clearProblem();
  };

  const verify = (): void =>
    verifying.run(async () => {
      if (code.length < CODE_RULES.digits) throw new WidgetProblem('El código tiene 6 dígitos');
      moveTo(await api.confirmCode(channel, code));
    });

  const resend = (): void => {
    type('');
    resending.run(async () => moveTo(await api.sendCode(channel)));
  };

  if (codesLeft === 0 && !state.code) {
    // Asking for one more is what ends the report.
    return (
      <Screen
        icon={icon}
        tone="stopped"
        title="No quedan códigos"
        lead={`${NO_CODES} Al terminar, ${company.name} recibe lo que llevas y puede darte otro enlace.`}
        actions={
          <Button busy={resending.isRunning} onClick={resend}>
            Terminar la verificación
          </Button>
        }
      >
        <Notice tone="error">{resending.retry && resending.problem}</Notice>
      </Screen>
    );
  }
  return (
    <Screen
      icon={icon}
      title="Escribe tu código"
      lead={
        <>
          {isSent ? sentTo : 'Es el código para'} <strong>{state[channel]}</strong>. Dura{' '}
          {CODE_RULES.lifeMinutes} minutos.
        </>
      }
      onSubmit={verify}
      actions={
        <>
          <Button type="submit" busy={verifying.isRunning}>
            Verificar código
          </Button>
          {codesLeft > 0 && (
            <>
              <Button
                variant="text"
                busy={resending.isRunning}
                disabled={wait > 0}
                onClick={resend}
              >
                {wait > 0 ? `Reenviar código en ${wait} s` : 'Reenviar código'}
              </Button>
              <Button variant="text" onClick={onChangeAddress}>
                {change}
              </Button>
            </>
          )}
          {codesLeft < FEW_CODES.length && <p className="footnote">{FEW_CODES[codesLeft]}</p>}
        </>
      }
    >
      <Notice tone="info">{!isSent && `${notSent} ${WHERE_IT_IS}`}</Notice>
      <Field label="Código de verificación" problem={verifying.problem}>
        {(control) => (
          <input
            {...control}
            ref={input}
            className="code"
            inputMode="numeric"
            autoComplete="one-time-code"
            value={code}
            onChange={({ target }) => type(target.value)}
            onPaste={(event) => {
              event.preventDefault();
              type(event.clipboardData.getData('text'));
            }}
          />
        )}
      </Field>
      <Notice tone="error">{resending.problem}</Notice>
    </Screen>
  );
}
