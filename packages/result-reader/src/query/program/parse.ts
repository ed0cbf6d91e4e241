// Parses the commonly used part of jq's language. Whether a program is valid is left to jq itself.
import type { Step } from '../../path';
import { type Filter, filterOf, pipeOf, print } from './filter';
import { Tokens, Unrecognised } from './tokens';

/** These define names, jump, or use jq's input and error streams, which a rewritten program needs. */
const UNRECOGNISED =
  /^(?:def|import|include|module|label|break|inputs?|input_\w+|debug|stderr|halt|halt_error|\$?__\w*)$/;
const NAME = /^[A-Za-z_]\w*$/;
const TAKES_PATH = /^(?:path|del|pick)\/1$/;
const GIVES_PATH =
  /^(?:select\/1|(?:recurse|empty|values|nulls|numbers|strings|arrays|objects)\/0)$/;
const MAX_DEPTH = 64;

const ASSIGNMENTS = ['=', '|=', '+=', '-=', '*=', '/=', '%=', '//='];
const COMPARISONS = ['==', '!=', '<', '<=', '>', '>='];

/** The program's tree, unless it has something that is not understood for certain. */
export function parseProgram(program: string): Filter | undefined {
  try {
    return program.isWellFormed() ? new Parser(program).until('') : undefined;
  } catch (error) {
    if (error instanceof Unrecognised) return undefined;
    throw error;
  }
}

class Parser {
  readonly #tokens: Tokens;
  /** The variables in scope. Rewriting moves code past bindings, so none may shadow another. */
  readonly #scope = ['$other', '$ENV', '$ARGS'];
  #lastTerm: Filter | undefined;
  #depth = 0;

  constructor(program: string) {
    this.#tokens = new Tokens(program);
  }

  until(closer: string): Filter {
    const filter = this.#pipe();
    this.#tokens.expect(closer);
    return filter;
  }

  #pipe(stage = (): Filter => this.#chain('either', [','], () => this.#binding())): Filter {
    const stages = [stage()];
    while (this.#tokens.accept('|')) stages.push(stage());
    return pipeOf(...stages);
  }

  /** Operands of one precedence stay side by side, so jq itself decides how they associate. */
  #chain(kind: Filter['kind'], operators: string[], operand: () => Filter): Filter {
    const operands = [operand()];
    const found: string[] = [];
    while (operators.includes(this.#tokens.peek())) {
      found.push(` ${this.#tokens.next()} `);
      operands.push(operand());
    }
    if (!found[0]) return operands[0] as Filter;
    if (kind === 'assignment') requirePath(operands[0] as Filter);
    return filterOf(kind, found[0].trim(), ['', ...found, ''], ...operands);
  }

  #binding(): Filter {
    const source = this.#expression();
    if (!this.#tokens.accept('as')) return source;
    // Releases of jq differ on how much of `a + b as $x` is bound.
    if (source !== this.#lastTerm) throw new Unrecognised();
    const name = this.#variableName();
    this.#tokens.expect('|');
    const body = this.#within(name, () => this.#nested(() => this.#pipe()));
    return filterOf('binding', name, ['', ` as ${name} |`, ''], source, body);
  }

  #expression(): Filter {
    const sum = (): Filter =>
      this.#chain('combination', ['+', '-', '*', '/', '%'], () => this.#signed());
    const comparison = (): Filter => this.#chain('comparison', COMPARISONS, sum);
    const and = (): Filter => this.#chain('logic', ['and'], comparison);
    const or = (): Filter => this.#chain('logic', ['or'], and);
    return this.#chain('either', ['//'], () => this.#chain('assignment', ASSIGNMENTS, or));
  }

  #signed(): Filter {
    if (!this.#tokens.accept('-')) return this.#term();
    const operand = this.#term();
    return /^\d/.test(operand.glue[0] as string)
      ? literal(`-${print(operand)}`)
      : filterOf('combination', '-', ['-', ''], operand);
  }

