import { useState, type ReactElement } from 'react';
import { normalizeEmail, normalizePhone, type Channel } from '@rubrica/shared/contracts';
import { Field, Input, Select } from '@rubrica/shared/ui';
import { ChannelNotice } from './channel-notice';
import { channelOf, type PersonProblems, type TypedPerson } from './person';
import { RevealButton } from './reveal-button';

export interface ContactFieldsProps {
  value: TypedPerson;
  problems: PersonProblems;
  /** After a try at sending. Until then a field is judged only once it is filled and left. */
  showsAllProblems: boolean;
  onChange: (change: Partial<TypedPerson>) => void;
}

/** An e-mail, a phone or both, and where the invite and the codes go. */
export function ContactFields(props: ContactFieldsProps): ReactElement {
  const { value, problems, showsAllProblems, onChange } = props;
  const [left, setLeft] = useState({ email: false, phone: false });
  const [phone, setPhone] = useState<'hidden' | 'asked' | 'typed'>(
    value.phone ? 'typed' : 'hidden',
  );
  const channel = channelOf(value);
  const shown = (name: keyof typeof left): string | undefined =>
    showsAllProblems || (left[name] && value[name] !== '') ? problems[name] : undefined;

  return (
    <>
      <Field
        label="Correo electrónico"
        hint={phone !== 'hidden' && 'Opcional si das su teléfono.'}
        error={shown('email')}
      >
        <Input
          inputMode="email"
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
          value={value.email}
          onChange={({ target }) => onChange({ email: target.value })}
          onBlur={() => setLeft({ ...left, email: value.email !== '' })}
        />
      </Field>
      {phone === 'hidden' ? (
        <RevealButton onClick={() => setPhone('asked')}>Usar SMS o WhatsApp</RevealButton>
      ) : (
        <Field
          label="Teléfono celular"
          hint="10 dígitos, o con + y su código de país."
          error={shown('phone')}
        >
          <Input
            type="tel"
            autoComplete="off"
            autoFocus={phone === 'asked'}
            value={value.phone}
            onChange={({ target }) => onChange({ phone: target.value })}
            onBlur={() => setLeft({ ...left, phone: value.phone !== '' })}
          />
        </Field>
      )}
      {normalizePhone(value.phone) !== '' && (
        <Field label="Invitación y códigos por">
          <Select
            value={channel}
            onChange={({ target }) => onChange({ channel: target.value as Channel })}
          >
            {normalizeEmail(value.email) !== '' && <option value="email">Correo</option>}
            <option value="sms">SMS</option>
            <option value="whatsapp">WhatsApp</option>
          </Select>
        </Field>
      )}
      {channel !== 'email' && <ChannelNotice channel={channel} />}
    </>
  );
}
