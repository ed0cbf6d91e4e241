// Random jq programs and documents that are small enough to meet each other often.
import fc from 'fast-check';

const one = fc.constantFrom<string[]>;
type Text = fc.Arbitrary<string>;

/** A template whose holes are arbitraries. */
function jq(glue: TemplateStringsArray, ...holes: Text[]): Text {
  return fc.tuple(...holes).map((filled) => String.raw(glue, ...filled));
}
const often = (weight: number, arbitrary: Text) => ({ weight, arbitrary });

const NUMBERS = ['0', '1', '2', '2', '3', '-1', '1.0', '1.50', '2.5'];
const ODD_NUMBERS = ['-0', '1e0', '1E400', '9007199254740992', '9007199254740993'];
const STRINGS = ['"a"', '"b"', '"b"', '"ab"', '""', '"2"'];
const ODD_STRINGS = [
  '"é"',
  '"AÉ"',
  '"B"',
  '"\\u00e9"',
  '"\\u0061"',
  '"😀"',
  '"\uffff"',
  '"\\u007f\\n"',
  '"nan"',
];

const number = fc.oneof(often(9, one(...NUMBERS)), one(...ODD_NUMBERS));
const string = fc.oneof(often(6, one(...STRINGS)), one(...ODD_STRINGS));
const scalar = fc.oneof(often(3, number), often(3, string), one('null', 'true', 'false'));
const space = fc.oneof(often(5, one('')), one(' ', '\n  '));

const list = (item: Text, maxLength: number): Text =>
  jq`[${space}${fc.array(jq`${item}${space}`, { maxLength }).map(String)}]`;
const key = fc.oneof(
  often(4, one('"a"', '"b"', '"n"', '"s"', '"rows"')),
  string,
  one('"\\ud83d"', '"\\ufffd"'),
);
const map = (value: Text, maxLength: number): Text =>
  jq`{${fc.array(jq`${space}${key}${space}:${space}${value}`, { maxLength }).map(String)}}`;

const small = fc.oneof(often(2, scalar), list(scalar, 3), map(scalar, 3));
const nested = fc.oneof(small, list(small, 3), map(small, 3), one('"\\ud83d"'));
const record = fc.oneof(
  often(6, jq`{"n":${number},"s":${string},${space}"a":${nested},"b":${map(small, 3)}}`),
  jq`{"s":${string},"n":${scalar},${key}:${nested}}`,
);
const rows = fc.oneof(
  often(5, list(record, 8)),
  often(
    2,
    fc.tuple(record, record).map(([a, b]) => `[${[a, b, b, a, a]}]`),
  ),
  often(2, list(fc.oneof(often(4, record), nested), 6)),
  fc.tuple(record, nested, record).map(([a, b, c]) => `[${[a, c, a, a, b, c, a]}]`),
  list(string, 6),
  list(number, 6),
  map(record, 6),
);

const step = fc.oneof(
  often(10, one('.a', '.b', '.n', '.s', '.b.a', '.b.n')),
  one('.rows', '."a"', '.["é"]', '.["\\ufffd"]', '.none', '.a?', '.a.b?', '.b.["s"]', '.a[0]'),
);
const pick = one(
  ...['.[0]', '.[1]', '.[-1]', '.[-2]', '.[9]', '.[-9]', '.[0]?', '.[1.5]', 'first', 'last'],
  ...['.[1:]', '.[:2]', '.[0:0]', '.[1:3]', '.[-2:]', '.[:-1]', '.[3:1]', '.[1:]?', '.[null:2]'],
);
const comparison = one('==', '==', '!=', '<', '<=', '>', '>=');
const operator = fc.oneof(
  comparison,
  one('+', '-', '*', '/', '%', ',', '//', '|', 'and', 'or', '|=', '=', '+=', '//='),
);
const builtin = one(
  ...['.', '.', 'length', 'length', 'keys', 'keys_unsorted', 'type', 'not', 'tostring', 'tojson'],
  ...['.[]', '.[]?', 'values', 'objects', 'numbers', 'strings', 'scalars', 'empty', 'error', '..'],
  ...['add', 'any', 'all', 'min', 'max', 'sort', 'unique', 'reverse', 'to_entries', 'flatten'],
  ...['tonumber', 'sqrt', 'ascii_downcase', '@json', '@csv', 'has("a")', 'has(0)', 'from_entries'],
  ...['$x', '$x.n', '$x.b', '$other', '$other[0].s', '$__loc__', 'input', 'nothing', '{}', '[]'],
);

const { value, condition } = fc.letrec<{ value: string; condition: string }>((tie) => {
  const [value, condition] = [tie('value'), tie('condition')];
  const depth = { maxDepth: 3, depthIdentifier: 'row', depthSize: 'small' } as const;
  return {
    condition: fc.oneof(
      depth,
      often(6, jq`${fc.oneof(often(4, step), one('.'))} ${comparison} ${scalar}`),
      jq`${scalar} ${comparison} ${step}`,
      jq`${one('.s | ', '.s | ', '.a | ', '.s | ascii_downcase | ', '')}${one('test', 'contains', 'startswith', 'endswith')}(${string})`,
      often(2, jq`${condition} ${one('and', 'or')} ${condition}`),
      jq`(${condition}) ${one('and', 'or')} (${condition})`,
      jq`${condition} | not`,
      value,
    ),
    value: fc.oneof(
      depth,
      often(8, step),
      often(3, builtin),
      scalar,
      pick,
      often(3, jq`select(${condition})`),
      often(4, jq`${value} | ${value}`),
      often(2, jq`${value} ${operator} ${value}`),
      jq`{${one('n', 's', '"b"', '$x')}, ${one('a:', '"n":', '(.s):', '"\\(.n)":')} ${value}}`,
      jq`${one('[', 'map(', '(').chain((open) => jq`${one(open)}${value}${one(open === '[' ? ']' : ')')}`)}`,
      jq`${one('del', 'path', 'pick', 'first', 'any', 'sort_by', 'map_values', 'has')}(${value})`,
      fc.oneof(
        jq`"\(${value}) # and"`,
        jq`-${step}`,
        jq`(${value})?`,
        jq`try (${value}) catch .`,
        jq`.b[${value}]`,
        jq`if ${condition} then ${value} end`,
        jq`${value} as $x | ${value}`,
      ),
    ),
  };
});

