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
    cdk8s-zuul/revision: 1599aeafaf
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
            name: zuul-watcher-code-bcbccf13b1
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
    {"kind":"Deployment","name":"zuul-watcher","component":"watcher","replicas":1,"revision":"1599aeafaf","secrets":[]},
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
  name: zuul-watcher-code-bcbccf13b1
  namespace: zuul
binaryData:
  watcher.js.br: W+SddAE3xQLB6e/cEIhTe2059W9sNsKGjQOCh7EPfAFvulID6oYAolCr+xd7FKCqqjlHxxBN7AJAVe06/0syeCijWnlLMDYYvDuGIgIq9DSY5srZfV3cdzU2TcpkZ3EgYPRs6hs5yu1OkXTxi9mYs+VwvK3fpcPZSARU2NYS38fqR4pC0N97upLL+IkbqjhUVue4QnH0GKKZPFJTbKuxZ9AJNtyIFJw2b0cXm9HStS/+tpG0SJiCAsaagmHAsLBQE8/POpYZdprbtbH1KuEktp/gcBjV/Q68SQ8MhRIlzCQsffL50GGnvKJGZ1OO6dC23RLfRuWNraP+q4S8znIfNvx9w7NZvPAfh9arloLNBGsVXqMvPZ0kSt1j+YqnADpufQmUKLYsQo+4RcIc6SuPkP/q/Wl9X36+hi6HdEPPsI/ElWq5mSLOizwcVxzupdPKimkblZXgYoR3OTT75+/V/usXa1oqlYNiO643FT72OK876e6mudt4X8TrgBGEBgQrCds0Yrea9v3p6se66nl3f8onRxxxCkz9YppuAWJAMJIwDpfZrP9+XkiV6rTWxlgke5nRuJjjuBiGGEswXozitMTd/Poz/fpNyXQLWcMROhkPMMNQ21yyXxB1BVm+rLWZpv0+SU5r929m6F5WaQ0WQQq3FKADgdnwDP//far53+bPF4DF1epDbICknO9loZzzC1B5WhYTHCAOwInVx3715vz/+o2mqEK6SyIZkt1+FcBhdTazJNHl4WbmSGoQbegeFjFlv5/6vVX7TCHvXV3pDQOMCGfNz5VDqgLOcheDuHyb/n9/vopehydyaiXZ2Gk3MyQOuQ+TDo69wmpcuZENhUL+931n/efnS76lqU1SYsPQt8tiW5vQJwfRyYJhidC7CIWRlJ0RTtY+f1n/ff12VcwlyFait+yYtGZZv7ZNw+uh7YOLuDZyCDHd3Gf9+Tbz6xsNnYWePoA9tTu2uUwOriNtVUwU0DrPUuX3kIkn/rNU63SVsIR44gvZma1g/KfU09bTAorrlOY0ZzYRMlHtSMMnik53PL+J0hDm1rLbAyooOOZM1XReiq2ajgx1PJgghwulecEFGkD35dyMmBFbTdPX92QIODldl/XrYrYMAWzUNYhTsnWs6QasCQX5/3srreruUd/M3SMCARAgSzCZVZojxXJW7h4eAAsgs7VczWIVdsW78K8MYZJwczFwEV4MgSiEQpMQvO+9bx7fvlkEzcw9QHOPIMvDgcwJgKyqAMjsRjJHJUFRIsVosZ+znxVZMnuEUIvVzGIHcFSK0XLXy1mqzWLgf7rQ+1ZgRa/71sKWg6Rc8tyMnBF69NSfCP7hAOGyefEgdUoFrOW2euy+MEMsbjwb02O+QLRZmzFqawzPBmpZteD/2e4P0X/d0m5/Xbf3ExEO5yCIIDtGOf9fzFFrjf7fwHDdszDA2m24PP6Xl9UmSAgRoC3TY+zX9yit1n57yQwwIKAiDGh7yzCt3nQybTPZa20eIQQISWAncc+Pw5fa3qXd3y9SBGEwbyLEUrgpfw5jArZeQ7XeaecUxzMRrQkQTbCr3x/N93Vrv83bQyyEHHYG2UPU8tvm53WfI2tNQNiW+O7gm/Uk7tq6h1T78jmpenGQDTkeXwqZ2qAcIcDjl/QvkFr80v7UPZo3tiRPFlBEYEKoOVPBatp+m/ABp5h1O8umIBFr5pdYh14kUHbH91aP+VBv8FrYcmxzKHnE6yStrC3DP4MBgKPsRMu7V0NdkquVqN/S/fdQKdfxjGggKd2EeszcfRJmZjfO9t/NQI+JsLfo5EUl3TIhoOWLFOzUdhhpGCC8GfQNvBQaaUytRcmLsvsQbQTW/dqomXdWZCg6SwgaNLP33NWzh4xV1x9DAfpyXhXfjP3+dzV+SbibMELxXnFLiBeL+GIRfTRzW49RN5YvhSpdMKvz9j2jRdTNq/KpYEZEDj/mftCvXVZ00j2W3/NUtEPsVGQ1UFqSMNhw6Ppzo0v3xa0RiMA07T8Q6pwCjdIb2LvjoGsKLWZEfQ5BMs7AEQdnELSh3xO6PWEj39xQSbMgQi0P1EUqo69MWiG4hto3i/oYL2q1IWqOA7o8OKtoFRKAmmVRhf4qT6M3018Ioj0SHyd4WeSjJUT+p/gEczWJ6fVJQ0r786UtucpXs3OMp5Wm5Um+DntrdqgixVhY/lhrKZjDLfQiqEcF65S8E7LkO1PMBAeKIXSqppWgVVG25aWI8l+6T6jWWbey3KbthdZmWayNULXYwDnEIMF0CCMQy+PazgRk3a2AmF4q2+0bZuFdfcGQmk/FHVRNO4b1eo6Aau79BnvNF+B2ZTQWF0mcMiPB3dnvmCTvyP2iIA55KXw9o7fjB4zSx/P5C0XQ9c3G156bcZXjthCCywglCp1CHgfWP5I+II+PNpCfC/EeRvAE5h/qnEwvHE1zQlFCosvv35jBL7dbUqWVFDH4VxeKkhoe7mp2AtMenJbSqk5JvOdKZcKc33l2dvCKMSzDnRXR+IoB1JDDQF2mtw3YjUpHaCOXIapYjyUZakxYSN/DEDuQw1g989cks8b0HRH/ibOvQSQcun7wLmfPDzt8mSVqG6bKiAyUshvGKKcg2SnR6v7cQxCFc2RIaWqJ889zTMUd2eWqeyc5Zad1pOvIB3Wakz4x0nOIeyyxin6rztTdYxxzWeB/TjRX8+4b1u0zu6I4++U1ZREreX0e++ErOB2a9zD2K/wMrNTnsFL/Tq21ONE2sxN2pBjTAVlX8gtHOuLe9jC+NV8J1Yj2R/mFuR306BNEbLbNdPDFyoWELjGBjinvwHtaU/DegQcx9ViP8H26rhp0hEJGgjWHso4vIGLhuipIaHhj8D9ZXt4AGfiYEhQTfuXzjfsNmSSXafqnRSfrenGg1e4Op8WygSwAl1SV9IkJtWgh7zzwnB377DRF9CEvXRS7MTtF1XbVlguF7z5T6T/dGcr8GvaRXAiDQessrkra2gEXEKZGa7NYFZKivk/YqtSUQZYFQMjqRA09r1UZOYvihj2IsmpR7khctr5PrUIujZDHwm142Wltsj0BNHE12KYcviN7QYsyIdqBxr8O2l2dmNTb9Clx/ZxP7AV/CoLRMNiesnfnefdvjXN9wW407Lin7N3Z71JDMDqPJA6oN1XSYwZSfp2EkKCXsdTbk/9UzGANToo4Tu4Ynn3CWGZqCDXxPxaWBTFFyDVtEqFby0s2afraNqU7oHAT6riZTm0HstAiJyt1bgcUOqGOznRqOwi1yxfkrsSa8koYF7/9DTkX1vQpOuTKcGZY7/KdpqsZgPQEDoADZ8CBM+DAGXCgBQBAQAsAgIAGgEDK6YyO1C04Axb0gAXvkfsAlua58ai2g9ADGLSABT2AwRPAAAj0oJyi/OUJYAAEelBOUf7Sgd/vVuc1pEKwX+WZ/6rrfl10L9+yakNEhldhvv16e3L+aOidxi66SO7Xjy/KB2FQR0O+XHDGPsMrm6LNE+o34c7fPk8+gA3N8xjHdMVh9zRiidaga+vmIAo5kXIwo7NDV43wAYjOqbytXDziSHOhP2L/FzkpchUoipmQfchRxWMHOHS/pEgoh0THg/F/PebEVsieq1OP/7LYAfriI/8yesOddNU4HntSzBqiVNXu02At1AqZBkhJ0nqWP0lR/AgzXMvaktenLj4gMbsWANPoYZ5Xi4EwhSrrvsKGyEvmkr0MitUfXNpYEAW6yk7DpqKsL91KYzBl8ENUnaaIZn4I97noO7P4pCaBstMQiKZzxaYoIh9nlrJ4BJgjjFGLJmsjUrnlJA1RT1hQxmS53tltgbL5LHbY9QK1DFXfPFbyNROwrsFEptpenCdSup85ITm++ZBlSFbSmo/LFx+wSusPVnAKmivzy4z8dSE5XV4gSkiUb0L8TixObu+Ulvuz89a//sxdwrkZVtAnAvwXaghRO3Iq2H1GuZpHjyqEmdueMCf9UV4qoTvy3DNYVh+vAvQ5GbjArWQfKkYEGnRZ/WwQKiT6TZ0ElUym8nWuJgxXiSir1fQUkIqQyyAm1hzJQhnQPeXXFEGsy5b3ELnxGI9eH0YpWJwQZczR07/Ik6egH6fMmAepuygl7WVVdrXi8NmgkRmgk/0HMemVS5InA9puJH2QFNA3uuFlAkjSmRpcEpQttsYktWfWN+Ojt8ZmG0Gqvuoc7jTSnH4oLTR3yJYng80Ujt+iUV4sxmLB/1kQZPqjgQZ+vNnU5D0H3HG5VXts2tss/YbsagR2W0BUYHJ0C8STex+PrSummJpuT2y80bFqoHXrFKf2wsYdk/LmMilnzcKgkRexjOiHYi/pRfYU3I2ojHWSZmQAhJpoBhKFHfbOnQ2sm7Eh/nGOo2QhCJ0ZsrdkYv7hz5qKt00d0L7A0Bik45ZWTR0KKU9pbAu0bPn4+aLys/ujp4aqkmhOextTn176CxeKkgyfZbFHYAG3QqeVKtVdPDDnM00ItDT3Py9IP1/dh6tuNqABNAEM21m0zc3Xesn+X7GPGLC1YnSXYsJK3jmMMapfI/Ubtnvn0ziTIj4rsbufHJp7n7rPLTV91r7bjLmVNtbKwEl9KC/fJfbWSQF+OpQ1FsmQ1K/JhtLS/ON+d6csVOJ2zZ3hHmuoPN0VIzNiARyw5HFzmoVT07R/0OmyR+LjsrZ0nwYYKVdRotuw7AY87H6k5c4nj7QwO1+pR9hryjPp9kebxXD6WlEQ8BaAP7AXllsz12WQD99+Sgh7SlnnNrdgaN6bsr9PdaIj92Ejnb5gZCwX4IT81/nWHs6tX+zmVPhcCZcArXTyNZWEv8eUBL4fG86Ghg74rRxH3ThnEd4ZEnGCfZIKRVgm2Nn80a7M58YuKYAVRnJp6xXj7aDvQV1/oEwa4bGbBwauvRXNn3lnDAcOLlXDloBRiRBpnRp4MuEAl0EgF+6doQBVrLX+rkQ6FCk1LMTYNYw2ltniPTj7oWZRbdORczAoL6/f2TU1LM8BOmrxLeUfI3k6BuQwqEpLrhrn2A3Tjnp9m8fedran4dKlbveH8jbinmELYLY7UI6ve/twsW/bIrHK+0qvSKknbLEooWFR4n9V/cWjuLrSiP7l1oVl8BFxTOnR3cA8xJIiTqb9con1H5mNoeKpENaRu3mjcJJnnXHRmclnbksbfzm9HIepn4O/nN6em8CSTXGNBYksNKyNimteCroqUwuHS0/y8noRvThmCmc1MAJlfhTWgOwF5bm1k6FStMcrgwdrLLax9e44WxwWJ4uMHBuAl6bGJjTEyVDVU3XA3ylO7+B1avZLj0DFAiLU6w2u2kSAfz2bqx1U1pmJAGS5YVdcSIWPC2hiRM8Z7p/bNCuLvFuF44ovPpiwW95Lb3hbNiRgpLr2FWdzQ2at1RSnmoaEkbT1XAQ17u6L5ipthDLWTh4JomsNuyDN6I+1A3RHp5hBxZOykZ28aAXEzjhl8oJtmMdJ3dpXLNcIhHBp5B0zIu1hlYUrG7sVskzrjdRuAKETZvo7Z26LEnMUCGcXzPdtHUBwobkrCrgFFDt/ixv1WYyW5RYNp9ZtPCauwOup6jsX0RO3o7pkpfHec/bT26+l8bdC1W2Y8m0gWtinjFR2HZqerE9P0qe2c8kwvlnGK111E7aSEVlQocYRD50xE8yNaiTpq4Mteg36Vu4eXmcVpDt4XqU2S97Yw3fxXiLuvgZ9LvT+LMS7mQva8ZU9Jy76iIHC9S3rbdxyh7mEMAobrxGAsGR6FuUNI/SSRdSzqDiR+c6INV70bsUXvi9d9Lj8LPPdLzGem2ryPMbiLEECQgYAS57GaSC/AM+Ssozr+UfvMqmsaCaINFB6PLHWGfLJ81RndeXXNeBMozRcmRpDZiV2dCJhfAi6n5EAAspn9tpL/szwb+/egKC5rUslexPy2zagTLGtjcUXqOVk8LRCFyfvQe8nj7/7PZ2WyON0WlHetvsFLS9SrJaZX9Q3iqsGrEejP/KASAl4eutV0pa8vFREwM0rOovB5YbQ84usLfl7W2plKRQpRmG/u3bvbZ09dezr6ITxk3nK2IpKke8EnmDOvfjA2fenOoe4Ap0cRujFUQI5o5EgMMQh6GIwAgbPOZeV6Py5ONWQGgdDfoDGWagKq/BHSdko7BF4MAPUxuSKYOnpA/LTzD0yxcto3a4QFQWOWBu9iwfkMN0Bl0c59KN5Ho65LHorD8hxRrgYWIq8D1aIc0Runs/yrdcuj5YsxdkwSANdwVMNYZJrScKC2sxIIdxLXsvyHVcMahibiaPg+2YN7SSeePg0hXxL48/A2eNnefY4cvZoHBFFaTwAvvrppcvzStbY1cSz2T6X/GVu2KjQKgVM6dvIoUc2GHIyzpujH2zu0NVY4nvqzGzKD8hs1309NFreNAo3E7B1aW+b486/XlecAoAyBW+MGNGoYyt5WQM0bad85KQ/A0P+LLe4NeSozXJGmvvsvJsRcyVL3xiAyFWKOS+hizqNT78mbj6y5jdgjf0ev2L/y66R47akK09/WtSTURJiRgE8tkPExmmtO3ydD0UzJcRzgwqxNPWLLtyaorpeyRGnKEoZgRrWrvoM5l7XwNx025VXrfeN0R6Ekoo73+SBhdMV7/GkV5cnbQ+1xMm7j1erhf4VWX32yw/zTU8UC683dbISsSOxIBAzfBYlHhKFrmNKyh7myHJh7Jh0+tJ48Q0d/ouaqiYWHvqtjAy2YDADVb+tnMI9mo4cDQikjT0ZjBRegAOR5IK5kcdl4yFu3FlVl9wgPKwl+UWDujCqR8dgt0SMv4YGQAitOTDEom2X+cODFK4I7B5GkweiyCuYrqwS+Ib/E1zkplk9xGLPYB/A7QryovoW95BR34LEDbi4OEnl+SLJX6ljFzR5rdK82ZmWfz5dliVfOTCJN0HHLhzUEWY3bZC6vsTM4Tx2qxXugNsKbW47QgRV7RobRKy2pHpjZTtYTqy+J/f6hseF/sAy/Tk+k9qHK89v2/3IIC/3iAZNQ5YWnlf7BEDaiQZE9BXbWAPe3RyVAkaqcMk0RNZzqZtjE6ZC5bhqhG072YUpuwC6sbPmREPAXucPNiiVyaRs6GxZI3gON0Fj7f+NJb5RNMZNDd9NahEOS0uw2LQ/127ipDJ/5sjcRbPgoeKRWyB/Eaj0UMo9JHH/+mckASA5yFq4VvFGSQJxYYqqwGcC3pUx2qiZZxt3cn/LIN69TUlLy4PbSkkJJfzOBH+gT4ao2wdlSl/3POrsi3b3YbB7WWqBT3x8oCzSIeCDLVQC4Nw/b5W8IWFs6lDa1vBm8W7dGoGf2A4phNZO3a/geQcSAJ1eZROXzXjkbPwZSNxnmbiVxPGtEEtgv8QWY/h7aA63baK4hQ0Y4zvvUhiw4MIE4Cto7AGTOzFME0ob3BjdZPglt39ymT4XWzBmqV3hWT36s3Fegpn4bAoWVfF/KvRuS8mbXm5PIjf6C7o92h4Vb0A5L7fd9UKasvH++8I9crBtVrx/pw/QgQFOS2kPB5uhX6uiZ6Ils149FN4/yfOG7I7XsyBONVJy8MEatgR/WA8Nod5i4DIpt0tWdqW+ZMC8FuuqFbSLh+5YN4jS1CxqzlkZt3N33Irm7tQGlT/mN6qlskZNUHCdm2vF0Ic2dLMrbX8cEJ0Ko3FIEi9me133UZYTeXqh+hDmE6opewn3+8TYujkiZTLVHpOvQgkrEOHD4RH3rZG5twtiNUmOvqI783nZPVFmN+5rjJApKp4cn8qJbV7jIT+KCu8WXXAbAfob0u8UU/cLrM2G1202I/nsUdXxMFJZhMuT9y2mXuFaLfdJau9FvvtHM3MS4wxLbAULag7Vsex21fybWdy8iunMM8XAi8W5X6DdwJH2yj9Ut+zFxFWycAu0pfFJyjZnZoL+pXTp0qn9C29h6glv6fg9XHXjyMfl0lTCFLwjH5TNUmkM2PAyFT4LxmRK7XGn6f9LCOTNyMrGptFH2jqjJX78Gu0ZY79Xpz/Qh/fIo9kf3sHC/QPjVLK5UiYlDENLNGvQNQugSGMcXGaUNb3SL8o8Cy9Gd74vHFYnQbgZTOPCIhy88fczB39rp4CtrmQg1pvmMg1Z4KqHxfxXAsQ62qJNjKK909dsRfJqxDT8GGig/BnqloNFwHkS6S6ue0IHSM3X6kofNdU1VHAdwTWj97eoignWasBobmXwvQwN/Eo83mQDEd2pYjcwA1cA0/3sxtPNpjSl8fP8CWWXcXozCOudDDCxr5kgt6ThlwTB1nie6LLwrQBUlmWhP4If3Iz1PJeIfPAcuFa3XxkLgZ9PHlFwByHyBzkcdV8+0EDwKm+JWNqEc1l6KU11UhOa0bmlYHXy3PdgMI/W+pweiQSSyCIszM4+zhmc3i7ef62N/EdJwaoejktFWjK8L5ewC5GniCt7aQ+nsqkYF9QHDM6lQN+t7l7GSk3uhG1rLMfuev7LPJPsgIRbdoaB3LONmaMWg4vT+9g8BQqJgV2Lk3nu6k7DG/BtfaQ1CKnwYQJUxaPXJN83JtebZulNj3DQY9zRgiVRfSf7RiKF9git1ElRO/lauTLRYF8QmzrbM8ahrRsS9Gg+TC1Xmctk+bzZvHJrpKdDkUnlzH7ZcscXGkH61aLJ9a/8C/uzKefvVaCUz+fO28k/ez0eCk+jjrMpN12Ip5m56fd70G+4ZcpTKzbd6R3lKlEwuPBg8stCOXUITUg1QqcOTuMO8WDN2cf+lha8Rj3L9nqAfcFjjMhvKkbor2IBvfZm9oSLQHR4jRWDTLFC7RsOvmkodk8su5kEQBy1JQb6Vxos+WMgJeBWGOD5yICZmaBE4iBlKnNOm1B5y3yyiZEv+8et3vcWk3il/a8WPpTsJ/2g035dox8D1csTSYIXbPBzfr7Mmryt6R6mzmd7Aw/ZU9q7Go2boAYcJwBp40e5a4b2TG1LraR4BMlqzyu0V3lPlpJl4OMP1+8T5S8uPCDlyNE+fP73b46p1ps9k+/xlDPqHs3aerWkK4i1wa8g7/f7RsIIzTocXvRoXpb3W/Rvqy92EsaIWCiK1vA9JqMzalz6KiF6VdSaACWO23cwJVHEYH+eGrBAAjDQYc6l2X5Wwtz+Xd60SDMkd+QfTstvaYnFjujWUhpZwKQFTnhXL/z6PHGzyZOPa0pvYQecRDqC/SySpqnIUegndJvklt3wvH1VK8TWZ8GnJavCxwXe6TbZOIazBZrXU85oClnho62QoqfTj8zqaGvybduCI6x089G/p6pOV46FTQ480I1ua+N+v1S9tClVyyVRf20UODtct8PmuN2P6nzI70b6iqdL0nII1muHHjenHsCS+UHzxP0nK/Zb2cfZAIYSqOcppVypywdX3n9qxuKfd0sUhkTGJX/S4CD79sUy/S2riDbXbOyOdT5TD7nYMAzZ9yZFgYPHVxcEDs+yPySSS3xJWPHqPlzIq1T9OOrV6zN3rE2UkHRLbf6QUGnJSSdyWf2WaI9qAQ7qwkeYy05Fuw2kMtDfYCBuhxudZGkf3BoWbCbKJBB0TwqnP5Fgu/iynIrHm0QEdpiLm1NB1gVEVop1Kt2pqyi6LwpgKopd6zrihY+fhAmLi22e1+S/o3y4yMHb8bJaJdE04nZ0rOcmLd90a9rdibx92F9Ez6+LRfGxEcAWJdgsbwldUoywsVHbftKOJQa/G4MkxeXeksZHVp1arM8BYWYgU+sa+IL/FP0eEmiNJSQYFmYAIfrxrbnsjJw+CBLz0nsnUOMD4tDQaWIGADAKIHkduRUnXH5C766AdoR7uIZ2fF3aTnBn5YUWsmfL2FzgV58Hs2NBk/vEtJU+YcgL9HBgBSxGVl+Nk6GHG5DX50liRj/SRSxTz7CrBN+68DD10t6oTap18WfqSUS+XbxMXf8JXKWKWMcnqbWl1NrTrT6xY4nOu4hvyhsJdxfuS86YAMnX1MjO87sP3WNbIW15cpS1zORrx94LDqzC473YbILXYECqaaqR+hFQNIgRD916/Tsb6rlI5ecuQMKg2+KS0XC8rTjcVl4UxhZ5362Es9nfl4Vud7mkSTJ6pLSD78aQHQlvTv9vTFLfP/VsGW6jlhuQiwbhxctrpGyqUQlygzgZMF2rVZ5tscJWPcrVqTPaVuM5HlvhOSleVtq6zspz/MnSz66J63VOvQy5eZxalyZ2W7RtshxqO7m49U1ycWmV4Pa4bx2qLNhQVluqpcoZNMWko8Zew/fkaQv/0FZld1y2FIkIZq1lWFcNCdiMls9vw5N60g341BU+kVSLnzz1mbxWwjETCuHoDok0veCADHHiLEmq9Fp5ru4RFjDUWQ6lEPzAwR6Cz50vrXta5wNhZWwgGSwVIFgwyionl6Jur1uDylqFEFcbyhuybjdnqUBjoxi4D4K1b6NVEURWPa8MWoRSjONgPJ+MbTkt82suWZ6Pfd2BO2h2wSLJmsczynzcpUzyFKSW0hW2ArWnltjelgH19XaoqVC/pijr0kD38/TSjJ1sFkvgKYKX1qYRr+e3+kpi3krVgsNdrnV3ivguWja4p8jejMtUX09R3KWRlegH9F6qSvY6bZikmsS7mLS/7u5amdc53unqaSQhLdPpUpLRZm7vWmjrP1VY65/yN0VDv48AcbrKT0z36j1mN8WOQr2gByAJOWbJEgGL5uuVoqziHpuL9YPa9jthuTfDsK+q0liiNpDebUIB9Ii8gDkRRUhT4Zo3ZaST+/Fi36h5Whz5hOxgLYY787fXBXt0WmYNYFGOUJtmLQESAlweAYMMIUbNapFeaGbvDfsS7NxyZ/hnkhJNqKuFcaiNZpU6DNPb0WYze4pHHWLN4/9ypvDEUA6nKnR2ol4/j9Xkn79VQXlvhm60Al8LL65cQZ5Iw4VwaqTiWNzsmfFszlQYkte/MzurE/oPn6IZFuJR98Vp/Jmf2Q5Pon/WMNhbu5fhZzvHvlKfJTvaS9VU7F9mbbGbbV6Y1aatYDhfhWx559jeBLP/GHuQNGKz5RYh+5K+51kyLVJ/+7kZ9fjZoNGU/RbGyBZgMC++zHISOI4z6g0yBZlQNQc3nh2aZuNGl4muByi2lb/tVFfCMww5J70f3+gsPvc4pUtDALbkyVIAv6ugDLOuoe52PjcTIu9Uhpx0OvgGvJ1rzmqoLC90nQ1OKyzLnRaiyYy64VqZ6JZly7JauZ2VEIl95mLbL1Z2l5xr8trWFbwWnPGtYE4kTDwadM42Xdv4DZdLmknWCV2ilHBGX6c6z1Kbj42Se1R9Rqtse8UB29L2jSd/CGfcPjEPcFxITDoP4gQSA08hsA8ylap/EO9ExA12KKOcxNCZzP0Dn34YC7fzrnPjO64tP4Qb/TrH4lYyvykznBl6wjyleoY1zdRZcO/O5lYe3o4a9q/6qxd6dYang8IPLWhc0h2WhHXXpUXp1tkfdEH3BvlV5acM7w4GY0ZLGFX/jtuYDik9i7I8c0RtYgthAyzuGEqOIFP3RtvSTd2fZ1mWVC+8dS1fYu38Vi72J2aeqVKqXsByVXvv+so/7LlT81J/uUFavxPYHiJUWszszEtMa5bPC206UiZwczAxi3l9/+K0wyhwq7Yq6Lo5V1MVDu8NKIkI/Lbss9Dv6Fe/Q6JUeeySSP/uqsmnF9QtkKJ8MOMUBdKn14knkoPma6m+T7bRjjLPnSkS8MjrMu8Bgv9/0vapU+nD48yeyb3T/eQQSU/YTx7xdPXzc2nahU6DKS8SEy/BlYX+zyQDMAYNu31XS3qiHsv1ZCPe6EiKomLerRfVFM8lDU8M09CGpcelhWwk7Z7O9GMkT+2fOCNalOUMRDaoLaJzVFAahjT99K5ied4M9APPNvtN/r/g2mlzk69l18D8plMRq31/Paz8/zh8AuHi5/6/er6i5aR7mkwLn8jooeGgJpKp9qwOgbzGUBDFAvkX2obtMREipk3R5DWGWjFy+xgussboTKkZlFgSF39smmcC2Be87lK+Y5jY6DxfXh8xGqCxcCZK5h1hqkx5RBAZPnLEaA9yolCj1nKmc7l1EKTx59ikoyE7xasz14CgBhr9X+LkgyNw3VX6Yt7PqE++eMgBDG8ap1KPXzx+KP8Hbk5F77N2ip2enrBiRMhHfw+XJzvxheR0mbg/ZLBqtNhFqy5RkJIt+U9UJ+/V8QhfHSbsq7vKFD1dqjyLKC+e0ZegPqHlf42m8i+9cbqfGKJ5tRL2E0fM251W+VlqqWpJ0J7TsgD/dC16tdaulnES4WyYmkUPaCe/EPAeqNzfh7Wo5wsWyDlBBpZmrOI8lPapsUAH4tmiIuTUd9ddsni2/wcXJhmJD+sJRGP+GZW/5BX+Z50KLvxpY+o6nmh8BIn4kIgsXpVZeF/QnWiuDZkilL5TkVEbVqSGMd7orDTiGQ9cq0vKGBOOWt8Brwnkb+Jy+LbQ7PaV+miLBq0GW6/X58hMZHvuQwpfex4Qy1HTDYII/whh54dYjQG8gk5gXmuTv2ki1q6XnVpNX/LyreeceZB0sxyzMJeUN7Uucy5XaTNMacaqWWAle6Z+7BYsQuUmzq8VQn2d1tBdScWAFPmcYnnGWDT+ZLt9skaPPR0Nk8yWHlHoq0iTeyfNloXIb3z5ILzCB1/APSfWnc6MQyn87fJk0wCz5brDjK9+DjKQbzBgkLD3igSC0tOGvXHC1wa/IofZBMN8jamuClxKLceKzZIG/YcRA8H9k7/Wv3iVZx/6EUpmYadPPQcpy3tvEnZmR9jkfHiM4tmS1Y3KrnvOuY7W/BSKP0u0Vt/QZz848s0hjTExx7bCjv8P+3zN3JxGnOn7fAJNLxhTq41ijgjqNCrjfZlJ9EI6c35C3XGc+S4/9/+tWTi9Kv7D+7SBKOR8+A1KfmmFZhVP9Ig1kmuYFraei0dbCs4d72hYsyoNipe2PGBBM0wuRcce2m0S9YpEYruAwLFfIqeIYzWw2RiNVjhlJwZdadG5RcvNoqCe609VPHja9BZt16kn7NA5oMWXkcWPtdxitKvD+TsphbSkTWY3FCM47WruFDCaQZM8RYDonr7EqAYlDrc3wGrxqp+RWH7zzboBZ91nFcvtn3UcyWjOMMHTkZklg5kVoXRfqArZRPPRVM+/Dq7eVaN99tU1UaWKVySVs+gDX5zb99Zo2fVibqaoY2/tVuyHdVN7yJxNHaOcQJErf1rBrmAQJ+dx08mvZ+klc6q5VbVZdGl5W/oq31Zb8nVrhspCFKsA4Yk7FuS1dNtOXD5WZd9dKapfcp7xJeeaUpbhWoNvygiiY4DGVbwx1CN35m5G2iNDe5ck+svNJf+hi8UcKblPhkGmwyclhmPnv44pzGtPDRGBImTTV+6v31KA7pOIdkwg1EUigjD7PggNL/HOvvmsTczQtMznTQZGKZuFwyTYAGwhpizj1TLSQzKnI13mcmX1wWsn5ciX2MoPC3NCtMY9T+FZbkTf4ig1f32peskNP5fA+7qlJzd+fnqeGhRdNoZZSbTys3OvYvKXT02uyVKLA/6QtTe8fs2hkp3lS376/QyX/YzvyiPLJi1Bg531VBplFRf58TEugOQP8ZK8LZ+Pp75/GS4GsnjNeO/msJfcYRZGe1MATfmTpYQIzYkUSj/Cw5yT86z5WhJ324E2r2rnnaEjQxnWzw1PzPEywW/Nqz9XjBhyuF81AQbst8TZcnPgTb+FzZbuwG2fQyy52fKUn4qp2R+20R/mLx9m/Ndvttnym2O2dJ4sXk+DhFMTnUEnGcjPw4Bj5DdcntmZF6YOb1Wql5yH+ppzuqcsqpEo8iCstAyuJgidbLWZ5c3wGoWRNhujmA1rhaEyXxmv+Z0WE2a16iq81al3zxIVfEPZMBwO9FAA8+UMsVRidGP9QBeokaIpXQeP58BGJa0MVO0he2QxeRsXukdQYzA3cOur5QnNpd/c0KdPkVSIxOi38EO9ZVAUfFMWB468BCeB+TC2uGvdtml1TbeMaiicYK3jTMd6lzMVxzblZx95ezjjC3bQrGmvK5RzXNQVdE2LhHbqsjq7xrnp8QqUwPj6t9SDwsmn4NRBmR33dj+fbzr2rexL0nyePnqKbbBKVNR7PcEnHOrKcAIy99WSxnERjXtkZm6a72eFq+JjqcRodxvpNc7XeJek/u3HxXPwLHpwGwcu7rvU6DzR6SFoRuH12T4qddleQDzTG5BJMz4gVmNTx3KsNR9s3LfmN0mqssxINgG4/pLz0kd5Nz0+E3qJLfpxv9p2YbnROO1RFL78FDEuDaoklgZAZnnFJW7VA6VqxaBSxyyZNEgCMw56+WSQKr5tFymeVmlGx6G6O5/5vULD9BEaLHdLszfE1vZ1q04lH5x9WGgcE+e6BRQo4TTCy4q4sy9Hz8QxI82MBfqxXwugJj4OFCGVesSG1UZCvkQQJxwdmdKsSLKabSiYKIcvukLexoN0tuRAVz0PFojGQ0mCYMhXTC90X+0mzbhU40UI98w7CCRpolKUyBRMn3m14OdujOkmrnuuKpaDXp26kDcrsXU9y7OeaswpLUoYX/y8M73r+CJOhtiaIW1Co9YGvSXgXJjnYwSUpxnnYN4rZnEsghOCIrz0mdn0k/Ars15j4gFkuouRk1OOllOYDy9oNpNksq8mL3irqTqqaXffC0ibycbSr47tPVHYMJIRISVzfrJzf2D5x0toz9DPsy1tr4SFi0TSvR45eQMrzqrXh6WPxSwZPMggCwMXPTqnGkryuQULVJJEoNEQIbFfeDez67Inibil8Gp5DDad+ichzMBWvILfRu5u/RbJHIZ9Ndxba/bd8k9qIKRYw5uSk2qk9uq1N7x+L56GdY5NphTPkVXSFxcqWz+EU9+pSaa5ybWPxLeADqwfADhXuR7o41JOmBUR6TdpafN/8hdvOwPX0FyX5mkinz7UbLYxEamVNV3ItphXUrchwgWDzG8vbF73k8mNnA7GwrxTxDs4VZGzP6Tbzfh1k3nTpgkSMGU6oLXXdN3d83cShI/dh6oTYhTBS++NEVlWwFkn6qD89TUcpr/huY7QRIUlPM/Du8ZFNA1ynjrsb5jJntamwOZNKwv70K5l/pFQNQwbCvuKSExRGXkwL01/z5tmvuhNh3wNk31la1bwHFcLZkaTr3cQF5z7W/ehfxv3g/QcoDk6dOtiRFApoI7e96ciYZz+XRJVG/8TMZ0nEkOEzYsPXzRn+rszjBAWBkMiu5OFNY5bCASKrFQEtN3T2TsfRkbif3qRC57fb6blF8fGHKoEqlVBPIV59p2dogze9y6KwEz+omSI9YKjIoJdUqHC+O34RepZzMFwSMOxbEkzcjxpXGl7VtmaGHZY+Ax6PINqC/8aRnjwjZL3nRUB7vX8NN1t+O0edpMYR9R0RAeVnboVVOuiAWnZ/KuHgWnWPmhu04G4IDdR9i9Q8xuCJ5Mz+5HUGUixzj+ASWLlMemFpnZr8GsDCrisLE6pQKYHIIrqBoWhULs4okdSPON9sboyiUzXGQGWo6mwdcHEGMSvGvoXeb+z8/hA4BhYyLWaV2FUbRTM+7BY5SFzc+UIUenSnf+Ylun8WGCPhXGvsTV2PEaVUM37EitCmZco5Vct7yCfCOxEGJdq9WBn7t7dHBxNjm55VIAdIThr95jlZxhbDWQDEBU/QqkwbjYKmDrbtox8QVA22fg/VbcO30US+qMEtnGlW8nUmhziZazi2VuUQr/9yxxTKs+Xi6iVKbOpVUkrGGC306nLnDmD4+CiCP/7lI9blWGRz/oZN+Nm3Iybcb8x3ZOUMads01Pe2L7KSRBlO+2QuC0uQb2U8yEXubrRgQQ5Wy+6oq/s62rcQY6Z7NMW5rWaULgArS+ciQ5HQJJERq4gzc6UqTK7l64E/aKNyuX8ZGnlCB50ksNVabdx1hdNJB6Z+U4FtCkYJzNztK+vzQxkLj7TTgE+39ljP0HaM7WlXtkpmIeb5pj9aiLrcrK0bi6p6IiLRrOeTKzDV8RvT6NB0yxijjbz93m7LF6y544BNhrRIyi229M3pvmIXgcXuem0TDegu61ZBeiVDdtzg9kEte7qVJbTCbE4Wr+y/5C4t75RMve9t2wOtMyBw1uLWAw9Oz4Z21k0PfP6BXmAp2iGpNrrDEgcga9Xe9NT2rfAdvuQkHadV2EEl7nKkJPpWfNgWOPssUe3mGQmI6vbqTeja9qpnBRfBYFmW3UFBcLdwS8EiuDAnsau+w/xZD44sgyoDI719HHdRyJe9kUH5qnboTDEmwlHK+126KI9+tGt3fQjM991H5PbazPmM+UtwJ/Sdx+d06e/FsjPJsvbmcDFzyChmfzZDN3WTq1X+gyVxFeWSXVG6hmxOnXtk8xskh0xGg7aZmLgzEdzXhkwjYx1X5iO5MKGY+aqmZkgCMmozSfybVPiR/8aLacxNNTBdXC8IwXgt+T5di/0T00NgnbeD9fjz8KCbAViG7rn9yxFibUKYlPMpPuWO1m+ys7+Gz6BzkdfZ05p3EemKTbDiE/lw2tJaCE2WyofwQ21pcQQKWLAiAeByLgwiXIWF62JSpCRvdpObUdJ4lRu1QGkzpLd24e4fYivrqlab3/JAMuD7QY7sNQb9AgdVzn32rne64QM2QYA6L5ea1hQoydwod9dhFMRzernak4v/m15sizGAoMt1U7sOVkN3T3oT85TsmWhcJCweILSmj2gh4jK3EAeHKlhuUdaPBQpeXD632wEPWqacl5vi/GVQK3knXlE33BnFGkrLGTZdlpz9PqXBp+agaXvkd0+qZjm57GUXUotbROY7bFnn4czFD+tJnIOHTdVFtg7GcMmIj9PBUEKFB91EjDfVMtj0w5TP4CNhfywyoxt3cGKPbAdunuIe5uNbnUnbLXEAiM2IW6X0Rt7f7QDUBeUapcerSacDFaEpW7odijOA2mQy6CCzfEb0HVHiZ/Pn7R62mKYth5i+Ap9JaM/8F9H9HUW3v98yJz/W/f0dPzfJ/GPRgZ/cq7J2PgDQdkU3/COrbbCbK8vZP+n11zpaHPQPZun/QUBK99lF51NzF5CzAzwZY/GD/wkaW1xHfV9b1Bk2IAy+LVnODaxNNhpRlNn7tmZsCJaEwMh7H8qx6xcuP5UPkFlTHYxPWqKh2ZKtK3G9W4ziDosRicgGl06D6Lb9sAE9VSmTfJycRubEFOwJP7QMG8q3MQMV9Vysz8wcwlWJfjtdP0vWTjdTw6RzAj7ySPmfTytxUIhgCPuv32CZXMtJ3BnvX71eC6gn9VYo/LOHd6sHc9mpbNBAz/rGScnc56M+fHHY/Og/zmtH8V1duIc9C2VxrzgvjEzDA7Y8eP6CFm9qI24N4j/iMAOH1tjtmkLHQdj4ydk8i0eko7uBR8MEJIiZSCnhlfh8zD71JOk23j6yQrLlVUhm09NuDOdKe2qj80jFCnnr6RtjoaL+aH1bPohtDjHV4ixwiaHz9ifDiuzpCeH+KEDr9wT3S1Ma0uVvTdIa3caTYy0Fqi3C73KbwuigXBSI7FKj0YvmY+Uq/sBkbhtIjVjuN0k+W1atVitBxt/niiuL+btZ4r46cHSKpX/j2Tr3Ew1hDwrlj0+3IhxBfSkVUH5Pu2dMt1chYWOK3420ROi9WixA0k9HFZRpLl+Ep51U/Xjpo/LJhDi5HDOK68TjMRD3zQPhMH1I+Rz+HGhlMb3z+mFOm5/V5zPMjevBbf3q10CLdl0dPFT3qSzLfChsR//DSN9d2WG0mw/9N7a9kNgp1qUTzfBXVKblw3q3hZHI5dn128nat6l0M1zU43pJlWsCdIts5IKluJV5gGUXUh+NEegD42emdF++ukXk+tHSgfdW5oW8xH5o+m5KNh1zlP1dXkiSxZpmx7aNQnuQXYXJBMLnnSLaBBiXV0W72V9wauQlTbmmw9C79oKW/is7hWI260ryIer4HqZ887lXue7gf5OZDf5lUl7vqGUYlaLLjc0ptbyEPeAmxZmXjy1Bm1NtunHG+3w7RPWih52O0lLTWmnqNC1t7EApTotw6O3NlVE37sFJcxzkSSJCVZMx3Z6u3tbkxxe2J84bu0eLYR6bv1LKYc9A3TBXE4aSnBeRcqFzRc0dzYD+/qWLTx1NKXQKL9l2IudyHRu7OGPzYNWlKFK+v97xHa3o0mQzkKbQZNpHyIjWuW15H+KdBy9XuHsXvg7jsX5CLoUen5symzN9L5w7vZEDSyl9lbrqIjsGXbczQz36p7jimciQI7ZCJEU13pHr2hUqF3JywEf2/B82IjWQjuQWRFtYGbn6mKL91Yia5GjkjwyFgc21AcARU/bTFhiOc2bwm51c1uuIU7jIPD00vBi8tWyh+UZzG3NOz2PJKFgjyd+JKFK6ZNxe2W0uo+Idsgpvb64G62SVU9a8BvZabGQgN8kpTNDQRguvpWwAjZErQ6FzbsloJep/6CTz5+utH4ujz9VfWsaqWuyatIkFl2TlkNZDxZo1jk0/VubWxl+BEKnlmE5haij1pPzYiINKYmYZJJay7Zt+tha6lvpBOdmgw6FatiJ3dMl6z1OBLpw9j/lImwa83azbNpmL3bbYS+hV6A/yDPA/25zkez1cycSK6TRkLRVsYFU8fVZfra7fLb0SDnY7RhU113Q+p4fJSjXWXwPrs1sDVjwUOPxhWPEuMe/5/mpWj+lGpGsOtZa2LH6pvFnNpD0Pc4VLOkZRVJV/VX/fq797nt5M7WxN0odDG1SLlKuWPtmHSz/osW0AiAveYx1TVVKRCoTz5iK4gdatwwdZYKSRnW+igYv98R92A9Lz8qAf91qJ8eKpLR50WKildqaY9yvWVFbAtISFNbSwXiMItpMPiPtC1HfsERwV1SPOCMWLKRAKs8fcnlcurV5+haNEhbo4sQA2FcXayVvqcmrZJa0e2PtTbZ9rGboygn48OuYA475q1H0a5hg4UaojnIo4zinx2We4oCTB2rAOu3RZH33MWDJU6JpbI1GVFVgb2noorrv51IpYAYJNEeHWgv/+5U0EkQaMwtK40h3lTE1Sd2SpUWvOz227OMGvktBgzpfc0EA+5/3TK9hce3aqQ8pSapjqsojoi5un3jqaVygZw3FsbqWxS9uPesA2drZN+aS0EmkZRlR3LVj7oArjrP8Yufz2eV2N9p9Oo18GWG3qntZxyQ/JgVg7rxEWmZiupwdWNKiXBCJaQONIZUVFTNHK0pQNKMML8w2FUVkghrkzXWVeT9IvyqF6k/B6fFTsgbzKdXwWT66kF3o5XNZnrso7lNAhHG7dkYocST7if7babIQ7WkMa4SMcPEjiIDh+VDeQ4p5UtCYTPX0mVdH2FZqTjXwdLB9y3wyjdEHdGIjq7faQxo0SiGe4p56imfpNPdcRi0ICN/4N2RnadkokMa8UOXWZvAbu4D9xQeKMJRc5fgeHTImROgsHHXFHB0tUcVA4kIm+ZM6ZRe6XEJhuZswmNJj/mRiDAgbGoJPV5GkVq3NKGHo+HszFU24+KfeakUABNLw2jF5IUQYDazcUB8iMbP5ZCSNqacwy5MLHXo6mFqApg6QIVwZKlNvfODAW1KKAVkvN+vOFlVMzObIGTDHBhYAq5pj70lFz4Jx5gmj8ZJnXs5G4JKV2RZZqEAlt2G/+d4k6XFZpRO8hg6fBNJy3K4zjEJMIwvo4ZIXmnrM61kcc1jTAwEebdTwPkUOwFxyZBxZn5nSWVHhlL+WWKzj5aH2yVrbHD72vACo9P6qFQd+9Qs5RUT2nAkZjD6W6mxxI+e+8I3l+1zZzZJUfkBOFJEkH0nEY3euXlh2EYGBjmQUvZ9S7Jjdec1gPl4CzRgznW7rlSyfo6zhLnlY1sOyJzVTg4i4bDDMBnGey8dp57u8winvtbscsruM+bTAOxmDgIw0SrJwDLJkdS18qIzPQqfwLuSI67b0ECah0bYOqb1OulyJpwvYSVPmAVgE1Pwvugztfko4d1dODSQJcXhPqXwkBXmyriDGJBZm4X7FvtIfHdSd5nm0ZldJYnWGWU+Q2iUYL0FCDGJjVARYVmvKdG9V3TkgNf/Q00XcLrcQsUMyNKtCLuqBFxzYLrXsJiV0IFLKAXpTFXaY1LpoEn93VKHuQ/COuYifyGa/q3RBUbA8BzzFHjax0gnNgKPQ+aesklj0U48jZ6n6QXSCXfJuKFdaGG0QDAt/NKEkj0v1tFFSD+wkhSR+3WUr/EL9maDMgvzZocyXjBmjvO1mR7PQ2aNOn75kghPE04X1l+GEnE18V7FdZeMoIqF4qyQ5XZCGRU+A+AvdbEbLOLAELufbhVIpfEth1kb8spUQHDB3EdQG1VUkXByVCoKMwFJkz14c70YO0ZyaoIy7tP71E4CtH0js/u5Ob90lUHs2D9Q0u8hHtrwkaaYHy/Z3LKdJ4on82dP4HareRKxGIBI9GFqNCylagixVEqdlp5b8fF74AjdwyB5OZN1u1pRYdO8rDyiIoEhK9E2qzIhSFtZZ0o/IE3ddWdFwuv6qjpGoCihQizkyZ56dubkdSx3tCAfXhHCYVBHREHobq2BbzW3utsrZc2w7G/nZZan+SSNdpNsfXZ9rkwC+s974o+oPPxLu2r1PUwnagl74EizIoZR/oF+bCeO+1yrzxM/HbSYjXqVjpSyZhYBub1ktM6qgyNi90H0EUpeigE0qAFT/GbCzfpQB+cffIRMUt0tkTWBm4+YUN7sp/XQfxoPRmVku9xj0zPTO0JVfo7CvlIBkIlm8e7W6pyhfVPR56jjeIuGjNTs0Qr1CirhSgFM+PiGK+xfKiU/v+mkLUs/M1MhrpbsPEpm10r0kbptAKI/Gdt4V3VT535GyJexMxjxjJEVQfSXrPkcCuBWJu24phTPRJXXnb379Civ7mhlrWeudJ1kc4d8JmTpETtql2r0rPHRFtLZZszfFrIruKiBtnn2zcGPqYyd+PNfbAzyJY0lN1yiRz0JA5oCbar6bDyPXUoOLOA3FfqguOy2a26nXrgiimx2MN5M43FumW+WcpQUbdsr6Hc7KbC3+G6OAxmTbjlyMnw/Hpftma/8YEMYuC2N2uHas5mkoaTgzMw+Z28uMNyUD7G+mYLPy98UFR7zDwijb220T0qZbhVnKVxASKW2fcpNBeqpP34gcdiv2R/ag5SZd9eC1K3DeMCBEvPl8iPvWcdz0vo5bF2K3KzssfUOj8/j1J/d1xlws0ngSX3R7u0sgLkPe5nvhePsSxI2B0IAcSA16KI23D7MFth240Kff8RlzYgkb4+wxn4UumerTFmNOYvAJ70lJ2DKv8cZdXcKar44RA8pwHEGzv6Qyqv8Rh7g5IIybYL4GZCD+tOmpomM0+3WP2WANxDi2MOUnxqfi9Lec06fuLdxOy7Lhs7v6zn9bMN54hYDemAb9r4yIUsqvkkLb8FWLKLn/kLZwWh3woUWDzB/xv0IAsvUObA3/R7Bd3qFbGfQ//N48f2Q0eThCuSpQZLY59VmZAoqy+Vz4wPQM21mWU3/89PlW7347fdd4m/yZ041z36WvicS2LuSp3bp4TmHmSzYo6ULvvt/ZjLJjwV2hQFE2zzi3YHniyf7X6L19SHad7ieHjMAG7xb7yfOY9+VpTRf6FDxdwXanT9ZVNjC/izNqEjLxssWsvCMoGorl/gYgcVNaTB5lt/Goxp2VN3xOZzkbR+Qg8YqvINCqa7KAEU1bKII9+Hx4b1MCtvDY5W7y4+Hc4XFuHllGnzOEur2DwKJsFDShNZ2YMlWMo1xrbCLn/0yF0fVCYsY9HDFmbMr3DZpSqXbQ/J/Wx524ziHxwshkr+ZyafR17wYRuvwmTyd4UP1Y+RpWv89yMNMdqoGhdz8i0O4nmNTsAtpRlxE3DgEsrmGber5d2JUjQubX1f6I2Ui82tOkBpPmrzkiLCen3v90szE/fzv94UOwE6f7yfBICv/8yfN4us1+fLcGPCz/4aczPpfN/ln+xHfaIx9koRTvQW+031EExbawu4oFHXT4QH7o5/mEB5LnpbHHxzJFvaoeIyfh2iswvnH0sx8pxfKsthr2HjrHr+vxPUopVVmufNja4fkhj2n9sG1q4WOf+NPogfD7fjpmabqFqdYqD5jj/soXIpju+RGaKZta61MkmWE++Z/zVpr6fpICaVwnjTvEbxR4Vehal47txR+fOOWG3HGoEKAEqyHf6rkzfDEP6AFu4CWfLbjJ9FfW5jPE9aTWVFkpp/2a1+kY4Z4vcMcGS7TX2wf/0oEgOAL8QTMjqxwllw921ngEAVuYiOFEkWny7xIB3V9Ja5NTeLC9it7rNEm13pvS6tSP4gy+AqpEDycndXGdwKSZOa0VUw3FVOgkBAapgGr7/vEN6Cj41OZULmkwW2JykaXcUrwPgTuVHjbAogIsgj4CSwcIG5ELgsem1Kzj9plKR6lAegeSDyBArCh8BE8RftMAsbqxaoWRfgC+Snq4lB3JtSwZsVdoWJ/3uUWdJopeiWF8GURCEvLkYdqy3lx3rJPw7GkKgsHYSp6aWPCIGyGJltVTA326VjMQZv1cktbv5XeXkmG8mn5piaT41zIJvgszV4DVyIWc+axpyGV4pp/a2y4m/6euPjlGULDbAsOkS7RHgNE84hhx7yVpP2a8jqG+E/gsKFJbIxxHdztF7igAirn5fsxq8+PGymZRgeHRChy7u9k404/hAz85u3jpYTRLObuC76w57H5XYP43ymatznO+z+rz5G9hn/V+4VPPRfsPHEbKQ5/L5B/aVLuyGmCvtrA3SFKBuvbXQHjx6UvONj3WXcZWkZS5mE2ategy1hjB2ds2OeYZQp8x1WK1UT2Wm7pxKXw8+BG1Cg6VdodtZUUwrLlKN3oRSRYGlo66aaiEOC61i4O8qYMWDCVaZTnRsm2QoXIu3IpAOhtCTXNr/5b/6tbVUwfmD1hMVJc8cUNEPR95PfCzOjDT1AyvhnMK4wJ8Rq9mdXo2Oj5eeNnpsL/EvnbmVn5+9zpYtTY6vGOlc7FeVaStUiMtrIwDNXEDZpTA4yP/uIijMbP8sYGa5ulSkfatDZZB252jPG2IZTOpFfJovod5XeDP4VE8Edw2xLKZNPcZDyqEL3o3k+b82LGAxtCTls2kVshDi/BYm1mf+UUsatLrzKcWZ2ZDhsc3ZlGTXsfvs88ztSCGCGYxm4mElGWZlKDJiRQx43B2SXFoVRg/pXI9uUg+LyzLvxJX4tB0uCL+7FhorfGV62mq/EibpzbzTcubqR/z5eU6SLXoIFfgnbaJnwXyOs+F0SIRaLyq02fGAXoenwb3bLb0Op4H3phYKKh63T0/C1JS2LjyAy/6z3oPILNVB9P1DrR3aLVdkGJJa1Mmu8HR1K3IElmFR9o9WudUqe4ILn+RTY5uzAQz7WT7z22I6mE9bhesemp/XMGe4hu6HQs0j+o+7XnEm3ZEyd6l5iUam7G0QejN8GRJ8MRAoOe0aBG24VbPGtZEC0ModZCPIizZVRaXpZS303Aa7P/tkNykeFauh0/H2Ggnvf2Y9F9VV1tbTCD9qkVVBi9XSW8RAVY16hUs5vI4nYYvS/hXryEJiI77BlNN2yYUMZeQHH4rvvIxp0TrLB/yNZ0IG5XbI8299R8KRsGw6VC/tg2y83HJZwWDzs/ZDtLs/LDrrIZaDdvojWJyIWWRAuPgK790+zZa72r4R6xA/UdhmxsLlU0YmFF1Fam9VHWD6/xF+KP+1NcxX5JbqSPh0pls1XW47Ex6QbiFSwTcNzcZ3uHIbRu46523+RXp3ff7YmrjeMyl5n7uGzt+MVAbICgvzi26/u7MptpVCHLuL/TdtuHnWxBd6UsqXlt/j1HYJK4128cE3T7wOe0NJYl3Y6Y6sckvb7YFBAd6ZfS1Vq6kcPO2HAm2C95niTJaIQTTd8fScBwVs7UqtmqWKVrmCyH1ucpzHvjPm2YM2481YlnLf2tbCYBBMNu3+tyT2mpRAtERqBY7EfsDLQGEDG25VrJM3WZSciGRNA3MNNSnYY/1JdnW0JJuhskI0G8OC5NMtdjTkoS+/wIdtRSyB0liEKd1N9LmZTRqKMnd/Vubl6rgLN0E91GlOy7SuL6Pm5gIlc+tnFY0HuqdsdIBS0+B4yTt/Q+qJEDklVbtjC0N+74llUpiva5IiJSmTlgQyIQa9Nn+L+moZL/CxDTmLQPX/iynr39jOMdSJEpUblJEntzkIfmUYxwJ8dInYadJFMtJZDK1JyRYLMmVFC+64slNzG9R4Yajdig5xBXJirWxZoRcJA3DIrYDfXnVgdbHis9RAMngKBa2PUbW8mmNeZQ1iwp6RXrbC3UIXwbEc2uVbSNXwbYMTl4Gd8nP3gnSRyCtvrYyxj8v4ISAFHfO6fXtpNcW3glCzU0YzaaxW6pKZwinAIBUd53OZVwavYwaDMr0Qxe3+2ry1kOFNcud1Yqtbacb/JglDJ8LZHdqcOhHyc9DesIPL+GkZl57CU7+3j89k3CnhmeSlF6FVR09SOtZQ7OI4tWxuClaGU3ZuMHO/jCWNe0JNcSYCMSWrVYdMAxk/+nWrfj/6hHUTfA0kWriXqnNlA0SiM2XNGDpsTeiFQLK/eMhnDAzmU6UYjKd6a118fhWeHzXHj8oj1M6lfuvCve09x4CgWRUOCpI6n5OaE0dSP+Z0N64pHfWSWq/F9XOezF9NGZTyrykvrl4tLdaPjV133vIljXZMqS9d6MzFPXs93Il6QyFZOo+BAKB9kPp5Sdaaw5b2dd/qmm1/r1KdxYOwuu7G671k3xhrE8kG/CYLcXbO0lNZgf10Ginvn038bYoJmsuSr+FSfaGzs/hqEBgQnt+2b+ovBbS2VxmUln2jgbcMddsVqAF2FhgFiOUNGFYUv6Cl7suI69jf7m6gnkYv8j0tbSLj7tH56ybY065GMZ1niyakLElC5/sgZxTGtzkuJQp2L2Vf30o6jevSZ6y7qHBp2kL6uv5/+58wa6E/nJuDt7+ujxaruhCp+ZSjQZePsrZSvK2sSLvbQG6aJ3jdcNG3n3RcxDrVOvkE8wi+W79uybGUlwmURCyO4DRkMEqH65KZAtzHYO+kKUVYenoBp8eJeFkN524ZBfY98BCXsOb3CoWlqVKxm/FOTiA+XkXQCmmwFLz9bYsVCwXG/DnlsM3Pip2PpCZqAhGOYH8+9h/J15q6j18CEMWApIWwoihi5hMDxIQAUHpuPVtyCC1hiwASkUBGZWYrXnSu2p2AHiOaIr0HDuoAY042iIfeiOR64EcVg4MHiZeq9ARl9CmxBi8SZrCWaKULv6mETGS8ifX4kjR9nht0c29laYfEOYxFNAHI/PgeQW4rYy7Kpnba47JIbJfqWLYAFe6GLPD4RbfpHM3mWv1I7fuvbbWb3DeGUJI7pzZhKgrsZJzJheHHOF+i4jqshQSVpO2PNK3tNiJhwsWhgQKsnkfap0FJSPwUqgs1RGFnNxIuzqU0PfUMniY31GGWLeoLzZzAtExPm9L77/qvcTbTtvUcj2Ikw3m+wIkGN0rGyotNiCgl8WWmju+007E2k/cGYsvU71C9GqLTwB9Mh2EubvRtrwibsvVCaKPZHveHcGmdwOqhidXY/JknAtsOUoX1s36VADSMemuEjiAdPvrWp/UdYuRWN4hAuj9JCEig97JDKtRqo3RpNYn3sIF5GUyi3y8JBrj5X+JabKK5xL8jon9mA/Df3tPI+qNJEiNAGYplF1Vyl2Ocpe9qiyYXcFINE8INSIR/nKA4wZuN/4VYv2IHjgaXk/QOXhAa6DHwUGLX8z2OiXAoeXAHsvsQiDwvHxc1LkStNOExykTZE3mSoKCqUGE2L+X7Yovi886HRyVsvVfv3wswffzGlR/HmbKrlI/w7r7JWL2uCBTaQLYl2hacirTf7F100z5Sa2v/F9qS5LADzxPZC3//ObXYTs3/mxxTPCgYVfEn9T4o7PbGy/FrSwH1eKiGl79UrakTqqVhKxvx6ELxhM4TUNtzb3y7B/6+QtOvUcau3/Zd9ln9o67p+xPAd/fcUa9BFm5Q6JzqE6qc6D/NG6iXN++hYxPAueQKOuCXUQ8PNwtUKMeFKRiuVV97+V8uFHLKZKbuMJDkzRDtKW0qqwXyxKaEjXV4Ho6p7t1ghbAlWCy5VwIp8keTNNild5Uo941qE7rX/8scOEL7p9TsTPhpw9lIvLIVC/o7wfrpPhgl6ymdPujOJbKrYOiU8bV2RF7ZPsBA1SBc+hcY4JiQEXssUu4PX448bgYGxyS8BcJSFovkAZmhn4pcX5AWbKms0L9b9Be0caYovO4Jdb21IfE5W9Uah0EkhRMDT5NBpsCU7TCOrIfeltZX92VsiJKsvrSzeoRUbYnyl7pWpPAzVAwmKEgn0OByFEtydrbyqs0OK/0WwI1IUNJdSA/tMeAITvs0h8jrFyNuCTazlJB7J3ggnMW2yj8+WU5fOK0NP9/p4IgU0vJlCNXhUJJpSp1HDvN4uTh1aWPtm49ek0YrGzasQsOuFBDg0xkoRo1cMAbPvCFEy74wR9ueNCB3uiDvuhGDyYxhX3Yj23sUATFpjgUlyIpiuJRfIqmGCKJIgVp67yRzQT0InKvoAW1bcIQdH5S6q3DWO9BdKi0DoxDEcNATkSKrJZFylDvm0Z1q5o8umvfobYdmpLC4kH+yU39sE+4rC1UwVOi4CuTmeG4DrQzdY1aEue81KE6ZeV8Re6SO863Q5bizd1+MdDLVXU4F89XHWAwX7lMcgXpZwP/dsdYKVMEvyU/S14OSJHDbg+IZcbInnNV0iOuYGOyd54M8lpeTNfxWPVYGlwTgkEbJxm+9NGaf9Z6u7BK/0HmIHfzzy9+VB65de6Gd9318K4dN5g4YLRAqDuGmtWPJ6OoC+hO+eN1ia1eTNFSYyhilTosXdIGqQhOMuLb70jtSPB7AbO5JrLL0JYgx1VLoO21bDcGNmXs6tJmnfYJHTEJeyfB5+5dG+kXbbo71HQ+gahKwiDb/pNz++Gwb+71ovm2xqkQNDAHdDmUj0CmcK0XSoF4UKYsDsWvlRh7rEA3t5Ihl5s1M2hcKWSH10b9XjrXAdep6SI2hf850paxHsvFLRApNMc4/61UeAo6ke2zNn/7bOeVjfvoDgoFWPewCm8r4IEUKS7PfKShoC95aH3Liw4VAOQ35OY/Sdan8k8PHRyUo6xeWu5xdrWRws3rflnZm40xj1ROrq3+Vk5wAvZ8sJUGrJly1X99iMRPX2tc/3Z6818SWd1PjktjpzT2k+fydIfHE9EjSFyaF+v0hVOXGc6tbF+jde0J60EPC10n63HHsbsB9+EPwTQoP98mjcsvweqFBGi+P0wsAHfqIIilbDVTz4xHDpgoiC91e4cPHuX9412uOmyLgb5ScN51NjIDYS1s77UwuVek1/YBUd9fTxWoAkVXEg2CdsH3Rw/Qu1a6MtgbJPoOrIiLBefkELg0ErpkdKExodX42wgLm+WBUnwaSA0CjjfMbiJZio9VRLRVM3SYElSSJFNtzFxIkk0b6owFkY/47/oNCb7qJ3Hzd+Fxim5P+9+8iW8RdFgoC8dQL5p4kgkesRALJURibYx675aH13GWQhm3SnSzcoc0iRyvjpgtE4VWStIazeYEewDwsctM1xuqeNZasEiItc/L5VmuqKQaUUQaoY4Rl95SKSxnVYyBu3maL88lTI1furXvBIM/drj6AOQiOYDnGec3LeqvRImR8i6+E5jV8vomTBthM8CkXNOo/mWu5Wzq95nWNyb6xN1RJjsKChQZeDC0VdXwWYulTln9nXFOD/jZjAQd56M71XEMsebDLeVXRahVVgmeJkPeyChYevH7w89ncr2JCfGouYT81UWqxbPf89TbwMWgn1N4XVHUT0KzKh1iah+M+TsGtt8ttMS0Ip/CnOmXm66W7ZTF0M4XluUS7ULW7BlaNCa/zW6VtyR8DdV9LStQhl3MEKFiH81QHuXgGFSrjziEgX7/SaNBk44BRvLd60NDA4ffNzjPGN0SPMuy59jraHOtvHhavdPbMim8Il21weHNTUcMvgFQox51HGSy1yGaYAexqm6D4AHZhrHb29UNBt14dWxPNSD25b09toWEHotWoy53fdWe9Rp8TIjaIZqV49FVW9v2U1vTYTfgEnyXTY07Eypw5hoCLajFzWwtkRMj1qEx5uwDdjdaTbrpERhkSx2vjLlTo0mDtiWGKs/Lsuo85FhzJWkd6SbE/PIibe7VF5e7bqAl10OHnHyVThAYkwE6N9IKKevEkodRM2IgEkpD9diB706MKqNZR6McfLA2wOe2mfE7PtLxAJDYK/YdppPfPsnDfk7qx8UURz4TNGQYDo915d/5CCcOHzURRV80tdApLh0xxHoGqdIVod5431ERCu2WuaaSR8V9QJNF+zcgUiYpYj7B4RP3bycCjcmghEiOgqMT4aRMBeAj0UNKORRYgpVIA2kUe19ZzjQXqnbPSXSTBMA8B3uEh5advXJR2q2VcrHmq3tDxgBNrGe/LmpnvGHwJdFZDsNrxnkOWnQk6fQwM4ekqNzZlO74DorB8qXCflkhFf3gIcTuNt1Jg+0Xu+9TsL+fO11sVY3S5TTVxj7StO46rYzXtBoJPsudFfAeGQZhJitn6nN4Q6PaoLls7yMuulT8oP4FjhSkDfwJzxr9xwA2IvkAxBXzSbMF6e1fbsYoRfqw55ORU7pCGO+afGfThwH4Ay2poF50IApiJBjN2pF5q5vcWl5e2SEDLDLo6HZANmJHW1aYbtSDwoFG45f/7b0d//fHlWf8baangum0byh98LiYjFeJOEZKQqX4zYuVPtq3YbjMqAn10Bhtm4VbF5iANW/uLZvyYSfB/l1IluFoY+v41M0Bry1vHbbow8Iie8J1rnFHGaL1uDRpUqnr8458/w+iKHAxZQ4T5Ui7V8epIvoECJ3bwFuCky3CjJt9AYfnjOeWhFniXYsYkHXqgcE28R9IzKYpvyaC7Gw3Bz5us+MViT6nlyS66j5P1l/R/fRiwzsukwHtVxZ3BPnfiv5KN3ep7FrPcX3TYcbBr/8gIHhJc5cQcGEFHtV/9RnyJM9yNtw78Fr+T0zz8/Lx7BGdMpXz4uO0bnBbsHGgkz91MH3GS07epCBCdrfFhIBxaUP1x102MGSZ8Qx7uapW25r6LgLJZt9RbGFwA/gotRtcsaehQEHEZIv54tg4fDKOaczh4G4/Uq50ioWdc8DeI94ZH5unMhN/ghiNWRc6hXN9fwhjOeb3F7NUsQCFQwUq5JPUFzK/fsIaQ5ELjUUjK6hnITTc3pGpuCMIvDio3o9LNa2Rb4xcUWkBp1LQgxPyJWWqSJnzUglUtTm/4I+s7Z28NWbRyxz0hBPZk7/+UyxcORaMavy7jKo5b5FsCLH7rAtic6Y2sM+iT1nBM5sziQM8A8d0xT5GIEExPWgyiyENJLWai5OmFaDh0mh6S1T18alOAnkCNDqjlkRZrA2AeqVK2W8HEaFU5IDBtWRDGRdw61W81v5oyWzKfgRafNgEyPqcI2bqcm1T3AG8AgzaECOAaOVttwSYoo6zEwD59aZLQLFPXTRFtYkJMdlDvlbaBS1f8fZyCGL3KJMxIZZhIxOp4urzwTgICMZ+phGbMFv1EXI9jXbe2mV5oDVeutrLGytLhODiXFFlRgbKZhp+PEfVfloNnayZ64Ei1EdmE3E+PZWXk6ECezMQHFlSY5FwanFy7kE6wC4pDw6ScMF4izsklpr5+X9xZUHmpipJuvnYONC2pFBUFKDllu6EIQDcuNTbsW16njFrOg3lcCxP7mO+Tp7SgzotOa5Ab76/ZvIIGOUXRiQkx79i2LIkOHCEXNG278tlU4MUSOGjI59H2indi0EAsjXqQ2Q7dxmVVpbyS2UdrJ65vA811fP8p+3HvUyJGHj8mWmbPeCcaJs6q9DAe8LfPEDK+tnsYD9zCMZf8uTRY+DuUvr/8hAzdc6V1qh+8GLf2qLr6qudFhjsSin29lNhn6iz2Ua3NbEXw4EAa9/i+7SVmx/v1msm3GmemW8ipY2v/Y64mal7pm5ZYth/zPixs7DZtmuFqwY+NYWyLEChNIM3y/idrqf9JfTdtrorzuaQwzeabffP/gY0E+bCsGyHWJfMzE/brLSA2/RYzfxWM2pJbvtSXEAWbbzssBelkkb9PR66Tajr5ruWIm74AvYWZZI6ryeo+2PCY4JDNTWV2TrgWqXmheyWGvSfyOItiITvEv/F2qdZ/atZx/s7aZYDo2CFvl8y5u/6Irpa/gynfVyDisNrHYHB1+sd79l67remEmTQrA2WRm36Vcgu/NbkQ9olMimE9tCAuoRj9sIioPy0Mt3L7dF+bMBHAY/o8OLkv0i6ZMEO+/esb257cUhGq7vY46n9Fd8/BoANT469fkUYKaCgZHygzfG2yW2u8l0k9YbD+9CAK0rbmxTOQLQvAI2W9heK1n18w1FseHBp0TkTUDd7tK/TgvwhGI9EWUz824GmyRI1rBAKEU6tJmN4uevAwf+S1+6rvhYlloPk/GBWR1X+z4HmCudIcr+P1RdZpT6v57Xh+1f5BpoL3pNkvA0SgYr9fCOuXlFziQppswmc2zpiNohPtT1ljeVOSwblmO30pHsn1FpxW7Ff+BtAXPdUvcv5Be9JcjGMJZdFSQhNSFeMmaQ5mKXGPz19wpJ9bp3c7BqMfrd28Egq6PSSTXCZe68Zuc5toYTrdFSKGN1LSnblNGdufcMY1KYp7dF5ii/BG/a9E6n4ZyvIoyHeUhb9bknhv+wpo7DMHtXWbndxzldGk+Iu3MQbw+64JjPdTm+e3f1blV8nONsr+JVjy/eaoLvIZi8Z3fc0MO8tzrNY2XxTFrOJYu6LoAt4sj2SL5KuxEpqYWK3FdyBcD3cX1ej+CObocU77UE1zHOr+RvyxAlpcyMQlSu9mSsN5Ox6S6QxuhVGcjV7I6D4cjlz96MfxNZcmHKGzETchNyiWncN0Zlm38tS9HeodRyOXOBNVUDkRgNmcbAPp6lE9cwx4fDM+vNC2Q5w8+3E7XN4iHa30M6zSgSYH7GpsoB6b1vzmiIaNBJG3kKrWSmKwEzn/rDrp0RM2Vt3UnX9cKgnvRa7SxLsAk0Ii44gwrez/KbuOFxoldOTrF6npmVIFzMOlTwu8ygvXpAPfxNNRefsNpzKRQEW1JsKt8xaQ1/8nLHzAY4XR1QFcTEMZLBnco+5nSGqpRcqlAR75eLiOtGWIvFe+jkmPb9PZNVKYkvRXQFNKNURfCfLeOI2F7kbDwj7DQE3wDv2x6TKxeS+D5sjCt1OZXUq8RpT5xoeC6/upVd8GU+jWT02MkapeDOiNb6k4aCWYV0TIvgG2VhofEOiZ/FsKeJByPf5ooBx11PbwzN9casQhJGCAaL7hwkFSYQLfuPQ+1G7PJ21z+URfk6vR9lOZBYnEHa5yB+n136cimco5NMVUj/F/6Il/Pm6PVEUhmVrstA/P30h2za8F1Md63fxveCxJ4IPzz3dUduIModNm9c7hxrCVOhls9vYzfz8Iwopt4Bhf/8TTTX03jS6nqBMlekgOX1MtwDhwWtse/Rr+nublQcQxQJJtCpYw4WPmcGDOx+UWxMmP0d+w0lKkcSIfQFxx6Y6hn3s5U4iFdGRHbHkooHfkTphU6zc6E7eH13zkvT/Yfq7l/I8URIf8Zlf/oeBA63hXp3BMgmcDeK8UvPfM4DittoWEClaCP4Mj9QmeNLdM+iuBVGCWUe1Pbzt5CR/4xsTNqb9/y+QNRubX1RbDev/ny4RHlqxaLT/U1pgKvi/IXzIJREs8jfPm1OOHb7cJNHyxv+v8RNG3K1xODwXP//FS7ddIIiPydkR+iw5np63a1Uyow7rUsqRouXkWOy8Fmjvnw2/oP0r5LurLw6gGfgDjWC9zCrcv0Nq7EDR0PmlPoAnRHKr3/UAxrASAHpOs7Go40l6NIMmFCqakp+MAnLQZQ/ynRuzzyNBHJKisXTFiX5tmGcIx6iJ7uZXU/ljUZ4cJewDKB0/HkUswQETRLps7m5j4FvcdVvP01q++EVedGlre6rcjY5ktd0Jin3Id03ojl54BQoWBKnc4qS6bofIJm/bDAX5uPHYdesKdODeyLyCgYH4eEg+GwSA2EYeK1bAvLx1o2VVOF6xeRT7dd7A5kK84mpItBFatPr/M23FzkYL8R8QrFvuS/Mz/YStunjccG8FRF+dgTje3zd0Ng+jbY9S70ipqeOkG9/hFtDBLaUW95OXElw9Y1G13h6H3LkbFwOJ9H+4rvC3dmDAjakLfLfRrMIrG6ECiSz1cbtB2Ch8QM1o3RfoGIu9/uQv7XHVeZrn8uooT/b0oVuj/zvi0KHgtEJgVaGkqVBxoVFz4DGgNRhyH0F6nM2EKo9bflIkG8G2U6x8+1Cnxthy05k9F70HJM6pWlEzQe0XmZjcJBLIMUSc4Qa3qotYZBKlehnkVVdptLabjlvE31QTNFnZlTK7Gjr1KpCbfcgJEbKVXgQsTBpOGrX7UkM2FI8Mxobuh3XhqDcPF+UvlvNia2liMaw9OIT/GIM8ClWDz0gy3EYvATOlpUsyww58c26KcI4EGhDQobBBGB2VGaAl3YQpFUOtbn1jAo/4C/0f1ONmbxfPhOtqy3ZqRJsUs5WWTqAfOdQ9bpZuMXELOZujS7hnSzHqVjp/G2K0dJ+LOLZZdzRXLG9u7wJncWq7iiYw0C8IxMYLlQUpp6syvTmY8KFx/LqXC/4BhA4QRDLzvDfe1TWcExUXdTiDMzW9Kr37fJFrMXrlzcbooc7/YIwerzrmDeQDAuyTNAi5Qcf+KIq9JlbrgvYmXgvaaQRwO1jf6PiwA/1uxzM7nerwQvvd5fLq4zEGuZIgI7alzGIRMSlxKXKlWhug7l08usjPJxM7MHv4yMaWqwFBcF/XkFhadzItAMyFe1L2orHJANQkgKU4M/hNwB18djtPkO9x5YDuG+tBMc2iSW8XCN/GosPpdoRluWuAG9zZ2h4NzCCyN+0Fd2g61sxjElBXOe/8J8+zbFtQCGs0HGB1k7S8uQsKUbwSXxU63jUL2SNDFS/dhFwHRZp5XwtFuvuwVqINF3Iu2VKdbopWNP//yqKzlOYrWPOG7mZjwQizaxK7oIsnpsVuAMZNzPFCqqebx+OGbuG07eCJRcYdyXR47wxEfN+w1WUG7DqaEs4Lzh21+g5ZBiPtyzbRnnEkNYer5nzzhUSPvvvq1L5N+bt3XjN/1SQrrFkSajLEUJnWoCPBDXleH3QGPpoaKnvjtvGbmW5OhVdJqlsTSuDD+7tER7hvx1UdlkWLULIO8isV57OPNgxXDSdIorD/GoW7BCOVk2YWJ+K6OkE/rO8I0LdzA9YieBcCaJgSYBEqVEIH/0QO+idmbcnHsHHB4QuRD8r+qKSosMMjdh+/0SoT8Lt4InZ52DXCZhAXub7slDuBECmFCz/FwOmRqGbHEzHfYuTbO/g3fJiSpFn0/i4d9y2/u3TfOwvwb6od7h7/a7dSZf1dGrPv8l5Ru74+SgTmI/+3uLzVxLLbzsHcdy5DOQS++QSSsXbAWfOXj0/8dbgiJyMdicXNrpRh7n60qMymlPF+t+CegeflPRhnL+v3AfE6BUhfWyhTfHV//bn4lZjiBNxdn1Jsbk7c3dOrP/4sBLhPrTPBzBF5Hc89zDMkYZHdsetjRmpnOQo/tM7W3LEHIV+rAPB8tvN4axF3IxC8UwQc7opkXaApj5aTlf+lPmuOVFJ6bCB/hzb3dxWzyOHwAU4rFGX+ql3IL4Nwb2Bw9zooPnUSDCum7AXdj+lh9zERRynFOqn9NbLtJQP0atHVMsRRgfZLXnYLMIyBwEfhUqjFsemly8sb5MXCfVbNnaC7i2fB9Bwvhd0uQ4GxFq0u9NBlyEanp9R2PA5iDbTzQzoejJN7yKooz7IB4nfvB81VdLye7VqbyYIWHY7FmN/mwly5rGq5Q93Lw+0NNdSYWmi/vFA4FoafH7Yf/kVFO1CJZt6WraIUbZckEQX2mTuXeXu7lqHx4wFm2rkduxydaAV0zbaNUCeJxucGHcpYy0567rT1QK8cNFORdF7Mpv/5dMJNBtHjALu1O0TvB/VuvQnLkOd7PKdqGz5otXZ7woWuvQlSY5B72cVOVTL09pvAPP2UtuRH+cEMvx2oQGI8zgfRaaCjcja5+XeH2NrZUroReBCLoARD2XGZu8377agYXnepuFUuPilwRsY4GcXVNeghoYyO9bjmmSrkc+X+hn/9J5qeIq7D7WAfaB3lThjJrqAajrgPQ4yUbYlxLJvkxD4W+cK78Mb78L4j4Tml6QFGpD4Bp1Xs03z6IvDAb9V3tJb3FOjqZdPBaWAekD7D3BYfXQeQCb+Os4Ouf+4HjWO8PuVawuv+ucDtjuzwhLPriCt6MCmEU5EkkDiOV4tQauGlRLqTi8l1jfu4F5CLh6Ys3V7cUPKt+74fP5ha3AEcVHp9NPsK9/zymolEWSzaO4Z5cBwfXeKbrd1mxD6hZcIA5vPjz50Is86wsR53+ZCA49kIS+kNB6F4503wh+sp1c5tSS6w3ctZMRrnXMMYDLaBSuCad2WHqEU8Q1MhhBrN4ns9Nfx4cN3v8Js2tSHR75cJ4rxbZ1JMoPKwhlSdgdsx3Ubin9wvg6+nvomPVwB3V9nq2S/idEUp0EueYJ6TEm5bvutNPjz0WzE5qjrnbtLdROSkHTuHzb7Re8uv0bi5Qf0/1t4Mn80zXdDioDw5ycjAMXR7l7DRPDVmjqErE99Q/cuKybeDuFi+IJBxYbnpu0e0/H8NOjN+zLrc+Ayx5ONNK86zjrjfdKDPLhSqr67KF1EV0tMMdBb2Bk9eSHyyjdNSElbRgXJKJq5S6qmFsZpxHMgrC/MCjuYWv+RAmDnj0fla1vbGEHH8hjH1FIa1+M2Ihl5gjUh5JpTiQaLqc3733m3g2ZLqHaEgrgKvxI+UP2YdY72NAc9OEkZrbPc5u9z8bLhxz3NJ4D/tPGYtgcRylEcrH/M0mSKxes4dzdo4L0j59s/OQbkqjSA4ViorZF2Z7m72JBC6gdmu/igDVxiA4pVNmW7qtVY6JcsEGPLqrv5cvmKVTY5YJdEz58Ygqi492PAnf76Ysi+1juxMxBChtYTwUbW1BdinJNu7f9FH+S8LtWt6jn/ioj0E1ySLj+SjzhdZa64rvkuqnrfHX8eAvK+cTRhBr8ErBUPRW1HbPtCLOUeIDcJjWzCAsNL3YcHN8XXNJt9A7HototjRXMx5ZR+5ux7FbPDv5avpqjycHpV1sPHvsQ9VmPTEGBbw9o6gsCfTg7ofFet/F1ieJQYqx/7NwEAN03eNbwFzT7DXXsRBtzcqxN+Txt+OmcXhhoB4RW50TM0QPLoH9AoPQSJEWEukFKyrmqsKpoi+Bx8+agTYRyaIJdnkHxSDSH8CJuWD1YlUEikCkqmX7rjpiUcmvvIT3CWMqGcGO+5hrT/2QURwom0PoXIEWK11t4A4yfNSin4X56FE8zztpqWo5GsF5Ct5j9LRKxnqpWbxSeWsWKuPROwk+2lI+IU3VCtjPq5Wi3c8xqEAX7BjlXh4ZsR8VpgxtarDGnNzL3R03BJu+fGzzPLDRBuvOIMuCieOF/xDDcJZMtgTZIN2IgZsb6TWz4LInwWAlWnEBbUAPxr5JVY5n0OnxjFnsdkiwxKNVVggUtmCFwugAGEzB7DjyfKn22cedNo6632OF3KArn1pKbXodYHr4SfGz2mx1Y8hLzvi99NYoJRRkt8+pw//a0ElT1hrP4pVJjlvtwVLOX9fEoe1IkGGsnxz9gw00AA+6MwJx/w8YZafG7zU7m4RFeD3ZdRAaAA3ZkERMyOeBw7AdNROXbHPn4sIrkKitlFEN5HAKPsE63szWDXJaTIOv1Me37UTP8u+63Cc42U6fGVoce30XrgP0e5tdzp0+42zN8zwo8e2EdrNz3wbOv238z73zTMDZ2IahxVzEbyVB5O7NsdcD5lLxhJt6pGttKg8RJxq+UpgSqugRG3AcUZhNMvHx3UZb5k9jY049nvDMWL91IpzCoJ7JeQa4yPP6/kjDyBIUs7TcOZRG4Wsu3MHHY5sxa3nxy5vJV6zrIFpUK37vRC6ulOwq9BuFeOq25EOHDxWORIDCTHIVfO+tLM78Wk6f9dZpCb96eSxqHPHHNzUXSrvkd5HM7ndKT0YiLyW2f2I/GAjTesPXkwfsXJcnuKWjiC9ekcCo/Gbz+cDJiEnxREjQwx6YFp2+B8EYVRktPTAqPE5G9/u+xP2hRR014zsIgCxRBbB2Ki3LJxHVQP91WhW2faiuNfQfMazbmbvg/lH1G6mme3lMPJliQ6SITrJmrgkBedLbSJO9bDFFaYxSXMBqlFq8h5eNL1pSTTXItb5tBEH1J583IOdZ76++zsFH37O3X43v0sF3lB7r3+L/6pz7/zADES70mZfYJCrrNmP3K5QuWbP6TQ5gGmW0o+k899WXN5r7UGA2dPOf4LZOGQAatDSmWvP/Bj2rfLyXk33M1K19IUFIACYiP5k0dnGA8wPoxY2Uie7c+DFO5+SAOZ8nzgI2nyx+FmLqY82S3E4/Oa9Kr7CWeq1GnllJaipecQOop6rEoSDvqemcWv1+nlCaOFCGwThXZegRW6S1PWcmbNEzuegU9ufewiSez67F06auxlPo/ksjvczHuepCwze6g+OFc08BDr1yDU7thPKFS0Yhbm+kgvLZ1jXx0If/4jLjPJ7rt2LZ/WzWN+Tf54awGF3fRAHmhsWXF8LHeaeggBZdH3kpNW0r7+tSM3a2z1I1ELJgBedCOW3/g2Jz7kaIMTvsi2I1IAIzDZ9iVgLUFGIHe7XUVMh1XncybOiVQP8Dy0oND0vVUdlrfo47xAoJXyWFvsDlI2SmHXK/LmyjAjYJJVnKHwNC6mZEmw4aUZRmDswRI+PHQMvVP1+R/TK3tK+0GPK5OIeN3hRyZpMa2oXHHbuqiQF56X7t0/zN7pN4YlnIaBdk2U8xuzEoZh3o3S8Qh25dYg6aAqVEWApwnEHmAkfDdOliNv3KY+3MM6rh5uivr2XkqHIWXZNOK8zTmE68SxSfkMOjfMBxLJ8mfnFY0OhRH5LpgXnDAhk+FTJXWsZk9nxdy5AU3ggwb2RRQ0SnMRnAMkbnbRbcLSAB32If+NM2yaVvp6wZSJijFyQ5cFUx4iUZap8W+nLZMvtkZxj7Dm4v/LgkcGhzZQ5pOib8/pXs7+Vm7TrbSPXDQ8RdGCg+3pF2t+CTsWFwCdp1lds/auWvWJWAPeshzGoq6fno+S+pNcYlV48vxpDUjTtm8DZDQp4LCix7n6jMMwy/mWH4Wff7PuUky4h5STExe3M7HTHbmELe6Qe6OhKqlg0uRjYIJWsdxw/9V5aquV+iYLUMkgbCQH+ZulMzH37vRXbVvsRv9Xwe2OsD0TJIlUbC9juwqgFWYO2YtF/PjQdqTyMD46YdgJ/YzR3ocoLdIfy8qbJS9b9XbpV18uLUaIDMYSKOUM2/O4dPY2WESF072/UwSzFiqLRb75d2Ao7ooVOp+EybRwU3CnfS4bIGDt89GOFSEjGy7c00oU/pxgiWPbyX3/P1psn/vPDEZ2IxbzDxc2L7TaD3LMdb8kontcZXvuZ58k5X51FRuOXhv2Re55AgRashARL6zPYakvB3wb2OCnQYZTVaZBNIqOQ1mCOilB0dxS4Cfo3FMtjcUFHoSIDqVSYDvEsqadlxv6hIEq0Mgdc4ikOKHrf/3enh74Hu7isChTT/BAW97xY5FHiXt/zn2eT6CfxrPN04xOss3V9y5tMJYHDv5x6dTd3b2fwvMsgDxn89KM8dl4m+pwfsOJGiJrG+mE2UkzYe0Iiw/q9TdnPHCSgc9d3l2N8MoOTtnrSh9vgs1sxw0/jsYyfvtkaW8Mz+8I+6zeJg23pp6CSVbewxuw+hcaNyoh6Y9b51ljqGHp7GOdB8Ya3pA5s9Cj3SDT3pNEbltvxwMrcukuAd5UvOXtek6tUdrX5XQz2HsfWgr2lkm9rBSPuY3e3z5hq4y/iHef49Ym14FtU/0YIg+7ufC1+0GBqwHXdUgO0iBjpH6Wi/07d6PmDvhpCOatq2bQ6dma+/f7c/zdcrvOmezwnXfUgT29zr97t3mLPSSdHbpzzxnapTZYSHWgr9jA3EAuA4Dp6ny4+LkTsM4f6CQdAT6neT9A7uY9WkcXC85OOj3CejhrOnC7rCXmo3VmdMNHbtECgGWwdQLy3ixW9El3MJkY4+yCgk6ijWAfyEe0ltKmni0mX5xq5ff7FY6ILJ1RLvSBiPw27SBrN9LcVVS2CrdiYS2dzuEom+n8wkVIvTUUasEI6plGZfOBYhV0t5aTRV7X9TtRdo65hBC6OP2YTXXHgr/r/ZjHGP/PIWckCfCRpz1VO/t3E8+wfcvhSJhlhRDwTVk2psONeFzHhHXM+Az8A9O0yFn0TMLMdEovgTQ2cMDpENCAt2V7S1pZ45p7IQBtZJL0j62nlS3BwNRv1Fc+PGlChtD/mH5xhmVNf0n0Hw2WAVsKtYI5g9co5gfoA9GVejDf8F4jP8X9ITar1nZUwZYliCFDFLs6n4sXn+MZLVoEBMbxUWSPSzr1kTF3H7UE8Z46/yZEUWy619UJxhpQDoStMFnI3XiC7mz3PxyoykDDl+BA34mWGPnzkRUXj4djMAknJPzojqPdeQWYeRxmnF9h7Ab9fB1rsrXYvxy9nAavq9PEYK8tM7H80y03j58xU6iari4vU36a3Jx0QMUT4VU6lXRVxwA/jYBAEMTIGlgexBDBlY4bgtwksmFAxrDYU1Ia6Zbtaq3mbw8LI1eKtYvu4Tq5rYA0iBrvruFBiCr4UOW5F6kxDM2DloizJlLL43ajLRZkb9RS9unIgvoyEtO+78Ree7rvd4QBw1e3AYq64N8NI1x8m8wgWtD6MSynQFuaXFyQwVvbmjOzRbRSNrt6xyxBb+BR6j9I15RiubfYWy/aqzprDL28mUFIuT75xzMCW7UyNrJzgPhrAP/FBaaw3O70SyyziiCM4N2mIEfJqFfwYH9LnbrKnEctrhNvc0QrZ0869he7IfLVgxI+IGU3ueCZ3TGzXQlDu2lu5x72SL0NBOFCBnGyF9ORfPCqJvXupBTAr+xtFIKT1NQME+gbmUgWwLxt3MoJY2c6DCxGWOPpaQX0HUeinQOk5HQEzTuWHRgm/RnZ4zYtfKivi738/b6fzJJ6694cnPAQ6e2A+T+bsaxfehHrXNMIFy/cj5NLZ3fB/8dLK/XiGAJSRTEURRaU1Ick6o1mDi7ciWY4rjuQX32HNNPjBmdH8IXUuLwKzfCmbOQ0p/k9VNEw0LY8kiaE/GfAiRgLOZUNxGP29VW3kpxmrfREJ0rQEDCZkj9zv24dPCa7d6k5KAu1erx8OaaXKrUv5BLp7XX6YJJcKwS5lZODudXoTpB76cCXNAyRetUAFVJ8VwBTyK6cpS1ea+qxLKpWrbYC8UuxS84URtYc0h6USwXYy2XEpnu2oSp3F7bo8x74lsrCWBzIbzsbHEbeqIkztvqNcZcXDnwzEIiJ/BFvdIXx4MwecO/XjO4VJZLJA/K2N7xa0X79kGF91eaBDxVFrSv43km652LPQyNhHvqnvg2Wr8g12FxhvxLPU/YR8FV/NxXu4B/LZmZUVb8O3s47iLxCRXf9FqA98E3H4gEyEK4TXRoU4HrsKgKX9mk6/1vhWtCCwYouqdNFMHQuGgkMizZOGiBVmE2M6L2m6x2ol/ClkF0FvXaOEIlgrBKbCr6OhO4yhN1IbOc681Q5AR5L1LHqdM8IMuZZQ1oJbsrW8QFEGOEz30a/SHjcxqTwC2KKB/Lom0EFoav+0Ho6sdhOW72KAY8ur9AgBe7CSziJw7jYyxUF3ddxQNLTIXBScZADolamzksc5adSO2/Z1tL6vrjyLIj5+xBZKwOPB8oTTQaqbuFWUE4CpUU1cJnUoseTKYLX4NJoSd1k+U67Go1GjsBBm6U765T/IPLH1TuF/ludi2WTNOAPkAaw8vOIChZgHPLJ4auXUwgwft4lmnAObHV6v0g7Jij+ddQqQ6JwP/AiIy91invW12k3U4mIukdMXutVLsqsrVnQ+IpuUOlt4Nw+lS2fR0tbpje6bdt++bDBpZN0KlfzFgUibPmJ+5Wub09XyJn/W7FnzG7FZnn9trQTQH8xZGH9HlowJ+DblwaVgcTMhzYdeVwiuKpA3hdRYCUvITNjVLg+bdKFw/HsETCf0w77a8R6Spkx6EsNWjPAiL+iC6ZjgS3LyLM3A/COYouhsawW/z2EmDodtndEnJAChKl+iUMwHpuqrR7IqBrcoaRiqsJqiaER10uF/C618U+1QElmxyhOkMGRVq6q0uUx6PMXhvWR1yhrPt7FmzxPM22QvKlkWlBB7V6yrfFYn4AING8fC8gVTn4efURpO9d4IbFJzxuBX2wJHlgg9Nq0TzC7NOLJ/a0MVurTRT6GV08hS7cFjzy+PSZAhUavI0KO0TXR6PzfkFPRBjNqriK25sGcw/DhqZUiqu7XU1kk9KZOUvKHKoV60gCQoYBMYfELLwMbbvikIBIws00uLANzmXCFOrztejOMKV5K/K8bYa7GjZo1mHvoP7Y0YP2hiMyNIv6GSYxP/qK90OMKChjkmSE5R6Gozdm4CgBF1ZjlFIdmlnSHwxl+ILbtxcLaXdzgdUFXkGRNbklwnWkn6HpZMKZ4m2CkYtvGuO2lrDAumtk1QEWc17lF9VlUJmlll6C6+3vMpz8iLbRdcS3DIefR/5X1tMscKCcL/jrIcSF7MjfqJKYlslTIxvYVmnDlFzrALyRsC+spGQHdaQ4DepIzmh9bBitUVa9LtPIcCslOJpwXbasaraCGO+mqib/SdGB7AVlPGXlErk9QH066HdStbxISTsEISg0qWNxtYB5HkJIfZIrvKXcV7QbWO4yhHEok2YFVCEynxeiPUWRYSyzqxcPvoMHWbdqp5iMhs4PALtBiv1vEda62I45qf6pKRTpKC1Ty4bSDK+KJm3J2LEomXh44MbjAymThOdE7hVBwj9srnyIVAqx5BxZVveOUhTXop96LG76RNfrbdMvtMMyzp6lJqyR8dX2CZrtywVzFeqXqy8Fxni1DpxJvqJukpV3J9Ttiyg8OwNxEtGMgjCIi1gz3P1X/GLW3vRTamXRZlJJfMNx0DFTRx5eSyxhwSu1bQilWSTLEnc8F7fev3NLy8Idx+TBOmf9cPfiTpuhuZbCnMlCgAIMmR5Lp0KyrH3UkWCcmod2lMG460PToV4NfT3hZSRipwlhpzeHKL/reiQ68T8Sr3Ey4SHi3PBfk2GOoBKc332DmdA98VsHZGiM/wrLqyHBHn2istDiXH+mOVxrikQpu5bVTnJl18W5uPWGPxIqAMuDR8XuQh4XZ8SS3eVaWSyzyZsqJs+2xGhULjMqvtOA1uC+58g+HihsuHx62zq+qQtmBOKHCdmzfLz/crZAsuns/r1Zltdptb9ukeDFxO+zfe5nyv+UBhsfonQmEXbtnzm2vcW7hrhDjrJyqFl/OWWnasntpD8JyOnkVGgmfyXW8pINUsLJxOOHXAAhLtIj/TyVgU2K5tMSMsbroeJpCrxUen9cZGjFlXTszNoHSs6EVDMFZGErGWXnz2LY4Z73zMM07w7L5IKlrsKZYybTKLNNoRf8ySjBbt1GI/AGlhv1BKuyKJeHl3NlkD6BXvDVRroUM/dacW96TITke3hNuI4kMzE16KCEcNtDKBdBz4yDqD8UvdicYZwnk7GAv6DzlxoIiB2e4BNBTRLQrv2K1oxo3NSJ6qQLlC3XJShh+GbOnxsdDsushOrtnKCNTuiWrFHYM5IC4XcRSzYB/+A06N62OF6KnkbWvqJ7psch3pvjMI4bmpIvZdxMhOixThtkzM9CjznlxmPVAE4pjtIRlfel9Oxq7eF4kZCxQ/IkyPk5w92xiDLNc44j3O2hiQjywaYMwv2+iFM8s4+LsVm5ca+lkk3SRUI5KnHROnVcSrfZHwHul0tRNzal8t9Y1EBw8cm991bKSP0RQJBgKjPRWYhRTMsRFPchUS7OjuTQZGRIDzQI/awCObYrSfIVos3cYRkBq5EDgoEYOE1qJQqgtcC3j03PpPVuRr9SA0wrFRxzVAETIZnW+S3y16wqESY4TmURxxs/oAsXtVSbbI2JN5/YyuRu4TVRryfcDyTq5GvnnTyX3x+rVnhOQsTlCDKNpmNlv2J5r1bQmTboSxm+PH9D3eGsw+xEJjkxZGbAOOwXVoduC+a+mDoTv0CpKFHcpstFMvjIRC/4dGSs2SyLJnykbdBxwFzBMHM1/3CH3mZquiV5fQ8iLoBQZEMcOUCguZGXlzsBcwVmuyM9ZZu2676x4Js3DWjiPUrg3cG3Now9ETatXOxBtHsblJPfyjvctIYaHQbQFJXGlMRkvUgvut/Vkmf5DBDuFlyXqqcWaiLk41fiTImHf064bEKPQdoZOy3AdrT+sXgnlgHpINj8XbLR7H32kahzl4W0jG2rCP8NCTaUd8st+PMISIsDd8r1wyW9VMIDIwk11NzCLoi1V0xF/6MUJDXqqV5avpmAw0koJjET9SEHYEiacFBjqwqfNZsj/GxLm3PPYEQx3I+t4OUmAfa6EP0EqhnrJLlpXA05rIhx615f0Aodlrq4eTVOwOI3o8XEyYKxolAzu2vrhurL4hvXSFfARQVVErRq4g9uNLVvi+bXYoOHEgBmKn85kMFoSQTO5rwDaY4F7pxWrGpirHylmEVhjumqb+tB9+5D6jC/D82x9GRog/FzNKKqgotBbmTGGoFtEGD0xJUd5HDdWQ1WiPJLOfifkezkmvSlYkr5Am0wzSSCaGwDGWtd3/q0ayMJaVJdOWRriZHSOpLVqHkpzgYw6VggmqP2MLasoRR55cSbB3a10xL09rRw7pNKnDD7XAlZBmEpG60t/aElpgfuZtyP2uWZbCUZJQhWOnv47KEpO2MkPT1czxGPXIG3MkU+Gp07IFJObQ47htKvvjEwtj9+Rh2NKn0SoEFXi7zHUYQ5U0FE+BFc//KPWAJQIUSlbyjEb+vx0Vm0A7PRtn22nxwlkSCtr3gCehXsoGINh3i0vwkcxPTYPnBRzuVvUSAZ4mbBqOP8AdBF/D+Z+RjsZewaEnu6D83+MPPWreH2SGA3Pf6A+M/Uhz4OWb4cDJ17oju3nj7wHKHATsmZi8pI90FmxX3N215HM9O8pnhSc0dTxN1XM9kHneDuD9eTH6GskGjHE8hUM/I/kQzpuH2dfQ7LbK4FfwQvZTf9bm9K1xYiqCJtNZORGdw5K4IUl4LIuXxSe6LXJG9qDXEPtInxCx6Vo1/xw7WP3+oHe9USFP3KRcqSBDEl8aVRsDQ86MSiic5iOkNyOBuvmH1kjWz60wIkBNn0VgtIcChog2xjAz8lVhp3Xd0ysgquFEq/pQe/puacDEIulkOdYwRgAe9KMwh2OFXW9KrTZyP6khbnURwd2ZUJwSd3ZOJH68IhmIQvHiySN+lett389OizAvYpRQvhxxOq4NwFljNmLEtKXDLPsEHP9P2b/D7IbPIas9OqhU26LoEXY051OBpyC635/09lCpwUmXgM9+aQWkAyJx94OaPH+TexuirIMMGUbBia2P+LFC9S7yA94Xdu2C/tXJLavqagdEtjzmqaacAZmVJmiQvik5BMa14nC96BJ65e6e1zRBjjQRcG/w4KABDg39ADfK6W2lAwKMOFNJbiy36I0+R3SBEYA5WFQeuovp1UL9t857MzqGkzpN0SW3yjV277i7yTnz+m+1G+toUL9qBwB0Qn/AvzvptYLatq5jKJuLPTmLlnDh9cr3gAVe3HoXsj+V/+iJDNR4ncWn7C2vtpKRVy8JiK2br2RhkJTr1dFpm7/1+NHKIL3TP6REfeBrwT1RewUw0eQOc64UKyVxnnmNO4RamPYorosk8Egq89gUypMcgVy6prerkoJTzsYNhCb373RlB2iQgIqxx9QL5BMmNm6JiSxFECLGH1I/sI5I1jYltSTDoB4hER0gbY9rJOJ67PHzhACy0Mqt2sCCCSJKzOZl8ftAJ92NIaGPdkU3Oq9XldCDeuHX4AZ49Qa/dPILUrFRY08kpONfhPs18MVLZyoNXN71gvofRS048B3uVEBESfuIHoxdkeZL1DetyB+rJzATMrpOBlxaP9rE15wImCINugnVWGHRj/9ctFgeX0JJj6fo0JYE2TGj5+SWSBtJWibKtZVqr1jQt9Ag27jbd0ILB7QMH8hdRMdxR2Vh14BcQ4063zt2CIuj0LZpZbGN5SUJTXkGSNRc3cvHF1X3QnBAVn6x4mk6H/btIhPYqK5Oco/2wBx1WAtfJ8x+u9XuBDV1aK9IejbI8zgwb1PKtba2SctLlweOYSj5/NTxHnkYSkvM+eAkMe4DHZk9bdp26MuqdC9Uqsw7hpVwgjBnTNr50QytxleOnWUGTEWaUTOH9WN4rMvRMRxVrorLEq7cY644K1PUNlHAQFyVczOEXM2cEFR8Yoa83XjlEs6eojHKPMvk/U/v1vMi87WEgYVqtXM4XjXTO9xA/E/nAxBPKSmuAq6UMOvFMK4UcvxF3wV+HiSGHEsHbuDfibrFAQgcNXGH7dgiLdHpxy1LGoxrvzAXZOYsbcviKv8OHAGwUNYI+UeOw6ybIrGFo1xCSb9IwBli3ET62BymQc+rd8h1+mIh1rKPm0enqvFA6OhnKr1Pejw86m60UmP+6Ahe04NNjle+NmlwlHMZ6GkDLraw7/FydfGTZknGr4FjltaV0mm+wUj7m8Yk20kywLlrU2yR3eGiOeGFt9s0x1vRYoN7YApyXt1VrMN6ubDRojHVWsyxIQlvH379GfuDAUQRYG8AGfpfhyV829Bg52F9YP5k/Jnd6qMDdwu5sgOo6ekBJaLOOUYq25XwU5LTv9SEB6fp0VQjY20g5OJWcJatsfCRc5+p9W8o1AN1Qz2osrNy5W00IqpMYUUyVJjA+DPx1bJ4B0WFKK1AOdtHBFuhQWBKpIvoF4/qrAQeXYa2ZwPofmaxo1iw11DSbIFDZrieRfF5spbHF5FGJfceDtP752JKypr/q7RsQMMCvEg8MHIyt2zXQFQCxx7MhzUizcxTYXC6gN9/uDz06t5ojzrix4YjSJgoTwP3yEInyzrjx+7kC5NXHNWu5J2seJPYkU5ztyWEY73EiXU8sxVvK2uiGx/jYHQ0Cqb40Dtb7D6pjFubvN507XwdlyCi+LPYbDYltroPmBUdW87UPNieYpfbiVk7vNIdbMunDnhhv7HU2RcOeaniHkVCZs4xRr/Dlw3f7oMZ8Ytw/l5IjLdchsoB0xTIdmYiZjJ1s0Oq1k+aDFQRXmLUlriscyfzkh/Fbo2F1oGdwU1+6PO5jYAh9MH6kF+XtTI2k5xLqkN5NHaVD97qmDSoXKLK7O8Q+gpCrfo4+5DJedQ0iguI86GpH2DOihB6/VL3n2Oj0Er4un5oTr0zkMH4biH2Y1LsxpJ7GBLrJWeUK4koNM7BGvrHXsZz985k0X7Oic+j8UC7ZF6kaThTtNfh+f3bgbMd/WfdJdpVdYaVgNtJKtfRSCYyZE3xxSQX1lS/aJXcG2qg5hx0gtZZrxlml/nCx9d+4vDa+MATzGyPHVREQeG46H4dth0wD1O1NrDcfG36atHKMkIe46qNiH+PA8b2eTRn/o8wHW6mfC9NLsE9A/w5hm4q6kcoFm+JxloKO50vK/jrelpx5hv4fa2sbfdgUZXa+A8yb791CJ5w4t8mIDgG03HsLaukbe2g8fZ/jqtPJ/MT38m4DVUWkKqp8smIvFxGhojoLEnDICWf7rFIN7aZMWqBq0550mLe6C0J/icH8YWr73xSVCCGFeCWeiMKXsGGUXgHjrPdgFwxknNEJgN8kcB8rYoAfV2wULrZV4/9Zz5+FXTlK0Ll6r3ABTBNCSnrVwA7gQ7lTI/er4tD/GeH2FTdDdaZZankSkERPPcQ9zLrtLOY1B0aMqhpecYC+ged7uTLhlByb1cnfp8BOsf7ME7/VsTNFIo6rSWfkulZZxTJ11gOVCFPE2hrLQDWCoOaQzqIUmg9RcYdl43b1ninGYF29lpthMaHTrmuydc2Z1nT29KfGG2HxT5V3roVMxxDqmAxFMbm/ICxBdi8Y/FIFJ73Us6bcLZ0OPT0v2ezGx9u3OvGv27K+5JMfTng6m+xlLsUs/nRiq7lg5h62RX35Tqu6d4PYmyhK+hc3DIN589rc6iBLjRjOZTun2cEhLjZg4qSikMgKJ0fCXGInSxztciV1MhjzDxJpQ8HhlHtdPuQS+7IsXo3oqqRgesuBGZen8uODB6SJG9ZayU043myKOmM8Fmt2LNdzjbG7v3dhYLTwj0Dxxa0b9UUhlngtQr+rCRoKIYF6NbXkt3Zf8Y6h7wLDHxYD5T01tw90+MY7kWgoLO0r7Y+fnsW2mf/6z6dFOPBrzVHzh6BrBo67Rbipl336uvyKafOpinLx92fzdYETBs31bEjpMG32dePKTt+HXybdV3iku/Y0M3xffM24zD8a+LGNXMbR/UruSmQp/42leIVW1Y/fPJ4WNbLOJhqxNuJI/JvCZfm/w0al7YKFqChql26NG1D66UmLYkbZM1WtXjlmHD6JDHUqdRZ3rsc17FdnKTAvwlHP64MQpOiKVwIaCXPKmd78EwCug6J6hdiybcAslvvudi32vOqtus1M6eoEPDvhLUvxxrI9fdHh2qIAAGfcgO+DRoPKgf9JO/AnqZVnZZlXoPZ1pVmyV2gVWzGLUNLw8wREbIvz+XJGFJa1hul/v4xZxWyDCsxWFAYFIKXLFucBJeGlN6cb4JszFHYLM4WFo4YYrK5Iv43DM23mMsLtZD2fpWWGI1bW1XjFp3PbOzAB75lAzZ8GUGbflMXq7ypxiN7H5xm/3qsnY7/Ck7z/xppzQ/Vw2mf2/W5FdstJlsj3izpBZdCz5Eb5iFq8HFpjMV8ZwyLH2DDBXiSzsMTX+ghCzvkvsLHfizFgrKN6lCNcSIc5yStuMMyP+Erac4YBt5R+LTY7jPq8yfq8yfq88rW4+MbAprHHsjlEnmhPvHqSKuE3wnr0kwg82wr+Nf2Xi+GqsLRsA7ntQML1hg04m9El9eHcPIhSVlrEbQ2wdRs2mV7wzmcV2FmnBNPPHNQ3wojyMcVJg20m9Td+LFylMjVGTzf0r1CFLjF9UBqgHuPv6wzwjZjiHP1x+D7kMQXe90j9RJoMRpiK+aoodCiMTyWDY3diBlkzZAKjFijSADGgW9Uzi/3/k9dRiLZ1iLZq736BUg1edEUERU5SS+M33iRtSK7Q3vOxmCj3wUCV4gFjwQiIRSXg+vpfDIIBC1FrlSpUDZu7RO9npuwOGrODTv2LR/tpyyvjgw61A5QZGiEkZjEDyHhc7kWrTCwipatZp3l6iZjZP/JkMREtXDiJCk5UOBEu5YNGuSxI4DEnzcYpuW4xqJLg9UYXRSKqfmtwplZ4l2RrvCfttequjliQ+icC4UJmzbYWJFtD4p/zPmZ4Hs56EsyZ9XsUvQXte3pph7g9ke8eTyT/A7K+xZeQ6vSvvtEq5QvVU7u4PRJEMz+MXM4/iMIjv8gB1DWJmpSH2ynpQzTugtVvuPWir9Cyg540++qeFXFG1SV6TjkAFGvdr0jg0UAY+B/BqaZ+HFMgf/MmBbsP2534oPeodfJ+nzaD/LZcWZyPAb5AuJC80+WUyce+535OplW03nQna0zX8c16M7Sz3icjnWriRKHNZrUiGdKk4vNoitXMJstM4/jEswKRDPsuCjcosBamIerqVXFivCKk019yRKGz8Z/sl/t4NiWyAiCVB5cnn0Pwzre2p3nOvKRHUskTwNVmlWS1eCArxv3ObQwXMAI20r/+1oh9IW3JTWomuesnC/Af+XAwAl6s5smGB+AoPL8TWqeD6gLlfYPyU5ra0kkLKLUwwUsaA+hgXbhwLooLWb4EHzPtpn7cQu+n1RbqBbz/wM27131cZmvx9NYyDIVSFsY8DN3y2AG7Lz9qtq9S8kyoBM7Op4IYIogrxnESOJR6MNNWbJarQZty4p8f2vG6daHXFrR8f8eceiajWj+TUgn4tBKQbqs7yTD9G12LJv+Dl6zeWZwnIPXLB7gZwCuOrquAKlX544BeWm1wOC4VsijYXq0L4/Gxz4QNV6/ELnEawHNrCOwCHv/Ct9/t1H1UuhQcIEcVhnPwTWY1OMysNHgk1ZOqbvVQhSUwwxcrlpfL7diqo+drFF5CgI9pok2hDdNpfR50+h2Yf17uTDHXU86T3hEIwHrQ3dhaOLggrPjM5ibXzSyz0ZGK5YoCaVYyOmIjqfVgd1vq4RfUPPUOAxrOgR8UpqCMEGWah1ODio27+8BHQIXaGJhoMcWsxbMXsnCMqpkG4Om3iq8Pawgs7bayyG/MP/E9ORYNeXWLj+fgbIRM5CTErnF6ZxGwe6n09wtgvlMQiWUt5pbItIttXaq6J62zq3owkW4ZuV3q/fsOi7s7N4F2YSUIOU9Jd2bVXaazbP97GAOFCM/NsWA/ue671uyrvr66OBgIbugwLfX1HubVELO/bkcud/0jfv4wvvSm4GhXaSUp2STzDDM/Wc/GJqlAEHqhptA6HYoGIIRQlyjaPMLtSRLm6Tp0wt1RHa0SVPoeg1CgRqkKUhWxdZy6Ojvn/4XPMxezuwfr4OH/ksHaBKPnc0QsVPvW99cf63z2Dsbi72rMxpt/atf9dZ16GbLjz9bdTX1Xz+QpSKrCM5blbvj/zeVQDPzH+sS5S66+/adE4V0yRgOqB0UZIB08aQY2kbH58iIqu7nF2qo2woprOx9RbEqquNuO5JCIx15Rw5RomnWm9VNqLuot8l6k8UtA7e6dtnOLXJJdBK4LuekNlAHJyAxQ5f/nzIQTlkSY2E+fp+ol11097j8qDBDzHhvbP6nKe2js+8kLoa4EOokv5WKqTrtsalEu/b+xKFAkjNKZvGIKQ6/WxEl3i59CzopkzqTkiv3rVaQ/E0cVf43USrxNyDvc9Hfnb0NvrkPvrkXbO4+ZyAVb2hcRd5f7aB9UsMAwt1DJavliduX5P/L4Y4oSpdrkXvprd2u1U1uC30IDZJme822hfDA3pM+/RA8zqbypdGyEA4CESY54W94wveE9mLZV5e2jmooz8uzcDBT2qdmpyMZgtPZfvZxOS/nwWlwWSmcPg0OZ98nd6T7+DQ4PH5PNHs+QovsmrkXbTgDUtnb6oUpqixAl/+Yu+ftnH4dYetMWBzywWJP7JokK3e8kyjnr/jLNydLhZLKFuOs6sum8j/l2mwmA8oeUzKS1YwtKX+RZ7XCRUEmO22Qwxr0KEo+A0S4Y0tEa4l1nqwuK9edHVLknJOaQ1Hhej0da5TzV8ixAS4+YnUmeWtVrA8vJc0eATPrvLV0b9wyDEys8iTQ5YNng7h8G4Xfm1XcH0GOWo7LkgN0WyHzM09Zb70PgR/8qsxxPR82LcUgfjl5DsSDvUWe/Rvox7wSyAJ58juUdQ9dheeM24j/PyjiwoXZy34MfAxZoto5o1Tniqa7f2zkZ2k28/u29DYFYz9tpd0EFEJhpg9P2cqgq8pGZWbLkMGu7lAoQlOaizyIQ9sbnMzuZ26OV8HJgH2cUuCtzreZWPxgbVlm1LXQE32t1WSMY9kcxAmswfPsZubquAmeixsq898jxoOEMi7STOZFWam6+auNbadHxyenXbrPZF68lN9fq1o17b/a2O5wPPU/xl5DTHbksm7jl//4OW6Dk174IhZkZyljJ9g/SeQTmrJ/zi2KqEnGM1Qqu3OUBXgvrS01rIMZLpbL70REKAwthETbeYBhgt+l/IcJaFkxJ0IDdLeJXZ+O/JPD16qLTBaYg/gu0KBg2es/weR8myyKqJWUlp/eV0gunISLae9qano/YAiwFnxvwk8MQx9a/AgvpR7LSxPKHHm5eF+P4fn8Y3GzOyxbGBuPQr7PKz1v+f91dOnG35pcZ6Kxe8mI61lGfEKwMumgcTWmVVS1otXyV+9TB0uLl+QBmrjoL8tLGAZMczX/nQk+wcjqvOihgnNZvNh6llrvU9emypsiQxhCzJZzJf+taXjxQ7xmGL/zoLret1vM0XrTseTHUsTufW1zSJuUisZd6I0Cq9les3W2zOaLVsWNGAXh7DAzPB6CcP7QTZaIe2OVNlgeBZPA1r07hxOi3YcV95HhH2Qhvz30p5CP4Hwy9jG44BT5ySnJJxssNZvAGlOtKF30lCQcdmdHyaEkefMGh+pnrf3Gc51wZGNc2Xwx/zLJr/9ol8DPahMLVZxDhm4AMLvpwmY/ophGRsTIV7sCZWel1zUlBJgOg+vsbmZ9vAuu83ZdG+8t8Z66CZJ6Y7HKyUId6XSKOX0OJ41a5COX5nWrvVH3JtlT0j5BhhyCQW1xtYl+LGlTR1uc3a01ExuAVHmmfUhuhcDtB0/yy4ixZcSUb7aeGkr32VqS6Wuwm307Mz5+G+xu6y2d2CmEEY0LjU2djVcwCQMkpCtc+mKMQFl22BpL9gdCn1YL3R0oFne1Z9S76d3fFkx6M8Qc/iyX5Zu3AIvZD92Wj0v7ocae9fL38rC0bjEO8j4KSz79THaZPB5vp6MzKdoYx0e/K2QJWYIE6J0hRP7PzKpoNKLVBp02WWClpJRd8RQTUjhpKJ9fggfxdjqaj2ULFrOVXpReLr4GT0zenP3pTXLiIj5yYc9+Xhemt0Lwn8+Li7l8aXq9//H89DrBlrRecfkxPQJeNeTgasHA9W8oD+j0RGB57rfzwGgXw7nFQpXa5+hmfz6NExJ3Zzj9fJbLVzUUzPeFLukSPW24NMOwHYaeqy97DvrZC6PlfwMfYzdzM7b/kn5S0Z0pz22jsN1DE9qq52AbG/p1MVr7HHrqTrfQm0b1cQHq12o+F/jNdxjH02coXdAjvXlFHlfYvaHjvRn79+nQBr3nE2AgBEaD057Ocm1QdKPe1vnz+r+qndK2Kv67Z3Xq7+f73xB46ApSNyH7cKHTkwsqXdaPDX90vfRglHpUScLwe97QAinssNhynJxnjmmcrhc9Hcf9Lb7ryPxEfKzOx8eH4jvztgre7uk3PoVRvmdk9fnL4qWEOzZriz6PmSd8rHq+OQ/fxyYvHleaLljN5ssfVh9uVa2w9PrzuM6Mqn3owKoZvrm0orUev0T5ZCF51R8ZSVAczUj3mWQ1Mt+Mj7vhg/u2CQ/vl1ztca1I+8aqJV6H24UWUngO6+ycFiP7FxYQDb7Pgu5l/GVnOQKhmo6E7sQ525Wf8ea7HVl5+nCDgrpZ1wrGI0JMCtFWB4L/HlQVOrqx0Dkb5KU/4r0FyYBdWcV9fIlGr+lhfVDTLmAni/VYcBcavGiNdmXTKW5CAykXVIAlv3ZQk2EjWSqZ9zJ133Zqfkrg2US3UKFNee48yFsrTZatjWnAlwVIP5IRgBrPMnKzskIKAIBteNESsFNOp/G1mGJzaQmrPvll9QuFlvaysRXDX2Nstn/G3ojiWW0L5/59u/DPGRN94uBVzKNOuVNc0jaxpsn08Zb0mvZg6enRp0AhGaNa6OnWiJLL2LMhFuPlO8qkukdOo5ihV1Vl1mBdf694hPSOfhE//sNYZOCcS23baZig7fsV2hG6WFEo23OyUOS77RDWx2CvatxKoOEFYo2FVj8Npii1IjCLIaiogsFsDFmRNY+hsNECycaUUgbka9C2BHZ5gG1WYMariaOMCWbFo7G3e04jdsv3GcSNRuTk7fW9MTXaQXpwDwa1rmEDQLkPfvEgoImmWqxxKd060MEPCdQiqf9OBPB6LUdFybRFr6jUHWCZcagQzFFEX7NASjFN3ooEKkFOloqd8gxCcfdADUwa0ofaWCGOdHGCImnLKBBQyjmiGIhzzAShrH+mWGQncTlHiEJPf4dh/nET80UXDMt6cnuykrzQMNiqW8zKpmU6YL4voIsUzdgSvGnmV1LR+qCQWfKhct2cNMxDWrmPt/RmicTCECMtV4Fo8CpmyANdIHEcjCGEnM5qH8UAoqBeBGGnmvaz8FPrKtFpQYNfje2a+fkMdAROA91LwzyM7mU9R9C9nN9j0b0Q/jq6l/lqoXuREhroXubWQvdCNFmyWGc+kOQtQGsu0aC7y4xNslQuPtIpKxadsyGGv2xPo7MTWstkWJCFxN/O5mfOdJ3HWemaVjJ7De/fCiH0wkk/aF8f9Ugx7TQLTeKH/QkCbrO8V+EAaxMBTfHTTjjjtHCSOiuBxj0bIWOfCoZTKEaXUsgiu8Zhm3Fw1ojQwxBBbuLG2FGHlBwTktcazIaAmQQwGwSNv1AiyeLSzdc7m1WUGh7qYT4yipmgUpD166fw2KRGnxD+9QSZ77ifHOBIwWan68uYFGP1L2qhqQiXMtAZAsEVJmaIv0D9G4KBOvTB5t3R3WnuHgmP3MO0Jkdkaach2PwgYkgXAtzNdUlr7Nh186SyMXcDNZFICsVaokxaeL7ml+JKWijfoiI2Cn1bLLYFshImTee2QdMKE62B6KzlwSD3H93c2wL3wkrCuSlY5uHls69n+66L/zpw3/vovdeoQMtBFahAThiedTKYeM0Bv1l30bA+rsmkGQMkZxI8NttcKmsiwgBSGRoUBtogUyNRB9zhr3uTIADtf+WDaDg36Ld8MJi4hxNGp6IcDLvY4/9mXgsCYfYHhPXeeE4ZlypaZ4UStJG7KJdk5Ti3lomu/Qoap6F8vbpbRKVDhIYwEbSb6WkH/QkolFgy8i3UrnmpRnpFeB1GGuPHyaS682wGmn0TuhijEq3SoOFIKOXw+5A4v73c0Ss0c36N5wLCOSdeokCPH1O6AtNtfBH1Cuhl55BBXrmGoXXuIsACwULU8AU+MXjiu9RJzR9FifgLlGFp1CAzCd93WbXL9yQytdeS79NtoliztbldMecNWxNEprAmAtah5X/QUN31FpoAnLzoHIrBUW5IQo+e/mqmocSUXaCBZHivHKd7nXjyJsvCvoGJ09SjN/YnVdb3IFBAxpzRn6tSJSUFyPJp2zxGM5+vAVSibDAlMPIx7yrtHh1ZhYD8TRL7k4NLPO6/jAhQGrpY69RtBOCtGXFu71As6gvEcBd3RidXII3kT/T1xtxzuTYKCDxEhlWpLNknUfRpG/BkXGlcRxMb0WrULK/MctazWyHCigRRYmtKEssLpuYEWck3KS++/ZvUNXIVZjSEtXLFVKlt2phaCjR3XUiQCDDXVO32wrZ+8CjS1DNBVte/kGZKtzYq0g5ylsnm+uKOTorTvtDxdAtpWPg+ssCpoSKPYOD74a/YjGnImkJY2j8xPr5UOB722hKgFpz3gb+mFTm9OIoi5JBw0vb0PTy1EbX+P07v+AVi5C01udfpcDNEPPws+YPFutaARD+vYcI+IW90my4b/IZZ/H46RF6YG2ctg9HA3O4u9XUkEy2hTdRg2qetX1VRdgcgFQvKU1MRJdrux932taxg60vlmoMR4jJjdmD74FqeuXkYuYPAbNoVUuircLVmqOPWBQbdaRAk/H7dIOHu9bhnpx0EQ2zQBgqjrXBo/fq2r61C27blXiaWnlzno65iBcR8JiRZLvMLQTFI++ZOhzVywYSt6/AVRnV1W6bg7oQw63FvB65uEZmtfRu9pUP+nL7hNEvLpnMZ5Sn1ymRfZyppN7xs33rZMODqUmK2UGJuAZ/LwDa1/lPKX9g0YC2TgHHwE3eUxTJFLu/SCRIxxdTIJJjgks5AfbW6GRgid8O+EB67D/J4ZwUUDNrdpH/DK8CaBGsgAMwgFfsAK09S/IxMq+f9BBKrAIGsOy3wtNb9q3JVHDqZRk4/5ijrI7j1ucVs7hzNnKOSSWH/tTc+AcBOFGA0FJqI5YXc3/X1HDnYAZ2SbIxrJX8E8IwVlKmVrFiFYCCXh6GmXCSj0Djqvf/Pm2gZxOm2pNX4za4I2Z5Ws1vXSZWk9Y5ciDQWfYPUZcESpjmvYX/N5PIGKiGY/AkKB4T2u2WxFOdLwDlKKwyhSE25zFR40Awl8k4QJSCqvEPhaRuCtmiFDsxImYIDri0rRvgYBQMTnUobehGUvSnjkl5zF1+acJ4Oe6ekP2UK4lNuTwKFXe7Zpn9BP3Z8FTBpXvn2w2f4d4tEc+GZX17oQzqFMT1OWw8h62mq9vKsXTEbHPF1PrAGE7C1u+k/rjLr3pr/q7Scb1rp+gqqzcA6Dew/AsXrK4U6vN6DXvdiFz0sT33aMpMjqk1V1FG7gWHxTLp0pEqKmdQYZVYmU7n6zUtPf3cvZXN/CnqyrGPyP8+J4G4xTxRLH7BdCTr/4iONyMxph7J/fhMbfTqUymiwOjmLd7PGfGjn7aqfv+kuHmxQanj3CXxK+WOPT3ZJNsCpmQ7BQJXuIgVEmZnt3FBqMfdLeXcpCflM0/Jt5RrrIqoFlJYHBUQ7BwM0y4ZP6p+k1gIrGl7sxLddQuBSVTEHqG/n3uPx0ri1ZCn6g3DJauF9CyaHdA0MEEN1LDjyb+7H1aIpyeNwnUxoItHAYBJZ3OGnMHRn5lWfMg2AQRTk9ZqgdVV+4avmcg81jNExa4C3IwoLZdJIMZd48p3KqEZAqQD2NE8YRC84VQAXHl0SiI7QCV3VQ7UBcpAIvbpyYmOiL0dbKixMdYdOEM2Oa1Px9nVLIALk/cO/DZqSswrx7dIVh5NirDpjVKkdXteGjDchzSwVzQ7EWQIABKPb6iC2DlEIKKmU84paT6fpfEfa77Yzzu0WLYNBKmg3Avx+KeEroiyHTqs2++/+ukzRcYp8xbpzMR4fLTFuodLeYzfVbF4VVbOy1q6OdwMjMKjV7cSnTLM76Hg4hFIUeFwzUuK23cLoIRYqx0Ik3gVABwaVAPahkG0oXxGhaHbPuwxLcqCl9xOevv5k9MuETHiCvigfqcO2Y/7PumdeHyDLIvQ/TfZVu9DFJU/pkqTeHtyMWTQSFnkyiGFOy2gEVMFM2HJi9Q/qIMriDjhD30R1SZeOvcfzkTdSNQP2WBm1/1p8vh8kRBo+3kV7uQThxpdy0Ouqrwie9782sJaDVFRmnxdrnwUTW64IlXT2ADsKcLwg/Yeq0wCSt4lVpDF7UviUtZkiB2oS5NTokw15DzLgSCoW9dxp63MSmbxeZKR79CgO6WDMDjc9yujnIrF+/pZ8jL+bBZa0nXapqbrhTWLW49x6kaaWi09GygJB7anQOyNh9+TddK+AtG7VmDk8T21x4bIodWLilGndS3SedZ6vspSBiBk46IWG+BIiTPK8jw5vDEVwAiAasQzIzO30sQsOWhprDcidUWEg5FwQ1SyPrL7ArElRuVtYpNrcsHh4GJzqJsIKLVjaUt5lCshBztJj4uUaS+yYbGiAjXyTadri5yGXVn/7FyNHGOdvp6cwEYWvfCsD0/H0feKbhv/ncK8aKAcE5K0N1D9JnzIJNoOXzMYXAtFrJXxtB2DNhY6pAWZQulKgP5RJoO+NLGyH0OmlnGmmJF+ATQGRGY2JUgexpPAVosqCvEJLbkF3aYXF5e1E/YL73WLNR7YnGipciNP9yWrD6A6uBjX1Qkf7ZcanN5ObmJgyNz+X5pTInX63ci31gypbjVVu8bsjhp//09ar7C9bbcZ/lx6e46sZo4Voc4yo4iFlKcRiKdPUQbS6WTF1dziMOXSFm0fPPQsXZ7p6b6zI+LJe0cRSW81dDalFWg2GFry/YHXKGcBBSlqwfimo1NnUR1zv0HlW/WaBLp/xORNKtVzqphcG8wVtUocwp4YQVncPBdgpTS2+ahgLVbfkKP232iWtFfrOBdwO26k3d0B6cZb1nc66KTkdb538KbmFi0/B9I693lt6gO6iVmc6sS4NDUepPxZjnWpjctc2woCqEHTbQWHsrICgaLPK+cdobatmjvnw7uWfIZHcQOKZoeyyg4yy2iT0qH/eRV0ppF/gnkpuTlaiMho7U08KxcTmweyhnsI5EtuisYyWcMOFYXUP8k6JAL7kP/rtJn56NAG2eiNtPkNbE1/T0sU98qC5SJPQ0ibKLNF5kApcc/XYfd08Zi0ewORHKoIka3+n2cIaS8spCcYx3ycjS1dUNEO6ZWwXka+jRUF3jbJbSJznDk0As6eeZW+823ejRw/gt+T/NCAehAZK7SZ5ZFDZvVWmDtj3JVZX8WHFUOXRCMYgtSlYbZaeDzKu16FOsAO0HpZkuZx8pkdJJ/ZfXZ5WS1adp3Ardfsa0Dt7Qz7V2AYLIFCaQTND6r82qHBpVTinN2MNUKz91OpcVM7OCM9a8zvNPkjOEFvVsEYNFAAbXGLwkJ9lSrEOplGtRJHa3kXZc9TG+5ObP6OjHzHsdYc2KC1ypz7YRDPjP8kw3+gdrLSI0tVxz8lgyD/Vyop3LF+aw7BzpXppeCu20RWUQeHRPwkDMUgRgTQvV1pCV/5iIOgVe4+R8kjsMPeGJViq+CAhdjnXAuSvgG3VfnAslpEEKnVBk225MMzEFidyWI3TOKRtbVX0cD+TgbEdwGZisGzcsJ0yL0Hz5ISg2NKNhxxKqVeLzQ4c3fYRTUgXVySSyaRB6/TiehZtcEcaEHKwrM3m994WVtquiyv18Jq7+kPLuQGEREtXU/WG+ygbLI85jYYsabJaxV6CBrC10ha3Vc+8Jsiu2nEdMwsvHlg+rHa525Yzs9JJk+eAjUzxj2tRSu9GFLm7sBdlrBDrkqxxUL8Y33gPcRPiy9UXwgfN/fubcJqThhEyDjlgFPFdMWHmdl14nhn7iecbPNJfahu6x3Q7jbpe+aoBMW/g+KbJoB82erpAgZ0wGnCz95D4KZjB7hT8uTkv50ffbiHDFNVquFbxfQxDLjpzj4uNrujsI9gMsrkM0cNBk4u3cgkhiIhYQNtyxKhUnnNb/ifAEkKwI6WFLXxRQowhr5QG8I+kacVyWxDuVKoQEKy0O9FlveBrmzyEm57l8AJCEVwlB+tueHffF9LjDg1WE0iILgLdpuCx8haL56CBpXOMIDb2z59ugx81tGhzObwc2gje9/+SVJWsIY/bk1NuOItCnNuZPDFmYjYaS2WprGDShvHA5jgkdzWz3BJXQ7TI3zr0ezmd2sepNOWw3sw1r7yFMF8AgtqSXx3UkPlpf284eQO/DB/YaNFPF5LrcyicXzro+LNBwL7fv9hKBPnODTd0OtD3rOVqBSjq2FsCmL4W3Mlrv0u6AkyaeeunLR9VMO73WpE2xOXOvI4ouAKpw5P0EK6FGct5pJCRc4RCp2ZNaqXtCdUxeS53/ohMVuaft9Kwb/mUuciBaoIFV8iJtfORjKIKUsq7+Mu7jUWybPO1ZRCmL4rsNOXW1dv24zDJhIarDd+S/V4Csu9FEd0T0fPzcfm5EGSvVRHRunO4SZHLKGCe5nL7eBCAIOUwpWjdWWVdRTfjuenAPLKvAAV2wtJIcVGl8+LoT4oYxyk9M/Fi5zCrVbjgblqOusPuGZc6p6xfm7LGIz8KNu0DC5GquxJoOo5FdVFw9KfLKEsYyMTVDeiz1kAlOgDalBca1x2u5ERE2Eld1XZ0v+n0tKevH8aQaDxQQcEnMoVRB0KisSuYnbD2aCuc8LlCQWvrOfo7vv+tYMXlF3OdwUzAPpAH14ZKCaIhhJXjHm1lvitMLESWhrOOsRsewTtU94/AsjmhtFjGV0yYhgemu2yPTsVo7K0rLmw311yB07mtBX3bwMmd3teYKBXT1s6IbRLAajJvEgYhiE+hl21DTyvO95Ie5d+QtEB/U3CwWthRAg5HltxSp+bTGI+WmtrBWfRaw1WLyNR+/3OZkyjybG/h9tMtC/KqWoDC7pLkcbOIWUzmfDaBPreqIBQ/58jnjlOntf8AbBWRJxLAtNCwKkowkgSXEZKznKxP6J7au0BydP+bIg30XoJQGz3skaZli1QNPVaCTwo0n4ZBRPAuX7QmwgiJtFhJyawp10uiUWSlo9soy6REfg9JyvgonOHmznJXAdzig4QBoF+VUMD6RZ2m8/p1UeFYwprnMS4nStyrYbkbPH+Tu/eYzI7f/i5hGd1O2iWjUM2uhfFRYP8Pbx71mSf5wmf5ga8KlS8KAy8KI28KE88KDw7iMHPJw8KEd5R93omMeSexNOxmjnnPc8R7yi3vBT4b9iJHEj97TiR+DswzfjZWGX0NrDb0NfK6xWVWEu2xJYTqNl7Cnp7GjvyMH5nwE1N+ppWvSOpObweq5QzUCjSnjDA2fJjkw93V7aN2LnQvs5lw93zSgN9/uVehh80yv1bhE+vfYX8xWG9mzD/lgbmb1fg1KX0Q3tiFSeA5nGLW5rynT+8mRNC4blV9RF/Vz5J8GQ3ZtfE37/EP9qYn4qRkmBsUGGaZj769h+Afe0Vp91mmlH0yl/hnZkN+yr4skoizkbTk9UNjdKGM/lCFOGke06b8D6MgCeLZAysknlaqXubt6CKrsrm9VaXfDUhTExyQl8TphYDaVknDZw9wcLIyrOwRqWogilNqA2eT/eUvYqd3QEHyQEzc5BBc7uZ05O8sCXHKm+lPdtSDx7lgv2nK8i9IkWzTdu4N/or3/+2vylLc9SaC1rVxIBi3oJuEHbbe5V76MfaGPqcOg8bCKSCLU9txmta0kVj9Df6t+CT5VeemDe+g5o3wgmAByQmXNmxdELc7awRJRqHBJiz8W7rOY4tKhijBQlYtj5ZTNcNTpbXDK7VRAAiVyuHp2UnaMjCr0qgQgTNW+uvtz9H4OecuxLZLv2GumkboQUD+36wRW6M6iiSlEGs2uQrW57P/iHRWZyg9sVSqIiiMIsl8L84/kA+rr07sER3/Tmnpb74/QC1ER8MOv6Vxfi2y9n5KCYgbvbjznOruCL6r+cybh6SJ00kyVtMgZeYVAznIPlW9BjkrARlWdHOF3dyHjgHsO0D/1VwUs9FW5pVFfrpvM41p+Q7yim4JluneS6xEMUVbodBwX46QXof0zwSEH6vRsVZZWv/CZU5IZT7rsFeiNIqUZmWNKFMvPDx7Nm0gQW7iYwt1j2nlWHYqoMnmXpKC6MmVONiG8TK4+TIUtmOj1EOh6eAVPuaOQ69DI5Y3pe4FtctBHd98D0w0F1O29IZ8xioiCphL3SOURuEYNg4YobqhZMmEi44y/okmMi2smD5OP/ee+N9YG46ioMk6mcR28hwuJF9DIeyE0CLuf2yMZD8zeazKzWs2OLhFo1kvNm3qfIrZvXNh0h0+M8cWg6b9w56Oyi5MGt3j+OP09o0ojUbu6DQ9mE6SF/zpLRlrR6fp5fRl+pw8GzGaZ242YgWL5tHSmJnowNpDazogBGAOP5hoSSyB/YvUA+9a8GUNy+ic7s0cJQEpBCyI4f0NTqjUZ/fo6aoARu6Ci7ADop111ncVrSQ1WnmSDUnBdf2vn/5z756Bj3WumfC8FTxK5dfxreguL1a/x1L8fpNawl6O8aekPmBbqJWNa8vp94j6jjX6mQuD1qtCULiKMmg83Bao3lsMeVTnxWM93WXTqhlKmg7LyGv73pmgmkuGymNAP8CA2xWFQBX0b5K5QUMDDzMiMyMoC41vdjp8yEF/1QmfyuUmX98tKb1431309Tu2pxN98rhjAUGb8KZSsHQNFoZ392MDf41l/UvuGhCvQn1NjC3dhVZR348Z+HNMjefFfizC5+8vkMfAOArBwcNTqFf7rUgldF7+AHT1bn+88sEJz2nvu1df7SabYjnznPFN2zXN/b/nYA6gIrvVtdVJ5fHCaW03U6SBFTgp9zEG8ABWotiZ0Eujofm2+xgAV4NNG3inxJ3sLY2+PEh7Alr2/t0KRBEzExau4j4m1+eyWG+xvdlhoeJmawUxTY79MtxQGFu4txPQmNTeKVezJEEYCM+onZy/NQp5f/zjQD8cx9cPGEAILSLnx78F8/ZmVQLGFVi/zfjAulwhD49f8EJ24ebfEODvx4qBIYWfQlZgUDJHtd0DUIe3MO3CqezkI++/A3KwMTzOFPawOF2LEmXLLFjvEJ0gmvm04zkfFAMOXB7XzgzBMccffg1UqaWlUgrbdbI2fn5z5QTW6BXdUPliGwmbuXmHrPru2UAP46qm5H/Un39++vFKXS9JBY0cutgyEV0tR8a942w970GYJPa/OC8P8ZHXqwLlfAQJNHKJovgfSTssY3UCJJu4wmUQT3e5qkhAQiiHcdHCh+wMV2U+r6DEpA53yzfEaqDQVUzwzR+fjwjDFYtVGUVeNepC4WPqWmZwG2ECJCn8ZlrO871+6N1qU5T2z88SoigOVGt0AvY5tPxLEe6uotjNzy+2D6+E8zaM+0iThLbdxtowqmAi/9pSxDK5lCaIQoLPCqm87wPo8N4GTsM6WgMmU9Xd8GpP4C/P8z2NW6IctT7HuDwrU8znlAY21f5ZkVlgDPVdmbliXZyhQgaqzDXy4pckekCRh9keWmWP2CumaDZrWGMCayC0IlDSoNOUny/XAU5VPvKwSI51zC4ViijUIjMrMxdZoKlXAYQzizqKKoecvq9F4yhdZSdw42sILxBSHCzgZH1jNPYqsSSvFyAhKrVjK/BnA8Zp2ZnSILx9lsi0Mv3i9o+epedk4YEoUJ7/mTDEE5RsPligBTDLrnSaRpf/R+oXwce0iVO6qCviBYdlRnPkxOh7cQ8rUbIvSaj1BiUOTcAiF2ywTtpvj+wBBXMzFVBoRIavPR2PckapitlmWNC4gIolW/K4bEcsQJxoLeyW4+GLEF32niiLI+bAKTIkiVsBoK4YzzAxemRWvqZGKMqcGmLcFIfcCDi2A1lqlBhnZQkTEHWXCkQ6Nc6envFDGeXzAnZ7ReqD9+xl9GzZWNXPXandavGI8aJciGdrud22m4u+t1X4gWyiTxWBkATV5yk8/zPjYKdYRhd5H0cigT+UCTGWpiAjgPp6qukTmVPVFao4n/Fshj2yGWKvjp4wS2qM3S0uWh7aOdvS6K7kld4GnCKVHcMxlFJaBdjy9IYkxDBtA6vewIb3nxbuzxyfnibmAAgbSVeRlansmBQdh/H1wk455cY74ARKLHAuPHOs7hug29cZywuHIWHaEWD/AkfXtcJ4b48KxrvtFJ/gx7UGPJl8hTn6GQwxT46FfRPZbBR8hAkOazPPtanpQ/yXKK1ArPlSk5MMqZw9X4IEQQi9E/DugCoKh6fJEMe/dqGFNEj5sTWVMVSq+um62YQqfF7uNaZs5ZWScnI2wNv81Kv1qa55W3Mq/ORQ6kxii7n9Nz8v53C4ZCSRhyuBiUbk9Fv9rjHLVc8sfWkY+sbJakczr+LZaIEq4IR/3GwoMazw4dcwmJSH4O6VQtUQ3v2j7hJNhd7pzjetMs4GF05bOES650IeUfG/qiWTl1J/MO4jqCCc7/N3hjkVAqnvT6kfxSf7J2YQqxXHzY6tjKktEOQU4ZuRifP9oCIcFz9Z3tdkARchXE9GEJDk2IbLpViB6A7Ea9x5tqFOgxzH4h1Kw1/reSOWrrI0LdQliFMYmi1hpQiocAhBDg350bSafNLWFam1Vgm2zST5IPWW3/0JAOG5otvQgCkb5TbQW7zm1TrGiZxzx6xRympR+jRUAep9DAzF9GxtBzml5/DV3LZ+1ade6T1sZ0yWTB7gzu+VHlrm0j1IPWoqjnzKF6l88rmsdVZ5QomNp9851i/SgZJGSvdwNlsdSrcmd1UNsPnRmc8ijaOaUgqe3thUT9FVmDYU9N5pTzJLTSNbNbVNrMM46bP6bVWT1CS+PN9CjigylqXjFJNfH6BQyzy/Lh1b3a0N0BKJkgfvXPDSC5xbJKTKTddhWztC2fGiSF6shCesoeq9yipFzLiULSWrJIax+Lm/ITJw5WMnLJ2J/SFe6RJzRXpp8JppJ8lE1RQOxiZEScuPjDXtD3J29JiGWRd/HYwuHv2RxuA69Jm7Cg2kCN1d66e33ND1Qx804ZDb9LpjLOXm19/o/sFvq2psg8C4MaBBXJqRCRKuRDUDVNNWyZwaMt8Z9TVaAZJDj2Tx9ICrehCuY8EYLtAZzfiLDg7FYMhnNmujR812ei5Ld83Px3ih2WXGP4mIygalcQtWoB3Qn8Bkj1tzWb+rYGBd1Ln/Yp+eBPDT4fb9fDl1Ml0Au1WTpyf23FqTr8/zYlF2HoKxoOExE4RHavKwdB7XXj6/Y1PrteLnK6wEjrfE6NzJ5cZPl53MQ0MF+h2+UuKqtm57HfCq2aoYsab5yUT0xC15ho90gl5xu3KDruAvOs4lDoqT3xVazJ+EeiXehrpZ2JLa51HFj8ZWeRivAGxxA8OX1AKZKFCxO3oGDNBtyQmAKtdFvqTA3C/2JbWeDeEvqc2ck+WXVINNoW0WIPDm5Vq5/3IuboFnBd8IYzti8e0ubIwB1Oodv1GIegB/7jIDxggr1Uk9ZmLFqyBn3jg8pEur9eCH+hu7gS9RuqOx1wFKA9r0KDp2qc5ldh8a6Sb3NpI1qhG+ujoBqAHV39oN49gNEztjnRUby9+NmadIlYm29hLkybUvQXiPtAtwHbRR4XoiT5x23xJpzRIiTYOXPTIHwp5ubNpHbhmfalzaEKVW8f4eMUvTuVwd8s06xUNdrVbnNK3MEmPT+Ntt06tNYpizkU8di45LwoVvDtc20lAD2Fz0vBlj6OZelJBEpYigGTE+qwj2Xgj+SVF4Lh4+S7qBqTl/hKrU1fW3e9zFmZsks5IfNVjO1fA7xy6lWSLXU8j1aPHo1tGLbkRbN3y9IoejX+pBtQOtJ/s+m3Xb1a359ErSuEIOTpVV841Anfr2iRuTQJWj+YrubDlsifY6X+7CS54j8XK/4CkhXiFYPfXFYlPfmvW5KxCruerUASwwq8ui9uBApbZuqBGd3a4bnmfr2smaukRT12hg2KpXP+JiDQEu27Ar7TEDArSgp7PWiZQ53g8aA5paHJvX8X1PH7H/hAoFyxPIcvL3DMXjCS3pIXGjS4rCUpyboYdiIE4x9/iA9GXv8XIfni93YfU/RTx+do0yWucYUPspospTgPA/BWWcarXxxgcAb6y/ZCv6psav+et2DXHCsnRXfwpJlLj7ntrKRjaReEB7Mxeplh++EddRLXsY3j2afZaB7cq04GuZk95EaASeY7JdgXA9sAw4maYI2MRwbabw9U2rP2I47nTZmQ3IAN//Uq02a/4GYCfuTcycy6JswIkrs3+pkmKfcsM4fuzbhS4ZV6Ald0JzrxDfe9Dkbx5oM1snOh1b/+Z9BWzB5bSrvlQJyOvWw8iuJTmUdifiM/ODTnpNzDQ27G2iDcc1JIweau0w62Xgta6g+jgOvZdm1W4EZ30GgQFIHy0YXwRVungk2W7I4E3i4HE5L4A8L9UUoHQuvySN/zEPi+iKLzVNt69ayOzpkU9sxRGCQRau9lOaf+9sZDIWhL4HBbvIw6IKaRteKo9Y+fPG9zfr/uNx8hhdXUyPlvPR8sRh4bfJvX8bDC4bLY8daPV+uK+AbEMLOk86W/havwp+5BN8EkH/DWZ4W4EKXUwE+RQ6kWJjPsAVCRlejgiOkK/51Rw02pYRC3DDL/AveuSxx1cVf+Y+KrN6phFWB4DlRMMbqej1c+fVTMpnySOM9c+LVw6JqQvZH8CU3sJibHroXVxZgXqU+soYKUMjchLrZjVUtVSvFQ2VshEKYrthsXFL0F4ZddVxD8HOi3rYGbZEs43HgcB9MTItfAuYnLjuuxRdLMEm0SHqRxute05n1cIwMvqmnkuEt0irK/NOjLuEvKRP8IK1hE3dyOM2PaThbvLqt3k+IXOULk3zeJ3xxAmCFjyk5L99wg4RrymJedvnKbHBwL56qxaq4l8kh/WCrAq0yFrbhNbICLrIaG6DVYsSqqDg0bVE72SuKPBGef3fYA4YouzrAXrWmxPvW+7NQ6ETl+UYe2Ow918pNZHpx1RIklYrA7iJnL6y6H3g2Wg4j7FT2bcuSlzppRUfOddpcuC82sDvxc8Hf3YStDGMvwl9q9YCpIcXWLRt8nTjcCiLDzredapL0RbEdkprWxBxpfZIgQa3TPmyl60rR495TErZFl9pJNhdEwbzZCJoWdRlJsoGbwep5D8ONCGLYcxwvm0FuBXtcqeHGglyYG0OB/gBDofOyF4flB+XXQAb4KVagxlZDKNA3yQIg3vEHM2ZeWnXxOdtMi4z/bkcIQfFQ0/jN8Mw3IQKSHBymvBqwLQd+dyYuRc5Q+QPFIHE/aFN4VLXfCb6keKP2kWmWr5VJcTVzfRJkeaEBA/UTE+qPvX0T5lNPZ32cqNG+6yD1GTTYyukdPi4oT36IOCDgj7GBvQ92VUjzLIwD8fMddcZkboLgc/gey+ofhPFaQ0Lwopuo6GazK+pGmzn9atr+0YvyroM6HApcb9mik47WY7P84RrIP9SHcoeFiUgXByaoNatLAVK/lMfFvqNQt7yMuMjJVfU51iUpYxGQ59dt9+iQcEFC0HzCjwgvCmF7FfPqyXnZyHZOmEWlcvt87uPlRNPTieLZZG6OZDl6gbDD9JYAsT+ylAyFVgov6skddQK7Dn7e4tTVQ1NkJDT3yOTf4Lzkl/YspLlJ664KuCFf5vFz3zOwPN74wb2AnelkkaqbSahgB+7BJIEjttB4r4PRih9vAqjy01ucKVz4kMuYlybtPKKRVQrMeqIM7v5llyBGjn6hJ5GTkoD3pP+fYV2YwQL1zZpqFvNSpjiGnfDZB9doYg4wX5njN3iJXTwjyyL04nUVP8bZ/HgTDyVGAdYDNnI7a6CJN0Jc7OhaKtwMOLaqiU2/YmzN0Qdkh7EifL7sWng73CAx81UjV+I7MQl8LcgPyEVYAtlPOacNcWnwRYr3O11vgJxS2KuawDsAihTuC5eK3z6amXySn6XyMWO9bqRblTg0jm6UctPMIQi0TWQuAfhblqdLRnBydyHau+a18JYkWO3IEZJTb/UZaQHSXFriOEyHtqw4Zf0gV15LWSPN7V+7ErEJlwtyI3jeyALhNV9QdFpBdaTRz+nX3v/8Zb8g/vcefL4Nncx8/nM1uQWgltslQNL4rfwujfsHNCB90wAp9NMnYuTxbAjGLDL48wD49iKOC82/XVH/9lIgMabxadn6fjABaLmPJsxMKHK+DGEZ9zxxmOUsWGkmUZjvtv8+o36thRLrtnKKk3hFFh+DRGn0o7M42bHusUSwTN61mYjfwVUkl56b0qwnWlqAr7WuciTnRDgEO/fi6dj4T12SWIXxWdngxTa/0VvLevshvMWEVhj/wDBwNkjNUorRDs7NNjorOg5nXWrQK9b5hm0CMsFyuQo8FEM8zIV2EAmwrSWeXxUWnUUlYoaFgKcVY4EeHOUUGlQcqsyGtV+tAZAerq5dBHRbZuNx6ti82A4bUP3RJIb1jTaLnM9oqI/Lwf5wSN5j5luntqg1+uQft8OhXnDawqV5Nnz3W42Nl20jbRw3gFVOer/441LS9Neky2RK/+VTQLeZ03JtxTmXROXnZe6qdpScEvcpdihdH0IIDZD4ujUEOAZbogbafrWlky3m+Kc3hYQMo1kDJpa/MF7T2v/dudQdRhspyfuPreeQ1vXsw5jXxEIh+viBGKFm/M6F/HN7/PxP7tEuHsYSqeCDktKN2VDyqoU9mmUw0Ycf996vRpld4YT7Av30sBOHrlg59xG2iMlF1ifNnlBzrqbm4t7exwEqsk/N9gGD8bkRh9N/V2aHp5cLhGBOTDMWEKMwTHC0DYi/IFNjPE6FDe80Wi61MuhnXW8PecfrbPxq8oFn9I77T4sUGh539P5eUykvi83m+zpMVnz7SeeqPbtxeT8Btb8XLrcayVaaTX8+RPJrv5nqlQuSIp5T4xW0AQpzo7Io0lRplSo1MR9vQew8tJwMsZcGnJDBRPrFxF7nS93jQxBp5D+eWDUBOzt2DA2098rdj039mPE4LrXlRJu5NK2VG1iGa4rNBLGkh0nMI7rmdaLlUwh/vBtDprx5JXIF9U6vbTcDHUds2P+lvPALrLN5XXfp9Zdb/RsAIZaLXRN8V3Nda26EvUuqaFJezsGoH7XpcLXbDRIPveWWgMIuxJ3QNg+AHTLHTBJOfR+DIyQPDlM6WIJxAW+crRHBMv6HVxbE+NvkPI5rsjv3t/oGGwe1MrL1d146/MNCyPOLya9SaYALCcSzFYr3mtlXMCKc0CY5Ql/z3ljkmPuf+SMSIj+N3lAzcY+bsrEtm8Zl9fC88N9ws2DdNX3Sk97eJRY+b9szYOH6qzcbQ3B+MFS4e9MH9AdItTWRLqGLlZ9jrShgfESe9aOZoHju+Ng+TJjY2sWM21ja4lTthN47wQj1j508H1lel8+HP1++k4y6fHPdeZdGm6KlMgfhG69Xbi5XlAx2ukvJpiMwmhyI3Yeggy39BSC2GOrVSe2mDJE0+2F0NbyUcuubWo54OT9oj3hEd1+KbyYzcD7a4mTrR9Gm9XmEDocAn42vyYnVrtV0mjyDZ7C2a38tDwNPLiwtTGb6BVP4fhR/mNqiHgFnpZiaZxButWHKtaH17yk99cKIqW4XSlefi5GckD42Z1OSxL6jar8YSFZ1qNTMfLqLVSHhL7sqHEQ7y1TbqVIyRUgcSVTDqGu+nvNRQWzXYr1IVrQIb7vMZKuu1VEVssnGqWQ5bq0lHKaPLSLomDKRspZBMV5KaSWyTMo0izIQwML16C7HGD3rld16Tw3qrrZHX0a+PEgL9tFtNRe9Dd5jvhDnBPudFLy3tCZ335jkacUjGRUqG3/GyL4nMASO6eEzQIPStoVvWSxCaJqzTepovTn227hwUrPojbYsR/RT/g1QYpAmgNzkXxTK3PCDJasasPeZglCjnb1GVrpK/yVfxit1nbvsQurGNaBH1S+jJyWOnr+FiFzbmp11eGg+CvFCSaKqwakutDsEDCQRdwmEd71KdreiHjOR1oHsz7vbsLy+1XiNNT4/6ZdrFi2GT4l+UPOlnUnT6N4MLpOWesDM80VD1/q61SKhlDiq6zAO1QZkMb2L6q7lQqe30QVNbmeCqifPKVc6AxRL3eigUuRE0WrRs+TbRAM9yApAX4hZ6eQZAn/IAiuwRci3eqdaKKLzXYr666s66D+zUXYeB1OiqI1f97Z7auOLw5tsfov0o82oBGpy/3RxX9UqDrqhhRFXeNzfiQ9/darqNLbPfW5s1M0XHLzS3y+5Md9PD7lS896WT33Vk9971ye+9z0ErlzzndR1+UmXfS5y80u0c8us56Wfhj2fiUqHX1Cp8cYTXcY2ANRDeN1qXcEZII5p+G7j0MnZPG1HyS9WsqY8GsF6x88wMQ9TgS4zuKumg1Bm/uKDpRtpTWA5H6nh4SY4Pf+sKl91Rn4VrVE54lU2XnYuB6x90oMJemrlpMtqYWup8rL2jJA54ScadYZpO5DtIbEDieRxMSziWB0C9UJS7SSBfPLLECRW9qXtknPJ1Lg9Cu5NlViR9knTo73ciYulMobGTg8w4pg77p5DFH8nay/D9HGlLAnfIME2o2K1+OHsvoQ1Kmt7ektAT/NBc43i/Bn6yh33tCkY0HmgJEM4F+zvfJw3myDOEQdJVHHMW3tFUHRcbiw9E1BmNsOuoopwbIfEk02DrUkBLFCpXmXU3/P+9+p6XxrsiH8sl0d2yBRA98FXa3AsUc1EvwcknwpmA5TporB4HeU/rFGL5Ka+cOamMi6zLGSOUMVsd2oR4rQ+QEJVK+JNnia8ZPUY18KGU8TbWFvNGOPWla8IMMKRITXR4mqIFBhu9BfNRVwcUTpbLvwo4HwdFDb+y2RtVg5hoGcpIFD3Asecyt5J/N4udl6/Y1UDeHAl5Z8gcd/2YHFa+zqH297RbWNtG3ZJOr/VCXytKCEG+kSAxmAyV6M8upoU77npwCheg2uFKNKnnd7SymbV7w+QKujdjMdLuhf2YrXet9tBwtUZTYSJWneWK31aJ1Qby1LAkkpf5MSD1toINymrV3gcf808hkxOBfPyoGA9oBOhf5ktY8saqlVltVBfqGRPai3k2FbQwJUK2AYN1NjZIlxBjzdKE9DJzBmo41dA0KRR12VHfHeTtmgVgMNYykeuiq6MzGmiRrMBWf3DexKt6chgqEZOswSyFQe/mC9ib0JykuqIH8wjQJ1CZYi3ZoNUI1cUjGJ18vk19+3e41LAjNicEPjrDQTDha+0JCxivjyNWy3+NjQAFtJ9cO9Fnty+S5C15vRkQ0y33/00DkDymoTi2O4CaPF3fQ2VVvjYkWi/+EVXQn6Wn3IXbPLdr3h3Ar97aXc+Y90JffRhW0Cn07BUgeJOWFEOcPtqM+/hcUf7owNj8xJi0fbRGCXRwY7+twZAVOWhQPK4FmL14LEqAYcBqVQD6FZg4KJc2xwxhRz/fHH5F+AF5lYzpYhoF2N7WJBT9QO2eqfHTBIxEvNm7N5uLTh3Y1ZRtnkhL8dIWLm7/C1qEQGh3bafbUSLitSTfkBMilFqnXpFYZrdI/4tJhtbFEbFX/BjkT4u4024n4gF9sdsX0Xi70Hjh01UiQGQVIM0kTm2hjDPJXc6EW6+ddjr+8H5eDwcJXDyPUQowu3Mtcwl6H5CimWi+2HDyfxIDS7LQKJNvkQ3Gp5EvAXIailBUTWGIPwV2GTF3vcmytMwl/F1K94epDKLSYjGP7wcqFseUfsKXORR2v3JqBHeIOFXvnehfXNIDluZhj2LIrzbnFs5BcB3WsGFHF3YfsgYoDC0eKbi5G5apohmyjmLWFGRzTOXWbExH6FxUtOW4f96bv+ZadNWCe9nF5xsLZo/SC636oactVtYsRpZiixLTzpvGMpyhSWySumBjR9PVwCXb26bBTVoYeZav1bGcXc1IaBYO1OZIWRqSkJhMDqzqV+Tw2IhUfBc/mkAWWISN9fN9AmCI7EqdPWXiYNAZ98GttPuRovdyD6c2oMnNcUfQ+wfrJht7entqx2gBSa8d50w4C6UHMmgucGRNPJ2RdpKnWzclfP27dMuzZe2cThUXvMfJbXdGmmiRqGbNZJeOcdEBIapeTAWmYuHCTEy3+LJAg1aHkTFfAVPxCxiFfSFl/Qzzw7xAom+fOiWCZ0l6dtHarRpXUBmFM7bla5JAKese4Mv+OX2A082Tta0wy0P7qGXSKlo0U2Nao1hVAWMTFPswJlRKgg3jxdfW9ohcoIH1s6Cyw7XzHv6Uf3UPphzpRgwh6xqqaMZgI2TkiahowWrSHkq3bqzCUMZBr6qgiEAeqhXG3Cg80KZ54iJeEd0bboCLzdoi73IpWmfNYml6bMiuWghUKEWTd7iqYPe681BnANRLy9rYe+aslU0PynNPYjTwWVPQB7Mgmtj8rdCk4bwt94gQh9TekRa+ZJR5VVoExp0kWTiAcbIyDRRnYwQBKyMkEey/flEEmC21549Oext9YgECETcV/J5sQQu67pocCCsZJINuxoTp0EwdmFZazRjGsLC+CiZMYw4xeDX5FygEpfQTyacRgtdvQ99IJwaudrJ2parfrT6XKJmKT6YUsmpUWzmq1iTQl0CIfD5+Pvxq4QVq+7npWerlEqLswy44fUu2hWQ4BT09PD6++7RI5KmZYRVfBvD0G1cCKs2VPDKgycWoTQJBVZW7F/kyKguDQRMSHE1KT+w+nIGYEaxQH9AsInnfxvSP8qaiTqPI4MPgSSwlIt2XuP0/vllhKdIsTTzUDpsTUzpEwCwp/FFhD6Bk9iA9W2CYkO2Smhq5OxsWfnjVTCtHZscoA2uflE1RHYK8ib7g4tlG29UF37SYIoeKAvPSVseEi24IFsm7y1LuBJmMFct4Z65OMKNA0UpErUtr2nholNjHMc3JfNkVuHi/FnF5wJLjHIDnX+FQnSEPZNNa7xB1/ixOaU0ORs1mBH0Tcu1aEGnui4hXdL/61xVHx2JzG+trsXyWjfzyqElCrDC32uNxy2TCLX7jaK2aPyQY4EUcKlC+D9M8OL2yV6914epMb4BeewTad6uNN+g+69A2483sNaONP6COSM54r5Vp3LG9NJHgrB9wGBuNLJ8bL7M8KDq6+YrG8BtpUix15GO5/GHUt5J8EqZxYnuIBOzSnVe2TLCmEO1RvxWBe3gxv5Kghlmr/NgibCSaY2WBD2VQqd8dSKOyDhKMVlT0KMlkVzFZj9q3eqWrK8LtEaH7Qm3QMyr1FU8ja8yTBIMFUsse2FJXJvf/kqBD4T93uNkMhu68jvql45KCdvliirLL3rX/LxocsgHPAh/mXxXiOoBdldSuLhiMqctm96QRz3ldshHI72FZD635f4S5DzgkZ06rJcfmLO8tRVuart3HlYDZe9KL5DRu/Q+9ghQ+0DtO/4zVdKE/Da54pVakr6IG9hYbYVCTwQz0WfSyR+8L8HRPXkqq3r5E76v8ZijIM6KkB1GZe+RyaOe1DjYLY/tV6+OTZWY0b93FbvPYaYoaY58dMCjL+ho1KqLYGLM+qm6oaH6KWbBACRbH9KYyrKjt0Q0Hfhuuj15eO6FrOUptt4Ejvr3mGxA9vjAa3bFbSVxdvNyyFiFrFA/+gdl2wef47ZUxVMvEVI6D+cOIb3PlgsAovPltoFWMNuHqS5Y0H+N9qfM37O/rrCObtkWlEaqFqrA0Ra/r30Wj2E3MfvlpOudmT/e/9XUZgs2YK528VRVovdcLs1WbiOA9jb+xiowCJSUQH1nwyLHBOgtpKLBjnvF+snG38bkZPF1EL/0iVsFB2s4tr3Q3cU7MEs1ph2jSpAiszktnFmt+kU9+/n8x5eg4DEfQBgTaESX5JTgdsPYQXTpJ1YpwOHjfZG6+ki8GrsAq+6jzFLVeQbBelL+0Gdcxzy02DbohoSOo3FABSHpFA08ujCx7vFIeQD28ES/D5rn7S5DzcpLQTDy1F/Xf7crKkBPRS6dQFsy/35s6D36NytOAl9sHBCLfGYzld0NAjYvRL/e9SPDMeUwkra+bhduDzrBwUfaVLEMRDJENiJh0BCPDyTIbRSHV7VIWgRu5BWNHj94+EnHR7R4MsPSYuQ1h3l9qSjhq5gOoXOMaxO9NFuESrpjfbtmdAqO3WnW+BYhg7BF6N/N5FUGJqYUguGMyujqEHTuzGJkjmqfloLQ4M1Z/yMVxxRq8/EZ6z7v0IBgDN3ZGa/SHEZhpDaM85wxqw/jk+U/wwzj+EbIIlLmu+l2H4sWMVBYzGbcsOcTHMIuCDKbCyDkgqdOV7jPn7cuo9KHHtgdPYpt5ebjZSbilVLQOTEgc+XZwrBU152+3i21PbS3zrkq6+VdscqmuV802ukKe/iQEEMGss927En3nU1NL0fIH5hsn1/6NWUAxBsvSZSpihiCL9h3PzDJyuq5CadNwwgxYOD1LQkdj1LftqTybUoxmmgd8CdjBvFDpZTiy22xZhw6apOrk7vYEoKn1s8eAJKHNwjaq6cLHApis4lyW4CtYkb9M43Ueu1cCUTQiAcEvNqBRxdQsqVVtrNvLWUToa47I0hvJYObFxwe9WCn/yd0YxOCjnKzrzAfRLW1XDekQ7AJ710pc9zdiyJdbaEEjhPZZAqMYcnH1nXHfV7prTDwjq1tbK+f6y9h0pU6t4BIj8cvQyZRDyCQL1AbmhdPas+JdE+VeW7RNbZkIJXAxewxBqBa6Y9R4gZj9A2LAqKPILGrQRB16Q6A5V60NjB/Q0WZHYaIj3WDRiIkCFP2k/VWkpyIA2d2zsSVFNZWacgn1MXp10vl2GXNVIPPJZ/jquwfKE/3jN63+zxm2Zk5IPWpun4StdH2NN/A7iMMjWwh07RuuxYLjkrtpXjci11iGjftSFfLYiU/4Hu9DJ5k6lBlFOw8xYEBLkilp9THSSk4OyIK6qXvZhgREGponQWRWMdRi73yJdUtSRNM5SZ/bxhdjizU+2jlU7k52YNp+R88VGWhSUx+tQTqqxRrhOnE/aPn3bBx3vyM4yD7IB549udmX7U2HEgFYQePuBVgaOrt/ACYF6C4KVN7tYjweEVd9m0h5KgV8quY4DsQvOPnL4962fIBlFLpW1K2gWamtun5NLPTeeZdicGf2d9skF3LZpwcQrKFkqWUS2EH7i0vEbDarrjUlGjS5kGOxCnHvTkU0wPerFWLVVGtxC1hGEvbVtzdruMVsPyNUvtOprN4VjOanBxd/0rawveWp/riGTSGmYUDpD1jMjKhf0Gu/jlJzEsaFm73z7P0oY18YGhRevRPottBpNNPa4tjobupRNeeYe8fxWfDuz8cDM0bNCrgysSy85E2A+tLMio5Pwt9EyFQtDOpB793ynP8WYFNJuoR9azebFs5/Y7v7/nzXZnk7YMrC5QQRz/LCpNN25jVjEG5+KQyayFK5tnlzfmRQZv80BLIAaV268QedgKYMvIyIMZWyED29xyd0UuVXq6FCZUKIrYpoOhvOLN5Y5d7OtmY/kh9ewnsoAf9Bc7TpOOZaKwWGviOHBZOEpKN/cdv4JcLqC9GMdyctFJca2C32DToOZJvF3QQjr20Eq+/bX/Y9G62u8y0+7E4O+sT9mFdy2c5uMPGEzUyS2D7UlG7zdmwNQceKKNZE3uNSMhNyw/XK4c2yjqvtu+u1GutVz4jSbfjXPbzKB7HmL1W9bfrv/bJM9m9zOnaTccnDiOBI35dto2yx22gCSUuwtMaO4+BiqUCCqLDf+6ThTzEn+bpPH6uZrli71NUarRHFpKZCo6ebaINJapAfnFlDSQ7ltQtuMUbFY/Yi8GuJIDKBNO0bmS8IHMkaGBt/G8iLpM3M9nYmmgyaQacgQFkSgvy1/uMDtJ6rocUHOC2pYCLew6MZ2oBJSuQ4UKtrMN0S5prSDRIIsMUVEbWS8sgowO15LF9eAcymV1VzGOmJkSMTsQ9pTkZARA93wLwqrRL8I50SMgaI9TQGsk7b2ZVuBi2F4fpz5k8iXniw5Yz8lCDvoFtHKIZChcI6mjEK5nDdVt4ePCPhht0WdeDDOHCzby+VXUZo0le+G1iQ2ZeOgn2A5iERc4GIhdIhj8jRvthLeaju73yzTp3pmyfrtYHAsymWBEl+vfZAW/qX/Ld+nRqe1nwooH6zZErTWNBsxEJx2D1Tkde/Nwei8uyO2QqRIMIbG0rfyIhYa3lAbAesBSFe2F/ismljhjmLsTzt5/J3nBK9NNKKpVaUOVGOcacbDShTQCu4nIw+T6fWUK0Yis+3xNxQXooEM6W3+D/InkFQFgYxa9O22KMxeLzpoUy7K5aJQF6NtD56XezZeie42u9Xm+/I64t9t07ar3N9AzN/r/rCsuDx8Klz8cucU6g5jiKL+V5NnEv+369d+FHQAuWwc7HoH0RTAHb6jvOx9nangrZtRhR+bFwV+73CAc4nxYjGsw89f9/GjzpmsH21/xvBen6QvRFd+d54asj7nbkCN4d9gyRj3dC0asn6SeoSMvKzfMAuMeax+iW7moDbJM4UJjtRtXaryaBii9nVQo/+4oe9CJTFeUB13XyJG4TWQNMi6iCpoXJJk9/0MFj3V79v1xzrw2nQVM1iiDYhp4iogcMuKW+NHXqDXiRe0kXWlkfX0NIBS8PRcp8DFnqOiJjEenW2cPmzF6MFFjv2AfFhM1Ge1Xr4wk1i5znCA73qoqysjDG3n1E5n8MYgTvUT1aCOKdwKZ+YtRimwx0KRDtnkRQI7Yu0r85TFVW68vxBmlh+WG0H1NhvOytGAkBrvqixpZNoXiuKvCBg/EcVshkDvqMU6UTQ+ZVKVy0hsSlwfBjjx3T20JqCo2/KlZvvsxP9u7PygNOXWoeAwNxVTqIWpeLsfoOYjUNhzD1/BORoj8DQ9CbBwkF2riQiAPobKdY9Rc2J96Au2Gs6n3zADiYEoHC7ZPU/nI/asbGsIloLW7+KiK1fwGYk0rX3Y6vN4tGFHY+Ku9jK0pinuyNkJvhhHqP+dcSSGNbhh4b9s8B1ODZLMt9Y9Dm6Gqra7hA8iBqJLJb7NSqzb8NA+idTLw3FAxBr1VhtF6ecMDknhhG+OUWBi7s8YN4MzK1EKdFI87v3gvukcVaWkngH6QL7XkalqSg0KvkCrzvQZjKE+rJZiAiupR15Khc6UNcBzw7OjbFJdwi4K9Y3Xz25ITP2CdNMvGXwwwMIwtL7hEiRc8EMPQhwlblFGGECDv921I2Mwyje8YQDfRgl7P/eIHBuW4kAyEgaF+HURCzV8CGFduRAixBdv3jKvi9fKYT4eOMq1mqh/JsX8gSZqwB8tENqSBNldseo4p5lMUhHNigbZNJzw7o3Lk4eCaWRYG/t1mqgkVEXWqlTFJ9GY7Z2j6Ym3G4MkOQCbrMk/iEF2ZYzjA9GslZPGOVkv7y5k6Z7V9gK+y3BtRdkEJbs61bOqJm9DhETyEz6IWFWr0pAn0A2ZeWLzZ0GgC1zl1Fs2Z0Cx2P/Frs9kxe+BmUpEb4pBxPsZRnRe+oKmOiA4ky0iHK2ZJbMKRQ3GtHuqGAjIAmLrV1YCg25zzTcqnuk2V9P1uICLbKh22bH9Hs9un+db66buzq/qAPT36NxJP/kjb670xH38uhCo9Pv8lKlaOgVTaXCDPGmHhjCIwULBayNMh40jJrRPxARUJXaXS1NPP3BPdJoT91E+MeAI+cg+s1Qg/NsBCAVEpDirEWV16j6hcImgplMyybNxpGMBOrhyhOMbb9L//26V7QTMYCSzmkUbT8XxIbMHWwhwQIzSGadEDKPRy5Sar6BxhUNnH5JiVeMZIeQeGVF8wZSQ7nCYZolADFpok0JEDDsBNI6FFSy+TOdApL6M84SqmRSBOyhI70RTZxDI8RUCT6x+Plq6fxOvJ32R4yYyidHbmDSGv9UaAtlmsI8O53eudowfPuqJeA7h/LOoNbJiBjBcE8lBNeoAE6YtNQfGBSg+rCVGblShVsfaVZ4RB4qZUYezNMQTEIlhEYWdFEPkN0XOXciiEqkL0oBMtIoK+v8icOZHHIkvMymqTVrPDiN7XWBkR2fjTicurd1+g2I47ROhHsDTBI7wOvU0Sx9D7ExKj07dpd4aPz06y2yVbU7SOwRvtorGSgb0mSMwHBusFcIXFoDo7FRx8ypQRvT1XXjQz/4oapMApvFWxwjgJ0pkVcA5PYsH5yyGLn1bRvfVNPW+j1Z1rv0vIJ/WBEQELczGawBRKDvcb0uQfeb96PtIkbxCzcrUumw0rluCNaJtouOXNR5PNgxN78tJATJWnaSbb9jC8kfNJLegwZRfyEruturkyH01sq2D4yUlC2Fw4EV6tVgqqVMqFXlyg6JEScAgWfQzBJA7C7EOxg6l6O7HQQKxYBZ8NlEl2zT3oybLM3UxKmOYQQnyLg8bObZCon5p0bX0M0UqmDQ04qTDZQJz4d5mSeAmjIjdjUQZnU4GqxgZKqg16hzTbBWwp/eJ5pXG/wfXuSHeR1Jar4OCpx5Fvzq3vx704+G420fQwecxG5tFFtT+ZlmOlhLtyliN8MtPnu28NN2h+XVm6VDtAeWjU1TidoxCBrz8XrGgbAgWqbcKHuQ+JH5wC5nvUcCPaGUshwEab22+UKZPOO0NgliHruF/U+hhaL83CIowa6v+lQb5QdAQ4KiJd0qnk/dnKoQbSMNkv4JwfP4yhGFN375M9tx0M4FDkXNY3CULX4YxTVAOI7X6pEL0E2dh34of2TgNAFgoqKhplpKAocRFLIIJ8PQ6SpNjBfSgyghq/4isqomH0byJG+c2NSIiS1FdZRj1MSizcyhZh3LQZQFSD8nVkT+5anoEZrVTwhp+Vl/UGtKtluBX+YTD8J+XHUGrzCdyVKQt7m0kLBEsUO25Yn5NmYxnscD8MhnTKP906QqHQbHbesd0EtxVQnSQOkF868+33ZYv5fIzNK2gDHXSB+fxwuR6/QD4nLej0yoUYPXvp0ZnHn7tP2g9zyimo3WtdqNm1wMG011Ke+1SI8fYD/kloIRr6eZ0nwC/8890JkLXWz3yLQr/Y8+zbEB4h6HI/0TVnA2ly6f0eQBfvZ9qJP66GS8203Bd0Pv+7+ZpnlbD0DHLWNfbyyzT0nIhg7JUTgE995KiwyZIin/TAjx9/+s1B/YaRhKIbhpakZ2Ie9kHTuf2/wJBx/XKf6/VObMJiQFERKKXzCWN7UW8LhKIC+CsP0cCeiOK8dCKtYUDV1GhvlBt5Qch3ird02zcVoZicsVDrbr3ql9DtB5Q757znXagaEzSryNaZSGY890KDSVoyANFncPECxkDcw8glH0g1UoDdg3vWOWhdhXiLvY3+Q4tS7wiyIU3CfU6dGKAt5TznXXLvdWsNEBAbsC1yuamgjkkeYWNmTp2epLQ97uzMDJxiT1LOJhhoiltMCEMxigtiJycnPAYP52+fzpPsrjjQukdlKQHozHGpdsW4Oey7Yf6klEWSfODZsQhG/ORywQhS0tU85MaZCzjNxiWP7U2QWwwvwnLSoAnvsK32vJnYpUAFJjNOlSarjGZbtZjMPdv3aM7uoLrwCWZ7kPZWVVGtEG8wErMrIEqCUwUhkyNadQjknxhUszGnkyB5MCBSCgfjW0K6qABrsXvO20U2D+b17UBuTnmy013VU4AVf+lMon88erE9fvIP0pvIPayg2WKlDFURuKeO37pCLivTY1Kq1hQGgsHQGGT7FqfVBYHdAo3IRtYSMg9Y+44AvUjryrev7TtKCloJWZj4AGlxgdyRuJCUEK0/H82R22s5+ojac9nf/6YKqcc3BalSjckbKtIjiRIIL4Nf359SGWU+IBKLiSGy0sX1BxdLCu0ekdl8i/ZQSB2Dw7GmfXzjJCJTNBZYF5HAEcnw+mW1SfQ0oFTLvEiMxdpLtObJqTyWKT5sfaLzRlSbu9sEnLmZfP05HrNzahRRmCGf+7hOCh2a4fQ2sc4mIKSm4+XEH7Ywqi1Z/nv3gSIWtF7HdwiLit056ZeRdly9nnpZ4SLLfJfP0PLVlUhFMx5/+s3o8SqSA/Rz6u3FyyWxLoYj/jG8AHT0e1lK9L1ZYnZvq/II4MiX0ieeTIOVzuijIBxbdRr8+K6boE/L9MGT9NQrOZVgFSl8vXBxvHTiE86JeIFkkZzJvz6mDfIF2KZqXy62xcSbl10iFAtZoQ/yiaQYZPqx7j2GwA4WgS/Xrp+sm/XQNXlYfjrYyZyE6MFdWKxGKEh+UcXNgp5ZrhHFMONNfUU6IUmj5B29DhjGLgoDn7TWM+MT0Qlfiy9mQZQSW8h6NAFZqy/34StLWorWih/UVtFuCp1fT/zMpJ1qTvlgE3zJYYKIutW4rOfemOdNsurozkkBhUZxDelHqpt5HI03C7IhS+acYBc9RPH6JNoSFCJZopDll5zvLOIjJudBss9L33rpq2+LpyGBMhZa1b9/c24RwQAWEQPIr0GsccAPSC9BLCIxvIFTZfmH3NS4Cw6Uk6NySgOtR07knjmporRAs9Uzw/6x4Sxg5D45xTfHkCS+Ziyu4p4pCM3NjmNQ8gyTh1qyATW2KAglyJT6fPbylY8qccdG4lEVHLFTL+hHJ07uE+WACpomX8VKEkvtMn2uJsgeolTct2VrRO8PEropbMDDwkow+zpLPltsbztfRUdNun5h8dnOEfEqLHCa7dXVQg9TgPeZK2tGgp4xiJZFoo3q89a2Guxbz4fcfG+lo9FXKIz+QXFK25pRoJZlQj2FfT+BW1qg/wRtiVRn/rkgrSzrhqTIE+fYuMJ+cl7fek20W3FesySx/XU2NnL8KvCyDZTNNMTdAhdCZ9lD4lqTRQ6dbIFTLGR9wToTsY9t6QMIyEtbuO/f9ODRztxxKhk9I7ByY348L/scTPZ+faF6OSfbU45lLmflx5jE4pOKDEtn9p9vfDs/btdbrMAilyxC8N9w4TJcxCW6nGjXS7xOcPkiRIdL3UsEKVqBoKR2AnCm+88+XpSJQ1Pav0IS4QpDP4RNLa2CQzG/J+7GqfzQIMV2OR5nRdBwZ36Xp87Z0nQtd6iUj60HMr6pQqoQ1wMOWY35vXeo7nccpSy1/k4orjdBVq1RNFzyZxpsyNFkzzajr2eJXL/G0bNobPQRO0MgshL9jnKKJ7YEEFQDkrPmKOXzPKcqNvfOLpFkWXMPSf8eNfMux1b0AGal1hVTgpRML9+dzRG1OjXebYEgOazehNNwrKYOdkPYiKnrAzzXpw4FpIOEXX56AFuxVCZ0yVheTSrPeuP4vopREQU0JWDlQp/GCsFIF1P7kaG20smfHuTUIOM00MyMG7X+xWybR3564GYYQYy+jn3YZ4++QngBm/C/TInlwPvd2lxlGmaSEcLsJIyATbytMmIp1qUAFtbx1manB3w/86nLU0HRkTWj/chNVT6yGQ1jThreuVWIqCeV4yO0ZSgvkX3NwnyAvic2LIf/2wNp02oDVEgCPDBuEQRRwnLhWhxkyc2wywxL5uPx+lz+eRNuqhEBZ86I4b8vj32s7IaMSCMHvDhDHk/MGYSa5AMLkvPIJ794HDTzQbkYWHvcGWjp3BLW/XYQ+uGdbmn66Os9xoRz5VQq+BZWYjZLCzzs+ZPIeXHMTjupthHu4tOgf+2xrMiqGs5UmpJ33SPfkb+LYKlD3OXwZXocPF63gD5MRDtI4qUvn3nGgvruUCgoP5nXs22WCG3Eao/gLVUHrG6Y7i/42QaEW4pbVF4j036BeEG9IOOeURWdXHflPIjINDA5LUwGHcJTXZOC9vJaufz6IdnMtwG2U/roDF9Hl91E7mQeGrI3RksQXnmI8za30YFt51peVyk5BX7Chy5F7Gr0LVxzCar6LFtBb1uVULuTEp3qFP2TRNzxxzv4dW4vGnX3lVuSCGmsojVJi31Y6WexJ1UpochI61bOSnMRkhaJMvtyra8y+k/F2dh0Xm+czL/6S4jXK6mZTYnyb0DDBPFqh38LKGknDWNqjRp/Y4WkK4/K72jDu+AUiyxYqUtX+QRNUYjo7tyjovaYyEpCHHaf1+jOuLvT11sfZ9UuH5/gr7dAZqjNpl2b+nM4f3ReV/HmnfBAEEgefyNmt6QkTuo+MyRus7M5X/eeC+kt8UVKZSx+saQEFdHk4fF6jo31Cn16evB5DfeZJHdUyWz7Xe53ER5anK05JKS7eDAbJaPowAzIHvbJFKuUKXz4LHcc2fndHLbsr656Kt7d93e/aiBoR/4PMH7Qvh1XLumjoK/3RYwy7YJk32lV3gHsyexKE9vyTppgK84IxW9dlyUyIhkS9O1qHy2umjqsyF+KSwiFLVXEVDXMCeAxCcGHc2DerqeCmgbjL5jklZePy3F1U21Zkz0pvrVA1BHnG/ITSPTTTOgfR0fmywvM/cTlhUE45N4/3mz7W1527ziyJuTdZsSXbJWai1lem/9aaowm+Fro2sdRq1Au98mjqSPvhVoq2kQ6Q5rl16RGrUOCYTVBsei15ce7xRS8yuvkOBNFYTg+0mhY3sTjMwL7TLchjOE6DpyqBgdc5bM72WD712d5spH70nM9ci/kEp8zho8LpKrZG/Z2Z4D/57RngOTD9PiNKBhaN3J2p5d7xH0TE7DbE2DaskgBOWzl+C99ZN5sbllxxdGB1Qpl5bzwdK20VDODhR9NWhsqNXPld9tkN3stF+96A55gKG8q9ZjK0zsAae9Sr8/csJO1xMSRFo9JU8K87NDrmSMUbSwgTKavn7lWvgfTmZ8G5xWlbxfy4cKXVCXG6km/6n7z8MqerqRXE47Z9XnGOXPPHgk/e7eazYkBCsl12PbhVK96769xSzNO+NWjGiFzsmGhA+ja2Og9do0Y7LV0G+PWof1YXSyBCui/m6Z1S/5eJ2obgt7RJb37SZlFfg0yNrbZZXrkLJHKponf4rZWPCgIbl3kHdZc3moqS4R4rBaSQCMEbGf9Vjf31tDfXiAnte5MeHFMVXVzRnOjhe9n3atVtKLRZ0XV8kdkl+hAL6kRsmq8GkwqTLnDzHkWZS7btL6VPzTGd2JgWrGsY/wWqrtjTj5c3B3+kDTpqnTTTi6Oi9QKrGtGxo2Q/vLGJmhyqPtcd0rnpganHvYwRPOPsAClaeg3u03UyNteB7xCaQ0BJG19heRqAPSehaumxrYm7DYjsurKU6/QUvsbbs4zT1NOSIfXl1IVpfx9f/8Wmb0guw4GNLuQFMl6hXB2eClSJTwUH4RZt6YSgQWqxh7YzONmKnrwSmiSL2BU6yhnV0hw2w5qAI1Xkw/1iN+FnByuEXDaM0B5R9woV1po9fpCXG2KTc6SGlE/5rt8iXUTBrsoB1wNlOnbEHt+r0TivbPMihOvWrEsWOdz3yNnMeppqP5OQPCbVut+sGlWnQtOKVIeLeChpyVjoHCu89qpFnAQ8GWRR3PmI83cEV+OGENNNk+BYZG+mRGwvJkZVdbmvpIvoutENBz2lFxZofSKrhjlMya+N4kZeh0Lyv3T/cDsbdGUzwPfZDeHJOdmM5Qp5+Cy54sSG8Cja4014RaGoJvc+Gw9D7Kkyx+sD6cGL0+Xt+dvcGrFFAm9xmR0AyFXlyg7QelbdcaMEc+ChK5+1KGzDnDn2NKsT9YfXnQHClWJaMtYIMbcJbu4C2cZlN6Zn9bLoD3hfdZRCuWXhpfxu/t+sqOH6OyafHD7RSnThajtIQkVZ+LRPG6RStVvGQQtujN6ucaW0kH84WVAKpcyVmWeddbtOXv4sIDjYF1rcq7jRnHo4395LXOCMw/lh+SqkxBfHlmoZH3Hd9u7aO2/S5mduPIDB/EHqt9IQaIP5N6SOOnPo7mjIYOgPbgayIeLQ+G+NQwpQVqFF/F9SYqLlaYapzmuUF3/+csco/nG963NK25g6nzFOwXk9XLMnbxeKHPlPAZCijuMPLvDNUKM9zQY22os067eEF59u09iVmtFIgOUWBlhAtIcWOeuxsHUVdomLLJ4ZFwEQHVFrQ1vk+1rvL/gB7aY+ikbsepwPm95INC3obELBnfHpw8mRI183kZ0ENXKOc7px1bXnKsYsbiMzHZ1yrmJcoUU7jy/3pCT5iSt3MuSYy+r5QU51k/fhXbDpwBy38zREb49DJrFxcfZ9DfFPqWLHcWdTjp1o2H9wYXctIltQDtQM00wDQ24zDocRNkd5cSOle3wdbSJ0fccgtGn2uJD8gcFSvJfsd3bNvFvSx+yWw1Tl05Xi9WaDClLs7x0XnoHTCRP7Imdu2aW7N9LokyK3ngvLOlZKB4hicKLQjzzphLWaRX2420yRWH64tBPtEuz9fbcyGJeDjozb0xWWsTbPVdWSdpbIpNbHJIGHQz+WN6En+P9Jp8WvJ/phMmmOQaq+j9dIaMDaD9wvqD5wPlW61OL6JXoMT56dhT1QmXGmR721PiWdCiTPM39S4OHmpgFyWswwYSwk62v61K7C6BcLoiq8bmrBsK4J55yTL27qKV0yNshEQ3o9OdHBkcUAd4GVD1m4Et/N0deU+tKv4Kucz43tpnkhh5wmGm8mYKnvAwqRsH2Gb380PgDwe2BFQa8zzIwnzXJu5yDJD1BRhnsuQRltO6F9cxFnZYD9Q1sNJ3h1YrhB4haN5RT0936Owlgn5TU15Y2ttJUEIF5oEi3waDub2ni/G14/M+xd/84pPjSClKVEnLYcXYcF8z9AiJTdmYVh/7tN5RwVWD+OeEbfO7wOyZQI1wFeghP8gqaDPm+XcgVGlmSzuzfa1lkk3KOPRslp030Ip/+ThZG38pkXDD+9bA94mpnEd2o0D7DERDiWmVQGD4p4JrhN70z2+fZn0sUIvl3pzMRKfYumRaZ0mLPuw/wYUZ/LjxDXgdt9PkGbfWCweCRNG+x6erEnXmclxjrr0VSmsTXk2WWMYbCum8wkvJKX5u00Ww93zbTXHR+8SJVf0H98OmddkBvXkVwJmrh/L5dFPfdreWMM72Kmva8u7eFMGiXTWsUcZW3o2B5xn70jpgmbjVQGYoRqHDgzQi3KGRNtbYN146QCADtH3AXoHi0GYeMTZg/JFogn8URSpss5QjJ2arQEhmJcPDEu3/nReBn5XIxCWlrnYJmObUabqf0a3/x+RvuKRUreKbvoUIxrgMDLSwaAW5sEyuEeIo6yYtTa7xfV2GizFu9J5bG0Tggvyq8XREu2uuDh3a14Kp5VaQEri4LV2vjI9GbjWrBvEleYDCIPUrZ3UCXXbpIflt3HbNIUzGuB6s7Zacn3XdtwtKJEHqn03/UaPzdB0Y66R6Ljw/ensYYAbk9k4QLEa322q55rPWPtrpDQJ24PKRUK87oE3iiKjKz2jV6t9KlOseIRqwGnUtEUbkuzO8tNldMF5oBsb6NCjKbZOPBp2eps0C3l04lA3LMix2cgHxOTgbfvYLuTGliQ6UJC3dA4HGlCSQz22NgEoSaiHd36hK/Irq3A3iIE98Jc75FbNeGrPxzG6LaGv+dB9pZVW3sXNeeduzGokZL1tnblzeOkjo0cACa03jeZ5BL7yjEF+zSuLPk4ox2P/PNv2Karfa50U+LFgKmAZa98oV35M9AMKlPiTyrp8xm7LGj008Tn4l0+6WPqY+TJTjMtSSqkCuKUodyXvwCoZkAVjvGSbquw1W9JxcwZ9UM5KxW+nl/6mDNYLdeE56dfk6X0+lb3HKFbHIy7aYDNiE03aDKrdFs99AoyTxUvoAtEDJjMZw3osLbmJXcRSa8k19i2ZxvNoPx+cxFjNimGlZogGcNcABo4/5YJSTcYtBtJ7DWN6JS1rBrLPzCxCWrhuh6YctipDAjkUWolVpFdURLN9oeBinsq7WSe30l93az3YXC/dtstnu92+7gPwG3asxbQm/B3Dc/1HELAW5qALwbbtxvzxtlpW+fhD/Xy2ll9SFI03XBbkQQsVn6JrexQhoJS/UehllhcQi5WeAwuRpAtESDf2NCS3HHvh8LVGJxwlDHbhxwtYMhckfIx788aA8ozbg7wAs8oaJOxQYV/7JbMQx7XURsd2AhAxeIBm9I2qrD/y0ZWqkeEmvAb3gAbcs0s+I3W7svOqejHQvRiQ8rTEtTotZghSuwHWsj1iVRUdXOwWL6Qh3OU19uUH7XWYPZSK3DwAh/1tm6/wvxVck/Xs9/wa3OJhRf1BeGDQiClBDobmhFFZCsbN5+xqavcszTIj2K2Y6wrYtcHgQA/NLSbQh1ii1cx8gNv6VzIkRH7fEK4l8Hm4fLenPu+tEMfnvS3hIJN//HGrwgy/XcKeYqed19FPpsKX6abIARxhY2RkFm2MgitZhvIYQnjSWpvXShuZs4YZdqAQUERh/AvtiBgcHFbUdKx+80xQnK0+tqAYuaYJeAmdzpDNvdc2dyE81M87D75MabdgIuJngOLFXv4rkhCCd8afWKl5gt3nAgn6tehznd7oBl+pMRL4TH9GCFh0UZWA4REKDmfO0Zxg+3VDXPcfYFwtaFB53Nc3g2n4Ln8JPOp2ZUNTkyt6srqQIdTPMWgneVYt8uFOcbB94JWkU5o2UPKbtLiZxtP08oJAexIjIX7TKhF75JTC48+8FN+XXFllYkOtLUx3yqTaE6MHcoq4q7617F3brHuPvvRSAUBbCX7Cxo7QPRtFyx1gK8766jLLFDUV7RozMynCRB7a6EY92WkwNxqrSw/buEkCOhiw3hf99v+THhWnHLDVwaHEP4M+V7S8QS8oteF4pcuUozCSBJbSWss016rsnElgtrQELG0KULcTNvWf/q4stpMZcUWmFa0pMWsS3RMwYJ3JD5Lwct+m4eO6k0BPVendq4B7gPkfZswpUGYD7va/x5YOkJkP9705ASYqjEWrW4o8ye4Ymi6vqebEg8XEsSsajgxLFvne124Jxpwi9wXZGcLGGvrj01ioueqh9Mbig2JxPTI8/9Tu+hqc6zTvUMXOlIVorduyAO5LiYS/ZRFz6oTXhPewzxgt4yxsWGQnPZb/oZt1dyF/36X1h2fOYsizvgOHBgTHS6nJHaZSh08JU8zEydmwsORrNQ0J80xJN2LLY0kupmXYpKG812FwL+lcfN/N1LE+7jmu3uTt4SGStQbvKUx019slD+J9PLU0JAhg85dr8HkgScgJjp6Azt6KIQuYelJToXOGLvAWumfPTASnEmdt2GkFFXYhE93qfaKdaQdw8UAtLv9GOgDwftOlA/eiFKxOZjeWM8iGqv3e/y1QMPdktpVqVo6tNh3ei4r6ElOYpOfKK05lA+9Y8SS7HUI/AfKHAtfkA90+7hMVCruyNUCP2XwCQfLp3CBvDC+h2vza3vzT86I64HTSkGjsUoDztp+ot2WdMtGhkv76cICOEEs1SSbza5dM9cBiJBLHMxTYB2bx5ahR3vv4FlJIMPUtjp8YJ5B4wIFnmgV0PhTjUARq+xhAy5IBnNxnzIW2znNfbY303YLTdh4YuR8W6Yf1PYyWNcotIQZhFx9cww0tEwfCjzaMmyIibHdZvjnT1RlqkL3ua9YJ40KUa6bQ9I1YLYakNmAturDHyqfllOK4H6ATRdTsE+6iGyyAZfbQ72i9T88neGnGHjd+/r7MG1JTo4l1UA3LzBcELws1ftDNwCrBr1/5hAHvLsKDF4AWHM2/RFT5Yt9lr7cIAlkJ61Rs8WaxU3D78gzGA0sWwBmusRrTKaalwGRrPRt5rtXjrk/Qa/MAk9Swe5+nqkdHBakRQhrr5c4j04wVYxQLbMz5luPmwm3tjVCDmtp4rBDP9jC6O71oAbGk1IjHK3mndmyIpblg4dkhc65MRpvsOsJ8LEztUD761qUYuW9UT88yoOyfXzNndKsIDdv83auD2itQa9yJVHkip66WSYV0wgReQIrfxUQZaDB/CKi6ULSTuRwMaYG6ZP6IdNLj7JeEqbExYQCsW7W8NYGc701eIqc0ZDJLYFMazqgrrVDNeLcerkFNuq148Es5WcOaoaRXMyZmCdQiQcrYbhVJjVhyv2eVULguLnzrGag/mES3WzEJfibUIJAJupDG6IDj/UChYO84HMvrNSULXALk43kVMtDX8kayg9pqwMdAa3iH3ZAtM7qgcyahujtW3MVRn8XgTNwYIH1gAvhGSidHfihv37wdCKZHYGpZ3DRpli3WSa2yOqEpfgPlwoQMg17uxLjWwqlHAY4DlY2L0IWtdu85BCpbvSy+IlkQ6QUMaHcHpI9W6bnDNXyutVCsmd9Ru3XdZxFNc13CbjiyPqPbi/P6i6Pg7v6hgtqYSTwqaZ8hfeHhEQDtKkzJElL6HEPbF39SFDOf4EqPtODTSQsa2oDhJqH4oA1ucqPJHfZEimteNbSsKdbIM/dj+3hg6Su3kVQmrioVa3WxQNcbLGy/fP2KUlKvhr/VM4sQM//77hG86SSDFLyDAsbd3gDwEQX8cvkcWvJPrptFaCMgok+bgQKh2JdQS7NCunHvpQGnBVGPOyZThNHCbSGfyI/kdZCpff9a3Imj8zhmD0mJkda49Za9LRLJb6MdJWqaHMquRPCOPztY4V54i6Bi4fVtBJNFqHkoHKBZu6FzGjD9P9gJPjHSwmT0XguCTR0+QfpTMElk7SQlMF8zQhvvSXkbgf+6b1ZA2gImO6pTVEMZxuv6EiggaAM9NyM49LQGvz30rWBK7/Gs27P2/mtQ5M2XHq6JikCeBedXK4me8WgOrS/N2xX+GM96uJLPKvXwq80u3KXAeebNYAzYE/hFCJ+7LVPTxF/TBJDGWMfhBGTdd2SP2W5DdEXoWJUb6nq7r5iL2BvuDDtvkFpVUsjOXSL5exUuzGl/TRc9csJUq1lrlpFRdTiuBYN4oC0Y1sB3NVjNrFOEDV14EZINbsMopikjrQS5ZQ8UsbuGxkVLdWKo860DKuSyokr1yf0SQwAMjN+uWND89p3QEXiKgr3JkrN7OfeMajDbZr5muIsvA3TP4sYOOruv31/qXxon4AUCSTHhPdF5LVtOmMog2gizVW2y0I5b2EQROAAP5dXzW2/FLzc20+URUKUm1piTj2LQRz8TKbEZPnvU22ALdqs1YO2GDstc3EUKRQ5NpmweTsPXZ/oRGWzorgBNfMeLjT0JDDRllGcF7ehndS/a18hlbS8sJoGUxnnplYE4vKfU9bye4VugGGSIhMzJBB5VIoxU9X6QdEKf5MHP0cAGrA5iMW+/ZK6egGhtJMDGGLmvhXxRjbbnv4YZ6jMIWvAxaScghTC6W/K6KK9B1WmAT7py5oBBWkE75+7yAVV+QEdiNIHDY9+kJJeg0OBvsF2bNcXDdezJwR+xceLbsVsqLkyJFqbZ35/wjEyvHdeQ6Lkor+msZ2hQNSgRzEahglpBptDZVfWRRFX1KUGUTMWBAqO698vcnwq+rFut+bfrmgR93C8BBtoUyauZpAB5DXXG/rrZoDBdtLMprySGREK/FID3GhiGoh5smCogKrtd1nfq/NpoA/hlOo1iRVcCU2LRcSwylsaeVdoqohamKAj5niBXUKZwmLuhcwFQeHvQw+zaOc5dqRkMxDmyiOrWBJY7RVV1aZPFsZc/UAlLla+HUxYA6tAK8i7YTp2fMTGYLQ1K1OH0V7UiXj/samW4fDDP25kMWk9VJ7EwuqNadbQVl9vkjBhz7QQf/3T/JzihxWbfOluH4VX6s/i1mKYVlrLC0FyMTq/AX/JnvAzOuMJSNsa2DsnaTYuTR7aqXixlHIlgwp1FHETjQy7dO/65zcppS26fEuPt8cujhvgzTLH4nHffC619lbG7rAmGWt31GvaNroha8djEkLxxXHkwFrLhNQLHC99n4Z4CKCOVYXwyN3+EuB4L4fHNhzynJ7p17RrbXe+k74/hODTT/62hK+28Y5I7ENXQPNI1+xaB889G0ufOpdDF7Wu+ORZ3h4aF6k/1PyjMK7VlgCe+2g8dYZ2UeVVgZu1gF6Pw2gkqhUmh7dVLAT/Vk1z71syoTGHVHVG+cRYf9psrOjhl8Uq0PrugIwVt7Tq+m8dm9DWtiLMnOffkKdlespy4l+2NiBVl1ek914Vr61SMGnd5GvdZxaA5TTLIa+1vQwb0eTrKJW2oZiIJhdP1QL61aj9nBmUfaHoco/JJhOY2pOJBkfH6rq2F6onsprT5EKNyXCmIzq37X630vo1WgLSCFqVQGANyNru382Cn5xdVtprfQnLcNzSXZR2DPG6IVEa0o1CJ4pBeYSN4C0n9YRNYiJuAXm4NF8Y5DNCr3Y5qa2CxoFXyAqaBEf1NXH6oV0v9jCStTONtwpW8y8bJV3Wmq4miE0hJPQcE8omua15NdhykuedJBVJljn1hgTwBtfJfS5uwWJg19Aqns+leKlGNxLnSvHJ0D6RT1EIth5tyYh64GRNHz4KJ6ca68UztL1Zi1GkcXCu9tZMi5BhRahq4cEtQWTmJKSaSQ5UZHkM2RbtkNGW4tl2gzBAXE3Y3mhm+De+LwiN7rd5SrNBYQVxKRzm02jdwttlNhiwZy+9NoOr2B/v+82WFn8+i5UedrWrUCMCe6XehXkyUX1ErJ2iK/+81F298r6vEnZT4oyM1FtIBtHz7a/uiHMb7r3SbTL9bl0OuPrxsCNgLK3gH6cMqcuB8tnBMfTUCkXvTSo5/kUS6phzp7u2tR6M9lXJrRpbUctVKfglhakUcYeaHpS/3hqprJ1gtpU9NAYAQ+Lul/dXTMUUzbQLbEJ/eZwCarGAEQE6l7DmHxS4dkbm10UlKjDWQFrz86fus0hXKYHH6GZRpPQbNg0Qq16vGLCRKtDfa0m0rWzT9Pytb3ligw2FLrGGhSABKPCYWg1mrRe6PtMSPy+SWnWxTdwbVarGfnID5f84nvpNRpjQ8McD6yihQ0OYTrcFiF+KY2SUFWl85yUMZ7/p1OJz8PHPzF2GrrClz+lFaM8x19fwypzv2PjqxhxYuRcu6IzYhMI1eNiQTdYqGEOZ21rRTN+XGMEJK9JX1ngAZkbQ2tIn7B0/JGT8TxggAvF5fB85Ipz79vi1tQa4jeAYBGwG0o461TWEMLy8vvlpspwtTTFWBj8Ukr9Pk8FfJwuqsWyEZQ5TZr1gzLgzA28PZIY5dHem0ejWhERvWGMjOJ2y1hYmLDYPh1xTAse0Qgp0E1YFhYmjsc7uat9Rut0n10TfYJKZbbG3lf9speJk7F8iHlQwMXHaVEJGGZR1eqXLBMadhE2AzesgSHHJCYEQcGVhCjiIhEMJBI5Ta4ZXSIxTEt3CiHSixKffEZ9geu7R7WCVkNWrWeMgklhs+iomryoIdWOALU1RoGjPHtTItVbTN/t8EDcqoTSqk7flXn9j4wq/tQSQFuhwlie0pwy1YHpN1zvu1YVlYsp3PV+DFyqSprlCGb8QHu9O1airKnQVuKQDZctLBpKmV/oeYK7egogqbTyRVUtcxFaT+VPy4dNiIxg/UBNSgPyMD2AalxjUbCkUndxE86354xkSatC1E2X8XbkQkzA1kkKqvWYAn4vVRZ5xAqLSv0zQJ6bubqrXXruYScbNIR+pLBTWC3pGAfSU2KD1Zq38BDqH0DaBjEql4BcIldwtgRN2gwlPaEVW6BT+chxzQHqj1Ldpzo5EPWYbY2pV2tYlze90KXIZjfxKibwuE1kZYQczUDATmXf5O6hrUrG9V2m94V2Cr1fxS90e2GE9O1+YzU7ajoGuKByQBfgMYmZRDgoh/ReahXv/ZktsybVnshDvoeO0QfXQ2mZHDQFVmbhc/5AlwYkC7b/Rav+vnMlWYXxcVK2r3ZmsX7NXOdYO/8fJrNSAPDJmiTKCFcmhC0JgtE+LkgllQjIIC+QS1mKgY3Zy9eaqx3/MC1Nn680gAgRz5TYvW/cpWntEkJKBGF4S9W9VALTqzaZGc10qiJCu+RtTBuwzeXabjb14MjU0CMoih0l54AlMXPc9s7oBz2YQMD3HLpIKrSkADr7pRmBOjvH4Pa3xhi4LpqC3t2OqbaRQirITdIenvPwZkTPZNRH9qKkuXQIHupI0NckZYEcxT+wn0GSX4SXsZhwjKwjSooghwMINS0SrnEI0nPaMKkmq9JyXmsSlhyttzqwO55DGWwubUqPrC7V63jsQFy1I50OPrWh3b4DdmWGI6zh950yogn+LJ3bJmXposYieHP/bNby+PB236DNUJEum3aolD2NV7UYyUkI3mJtFVirGlenME4paFGIDIAAMn3+PARLrm38FSCO6JKQQjey8iuFNns8BSLYjLgNuXqkNJU41GlCisyJVv5VLwIDSIjoE/zUL7wI01RmR2FQ2fdWtNYLdARahqLdE7otHPRtF3aqt7tt2HfzsImEGRVEthgyZRoE2zuvKboI9lVHMakH2Qw97akZ9TmpanWtH5fWMCWMJguvfm137glJWQ5aHNJMEBJjj8v8mKTcWtv855kQm7LWtFomjTYDZugmVM1f3TRo5DP06/Q+gWIrc2V58esMCSlEx/o2qaW5XN9TtbUd/u3xS7IJgZokmDFFb5AAT/CV0O+Lcqw14J1HyTx02N7uk9VzVXMlyigxh4DqgLQoa2WQ2H90M4UGhwUmGTBEdd5OHpl0sWavTUot7hpj1WtX2eRyoU7MmDf5Nu1pFDWy6a2EBYcNMMVBoq/EhcofgHTJazoua3kC4VpBBHP0PgWgRJSDdpoCD1pCo6XYa9ejsqUCQhNXTyT9yGnHxfTTy1M1OFlMLJMnJE0xFaxkerULBV0ES50Oad11hJnR/8ojSUiMPqRXKqWfHR9OxYJy6FW9i5CPTPP0zjlSIIlEDWAjOY0lW7ELRmcW/qRYDHH75FWQTj3ExEBhXkUptosDvZL4NWW2W+TcGOqhPToyILfrGAhdmwAUGBTCa7nSQ898b3t+6G06KU/V7bZx9DjrLcICyjCtAWUbnK8JQywXoULG+EwTNQtvD2Doej89f2NpcdfW6W5N/3yErO2dICh0VtBTyOTcuAmZtqmB2cJYIFp2W+zQE51uji32vfsEowqiBOcB7LQQM2ArvVJUHB8rhnL7qKTIG895zNhc5Cq8AiYfrB+6aIhipdHhiTNBeL5ns/9yz5r8DWnHHnXRFkFZc6V9PGg7Wre0jCCit2Xo+n8ttMU/Ix7LtgoJRNXhLzssVxHcYdYTEuYDuIQKbw12fxogoLak1NCdrue3YQayyBrQ6avje3+dqam/MthEUWaZqK0TI6HpeGgK+zrfkSbUxNtDAnihXW+3ndmS0hbCtH29ltbeZbLFpPEsBzCto+ofrfC+xQUjRITjhW6xTL3hWyp003IrS0RECPUrbUMuDnyQK17QZoo2Om+gbi+vlLyYt89nJmh/8iXrgwbOqmwvUeGEqngm9l1O6epQkar0rXzRfElI5GRUHWHsp2XYj9t9Us10lEQXXMFvswfaBzT5A9IgUWXynXpLp6gaFUFxfDS73MStSfVyt2eTlwYO4NcAZhm78Fyx2DEKXOJK8l5eu1YHErc6YK09G+wt2UY+HYAAej7EzOpqTPYTfyBRjSEiXvY83u3DjB0S+iV5IS6JDXkRa8PNu93t6uy2EifO9/495jXDj/h779IuwWF1SpW78i68LCcH/zdSrRvENGQ0TQm9vN/jCN3yITnyKIBa9KbEzH8BPhY9lUBEQVeEj/4orwGz1u7xN3z7j6vmPSfBT/XrU/3qFL90fRzceDwtUtwgLk4XcN4x4St9dkqslMZePEILpXKOI158VU/9wdatl7Uu6mWJub7tsseVRvLEdhMfuAhrongk//WMdn89o530YUtwZ7ibBKnKpQIb3Xfv6Fn1RmOiDdzvsFuLjoMbSr3lTbJ8H0PnW+lkPn5/E/fBmEtVy0xrDnJ+Bac/CScDQ0v5uNFuJljj+9zXmNrdINAcwhFFctjz5sBpH8jgg8hAJuhNT0pBax/LSxajxsWn4ozSpl69Y7MH59h2OKeXel0md0aRB0I1KmK9o3gOZiiCmeXZZUJskBsB5JtwCSTpL4xvZGG1W5oyfguhh3jpApoIOQ4Ba8gq4Uizym1c+swfFGc0ggTCefWIQq/oNQtwU83zHJfRPT3vWdSMqJBY7dbrz2yH6Vh1hdrivB+Mtwhemp1doEPomPrISLtNXFM50VFYkxVCZ8BnIb1J08awgco0XaOvcjuLuwO7JyDzczGHOWn/ZR8AUO7hHN7BK775oKkUlkm0uSoMAoSVqt+wrhUg35ZATxDkQj+WuYFPHItyQ4Cu9NbPwGXVh1iuBgwUHv+hlv7WlXBbXmJpq/XDOtgRs81oDnZE6KJcl9kaSLLEhU6CAwsQJhuvMoRkdUfYWsNsnROcOuhDWmAGOKVmxZupIX0wiatCAyNVgYBdpdCcRZ21d4jXnbegM6OQhrjGVIqhY6WGr/tXm28uzekOVIgNGl+Nz092HILU7Zl94uJXYE/M3GDNUkVJI1RjWtjRaP1ggKGShgpcz3lYm23aIdgSzgUvOT608zemORsmX60K5vZJE8sfes/s9+fz5KKRWuXo8QmurWS0Anxg/3yvE9TOFwMsIVjSrJ55DXxCrOZStUbLSERI82cpkNsWkdmd7/5Zksu+3d6aHxCgZaPY53oieNR4uanlQklzm1r9+N1Gu9LIJKR0K28Qccm30qZld9gqhN5J7965TgzWSvL5S8Ex1ZGxLVPVE2V7RVil8DdoKFHV3RatYPnnMHegLr1D09SQFktghcskSWYx9OXVluXGj28hy8mgxBuPMxmAeq013GULPHhM9zlsMtcZLEloK+b25QZf5WjRVuvF3y/HcpAwPmvbRlaydqNUOukclTRtfnUDBi0Ge7ae/0UFfyrPXeqSfRUoWDWKl3K6lbaIX7suDYivPtA6jkred3eWEX8gE9wtSWI6ukjw369voG23F2Qak0GQJKW2nT1p604rj2jpCcYvI06d8umEOKdGP2bVDLJjDOqbaW8ba5pBaVEK5YOQ3IJsTesSQ7QrkgHVN/SUkqrYEAgFf04v2yr22n29//2wk63zqUl8oD1fpM+BkKNDp0TRMYzle+Ihq8xqj8zVEE9QjR4Mv6I0pGOxSkR3m/RyFyt7jGXZWahrte9tDr5YVd9YDYxVNaSWRln7xjQuHaEj4PDqU5350NSljbLKhzigLGClfHzqlgd3gC7NL/5pI4B8uIOBW2PFmNIlNJzM7QY7VWinC70u/XM+Hf1mq35PzrrCutqPGDKebcuByPQpyZFdxzOjDVeO+nXrvOPtAPO2RsAwHfUo5H/nSCs+rB7CMd/MYGhT+9mqQ9Cm7X5/dI64VUkeQdfdu+PWcacWOuAJIvdiYt1UVyEyduzpx/LAraSn2woOFKTKtu1D7oV3w4TxufK2IqaHKlrh6WASV6Pd+/rW1W6mf2PynNxl+eda0hWT7aiBM3M/bY9xzpUDD+Xcn2nCedZXinQBAHWaX5WcH0YeeTkQc1EYZp4PV3zzafXszGAtgQ2ahGSKAFGFF44/8or11clJXDNcw7mhrjl7ABjpGjvQxFBN9XJoiLrStekibHthfrekb+3aHpBnb16f91tmT2LxupvB6jTjoIOq+InopRX82DZZakZKeLs8urpriYrdjJJk5NwGxHJZkK5tPBn9Z4ixLlQXDB/shisn5NAQFkfvQQ9atD5d6eKEo7zwRjuR3razzYsRM2WIggdgh2NbCcNB/Kehef4FWujivjZ6J7ngyhi3EXHu65LO9E28rGXQhYePuuDznC8+cQm+EzM9mi9h2Qy8B7KTBn6Zg4zj8cFiYeRGCMnUn6+7/ve2rKGwuWjtHDapxieIl1YBRNqkF7xkwdgyXzayf5d28bxyIbBSVPNfkhJ0Mn2CBtrUdrdbp8d5LwExQHlXxHuqd9MDesg56ratTAIIwa+7PWB/xyOB+BJdjEYcc+ekuGa2Od9LYxEj1Ol0PLb/+XL6n02YhvAHx1xoQMLnJ0BARh4GalnPQjyLHF8Z6djuwNksqFI6qIDogybWX6vqMjhl/nAhMBuGMIhxVRcEyOWyHFLIvvYvgsSI4rgGtYpoVZn9EE0IW7JeV5RgrtDcBDzOgwTpJcsD8cr1aM0rA/vprzZzJC36CPsmUCYQXRnOyEMpg4FjAPa8EKGMKwAF0X1wRCmUU3a0C2TPZdWDFuRLnF1ORqC2EfgpLEMtSCXFc2fktjWbDGY/DCAQQgYL2WBgvAO5TQPk64PVVzwAs/mDMlBgzhidNfSrxB1RxlotTEhjJCSz5QZGmugn9nT7pB3uDojFexMlg7RxB7KBM5q44uFOew1UZKqBkyVGA0hEgX/D8OTVz8diq+3ECAz6BmQSSPRkALPtajwaD/wYT2G4+hZdVdyOXGNDddbEG7SmHRuMKJjPYAQphHgqiS0F9Ly5B5j0CuHv4UX2BeE2tcAIf0tFBtmn7QSfTHyESXMOCopJac39FqJ6DYnFuX1iuIMngsWqQrsiIIuS2ba9ZbGGDaH9jD3IYua7sUPEvtN0QSbYj6HBYdLipi/J965/J18POtTzykjkPCxxpU2N7qPUtMIGamg/MpZCEtmMrwpFZmAczFd/DFd5gAiAVANQVKEJVYT5mOmQS3UJNFs6gZhEUMPMVSGuA1ogypAScSgxfZ8Hb+0O+9x6tfAEhcr72Z8aZLibOEJDMQjTXFr6LsX+Q2UjMQB76p+KG3tENf5vg7mopiGjVuT/SWVh93jAWDXkmoOg5uSqrDCmQWswckztUNJpcvaq22uGTLEeiErPJVEAyPSXMdg3UjbPpKNUsdIJDUn4MzNQJtm3yAcNyswYVgrvo3z/V/Zw0ZwB2DbOwC9TRWFoU4RF8JvJtwdthQ3qwbpgQAnooI0/qfWl6cxyv0yY2YkRqbTpOdQ94vADOTiVZSdHWIZvp0TGFWi2weKkOe1Qqjm3iZuLzCOqVClfkpZ4Q2VdvlePioa2bw0AGw/0N3vrIRjauKVKwUkLo9ITl6AJqMxikjUWWpKPJo0zfdDgRbiPco9JQBsCK+ByLjzp9EYzDF4EbbbJpHuvcDsvgXKTIzDfhCxVliGqlpSyXQxQXPX447rVmARM1Mcf6QRKZHCkFnXWW3jOyrbcbgE8oiuEQl7/+WX5LxzPMn4tebH9lzfE3v+NvPyXlTpnVH4MbwQgcO9a0DpVBZlEAjYnYjnHGC7h0d4pAmBEJPEByoAnLbWFrGp13qMz2FwJgPeQOqOn083szpMXfy1+a8aa9FepCOKj8QrvTQhZHUaQdLRIJCFTbkcUrQSkbJQVg5QmhFxEdOkrXBYHoB4GwVEMFjSbURcKrNSnp/OY+U0C4LdcsF0PiQHeo1+45pJJpZi5EwF30qrCagKJunhTx+aEiRpMZHUI659B1olj/NLyYIz7vOaYlp7Zr6GBHlg76WZ1hFGAeHg6YJokPtjziMyCJ+AZ4tc21m+AUEUUFqDApDh/pAXT/6ih7EbCdclzjVeKM1xjXEvKgZ2RdMAHGzSDouHRq4ic9pDXqNZgNENm08N8YihQNLMP5YPSkUg49GLbe1E4TaKoOcNhtYDDqr6Qm7VHlotzLhSrt/YbvG7uq/QUGTKMI7nK7X+0QCNr+r2UWEyK6sKaZKt4NHtTyjzVCu6zyclYqDsbwa7tP7yGKS24H1rzFVD/7mGzdq26j4k7Gud0hJdoFsN2LC8GsqggiSOmWZsyNy9WyIyMMmOeFSdZuXMkcSrRpXRt+HVnI6wzRSQLeEq1PmZIsJIsIRtT/KdaVob9/3zZIejpx4/GskIpyXB6saJuEz4jQVRC1XufVxCkXA6NNT2jHaneyO1Fa4BTrIXkIIdmwz+SDretWBklyVinMfYP44VKlptGMn/RJoncTgOhS/WV1TUHkgBEC949XMLCNjTS0BkK0Wb8keBg6luvb7ZGRa7eQSCTzstf2QkxN0otkA9jsux8CtINRESPySujPM5oLmp/SIMQEYgOPzHMMvao87+p2L/i81/En200Z52CEQ5z+Kr/xDBktuxtxwl0DoE2r6GYAKY0z5nUGWxtxzHEvzZC8SZGG9ep/jl3DylS4Fsdss4HS3p7/pth4v57yFxDC3HZJDF2hJSsRBNK50jbw6cFN0QqTptjIDu1Jx4d+LrExMrwPB/3tjP6+lvxqbH5GrIWXOv4Brca4jlTUt1JVPEqHAd/GkIb0eU80WEkXuAyhxy5M35iyBjgfxwxBJCmV1LDhhtZpGHrVe11wpAsqvnOZLQgtpiqZAMPeWOkSWFA4Dbd7iZzCF0JjvcjckbfX+Owv4/CnwMpQQIhc0FLjdcqgFPc/uRmJbjACyBuSon5V7VeuycdqAK3Xo+dHGAz6cxrgW7J4MkS5NXCCnzWKZDiIsoafvCrNiPy1tCmFZgjRmXxq0qj+Fs56EXleEw9LABv5z2oJPTsH2y1sbggQGPsi5cQakrxhfPIupuki9Wq00K6nEWvZB1am/KOE8OpDYx0ROoJgxIR0oMa9kxChbGuv1EwMesQs1eWttz7Dh6LzEWhU4WYQIQF28wHuG1SSfRnEBAVZWrm2jD2Dxt6XeBDf0QzEa23zdpasXZCwCKRmdKL0r5M2Qc0Hg6tAeedmK4A/qTZBj6Hoji63/XMqwS+S88qXk5EQYCCZ+cbny2likOxtHRJ0EcczHD7PYcw4thjhEG+0N1KJ+jaVKSQ5sowdrsRjg5jtLb35xzzaTUKG2UCGp9bPVAjVhPZ0GRO0IdLd8OgTB4oorzhqzuKPL44kPYl0pBAZ0dXh76c1o+zO28YZ7kKWGfJ/IlMtoDdN8HkLLXIgZVdMYLp0hARGno4iMiNY3AfWsrtLmA1G/g+XoJMPdAUnqhlLwNoo439JLGoEMygfNrzgfogn/OiP9F+7Cp6UuQ/lzT5irj4QzyQ4rHsB7PINBzaYi2W35bDY0kSQ187oChi8W55xUJp951zvGc+gnIxvEsaKsBEMqvjxeZcXDr6vtyYzcu4Av+OFkpqlu2Ob0P6gFzKIE3NwjxURmwPmqZaYJxmC1bFypJ52EzcFFZewgiHifA3Y144yxpXxCYWs9qvCzcEnSo89JloXm4unFICEHcZRmilNQ7IviWD6OzLZu5VboxQbSBeXaOPjm7hjljTo8/qZGiCwGfInZvrmYfyoCl+tStgXmDKo9fUN6eO92ewBRV1+aYhPqMv96gINR31gjSkVPwUNA0/4PEiycizZ6WSn3/STXXeXgKTACg9DaFvPa1cQ1BMKIE3RU1LFw2c6lwfUXyjKEY99XD0XSTUaINXpXZTg/J7NNz/Um6WjInxAH4nGtCECMYuB1srMv3nQGcnaFJ2hHlcvXOTTWsL1gHS+VUgwb/cuMPkPffPwfArB7T0c/C3UDyvFO5ns5KFS6rwv8i/4janxyeZ4qDDnHPY1y+S2FuTNDv8YcaIXzwqSMG6R9TkOADGe1Ake9xlkzty628RupaSIwiKDt91GCC9Yg+qM+gDU7fBfb3suC5hzD/13GzVml5T4GdPw1IVtA8bxccjE4mKj5dk42s2BPVeFk/MT0LFXmdQb0fs5cFXDISuKO6iJQA4W7Z6jPcBP9tnyAPflTtewWqZvyJAG9uemHnACsNuhe9QtdvNE6V5c7kgvr4qz1f3iuEpZYItad5ezjIgdbWjZRUP8bmibdAC0ryylOGU64eMFWp5hGP+9pDJ+XCLFgx5Atpc/Cla8/8IEbgZAaevqUbqG0UprGVosqzUbhBi5rf2qpG6wuLlLqZGQ+pFUp+w1VCEXOERfJ+EsyOoiagJBRrmHT18ak5x3X1o+4pLUfZtODhcsTl3rDdlCIJW5Ict0gJcxXXmrWBSfY63F4xRPVuwxB4M4WR9AyP53IWVR+DILOZpKGSxgFuWqM7tpTejiqKO1sDDh+2qEHnUqqkgsx55PY+ZpgzGskQucV+/mDi2ZhlnXmcPUiSR9TkKv3xt3QrehSQdJM0XXm/KjlNiqaDuOnEs7WY2kIipCuJQ/W6PqklS/I7sbC3yxLPY2t1CtAVJfWK1iR+WaAsm1LJWpWB+5KrT6erDQ2e5KQ60D5LPWWlzG6UhCqBqTPuj4HRPyUBfcluK483EWOKUfaBCj2CDqtikg8QEBBaDQdv749egFO8oTuESjJKPJkQqmUmEBPAzcs5DCT84HFvHpJk+zMrhWBMdq304T/js8u8bTKqRr/UrY//RGrIv6rXuUSdBTHJV9HH67Azu4C4G85m7zX98+BujQ48/DUSfkivyTZH1rKDBoG01bOfn8HvVoYYx/iopiU6bb6A296PZUDdB7pVkTWuokhvZXjGhzUj7ppDfBjnTyWyBfWrgmQ2Olp7VwJt/Dhnw0Mh7rDneHssgNvji9AtWcK+3bFUDK5H5UfNT95mz4SiH+dA1LIxRrEhHPC43VmNIhGGWAKaFyNsLlRLFR2FhUTNJEx9RJHzP8pCCp5o0gsljtuXL9YJsY3JoteY7M613ekQentJ00VKjpUfPy0IGkzx6CQHpPLwS1alGiXGl3ogY+28QVyqDPBJtkoQqUF9R/zRZV+13wgrFqMJSwOZTxrN0bVWHYKRvoirYk8R6vlHlz3tl37jWzcLlO+5DwDjQHMt5dbkk6/3QoUu0Pk6PYb06kGwMoo0vOmRnQ1Q1hhy9/6CyxE5XmYYl2EZUZGtJusgsYGiOUa5ckgyz4lmqX5pFOUAjbIWt+OyQTKWkrw73h5QwJRL2pcemiRMhXPpcpdfdJhyMF5atnBpp4FjJP/HHqT5hd4fgcMOcHShhmWgpqFHI+vX7DlT8Nn4G4u+Niuxd9e34acTBl6FHcs5akv32urjUrbpT+9OoDwuJcaEiLGgeFIUxFtXNFT2ZVZhB9PwglyEtnH9DpK1aFwLrw07TEU3PVBwGWoSrF1vTAGUH+W3gIiZPZDk7Bf0Ry3oJUzhtlYPcPmsNtjRdjUx8/80L5i2tBZT1KTQbDv1WdpfxTu8IiMI06YRc+pCdMMNHNfBt8tHP0xAv7OMUP7ZYwBhxNWsZ6267wNI2pVPqE5f3azyUKZgLOHxHexAAGtFcCyEfM8TjtBz/IA9ew0vj8ZGJ2zI9D/QNi5THBZw0rIbbMdHYBrNcQlW3I+UY6o41+KKDKTkw0C01P0wUS8LLIE95ol5o7m63HmxxvGCj+z5azoJJpfZemvTe6fu2SyOGvEquTze0V7F0+SaYlRUagtwLUv4B7N4wOltU7Cr2jtcQGx70DIh3bMIiJtTc9Hc0KZSITqr9oWrl75AlTeoeZRxy7gcuf+w1DpS8cRevPP+ygMhSzNJY5rERadE0AfHWptHX/NTIJYurolpzjUEN2aOUF4yI2i8oniYdd+5Ybnmfm7auM7ayhwY+Zy+5te635H79UkvY3+cRTPw8j4c5W2PkvSDFST64f58e1NQVRgCxmQLqEjcDAYo7WJGeXvRX4sStzZSgTlsmwG3PvVfvEfPEHSCqj7iNeWkW03s1wJeAzkPbzHTNXCFzGJZTTdOVNepmudQKQn6Ee7riA6wZqLbtqtiE3Us2m4NW3JsY13hrWdxtOKanE2iYl2C/qNYtwqgH8qHQpla1RiTEC3mxXHxAbBac6Ir0INrdJoELJVuM7psw4KHTaWDCfyoJtsMEBMcKUd9DvUw3GfzY5Ls9LAAh7z+IKPaICNhsFzkTO1IodGjDlYKOq4bUYEjQjChK9MNm0ZBJQRzeEALpWz3AdM37b3i0tiLKtuyi6L5nPT1xBPx+R6BZ2q+G8gfew4et3aRzYEpCJ7qpIoj2ZbWCevJ9go20LLs+Hy1D/79smGtRMvUSq7mKONCsiq8+0/D/NwAK5x/RuxToXfdf5lSCbrhGj3MpxjvwwxH2zLKUyu3TZjuDQZTu6bbruu9jeFJSZdQaCVleRekXfA09e6nIeQdllqgWeV5JnY3GNdlt1rW2esFRlGHI5NESTF+cwrD73+a3UmCzY9f3Lqz1hJM06ASCBs1wISXEoIOhuVKtpWlPXAtZEoK7SVz6vYWVyuqb5e9Ib6HMFf5hfktYeJoC3O44gBTT8tQE12EUo7djEvb/zkSZW8Xdoi3SaYP9hE6l+0p+1ST8wCa+9OQL/ZtQFCF3kfA8podarNacxNQposZij+MoBEr8qnYfkRKdyt2LmUJhJJpBM7n2sQA168lKjljSuNa0gD14g3oMb1bDfCWtRUqbDzKsF6nVWVPMB1reaXbJToaVexeuzRUFDfXjFbkXLEQDxJH9kfAK55vO+0X6vD5eIpAQJfgEQ786HgagjgssFJhC2p5eKnU1NYOKtZCPMAofNpoc7ulT52D/hJQ+otKu/c+QSZZX0H5/ed28xLbTTw/8ArSBQ8u7+Le/vco5OBc+tNPh7vGfUZzpKx+2e3s9AQkLFGSkV+S8C44MqsDDZI1lOXViY/5uFylgL2zm/VYGcO8njhwapsIVFbNM0CVektvV5G0IlRpbeSqn9t0mF2ODiRMhDNLzScNztT+rGYBRbiAdzoWwpoUxcEAvJbvAbKfaohgl7BD60Zo+uEuq652JgNCNkF0/+fZN0aljBocqTfw9EuAUFejq1QbtOtWcobhinek5x1KiawSWeEAI5cxhT7pGqrYDH4cmWJrO/TolnVWbEd8ei/Az4dCkaGWcSKmVuFvjYpFu4uzDfFtJPgO95OW3tZEsK1EngBsPgkIxI4JVUi99ge9TD/89MCDUtDdrJUoiw91cEHH6CIdeL6o1XeOqebHZo/dUgnQjUQhTpwnPx/hspXmisiYM5w5Y8+tKEY8gXQy5TDwh5ov8hxFjFEY/PXkhXto8F27Mo0ltG4IatPmd1jXOm4WAT2SNsiDh7xziemP0osseMiVRjtpYffxUPVx98RL+0eDUAUNmod4WchcOoWF1GV7Uw0hwAoasDh3hbqne0XOBeri8r/pmfc4kya6MOwcgkNAo6U7cPLVB54C/pjUnkvT7wTCd3qo3DMZR9kYgLGiQT73rUX0t/KiCvBMWgro73j1Bz7fx6RWQp2HMRuPSY60RfuZ6Ml0JinswEiFh5rojYgW5BOTEIiGN/BLfoZPUr6RUOlw1rP2sqHxkpezIe4bmh0Zk4cMvg3Zh5NR0iCD55316JHaq+WSqDhu7rQLoU8T/MAcYoUdMhrKT3k5fAw7cbN1sM78UOphYl26IAsBR4Vekroy4joIG6PKU4UXtEaQ+dtiNlIYaXsC5+eLHpLZ2q9p9WW7yguSF+5AqpSgqlD2O2QWlWeuzM4rUCVgr3zzNPgJXxsOkGwqmzn9M5S4eF6OAqq83xQUUIUr8jANrwoDKVsPxtnnUgyvrrSfmlVh6Zy8xHq1JeSoJH8GNFwVdbsii0stTpLPc4TIS1qaXJAQB0RA3+KuQAqx3ZhI/zA1HyjgTjMP/Jnhk6fRva149iGGvzDSRzBwTqlISWKTFgdCk+jXB1LqpOvQhTjoY0tH9o17ygePWBvDyFxcKgfw+2hDNR5KYclF8qDRyPKBisp7s6Inz2pdgTit4tQWOixoxOhGbEgJHA18GnougmIwc7xHijMJfSeOzsjwnXuFQT3wsR4EYPYHh+q7QBSdqstLt8rNdFQzWG8UeMaflPnqlYbWittUcmioU+L+IFFIj4ARzFGXtJ50YpSyzQTiSRdnratjx49C0TPxXNom/LcKHbTRf/3jxwfo8MW2WgVgKxZoiIfMi4cJxsxBA//4GJy+PXIKTtKDDKDkRy+PcuxamJSiXWHofKePXfJf/7B6QMtX9zYMb7q5t31vpNROVUcuMuplp+xBv2VRcT/7eE+Yds2FPTQsiZ0SRC1Cn+d1aWiHO3IgiQTFdTMEz5AS1qZZ/HJzr/jzUvOT9BoxX5IHv8mS/bamI10XnS1hLCp+hUMemDOgpGUhzxF1enSSjHUrnAdIMHmMDymSeRkQEg8gpEWwWW0dJvfkWduHFcjS4ltCB2d2OTv3dzHsZyJeXzy8zdofZDepzmZezBYyyTbbi4s73ZRzXNfCwemeOO7tNfT4zNvgO4+uidl77br81sO6Yu9a8SuKAEndTQxUcc/23NgAhnkMAtikD/w95vbqPWzXck/CANCrhcQZw7JzucpaBGXH9k0Th6xqt3qqvDEp1YifyFJ79X0zKhM8ir5Sa/Nm4BM7vdFNQotQ1zxifH7Jl29LKLHit5f2Xu2nxR9fnx2rnGEeH0lMw6dPKvh4PTG6Chv/CPOygsu6T1fRd/pJOlUlDn58bzq8nNpBd9tHzzYWzehcVToLhQqBuBLQrQUaDg37OJt6UvX96L46XWYeP4aTJsK2MpWRBEe4GPc/xGloqgJ6jlRrETkyFS0QbEHtJdG1XhNx3Qa0ZXCuS/w5Rx/8BaYSCVYqZQWBMp/0snhLBZTOUb41Kc/1BNfFbfvLUkf/kwgjtstTmdYh7nhIQqXsx0l4Cs1IEvK3lxStyivRdIHUDwksY3PfPUYSEQ4ysiiNdmI4eERMQIMugG3N66BhODnCxQsyVI5I2PZ019MMddZr46jE7kLq6uw/D7tS+C0M95E2UJk/Rg6XAw27D+H2WPVaV/e3CCDNDKUjp4RpMecd/F1TQkBCJzEJFqkffub28N5ibpdRr6/iR5CRSRc0tXZQcSpUamDzUWZGfNvOCTmRPp9f3w7OoDCPqijR/piYLueGmr1zyXmGRkQ5QrI9HEEdauXegjHaz7AIz+VzuLhYZmJ5uIwrGAyA10i7ZYCdJY6/CmrKnHMtyXsVr+XagZ8RuciD03GT1Bo5SVLeCTQM7LVUwm0x4sdH7GjwlsqctsXPpQ3hw/k/b1r7vck7rjXZ77bShAkQ5WnZcyhC1zDxnmDNGKtEegV9b8n0FB5CMfv4k/M8ujSo4tntCzN5K0fZW+dirR7I2TetX49kJIq4/wmzNqbB32ISWCaJlfEwTW5C6wxVLVSka4lv5iYsfI9Mf1oYxxqRDvyiQP8w3sUFeEgGlQWCWMBYs8gDJhp0xmG0gItaWxM13oIx10A4pH248H2Ul7iJdbjRr4+cqeauwjbFsa7b5zTsxCMfq2GlDdKy2m3TeFgq6YPW1tcHyvG7knui5wIP/Nbc/4em6rKCNE5os/c3SBcmQxzL0kEgBS/JXBptF5TRGi7kw2CnVIOgolaDy0JVoBoBpxN3X4kBRYGMg2o1NewJXQoDJzRFRvSbf+gy2M7r1I2fzH/ZxuVx1O74fuhDYir3iphVHtgRgX8HjYDJJLDJd0zPSXBRG7rAxFEewgwPgl7ocjJ1pH4EAt4xbPffWr8Bf0MX/CnUsx++TtNCC/9hFqx4HCDWq1EiJ26eaxmNrH+f9WKgKzufSOJ0k3QsPdUS4LaC1+irMIFDaDHT6jGkYhCUuH+1EoWLOA/XeeE4xS32XtlhxLgf64LTB+jJBdfkZ8WAGeElxcfuRLFidjQe3dL3S8rdk8djmO9VV6DdDLZAgSEMX9y9s0Wlce2zvbmW4QBmqjivgQPN5upo9N6uxze+HluU3VVl9I3iwas2UU3ISFuikgp3tL3F5ZJ3iIUnsmwdpYMEkpQanjjwT0jMiZx09B2VmYy4w072fUN//0b3TnLXU1YBafa45GW1YTzNiDh/ivgZ+q9sFpGo4TdczyBqDe+6egAI+hNpFZmHYDLuxg6bW+Bfhbk77vHu6BXlOIH7R1CJOzJkMRz+d7IgDqybZfMLXQqifLvveCQM2zOs9NLUVLK7oZZTnUFWZiIbGq18xNLLQBthkOE1a97Uu5Q6G8NQIkjvZtmmsZ52x8jspOPksCe2Oko8U2gLdL9VXIsIEX7mvEO9NQX4IWdgNo6+EDL9LfQL2TNZbJyXEm90L/ad/reJJpXCg8KCHscA8sOQwCqvPZKtrXUMb0Fkr0KCC9cTW3B29eehEdfaWUrDVRQDAOMplH1o9XVX0sSYvpoDFgJ63EF1nuXpQL+89YeQFoyHkIabGTmRqbIA2sDOSZXHZwkDIUauClhKmepT/DG8yn5Cl10SxWqwYyKIq8WSFpDONb4OkZwugsqY7xw4lChjsFmof97huLaNvCNsccTaI6w5cFwR6mz+wM1s5huYtM1rLxX/Rhp6QbIwidqYIS/LkixT7I699Ag0TG27ZJJHjYAfWVDHcEt82T+pAMb9l0151r4MQaSD+ZD5MVwbFN5Wq48qKxThKE6q+ODPbBnZYpLIZ38ydrLtdMpFjfuu4K8iSxzqGBLw6a10yAFzGkPHqHaFysN21EUhnAceusNZvoZj391mCXB2PF1vpwVj6V84udvXIH25TzxmGQuCvZCqeUqEKzxBMpUFj9CAcGx7FkxF9wZ89VBfI4+4pqeB1yJEJTN9UYOchpn42M705lJE4TQTuS7G94edncfiTdJ2xHQxGmkIfQg5hZPRD1H49aJmMgww0GZ0Hekoxyaeq+0S30C04u3EhT5NTxwKnors2+7FQNj2HEhWLV7Ou3WRdvsjMGyaDah9+byTLCZmiXMoUicvd+TdEHEP15fotIkgCcXMBVWQuJvevpPdEJmM+t+SDCHMj3L4+H6svhSW3U7UZTapj0NRmYqhMg4fPNT3ujCjR4M+YVvjyuT6juS6KjIcNQjqrBq+g+6mURCYYvNpkTHpCB9sGUK+CvugXTqtZyrMZkK7miqHMU45Im0kmVa5orCne+2SvR7nGxxNLJJ6kMm5vd/pv89WuIfqYZrAg2I2Jnr8FzV4ENnxpPngHTxIBrY4jjbTegFy8nQXX1O9PbUhsB2xRWFqazNf5G50Hb0/8ldiPje2N/zZNSCxunwZh7Nl5C9ElydpiuCEBva56xb1nUOZmjDZME4LFsBoq7y4/WP9jakGug+3823PfR8zAaYp843GUJAPKo8SdJMzdxw5rt0FkImthqFmUfepA++n+t/thnTeIwzz6+IC6GQ1Us9gDfm4tGbTZIkxehLtjkmH/84Df0QCO7AOMqxMWRiG/QeVxVWWhh9+quku3moR5DoSPTSDrq3RVKlOGXxrV62HwTPn8aqwSKuID5SFlGP3o0DTHDQFu+lVCVmHTAOdX2cku56hebKg+o8cgaaLtUOqIiLWp5ByDsJ2vYOQgd7jJrYw/sFtjrcwuiWl0CPOovhWzP23yPGJznZrwQ0XgL3Ush4CxgiLKexvvxyVPLgIzGzIObq3ghLpc6015q2muGtyNyPoY/iKOAZEwm4JY1gtVqAvyLBiV1RkJmzJNG4ykATvCKfFFW5asWmmKFSk61nD9F+oj0s1GrcKObOSK+bguZ4EtSHoFavI5qm4ym+LbuBZYkIq0loploFDdJz6EXQyFA68d4eGYqpfac9Y7QWo6lInwCuq8RI917zwNeLG4jKLdZyOzZEpMPi5xfPvYcjin8pjk4u5fGzeWGpDnUwouuO+gK2CLoSMdMOd3oRjolmwoy3gSQHt7oFXuCjLrvDy7mJmWxmMmwJlMZAmiI08BbxdaS+yrMZZ1FnQQ0/IGj1UbF7OXF32VMSfq7FUdHTwe/mcLi/4uxS3OlUqrQcSmidIXkU0oPgdZDo/FNGE/Ux2xR+YvnIcSjEcs6bjOq1XaxiWpunCrHmTspsLLeNKNMuwgaoc4cImmBTvqrkR7J5dSgpwECp7bu+gK1BMc42e7tfdfFQwnZ1uFHxcItm28l0VaQYfKRHN2axh/BhcTkT9oFMxYPyqMyLUUXRG0hd1T+gz5VWn9NoU2Qf1cbE2HLSKr4xpk+XI5AxDiSyOmlV2kqFZd9kxcV6MG58Rda+HUNHIqQW2jMQi4g6sAhM9jwK6MzJvOJKx53RBsvBlPzA2gm9I3bPGU1tMV22ET4e//EdSG1TmXgOZWNq0NQzRLVcpMCsyRhFlDkuJII3ytbQKFsYluJCKQwZl1Xp1xRgQuXeXRgGaVlrp5jBSH+i7jqJaQtKIISvS7Fq4o57NRHUnDByCaTBfIWgxxWD8mwp/GVjJMIyJ0SuwTJY1flAJhvxge+MjOAFEozNmnZSR7z/4aGtp+Eh/y2BbCDrsslEpzzLun+2aCwdw55NbhYBUuMfDdTpKQcYi63ql5IvkBgBuq1fZkwqC3hKYfb/DjMS/sZVVZjAXzZczGcDmNYEWxB27KG2o82451HIvLeA4Deru2zQ80PmzZ1cT235JLsJpG8FtDGB5Ttq/210eSB4/k0LlbpprXnMp/DTz9eJN+XTFCj3eBJ6vBnaWqt/bflDftBC5rI0ERovCnwg4+R3esD/aCcRS+9CJnfOHCmo08p6uLJUP1JAL82ou68ExUX8+QhXrfqBBzCanz1+PZt30JDoKj268Yk/1vqvHH+5mfROs8/bn5uu5dI9FW0jm+A1EjeATnHBd8L+5JV62yF352PasQYzYm+/Hvx1cSyNc/PqbVLrB3Y0jT3KJRl+b2zXNqOOeZMS+hmV8p8ZbTZg6rGjPQgdujoZ6IYXy+Ew4h4aNHrHBf/sAANWib66nz0hMe9nwQ8e1mPxLoqFs0czVqclLQBlhEzDyTxztq6pUgB912iuFiG8+ptox6MZLh3udziqKPjQeP7aj3Jgf/ORTRVpaShErjuj1l+Ai0fx71TXRRZX2jWNF1Gw4yaYjXn3qqFM7wpgEUeznRrtX1Q4My9n8TNTXJgSGH4WeuumhpGPs5T8He2ds7xj2G13MhnAmZEYI8MqmJsRt4sGjsSkBIkfhet9EiSZxYHzhkPvAM5Rn+YJ1BY2r8gjhu/e9WT1NJTttIGNq5OOIeUTcbthbmsV6XP6fYjsM4tewvO3Ajx7y9XrGFvYyDocoiQqzZNKdokgwpyAhJQYHQuVtDiXjeCfIA1HpzBivOQ0LItS8kXolt2lGgI/gyjXEyBs0eOf7M4hTnmKxdkYAosSPJhYG/GHetMadGJkNcSr2Z5qPtSCDEjPkys1s+AHUVJMBwJs8KopiW+KohZCQ/YsXCW5KH3Xqk1DeMfG1raCxP2pZYXjjNO6SON7TocUb4G1Ym0NF/dJOlT8FwWY71KVUdxEN12Q5vaJAwbDussm08Zp0x/AygFetsl6+IzYqBMUt3XDek5Nt8ZIhSEcVLioATsm4CoNpSrdabvn8ICraqTgGcIVFgHtA3Mv7EtkdTFOZrlGikfOyicT6r+tW95P9mlCDZ8GT/rXC4WM8Uqtg3xxvv5sGmlZ4zxd/iY2aiew39wd92VYlNrmBwJJBAMB7ELJQbaYC+ShYwnhKBQLd7AwN1He5qFUBmK6tFQ0BjIz4LEOLsEZQ57xTqgbi9nLi3o2XQ3/TizYYSSy+mpKMOZtlgkDoa6K0W+gpt6p3D9YTA2sHBB1VXcgJZno1HIB9yg+A9uF9t7Wm1W9Q1z2/S8PXIHvNTU92SIBx1WtZPZPQLpOz398Xow5gvx/yzyMHdBlI/RbtI0AA7ci1uhcCy4/Jf07zsaiikrWAMwhFoqx+fquVFsT643O1oWqQuALZvcKW1kANt4niJ5fTsFrhLN6tVy2yQZGO0MSOOS9CKruZxw+KMyMXFv0488s74bDRiftyjPlSmyVccT9ggfV5oH9U5h2M30CFN05YE/J7IzL9gBnEUNUc1TTbSqsCVB4LoF4g6XyNVHGVWXxfCgxGglCq0fnl0onrIbucPqAj7s0CQdwVcqfY/cDm4a55bk9BP34rhcpD5IOaSGg/Rfq8jADqIpLKtINPwB2QIVMOtGnHE9KhTjBlsucjPFnD+NdHMPNq7q8VFNwPLgOAUvf1q8pGA1t776MS093+/XNRaZ57Ckf2QqkZLl+JR9/fLS57PQZmlcSOa8pg1oKnl5Za3RyatJL8IuLcwXiL72MZgA3qvTxY6UXyZRR/GRnZwAY2BJ9nobhoTDc86tj3MO/8h/toel0dk3y7DsiXkMck0NyZoIE6s0BgqC7a3SCzQe868Ku4XTCq26LpNvaQPveTz0YcUTqbkB79GF3UPGOLoB9+FQ3VIyOnrnnEzhcG7/OrAQEElcnJZATZAA9fHzmmCo0CM3HaaJmbEe/ruQOuGaRQCLNcS1alaJQ3IomHps/LwUjpe+oaS3yi/IQAebBUaFNzEWNvSRpqkFAJoEZ3qhxPC1ZGDU/ZUQXPMaEq6UeY3ygug1J3ReS8/m26rW8R9kGcWgSkalUyd3DCWq6Okg5hF21qvSsT+PmRxkuq/Y83aBH11QQ6mJhTQijAzIC02R8/n6YOFrfvPyuGuQELJ5bpkwIofIvH5EKUNpTg2XnRzSTgXTDk/gthyHUvZijoK6UIDJ5YXEK7faIlcyClblzPywZrkePi96VockwaMX8EDX3R/kJv8Ldi11+BaUuBhENvokuJUDbs34+ChySPyyUGrQsN8eeZ1MMhNQ6ZF2TVpTP4WPQrYuWKOtntCFwmF9Nb5BgNb0O7qtB/qBVvQqG/GCcwy0MkupN7t3ZsAtnl23pJUIzc6u0/ADMemzg3ItyGIynB3Q9X7ZjUxDSERpYTdzq8KPBYensqBkxURhb3RBEK+9YU2oBTdMiqk2rb0+WbFbaU20KufStW0p/NeAyB5Tppw8Plec0aF1oIBKwAMFEboLPxILsuOD8wJPVtyqiAyGCaCsAzgVdkJvko46VR2rX4Of6YzNAAtLLnJUMokY0U8aP8SmKbc8O9JOH/b2hyJsMF8B7bCJG8u6e2KhoGm5X1QdWpAvoMdg6/kfQ91iudx6O7zdh4JU03FQBavBNV5GHEUxjd8ePQcCrWKyyzreyxsEpTBLyHPb3eLKED0JPs1C5mwFpt142HrTwWX4B2yHSinbQxrQabtE3yrppHO6kx19Jz8PTNU+kQ38zVzoJybuyL4zBDW2F7wVynDSj8VMyNnWmCN7Jl9xZ2sDOf/yLZB1jn8e+bP8WkLbeA9ScFVesbw0vHuk8Wcr2kFM50rfs9Dzvae7LKYe/aNnqMh0h1LXevD3jQBse70cJyWyd/RXPw1X1IWKXv0XN+lrwXOgYAnKYnudPmUu2G8mvckWKaDn1pX/Hbl75mjJr0Rf2cO4ZEAycIcvJ/GkvcmI0RlKJ+oNyLAy73TRdbzZ1GCOLbnsqlmTPJunu4SCM5eHx7P1FLj9sKurvk1a4KZbHFa+j+EzrrZP7RM9NzDsy0o1WEG28OqKxKLeHvlsEEZk7AnkU011BivKHVdzdxf7t55eSb+eDTmwyZ3EuVgt/mrHPdW+0f5NXNE/TWXcRxRzYtlm4jt8WRW1Qmh8cbmhUjdqijn+7GEuneJAw4LNbFaSPmna8pd9ujuEWfhqvlkxbl5HUXL1izaRCZisbKYieG+/olDaxP9r1yvCOQf0mmnRWHb+nqmFD2sJC7NHTPfF5TLtOV3hc/zcKqep0LSVP17e5kAtRwB
immutable: true
