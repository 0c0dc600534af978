// What the bundler supplies. The build writes the types of "#page-module" and "#library-module".

declare module "#workbook-worker" {
  const source: string;
  export default source;
}

declare module "*.css";