  #term(): Filter {
    const tokens = this.#tokens;
    let term = this.#nested(() => this.#primary());
    for (;;) {
      const token = tokens.peek();
      if (/^\.[A-Za-z_]/.test(token)) {
        term = this.#indexed(term, [literal(`"${tokens.next().slice(1)}"`)]);
      } else if (tokens.accept('.')) term = this.#afterDot(term) ?? unrecognised();
      else if (tokens.accept('[')) term = this.#nested(() => this.#bracket(term));
      else if (tokens.accept('?')) term = filterOf('try', '', ['try ', ''], term);
      else break;
    }
    this.#lastTerm = term;
    return term;
  }

  #afterDot(term: Filter): Filter | undefined {
    if (this.#tokens.accept('"')) return this.#indexed(term, [this.#string()]);
    return this.#tokens.accept('[') ? this.#bracket(term) : undefined;
  }

  #bracket(term: Filter): Filter {
    const tokens = this.#tokens;
    if (tokens.accept(']')) return pipeOf(term, each(tokens.accept('?')));
    const bound = (end: string): Filter => (tokens.peek() === end ? literal('null') : this.#pipe());
    const keys = [bound(':')];
    if (tokens.accept(':')) {
      keys.push(bound(']'));
      if (keys.every((key) => print(key) === 'null')) throw new Unrecognised();
    }
    tokens.expect(']');
    return this.#indexed(term, keys);
  }

  /** `keys` is one key or index, or the two bounds of a slice. */
  #indexed(term: Filter, keys: Filter[]): Filter {
    const closer = `]${this.#tokens.accept('?') ?? ''}`;
    const step = fixedStep(keys);
    if (step === undefined) {
      const glue = ['', '[', ...(keys.length > 1 ? [':'] : []), closer];
      return filterOf('combination', 'index', glue, term, ...keys);
    }
    const text = `.[${keys.map((key) => print(key)).join(':')}${closer}`;
    return pipeOf(term, { ...filterOf('step', '', [text]), step });
  }

  #primary(): Filter {
    const tokens = this.#tokens;
    if (/^\.[A-Za-z_]/.test(tokens.peek())) return pipeOf();
    const token = tokens.next();
    if (UNRECOGNISED.test(token)) throw new Unrecognised();
    if (/^(?:\.?\d.*|null|true|false)$/.test(token)) return literal(token);
    if (/^\$./.test(token)) return filterOf('variable', token, [token]);
    if (/^@./.test(token)) return tokens.accept('"') ? this.#string(token) : call(token);
    switch (token) {
      case '.':
        return this.#afterDot(pipeOf()) ?? pipeOf();
      case '..':
        return call('recurse');
      case '"':
        return this.#string();
      case '(':
        return this.until(')');
      case '[':
        return collect(tokens.accept(']') ? call('empty') : this.until(']'));
      case '{':
        return this.#object();
      case 'if':
        return this.#conditional();
      case 'try': {
        const body = this.#term();
        return tokens.accept('catch')
          ? filterOf('try', '', ['try ', ' catch ', ''], body, this.#term())
          : filterOf('try', '', ['try ', ''], body);
      }
      case 'reduce':
      case 'foreach': {
        const source = this.#term();
        tokens.expect('as');
        const name = this.#variableName();
        const parts = this.#within(name, () => this.#arguments());
        const glue = [`${token} `, ` as ${name} (`, ...parts.slice(1).map(() => ';'), ')'];
        return filterOf('loop', name, glue, source, ...parts);
      }
      default:
        return NAME.test(token) ? call(token, ...this.#arguments()) : unrecognised();
    }
  }

  #arguments(): Filter[] {
    if (!this.#tokens.accept('(')) return [];
    const filters = [this.#pipe()];
    while (this.#tokens.accept(';')) filters.push(this.#pipe());
    this.#tokens.expect(')');
    return filters;
  }

  #conditional(): Filter {
    const operands = [this.until('then'), this.#pipe()];
    if (this.#tokens.accept('elif')) operands.push(this.#nested(() => this.#conditional()));
    else if (this.#tokens.accept('end')) operands.push(pipeOf());
    else operands.push(this.#tokens.accept('else') ? this.until('end') : unrecognised());
    return filterOf('if', '', ['if ', ' then ', ' else ', ' end'], ...operands);
  }

  #object(): Filter {
    const tokens = this.#tokens;
    const operands: Filter[] = [];
    while (!tokens.accept('}')) {
      const token = tokens.next();
      if (token.startsWith('$__')) throw new Unrecognised();
      let key: Filter;
      if (token === '(') key = this.until(')');
      else if (token === '"') key = this.#string();
      else if (token.startsWith('$')) key = filterOf('variable', token, [token]);
      else key = NAME.test(token) ? literal(`"${token}"`) : unrecognised();

      if (tokens.accept(':')) {
        const value = this.#pipe(() => this.#expression());
        operands.push(key, value);
      } else if (key.kind === 'variable') operands.push(literal(`"${token.slice(1)}"`), key);
      else if (key.kind === 'literal') operands.push(key, this.#indexed(pipeOf(), [key]));
      else throw new Unrecognised();
      if (tokens.peek() !== '}') tokens.expect(',');
    }
    if (operands.length === 0) return filterOf('object', '', ['{}']);
    const glue = operands.map((_, index) => (index === 0 ? '{' : index % 2 ? ':' : ','));
    return filterOf('object', '', [...glue, '}'], ...operands);
  }

  #string(format = ''): Filter {
    const glue: string[] = [];
    const operands: Filter[] = [];
    for (let opener = `${format}"`; ; opener = ')') {
      const { text, isLast } = this.#tokens.stringText();
      glue.push(opener + text + (isLast ? '"' : '\\('));
      if (isLast) break;
      operands.push(this.#nested(() => this.until(')')));
    }
    const isLiteral = operands.length === 0 && !format;
    return filterOf(isLiteral ? 'literal' : 'combination', '', glue, ...operands);
  }

  #variableName(): string {
    const name = this.#tokens.next();
    return /^\$(?!__)./.test(name) ? name : unrecognised();
  }

  #within<Parsed>(variable: string, parse: () => Parsed): Parsed {
    if (this.#scope.includes(variable)) throw new Unrecognised();
    this.#scope.push(variable);
    const parsed = parse();
    this.#scope.pop();
    return parsed;
  }

  #nested(parse: () => Filter): Filter {
    if (++this.#depth > MAX_DEPTH) throw new Unrecognised();
    const filter = parse();
    this.#depth--;
    return filter;
  }
}

function fixedStep(keys: Filter[]): Step | undefined {
  if (keys.some(({ kind }) => kind !== 'literal')) return undefined;
  const [first = '', second] = keys.map((key) => print(key));
  const isIndex = (text: string): boolean => /^(?:0|-?[1-9]\d{0,8})$/.test(text);
  if (second === undefined) {
    return isIndex(first) || first.startsWith('"') ? JSON.parse(first) : undefined;
  }
  if (![first, second].every((text) => text === 'null' || isIndex(text))) return undefined;
  return { from: JSON.parse(first) ?? undefined, to: JSON.parse(second) ?? undefined };
}

/** A builtin that jq defines with `.[]` or an index is expanded, so later steps meet fewer forms. */
function call(name: string, ...operands: Filter[]): Filter {
  const signature = `${name}/${operands.length}`;
  const [operand = pipeOf()] = operands;
  if (TAKES_PATH.test(signature)) requirePath(operand);
  switch (signature) {
    case 'map/1':
      return collect(pipeOf(each(), operand));
    case 'with_entries/1':
      return pipeOf(call('to_entries'), call('map', operand), call('from_entries'));
    case 'first/0':
      return { ...filterOf('step', '', [name]), step: 0 };
    case 'last/0':
      return { ...filterOf('step', '', [name]), step: -1 };
    case 'add/0':
      return call(name, each());
    case 'any/0':
    case 'any/1':
    case 'all/0':
    case 'all/1':
    case 'INDEX/1':
      return call(name, each(), operand);
  }
  const glue =
    operands.length > 0 ? [`${name}(`, ...operands.slice(1).map(() => ';'), ')'] : [name];
  return filterOf('call', signature, glue, ...operands);
}

/** jq accepts other filters as paths only if their values share memory, which rewriting changes. */
function requirePath({ kind, name, operands }: Filter): void {
  if (kind === 'pipe' || kind === 'either' || kind === 'try') operands.forEach(requirePath);
  else if (name === 'index') requirePath(operands[0] as Filter);
  else if (kind !== 'step' && kind !== 'each' && !GIVES_PATH.test(name)) throw new Unrecognised();
}

function collect(body: Filter): Filter {
  return filterOf('collect', '', ['[', ']'], body);
}

function each(suffix = ''): Filter {
  return filterOf('each', '', [`.[]${suffix}`]);
}

function literal(text: string): Filter {
  return filterOf('literal', '', [text]);
}

function unrecognised(): never {
  throw new Unrecognised();
}
