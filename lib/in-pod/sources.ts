import actions from './actions.py';
import admin_token from './admin_token.py';
import backlog from './backlog.py';
import executor_limits from './executor_limits.py';
import history from './history.py';
import key_backups from './key_backups.py';
import key_crypto from './key_crypto.py';
import keys from './keys.py';
import look from './look.py';
import pod from './pod.py';
import reconfigure from './reconfigure.py';
import remote_site from './remote_site.py';
import served from './served.py';
import snapshots from './snapshots.py';
import store from './store.py';
import tenant_file from './tenant_file.py';
import tenants from './tenants.py';
import zuul_conf from './zuul_conf.py';

export { default as REMOTE } from './remote.py';

/** The Python modules that go to a scheduler's pod with each call, by name. */
export const MODULES = {
  actions,
  backlog,
  history,
  key_backups,
  key_crypto,
  keys,
  look,
  pod,
  reconfigure,
  served,
  store,
  tenant_file,
  tenants,
  zuul_conf,
};

/** And to a pod of a remote site. */
export const REMOTE_SITE_MODULES = { remote_site };

/** Those that only the commands call. They are apart so that the watcher's bundle leaves them out. */
export const COMMAND_MODULES = { admin_token, executor_limits };

/** And those that only a backup or a restore calls. */
export const BACKUP_MODULES = { snapshots };
