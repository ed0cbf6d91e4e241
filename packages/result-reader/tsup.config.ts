import { libraryWithInternal } from '../../tsup.base';
import { withReader } from './tsup.parts';

export default withReader('.', libraryWithInternal);
