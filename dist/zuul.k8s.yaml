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
    cdk8s-zuul/revision: d61171011c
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
          lifecycle:
            preStop:
              exec:
                command:
                  - sleep
                  - "5"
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
    cdk8s-zuul/revision: c6a52ac53a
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
    session_timeout = 150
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
    cdk8s-zuul/revision: 1d08350ca8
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
        cdk8s-zuul/config-hash: 210c3c87a9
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
    session_timeout = 150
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
    cdk8s-zuul/revision: c7cbb32824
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
        cdk8s-zuul/config-hash: 054f6aaf29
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
    session_timeout = 150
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
    cdk8s-zuul/revision: 98ec8c2a0d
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
        cdk8s-zuul/config-hash: 93da481ccd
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
    session_timeout = 150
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
    cdk8s-zuul/revision: 9c02c8b589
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
        cdk8s-zuul/config-hash: 028b85f667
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
    cdk8s-zuul/revision: d35cd7fb49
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
                  - zuul-executor
                  - zuul-merger
                  - zuul-web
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
    cdk8s-zuul/revision: a12e3baa1a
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
            name: zuul-watcher-code-57a3da47c5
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
    {"kind":"Deployment","name":"zuul-watcher","component":"watcher","replicas":1,"revision":"a12e3baa1a","secrets":[]},
    {"kind":"StatefulSet","name":"zookeeper","component":"zookeeper","replicas":3,"revision":"d61171011c","secrets":[{"name":"zookeeper-server-tls","keys":["ca.crt","tls-combined.pem"],"restart":true}]},
    {"kind":"StatefulSet","name":"zuul-db","component":"database","replicas":1,"revision":"c6a52ac53a","secrets":[{"name":"zuul-db","keys":["password"],"restart":false}]},
    {"kind":"StatefulSet","name":"zuul-scheduler","component":"scheduler","replicas":1,"revision":"1d08350ca8","secrets":[{"name":"zookeeper-client-tls","keys":["ca.crt","tls.crt","tls.key"],"restart":false},{"name":"zuul-keystore","keys":["password"],"restart":false},{"name":"zuul-db","keys":["dburi"],"restart":true}],"file":{"kind":"ConfigMap","name":"zuul-tenants","key":"main.yaml"}},
    {"kind":"StatefulSet","name":"zuul-executor","component":"executor","replicas":1,"revision":"c7cbb32824","secrets":[{"name":"zookeeper-client-tls","keys":["ca.crt","tls.crt","tls.key"],"restart":false},{"name":"zuul-executor-sshkey","keys":["sshkey"],"restart":false},{"name":"zuul-keystore","keys":["password"],"restart":false}]},
    {"kind":"Deployment","name":"zuul-web","component":"web","replicas":1,"revision":"98ec8c2a0d","secrets":[{"name":"zookeeper-client-tls","keys":["ca.crt","tls.crt","tls.key"],"restart":false},{"name":"zuul-keystore","keys":["password"],"restart":false},{"name":"zuul-db","keys":["dburi"],"restart":true}]},
    {"kind":"Deployment","name":"zuul-fingergw","component":"fingergw","replicas":1,"revision":"9c02c8b589","secrets":[{"name":"zookeeper-client-tls","keys":["ca.crt","tls.crt","tls.key"],"restart":false}]},
    {"kind":"Deployment","name":"nodepool-launcher-static","component":"nodepool","replicas":1,"revision":"d35cd7fb49","secrets":[{"name":"zookeeper-client-tls","keys":["ca.crt","tls.crt","tls.key"],"restart":false}],"file":{"kind":"ConfigMap","name":"nodepool-launcher-static","key":"nodepool.yaml"}}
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
  name: zuul-watcher-code-57a3da47c5
  namespace: zuul
