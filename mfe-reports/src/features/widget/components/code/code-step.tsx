import { useState, type ReactElement } from 'react';
import type { Channel } from '../../api/widget-api';
import { triesLeftIn } from '../../flow/tries';
import { useAction } from '../../flow/use-action';
import { useWidget } from '../../flow/widget-context';
import { Button } from '../parts/button';
import { Field } from '../parts/field';
import { Screen } from '../parts/screen';
import { CHANNELS, parseAddress } from './channels';
import { CodeForm } from './code-form';

/** Proves an e-mail or a phone. A reload asks for no other code, which would end the first. */
export function CodeStep({ channel }: { channel: Channel }): ReactElement {
  const { api, state, moveTo } = useWidget();
  const [typed, setTyped] = useState(state[channel] ?? '');
  const [isCodeOut, setCodeOut] = useState(
    state.code !== null || triesLeftIn(state, channel) === 0,
  );
  const action = useAction();
  const { icon, title, lead, label, input } = CHANNELS[channel];

  if (isCodeOut) return <CodeForm channel={channel} onChangeAddress={() => setCodeOut(false)} />;

  const send = (): void =>
    action.run(async () => {
      const saved = await api.setAddress(channel, parseAddress(channel, typed));
      moveTo(saved.code ? saved : await api.sendCode(channel));
      setCodeOut(true);
    });

  return (
    <Screen
      icon={icon}
      title={title}
      lead={lead}
      onSubmit={send}
      actions={
        <Button type="submit" busy={action.isRunning}>
          Enviar código
        </Button>
      }
    >
      <Field label={label} problem={action.problem}>
        {(control) => (
          <input
            {...control}
            {...input}
            value={typed}
            onChange={({ target }) => {
              setTyped(target.value);
              action.clearProblem();
            }}
          />
        )}
      </Field>
    </Screen>
  );
}
