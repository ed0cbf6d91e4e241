// What the elements of HTML mean for the text of a page.

/** The parts of a page, in the order in which its text has them. */
export enum Zone {
  Title,
  /** What the page itself marks as its main content. */
  Main,
  Body,
  Menu,
}

function namesIn(list: string): ReadonlySet<string> {
  return new Set(list.split(' '));
}

/** These begin a new line. */
export const LINES: ReadonlySet<string> = namesIn('br dd dt li option');
/** These begin a new paragraph. */
export const BLOCKS: ReadonlySet<string> = namesIn(
  'address article aside blockquote body caption center details dialog div dl fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 head header hr html legend listing main menu nav ol p pre search section select summary table tbody td template textarea tfoot th thead title tr ul',
);
/** The commonest of the others, which tell HTML from XML. */
export const INLINES: ReadonlySet<string> = namesIn(
  'a b button code col em font i img input label link meta script small span strong style sub sup u',
);

const MENUS = namesIn('nav menu search select dialog template');
const MARGINS = namesIn('header footer aside');
const MENU_ROLES = /^(?:navigation|banner|contentinfo|complementary|search|menu|menubar|dialog)$/;
/** Older pages have only the names that their authors chose. */
const MENU_NAMES = /(?:^|\s)(?:nav|navbar|navigation|menu|sidebar|breadcrumbs?|footer)(?:\s|$)/i;

/** The zone of a block inside `outer`. A wrong guess moves text, and never drops it. */
export function zoneOf(
  name: string,
  { role = '', id = '', class: classes = '' }: Record<string, string>,
  outer: Zone,
  isInArticle: boolean,
): Zone {
  if (name === 'main' || role === 'main') return Zone.Main;
  if (MENUS.has(name) || (role && MENU_ROLES.test(role))) return Zone.Menu;
  if (outer !== Zone.Body || isInArticle || name === 'body' || name === 'html') return outer;
  return MARGINS.has(name) || MENU_NAMES.test(id) || MENU_NAMES.test(classes) ? Zone.Menu : outer;
}
