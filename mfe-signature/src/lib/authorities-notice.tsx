import type { ReactElement } from 'react';
import { TRUST_IMPORT_COMMAND } from '@rubrica/shared/contracts';
import { Notice, Stack } from '@rubrica/shared/ui';
import { Command } from './command';
import { useInstallation } from './use-installation';

interface AuthoritiesNoticeProps {
  /** Someone may sign with nothing but an e.firma. */
  isOnlyWay: boolean;
}

/** Shown until SAT's authorities are installed, without which no real e.firma is accepted. */
export function AuthoritiesNotice({ isOnlyWay }: AuthoritiesNoticeProps): ReactElement | null {
  const { fielAuthorities } = useInstallation();
  if (fielAuthorities === 'sat') return null;

  return (
    <Notice
      kind={isOnlyWay ? 'error' : 'info'}
      title={
        isOnlyWay
          ? 'Todavía nadie puede firmar con su e.firma del SAT'
          : 'La e.firma del SAT aún no está activa'
      }
    >
      <Stack gap="2">
        <p>
          Faltan las autoridades del SAT en esta instalación
          {fielAuthorities === 'other' &&
            ', que solo acepta certificados de otras autoridades'}.{' '}
          {isOnlyWay
            ? 'Quien solo puede usar e.firma tendrá que esperar.'
            : 'La firma simple sí funciona.'}{' '}
          Quien administra el servidor las instala con:
        </p>
        <Command>{TRUST_IMPORT_COMMAND}</Command>
      </Stack>
    </Notice>
  );
}
