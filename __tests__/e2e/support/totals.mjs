/** Ends the output with one line of totals. */
export default class Totals {
  onRunComplete(_, { numPassedTests, numFailedTests, numRuntimeErrorTestSuites, numPendingTests }) {
    const line = `${numPassedTests} passed, ${numFailedTests + numRuntimeErrorTestSuites} failed${numPendingTests ? `, ${numPendingTests} skipped` : ''}`;
    process.on('exit', () => console.log(line));
  }
}
