export const NO_CAMERA = 'No encontramos una cámara en este dispositivo.';
export const INSECURE_PAGE =
  'Tu navegador solo presta la cámara a páginas con https, y esta no lo usa.';
export const CAMERA_LOST = 'La cámara se apagó o se desconectó.';

/** What to tell the person, by the error that `getUserMedia` gave. */
export function cameraProblemOf(error: unknown): string {
  switch (error instanceof Error || error instanceof DOMException ? error.name : '') {
    case 'NotAllowedError':
    case 'SecurityError':
      return 'No tenemos permiso para usar tu cámara. Actívalo en los ajustes del sitio, junto a la barra de direcciones, y vuelve a intentar.';
    case 'NotFoundError':
    case 'OverconstrainedError':
      return NO_CAMERA;
    case 'NotReadableError':
      return 'Otra aplicación está usando tu cámara. Ciérrala y vuelve a intentar.';
    default:
      return 'No pudimos encender tu cámara.';
  }
}
