import { type HiveType, typeName } from '@skep/core';

export function quoteName(name: string): string {
  return `\`${name.replaceAll('`', '``')}\``;
}

export function indent(sql: string): string {
  return `  ${sql.replaceAll('\n', '\n  ')}`;
}

/** The type with its fields' names quoted, and each primitive part spelled by `leaf`. */
export function spellType(type: HiveType, leaf: (type: HiveType) => string = typeName): string {
  switch (type.kind) {
    case 'array':
      return `array<${spellType(type.element, leaf)}>`;
    case 'map':
      return `map<${spellType(type.key, leaf)},${spellType(type.value, leaf)}>`;
    case 'struct':
      return `struct<${type.fields.map((field) => `${quoteName(field.name)}:${spellType(field.type, leaf)}`)}>`;
    default:
      return leaf(type);
  }
}