const tally = fc
  .tuple(
    one('@ += 1', '@ |= . + 1', '@ |= (. // 0) + 1', '@ = (@ // 0) + 1', '@ = @ + 1', '@ += 2'),
    one(
      '$x.s',
      '$x.s',
      '$x',
      '$x.n | tostring',
      '"\\($x.a)"',
      '$x.b.s // "no"',
      '$x.a?',
      '$x.s, "a"',
    ),
  )
  .map(([form, key]) => form.split('@').join(`.[${key}]`));

const { whole } = fc.letrec<{ whole: string; stage: string }>((tie) => {
  const [whole, stage] = [tie('whole'), tie('stage')];
  const depth = { maxDepth: 4, depthIdentifier: 'whole', depthSize: 'medium' } as const;
  const rearranging = fc.oneof(
    often(3, jq`map(${value})`),
    often(3, jq`map(select(${condition}))`),
    jq`[.[] | ${value}]`,
    jq`[.[]${step}]`,
    often(3, jq`${one('sort_by', 'group_by', 'group_by', 'unique_by')}(${value})`),
    jq`${one('sort_by', 'group_by')}(${fc.oneof(jq`${step}, ${step}`, jq`[.s, ${step}]`, one('-.n'))})`,
    jq`group_by(${step}) | map({key: .[0]${step}, count: length, more: (map(${value}) | ${builtin})})`,
    one('reverse', 'sort', 'unique', 'group_by(.)', 'keys', 'to_entries | map(.value)', '.[1:]'),
  );
  const generator = fc.oneof(one('.[]', '.[]?'), jq`.[] | ${value}`, jq`.[]${step}`, whole);
  const count = one('0', '1', '2', '-1');
  return {
    whole: fc.oneof(
      often(2, stage),
      often(3, jq`${rearranging} | ${stage}`),
      often(2, jq`${rearranging} |${one(' ', ' # why\n')}${rearranging} | ${stage}`),
    ),
    stage: fc.oneof(
      depth,
      often(3, one('length', 'length', 'add', 'min', 'max', 'any', '.', '.[]', 'add / length')),
      often(2, pick),
      builtin,
      often(2, rearranging),
      often(2, jq`.[] | ${value}`),
      jq`.[] | select(${condition})`,
      jq`${pick} | ${value}`,
      jq`${one('min_by', 'max_by', 'map_values', 'any', 'all', 'INDEX')}(${value})`,
      jq`${one('first', 'last', 'isempty', 'add')}(${generator})`,
      jq`${one('limit', 'skip', 'nth')}(${count}; ${generator})`,
      jq`${one('any', 'all')}(${generator}; ${condition})`,
      jq`${one('reduce', 'foreach')} (${generator}) as $x (${one('0', '{}', 'length')}; ${fc.oneof(
        one('. + $x.n', '.[$x.s] += 1', '.[$x.s] += $x.n', '$x.b.a = 1', '[., $x]', 'del($x.n)'),
        value,
      )})`,
      often(2, jq`reduce (${generator}) as $x ({}; ${tally})`),
      jq`with_entries(select(.value | ${condition}))`,
      often(2, jq`${whole} ${operator} ${whole}`),
      jq`(${whole}) ${operator} (${whole})`,
      jq`{a: ${whole}, b: (${whole})} | ${one('.', '.a', '.b', 'keys')}`,
      jq`${fc.oneof(pick, jq`(${generator})`, whole)} as $x | ${fc.oneof(whole, value)}`,
      fc.oneof(
        jq`[${whole}]`,
        jq`"\(${whole})"`,
        jq`try (${whole}) catch ${value}`,
        jq`(${whole})?`,
        jq`if ${whole} then ${whole} elif ${pick} then 1 else ${whole} end`,
        jq`.[${whole}]`,
        jq`def length: 7; ${whole}`,
        jq`label $out | ${whole} | ., break $out`,
      ),
    ),
  };
});

/** A document, and a program that mostly begins with the way to its rows. */
export const queries = fc.oneof(
  { weight: 5, arbitrary: fc.record({ input: rows, program: whole }) },
  {
    weight: 3,
    arbitrary: fc.record({
      input: jq`{"rows":${nested},"n":${scalar},${space}"rows":${rows},"b":${record}}`,
      program: fc.oneof(
        often(4, jq`.rows | ${whole}`),
        jq`[.rows[] | ${value}] | ${whole}`,
        jq`.rows${one('[]', '[]?', '[1:]', '[0]', '[-1]', '[7].a')} ${operator} ${value}`,
        jq`{n, rows: (.rows | ${whole})}`,
        jq`.n as ${one('$x', '$y')} | .rows | ${whole}`,
        jq`.n as $x | .rows | map([.n, $x]) | 7 as ${one('$x', '$y')} | ${whole}`,
      ),
    }),
  },
  fc.record({ input: fc.oneof(record, nested), program: fc.oneof(value, whole) }),
);

export const others = fc.option(rows, { nil: undefined, freq: 2 });
