// The build turns these files into strings.

declare module "*.pgn" {
  const text: string;
  export default text;
}

declare module "*.epd" {
  const text: string;
  export default text;
}

declare module "*.lisp" {
  const text: string;
  export default text;
}
