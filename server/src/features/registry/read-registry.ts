import type { Registry } from '@rubrica/shared/contracts';
import type { Platform } from '../../platform/platform';
import { isSignupOpen } from '../accounts';
import { readActive } from './read-active';
import { baseOf, type ReleaseId } from './release';

export function entryOf(remote: ReleaseId): string {
  return `${baseOf(remote)}mf-manifest.json`;
}

export async function readRegistry(platform: Platform): Promise<Registry> {
  const { config } = platform;
  const { shell, remotes } = await readActive(platform);
  return {
    contract: shell?.manifest.contract ?? '0.0.0',
    flags: config.flags,
    apis: config.apis,
    remotes: remotes.map((remote) => ({
      name: remote.name,
      version: remote.manifest.version,
      entry: entryOf(remote),
      routes: remote.manifest.routes,
      nav: remote.manifest.nav,
      pages: remote.manifest.pages.map((page) => page.path),
    })),
    installation: {
      publicUrl: config.publicUrl,
      sendsMail: config.smtpUrl !== undefined,
      sendsSms: config.twilio?.from.sms !== undefined,
      sendsWhatsapp: config.twilio?.from.whatsapp !== undefined,
      signupOpen: await isSignupOpen(platform.db, config),
      fielAuthorities: await platform.trust.fielAuthorities(),
      nom151Provider: config.nom151Url !== undefined,
      walletConnectProjectId: config.walletConnectProjectId ?? null,
    },
  };
}
