// A minimal Kubernetes client, configured by API_URL, API_CA and API_TOKEN_FILE.
import { Buffer } from 'node:buffer';
import { readFileSync } from 'node:fs';
import https from 'node:https';
import process from 'node:process';

const agent = new https.Agent({ keepAlive: true, ca: readFileSync(process.env.API_CA) });
const authorization = `Bearer ${readFileSync(process.env.API_TOKEN_FILE, 'utf8').trim()}`;

export function log(message) {
  process.stdout.write(`${new Date().toISOString()} ${message}\n`);
}

async function text(response) {
  const chunks = [];
  for await (const chunk of response) chunks.push(chunk);
  return Buffer.concat(chunks).toString();
}

/** Resolves to the response stream. A refusal is thrown, with its HTTP code as `status`. */
export async function open(method, path, body, type = 'application/json') {
  const response = await new Promise((resolve, reject) => {
    const headers = { authorization, 'content-type': type };
    https
      .request(process.env.API_URL + path, { method, agent, headers }, resolve)
      .on('error', reject)
      .end(body && JSON.stringify(body));
  });
  if (response.statusCode < 300) return response;
  const message = `${method} ${path}: ${response.statusCode} ${(await text(response)).trim()}`;
  throw Object.assign(new Error(message), { status: response.statusCode });
}

export async function request(method, path, body, type) {
  return JSON.parse(await text(await open(method, path, body, type)));
}

/** For `catch`: turns the given HTTP code into undefined. */
export const ignoring = (status) => (error) => {
  if (error.status !== status) throw error;
};

export const get = (path) => request('GET', path).catch(ignoring(404));

/** Returns a function that gives the path of a collection, or of one object in it. */
export const resource =
  (prefix, plural) =>
  ({ namespace, name } = {}) =>
    [prefix, namespace && `namespaces/${namespace}`, plural, name].filter(Boolean).join('/');
