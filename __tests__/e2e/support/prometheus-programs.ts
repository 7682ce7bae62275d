import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

/** Where `cluster.sh install` unpacks Prometheus. */
const UNPACKED = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'cdk8s-zuul/prometheus/usr/bin');

/** With a cluster of your own, it has to be on the PATH. */
export const prometheusProgram = (name: 'prometheus' | 'promtool') =>
  existsSync(UNPACKED) ? join(UNPACKED, name) : name;