binaryData:
  watcher.js.br: W9CfdAE3xUJA5++2AfAEf5nauppsXIPeLBIh/Ux/0A30ENM5HKDm2Na0MIF8jnVoQFVVU4qOMdxsAKpK1d8SmcEtQohsRUowcmN1wxg2e6ZHLoPtwISgix29MU/LEfDGyitWNxnvDcMUll1ZceomPZOcg43Fzzas18YLbcQ2HC0YhLTW5DQz8dqUuD14Bxl/v4RT8u0QRBUHtTyvjN+sl8Zy2hjoXf8cgnMvwylbnAXJ9T64IZxLBvebFKsQqCiMdAlGfR7n0wvzXhi178/zd7tL1z7+rnx4eJNd+PBrn8bA07GvvPP3FNUjOCWyC8Hi1w322I/sCcT8uaU2RGo5C72Kzk+tSjYWdywYF2LCP9gufxeUdhq7VXJNX75baSSjzxslE94IaL6CIN16l6HsbYCTG/UHDDI16yaILONtXGGdEISu8TOfV+9P6/v252vo2iU9oTXsw0mlWm6ryGvXeTiuONxLS8mCGbDOYkRmBgNBul9/aX39Mv5IYg2kJ5nWI6syxiSegGFs0+N6iVo3oQdUhGQXLXvvm7N/fr6UaR61ORYHunt7ecRRr0vc7hGhc4qQU41SKtzc/9vW/3/9dvZjLZMzdCdo9/EMeB4i4IQT4sTtC8XeFVIYCqwqwJjnO3yb9v/9+YpUOhnXxmgMuUi1LkmPm955WwzE2DL4AYJKJheThf//StXWg80qHJ5WP+ISBO38P4s1IWS4xlAAJShANEDH6jeWpoW9vmPBkLdGpZlms9liwJoO8RL+56WzLkfxx59q//35qlWnkTNATxIEnD5nYXdhOny6BaYlLNt1ISfwWOenmb2dru0GIuh9PVeW3VaZyczlsClKj75UtgjYpEBSfzUHMp2IaFAVQp6gwdHuUXaKbEetr5n9uvaWDeohVym3ycx/zFiK8tkdfvqW+vXbLtAFJ/vMon/18cwexy0IBdPMJIJlTSBSSKYwS4gJYWzGsoDgEVq4/5nv6ldbR5UY3ejIgR4q00/Kseb/XQl3Y4gAv6YIFTv0UJb68tV9X79YNOdds0O56rsR1fJ4RofIK3Ungq4sWicsuziD/+q+z6p9bBLEGR9mU4MP1qZoX2m5mOw6DhIDo2uTLwNzuJjBqbfkF0jP/99baVW3/mbuHh4IgABZgsXs1lV6192LlbuHA2QBZLaWq1mswq54F/6VIUwSZm7mAxfhxRCIQig0oXjf+988/v9uEWlm7gGaewRZDgcyJwJkVQdAZjeSOYoyS6RoLfZz9rMiW7JHCLVYzSx2IEexMkfLXS9nqTaL8f9/aUonpeOGcNCuW2fQ/vPfXJctLlqld2QW9F/7kma0Ks29oJwAGgydUL6CselC71uBFS1/1sIWICmfnJuRM0IXnv+/bw/aeDwNhFrn7rsbB6ACCmSk6K0Eowg+OH1bY3g2UMuqBf/Pdj9m9s/cmmzKXv5XupQBhiIC3jKm/f9ex03fEgIECCNoMWC/v+0l3ODiMudHa4rFy8H9HYLOxbnu40MkOzRhGbr+1/T831cghCzSFldPswxf/erVybo0be8WwPyNZZCEjL23iKo4xyencbw1FA94HgCClOyOYsuQnS9KBZNbhqX2yV2fJE232RiEEEKIx9jG2TVU652zc/5Lm4kQZaELIcqyeH8o+r20STrScdfYgAEDZkgCY6H/rWGXndISmlWCPPbVx1zcC41tqPH4xYp8bXY5IgAxdcPc0pfHX3SP5vUugC6njzswIdSic9mraftL07Om+HXbFFO0iJH5la9aEyOiDMakDLqlU7vB6/HJTRuj1oR4Hdef1lrhdxMC5Cw7En73atQUqXai/pLf/xwK+Tq6IjZQlG6itki8T8PE6iba/rsZ6D4GLC0pfVldVT9HhBb/5sZPbYtGxQD+oFE38HGFRmU9t8RxUgb7QUcw7Lcu1MvWcYSsFzkiFZrYinZ1IMjQsP4IGejLeVE7aPf9z7a4yvE8R4Oi/uQlR3yyaJ4sGplMTe4x6sbi4wqFLpnVqalnnA2b1ygrhIbM4Qe883IV+yJHnbCSiaeiHSHnIruB1pKF3jWnrj8xuuW+XrsAYmBSn10J6hyDjNIbxF1z0jVMizmiPqcgOc7AMScFL9BGfk8Y9oSNRVbHTpoJEWo5cheljL4yKpNEaGh9s7iP+aJ2G1BznNDlwVVFi0kAaJbGFfqnLAY3018I7vZIelzgpbGPphD5z04yzM0kptcnDSnbny91Qa1SMzvneNppmp7k64ibsSIXKcdC/iP1V7sp+kM2+juoawXzlJzDlu4vQ8wMHhRBpKVa6kScFWVub8woP1wzmmLmtWVAT5c4N8sItrirFnm4i/YgKcuhMgNhhMujKYB12QH4Ho3t/FZW4aW+YKKb+2MTmqa9BvP1fA6k5r7WELf5IvhdRm8RSyLaXArcbb+XRXKWu9oXhyyKmc/obZpZXj6ef1/RANc3o6E3fuwbyhMhuGpQodBlOxxY/1gcmMmPNrBfFeE9jOEpeV/dOXU2czbNBUXJSC6/fyQD1Pk9+yY5NAwwLNAsNTrc1eyUnPmldF8nIp9wJT+hy+8+cdOn3hhF986EaFQlAdSw40ADmrcTsNsqDdDG9kOwDXr0yUhEQUh9GGIFclS2n9m2kQWKekT8Mxa2vY6E0PV9Og3NZc/wpY5RO2EqhyiBknOj0nHJu96pqNX1uYcYCmIbIKUzKzr/VT6mzTXparl/RTl2m3Wk6siNOs3zoWHE54hxOm0V+laVqbuXNrqyzKnTmqtNY291fR9cwcz51RkWsJLXX8p6eE/OiuLdPw4r/DSc0mdwT/+MRqo9Jtx4OdgU530hbl/WrwhnJNz2qH0tviKkiPbaPDG3Kykq3oSTbfO+UMXMhSJdIAGOKWVPEkpTCN5BADEWW48ZA46yBg1QqFGwfnxs4wuIWDjKCiLUbwywsnq1kWUQYookmvCZzzeu5sR67czsnik6GuWLQ02rO2wW/QaygLokq6QVo2vhQspZCnO+sMpOY0T/5GUAbzduPKhOV23sCX5wR6X+dGc43WvYLbkQB4PeWewjJXfABYSpYW0WfUZG9VtYqkyTA2kWUELai5BhwlcVgdMQrt+jKH1RZCQuSwMoBNkZacTCbaTPwVGTrQhKk0sNdilHr0k67uCikhAx0CjzfwftTifGelvg9PVzDk18xcE4qp+0S/zrQySmcYw+aRemF8G4fUMcUiXpCRQsv0xLEYKWiWR96n8yzsUMTkCchAqOp2d8ynADRROefgtL45geuKxpjEAV5SUKpC/VSHWgUOHaq+hp2YPYoTWEXWpJBwoJrj2JnpY96LLLD1CBMThvhl6sXhPO9prOnihPzpUZrqd8Au/XAEnp8UngoPCUs8JTzgpPOSs8pVUICkVpFYJCURqFqODjND8dUx0LzgpX6RWu8nlz+4C753nho7UHhF4hK63CVXqFrLxROApJ6ZXyjvLHG4WjkJReKe8of3TK/0fiSSttHSkA6Bcm5n/hWb8W3mtqmdkAku4LkMNf4W8znerjO/XlfDyB7/vsi/JfAQGOBqbyfJjeZ3iqKdpbRO0esPP3379tAtfHee4L+5td0Ps4Yin+FsuvXlc5iAIrUq5fplo7dJnwIQLWdSrPLL1HXNJcmy2x/5drRSyKZM25TvVnZVHxxAEW3X8qSCxHVJcHl9t6TIRWSxO/nFhsZbHryJOX/GP0hlz0S11x2VNCrBGyqZZXg7VRDHIcIIWilyL1GQVFB2h4fpkYvz64+YFI5NoDfBV7hOab+UCYWm3rNbn2mT/VLlzLkJD6n0sdCyJDF9XzsKlzg7x4udGfEPgvRDois2bXSNRH0/PsNK4hETMNRbrVmWbHLOAPqhR3CgO7SCPQkORUiZLaurhMxD5CKXkcNVf/kTUQe0VjR82JoUxR0zdFS27ZAe3qj3ma6ou4IsX/QwXjI71pwAzFXqKUjp/f/ECT1oxasBtezbvm1/hEVN5b2UN8CdeFbkA+x06kdi4p16tT7a9eucScTmhBw+S13IQaQCrLqmB5jfLmMHo0AWjue84OQ3+SSUlBOfPqc1BWjVYFNowGLlAv2aCbcQ5xSNuqkwFYIHtHvwEK37MeG+Pr/DVp+CsZ5dfqegooRcBlEBNLjlShFOiehseYQbTL5veIducxGd0eBmOyPApSRh0T/IssdQr4ScKKeZC6C1OWXpJAVy8OHw0qmh45yX8YgX5xS7KsQNu18ilJGpg0uuFlDEDZmRpeC5Q11M4k9mvWN2efk+tsthEJ5qsu7p1GmtOZ0sLmDtnyJJCZ0vEkGuXFIiw2/PdCJNEfD8TR4+0mOj1RwJ2Xe7XHpqNN0q9IXYGAbjOIGkyP9OZpQu27WGgDEcVYun2R0kbnqoFbt05Raj+k1DElby6RMtotDBt1EckIfzjZS3qROQV3JypjnaQbGQJfa6wHYFDYUduZi4INMjYkeZzjuDYTBM8U1Vs8MRv8WWPxwMQA8QVGxsAdN7dq0omQmiidbYG0LVv8e0X4hafjJzqvQqIpndiZJsllcuN8bpLQ2ezsEViQrdBlxaS6mwd8PtMEQUty//OCyrvuM9moaY8NoCqCYTsrurnpWk/p/xV7iQFrK2Z3CSYk8sxhiKP6NdBkxXbPfJpHUyK8CLHbT/b16y51nlssfVrfbU7dQhuKMXBi7/Mu6SnU2kkJyXgobSzSIalfkvappiWP+91bZ6Mi92vuCvdZvfF0G0YmxDLII6nj5nQLp3ez+n5LBe2PyozL2qIfq+F4FSW6DZ9fhvz88n19nv6cL034TZDDtaY8k26XdkGVWZ9OKwpqvAMYqvgb6dbM71X4qM5+ig9XSlkXFlvQN7+bzepj1yc6ch82ynHIyFjuUBPyX8H2L+c+3Kftr8LzRZgCtNIp11QSPo8pEZwfG0ZDowj8GgoU50Uzd4ZEM97X6EAUYblgo/ljWJnPjU0pgB1GMrV1L0k36Htwrj/gJkJ47IV8B9eSJvBn3hnHoQaXasKWgI2SR0Q6NbBkwgEuxYRcuHfGB7jEWuU3FOlQpNSwEOPYMNZYbkv2YPRDzaLa9kcm04Py8vonvaWG5TnQjrv0I/SPQfPleCCHQUUt2U/MYzdMB+r1dY73u0939MOloq2PPb2NxKe/o2C2O1COb/DwMNm3HZCwVU+iXhGqJ5RYlIwhKfG/r9gNq8r7nbH/VysXYfAxQpjSY7yhe8BKSJyM/HJRmj9SO0PkqeDWkbt5g4niWS9xsZm9z9yWNth/HFmnfg7Yf0bCBVZsEiIsSJDq+iBVCLwUdFemlhmmnmR4vSh8c8nkV2dgBJUlG2ELKFxQnltHGS6K4Xj1FPmB2zSpyu64WRwlRBUZOTYQWZqETWgQokJdT9UR+U5xegerU7P5ipqKBYTfftzg1Z0Q/OvZXR2hss9MHkCWG3bHhUR8XIATIzhnuH9uu350hXeLCVd8ycFkunV7uBnelg1AG31d086bG3E2WE1ClqZHpA3p4Lk81PiyJs1V1ojP2Dp5RnPj2sIBvGbsx94BBvOnuEHkSem8HYVSQOxMVEYh27CEKHVbX7FMM6EOUyPvmBMxNVVuuLOxW8GBad00vRvAS+w6wdPfOXdb9aFzFHBnF5zvqlUCwUrzQBiwBBQ7/xHuzadxWuotWp+k23iMkILbnQ5950J6+rPKP1LieO9r7+M72UpDt4LVbdglouWFKbEcODU9VeFTFLbdaobh1zpe6XGQtBVxtOCEGscU67iLMDeoUaRTB1tkaX0t1zcHWUFuh9uVW9NpYtd9F++n5eAf5oaV3p8FO9NXtMNHf04F/rYDhetbmdvYNgFzicIgWa8hKCFkepbyG3bol1RRz4rgROUbA+MleDkeaeX7UvCCh9NzvnfznGdRTZ6nrjgr0AVcBlCWAq3TF9ECvErKKq7lD8iQ+040F0UZVDrvWTxD1ltO59dVw2vAH1qlryvnxrDvuTzojS6GQjD8jAIoYN433EvWd/zrGxQImhsvdUZFofl1K5Ana9xY6IGW/eETQxf6v4dV0ZN8+3P2wQmv01tPNUnuF/S8KLFZ7vyiXnKvGhCPRjpK0CIjYOmtXyVpqcsvlRGweEVnqXW5dWj5PGtT8e9LFZQlW5QYhGl3TTXpmD11emOjU48X7lPGNlRykt7AEixSQoEL1enGACswyGGHfnGWQMFoFEgbYAiGGOyAxIvGwkRnx5fTjUg4GKIBXneEed1v8FJKNggTAn+ZLzgbkyuDpSVJkxdTeqTKl9G7AwEqDBy5NpJLgpbDdYe+/JTtZLCEH0cpi2SVoOW4or44WHISf9gglogsns9q0oSQR0+W3HQQZIE+wFONgpFrRYKCs5mRQfguBa3K38gY1KgrJ66C7Vswspt4wtFiyE3kW6KfBr/9NP12zG+dI09RHQ9QX7172K/fPl2PXU2qqnWY8pe5YeOCFhUw1W8jhx5pMORqnLenuhR3R75WFN8zyjTle7lp130jtHxw3vLr6wpsTe1tc9z5h3Sn+SVAWtjGfIo26q57zcvay5tzRuUjSn4aHutP87FuPdZFmxWNtJna+Tgj5kqWvSHSRK5SzHkJY9TpfBxUbj4S8JsQuNs+A3f7ZQNnqkbyZL+sXaLjrSJARtF4zKuIjdPaZ6+3Q8FoEeK5QUQsTbqwhaUpqtMPasQpimpG4AxrV2Xr+EG72iy6bS/q29wY/KdDVcVd29yycLpi4Y50cfui9lBrOrV/eG2XYhdVif6Zlx82MlQt7WW9mbFViR2QUQMIihm9NIWHFILqCVdlj5KxXJh4wja9cuZ9HU7/RVBVE5MM/U5GGlttkAOXfmA5xUd0HTkakJZ29lRv0foCNRAJFsyNommT3hp3+tKFH+Ae1pIFNKiP9NLjYwhbxM5fowdAVGPNnnUsv+1xtX/Sgj2G48NYcl8hVEXXVVC8heH/ZFGUW6weQnFksPdRvqM1qb7FPWS8V6vEDTht7bnyfJHqrziwC5q+D9K9hQet/vyN35T8zIFL3AQddutBHdHtpvZK16eY2F/GuZ/hVnNboKuPHfEEde0agkHstqR63w6W0ajPnWZ9o+NCf2Cb/gSf2e/jXa/XzXGkUZc5okHXkMVJ5tU5ASztVAOi+AptqQF/3BqVAkaqcNk0ou3nUiPDJkyFynFVE+ttsgNTdgHpzpdojmQN2O/VPgalMpmc9ZUraxiXcFOswv+NLb6RtYXXhNxNbhEOS4sx2LQ/1+5ikcv8zHC4i95WD1WO3EKeLzwRDqXMIYn565+ReAjZQdbifVBulNRTF6aoWvnMinelDTpq4s3GLd/e8Z0Aa0peWn34XDopawl/sMAfYJOx6vZ+ntK3vfLB4u2j030U/FbmesEn9ivaIgwB728BAsOZP7NV9B8SxqYubFvDm9Rp3foBeWLb5tfQ2qn5Cp6vUBmA031ysoAZj/j00+C5T9NzPc+ZUyEWwfkSW6Hwd9ACJmWkhIUTMMY4ufNZCgMSnJgAXIPOHjC1E6M0JbTBTZDNhm9qxpSnr9hujczDs3L0Z928BHPu2RAsCJf/UyFvhpG3fdcsfRj9a2pGZpTNQD6XZrheCENy/PjzwtNZINuseHyn99GBAZiW0Dt0NsNurYnciZXc9eqRTO3y64Y8xt7PgjgdkZKTDx5hS+BH9bAQzlsMtUzKxyUvD9O95FB5LR6rVsAuHvrAb8MoTs2i7pzltp2Twibi7tQetH7Mr/TlfLcz4xXkufmoGHpqQzf3TernAdFpMHgBSZcX7b796rMsJ/DswelDuJ9QjdlLePeyjl3dIhYTTbU2GQolPIAIT4dHeJJG5t6CtrUkOu4V3ZnPy56eMjMba4ygKSaemhAbxHZf4z7tRYX3CgJhA8D9hgoPipv7BZg5CbqvL1E+26qaj2OZBbj88uOKq1e4XetWa2zvRTr7R30RJCYYOlj5ATWH6VC/XTX77sJ2bWI2SYgxsGJhvi/Tb+BIj+RPOrbsRQ9btwkL9KWhJOWbMzPC/lK6FDn/su1bmO4E1+nwcFeDBPI875xKNME7CtHYAhFbwoa/5oDPAjGd0uNvCkA+jKwcbBpNxHDRshd0Rkv8+C1sibHfafEWY/gGM5m+8wILD/aMomQzBU5KGgwtVqlB19SArOLi8CpR1vRKPy/jyD8Z3fmBcAhKnTASTEPmCIdg/Ft79rK3U0BW12IQy9eyTH1WuJrQxPz3Ag4y2qJODIzf6Uu2wns1LA8/WuopexF0q94S4CxEeoDHftAB0vJaXf6jqrqGVbkO65om5lZEMcXpAIxkK0PoZaTnM7XxphtogjvWzQ2MwB5qfZzdWNxsrEUaPy8vJLuM00EjrHcygGBfIyC3JP5VhmBrPE9wofhOANYmy3JvvVuuxnIXGJFvfwY5HfrKdCLw91OX7L1BjPx++otn+IEGYlvlHWlWJnAuTS+lKQ5rQhKdW4JNnSz1PRjM42X8kx6JWBKpEmZmZx/nDE6Xi9ufWKhfxQd96S9VwZaMnkGFdQg+RXTZqjnyZVNwXNAu2MC5ZNwnt+pehpKa3B7bliEdy/X8d3kj4ZRIa9lpB7ae7ZA5btpp7W8Th52lkBnYpRxfxa7qNLwJb9ZHWkNFXySFBBwVj16TeN943tupSW96hMMe3Q6mTRLVd7J3EskvZ2ilTopa5GvlSpUGd8XEpj5siXHI64YJejydRMtV5iqRkpvNG7dGNG2LCJUz67Llji90gvRrWY+uJ+qt/Fbk/L0y5POl3Hk/+WeP50NhMeooTbnpojvNyIjfz2G/4ZZ1nFqu6U7vuFSMggmLhJD8ArOcdoh6lFQD7NTBZdxhOFgy+9hcZxb3Vs/ivR7iDPEYYuA3BSP0+5iQXvMZPf40Eu1f24phdq5C6xsOX9XB9QRX9lJFALHTFhro32uQ8t+e4IFbIYCXAgNm6gQlGAfJU6lj2tjKM/PJFCNfcFD5nFyK6JX274R8KPmP+15m/boMfoxUr66lIF6wws94eZk1PtAMDlN3unMND/FT2kuNximowY4TgDT5Uea+QXumthUssXgESb+rCu1VmSWpJEvPh88f3yXI8yU8AI2R4zP/7vQzQ6k2MXqm/8IxZtQRzdr6NqfLiLXOJMr73b7Lqj/33/zsh/Miv9+iXPrLjsgYQQsFh1v4iMnoiJo0/okhes1h005zHOd3MDlR0GD/Kim1S0DmSIcZ9rN9Usjc3Tu+aQWnb/yRv7e5aOdSixU/oltLfmQEk0Y44aFe+OEUu6Wo+P1C6C1js0UoHQn9NJimGceR6afkZR1bdsXz4CY2sNpn2UA8deqQvV8wkHb15BjOGmhJoZjRKaSH/4ltCv6+ft+6ZrFrdWo6JbmbX/17quh0xZivJfBANwYtjXf7DemljVgsl1z9MRJwdrhsB+4470f15ZDfjfFPJF0SlUNCvZaL3ZzZgyNLBi3B7T9SpYyyibMdDYVQz6JPuVCXLy68/76Zqv8s90HoKxk7/tLbQTad5Mrs90wi2lzJ8+W1zmfKIVczDG1OukhWYOvx7ILAYVjWQyKxxPfYZa+B7YWyStX3o14TTWbOqIlik66pzTshlTpKupDL6p2nE0gLcFIXfoW57JSz2xMTLOhvMpnbDj3iZV0/uCksWE2UUSAYPCk8+QuxdoBvS6sYvEmJwLZz5epUkA0AkeVj7Uu37yqKwbMCmIpqrg3s8PLPn4ILRhfbbV4T/4784UoOiR0vq1YSSiPOo2OdmuZy0bXpYFcy9mF/Ezq/zhbFZ0wAW4g8yG8xXVIQoTGPcz9pzeJCsh4TSKqVe0syPNLS1MKDDw+4MZCqdvWk4F3WzyFCayJqgmFkBgCiHzzF1xTd7zolwqr3jhTmA2qhodbIDQCwUaCSN+CTEbX+hN5dAO1I6+EalNWjSZ3gbuFOVMjcumFzwUwfD3lhQdOrOtaVSciQF/B8SQGjkdV343n1cD1MNHkKYegjA7gy8wJJJXgZwMDMU3sep1Qb4H3mVlC+A7ydwu0P483rm9lM84zZWGpl6E5lCx0LdT6AezNsMNwD6C+pYQGS75mRHed3H+A9r5DmPDmONu3ka7uen2iwMk/i3W4mJDIMSDFNJdJuWBQMaMQj7z38sxmacJfCz52BpIFuo0vGaTpXHM6VF2SuBepvvezmp8+XHS93F3sUkpFrYjv4MIbsiH2LTv7qmjx46y6wcbiNbBPIBQt58fKVoXujRgS5QTwvjrdqkmdbbLBJj/Jw0oy21XhxxyZ4TounjTats/LM31r02W2B2zYXXYb0zJuLErstZPOWg2wndze9Se4uqhIsj/PmImWtCd1sk5bet6BNkEaNvYbvGI+Nv+GoMhjrmiJia9YMcFeNMPKMlge34eky5NOl8AmkWvPJUp/Ja2IshT4T8qF3h0SZfqBDhhg5S4qCr1X3/iOLM4Y6y6EUgk/o7CHY7n6eX6nPB4vF2EAqOCpAdMEum5w+sEqvW4NKVoUQLgnlDV7p5qzkSVwUA189a81UyYTnWPO88qYVKAUYh79nk7MtN8/8mgfydnccah+eoHkJUkjWPJpR5qNVtMJTEM8h7Wnlmz09x/W2DBneb4e6CufXFGMDOui+P7k0N59ufALwNNZLc1MkB3GrryTmoUwt294j1pfTuHfRstB7muTthJzr99NkdylkdtoN4L2UpfGBL0xSRfEexc31uq9vlDnY+p6sPokkoKV6u+Sd8sLbuxai/tOEtckxf1MsTE4RsDxZkQzM4OYT3G6SvkHd0AMqyTmmZYkbVoqvVxNW2dP1JfoHtf03YjlvddjvatJYgtaTvAkoUD2SXoFPRAXSTLDmrUzTqdvjlRuj5Wlx4eOTzlr0+/7bG4JYF5xtNqzw4UvZrBYgaYD3R8AhQ4gx089uLiyz94a9Azk7uDP8M3EJTqCr2fZVq2KU2g/w7eizuRWVo47TmkdfOVM4MlTAqQmdnVqvn1kt7i6/N0G8NyM3nMDX0hdCKMgdYbgQrBqny+aEimfTpGGMXv/GnHnW4VkOeYWF+ujy+d1s8XT1DyL6vcO4P63dI3xuX5HZNZ+GHe2lYuo7PMva4ttq84J51ty627BehWx55+76Uej2H+SMtPXemq22AtkrQvPuzfRx62F/d7utqCebsUUz9WsYM9CatyRmOckc84x7D0xBJlctwq3Pzk0LcWuXSNdfUGwre9uprnjKMOSK+mT9xmZJufOUvhgAcCVPlgH4bxWMIesa2m7zuZkceac8ctLp7OvxoNAizrdKe2FgNjhtsMx3+iSWzIkbYmWCScyWZa1yOy0gUvosxvZfKPwunGvysy0rBCuY8a1gCyQYHn1pzjY92/h1X+74QsYXMTrPSc/4gdu8QGy2tXd7VH1Gq3x7xZDbKvWNJ38IjYXd9RLAPJOSdAkkCKQEnkG2fTtXqfJXfUdEwmCHGOWkhE7l7l8Q/ooJr/Ou+321l9ryS1CjDzYqcRanTalw5shlPKW6wpplxveUm82tPLodi/mrl7toLKaDwg8taOxQryaEuGuHlcs4+/0u0m6q3qf1iwrvDgbrDJJtNP070piO0PT591ieRaxIbP7bBFjcMZQM3jLzbnw5XWYGS5RlQvPCW+/lc5yd3+Jif6KrGCpl6gXKtt6eP+/8w5U7Nd+FJzdI23eyjiPIkXnM7MxLiHuWz1dopgMzgeRgEhbzxqx78GpaSVnVVgVdb0x+wioc7aZUbBmJwA/LP8t9CybXHTqVIMEvkbu+t+jRVzMKBVKMD+eDosBd42vkiXDQfCnVntA2OlCWeDNREJKARz7mJbuo/f+T3mzSxRheI3vGZdT92Jji3GM/dqan222fSbktt+t1GSQmXoK9WfhPkgE1rhq2fFcdGdnP6nqyBW9wqURFMR/WixLFsyPFxsII2tB5FwaajSjrLZq+37BJvuGAMREJsWfSoLaCzkVBKY9o9yd/WcpzM9D3vDzo1+r/KRv7g129NvgMzG+761sN7w9j4n8H5xvKqu/sWf259MupYjNICx9LE2g4qClkqh3VwePXOQoiWwF/oa1ojwmwYNpkPXosoXpKko/hImkLK1dqoAQddvFmM9sqwD6XUZfuO1SJjdHzheNL0wpgJM5ExawLTIWURx4ix8cuzdj9jExL0Vpeayy3Ljrp/DmoykuftOK1kWlAuAZq+1/i3F9OwPVc6StxP6M+9eQRA234pddE9fj541/p/zMeTEUf0NjbkaZ3pkI0kI3bPVzs9RffSU3TxP1FoFmDlWPUHy93YaBT8iX/sXz2iTYe498OFw4WY+6KSpcqbSLK58/omrc8Ke1/jXbtLZ5H3Y+NqbnYPfZjZ1py/aTmn6a0qlCC5ra0AL/LGhd7bbHu0+QPvmYGwdbYqR69gI2j+V04NX581wlMMtAZMMV5KNWL1kgHwsGsCuS4F697RE1v//fPdmMK7MNyDdCYnRTlL/mG/yldEFz4f3/KdTnR+BtBxIcYMnnUzsIHIt3PxEaCFKHsndkZvVEZNIzlRvdTIz3joSa4gIxxw1HLjOI1gPxVXCTvCctuX2qP9qg31MTW6+Of8EagIU+iFL727DGmI2w3iET4+whd9jEbNVgNvYF5vT/8bZ/02I2yU6vpkWMKXWvnQbabZUuDXFI+0LYserzC+iSlaQ+HWZOV7Jvye1BiEao3cX5WCPU5SzBcScVAKfIZWXtGa5r+ZLt6QYrHXKeGiQZzjmjsKpQm984azMvhn3x+E1zhw3+TN5hYdzoxHUrhH+anmocYzNcd/tDfss4O5JuMcEjQe4UDQemXhnaY8LXOBDnMLhjka9zqqsyl9DIobKZU2D9KygRvXR9tR7jKCw+7MZXM8raffPLGSMuynaKdyYEmp9Fj1A9maxy97PyYc5+R5hsgfkuxZn2o7+ttNzDyzSqNJTGXtoKO//e69RirI8SpvpZi6HrB0EhtFEpBUKdCGR8IItALtzPnRzA+pI1v8et+tsXn+LL/H3sf1yQKGZ9/vZLvWqO5iBsmxBrICaaEwrPx2ZaCa8c7HtKgSYPKpS0PiNEMg0vBPEK7TaBdgQsLLPjqm5RkUcwGdDaaQwqn9J7BWFqp3PLLzfJBPZY/VeHB03ZdsV13k8eOnANqeRlo+ViLFaJd7ZdPUooJ0ia3G4oXmHa1MDuMZlCSx1ghBvdfZKPGSBg+3gR9k1f9tFj7k28wDzmYPy1rt38wcyGjOcN4v4xNrOhNrQJlcKIqZBPNo6me/Rhcvas6Mtaei0pVrkgtZ9FffHFu3wdOy6EXs5iijqO167m/9lzNsTubbCFPoCDQn1awKwgUo5/x1NWvZykli7LFWTUHXZpBaf2oXXVb8mXLfRYgKlVA4ZEaC/La0bUTl8eq7FsrWeOv1/XAr9clKKEM13KMlBGAY6ANpdwYURzPPM9xe6H9nuDFwenmokN/8bRIS+HjwfNs+DjHcOL8V1CFJfWTw+RBmaTpK/PL/woB3cdJeoLB1QU8eWHhCy80vKZ3D+ob+TQHs7yUNwiMQpuFj2lsjWYLdmUVF+uLnIMjXe5yY/Xhjb1g5EtplUwW5iTRmvTakme5KfpWktS8fKl6yv0wl5D3DQpPbuwNr61DwTNhmBVHq2R07j6qdPnEukeSVhwIh6x9a/v7Iij5Bb7kZ5/OUdnP+YESsqwiCRok1lNtlFVdlEwf4yKQ/CUyqb3m18t2H1+Giw3ndI1478awl73DNIj2pgKa9k86o8bYnHChTKbwMH1ynoXfS8LRHGhzX0YbDV31aV4/N9kOMb2M93vz8rnCmGIP94smoAH79XEw3xTypl/HBvNgxG2fgbXMYP6kb8XV9JPt9If58WGm//qTbTD/yTGYuy9zOp4GyaemOINBMpCfo6gW4huuTmzc88cBb1W6lyon9TPmdO5BGKNqpIg8TGeKg6sJYidb3cTyxfAahJM2G6O4DbTCUJmtjNds0mLCrFZbhbc6tvcsUcE3pA39hW8PeWi+zhCdiMmPTRy8AkHRWLDrEPActox02ep7qXCIjywmbxNC94iUEsw9cOuL5d1oLm248ZtfRVIhNka/hl/sHY0M8U1dHDjzElwE5sMkp+PgnpZW1wzrsxoKF1jrmOlYezkVOrbJX99ZP1zxBQdo2rrXlcq5LBps6JoSCe20pb/pYW76df/wB+PbtW096HHyMQS1l6Yf9/ZWWTZ97FvZlrj52p5yfT1IEpXteSf4hPNwRJx7P6W2uCiNJ+DM3Gl+N49cFROdiMntNrynOF9jXRj57teVJXgW3bsJfSvuW4xxtMSRhqhmHGV7uq9KXbo3EM/0BkRoxreJ2bBFTIehdrDR32o3XqoSzkimAFz/el0corybhmuPXoJGn9bVtodIjw7TnAThy08R00IjSaIzABLLGVXcpAfyVQ8kqWMBT4MAYcZWry47EeHb1hHjtS8TavaD1XniW4WGx4/QYLlbGlwwtLYvfuu3mA+OPsw0LsG5TgQFYjgN8rIi7sZ09EwcEmnm1ONHFitYTXweKHyo9YgZqw2GvAMQIxwdGYNUJNnMPBScKEd3r0zexoN0NuVAXbktB6IxUGIvmOQrrBe6r3aTJC7VaBrDPfP2AmGaKBdFLILpUxcr/tmLIG7iustXH9ORXp20kLcrrnc6y7OWasxrvyhkfPFlZ3rP65abDLElIW1KopQGeVqcecj5GAPz05wzKPeKmzhWgpMEReGyy4Cnn5BfqekaUxdgaRdjy32MlqM/nF7QTJNkoq/mvrBWojqqUXc/EZC2DzyWyeTY/D6FjWpgIiRvLs127A/NP6xCK0M/L3mTjoewfBZHBqcjR09gRal6uxD2sZgwg4eBCBm44tFF2UiCyS1YIcckAowGhMRB4fUsLMqeMOIWwatl0drYmCckzNAlegX/GlSH9Vswc2j31bgNNtnv1T/OQMixhruSE9NRe/Pat7a/FRu7zkGlRPEMcCV9fqm0lT7MZacqmWSTaxORrwEdoX4IYCxyE6APUzxh2oCIv2FLm3/FJ+47A5fQXJZmQZDPLlBttlEUqRU1A+C2uK2k9iHCBYPIt5dm3uDC5MYePLMwL4p4B0UVOftDut4Mv1eZN01MkIAp4oDWHo+L7l5yJ0HasdOIOiEy+LvzpxORZVmcVlAHxW9SxWH6GwmPMSqqsETnyR82qqJpmFF02F8lkZJqmwKVm1ZmNqF1i/wRXzQMKwr7gYEYQzJKCHmp+nM/qvmiHx3yNVT8la1Nv81xNWNiVJl6F3bemc+6D/3bcBqk5wDN0aFbV9xXhTp63584FP4Zv8NE1X79D2I6qzCGCFtieCQ5c6a/N38YBILBJJG9AXZNigkCgSJtKgLYntDZO39sPJTw04txygFP0/KLk9EzS0C5ybPT5M8e2mkK7898lQXm/ItN/oBROO6Qmd9jSYXh/PpFyk1lMBw5QAm1zgEPPU8aV9q+rM2aEAsWPoPOAzRb+NcYnac/fLqRyQUe9fy4Pmz47ZLLJMYRNV1XsLBTe0G17nJyz+ZfXb3Z/Hj+g3IbvxMXlCZK/w3H/KZAksmZ/VgeZASK9fE9MH+kdOhPTny7Vfx4gAI+K6NTKpDpAQihuoEaCrXHgvOYFM/4rthcmZRM1x2QK9FU2LpgwgySTBr6S/xinbb2YugYWMilWiLBqKoE5gOQijxs3FzZaRS6wvZHpMzmxyx/zLb9ul7Z8RhVCmpeS6wgZV6yr/xi8vbyyeQn3Tp/tkrt3Lp3VwfH48XqQQA7EDhre0F8+n86DWwGYFB8H4V+2F7PQWNt2wS8glc03a//VV224U0wod/Pd99xX/cF1KocastY2TMfcmEy/8uivFScL/xhK3JmU60SlzBAstPpi0z+AZ6DK0Uk32YkNJJhkUT9HM/ZOTtn5+xPpv2P5DEnbjMhvzF/lTNBlGmWMXFbrQT1VvYjdtZ1I5NdgZXSFX8o/9DNuL0CIzmJWpg9IBNKK0DTC+dOj54CzSSRslUQ5x8UqSLdSxeCyaiNyuX8w9jKMQR0wsNVcdk4615nDsgsdSzAqWCcjZnj5f14SCBztTNtH+Dpzh69gLRnslbP/Opt/d/NMf3DODagsLRB7nHaEReKZj05WocfGL45paDpJmIGp/n7LC3FS3Tu6HRDET0GI6XrV0ZvWtPgAhanZboBg81m5TERN2zLBrMT1DqDAT6Wrp5OwOJo+spBZ8TYrpEzD7xvWgZaasvhrYVwIScmObTTUHqWlGU5UE/RRSDVtj8pEkfg682J/ildW2C7TYhNe05sh3eWqQ1yYj1rHnLTOL3rwSwkuZGRVu9M19CadiomxVRBBLNNuoIK4e7g9QwK79UWYzf4lxgyX+xYiqDM34uPG9wRMXIgIpJTt0N2iDFjjyba7dBdG0wObq1nN5B8N7hLbqPN2ErKW4acVgZ3zmkyuRTItoXl7YzlYmaYoEz+bAZoimi9Ugcaia84k+pOlTPCdepak8xClIUYjQbOmeix+WpOzMA0NlZ9YXolFzYY7KqpG0EQk1HTJ/K+KfGzf42c02gb0uC6Ou1jAfgS3e/3wu4jVgOvnZd6ff1YWZBNQGyDR37PIpRYmwCbYoTuW/pEve82T4dPoPbx7U9aadxHKhGbfs6m8uGthLQQni0Vj+CH2lhiQIoYMMIBITIJ0hZybaI8ZHCvtlZbU5RhKnt1ALmzZHn7gNsHfHWNarv9JQIsA7Ye7MBSbzAB6dhvIavn8luBDOkGAOi+XqtnqTHBckm/ewitgprVp2qKF/+6jIU8FhhsrHYkH1ExdPewryI+2RIoNETOHU8t6QE5QJW5gTw8p149AVs8khM+OJ5KI8iRmHLebqPxFUKtVJ15hN5wZ7DfChmXbfs1Q6+/MwCagUXvkWWfVEy35zGXXYo7TLDMNphr5HD6YqfJRM6h46bIAncnY9gE5ZdQQBABJSl1EjBfVZzytIapH6JHxh9WNbOt21rhB7Ztdw9xb+tRr+6E9VU5ROyEuK1DOlZ/tANQFyjZJad8MhznpUHgdhjOEmiQy6CCLcoa0PuOAr9UNi06phjG7QoQvsJC+kqn/9UxS3GdxPufJZf9n1iW3f6V9X9qdPgqkuhk/FdrpVv4hlaw7ITbibmQ85/ec6XR5qDPdJn2FwRueJVNOhvRUULMDRjs0XDAT5L2FtdNj7YSBWs2oKz9+tLGJmabzJrR1Jl7YVdYEa2J10nY/1SOBe/C9afy8bbGZRfTo6Z4aqZE22q0P20GUUdFf2ii06Wu17ltAyaop1u3uf52cRubEmfaUvlDjyXvhZuY4apaPt19yczFuystfyO9fotuou7HxxQfe+zHzrTk9yd1s9yltzxm+wsRNtdqou/s169+FQT6aZ01S965Ipu1r8ItwxzjsyfBfWB3noqX8ycnXnqXn9EoJXZ2wi3v0lrSuOeNGsfB4IAjP1yPkNWLIfIoDP79wna5ujXYpi234TXMazyDb0kQ6ehepBdAKIqUgZxZXEXb08U/nUi6jddWFfYrq0I2uQV3prOkXfW37eFPcs5fiQlgcrc9Mojhh9DkHF8hGrWeMviU5/GWJ0vQkwN14JUZy93CsrZU3UcD2nan8dxEa4F2u9BadsGIehOnNBJ9BJOXLEmUq7eSIfdtE6t5D7ebZL8tqxa7dX/0v6FtfjFvv3YkWR4s7VL5G4qtczPdEPGs2Pbw5UaKPUxEq4L6fdo7Kt1ch0WOK16aJoJoPbqpQNIEDYsVaQ5C8Kybio9bPi5bQIhTiy1LpOONhKBvGgFhcv0Rohx+XGhcHMNreqFO+d9K81ntZl327f1iF46SLUcXL/ImnW1BCI1p/CcGqbsyfTTbDz1Z2zQEbqpFXNwCd0lrXjqoe7sEE5dnz55NLXklcvPcVG+6RRVrEsZlWlHBYrnKOIDSG8mOxgj0ocGZFZMXW34xuf5IYTB4oGkzPyLfWp6LgqfOeaqA5ckiWqJtJsiuSXD369tmcrMQSLeEBiHV/lVhq/XLVhOyQmOp22HwroOwRVtzr0Dcbl1BPl8+XiYtlBevZ61Efye4D35lurlsxPlYEBhzIw3cWu5bCrjZwsyTp9bAeLBNP9go/T+HWFmmuLuztNSQ7RQVuvaBVaBUpyg8euMzHHx28xS2mSWJSoEV43E7vd0lrCkOLzyPhvJ2j5bBPTf+wuUwMcAQzGXQU7LPq1i5vO2yXjo3Ayf1LVt46mhK7Ub5vnEPdoTh3LgPf2weNKMMVej/7xHZb8epQDrLPfVOWfYh8qLFr0VvEuk4er3C0b3w73BmLkmgS5Hnx5bM1gzvC8duT9LAUmlvbR0Vk7nhjLuZw726x7iSMBAgx2iEyIprFbxw9Bm6UpcDNrbn+WkjGoX2xFRFtIdZnZuLLd1E28mDBc9KUmysn4RQAwECp5+0EGE5q7dk71ZZm8UGokYQ8PSP4cHcY2CP4gVMDubc40iCBHs08COkqgRP2rcXR6tbEnRiVKpU7EHV5SiopwV8ojpNFhKwmyZ2fijI0sXXkumcUp0Km28+oZd593Ynnz+1StIuDz6Rf6wbaWuyWtIkF13TllJZjhiadXH16a0trQ3fB6BDS7BcQtRR2sl5MpFGtExME8GtVd/mfWx1ypYHwbmZo0OhGhZi54piPRdMYAyn/y6Xft6Zt5tF3ebnYrcdugqjAv3tPAP8to1Z+Vw/d404QxoNCa2KDaWGr0+zXXu0Sx4ph7qVg2Y/2i5ofs+PE5DaLL4DrybHQydsWzw+dw+xPf5zH4IScItIWow1CjvW3jT5gT0kfY9zA0v8KJFU1d7rH9vc776fd3dDSi6UDkY2KZcoV4y+mQfLf91i/QmCOOU92pqquhCpTHzFVBRvZd0ycpTJLmnU5qtk8HIP3IdpWHpWBvs3KDoZNiTFjUSLQVZqa4xxv2ZFaQFwC1BoC0/G411Em0mvSPtCbG/oaGgoqsdcEhbMh0gqjx9ydRYe5+ap40LU8iQsTg6AfXUxKllbTaQysKXpvbU/OfSxmWGgKOCnX4eUcMw/jaNfwnNM4gjdURFlIufJUZlmyKNoLw1Yt/nhbH3vMWDKB5ZpbE2P2FSBvaVhjOq+n0upgJmdQDPwVGvR/6ASRoKCtpRll8axbhpjalwPS5Y2vd7RWJNP6vkujAZ1vuaCAPJ/1QdKrbxrrTJJKVHdxlTlR0Bb3AH2xGlSILH67FldS0pPXonqEEOwMzVmaqPTcKsyprjryNyBWJxk0WJ3vrg93Y12n05jrybYrepe1jHIj+kUKHdfaZxmYrqc7VnSgsSIhHgCjSGXFbGZ4xUtKNpKhucbruKIDFCDyFw3me8G6/tSuP5J2M5vKRjMjzTDp/kawHaRl88VeG5WPMkBMcbbtVNCSSTZC9K302c+9qcx0IgY4UIjuANGwpeQh2LzhNGYThH5zKvNva3UmGrg26H2NdNZtYUU0A21Br21PaQhoxVCFPeUKJbSNvPBoxY0O3zjv1CdrWWvQB7zQvGtzaA3jgH7Fz9RhKHkKs/v0SljipnRwllXSNlRByoGErJN8h27ZBe5XHwludtIY0mP9ZOpMSCsLwCfrmJJbRW6UcLI8fd2wnqkxf/XW/UYQKAMr12JEyOiaGDlhniIxayWZCMhJotSloWZDj0cTG1ASwfIEK4KlWk3PrTnG1GKwbJe3oTg1k1MrOaoGbDGBibgXtWce08LnlQwzzwJCS9Z0uVqBE5ZmR2QhRpUahv2W9KbFD2uoHSC19DZJ4G0InfgCqMI08gGcsJ5oa8nPAQ75gim+ww+moTwAUUMwFryzDgKPjOks6IkKn8ttVQ1866y0bq2Pn3tuwZQ6f1VOw7s6jf+EhHZdyRsMHh01snhRs59ibeu3ueqbpa48gPyQhGJ4iOJJISdqxeWmjFFFSzoiNH0tTo5jCmev1JYj6ZAcw0rnXLwoson8Boy58GCh2xfr5RamoyLg5XVIKpzaZq83qUaj3Wv6XLKduZ8qcF5xmDAKKMkGS+TbAy6Nm4b4y1yCk/RzrgG0lMYUiMPDrReU5LaMi8XsChT5nUwCahdv3Cmdl0SzunapQGKEIE80fgYHaTBugYxrsbEKtSv2LD/jlC5zFNQ402SZXNGNZ8gF2/JeCNkwCC28iTBkluFZAkqXwTGzT9xkYTbpS1EFJEETa7EGFXgsQ+sE2VZlNC+tFMCaEcdFnzKLqmIv1kd8qfgbDGiC9msx4pDomAsfZ5zDy6s9LoeAUet609WS5j81JO0q1RNaHodz5J3S7vRokIjwpDxdyKiePx0Pe0PqQf1aAUKP1+1QjeqV4LMhvTqkPlirBh1O2yyVqHtWaeGFwY4EXUcwf8yVJCTj2/IdmhsHEcsKB5WSy4XsGFRSRAvepNduNaZpQKfz5lSznyDmcWOX9wJ7AMms6AcNG0iIXYUDQRGYLDsdnbcYweQSwYoI3Prty8Fak2ZxfJvH26+Ampm2UrTLImPzEgyItODvP3ccpkEItKrp2uHu+pdNWQjEQGHSlbjWp0thSJVyNPs0pL/OswzhhwE28+Wsv7UrF1h4afK6xRE0FKU6A41Zpyrq7Aip3+OOrG7saLljP0vpYVCVYQKtUjDXHkWa3PZSkee4ZRzQjhK3RDRYpINY2w3h23u3GV7jS1v5sd5qeYaEUe5vbyUy0UAz0vGy0qHSxGvfkpLCrQ9eqEVWKGEUvdWfm0SjPtmFxkXfpp2NRjxTf1cKWYzBOhWeTXzroKw0W/0Gg2WLnXf1dAAkPSfERLrxwWQd56RBYocE9YCZiV2ht30cD/+NF40T86X0xmtXpnOI1f+RR3uNRYgJpHF/W75JcqHixpRrxW3c6oX5+ywMqoaqaNGASr56AVR3Jw4B0p3L9xQspilkU+d9icJMyp+S+SQKKEUxPLHoiyV/1zagZCnYm7MpCJUI1fdV3GRbYe3LW0ADNuSfOZ2LUOW6qs51Kz5zj5mwf55tKkD7aTOze6ucHARLd+tWfUxbYp2WZTunt2psKnyYzF8lN+DwXACsNs3CBJ81yJmAt4x5+s8jpRL9c/crCh2Ry25m+ZyXV0E4REwvurE4eYiapmzpQQbNRr1maPSVuIvRoFNFW1ZlsrMzlj8xda1Y0AcjYnRXzr9la3kaWm1cJqBB/P20ngoGcH9mqy1wvf1OUScuTKKLzawtLZpu4iWMkSskUrxUzrspf29XUSMeCv8Ybcah3TVg+8u7ywMrETsPBwiHx1Hx/d15LYQvl3JXPtWIp2vff+kfZ0JF1dp7MMX3uMuCbgMzLt6Icx/wmF/wFRF9iUIPTGMxvf2UbIA36F9e/odXxIkFhEyzj6Hc6VLqvK0ReBJDCHhfWld2bKkcueursqaL46pBhRyHInm5DWVo/rvdzgcDCDGjTVfAhIi/knDJwtOwMLvOcXBGoriODGm7Mz4ydj+urN9GxzD7UlpuvgcrLxLPhaMN19TQW9Qg/5XRoG1lF8kRWvDF6nAmvsP6xZONwd8eKNB+Ef8r5AxJOsd2C38P4Lb5R06yqD/4ffN849MSx5SKFfVF4k4p2mxTKFuPhd9YPxI21nW07/91GPw7TfSf4W3yV5E3STzifuacGwbgJ/arYvbDM5dpSMlXe7bd7sIzTsmvBWdKcrwjO/m9U++2/8afWdv8XnU/djgEdig3WM/fqYl3z6p8+W+e+9XiH2XdxsqG9jewyKTiZc9B2lHomiolvsrgMSL1kr0IIeNRwmqltmZjlTT3jgCRRKv8Ao8q3YiCxjWtIXM2IP7w3tAiLCHJ652lx9/iq5o7B55RvcZQsPeQcSi7BR0oTV1TBkLjaMca2zE/X/Giuh6YaJ/HuAZY0ZRvm/QLtLqCM0+SR938jZ82gvDk70a86XRx73rNTDkN1ndwYMax8rXSf0T7jnkCtXA3HsQVaLdjxGh2ZloRx1G3CQCYXEN69zz7cSxHDBlfl30r7gbiUd7GtVs0ryNgrDsovnpP/7UZpe730h/f2vgI+p+fExxmZ4/dqan2+2P46OFxeiPApzxmez2T/MO3+0OTXvOlOJ9yEPKHVlQbAu/61jl8KH8kI/zaQ+EwEvjDu+rXORf1WPgHFx7TREaR5j9WBAXR7XV8LvvHD+u+3couSzK4dOHPA7PD3mH3XWNFD72gT+Ni5r7btIiy9i1rvaQc9yPbG6DOT0/UmbKopZ+jEWmP1z8z3kt9erxIQxpXAeNOyKHErgvKGTp2J4+WdWH3JA5XioE6EDfLLKcO6PTYAJGgBtYyUdLHjL93tZ5grhcHE2V3nI66rxBWgjXx8PohgOWaOvbnX/pnSA4A/xhE6Oq9JJLGPcn5YH6LawLwymOqPh32YDbX8G1yZh/cLyK3u8kjKS+sKDVKb+LI/8VOCF6GJ3UZXQK1cjMiFRMNWRToYMQGCbzVDtr929AveDTmFO5nEGyxOiGpNwKfFIG7lb7WAOsUoBt0D2wdBExZOXK8tAlNce4faTSQc2Q3pHJh2BP9ATuwVOs31QAqu5c1SMkDMD/SnqYy45QLQshdo8K/aynFnWmKIISo3geRFIkZDXAtOUFloZ1sp6BJi+YHFvJYxcWfMWNkEOr4hmBSbFWMypM+9Hh1qfyu7lkGFAz2VkqUpJ1uQi+CyPDwGrsZnXks2Ygl+E7nkZvO9nBn1p8cqyg4G0LTJMuiR7xjDYRFhX3iUXaD1j0Por1cAOfLcXS1ljH1d1Om7uC8IqZkr6Ntvl258pmUj3DVytw6G5m4VTfxgz8zXiLF19Us5SLK6rRIP8H4Qy7AvE/Im/Mzj+4MXpbHwtL4+bFJz4ay2+bGPXJj7Y+Ic21rrcAu9/COSBJBdzaX4PCi/cPOdr00JqMLZaUmYZM2qA4ec8YCAZOnpsc8+3jmDHVQsGpHmDUTUv+08mPaFZwqLc7nCsrwmGtWtmkF5FjfkPSpZtwJQTYGdav8sZmLRhLTMoy0LJtEKF3LtyIQELWx5bm1n5PP+ulk1MHtg+Z38dT8sQTEfV84PXAj2pWplvTXxPn5IcdeAbXtDo9GxwfL1zl47S/pLxus3v087fXfa5pg/srCp2LclVRsIpEWiiMA01xAz5RAo+P/INibI7McluVpubpUpL698CWQd+dozttFevmpjTk0fwS8XVBbvXTfyO6bRXr5qbB5zwcIXzR1dw08GMPDTSGvmnd3JSGPLQNj62Mw5kWVlE3rWc+tD1zO448vpCKumk9vi48zxVCGGKZpWxuZKWsy01ZGs1ZESuOFvcUh0mF6VOE68lY9nlhKfsWNPGl6XCFfX1ostL4yvU0S3tkZTMPS63Ku5ntUmm58GLNnMoVek/ahy0mr/vRQBaRUGOtbmmgAfqeX3kbjlta5lPPmxjzpaq8umcbLCXxxpUfeFHf6NGY2b6Dx/VqMdahSrsg3ZLW+hXY9QYza3El2Hg8kNOjdY5CKUdw/fP84cJtkmBmnmzPCrQ67pd5vWDpKefjClKKbyhOTJDnqB5gySPetA09e5fyl0jMU2kD39xwsCQ4MBAYOS1aBT4861mjrPNCH2sd5KMIy9NVVqq8XflhsP+3Q+XC4JXiwv/zHXbhqrv/sw9fDzbNSleguDQTZfByewijuIgE0Pey0mA7V7tyfPmy+F+/RogYzacGi6RtUw4cxBen3wrf1JjjH0Fn1ZCvWUhwrv32yHRv/YdCg5IcH3GW+QK5kIdhfUdNtJA4picWWMg4hSOP6XnMbmCjxJyPJNJhHHxlF2XfxqX008s/ogerYWebG1M1zRrYULKK1J5h2+C6X55/5Ke+DtVf1KnXEf/Cm2ytnvFlZ9IL0k/D0MIDzzIj72jUacHc5Z/N+RWF3Xd7mdkZumN/oc/q3Dcu+NIEHUNQnvan7Xbvl2sXbxHIuS+zjAY/24HoSpHDJrNbQ+lsEnWN+VCQ27d97ldJcgjpMcXq1EhZ39Q1BA3kGfU1bSmJb94mQ1C70H2aJqOeIMS+u5WG26hYrUWc1SzTtcznwr2ryjyTkP9srAG2H2vgTJb/RLUVARcoJdfp//OOnWpBD0TH4NOQbqR+nxZAZENbcbDoU7dZtLuQOBpP4tT3l2GP8pJsezFVvukXI8C6OexMo5RuT0sWxv4LdNTyyD6YZwahT+7G2axtRvUrcPfWJh0HUXA6mTcfVdxxlV7X9+G8JUI9z61ceh6vcmf0rAzOE3Mcla3/3ixyKLJmRnyWwwD7rikdU3LuE0UmpXMn7Ahkyu38aP87s+hkv8LG0mUmYOnPMvL1jyTgkA5CC5wJA1ftTPiQ5ymHvBHipS/ZNUShWC0c3oz0hISL5bhy4rKv700oL2hfrRZQl+HMcQVWsDYODB+7FGDYxbbnLysrzeJY8RkwSIZGsbPtCbb0T2vio+zZVtArCtu8+ENgGZGES0s1Q66ObRmdrGV3qc7eDVXTgNTPXLX4ZxlPiEjxyTm9/r4PTxp+tOSLMN2E82VZetM7w+w6AjAWd52xjI8nvYwJg/I8dNV5X13enKHCHe6D1Vpm2+52wo+rg7PrCtkfBvAszZKfH7UgFZh74JOOm2eVoLM8h9tMb3tzm7PSK+ZPv83Jcydht9i3Z3G5ySvnpVqdsLOhrJ86MTcsLRGFWi6miCKjqA/sYvx/FEMzA034ZuG9ehy7FwnE+WOO+F+dep8lpxj3EWPL3axVitmoTscizmLMPC5LcM79rhuL3PMeCBAgRTd2upGIvFfn2J38APk/ceyHs3KfZxIRuc+DLBuyd1O4RynxMec30w/lx3KdnLznPVDOVco5yD3vBnXe9Gy8L5KIqPOmR8TkPSBAgAD3wXnRaElJs77mUzfr11m6Y+IgWK/dcGWY5IGifSItyFS8fUtBTQz1czK1f/9/zLfHjo3nXJTPsdL43NA913jQgFAF7fnzG+KP+9Q3NtjkJ/lCBtwP18GoQN/YxgInIxQkVFk1K3W6617UfXB+uWD2QDAPM4+4/DCkycfdZ8/BzTmnuYjiusnXAMg4kEVPzoGc0xo8yXGxdnDwIP/yoOmT5yRPBffIADJtQXs9/99dJmiLCBfHOQT76+kQuIKFKs2reTMaBPmoZivF20aQvwwGumhV43XDBuq+ohzEOp2JPmBW5Hfr714YC7tMpiBmd4gQ2WDxh32Um5jrcMELVVreuKMbMqZEwsnZdGLOzpP3QVba7Ca3ivlaq2TYsXOvHAOKCyMVkTdo8/W2LFws8wb8Ta7hG4oKAwWyErFgVBPIfh7772R4Uu/hIxaqEJC1EGYMXeBsul9hCAgqx63fRgxS3brkFY2kJ2R0YqGWmN9VEwPga0RTrOfcQR3QiLMtotAbpdtf1GHXwORh8rUKHTQW2pIY+2tFysYUHmhK+Dci4iVFJ9eyT5iM2y26mZmbvs8tn6WA3u+Xz2bRAG47425K5u01J3BEbWeqGDjgTBdjddjv7Jt07iZjrX6kOt8v9naYn3qHkMy8sgmoKwmSc2D3LzXCgyLb1aWTSd2StqzJt7TSiYezy9qSWGzeh4prgCoCK7UrS7WTkJM30va9Au+ZobdYeocw2fkW9ZVuTjHZKT6f2qv/qpco1YkJNe4vzufBf59Dx/ylsuGPyQYE62WpxeMdP+hMxNoLnhmLN6heGtMa64lliR+HmZ1udFpecd+Wymcjg3fnvDuAk94NVtX3vsa0z0YLXDla51duu1QAwpiwqwQOIL39da1TnbcYyeUdJgDeT2MfmUH+fITVaNWGoFq/8BYuGItHnOTjjovU/l/mTfJqS+G/6cL/mBXpv/1cHVFvrGPSCGCVQoVVpdwVKXc528cA5lgwFi2xDy0iEf1yE48buN3Dpe31IzhwNrzesczqAa2BEQcHLX7RntsbBewLAyYscxYCgeXlw+o/U4F2mvPnSybIGsyVJAXTggjYv5fdFZAVVGd7PT8uZe/vv7yVGLqovMIcignhkmYYu2/yQKxm19Ig2Jdongou078UK4prcZfrl86lTVkEN36fXJT8/29+HXLmxp9dHlMCtb0rwsqNP5CPaTKleCrL4WhxUg2v3lY7VKEGiU/GdhyGYDyCl2mojdyrj2LqvhkDu8vY/cteZevem3FF2cx5ejMgvQQFucOiczhAjQ6kTxMnKvbtm0/YRPAaEmUsOEaE4GG1QI17UJGKFVf1r1jNhzdqOU3yJi7/0CXNgLaUrSrr1YXClGhTDc6nc1zNE7QA9vgsgXPhmid/8U0LB3lTjXvX4MCrGU9w4QtDvJ3sTPjb19OJyCOnekH74Ken1Fvx7fs8xKYvPm8Oje/nQdFpY39iGY4cPmCAKnGOVI89QTGh4t5j91H+9uNud1aPpuBvC5C4niANrAx9M64epMV2+8Tqf1jPhJFishPKdUonzCQx+at1IXhNKQpmur99Y/TAQDxxcpfZj3yEr9fuS9OCcmPtpZvbR76p9gTdNd1q4g3nNt7r3MZ7X7TxdplNK8naRzBNGlxX+nWBlpCR3LSB/JIP+1CJxn+ElatT8FRyBaFEwYWLA8nCn19UTlvz/3caPGw+larUqJWQIyklVz7d+pk0ZcasvfazbZ8du154x6UrN25xEqeQg1zURX24g7voQB90ogt90R+60Q896MULvIOXeIU3eIu5mA/b2Icd7DKCcRjJKMZlfIxmPMYwlufyfMxgnr+aCdaLxL2CHtS2BUPQ9Ulpt/apYe0exIiKq8Q4YjgM5JQRq1qWKEP5HxvVrWbyYLp9h7bt0JAUVg7yj8/37oDgqi00wVOy4Csri/0m9LAz7jdqSZ7zUka1Gqn5KuTYb67rvkrx9n3pI/QqBe9z8XzbAgbblcsUV5B/1pMHK1qFp/B2Up8lkgNQ5AjbQwohFJk4+zxZ5xXsTSbnaZMv/GI8zMeqZ25wjZFJGwcZ3lmb+GnNtwu79K8wqbq/775/fDharpD7w1qf3Kv8nm5iAen0QE1HrZm9+3mPdQ7dbd7dc2z1Mmct9R6K2KQOe5d2a2CDjPj6d3LbyclvBrO5krbLoS1BjqueH5iszHZjIFPers5C1hmeMBCTkDoJIffEuZF+McXrTy7nE4iqLPS621+NSV+O8OZeL5ofIU+FqIF5QpfD+YBs8ld6oRwIX3nKYsd+9Wh32ivQra1syLz7NTVouHXITq+N+pM71wnXiXSRHsL/IrRtrJc4uQVihdaY5H9yhafZnJztC/78G852s7J3/kpKCgXS9tCnjwB4KBrNZTVFGgn6ov3Wt6zkUAGF/ERe/yfF+szrbz/d0Qs5ePXS1T4nbo0UbZ73y8re7CgdaZxcK/5QFJxc7tlQK3U5pjxTft/9VKJIJH6qjRz9RvrXW9SJuh8fU+OJPfbjZ3q6wdeCjnft8rxEZ9J66grDuaK5qdG69mWD6GG5o2jU7ziyG3CTP3hnnn424T4u597dC9df6XV/mLhRPjERRMdu8ZE71hGCiYKrqZ5W896JfHx0v7dv5NEYp7zT5F3Xo4sqrGXbAmqtZfkKeJ9rlMajx0sFqsDLlUSdoF0Yg7hQ7lrxpLM3yPTtdbJcyJrTQ9ixzeg9owsRUdj/NpoFblmSFJ86UoOI4w0Tk2TZfawaoq06QocZpj1JCtXGBQSKbNrgQV8Q2Vz/rhJCr/piuaW/w/tpvuf8L8ktgg4LdeEY6UUjzzLBIxZhoURIrI3RwXsnr2OQQgW3quVmZYY0EdOrI2bLFMuQJK2xaUmwjzHk2FWC44YqmbUWFAmxNr+TV7mismpMU2j4hBEXbqm0Lqd1jA0P8mW+Eya/7vzSrf2OsfPHLg1LklO0EfA84/1jC/I7EmGkEgffCcG5xmM+bITNQNTONRXuX6ZRyi++zzS+McEn7a4Q1HEhT1CBO0Pri5RnrUh1yuJ3xpAesLMVyXQ4UHcqOoZQ4HDL+T4zvMouwbcByBuRWy0T8fv96Xd0fxITwlFzCeWrizBKC77nsY+Bi4E3ml9XFPVbllmVSExtYszfVGH+rUIC1J/EXX9I9Mt1r+api6NKw82yUqJdMpoTuhYNIW9zWmW9CF8jxU0tK0CGPUwXoRIfzZJSOTg61dqFE8KY/uBJzopHHTsYyRavj1RnuP9zg/PRkhuCZxn2HHscba7lL2d+ooxlcrjHxYjB0TNkxJDUAWpQoo6DTPY4RJPZYayr2yCoQ7ZRLM7t6gYJRX91HE81APvy/u5TIiG0aDXd5a7Pv696DaYJUWeIpnf/nWlr2654pWQ34BN8i0zTpSYRnLn6AAtq6WGz5sGLkejQGHM2we7GnEc99GgYZIs9Xelzp0aeB21LVMOelxXDeWGlZi/KuNCNKPnlRSxv1RfTXf2pba5HLmzzVRpAZEw66NyoP+F9nZBhGHVEDCRCqS8BOwjdSVClN+ugA8F7b0O022Ym3y6UjoeArl6xb7Ae6ZRsj2FTP8m8jHwmHCgwvD7WBX9nCideP2rMB31xN4q7LUvHVEo9g1TpKlBv3B4oEmLabXNNuIyKm6DJkv0bLFIqK0K6wOEj999OBOqTQS0iEAUXJ6JJQAXYR5KHlCAU2ANKlIE0SNxXViPiQNXuO7JvImMwS6s9moeenb1yVi5PrpC7tSxfGxAdNLGfk31ReyQYBl9SnGWwe81QQdDiI9lOj/asIVtUZjalGd9BNVhJW+FkWyEX/fCxiM023SmD7ee7ZY3u5ZNFF0dVo3SQpjqxj3RYd91WVmNajQKfZR4dSKQMgziTBZkmJbyRUW3Y2LYPYFcY51vmL3AsS2rHn/Bdg/8YQnskHwK0QrpotiC//culRU9Ferfn0xHDdoUw3rX4zoaHAYQDLaugXXQgCmIkGM/ahXmrq93aXh7ZIWNYbNDF7ZAUxK4kcphm4qBwqJHy5X9773Z5+0NKhn/M4angdjqpK30IuBjAqwRcIkWhUvzmlUo/2vNotptQj5xW34Fw62xOpNl4a4nDYaeW/W/B/Xf/fOPikDGbAx5b3jpu0IdFRc4J17lGvwGi9ePVl1mlrs9+j+FjSxS4smSOgvLcu1cfv1VM34GgcxvkohtBF1uE6Tf7AhHnBa8tCTPEu5YwIOsTBky2iX85CTlN+VOWsHAfXgbb5fEJC9z0MQuewg+j40/4RfroJCxATVGj0n5l7je9fuHhC3++VZ9mdo3rG4YZhz9+rUZwil9TQoyLKrCo/poz5Isyy9mscGC1+qcu4Xl5PHtAZ2LlvHj1OS9IW7BJoFOL3bt7xmKPzlaQILvb/Nyk2Jnz48ddLnSAzHiFvVxVU5txsAikmH1X7utwA/g4dRpc8dJD+eoWMWolX1gGhy/GMY057J0fNOBIp1jYOYe8HLnu3Ak2T6UW/gQxGtMOdApDfX+RTTrnd1dNSGCBL7oyKuKT1O8QXj8pzUjkQn3RyAjqWQgNt/c5VMwIAieH1Pvhzk2r5xtjV6ARcDqCEZyQb9mnCiic51WgwXk58iMbe6cqN4Ne5pAnnMSe/OFPE1/quXQTzf8zE527LZKNicd92gGxOVPrybPaF8vYy2PFtiTAM9AuLtQnsAkUk7OQWQrxxNKMdrS581aAxs570+vwesKnOgXk8cz4jFoSTXr6fVX3qmH8dk1iLRU7YHIt2aZMCrj9KlnrYMQIphw0wYsPI4Dj1V4wE8u1TT5XvAIbtMHPimLlgcrJvOg4+6Igv97cOW1Kn/pks6s29dzadt/QSruglSse1Lum9YwyHc+tMmpsIldcPB9MgoBgnGcacbHOVk0hl4vaeWuP30+0xkNXe/mXlSlGcHGOqDIjA6ULDd+fA7WforuDrJXrYUuoR+oQMZwe43RqX4G8GWYcVWJjkfDW4hQG72aI20259yQbLphvcUfE0JWf/+Xw5s3cUiUJm4+Np16ULRTtCtBwS3ezdmTgxqEvxsRwnjFjOg31cKzSU+l1F74k6rTsuELS+fSFlUeMEbwwhmI5/RXclmXBoSNNHW2PwS5bGiQPRY8on8eStO7FSRhhCmpNvnB2Bai0Zg4vlXfv+JlpHTndM89/2n6szRJEt5HFjglPSlwxoQYVGrJu+Ju3umX9dPDlQezlavyKccqUzZT+f3mIhkvO3k5D/eDFrNR1y+qrPe9mkJVSmMVPhX1ivZvT6LYm7pbhlWAlEg1bD1u5OT4crxn/qHtmvoqIG73mHUkzU/dMbFlC1H/A5lVw8aFrrZirGj11CGVpDPncDd5s4ze6rsfbemo7d1rflGazV+YbdT77Z38VEgkzsVmOQ6xLZuWnrQMN4Dbd+5HNNaOW5XYuxQFk0cFLb/YiZ5vG/B6PPC1Rxs13bW7phC8gtyizqUvMBHW/3/CY1aFaN5XZPuBapeaNny01GD+RlQ5EwXdJ/2JlY1X8blbN7d0kUiIoWKGfbBnrD9zoLKKq1c90HMc1aDi8VhEYfL26pT1bzfzWRIAUirWZxYUyk2VIz/3W+EvSJVJJhPrQwNqFY3bHIqD41DPdq80Pd9uAjyMsosOKk/0i4aIZOaTvWb+c9uIQjHp3Medb+yu2f8IYyHBy7O2WuJEC7ZSMDbQpHijXaZFPETTRHb4FGzBRaXuQwpkRjQtAYzeNLxT1+/hGmFJNg12LzoGAurOlfZ0alOyCsSTKSu5fD1Q9WqC4FcpChJdWU6jRvdywZ29/o9VuFFtbCoxCcjozVlGV/tPXlcRdWnDdxqYLeqlPtbycfXMVr68rzjNxRNvSaqBik03ETXvUHKAwDjaBOKwj1QDxJWlPVii3V9yvQLa9Y78RpkqRtVjnvgDNn5mqNTmd80wc86FcchYpQ2wCVTGahLk+cYU/Pf2CJRtujLwaNZj0yUbwCAi6tMsmKM49a+RMZyDa49obQRTDL2jUK/E4u/YGjCEZNKUZlZP8U3iif3L44kcqnKIgGlKW9Akh1AX6rbtlsqhcuT6YMxzxih1mokLY7Io0Pfbuym7+7VXqJzhuFXTpSPPVI/ABm1kit87UM+02r4JYNttkOTZZMizILqAEexAuQlViLwnLif2RgLpgwsOdKAPrwMY4jUy/Kg+aYZ5ZXr8hXzghDW4EZuWK76+VBkp2vSPWFpoVArmaHgAo15gb3ks/iK65csqZZibiIOQWrVXX4C+X2feyVP3VVxyHIxR4UyUQsfEA0xjYh/OoRPbUkHB0YvUlsrIN4Obridvm8Cna3Vy790FmgPk+myoLrC9saF5jzAaNDSNvoWJWiibMTOX+kPRTYm7Z22BCDfzukE9qLXbHJNgEmhAaHQDAt4P8BnfsT7XKaUn69xGkDOloxpGSxkUY5cV3Yl4mjaaiObsNl3JRQDjlU+KWnCb0hdeE3a90WBygCnAxzMjknsnsQjsjUGMvFCnxGuXiojo5L0XsWbqbEP5c18wqpONN0rsEuqFUx/BdW8ST61RUPfiEsF8RSAO0E+0my8X8vo8PJQrdRmVVKvE60Fjc65VB99IeL5P1eKwJOjJBKXlz4vr4kk4HtYrBNkTwTbJFpPFNiVjjWVPEgpDtSwIBk+7HuoczfXErEZwjBR3E4O/GFUThLviNXe+P2vJ0pX0mb/EZvYWILEYg5LLIt9NqPy63Zyjt6UqTl7a/qAn/aplnxSG5LM3Ct89PX1qb9FmMKpantr0QsKcGH57DG1IiyiIyaV7vnvUkjgqtbHodu5k/v19p8vAI0vufoPvIa0x0PSk3QqaD5PQ1a6DCw1e6rdGvyfc0qwSGyBdAooVg9S9DzMzcu01i5VaECc+R3XA2pUgg4q4wcUNTDWEfu10KUBEV2YAlk5/4HVsnbKKVG3BUa1Vzl/T/xfhp5dx5UKLM+MwvHNf/1xBeaw2/1AyWiWA2iHNPzX9HBEbZugIiRQneenTENMFTuqVQXQsmwIKjasXbTs3tK18Nfa3p//8aUf237t7W1Vb6/z+uMzw0uSQvePqHdJzyv372IUuUkshWwptTjB1ebhJveeP/6/wJY1QSh/2l+vnPX6HxLZBgydlO+wKZT8/7xSVz4qgspRQozRwle8QlxVL7Z0N827/8OLn64kCakX+g4cI4q1D/pkStC0Vd5yvF0atifvHvuqNRU4KCntNszGs+SY1m0IVCRVPwUyYgBy37SN5/MPkSCYhDQjRW4Cfqtdk8QzzGXVS3tJjJHzF5arpCPkRXxY+biCY42HhGy2Z7Y5Fu5a7bap6V8pd3dBOLcytLNcKlHclquBMU+cgdktAdtfAKK9iRTOUWJeG6HTybaGmGkvm48Y+s1hXgwL2pidnARHw8Ip9rBoCQgEdvVXBd3jrRskoUr/r3R3JR3w8aXIhXfe37MDotqf6/Z7XJuWouyQWCdcp96e5MP7naBni/4ZdN4PSbGYiT+HnDvt3Z032MUu9Iqah51InvsHh4uA2Y4n7q2r2TZyy21vx4yp27QSlNpP+LYePSHDngJviS323cb/nKxjYlE1lcwnaTYaNwmzWjlZfsGCtBf2phCaa6RPHcZjvK5b7eLDX6vyP2UFKWGzPmG5sMG/dZGQ/YbuQ7qfIHOxmkJ0FpqPKk+rNFssFk2Cl6f5enqTG2etjHMRe9B+KdUqWipmJ10EXq4iaxgRwjeCdY77ko2BtiKOhlkFcRSKK1nXTcMvc3lQRNWnZlsl/7k/8gkJt8JCseMpRexFiIhJ1O1N4VE7KhemQwNjQ/xIWj2hKoKHyxWpZO00RjWHlwCv8JkTQqqwbPSDIcRi/DTGJLl5JlRL8cmqI8R8IaLKBDYpNhdDxZhpZwU9XqCWqbV2hM2GP+hd3/kI+TvV00U/bcarZTIfpIMVhpqQTGkUOtoe+6xQg7cjaDXbhnCzGeWeUPtNBZ4bXSGtu68xAqlje3dYGrOLVNRTcwMJkTiI0LxQUppKsCvRlc8KEx/HrlOX8PRUTMRDLDvDf+vM7hc1vBoq6IYaamV6X2JFvk6oxeebNz9FDlfzBHj/sMDyAfAOAkQT3LCTr2V1EUCKSJal3Q3kiDIEGjDW6bMIoo7NAaBDE7g+rozmo4XV676BqDrCRIWdtSjmIRa1LiqcgVtTaoOu+fA3gTMzD7eLPKln1jaN2X1Rr4dSf9Aoq5MGI/vU1sUgA1DYSPU4PfBJ7gs9s5Q77PYIHeNdbDwTTD4d8BEL4NiXG6PeNSTg1wA7mu7fEkQGRvG0TMaDqhS6hYNFDIO//I1wW6LXCENSgTrG4al80pKET1Svh1pAstjmREhspdOoRcB0Wafl8LU3/vIqlEGyWSc8wWdrqpWjg+v7LoIKX+CtZUzx02FswwuybiHU08UW52AjDpwg0vJ3+6rc0HOsJp28ATleFAMh2bd9vO/96gajIFdh1JCYcFh45afYeS1kj6sm2GxDhycQ7hnG+/a2J2fnB2ah9T/t4dOfMXjZNhLUigJUMMlUkNuk3gQJ7X616GfTQcKn3itvF1eH3aFV4lqZ51KIGX97dDpPy3eVXTsmgFStYh+aaL8zkwKHDVYEESHOdfA3tIMMKctLA4FWF7wDisd4osQA/yBNY6eoIAWtUKMJQKp0JBfooGmpOw9qnEjHPNsVWJ/HDYy+Kj2khG9LtflSpH4Keo1HVcdo2zxSQukt64z0UgoKWQ8FMPkl5U1WT3xK6mY41u/cKHnZdSEb2Z/XHP1acrPD+7zMJLkg778f/V+zMV9DfQnJ54nlJLb8tEYBr5P2R7o0lk58aDuecLULKBDp8AAcsttoYvzU/8b+Fr+26mI5G6WfJZGbrLRWWcUibXEHFPwrvEHrrZq/N9AXjtJkNeG5SJrfwfj+Nz2ywfgbn0imjTGbf99Kq7byHAa9S7EEwSkWp49VF9DVlYMBy7BgtSeSUKHVoxNRdGEHKrCoDnSLe2vUPpBhA87xBgDUXykkJSfm7prPy/vj4OuslmgKXwHZnXp4oZerjyAqfVcpy/7Ih+fRTPBgZlr4uiFSeFacVkj+g6pkf55on77SuMV5t7yOZL+uhsUUoZ1g4jtK55mWa0HX1hi9pWqUWupUs/bzcIiz0Xa8kd0O34CkyvEkR2HoeKwBZ9WVnJMtjodLcH3B2BWIsD8TcyHoSTm/CbDzMbILp5HTQp6qgbc65NZBEX3R3TkV9WZ6ubn+8PyV7eXRYttq5JCq3rCyGxEPx02X7oRkW7rhCTea5bLbVoU8JQFdjQGke/vW4dGl0PsCqdy/Z+/8SBQU/FtjHpJNFqN+hIKmtxr3ed9h6o6kFNUVJ8r3b9T483w6NC9CREvbU50fNBvevNIDJ044znbOqOD9qDHk846Fr1UNIGuRcmcjGZ+PI/gC/vywA6yq9P8Mt1BWiMJ41BdVrIuBxMsvwuqK3FlFJG4PXAgjIYSnadO5f9sqrh0ywVpcr1cwHOWAs7o3hR1Wt7IFMQpqmnCrx+kRf9S3/E7inWanO7kAZ6SfNJGLEXUI0GHMMQIeUnQNmWDSFxjY544Q2oYgzvWewTtekFjkl5AvIr6qdp5UXgHQLwW7tNa8p7GnLlsmlyGpgL0meE2+Ij6wAy4ds8Oej65/6h6Rmvn3QS+wb/WuB0RwY84cw64oocdgrhLEgSSBzz1cIHLbyU6DcxMb3v9Rj3PHbJ0BSk24uiOdwGz/vxxdTiDOCwnOuj3lc455eVQCTKYtXeCVwC5/FHl/gWyqABcYCpgTCE+edO0KyTNtbdLncZOJ6NsHS86SAV77wLyXQ9Ixa6dc8FNr6cBaOhqjVMlSb7A4da887sEI2IZ2TX74Qa3eK5nurfnVz3G/wn9auEwLBfFaDm3Q9DhLgpXWkIb2dR2zHutMQ/ddd4o9PPw/kI4O7qLofVL8L6iFJglDzBPKfduph8z5W9Pk+HbnJUcc7d3LJ0kROvq3PY1Tfy8/oajao09f/IZG7q2TzTxK3slKdKwwocI8uth43mg1XmGFnk7huqvxVMPqjEcP6ESMaFVeXhvbX8fw16NOyMq4pHlJSzwozdDZs8a06gzx5kqa9OqRdRZdHTXOgsPBs8WRbxCRonUEKriKAMxcR+GCdpYSKjGgfyTFN5Aa/mFj8lIsw98tX5WuVkXiFivuI29UTDuvvNgI5eIDUJeSbsxYO6qs/cvfdemX/MIXckFIRFEJT4vuKdsYV1rQEfdxJGS2z8nF1VP7su3PNICfynnZ0xBTimg39Z3JkJx3DMHoubC/bPC1DM/9kclLNSE6JjpdIj6ch09/Jzh9ANjLz6/WTOMYCLi7yodFMvtNDZs4yHI16nqz8TL+hDhcSq63rmXA0iP6UHG372y8GUvdI7ktMOA0KrA+dRtbUVyGc4w717eY7yXxYKV0/Ef8JyPATX5KsP7s46X+xJc13wLUjuUl8uVkDWV2ZtG1BqcC9jUL0VrcYHerFgE86Af/AFA/CX+j7KaByf1xzwBwSv1wIWP2IHuZrzyjLS2Bs0G3xd7s5m5WS2WSZv/5+3D3kYlcQUGnC5aSSzJNGDcZkU6r8FmZ4lDtQO/cJAQILpu85vAWNPcNJexKB5gUKSR9L46zGxuC0aSbwCd3ZMzSl4dJ/QK1wFCRBhKxFSsI5qriqQInY9pPBxTYBSZMowBZuST4pBID9gk7LR6wQqCRcB2amX4bjJzc5MfOUneEgY0c4UftzHVvzeBSyCI5k9gsImwWptWSLixM9LaSbHOJ9KtISbLVqK2nz1lHwk70G99soOdSdffVY5q9TaxRXsxPtphPlgg0oxxHrV50Ou41CBL7ixSjw6fcF8dqTHTFHHveTmUejohjVe8uNnieVHgZqOOIMOCie0A/4hgXA6CgeCbKKdgBk7sVDbTbPIHwcBKSK4iRsQ7OjML7HO+Rj1YAwzWpqtECzFWIUFIJUuezEDChA2dQabT1Y63T5NoCctC/7M0EwRMHAqdeY5BV3gfvgJ8WeWbf0TyPOOpP0sLpPLWOLfOB9v/2tBJjegtadi1Ukuud6CJJi/LwlJzUiLABnI8u3JM8BAQ/issyic8EuEBX5xSIR29ypQA35fBg34BujGLFLE1BTPQwfBdNC6rjjgL4UFV6GGtpFFN4HAyPsE23tTeDVSMBnn3xmPS+3ET1kGzscZmmfDzwzMrkDvh8oc7Ta707k72TnbYIrvnH0jsFsy8q1f6b+97/OW7pyQzsQIhxVSFby1DyZXbY45HjIXjyUymsBbacV4QJxq/kpgSn1QUm3AeUZhNsuH920Z75g8FY04zELDJWL9wapzClx8RRAbkyPe10suPAAgST1PI1hCbSSyrs4djBW3nx97vZVozbIHZpFq3e/Fobs7g3YV2q1SWXU7MoG9WZUKMZAQV7lqzEs7fRI/yZDMOovcpM9u3q/cuWMKaereK88x99FUaXdaDwYir+XofsR+cJGm9QcnwyNW6PKUtjCCTPQ7ChiNP3w9H7AIOTFSjIwQygPTstf/YXAdFRstPzBqfMbBt3l/QlpIQU3NwA8CEFtkCYyNfkujeVzWkN+NTbBtP4pbDSlnvGC+8AzMP6B3Ux3ZXgZ7vizxYdxbksTMbNhTnmole9WjOowwjdk0F5AbpTrrHkDjm5fEcy2szqeNSFB7anv3Bs/8fk9mCj76kdh+N29WFXgj1b3+Lfwnc+/sRBmAdqUt3OEqV1kLh9yuULkWzugyOQDm88KnBaVyLOziiRacFq/K3X9RvHCQ36moCjPX3JCGfavslovD/QzMLT3xAmgATEQ/eel0/QFmq14LG+Rsd3a8eOeWBbCV8CT+9EVGa1Zc1WLqryaiBtC7h7rCWeq1GsehSqZmZoEkiPrqI2AN+pl5DXdRr79O/iDRwhgE4V2TV6E2Wer6mpuxRc6vYV9jf/EFSD7gM3lx8tzN+DKeT5N4P+2zNLPD1Vt9Yl/RrENGZ4Zcs2MnobxjBONiru9oF/ls1vVY7vD3myW0P+F98OXZ/TTR99Q/zEzAY3c9SAPDDTuu7+VOFj+AAGl8fez7Terz+tsyetY+3YMkLZR0eNE1CN76hzN8pMUAfrhZLQpi3oDwxLZ8iVgLUFFIHB7UUQ+FVMO40w+CUQ3qfyiDq080VB2V1ffDkCFQDPgsLfIEysZJBJ1SP3sXhgab1PsztH6NMrgZs9rwphmXQujACD0+cQy60PT7HfErZ0t7ovsMZGYcN3hQyZrEaGozrTt3VYKDS8Jbu835meYZ6lUFDe2ZZOMJ4iT22bwbpZMV6vDczSmdptA+AuwF2O8AK+G9YViKuHOfynjLk6xkuBm3a+dSMmI8yq4p5zvg5NcXnkXOb/CFERxAKquzRC8eqwpt5Lf4/UaQARkZfRBx11qQgZ1k5gJ0CA+0cL5QUZ0ER/H0UGCjUz57vWW0NYl/41HaJpW/nvBlasCxcEGV+0MZwyTLVHBbaWvAcrsn5xA5B+8uOkgZ7OtGmXxA35wHlX4nlks5jwtuG5miewivAAM9UMpkf/MKVRYCmygfX7H1K4nlwfQB+xEX+ysEFVFBJfeKUi0UevF234VY0Sy7BRfmuMBjVgkl+43CcJTxLxv2T1N/5CknLCHlIsTF05nZbfRiYAtzcg90tDeX7ZpcDMyRTtY79p96L3NK5L5CAZozSBsJAf5m+UzCfft9FNtR+yM+1/CpMdYDUbLI1cYKsbs8aAHRIFGs/Z+1Q0cuj+I2EeNiwZ+Mli5UeYHpUF7cNHspur9FL1VMfDEyOhDXUAmnT4Y/eKLHFhkB1u6DuQozHVdRNfrNjwvbYUex0B0JKdPG4OBO5V4KRMrS4Ue/VAhYZLzsXEY6P3uEUMBylv/ye86zeeSfH47iRCLmXS6uL47bFHYvdHxKRvG6zkiMnyUqhnw1iIzBL1UHI/Y6ngAs6DkOkbZLFasthX4bxOOUwC3hTJudtkVkFNEaDFWEkrujoDpA/4ZgeCwuSBKypMeVCsMQz7J6luf07wmJo5bJoxLNkAfBU/7f3e4nDnZhGRUolvnBz9esVOReorxv2Z+ASfQv8azb3uAC62xtC2wyk3uN04/uVnU2WcU9eN7jejNl8NOfbSbelzv6nO2o4hMhSrQgYL9gPpW2kYkM8Xub7m6OLAGDu763u+EnMzxp/cXn3tPgsxef8qfxXMZPv6mNG+Mz+9zxnNdN7F2V7oSVrHrCNWbLFJp0/Tmj3oTL+aVxIXPo7WO0mRRv9HiFAxsfzCUSLdELM5fb/MJq3Lp7gHd1p/Pmec01ctnV1psYnDxOvHkfnZJWWsURNzf/lL40vv19xjl+OHG1kvEhs5geB5NGx+4fGkwNd1+31HBaRIr0f0pF/5268Tj5bTKKnraeweE6zNrxd/vZh7/8+TW95vz48P/xqtWJnve9eq/O5J4TIUdunvPGtWCTpUcH2ooS5oZiBxB8x8S7axt3Ig7IRX7DCdDjgPcT9k6W0Sq2WHx+IvgI99NR6zMvl/VI3dSzszolJiEtOtAPNgSA93apYlKik3kSI5wyCOhF1FEsE/kIeJF7Uk9Xoi4rGLkD9slzostGaJZ6QZR+Wu+K1milvyGLjsWwVRpz72yRVJ2P/h+MVQhLU1EH9Fjv1qhMKXCiIqw6ijz7qrZv3W+IukYRmDj+mCfRFSf+qu8/mzHpmWfOimbax6JIrnJu34tly8FeIZXykhHGWJQQNaXyjvu4iMnWCcNZMzQDJCNz0TcRfrZzYhEmU6NPFB0mGhBIdpK0wZLEnCsU6IksEunIslv5Oju4yEa7cuJHAFQu3R3bD868zLUvQd+lfJuhlXErm6O2+ipEgfoC68tbsdxIPgE+J/lLMKnWI+3ClKWIIY2qdHHe1Va8T94kyyowWIyEVVnzMJ97mboWHbcPlo0ZelAkKbUMhXohR0NMmdCVJwtJjBfI7lbP0lhF1iRKGRriRltZYRcaeVHRJGxYHQROzr/KUOWGPc/MzJN0lukF+lFAH9chdSgNu5ehXxcgour0eIze+RT1P7BPdePn3LPgJqsvJ8Hfxk93GhAxwu1POZ60z1XiAT8qnwkXBDE2BpX7MQW4y8asg9+mMGGHioHarKDWF57tVUDzNq9EkdHirTJ/XZeCBU60iMfueilSmUIoRcatCM7UNwEiF+WQTKmA30t3u6hxo+4Cq6sFktSQEPq+m3/h6W7qDgfQV11PLOYqe1PMdP1h8o9wQethXMqB9ki/J2rxxGrenJE92oEA2v9OrkFs8VPo5yhdrxzD9TR7S2Anus7A4U9iI1BqroR244SeA9tZG1ktwQN6gPTEg9IYNru+ksAs4owjuG/SgBFKBBXCGB/S+15yopHAa9Bx66in7d3OvYUeyXy29EgaMX6U1vGccuzYrsWgPHCycs97JT9mBeEABTL8VEhPp9XNEvvZSy3AvbK/kRWJKviaIYJ9A1uponFXnriTMcQj23l4IvISF1893U8YhX4bknOnETCTRNPQuCatURhe8+SPCWH8/e/nw3SJyLvu/eHJDx6lz8zn2Zx968ObXO/ajXDh8v0Riun0cfi/ePVn/PEeAlBDMmZH1CqtiUnWWcwaXrweR4pXHJdffIc16+D7J0aVIXWuJAKbfCqreRlS/J+q5LDStBKSVIbJ1UAiYyTYuXQsDuPPB9ooec1Y7UmzIE3LwHBi9sg8X46/zwnFbsWs3FrjsN5hLVBuQfugOw7lTZYDIRi0UTXHIS2w2h8MI2PX0zwEcGiBCqi+K4Dp5FdO05euNPVdB5DK1TZBXskGBL7QWHsQOOqVCLeTaY5L92xHXepON+HwHCcdIgvr8ECm49n4KA7HVS1M7S2D2SXi4Y8EagmZP7zjwRg+EhsH3DpN5nfya5EpAPFTe99t6KCcTj1J6HJPRs4jakrmmTHj1J3Ye6GRUka+wffBvoV8g+QCk4x4L3U/xleehLl4H1rlrsEMWfEAeMyGo/jXCMRyOlyE+MC3IbbwCwoR9l5S6MTx3FWgWHq+pmON8a1oQWClFkC9aHYdC3TaqeAQLXGuedIIscJqEkznFI+3MEcJP0XsIhita7RQFtYOganw68DsMEa+xNrISdRE7RBCSZZbcp0zixlxLaGuBbdla6XCpYxhf1zHg9geN3UdeApgSwby69ZVBmJT+2+31xnZXtfhuxhibnkVjhCQghWxQeDcS88lDrpr5lqioRVxcXAaBQYTbeoG+fGYNGofR/515Pq+Oukoiph+xF6UDE+G0vHNJNWNYBTlxMDMouagkHrl/YoilJz+XPMh7jHOkqtxb9S4mI9NupF/+ROVpzqrHP69rvuqBgGWB2zl0aKkc4h1ICCLl1ZOLXD6uE3VgIbNGV6vSoZkxdVVpwCZzpnwwxOudAs16Gu1m6jBxeyI+SXcygtwtRcExyOyScu7gXdLkHTpLLy0NbyX+6btXrxsoHhkPXc4+YtJSJtdqPzqzJiEt7fpVc2edXwjtsrzmVcSsP5gzqL4m/whmhXfljy4FC1tFqT5yD4htKok3hRKYyUqPgphVy0MG9m1cLKKFdNp+mEfLVRYhDJyIob1EvAiy3LBdA3KJRlmluak/o9gipKzraXNeQ4zZTjwdRafiACCAquRhGJJxlR99diESnBLkoaRIlFTFIOoLjr8r6Hx+70e90R6zjUCKYwUqVZV2+ayyCWJw/NidMoaV7e+Zs8LTHzvLipZGpQQ+6xYV+2qTsABGjaJhfsXLH0ePoPSneq9CTik5orBr7YBjiwBMzaNE8weNRT272w3i93aYLho5TS2VJ3xsNGX+7QARdQqquVR2hbq7teGnDJ9mEb3LsvWPKUM+g9nrfQnzd3qPNXd8cTKUsqGCkK96EC8QAGbwqbZ0LJhk23f1ilxZmSYXloCxm3Nnuho3PFCXla4Nvl7ylx6rXTUjNHMQ3+M7/R40IHNjAn8QCPHpn7PTx+O+eBhLgkiX4T2a7BpAgoj6cwyXkKyS6cCgWz8udhxMQ4Ge/kMp4NVFXsmxE4k16mOC97DApTiZYIdQ2AbSjfy1gQVQm2HoCJOG9zj3ISqBU1BgR7g+337qvPjybELviV45Nz7v8q+tphjhTDC/x1lOVQ8WRv9E8ISOVXKpPQOahDWkTPscrBBJ1/ZGDimNWQwcVNGx4fW5czVFWss9HEOeWKnNp6W2VYNo2ghifpacrM+PoJLBrDdlL5X1Mgk7fJadj2sW9kCB1yEFbIxqGTZeALrAElOdphTZFe5q8NzQbX+Or5PSCLxBlBFCJFaXp8IdbaFlmWfWLh9RKZuy061xERsNubwG7QY3y36jrVOwq2Ya+7VJWMLBQqqeXjXgMn4vBpeXcqRSLzaSzlzg7HdkDlB28MpGyN05dvIheRWpwgqXL7h24ZuDmFT7gVz2Ynn/my7o/tM17BkoMfSE8nR/BTn6cpzFhUjStUTwTOWinChE28qT+KTV3J9NWHHBRjDYmJQkJzHCJCXDuauFv8ZXtriRRTTnEWIxMns/ISBCi5s5fRCtx4Sc8vrhJQEKVSQC9Ty1u+Y5eY2wPjQ/0YQ1w++L2t+3aOxwybFyQQAJhnRXZdGgXqXQ3uRRUI26j2SvTFvOLbtwWCBZD/tr9E6IxU4nUZfPZkG/63gnutEWEA/fiPj0Wr/mYHbYKoHxAD32JDOoaAwawNCfIVn1b2DiBhqr7QwnJw4BpcmcHShTT82qv2QrlzUZg1rLGysKEM+Bj5rYEhY5h+pxbs6d8kVnlSgKMc+h1Gh0LjCaidOI9iAO19n8nHDx3tSWqd31WFtQV9Q4HqwbJbtn6+QLbj47XG9OsFmd7jlPN2Dgctl/8anOT8xfHBg4fw/EQp7BAPPb25wb+GxEeJsKVUKL+cddY6To3pqHyqaDs4iYypKSe+3pEg1y9Mno6dX3EGis8jPcjIWFWrXYvcwRLfpegqtEpPNZt4aMRY8OzE3PeUY0YsmQpWRRJT9+YsejwnwzhrMOEX3MkgqetnT9OWwySzRaMfGoBKNBu3UUj9E7kVS2p5U7uXduZ8ewKx4b0iJFiL91Ewt7kmQTEe3mB2g+NCRCXcKRE8NtDLC7TiwkXEG45eaicYZwjkfjgn8Q06eJ2JgtmM06rPoloR3nFZ0xI1No05VRrlC3UpSNj8KxdLjJ05H10Vxcs3J1IjKnqjGDwSGIC5jOIppsA//Lie6OlmFyFXxtrX0EwM2uY41RgDBH7oq4sCkGdRpkCLckYlAj15FZqfwMkccs32k4EsfUBTs6gNGPGKBYocwPcnF6un6GGS7Jmk+QtPGgHoU0aDG7KKNXjTT9IO/V5mz1MiNWLqpMe2RPO6YOK0kXh0wYvaIn0c7MWPx1TJpJDq856b5XQvOpmk0xYKhMGifDFyAMYZjY+jNbk2wi7u36RmxAFwCcxYDj5xTnS2M91MUi6WnSUCTGrkQGKglhrmNFoVSXWBawIO71n+KoqRWD0IjnDjZag1RFpkuTG6S3yvixaERY4TmUWy4WbsgYndfS7HI2JM5G66uctnFXBrJ2u+hGZQn2bekn7pZE/PaM0o4dyeoQRRjM10sJ28068eyTroRxm5OHtO38DhgNomFxiYtNGwDLsH12uzAfdfWe1futVeQLOy1zEY7FTOJa2HyQyOlptnIcmZKJ90HnAUsoQxmvcER+sxsu6JHl9DKIpgFhsRlRnU6LGJmZK3BWcBErQFnrKt23U7XfWrCwqAdF6gDBzhfQGijES9q1c6EZ4lia5N7+Kmzy1jZ1kJ3BMQ20piMlqiBh6R8liofpIhDeFm2nu4ytVAXp7t8ZPESYcdk39AyAn4JG4NTp6v3cfrFw9Tbr7QNafH24qC/0zIO8+ptIRnrwD6ikYu8Izk5OY+wCVnCPuF75TV1VM31xAZWsquJeQn6Zhcd5Ze+j1KBpQDWEUzX5JCRFDyL8K2DkBAkmRYIiLCp+9ntpwlx5ouOfYChDmT9RAYpkMZaaFdo5VCuYMnSC7odE3nfW235OEQYeG1xOIk57rCgR3IxUa5olA2c2Hpyzey+Eb20x3lioCpL9RRUQZyML1nhd03gkDdwIAYi0/lUAfOCDyb3JVAKIbhXeGI3Q0uVY0EWvg8Mz5qmftr3ZOQ+4wsI/NsPYyPgzyWMshVUElqLcqp1qFagCx6aN0VZWzRUw1bjPbLM/oo09zAk3ZfsSFZMGqAZpBEghoxjKWun/xcNEGFsK1umI41wM7sKcFtISU5qLOJSb4rHa7SgJkUZeerSvYdba7B5edpVZABOkzZ8Xypc8XkjUq4ru6ssoQXwk9VT7nfNCpsoganCidNfQaiRcluZg9l87njC5XjBDPBU+ORJWT0Wd2ia903BeHxiZey+vDjW+bm0QVCet+tcR4mapKF6Cmx4/geoF4TMQKGkJc9JYH/tKNsECvRCWqhPipZPsqGgsHs0jeOCNwCRfbcgNvMz597FMvp7+eAI8DShaXL8IR5J8DU5/zNuovG20qFHfaL8P6cMuWzmAWY4aO4bIWjsx4qgl2+ug06+tozi5o1fO1TmcCUmL+lNnYW2Kz5WSfnQzo7yReFIpo6n8cH1QObrdiDeXyJGXyN5hzGOL9HQX4E8RPPmYfY1iGyrDH4FD2Q/8bM2l2+NE1MRNJmuyongjVlaboQdj2VlVnyy7VAz0Du9BuwjPQGx6Ro1/wwlWD0PedcbA/HEzZYrFmJI4kvjaqNnk3OjEoqmefj6zVig5uSuNaK9ayuMBFDTVxEYnUMBI0QbY5gZ+6pwpnXdh1dAUsOJVzWpPf20JGBikXUyHGtYIgAL+qcwh32FXW8epPrI80kNuNUVBPdmjeIUuatzIsr6K1IdUYguXjziV7mkxzS9LMISEaNE8uWAtuM6AAwacxADki0dNjknYP9/Kv4dYTd6Dlvt3kGl2haXHiMncz7t8BRMbm+NMg+XGlT7EuxzsrVipAti455s1MD8TTYxRKCDdBlGqxNHH+ljhepd5D3eF7J2wfzq1JZRdbVXRI481qlGyIDCSgdoEL/bc/DENeJweWQJ3ftYhzFNEEoTMZ64evCqAR4N/QNulMvbSq8IMONMZXNjpUW+yDniCywADLGo3BWL6a2lSP9jwd6MjuGUTlN8ya1yjcMn7l4yZF5/zrixqEGTXTsEBSb0h1yL+LWC2rGuSyhbizM5Ly3rRWJWvgdMyOLWh4j9qfJHrlCgxus0OWV/qsZKSl09JCC2b34m84DEVK+OSdt8TvrRyiC/039IiXbBXAv+iTpXAFObvcWcKxWVkjAGXsNuQg1MexDvK1qQYKkcx6ZInuRYyYU1vV2V5D0yGDcUNrl/o0s9QQOIqBj7JL8gXzCxYduYyFAEIWL8EfXzYkSydiCpJRkm9Qgt0QXq0+Ma8HI5Z/wsIIAsN3e7NrRggogTC2lVrAOddC8SC5NkV3Sj8ya64nulXvgtLgO8epNfLfYLUrFxY1/USMe/CPdb5BdnsZQGrux6Qf0lkxcc+A53SkREicuCHoxdieZL0jf1WMboCcyFlKmTApc2GW3iS86JmCINigOqsdbFZPznomp4fAklPeyjQ1sWpMeMXqSsJW0kaTlQrq0539YI+hpyyfnU553QwgotI8nIXUShcUelj2uwXCObeL137BAWR6Fj0wKxTeRFNZryHKJQc3XPHF9U0wuNg2XlFz3vxsfDvs2RwEZ1dZF7tHvWqOO283XS2a+36HfGkT60RyQ9ncnzWCGe55RrHR3R8uI54RiuJVd1B+5JMEPbEnM9OEmJe18BQimbtr32pXU6Ly5V5h3DTjiNsGYI2fkxDK06j6Vy7GzPgFGkGTczpB/Dti7HT+tYSFWcl3BJj5lkVqaoy0QBE3FV5mYIhZqZEFQ8MUMeBLZc4uwpmqCUWaavfljR8yLhu8QdC9XGzuN4zRE94IaEu/MBgKfkFPuAyyUs+DKKy4XMf9l1Wj8PMkNO3ETdwL8ZuSwCLHCQ8w47sMVaGqcflyxpY6z9QinIHLO0bYsr/zt0YQAzZY3gT3Ic5rwp0jI/LyUUlScJOAXHjbiPzVHy6nn1QqTOJC7EICet5r1T1agCdHRPpe9SZ7zbw2NczFYCllwcwWu2spfjlR0kDS5yLgMldMLFFpYSL/vTzO0lGf8ODNNQV0qP2Zwj7a8ZAewoSaHPjU2xTQ7Ei+bWL1sHrXMSES229gQ9BUNb3dWtQ7ycn2vRhNXWzbF1Et8+/CY37A8fg+gC7G8MDfofwhI+5VCxs48PzI7mn9lrHgLcLebKLopIT/cJcJJ9jhFkuzJ+Wnamlxrj5DQ57WpkuBMIubvlXaQjFj7yuFoXm80msw/U9eWkyk7kygP5DBOZwo6kQJjA/DNJwrIkTooKKC2vdtJHhFuhoeGUiKfFL47qrAQJUPp2Z0Nc5MyioFhw11DTbIFzpr/aRPNZFyyPn3ealTxxOEz+cDAl5Zj/q7psSOUCvAg4L4kyt23XABAgjz2YDwMiZOaZJ6+/jJe/uAo5lcbkHkf82C68Yfnamz1y51EXZ/zYBV54Fp7X9vICiDcpHell7taRKuilTKzLRK34BlkT7LYxD0Y3yFApHEpni2bffqA99SwaO1+XrhZx/FlptpoyW33JmBUdB84ptN75aW4zt2a2niQl716Pcet88BwEZ1+42EqIezQJhTknKD78nOODGbjp7WKcH8s5xosqX/b5ZLtAtjM7Yia7bnZEtck7TQZH4RcYtQ7FtnXqtWf7pVvjbseBncFNe+izrz0HRiTTtosd1soQdnIuyofyaB6uJP2WYFIvd5kqS7JA6CtAan5jmw8Z/YwxzOY85nZo7CeYswqEvD/U/eeYM1AJ31De5bflRZ80ML5ZmMo5YSrm8rKUBk0blgwoV1JRaJIDHPqHXsZzLy56HexngvgsaQ+0S8ZFGhtK0V6H9yqZONvBHd4l2vmwhp6hRqRyXTEwkSZrgl/c5cKayBdhyb0hytXQoBP0znpNiFzGCx++uomjVw3njmDu5sR5ReTdOm66XodtB0TNVK31LCdfm75bemkYvsxx1UaBv4emxPZ51IseI0xHn0z2vXRyCOpc8OcQuomo76NcvJsQVpLZiV5W8O/1ekmRPcP/1+rW7HYuqVJbPQHz9ltXQwNO/Bt4CQpRdxx6C5a0rRk03v7Pqywl5id+kHYbIiwgVVP4kwvy8jEyIKLTRA3DFPt0jUX6ZJtpoxaY6pgnTsaN3pLgfjIYXrjqzidFhceohrul3pjgXikNo8odOKjdgGwxkGNEJg18Hou5uhMDdHXeycLnx25t/tk7KT9TUa78cntXFsCcSohVvQJYCbRvN3J+vi6O6E2CSdXdUGPdHpVcSVcZMcriXvZ2YVYlqbvSFrxmizPmyb/QLGz1srGZji5gJ/4AQo7x3m8e/wSudm+g6AJTYXWITtlakWwJ5eAo5Mt42poGhbWsV3PEeFGqWE8R2uMqZs7xjicdtLNxteFjCJ1SXdOZkWWNf5T6xGg6LA74aVGtmNkxwowv+sIw0geMLcDeO1H2RSHdSznvsrPFZtPT//y+ZS5kNmcuZ+o5h+KYDTTHUwTYWYrZ/DcQcPkgul719f64jnO6DwoUm28qOhe7jIl+Xpu7ltOFGqpdY/9Z34EQN7tHFFUccQqFPhJCCp0sfbWgldSFx5h5Go6WUbWmfcTcm25k9V5CsyZ6NF2IzLwRC/ujZ0hRvGWtkzGM56GipDuif9WaPWuRbXT2z3sLTryn2zNwbIlxWk9+VgRe6+CPiyJGVv0HuEu5T0dz9Z/h4gp5Fxj4br2jordmHqneT7zOUyLPWsZX216/PSvaZyeeZJJiPfhvzfy4JATSGuisWY6ZNYPrb8APGTqbDlk+apedNSUlbNwUYxGQeq8XXj/m8vy193rBdekGEd0cfkBvM5LhXxOga+Y2EOpXclMhT/3Lv1q8wnSpH34wPSzrbSSmGkl2IkX+dYBx+x/WTNY6pqgaEsdkvO3bPtBLT1oiILLmTNOPbhNODRJDDaXOSt5lsI/tEiV56m3mUXU7Pd1Moi1c0NJRXSpnJ/BMAbquJPQvxFJvGdLG3nOxwtpzPw+Pe2ZOWSEQ3vGLUI5FyPWQY8omESBgU64htEH0oHLYYyknsGehn/tNnddgtnXCrxQv0C6245bA1mjPGRFyLs+VyBghbGtBsXp8pFLKsYwKGCwojBOCl2xbnMQtjRDenG/i2JijsFmcLVc4LsBkcUX33xD4vdVzfaGWo30rWUtGE9dWk3WLyae2dmADPyKALV8oaDPZ1sUrb0rx2t97ZwsvH7t/zF96Z0tfjs1TGiqXyj63x1MvtleUvkaSWTILLoWKIyPmISjcY6fV6u1uDdU3kOEGfJPJwzd+YYLMLyz3FSqGjnpH+UbVVGNYBxzn3HjCA/b5A74iO2IY+IPSxyzuU/rpE/30iX5a2XKlfUOw5mEK5GqB8416qfQRdwW/I+yLjUTmoy2Ofy2mejHSkaNhHVVlAgvWqEnxN2LK6zvtVUxS9loBWluKrdlhl50M5+O8CjNXMpSIZw7qU7kISnH5HgbaKHU3aayMLOTqPDzfkj1DFrjF9VBZA/dcs6wz/KFgiHP3R8x/IyJ8cdY9Yq+AlqMhEMUcNRRaNobH8qEhUMwgG4Z0YMSiIgGYB75B+fuq+kxfRgISawXZ/Wp+DVLNsa6IqMhJeWH8ytUgJX6HzpxNwMK8CwRcCSyYEogkoLgcq+pwHAwCQUuZK1WplI2xfaL3MwqLAzs27PBn/ynb/YVuI2oHKEIaYSQn8UNIeCzXYhQCqzGyvmF4xMfdTVHK/hOSxES9cOEkqTlQ4ES/lg4a5LEjgIRjAaN1Q9dYtDRYjdUFppqaXy+CnUU+Fek6/tP+WnU3R3wIjblQmBC1wcaLbHuh/J85PxO+LQe9JHP6zl7L/qKkEu6eA26/37v3Z3Jv4fC+hs91J5z+JMlWKe8MRv7g7MgbLLydG87feoP5W4oAZW9Em/r2qW64qtvWrPYNYSv+Cu0BqOF3lZOqkgyq8n0epYGo15obB4PFAEav9ylY52aPY/V6z4x12b3H9bukoHfo69T452zPWyy0ue68eYtl2HIXH1/WnSTsd+bfqfpzduGdLpS513nxThfIp+zqidNqHRL7Y2tSY7ZR6l5sFqdqeY2FPPc+z16jiA3DyotCEQWKYR7uplaVOsIrUTbNJYvvn43/y3m1g3NbIiMIUnlwe+ENTOt463Seq+UjO5dIPgxU8aCTtBYHbN1un48WRhmtsC1Iv68xIxXe5hqhagmjcr4A/5cDhBP0dqs6Oj6ggsrz12jzeoemUGl/j3zdupZkwipKE7iAA81xNNBmB9ZFsGi4B+9toc5t59V7e0p1uST2/xekfe+q37Z5PZ6GcizlUHBhYD4y7xkMwc7bX1V9DKhYCufEkU5CBjBlkNdUxIhKKvRhVJb0F8vB2NI6vr8+Z94lOS6t6bC8h2FqtkNLFkImEYZRiqNL+4dUmH2f3pXNvnkfC2muPU/exwIa4u4ArloCUi/vJwbkpau7VnhcjDw6S4/+kkcvjwMnotabLEUm8VqGLjg8Qth3L937b81ZvpQKpqzIQcCpoOLqzetTcbDRiOdYTqn3vBFM6mEGJlf9Gi5mca//uqgaFEMQyL2haEN40720fD730C6E58Vd3u561HnCe/CuhPUBNkZ+W+CCq+MzLjdbIdlnA1IphZJQieUcj4lcKht2v62SflndJ8fisaZDwqfEF5Q7FKnWx8leyfb9HVAwY8V8Si30RDV/b9grmV+gSrbJmfdbhcUDBdm1hS+HbGX/UT6TY9Ult3bxbATKRk6vOd1Eingyx/HMH0+mu9shzOcAMpkNSPFEZFpqrxd2JGxdXNLCRbhmOYbVe5w6LhSnd0E2CUow5D0t3htt6b6QFvqFwTQUI992iAHjz/WW70+r1VwfHR4uYxcn8PU1q/9S3Uq5+M/lQ/ebvvEcXyR+aWFgaBcp9FgLSQ3D4v8czBxoKUCQBuEmELojCoZgDMhrFGN+YdykS5vQzOmF8SHd0Yam0fVxJhSoAU1Dsit0zKFjun/2w3tYuJrrzK+8h91XEdA0wslmCNzQ+9Z/D8d1G2dnYyW4uv/J4v/rl8G+Ln7+kx8/W5Xvu6/ekaUiqwjO07bu3zdm/99UCZ6I/2Cuvv9CN+0bf6WwLqSGFbWDggyRPp5UQ9sQrkRGUA4/v0BD3VdIfunuK4q+qszc9iQFRjrKjhyhYN6tN/021STqbVi1JW4ZgWJwV+zcApcEJ4Hp6hpqB3VwBhIzdfn/7KFIzpKQCPPRuvqXfaGbm+LZgRlgxqmx2YkpHTDvn4O4ELgQGiS/3lLUnPYwb0S7Dv6EcYAkZ5DEEhBTDH6reqUk2KUXj6RO6lSHXLlv9VMlfw2rbf3XUKrkr1LWJvq7k8vwV+vwV2vB1ZrkDcRiDZ2ryOnVDtgnLQwgu3ukkLq4cPuS+385xp0Uhc+1gl56Z6+LF1mW++DnljTda6Euh4b2gfTZB+9xIZSvjZb9qrJnhCoZH+98rZhg2fs1PaIayu/lbandoINvOOOzj97FQp89k6Hsy9678K4rhbMXXn/hJroH3fMbrz+/IZi9FKJDdm3ci66QAKHsbRVhiioJwOU/6L7mafRl+I03YTHIBon9YN8kmqy4kijnL/HlP4KlQklli3FW9WVD+d/GCeYAIHuI2Uj6IAvIX+RIrXiRB5JogwzWqKQo2YwQYcKWiNYSdAlFXXpvKU0pci5JzbEo/9d2OtYotq9ojiti9RHuX0ne2mo6OL2UdHsEbKybkeWpcauoRKzy3Dsod5/9HpeHwY+fzXL6Y0Q5ap77UgJ0ex/przxlvSXPL2Hwq9Lz12JwLf0J4pdPnsvEveMVzP5hhjGxQgbGJ4+OZbvYLo/Piz0+Ev73Qlj6MPvpUPEhikS1vUCqc+EMl+dGfhazufLrklyVQidvpd0FFAJhZvunNZl0VemgzEIeUSR1+zcHoSHNRRqi73q984Xl3N186Z0PWeKUPLEG32bq8h/Xl2XmuJZ7ru+1mpQ4ls0hztXqPS/M527mc++5OIcy/z1iOoh4LJL5Qv5ZppnKi7/a2PL65vbufr1cWbfePDT/e2y3vtt9DzHtnw7H04/efxw0WvIjl83EV1G6xm1w1oskxIIklrLtBPcnmXz8ou6fc7vMF9l4RmZa3DlIIryXmNFCBpjh4qzdGhAKIzsm0XZq0M7w20m/mYiWxpwIDLCGTez6MNJXFadNF5nOmCrxPa4KMs5G/ccrz7dyl/leUlr99erG5PwyXkypq3Ex+gEjAGlBfuAT49BHdu/s61BPpKWSCkdezlb3bl/PP1Y3u8Oy+ZXzOOR1Sckp+7+Crm9De7iuRGPvmQDXswT5FOPSpL3C1ZlWwbIXrVb/uyodLO1ekhosYtZfllc7DhAt1qw/4AlGVqfZCBWcS8JdF1hqrUrXZmY3RQa/CrGQL5asPUZ378Rr2vaThaPLK49FUnOdyBQiDh5qW5wok1Jo3OXy/jNFVtO9FspCXkgXdYhnYOS9LAxzx/PBe1k6DFIk4t5IqA1WQIEz2LqTc0xGtLfgSWNk+BeypN++K29DOYLX5fRTmCmQn5yTfDqXhWaTsiYslpAuqCTxq+TsID+VJHNvoGp+1tpCXrUJRzgjZfOJ2ZdBfpPPdgnsrD6xUNU5pBgGAJNM59fpiGIaKS1GdpUUKImVib4pWYDZF+9pYTF3NV94T0sWAxvvLUlK3RSAo7FYpWyhjnw6xZQ/h7NGrdCRSfO61dKo83nxlLjMkCGnYFA8robJz+Uhb6Mtbu7VmokNwUd5pn1IlkLUnaw8KS8jxpbSpny169qEuC6UEs8+ebcL13Mn82vv9rau4cROWRjROB9c6kK6ggAyQEa6wkUoxgiUJsHWOLK/wN/Un8u9PVw1JbWn07vZ278hIi1HZIl/lpfl5TvARc5it+X70t1II2W9fFM+Ll21OInyPopLdv5soDar+fnxxZbPMY6P3iQUCenAVOidoUD+j03MCGzSc5+BByyxUl4qrqgICC4sO8rnm3BIzTDansserGQrfVT6eOVT8OTFZ2c//yw5+dYeeevP/m9dWI2SRPz9bPKUyzsr7+Lj+ZUXYR191/mY5cCqJld0tSBm+leV4153czVRy3Nv0wOzXQy3VgpVenrpVRRG0/+fkNC7wunnO8fOqxpWzPc5O906vR4/MmmGMT+MPVfPRg56lc+8/w9zf3X95ta869+/xcvu1Q+j+//ifNL789CBe9ecY0O/LIZ1yCFXjyex5hrU5wWoX8ftTGS31PvQfXyK0GX9RW+JIk/KbG1IW5tu+DMb26BrNikMhQA0OKV0lmtjRTfqU+bn9Rutj0IbVbhJWZ3ZfLZvLPDQDaReQ/HhQtSTCyqd14+NcHS5d7+TulNBwuivxNFSkt/VYstxapsY0zhbrygd4/5WvuhI/IR79Lfnx4diO/fch+Br/KOnEMrPnPRXr36+lHAn1m3R7xPFE8Gqmm0mqO8jFx89LjSekxruq+PleKnKA4uvn/M6F1VvVAdOzbDNJIrWl+lLDp8cJFP9/o54xdGNdJ+KlmPbbHw8DB88tk14er+Ip7hWpLs6qg6tr/n5HlN4DiY7p8VJ/rkVRKMf8KipjL/s+hsVk84UMrqoacz7+jPevprKEOhDDgXrbl0rUDNCTCrRVieC/w5cFXmQVPiaDbIWjnh/0+RguZOK//iSXFXL/fp2LXdhcMplHovdhQ4vWuNyJ9M5bvysUq6oAGt+7TKTYMOubSp7GcuPnZufMng2RXYqtKnPnSd5a6XJvsWZJnyZR/orBQGo8ywD2RQKqQAA+PCuJWD37nGcX4sxu0tLSPXFL6tfqLQ0z85W9H/F2Gx/xGkUJYHaFs79+6CrzwsyfeLkVcxSp9w5LolPmPNkJrGW/Jr2ZOnJ5UugkIJRLVa6NebTPo5siEV4+Rqb/BpojWKCfD4qQ4Nt/b3iH1r+yCfxw1+MRSbOubS2naYJ2oFfaTdDFysK5XpOPQUK3Xa51udgr2a7FVHHC4TZFlrjNBhzqBWB2fVxRBUMNkMqiqxZjNiNFkgxppgLIF/D5cAgyQNcs1JmOHsQypjVrFg0PmfNZIvdqoFA/Gi0nMxfrw2fYQfpwT2QZl3DDoByn/ziflSK1CzWcCXdOlIQhgRoEa3/nQhgei1HRcmwRVNU6g6xTDhauGlqCF/TqJQwTYkNCVSCnFoF9spTCMXDAzU0a8gu3McKodfFKR5YW8bBiFJGgKIH5xiFsazfAy/iDJeTYgQ9/U3E9FGKaUWCUVlPbo8dUqJqWNlqWMzK1KJRMd8VVSIPlFri3TSzQSqi9wqZJZ8q181Iq3kk4z/e0uyIxMEQIe1XATSYigmygAskjoPQp5jT2SxRCCWK1QsQd6pl2QQbvmqn1jt1dPjVo71mrk+hUDgNEdExj1LE4jGKONtEEcH46xQxtUURmkKDIoZaFEGYdArXdw/5QMBbIK25REKXZcYmKJUrP+nYkEVnNER/Wz9xZyfMlsmoSBaiWp+tztzpOvNZ6Vomoddw+5aPpRcG/aC2PnoixdRo5hPww8FEWW5zuD9aBmsTAw35aac9w4xwAp0V4eSejRG3z0xHExyjqRSyya7p2vOwzSQ4a0rg0KeSm8gcO+qyT3NC8tqR0U8ZHYBNb9r4tzkkTVwG+f3uZvbtPPAQh9lzUMxNKwVpf/+254+HeMQTwr+eKPoJT6oDHAvBxFhffZ42c/UvKMlUrIsFdIZAaIWZGdIvQP8GBKCO7E5td/TlNHfPhEe+wrSmRWRpqiHYfCaOIF0O8mWui8q5YzfIK/WNuRfqFInE2K0luqSt53t+KWydhfotKmLj0QcijAs2JYza5LZBOgsTLc981hIwKP3HNPe2IL2wqnBuQpApv3x2udi3XGHpmzoECyFolJdlpwrUISdMzzqZTLxmh9+MXQysj2YaOY0B0jIJ3je3NvhoItaApTI8yDfaIC+NYyXgDrnubUwYZfmVd6Lh3GC39slgYgknzE5F2Rl2cWX+7aqSGGsOGCk15UfmBJfqWqenGWjkS5RLrrLOrTX6e7+C5mko36/uFlPpgkAIM0H7ND3toJyAVkkkI2mh9mJ7NfIrQHQYK9Tz1LHdbTa9zNKE7saoxH3uMxwR1xz+ANameb34VhSau3tdJZ1sjAGRyMuTx3SugC4bX8BXBfSyOG2QMLTuRgcwQrAS1X9Qn1R44lPqpPqPIk/8axR1lZGQUcr3PcJ2+b5cLPbq1IB8gqOSrc1uKQ4brk0QUGSNANaR9h0aqtPcQhOBkzNEX8OjoUz1Qi53fzW3Ic+UxcsAMhI/2E33Otko0VsW9g1M7Kdc3o+gsKzvQCREkYn2x1VOxxURsqxLmydkhvM1iCqfcmNKIOQ57yrpHs2sQrD8TRXjycElCea/QAmUo7haR9kJwDsjNU19h2JRnwejHU5GJzOQRv/+YO45XpsCCJwiwypWlvTjXvDb1ftZmWlcByNNMBs1yyuznPXRRonQq0HE2BoTxPKCGYlQlHybePHmV5TWyIcIo76llQ/0ldqnjeFSoLnrSgJEgLnGwbAXtvmLSaWpe4KsJn8hyZRObZSjXUnRyWb64q4J+48DsePjFiK78Dm2wqMRRBjBxPfDW2zGJGRNJSwdnOgaX8qeBPHaUqAWXOSBv6SK6F9sReFjTDhqI333z11EbfLO6528gou8pyb3Om1vCodHfwp/YLSu9SDRz+tewotDbUbHdNnADrP477MxqOzc2EKEoIGhPZjv61AgWkqboMF0QNtkVUU5GIAULShMDSOKON0Pt/vXsqyt71hq9jLgMsPVxPbBtdxz8yh0TsRs2hVS2JXhagmK49YFlpxo4CX893XHAGvihvt2ZMBLMEEbas/ZCoe1Xx+4Ghja8S/nMjH2ZLocdZWpIGQhJFku/QtBNUgHZCS7xq4CYWse3qNTVrelsu5O4IMeRztw9eAxcZn/NRjSIb/O5ua+LpuNq7XaIz5cGZXvcxYdZnjZgT8ddRhwdSlisJBnbiEA2zT0oxQ+t2ugzJlYjI2fOKMsNVPk/T2MAgkppgY6wwTHdAbqi3WQgSFyN+IL4XFwK+etZZF31uam2TQMsFaDMxAA5jxFe89XnihuM0Zp44OwUqsAgKwXpPC01v37si2CDrpQ9GNmWR/BrX+2kMmdI5lzMJnYjl9740sAzESBjYZKEzG+kPm7ZjOEYBeck2yIayV8BPCUDMpwJctVIRgo5WGoKePIyFeG+iylZYtqGcQZNKbVsHMrQrZPqtmp6zQr+fWOfOloKPoGqcuCPfRzlu3+klGoBCrCmuzXUDggtJ52jaVQLQHvKK4w+CQ1hTJT4WECefJOJGJAUGWHwtM+BG3VCk3MSOmCA+4tK0b4BIUAE5xrG/IIyr6UbkmueZA3TThP5+udEn6UwbNPen4KwO9yL9S7V/Rju1cBo7YpHz98ij+3CDTnb4XlhT4kUxjCddp6iMsljJVenl3umA2ObHW+RHVZwNbdJv/YR6bRmv/7NC6bFsd2ANVmiTq37D8CpepLlcn/s4/VelK76GZ56tXWmRyjVSfUUbqBdnFPujRTJaWa1ARlUEYlXv3JC1/+1l7H/fI08OSd7JL76yIH/hbLRKHKA7YTrX7+4h2VnoHDgLJ/fnuObNnFyqCrdXIWv5k1hlM7byd9/U53YVcHpYbfPIFNST22frNjsgFO9XQIBqrKLmJAlFrYznSxFkO/pAbzic8zdvHbCjUui6hGUFq0BRDtECqgWXX4hP9EiQv02H0YxLcdQ+BWVTET1Le73NN8adzaZVflB+GW1cJzCyZTugYmiKGaC458535cLUb1anG4DpU3kaATMIks7nAmge7MvGpmegC0okDxNUFrX36QqxZjDhLG4FQ0oOOIAkcZjaSY6WXynQqoRum1ApjTPEkIPkiqoFx4H5BAlINu6KotVBtCCBqh1yYOHNmzjUdbQWjo6g6NIJodH03Fy5etBwTI48O/DeyTswrx7SLG4aQYi2eMM+nwuhZEe+PDRidKPIiztAAAjEHZQagZIh+qpFjOK2qH+phVO5J+t71KbreoAQxSQb8R4L93Et5alNWw1arNvphu4xTNU+Qr5uNqPWwdMe6h0h6xm0o2r3JKpjW1q+M3DSPQqv7Nw3aZZmfQg2o+pAbzaQ1Jntv2G02mWKjMhUg8BUCHBqQA7oLNNpSvijJK3PsxwCIFtOR+/PPXH4l+fShVntBWHI6seNmZ7c8WLa8PEGQB8p8m+Kpd6eLSpwxIUg+WxZRZNeJHeVKoYZ6UUguogqmy5WT7jDKIsrgrbKFvKrkwS8ebh7OWN8KawfZYAXXwNoZwP0wJP3y0k/ZzH5Qbr8RA23JKCJZvXfSw1oNUVGbMi7WvnYmtVrRMOr2FXYU1vCz6i5IjCMnbuCramH0ptrTWJjsO0MRTlOhTHfKcF8CRVCzqudM2CUkU8vJekM5RKw7JYCw0TnpUpZ+LQH39rvmY/HBVWNJ+2oVTDSKbhFiOc+tRm1qOSTpSVgjqjQppjJTd09NjWQBpH9WYmZ+PtrpwVUSeGGdh2sAanWcLzyZdylAgDBz2C0F9CQiTLI7R4c0hKk5AiUYtAzJzOn3iiq2WxFoDcmdEAUJ+FljO8kj7LQZNDOZuYZG4uRHxcBqc6iTCss3b2VreVQgoQS7gE5QoNZbQ0dnQEAv9JtO0Jc9DKa3d9U/oJcIw/Ovs4PdA4Wd+jAOz7sm3UZs0/D9H8amHeEBA3lpH/dPMjASbZauZDd8pRK8d4GrooDUXOvY9CIOSlQL9oUACfW8EYdsXne4o9hsl+hyiD4jMEXpKTWJJkSukKAvKCnX8Rp2k5Ve3txPlC97qNzrNbE+sqHCheSxPbWkYneBqOKY8ZLRfpmu26g4xMUZpfjEsikHx+K3MufAHFbcaM0vxByOGn//zoUVOfp1qM/4H3OA5PpqptBD0c0QVp5SlEItVmKYm0epmspM94TBm6go3D0F6FinOZPXeXBHwZeoRfaythqyGcJHWiIoWPF6wem0FwGH+tGDdFFTqp+FHzHfo54L01VoWarrn9Chxudh3LwzmC9qkpjCrBSFQDw4FuClNLUlsGCPVoOQo+bfaNZ0Vbp0JuB11Q27ukP7iINtl+GknJU+mtR7JPrmFd6+C6R37fm/9BXQXjDzTiXVJaNhJ/XvF1emTb6vqCINVhajbDipjF0QERVerXDoH87pqZs6HD67/9AHkehKKQDlgBhl1tVHMUf+8k8xCyG2BeSylOVmJhdGYmXpKIAQxDzaPHCrSkNQtmhiwJtxopF2Dg7xTKoBXvFi46dOwNQGu9Ual+QxtTVzlpQsnyLu0ArJLaeNNtUTXJBW45ua9fey3QYsTmPxYRUneOjgSU1hT03KGvDzh6VHJ0uUU9ZBuVbYLCNfxKKsHRtktJM4zx1UA0/uedW887LvxQwCw5nddEJlkGxzqIN6jCpWD1sq0LU56k1pXoWMMVWyNYCqkNgmrzdLzkdJqHesEN0DrYU+WyyOp6lFk1P793VOoyarDFJbS9sCZkDt7U2aubIMRECDNsFkgTf5oUJm0GM6TE+QAxZxPrUpUOSsIz5bZ7zQnVnKA2EUNa9xABLDBRQGP5FmmFGsyjepCFOH2LspezBben9rwKfv6I4a9wdAGtUXu1G+uopnyjwRYUusdZFpE6WreczIY8kelsrI5xi8tYdihUr2ueCt1oysog8KtfyIaYlBBBNK8fNAS+uA3BoK+Y+4xYBmJDWYakaBTcSUhZjnXSmtvHtpF+96p1IwkUCkLGtV6YdgI1E2SsBpzbtK21pbc3M8EYJgnsJlUWDZmuJ4yL8HqyRFWcU03bnIosV4tNgM4uu0ZTUgXV/QFOkqD1vnJxSbWwR3rQcnBujZb3nsgLFXXxZV6eC2u/qKd9ICQaelqkpqmRtxgfcyTGFEkjUKt2Eu2BxxTaUvaqmde42UXd1yXiUUQDxwfsl3OtmW0Wum0qpWAjU7xD2lU79+NiCpOYS/qWAHrEq1xUL8Y33iGuAnx5fxz7rtken8VjjioGSHjkC1GFd8VAyZe7TvPM2A/+b7Ce/yb0obBMd1Opa5Xf+pBzHp46Eoy6D82DnWFCDulVOAW3kHmJ2+KxSmw35y1n48Oq1/VFFQ2XKv4ZwLLUHSGHkcbzejsGWwGxVxGeJ00uXiUSwhBQMSCtS07dEqFOaflfxhBilDsSGzhGr6oIUabe7EH/CNpWq7cFrF3JpUNCFbcjei4XnC7Tx7CTW63eQGhCO6Sg/XC//dPKCTnpwarscRHFwFuk/XIvKXGszeCo3O0IDb1n3/76Nt5xBptLoOX45jw5/5fvKq8NUK/PzllhoPI91s7EyammpiNxtKitKhgkoZxw+YwerefWe6Jq6Ga4+9c9CcZndmGXWzKeL6ZGTflPYQlWSCoLbX9TiMyf3vru7k18EvzgY0xtmkhmT4npWneu9L9fxsEHPjTxbVEUO7cKLwxlr5vI9ulQFEnhgQwvS3byPfdDukKbNLcMJm2kqiCcb/firQhJnfm+5iipQ7fpIdwL8xY6BElI+cIRU5Nm9TK2BOqOXku22RGJguz74eeuKvrKbPKgUqCpV0hJ9bOr1HuqiBG3iVZ320ASWPmS8uSKn0Rs9OS20CbHaTAJBM6rtbvsv1egnLSVRGDC9FL4zz9XBByYlURyLqLsEnsl1Ea8zR3dXyQBoKUwxTVurPIuqom47k5gXkErzQU2AmgUeKiQueV7k8JGeSUWoYvdg9XvQhf0JsWUncYn2Esc0r72pQtHvvT2qZ92wYI6m2LMB6zqi6IGv3xLsuSCmSCddPoc+1MXHnJXRmZ0uHB2pWc3E8DlXYMbnQ2yfXlo3pPaDxUweQTRGXUoTiFtiuYnbB8tGWJ1wUK2tqE2N+t4YdixRUWi8WEIpoJSAO5f/DJpSOiIQorxzXaynhXuLEQXhrONsZBcATvUD09PE8XhSKxTFI1YWxXTHfdHnXFaPytGy50nNtYgbPWzkr6toFIuvc1LkrDtBUY8U0EsprURvwoBOEp5DHrV1px/jDpUT5HNDP0NxUH/ad84IDDhSVL6tS8UvRoMbUOLuDXE2cD0zyd1z+X6USR/7W3sPx0q4KTqma0sHskJ9wCZhSTRV9P6ZqmKgiVzxlOuXnutsmfCVuF5YlkMM00rJo5GMkGlykkF4ioR3xN7V1gFcq7qdLA5CUSamOHfaZp2SNVgsdK+HHQ9NvRwzm+x7cDRUwkkRYqKbk1I3lmjSKKjmGjLLNi+T1yMxEfBTPcXFnuKoNbeJAwAfSrYgpYvw/ddF7/5Wq5ZajyPI/qRI57tWefDJ595bs39zz/+rfo2eevp5ZrSqaaAzPjo8z+H96cK2ldpgRhRohcUigLisgZhXFHkVhSHBxSkTmhovCJSqVHpfGRysQmiZXZRTvwPbWVf1E7MktiG987cQM/OXEjfx2p69weKWjkdqSgxjVJL1GPLSGcbuMl5DFiC/nMzUwy48w8z7gzbQgLhdXnTJhdz+hsMRNndMgtn8mfE9a88zoZf9JyZwbPNIWByqMuMz9WHY3mI/+Tp/Brs8wfVwcakl5B7hCkT3GP/vaIMGebymbykoJfnP3Dgu9+zrJWvK30t/dKEtS4Hrv6CL7pnyXqv/R7H43IuOEFe5PDYM85KRnmBgXELPPR+c1H+5gHavcFVIofT4LfE32a4xdYwSgmHOX1Q6NNSnuhCnHVPNZNJT/NAtG0nD1UlXlaqX6Zt21Kpc3Na6ffDbjaBIfOS6JLAmtbxa2fOeTgZCGs7FNz10BUptT6pprsL3yQ+e8LqGn1QMjc5FC7fFq0L9dZEpop/zv7h1304DgXHKTY0L+gj6RN23k0+L1K3/9PZSnuelNm62Qc8M5bOCZhV1ZT7KUf4HOkps8ybSycPLY4tc3zrKNGYnUN/vVqsno/cyJ4B4k3woBgAasJlzaULojlzhojqyhjkISF19J1lhKVjGjW8+W0PFpN9QxPndaO7jpEHqGudA5PX90jTAzMqvxSPIEbVrp6+zP8+lzmUwlt5yvWvOkFPUmT/5k1ojSq48JKymBNHbqC/fkcPJDf1TuUnugM/t4pjAurfKem2VVnYZj5czOO1yktXfP9HvUkNhp2+K3A7bWo2scpJVos9OLOc6q7I/NpmU/99pU6cfoliNX0EJp5xUAOsk9Vv9FydgIyGnRzhS3uQ5cA+w4Qv5/EJRu1MvdepPlzm04M30Fe0S0I0h29RM+Kiy0fBDyQEMrrkXNEhX+t2rFW6Qw6HeYELPNZp3slim2htCA2rPleeHjmXAhklZtab7HcYxkH7FTAyeaGpAA8uSoH25juw9PJUNg+CvINCk17C9jMzB95MUYsb0q7F9Qvhrq1hxtUormSss5BNx6rTEE02Tk4YmkULmHDaMJ/eKJiyYWLjnL+ifbHfuGF6a+z1/kr/jdWw1EgS9aJgnTyTAOSr9EYpn2wIjz5a+M83+a6x9SaL+aw9xqITS+KNnV+honf6TDZDtvMscUY0/lhX3PCwl6jz/Dor7Mf34xV9iPP9Gv2dPY4ujU/W6Mt6+jX7OXs/exddC1snBhPJs1GvGDBPL7Kwkx0Zs1xTweW+LzWDi6JxfO/xNo3Bx5DWds66s0cVwOCDZgR/X84nFSpT1+kp6siKuJoXYAFiHa3aVtXsCWp8YpCNsQH120mmb0dHBn4kGXN/KfqompeNpnyU5M9Xu3cZ2w8qFJLPs8x/uTV+5ReFY9rq6BbAH3HGtuNC53mQQeQX6EMGpdVQfXeQuCjuhcP6HSXVVXTIGl6n0de3++cnlZ14VB5tOh7KChum/ZQEfSPqvhOXQ+Xhp6BDgR55pudth9K0F91ha9UKJavb9Wrv/hufDfS+66nO7TueccCgDbVSgksA4OF9t39oYdPw1n/kr89iE+hviYGju7CwKjfxgz8CXwuZs1dNsbl8xXiGAjHbdDw8D4Uu/vUsBI6Lr8HOos+t88stbBM+6Sj+mpX2eTKmeeMbzpzdnb89xyNA2jIbnWvdWJ6vnBaN5UVaWhZTsR9dAECgJUo9Cz0UmnodttbENhWDVZtEJwSfbJaGn2/H/sC1D7YLoETMDfC/Bb3Mb1eirKesb3Z+kzF1VbPw8KxX+YrEl0N9yAslV7NU6umU4MwEJaoHV1cGhXdHr8M6Ifj9fUDBuCLFpH2+U/etL0LmsC4QlZDwxXpaoIMPH4VlnPnLz5HLD4/EgsYkv8zZgUGJTKq7R6AenkL0xJOZZGPvH4HbMGG8DxT2MPidClKKVukYL1LGAWQfNotTTMoBjy4LG6dS7Ayh51fA1Ua6SCVyhkrS+Pnu6UTWKNXdEWV5NpY2MnmHQk2nVtAD/OqpmS/368/Mpsug+s5IaORRlezTFBXq05udZyt9xMI08D7P5yXh9DxdtegnHeAoJEdovA/4nfYx+IEQDa1CletUNxln5GA+LYexhUNHzIdmaQmr4BQO4fJ8g2xHCh0lVHh+snqGWG4otq1kuRVoy5UeMzcigS3MaNAksxvxHKePyjjg4U2BVH//CxtFLiBag2jYF8Eq78RhN1VcONseeB9eLVdnoXB5KiY0LbbcRsGCUxsv7bkQpl0ShVENsGzQirjByxW9j1gHSE0rQHFqepueNVXCJdn8UjjliADtc8JLE/LEOJHDAObastcZRYYQ/22Sa5YJ6e5koEqthpZ+SUhDSlyP6bQKn7EPLGi2U3DmlG2BmIrAiUNOo3xdDl5Oyf8yMOcMKaUXSpEUSglI5WZsyzA1Ksgyi3jdOBIDhk61qKhw66yFlj44SsIhCkOdlBY3wSDvUrMyesVSBaV6rGe+OsB46R2ptSLD05D2S1Zv7j+o5P0nKxwoBQop99jvZttSZeyy1TPLtArHVFZqP8R+UXCY05ZK9/VA8MFh2UGs8AJpe/FPaxI3r5UQ6EmSByUgJVasGGsdH899gCIITeXwAqNyfi9r9OWcsaR0GxzKMG4jIQ5W+K4rMdsgLjSVkiW4+GLgC57XwRh9DFwmgBZ4noQqSv0H/Dg4BGpfE01KMoh1oBxpzhsjYBnO5RLjeLigiB2gkXdQ5FIZ+aF5Rn/Nwf5kha7vYL1wSN7GfxEbaKeyK7UejV6xBhROsSwpW7X7eauj7YKP5FN9EccUEmCyvPYnn6P8zq7sncl73lPSeAvCmWjKw1eQAD143TDxwKHapGpwvCBH2bYI7Mh5nn0hFGpmeBvcdZKSDtnWz8Gy3mloRdin8pO+AnofVoF2PLwpvRwYdZ5Tl3Ahe/uM/enzm9P4+wQDDtMV5HDqewYFh2H8eXtopwygwU4wSEWFDoSZKweGGC71hnLCNshdtoOYP8CR9e1wmC1RwWDZTuFRfi4tkAgkx+wRb+DIWahWZpvgpsNogm/U4c1zXONVB/Cp0RpWWLJS43OIqRy5r4DCaIQehHwbosqCoeh6ejSp51pIQ9SdsBNZRiVqkFcN7NQ+e/rvUaf9Z4pU05GB3ib3/JET3XJbc0w8pNtqSMTW4j1v/l9VSHDkgOJDFwpqOAcvH6r3zVhV/XM4oeKYVcnrHY88yaWRgtQAQX+cbWh0LDSDr8GwaAwBHe/lEWD//eTukskCr27XTa1MkqD8wceDpTuuRiSCv7XrF1ev5fmO3MfQQXx/CRzZ5jTIYD63fH9uHy5PjETsJpw3OxYy5jSAkGOEb65OnKm71eUp81MmtuarOAuCTchIghI0mzD5SKsALoDwzXsbbaRkUD+Msb17oe/3EOlJl1l6bRQrwGdwtBsERNRQIVnG+SlIT/eLYVP2rQitdXKwTabJL9IveXf/gQo4bnKbMjAlC7lNqTXeM2bMMaJtHPHrLGQxaL0aagA1GsM9MXj2ZUdtigN+5+2ts2nqe+V3kOdISyZDMDKt0r3g7j0AnKPmoIj28eLFD5ZhWtdYBYosfH1e+byRTpQUknpHs5mSz52azIPxQCzH535rMA4rikp4+nJpnKRVmHqUNB7Jz/JAjaVbJVKm5CHcdKf6rtNTQiE+LK8hQykyJBUJzGEXx/CUM28NHfet5ysDaqlJEoGEmXBSy9wcRSbKjc9Rm3qCEXHiyS6mAhPoYak9yqSFDHiYuSUrDIaxmrP/VWBxivXRjl4BPtDbaVLyIrw1qjrRjthJqp2qIHZhFLS6o62H28PcuFkThZM/gqWTx7FZYItXZ+5K1NJitDdtH78Xhi6fhiDJuxym553jM4iZ/Q3qgO5zbPj63leGwOaxKV5MUHCnahmiGraKplTMxM6o7ZGK0A0bJEsnL7grh6E+1gwhBfojCb92AenYjDsc/la51rznZUyddf881jrCbvM+CsxUdmg2LaAAu2AfgUiu9+aq3IjkoFzUWP/xTY9ieCn/c56fjntuLsDbqvG79/YcmuNr77PqyU+eZcVC+rfE0F8pMbbvfMUErf/YFXrNb57+SuBw2M5ut95tvFTJfDQt6pAv/1Ph9iX1m2vA67drIoTa5p/mAl/aEt+/Lc6gX9ou3KDruA3Os4OL2InvyXs5SlHXjS1oW6yerLP49jeIqs8Si6BbHGDyFtkgczksdgd/XgKqtviERCU60xvkWLeyqu3yHo2GN4imznH/i3SYJM32yyBV5q3azl/eyyVp5mFpB7GdtnS/S5cGwdo1Tt+oBT1Afy6R0NyRlqpjqo+EytRBQvujaeHcvFqPvih/cZu4kuU5mjseYDShDY9ToFfrLHMHkDlvumtjmyNrIWvrkYAaojmb+2FY98NIx2xTk/H8ntjYhSpMtPWlp0cXHsHwvkA10EbBe4n8tRp95hIa5Yo0yzydoLKHnOiG1H7yJjxqRZbGyyULt7fI+BR53K1WWS3E3xXq9XqnNSfZgkRNf42bnq1TYzKgfKpQzFxSbjx1VFokiY1gM3zoShoDN08ihKSoJQRNCPEjyqCvR8N/6hoPDMjnyWNYGq+PkJ16ur6m7WtZWluUsxKvhWxnCvyO8cppekEFR/I9Xj+9LpqRHYj2zosdg4Ox79sotqB3pP9gF3odtXKfHklQa6Qg1Nl1WQjULfabG5jGjA1mq/5wZ7DVmi/M/8QXvIxNvOPC5rsmhWClasWi039yXmfuyJiN3ed2kMLzOp1VXtwolLbNBRFZ7ermufZqnDypi7Z1BoN9Nvj1e9huYcAFzEcSyfYAbdd4TBZayBljj+HjQFtLTT0On7g8SNOn+BRsqwGWQZ/z1A8HtFSHjI3upQoTOW5GWYoFuKUc5+v2Vz2P/OP0Zl/CGuyDTH7Ex4YMnrlOFCbxauwBJHMAhnnXG3cJAXAxrqKFTXCM/Jr/oprHbhgWRz6TyGFEvc+alzZiBDJB7SFuYJq+aYbcx2XdIbh3dTss4pY74wTvpY9aSESRuAYk+0OhGvCMuBimiJhk/LaTOH1Tav/htjudNkYAWSBH3ybbuWs8yuAnW5vamKlivIBJ+/K/qFOin3C9C33scH4JhuXpyVz8oOcF/InNpr81SPaxN6JhmObLHxXAVtwe9/TRCcgr9sMA8eWFFHak4jPzPd3UtXlorFRFzobzmuIxHmovaMky8BrXZAS4jjyl3ePeCM4KwUEBiBztGBSEdTp4rFopyGDhYQm4XKeAQsrhQpQGssvKZP8voSI7IovoaY7qVvInOiRJ2JxhGCQjav9Mi6XraNMxoI496DgFpksqjBsw6XyiJ0/bwwD68H7dvQ+ftm7P9q5O/k7SfbJ+V8tBreNkYcOtHrmHz2QfWhB50mjha9lefQjm+CTDPo1mOGBBFGcYiIopxAELmVqbHckpF/MCA7fv+dXM2jQtopYgRv+g/Bigjo2fVXxM/O3NquXBmFNAFiGDbxBbNbPdbMZpR8lizDWM/aVwXLqSvaHUK23MKFND32KKy1Qj+rea2F+QSNyEu9mIapauteKU8hApWaEQthuWGzaErJXQV01xn1w8+IfToYt2+zgcRDwrgSZtr4Fhpyk7nsl3S6mJsEQX0cbjT1nsmpRGAV9Uy49wlus1dV4J8QioUTWJ3TBKOFQN+64Qw95uJu9Jse8JCszul6aNvEGrYlnVETBy1J+bzsUiNjodIe3fZwSGwwsh7dqkSp+RnJYT4jySIustUNojchBFwByG6SjKKEBCh6/YpMksydAjEqUv8EcMEe5qwfoUP9kum+5d09FTtyXY+jmYO+/V8ZAoh/TI1FGrRTgRnz4yoJ7L+Og4TbGTm/fOnuxV6oMfORcoUcHw/0GFv/5WWcvTpY2+tYbkW9VzwDp0WFUtefk6cakKZPnur/rWP4rWIPYJljbQmWudD5SoMMtY/+2l60LZ495CF7ZZl85SbB7JgbMU4neim1dJWLf4O2gPvmPAwJVhzBmuNxkAm5Fu3qk5keCHEibSQPfw6PhqPlVH5Q/rrgALiCRaw2nbBFv2Jl3KBTpERs0R+alU5MkscmkzPTpcoQSlAR+Gt5Mw3CTKyDLKWnCuwHTTuQzJ4vzOBkiOVAskvSHNoVbXfOZ+JL0R+0kay3fqjDi6u7l46ySYRY81OblKZVPvvuzF7pc5718UqOTooOMZDMhVkjv8OGG9+idgA8L+ZgYsOsorhprVpm4O2Yeu86YSrrg2RTSe0GVTZShNUzIK7qDhkYyv6arj53XX55ZoVk6lgGdLyXj1yyQ6cD/HQ7/TrQG8ncqX1JYlIVwc2jCsW79LwVJ/o4bpoVC0/Ju5kdKJhnPsfKWBI2GPj2236FCYQQ7QUu0eEgUUwpFVs9KJOfXQhfrZLH4XL5+9naUOZnkerLYF6nbAEWuQSj8MNICIJYrfS5UYJH8nhzuqD2YG+Te4shXI1cTRk6fj0z+dOctv7BlOVIHrthn5I1/m0ZmPmdQzL15PYvAA/mkQXLOJBTwE0cjRzzH50HiLWPQeH1yEEGXufoKdzonPuUmxrVZK69YQbWyo445spuvyTHWiMnHtzBymhsQT3Zve3SQIFg+2ayhbp1WwhjvcTes9jEQiUgSnJyMcVrcUQefFFmcSaTm+l85k32n9VQSHOAwZCN3ugqSDGbNzYaiLUqDAY1WLXIvf/jknVOHJIc9Qfw4MfGyOxzgeTN9k2xFeubiZbcgmZA6sIU6HjMmmuKroRYr352YfHnsdsTc1xQ8kxu56yu8V/j03cqU6PhdIuY4ljcz3ajA1HN0k1YywxCORPdA4j5EumldbMkASaZof0Rcc0cYSzl2CxyUdOqXBlR6kBO3RhQu86ENT/yS3rErr4Xi8WbUjwPZ2ISGBblxfA1sAmFdvqDgtALHyaNfZx/z//gWPTO+eBbdf1tczX0zd2NaC8ESzr0DeyJbJKY3nBzQjvdMBqd7ODEpTprADjCAXYIzT4xjS3FebP7rVv/ZRIDBm0bSszA+dJ9QMy5mDK1JZfIY8jNuvfEEpTaMkGkQ863OToSyMpFC+05WIYVrYCUjRJJKW5nHpx3rFlMCTymsLST+7eUlziPelNBOpukU8LUuxZ30jACneP9+XKiFT4hLol0Uyc4Gydf/Fx3OrLMbzlvEYE38DbKBCztqllYIOrvQ6+ysyJ2OulWg12fmGbQI+wVKlSjwXgyzUAtsKFCY1jLGR8X5haJSqmFhwGndiIA3AxWVhuW0KmVQHURqBiTXw2UARbcdNgmiim2C4bQDPUFJbpbGRewy9yMqynkZdB8CkvcYUQq1Xpx3Tn/XDoX5hvcUKrmz77v7alPTRdvoGc47ZOXz63+8MTOqS022WBf6LJsErM+C51ua8K4RV5yXLlO15eEWcbdih8L6CMBsRojjUyOAMNwgbqbpW1sy324Sl/S2gJxpQOagqWUegvfU0mn/Rm+gbSnajt+YfG59jxyfrRNf0yo6XCfOQCx6k65zkTTApZ/sXQLhk15HIpOCjhKhDKZsEOkEKUzSMKKNmP2BQo+oYYzOMIcDwqe3RmAkjxbPXfTUiIyR0uLZOtnkBWIV3s1cfbQzkUA1cigNtgEk0cJia+ZTyRydzDzDeua1HtL1uRrca3r52f3Ie+cdeLX3/Tni5v0IF99VEtH67K57fwTtVmPX+grLm/dP6TC826QV1LLxJ539qa2lvjfc5nt25a9pDg8TtG/EF+dXwzG7e+1EKq1mf34p4d5/GpTKBa4t7Ruj5eVeDKMSeXRRlDEIlRq7r/cBVs4sT0YFsxPOK020X3jsd+ZXnRmCxp/4PMT0SNnbM0NLpr9XaJkb+yHm4LrXTyW7sZkNqdrUol56aMS3mh2nUFp/puWlJ1OI3n/egm48eTXM+T3tZGaqrq+WOX/LZmA72SYsbZ9ad5OF7waQUauFnlJ8V1hs0pUk71IyNKXeThgDfNeuIsnbaLDy3B+pBwhJiTuAbB8CouUONYk7TPwamlTy1BAdF2Mgrl8tZBZTWxcRXldWlXeQ8jmq8L33Nz6GPA+K8vLitmX8fmFhFPILId0klQAWExFmqyVPlTLM1Yp1QBjyiLbZbMzhmP5HTqkJwV+VB9Rs28demeTt6yEsF9n1S5IcHPSL/Knc2D2cJVbJP3bKQ4Kts0y3NaLMD1YS/s7EAd0iQmtNJGroCqov4jZQMF5kTxvRLAjh7jDkfJkrwzJbzGwZljlxyuUUnnaIEasNHdxXpm9Jp7Nvp+80EcY/12l2cbgUKcE/iL1NjMIt9qIV40f6YQuTEhlNbCSfh2iGG3sKUeyJVcGJjab00XTzQNpaPGrp0qeWQ86wX3Bn8cjevhLychBZLjVOtm7Lblb7KXQ4Auyb2+TE8rdKDNYbuPqbpbwqG8+CD1trkQf+odWv38vvZnLAFLh2Qqq9QbrqQyXrw8fkqVwWKlIJtz3++rszkgnhZ0c6LUzoV1rkbTWHZY1Oxdij5FAdYfKypcZCvLeMuxUnJb+gEtdhyhTqqj/Vuqhgc0C0PqAFHej7nFrpuvtXIsvnkxQln+S65AtpwqFdlASmdFY5DaI4qwSpVeJIFbER8kjPwnjoLgYYvcvrKF3CRVU3GyNPo36c5GV7CJ86UfubdJX4Q2wS7uOkw3tTJ378ZGGmJIwYlE+u/00R4RxPI33GTjcLXChpT3SXxVkQlW++qStyfL7tvuRgHc+KNEjYD/Qe/kxphSDNnkORfKmVGQ4MlrSqxd4WKKoc89Wn8KWv2Cx0W0Kt872HTqxioIMwqPwYPC1dv4XPlpta/avDQeFX7k23kUUAqc40OwI0ZBH3SYT3/BMpuUC86I7GwWyXPxdh+d068fBsjR/qdjZi2ab5lOQOGS3rjp4G8eLbdcqiM80V9y9xnVxREkK+SgTewctQadbJQXU3V2GXLKMCTa6XotQvNikXc6ZRf91IAxcnJxPNGy1Pui9h4f4STEDyIn+ci6Alkr+EgesryUW6+TuZiSh2tVtpL2VdO/WvzmBjdRgVRTF/vtjtq45P9m0S/RfiRxvQ3+RCysy7DP9+USfmCPGqa+vOLqZnD3kuFTaS2UXQV6at8FLZlrAV2YL3sjBLeDdtYxkTQVcL7MxxwXrm3YLNzLcLVqVvRr1dJQdR8egSuhNaMN0lxAhE9T4+lnpXhIw35zx8Nx46IYuv/UnM/ZLHjF/LW3/vAUbuZQqAe7Q0VLMRaLGvyEDFVloDMB7saDCICsnOH5La+52GWdUSmadSVM+jyuMI/koVQkn+qmVkHbP4yFV2OVoG2kUhh84g9S4Ea5jYoSiSC/FsItLMQiFhiRi5Yn5ZBShC0r7EJx4aUuD4K7pXVUJH0RNHx/sZCAvl5I1MHJ4pimBr3dxGdGwT+Adg5UwRe0QEEqg7FW/PH0r/knzT1vbyloC/zTmuNwt/r3eUu09kJ2NBZIABT+Bfs1rKcN5shdhFHceDjHPamteKokM/sPRNRqjZDjsPKcGxH2E9ujKoDhOBFe5acjHzacn/z5ilVgQh/DKsDj6YqIGfgr6vwKFH1RL87JKSYjDtpswpBnP9jpI/lOBFYrNkt8YqiiyLtKROV0XFbtQtxkvnh9QX1etEG3yb+ZPUc18KBU+jBHBiMGPPWla4ToYVjAK8XRSpyhWowM/P7poKuDmi9GG7lEcD4clTi77twFpADv0uTuQkTRzifvDX3Mqxk7m9HHKSZ8R9eDnwpWtucHhlBxarsU//JPZXVEOkoWWVCP+pqsrTguJuBCUGMgGTeZzl1fGNF/PbUFFhDc4zuhj+VkuSUjbv4d4ErY6nh+VwQa+yFa931g4wRyyrkSiK68ZqLV6HBfXWsrpCUjq+iXUZNh9c2toNDuenkc+Y4Fg8KwcCmgOT8nsPCz+yaKRWXVaH9RJR9qAWJ2RbQxJUc2DYbcZgZRFEAwnTKE+kExgSaWPXIFGNra7KifjESdkgrIH6VouH7orunIXuTghzwV8P9GxqtycSwdAM3Z4lkDE0f7Bep+QE5S1VkT+YRoHEBB2jo9kA1YZLzDbxRp28XXZHsS2BGV1wQ+xXQRMOVr7QgNhFfHkN2628M7TAVhTzcO/FmVy+i6C4GRPZCM6nv7kwZkDZbXJxDDdhtLib2aZqi21WJPp/XNGVoK/VN9w1u4jL+7EVJuNLufuf1b7mPlrYJvB0ShYrSMyAEWWE28H/8m9h8sKdseG0GbR40BUCuzzS2KGxM4JNWWVyTgZHLV5z0kY14ECUQjlwZg0dTHzFBl+YYtYffwjpBXiRjWV8HQI61tguPfpA7Yiv/mWDQSJfLG9O9HBpy7sbkVplk2r322Wgy/xNvhZVyODIHsJXL+HyItVVCfEDy6Q0qfbFf7tw7dwDDIvZdi1KUPHvriNi/m6rDTAP5OK7A/h38dj7QJ6okSJBBEmhBE1kr40afqeaGxMd3dKPw4+5H5TG4eEuh5H1EKMrtzJrmMuYQc5XoFitm2fFmTwIZrdFIZHJh4Bq1cHhL8KZwiyQaY0RhKrQlIget7lCEqq6tRtzAqjcPhlgeHG/0FneEVRmLlKwdpvAGiFBJ+/aHkiHATmamRv7dgnzbj82+MWhe2RI53cPUKFkgO6o+/aOgI/qnKFMhJIxbzlEjkTDMmVGHNj3kLTl9HU4n77rPamDrZNZTq84OFv0foDut7qGXNVCjDxNr2ts85eDdyxVmcI+JcUUQdPX4x9AV/9eNoqq6WEOtf4Jfm2O/SqhhkFPlrIDAZFKEkgAqyeX+n31IKoGJc+UQQMKiUi/tahhVSA4EEOnrT30GgIh+TjgT7maljsQvZwaA+M1uTADrB8v4PdXJLLqASmU9N50Q5FQMR+J4Lkizk5y9kXYgh6t3NUpfst0bJOomop45IxZkuc1U5ppsoahmHUUyXkHhOSMYolgLTsXDnLEy69FEuQ0aHtTJwFfSQMRiyQlRX7b+ZmPLnIBk9J5QWyTc5cP2ztUY0rrPMOc2ulhl0shYBnKg+F3/BC7gSf9RGsaQvujNewS5HC0qNga9ZpCQhaxsQS0AqV0UF6+eab6/oyOSMjwsaezwLKvK+Yz/RgfyjzMmRpMOCFWTSWjOQCbFBE0jRA8WsPJVLXTZC5pDYSl9wUdMEA7lKv2eLA5w8hTpCa8YwYnswPedhLmZ5FKnEdtcomLxW17DioRZtPMBdSHvd9CajA1ZLw9EERedTDl2f+UxtDh56QTgsAgACEF+6g8reAkEP6NFwjMXFMmyDXnys5zpjbpoiLj4Y0BSLSVHS4CBVmbII+V+nLIJIfbifDo54lz6510CKkC916k6ELsvqb7xhZMtAiyIaE5TgW8Ty5XxgbNbm15BD5Kahdm0mLwK0oOsTRXEI9+cVgtTvQ9jIJw7H6vHeOjv+zshsslcpLuRwNsSstmoa1iDYlMCIcj5ZM8jV0+UK9XfUA9XZOuWphlJg2pT9H0G5Ch6Wny+vsWWZohNZ6nwdUR/FMBLGkBOA9exgWGcTpeBzE873SUaiv2jyoLRN+J+O/gaiwxGp91m/mp5QzPjfPg/DzBg07+h9MPIx8NC+URRjVRjNu9WnNrLs1+tePCpMjhaTRQJviaOVEWnuBnsQOEPiGQ2NBObCgUul0idbVYGyd23kxNbGvH7g7QptcD6sMLVyA1ctIOyvZeqK+DsBIoJEBf+oJcw0MiImfAyVsrQSJhjnPfGupR0RVoPApBqmRt22dqOLAJMcbBA5HC1TpcjT/F4BzgMoOcUOcfUSAOad9WrZb/5SVObIaEJqNZg4SirywwXwFPcBSRKDL51jh4PntD0Nf24DIZ4/tZhalBZ7jQ5/IRsaWSuTY9HMw+HQ85Iu0kXKYAwT9DXtwu2QdP8mBojP/gGrZpqIc7nTYYPDngdsf7uJbRtG6BnN25Yr7VjHlDeZd35cAPAEBemeR4Of0ZcOLqK4b3LeC+UtTYz6hIadxxDQ+SrHKmiYILZGhOsT8jW3YIs3804rEvbofX8PoQyqC/zYIm4EWmNmDAU5USziT0itsT/izFZYqBDcyiuSrM/tUXmrVF/3RedGFwb8LIz4DM6xwaisEbLYMkU9US20lYCu7tf0kdAp/LB5MMEjltHaRT1b2ko7ppsqzSzK5/KYX5lEE44EP3lyZ5jaAWTB5SEw9nVGYEv+kFRveV2yEeDvwKSP/vS/olyky0otM35eZjiv70s/KsVvjrsBptelV8R6wpZPaxfWW1D/Es+C3lBQW89lixSnnJH6aDeJhNByPvxp2LOZdEuEu/e0LN5Kpt6hRPJv+bGLmh50EdZyataV76Pokc9yHKwYg/vVx2sUuSM5rMrX+jSGKGOswJv6jA+CsmNIAigYkz66bK5CF6SUZJDslOpzQmsu7YDXamOa4L3iwf17XSj2W6TSKxOwuPsNgH25NxRrcnSJTF283LIWMauUD/6A9u2Txe+e0ljr/+5bEdUedg5+jfhGCxCiweLbULsEZ6eCfDnSjSb3Q+Z/LE6bpCxS4XrSgDVNjqAJFW/6mNUY9gSPG71aTVjpz8Z/etLBws2ZK58eIou8VvuOOaNFwnkTvb+xiooHRIRTnUfyTKNsCA2louOqj5Vi71SPDXEQNLGEP/MiVs1PvQwQrXftBN94LdPyyvAyeNKoUUrR9uF2eSTWdCcjpf4uk1SJGYBgDOFBrxJSUVuP8QerC1E9t04HDRiWg9XQVejTjyqscYs5QF0ilIr7ye4P9zNuGX0bYVHBI7DXECikNWKJp5dP59tRj49cR2sAe/z7on3ltHz7q8EKxeRv0N+PdmPRpkowrduwC24/7sJ4n3uFooTrmNR05VCx7T+QrOBgHJK+Fo1o+M2pjDSvr5uJ1kmfXDVA0mBf9iIKI+shP2kYSw/4762Eq1f1X7qEXYx7SCPugf9n/j/j3oQ/m+1iKEdcf5BpxDQ1c0nWLnGFcn+Gj3CJWMRvv2/0iDxam7V4RzGToEX8n8W6luHP/38GrcLgOCMyulqN5ePjeJUnPc6uUzaWhAc8bPeMXRau1S2Ez0/3+goIAzdxBvfh7+K0b/Hf28PMNJnWHVH8cT5T/DLNHwAkSyJC5lvhP+2/87qfifSRhsptOunw8hF0SDjWU4pEJvjtec//33/53/DeLEr6KzT5w3+HBjPB0uebWUyBx58vlKQCF4TNNuHz6dantpbx3K1ddEjmY5X59kgEfWxYE88xrLPdupJ466Gqwfh7D3XLa3D1mgHCDIKUF1NtTPROE3vDb/dJXgmG8wbQQ4QI4HB6upSex60n/ZBwdzUYxooHfQnYx7iR2szi3V2BYiwqWrglydfBslhc9NLx4vRIruEbVQPixwAUVjSbKrQG1Spt75Jsp1LXyRCS0gHJLzagEyuJ6VL1ppN4vWSjo54rQ3+vjqnEiZ4HbfxQz5O+ORGxRyEI28wD0I66obd6SD8EkvXdL5h5xLYp11kB3jGQO5EjM0+Mi6bne/b44HTKxTWyvrtw+bBagEUncEiOKw9zJkEuGIAvU8uSF1eQ19zLJ9Ik+bSNbZUCGvBi5giVcErqk2HCFmPELfsCgq8vByNwiyXJPqYkupB40d/F+vIrPTFOmxrgBUhBwZaT9VbynRidUPfu+YyVFZWadkX1QUp12vltEta6QeeC7/HFVh+bJ/vuTlfbPPtwkjI9/uqljfv/n65SM7/TeAl1GmBrvlFK3LjmXyUbH1zqtQ6hCXfdcGX1Ujk252qf0xHU0XRw8Zgl1iQUCQK2D6OdVJQgzO3iUsKKJ6saYRBU3BrguIrmHkco/8kqoW1WiGMtjPGyW3Znaq2bLSCTLcrCFKzlfeZml4EqdPvOfWNYaAOB0/O3/ahay5xwzDOOg58sHkjW8f7v75ViOXgTDwM/wgVwUO7l78G4T5TxDc2aU2HSccnafHgdojYWkrLa7jG2QX0j8w7U74+xkyIWqx1KaoBWhqPn1KHv3cNJJ1MBj8nXbPhB4YmhRxAmWGEjOqDH7oknmNBmsGK1JRo6TMIguIsw1641PMdvKwVVeVUhaCNmOYJ7d1YbdktBrM1zm1dDSb7VhGj8HFZ9ffu6pGrfV1HZGFtCYb2QFiz5hWCfsJe9Tlp7BY1kVtkz/OQsaa9LiHFq0nNydtBs7G2X1tcTysl47oL++QzZ5F02E679wZTR5UdehFQu5MJP/I0kxGJedvSeckBEGdSd3kcEzbeLMCmn9iG7nN5snizu0vdH/fu/zBlLYIVmfEICwOFpXUDdtlVjGEcxVIRWspyvQc8JFLEeHtEsgEylC5kxGRnY0AMyNlCc5sWQbm3Op6wSJVvXchJkkIRbjpyCjP+OiSY1f+OuScH1JlP7le8I0OsXCa+Vie5OepxseBu4WjzOlm3vwrOJYLkBd9LGcRPSuuMfgJ65uap3C5rHM5Yw+N8u1f6h9DG6jf5ayDweDvtHvpwgcGp8skGwZOL+YabCUZ3+RsMKnZ84Y20n+Te8kk003OD5eUI62jjqLBm+27G8twlQvfCflunNtmOt3zELd6b3x2/V8n3eqDH45pNxQ6I5CoMd8+tk3zBB6QhXJvgQeae49hFyoEjcWGz4EPinmKv82h8fqbTJYttjZFR43m1FLEqOhkbBHpVaYG4BePpAF034LwnaTh0/+IkxzgSw4hXPiIznUI7/EiHel5G8dFNODB/VIqlgaaTNCQIygomLI8/eUOs5NDXZcDapZ4taVQC7s+mI5EATquQ0BltbON6LtDa0WJBmlUCApsZL2wCzI6XEsa14M4lEvrrkIcMXFlZnYg7CnJyQiB7iVNCKtefhFORI+AoDkFQGsk7b1Zf5KLYTs8oT5k+qvIpAPWh+QhJ/086B0GMBS+IqmrUaFnM9VtpvPCSTTaokdeDBtHS+bq86tamx1iwT5cQ4rMhfoJto1auZbWAgcTsUsAh796F4KIVujo/qBCj7rv9Kx+uHicCIJMMNqXKe8yg9/UvuV7lOjQlpiw4s66jUBrTeMBmOikc7A6p2N/Hk7vxR2prTJVvMoHkraVH7Hcl1uaB8C6w1IV7YX0FbVlThnm7oSzT36SuhCUGSQU1VDaVCXGuUYcrAygjNBuIoowuX4/M4lsxDZ4vqYSAnDQoZytv2FeEnlFSLAxK5k7bYozF4sGTYpl2UL0kgXYNV7OS/mrf2rf63RN+z8Gn2zc2216aqr3J6jKjf4/6zbz7l2t5Q9HbrHOIKY0yq8nKpv4N1xP/124BcJ56/Dgc5K+8K4gGJr0kS0wNbxVxOhWR+bF6dFa5hQOcT54cZ3N/KEvNm5Z75rpzY9GXpel0BeiL3x3jg1Zn3O3KUfw7vjkFfV0L2iYP0mNoaNEXm6aBcYY6wCKm7moDXY3hxcaq7142o2vpgFKb6fMlH93lD3oGutXlAd9rZHj4DbiOci4iFUwXpAEe/5HEt7D9sLt45J4bjqLPFu4ANPAY0LkiAtUMT/6FlojiUs7SV80sj5fDAoFb89FBXwkGAI9Vfh8uHV2txmD14ga+wX71ovp0Wi/emYk8eoyxwDZ8VY1WcZexsWrHzHyxwAneonVo0lLvBPAzL8epSi8oB51VG1J9FDO2LtK/GURVVtvzLnT4oPDc0XoSVWG87S0YCIGm+oLalU2mdwJV4UN7puVrkYid9R9nCjrLDDWsnDNZ49yx6vIc+fWloBQseHPfGe7H0vme/eXTEOOHSqewIYZKvVwaV6uzkw5iNhWHMOv4Z28IPI3HL1g5SCZgIkLgTwESrdE05zffuQm2vWnj/zUAEJvSocLsU9z8ZH7W1c0hFNAazfxUWWr+QkSTStf9mRkfevRrLDxV/s5saoo7sm6fHkzjFH+OnElhXt0xcD76zAOpoaJsS3170CbY4GtLu4dwIFAyey3WcOqDT9eBNH6MPDcsaAFvVWG0Xp6w70o6cI2GkosjN1Z/QZwZmVqqU7pjJFfeJrcowtpKRJAP8gvteQKLcleomdIlcVeg+bS/ecUTEBD9ahpSd/50oY4Dhg7+vaOSwSv4e+Y3fy25MQP2YNu2viLgQaGseYFlyzhXASuMPRRXmqUUYbgEcf7NiVspkHjOwbQTWxJr+etIsKgHCeSgVZgaLIOAt3N/4QwrtwLIcSW7MAznoBXj1MTfZGiEcEs+J7uSAtBkmbM4TSRjYjbm+HNhHOK2ZQF6ZxYqG3TSc/OCI58OYSmVoWJf7cZ2YGKyDozlD5J5KPIGbq+WJsxBLI9JJN1mScJCFbm6Ldt+rXs4vJEFlP7y5k6Z6V9gK2y3BtJdUZ2bs41beqRQ+jwGG7BZ1GNCjViaTz5NhNXllYPelSJ61Q3Fs2Z0Cz3buzXFpIDe+AGqcgNdotxPsRRnWeaUY+OmA7VlpGOrmZLYhMO3BLXyoVmKKAAgLm2uuoW6DbnfBP4dG1TJf2gFcRuQaFbLdvf0HSzOd/YDH139qU+4E6P/53ERDzuzWfemM8/F8IlPUn+SyBWjoEgbc5RZE3j4AwQGChYNeTpkHFs6Wsn4hMqErrKRVNPP3HO3CbE/dRn+CIS7CO3wFo1+rEBEgqISjYsk6cffbZQuUTS0otklqUTTt0AdgrlBMUJ2mb3/3bqXtAMRoMCnlZeTCfhXVILthYWIXFCY5hl3YHCRKFcZRWNEQbBPsEntCRzSuAdGlp9wQxIdjghGaJQAhZCEujYkANwU0lo0bWXSR3olMeojr/EtAjFSVlyR2FHOrmMSJHQ5PqHo6nrJ/lyi7t0L5mXKJ2deUOL13pjgKmerCMjuK3iMXow1hX1HMD929FP6JoJkTOPiDxVEw8pQfpiXpAlUMkRTLi0WWmnKtbee8ZLkLjJVRh7cwwBsUgW6LCzIgj0huh5QDXUgqrC5UEnWsQF+v4iZ0w1e8iqhARWmzCbHUb2Xb0qIwKffjrZDYlxgeI7abZQP4KlCe7htZ+5JHEM+T1KjI4/OHZn+vjspnRRsoWidQzeKIrGiwzsOUFiMTBZL4Ap7HrZ2V2fg6egjOjBVjipMf+KGqTAyV8fsVpxEqQzK+AcfV0Kzl92cfkeZE+83jThPlbNWPuL3qV8Sre8ELAwF6OJQKHk6Glfmew271fjI03yBjErV+uyuZmLJSQmtE0y3PLm43X24MSfvDQAU+VpmnXeHoUnaj6lJZ2mHEBd4rdV1QuJ0cw2BKOVPyQE7iKI1tVqpaDKRbkwiguUPFISjiCyT9BwCb00BzBEMNXZTqxlIFYski9EyiS7pr3I6C7N3YwKmuYQRryHscfObZCkn0K6tj6HaB2mjbTDocJ0Aw3i3wUl8RJGBQ5jUWbNpgJUDQ2VVJvlHdLcebKlTJYvURn3He53R3qKorZaBUNPPYnn6tx2PcfiELrZRNU28piNyuPTPD6Z1RNLCXdllCM8mOnzjVHctTW/blnaWBlCeWhUeT+dA5OAr9/3edE2RAos0sW+j2WlOmC+R3HXsp2xGANstLmDSkaZdDYYAvP0RceTZa2PofbSNDz8QkOTv6mTL5QcAYaKSRecK83J2cq+RdLwsF/IOT/Y96GYju4+wG7dDgYwS+Rc5jcJYtd+xSioCMT2IChkL2E6/t2IyDsNgVkoCFSQZ6SgLGGeSiCGbNUPkiiP4D4UGUGN2/AHgWiI/E7MqL65EQvtJPgqy8DDrMTDDbZI496bgkQ1KF8nAWJyaXoGXqMEgoUPystawC5Yhgz4TjD8Y4HryNzwCewyZfDnXNogWqLIblhHZamyDHK4O8GQDvcUvI4QO1I++R1bB9wWAPI2uYgcIb90v9vPpi3ms1l2+PKee6HX9uLPTqbX4xfg/8ZGoluEEKdnKw/+E/En7oyNHhkP5xLv9tpTGrsW2Jn22jhvfWIUZf7b/Bi1DtQZXuzxBPi5H8FJIWtrvfE1SjPc8/TDMB6j8HFBdM3Z0ZUm0z3uQfD+caadfL83QmrGc+bLmi/9c6m3z6KwdAkl6xpTfpsVjewOTL3yAeAnP3NS2GRJkU+67+PHjzY/qd9IcKDopqElaZmYu33QjD7+Fxoyrn9ccr3eLcQlDCoqgkPp1jLXF/XA6Ir93Qj8lbtoYCOiOMuNSGsaUDVXtDdEri4I+W6Rx+dNVRGKyxnzje7Wl50pdPseovCRPhRxVpmgmUW27gk24zkvGozKlAGIPr33L8gcXnEPQ+xIcJUUYPPgCfMctI5h5G1vYzOvUepdBSEWJNxn3MAAbSWXmA8oPB/nGsADG7Atc/ltBXUgeYSNmQV1+yurbM6PzszQKfY0ZDZBz1MXLmwxxYgQxQUXircdHoPJ+dtb59Wertjz+ozKkgPQiXGpvs7GzbDvhvazUlYg+ba730XAONBnHg3EpKuZ5MbIBexm45LH+ibILvqTuJxUaMIetlWfNxO7FKimyYxTpdEI0WyrFqO5Z/sbzegOKgsfIdqDDq+vimoFvMFYEf8LiBJhV0FI54hW1Q3kH8GtZmMuJ0FwMCBSDInxLSZdwNNa7J4X7RTNg7i+HcDmlHd2vKs6AFjh1ckkdrfUi+2Tm+ZWehO4BwrqLVZCqIrAuXX41gW5LKTHNKiWFAaAwbMxyHYtTqPzenYNNCIbGYsvLID2XQGJSuvC29fujpAUtBKKMHECaXF+c0fiQFICWn8pWMS3VzH6eGvPpV//mjIht9AFKVKN0RvK0iOREogvQ1g/OaYyTpQgEqqOPb9JtYx+OFuS71NEFtIt+qSQOjmLY3X7+MYgIFE0NoyLSOCMZPjvl9Um0FODYg3zIjEWYy/BmifF8lim8EXtE90b93XubgMI+mbw+otmROfUKFGYPs8D3INMh6Y5vU1SNAHd1HQ8nPij6lq1JcN/704oYkHrVbNCXFTMzkm/StR09fp8lhVussz3+Ew7Og1EKpjxeDVvNkKLSI6pn1Ofz04usrIYjvDH6BpuR7+XzaewrDd3dm9rlW4AR/6n9Ik706C3c+G9IKatOjV+ckN30Kel+xBI+uQLWRVvFMj8euHseHHXJZwTMz+TRTKAvz4hDZAMbDNVEhbbYpKIyy4BioWs0AUliaQYpPqxnjkhsMEisOXS9dNVHZKuycHyr4Od9EmIbtyFxWpMB8kvKl969IzUgSiGKRf1FUiHJI2DWHoNGCZWhUGStNZvyl+8nfC1+KIXRCmhhbSpCchafbmTryxpKVgrblAbRTsvdMnHxL+pDqeaXT7YRMk5TDOirt/4bd8bc79JVh3dORCYaRTHkH4sv+nH8bj0yIYMmTHBLnpA8SZJtCXYBbJEIatfjfEswvOdnAfZPi99TFxW1xaeQwKlLTSqf/9YXgIiA3gOGMBpMGqVA36b+WzUEgLDA7wqyz1kFtpdcKCcHoVdGmi9MiPsmZMqWGZots7McPDEsBcwMlNO4X0akoTXjMFVPKELQjNv6RgUPcPooZZsSAstyg0lyJ/PPn5lg0zcoQviURYcUVMew49OmLzLBAMqYJp0FTNJdOZ+sa1ukD0Eqdi2Zev+WhlmqaawgWIXegb2OEs2IrbPna+cow66fu780Xog7sMcb7O9up6LYRLwPvXSmkarZyQisoCFUXXe2kqDtvV8yOVPzHQ0/hASo7/X0KVFjRFR0zShXK7ej1GOy9Qfq3Mk3ql/liWVZS0YFHniMTTuUE/OG3ez1LBbdlrTAXx9nY0Hvn4V2G0DaTMNdounfKgse4RdabJAgZMtaEqJrC9YBQX7SI7fJgCL0rD730cxeLYzd52PUs8pRG7M9/O6L8For9cXspeztz2jmOVqUbZzEos7FRlI5/af3aRmftSHNWZgkSGLEPg3yg7hIkei04n2vAjjBJeFiY6W0koESVoBo6RyAtDT/Wd3szKyaUr5V/AiXGaYbMNm+lbCocifs2acyre2UqyWeVtgIODO/C2fO++Wpmt5RaGuZw9keFNFXyGsJhyymvN775LfN2RMOo3fUIXVKciqFYiGIX+myYYcvLZsM3jfinT8GscvgrTB2HX62MhK9JuaKZ3MEWxQDfDOmqO4L/EQG93iDztFklkt7pP4dlf7h6FFBWLBtG9dMUVJ3vTq9YkXqNW+8V5ztJKj+ok5jVntPdx0ABshdX2Abd11KMAcGOzxZWdtLUUlg0uG8uqm8qxvwr/7KoZHEMGUWCsX+DRK8EY6mToZGGolnfqyk65BxttAMzVs1OIXkWpQxMipzN5T3X2Z+7DP3nz5sANn1oX/Zc6sANnv1uZWpREmGT6sTsIAxMRbnw4rsR4FsIiOtz64/oavZz51eb9TTGTDaBy5sahHMaNhjhO/vDJWiOgnnZMnaEtfPiL7moX1AH1PXLMa/s8eSJudMZALiUAGxq2AIIhELlyLoSp5MeIyw1L5+Cw89+dxE2mqEYBkzgjhP18eB7i0FxREGhmQxRny9sQZw64muxdBcgnqyS8et5XloFwIoj3uDNTpWia63w5DVu90K9MT/OwxRj5XTlrBdzC3s1laYGHfP4mcF8fstFNqe5xXvgarrz+nQcwCeKfSlLxrjnwHfhbB0glxl+jL8jgEvG4Be1iIdojEnQ+PomBBPZyUgvLBdT3bzgqhDatweIdYRFg9MN1f8NEiXn4zTFF53TLtF7AZZUbCnFEVm1yzch5EZBmYUAsP0zqEb3VNIu3VKyH99UOiqW0DoFP26Axf1+LuRu7kOjQEN7IliK88JIhPTUKwja7VPR+TU2An9dBFxa6uvoXrXoKqPstW0GZ9DvV0UiKqTlM+RcAn/ngHXxeXYtFgrzySRMhjFaxEWjyHlclV7GmtaChSyrqVs9JcgqQloix8tlZWOf33xWWrOFq78Wb+1b99ul9Jzd2UKJ8DGqaYBRj+cZDjgXNabF2o/coxpyuPuk8I4V1oSioLXjUgVj5WT0mE6MHwUVEnuMirRDgcPK8xmHN35/frEOe1A379mH2/BjBDYzYd2NWfw6v7ztoqwbwTAQgCyde/GtgtrRKUuvcMiWZ2Nufr9rmI3sIvYq5G9YvVS1CR3jw8iYFjt/XybX56CHmNnqKe3HFNauj3uG8YHgLOYI4w5S6+mI2SUXS0GRAf7jJIrKJT+PABN4/p67s5oNxdsHo62VufZr+qJ8gj/wcYkfPbvLCmj0hf+0WcMuOC5NBprRIC7JvZlW5syzvZZKg4IxTWtq6ykZGMMJ7b1V1EXTUz7Kmf1SXUCluKiKlomBPAE+xjCOfQRbuXCmoZjH9jklcez/O8uKW2tMmeqG8thCFRB1JuyHZRop+mS/8OumeazWjuJ2czI+GQf/9g05tfjLIOS+5Zasy7zZjNg1VqoaC8Nt/4FqMpXn2+9vHVqkK58MmjaSPPYysVKZHJkGb6NTHs64LiwWoMsug1WL9aQMF92oN4JjsF4PhY0Mpr4ucz8gXIBAg4uE4DZ2B4oKt8eqMy3N37pzkqY1s/9SvCC7kE50wjmvdSmJ4z6XAewf8zumOwyYfp5SdRcWjdmLM7/XqPrD+SCdirMmTaskoFOehyfInfC282tKz44njP+wp145L4dLuQbdtSYbD2fKSvjkUPc+VdH+33audZ1wIqAyjfMprxSu7dMCTtTrMOvA4iaEmVRjIYky0AeFkw6/AThDEMEcb0ceCVEA+mEzxNua4oNSd0v7zSLVXhsOmiX5U1j17am3TpTTOOdnMOexZoZo8Az+41bNUs2AKlDm4fuuptbudrnBlGF/7kZdNQ5qCw1gH0qxPTeniLWGi1lA8jm/DRdXazBElAf5enbRv+ZJJW09gQtEM7Yfev6lh0ruGIjQ77TA5WiVQ6Q5ItbhvFDwXBbYrosNbyVtNYI8TPaiFCBiHCdtpfdXhvDf3rBXac684ZL06pqm7NaG7szKdV96qrVixkpKI1sYvsQS+pJ2TV+NZZVJjCYea8ijJXfdyy8ofG8Z3q2W1YlRb+8vW4Y05t54QJf+DrqkzTTsaei1QPgwVk3DDLH1Kb4JF9vS02pzXu3ODMu/0YovmPn1ulqZg3u01KSGqvA15DGQ0BgLa+itNiAPQCwlUT3bYmlM2IrLby2O9oiX6GynnlaUqHdHh/KVXdlX0x379F4Aqy63CIzS5ZimivQTg9einmSvhRfBDOurWUCCykapyBzSwyU9H93Q1V6QuYvXXk3hUi/LaL4pDGq/UZyvG58wkcrhHotWeA8on4UaawUP911lBtCkzOohpRv2cuX2LTBMAuiBGuhorMbQiX36umhr2zjhXWsGrF/IptPm/5xoMA9TSq/k6g4De1tv3g0Ky6M3ZzpPy0gEfefcFA4bkuiTNtdwwYv68jIiaOaYYjvhwphlpsnoKGReamxoBlZeapsjbPmL6IbhPR6LCnpcry5Vd0xyif0p3zIWXIKxCUt3Z9z+BtQRfOAzXZwyHJFKsZytRzcN2zz6OhoNi1JnoELQxFN2F8ttyelnR5ZXP4avDyePueC1KPYoqIXuNldANRXVuiOIKub9UKGCOsgoRuftShs46AzrGpWZ9aronYHUhUJaAtqUgwsp2Li3tRokFpDZYkgSP59LPQtpIUKi+NXt+/3fxkRy9ismvxwR1krQtdiLU9wq7hTE40P7dItTfZMoi06C7oZWpbygTx+88KUpmksSrrrLNu34CHjzIgDtalJmEdN0qFffzvrqkCnNuWt1F3khBfflaXq54mvtt2ouV+12724soPHLZacf+NOkD9itBbkib9q+jcD4cEgrrgakRuZ0XEfWsYIEFahVbxvaI2bzmvDtOcVqip//xlzma+9qmxw5JyHHWp8t0C8tXHuVOvngpXzjjgQ91h4MEdrmGg3ePD2FbPMu3q/Q0XHx8jmdUa18kAXawMMQGpheLAOoMaBlf7el2jyOKacREB1ljU1rCZdJ/h6oAf2GPqRwyx7uhwNnkoopuhcxcM/k6SPbghagxnM2KD6FbOSc40tobmXI/ztrsw21MZ5ibyFVJ059mVQd40R7Xifq4pvSzJCzJin74K7UZPjsh9M8ajo2/3A2Zx9XE6+021T2m2i7gnU5XnFpcAb6Y4bWKd0Q6ViACmkbavs/YnouyNYGKHgnb4Bsis9CfKwZhSbfY5+dsFcvRfsdvbZuPf5jJnt3JuXbpFLV5rUm1Zmst58NK7yBrkCT2wc9eoJPp3h4VZ0RuPGSU9DcQjIJG/q8QzayhhnbkW6XibdFvg+kq1raCfnPvmXODcGMQwH3Ru2OhWKYg87FaGyepvjG9tkDTpYPCP5Y3fxvtNv3ukZzopZNMYg8SvKF2MFajOTnuWENV/m2faWVaJFpOUnh2ndKc841Q3e2l8SzyUqj7NgwuNXk3Uguw1GGFC3MmW1zXU7gLIl/N2VXvsaS5hnLMmx5ToomFKh6wdMtGATn92pHEExQXe5qLqCe0593ez46XuXenPoEPO58YOkshhpvHDksc0DSoGYHtEL2e7K/TyjieBIe+zFNwXvOpCbtXuoSfIKJ09l6CM5r2wDpSJSTqtRpk3sNJ0plcrph8gqt1Qhqa7tRt64R/F3ddG6jpSIRGY+8Khi4nq/jpr0yyj9cm59+R+SPFLK0hVIGSw4ewwT5j7hbYFwsgqjuy3ayjYF0j/n7K1/L/DDzxADfQs0EN8kmfQZMS6eiF7oueKdDen17TIRimOPRsp0SZ6Ef1uWBl9y8u4YP7rYX3EVW8Rg0Boj3AEhLhWvGbY/QfANXkBZfT2eaiWf8WI/7lY/RdlDCYc8zCltWzbWynDnVYtRfpMB330+SbtxYTB4Jm0xGLT1Vt3luC8xFh/rSgBkZtVb4FUzlBZ9w0EyRj0tSmWWHu+baaZ7PzC6qj+Asvdf452QG9eA230X023j21f7+2tZbQzvUrWq7bd24Kvtcvea4C4ypadANWZ+K9yxIS4VY/SFSM4wqHf9XCLQtaYV9vw1RGSAKD4AaMAJaINc8rYhPkjLhXIZ3lkp80WI0FyNp9oSYwEQ+eJc57+PkwCP4FLxSRQ13oMmjG0Gqqn9NY/fLRrT6n+iJ7pe2KhGOnEQFvXlQC3Os+rpHiKS4xePNbGe1sFJMsuZ38LKfFwnJD/MmI1I1wx1g8B2i8Zi+aTIiXh7rKQahsfs8ZskhrMt1wjcTCIGV3T3ICzSRfkt/kaZkFVMdIXwb2BRk/8TZuQcpAijXSaF5XG3zgz7kPzWHR+cDCNc0nI7SYF90S0h3295msy/9GsOYRSJ5KHxGXFRp9AiKow85pqjVtxwjlBUIlVvwOFYlLOYX4PWe9VMyDSdwWB2SRbz/Z4NjYWKHvpDcqAnJDZwYHkc7rE4P0AzSfexEZIYWEGiScRW2gCSbM9FoogtEp4++CCX4HueQAfcOI5zHmb2C6nrHzv0s5de5Ta+O98II1V1U42TNfed2zGosaRdGHn8vUuHBs0cBCa02Q645CJD5Ticz6KmyYXp273U9/86jhd7ksXvBuWZDNOV9krv/CO/DHoLcXHiZwWk/EJe+x+Q6bcZMFFmv3S59QnaSSHuZYWCPlCUWpQLnF9gRAmgFXEOA2LDVd1TC5kzqo5yKhWdnN86uDNZLdeC7Q5W80uZ+fv8IYXqCaDaTcNsAmjaQZVbo1Nfvq2kixC5QvYEiE3lsN5o114mzD3U1TCJ/klVs15tzlMHs5CxIjtXaOCGmCsAQ6B2nhrkUdk3CKk245grm8EUtawqy/8wsWlqqboeuYrcsRoRqKK7FawCnS0l260PQoC7Is197M+97O9yU/Z4f5ubvKzvs9PCJ+AXzXhPS9vwcy1H+oGHwg31UN8GmHcbs+bpaVtn0j+X19Oj649BHF8XbAbYyRsOt/8PVZIL8JSHcMwLywOITeLHCb7A8inaPCvjqkxPrHtxwKVWJxS1L4be1TtZIjcZdL5r4RlDyjVuDvICzxyRZ2KlSr+JVoxHPMuIbY3MJGBy8QGNSVt1VF+lwytWE6JNVA2Eghty1Szkmy2dlt0Tkc7Ed4nPqwwLU3JWkMOXJHtWBtxXhLVrtoQJKYt1NFh15Yb1N91VnA2SBsMDPDXOmnzfz5+VfKPrq9HWOqkUvGL+sKoIINHtIDuRuZcgGRl8+6mfHYVgVk9SY9itmOk8yKXRQZQfMfvHgB1jFs4j5EbvgtvmHA5ak8WZP4hSAVn+/Cmw5MT/M5Ra4m0Nv8nCr4hz/XUCm5V8npYC322BD+bpIQRxhY2QZDN8JFJapEPwwjf1Jek9vUdmruZI3KpFlFAQPAB/YsdGJi1uO040hGnmewE5SfR1YItakJNAqZyp3NkN8+dyk00IxJht8mNN+0EXFxwDCxV6+K5IggnfWnl2Uss5MRwIJuzXoc53e6AZXbKCy+E+/RghYdFGViOABZAzfmxZxg/3ErVPOfZFwhbFx50IS2ihXQaWkRPOZ2eEGpyZG5XVxJFOpjm7kNwlVLfriXONwkcCVpFOQMfQ0p0KYmz7Y8JmeUwEiTmgj4XeuObpOT8x7+4Kd+u1FKPB8caZymfagNUB+YOsKr4dD2r+LSeIT6Tn0XIKACwl+zOsD4QTcuVai3Ax94yqhK6JcorenQmhqNaUrsp4VC2ZXAgTkgL299LiOogdLEp/O+7XYwioZWwwsBLg6MP/0z53hLzhPKi1/mqrgnKTAPEUpubdCHEbzQZ+XJhDUjKGLr0arNMvGX9rUsop8VCYqiFqSNnqWJbkmdMErh+Yr8adNp288RdcAxBrVfH2u8BbkOk3VuulQYgPu9rfOs4eiLk/3wUUgKGSqxVyztObBmedlRd25MNwMO1uGYWCE7eb7Ye7XbinPf4C3VdkZ81Ynlc+8o1LXq6cji5oVPKBsPfLLU7vY+8Os861BG40pmsGJt3wTWQ4+Iu2UcD+KC2xnvafYiX5S1jXKzPMJf9ZjLn9txP0W/yG6uOPxmr4g44Du0ZDzpdzkhFGWo5+EoeZqrGzWUNRrNUMJ40JJIiFlsZOepmXQqkjU1+MoN8y9fN/N7PJj8nbfLTfXhLbAyg3ORHvm7qD0uV/MP75UdCQKYPOXa/h8JKnICY6egM7ehFIXIfo9E+Fzli74OUK589sI44I3vdhpBeV2IRPY5T7SNWn5IHCnHR7+xGRB8O2nWonb0UJWDzsbwxnkS15+539XSJJ7ulNKsCmtp0WFc6E2poAWfRSUwQ5xwqCf5x4lQs5Zj+A4WuxQ/RgTQPj4Haf+ncIbcGPzlg7JZTfABcVrzidqnxyfknZcR11EAxdCxGedhx3V60w5puEVS8vJoSIIWTzFJJvYXg0j0LGQoksczFVAGqzWNwCLvu/x3LiKbvBNiTo2XTDhgR7HJHr0ayW2hAGXmwhBS5ICnNRt7NPbTzmni/eZiwW27CIylFxtEwf8cQyWNaotKQZhFx9sww0dEwYijzqGP5IPqz3eR4D3RQlqoJ3ubNauVJEzDSbLvH6iqIrSYOILC9OpNP1S9L9acgvQWsZ1N0d3oINLHBrzYHB5lrfvm7Y0uw8bvjOrtzbZF0zqU/Bty8QSgi8v+8jgzcEvQtpL/MIF/y09Wi8wLMmbblH/2waqHn2ocDLKH0rDXYmlWruPn0PQGD0cSzBWgux1rlZapxGTSbvL+1yc/SBccbLB6/8Bb6WzrPrOWR0uH1J0UR0ppUS7wPJ9sqepiu8nOum3dbSWLuaky7rKfAYEapD0Z3rQEzNBpfb5TvFnln5qy4VenQIXnhhnPitN5Rkhth4uCawO+t6qEWrcoZ9GfFHDrWz9vZjgAbOPjrgmt3RLSeQS9q5ZGkilu6EcaICWSJjF5WfgqQ5fABrOVC7kLSLiSwN2aOyyf0i30uPB/xtLrIL8MXije3gxEZzvTV4oI5oyES24YYVXU13Grm68UwXXKam6qfHwlWKzlrVPUSzUlZgXUalXS06odTYZ4+XLGtq1oWKn3uGqtFuBQzVDcbcanYROQEsEk8uCFqfqjnZBzUA5lrZ6WgqoldSJ+ipnqCetjWEPg942WgM/gZqS972PSu4oGO2sY4bRtj0Qr+xAWag4AH1gAvZMtU6a7N9bO3w6GVg9kVlHYNG1WKDVJpbo+oSkKCu7lQmJBr0lmgRjYFSj4MSGgsHNwE7Wq3fwhQ6Z4s4CWBDJBQxofw5DCW77bPOWulEqNKIbWzyd5twzqOU8Rwm26enFHP0fX+sGpOeXhXx2jRyjgBNk1Vv/CgIdA10sSskaUoocw9ebdR7zKU448h5cCpAQIZ24JqOKH2oQjk+KcNT54uUxTT2nYoSbiLbSDsfm4NN5K7dRWy1eRDrW63KBviVI3i+2fiaLQLpPVP4dU5SNa/q/+KsyRSLAdkHpa2XkAQALEcv0QVv5Lq3QbHQiSPgrZ8lImqHIk4ggP6ldMNu0AZsC/Av+wjPEkaBe4z6yP6H2DRPE7yC5O1flYMxegJEwfWHDxr0vGogfoxh60yocwq10+I4vODjBX/RbtryM+PKvhsGj0TkKEeD2zqXnSw+djvx7dDBi3fIWLyVAROyn0/Tf5RPF3A0lF80FTeWVwvfOkvCOx+HPs229YAEBnjbq/ZFMLt9ptdtKEBrJlpeTG/LwE7Xf6pZE1A/ms0N4cX87UOTNlx7Pbxliaw9qqj04v5aAFLXZo/uuVzuOP9atwWZF9fCXx49+jcznryaQ3wHBCEUJH7adt7tCb38JYPBHPZMnbelHEeEzvPCJxTM85xVWd20Ly+RNAJSj91wQFmU7LLzHHe11179VFPZ+SFzLeHX1B+hdBcLg9jIC2lbvLa3nOrb1GpVvsZ02ZxKaUckvVCeSh6IV/Aahmxu/FPcPV1YNpOUMOMpXhLHehmS3bxlzYgdzKqXZiQ33WAtK7rULi9cn3KxuEEADrsFzbeVHXbAhIm6go3NX01/RNOdbTBgYX1mk1p9Bslfxyw6SXd6sXjK7oy9dsApUu98/AIZav3xtMdbWC9WSPeb4EBGBMFTYCF+Pd8HWr5y2Y2CwCL+1aNR7p633Qra/65vgvd/75CniTKOkv55wbIrxzHjfUc7jYP7ySvbXR0gtalDRuAe8xw/cNofjhj3rWPTTL5uj+urJH+VusahLtvi0tm1WVeyG030+Ywo2/MwHG2It6ezYJRC4gotmoVe8x6w7aVmB0xAIzbKng7+9TeH0pCpvvJ4PbczGi+40KGYrVIm7R09YZjRcM7+Vx3XBMhilbBdEWaSjWpqNz3dOP2e4VugPkpIpUyVFC51ILoJxkDgQuiP5XGZA1ga4hKx6z37Z3VMQCOxKkZohYd8e+LE+za7rR1XqMohZ+HnPtSg7+MzfqjIoLE+BjU0SlW4piggnTN64exQWlFTRAxvdxxpsc/4jaGB6CZ2eAgI/vFC+snLw48QHpHHi8DdLIgb/dStOJZ//ehGbUcnn/gHM4yGU/aRpcgG0gTXENkI+HjNYT/yCNdTCpIs4KAFMty0M6K3sRKhKvq3wd/PP4wmEpd3eAWbaNMib9aMz4gPzG+rfeZHCPbXuTmlF1UzZ0S5m4Ic0tUczNP5RDka3Lbfd/62m8K6H2U0LamoIXPkdMKISEGhS2p1PBgDVYCCdzii+KACuc4izpHMGiPo149Ph7GaMu4nQCkon0UR4bQ0RbGqiur7LcG4l/1CDszFXR3JWIOp4CqIulC6tnzE+jypqlrnfyK9i6A6/ur6x7DowT9DURkuhTFPUUwu2b3SMrqw63+wbdFJvpvl1KypsCtCW4WJPZ9eom8LX4pnmU9IWoBf5NTlwy2OF0CZYnBWKrxtnrGMkjKOReirVYZdBK4SlUfykxFcpuUcVl6X6fa/UtjbnawRy8fLdww+cObxFYrlNqd+UqmA7ODtWybegUTkh1JVDymLQJXWNzKWPPasvQCY+XvVrBdIpzH6ja4c0e8FP7z+96BJbtbdq4moHtSfOsnz/79+YmNP8baEr7X/nkhosMbBM1RP2/pJG7u25zaqETZy3pjHDW6xkPLPP4vUGQU3bXEB7CffDS+dEeSfFqv5/opRh/UA9gkSK2mx2blnQR/s81zHzZlOuaOqVcPKiJC6290cqGGv2hW1wWLvoyoh/pZQK9d7gt9wKDw99kKRtxcj6YevT4WuM6qpswm/ZVt9DT45jSyFUOrVcE6Ta56itOD1B3Pk41aNE/FwDAbu1Ub67ajjnDmkfKPQqhLZJguIWtNdDBu3arKyGQIy+b1D0DmgRi8ydj+Pavf+pjsaBtIKWpV2Jc3pWq7dzlKfvHZvNKT3p+2zI0m6U3hyBjiFjKtydUjeJ4XWEtYswF/XMcDIT7iNpiTR/OBSTZb9OI81SsnjilYvFXQI4hQstPqhXrjbWElag/23BldibyslXdc8HPNACD852X5XASsSzzJdXThyMTNF2ayZt4aY82ux1cxfWrXDH3wC3D2VFPJUYqZ1dT53PuExcCof0tkmu/Wc19xwktMfPTMkdwMlNRZK2GeJCmqWH5ju4jiSnN4IjRyi7e2OCpTilGNyLdZEn3my8u2i/fWihSyRFawuFuxfKEXWTnkS7K80MtdFnFpIOwgJd11cg69W2zSgS0VrOmVr3Z6TavH/U5Dz3v7XXZlNfu2dR0WE3o9Ua0gT8bgpaXmIb76X40y2ArHP5uUrbwoMxNoPd44ilh8dUO82nQrh2iXxz+l03i1Gz1XYcreAkahygy8DvbPCObnvj5c9NJwPM/HIqUa5uzprk2tLZYDy4g2re2ohdUpuJUFaZSxexKf4J+sm6lsnaCGSB/q4eBRo7twd80XM2VDmxObqM8WLkHDHgCIQMtxeB2iVHj2xiaKgvqAOB9i7dn5pdEfWon1ECI0SEDxgWPThYVhj6/3MMH8RGWrTvvaZmpaSTWHuRKDDYGu8foPsATjzE50NZq0XrjwmZB1fzPE6Ta9gTPLWk1Lp/xoysUeS6/p0apJ5nRgFesH4RCmy7pI8c20mYSiWTr/IKWH6v/pFOK75P4c7UjQJX79NW3r4XPydY/Smne7rzoWE068tNiuaF0gVSVUj1Md3SBd2OZwzblWMuMHVRoA9XrU50V4SBLGtCayi5v4/sCpeB5QwITScjiauuKMfVvSmlqDZQMAFpHqoYSzTrBG0E2Of/Jg4TY15avNI8bC3B1LsaR5ivFxvqhWpF24zHnStE/S/pmvEOyRzCiPVd+8N1bhNkpviC4j2W4VE1vj5/zjfMM43yLIb2l0w8v83MSxtJYHCsA3pXpSWNP6CEFlsybc+37Ya/TJSEQEH8S4uJQZQUCeRQ3DXzKPqLiLsBO7UXEGWZKYYsQKbuJEgosIGLhI3DQqO/oEj2H66VO3c3pR3CZrVndo/ICX81UwQrXZRhFMqsoFZ2iyDEMsuzHUwRiYDeUjT89Qf7fDA3mrWhUvaiReGY9/41FFn1oMaisUGsvqNKfMdYR9o+t9YFhBuZjCXY/C4NKihJFiMJM7rNeDyZLNmoLWShyy6bKFSTMv847IE96VK4Sk0soXNWuRidD6RgS1MGxCZAztxWqaGzCH6QFkQpuIzCXVdhev/OXmvJ9a4qwIeDMkXM+7iCnYNkkxu54Rwe8nyyJ3zLio1J4D4LkZS9cdkHQOXjZsCHGkuJNfFemYxdIzapPVmnfxIdI/WGmbxKhUBbBEruBsMTbIM5L0lFSgoJAC4VtMh9c/DnVEeHIY7SHZl1ReOazLB0HoUmQzyL2KCT1uA0kVIcefgKCdyr7Jg7JNzKTUatwvrKaYsix+oRtDEsq3B6GIOmrWPLwg6pRcPsjIlEQ4pYj0Sd4v7t7YVkWPKm0RQr6DtFA7c0Ktl8khX2BVHD5jEXRhQ9Jw+1+0jm+uwu2C4+Mt5d5vneX6NVjuEHf+P7BMLwHJJ22SKPNzmRi2JAjG+jAXlVQiIFPUQC7EKQY2qpevldPGF5Ol8XWmAWhIeKbE7gOHIi7qNiKlBLga3mN1jhWJ61WbzIxHlKrIqj1Um5EHDLlcmc6m9p6MTT3CothTcgZbIn9q3068HyH0VAgB3XPYIqlQR4Dt3C3d8MTZtQe3HjbOwKhuCnt3e6ba5jmpMDdJe/iOjTfzkSalPTIGlObCMHjI4UG/p3UmzFHwgb0kkvkivAjHxGMkjygpghzMIOQTiZjjEKbnhDBa3GpLq/FYkrDoCF6/Z3M0ijJVXtohPtL6VOfx2IOYtSObDv/UxF4HHLQr92fCGt5cZURT1IZ321oqXbRYVt7cj82aXinak6achop06azDTRlpnNViJicheItjUCBWNekRwzjWQYuryAEwINNj0UMwZWMn16840Be0FCrBlfcYrdnnyQnBZr5wyLUvpRuhQ53kpMC9aOmv8kgMwCCAX6CnyatXYFrK7ApMKgfee7B6mYpIy0i0+0KHwiHfDgBTfduhYexmERIJMyqIbBGalJs42B56p9gi3Fcdg6WeIjT0rzmnqM9wRbFrfe9bh3XCaFR49Vd74X6cFHBQXpLuYyFxdp6XpqjW1truP09EsSlrjSswcbR4MBNPoap4dcuggc8vsBN9QsWWcmXVe6uQkBL8lrRmK7SpyLH6ESeIXHGRXFIVTZqqaGe7g7guSZ2x011LFc0VQ8DAsRWUgcmF6lx10sby18cP0UZEPig0heJDQ4vKhTlKZmGFj7UGLC5JpoC67dtlxFNm0bKLtDLmaFkdZB2YBhmR+38CTaESfd7yCTEirUjKokYwFF3eNNfirwlWwrFPqj4XUchMD5Sv0xZGMeZs+cVqYZhDLBie2CsRr/IHwFwUW/NWi2v3UjNlDGYePE1uKMXmoJ0Fz4OQUL4r9NblvA7MA3Sx/5PV8mcmeC4kTi8v1KA0OFKNkg+CYpJbyXQeD1e6pKO6PiSs1wEmRv+exZDIM7uAXbEWtXa925dBylFq5achH0hL/u5j1IEkBjWBjQ3pLEHFPhifePXH1VLAFGQcZRSKjxAwiLPWZ1Gu4CQcRf5v0uxbsuME3UN7fKRJbs8xSNW2tCk0KFLe6kL7TgwfeFzKOp6/qOrNboT0lPQtwtJQv45upZvHsBGzURepQqZDTROrvnAfmDMRyZmHG5eWQrOKL9adso+UtX3LiNkB3iCXm2TV35ROT0mP2Rmbx9p0m/UoHZ1+DjX2vXeJowqiAeex/rRItb2VXikqjp89A6pFKpZKjOc8vW4uUhV+A5ZVrFddDkWx0tjwxIAXni+Z77/cKz36J2LBErVqkxDjuX0DHt8eZWQtJ0jCbkGrbKiFNq1pzGPZViFAgjv6aqfr/Ig7zHJGCjiEiqna1yD30QARtWWkhq5nox+gBeQ1a4guzM2//RW0Xv3MAIkSA1OJdiebG7pzEU3JYvcGUSqgO4UYFPHghSasu84SXGkLZt0VYUsqIZ50MWkyqQM4Y6WAnXp0ZmnBWNC51At7bwk6DrB0aCx8q/5F9lDSr4z1qe3xfqp4DW2mHaV7Q1vSAkrLi8P6/pG17B99qWchHmOVriVVmlBlz0Qy73RdHeEaeLHXk+Hpmci8XR2jLKdtSPLuLZw5HSXRBWsT2uQD7X169GfEU6IAALqrLszmNWqCtv9g8GSOW7uAIOC+/bXpcYgesDSr2IOvMNgOhnkJM8X7edgYdQiWAc4q8tjwxUs6JrGDIICeDzGz+sm+/iRKSRTeSCDbnsePfRg2K6HfUvHiUtiQN3HtBGPCu1EQbbSSk4+b5MEFG04tBvFp8rpDUEZRJ8UCaFuG75NwbBX6DjV5dlo9e1k7OAuNJBKdxTlAzeQoIYmqgI+YUHNHMKDa+CheX4ddZeyefhZxgAwH+ByAn+6n0/14mh9c3w9v7GaQSvi3F9vOHWvjMslOkbUSm8pjaKGrnOPmIF+jTIZmG69qnUV0i3kU8GZwmqJ4qtunN9yEYC8Jiv9KLoS/kgtByP1SuDOCYIJ0ZWLrkCZzPH6ZvRP7uIH7HXZr6SMfSKn3rCqWrxP0+aV0Nt///DrtozkuwbEZxBdyfgWnvxHzpqGVfNSFMOctVkhPwjt3406au12iSA6DlPaM9oEUPoiydoLe9fodtIajXtIQwTs+IVfkNuVBJ5vBriOadUaeirusg40iCYSKgWQTGZ4OFnMC+zISc6ecbqYTIFdocyuywiPEN7awGsGnsLohENMXatmUkeMzYHH3EjLlVWb/KXFeJVdU4hiIzBSEBIGAfK1EcFOYjI4nDh+PibAa5hMJxW55PwkghgZtj9tkihQmz3F6aSF7gQm+kn8kY7u8xk9lTqgQbBbOzpB/nelNVPc5LCrVypa+ygVL4SQZC+j4mZkwPmmnwitRbs4X7+I1viWFplJYBYWevfAUYFip+j6IrRPydQn0RAY532+r1MAPZNu5EcBUet8NwmXVn7FMETBw9+Tntam5rnXaluVY2mo8Bww7YrZhfGFHhC4aAKctnpslgX3i/f/5J95BKdlkYW6b1TTDtYHp6DicnvTdP7CsoFILCM6AYx8uSXDXIHNW4MT2odTrA+E8a38htrt/gnqffDkbOGZiCHVQNdToim7WzmLqDpS+9WxS8dKPexTPuQ1zl4L5VRiQjawcWSovaXbV4CkrDZfpJoZOa1TgesMRgLZx1OriDykvPQ0liXdOczYkPqzyhI1fsqyoaHS3v6EURgdqlSOXI1xbyPgM7gOrMnzDJCUhw7ZzwRJn5URxfwpYzay+BsITUaD5s2yQHSCyEPbdn6V4OaYOYuyEFkSh0WLh3etwuSkpo8S5Tck+fqsLodQ0ESndyvuUuORb6cCCHU6goXtbnbcCOFgEKslcCo6xjpABTZXWFHcvYhbD35BKWiXWTEYHWMnLvdtLLrl9EtQkLToGM1gmUTLvQ1PuZzTtRN+Cz8mgyBuH5AyWeu1esXcbOM5ON7qfzJSMRXWwFeKl+Ca8ykimrcazul/O/cSalG3bhFfdtRvjwJPNK+m0+dVWKJwedAI++8HVBHTyuLNyu+clUGpQzHp1a88F/Fp3sQn46gXgOEqU3/1eTeIPWMJxK2LrNfMp/93CGULqhMkM62aQOMWqSgK3tBRXHuOg4Ixfprk4KGJe4lzWsF2ANKiIkiuDyFjtr5GhKbQWUSgfRqstMCWtSyjCFSQ9qu/r7Juq2OANdPoz+Qm3IoHz65+68b42UWS2Z+vrs2fkRtrpoujg+PlcvruXBe2RVTOZJ4DZh4NfUSLkXKwSQJmUPt0j0B4TydJVdRX7Hoji2RJWpE/IcCECElL2SeyfSzczCWl49SWAvo+Au4GFdETeu4BC+eT0aA53gAcdKP4FxkGWXuGAW75hvtJFmvPObewgC1/3L93DKtJD5/9o7r+gGnZ1mkEoTEzmUGKlmWTEKPsMY+bKDdJu8YlOvPhtMQsx3SAq1H9nBMogwqJwzDeLPdqAWlsAC22ZhkjSPfOkkzyCHlF490hKkLfQvWFQdi8U1o09vJKxY06wPcGtpKfbGg4VAj7c9iH3xrtxACuzPBA8JoAH8zu+G1eMAX59d6Fk+m1KnrGju3+uA10x6XIOnJn5BfLHucMr6aFc+zMruM76StkyBQAA6ktRrTfJjpBeJCZwYljOQFxxfazaZ2dZdAkS48THo0ggqvAiHEleNZwQ1SCFcGyEXNQ15wwAW6aGKmjiWY3DdsB67bXNchMiepg/rcHvbYo3qLM3n59fn8b+FIvX1aomk+YU0PIKf9p76bb+6LoqNaPEf7U9ePOqFSrJPEqKUcgdkHRqwXxt46et/25krGuzmWwMu8F4WgVYt8joCDm2af33pWZzs/KC0J4mExF1m7MtudMQtB6AtNkuRaSIVRyGksEFrDW7AX3vRtW6MsTuNM6tluXU3ChTtQqaefi4an2e68Wnbqum96YZHxO2zdH7QNRgI1p0UMY+3l/PsRUzlcwc3nD9e5kCqn1ctHYGkcfRYTyAdqkPMNcmnoXdBYNltjw9gvdos4cH1TIrxjL/JSnBe0wRGmxtV/nWyv1+csRUlXxX5DVWRX2FExM6bt20LgMkwe5ut3p6wStN8QrNtra0rlWTwiou6XyngHVsMcYYmIvqL1tK2vDUpz3ePEU9lJBIAQlyI81AkHVr9CxQIXikm9pTELigEfBQAtQHa6w/PIzNwXsXIE6EuMzgt2k8rgYFcvWhGVkIX3tHkhhgHdeiVhH1naYPAULWkmHB+dHUoLUJwsEHJdI/OR+kV65H21ca9f+xscqlRYowNcEzAXVlOSOC0gIG1gA8kYoIL6/NOnlI7Agil2N9xSAIz9W8n0AQlXhxOVWBYAOiKUxDEFSS9Nyp3DawadL0YQSBDDIgZIuBIQcG5gWIQk2XyJUccfkP1oFCHMs4f19PCqNdBoahBcNpVEKqWx6hSqN+gqebkjbfHRKLL03sHATGzWQjZ3QfH/cr8LZQUa0kJx2fjSIRhP31zYHXXoz12uuRmBjsGpJJIpEbBMzG1RAaryMzbu1x9RRcjRKHEH2hNzB5A3M8kg1icsTpwUD2EEJUSuu0+jDmA/GMhez3aN34QnJbN2b4X7NiLPHTOMEnOx9+BM6sIE2Kq0DBEFRzSJzOo1D8Sp5IFqvidkVAiFLdNt4yWcuG+H4GD0LMPBscAqJOU7U5AT+WBkdNK7veWZ86/O5wPUKoD8sqMUizhOSbGujjuoHCY8MhflQtcRIjsq/iIsd6Dg5BQCYAP4ACoNcAHpUfuYoyH5IfcsnK1hDBT0CTSGo4Di2EW0aLRBlXIjRrTD/gJekuYF+hVzMrKVTkZzo1ELmbOkIzMSjTvLb0PertPzMfnQHgqX9U4PoItva/LQk4m8aN6g2P97LwlAQhBm3In2cEgVOr0sqYFq3hdGNqh9JPU7P78djGror1NmuIS6kgkPGnm6vfWNOISVfoxeontCThT2qhjAZqEQWNyUzJK2X3MX/yV3q+6CAKbFdn5Je9It8cgQlXwW/F7PlvW8yA4eBYMPAENGvDd8om9ekcncAMz+zOiEra/hxCD4z8wBKcyrK7I1yHb/dEphVYt7HiBJwue6vZDIyb84kwr1QV71DEMFpZt6fhUcFwRLuGHBFPMPk4djmw0KYtVWQnTQxKInagSajMZMo1EVqXjzVNiok1+PfKDyrCRASGxAoCwgvfP/fGLbIXRZsxmVb/5Nt5CVbVHFD9hrM0WIa8WirKuBihuOruwTYBu4CpavPgJ1Angzdqo+7QzGEutqUOFITTLh8Pef3dvze/BIfLkKe8yH8RzL78I7S/lIr7rHlvbwQwkJPm0k1VLBMl4HoCynNC4xS+YXxKAlQRWHuAOeBAy3eSVR02EXUKzFUCkIfKGZjONnM7T+nPhLbmZjn9RarD+WiM8N6EyNUlBl1HC6ILmXH7K6mViJRtskLI0oTIi4YuHuWyOAT1KAzmaTCh2Wy6MKFX7V43j+MEJQh+S7XY5egM8CV4FGCYTC/FcbAIArlWVc4mUKorjHds3mntb3dldakoSYNRJsfQ0iIw6j7POcYlMXdrZiAHcyeDzI6wCRCCx6OlieKDiUduFhwAYgitbavfgJmKIBAgZpLOHxtqTN81bNwouT7osLYrxRNbY1pLxSHyk3QlJwyaxvnwSCpypxPcayxrLJpxs+nVfCIXSM3saz1C/UggG3pxlzJZN01U1GwMslrrGmhfqHBLGJ1yzlF32zNG9vab21l/irErxtFdZXY+WrAbIfX7STHfVbMZmoRVuK97k5s8y4rts93JcPDubAO7tv1nX6Z04kFojSpQ/r3Nemsb/6iJO6pzWuFFzUI4y8+LwYJ6SWLFNHNT5jHRKqQ2RqktT08NmrlzdHGq06V+bXQcMMIxU+SyAFGq1dWrBJRkCmFM+k+jrEykBPqCk/H1x7ZOUWNKFji9SBqaOiRLkJdQ5YL6FbRZLpu5NikmkVTf5c0jGtAUayI1yAFs9K1DuG31zChlxjGNId+GhCqX20cy/6Fzb3I3DZIuVVvdVsFaAgwtkHu0hIltaK6hkwvB+qZagrc7v/XKtbpEprosRaafl/+kd8TcJrXAvpqa5XK6oN9ATvSEYVlVQjOa85YOsUkiB9FBExNXZI97/3nm0yt8v6NQdqODEBXcGGSO3v2a+jJkzgTd1glsDok2z6EYBlOfp7s621rbOob21zYoiZ3RxrXXH5fuoUcKIb5D5vlgSv4UqjSM7r8Pq4om0GXTxdgKKYsSDZfOQdvCpyU35CrOmjWQm5qL165cbWdiLfA8n49d6/zrryV5l4ZrWLTgmsc3ttU4z6m66q5d2rCO4wjlQ4gR/eVTNI+EBK56qJE7QxPjxkCo6Aglg7S/EjtruOHcxQho1R7EQ0JUh+jJICy24s9kQ5+WjRGQQmPAbb/d7eaQuRIbn2zI2Xx/iePOjgl/DqaEDGTMxSw1Hh4YHONZdW5mgpldgHSzlph31WruniDQAG49Hzs9wvr+eV4L9hgNRBaWZ2oUaANdoMdFnjV887/axNxb45tWYFaMil0w9ypE+7dSqVOpjz08WgBvD1uoRPJ+B02UwlYb6xl5APESQk0pnjmPrLupNVtOKxISAS16pCExad33CIZTGxSdijijQkoUTw9rBJ2ECmPdqqSgfdYRx+4tQp8mEG6LzBTyuQoxgQjltlmNcNukkojdICAqih/NtWE7PZfpdfEzzEc0EzF6G7cmSQAUAhYJ3FHyKN1VKfs2jR8hY+D7UaJZgCjXbAOfQ1McTQ0+D+sC99JjnReNKDNRULeeYIzmXYNCDgWXl6CPOMYNnuw5hCbHHiNjCfTjS+kEdFRFYGv2hu24cONoMwZreynT8ZC2xmGtTEDjM8tnj8RqAtc0mTHE6OJNMyjTIgogmvnqEdKhLyQixkSHEvLZwd2mL5TjvamfgblDME91FyprZBoJ7L4pRWepFQ30NgVl+KWhWDTyI1AFJylxH1rK7S6Qyhu4H+/Wph6st1M0Mq8A2mgNREkoKoRjUDqd8IHm4JDwxXwiNDlQ8KTAf67w6Hs67A9JgiW1Zd9vi1SWTVvkSaLucnQM9Df0bRaKIpaEl1fMOrn75GSNzUfQrtC75AEAJrBJHfPlc3Hj6LfsdXx4Na7AP8FcSc3ZkQs3bD6RnQFmqOFhRHWI7UG7PSMwTLMFq2xlSTys8e5MdG3YZYTDRPibIfEYs8YVsSnT9PuhDxyhu4gEfSaGl4sLp5QAxF0HI7TSGsbEvsWjlPFLd9zzcQ4a/xNqDLtJRHsLN5ShHvmwJ4z9gsBnyJ2b0mi8HjQ5MQYDpgXmevS6+scp4+/TWq2L+vqmIT6Dy+k8QkPHPadDKRk/BU3Dz8K8yBPy9EmppOcfj3Wbda8CkwBJelzOvvVgdw31MqF53jQjLl10FDlO9RHFN85Ixqo5+i4SavSB+1Kb/6HsFg33v5TrxZJQSsI3R5ImTInD8uRmHeb+Z6DMCZqUHjsfhwVMeLrbr48roL3+YGNtQkIuGmIOI/uImhwfn9mKg2ZzJmJqv6jFcyd/dvRrw4wePG5A7TonynPsf5OTUC97PJhNGsltvkUUWxJ+jxTNvuuQRHpE/lM66AMjp0FdvRwxdNNkHyXwmM5Jz6cn/EIXzELv3cOadj9zkZD0uDUb3bJhYPYqJyBuEib1OoilHbGSBl9DIIpFQQ8tAWGrFYbHJD7KaFuHPNpemdsLVssjSYJYv53AEYV7jBte5qFcs3v0l2bnai5ydlOeJO8V48otc0ua3auDDAddLehehWNwrGgbskMk9xa2aLm+Z862tVs44G73LO43t2RHcCeYy5VfoLXsxy6CFiPY8jV3BnODQt5sGfotPUqjuDa/tcdlzF50lTiYDAmpF5mEwlZDYXmFW3A/iaFH0BNgCQgMzCra+VQa4qz3yPrxeEzZt+E2eMXmXC/etOUU9IoUJM5ZjKs4y7tF6vznOJFijKnZggvkPx+mJRxE5uceLD0CG1YxSUJxkgVywUTVTXemZxdFHZn5hw/rZS2qoFVzRWW9SDmXzJREMJRFcon7Ts3EsbWAOPMGd+tZZDueGPHLT50afKUo7RU9Ar58SU1jPXiEejCNExGW7YEETHUd9d2f9uhKFMV/kqitFekSu9i6u4HoEJL6yGUGfqmC0LFIbersIpb14wd1uvqoSgHL/0D7IPmcFTe3cayCAKrGuD8Oj/cUDfTNxcU83EyNgcfsQ530ADasC036lJgTgVcxr8v/7HVYHe4oTCGzSclHU0r+mkmAhOBnJLqHEvNw2DSOUTN+232Ig/s7+oI84rPLvyup8yPd+ifm+aPVsy9qrv6oiyIQuir6sHx2BneMowbTmbtd/Sn8jbGZJ3ckEBXdkXoKgmd5czy1rTmK6Rn8XtWHYYi/SkrBrvQFejM/7fd1E+zRyhC1hiq1kO0iFbAZGd9k8TLMwiSz2PepfGaWclq8yEA3/1YS4JGR9lizvT2GU2zQveknlE+vd3b+rVgKB5DaeoMuczIcDOd85D6wMAaxIh/w+LrR16yJyHQA9tqAt2edazB0FBIVlXI07RBF7jck2i4tO+IIRo+FgW9MDGp9yaHVaoSdcbWmJbKMnk1fWmqyU/+8LGyJo0de4w+dl9NKdapRYlypl1zGwQ3inmxwNEibFGIWaFeTfTRJV+2bpwrFmAOlE5stCU/nGhzxMDI3cvnjaaE936jqJ9tyoNX6Ut3qrc5nwDjQbMtaSo2KBPhDVSoIOUxPIM8HSTYC0MblntnZEFXNQY6f7UVeseNlomGJ8BEV2FqDargsWGYOUa5Ukg5mhbPYv+rB2EEywlbYKi7DJSol+XZlEK6BaaY7AfP6SBMs7HxujkJvEw2FC9t6p0TuOVbyjz05xcdSOHmHG+Y0MLpSkUJQjYj169NaW/w6/hKJ+0Zx9q48ix9G8H0ZciLngtb25Q152TZ+I/rLqPdzhWGuws/zPCj0YywKnT1fI79pEO0/qCSIc+ffkHttbS6aP+w4Hcj4TJdDLxUhn2ZreqHsoGQbuAjPEwnPbk2/xbJeRNRQ280gzU9Ggy1NTSET6n/7gukXqQSUairUcw69lONl0iXcEBuFBeEJlew+CDbD92qgy2QLP49NuLC3U/jYghEjtNXcToTwtmssbVNFpSpt2V+jsUnA3Kriu6YTA9CT5lwI+ZghNKclFgh58BqJBk8uUkK4TI4DfcOixHGBSCl8fzuhiG2DSS5hmtuBcoLujjXonsMJ6TAwLcbvJohF5tXgPiUEPR9f3W493GJ7wZXpB2S/PE0qtuele3+n79suDQhwKnqr3dBpxavLV6G0afEgOE5DSj9AsB0Gp+zTrkLvZCmh4f4Ekthj0wUxZ81NPkdTMgmoYzqEhnicBw00sXtcsyl55XPp0Gs7UNLGPSx6/mUjYhJjOmOoYiOSkmkCgrxNY58lUy6XJK6Kas3dFDVkj1JeMGZGtZ54mtS7uUO55X1uOrzO0Moe6qWMveTWut+S+/WrYtb/JI9gQulZ3MzJGuPeeTqsJaH7d+nB1f3GASAgVEBfpHorQMEOK3Lii35HSrDczAxo0lY08LniPdHsMacEOyCqD6iMeWnlMWVqQAIDnZdurDM1dYbMcbCML5r27jUUyyVX4NOb35iKj+pmqMq2/QEn1l/S2RyM4srAsEI7S+NuMzZ80kCttAS6RbluEbs9UA+FNrWyNSILX8iL5TYLwshaoz3uQYi9TQMflWwRuwmxx0PaqV0hWSuJ8MNIisgVIp6HZplqMvjY1Ec6sbpQ4l/E83pkaBAoXuRMrEihs0NLyxRM7BuRgyGROqKo1o9qwiImBaHZIcTUt3qAPe7+30jSGu+XbaXZ5+O3tNqjSH/vNxGws12OzQe8WhFbm53JHpaETnQTNRDjy64n9fjbFCGNLMdd/rUM/XsVURlRwnoDvrWisXZWzVvS0fDfGwC104/gzxiYyOFgRisBJ1yjF1aaea6BOMCeWZZSmShutjMciOI9TTCve8bGo5KoojZISPgqqsDga+jZnaJtKDYdyWmdV1Qlo2FFoptNrS0fyU5lYA49Yjb1lT0YBjpuXkrExw5j1bkMIsjfKQMaDtTmhSyjEIIJhmRKtZIbPmElTkoIbCZS8fcWliqrU0Z/pF0oXYZ/qdQi1t7tAXxeWwGGWlZn2rEMo4a0O8Gw/ncuSz8s7hJtUeogOZkoqlRfyc8a0wcW8aUmX8jX+KwJx1EJ/w5xU0vXnJMcdQapsJiLYyeBBrsorJhSQ2Zy74LdLYwVcZuX3OWZx5r1mGclOmy1hhaoR4xQ19xZLX2btKZD3LxfyWo6lDpripVPy2vqLjqoqHLtwrWuoQHCPOY9Pm8uBiCK6/dFYrjf9Neb6TDuBJjWBXBo4AVM6zoc24/mDV4UmMDZvm4acTTVZbvFskgYhI8ijw6zF9X9beeY7D5iwq79HYvupHtsZ3oj4cxM3PGnR5sBxsBN9F28z58vq7Gqy4i7436e/M8ozvTeP7+mq1oB6QIUTCiniL4LCgFl4Lfumo4k8omNuLsdfAOrfjObFm2Ae+V0ZFgrE/KOzCrEm9kktysKuwhUGibJMadWGCdfxoZjjXAO4jfdo2dqfVYzACHcACqco3ItL8Yg672UlAaznWoLnRS/StDfXbt/4rifNJuGB0357PptSn+0fDp6e6hiF+djJE5RJ129tkHrazWDBFMsnQl6LCU6R2AJQgSf50h7Op5BtX3ysWmC5QbdDynpzDHOpPS7yMgtHIYULQ8n8nglrLh5LNB01T4spZnk0zJLXpNtbWToSlCJGsfDoFbICIAf7KUu8AOofA9NEmra6y0TJYHhbrHIMH2MMlj2YdM5rprSWIuJWglQjYQ+TB0jJiDDFzz1icqaMihzIIRge40renIR9C9EePUi6WLkMAohn54xETNxz4WVUxj5dENAf/bIrnWO82bhzxNVojQ49DuHd97YelRlD5WSKDFurDp+yh72b44GfNGgxIHoaaHaFnIXNqFhdhk+qZstERHoxyBwhHol3vciBOvhRsbq+fZETaLqGncOYCCLUuJKsD61YXrAX+NqzJX05XCsx131xoGxf/pGMCRmUE+160F11/+ogrwTNoK+O978hF1vo8MrGE0zBB2NCo+5RviV6alsRSjYwkhYhpk7rAgFYhISJxZ+aeSXuIc0qZ/Rg9KxRUO6T4mJR1ZKj3tnSHZoPBTe/DJoM2ylpptB9M9m8ZEGjs2aKTts7NYH2KeIvmE2MD6OHBnaTvKtuQaat+mq2EY/LWwusS5N/QKEo8LnOFkpURUFi8/lKaPz1iNIfbggJ1IcaqgWZebz79x3qfPNqiyz+wqXF65DqpSiUFROcMwe2Ia1/leHInUClcrTxLmLoI1xM5mGIrjz31bzkIDZFqlPVd5Vi+FDkZ9RWM05oGurGdu3eaiFvTedEmhLLKe0O1EP1qQ0lcSs4MYjJZMaslD4Sriks4TlMrLkJo+ykIBIgBv0U7gCrLcuRsmf629p40QwNP+McEvn5AuQSoR47tUxTSAz24QolJwsMuJQaFL9OlJv67ZFH+Kog2c6uHmoTUnQtLURvPzFWaeC+X2wI4SQJDJl4vKh4sh8AFyx7hjpCb7btaCUeiSWBeZNTWg+EYsSAkcDPw04FgEhGYnlI7QVZSQpja87I1KsR6nHQ7LFC2Iwh6JNuhcZ7NTJirer9/3lhcHaUaxoMa32OSutLVS47wXrDAX+E3E6akCaYLaiVAEljUFMMhvAljTK/HHX/P1gzRD/vbWb3SJm2caH6+8v3upp2A1PLQWtEwo1RUylRc4Lh81CgNz7q3z+KTI1mKNFv4miEw3unGvX/LgFJTBL/hth+1q6qn92N0iZ7P7mb5/05S7+EzO9plMzKplRNTMtlOKt4Jv7juJz1EeZDTpqShAZFLoukDvN3nENC41BjggKFONtIzxDMYCmWl0EUt2fh1o1vGmwdEUJdi5L8tvmGe25YM6sW3LxGaHRNmUgR+mA1J/c5XkpY7wW6xJgLD0XIihTJPO/ATQiRzCynUtXEWU+voUceLEZDW0k0B+729Epv5k+Mj378vL/O8PXceyGzKnMyxEEBVsm6ymdv61Kq82B+9U7M9rZbZnTmYmh11LfALnz2hv9M2Lf0soSfWQNSlxNDSA45k53bQBC1EPwsbGC3vc1XN1HA3OuSbjPKlrxOAM4dk63lUrAjGACigox8xrMd9WLGCM6Sp1+yt0JvOjecUoir7Q8+ptSGzi/0XVHK6VtdcL4fM+BbUs8aPB6XacvhxQ4bV2/Og47xzjaZ0K/ZE7Lft3uYWZCdv/C6bhBUq9qq+n5DJNKlWlESs/NGLencpFdDsj7zS3CJrJPTmTOC4G6EcytnDJqHEweBcXbUsqrfWFxQ3n4wFGaKSygY7myoLB6A8JxzC1MBVBz1COynZiIlghxIPaS4N6uCHjvglozqFIk6R6CaqwIZBCKkCkeOAIjKh2MrpQIKpohXGtUmjstqg28Z3eeOvbdbwHRvpbaozrimqcIhAdfiFybwKQUAW9rw/wzcorUXSBxAkIrGD7Vz1GAhJuprJotAxwdPSJEIECWtjdGu69Eaw7I60JMlQOUqz3d+3pq7qhjBHWPWWvV1c2ME7tj+x6kfMjxjkcvg4eRdw97Ddv7WcpaVfYHBRJ7kVIdQ41WOsq7vu3oxEDCAzIsmVSPvnJ7dTriDFfllWMhSSIkVdRc0kUZqVSpgWVSnRZ3aXOYywgn6vh+5j+LmnNEVZHmV4xJyA2bvoquXv28Ih1Csd4eQBhpVcmB0trNUhrMpHOZ21BkYHoGDSgYDiCrEe+jDVaSNPb+XFPylFFJzmv0KGehEwJ2k4hOc1ONqSqloG6fNgF2wm5GYL67z4X9FjwlsKd11H0hATy8/tsOo+677GKaUrjX3zV0gqALlt3oFs/K9ImGKWPgIu0x/GkQ33q8IBnwlxyFf1+r6MSx3QvwobAULSYFyOaTydpuD74adUcI8/6AD+BOnXuHTYghEq3DhzKyeXYwVK/YXUV9/lJ+yZcfI70g1oZtjgiHflFgv5t3sUHW0vCkRmCWpRYs3AHJhl1PtQ1ExNpCuPkOlKEO0IiyNMV+lJS4L+kypa6Nd9t4bLCMsRpGlvnNnpDEgHWojCEyVNvF92qxCF1w2/t+OC3P+zPske833HvQwxLyT8qygvVNWK70h+UokqFuZcgZkQKWWbAMNovKqY0WU2GwUxxA0FH+QmVlVaJpAKYW96QSBwo9GwPRbmyaM8MngpTcbBHVa8OyOtjO6NYfOZv/UmdaTpcNT4NT0bSYJ27qKcQSkPoKHgdTOWLh8Bq/oKxF58h9bgzBEKzggPBLVQ7GzrRiQkAuyPXfH61fgb+gi/89qqIfvl2DMcu9b+VlXYsOfTb0jFn8d+pv8+PndwhHSt/iuJdQ+MiY2/PBRkvdTHXiefXc3KjxpsZKXnbW1Lpbe28jaKiaEePF1pFlSBaQLTLOA+JxWBmGAsV0z8ev0A496mj6SCwKq4VD0OyNBy9VXL60IJDSTDAHOyzWt1eqr8YBD7SAWbGLS6Nkweq0dbnlxx2qv6Mg9ykVqy7DUpPG5Q2JWUBKcmHNTl73pym/4agXaJHVIQ8caD6Pi3570x52j6dh5OScu7x8zzF8C8zde7UJHVhag4ZO7USiAhEvIgNISx8yy45MdRqxHxtJKY9DKRxHg56oaynb1339hVef1zPYuNQaqAdsYEhgoirxv/JZ5fPfDF3OSw0tTjsJ/3VaoXQnZ1YYKIGiMIl1nPsxYIFzxRGbkLwYsgJEyDt4FW5TH+aC0pCycQskfwzuNGcGv29YZ841P+9Dud7zaQ6MNMgd+KPmlEhlDnv1TT/6SnLP3SOQN/IBMMtwD07WVNTb01MBhrBWZ1M2PgKFLPppv4ijmNsxsIzm3GvvWJQRsaTziaTCVb37pdmCcH/9CmSkqbX0eUUvo2BGpQwilxouf4ayfIo2wNLWk5SNNLKhztPgnxyChJO2fTQ2s65QbphmjeGs+GE07WNFFt4PWpb5L7+Er8z3JAdMHugIqlJAIPTCli+SFYPh6yZm5wlnae8i/+5ec8eSnx4qPOhhqqS6pHYgV1jyIFtdq4omw14UoA0WXb4oCN9S1D87K5rptNVNgV05rudUCowDlZGwECRHAYtBUchC8V0Q68QK8nsC6QXjVNIQU9ghAj02LCDYGQnSuGxhgAupQEb8pqn4PYBBdZYywp9PFKrFip4taiNPWiBEU29h8BttKWXWXHN58jkKGMQgqlrIxRpBY64Pva046xLqSrrOI9rNH9gOoBxDPbYZo+UO0WjVV0gyRgE7VYAloQNGipMDr62BWtjNkOokkmM7EWby8bxFnltRqnsyL+mMVy0TsIsMEH8yH6YWiMKbitVhHfHGJIkjVH0Hb7YN7HMR2xqQZhUFIm4nFmnMb/3eFaRJYx2tKYkma1NSwKqGkPDqZcNyeApNANJJwIkH0/e2xL7dU5Igt1CUiOh1fyHSEycXeyZJH25TTxlGwqD+pLo8xUYV6hAkr2GL4EHoSZz5EWAIQT0+ss1ZQntUouPriGNikKRjg9iINArSHTMxhTJiyYkgpSm0N9b7R3H4k9Q6sh0MMp/CvMKB2EjDkaj9csj+vAlpqN2hs0BJKkQhZnX/0GvwDXUvDL7IU7fcoUFHGay64wSVMXe4ouLl1TA/nDBvjPQ5YhKodrH1C6IhVZCLlSJxuTv9hohj6N1cv2ZCc2aD5gDoootRffPlxNmkTOc6qchzbiQg2Gdj+bKwpHYqN6Nv+WjYdQGRAVoNCQPO6XE9Tkl656HM8GWTiac5L4rjOxuGeFYlr6BJd4ryWCMSjUkZ9YQCuA3bXwVz0S+cVrOUpztAvOwlhxJP2SIFROlOuqKxOrffZfB6FH593KVGpMTZcXs/M3/bLDcNR8rUIAhu4oSchxGhR3GBpXzqCd8x9AtPVsdGWmJKIdcQ2rxrajKhAjOWA7akWEaaxNf5Qvrg/Ynvzn5sbG/8t4klsrh9GnZjpdg70IeDpC2Us1aQJ+sVCs+gxM0c2gyMES0GniJ7V2/19H3mAV2Hg5Kye/0PkIDT4ACMx1GU9CQ3sHciKxOq5z6li1BD3VMEMYRAyimOWBE0SfLJYOIbWBPbcHsf14YIEC72gF9bCyVakRMmLcIlVMloE1lAjWkAWw4A6OpInSNfvwDcvcqy0BOSVTXNW03ieA5cmU1g0mfpqmSmzLB0VBWPQdFl/dUiS6joNpRVHNEbgkPRHFeNuKlE8hWsq8FrqCrNLueoBgCAPNLNt9TFuG9NRJzk2A7QgxDFr1DQQuVwk1oZf2C3hmLfLwlptAnTqF0rUYR4nubRWOipCD9SB+pXN2A8MdapCHIC7JPR8KOPJzMdHtO1IIgwbvK+HhzCTnOT093IyI/hTxqYIZKkU8DempN7BqBsg0FZ6YjiUWZlQ4EoYpc1xAJpK2BEXJrYR4y1iMgkiHqL1ClSqbBrz8BWIddVqqRBiJl5bvrV5OoEbVp3kwpHehV4I9XIjHz3OvW8FCEU7s53TJdtKl9q99bvhEbqShSaNWhyh56b3n15xzkKZhxtMpYMX52YdFzC+PYxaXFO5THRxV2ZOGkMBpDnUwwueFEbWaA55iNWRAf2kAIjIMlQmqY4CO3tO5nlriAL7lenyUy0NAo4wRylougQnEdT8KCTo+S6GmNZ54UOYloWUYD14UL1moj5y0gndcqqjp9chf3RI9C/5XKLvcQSy5DY5GR2NXg6FJ49J5snYhmqABNssYEaLnAaSuwRHbbaimllbFgS6fMX+kHFXq68Gk+6kccNgmUTn1wiB8KOuqumm+6nWOB1gYbntjG6Quoxn/KPdmv7X0MqR2ctRt8vQLpoQ1wLxGaJ6ohGd2vY/gyeOCN/UAOisX5QxnvXcnCF1xUuHuWorx9d7NeJUhF1vVia9ruErM7HKcs2PC9AOEONqbD/kSL4dTmhYMhGDU+Ru9aJU+M8RgsqG01AQLvsA3B+HgP21CTepJMIDuiCYGN61pgZoF6lbtgaultucdn25xH+rT8VNYgETiUAU80mU2LojalMmYmBGVB/a1gQa2mUVW4Tchib+DPgUFHa5EaTGfIG901neTSMXuXm0WEc6ZvMg4fCrRWF12DctRYUc3YyeCahGQGmyZySrGna6IlMhj8uCIwY+it03/RTKTEuCizdL0aX9MhPCwNP5+zNM7D9hn8JOUIPkQ+5T7UIo1vzrdMckzPqfjHJYOY9e9/hMB0uMeojzaSRCYg2yi79xe2HAHFEXNu7u0rcFuk56hu+G+3Dfm6bionc6uXlr+EKGt5Pyj0wEXMY1W47j+FCrt6aGTfdtc36pMfbVl1Nav/x3NZ50COkVgPjndt9uxeiJfcfyaHzskxI61zKfx2sHlbxtyVjE3lPWOkWPAGE8tr+YXXTTg7ENgcoMus8VC0hP0dHtPf3Bnk2vsTltkBcS6sjizkN44OhfSLDo+9F3XjeVB+M/VSPzgpzsOyr+vXwm5wWSmonfn3ws+q/7H9e1Rx9YeYKhE4QVI1gCw6cFgMpS6LN7IWPutMV4s3GZz/67c0jGZQ0MgAsq11AffyVESUXh7ocd+CHoedAM6afnfMrJbhp+hdiaTNnittD5p6aZuPHuxGZpUULEh4tkPpDL/oJ/6Pr+RXTs2L2/OWUb7f6sUsv6xachBo1gy14BthErDyT3+/6hE82x17qdlD053oS7sdm3PPRKufvbzyL3jfOHW1wgdOdNaxmW1nqIATI7I6U/jNLJ0+2v8kuqqpvNCt4S/5CZpbx+nOnRwpXeNMgmRM10aXV9Yual5M/aDdRM8GUw+gzojktCm9/8cHpzN842juGl4ZCfwiny2YMOI7MfGMIg0sWh11poJ/vQ1MtEuXZF4LBAoBKnz/8H+8za90af0Idt/52q+9KSc6zEUWW+OKMewDXbIRRVMR6Q/XgZZiH7dJyMqDEjVqmX9ebJk6YcsxZaUwINeXqlE2SwRQZIykpkH1uQjKBrjtBHRC03l6JlechI0RAioRLsw0JCmrBl7muk6F+5uwwP4ttnmOaUl2AKKljoYlDnjHhWi+vG5kxcwEYNISz7Uwg1IwlVWa3UuH8q2OFZfGsIM9pSawawWbyAwVR37JodsvZQ98w0m0Y4bAs9rY46MK5AKKCFj3ziuSClTnp6D+6yLJLPq61qioO07kNbIWSlMMbVqg/tqOwYjdus3SM3kvliqXb5Stis2IY/6Y7rBsi+m09jztT0RMk6xSFs76LgZcBIHMFH1Otb2AKPWLTsOoW/so+4MR00OPX/zjks7C/MV6ujT1AwgI+9GUw07Or+1t8kSboyr/ks9hWpMQm2DC8IRFBoBo02ik32gS9SUyeLIFCoYuvHgLIwl0DA9BwZbVkOV9YFk8DhrlwBE3HO4V8IW4vW660aKFUG20uG9oI7fnIT8xRq9Xi0DrK2a3CKj+bfuloPSYxdzhlUnUlFWFSTXhPKAm9QzA/3K9tn4nNW/RFz1+Vu5dRy5VMT3bLCrTVadlkMqufE/20eixGH8bkNdSfBQry2LP6iekFAyJkdzgJu0Sg+ZHV2/TIfzUw0RYVJAiDtnp4igIUhXrvaq/LypAwEGzfZFr4XgcgHZmddnIbZoYZhDO5zGJYNoc2xwgzu2HRnVtuWJyS+bj4j0ozZkFoo+armI9AVKYJeMwbliufN7xHdcrhWPl1SNW1xYThFGAHEqYtRtGzVP18I7UO5DIRREBZZTIQcxWEOe0LwboI3klde355dow9TD5P/7Da7BwQQLYZcN44+eHawaseoWxUqttbxejWn3kj16gLJqa9r8MA9Tw6zywAZvgdyvVxuNVCnTEV4xRihnvP0GnLmH9JvLXx+Ltzt0XX7cOQwKkOA6rRRzxZe5qjE3ce8OfbxVudeMro+0dUDercuk66v1vccG6N06THRYfKTc+QTDWuCyYBDBPXAAYw/AzjJbJmcQw+ZOK96AIZyZdZ9DSXlb33gA49rcc4QVDUyupY4jLv/kTCNWyXx6HfFsSihty0GMeH8d5CnOjpka75trdIKNDrC71q5oYmNsux3abfsou8vffxhZ0nA/8Bfo0uGhy+w1GdvUdkrkY6FNAV3KYPhvf4b2iCoZM5vZihiV+jF4TRaYKlQX1rdIP10M1zfa2eNTkehQCS1UErXX1oAAiNcp+UB6fKV96bktUpPxEA1tWHBg07OaxtaSM5VAoBQoi0JoP7ICfsYJ9DVRA9Ux4lnitLPlQinNFgh9ajrbrV19ktGj5RQj8KMzIoR6Vyw1wuI8q2yKJF5lVF4uSqYHGSqoZjw9qAufpCDkeNJLwU4abAtdhsPT/s/gli691n5nBPWaSiy7XjSLUiBObzEZTlnTCXQXSpR8Z5GOvRG2IBdCJsYeg4yVjKKaG9WXS9o8WWaVe2PprWbS7RefP786NEFLb7vopGvYR04gkdF/zia/gopaStGfahS4KdVex9Hp0e6j4jWxzUFx50K6FnC4PeNYIJadnEMfkjZhSQc+U42u4RXCQ04lu8gbIWdCt47Zdcd+yEOcV5VKAlPZlelL6Seu95gb48O/0iKUduTHZrwATHpk8OiW/DAP3i7lFX71swD3EQEkdLWHv8GsLvwsNTOHCaVJD4G/NCyjiYFbgyNeU2uki19crnm6RLiG2o0U8la5pbeK+BczzH8zL9fL9DBoXWdO/EChwCnSN0Fn40n7E1qGRXd9BwRSYwTAZiFeAc+Am+Slj5dO3qX3DZH6OBS2EpXYYSRRkz4l73b4Ddnlb5dZfuP7Y2ByIs996BFrj0zQt4u6LioKmZHzY7JTze4Y7RV7KeL5/iZ2Ho7tOvZ4EwVmcUZPFKkHl2jigI444kSgJ8FmozbrOsn2BhE6EMmgh5fruaBgGiqLlbs5A512KzQTxsfdXxInj7dGTltI0ZG5Ep+3gf4rrhsf3O6K6eY2EALp96bbg/EpRpdFeENwIqsb2Qbd1ipRdqNCZnmmeNnKF91b0NjO9/jJe81jny3PA5PlmjDTK1EFKmZwxvE/At5LsN9y+Dic4Vzy3zZPqPM4qECnpj5rjPTMerrvVhL5ABXlbAobFE4PGbf7DbByNlj/L2PUTzfG9ImJKS4MyUT6iXm76apla48I2fuG949o/nuSHzqFcNn1pDmj7Xbbvag1GPDeehwzfaUBZVb2SBs/ani7Dpz6IBuYnOZVM9ssq7JcQbRrjmQ4ieGb3YMN3E1zVvjDUcyJGnzg8Ik3Wxf+TCKdr7l31I1eEARIdVVyQW+frKYUMkRmFPIhxr6FFeUdp2NnN04XljxcUfTI/VuN5bznSwWehXjnn0/n7eGLLUNxbz3DCaNSy6iOXx6CCr4wMOxmYiUpelyvkeSqzDYxxyZMrFai7Roa5JH/KwZT5ACzfDpyvfi9dBlGwNgy4yGY/ed9MjBtzdxrNtgv/Vw4Ygvp4vMS56FCix0coeVZLX5oqZ7wrKCzfS4fHcWkV1Tx0Sp+pvm5sqqOUW
immutable: true
