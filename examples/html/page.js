const widget = document.querySelector('rubrica-wallet');
const result = document.querySelector('#result');

widget.save = async ({ signature, wallet }) => {
  const body = JSON.stringify({ signature, wallet });
  const response = await fetch('/signatures', { method: 'POST', body }).catch(() => null);
  if (!response?.ok) throw new Error('No pudimos guardar tu firma. Intenta de nuevo.');
};

widget.addEventListener('rubrica-signed', ({ detail }) => {
  result.textContent = `El servidor comprobó la firma de ${detail.wallet}`;
});
