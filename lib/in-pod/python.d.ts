/** The bundler imports a Python script as its text. */
declare module '*.py' {
  const source: string;
  export default source;
}
