import { facesIn } from '../faces/find-person';
import type { SideFindings } from '../findings';
import { toJpeg, type Picture } from '../photos/picture';
import { VisionError } from '../vision-error';
import { advise } from './advise';
import { readMrz } from './read-mrz';
import { viewsOf, type View } from './views-of';

type Seen = Pick<SideFindings, 'mrz'> & { view: View };

async function bestView(photo: Picture, year: number): Promise<Seen> {
  let best: Seen | undefined;
  const faults = ({ mrz }: Seen): number => mrz?.failedChecks.length ?? Infinity;
  for await (const view of viewsOf(photo, 'Identification')) {
    const seen = { view, mrz: await readMrz(view, 'Identification', year) };
    if (!best || faults(seen) < faults(best)) best = seen;
    if (faults(best) === 0) break;
  }
  if (!best) throw new Error('A photo always has a view');
  return best;
}

/** An INE's back. One that cannot be read is kept with advice, and ends in review if it is sent. */
export async function readBack(photo: Picture, year: number): Promise<Omit<SideFindings, 'photo'>> {
  const { view, mrz } = await bestView(photo, year);
  if (!mrz && (await facesIn(view.picture)).length > 0) throw new VisionError('card_wrong_side');
  const advice = await advise(view, mrz?.failedChecks.length === 0 ? null : 'mrz_unread');
  return { mrz, printed: {}, portrait: null, crop: await toJpeg(view.picture), advice };
}
