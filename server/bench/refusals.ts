import { BOMBS, entrancesOf, OVER_LIMITS } from '../test/support/refusals';
import { serve } from '../test/support/served';
import { ms, quantile, row, timeOf } from './report';

const QUICK_MS = 5000;

/** The test suite checks what each answers. This shows how soon. */
export async function benchRefusals() {
  console.log('\nRefusing what is over a limit, and bombs\n');
  const app = await serve({ flags: [] });
  try {
    const entrances = await entrancesOf(app);
    const cases = [...OVER_LIMITS.map(([name, way, , make]) => [name, [way], make]), ...BOMBS];
    const times = new Map<string, number>();
    for (const [name, ways, make] of cases) {
      const input = await make();
      for (const way of ways)
        times.set(`${name} (${way})`, await timeOf(() => entrances[way](input)));
    }
    row(`Median of ${times.size}`, ms(quantile([...times.values()], 0.5)));
    const slowest = [...times].toSorted((one, other) => other[1] - one[1]).slice(0, 3);
    for (const [name, time] of slowest) row(`Slowest: ${name}`, ms(time), time < QUICK_MS);
    row("The server's peak memory", `${app.megabytes('VmHWM')} MB`);
  } finally {
    await app.close();
  }
}
