apiVersion: cert-manager.io/v1
kind: Issuer
metadata:
  annotations:
    argocd.argoproj.io/sync-wave: "-5"
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    app.kubernetes.io/component: zookeeper-ca
    app.kubernetes.io/managed-by: cdk8s-zuul
    app.kubernetes.io/part-of: zuul
  name: zookeeper-selfsigned
  namespace: zuul
spec:
  selfSigned: {}
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    argocd.argoproj.io/sync-wave: "-4"
    kustomize.toolkit.fluxcd.io/prune: disabled
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    app.kubernetes.io/component: zookeeper-ca
    app.kubernetes.io/managed-by: cdk8s-zuul
    app.kubernetes.io/part-of: zuul
  name: zookeeper-ca
  namespace: zuul
spec:
  secretName: zookeeper-ca
  commonName: zookeeper-ca
  isCA: true
  duration: 175200h0m0s
  renewBefore: 17520h0m0s
  privateKey:
    rotationPolicy: Never
  issuerRef:
    name: zookeeper-selfsigned
    kind: Issuer
    group: cert-manager.io
---
apiVersion: cert-manager.io/v1
kind: Issuer
metadata:
  annotations:
    argocd.argoproj.io/sync-wave: "-3"
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    app.kubernetes.io/component: zookeeper-ca
    app.kubernetes.io/managed-by: cdk8s-zuul
    app.kubernetes.io/part-of: zuul
  name: zookeeper-ca
  namespace: zuul
spec:
  ca:
    secretName: zookeeper-ca
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  annotations:
    argocd.argoproj.io/sync-wave: "-2"
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    app.kubernetes.io/component: zookeeper-ca
    app.kubernetes.io/managed-by: cdk8s-zuul
    app.kubernetes.io/part-of: zuul
  name: zookeeper-client-tls
  namespace: zuul
spec:
  secretName: zookeeper-client-tls
  commonName: zookeeper-client-tls
  usages:
    - digital signature
    - key encipherment
    - client auth
  duration: 8760h0m0s
  privateKey:
    encoding: PKCS8
    rotationPolicy: Always
  issuerRef:
    name: zookeeper-ca
    kind: Issuer
    group: cert-manager.io
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  annotations:
    argocd.argoproj.io/sync-wave: "-2"
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    app.kubernetes.io/component: zookeeper-ca
    app.kubernetes.io/managed-by: cdk8s-zuul
    app.kubernetes.io/part-of: zuul
  name: zookeeper-server-tls
  namespace: zuul
spec:
  secretName: zookeeper-server-tls
  commonName: zookeeper-server-tls
  dnsNames:
    - zookeeper
    - zookeeper.zuul
    - zookeeper.zuul.svc
    - zookeeper.zuul.svc.cluster.local
    - "*.zookeeper-headless.zuul.svc.cluster.local"
  usages:
    - digital signature
    - key encipherment
    - server auth
    - client auth
  duration: 8760h0m0s
  privateKey:
    encoding: PKCS8
    rotationPolicy: Always
  additionalOutputFormats:
    - type: CombinedPEM
  issuerRef:
    name: zookeeper-ca
    kind: Issuer
    group: cert-manager.io
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    argocd.argoproj.io/sync-wave: "-1"
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    app.kubernetes.io/component: zookeeper
    app.kubernetes.io/managed-by: cdk8s-zuul
    app.kubernetes.io/part-of: zuul
  name: zookeeper
  namespace: zuul
