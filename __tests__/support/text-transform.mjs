/** Imports a file as its text, as the bundler does. */
export default { process: (source) => ({ code: `module.exports = ${JSON.stringify(source)};` }) };
