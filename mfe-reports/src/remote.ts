import { createRemote } from '@rubrica/shared/federation';
import { definition } from './definition';

export default createRemote(definition, {});
