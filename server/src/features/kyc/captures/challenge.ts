import { randomInt } from 'node:crypto';
import { KYC_RULES, type Challenge, type FaceQuality, type Pose } from '@rubrica/shared/contracts';
import { later, SECOND } from '../../../platform/clock';
import { isSameSecret, newId } from '../../../platform/crypto/digest';
import { AppError } from '../../../platform/errors';
import type { Platform } from '../../../platform/platform';
import { changeReport, updateFlow, type Change } from '../change-report';
import type { ReportScope } from '../load-report';
import { checkTurn } from '../steps/check-turn';
import { spend } from '../steps/tries';

/** Every order in which each pose is a move from the one before, and both sides are shown. */
const SEQUENCES: Pose[][] = [
  ['left', 'right', 'left'],
  ['left', 'right', 'front'],
  ['left', 'front', 'right'],
  ['right', 'left', 'right'],
  ['right', 'left', 'front'],
  ['right', 'front', 'left'],
];

/** Asking again gives the same poses until they are answered, so nobody can pick theirs. */
export function startChallenge(platform: Platform, scope: ReportScope): Promise<Challenge> {
  return changeReport(platform, scope, async (change) => {
    checkTurn(change, scope, 'liveness');
    const challenge = {
      nonce: newId(),
      poses: change.report.flow.challenge?.poses ?? SEQUENCES[randomInt(SEQUENCES.length)] ?? [],
      expiresAt: later(change.now, KYC_RULES.challengeSeconds * SECOND).toISOString(),
    };
    await updateFlow(change, { challenge });
    return challenge;
  });
}

/** A nonce works once. */
export async function claimChallenge(change: Change, nonce: string): Promise<Pose[]> {
  const { challenge } = change.report.flow;
  if (
    !challenge ||
    !isSameSecret(nonce, challenge.nonce) ||
    change.now > new Date(challenge.expiresAt)
  ) {
    throw new AppError('challenge_invalid');
  }
  await updateFlow(change, { challenge: undefined });
  return challenge.poses;
}

/** Feedback on one frame, which is not kept. */
export async function lookAtFace(
  platform: Platform,
  scope: ReportScope,
  image: Uint8Array,
): Promise<FaceQuality> {
  await changeReport(platform, scope, (change) => {
    checkTurn(change, scope, 'liveness');
    return spend(change, scope, 'faceChecks');
  });
  return platform.vision.run('lookAtFace', { image });
}
