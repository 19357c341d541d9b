import { POSE_WORDS, type Pose } from '@rubrica/shared/contracts';
import type { Liveness } from '../findings';

/** In degrees. A head really turned shows 20 or more, and a tilted flat photo about half that. */
const TURNED = 18;
const AHEAD = 12;
/** A turned face is further from its own frontal view than two frontal ones are. */
const SAME_PERSON = 0.6;

export interface Turn {
  asked: Pose;
  /** Null when the frame did not show exactly one face. `distance` is from the selfie. */
  seen: { yaw: number; distance: number } | null;
}

/** The widget is told of a turn only `margin` past the limit, so that the frame it keeps passes. */
export function poseOf(yaw: number, margin = 0): Pose | null {
  if (Math.abs(yaw) <= AHEAD - margin) return 'front';
  if (Math.abs(yaw) < TURNED + margin) return null;
  return yaw > 0 ? 'left' : 'right';
}

function describe(yaw: number): string {
  const degrees = Math.abs(yaw).toFixed(0);
  return degrees === '0' ? '0°' : `${degrees}° ${POSE_WORDS[yaw > 0 ? 'left' : 'right']}`;
}

function faultOf({ asked, seen }: Turn): string | null {
  if (!seen) return 'no se ve un solo rostro';
  if (poseOf(seen.yaw) !== asked) {
    return `se pidió mirar ${POSE_WORDS[asked]} y el giro fue de ${describe(seen.yaw)}`;
  }
  return seen.distance > SAME_PERSON ? 'el rostro no es el de la selfie' : null;
}

export function judgeLiveness(selfieYaw: number, turns: Turn[]): Liveness {
  if (poseOf(selfieYaw) !== 'front') {
    return { passed: false, reason: `La selfie no mira al frente: gira ${describe(selfieYaw)}.` };
  }
  for (const [at, turn] of turns.entries()) {
    const fault = faultOf(turn);
    if (fault) return { passed: false, reason: `En el paso ${at + 1} ${fault}.` };
  }
  const asked = new Set(turns.map((turn) => turn.asked));
  if (!asked.has('left') || !asked.has('right')) {
    return { passed: false, reason: 'No giró la cabeza hacia ambos lados.' };
  }
  const measured = turns.map(({ seen }) => describe(seen?.yaw ?? 0)).join(', ');
  return {
    passed: true,
    reason: `El mismo rostro siguió los giros que se pidieron al azar: ${measured}.`,
  };
}
