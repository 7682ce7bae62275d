# A highly available Zuul for a cluster of three or more nodes.
namespace: zuul
zuulImageVersion: "14.3.0"

connections:
  github:
    driver: github
    app_id: 123456
    # Holds app_key and webhook_token.
    secretName: github-app
  opendev:
    driver: git
    baseurl: https://opendev.org

auth:
  sso:
    driver: OpenIDConnect
    default: true
    realm: example
    issuer_id: https://sso.example.org/realms/example
    client_id: zuul

zookeeper:
  antiAffinity: hard
  resources:
    requests: { cpu: 500m, memory: 1536Mi }

database:
  storageSize: 50Gi
  prune:
    olderThan: 180d
  dump:
    keep: 14
    storageSize: 100Gi

backup:
  # Holds RESTIC_REPOSITORY, RESTIC_PASSWORD and the storage's credentials.
  secretName: restic
  keep: 30

scheduler:
  count: 2
  config:
    file: tenants.yaml
  resources:
    requests: { cpu: 1, memory: 2Gi }

executor:
  count: 3
  storageSize: 100Gi
  rollout: overlap
  disk_limit_per_job: 5000
  resources:
    requests: { cpu: 2, memory: 4Gi }

merger:
  count: 2
  git_user_name: Zuul
  git_user_email: zuul@example.org

web:
  count: 2
  ingress:
    host: zuul.example.org
    issuerRef: { name: letsencrypt, kind: ClusterIssuer }
    webhooks: {}

logs:
  storageSize: 200Gi
  ingress:
    host: logs.example.org
    issuerRef: { name: letsencrypt, kind: ClusterIssuer }

fingergw:
  count: 2

watcher:
  count: 2

monitoring:
  podMonitor: true
  prometheusRule: true
  dashboard: true

launcher:
  config:
    file: nodepool.yaml

externalConfig:
  openstack:
    # Holds clouds.yaml.
    secretName: openstack-clouds
