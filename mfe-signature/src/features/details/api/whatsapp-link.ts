import type { SignerDetails } from '@rubrica/shared/contracts';

type Invited = Pick<SignerDetails, 'name' | 'phone'> & { inviteUrl: string };

/** Opens a chat with the invite typed in. Without a phone, WhatsApp asks whom to send it to. */
export function whatsAppLink({ name, phone, inviteUrl }: Invited, documentName: string): string {
  const greeting = name ? `Hola, ${name}.` : 'Hola.';
  const text = `${greeting} Te invitamos a firmar «${documentName}». Ábrelo aquí: ${inviteUrl}`;
  return `https://wa.me/${phone?.replace(/\D/g, '') ?? ''}?text=${encodeURIComponent(text)}`;
}
