import { getRegistry } from '@rubrica/shared/api';
import { Notice } from '@rubrica/shared/ui';
import type { ReactElement } from 'react';

/** Invitations link to the public URL. An admin who came another way may be sending dead links. */
export function HostWarning(): ReactElement | null {
  const { host, origin } = new URL(getRegistry().installation.publicUrl);
  if (host === window.location.host) return null;
  return (
    <Notice kind="warning" title="Los enlaces de tus invitaciones usan otra dirección" mb="6">
      Entraste por {window.location.host}, pero tus firmantes recibirán enlaces a {origin}. Si no
      pueden abrirlos, quien administra la instalación debe corregir <code>RUBRICA_PUBLIC_URL</code>
      .
    </Notice>
  );
}
