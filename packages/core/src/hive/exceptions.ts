import { ArgumentError } from '../functions/contract.js';

/** A function cannot go on with a row. The statement fails. */
export class HiveException extends Error {
  override readonly name: string = 'HiveException';

  constructor(message: string, cause?: unknown) {
    super(message, cause === undefined ? undefined : { cause });
  }
}

/** A call does not fit the function. Throw it from `initialize`, which runs before any row is read. */
export class UDFArgumentException extends ArgumentError {
  override readonly name: string = 'UDFArgumentException';
}

export class UDFArgumentLengthException extends UDFArgumentException {
  override readonly name: string = 'UDFArgumentLengthException';
}

export class UDFArgumentTypeException extends UDFArgumentException {
  override readonly name: string = 'UDFArgumentTypeException';

  /** `argumentId` counts from 0. */
  constructor(argumentId: number, message: string) {
    super(message, argumentId);
  }
}
