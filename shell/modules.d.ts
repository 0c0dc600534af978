// What the bundler supplies. The build writes the types of "#page-module" and "#library-module".

declare module "#workbook-worker" {
  const source: string;
  export default source;
}

declare module "#page-source" {
  const source: string;
  export default source;
}

declare module "*.css";

// The package has no types of its own.
declare module "saxen" {
  type Decode = (text: string) => string;
  export class Parser {
    on(
      event: "openTag",
      listener: (tag: string, attributes: () => Record<string, string>, decode: Decode) => void,
    ): void;
    on(
      event: "closeTag" | "text" | "cdata",
      listener: (text: string, decode: Decode) => void,
    ): void;
    write(xml: string): void;
    end(): void;
  }
}
