// The functions behind which most of the code lies. The build puts that code in a file of its own,
// which is loaded at the first call of one of them, so that importing the package stays quick.
export { answer } from './answer';
export { indexEntry } from './index-entry';
export { firstView, prepareFirstReply, prepareFirstView } from './view/first-view';
export { listView } from './view/list-view';
