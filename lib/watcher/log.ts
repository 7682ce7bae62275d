export function log(level: 'info' | 'warning' | 'error', message: string, fields?: object): void {
  console.log(JSON.stringify({ time: new Date().toISOString(), level, ...fields, message }));
}
