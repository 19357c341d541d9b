import { jest } from '@jest/globals';
import { render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { useEffect, useState } from 'react';

const PAGES = Array(70).fill({ width: 612, height: 792 });
const OWNERS = [
  { id: 1, label: 'Ana', color: '#6d28d9' },
  { id: 2, label: '<b>Luis</b>', color: '#0f766e' },
];
const FILE = new Blob();

// pdf.js does not run under jsdom. The browser tests paint real pages.
const openPdf = jest.fn();
function PageCanvas({ onShown }) {
  useEffect(onShown, [onShown]);
  return null;
}
jest.unstable_mockModule('../viewer/load-engine', () => ({
  loadEngine: async () => ({ openPdf, PageCanvas }),
}));
const { PlacementEditor } = await import('./placement-editor');

function Harness({ onChange }) {
  const [placements, setPlacements] = useState([]);
  const [active, setActive] = useState(1);
  useEffect(() => void onChange(placements), [onChange, placements]);
  return (
    <PlacementEditor
      file={FILE}
      pages={PAGES}
      owners={OWNERS}
      activeOwnerId={active}
      onActiveOwnerChange={setActive}
      placements={placements}
      onChange={setPlacements}
    />
  );
}

function setUp() {
  const onChange = jest.fn();
  render(<Harness onChange={onChange} />);
  return { user: userEvent.setup(), placements: () => onChange.mock.lastCall[0] };
}

beforeEach(() => {
  openPdf.mockResolvedValue({ pages: PAGES });
  Object.assign(Element.prototype, { scrollTo() {}, scrollIntoView() {} });
  // With its margins, a page is then one pixel for each point.
  jest.spyOn(Element.prototype, 'clientWidth', 'get').mockReturnValue(636);
  jest.spyOn(Element.prototype, 'clientHeight', 'get').mockReturnValue(624);
});

test('only the pages near the top exist at first', async () => {
  setUp();
  expect(await screen.findAllByRole('group', { name: /^Página \d+ de 70$/ })).toHaveLength(2);
});

test('a click centres a box on the spot, and passes the turn to whoever has none', async () => {
  const { user, placements } = setUp();
  const region = await screen.findByRole('region');
  const target = region.querySelector('.pdf-click-layer');

  await user.pointer({ keys: '[MouseLeft]', target, coords: { clientX: 212, clientY: 112 } });
  await user.pointer({ keys: '[MouseLeft]', target, coords: { clientX: 212, clientY: 916 } });

  expect(placements()).toEqual([
    { id: 1, ownerId: 1, box: { x: 120, y: 70, w: 160, h: 60, page: 1 } },
    { id: 2, ownerId: 2, box: { x: 120, y: 70, w: 160, h: 60, page: 2 } },
  ]);
  expect(screen.getByRole('button', { name: 'Recuadro de <b>Luis</b>, página 2' })).toHaveFocus();
});

test('the keyboard alone adds, moves, resizes and removes a box', async () => {
  const { user, placements } = setUp();
  await screen.findAllByRole('group');

  await user.tab();
  await user.tab();
  await user.keyboard('{Enter}');
  expect(placements()[0].box).toEqual({ x: 226, y: 270, w: 160, h: 60, page: 1 });

  await user.keyboard('{ArrowRight}{ArrowUp}{Shift>}{ArrowRight}{ArrowDown}{/Shift}{PageDown}');
  expect(placements()[0].box).toEqual({
    x: expect.closeTo(231),
    y: expect.closeTo(265),
    w: 165,
    h: 65,
    page: 2,
  });

  await user.keyboard('{Delete}');
  expect(placements()).toEqual([]);
  expect(screen.getByRole('button', { name: 'Agregar recuadro' })).toHaveFocus();
  expect(screen.getByRole('combobox')).toHaveDisplayValue('Ana');
});

test('a file that does not open says so, and opens on a retry', async () => {
  openPdf.mockRejectedValueOnce(new Error('The worker did not start'));
  const { user } = setUp();
  expect(await screen.findByRole('alert')).toHaveTextContent('No pudimos mostrar el documento');

  await user.click(screen.getByRole('button', { name: 'Reintentar' }));
  expect(await screen.findByRole('region', { name: 'Páginas del documento' })).toBeVisible();
});
