// Makes functions of the calls that a module exposes: see web/bindings/common/expose.hpp.

/** `thrown` came from a caller's own function. */
type Answer = { value: unknown } | { error: string } | { thrown: unknown };

export interface Module {
  callNames(): string[];
  answer(call: number, values: unknown[]): Answer;
  handle?(type: string, address: number): Handle;
}

/** An object in the module's memory. Its address is 0 once it is deleted. */
class Handle {
  constructor(public address: number) {}
}

export function callsOf(module: Module): object {
  const calls: Record<string, unknown> = {};
  const methods: Record<string, object> = {};
  module.handle = (type, address) => Object.assign(new Handle(address), methods[type]);
  for (const [index, name] of module.callNames().entries()) {
    const call = (...values: unknown[]): unknown => {
      if (values.some((value) => value instanceof Handle && value.address === 0)) {
        throw new Error(`${name} was given an object that has been deleted.`);
      }
      const answer = module.answer(index, values);
      if ("value" in answer) return answer.value;
      throw "error" in answer ? new Error(answer.error) : answer.thrown;
    };
    const [type = "", method] = name.split(".");
    if (!method) calls[name] = call;
    else
      methods[type] = {
        ...methods[type],
        [method](this: Handle, ...values: unknown[]) {
          const result = call(this, ...values);
          if (method === "delete") this.address = 0;
          return result;
        },
      };
  }
  return calls;
}

/** The message of what `call` throws, or "". */
export function problemOf(call: () => void): string {
  try {
    call();
    return "";
  } catch (error) {
    return (error as Error).message;
  }
}
