import { libraryWithInternal } from '../../tsup.base';
import { withReader, workerScript } from './tsup.parts';

export default [withReader('.', libraryWithInternal), workerScript('.')];
