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
    cat /tls/server/ca.crt > /tmp/started-ca.crt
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
    cdk8s-zuul/revision: 920710da63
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
        cdk8s-zuul/config-hash: a97634ac70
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
    cdk8s-zuul/revision: fa55275637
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
      initContainers:
        - command:
            - sh
            - -c
            - if test -e /var/lib/postgresql/pgdata/PG_VERSION; then echo data; else echo empty; fi > /dev/termination-log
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
            - name: POSTGRES_USER
              value: zuul
            - name: POSTGRES_DB
              value: zuul
            - name: POSTGRES_PASSWORD_FILE
              value: /etc/zuul-db/password
            - name: PGDATA
              value: /var/lib/postgresql/pgdata
          image: docker.io/library/postgres:18.6
          name: check-volume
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
          volumeMounts:
            - mountPath: /var/lib/postgresql
              name: data
        - command:
            - sh
            - -c
            - trap 'exit 1' TERM INT; until test -s /etc/zuul-db/password; do sleep 0.2; done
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
            - name: POSTGRES_USER
              value: zuul
            - name: POSTGRES_DB
              value: zuul
            - name: POSTGRES_PASSWORD_FILE
              value: /etc/zuul-db/password
            - name: PGDATA
              value: /var/lib/postgresql/pgdata
          image: docker.io/library/postgres:18.6
          name: await-password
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
          volumeMounts:
            - mountPath: /etc/zuul-db
              name: password
              readOnly: true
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
            optional: true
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
  history.py: |
    """Zuul's database: whether it answers, and whether it still has the builds that it had.

    A memory is the newest build that was seen, as its `id` and its start time `at`, and when that was noted.
    """

    import time
    from collections.abc import Iterator
    from contextlib import contextmanager
    from datetime import UTC

    import sqlalchemy as sql

    from pod import Json

    # Where ZooKeeper keeps the memory. The watcher's state has a copy.
    MEMORY = "/cdk8s-zuul/history"
    NO_BUILD: Json = {"id": 0, "at": 0}
    ANY_ID = 2**53 - 1


    class LoginError(Exception):
        """Its text never holds the password."""

        def __init__(self, message: str, refused: bool) -> None:
            super().__init__(message)
            self.refused = refused


    @contextmanager
    def connected(uri: str) -> Iterator[sql.Connection]:
        try:
            engine = sql.create_engine(uri, poolclass=sql.NullPool, connect_args={"connect_timeout": 5})
        except (sql.exc.ArgumentError, ValueError, ImportError):
            raise LoginError("the dburi is not a URL of a database that Zuul has a driver for", refused=True) from None
        if "@" in (engine.url.host or ""):
            raise LoginError("the password in the dburi must be percent-encoded", refused=True)
        try:
            connection = engine.connect()
        except sql.exc.DBAPIError as error:
            message = " ".join(str(error.orig).split())
            raise LoginError(message, refused="authentication failed" in message or "Access denied" in message) from None
        with connection:
            yield connection


    def log_in(uri: str) -> Json:
        with connected(uri):
            return {}


    def read(connection: sql.Connection, prefix: str) -> Json | None:
        """The first and the last build, or None if Zuul's tables are not there."""
        if not sql.inspect(connection).has_table(f"{prefix}zuul_build"):
            return None
        builds = sql.table(f"{prefix}zuul_build", sql.column("id"), sql.column("start_time", sql.DateTime))

        def first_by(order: sql.UnaryExpression[int]) -> Json | None:
            row = connection.execute(sql.select(builds).where(builds.c.start_time.is_not(None)).order_by(order).limit(1)).first()
            return {"id": row.id, "at": row.start_time.replace(tzinfo=UTC).timestamp()} if row else None

        def has_rows(table: str) -> bool:
            return connection.execute(sql.select(1).select_from(sql.table(prefix + table)).limit(1)).first() is not None

        # Pruning deletes buildsets with their builds, and leaves their refs.
        is_pruned = not has_rows("zuul_buildset") and has_rows("zuul_ref")
        return {"oldest": first_by(builds.c.id.asc()), "newest": first_by(builds.c.id.desc()), "isPruned": is_pruned}


    def remember(build: Json | None) -> Json:
        return (build or NO_BUILD) | {"notedAt": time.time()}


    def is_gone(builds: Json, memory: Json) -> bool:
        if memory["id"] == 0 or builds["isPruned"]:
            return False
        oldest = builds["oldest"]
        # After pruning, the oldest build has a later id. In a new database it has an id that was used before.
        return oldest is None or bool(oldest["id"] <= memory["id"] and oldest["at"] > memory["at"])


    def judge(builds: Json | None, memories: list[Json | None], is_migrated: bool) -> Json:
        """Whether the history is gone, and what to remember next. `is_migrated` says that Zuul has made its tables."""
        known = [memory for memory in memories if memory] or [NO_BUILD | {"notedAt": 0}]
        memory = max(known, key=lambda candidate: candidate["notedAt"])
        if builds is None:
            if is_migrated and memory["id"] == 0:
                # There may have been builds since the last look, and a restart would hide the loss behind new tables.
                memory = remember({"id": ANY_ID, "at": time.time()})
            return {"hasTables": False, "isGone": memory["id"] != 0, "memory": memory}
        gone = is_gone(builds, memory)
        newest = builds["newest"] or NO_BUILD
        if not gone and (newest["id"], newest["at"]) != (memory["id"], memory["at"]):
            memory = remember(newest)
        return {"hasTables": True, "isGone": gone, "memory": memory}
  key_backups.py: |
    """The key backups on a scheduler's volume, and the volume's note of what it last saw in ZooKeeper."""

    import hashlib
    import json
    import sys
    import time
    from pathlib import Path

    import pod
    from pod import Json

    FORMAT = 1


    def directory() -> Path:
        return pod.HOME / "key-backups"


    def note_file() -> Path:
        return pod.HOME / "cdk8s-zuul" / "keystore.json"


    def digest(keys: Json) -> str:
        return hashlib.sha256(json.dumps(keys, sort_keys=True).encode()).hexdigest()[:16]


    def generations() -> list[Path]:
        return sorted(directory().glob("keys-*.json"))


    def load(file: Path) -> Json | None:
        """A file of ours, or None if it is missing or damaged."""
        try:
            content: Json = json.loads(file.read_bytes())
        except (FileNotFoundError, ValueError):
            return None
        if content.get("format") != FORMAT:
            sys.exit(f"{file} has a format that a newer release wrote")
        return content


    def newest() -> tuple[Path, Json] | None:
        """The last backup that is whole."""
        for file in reversed(generations()):
            backup = load(file)
            if backup and digest(backup["keys"]) == backup["digest"]:
                return file, backup
        return None


    def newest_keys() -> Json:
        found = newest()
        return found[1]["keys"] if found else {}


    def read_note() -> Json:
        return load(note_file()) or {"format": FORMAT, "seenAt": 0}


    def update_note(changes: Json) -> None:
        pod.save(note_file(), json.dumps(read_note() | changes).encode())


    def add(keys: Json, shape: str, keep: int) -> None:
        """Saves the keys, unless the last backup has them. A backup whose keys this changes or lacks is kept for good."""
        backup = {"format": FORMAT, "at": time.time(), "digest": digest(keys), "keys": keys}
        file, last = newest() or (None, {"digest": None, "keys": {}})
        if last["digest"] != backup["digest"]:
            if file and any(keys.get(path) != value for path, value in last["keys"].items()):
                pod.save(file.with_name(file.name.replace("keys-", "kept-")), json.dumps(last).encode())
            number = max((int(other.stem.split("-")[1]) for other in directory().glob("k*-*.json")), default=0) + 1
            pod.save(directory() / f"keys-{number:08}.json", json.dumps(backup).encode())
            for old in generations()[:-keep]:
                old.unlink()
        update_note({"checked": {"digest": backup["digest"], "at": backup["at"], "shape": shape, "count": len(keys)}})


    def describe() -> Json:
        """What this volume holds. A backup has a shape only while it is the one that was last checked against ZooKeeper."""
        note = read_note()
        checked = note.get("checked", {})
        _, last = newest() or (None, None)
        backup = last and {"digest": last["digest"], "at": last["at"], "count": len(last["keys"])}
        if backup and backup["digest"] == checked.get("digest"):
            backup = checked
        is_damaged = not last and bool(generations())
        return {"seenAt": note["seenAt"], "backup": backup, "hadKeys": is_damaged or checked.get("count", 0) > 0}
  key_crypto.py: |
    """The encryption of Zuul's stored keys."""

    import sys

    from cryptography.hazmat.primitives import serialization
    from cryptography.hazmat.primitives.asymmetric.types import PrivateKeyTypes

    from pod import Json


    def load(key: Json, password: str | None) -> PrivateKeyTypes:
        secret = password.encode() if password else None
        return serialization.load_pem_private_key(key["private_key"].encode(), secret, unsafe_skip_rsa_key_validation=True)


    def opens(value: Json, password: str) -> bool:
        try:
            load(value["keys"][0], password)
        except (ValueError, TypeError):
            return False
        return True


    def recrypt(keys: Json, old_password: str | None, new_password: str | None) -> Json:
        encryption = serialization.BestAvailableEncryption(new_password.encode()) if new_password else serialization.NoEncryption()
        for path, value in keys.items():
            for key in value["keys"]:
                try:
                    loaded = load(key, old_password)
                except ValueError:
                    sys.exit(f"the keystore password does not open {path}")
                pem = loaded.private_bytes(serialization.Encoding.PEM, serialization.PrivateFormat.TraditionalOpenSSL, encryption)
                key["private_key"] = pem.decode()
        return keys
  keys.py: |
    """Zuul's keys in ZooKeeper, and our marker beside them.

    Zuul quietly makes new keys for any that it misses. The marker shows when that may have happened: a new
    ZooKeeper has none, and one that was put back to a snapshot has an earlier time in it than we have seen.
    """

    import hashlib
    import json
    import sys
    import time
    import uuid
    from collections.abc import Iterator
    from contextlib import suppress
    from itertools import chain, islice

    from kazoo.client import KazooClient
    from kazoo.exceptions import BadVersionError
    from kazoo.protocol.states import ZnodeStat

    import key_backups
    import key_crypto
    import store
    from pod import Json

    ROOTS = ("/keystorage", "/keystorage2")
    MARKER = "/cdk8s-zuul/keystore"
    # How many keys of ZooKeeper, and of the backup, a password is tried on.
    SAMPLE = 3


    def read_marker(zk: KazooClient) -> Json | None:
        """None unless the keystore is the one that was marked."""
        zk.sync("/")
        root = zk.exists(ROOTS[0])
        marker = store.read(zk, MARKER)
        return {"at": 0} | marker if root and marker and marker["root"] == root.czxid else None


    def later_than(*times: float) -> float:
        """The time now, or just after the others if a clock was ahead."""
        return max(time.time(), max(times) + 0.001)


    def advance_marker(zk: KazooClient, seen_at: float, restarted_for: str | None) -> None:
        """Moves the marker's time on, unless ZooKeeper is behind what was seen before."""
        stat = zk.exists(MARKER)
        marker = read_marker(zk)
        if not stat or not marker or marker["at"] < max(seen_at, key_backups.read_note()["seenAt"]):
            return
        marker["at"] = later_than(marker["at"])
        if marker["id"] == restarted_for:
            marker.pop("restart", None)
        # A full volume is for the backup to report.
        with suppress(BadVersionError, OSError):
            zk.set(MARKER, json.dumps(marker, sort_keys=True).encode(), stat.version)
            key_backups.update_note({"seenAt": marker["at"]})


    def mark(zk: KazooClient, seen_at: float, restart: bool) -> None:
        """Declares the keys that ZooKeeper has now to be the real ones."""
        zk.ensure_path(ROOTS[0])
        at = later_than(seen_at, key_backups.read_note()["seenAt"])
        store.write(zk, MARKER, {"id": uuid.uuid4().hex, "root": zk.exists(ROOTS[0]).czxid, "at": at, "restart": restart})


    def walk(zk: KazooClient, depth: int) -> Iterator[tuple[str, ZnodeStat]]:
        """Yields each node with its stat, a level at a time."""
        level = [root for root in ROOTS if zk.exists(root)]
        for _ in range(depth):
            answers = [(path, zk.get_children_async(path, include_data=True)) for path in level]
            level = []
            for path, answer in answers:
                children, stat = answer.get()
                level += [f"{path}/{child}" for child in sorted(children)]
                yield path, stat


    def shape(zk: KazooClient) -> str:
        """Changes when a key comes or goes, and is far cheaper than reading them."""
        return hashlib.sha256(repr([(path, stat.pzxid) for path, stat in walk(zk, 4)]).encode()).hexdigest()[:16]


    def read_keys(zk: KazooClient) -> Json:
        """All of them, or an exception. Zuul's own export skips what it cannot read."""
        leaves = [path for path, stat in walk(zk, 20) if stat.numChildren == 0 and stat.dataLength > 0]
        answers = [(path, zk.get_async(path)) for path in leaves]
        return {path: json.loads(answer.get()[0]) for path, answer in answers}


    def readable_keys(zk: KazooClient, path: str) -> Iterator[Json]:
        """Reads no more than is asked for."""
        with suppress(ValueError):
            value = store.read(zk, path)
            if value and value.get("keys"):
                yield value
        for child in store.children(zk, path):
            yield from readable_keys(zk, f"{path}/{child}")


    def try_password(zk: KazooClient, password: str | None) -> Json:
        """Whether keys are stored, in ZooKeeper or in this volume's backup, and whether the password opens one."""
        in_zookeeper = chain.from_iterable(readable_keys(zk, root) for root in ROOTS)
        sample = list(islice(in_zookeeper, SAMPLE))

        def opens_any(values: list[Json]) -> bool:
            return password is not None and any(key_crypto.opens(value, password) for value in values)

        if opens_any(sample):
            return {"stored": True, "opens": True}
        backed_up = list(islice(key_backups.newest_keys().values(), SAMPLE))
        return {"stored": bool(sample or backed_up), "opens": opens_any(backed_up)}


    def require_marker(zk: KazooClient, expected: Json) -> Json:
        """Ends the program if ZooKeeper was replaced or put back since `expected` was read."""
        marker = read_marker(zk)
        if not marker or marker["id"] != expected["id"] or marker["at"] < expected["at"]:
            sys.exit("the keystore is not the one that was marked")
        return marker


    def back_up(zk: KazooClient, marker: Json, generations: int) -> None:
        current, keys = shape(zk), read_keys(zk)
        # After reading, so that keys from a keystore that was replaced meanwhile are never saved.
        seen_at = require_marker(zk, marker)["at"]
        key_backups.add(keys, current, generations)
        key_backups.update_note({"seenAt": seen_at})


    def restore(zk: KazooClient, keys: Json, seen_at: float) -> None:
        """The marker comes last, so a restore that stops half way is done again."""
        for path, value in keys.items():
            store.write(zk, path, value)
        mark(zk, seen_at, restart=True)


    def export(zk: KazooClient, password: str, marker: Json | None) -> Json:
        """The keys, decrypted. `marker` is None where nothing marks the keystore."""
        keys = read_keys(zk)
        if marker:
            require_marker(zk, marker)
        return key_crypto.recrypt(keys, password, None)


    def import_keys(zk: KazooClient, keys: Json, password: str, lost_since: float | None) -> None:
        """`lost_since` is the time last seen in the marker, if ZooKeeper has lost the keys."""
        if not all(path.startswith(tuple(f"{root}/" for root in ROOTS)) for path in keys):
            sys.exit("the file holds something that is not a key")
        encrypted = key_crypto.recrypt(keys, None, password)
        if lost_since is None:
            for path, value in encrypted.items():
                store.write(zk, path, value)
        else:
            # The backup goes first, or the keys that only it has would never come back.
            restore(zk, key_backups.newest_keys() | encrypted, lost_since)
  pod.py: |
    """The files of a Zuul pod."""

    import configparser
    import os
    from pathlib import Path
    from typing import Any

    Json = dict[str, Any]

    ZUUL_CONF = Path("/etc/zuul/zuul.conf")
    # A scheduler's volume.
    HOME = Path("/var/lib/zuul")


    def read_conf() -> configparser.ConfigParser:
        """zuul.conf as Zuul reads it."""
        config = configparser.ConfigParser({name: value for name, value in os.environ.items() if name.startswith("ZUUL_")})
        config.read(ZUUL_CONF, "utf-8")
        return config


    def set_option(section: str, option: str, escaped_value: str) -> None:
        config = configparser.ConfigParser(interpolation=None)
        config.read(ZUUL_CONF, "utf-8")
        if config[section].get(option) == escaped_value:
            return
        config[section][option] = escaped_value
        partial = ZUUL_CONF.with_suffix(f".{os.getpid()}")
        partial.touch(0o600)
        with partial.open("w", encoding="utf-8") as file:
            config.write(file)
        partial.replace(ZUUL_CONF)


    def save(path: Path, data: bytes) -> None:
        """Writes a private file. After a crash it is either whole or as it was."""
        path.parent.mkdir(exist_ok=True)
        partial = path.with_name(f".partial-{os.getpid()}")
        try:
            partial.touch(0o600)
            with partial.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
        directory = os.open(path.parent, os.O_RDONLY)
        os.fsync(directory)
        os.close(directory)
  reconfigure.py: |
    """Has the scheduler load a tenant file. It imports little, because a tenant change waits for it."""

    import socket
    import time
    from pathlib import Path

    import pod

    MOUNTED = Path("/etc/zuul/tenant/main.yaml")


    def pinned_file(name: str) -> Path:
        return pod.ZUUL_CONF.with_name(f"tenants-{name}.yaml")


    def pin(name: str, content: bytes) -> None:
        """Points Zuul at this very content, where the mount may be behind or ahead. It reads zuul.conf for each command."""
        pod.save(pinned_file(name), content)
        pod.set_option("scheduler", "tenant_config", str(pinned_file(name)))


    def unpin(name: str) -> None:
        """Points Zuul back at the mount, unless someone else has pinned a file since."""
        if pod.read_conf()["scheduler"]["tenant_config"] == str(pinned_file(name)):
            pod.set_option("scheduler", "tenant_config", str(MOUNTED))
        pinned_file(name).unlink(missing_ok=True)


    def send(name: str, content: str, command: str) -> float:
        """Returns when the command was sent, in ms. Zuul does not answer it."""
        pin(name, content.encode())
        sent_at = time.time()
        # Zuul's own command does the same after two seconds of imports. The newline must follow
        # at once, because a connection that closes without it leaves the listener in an endless loop.
        with socket.socket(socket.AF_UNIX) as connection:
            connection.connect(pod.read_conf().get("scheduler", "command_socket", fallback=str(pod.HOME / "scheduler.socket")))
            connection.sendall(command.encode() + b"\n")
        return sent_at * 1000
  served.py: |
    """What a zuul-web really serves, held against the tenants that Zuul has stored."""

    import json
    import urllib.request
    from typing import Any
    from urllib.error import HTTPError
    from urllib.parse import quote, unquote_plus

    from kazoo.client import KazooClient

    import store
    import tenant_file
    from pod import Json

    # The site's proxy has no way to a pod.
    OPENER = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    TENANT_LOCKS = "/zuul/locks/tenant"
    CONFIG_CACHE = "/zuul/config/cache"
    WEBS = "/zuul/components/web"


    def get(url: str) -> Any:
        """None if it needs a login."""
        try:
            with OPENER.open(url, timeout=10) as answer:
                return json.load(answer)
        except HTTPError as error:
            if error.code in (401, 403):
                return None
            raise


    def sessions_under(zk: KazooClient, path: str) -> set[int]:
        stats = [zk.exists(f"{path}/{child}") for child in store.children(zk, path)]
        return {stat.ephemeralOwner for stat in stats if stat}


    def reloading(zk: KazooClient) -> list[str]:
        """The tenants that some web is loading anew. It holds the tenant's lock for that."""
        webs = sessions_under(zk, WEBS)
        return [name for name in store.children(zk, TENANT_LOCKS) if webs & sessions_under(zk, f"{TENANT_LOCKS}/{name}")]


    def never_read(zk: KazooClient, stored: Json) -> dict[str, list[str]]:
        """By tenant, the config projects of which Zuul has cached nothing. It is all that shows of a tenant that needs a login."""
        # The cache has a host name before each project's.
        cached = [unquote_plus(name) for name in store.children(zk, CONFIG_CACHE)]
        return {
            name: [
                project
                for project in tenant_file.fully_loaded_config_projects(tenant)
                if not any(other.endswith(f"/{project}") for other in cached)
            ]
            for name, tenant in stored["tenants"].items()
        }


    def summarize_errors(errors: list[Json], config_projects: list[str]) -> Json:
        """A config project was not read if its branches could not be listed, or its files could not be fetched."""
        unread = {}
        for error in errors:
            context = error["source_context"] or {}
            if context.get("project") in config_projects and not context.get("path"):
                unread[context["project"]] = " ".join(error["short_error"].split())[:300]
        examples = []
        for error in errors[:3]:
            context = error["source_context"] or {}
            place = " ".join(filter(None, [context.get("project"), context.get("path")]))
            examples.append(f"{place}: {' '.join(error['short_error'].split())[:200]}")
        return {"count": len(errors), "examples": examples, "unread": unread}


    def look_at_tenant(base: str, tenant: Json) -> Json:
        url = f"{base}/api/tenant/{quote(tenant['name'], safe='')}"
        try:
            projects = get(f"{url}/projects")
        except HTTPError as error:
            # Web has not heard of the tenant, or has not loaded it.
            if error.code in (404, 422):
                return {"state": "behind"}
            raise
        if projects is None:
            return {"state": "protected"}
        expected = {kind: tenant_file.projects_of(tenant, kind) for kind in ("config", "untrusted")}
        if {(project["name"], project["type"]) for project in projects} != {(name, kind) for kind in expected for name in expected[kind]}:
            return {"state": "behind"}
        errors = get(f"{url}/config-errors?severity=error&limit=100000")
        return {"state": "served", "errors": summarize_errors(errors, expected["config"])}


    def look_at_web(base: str, stored: Json | None) -> Json:
        """By tenant. One that it lists and should not is behind, too."""
        listed = get(f"{base}/api/tenants") or []
        wanted = stored["tenants"] if stored else {}
        removed = {tenant["name"]: {"state": "behind"} for tenant in listed if tenant["name"] not in wanted}
        return {"tenants": removed | {name: look_at_tenant(base, tenant) for name, tenant in wanted.items()}}
  start.py: |
    """start.py DAEMON COMMAND...: runs a scheduler, web or executor once the stored data lets it.

    A process keeps the passwords that it starts with. So none starts until they are there, and open what is stored.
    """

    import logging
    import os
    import signal
    import sys
    import time
    from collections.abc import Callable
    from pathlib import Path

    from kazoo.client import KazooClient
    from kazoo.exceptions import KazooException

    import keys
    import pod
    import store
    import tenant_recovery
    import zuul_conf

    SECRETS = Path("/setup/secrets")


    def take_from_secret(section: str, option: str) -> str | None:
        """Copies the Secret's present value into zuul.conf, and returns it. The mount is named after the section."""
        try:
            data = (SECRETS / section / option).read_bytes()
        except FileNotFoundError:
            return None
        pod.set_option(section, option, zuul_conf.escaped(option, data, f"The {option} for [{section}]"))
        return pod.read_conf()[section][option]


    def keystore_obstacle(zk: KazooClient) -> str | None:
        password = take_from_secret("keystore", "password")
        if password is None:
            return "Secret zuul-keystore"
        found = keys.try_password(zk, password)
        return "a password in Secret zuul-keystore that opens the stored keys" if found["stored"] and not found["opens"] else None


    def database_obstacle() -> str | None:
        # The executor has no need of SQLAlchemy, which is slow to import.
        import history

        try:
            history.log_in(take_from_secret("database", "dburi") or "")
        except history.LoginError as error:
            return f"the database: {error}"
        return None


    def wait_out(obstacle: Callable[[], str | None]) -> None:
        said = None
        started = time.monotonic()
        while reason := obstacle():
            if reason != said:
                print(f"Waiting for {reason}", flush=True)
            said = reason
            time.sleep(0.25 if time.monotonic() - started < 60 else 2)


    def prepare(daemon: str) -> Callable[[], None] | None:
        """Returns what is to run beside the daemon while it starts."""
        with store.connected(30) as zk:
            wait_out(lambda: keystore_obstacle(zk))
            if daemon == "executor":
                return None
            wait_out(database_obstacle)
            if daemon == "web":
                return tenant_recovery.restart_web_on_new_tenants
            tenant_recovery.choose_tenants(zk)
            return tenant_recovery.note_good_start


    def run_in_background(task: Callable[[], None]) -> None:
        """Forks twice, so that the init process reaps it, and not Zuul."""
        child = os.fork()
        if child:
            os.waitpid(child, 0)
            return
        try:
            if os.fork() == 0:
                task()
        finally:
            os._exit(0)


    def main(daemon: str, *command: str) -> None:
        signal.signal(signal.SIGTERM, lambda *_: os._exit(0))
        logging.getLogger("kazoo").setLevel(logging.CRITICAL)
        while True:
            try:
                companion = prepare(daemon)
                break
            except (store.UnreachableError, KazooException):
                print("Waiting for ZooKeeper", flush=True)
        if companion:
            run_in_background(companion)
        os.execvp(command[0], command)


    if __name__ == "__main__":
        main(*sys.argv[1:])
  stop_guard.py: |
    """Runs when a Zuul pod is told to stop.

    Without ZooKeeper, Zuul never finishes stopping, and its pod stays for the whole grace period. That
    is six hours for an executor, and happens whenever a namespace is deleted. This stays in the
    background and kills such a process, unless it has a build.
    """

    import os
    import signal
    import socket
    import struct
    import sys
    import time

    import pod

    PATIENCE_SECONDS = 10

    daemon = sys.argv[1]
    config = pod.read_conf()


    def find_process() -> int:
        with socket.socket(socket.AF_UNIX) as connection:
            connection.settimeout(5)
            connection.connect(config.get(daemon, "command_socket", fallback=f"/var/lib/zuul/{daemon}.socket"))
            # The listener needs a whole line, and ignores this one.
            connection.sendall(b"_stop\n")
            return int(struct.unpack("3i", connection.getsockopt(socket.SOL_SOCKET, socket.SO_PEERCRED, 12))[0])


    def zookeeper_answers() -> bool:
        for server in config["zookeeper"]["hosts"].split("/")[0].split(","):
            host, port = server.rsplit(":", 1)
            try:
                socket.create_connection((host.strip("[]"), int(port)), timeout=2).close()
                return True
            except OSError:
                pass
        return False


    def has_builds() -> bool:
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
  store.py: |
    """The way to ZooKeeper, where Zuul stores its state."""

    import json
    from collections.abc import Iterator
    from contextlib import contextmanager

    from kazoo.client import KazooClient
    from kazoo.exceptions import NodeExistsError, NoNodeError

    import pod
    from pod import Json


    class UnreachableError(Exception):
        pass


    @contextmanager
    def connected(seconds: float = 10) -> Iterator[KazooClient]:
        settings = pod.read_conf()["zookeeper"]
        zk = KazooClient(settings["hosts"], use_ssl=True, ca=settings["tls_ca"], certfile=settings["tls_cert"], keyfile=settings["tls_key"])
        try:
            zk.start(timeout=seconds)
        except zk.handler.timeout_exception:
            raise UnreachableError("ZooKeeper does not answer") from None
        try:
            # The server that answered may lag behind the leader.
            zk.sync("/")
            yield zk
        finally:
            zk.stop()
            zk.close()


    def read(zk: KazooClient, path: str) -> Json | None:
        try:
            data, _ = zk.get(path)
        except NoNodeError:
            return None
        return json.loads(data) if data else None


    def write(zk: KazooClient, path: str, value: Json) -> None:
        data = json.dumps(value, sort_keys=True).encode()
        try:
            zk.create(path, data, makepath=True)
        except NodeExistsError:
            zk.set(path, data)


    def children(zk: KazooClient, path: str) -> list[str]:
        try:
            return sorted(zk.get_children(path))
        except NoNodeError:
            return []


    def read_children(zk: KazooClient, path: str) -> dict[str, Json]:
        """The children that have a value. They may come and go meanwhile."""
        answers = {name: zk.get_async(f"{path}/{name}") for name in children(zk, path)}
        values = {}
        for name, answer in answers.items():
            try:
                data, _ = answer.get()
            except NoNodeError:
                continue
            if data:
                values[name] = json.loads(data)
        return values
  tenant_file.py: |
    """Reads tenant files. Zuul's errors do not say which tenant they are about, so this finds out."""

    from collections.abc import Callable
    from contextlib import suppress
    from types import SimpleNamespace
    from typing import Any

    import yaml

    import pod
    from pod import Json


    def tenants_in(content: bytes) -> list[Json]:
        """Empty if the file is not a YAML list."""
        with suppress(yaml.YAMLError, TypeError):
            items = yaml.load(content, yaml.CSafeLoader)
            return [item["tenant"] for item in items if isinstance(item, dict) and isinstance(item.get("tenant"), dict)]
        return []


    def as_list(value: Any) -> list[Any]:
        return value if isinstance(value, list) else [value]


    def project_names(entries: Any) -> list[str]:
        """An entry is a name, a name with options, or a group."""
        names = []
        for entry in as_list(entries):
            if isinstance(entry, str):
                names.append(entry)
            elif len(entry) > 1 and "projects" in entry:
                names += project_names(entry["projects"])
            else:
                names += list(entry)
        return names


    def projects_of(tenant: Json, kind: str) -> list[str]:
        """`kind` is config or untrusted."""
        return [name for source in tenant.get("source", {}).values() for name in project_names(source.get(f"{kind}-projects", []))]


    def fully_loaded_config_projects(tenant: Json) -> list[str]:
        """Those with no option that could keep Zuul from reading any file of theirs."""

        def is_narrowed(entry: Any) -> bool:
            if isinstance(entry, dict):
                return any(key.startswith(("include", "exclude")) or is_narrowed(value) for key, value in entry.items())
            return isinstance(entry, list) and any(map(is_narrowed, entry))

        entries = [entry for source in tenant.get("source", {}).values() for entry in as_list(source.get("config-projects", []))]
        return project_names([entry for entry in entries if not is_narrowed(entry)])


    def zuul_schema() -> Callable[[Json], object]:
        """Zuul's own check of one tenant. Of its parser, that needs only to know the connections."""
        from zuul.configloader import TenantParser

        sections = [name.split(" ", 1) for name in pod.read_conf() if name.lower().startswith("connection ")]
        connections = {name.strip("'\""): None for _, name in sections}
        parser = TenantParser.__new__(TenantParser)
        parser.connections = SimpleNamespace(getSource=connections.__getitem__)
        schema: Callable[[Json], object] = parser.getSchema()
        return schema


    def is_refused(tenant: Json, schema: Callable[[Json], object]) -> bool:
        try:
            schema(tenant)
        except Exception:
            return True
        return False


    def suspects(content: bytes, last_good: bytes | None, schema: Callable[[Json], object]) -> Json:
        """The tenants that the schema refuses, and those that differ from the last good file."""
        tenants, good = tenants_in(content), tenants_in(last_good or b"")
        return {
            "refused": [str(tenant.get("name", "with no name")) for tenant in tenants if is_refused(tenant, schema)],
            "changed": [str(tenant.get("name")) for tenant in tenants if tenant not in good],
        }
  tenant_recovery.py: |
    """Gets a scheduler and web past a stored tenant file that they cannot load."""

    import os
    import signal
    import socket
    import time
    from contextlib import closing, suppress
    from http.client import HTTPConnection, HTTPException
    from pathlib import Path

    from kazoo.client import KazooClient
    from kazoo.exceptions import KazooException, NoNodeError

    import pod
    import reconfigure
    import served
    import store
    import tenant_file
    import tenants

    # A byte for each start since the scheduler was last ready. It outlives the container, and goes with the pod.
    STARTS = Path("/tmp/cdk8s-zuul-starts")
    PIN = "start"
    # Before the fork this is our own id, and `exec` hands it on to the daemon.
    DAEMON_PID = os.getpid()


    def choose_source(comparison: str, failed_starts: int, has_last_good: bool, mount_has_tenants: bool) -> str:
        """What to start on: stored, mounted or last-good. After a failure the two files take turns, since either may be at fault."""
        if failed_starts == 0 and comparison in ("same", "unconfirmed"):
            return "stored"
        if failed_starts == 0 and has_last_good:
            return "last-good"
        files = [name for name, exists in (("mounted", mount_has_tenants), ("last-good", has_last_good)) if exists]
        return files[(failed_starts - 1) % len(files)] if files else "stored"


    def another_scheduler_runs(zk: KazooClient) -> bool:
        """It may be in the middle of a reconfigure. If that fails, the watcher goes back through it."""
        schedulers = store.read_children(zk, "/zuul/components/scheduler").values()
        return any(other["state"] == "running" and other["hostname"] != socket.getfqdn() for other in schedulers)


    def choose_tenants(zk: KazooClient) -> None:
        """Zuul reads its tenant file at a start only if nothing is stored."""
        failed_starts = STARTS.stat().st_size if STARTS.exists() else 0
        STARTS.write_bytes(b"." * (failed_starts + 1))
        pod.set_option("scheduler", "tenant_config", str(reconfigure.MOUNTED))
        last_good = tenants.last_good(zk)
        comparison = tenants.compare(tenants.read_stored(zk), store.read(zk, tenants.RECORD))
        mount_has_tenants = bool(tenant_file.tenants_in(reconfigure.MOUNTED.read_bytes()))
        source = choose_source(comparison, failed_starts, last_good is not None, mount_has_tenants)
        if source == "stored" or another_scheduler_runs(zk):
            return
        print(f"The stored tenants may not load. Starting on the {source} tenant file.", flush=True)
        if last_good and source == "last-good":
            reconfigure.pin(PIN, last_good)
        tenants.withdraw(zk)
        with suppress(NoNodeError):
            zk.delete(tenants.STORED, recursive=True)


    def is_ready(daemon: str) -> bool:
        settings = pod.read_conf()[daemon]
        try:
            with closing(HTTPConnection(settings.get("prometheus_addr", "0.0.0.0"), int(settings["prometheus_port"]), 5)) as connection:
                connection.request("GET", "/health/ready")
                return connection.getresponse().status == 200
        except (OSError, HTTPException):
            return False


    def note_good_start() -> None:
        while not is_ready("scheduler"):
            time.sleep(0.25)
        STARTS.unlink()
        reconfigure.unpin(PIN)


    def restart_web_on_new_tenants() -> None:
        """A web that is starting reads the stored tenants once, and then waits for ever for a scheduler to load those."""
        first = None
        while not is_ready("web"):
            with suppress(store.UnreachableError, KazooException), store.connected() as zk:
                while not is_ready("web"):
                    stored = tenants.read_stored(zk)
                    first = first or stored
                    # A web that is killed with a tenant's lock would hold that tenant up until its session ends.
                    if stored and stored != first and not served.reloading(zk):
                        print("The tenants have changed while web was starting. Starting again.", flush=True)
                        os.kill(DAEMON_PID, signal.SIGKILL)
                        return
                    time.sleep(1)
  tenants.py: |
    """The tenant configuration that Zuul has stored, and our record of the last one that it loaded to the end.

    Zuul stores a tenant file before it knows that it can load it, and every process that starts takes the stored one.
    """

    import hashlib
    import json
    import time
    import zlib
    from contextlib import suppress
    from pathlib import Path

    from kazoo.client import KazooClient
    from kazoo.exceptions import NoNodeError

    import pod
    import store
    from pod import Json

    STORED = "/zuul/system/conf"
    RECORD = "/cdk8s-zuul/tenants"
    LAST_GOOD = "/cdk8s-zuul/last-good-tenants"

    # Zuul keeps these in ZooKeeper, and builds some of them into each tenant as it loads it.
    CACHED_OPTIONS = {
        "scheduler": ["default_ansible_version", "relative_priority", "default_hold_expiration", "max_hold_expiration"],
        "web": ["root", "status_url", "websocket_url"],
    }


    def digest(value: object) -> str:
        return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:16]


    def settings() -> str:
        config = pod.read_conf()
        return digest([config.get(section, option, fallback=None) for section, options in CACHED_OPTIONS.items() for option in options])


    def read_shards(zk: KazooClient) -> Json:
        data = b"".join(zk.get(f"{STORED}/{shard}")[0] for shard in store.children(zk, STORED))
        text = b""
        # Older releases of Zuul compress each shard by itself.
        while data:
            stream = zlib.decompressobj()
            text += stream.decompress(data)
            data = stream.unused_data
        stored: Json = json.loads(text)["unparsed_abide"]
        # It is new each time that the same file is stored.
        stored.pop("uuid", None)
        return stored


    def read_stored(zk: KazooClient) -> Json | None:
        """Zuul deletes the old one before it writes the new, so one miss does not show that there is none."""
        for _ in range(3):
            try:
                return read_shards(zk)
            except (NoNodeError, ValueError, zlib.error):
                time.sleep(0.1)
        return None


    def compare(stored: Json | None, record: Json | None) -> str:
        """How what is stored relates to what was last confirmed."""
        if record is None:
            return "unconfirmed"
        if record["stored"] is None:
            return "withdrawn"
        return "same" if record["stored"] == digest(stored) else "other"


    def local_copy() -> Path:
        return pod.HOME / "cdk8s-zuul" / "last-good-tenants.yaml"


    def last_good(zk: KazooClient) -> bytes | None:
        """The copy on the volume is for when ZooKeeper has lost its own."""
        with suppress(NoNodeError):
            return zlib.decompress(zk.get(LAST_GOOD)[0])
        with suppress(FileNotFoundError):
            return local_copy().read_bytes()
        return None


    def confirm(zk: KazooClient, content: bytes, revision: str) -> None:
        """Records that a scheduler of this revision has just loaded this file."""
        zk.ensure_path(LAST_GOOD.rpartition("/")[0])
        (zk.set if zk.exists(LAST_GOOD) else zk.create)(LAST_GOOD, zlib.compress(content))
        file = hashlib.sha256(content).hexdigest()
        store.write(zk, RECORD, {"file": file, "stored": digest(read_stored(zk)), "settings": settings(), "revision": revision})
        # A full volume must not hold up a tenant change.
        with suppress(OSError):
            pod.save(local_copy(), content)


    def withdraw(zk: KazooClient) -> None:
        """Records that the loaded tenants may differ from the stored ones, so that only a full reconfigure will do."""
        store.write(zk, RECORD, {"stored": None})


    def describe(zk: KazooClient, stored: Json | None) -> Json:
        record = store.read(zk, RECORD)
        confirmed = record or {}
        return {
            "stored": compare(stored, record),
            "file": confirmed.get("file"),
            "revision": confirmed.get("revision"),
            "settingsChanged": confirmed.get("settings", settings()) != settings(),
            "hasLastGood": bool(zk.exists(LAST_GOOD)) or local_copy().exists(),
        }
  zuul_conf.py: |
    """Builds a pod's zuul.conf from its own sections and its mounted Secrets. Never prints a value."""

    import configparser
    import json
    import os
    import re
    import sys
    from pathlib import Path
    from typing import Any

    # A reference to this empty option keeps the parser from stripping a line, or taking it for a comment.
    EMPTY = "cdk8s_zuul_empty"

    # SQLAlchemy picks drivers for the bare schemes that Zuul does not ship.
    DRIVERS = {
        "postgres": "postgresql+psycopg2",
        "postgresql": "postgresql+psycopg2",
        "mysql": "mysql+pymysql",
        "mariadb": "mariadb+pymysql",
    }


    def literal(value: str, origin: str) -> str:
        """Escapes a value so that Zuul reads it back as it is, less one trailing newline."""
        value = value.replace("\r\n", "\n").removesuffix("\n").replace("%", "%%")
        if "\r" in value:
            sys.exit(f"{origin} holds a carriage return, which zuul.conf cannot. Remove it.")
        if value == value.strip() and "\n" not in value:
            return value
        return "\n".join(f"%({EMPTY})s{line}%({EMPTY})s" for line in value.split("\n"))


    def with_driver(option: str, value: str) -> str:
        return re.sub(r"^\w+(?=://)", lambda scheme: DRIVERS.get(scheme[0], scheme[0]), value) if option == "dburi" else value


    def escaped(option: str, data: bytes, origin: str) -> str:
        """A Secret's value as it is written in zuul.conf."""
        try:
            return literal(with_driver(option, data.decode("utf-8-sig")), origin)
        except UnicodeDecodeError:
            sys.exit(f"{origin} is not UTF-8 text, so it cannot be an option of zuul.conf.")


    def as_read(option: str, value: str) -> str:
        """A Secret's value as Zuul would read it from zuul.conf."""
        config = configparser.ConfigParser({EMPTY: "", option: escaped(option, value.encode(), f"The {option}")})
        return config["DEFAULT"][option]


    def write_private(path: Path, data: bytes) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
        path.chmod(0o600)


    def merge(config: configparser.ConfigParser, source: dict[str, Any], mount: Path) -> None:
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
                value = literal(f"{source['directory']}/{key}", origin)
            else:
                value = escaped(key, data, origin)
            if "directory" in source:
                write_private(Path(source["directory"], key), data)
            elif not data.decode("utf-8-sig").strip():
                sys.exit(f"{origin} is empty.")
            config[source["section"]][key] = value


    def ensure_chroot(zookeeper: configparser.SectionProxy) -> None:
        """Zuul crashes on a ZooKeeper chroot that does not exist yet."""
        servers, _, chroot = zookeeper["hosts"].partition("/")
        if chroot:
            from kazoo.client import KazooClient

            client = KazooClient(servers, use_ssl=True, ca=zookeeper["tls_ca"], certfile=zookeeper["tls_cert"], keyfile=zookeeper["tls_key"])
            client.start(timeout=600)
            if not client.exists(f"/{chroot}"):
                client.ensure_path(f"/{chroot}")
            client.stop()


    def main(template: Path, secrets: Path, output: Path) -> None:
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
    cdk8s-zuul/revision: 05b79ee476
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
            - python3
            - /setup/scripts/start.py
            - scheduler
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
            - mountPath: /setup/secrets/keystore
              name: keystore
              readOnly: true
            - mountPath: /setup/secrets/database
              name: database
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
        - name: keystore
          secret:
            defaultMode: 288
            items:
              - key: password
                path: password
            optional: true
            secretName: zuul-keystore
        - name: database
          secret:
            defaultMode: 288
            items:
              - key: dburi
                path: dburi
            secretName: zuul-db
        - configMap:
            name: zuul-tenants
          name: tenants
        - configMap:
            name: zuul-scheduler
          name: zuul-conf-template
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
    cdk8s-zuul/revision: "418e462106"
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
            - python3
            - /setup/scripts/start.py
            - executor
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
            - mountPath: /setup/secrets/keystore
              name: keystore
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
        - name: keystore
          secret:
            defaultMode: 288
            items:
              - key: password
                path: password
            optional: true
            secretName: zuul-keystore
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
    cdk8s-zuul/revision: 1feae09345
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
            - python3
            - /setup/scripts/start.py
            - web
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
            - mountPath: /setup/secrets/keystore
              name: keystore
              readOnly: true
            - mountPath: /setup/secrets/database
              name: database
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
        - name: keystore
          secret:
            defaultMode: 288
            items:
              - key: password
                path: password
            optional: true
            secretName: zuul-keystore
        - name: database
          secret:
            defaultMode: 288
            items:
              - key: dburi
                path: dburi
            secretName: zuul-db
        - configMap:
            name: zuul-web
          name: zuul-conf-template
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
  name: nodepool-scripts
  namespace: zuul
data:
  nodepool_launcher.py: |
    """nodepool_launcher.py COMMAND...: runs Nodepool's launcher, and reports in ZooKeeper which file it has loaded.

    By itself a launcher stays ready on its old file when the new one does not load, and drops a provider that does not start.
    """

    import hashlib
    import json
    import logging
    import os
    import runpy
    import shutil
    import sys
    import time
    from collections.abc import Callable
    from pathlib import Path
    from typing import Any

    import yaml

    REPORTS = "/cdk8s-zuul/nodepool"
    RETRY_SECONDS = 30


    def describe(error: BaseException | None) -> str:
        """A YAML error would quote the file, which may be a Secret."""
        if isinstance(error, yaml.MarkedYAMLError) and error.problem_mark:
            return f"it is not valid YAML at line {error.problem_mark.line + 1}"
        return " ".join(f"{type(error).__name__}: {error}".split())[:300]


    def hash_of(path: str) -> str:
        return hashlib.sha256(Path(path).read_bytes()).hexdigest()


    def publish(zk: Any, report: dict[str, Any]) -> None:
        """The node goes with the launcher's session, so a report is also a sign of life."""
        path = f"{REPORTS}/{os.environ['POD_NAME']}"
        data = json.dumps(report, sort_keys=True).encode()
        stat = zk.exists(path)
        if stat and stat.ephemeralOwner == zk.client_id[0]:
            if zk.get(path)[0] != data:
                zk.set(path, data)
            return
        if stat:
            zk.delete(path)
        zk.create(path, data, ephemeral=True, makepath=True)


    class Reporter(logging.Handler):
        """Wraps the launcher's look at its file. It is a log handler, because only the log tells why a provider did not start."""

        def __init__(self, update: Callable[[Any], None]) -> None:
            super().__init__()
            self.update = update
            self.file = ""
            self.failed: dict[str, str] = {}
            self.retry_at = 0.0

        def emit(self, record: logging.LogRecord) -> None:
            if record.exc_info and isinstance(record.args, tuple) and str(record.msg).startswith("Error starting provider"):
                self.failed[str(record.args[0])] = describe(record.exc_info[1])
                self.retry_at = time.monotonic() + RETRY_SECONDS

        def update_and_report(self, launcher: Any) -> None:
            # Nodepool sets up its logging after our start, which removes the handlers that were there.
            logging.getLogger("nodepool.ProviderManager").addHandler(self)
            file = hash_of(launcher.configfile)
            is_retry_due = self.failed and time.monotonic() > self.retry_at
            if launcher.config and (file != self.file or is_retry_due):
                # It takes this for a changed file, and starts only the providers that are new or changed.
                launcher.config.config_mtimes.clear()
                self.failed.clear()
            self.file = file
            problem = None
            try:
                self.update(launcher)
            except Exception as error:
                problem = describe(error)
                raise
            finally:
                if launcher.config and launcher.zk and file == hash_of(launcher.configfile):
                    report = {"file": file, "problem": problem, "providers": sorted(launcher.config.providers), "failed": self.failed}
                    publish(launcher.zk.kazoo_client, report)


    def main(*command: str) -> None:
        if Path(command[0]).name != "nodepool-launcher":
            os.execvp(command[0], command)
        from nodepool.launcher import NodePool

        reporter = Reporter(NodePool.updateConfig)
        NodePool.updateConfig = lambda launcher: reporter.update_and_report(launcher)
        sys.argv = list(command)
        runpy.run_path(shutil.which(command[0]) or command[0], run_name="__main__")


    if __name__ == "__main__":
        main(*sys.argv[1:])
immutable: false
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
    cdk8s-zuul/revision: a8c9244f8d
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
            - python3
            - /setup/scripts/nodepool_launcher.py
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
            - mountPath: /setup/scripts
              name: nodepool-scripts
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
        - configMap:
            name: nodepool-scripts
          name: nodepool-scripts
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
    cdk8s-zuul/revision: c0c025cc69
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
            name: zuul-watcher-code-7d965e102e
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
      - zookeeper-0
      - zookeeper-1
      - zookeeper-2
    resources:
      - pods/exec
    verbs:
      - get
      - create
  - apiGroups:
      - cert-manager.io
    resourceNames:
      - zookeeper-client-tls
      - zookeeper-server-tls
    resources:
      - certificates/status
    verbs:
      - patch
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
    {"kind":"Deployment","name":"zuul-watcher","component":"watcher","replicas":1,"revision":"c0c025cc69","secrets":[]},
    {"kind":"StatefulSet","name":"zookeeper","component":"zookeeper","replicas":3,"revision":"920710da63","secrets":[{"name":"zookeeper-server-tls","keys":["ca.crt","tls-combined.pem"],"restart":true}]},
    {"kind":"StatefulSet","name":"zuul-db","component":"database","replicas":1,"revision":"fa55275637","secrets":[{"name":"zuul-db","keys":["password"],"restart":false}]},
    {"kind":"StatefulSet","name":"zuul-scheduler","component":"scheduler","replicas":1,"revision":"05b79ee476","secrets":[{"name":"zookeeper-client-tls","keys":["ca.crt","tls.crt","tls.key"],"restart":false},{"name":"zuul-keystore","keys":["password"],"restart":false},{"name":"zuul-db","keys":["dburi"],"restart":true}],"file":{"kind":"ConfigMap","name":"zuul-tenants","key":"main.yaml"}},
    {"kind":"StatefulSet","name":"zuul-executor","component":"executor","replicas":1,"revision":"418e462106","secrets":[{"name":"zookeeper-client-tls","keys":["ca.crt","tls.crt","tls.key"],"restart":false},{"name":"zuul-keystore","keys":["password"],"restart":false},{"name":"zuul-executor-sshkey","keys":["sshkey"],"restart":false}]},
    {"kind":"Deployment","name":"zuul-web","component":"web","replicas":1,"revision":"1feae09345","secrets":[{"name":"zookeeper-client-tls","keys":["ca.crt","tls.crt","tls.key"],"restart":false},{"name":"zuul-keystore","keys":["password"],"restart":false},{"name":"zuul-db","keys":["dburi"],"restart":true}]},
    {"kind":"Deployment","name":"zuul-fingergw","component":"fingergw","replicas":1,"revision":"9c02c8b589","secrets":[{"name":"zookeeper-client-tls","keys":["ca.crt","tls.crt","tls.key"],"restart":false}]},
    {"kind":"Deployment","name":"nodepool-launcher-static","component":"nodepool","replicas":1,"revision":"a8c9244f8d","secrets":[{"name":"zookeeper-client-tls","keys":["ca.crt","tls.crt","tls.key"],"restart":false}],"file":{"kind":"ConfigMap","name":"nodepool-launcher-static","key":"nodepool.yaml"}}
    ],"resources":[
    {"apiVersion":"cert-manager.io/v1","kind":"Certificate","name":"zookeeper-ca","operator":"cert-manager","secretName":"zookeeper-ca"},
    {"apiVersion":"cert-manager.io/v1","kind":"Certificate","name":"zookeeper-client-tls","operator":"cert-manager","secretName":"zookeeper-client-tls","ca":"zookeeper-ca"},
    {"apiVersion":"cert-manager.io/v1","kind":"Certificate","name":"zookeeper-server-tls","operator":"cert-manager","secretName":"zookeeper-server-tls","ca":"zookeeper-ca"}
    ],"generated":[
    {"type":"token","name":"zuul-watcher-key"},
    {"type":"database","name":"zuul-db","scheme":"postgresql+psycopg2","address":"zuul-db.zuul.svc.cluster.local:5432"},
    {"type":"keystore","name":"zuul-keystore"},
    {"type":"sshkey","name":"zuul-executor-sshkey"}
    ],"jobs":[],"cronJobs":[],"prerequisites":[],"keyBackup":{"generations":7}}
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
  name: zuul-watcher-code-7d965e102e
  namespace: zuul
binaryData:
  watcher.js.br: W8IXdgE3dxhkmXNDoAe99t2pS1sjEbodgCjUv9xeIdftJXUDUNsQKEoMzfbnCgRUVTX5WIzjv5l6u21FQoF8dx6iwaJSyhMmI5mLLJGVZxMIBUOpcRWFSt12qCbP6GweFeKYu48eQpWTIeCkLK6Lez1roBsLPRQiZaMR6EW7cMOKYYno/R5B29+A6uQs/Je+dJLIQYJri10Q6VFOKSEk6dzQ4gKVxRq0Bc8PzdYW3g5F+zRPUESIkmCFoMPyy/e04bwzmpUhPsXRveRH7QevX0FwqHP8QqDOs6t34wJbCq21qkMjKwsnPFgDDeqlQBXpuJ+IeIlr57HPUp6CrTkOGCoCP21wp395jzWl/VFFFys4gzpv+Y9rbbZdq03beDEo45PZWETQbAqGKifyhhVNVU/I8WHBI5hDhkzvqygjTTNlziRZKYrlMNucKz7yfpug8wcJX9PYV61MqWDZz4cnCTn+4F0WWV39sv3X72YU1JSzu+LzTERgohGkiy0G7hfTmtNw288cV+9Pv//6HbqySrfpGfbhUKkWzZTtvKjEj7LD3oeOChTTNtpwIooROZeL5v/e3+y/P19mSq83JoS5Qa3STnPwteurrlX7AkRIBsgaJ+xMwqNc9vR1PX39Ig7pcY1r5euAAFtZSt0i49hOPIkz9s7YSVidb7Z8T1eS38UsSdszeXA6dKGGCPAMSIwsZxk+W6+u//rFnsxgX911CrkSXgl0A1dqTEnQKlhhkYLkvZa5//2l9t/Tny9y58VFRdhZezIitz7O1t3ZZ6O8WDYXWzFIDJLiEkPh/6tS/dbdmxWAoEt1WQcgKc/vMZE9D3JPVH7CFikJFgUqAMhuO+v+razV//1fTmUFEW3P6qKn560dL9i2AgZ2D+GCTOFUOVG6JSUY/Ln3ddnXbzxppEvYcPDejbY3tureUewBKzgSOxpvU6xUK6N0HwHr+tjkDgaGMHWPNzZXJP3IU5k1hK++Vn7939fMFqdVJ9jizc217VeaQ42eCk4jGiQFwSn+tzQ9XTW4fg9KK3/dEGVFFpACbB/Pi49pze72ma2+0/VXHxzKdqK/7EDyZrkcNo+DEIUoHAMSYdlDdw/vqqX+n66jOcg95RFZrPeXIROyrbL/sqpUiqCBUgytSXfLgCMIttm2PQQ3mGlv8P5SNq0dFjcdB8sRBH8fJcmhJcTEP7jLNG1tLaDo65sHfno8Ubf3E3rj1/THTSJogTKwafb6wgBGI4mWdCmsklx51SLEVrctzfY1hJ26SNnPC1Wgo0UvmTCnPxevf0aFwuAHsvY2GWEnZIlRJ0dWs9K/Pi+CuSiEZpK2LwPufb+qGoR2zN1hq1lthx6kethe37L8+nUba0HlV9R4k1tiUTnO3+NkmER207MCepoDiQ1N70iZ/Kn+//v5qtWFO5EEBHqhVzyyDR7YGU6H0ADZgAhIHs+X2AuF/7+31P7r9jciMwEQopHq/VKZdlX17KjdvNdKJECKct/7UQ9GiG3OZl5LhBUzMjI/MxPIJxjiEQmAX3Q6+5wbiRs3ElBEZIKKTED1EiCrGqSq3ocovfcovXYlyjxT9ep7P+w175Gqqk21N6M/GHX3YESqXZn2dvaHPXSTQftPa5V2doMSUMgYeUhOZrvgHSDbhFV9qp7t6t2anfQEiIWLlhct9oQL/P9zONDm84Cs87vdJk2gCNbAqBNgFEHgFFFncsyqVj4nJfJoia1VViagznit0DSp/x6irjqDHUIg8B+r1pGsxm5jZddun892plUIAQKEEDW63kumHdr1pn3vGgJIYkyXo0tKoU7UXwG0pXQp4Lsf0/7/5G2S69b8r4LUYRiq2Mgy+tm302q3tVrfVb4h/AMEZnRvG6uqZm/2m2+rblpEROQJCUoS6Et01pMDjg+XZCaWVdYq3aor7w+Z3/Pf3PemzrtJKYQQQkpp54Bmp6gaZvsfNw1QSxTHcd+ibCcXX8as/srulfqLowhI6KN5CTLfXqmZYTu0VQ8p9+UsaXhxgIYLHn8iirVROUIHj8/Sv1WZ9b77ZW/RvNGx01N5RQUmdHXCi2g1bd4WfLVQtnU4bZMAIvS/cOwYEcWM99lu80lu8FrzyVUoUYkQr5Hp09rM+AOMALnKTqS/u9VAUdxBNKr5+Scp5GvogthBU7phgJDv0zDzfJNt/50M9LYyxqyOMz+614QILZ9sUKnboVExgHtTyB1cERiVU5dVyqqYx0FHsBx746bcWSiQtZkQqdDMJi7OZoKMI9aPOQJ1OS+SN2W//0WNZwmPExoU0yerK+KLverFXhXFULdbxmNnxRWBEIpZg4l6xoNh8yo5FUJD5fBrfGxxe7Nc1HTC8hNPjTvCECKHgWAJYHDg0vXnBpivzYsxiHvTdLA21DmFjdLrDJ+x6JpOi9mjPpcg2c/AfU5OZq6N/Z4w7QnrVXOzIM0JEWoPebhoZfSV3dw5m9H6Zgkf60U7bEia44IuL8wqqk4CuGZ5QqFfZTK4me2FoNojLeMGLw88OoXI/3qfZxaTmK0+2S5l/PlSx86rmJ1rPDtoOj3J1zBM0EGIVGNh/2O18xIPt9eL+HqdcJ6StwNKcXCImeBBsQu7VbODoLOirOFSRbmg83lVmPUJ5RY9PNC5WZZkI1UtjnABNEiwHcIKRBGuziZw1t0BSOxF2K6fkIV3bQuGwvxEvELTtGOcr+cIVnPvLwzDF+B35YwWd0mckNHg7vzP2CRvy/PFPvslnM/ozZMHK9vH88WKBnd9o3hsWRxXArQTIbhsUKPQRRp2rH9fvLdQH62TPyzGexjPUzq/h3N817ia5oaiEskuv78vA+TtU6ZWDQwDrO9oQM0S3tTslF62qbJpEJH33ChOGPI7z1zt62iMor0yIZq5UgDq5DhQn/51AXaDsh10yHGIbNJjTEYKSkLahiEykKOxfi8GL/MkbRHxXzN/FTSSQtfu64urw2OHL3eO6oJpBUQFlIIb1T8hBfftylqbn3uIoSBKglRKlZ2/zrPcLrCfr/wnlFMY1hHWkYU6rad7z4jPoWzIEqrQt8VM3XlrYyinuHSC2ZqNNuabW3JFefDLV7hxWPMb00s+vKeLe/MeZmGFvxBe62fxXv8xvY4HCSoWLRZSM9/uCn55eQ+81NjbHo1785UgRXSu7Yq5XVWcEwgutq3n+1ysXCjTxSW4Y9bsIHpaUwjeQQAxjVDvUwCeVA22g1JCQX2F2MYXYLH0pCpIcHlzgD+WX14DGISYEs0mXPP5+mqJqWnMz/As0clJvbijJ+wO+8W4AS8gLqkq6Q+zVOFCs4uc5vzAc7YbI/qVpz6i3Vw0p3a56pgbwfcfqPBPt0cZXtOW5EIcDEZncQUptQNOwEwdJ71YCcisvkfE5ZsCyDMBDirkBcmGniZD4jwZN+w3UVYIdEPiMn0DlAy5NFJ4L9z6n2e2uUkjQTWBujykHF5gr3NHF2sQohvQ+Oqg3cWJ4d7knbJ+3udl/0TAONp+wi7wr4qVGMaJ8Ak7P10QjO9ScYexkJ4wxPmzslpU0KeJlPap/4k4F0twyoiTeI/h+R1SGddkbeL/vrDi0Aj2BNlcUBS5vJUWOd21QdMQ0GIL0bTdrNd7815HDKGtAIZSAiGgRYBoCpv1em/e60hKl/eA92CGyxdDciLtqlHHS83uKFRZ15ky69w+5Ac4fzFQCdsngQ7q0U09uqlHN/UoUoEqFKlAFQpUBB9n8tPVdCzopi5l6sIvnr6oe8/rv5mva7sHhDKVKVKXMpXpQx0qUab1HeUffahDJcq0vqP8o8Rvfyfv09IFKQSEBsj8DerQOL0dtrViA0qSBpLNjdkl+Krpu942X6jQ3/3ii/JvIQFXNICtl0x6nSF2pqU2UZS0kJ2/lV0aUDed199mjsndcu81lvz3SDjjFce1EgUGUj664tno0KsAAWtM5UfNTIiS5k4vsf+Pk6JQIVkuDxH8fo0qnjqA6P68IlU5YZAHu3M9xkLr5JmXxwZnWewjdGfJP7Q3eK+XlafsKUmsSXJVzQ6DnQatkL2CFLyeyOS7JxQZoOI2TyS/Xrp7OMSQXBuAj+IiTfMjpSJMJ+L6odK84/NmQSpDktT/XlkqiApdZYPa1IFML9bc6KcJ/AeqRuSsWTcGEId9OD3PTfI1SKLSMHKnTDvbK4H/wEr2JnjgGHLBaITkNBIlto2JHg+9N8X5sY+54pWPgbhLMXZS9x5KImr6IcSST21B7OrHfprGF74hxXz1GsMWPiTDFNrmKMXjxbuHwyStjLFgPbw2r5sf4z1RvLG6gTiHhxRvAD7HjcV2rlAuWyemv7LlnOe0EQsK4uwOoQaAytIUzLcoH8m9R4mByrxnf876kwgxGqnitU+NY5VwNcLCWceFkEsWyBkHEIbUrTIaAAWUt/oNo/AdE1/2J8q5HyjED8l6OtDlDUcnphByEisQgT5RPhcFiF3UvyfImcd09PTwwE4aG4CK0VEoX4xjJ4yfprQ4dFLnIPWhNwRlLhdvhpM0MEfEov+jWHQJLhnnCHQnF/dScKDUu+FNDERcmOpvGubtoGUmh6Fl/WZ+7y2zuYNISb5OaPvX9zT3k9I2uzvkFpCAZi/vWDTiRBDrHP4yQBLhq4GO+Pi6sSp7DPBqQ6725DTyKP1ZshRhOvUg72C/+Y+RCbYXjGkmpMSUbgAbbqiq4+DerUswNYQNO1Fnu0gas2yhb9jlUebhb6q99CfUFPhMFH2dkI30wPNx1kiTKeyLxnSIYJa+IXI/x5VkTwCcCuuJn8QD/pxC8aOxBloW8J4dKcB33L5VVwMhS1Ay2xJ1WzE+XtT4/P5+Y0VHINGY9mamvnDpd1zIWjJ4lpvugQXcSq1XklS388CeT4MAqELuf0WQPrfv8UrdPDaAJgTddhbt48Zrw7H8V26KAcdWVO4KmMDIlcMYe/XbhvojtrvyaTajI24CsbucHKrHkKPOLSl93rLbnLkDbayJgRP6kH99bzHHTpLww2HFxjLrkvoVmXcxzd/vd3dKRyXO19wW7rG6xNOdMDIiToECEjtuTLZwcjvLDzpFxLFk/bJ6WJUujn8C5BJHm5vukjtcnX6g1fBd61l5/dXXa+w15Wnv5mPtT+TpaUVBibeA86n5wXFr5u8yLqfPfkqILaVs2NpbMCyvDa7Wdk505D5shNNjRsbyATUh/8Ue1vrcy/+6eis90sIjQGuVQk3N4ecxJcHzY8Pd0BCBX0+2Ij7XXV1j9klN8Dc5DYpQNuhu/uhW5nOjRwrghJE82rpHlA76HqzrDxaTRXjsNgwtXL1i5s+8PZZDDS4ZYUvASgkQWZ0aAJlwgMuxIRfu7YEAdawqWo5ID5WiDAsxxoYxRtktwYO7H9osqjUcBSYH5eXVPbehhuU5sI6T3mX8Y9TdHBfkMGiNllwhHLAbph31+gZnLZU0wnDpRszYjrcRfIYLA7PdgXJ8/buHh31rh8Ra3Dd6RUY94YpFSRkOJe7Zt82+Lt9WZPAvq1rK4GMCMKVHvIF8qEqGOJn1yyU0fOS2hoangltH7ubNAATPBETFZAafuS2t2f+ciJuqOW/A1WQDC7YEWCxIRGXDJ6niJ14K9lSmSg2PnuTyehn/cMoU7tfAWKP5lRgDyF1QnlOhDLWiO145HIYxWqMquGO2OCqAKDJybAJBmhab0BRAhKaeagDhzuL0DqBTx+sHSlosIEL977pAJQX417O9NkKlzkwAIMsNPXEhDT4uYZ4RHTHcP7eS95R4twPgii8hmFS3b+lseFs2LdIIdf0O3twIobNaAuimS9Iqsp3nAqj58cfQXMsYgYyNk2sildsG9gGaMR9nB+gPTrGDhiflAzs5XgXE9qAyOWYb5kGp2/iaFI4byvBo5G2zIrVUVTuebOxmmGPaG57dAFwnePrbZ28bC3MUcGcXiJyqIggWmvuCgFdAsf2fcdKfx2opt9jytLqNRwUouZ1p6jsX0FPvPtNHXhjvPgTyb7+RJtwKVLdgiUSndpwTyr5j01N1/BQdd5wlw3hcxqss+olbCQILVqgBq+tweJhbqRGkpw62zJX6ej5vro4alNPB7xsyZonF7b6Ld6P182wfWej9OQR/ZkE7vnLn1KDlDBSu1eg66g4xlxBaAY/rACNQpmcQbZigHyminok4JiLfmrXGQbswFr6vGbR4etXwK5/1vFST5zAQZQHawGUAY8XTY7pQWIDfirKI6/aHP2siRzQXRBhUenSi6gzFye1kd4011zXggx7S5crVfVG/VLzTG20mhCD+jAAooHqnay/FO8u/sdsVoZZel4qXHvmNG1eIUuy1sXhHaXW381Shi5/uO116j//0k54p8mN6661Z1/2Cjhch1svMLxqPyFUDwtEYjtxSbCIAvVJfcZS4/FgJAS+v6Ay6yy1Dty84PAR7UytmVjwRYiUcdlenrHP2NPDMRKcc35injNZU8X1vAAQnLCUEzl+ebAO4AlEOE/TDSQKh0QiQNOAQxBhMgMQnbKQSXdxsJ7ugxcFQGODHDpw3aAmXJaSVcEDgi7nA2phcCSzdfJJ8M7lHrnQZnduXQgsCR6qNwcUj5bDdIS/XqudX5rk6clkMVh4pxzvKi4UV33tljZgj8vJ8lq+YMY+OrAT5VJAB9gRPdYRWbguSKlibGWmE74q3RfkbKwZ1DOTEhwB98y40iSe+uMX+G2YRV2/AVJ/3SPR5jGjrCCii8QDzVv7ON0VpSDZjV1NfEr+0G/nL7DBRoxoFTPRt5NAjDYZMxnlzZbe9I891xPdMb5ryA2PadV9PHQ/XHTdNArY92ltz3Pl7dInYE5SNDThig4yt+FUJsGWj8hHFfyH49hlya3NL2hQaiQy2/Tgj5krK3BgkkasUc15CjDqtT8fEzUc4vgG3OO/xBudf9gYZtAU+tfKXqW4dBAEzisSjV0xsnFZ3p8d8KNrQQjw3aBBLS89M4dUUNXQkRpyiiDICa1jbckvyUy+leem2veu1D43RuQyRirvf+Y6F0xVfMOqH+pfaQ9V2/KB5dczSX2fV07B87GJTBaugNzNXROyIHQiKGZ2ZwEOiR+2CSdmjbCwXJu7ZpJfnEzV8+l+wqlpYBei3MlIo0iAH6n5bk+Qn2o4cDUjKtvb49EDxBWogkl4w1xNUl7017qxIH3yCe1hNjkWDxkLpHi/AbQlbfxUNgChlrYFlFGy7zB+vpLHnYXwYQx6Inmxou+WU4M3wf1IjyhWrh9jbM9gHoD1RM1RfcQ8Zv1iUuA6XjQ07zxchf6XMLmh67ad980+2+HPzqU350oFN3AQd9/GggWh3S/dC19aY2R3G08oct5KbAq0/twUImto1lgpx2pLsRztYgVE/cAj6RsbV/YFN+nPcZjrKU2te2nGkUJY5osGuIUurwGuHBADaqQ685CumXEw14MMtUUvgThUuk0aYYa7MC2zCtLpybEHYzCc8MGUXOAfSoTlpY8BePzxiUIjJZG0YuLLmcOhxUzVa/m9s8PW1wvArIXSTXdSHpV3jYNP+fANyspmvhdrdZdPoYaUjN8HDRdAKh0Jmpc8Mdk+TBByyg6zKzE83Kl3QuXqKWpHPRLwrdeySZh5t3tbnt7x9mRJIy92ytFJiCX/ygj8AkpF0exil9HUyN/COt4/t76Mwn6vI1vjEdYWmCEPABzWhQHEhDlbJthPGRnsU3RreKq1ft3coTGw6HVNrp81X8HzN2ghPrwByxYxHtvIXwmP+DF9y7yVnT4VYgudLbPEEfvFuwsNjl/5vQU/AGH/zsxQGc/DABOAj2NkDpnRihKZy7eomFN2EX/LXM6L0hdoObI7NM/tWnzn2V2ju+EwPSlS3/1Oh15GWN71oTQcc/Yb+6rf62VdINC9aeL1g10Du/71wP3KANivev9MH6JGhpt3WM+xshmFaxwAZyaxXD62eLL2vy+749wyJ0oyUHH1whi1RP6qHgbDeYqhlUj4v5boznSsZKq/FuWpF2cVDd+TTThSmVlV7zsTxc+7ysrrl7vxGRdaqVldEzuoJKta5eVYM+9CGbvijtscB0akxWkTS9oJPfdUmWU7Fs4HVhzCfUBuyF+l2IcXlnSBTeFNd5KFQwglE+HB4xNNqZO4uPquGJMe5xjtdv+R+9qq8ifsaI2CKjqfGp0Sx5jUeWntR4Wu1X6faEs7Xye+oWd836d4/97otfgTymaOso2Hse1VwecueausVSA1VMrb3ovXPP8waJQYNS2wVEmoO3THdtuXwm3XcrI5Z4vExALG4nE8xX4cj7V2+aG7ZiyN01OICXWlCkuWa04cE5lfSpRPQYsVbmM6kbun43V31g+Sj8VIswQZvywdt89ppjNjwZyZ8FhXTKe3/SwjkaWRlsmnUkTTi5BTV8eMNMRfNMfYPPWizFFA0xfAvL7Bw/8DISrZQ0KSkwNBmcQ26ZgBkce0wP0dZUyv9z2eWhXsxwjIr7Ivj1tMcTOPQIxyK8fde2MW9nQKxhlMHscHEyzQkw1VPEfPfC+a3jLbIEyPr7/QVW+G8OtaHHw0NVNxE3bLLCjgzke7jvhd0gBS/Vof7KKuuo4PrMK5lUd+iMqb4WAEj3spQehkZ+J3KeNMdVOhOXXEDPbBnkI6zG7ObTYml8XOUAe1yfnxTCOvtDMDY1zDIrcjbzg6IHM8TzQTfCkAvsnyGccliCXDgkiLyh7wgvq1wASshj4/3NcYa+YOcHDSSqekDTdSyylsiQmY4l6eW0tKcakIcnduqRZ2irHswmPfX5ooaiRiSsBBGZmcd5zROp4vtjzSTD8UFK3pWiQq1ZLQmEVYh9BRRpUUH2JUtxXFBQ7SAc+nJ+cWq6mWsocntsE2Nzpbr+e92I3QOSmnZaQaWnjVm7jdvNTYfE/POUOgM7BJO575rVRpuBdaRVlHoCh8mwFU8ek38ff1of6MivakR7vRgdzQvklh1J72TSKHN0EqVFGuRr7WVKwwOxcBmfWqOcdjXDQP0+HJiLVfry2SSbzZLnh3RtCnCVM6sy5YrvnAQpF/N2r16lp+yDyzn75Yhly+UnwdPb8/zoTAbdeSm3KrFnlam2e8PaL3hpslPlW12pXdcD4qCwYUHk18UmikhajeoRlipg924Qzwonn2sb+mKTZYMekr3ege14DHGxG8p1tBfwRJ6HczsCeeB6PAKKnayCxVa33Dwc8Ohe0LZzSQA4qCVGOjfa5D4P44SgZshhBcSg2ZughKJg5Sp3DltoPKe+WQXI180SGToTZN4pfOchA8V+Dh4nYU1jZAC1ctSUPCCDX4BtpdZ5xNL/zh15xcv+JA+pTY1GndBDTBOCNLOjwovDO1p3ra/kuIRJitDNmy3eEOSkmUA8Zuf7+JE6wKAKEfu37rno/cCUa03e6a/YMwZ64xmnX05ZV4Q663nIO93+2Y1+eXjIuvjeVHeb1KfVmYahTEiForGS/iMydgZNam5khC9atzNVBeH/TuYkihisF8no1kMfAYdFjjO+sES5g7v8qZF7KH2R/7OOnylNdZ8nLu5FEcWMNkCJzzVC/8QjEtMTCX32nq7OILyQ1I/j6RpZuwo9FPeN7mlG563r+2VYutzysel/OqfF4Jc9s3OMZwt0IJKOWNTSA8vI0jRH88/sKv96JNGK2cOlm6++vesqtOVY6GVwAPT6Lc2HvZPQy8dxGq5YhrnMoCzzXU7LI77/cimq/yuN1coXdIoh6R6faKwOfMIjsyPmifsP1aVJtnHGaNmCdSLGFOu1OWDK++/a+bynzebJAwh45LvHQyyb18os9/yENHGJFp3rfOZesjFhiFk35MUBQaPNxcGDs9iD4nkEk9pXrz6hgtllbLntV69Pov1aKJAknY0xeaPhEpLIG3IZfYUac/QAqzUha8wl+0KdlPo6wb1NxgftsONRNluH9wjLNhMVFEw6J8UnnwnYPv4Uk7F4w0iAg1zcT0tzPrASMXYjqU7djVG/0UBbMVi1/oO+NTbp6BjcbHmeU3+O8qHhxzcHS/VKslII+5HRz20dHiyW9P+nsnbB/1RxvntYlFeKwGcReSgvKV0SUGE5pJ9P9mOJQS/G5NIFpd7U0V65B1TiwdvATDblqt1DbTkY9EfQIHWRBTBsDADENGvXdM1iT1HR4Tn3j1SlQ+IQ0OniRkAgChQyetwZ0Rt/mLvroC2hXu4Cq/+U6ud4G60/SjkwIaxuZDdtvvVsKDpqpG20icMeR7rihJYjGx9NT83PdwAvT6PI8z4SB+hzKwgqQSf+vAwc9BZsku1Pl5neiLy7eNx5s8v4uavpKrjmSMtpbY83fTX1FGi8z7Cm3k0Eu4+3Fe+GBUg+ZoZ6Ty/8wA3ukK25sm9pxWZfJ1bjNAOVOHxTppN8CoMSDVNNdIwAEVZjHjoE/O/2VDPJJWfuwAJg67FJeNyvq843Fde5EOL3G89v/jR+0sO3fZigxvJGKikHXwaQ7YF3gkf/7IqDu7d+bYMt1ll+W10EF68NBDkLzS2NDNBrhGfG21wVZZnR2DorEf5deYZbaqx4kdneE6LA0yd11k7R3sqf3ZV/MFz5ssQmaNHrpzYafFVWjrbTp7u/CZ5unKVYJv3qLOyauvoF5W1VNvBabnmUWOs4TsWTcdnmFTMuPEpEmFmtQPQVSMBYUarP27BbN/hbC+dCal+8mCoT/v1oBQYM6EQozskyPQDAzLEibOEKOm11nPl5MxYDOtdhlIIPmGwh+B197sYDorzwaYAGwgFSwUIKThlmtPJbvl1q7CBViHEZUZ5E7V8c0YKHGwUAx+Bu/qQlUbgq+u8MtYiTAU3Ds+Lidu2UzK/agKT9z3ffsA7aXEBHMl6YAHKfLQWFJiCVIq051Yh3ZMjbG/LDvnjViivcH1NodYnh+7nk0tzcroLKsCTuC9+ux/d1eEtv+aYX4vWKXu7XNztJwnusNuNZE9C3mzxeZo/TsLusNnFbRgU76XXF+bqoGGSlhbvIl6Pa5rfvCpX78k9WX0SSYSW6+3S6Kkem961UO4/XbDWr/M3hEG/iYDtyWK/YPqn7+G71flB0Q7oAZbYHBOyRIxF8eeVwm72/Ti7iB/Ut7eE5UEkoT+si8aSaAMZ/C5QwHok/wV8InKQZuLVwDCh4297ix+FmqfFjs8SiMUEgf/2ugCPYEKDsYhauM+bCgESAbg9QhkAQgydFfZ6wpjuDfsSoC250/FPF0tEoqsfxkc9S5Q6jNPbUWZzFbmjjm01sDRkCmuGpXDWBZ2dRK89jE28//EtDYK9GbltLuCryMVQFeSJYrgQ15a0ibnNHo9noxF+TF7/1szvRWCz3iYeFpKj/QtDf81nNNNL6w/1owkmj/C5GYcmp58HHO3FXy1cX0RuufU2LzRFLXM89FcBLO+cM4Pn+48wvwXFoWi0RdJe5huXhVoy9XdYetSTm5GhGfN1tKnjm28+YDmxHEeNJxtAQcZWncBNTtumedzElabLA4ptFXWqK60Bhlxa7ydvWBaTe1TlzggAW/KkKMD/ZqCB1BB0DVnXcG7GRt5uHCDpbOsb8PYpWzPgSnihXzA4RbGKtnsTRubwdWevSvtwCZalWrmdVyDi+pyIll+M5S6Qa/Kz6TTomWDAt5KfCBI0jx42ZJt9tfFrkjvde7ML1aOIyIxfHbA8D2+IIepR9WmuJdsrxtopbRtP/hArm+pfZgCOSnFJF0CUQFzgGQTv/bJKc34QvoiowTYByokLnYvff/PBD3vC7bzrzvlca8v3sfZ3V++xgJ0xm+LhzDGwgim1PaxZZm6CpRvMrXoILvqPh+xxZsfpOA0KP7SgcQmlRYS469LElXH2B2vBq4a+gjcHFO4OBpOMLvHo8u+YxzSKj5cd/SQZrSy2EDJgsWMoBR9n5vN4UfeZLwtMq4KuC68+qrt4dX4Fxf7EVWNRWbSeR3v1n8GPkX/ouVPrgiY3yGYvugF0H0FbYqYzL7Efs3yuZtcdKROYHUyVxbx+1dhIG9Zwq7Zq6Fpnuk9VOHzVoE5E4F8ln1O9j56Pbdoqlx65JJ3ja7f6+d8N2hxIob6zR6Uo6RzpVeKJQNB8JdX0yTa2oixwb4oEPPKSFrxE7P9f9NMB51jCNwB7pg9K90NjS2cC+6GzLfj7ST18hnMcm4OCxFSXYE/ltZYBNloN3b6rJST2ezlM6PBGComcYu7Wi9UUzyXUdxKmoQ0b752SosTxXZne+42zQ7gr0C/LeYxEyVBbRGWnoMIj2n0OKlees4G+56kzXuT/iu82zoZe730F5jfddfQh398M9P504wtaTV624xZDvFqJBUyTBbTwsew6aDiocWSyDuoQ8GsyCqJaAH6hY8iPidBh2mDtnl2onpHax3CRNEHPS12AsKQuftmiewLY51sawvyNodmoPF/cyIoGJBXORMSiHUwLKI8ERJyPyUrsQRYrqtN6XN8WlFsXR8H9OW3S05CU4tWZbsCzDeTsvyg3r3OC23utLhb1NPv4ziMa2PBL51Tq8QvH1+5/z8GU9R69TedoekcqRgLFOO7iYmNvfCM0u0zcTwl8l0VnrVjg41SgAh8rB/CyeB84HDzsS13Ji60vGXkR1e+ftq0/xW9t6/8aPav/paZ0PzS2VlwF9kNn+1Tm/tnY+zNsa9bmJQ1MywL8/qVpXOtTc05bWD9mfkR7xI7/Ks+Hqvv9ReCijzf7ZyBHuP7EqrY+SHdd1qIDcb1bDnIrRXXdJauu9v/gJ07G1YcNhEBjUZzyF73Ey8x848LX/tSVO9F8g0HEh3TI8qzIwnsi85zYi4EiLHZnFgZvFF1oGN2N7l+N5RkPnPyLkDF6HPWVFrwdQH72Im47gLFb59ixBRqAXdh6rbmCX0Qmc19J4atPHqOz6m9QEeHPhQX8AW8DmMP2YF6rCj03ik0+yk7tprcifw98iTyIv1nt8gCXVAc2Kyecbum+xSnN2kzyFCvZM/Wj38IilG7i/KoFrK9ZgulKKkdJkc9qWT/NsuryJ5t0Z3UeB1xpmKTeBxhjqJY0uXtGvZ8K/9bn/wRW+OA72kBi3e7M5VBK/2n/CxloB/V+zf4dX/ZbEcg3GMGRgPdKDQSVomknSPh66zlxmHkwwNfo61qGy8IrgLDhaGB/lGAI7r04WA9glXewF7WUkjm16SeegpSH7g0qO7MtYHK+8hjl9Z5Xjap5/5BzXdJySIg/j7PW6OsxDIh8Y6XRJWbXVsDx/07P+yzMCHau50IGhl4wxlYbxeoQNCoLZbwnE4Ug9GfO9xbuT3rxbV788RpNg8vOpblP8yIKBTC/geebjdEKcaBGrIryhilh49l4tqWg73j3h1RnaZC7dBYAVTTDwaXoPEK7LSFbkcgFNjz7JXKyKHrDerOyVjjlFwyq0qJTJZYbJYJGoZ+Z6uDp2JOz3bC9wA6dRjT3MjL3sV6Yi7bVhW9SCimkTXw3FSeod/VYW4xWlJansBD9iy8xUUOE72+AHcWr/kJZ1t9+9b7Dev+MlvXW1zs7MnbNMEExNjNi0GgHpe9CVVhNNI+mevHP4Optme5MbqJTabkrkspZ9rpenFv3kmvpejE3U9TRW7ueeb3N6wDzs6ET7GpQFMuf1rArAK53FXc7+fUMiXKCP9FnIejSagvmR3192ZKfteC9hMhVAYEnyViQ1+XUTlweq7Jvr2Q1L0QaX4gwSiDD9YCZMgLnGHDjm7sxYlideZ/jzkiJvU8h+svNxWNxme0Eq8SPR8+z8eMc45HTX8wUF7S/SIBIgLJJ1lfhyf9KAbqPE+wIg62LeAvi/KcgNkHbO7f5M+VtTmbNQmAAGKVsFj1GLWC2YV6WcWpOBmw40sUvZ1Yf3NsoRL64Vv5iYc4iWpM+T4tnuUv0LSaqOX2xumPfzyLJkOF9/ZYn17e3n6cWRVeLYbY4Wvm7c69g8pcfv9gnSSsOlENWP7L5OEEqMA8qMPs8R1WYg748smqyEjRorCdqlCIX+cfHuAZIfp9K0Bv//Hvqjy/DxYBZ1x3v3T3spXaYp6O9IUBT/WQpIdbmjO9yGHIZa+bkPCNfU2KnDtC8qs4QVho3F9bPyR2L8TLBi9blnsCYoYb7ZROMAfudsD7doOFNv4PVp/4Gt30Wy1qoT5/4qdiae9NWf5AvH+TxX7/d6tNvj/rUfZd1fxoknJrkDJ4kA7kfRkywv+HyzNq+MD3hrZbsJZez3vSczrbVD5VEHoReaXB1Qe3kbJtZvBheo7BSd2MUu0FWOlQWa8dr1qk6YWbVVOlbndp5ilXwZdfRnxQLV9CCy+nA0hZTHusdvAJF0VTUdSh47tQjXc4eelfhEBepTt4GQ3eJ1BTMPXDry+PdaC6tuflsehZOhVgY/Tqe+plCRfimKg7MvAQ7gfkwJT209cPS6lohPKuhsIO1jpmOlZPz0C5a/IEgy+phjy8YoXnzXlco57Son6FriiW005SVyT7mpl9TE3XeN6wrPahx8ilQHbj8497u1eZ6jH2rmgq3Pk+3gY4abBIV+cEh4xOOw0lFc19xtBIXhXEPzcwd5ocBcVV0LFWY4m4zocX5KmNBCKeHi8F4BjW4iV0p7ts06AzRkQmacVg+36WWl+8NzDO1AWGa8T7R2zqNziYqBxv17fm1kzKiGckUgGsvRLxEeSfB3aGX2CKkdbXtolBj43RAUfjSY8S0VNgksTQACss7iribHshVPYGGjnlmWiAEMzZ6+U0rbPjWKlI8r9CMikP/7Nz4oxaG04dosNxN1SfE1ua6pSnlg70PI42Dca6bQIEUTkO8rJG7d85qJg6ONHMW6GNbBoImPg8UoXA94o7VhkK+JJAiHB2ZClckkeY+FBwoRxf3SN4BQDrj2FDVwF4PRKOhYoJogq90vVB1tRvDcamu5zXc03cQidJEsShhFkxPnxr83o3AbuKaS3XRWXh1toW8WRnm0c7yjA81584tFjG+/LIyveu8YSdDrDikTWnU1GCwGFwIfD7GwPg05wLyveIijgpwEqAIL0PqPv1E/MrdrjF1IrHtYuzNxkeru3CeXtBMk2S8ry5bqi1WHVlY3fcC0pHSx9LfHDu4CWGjKJ0IyZkLs/b9HfMPi9DK0M8rtTY64dRZLOm/HTl5ASty1RtC1MdyogweJCBi4CKgJ/iRFJ1n9QIlJRHSaCBI7BegZn5aBaKIqwavtkdj07F+IsLsuCCv4K+RO6zfQplDs7eaS4uGn8U/rpHQYw13JSdVS7X06kc2H+Vjs86xyRrFC9Ir6QsTXE8+DqlSlky8yW0dCeSADqwfoHFKcj3Qx45OmBcR6S/U0tZrf+G+M3AKzWlpURj5DJFss4ORSJXX9EHb4rKStQ8RLhiEv70U8/pnJjf2xXcW5kURbyOrImd9yM4342GWecPYBAmYwg5o9VzW1T1/JUHKsftQVUJMQ/DSq0xCljI4L6MO8l9fxmHqG577GI1UWKHz5MedWDTt5MQ67C+VSL7cpsT4plWZddiqhf9IqAjDjELfEYkpTUYezEvWPzDK5stGFfJVTP0r25NOmWMrY2Y06XoHNmf6q+F9/TbuB+k5QHNU6Nb0piJWQB217x/3hUH6B0pUXf5DmC4CxRBh8+LDZ803z5VehJAwmCCyO8qsSZaEQKDIG4oOFtSdf+jzh36kL0F5ziZdp2n5I9hICVPoZCaIJ2HP+HKSIggGmygwR19A9DAJ3M8nzLdUQmG8ff0iDfzjwXDIgUNsyaGfedK40s6RN0mxJuYFC59GjyZYtvCvksTRVbINqUQe9fx0Omz4ncxlEuOImq4EJnbWXlCtiScf2fzvPTj5vH9g7oU9cMFoovxXcPMbggST0899+UcBUtTn96BLakMzibj2bPa5ggI5K5NTapCpAUhDddNgKNQuDusxKJ7WoZCudQqmawAcRjSVtiqYdAbxNw39291d6vTygegYWMipmrfBKNMG5n2Qkjws3Fz5pnCeix/8/ljX7D56/Kh7r3Fmx2NUCdW8llghyrxI9Ou6gz12fMy9lHClOti5dO/ODu4PiMWjCHYkcFafJP4ZvooaWAxAVPwALUZxy4eoRtkmARAI2lbe/idzcvghlNAfZJg37Os2g1qWQ2UZFT0HYyz09385IVTaV7d+3FsL/IdcJU0wQLPTydtC+ITMwRUi/B8zGndNhmXq9XM8Z+bMnJkzvzXNH4ljTtqmJ75x/ypngKjSLGPgVqUE660KI2ZQdT2TLcUk9Lkd5RWu3h2k6Mm+1sLioJlQSgF2e+Hc0eEjUAWJnKWCVD7JU4W7l50I+kkbteX8ZmrlGAo60eEyXDbOmreBCzILHUtwKhhnYeb+epwLBzJXOVO7ALfbO/UM0j7d0ho+n4Np+Nwf89+NZX0yS+vnlrqKuLRoNlIm6/Ad8TtgLWh2EbGA0/x9jkLRCp07mIotovfBSMY7nr86+llxG1zE7LRMNaC/2awC9dKGNW8wHaDWzP2H8ekEKo7dvrK/1VHb0IiZ+56/Eg+03IbDWxthw8BVJ2M7T0vPgnRKFuApu0RSvf0FSByBb0t73VN5V2C7dYhJu85sRtAVaoGcup619q1onN/2KGOSCxl51c5E09a0XT4pukoCzbrpChjC3caLgiLwmo1d/xfRZC5sWQ5UBm82+7j+LREt+6IgPnXbZIZoM+bYjXbbctMa/ei21QwDznf92+TWuhzhKz04EO/7UOGU1791Tp3+VCAYhFne9hguenYSLZM/lwEmC2u9Yy9fYZH4Vs+kBkA6I71OXWuSmW9kIUajgXMmBmgurZk7MI3ZVBemV3Jhk9FdNXchCGoy1vSJvG9K/OxfY89pNA3b4LqadKgAfErW+70wvNfVIGjnxa9etsyCdANiBzzye6qhREkBNcUw3VfqRHwFRu+HT6Dy8fYXpTTuIxeLzbBUU/uyLBEtpM+W5Y+Qh2oqMRBFDBhxJohMgpTFnJtYDjK0V61UK0oSp7JXB9A7S5a3D7R9oFfXydftLx6gNGg1WIGl2qCH6LiCqPK5wYwhQ74BAHZdr51baPQYLuF3F6FUSLP2liV78W9II+SxwKCp2ol8JnHo7kG/TSYuOStQKEjAnoAV94ABIJW5gTy4pL24h1o8UhI9OF1yIxggNuUsr8n4FkGtEpw+0t5we7DbSpmWrd1aoNa/NAD6gWrvkWWf1MQuz2Msu1QTVhimNQ4EPpyh1KlmItfQcZNkQbyTMWxC8vMkENSA4gudBAz0BdzRPEz9ABqZfphRZ1u3sdIfWJvuHuLeoVGtXQlbYXiM6IC4qUNtqz/aBqhLtNllQPFkZxiX+oHbobnIoEEvgxp2wrwJ/d1W4BeaT4tsi2HazpDC18K/zhD+T/3PguM8eP9zEjr9h9bvL//T7zxoBP7bZEIENv5PSeXTfF3DX2XCbm8o5PBn11zpaHPQd75A+00BqE+yh84mz3sJMdfgyR6Nj/lJUm1xzWTuLIo6NqAs/dqtjE3kr3qyGU2d3vOjsCJaFX4T9j+1d96zcP2pfYNgbHYxPWqJq82UaFON4VsziDos9pokWl1pBy+37JgJ6sm6Du8/Lm5jU6KTFuIPXRZ8E25ihqtqdTp8xszlJ/K3zn43Pf6Ttqj7obGlF4D90Nk+1fjrZyPep/oUPN2n/U1nZXNbTOSd8/o16vcA/bzWGp23DwSzTv22K82TZP6c+6MWH5s9T8X7o+Mj74PdZ0Wvgp3teA92SqexLzg0FyuDA0Z+nI6Q1QtsxeGu8E+EdsHRRha2aZ+hXtp6Gfw595Yek47uBqPWEZoiZVzOJFugfjn67KdJus2n0Vw4r41asPV06e502NKu5nRN3R+nmJXziBzz1yPD9fBD6OQcXyESEyMCT3tqh01W2JLDsag9RI5ru1vY1pYMvDVtG3can2TTWqDdLvRXMeuIBjunNRIrocj2kvlMubqXa6Rum4BmDbcbBF/bqsVhPdi7b6DPL+atZoH47cHSIT2iSzRb50aGIeZZMfTGQ3uimcvozrQqNAqgcwln3eiA4wdoPLV0Z4jWR5ZPwKlngeqKtIar4Vk3FB+3fVzaQIjjSVuUpBPsCEHfMALC4vohohx+uaBqGcA1vdAA+7u18BlG/jYqdV/uglDSdnTxJI+ysS0IoTGN/5bh1F3rIdfbDzxZaxoCO9Umn9wGd4k0L5+ruzsV2VyeXR/Y14IfxG6eGxpNt6liLc/zMq+pYCne5DiA8nsp7hwj0AcGZ56pJ7/9YnL7UGHQb6JpPx+OT2XPRcls4zwZYHnMFmXapsd2TXL3ILtFKfvdHwofGwrNXflQ7D8bp6EI2ULjU/BlJ/hsJ2EbanGvuLjVugF/eBZcL4ehc/HfRbfQ345eDn5lqgrXPp6WrphzI4kZLQ8lB9yMMPPJU2uCdbBNv7ax9ec+JkMb2y3QylzGKWrh+stYgVKD7YyP3OSZOvruKejgNXdJktRgxWJS2xPw6bQ5vPDUMrDjHm1BeG78pZfDxABTMFfgkRKdVwF5au9P6b1zGNi3bdlSyjhuaMpSo/y6gVUe4XBu9O6PzQudUYYMtv/3CC63ojJI51R94Nn2IYqi6q8lB4t0HFu9wqN74Z849+cz6FLs+dGW2ZrD+8JjtydrYKm1V6Oj4nMg3+NuZnev7mNc8RwIkONohAjE1U5mKOTRFV4OyOjI82ojNgqdsWZF7AjzfBYXq6U3UyaLrJXkgVg+TqEh3qHgdI6EGMspj9YKEO7FKjckaxwGnl7Kn3J9n9ijeHDmTubtPo4ksWCPD/xISpWFJ+v2yt7qPiToUFZ6qbgfVCmppwW843w6WUhAbprYx6HEl4uvxyuiuEtha8QFvcrDNzfy+RO96mb15MdHz+YosiYlSZNadIodbVNbdWjWqM23bx1yEH6AhJ4CwXIL0UCRk/PJRBpx8jFNTGEtK+e3sbWUA0+Cc8tjg0J1DGwPhGZ9wPnAHM7/WU2hH8zbjSIP/r7Y7YT+CbMC/X6OEf4cSpa/r5+7RjxDGk0JrZrsSIKvz3DTdtk0e6Qc81UNWnyUXdD5Pb+f2BKZxYs5Q9xuECWJx7Ers3izf3Kxqm+csUQkL8YKre2SN03ecIRMA5PsBCzpgUVSWXxtPK7nfvddfWxa7c06KfPiMuWK0TfnwfI/YnH6BEFZ88rImjJqRGodr5iK8i1bt4wdZaKSRjJfywYv94H7MA3LlpXB/PWLToGCpLSRaHmylVodY9yvWlFCAhwSFBrSynisItpKuiLtS1HesETQVFSPARkLFqZIKh8/5PJrtzs3T0vGScl9WBwbALfVxagUDZpIJTfQ/qO1Nzn1UczQVxY0/3/WOKGCY341gX4FF1jlEYZjZZTJnCdHVZqhgJJHa8C67aNB/doFYM0ztmlslUYUVdDW0kBH7W0/V5Q4M0qghbSqtSx/ryqNRAXhbFFpHBtaGFOXaVqybN9rPdkGfdLAz9LRoI2vuVwA+q97Jut1qruNi9eSkkwypkxeImRx+8QRp0mRxPodhVxJci+u49wd5GRnaixMXqfhMGdM8Wxn5jbk4iSLFrv/ysa7u1Fv02lsA8Nurc3LOg7yY1rFEsHs7nvE00xMD0sDS3fcdERivAONe59YupnjFQGUTS3DCzOqEogcoAaRuS0yHwbwK1KE/gmYHp1SMsiXEcPn+egDutjL50o8d1fcF4B443HtnK4kk/SE9O2MWYjjaQw4Yka40AgqYHg+hDysbp4BCMA7tn3mWaVtZR1TDXw55n3dNJgmSAHdmCvp1XhIk0YQQhR3VSqmyrTwoY9aEhS+8Tecz2A5KgBjXqp+ayvokXNAf/OKIuxKbrJ+j10ypoSZLVx1xVQdLcmBhsQBknymbtnFLpeQUe60UNjSI38yVQC6DaODTzcBUvfXYZQwdvy9mbJ2F/H/eqseAxdow2s3FqUXmWncyhPiIYB5ng8iISaTNVsm7nTYh4Npe7CtA2QXLobKyI0PHPjUlGIwrJfT9WCNiInnOTgDXnABS3CETnXvtGI/B+vMY1PBhyIvZTYCT1mZTshS51S4Df3oe5Smx5WUTud1zM2TuFSZ2zfDKMY0socB6nlhrCecr90xRzI9EMynVhHepygc8CJZM46SzxzSWVmZlb8aZ11Vb/uVKWhdM33seQFOZeuvduBArnHHl4jInjMPgsFjKSyWNnLunmfj+1zsZoVrPyAXikhS7EnEk3aurbDsYnAGKpLT935KTmPO51WDl/Ep0IyB6XQnr7B8jr6Gu+ehkoehJ6tZTaLi0s6QDWKey7dQ811e78R77S6X7D5rPtvj7RTgIaeNkuwdiywlXRunwvg8dgrvQq64bkkvYVIadXKI9JqLVCuTXcBOmzIPgDJcLfyuz9Lut4Rzd+fWQJoQB3mK8JEC5IN1BTamofQc3q7Yl/pNhrrbPA9qWiSJ4gxzPkHqD6S95BJSEJt5WWA5rJmYK3tS2TLQD//4iTNuN4wQhYwMrkMoPkcF99CBNaLMmxLai4JinLYaMBNT8pCa+Js1IHsJzpYjspHNcq4YLArG1PN37UGNlT5ER8DRaf5JC4TYTz2NzFKV0PchvJe8TzoLLSIa3k3w/mRC0jyeD9NZSouY70Gg8bOxFbJXNRMke5LZIfWDkjEad9pkZaH1VaeEFw5wwi8xJP88oSEPMf5YzoOwcSViQ/FNSXK7gIFFoUA86LQaL9bAArqfTzul6HyjM0sVv2gQ0AHju6DEKRHZhO4oBARKx+iy67vjFhhALjlAGb63/tk5MK/kAfM/NtxsDdTgOLWmmTMfmZCkR2YR9O1nltskEJHMnh4cq+p9IHorRMAh2mrcSdVSU6QKdZreWvL7edF0SIGBvn/L651m7RoLO1V+REF06kyJbkmYcWDDwrI9/QPwxGZhxUln7l/WCRpV0VSoFRaomWeWm8vWOtIKx50Twkk2goiTTLIhHdsjecxdHzLl2PJWfrQvVd4gYmi3H17KpSaA5yXjh5UOH4p8tVNa0qBt0Dupwfohq5qp/drBMO5PWmfR+EmL48GIH6F1pQhkGNAt9tXUqoKAaPf6IQJbl67hPAgAku1nNJn1KzV3+fkzskHhc0LbwKyJ7XQ3Lb0fexkfVa9c825gbzDTeezKP05hX30DojJZ3B6W3aJ8hCgR9cH4dICX+XN2GL2KXrpYKBBavnBBFJfL4EDp5ol6IpPSGvk0aHuRUKNiB8KnhHMlIJY/F3mr/GdyToQ8jLmykvKuisy6r8UjvxQeWzoMZxhLsvlbt1ZW9lWdatp6ZxMzA38WMnVATmocdjelg4loqVqzGOMwFG0ARNWz20qbWB+z6SP8LA+mExwjNuYkwWcnYsbg/f+4YxxDLdVfhRkpdlVNuUVzuW4mgrAYGB834vDJMuqVs6YFm9TK+sxZqWvx3xsFNjHbskzRz+qY7M3WhwtAHJWF0Y5XtprnpNMIp5p5ULeXykPJaOyvCqyWv+8uOeLMwijqbdmcolCblordUqohRYr2T2kZpM09fS8K7LdCL3qjsUtXi/DdBM57BhIR2y+H8HvH0Xpdh28LoflKZuqb63R+cPgd6jpTLiZpbMJ31v0uaWgZOK3rHXN6B8a+wTQge2mHHu/G5SNvafT2LtvTZ55RSewQdcYZmE9EF1V6eprAk7gpCQ/ShtiyTguTu3LEGuP9ZTFkQKbKedGsYyqj+k84jANDMG6M+QqAgPgnLZ8oOSLzhwPWB2tHhGMvpnRg/ERMf8eZ/um/h9uTsnz47C+98+8LxhvvINCbrkH/KyMilfLLpGht+DJFpNx/MHM43RzwwUWD8I/4XyFL8NbbsFv4P4T58jbtZdD/8Hv2/KFpycMRygWDwt3nNH8vU+DN5xofmB6P7azSp9Xlp/ZW1eV/jbYLS7ji/6ibpL9wXxOObX3wU7t57zyDc2f5hpJ+prq8vkW7YIkuPAKPwfLpw+PgrHL8u+nLP2mNuh8aW1MugP3w2Ra8fVL1qR4Hx89T/qXmWrV2dN4lFiYTL/l8V7ngoGhgy/1VQGIltZg0ysPGYy2Op7rwnM4yG0fkhsRb/QqCLrMlCxjWtKXM2IPnw3ubEmGAJy4uNj9+sHYVhX0EjD1nCB32DhosylbBIbSmiSlTHeMo+xqb8PyfqXV0vXCtJjv4jDHjUr6v0y60wwhdPWhLiCq9kOHC8GTPCr409n7vBhU85TdFmuDBOo6Vr2H99y6f7/QK1cDQux/ToN2PEaXVedCOtRtxkwgDi78IG7tusDSWIx6Z31D7FauRuLenyRFMWr11Qlhdnnz1E3HR1e+m//0T/BHU/XBAJlsa9POHzvapisvRP22OVPTDEM74bIrLZ7jK77TK2bSslCL4ekC4YBUUmyJdcJQ7HDw67+fzqEUIvDRX+ba8Nv2reoxyDlevSULjGGa/rxXnvdpqpkV0jl/X7TtU61qX9Nf7dRyeH/Kezb47tsJHd/xp/MrkvptO4KKcOjsQmBz3o1iyYKbnR9xMoarwU3Qyw7nzP+etNtXPXSqkcXUat6MnFqGzS6YtHZvzd6UuNxQOS4UAOVgJ1drOndGLScAMcAMpubfhIdPv9UYF4gbSaKr0mmnEeZ1OUN/lAgcOWKLG1xf/siNBcAX4g2ZGVLlKLkHcH/u6In4bN47hVMjI+XexgP6vwNoUonhwvIre7TgI9XjIUmtQP8oz8ZXYRvQwOKmL6BQmxSxoq5jqyLpCnRDYiRdUxzevb0BXwacxp3Jxg8USk7si5UryPgPcrf/dbYByBZgF+wosXUTYiEJgPLZLzSqueyodbSqkdxjyHYggegpfwVOY3zAgqG5T1SNkGID/Snq4lh0ptSwFsXs04BehtKhTRzEoMQrUQSROQpECTGfhKs8Z68Q8B5qCaExszU/tWPCKGyGOlhWogD5VqxsR5r0vcQu5/O5aMkxQ088tOSl+XHaC76AzXYHV2Hem57NmIJfhK50rb6fchT/t5pNjAgX7LbBMukR5RDA2iTgm3HudtF+j24+hjQU+MYqurWGOk7udLHcVIRSz+X4Mtvlxm8pWWQXDqxU4zg9DOdePIQM/Bft46XkyS3V9RfFxze0l7ArIf5/+I/XnDV+Q/kcXh8JPjV6cBBx8+kPjyC+tcvcjT/d6O7cAe6W3lwFJKlHf/ioU7rx5SG/T4y7LWFVJWaiKSZsIAUQjhLB3bHLMV4hzxlSPvyg14pCq2yyFf1/8iEYFh2q7w7GyIjGsOtFBLyLOwoDS1VzFSohgvW1Yb8tRCxYlWmXpaNkmyFA6F25EIJUNsaW59efJZyOzdurA6wMWezglTzwQUc9Ffmt4zwZk2ltuHzinMJ7A/fP7rJy5RLPH83s2TU8j20cT6srIy32dD7jR+g0bnYvtqiJllRZpYWMcaIgbsKAEXh/514qxspnF3QoamqdLZdrWRstg7M6Rnw7EudktDLm1HkO/Lmhx3ZZfKNwOxLnZbeJz30GG9IB3s9uEHzULKAx90bnZLQy52SzMPbI685NQrN3GM3ebnbk71jzeCMXabTx+n3+a64rBEMYUstmJSTmX3WI0qZ0iRhzNrikOrQqbT2lcT6FzPi80xS8RE5emwxXdB7PQpPC1tdCo+jizWeisejdzt9BGtRvs6p2J3BLek/7emKyRvC4vbCwiCU2wgk9oBujr6FlwwXpLz6MbwX9Gx0KJajA5iCCFKShuXPuBF/iZ9iQyLTvYr02EMobW2gWplrS+x85ucD/zILxEM4lHOj1a51Sp/gief4EqNT9bjGLGyfZMlNIw1+2oXUAF6nxcQU5xtE5ENWVU92niFW86HWr2roQXaQypiBGaGnaWBDsGAjOnRadAh0c9a1Q3bmGItQ7yVYSluMri2l9Z+1DTV2X9X6/3Klr/doj1zLJOfdfwDaO9Lq5BuytV3xQN/VZWGYCVFl9gMJvLtY/LlyW8eY4oiuioNmGsGlraNtWxJxKKy2/FfYg5HSqdCiFftR7H4flYb48M99Z/KBwXiBenGF58v83FUE3Ni17BL4bVbA9aczGUKx/04iTo4mQcais6FwKKVBgHj+LS71tfxVSWf0QPdu8q21yvoDoz8MJqq0j9A7YNrvvXP/5uP/X1LDH7UzOwV9jOm/buh5jZafeCSFZ9wOQ+MNW+w9Wp2UXvxsBqvyHV+87e9GVYjYk5uiXYff3iJC3EGCeorlZXm2aVqqs0y5Ccu6LXRPNzI7CuHJraDmyPmCqcRFzDQCyM3Pvum8pixTZKzXR2Kimfb2BFaw4GVfvr6DEp7rypnq2JF7OfJ9mo14ZgAtwpNZxOxWht4shmJZ+ql/l8nG/Lzi+w4N8uBWCHuMq9rOY/VPQQPdCsMsr0QS9uUQvRfaC0uhP6A9j6tE7RWXSe9eq2AkCGhNP0WldD2xV7bDPJZsCUuZ1h0AIMn8PJNA9e9WnFw/x/gYoqiexBKwchTitvuC3qpNQwc/Lu3cS5bQ7OUt/1Hxk/8JTW9n28mRphlXWrhp7NP7U9oxeLMfd8nWiGAAjmSQiRMQuQ2QAo2HdV7KTY6wexdahsFworA5nq9qHH/0th6HjfUg3DODMCtQCtoMfflzH2WrBVK3Z94Ec59MFNyirHfULEi99p2RNbxvKg8W5aUEhiUZxbXLyQVO/6QP8WS9wQtGTZ9O4e6ca1sWKEfEoKhtVsB+HyKhbR7HrxBR5JMmYUK9ye4L2OWqMfVcusglqR2g5KHkKWBeLZ2rJTclVuy8Ip6igvhdu7MYuJSCsDZ6n+xSDOs8lVfYJOr+0S/0L4zAgNOWF080+tGhrCXSRAmrxO/RmXgW87p6WWpSjAY7+a5LNUWAeesFYccTt70I+Zw3BdKbtTgUNZKT8PqYT4x7hS+pCsH91jYscWqLbRBZzSLXqxlgtYz6VIH6fAXkNls9zK6I4kD9rZ+cgfWKEZ1xBTI9C0nI3ISDMQfe6evRj/j6RqVsAJvL9mrj51fRdd/VEgtvf+NXXe20j7SA3brJGY9bOpEil2ktzL+YW0l3vuAwECpEgtiYg8r5bt5API34m9SPh5qIDIfVVkdayKaafYSXIv7yw5VDurdHLyPPeBKq5SxUHuuTeo9ZyN9gNEreeogIjJ84AAAQLc596Bm6hRD8K+PjiQMWl/OFJ3DB4E51bF9aYARLRepDkMx9snY5iZ1FcxNM//JHd7xNlo3EX5HCGN5ofuOMaBRIRhY3t+/o54frVLNbdo1NPrduA+ufJ7BvooZhg4InEIQhT7Og0nPOR1OXEdc8zVF5mHZWeUP1sdgNw9Xli52eWUzSCuZcXEDpkoMuPJPMg5mcGJjksdh/0r+c8Omj55XPIs5R4ZoF1b0GbP/3c3F2xL7i/Wcwj2N2xQXBGFfdkaSUqDIB+FbMV7W49iN41El00hXjfZKDgWAwW2TjYl35FZFH/bs+YZS5SZaEHs7gCiYEHFEVcMYHCuYxAXorRLix5dN2dNJDmZUSeO3QX0LshS3XbZawJXLGnqW4Tu5QNA6YNQhRSklIW9KQseq7wO/wtC+MZExdoEMhJFwSgkUPy8/t8xM1EN4iNmQQgAL4RVQxcBSw8ChiBB/rj6NU0htVOY0niV/0asuZivBco7amYCuE40hXl2HayLGrGzRSb0ekHlN+wLBloP467VwlFgULfGOCRBSoYKdzYlfhKISMkyJ1frNkM1LnJ1C+f49APCH7kQfbDkj1Algmtu3MnJnGdzBEfgbrSKgQKOdjEGh8PavEkFb9Lf6ke65d12dmrubgQUUugCm5B8JUpyTs6vv0OE+wkC7rIUC9aatqK1cWlxBB4uIG4Kzk3nfaj0FVBEIGWBs2SnVnJyRu3KXiHumX3wunCLZEZ4ylVfNH2Kpxvic2456Z/3GvH5hhUTlt8S8iy/z/OJldfMpq4DDgjGS6Gl6cA7zUasfuLsWHyR6q2paiWeEPSxdJDMx52m5hXhW7aemGokzHt3hInvBqNatxTLHM0ZFvwgc2GlNqQRIBGT6GqGg5CdB7s6qI1djLjyDhrg3k/zFY7B4KyX1cjUukdtWnwLF4whyUAfL0nRkuT5v9NByk2Hgn5kP/9YxPa/M+Gr6o1NrEUCGKSw1KqW7tKUO9y6UoFZFwxDC2BoFYngVxFcO7CrB8A95S2KGEy79pasY/GA0sCsg4MSv5Dd+jkQDlsCbLDMTAQCycvLmQ61UTut7uOyCVIduhKrYFIRIQXwJdsCZQHUWXS/VPL4+OVjDX60G2pw7osQnO7MDIvul0jB451a+CKIPp91sJy/V4Duzbiw6yELwF+7GlSHHzg/1s/5bzi/AZi98Wdm75QVDcIifuDjD888y1kqTmc5yBYH1nDrSiWo1JQkBPM7DtMwnmCphmrBvXL0jMGnCO3Hdnb/sq+zZ/91xP3sK+Lr68hvwQQpuYOhc1SpaQeaT6Mnlu7rPQRkEqwjURYF64gYeDgUUcMfVKai9KpxZ4d8OGPLSZOzucL9svRblXWds7JWNwXrEmXX4Jg6p/uxghaCPTStOBeaccoPsmmz2uZUw99VVOP2/XmQC5/vnldVTps/s6j7Io8c6AX75cV1TLx/N9JWXdL7cqOoGwtFJ4srMwt1ZPUBDbQTxQoTNChaVIQgewDsw8Ma2PMhDJz53gNJT4OkgYGhX0rIJe9qbs4q2H+vJgw9yewyBCvVtSGEROQvk7gJkHgFM+OfabKvVkCeqCbHvt2sDwAYfUR1zSanl24UH5Mm2BOVZ3aqSUgRaQvYXBOIE5qIPDhVYxObdXjnsNLvCKSEjGSTBvJ9PSJiOnQJ7SorWzUWJexnrCDutOBCxxU2TvhzH8rgY8xm5v/vZCHQOEQSLUWXhqaWbn0cO8Nk8XJMm2NsxqyJLQuhSFYCSMABDvCBCtTQA/3AAd7gBB9wgRt8wT94wA8mYDZMwhyYgXmwBduQC/khA3lYgbWxEutgFVZjXawfa7AeohCNDOS2di2YCcaLmnwFo6itG4dghycl3Tq0tg+iRqUryzhiuBTklBGDWqo5Q4N/ZqyrZPJomMdD+TvULYXFPf3j/wr7fYKDttAMT3GCr3zPMpRlcDvTS8aWuDkvZlSjTPZXINdLeXkZghRvfskmIb1MjeEunut2gMHr2jLeFcDQBvJ2T3PiFIGU8CwZOQyYa7U9IHoeIhvOFUkfbgVLk43z4VCcKXXauGPZOTa4GpBWGzsavnRt5VONuQvzVCv/XMKP1Y/X29xNyPt/DrOFk/6tQ2QAabLj4q6e8x/fbNAXpLvqx3WMrVFc1NKGUsQkdTi7VObAOhrxje9F1YvoLYLZmgTrcnlL4GNL+4HVpPOOAc1O7BaVdaonTMYk5FBCyN07PtIvxPp5P7T1CVi1GAzcod8mk/jQ6s01X7SG5qZC1MAU6nJwHzFL4aQWFgexjlOWW/SrdyJbyEA3tp3Pbsk1N9HYcqTtayt9xs61xdWCLqNu/J+AmsVGhQNcIEzYGJP8MVZ4kuFYf5v356/e34LXAGA+q1CiaQ8dHggeiEZ6RTKRphV9yWPuW1FtUQGB/JZ8+0+89Zn2Z8b/8jE74uqV+R5nTo0UbB77y9rTyiSOJE6uxhvWgmOvt2KgVXZYMNV++FExiZ8Ikx79bvr6v/RF6X5obM0rL7AfPtunmn880UwT3z8EL8rptacOOZwrqu0E2rUn84IPp3qUHF17HKsccBeB+PFyUve5ije7Og+enn/9wNfnYaKd6toXhFjKS9oHLnCk0ERJvzXcjXywI/eP+nn3et6bdmo+fWjvGo1gRVj386PuR0eNevXrh4rMeblAlfxqWxJdCO1CAd5DrGErPbzgGwB+B1HoxQFzOocNj4QdM7qQEUXX4EayQK3oW4tPF1ODiON1M5MUiT5mBmxr9dJhRlBMkmS1fgmBzTZtqrgeRLHEv2NjAy97R2/hHtxO0hvYvolpEZBYqA/HtGA0GTAmsMTSYChpKNb6aOczF7HjIIUl3YzazsqV0iRcZh0hW6aCeGvSmqlpwR6WYGKXiVAjqhjWus+JEKv/2vmVrmgxNeZwNEJKEZcaU8ku5+WMCffzND+e7bVTrKf7YxK8AGSX3FanLBbi+bTd1KZ8pNIgKd8APCHocjOGriNsBHLirqXk/zJ5efmo+5nGOCb6ht1VR3SkFCgi8AXRVpTtux4TlVJ1nnFID8hpRCId5xKeVlmGWMLhivsVYQqVeYIvEyBvFtZaemH8w9tXsp7IhHiUXULm6mLywqz7PHUqcDFqPI3nNUZjx+1WpWKmukDmjwzsvl0MidMnZc8W6ZfrbRp6xBBa37J0opOgzJ7Li8bJbLNeFVUzvjrp1nkIncuwi7lMqKhHy5KSDo4Law0RjTCk39t4rWQ6XmSkGM4PDR3MP69zvjeEYXiWoc/RY2lztcz+lk9kVSaOexJcBUfLqTIG30VQoww+DjzpsYgmsjtBXjdB0EXZRjHM72pIUjrrC4I61YHUl3f3ECoJKY9Wp8534zGsfA0uF2LNEk3v8KLktW0GLD+K3oBPsD6P+FqBcQj6GoJbUNfty3plL0aUw4aY04V21zuZLnskDLylDa5cd6eOh0E7KwZn5wF7OLsyJb2k1tFNcPnlJG2O7N12xy0073pk0byvyhwiY3KRzvX0Ccd1Yg7DWL1ioGaUhhKwg9CdSFWuaB29heCDjR1s5M1MrqS04yR20WvyLU5Xu8BbJXv1pWuFHD/dkkkybB8bwtdcyontR11Y0hfZC+3c0jGFq2eAKl0O6vXzgoIQ0m6W6+rLqbgLNan2f4NBysVEzIscPoF/PxHougwWFQlRsHMimBSoAPNIbSKlEAqcASa2gzTSGliWC+Jg1e45iWiSQLDI1h7Jw+jOXnnl2gcrxGndj46mjYs0sZj9oqhvCYbBQ5yzAl5iM5YhaBGR+NOjF8YQH5UrnLIrv4OqsHy+sJ9VgKTfeVDRVac722H7hTBPYn+6dFqsVM0KQprW5D5S1+66rUzGtRobfVbYcuAtHQZxJhUy9Wm8aafaTjusvYfA+ILDqtYxcF9G6sU/4atO97EDvSr5DhJWTAtnC2DuXxoRuyLj0ufTUSZ/haDe7SY8m3oMIByomIK20QErCJFgBKsd83ZXtm12eXSHDGFhwXZud0hS7EogjmmnWhQONB/uy/8UX/XfH1UqEUX4abqognbJE5oEo5bqgFdFsYuUlIniN85V+nDvoxlloR66MlcH4dbEu5KjFu3R+b9kjFbdW7j8wm/DYesvC66rOuDx5W0ABn5YUGReuM41ViVAtDYopgSVujZXZQD/XVoVuDiOHAblrXC3DnZJ5TUaO7fOLxe+4CLMtbMvMD7XXF8SZph3VYNA1kIbLLiJfzYZxKm8VU693s7/8HHbP96o9ji9Vu3pDy+7Z2/0u/TquXcUkwjtVxarwre/Y77Gy5bITeI61zeVZhz8+kcmglu61QkhLqhAIvuzyZAnGZYzcapAavnvKMPz8nhmic7Y2rwYXw8j5wUbDTouOHj8tFNJtkxQY3Y3xU3hiEuPWH3cYRD7IDOuspctJ2kn2FYTSCr7jmISe2eAj3PSg+94WfoydmGf3Yo041Q6vCDHbMjhzl2EyxEILxs654DLkuDOQcyeyt0AFIRozDvYKRzq+ykdu5TfnbOGktegNiWJShNKGjceXj+2i6ZVLnQ9GhlFPQXQcGuXsuLKIHBztHw/7vhUV78xbEWdApxMwixOyI/EqSIpz0sdkL3K+Sl/aFXvkRnLwJc52hQedNhzg99sbXlWdJTZH3QqB+0cySb3ap93UGxO5wbtM0pPbMc2U8K2aMCnCXU6Rp8gdKNiBrTMFEIaMaoae5T6XIB4uqLeEpZteqqzkTyBNiKjnEQp1gui7lWN6tvVCFsqbMACW9KkjA64xSpGa39YPAq0XwMhPowA7/9NHGaqdm1D3EV+BiZoXSyX3Fl524y9Lk7Hpc1Hrsv5hp68cX0aXEbVpm4KYz0c4kq+oDIVb+88isOgTMdNQRk1LBEvrnofjIYAY2xmmjGws5lLyA308nnr5/uLrfHw1V5+evCBAFyco6rMwED5ZMO3ZynLT8hTp9jIjdA0rEdeGZlwesq341gBvRWaOKKkhiJh3+L4QwmedvDklQeP4nHBmos7JNoJ+bk/NZKgdrcsSar6WH8sWfGhKAxJQy7djZshgevbaTf2Te0zZlynoS6OZbpLvG4Fw7Us1KnYuErV/PG84YeJUXhhDME4viS7ZTNw4Eghp50C2NItQgqM4FHp57EqmXthHIQYpPoQ2c77gErLJ4U+vpbg9tPzecSy4Xn+9daWJdBXzgtW7Ea9gyFWQYUmnj3+1trUZ/1MPj72sx+t8cuamjXXU/r/yyaGop29OnP64MVVlptddV+d14UMVqcUe/WpRZ84IDOVbqtilw5bgsUUaJ6Xriu3mn+O2Ux4MEQzv4BwbExmR/TMpD1T1Swx6L/G6now2XbdRsllAc/qRlkeQqEMhTez+K2+pfGBpl13OCzM1iDJN/M2A2h/KZp5ZmOyrIaYlszInzIvNIjbdFspVi1lVDGuTSkOIouSXm6yF2Uufazz8dAyooyd72pJOukLWGOU8eq8hqDhZ4/HWIcsZZVpEXCqUuuOZ0wN5lBk8QRi43cJ/+LK1H360VpVxztpJoFUMEHfzxjj972JqJZvaZzLNWg8vC0i0PjGaol7ZjXWm1MGcghWE0ujMP085Kd+c/KQfIlcHKE6NNGHcUwPLgKyT6PTvdw+2p8O+DjCIDqMOJkvYi65Qof8PfXLeS8OxmiEFweoxb9i+icsAQ0XyN6wyo6UkFUyJlBjvG17QHXehVGvPbwHO9BRaT1R4UyI5gag2fk5hqKxH4eGBCAODi86BwIahqV902AVSLbBriTKvkL/CVSZJYpd8SBErns1SvvysQM78+uNdlFMrWMYheRkYqSyKvm715zjMWJcMrF0w0j1iYaXki9X9nrNKQ+SAvckqZGKJZOJm46qOZxCP+EE7NSOxEniS/KetK7cRnFfcdk2ju1aSITCKnEfdtLs74Oq0TmZ8iAp6QQoOQ2XTWwC1TGqmPloZnd/FvVOSxZutDzOHEx6J7N4hAS6dNgmQpx7aGF1Z1nI49oYQRTDzqhXK1aeY18mjSGZOKWBbsj5eXjBvnP44jvqWUFAYVr5yF1kgm6DCmuXg0GlwrW5OXXEKzboiejCZhekat+4uV7/T3sdKzhqFGTuguKLMrA5NkMKewwaGHeJ8yCWzjRp5AbO+A3gAkKwB+EiVCc2JwQS+4wAe8QhHe4FHljl2Ews/xFe0xTzsVUfDkPnCf0ERzhQrsM/+kvTlOz6RixEvXKO3HF9c0Dd6cXivpR+gKpxkHKxqYluInK7guhOillX+96Uqm/O0ziYUGCrHIBtJ0GNhq1OWYF3tUs4ObP4RFJUA9pXE97khMu081Tdut2ZnwAwP2B0WaA/5Ol5NVUFR2PjyNuoKStlgpip4B+yfirMrXvrj6m+bw7+pOZid0yCdaAFodAROPg6yG/SjsOJUjkNyco6TDlDdjTjUEXjMozywqyE97nhVLRut6E7FyVMaTA57sW6ZPTFnxG7f6dhczhVkBbDhAz0TOEttDMpeeyltR3aDe/COva6lKl7ZXeCfThWM1/y8SbJmQPVWKoDzmQWjx1Qmd/5orBfFUgHuBP3Iy8Xi9tRtiUK3VqlKpV4jUdHzKUsuZfOeJtMo1w9KjJByXlL2HG+pEtCLZuyaYzgG4Qx0viGRKnwrChiQMj0+ZyASeuB6uFqXzxbCYZIQQvR/83YgiTsBb+x7f2wbZ8qy5/NO3xWHyAsay34pCwLhtNoP34TP02WP0WW5anMLyrCr9fDu6Rx8WJeemmeP3WWO4B7KYpY3cX0QsCeGn147mdCykQ5gUye1zv7fQhZoZHNr2I38vuTsix7QJDf/wSfR1zKdK2cKTEdOKfHrIEIs2kU5uw8q7m7hyDSBSdRJbCGsxAzEw9ufaTcgjDhOTIbedp5dKczQcTtmioX9tG1qTgqIiLtsBTKi79jC4VNtHKdRhdEzcPS/9Pm9Wz1eVAixQ5XfeYX/7jH+V3G03QVyyRYEeI8WvPvK+Apz7MCRaoQwHyMjjxP8Hh7zyG6NtcMzDsKuuLeqgSz3Yea//8bJO1jLE5ad+7nACA9ATykL9kLweqP6trm/4bwQ7bERpFXnjcnG9u83SDa8sb/b8MnDN5mDodNFfRfuEDlQyg+OmdOSufJ0fRcvjhlDh9yaq0aflx5x4DntXlb+2ez9e3/Cq3s6osDaQH8QNOCOKtg/0issQur2s6Xt0ZPGPKOf9eMbMAEAT2rRZjW0SQ1mr1TawpNxo9HAT5o20P8fGf0BWJgh5hoLkBPxKvJfJpwjGcR3cJ4pjwW5alpC/oO2iJ+PIoogoNMEGnb2N7EgLe4rVrMs4788ElRDs2DMlQjL1Nbkq0pT7DQR64yC91RC6+QghMBKleYlNbtoNlCnWcowMfNB6rWFdyBu4OZycBifDwk/6UCAMTS8ejdRN43bzvTMrvFeMXjwb1rSvoJhnjleZJsxSr2ceKRM2OyOKTiLRCscu4r5el6rDv3cbvu6cHh6KtViOP9vK52RXy0zVPqbSkFdZSrzPdKWauTW57jfrz0f5t8j+zc3t5fdudOl7FvJv1PyxxjcUDATXiM8G7jKocrG3uKQGTpg9tuADYmEQmaEcwMOEZz02dEDznp6ifr7TzJ+zIS3p6qa270vzTdINqkZ4Q0OSKWZ8QcCDqkU3QZWfRoJID0pMvYWOVJp9dWyUZi6il696teHmPL5izzLnoXyIeYVi5qLlL7RU92cBIbyTHChwhrF/4VU2+IoCQvA78WgmRa66zjth6+WVnQpGRXEp4nT2uG3OgjnaQh0+lFhAVJyNmZ2kN5RjZUjwzahvqHaeEoNg8WhS+WH2KmaKIwLDy4jP8EQRwLVINXJRlOpZcQM7GlS4TYo18OTRHMkZAGA+jg2ACMjhMSVMxNTWZCqJd1aEzII/zC8Bv+ONvbhTNlbr1iOwViyxSDlUokh4pySgc1Eq91g8GcLcAw7mkmxjsW+dvC0I+9LPBcnLRN17kNFcub27hAT061rqhGBnopAdu4UVyQQrpWoLfAnT40mt9wQPl7ABnRixSGea9/vB5wO0luUdcarNb0TGL3mSLXgPTKm4boocr/YJ0erzA8iXzgAPsYDTxn6OhHWWU0MVkXlDdhIYjW2AQ3x0GYmbADC/AMs1Or7tlsChgyLw/EICcS5IS2lJ4sIiQlDkeuJGuDqAf9rQ9pYgRmDw8MbLky1mTuZ9VryHU75QKCufAZqH/v2eQQ1DQjZJxb+C3GQT67lbXI9xiNoIcGPkimFYp8+1DwTUisppsDhjI8wE1kWNv7k4Ahe1M/ClamI7aACUN96bzzR7Z5tinQiTXKi6xuGsP1MBRi8kp8Y+m4eRbSKkOLX+pGrsNEmnpfS528h5Av0YEtOdtscU43ZA/l31gWW0upvoJVc4KuY8Eqs2shnkjiCbhrD2DSP6aETyV9qunl0Ui9nNYEnvhfsDGZLgE1fHjd/I9J5lBdh1fCesG6Y2HfJiUz4r9s6ra0GonL4XI533xWoXPfv3Oq+5W/+0CX+cvWpYM1L4bWDLGojG/QrUBnnteG/QLzaFyo/J7b+k/3ixdV4dWc7GWFEjjFv0tk0n87qtbSLFpEyhrir9ppPvtag1o1GSKJDuOvUb9ZMOI42YHFqYrOB8zF+rYI+lY+F2sZ3cQANCezgCVRoWY6wk9EYGgKrNXeip+gBy1UfJD2h0VGpVkYsX/+Ta4yCX4X43iXqdcINwu5yPWtZe4UhKRSuNSnXIf0KKlm2yWx0Hysd2b+DZ53UtJB9OEsj3tefrvArfvC+93yh/tX/9WvPyetv4OR3uRWY7u+P0wGzGf83+L8RlOQXRMHfd8+DWUWuAsForGa4bz6y2sUfw3/TNarHYmTm10yQ939cJkybVImF2BxT8ML4oDyOejifeB4ncRLXFtMptDq//fn49tJmR1A3PUl1ubG8N2/efXzn8cA7tM8AsEcIvISPvEwG4CwSJPshjggtb0hCr9onb65oxUhX6kD4vlMp5c3Nw7diAjeaQxYzZFsOHjlUais/D/aQxmwYuWxJv0d+RWHi1nS4XCS00qDnd+yKx4PwohgcPQ6qL7sJFhaTPktul+lR/lZEvfrKyapDh8otkbZQXcWXT5DPLbQ/pSX3caKjR0xjdJ5ohbzZqMuz6+hF6eueXPuRLn72ESlT1Cx7NoOBVEhrfzf5ChDPnN60oHmx2FYg4HzIREPVpO7kHOpZ/kE4ifvF5rL6ngpa1ebjAUjHa6czfuJ/sRquW+KXh7WGyqrMfnQ/vRCCbGw+HnqfviPFe1AJXrzOm0VU9F2CYKkwCFz4lJvb99paDwnYMaf27bn/RJbFroOto1Td+0/MnkLWEtLvXC8eqA3HTSXlXQ+zeX/+TimJ6PQkxBwa7eJHg8a3FCTIEORRz0nswsftJ31KVzMtVdCVhnkYUyif0eG9t8G8t+PaSt+JT+Y4P1ABSnGk5aQdBrouKxN7vC7I9na6VO6FfAgZokSNGXb09x12G8bk+F1lIp95fI6A2dsgpVRbK1Oiwm4dKyHNNdUIV+990v89B9UPUVci9tBHmgDeSBG8mdQjUZsxxAryqbFWJZNdGKfiwLxDv8xt+N9W9hzpqYHOCbFCViuAp/myy+CAPzZ0RnN5z0JuWLZtEANzKT0mcBt+RF1AJ7w+yg5zPXPfzldWF0/4STs9b+V2N+RRk84o46IMYCVQjgzkkQkjjVrEVolvJQoZyIxfd1gO/cCdoWhWUtXNmR96z/uR5PXxhHAnXKsj2pf4ZhfUTWRTBYn7R3BBfAofngN33ztVyP2MU0TdmD3czvMrNNsrA2HeATgeCbMSnnDQVO8/Tz4zfWMKuW2ay7Q6uXMGI0l1DAag010PELNu6JD1CqekV2nEmrki9d7aviPi+t+i9+lqQyEer9MCOTdb4YocbasS6QczgDtmKaS+Mdb/9etL7yOz72Au6N0L+AX8aZXKTBTnqCf06Ibya95uZz2fVdNjpWdcyfhrYqcdAnOocE3xmyD12jSVtT/MdkMnM2nO2sWF8zj2w0CcIy05xo2WrQAc4wcUvUN2a8yJt8OArYbRDIuXLCOH0vL/7chWbhu9IKZqzqmTT3jphXDNIg+u5BDfQ1VuIiMg55msrNwRHiKHMQn0TgFJWYVFaigwcQVTn1oYaJmEAdyywO8gDO6xTexCI9y5Rn6WlbZACIep43L1JMZtqvfjCpOL5AqSpwJa/GgquoLnfS+1sDpxtopQklEgqDEr62oG53gGReAstR7Xybqc+aC9Qt0Q1nYEfgvOHWjDnB0VsJS1c04GMDRHydW8/rnhaig/8xsVH2lguhYpfRI6p3ublBXCN3ETKo/yMAlBrDxkHZAN41UiM6aZQIcAQ1Zf6FAWGGTIma26plzBXjlsB6swwChQ2UvzwPJ1IAxQWsJAUm19QXQZ7os7uFpnPJfMqaW9+T+xKlNBFcVM0XbOZ0vXEhLQ/g2Xjtaf/+jACR95az6ESQF7jWMSW9ldRtBLwIrBIHwoAsaELbqPqpIHG9XDTiCkHo9ItvRnMx5ZYrk9q3oDZ5X27O+Gs9WVQr6/6RhLMdeIqawEdszIpmJRABNSgr0vwDpzhAbYsdAGRCocfquOS5g6AnW2ovcy7ZQiH80jb8RM3ujDbGIV5TPkKmZhkf3pF6hFaSACDOJIQXVs7nMA4oYutfh+1WAdGQK6YJN/okxiPQXTFIxCJ2CSlKLgETqZUhuBm5nJ772EzwsjMhmDjHuYU0/hlBFcCKyh0FZdTT34oYK1edlYfpVnKcTzXPo5qVY3lcP5N68RxvbKxHqpeVMoHLK1RoiDjvV/TTCfDBBCzFme7USxrTjUIEv2LGaPWqNzXSYzyxUm4kNU1xuHomOrp5k2Y+fIaYfTtSx1xnUMZzYOv1DjcJZUjgQpAvtRJXB9jpqw9SI/FkQkDJCnAgiyNHsLzHOWolyn3bn4WtLqaPgkrFaASSVL3gxAwoQNncAO5qUP9069aAnLfP+VaATIaBvX1oqs5IucE38xHifYyV/BPi0LX4/i6fIVazw757rn/+1YC5nYNVbOWiSCz6fhcQ9f18U4zZngkzJ8s3ZMZaBduCCzgnxiFsgznMnRm9pd7eIEvB6SerAdTBuTA1FzD3ieccxYDpqU1fsKw+FBVcplbaRRTcVgZH3Cbb35gA1kWUyDr8zDnVtx70a+w7HBTrNxi9NOrkcvRfOIdqtdrtDt986rTDHz4ChkbKbv/Nt6M1/kNarfU/GcSZmgVhTJPPm2JcQ09A9SYHHEin18FZajHGIOLX5K4EtrYBy1AasZxTOaPn4uS3jLbOjdiOOvWs4RYwdOafE8JUmDpHlZV3Pn3gAQhI6T1Nnj1qvZL1CdxArbpgf9c8KrVoGYBaJ6n43Ft3eGdQktJuFtOpWpAcHbUaJGEiIUS4reWnn9+In6fyss8hO+u7mc7Lntjn6qbtWPsDcR3P53UkdWIg8lj38EfPBRZrWH9wMj1gZl2dJCyNIL+y4yGi882v6gJeQk+KIkRHG9cC07fi/E4yjYqKCgbvGF+x8zfsT0kJKhm9G6kAAsUFq0dgIWx7J+80N+dtMxbS9KM51pJzxvGF+BfYfEdxce7dXwJkvK3gQ781LUmY2HDBv9S171aNxOMo0JmsuATsquT33e1s/QRLg2hjNZwRx+ueqfwv8A/d0Qz9T8NH3wva7NSQC3sjLmf4W/525d/FdGJB2rczvMMrVxvw3bleorflP9FI5qMkTV8RPDUqtPL3N6utegPkX3X+QvHiQ36oYF2auA1dj2IMqGXf5M4p22RtrQAVgI/aVdeebD7A4zlrY9GC6c+LF258yAMacV/bZSVLHmpX3VEzrJmxlL76c68IEZ6FrNWUTJVUzTxF5iHVbESAk6D5zEXeot2/HPBIpxCAI79qCF5QmQ123uSc2yHnb6QX2P+lxBsk91/61E3A34maAz+N5T30102H0tr5xrmiWIaUzb0zZ0V4o74hg1Ob6STrks1rX5VTfTlyh+Z73/vWz/XnQ9xd6yTPv4LG7LiSB7oYJ18+pvn9SV0CAPFDft3hqem5/20Zg9VM+SKuFkgkvugaVt/7eDO+lHsANQ9oVROrAc7P1GhORClBjCA736aDdIVVl3OmSEdWg/oeGZPmWDldHbUQuucRMP73sz9JmN0DZWIlFp9zXgtwvqcJUn3lQOpJkZ0q04awZdWHpwCx8fGIBstD8+22BlYOl3uhjxgeVhFz8vSdENHUCxZ07KpOFC6Z7zcPoRKcZONYbKdo1ycQjxF4csn03SxYUGvCpS5RJU6iOAFMRzDvAQvjRNCxF3KHPCninRkUJcDN2aOdSMmLc064pZ19wCtPGZ5H16/I4czmARIIVPXh0XCiTPyvPTy4ZkJLRrix5rX3Qwo6fuQDtxgNpHowi1iTBSVwDlLLR8Z0Gegqv9hD/5ltpm7TgeuJuUwOOiQuKPGhlDFtdplVuq1hTLNczOcfAOXi4yODI4FBHqhSm6Jvz+kHMt6pPA7eNQpgeIghgofuyZP1vQcgSyMAn8cdYbG1ZqqyZFY2noy72F4uqkzBK7mVZiLlePL4yhIxoFW8a53vU8GivxgX7jdK4p/Ev2a+/+mbkKScsIeWFiItPaebSaA815Y152Qcm2ishVZOLkR5p5X+EDHxfENlRkPsyRdKCUcZIHeBvFGTi7lvvUKxR+yE/1XlPjVEX7JJFtjYXwO6ppTYJDYJiG/5i33Vx9lN844lp0Phbo/sLES/QH6rLG2YuofvbjEL1ll+MHB2IMVTcGZLl9+/paURGhNi936tWszRUVI1+43GhLXYkC90NwWc62Fu4XaGXHJEzdfjwpwoRLxmvuFgjXdi/x5DAcpD/2Xfsgnnirh+M5EQQ8w4X5y/GbQ6z5wM/LaP42s7w4meBIId7SnIydH5l2B+lkwkEcEEv2JA2ZMBqWyHfAXicEpgTzgS2Wi+TUZbWYEZFWOvuKHE76d8UHCKLCzIK0RlwLcMwxFNGz/Kc/u0B+EGrFFCFZihI0TP/7+5wWw52cTkyULzmhzB5FCUiHxU+6HPxl2IS/Ws86w5PfpF1tkPDbmWTmTggJx/cKaiee/G8y3GbMvhT59vEJN/Z5+JBFJ8MUdNYP8reiKnqYjuRIX1vQ2QbjxJwgNd3F3/7k5k+aStyj0+Fz25B9U/juYw/zVTjqp/Z5xcdy8kOtpVCupJl415jmqfQpKGfUW/Cbjs1s+scens4bJPijVYTDWx82DkSfVK0aVa5l9vRRBVu3TXAO4q0F8+fFXMRNa3kJngcmQbXS2WurNIj7rG4P+2vafwyH6kFEPGbmOLaJwzG0HAN/rHB1AHXdksdYEQkSP/HVPQv1Y1Rx+/Pvd77xgfY3Qv6zUhuxy/b35+HLzyK//x/MDVa4c3+V+9WPXvPCZMjd5/z5hDAnposNTowVuQwtyNWAMF39N5cclyJ2Bdn5QorQE+Z7ifdO5lHq5ii+vkJ4yPcV0dbnXnJrCfwYT1Dq1NRIqZFBbpBQwDx3i5RDEq0mScywsmDgF5IHeU6kY+Al9gn9nQx8YpCkTtsXmzmRBdJaJp6SaR+ttpF4thCi5Jhb6JZpcZcOzuBMuui/wdjMWFpKfKADdbIN81QCJyowNWSJJ+BVZt3TK+NukYQuDi+zRPpihN/NX5/6jHhmWfOSq6UjyXlXOWU381Hmf2DRCjlJSOM+SiEpCkr7riPjZjITphPih9A9C0/F30L4WYdE8somIo6I+jQ0YRA0kFSgyWBeSAK0JNZJNyRZdfy7ejgajYaKoEfAbBi6XAsPzjjMue+BH0X4kOEtrSraI7KGp69wLoA+LIsphv+DeJz/BehpKp73sUpSxJDCq3UxXmzZPE2OalhNRgAw7syayw63k3HiXXcHjhKFvhOnmSJFTzWS8UbUo6ErjhZymy8QHa3eJHHKrIiESrwEDeSZYEhPPKixvFILGeRd8vk3rl+IhL3QVZmnkRZp5fEtxL3dg1Rh5cs3SvQn/MQRXX2+hi9407z/3A+N0c6zF2JbDJbPYj8Nt2daIWIEda+q7Wyn5EOeHBbRIMgxgqY8yDWAA/bmF3w4xRWHFQxMBsrakNZsuOLmLd1oGeyWLx9wB/XUNkACycSsTtue2pMgUqR9VZEZhp6BgoX5bRMWQm/G3VYxNxYk+Dq4kB8jISM77v1Fz7VWnWbA7jLNjsWc9W9OfZ0/UGKj2hB26txWQF0FurV6ySIir05TfaRTQiiK78YGGKlT2HfT+m25Riuu9pbEtsbOiOH314mUFouD984YeDEdrZGihPcRwPQE6+Uxrjp9koSs4x7HMHjk4YYIS+qQGN8QKfdZKKRxGvKM+6oR/ah595Ez2S+KTdCIyaOwh3PScfB7SoF5b7Jyr3fK/k2VoQDFijI3SE9/ecFAtH3YGqJOTL761lEFMtrdhDqG8ilisOh3HknY4hnt/PgSpQlrr561DtFoR9Dsl4DZpKIhsYJWqM0vOrF48Ki+Pvfz6fpApUP3/uDUx4Cyl+Yz2Ou8YMPb0q961DCRcv3Q5TT+fPwf/HSZ/7xUQIQI5lKIJal1qQk66xmjS5eTwqpK47mF9+mZxv84MyocZU6F4nAKD9U1VyKFP+nSg0aTUVI0hj6mwGvYiTAXD4Vh/HDE7GR32aszpYZpKk87EzKHoXDpw9eECzdCmgD6Z3acV0dYCFyM8KDazuWqwk4BIJGiMGxHdMWQE800NP8CAuIBRbA5GsBiJ38hRn70gsl+TphESofaTvImzMj8p2m2uOQ870SaDtFdhzds6whXViW5RQdS6fJgpwiSJ3OxlM4vByRYWpf2up1Ch5+CzQrKn+MXmwKHyJzELhTWd9p/ySyT0D3nkaf9/RhHXU3krh8pBPl5mjK+KGyyLynR6Kh3EZ+lPc100T41iQXRDIKR6r7tLwnSXLxF2aCzl0lrPgRfKZkFA8IVdP/jSAP/Bq7fGjBgUKEPVqEIXMnjvddBYqlJuqcTaePKb41LjBsoUVzf9F0HwuWg0Mi2ZOmgTyMJtJ0bmk6YlMS/pZmF8GMXSODQtnmCHSFzyNXhzGyTqmRkzQq7Q6oJNnAstY5Q8001xLqWnAztpoXSMsQDtMx/p7y4yADX0oAqzaQX7NR2ouy2n9aT2dSLSJDeLGDc86r1AgBOVjJbCA4dxupxUF37Dhv0dAiU+FwmgBBL0vdsdj0S6O+afQbWHpfQ11Pirj8iKZKhCdzhxOOF6puAiMpJwRmRnWBQuq1+2WpFZo8JpPiLgenlqvx1aiRWshf0kHi5S9EnurUcfyHzDquAw8MD5jKw0Uh4IhxICCLyyunHrSE3KYKQMJmltczWSFZuVt5ChcZRHQGJgroWxyDvirfxBpgzG8q6ouKxja42ksIfRL5U6TX7Inz3NKlMwRqe/1s901HutMmDwJZg3LHf7k20maIIr9yYEx222UzZU/1cUSjPDdwTQHjD/osiD9iqxiLr1seXEkVNjek+dCvhMDKfPOmsDVWghJyIezMh2ETbwsnQ1hMJ+mHXWOC8JRlIk0M65nlpBjaBdM1akoKalha1/k/hClWO9vaMc51mHHDga7T+QQAENSHeNRCMR8xK716rCAXXLWkYSRLacoqKVoLD//raOW84xQT6UUXG6QwYiWrWn5zVQxQi8MHxQiVNc/6tWbPt/7Mc3tR8/KAhOiZsc50ZSfgIA0bzcL4Bbc+D7+j4XKqd9f6lqlZNfhZG+TICkeDTWMFs0sBjv1bm83DYDa6o1qbhpVMiMcBX27TBDVRqyxv69amwMt5fchZpA9yjO9Ct56aMxhur1oZts11Whp9J5/UMUrG0AqhXhTAsgUBm0KNHi0TNsb2TQFYkJGhemm3PnGN2WsDGnu8uHYrXF7+rtRdr8WOmnGaeegiPGvJB3VuZiyGX2iI1NQ9PYlwrDQBs0uQlE7oSgdGT0Bg1DqzAraQ7NKnaX1j/Plq5OJT42Avz3I6GFVhZ0I1Nsl1qpXTuoclUIpLBTsFyTZBBwlrQmmy1jKokfNK935SUGOghpKk+6D9rsuyGDKrLviW4JHz1f8t46ubOVbKRPjfUpYDW2ZsFE/MjMh0KRPSWyjAM5ycjp4KNhXaVzY2fFppDRH0emXUR7RuL0muWNU69HUoaLfL81Rk2wWMpIVo6quxmOYd9zAAmk+59oo1OklDXtuuh2krZ9kTFmKFeAY1ryiTWPc2WfRZT2HbNEGZD6q116E1iUQiDMBKWEYWfXsy1IkVpssiUbB9VExdt51qgVZYNuTwB5QY31X5jtUeY801f9klY4uRUbCaB48dOBlfUMDXP0ouYi//XsjFDcZ+DjQnmvtwlhsj6srr5EJIWzWCii5f9yHKU8fDuRdtzU56Hp7tjAw+Uy9L+toqI5mjoyuM01XP2agYo5R5BS94VYRGJ95QPUl9qOTasg1HLrYaw8bECEFI3qf1sdTBgcPkP6OX2niRitk6SyyiThbPKwYquXcrp5cKQ0isW8EoSkksxYblQQjEfuc94ngZwF6bZ6B/2w9+IN+vnrTRU2vSOwEgkkLrXVes8Bz7hRYJYNS7XEEYDr896lLwi2lvFbiRBJxug5Xl8dVbo86rnYiL4E+4gjza4Bwh5AYLPiCVIR8d1jkYFIR1WIgXelaDLFDEAfdaiYPTyUvgawIKHwGiJB3O8l38Ob1osGPxb+uyR0NqUNRBSXh0ML9Rznc25cwlqVxBUtYFlqgFSuOSsNakxhts9PWnJh50iLbZp+n5uXWwOw7WYuDmqalUyp4MLIB4jpdOvjrDz26Jy6Tdg77LGoDjOc/3ShBkFnf/XijscmrC6TdWujdxzo04UxYsC0DnLY1cnKRT7UEjpqOKkTGNSL73m1LomlPTJ6MnV4wp0ZTyc4MZyyLa1djTEH0e9ig6+2TSqCmVmzHv0AnCGUjH8F60EKgMLVJwu+tP6BQCL0rgcYpP9Yip2HRP8ip9KFNtpB1bAkqyGMFThX5APNNNpu0JEKd35u0pADSKd4cUZeGGrVpZgXclyNpHzzI3AetD3RReioi+Gyhlgh46kJFBB+NTuzaNiQWg17LcFYkcu6gIitkpkWjIrKum3rFeUfcbW0acTEQ5ZV1pKZMfhVTp8dJTV7tITa7a6RBR6ymqhwWCKRlXMGDFPGCIf6tj5bdWCwx4O7ftZlD0mfc6NtpDCtE8bhFjVqHTiEW4FRNDP5Z8j790+4oRCGy2hxTA6X2SAma9T4hdFyi3kNOTpETPd7FBZmsScY+zzAbEI4UGMRaXmfWCmeeC+LsdsJEa+cszukGYLk2eDpCcdhVn+4xoPNrH3jEKS73aFnOLDhy4yoe36QdVbMc8syOU2icC52GK8lgfNrraJmjn7k0GRnQAF8ABU4FHpt4IP4ezWFlOIpK0oQyBgEVjJyNlsWCrS3RWeHQIBkBK5Mv+IHjCiWKOtYNCZTrqmDe/W5TUoTVjBO9RbkBaQxDCe8VJqshglEX7jn6kPMR4GvFNgtUHeTfsLViP77zXrJ387IxXUM4oqmY+VfZ7mo0zbyfdkGM3xIypI95ITJe1sMFKSw3sgF1w2zY7gOBt5oNHt+0VaAttyzT8qYeMtoX+h0Cn5vFk2TDla+YHXA7M4wYzXv+QfWbXvNhDTaiMCBqBHSKdUUqOpb0ZRWOwETBKa4Izagmva33dIyEXDtqxg9q3hAdjCG00SqoqmSbe0BSNTfzhlzIuA2oL3QqQ2rBjMnyiRXnY2pzlMgc51BCeitWTZblbd3Gy7UdOOww7+kVDdCT4JfUZHK/uQT751cOc+qmnioXydvvxLIhXyHAvW28FbWxL9pFTHyiEIybZb0aEhAjeDtcQd3mVau5YWGAknV7MNOiHeXS4X/Zt4DksBW4dhela38/GkoJnEb/jEHKExNACApVw6t4yfhkZF25xdG9DHVD73ppSILO11Fhoi6OBom6WXtBugORDZ7TlPkmMbpGq6iRltUOHHsuNCXKNY7HAmm1vrp35N20w7XEUBDKl1VNSSrEfcLIWHxqCQ8GJA0IQa5/PJbEghknnvgIKUQZ3m17MZ+zm5aiQRWiJ4RRq2t/65ofyM6KAwL9+GBYhIV3kKL6g1VRrQc5lh+oRbfCO2SsqGqchC1aN8Igx/UzU9HBIekUyJ0UlaQLNwI0EYog4urJa/79sTArGrDJjtqIRkGZXmfiWMiXHrvsJXDmeYv8BPqh91HvvU/U/t/gD79b38ikPe2EVTpPM/FBqXgn5RaLVrwzXRoWW+N+izr/fVQtc9SrVrnDk+BcTxUSrXZlLs+Xc4YgdYIqFVLnCJ06qGrDwQ9tR1RIOzicmyu7JgbOlx2QtgwqcTnkdhZg3DfVUYA70n6QOiHxNChWteE4i87at9SeQpOfDfH1SdOokHgXJPaBp9L+pJIDKfwd7bIyPP/vg+eTXu7pr1QCfYlvtcvk78GXx7XL9J79vrmUF0ptuLp0f3Fafg3MKZjgK3zfxVNh+zE4F51tyKjBf51O58+bPreLm0CWTF/V1nQXLf1I/zqq471Xzx1m7fGpcx6e4dk4HMs9bgQCAXtC+ZspXjnE8BcN+RvIQzBsH4tck1l9lAC14VPupYmuzlmucIIugyLREJ6IbskRvhCtAy+JT8rFdh5iR3ugcUh/pGxI2XUPoX2ANa5z3hq83nXaKG58r9dojiaeG1+bAJOdGFTSY8gjpzTBg7f5rbCRfFloYtUTNXlJgNKECpjVtDGpm2Mtg2nXd/Syg5sOJUO0y9/Tb1m2QLGJOxmYNXQQgQX8Xc3jRsGvLttBsObnUkLa6iODunGCdEliqE4m/cJFckcLCxZUkvgVcHvvJGgnzQkhJE5gj8sdtCXDQmKUYcSPT4SWbBLwQoKX+DrkbPAer+jKhkmyLtMcYGp9PEZ4ScdybNJ54avIkSjDPfmaFSBeE5+4nasL8LbIKUdBBrh1G1omVj/AxQfUO8iMAGNbxgubViS1D7KotIise42QpZEBypZ4apB9jDkF0DT/cINUN3Xs75wFOkCInQtxrPdhqgEdDf82NstatbIsAy89UvBulF4PR5Igo0AEwpUblZtU1ffHxTB0/Vdib4TKczdQUUXKuXDOR5u4mh8wbfVEbVSzUz9sBCGqjP2Dfk1hrqFZ124XSWGzImbbYC69RvgusMOLqLu3/tMzHQESgTOw8JmVvsqlKPlw1PiBaNF/KUiIpp6uj1rb6UpC01kjs9K8q0RA0teCfWBMHMJXmHQhdZVxLicvAazxIWKPUHsX7IhE8jEqHNqUJSg5LLnXU66Sk4IaDcTuiTPdv9TVP0EgimIw9ekeR4cw5mz6L4xKEEPKH1PNcI8nqH5JykmGFjxCNLjDNlWsk9AZs8IsJEuRUSzdvOxaQEOFiPi175gRXuhuBQV8jFt1wvV5eQifUC/vBDXD2Bp849gW62PCxJybo4z8F2A+cvV+5uQYu43pBfQdRCDq94St1IIiUNDv0WEGbBZiBYwXY010fSoG5mFN3cgDV+sEmvmINghVpEnpWo+yiHxC6LBsrX4JNH1HaZjre84NInyAVTQ0tLT3mOlviQ6ZA794ju8HNlSi0cQDL8BG5gwgYt1VWag2GayTx4u/YJiiOUqumCmIbxUsSvPIcYuvmGk4mvqzqFxIHw8onPe8GnWPfDIWHmerWivfoDIzRMCXydczwGy35l6CnCPXwpOcjeR4Hlh3IXDsc25iXTkuQoS35XP/iJ/JkyC8xi8NJXNwHAom5kdra9uXlehA81fptw1w4iTBmzEb0oxzaeUwcO3NhwNgXkGa2mQF8jBCP7j/Iqc5VcVnClXssVCqaYsmMAs7KVVHUEDpqRjuoWEtD3i6zJogqFU1Q5lmmX/5+9p4XiN8kXGGobsHjeNVT2vWNrv1QfQDkKSXFFQBKCfNmo0Ap5Ohs6BJRD3JFlt8jCf51SF+dAIAjH3fogy3W0g37cc2SbYyhX5gLMh2Y1ra4yr87jgawUNYMnvE4DBMV6bEwLy6UZI4B54hxE2lscxSPodeokev0xULsZN9ivkxVnQdERwMsfcj06+HRhNFKh/mjI/idG9R9eRW9SoOjnMtApl55sQ256cuVZd92l4y/B455alcqN0WPkfaXj5j0Iclhzg1N0Wv2hYvmNi9L+01zfIAWbdyPrKbz6q5iHcLl0Ism+FLM0SYJgR9e/oz9wUvwigB7W0KG/jdhCRc8FXZelyE9sDibiGY37jm5q86VawidAX9AiIPsfIwQ2y3tJ0dXeKkzZ6lRPZHiemc7TXUreMzXWPjI2edq/Ssu9okrlNmVncSVt9EIi5jCluQgmMCL0cRHZfHOjgokrQCd7SPSW6FJ9JRIl8kvDu+sGR4oQ8ezHZQMZ5Fj7FrM3uy3EsfMcPoV9RctWh5PStOTe8fFDG6OrKQ8AQBWXrbDCNB6AV4UpoW8zG3aVQiV2Nke/IcBkWbmme9BewqHP029rs5NeaURP7p4/Ul41fhMsqttEKs/m1Zpxs+f5Hqa205jsSwQ3nWkNe+2pPSKL25iQwWtfJNYEy3wGAajywpI8b6atjh9Uxy3fpJvdup8QyMR4Xy/WkWz6BYOLWbLquLMfAvWJ5kVZnRWv+c4+MJFWxMv5BtLmn3pBS4l3CPNd/FgGjN8hsvH2z04L/GFOv+eyh7ulvuyx4PUF7Lt6ZGZ9OFsU7Xq+sRFHbeCFLUlav3q+HEsHrpuzY7TwE7jJjz0ueNYAqPRE/OMcWUsvZ1LyjI9ln0ahuRVDaVB6aJVVX/N0FcIatl3Lx/Su4pGEr2AORyawpXmlIMwCOPef45BMZfwdcmHIZnSAYxvF2NKKbFNpQwwyOwmWdxVTDialGNA/WNg8dyTqeDs29KbT6Bc0kHSNCwb7TVcrt0q2o7WgzDRKQ9t6AVYV6xcVzsikSTrig9ue2Fd9UFD5t5UI2oWpBMM1Xo9Erp0HD4+NhOHb4P/bgjm9Mj3GinIHZtdwcNmDk3Xq1odWMzENv20aaUYoS541WbE13GA2D6PZupzguloqfBefL2LZJfEz4HIFa0fwM1k14RJGHRaPCv4cS1XOjMNfF7N1zbtTXmpT9458/qtS1DPE/9qDkExyo5dbxkybTWdxpt/TmJY2U98kHQbqijIVUv5mwF5w44xavxFHq9hJwWeXXWRndlmLlYLRG2fJy07kN4WMD8FdC9clegTp0Ji1EFc8TemiCvQMBbcgWPpG5AuRqKzyCSBL2CY2zmigaYuuJk/e7S3PToLbqozBuXSM2xsshJSqGAgTMYwDC8G2sm7OBQ/xJhh3XW45CFWcqXyJBIBg3sZ3MxqSOquuJTUbDgtgfxbbOayl2ysHiQNVfw+onT2Pqz2fwhD/YN/VHWaMq6LCLick2J25UAW8jSWto65wNrO8TkyOVoWWE8Z6eMy7ZzinWYttdMDtxFSCJ1CXdMDI8qq7tSKxWhuLPZRP6pfzGCMqCeLtjCWxQKjKWjcibFPCxfBlHMXzLZW16D+J/eyb8e+2ft278v7lKDGGVHNFYlhymI23iTJwD6IrHtZPg3ePaV07ycALRy3sUD0MrXF9NqaTQhdKCDzTv+L0JIQN3pA5FUcyqHXiyUhNtdJyavNkUsbeIyRp/lOmpF51T40nlvbs/raN6r7zeeJ6sIIFL8uuOFnh7wBb1n9BVSM5xgipTsgvrQle8ZjtJnW719b3CFbmT0jjrM02VZO96yGAcngz8oak0jYCbXquB7G3QCNZ0XlXcLAm7ohpzdnR67bkddBZiiolPLV19e3Z4j7zLP6VFK0Bx+rNvwSEMiroLN2KjZr/cuvzy/pQ5vtsnzUfNNaBe02boh545AGH+d/e/Sejn4LPs77VlEc9eb4ZqybcU3+tcgXOXOH3NWv+aZmnsatqvOKragffvHiWLbPcWXVSLATl+ffEvnu9d+r19MexAQaqibfvTVdw/jSpJYkX3HNhSYf6+Jwdm8xrD7VqeBdgRrbLl5SAG9CERJmEFsSdeFCRCtlUTkdwDMAdF2RNDRE8XcqoobyuRyG8Hmlc9tNNMekEAzvhGkoR63qeoCY0usFCMhUcwht0OJQOegXnYE9Kytxaiu/Br1tqLwkf4GwWI/bUc5GL5wQIXl5rkDGiMq5TSmF4zEHlmEZVUFQojBGCJ5yrgiJWRpReXO+iWETgoymCCtTOBYFSRNF89+M8rp94YpDlaG9V7kVROPXZqrdovK5tR3IwLdQYM2X5bTp13WxyhvR+NHeB2Cu558/Koaj50G98Dk4D3YYX8E+d+yDFdv1d7I1HMwSf3Bi6QjyCD1E3jwuITavuwVkP4CGJ/BFKg9f+MQAWVgb7ivckMfSnFi20bpmY5wcjnMyfXLAOX/BI3nuOgy8I/NpoPe05uGJ5uGJ5qH2GbEVKPTGPHaCXC6QThpbJ4+0BvxOwEszhsxXR0G+fufUYqQuBA3qaOmzWbDKqOV/I6q8to87F5MUXOWgdRJ0TbtdOhjO8bxaZM4FDsQzAevbMhEU4grTDVSVs6UmjFVIQK7O6PlZPalJAldED0wdEB+If+MZYVswxIn9mPkyIpHFKfhISw5sNpqCFhO0RKFYY/EoGxrD8hlkxZCWjKglJQCLwjeqXi+bLzZqJGK6ysleGf9mQqrLbEwianTiXhC/+iJjxewO5ZxNQK/eJRKuOBa8LIjEobgsbpy5VwgkWkpcyah2Nh76Exufx7M48p3Ejr/aTzlfGSn0qB1CkXUSRmwSORQJd+palMKIVZRsJRsssFtEy/xP1icmyoWBk6QKQREn2rV8okES2yKQ+JbCqG8XORb9nbAarYtCfTW/U0Q9S50V6Yj/2fbaaneO2BDqIJ0g4TgHGyuy6UD+ZMKfznypRvvvM2fFcMH6CxwyYR8AYp/0sf909AWk93V8p6Q+vPtYq6UvOb0/ONsHi6fh+9z+cXwPFo/jO3mAgptEnXp/l1p5T/0u+PmVhy7+Cl0OwOR+ZxJUlWBQJvtRlCtFvVpvAXqLHTEG7Xybq49a0J6CnXL7eP4lIehteh5vHmZfg36+zC2OStCfgpxq//GXlCRgvz2P49Pn7BjM5/Nce5SD+Tx+2jg9Ms8mlzhsjEmd/kVl52Kz2OIrmM7Xuf6oBtMSVQydFkU0HMPNw+3VyqBFvOJl08SyhO7e/CUm2Q4ucomIwEjt4Pn8KazxeJWd57oEkk4lki8jqjTLJK/GAVm32efYwmhALewIw++rgRkK78g0umqe7jlfgD+KnlUU9GbPjRgZEEHt/OXKjz2qQq387XKpt45YwrpKPUTAgg4QG+gEENZFa7FhHoK6XDJfzg2PyiB5SuWpkuj/v7lafJ09nvMf52ksw1J1ZVAMzFfhAsGs3nn9zLqjT85yGCf2dDwJwJRAXu/ARtJbkj48piUr2WrLQl7D91dlVk4ew6UkHbe3OFRNGzQ/FVKJOJRSDF3ed+KhetGPKZtNgnS+mouOqiCdp3agI3CZEUjDNLME8uL6NHSPi5GPeOkjZ/KR4NgHRbXXz0QhkTqFbt4RSBT7cGPef5TBXOCFbLb3EgJOJRnRIG+kRWSjaeXDndJgPomCCpmByJbPwSyJvSEdr1HRF4EBNlYbQpr2yvg5UbhcCD4Vnl2APekk4RadGGwMcDJCTlzQRmhjcovNiPusq9AwoCTk4lRW9+nZ1lzh/ZaK+VMqPzEG45oOBp8SV9LuAzGGKYCadP3+DrwQZCMWbQ090sybM3rNC4ukkk2YWANWmD5gkF6rgXMoNvqfsGkdy8bEOkXRFWXDZoCmEZLGk1mNw3w8mfJOPkxmH6F0118sEamWhTtT9u+2nmjorxjhqhVAvYus4zIvexd5E6cEXd6T8ruT2u3z5Xw6vzRXjJEf7WLAZHTd8y1M9cQfHRygiS5G4Btr1MLJjskTf676zje18YRfeJ82NdC0t1PkUVLxi+HEf/bDjPEpQCH1Q0xE6PYoWARjQFqjKPPza0TgtqCp0/Nrn+DtQJPo2hoKGWpCk5BgxXkY0THcP5sG8/lkLjlKgvlw4gFN02rmGSLQB7+1r8Ggvsap2lj0V/e5H302Ln28Lr/8Isf3duV9+HRDlBqtRjgvddFd/v/G1NGM/EfWE3VfaVO+9bNEuhA+taC2kZEdpI8n9dE2PVsiIzJz0S+uoT1wSKGx9zXGimw1ce1JihvpKDtyiEJsfG9WmtSyqDdhaoq0ZXQUo22xc+VckjsJRJcLqCPVwQAkZh3z/+t3xJAlMTPzUTPRS77S5tfiWWLGMePc2OKzLu3To09OXMzTQmjG/HotU7vaY9aadjv4E4cEic8okSUgZhH40a9nSYJd9haQVE6dS8q1fbNGJH85c1385bycur/EpS5Efbd72/n62Pn6KFkfPm8gFWkYaUXOr3a4fdLUADK7hwrUWQ/uK/r/5UQaFIXPtYhaebbbxZtspzoPhSHN95zfnYrcMQ2kz86D6XxaSSXL6887dIz0DSGnOe7ewn4q+8pJVkkN1UN1WImaJOkNp3V2GlzPN8U5D1VTNcF1kNYSZ6+DeH6ZTJ3uo2UQHy3JzV6Io0V2vbgbrREBXdlb2jJTVlHAXf4jUsvm3psWVt6EIlAMFL2zb5LggQexcv4Sn/5DZ6lUXGk2zqhe2pX/sdqpOQUue8zBSFYUW7r8ZRZVxYsCJZk2SGCVG2SlmBEizNgS1toCz1PUpXdGur7IuSQ1x6LCzw12rFO8vgLZmth8xLhLeat16lxnSsY/Al6sZccHnRu3zAZsVfPAqW6fce3q38j73jDpmUU56lTnUgJ0EyNpF1TWev+NhcG3JNXn9KBaCYD9avwsFA1mi+j9vfQ2s0SWsuKjQ1nvt5eH55p0JPwflHHhw+zlAMHHLBLVoXCpzpXfYHWR5GfAmyu/If11AQ6wlXosKMSFmY1PqmUFVuVzZebXIx2zukMhCduluSh7EdveYDSfzV0fZcFohyxNKWjVTNxMfT4HA1tm5HWqI/sPryZnGstGL0ZiDQbzxVx8VASDcuHK/HeJf90zbayb9v7DLMQ0jB9zqfPFcrXeXJaLnJrlSv1cl5U26b/GOv+w+dm+7nkNMeWj1LWl/hv0f2kbDHrhSVgQu5co0wn2T4B8Xs5gd+bLgUVz2dOT0FSkIryXJjFkmG2Gi0X4JiJBYcTbHG1SUx7A7xL9uhEtlXIiboA9h2LX9p7tv41+t2FkuhQVYsgrThkopgAoyM/33JfDcCktv3vqmFw4jRdT7mrKpkJgBKCWfLfjHePQh/y5d0n1CK3kVDjycvnUj4cd+8fqZreZtzAoj8NyLCgDL8n/xXSB+Kvd1SWN3Qs4rmeA0CmbRqfns0rz0403SbP86UkqWJm/iJpisawvKcthMJBO1OI3O9xByxpWOV0F58q0SYGl9q5Ubaa4ITyEwcR8dKIUv9pH/Tl7LS9+F6HsBl/SOMGxqU6Guoh9h9pOULZOWcm4pzqgyGq+5/x2fj1fXuwOMXCMgsn8Ym50tAgmCxf9FIm4O95KGVRAgQFs3dk5BhDtHqjkhBn+W2iQbnqTlOUIXsNAY5koEj8ZknyaYanYJKwJ2cqlixpOogYmbDFPn+NNNu3QWp3hfeNwhDJitnYmX1Xy67/sJZBTg2NhVeeQY04ATDZdmOcjim7kNBhFlRUomZVe35QMwOwkuJvfzA2ONsHdgk3f2ntTbU7dFBVOzWImwUIdcDrlEj6HQaMW5VtI/bpZo9WDrHhKagAy5BIMFo2tKqWprFljbfHlbq3p2A5qWZ4uH5CtFHHnFV47UCc7vTMpv9BmOrI95reVevYuWM6v5iZHq2B5Syt3YrsMjChcqGzqfPnrKbliA+SpypahGMNQngxbY8n+za4/vZ7q8sAua1Z7TrWbXQab+ceRdyH+WT1Wj8FmB/PYbXVauR5p5KxX4+qoMmgzifLObor5Pfm/kEcht9IH1yRPcfxIez3zbmYGdSW/uc6R/zNLhFSISIVZyqHBKqxSXNEICfMR8/kluNX33vPqRTZjsUjlVeX14lvw2Lfvzvz0nXPsZ/GRn+Vnfj4u1FdXzv58zl3M6Uv1xc8fz9UX59iS1guXfswOgVSdMbpaMhL9S4sju40+Fcuz7+4DS18MXy0mVPn3WT08z4VpRuLvujr9XBrTK/MV832+GqiUNf2RSMuP9DD2nBXTCP3MC6Hzv5d/hmZmG2c+LnqV69M6PcpSkN5DA2XeACQHpflZAZCQwwCppd+mGpHrAjQufl0I5CbVdMTB9jSsp8bp3cv2gknTie+twL/Nhg7Uw87u3JAWkoRw+qmOjCFdJ5f9cr82A+na2rHiLG91Zvy5MXbA21aS9jWHrNRU5YLKiNvHuj/G/tmDfhpHzVEYvRWKSkjhEIvm4/iNcFrjLFk0PE79W3xdEfmJ4FhZvRwfFtm58Qr0+Uj/5C6I8j0nK7N3Z0+LuSOLjujXkckTPmaWbMGL77FvXz2ONV2gGurLb1e7W+ZILL26H9W5fnYmOrBshmwhYbR/+eenSJ+sJGN9si9BdYwq3dNhNWaC9vGsfPBUN+GV/pLzPNcadWhgLVkkphfmuMKzmLxzWjPRP7+QaNB9OWg+4y97KSHhGQV6pjAEwxo03nw/FEmwDymUnEZ4rUQuEDGpRtu6Jvz7iENB0iwVkXIzSigk8e5QyiDSqOJDvojA7uR0vF8nUeD/SFuSFbMLY19UyxU0yw2ql0GkXFUB1v3aRcIR1ou5o9KXafat4fkJxLMVs5Na2NTozmu+tVbkXFGm9V8WIP1IUQAaS8soeykYUgVAB7NTxWC3mcbltmg62JllqHY/mK1fqLZ0kGOvGH5Ps9n8ismy4sHWzLl/3y7guSbYJ65lxSKqlBvmkujEESrTR1ogNvXa6RkgvaGQolFttFVrjOgcJzpEIV7+jDnREWmFYoTBKCuDg83+veKBys/4jf34q7bIOjqXhrfTqkHb952epNKCXawxLNtzvDOFb7uMP5djz4bZSqoxGIiHKVTTNjiEFSgqsg755zozM+JqnRyMbKsYcSMUyECmlIcgX6XvLYNGD3DNFpjxoxMRjRlmS0VT9FwYAbvdgIDk0hg4Wb99bj6gtINwcBeCgbVwIKvd01886JAoK2SNf1i35iRQkYAtktP/bQSwvG1Hjclpiy1RyzvAsuBIETBHh/Q1D6REa/KuKdAy5DgyZ+U5jOJnC2rHjJAhfLgV4gGLUxwZLeN4ValAiWJg5wjyetYfNA+DXa7waDj9EWH9qMS6mBmK78sb9FSd5IOGwbaeJbOqtMUB810dFDlKaumdbxZHq0g+KOSXPGuuW1HRwbnA+eNNfY1EEmGKfeTJmGiwFAsUmS6QOQ7BsAo7nRnRigmiBL2Itaf6iKPwV78totMDG/z2Y4tr5udpIgKnCbrZMI+Kbup7THRzXieCbgh/U3TjS1t0Iyc0RTeztUQ3mkFyyfSPzxY/EAQXwDWXKOg06tiEqHLxWzidGkZnQsTwwvKkrJ0PnR/5LKKFBK6nzZlOr7Pala5+IRPYcA1X6OEXRv6g2j4SUDFVm4WS/WF/uhy3sb1dnL61iYWmAWqnO+M84QQ/K3E+n40Bj8+cjabtjN1OIdvsUss2k+CsPgo/DKXkFqRyR12grCKSV68Cf0bYAIwGqPm2bEiIXPp5e2eDv/zr4KEfFutDMYdqCXnffuzns6SrP6H719IlP/FDhID7Gmb29eWfflLdvygFU7EuhdPZBRJWODLD8AvYv2lw6shmT71jS9fcrRiPLHBaQxNZWdouOF2anLv0VJylXpckVbLr551ax9zNxf6Q1Bu2xC3Z1vMQYIqXzUINFzWy2dG3RUvlSEyYPEluG5Ri5gp5jmdVBoPSf0xzbwnSC4XEuWHIWl4+cx7k2y5w7m9C76P33qCCIZdVoCY54WytE93iNdf+Zt/Fg/XRwUk4GiC0SZCIfG7Ml5mLiYABoDJ1UGjGIE/NZ9qAO/i6N7EgHPwr70bD6WFYeGE0cYwTTlZF2S92+YP7N3tIUGD2m+CdiFPg7LI2rtNrGcnI91guhcpSt/Y6/FewoMs2lP/7uqtKpXsWCcKVoGqdbyHzCQhKChlxC/X7y1Sd/BvBOoz15MtxDu61NoPB3IS9IaMKr7AfeCSsO/werJths/OYFZrLX/NApahFkCUKxuSUwZXIvcgX8Z0EeplMAd0wtN+6ALBAsBg1/Kg+UXmivlFBtiBFkfgNAkAGQYLE77u4t/l7MjDwtbQAXCYqY1sbaUXnDesTRFJYE8N1JPyWDNmyt9BypMkLZGp/OCocURgYG8CaG1FkqhQMQBneHw7TvUw8eaOlUt/gxHFSorxsrrK+A51GYGV+3YLg2TlmRWybJwzm81WOKu7z6pQwky+BV2n36EIrBOBvPYZpOThHuxcLGjeFpFAbSLsBeGuim6HGQ7moL7DRbuemkyuQ5vnpuO65XJshCLxihq1SWdGPd9nPqO+DcqVxjUVNcDVq5td6NRunkRCh14BXYutMFMszZihBVvJNYOfRe1KXyI8wo2FmlR+MlbVXG1NLgeGuPUqgCLDXFBYwbPJvTyJNiwoK3r+QZspubaxAu0iSyRbG7K4Fned9YeDzTYSw8GVsgeemH3kE58Ef/o+bMQ1Z61GptL9UML0sOB72WglQy352gr+iHT3CuCJF6EHhpFv9Xv+c3UR9+5vnO3mBMHlvTe5lNuAcIY9eCl6xYNcbkOiPK054KJk3OsDLpp/SFn+fDZENc/1D62A1ML/7i34DyUYltok6Tvu0bxfVmP0i2Dve1lw1VVHCLX/8to8tBbbhmW8OBsRmxsOV7oNLeevNo0hH/wQTYhjKeLUJQ3JrHiZONggS/r6WMcDD63HPRg6CGJu0HeFgazHUgL2Pzo73nM0CHSxAhcFKbQEJBgVKkvmykSGoC2kfOYI11pi07Wq8R1Rvt60CdzvseU9GD1zjOma++xUpkT9nZ7it5rxZLYP1nHphkttcJ+OG5+2LlyYDLq4IM4ZicxNYXcO2bfRaaWuTBu6mBDKuA8W9ZVFQkelrTNAiJ5q6Kd8El3bG6svmFmyI5A0TQynZP8yjTkMKdtvhtG6G9WC9AbcgGMx1KvtBr50E/IxV1fN+ZklXsJ5sBBJ8qoX/vgwlQzcFSUTm4usjxO23trPZczR3jqomzSZtr//aAHamAKyh+kQsNOT+jpcHZOIy+Ey3MS6WPLo9ej1lKicVrBANFPgwFFVAUgqVoy31KpqMGcTpt7zV/eRghHSfVNfN7DRL4npbQwo0Fo2D1FXBFMa5yLC/YgbZTiWAKb7FwoGhetHKS7GcA75SWnEIRWrMZqHDgwiK5e0gCkFUuYjSw/4EtZCFrthI2RwHXHRWnOLjClYGoKrqGpc9KQOTDnQ/XzbpfKp34XZpr1UL4ic8P3kjI66LCnv4AwXp8Gpg0r3yUcXn+L5Jo7rwA1lvUYh0EGO7C7ceMsq/LanhPBNdMY2P+DqfXF8WEdvb677kirMacf7vUwjXHVzTR2sjud4D+09Csce5UvU3rmNa9yIYeyU961PLT+5jJlfTjloPhMXb1aWLWFKUpiYo8zI5itZvY/v3N/ggqT+JPTXWQfkfTvgKvhezR7FGBzYrs97+1JHKzsbZ0uw/voUrY7gUzGjRQTmDV73OtqrnzarnLykvXjRS6ng1AJ+KfPTPP12YDXIiqMcBPEH551jBwngXloJL+V+R/UUlZEjTMq7yjYcmMsClrTwe0WmjRppS6pM6KKk1QY/Ha/O+dSGBC1nFXL6+3btkV1Pj2Q0bdA/hgtbCsw4mF3wNnD6G1pXiyP+vP7aKVUUxEdeo6lYSLbwm0cVtHmHtjh1zWKh8hFEiKzcrYVfkjxzWiT5gDWS0ZxHoGKPAZSYrNRYKh75tedVIXU5APc9jFaJrthUUDM8+icQO0Y1fFvFaB20UEr26cubKwliYLiJ0PB+KRSeY1I6fluLpZ68AKmTz8W8Bx+WMgnyrqPpwko2qOcYfcoPc1S8eK0xoI0sg8ijOMAOANvqtFGLtIIVQJZV1XlD39D4rt6Uh71hl4m5Ssxikgt1KgL8vJXwGleXxTYs2xqw/FCy6lJGvGMebuawuGfdbqQ16s5rPLahlQW31Gni1ugSCWrmY7htS0112vGJCKQi89BkpcpvDifcqDJXLJRLPENCBYSOCQ4CssXxFJBDZo8uwRCItXaH65/z6Y9EPJVN5CnvjnGRhzFOiZ8K/P9AYINMidEhNBmZdEOOSsfRJVG9PYbmzuCQEeXKIZp6U0ppRJUsBzLHwn9JfpNld8CH9pqoFHTz2Hj+skSM1NMCPyqr9LJrzBz2KOHy0i/ZSjPKOl/tI63lfETzvNR2sRSM1ljGKsfF2zLLlirmuzg+xq8iOT4l+qhpBSOESrJHQ7EnhUy/1Bg4IpSojyXHiaL1ixpFWFPncbt9mJfJ7g52pHkqrd4w+0fqNGyBLF+giXc9fykImv79IMWkH7lJZ9cOkxD68c/MgY62CT3DKUkLbU6mckQx8ej/145LquMfMRXyqZYjLAqrFNMfY+pbxLAYtVuHKzowpOOgKQaoJMShFN9/hjQEkKaBII6gBqbm1PvKGQUuTrTCRoHIyEvJWEtUuj4SfMHdSVPEqIalON9weXi+ndkOhoAVeS3+XrUVmch4fES8DWXHHhoh2cFfsyWSteHsowTVcv+POHMbt19k5LHjhS78Wg1l88jGJzcP/c4STBooCIXlzSwGY5lhosJWivDZuSElfNYDOboEWXRhYGmAKpV8FBkS5BAbfbEruEEa9JFlGKvJ5RBkRmSOMlXW5Swp7IaNcUJBoaTipqV3hw4XwRH2Ee4eT7mvgE3UYLlRTf1sGyuhUWIOmBs/97pcoyKhuD0Qxdb7+RDsBovD8o8wvUkVYhavJS7PfFzVA8lIl3vxF28050KeHj3LMRqMhOr+eVPHysxR6USNt1gW3uvGR3u7ExJjLXLhVlI0Wds50/N5YkfVV6hF7wc1ap0MqkvYKLQw2J6zh75zgTi5qUP+BqKw3UyVx1UNv8+ovNDPIGZ4zolTRpcPWh8GGwZisy51VYQjM/WMBzsqmF19NjI/9EqT05Oqf6LDQd2FM29F+7tcdUHbOsmHzm25OnkxUz/6o3ETjU5J62253V74B4UVrvelMdmlsOEj7YxHzbNO/LA1igFUIxG2jfHZeQFRspcuFRzQ02cwFIt6/SDQ0rBtITHxln11lWOgYDiQR+8VrSj3hF7ingqmThThQjb2qp8Ri4/Zg9JCnSEeieTRxRD25USCs/lHeLmHAy5T0dbJ5tQHWiaOhfsYW6L4NQ25T79ICyGNzm0xai85LWuCq4//tMq15i5c7+X0VSeK13xGbWaOIOSPBmHA/6WC6gqJNqCtdvIiMHQeB7jvNbiITvfC/hmD+2LMsju3CGy+KYOhNbh12Dw202k/0SN+yf6VNG7DvS5Sy4rZmKPjKCqyv2hIsNnPPR0nTOvgJjoCWw5TMl2efZlIyjQSsbA5F0dXOU7hV3vaVpJf2hkjQxcESCKhmp4Ur9f80eXCpapwnR1gFlHN/tUBl5QzBrt7dbm5hco7o0YdV0UAJ0Pgil0dcLZOKuvZm1cCK1Pcu0j6RVcI/tf40Rz9syddfukGFktv1wTqcOb8lx3yr91C1hbRuXSedjIZ8Ww2teMcSprgMnS/ZA9Vcoz2Nq5TMJK8flLCqBo1NINnLD8+hH/piLOiGvciIGSV2WLjJFjQqrj6EXc/V9HQJLnA95h/sRXeSUKWuaHIqJYaRSMMkNqs5jJXeVkMhKwSaHIzzFW8mKs3GDWsy8xxUYE4AxbpwvFKiFHxrtjHy6JaPZELCuLLABPoEaks7p6OopTvegLiD5W6a6XvbeK7TNntJN8N/J+5+ylMDCJmatlJ1M4QoHiybeRLrMoiUAeoKcgvXllqxXI2dlwTFVUOuYWaPzgPnh1Uvd98Kqnm6XxX5YBYw/lEFlQivByic8V6UuEL8S7JOhMbFKY4nlJuSvlp+frwU9fcvwIizVjXkRGTAKO9bnzEztT8/s8E/Np/hmb4afeg/qTup9BWe7HTQ9QZ+nEY26I91TxcoslNKRW7+ArJGBUtIXsG/W9/q20dmc1jVFLWquF7xYwJTNjqzjwuOXdfpi94MisKMcL/Oci88StEwiJiwALdVxKCsTOcG/RfhBIWIR8oLawGjuBgh96CB9EfaVKHcEsCdSQsCopV2J3ZpL6n33ENpM7BZBYGSCC6sg7Xgb38hRQaGq4nVAAkxRUDdBB7rb9GKDlbqCaq1jI2O9M+sPn5aUd/N5fByXBP97gKQqFrRGlHf65zlhrMo7GPbkydGhUwnY+VUSWuYNGO88nMco7uys9hfV/OxBf7WoX+V05m7OJWmQq85C6tX3o+YD4AkbSWuLFoT82fi52WIBn9ZxWB9jXEwk1yfQwnDqYve/zYJsO9fd9YeQeZzPfhJAX3XJk5WhKKO3BHC9HXKk9yG7dIVQNLcnZ+2fFTBab/XirQhLrfnNqZYm4f/Xx/C5TOjkkekjdwvFF41b2MrFipko4GuOn9FJjOLj/rAQ4MmMwseqBjWMixjDzm7dm7JYGeQsgLjp3wbQPKo+coySW8wSuxU4a0vffsJmGeev7747dQv+BKU206R6L8kvbDPk58PQW7NKrMC7wneAvg3ypCflj+NETKMECuaVML2NGKrDSjv5ojnEcAymmBboMZiF7VCL3Z9SsSgZ/FfMUljd39phfCE7lRo3W6MxtAElfe7JZs8sB7D9v69sqHe1crSOIh23ZAlA+NkS/qWCd7N4NB6SaeoQKiLX2hffwNQjlWyTuqr8aN/pbPxwBAfU7joeKBCBKFQCFNII9KjXJiKq5x0NiaW7QvKXE8i0B3AkMji8o4TMzO4AtpEHuzea+/H29BgLMeru5X7ZGGeIWw3nK2O/fQgvE11HwlyTiTK+mZ8RMM0jp5uSh9N3GgAt9sxNNbt48RoGGxkOExunUzZZMDGRmmtVq4RaBIMwMmtJAxGUO+FQdSGNi7Oe0mP+jWChP2/ISKs1HnglsNpJq/rqdWXY9fSqr1wnnhtxflmTmBuL50uM+Ui/0Nx4dXWLQvhV/VIGXtaPD43T3DHkxPeTilIVTWEkmlLuHjKguKB/rsZxPJIrBBm+0oGbkeS8fJoynmZiCfi5bh3QShj9m6oG+i9NNzamKGfpFoGJKvKZZXjx/eqfubo98PxoT+1VTymgDOw72hKds1kg4KNigg6jjZlVdivFqKC6xUpXcfNi9LdCuCqkyS8dvRXZXPYw0k9r524EmfwIs/hfu7In69+kRvGi3sufXNXR/d//S5yvq/mOVlw9s26jwL7f7hTYUAqKCwFAw1iJRMOLIQjG+HEXPjgVrjwr8KVBznKeCwiZ2ORuEB0CzfyPOscPSWn6AUmFL1I6TDwVA6DwFvBIPNGEGqgURFq5KVIN5EclMI/J6GtbQX0+9JBaHt2nRnN+DPjmWCmiqGm2HzP+NnFjM5OZsKMjZHhM/pZHEvwsSF2v0nf6cYn2uKvIh/JMjNc9jWoT26+eYv/aab5s0Ya12D9CPj1BLDO8oh+e2QqZ0otM3eVKdzxFJYN3yvXS2VRqKLvr3XlRKOcpwaJvprPJfnxMPT/Np+jM77abwY+8V0yrBBKKuaaH9m+RscQqcfGz6sqi4+P8fkPLn7fSRZfFOFzXHwiHaf90BhlyuhVLsSUeiRT+a9GQ4JS2gN3EBywrHmcN6MsdyN5B3eThDd5SldwyLwoTT+JY267pDF04MjvSXVi2aPEVEKUqtR9yFb7iz8KrB45ChEKYsF7DqWr9QmOvEiTUE31adbXiQ8eIIP9jRzHyCBE0sjt3I38nv3P1X9qw+LFNxW82ZoIAtk+Oi9cZ9PycPM3U4ScIKLO8CkQiq/bUTFrqdHYegH/QX5D4isdxwv1oOWQcGmwRIgJTzdcjRCvU2sMhYilDFq08IV4XcQVmIyEQi5k0/jYYvZM8ljBGtWhiwKPsjKZPN26hR27s0w8FCAwa6WXfn9BPD7X8ZG4dunvaHTTA7qSJP8bbcTVq45HIWQprKuCFZz/BwKfErIUwuiKJUXLqDAehch3CcOPYje5Raj8B1/ktPSC8R9DsYmJhn1+mzHHFlG9g1MixYtk3H6+drdlfup5+mUv9HF6ky7XdJER9ha7OehSlV1IoXbNesxuutDLg+hWgNkHmJ+N+XFRSWlj78fJFQbvpvMSHnYhPbtHprs90YtwnmyFewP3jVkIrzE9Jin8NYsO0spSd0eVOoHefOZY1ZqVRTwhFJcxgl44fg6ULpAoN/bubdwju9hReioR3uYuS0Hy5CITdo7pY+fVs6iwubJQnGGAdWDg14K6DibKiEFOZfK85ouhLsz+DCw3F5O3dFJhxipbFFQuuUcYrMIpbBxUhPITBStZeO5Y1j/xAIaFNdOvs+Ug5ZajGpEiGLKVxfjcgOfc2bwqPI7Lfn9NYnNjd07U74/eSOtSLA6ayMt66wsQ79e2M//EMJkOvzN/F6Ns4IE3Ti63MGj0Hc9+bXI6Vxb9A8knep/dzh5mWWKwNrtJatNn/8bF22yeJApGbsURTxOBoWYwFfMTFV0HRG0HtnTIt6MmuAT5327tQzcHX1ffjGo09xsA7k3AqBgGDcdUGksforYEVDw64yIsWbS7Lp2qaA1U4+3IlENccM3ouW+edw4qfCx40/znTVOETA0R8wUxrzU6nBu6uWqlGMQQyBGA3PqAVl27rq/tQB+RVSDrjL9cWLS/IobqO+AungWsKlwMytTyzt1jiL2pXVectIYeTV47FqZQUwuG1aNBX6wg3FXsmIDwH5KVi5YGfi/Y2YigqffH2VbzYbD9Foq/U5C9wL5dUdl54RpNeh6BujEGz1sWpGlTUe1aW/oGC827848Gvkyf+xf93YB3MubXvW6829IyapWHE/w5Jrn4VgWrePh+AV8GwfE8KnhoGS+v8jYwF7965vdA507f1s9KSpgPvu+QwOpsm2w5fU7rhpnK8uDxOQoIUE7OrjlPKk84TruYeyftWIZTaz/aAIXAmhXb3vWScdhlt3sc5JINZm9QpBJ1ssIa+/YgrwsQe293DlC2c0EsDBSQ6XUowvZs8i3XoxVnXSsdPhj2l2cnxFzu7cxUOnWwKtksNeB5CPPgfuwnNR/k43E0QIjjFfoDPhASR6T88bcazJtfryhwXIHp54IoulwhDY83PpVtePdrJOPrsUeGvrQ2O4FPCVtrXQ2wXiDDtO5TWRkkL/oBirFIbRjUQr51mYeCtjDOeoeYoI1ZareE4YAZyOWKKDsXQ46OD34VVKGEsVHATJVIkJ8rz41g57rz1Wfb2Dhh5zsaPJRAQQ+vzJqK+UGfv+qbdOlfTWkxjRS6ymZCwVpG4JI62489CNP07p/ey0OELFcE5TwCASKXAJGBxO30eAkkmGhT0XA5yzlkrjASkDCzblxU8yFnllWq8wozlRq20je980FEWwDcy7s+nwxXnFxRKfZmdTiG6vIqdfUKjwGAJLHfcPI8v1PGnRVNESvpZ5itCEexNSfAfoItv5LhbgvRPYSPXSFemcN/jt0eqQTRjk16IEYVTCzEtoVYJpWSCZFJ8FkLWtr3ZUzmvS0bIRStAiWt6o53whfqzAQd2LHmG+mW/xzx6rJqsX9mNugpzFy2wBsad5XHxZqYErwIMi86svCLjEwKP1w02Fp9FAeld5ouH9YnhBqosgiUNCY19e1y9XmoRJKHITzWlPUqpFNYQoaRM0dZSFS3QKTzbHWEbQ8FOlKjMRJZWQlsfA9VCsIQBw+Qv9+4wqolxeS1BKWAShlZD347qJzETqcG/u1LE2HVF4wzQNqk+qTwQCFQtj+YPQ65ogvlU9Qgz9OtRlQG+T8BFSQ+5pSV8s26I15wzGb0gJyYFTCuZiVy9qUGUt1EiaNBYLEmrINKmF/vu4MA5uYqBKEx4a972lvIGWeltc25oPEUKsZs8eOq3ucExZlkoYWOhzb+OtWYE00euw+crF3T2SBCV9w/4cToEUZ+LY1QVF2qiHGHOCyOQGa7IxMaxcZ5TcyEgLrLDoF0Zpo/f4Zvw0RmlGPdV0g/eFwwoz8Xm9hu2V1aahWNxGixVIhmJa7zdnOzj9UKPxVO9C0WWEGC0vM0b38QvQ5Y7a7gfbRTEPiphhyxMgcNAbTvJ5s/1jhnIVLF7RM/zYBI7pc4yEMqjEgduHyLo5Yn7JzppfUX8yp3gUt7KDvSJ7C4NAPY6vyGFNgwawJjnSCGD08i99Onf5/iXA/wcULuKusJK9tGSsfxfYN5JU+F7qqdwIklQYWHLeu+Ad4WSKO0sBliprYAKxg46q49dpeIVNJd61Pc4sclA4VMvsNv9Bg8sagVS/FNCLRR1BEmONTc0I1KmQVQoFSGKBaryT0Pqc2BX0CCOoS9cni3QTWGQ9N0xPSlIy10SSp2O1eZfkuZcvjmHlXhI6tsdBl01aOQU9DB3+bRIDWruli9FpgCyqY0nIEt9vzfPF6WSFwykkjDtUBlg1FBpOI1we+qZunHjGEo8rcdjyzFDGwhVUD+gJxtWLRYKYdf5WBWG5u7V1LSEP79RdUl5sveCNe5MjKOC2cdDrruudiSEv5XSZvH/wp12dePoIKavk/f6cjJEJL64bh+nL8uaswg1m4/bg3MZUxqgSCnCN/cIjHdDyrSvurJ87EqErxJwPV4BAFJijVcrtYVIHggXuNRZhtxBHIcwtvkhr/IfaYiXW3YYaGxAHoKQ3NWWEkEKt1NkBeX/Hha8arUDUaWrI7Bqtckv8y95V8PBYDw7MP0wb5M+UJukz3Hax3LuCdSzhWzZiqSRanTUAJoL0ww9E7PFHKQW6k5PPltU530pVZ6F6cF/JVJA5z5o1bDEK58hs6kJuEoFn8ZdvCfGLFQ32ZmE+vPX+ZIX6QCJZmUXcPZ6NVDtabwMRngbkinv4vW7teUEvHs+amKUNtLRx4KuHd2K5nHJpPNJLWhDiSxfWe/SbUMXH+ZE0PBQmQsopMY/LIPYChnXpiXfgzctg3QUhAlDV728VILPBHEpNqmu3ounGLyjssi2bklHrAWHohEnfR2RfS41LtNZkyGUeW5vzSTX/lngrED6g+VlS45d7S3Zl0X2okykdlU+j4nFJKWZ9zd4KlEcn4+dz769FcrKX/6yNt1wn5qL80dmYqUhO76+NMrZqj74Sg2YTvd7FnLWKqiZ7/e/X3zbqlGN3C8ugZsJJleQxnctaxmluXHKrOhDzPqjCoorQHUHrHlOE6/4LoghCthMMYlPqN18rQP1t5gyOdGq/PrTHf2Uib/mn+Of8jNHPrgr0REWYRS2QIGVAP6FWbpxm4uKxfOwLlYPQfGikAJZajD08f5l5RkZwLcVl3Gb6zutS6b3+c1q5w8Zc2DhmezIDxSl62p81R62fjA0tnr4eA3TALH23x0f0m/8RPLQS5CqwrMO/ymxRUOsL0GQDmaiRIfNP8wEf7QlvyE70yC/uB2bYOp4DdqzqXvWWHyj+RjirsJkSVistSNsJ+9et4vrI6hUh7m4z2r4jrvzqECMlGwJmpHP8EHqO6sXCmGck3251Ax98rNHCrPuvw4hipzTq7n8ABbcrTNHASH5uNq2Zu35W1CS0pfs2S7nPV+B46NAjQFHt/IRaMaft3lYU8Zsa06WTW02GJVMqLefLkL1/oxDRkLNPrYjb6JUoONmkkoharT48D0UvWEdh8q903f6UjWnJv96qo3oI5oM9duODb4MNFu7vR0LL83Zx5gVSY6e8cmuua+BAE+wDXQRoEblzx1XGkc01oV8jSLvO0ROWD2dOPAQPK4+mRxa12E0i78u+Q6D7zL1lA1S0pPa71bndP0aZIYB9Zfj2yvrRKjdMKd6tib9iTc+IVBaZWQFWDj6d6OWIpuHmUJSVTxCIYR4ztDsPdC0E/KgRcuEXDJHp5qPl3CagnWtTd7sStnapLXSr4tdDu3EPgcJ6Rmid1YI9fS4vd5qiLvhrc1ed8s0eH4fUDLHdj3su9Rly6tikyZlmRohhyUaqMek0DdVfnQG9OaJkbrOj/YcGiB9jqeHkJL3mP59LjAZKvWGNbAarnZNB7M+NwREbu5vdUBKjCzRUl8sG5TLRsWTmh3VjnNM6tUyZi6eLNWeWDY6dd+xm4PAS5s2JX2qAEBWmJkVvW+zPHnoAJQ1WIZnMf3HL9i+gZCzooEsnQdn6F4PKESHnI4uoQoVfzcCDkUBXHyucc3WV72nk+P0fH0EFL/m/mTd59aRsscA6rfwqu8BQj/W7SM81i1vvEBwIztT2FF/2jobMBGnM1rbO8Pja6QnIm7jzTSNsJE4gE1M5dVLd90Y6rjquYo3o0PP8uIzc60oqvUyWYidgT2UFm3OtxGTQPOqykctiCu7hReIbX239hUVV3VhgEp4Dd7EKsMjZ4Bdum9qZmlKJYJOPZk+odaNvbjev99+CjrUOflCrSij2kZ9Pj31rP8C0e0mY0T9icnB/OhArbk4b5rvB4JyOuWw8iuJTmUehrymfjBXgSNnUE2OnyqbTiuISHtYe0dZVlIXmtKFIrj0Bc+3Y86wZloIbAAmeEF44uglhqPVZzEDGYSB4/LeQYceVkDCUo9ASZh/M8FSHi36NLAdvvaksyeHnnhGJAQDLKx1e9q+WNnuM1YIrMXCm6REasK7TZcbI/YYvTmA5PuP5x1z/GXq/tH5nfHJpXfJA/+rDC4baQ8BtAaK/fogWxCSzpN6mt8fTUKfhQTfOLBvoozvK1CRBNUBIUVohiJmXqwaxoyHM8pjlBeNawFlGgtIhbrhp9AL3rE0Rhaxa/Cfw4zm0mEmj6wAkt407NcPzvFnoR3xSCMjai+CsSnXRb/DvTQ21hht4edxJUXqI9Q7yHSyY1ISYybGuZqaZMrKiqdUSga2w2L1lui7S2lzjT1ENy8HA87w4o3rTwODTwMJVPct0GVE9d9t6rzJbqJZYhn4caWPaezqnQYKX1LDsXGK6vVdQ5PjElCXqtP9AVLCau6EcetemiHu61Xv8nzcVmgjGk2jdcpJu5QJAUPqflr0yJBxKtKot66cxPrjMxtYlVaFa9pDmsVRRlokb1ahVYpLHSRl9wmqekl1KrB+1di0cnsCfBGef3fYA8YohzqAHrGiVPft+HyaWknLuExHmJx779XbCLRjXkgSRqtHOAm3PllkfvAs9Lw+cbOw755PsReFreW5Fwts6e80sFs83NmDkqcNvff/5H2zXT8SA8vkIURfbo+NmX1RlVkp7IVbUDs+LS3jbJcaTRTYHddpnLhzDaE+Gcep0PZFOcMMeyuiQrzVGJQM68bRERrcTMdyX8GEFFxiGPGw02vwK1xlzdkx4iQI2krNvADPBw3qjtvhPLtMgvgAry21s7UWsQlP/MWhcI9YoqmO1+2a+LzNhmXmS64I+SgeOzTeIPI4SZUQJyT04TrCVM78oWMeJCcIfIHCkfi/hBTuFg2P52eUfxRp8p8yzcrFnFW3z/O4gJbwTtK96dUPvH2Xz/fDnS7l4dE2mccpPmbHlMhRcfHye6x6w3fKdrHmIChR7NquFkWYg3O3OCdMbG7EJgcvveS6jexKK1iRVjRrTTU/PlVV53pfNXLrtqsgrQJ7XApUb9qh6RBtuP5d9JrIP/Syi0pLBaHcHlpgl7PPkqhJX/vRmWbkLZ8GQxLKVSNQJbDspTGhj6/bL9FhYIKlorm5XiH6E0pJb96UQw5v0utqRNiOXK5fW77GJVocj5ZLKDUTYEMVz86/CDCEiD2V4ZcrEBp+V27tB3tAxyY/b3l4VGNnKFFTlc0k3+1c9EwnEUpZG8XVwS5dHDz+JnPGYz03riBvcB9HUnTy4hLWMBP3AdBAuBRlLjnQ4xDn+yH0hXObnCtdOJTlkGutlp5xyKyLT4aRHdwvq46oEepfbDSnmnuwHsyvHmg/SjBqZO2GhrWoBSmuEreMNtHX1pEnGC/M8Zu8RIAPsmwuJxIZet/9aweexVPJcoBDkMYud1VkKQ/bm40FB2RHoy4iWsJ3X/xcDlUh2QAfqLycSQK4tsc4Hkjj8bPRX7LJfA3IT8hFWoLlT4WtDHFt9EtKtztdb4CdgtiVkYATiCUKXAXVxufvd6ZvILfIUo2Y4MaV45KdD5Ht9byWxhiI9EqStyDcDfVdE1GcDL3odu75jUwKnLsJlgpaeCY+oz0ICFuDnS4YFQbDhuTXQss74Uy8qapkH3x2ILaErl++BR4CoSa/KDouAOb1mO/Z8+Dv30kP1E/cZy8/ThxMvfL3MKcLQS32B0OTInfwuvesHNAtfOZAE53O9IuTh7FjlCBXR5nRq1jFXFebvvXHf2nNQEqbx6fnpLxHXc0amFoMnZMWmVyAeEZd7zxBGVsGEmmkZhv95jZVL3zNksna0kK58DyS4g4lToyjwct6yaVBs/pWZsP/BlQhQfpvamgdqZpAPnaTRiKOPktAkQS/72AMhbeY5YkdlF8dhqksPv/stO4PLvhvEkCa+IXBQPnzy08rxDp7KrTDr8rBo5ddRXo7XF9BiPC4oFyOQpc02HR5gLbkYowracVH5WW00xlRQ2LBZxXjAR4Cyqj0k5rtyqnUu2nPQIgA11d+ojo1mrj8apoGgynVnRPJLkhTcemy6xoVPTnFbj4QEjeZY+6pzawBh3SH9qhMB+4KlFJnD2XdNO6KXQWjjh1gndCyGcQeT2FP6WaPCNYCb9OJwHvM6scbzvUu86gPC9NdLU64DaDxdxhyfoIYNmMMLCnRgDPcJMBruorlmxvtxg4vW0gZBoxFpsq+kDe096/xil1JQbb6Y3J5+o9Mtg9Jp7kh8hwg4GCqP0mXeciB7y72roEhcO7x0hgUtBhxkpvyjo7mVYKkzQjo42Y/r7KEVEzMjjDDPYJhx9Nz0Ae3YLghGEzMERKt8Czk02eZ7dyt4b0t1MYCVQXp9Jg65DA+23m/0oAG1djU2wwz6FGkngWQIACfgZ3wXPgBBC4z6qwAi/2nkxNkWc+JziLvnTNz+EdlwrOK368bQncZT0gaPaTvut7Qt2boPU1+yHcwznYT5J9k9Cjv3q4Jne3A5FLa5M/3xAhGH6aJJUL4qQX336tQAQ27pXIo55UpiSo1AV4QDcFJ6QAB0xGDdMZ57Uiyi809jqeDksneHDwzpuKjLA3DwDLpt8zR6trP0YIrrv9VJIbu8SErE0tr9P4joRWn/3UUtloqA1qHFQI/8wI1ne18nEJT2pJRysDJ0qrBpf1QFvZ1l5qLtUauMxfTQBQq42eU3xHed5kXUn2LmVDU+7thCW477at8HkbTQTNvXn1ACErcRsS23cA0XKHmMQeeh87BpE8NUTy4hSIC4eJLc8nlvorXlsV5d+g8jly+K/3b7wAmAcL83J9+/3nf3ojRiG/OOWb5GJAERFmzvbqWZhxKVasBMKgJ/ya9cZIx4xeck5FiP5beUDdNn3slQls3zLuJcvz/Zd7LQ7eJR0q780erjMr/7fOefCYOqW77d098IPKwt+eOKCbRWjgiStqKEH1E7hDKhgvvOeNaJa4cHccIV/mirgAi5kt4gISp1pM4blPGFGN7uCRNr1nPp1d436niWkGdZ16l8b+S0n6g5hbbxTuRCdKMb6hbzYwOROjiYzAeYhiuFNPIYo9salzopMpQ9TdQSTaKhr1+zQilzucYb9oZ/DI3L6cmxyLwNtU8WT7bTabmVyEhyPAuflDO1H+VgWjdy/wCEdbdbcaBTH4sPXvsOM7HeHgVv3/TBcxBh5L40R5g9RVRIvXhzc32d+mWkRWxm0v/PYfayRLyk9HOlVK6Fe7yLc5SEvNbcXYOUKojjBpaa6xEO9NY2/FSskviMQlTVmEXY1nVUgFL/tM1odkQUfy/YAa6QY8cqR8PslRgijnNbe5EFEwMYySwZTPKOdJKC4qQ2qZshBFmjF5aGBPe+guAhi9G3RROk9PrFujnaYRPy4Ts12ET+1V/hZdOP4A64RbniS9N3Tm/bcWekrMiEaFZPvfEBHOCTTRe2pVs8SFknZFt1kMgmj55htUkePzHZhQUPJZlAIZ+xGd4fcUKRhpDRyK5P5ZFjgwWNFMi73NYxQ5wtXn8KWvuE/8NhO2DfceA1vlgAdhUPk26bTU6YuQV25s698tDgq/UphgapvUIbWBZkeAti/iObHwNT9Ce2PkE/5Bs2g25PMmJL9bJn4o4f+a7mrOs02LK8kecrKsO3oaxZP/4KcUnpmWgfDKrpMqckKJrxKBd9AyWIq0N6jupirk/DxaTpPraWHaT9YpF3HGsX7ciQYuSk4iNm00PPkeQsL9kJQA/ybvzk2SJfwPIeB6+Gykm76TmLCiq93K2/9126r/wgw2RoeToijmzz3k3nJ4sQtV9F+QP9KBTZD2wpka93ikaO+4j/T91ujxvZgiz6aDPVHRFI0UPlT0IYWTxCcp9uLvVezxWgpT4u20xgqqIpV51Uw1T87Iec1MM6+oFKNQ6rv9kkBUOuqEbo9mTXcZ0W1Rex+Hpd4RIWPMOQ7fPYqdkMVX/yPilYrHiF9lrL/3AD14SQxAmbV/ZyPQXF/hgbKttAcg3N+TEYgIfu0PSe0rvdLzPSY8T6XomEeV4Qj+ymVDSfyqkrKlmOU+UMkltAysJ4QEnUHqIVhr6NkhJ5Iz8Wwg0uTCGsIlIuTy+WUdoQhS/BKddK5Pgd2vZC2q2I5yTOwc72XGLpTEG5l2PJMVQR+6uY1QbBP4+2BRJoc9YRQLVC2RV7OPsnJKVOG1XiAT8Nda4Iq1CH/tW+XuC7bjsaSQwIin/691n/Jw3miBWEfdzw8yzojrIJcWHbveqG8wQuV2p0ubEhz7IZZZS9QSE5EV7lpwOfNrwT/ORAtNBCG8GFYHHfTUwE9J31di2yMzDz/rJJ8LZuspk8Rgzt+x+I/FevG7ZqLXWETh5QStqFNXUbYb65biqfM7pJPqbU8bfJvZl7RnzhQKniYEsNea0XOeFTfesJKFhTdEjqqcgQrLhf66q4DLK8oOtkt+NOQejZLctWUtIMdmGihp2hH3wtE5txJ2MrcHZet1msUETwe+tMA7DNeGYFEanfzjbeKoDZENLYtEo6dqFc5ZYvpGxtFgqsLmRsFuYPBgZvNjBmSNOVxgdDL8ba4yUiqbZ/xlelfHdbugLug6XfHaIecBFjiX9UyUpJVntTqusiTf2kgFklL4JqU8bKF0aat3GNKnkc5YpA581l4EdABkKjze1ejKopSqsqwOOG6FG4SKnSB+DXGQlcCw3mz7+kjYGfBMxDwhX2DMIR+7iogSVsMqCfHeKd2gMQcNpRYPu/W6cxLbO42yC/66b2BdxD0hGYZN0L2wADK1dSCsNdqboLxlleYPtlGiLsGSEVjWQbWikopKvJ4TbX50o8qWwIw6uKnyq4wxDha+0LSxi+jyKrhbfC+ogO2k8uHe252v/Lyqe25GRtbZqP87wB0NlN0mFsdQE0JF3cxVVUdls0ZR/+OisABzzd5St8mF3aDrkKF/tJW7//C55D5aGicwODlLHSSml4nSLe7of/TbWF36M9aHzPR0POoygV0eKcyow40AKctCpmWwq+N1ExDVhD1aCw0kbdakIOIzNvjEFLOC+ePkX4BfUrGCKkPAdjU2VxmcpXZIHf6h3iDhL40fzsHlshXvTkxSyhZP+rcriTrzR5wXK5PBoZUPj0bCZUQyTw+AyTpIa1/6pMNt7R5xX5q1brEYld/rjsTTdyttxDNJLqY7YvMuBns42wsHDeChUVIMq4nUtVnA71Ryo1fTLfwlzmaOUCqMh+skRlZUjF24lVkFXSYsynwrUyxXm197Z+FB2eyWSCVi+QBAvZwE/ikIehGQijXOQdhaucmbe9zsVk7C1kINC86dqTwyOYPhP/tLhfO22JXMZS5bu1kgjRDAMyjHXVgqk8mRzSD2LJLn3XJ05heB7pAditxdWPdUGKA48r4VURKplBnCYqHPCtHUPDuicZ5wI7bseyS35TR1OBu/a9cTqVAn86ReU3C2aPwgul+1JjlzTAw/rYwltl3+nxhAUZQpTJNXzEKJ+oY8AJ09LTxFqybiZgK1qOpL8FokMv/ESzOURMlJIBasPTXV7+obeFkEzgu5p4GCZNL3ph3UGYIjr7+1dZsMBCj5NI6+cqYLJoguyMbAeVWR54/1455hbwEsswBIqccYp+sG1ExV9wXPDQg/RdoX8U4zKN3Zw+iY2a6NVzRxeKwUM5/hNROiaaKGoZh1Et55B4SkjVJyYEXNFQUJ8fLVTIK0Bm1voAC64gciEvFKav5F+5l3F3MwyZ8XxTZpd3lr45DFhNgFyJQ6ut3lEgh4xnow/I4fIjfw5J+mTYOqf7QKXqJoj5ZZ1aglFWKziIp5xiIop4YK7MbJ6rvDwBQafGzoFFj6vGJO6Y9rp3nQzb5d4jximeSMZgtsEtNqGlEatKYkX7VTZi5hJFHRO8JigKYrZz482EJqc3VXRaocuU/bsWvgzY51nYpU6bmrJ5d6mmY76KASYZbNgTxwYu/2ksNiOUDE29uy9CisqcD/5/UuN76rJDqLJRkiaexSeVLCiSH0EgMRzlSlh6+5rtoFnSlNumzm8cC6BiRKyQ6WtIB8mCCP8n05eJLgtg8e9TqybY/QCLks917WokN089TDJRRM9NrKhoTm1AoQHF26jCWa9dqpKfgouXWY8YvBS4TcQS6vIB794lBanCp8OIbCqfm97sR9JW8OfewSPunoRzMqpTSJPdYVqwKcTg6Hz8c/CV4hMK8ljQkzXWVLlnaZ8UPaSTQrtWB/9mwE/fs2gxuEqKXjoIN/JEDerZa+6X99rJ3wowuS3pdBDI5bk79fAylcWg8cAv0QytCsDzVnBN34jdN+Qcs9VQ7tMU74pYP+Tjd+3tzyrg1oMA/N5ICV++VRL2SKNJ49iJQeUzPXVtug5Ve5AYT+AZHYFB3b+FSgW0Wus1nZ2LPzRgqo1rbdHaBBXJd1HEG+Aqkvz8JBaeOFx7WfK1oKHugrH0k3PCTr6Pt2RN/aL+RJmOu5qQ2NEJgJmnobJCNqW6fUsGUTU8cI92WtztbhYvzJBWcLlwkkQZ1/RIA0uH1Txf7mLy+SYtOPNOkCGyQUffVULL8APNGBhZel/9Z80HR2h8DQ7f55MtL3c4rlAEeGS4VuMBy2XDzXzxvN7HHdBzkSoSVcsgDkn0FQbhfv/Xt50DbGT9jwbeof4nb7Dfr3Drj18R7O4EzbFZGzPreIb9a6vHG6y9PS4PtAg1+ZInlJ/ox69Owrh/Et6U2liLGXndSncdvD4kGc1WYeJ7iE/XlKQ4pstUOY11X7riaF+/cLuAlCmcFzU9BEfZapdY30vkqxZzwN6Q7acJLicjn1bRuXNFeB2X/+Bbpc+JddWMm1CvRm/mRe0+ma1n+XFIM4kzN+BoMXlqx7/elrQ/ic7RcJJJJsHUlSdW85srh5oqzyzM9/ReLlhEM44EP9l8d7jaCWFA8piYcjKgs8OuolgjmWm41fb4MyIE3Gr8QXMcYOTzp5Xa0/1hJOPq/O65d2461G61oU3yGvUs5dduhA+4BNX9NbKMgA8uoOZlWqSjhIHWRgznYa9WR9LvJcaeNH/3vQWvPAqmWd3En/50T1OKj71chP49L36KC4hz5SMOxPzpefH4zrY0b91Fb+7glJDW07J/5YgPFXtQ8DCJbAxRl1kzGCiV56DiI1kvanNJUoO3bdgNqH66JfF6DraupCnm7jSexOpsGiA9uTgdTtCrFStN20HDzm4QvMj/7glqbx5/j9o/D1sONdYLM+UAz/pmCxCCzuYrULsKbbPElyJ1L73yg9Z/Ic/XWlLbmctGJJoDXEHSBS88/qYj9q4yCmW0xaL8n+j+FXvLC1pDlzj6qj7Baz4XZr8lCdxCG191GoJGukMgv1H4uMkQZUH3LZJOa9JhfD+Bsoos7y+P7LhLJRdLAV174f4sTZg/PqjHPSqAVI2ebuNnEm2XQm+tP5vNVrEJCYBgDOFBr2JWcq8KAj9OhZOrFhBw4T7Y3Ws4vAq2sOvNozlFnRkYwk0subURzjMMaPwbZF0SR0GiMKi0NWKMJduvDyoSiEbsV2MAWvZ8xJy8doGfJCMLwc9dfn9426N9FAYQ9JgDbcnztC3+PtasdxaILOCbXEYzq/okkhIHkl/hVvSEYt5LCSUULuVPac9YN2vdhJkYuBSGJgJ46BhDi+kxhayeJXFoMWcRfSiqLXP47faXxG0Zcf0ojQrrufzRfWNnQF0yl0jmF1sh/1MFLJXLZvZlDidOruulNdhg7OFwf9dgjCj+UQguSM0yMnr0E5+KASlfp+xccCigYsp/W01hS11pCZzkR7PFBQwOkd1b9+gXCpH32QM45wxk5+HC8U/3RkgZpvACQuYb6TcMbSiWFU3Mx3uGHeBeEQzVgug5ZKrTxeZa2N1oI4sa6P7MdtHsv1EMucVhvkObEI+OUZgPDUTdp9nE3UfXrQ51Cuvp5yJVJGs5zPtzKke9HZgQILotLP2vfETldT0+MAOcpUXmjv+iGtgozQniOpeYoiwhEcXt1/+MNAVfS0jpIC5HhwkJqSxK4F+e3IZmeyGAeR3oG5Mu5FerBcZi2xLcbhms5kRHYGpwNa+Ozk5AScOMxJtJlysMAFFHU/SReB2oKG//MtlPNa+CQTWoI4xOdWATKAJOWTVjrNrG0hnRRx0hxD87t0YuWC2ysmfsR4xgvbk+So6KyBu+fWmXVW0oE6pZcu6byhtCQ+siVk4zyTQa7EAvVYsqHb3e8a64CVj1QfytrivvEElUDqdgCRHTViBmUiHuGwXiDWxVcz6FPk7cdH82si5WyKEbSBM1jiGYGrqn1NiBGPsENZLDz0CLwbBFnwSQ2ixdiD0g7+b5CR3Nk47bGmIKkIKfJI/2ROUZITaRj93rGoHAjLBpn8hLQ81Xq5XI+jRhqRafnnyIXiy/6jmRcIzh7P+2Eceb8j03T5NA9LhuNvAhdipibDgoy2844Vrl1p651TyXWIC8drXY4s8GRXu9T5HkLT5cVD+m3nzQgIckVMXqeVSIjW2TvgAyWKXk4YpmBBUTkJ0HgOI+d75IuyWjKNTZQZMr1RhlW3k60Wpk7kB3QNB/R88Z2XhyZR+vEPubOmKqOtE67Wn3bRV7fkhyUH+MHs9e8vyuJZZ+BAEIRefcCrBkdP9/BOwTyBwUv1vGNHgsNL2mXZHjHbsVJ0HaN0F8p/pI/bM/uGLBH1VLmmpF3iqbl8Ss793NKRan988DvvD0t037wJEyenrKCkGFngfseV4jUbStMfkxobdcossgZxHoM9YhWzrUGU1RYqp16IWsBwkKqtGDt1Rruh+IqmpTtazfZYQc/g4vr6e88WjLXdPRKJpDXUyB4g5RnjQ4f9Fns2y0+hndJTPbfhzGPDWnBf40Vrav9i1ww2m/rVujge5konPG8PRf9HTDrM5y83RUMHjTr4IrE4JkJ/5DVbGTWf37KfdyEX5Jg0LP6e8ghx1kCzicfIx2w+lOrc+mj291y3F8u0krCGIARx/LWskt24NVzFSJyLQS65FqYsn33emBVJvGaBikAUatsPiHxpAFgxcrJgyspmYJVblgcyyejHBZjsQl5ENR0U5Q/eXPrYRb8hG80PqGE/Rhs+6TfWnCYcy0RhyWr8OHBhOUpIt3D2X0EpFzBe9GM5mdhBcRuC32Irq+Yp5FO6SsUeNsi3Hs0f89aXu8tU++OD33l/xAnvkzvNxm8x8P5yEUEbkvHcqMGs1sCjcyQzem9TEnJD84OlyxFPiPuvtu9OrMpZLnynEXvj2DbT8p6HWPWp6oPu/wbxoxl+5TDtujOtZkj4nK/DtnlesARkodzdw4Dm7gXsQoGgFdnw2XegmCcI3ASN127EkC/WNkWhRpO0lPBAdvIQE9nrVA3QL4akAXXfhNKd5KCz8hUTH+BL7kCpcIjOFYQP+AQdGXgbu1LUZ+B+IRVFA0MmaEgTlESiokyeuUPuJKjr0kDx1qwUdvjGbgemExGAwnUIqKyXthHaBq0tPDbII0JUYCPlhUmQ0aFb8ugeHHi5vPoqRhMTVSZmDcKGkrSMoPiebzpZ7QUc4RwdEhB0wAHQHgl1b6VPhDPslN/jJTL922QyZYGNnDQk0S9Ivf2QJIXPSGo5xpd2keyOULqwD8tb7O4aw8jhTC+Tn+FhLjHH2IerWJE+4k7BZuCsq4mD0eAlgsJftvFBWFuD2f1eQaa7XtX+dtE4EmUEwmhfId9l/r+pfsvLGT2FSL80z7IAsFjKNB4xfJ2UBmvHdOzNQeu9sCKFIVIlGMI0p2PFR5zq5aZ2LWC71VI17oX+EQckzmnnboe2979IXCBl+rBFFZQaL8U41oitlT6EEexPRBYm1u9LU/FGZP3Ha1pMAA86hNPHt5M7T14ZonzMolenSnHkYtl8kKJYmom96AGGlguCaXD9ae17ja7ovJl/I/rtVm2r6v0AxUb/n3XL9/3TWg0gjthiO4KY/Ci/k8ho4t91Xfx3wSRv69bB7zlHCAwa8KZh3rsYx3n4bIzGsL4yLz452NUNPyLO3+cIBjJ/05d/Wdmk9sni5zDYh07Tg2mf+O7sULKd5q5xT/DO5pPX5NPdoGH2Je1hPfLScmM9MBjIPcoU5j1qvbub4lJltRt5N16PA6xjOw5kmXdH3oOucbomPdjnGjkCtwnPYMYFdMEwZX7s/acrDrfn7z1xIaioE6KQNXkDponRI3LImIn4Ix9gHcgOaHEoyUkja+4RjFDw37NBwGM6I9BTl5z30E63njF6M7pj33T8zFFkRvW151USzy5z9Kodb5nxMvaQlr9+IiNGBnGil0j3VheJJ6CZ/0iU4jZHkuko2oIYoKTYu3L8FXF8t15fcq9yPXIpCN1XZDhPagt6YrCqvqgRZYPJPXMrs8EDuXUHQJNHu40TVVUEwno/eAzGj2oreGJ3UCkCQsWSP3Nf7GbMT/fOD0JJTm0rHsEm0Pjr4eK+XM7JaIgUC47hq4AnL6n8xpCX2zJlB0ycCeQh06Ur0Q4ubN4HosMNh/fBkQTETpYOFqKe5uQj57cqaAgnkFZX8ZGx0vwWooO2TNmTwbX7DAbCxlzt5cmKorgrtHyBNIxR/joHWAr32AUD7+2hDtzUTqIhmvqXoQ0X2BpiT0AHAiWT32oHqz34XMaKtoOB55DRrN6UdrQdUfi0H14doY2jhVE71W4AZ1SmzdVxSOj4xfvePTqRlhwBNIN8sSa3BjU5qOz5VWW2W9As2XzG04T3rdWjqiVD8KUNah3w2OrrHc+Q0HLcHXOj35G0+AFfwEw6fzlg0TCWvODiJV6wwDWKPorD6xZLEgJv3H3XePPmGOvvS4iigLw994oCrXKchgZaw6H+I4h4N38yPJO9LqUQzdm+t2Tg7Ud1u0hRRjDLaFEvRUSUZBMO0CSTjbDtLYRNT5piMXlBTCkWfN10YsQzgiNfDqa5RWH04W2FFlARXquKorS5dBj9Gr0LclxfCoFYZl3ySQyiT/IY3kH61WzRRyr1xABzpM4ZDgf4Wop7PcmtwKbnXJOunsBwEI8BS0aLSlSoU0rz/hdSzzzJ+rylUTlu8FRZNEdCM9/DxKzNJ8fYg5shSW4KLOf5GE11XtIKqjsiOpAsKR2VSZFYhiNYJFsDXA0FFAAw51ZntsS3OeabwKdzm2ruez1DPD5QCOtt+1ualA+jFv2Y3+lTfcCd3v+fEIk97h30xpjTn0vhlB6f+RKILc1AkLYWyLJOODgDBFoKqoQ822YcNPPWzgkqYrvKSVOfeuYB05sQ9rP+xRlLgEeugTUzDLSBOWQRVWynip8VIb/UuYTTipPIsnzMqTXATqbsoThCm9hebCb+BeVgNMjiaQuTHc9TfAv6EE5AooTSMMt2Cwq9TLnIKuo7DIJ9hI9oheYigXdwqFsqg6kcNhqZiFKxWGhkQcduqgVuCgktWxiZ3JZO9QDFCa9jWgRnpRTfSbMjH1+GpXBoYv3j0cT3E38Dy7u0MpkXOZ2OvKHlb73+Cm2m+sgw7phxxz14qBbtGYT7T8S94LeVEZkqIDKpprVvSTMX2ypwtFQGGCZcHK2008rW3nvLnZW4wS6kvVWARSycRWR31ggRb8gx9ymGtSSrcIHRySHiEn9/gfPKE3ksosQMVoePc+FheB/qdR0RJf/TsfjwugU23bINdxLUQXBLr0PvkkQzDP7C5ej0ZdidMeyzm9I7yWqA19F6IycaTzLQM4rEbOBUvwCuMBnMz+w6MRjM4b3ncsPk6g18/CLLKXzRsb1mJeK026Jf0ZJx/rJFH4eVd+/5pp77WNXd8y8ruHxK93gpYWEsRgsx7pKj26/CBFacRXsQ0yRuEKNylYwECZ9ej7bxhitjPi6bASf6ZKQBmVqGpiXb9ii8EPMp1ZRM2Ye4RO/cKj8zG4uYIeBIl/kCiwsjWpmrtYSMk3LhGDCQ98jicAThfQJBJXbcAMDZyp4lNVELSaxcOJ+PFEl2Vdj0ehdiN5MCIzqEEO9x7NGxDeL1kyHb1gN9pLKdWtGDh7GDatjgZUDjxY6KYJijzKpPBawaFzyrNgtEZFmrt9j9/HmFcd/hinmklwiqxSohQz2JU3FuQ2tXHKibL0bV6oEGiTw+Gbkns3ykEXtX+j3C/Z8+P9rFXsD8mmbZpZVGs4fmatRY5yh44BuzDi3ahkCBVTbhw/5e5GbhyWK+S7EX3k5LihY2qtx+JY+zdNFKAtMMycT9vDYKKL00D40wGqj/mxr5Qt4R4GgRWcBUwnBEK4cikIbBfkEI/eixIcUUunuP/NElGEAvsnOZHSUIXYd7Tt2VqV2VHAzeK3k++stRUBuwhmsUCgIV5REpyEtc+hKIoLhqB0lSOnAfiIig5of5HwSiGfl3IkbxzY1IaCfBVxsGHiYlGm6whRv33hwIrkHxOuKSuyZ3YI4sCN7wWXFZwX7/iuEG/IMg+U/J20iZByG4L1kW+ppKG4SJFNsuWZ9Va41isMb9IEjSSXf71YSyw6az/ZrtBuit4CYBNIDpfr0dT3rM5/r93SvYC4KgGUSfex6+tG/C/w8mwV8eTIjSM0Kj/1n8uVuDSaWa63PF3x/6GcIhucAWtdcH89iP9/7uu/d5+KRLf/WWd4/BBfz8jzoWLFj/rEa+ThGtH/z2NoT3WfGnx+jYnOn9wimMj7tgtI/T5dj0YZjUf/sd91O6WHi5UP8MEitvULKuucYfs7LHdgt9rxwA/MQbe4VNlBSZpAc2z7/8KFG/aTag6MbCJamZmJt90OKd+y9YaLz29CCKXt0v+pgbHhaBVro5enlRb+v9MvvDUASWm2igR6+46CuRtrFI1ZzR3vRKcUHId/rb8eGqqAiLymkJe9P981+0fKIyL92xSkuHeWGCZg7alj7x4o9HHGASJhxAjjNon1dvfok9jDyWyK6QAqwe3DNLQmvY/O2gt3k1LVHqHUUehiG8Lyy6DKiFXOCiT+aDPFMBAWcJ1jxX+xrqGBkSlmZm1G1+8cIO7LpsZjAdezq8WAYDS36LqUD0UVyQ7OlHSQaT8zen75+q6oqDYNeoLDkAnTEuWZuNm+2+6+Zf1roAydLsm+T2ulDBQEg6yyQ3jlzAsTmuEJY3QXox/AjLSYEm7GCr8ryZ2AWghWQzTkiTPqJZQ4vB3DP9LMzRHXQufILRHnR4K6oIK8QbjMXoGooS4+hCZPmIimZuCfoncrHamF4lSBwMiJRCYnybuS8KiDF217ubSTQPxvVtQ2xOdafDXdncworPRhd+uKVenMtuft4JL557YKAhZqUIVeF4oPHfumwuFekxbVXPFAaEwbgcpE2LU+mCqS6BRkQjZQmJB7C+I6DIwrri7eurDSYFo4QiTJxAWl4uD0mchkqI1l8oncC3VmP0cXHQ5X/85WWmgTdZkFOqMXhDWXokUALhZaD1/SGVcaYEkVhlDJc7Xbx6crakUKWIzKebdEkhDTKNo8aKfH1rQdrR3KJcRAJrJMMroNVGoqMEpZokRqIsyl5Jq44UymOR4j9Ln+humMrcvW8CUd6edk+1ClBax0dhhgz7+AUyHZrm9LYA0QS0LOp4MvJH1Vq1heS7mSYUMaeNVfWAsKionXP/MlHT1RtlEhUu00zYyq+xy4XI8mY83qWNKsKZJwfi6DQWq5HjmOgS7f8YbWBB+72k9PyjadeGb9vrEnLki/ETj79BLxk/SyRt1Snxk3fLqH4q2Qci6RMvpFWCPhLsfOHseOnCJJwTqeLBSMHHXx+RZooZ2GZWvlhsRcUbl11JyBfSQhPk48mikOufeg1EAm0tAl8+u356lZekazKw/OOgJ8MYYjfuQtEaoyD5UyqxgmMhD8SimPNmfUY6iknjKWp622KYOKwo+IRVPzl/cEHi2/yLXNBO8S3kTU1A2tanO/lKCUveWjGDtlJ02mqf/5j4J9fhZDlOhC2MOYcJp+pWqqkfsGMebMkM9p2zAjON4gzUj40+5OP+iBXokCJzTLBrP0Tx+gQ6K9g8WQLI8m+TiWMRn9eCHmT7vPTsJbtpi19sAktaaE4A/4GsHoiM4CpgBJdL4Fw44Pt0a8ZZMTHe0amyzUNhJ90l+53To3AcBNVXYRF75twVzTM0q5oZ9j8ZDhxG4cYo/pGGJP41o3A19YxbaGGTjkHBMwwe2oLtUPgWZUkK8v/PnP8U20zcsXnxKAuOwDSI/kennTwkjwEVa5pkFTNJLFndjVtLbA+tVGzbshoBgZ0sxRQ2MeqFs0GuWBOGIlZ151vG0fa6fv7pTW0EeQUWuFD3Gm7Bh0nAe/qetYxazwhEZJFwY5V5q0GDtvV8wMX3ZjoaXy+J0d9reKy7Go0RNUkTGijh/Ri0dIr8MWqJWOf+d0pSG+qGXpEnsqX5hHJyXi+S0uOKAlKzZHH1dTa30okVmOwAaTNNgVvgQqgse0TgbLLIWSdnoaSJrM+jk4Y91tL7MLBa2gDPTz4YX5q7oKvQcwqBG/N+TtcSTNZyfSF7OTvbM45pLoflT6zG4pFIhrlzx88lbftHXXnBDCwy4RFi/40GiHCRI7HTiXadLbMMV8xVdLSSViJI0gpYJZ0nALvH/0xbMxOrppz/Cl6ESw39OmzmVSUcivgD1oxTedtaimE5avMMBNye7+KLz8+qWxLos+b1Unsg2zcZugrxCmWRLazhe4fR7ZWNylJLr0zxqgqybGVFwwGDJnRF3uofiOD5t0Rnv7FkU9ioMZ0hEFmzfkQlfaSlj9q1BO+sNYr5AovU9p14oFMkmdaJJ8S/Hp//eGlRgWgw27WuibWTnOnlz1njqbVd490WqCVH3Qt1GjUXdWeVhY02NZ1+poZECbgDh12+7bWtAspvXbItby1Lz0biK8eKYRGJNSXaymV9GhCCkZ1M7bcMbZCOf9vLeCLjQtLMbTfa/JcxNMhj4lTmYNmAa+yJfeaHzP6E8MAi/C9rVS2sx1uHNUpjjjJCrN+EEQzN2wr3lUR9kMBifN46fMiA+vS34TeBIpGF0UQUIhANlYbpTnq34alChJ84J6NoGV5+wPb1ijUK+q64rTT8wwnSQcXAtZAEVjRuEYSoM9pwbYhKwBjcDEX5+I/y7NWbj9hjjQi2PSPGD6DHPvYM0JRpFGDNM2T7xHmFoFb3YMTkPPSUFo8/LGxJ5WIYB7nT0NJUlfF/O4ibxRDwTrcxKwFoeSmVE1TwLSzZsEgLPPQITOSyOBannbm2we/4NIivPdeNOG+JY52m4lxa9h05PYQlLrrL6cv5cSC8bgJ7OBPtyBIvfXljCxY0DiegoPxjXM+OYSa0ae6O4C3NT1j7xnS/6ZsquDsxKLm8Usa1r7UCr0DQOlWxyaXX8yAi54HJa+FuqEN4sGxS0F7WwvDrhxR/Cka4zrLHLvB1o6Sh4Mk4NORujJYgvPKQGNXcqgdr71r+omtyCvwED11A7JbILlyjESp7W6yg1VYkOg8q0atOkp+ixNxC3sb3E7NY1Oc730ni+gOrKUuLjK/0o9jTUoFQ5Mzr1matuDKSKosy/2o1uzb9d8Xse7UxduNwALbfQrjiSc14TJRZpGGKH8UN/yDIdRBPq51xQ88WOF35CH1BF94BkoIseFGfvvIxSiqZ6P78o8b2bJEXSeaw/7JGf5u7M55ejjgv7fPlY3x6ATRD92za91Z/HucPvbFVDvN2HEAQSF7+MuSKtEi81H1lSDSzvSVf955L1lvii5SLEfyiuerjIKcYagdH03qFJj89UF6j26Ild1yS2/W73F4jPHQ4O3OEme9iUThKQdFBMyB7OCTnWAWm8MFz3FHMj+/mcOVw8dWT0e681Z/VwKMd+T/AKOy+HRWG9FHQt/dFNmXuC5KPTturB+jh8EpD4/J2UnQVF4TiydZlMUYkI4IMYR0i4KqZfU/tCi4hKmypIqaqYU4Aj3BoKJwDdzefU0E7D8ZvmORVD47yUXHn2vImewK+VUTUEZUbiieS6E/xWP9lZCL3K5n7sX5lIhzy71/bZPFbGO7agU0T5d1K9KuSROE9M7Xe1BqjaVxVOrRgccYbZh9TqSMfNLVUZEQ4KM3t16R+WTeJNtZgcFEnXD4UUvAKf4HzTBYKwvF9k7iuxEIdgTTTTYi0cdWo28ySn1zlM7vanqz9+gyvNhbrD8E1JzxnDB/Hao3kMOzNCYH/Z2UNVPJBevlf4IXQ9grl7Ha/3iW3980E7LYAMW1x4RF15FKOH2kqvGlsWfHF8YGXlS4eXDD/VA81FQDcibHe0ioy3ebKj6qKG4YlrPUGLIBQ3jLaMZNPDgC192nX0y/ViVpi4kiFY9KyIC877Pr0KGKNIoTJ9f50ZtbidManwZFJ6duF4vWVu1Qlm7WHDat75dGV/XQkvSrjmN+eT7utzAwkwWfv17ITvkEVUurQ7uFUL2uZPK4s44TfesmMZE4MljqArj4ZraNrxCDV0r0Zpw0r2XXsLIEd0H8UU9+2/2oT3RuCvaNLzUp3a1t0rEHG5n31mQE7zqTyWeJ3uLaKJYngtkXWUKOBq2WECLGAFxJhERJs5/1oyN4Z9sfz3dmQ64Cb8ekgjDrN9Y6oH7evCrRid16vbInskigmJku+Vs3fW8MSU3TUnMdh5rKqvSKA2DS+UwPbB5YV8SPUMZI5vtXcnIAYvBB9Hxp5aFKV6pmyQWRcH+Y/PbsEtxzqcaI+qXbnBmd6LcRo/gq3SmkpmG230SqS2WuA05XdDQFkbX1FP9cDoIsoXHWN81aFKimRqitP3YK2xu/QOI9dTbkgXeTYqSuLik9MAi7ze0Fu3RlSs0uWIv5SIdwPeWnbWoswcUazrgYjgSKqRrZtFkkVix5sC1XtC5ilDeSrKyT4bRfFiMaz6QgNyLELOTtcM9BrTwOPpCJ+VCgctPK6Oqw2C01OtRoRo44wsW2CYBeVBFc7Kuxtij2/W2LCvVPbiidctSHyiqSZ+1oWop4i1d8GEvy2et3P1iTzZoXrHCnLGriQw0aB6FwXdDPSLQDP72uIiJnPNKNPX44YwxqunkKGRfbmpoBlY0Ymra3z2r6IqhOxyGFPSrURyqyYM7yF9meCWe9kRJ1a9+6kC6O3RTt4HriSvh2SQhwPUQbOwbDni2Id4Nm1SjDYwhB0E7VpG3hsS7q6sj2cGrw0PTzXlqe7mKJGrzEZXQcU1CXKTlD6lu2RMeJ9kLCrH+3Q2UBg5+jWrI/j6qXuwEZVIrqSigQj81Zc3O11boNS3SyJR6f5lCS17SiFykujC/3p1kg7ehGbXcMXbj8rFbqQanuEreJMDjRLPdJa6ncMEi26C3qF3JXCVf7wKiBVyDZWZaR2NvAGPXyUgXGwJp5U6rhZPPXx31ETSXBur7qXtDmL+NJarVTccstb76Laf9di9uLaDxx0uODyNYqkkB5jb0mc9Oto9aMBgag92IrIrWagcd86xpwg7dIB8b1ssgnFu2Ga4wqLX6C/zNYyNdS3mFfcY6sLpXeKSFfPueOuUuHKeQ6Ej3GHkUN3uEoS7ZZEuW1JQm3rV+Hq+TM1s1oPExqgxMo0JiC3A+vc1fhiqyu0kSiyeGZcRIDui7Y1bCbfe6w6/MAOs/6JIV46mk8mD0R0MyT5YPB3fPZgQtTMJzNigyytzQlOHy++8vNc8TnVHZnt6iLmJrYrZNGdFyeDnDQn04N7WWDspe68oED22XpsN3o0IveNEjeWvj0MnMXg43z2k0WEd6yjuCcDs2pRhgSJ/LSFTUA7UDPKMI0UArMmtdUZLpjYsaAdvu6xidJtKQTjkeqIC8nvF8mVHpGO2Cb+Hckhu+2ZunSDF6e1GFKW1j1xPL2LnLI8scvs3LEoiP69JMKs6M1fGSU9T45HskQPfbyjh3MJ35FOcscAes22vjjUY1ZbXXQnZDJGOOhcm9QAUFIwu6vdHUcy/tgeSSILg+72JtyI95vOFbShTpBsmgVY/GdIbTQeAN2x9UGrEXZAO3Uo8cD48rPjrb4SzDjXix5c35IO5WpPc/9S4akm24LsNZhgQthJ2+vqcXcJwOUG5SAkGdpmjAfskmPW2mUqp0OHHTLRgEl/bqSwRQWBtyGqnjBt0N+NtxbT3ZV+CYGjn+vbUHBlmmn8OS1vW5GdinGw7tHLGbdCLz1NXmCUAy2H8XlakNzQEi56goxys+cSlZHUDBuFzjotC/VvsNF01nYr1j4gat1Q+qd7NrU8DRzMJ9XiqytLrcRDwWAecOUkprd/Sxe6u40WH+ve/fchxZMzSCYnFOjC2XEnbvcLiNBDzyoOPW/m3OCKh8XfKZ/j7zb/xAJqhDKkh/Aki91kxPTtQvZopI10J0eXUGUTx5jPpiOvRZ+lQeLM69stvAvOoD1sjzhrD0Q/LtQ9HAEhrlZGRf/WAVcNM4Kp788zhDIIEf8TcWpAicmCQemmtBRh+wbevyOEsmbIbLBjP9+gLZUyDNakedGmsxDOPMFLvPVXYyhN3IUJmWSGobLu64yiwu/XBq2JredrPzWHF70WRP5cUkqLxrsDH68imhr0GCzaLMsn5zdtU8F0izR12D4dhTAal15qHLHFF0nQdia+gUBM3F4NetM2G7VnslO5wy2KWVOltmHqCMkAcPowvRRYo8NYZWzi/BFRhHy2Rxbqx1LOkJwZ1bBkRiK8eeLddRUhPzuX0SSkrXWKmqVrNdxO6Vf+5U0dvUrluUbUDzBSjKtioI1lI8CttpgKtQUm0eYUp9Z4f1aF2bKgf1ckjZVVyK8w12LkolQfCNqVQMfOZ+ghcH1auFobH+s6v7FaMG/ZzmKwiAADxcGI6gaMVbogvs1WMQuKiuG+AtyHWemJvWqTIBy4SB2d8qjQ+I8fGPeheqyQPrg8jbJDBXeVgBvind6eyzU/qNmTJtUhuCPhDCROK1aahDBuFWpa79p1esUI5xRRiFXfuUDeK2eQv2+Yn6FJUDjuCIFaJk/ufXjWVxbIG+nDFgE5ZWcNB4TRGZPE2wGaTSljEyXahRk4nlaiJalWx5HBCo0ebxtcMCs4emrBN3HiOeR5iaguxc3822sBLY1/9sSVValdrp+VXFd/XbAai/oRz51/8blPRR+p0MCBpk6T+QOFQnpQI5kDXmycixN7o4lpfmWavN5K41/WLclWebJOX/nSPfJ38F+pmcH159MpUwv26LuSZLnFBRWp9stOU5/0lZFprv1gEPKJolShnH+FgoCSCz8dxqnFeWOv2i65IEqroiC9Whlm99RBu6FNoLiOPDrbm13NHrxF/IBijWjSo3ZTAZsQmmpQ5dZM7RUaJJmFFS+gOUJqzIfzRrvwNmHJLxEJX2SWWDTnXVOYnE9MRIr1rlGlA+CBBtwBHsa98ZqB8CwjYTuBCcIRSPmAXW3hFyoOURVO2DNd4SNFORJRZLcFq0BHe+lG26MgwL5cS341lvzqpPaSHe7vVmqvhm8voE/Ar4JV8uiFWmWZoa6eGPVTA8SXYWb6LX2rlrp9Evl/rUn31h6CNF1Z7MYYHpul7/whVshexqW2C8O0MDuE3BRCTa5UQznBg39ZTE3xhXU/lijH4pSitt04oKwjMnKXSelfnoUTKMW4OxAUPLFZncoVr/7FWTEUB8EjtjswDYKniE0mXLlqYPxdIrRSSRJrYtzwoNKVKWbFL7e6Ljqnpp0I7xMTVpqKZvFaRzRuIf1YB3FWE61d9TnmmLpQR/OuLjeov+tMpN70WmFgRL82WKv/C+mr5n80XP4Pbg1WrviywDAaiSDwtATvRpZ4ApKK5h2mdIYqwyJN8aPI7RjrZMoViQAUvzSlLaJOaQtnQXKdOr4hwgWtPVmJ+DfBGs37ZnvT+LdF+h7wtSXS6v6fGOkDaa7NO6Wxmt/Q10yfbaV/LVa0CmMFm6BEZujIzLbI2xDCN7UlqbPQtrmbOGGdqlAKAr0P4F60ZWBW87YjpOPXmqIFvT+iawGKWlCVgLn06Rzp6rlz6YlWRix0ndx4s7WAiwr2gSUzOp4LgnBivtcgG4n57LUHijlVdhjT7bZYZpe8dEO4TQ/KPixLy3IkYQnVnG8c4/jPLdSy43I1GXQtDOh8d4Kb707iTnBPOZ3cIdSkydy6riIW8mGaewjkKvm+XYukbwLYEVQuZ+NtciHFuRTP2ebjOzLJQSzwzEV7VOiDb+KTC4/+cFO+Xb6lnh+ANPU+n6wBalvmDrAyerleGb3UK6aX/1VGhAIAG8mlK9y4QJItl6+1BB+7yyhKDIucV47R6RlOJk51VcKxbEvnQJyQlra/lxAFYLto/AD8bs+Pnc3JVltwcXEM0dH53hTThPKi10gVqCLMNEAk9SXPnZ/Sm4NMXL6wJiReDV06ETfzlvrbEJ9Pi5mkUArT9byTDk6K98wgFW7I/JejJnU3T9z5YQiqvTrVdg9wHSKdjXK1NcDs887j95ajp6UAMBjalBBDJcpq8ztOrBmedmRQ92TTYuDaMhELBMfOytmt3RLOeU94qq4r/O6GIetrT15+0ZPlnUkPxapl4vRVpHqn9+BdezaC98CVUrJSrN4FV1GOi7pEH/VhgjqE8dRtiJcFMmN0bMg4l82mn3JnyS85Xv8Hi44/BYvitjgOHBgDnS5tZDkZ1oLylTjMXJWbyyqOZq7gINQQS3JYtDAS6uajFEibqb2EQL7560Z+7yXF16TUXu7gLZExgHKTH/m6oT/Mlf+H98uP2ICMXXKsfw8kC7UBMdLRadvRZSVyD/uwz4XQ2HsAUOXUAxXiTPKVH0JaXYktp2c3VYdYQ0oeKMVlwzOM0EYcjOvAWDsuKonlRxnjwI3DM//bGsUlPSC5WS2gqU6HNSUMqYa2JRUd2TRueKKifPCPE+dvaYCxR1AwY/wAtKV6eLTU/usHm7YL5otZGpgn2QIQp5+Aem6pN/rtpLghGigGC8YoDjvN64t2KNNNehEvL5ICXDgRNZXEm59cR89MdpQ4UfJiigBV8tE3hF341VKM5MmTAHtydMq0DVIEk9zQq5F4CQ0oYzApQo5YkJxyY55yj629Jp6Vh7G75eajIT4ydob5OwVHHv0StYIYj4hTboaejqZhQ5FHS5Y1sfI6tDHefQXKclXB25ry2pUmYKTa9gBJyrlPnGYxUGQJ+ap+WZ4+BYlWmJ6S2D+OIVLPBl+vDvYLe3z5OxtHsPS73TrduLZEGueysgTcvC4+VkD+X3SOgY+Dlcz9XyHgL/npOtF4AaZM2/JJPyxa7An6YQtL8ERr9fHRrnvFjZcfgWGPJppt4OAG5FB5oWtc3hO57W+n9qocsrvBH0xCP5W7wnBFUzp4+iQoQkx9scR7cCK9YoD5Ij/nunlqKl7f1Rg5rGdlgxmtdFp1VzvQTaMJaaa8VPHOjJdxTal80YmvBe/ibLajLB1hYu3qwRhXayaMlnmX2BeVHxIr2i1IkP447P8+7+A2iGoGe5EptyRVjqVbYHliAgFRoIXpZ2VkOXgAA1wsVUjqQAJLYyELn9A/lrn4t4gn1RPcKbhS7+E+YDwZztTV4spzRk0k1pwYWg2mc6sZKxjjPJKTrDNPOglGK6kYVdciz8kZgXUSFXs0c82pMFMWV27iqk4JLXbuGKsTcCHPubqZi0vxOwNbgC3PjRui5IdGSdxBPJBxO2sJmVp2sd9ERo1M9GFeU8PXjJKGzuAW0a86mPWOWgJttY05tE0sRRH83iWegxkPVAMvhGSqgs/8hqvHwdCKYDqCUsewUaRYP5HmukVVohPcyYWCwlyTTjHXyIZAicUBnsTC/nmwj9otH5KpdFe8Zi+JpIGE0j6EJ4epvLTMOWOlvEallNhZv3TrvI7j33KG23T1Yo/6ALj3B1W99cO7KkZLTtxJZtNc8QtvNwRaIk3KGFkyEnbZm7qLA9KU448hZd+xgwIyNgVV41LtQxHI5gHCY4eYI5jWsbeQhDvYBt3lz81RIrmbVSmkxh+qqt0ib4iTNl4AgCbuwy7o739Kz9TAz36ovOMoiZSLgIwF0+oGXQkQXwkwkcavpDpw2AiRPAoi+SgTrXAkniPYp1w5j2FICgOuiCRfWoQnCaOJ+8wKi/6TLIXzfPfMs82eKUMwemxmzUqpxQXiC6zO9WOEzbCgzIzjJ4Ty+d8yVhyj3XXi9GEF73ijWSTYUZzlqbsRB/vD9DjgyukLHCYPUeCkO95PY4CUTpbAdJJmpyo4pmnpTH8RC7yu585HDlwTmJAx7UINKoaX22+CCNEE1rppAXO6BLzl8r/mtQALstF6/QtM3QDe5eO0DmNMC1h7q5MTGNcGVpZpdt3sBK94P0u4yNcvBz7q6d7qpJ5460DigCmFSqFReo8mjQ9jNsD89bkESTIVIGFSSIwIolqAyGUgO2pJfyyPtMZQow2DqsPibOzRLcsKPP3aTXxOAr5XVT06xPFoQRLR+HsMv6f5e1zSZJ3h5DAofzoZrd/Vva6+ou2/z8YtEqytlMdxw1zJz6N8WXSTi90NlGlPt5HtPsBzenGR0vUtBVHDElCa4p08RnfpOxDra8BcACc0M0oxpgEstEuCuLIyQnpPwkibTExlRmYyoeCwb01S0gbxsR0bLXBXAs3XJxqTvQ/wkTE9G16PZWuHpqOADrDGWuN0vyXDEcaEoAV8Cfl3PVtpuerFp1aZY7t42vyZpany4VpqzM8arpMk8cJS/okBV18w2cuYBUzFE8W57Cz5bZSkiHULbK9w/b1Qj5TVnLq10qFKPy5ykeGDddUGvG6LS8Y5fCvJdZwJHcfzN+aR4zQR44txj28DWVtTW/ndrLHYmsQEpDDCuKZgPKfUDuipIawd/KTZDZln852OZ0OxXFhVli5vxjsa3sp3qsU9EUK0DGZRpLmoiaK27+qG80Mt3AR/GyNykSFBbVmrVH/8Z7kD083lYvQzgNaQs+/T+O5edcyAI3Ykw6bFYfKPR12aqSJiFFJoDvjCc4YwG7hsVyPVqD+3czFEDkdieQfa42McxHaW/SeoId1Q/zHwWOzI9I7WZuX0AaOEyAZszTnYz8jL6MX+zQuZVutiyuPFUJ8drqyAjG9i6/8AxHHRwXnDLVqmn6xaU1eQC6TGrhn5QSLfa6r/ErEx+srdbCBiwzL+tIu6rhfmsKX+E+Wg/GKslka0e2HUVhkAQTZpWSBLpe/sJ7Fac24vyfqUb7tGdiXO9yEuHZGVdh4vH6NyEHC7u7lv+00J/xr16FpTLkNZdaoQEmNQOCvOhD7WZLWnwBXEOP9QIWe06FoKhkpy1Mnj03xLt0wKCnlabB/FG0lYEqIjvLIK+WhtjDUEFhYc03dRMMeuAK8yueLUM6cT6XiqaajzyqKz89EA/7J6tocJuscomS4ik6oiVl6rZ8zXaH1wRWhCWPRkqeRfKYJByM0zl/0KsdB6i1+KZylxVAu2nBw6P5bjdAbGvMFYoH5wjDQ4SMoxlzZeVZF1UjIYbJiCWGWsV5VpLuyv8QSPVdLNdneJRXxxO/ECosRKLpwmPAdrqx6Ye6yv5hgsGrfw4Wv0Y9oicMWx52OtRaE/DEzEP9TqeCIcY2e5F3THeSnK7ve9IzN75Bh9QZBG39piNP9isenXs7YCX+vruSYxKiJB87hI2W7YqDp+G0tTzdz5sjbaj0vpjofmRfrv62SUteuVJdBilsaX7kgxl9UbOBeZ9H4awCVR7TT7Vq6CRXTvmmfJujBz7j6HautOxMXA0kW63p13vl2AFJoe7bQWg+ChV198leYEI+vvs2EL1rzjDOz+sDGATjVgTbcUVmzNb3BfNoqVoKs9wDmtMFxYzr6n3fHKXNT2XSwGgmliWNtatxvtE87Ir38UonQiy+wCtb0SbYwrwzK5kRkiynltqwPzD4nwJuP6r3n4aZLejdpCilEz0ZfenKb1xego+kX5v5JY+actq75Jflv4ZIzZF7It5QY9mS0MvErc6B1/6rcPIT7itpijR/OOUTY79GI3N5XN/xQ8n1aQmCOsydrq+SlPmFizOtkoVHJndLHQqtbutJ7Oa9oLEV4E/QckH55XkRsotvinDgnNZJG+NccJP5C3MN28e8EehG8i87ucSjZSjBmnzrn1E3wG4yGXBC+gfeHiWXhNi4+e2ZCbRRfujMSQ2Sot3d1LuIuDLNual4K48S+NxEga4xj1G0h67ImWKtziiXduoOrPB17Z6+xzCphjmfQgjOc1y3zcujgP1GNywgtvbovEQmGykoI9/cKVxVl3/8OrJVx+kHp5cnwHs0RAZf6FzFNrr/ioGcSrKqSMpYWGo2vF+FQvYwexqLQUyLtfMV0kZaYSCjEX21NnDdOQX2D0hBEjRfkIogcv6UquDmsydtLtEFpvMURL7EHQluC/dbNVJLjoDkZJ4FouXTJWTL6MuaMldWBBBRf91oVVJz7gsEBwpyjuP3j8Br8ZGANkBZnwmdPxSK8gRT8ymlxN2QnNdSyMs9bpSKM7E35OAL2hm/ShkDBbggQQ1ZCvyJahAWZLQPUv3lJgycmqJl/GqlO6htQt4IJM6YwhVpXcqpHWvbdCgVKd6RBa9GC1+wLW3C091R6r0zVsLPwISV0aEaO6kliyzzs+omEhhT3keON1jtBedrf0AOGPubmAPpexDFn3g198Z/LyguNykRZLTkfqaEeA+Yrq+TWoyZ8Vi4QabcfZJKJC50wJIvcam8Dd9xRDy5bcLnGM+NU4fiFnLO6kcHUAOxxsrdHTgMoX+fDai1xSnKri1ap/Yt05XQEyrMSqiMieg49bM5jhQF/kJHgoNmUi5oaz37nzPei0rGPnkqNFY6RAF6CpQ+pm0kYlgskUYLICd85kzJcCy416kmVZNI1Smrck51WoXrcoS8wrbP0xi3SqZF14W2rc+lNFX8O5Vwsvv16Z6Tg24VkLfrJfTvbzSX5yvQ5ubA1biaCcKbrAjiX954MpMVPCrm3ULeRpcPRI5lUmXve2aYnWmkjkOTxpwdIiHqE81Z31gUToefb8+YsZH/BD3aSMAdJ35vp1QKwKKcbDLlthbDZ/MsZbgf4dsLXpgLo61rOolOXPBDrdKr/5hdYK3URcCg1zahsffg2nn5jOWisqHzU+zDlVI4o7s5vy8bt6/BCzLNZ2oG0ZyCGDeImQxKe97NhUGxgrmqAn8aMX5A5lSjZNCxsxb1dB5u9Xlu9AWdSEFs5renG06xyuI9fxcBXQNijMNeT9uQaU1Ce4NwbYajZQ+ugBjXxiM8sFeeNZBRRC0iAeARXy+Wz7XnRBJTKB2O/xKJZagzmhCpJ9wjE3wu3xKHmR8WUhFtgGXc/DUwqPt1zVL9vJDspL6+8IRAhdt40x0kU/aUp/GkSRb2A7O/yk0htU5Uihk2tB7m6BJuvhtKDnSfxCfg3h6Px5g945boRd7uJk3ny6qRKXk0JxoqgEqFcyV/GBUpBvSKQjUsuFfixTB/8jpnGNALzSc5jXl5lTsUKqMXD35DcefdpQstuKYkrbLSHtqsNkG1xddRjokhz9qpETni9SHS3lHWSTTVKPIJy6oBKbw3yZR0/u7CbH8iUOyVr3WCZSd1+Si72V0pZDYbErwfJRblj9J2K7+w9wskmYTmCCmRTDiS9N5+3fKvr51tuGOLzA+yKpPh44BKVbModE4pdj5rlnjxDLMpJmV51+I42bXUT1jEj1SA1uSHY7qEOHYBfhmPHSi+ehfXL0SzN2kKyl3m4Xt3E74Ch20f04BihLDYIjysHVTMbn0B94/uTrPBtaf4CpDhY3a6BNNCCL1cw/YDQ2RGRp/hwVcgRE1u+4+1+FL5swsu2wiYIodl+cx7ZgL7dUEfa6sz7m9I8aHypddkj5Vs3Jc8m3SqFgh1q77BJ6B8fKIjDbqk9eSg6ujmAuR0ZLobjHnLvw14glKDodik+t9q9S40BcfIcqqPFaLCHnuEycZN6HsrwirCuneHSmeRb8GTne2A84xMTNFQBGRmHnfpxjDCIzBpUkayum/H/GviokorMtibtftuUkEfs+O8qLBdj17ATJxSjZfvOtHgyatFoeWfwxTYLSKJbmFacCAaVGcX5OW2Fn8aujk3lybwwExxEvfectZJ4/4An6tuaTzcz88K+WO6jDCApCFHJSmlUTCuBW3Mr7dHTUxi8hbgpSd4/Pxcx/rpsOvOA2RNHG3ZsypzmYlnldvhOiW5KFtC4RRBdH9qlohFL1G5wmc6sTccszlQixB8eacokRX6XRajDiNJcMi+7k2Lwud+DiOXWTfJF0Om+omM6j/BdSiJ/jxz20DUGX+Nu/0rrYXSdf7aNR97CfWl0wkYLXDd+FnTGrlZwdpi6+SVq19rA5+CpK/2VKA0ml967mOXyHxIyRSGaIYbRDBCKeBxRwoXQT7OhsecZ0t8nJWpPjxgZLFhy8lDhNJ1gttDk4zSU2BR+jab1F0ijXEkNDV9UUx43oM+ubswfLXsBRcx0BPstmDJjkuhDnZRBL2Ll2T9mGJF31xYuVXy1A6ckleZA00noTUOZVbBU0V/Sh01BR0OrIxEJpMqORcX43E43ivkjKZUZRfTTRgaIv0UTmzV28vsc4pM+Jbx+1V0g1m7bZFEaUKhw8au2p+HjH/iUCLzIfkoK25MUFwalBNQgscLBySFDbG4M+Qpkrv0/bSihZCyQ7O1M0n1BCCCVtp0GThf4bnBjpWRDHBRJRHOOiGZFIfxmo0+BCpWgxhyp5SCG3K3dJ6tDMOGZSwcmZYJUyC5QXT6Lhov+DETPKGnORkm2rZtj7ZlJGNIMDxZhMoA/RTXinNgT0uaj9woM9SOqsUEVJN4quXRwrf6EHp7gQ2gT67OIkXBMpqBgP88Exw4g6Pl4lZpfXwalqjqCqQXUulULX4yCotBtMjpJMAHSi5NRRT2QDDBqp6RyVRhIazyVyUuYB1BAEPBM1cTxg+IMLrAQESiya1C17cEnww5pAOrCwRFOfq4lyUN2vsWFYYvqVavq0ROw3SPR7y67pdqA3GaWX9B4QizsuO8fdRNKsizg2jGOipJPVAWxayZrok/hwDAstrl+A0uqNnUH+wMhEGYTqUEXtH2LDn9TCJR0WTdPaXet2AGw3rmnFKGcwecC4l+aWUhjiVRwCWdsdlmuNNIIxTlPNjjLiaIdI3vQllhipmzDkW+UI+bLkEjLYG8AsJSEippm9UIuriKvIGQdPTXAYp7Ac6nSmE5l+KmBqdbo1IExoguwS6T53g4mxaIryKBKjyoWYpH/a9MXJny+u9mACxoFrLlM0ByFwknP6ppwgUosR6PXFWRVAeN2c8DbiTyTtSQ7pw0i50wV6ggD313bErXEQ0csBN1fl72ZdKUWlEAY1tJ4L+gMbYIj/zInSV/Gkwn9ukPmEuQ85syq4Vu5BjElpm85wYPBjJD1SgBLL4pqoI44oga80vIq0/eZcwxB+lpDaXZmBbAt7SgXo+AtbzZnoe+ZGtq8mFfg3WjipG74SgtBH6hXSUWbmqPmKyrKC2D9r15+3JEcwkyhL46H050/24zJORHf/Ac+Gc0b+CAjKeTRlStIQuVcaW/RQduuQeaX4fexF+ZEqaiE5DAj16wwL9pnyeuGkD6tkMntm+cI9z2Oo/4ea38ZR33I2QFLZMSLUAhbtVUhIwARTg5f6Es9Nxxu1o0zMWYIrf9T6RhGyIOVESgPphB+VWCtNaWyEW9lXouw6ujIK9EltklA1jXtqmmUFVTKjJa3dyb6UjBgWpK2gluTmZ8u7s9lqwjbDsiwTkJ0cChsRi/gugjA+JpEQvkRQhlBMzSg3OuYSdmgFQourm8r+UPzIoLw05DbDmTcpxq1pTnFhCui7S3AnxrAqOg7rqfSQniaCXnO+OvrqdThA2I/jhhh+liZA7YD0CNX20l63TQqIeMfmwsYDzfL1wmAFeNRpOxa0Fywt08S0Vp9aEAH4xzEv/rm9yvLDxKzdzv3/c6fXY/1jQJaviR7mLllcl65Zhbm9yKYE3UAuM60A9bQgzc/K4kee/WkXbRnavyS6mrO0Mu+QQQ5fkLcdOpJyJ8OWQ+/JHvR/ArjVyi8d1SILNpf1pzvsup/OiHfUVadIdE3fF+g2SbTikI+phPBJHIjDvzVU8zwpqwJyXxNN1qa0X5tXTE1YZ2lwILkdrJGxCYulu87+p2L0dPynjgqQs0Xfn0Ir1PETzcILwDm9PQUvLH/z6esuYIBqyAw29MLZk3ePmHEGAKGjawc/9NXGzBiRjAIqvt/W+RlBGE4caV8VkEltGXUvD4qXQ0qJNEUR6sIRfc1mluSgV5peoXVoJukLbXKrertti5ZSdjPltPbEBLHUBGIg1BYyAYI7rGopEAKIJHZjhnvIOJBJu8Ns6XEnaVU/TUFMS32eJCvCdOOYxFIRMi2LivS9naYGyiAeyMmW2W7RYab0iNKh6+6EzUMrHckdm1heK64NeP0QKSOTXifz62EiucXl5kE68p6GBLveUsRZA8xtmCgA05TsxPLLZOBD0s9zKSahZq4P5x2b2n2V7Os9BAj7ULbRQ4x7syCN5e2BpEf3T6bmK2ePUGOKIYbkoBqF/eDZWqovGy292UD9bkiDrytikU7a5GhD3IGgqrKlS4ZlQybx6b49ffcbz0yyEQuEzNA3OllbxtNEB07+bPWl9iIpvKyT3XzLdxVAF6Z2U7DX2JYrAME484bY03YxNiyEmXHVJmXC0iLh/MbGRII1d7U2JS9nJi3AVFqoCqTvuPTZ9CXyasb4GM1Q6c3K1oTl8mm+YlquEeWTYYFkheCOVPp8g4g8nRn4AIm0PEGnslkDVFzxp7UlJ7kDVVdZm6vc0AnwxT2geNEpgWJr1RHfRTPIkeY0IxZQ07aN5xOiizSmj8iu0oZRdDY+LUhUUoGRiz9HYUX5N+h/xfSf9jA8UaxFWZ25CpuyvWHRSJsRHEolEEwiDZaJlsmRc+w79o6qh+nA2LfHeK4uthhGC5Mb1tt3+S2rtZSsFQiqDjg9qOyB5hM9TyDXA+VIWxHfC9C90KAre4wJKx82R2QMvbwYU/mzOTy5oVsVLWUYuV2g23CHm3OoPKW6GvMHWwreAQQgbJsEqdFWdvF3My8ijziHoQ8IvgmnECL1FGuQAzb5BFeCC2waayYdCko/wzpYrZLJT8azJoRpHcSI3BXK4zhz3Cm2lGxwlqfEcQXuKuXlU+J70L7kJXYS/ubEcJMvErUS2G3TCyF6Nb0PqImEx81EEsnJ/Y0QYUcjjrWLPqpnGkiakFciUbMxVSwcFcfdPeRZVDaJnldb+/c3Tc15y6kDUWzB55f2xXGe+oDRkCH5Xg4o+rF1xuND1vYcjhvgP2j89cQmnOoA6HjLsu21JdZJ/Y7OEwJpiZ84cZx3Lk3aMzBuStU0awFC5tWISbo6MVojVIMzyzMnp/EagMsE01QQHW2IG7nK9BaVHpOOhmIDMMwnKwJ25klrGrI50KF1ekOwz5WdYZpzjTz/5yj9MwfRagVSwuSHTcvZ1MEqOTLWx2WibiVBolYpIjN2DMmE93NVe8FdpUfTz7lgYKFsHiW17/mxI3d1keA0iHAxPFNdki3R1jNM5HbNKE2D/QHk0SIVdrkIUbylx51MfWpI/Ms7JXyTSzwltXvH0YytvkNgei5bKA2kCO/NQuXcRiDOC8pMrnqZUdIu985kTTePJeaWhJVnGnfmg3VOe+TOY1tLnXpBrnh6m6asYn7xD7w2J5kvQ30xoAjUg/wrLDQo/opsLpGA04VJPUTclstG0ufk4DygvJkHCpZ6R2XpZ8491aUR2kEgwdmmg1+tXOvCEXZlXLGs4tlAmTzF29jdAtECoMWy8Mb+26jJ/OTtPjXpsU66fNbhquxpXCjgSE6O4E1apwD9P6lPxzilQ4uLaANgQaZ+9SFYc1+DqhVEJHt1WPWyfKZozR6PlgXnEntWiWmdBvCPxVrHKO+iIoMaxMAAHKK3v2Cm/sWLEMnjYryMQWXfJ2arT9FR0DL56T2hu8KRu+7DTY2wuoZ9t4gukWNG5O9AVSmAjrPDJ2KLxL4W5x9stbai/x2IOuUCN08Uuk/vc8CcIRgP9E1J7yYRQ535blN5s0d5YUgmoj+9/Yi4XmQo/NPqmDTa2TTK0pKpv7oz2LGJdlzeJ6FYgQGEFErajWgratm8afBj+SsmF7nORdqS1bxJW7UAbqDj0OfLhfg18EjRyA2IgIWDoeIGTSskub9MJdd2vT+Qn47c/pC2IpxNcbogg46GRJoMJgbgYvf6XP+LHZpqBPmd6ww+ti4G7OJyDR9A17BnlwMHtV4xVY2xZDUm9vtVqadpV02J+Ksz0IaOR9X9p9JZrNYVgwG5XWU4Zn8Eee07mFG+2fupYDdoBQiMaZ299X1I+eePOiQmkwQQYU1Wlt2cLfxiVZp39ti1UV2RRzAi1um8klPUhVNqU2LPV0alFLGVOA+KB9YGaxURjBkLALLAgMZp9bJ/E1D9tMFUUSK+YDwJfKmMQcYvH72z4ZDLOgyABzAebC/unmiSucF6saSeO9ilfmKvxMIgAbqN4HFPTAyEk9Y6C87Qozd5D3IWB8xZF0QQEo4GYBytG0DQXdXRjpnNFdkh3HaHec9osan7urxTI+XVIjIj1+d47tcFPRvQgQtduegWPSvAw9mZMX4WMST53iHOrhT6ZNtsrNAofWgfXIaeOFY/N2I6smLQDp9jOTeLrjJ7MD7z4o9zVrp+2kAUff0hdszFHjVLvEWnTHTi74mQWJUxJlAPCOMjFVZ3LaD0pUslEnClNNCshS18LcNJn/6tjUHTpHf0ovUtfZf2fvTtyvK1TCBEB3hhg2AhU46ZPMV+EmT+TSWiBIJpe3XwClWNGoVSE9+dbWb5psL85pvANE9Ldo3cgrr85iIK8e6N/qFYtR3PL6yZtC/CL4ax+QM+m49Ow2tME8dGdjegXVOFmpocxvVI8gI4NwugG5quT2mjgd0dpXsFIfhdiR8P4r7OIxjo3BRwACt0hArHOeLFvE2bF7NrnAiwHhxK0GWXISLUwiUipqPjc8HMyjABPtY03WorJl0I1OAZ5lGmL+7WOXZg10+52pleLCa6LIrjcisxDbwuW/Av+p6IRxfp/8XetA8GnkaDk3Si7DmcsfOfTBapSX1n86MfgKEoHQOMX1gbsWyyOxfR6jjIEmf/ZITKPYL+FfA1YlPzKVH69GXKYOPehDRN1y0lejjceCJvJMSMGsQafTpQkfJWRdHctLc3KIrAE/ykD3FcoKC9dXvopAGdp+A7mm3PSYidgCA/8O5LI4ZuDERPUxeO1Ad8ypSLFQ8jVQt4hCoF6PajyPYTwbT89YOswDBg08tASVTp17vgYU7BNpQxKCAffEdtJNENwBOxBzrBnZ61MbTOM7RUPPJTtUj2zChI9Wz87LUoKZOljfen6wcHJRYNLCxmRh1iEoTNgmS6giGm+OVvJspKQ8qDmQnwAhmbmCqUeHUgVLHuLdmNJyenti1QDEIiIGHAGAbzgz4VCIcJgCifpH+XVHq58RBDOfJLdcoJAaEX89oq5qxF5VtJBvQuQeETNwZ5LtjlXqw6CF8iDjXdRE81P3O+I0frDVGojBzRxSAIL7rZg4NCWW5EKocNk/IN2dh4Yg15a73OrWXrie+GsgZiGKUb+rOFQjw4yPlRRmlJrOurJ0G1TJzDoMlLbCR9xiGJSlOYpXOVXNEk1PboRmNmAtVs/pLfqXWv3uSbBIXI0VLV/5jTU7ZpqKJARESiFEiItHXNJGiHC9KX0PyLYBLtcz7HiuapMU01qWt+dLv+/q+QP6jGJqxNqUWPnVdAcQwOl01DSfIZz0Uyk60Uec7W8wSWmp9jM5aQRf6mDL3mpR1jSmtm2CYs4oPjxt7q40F7et6+W+3oeG2AjMlOksgWPdP/MlZNHqiPRDgi7RLsrVkQSoU0Gic++GAD8GavlcwVL+BMrzFW0TlH/bOhhHyhKQFqn9Q7QzpxzWcNjvhMGuKN3UmrZFAjhtCWpNYrnpLEt3YZA7CDWjADdfiHya4w7eAZ0vKv9PRtcdVO7OjuWeVC5mKsRcndwgb/h8d+RrYdYics0geXE3GqDejo/VL6NBIBHisFrx7srFPI4XDZvdtxiB6vsKzGcwBFasEjxEjmsqB4bw7Ohl79iiAiw8USdCc1aGRF9v116v0QS4KRGQA3G9ZruEhHaIShEzU/lVY+Q52eiOVV9IeUoCOeswwlanoNKxopX8ZiMfl+DrDLQVo6MkoFCjgB0RrpjI/NIoxRFS5VRxsOpA1xZUSDV8Gn2HFAiIwgC5uWg/3FGQMgeEaj2Qi48hpLWPVgJNNrunQC5I4ltb1IglEmWxlqNJu3C1/O1OgvkHhD+hQXDclCamsBfDur7r6STXyFWmZLmz2SQWWHLPB3hdHRAY+IZPuIP9KfG/fmkNtQ8SCZlB14Kwi41y2ZKguMLynTaiAheGVtnVzKnYjd2s7O4Y5hbO9LpKOEe7xP/FIyvrAVUY0skqujppxpBM8B1MZZFUuVK9K24NRmy7HBakMnimXQjVswhrksJVI3NmClfwCjQwhBH8sxuIJpEZfR+bzORLJEengfmG8JTTFbqypbh/okUJO648g6CSXr2jdp7j6062qToK9StuwrXiUIhzMAxj//miqBE9XyYLE5yhrJk0ym5PSE8hWZRzlKSzsNboAEsihrRs9uB2oUz1IikDIfgKcrvnIgMrG9kY0bv9/+63Tf4/VBkxb7vMDCKUAbNGExIpiCCAUlr4hRIoSGWYozMvtBR6vDs1i3MJR4pksTIsob5gLOvNWGr/4bu8oGGZRKC2MhINBbX6gyN2gCSTV0gJTzxIsNTQhFN6K7z+4ioD8S6hhUx043kA65bNQWS4kSJazrlEbQRCYxf8GX1HQZMbafT16r7Y1z1/MrhLUl0Ap70AtnOZfuBUKyjGmehZhFymkkiHjhZxAhzcAXLaBP4PXGFLIPWWInYYpMXFTRAtkIC32+LsBAQSKkUIJVHirCLvrGCYTKDuCcjNs4JIB6+iauCYEWO8gWzUQZLerwjmvUEjjAutySKTdVLU4DSlwu+IEFVczQRx7IQkXXGAc6pkkc2OBfFXgkGmPpkVET80ZGvDCGmo6ZwqojkjF9xuvQg82UvUyv7xQ5oq+QtIwH9oT32wpWhBWXNcQpJQxQcjyGnEDZCY7+Vw9OI0QlnogUw9quxuQXkkPQHpOWkVXkfvy0owiURSjhis80pUnXW1M1ztmREDvaJSJfsBTni5bG/d1WjTIItJ5mW6f2Hhax0GQ7zIgcNxVbcxARUt/Wa63BwX5gKZLktFj4QxhPZRkd6vyP3mqi3WZE994AoTJexVuNB0n6zP9pYYNPOhX7cozlmeVXFUnsFId8BlQSaIkDXslqBDKXU3g4i0Q0ySB7MIyBfOal0Ymo5EixICVTgFqEiUPbBEoixzjZAGQDHVBLlKwkpnwoI8cIQj9OQOi1PxAq70kBBZrczxbx42OvxHjg+wQYaCJknUB59MXbakHQTizxZlZPBeYh1gMo5q+aJgIbHq80Lz9hQxBFLnHPzuEbgtqzbvi2k8VENMkzh6YfeSw90I0UncOe4EDBKTfdA5Qhaf2HVR7JBI4YvcC0Ii6qz2e1aAf7SKghCK7xk4kAFv7YT4xheMXCQhA+nCJZuAUPXmERPUxzHUGkXeIOjMFcxWv2bEEr2gcmhpplCNHg+hZbVQY24MK914yIEtScil+CiUO2AiTsInDyjeLr3YEabLnXbI5x+4C6Fd0wka3iWy1VpnBOTJpgLxA4AEkUb4ylfq53E8esGb7xWHfDZjJf3DPmXEN7jZMjKhjfs8hYn6m8+ZDdjZXI3cncmZMZjvSLegy1+DiGM1V+yrgLUqnZW8RQKF+nS6bpppJMwTZUzBUrgxVgokxpKcypzThSKRGg2LQuyXCNsCQn2EZo+hbRD4HxBWg2kysZPmmwY6wS77w0ZYfAQ0hsrjEDPT4dGYLM9oX2r5TO4gWw43aaOOgZKyzT7G4wCiUo2I0CEkLTbbFI/N+1EhDUNAxg74kBiD6Ii1Q1AZKP2KTcE36woEalDVDxbP3lnd0IcJhQuVbRqM7GURNqDZGKQl51lKH0YaYRGgcsK6SjihZjds/2AhubgcpiORIZJgzlQQdYWixZKLuA2otaXeaUyIXIvNh0SwZtIaQBs1OYhvEbGQzM64moCHahDYy2OJRRC8k5NBRnVtJcyQudsIh3b8gImmYBdT/TlQzokHNAdoZcQw284p6e2ayl8IpIlCov6YSoyAM/sDD/rLJ7I/3jZhLDjs6Beoe0T2efjOCuqIb94J+TkWXVUNSJQ3WDdC629a9TK2hCK6NgMFAZAflyjML9PVXjdH/LiwK+0RMolU0v/zIPQryDtDFvZbqmw0ER4bsTdPXZ3jVbW7pmIX4H/wHbXblxhA2SMyqxtiboKLeiCcZNBEyqMi0emWOya1hrbrEYXqrRRWsgum23KVar/y8n77HqsqQujlGpupX4KJshj2isGWCPzFDe6q40QCmCQ8b6NUXLbOA5SXgDyBRhkswcoSUkb0FTIE45OxUJj5bxHWkftFqNhWc0d93kTjeNU5WEDmYnf3LH2wowIaKg8ERP5id2TaELCSl8lQDQUrWmOofALhkD4i/eGlFoyDehohq6cTb+wI9sT8eNwWYkvE4UYSjpft6qQ7x+/cyUkIpKyQJ8uasskVyNM6Zd40F90ZCzHy9Vtb9YW2Cec7AfVKtI3zO/n9SMy8X06tW2ZeIaHzuKa1+x/jkp19oxkTohBXHeJqsI8KGKkFwOU9SSejXJcFbhIUAyZoJVnKgiUYWZ5M6rdKPXzS+QSwC20QLDDsaPRP5DtroetbHx4rmmelW7BX0VwyTTc4C3mNsoKJ/wPXSBpltaBiBpdpM2pm5rbjgEZLXuCFCmbr5CLjEEgEV+QgrQgsebhtk0knDR2D/VwQMVEZdhJIBKrBFtVZO9tztArksMYBTLVIlmh6ujP3unCEe+zBrCyJk0v7FlmAqWNN6tqzuSVGQBRxHyduCumGeSSLPelJvuBREjy+l6ePJqaZHEIvi5xCccy6teoAeqZyhEzYtWDrwZhTB8v18XUeKUUyHpICRbe5TBCJ46/Md9kFHsAMGTlupAuCz9i+NQcLFzcfM3UHMs4E6NkSBMRs9s5u5iXk8azTbSGwTh1v/qWGsbhioGMVqgpK5WJIOHgR72NbYuKOQhmnQU4T6wEGzGXizS/K8k6ejINEZT99UrdaltinmFPOx/TXHG8VvWiIaN60qkJpgJGcKWPyksNUlCwPD1f8/5fUQ2CcvOb5GbdVVj83NCr2jgzyJnE6XI4aW1H/uJOdl8hl/No7evyqF8q0eIp70z8hIvWDvsA0TJPLGzy1Hr/9aOkmP98OrG2rlpntw8HRWoEr/rSgMdLDGKqswGbFp7jjUN0TnRZjYNYbm9an63z/2rcBW0pI0qy/IABMmwoTillqMxpNkwSPopabMP8okuldt76P81wzgfDgcM1HzQxNU/zET/rSle42dJLq4QWpiO8zkp4DSWOkS4tbYO281VKkJQE1YH+eEIaq5xFbOstPH30IZSGAgl2mxfrRdMpwEgPHtQTt//vcsnKBHtJdRE1SBJbbSZgOmawrlQRezqDKgtqPdO90MtWWdlgCySpngGoXRWfuzwKgnCiZea7MrGUJacXlDbiR8bsBU6yZOTe2FMu+/aUMdwl6tzGw33S+aatuarN40dA0LAasMyhfof2DBsMRVKEnkA75rpkp3qj6NsFjOCnTxpGF/nY1rGf5hAFf0LMuEmVmzX9kTGGnm7BzgSIfF2AAuD2ivx4x1CatGwlkDYKd6W3QTOUpwMMU0Q9PIKz/IKyg6i8O+myw/9IWHDkCa2jNq+e9nZfgzH9bCFwl7PpSl+OZHKoSJA7ot46ao1kPW02VwGDdCBcpb7Cm3/XOZSUNn+N1ntETVAzs41Hm4bPOh9PWBVRWmb2OY94J1K5GqIxmWLwLYVrqHDoWygT4Qv7F9D+aLxkcDaN1nrNNQtI7VUZhoMgEhJSg0tgfFf1sYdWudHQfsJVxvhlBExKP1hZw2sw191hEBr3MgjmGV4Ly8omx62IzSSTYUAmPYtIatat0DHJlEnORqUWpjcyRl0h09W0b5tYtztssz8puB4JMbm4NK5B1SNV0qkov+8n8U+w/2KcyraGUf14A9GlMLW8ZbNckSRlTZzPByDbxOHlBs8cgnw8YjVEdJipM2Vxt+NM/nQOFaQeL0DihpjfGcgafYtjB8FS8+ECnKWATeDNKl84AFrKOkaDa4Lomfjmu0Em6LAbF5aaJDJ96AiDZspw3PRrS4p6UpZRQ1J+ETLnA2yB4LLBfcXyQqGnoURwfYq3xhGUmvZW55uz8bxYiclebLQM79HeRM8fZUs6JpGMbPdYxMzDpZCeMudoEb3mXpi8lceq7evPEiTByTTXiBQWjYCCnL2nCnqdgl3FWeK2eA6QILrwEwlU+USmEvuIq7IIrCU7Yd5xD74uGWRPmXz448RWuecSNnPnFYRxKO7a/NS6GiC7RwfUlQUZYrcwgddw3TTtPwopS6xQ9ynqyGFZN6t0JxclDgdcEJrMqvkpqFedeeY43vg2h9uRDPIyMNaTLi9QZ71pnDLOzsu1HseV2iefc2kTagnyDDldRVQxZgNQNusCyH/GQ01HgIgwKbd0/5TXpHxhglRjXnTRHAAgmqy2YvN+UiRC3XtCmaaYi7a2crcJ2lTvHhCprFmeMUM42ZlBCVCMEAUNkdrAF4pUT522BiZY3Fp4HG8KZux4V1D/V/BJJ90oQi225Dyh4tQ4fgBQUhohRwZOyHyJDx0JGmbc7ohp9GPJdRTVEEn/bBNip4GpYvLyOt0jDEfzIjU/tEgTnvkXlrj/mcPvhmDcAgZ33mre04hjmijV6LNNRvGQPPMiDWRn0NziMN6wLttorFs62OxTchwMDCe1WUOZiZE7tHZno2BQsbLZOpor86tjYoDUZp60ibsgdbiCoPgAfMugCVIBCsJsviqSrohXRc4UVpqdzumHxyLskPM1wNnhbHOK/Er831KAY2YkPyD8CPuOIGXQ6qsDkrp8yDFTUpw/+hl33RCHUgwySdLq+kJNMjpp8fZM5O11dCgnOJzda8b1ryk40/bwmuKvONs+27AigOFJAChgusrrTLRFpjkLFe6mtltu6JOWBeahHsFfPMXFA2yfkV/BW4j/TP3BKbE4Y+wLNlmrcZMzHV7GawwSIGiU6yhK6cND3kphOr75X0lWQTIhu90HHTJejCJnu8kN3jE4EBSXQ47/IXRoIciU9FvkLyRK0cQTBZgJd+tDyfLq7/ySHCeGtR/LeqZiUCEQ5ZHSjglQnsoNyEY6UAkd+LGJr5Y4IfURJAnmXishO7zde0j+JscVb6MROZs1bpDG59nWWy10y8pqCc5SaUEg7i1rzTzFtgYqI41WS8ESyHxS+/fjEEebrnRW+QXoeSKxPZpSVg/3vrm1U5M6J5ToeTleQJ16YY3lggvpBJfPbHpn9kOOkKJ7Ps2a+mg9QvyKuiQA6FcH9Vp5CEYWEY6EYkBSAawDPdVPNZIvGczrIC4k2RgzjpnAAWjQ0JJNgO2t/WBXzCRMVYyzdU6Kp5fHvcWUxi2J8QbDI7T1IEN8pExQGywr0RCYb6gKnA2GoJChyyoj9iOTIO/0eTSoNFdsahG97AonEynk3CvzbWEVrJN19kDUSz3iT6jpaZBvNT3voS6dvKKiG9wsCYW+5si7Qh+eq1Ejs9nGAFtcx4JNV3MsClZ1Bkg4CyLD+b21kqnyBFuyddcIiNUqDXBOxq7Zf66tO80kBuEOt/n0KoH23tjke5brjMXqtAjgDU7lp/7a2xOaV7PRaxy3XMk2IdS/zJI0mj3JZcz85J1FElG0l1MZ2XPwnE5Wf4JQhul6ixE2sWfVOqxKQw01VFFjpF0viGNjDKcCjjcVBbyzEL10jbCLQjqf+NrFkwLdyQ076Y+pDh379R7kJWFweFnHJ4t6kPchBXApZilYXwi710qaISXzDUlpAM61iz9McSFWSbLZBYlDGzsRCYUZQU9t3med5qD5v1Ak40jGhEk+rXXeIEJIbDEWm65/S3IdnUIxCddBUZFoTQLthKRJgRttiWcvxac6ACU4WlZTClg6iBlMwMIowAKF7foKDqfTQvdD6YSrC7JLKckbDz3oWBwzxpgV5rQfuFQQR8EXUV5qXFWGXQUeGVEEH9AUZBowC2kZ1Sw5X6mOojMbiSkwycUZQ/q0ibnrHV3gY6Xs2sDtFIEY0fHCU2rX+zjQ6JC7HHwierliE/QidEjLJ3VDzcezwGtYw2LwSAPJtA6sE2NsFaQo6NmLG/OENSyZez2VhY8qBme2CpFjC9J0WAZpVvxynULGDA6cDI+uuSxM44a5WxUYfDI8gk+XAB9Fme5nuwQPs9+KAjvWCPHnHHpcecR2vZBlxCfAtpjvInBKgfYNATJyjVoTW5AJ+q03GcgYI8eHkh2g+OuZalpJRhsDfm3zDNglp3vZIoA3AlhAaslLa8bXVMSwCvu2EfgdkkbZJX0oYT45Vg7Nu9/pmwxgFM4hFrFeeyAEA9MYJ/doQFm+7MxoplEDcTIwOeSzaiWIFL6GMeIbkVnWM3EsqZmEbJBycOkyf0klnLqxuCb9THq4HRlD6h3VFMXgGfJhJVioqHCtFTZE/TEWbTDkCW+slTQDEpSRWifhs52Hd5g+slUEPXAWiPBFHclPoCnHQnVDs4tUmth6sfDsugftMezdK7QDu6vErwSa7SRW2ISoAoHmQeRdqHQPs05YEVfyCGaKDzzBZJbSrqKhrwex5Iz2wJb5NKAIYnbgC7Q0DnUQDZub/UR94VQsWBHlArCc/MCJ6vZh7s5H7c2GwGiIjtFW9Fy+QtKU2bsMh1uURJMpqnJ+vgI247Sj2V8argYbGMJ0srCcn7lCFPLQg5o7GD1iT6tZUMItFlJ+0EBFj7XKGyUjYVG+PFQCrLS55jPR+OMLpCqhmbvJOd8TzhoVEQu8s8YpiZfOy2+Ws6H5/ClpORNinEGJ79Hqojl/LAcOj6ERisl3+EHjxyNV+tPSr75sVYmSaWgnV2jKJ4GhVWtv4rJjEs84c1spadyfdYLPMEE9+0dpdL+cL5xAYaH9G2qfpohCDjoPEzVXL+nfB2tKLDTkaV8MJWsvqsiFtb+ryy3EkunbArPRwg1xnPWmHgWUduOWgm1Q6q/1QAZ5kK64okpxYcoTq524mbSHljP26HyMG8UyjnVYYxioRUWQbu1FMn/IAPXSEBqFXGhhZS3781EVJt2Nlw/xsL8fmmCI/WBMoKBKc+suv7X4zzc2uZGAz+2EFrLnnBi+A/Is2B3JVBZziOg3siSDDYfTreco7vM8l3I7jLMo/G5ShQrvI5+3SCjIQm7CzKAQW9A9JBBJ3m0R0AfWW+1LfoHZvbTASZi1djMry6cHCpMfgQgHRZ+GTYVIAFfS+K0JHSek3PDICTfFiMt2k0daDxPO2gDmyMrutXhHnWX/SedHtnNZu/EWmD2bYp9C+Q0KREl9cP0jhLF+o+Xl9PpSXw9CFbHK75wy12LS6xIwJIeeuAttNKeHuZJ3+TJkdjlH4pGYPiB9ucfW9GhKS7w60X0q2EpsXlCIMph3eN3iTlXdJisQxMJT4mqKd8oR0ncOCQejrrt6Uuu2EOMCn940ROQdqIIZUjZ5N7SWtCEkSJ7UYW2LoiGgZHCSkk1AJ/5buzdKpe1ORNf37TKF30oUKZDbOnVlvb+oROYZWSbH+a54D7078WIBvMHIKvcOeCvzn3HznUfuefAQlfwRZs6EtibUxZbEi9f506OkT1l/QcabmL6hDZQSLpsgIc8Ye0XkTOdXUlHSSTlcNlHJ2NiP1EnMLtkqwIlrWsIaseOxpdGcaohqMRhJ61k+WJxzX80HUB3JXQyLtus7SMx1O++LoJCj94Yy5+p4b7Rv6qe9GgoRS+KcXOq8ZCKpYsoj7CjqSkvnwPxadzNV/XwDrfk3kSkelfgcbCY9Sw060GWwW1jhHDTWHQAc4O6I+mmEN6wxGYU3MuLiFk7QZK5WBeyY+kj1NoqMgVLddl8CLTHU1E/MO4BTx/gAH1zK0kXUQO290MtGn3RFGoDZKEkLiFFBncjcyQZcNVPhBDO8Ukx3X6wcEnlhsHtfa46Lz30HmnTP82ZK+8ii6JVHoulX9J39BsWMTTzI8T3KsQ4IabJwEaKtkTCIWaPHhKDjy2wQmQPxVPLcaDQ+BYuyky79+nGMISxvX+/SjM0p3sGiFf25ACQ5j54anosA6aHbV0qdplpUNkVDbPcBE1x1oHYihqo0TTpvLmZiuWfs7Qmny2h5TNz4V3t7aJP1FUiCc2qSxFDKdXTZkzdOOhoKZy2aiE5lKP2pkgyfKAiqAjCvkvmreOb2aNHqoaHkpnRO8vgRt1CcbOARlseZ99LFkJJLAwcKJgtZcaCqEY4Fa3RxAdLl1f28Drv1rw8l8g88wbaxc4RpcQO8Eb5irCfOMMRKT+hYR9stFz5Y7TfjpswCuRffiOXAmcsx6BIE/lbtYXFUdiIaUWyZQnT679CCUAHHND2B4aa4R9kTPvxhNnNdyflt51mch6mpFKF7tK0mQhgS7Mk+sYmzo0ZiGCllMUdNV3RG9uF9ubz19QxIYRvXpGw6JAKFShpgyB+5I+tzwntph6iTD16nKSuERRobFM7Kd98ye6ipapR4+TXFSRc7fyqxNmlZHhxlk3Q1lC0nFgYDnszeE0nwxEYBM2hupcAYozsU6QmmLYfzvhuRPWxZhaIQ+5+68PDK74NrOgOln+UKHil3WfrjWtnS5fAKZZN4MBZKEEIV0LddCVE9IQhKVJRc3SFx546NGwiUQboa11iw1CFFYDLcUuv3puirQMXzAvhZocgbOuMPnXTFaYZlEyn84BI1Q5YqqZAFh4QGdA+Au7wT60YiRNFb85N6kaoCXbDgp/11jq5P1U4tbm0MepTRAaRRhTraII/PCgsa6cXN/ijFaGSQXjgclVDbJ7IV1Ybs7GK7IAk9gIaRbJJoSaEN0cDaFa1pDSo6SsnVPvjKrBStWjQM2irIEdDbcfgeB887OYYbT9hrAoLeFCWKmBjcqync8Iz2WIoOVo2tvezK53p8EnHUnRE0LB8y76uCW6HoyYgKSIWn3E85Iepgmyo6c76o+2XcaV/Kg6oSZKswly8fDJPjpKlvjgemwdspuOwyV0DZlmoyIb14dSN5s4uV3hLQ23p7kbCZ6JpMSzk3p7h1AigzF3mGOPeZsHad8n+D7Hhs2dK997cSImC6yQHWNhojumjgE9qkR+JdlLcZsXnsUSPu4nlxui8504Ho8x945pTZLWMVZUSwUEvGGo5XyIDBSIUVPx4EUOi8u7AgmmogFHIwFEiz+xnkAthYF9rtlTufIbE/PKEV5WjrDqklV4m8gO1s5kgO+jQaxHKj9qkKzn4i87RhWVWRFv90ibnkxsgP4dZovnEwxg7EO0tF7cF9VI+lq6iX/8Kd9r1O0iRohWi6AMIqp32cXbdPA46qN29dAsHq2qIlunK6hQhxYkbasWEySvXqKUSP4NfTbb8OcsG1nCyrIMY9lmSKSzWOX0To9lG/8tN20yRw0a1yMb3cyqihIJNB19NJ8TsOYP7SaOA2rtaW+FXvSDWKlY20unwlrJbMIGHxzqXKPVSvtAlBdJyqx1hsbnXtRDRsKUMcpYVPktx2l//JIoQ665j2Ra+3EM8CLrwH6lAznCMwXdogr97QvcWBY6+gWoxnHpChFRVqS/+PD1eUYy8XVUwz1z2vasvqiBeYJJTF8GdigDIXT3jWEiQW08x5H5DsPe0WPtczHtQhxJLIjqX4jLUWYaf0kVz/MB1x/GUpoQYDR55JLHKHH7aEVR9DZdps4bkMYIEIjRWo8Dt6NzMGkUIhJGEOEIkmGQijl9uE+0PygJHN1w/z8aUvdm/tn/1IoPwFzf0p9hZVh9SfCneNYiQfaC/BX7cnPCB1hLMdspucmXiE6lVuhD7je2Nzb8HUjeSrl/VxvbxaotU6FTp6O6K6ggdfF4r4Z2tuhzAJLjfYcn0ShqzXCQUihmzb5u5NkNC9Wdg0Zx5H39kmp3OtXrc+ZGhtDpRjIO4KI2OnUxOyEj50pGx8ZD1SrctDJlGd3ryaxgSyezacZJg5DBauFdtJTKJohjnndr7dSXplIEiZYzGDF2iBlYBXNWCfBqo3WiPOMhWwLzgiVt9EZG2csaeyc9e9cPk6QAqiEH3Od/9JY3PxDp7JEZGXp8amJEXCg6upsGptMb2yeSOTDLz55BGX+g/HnXnLi0ilFnb8zaYKqboO4YaVYB5oVEskkq60CPMTjmHWHL6IiAAZQPWWYZPhToCL4+SViEhKCfBdujhkAfVVC1Lv8uET47z6I9wy7HqLNBVxK8sJT/w6cXcj1Syg+uE7VKijUijg3fAiqQqGTnnjrj6xKorFCE0E60hPPZr51khkrA3fIDNWbhy9jNPYuRGeatlNmV0++Xi/Ar2lEpVsgzF6ebMAfMx5PB1WLHZZzdMBZ1HQffTANE8pd45CjVayy+IIREhFWlR6FpGPCyPDhCALRSLeXWTYmFrAKYDs9dELebNrS/2j0zjwca59oIDZqjZwBRq0ORt6DctrmLsCjCYR1x7aUEl124sxcbHhI53zTQXSzIadlbuChFigbAG0Lsuna7oUNuMBzFDeZRupkBkhoeU7JbQCSFJYD7UbreLYINYU1m10cxRsuEwnAoGw8gnOQc2nVgQ8i8jtRwNlXs6UXgQElJtZxyAYCrIpd1QdMcbZAPt24Chb2y/TNZbcGnzeXwniAKrkVF8GEhwewnzR9I4MBoVciNZ4pwWUx9MU1R/vyWC42CLRMZpigexIJNm+XDjx8m0O1KgVEJpD2nrFlEg1QO4oELHxNkcjgRksm8QXRYbiCnvFxFrXfzEhVaXAtfS+Z96QUJDgpiNLbAo3GFyQzqWF6H10UpiidHvoqJsvvbBipDUBJSLyF8muR77kS2sPkYx6rUErAQnYr3oKi0ToWJCoudGabAWZA920326Wyx3BKkFEF028FIW7KBi9tIo0ME6SDUV9217OXHXbFVEGAHheZdkOMuXRMbyXKLKSHp3BmZ55TG1LrRLjBn/S2TcZaWQ2fwJaEbBpgyG6SD8OHE0FpmawuZYDdcHs028qKmFVDKFKafhbW0QenX0EBAxSFKuxOwJXgApxkRN3Q+Yrpd61ilMomgwrgfJLGpFrwWQA7yZA5xNP76vnqBHyJvCXwEDg20/zf8lkjTiI9CMA6YGtkV+G4N2YkcxHzMo4TsHJ2dhjRpEOwXVM3oag6TQ1O6VsnpnIZvbwCDBUS4XqvCRJ9aigCwd7WiP+wsqt8J1Op491fMHwVLIH60/3a1gXa/sXhYjLXuZdN4q8l59p0De/eRcsvL2sYES6wJEa8YohgeQCrxndXWpEOx1zLuH4dBxLGuHpAzVVN1Zy6cXKoF3lEq1my5C4a0I9CK4bQKJ+pM0D1NlwcBxykWhElej/6m/UHgHYxUhiOy7QfgdvTfu9QlZ+TlqLD3mZMrlJDeKBltLZu3SZQvhSMu5oA8Vi6eYPDy0bY6kBRF9Yxvfhnbrim3GMbVBEdi6LootQNS3HnK38vHw1V7fUx8/7+iNR1j68ZN9qwBHs71aMAw1ZFCnkCzQxPnhO+BS5CEI8XCU+2oIvb7qckXn7AU0lE3u4zcMd9b68LuJqbtnKUfbnLXhDOeBvRt6T1jbMkUmCvoTkuxbBj8ryBL8shnYasfcrTavVU942WyvJBiSobGgVOneHOx15BioFpLq7Xyn54MvHndxbYENlzBIujvpE99lRmua3Ezkyx8RHjBfsV9oTyZZ3Axu41p7dPx2X4yZNdZhcu324JBVhNjLgj+hcyOrYcQ0bEZBYP3UAIk7Nu+UjozkkSUdQi7hjY8ZXOVkfhFxVN5k7QVd2JyJMF3LMBMFqgTdxzP5FR0mEhG35WEWoQN54Msk8nTGu4LWdc7YDDMgf/k6facCHVp1GkrWrRSPR8yYCznED9h/hE2N/Q2c0OvlPzkiEWlFOcJyqtBHAgx5rt/IU0KdYAv5ehcsBD8u5Iua0cv1qP50tCWCmddnWTOkD/TxozDTEjpF2CztEEnVOOxfWv7axYzcqTynrduzGgCgX1au5rWLp8HQixAeOhHDzt2IcQRVn4U6IMZkzDYRY6J11K0MemcvEYqSPlcRdj8Xwzd9tgRUGor2zv8j8NGGd7+VdvdYmJB/WO34aKuJ76n1DrdKZvhuD2wgubj/ZCvkObhZvkvszpVif6eA8tHzV+HGoa7/LBUpOX0wp40x+oi/WJ2K37c2pjmjzYyn4ge8gZ/w5JkiPb/27V1c1d0pknQGvco42V+w9dBZj4dBmcfCH62Mnxjrfcr42Kak+nGYqsiVZsA6GyDTiMowAHU0+zzWK5n6vdfAVWui5ivCVDycAHNKtXhPgUXDkc1zs72QsDkJPfEDgbjyXDJOJRcyifDp5xfQNJ6o/BTJZIy0AClAYhAO3fJyKBdCoVAV3G5uASQzOOHUH1FTW4YjBXGnhgF+zf806IMTONayXpXS1JbU/7m0BYS0xkOJ2pJRBUwzgKwVc3XosZIESVFohWsuUS3vchKe1SNEiEgVLSkfZvRgmgn33/wlhSxvv8ydYAWXnmnqOQWufmzrX4xlqm21DfRd4BbnnCj580VyAiPpXo5x2/VacVvskPCWcCmrpDVuAR4jXH++aa9E1NXTmM6lk+XclDMJBFsV2qOcSilyOpe96hApjOYcc91HSmmdL1zwVDYpP7/P2fIj6f4Ns4pqX60l3Kkqd8ZZCefRs+voZLZDIhbFV9JxVJC4sRa8liiKYQMAxtpsIjHdeHiib2mQXvuThleT2bbJL/scrm51i8uXPDMnam03vkSSzTBeJoAGRYf+IX4PP0Op4TmbwYZtrKm6mhn/gLqLkjkbT9DNVjXSgHCeuXF1G9SZy4BqPmMbnWetUZMw4qhoEkBqqHfWk6Sf7W0yn9zyFNkfrkyhcv37/9deb9c49fTwATjl3f18NC/tjq50X2/9Ki6+yOwHvEN/iitr2siP8B1fWDb+32hv3T1wIxP/JwVF2iatLoBFHPFqXUXD160azBhBsMyb9H7sYYz/FoFiGNQH+OV/EJPl4lsNwFLqvF0OCD/YhS46MOM9cCKTCvsca5ZTemsrTmV6zcJ89UNr7ZJR0SS1i5XHxmI1MFdVJVCTEn5jlDMRLDDCWD7ccdJkT7tNpOOYBXpdXzgV3LVHvj/0FeeNpOMYpkgIjFwnOKk+K9byPEgKEKwS4EcZRM09yLxEzzre6r/bw7nea8MVOpsHqgytoMxjG0nbcf1NuZowMMTnUxwAYaxyjAYs6IijzIoLVHS1oH8fpTXpNnHNV+9FymQJGDY6yVuf3JbAQCqKB4YUJ1qkUb4tZeK/N+aUY6hw42w18VbeYT9Qzl80DesA3kGROENnxZlUFOXOf5UFb+00mYxnfUN5Mr1/2FENJ3XPJFVRVurPtikIoaIbsdowjpgruzmO9opc0Xy+Em+dvNmx/Kr8aBcYQVvRfqFYxHjZ2v7VRvjVPNCGJDgYXUof5DAKD31lxInsfuE0Lh31OFDs8LbsxZCGHc5wS5hyWRb0yMTqzilFKhH6jAeE7wsPCIWg923OL7geUgctq65oxC6aLz6eNwWs/aooolTQiRDaD/cSFXLw97vrz6ywvWE6EFT+mrD1emRb3oSw+16lCwnlPgEGZ+SZYOiMLMzLt7JGx9jvAbZTfLKWDrc0B6G1XdOegkQa4ZmJpNezNc5dYmu0bFHtLEgYJZnXkkj8p/RyhYs+MZ29UT/Dm0TqWby0+1dpyTorQVj0Y9Te6OTD4Gq6/Jwg4qvU3FoyVSenB9QVS0gFzAvtqauSosILjuZRMANwnENTUSTaeb7W2PTFEmzeFpdGm6ZbV3p1OEo8nj49H8ndvwJ7LZ7Bv3QY135SYpN21e74D39QulkqrkY38k0TICXkNh6GPKdRlxlwUmu0Ci1cZWxlz9vjeVgHxUiYsgc3ZkFGMnSUBbH+qUvyQc5c/OASKTcXuMTMfxEX7ovvIhcdGxcPuNahw4WHHYtocvNMYCg7ROnkxcLT6CN8wa/2RM39OR+Jbn+B6YP49E15E1nRPHr94KmgSvQeW5XIQNmirW+MHIKwIfd8gvjj6maxJ0cZwiLqwmCaKBofXyaCIQ2DCKlci1i2A6cGYflFsjvIwBuFRYS7ZTmtdexfjZjkV159YrZDf8qEc1bPjaa8+YN8aliIJXLCVKSoHRrInNOh2PHD2YqaHhWYrl/KSgtGW9OtfvMsGo+i23cO14Ptz1+/PdCoqG2ArLPmjdPKRe25VDt8Isfy5GoDGcL2cUh3W3GBNn/sXut6mjya2n1QXQll5S6uJnF/eyG+ULoW6nHqTKTSDlwy67TU+mEuCl1BLYPdYAUN+kdQaW42AnuEFAmlJimF54wF0TbQj+9BOLaPk3IsKL1Uco5G/m8k5pasMCcVC7Kb84AxmnuX62CoaIp6UfGIsR6s0StWplkJ6J/2h2yEStTuHWwNx2+DB86Gzg3bibfR7NVkM7ehNrLIJfGP3U0dkfPyk7Eac6Bs6+5jzFwwV/KOfCZ0VLzdqp5djaGc4xwf0gY8WK/QUN+0PhH7busYohkA2SROWv/BbOsAoji9wIwFFjACGXeHjnLUz5EsoQlwCU/bfqNIkvekvoDGYy1/nCjaUAy544EUHprQl+PEAIQTFy9kUY0o6IRw7ejOe2BjAJcinL4vc5C7QdevuULnGuEg/kJCphvHZ254dwarRmRHZ2rOuovsisQ3F4QNsF8U9ZUIUmhY0mKvyojL8rVSp/KF4pGW75tQWaM47pPZxf6bfpDHdVqWaDmW0goneqNtxuj8dZB7AEuE5VOMH7kNyXCREqt40DWTqQxWy//N/JHyTR5DOk4GNVOKa4MCAzd6x00EjoQ6QguSIImhZfc3iiFbOWXHmlZOKbZU+pdIR8u3ZA/9bMFNS312IUw/6GN6seA/hWOmfcFX8Dgkngu+WFYjhC2nI8EACoH5B3wp+GBQvBec5HE2dAU3wg3dt4L/PRyeCi6U3Q7tpstWXASufnld9EX/lGC/oFXgfnIjXBGMPzlRrkjTn+Oj+/6VLYWG1YqMswg73dTK1mORnSrhLebkAt/BhHpexE7gsGdr4njVCgYTtajj8p9WG4QxcsROINvu8vFXaKBp3crQIQBfLwGX9CaUgZYq0o5y3WWzQ2Q8iWs4UaCSpuMFYoEYe200na/lkhn+q+N3t0/UORua0a021wS1mvdOjXiAxYNHnUoS28cs9RkkxDw+i6QwEAlplYRfaIUllC62aGb2POFFWpCWNt8tY3Tx7R41sfdX4cjB2QhtJ1YYuy/+iHXGXi9Msaf0UMw6PzyQwI/qW9R8a9/OaVarwBUdMnYnWNvt04lbHvi0aWhfOv6VQZti8YbCHbnZm+6U0zdmMhqsTvYJ5t22iKm0eMdY9PulCTllULDxXztVkmTWmIkMq1TYU123CR8vqeavNrfDid7HLXLZjWhiBehpeuaXPNB8rIX3CLEIRjfkWoAjmIVbc99AxQ77ZzFeXNReyiyvW8Fr/iYSJrgtn3LhGQHPhiIxDdNnmV1By0KaX5R3w/u+SybwjwAIDlhsJnN3wunNpbLmVhATyiJpWv+sd8QD86ATzM3qo0PpIBYczCyteS3C3H0EBgxB0eUdmXCtp2+gZfpUwwTig14zg4F4hOw7EO7i22YlsiGNCg1r4SvwmKAb1RX1PyJlIq7LM03jWuTel5m8i5c9aNpKb8TEgmAekUmwTvRKDze61tZoTFTIbp6REqffgU8eVj1MIsYreCRV5DaS5Z2G9emuEPjahZFVYLoGixNcrFCMzf+ywn3D9/ofNt+4DPDSWIPD2n5z8PIuvgMZRzdj0Aj8a88cejSJC78kZIRc8iVKkAvwR4xDITXe+NU+cbxeWUM0jr+uszvGxIR8Q22zZeMshYUx5YGn1CcmFQ2EEqFm5mGdksTpXQ2kLLjGArVJxNWmwEz6L/SYIQFqH0BtjdLqkPiHhIFEkI1kXWjfdZmu+IJwVeS7VRcTbrhKTEQEx1KK4Mp2ekZb6MYaQbwMpemHQuxEd1vVakRED8EbDJRr/oplTNJ/49N9+fjeJ1W5JMhvI5zrm3hijLl1R1S1fE4/oBTjm9oWRxXEFZwKqsrgnjR4btU4qTy+LZsEuo9gMPkxFfAdJXGJXLgNKH5XP21cVxTzGhOemAnic5n++ZXey9zrEJhRs1BF9MVCuYANPyKQH2oXROBt74CYRPFMSWMOyz5amXaVNfZvwLWDXcBZHwtUgPO4xjRlcdjT7p2LJ31zSCXZYzWVmkWDcc1CMEyAIwM2wlfsg0JlqYPHQWgh4dQ8MRgkzkw31jT2WANGKqqDWLxnA+Yj3BWYEM3a4ugl8xHMZNLOGW6BBbz/LF/FcK0mO6cQFzkZFGKd2sKWCI2CnCKP4DqFYGzIG7b9IDlOgcjgAILUMNjNNdYmL+TNbcvMzEZRaU8SscgZtwvpZ8x7P4ocjhtk7KxbL5Y8+NtkDBncRxnTMpwapvfNZzpKqABfnQoyFxYfkLnQ4ZAI8DvqCtaV7DZi6HfVKMKpiugHkFeumwIjqYIQrvrea6fd+NjOUiKo/FjZjDIqSFw1QJ0BCxOS3vllrdFIDbiqjTokVrsCKjUJeppTCr5idyIJScy8xzUk/nfsNw4FqUVtCvwjcRGUhQFVKzeAk8AYcJRhOEWzx6GASnpStqTJIaB4Qx0y4rITl5XMoc0zs+RCmMp+R9knzatJJtg1UvwZ8WmoBqHLMIKCQR9edR34shEPS1QOS2I59LjwHNkACS6WjeeUH1yT4A1zNqxXtB3xfAg210nKJGaT0P/BtfKYZBnrs4oY/xcYnpfL/GQw8AFWlV/zIZpQC4742f8b7IgmD9pyrWNAyy8FQh2E/A4g5hXOo/CcRZTj1BxrjNULlLdjHsg6VL2Hp8U4SH1wGp940oJqnZRHlEaMkpi7xb+ULyKllEgWyHE0OKeElMrhw2yZ8beiGBHl47rD6pgKcTBVZBzcUrV1RGF1I3kREkQpNfaWGRkMwNoz4iEYpXRNGv8HZcePaODZFU6nUQ9S+dUSx00mYaSam5+NZiFMf76DclOr5YCF48FOm2kIC/OWAD4k6JBHBQgLhgLbgPZyyGdr/bvOwTCzeBT32dSswRZzBJZQs36zV1AdSeOkcBjGdlKsv5fLoBCyEp/03AbO9QcmRsQQYYuiVNKCF0icSryk068CFv33M1JyDQ4EE/LNWf/16C64Ruau23wl4AZBx2xX0RD8qMSBvzBNbSoptnECXY7Rhy2RfGO3dHVSZaesnfHPkRctLI0yNz7sBSKuJ2aOkhiiNtFFXVEEYGlIIo4FmqiTCKpnfQ0wV/I2nMPCMdhr5QTMB3VCFD0mVu3jzRSqRBoBgkY1k/UpRYJ+QtGzhA3yT6Wio3lOoFgHnZFoEXgpXDoI3DFc5o0+crSOYFUFgFQ4anJ79lRC84Tg2eVMPeCirq8fsY3Tc2mCTVCoFLL/ljPLpxURd7AuFNh6jORyk3YBpQbkPDy9xJXEYxrFIpNaGzFolE9+I+mYMdocAlltXC5iGbypDXDChIWwlwt7EapWThRLW8QXDAoNkMslGKbAwzofXBB36i5FkEfKB4re590A1X8XHBB1ln+W4QDLAeDONwtgqwuHCMCHDKiyzaVu1sFOpAOVLg3iHBA1s3ix4fWmrNDv8C/EOgeD8OduPY2PSnROvhHkKq5kRbyuf/rhf6ntt/HHy4yjGd42q9ejhYYNN7B7S2tdjsjYp3/vNwLktZJE0z7YVlmm5EmRB7lM45/VuV6cb41dMLHNQ+XZFLuJXAp9kpS+FrrctWCZs/HAmeWSQ70Xip0tNHZ34FGVbPzathoNFTfBIvqbWSTrhbDYAkNnTxBQUADk3xM67rgnqcKSJOogyF7NvDdFwECTMSykPXJLl8OCJHDdN4ao63chTSZ3jo6YQM2vhgu7FpLnOHHfSCHFlMVVdisAGCOQdGB0VxouA7BcKrKnJk0a7TuiLGI9L4Q/YO1Drbx+7OwMpif2Zc8OBwxneTh+NH8MmyfpEJlzRIuixdfROb35KYvcc883lh5wIegFUwUCWxh2fZOf8NUCvEB9YXYveSzMNjB/OUmStMjpBmNxndz0Z/3sMStYAs9s7IIlK9P1XTRqRGviQqaPgCiSdV4rDEEyKUSlQzrFqQBTm51sGbpHCgm6knf0bBzldM6IcsZbCd8scQonGwSOUjmzHd8TODRWJssV0kiMWv1UbqveaDorVsNnKy7E01XrehGBQ+agkFDGacvImfxmmw4/ZkRafdAYsTm4caTb5YXC8N4aYJGEVfkrXjEn9H+WcmPsCg1WQbh9G1bt2Msj1JRpbTaNVwI0EIQ2+Sv/AvwcZJyfNzw/14RP0CjuNUEgWxKBvpiAFQH0vDrHGMS7la4mo+dYJUY5/UuvTpM/P8rSrcqGR6fMVATM651rnqvJa/7H/jhvPqaHU7C+kTl2NZQ5Krzs588E/0L/wPEL/VyII6yDd9SJ+24m61pTN3zO5QN+fF2c+pZeNf4y64clx7hcAz/jRIVY1CMzFZJMuFNwbG7OZf6zdP51ecjdpoRV2tYECOo1APxxkXpmWgIqwfvKUAHhYwf5beCSXQVh0+tWNEuU9RKG+deqLeAkbDSo0mAJZllfvHnFzBViOBMDkvBN6GOVLyN9sEXRB51YyflfAOF2aMOQBVbuYvTzNIQLvZzCxzoj/HeNF0tvexKdCktruH/UC1Aer/NUVKpnvDiMBwoATG5OitnHuKHSnmXtyINXERlsGsXsoMW5T/QNVd96DhajfnLYBlw6i5lAB8pJ1B3LDQE74/ZdEC2lbyaIJeHNAB/3BL2Q7m63HmyxfHBtCkQzqMNkUfsgCRTL6fvapRGfJyR5tzlnuKmu8Beg8rHDnaBkOCn+QMSyjWOHVk5C72S20PCgUBGP6NpfOWrOtg+7vjrEAiHRXA/FdLKkoe5xxyLnbE3gDb3iQIkbd/Ho+Zc1REExSwWga8QGgxYw+RDb0NP9gMwlistwXSO//absUZYXjKPDRxNPk9YlZyjfKcO5XRjJQwMp2EtuovutuN9+s24uVp9HZBF6uiwWlMN2hfsgSQDIi1RM6rU5bHMfDrp5FZrAaz3RKujKq69c9tCeTvvE3GUXhTkGnhWKU1fBcIW/Q50tjj1zPzj/byhOIVUxqsF/u8wR+2trYy9lNp4bhPsyeHCZi6A9MLJpLvskOzOBPL5Rv+hq6m0ZIfKhi6jXvtMNA7uaiODRbmtpvOYuVNwbwpZqJBltjXL9fLYsz3siwg+bAduH1ZTI77sYw/P48b9euJ9wstA/MczQ+KDxwlI8aJz6jOfA77IKAeh9Mij1LJuR482kNdZC7B//gJYqTaYd0Y3mTHAbOG08PxMM/1ed76XMXZ0/2jjcsmge6rFwydwdOMIpn1uP/NgFCYACfxIEnYBV9NBtKwQZKwtRc+8TBGDdD30nZjtwCDrQQD4Q1QIn0YrFBwW1yeXt88LwfjdQ+TqEgN7pONBYw5/U1++QgxHsFRp/WOwNOn6HjeqhAAIkZDtxhRF38QebKzKE4cQgW2SLfQl1KOG7kbaDptr1ND0GLX+3rm+ZUFVDHg+Xla2/2WW/Q90fUHs+uzQcTYjKe2y2eEJeope4BrZuXGMzbu8FFgTPBLxSfM95mRkHjU7+humcB9MocfMuHdGf/Z7NB4Xa4++QRqOoqE3FpH4YYJUh8dL9XIRRY670m5ZW9fsirRMbBD2/edUWG9KsehQp5x8SW104UH4nAM7HOy0O+ZXAanfFVmCA+6yuTLvmJ7q3/lt07/MSfFptZnRVz9iqnYEqzHCBHS8+VA5VKpQq/Vdo2pM/R3lsGWpLmSByGA7E/GTs6AhWFlPtHwR906AcCK0B59TVEVffD++y+JvSCIayCtS0MrytnJA09DfGL/kZm5+bg9fZ//+cs/X5P6bW2OatD1wd1dJFPsRyK18F3NV7wMRgnmFQWe/WUEs7Ng7a/g0MAcKCsWG47LX2ED+jeAP67TH+H6V3Zozx12nGcjXRm8Ain6g8H+0zqSFR9Q8tTMDpp+EyPk8eIsRLk7nOdbtWLBJXD3n8OSJio/U7fcXjVbXpvnAcxZ8aLg9swYOmX8eXqokB+hEivdQBPBr6tiZ89fUr1q0mYk/a/97J+f/+9vsOMXT9lESUpHoNMamIPAktTAvQQrQwLUwRIvAUaCBi1XlxXdRFX1wXp/dVcV3sSutFao4GgCjk+XrqJbEahMq1cRO6ptvC6sDElAbP+VHrQhNUJnVxSIssZ6pXfx+d1KwZ7UP9YHs8neVfrmsCjx1iugL3rE8siz78/f3hlx9dEpXGrwUzQsm8DpnwFyMKMv9CEOgzCeU3F78RLNrYgEB1a3bmGGspRtomD+Rq1f99UawNnfwGJfDmJNC6tP15t+cOUpRrcw5cUbVIbawkIGNAZkT9V24DZSrW/KC+x7SxgfuTUF9hSOP7vHiz1d+FOYhJzMyxHBIhGrCqLwFog7iRmwui+ZTf4QL5fHGZErBrTutD2mliC5Mg4t9p4yNp5KLX954FzR/b+fyjt7dPpPACL5reozVab6H5k7kaX5wl2vITitACawnGVshLN9Xh5rwpK0KU9I37G1SVOLy0p5yp6m9MQfRWKW5R0X/O8AlVn0Q16gP7ihBKj+vxJpEArOC3qqCSLgRMjqFN/ZedPhzBxtCSpN8n6CDH8w8+Dj9OsMU5Zk0fuFLG0/tpRWORC9h8O8EWsBNMOt2rfhzukLZj3rgJfrBthHPqsfY/lBL9dsl9BVDxT3tBBezv/n8mC8j3fGABbee3BLwAZ5tN+zS97w/1PANCaF+JelyP5j/+2R8wl45D4Pzzx3bgI7Ea1NLTKvfpMDC2R1ar50iIzsq2MzLt7CdX17GKcU1V//meZwxWRBToUPQAu0GnPFcUbhlrTHkWclbPkpqRtJVu8lYbCZ5/8hXDSs0r13DSFoLRE0VDef226/58q402NaTvNKuaorLLSFhPamxHNZbjGrtpjdW0xuaEerba2SbmY+p+d3BsCmY2RGf1dX+epnfwSl/JU30n77HBHRs6TFJ6Cob7CG+fn4u4W48RoICMEd7sa23aN7jZV7rZd7o5hVCJ2dJPCjSnueyyUEuXMruiHr412/FW5DBVgLcByIU7XufUGtYW91tRRI8gdp11+1fgXam9YrLtC7dp1fvT/tfbMHC+PwkFIIsPlDVAOuGyp3pDagy+8JgABCtkcpUCEx9+FdZ6/EU41OVe4HqZB2F3hZPA74pXgdkHub0KFKT2oKXPUv5eb9/C+ItA7oXwIJiTUK6C3IhTpnNudIGWZFLIKYbQIugvhi7JpH6t36IHMcRbbA3FfkT97cAeGGq99BfWxillXdhTc7nBF/5JG4q5hr86zD2T8tuEVlMZWejzgLvxad/LbasCcdIkmh+avxikXAcPApTvl8vJJlqaVLdcpSGJKh+E2ASlXxnnoY6T9zB/X0xqlLxnyXuYvOOawvDCGLk+GrE375EwHZjE+XqNk3xxHb+eWUK+sTXJll6TDyOAcwnZK3h2lB8XXRxQ02gxJrwyFrk/apCi8ddLhQnlp0pTfbgAy75J7bH1+7mNK5xBmVk2NRLhqg1bhclJA/GCVWejE6qpy6x7OBL1mGNG0AbFQB4blFTo9slVxGTCH5/c95yW+P6pvErssqXBnTdKkdI4sY64TxUXNg2IuYsWcsHHJCKzMqmImSEZudqkIw+bhMxJhooLfU3rRKQ96hVN2U26raapnJpy5hz9No6tNRY/zNeSrSesIXUa5rYcG3yOjUdQiqCuVic+tz6KofCrAbRbowXUHyZurqJtcYuKSAehqemmZ3d+4P5D1Jpi5l6O0Lmyqs+rRmbDsa5xm/NvAys5jM5QzA8bdE+xCwXM2bEoqZ90QROJbnVh5K1SNaoijdI8pehp6eWEKVUqyeUvkt6XFwoTOrdKhFnvJJbovmS/3tw7ACIeTLvZN5NOGB39dm6HHVouFz9bmM5vb4YcmZNgaf7Hj424o/tQbD3KTUp0tFlsEItF+/HRIALJms7T9c1AxbOAwMM5I27LOTTj7sQ5YAdkB0FVe36B5qKoua8gYXho7H1xVMq8bFY7vPaG5wjDTgPsntAq9o7eGdJmK7aFap+6OyWVJYN2N9xfZyoiU/9RTUxtR/xBFrs1MJLhDSBypKwZVwLtv3MCho8X+MJuxZb1pDUlYOS2cCo8vqTsDlzmHmXuSqEnOkZDscAx+w2RqsMZ8iaOG58EKfk8HJ1KaveA3t/0Gxhg0uJf2m4Vpb+bCRKKcqdhai5oVMXJ0U29ulb9Rs1MZrfaqFUUQerW4Cdfvvt8BRM7BAoS+XttkPTJyJsL5mpBKdyfoXwFEsw+8NdZshf8BEDGSrNNyLOtZ57RswZuHMcPyDrGkUUfuyqZDX92BrYl2FX5Aq4dNNcQTBwoY3wLf8GTwG2d2xpUJ3gEzQdeJzs1f2ioIJdgcnUc15BN1k58E9w/qlw3bH5uYu0QlFMYBsNuhEMJBrpVSgoKhTojbUg6SfPIqoXYBwGJcjvoKj4jD1Aqiyje2jvIpZ2H02swOretdhNNERoy5VSHwsIlyVWWpzDMxehpZIvVKkQxvHnZvp7uZ/Lalv/qyzbAgHIlsmGPt4jWVXWNq6XnNvnQxRpp3c8/DU41vzOvl2UQCBUW2cAMp+JJcoTTPH8qFQiScJtXnUKflncgefV4Tn9OZYA8Ae5zA1lkzEXx55rUHFX7/ZelKyTtLcTHSopcIoTMiahGvE1PufgtekRhI3RhOZURzEUkRBiiykr+UEwoQIheqXYsjYk50KTbpmmqJt9yxKQJLjekkBUWloICZprjA5hWGxwbH2nNCYMw9oCReFaeAnMGB1qWlFDUB5gw54m6+DRbUVlH0ajzanM6ViA7ieoVm46HpTc58oCJAzP3myahW8ug/N1cYWyXnBcJCnWR/ck2eEt99cou8KlZiEzjZxNxySi+J5JJLcrKNOvOpK/qRcaIYBeDhZy0BEdVMGNk0I67alViI1MpNQpc7AQefvHJLO0HCQl3E512yjen07bfD5/TPPilbIu0TlVuOzVju1tF72bDf3T7dyxYE8xHq3fd2pPbMS+bPzbfSj21OhNP6MXv32zTWk/9Xl4OWGVN20omswbcggfvdod1QmoGIYNs6m1MhRHiJXv+JdjQvbPt530RoWAocZH8TnfZKWXcbEny8dcl66b7eZasdMMVP9i3peHW8HSKa0noDuyDVPnSOcvf2KBS+rD1Tn7oWaAwJr2GqNsaYsHAIcBkykqtJRZMRk5PohrIrzB0eDssVG3dHsU/hlm4JWrWegdUjgM4xEy+tzKSoreZHXwMSsJUHIpaRJG8EsPOU9C8onf7zwIMPsJSyVCH99N9bPgGZfL+AHiOblBeFObvdSDNgqC0nAzDaDL90ZkLsQlcBuP/kEpf/krrlEpBusPT/wXtRk+lJH+ophoNyv/i5h4Ukl60r/8Lq9VXkjPODLBn/f8BnWv6OzaJQ1QGdTX90hZV6gxSrX4vP2bW7WqmD8d6QpVsnEu9kA1HTCZtCOWORrYNrshpYxK/wxySIt2u5npcH61RU5SouGZdsYcZg9XzJn3rGQA52Pj7ZMASB5C7W73XCiAM6u6JzcGNTprM0iDb4MCySDSKdohSsEy1eWepDMcjYcdyAzXOI31FdgCi6gSvzTiXGz753IYVok/h5HnwkCl7ZdHC0b1UXyGGI/pA97eK0mm0FbcsTkNGX82pvpejj0+K3A0g21O0Ifl5YoLOlGxJtW8jqTGpY1pJBp9OSTNEkN7Q8AwB+ix611MPKDfWCpWo+0CRsDYKocpRENPwkRNMYtMmgCVMRXscIBNb0uH4BRQs17Uvcovs84r9xgxrH5seYqZuubb8Usz24mXYjyFZh6GlV04osRWH95zCFcgl0nNp2JvZ0forPv7QD1+0/BxlzTeEegg+x5tIJARmXDVt17tIJTDoeHE+NBm2xnNx3rqaaMnMlTpvOxBCQGPCcC4WqW+6XREXn3z7Vzxt+ye/FpTRjeN09k4I/G2BLRUNwmn+IyXwjmsqETDW0+GnGopt99r/+iEM936yGO5NrSBFvtddeD++Pk27lyY1xUn9oC7SuIGdCipZ1gV5SZj2w0ttWHg67L3I7ixCk3QgGv1nNivSyLhduThXAkg3hNIRKl6qUBQecUpbwuSLiDElzBTsXSff+m9Qkt0syPT5+Lwr6tWyUFcWq+WcCoVWzHwPLB7dAFz1ClsiRzG+DxOzixd/++dvJtZnq/lyAxmai4WNO1i2A03xA4yqLE6pej+3+oTDv/4TESk8ZYnD/OUBxg1gooiBbMYeZdMVaEzas4tb/HQKT2N2NDA9fQjzTpQatvtDyOsT3Lg5vjzIfXd9igFSRUDwHAvdpOn6xMa2AiNAEE74Za7KUNllwMqISWrhIKPMjNZcsddyapUWJYFd+zaTf5vGaaxdzCGABHBl+SWVZ65b+AE9JS7ksVaiwMpQGA/NQyMHuFGpUwKHK59MAuWzm68InTivX4IkZgwjtSfu4Ba2RPwmk2ixD3BcIp+KSsRYoqJ2/sKisChOmoTOMbIdTiHd9bczCSxTEeZCleiA+x3LYKplSTYrUisCtdgiTQByJyM1pGigqwdxqZ/d8YKvNubr2Yri8ANoFfN3BazE5QttBsXRvBOmbuottmYNa0dw/WVvbDafyz68H7iI2ti1gJlZ6q+fPuXXDtp48VTnzVFWEU05AbqOC+He4Cy8STmFuMCULJJ5Sak4te2gtttbW3jNveuRuzZ1ulHtcRYzE98PoEoa8VW6UL1tUiSXitr/XkHw1XmCgK8fHdaTANtRGRIAHc7XAZBjQygAO9zKB3AcRaMCuA4rVYDnnFZLnXBDts7BOTSH55w5d86bd2ZXU2/ot7Tw9xRU/p5K8u+RdfN7Kjl97NkTjAddcPZR6dvA/6ilFAQfNQv3YigCbR408B/LqSrotqH3hofnK3FyNgp+rWci3//SCLBvrU5H4gv8GmntD90yPNr226wE6lDeKnLp/jH925/J439kT0PhzIPp/AGRn7zGnJz4mnhXViO2fpH5SRXSH+9flkpz0mSBjbt1wl56TWY/JbroaSsa6gqiSaGTn3QZBJmHbv2EIuKWT7MwESsIgwibdwAVh8MSbo8HzO76AEcdgFQpqKixuetH83BVex6MqTzanfUc486ZXR7rmrWAZS7yUIybv7b/6jO5VUdmQX9xiyoD8bwii6mqTFW0S746wDbNerh9CxqAiSHC4vfGfyBX/C9p/rxq0/esCq0n+uJ66DrjEG1Tf871zzgpbWlM4/pzmm3jIJM5jZ1MjztRl+F3pWFcmLz4OJ6771uCP0f9rX5HfD36CsqHFQ8YlOiRR5FJxdfj96qjhlgLpadLaiqdLVBGmVh9gLkG5jxM1Rx47iVsEZQZQ0XjMKXFPgL/sTcr9DW22V0aGJd+1pqMYKdWUrs58jgaJ0dt876BEiD+zzjlKyoFdxWbkx/8VouueeQD4fD31OPPa6UpaGWB30QjulixkE9+j5yi/ds7CJP1o+RfIxMS+aN2qa4ZF7epSn+JGktMdZryT12VKfcngWVNKyapl2P/drholtY1weiuNTZq82f6gQ6MXLnLfo0RpaDX/3ahiHpJnwOxGhP/6lx5AWBlkzlNBv2uWfNf3UtvL92KIxucSP9peUvP9EX5vY0cQnSIp1cQ03L2g3L+O0n0KXm2ebQwz2gVI1gwfCv14MX2DKmDj755sypS62ms+VKk5dUvpUj7m0wbtLHny5BeWD4G8IRQX7KU/FKhxQ9BgmWL5dUdLAd3E2cd0q/TzCHSpupdz/tnv3a8p9PawT5NaWf3Y5922vGxNlXATgb+s3e8lWB+cq8uIj0Pu8vg2kokMERp1ha0gXqju3lzIXDiWcOWfo13QtHEnqTpmujZROVfJ+thBs3Qvg0VOrUqsz48Q+4f8WQnL6XJxUleOS55Lnku+tJ/lDls8bKo5PM0PhxoC705neFZO0JzIiOHBC9aTBjTpkEfOcLiGooUz2b7bbcTtLsTe5NS0KoW1RG7BvXaoOqqGBNQYPXogCAG82pfooEdqFbmJmrbwooAMK46wb00zaoDeWU5Uzf0eUbRUDGHdx3FdLVJAW6KYPDqIi66u4iRTgWm3gOblePYej6MY60EzeLMoohZC9jhfBQ1W0ZQE8IEYCfzbAVPrtAXaFao3SCBDuejktv+DF8ekHF2YNmM5yAI5IOM5OM0GBqTnKvoumVikPmyH1KJG9zfqZ0p4LszdujmiIv/BSWyrg9JliVDglVn5pbuUMyddcd9TyhHsMTJ2aOfZA9qg4G97xLJ/25S8Xfqeqp6Snpqemp6E5rdzzgfMiTnx2aYDDe/EHlEjlRzhsIKKmdZc75AD9+v6O5+oGnR0ymBpthfqA4lDFPKm+CplvWvZbnt7K8kyZEe8dyfnBIZL7QpKCosbLSmzU7yB+oe+mjX7CWvBkRczf8Z0Yi5guqL50geTip+5H5oG9vxaGdmywN2Ugn3fnesA+7XJfVPg7hE4vlCDOv7QF+MJTSQivMJ4tq7kOG/d5UwqLz3Ad6Cox7zJYVfNe0z1+nSX7H5wEMBAQqjnWM7k1WrfeN99JZS4Ln8eQVQSfgbBhW/58IxOrRlckyiJSuokj7iuWA7FEMYl9mq9HsttQEl3gxQvcVMh+9CynJ5YkEPBOfCm9HSF7c4daWYMy2p62RiPMtupxnAsFhYkZMCGEfJEFtr92cFml1my6US6JQGnhEzygKxyCjPGW5W1ClA0zGIG+/GO2y/EmkNWvKCPMc1iwjACCHunNMLXEMKvvuFeAuTxEOq+yMmjRl+KZ2KSUZZZSesXWQmo1TnVUEwcN8xdXHqhdL7c/0PTefDDQeYwpxw07qN/6DQW/x2gNhywfHuomfwgy4rGHDZhkyP1w0uxXGqaWn7W8yRKrz5gvIw5cYKiPFZXK2nWrFwg5Qm2/ncG/KHnDUqieg0U0izf7SVH1VqQUvwUOtdYiWqHL/OW5uC0EzmrbLOYYYSwQjEDbrreTDqstKIwHbgbnRgM+2Fd9RNWyONVoVFbGeXdIaj0HaFQ8ElcpoS8Z46AKfAmn7CkL5fcOeFC68wLFOFXlbGihU9uepUK5kAu5UfMaPZiHgC0/FEBoppvN3BDxlqPCChtxNiqljaH6hZ0fkKDCKNwmfqWXIrzAd6FcO0Q5yFQigWVCjh+xOc+6vhTWhdkz6UXFOAyMs9xd6HmotWPGSA/wcirskzR7w/D/TP41U4jw3rWYzkahFA7k+jRHBvDOdkmYPucOITixA89KB4TQ1l6meFyEEoAAgLGzZ7ittD62bI8XELo5goi8HFp037mhrlUDP+WGWhd3WiYI+GP7HxVzwYSfpLGPkVkne9/GxKK6Nrmj8XbrzOOB6LTzsK0E9HJmBPeAiCLpQ0CD/KVYbIYpT2g3lP1iS47R6mPvJOLfH2pA8yIlMpjQK6kIg2n1O0vgtpbaZStJ1zTrJD96N9SQT5TvQPnWYGQgEfrGzZzoeP+aZOih+8rFZ8MJ8+LGh2PqURa9LE252SuEy19RETMTf4A3tafkg3kTOMTbYCYi6xjcnTrOhSC5cHD2yXfGXoLoWw4dzotO3Z5b6Rs3zkkRQt6xizg9lty6I7VjsN3tkrRkBlIThKVI6OdGu7ucpTS7K7E517/+ypoZMuvSW20azi6PVA3Nla/uyt50WA8payVXVbLlXd3stEPUKa36tbxM7rwppc5VuFuuy//b4nK1f9UHwDFF8LDMh748YULvKJRmmtrBnQxGmosMY6umn7I7USbSq5y+Y6O3Ri/+nQHCKPtZrQsRHw/EPmJpITHaGEoofI8qQlsRyKmjkVCm2M4xor/zh58Y6I8xVtE/PhUCCwARTuqnGXLD3Ad/Q4CcLdbcfdQcHfPtinOfeqIQ8+1/23jH2faxXCWOlRhSoCBjLmoYEF+oI6jRM6CFKEgmf5JF9GJelsz/X8KYfTikKXoTdiobgGfnUbpUD2r7G/yxM++gc1+YiJzedNC9vKiAKtmth6Ej87pt3p5ri2O7ZhJE2NI0zkCsl0ek4J6DR20M85gXXZuuuGB5KeQzAkU24GFdSr1lBLmUrHIlFvtWjkU6yX6rMFf1F+15vqp8QJodvBgC8gfr9WNo3TtbLerO94nig158ibI2/13E4GmbWJ/kLG0CxWcky/YVbWfziW2uq5Fm7rAfMRJQe+o2+OvlVtDdso1W3rw62xmX0lvd77Avl9WY0HrZXWuaI/7TWDOxqqs9GVfnaLTdbNhNCM0W5jqc+ZB0GswNEiyQg0pJLl6ooqg/1NXY2WMWKEh6ILh5egEgd5VUNoaST3ynevXKb2tML7SSpjadPt6Y4Nu3NKfepnlvgv08xtYcrJxG2NkZnGqzR2IkoBrGMnJH045xTV9DMXIVLUKIAUT2UOc9nO1dLvXlDv80HnXludpdnzo3XVwsYuzqUfHYWeR0tkUw7k6YK6IJLs1k8HNk65/2EvJbNtWclbCy9mxJReTYNAfYEvCuLRx2JsY26Guhs+EdvJyq/wcB1qovjaSCF3vPzMgSE6dXGWok+DDqmBlBMk6EaBSFEwXO7BpkHP+OFD+5X2SVW4arjsOMh9bzwEW9d47Xn59+g8nPn6qELgHtr6xUEwRAUgf+LBMa8VPnNmGRsZtLG2EDaSejAoFHJ4WcVfDo2FY+LsQIIYwW9tanNDX/aFxukvEx5G9j7iAt8kTAudoUdxGwGs0q3cYAcMPfxrgiOuGOK/Wa8TYWh2C69pSz9oJjNKkuIGEicAN1XoOF0WwR9cEZcj3nb0dBNCpIGr0+7j0oqDJBi6rrrVBbVi7sD0dnbWz6nPROEJ6N5dgLwqdcaz4Ip2fWT2wG40unZIdvh7XpNfRhq7U2C0GVHLKAWEPy6jZ9Mio0de4Hmnm9RI0WLU6JDHSn2COpKTSLsmJFNQD7SBagd0ybroQo+zyYEOBuPYxRb73wEzrggbZRHGQpEYGqKSNBBxHHXwurpoS4JebIcCimE6l9OmhnDjuDuiLeBptFv2qpbHAJe7ObwsMua6ZuMQehQfuoUaAJHhiTF4WKAVdI8PxMoV0ur6zIyGk4+SkXiR7R/nxcZC5wCocwDaHNqdxD9aTYRegbOkQ/IWVUzGGgUyfJeeFiWMMlMRfdVb6FaUdE0uFRyRXH4GaEDvEU04wTW+BPsrTSNANdCv8LUBLIsGfgF0zwIT9mykjWQrFpUYQnrJ83b5QlRtfk9sGo34GLliVcGRvId548Wf/ZoGYNuIEQchYICI8WxYYthEjte+YlOwW4BZpsVF7KcvAWKgk6+FZj4JDhNQtFzsyC7k+zbMPpgxO7hQjihe9O7lmgCBAA4Zu+ylhP59K2qeSW9M6Ftg3HuIFsPEpX0JjZ28laYkgaqE9h3fbrmvqPF28+v5+OXyZSQW0toB5YAtplc3aYhQRW94vZi625dU/mqGDkFHM4qltxT2cYeLisTmL43v+D3nW2L1tjk3n82935YNpOuZqx9nI2jzSM+i62muYhlD+j7iK+dTzivL7yAtcrlTaT/fKXGyX26JAshKuxCdhANi62vzFMrCsIh1/WkrWT2pFrtG/6pLfQCUxKHoJ89b6+RaIzpvzr+fbgifyQLiWZEo95+l3lFZzaW07pqG9wtVoKGBd2ub41CUr7TOzfEOhgP5Wmj/JdViFb5BYnMfXpb0F3aRq51KS6qSf1krOTymdE8b3i6LhiAsBVStq+Ce2VRUVZD3+UqyfefIxyr5M9hE6my1iwhAW+zc42o9rz7K1BtCG0jMjfkJ3R3vNCiEpbzqb02dU19fq8l4u6P2+suTsHvPBrExnX3MfzLGQSjmZaxS4WHCfp1mBUAP5r4b2VX7XsXFuUSxCzBiVcExA6k8Gn9PczD3vUOI5sr5VlPxcChSVi2WxekIFAe1g3lzLcqy8cT2/UqAYDXvD7UgS+CQLEV8RnToBdg3m8rNir9F6jDyHz7IJ7pPoava0x4+RC9y8oouFUTLuTRRr06Zgc4dDj2dKxiol4CDNXCVy+bTSlmDrqwq/t5lC/BycgoyBQR1tLRiH4mNRlkRSyuf9N0DYJlqXpvwLK7gtYHeKCf9YUhcT/vbhUl+3rRTtJF9kXGZnl6gx1o7r5j1oizIJXn+WwV+1lGuhhmN14uLQ4mnqQ7SA6VgkxnAZ8FoEyh8OzEznuR+wEiWyEVycW/egVN/0cwxJ+xQgSiBGK8++toZu9lBIBeG2M91iDzHTRR8DeyYEaZlLeyXJaaXNUviT2iE89hx32ybUvi2lPHFOUyn7aXKHndmgCViXPwKrWPqds7TprSew4CWZtue8TtAR4z+bgv2T5+utnyiBqFdNm0OsFohlyjiixnTrEYxodrOFHiwxJ+RHh6Leq1SDnJSVtoZg7YlVpWTHN6SMx2pF7THrEsAzpSi54IYE/wMs4YxxnDNu2mzHw3DqS0Vzx2KNqXROEdZxQBhxaaupraygKrIZWMa4n3nSO4nrEJkdZnMfmEp42oRFyPXckjyuNLaQU6Tau6R2k0AgRLmqYil/5xU1mQCyx09iSkUJPe1eAbhPz4uljJ/Wc0B/XhTUTbXsN19E7gFSVtBQIrdrNnym8Ls2lDIks8tfKVMH43WQDoaiNaRANMVaESxWm4jdM936X1+9tFxr8fYEzPkfDykxKrE7DMvzuEE5JAAzXepZQ1f3Ycqyzv9Uc+mpVjkaBkw3CDMZdKrkoEFUDngeOvMGFNinCymWj2RV1zOrKCyt8sxaBG3A5y8Vmyv+qHzGUtkvYVtIXn5h6PZSJGeQ0XMxFWcxVvzRVmcpwoMi1s+Bv5cnLmem1JzR4pRRPrKCadRv3Tyqju/fJhi9hlKhUDS9kCUUkJs4Tw+oARQ+RPlYEo8oEUpXyxT8CGwID8/nP9vQanQt7U6QvGMJbj+IDIUPMCNmxZAjjxGcrxRaY+KNogr72SlCtxByN5Wk+iAcloMqb+xPlzvb6VGDvl/QU73V4Q/Ll9MHZdkdpCr2iTiPvnhlsSxtjicG++NF9uq34snstZWY8HUaeOokqMzmaNi0J3EsEs2w3iIV47SMcrjoey6542Pi+ZT9XtFpa3r0PgUyPOQ5FvqEpfXX9QlKZ9L2Q21UXNNXt7S662q6i1Ym56zee2xUZmUUfZPvhQWUKWKKiZJj8IG7xmp8ohDPIT73rp0Jw6X8r3J44VSqgAduQM7sdjtZVDZaKhFiun99XyQRyjhY6XpENt3r+p3RbNEQ0yqj+XFcyJWqTCQsvtSEeXXI7lE/wc/EiQscaZHtpd7xK9oSpJmRq3E+ea+L8uz/b3RBQaXBCgIA4e78yhBqD1q9pm/1XLRVR47kAm7BbF6/HbzdESjZjnWhqX1QtWhjdYvNCdVLEMmQyRDLEMqQypDg+HBO1d+3ahurde7BB2A3b265Y09RX0L5bGS65rouqztuR2GDTqtpEjpfJHN+XaJ4fv86kdK/gH6+ogPh7pxA+5C4B7XaCqlMlWNkUhWZQTHrgtRW2mssGXXC5+zZYPVJYnY214PPU0bxTUXbfp7HJWZa16hbzftsgXJNeTLE7S7SE4h+wu4qVkDnJUDhNfzRmepYNISLMJmj9x1AnK8RV0FQnZusWHM9XUmuq7ONfLCO1/8DiQdxd2RaupGENrYStYz8rWJMtwpeTC4pR3wEcHQK6+m6mm/+LUgQidR0MjTEfSO6sBF8rDlyY8gSeRyhompFzv/FxYYBk83Tn+RnkgbOKP0LTdeCJP1SclVWZBPpKP8CRNU1g34s46zdcPbuKlyJjV/iLjxcuDMIj4aHNqZmjyWPg9Us9nOnKG2hPC3xckEChqZJ8MNcNDOi8PrStHUT90OHPmdWbFd02tbeWzUrireSUL2XPAbXDy4DTSGhfMcThD2+g0T86Qsi4PyR/MT9vR6kgzJdOBdxW0xF4JRDWWHKxob+YkQXkKx58NRmmd/6EovkRdzab5OJDZtEuyID5xE6FjA7EPCTdeZFBXWwSCjnHKVwiuPQ8KezHskSo/HjC9Y8Dy6Ssp6XkWo7rV4u6JI5GKOrD32EMzgfkbutb8csrLW29l4pv52WFhtoyga9WHeFmVYY1HuLnPKW++m4aDrpIIvswg3yMM2RIE4Wx27VgdOoLChYjSZ+8CRKS6Wq5CTPkIrl08li5aa4paEoNRVkJ2YqDr/winK0Qa+V0H+cnVpVp131+duekQTb4TOSyfxICWu/zrbNHfmUmALi4WTysurHRSoc081SrNZkTJMyxPMUuIrzpGCK5gzqEf2dAK+ENs54L+RkqWKQnPCzymOczmWHBcvkoDbLIh+DsVxKofnFWjWmN6mTUvPqEujIbomz4mR11Hs0TaL7xVwaGTgcWnXq2xRUGjhTpTIbTBwDHW84nGufgq6enXk6mibJH96g01/0/f4XCzBfSsv5gq1L11bGXcN5vJwqpWuEzwHC3hg7P2OFsWhu0E2j/u1EElNAKuF+6dzp45EVuT4Vq6bnAb2TKfm11OuPNwtTjuJbE6jMu4tp7jCS77djO7v9Y/tO5eLL7VKdw7yIvP0B54lqKKDwCb0qltI5ULSQj+4jxW3XjLvc68EB0NHFr370rV9ynk151Ipn4O14w96ZUQ1KZuek/2+futDq7sFATSXncj1jOoBX7lYTPMvfVISf7PMXjZj5hkqbljcTD7iutQqoc9ik6poj9gYShp7G2nZXDgQxO5ysJCotv38PQrM+zKCLAG9qnodBTVFVMCusz1MU+faobLkDwH47So5dn8933/3B9mnaw+H2mFSprEzh2eEnt9BLufBNd/KQUpAiawr78W6hMBMGyEKQSTBvjkwmdrv12b9fSrkYE1fSHf4/VIoauvbhXD7+uaDqkuRzhsxptc7uMOz5dvkqPO6J3+70CKxsk1+O+h/6xE4N+nq7aG49466zR/OkXM751rCpMsMT+3qOg6mWje8YJTLf+dTrkUrEiMJQmJ1WpE0247YmPTSy8vhLTQ7nJ8Cwz5J8OE6mjk+vqb3gnU1AU+ONyMGoG+QYmXn9/v9jpymNxQ76Pnm1trMXR8cWLHL9658XCl9QxOp6yXGBzO0Ce3YF/YvB31Ka5Odnl0OoqOoEcBYkWi/Hcjrd4E5b9V+vZTqmm7HMITifR7gm6Gx/QAIhXRgOoAoLeFBNIB79fIkX+1+1MD3YNNLpWjbBtIQqe4ISQABkCeKm9ndEd11pkiMkFEZe0MLVq1TFpUe1SAFjuzwmtVBfhfuABVTvFGWVgWs6aJNxK+hMzFoQrr3SEad5oXr5JIs9U5os86KN38IWY0lBcStNyWynuP8pCdL48GwKTYwdDmo3GRxMu5IYYjGzmdIcGl/5fIlRRq83IBfYbNDUS0ceuICBx0vZSWHUrUDWfK2thtsw1m9NG7Xd2ZgN1C7qXmRKico5JQXV5qLWKIaMiwo17aHaW2fu4iY6GchRMua5QGAAlMTcg6rWiGiOwiJtDgsZraVqPiBY1r4a0YKMWsRTFM52S2T07wCJVMhdOiMFRTawtZO/+FbO81CIpap6Lz0KLNU70CpNTfBeFQb/E6YEo6oL71rIV5Eg+9noW696vCGmlfUutCrkrFTtqz1ENtw5OnH3VKtxwUyJiJR1bTr/lC0M8L0Xy0KaEHsT84QN5p0pMIlJOOOkqRChXoD0Wp17L0l6Gz67gqSTuOxnUiYDyXq8PS08EgUHTPZqjt2PGxjJKbxNp3E+PZ/KSamvjEhIWYsbnbdREJvmFsR8N7TNu4ddKkP1xLdhDORwB1zmxjPEWhxNnCafL93Yc6SYlsqXi0r5AsHQJP40pgbAaUAvJESaWrIfXTU6Ugdaw4bJBKnRvgLixx15rEnnKuISl3EaUyPa+GYvIsoXFPZ4kEQoNEByc52K6AOdDGvfyFKeU70RTVX+vTGe51d6SqiYzX4Webth/AolYO1RCiEzkJpr/uBWmYMtvDsWu8D26Sm2uZL7aU0VZ2aOx+4HkerOgor1g0vyCMLM17yqGasFsMaaOBBBhnWCLjk4F9UAlGODKsqzdXusS4696/p6jgqTpZypQtT6qB5JaHtXWcHL6UOt2K0XhjDpmu+13EYoxkYNv8i4W1uwKpHhxUWrlKbT+IWdgHV8dXMr2aSMUe69XnVMJNVw0xWDVeZkFFre8hBOQXminhdAEUdhOdsr9x7oCyduUTarC1GNV5aeOv7aR87NIS0/d+F74yTGCRpMI+vWmZE29Qc+K07csrdAXhSgEHJGdtLX57y/XeOHfcrZJ7GoMJNumD6PbGk6PGCRor7Ta6jycCK8lzk8DZRRyszQRfsiTyXBrIVsb2Qcmg7dSU4PJgBhtGxXoc98tlNfRP4aDFmlqqVKZ+GYZHm8NGpWpW6Ru9uzB2VvX/ydym5DqWvZHmKVHxLUWZlZ4aLc3TiuKT6gFiJojCHEFMqMZiJLeImntQJNHAakl1VeqBNio+WvDAzQuELcXt8NthyyAlYgpDMSERRnydKmjRO6pnCOmTWYLC53YhSjSkENIag1d72zeUTWzQg6v7CJNTdl+aJ6twuDcU24X2GrkQ3oTq0KA5/VmEW/hRBrcC6bTDDSMfDFArS/Jg7FpjasAxLRu16M2yl1p1qucmTWicEhCe/jn3cigcaPOpkDm5myqxnBgjo8hhax3CfYuvAWEntADy99I6DdAEEubXxuRjbTBYr2b+CoqTjujNjXf1cuxk8oQ4zVW6cd07alAhMg4goJ2ecDbGvZj6p/1wsrxirzgWYLgovQQv0ojXH7F8Xb+x8HTedbtY8dgp6YKY1xoJpnw5TN6RxqVvkkTbSTUOyhLJzCNXvHBlYOw+i50iIlgcEqUQ/3L7SNtvqBSB+LLBy5KXDQO3Lxy1pDE+ClnmG/VwSA6JQB4QHFkpIIJTRXRflJcKrNewTgYyDOXg/1mRQAgYF6cSjlnBufICabbRiXcGkySPLilYYkSEM4fqh/ULT3V83d72Wc0eBCn1pbd1Az++b/f6rwy5MErUvCBl0nQLZQYWBkPW7/s9EzzApCFU1BnhsyEYpPM2Xp1PX9+Ov6RIeIrqIiCUnWZQ4BSy05s0EM4LJvsXckHgwa64oP7euXIsouCw6dAwZXDs34vUJSTSZAe18OMlsS93EtXGjMzIEbEqYmbIfBAu3LYaNX8T2qf/pGL8dpSQC+XWdaqNvmJdsRIww47Nq0v8nz8rHJ2qX7eU4yDZkYsjZ2REkiXMvKgLJnvnzRw03zMNAbMwLNuonub2nGadRugyouN8knGGn+X4AxnjiPMPSnMhszt8S5nBxSl3mecwK9f741hVbf/xq4O4BXhbRt52LY63XAeslJqEzvvCCOyBQBELeqAYGcUJP+IicljgEZEGegJDKWjnTiYw4RR7KQB1cPNGK/MiKQuaQB3XCYccOcARImCPOzwnUILNtOyB0DmKCZqx+hgWdgNNkYSHdzW/9DINUwTon7ohc3pjPIj0UEzNopSe4BeUMngDxTC/SwJ1qPM4J96DkKExb8bCgjT+bPhNj9iFLqpgjxo0ZZh3dB5PQs3SL1HI1Q8Wynfxxg5fwwJHIn7Q6uMenA4vp50g5M8iWUGIpQIzw045kguiTQQMgPMNLTCNr1eUSPMR4h4YKZR61QdgZvAnU1b+QRK8EuRYtYiRYq0b9IAzLn9MQGWeQmq+QrJxZjjdgvc21WGbE7ZfRtAmLxs8HMGda0PoQVfmV1NxD2lXGyLr6diQ3apBjLSLE0+baLm+dyLkSFXFvHsd+TGzHYYaBX2ElhENHJ2nMJ/soVfZsmP2ALtPboBSwZJgFbwcvAl1eZIkuDGHzy18R2wwqRhCn6NTtGHaCfmSCAU6Vgs1UMTIGPCFlr1SQ3ZSZln6I6WZMpfQkWBgqsj4xkvKrEavIFdLAUtu0Qmxb28++L+6eBKWet7pNKNaqfsEHm7dm89AgEcyoI1V0UBpsGQI+L6cwtsmIXEcuvUDQt5jh5nH0X3ju5ekcotQBt1QfIaDhQsdn0gtiHgKyg6R/tacOYZTmjXpJrvBIoZLdGrwJCdTYUX4mhDzpvJsyWBRKqMXUZadoEXJK+8FevyziZIksKuZHr+wKJrVcogEcb1TvKJGl+KKqih0cltJq0D1HfIhWhZq6i4znAixgHelKsUvrvX7S2HjfhXzc9kzl1UJ2c41Ngh5f9hiY3ZXZWhupiclNJukZ0CCyXR7Fwt2Gh/N+WGxvYwd+f8/ceUfxevYFt4j7Gq3V+XYp2As5+yUmhKw7Szzt7Iu87+7p11vjzesrzEY+iMJUMWUVC1xUJe5rW8I8qDVGjotUqU6T/NJhYRvJYivYZYyhA838eXxSSIekCtfM70wzEWVuhUjQt7R5gaMApEL+j6ept0q55km3pDWYhDsJ95lAxRJH9V+elr2xmQ3HF/Kes9FLKIwBZFMz4DXOUiEe8j9Occ+QkDR9H2dJYUlWMCnl0taz68aLqWZHiAy3O1ioj5g8XBb1+0WGiHYnTYgvT3q9zM+yewHuDvuNo6RjCC9mxYshm11uHVM1ClBRZF7jST1YImXUZqM5DY9KIs9uBtc8C/fJ3Mm94tlGSoXkLEN5WKjyFftokWb/2+aAe+/LpuNIUXWOlLwAcLAxx6V51MKVqr2pBCfkvDPxEq/eudwlBJm2ujtgh6QLDnoNJaxnve0OHcPo9iT1cj/W29zNNo7yzu7hr5oaGCGMsKnmQQA2VdVgoFqmKl4RSrDz0LhFqLPAZ68SF8osK1e8C2KAAF00JEMGIO35FVZGyi0qdw9VJDN38cpw8AhtorUmihA+zAJ0cXrWgpJ6Y9pwwFRfZhGpUVSpg7+ipjYzQB95n60MLd6R7Xm4FUGWz+lpx2LIqHpSAoXWYb/0EClS3WiFnSFOG7+E3vTf8MRklYQJZIV4kWzCN5QCaexUpt9UtXVSQ1wUh1J1OjEOa82cObb1k6WJoyfUXP1KZVkQgDwgrnaOAt1g5Otn6EnnwSWCKY9dC+fAZL4jrpj0iV1PsAKR6PMu88ejmrygykzkmYoeCOkgRk7GzSWzxLFtkQ6I+JaAu5SujQT6iIitkUMMatgcPDSdCb6bnmtTIJozDBJvCXkX3sjJbnMloNeZC5lWc0Yx8vG4O2Znn6c7/hk2b5tfXNWXr6c1R49qUB0FFopzCFc+qF87u/A58kLx6LE229HMsBxCGon+iRe7ARMsJr7hZfI9ie2VeMvF3j+/JXENFndIfWC5DTKFfVQrA9wKDC1LhWVRjqkdpDEXrA5nDBljIQ9T08SU2BL8pdDKv+5HASAKlxrrAlQVSchWG5/ikm7by72NdssLPZCQFyNIYAAGcdFyAieaDRQ3EZphhfNtyrNVMAn5a7dx5oBZkRULDc4yj2R9H4hg8JeVJ5fILjTdy89jZ2HKk+TU4HzA6Sa7TQOVcklXyBHzcVhPBeiDJxx7gfNgC3mSMhI4UXFTWmYoTk+iboMdqNfsHH+Niuo5Z5DqfTucivsNlG4/NvuM2bPKhAb8KOOVsi1nWU1PTn62ZRCOvLea6dq6fdPRuJ5Wl27Gi3nJEr3wRhnnPILSKVu9p2H4it7bIKyQfWmRufeyaHL/LIlj6MlWpzfrb3mzcfYSRofg0oj/624HYIa9ltYUd6gwFf6y3YXN4MpvWhVMFynM8JhLvFqR98OXcEMQYfShx6OfjAY68W2e5qk8Sc8osY+obUMnEkMlbTCGYsDkV8xMga3ZV2qAWW6+n9rJnlplRfR3cnpUuaok/A5cnvsEMNcwwnl3XRMZ4HIi6INqQAlBBxEgvA0bxU95U3LS6MsVNHqRBTkVU6UJDHiBbVuN1CcErAbQEOJGqQEGPERM46iaI2p1wXBIepl18pxo0iYUhiJjqTe2t0oJWU/kPb5MM6/DBs/CXSSgvAEBVXOvJ466FRhTXm1FvVQXmf1IQc33U29fXO5i93ImFfVETsREMHL3TLMy276a7tTx/s71woGvcYvzDZIGtAbfd2kD/V3v1c8trGimUD6za7OP2O5LQ2xx/xVlgVcVmR8UGicx0TT8cQy64WpW/uSJOOMTb55DEWrThK2xXQNpsC0KrTIiJf8l/rBYEKBksvymU6Kg3I9Q28TNnSZgg+nzLdmIcRpVYVjTYPgvG10DO4O5M6P9dy1HmBE7Q//tThhQ6XC30d82LQJP0o69k4XwQk4qpBO1fmwpAAC/VehzIRqEJMws3BqAiWwNUhNqkRioppOAm+iQGUe1An/ai5ojRDu1SlFNqbROGCXMVmxs2D+bXqXippuSqwfKZvZBjZgC3G5Drk0FC+lUrhLeozpTqZbeoppKI8zgD+AKs9F4tfeUbZWHNavkcMuJCN7Rei+x3UA6FonftVvhqFS4ERacl+VCzkUJPfHeHwQG4+pC8LkQfk/zaMqvkUcFuUvdfPf2Zq3HCC3NC9d2Rip6r5JHvIRvXOhgwyzpumKWpuGcCHeLXN99tZP5nAGxxLxQfQSHn1Mqv6a7njlxBNBLJN0yFVk5bKYCb9mbTn5oRCtmGjAi9yDWPpMVjImFKj9ZUAqdpFToaeVic8Zh+5YtMEfFXRtK+xVE26oifIXQKjVLolqXYFymPTUjXbO/oBbxPhKOaOsQYxvMvZstY754j32SMHNe1fziRpq9N0dX24OdtafXGJfowDGKIZwzTOqI82ZiFyQ1jEQsdWU/KB1MFxy+0xnYJWTtSALeAO8xYPspyuQ78xcH9h6imYr9S2EQfWekjApJy2IReVAFmG7cao6T/XqCLDK2hZOQnrpw+G5Y1Y6LC+baNrqm1wdsZAhU3oAtBD5mw9o+mMzC456I81gGaeppGGOXRWGH4HS/y6Xw/YooR5de1fZqPQbMNNfXmA2CEcnHxa5lPBrIgfMk4WN4r3qRJmJphKDhO+huVCXnOVGHnntpFbxWtqA69nJjuJUC0VpDHYZRetzhar5HhgdhG/MI/UzUS45oY4BoBUtnLE0VmG0fNIclyWuJsg8A1JWwK/ANZm2Bs/vioEkqJXtK3iSO/yMYQ/fla12zXdbUcpSLJrVS6qqt0X7S4QT+bXE9TsO4fZEfzar4RKOwwc42K4EMmPWcbksHqdxMKfZJfIEoi5YPFQqZNADCMBEB9hUekGJyN4MfxlmQgnbfgthANX9u4DralpK5f7uYm/6+NTbRcHTITqVnN18UlaI5bXxcHtC+WaQC+O1JcZNbzR5HnHIx3zsQBR/RIV9CdplOh+sjEtw940kpMYdFqtZbvYcjJr1C/doHf1OWGB6L40BOggA7FvOwgtfqWIxNVOCM05tgLmxOcJUu24nluS/Tr7055S3ZFagFV5dEzg3zHFUcjf+wQXWjHlQSURlKvQoVED0tgDxfs0MsMGaQxVOrpd2WHyCnNNC9s9g4lqgygzIULij31FEacx5gXB6srVJTolhS8emIef8AdlmhdiN6ZwjuoEWDNrMXldTaxbKwLW5hSv1sAATAaIcrsrjHSZJd9CPlSRuP6hS+P6VOWu24rQXC8Wgc74z/Fr5b5K47HfSJugZVv03u9ZCAkONa/aATWajA7u6+StwKt4weyb91QWQG6oanJ3ezeuj6Inh4g+PB9gQimIjoVzo/sZCQ6psZDUBhN7vj2F2oHdJ/k17mw1kpmMW+5ek9fmoINOwgSZbMChej1W3lnf/cQA8LK5GfEN1DhWHqSXU2eyXmSCj2NbII6wZnlfRaCtaY5ZSs6EZeNPZkrjiy/nRd+6KWvGJ/GNKEdd4aGlSL9M/RhNTCUxcBLHuhUAEs0jaAWOZCDBDX5EdvtXLxWM1utgB5OILk6uMYDQFb8WmvUKzvL3Erf/oNsaBb8D3j7p2i2A1qjxToKHnKXJID3vTFP0cUnmEtVlH1tp2rCDB6mAo/dqT1fatQxX2nEx97qCTHw7fmDsU3CT2/v03Irm6mKWtp6Ws/2NCDUcvzA7ArplAMdcaUMepjj/u0zKvfnTYJGv64ZP0j9Ci7bjYj28rXsl2D5npyA0h2PXwPen4Spt3fbl12c7iDBrG92niczvlA90ewc6SvttUPnPkws87x6gBDFAz0ib6oMQoeCcRU6VB3JrgijGOk1NYbBH19WSKEb6AYVNvf9gDiwxyfHnOkew1tdL4ve3KbgfCc2J/3GICkDYd2tOj6zkbxpzv7KLUbzWt8JoqP64YJxGyWDHiRJJA1xE+I6bucO+223q872X3d0MFf0vCQgW60XxRzYBaWKO+lkXGGEI9eintUL0XfFnMnQJl5LiWJXZG0Bn8f5AJOZpUs2Cnr8a6nyU98hBoSziPn9c9vBp/yqBnF4SyM63QSn54iy1JCr9b8BGr88TJnJhU3WJRFAckR0IIB2PRBE0C4gQiHTo6cgqSwmavLhMKCUX5T2xUwTF/5CdoyNRMqlkqGAvAxXrbNQA/sVG5pZgEVD4IXTRQslrvLcVxHQ7QqDLLCcCKhwpwiO0Vs3rsXD7/Do0bJhyrFLbS/5CYQ+pQNEbmT6nlZUp+L1SJRn5t3UpDZhR+kojGd7pU0VqgA9NNlRivx07ctJYheQgsp1/eFZ+8Py1r+V8R0Fp09ZGx7hgfIu5/gsEeBz54vAfX1MTMrgAFwwrjjpCZh/zdvt/+weoWb9IMDhhMH1+62pIAk+tqEddbbtAoff5oe8F9TYvgLmTYjYyZkbKs/a3DSTQbGp46WdN8lxap8+LUZd5Ayd4crL+uhPB/Pz35dQqb9WwaEjFCt0ggEalXBgdjdKQlnLLYxuna4fbYH9QcEeMkxBidWRFOry2dpRUeWq4OKY8lxoLOvKJ3YAngOqUbmjDbBN1ZFgGE7221w4IE6ZRNlOa6RhUQDgNuvDXKHeTd1Gjp/N/zTHuoJJYbBuAXK50uYcHrFPvUmitlRnsu+/nou8marDOjwcIkfFH0APw5fpo2EdJocwDgBiLglY2DpCNJIdu4bMwCpCURtWVakRYkTVlUXGeil0N4JTsoOcx8S9t9OslgniU2EM5+z9RE5XlF0h0UJLpaPloiFCXdrHCHGPZJCOWdmKy4Yxg6VHKtbXJ78luSjtWj7ogR/FDhbRSVwyLzWuKNTfs4RUM+RFGIvITq6XpTxfBtIl7xCoIpjeUTwXIQpDDWOEmrgkIyejs/cMMxRGYF3cK/Gxf5Wdgt5ge8zENnUBIyjAZYNuafxm4yAQSK0QCPXQNwj4IchOXIkrew/ZssZhCkO3R5fSlLXTTFd9aecsVR2tEH+ZAZI0T+zaSY0o/DMXeoUAwKGg9tCj0AMA9vcGqYLVy/hiMKsAXgH3+c/VZ6ZqR9LMGsFEAfsCNUNvT34ud/v4DZ4FpDajdrfa1zN6q+w3f1q4b6A4JW9ZDoBMiFy0zEIh69zn4T4xmMQU84pqElww/foO6h8Wn5cSNdpulJfq0EqG5cmtTcJ7WbQgpIl6Zb9jkjKGFjlcg1GX9jg2CtSZ9KhbDSbe4hzJcuaBm6ax9zigSj06WB1TmNLxE7Ua85FB7kOwVhgjCgfREEnFbIJad6Uu27Ohs4COQpZqkldstyQs6anO973bmCZzq1Z5H7VbgWQhM/efvJk0EJrJu7Zo2DGo00XJAwzzhOP3e7YSbKuTZ7BC3rSezPwNutwXsYWTdTcHQB3bKxA9MjTHTFhcNsQ8hb+WVTMKOxo5dp9nm0y5/e7HIQyzNSjVMu/33LC5y3eCMkW5q/RpTkynOTFkiGMZe786EkDz1Q908CdkZD3zBvXzdHqFKn5V6Xn6apUUnhwJIV2mVgUvjf8qieOmPr/tRrxxxb40ofOuraJ/4CILxh31Qt2h5uVYTcLQE9lFDY2+uLXaXu8AargClm9gen15pO86nehU9boBzVzW0sqdjQrSznIQBwWiHxeVxqAHpR+VNDOy6es8hB6bd7VE65yX1YS6kN8ncGx2caAKkI/ct8kmlhbLXuoye8uk6y6AyM3Tv+/TCxXrVBDYkTLkx4NZfjTtxX8/2UANrl2R59PXd/Y55dVibrxKv14rXC8fiuH9NEBjMogUDBuBokowiDl0XePxgaRoqRlkcKe/LiQ0XMvlOm1knoB5KUMJ7HxShCqbGt9+f6dlRNBAPECmbIGw0lMZV4qytuegCPGSrjjhlBp0gqWxaYJ2MA9tc1WzyoMzFFw4vpT4k78m1iabI12Mxwh43NP5Bq1hJG/qwDZrOsk3MfIjxLZXVJsnc0kzYFzJMqx5Vqp/tGbIE9wJFRaP2GyCa8iil7V1sd0crGs5ZQTdSIB/mReEKUXXmIzrWUURRF3VAQj8tyTyn3Ja7RMVeeCa8J40gPBQLHHEir5RCDOhco+RkT3MgoxFrlqCe34RsLCzKrp27sURzwYMV1QLqWuuMp8eQZQTFcWKFDyHnqCo5loX5Zf01QsQOZ1/GCI2sP1qLe7NHs2RIJnU88kNogjLZmrKtqltxfE2kgGqjZwzmpNz1wV1WxUyzyZQ+EDg0OMzqSU6f7AGUMm0MollcTe+j8kqboi0cybRmVC93N2mULzipApOIfJPG1bLDyeHhKj+iLkC5rAI9MABXlGOlk0YQw3y9toQCdZdTJnm4Q7HBmFFkC/oK5OZcx9LRigMQpO3LtVlWJMzOsH8cgTHBDNzMg+U15drrbqwyB3po3NEh/IwAlOipJ9xrW6Toc9WHKMEGFeg0hDDVpcTQ9h+XRo5XxBelbexRo/QytQiP6fdzMn/1Y+3MwkY2u/lJ/pGPnzZhyCl1UhyDfabsoXC37wURwxSqc0vlPwCESQtKYUqLcxHlUvbj02n010oNlGs79jUTq4IJhH4Lh2r4Ej7Srp+DLxFIQ8l8x3RmUkzr6YOOLNEaqCyMZt8Q9IGaugmuxIRwgiYRcxflpOedBpWh1RfW9yFn21jcjHfjnrmpHPnMKNTCKtFfF89uhqBx/BzyklEqHLNmU/IoI8JghVONuUr2AeYtnyJmpwD/rpT0NPi6TZ6VJaNuwRDVZaSLRh770PPHU1MOj3FbU9ZpEBaoRvp8yhVxw7dNPFXsL23v2wb8d4KIr02CEQbPAPTLpJuxOEv/ohBOixB3nGgeRajb1cSr/31GAqJSa58FyMLLMJnVEGdVKXaiW2Xpv5hgKQ31qGNHMRkJgoop9sSJyH+yKV8yeOjMkSkgm17FaiP3dD119vIRPr3Bxk8lAB2eGR0UmMzAnoSBp+6SR4FltuPlNf0iGaMGcwtGg+Izu6MMWN5OcXOpm/nNlRMSYLCNiHe5xl9uDUf8wPQ4oI6J+4bkJNPGvWICD7xOHlT/omKITCCCickjsAtyRVJupSAoNBi7eKgVME9tbj+OplEAHnUBohmrr/9eLY/Hs/vAiaiwOhmkb+qigoMaEN5stGrtaghydix7cY3MuS13zTmkBlkB0uAHmqtMzWZtUJFdXAY64c5ULHVjTgv7K0oQexqXcUi3ERas6tZH7eqzcjzscDnS4ia1jgZXccVqjJytIPrdAawcti1uVc9Bauw3lHxRJpahUrnm7SrN4e4Du4uHL4ncBTZvc+WlJekZ778o7n/3OB0UYU5sz83zAXOqivHE7xoihF1siPWlEO3TrKY9aykQHHFhdKLgs7Gpx15xw3Ns+3d7TAGT2qIZmAAG9YAeAAPgrkkOE3rcnvSnLapZ3kvoXsTxEkDF40RRiusMC9P0MNgUzk/C0ZZA06s0G/0RQAV8Ux8DUkMAPj98pgmQHFcoyBMt0U4Nzs+NhRKJ7p/LF9g8u1zVzgOdQ/0wSojI/WGIHE81fNl5/FQsbGwl4IEE2YQLTqIEIWNlUCcfzosat2gMoxU4p0PpKx+o/5zRAdPJlRovcL5sjrl8FXUDEL/BjnjrBClu9+mGnNoTnE7hcTFRbWBqw68u3mEpNfVc0rTUi0gFXyDx8/AGCpQG/+HKTYt4Ratdt5WQgPfnKYuAteruow4QoawZ1nhScRmtiqmCunxfrLNQQfvaZtTjR+YOiR2e/4QEemEZrWWHgylR7niO97vsqhWkFL4FrG+3oN1P99Tv8AeBBUhzqjiRIhPwkVnO5b7MGa3TVMRBPTNJpxJkxzKkxhMOdQpneTRbEqwdEu1F1biw9IV+8TfFW42pzaCPGvRNGT64Nogv3vtDgS/wXDl/UsvGbGrXphn2Ce/ZB9ziHI52DcaCt1WBwDtiOabRuD8ojIjsXIpyS6URtiRx+clwfAM5Tv8M/YzGw4im+QBG//vtkuo+48GkbT6o0i64BuILGlGifaxAKPiPlIRe1DoEpKDSa6fbpwn0YSTy/43LRTkvuxn66/SbjMG6VBIsJctpEBPLLMzc+JiGqrcA2AuTdXWAkKWSFzq3a0tFsA2wQkNPHNjDP1uKKwF4Hy5dZ0OwuaSylDSs4/SZZDwc1GlvonlRsz7jqmB8o28KxVOGrtkky9xGVDQCTk7mYWWCzkBWifjtEOg7fDWs/131s3S0fen73N2Ijc6E++PKN4GhFXkze4aYFcIpcPkosuSOU5A4ISNHfMalChX1DEYN6DGeg8CJ/zFnimbBdJkex7VXPRo024WEz4IRxhRnpoZRafkWCpQsdFDhMEhtxoLp6M1qSq82CNbOoCD6AoHw7ziJaEnsn9ms5yylCVjV03ujbfn4oQp5+bMuc80Eddjh0KsOij93asJYMJ0zlLFhDDvgJvD78VyLGxhZ1PujmphaqvdgaCXnjIGXwJEanzMv7ZcXDeZHgo0N9ePTdeO3CgIsdz9DDJ7FVCuxv9LhGZNyJ7rv4R7XV0ZWV28UM7U1NqvJ06QATCwJkJeXEZvy5RAdiEbbXpMPhgTjNe+Iz//v/GRONVJ+SM0f2blfU2HDB0xh16C1l+ogTQgnvYdNLCZGzaEQC+PJPZWTEAmcOqmdZRUSmZ9l1i801QxfETt2OVdPIzKnOuFRFcl9yE7xFVpD43k6pW1V44qPlmKZrwn1/vqn4uEAjH5Qvur12HM+aBUCisQHZ/S7qT8Of5B00jc7MA0RwD2BXroFuvHVAVR4Hu00it6VlHGbHrcJUUSusCMb2n6darPviET81P50y/CUknWRqR8E3EJSWFJWXLzcnTJAOYHJ5D4SG4sSRhvocgLLscrwuCDOa3aPwMcHYAMIUMoTEVPliEjz55FmYUqqYEhjuxiTB9rzO8mdEdNMLkV9UBIValFv/puTihCbb/UF0xteII3FrSpMYF7w2JvUqMvlxwIxPxrrUyj07b4U27FddOaf3oIDyqBZ7exqcNNnhYJwqePZtV8kP831i1AwByxptHWRSXtGKUGO5nyPTzGDvIQp9VPPjiUszkDDn4s0b1LJDPRfAwwjQHYUdG3QAasmkW3H8SkYDTOYWQFirr6GcPW7JWz5MBlVe60scBiZEKdB8XQbBP2l7zLxQXRWzoTkB1N7Kk4wZiTfZt7tPw6LRGhGnGwax/PbZSqMHWKIkCJNg8OajM6SQx2RYSwKBkPF00ZFtCobF5kRAdBan3dBtw07uOrAFzxxfILWCzDbKmLsBvpfY68UzHlbz8XFmzL9VdtTx6QyMz3igj93VDOp9793Ui7Jq2GUpms8ksQDt0o0AMiLlDGXP1rfnXrNJFHSeIAnS7UUMMmkC620CNQnfvZyGMItvgrk3MgHgbY+WuKQCD1qUdJyzecYkb2LhRsg9xh4JRF6BQBrP6bTOi9LVeSvQi1Gpky4pLSxdtGYASUhW/XVzM6OL375ojHI6BY/7oUTNyjOEW31I2qz6HWZm6ZN09VgklffaJ1kTj0Ex8pdwi7bXdmXuwuR52Igzhbbcq7Ldnuv7tYUJBdzciUegaCzJdWcSK0u86sO1AuLmt8VGmwEAgUK9WVMsOXbNsSY3V48IgWUlk0J1AhEfetoinDDXza74O8RqeoFizCwHERwW/BrNkatej1lt12K/cZEFdF7STlDSlX2Wj3KuRbkuykBzl70YShXi5beoCVF6wlDMr81kOS9NWaer+KIW05jy2ZXvmvHxN4D1hJr3MV0FjG9rvZkzvQDCVcM9hn7RIbTfdz1C7npHCB6lNkOWRQgwPvaTBBNckB42U9VePr8hVuxVG/OODUjBbo/zEPF6ql92CEuM0HQdkirDlBBIitm78SDvUqokVfqqcyFVNd9Xc0CCLN5L1nJVmhj9ZRts5rBXqGCcZzt04cAQu5c5tYM9eM93vBKN2q0G78Fw+spfhzrCmvQlmK0ZmAVAwA4+x0EDrlUIWOmmm1g1EZ2e7sUuj0hT4ogfji5/EmmHKf0sADVgXGr6kNqsdbea78lsFBDZAaGPY7DR8NedWBv4VU39JgJpIb9qOx29lW29v6k13TPzf63oZQEShAiAwCA9AXeguOLHOyAT0lmRyfRfjx9ylr4QHT3C38rwKwrmTuZdjvLIdWEsS2uG5nkn81QLxs2Uti726tglktVuwCROdFQ+YKUL9dGBngKsDKHLKdYsa5nsc0IkIG+/hXqlJtSjHgvpV0sZ2jt8uZVpUekBmRxjp8wzJu7Rr5gkkUoloUQmIcrYHabtZicjROiANzwoHOo0zf/eyR3L9iGeKuEKyqhcQ8wbW3WA5eJIE3M4Em7Dbj96J/3X+QZw+Otg5pmlS/UR7VTOq/TfCdvD1f4WBZL2rYmNlIZFmb+Zpy1JpPozeEY1Mh3Ag+EzbM7+HD8iLQ97RyPe9XcmeVhoCxHg5tJVUQ/Ie0/HAfBA2ErkLwde8sDNYsGt47URqk28JonsvERNyPztupcIEXy5ld4W97BgTWUZLu62oq1nKVj67KOC+jgb3r6pyzchvFJe4WcC1M2nDQh7fvZW+mrmYS3kCcVT6KUEtAcsFv+y9Vo3Ehk5b+KZjhPXgpfpb7sMLB1yT18kyu7Aov6Iu8SaFAQn58mVisUHeMp80ycDiKcmmWC9RThl24SlayW8ZWDFlZThvaf+DtF/M3YVePwDDbIzXl3y6rNfy7hebkqytvHhOHg1ScrpYYtt5fgeq0Vl3CR7T5Z12LGYeH6s1a9obKQct1yz+ZhB46HTeA3W+qfICiGJV0hUdY/rtyto9vSnyeCHLWJVwbWHxitcrv9TzVBDrYOPGQ29NGxBPV9y7lbPAzyxwr3i+Zqaza9O5yXN8mfh7HAkbW/mvxDdnVe5T8LyHz1LWNyKsdlh81Lr3beQ0w3MrNMbOcTmzHXMs6l1Phz38FJQQp5nx9P6xPLDq/kTvjZMYe6gK+bUEsgQ2Eve2fFTEsJX/SsQRPRg8B+Of4zKxyfSy5oYN3I8LGWn996Gxpt4YwmL47BN5hYFrIWkdxAp4V/r5sRacLhVEDKRa8HQ29NLx7OtTHynioHRPv+JW0gSjWT50/fb/IUpMUa5YGbkmflCFs0J4DRjhtrLpGkUxf6r2ajLOJNxJxCAGpxsKLH/tmWXNUzvfBvxgNJZTnndiAuin9TOnDvD/IFuJDfU0VTbiihRxHg5AnPBklEOD1YhctFikTUJR58eBhLZnAHc4zbwBWfkczvDrq3a1F84CoymW76vfZY42wFaJzSwcwAj1y2eJAk+w9uohgwn+V/qCcL+bdihqdGzb/5I4zTSqZE6TYeLZFyqPKKOVkEvQKnsq1KNzivn5CrvSJPw/
immutable: true
