import { VisionError } from '../../vision';
import { lookAtFace, readProof, readSelfie, readSide } from '../../vision/tasks';
import { taskRunner } from './run-task';

const tasks = { lookAtFace, readProof, readSelfie, readSide };

export type VisionTasks = typeof tasks;

export default taskRunner(tasks, [VisionError]);
