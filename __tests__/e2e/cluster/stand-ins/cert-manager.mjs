// Stands in for cert-manager, which no package registry carries.
import { certificates, isDue, reconcileCertificate, secretPath } from './certificates.mjs';
import { Controller } from './controller.mjs';
import { caSecretPath, clusterIssuers, issuerPath, issuers, reconcileIssuer } from './issuers.mjs';
import { secrets } from './secrets.mjs';

const controller = new Controller();
const version = (path) => controller.cached(path)?.metadata.resourceVersion;

controller.watch(secrets);
for (const kind of [issuers, clusterIssuers]) {
  controller.reconcile(kind, reconcileIssuer, (issuer) => version(caSecretPath(issuer)));
}
controller.reconcile(certificates, reconcileCertificate, (certificate) => [
  version(secretPath(certificate)),
  version(issuerPath(certificate)),
  isDue(certificate.status),
]);
