/** The statements of a reproducer: its arrays, its calls and its checks. */
import { COMMANDS, type Parameter } from '../../reference/api/commands.js';
import { SCALARS } from '../../reference/api/scalars.js';
import { commandOf, resultOf } from '../program/steps.js';
import { printNumber } from '../program/print.js';
import {
  isAddress,
  isLoaded,
  MAX_REPEATS,
  type Argument,
  type Call,
  type Observation,
  type Run,
  type Step,
} from '../program/program.js';
import type { Check } from '../program/trial.js';
import { checkLines, indented, onlyIf, type Scope, type Seen } from './checks.js';
import { withoutText, type Language, type Variable } from './language.js';
import { listOf, storedNumeral } from './literals.js';
import { variablesOf } from './names.js';
import { isAlwaysThere, offers, requirements } from './needs.js';
import type { Subject } from './subject.js';

/** Where the fault is known, a check that is not what the case is for could only keep the reproducer failing after the fix. */
function checksOf({ trial: { checks }, failure }: Subject): Check[] {
  return failure
    ? checks.filter(({ incidental, step }) => !incidental || step === failure.result.step)
    : checks;
}

function isAboutMemory({ testCase, trial, failure }: Subject): boolean {
  return (
    failure?.outcome.memory !== undefined ||
    testCase.clauses[0]?.startsWith('memory.') ||
    trial.program.blocks.some(({ bytes, guardBefore }) => bytes === 0 || guardBefore)
  );
}

class Body implements Scope {
  readonly variables: Variable[];
  readonly observations: Record<number, Observation>;
  private readonly steps: Step[];
  private readonly checks: Check[];
  private readonly watchesMemory: boolean;

  constructor(
    private readonly subject: Subject,
    readonly language: Language,
    private readonly es: boolean,
  ) {
    const { program } = subject.trial;
    // The clean-up matters only to a target that dies in it.
    const diedLate = (subject.failure?.outcome.stopped?.step ?? 0) >= program.steps.length;
    this.steps = [
      ...program.steps,
      ...(diedLate ? program.cleanup.map((call): Step => ({ ...call, optional: true })) : []),
    ];
    this.variables = variablesOf(program.blocks);
    this.observations = subject.failure?.outcome.observations ?? {};
    this.checks = checksOf(subject);
    this.watchesMemory = isAboutMemory(subject);
  }

  lines(): string[] {
    const statements = this.steps.flatMap((step, index) => {
      const startsPart = index > 0 && !step.setup !== !this.steps[index - 1].setup;
      return [...(startsPart ? [''] : []), ...this.stepLines(step, index)];
    });
    const words = new Set(withoutText(statements.join('\n')).split(/\W+/));
    return [
      ...requirements(this.subject.trial.needs, this.es, this.subject.profile),
      ...this.variables
        .filter(({ name }) => words.has(name))
        .flatMap((variable) => this.declaration(variable)),
      ...(this.watchesMemory ? ['remember_memory();'] : []),
      '',
      ...statements,
      ...(this.watchesMemory ? ['check_memory();'] : []),
    ];
  }

  seenAt(index: number): Seen {
    const step = this.steps[index];
    if (step.op === 'read') return this.variables[step.block];
    const result = step.op === 'call' ? resultOf(step, this.variables) : undefined;
    if (result?.block !== undefined) return this.variables[result.block];
    if (result?.kind === 'mapping') return '!!mapped';
    return result?.kind === 'pointer' ? 'pointer' : `result${index}`;
  }

  private numerals({ type, values }: Run): string {
    return listOf(values.map((value) => this.language.number(storedNumeral(type, value))));
  }

  private put(array: string, run: Run): string[] {
    const {
      type,
      offset,
      values,
      size = values.length,
      stride = size * SCALARS[type].bytes,
      copies = 1,
    } = run;
    const layout = [offset, size, stride, copies].join(', ');
    return values.length > 0 ? [this.language.put(array, layout, type, this.numerals(run))] : [];
  }

  private declaration(variable: Variable): string[] {
    const { language } = this;
    const { name, type, bytes, runs, output } = variable;
    const puts = runs.flatMap((run) => this.put(name, run));
    if (this.watchesMemory && !output) return [language.declareGuarded(variable), ...puts];
    const width = SCALARS[type].bytes;
    const [run] = runs;
    const isPlain =
      runs.length === 1 &&
      run.type === type &&
      run.offset === 0 &&
      bytes > 0 &&
      run.values.length * width === bytes &&
      (run.stride === undefined || run.stride === (run.size ?? run.values.length) * width);
    return isPlain
      ? [language.declarePlain(variable, this.numerals(run))]
      : [language.declareUnwritten(variable), ...puts];
  }

