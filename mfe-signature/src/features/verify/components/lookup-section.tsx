import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { FileDrop, Stack, useSearchParams } from '@rubrica/shared/ui';
import { hashFile } from '../../../lib/hashing/hash-file';
import { HashProgress, STAYS_HERE } from '../../../lib/hashing/hash-progress';
import { useHashingTask } from '../../../lib/hashing/use-hashing-task';
import type { LookupKind } from '../../../lib/public-links';
import { readLookup } from '../api/read-lookup';
import { LookupForm } from './lookup-form';
import { LookupResult } from './lookup-result';

/** The URL holds what is looked up, so that a result can be shared and Back returns to the last. */
export function LookupSection({ kind }: { kind: LookupKind }): ReactElement {
  const [params, setParams] = useSearchParams();
  const [tries, setTries] = useState(0);
  const asked = params.get(kind) ?? '';
  const { value } = readLookup(kind, asked);
  const hashing = useHashingTask(async (file: File, controls) => ({
    name: file.name,
    hash: await hashFile(file, controls),
  }));

  const ask = (wanted: string): void => {
    if (wanted === asked) setTries(tries + 1);
    else setParams({ section: kind, ...(wanted && { [kind]: wanted }) });
  };

  const askForFile = useEffectEvent(ask);
  useEffect(() => {
    if (hashing.answer) askForFile(hashing.answer.hash);
  }, [hashing.answer]);

  // The last result must not pass for that of a file which is still being read, or could not be.
  const isOutdated = hashing.fraction !== null || hashing.problem !== undefined;

  return (
    <Stack gap="6">
      <LookupForm
        kind={kind}
        asked={asked}
        onAsk={(wanted) => {
          hashing.reset();
          ask(wanted);
        }}
      />
      {value && !isOutdated && (
        <LookupResult
          key={`${value} ${tries}`}
          kind={kind}
          value={value}
          fileName={hashing.answer?.hash === value ? hashing.answer.name : undefined}
        />
      )}
      {kind === 'hash' && (
        <FileDrop
          label="O arrastra un archivo para buscarlo sin subirlo"
          hint={STAYS_HERE}
          error={hashing.problem}
          onFile={hashing.start}
        />
      )}
      <HashProgress fraction={hashing.fraction} afterwards="Buscando..." onCancel={hashing.reset} />
    </Stack>
  );
}
