export { libraryWithInternal as default } from '../../tsup.base';