  private argument(argument: Argument, command: string, parameter: Parameter): string {
    const { language, variables } = this;
    if (isAddress(argument))
      return language.address(variables[argument.block], argument.offset, parameter.type);
    if (Array.isArray(argument))
      return language.table(
        argument.map((each) => this.argument(each, command, { type: 'const void*', name: '' })),
      );
    if (isLoaded(argument))
      return (
        language.element(variables[argument.load], 0) +
        (argument.plus ? ` + ${this.argument(argument.plus, command, parameter)}` : '')
      );
    if (parameter.type.endsWith('*')) return language.offset(argument);
    if (parameter.type === 'GLfloat' || parameter.type === 'GLdouble') {
      const text = printNumber(command, parameter, argument ?? 0);
      return text.startsWith('GL_')
        ? text
        : language.number(storedNumeral(parameter.type === 'GLfloat' ? 'float' : 'double', argument ?? 0));
    }
    return language.number(printNumber(command, parameter, argument ?? 0));
  }

  private callLines(call: Call, index: number): string[] {
    const { language } = this;
    const { name, args, repeat } = call;
    const values = args.map((argument, i) =>
      this.argument(argument, name, COMMANDS.get(name)!.parameters[i]),
    );
    const text = `${name}(${values.join(', ')})`;
    const { kind, block } = resultOf(call, this.variables);
    const isChecked = this.checks.some(({ step, onlyBelow }) => step === index || onlyBelow?.step === index);
    if (kind === 'pointer') return language.getPointer(name, values[0]);
    if (kind === 'mapping') return [`mapped = ${text};`];
    if (kind === 'name') return [language.assignFirst(this.variables[block!], text)];
    if (kind === 'string' && isChecked)
      return [language.declare('const char *', `result${index}`, language.asString(text))];
    if (kind === 'number' && isChecked)
      return [language.declare('double', `result${index}`, language.asNumber(text))];
    if (repeat === undefined) return [`${text};`];
    const times = this.argument(repeat, name, { type: 'GLint', name: '' });
    return [`for (${language.declare('int', 'n', '0')} n < ${times} && n < ${MAX_REPEATS}; n++) ${text};`];
  }

  private errorsLines(index: number): string[] {
    if (this.checks.some(({ onlyAfterError }) => onlyAfterError === index))
      return [this.language.declare('int', `errors${index}`, 'read_errors()')];
    const isNeeded = this.checks.some(({ kind, step }) => kind === 'errors' && step >= index);
    return isNeeded ? ['read_errors();'] : [];
  }

  private actionLines(step: Step, index: number): string[] {
    switch (step.op) {
      case 'call':
        return this.callLines(step, index);
      case 'write': {
        const lines = this.put(this.variables[step.block].name, step.run);
        return this.watchesMemory ? ['check_memory();', ...lines, 'remember_memory();'] : lines;
      }
      case 'write-mapped':
        return onlyIf('mapped', this.put(this.language.mapped(step.bytes), step.run));
      case 'read':
        return [];
      case 'errors':
        return this.errorsLines(index);
      case 'frame':
        return [`read_frame(${step.width}, ${step.height});`];
    }
  }

  private stepLines(step: Step, index: number): string[] {
    const command = step.optional && COMMANDS.get(commandOf(step) ?? '');
    const bindings = this.subject.capabilities?.bindings;
    if (command && bindings && !(command.name in bindings)) return [];
    const checks = this.checks.filter((check) => check.step === index);
    const lines = [...this.actionLines(step, index), ...checks.flatMap((check) => checkLines(check, this))];
    const feature = command?.feature;
    if (!feature || isAlwaysThere(feature, this.es) || this.subject.trial.needs.features.includes(feature))
      return lines;
    const condition = offers(feature, this.es);
    return condition === '0' ? [] : onlyIf(condition, lines);
  }
}

/** Indented for a function's body. `es` says which kind of GL it will run on. */
export function bodyOf(subject: Subject, language: Language, es: boolean): string {
  return indented(new Body(subject, language, es).lines())
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .replace(/^\n+|\n+$/g, '')
    .replace(/ +\n/g, '\n');
}