data:
  java.security: |
    networkaddress.cache.ttl=1
    networkaddress.cache.negative.ttl=0
  start.sh: |
    set -e
    mkdir -p /data/snapshots /data/log
    echo $((${POD_NAME##*-} + 1)) > /data/snapshots/myid
    exec zkServer.sh start-foreground /etc/zookeeper/zoo.cfg
  zoo.cfg: |
    dataDir=/data/snapshots
    dataLogDir=/data/log
    tickTime=2000
    initLimit=10
    syncLimit=5
    maxSessionTimeout=600000
    maxClientCnxns=1000
    autopurge.snapRetainCount=3
    autopurge.purgeInterval=1
    admin.enableServer=false
    4lw.commands.whitelist=srvr
    clientPort=2181
    clientPortAddress=127.0.0.1
    secureClientPort=2281
    serverCnxnFactory=org.apache.zookeeper.server.NettyServerCnxnFactory
    ssl.clientAuth=need
    ssl.keyStore.location=/tls/server/tls-combined.pem
    ssl.keyStore.type=PEM
    ssl.trustStore.location=/tls/server/ca.crt
    ssl.trustStore.type=PEM
    sslQuorum=true
    ssl.quorum.clientAuth=need
    ssl.quorum.keyStore.location=/tls/server/tls-combined.pem
    ssl.quorum.keyStore.type=PEM
    ssl.quorum.trustStore.location=/tls/server/ca.crt
    ssl.quorum.trustStore.type=PEM
    ssl.quorum.clientHostnameVerification=false
    quorumListenOnAllIPs=true
    electionPortBindRetry=0
    metricsProvider.className=org.apache.zookeeper.metrics.prometheus.PrometheusMetricsProvider
    metricsProvider.httpPort=7000
    server.1=zookeeper-0.zookeeper-headless.zuul.svc.cluster.local:2888:3888
    server.2=zookeeper-1.zookeeper-headless.zuul.svc.cluster.local:2888:3888
    server.3=zookeeper-2.zookeeper-headless.zuul.svc.cluster.local:2888:3888
immutable: false
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    argocd.argoproj.io/sync-wave: "-1"
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    app.kubernetes.io/component: zookeeper
    app.kubernetes.io/managed-by: cdk8s-zuul
    app.kubernetes.io/part-of: zuul
  name: zookeeper
  namespace: zuul
spec:
  ports:
    - name: client
      port: 2281
      protocol: TCP
      targetPort: client
  selector:
    cdk8s-zuul/workload: zookeeper
  type: ClusterIP
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    argocd.argoproj.io/sync-wave: "-1"
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    app.kubernetes.io/component: zookeeper
    app.kubernetes.io/managed-by: cdk8s-zuul
    app.kubernetes.io/part-of: zuul
  name: zookeeper-headless
  namespace: zuul
spec:
  clusterIP: None
  ports:
    - name: quorum
      port: 2888
      protocol: TCP
      targetPort: quorum
    - name: election
      port: 3888
      protocol: TCP
      targetPort: election
  publishNotReadyAddresses: true
  selector:
    cdk8s-zuul/workload: zookeeper
  type: ClusterIP
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    argocd.argoproj.io/sync-wave: "-1"
    kustomize.toolkit.fluxcd.io/prune: disabled
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    app.kubernetes.io/component: zookeeper
    app.kubernetes.io/managed-by: cdk8s-zuul
    app.kubernetes.io/name: zookeeper
    app.kubernetes.io/part-of: zuul
  name: zookeeper
  namespace: zuul
spec:
  podManagementPolicy: Parallel
  replicas: 3
  selector:
    matchLabels:
      cdk8s-zuul/workload: zookeeper
  serviceName: zookeeper-headless
  template:
    metadata:
      annotations:
        cdk8s-zuul/config-hash: 8325d41919
        kubectl.kubernetes.io/default-container: zookeeper
      labels:
        app.kubernetes.io/component: zookeeper
        app.kubernetes.io/name: zookeeper
        app.kubernetes.io/part-of: zuul
        cdk8s-zuul/workload: zookeeper
    spec:
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - podAffinityTerm:
                labelSelector:
                  matchLabels:
                    app.kubernetes.io/component: zookeeper
                    app.kubernetes.io/part-of: zuul
                topologyKey: kubernetes.io/hostname
              weight: 100
      automountServiceAccountToken: false
      containers:
        - command:
            - bash
            - /etc/zookeeper/start.sh
          env:
            - name: POD_NAME
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: metadata.name
            - name: NODE_NAME
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: spec.nodeName
            - name: JMXDISABLE
              value: "true"
            - name: SERVER_JVMFLAGS
              value: -Djava.security.properties=/etc/zookeeper/java.security
          image: docker.io/library/zookeeper:3.9.5
          livenessProbe:
            exec:
              command:
                - bash
                - -c
                - exec 3<>/dev/tcp/127.0.0.1/2181 && echo srvr >&3 && grep -qE '.' <&3
            failureThreshold: 9
            periodSeconds: 20
            timeoutSeconds: 10
          name: zookeeper
          ports:
            - containerPort: 2281
              name: client
              protocol: TCP
            - containerPort: 2888
              name: quorum
              protocol: TCP
            - containerPort: 3888
              name: election
              protocol: TCP
            - containerPort: 7000
              name: metrics
              protocol: TCP
          readinessProbe:
            exec:
              command:
                - bash
                - -c
                - "exec 3<>/dev/tcp/127.0.0.1/2181 && echo srvr >&3 && grep -qE '^Mode: (leader|follower|standalone)' <&3"
            failureThreshold: 3
            periodSeconds: 2
            timeoutSeconds: 5
          resources:
            requests:
              cpu: 100m
              memory: 512Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
          startupProbe:
            exec:
              command:
                - bash
                - -c
                - exec 3<>/dev/tcp/127.0.0.1/2181 && echo srvr >&3 && grep -qE '.' <&3
            failureThreshold: 300
            periodSeconds: 2
            timeoutSeconds: 5
          volumeMounts:
            - mountPath: /data
              name: data
            - mountPath: /etc/zookeeper
              name: config
              readOnly: true
            - mountPath: /tls/server
              name: tls
              readOnly: true
            - mountPath: /logs
              name: logs
            - mountPath: /tmp
              name: tmp
      enableServiceLinks: false
      securityContext:
        fsGroup: 1000
        fsGroupChangePolicy: OnRootMismatch
        runAsGroup: 1000
        runAsNonRoot: true
        runAsUser: 1000
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - labelSelector:
            matchLabels:
              app.kubernetes.io/component: zookeeper
              app.kubernetes.io/part-of: zuul
          maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: ScheduleAnyway
      volumes:
        - configMap:
            name: zookeeper
          name: config
        - name: tls
          secret:
            defaultMode: 288
            items:
              - key: ca.crt
                path: ca.crt
              - key: tls-combined.pem
                path: tls-combined.pem
            secretName: zookeeper-server-tls
        - emptyDir: {}
          name: logs
        - emptyDir: {}
          name: tmp
  volumeClaimTemplates:
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        annotations:
          argocd.argoproj.io/sync-options: Prune=false,Delete=false
          kustomize.toolkit.fluxcd.io/prune: disabled
        name: data
      spec:
        accessModes:
          - ReadWriteOnce
        resources:
          requests:
            storage: 10Gi
        volumeMode: Filesystem
      status:
        phase: Pending
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  annotations:
    argocd.argoproj.io/sync-wave: "-1"
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    app.kubernetes.io/component: zookeeper
    app.kubernetes.io/managed-by: cdk8s-zuul
    app.kubernetes.io/part-of: zuul
  name: zookeeper
  namespace: zuul
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      cdk8s-zuul/workload: zookeeper
  unhealthyPodEvictionPolicy: AlwaysAllow
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    argocd.argoproj.io/sync-wave: "-1"
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    app.kubernetes.io/component: zuul-db
    app.kubernetes.io/managed-by: cdk8s-zuul
    app.kubernetes.io/part-of: zuul
  name: zuul-db
  namespace: zuul
spec:
  ports:
    - name: postgres
      port: 5432
      protocol: TCP
      targetPort: postgres
  selector:
    cdk8s-zuul/workload: zuul-db
  type: ClusterIP
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    argocd.argoproj.io/sync-wave: "-1"
    kustomize.toolkit.fluxcd.io/prune: disabled
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    app.kubernetes.io/component: zuul-db
    app.kubernetes.io/managed-by: cdk8s-zuul
    app.kubernetes.io/name: postgresql
    app.kubernetes.io/part-of: zuul
  name: zuul-db
  namespace: zuul
spec:
  podManagementPolicy: Parallel
  replicas: 1
  selector:
    matchLabels:
      cdk8s-zuul/workload: zuul-db
  serviceName: zuul-db
  template:
    metadata:
      annotations:
        kubectl.kubernetes.io/default-container: database
      labels:
        app.kubernetes.io/component: zuul-db
        app.kubernetes.io/name: postgresql
        app.kubernetes.io/part-of: zuul
        cdk8s-zuul/workload: zuul-db
    spec:
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - podAffinityTerm:
                labelSelector:
                  matchLabels:
                    app.kubernetes.io/component: zuul-db
                    app.kubernetes.io/part-of: zuul
                topologyKey: kubernetes.io/hostname
              weight: 100
      automountServiceAccountToken: false
      containers:
        - env:
            - name: POD_NAME
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: metadata.name
            - name: NODE_NAME
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: spec.nodeName
            - name: POSTGRES_USER
              value: zuul
            - name: POSTGRES_DB
              value: zuul
            - name: POSTGRES_PASSWORD_FILE
              value: /etc/zuul-db/password
            - name: PGDATA
              value: /var/lib/postgresql/pgdata
          image: docker.io/library/postgres:18.6
          livenessProbe:
            exec:
              command:
                - sh
                - -c
                - pg_isready -q -h 127.0.0.1 -U zuul || test $? = 1
            failureThreshold: 9
            periodSeconds: 20
            timeoutSeconds: 10
          name: database
          ports:
            - containerPort: 5432
              name: postgres
              protocol: TCP
          readinessProbe:
            exec:
              command:
                - pg_isready
                - -q
                - -h
                - 127.0.0.1
                - -U
                - zuul
            failureThreshold: 3
            periodSeconds: 2
            timeoutSeconds: 5
          resources:
            requests:
              cpu: 100m
              memory: 256Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
          startupProbe:
            exec:
              command:
                - sh
                - -c
                - pg_isready -q -h 127.0.0.1 -U zuul || test $? = 1
            failureThreshold: 300
            periodSeconds: 2
            timeoutSeconds: 5
          volumeMounts:
            - mountPath: /var/lib/postgresql
              name: data
            - mountPath: /etc/zuul-db
              name: password
              readOnly: true
            - mountPath: /var/run/postgresql
              name: socket
            - mountPath: /tmp
              name: tmp
            - mountPath: /dev/shm
              name: shm
      enableServiceLinks: false
      securityContext:
        fsGroup: 999
        fsGroupChangePolicy: OnRootMismatch
        runAsGroup: 999
        runAsNonRoot: true
        runAsUser: 999
        seccompProfile:
          type: RuntimeDefault
      terminationGracePeriodSeconds: 120
      topologySpreadConstraints:
        - labelSelector:
            matchLabels:
              app.kubernetes.io/component: zuul-db
              app.kubernetes.io/part-of: zuul
          maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: ScheduleAnyway
      volumes:
        - name: password
          secret:
            defaultMode: 288
            items:
              - key: password
                path: password
            secretName: zuul-db
        - emptyDir: {}
          name: socket
        - emptyDir: {}
          name: tmp
        - emptyDir:
            medium: Memory
          name: shm
  volumeClaimTemplates:
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        annotations:
          argocd.argoproj.io/sync-options: Prune=false,Delete=false
          kustomize.toolkit.fluxcd.io/prune: disabled
        name: data
      spec:
        accessModes:
          - ReadWriteOnce
        resources:
          requests:
            storage: 10Gi
        volumeMode: Filesystem
      status:
        phase: Pending
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    argocd.argoproj.io/sync-wave: "0"
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    app.kubernetes.io/component: zuul
    app.kubernetes.io/managed-by: cdk8s-zuul
    app.kubernetes.io/part-of: zuul
  name: zuul-scripts
  namespace: zuul
data:
  stop_guard.py: |
    """Runs when a Zuul pod is told to stop.

    Without ZooKeeper, Zuul never finishes stopping, and its pod stays for the whole grace period. That
    is six hours for an executor, and happens whenever a namespace is deleted. This stays in the
    background and kills such a process, unless it has a build.
    """
    import configparser
    import os
    import signal
    import socket
    import struct
    import sys
    import time

    PATIENCE_SECONDS = 10

    daemon = sys.argv[1]
    config = configparser.ConfigParser()
    config.read("/etc/zuul/zuul.conf", "utf-8")


    def find_process():
        with socket.socket(socket.AF_UNIX) as connection:
            connection.settimeout(5)
            connection.connect(config.get(daemon, "command_socket", fallback=f"/var/lib/zuul/{daemon}.socket"))
            # The listener needs a whole line, and ignores this one.
            connection.sendall(b"_stop\n")
            return struct.unpack("3i", connection.getsockopt(socket.SOL_SOCKET, socket.SO_PEERCRED, 12))[0]


    def zookeeper_answers():
        for server in config["zookeeper"]["hosts"].split("/")[0].split(","):
            host, port = server.rsplit(":", 1)
            try:
                socket.create_connection((host.strip("[]"), int(port)), timeout=2).close()
                return True
            except OSError:
                pass
        return False


    def has_builds():
        return daemon == "executor" and bool(os.listdir(os.path.expanduser(config.get(daemon, "job_dir", fallback="/var/lib/zuul/builds"))))


    try:
        pid = find_process()
    except OSError:
        sys.exit()  # Still starting, so the signal alone ends it.

    if os.fork() == 0:
        os.setsid()
        os.closerange(0, 3)
        useful_at = time.monotonic()
        while time.monotonic() - useful_at < PATIENCE_SECONDS:
            time.sleep(2)
            if has_builds() or zookeeper_answers():
                useful_at = time.monotonic()
        os.kill(pid, signal.SIGKILL)
    elif daemon == "web":
        # Proxies learn that a pod is going only after it has been told to stop.
        time.sleep(3)
  zuul_conf.py: |
    """Builds a pod's zuul.conf from its own sections and its mounted Secrets. Never prints a value."""
    import configparser
    import json
    import os
    import re
    import sys
    from pathlib import Path

    # A reference to this empty option keeps the parser from stripping a line, or taking it for a comment.
    EMPTY = "cdk8s_zuul_empty"

    # SQLAlchemy picks drivers for the bare schemes that Zuul does not ship.
    DRIVERS = {
        "postgres": "postgresql+psycopg2",
        "postgresql": "postgresql+psycopg2",
        "mysql": "mysql+pymysql",
        "mariadb": "mariadb+pymysql",
    }


    def literal(value, origin):
        """Escapes a value so that Zuul reads it back as it is, less one trailing newline."""
        value = value.replace("\r\n", "\n").removesuffix("\n").replace("%", "%%")
        if "\r" in value:
            sys.exit(f"{origin} holds a carriage return, which zuul.conf cannot. Remove it.")
        if value == value.strip() and "\n" not in value:
            return value
        return "\n".join(f"%({EMPTY})s{line}%({EMPTY})s" for line in value.split("\n"))


    def write_private(path, data):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
        path.chmod(0o600)


    def merge(config, source, mount):
        for file in sorted(mount.iterdir()):
            key = file.name
            if key.startswith("..") or key in source.get("except", []):
                continue
            origin = f"Key {key} of Secret {source['secretName']}"
            data = file.read_bytes()
            if key.lower() in source.get("fileOptions", []):
                if key.lower() == "sshkey":
                    # OpenSSH refuses a key with other line ends, or without its last one.
                    data = data.replace(b"\r\n", b"\n").rstrip(b"\n") + b"\n"
                value = f"{source['directory']}/{key}"
            else:
                try:
                    value = data.decode("utf-8-sig")
                except UnicodeDecodeError:
                    sys.exit(f"{origin} is not UTF-8 text, so it cannot be an option of zuul.conf.")
            if "directory" in source:
                write_private(Path(source["directory"], key), data)
            elif not value.strip():
                sys.exit(f"{origin} is empty.")
            if key == "dburi":
                value = re.sub(r"^\w+(?=://)", lambda scheme: DRIVERS.get(scheme[0], scheme[0]), value)
            config[source["section"]][key] = literal(value, origin)


    def ensure_chroot(zookeeper):
        """Zuul crashes on a ZooKeeper chroot that does not exist yet."""
        servers, _, chroot = zookeeper["hosts"].partition("/")
        if chroot:
            from kazoo.client import KazooClient
            client = KazooClient(servers, use_ssl=True, ca=zookeeper["tls_ca"], certfile=zookeeper["tls_cert"], keyfile=zookeeper["tls_key"])
            client.start(timeout=600)
            if not client.exists(f"/{chroot}"):
                client.ensure_path(f"/{chroot}")
            client.stop()


    def main(template, secrets, output):
        config = configparser.ConfigParser(interpolation=None)
        config.read_string((template / "zuul.conf").read_text("utf-8"))
        config["DEFAULT"][EMPTY] = ""
        # Zuul takes these as defaults of every section, where one lone % would break them all.
        for name, value in os.environ.items():
            if name.startswith("ZUUL_"):
                config["DEFAULT"][name] = literal(value, f"Variable {name}")
        for source in json.loads((template / "secrets.json").read_text("utf-8")):
            merge(config, source, secrets / source["volume"])
        os.umask(0o077)
        with open(output, "w", encoding="utf-8") as file:
            config.write(file)
        if "zookeeper" in config:
            ensure_chroot(config["zookeeper"])


    if __name__ == "__main__":
        main(*map(Path, sys.argv[1:]))
immutable: false
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    argocd.argoproj.io/sync-wave: "0"
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    app.kubernetes.io/component: zuul-scheduler
    app.kubernetes.io/managed-by: cdk8s-zuul
    app.kubernetes.io/part-of: zuul
  name: zuul-tenants
  namespace: zuul
data:
  main.yaml: |
    - tenant:
        name: example
        source:
          opendev:
            untrusted-projects:
              - zuul/zuul-jobs:
                  include: [job]
immutable: false
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    argocd.argoproj.io/sync-wave: "0"
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    app.kubernetes.io/component: zuul-scheduler
    app.kubernetes.io/managed-by: cdk8s-zuul
    app.kubernetes.io/part-of: zuul
  name: zuul-scheduler
  namespace: zuul
data:
  secrets.json: '[{"volume":"keystore","secretName":"zuul-keystore","section":"keystore"},{"volume":"database","secretName":"zuul-db","section":"database"}]'
  zuul.conf: |
    [zookeeper]
    hosts = zookeeper.zuul.svc.cluster.local:2281
    tls_ca = /tls/client/ca.crt
    tls_cert = /tls/client/tls.crt
    tls_key = /tls/client/tls.key

    [scheduler]
    prometheus_port = 9091
    tenant_config = /etc/zuul/tenant/main.yaml

    [keystore]

    [database]

    [connection "opendev"]
    baseurl = https://opendev.org
    driver = git
immutable: false
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    argocd.argoproj.io/sync-wave: "0"
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    app.kubernetes.io/component: zuul-scheduler
    app.kubernetes.io/managed-by: cdk8s-zuul
    app.kubernetes.io/part-of: zuul
  name: zuul-scheduler
  namespace: zuul
spec:
  clusterIP: None
  ports:
    - name: metrics
      port: 9091
      protocol: TCP
      targetPort: metrics
  publishNotReadyAddresses: true
  selector:
    cdk8s-zuul/workload: zuul-scheduler
  type: ClusterIP
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    argocd.argoproj.io/sync-wave: "0"
    kustomize.toolkit.fluxcd.io/prune: disabled
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    app.kubernetes.io/component: zuul-scheduler
    app.kubernetes.io/managed-by: cdk8s-zuul
    app.kubernetes.io/name: zuul
    app.kubernetes.io/part-of: zuul
  name: zuul-scheduler
  namespace: zuul
spec:
  podManagementPolicy: Parallel
  replicas: 1
  selector:
    matchLabels:
      cdk8s-zuul/workload: zuul-scheduler
  serviceName: zuul-scheduler
  template:
    metadata:
      annotations:
        cdk8s-zuul/config-hash: d172e71873
        kubectl.kubernetes.io/default-container: scheduler
      labels:
        app.kubernetes.io/component: zuul-scheduler
        app.kubernetes.io/name: zuul
        app.kubernetes.io/part-of: zuul
        cdk8s-zuul/workload: zuul-scheduler
    spec:
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - podAffinityTerm:
                labelSelector:
                  matchLabels:
                    app.kubernetes.io/component: zuul-scheduler
                    app.kubernetes.io/part-of: zuul
                topologyKey: kubernetes.io/hostname
              weight: 100
      automountServiceAccountToken: false
      containers:
        - args:
            - /usr/local/bin/zuul-scheduler
            - -f
          env:
            - name: POD_NAME
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: metadata.name
            - name: NODE_NAME
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: spec.nodeName
            - name: HOME
              value: /var/lib/zuul
          image: quay.io/zuul-ci/zuul-scheduler:14.3.0
          lifecycle:
            preStop:
              exec:
                command:
                  - python3
                  - /setup/scripts/stop_guard.py
                  - scheduler
          livenessProbe:
            failureThreshold: 9
            httpGet:
              path: /health/live
              port: metrics
            periodSeconds: 20
            timeoutSeconds: 10
          name: scheduler
          ports:
            - containerPort: 9091
              name: metrics
              protocol: TCP
          readinessProbe:
            failureThreshold: 3
            httpGet:
              path: /health/ready
              port: metrics
            periodSeconds: 2
            timeoutSeconds: 5
          resources:
            requests:
              cpu: 200m
              memory: 512Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
          startupProbe:
            failureThreshold: 3600
            httpGet:
              path: /health/live
              port: metrics
            periodSeconds: 1
            timeoutSeconds: 5
          volumeMounts:
            - mountPath: /etc/zuul
              name: zuul-conf
            - mountPath: /var/lib/zuul
              name: data
            - mountPath: /tmp
              name: tmp
            - mountPath: /tls/client
              name: zookeeper-tls
              readOnly: true
            - mountPath: /setup/scripts
              name: scripts
              readOnly: true
            - mountPath: /etc/zuul/tenant
              name: tenants
              readOnly: true
      enableServiceLinks: false
      initContainers:
        - args:
            - python3
            - /setup/scripts/zuul_conf.py
            - /setup/template
            - /setup/secrets
            - /etc/zuul/zuul.conf
          env:
            - name: POD_NAME
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: metadata.name
            - name: NODE_NAME
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: spec.nodeName
            - name: HOME
              value: /var/lib/zuul
          image: quay.io/zuul-ci/zuul-scheduler:14.3.0
          name: setup
          resources:
            requests:
              cpu: 200m
              memory: 512Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
          volumeMounts:
            - mountPath: /etc/zuul
              name: zuul-conf
            - mountPath: /setup/scripts
              name: scripts
              readOnly: true
            - mountPath: /setup/template
              name: zuul-conf-template
              readOnly: true
            - mountPath: /setup/secrets/keystore
              name: keystore
              readOnly: true
            - mountPath: /setup/secrets/database
              name: database
              readOnly: true
            - mountPath: /tls/client
              name: zookeeper-tls
              readOnly: true
      securityContext:
        fsGroup: 10001
        fsGroupChangePolicy: OnRootMismatch
        runAsGroup: 10001
        runAsNonRoot: true
        runAsUser: 10001
        seccompProfile:
          type: RuntimeDefault
      terminationGracePeriodSeconds: 120
      topologySpreadConstraints:
        - labelSelector:
            matchLabels:
              app.kubernetes.io/component: zuul-scheduler
              app.kubernetes.io/part-of: zuul
          maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: ScheduleAnyway
      volumes:
        - emptyDir:
            medium: Memory
          name: zuul-conf
        - emptyDir: {}
          name: tmp
        - name: zookeeper-tls
          secret:
            defaultMode: 288
            items:
              - key: ca.crt
                path: ca.crt
              - key: tls.crt
                path: tls.crt
              - key: tls.key
                path: tls.key
            secretName: zookeeper-client-tls
        - configMap:
            name: zuul-scripts
          name: scripts
        - configMap:
            name: zuul-tenants
          name: tenants
        - configMap:
            name: zuul-scheduler
          name: zuul-conf-template
        - name: keystore
          secret:
            defaultMode: 288
            items:
              - key: password
                path: password
            secretName: zuul-keystore
        - name: database
          secret:
            defaultMode: 288
            items:
              - key: dburi
                path: dburi
            secretName: zuul-db
  volumeClaimTemplates:
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        annotations:
          argocd.argoproj.io/sync-options: Prune=false,Delete=false
          kustomize.toolkit.fluxcd.io/prune: disabled
        name: data
      spec:
        accessModes:
          - ReadWriteOnce
        resources:
          requests:
            storage: 1Gi
        volumeMode: Filesystem
      status:
        phase: Pending
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    argocd.argoproj.io/sync-wave: "0"
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    app.kubernetes.io/component: zuul-executor
    app.kubernetes.io/managed-by: cdk8s-zuul
    app.kubernetes.io/part-of: zuul
  name: zuul-executor
  namespace: zuul
data:
  secrets.json: '[{"volume":"keystore","secretName":"zuul-keystore","section":"keystore"}]'
  zuul.conf: |
    [zookeeper]
    hosts = zookeeper.zuul.svc.cluster.local:2281
    tls_ca = /tls/client/ca.crt
    tls_cert = /tls/client/tls.crt
    tls_key = /tls/client/tls.key

    [executor]
    finger_port = 7900
    hostname = %(ZUUL_POD_NAME)s.zuul-executor.zuul.svc.cluster.local
    private_key_file = /etc/zuul/sshkey/sshkey
    prometheus_port = 9092

    [keystore]

    [connection "opendev"]
    baseurl = https://opendev.org
    driver = git
immutable: false
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    argocd.argoproj.io/sync-wave: "0"
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    app.kubernetes.io/component: zuul-executor
    app.kubernetes.io/managed-by: cdk8s-zuul
    app.kubernetes.io/part-of: zuul
  name: zuul-executor
  namespace: zuul
spec:
  clusterIP: None
  ports:
    - name: logs
      port: 7900
      protocol: TCP
      targetPort: logs
  publishNotReadyAddresses: true
  selector:
    cdk8s-zuul/workload: zuul-executor
  type: ClusterIP
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  annotations:
    argocd.argoproj.io/sync-wave: "0"
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    app.kubernetes.io/component: zuul-executor
    app.kubernetes.io/managed-by: cdk8s-zuul
    app.kubernetes.io/name: zuul
    app.kubernetes.io/part-of: zuul
  name: zuul-executor
  namespace: zuul
spec:
  podManagementPolicy: Parallel
  replicas: 1
  selector:
    matchLabels:
      cdk8s-zuul/workload: zuul-executor
  serviceName: zuul-executor
  template:
    metadata:
      annotations:
        cdk8s-zuul/config-hash: daae9be4ce
        kubectl.kubernetes.io/default-container: executor
      labels:
        app.kubernetes.io/component: zuul-executor
        app.kubernetes.io/name: zuul
        app.kubernetes.io/part-of: zuul
        cdk8s-zuul/workload: zuul-executor
    spec:
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - podAffinityTerm:
                labelSelector:
                  matchLabels:
                    app.kubernetes.io/component: zuul-executor
                    app.kubernetes.io/part-of: zuul
                topologyKey: kubernetes.io/hostname
              weight: 100
      automountServiceAccountToken: false
      containers:
        - args:
            - /usr/local/bin/zuul-executor
            - -f
          env:
            - name: POD_NAME
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: metadata.name
            - name: NODE_NAME
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: spec.nodeName
            - name: ZUUL_POD_NAME
              value: $(POD_NAME)
            - name: DUMB_INIT_SETSID
              value: "0"
            - name: HOME
              value: /var/lib/zuul
          image: quay.io/zuul-ci/zuul-executor:14.3.0
          lifecycle:
            preStop:
              exec:
                command:
                  - python3
                  - /setup/scripts/stop_guard.py
                  - executor
          livenessProbe:
            failureThreshold: 9
            httpGet:
              path: /health/live
              port: metrics
            periodSeconds: 20
            timeoutSeconds: 10
          name: executor
          ports:
            - containerPort: 7900
              name: logs
              protocol: TCP
            - containerPort: 9092
              name: metrics
              protocol: TCP
          readinessProbe:
            failureThreshold: 3
            httpGet:
              path: /health/ready
              port: metrics
            periodSeconds: 2
            timeoutSeconds: 5
          resources:
            requests:
              cpu: 300m
              memory: 1Gi
          securityContext:
            privileged: true
            readOnlyRootFilesystem: true
          startupProbe:
            failureThreshold: 3600
            httpGet:
              path: /health/live
              port: metrics
            periodSeconds: 1
            timeoutSeconds: 5
          volumeMounts:
            - mountPath: /etc/zuul
              name: zuul-conf
            - mountPath: /var/lib/zuul
              name: data
            - mountPath: /tmp
              name: tmp
            - mountPath: /tls/client
              name: zookeeper-tls
              readOnly: true
            - mountPath: /setup/scripts
              name: scripts
              readOnly: true
            - mountPath: /etc/zuul/sshkey
              name: sshkey
              readOnly: true
      enableServiceLinks: false
      initContainers:
        - args:
            - python3
            - /setup/scripts/zuul_conf.py
            - /setup/template
            - /setup/secrets
            - /etc/zuul/zuul.conf
          env:
            - name: POD_NAME
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: metadata.name
            - name: NODE_NAME
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: spec.nodeName
            - name: ZUUL_POD_NAME
              value: $(POD_NAME)
            - name: DUMB_INIT_SETSID
              value: "0"
            - name: HOME
              value: /var/lib/zuul
          image: quay.io/zuul-ci/zuul-executor:14.3.0
          name: setup
          resources:
            requests:
              cpu: 300m
              memory: 1Gi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
          volumeMounts:
            - mountPath: /etc/zuul
              name: zuul-conf
            - mountPath: /setup/scripts
              name: scripts
              readOnly: true
            - mountPath: /setup/template
              name: zuul-conf-template
              readOnly: true
            - mountPath: /setup/secrets/keystore
              name: keystore
              readOnly: true
            - mountPath: /tls/client
              name: zookeeper-tls
              readOnly: true
      securityContext:
        fsGroup: 10001
        fsGroupChangePolicy: OnRootMismatch
        runAsGroup: 10001
        runAsNonRoot: true
        runAsUser: 10001
      terminationGracePeriodSeconds: 21600
      topologySpreadConstraints:
        - labelSelector:
            matchLabels:
              app.kubernetes.io/component: zuul-executor
              app.kubernetes.io/part-of: zuul
          maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: ScheduleAnyway
      volumes:
        - emptyDir:
            medium: Memory
          name: zuul-conf
        - emptyDir: {}
          name: data
        - emptyDir: {}
          name: tmp
        - name: zookeeper-tls
          secret:
            defaultMode: 288
            items:
              - key: ca.crt
                path: ca.crt
              - key: tls.crt
                path: tls.crt
              - key: tls.key
                path: tls.key
            secretName: zookeeper-client-tls
        - configMap:
            name: zuul-scripts
          name: scripts
        - name: sshkey
          secret:
            defaultMode: 288
            items:
              - key: sshkey
                path: sshkey
            secretName: zuul-executor-sshkey
        - configMap:
            name: zuul-executor
          name: zuul-conf-template
        - name: keystore
          secret:
            defaultMode: 288
            items:
              - key: password
                path: password
            secretName: zuul-keystore
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    argocd.argoproj.io/sync-wave: "0"
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    app.kubernetes.io/component: zuul-web
    app.kubernetes.io/managed-by: cdk8s-zuul
    app.kubernetes.io/part-of: zuul
  name: zuul-web
  namespace: zuul
data:
  secrets.json: '[{"volume":"keystore","secretName":"zuul-keystore","section":"keystore"},{"volume":"database","secretName":"zuul-db","section":"database"}]'
  zuul.conf: |
    [zookeeper]
    hosts = zookeeper.zuul.svc.cluster.local:2281
    tls_ca = /tls/client/ca.crt
    tls_cert = /tls/client/tls.crt
    tls_key = /tls/client/tls.key

    [web]
    listen_address = 0.0.0.0
    port = 9000
    prometheus_port = 9094

    [keystore]

    [database]

    [connection "opendev"]
    baseurl = https://opendev.org
    driver = git
immutable: false
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    argocd.argoproj.io/sync-wave: "0"
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    app.kubernetes.io/component: zuul-web
    app.kubernetes.io/managed-by: cdk8s-zuul
    app.kubernetes.io/part-of: zuul
  name: zuul-web
  namespace: zuul
spec:
  ports:
    - name: zuul-web
      port: 9000
      protocol: TCP
      targetPort: zuul-web
  selector:
    cdk8s-zuul/workload: zuul-web
  type: ClusterIP
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    argocd.argoproj.io/sync-wave: "0"
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    app.kubernetes.io/component: zuul-web
    app.kubernetes.io/managed-by: cdk8s-zuul
    app.kubernetes.io/name: zuul
    app.kubernetes.io/part-of: zuul
  name: zuul-web
  namespace: zuul
spec:
  replicas: 1
  selector:
    matchLabels:
      cdk8s-zuul/workload: zuul-web
  strategy:
    rollingUpdate:
      maxSurge: 1
      maxUnavailable: 0
    type: RollingUpdate
  template:
    metadata:
      annotations:
        cdk8s-zuul/config-hash: 16af3c5d8a
        kubectl.kubernetes.io/default-container: web
      labels:
        app.kubernetes.io/component: zuul-web
        app.kubernetes.io/name: zuul
        app.kubernetes.io/part-of: zuul
        cdk8s-zuul/workload: zuul-web
    spec:
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - podAffinityTerm:
                labelSelector:
                  matchLabels:
                    app.kubernetes.io/component: zuul-web
                    app.kubernetes.io/part-of: zuul
                topologyKey: kubernetes.io/hostname
              weight: 100
      automountServiceAccountToken: false
      containers:
        - args:
            - /usr/local/bin/zuul-web
            - -f
          env:
            - name: POD_NAME
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: metadata.name
            - name: NODE_NAME
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: spec.nodeName
            - name: HOME
              value: /var/lib/zuul
          image: quay.io/zuul-ci/zuul-web:14.3.0
          lifecycle:
            preStop:
              exec:
                command:
                  - python3
                  - /setup/scripts/stop_guard.py
                  - web
          livenessProbe:
            failureThreshold: 9
            httpGet:
              path: /health/live
              port: metrics
            periodSeconds: 20
            timeoutSeconds: 10
          name: web
          ports:
            - containerPort: 9000
              name: zuul-web
              protocol: TCP
            - containerPort: 9094
              name: metrics
              protocol: TCP
          readinessProbe:
            failureThreshold: 3
            httpGet:
              path: /health/ready
              port: metrics
            periodSeconds: 2
            timeoutSeconds: 5
          resources:
            requests:
              cpu: 100m
              memory: 384Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
          startupProbe:
            failureThreshold: 3600
            httpGet:
              path: /health/live
              port: metrics
            periodSeconds: 1
            timeoutSeconds: 5
          volumeMounts:
            - mountPath: /etc/zuul
              name: zuul-conf
            - mountPath: /var/lib/zuul
              name: data
            - mountPath: /tmp
              name: tmp
            - mountPath: /tls/client
              name: zookeeper-tls
              readOnly: true
            - mountPath: /setup/scripts
              name: scripts
              readOnly: true
      enableServiceLinks: false
      initContainers:
        - args:
            - python3
            - /setup/scripts/zuul_conf.py
            - /setup/template
            - /setup/secrets
            - /etc/zuul/zuul.conf
          env:
            - name: POD_NAME
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: metadata.name
            - name: NODE_NAME
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: spec.nodeName
            - name: HOME
              value: /var/lib/zuul
          image: quay.io/zuul-ci/zuul-web:14.3.0
          name: setup
          resources:
            requests:
              cpu: 100m
              memory: 384Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
          volumeMounts:
            - mountPath: /etc/zuul
              name: zuul-conf
            - mountPath: /setup/scripts
              name: scripts
              readOnly: true
            - mountPath: /setup/template
              name: zuul-conf-template
              readOnly: true
            - mountPath: /setup/secrets/keystore
              name: keystore
              readOnly: true
            - mountPath: /setup/secrets/database
              name: database
              readOnly: true
            - mountPath: /tls/client
              name: zookeeper-tls
              readOnly: true
      securityContext:
        fsGroup: 10001
        fsGroupChangePolicy: OnRootMismatch
        runAsGroup: 10001
        runAsNonRoot: true
        runAsUser: 10001
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - labelSelector:
            matchLabels:
              app.kubernetes.io/component: zuul-web
              app.kubernetes.io/part-of: zuul
          maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: ScheduleAnyway
      volumes:
        - emptyDir:
            medium: Memory
          name: zuul-conf
        - emptyDir: {}
          name: data
        - emptyDir: {}
          name: tmp
        - name: zookeeper-tls
          secret:
            defaultMode: 288
            items:
              - key: ca.crt
                path: ca.crt
              - key: tls.crt
                path: tls.crt
              - key: tls.key
                path: tls.key
            secretName: zookeeper-client-tls
        - configMap:
            name: zuul-scripts
          name: scripts
        - configMap:
            name: zuul-web
          name: zuul-conf-template
        - name: keystore
          secret:
            defaultMode: 288
            items:
              - key: password
                path: password
            secretName: zuul-keystore
        - name: database
          secret:
            defaultMode: 288
            items:
              - key: dburi
                path: dburi
            secretName: zuul-db
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    argocd.argoproj.io/sync-wave: "0"
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    app.kubernetes.io/component: zuul-fingergw
    app.kubernetes.io/managed-by: cdk8s-zuul
    app.kubernetes.io/part-of: zuul
  name: zuul-fingergw
  namespace: zuul
data:
  secrets.json: "[]"
  zuul.conf: |
    [zookeeper]
    hosts = zookeeper.zuul.svc.cluster.local:2281
    tls_ca = /tls/client/ca.crt
    tls_cert = /tls/client/tls.crt
    tls_key = /tls/client/tls.key

    [fingergw]
    port = 9079
    prometheus_port = 9095
immutable: false
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    argocd.argoproj.io/sync-wave: "0"
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    app.kubernetes.io/component: zuul-fingergw
    app.kubernetes.io/managed-by: cdk8s-zuul
    app.kubernetes.io/part-of: zuul
  name: zuul-fingergw
  namespace: zuul
spec:
  ports:
    - name: zuul-fingergw
      port: 9079
      protocol: TCP
      targetPort: zuul-fingergw
  selector:
    cdk8s-zuul/workload: zuul-fingergw
  type: ClusterIP
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    argocd.argoproj.io/sync-wave: "0"
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    app.kubernetes.io/component: zuul-fingergw
    app.kubernetes.io/managed-by: cdk8s-zuul
    app.kubernetes.io/name: zuul
    app.kubernetes.io/part-of: zuul
  name: zuul-fingergw
  namespace: zuul
spec:
  replicas: 1
  selector:
    matchLabels:
      cdk8s-zuul/workload: zuul-fingergw
  strategy:
    rollingUpdate:
      maxSurge: 1
      maxUnavailable: 0
    type: RollingUpdate
  template:
    metadata:
      annotations:
        cdk8s-zuul/config-hash: d9743b90e2
        kubectl.kubernetes.io/default-container: fingergw
      labels:
        app.kubernetes.io/component: zuul-fingergw
        app.kubernetes.io/name: zuul
        app.kubernetes.io/part-of: zuul
        cdk8s-zuul/workload: zuul-fingergw
    spec:
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - podAffinityTerm:
                labelSelector:
                  matchLabels:
                    app.kubernetes.io/component: zuul-fingergw
                    app.kubernetes.io/part-of: zuul
                topologyKey: kubernetes.io/hostname
              weight: 100
      automountServiceAccountToken: false
      containers:
        - args:
            - /usr/local/bin/zuul-fingergw
            - -f
          env:
            - name: POD_NAME
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: metadata.name
            - name: NODE_NAME
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: spec.nodeName
            - name: HOME
              value: /var/lib/zuul
          image: quay.io/zuul-ci/zuul-fingergw:14.3.0
          lifecycle:
            preStop:
              exec:
                command:
                  - python3
                  - /setup/scripts/stop_guard.py
                  - fingergw
          livenessProbe:
            failureThreshold: 9
            httpGet:
              path: /health/live
              port: metrics
            periodSeconds: 20
            timeoutSeconds: 10
          name: fingergw
          ports:
            - containerPort: 9079
              name: zuul-fingergw
              protocol: TCP
            - containerPort: 9095
              name: metrics
              protocol: TCP
          readinessProbe:
            failureThreshold: 3
            httpGet:
              path: /health/ready
              port: metrics
            periodSeconds: 2
            timeoutSeconds: 5
          resources:
            requests:
              cpu: 20m
              memory: 128Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
          startupProbe:
            failureThreshold: 3600
            httpGet:
              path: /health/live
              port: metrics
            periodSeconds: 1
            timeoutSeconds: 5
          volumeMounts:
            - mountPath: /etc/zuul
              name: zuul-conf
            - mountPath: /var/lib/zuul
              name: data
            - mountPath: /tmp
              name: tmp
            - mountPath: /tls/client
              name: zookeeper-tls
              readOnly: true
            - mountPath: /setup/scripts
              name: scripts
              readOnly: true
      enableServiceLinks: false
      initContainers:
        - args:
            - python3
            - /setup/scripts/zuul_conf.py
            - /setup/template
            - /setup/secrets
            - /etc/zuul/zuul.conf
          env:
            - name: POD_NAME
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: metadata.name
            - name: NODE_NAME
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: spec.nodeName
            - name: HOME
              value: /var/lib/zuul
          image: quay.io/zuul-ci/zuul-fingergw:14.3.0
          name: setup
          resources:
            requests:
              cpu: 20m
              memory: 128Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
          volumeMounts:
            - mountPath: /etc/zuul
              name: zuul-conf
            - mountPath: /setup/scripts
              name: scripts
              readOnly: true
            - mountPath: /setup/template
              name: zuul-conf-template
              readOnly: true
            - mountPath: /tls/client
              name: zookeeper-tls
              readOnly: true
      securityContext:
        fsGroup: 10001
        fsGroupChangePolicy: OnRootMismatch
        runAsGroup: 10001
        runAsNonRoot: true
        runAsUser: 10001
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - labelSelector:
            matchLabels:
              app.kubernetes.io/component: zuul-fingergw
              app.kubernetes.io/part-of: zuul
          maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: ScheduleAnyway
      volumes:
        - emptyDir:
            medium: Memory
          name: zuul-conf
        - emptyDir: {}
          name: data
        - emptyDir: {}
          name: tmp
        - name: zookeeper-tls
          secret:
            defaultMode: 288
            items:
              - key: ca.crt
                path: ca.crt
              - key: tls.crt
                path: tls.crt
              - key: tls.key
                path: tls.key
            secretName: zookeeper-client-tls
        - configMap:
            name: zuul-scripts
          name: scripts
        - configMap:
            name: zuul-fingergw
          name: zuul-conf-template
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    argocd.argoproj.io/sync-wave: "0"
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    app.kubernetes.io/component: nodepool-launcher
    app.kubernetes.io/managed-by: cdk8s-zuul
    app.kubernetes.io/part-of: zuul
  name: nodepool-launcher-static
  namespace: zuul
data:
  nodepool.yaml: |
    zookeeper-servers:
      - host: zookeeper.zuul.svc.cluster.local
        port: 2281
    zookeeper-tls:
      ca: /tls/client/ca.crt
      cert: /tls/client/tls.crt
      key: /tls/client/tls.key
    labels:
      - name: static-node
    providers:
      - name: static
        driver: static
        pools:
          - name: main
            nodes:
              - name: node01.example.org
                labels: static-node
                username: zuul
immutable: false
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    argocd.argoproj.io/sync-wave: "0"
    cdk8s-zuul/provider: static
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    app.kubernetes.io/component: nodepool-launcher
    app.kubernetes.io/managed-by: cdk8s-zuul
    app.kubernetes.io/name: nodepool
    app.kubernetes.io/part-of: zuul
  name: nodepool-launcher-static
  namespace: zuul
spec:
  replicas: 1
  selector:
    matchLabels:
      cdk8s-zuul/workload: nodepool-launcher-static
  strategy:
    type: Recreate
  template:
    metadata:
      annotations:
        cdk8s-zuul/config-hash: 18e22eed21
        kubectl.kubernetes.io/default-container: launcher
      labels:
        app.kubernetes.io/component: nodepool-launcher
        app.kubernetes.io/name: nodepool
        app.kubernetes.io/part-of: zuul
        cdk8s-zuul/workload: nodepool-launcher-static
    spec:
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - podAffinityTerm:
                labelSelector:
                  matchLabels:
                    app.kubernetes.io/component: nodepool-launcher
                    app.kubernetes.io/part-of: zuul
                topologyKey: kubernetes.io/hostname
              weight: 100
      automountServiceAccountToken: false
      containers:
        - args:
            - /usr/local/bin/nodepool-launcher
            - -f
            - -c
            - /etc/nodepool/nodepool.yaml
          env:
            - name: POD_NAME
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: metadata.name
            - name: NODE_NAME
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: spec.nodeName
            - name: HOME
              value: /var/lib/nodepool
          image: quay.io/zuul-ci/nodepool-launcher:11.0.0
          livenessProbe:
            failureThreshold: 9
            periodSeconds: 20
            tcpSocket:
              port: webapp
            timeoutSeconds: 10
          name: launcher
          ports:
            - containerPort: 8005
              name: webapp
              protocol: TCP
          readinessProbe:
            failureThreshold: 3
            httpGet:
              path: /ready
              port: webapp
            periodSeconds: 2
            timeoutSeconds: 5
          resources:
            requests:
              cpu: 50m
              memory: 256Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
          startupProbe:
            failureThreshold: 600
            periodSeconds: 1
            tcpSocket:
              port: webapp
            timeoutSeconds: 5
          volumeMounts:
            - mountPath: /etc/nodepool
              name: config
              readOnly: true
            - mountPath: /tls/client
              name: zookeeper-tls
              readOnly: true
            - mountPath: /var/lib/nodepool
              name: home
            - mountPath: /tmp
              name: tmp
      enableServiceLinks: false
      securityContext:
        fsGroup: 10001
        fsGroupChangePolicy: OnRootMismatch
        runAsGroup: 10001
        runAsNonRoot: true
        runAsUser: 10001
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - labelSelector:
            matchLabels:
              app.kubernetes.io/component: nodepool-launcher
              app.kubernetes.io/part-of: zuul
          maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: ScheduleAnyway
      volumes:
        - configMap:
            name: nodepool-launcher-static
          name: config
        - name: zookeeper-tls
          secret:
            defaultMode: 288
            items:
              - key: ca.crt
                path: ca.crt
              - key: tls.crt
                path: tls.crt
              - key: tls.key
                path: tls.key
            secretName: zookeeper-client-tls
        - emptyDir: {}
          name: home
        - emptyDir: {}
          name: tmp
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  annotations:
    argocd.argoproj.io/sync-wave: "-1"
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    app.kubernetes.io/component: zookeeper
    app.kubernetes.io/managed-by: cdk8s-zuul
    app.kubernetes.io/part-of: zuul
  name: zookeeper
  namespace: zuul
spec:
  ingress:
    - from:
        - podSelector:
            matchExpressions:
              - key: app.kubernetes.io/component
                operator: In
                values:
                  - zuul-scheduler
                  - zuul-web
                  - zuul-executor
                  - zuul-merger
                  - zuul-fingergw
                  - zuul-launcher
                  - nodepool-launcher
      ports:
        - port: 2281
          protocol: TCP
    - from:
        - podSelector:
            matchLabels:
              cdk8s-zuul/workload: zookeeper
    - ports:
        - port: 7000
          protocol: TCP
  podSelector:
    matchLabels:
      cdk8s-zuul/workload: zookeeper
  policyTypes:
    - Ingress
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  annotations:
    argocd.argoproj.io/sync-wave: "-1"
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    app.kubernetes.io/component: zuul-db
    app.kubernetes.io/managed-by: cdk8s-zuul
    app.kubernetes.io/part-of: zuul
  name: zuul-db
  namespace: zuul
spec:
  ingress:
    - from:
        - podSelector:
            matchExpressions:
              - key: app.kubernetes.io/component
                operator: In
                values:
                  - zuul-scheduler
                  - zuul-web
                  - zuul-db-prune
                  - zuul-db-dump
                  - zuul-pre-install
                  - zuul-post-install
      ports:
        - port: 5432
          protocol: TCP
    - from:
        - podSelector:
            matchLabels:
              cdk8s-zuul/workload: zuul-db
  podSelector:
    matchLabels:
      cdk8s-zuul/workload: zuul-db
  policyTypes:
    - Ingress
---
apiVersion: v1
kind: ServiceAccount
metadata:
  annotations:
    argocd.argoproj.io/sync-wave: "-5"
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    app.kubernetes.io/component: zuul-watcher
    app.kubernetes.io/managed-by: cdk8s-zuul
    app.kubernetes.io/part-of: zuul
  name: zuul-watcher
  namespace: zuul
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    argocd.argoproj.io/sync-wave: "-5"
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    app.kubernetes.io/component: zuul-watcher
    app.kubernetes.io/managed-by: cdk8s-zuul
    app.kubernetes.io/part-of: zuul
  name: zuul-watcher
  namespace: zuul
spec:
  ports:
    - name: metrics
      port: 9097
      protocol: TCP
      targetPort: metrics
  selector:
    cdk8s-zuul/workload: zuul-watcher
  type: ClusterIP
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    argocd.argoproj.io/sync-wave: "-5"
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    app.kubernetes.io/component: zuul-watcher
    app.kubernetes.io/managed-by: cdk8s-zuul
    app.kubernetes.io/name: zuul-watcher
    app.kubernetes.io/part-of: zuul
  name: zuul-watcher
  namespace: zuul
spec:
  replicas: 1
  selector:
    matchLabels:
      cdk8s-zuul/workload: zuul-watcher
  strategy:
    rollingUpdate:
      maxSurge: 1
      maxUnavailable: 0
    type: RollingUpdate
  template:
    metadata:
      annotations:
        kubectl.kubernetes.io/default-container: watcher
      labels:
        app.kubernetes.io/component: zuul-watcher
        app.kubernetes.io/name: zuul-watcher
        app.kubernetes.io/part-of: zuul
        cdk8s-zuul/workload: zuul-watcher
    spec:
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - podAffinityTerm:
                labelSelector:
                  matchLabels:
                    app.kubernetes.io/component: zuul-watcher
                    app.kubernetes.io/part-of: zuul
                topologyKey: kubernetes.io/hostname
              weight: 100
      automountServiceAccountToken: true
      containers:
        - command:
            - node
            - --optimize-for-size
            - --max-semi-space-size=1
            - --no-opt
            - -e
            - new Function('require', require('zlib').brotliDecompressSync(require('fs').readFileSync('/app/watcher.js.br')).toString())(require)
          env:
            - name: POD_NAME
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: metadata.name
            - name: NODE_NAME
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: spec.nodeName
            - name: POD_NAMESPACE
              value: zuul
            - name: WATCHER_PORT
              value: "9097"
          image: docker.io/library/node:24.11.1-slim
          livenessProbe:
            failureThreshold: 9
            httpGet:
              path: /healthz
              port: metrics
            periodSeconds: 20
            timeoutSeconds: 10
          name: watcher
          ports:
            - containerPort: 9097
              name: metrics
              protocol: TCP
          readinessProbe:
            failureThreshold: 3
            httpGet:
              path: /readyz
              port: metrics
            periodSeconds: 2
            timeoutSeconds: 5
          resources:
            requests:
              cpu: 20m
              memory: 96Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
          startupProbe:
            failureThreshold: 600
            httpGet:
              path: /healthz
              port: metrics
            periodSeconds: 1
            timeoutSeconds: 5
          volumeMounts:
            - mountPath: /app
              name: code
              readOnly: true
      enableServiceLinks: false
      securityContext:
        fsGroup: 1000
        fsGroupChangePolicy: OnRootMismatch
        runAsGroup: 1000
        runAsNonRoot: true
        runAsUser: 1000
        seccompProfile:
          type: RuntimeDefault
      serviceAccountName: zuul-watcher
      topologySpreadConstraints:
        - labelSelector:
            matchLabels:
              app.kubernetes.io/component: zuul-watcher
              app.kubernetes.io/part-of: zuul
          maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: ScheduleAnyway
      volumes:
        - configMap:
            name: zuul-watcher-code-179455c58b
          name: code
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  annotations:
    argocd.argoproj.io/sync-wave: "-5"
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    app.kubernetes.io/component: zuul-watcher
    app.kubernetes.io/managed-by: cdk8s-zuul
    app.kubernetes.io/part-of: zuul
  name: zuul-watcher
  namespace: zuul
rules:
  - apiGroups:
      - ""
    resourceNames:
      - zookeeper-client-tls
      - zookeeper-server-tls
      - zuul-db
      - zuul-executor-sshkey
      - zuul-keystore
      - zuul-watcher-key
    resources:
      - secrets
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - ""
    resources:
      - secrets
    verbs:
      - create
  - apiGroups:
      - ""
    resourceNames:
      - zuul-inventory
      - zuul-tenants
      - nodepool-launcher-static
    resources:
      - configmaps
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - ""
    resourceNames:
      - zuul-watcher-state
    resources:
      - configmaps
    verbs:
      - get
      - list
      - watch
      - patch
  - apiGroups:
      - ""
    resources:
      - configmaps
    verbs:
      - create
  - apiGroups:
      - ""
    resources:
      - events
    verbs:
      - create
  - apiGroups:
      - coordination.k8s.io
    resourceNames:
      - zuul-watcher
    resources:
      - leases
    verbs:
      - get
      - patch
  - apiGroups:
      - coordination.k8s.io
    resources:
      - leases
    verbs:
      - create
  - apiGroups:
      - apps
    resourceNames:
      - zookeeper
      - zuul-db
      - zuul-scheduler
      - zuul-executor
    resources:
      - statefulsets
    verbs:
      - get
      - list
      - watch
      - patch
  - apiGroups:
      - apps
    resourceNames:
      - zuul-watcher
      - zuul-web
      - zuul-fingergw
      - nodepool-launcher-static
    resources:
      - deployments
    verbs:
      - get
      - list
      - watch
      - patch
  - apiGroups:
      - ""
    resources:
      - pods
    verbs:
      - list
      - watch
  - apiGroups:
      - ""
    resources:
      - pods
    verbs:
      - patch
  - apiGroups:
      - ""
    resourceNames:
      - zookeeper-0
      - zookeeper-1
      - zookeeper-2
      - zuul-db-0
      - zuul-scheduler-0
      - zuul-executor-0
    resources:
      - pods
    verbs:
      - delete
  - apiGroups:
      - ""
    resourceNames:
      - zuul-scheduler-0
    resources:
      - pods/log
    verbs:
      - get
  - apiGroups:
      - ""
    resourceNames:
      - zuul-scheduler-0
    resources:
      - pods/exec
    verbs:
      - get
      - create
  - apiGroups:
      - cert-manager.io
    resourceNames:
      - zookeeper-ca
    resources:
      - certificates
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - cert-manager.io
    resourceNames:
      - zookeeper-client-tls
    resources:
      - certificates
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - cert-manager.io
    resourceNames:
      - zookeeper-server-tls
    resources:
      - certificates
    verbs:
      - get
      - list
      - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  annotations:
    argocd.argoproj.io/sync-wave: "-5"
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    app.kubernetes.io/component: zuul-watcher
    app.kubernetes.io/managed-by: cdk8s-zuul
    app.kubernetes.io/part-of: zuul
  name: zuul-watcher
  namespace: zuul
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: zuul-watcher
subjects:
  - kind: ServiceAccount
    name: zuul-watcher
    namespace: zuul
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    argocd.argoproj.io/sync-wave: "-5"
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    app.kubernetes.io/component: zuul-watcher
    app.kubernetes.io/managed-by: cdk8s-zuul
    app.kubernetes.io/part-of: zuul
  name: zuul-inventory
  namespace: zuul
data:
  inventory.json: |
    {"workloads":[
    {"kind":"Deployment","name":"zuul-watcher","component":"watcher","replicas":1,"secrets":[]},
    {"kind":"StatefulSet","name":"zookeeper","component":"zookeeper","replicas":3,"secrets":[{"name":"zookeeper-server-tls","keys":["ca.crt","tls-combined.pem"],"restart":true}]},
    {"kind":"StatefulSet","name":"zuul-db","component":"database","replicas":1,"secrets":[{"name":"zuul-db","keys":["password"],"restart":false}]},
    {"kind":"StatefulSet","name":"zuul-scheduler","component":"scheduler","replicas":1,"secrets":[{"name":"zookeeper-client-tls","keys":["ca.crt","tls.crt","tls.key"],"restart":false},{"name":"zuul-keystore","keys":["password"],"restart":false},{"name":"zuul-db","keys":["dburi"],"restart":true}],"file":{"kind":"ConfigMap","name":"zuul-tenants","key":"main.yaml"}},
    {"kind":"StatefulSet","name":"zuul-executor","component":"executor","replicas":1,"secrets":[{"name":"zookeeper-client-tls","keys":["ca.crt","tls.crt","tls.key"],"restart":false},{"name":"zuul-executor-sshkey","keys":["sshkey"],"restart":false},{"name":"zuul-keystore","keys":["password"],"restart":false}]},
    {"kind":"Deployment","name":"zuul-web","component":"web","replicas":1,"secrets":[{"name":"zookeeper-client-tls","keys":["ca.crt","tls.crt","tls.key"],"restart":false},{"name":"zuul-keystore","keys":["password"],"restart":false},{"name":"zuul-db","keys":["dburi"],"restart":true}]},
    {"kind":"Deployment","name":"zuul-fingergw","component":"fingergw","replicas":1,"secrets":[{"name":"zookeeper-client-tls","keys":["ca.crt","tls.crt","tls.key"],"restart":false}]},
    {"kind":"Deployment","name":"nodepool-launcher-static","component":"nodepool","replicas":1,"secrets":[{"name":"zookeeper-client-tls","keys":["ca.crt","tls.crt","tls.key"],"restart":false}],"file":{"kind":"ConfigMap","name":"nodepool-launcher-static","key":"nodepool.yaml"}}
    ],"resources":[
    {"apiVersion":"cert-manager.io/v1","kind":"Certificate","name":"zookeeper-ca","operator":"cert-manager","secretName":"zookeeper-ca"},
    {"apiVersion":"cert-manager.io/v1","kind":"Certificate","name":"zookeeper-client-tls","operator":"cert-manager","secretName":"zookeeper-client-tls"},
    {"apiVersion":"cert-manager.io/v1","kind":"Certificate","name":"zookeeper-server-tls","operator":"cert-manager","secretName":"zookeeper-server-tls"}
    ],"generated":[
    {"type":"token","name":"zuul-watcher-key"},
    {"type":"database","name":"zuul-db","scheme":"postgresql+psycopg2","address":"zuul-db.zuul.svc.cluster.local:5432"},
    {"type":"keystore","name":"zuul-keystore"},
    {"type":"sshkey","name":"zuul-executor-sshkey"}
    ],"jobs":[],"prerequisites":[],"keyBackup":{"generations":7}}
immutable: false
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    argocd.argoproj.io/sync-wave: "-5"
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    app.kubernetes.io/component: zuul-watcher
    app.kubernetes.io/managed-by: cdk8s-zuul
    app.kubernetes.io/part-of: zuul
  name: zuul-watcher-code-179455c58b
  namespace: zuul
binaryData:
  watcher.js.br: WxyddINm93WNDZwbAlBUb12n9jeKPA4ERbzfE8w5eNNKdSdwr/RWW08EqKqqJh2VQyq1TwoDsPsQjeQxJkdOBa/NBTXa5G5ad7yKcSDXMpND1CIIpmcvNEzqJZSY4TbG1y7sEnM/TCcu1BNvylXn+JMm3Su+Kqabz02LifBkThbcNtNweBGpSczORxN1azNhGWEOjRfJFqin44gmLdSzesPQdscGxSfS2L7wYQZ+yJdw03WJth3tS/kiOv3kM5lOAqHgsSUuHNqd4KaRE9U7CiZiM/qPsjPiqnla3Pt6ZWha4c2/SPAuOxGtw6Hw91OqaHajEbNKQv89yZq7O/K3jdtceKJVuJhpPOIOQdOdINpDx0R/0jFRUcx90HDCNdBxC8bjZt6/LTKkER+P0O8u84ohuZWljbWjRMyNPvv63FFVCPpmYATWkbk0J0S0T05e2bTktBt1bnBDFAa19/sUYBsjzfovcpOpuywiiIzpGB98EQ/xed/btL7n56+plyhVplrE8+I5Si76EedYcvhmL61WlqEMGhOLpYW9DNL4nz99+w4/XycnTTiy7Je2u+wopTXCCLnfeRh5kHiNsPqp/tdv7qDCct+yjXx2KVsH4alR1yCsZCsMebYZEhfUf/7XtP/5+Qqv9ngJiO+iMevrq92zTJyZtLMBEgSMZEELmvWml99v////9+dLUlStYZ8XqOf1kGHkKSKjoFBeCEkn0xga7M6A45T/78v1/c/PlzB51WQSO9wkphN9xKMxvW3lMnbpKMKloBuJD3ApqxwrW1avr9E66JIRl9smesAJcxw37YPBarf6UDsk2RsOAP6/Ss1+z80KQHCq67IOAFLy73Uyx/hvDZQjND1k2BRA2aw7vprqn+49deNewH9nTSd/bEJ+gomUpKCQKOT7/+ns6zejLcykjoGk21sgBYizx5Q2KRbvXWPBIEASpryzW9mqXl/jmKCUUUnOUczsbjJq93XS94twUNiyabbSwi2Jwu7C/9vUuu/lZCsNdsJEXxIEvI/MAjIxGUzqn9JwUzrgAcklxUz1w6/aM2cs35726YEgATHMmc5F5SrQWe7CT0G0Wlq+vtrNuFj7FeeiBIOEApIZNsS2nzla+mZ9ff2+KmAExVOYc9y205xz70vQ9KqtlEwMzSyQ1HarYW6B9CBDDiVuS+P7n7/S7+u3odxYp+8FZ5ZN0oFZll1WEuKWJ9TEQIH6bRYBkU39nEv6qMBJBnm0WC4Mfmjh8wVr7//vzbT/uv2NAJBIJqmU9IxK9Z5XWzPsEYAEKRUp1fd21INRxjZnE9cFMyyJAAJNmMRTGuZjOn6JRvuccwN54yIyKyKAZAWQKX0kyKpOUnrvJSlVf5aqXYkyz+h9b+e95j2S2lg3GHUPZpTalWlvZ3/YQzcZtN87LWla4WF4u1MZz7Ml/5RSYKNhQSNpRtq1fKcr3r30DgMASTDYTWkwusT0vIKfOE8DkugWUbXOjeWkmf8Wxxa5QXCki5izhaWlFAq7q99HlmQnhUJVpr8Oo40C6bCzDH/1PWd0dn6ud7XlGwKEEChW3G2odmS2HvEPQAMJAcY0/g9h29LFj4IsKL9L0tkbbIdgCDP41FatnsrKfx37fnrf3qdu5rBYQpLisrIx1PpztWoUAZGkSWd6vw0t+7Kpm7/M5GyM6aZIQsag/85wKJZJ3dZ1C6n3lUVG++LUNJQ4PTbytUE5QgWnl/lfzatdnFlzNG80Yk4WpYjAhKrm9QWraftj6zclxa/boZjVIHbMrzPtrEiglON7q8e8hxu8Hi6S+xqkJMQbpPxYG4F/MQMAF9mJ9XevBWxpzVbU3/Ll99CoN+CK6FCVbgIOWbxPwtyJm2j772agBxPs1Zx8d2zdOAOg5ccczJzWGHQMRXozMB0+GQSdxatJ3Srl/egTkHadSVWtLVaM5CAD6NDcBSddnRJkHF39MWzAXC6wxJu5vv/hhr8zfM4QUNQ/vGXAS0h+Ccluc4WFY9TNxamBkbJZnTr1jMZwzWv4UjADhcOPOU/47dZWHfWE5U88Fe0Qk41sBxpLBgaPnLv+zED3e/tgAuLBsQynC3VOsUbpDaIpZV3TaTEz6nMOknkGjtk7nak26/eEZU/Y2BfXtdKcEKGWYntxldFXF2vnOAL7ZrEfy0VtN2TNcUaXKzcVrU4C+GZZbKH/lYdxm+EXgmiPJMcVXhbz6BQi//N9mhlMYrg+aZUy/ny5EXcUMDuXeNpqOj3JNxBNKEMbqcTC/sfaZVZ/uLVewvku4Dwl74Qp+atDzIQAilXoWk1bQWdF2TaXCsp/wz6t2mW9mnKH7jc6N8sSbISqxR7OIQYJ1kNYgFgJ144m8NbdFojvBdhu79iEd/GCITs/G0tATTvG+XqOsGrug0I0fAFhV0ZvcZfEaTIuuDv7BavkHblc6tPW9HxGb9+MfVU/Xvh4YMBf36y+meDHborlRAiuBFQpdEjPE+sfi2MP5dGG8l1dvIfRPKHnD3tODRMX01xRlCKty+/vylC48om5NoPAUKxGCEONL4fwW81O6IZZS891gnnPldKElN997vK1TcYw/JMzovEVA6gpl4F6hLcN2I1KR2grpyH6Ej2mZKgCEdJ7GGIDchjvvvNnkDmc3hHxnzN3EdyJhG68trfk2/0OX2aN2oapCJGBErlh/YdSkO6UanV77hGBAjiBlB4tdf57uMv7Kdt4tXtnOaXDOtJ05E6d5qgHRn6OBEWJVfK3akzdexMTlUVOnWiuDc02ts2tuKId+ZUJU8TKXBcEL7fDV8NzW72HMa3w85DwC7jFf0g4GiD2BoWsySySeL31Awt3b3tY9+orsXJE+/Hwg7mdkNInADbbZmZ9sXAhpUtMSMeUd+A8tSmQd0Agphusx+wDsGjQEQptFqwlxBhfwMTCWVGQWOGNYf6XlZNLIAOKKQnVhD/5fPMcVae3Cmb3tOhkVi4OZJo7DItpA1vAXVJU0l9MqMULeecPZc6OfXaaI/ojrz0ku3Fpomq7aiuf4XsnKu2nu8uTXsPuyYUyGBydxa7BpQOuYEzNOoRFdwCo+oEBN0ETgSwrOCGrk2zomaoWOUvGDXsRpdsWtSNxpR0AbYZc7ptcuA06i+Qm2xOcJq4mx5SjmZrPizIh2oHG/x20uzgx0NsEKly/7OB/9i0IRmHbZ80C/pLgenajCPdZMxdVBKNeZnFALKTHWAD5NVoJFvQ6Fn976n02zMASnDLiOPiJ4dlnjGXmBsxN/N4XlgVxCRXB26wZRS4PsiGnF5vmVAcE3IDa3DLVVbY6gIWGcbBS6nRAQAfUpstUV9nqwChdJgA/AYzZXwrNlW5Tw47C6n02XRLXNCTTUXjn32FWXlgDibAJVKB0qBqlQ9UoHapG6VAUJUBJUBQlQElQBCVEeJzk06XEWlCN0qI4Sovsl9ODtDJ3l7FOwhaEOEqMoigtiqPEqA5KgxKhOAqeyP/UQWlQIhRHwRP5nxj69Kk/TvUiBU0hwKQ9/U+46qngu/ANVmyASWMCZvEknol/0pzfrnl2OS7Quzp9kf87MKChAd90OU6zzVCSCbRRRukG3P4390wD0uY8d88zzi12r0Ysqdeq56u9OgdR4EDKve8Ajw7dYplQOabyFobasp7mSqfH/iu3RcMjYQFVYh6GvEo6ZFbx2KHoul82pCuHRPqD8bMec2IrZM/usManLHaIvaTnX0ZvuEG7RrPvSQlriFpUuw+DtcAKZBogJaD1in9TRvEjzHAtg6WvT5+flsDiWgRMo49lXs0GwhRKWg9kfo287INXy6BE/eG5TwVI0Fn8Mmwq6vNLr9oYzAT8CLWBqapZGCJ9TvrOrD6tSaDsNATt5lAmm6KIfoSkc/UoMEcYo5acrI1IUcsJDHFPWFDHZLnexW2BsvksdhjPCrUMVT88VvJVN8C6BlOdantxHkjpfWFAcvzwIcsAVgItx5Xz07JI2x2s4Aw0XxfWGf1zg+iT5UWihMTkJszvxOqU9k7lcj85b/nrJ+5Szq2wgl02d/wINYSpHTkU7D6iXO1HjyqEmeuesBf9UV4K0B15/gkiq09WAXZ5GbjAteQulIwIPOi0+sUgXEj0WzoLKplN4et8mTB8SUR5WVVPAVCEXAYxcc5RJMSA7qt/tQhiXba+h8iVx3j08jCKweKEKWOOnvZFHpqCfpyRMA9Sd3HKuZdyoKsWh88Gnc0AneI/jFkmTkmeDGjbiZ6DJIG+0Q2vUKBFG1ODC0DZY69MUnNkfXN3tFbZbCPIxVed/ZNGmtNJaeFwh2wlCsRM4fgWjXKzBIsJ/5cCUJiOB+zl8VZD054l4I7LtdoT82CL9OvKkCOw2wqiBJOjRyAe6rsEbD0JxZR0+2KXjY5VA45unZLUftilYyBvrZByXi0MGrRIZMQ/dHtJN9lTcFeiMtZJqpEB2L1GsgBCYUfDUN4MrJexIf5xjqPKShA+M5C3dGI+8GfNxTuGJeC2wFAC7bi1VbMBhZSnVLYFnLZ8+PuSfj73fPzQyJZJtKS9lakvX/oTF6qXjJxltUdggbJCw0qR6k4ehPPZhEEr5/7nBbHvB89w5+5XdGAiAMN2lpxbrvWW7b9i9xiwtWJ0V8aEjbxzGGNUv0bqN2z3zqdxBiK+ZWJ3Ozk0l13aPreU9FnbbjPuzrSxFQZO7kO9+i6xsU4K8POhrLFIhqR+VX5tLc0/7ndvlYlKXK+5Ce6zpsLTXTCyIBYhgQiNW1MtnLmZNg87nzmEVnhZW7qBE11Fie/AeB9wa/+Rxs/XO9PI4x/OdzhqyrPp9kuqbuTpZUVBibeBz1P7jXRr5n0Fx9NXPyXESCnrnLAFQ/nZtPoxzomO3IeNcHrCyFiuAAn5z3Xb+vOT77Z6K3ynhSlAK51STSXh1zElwetjw2hoGIDfzPOIK9cyU3eWRDXBPClEEZYNNpo/+pX53NiUAjhhJFNbr2qxk74Hff0BN1mEx16KLVz7ZMKfeWcsBwguVc2WgJWSQ2R1auDIhANchg25cO+MC1DHWs1LinRoUmpYiHFoGGMsuyV5MPqhZlFtuyNn5aC9vP7JbqhheQ60o2Y/Qv8YycNxRw6Dilqyq9mxG6YD9foW96Jf2+CGy5f1OOzpbSQ8wxUFs92Bdny9+4fJvm2PxFHcR70iVE+4YlFShqTE/7ZqZyTJHQq5f6VutA0+IsSUHsMN5ENVQuJk1i+XmPSR2RoiT4VrHbmbNyIJnnPaxWR2PnNb2mgP/32bp34Z2sPLiQ0s2BRaLEhkZMNSqrjkpaCnMrXUMPUkt9eL5JtLpnDbAyOozK+EDSB/QXtuHWSoFf3x6lTxFPvG6uSO1eKwkCgycmwASZoWm9AQEqGpp+pAulOc3sHp1OjiQEnFAiKMrze548kA/vVsrw5Q6TOTA5Dlhj1xIREfF1BkRO8Y7p9fVXdWeLciccWXFEyqW25xMbwtGznS6OraNYK5ISNvNYV00z1hRdp7Lgc1ph9Ic5Ux4jI2Tr4SVK4N7MFpxnycHaA3d4odRJ6UzdnJySogdiYokxO2YZ4gdRtfsdxhQxmmRt4xK9JEVVl4srHbIc+01ja7AVydEOjvnL2t1pijwHV20bit6wyCjeaeXMAroNj5W9zrz2K1tFu0PK1u4wmhAnehqe9cjp749JqvWd14//PA8e030qRbcdUdWGWixZ1kdGXPuempOnmKTtrOlmF81cYrzXrJW8mys6BDjWMuSWOEuZUaQXrpYIteSn0zbz79WMpA9sP/kejn2phlUzd9F+8n8uRVdtno/SXEvy3X0I4v/DlRpIKBwo0aXQfdBcxlwCR5XmNQQsz0HNgNJ/QtTdRzyDkR+fZyayxSL9T4vlwkvL7TfO8mreelmryAQJwFaIMrAyhLkZ7TndICfJWURVyPP/KGJDvRTBJhUOmstPoMefk4U16fWl8DXugp3a/u99fRJ4V3eqPNpBAMPyMACijndu8ln1v+rY1HgJbel0riiPyWjWCWe28sLpSW5eDWoYvlz6AYPf799xxEIj+nt9Wp2bpf0PMixHqZ+UX9B3PVgHQ0piOPFGkBR299l4SIW9+qIODlFZ2De7ll6PElz6d8+GuvRFnyRIiVcNpd+2g2Z08dxyY65fjBPGVsTSXf9waOYB5KCpyLZxqDX4FBDif0zUUCBaMRIGnwQzDE4AQknjeWTnR+vJ0ppcXBUBrg57SpCavwQwnZSjgh8N3coTcmVwFLD58kP0ztkalcRu/2pFC5wFFqY3LxSDlsd8jLV9nzK/N8OWpZTFYeKcdflBcLS773izVijcjL81l5aRLy6MlSkE0FGaAneKoBrFwLkirozYw0wkcpalH+xI5BDYGc+BRc35zUBvHE6cMQ+Zb45yGvn2deR/JqHTmKYDxAfa18PLRXd3LGribyap8pf5kbNmq0qIAJvo0cemTAkME4b432sL1DF0zxPZWbofxAmXHdN3KH22WHUw+Aram9bY47f4cuSA0M5E8d1IQObWwlL7eBatpB+RjKz0Osn2esrViLNisYqfbZ+TAj5kqWuTGTRK5SzHkJQ9RpfVoANx8r9E0ocNlngcsPLRCwvOFvUWlpwB+C4DOKxBOSiY3T2t3paz0UjbUQzw0iYmkiNYVXU1THoxhxiiLICPSwds0H0lvsSvPSbVefNpcao5EMgYo73+0TC6erXmPA49MXjYda26m/H18bk7qnbHhJy49KHShkJ70ptIDYkXgQFDO80AKPqBxuPQZlD4vIcmGsZJO+fDdxI6e/EFU1yU7Qb8czoZYGOVD3Ow6j3pLtyNGApLS1p8Yj5ReAQCRYMDe3oJ29Htzpsng3uB7Wsu6aBvWZ0T3qw28JWX8dH0BKlDV7kbHctkd5/0UaV2s4PIwhD1WObmC78kqQGv5PFkW5xeohdo4M9iEs36gl1be4h4ymniVuoknnpT54vgj4K2V2QZMbN+2bO9PiL8ymfckvHLOJh6BjyQd1UnY3Oy90I0WRth/3LsBLbrfQ+rYjjqCpXeOpQpy2pHo7Dpbrgr7vMekbGRf6A5v0Z/jAfNBv0V6pwTOhLHNEg6khS+3Eq1MCONqJBk7xFVOpAS9uiUoBI1W4TBridnNpN6dDmAqV4xqGjkc6MWUXFRUNwZy0OWC/5X0ICjCZrA1HV1kjUhE3UaPl/8YG31wzDB1G6ia7CIelVeNk0/5yEwiymb9ytb+LRtlDlSO3odJF0AqHUuaQxPz1z0oCBdVB1nTjlhulLhAXpqjKfCbjXa1DFzVLxT9tvK2Pt339gZmSVsbpTkq5SviNEf4Al4xZtw8z1360HercVtv7MPhRZprjx/9eoygCEPBhrR0B49yLs0q6ShibfBRdGt4srV23PHYT22154tJODVfwQq0k7E93CYRoxmM5/zxIfJ4SqxJhKcSScr3Elm7g7zKf4PpcFMNULsAYH7xKYUCCExOAZzDZAyZ2YogmuHZ2Y0QX4dc9mhKzb+nDnSUMz4nZnw3yEs8E5zQZsUX19n8q9EXA5S3P+1fOjP69Oor7cfHa4Xid9831YhWpN8f/XnzOA7TMisd3+hCEJ2xa1OR6wGQz7KZ59IGQDHr1yOKHypcNOTq/ngNx6pGSLx/sYUvYD+spIPRbDFAm5e2y10M7Sg7Aa7GvWmF26dQDvw+iampWleccy3/nsxcpRXenFil8zK93L9lZPkHFNDf3iqGnNnTzcLDTPCA6OUbHIOn2Eh26+5OX5WQ8vdB9CMMJ1Sp7GZ/aRl3dPJ1iTbXaLIUSdiDC0+ERj9jI3F/xMQmSnEdFd/bziqfcXnt5rDGiTOHx1MRUI7ZhjYfWLCq8l1NMkgM4no94hKnz+1WirxD1sfquks+VqmbTyIcbBldOObaCxtar0BtZN7m9l6z+x8MySEwwLPPVYUTNoTvWb9d4Py3zo9UxPfXEGDixuFwW6Tdx2pHlg+aWvSSR5D4s0JcmJSnfnJ0J5pfscgxur3kL04XULVc8rqteAnmWLTNJNnhXMWmbw9OcseHbTPgsKibNjv9SAPI0sjLZNOpIl2ZbZ7Qkpy9hc4z9bgUmmOMLwmb9zgssPNgLsZLNFTApaTC0lFyDrpuDlGbj4M5R1vRKvyTryhYhOj+QHeaRD47kYBpHjHCIxj94Edsd7RSQ1Z0QxPoLL9OQAFc9Tcx/K6C2aIs6MQp8p6/aCu/ViDr8aGig/EHQrdhkDmcm0j387AfdQZpfq8t/VFXXcCjXYVwzOn1LUEzwe+sw4q0MsZehXv5SG2+ygQvu1DU3MAJXgXKe3ZjdbMpZGr9gJ5FdwbEycOvdDD5jX8Mgt2ThzwrBFj1PdCD4dgCOJstiJ8GEq7G+GUTkwzeAv7fmm1Ij8PzUVw6uIUX+MFsjNuADDUJb5W0Rl4nhXJZeShMENSGOzi2gqZPnvgc783h0P+iRiCGJCGFmdvZxzuK0Xzp/F13yVHzQxdYoKtCS4Q0pwioEniKqbNE+4csmQBe0Cxo4l9P3lay7l7GlJrfHti20c7me/0aPGBOQtJadZmDr2Q6Z46bxuLuOHfaGQmVgl3BSxq7uNLwJ16mPtAbCF76QAF0x9ZrE+8bR8MFNetMjHPTZ7mjaJFF9J/sgkULXQyt1UtQiXytXpjS4KxKbutkc4xDXDRP06HZiLVeZK1QJ32yW3PJ42RRhKmfWZcsdX5gE6dcqR9tV8l3xwHL+fhXy+UJ0IY189tofCrNRR27KzUbtaVaS/X4f+g23TXFq2aY7vaN2QBRMWHhC8iuiw9gTOEqqETp1MIw7DAeLZx/rW37CW6dn4V4PsAF4jCnwmwYK/S41pNf+jJ5wmogOt65ikL2tgH3D4W0jtnts2csJAGKrLTDQv9UQ6ttW2QO3Iw5eiI0zMycogThInsoc08ZUnplPphj5itXMWifNglfaz1LgQyl9ynibTusWUkxUrxwxArxghZ9L/DJrWtH07qbOdLJxD+FT2kuNximowY2TA2nyo9ymQXu2tsVXUDxySXfo5tprwlqFliyDFN/+fI/A3oZIgBkjx/v2sveRk1TrjZ7J1xhiRp3RrK0XO6WMWItXSd7v9dNi/pPFlz/9zTrP77dpe/eRBmCMgIWiNzJ8xmR0RI3rfkCIXvOmi5gpnud3MF0pJgob7N9Dri4hGDjwMKd+tk+Kmbt75zctYYYyH/mbyv4jrbn6Gd2e+ZEZTJrhhId64e9D1mZ1yZYfbJ/rywnpWPkt0M/CaZp644j0E7JvQsvOeN65D3bOuc+ij8tqDj8uRnrbNzvHcOZACxqFjMaQVfoemRRdXn5kVy8jP46VElDs5tm/p5JOV4iF3gIPoNFrarzbX6pe2oRkuST116UCZ4fTdtCO+/2oZk1+N7ofGF5SLYdAvZYxbk7dQyTzO81j9x+v2qKs45zwUAz1PHzKibp8c+L9J2aa/Gf8AsIQbFz2lxYHWbfPlumfuYpoc2Jvw1znM+mQiwxDk31niQpsPL67XODQLOMhkVDia0LRq3dzoa1S9X2rV6/O3EZtopikc2rzh5hKy0x6IJfVb572VC3ATl14hrnslLXbGzlvnf4mM7DboUa8rPMHdw0LZhNliAt6R4UnfyzG9vBrKRWNtwgJbDOX1qdyWQ8usnysfen2XUXRe1SAUFHkWs8WL/7tU3DM7GKb5jXh74gfHnRwF7ysXElqGnE/OtapKfuzzk17u5C2j/qb1PPraFG8IQSwRdDV+JZQJEULGz94309asdjgV2OApKjc25rBI2udWrz6GTAmBjLlroEVfBv1+8DQGgsiDDMzICH68c0+JZV/ESXAa+9fqQkfEIWGShMTAIBR4JI3oAiB5X/XuxOgHaEerkN0fFFWCO5Uja2F7NsQNhfDdjjsAwuarBvNK33MkBfp88gLmI2sfhubRQk3gFfnKcDUj/Rgy9QRVJXguQcNU8ftH7xLtR7+TB0Ky7eHt6nJH8Oz2fkkKT6F1eZSa023u0LHYp33YN+UGQ53D+pLakSA5HfKs8P83oP/RlZIS54c5ys3+tq2928UWJHHe7XJBK/AgCTTlCLthkHRwEY88tLkJxnquUri545AQqDb7JJR3u4rDveVF4W2RaOl1fD+u2wzH68YhevzDkwy+q6hHXwaQ3bEvHm7f0HLvH1wz20YboPSBHJRAbx45aUE+lnzIMhNYnNEJ6uHPNtCwh56lB/nmNG2Gkf22AOek+JY0h7rrDyzh9b47JqYyDnHZUjNaayukdhtEau3HMN28nCPN8nDNaoEt9O2OoaygKNIW0NLlTPwYoxRY6/hu9Zd6FNElXIsNUWSG7MWALtqKAJntCze4zvwug/4dS/85qTaTY76bF5rMWdCIWZ3SITpGyZkiIGzJCjwWvXoxnc2Y6i/ciqF4C9M9hA870jaX6jPBzcLsYFEkCpAVMEp65xct/G6NWhkVQjx80B5g7VxcxYKBC6KgS+Bu3aNoSPwrXleWWoJSrGMg/O8WdsanWf+Nle3tzS2ATxBSwhSSNZ6VkWZT9RGglOQPrh01cGh3jMzXG/LgPJ+J9RW6F9TtPVoofvx5GzmYbIL5sAzuC9/lMH9SC/1lcT8KF2L9vaQV/sZgnvMh4PaM0zfKvNlfD/D4h6zYbftBu69/DCxP3RhkiqK97idXW44yEJ+uLonq0/CxGmZ3i7LuRmyo2uh0X+asNYf87fEQH+KgNuT5X7H9K7fY3dzMNCoG3pAJTnHtCxRYun269UDafQZeIj+Qe1RZSz3kwr7XU0aS64NpP/IoUD1mPovhERUIE05az2jFZ2a06Vdo+VpceETkslaDAfh2xuC3IApaiSW2AiHslktQFIAj8fYoUKI0dNdzHzD7KNhX9aEa+4s/0yhROC62ii/19CT1KGT344+m6mpHHVsaz3LYqZwZKiAUxM6O5Xe6OV2exv8rINwb4ZeYAJfS10cQ0Ee6IaLjumUK5s9Fc8miqbg9W9v8Hyb4OHqYVVhoTrav/T3YYfv5eB1EP1LR9OD33ZX4O92ifsd/VnQ0V7OF1nzoWiLD6vNi94Gl44c1qtQLe+8PfgV2f1HDY4o7mOzxZYg+7Kfffsm6S5u7u9u/1XU400NmrLfxHxhuuvqQ5aTzDHLaC9CCjK5ah5udXZumotbuUS6vkOzrfzLQXUlHxGGnFHvV29MlpQ7S+ncOABX8mRpgP+tgjZEXUPTbTw3kyPvNkyYdDr7Brwzi2x7WWkv9IwGpzWW2U5vYsgMv0lOZXXdQ8uyVrmd1SFS+szH9l/M/S6Ya/K9LRpEIxjxrcBzJFge3TVmm55t/Kbzo6m83cVdopXUjP5Qk+fwTf6T1RFVn9Uq31411H882BZ58kdYvSx9RQKY1VKSLoAEgZTAU4jch7lKE7+1IiJhsEOIclJCZ7L3D7i/ifA67zpXdsO15QdY+fyHY0sWNm1KhTND3wKnVFdY00zlAbrR3MrpndjPX73Y+7M8nRR+wKBxOZSYsBJC2nX5SbpLsz/cKL4k8S5kFeHDwWCV0aUcTf+OY0xHwGtByzOP1BBb6BfA4oGh5EhmajF6l/epcoFdmdG88NZ7+Qxn57ew2D/+xbCrlK4Xqd3d1b/U+YeROzXP0xc3SJt3UvZHFGw9Zg7mJaae5QuqPh2QCRwOJmYxb1x0unUlhVe1VUHXXcojV+Hol0QKROAfyz+LvY5Wlx3aSpcevyRyeW/j6LsnshFI0T4YB0WBXNIt8EQwaL6aqi3YRgfKAteGJOCxh6cFhyj9/5NOKz7KOV4geyY3QffTY0t6h/302Z6uXb+Qm/1iPwYfuUlMvARXJ/FfUQbUmDXs9V0tY09/rpxGKnijr0JUFPNhvaileC4jryzMQhuWXyRFs2ExX4Ppx5it6FcaMzS0nHP08oZ+76IoKHVD2n/0fy3leRjo+y5Wx2Xyf8pmt/oQrw3ugfkt93kc/v0Ppc9/Pgm/0GL+Jtxv7yu3nMqrQVr4ZEYHiIOaQqbaUR0CfZ2jAMkG/IW2YzwmQsG0qRy9llCrrrI+hkvCIbQtNQbBcnLL0+bVCgD7oueh5DuGyMbg+cruq5IDjsSZKJh3gamQ8shBZPnIV1X2MHuarGgtzzWWWweDsv48O+1pKEbx2ko28EwDZf7LSN4Rgeu90pfqflZ9qsiQhDT80HOievzS8V37f+DtUvQBzS5aXt6riklBPi73cd75G19JTNPE/SHGoOulNuqKx2VKqWQ+mbnkNfGYdDhsOJC3mS06XqpSRZQ3n7HNwdVJy/9rtMl/0oug+6mxNc9mh/3U2RbcP6mLz9Ny1ShB+zJagH9RZJzNtbPpnLZw/D41ju6UnfrELyJjb34Pfnd8eKIGJRlYHivEeSSnKyKTDsTjXRXI6adw3aNys/0/PLFWCvuwvqjRmL8vyl/2gr5vxQ0uvq4sbcuJxns0ER8RyOaVnYUPhNKrlM0pUoQyd+qXkRtmtIax3Oj8aKRnPHTi5y1jrDhqi1LxuoH8DZxPPxKG3bnWHO3Q4FYTW693P9AnkfvcRyl8/ckjtLPWG0Qi/COG9/dhMAdfS6gK5vVm4bYx6ugsO7Wa7nn96tvvPEi9WY4syCXlVW3KvINrognNVqmahaxk32rvvRKLENzE+Vkh1Od0CsuVVAyUIl9Q5GeMrOlPtk9XYcVj3x01TDLe+0RiV6M0uX/leF+M/sbXP4IrfPhHWmNi3e3c06EU/tP+VOsA4/2GwzO9uIw7kG8yYJGg9woHgtLrhleY8LV4lTnMNhjka6x1VeJScjkENlsKzB8WJIIHJzv7Dq7y3MNuSiWzuOyzL4HNovcW0c7sCJqcjx6jeLxnDaMy9Y4510m1XKTFn6VYq6/oZTcw8k2WxpKYS1tBx/+bXIZMXBhxpsdCAlMvGKtVG8VWENTVWxkfKERZE1HPXKi5fY5PvsObcH8PTsuL/Lu7TxWJQi6l3yDnq5ZoFnHBiFhj0sKUcPFs/GpLwdjxjkc4HtKgcmkrAWE0w82lqDtDu01Ws6LcL3DDZ7/OkEoJg4nPxvJchVN2x2AoLY3ccsutckG9to+qePC0TVVs1xvrsCOngby8jLx8rNXuo11r+0/MkrW0ye6G4gnGXS27C6OZGeUpMkTv7kus1CiJ8+1N8IO86ucl8m++8T7geP+8It/58c6FjOYME7wemXvBYGQVKL0TVSGbaD6b6vmHk6t3zdrQXrtSVKpyRaCcRe/44ty5D6yWQy/mZYo6jtZuVd4t2dqn9mxiiGkERZn+tIJdxSDUP+JNg1/P0UvmDeYPqrOmS8sX1Ff522lLvmYzP/AQlSqg8MSdC/LacsQTl89V2XdWKrvnzi363DlBCWW4NsNKGYF3DLRxLDeGMg1n3me07Rm3+5zYM91c8sZdvM3zUv6U9TqdP6Uhnzj9uZx5Qf/sKDlQNhn6yv32rxDQfUrgJwiuuki3IM+9C3IjcXt3X13YtxmeloWSQWAU2iy8T8JFki3UlhU6m570Ne1Il708WH34751h5Etp5ScLc5JojVsz8iw3Rd9SlJqnL1dveRPXFvK+XtuTG0v1mlkUXS2GWXG08qNzd3HGy6cnQ6KM4kA8ZO0Fb6/zuJTmmJKZfjcj5TSTeorIsstK0KCwnqBRFrjITx/jIpD8AZ6RN2E9ZuH5ZbgUUbIN4r0bw156h1kQ7Q0Amvony5aQmhMulH4KDzMn5zn9oSRu1YExd62tg6Hjvk3r5+9Xqullgp+bFxOBEUcP9xdNQAP2W+F4v0XkTb+FjffeiNu+gMi58f5Zz8TW7Jtt9Uf5/lGm//rNNt5/c4z3zmOy42mQdGqKM1gkA/k5CgyBb7gy99K+0C54q5K9PCKqHzCn+3JQjRSRh9FAYXA1Qepkq809+2V4jcJKG41R7AZaQajMV8Rr1mkhYVarqYJbndp7Fqvgm9oOfiu1hwKY+1liuUYMY/2ELoCRooGuQ8RzYFMlrSZe3SE+spC8TQjdJ9RKMDfh1i+W99RcWnPjz+winAqxMfpNnPsDgwTwTV0c6HkJBoH5KEtmVHO/tLpmnl7VUBhgrWOmY+3lTODYpj68s3oY8QUHaNa615XKuSzqiXRNs4R2mtKNh5ibHo9ACaxv19R60HTyKQR10Gane3vQ+stB+1auS9pcs60vV4NDoiLfrxifcB5OBMy921JaXJTGPTAzd5rfLQFXRcdyjXjtNjKNOF+nxROperrUB8+SB1exbcV9hw5trWh5SjWjsHy2e6Uu2xuIZ3oDwjTjQ8JgrtvQziltBxv1rfLSS1WBGckUgOvPnQsxynvxdvXoZeEhxXW17WFUo8O0z4LwlceAuASGJJYHn4jlL4q4hx7IV6sMSx1zZJLBADM2emXcFwPftoqULl0+k+LQPZwbXys03H+CiOVua7xjaG0vFWeQD44+zDQOxrluAAVCOA3wsiLu7NrZM3FwpJnxAB+7mcBp4utAETLUI0asNhDyZYYYIXVkylyRRJpxKDhRDv/aZ/I2yUnnWg5U1XeHgWg0lCTIJvkK6oXuq90ijks1nqZwz76DTJAmykWJsmD63LMJP/cSsJu4YYa70M706hwLeavyyMc4y7Mh1Vh7vyhgfPGsM73nZGwnu9jikDbBwUqD/mJwLuLzMQLy04xz4HvFTRwrwUmConDZZYzTT8CvzOMaE0+Jxi5Gxi8xWo5h372gmSbJRF8tf8Raseqoiu6+1yFt1jiW/uHY/i6FDRMjEZI3F1Y79gfWbxahlaFfsLSXgxYWr2JJ7+PIyRu3Ile9XQT6WCyQwcMYAgxcSui8wVCyzq10QwNJBD8aMiQOiqRmbltOBBG3BrxaIRmbBvoJCDPwFryC/xuNTuu3QObQ7GvhkyJJr8Q/haxQYw0PJSeFpbb02gveXosDs84Lpw+K5xgr6Ut7tj347PpOVTLxJtc6klQDOkL9kBSnItfj+riFE2YNiPQWWtp8Rx947AxcQnNZmmdGPrtwtdnGQaRW1PQA2+K2kjqGCJcbhL+9NPN6ZyY3sp+QhXlRxDvIqsjZH9L1ZtwUd6rMW8YmSJwp7IDWXpdld8/fSZB27AEiOyFmIHh54czIsgzOyqiD4tdXcZj+hudnhAlUWMILzs+7A9E0yIl12J+vU+erbQoS37RyYB1atfAfCaOBYUVh/2AgpgwZeUJeqv6+WTVfNOuQr5GIX9ma7bY5rg0oHUvU9S5BkuBH3Yf+bZyI9BxOc3To1jknqlBH7/vTc+Ei/Rskqqb/kzGdJ8QQ3eYND581Z/t7c5YhnBtMEtkbadY45lwgrsiaisBv93T2Lswy5xJ/eolxftFpWn5tuVEKBrxUkM9gnp3bGWyw6G+ywIx6acwZJoHj5gR/pJIK4+H3F6nvmgfDkSkcYstTzgNPoitt3xk0a2K9YOGz6KwEtIX/NmKhVC28XpMXWs96ftqeNvy212USI0VNp7Ba2KmjoFovjIaZzb+2OfT+evg4cpseiQtaE2X/Aj2/KcRkcnYdy2lBoFi370M92vrsxyL6dms8XhenQMjK4JQKZHoAMlDdACSF2iNgPSbFs74rpCuTkuk6VT5t0VTYumCCDOIfGvrXKsjviVdUB2Ehl2reAaNqGmA+oI5FHjZurq7EDd3w/GMp0+WJ8ic673e9smMaVQpqXkusAGVedpPcynoHe9J80nv5T4HauXXvrg6ORzGIR9rZEZ2zdkcZn+Hi0sBmAAbFj1Bwlh+V06yUbTuoEghsk+p/qkEOrwIJ/VF2/EETfSyAVuVQW8bKnv06F/rxX+aZUnHB+nm3NbOpVkm9G6DY6cw2Z24QOLhShP86xXEcMiyKUT8TZsJMmAkz4Tdm+CN5zAnb9OQ3xq9yJoiymw6YuK1Wgnorm6Haqbo5aBAFEXr+jfIV7tYd5BjJvtHC/HSYUFoBerxwZn50DsZJImOrIJU3ilTh7qULQT9oo3I5PxlaOUJ0OsHhqrhsnHWfXIjILHQswKlgnI2Z4/nICwcyVzvT9gFud3eWGKQ9U8x18EswCrftMfuPsaxHZmm9PFLeEZcRzbo5WId/MHz70giabiLmcJq/511PL7nzzwIaY0dEj0GQePn6+MWYMbhI2WmZbkBvs1kF8MKGbd5gdoJah5d/Ek4n5OLo8ZWDVdlp2zVy5oHzlfNAy2w4/GkBNvRFOjm0s4z0LGiLMqCeolkg1c7fVSRS4Gtpr39Ka5az3TrEpD3n3ozgv1xtkBPqWfOwN42z2x7thCQ3MrKqnToxY007FZOiqyCC2R66AoBwd/F+4orgo83Grve7aDJ3tixDUAYbmn1c75aIlgNRpXzqdsgM0WbM0YN2O/TQGv3BrdXsxjjf9W6TW2sz7jjlLcLOaL1b59TpLwXyC2Z5O2O46BkkRiZ/KYPvMmu90j+AJL7CTKoTlDOCdepak8xcyEKMhgNzJgZq7s25R2AamVNfmH6TCxsKdNXMjSBIyajpE/nYlPjVv0bMaTQNx+A6nOZQAN6TzXEv7F6jGgTtgh3bzQAsyB5AbIMzv2cNlFhSkJtimO5b6kS8S6P/yCdQ+ej5u0qJ7iMTi82wYFP5sCwBLQRnS8UjhKE2lBgyRYwz4gEgMg5RFmttojxkYK+2UltRkmEqR3UAtbNkefuQtw/51TU58PaXCLA02GqwA0u9QQ/QsTtEUs/13zFkyEYAoPt6rU+aGj2GS/rdQygV0Kzeqsle/FvSmWosbrCh2ondkop097Dnzvlky6BQkJA9gVvcA/oYqMztyMML8eIeaPFQIfDgdMqNoE/YlLO8DcZXALWSO/vIeMPdoX4rVFi27dccvf7lwSc7sMZ7ZNknFdPtecxll5eeGgyzNfZFfDhDsdPDRE7ScVNkwXUnNGwC8vMUEDSA4kud5JhvqG7ZdGTqh/BR4YdVjmzrNlbwgW3T3STubT6q1Z2wrlNDxE6I2x7aufqjHXB1gQ+79CmfDKZ5qRd3OzTnhdOglkEFmzdoQO876viFBpPGbsQwbRfw4Sv01YR/YdUzcZ3E+8+z6vzv2+Xl/49x/kMj8XPnshKNf0Eqm+abxnxVCLu9qZDTn+650tnmoM9sifZXBVTXsklnEz5KiBkDiz0aj/lJUm9xPTjaSRRdsQFl6dfnOjaxU7BrRlNn77knwopoTXzchP1P5ZhzLlx/Kp/gztjsYnrUFF+aKdG2GotPm0HUUZGLT5MkWl0aBNEdGzNBPdOyTfLt4jY2Ic6lBfhD9wUz4SZmuKqWd3evmLkEN6Xqt9N3f5KroPvpsSUXDvvpsy34/UldLbYKqmPO33+v2uZaTOSd8/rV40Kgn9Vao/PuAzUdZ9aOi1zpQmjgl1xwluR5KrLZ4kQWyC8IRUxnJ14CafE08gV546IAOGDDj19nyOolsfmkMPy3CH3A4nYENm2xo2BkBt/iQenofjAujBAVKcNyKr0GP46zrxuUdBvvj6RwXtkVsvm+y+5sZ0y76qPyCMua81eDzVTx6vkQ9sMPock5vkqMGHcZfM73dLROxiA5xGMAXrmfeLcwri1V8tbIW7nTaKaotQDeLnSWXyZEg9KJjUSXpoovmQ+VqwdFRNZtE6G5htstEt/GVYvlerj/byI9v5h3nkvixwdLy1T+E9HWuZVyCHpWLHr8406Eq+gOtSqA79PegejWSix4XPFXU3eIaD2+W4OkHgorKdLEHvGsW6oeN35cNoIQp9KSxyHE6QSeOOhb5oDwcv0Jcjn8uKga9bGnF+q4P1eUz3KXc1Ol7he7TJVk49HFX/JHgG1BDI3d+G8YuO7KDGG3H3lnbbshuKZaii83wl2Sm5eN1f0tOKHLs2cnvBYsBW+eW6pNN6piTQ+7zIoqWIoXGQdQdi55b4xAHxk1M6H95cdfTF5+olTQu6FpPj8hHxqfi4JD4DxVqPJksViobXpw1yR2D/O3y+Z8IZJuIQ1CpN2yJKf1xTALWSljockgdGgjbOGa3Sss7rReQD6cBdcrQ8xuOc/PL/q7wWHwK5Ouv8SUYs6KNjf0BUvLQ10CbkqYefLUGlAPtunHG81/eINJa4vra0FLv0s5RYWufZABKNXJBI9f+RRFn90DgeecJElqhBXTWE5vg7c1weHFoxThXu7R0pDPrX5J5bBjgCWYy0FTUudVhFxctqjMWQzsgy1beAQ0papRftPQKg1sODd298fmQTPKUGXw/x6z253YRUhnsb8HvzPuQ6RFK72WXGOk44B6haN74Z94x8+H0KXg82NjZmuG94VjtydsYCm0t0pHhWffsOJuprtX9xhXPAMBcoxGiIS4fsQjXThUrsTlgI2teW42opXQDsqoiNYwk3N2sUV7O4WxSKskj4jFgQnt4hmKmra5MGQ5zR9Vu9VNbdmGWI0DwdPLw0tq7gx7GD0ztzHv9DiSBIM9HviRXFVKnVy3V3qr+wlRDlml1xX3olQy6kkDf5GcJgsJ2E0qRA8F4XXxzYRGqh2+CpvX04Ve1t1XQD5/9tJgUT5+uvmyOUhek5WTJr7omhu5yvokQbNuQ2X/tM2I8CMwOhuB5RCiTpZPzpOJNOTEY1KU5VpJZgZja7k3ugjOzRkACtVoLnbfPFjvyzzQhrN/lPtwNpm3m0VlZmux2w4/hVWB/rCkGf7G1Epd6+dOKGZIoyEpq2IDKePr81zkvRYZByqb3PZBdd4Fze/5cYK3PIvvwnnCfxM1LHI8vrgLjFv8ex5WWH2fc0SyqlgrYcfym8bvo4YE9jhnsKQHGElV47V+vc797vt50SlzUkIHg5uUC5UrVr6ZB8t/n6XyPwB1y2fkNVV5IFKZuGMqihe4bhk8yqRKGuX5Khy83AP3YTcskJXB/fWqnJxmJKXNiRYzrtTWGOP+NiuZYaCGoXDDjfG4imgzZUfaFyK/YZkjS1E9QoYsWMiJVB4/5MqTdDc3T9+kFEsNqjg5+Airi5WSt9DkVDIL2ru29iebPmYz9GQF3Pw6FheOeWok/Som1NgRyqMsyljOk5OyTEkgyT02YB31S4r63j6o5YJxGlvjI7IqEFoa2qiG/VxqhZmpBJrjptZC/0E1RzKZQ2Kp0jgyysyYWl6WJUvzXheeG/JxvRyS0CDgay4WQP7v8YGe91OTtqPorpSk5DFV80dEXtyBPKmaxmV1rGEeWF0vlCJ3HekAg7Gza8wVrpOoIRlRHNoyd8AWx1lusfP9+eVyN9ownUbOE2K3CrysY5AfkxQQdy5ITTMxyafTuV4kLd4KIrF6Ao1ByoqKmaOVDChajQwvDFrFEnmAGoTmmmW+G4zvSmH7ZyGbzQgM8mvY8Fm+ezBdxsvnAp67KO6zQLRxvXZGVRJI9hXx2+mzEMfTGLbIMMIFR1AAw/Ot0EOKeVLQmEzrxmdeXZa2Uo+pBn4c675pcc4hMKBTVQS9VR/S4KMRghT3ZSuupSz3UEYtiAS+cQnXs7HsFZAxL1S5tRnyxiFg/+WGIqxK3qV9j44ZE7lqsHDSFUtytMwHARJHk+Qndc4u43IJZc29ZgY5PdInEz5IbYgJPr2LIbXjfBglzDj+3grK0SZ+1VutKlCBY3jtYN1okZVGrZzRHWywrPOZSA6Tq1otVy506IeDqTXo0QGyChdBZfjGh/ZyHEoxIOuVcjayZTHxOgdlwBsuUgMG0yntnQTsGkwzT7LBU15sZTICD1mZDchCp1SoDfvN9yZZjwuUTuU1InwSlVbg9kwwymAaWUMfl7zQ12Me1uKYA0wPRfCizMEHFLUC3iQt4wh85iGdFTVB+bclydbrp/26XkimZvze9xxKpfdXbTmoq3+0KSKy78ozwbhj+bRJ3sj5T9xKus9Fbpa08gMyUUSSek8iHti5emHZw6kMIJJR90GeCmMO5zWHt/Eh0IyB6HSDV0g+R1nDXfKwwMOmJ+tVDU7CZStDMohpLt9Gm+7yaifaa285ZveY8mmNd+NDQ8YxSrJ2jLIEuhYtmPFZxim8B3fCdUd6DJPYaINDuNfJMCvhcQE7x5R5CDShauF5j7HdPxLOvZ1zA8lCHOgpzEeykB+sK5gxCY3XcL9iv9DvA9Sd53mcZrMkkZ1hjidI7TMFL6kEDmJj1URYtmsKewdVbwFI1T90dQ1ul2uIOCBZNdtCIdq6Qz1kYIVOtg8ltBa3yqI0qMUWnxonOsRfrxbJY7C3EHEPstkdKoIRBeNa8yH1MAcrfZg/Ao5K009cQ4zxUy/FTVLFoPswniXvU85Mi9IZSo3WvtUSsscLp/HkpRHWKyOQ+cnICrdWNhHk1uQmh9gnJmE0bNh4JaH5SafLXXiAE2qLAPxr0Bm59vF9NZ2ZjYsJGcWLcsn5AioWHRHiS5e7lDfUCwMu55uFUhS+UZg1Bb9MKyADZi+Cmkopi0QXR8EgYCpGkZ1fHJeYAceRByhjL60/OgrWxcBg+03mNlkG1RgXo2m2DR/ZQEnlmBEo248t50lAIjd5euiNqN4dYTAjEdxQjtW4kidLeZMqpGn80ZLfHBYhSIPF9AMbW681a59ZyLHyHgVQWgwlOhAz42AhYa0l/YPQxGJmxSln6F/BEIOqyDvU0hvYxLOVmvOWO5oJTnFMCBdSGBGnVNHGKNgeHerc+TabFJvfxM8sS8WLQwT59uxirjkEcL9oPKt4OBPhKsc0kqH1NHdlWHkLpeHF+LX1wLgfdJl15ufaXD4Y8aO8rZRhMgbQ7SyrsUUFYaJc610c5C5V7jowAEj/GXll/WKDysdfIzMUe0hwM5hWhCluSko/8ji+annvXNM2nA9i2s+48k/wiK8qA2ENWVxul3xE+bDRhdSHqvNB2aaO2WGp1amlSjAFdM6nJ0RxvLEOmC6+mprIlT0aeWq1PEqwnSI3xA6JQpXDYf5D0T4q/7GcgeCHMGcmUkpVVEn3Nl0Fc9G6pSNQhrokmb7OltjIVzbUuOnOgNVi/jjc2AE+qbDaXQQHEdKaYs1OH+uqaJFBVDw7FGzK9NgKH8dtfgAnKIZvxCDBTyVcZnG3SvnCu1GnUvUTO0uMnaqrb9acr3cRQkgGGF924vBgVdoTZ04OtrBk0HsOSl6OPxmFa8pg83It9UzHVZ5t3e2D3MiMjHJ3eUt5TjnVcLKJB3Z+yXwoGXn8ZRnLpe+rC4rYMzPK1DZvlNs0V4ilJARHisqnBHZS1tkkasitmN98o/GQrkbwLnLO5AATMTgdYn90HMHLOva6EDNf8cx9K4TOD7380WWdJW5haQxwLn3cJTkvA+dOc8v5NoSViao7spYJ9Cg/zp8ES663dlGfPvZCKLHDIozTcDgxXVjp6RlBn8Q5JdyIhdnS0fXOXW3MmpUxbEA0x3GDGTFVg/qzQ1idMMRLYx4CBIDvm7PiDdz6csRlsGoJjA1IuZExi+yfk/0nl3Dry3nwlKV37seCMXkHg74UDfpvVMSlXCFFbcMKVcS5n9YcjlYHTC8Y0H/Ef2SOYB3DruGfwXzZ06MM+vk9e56ZmryihfJR0xNXOGRO+VKmOVyDzWdrH3jkoG2nkFuWM3/+7KLg9W+n/0HeJr80unH4FfqaQGzrAZ7a7ZNjCjOn2ZqSLvb6ey0L6A4Nn5UcRVk/45cG45N3+r9GP+l/Sd/ofnrACGzgrrCfPrcFPz2p/mLvgq+rWH/qnS6VDTzfIxqQiVeMCsoOjaIBLPfXAYk3qqXoUU4bj0LurHziPp2lN47INYlX9QqCWB1QFjCgaQsVsAf3h/cOI2AFj73cZT69Kh2WWj5SjO4zhKa9gxqLslQwhdbUMWVqbRxlrLGJ9v+ZSkXXi9dms4UrxoyofN+k/VCaDTR/jH3cydcS0l0YmOzVGi6NHvdukGHJb/LUwYOax8rXUT0vcbO4HaqBrvcgIo12P4nkZqdGO2oYceMQDYtr2NSebzc25Yha5tfVn2IyEkd7mjRn0jwsHmHZnXn+s+UJt387/fO/4EmM7qfDLQn2+dPn9nT3++zTGvBU/Ec/nvGF3O+f5zbebY5w54FSvI/41H4HEBTbwuw0lj98KD/17ULCEzny0pjjsUJVf6seI5Jw7T1pbBzj7MfmYjyqrYbZVef4cT2+S661KN2PD2Uenh/xgmnTHLDwsQf+NBqE3ffSIbu3Y7Idg8txv+czEczy/IifKVwt+hReZtgP/ueC16p+vAtAGtegcYf4zQfuEmi4dGxP/1XnQ27IPW8VApSgm+4LnjvDt7CAFeAGVvLWgqdMf7UzbhDXF2dTZfUwDzRv0CHSp95w4IQl2vR25186EQQ9wB82d4yUe8mVzs4az1TAFhbPcCJW4P27RMDwV+ra5KJ6cL6K3u/QG3K7U63Vaa/FlfoKIhI9XJ3UxXQCEcPMGVZMNUa2QoMQGGSgqLbv9W9AveDTnFO5pMFmicl5k3JL8z4H3KnxeQVYvgCLoHtg6QAxZeVK8Ng+NZu4PVLpqACkdzjyAUQRqwb34CnCbzrQpG5XtSrIOAD/lvQwlB1ptSwNsVfpoM+n1qJOG8WoxDAGBpF4CXmKMG0Zp5eCdRKeI01BNi62kqf2LHjHjZBEK5pogD5TqxkVZn1bpj6V8ruhZJiopl9a8lL8tOwF38NXCMBq5NxGPmsmchk+0q3xtpt9/FOjT44ZFBy2wDbpEuMRxWgWcX5aZdx7vbQf89Mwp/Y3wXESFH1bIxxndztF7kBBKebm+zbU5tvtKpt2VQzvVuBYHYZzpm/DBr5zDvHSz9ks5furLPkm7C3uCsR/l+YGcN2wzJhvk5EwbDAnn/7OeP7QMJNe8JInu5R7beAYYHe7vU1IUgFC++uUqJe8vMto02NdZGyBpMytm0mzEV156EiDsXducsxHqNaMqVZlnOrRcHW7pXDV+RHNCg5Bu8O5siI1rI0amfQikiyMSDogH1IlxHBZtSd5UyctWJV4KctAy7ZBn7Rz8UoEMNlQYZpbc+zfeiF46sDzQxZvtCRPPBFRL1RyN/Ct2hPTvdmWiXMKqxN4i8q0Oj1bOT5eLMU4rpcV5SE1d37hoTylHW309IJI5xJeVWisgpEWIuNAU9yADSWwf+QfV41sFlHVzjQ1T5ft7L5UyTKYu3OUp83i3NwVhTyaddjXxXbSvhQfqNw2i3Nz18xnatAhvcOLuWvGTzxnMBj6oHNzVxTy0CI8cbuROfMXk6i7pjNvWpyZDVke35hE3TUdv8w9zeTiMEQwi9jcRUg6l7sSNCm8IiYcHgwpDi8Vdp+CXE9Oe58XH5WXXFHi1nS4Sj88Zz4ZfOV6muftsdtt6n4hU95MVQvNy3nQ1bSoXCnvSU/jb4m8zncWziKR0piqEzbhBuhj1gQl2y19zc4DY2wslKr6e0d+lKSktHHlB15qL3yUymzdwf3GXpBaRgIk2C4IWNJaP3i7wWTqJLJERuMRL4/WeY3kcATPv8RYI3NDbWaebP8VUZIdpNl0kVSR1+MKSopvsju04DaqB9Szx5t2BGTvknsZj24qOQjNDQdLggMDgZXTolPgw7OeNaytXxgC1EHuRViaqyxVebu6DoP9vx2qwes/CSuu//oz1naYO/Oo5MzInhhWoHgZjsrgldRIzB1At8CvKFjMlcLH7csSnn0NKapolhusMG2b8MyYhHn3W3EaY05Lo7NiyNf1pGRX4PbIdG/9u8IhiocnKl5yiOw5G9oHTep77pTtXi17zuyy1UMWcsh0pLPYXAgkAjAO3vPLsG9j5cq0/SNW1esJsM2NgfAuDDxRuIrU/iLc4Dq/XfyPP/UNTJa0CnUkXAaTrddv02Vn04sqGwyegAf6ipZ3NLdaJu76+3N+RWb3vUaKq3E05VLexblv7nGkjjRBUB6cH5x6LyObajc5kPMTWUaOz6cgutoF23cSj5iATSKt4R/nzu1DN1VtaJi7spitTkSN55vYIncD/Wr1NXSUlG7e1sDctYu7z5JltJpT2b47l4bzqJisBZzVLANa5ovh6Zz4PBcV/7wmgO3HGmdyWf59RQeRAVGTVJa9klWzgEB0DKba7kT+EOYg94a2qHeEqduspLqQSJpe22lYDMMe8SXZLjAZfzOsrADj5nAyyVUDe1pysPZfYKKWRvahxjOI83I30uZdNmpovLsHNzHXqOAsX6ThtcoHntK+vo+7ORGqnVu5Wi3wM94Zq54G6SlxnFSl/0EnCSUypYWdsWVg35PTC2cm28Dck9K+EwICmfDXYrT/y8XoZb/KjNU0dwSM/VlO739XAsukZi4N/eD1I6kG7yHtlOMsE+Llj7IemLlipZLybrAnJLVYkispXspaj4Nnf0seNwx1QMkprsgh1saGEfIpGRiC2A6KKytPh7av+BwnkIwbRWDbY1yDT2vso1ywqGBWZLb90oewZYV4bi3dObkA27Jy8i65S3H2Tpi7DKRuJybHPx/VCQkpXpzTGy+zPKGaCkLTTRhtw1IFnSHcJwAE3XUay7hMehlNGJRZhy6e99Vkt0KFNeTFasXZttMTfswShncA2Z0GHPIu+XlES3B7SSc11TNKcOqwf+as/jMNn9UrvUb9Mzvr5VlDc4ri1VXflF8Z3ZPxhJ39YbRPekW2+IaYE4GuZUujz5aB5D+ri9D/6tE0TYg00fV+m9i8avMn+ZNAbH6eEKYnvkpbKe1Pp3TS3WQ6WavJdLa3qDjN02nPTwf1dJLQ+dogPQ2zp/sQgxCDEMM4PUinBomiKHPeODVyM5mHEMP8zumR1/YrPD0UOIoyewLOBAtcaFKddj9d6+nPE/pOwEPBwwRyMpM5T/chBqTVMCANhtnTvQl16svUJHtEUae+TClwFEWTOU+IQYhBiEGI2Z9OEpRrTiD6Omk6ytbnWbqjiYOgcwbDBTSJg9DARIrJVLy9mxQ2C6tHbtL6yxvrb4tkMuei9FeIZG3o/BSODARGtOeHHpFadvKy3hRJdvwLHHDHbN1RgRbowgIzGaGkCEOSRic83XUZaR3ry9UTm0eFJapbZZOPu8+LGDf7nHIzhOvBTZKQiSEznayBnFMYXOS41EnYu5F/bUjzL89JnjLuoQE4bcF4Pf/fHQj6wuP9ZudA9tfl2XBFFTo0l2w0IPkoZivB20al9kwCumiK8brZRr1jqedg1pkkObFZUt+tn3NgLMll4gUlu0M4fRGs9GFXIZmY6zioC0laRUwd3QRsE8hOVtOJU3ZB+z5IpD3e5V6xUHqVjKvk3Jfvg1rx/I6rAkPF19uykLFcb8A/pBi+cVGxdYFMREkwignk3/v+O3l7T9DDh/QQhQDRQpgxdBER6WGGRrCgcNz6MWiQWl0WQEpFFzJKMZcL+HtqFga4RzRFePYdVIdG7G2RC71ZqXRkh0SBl4fx1yp0FAloY2IMZJLGcJYwpYu/KUS0pNzJ9ThlsMdViW6uS00/lJ9ehsL04eL0Eu0zwG1p3FnJXF5zQg2x3UwVgwac6WKMDodLfBPgbjLW6se2h/dr4Vn4m6sQkruLbALrSozkvM67Y4zwYAtd1WXZUfZI2vIav6WlQTx6QJyeOqzR5n1kK2vQEYIqVZWl6mHIyYW0Xd9B3VPXwXjhC0WIdYn6UjMnKDeEL+h88r/VHLi9gc2rSsfcpEl/XxR3VkyUjXqZbEBAL4sstQe+0UrE2l+4MhZfoTo20JbQCUOfSIfp7XCnZXnFui3XRgaAI2veHWHRuwFVw3muMTlPgQpiOQoXVm27NAakYlJdJXAw0uWvawPavMWIL+/gAen9pHJ4Bv1nI6xGoTb63OqNt3AxajHqJB8v5w19/19vat5iX9jvSP33PL/+29+5R72RyLARwCiFMqtKuctS7nFLdwbMtmAEWoDDiEiEvsyw38DtDmOr9SNqYG94PbJe3AOggWccHED80uLW/WOMw1YBOyyzCoGg8sp64nNFaKdZvWyZIGswV3IpmBxE4P694rqAbPuk0+w4Kz5ef3iuKQ7erlvHa9dhRTpbuBlW3a+T0+0x33gZw74smpaNT/91JrNhw/s+Xv15kdq8wF/4OVmt+fc3v45aufFnm2OCx612RfydHH9k7pSGUlzKcvAtTqrhtau6hwrNSEJ6bsfhKRhP9hZs01Bbca8++kP73300+g3H7h8aF//aj0GJi9cV3x8DYC9BRu4Q6Lyy3KwD3aexE2X79j3s1STYQ6KsCrYRcfBwsZga+aAjFcuu6kHHfLhQy8mTi7hCOSTNwLaUUpX1+qYplKioBufTOd3OE7QwXGXr1XAuOqH5q25adsA31ch3nbJhO5pOcOGLb38etZ0NP3OvQeQxphf5MH59bjshPrzLUqwv+bF8qbmbB0WniN25o+bI5gMBqC7OIf+sCYoXKtYeu4zl9rR3uOgbHAH8YwCSlgnSwMjQryenT/a6aE4m6r9TRwwV5697h6Wydo8DSEr+Ak22wbIEBVPZZ0r1+4ohWuHTsx/6TqSv3dU6gbLU/NLNu2d2E+2JTs50rklwO3MTfJy5Cc7n3QS/cje5JGsPKc3S4LjSbwnkhAxlmQfyAw8JDwmSgt/DyrVeAnimCuKNFVzsJMl54S+MRU4L8/93MmGgcYgkiljiSJFBJllkk48yNXTSRS99TDOPMTPMMscRJ9hki132IBKiIBfyoBrqQS/0gQUOcIIL3OAHNnjACz4YwQRMwhTMwhxswz44ww3cwh1KqEAlqlCNeiijBrWow2iMhynM+NFMQC9C9wqOoLaNGIKOT0q+dejGPYgWlZYX45BTN5ATmhfVslAZ6s8K1a1s8siV71DZDg1JYQntH+Sf+t73BwRFbWEInuIFX12pdsvUpZ3ppVBL/JyXK2qQis9XMbLLcn3oohRvfSmCsl6BpnUuXkhrwGC5cpngCuRnA3unZjTSFMFG4rPk5CApcpjtIcEhhOw4u3L/9Cs4gLzJyXkydUt/Mb2UY9VDb3AtglkbDzJ8+VHrX+t8u7BN/xSzC/3n6cfvjzdhYnR9M+oz/dZfdhoGgDLdcm6Qlp3ff3uBtlDdaf9+22OrF9W11BiKCFKHs8s3HYgHGfGtH9SPQQ1PO5jNiZouU1uCHNd8E2gmHDcGMuXtah6yzvCEhZiE0kmIuXvPjfRLZm++9ut8AlGVgcFu+3kIdneEN3O9aD6kMhWSBoagy2F9xCaFk1koC+KsT1nsu1+rN/qMFeiWVibkPvyaWWn8ZZGdXxvlp3euM67T0UV0CP/zYJtYz3FyC8QILTHO/90rPEN58mSf8/Mve7KHo4376M4KBQp76PJDUngoBvXlKUWaFfQl96Nvea1DBRTyG/Lxj1TrUx+fuX/zx+zoq5fG+5w7aKRI83m/rKymx2UEOLkW/ucoOHmx50Os9JEdU/7a/YVE4mfPT9377fTJn+Qu6H56bI1XdthPn+3pHp4fv5MgdTlegtOXT11+2CrW5+Kq+5JoRA+L3Ute5h1HdgNu8ofgMfDnG4ZxeRY8v7gmcL4eJeaCh0wEsbxI8d43kxGCiYLuVm+j+mAqt0/s8rrDUif6SiV612lUUYU1vzpqPjsq0ut7giGj118VqIKndSXRJGgXE5Dvwl0rXU72BpW+AxN9cZSc7COeGgndM7pYAU3m30a1wC3vV4pPE6lBwvGmuQMp0n2sBqKtOkKHKaGeJPlq4x0ELNm0IatzQeQz+XtWechVT/Qt/BIeZ3jZt3qT1CLosAALx6xeNLkyTPCIZbFQskisjcHWZyOv4yaF8m6V1s3KDGkSpVdHzJaJaG0laY2yRME+5kixK0LihiqJtZY1E2Lt+xf/W66ojBpxFBoh5IgLt1TKy1ktY8W9PMy3ZwvryS/d2vWCyR870kyAXKQEPM84lBbtPbHFSHlPvhPY1cpUwmEjbAawWNd02n9FWnkvfJ/p/MZE36Q7KhRHTYGiAE+G1lXzX7VgTcrid8YtPWBnC5LquKfuVHQMsbXDLeu7onQq2wQfpkHeqGK29OL3h9uP5O5FTIgHwyWUri5xK4Z8z9MUApeybEt4XlHUL7pmVSIxtYkxf0fF0+9ke2b5Icl+v0P0w7L/XvUfW1H1O3eWFRPtIMHsmVo05rTNcZU3S/gaUmcoK/gMe5gpQiU8mt5SOTgm1dpFIsKo/uAJJ/cy6jDBSL54fqTq0Hzc5Fwq0Cl4ltOeY59Hm+vl0Wt7J4QyWbwq8xaCw4/CiME3AWrUo46DTPZ5iCa1g5Ct2yBwQrZhVry2qxsCivnqOJxqQO7L+3voGwmmRatRl7s+O9H9rtfgNiFqhWhWn9dS1rZdyb/S7AZygu/w/QDrAgZUuIaQFtRstVgzyWLEOHSNObvB7oaXUdc9Mgbb0oxW+typ4WTQtkTVxHlF0Zxj9TVXo3aeboLPLydpdVRPbvdc5S24HtrS4Kv0AoUx6aBzo/xAaZ1Y4zBqRAyEQmnIhB1Qd6JV6c06SmPwQXOAf8pmxj9xS8dDACOv2LdZv8xbWuxTUD8umh/5THAkzfD1WDc+5xZOfH3URD19SVuRF790xOHrmUqVLg/15vMOhmDWbpFrqm1U3A2aLNy/AZEyCRHzBodP6N9OBOqTQXGRGAV7J0JJkQrAR8KHlGIocA82Ig6kkUFfWamAE1W77yiqSVKGeb7skT0c2dmrJ+lwb4W6W/PZpZFHB02sZr8qai+QYfAt3lkO3WvGPAYtKpJwevgiFBKiMrApDfgOusHyhcJ+UUGKfvDgYoNNd+Jg+6V0P6v98y7oYqNq5BTTVAv7SMO667SymdNqRPgs9yKBt2UYlJmsmKnP4g2OaoPWon2AUECLE4YvcKwipeNP+Kkx/RlAeiQfQFPFuGm2QN7+lTjEVGR0ez4ZiQ5XqMa7Rt/ZwDAAOtASCsZFB6ZgjQSjWNszb3URW4vLMztkGIsI2rsdELXY4V4kpjtBUDjUsP/yv733xP/9zYor/jXDU8Fw2teVPhAuJuJVYvaRkpwpfut8pZ/s+3DeFaEeGbhtonDrEubX5uPRMouHnTrVvxJprz9vLAM7MAc8t7x11KQPC4msCdf5xjgiROvd12MlKnVjjmOOs8AocOmeOQrKvnKv7S5CHvdAdG6DDsJvtgjTb/ZFWrmWvLckzBTvWsiArGMLJtvEP5lEd87nD6M0cp3hgXDEyMgJXhI5SUUxlYnvxgC4RKCY1Wl/dtkKf/4XJhf84r7hdmJ7XN8AzDj88a+VCd7SD5sQ5kIKKqr/6jLkixzLOZ87qFr5T1TxeXl/9gWdipXz0nTXD1QWbCzo1D4Hj884z8lBCEJkd1s2wxMuz7j7c499maLMuMNerilYJjyCCCSTfVc5kMkF4KPUdnDVUUxlXxExKT5fnGuHN+OYrjkcjA8GMdMpVu2cQ95iRTuTYvFUZuRPsEZj1olO4VjfH4rRp/zeooZCBTQYxVTQJ6lfEV8/ycVg5EJ90cgM6lkVGu5sX1cMCAJvDqz3Yyun1fONESsSAzgTwjM4Id+SpopQnxccYNO8GP6JNb1TlZlJL3PgE05oT/6Hfhx1qKbiRpn+hqN0gxLJxiaYfdYJsTlbG9izwqdM6pnNE7GAZ4BLA/kYCYRi+kJnFkE6FNQqLk6sFKBxa73pLXPa81OdCPIEYVRGJYkyWRvg6tWKYr6dQFylIgZMriWblbEBt1rFaR2MBKIpBwMo8VEAoD1lj5lArm3KlvgzwKAN+SzeW3nHvfkwr+PcpoB8vnlr/sb3qf/aJNUmNsOJHqZbpVzQchXvlOtyHg5lMkZBMmxEIllcMB+MhYBh7GYasbhmq24h11eV89aW/Y7WeOpqr/x49q2q4OKcUWWuDJRNN/x4jtJ+Fq+rRRPXI/JQ75l1xPH0FG6nVhTWNyMyR5LUtUg4tDj1FMFwgMOgPFhJwAXzLe6IyI34hX8JtmDnxipJwHxsHEdZQihKCtB0S3d8b8jg5h0rx5aBPGPmdBr64ViBp6br7K1q1GmJcZW2692ysEeYUXxhBBCcnkLcsgQ4dGAgaTuBWDY2SAEIHbV8HmlSuJeG3hB6rT5CtvM1otI6sYZz5fz1n3vt0aCHmp3jefHPWFctyF59lrHhTXBSh9iKKjQiBvzNYwlZP59XOciTWMIaf1nXZstls/+/MsWgaufqRiV98NKi0Hbd1Ff7UOlgU0qxV58K+/FTNsvotibmbNgSYOpbHIet3Fz/bb5mwp3DM/MNDKnwudkRPTNpz9QsS8zxHzM/tqarJi2UXjUlU0Moy0IplMPgzTx+u7fzcEnjutndFGGz0/Qbrqz+2Z+PVsRcmC6rIaYl8+GndYkmcJvu3SqUlFGLc9uU4gSyaOllp3tJBtK1vccjbwI2b75rXm3BF7C1KOPVeQ1B3e89HmMdqiWrzIaAU5Wa57ZaavD8iSwdQez4LpFfKmvb5n+a5fr2blpxIBVM0PdzxuQ9XwSqle80rOMaDBxeQwQBXy8fSM+VM7895SADsDa1NICZXQQ/89uTT8mXyCQQqkMD2hSO2ROLgPzTzHSv1L9s24CPAgbRYcTJfBF3yeQ41O9ZP5z34uCMZnexj3v7K6Z/zBzHEDn2dmvsSAFZJWMCbYJ3bK5ykR/CqdcePoAOGJW2FymcKdG6ADQu8/pC0byPb9jZKhKcWnQOBNSNavs6Fchvg7EmypLzbwW6jJaM7QoVIcKh1WS0L/fsJJlfMtq7sqlFjpNQSc5NzWioyv1VayzwEHFOTaz7glnqcxpek3688ldrzLiRVKSnSB1UjIVMXDqj5nAK1WITWJd1pFwgPpL3xHXl+qK67LL1R3ItpKDYldjNfALEe6MadM7NuJHUbHQpOY6QeWkCTTGyuLk3a3N/RvqAJSNXWl6uGgz9MFbwCAl0dMomdJy7aRV1Z17I4+qHEcWQc6rUyirPoaUFYyCLptTQKcEvwBv69eGL7y6JDoD0krLQDycX5qVRFe2yNqgmuDI3Jw17xQI9cbqw3oFkXfsb8/X/zFHmCc40Cm7htOI7ZSBzbJo04q1RJwEvO8dxE4uXmjh+g2X2DegCjmYP2kVgJbbaDEzsswbpVarhcNtsVFZh44tpaPrdeYCGeW51/IZ84IT04kYgKld6e6w00LLrbZEMEVdYyNX8zQPFpysVRuoHCTUXppxZZiK+CLlFJ9c15Oow+16RIk9Sg3E4WoG31AIxGz2YJcI+mr4S2zOXhMNz5z6vKjsCbn2YuFMOT9Hu1tq56ycCzI9omyyg3elL85oiGjQujLyFDlkp2igzzP2h6KdEvLK33ozq+eqwT7gWu3sSHANNiICOoMC3m/wGdhxOjcqZSLp3vh4Z0t2MI7lMyzbKS73oVv8WTUW/s9swlIsC0tSfFrfw94G++I1g5wudN0dRBXkxrMhgz+RuWztD3Hov1CkJvpSLS+rkRS1KbqXtMfX7ZSIc0xJbiqIFeqFUx3Akm3jyKhfpnSeE/bqAO8iOnYgtl1zc6Yqi0B1VFlOJ12ms2X8+BnAvPeNtPI1+9YTIGKXlzU08x5c0HdQKpMVCBN8kCp3GNyWSgOdAkQRCqc9XBIy7S0IPf9MXtxpBGCmYIXq/mlyQRL7gN869P2nb02n9Qp7jC/oAMVmiQMRlk09n0j4N2zNofTqt8tDpFwPh31MXP4LBl/VaKp2en15rG/FWjC6Wm069ELGnBR+efxWQQZR5Ysa83t0PIXyFSTZ7iN3Kr5+jVfZAoLz/4xKHzm3Q9STsCZgOktN9OkCFh0/CcfRrchyz8ihEveAlWgDW8DTGzMqDtz5VbkeY9hylDedSiqRE3BUl7tJUl7BPrEQKFXGRXbDksonfcXXCplu5QYM7uZpPSf8fhmFuzQVQgtvxmV/5jx6f5xE/pr/BMgl+G8T5TM1/1zEwRixKKlKdEFwNjzAmeIpiBte1OAyYc1Yjedspn7/+vNdexv//vSRlZu1vIrE///9pjfDQim3Q/k/opl0f5fw3hFfZEi4i/+d5c5qxw9st0i1v/F+NnzBC/xscDnvw81+6j+wFEnNyrhI+R2btBb+lZCaOZq2VUrS8OE52XktH7p+N6Nf+FbLi6ksNaAH+QEMGfVaR/h1jzR2q5s4vjwLv7yvdz7rAHChBQc9pMdY1a8LRDKZQqGgZfioLyEHbPsYf7yy+wBjEISMaG/SJe201z5DOURfXLRxT5WNZnpqJiA8wcfHpLBIIDjVBpm3z+ionuaW+226eTvnmJ3nO0tZOVDmx29aRrF7uBCU+5PQQuoMLr6iCE0EqtyQJ1u3Q2WRxzFCQjxu3xNYV/IH7g7lTAxvx8Yh8KggAMRYeq7LxcXnrQcsqSbxq9s09a1/mX1yIV52NlUThbdT/X4KRTkVr8RME65H70uPZfhJjD9ebfvybw94Pv4E43o+bdvXB7z1eo9S7UjpqFvTgO9wCODz2MOJ+6tGC2TPa2Dosp9y5F279Eun/8DHqbXZgwI05bvhuozrilY3oDYksNWW7QdgoPKNmtMoNHWMp6E/9zp5YXcA9Z+JRrvf1mUej/zvivSJnGRUYoo7pok5YZZ3yznCHWHTGFEF6HO6x7KjyuPanR7LRZtkpVm/aE2qMrTQnXXPR+1B0hCoXNROtg9Lgg5vEDnIMoTuwfpHNxr0hipK8DPaqA5JpbWcdt9C9qSxoUrKrjc7GHT8a5D4+1GkWspReRFkOCT2dqb0rZmRD98gQbKh/mBaOsHmIKHyxYrZC0URhGDzYhf8YVRJVVIMxkgyX0UuomdjSZSMl8MOhKSpzJLQBAR0CmwKjo0YULe4mTOADtc0HNSb0sfzC7pficba3i2Qi7J1iOwHRMsVgpQUJPI8c6hanqVtMdCJnczCFezYXo510xy5/hxDzDdclMbZdp54qljc3usCjOLVDRQ8w0K8JzMYTlQWJ0lVEb44f8KEJ/Lozmr8P0AB2RApp3pu//2OP338b0qIOW8zU9Krc7sMi18HolTdbooc6/4M5etwl+AnkgwTYZ2jguULH/i7KURPZugDeJDpBgkYr3B56wwaGHZqAILMzqI42OcHh8tolSgwykyCjtKU8ikWUpMRDkStsbXB1//WjB29iAWYfn1nYsjssadzX1Jfw6076BRxz8SVw+1tmk8FRkwzwcWbnNxkO8NmdvLh8n6F29K6xHTzTtObfHgC+DUqA6fYFbuXQADeIZG2PJwIke8t+JASmE7KAiEE9hbzzr5zmyLaAk1ujfoLVTcLt8hAUInslPot0PDQLGZGhspceQq4DI02/r4Vtf+9CuUQbjuQSszk53eTd2r+vLDpIqb+CtexeHzYWzDC7JuCKKj5eJjsDGHf8ieLFhKf75aNZR49w2lbw8SrjQDId2jt3FpcbqCozQNeRlXBYcOiozXdJaYzkL9vYtwwjSTlcKedbp8KC4dX63pNT+zHl7z2slPkXjTHBmhPCSIbYVSY36DDoA3leb4YF+GhSqOyZ28ZV/4V1hVdJqrxDCXx6f5fp6/xtVtW0LFoqS9ZL9gPn+RzoO8CqUcMl0aj8GnlDgpHESROLE3UTL/A8rO+Io+8kuLUIPgQBGvPJwcJUqIQO+okU7G7E2nIbQHPBqQuBD97+SfFRYZ9G7N1+U6tMjt8jo7bL064RfprERa5f2+dORwiXwgWfYqD0iFWz455YaDuy2xn/pk97L2kSfffaHw88+nTb/+j8C/Gs8uHe4b+WLkLQ36OT9iEfFbXr9ycJwXzo/zbLKzWS3VYO4b5jASqsZUrrJGBtg7OGL89P/PXy4uN+piMxu9nlMwzdnywsszFlvI+IexZekPpgZ78r90HidQaQsrZgpujq/fbLMf4ony+g3PUj0ebW2N07vvrtz4KAB9QHEcwUkVfx/NOcQIRFhmO3iwmpnaUo/K515uaOEYR8tRTqns83y7fnUzfignfzoTWHIlmnyMqjvrPyf38/LWdivI5oOXyHkA8Vs/Dh8AlOK4xx/poT+sdNRwODi9dB9VUnwbRiyh7R/ZAeri+eOO5GIV7dXQDbXjNATxZdOUPsR2g/52WvwJgxkNBRWDK12Da9dqW8JD0hLBbPWWvuBNw9nATS81giux2HAmOt6ja5LzJkw9Mz3tr2OJA1uHV+S8GDYXIfMmZhls0hfvV+p7mijleznWozWtCqo3l7zuf5nfnXKzdTxcujfkM2NaYc2s8vFIqF3c9P2w+/UNEOZUI2b/NWkYu2x2DACtxlrFz67e2Zh8bPB5jJ53bsenxCT07XZNsIdZRoHBg4lLCW7fXcce+BXj5opijpvJpd//PlpJ0NoMcB5NbuEr0c1L/RJiRDno94TlV2fNDq5fGEC157PaTaIO/GKnpPZOj8m0D/9zPcaz/ID0f4fCgDjvG4OVinAY/KweSm3x1sa2dO6QbgYUziSgiUHee527TfjrLhdZGKc+XiSwXOiBBvssAo/r1VkzwYEBnBWiBV8Mfq/YZ//QeBp4hrczuoA60jTcJI9gKq4UA4DLGhbOcI27KJTRxwkRDewxXG4X1HxHPmpgcwIqUJWK9SP81XXgQE/JaKKCHvGdCVyqbNaWAWpM9EbovPpAPYhJ+z6HDXv/wHdhFz/ayDiNf7rcDhjiA84Uw6IkUfAIVwFiSJShz71SLMQXjZqCOxmEwLxHEvIFccmqx022xI9tZ72o8XU4sTgINSqo+gr3DKL8+WSC6Ls/ZOwAIwCz+5jm8u92oRB4hiCQPY/9wJN+t0G+uLoTYCHM9GWLI3HXDFOy+D311PsWXcGnKBbV7OgtGY1xpGZ7ANQL7WvCs5RBjxDO13gVCjXLzXU8OvO9f9Nm9rVRto2v0KoWverTvqUUDlUYm6OW1tx3TVEv/U3ILpmQ/xYQRw95Tuv1a/iOsRpcCz5AnhOSl2Y/me87zftA2YHFWccy8pNhA5aVGdw66+0X+qr9E4bE39P+Y3U8/mmTZxqVKeqjNW4Bg6RQgbzUWtzDG0V/AN1d8VTL4TxKZ+QCHj4rHo/K21/H8NWla+ZN0UXipyXjYF5puOObQJ9NmDFOura6wXUaWop1noLJwNnnyI4pNqnIoSt4oGlNNoYldiG1sYq6TGgTyyVF7A1dzih1wIM2e8Ol8rWm8VImYP3Kae3LAGvxlR0osoY+o0E0LxIFD1Oae99+rkqiY7QygIREBK/EjJJasQm5KALTsJIxLbfM4di5+zG/cCtwn8p51LVg5obM9yVvNLHnqX0Ng55l/PubkgtDD9z85BuVO6huJYqawSZWS6e5kLQOgGa2j1R+lEYijiuNey0k09F0InZJkAhoxMV38uIeiyiCFWI+iZ8wmInNKDDXUxt8GUfbkPwsHMaRlaywjDqq1tWD81ZnXvHuYo/xU+H6oz+j9xwIfgOhc4NM7rfOnCWhrBd/DsuDwfD2Cqr57FLIMA4FVNm/VWdIsf6KU5rxEMwlMvBEDo4T7MyRwf193yLxBarwUyO5qzOa8OI56Gs4QNnpcH051yOH1d5uDmH7XxmY8CYQrxdIoIJAYiDViHSUH+u4Dtc4SB1LHhDCsIMX3X+hZw7Qm22ks4yN0WC/HPpPG3Yu5IsyE08YrU6piaJXh0L+gVXoIUEWEhMaZgjWquSipF7Hqw4eOuAdrIhGI72uRfFIOIfwCT8knpElUiKAKSqJfpuOnbrUx85Sd4ShhRzAxq3Meev+4CiOBEbI8A87rBaq3YCuIEz0tR+k2clxLNc9iopajgaxXkkbxH7dUrCeplF1hUzvK1dhGPnWA/DRHfmaEijPm66sa/8RqHDnwhjlXi4ZUe87mZGVNFHZLPzbPQ0bFBt/z4OWT5UU2ZRpxBg8KJ44B/CCGcZYGJILvRTkSH7fXUdhMn8qcBgEIAsYk9QB2t/BLTXEhATqvCnPhmSwiLN1ZhIZHK5rwYAAUYm9mBzZplT3dOLOhJ85y/5/BOBtCzLS17NdIFXg8/MfxMk01/Avi+I3Y/DYukMpTot8/23/9a0JEDttq3YsmTXLDYAiXW/H1ZCFuHGjIxy7dmQxsHGsA4nXn2hFnAzjHzrTe2u1cgCri9QndIHdqNWU0RM7d4HjgaTEet64oD6lZAcBVSbBtBdFMUGGGfYHlvBqUmPE7G7nfKIK+d+Cm7nt1xDu/T9hdG312a3g8HF+1mu9Ou2y+dzTDDd59VI3E3f+XbMMDfTvs8UG4M7UwMclgxZsFbaTDZtTlmPGQuGEvE1ANbaSnywDjV8JUglLqgbLUB+xmF2SwfP5dlvG02lGrEsdcN+4j105qdU+DNK9GmMT6StJ7f84AESfJ5GlYtaqMla3fuoKm41fzEbivhmmUFTAPlut9PRJd3CuwstNtFv+pOpAUHj1X0xMBCvOSqCSzt7Fb8JK0fdBbJSR+dfDZ57pqtnbpT5X0EfTST3Z3RQIDIuYzuR8SHGGlKf/BmYMRKuzxFLYAgvWpHBKPxh/fzAaOQk0KLkSEGfGBa9vU/CFyjIqKlBq4an7P2bdifUBdSMGwzMpMAxAJZCGOj2rJQHteZ8GujTKLtR3HU4HbGcw5zP0D4R1RuppHt5aDnyxIdRtdoJWs0eCE432obyqqH0zjDNCZoLkA5Si7v7kXTTUmiuBYxz6eN0KD21FcMes/8Ef1AwYe/M9jv5swy8IZ8zH+Lfw/cO18RQ6JdaXM3eMlV9twLlytUrrk5bZMDOM/J9Cvp/JcWu1hrGwPmZp3/JN04yG9X+ArMtS9vw76V72Ix3M8oHjta2jEARoAQ0QtDZzsfYN6ftbDhFXbniRfvfgkBLPkWPAnaQrXY92KqnzaTt5W95GNRYoez9Gs1dPOlWFN5xApRa1eBBNA2lcUX0ev1pAMShBIE410u8BhMSF3rTM6InOugmfTnj8HyHhc/ODF3K1bDfBbl/bzv8tQGzVvNeK5oDqGoUxfu2bFVKFcUMIK5XslG+BzXNS328nN2GfF7rr3DM/0s4nvqF1MVZOyuiQIw3XDH9VpsNX8BBmTh+ths05Zm1/W3FalYe7kHCVso6fCiE6H41t+Z8TsXQ5HGmZVFCOxA0mobv0TMBagoxAwP6lmGQqrjuJOLjEYN7n9k1L4641R1VHbXjDlAoFTXZ2mxaaBspMSoU+bP1XFFhk3q9AxdX8Oi5Uy5bDhoRl4YOzBIj49NQAtDv98RtbKztG/0mNK5HcQNnlSyJtKY2hGvnXsqtYQL6gebD+M73afwpK/EaM9EEU8gW3FI4d0oxCnUoXsHyZ2mUBoB7kXQ7wAT4aNhQIq4XZ9yeIvjPDu4qbhrh1IyFDnKrgnnR8QpbB94Fkm/IePK8QAiWdllPnnCVwrktyTbOGZATIYXGd21ltbIjh+4AA3hgTj3BxLVSXASnwFI3OiUKcFkEWfdxL+xzGWTWl2zNjHC5LkgycMVTxExy1TxttKHiZbbPTnHADl4d6bBlsGhLJQx1OybC7INDKeyM4jADf2z6B4iKCBADwTJuL8FhfILQU3i5lds/SznwTOrgDvSo8yKzafnVnJfFkSIid6y3F1AQjT1G8e5Djk8sVPjKfiNQjvK+Ffkx1NbDTDlBCSkbEJcXM7MTrMrJrawT+QDiK56yUmTS5YOKeW/jwzSFYGebLhfptBS0woYqQL8rVKZ6PvOGyO2jfYn/B6BdrD1jlWySNbGBtNdnG6hjUGMWKs/P9MdyTyMW0tMC46/Mbq9UOYF2kN5ecvEJeP+DqMQe6aXMGIH4hUq+gwx8Hu39DQbRoSr+6ATy2Z5oega/dabhS2xw1vonBg208ZBwp1yvaSJjL7DT76vEBHKePkaR7rw4hyDB8tO/mtv6J15Yj4/Gt6JGMy73OJeYrYZxJ6reElGcV9neM1ngYpjvjqKjNovVQcjMTQBQ1qwGuQNbZfKVFsK+jYwx0kBAKMsoEE2ioyCWoNpFaHw7ihwA/RvMKbH4iJPgnkGVKkwAPEsoadpRv7GIIZRyhhgCacw0NE7+N+d0Z4h2MVlVqAY54cwu+RFIo8S9/vI/xBNot/Es87Xxhuss/WxxU2mXHB/5sm93HkbwfMed1uXwU+fbmOHcaDP+TtSXAhRU1g/zKMQE22Mlcgwf29ThhtfEvDkru8tz/XJTJ207su/6mXw2Ss+1E/jvoyfviyNWa1n9sX5pt8sDmaln1KVrNqtNWbDFBqXxh71xky3e2Oc+9DbR2/rFG+4a3lgo5MNItH8l0bQWm6zD1bk1p0CvKfcb9Hzmuyl7GpP0Qx2HieawWC5qLJVasR97HP7nH5u/LZacY7/0MTUsPobO2lSVa3ULxpMDfW6bqmhQESE9I9S0X+nbnxvOvpf1fh37y+8OhpcbL9uP/Y/Xf3/p/S6k6fn/0+m3mj4Nvbqvc5b7TkBcuSuc95YxdxkSdEBWBHC3EBMAELu6P1y0XEi4gB+yp+wA/RU8v2keifDaBVRrHp+AvgIx+mo2Zntsp7AQ63O6gRmZ9LCAvVgqwD43i5SdEp0M4sY4YRBQJuoo1g78hHlJXFRT5eiLs85cgfCS/pEF0oYlnpB+H6a7RJpNNFfWlgq4Wz5xpw6m8fVqKP/ByOJVEtTEQaskhzjqEwucKzCrJY5afZVbX8yXhbqGkJQ4vgwi+iKHX/V/3fjY9wz95yVTJiPRIVc5aTfKziag52GK2WUEUaCI8KsKXXtuOdFTGjHTCfGDwF6GvuibwL0bF+JRehMDTshdPBoQEqynaStLHHMfYGAFrJIoCPLsPJ1IrODa9hoV0n86ACVS3fH9oMzL3PtS67voF5maKXdyuaorH7kKFB3cL4si+WGf4P8HP9dIKnWT9aFKUsRQwpV6eJ8KFl8jC/FsAoMDsO7KmtE2rmfDWvWcfsgJ5njH4okJZbzoV4o0ZByJnTlyUJm4wWyu8XzTKvIikQoxyRuJMsCuzDlRUXjkdjsBS4l//gNgW7vJ2TmcZRlekG6FbjbDUgZg0L3cvh0DiCoTtNjrI43Ev8ji1wdeM70BTZZHW0Cv03fHkQQMcTqu2ylpyrigB/Fg2FBECMJRB7GNoBDNmYV/DaBLQ6oGKjNCmpD5tk+JjBvsxsFGSzeCuV+g6UFMFUiHrtnL1JlCrEUoVsRmGloAgQuyimZUgG/F3WzqHGjHuJWVwvE15CQ8X03/sLTzepdDgUkY1fddCzm8nsz9HT9UdKP1ILWzbiUBO2ZefUyCdCK3pyVPZ6qKLT7k1WE2KpPodcoXWOO4VpmbzFsr+ysOPz2RgIl5PLEG8d0YtjO0MiKCR6goXBP3CiN1WaHV2KYRexxBMcmDRwhr1KBxviIfu0lOxoxvIaexY5WyR527m10S+YXi424EdGjiR3PcMfAdq0Kyj07K3e/V/JtMAiHVCAnSyE92X4hQezVSy2AUdnfTIIEifk1A0T1DYylCsNdWbiTEQYz23l4S1xL7H2tqt6rKPQzQOo7toAZx+KGRgm3RmZ43Us+ZeaKv//9vJkuYDx074/O9RBA9ov5AmlDH3J4c9W7hhEutXx/gmw6ux3+L177Y388QgCKSKYiicLSmirJOr1ZUxdvVRq8rjiiX3yXLcPgh+eOiWtS53IisMi3sphtSPF/qswg0LQckgSG/mDAWzEScC5bFYfRN2Yb+XHGalcVIU2Lw2Cq7JF7u3/0pODcrd6EJKa9q/WjIaxkufUonrDuXZUfJcElQ7BHEZlx7yq9BUIPrVVK85AclS1QAdVnBTCJ/Mpp0tKVpj7rOZnK1dZBXin2qPjCWLUHFUepEqntZKLjkjzbUZk6202anmPfFFlY0wOZrc7GJ2DsVoWY2gOTrciMhz8eiBpW/gi6vVX48EYOOHbqr+8U1iaTAeJfrX03p4P6dmPjyy4PdCiblKbkzyvplqM9Co2MMPJNfh/ctzLfoLrAOCMepe4nZWq+nIv3oQGd0Z1Z8Q5c23kU/15CvW8skR/4FtLiHRoRrnr/lUoijvuuAsfSek2n1zm+FS0YrMiiQbhoho4FU8EhkeJJg8QKk4k2nbc0HnEYCX8K2kXwbF2jgMJZSwShwufRBA5j6KvlRo5zZ7QDUEuyvinUOcPNoGsJfS24BVvrF8jLMA7jZXRq5XET+362ALZwIL+hVDoIito/k/cHkXap03cxwKHkVSBCQA1W8mgSOPcaEeOge3adw2hoiVwknBTA0CtSJ9CXMWnUXor+OjG/r64yiiJuP2JzJcbj2dCEw0mqm9AsygmDqUFNqJE69FhytS9kejw2XtxjccJcjXujRm4hL9JB6uUPJJ5oxEn8L3W3ayYadCCAPICVR4tCqERMA4Qsbq2cWuD0cZtIwBibFV6vaoBkxW7XKYDQOTf8CHKXvcU26muVm6jJxVzOL6N0qz+Prq4GkeMR2aSTDxPv5sF06RyFtDXe8L5pS3ra4Eoh62rs7S8WJG12UeJXd8K0/2eTRc6eNb4Rm+SFTrwE0B/CWQh/R2FqLnwb8+BSblEzIs1H/gAIqqpHbwqxsRKSkBthV30cNvFX4XiIC9PJ+lGnOkI46jIRFMNWLeckH/GC6RhxJTl1LM3r6h/BFIVnWyu5dQ4zfjjodXqfIABCWb6EoZiPmcqvHmmAD25h0jDUy2iKci2qTYf/TbTSq/s6JbIa3iGkMGRlq6qwuZz3Mcbh/fnslDWet75mL+SYuyZeVLIsVULsVbGuyq5OwAkaNpaF6QvGPg8/o6o71fvLYZ2aHYNfbRMcWWJ02DRPMHsk8Ozf3mknDWGjCdfKaUSpCvM4pZfHJIEoahU5fJS2czmIe0NOsT7Mkb4I31pKzWC42mtlmA93azlte/+kRlByhiqGekkUZV4FbILEBbTM2Djbt6RAwUam6aWVg7lNuZoPPO94ceZXuIL8Pan7XksdNXM088hpP1fFdxrYzAjKHxjk2MSF3KhwRHkFs0+QZF5ot0OwE3AYYWeWIwzJLv+YHM74i3nK3jQ42ssrnA6oKuKMyVOUXCdaOYI9LJFS3CbYqdJsA3SQssYor2tbBxVxVu0eJw1oAjQd0HQP3+87SxrlS0wXckvIyLn3f+V8bTTHCpkJ/zvKcmj+EmpUT8yCyFIpE9HbSECCJGfZxbCGUvzKRpQArSGG3qCMxofWySRnV6yp7cc5FOQ7FXhabFsJZtFCLPW1RFfmNWdwALac0veKmpmkXda462HeyhYzqk1YIYFBJcvrAtYBk5zEMEtkV7mr2VpQra/H08wkEmXApoR1pPjrhVBnUYgvq8Sq20fN1G3cqRbIRWTDDr8BxPhite9YS6W0XPNbXTLSE0Ehah6edvAyviTB0a1MROKVq5DODUZ+N7CcaBzCKT9GzJX3yIWwVhBBxZZv+oPTnxuZyr2o63bSbny2nTL6TCMs6elWSskdzQ4wTVfuslMxTqm6M/CcN0UYdOIttZN0Fyu5McmZsgeLYWciSjAsj8lBzB3sO8/+M3ZpOy8yMW2zKCLZZL4LGKjg0K+cXAoRQ2LbClIxShIpzkQugPzW76p4vKGKj+rPlf5dP/iR3PBpo40Ne9PWCwCX5PLguhRF5thvskgQo94jqTIcYXs05uBX0/4GIo1k4Cw3+u7JDeBvRU9QJ+Ii9hMOBI9W+kLjbTDVA1Id77FjOoeCgq0dEeIdnlVnixFxrL3S4pBy7BwyjSGToU3fNKp9nS79uTYfa43F7y+UAZeaz5dxSDjNLqnEu1rL5NJPpqgomz7rUVWhcenVtpyG1Ql3vknx/YbLh8eus8vqELagjyhw3aozy/fXK2QLbnk3rldntNmtb1mnewhw2fZvvMz5Xv2Bx2L/T4TCHlaj57dWu7fxylgGIc6VWqXwct5Wyh7BU/sQJ+ngLDIiTsj397YEqWZx8mTkzIIdJHoV+XmdjEVB7HrMGBHZ0PUwslwtpk7rj4MYc86dmJsBd5zRiwZAlJFErFMvPneLY8M7n9uMEzyMJ0lF6z3DUg6bzFoa7cgcIsnspJ1a4ofgh7hS2lUK8vTePG4OwKR4f0AOFiL91Ewt7ouRTEe3iKmi+NCRCS8HgkANjDKBehzYyHkG46eaicZZwrkfji34h5wcZcTAbCegNCTRrRXecVzRETc2I2WqUsoAdStKWf0wFEqne0ZH10Vhct3hhoDKnqgWPwkMQVwu4ihmwT786x2acI4Voq8tb1uvfqLHIdeRZtdACKepijhQ1VycTlKEOzCx0aP8e2q86YkiEMdsH8n40gc4Gbv6QCYcsUBxgzA9ThLxbHMMslnjiFscxhhQjgIa1JhfjtGLZJZ58PcKJUkNzaOhm0SUGcnTgYnTasWzA5GQPNL+2U7MxfBqRTdIdHgnefhdl0aaRlMMGAi89tmAOZCCPzbGl63ICXZx9xadMCgAF4C+GAKPPUbj/AzFYultHEGlRi4EBkrHIKtgUSjVBTgCHp2P/lMQ+UY9CI1w7OZOaoCiZTKUbkh+r0i0AxJjhOZRHHGzdgHE7q6TQpGxJ/PxK3r18i7RpiHfU1h+kr/GvAXt1Dx609ozwujsTtCAKIZmtlD2V5r1WcyTboSxW5PG9CWeecwmsdDYpIUR24BLcJ2bHbjv2vig6869gmRh5zIb7dSrRnKh/66RUrNUspyYsq3uA3oB85TBLNc7Qp/ZbVv02SW0kggmgQFRzzClxbLMjLwlOAmYoDXNGeu3dt2O130SfuGmHReoPXu4P7TQhiPRakFn4sdIsaXJPvzUyWUklFzoDoAknmlMRkvUmnebprNM6SBDGMKXZeqZepkXdXGm3mMPG7Yd/a4hPQp9R9ZJWY5B82nvI6l56F87U5AWb6940N/pNQ5z9raQjLVnH+Ojr+EcScn+NMIqRIf9gu+VY+agmnkQE1jIBhOzDvpmGx3ll76O0NGWahF+Nh2TY42kEFjEzy2EgiBJtEBAhE2d70afxse5jzL2AYY6kPW9DFKgjLUwZGhlUV/BkmU18HJO5EPjtOV2iIjNa4vDSUphhwU9kouJcEWjTODI1ptrZ/vN0ktXyW0UVFXXqhABxH58yQq/a98cCl4ciIHIdD6TxwIbapv7KrC3Prhf/RI7Y68qx2pZhNYYvmqa+su++pH7jCsg8m/fjYmQfy5+lFpQrdBahDPloVqgK3hgqoryoWiohqnGeWSY/Ugk9XBLuivZkryqNI1mkEYaMaQcS1k7/n/RqAOMTWXDdKARbmZHqO0WUpKTfMyj0sMEtT+iBTXDUUaemlgwuL0mm5enlSOH7TQZww8Z4EpITxLhurK7rCW0QP/k5SX3u25DOnLNVOHE8c/FkhLhtjKjp+XM84nYRxpzmqfCZ4/LEpDYQ9usaTLPxycCY/dlYNny8cMQggqMDXMdRh2SBvAUOPD8t1ADWAIDhZKUPMNReNtRtgnk6bk4V54ULh6loiC/BzgJ7Zw3AJF9t/Co5qf6wfcixnsdR44AT2OLJscf4JMEX5PzP6M+GoNIh570ifJ/jzn0c7M8mhkOmvtGOGjsR9xBL9+0B518rTiamzd+N6Iyh5GYvKxf6yqiXfUZlfMbz47ysvBlTR1PcxwZDmQedwLw/rwYfQ3zCWMcD5HQj0juAu8pb13NvgYQbJWpX8ET2U/wrM32rXHWVAQg066ciM7YEr8hsnosS7vik+sGKSN50DlwH+kTGJuuWfPPsYXVywPf9UYDPXETcqUEDUk8NbI2OmE5MygxoTTvIb0ZAdTd37VG8mtvhRECanoXgdEaChgk2riGmRGvCiut6x5eAWENJ0rVTe3pp6W6JhYJJ9Oxhj4CqKBfhTnsK+xGOQr1metJDbzVJQT3Zl3FKVG7cyLx/RVJRxSKFjeP+DWq1aEdbYswb8UowXw5wnBca4CjxqzFiHFLh0V2Cdj/nzJ/h94NnUNUu3dQybZF3iOscM6nBE/B5ngw6t0hU4NrVQI++4UVJh0QgbufqYnzNylNiKIO0mUYXU5sfESPGar3kO/rfSFoF3SvTmqZVVf7QmTDY5pqjBmQXmmABunHlEOArhmH60eQ0Kv/xH5OE6SliTD3Xh58aUBGQ7/AjbK9rfSFADPOVIIbyy76g8sRVaAHYBqLykODmO5G6n913JurYzix0xRVcqlcY2fL3UuOmdffstlYrUH9sh0CAAj9Ic+R1FpBbVPXPpRNxY6cect14XXK94EtnLj1Jmh/KvfRFwio8DqLS9kfb6aSkVZPCYitml/ITCMp56uj1TbfcvvRyiC10z+kRLuAq4X8RK0VwESZ1zXnSqFSEieR13iwUBPTHsXLEgk8gso4NgXzJMdFLqDp7aykYMHRuIGwyP3bvdERGlqwKsY+veHIGyY2boGJTEUQVow/oj6qgEjWbsVKkmFSjxCPDlAvj2sk/Prs8PO6AshipVu2gaUmiEgxF1eIPaqT7oUQ0Ie7ors6r1eW0Dj14nEKQ3H2Jv8WxJdKxUaOfVFXOv41qOPEKz8YSwOXc72ovsqoBEd9h7sVrIiSBo8egl2h5kvYN62KOmZPYMZmtJ0MdWn91Sa+aidYU6RBMaAa61r0138uMtPjS1XS4351aEuA7DWj53GLp11JWgbKteXlfTSgb8Ih/diHndBiVbUMH5N7iILirkpj1oBcQyXv944dqsVRaNO0otjG8JK2mvIMIFJzdSMuvqjaFzIHZOWTVe8vx8O+HRuEFaqrTe7R7oSiDinxddLoW836U6ClCu0ZSc/G8gJWTLykXIspanlp3XAMr5Lns5esKLKhsMTsByfxcR8qiAy4adtXX1ap+yFTZd41LIWTCVPGxJ0f9dByLnPs3EUAk5Fm5Mxh/hi2dTl+tEcRq+K0hCv2mGvtyhS1TBQwEVdlb4aQrZkNQcUbM+SdOjsE3T1FY5RxlslH30XjeQn5Z0kdC9UqlXG85hEfnReW+Nv5AImnpBS7gEolzLkaRqVCZq923dbPA2HIsfqoG/hXwMP8AASOnN9hW7YIS3j6ccmSZsa5XxgLMmOWtkVxpX8HDgwwUdYI+keOw8ybIpGFq1ZCSZgk4Aw+biIwNodx1fPqFrFOny/ESvZRc+9UNa4SOvqdSt+lfjw61sVkpcL83hFcpysbHa98K9JgL+cKECgdLrYgQLzsbi/iKMn4HBRmKV0pLfKuRtpfOKS2rSQDO3duis2zp7pobvZC22uY48tosZn7K6vZcXVXsg7z5UIHojHHlMyxWVK9fbj5I/aHz0GSAPubI0L/H4IlTO8osHOcH5g/6X9mr9MBwN2qXNkBqOjpISaMPOYYldku3M9ITvdSI+6cpk9DjYxzASEnt4KzbIWFjy1iptK/oVVuqBvyTpWdmSvvUBMkmSksSYYME5h/Jr5cFm+nqMDSCshZPiK1FRpETYl06/1iq85K4FFl6Hg2QABnFgHFrsfVbnct8JUZTovIPx+N5fSoUq/k3uYw/S+TKSlz/q/CsgGlFuAlzVElK3OLdh2aTKhjD+HDCpFi5qlVsFjE2x8+HPo7NvyRR/xEdQSb8rfg8thPS/I84yfG+uIo6rva1Rxrxpv4jrTN3Zb19tgufmJda7LiWWZN1NBxHYyO6BVRnENnix8/KY1b+xhPOne+riUTkfxZbTaZ4lt9uzArOjacqadgeYbX3CuftV8RV7AtvwLghXpjybMvvKfFjHviCY05xyj8hE7jOztgttMLd/5ZTBfvubwqB1yHQLYzAzGToZsdUc1u0GTgi7DgqC1TpKVTWc33fbfGPOeBncVNfOhRWc36VtIgMNslTmtlrAc5l2RNeXTtKh97CzBpkLl4ldkPEPoqjZrZuPiIKIkqi/wC4nhoajqYszyEfjPV/edpqEsJ3xC8c0EMRDC+kw4hpgxFLIpgSKyWnJauJCLROFrPoX9sRDx/J0Z6+znLP4/aA3DJuEjTbqdor+PD2k2c7Wg/7xJteVjDqsN9k8p1mJWINFkjfjPKhTXGb5ol9wYTU7MHneDorNfg1st44ePMTRydFo4cwczsxKgiCi6Om4brsE1rdd1UrRVRi69N3y2sDCPkOa7aGOh53NXYvkCtmFcM0+F7oXt50K1PXcCfp0YJrx8hTDoFjElZctovK/h6I1ZK6gZ/r5d52q/JyVK7/i2Zt/90gBtw4l+qRbgYdMe+t8yStrWCxtv/+UnXbuYnPki7DUYSsKrJ8MkVeTmNDIzoLEHDABWdBbFIF7aZPmpBqQ550ta40Vuqdj858C9csPNJUmExzGFuyTdCpJXaMKregWO3G5AtRmqMyKSBLyGYr7tggK4u6M19e+J1nX0LeuU3qsrV/7MugClKSA1cAQQCHZqFPrteF0fsQ4hF1d0wYdWnSq4mPQUu2ELcK6pdyG1N6o5sc1bT87MWyD8oi3b+irbNmw2zE38AVY/xPlyf/z48br5N1aBprqfFWtNWkuQPXw58IV/moq0Z5bBW28o5NLW8VLWeIrTHFSyS450SBO3sudoIkUKnWNdkESJZ45sKT4yWw+KAzhVYMUMxRGCLV2Fs9weMzcGmHYsJL9z3Us67ULY47nr6H90oboa4LnFTYv2s1bDSE80qwatbpZjNf3rKuXwQXa9k/y5dxzndB4EiC6Wjc7HLNO2f16b/N6OLDea+bf95hUCImzxgCiqO0Fqb/ZEQi+9k6aulVkpdeYyJJ9XTMqqtaR+RJxkEVu+VC/TSh6YLhZk30ry98BRZVm9ZSwUN4wU1QdKJ6Kdas+daYhtx/fLeokZauj2jji1MjdFTGDaB1zr409JgUieBko+d500e/We8aCHvUgY+rAdKentyZHqc+NyvBQpay/hq+/rtWWifnbrPJMV68H1NLvqIQFYDnZbFyLT0rr8eP2TobNpn+UR911+rYb9xU4L2PNJgMnf1hJezq2AyZ1X6jhPdHP9/eptxG/41ofuauQ319Su5AchT/7RC8YpTUz/84P2wrM9xM9VItBN35N8ydF/+O/UkhsYmWzciK7U/jXej2S6YtCR0kzVbaPFKn3B6kBhqKHVW9C6HOLZLkBSYt6iCiZSBbWbBFi5atKKaytkRPFOBrqMp8Qux5FuEtmfvudjM2nM30i/MzCkrBOidMKdyrI1cDxJT9hYBAjXlCqgN2g8qh/2CS3IKsKdlN447mNdgt3XKpxQuEBXbcQvybLiXjAgpy3NFMoYozzWn1BwfOxnlWIZFEliqME4IvuTcYiRuaYjyj/OPODZmKGQWY8sVjkAS2UzR/Tcgn7d6gRdqOdoHGYwmNGFtNVq3mHxmawc28Ckc2PJlB236bV0u5U1JOrnuAxN7mXv4xGWePQxeFj4cOdU4VB/XfW5375fYXhu+aiSaJavgUpgY8sQ8RM49Lg+xfd5JYL6BDE/gg0wePvALI2Th3HFfZcZ+KtsTdTWqrhrj4nGcl/LDAef8Ae+JGzEMvKDwaeT3Od376e4dTuV2oHt3/4bgzGOjyJWC8KS+SfpIi4rfCXRpEMh8tBXsaztjFkNFYWhIh9u2gAVrzLLjb8SU16/5klKSQmt5aG2Grdl+lx0N53RehZlxTiLxzEB9KhdBMa4w/UB7St1NHCvHlVydyfMt3UnOAreYHsodmPe5X+uMsG4Y4qT+GHwdktjiqnskSQJLjIbgxQy1KrRorB7rCo1pxwyyYSgERmTrrcJGkIvy5yvZO7iMRMLX8rK7yXClpJo8moqIipykF8Kvv+i1omuHSs7GMGfeBVKueBa8E4jEo7iiLgl5MAikWspcqRJQNp7tE03PU1gczcaGHX+9PuW8OzAIqB1Kka0RRmISO1QJj+VajELUaoysG66m1E3Wnf0nWxIT9cKVkwRyoKgTr7VsqkEWO6KQ+DuH4Xm/r7HoV4PVWF2Ugqn5rcLaWeKiSFf6T1/XCt0cuUJozIVChFMbbC6R7QTCX2b8TPC1nPWvZE7XaCr6S9b3pHsfMPs5H4dnsq+gvW/iA/Wq/YtPtEr5cuMlHJzeCx7mTmby2UnwMDuhAFBoE7SpD2/nvdzP3To95iXPVvxVXrdA7X9XJaoq0aCq3GchHUS9tjwT9BYPagzuPwfzzO405uD+mTEv+v60/pQY9A59nerep++D/dyYyWYj2C8iFrv/1MXcS8R+Z95PlZ/pfdCcazMfsxY059jn3M4nmtXiE4edM6mxe1LKLjWLplzBYK7OfM1qMChQw7DzopBHgc8wD6OpVUVEeCXIprVkCdNb4y+6rnbQtyUSgiCVB8/nnsO2jreK81w9H9m5RPJhVJX2OslqccDW7fY5tTAcYYVtY/x9LSpj4W0pE6rmGZXzRfg77dk4QW81r9TYgAoqz1+o8mODplBpf6PM3FkikRBEqYcJXKB9pAbakZR1KbcYuIfgc67PnGc9+HxKfbEs9v8H2rxrqrfn/Pt4GsuxlOcyFwbmI/eJwGzYefur6kePkmVwThzoeDKAKYO85hAjyXehD09lSbdY9caW1fH9JXliR5/j0pqO/SMOU7Mdmp8LmUQcRimOLusLyTD9Kbsrm/4MvufKzN2sBN9zZIDtBFy1n/EKqYd+YUBe7r2o8xbk8bbHRx7f8wCi1usXImesFiFzzgBR7bt79/67Hf3LtSVnQw5RxnMwDXw92MRGg9WznFKX7iTy4DADk2sGAxvBva6DrJEdgkDfP0UbwprupdkLZpF2cbBnvel3Peks4RFVAtaH4mSIg7pgdHzG5earSfbZkMajUhJKsZjHY0g0vmP3OwrhF7X87ARMazoEfEpSwXCHJtU6nRx4tu/vopbAhiZwCz3RzDaGvJKFNqtkG0ODtwrzBwqya2u+HPKN/SdmJceqM2bt4jICZSNmMJ4cI3k8mcdR8OPJLO81h9lMKojPWzUXEZmWop2yvfut8z394iJcV6Pw5yg6LiTFuyCbeCXo854R7s/N6T7XzVVztekoRr5tHwPWn+uBn5X4tT46PGiPXJzAt9ZsnpJPQs7/szx3/9E3XuML75fmBpZ2CZsGzyWzGub/5yA4pqUAldQLM1GhO6BgFYxQ8xrFmF+sxqRpk9GcXqzmpEebUaPrFQgFajBqSKhinzl0jPdPPwd15WLucSadPQaL3Y8B0CSRi80QqaH3rfe8pD7H1dlYcq/ORRz8rV+4dJ3yFxM7fmtVue8+PZCkIqsILrj5uRz//+baqZn4jw6jLufjH9u3/5OgdK5AUNQOCjJAhngChrbhNC0yorD8/OIb6rlCCsN1X1F0dQvM7UBS/EhH25EjWJppven2uBVRb9dTT+Uto6cYXTc7t7xL8ieB6cpzXSeogyuQmK3L/88fiGqWxCTMJ+pRv+J8/OOLvWjMeGZcGpuf2tKB8uHQi4s1L4QWyW/1GUKnPXZItOvoTxwaJDmjJJaImGLwu89/EiTapW/BKDCpM2m5ct+uV8lfyGp+/gt5vHZ/rmNetfnu9G3w9TH4+ihYH75gIBVrmFxFLq92+H2CYQC53SMF6mLg9qX0/3K6slbYkGuJvPTBXnd3k9tiF6FxpNm+5g4WWQwObCLp04tgOVeXH42RhbtOIMK5JfxNRf/M0Mpl79b4zGoof5XP4d2TUkrTTkcyBOO5Zu6wbMomGAffKoXT46A/t0yeve7ZMujPluRnLwR4Ibue3I/WjAB92TvKwhRVEvCX/6jnWszV1QhzMGExyAeJfefQJEkOPEiUCxds9SJvqVBS2WKcU33ZvvzPUK9nNPjsMVQj6Wosff6iSGqliwIthTbIYI2DiJLPBBEWbIloLUHnaeqy+mG2LUXOLak5FRUO8HSsUTy/6nqugdVrfDOSvDU/3nYvJdMeAU/Ww8u/mdK4FVYQq+yD23L27J/jch795XMzjH+dSY6akXNpAbp9gzQjT1nvrdshDn5NGhmoxrX0dxC/3HuuIx50l1j2dzLOueNIK6z3/Uj2D7iYXUv4SPw/sLEOYfaTiuJjNolqG/hU522HVd/Iz0I2478lrbUGad1KewooxIeZ7p8xyqaryubLzKUhYVF3KJrQPs0lbKJ/9QajuWFmPhuC0YAhTylga/FtJk7/peayzOhrsSP9u1aTMY9ls4mRWoO3uW5mNuuCt2Lny/z3iOuD3xnLrqx83bRd6IcXUdJ6s93tD6+q+cLa5ar+/+P6x1PT/28b29191zg9O7+Yg6Zsfpa698UX2/u8Da564ctYkMJSdp1w/Ukln9DB/jnvtTPVeIYKNneOZIL38iMngwVmuGT772dkKAx5LtG2EtEVfpfNeRNaVs6J+AF62cRurC7iY+Al6iKTmkqJ76GGnHbVfwJ/oddeu1lSWnk8d0ourNPFVLqamtUPGAKkBZ/d8Q3T0Ef837NbqydUqabGkVf0ud9G4/lHcLM7LFsYnEcpx4LS9wH7P5duiD+6u0aisbeF53qOKp/g9DYdGNdkWkV+Fq1Wfj6XCZaalykRf9D9FWUbpQnRfM1/coc3sLI60ytUcF6GJkaWWucytanilsgQhhBznS/5j+7D/m/xmrP8mUd3/R/wmDfVXMeifMTeY23zpbIplY272Cr+RonVbF9zeS7NxUtyiHPPKFjNtTPdWRusFra9NIm4P2UagxVR4Aq27uIcUxHtARTdGhn+QXqqbR+cbUdwwUEFG4JT5ifXJJ90WBo2KWtMXPl0USVJWBVnR64rSebe0Ar9rLUFnnDCEc5I2SzCvqzlx9/bJbCz5sRCgXPIsAwAppgurMoRxTYyOoz8pihQCiu9oSk5gOlfwevcYmY6WwSvCxY9W+9tcUndhGquxmIVq4U66ukUu/o5XDVqyR25tK/bDVbd75qnxCETUnfBoHhcK4OJpZrjaItP92rNxgYgXZ5tH5FbMer2Kk/ay4i1ZXQp3+jdqMx+zOUSTf83eJp7munNnoKnO3ryJ3bKwYjBhfpKnYtXoWoMqEhXuIzFGIGyFNiai+wPtLZ+XezToSm5ovaMZjf94y8NQRyGWKU/y4fy3dvACR9St+XvpZ9DjZL18h/lw9LXFkdJ3sdxyvu35KmRx2k/Hl9o53McH/++QZOQZQIVenckT/5PjQRKjqk4oeaUHiuZkr2q4YbAhHcT5fPrcHgjih+pPIKlYqXPSp8vfQmehK/OHX+VnPTzY74/G+yLJk0dfz/vzlK+vJH+6wsbGWPLZJ3X6QRY1dySXC2YMv3zk6nb6fvXannOtwd2uxg+W6pUKXnO/7VeSF5fkViOcPqFvjivagSY74vOb3HcnsZMmtGUH6aeq3srB70SLjn/O/nyy3lzeGQP/ofZO34ZVL+2u5b78siIS6df5YZ+TRQo5tBHi26huUZNvwD1++15LrFb6DSu989Juqiv9Mcr8riFHo2cj2aNL9OpHfXIm8JACMwGp5LO8tI40Y0mFOXtxrU0b1w7VbwuWZ16eH6sHeCRO0hzuPlwIczkospg7XUjnkOcPVxs+M1LGH7KHC0lhUMtthynNplzGqdpKdNx3t/Sn47EHw/O7iM9XxXbmVkXoh/ppTchlM8Z6U7+qb+UcCfu26IfJ+Yfj7nasM1F9X0MPjvNNQWp4b5ywINbVWgsnb3N6kxcPVYdXGqGbc4oWpG+RPt0QTLVz/UlqI5ppPtcwpFNsT5ehg9e2ybs3i9JSlwr0l2FatkvHX6hpxSeg5ed1+ok/+IGoskPeNJSxh+6ekEtG6KqoCtfh+Qd/Iy33qZqiPQhh4LnaV0r0DtCTIBoq47gv4s0BY0aixmzQV7jEe9vZQ42M6mEjy8jXHS67g/rNHjuMW1oKm4XJrxojZuZTNe4CYtKGVABQn7tkDjAODbylNKxl6n+27n5KYNnE5VRoc353JnIWytN2JZkIviygDTLgQB08SwjfSoCcgIAkMNMS8GOjAN9Laa8XFrCq1/8snrASUv7ebEVwz+k2Gy/w7ir4hG2lXM/3mmX15JMn0i8innalDvHJcmJPU+mD1rya9rE0tNHL4FCDoxqcWFbI5zY2LIhFueVN7pI/BkNFsUc/W4qI4J1/b3q71T9Rr+pH/+zWIRwzqW27UQmaAf+QD2FLlYUyvecekwUu+0IPpfBXiW3lfgLLxCTK7TaaTDFqBWBYYZqogoGT2N/KLKGGGqXViCHMaVyAPJ13BgBuzzANys0448fnGRMOCuIxjf7zJHDbjXgkHU0Ok6Wrz8buQk7yA7ug4VsDS8AlLvwi4dROHC1WOOtduuoijgkhBbJ630igMW1HhUlhy1aoFJ3iGXOoWJwjkL4mgVTSmnyViRQKXJqm3hVnkEpbh6ogcVCdpFrrBA7W5yQUaxlFNxQymmgGMB5VuJW1r8EjqqDK00wgJ3+Dtb2CQ5taR0My3ZyZ8RIXmwYbdUsZmVucYvM90TRICPHltgtzfygFYkHhZYlF5XrBtI4DxGvH2/r1ROJhyFOYlc10GAh5shruEDqODhDv+V0jlwUK4ri9CLddqqRewpz7ZZUJ4ZGv3rg18z8OVRCp4E6aZyHqZP1N0KdnP9jUSfEv06dzG+LOpERGtTJDC3qhO5uOfP54APJ3gJhzWUyunYzNjmkcuk7nfanRefDEMMX8ok6O+FqmQyLYCEBeTaceaXrTGela8Tp8BrevxXi1gtn/aB9fdQixbTTLOTMDwcTidzmFD+1BNYmCprTTzvxjNPDSe6sBC/u2QiVf2o1nGAYfZZCVtlFh21mhbNWCzsMiXITpbGjDnOiCcnrd1a/YtUAngas8V/WSA5x6eX33c3Hn5QLD+0wf1kUM6xSkPX3Z3ZflnS3J8R/PZH8Hx9lBzgW3FlsfWU372n1L/LOVJRLgTpjIG6FAzN0vxD6N8BFdWiWj93RzWnupoRHbmFac0RkKdUYbF6JA0wXg9zMdYmnHbte/ujcmHshL5FIiqe1RJ208tznl+LUwm4t9G9RERuPviNAUqqmhInLbhvkozDR8pLOWgQG5f+Y594R5BeWCOcmuNnKy+duevuOG278a4gxxxgBFZDsVIE65ITpWSeTidfs8Juhi4H1CWIvhzFAWibBx+ZqmziaiDGAVCYNCgUMcm4cSgbuoOveQjyf6FfeiYZTw279BzsTazhhdirKzrCLT+rf6uSVGHNQFJ698RwHl+paZ9UIwMhPUS7Zyjy31u5e+xU0T0P59epuJSqdXACEE0H7MD3tIJ2ARkkkI2qh9rTdq6lcI0iHkb7+OHWo7jabATE1obsxKklXruSORCSHP0Dkdbgt8kAKzdy97qSD6owhSRTQ+CmtK+CnjS+SZwX0ioohmjG0bloLMEIwEzV8cZ8IPPEhdVL9R5En/r1UZZuAkZXM9z2G1fp92VrttdyA9EQHNVubcQWHDUsTRBxZE3DrUP8tGKppaaGJgMlZomvKV0W55oU+6v5qZkmeKWtAkGR4b2yne5to8nrLgr5xE/upj3b2J0nWd1FU8Ks2DX+uiXi4I7osH/PmMcRwvg5R1ZwaU8JKnvOuku/RzCoE5G/WMZ4cXONR/xW1QEZVW+ukOwF4e8zXobxDsbAvgOEOB6OTE5DG+PnB3HO8NhUQOEWGVaws2acy4TPmszNONG6AyCKSjJr1lVnO+mzJRFht4MTYmjCJ5RVTmhAp+Ra1yPIraVvkJsRoGLbKDX2l9mljUikA7notkURAuKbusBe2ZYORpal7gqxa+UKyKZ3bKEs7SOXJ5sbqjngHlwNp0OU2fLPwY2TDpeFGGMHE98OX2IzJyJq1oHTw2gC8lDke8tpioBacl4G/qgXRv9iKIsSScNJH+h6exoja/Nusd/wGG3lPTe5t2twMFg//5f3BaF1rYNGvKDfcLZk2ekyXDawgi8vTKaJmbpwZBKGBod2b7+twIFpMm6i76YD2+aaKsjcHUrSgMDUJUSL5frzav5ZlbN0L1RwQ8DLjemL74FbuuXkYPtAlNu4KKuwq7mopquPWHfJSaRAYLq87Bly8GvctrCAIMUMbiFtb4VD69R3/GIH2bculTIw9uUFHXUNODO0RSdZL/0LQDdIBbdmskYuE2DoNX9XIom7LaNzdaA56HO3AtSZjliItRhM85J/p0hS6bjqtgOZL6m1M6vtMTk41vO5A4JBhwM2lhMFCnrmN4tim8J9S+eKmQ5EyMRgbP3FBWSRT5Poefa1MxJgaGIEJjunsqF8stziG0N2QLwTH3o2cbS2DggetbpKvwwSw1iAaiANmMkX7IFeepOoZ8U3zQQ1kq0ACWe+Y4Wlt+7dlX9boYPoaf8ws6yN3688WanbnyOYciUwaxq+98SVAhSjAaOg0EeMLqb/nYoYQ7IBTlI1pq4SPODxjAmVSJctWQRho5WGwKRfRKDSF+iil5Y21DOb0GtNqWMUVQdsn1e3cdVKE/XpXzlsaC7/B6jLhHvo5L2Z/1drpDCrBmPz3rnC40PqwJZZivQayo7S6IWSrKZQZCw9TyJN3g4gBUaUdCm/7ELRZKzQxI6ULDnhtWTHAxygImOiU29BPTtmX0i4pNffyqxHn6bLercKfMgT5s56eAgi73XPN7if8se2rgEnXyo8fPsPf2wScC89oecEPKRTG8DxtPaJJG0iUX55rZ8x2jui64JFDMrB1fVl+7KK20Zr/27T2l722PddVmx55ath/BAodN/TNv9rHdGfZLrpZnvqxeSbHbHbTQEf5BprFPenSTJUUMakxyqBMjnj1mxf++6t6aafqDPDk7bbJf5oXId9imihmfcB208DPX3tU06xFxwFl/8omndT5Q6yMBqmTc/jLrLHs2nm78ccvvIsHGZQa/vIJakr6iec/dkw2jlM9HUKAqrqLBC7KTmznhliLoV/Svfkk5DPN4rcValwXUa1OaTFUQLTLIIBmyfBJ+pO0VGBV/Mkgvu0YAi9VFTNBfTuL3eZL49aMWV0ehJesFh5bMJnSNTBBDNVccORX7se1YmKig+G6GnOIRAOBSWhxlx+FoDs7r/m40QAyokCnawLWrvxCV83HPsgYo0oa0OOIgkiZTKiYSzT5TgVU3WeuAJU0Ty4RnVCq4Fz46BFBtIVO11WdqzZAGThCr2066qRJXTzacsOGru5QCYLZcWsqzl+zBBCQx4d/B8Qn5xTiO8UJhxNjrDRjVDgfXueDIt6EsLBcqRnEOQYAEoxek4PYCkQhXEmxnDfUPD1P6x3Jv9vOKLfbtAAGq+C4EeDysuEbRFkZVty0ORb2Ok7RPEW+ap1dPJYuEuMeKu0Ru6ls85rIthnL7er4S8MINKr7YaQu0+wCenSaD6nRelpDkue23Z7YFAuVuRCJhwDo0ADrwF3YZNuVrwpfqXLcBliiHS2ln/D0+sejXy6ZMU9IF4cjM152Rv+57pvXBwRZhPKnCb5qZ7q4+Ck9otQ7fZeKsEbCak8GNsyTMmoBVZAyW072N1RAlNUdcAa+iSZekY61x7OWN5I0A/ZYAXXw2iTcD6uFHz7Rmfu5H5gbX44D7ze2IVQ++Nzgjg9SUZkxL9a+9yG2Uikk0tkN7CiC4kXxH2rCEKK3sVW4MftS6LS2+i2H1CTQlOmTDHlfJsARVSzsuds+D0kk8vozId3HrTikgDFXOOtRQj+XFPnjF+dj/N3KsKT9tEtK1QttEmM9zu1Xbmq5+nikzBDUmgqpjJjdk3msKiCtRzVmpuepzS5cETVNTLIyrXeOzrOd5xsvZSAgBg77h8G+BIZJHsfo8OZQGSfgRMOWAZs5nz5xwUZLZq0dcndUAkI+C6KU5bH+RwyaFIm7BUVKzQ2Jh9PgVGcRlmmBt7m8KzAQBTlHTrCXaiyho7OhAR74m4zTFj0PrbR2t79xpgjjsjg9hilR+IWf4sB0fPIucVnD/3N0Zw3iATny9gbsn+TjhoJN7zizcYchev2Af8wAbbk4KDUgBqUoBfChQAK4NwqhHQLSy5ppocRfRKSBkBlGT6lJLCl0hVRlQVuhZbfnq7TC08vbicoFD7q9IDPbEwUVLq7H6pZqw+gAV4Of+vOC9isM0Jmzh5iYIjU/H+bVqLv8buFapQ8Stxo3W47fGzL8yp8a5+b8PNdm+Peo4Tm+mBFaiMY5oopTylKQxapMU5NodbPp2B5wGDN1hZuLUM9CxZmi3psrAr7Mq8wca6ulqCGpSGuCoAWPF6y+IwJwkA4XrBcFlfo06RGnO/Q5p32jQTu97HN6lFK51HUvDOELYFJTmFO7EDb37gqIUxpbfMkwRqpe0VHKb7VLjVaoOzfAdtiOpblDUpEg23X81FnJk3HWxe+T2+j8CKR37P3+0hx4F01pphPqktGwlfp7KdapPCZ3LSMMqApFtx1kxs5J6BQtVrkwRWtZNTPnw3vnf4aQ5AYSK0HZYwEZebVJKlH/ijP7ylF6QXmqqDnZiJXRWJh6SiAGMg8Wj3iKVCSyRWMHkoQbrmpW707eKRbAlz2pfBht6kKApd6oNp9dW3P+kaWL58C7vIHE57TJXizROUkFrrsanj6NXdDiBCY/VuHZWwdbZg5rJC2nOKAx8yhk6bKKeki3hO0iwnW00uieQXYbCfPcoQhgdt8z742HfTe6iAO/KX/bwPlgGni1F++RQGWvUpm2wb5fkbqKfcJQxdYIRiC1ydhs1l4IHKe7UifEAdoO92S9XHyiR0nP9u/ObkmSVYcpnEqrA/egdPamfFRhG4yAkNIMWghS/63BJ5VWgvPkFFOAYimnVjWqnFOE54rkd5tzIzlA7KqGNdMhAtjORQKP6FnGFGsyjepKFEntXZg9T2y4P7Xlc4T+hEGvN7BBb5E79c0imhn/SoD5Wu9gokWYruY9JztD/qpcVrRj/NIUhh0q1UvBW5GNrqDsFG79k9AQgyoiEOflxmvoxr/kCHrH0mMkNBIrzL0mCZYrbS3EIueaD9tvgHbVflBFMpKcSkXQZMkXhoXI7CQKq+GoSdtaX5rmfiYA4zSBzURg2ahhOWVeg+LJCUaxpBs3OZRYr1abARzdcQIT4sVVCcHMCKB185J8EWVwRxowOZjXZtN77xhuuGyrK/Vwnb/4Q14bEAgtXUvj6xAQN5gf8yQmJEmTJBV7OTSgKZe2qK16kS1BcaWO65jFIfEg8mGyy8W2nImVThodBWx4in+zVib/bkRldwh7kccKXJfkDgb1W+CNR4ibAF/Ovuj/otr3NyDMkc0IGYZsMLL4rhoxy+185wUtWCePd/hI/1Lb0Duk22nY9eqzBs6swXNVk0F3NjzdEGEnTM1xcx9B+ClIsToF7jcv8ufjkz2sbopaMlyr9D6GPhSdocfRRid09gw2g2YuQ/z1pMm9WEtx4YJIAQtoW45olQpzzsv/GAYFwdiR2MISvsghRpNXawP4I2pattwRmDuVygR0VtqV6LhecNknD8Gmb9a8gEAEr5KD9c6/fUeF9LmpwWoMCYEipNtkPCbeIvEcTBDpHC2IjfzzZybvDieUaHMpvBKmSD72/+JV5a0h5v3JKTUcRGFe2pkwMWJiNhhLVamqYJKHccPmOHi3W0TtiatRN8vfPvQvVDq1i2NsyuV0Mzdp5T2E+QwQ0JZcd+AEzM+4o8E5435pPrAxBZesJNXnUcLw2kHP9w0ADvxLESkRpDs3Ot+Loe9bVL8CGHViQg6m30X38r5bF68Ak2YmftzyYQXDfr+VcENU7sz7iKKlDr9ID+G1MGOBR5iMXCIUOjVrVitjT6hS9lxu/QmZrMwfj9JwV5VTZpYD1QRLu0LOrJ2nhLoqSLXs4ud3G4dkUfPVpWehL0rsNOXWk7aDdJRlwoGrDSux38tQzjsronciemGc5V8ORs6NKgJadx42qf0ySmOepl/GB2kgSCVMYa07q6yr2WQ8Nwcwj9wrDQV2wtFIcVGl81L3p4QNcErfTLrYOaxmFZ7RmzZQdxaeca1zyvrTlA0e/j+3TftwWCu4NV0HSEZi1UUh0Z9Gvr+SLBEgE6ibRp+1A9snGgFtygut661dyUlhPdV29K50Ouwb64cNJxoPRRj0iZQZdWjVSNsVLE5YPtoKmbZCQRvrif0dHxeMFVdYzF+bNhNQB/Lw+GuS+UY01MLKMUdbWe4KMwvpS8NZx9iLjOBdqodH4NlAKCOW8bEJ0zBiunl7tCtG425VcWHB3JYKnJZ2I03fNlhzvXtfY6NUTFueEdckaFaTWUmYjCA5hX7UhhQUFzzTs34NSdOhv2EcdOt07gGHE0seqVPzl26Pli5rB+eY1y/1+dZQ1bf5z2V2osiv9hYeP92KMEFVC4yxe6QJuDmGRUzmfT9hgKoqCKXPORNys6bTW//asFW6PBEE052GVdGDkWS43EJyzlrWJ2ZO7V00stbLu2FpYPBSE2pjhv1M07JDqkt6rFR9amOWnzn48rB6jy/NMlSxSaQlSkp2TV36TdcostJx2CjLRnX5PaRA8FEkw83MclcIbslBwgTQb8tVvs+ZSHfTeeOTdIcRPMkLiK8TIe7VtCoGz2/h7j2haHb7V0qrVXWqnTIC1ewZGB859n/3ppaAhiC0hMRArnTkiQV5ZkVu9OQnM+SFeccr004oe53I7HbCKAndwkHnRfY7T7nsvESb0MvsA4PIETBI/NgQOL82gCZ+7QDNPJOsGnluCaG7jZeRX7EO5FPHU9mUPzWbCqbWMXCK64+pOH0/pdPzqTTVxEzwqfI5nltwUFcHH8Tv7OA73eJzksddptIVXxP75OyDb/EfxTJ/2lbjJ9nWkO83kG3SM3r22ETONcmmzktr+MF7uNzwJdyxrK1XBz17r5cpaaz2rj6iH/pnSQanofva+BUcuGFv+g4hKRngBgVLYJmPd+9h5R77y9buc5al2ac+WP5Ldv7J7b4iwjKaRbKW148MUYmMNqoQZ81j3pT/03BImD976AYGppXql3k7Kt2mbW7/ptPvhhjmJjhoXlZnJahqW8yuz74KgpNVYWWfxnQNRH5K7RqCyf7KlWRTU5FlD8QGmhxSl808IfssCdmUcdq3vR6c54KDy4dD+xdUkZRpO0eDv0o3L/+nshV0vYkPK8FxIKCtqrXCDp/S2ks/xncH8LFB1kE4BcaC1DZrphsqJFZ78G8VWJJ3ewkR7yD0RjgiWGDIBEobYhfEeGeNwJAoZlCEhXvpOg+MSobI0IW8Wx5NpnqGp05rh2fSUeCRVjqHp6/OIg6AWdWciiIwYKXd258z5+d72RPdLn9By5tO6JMo+desEbFRHUVDpBjWzGIq2J/PwTPMi3qB1hPLineXwigaku8Whgfk4NOkiW/OHPcpLe35/gD6JiIacPgtQXgtpPY4pYSKkV7ceUh1dwVf+Xzui0HyxOmPVKymd2kzrwDIQfWp6nMqZycgw5qKK2x0HzpLAL4DxO8+0fhsVMq8evTkPrb9EE38DuqKbpVuZqOXWI3QeFthKeCBJwTxup9dAxU+rUZzrbI8noVxTshlPiemV6I08pTmzBqRqF5gePYFOpBLbmKyAr8nGnbEnQqMtbljUuA9uTIH21V8DL5cDIXt2Mkc0Gg6eIanuel7f8mMQN6UNi+q329QBzweAERzybLlNxMGrHKLEstl90ytUdiHjROL8OENCUsuUHSU9B/flawW5kxPpxf9c/g3VsFRBEHWmbEsJ895JPk6qob0oBQilk8bpzhmzp7YbM3VJnGwjZygF1GbujDDLB0TJtHhOUNsMcy0e9jXlPXCSqOPOH46/fXN6JIa+U5/pofTSXLLfnpPRsLRn+nr6fvpu2Qhb6wYfdp6sxEvWG4e7VJnJjqy9pmSDpxk+sFEJbIE/q9150PXU6xrK+HSzHE+qDQBI2L4TsNJlXp6hE/XJAxUtcZFGIBoZy97qqIdpUbboZMN8cEN8TSuL1tHBj42fc38p+qyA14yGF8dnGaGYO5ws9QSfpL72cafvPqQMXMh49rq+COCsmONbuHiwHUyAAoXLIPGx32FKr3F4Ed1iozr6a4YF91A0nQ5jrx+PIphzcRrKo8G/QADXbo2Gepk5u9ONnBo8HHDrEUjKMzCNzttPrSgv2aO79hpka/vlJiKPLadHn8cezqj8553LEjQJpzZVLD07Cw0797PDb6MZP3LfjZwzob6mjOOdBeNoP7ZZuDPcJ6KiyyaLfafbwhjWDkaBgWPTkM+26+ZK6HD8vugixtu3UqvhPu09x3VVzvLJlvOPmd90/b398d/z0EcXJmDNnOuk/LzhdO630WRBpbhVLmPNgABWIliJ0IvmYam2x5AEKgazNqAnBJ1MloafX1Y9wWs++D2BkSCCBEW9ryPybu+rNZ7bG/2OVJxtrWa4c6xX5F3ZI053Ds1qKlX+z1Vs9zACRDuUTs5PzdO/HFaK8DDMb9+IABCgIiUz34N5u1NMuyMqzBNNtyuXWmQhtMXaTHX4cPXUMDXxz4YBFL4vWQFASV9VNslADW9hWkIpzLIRx6/A1Kwcf48U9jN4nQqSpgtvWC9S/S1Qs+nnRKGjWIgg8vT1pkQM3O487eBqkRZsKq2fatS4xeGGxFYrVd0RuWzbWTY9M07FKK778H1MK9qSvWP+uN3XMcLd3ulENFIoYssE9bVSsQ4Os7WsXXCpGL3wnl5BKNez8YpFyJgAHKZSv6P+B3uY3ICSTZRhSuB2N1lV5AOCUM/jEsWPmI1s9F0XgWeyYSq5RvOTUOha0g9XP5WPyMMV81nY8r2qlYXCh5T19KD2wipnSSR33TLeWGrnG5VYIr88vk5DVEUG6o1+trt82DlLwTYXaOxnfUvsg+vDv3NMLZRjRPalo20YdScifRrixHKpFKyIDIJPiuk0n4gYDLvHUEYoWgNGE9VF8OregG6PI9HGrcEOch9TmA5LUOMnyk0bKptUpdZEAz1dN1zxTqLMZ0MVJFq5NUv83hKkYezGlolj9jPomg2aVgjNdZAaUVcSY1OUzxdaT64xh95VEQMLWaRClkUapXplZmjLKSp10D4s2R1FKsccnysRePIXWUlcOJbKBIIMQ7uYGd9Y4RKlRiT10+UEJXysVX4+wbjtO5saRDemXoqrkS/OP+jk5ScLDgQBsrpXxJ8dKFkC4VFWhDm2NXCNO30/1H1i8Bj2kQpXdUN4YLNMqMZcGKUvbiElcjblxvkfA0SR03AUi3YIK2yi8dukQq5mQYoNKLC775qxZxRbWy2GRQwLqJhzJYwLtsxexQX2grVctx8Edhl74tCDDkEzlBAJG4VArvi/AlnBo/0ytfU7IrykBpg3BiH1AhktgNZbBQb5xQxExB1jw2QdOp17vGM75VBvmDAYq9wffDIXka/WTfWzPuuVGot9ojRolSIZmu9nbebqz7aKvxENtGPWKBQgtLzNJz+JdGbi+XsQu/ZTCjwhwqGEEtjUNCB+nam8ZNFx2oXqeLyiZ+m2SOLIfZL6wmzpkaGfIujlgd3zvU0eot5pUkwpBnLTuQxmnxaxbHl8U1JsGHaBladIYbvfh65P/f1z9NEOaQaNpyuIstT2TEuOjbj6w+DcsqNB+AEXizoVHj6WD0wYDXWGUsLmyFm2hZg+QJb17WG8WiPCsbDdooL+Li2AJHJN1ii+xCIeVUs5JvwZqOgI4zusHbzXPMGh/gRKS1DrP5Sk5MAqZx9PzkJihB6EPBugyoKh6bJEOOXHWlBBik/lqYygkpV6a6bRajC436v0WerV0rMyVkDb3Ovn+tTXf225oT5yabUUZEtxvzf3F/RSFgykEjD1cAIh5D1W+WuMX5RMktfMoZdY2e1o0U2cW+0kCpgh3+cbSg2rNDh1yEYWZrg7hefNIQ/v6i4RF2hd1b9Za6MvcGFow4HS/d8KFEJ/2suTWrfKflLuI9cBeV8n76zzJkIkvrd8f0ovhyfmAGsrjhuDsplTGqBTk7JfTNNIrqhq4t81pPlY02deBXE9QQEOZIU2+5yVawAuwPhGg+abahlJ8exeof88Od42Ymkq2yNC/UG7BR2zRZrUxZQ4YMJMjXkR+Oq80m7rkhttWKwLSbJk9RbXvsT4ITnTv0fCjBlw9wGeo7XvEptnEg5F8walUoWpUxDCaAeY2DonJ8922FBqTk8W9qWM5tKpfexLOgsmTTAhT8qPYzVpSOQHjUJRz6FiyQ+ec1rnaPcocTGz19J6YsUoCST0iWczd58LdbkXpIBFj86+1mCcVxTcsTTO5vqq3UVJg8F2DvlSeaIyWSry9Qmlmac9FP9dlMT3E58ub+FHGBkzGvHCTq/PkSgnHlhWX7fS7U2uJZQlDR4+4KXUuD8KiZVbrpZz2RTrMHxEpOLVMIT1LDqvYpVihhwKUpKVg0bxqLn/vzAVFc/97WFV7g/RCtdRl0Q3hr1jmgnzkT1EDYhTFpR3U328iDnwhO7ZQ78uXQFj58/j7laqj5zz0fdkhShu2j99JfS0PVDGzRhldt0u2Ms35dW/ObTvvNNDTZouW8MaBKX5s4ECT1RzRDVtJUzp6YhdkZljVaApC+RLB4n6NWD0I8FY9ygM5o3TQyKYjD8M3nt858i7HSUprvmxxObia4uMz4lLsoblO5YIIDLgJ4Cl11vzRW+3xQD76Je+y+W6UkEPx0efl7AsbfHDPBbNWt/WHJrzf7/d2GbzB59SY8FDT9ywfZIzT6xLtylbMM7nmq9FssUksLxgRqdn7YyfjbbUrayExorsO/wvRG71hN7HVDrp1UBsaH5wVz4IJY8wuc2ge/ErtxgKzij41zmRd3kd4QCHmewhagX6mb04JfncXHS/KI8Sl/JL8UNwid/ATJXELLs6BEYYLcle9pjuS76yUfmQfFP/uLZEPnkL5nzcvnJN2BTmM0KBMm8XS83n16LDvSs4KthbEfVPu5B6gBQq3f8oxrRRvR0jwEBI61UJ2WdiZWsgj144/mpXXpsD36ov7Gb+BKlOBq7HaA0oU2PIsOlei2zB9ApNrmTia8xmOGrqxCAGlD9rb1gqrth4q9YZ9Wn8rwxd5dIlbm2duTVi2tfhlBrgBugjQzXE3niuPOVSGvmUGkazPboHChHuvHSPvKV8akG1oYYrYr394kOl87l2nRfrFd8qd5qdV7Lj3livDT+9rXp1UtimN8onzomDZeEjG8MU21EagCbo54HGkM3n0WJSZSrCJYRs78qor0fAj4pBs/tyGdJX2BqPj5CVerqxqtDHDQYTLJZyayI5VyR3zk2Kc2yuOT/THrkRrV4fp+y493wtq5pMUsORy96pNqBoyf7AZvU9OWtcnklmVwhB6XKrrnSoE65/DAbkylDjOZ7vrHlsAXa7yzchJY8RnbhdtFQ/XqHYPWVm8Wmfm/W555AEHPXqQNYYFanTe3Bjkpt1VAYnd0uK5rnytzJmrp4U3s0MEz+1fc4kBDgwoZ9aY8eEKAFmcpaAylzvB+WgOlaHNPr+IHDV4zfwMhZnkCWwd8zFKcVLeFBuNElRGHLzy1QQ7eGCJ/7fMrqsv9duA3Pwk2O+h/Enzx6NzJa5RhQ+yG8ykOA8D/EyDjlapsbHwDMWH8KK/qiya/5cz8q4YJl6bb/FFIoce+B5spGmEg6oM3M5VTLP7ow1VFtVxjejc0+K8CGMG3oWvqkmYgbgWNMtjsQrhHLgItpCodN1L2ZwvubVv+J4bzTZTQMSAM/+LI2tZHxHGCn2ZuYOy6KsgEnb9z+oU6KfRqvw0dPCIYoxhVoCU9q6Sf8e0+a/I0Dbe6sEw3H1s98VwFbcHndMzqZgL1uNYzsW5JHaS8iPh9+eFCuskpjwyowNpzWkLDxUKTDbNvAa11BoziO/M2Od/NGcM4VEASArNGCCUVQp4tHjJYhg5nEacDlggJyqtRUgNJYfkkY/30BFt4VXZqabl+3kDnQIx84iyMEgzy51o9W3a8NMxkLdO1BIS4yWlSh24Zb5RE7f974J0cPPn8s7qOT6fXx9HjyqvHb5P4nGoPPjZLHBFp90d5WQbahBZ0mjRa+tsiKH/kEn3jQr8EM72hgwRITQTuFKOZSphbjFQkZDjOCI9Sv+dUcFNoWERtww0+gFz3i2PhVxR+599KsniqEtQBgOVXwhle1fm7SzaR9lALCWO/y75ziUzeyP4BLvYUNbnroLK6sQD1OfXUIWaERKYl1syaqWrrXippK1QjFYLthsc2WGHul1dWSeghxXuTD3rDFm609DgO8K1qmuW8BOie++x5N50tMk6gQraONVj2nt2qZMNL6Jt9ahLecVlflnRizhLxOn5gLVhLWdSOOW/fQDXc7r36b5+MyR+XSNI03GENcIFCCR7R8th2RIeLVJdFve5wSG8zsu7dqGVV8RXJYb2jIQouQ2jq0RiNCF2nFbYj0ooQ6KHh8LeG8zFUDwShv+BvCAWOUuxqAnjXmNPct+nhXxonbcowVDvb+W6XTFKYpJZKk1coAbkLDVxa1DzxrDdcxdkr79lWKq0Gs4yPn5zI6UO52sE+f9/XNidPGdfhFxrcqM0B6dIPp5+Tp5nAqW7dyvuuUn0UbENueSVsgjivNRwoccMtUb3vZuhF7zGOWyrakxiTB7pmgMU8lBJ55XRGibfB2Fpn8xwET4mOe0t6uegNuRbty4ilHghzWNsMJfoCj9mSmqz4o/1x2AWKA19UaTJxF3LAzb1MI/COmaEbmpX0TX7DJ+Mz0cjlCHorHPY3XaBhuYgXEOXlNuBswbU8+1zvcr7whCgcKR+L/EFN4qWs+k2ko/ajdZKnl2zWHuLq5forEcuoED1Ren1L77Df//LlNX3d7eVKjfdZBerLpsRXSOnxcuj36JOCDYnyMDdj1xa4ablZEeDpm7rvOiJi/EIQMofeCGjZRlNawIa7o1hrqyfyaq8l23jhZJI5525cBHS8l6teV8HyW5/H0O5k1sH+5bGsNi+IQXhya4Net/1IYyX/BLI8ckLZ8G/xIyTX9ORZpKa3R0GdX7bcpUFDBRtC8HA+IYEohh9XzbMn5URhtnRwWmcvl+adz50STy8liW6RuCmS5ejHhhzGWAHG4MtRGBZaR33NK11FLsG8K9xYPZTV0Rw45vR6Z/LOdW35hi6TiA1fsCrjxb7OEmc8bcPTevE6CwD3JpOFtziQU8GPnECQgngeJB9YkpD6+H1qXu7vAK50T77KJcW2nlQmWUK34qCmKiN+cNREtEuMThjRykjoET3bvSbQXLVg82E5D3ZpWwhT2uBsW++jJiIgX7PfG2C9eRoIvsixOL1K7+l8/W/eDSacS7YCIIYzc/ipY0hs3txqKtokZjLi3aold/9jZR6UOSR/8RPXtxDDwdzkU91spGz8X2R2XwN+GwoTUgC308ZhDa4oPY1qseLfX+wrULYjZ1wC4BFCmcV3cK3x6tzJ5Bb9HJGTH+hHTjQqwnKPbaPkdDHGRaA8k7kP4m9ZiS0bwMiX1R4JrbgtjJY7dhmolTf1Sj4keJMTtoQkXfGjDiV/SJ3ZlUmgeb3r92BOPTbBbkBvP7wFVIKzlC4qOBNhPHv2Yfu3/6S25oT7/Jnl4m29mfph5MLWF4BQr6cA9CVt4/Rv2DujEeyaC0zkboo+TRbMjaLAr4MyIcWwlnBfb/XUn/9mGALU3S0jPUvGBdw1qTtmMgcmojE8Qn3GnG49RpoaRYhqF+U7DHofkneeoo6xSFC6B5VcQ8SrtxDyedqzbbA14xsDaXOTPQJaon8GbEtjeNE0BX+tWxMnuECCK9+9HBanwHrskqYsSsrNBCuX/i95m1tkN520qsMb+HqKBc1OFpRWinB2+OnZW9B1H3SrQ65l5BhBhu0CZPAU+i2E+LwU2kE4wrWXCj0rlQlGppGFxgLOKkQBvjgsqDUp+VUatOgi3CEhf15ceErptvfEEVWwaDKet6Z5EcnM0DbbL7EdUDOflID4QkvfZgB6oDZJ+x/R37VCYN9xTqCTOvqNdbNN0yTY0w3mHHA+r9T/eOFFfck22RBd+lU0C1ef0gW859LtG1JyXlqnaknCLaCt2KFUfAhybISJ3aggIDDeIME3fYsnudpPI620BMdOIcNDUog/kPZH+Zc4orTHaTg/MPrceQ93Fbex7vokK14k0xCI3+TqXqPAv+PmXzy6DcPXX21BiVtBRmiiDKRs0dTopfKSRmWzE9A9UHh1qZEZnmMEB4eqtERnJo0uwmLdqJMZI6RLMdLbJi7RTeTf78KddmAhUs3VrsA0grX6b+lySo4ubiWK9yK0+2NtzDTwYB+XZSRS8DaZBE+w8R/EXzOLqUeUhuj3re/Am6n9rePMZl7fgqDSPr3+lG7hlY0HafgUXGGRw/PCYPoeXLYfHRbJvkg/Or2bW6u43ilxaTf/CnVL67sskqVy09Xq7dUYrMMEeN2rk0aAoUxJUalZ9v4/ayptUJmPMTSrcUMFE+YXFfmfTTReGIBTSv6DMXDp7eycpZtPfL+mKG/uxKcF1vz9KeiO7tKRqE8v2OkMjYezZcSKFOJ9p/ZrJFCIPb5bgMJ68OnWjXfe8SVDXccH5W9YD28o2N9e+T22qnEwXHqmgVgs9p/ie+nrNupLsXcqGptzbMT7cd20rfN5Gg8ByIJFbiD7GHZDE9gHqaLkDJrGH3s+BEZKnBklenAJxEa8a04pgWXtwbc2K7iDl83gQ9t7faIMyD4rwSnxrXu8PLIxCfrHMN8nEgUVFuNnq/XckjB2s2AaEOZ7o76w3Rjpm/pEzKkL0j8YDajb2sVcmZftWzPFqeX7w/czpSXnlQqnMHmKJlf/LznnwmDpLd1tvx8IPVhb+zsQB3TzCaE0kaugKqs+jNrJivIieNaJZYMPdsS35MlPERbGY6SIuSuKUiwm8k4QRqw8dPFemD2xfv5p++k6i6vXPdepdaociJekPYm69Ubj5RpRitOUvNjAZE6OJjpTzEMVwp55CEXtsS86JnUwZUuj2I9HWYlGT12NqOeAK+0Vzg0fm9stxE6aJ99ceJ1s/stmsjih0OFTz3GyTE8vfKjG6/IK38OFUPpclaCGHrRl6xne6hc1H+e1UiYQAb8uDNdkgjfpQifrodTWJ8hohUhm3q/kf962RIISfHem0UkK/3jlR15MHaVmrUzHy6kqoDilZ2UJjJd7bxt6KlZIfcIlLmoJCXfV30hYVLPaYrA9sQUfyfZ8b6TrNBLJ8PslRCsWuy6FQw8HSLkoGUzajnCWhOK8MqRWSBhRp4PJIJwQ9dBcFjN71uyidZ1DVzebA0sCPSF62h/CpvcrfxFXgj7BOuOVJ0ntT5+76Gws9JW5Eo0KI/W+KCOcEnshHGlWzwJWS9kS3WVwEUfnmm1QZxefbNGFgyWeJG1TsR/QMvyZIwUmzk1AkD7Uyp4HBklel2tscQcixXH0GX/qqtPDE3WZd7j0mvoqBDGhQ+TLptDR+i5AlN7F61eGg8CuFCSbCog6pLjQ7BHRkEZ8TD+/5CtaaHJ73ldbBbJfPF6H5vQqx6F7h/6o0WbFs031KsoecLOuOnkbxzdt1yiIz3RUPn811MkVBKPFVIvAOVoZI0/YH1d1MhZ5fROU0ub4Vof5mnXJRZxL1z51o4GLkpKJZo+HJ9ik03J+SEuC/yLvzIskS/k+h4Pr02Ug3eyc14cVudivrUNa1Vf/GImyMDidFUcyfB7t9zfNLUt9E/+Xw4x00Rbrm/nuN/8RQXek6pLjUZfieHxyefutXqnKzb3TLnb5F13tufI9v9/y/b/HwLV9uzJd145t1i68P2ze+5YZv0XCf46dOc46mvp8zmvrhnNelHwx7F4lKR5PQMQxnusPACEQ1Gcel3hWQseachu+eh04Q8bW/6HA31ynh17LW338oKvU8C6DWakM1G4Lm+woPVGylNRQHDw48D4gIfuMPVe3dwaSrqiU8TySLnIed8Qj+zuRCSfqqpWTLUfXcV49LbBm2zguJOoPVu+CsYWCHvUgqxLOJYKiFmoQlOsgN88suQBGU9iU66XQiBfa/kjtRxXUUObF3vJ8Jt1Ayb2Th8ExRBFvq5jJE8ZzAPwAJZfLYE0aQQLtT8Xr9ULor4lNb29tbAv42F7jfLMJfR0e584b2PBZUChjpAv41/VKG81YLxCbqOB1tWtPWfmkoOk4DS99UhKjtoDOXEiL7EZLRWqGWlUiskGjB5dRfC/59arjQRBDCjWF10MFADfwWdLICux7VGOBnk+TzwbSZMlkMpv6O4j8250V8M79ZYxGFl3lecqepomI36pKi6vyAVKleB9rgx6yfpF77Umh4mgjAXmfGXrWsuA2GFcwcvF3kqUoNVNAX+ldNBbw4onS0XcqjEfcQleyrONYCcgwLOUkLh7gfTJ1biTuZyyt1afUIQIbVgS9PeY3zKzuwaI2d/ePtr6iGSEPLIh1gQ7cSx3xUcyNTYiALMNmPVV4dLQ9sfgYQatbgShG14HmvKKVs7vHSAq2O2mo7XNCrbMXrldYzLFDqbiRK4r6xWkv6tKHeWkQNklL8JqUybKGOaWvnOOdPI50RxFg8KwcC2gcqFd6frfmRRSW12rI67P5OmD2o2Qna1hAHVQkMm81Ua1mivQHPMsoT6gTGnLSx60BI8KyrkhHvXZQNmjXQMHrx0F3RnYk4XmnCXPDXA51g6/aEIhj6QOciFMg0P/3BemWtGcrPVEP+EBoF6hMsB2nLBqhmKqnoxBtl5sV9M2g8E5jRBDc0fpVpwsHGFxp5EBFd3sN2Sy8MNbAVVT3cpLiSy/cg0C5GRTbEuP3TJ2MGFGKTimOoyUGLulltqrbG04pE/8UdXQlwrT6jro8Lu/40tkL/fCl3/mWnlvtoY5vAp5Oz1EFiBowoI9yO/ke/hc0Ld8aGIjNo8agpBHZlYODB2BkBU1ZEvJHBUYvXvMKoBhyQUqhPG7MGxSGuscEVU8z+4485vABX0rGcaUNA+xrbIUBy1I6Y5j+eMEj4S/HNOT1cWvPuxSJa2eRifjvCNJm/I7WiChkc2WV7bSVcVqTq6QEyKUkqsvTGhGvjHvGwmG3TohgVX5iOROm7tTbidSAX2x2xfReLvQ+OhRopIkiQFMNpIn1tJPidWm70GrqFl+Js7Qfl5PDwKoeR/RCjG7cye5jLuPnKUKw0m6s/TseDjNkdEUjE5CNwqSW1gb8GQSsOaGeNTRD+KNPkNT1u5sok4Y86tFt8eAyVm082YPiPnxcKy7vi5DIXJWPtZgIwwgvc6ZevPdjejCFHZubAvsXMvJsf2/ALh26SAYXfPdj/kGOA3NHTtxanUNVuhmIih7dEGJ5o3C+ZETv2qyLyzGnrcD191z89a8M6WeX0ikO0ResH7H6ra8hVy8Tw00zbYlv46sk7lqZM4T4FxRRC09f1EujqzbZRVKceZlfr7+Mm56o2yAQ79YoWCIVWkkAcWL241O+rAzEOOc/1gwYUFJF+UHXwBYIjMnTa2o8ZIEDJp2H+lKu23YHo5dQYFK8pwgqwfspxvr9KWFbngBRqfG+66R7VyGwkgufvEW6Rsy/hGutp5a6+z2+Z9m28oimPR3LMfJbXLGmmSRqGZtZJBOcdEJIxSsmDtfRcKEiMl1+LJMho0PNNNEBXwkB0RIKSwr9t/MyjQ2xgUjgviudk3OVhW4dqLGldAKbUthWRSyBQGevG8Dt+6LiBJ/tCaxpE+6M97BJFd7TIuka9phCXRXTMM61AGQ1UELdOVd8f9EpjwMeWzgLLrlfMOf3oH8o6zJkWTDggVrWS0eyAjVM6TUNOi9YQDlU7VeYyZgqiU03vCu0wwDiUqyY+2Oxg5CnSEt4x5NEN8LZHvcpFKmU8apPLmbPieeChE2FWzb4w9WHvN8eAskHC2zsC9LNxpgL3n9IQIn+yYQ0ANSiqxuyj8rKCE0P4N14ggrWm9PA148s+8KY16SLzeHgXKEi0lh0OISBLE+yxQl8OniS67YVHf5zoWm+VQcjkuK8STRNi9zU9RCwY69TJhormNAUIPrtMGSs0m7XFCeQomU2YCYvBTYQc4E5dwTz6xaG1uND38CwIp/F7bZ/O3fP+ZrhcwifJfjioTmnerGmrWCOFBeFwhHz8y9gVqs3rp/UdwXQNbbExy0wYUmfRdDuFoelp9Pr7DrGNiYJt637hg38gqu44iDWO3geWoqlNLtxd1I1jbLUV+7sVuxqtE8TuF4l2cfImbq9uZ84I/Oi6MH5BzoNO/jtTfd6w2TjiegOzliGPu3u1Fpe+VPuVVI9UigyengZKj62Zyct5kPNHcQBCX0AkNoxnm5TJITvFddXaxoGdN9Mo3dqxqwO0yXIieQThKuVOZxOhbOuF8jqIgaPggb70YzINjyDMNfo5eWuFCCTMZNy3hnowvAJNIxekStK2nVPDjk2MMQ4eIBq1dbgZf/bB2cGlA5Khzj8iQBrcvqUIsf7DW5zYDAlNRrMGFUVf36HyDDzRMwsvS/+lsWg6e7PAr+3eeTLK90sKbCAz3Ohz/eGxZeK5lj96Zp81oxyJMRIuVQDyz6AXt4v33oM86BrjJzyGbRrq4U6HDXoPDrjN8T7eK29an4Gczbk6fLvp88b6KndlwA8opfzKIsdL9meUIVdfMbe+BZmtFDH24+UhjbsecCPOKmcWL7gAQ3NKixzZskeYN9rgz6RwfDYvPkehzPS3WdBEWZGpDQXNQpXiznh6xR3kYbfiSikDnTOL5mow+2+9J9CPfOKOZOA+iufbFZB5ndc2yyCjZhBnqlliOwhLzr396esQ+Ew8yMiQSLZ1xFnVq/eGxM2SZJVldf1LHJdLBuGAD81fluA1glrQuElLPJxQmYvzm16Q8b5yW4frOb8C0v/7kn2ZZmEa0Znb5fYnNe2ZO+VOLXePw2q4PZriO2Ikx+pjhwa1D7G09BayMgW89lixSqZUHGY8LMyWV8CdzbmocymPn8LvQa5WctVWdfIn/Z9j0dOgjus2nTQtfZ9OKe6DiYJhf+Z4pVkeHFNG/dS690QUM9RuTvzjBoy/bsoGxBKUOJNuqoQeopebKMkg2eGUhqi2YzesknW8LvqyfVzXahPLdJtAYudJjLDYke3xUKXbsxYri7abloPHLHwB/Ogdn9k0/gx/ek9RELfYJdpe3SiG9xQsNoHFo6V2AdZwH++kuGNF+I3yc8bPEq4r1Mel0opSQDVbHWBS46e8VI9qDMJ0i0m7Hdn/tvuZF3aWbM7c8+IoxGI33H5NFqrjhMrtfaJWQTBIRQ7qPx6BLAyoLeWiVswHbeCS8bfQWA3wDP3LkrBRcrBKaz+o7l44e/hYvXedNaoAKdpc3TbOZJtOWX8+n/f0GgQk5gFANIVBfElNBZ4/hFXYyol9OnDYaG+ynm4Cr6ZUeNVrjFmCiCcF6cu3U/ol8VTeF9uWaEjsNAYEFAdRKMI8uvDtYlEI647t4B7cnrVP2r0N38eyEAwvJ/31+O9WXRv0AQo9uwC25X7+s9L3qA4Ep9RDwE6oJR3T+R29agRUr8RvsX5kOMYSVjLPx+1W1lk/LDG7SZFNgUhKZCcukYS4PJISW6mW72qJWsR9TCsqQf+4/EvLPSqh/BAgQrfuONfDoWvoiqZT7Bzj6uQ+2jNCJavRvv1GCVWn7qwZ5zJ0cL4U+3eq4xhNu49Ju3BXnN0ZeQ26/ZlOlLrjzu/fKk2DLWf9rFccjdYuB52x7v8SBQecvaPg1y8h60TTKLk44xnOuKqP4wPFP8ss0PEFkMQlzHcje7DXrxRPPfdpNumGeRZ0QTSzsQxeKnTqeN3h3l53uAfi2NeBzD592JPuRjJ372i1avCcOPT58kwheOqW3T5+s9T2cr51aFdfczBJyWa54M428jnv4kBBBNYyz3boib2uBpbbIZICle3zU8+mHIDWMzVJZYoiwfAb3pt/+MNAlcpJdJoCSDw4jpqWxG5k1bedWL4WxTgN9A68k3FvsYMVr9ZiW4wJl67y5Or0301J4XPTwyeQxOE9ombK0QIXUDSWJLsJ1CYW7J1votVr4UomtIFwiM9rDfBI1VGutNJuZq2FdFLEZW8M4bq8Z1eCz7umfvJ3Rqs4KOSoGnmBexDWVT/uSAfik16+gOuG8pJYZsuoXvFUAKnEHA4+sq63xO+b7IyNZWpLZX3+XHiCSiB1e4DIDnsvQyoRDzBQL6Ab3FZ30KfE26ezvIyknQ0x9GrgApZYI3DN5YshxIRHODYsCos8gpkbBNmuSXXWrdSDyg75b2BI7TRGeqw70C5CijxpP1WjKcn+aGjz3pGhnMrKOuH4PFWcer1SXt4mjdQz8/LPSxOaL+SzPW/vm31+zjMy8mFTx/I8j/2WSP4N4GWUqUG0naJ12bGcGxXb6uEylTrEbd+1Id888JT/j93p5dkbTQ1ChmDnLQgIdkUsP6fKJCTn7JgFzYleTDiioKAoLQRorMPI5R75JVUtKdMMZWY/b5hpz+xUF9tKJ/Jzs4ZTcr70PMtCkyh9+iUna9Rp4nTCxf7TLvp1jH6GcZAerN64XcvmXmNSQBCE3n2gqgJHN9fw3MG8BMHLm7zejgeOziT1qj3kFrlSch0jZBeqf4Ty9qyfIStELeaxKWkv0NTcPiWXfm6io9obH/zI+sMK3TNvwsTJKWsoaUY1cj9wrnmNhtb0xqSiRpMyDTYgTjnoyaeYHvWjrVqojGYhahHDfuq2Zuw2Ga2G5mua2nQ0m92xnNfg4tP1r049WGs91hFJpDXUyB0g7RmRZsJ+gy3t8lOYFzWu3ZTPc7pgTXzu0KJ1s+8amyFkU7/XFkcj+tIJr7xD3r+LTYf1/O2maOigVYdcJBbPROgP3aiTUcn5IeRMhFyQZ1IP93vKc7xZAc1TlCPL2bxZunPnrd3f9335YJW2FKwugCAOvxblqhu3PqsYhXMxyKTWwpTVs8cLsyKFt1mgJhCFyu0HRL5tAFgzMrJgypbLwDq3Ml+QSZV+XIAJEfIiuumgKO94cZljF/26LjQ/opb9ZLHgnX5jw2nisXwozLaaMA68LBwlppv7DF9BKxcAL4axnEx0VFxD8Bus79Q8hVeLGsmJPTTId/5k/5i3nvxdptobH/zI+iNeeM/caTZ+h4HJi0UE25KM3hRqsKrZyUQb6TW5F0py3ND8aJlybKOo99P23YtDquXCV5p8N05tM53ueYTVnxSPTP+3SD6q81Mfp91wUJQMCRvz7bhtlg/QASKUexMW0dw7AREKBIPFhq+eI8W8xN8marx+VhtSi2ebolijyVpKdCo6ebaI9C5Tg+QXY9KQdN+G0h3noNP9ipEPyCUHUCoco3NF4QOdJ0OdPMdxEfUYuV9IRNMAyAQNGYKCcCgvy1/uUDuJ6roMUHOD2paCLew6Mp2YABSvQ0Blt7MN0XXUWmGiQRYRogIbaS/cBRsdpiWL6cE5lMtqrmIMMVOlw2xA2FKSkREE3fMtCKvefhHOiR4BQ/scAK2B0vdm+UEXw3Z6nvqQyT+GsOiA9T5pSKZfwKuHkRWFayR1HML0nFLdFskX9uFoix55MSwcDZyJza+CNGuszQuvj+xI57CfYDsVtb3AwUjsEkHhL9hkK6zVdHR/UCGjbgZz3R4uGiesTCYYkeXCVVbwm85v+R49uu77mbDizroN6V6bRjNmopPyYHVKx/4SjN5LJ0p/n6gS3Id6TdtKj1js6ra8A6w7LFXRXmyvsaPDGd3cnTD2/g8SF0iZXlxRDaWNVWKcasTOSg/CCO4mIguT6vcL0/BGx3pP11RMIB10CGfLb5DjQF4REDZmybtTpzhxsWiSpGiWzURvWYBd6+281L/+VGSv0xaum/EnYt7u0Oupen8DVanR/2fd8r65q7384Ugt1gnEFEb5rYQnE/+26/C/i0/kcX92uA0rlL6guWvajTzyYaaGt0IAandkXvp956AvGA5xwQakBjP/Q3730lRVX/9+/9PUP4Kgmtu64rtzbMg6z93GHMF7w0V21NP9QGD9JPUMHXlpuXEWGH2sA0BauaiN8bzEC43VXrwS46tpgJLbqajKvjvKHnSC5RXlQdc1ckRuE12DjEtoguYFSWbP/0jDV3o+93yaM69NZ0E41jgswDQwBESOmPDp4cc/QEvEu7WTdKWR9dslBaPg7bnwwMesItATRVgNt87uNmP0dKLGftWxCBgyGvVXr4wk1i5zDJAdL9XIy8hrvXn1E5n8MeCJXub4rG2Ld0Iy8++LUhQBIaMOoi0IASTH3lXiL4+p2npjpoM519NLQ+i+JsN5WVowEIOn6osqUTaVOjBXhQ0e2tVmB0juqPs4URZ5OFi7GFz6/a08Ckqy3H0nTUCoWPGnVvlux/x07/0aqcipXcUTaESdSj3cmpcrO80MREoNx/BreCdviPwNxSs0DpILmLgQyCO4NhWG5MLtc99QuuHVuX+kAHFSpcMF66epfOT+pxsawiWgtU/xUVWt+Q3Ekla27Mnw+l2AQGFjr/bT86Yo7otstb0ZRmh/nHMlhSS6YeD9rekcTA0SzLbUPw1tuhW2uvk7JAcCJR+/ww5Wrfjp3onW0cDz3Qrh9FbpRutu9uVaDVsbUJwSC6N3Vr8BnEmZmqtTckfPL/4S3KOKtOQJoB3kl1pyNS3JQaNXSJXZXofhbfuzBBMwUD06tWRIubRBjgOeHX2b4DI2OOg7Vje/LRnxQ5agWTb+YsCBYWx5wcVLvGCBOwx9mFWLMkoRAmR/38aEzSzT+I4OdBM96vU8KBrMKceFZKAdGOqXQSTE/CmIceXeCCE2Zwfe8Aq8Xh7z6aUjFcBM9SM59A9Jkj7Yh2UiGzJPmotPPXmK+eQF8ZxYsG3Tic/OCI58O5hmFoWRf7c5jBEV4XXqIn2S6K88Zzj0xVqNgcgOgFTWpZ7EIHqpjuEdpl+vPtj0arm0v5yoc876B9Qqzb0Zxe+o3sy5lk09oQkdHkFt+CxqUaFGYk3AHzJ3Rm2+olE4rnM5WTQnQjPfu4ldmyuO2QM3k4rcENqM8zGG6oLIHd13dOhQspR0+FhrEqtwRFtcq09OQwENAEzd6qrfoNuc8k3gU92mSvpBc4iN7o20W7a/rdHyw7gmP313dlUfiKfH/wxRsUfSfm+NOf+5EKr0+OyXQKwMA0HaXCDLGhHhDBDoKFgt5GmXceQQWifiDBVxXaXS1NPPXV+YTSj7qa84Ywn4yGdgrQb+2MAacohKMWjCT9fYb1Qu4bS0ksSybMypG8BOphygOCHb5K/7pXtBNRgOdHhaoaqO5y6hBVsK84AooTJMq+5AoZcpN1lFY4RBsE/oCS/xjBN4h4Y0WzClJTmcJhmikB0WmiTQkRfkgJtGQoumViazo1NeoDjhH06LYJyUxXeyJcjGl2EpHJpU/3iwdP3EX9/+Kt1L5i1KZyfe0Oa13niAVYt1ZBi3s2SMHjzrinoN4P7DcW/4kTyQuwBAZtWkOSZIX+orqnNU+hgm3NqsRKiKta++YeUkbmoTyt6cwyEWziJyOyuCyDwROfcohtpQVbg96ESKuEHfX2JIvhyPRZSYwWqTV7PD8L6rd2VEZMJPJ3eL1y9QdMflA/YjWJLgHl6HPiaJYej/hYnR6Qdxd8aPz07y4CVbU7SOzht60VSBwV4TJGYDk/UClMLdYHBuv8vBp0wZ0Tt74y83868oQXKcwisfqx0nQTKzHM7hbCg4f8UHm6/Eu7e+qec6WnGs/S4un9IzbwQsTMVoAlMoOXxeESb/lfar5yNN0gYxKVfLslnWxRK8AW0TDLes+WhVLDjRJysNiamyNM2qPB+GN2I+pYGyKXsQl+htldXCbPRhG4LhKkQJQbswon21WimoUikXnsUFCh4pDodg3scQVOKWmwNElCFs3/HaDv4pZs7nAiWSXXdedG/epm4mBU5zyEG8xkFipzZI0E9NurbOQ7SiaUN3GlWY7JAn/l2mJF7cqIhmLMrs2VRIVWPBkmqzvUOal4C2lH7+vMK4r/B6d6QPEdQWqyC31OPo3pzbrhdfHKibTSaymDxmI/LoVPon03LiIO6ujHKEBzN9oTmwv0TzGw51HcsSUR4aZdZP5ygNwNfvdmnRcygUqLYJH1U+JB5cHOb7NH/J21lLwcFGnTvo1CmTzltFYJohQ9zPaz1B66VZaIQBoP5/1MkXCo6AQnVIl3Qq3f3JymEspGG0X9A5P7rvQzHF7j5g8dH0MBS4Rc5lfZOgdB1uFUUlgtgezBW8lyAb/U40wDoNAEkoCFS0SkhBXuIslEAH8mU/SJLMg/tIJAQ1Dod3BKKB9jsdRvHNhY4QIcFX2QYePko0onawwY2dlIGiGipdBz65bXkG1gOBYOKT0rImcEmaYQd8GhR/IJMFXucTWKTKoG9SOQPCJQrvirVHMZeaoQ3uNChS12OpIQQBpePfsAUwWxbDAY+XCUXkl86bx2LZYp6P4+4r2A68oBcEz0/Ty/GryK9kUnpATIjSs6lHv1j8mfvJZFrN8Vrp6iqvajO7FtiZ9loyL306iuP2Qy6iLtzVvX6jeQL84sU8KJC1i1n4JpV8vHL4MAePWenxdaJrzkW+Jhdv9wF+3s62kxMyTGrBtvJFfV/4eKHDZ0lYGkPLukZP3qal50QEQ68cAfzsRw4KmyQpskkPffnll22Wqd9ILKLoxqElOTMxd/ugGZz/LzhkXH++pnq92xBEPLGoCLzSqdDbi3pH5G/FCcFfuYsG9kQU58NJpDUOqJoa7Q0nExeMfLe41fdtUxGKylkLBbr18/4Sun0fJ3dENeSh05igWUW2zism4bkfEkyqJQMQeQbzF9Ujn3uUUixJfSMFeHpwzzoHrVMUt9jb2F61KPWuwodqEu5z9cAAbSEXmPXIvJ/WGiBQVmCb53K3gjomeYSVmRl11r4Rts+NzszgKfakLKKCQUFhi4kcNURx0YYjzYTHYHb+9vfPuzldcVDoMypLCUBniku1V4yb3b6b+g9r3YojH+r/LAKCet8FCBCTrmaWGycu4DQblxjbmyCzGP4qy0mDJuxhW+1582EXgApNZpyQJpOEZhtajOae6wOakzuoLnyCyR4kva4qgxX4BiMheAVESXCqIGRyRKtuA/kneqvZmOEkSBoMmJRCZnxLSRZFtBa7730/TebBtL4dSM0p7+14V/XFwYpPTyaxe+RebPf2Hz8JbwL3sIFmi5USVIXjvlP41uVyWYkek7lqTWFIMBgbg2zb4tS64MFugUZEI20JWQVsfVeAToR1pdvXHk8pKYASmjBxBmlxtrkjcSEpga2/kJ5Hd9ZT9HFrz2W//YVVct+9KkiVaozeUJEeiZRAeRlofX9MZZQlQyQWFXthmSsZfXGxpNDUiMyV2zRZIXX0Bsea9vGNFwtC0LhDu+gI7JEMX7+sNpmJCpRqmReJsmh7idcSJZbHIsXvW5/orI3b3N1mYNXNpOvPu2NyTo3Awgz5PMAlKHRoutPbREwmoE1Nx8uJP+y+V1uy/PfujCLmtF6ub1AWFb1zkq8gPV+97u+iwoss8z2+U89nyyEVzDhd3Tezw4UnB+rn1E/vVi6JuhiO8MdwC9vR7xV+lvtqv7N7W0fZAI78UvrEk2mw2pvcCzRv1anw45urCfq0VB+IpM++kVEJJpHh1wsXx0szm3Be7AImi+R0+vUJa7ArwDZV+lKxLSretOwSI19IC22QjydFIdOX9dGHB2xnEdRy7frJskpZ12Rh+cdBT+YkRHfuwqI1QnHk15RdBEisuEQUxYwX9RnphCSNsjP02mEY6ysFn7DWT8Yf3E74mn9RCyKU0ELW3ASkrT7d2VeWsBSsFTtoaUW1kvnlxD+ZpFPNKR9sgis5TBhR112Hbu6Ned4kq0R2PhdQaBTXkH4k29TjeHYIQIc0mVOCXeTA4vUJtCXIB7IEkJXnIXgW8WEn54HY5+UvrfTNtsV9l0ApC63q39+TtwHADEYDZLBfUtHGAT/E31NRQ2a+QlZl2YdcqdwFB8LJkTmlgdZ3bpZ65iSK7gs0W2dmONhzmAWM3JZRfJuHJOE1o3EV90xBaG6Qj0HRM4weasEGjKFF2VCC/PfZ5Vd+VYg7tiAeFcERmPoRfnS6ybtsUkDFmSZVxUISyz6Uy2qD7KGTin1btjB6f5ClmcIGnFlYTfUeZ8lXh+1z5yvrqIOuXxx9S5kSd2GB22yv7hZ8mAy8z514M2j0jEB0LBJuVJu3Nmgwtp6PuPjeQkej30tm9PcbP2JZXwOg7ucJ9WXwfhJLXKT5pCqRWGf+WpRVtnXBoMjHF0PjBu3kvPFy16J3ElKa5RzTX2djJeNXgbttIG+mIXQJXAidZQ8J1SaLnHOyBc6WyfoiOW3Yx0r8EAH2tY70xxc+GNuZO/RkQs8IFG7M4wXZKzDZ2/UF8XL2tqcc01wp6g+cxOJJRYa1M7vnS6nnJ0x6wAIssmQR4v4NR0pwEZnofKI9l8M6weWho8O59RJBslYgKKmeABzp/nOXuzKxbkr9V8giXHroN2FTYyvjUMTvi26cykMbKYZlNs4JMHBn/pX7zt3SdD0/0KiPsweye1OFrxCXCIescH7vXbK45KCyXPNyU1yegqxaOtHwlD8TsiFHWc82o4/fElm/xtGDQdios50hGFmJfkc928kSAYNqQHbWnMR8gYc0yOZf2zmSTGv+FvHfp2re5aEV3XormNVbV0xFUje9Mu1lTq3ujfdaoEoOuzdyGo5W6mBvBhstdX0otuuLDgWSQ4I9vm3U1iLKby7ZyqsblWe9ZNxXMUNEaqZErVzm05AQDPTe1H5jqEk69W0jFw0y3gw0M9tGnX8xU/PYtw0vhhEM0cW6D/vsP18hdsBR+F8xeWJgv1ub15QGTDJC3DoJI8DEW5dUk1hXBbBAx1ubpzzg4eyn7g+RkiNnRqcjN63pEWY0TDnp6pGXCpHhacjxG6EyPL6K7GsJtwfo++KR0vC/PZA2l2zAC0mAgXFLEEQF5MK1yFPJnYHLDCvl6V167uTbn6CpRgRkzojx78vjABO/QyDSyAGLM+Tp40OCqOb4GYLkPOmJF6fhB+OgXAxojzsLLU9SDt1vhxEf7HQn02jA7DEmIVZOqYJvY6YNRWlBhb1/EjkujtFpZ6hthB/uaRBef2ibcNCYO5WmlFw48h0lLIKlCXEX68vhcSC8bgN+OBDtCBIvf/nGDQvq232ioPxwWc+2USC0EQ2O4C09t7C6Y7q/6rc0ZvUYQFF5XTPtV4k72h0FOKMqPLmwch5M5DAwKS2cTe0Q3uqaZLRXptWnXz+iugp9BnSKHx3h60TrN3Inl6FBuMlZgvLKI6wzuTYFtpVrZenJvFNQJ+XQJYldrb6Fay9BVd9EK4hZV3KbTkpUqjP0TxHzxB/v4GN+Lxz19uCeJIKMVTQFaXEOK/1F7IlUUigyhnUrZ6W5ApJWEGXu1VrfJPSfiNPh1anmGzfzr/4M8fVKanZTorwGNEywSzD8vaDaWWYMSyYVzy2qv/K4fUUI74GzJVkwUY+q8kk1mwSie1OPitojIhNJ4LD3uEZvwt2bPj/oOJP2ePmk/vwAyQz12bRnUX8Zxw9Dzato805oIBgkl78AvRMRiZK6zwyJdHY25uuWuQS9xb1ISYzJL1YrQUW0eXi8mmPX9QqDPD1QXsPnqiV3JMkM/R5x6eAh4AzmkDLcxYvZKBFFR50BkeEufYhV0hQ+esDNInt5NweUu5uqnon3NmfsVw0ISeT/AKMR5TZrnNJHRl/LRYQy/YJk3WkdRQHszexKG9vybkqFiiNCceF1RYIOyZBgbld3seSqqXxV0j25hGphSxYxZQ2zB3hCQ6BwDt33S76gDoPxJ3p55cWszpo71JbV25PkW6sSdcTxhnxWJfppMvyn0bP6k3s195O7O1fCIfX+8Ub3v0iDAwLPiqXmXTd290XzC2uT1+bXIcdogo8Qrj2NP5QpFzx5NHnk/ZBLRVRkMqS5/ZpUk3VYIFhN0S167fh4twoFd3kJ7JkQSoHjY7XcB0a8PiNfgUqG0IJrN3DqODiqq3x+Lz7Y/P55vvjIOcxcj+BCLpVzRvNxkbJa1ob9nUMF/y9oruCSj9LlN6LUoXXXnN3p631ivzQTsFellWnLIgnkoMvxln5F3uzSsqKKo52QFcrBBeHpLqkVc2Sw8CLSWre6bq78bmO0mV1CZPUmVFqgvBnJx1Q+uRyS9h75+txHdRYtMW6kVcakmVN42cHXM29EuLEqwmR6fO60Mg6mc3ka3FeUPinkV1ceUpUIqzf9qpvx8MRvLq9XBxyz8/OMQ+WZPZLy7L1yNm8HrpBYhw0P+3rV83yNW5yxx68u1agyJxQLbUDXeu7Y2DliUGvpFsbNQ3vXDZZAGfTfTXPXyv+FJ+obgpbo8nbnsxKL9BpsbKypyvTlu0QqGyd+wG2ueFEQ3LwIC2svbzUjU4R4rRaSMUdYYTvrV11XYOivF8fdPnYOeLFLVaU9o7lxUW533auVtKJrnxU9HLskLvSSWiGrxovRpsIUDDPnXZS5YqxD5Q9dx3eik3hgRYf4CvV0x5xa3N0T/pCU/qpM004urovUKqRFQcaNtPrJHBIUOdRlPp4R3aHBqS97GaL5Xxic0nTMm90mCgrdG4CRWe0NAYi2vopyMRTMuCJcNfV1a0LQjMjKK08NQUv9GVLnnacpJ6TD8aVUhSh/N9+/RVoWBOtgqM0uQYpkKUM4e/VSDJXwUnxQnXVrKxFYlapxBjbzQKaihydCl/YFDGkd9ewKCWrbQfOVxqtFh/pE70IWh2sEKO1ZoNwTNcoVAHXP71SqTRWTs1qNqO8qli8xb1LALkoqXA1U8dsQMr9foi57Z4kVl7JqxXLFPJ8Hvumkgnq6qv5OVMFvesv7wa5Zde74MUTKqwU8dBciBqqe64I45QAHAV+WZDTnzqYZjPhyuBhqs3lKNSziN3MNWKZmVpW1uUHti+g8EV0d9oxS2aFgRSNG+Zws9TuXod8VQXkwMxcp3hZ/LOcBmuzukOTsboYy6Ryc9hzKaCjIdq2xjEoLQ9FNEJ+t774t6fKD+WHf4JXxcmWYSi+mqNFr9EY3AEJ5iSIJ8t+q28IY8dZI6OxHbTrrQOkcuzXrU6eHt3YHNqoSEcpYlRhz9+jiXpjboLQ6S+LBSD5rLbS1k0LxpeEpfbvxyY4uwrNr88EdJCmRLqy1PUQ+40w0mtctUpH6gcFKi+6IXq6CUiaIP7wqSOWyjVXZZ511OisePqwocbBuLbHVcaPo2sf/prrPCc4syudkMkmIr1y5z8TPE99tS9GSv4uYlbjyA4fJA8lvptDCDyy9JW7Svwet+WUgwIoMrgXyfHfYuG+NWUmQVqEkvi8rMZDMmnGa3Qo19Z8/5BCVK25r6lfsIOpC4d0y8iPYuVPngSJXTjsQMu8wSsUdrhNmxLgY22ot065dEZ59eYzNrNZiSQbIszKNCUh3YJ1SjWeidmmzKyKLNuMSADRV1NwwnWyPuB7wAwOmfoQSkw73J5qHAp0OrV0w5Ds+ftAjavQnOsKDkFbOcU49tqbmXLmIxQfHbE8XS25iu0Kq3nl+oshec1If3M+UXS+r5wU55k9jod3w0Vdy36zh1NRvDyPN4uTjbPybZJ/S3XbinoyfutDV+oM7qWkTG4N2qFYQYBq64zTrsDJlb7gkdmzFDt/ARZzpLCYYdaotySR/WKYaX6PfUe35t6U32a0ZfZfOvBXQmlQ+S/Nwn7z0DliCPLEJ7NyzoVn8e1mMouiNFy2SniXEI0Gi8FcnnnmHEtbxkuvxNsn+XYq+dN9P+tD0Ds6NXuTpoDM7SZYAGq/NXFklaT9qm9yikLToYPCP5U34D99v8isAPtNJIZtmglD1f7p8ABXwD9y5wz1w5/HUeTXUStQYX3h2FOVKacaZLvbW+BZ/KFN7mgeXAlZNxALxGvQwoexk8+saancBpMsFm2rc9ow+YNwXpxxTrIsuIR3SdhCiAUg/PzAYUVHB21SqHnOXUn8304Sld6W/gDQ5nxuPlDI6zDReLc5TXgYVA7A9opdzuwf0yrXkDQa9zzJQn5PlXc5Bop5go3T2XJwyWvfCegODTitK/Qk2ms74asX4A0StG8rQdLeeDBLoJznx9blPrdiGIjAPBTuqYd3f8lHpTsPJbt67vx9S/NIKUhUIOTxxdhwL5n4RYMpGVnHk2bajgF3Ckr8TvsLfHb5hBDXCVaCH8iSvoMlQfW4XcpVGFKQz2ruXRTZp59iz0XLaRC/J5cnAKH2rEOWC+a+H7RFX5xrRC4T2CEfAiOuVVvL1AwDXdQumwTy/wOlWLkok/0hO5oI89oN3WaZmW3G7voUPK6ZbYRnKNjhGn2/SI18wGMxJ8xabrmbmzGO8RFn/tkiMLupOM7GIU4bOum9ystQdeW3SGth6vq2muTB+sYnVX5T++uFv0gHYvAY7mIueb7ftrLk7XVqDMabXcHd7u77ThTCDyyY1QFzji0mgOGPfG0NME7caqHTFCHw48GMPt8hlTbW2DdeOkAAA+Q/oBSgWbUaWsXHzh8QK5DM/QmgfSzlAci6rtARGIug88d4zXQR+BpeLSUhb6+Q0y9BquJ3Sr/7tt7T3lIrP8Zm+jwrFuDIGWtg0AtxcY1qhjcAkqq04tcb7NRXCy4KD94Vi4/LMkO8qr1aEi3x9IGi7UZrkVZESeHVZuFobHwmnNqoF82bjOIaA2Ke0altxAz0W6SLpbb0VzCKninFNjHfKQk96L9qEtdNKyEpn98FJ4+/dCROT4rF4/+CdacBIyO2ZNFwMadXLec1jtX+0VRwCmsTlIeWw4ow+gS9URWaoPcO5lR7xHCNOYjXoWCOKyvVgf2+zWqBZEJvbYJDZJhsbvz1LhQW6vXQqCZBjXuLghORzcrL43hG6O6WNDRUbFu6AwuOKDSQzL8fAJQg1Ee/e8BK/Iqa3A3hIE98Je75Nlq5NWfnnHxnsbPx3/1ALq6r1AnTtbodiLGpkvHPXrjwGqhVo4CA0p/G8AZCLn6jEF40hjZJLo2bnkW/+s8bRzV6ZPJmZpmi/97JXvvGO/Cl4EEx2rUZqDiZjTzwH/Te5B5Fiv/Q+9XFi5DDXkoohHyhKBcp5+xcIXQlgtWKc5GURruo1uZA5qwaQV7Wym9enDmgmu/Va4qfT1fRh2r/NmZboJi+m3RTAJpymGFQZGmUZQztJlqHSBWyFEIzVcA4khMOYmY6iE47kl1g354cNML4/SRErtoWGFQbgqwY4AIzxYMgMOLcYJHYCbX0jmLKBXXXhFxCXrpqi6xlW1EhhR6KLCCtcBTsSpYHYwyDEfrFmOtZnOrbLMoqAe26WZazvygjxE1hXjfnE3Vswt+aHOjYI4aYGwNFI43J73iyvZfsk/LN+mO+sPgRpvC/YjSgiNsu39jJVSHfCUr2GYSjMDiGDRQ6T3QdaNdHgX5DSU4xY9mOBcixOOGrdjQOpdjJE7ihl/5en2wPKadwd5AWexKxOxU4V/7JaMYD9FBHbG2jIwEWiQU1JW3W455KgldousQYcw0NoW+Y0K367tcuiczrasZCY+LDCXGhK1RpscEW2Y20G7ZKohGpT8JiyUIf7fVlucP6uc4jZ8F5gYISndfbi/0L8VvJPnNb/w1BnV4pv6gvDCI7AUwe6G5rxAUhWMu9uArOrSsxTIz2K3Y6wt4tcHhyA/HLoVwF1Cha2Y+QGN3LGhd1Re7yC+z8Edgf3xeos5NkQc58vLZH65v9YxBtCrue14lklr9tHps+W4r/JThhhvMDGKPgMjDRSi/kTTvijuiS1pxSau7kTdqkWUUBA9AH9ix0YmL647djSEafpd4Ly8LpacEVNsEjATO50RuziuTO5iWYFMuwyuXHQTsAFgq+BpRpcPJ8IwklfWv3kJeaSNxzIZ6vXYUq3O2CZ3nLHC+E6PVjhYVEGlm3G/1X12jBPu7XdWtUS6ewLlK0LDzpX5slcOYPMk6dcziyINTkyt6srmSIdTPMRQnSVYt+uLs43DrwStLJyRmENKatLiZxtP8ygPIexITIXfQahNx4kJhcezMiU2RVbWtWReFMf86k2RHVg7kCritE1VjFaY4zRPxaBUxBgL9mZMPlAtC1XrLUAPvfmSZeYuiivmNEZGU5qRe2ihGNjy4sDcWJa2L4vI4QgdLEp/O97jc8Fx8CJBbcGxxC3Kd/bUkg4XvQG7UJ10mYSQJ7aTHnn6vTMkInJF9aApIyhy79JmDuW9V2XmE+LpaRwFqZlu9gptiV6xiSBGzL8ipVp2c1j9/1tCCq9OvV6D3AZIu0H6SsNwH3BtPjTyNMTIf/3D0NKSKGSxarVHRWWDE8CVSp7spHj4VpSuAWDk8+x9WK3HecsEt7jdZW7uEFvrn05iYueqR9Mbih2JxPzlJdyp/cxa86zzu0VuNKerBSLd8E+kOMCl+SjHnxQm/Cedh3ipXvLGBcbapjLftMP3J7pKOb1v7Hu+MhZF3fAcWgnbKPT5YzUKkN1B19Jw8xUuLn0wWhWCtqThmTSisXWRra62ZSCaaMso3DQLNMtnfdT6jiuLKN785b4GEEZ5CHTLX2wUv4Hi8tDQkCmDzl2v4dShTgBMdHRGdrRTSFyH3OIucgRex+IoLz3wNriTPS+DSG1rsQserxOtbdYQ9k9UAidfmc3IfpwsK5D4yUpUWK2H8sb405Uu+1+m2fPDjkguVkV0lSmw7qT0lhDK2cvOsmJrM2hfPiPEk2x1Kf0Hyh0LX4Ijmvx8Bio1emFKoTWLWcd/ftPwQpQXr2jNrnm1vjZWXF93FAxdCxGadiJKy/atZhuU+t4ZT4boISTzFJJv7nsMj1LGYgVsezFnAK0d/vQGHbUX6OFkfz+RYg9OVm07IAVAZMrejXkH7EBNPr1QsiQCpLRbuTLfMR2XmN349OE3TIIhC9GxqthnlNYyWNcotKQZhGx9cww0tEwcijxaNmyIbpP+kOKd08bZZmK4G2eW8+TJmSk2PaA1FEQW7X2XMD2ak0+VT+Uy49AmRCU3az21QyRRzb4bnNwULSll787gMDW717X2ZVrS7hyLt05GPMmFAPwp9+tDNwKdFXab+aQSR4dJyovwMDEll96sG6x29qHAyyh9Kw1/VH3WsXN5x8DVzCaIFuA4frEqNxNNa6QoyzirbKMpS1eb/Ab89CjtJk73Y+UDi8/bIqQVF8q8T6cZKsYIFvi50w3XzaIN3Y1Qt7WU9lghukNo7vWAatGExKnjNbpnZmy4lakQ4HkhUE5cVruMNsLYWLn6qH3VtWoRSt2Yfl5VYf0+hUbBjCsYO8fcx7dHtFqg16UyjVJFbN0KpYcmEBI5Khb+amMLIcPRUAuliIk7Y0EtsZcd/uE/tnm4gcdzyjz0iJSIfl0GxgPhjNltbjynFEViW1FDFRd9NhqpuvFOE1yhlnV7UeCyUrOFFXdRXMyJmCdQSQcrabqVJjWhysOaVWLAiXPnWI1DxZSztXNSlwOSwMNAJteKzdEux9qmSiH6UBm3VkpiPwNJ2LiVEsNj3wN5WnKSEVnkEXwZQNc76oJSK1tjNG2WcKSwO/toDmY8cCq4IXwTOQ0VTdcfB4OrWhmJ1DaKWyUKNZLorldoypxCe7dhUKEXONOky1drpFNhpIOAzw7C3tXQZvabR+SqXRPctlLIq4godQP4clByqNtc85UKa9XKSR11m/ddl7HUTwe4Ta5fklEvQ/X94dVPMfhXQWjJUflJLNppvSFd0YE+J00KVNkyUsodU/Od/UlVTn+JJAPHDucIGObUZESah+JAK7fMTy5f2bYTGvHty0J92Yb3Ox+bk/tJHfLKoTXxEOtYrcoGuKExtv3z9g5hOBu/VN4twz88nfVH3iVRIpZQ6ZhaWuAGwEQ38cvEeLPJvJzhzUTSJNAnqNEmLYj8RjBHu3KaYZd9DZgV2j7snV4kjisKWb6R/TfwmK6/DT5W5W1fAaGzegxc+dY+3Rbk442cq4fo22VTpRZpfQJAb4w8lTZMxKuIdlHFXRRjdqhZKD7Bpu6HzEQD+PnIS87juAx+VIEjnMmThf/KB11YOlmhCwu3aptx5f+ChH1535Knq8BHMiYNqKGK4aX22+EiKMB9JlpGcx0GbhoNVeyJnD/12guXwbzXgcu2XHaiDFPE+h71cl+MH8toKtL81+n+AyveL8a+SL//uXAtx3vrOnRE2YNsBy4EUIl6tfGe3g28zBPDHmMvh+ath86xrYR/Q2XFzGxyvd1c119xWihL/q2rH5BGRUzY7nMy3msFNz41/jVFw1LG6XayHxqFRcoRXCsgaJANNDSwVQVwd1YB5j6BjB3ikd2GaSYpw6UkiVC/NYGbhsZ1WaRylQHzozr0gr5K9fnlAYLAI5m/coDp9XcrYEbRNRVaoR1PprjkYw2eFmzXMOVRb4B+dOAzX1WOl8efzt5VT8ECIbtxeQxk6wWTUcCbaC7WONhuwVpfi8BaAIUwL/n+wbLbzU/s+aTw0pBqq0tccf+DMGcvcwGYv68X5ItwK3a0MoBm2pp2SBGIIUs1zYE87P32PtbT8LS+eHhBa6Z+nCn/kQOG4XNkLwyk3ZT/e18p1625QVoBUxhnpmgCaJy39fMaKzQDTBFQmQCQ4DKpboUP92lH7BL8WeS6JcAWINrPqbdpRvU0Q0MxZEaAouG+LdFT/t1M/4wliig8HvIyCoJ4b2H0n8VUUX6LhPdqX2rGxpBBemkH79ykEoqSgK/ETjHkh791pz0mhwMDhKyZLm4MV7qWSiWLzxalgdkRW7PkTrbOsv/EYjJjvPrhlFORf+RxvYBB4SB7MRqYOSkI9oaGmZpFEXfpigDRAwsHSo7r3K9m+HX1d7tefCcieWgoEc9+e4h2lyZOHO1Rh1AXnO9rU/VGlSwvSzXS+6JjEglXskhzoCoZnyeynSU7Wpt98jvtdoU8H3YA7QmqoIrsWmZkBiMwhY36hJVDZImBjjPFF9Qp3CWsOj0Aqbi4LARhU/7Xs5y7UgQ89Aqin0rWBYhYtXVlVYfdR5LdQXCXCv8uqSYQyqgqohPwvTs6Ylkg9DUpU0fRXvfLxn3F5QxP4rQfxSymNROam9iQbVmRqesniMGH4ZCB/3fP8nPKFK7aptfiuu73Ofqz6KWoljWGktLATLROn/Bv8kAqHmNsSSEbXXCgpEUPZdmT61Y3DjtkyVDXeooooFGpiH+u861mvXSNj3e4z4vztsgbvkjMd8HX/c6+2tDFxiyrC1WqVc0bPTC1w7GpIXhisNgwJrTFikWuF77bgXiIkI4VtE9coe9FAzu+/6WgRkydceEaq311nuy/H3Apl9tbQne6+ZaSqTYNdCc7CsW7cOHvs1tsOzF4GW92U32Bg+P9KL7X1eWUVjXWrbAXjtovHRGdEGl1U7cOkAfpKGAJGqDpns3FfSi/4DmuW+dMqFxx+zqlbOIUH+a9DxquCFfHUiLCsBYeU+vpvPavzfSwl5UqPt0dQ226SykRD9qLIAXm9ZkN56Vby1S8PAu8rWOU6sCOM1YnWtNd/N21GWIWt67YmCYXT9Uc+uGUVs4syj7w1DlH+JMxzE1IxKM84eq3LcXqqfy+oUC8VYylMlA/57N3wRtYbQ5JBe1ygjAm5G2fX42cn5xdVtprfQnLeNzSXZe2DLGyIV4a1JTCJ4pBWYSV4i0n7YeNYiKuDlm59E80MlmQC/5XNX2gkbBLxAVtIgP6tXH6sW6DFRYidq9FXdKlhpelso7rTVcTRcawqPScJ8WTfNq8hsQYW2+7JhVJrvOrTHWCG98DdHk9QNKHPwq0nnqpSQrxehe6lw5PkHSLzpDJKKdd+uoTXrgTRo+fCBLzrVXCgfxerMWo0hj8c3twpBGqFAjdPWQ4GThJKbEZBpRBiqSfMdsy7YPSGvBymbIHhB3U5Y3usjeG19Q5EKXe+yt4hA2EJXOKZtE76W1CWzRYEZf/qHje6ofd72G1cCLDyHK03PdCsSYh32pV8GeXISXNmuH2Op/T5Tljrl+b1KeJ0WpmUAb0MazY/WvbtLx5ahdFO3K+l06jvi60UkjoGwt4HmcMkOXg/tnBbM+dN5FKw3+eSEGSzW00ad7NrWzmRw4GOi01qMWNKPgFhasUcoecHqEfzw1Vdk6Qm0qeqiPgEeT0mNz11wlVTbYLbEJcp7cJRgaAyQiMPYa3sknFZ6tsfGioEcdTgpYe3P67rQ5tJfpgSI002gSao1Nk61Vj6+YMBFm9bUqI2uHrWr52t5yBQYbDFljDQpAglFiN7QaTVIvvLeZIPy+KXG0Cm/g2qxW8+YjP9rm/e5Lr9EYGxrmcGAVWthgF6ZDUbn49WRsQhaw64aUPp7/p5MJ34dv2yyeGLpgf/yr7TvKc/x2iqvMuz03vooBJ96ca1etTVjECdXnxYJuoGwNc3jUtlYw48cVRqBFybKvLPCAyIyxNWQXv3T8kRLxAiBACYXlcDxyxen7trhXtQa5J5BgEbIbijvrBGsI/PLy+8WmynA1bxwLs7+UUufnKYeP40W1YA+CMsdJs94pAc5cgOyRyCj39t58N45pI6I3MB2jsN0KtsxNmOlPVwzTjEW02hToxi0LsxDH/E4+1T5v63SfXhN5gqAyXaPvXb/sZeKkLx+iHuRwcT4tgoBuFlWtflltILiOsBm4YfYUOSQxQQgCriREARcJYOAhEdOkmtFLJIZp6U5tiPSiyCYfiC/y+vNZrKDVkFXrGYNgUtgsOkCTFxhSPhGg1sYoZSg//f4e07utH+i2KqK0KNN3dbL+PU0qcGoRTFshm7E8+TllqoPjb/i0d60qyg+Tvut+DFwuStXgDsz4Cfe6O1bCrKnIrdgh21y2oFVRynyj4onb1VcMkvIrXxLoDbTQeit/WipsdGQEaQdqkjrQQ/8AxLjGIrmSit2ldbpdXTuSJYVM1E2bscBciAnYPElGtcYp4PfTKSJv1HFFpfwZJJ6bCQ+DLj33IWXjDKEaKdcpbI504IH0lNjGao1NbxL6B5S2jRjlSwCXyKWdLYEqbSYkPcENKFCqPHJcM0D9Ud36VCcDUY/p2Zj6FcO6chuFykc23cSrmJjHbU2UhJDj7ViYncra5POptUrGtetE74u3s7Y+il/U9MKIVzx31DQ5ajoGcJGFAi3AYxITiRAph3QvtYr39sxWWJbFnkhBvosKEX15BmmPyaApsDALz/kDLQ1IFtf+1yzVzM2MChcfN2V7d23k6tf08hpr5/+Hyay2AOOT1UsUDFcmB1s8BMN9nAWVlCcgSF4gS1mKmo3Jy9fj7x1WiY6mbyINsIUCz+TZfeC6sLLeGZiUCIjhI1XzUglEr5I3M0rAVxGiPXjHaQOGXNZ2s6l7SaY2PeJEsaRkDlgSvzhue3f0g0YmEICegxfxhZYZYOduKUbAzsYxuP6tEQaeF01x3t2SqTZMIRXHTfwe3vPwBqNnMvIjvShpLtGBBxkJ+pykbDmOoh7YziDRL8JlLCY3RuKI4iPIcAAvv6/IjHGIo+eEMCk2q9JKsmYvLHkGr9sJjudQkM2lLfGWVaY6jscSxKgd8XT4UGu9fYfZlR2OsIYzl0c0wXcq3TYpSRc5FsJb+7NZ95+fyu5D2gxl6bJxh0xZ0TiqxY6c6OBtVqBAqWrcwfQ4Ja1FIhIAAsi0+fMIbLN571aAOKIlIYVuZOU7BW72efSBYINxG7J6pLSVONQ0IUUuRSv9qh8NAyiIjn8Bpn7iJZgOZXYYNioHPplwvUhHRsuEaPeFDoUjfNsDTPXTDg2rbh4gET2jjMgWA03ZBsF25zWFF3F91SgmNZLN0K99LaE+R0WtrvdDSAa1x2iS8OofeuWWkBRw0OKQdoKQCDtLC2NSp9ba4r+ABLHJa00rMGnUGTCom1AVdXWHQSPP0K9T+cQUW4krK4EXCRKSiY7lbVJTc8m+r3FrS/xb4xejiOA0iTajj94gGTxxryT8vkTHWocgPfLmocP2djDQc0V1JUooMUNAdZi0KNQySOx/dDOFYg4LHGRAHdVpO3lIpIs5eW2SWpHXGFKl7bKIzCV0YnDe5Fu005NYOzb9BbG4YQOUbpDwK3ah8g9AuaQ1zUItqVG4FjXBHL3zAcgTZa2d1oEBI6HRUmy466NkqUCjiN2RVR85llxMNb1SqoHeYiKJPKE2FH3BSqajXUjoCrDU6eDX3aAxd8x856EkQYxdNF+p5H52lH/JFpShV/VvdT7C6umdl6g1SShqAzbSp7AIlZHB6NwRf0rUQvw++ZownHqENW0I8xoyq9t9eCXxc0pst4JzY6jr9ujAGLk9EwR07QCgmEEJeK0Uum+Z79HfT70zaC0VkpwbR+NZbxFmUIZ1CSgbcr4moFgumgrB8ZkmtCS8fYCG6/3h+ZsPatu6jldr++ejydp+SgghdGbQl9Hk1LgJme99A3OGsYA07bbI0BOdco7F9r33BiYVISg4B7DTQkyArfRKUXF8rBqd2kc5RV57zjhjcwmbMAw4+GA9dNYQ2UrDw8cnAvtCoFs/7EmW/61QMKCavhUhay60j4O2o7ilJQQFelsa4v8121f/jBgc26rUCFQd/dBxGkVw61lf6jEfgjUt8NZg9dMAGWqLSg3V4Xp+BxLIJGuAHr6aHfy5pKp/YYBEhcwyhbZOXgttx0OT2deZKXjU9NoeEsCLdXpoOr8sKW1BrM+v1+LWukw2mzQeRQIc1lHlj1b5sboFI0IBx4tlINat4VssdNVyK0lESMjpV9yGXB34MDaMmDaTtdFZU1dfXjF5qd9sX9ig/clF0gchzqqcL1G5CVVSTGy7nPzVoVgX6Vu9z/2SkMhkVB0jDPMxbMftAemslJRYF4zgt9kY2odk+a8KWqLy5Dt1I1NUjYygOj56WG7i1r7fyt2+dZsbOMB9CWCmsQevBYsdWOASdyjv53vn6lBiKQPW2gOyt2TDfDpAAVR8iJnVH5zsp9cHElUZIuJjL8DnPgzukNC3pIW4KDbkQ8wNV+9216uz60qcXOz+HvMa9CP+7ls7RzgkF8lCV96Fj+Vo8H8jx3RCTBOMpi2hlw89jtA1H5LDaxRALTpbYn79BfhYdJQDET00Rfj4U3wdsGqlnn/+uv3HRfOey8HP9LMz/fQMP3F9HN64TIsUV4iL4vLmujZ8pQ+mxEwJ9+LRtJAv5xjx4muy6PK6qJnWurCTNWZ9202PK4XyRHOyGx7Ckigeyn8ek+2fx2QrbdiSuTOvbhLEKhczbHTbvaOnnTvhRBv43wFbi56RG0rd80JZ3sfQ6VJ6MB+/v7KdGnGpaJmpzUHSr+D0kzAZGJrKJ0y2M8nC73NfZWp3hUAzhCOy5DDy5gC1CmRQQXwBmaC73pSCVh/LSxJDiYtPxxWpTV69Y9ODc6w7nOOlXpfNnVHkDKHCilgvFs/BKxTB7PLs8gFdg1xqIN+C24CS/kT7RgCrbmkK/hZCD/HSBDQF5FgHLJRVQkyzyk2WPvP75RWFQA3svHpEtlX0mga6qep5jmV0T7+0LGowKiRm2PrNzHaYhlVXqW/N+8F4B+2l3dkFJoTuH/WR4UvBEUnzXmctyQqhM+Brnd6kyARtoDJt1+hr1FZtu3+5JyDxc7tXmJN2+0AAKDc6h3cwYt98pqlkV7TI01WhFqBZqZoT61oa8i2xNAQaudCXFezwF3FRbgjgle67aXNZNTqWUwYDicffttzfurRuW15saatmtA522GyDzcEOC13Ul2W2EEmWXoVOgj0TkEs2XgMKyeqGsDWH2RonOHPSQ1rgF8AptSveTAnpe2lx2Ly+/KcRDdiu9NUs6qz9DfG881fQmFGop7jGVIyhYaWGaf2rzbulOd2BArGB85X4/FTBKvBuxdwlHH4VBsLKDjFLZSUNUY2ssqPhHTLAUE5DBa5zDmuzjUfBlrDcePklTZ/fOczZQBatCnJ70sTyeeuZu/3HPLloR61y9DkP12Yy2oH5wPb53kBin2MoahMsflZfXgKfHFazVK1RaYnI0fwlUmQKiOzufPdXia6EPmU+IEALothzPRFctLvcVH5Q/NymwuN3m2xLY+OR0qU8ocAlX8pTDTvsFUJ30rt/LRODpZJ86lLw7OsIbstUeaNsrxI7PvxN7C1jaW6LIlj+PcwdsIvvUAw1QYtlYCctEy+ZyVCVu5rtkx/fRpGSQZ43jjMZkHrtotBlCxw8pnsOm8w6gyWtsxVj/XLjXuX0oa2axVyvxLoXi5+1beFLydrN1CgkrlZJh82vdaCS61HP1vM/LuBP+bnLd0b3AganRmEpp1tD7/Br2aWpw1evCI6jkPe9HzUE/kAl+Fu8xDRdJPjvFTr4PgUNwGYQJEqpqWdP3Lr9ymM8DY3xK4jFDjidEOejyo9dNYMvxxjUNtP+CnOagWmRN+WDEN2CENO6jBA+IhlQfaJTSqpsQyCk/bm4bKvYaveN9xZms8bXgfZ8y38OQEaHTp6iA43l++KQVea0x07FBJ5AjB4svypH6qk4JaK5TXq6RxA4xrJrLNQV7XsHwd8xzuriG11hKqohpTTKOx9O49IIHSENrz6WmQ9FljaiwoeIUBZQKB+fu5oHd8EuN7/4D5UA8vEKFm7trir6dEmOTuZ2hZ0q6+lCr0v/8ocj7QLfTl41hXVtNyF+ydm2HOjL9inJ5V3HM9iGK6N+3XoGuUcwbwsDhmnUo8D/zn2pxYfFQ9jmmx0MbUo/W2UI2hr6/dEZsiVLUghad+9OGF6dWmjAExTci3Nw06IIkYGx7wsuD9xOKrrN4FDxpci2rULug/fKNPFzBf7ZbrGKaIVPJpO4wnbvG588iHbNv3HJc67L8s+lj3TF5Dxq4M3cH+pjnA+GV1BO/ZnOOc366tDamqRM82si+l6jwbIay4EYRWEYPB+u+h2HdOMEsJYAgyahlCJKVOEF8UdetTxJRBAshmuQG+q6kyOZ5RpDNVGqqYTDgqirjVRBuOyF+W4FfW7H9gTT7M3uC/3pQFkrXseBLKcZwAFUxVns5WP6FY6T1EyS8E149OxRJ1RwM0qJEbkNCHJZ0K9tZNk/Q4x14AzwwW6SDIgLwuLae9CHoPW/lM4ucJQXOWYgvcvONs8yMGWILAPwAMcuRyVHnMRhFs+/CC2dLeZG70TYWsbqOCLON6Ga5ZtMU61QZwwfheU8Txef+EjmQMz02nwJYdMe5H1IUIOXOQgcjw+3FlWLNYRk6vQNv8/rFjR3uUh2Ti1SjVvQLnUJXJv0DEsWDJX5ciH792hnFxdYYaVqmP+SlGpnmiIb2Oh6G0tjv9Zd45ETpoMT/1dbzh9wCDnHbSStE0AUfN3rBuMjnhOIL9NZlq3QokqxA9uc7yaqFRkAkKc/Xy7+ZyPT0P/gOhcaiOD8BETImoeBWdbJtLMIuDLSseYc2SxopnQYApoPlli/uMwugzeZPwwEsGEIbRzP6oIKuXJsZxKi1/4iTYxUG9eqVhF1t2qvkglZS87rqlIJsdUJMM6DImknp4P4yvW4ebVZfjsTgkuLHGFugmcCzZX1jBhKExi4BeAhLyTqRMistyZJHFGUcurO7QLRuZLqeRbEJZ5cTkVgtpHnKYRhFjQktXNn47Yzm4xqr0YRyCADQbYaGHYg2jTAdH0gfTXzGdj8wX6gAM4YF05phEA4BmKrgpE0NkIqW+6gSNP8hE43J225OzQWH5vSpqBs3EI2ekY3XPFwm71WKirV6MmyxotKRGF/Q7PltXeo2VgdNNRg19BMUom+UcFsWg2j8Ywf40UYru6jXzNuR1jYUF1q4g2xRTs2NLIMfAYj30MIUylu2YqwuQdAeoXs97Bq6YXodt6EEbqkCJB9miZ4Y+cjjJmzKKglpQ79FiI3hsTxvHxiuNUn0sWqpF0REKFUtk23BGvdEN/P0EGEmQdDQ6S504RNCfSxNjhKWrrpy5v3nn9n3A451MdVkYg8LHH0TU3uo3nLChdQQ/qoWJIkwoyvkiIDGAfj6o9BlQdoAOg1gEcVqlRR52Pth1xWbEhg6QRaEmkNg6tCtRM0aZRxJWKzj+kHvJr2nVor8mrmoIWK/cynhrDeTdygMjGo07xv6Xu0dsWRz84A6NSfCo09os7+tz2jqKZxo1bDufWy8ODxAFg15DoHwcypVll1TKvWYHllatfST1O1u+3eATLFug3NXIoFhUzfr4N9I7piJp1LFauf0JqEn5mVMhm5RRw0JjOjrJTdx/T+9+xy0cgAbBdn9Je9otAsU4R7wW/F6cRcDAScD84LBp6AFm2cDevr0xlyv4zM7M6IhrT9Ocw9CvoDU3Aq2+6OcD98uycytcCyjRWnzOkEpZrLNnFz4Vh4pWrw5dgiNlTW3fvsUdG07FvDZzAe6F/srS+30KYuVREnBUYlE5fZpFQmmFKNZevysaRxmkSDV8J9lDAm8dmQWgHKufCNTm+UlHhRtZmSSRTldkECVHLkyzeSpZllyKulQZkWoxTX7P+8ElFdwIQLd34CdTK4phZ1jmq282BbmEFhRFeIh7z+AWdHxLOM+5CXVkfO0+PfxePjOhgNHTIt0FCn71pkWlUlMmkEXE6k05xwGMJre6dEQBHRxh5gCtjS4qBZ1XC5R2egXEUAe2g4k6ezzlzPUz+/CG/Nuib9i9QK56Mx8KXJSNXRUF1HK48uZMptp5uVqJT12BiYpMn4REOXDnpZHIp6FCgfBwHNZtOFEauu76vH4DcJit+Cpa6PzgAfoyuouWR6KQZ3IkAnraofTaBYFzZ1bO6x45WJrO4F+mcQOnEMLy0GY9vnMce0ZOZuzQz0qbGTXkZH2AQIw9MXS5PEKzOP3CzYAswQXttWvwFMRRQEkDCpzR97S5o+atLSRtH1INu1XSl2bI2pLQ0OcEbS8XxOQdNsfXhkFbnTHvcahzUWzbjZ9GTeUArUzOyz8kH9SMSKXurTlHnVpImaSzisZp2t6ouJcFKQi3M+1nV3bL/BtLk76k8RkGEc3VVu8toCa9b0+5kDHjgjk6iKh7I3i3lZw4rts93JOHh3toFd2xVTndKRB9kaV2D49zY9N8LHLXFH25xu8NLMYnU8lpcCt2BN4oZpxqbMndcqZDZGmS3PKoKM3Dm6ONXpUr82PIwU4TxT5LIAU6ruPEMCSRJCFFP7p7msDPz/fMW52c2/9t6gUEomOL0UIbLDGQnyEqp86vMKbJIr5jFsAtqR6ou0/YoMqIoVSBVyZDb83nK4Y62RUUqM8zTG/GFYqFK5fSTzi46SyF01iLrsDto5BJIAQwvsHi5VYJvNNXRKIdqsfyS4MvWtu674IXLuBAKZfl5+ZXfE3Ca1wD2ZkuXEp6DfQE70mHFVlKcazYXhQ2qiyEF08MSAZexxHyed5lf88Yvw2UYj6xSs4TBHv/St1iFzzN52m8DqkGrzGIoRMPV5zq7OWGu7jaH9tQ2KtzPa+G0P76buoUcKuNUh43wQ0j/ib4Zp+++DcA5jWzZdjN0gZVKikdL5vO34ZukNuYrT5hbIVe2Lp45PTWdiTfC8EPe+WfvX30xnRxu3nLTgGsc3ttU4z5m66s6GE1bhOPBpCCmiq/NEy0hY4CqHKrkzPDFuDOAfR+wFpP2VdG0NN7bWKKxXtZciQyJU485kZCK2QFWygftpY5RJoTHgtt/udnPIXImN9xtyNt9fZT2ZmPDngBISkDEXs9S4uAg4Vcc/uXkkyOwCxJt9ifmr6sbuKQeagVuPx07W7G905rXAXTIxWURebZHAlzoFelzkWcMH72pruLfGN63A3DAqm3dVGrXfihp60CeV4wnprADeHndBJfGjf7DVxvwMY1+chFBTis+sR8bdzHVWM9FWxjS06JWswzhT9wiGU1vNSUekXrZXEBHSwxrlkYQKY91/o2Bi1pmfe3V5X8e+g9siq0EwVRF5H8KCbSY13DapJPozCIiKMjVzbSjiw4ZeF9mhP6KZiNbbmGoTaycELBLZWfpRuqtR9iGNj0Mr9TFvxXQFyCfNNupzaIqj8a5nXiVwLz2reDkQBQEKHp1vfLaUCjbF0tQlQRdxMMPtdxzCiGOHEQb5Qvq7dATSpiKFNFeHIqxGONqMwdpen3PMp9Wo2ikT0Pjc9oEasZrImiZzQB8ufWkGZfJAEeUNX50o8vhiIe1LpCEhnx3dbPpK3d6vLjsw9nIVmM5SuQOZbAHbb8IINdSSBVb74gTTpSEiNPRxEJEbZ2A/NJTbXiBqNnA/3oJMPa668EQt+w1AGy3sJwlFhXAOSqc9b9QH+ZwX/Yn2Y0/BkwL/+UqWPxMXf0QETlxb9sMUrPSbtrgQJ78thxOQxND3DiiKWLxbXjUxuv7kmu+Zj6FbSu+SBQCYyCR1PNmci7mlH8iVrl7GFvgRLZTUjNjxbTjnkcs9V5qaiXmoTrE9aT/UAsM0G7AqRpbEw2biprDwEkY4TIS/GfPEWda4IjaxmO56WLkh6BTB0Geiebly4ZQSgLjrZIRWWmOd2LekFp192c57DU0hzSfEu2v00dEt/CHW9PhTdjI0QeAzZM/N48r19aApPNsVMC0w16PX1dm1jL9ffy9BRX190xCf0esYFaGmo16QhpSMn4Km4Qc8XmQJefakVNLzT9Hc5e0lMAmQpKfe962nlWsIigkl8Ca0uHTJPEmV6iOKbxTFqKdujr6HhBp94q7UBjUov0PD/S9lGYhzBQF7A0ET4IMQ7u2JIdN/AXp1giZlR5jH2Ts3eWhlwDqKdH5VkeBfaWwwec9/Hax+5hQt/Zz6EIrnlcKDZlWycEkT/hf5V9zm9PlJpjjoMOcI+/olEs0NSbOjtytG/OJRIAXrPlGTYw8Yz6BIdrpsbXJHbv0tQtdy5QhE0eG7AQXSK/agOoLeGLsN7usV4rCmbf4pc7NVO/SZAj97F5YgSB81zm8DFwmKp8Nq42s2gHqvCBPzk1Cx1ynizYi1PPhaBeoa1boCRGgKxWgc2NYKzYm8j/rZPkIe/a6MfQWrZU6LIAHZZmZMDVapf+b6DhnDzR2l2bmS5S7nKk9a96r6ZCSZIc3ulV4Gqa5aqlZxHbIr2oauwM2rS+MPubGTtQhhtnAc2O6kvG1u6YorT+CbS39Aa/5iFwGeEZj6Wt1B3yjIYy1DnWVV+lqcmd/er+LqKlmWzpi8DakXmX3CRkNhcoVbcD+JaUc4JsLCFGiYd5TxqWDFufihzS9+Rdm14TZx3SbnHPKWaMOf42CCMWJnS/0DVzBUQ/MNYuNzD7aWxXZYTMFQpGKBbCxRVdnLzc5HSEfe/9HTZtsXSfCpea+yHuzsHTMFFwxJiQKL+27FUgjhtcAY8gb7ZBTFtacm/MrepgduUgQOKs0FXn+V+KbEQEG9bA8cy7B0DSTwqctu6D/aoy+AFH8mMlsLdplZbF1fQZQESX1ieYcfVLGsWKHy1rnm5QseOp22Pmr6wCVwoF2QXM6Kf1t4aV71YFVj/B4li9sU1DlayuBwSKyt1kFe3HufnqFIe4XxALzYBWn/716DUnijsIQTLUreTS2yx0wCIgQ7I808lIiDwxZ0jHbptO8Nx8zn6OayjtRo4z+LD0QbHhhhX7J271YnrqdntEe99MKQq6KPm8/O4g4eYjANudf4d4e7MdLz+FRIOyU3RJqi4FhBF7201WVpPofbq2ozDOnXSJnLqpAGx+Z+2+fpJn3Yk/xMa6gSFdkubEmTkfZNyf8epKeTWej6VIwzyxgt7eWzm//hE9ehgXFYs72dwIsNVjj9hGLsjUazHtgKxo9a2UM4cxIb9X4+dOcaGINYURHw+JrQtdKSf1lWwE3F2xOTNiKPwrWiwpAmMaII9Z7jOgVHNXEDo8VczzflBZXDZNFqyV1mWq7niDyco+nLRk1Xup1XhPNB9OgnNKMLGhyqVY0SY0u93DAOXiLuRwY5IdqkEszo7Aq5TJNk1faWGhRjRpU8Nl8lOMu31GS/SN/EZ6Mnc3WuUbVPdeWAELbwt/LWOh8wFjTbcl5dLol3P9L0FYML02O4mANINp7QxmvuxNoQVc1Jju9cN3ldS7eJhiW+RlRgax2lIswCeeYQ5Uod6WRWOEuLl2ZEDpIRNsJWGB+SqJT0tf7+kDZMG9X68uOhrSU1uPz9KrR1m1hgXdi2ei2R+Y2V/JO3180nbbsPrjfM8ED8ykQxQbU11v/9vs4Uv4XfjMWl0Iq9p3w7fhih72WojpwPuqO/3xBDV/NS0y+jPswUxpmKMMvPoMCLsWhrrhazzrUMotoHdQlpZv2bVoWmRSaWPuw4Hen4TJfBgItwjmJrSp9sIb8JXCTjifhmp8V6i2W8hOmYttuTqD5pDaY0FYpMYv+tK+aOogJK9BTq84b+LtMVePBeyITCYui8sKjIJLUM36uBVZMPbp6m4cLeTuFjiwHGe6tZLz532y0MbdMzpZpv2V/juuXA3Kbhu9peFFCC5twHuZghEael9Qc58BosGo8PloQtU+1A17AIdlyEJPo5bzsmBKbBJJcQ0u1AOYa6ZQ1W6GCR6BfoluJ3E8SS9GVQpDxBL8SX266HW2wvWOt+QNdTb1KxvZ+6tne6vm3TiOGrkueHGwqreHX5BoweEp4EeRSk9AOEumE0nDrsKvSOjz40PMwUxB6bfIjxNTeVHU3wJKIq6qA0ze8dMqSJ3aOOTc5Vv+UPvcaCkjbu4cnxryBEI8YsJ2CxESnONFFCrE0jqflpjksSV0W15k6CGrJDKScYgVb7J44m1XPuUG45n5uCrjO0soMGnLOT3F53W7K/fqmJ6u9ziGqgri6bOVljFL3Axa0UcP8ea7WcT3vLQWkUjilwXIJ+BlCowYqM9KL/EghVm6mAOm2pYVU/79V7ZJ0JNUBUH+my5eWDaZqqAekDdMGr0FrXzBkyx8lyXCRdPYUUuSVXEOov4VxXfEw1AznTdgOvRdpLNpODVlxnGDvstCz2NnzR0wHUmEsQXpTrFpHTA7VNaFIrWyNy4IWcWG4xINZpJbpalBTgbpPws5ItjVkT+Tt0ODU/+A8l8XWYePGwQjT2UC9TGQbvzdVu59M8yPsb0cEeCy0I0y6yJlaSkO/QsioFHbvmSw6GxMmIojc/rIZsTApis0PIoG+VpJ7Z/huM1uY92ZY9SutvWQ9PiEzf74iU5V09tDLwSj1sjXudAywJreimfSDal7errj74NqEFtSy3u/xvGPrzCnqlRQnrc8zZKuIzswpffGfDP28o5k4/ohcx0Du7v8yhBMNwgx7WEspx9qEAe3ZbSmWQtNnMcCKK9zS4uu7RCk9K2otaIyG+q+j5gquhYy+XzcqGzLLHuj4rcclo7Ihrs6617RW5oQwTI48mWvqShoHJb/N3KfK541DDLgz0hHtlQOqBmsZwuiTE1MFQVqk6mdkTO1FKQtA1CeLvbdQqq1cnuSPtQskq/IO6ElXLe01W6wogzTvfqRnKMIqd2zFZ1fLOJOlBxV2iLeo6B/aTM5VqK/lZK+Ibi/hSXy9UbsL2IOQhEv4cw6aWqzknOeuUUGGxj/gGgXa9ar9aSIka5d5FOkoYeWCaxuQOxwI064P5GrGM1mpasHy8BvVVt7PqeyVpDSxuPmwwvbRSZ02x6md5PdklO7FVrl24fntV4MXrx/NuL1iIBogJ+yPRyep2OfT5pQ13wUtkEKIMhWCoVMdDM9PsGi8KTAdtX4srDTXVT4o1XY8wCB9FvH8YuaeO+c8DgvmIMLv2x5RdKa9ie3YT3TyRttO3j/UCtIEbyLt06qoLxae5cJud/h0j/rOKs321+Ht1RScg+YCCywRW5LiLEKYy8LAkY1kandj4vduN7bniNfO8YAHcq4Yjh8YonDcxKzrKjVyS3VUXbQh7GpvUlFOra5MvY4PFA8EP0iddg+dqfVYziDdu4BnOR1/7izHIOS8locBsq9oCFyVUCfrx2hftjdP1H0h90HDHrl+6/i8NpI5+GqrSvfeIwCrK09WrTa0t1RzSVbGO9BxjKdE5AksIIITF+GBPtt111bbnY7MDy8y5/xAlnaSUkq7/swjXEg5NiranE1m0EquZLBZpqGYf1fUdKddcL3n5TW3kx0qkxGzjYcwVMiLOhXqpC/yA+P5rQ0GoafeciZLAcK/WM0wfgzWvps6aznHVshVyo/dQgmcjgQdTFxORj/HxfPJEZU1vmHUggF9XnWVk52KmMvEe/V6kPIycRuHt0/MV4gnMc3G5zsRksw3BBtpcTesc561CsyfiRVlQ7XcOPb2RXamyh0pJlJY2Vh0/ZQ+7izhAORrMORC7LFTbQvbC5jHMLsMndZOJR8DQQsoRhpaqHT0fiHgTX3XPT5Mk2V7jzhMoOYySboXKUxscA+6aOn4j6Z/D9/Owq944MbalNwK4zqCeatcjd8f7qIKcEzbCcXc9Zkj4Nta8AuU07NdojHnMNcKvXESMK1FCHYwERZi5u4jYAlZC4sSCH43cEvfQQepnclQ6XDXc/KwIe2Sk7Ch6hrKHRlfhza9gO5MWajqhon9+Gh+JaWo+mLLDxmxdgk8Ry8NsYLQdOTO0nfQ3+hqg36a6Ypv5qZC+xLg07AkQjgo/o25lxGgUZD+XowwvjEOQ+jjgMFIcamQWs+ZL98bBAktdlvNecHnhOqRKKQoEZY9l9pBWs9Y7nIrUCfAqD5HmLgJKxs2kG4qfzv+w2ocisiyCk/MGiwhEkZ8xXY0f0LXV8LVtHujg6lvIOAZzJcbo7OUWZzLJphLECG5cQWbWkAHRy9OlM7pwGRy16RccIKBDCjdLqUIPsN6sNaJebpgNxkYwNlsTFbL8yAGRB1H2qkyjZCZMDjtKhEVZHMqm1K+LyiufGsUhbjoo6Wh2hS75Zrqt1WT5S48MAryPJgB8JI0pF92HaiOzAe5k4Me6S6OPP9NdEZhplU7KArNQy5FPxKKEQMvATwO1RbBKRlr3CAlG4aKkcVsn4cR6i/qAHVm8IEYfgW199+GC3TFZ8XbltqgvDNaO4oxk08o6OaVhVVDbetx0yFDgHxH1o5aTJpitKFE/6cAoJpmNnC1ZlL2h5Mj7psNk8F/tj2G3iBi20XH7/aVjHcc9a2YZSKJQqCkqiLmIv3DYLCSA35/v5GnLDdCQFgwYRSdibJxr18K4BaUPS/83+vc1PtU/uxukTHZ/01yshjvY92Z6TXdkVDKjamZaJMRbje3rLt77Yu9iNoSpKUHkROC4QO40fz1jVoj/NqI7UCy3TPBzt1l4aF/52jjV/RVoas5FAbkrYhC7PMlvuzgiURd9nKhacvEZiq1tygCY0gmpJ7gr3757q9YhnQcUM9jHAqaU+PxvxEbkNBdfFlst1+H8Fg7hpfmsWGkJZMrudXPNvpneLYPNK8v9l1X12rkbPqQyr+QGLLkpk61i9fxthXiIQuTAw+qcOWvttnbpzNiw64ivh9x57UE/NEjumMlRvEpygxJXUwPojbnLWxtMEI8hMNrUAPmHFnruE0EM1yQ85BQcHM4AhZ3X28QkYEYo/yRBxLpGs131IkCcTqy7TuHM/yVji5xEXu1k+R8KLnB+u6aiQxFCJ4wvdOLZtjT/Cl6vbXtxbyK8dX383GwdY+lQ6AGTPi263h5gbgGA/+q2/UFLOlVG02P5JZUqk0hOzw1/1xMZZJYD+nZ5e6zeqYOTgL8QGBuB5oqXUeOgn3+Jt2R2p31xuJk6fNgmTUsXj7FcWVBQuwF9OZ4pSwVQc7QqEszEtLZEgAGxk0R3ZkX4fBe0msGoIinvECVcHpBGKD6lmOUDxmc6SJYpEYw1Q9/WqDR3GVQ78tf83lFHPu32B+1rqc3RENc8JUpw7sXIdAlMShG8ttYvPiOrSN0F0jBgDIF7kMT4swflyv4WXpaPDs7S02GvodjPMruqst4pULBHJQVhPFzTWYAKZSE0JAQcM8GP6rGuLl7ptTjISP06/x1JviBV1Fx2RImbVKmBRTedFWlos19MTdRNp3fjyFnE3Zsq98yvFCPlTZfjMlj2CrOqaQgXensDPEeNjAWl/Zhl/pdJOfJv27Wrfm8vnp5XAq6wu25OARGrHTo7Br+mCJ8zkfg1tpXPBzKDSpOFQHLTtIEPpcBjeZsGH1qutO5q4KWj7DpwlMiOtmxuhfbu4Pp3O7Ta5LJPZYDaXn9b0INc6mDZISMEJ9M/GKY1kY8Gx2QvKb+tZl5JFD9/pPiXdQoeju11zowtlKJyiHnsWRdZ2w+hkfHoBNHQH2XswCm/d5iEptehdfpYR7bA9YZjlfrrUpj9XX7kBN3Iwoe1oVhjoKFbFLjv5quYIO+IZ1KzKkvmChYVgGTCTiHJNBARa8vSznehDHWAv5NPA7ZHSYn7IikDtNq4SBKrCnPtK6FlKdrsib1QqY6dNkT/abuyU7b0gC5ad3cQvOWFosNKij60g2/NJU84KR0KujWhl9IHS+UjQ1bK0BEiBSwBXxkQFZVTqycCNIOZUgHYRmn+lNeVc6ZJldqwfXl4FKE1Bv7bmLQv5eYHCrhmi6heO6bFEWxmtOtPnMl/0Mu/+Ieq5+HQa0Gn2E92WnXIhoDUV/AfmLwQixrXNCNpRX7k9htDqQOrDCD8UiHemJnW3wdImbjuxW5uBe6CNv43qyM7f5tES8vEH7s/qocmN41iNFLysqOmFs7a+5X/gypwDJfmbhhpDDnUFuFSgOa4qzBRQHEzKNInDL0gLVtR0U4UKqY2UO+NZ9uY2He5JIhL5UAf7G5X316nvn5GPNAAnopbXCIjA1ZHLaytot2h+NvyeOjTnerW95vSLkjgpaGL+xc3V9GycNj+lxnVAq2SOqyABc3nadHrbNbTNh8OLcsPKvv3Zlhv1NqDShhOwp6cVJij/VdcbqumcEiS7uZhNLCgfFLFRSPHhOsZkYGOnrwy82kuzlVa3xG9/9271Zz5vm56lehz3auX4C+HCTH7D3EtAx9qmH1UDqdZnxlLjZV97h2BC3yo4HXMhKoZdmOjrHrkawnncZrz9FQI8ux4+xK2ghemRoaj64Z1hMDiSDaX8OW56+m/1GYT5mhoQRI0tRHIrehklOZgZw9MbJNzyokutqwAKRP+JGWDW17K6Q1hdAqS19j22VjPumHmdzJa8icSBgbDR4os0x104jMRYRW+cj8jrJsL+RE0Pm+YXg3n/5H8BHD06s2TEgrL3kX+3r1m8SRTOFA40KOMt9pbw5kTZp/JVNe7Si29yspVBnGqL5SP7qp5qpZ01j+St9XRgzQcd5HoSz09ZfQxJy9nAYNBft5CEJ1DdZF60/sCxQlGxachJsdO5F1sEDEwM5IzcZnCwJxRqYKm4KV6BP4MwbEQyJRlolAtRgweilLkyQqbZoqzBqXNFtxkzZJT7FCigMEXIVz3PqooMvpGMOfwDJEHQZBA2wWJdvMbq4eVZai/L6O13DQXLYQJScYoYGcKsCSHvUixP/DaB1DDq+EyTSI5Nh9gThX9LfFwc1KVhPk7m/aqwhp2kQbiTuZtKgcovKlYHVcWJsZpnqHqmxqzTWD7RfpQjG8ykhG3yxpszG/tDAVZ0lhHJbtXZ61LBhDGGBJevZJSDrdtHYB0EnBigLl+CzV7d04S5K5yvPg/DwcnviS52JORPtyhkTIMBWCEZLo8paAKjxDcn0FD8CCsFW4XkzZywTY90mVXLTackqZdRxwNxItNEd8NMdyzndObQhlJzUQAtBTaG2X/ozjcSSqj2AwGx0sh5CBnLdKeIGq/FroetSwMtD91XtEhilGuUz1wbB+gom3uwRd56tQ5BiyF3srsJ6SMfYcrKl5ezXxwk/nsIj1WmASq7etCshyQKcilc0Vic3f6DRHHUEu5cXN1rU284oICgE4uRbe3aixhMqZzy+yVnxuh8PV8bD8WltxO5WY0iYtB1zITwzka/HXO6XFlREkHp7HO8OVzXkNzXhQZ9hqEeFYVp6BxSEoy8whebTJGPaEfbYN8V0FfdAun0Szl2U6QbvtYocRTtkiZSTojrmisrtF36Z0e5QEfd8iQZBK+uP2HUP/tsH1pqDOmGCwoa2Oy4wtBs+WABV8iIeDg5SHQ1bHtjubpj4snsmBLNelUhsRywJaGpaVJfJ1/03Hw9eOfxm5sTG/ct4k+srhdGnZjzc7bsHuTJ22xvpH/fs56xbljUOJmTm2YDQSDYTZU9q486vh9akC2g/7x7T7jIybg1LW8cTiKkoHmdtdOFGPvE4e1Sh8ykYMwVCDKnBKwPI0bux96eAOxWdvzHhK7IsIJizng19ZSQYsUwqRFuKokGZo+rzAmGsCWAwDaOjF+FNq/ARxbZVnoobGq6tKtJnE+BwrFJtCosnRVMlOGzxhV62EwN/n4asgSKjT+skkJ6j06FM1xIX2bepVQgUAacPeqOdhlHVWLDQApulWPOqgOnY6IqpoajisIf/gqQwsSi5vUyrgD2zXWjOaSkEabMI3ateLKp+/TPGIPnYrwQ/3ACOoE1h5jeUWUYwLvx85Orj0zG3oLLkngRFa51g/lSaaZ1Lsbkfkx/Emc9iFBMwUDrCd4UA9kTTAoqyMSOsu0bhiS1OuIpaQUbQWyOKVpP6RYsYbzplBvkWo2KhV2TIeZ5nEDM956kMIK/OTT6KvJbEpp4yph3SkqtFSs9oT+NXHr8xAKNyw7ov02lS+1+3p3Aql0NCsyJajzMutM987jNZtkLaNo41NkphqJSccljG8/9xbWqTwmurjr18Yl0IAcn2JwwV0FXYGbRBypwUXfQ6PpWJKhLO1JENrbV53lriBzbiujcCVaGjOYQFEyIfpHh7743ym6lVxXYwzrvNBBTMs7zFB9uti8vAihjItQd07V8dfPh//RIiCUy+UW+xilWRRiUxfZFdA3KDwHXjaPxaqje6bfYbd1X8zE+8AhllWIulqlbZyTeAvL40HFXrV/GUe6Weofcmk2secSlQi21D2JdASU0hzdBw54bkfRVaj761H/aLe2/zWiuDxpEX2/iGjZeBaLNPMM1RnN0a2h+AwewiG/qRXMGD8qDLy1PG0RpIW9p9sZ2qe5+i1KfQX1Y7E0HaYJWT1rXpbn0wCAUEka43ZGFClqT1eYFYfZqME5ctdSWDWNHD5Q2WgMKmy8LqD85wlgT0fiTUcSHrouCDaa3YG5CRhS6oYtXsz6epftsBvhH/wt1JrVOZUABCabeoUhNqUyZSYG5kj6q+FIw6Phb3ObkMPYpOiAWmOwUJ13NZwRJUpneTToVuVm3iKO9J+M3CDh1ooi4Bh3rTWWnG9wQySkBEA3GWaPNSuZHR6T4U8D3QlDloNuJX2CE+OigFj9Wqy3E7/+BsCsnH1BRq7X6a/CMPQvWHvoIXEUu2KhsZpjvDrdf5tkMDeb8XTI5MFlarvb4AKZgKgxOc1v3H4IQCxObf9uoGC3hIbtbvA7XhH281FUjCU7llcEhitoBB+Ue2AS2MApbDs2/g9XsjVlhO36ut3T+FGqq0nt35tLOgiNaluqnPpgtEs7uULy8I2cui7LhMvMpfzXqc2f5/F4BWcb76E22oE7GVWv9tdaN+2clNXmBEWw9D3VqtpzdGP68BoYJ+1LO7lTCtdq08hzmLf4ZGieBKYte9HQnjfVj+uMPH1gUsAYPOr69XgkuoKgV/hVkep/74w/3ukf9yuPrf9/+3LqbxefVtJo34GqEWzBOc/a/ACgJGlP9sqvGGmMcGbjsp/448sjaeTrVx7LahfZzf81J2ktFnVZ7sDXio5zQcWy8n5+tcRuRfkTIu/yZP22uYieGDvzx7tBAraOO+KbNSN/6GCmU8JcDzmXHiiwF4Y9vt3qR4Zh1i06hxo1qCfoA6wjVp7Jf+96y9u9nHHndlAMF8d4blFl1AsOgPvv7sWJvm4sDDO3eJN3azr7ZitbnYTgW92RMlwa2j/++Ca7qKq+Ua/oA1UEGWzDGxcGNwpXeBPjwd6D6NLq+kXMDPvftJuIXGDKYY4z0gotDWc/b9DxLxztHfyCoRwUwhGEGQHOI4OBGCuGfcViVwPt553U1SJJHJAe6GoeVIbyDn+9zyz/afwJddz62+2mpSSnbyQ0S7g44x7RNhuhFRWx3sC+bROmoSgt+2EHbrSYu18JadVlZSIqiw6xRqGcsknCio/RkpIC2eemLxLZuhM8AoLWWxtYeR7SQmRGSLTVWygTUAu+DP+b8G7Z5/i2LHZ5jknpWwWIkjmWVpBhFhOu9YqjkUEEF6g3Q3bZzgRCzZivMrsV/WSoAgAMZ/GsYJXTklg1hMvkRwrQuuXY7NbnTn3TwAjfwmJ57m1JOAqHR4cKWvQYIPwFK+Pp6D66yLJLxqhYztQpVQnioboshzcKEAVsE2anNm6zjhh+AtCKdbTLVcRkxcDQpDusGxLsbTsxEqnIzCUtjxNCaQKg2lLN1pu6f/AKNqqOAZwgkWce4juEnzjUaIrCfA0SjXSPKzRmvZFfWzmeV3RAzvCHg4WwuBjPXFSxbo4XrM3Dh4JePazf5mNiomsN/d7fdqLEJgAwOJAcIBgPYrLJDYZPXyQJGK8Jkq/LvQECrMM9g2iQ2cpuSe/RWIjPAoQ4dwZtzjsFzC92Lzuu7Wgh6pteui3oMGVhSjY6wSwbnExHAb1VSV2hTQ9zuO6TLDtcnKi6mivQYI15/ONDFxBMAverbR2Nc4te5YV1cx0f1WN+uqRbDshWp2H9ZDu/eFN39WMxujCmy7H+LHJwt4HTT58uOiLWbRxPtki5TfM+Tps1zQOuhkLakkQRKkBbY+e6KXlRqA/6e32eJ3cLBNs3WcIcwgEsM56aOH39xHDpZZZnmYWFbE5tzhHHqVtFd8G4YTEkG3Hpv2aIHFGejSr2j7HdQ2WaIMTsigXSF0A+oDrlcKyiOaQS2hLBmImw3wLTiKPoI6rupZH6A87YD0RoQGT0WuDmKDNruRAejACl1EXrh299orUaXM67V7b7bZSo5EQBZ6r9DyoOXppX1cTX07dCdBvFvBFTSY3ZZ+9bjgoqiHRmWyDT8DtUCFTDrhoVw9SoU4gZbD45zhYx+6rorrzNu7PFRaOGZUjgFJ36anSRQNfeuejENOt/vwu80ImncDI/pKrR8qVJ0v29WJuzNfVqNC7gUm6zhmRqZfpJLytMmoF9keJ6wjiJrP8ag1/nva9XIEv4Cou1TIXsYA7otZNupMFWYmL/9nKBefepxFu2y6Olbztpug9ym2TKThN0IU6s0iiZBdtZJBTotVpexXF2SXFpq9v0QHbRt0o+Ol39yVz5wa3RRr0DhjjqwfcgyQ4JGXpdM25I/7/HXw8UAt3FySUANkAD18fBaoKjQAzQdg5tmfjuW1cHWgONUahguZZR3VHdvAFZNCzrpDy6Vb70yZTcQ/kNoeDButCgiSantQ1tpDBKoQItokP9cEI4q3Cwq5sqiIMZz5J+V+Y/lRdAqbdT5z1ta3rNbhHXPh6a+1M6ypkhuWkq50euGzGLylyvisT+OmSxkqq/Y83aOfrqCzmcNdGAVoSZAddis/VCv98NMPXuK3O4p0bSw+W6bN40P0T4+RDoglKcCy+6uCQc/6WWjz8suY6lK0UdhyRfwInNjXfrHS1xEyBl63lF21iTHDa/v6KVwEoajF/FtQ3S7mVwvAVf9bqslcbbZhD71CXFjg3208F7oFCWryzUFQXMl6cXBIPcNIQ9EqyJY/IhehSwdeU82uwJbSQ0x1vrAgNbsFoNaT9QVUxBV8oODZhloJNH/ql2e++uB9s8N3ck5ciNzu4DMMGx6V1D4tsAojLcW6k635xuzJOQaE/CaufXJP5ZeH3dWHBSFJHCG11PGrc+sQKUogRGF6m2PnL5puhyTBuodVPJmvb1nNcASJ6Xrg8+32+fQaE1oMcKAAP5EVoL30n/2vGhfkVmSkvvVQLDZAVWgGw2c4KrEpY3Xbu6S7nuBtAAtLDEI0PpjIwZ8SD994P90CoOBun2sbE5EGGB+S60wM1uLunsiiqApo59GFxLQL7DHbWr5D32OMX9MHTvuXsXCFN1akAGrwTVvh9xEMYdPsx09oUacJtlfI+BTYQy+CXk+KNsACt7rwm6gYxfi8l6cbB1W3EZvEP6T3KaxrDkY8o+waratnRWVzqe5+WyMlT6RG/le81A+TB3VdiVVSyxvehXRljpUTEBcrYFwchs2VdtTKOe/aNdPljnab/y5/iUgjaoaSjwSc8a3nLdAzRY+3tBwUTnqt9rJ6T3hz3erzX7Rs9RfaU7XnWtt73YAGKNkHC8Ti+/41P2ud6KFSl7PMvvkZcsyylJTFISTXT5tBslvJabBixt46cvBSdX71eOsuxo8Z01lUfpIxNa8EEa2xzTixAOQ7k+vRFBNk06XYQyfwkcxLY9l0k1Q4/3YtKtA5xbHR6v9Efj/oaorntZtVUjmdy0/CeEzrrYP3RmFNLD056H6moE28OqKxKLHHrlsEEZkzAnESI19A2vKkLASj6z+9dpjfjj0ZjUZV5LFAr9oqlyjEn2j/KyckQ9WfM4tajmYbojYnk8GWV1QkDe2AxF2hI/uTB2JDWuDAesJzhiNZOOT9fxo33chrHVLEyaT9Z1Ll5HUbI1kx2RyUKsDlZiVG/3lbNpE/yvPiZUN39dLtcs8tvWLyvt5WEluWaumPmeoFxa4J3xe21O1T0/SJyqf63Z66/l/wE=
immutable: true
