import { describe, expect, it } from 'vitest';
import { json, open, times } from './fixtures';

const people = times(2000, (i) => ({
  name: `p${i}`,
  zip: 94100 + (i % 10),
  country: i % 4 ? 'USA' : '',
  hour: `${i % 24}`.padStart(2, '0'),
  tags: i % 2 ? ['red', 'green'] : [],
  address: { city: ['Oslo', 'Bergen'][i % 2] },
}));
const { query } = open(json(people));
const noteOf = async (jq) => (await query(jq)).receipt.note;

describe('a comparison with a type that the field never has', () => {
  it('gives the type, and the nearest values first', async () => {
    const { body, receipt } = await query('map(select(.zip == "94103")) | length');
    expect(body).toBe('0');
    expect(receipt.note).toMatch(
      /^Where present, "zip" is of type number, never string, from 94100 to 94109: 94103×200, .*…4 more\.$/,
    );
  });

  it('is noted although the answer is not empty', async () => {
    const { body, receipt } = await query('map(select(.hour > 20)) | length');
    expect(body).toBe('2000');
    expect(receipt.note).toContain('"hour" is of type string, never number: "20"×83');
  });

  it.each([
    ['map(select(.country != null)) | length', 'never null: "USA"×1500, ""×500.'],
    ['map(select("94103" == .zip))', 'never string'],
    ['.[] | select(.zip | IN("94103", "94104"))', 'never string'],
    ['.[] | select(IN(.zip; "94103"))', 'never string'],
    ['map(.zip | select(. == "94103"))', 'never string'],
    ['.[] as $p | select($p["zip"] == "94103")', 'never string'],
    ['map(select(.tags == "red")) | length', 'type array, never string: "red"×1000'],
  ])('is found in %s', async (jq, part) => expect(await noteOf(jq)).toContain(part));

  it('is found in a table, and in the other result of a join', async () => {
    const reader = open(`name,zip\n${times(50, (i) => `p${i},${94100 + i}`).join('\n')}`);
    const { ref } = reader.store.saveEntry(open('[1]').entry);
    const { receipt } = await reader.query('$other | map(select(.zip == "94103"))', {
      ref,
      other_ref: reader.ref,
    });
    expect(receipt.note).toContain('never string');
  });
});

describe('an empty answer', () => {
  it.each([
    ['map(select(.country == "United States")) | length', '"USA"×1500, ""×500.'],
    ['.[] | select(.address.city == "oslo")', ': "Oslo"×1000, "Bergen"×1000.'],
    ['{found: map(select(.zip > 99999)) | length}', 'from 94100 to 94109: 94109×200'],
    ['any(.tags[] == "blue")', '"red"×1000'],
    ['map(select(.tags | index("blue")))', '"green"×1000'],
    ['first(.[] | select(.name | test("^q"))) // null', '…1994 more'],
  ])('of %s lists the values that are there', async (jq, part) => {
    expect(await noteOf(jq)).toContain(part);
  });

  it('describes first the field that lacks its value', async () => {
    const note = await noteOf('map(select(.zip == 94101 and .hour == "03" and .country == "UK"))');
    expect(note).toMatch(/^Where present, "country"/);
  });

  it('does not claim to have counted the values of an id', async () => {
    const reader = open(json(times(30_000, (id) => ({ id }))));
    const { receipt } = await reader.query('map(select(.id == -1))');
    expect(receipt.note).toMatch(/from 0 to 29999: 0×1, .*…many more\.$/);
  });
});

it.each([
  'map(select(.zip == 94103)) | length',
  'map(select((.hour | tonumber) > 20)) | length',
  'map(select(.tags[] == "red")) | length',
  'map(select(.tags | length > 0)) | length',
  'map({zip: (.zip | tostring)}) | map(select(.zip == "94103")) | length',
  '.[0].tags',
])('%s needs no note', async (jq) => expect(await noteOf(jq)).toBeUndefined());
