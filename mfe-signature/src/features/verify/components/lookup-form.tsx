import { Search } from 'lucide-react';
import { useState, type ReactElement, type SubmitEvent } from 'react';
import { Button, Field, Flex, Input } from '@rubrica/shared/ui';
import type { LookupKind } from '../../../lib/public-links';
import { readLookup } from '../api/read-lookup';

const FIELDS: Record<LookupKind, { label: string; hint: string }> = {
  hash: {
    label: 'Hash SHA-256',
    hint: 'El del PDF firmado está en su hoja de evidencia.',
  },
  signature: {
    label: 'Folio de la firma',
    hint: 'Está en la hoja de evidencia, junto a cada firmante.',
  },
  timestamp: {
    label: 'Identificador del sello de tiempo',
    hint: 'Lo recibió quien selló el archivo.',
  },
};

interface LookupFormProps {
  kind: LookupKind;
  /** What the URL asks for, which may be a link that was cut short. */
  asked: string;
  /** Called with an empty value when what was typed is refused. */
  onAsk: (value: string) => void;
}

export function LookupForm({ kind, asked, onAsk }: LookupFormProps): ReactElement {
  const problemOf = (text: string): string | undefined => readLookup(kind, text).problem;
  const [field, setField] = useState({ asked, typed: asked, problem: asked && problemOf(asked) });
  if (field.asked !== asked) {
    setField(asked ? { asked, typed: asked, problem: problemOf(asked) } : { ...field, asked });
  }

  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const { value = '', problem } = readLookup(kind, field.typed);
    setField({ ...field, problem });
    onAsk(value);
  };

  return (
    <form noValidate onSubmit={submit}>
      <Field {...FIELDS[kind]} error={field.problem}>
        <Flex gap="2">
          <Input
            autoComplete="off"
            autoCapitalize="none"
            spellCheck={false}
            fontFamily="mono"
            value={field.typed}
            onChange={({ target }) => setField({ asked, typed: target.value, problem: undefined })}
          />
          <Button type="submit" icon={<Search />}>
            Buscar
          </Button>
        </Flex>
      </Field>
    </form>
  );
}
