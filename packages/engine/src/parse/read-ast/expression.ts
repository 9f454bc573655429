import type { Case, Expression } from '../expression-syntax.js';
import { type Fragment, isPlaceholder, type Operator } from '../fragment.js';
import { parseFragment } from '../grammar.js';
import { cover } from '../span.js';
import { list, meaningOf, misread, properties, typeOf } from './ast.js';

/** Parses a fragment that is one expression. */
export function readExpression(fragment: Fragment): Expression {
  if (fragment.length === 1 && isPlaceholder(fragment[0], 'value')) return fragment[0].meaning;
  const columns = list(properties(parseFragment('SELECT', fragment), 'type', 'columns').columns);
  if (columns.length !== 1) throw misread('one expression', columns);
  return new ExpressionReader(fragment).read(properties(columns[0], 'type', 'expr').expr);
}

/** Reads a node that is just a placeholder. */
export function readValue(fragment: Fragment, node: unknown): Expression {
  return meaningOf(fragment, 'value', properties(node, 'type', 'column').column);
}

/** The AST has no positions. Read from left to right, though, its operators come in the order of the fragment's. */
class ExpressionReader {
  private position = 0;

  constructor(private readonly fragment: Fragment) {}

  read(node: unknown): Expression {
    switch (typeOf(node)) {
      case 'column_ref':
        return readValue(this.fragment, node);
      case 'function':
        return this.call(node);
      case 'case':
        return this.case(node);
      case 'unary_expr':
        return this.prefix(node);
      case 'binary_expr':
        return this.infix(node);
      default:
        throw misread('an expression', node);
    }
  }

  private call(node: unknown): Expression {
    const { name, args } = properties(node, 'type', 'name', 'args');
    const [part] = list(properties(name, 'name').name);
    const callee = meaningOf(this.fragment, 'callee', properties(part, 'type', 'value').value);
    return { ...callee, args: this.list(args) };
  }

  private list(node: unknown): Expression[] {
    return list(properties(node, 'type', 'value').value).map((item) => this.read(item));
  }

  private case(node: unknown): Case {
    const { expr, args } = properties(node, 'type', 'expr', 'args');
    const at = cover(this.seek('CASE').token.at, this.seek('END').token.at);
    const parts = list(args).map((part) => properties(part, 'type', 'cond', 'result'));
    const otherwise = parts.find((part) => part.type === 'else');
    const branches = parts
      .filter((part) => part !== otherwise)
      .map((part) => ({ when: this.read(part.cond), result: this.read(part.result) }));
    return {
      kind: 'case',
      operand: expr ? this.read(expr) : undefined,
      branches,
      otherwise: otherwise && this.read(otherwise.result),
      at,
    };
  }

  private prefix(node: unknown): Expression {
    const { operator: sql, expr } = properties(node, 'type', 'operator', 'expr');
    const operator = this.operator(sql);
    const operand = this.read(expr);
    return operator.build([operand], cover(operator.at, operand.at));
  }

  private infix(node: unknown): Expression {
    const { operator: sql, left, right } = properties(node, 'type', 'operator', 'left', 'right');
    const isChain = sql === 'AND' || sql === 'OR';
    const operands = isChain ? this.chain(node, sql) : [this.read(left)];
    const operator = this.operator(sql);
    if (sql === 'BETWEEN') {
      const [low, high] = list(properties(right, 'type', 'value').value);
      operands.push(this.read(low));
      this.operator('AND');
      operands.push(this.read(high));
    } else if (!isChain && sql !== 'IS' && sql !== 'IN') {
      operands.push(this.read(right));
    }
    return operator.build(operands, cover(cover(operands[0].at, operator.at), operands[operands.length - 1].at));
  }

  /** The operands of a run of ANDs or ORs. A loop, as there may be thousands. */
  private chain(root: unknown, sql: string): Expression[] {
    const operands: Expression[] = [];
    for (const pending = [root]; pending.length > 0; ) {
      const node = pending.pop();
      if (typeOf(node) === 'binary_expr') {
        const { operator, left, right } = properties(node, 'type', 'operator', 'left', 'right');
        if (operator !== sql) throw misread(sql, operator);
        pending.push(right, left);
      } else {
        operands.push(readValue(this.fragment, node));
      }
    }
    return operands;
  }

  private operator(sql: unknown): Operator {
    while (this.position < this.fragment.length) {
      const piece = this.fragment[this.position++];
      if (piece.kind !== 'operator') continue;
      if (piece.sql.split(' ')[0] === sql) return piece;
      break;
    }
    throw misread('the operators in the order written', sql);
  }

  private seek(sql: string): Fragment[number] {
    while (this.position < this.fragment.length) {
      const piece = this.fragment[this.position++];
      if (piece.kind === 'syntax' && piece.sql === sql) return piece;
    }
    throw misread(`no ${sql}`, sql);
  }
}
