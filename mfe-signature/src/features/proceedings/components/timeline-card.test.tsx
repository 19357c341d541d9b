import { screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { renderView } from '../../../test/render-view';
import { TimelineCard } from './timeline-card';

const documents = ['a', 'b'].map((id) => ({ id, name: 'Pagaré' }));
const timeline = Array.from({ length: 600 }, (_, at) => ({
  time: new Date(2026, 2, 1, at).toISOString(),
  type: 'viewed',
  documentId: documents[at % 2].id,
  sentence: `Evento ${at}`,
  notes: [],
}));
const shown = () => screen.getAllByText(/^Evento/).map(({ textContent }) => textContent);

test('hundreds of entries come newest first, a few at a time, and by document', async () => {
  renderView(<TimelineCard proceeding={{ documents, timeline }} />);
  expect(shown()).toHaveLength(15);
  expect(screen.getByText('Evento 599').parentElement).toHaveTextContent('Pagaré (documento 2)');

  await userEvent.click(screen.getByText('Ver anteriores'));
  expect(screen.getByText('65 de 600 eventos')).toBeVisible();
  expect(screen.getByText('miércoles, 25 de marzo de 2026')).toBeVisible();
  expect(screen.getByText('martes, 24 de marzo de 2026')).toBeVisible();

  await userEvent.selectOptions(screen.getByLabelText('Actividad de'), 'Pagaré (documento 1)');
  expect(shown().slice(0, 2)).toEqual(['Evento 598', 'Evento 596']);
  expect(screen.getByText('15 de 300 eventos')).toBeVisible();
});
