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
    cdk8s-zuul/revision: 0b503e0232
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
            - if find /var/lib/postgresql -name PG_VERSION -print -quit | grep -q .; then echo data; else echo empty; fi > /dev/termination-log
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
            row = connection.execute(
                sql.select(builds).where(builds.c.start_time.is_not(None)).order_by(order).limit(1)
            ).first()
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
        encryption = (
            serialization.BestAvailableEncryption(new_password.encode()) if new_password else serialization.NoEncryption()
        )
        for path, value in keys.items():
            for key in value["keys"]:
                try:
                    loaded = load(key, old_password)
                except ValueError:
                    sys.exit(f"the keystore password does not open {path}")
                pem = loaded.private_bytes(
                    serialization.Encoding.PEM, serialization.PrivateFormat.TraditionalOpenSSL, encryption
                )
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


    def job_dir(config: configparser.ConfigParser) -> Path:
        """Where an executor has a folder for each of its builds."""
        return Path(config.get("executor", "job_dir", fallback=HOME / "builds")).expanduser()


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
            connection.connect(
                pod.read_conf().get("scheduler", "command_socket", fallback=str(pod.HOME / "scheduler.socket"))
            )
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
        """By tenant, the config projects of which Zuul has cached nothing.

        It is all that shows of a tenant that needs a login.
        """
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
        listed = {(project["name"], project["type"]) for project in projects}
        if listed != {(name, kind) for kind in expected for name in expected[kind]}:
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
    The scheduler and web make up any keys and tables that they miss, so they also wait for any that are on their way.
    """

    import json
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
    # A key of ConfigMap zuul-backup-state. lib/cluster/backup-state.ts has its type.
    START = Path("/setup/backup-state/start")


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
        if found["stored"] and not found["opens"]:
            return "a password in Secret zuul-keystore that opens the stored keys"
        return None


    def database_obstacle() -> str | None:
        # The executor has no need of SQLAlchemy, which is slow to import.
        import history

        try:
            history.log_in(take_from_secret("database", "dburi") or "")
        except history.LoginError as error:
            return f"the database: {error}"
        return None


    def restore_obstacle() -> str | None:
        try:
            phase = json.loads(START.read_bytes())["phase"]
        except FileNotFoundError:
            phase = "undecided" if os.environ.get("AWAIT_BACKUP") else "open"
        return None if phase == "open" else f'the keys and the history ({phase}). See "cdk8s-zuul status"'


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
            if daemon != "executor":
                wait_out(restore_obstacle)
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
        if daemon == "executor":
            # Zuul makes only its default one, and exits if any other is missing.
            pod.job_dir(pod.read_conf()).mkdir(parents=True, exist_ok=True)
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
    import re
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
        """A build's folder is named by its UUID. A job_dir of the user's may hold other things too."""
        return daemon == "executor" and any(re.fullmatch("[0-9a-f]{32}", name) for name in os.listdir(pod.job_dir(config)))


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
    from collections.abc import Callable, Iterator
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
        zk = KazooClient(
            settings["hosts"],
            use_ssl=True,
            ca=settings["tls_ca"],
            certfile=settings["tls_cert"],
            keyfile=settings["tls_key"],
        )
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


    def read_children(zk: KazooClient, path: str, decode: Callable[[bytes], Json] = json.loads) -> dict[str, Json]:
        """The children that have a value. They may come and go meanwhile."""
        answers = {name: zk.get_async(f"{path}/{name}") for name in children(zk, path)}
        values = {}
        for name, answer in answers.items():
            try:
                data, _ = answer.get()
            except NoNodeError:
                continue
            if data:
                values[name] = decode(data)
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
        return [
            name
            for source in tenant.get("source", {}).values()
            for name in project_names(source.get(f"{kind}-projects", []))
        ]


    def fully_loaded_config_projects(tenant: Json) -> list[str]:
        """Those with no option that could keep Zuul from reading any file of theirs."""

        def is_narrowed(entry: Any) -> bool:
            if isinstance(entry, dict):
                return any(key.startswith(("include", "exclude")) or is_narrowed(value) for key, value in entry.items())
            return isinstance(entry, list) and any(map(is_narrowed, entry))

        entries = [
            entry for source in tenant.get("source", {}).values() for entry in as_list(source.get("config-projects", []))
        ]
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
        """What to start on: stored, mounted or last-good.

        After a failure the two files take turns, since either may be at fault.
        """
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
            host, port = settings.get("prometheus_addr", "0.0.0.0"), int(settings["prometheus_port"])
            with closing(HTTPConnection(host, port, 5)) as connection:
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
        return digest(
            [
                config.get(section, option, fallback=None)
                for section, options in CACHED_OPTIONS.items()
                for option in options
            ]
        )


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
        store.write(
            zk, RECORD, {"file": file, "stored": digest(read_stored(zk)), "settings": settings(), "revision": revision}
        )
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
    import contextlib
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

    # By driver, the flags that Zuul reads in a way of its own. Each is understood as `true` and as `false`, but for one.
    ODD_FLAGS = {
        "gerrit": ["git_over_ssh", "stream_events", "verify_ssl"],
        "github": ["rate_limit_logging", "verify_ssl"],
        "smtp": ["use_starttls"],
        "elasticsearch": ["use_ssl", "verify_certs"],
        **{driver: ["default"] for driver in ("HS256", "RS256", "OpenIDConnect", "RS256withJWKS")},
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
        if option != "dburi":
            return value
        return re.sub(r"^\w+(?=://)", lambda scheme: DRIVERS.get(scheme[0], scheme[0]), value)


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


    def spell_flags(config: configparser.ConfigParser) -> None:
        """Makes a flag from a Secret or a variable mean what it says. Gerrit's takes any git_over_ssh at all as true."""
        expand = configparser.BasicInterpolation().before_get
        for name in config.sections():
            section = config[name]
            for option in ODD_FLAGS.get(section.get("driver", ""), []):
                # A variable that this pod lacks is for Zuul to report.
                with contextlib.suppress(configparser.InterpolationError):
                    text = expand(config, name, option, section.get(option, ""), section)
                    flag = config.BOOLEAN_STATES.get(text.strip().lower())
                    if flag is False and option == "git_over_ssh":
                        del section[option]
                    elif flag is not None:
                        section[option] = str(flag).lower()


    def ensure_chroot(zookeeper: configparser.SectionProxy) -> None:
        """Zuul crashes on a ZooKeeper chroot that does not exist yet."""
        servers, _, chroot = zookeeper["hosts"].partition("/")
        if chroot:
            from kazoo.client import KazooClient

            client = KazooClient(
                servers, use_ssl=True, ca=zookeeper["tls_ca"], certfile=zookeeper["tls_cert"], keyfile=zookeeper["tls_key"]
            )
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
        spell_flags(config)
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
    cdk8s-zuul/revision: 46840630bc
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
            - mountPath: /setup/backup-state
              name: backup-state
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
            name: zuul-backup-state
            optional: true
          name: backup-state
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
    trusted_ro_paths = /etc/zuul-logs:/etc/zuul-logs-credential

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
    cdk8s-zuul/revision: 35a81b9bdd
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
        cdk8s-zuul/config-hash: d35505553c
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
            - mountPath: /etc/zuul-logs
              name: log-uploader
              readOnly: true
            - mountPath: /etc/zuul-logs-credential
              name: log-credential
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
            defaultMode: 365
            name: zuul-logs-upload
          name: log-uploader
        - name: log-credential
          secret:
            defaultMode: 288
            items:
              - key: secret
                path: secret
            secretName: zuul-logs-upload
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
  secrets.json: '[{"volume":"keystore","secretName":"zuul-keystore","section":"keystore"},{"volume":"database","secretName":"zuul-db","section":"database"},{"volume":"admin-auth","secretName":"zuul-admin-auth","section":"auth \"cdk8s-zuul\""}]'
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

    [auth "cdk8s-zuul"]
    allow_authz_override = true
    client_id = zuul
    driver = HS256
    issuer_id = cdk8s-zuul
    max_validity_time = 86400
    realm = cdk8s-zuul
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
    cdk8s-zuul/revision: fb70e24deb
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
        cdk8s-zuul/config-hash: b2e6deadbb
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
            - mountPath: /setup/backup-state
              name: backup-state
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
            - mountPath: /setup/secrets/admin-auth
              name: admin-auth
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
            name: zuul-backup-state
            optional: true
          name: backup-state
        - configMap:
            name: zuul-web
          name: zuul-conf-template
        - name: admin-auth
          secret:
            defaultMode: 288
            items:
              - key: secret
                path: secret
            secretName: zuul-admin-auth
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
    app.kubernetes.io/component: zuul-logs
    app.kubernetes.io/managed-by: cdk8s-zuul
    app.kubernetes.io/part-of: zuul
  name: zuul-logs
  namespace: zuul
data:
  logs_prune.sh: |
    #!/bin/sh
    # logs_prune.sh FOLDER SECONDS: runs beside nginx, and removes the builds in FOLDER that are older than that.
    # While the volume is nearly full it removes younger ones too, the oldest first.
    set -eu
    cd "$1"
    minutes=$(($2 / 60))

    # shortfall DF_FLAG CAP: how much must be freed for a tenth of the volume, or CAP if that is less, to be free.
    # Without the cap, a large disk that others have filled would cost every log.
    shortfall() {
      usage=$(df -P "$1" .)
      echo "$usage" | awk -v cap="$2" 'NR == 2 { reserve = $2 / 10; printf "%.0f", (reserve < cap ? reserve : cap) - $4 }'
    }

    remove() {
      echo "removing build $1: $2"
      # An upload may be adding to it. The next pass then finds it again.
      rm -rf "./$1" || true
    }

    remove_expired() {
      find . -mindepth 1 -maxdepth 1 -mmin "+$minutes" | while read -r build; do remove "${build#./}" 'it has expired'; done
    }

    # It counts what it frees, because on some file systems df shows that only later.
    make_room() {
      kilobytes=$(shortfall -k 5242880)
      files=$(shortfall -i 100000)
      [ "$kilobytes" -gt 0 ] || [ "$files" -gt 0 ] || return 0
      # The names are the builds' ids, which nginx has checked.
      for build in $(ls -tr); do
        kilobytes=$((kilobytes - $(du -sk "./$build" | cut -f1)))
        files=$((files - $(find "./$build" | wc -l)))
        remove "$build" 'the volume is nearly full'
        [ "$kilobytes" -gt 0 ] || [ "$files" -gt 0 ] || break
      done
    }

    # The nginx image is stopped with QUIT.
    trap 'exit 0' TERM QUIT
    while :; do
      remove_expired
      for _ in $(seq 120); do
        make_room
        sleep 5 &
        wait
      done
    done
  nginx.conf: |
    daemon off;
    pid /tmp/nginx.pid;
    error_log stderr warn;
    events {}

    http {
      include /etc/nginx/mime.types;
      types { application/octet-stream gz tgz bz2 xz zst tar whl qcow2 raw vhd pcap core db sqlite so o; }
      default_type text/plain;
      access_log /dev/stdout;
      log_not_found off;
      server_tokens off;
      sendfile on;
      client_body_temp_path /tmp/client_body;
      proxy_temp_path /tmp/proxy;
      fastcgi_temp_path /tmp/fastcgi;
      uwsgi_temp_path /tmp/uwsgi;
      scgi_temp_path /tmp/scgi;

      server {
        listen 9001;
        root /data;
        disable_symlinks on;
        absolute_redirect off;
        charset utf-8;
        gzip on;
        gzip_types text/plain text/css text/xml application/json application/javascript;
        gzip_vary on;
        gunzip on;

        # A location with an add_header of its own would lose all of these.
        add_header Content-Security-Policy "sandbox allow-scripts allow-forms allow-modals allow-popups allow-downloads" always;
        add_header X-Content-Type-Options nosniff always;
        add_header Access-Control-Allow-Origin * always;
        add_header Access-Control-Allow-Headers Authorization always;
        if ($request_method = OPTIONS) { return 204; }

        location = /ready { access_log off; return 204; }
        # The builds are not listed, so that only those who can see a build can find its logs.
        location / { return 404; }
        location ~ "^/logs/[0-9a-f]{32}/.*\.(txt|log|json|yaml|yml|xml|csv|html)\.gz$" {
          rewrite "(?s)^(.*)\.gz$" $1 break;
          gzip_static always;
        }
        location ~ "^/logs/[0-9a-f]{32}(/|$)" {
          # Listings ignore disable_symlinks, and this does not.
          try_files $uri $uri/ @compressed;
          autoindex on;
        }
        location @compressed { gzip_static always; }
      }

      server {
        listen 9002;
        root /data/logs;
        access_log off;
        auth_basic logs;
        auth_basic_user_file /auth/htpasswd;
        client_max_body_size 0;
        client_body_temp_path /data/incoming;

        location / { return 404; }
        location ~ "^/[0-9a-f]{32}/" {
          dav_methods PUT;
          create_full_put_path on;
          limit_except PUT { deny all; }
        }
      }
    }
immutable: false
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    argocd.argoproj.io/sync-wave: "0"
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    app.kubernetes.io/component: zuul-logs
    app.kubernetes.io/managed-by: cdk8s-zuul
    app.kubernetes.io/part-of: zuul
  name: zuul-logs-upload
  namespace: zuul
data:
  settings.json: '{"address":"zuul-logs-upload.zuul.svc.cluster.local:9002","url":"http://localhost:9001/logs/","user":"zuul","passwordFile":"/etc/zuul-logs-credential/secret","textSuffixes":[".txt",".log",".json",".yaml",".yml",".xml",".csv",".html"]}'
  upload: |
    #!/usr/bin/env -S python3 -I
    """upload BUILD FOLDER: puts a build's logs on the log server, with the manifest that the dashboard lists them by.

    It runs in a trusted playbook, on files that untrusted ones made. So it follows no link, which could lead to the
    credential, and Python's -I keeps their files out of its imports. Its last line is the `zuul` data for zuul_return.
    """

    import base64
    import http.client
    import json
    import mimetypes
    import os
    import sys
    import time
    import zlib
    from collections.abc import Callable, Iterable, Iterator
    from pathlib import Path
    from typing import Any, TypedDict
    from urllib.parse import quote

    MANIFEST = "zuul-manifest.json"

    # Long enough for the server's pod to move to another node, or for a full volume to be pruned.
    PATIENCE_SECONDS = 300


    class Settings(TypedDict):
        address: str
        url: str
        user: str
        passwordFile: str
        # The server knows NAME.gz for compressed text if NAME ends in one of these.
        textSuffixes: list[str]


    class Server:
        def __init__(self, settings: Settings, build: str) -> None:
            self.settings = settings
            self.build = build
            self.connection = http.client.HTTPConnection(settings["address"], timeout=60)

        def attempt(self, path: str, body: Iterable[bytes]) -> str | None:
            """Returns why it failed, if a later attempt may pass."""
            # The password may have been replaced since the last attempt.
            password = Path(self.settings["passwordFile"]).read_text().strip()
            credential = base64.b64encode(f"{self.settings['user']}:{password}".encode()).decode()
            target = quote(os.fsencode(f"/{self.build}/{path}"))
            try:
                self.connection.request("PUT", target, body, {"Authorization": f"Basic {credential}"})
                response = self.connection.getresponse()
                response.read()
            except (OSError, http.client.HTTPException) as error:
                self.connection.close()
                return str(error)
            answer = f"{response.status} {response.reason}"
            if response.status in (201, 204):
                return None
            if response.status == 401 or response.status >= 500:
                return answer
            sys.exit(f"The log server refuses {path!r}: {answer}")

        def put(self, path: str, read: Callable[[], Iterable[bytes]]) -> None:
            deadline = time.monotonic() + PATIENCE_SECONDS
            while failure := self.attempt(path, read()):
                if time.monotonic() > deadline:
                    sys.exit(f"Could not upload {path!r} to {self.settings['address']}: {failure}")
                time.sleep(2)


    def chunks(file: Path) -> Iterator[bytes]:
        with file.open("rb") as stream:
            while chunk := stream.read(1 << 20):
                yield chunk


    def gzipped(file: Path) -> Iterator[bytes]:
        compressor = zlib.compressobj(wbits=zlib.MAX_WBITS | 16)
        yield from map(compressor.compress, chunks(file))
        yield compressor.flush()


    def mimetype(file: Path, is_compressed_text: bool) -> str:
        """The dashboard opens a file itself only if this is text/plain, and otherwise links to it."""
        guess, _ = mimetypes.guess_type(file.name)
        if guess == "text/html":
            return guess
        with file.open("rb") as stream:
            is_text = is_compressed_text or b"\0" not in stream.read(8192)
        return "text/plain" if is_text else "application/octet-stream"


    def upload_file(server: Server, file: Path, path: str) -> dict[str, Any]:
        suffixes = tuple(server.settings["textSuffixes"])
        is_compressed_text = file.suffix == ".gz" and file.stem.endswith(suffixes)
        kind = mimetype(file, is_compressed_text)
        packed = f"{file.name}.gz"
        is_name_free = len(os.fsencode(packed)) <= 255 and not os.path.lexists(file.with_name(packed))
        if kind == "text/plain" and file.name.endswith(suffixes) and is_name_free:
            server.put(f"{path}.gz", lambda: gzipped(file))
        else:
            server.put(path, lambda: chunks(file))
        stat = file.stat()
        encoding = "gzip" if is_compressed_text else None
        return {"mimetype": kind, "encoding": encoding, "size": stat.st_size, "last_modified": int(stat.st_mtime)}


    def upload_folder(server: Server, folder: Path, prefix: str = "") -> list[dict[str, Any]]:
        """Returns the folder's part of the manifest."""
        tree: list[dict[str, Any]] = []
        for item in sorted(folder.iterdir()):
            path = prefix + item.name
            try:
                if item.is_symlink() or not (item.is_dir() or item.is_file()):
                    print(f"Left out {path!r}: it is a link or a special file.")
                elif item.is_file():
                    tree.append({"name": item.name, **upload_file(server, item, path)})
                elif children := upload_folder(server, item, f"{path}/"):
                    tree.append({"name": item.name, "mimetype": "application/directory", "children": children})
            except OSError as error:
                print(f"Left out {path!r}: {error.strerror}.")
        return tree


    def upload(settings: Settings, build: str, folder: Path) -> dict[str, Any]:
        if folder.is_symlink():
            sys.exit(f"The job has put a link in place of {folder}, so nothing is uploaded.")
        server = Server(settings, build)
        manifest = json.dumps({"tree": upload_folder(server, folder), "index_links": False}).encode()
        server.put(MANIFEST, lambda: [manifest])
        artifact = {"name": "Zuul Manifest", "url": MANIFEST, "metadata": {"type": "zuul_manifest"}}
        return {"log_url": f"{settings['url']}{build}/", "artifacts": [artifact]}


    if __name__ == "__main__":
        settings_file = Path(__file__).with_name("settings.json")
        print(json.dumps(upload(json.loads(settings_file.read_text()), sys.argv[1], Path(sys.argv[2]))))
immutable: false
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    argocd.argoproj.io/sync-wave: "0"
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    app.kubernetes.io/component: zuul-logs
    app.kubernetes.io/managed-by: cdk8s-zuul
    app.kubernetes.io/part-of: zuul
  name: zuul-logs
  namespace: zuul
spec:
  ports:
    - name: http
      port: 9001
      protocol: TCP
      targetPort: http
  selector:
    cdk8s-zuul/workload: zuul-logs
  type: ClusterIP
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    argocd.argoproj.io/sync-wave: "0"
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    app.kubernetes.io/component: zuul-logs
    app.kubernetes.io/managed-by: cdk8s-zuul
    app.kubernetes.io/part-of: zuul
  name: zuul-logs-upload
  namespace: zuul
spec:
  clusterIP: None
  ports:
    - name: upload
      port: 9002
      protocol: TCP
      targetPort: upload
  publishNotReadyAddresses: true
  selector:
    cdk8s-zuul/workload: zuul-logs
  type: ClusterIP
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    argocd.argoproj.io/sync-wave: "0"
    cdk8s-zuul/revision: f42f9cdaea
    kustomize.toolkit.fluxcd.io/prune: disabled
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    app.kubernetes.io/component: zuul-logs
    app.kubernetes.io/managed-by: cdk8s-zuul
    app.kubernetes.io/name: nginx
    app.kubernetes.io/part-of: zuul
  name: zuul-logs
  namespace: zuul
spec:
  podManagementPolicy: Parallel
  replicas: 1
  selector:
    matchLabels:
      cdk8s-zuul/workload: zuul-logs
  serviceName: zuul-logs-upload
  template:
    metadata:
      annotations:
        cdk8s-zuul/config-hash: 0960abb888
        kubectl.kubernetes.io/default-container: logs
      labels:
        app.kubernetes.io/component: zuul-logs
        app.kubernetes.io/name: nginx
        app.kubernetes.io/part-of: zuul
        cdk8s-zuul/workload: zuul-logs
    spec:
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - podAffinityTerm:
                labelSelector:
                  matchLabels:
                    app.kubernetes.io/component: zuul-logs
                    app.kubernetes.io/part-of: zuul
                topologyKey: kubernetes.io/hostname
              weight: 100
      automountServiceAccountToken: false
      containers:
        - command:
            - nginx
            - -e
            - stderr
            - -c
            - /conf/nginx.conf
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
          image: docker.io/library/nginx:1.30.6
          livenessProbe:
            failureThreshold: 9
            httpGet:
              path: /ready
              port: http
            periodSeconds: 20
            timeoutSeconds: 10
          name: logs
          ports:
            - containerPort: 9001
              name: http
              protocol: TCP
            - containerPort: 9002
              name: upload
              protocol: TCP
          readinessProbe:
            failureThreshold: 3
            httpGet:
              path: /ready
              port: http
            periodSeconds: 2
            timeoutSeconds: 5
          resources:
            requests:
              cpu: 10m
              memory: 32Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
          startupProbe:
            failureThreshold: 600
            httpGet:
              path: /ready
              port: http
            periodSeconds: 1
            timeoutSeconds: 5
          volumeMounts:
            - mountPath: /conf
              name: conf
              readOnly: true
            - mountPath: /data
              name: data
            - mountPath: /auth
              name: auth
            - mountPath: /tmp
              name: tmp
        - command:
            - sh
            - /conf/logs_prune.sh
            - /data/logs
            - "2592000"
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
          image: docker.io/library/nginx:1.30.6
          name: prune
          resources:
            requests:
              cpu: 10m
              memory: 32Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
          volumeMounts:
            - mountPath: /conf
              name: conf
              readOnly: true
            - mountPath: /data
              name: data
      enableServiceLinks: false
      initContainers:
        - command:
            - sh
            - -ec
            - |-
              password=$(cat /credential/secret)
              echo "zuul:{PLAIN}${password:?is empty in Secret zuul-logs-upload}" > /auth/htpasswd
              rm -rf /data/incoming
              mkdir -p /data/logs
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
          image: docker.io/library/nginx:1.30.6
          name: setup
          resources:
            requests:
              cpu: 10m
              memory: 32Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
          volumeMounts:
            - mountPath: /data
              name: data
            - mountPath: /auth
              name: auth
            - mountPath: /credential
              name: credential
              readOnly: true
      securityContext:
        fsGroup: 101
        fsGroupChangePolicy: OnRootMismatch
        runAsGroup: 101
        runAsNonRoot: true
        runAsUser: 101
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - labelSelector:
            matchLabels:
              app.kubernetes.io/component: zuul-logs
              app.kubernetes.io/part-of: zuul
          maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: ScheduleAnyway
      volumes:
        - configMap:
            name: zuul-logs
          name: conf
        - emptyDir:
            medium: Memory
          name: auth
        - emptyDir: {}
          name: tmp
        - name: credential
          secret:
            defaultMode: 288
            items:
              - key: secret
                path: secret
            secretName: zuul-logs-upload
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
            storage: 20Gi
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
    app.kubernetes.io/component: nodepool-launcher
    app.kubernetes.io/managed-by: cdk8s-zuul
    app.kubernetes.io/part-of: zuul
  name: nodepool-scripts
  namespace: zuul
data:
  nodepool_launcher.py: |
    """nodepool_launcher.py COMMAND...: runs Nodepool's launcher, and reports in ZooKeeper which file it has loaded.

    By itself a launcher stays ready on its old file when the new one does not load, and drops a provider that does not
    start.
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
        """Wraps the launcher's look at its file.

        It is a log handler, because only the log tells why a provider did not start.
        """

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
                    report = {
                        "file": file,
                        "problem": problem,
                        "providers": sorted(launcher.config.providers),
                        "failed": self.failed,
                    }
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
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  annotations:
    argocd.argoproj.io/sync-wave: "-1"
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    app.kubernetes.io/component: zuul-logs
    app.kubernetes.io/managed-by: cdk8s-zuul
    app.kubernetes.io/part-of: zuul
  name: zuul-logs
  namespace: zuul
spec:
  ingress:
    - from:
        - podSelector:
            matchExpressions:
              - key: app.kubernetes.io/component
                operator: In
                values:
                  - zuul-executor
      ports:
        - port: 9002
          protocol: TCP
    - from:
        - podSelector:
            matchLabels:
              cdk8s-zuul/workload: zuul-logs
    - ports:
        - port: 9001
          protocol: TCP
  podSelector:
    matchLabels:
      cdk8s-zuul/workload: zuul-logs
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
      - zuul-admin-auth
      - zuul-db
      - zuul-executor-sshkey
      - zuul-keystore
      - zuul-logs-upload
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
      - zuul-backup-state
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
      - zuul-logs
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
      - zuul-logs-0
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
    cdk8s-zuul/revision: 18188e186b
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
            name: zuul-watcher-code-01b388d40c
          name: code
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
    {"format":2,"workloads":[
    {"kind":"Deployment","name":"zuul-watcher","role":"watcher","traits":[],"replicas":1,"revision":"18188e186b","secrets":[],"component":"watcher"},
    {"kind":"StatefulSet","name":"zookeeper","role":"zookeeper","traits":[],"replicas":3,"revision":"920710da63","secrets":[{"name":"zookeeper-server-tls","keys":["ca.crt","tls-combined.pem"],"restart":true}],"component":"zookeeper"},
    {"kind":"StatefulSet","name":"zuul-db","role":"database","traits":[],"replicas":1,"revision":"0b503e0232","secrets":[{"name":"zuul-db","keys":["password"],"restart":false}],"component":"database"},
    {"kind":"StatefulSet","name":"zuul-scheduler","role":"scheduler","traits":["usesZooKeeper","usesDatabase","cachesKeys","runsZuul"],"replicas":1,"revision":"46840630bc","secrets":[{"name":"zookeeper-client-tls","keys":["ca.crt","tls.crt","tls.key"],"restart":false},{"name":"zuul-keystore","keys":["password"],"restart":false},{"name":"zuul-db","keys":["dburi"],"restart":true}],"file":{"kind":"ConfigMap","name":"zuul-tenants","key":"main.yaml"},"component":"scheduler"},
    {"kind":"StatefulSet","name":"zuul-executor","role":"executor","traits":["usesZooKeeper","cachesKeys","drains","runsZuul","uploadsLogs"],"replicas":1,"revision":"35a81b9bdd","secrets":[{"name":"zookeeper-client-tls","keys":["ca.crt","tls.crt","tls.key"],"restart":false},{"name":"zuul-keystore","keys":["password"],"restart":false},{"name":"zuul-executor-sshkey","keys":["sshkey"],"restart":false},{"name":"zuul-logs-upload","keys":["secret"],"restart":false}],"component":"executor"},
    {"kind":"Deployment","name":"zuul-web","role":"web","traits":["usesZooKeeper","usesDatabase","cachesKeys","runsZuul"],"replicas":1,"revision":"fb70e24deb","secrets":[{"name":"zookeeper-client-tls","keys":["ca.crt","tls.crt","tls.key"],"restart":false},{"name":"zuul-keystore","keys":["password"],"restart":false},{"name":"zuul-db","keys":["dburi"],"restart":true},{"name":"zuul-admin-auth","keys":["secret"],"restart":true}],"component":"web"},
    {"kind":"Deployment","name":"zuul-fingergw","role":"fingergw","traits":["usesZooKeeper","runsZuul"],"replicas":1,"revision":"9c02c8b589","secrets":[{"name":"zookeeper-client-tls","keys":["ca.crt","tls.crt","tls.key"],"restart":false}],"component":"fingergw"},
    {"kind":"StatefulSet","name":"zuul-logs","role":"logs","traits":[],"replicas":1,"revision":"f42f9cdaea","secrets":[{"name":"zuul-logs-upload","keys":["secret"],"restart":true}],"component":"logs"},
    {"kind":"Deployment","name":"nodepool-launcher-static","role":"nodepool","traits":["usesZooKeeper"],"replicas":1,"revision":"a8c9244f8d","secrets":[{"name":"zookeeper-client-tls","keys":["ca.crt","tls.crt","tls.key"],"restart":false}],"file":{"kind":"ConfigMap","name":"nodepool-launcher-static","key":"nodepool.yaml"},"component":"nodepool"}
    ],"resources":[
    {"apiVersion":"cert-manager.io/v1","kind":"Certificate","name":"zookeeper-ca","operator":"cert-manager","secretName":"zookeeper-ca"},
    {"apiVersion":"cert-manager.io/v1","kind":"Certificate","name":"zookeeper-client-tls","operator":"cert-manager","secretName":"zookeeper-client-tls","ca":"zookeeper-ca"},
    {"apiVersion":"cert-manager.io/v1","kind":"Certificate","name":"zookeeper-server-tls","operator":"cert-manager","secretName":"zookeeper-server-tls","ca":"zookeeper-ca"}
    ],"generated":[
    {"type":"database","name":"zuul-db","scheme":"postgresql+psycopg2","address":"zuul-db.zuul.svc.cluster.local:5432"},
    {"type":"keystore","name":"zuul-keystore"},
    {"type":"sshkey","name":"zuul-executor-sshkey"},
    {"type":"token","name":"zuul-admin-auth"},
    {"type":"token","name":"zuul-logs-upload"},
    {"type":"token","name":"zuul-watcher-key"}
    ],"jobs":[],"cronJobs":[],"prerequisites":[],"keyBackup":{"generations":7}}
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
  name: zuul-watcher-code-01b388d40c
  namespace: zuul
binaryData:
  watcher.js.br: W2/ndgKnwwJhU3+7SVWt8APu7MstUG67YPNom1SH+Dh+7TvoGPvwQJhVdpOqLMPvwx0FA6qqanaxGEfNZHdVJYoA7t8lpGqjDxR9Qp4oSJGRvdK81IKSQqO0BhXapO9CMg6a2mRFZfWNjBbPxsK6KbRoa5ja2I4Irb6tjjSsoGKh83IVLFi53I0fHDDx70cloq8aIy6tsw1ZnnZ38si04lkO2jxtxhkTchnTA/FYpIvpjRsCc/4cFpJhgiz0YQ1+Dj+7BIaMtDd4+MQh/3xQ2DVV9OisleM3+Zti2ujFtq+0eFaeZoGSbZATvSiy4DWo2sCEs0HwZKxoyV8VgQ0ZYgoZBWOmiOu6URWlKX4y7OQ8ZMaFGYnmAYaPIy/O3Hfnywde35pUS+pogV5j5Q87kom8WM/y9mTWryCQcRdH//CnfIp9m/YTmW58kkcWEfyebCNCOCGlQKjvB+J0YFT6d6UkNOfTcFWHdizoSM63OoR+85yhTZGjc8YAkXGrr/4AaMJ2DGaKJS5xFbklO0Ed4ilechPEI/OVr/PfelP7vvfnr4XNMICFbs1hq1KgoS75mnHFV11zcfQoxoRtjpXQpaac1RO5hNmWP6NGkyW/LcrSa818vcG2e+ehpjQmgyn1qU9YScEJ+Xmlc66m2v8+r4gIWKZTzLrJAxx1LMO9OewkVAtH7pY6dN/7W9/Xr8thV2au476e7l5eCsKAEhAf68ZOdyUp6VS1Vd3EMHd9v3R2z+UESjM4zSmnzd/Smsnziv4pFsvMAInI4du0/9+fr0rlTce1MRrIVXZV97zTcw3hsJVEjSuxkpyL4VmZmb6+EssLoXcact4Emsh9vmDEJbuwWeUgXRKVSyD8/1ep1rp7swJwWKl8zAuAdM3/MxA1DDMdLdgkJaFNEToAPEa+8s13kV+/BwWnyLotcgrsKmt5nHHi5xHc8X3vO/v/r1/Ui7Ui3UwSyUCG2bPtswKBdxhiQ0KiYdumu0Bl2lWiqjqg9GWwueo/n5dmG1wFxHadYoGBUJq6hYmQ1TiaKImVm//nXs+DGpupfjEseAK8G1vNLP/+vAj1CLXLMD1O73Fc/QkG4VicjLq27IpKM17A//trfv/9+aK3GxdCSQIipFx92+KbPbOhnqqNlS7SgdANGL9m9hmlewSj/3bfzDYN9GDqjjOSksAgjzJrBl/UfJ1WhOmllnLPqfe0wtKzhW8azwFBO8xhtTR7fdfOVCGnMFU80AASCkgGdte57cvBzle/1P7rF82H0rMa4bdr7TWkTY5rL8dl761SOcAMesTQkO6WgUSsoZllr2882AiqZok5blkl7vl4X1zGkLtpW4CaNEQ5mumYUNmiKXtSIhCGyzJPwlDZVM8+p85B+RoVCgcXyG0+wr6QJUZNPvUzfc2qPR8QYt/pefL52xlPlRQNS4G4rLijiKHFJbhkvhoYwiFy7SNs9TX9r9/YXXKnc+hX35QFXqI6groN+E0xORIpy2RTBxUpISbIo8VyYfBDC3/Z1F7foHMITkO7K2QppTRyFYyPINoMbuCaFgoNyNmZ6v/vTa3/uv2NAEBQTF/1K8t8Y8y0HQBCSmUqs359b0Y9GDG2OVu4NhlxIyAhYL4AkHhJIz7R6aXf59wb4L03QNaNAKQKgMz6IKWqRSqr3qeU+fops9pVKs3z+b0f9pr3KKvq9Vr1Xls7+oNRdw9GUo3ytTFmZuzQTQbtf+9bVrrVYlZId0ltOYzoaVJbyqNldd57zzvsLzJjKkXFVJaIANBAxPZgVGNmdvW99/1M/MxCb2QVajYKGNmgakGhhWkrw6PpDF1aLv3PZSWdu3NIFGxKELi6Jb0LIUAHmuHXD9KM1Lu60DMOIRBqDGwMZsuAGNuq/d4soJFRklCKX/0oACwTh7D4wqjR5ke4CBljYmSEOnvOTRj0aUB5dV4BCnXw///3DfQ3XQ8LhFrn7XbjAFRAgXzACBPibI3V2IFafhcsS9tY2W1v7fW9zrQrTyCBhICKit2X9fPVL16I6EbbJM1VjgwZBM6GULk+KtJPlBjY3PoYbBNnNb1tF/DfFKNMMgb7I3N+pcVOrXc1ZJHstwjI92OsfetP+2ftIecwIALJA6k9Rrn++9Ek4xXdNVBcd0EX0D6KLUN2vigVTO4ae/3ONmlzUZuZynf5uCAC6RNcz2Facl+33SZSDcP3GDCQMHC3iaq9+06a1fqulrgmOESCoJexMtrnbbft3XVGEZE3JEFCxPN9Mdf/KduboZT5nyaOF1mW5bWhDZcz3EotedpVGdkCN7yJTK39mR+zxBjjsSCpT5IFPDJ0/d/DswHSEKaz9Z4Ujg0Ow4NVQdtYN/it4VYsUV03VQcZ9tV8IXxhgIYZH3QVtdqEHGGBDx6Gv0gV9br9ps9o3mm56GIyDGDCUvOOEtW0877kg0xp605aTwKIifmDT64kI6A8HKvysNu63W/wxXDm1JagrIg3SH61Ngv+LAYA7LIj2d69FrCmVKPofA7DT1FIN+AFoYGudBtwLOU+CTMvN2L7r2egN5kxRnWacO2ygAAtn4dgp3aFRsUA8aB1aKB9RaMyP0SVsioPn7wGIG0646pcmS+Q9HhHoEIzO5udLAoZRqo/0EWIlwsiO+j0/a9qXGzaX3c0KPIrL3eEJ4v0ZJFsvjDlksOmtbx9RaEzsw5Ze0a9UfMFaimEBufwa7xJ+HlgRJ10xcpWnha3xg4j40CwBNBbsHX9/sF9edRPxiB41az0DrxQ5xjXKL1F4Cs1XbPRYn6jPluQ/J6BB2wdktLm+j3htCds7cSZKM0NEeoBhhevMvrqcuqcjeh9s+BHv6hxg2qODV1eeFXR2kiA3CwPFvqjTIY2c74QDHukPO7w8sCjW4j8b82qzLtJzFmfdEk5/ny5ZcdiNzt7PI2abk/yDQTe0oRgJI+F2x8b10La4a56CXAdcJ+SdwNKsfNfzAQGxSV0r6ZR0F1RtuGSo/y35a6qKRsUyh16THRvloVtFKrFDS6QCBLsh9CBWIpriwmydTcCab3sbLefcRXedS4YwvmxeIauaYe4X88Brpr7cCJw+AJ4V85m8SaJEzJecHf+AbvkXRkuDWmI9H5G7yhe8/7xwqIBYfP17e7blLZxPZByIwRXhVWn0Kdx/MX6D0S2Bn+0JfxjcfEepvKELho8p/LEbpo7ioag6/L7hzKALWc7NWog7ABhRgHU5PCpZic0T1PD7ThMfMaD2oSY33jm9FRpRh27V1ZEs1QMoC1cBhqwvm3AblC6wLJwG4KI9diSWpdYSOcwxBXIOkbvNTyrzFF0RsR/09PwF08Ih258qlz/pqunDb7cErUNUyEiAyV0dRWYvGa3RKvX5x4jbBmPjSEn6WyJ89fZxOM5Olu1n0iOwWEdWXXknTpdN6uM9BxLASZU0W+1MnX3vThgWeSLE8y16futWDYLdgVr9KtzQsGW35nur4evKZ2792C1rvBUkCdB/il5VzcJZJYJdSlGPitot6dPQEBwa7suvnRfEWrE8v+bf5jbV4VLvDIPmO2Sz0vVuZjQWVLyMbf4KK30piLeiYA4tVBfoUCniEvX4AvsRRLCZ4M+voiLez1X0Lv5iwH+cja5ETCRmHoSk/7L52/eaPpqa+pcnRbde37xmcLqDupq28QXgYuu0v5ScgMttnjMeI6EJdumyP6IaYNmL5ZR1NvVCSSF3xwp158AXhklvtTekwtlMDg6i+sYvQNO4EzbbXGxrr4R9X3KUG1CkGcCEPImUcOMjwQXzqO4fi+irIt+Q+KKOERRyJVDkRZuq+4ctMleCKBJasMp5fhXMqVFmRBtQOP/DtrtTkztHeBh/aILO30XAKNy/phd4F8XUeI0qkwfs3NTRzCaNIl7PHfSY1xQ8+epCQl6Gqudn/ofizPRg5MijsNXzM8/YikzpkhNOOwLywOYCmyAZKMnFFqeZYam97On1GdknAE6nrf1urf3GmGhmRKslCSfkTEBdJy29bq39xoj77IAfEVljOlaGE90XhpyHNTkY5yafLTJmTXnT+kTRtcNNNL4rAQKWjutrLXTylo7ray106paA62JVtUaaE20itZQw5uTPHQt9bKgrLXV6lpbjU9OT7Rd8/q3+VrzLhDqWmOtqrXV6lpjbYjWRmuk1bXsFaU/hmhttEZaXcteUfqjpv35n5or+0WKBH4gmH5g86Ovu49m+9hAkdFAZvuw7iTedFbvurPtm6HhdXd/X5QeMmChgWi7Wc54zRBuk2nSQulE7vRT3umJtrOa159t84x57t0vlhzC34l/5FAkogAi5dMNl9ihd7hYuOJUfqEubCYESHPRQ+z/4aQoRUCSToYI531BFY8dAHS/Ikhd1hThwXisx5y2VbLi+tjhKIsdIU+G/Av1htvounaEPalIj1k1kqt2HwbrgThkCpCSqp1CvZOiZAPM8WiSJa+fuNquY2bXImAaSsLzJA+EqcS2Hsp1KLyiJq9lUKx+50JD0Vqhi/QYNhUM+jKoNPYmDH6MiiGSaBYGes99ND3NJEkNmdhomCg3jGm2KwL5ACU7CQKcIs+DhiZTIyLYpqSOo95B6WXsLFf85C0Qs2Sxj5teoJGh0hfBSr5wANY1jGRK7YU9kGL/9BVd8i8SMKUc1Rqk+bh6tV13acPBCk5D82lhmqGfCaInK4uEBkTCN2oQn2LiuZ1Iy2V0ov+VkXPCyWEFlXzob6EGiEpyKJg/onxpiB4lANV9z9mh6Q9ZRCryhVefu8Qq8WoClfPABd9LVqgZ54AG2laZDaACxbOOAIUxOF/2K+SZFr+koHxZXU8FtQi4BDGx5ggKZUD3NFxyAbEuW941cucxHt0fBilbkhBlzDFj/aIITgE/ToiYg9RdlJL2siq7enF4Salkeuxk/1GM+uCWFMmAdryoz5IGZkU3vIwAilam9q4VmhpqZxLbI+vbxZfOOpsdBKL76kj+SpHm9Etp4XCHnPNksJny8RSN8mwxFhv+5wAg0z8YiOPHa41103PAXZZ7tZPT5GbpV2XTIKDbAqIGU6IXTzOwD3HQBmKK8XQHYuWNLtUGjm6d4tRBWLljat5aJhW0W9hr4CKWEf2w2kt6li0FdycqsU7SjewBhzbpG2gUdtwZMxrYILEh2XGOo8JCEDpzoLdkYm74s6bikbEBsi5Qy0A6bmm1xZCQWiidbYW0rRj/vqTxuf2Dx9pUJdGczuxMs/Qyu3E+BcnwWSY7AguMVbquuFR38wDPZ4oQaGnuf16QvEye4wc1HaABVAEI21nSy83XTs31v2rvMWBrxeIuxYSZvHEYQlS/Bppt2O6NT5NMjfBKiTM2Cc8GaMY2t3j6vOtuM+pW2lCcgZN6nz6znsJgnZSRTYeyxioNSf2KdKgtLTvud3+RjYrcr7kRHrBG5+l2jMyIRbDHguPWdAunD9PhYWsMaZA0LmtNAxLi+O8BKaI9WIZL7nGZIJl/oOXlpzW3af8ruMZZU55xd7JcK3l6WlFQ4nVgAs0d662Z91U48NlP8bGmlB2bjxb00982V6+pTXREHzbC8QGQsVyhJ+Sfcf9gOD//ry9vTbJ3XwtqgE6qhZqJg+cxpcfzY4PD0JSBfztsam/ucnVz/qLmiPRtpYhgQzzMX90KnJtYU0AbjERt63MUNuh7MtafLMZOeDwPMAsvz8D4zNuxXHpwmSFYAig1Qtg7NQEyIsANmBSFezsUqI7Lhp5rpDdMUwVCDNwoxgS7GTxw+KGHqI50jGo5aS/vfw83tECeC+9109+s/9jyW/KlCIOutuQFcgc3bCfq9XfYTsPKJhoe32g/bevbkJ/N5ADsjrTj29w9qPYdHdIJ8VrtFdZ60h6LmjKtSvxPS4GEyR2E6D9roqTBrwkApVe+qX0iilWcSv/l+ip8DLbGqqeKX1d084UHgl9wSGkyyAfa0j3l5ocf/dTE+W1485kNEFwK6CxIW8k2pVJdiaXgmzINalB7Eun1fXxHzNTcj8AoOqsrgQHmLmnP7VmmWtUdvzoABuHYahPcdbd4KEBUgRwXQJC2ziYsBIhY01NzINw5pHcBneNw/VBJBwHRiLdvcmwogF8Pez1DmWc2AhRyIzZcaJWP95BntPuA+w9fqgeLvFceoOIzBJvqlWtLwbZcGKSV6uNbieYOLDhrKUC3ffWNIu+8jKDF+Y+quc4YUgbj+NMT5d7ADUgr5mvrAJvRSTusetIwsvuDXkBsh5X9AWxYhaW58RMZNZPKoDbyFbRZkSmp8uNWY2MjIccUXqN1A/hORPr67C2kHhwF/qzeqGuqDcRINK/cRIHvAUX6j/NJv8ZqpFuovOvdxmsCCm5xTd9xRH/s7DNdtTR+/tqQf8tGhnALqo5gbkQbO1BSad6atupgiw7m9rXsTBmGmMZroEG2rUgjCwbUeMANS/Iwt1IjSE8dbFVf6mv56eNuJ6rMR38nmjErkG7zXbwVgX9dNodM9P4C/GhlQjs07pxYpAxA4UZhu9iLlDGXVR3FrbcBTkiZnlVtA4XukkQ9i72YiHxzxhoX6cyY+D6Dr2H7Vud7WGQ9d9XkeR2LsgBN4DOAs+Fpnb4oLMBPQ1nEdftt5ytSR5oJIgw6nY2sPEMxuj0Dbh3IeQ14oVX6unqWJf2rwTu90WRCCPLPCIAGPogXk3up4cXyr281q6q55aVC65Ffv/NULcWWGwuT0uZ+7ylDF/rfBxSt92TPP7VhQ16ntzXI2u8XdLwIsV4Gv+g8gKoB+WgMRxlSpAWA3ro3dEtc7ioi4O4VndX+csvQ7bPSbWcfhoaZjYEIsRIOuxtX0DZ7Ojo00SnHN8aUsTU1RllvAATzhITAp4n2dA2EFchyoNCdowRioxEgaQhDkGNAAYXnNZKJLjbT6Sh1DobCAK87eN6hZ7qUkK2EAwJ/mS8YjckVwdItS5JvZu+RK15G5w6kUFHgiLUxuGRIOWx3yMtPc5CtLOPHsZfFYJUh5bigvFjYGGX+sEbcI3L3fFbPwJxHRzbG+VSQAbqBp7aqTq4FSRWMZkYa4avhtSh/Y8agrWM1cRWgbw61i3hCegtx7nf/DnH1KhzScsB1WkbWyToiisp4gPtavW3qp5W12JVqiPyiTc1fRsNGjVYtYCrfRoQeecCQi3FeW6Xa3toUa3xPOfNQvgfmcd0vpQbjTYNuWICta3vbiDv/gK4RDEHZmoeAeQmt+E3xoGuz8omOfhrq8kmG0gslarPYiPbc+TnPCFzJMjcESUSVYuQl5KjT+vikcPOJUl6FGSwHPILlD3gEKZZzukvlN1O9/yIIIaNIvP8CCcZpY7W93Q8FnRbC3KBKLF3tTeHeFHV0LUZIUVQyAiOsXXNp5FUHae667dpR14XG4EGGior793wD4XTVbzCpLj/0eKg1BXd6vjhG6Y5Q9bl48jGsQ8Iq6E2VViF2oA4EzdQPTeAxUVC9wKLsOhvkwtgVmvS5xUwVb/8G1lUXqwD9ekZaJ2lQA3U/0kzyirYjogFJaWtP1TNtL9ADkRwFc3Pdieomgz24sy4m/wD/sJFkkwadldY9moHbIrL+OhoAQcq6PctYtO0ze/ohjWsE88MY8lAUqoLtyileMPhPVo1yC+ohFGcG+xCWO66r6lvoIaO4bhI34WKwpYr5IsVfcYILmlxmad/cgxZ/fj0fU372wCZ+CDo020EHwe6uDkI31pg5juO83uBOckeg9ceuEEFNu4ZGITZbknyQ/XGwgrK+1Ki+yXGFPzCk38/lThu5i/qpmUaacvmMaHBoyOJKebUmANFONCDcVxi8Bvx1Z7QSOKjCBalGprnRFXgIU4VyXDPCZpnCjSm7CHTcsTkSCzjo7ImDsjOZ0PoulaWhJ7gJkpz/jQHfTBpTQNBuwkUxLD3Czab9xXbCCTN/FqjdVZV5KD9yG0YvPJEzlPIZkvj8+mcoHkBzkA1ZZn6joZ66IkWV8RnDu9q8Bs38bXpHw+veqVaZEkmrx/s7lGIl/MYX/IGaDKrb41pKX7u5Op8pqpZ7HWxooq74ofUtQpETAj48YY2gcOGqVlEXhLEtA9mj4V2qZd07FDqxE5ggjnbq8wpeGDDyRT69DuBWMwL7EOOdeD/s9f3QfZ+WZCvEIuyX2JKCn92s6/1pGWzGBozxJ+9SGLDgwgTgM9jYAyZ3YpgmIm1wY+Imw68aRo5Mn8vujY7mWTHqs9pvwIw+G4hMSYI8/a8KzLe1vOaxm1/w6Dc0DN3QdEBcL1y+XiwK4MefF5/KwR6z4vM7fQgLBtX0SBfY2AzDhI4SGMnQq8e2mpvLlhwd38+CKLVIyZsPtrAl6ut6GgjjFkMvk/Jx2cphWhoGnddiW7Wi7NKpBzbvRWnqFrXnLMbr/PUku+7utA3tH/Or3RuyjR6vYJ6bW8XQQxu63Tb6Mg6ITo3BMpKmF0Pq7l+iLKfi6YPhQxgnVFP2EnrZrMTmzeMx3tT+s9oVStiACA+HRzj3Rube4DAbEp1Li3fm97LnWUgH8VxjhEzR8dT4WBbbWOO+tBUV3qx4sLkALM+FP8zY9H2D42Tb6z6LST5bypoNI35WcGXzccXWq94PtalW2N5L0uCPascSw4YVhM2EmkN3qNuukd/s4l7rmEYZPgYgFuZlkXYTZzoyf1LbspdsaM2RF+hKE5KUa870CPMb6fLJe9rssIVpIXUr5Q9/NQiTZ3EFJbjgK/JB2xyK44YNv6bBZ1ExmdLxNzGQm5GVxqZRR1T3FE3zg0x8vdmIsX/OVestgz9pvnjnDhYe7hmhZAt5mZQkGHok1KDrMkCS2Lh3RZQ1udLPyrKIT0Y33xYOyakTBsE09EeEQzL+/jNHe7ZTwNaxOkCsnLFMfXa4mpHE/PcCeAm22CcGdrzTV2yF89pYHX401FPxkXWrMSrhDCI9wO+DoBOk8Vpd7qNddRuqdh3Gdc3qW1LGBLwQRtjKkHqp9XyhNN5kA4ndsU1uUHl7V3mc3RhuNiZIY196LH1ZxOmgidZXMgCwrwHIbcgji5sWWJ8nOAi+LgC1cGmxmxT2lvZLRN75FJEXvC9YCV0/9Rk7vOXIH2bW6e/ygRQ1rfK6iIcIOJcnl9JVV2pCiM491aROkfMeTOaDtb0lRyKGRCqEG7Mzj3MGp/nS8UdtqlVxwbrOOlEpLan/jiKsQspTRJUtWmJXdhXqBQ3RBE4URkiFs5ehhCa3w3bE16O7nv9uh5I5QEktO83A1LPNmQctRoPtdeywNxQqA7uEo5nv6kzDq8BbHmkDBK7I4gSYimuvib9v7e3tlKQ3OcK9vtgdLJIkKu9knySSv43QSpkU1cnX1soVBodCYFMfNmIcHuuGAXp03ULLtfoqhcLNZslzI1o2RUDlTL9sOeMLG0H6C0mT7Yn6ov0Gcv5eCXL5Qu6CnejjZTwUhlFHNOVuFHu6hYHfL2m+4bbJTy3bdKZ3VGqJguFFBie/LDTTgKBJUA0gUwercYd8sDD7WN/KnOpOE/Ssttd7+K14DDHyu4Il9Nexgl7LiR5/kYn2t1Cxl72vMPuGox8r9j3Ll2FSALHXlhro32uw6PdIDMDtMMALoQEzN0GJxkHSVG5MG1d5y3yyiZEv+5Oz1840qVeW35HyoWE/6geZ9pvifchUr3oSFS/I8At+fZltOvAMDlP/7dYSHmpPaXc1GjdBDTBOANLGjwovAu2Z3F620uIRJOtdVWiv8Y4sIUvPhw9f32EquQsPUBh5sI8vR68FptpM9Ez+JhNm1BHNOvfhjC4htkcnWd7v9M329G/fXrz23XWV3m9T7uvjOCljRC0U/G0OHzEZjahx7a2G6At2mxot8bJ9B5MSRQ3266RUMwaNgQ4LFGb7ppS5w7u+aQm6b+KR39GM39ESi53W7aUwsoJJK5zwUC/8Y0h+52JO/rB3f6K3Y1BB+Saxn0fTNLXrSPQT8lZhy2Y8jz4mD4rcZ9GnFZv868Vg1rdq4xhODrSgEGY0hazhv6VLwT/TD2zrrHwwGFk6wNTNo39PZZ0ujPnaAg9sY9DceNg3VS/LCNlyQ3UuuQJnl/N2WBy3+5FMF/ndam8RuqRaDon1di6wOfUEniwbtAy/f2cVEmQbZw01pVAvQkg5U5c3zrz/vlmofz5so9AHFVf8OsIg287yZfpbriLaniR3Y53P5EMuMQxdzrpLUmDn8a8LAodl6Q+JYIk/I5e8BncX2iolx6VeM20Wf9cmikvCR2Ngf6RUWgFpRS6Tu0BnVC3AoC48wlx2y9ud3KQErUF/lVH9dpiRIGv+4K5hQTbRxALB4KTw5IU4O8CHZVQs3iIisN1cWk8F2QAQWSHWoXSHrsUYPCmAqyhxbWCPF8+fAsHqYlvmNfh3pA8XOWQWvCyuJDWNuB0d69Y1411z08EmsvZuf5J6fp0sqh+NAM4hpp7eIoqk6GH6wLaftGHxIduMiSQl5d7WdnzkrVML9RcPWGzLxV29puJ90i9hhdZYLIJhZQYERL92TUcs9g0qxPCj947ZND4gCQ2NRhYAAKJAJ1+Cn4xY7Rv07gxoV6SH6/CJvTdaCO7H4GshSxvB5mL6sjuUjgVNVpXwyixlyAt4mSmB1cjqI53MEq6HM22ewjD1IwP4MnWDohK8D2Bhylp+YJNqA/ybCkTlO8DTlPHLOP4i6Gx4KrW11MrSbcexY6nOB/BvKjQa7gHMNxzTBEg+pkY2zu8+wG1bId3y5EGwsyZf2/dyacBKPJmftpiQ2WBAsmnKkYbhUDCoEY+dgX8XQzM+JfNzJyAR0G11yah88TCyrTjcVl7gXQvcX2v+cvf1sgO3u9piIRklDdrBhzFkV+ybd/hXpVG/f5/ZMNy0ihuQC2bgxcs3EYDUiAR5TkyC0eeLhfJcFgts1KPcnTijHTVu7tgIz0lhLbRxna0zG1j42Q1hLHPiZUjPbOrCxE6KeLVstJ3c3PgmubmwSnCbE9qorNaadSzUUmt7sJrjqLHX8G2lz8L9hIPKZGxrikis2RAW6qqaxzSjTf+nQcRPUsRq4auOign7DNDusN2EfGzhIaXOv7BZhgwWvjKCbeVt3RxOoyaD6KscUyH8wiM9BJR+xsNFKBgqLJXD9AR5BJRGfMzGJzte8XcbUNkoEcI94jzFikdnJU/gIBn44nkb/mc14Slru6+8aAlSscwDejE5u+yLdfq+HWRb7usOPEGzC1Zqth2p5syHqQUhMoiJV9csbJo9PeIAXPbIH3dCXYUBN8XYgA66b08uzZBJTvXgabyXBsno7qJbfssxd2Vq0XKfD/F8Gn2X2I96TxO/1sSp4sdpzF1C30/DwL+X/c7cyZFKqijeJ1tfbjh8gOku0fdk9Ukk8Vqu18v2jMfJ7rYQOQBtwTY75m+JhdkpAm5PlrI9M7j5DLe7OzsGdcsPuCTnmKYmLljK/j5f1ZU/tbnoMLT3Pqa5HHTYH2orsuRbT8quR4HrCfMDRE1UIk0FG87ZNZ3a8KWO0Hi1uPTx2dZb9HcivC8J9vqeTagWLGHzhWpWk5A0wOsTYFBDxJhZN+vUMnv32FdgZLgz8WdCCcB3bRk/258lj+0HCHhcs5mKClLHtOFINakKR4YKOLWFZ6fWG2Ws2Tb71gQR49RusEVfS1/YhILc0A+XgvZqbOGcUQNth06xBLh/s+rDKmGYl1ndhRpp/uxFN+JXv/MRWX/OYLnTVa1P+NjpQ7dlQS4StZfS8tP9k0AesluLXgxXxaS1kCpaqKx3froTBs7/duo9+e15sdWWkPY5QXj4o3s+aeOEh8a6e3wY2TSlvoZxF/TWeyYRneSRWUYdg1jIZK55uPXZmWoubu0S9/obmnMVbzvbFZ0TEjlTQLZ+Y7Mk4FkaPxsP4AifLAPw3wSMIUkb2m7Tv5mM+UoxUNjpXOzxqI3WDEul2TAweZw22MTdnsSSGbrpLKTCN+Ra1ui383pECqH52OsX0roLRZv87ogK3gomiKtIPAmOR9+a4k1vhfyGYMq1N7MYnUXSM3onbZ5D238qMntafYar1vaqCdlSXyZV/hjJtvkvJoBZLgXqAkgQSEE8hSx7J1Op4ge1KyJhsEsEdFJQ53L3T/J+4MLjv+vHfJLm8j2kJN4l2Plzkzal3pmhtKU11fXWNFM4fudlbvK3pvcqoLV78kmiNUXrweKHmTWu6FYYIU+7Mu82L/9wFCWL+rranQrvJgbrDMxltFl4xD3V1d8c6cdtRaHefCiYxR1GKeCSqX9GO52nHi5w1pS0vXjro3kPt9pvUbd/iDT2lTL1AioP+S5/AgrAGj11r+hJD9L2BTYBfE3KipmdfAmxx/k8dbw7IBaIJiYhMl+6HWy3gtR6tFstdJNvTMU2HCcLUuAC3631WSwKTi67NDXMjHWJ1OXNG/zrkwUbzKQY35sfFBXqEm+BKkJZ85VU58E5OlAWQIZV4ImqXdCmTOJ1/1c0rOEZEIHGWdD9ljHFO4/9ljMt+O5JZZ+kDSdtoHYxyRhc0/EsyoAbs4Y97qsVPcj36rEIBW9wVKKimHf3RQ3Rc0Xf34gwA3BYed0Nz2rSB3/n7zDtcDejj7e+PO0gl5f4fiuKgkZf0/6rfCzlGT30XQ/1/qL+V/h+q+/q7cEjM7/mfiqW9f3N9Ipvj3+emm058fRb/6Dervxyqr8aYoaPpFmYUKgpZJJOAuHRFxkKEd+ArmFZgacJoGDaJk0uJdSaksfNcIk1pr0rbRTDCr+Y2P3UQcI+46lL9R9CZGPwfHnbF1SAgWkTFYsuMBWxHnmIHB/pi7aHWReUorV50tRvfXDS+fNMJQ99toovLEwDIjTg7X+JU/9xCK7nVl0q6xn2qSfXDBbDHz0mbsjPHv9T/99we8l6m82tdbS81xWihmJc7uFqq6/8TmqaV+5PQTUNoWrpusmzJQ3b8B+xR59p4wN8dbhwqOmsKzpeEq4imvUz3m3e7OTd9j9Gr7eX+CnofsuYunfFY7/lTAu+elIfn+TdltzhmEpTHoE/s9r0rrSvkU6Tv/qc+hJsajt1ji8Mm+71b4df1S9Y0UVWgpWhqDyP5XunDxtLQbiaVYHcrUq47lOkUQA8/FaTsVixUmg0FhdF+Us+4L+tyYyLf24tbcuJ9G9oIj7GkNVFnYW3Bbpj4uaYWELZO/VgltVlrWEsN/qvGvkcj5yyq5YxVhztrdG8biD/Eq7GHwnL7lxtj/Zo+ZYJe7O9hQiBrnkWB/H15wF8PWq9QazDz4WO+EPNGMBddAXzxTbTY6XYuqPv1Gt6LdK1lDoPUm82LQ/RSXNb2zLPXxObcUprJCp52E0OTvkYkImE4CbOn1ZA/UwT7MakauAg+ZQetmd82DRfivc9keKxFLlkotVckgVDhQPl3kmreTH0w08vQkN89BVfU2i90pn5Uyr/f/5pruMeVvMNhwt+mI06kK8ywCEh+xXJBI2TVA8U8u3RCX6YXTBE2VjrqsSllhVQ2K6psL/OSgT37+0/9mmY93D0tXDPLG76sWcvkWnMZuKpSUI+J/FplFezNoxOOjtF3T3SfEGLX1OsXdvSSw1K/ZCl+5LYl7Yg0//Qyx5LNQRbdVtLIQrYJIMhjOYolIKgQ21lvC0zkV5Qz1yol91tIHyLb/2DR7mfX0//hfvYsi4UfPr1Cn7XC7qLuGBEbKDcgJVwUG38LEzBOuU9GNYKp0Hl0jkPWAANN5eC3ZHb7SLtCmRd4IaPfpUhSeybgfZ0NEbnlN8zGEpLTi2/3CofdEr5SiSbZzkciu1O6D127OxQy8tAy8d2qSHatXH8XkohtbTJ7VTxAOOu7Y8eoxsV5TEyxOD+i6zVaOHPV0Er29VPy8P2x95q3uNq/qQetju/mrmQ0RJjvJORmRW90C5QBma2QvHRfJTVi6eDrnfN+Cv71oWiUpUrAuWs+o+8nDv3kdOyS8Y8fFHHXtytqf+8cbVE7mzrmGQEBZ4vtYVdBTCtb+Ndg1/PkijzmvlNEpouPd9xZRX7zZn8vIWhWSEqVUDjkXOMyNu5nz8uH8Oyb60kte+ZR75nlpRIidsBe9AIgmPgDc/lRi2hcOZ5hpZH2u+ZXhyUny76m794mqcN/9E40HT8KPl44vwzVHFB/culjuRBmQT1Vfh//xXGuo+y9ASBrwto8uLcZy+mXtMbe/9CNs3gtFrIG8JG4dnC78luCwt7kCureI0PSqEd6XKXkdVHb26FUl9Kq2x2MSfr1vj7lG3Lxem3FKjm4UvVa275NYTtb9D25NZ5eZ86FDwZJLOSdJVN5r2OKl5+Ym+PLFgcSIdsnFL9Pg8bdo5v+OnDDDf9jB8oIpsqI0SDwnqCRlngomy+GRfj5PcIJHqT7u9Tf9wZLgWKuiTId1PeS+8wDwG+AUBT/2QlIeTmOHZNGnJZa7bVedacU8JOH1jzunQuGPo61Gn9/FmHJR+NJ7vX9xVGFD3cnzMBb9h/K1zNt4jt6b+FrebBmN4+hYetsJo/9lNxNfdkO/1u/n4384X9sbaa/9hYzf23UfezQdKpKc5g5xnI/ThoTGSHqzMb9/y0I1zV0suuh/U3BXWpANVIEXkUNgqDawtyJ+fazPIkeQ3CSZuaUdwGXqGrLFYCbDZp0WIm1VahsY69epYI4ZvqBkNY2kMemO8LYSkgxLGZTC2QFI0FXYeE517NAXPufqHqD1kji9jbhNA9AqUEczN0/Vx5z+WlDadfTy8iwRAbo1/D136liQO+qYsDIzLBymE+TqKum/g45Lqum5/tUFjxWscWkPUq5wLHdumbD9YPa4LBAZq37nWlci6LBmJp06KinbasT/awzfpNO1HrfMPb1oPin48hqL06Pz/c/TLedJ64pmtQ9z6dSlM9iBKV5eWeQBTOwxFh7us1tcVFaTwDZuZO88MscFVMrBQQ/G6aHuN8nTN54Q8Pl0bjWVTvNoytuG/RQucIHQ3pZhRenu+7lZfvFeQzvQERpvEOvhnrxtdjonaw0d+b3axSwjAj2TTg5nvmOUV5N512K3qZ1fsw3rZ9RHp0mJYkCF9+8hCWmlASKwMgs7yhihv1QGu1hpLUMUdNohBgxlavfhgViG9bR4yXdZpRs589nBO/t8Jwfw8x0d3WasbQ2tk1NIV8cPRhpnEI1HUDKBDCaYCXLXL/vh49E4ekmhn19AMaATTx+aHwsTckJq42EPIVhAQh12SM0pJkMdNQcKKsf+sy+TLeS2drNtRV30wUiMZAQ3nRJF8hvbD6ardGElObLXK4Z95eJEgT5aKIRDM9/RrxZz+GGIob9tV8PdKrExfyWiWzjmd51ofStV8XBYyv3u9M77sYuMk+tiSnTYiX0qBcLC4E+R8jQH6acQHkYXETx0pwkqAoXIasKPsJ+JUbrzHxxATcxciHbYw2G38YdtBsPslEX1s2RCsRHknR3c/0yDIjjWU2Ora8TWF1RCJCWs2FyY79PdMvq9CI0S9IPNpkhMWTODI4Hjl65VeUtjeEoY/VDBk8CsXAwI94sQ1TUybPiQ0sJBHCaEBIHBZez9ym6QkibiG8eh6tjcfmCQiz5w68gn8G7nB/C2QO7b4WliZY+FX9oxoJNdZwF3NiddRevHFK9Xv12K7zrFKkeAGpkj47qW5piMdUqUommeXaRORrQEeoHyFwLnIzfB/WcMK8ARH/AS3t/sNfuE8NXEJzWVpEAT9DsNpcRkGkVtQMANvitpLatwiXH0TuvTTzBhcyV0pFeeTBEu+iCCNnf0jXm+FOlXnLxAeJN0VM0MYl77p72Z0EacceQtQJMYjglb+MiCzL4rwCPCh+syoO09/IuI9QQYUNvsDDbuOum/ZyFin2V8rkrNqmQuWpNYlNaN0il8QXC8OKwr5jIMagjDJCXqr+0sdqvupjh3wDFX1lbzJtc1xLmBlVpt6ATDTmq+ND/zbsePUcXnN06DalJyTVqKP3/RNKqONfIVFt/g9iuggQQ/RbZnhkOXOmvjllBNjQDyaJ7M/SrnFO5QPxRd5UdDSyZD3/nN+8WKQSrzrPuWw23/LbobthTQqdburF05hnd+U0hfdXeZQFZjYvIiVM4UGKYLdYUmHYnddIpYVshmMCm1JbEVSRJ7GXLsdSjGZNyAMZPoPOIkxn+Psk8fSV7JpVIo+GfpwPJ/5y4vCJkaOmLx0LO7V3VJsSSFs8/7v3QSpvN+BOKBIXtCbKfwUzvypIMjlzP5DbGYFifX4XHrLaWM0ia3tu8KV6BWJWBqe0INMDEER1CsQKtY/DeUyKZ3QoFrc6JdNNZ5xr0VTZumBCDJKNGvpL/KFSjJP4MulgLORSLRNhlDQI5kNsqCIPGzdX74ki3WzyB2KZzu8f2fuTeNDMKjtmVaWg5jHGClDmJT3lipC3l096dlLGlWE4eufWvbs6eDBLaKAeVN4O5J2NP6mMT197DWwGYFD8AFvIuA9jpEDbzhAsUfCKLuP/SdwyfBdI6A/i2e5EuheIiyqH2jJW9izf5cJs+pd5prH9wiJXrfD99lWtEk/9AMVOp98VzCdEDq4Ukf0+VVxJGFGGVRL1MzTjZtyMm3E/nO5F8pgTtpmR35i+ypkgmjxNmLitVoJ6bdqaO+q6mUimwaT03J/Kl/9wbq/BSM7CFha30YTSCtD4wpmj40dglCRytgpi/KRIFalfuhDMBm20lvOHoZUjiNcJDpfAcHI2Bz1SQmahUwVsIsbZmHmw1EuWTOZqZ9prgNMri4vgtGeqtk5jF2/qv3PH/Hfj2IBC1Aa5xXVHXDCanWRgHb5j+JYUg6abiAXY/N9zPBZt8PkXoxuM6APAc7h8dfRF1zi4gMRsmW7AYFu58jQTNmzLDLMT1Ca8f7H+OwGLo/Erh52xxoZGzjx005FstNyWw78ewIWSNcmhnQfTs6AsKoB+qvYDqX38UZPIga8XZ67PSbla3nabEJv2ndkOjwq1QU6kZ91DaRqz6l0/dxSSvpGh1XvqR8A1pYpJmCpEMMeoq66juDmWc1+Ufoq3s3/DUPj2jimCcqJUrJzdERj5RBQkvy6RHTAW7KFIu0Q3alAObqqnBhLx7C7xRm/EVwl6G5B1xe4ca1IuBZ6EqxA9u+XEzJDATP6QAc42kXsv2dVWwuTxFWVSx0E5I1SnrrHKzAUZoFE9YFuKHpnv7swETCNj6gvTGV6YEshVczeCICejNqvI+6zEzwo2Uk6jbYiD62sxhQLwHC33h2F4TWrgtQtSt8tdn0E2AnEZOCJ8FqLEWgTYFCOM39In6usuvMs+gdpHjz9qJb6PXKI3/VxM68dLCWghNFsqHiEOtaHEgBQx3ggHgMg4WFtItYlaIQN7tbXamqIMU9nbA6idJcPeB9w+4KvbXOfzLxFgGbD1YAeWeoMZQMf1MfF6bqRfBTLkYwDQfb3eQ0mNGZZL+t1HaBXQrJ6SFDv+dWmFFIofbKh2JJ9RZN096j3zmpwTKDREzh1PLekBJQCVuT15dM6Dega0uJYzPDheSCMosfhyXm6D8RVAreGcOYJveGXQulUSLNte1wK9/pUB0A0sfI8MB6Uluj2PuexyHrDCMttgKcjn9CVOo4mcrOOmyAJ/JzxsAvLLKCAIgZKVOskzv6Sypl/Z1I+gkeCHCRHbuq0VemDbdjeL+zKNenUnbF1FIWInxB319RgV0i74ukLRLiXlk71RXhrE3w7DRfYa1DJoYfOaFPrYVc8v1EyKWoxh3DBeIIRvha927v/pJUt5nZX3n2PX6z+22ezq/7PprUbH3jMXOhz/T0vl03zTIFsthN2ZoZDDn8650ih00He+QPsNgSs/ya46G23OHmJmgZ1AGq5gJSm3uGma3CsUfMKDsvQXFxaaOOp01kBTZ/bcHwJFtCF+TgL/03rm3AjqT+vnfTU2u0CPuuJHgxI9ogZcvwUg6ri4XyTR6sbkF82uugJHPd1nDbnbaGOgT5F2Ff6MRb8ETcygrTbfF9xH6f+fNF91H9bwFMwlQtb91jFFS8J+65k+kb9+Knhd7L63/4Djz/osba7FRN7Z3l/HXivo57XW6HzlQDBbtle7DDjGc+mq98D2PBXT2XRi6vlPaUjCnd2wy/OWTmOf59LlFeCAmR/6yFm9yEnCVaHf9ghyJxJs2mKTlwwsMimXDFKP7kW7KxCSKGUgp/pr8P6+f9+Sqpu+nrMCvTVawa7ewp2pTIFX+nC9/w6ClwgVd3bzqnZ/nZYILdrxVeIQcSXgaf3y8D4qaGA273qMoJYeF6bBJXFvqWntTqPrSHILzOeFnhUXBVFv66RSYh3vIh1lWSRe3c+GxG0TqRnD7RbJb9OwxWo9XNwsaOuOeedJkWw6sbRKzTMkZ+dWqiFkW7Hs4fpKjGuYJbnqZRmI9YJft1Zhoe+KH12zBGq977kERTM4rKJIt7wSpHVL9eOmm8smHOJUuBbR63gj8dC3zANhcH0P+Ry+X2yiZHCuL3Sw/K44nyWV5wal7ue6SC3Z9HXxQ15ksC1IobEf/6EB393qPrjte8FbazoevKVH8EVuQrykNi8f1L0d3kUyevbtWdSCM6Gn55Ya003CWNeBW+YlISzWV5kfUH4hxdHcgd41emZG+5FN15i8vqd0MLilaTHvjU+bzgvH4DwJ6PJknS2SNzNo2iS4h+lulEzs4ZB5zijEuj4r/GnncFyFrLSxULUXvGkr7OG9ulcg7rReQT1cHdcrY4ovfl4cBXqvGGBSLJNpvIkivKtd71C73lvLfSsBNy3MvKhqKZSTcPq1jTL8dxeTY43dTtJGJ+0UrXD7o9iBUofC8L5bm6LgB1dPgcxFkqggZLEQ2um13Zvk8GK/BCztHj2Dem79SymHPQPsmrkCGEpwXkXKxU0XNXU2A2eNLVt5GmhKoVF+zbhdnGCaN/Zhkc2dVpohgfH/mvmdeCZUZ7HP3nMI0ERkRgzltb5PqU4y6pXO+gU/XSGuRugl6fyJFNuWaX/pnO6NSlhL7UPrKEXumA2HnXgrh4HN575SmSBQMkshk+JJZxLqyWuXeTkREw2PbiNeCydjkxXxBgY7qosD74fJrYW9kioy7h/b0BUOkHp6SEKI6OSL6wCRcwfXoNMkhJ8+Hj7E+GDZhzCC5da87fklkbI9TAiJocrpE7i9PIrd/yXaMaes+uJNtGpWfVfAu7LbIiKJOBs0STBmqPDh4mvx2lCqQ2F30wb05mH4Y5DPn1yJ/m7e/sRqrxqrrklq0hS9LMvA1xIXaPqS+yrRZQEZfgBEx5ZhOYXooNST8yIj1axETDJRrVULYYytldTSznHuBgwo1MZO7lKXrJe8CHTh/J/N5IeNfLud+zbs0e5y6FPYW9Dv5Bnhz9uSRHsA3TfCymmkkrZasidVfH2Sv7d9fm90SjnYrRi0WNRd0LqfP0h8ljqLb8Me4M8EFS81Hp85Bnxe7J96vuq8c4w1Inl1rLWwa/VN42doIJPARKcKlviJUqkk/usUxzXhfUunTaOdUS1l7i4Sr1j7Zn0s/7DF/AqAsuYx1DUllIi0Op5JFdUvNHAZ+soEJY3qfBVtXu4J/bAflpGVAf4G1U6BFUlx86LVSEO1Nfe471tRWgTUIhTaYmc8RhHtJp+p9pVQ37BC8C6qHnFGRNhl1KTzvCJXn/vVmj19jcYJK3RxcgAcq4u1UrTU5FVySzq4sQ4m2z5WMwzkBOkfBOOEAo751Sj6Fexh5UaojnIo4zhPjps8xR5HT1SC9ZvPJms7A1XLSOvYBo1QVUGjpYGL6rGfG7WAyWhTqqu18L9dgYEo1JhZUBpHuqmMaUveXVla9KahsWEf1/NNCho0+JoLAth/3QeShjm2tYtpSIlyHVMi94C6uEPiqadxkZ712wpXJYuf3FvWPQzWzr6xkIVOQi3LiOKmHXMXXHGc5Rf7f0zGbXC0x3QaGQHBt2p4WcfkPyYVwNz/hHj5iemy0rMKx01BJMQba7z2jqWYOVpRgqobxXh+uqgoIhPXIG+uq8yHQfp1KVT/GExnp2QN8mWq4fN8DCC70NHnsjx3UTxLARHG7do5ocSR7Af6b6fJfNjOxsAj5IWLH0EEjIwP8R6qmCcFjckUS7d5MsK2UnOtgS8H29fMR9VY+4B+9LJ6qz0kpVEK8RT3JCsejWnhdxm1IiB842/IztKyUaCOeaXKrd3gF3YB+5s7ijCUvEr/Hh0yJoToLBx1hRwdrWDFQUIvk3zGTtmFXhdfWe620jqlx/zJRAYI62OAT68iSZvT5pUw9P29lpImXPzXcLVGAAJpe+1jWQkRRgMrV9QHSyxsWTKSxtRDmOXBhQ49TUwtQFMNyBCuDJWpNz6y52sSiwFYr6S0trqKidkcOQPm2MIKwKrm2HtSoWfBOPPkRPBSZF7ORuBSltkWWWlBJbdhv2S9SNLjskoneBsdPAmk5bgDZxiFyEYWUJKSF5p6THssjjms6aEA741q+JCiBGAu6RlH1memelZVOeX306hlen0rXQ7WVvPHgTcAldFfteIgrnPFp47IgQshg9HHSlgNN3L+mh4t3+fKbjao9QE5gUSi8kgiGXbnGoVlH0UwsJGcog9Tkh2zO28ozMdLoxlCptNtvZLlc5Q13CUPy3pY9qhkSomIywbDbBDnubI47XxXpnDKe+0vh+wBYz4t8JVkICAn7ZIsHIMsWV0PXyrj89AvvA854rojPYRJaLStQ2qvoy5XRPQCO2nNPAKqgFr4YMDQnk0h5/7WqYEkIQ7vKZWPpCBP4hXkmITKLDyu2A/L3w4qaV6G1uwqSazOMOsM0r4xzkuQgEFMsyrAslpTOLhVDeaA1PxDDxfRu9xCxA7J0KwKueh+ugAPHFijlnkSQweRUgxoVoUZk0aXmPRfu0IJQ3AyF5GJb5ZdxUBpMB4Dv8QeMRHTF2hmHEXnn7SSRHRVP42cpaqB6Auwe97XrSstgjYcjBf+akIkj3fDdDLSDOxOCiR+tmyFLFTOBKkFydkh9UWZMZq23STNQuujTklfmPiE4zFY/0l8Qu5N/JkUx8rGJxESiu9LktMFNCwKAeLvTsX43PUsgcv5caEUhW8UZmPEr1gJ4IDxRdAYlFaR+OIoKgiUwCiy64vjFjmgOTJxGb60/uUpgK2mSsz/2PRmS6BG4wuVzRxZyZGXdJqZgbL93HKaBE8kZ0/P76Lqfcw3IxBBD4GG4yJFS12TKsRpeirK3x4WvoELMLKf3av6RrP2iYXdV35K0Rq0JzE6U2XGuZyFZUv658gTmysrrjtd/6GONbEVXYdankOdeWZzc8lSxzjC6deK8HFyRcR1oreJCraXhjb3WGV9ji1t5BeXpepZI4Z0+/j63Jg08LTe+Lj6w2PhrnafRhK0DR1ICdbPWdS+0LXtCeb+vIssEz+JO0xS/BL1lYpkBmHdYllNjSoIGe1CP0FA6lLqs6ECgIyf0RXWPykW8qunyASFdwltArMS8hQ3LaUfexifjF7vJ+uR+z0znYbe/KsU/tUlICpSxu1q2SnNh4qSpz4fr+eUz63lYRAqCilxpYBP+fyJUlyvlINPNz9iQeShplKeKm0PEmqt2CXhbaKHEjSW3hV5av3nsraENBlzZSTloKqUdV9FE/Uw1LZ0EWBoS7KJW1saS/ZVbWvaeGeLiZF/HrLvQD2psdndFDo+mJQ2DmsWW+wPRZsA0fDsXLwJ/pjljzAfDfAJhdEaM0swFoEyhm7n+fLT6L3UcIUzaOxSTal3zaV6mBTCcuHx4SQOn6+g5pw1PdjjRqJPLEpdj78YBTVBbEmmUGc5Jnu39ckMkEalMdrpSuZ5rlv5HxhOdeNBXV8qdzGj878qa7Xt+3LeIk4MjIqNHZkCbToskKU0BIgUpU/J7KXtni6iBLqV+FtvNXb1agbeTN5ZGABEzN8O4feaI3tfh8eFxPVKYuhbT3R+fufH93WecjFIYwsPrPtj0uEyMNchogPO3AH81oComhyWEPSY6zh6HC1Ydtg5Pn3Gh9wSy2BinGkOZ6CLVHlayJBJjJTwtJSBLRGqtXFXHrBmTgwY0ILKMcEszqlWUG878NsDDHHbmhUAI+CjjbGFQRh2Z4DSYA2Lw5gJKXFijI3ppTN9Uadwi5bKhadaeSfeR4zZtwDobdKgRyMilHKOFNiGOYoIuadaw/VFB9ANBkd+xCOyhmidgY3hP4D1sqa9Dzr5Xj0fGEyewaGcpb4Q0JzKU5mibz4ef2DmE2+nX5bofg3NR4rrE7pbRcL1fwy6ycxn6WuOxDYFeWojFxd/CFzIsZImMa47PV7xccGKuFKi8PtM1AefLOQLPKHfw0vGr6A7PGQE5v9aPHb4TBEeR+sY1S8+X2okflKz9r209JgiZiETraZX/bUgUzS65d4EJF4WpSSdwxfk4eQRlvDatAkdSeqtcQSOJV7RFXgxMUMWMKJpK0mwB28P7xEhwB4ee+Bd/uC46guW7pFn9DZD6HB4ELMoOwWb1po2TBkLj6Psg2xE2/+MldD14kYv7+AzyYxD/L5J+0KrA3Rjv8p91Fj7hAsjkz0p5dLo/eH1EuwKnCJt4EEd38ovonp9lYOKzlwNTL2HUTHtfoSJ3U5MO2r34sYxGIvb2NSeX64cygFx5ndU/8RuJO4FalSTSfefqiBsbk9/+sl106f/dvq/F++TBN1vDVP0KT5/65k+0Uc/O+xxFaLvhXbGp/LRf5JP8Y2eYjqshFJ4myM+eRRBsSP2/RKrHPYunZ8X8qrCl8RL+hTfV1vVf22PgXNw48hIaxzb7A804vvebqVj7zvH3QUort+meN4WZfvqQxmf58e8pvqtbXrhY58Q1Giq6r6TjuWX3LdWEIQc91cxN8E8bT8SZ4pWSz7WUaY/rBTQBd2q6vUugDSuk8mtySoGXhdU+9Kxs/irrVNxKLy8hAjQgvXwXvq5U79YBewZbhAlHz14KPXXOqMKcaU0yiprzTTJfImONT3VBgsOZKItbzf+pTNBMAL8UTOjqLSSS0fcn9xUKN/DHBlO+IKif5cJuP+VY20KkR4cx6K3Os4LqY/RaR3Ke3VBX0XoRA8fTupSOoGKmQXpFVMbyVXo5AT20hC17IftG1Ar+DQWVS5rsFpidFWl3HJ8VgDu10/VFmDFAmyCboGlD4gtohAMDx1TM8ftM5gOMiC9I5DvQYhYE7gFTzF+WwGKukPVGiPTAPy/p4dRdqTWslTEXqNCvuhrizp9FJMSdTwGkUQJRUownbOpeXtgnYznRJMXTYht+bEjC34ljpBFq+rJwCyutY0O836sUOtL+d0oGSapmW0tRSnZshwF34WFAbAaueIzojUDvAxf8Rt7l6t9+lN3qxwLKHjfAodPl7BHiNEqQiWMBfeZUdqvcboXQx0JfDYUY1tjHBd3O03uKwYpZsq6G2lzd4fKrlyJ4VcxcAgWoznX3aiB34L3eHFRzNIMr5KaR4592hWY/yGZguq8ZF/QlK8OhJ6gv+LVnvfnHEc6G6z7h4Rze2Izw15vsR+opArd21+HhZ+8/ZKzUA/FQ8YWJGUhVZNmFvl2NkIUZ45Zjvn28b5kasf3C3XC1OoOS/7j4Ec0WjiEdodjaEU0bDgWg2FElvmBpa/Az5WQwqA507menLVgKnFTlhMw27F00TkXb0Ugzvp4rrntn6uPTrvppw6Qj1h4+FQ98QBFPR/5T8OPpBemuRvPA+rkRwq8B+fhdno2Kl5fOLfFfL+kPV/F+KAXrs43seANbi7Y61zsVxWxVXqkRZ1xwKFvwIoS2D7yrxV7bcws7wU0ZE+X5eRjky2DbXqO9ixDrJtZSci1a8K/LjZffaiybyR3GWLdzFr5zGswIXzSxcxa8ftbBouhb1o3s5KQqzZh5h3xmW8somYtZz60OTPvyfN4YhE1azm+zD3PPJGAIYZZwmYmI2VdZmVolEVFLFgfjBSHmwqHT+lcT0FEnxf/LYGjJL5kHa4SFy3TZPGttdB5893UbqEvzfdT9wvtNZ94TVtsdK7Ie9J+ZxEzef2aOVgEIk2kPI/CAH7PfvF89lu6ze55pvExX7oqOwsppDQF5Y1bH3hRvqJjQpntOrjf6IC5DfLeLggsafsZg12PTjliS+A5PGieNq3z2pxxUvYjuP5Zdon8tmEUM362f35EyhHmWb0Y5CnP0xWUFN90uVDFoo7qISW2eLNsQPZuhJcsSqjFDN+L4UmU4AmDwB7VolVYhkdDq64cF/rQ6yC3IizVVZaCvz6kgPTVCP+leqfSp/9eau2tPdrnE3+E0p4n9cB3XeNN0ZBwJSUArHf4lgSbuVp9elmz+B/91AQUzUrK0NO2iY6ZEj8ffitsUsyxZZ2VQr5upF7+KdweGQau/1BYXMPTDn3nT+SjDef6SaG5ke0v7VEdR9bf+KJTep2y8bwVn/OBRQDj4LO43PdtNTbNLwuJNZd8AtvcuhFPY4Cg+irSTrK5wfU/WP/tRfWNHCyamz/sSCD9vOkl+zmzM+5FkW8mNxLgSHvf8XLyQ/ZuxK/oN8S9b+9WTf1lyEXDuCa7b96jW0GTJ2genX/rhid/22iLAsn5D8JfdT7XAOtqG5dj58UjBOAkyhoDwjzIveO7U9UwMBfra/PZiatkfdtX2HBQlve3feCkvPOOiHmIl7Cfp9hobZ7zEOAuqeFyKhbrVYx4VvQBXuYzeTMO9n5BiH9OHMD2dYOZNs1/rD5AtGDZdNzooA+aVgsUogfgfNaZxB/yc8RGRefIB+LqdoMOGRJL442v+vUq2mOfSXY8Jhd3+sEJMH0OlEmGDfq0EWC/gIGNWg45gEKEEOYmb6wtuqJU3wV5929Wl3N3cFbM0t6SfMFVes3fh3ulEaquWzOs1fjQ94y1GVfWczvRfASA10RBIksW4LISM+w71uxV02qrwkZUOoZCMJCJIXUjAbDiy6D6VaH0dQ4M3AO0gr7+oShotWR+37OzHAMGy69SVzmcFUS89GvNDGEZq4Pms+lBIdFiWa6seFHi15b731KHG4XKlV30myx2ro2Z4ZNKDEOYba+7sprxqW8vvpBnkkwYRcDtMW7DqDX+0azZVLAr4m1Z7hC1TEjG1FOpyQVuy+QUXZaX0u393B4LkdY7u1L/oqfzXPJVf+JOb7RMO/E3dOeG0FAUBm/7U4XQ4O8zAdLzdTrPcRkQt/Ouj/ISFeAxYY2KZ6+wjbQjW3Ek7vRgILOF/rJTdieDfTmCfn7IH5WQ+uu80vG8WH+3yonNz8E9lu9ziEo/dHXNz2HzvOHhauS76ebUiyt312LLwTyb4e8rVqvYsJVGtNDyjliMLHhGE5/avnf+Dyc3k3DCNXvr1EcALyCI1wde5HKcxp+6Zwj7CqEzM+tKMVv055ao3VAHVselmLm/UniXe94DAQKkojCkQETeayjNyQ+Q/1PS7rrc55KJiNznjSw/eWPqVWZVSn1gfjPmUK4WPjl5z3uguFWKG+Ted9cpDy+cVtCi4YWjTERM3gMCBAhwX8w4HRUotdW8lIWd3F2xap9X8I4WFYKe81BckCZxMJpxkUK5TG9vZAwzQz02X7j93xRvi2KyHqP0Lkyyb3TZHI5KBCa25w/4AeHt2c5pbYJRRx/TgTtmm80YtCI2GJiFCiVNGJY4POGlsMvJ69h7roFgHpfuoXxtdGFyD3hm6+aYUy6GcTMtZw7IxJKZT/ZHzikNboBcbBUc3Mp/ftD0zuuVp6y7NgBdWzBnz/931wh2ZeIvdnNI9ndstFzRhUrNk/eqNEjyUc5WkretKH/wheiqKcfrhg3cbckpyHW6KfoKZkn+9y5KYixFZhIFubsjiEIGq4y4DugW7ToEfSFLL7fi0U0NawLhZKeduHTnyVsgqW52lWtLYMSSVA8FOhjE/ILJCxWT56kJe0cWKjZpC/4d5PCNjwqdD2QmKoJRTqD4evy/xjWNIF4zl4WA6oVwNNEFTqaHAUNAUDpu/RhSSHUNk9dPqx6QUYm5WqC6q2YGwPNHU6Tn2EEd1IijLfKhN0tL73BIHBg8TLzWCgdBQpsaY0gmaSpniVq68E4jYiTlT67XM4RqPG/VLezK0w/JcTUU0GdzqB7eK8FtZdzVydxmcwJqcL+KxbAAroIxZof9BbzJAG8yD+snRv6tSvoHf/aEFFL4nNkE9JVYyXmzPr/nCA8LGrrLipc0m7ai0bi01AOPF+eHkol03seKSUAZQZRCZ0lWVHJyQ+36oND31M7jhc8RpvjRqr7U9gm+eMbnu22rf8ifgHseKzKkd3mOi/k+w8cx/8lMv+WFCATwstjidMM32qVY+4G7ZvFlqq+i1rXkE8AsmY6ydXOlLXtF/JZrj6M2SLcf3kG5Id4AqkGbatRjygW+HKXz62JDKgDpmHTXMhxAug12o1Nd0xiJ5R0iILw/zha0/m/zEKXaElTzSblw0dhNsgDIK1IQjdP/MjJZnUxI/oiwH+vRInR6GtvlkxVoigQwS6HsqpXucpS7tO2dBbMrGIkW6MGsSIS/qcHYgf3UnSpPbYuiB46GN6/+9b1+wGpgb4SDFb9o2m4NwH4jgD2W2aFAEHllXlKkRO10x9enU5A10SsJCqYWETCAL5uQkM1mncYHpWz93x84luA7Vaywzk8uO/V+hnX3qxTsNeqZT4tEXxK5s+zdv9RxOM7s2RCvvvS50yV+4etkPeW/7fwObFfHn22fCbvYMCxCR43f1n/OTZqK21wOpsUFN7x2Vw5QoVqJz/b7OOye8QincKituc8Pl072xTbwO53df8BXxsP5dghNh/yabyMFE2TlDonOiwzVOdB/GjdRrm9ffSYmwvklyrpgFxEPDw8L1KgHnalYbtUpeM6HG7acIrmZyz9srmZAW0rLyiZ9SJErUXMNrrVzfL+G0AK4pq3Nci4GmOzFND2c0pxq1LtOZKxutPiFL/TLhZUz5p82s0LkCakX80WY3rteinfuVyk152Z+/t5Qv0aKThnXZ5b2yPYDDqgCZ7E4/BwGVMQgu0zK/S9nHhdjA0hRqAQkbhdPAzNDv5oUleNatycV9j8oF6Gr6PuUlEq7LaqQhPxVGq89TZKCqemfVhpeBFtHKqvIvpYo6xe2W9OCsjT1pe2ookKyJ1h+6FoTz50pvdVM6S3mlUHOxrUaO5po+sZ5pf+WQE1ILcs6kO95e5BIkBT8o6xcO9KNmKWC8DjBxZ6HEoU/P1NjWpr/vxOFgcYhkihiiSNFBplkkU0+ytTQSRe99DHNPMbMMMscKza45Ipb7iASoiAX8qAa6kEv9IEFDnCCC9zgBzZ4wAs+GMEETMIUzMIcbMM+OMMN3MIdSqhAJapQjXooowa1qMNojIcpzPjZTAAvIvkKtq62TRyCzk9KvbVv5z6IDhWXgbFmeSjIiYk+q2WRM1ROGtatavLAMFq08VD7Dk1LYelI/+gf4e2QoKwtTMNTouCrhyi9T33YGZ8btiTOeSmhOhWqfx5SPvvLU5+leO1zOwv0KlXCu3i+XQEG5NYyyRXUofXkUUerlCm8B8nPkpeDoMhht0dEIRjZc67LWRVXsDHZOx8P5RtlMEw8luxKgxseGLRxAuIrt0Y+rLV4YZX+JWaV++f6u6OLnpuQht3uevep7TQ3doC1uONi15rNjx+2UBfQfeXHZYmtU3zRUmMpYpU60C7nHthEI77+Rn41cnxZwOxOUnY5vCWocc3LCqvJtB0DmzJ2cmOzTvuEnTQJJZSQcs9cN+kXa/4pG2h9AlmVhN7Tznvm+uGwbx75ojvTOBWyBqZTl0P5gGXyJ7tQCoTPZcpqV/xaU6LHDHRzKxkKj2bNDRreK2SH1zS/ls51wHVquoqm9z8PbBk7BSx8gUihOcb5i1LhaeYnV8ucy7/hagls4z+6g0KF1j0s8wzwSDSKK5KPNFT0RU+tb0XRogIa+aFc/0+S9an+n4Z/8BE6yuqN2QFnro0Ubl4TzNbdFYpHKic34kt0gpMXvhhsjUPWTPM0fNFN4ieh1Jv/dvrn/yKzut86LukP1NhvPZdPZM4fiuVYOWterDMrnLrMcD5PfUbtOpDVjg+LvYlujj2OQw64u0D8BJU6e65C7eaVxy/IGTfvxwk86w/sCLFSp3QvLXmk00SFv3S6Bd5L8vbhzbr6Ug5Uy5p8dt5NGl3SYdtvHm2/erSo18ezmiaX0wiq4httSXQgtIsZiNV5hK14/YBvUPHbqyIu9JyTQ9iySTRLM9jd9RTtkAQLixUdtfh0MDXION40M0mW4mNiyLZqlg5TQiVJMtXWPgSQbZpq+3gQxZz/rpUJvuRA3MI78HqandLLi/gWQYmF/nAMBaPRmWSCSywEQwmhWFujO79yFzvOUijjJkQ7Kw9KE1GfdcRs2fBSff9qmooTHGANPnaV6UZEFc/aDhEJsfHHxp8Bi0qqEUuk4RNGXEZMpbCcVzEGHuRhvjMuX5xj7h82g8ABIFOuk9+okk48z6hlj/IvEoKkMhfmCdxqNZVh6gjbAczKdZXqX+Fa2vPYz7T2McEFd1+Z7CjIU2TgA6Ktq7ivdqxsyhrzjHN6IM5mJOhw6OGp+jKEkg+3lF8XolZZJfgyGfK0CMEyE8fff/uKlhucEI6aS8hfXcJaAsc+j70NXIrCc3jeYnSORLcqdTO1O2T+SM/hW8UWmV8pZxdzpj/Q7D837exL9O08syyXWE5ozRmHFw3Rb7NbFS0ZX8tNHz34PmTYxxwmVOyj66qeDo4Daw0RhzDQb78I6jXpcJCRYvf8WN/A5v0m54GiW55nWRIde41trpeNH/CJZMuk8Lp01QaL5WAMWQdBDRL6OKhkr1E0we4lqLoDgg/KVsdu31e3GHTHrGN7agPYl7f22FYS0h+tTV3tzkM4Iza4X4jaPZq17TK1te0E9OeuNxATfIurM8YzCnDu6kNY0NYXYjtzFCPWoTHm7E67W4Mm3fQIDKrFE1457k6bUAftnOirPA/Vi/OlT8la0jbSjYj55Ulc3ZKDy11foCXXtZeSfDVKyIzJQTq38itU1gkpD6NmxUBklPqSsIPUnRhVjmgdCAVFDt6r9nBqmxm/wt6O41iwt+SbbLO4o7lfkvrKqJPjMy2QDMPhsdO437mXE4ePtlBDX9KlwDEuHeE21jNIla4I9ea5h8ZGA+2Wua20nYq7U5NF/zcAUi4pQj754SPw31UEOi6DEiI5Co5OhJMyFQCPRBMp5VCABpxIB2mgI7CsdomLWHvgJLqJAmCRgz3Cw1afvXrezaPlktr2q0dq4iBNrOdsXbR3JMPgU6KzAj7EZqhy0KIjSafrZ+aQFJUHnNKD30FXWFmpcLasUJN+7yHEHjrdSYftZ4N1IfbdvtNiq0oLkNNUm/6IUf8WtLJY72ok+qywUyCzdxjkmaycaZbDGzrV9irJ9jYCpj/Rr3CMgQdSm/zgn/DVZvW2B35U8j0QrpCdUFtQ5/7l+Od4JNIPfT4ZEklXCOtdk/BsxjGAdKAlFcyNDmRBjASjWTsy73Uut5aXV33IAIsMOrrdIzNivwGmMF1pFIUHGTzFL/9dfKv//b1KLvhupqiCYSkjNwmgFkPGq0E4Ror2leK3LlZ6b1/reWpCPTaP+paF25QIHWsx3Xp4yoediuPftTGR0G2FDj8PdcDrztsBLAixsMh+cZ1vOHWGaNP0fVlV6oZ06jV8Iu72LFhHHgIldNq91pwHHc9A7NwWhc6diBHm2NkXqTd3fN5JmOXftQgC2UQFHIgT/2ISkCl/op3e3ydjH3f9/FgX4/RBF9af35VbH/NRer/tHdtCtPYHF6d2r2/A17x+R+rmc/7rm0Ezjr79KSB4iV9dQsCFFUQkdz5DHuRZzvpGQdTqX1Lm5+Xj2Sd0KrXmJbgeRmoLNg506kpe+oxTiXZSEDG7O2I7x7jyQPd2l6JYssx49r1c05IyZx4mkGz2DeW5WNwAPobWDb6dW8o0goyvKDIsjMMn6lhx0TqXFHg5guGlsXOOMF3GO9Ng81RuAlAQozHvIqhwru9PEXt+yO/MoyIjtdCNZlAhoaTzFOfXT/pqqHKh49HI6upZCA131jUVDwaBFwfl+6GqaR39xsgVcAs4HYO9OyHfUqYKmDkvcwurNpct+D1re6fuhVkQMwdN4UT65G/+tKcbH4rtWfg/41kzaZFMN4Xd510smzO5XvOs1vnNyKyo2BYHeIaxxZF9jAiiYkrCZBZDPJbUIvYoKloB0nVxRL0V2i0+1UkkjyeMzqgl0bin/6zrtWpkv31hI5SKHHDgLdlQxgXcehWvdTgkXAQ6LCxafBwBXH8hETMNu7YteeGeAQRtiVu4aOWRe+FEH3VcnhVO9M+314U7xz6dTVFUm7Cdld0PvNIuaPmKR/lTLXaPMhm2Y6kbmUgV17gPxkFAMvYzaRRhNnEPuVK3nbddZIOt8bLWXslS3wkEF+dqKzMyUD7T8P3TjpWfZIOeNXMnhAj1kddEJp8e48upngJ7NwQ4skTGIhE01+Z+Mp6e3m34DhMuOBbjjolrwfz8bZB4pZuyJBnqY8t3h5JCUR6SlmK664cDQ91UHEbZjD5j1nsa+uJYpSfwUHz991x26rTkuErr9clbrY6AUX5hBCA5/Qp+y5LgyJHWii5nIJdNEZIHwke9n0eqlO7FcV5Aa9THyHaeZ1S685VFnzqxd7mI41pee54X/rs0ZfEe/wieE1b8KPTaYUXOKqSHLuHv/ixS1k/mpjjM1yIYf05bs+Yopf9fGeIxOefaW+T6wUvbNtar4b6WLyMMDqcUevtpRT+0GcwWu22Ib2I4EAD2LV29TV652+6u5Yy/v+lmfgnFufLM74ibmbpnGpolhP3XmG5rk5e2rRUuCXxqGmV5gHzZRN4s4zf7Z5puzLxqi5vi7PYKPrVlZ9D+SrQQ5sKwbIdYl8zMn9AmWtxtuq8X77Rm1JLc9qW4uCzaePlhL0kj7XzMx2NPBcqa+m5UUTeDAUeMMkldpifo+JjwmOCQ5KYyWwdcq9S94p1Ug30rstSDSPwu8V8qXb5v/nXLdHsjLRQwClboZ0vG/ANfRFerl2ba4zWYPLzWETh8p7ziPVuu9fZUghyatcHiqM1sFfILvz35kHaJXAqhPaRQl3fMXnQElJ9WrXu1+Wx/UuCjAI/o8OLkv0i6aM4O5XvWD7e9OCSjlV8sEcW/4vvHrIENT5y9YVUYqaCgZHygzfHIfjOEfBNJM8PhfdCAKUrbGxjOQLRnAGlb7D0UrQk5TCQAeXDZ0TkT0LHQ29dpQdkhGHuiLJX69UDVZIkSVgiFCKdXs62V4eUze47+13ntqvjaXmJ0kpPBosGq5K9BM4WnSHLqY+ULVrBP9LwxfL3KN2gmeJQUvNdJRCrWXCMuXW1zRIVuIwrYLR8Jm8dH2p60sdymaKjEbJsjuxNSrfBWLAtfAPE6qjqXkwWPklKMx5LTKNnlJjAco0qaT2eq8c9Mn7Rk5dbJw47C0Ldod49QQUeXc8KXuccWwXWOhBKuzQiKGHZJnV2x5px6s5kMZEOVRrqe4nfhFX2nSMUPKoKgIb/dLPQNUogX2Lcclr1HjbVri3PaSFJscBMxhk2uSdV1czO9+99kXkO42CvIynnLF01gi2zGFOE2qmfeQ86yWDrfpDEbZhbF3BdBF8jI9ki+SIYTa4iFib0s4PaI6+E+Kp5yRTa1xSftwVTMC6s5HPLkCWnjIxCVK/4wXxpo2fW6SGPtVhjJtfUQgOLT1eL3W+8HsTUXppwhNRE3KLcq6C6Vjan2vSxVb2Ot43DkAm+pAiI3GjCPg707TSWq544J6zPrLxPKdoBbbydun8OHaXcL7S+zRID5AWOVBdTHuG2vZqjg4Jw48h5qzUpVDmYG+IeinwYxdW+DSTXw3aGejFzsLkmwC3QhLDqACN/O8pu6Y39hVU5Psr4ssGVIFzOOFRyWeZQXF84+54RT0fm8DatzUUGCyqnwGs5dQ1/4E2P/1owXR1QFuBgGMtgzhefczjispZfu/pFueBfXyctYpd4a38bUt7eNlFM73rjfbwpoYqkesNnCMp7cDFXuygeF/apAGuAd+7VQ5VK5bOSlR6HbqaxBJb4IsRR3MaXVvfSML+NpNGuGjYxRKt7Nw/pf0iGhViHVxAi+SiEWGl+VKC2eLUU8CPm+rChg3HJue3gWMJ6rBGGkYIAY/G5CQRThgl849L7XLp+ojZ/KK/iUTkBktp3g49ooHE6v/UHYn6GNn6iN8tD+Fy3h1+v4KTBeLKd3tfTPn7iNy4xv1ahjedO+FxL2RPTh+ccCuRFlHps2rzf2exCmQi+b38Zu5dfHtVGuTZ5wHtdP12am0fUkjFSZDorTx7SBDo+edBrRr9vvt1llAKJYCBKtClb/MMXM4N5dFpRbEyY/R37DSU6RxIhDAXHHpjqGff/PQiIV0ZEdsRTyg78jhcKmWLllJhd0zcvV/6fC9GjxAijBHg2aX/5HhuebiG+rs1smwpkizqs4/46LgD90i0IiRQsAHyMjzKke7TiH7npsEsw5E+vedmomX/1kytfa/v8bhOUhPn2Sp7dhbwDijPDQtb154XdT2bUdW87/68ObXCLOIr9lvDjl2OXLLRItL/z/NX7CCF03DvsPu6D/7M2e5PtCfHTOHpLOkdn0vF2fKTPRsbiU4uCnLupYCL0ek9E/0zqn/8t3iqsvnYJm4A+kvl9mFe4fQY19UTR0fm7ti9dEpvd/m74YjhM09GnNwqJmk4xoBptXqGpJfioKqEGXA8g3V2ZfQII8JEW62eJEvzbMM4Rz1ER3C0dT+QNRnppI2PcQ6fiDUcQSHDBepMv2JGLgW5pUW8/TsXzzkyIf0tb2VIV0ONKSrLZCQbHXUtSE7hiFV6CAIkjlFifVdTtEdlG0GQry8co9H03ou3Dg3mBmGDhIH4/Jf+cIACGJPNb4yHPz1o2WCeX4vIdPd1Qvhdt4iM87bgUnacZWf+/0ob9zLSS7Q7BuuW9cztSTpzDA/aYsdRh9dXbiZL7f1G5P/mjfv9RXpNTULNaN73Dz8NECcIv7qUA9ePpVb1ccdudubB/IpP9TC4cPdmDAjSE7vtvos8MrG0E7Ellcxe0GYaNygprRO+/oGEt7/qlnynDVBeoLuVvKsfYOllBr9L8WAip0HaqcOdS4dNjjiVXnrcA+d6IDWgjS49iLWOVx7RtVskG5JRVrdw/otBlbbU+yH6P3oNhyqlbUXFCHpasmOIlEctSwZdg8s92xNwQo1cugrmKQRmu76bhn7ItqgiYru9rCcTvRq0Ru9lqvRMg2exGwMAmcbtQeihuyoXtkcDZ0P6wLR71lcFH+YrUaF5YmFsPag2H8x4jyKFQNPlvJcIu9DJiUli5b0C79cG6KcI4EGgDQobBBGB21AGhJN3HaEEPb31NjAo/4C8Nv1ONmbxfPhDt1NDSynYDokKJYaUFyrOv7YaJO4nUjOMizBTi8e7YToz1D/sif493t4+fSn23HdgpSsTy5yQXW5NTGiu5kYLYlkBtvVBYkSVcJvQXe6UOD/I6rLH8XoEtURTJl3pvT9QB/GPKivjUYxemJYM+iIteB6pUnu0UPrfwPjt/jdWp9cvkgAM5y1PNcoWO/VRWkiWpdsN5IQBDUaIM747zoUtiRGQhidqLq+BNncCi9hkiLQVYS5GxtKXuyiC0p8TDlilobdF0engcIJhZgDpBQY8v1saFzP6/eIKy7GRbQzMXMqPvEbHIANckYIc4NfpfxwT+7kxnkB4wO6KExHwzTrfvwDhDhOzDRON054rEcNuAUaVvbBzsGiOw1s5BoNJ3gC3BxaCDMO//LbQ7fEbiDNRgGX90kHm8OTyGqV8LjRMfds5BeGSp/aTdyHRRp1vtaqYR7CHGJZTiRc8qW7HRbtbr/3cuiUUrrK9hIIth1LDj67LoYn2jiQ66zGcC4n6aGFzP7RNP92SXt5bRt4EMnxs5kOqz3b4X/Pt2JyRyx62AljAvGjpr9CimdEf6yY1rZcSQ5hyvnfG2c5oi794Nnp/Z+5e/fnZz550wyw5ojYTZDDJXhBn0Ed+Z504kMeDQ5VH7mtvWSZjurwms5ye4KJfDU/65g8fhtVtWQLVpCyibwK8L5HPINxlVKAUkgy69B0i0YyZy0sDhR/H43wT5a3xWg7+Q2rFXwLASQZiXAolRomQ75iQwMT8LaSl3AwhWnLYx8MPZ7JUSVlow4uP+mVpmA3ydRfJdTsuGHB3iR68MOuRMI0VK44qdaSHqkqtn1QCy0GHmfnX/Vl8sgaRF9+CAc912NN/u5/xT8XfHhweN/48IH1N+FD/RZnlts18d7icCyyP91ToQmkd02Du6+awgV1TLldYJY2+G8+OWxi7+JJ312FCSxutkVMsTue4vKbEoZf3qacM/ACzol8rNsy30QeJ0GpKwtlCm2Bv/6xbjXqZ1AuOtdks2t8Xtwes32Pw8BHlLrQjBLRJmG55/mBlVYpEt2QwZBanclimxondzc0YuQr1RAeD7ZJN6ekm4EgjdS4IC6I9kRsPJgsrLy/0gP1egi0SMAfms/6WFkFj0cnvy0Sp/mr/kLfumFI4LBxWuvZFUnwSHHlD+hZ8d0feAF4kGksKAOj5FtP7KHLlt0cYZQJehszct+PrmxJ2ajcqLUYt/0o6sTDlwsvslbcyfRPcBNYnpeLYndTkPeX+uh9XE9FBny0elphe2Pg1g94XyTggfHyT3cvrvAWT5Ass1ng+ZKOpmW7VybyIIfOl7w0e/zYT6uktl3qHh5vNtRXA2JQ2frC0ViYfj5lP7wRYx2pBDYvK1bRS3aPnmuChwyMy7r7R1Yh8bnCszwuV37fHBCS6BrsW2EOkmkL1N0qMZadtALp60HZupBcyVJ56fZ/D9PJ91kInocoN3aK0QvB5U31kRkKPJRz0l0wwc90H0KF7rODJBaBnkYmxg8k6H7HwP458elxewoP5rh+5ECNMbj1qA69WRURpNbfneorZ2c0h2BRzEJSnCUXde527LfrqrhdZGKuXJ1VoEzMtYro7i2Rh0YoKVjM0zzmirkfS3t+Jo90eopwrq4HZSBdpAOxEj+Cqp6xH4McaTsGJTLsgkmDtkoH7zLqnA/3nfFPac23YMRqUzAYZX2aVn1RZCAP/fdoXLe07CrlE0D18CcrD4j3FafRQdQCT9m2UHXv/jX05nj9WNO4t7gtwrzHen0hLPoiDNKsFIIZ0WSQOIYyxa+scLLiWeOTEymGvu555FLhiaU7rQ7Et4GL/vxidbiAuBeqdRHa1/hkl9RkEiUxaq9E7AAzMJ7l/jmyqCIOERUJOzB+edu0KyTNjYfdPlWgePZMBv5VQeoePd9yKbrKdHRba25wBlfdsVoqFoNIxnsAJBrNe8qDlGveGr76Uqo0S8eB6r+3eC63+S9VJUBEverBOphzLvfDBP9cl+USKzOn9iOvX0zalHTeHvPCJdwNwu4u8rnKfpFmGeVAnvQE9xzUu53yDd9XLdvXTtMjmrOuZt0+xA58Q06h42+Ue7xNdL13tX/A8Nu8Gye6bt0H3Y0jCAjcNS+uhE2ut2KzFGDbfiG5O8Nk4+CuNvvkMm4eKi6e+8t/1+D+pXPRA+Vl5vWfN614fxKI34yi+izDynX11HBi0go62k2QQtXhKdIWXzSjVNT4lfRggqaTVzn1OUWxmqBcSD3PMgLuNNbfJeA8P7lxjv3tarDjhAxu+Y+9eSH9fCbgVP0ImtELDPhKB40VH3BGu/Nel7vLNYSKiITJCV+beWZ6Fi/0AywX8e9r+rt5+yh6tn7PfY81wT+086ZaA3I16Ns1uJMxvkc8s1t/mjO1gWBKpd/djaaTWME2bFGWSNrdrr72WxA6BQLo/4gPVsMEDxsC6SbTiNG58gyHtS8lrK/UDKss8oSkzD0zPkMhF3Wgy1/9OOEyj7XOrLRR4wIrRWER9W2N2CfGrO+h6f1y3+Za4zvOf4JE00E15UzxWCjzhfPpLkyfAsnVsr7Txmg6KtnfRBBsuC1jrHqraqnEfRSxRECwD+XBQfwe3uvK4Lj/bptfoQwejui3MFczXl18tztjeI2+Lw5mW6a4+lRk7ytf9beWVcnQgh1+NUhkJjI9KBNQcH+xwHrs4SG3KEXDAxEnL5r7wsYe4Kd9hKO6vdcSPYqG389ZhZnO0IXr8DtnKnZnkf3Zl9hEKSMCEuJOQVrZnOJQIoYenThB40Au8gEZp1tyt4wg0B+AJKKQeuUVZJRBKRQL0tyUyp2Lb71CV4uRpQzhx4P8Gj+DWGI4Eiwx0A46rDa7vaMOI3npTizbZy3GS3jZpOXopKvNZBn8x7k0CsF6pX7marKWbHWEInYaeynGvGDARVjyOFq3e8yjEMHvuDHWnZ9ZcR8dqXbVOxAypbH3F1omyoK5OVAfpaZfhyp4awz6MRwQjvpH+oUzorCiSC70k7gAnZmpDZMg8jvAwCrIMR3QYA4elaYWGazBHUf+uThW6PQRWOtAoFUvuDFABQgbe4ANpssf7pz6kFPWub8VeCZGDCwL61UUZMucK78hPB7hiz5E8Dzrvj9NCySmtCg//Y5//ofCxpZgNeeqrFMcsGbc7DkyN+XxHFtiJBJWb42e8Y00B580JkXT/gF4hw/P2amdveLKAF/L8MGYgP1xqyqiLlrPO85KkwHremKQ34sEFxqipTa7iG6XRK4xz7pH+9VkHpBpcl8+D3le10pfp+05nA8xfNzsQ3OnKPHcArRvNrUoVu2LlaouM+YGqTd5INv0Yjv7N/O+9w3vyLUMzEdxAq5CN7Kg8krOsecE5kLY4mUZmArLcU4IE41vhK40jooa23AOKNwpMuHV49lvG721MOIQ+8ajhHDrjinwvErQm6MjzKvlx15QIAk5Typix61Vcl65e4gV9w0v/9xb/CGZQKmgUrd7yWg2zsFdhHa7XJcdSfSg73nhCMxUBA3uaTE0s7vxU/SZ0NnkZ303c8rY88r5uin7lx5idBHc/ndaT04iKzLGf6I+eAjzaM/OElnWwR9TKQFCDKTduxkNP7m1/oBdyEnhhojNYb+wPTs7X8vsI2KiRYNfGh8wc63sT+hLKSi+2ZgBwKIDbI6jY205ZF8UDOQ9zQl0w6iWNpIO+MPwWXuJ3D/gOTmOru9ArR82aCjaDAviQls2FOe2nuKquvqR5nG7Jor2I6G122/9w4jSUJcDyvzWUaoUHvK196XZ06XbFDw+q8E+929NAV4NbuUv4X/APcuijAE2q0yl3CTa425yo8rtNZcppfQQUue9k3ov6vzX18sL+3uTYK5vv9vIy8q5NcrTiKYa+lbHfZzxfKyOOXPINqlJ9aACsBF9A/rztceYPGk1cLUOdOdDS++8iUDgOT8YZ8d13Bds+p5Kaa6CazsJbssSihwlnKtVFVRUjXFgXiIuq1LEAn6PeXDlvX6dlKQSCEHQXrX5BlKk6Gu2wyzQc7bXj33P269guIZP4NrJ+Juxc0Qn8fznvrbKcLNW31jW9EsQ0qnlEt2bC+UCzIYtbnuETGf1bq+FqvzT9H8jMvg+tn+POz7aZ/6lEDE7voiCXQ3UFz3xcrHHRBIkIfqB2at5uf8t2ck1n4qCKm3UNLgRd+g9NY/GP8rLQaI/tIcitamARGZ7T4mYilAiyE8PKQXnQ6pncatO7Ia9P9Yj873PFwdrRH46BJ3+vHm8Sw99hWUjZWYdMr9U2jOS6qQ8zMPS0uCdsZsNrxrRl2YOjAdHx+bgSxM/35XaOVgaU90nULvVkIu/ntNmGxa9rzt3FWJFi6I97d3o5nmKV6bJyraN9nEE8xe7JN7p0UEhQ409w2l0RTKIwAtgHYHWAivqYEUcYc+FfAWJ0UJcFNhaEcpqRnPtGvCmRJOfl75LLJ+S9YrpwNIxDullfefRNrJb8us5ZQB65w8oGEkCuOQ2MkGF6DTeCDN5SiiGgmO4scDSRudOol3voigq/inL+mxSUXXh7I44SFELijycC0hrHeZGipjzmi35BwCcvBwkcGawb4Smuwj+uaC3hHTrRlMZ+Bqf3fNQ3gdOOihJOv/m9clSDKIicIYi21epyIZZo3wLHoco7pyeq4l9zlJYz3Ri8nrDyAjut1B49yAGt6/X8I9+I3KeKbxL8u6b101YcoJJKS8QHHxqc5c6XvXU95IkH1go2sdWtbkUmRAWvmHScdZROBAYe7nKFADo6yRDoC/VZSJu++8Z7HN2vf43GZWGmN94SFZZGu6AXcXhz2QDcJiTX/xwHVhey8+eGLcafzhaP5ChRfoD83lLTOX2P0teqeupycjoQNxCxV3+uz4g3t6HJkRYOs+HNSpWXmg6Br91vPCttgRLfQ7gs8s42jhboVeckTO2OG9HysE1GW84tBHOn92DyGC5SD/8+85BPPI/7w7ohNhzBtc7J/M2xxmz3X8dI3iaz4jkz8LBBnuKdmTofMb/eEovYwnEBasBTmmDem52lPILwM+TgjYE05N2Wq7m4zStQZTK0L1u6PCnaR/Khgii4sShOj0qJVhAPEso6dpRv/uMJLXJnvc4Cn2MDjgf/d77BHswjIyUNznBz9/FCUi1waXvRQfKTibRH+lZ/0DObi6k6+zdxnzJlOFNz19cjd3G2fxvI/VHjL4EwfXsYd6ss/F76y4SaKmsb6OIcWEbRMSGdbvbUvauiABO359f4nxyQxO2no2kVvks4/f4afJsYwX1tSNeGafCVsMkO05jVhQyRKINWaPKTRuWx9Rb4zdXlOLjqF3ALM9KF7dQXVgo347ItF8L32NWG6zmZW5dZcA7yq7MXvelmktu3as5WDvceK991gpv4VXMOI+MG+fFtD0+b0bHb85AQ1+HlENAxjxM/gjhGkDzvmWNsCKiJH+g1X0r9WN06i/ntTdu4P/wT0vnw3Leh+/K1b/K5e86m7/m0+DUbGYf/V+txF7TgY5cuOcp9u6NllKdGCtOMLcnlgAhNgx8+Hi40LEIbSol75gAPSY6/0EvZPHaBVZLDw/GfgI5+qo4cyptB7BXe3c6gSatWmBQDPYOgC8t4sVvRJdzAZHOMcgoBOso1oP5CPai8KGny4lXlFq5I67J7tjogsnTE29ImI/DbtEHM301xdRK4Kt2JhLZ/MkCSb6PzCSUC9dRRqwShqaf0L2gWMVdrWiSEdm1c4N03OjrmEEIY5Ps8GueOCvzr9aMcY/85Gzojn4SNKRq5z8+5HlOdwr+FImGWGELBNWTamw414bMeEds5yBHwL07nIs+i7AzHZIrAJvKnCG0SEihbRke0lbW+KZS5GBNrlIRkeWqeXr4OBqNhoqnh81oELpcMw/OMMyp76k+z7KTYBWwq1gjmAdJidQHwC+zIvxRvYF8DnZH1KTav3kJU5ZohgCVLGL86F48TE+sWQtGAAjgzJrpqD+XlrMQ8cdgCxngX/IkRRbwdl6pThDzIHQFSYreRgvUN3NXuS+igwkTAXu4ka8zDCEe160OBkca4Ook3vwC4F6LxMy8zjKOL1C3yr47Qag+sdYu1fgp3MAq+p0f4y1by2x/7Z6rRrqM6dSN5kcXaT+Nv7xoA4RNX5+N3Pja8I44MfhVABBECMZsDyMNYBpGzMEv0xgxaSKgdtQUevLksucqnm7zxdGrhbvPZWPGyzVwBxEDHbXxwslppBKkX4rUmfqmwErF2VZppTF70ddLsrcqIfo1ZUDycpISPu+G3/hE53GVzgAXLI5sJgr7s1xpOt3k3kEC1p341IKLK/0v0wQD63szRna+w5BNLr+iV2G2MKn0PuXrinHcG3Bt1h2puqsOfzOzARKypWRbxzTs2U7UyMrJ3iIBvBP3CmN9WanV2KZVTziCM5PGjBCmVqFNMa79LGf7GnE8lJ5Z7drZE899za6I/OrBSN+RMxocsczyjG5XQtBeWBv5T7ulXwbKsIhFCjINklP/u5Gktg7m1oBM7O/mQQESX3NHgJ9A3OpAjiUTT0ZQVjdzqMrEZY4+loT/TOi0I8Dye4BM07kh0YJv0Z2eMOTnxIL4i/Pf/F2ukb20/denvAwIX1gfptiDCcxfAj13FTCgeV7jFxa74b/vfzqfn6WAC4jeVEUIZRaOyRZNpoNuHgPpFC44j35xXPWTIN/PjOq7VLHeZGO6C8nNZyiFP9XapBoRh4JiaGcDIiIkR3MKW06oqnZC7CRPGasWxdxQJqRgWEi9pi6mZfPCQ/dslnptNr9uhzWAuRmtA+67b5cJssBEDTa6DXbfZrBahxWa11P8wiDAwu0QHVtAaaT35qmL90q6toxAJWTtoG8hg3o+Uoj7UHPUa9EqJ1Mc1y6Z7vqUn/h0yE6zjpMFtYhgsxHs/Fh8CeJBqZ235d2kYCH3xloVCT+8E4GI/jIbBxw6zSb3snPMlMA4pdefbehw7ra9WSByz2t5TNsSuGGMONUV9t7opFTRr6B9wHdAr5BcYFJRrynuh+Ri3uiWZCLt6AzuoEVj+DahlH8BqHeN5aAB76GtFABH9CIcI01uY9ciONjV4FmaS+n49sa3xYXJFZsQZMumuljwWHiEEnzpCGQh9nEmM5LnG6hWQl/CdlFsCevUUIRrBUCV+HnwRoOo/bB1EaOU2u1e6CeZKXFqHNGmCHXEvpacEu2MSxQlAH202P0wrTHQQG+9AC2aCC/YaZ0FDS1/6m83bFaEVnCiz3sWl5lRAgowYo2FoJzv5EpDrprz56ioSVSUXCSAWCmTP0ov89Lo/29LN/B6vs6yjMp4v4jtlACHs+exx8fwLqRW0k5AZgatcU1Um+9P6dxnRZfazPiPmtnytX4aNQozGci3Ui//InMEy07hf8cy6lvQADwAFQezzs5hZgHErJ42uW0gw8tt4kMENjs/npiBiSrdmekwiUGEaOBsTncLYxZX6vdRC0w5jfMH3wiNM6zq2sJcU4iv0IGXbXYGKVLZ+movact3TfL8s/TlHuNbILyoH61EmkzRJk/v2dE97aV7zV71hxHbJbne+4pAP7gzsL4I3UWE/BtyoMbhcXNhDQfe0cIrsSRN4XUWAmLz42wE5+HjXwoHA8RMJ3Qj3sLM0SgKSMhMWzNDE+Kni6YvlFfUlDP0t34/0CmKDrbemr3QMzE4bCsM/qECiCE7UkUimWBqfrqkYJicIuShtogq6kqjKhOSPyvoZXBVZtLImsxWIIUala1qkqbm3lJKA4v5ytUlv63H2v2wjybeeMvWl4elBB7x6wTPuMTcJGGjWNh+YKpz8OvoD+c6r3NM5vUnE34SVvkyAajx6a1gtkng8j+9R02oUsbfBTamkaWRMDDwC/3SYJJ1KrytG59OkeV80ZOQR9lmfKK2HZqyaD/MmqlP5+u08r0/3vzxF5S8oYqh3pJHOUcBWwC1Sa0DGy87Ws6oICRpXrpzTNwm3NtntPa44VZXOFK8velHnstddSs08xjz8Ojen7Q5GZGEH9gIlIT13KnwxHvNMwxQZRHoesNODcBjRF1ZoVMIdnlVzPPvPFniunF3mvjbC/vfjqAqshzhuYgyXWilSdjD0umFE8h7NgZNgXdSFtjGmdq2wQtcl7jPkgKqhK0UDL0AKLfcl4WC2bbhdgSInI++r/yvjaZY5UMwv+NZTlyzsyN+glZEtlGZWJ6HRkIp8iZ6GIwVUdf2UjPBq0hwMykjOaI1p9dieqKDe3auQ55891KPC3YXgYraSGO+oWYTeuKZ188gK2mHHtFrU7SkGPa9bBu5RxnF+4ErZDEoOUVZXPrHpHFrOnJn09NUPaJavP4JSAkkWgDuCI2kRKvN0mdZGGxrBMLt4+6qdu0Uy0wF5kNHH6DFeOr1b9jY3NVOq75iy8Z2buSFLzm0dPfQJTxWRk8+XeZiNir/9Ll4AYjb3PCkRPMOJzKYyReefxciGm1RlDB8k1/vVydWz6ce8Et7cSn8uzy9EJ8pr0sGejWmBIdzR5hma55yqRiSCnZRHjBxyJMOvGW4iTeSCU3lvNierH3BTFMJgYEMfmAeYZpB0s/1X8GlzZ5UYxpzJKLiMni6YqBKt7klZNLrSUkxpY3lagkl8LE5TIIsd/eRZy26NKt+hr0O//gBwrmSUubOB9NuiwAdFKYs+tGEp9DPwAjoRr1Pm0Ew8Hbg8cWsmE62M2VN6LA6TfW0fLBo191+ma1E2Eu/vhHNY+21xGd5AYHgkBsJB9b1jkaFIZtWYgHgFaHTChiwb1VwvB0/Br8GkO9Hx4SJcvrGF7/l7hZ3XYsPEouB5QYB0UjSsLnssQnqvlObjxzBSqXSMpY4ICqpjSuANtI6syRom8+Afy9o6TmLKTn99bh7qjXHgOnJ9DUWZ8krEt0cbft5KtTfnYHXE7mPbi7jA04Phf6mQEEk4XD7xGFfU5ATr+1wb2Ni6bu1oiz5YalEHRe1/Ri76Ke6gBqOR1DjIyoZcp6vS3FrlmcPhk9vWJJibaanwlmrIps1+PswhCzNuwim/wVD4maslsz5tw4UTg95Vjeiy6AlbFFNEXm9pFqKQdetMzjBK8vK6aixZ5mIXMos2ikHVkDS7RawVOL/QhcX0imXZMgT+/Op1YD6BXvDSjWQn1A9egW9yTI0UfPEQ8B14emKbwSEWI3sMoIEnQQI4sOxk/1aBpnAs5rK8s9kMjJT4SomMslgPoku0XqHbsVTb+xa+RJBMo165aTMnwdsqUPTgxNtYvs5LqLFgF1nKK2P2YwPeMKhqyYBw3x73SsXW+tQKnSua3JoBiw7XWk7zkFf9luEYcuYsFOKxbhtkzM/Sjznnpo9REjENnsACmI04cUBc36kBGmLlAdMKfHScme72CDLNc44i1MGxuQjywa9FhcNtYLZ54D4u/3VLxU7eEi6TZhOjR53FFyulU8Qwuy6BdPW7SvObFntrXoyJ5TO7wW792EdpsDewKjfSxgDsRgji1/3i5Cgh3dvUbPCBHgAlAyG3gi1Eb7OaLFxtM4AqTGMgQBmuLwPNaicKsrTFN48BMNgKwoq/mD8AnH5huuPRQhk9HYtvn9ohQOsxkjfI9qQ9IaAhje61ayRUajLNpX8GjkIaZSzQ8Bp+7lleVbMJ+q6ky/9oxw7yxXUMso2mY+W85ONDt3lzDpxhy7NX5M38LCYHZfC41WWmloBxyD69DsQILX0nutO/QKtoUdymz8U4HJDIXZHxo7NU8iy54pH5kfMBxYRhzMfINj9pmrrYpeakLLi6AX2COKqVMqLPRmFM3BXsBYrcnOWKf2uu2uByTMwlk7jlAHNnA55tDqUQq1qmnC3lFsblIPP7V3GfmQUOi2gMiWHZPxE7XgYbk/y+UPctgh/Fiynu6Qm7qLZ3i8PHHdYt4xWzckRrJfMp7BqXHp/T79y+Nc/8VVodgpbz87dcQr5FAFHLwtbGNt2CfkvlRoR3xyth8RCNG87g/avOS2qpkDkYGZ7PpiFkHfrKIj/tL3EbrPS/UKtbSO0T2xpBBZhK8UhBIh8bTAQD2c+pccPo2JC+957NmGOrD2M0dKgcLWSheglUKlfGyWteDjAsn7HrTlbZxY3SJrqJOY7A4jeuw3JswtjpKBHVtfXFdW39BgukY2B0hU1JqSa4qzESdfU3Rus0PeLweGII4+n8tgXvTR5b4CbqMJ7hWfrGZo8nKsnIVvg+HWauqv7LuN5Wd0AYl/+8PICIh0MaOkgopUa2HOFYbaEX3wnikpKrqoIQlZjfZIMvsRqe/hnPS6ZEWKCmkyzaCMZGIIHGNZ2/1/zogWxrKyZNrSCEmzr0S1pU/JSTnNo8bBBNWv8IN6dJq9T9P8wo6n/M94L59QTwXOp0ljvi89r/hEiHT4leFKVGgF/hR1X/6u2yCeahxd4cTpZ4g00mFXZnDazrycCCUSWMDBFT520lSPRB26zNqucHE+sVL2QB6KrXytbWZQnrdrXusobdPQTwW2QP9u6oGIRlJoaMMzEriXXR0/gQw9l+fqk+LFsyQUZHaPJ6H+cZAA6v/d41MyPzXxvi/iYj+8HxrgE5yp7pe/h6e++Lpf/zMuT+mnskN6Oqy983/Kn/STbjplMxyd79N46mw/Ek4d57v3pw7z7e7U7jx9O+puDqtk8pI+0lV0+aN6VWrNaakNT0od8QtxHR+P96YeyDzuBCAAZqL2pcmOHON4CId+BPIhnLcOxS8ljl9V1IJogVXtt4Gtyzlek6IsiiXbqTvRHsOauAPKCC3v3iX/xKpVzlbv9lywj/YliM1sCf1H7GDzdCJ8fVGhU7ykXFNBj6Q+Laoueob83Og1JGf5aOhfkcBd68fY6N+cgGFGiZo/1cBsQwUKNW1ANSvyzWA7dvN5Fhj5cNSq73NvPys9Q8ky6bg2axojiAj7e5nTg4Z9492FrjZy06kFt/ougs9nxnXq3Sk80fsDF/GIFI5XzzDxD7guTt3k3AmrYkiRBOaW03FvAGSNYcSWiUwXInyCHgjQ2X9i9sKXyBoPE8pqWxV9jR3x+Vbg2ZPfPpq0P6m04KxLgee6tARZg0jc66Alz78k2ZBlHXjsMAtOsD7j1wrV7yA/IYDpGC/qX1NuLrFrDIiwPPDMUs7AzGozNZielhyOMFt+uF0YG/r8qhwWOIFdTgheDR4IGhLR2F95I8+BKx8Q5LA0ZXIT3GI3+hzqQiOA0muUdzfW9Jdel9ThPeS9gZeRkalJXaJ2HGeda6OXynjpb1DoFlpX7SUARqN/yZeS9DpBo637GCpywZNDNMNF1St/F1jhxcMb6f90/mMnMlgj9hCfcjtVbWUYb1gfkKgb3PCzmRsk5np1dNruFXUkbTXSO/3XlmgI+FqIT9TGAUykdYVC14itlLDMvIYdQq1SexCvS0TIkFQmtCkkKDkCuYxRb1cleZecjdsTNLp/sxdxhgYKcDIO6LxAPqtiw5aYyLoEIYb8MfWHdUSSjW1JLclw5I+QiD6Q99A1EHEle/wiYoIs1rpV27OghIgSc3lVnJ/wSvdjSJhFxKIbrzdTFd9r9eJPwQ3w7FX+5OQX7GKjxoHI2Me/AvdT4MYnZ3INXN71ovqUUAsO5IRXioCREqeIHjEXFGIGrhXgmvxpKQVmYk7XyYFUmwN35xUj4IqkdDOrscJiNiJ0VbtWvoSbXuuYZjq+5keRnqcskTa2tMyY61yHn0oLeusBOfhhHUShhz1aRhbIXUTH8YrKxq4BuGqJTgqPXcLiqLRtWllsY3lRxleeAaRuruPl46uqeyE4ACs/WfN+Pjn2HV8IbFRXZ8LHcs8cHUiFr5MWvt4SPwnU1KG9POn5IC9gz3KoMtcrpjTmxTc9yDCUPDf7he/Aw1BaYk4aJ4lxH+rITERq26Evr9JlqNTqrxhWwgnCnCGJ6Ecz9LytHDt7ZsBUpBk1C1w/hp1eHuzvT/NcFZclXLnHQnXq5ug9o4CjdVVO4BByNXPWUPHZG/KoSZpGTrGiMco8y+TV30rreZG5I+EIQ+3WRRxfsEmHuLH4P+EHCDylpLgOuFLCnI06rhQyuzF0gagHtSLHLk9Ign8TYtoTAHAQ4g7bsUVaItiPW5Y0GNd+YS7ITGDalsVV/t1zBMBCWRr0X0IOs4iKxOZnzYWitGLAOWLcSAbbrBMw9Dodcp1ZsRBrOYubD1PV5j6goz+89CH5/vhou2ClxrKjI/iZ6S26vIq1SYOjnCtAoh55sQdp6Mv1xSxMl4yfg8A8rSuNy2LASPurx0TbSXLAuWtTbJED4aK54YV30DQns6LFBs+AqRjy6q5iHdbL+cGKxnAq5tiQhMAPf9kZ+6PXIIoAB1tDhv43YQnfBirsvKgPLH45EM1+4X4kdwu5chOgi8YfEoKXycdIZbsSflpy+pc2cZQaCxMp3E620xS3vJN8jYVP3JW5Wv+Kmzlx+TK6srNy5REcIFWmsCI5KkzgIDXJqmXJPDoqoLS87GwfEWyFlMCUiBfRL3bvbBkZuvTtz/aQDziLI8aCv4YuZyscMv2JiOKLwVo+WDEdnjyzX0z5+8pKygYAqLRsj4oFeAn5sJKTuWW7DqQQkO3BfVgj0sw8tfTOFvHlT23u9dMyHU51xO9/OHl3zY/e8xNfTDSvM36/317YK/VzbpJDLEvsSOfC24quT/wSJ3Z0YKu+q6wJHvgYB6PPescUZsO0Rc9fPvOe2it17XxH5yCi+GH1G5sSW/gSMLt+s5ypd+/baa4L12LOnZdY/avXw0i8UG4sdfaVPS9V3KPIt5BHDRHe/fvPRxvww/OLcP5ZzE+8qvjlgOMwF7LdmZGZzOHsmGqysyfDY7gARm2F70Q6tdpq9686SD3VgfXuX/NDZ3gP5fev2lyHxDWuDHG2c5Ht06Oxq7LgrRFKPesS1ZTskaGvQlTbG/Ex9W20GMR5xPlQ7jjoWOXksl/3/g0GbfDEl6QhHJPRlMH4VtGnkOi7UJoEQ2S9FFC5hopC4xwsqH/oZTz/bLSN9rXx5jJYl0yQNA6nk/Zm+Xrljq7t4GwRJpZtdYa1gOVMluurkYkM2Vb4ZNoL2yqftGTuqSqoOVGdYFOtt5HZZeLw4cpPHJ/TdZ5gxs12f2NzZp0e4GHHAfPxqjZ6lju0Td89WlmGLwfCahrx9zBgbF9ANfoewrR+GPO9dHMP3EcQPy/RjUX9AH4m2xAmKex0Uq3gvxtpxYVr4P16Tc3wZqpKe/lXMG+/9AmeeeJfLyI4BNNx7C1Lpm1ts/HOX8PL7ox/4hsZN1VhAaW6Sl+MyOubZET8RZ6kYS85nx66SDe2mYPVglCd8sTVBNJ7EvxPAeIL1yD6pKhA1C3glnojCryCDaPwDhynxAG5YiAni0wG+CyCOWEEA32dt5rbv3/9mO29VbMnVK5y3Hlj05QQ+wEG/ASGfiCUus27OBa/GWPndbfs1o+lkqvlXIABcK/47tz0mNR97Bqo6XBGPPyTzXnXvizrtpa0VPGHmDjZez/d/zH803//U1GnqWWfRXznFSkOsRyYQh4m0LbRaazXRTVrUxSl0Hqq2B1X+ck13nFBqZ29cBs+p9Ap1zXZM7Js6J9lYDHaG4tD1I3GFzMcNW1gMRSGchLB2AJs3rG4JQpPjinnVTh7OjoG9T+7D7PgZu45C8+Zep7Rq60HUe0tiWHLYtb+TlrYBzH1WlbPi3dPNd2HCc/mj+dYIG4Z60n22j0cA13MoB1q9y96SkLc7B5RUnHMAfcnUUKosZNlrh5HJTXyGDNP8iDHSLxtHxtvzCSxerMc1Ob/jG0XMjNfiqFb/FMj5+gtG5srbBnPs/eU/pz4qzbsWY/RNKxf31wMyE5+z+jjHE2hNdN920VOJvh90mOSrm+AfblstvV4NUDD867yLm3g3bqjordnbrnuJ47LRxJ53rK+9uP437PEffZEs2xSnAc/NsziYUYgr4VOm8WYGTOw+Qb8lDm06Zjlw+4vow0gx43bSLyISL3JvPU0ZtfeZM66EXDVm8PXtW7Gc/Wvizv5mZdxsX7LNyPzdN6Xw3mF1tUPP/mkmbGe4xlXI9lOPG3/VnCJ/A/quW8KMYGGqHXptWor5heSWiJ3JjZb9PHKweH0bDHUnOqs7F2BiW2XJMnzr8HeB04vdtG7wsWIVpqucnYGzyDQ9VFIaIil3iLQXsrnar+Ez+sR3pBoTlUhkN7xm1QOn2rwYNAynUdAIKbpIbVBJ43KUefkBuxpXI/TcfBrcNuO4q+ULhAXu3EP8Vn9zBUR0pbnymTUFJ9rQbG/fcBZ5VnqigyWLowXgh95bgGJX6opvjhfxLMxoLBZwJYvHEFkskHR/6eIv/fOPHCo5WnvV2qR0aS1iTi32HxuZwcx8C0C2PHlNNvMdnUJytuo/BzuvdHc4f1LOzt4o4UHCB6UwJLgPi+3t0Fs3z2GGs5mSTo4NveAvEIPQfCPK2PdkfsZtN/Ahk/gi2wevvCBGTK/A+6rvE+hdBQVGtUxG8MccZyX/MoN6PwJn9H91GHgBaWPvbintbcfam8/1N62rpptQT6Ceeg1uZojP+nsvTniBeJ3BF+cSmQ+1xUM3773drGxKB7QsNabupsFG4w6LXDEljeHePQ5SeG1IrRlhKvZcZedDedyXisy44Jm4hlAfSkfQTkuP8NAa3C2GPJYBURydRbPz+tZsQpcg4JTu8BL9m8/w28ahji5PwCfaxJsWN2Cj94rEORYCFEAdLoIskE/IYR27rQahGWQkpFwqgnIweLbFr+fJa8QNdKq2BBlXwx8Q0vHsrFNIiZ0U56Mn70YtKKwYy1nN2Cw7z3SLiMLnC5EjCi+Im5g66wQTLdWuTKj0dmw9CeeH+tZ3IZJYnefwyefX4y0TqgTrfD8CTM5DU51gkld0yqo12JlF+nZOfdS4un/x/MWU80C5CQOIUh9algbphuF2IpGuksBh8Xx5Meyvx/W4nRtGK/m/xXRzaZuikzKfz5cO7pzGEJsgnRk0nUOLkHEO+uOB+mdgZ8JPjej/rvNWbdwLvuL0ur+M8G1BGAfd/o8k/kMxvsafuNBKbxmydZKX6mY8eC06flzNzPZ7MbzZzeUAApvhC71zrY4yr3oVoGtz7x08VdxXQNt+J1IVlWyQYlcZ7EcKeoLTQ9gsPD16Hlz1zO72bXnLWK9aO+D8ZPkoHfpcerz12nPy+ZeZ6azVy9bxHWx2UcPxSAZ+935ONW+TWfebm4583629HZzyqd59sQuaWNi/zOYtNkRGtOzzQCp5U3nvs48Zl+9acWrZdh1USiigi83D9OrlTCKeCXJpo1l8eN7+r/cZDsY5BIZQZLWwedzf4JjP95qznMeAsmqJZJPo6t4MElehwOxbr/PpYW6x0643Lj8+4anLhe+LO3qqmVMz/ki/FcOnF1Br/VYicGADlrnr9b5/oa20Cp/t6qis5ZkwrFKs0DuWw2mNLDsgbYuGXcU4tA/eP25s5nZ7MzrP6WzxZK4/59k101M/njOf7SnoTzL1EgWxYA/C58YzFk9bz8SvQ2oWA7vxIlORgUwVZC3FXJExanqw2tasr5YDdaW1/P9dXmX+wzPZRk6dPcwbM32aNlCyCbCsErxdHlfSYXmp0F82fSmd5r7a+Zj9pd3mvNrD7EAlySNdNK4SyAv7Yfx6LwYeV+S3jeW92XnISHqvNlSFBLUInTO6THqfXjy7z/mlC5yp5r0XiLteA5Qr+v4rrCRlsNyp3R6fhL4AzKDkGve5udBXFPuWqVwLgKlq7XaEGi6NtbP32cuF/O/uyEcgD3qkPAaHCTsDPCkJpy+YI7QspWBesV9trBNQEpCJRbz/IAitOkI73dU0i+q+tg4LGs6JHxKYoW7lmINU4A16u79bdipYa/gawc90c9uDHvL8ztUyQ5BgYAVFg8c5NbWwjkUe/ePwraOJWuw5fplKspGTm80OUKKeDLPo43dnkx1t10YZpKNxLyJDURkW4p3yg8et85P9NeNcN3qFPqvs+m4UjTvgmoSlWDMe1q4N0zddS7P9XOjOWKMfNsxBuyMrvu+hanf+KOjwwXs4gW+voZfu6qVcv7PzV3ni3XhDb/IfGhh4GiP0sWpEpKth/n/HG4M61OAWhoETHToTihYByNAXaNY8wvtiM7tQrOnF9pdumcZmkE320YoUQrNQMIV2jKiY75/+rc3m3sws5898GbDDxKgSUQ7zxC4OfhtvsvnlYxbtbGUrf6/s/K9c53x9eFfr3D81qt8HT7dkaVFaxEuYHrqX/9/e3VGM/NvTxP1H8x1+eaHkHQlEdLULkqyh0zxZDzaVIQeGUHao36JDfXCIfnJ37cY66oSuJ1IShzp6DtyjE5hfW/Wh1SbqHdgGsq6ZYwUg123cyu6pHgShK4+QV2pDkYgMec3/791T4JZEoo0H84TbX0w1+9FZWwwfnBrbPHElQ6Zb/6O4kLWhdCO+a0liK72MFDTrrM/YRiQ1AySWTJiCuDH3g+hZLv0xTMyOHUuI7f27bY6+auZ0tNfzVers7+yV/Qk9rurl72vb3tf3yrWt6xkIBY0bGlFbq92xH1CagD53WMd6vkM7hvm/+Wc6ydFl3ItoTZe7XfxRS6Lnfn3QJrvMVcXw3v2mfTpY+9j7ou3ENP/oT9fe8aXV234lHGzaata9vWM71UNzd/NY/+J0CBLQZsHSSp4xVxrbt60mpZXgNKtL5BA73luELlR92zgPc8GFGcvhDEgu365F62RAWPZO9pIU1VZIFz+7dJ4mOtO81M0YQEUg8W+cmoSlTe8kSwXrnH1ixQsVUopW46zqi87lv9xCmSGQMgeYjSSdYJlzF8VWK1ykUek0QYBNvgsWYpZIMKGLZGtJ/gyurqsfTB63pFzT2ouRfk/TtixzZZ8lTbWxONb2JtS3kbv9eNMyfpHAGEzzVIujVt1RytX8+7pzeTZvt0sg8HX9tkPR5GjXSFdeoDu9JDVFFQ2m/ywSYNfkxX+2CxCG2OQv2l+WhX13CX0/kH6MbNC7lEyvw7k4X65Ppg7Xkby/94+7FKYg8RXmg9dl6jlysZU5/dr+HKQ5GfBm/FfF3ndWWLcSnstKCSGmX4+rZAzMzRXLDOX1rhr6va9IXRMc4lV8Rx6vXyuMTObNbx8j0adktdYO3Ezkf8BFrbMmGuxuf6DrMlZx7JdRa5Xz52bzixnU8+tTmOZ/wbx8thkY11V+6bt+jCMJzHl6Wx+enZ+Wz7WVj9Pxl358fbufl8N/9WNbR+fnl9eudcQk525PNz9g1Au6zYM6oW7YkHCXlT6TvB/guTzuTV4M3l1EbK5nOhJbiooC7yX31rX4G4zXNpNkogKhVrOFdpJfEoQfleq/clo6ZoTiQOsPRS7MZjX8z11aRiZrCjR4pswEGexBUDe/UJb5tXF5lJafTlxSc5f5oupdTU2WyFQA1kr0iu+YRn6WL6XXEY9kTSW1DnySnXiu5zYPw43u8uq+WrhUZFvC0pJwv8M3ewwvrqmpLF/gZHrWcZ0gnPq0nND4/injvJp7FcfTtoGG6OXbHy6Kqr6srzJMMg0X4vJFd7ByTrO3XYVnC/LaJFZ6j20rU1tb4kKvpJirpwvxfhaz/fk68r4VRSmK0sR82ItdCxLYsTBc23zSu1Sqhp3sS4VVvM95spcmsuXdEB2Exl5s7nTmdXsizdbeDpIl4h7Y0LWYGUUDIKtuzmHEdHuYwkNN8zwT+ZUyU4+jbEfwYUaSVHF4FT5yZjkkwYPLZu0NWYBMV1wVCQY4YQttdJn0pT1dGhtFLgjDkcEI2e37+GbpfxkH/YSxFmLY6GGc8ixJwCmmc6vyhHFNXJ6jOKwKVAaKzNTU/IA05ce1su54cxiNvSWC4YDO+9tNS11E45oaxYThhbqwNOpZvg5jBq1xJ5Cutftnp26XHdPCc+VkPoQDErEtcRXh9LWxNrir/u15mJ7oKY8U94ll0r0na096S8jzpbTp/xSj0XD6Ta3adDppbea68xEs463uqNOPLFbHkYszic+dQ5DvLq3OoD3JCxzMUaiPA22JpD9SdG3b4tdHcmjNrXntLvplbeYC2vYyp9N2ITeYg956bbpNma1Rst6c9lcNRY9oiLv9KJov0VGJ49Z+8EFZXaN4/tqgiYhK1DU6CuDR/K/dya0gaWQCRErEpxiDdMorhoRCpdbzOdXoa/CYL7gshtLWRrvGx+WPgFPik/Pjj91TqbxidSezcbF6adTZ7+fc1c9fWX68ejt+enHJrbip9bbtAWi2uizqxVL0L+yHrX7Lzd7evl0mg4cEmP421IJNV5eyo6Y0Yb6CQkfpzr9PAvsleiB+T4T5hPDGn+CdHUnDkvPSbKX0M+eCT3/B3n7ahjJQt3V6f3bOLeCjZMMcLlHmq7j4jTK+HlpsMw5lJaj9GuhgTkuQIf59wJXBrhxh8EtzC5Pi3RxDb1myr2gk8bxtZv5l+mwLPSmmzu39tGNvWYYfzdj40m30BrntxuviHukjSu8tq1OzZ/r8wB43AOkbsGyzLmR1N2SjvXZH+/PLh5OU1c1UqiLWqClJb/rxVbjVFNzXeN0vJTwuPZv6eOKzB8an+sLfv5TsDNv66q3W/w/b8IoXzOyfnnw/6GkOzFbFv08kX3Ix6SGLXj9fUC8/2BP4wWrEb56tlq7JLrB4u3brM6EyVB34NkMbCFx9N7yhxifgiRzffxIvOJYVbqnw2okYefjXfngrW7CI/1F79tcW9ShimvFWYXlfMsrfBrmnddiZP/MBqJBD1nQdsY/4NsbL5IvrCT0KhF4PYLGa9//g5ztQwEVP1d4rcKeOGIyjLY6Jvw70KYovtaiNTd1ijmJt7ZJBqaZVVLIlxS0rQzjnVoxG4M3bV9C8bs3V64jp/nbGu/czzrloQpw7Ne+ajJs1XPbel/G6cvG5ycUzy6mJ62wGdGdzwXXVpHnlmA6L8w80bd0BaC1tAzSr8IhQwAsKz21JOyfp+k0XIy1clrCqufBrH6g29Iy117R/wZns/ML5qssGdy2dO6fR8fDuQPtE89xxaJsyo1zSWJCx8rMghaMTfuc6inVs6GQrlE9WdsaofYcNzrEYrzyE3WjW1AsihnKbirDg2T/XvWzll9wIX+45Sxyfp0L4e10NqEd+kaHE3mxxVChZypR/rZPej4ce1L8VuTWYCAsvtDatsEhnJmiYmqfp/HMVAldZ2QNUQu1FUhHppi6IF+nG0+g0QN8s9Jm+OFKlcasZwWR2norFI/dc8ggqTR6Thavb+njFneQHdyDqrY13HQb9+EvHmaFohSyhrfKfQ6zYs7EoUX0/J+TAObXarSYHLdojlbeEZYZ60WPTIDxax6dUl1TJk2BSpJTJ4OT8hxS8W5B7ZksZAgtt0IYbXFCC1nLKFxUKtRI0cPzFPly1p+NSSJeMfmCdvojSvuwFltKhjXuyx26NVKmbljbapfMmtrToJnvyEqFitaWfHTNYlaK+L1CbslHzXUDaT0Xv2ZtbuseiCTAECM9TxhpMBczFBkvkDwORt/lnc4Wa4XUoni9gKWndrFE+G3fWtnpidZ+sgtr5vtpSqSdFNMczRrmutJsjSNKs3Mai2lG+FOlmZ89pZmMkCrNZugpzbifZsX1ufiBZHABXHOZil7PRjYpVLl0Fo77itG5IKL/RD514s7Hnh+bEWgh4qYae7Y5s9PrPBxLNy6pLWDDNVw+51+48QfV9tEJKqZqM1+rPxxOFnDb5+XPMA7bxEGzAmonnGEmOGmfFfFxPhtBHp/a1BMDo9dTyC67hmubYTgbg4hDX1ruUofiUd+oDR3J669q04biARC9YRovHslCLoO8vbH58kGFPIzD4hEVM8NWQt63H7/bl/gaTwj/ZrLCdzg1CHggYs6xvno3HYf0X+DIVJyLATpDILTCmRnSL4T+KQLU2rN16R19ds3dA+aRTzitWSay0WgIzpSU95Auhvms10VuiNkN8k5rx9yPdfhDYl6xJfqknedLgylsvYUeLlpkE9BHCtbiFyZMLzZ2m1KXr+glymctAYP4P/LcOwJ+YTXi3EaklZc341RGwPaS9Bt7H99gUV6RzSrQKjnhKK6TMcdrtv3NsYvI+nBhL0c0QJZNgtftq8uZkok4A0Bl8iDfrEHu6SUxcIdc9xq2sVnkV96MhtPCsOmZwcQ6TjiIFWW72NU786+1c8ycge5irIPxVkjoUivXWfOEaOQzlku+statd42XiAUN51C+rN2tTKVvRIRwJmhx5ztIcgI6JYmMpIX2xUxrk34CRIcRY59P7bN7qU2vsDShV2TUoHVKBY6I2g6/DUnkquckCsnaSm+sBo7MTiTy6vE1vavQs8gX0EkCvVJNgIyh9xg8wATBalT/vf6kyROVjQq6BikKxG+QaNFAkSL1+z45PH6gUSq+VhzSMsFUt7VdVzBuuD1BoIk1Qlhr09toSJrSQpcRJy9Wk2YzVKhBKJUVYM3UFJhm9QoEGZlf7Kd7nljKDJYV+wYmDpOlyuu9l3TwbchECo0Bsj+f134BLnrePKYQz9cxKsxtcUpg5KHxKnyPBmAhAH93iK7l4CMZ5r9sEKyC1dcO1c0AvD6VSIuHalGfh/WOx6aTM5D0dN6ve07XpgoCR9KwSpUN+GgW/mmQcgTONG7AAhXKRs3jrd7MzqpWIqw5NCm2TQxi+YGpGpEo+Rptz/VrFOfIlwijvuOVLwyV2qqNyaXAcjcHiSAC3DVGDxh2yHNVaeryVrKWL4RNaW6jPO0jq0620B/u28ab6VDoON3Gplv4PLLBlA4CR3B8/OGVOGMYWXdQLB3eCMeXcidDvLYUqFUXheCvyJIDjAtS+JwVjlqv39va/ER7eBv5jt/AT95ak3uedjiHz/UXG/8wYbcdKvS7dJTwuCTWaAcvU97HLX4/HQLr5taRZ4gaiO/Bgt9B0WipbYIG0yFtw6wWc1AA13bLFasmK4qI84dhG1uWs51EcrNXAJsZViPgB+fy2pvrqF6n5NQrxDCU4OpVVMltGnJUbOAl/H7TMOAj0+KBjQ14Q2Rpexp524phC9j7bxrQ9lujfUETE1Chi1LXwE6iTpQkj8tKhqAvpEM1sFsj20HaOhtfo1dptwdy7pUw4546PXAdZMz56NugokR+n87dsT42HVZZ4xRPZ0bl70yMTjP82KHXhpYMOLsREDEUmtuI0PaM/zXipjo8oonLuAwUl5algYp8vgkMVHmiaaPqTXBqZ6h+ziYZGiJ5I8RQTA7u5mywXfK+aIOTEskH2w79gkAwkyntexnaNrOdEWeWDzNIu4L5ZKdjxac189+XU0noKGOJyAzKPgJcv/Q82Z6D3Tmymth1aXvrU4dUmAKwhu4TMdGQ+btuWyCxFSC6DWm24Eggz5lPmczJ8laIBhp8GIoqFKTk7wnUSsei65hBnkHTW5v3HkZI90k1m81OkkJYX1F0noaicVC6KaBhmIvk9lfMzvKpCGeKb6BwQGg/W42XQvsIxEpxhcFXpRHNQodHVSiUrwSRCIIqRVTetidoK1loJEfK6jjgZLTiGB9ViDIAVU22YTmQ0jMpQA/yoUnnEwW8UuK/JnrxY96ePNLqLIrye/iOgmz/WmDUrPJexef4f5tIdf5Rsl5RiBQQQzyFW4/Rtscqxnl2NmM2PGLrgmMtVhl7u5uy5LqndeL836cy3TQJWwOwth1r5dgfhWL7pcjSr28x+VEFoxfSU++2/uQBnxawuCPugW7xenVpcEtKo6kxSlxGW9L6Yxj//C0+y6fyNPjk7fYq+zYvQ+zF4lGo2oEdY9DLr9wTmBm59DT7d23izMY1YQZrG5Sz+HFvMw71vGP69Q/lhWuLlDZ+/A5iGvb9zw92YjbAiaIeK/AE5K4BovyCd2FNuIT/hh0sKD7vcZHGLbxx1UTSwtKTq49YPsot0qxGfZIHRTEnWKP8s3vfdiKBE1zFDGvffveho6zx3DOeDcVDONG18KiDyUCwgcPKUI0gR77eP64Vs5JaJG4SlJ0kWGVNbuF4myTatXr7PqXy0Y0Km7mpiF2X30tY87mEDDL4KiLQPkaBz4xmaiwkCX3XcJW6rCfAkufJgOCn2AoahtcBiUT76IYvaXBtgZiVRF9oXDgzsSWmSwjIl1WxaASj2vHVVdxfvYTQEZ38PHSksJxVkO8UZx9OsrFyjtHHM0Pe1D0ZeHwkrIhSRHGWAYBgY9BMIYQCkg9dUlrnGe2p3qftrjDy5QhC3G0CikEp2KwE+P1KwuegspqDZm338/EsYdEQR76qJKe3pfPJuN1Ku0Nvin1e43U3e+B6Hfx4cQl0av3NKaxIzS6y40gKJS9wSDRS4HbiAXV0hsowisQjBHRkYAZwCLlsQ/l54UTJioCwyAItRaG2tr/fGf1sSUCfwtYYk6yMeUrgbHfwgc6ASAtQIDUITLoixqVjGZCoHnVd07O6xBd1cqhmniTgWe5zKGBOTp9ReVEe7oOj+Jsw2yjgsfWwXSJHcmiAHwtVhykz5o8aRBg+3FUHOc/6js/lzI/L0RAi779v0KtGWizTKcbOm4yy1Uohr87vYl8RDC+K/xQzhpDCxVujoTmQwmbmXNtzCFA8S9yfGpeXsjCOtGKRzyttAypR3itnoXooL95RKvkbMyDVFugSWb/+0YWMP79oMWkD7pJZDSKkhFy9c/uiY21KluKUtYTaUqWMkQ58cj2V9ZLWfo+ZwX1q6xBXhWSLUdaxDa7jWeq0aMqVvaFQcNQrhlYTMChF7r7Dq4NoUkCTRlEDSjO3PnHKTgvL1pCIV3kFCXmpcLnLE9OXiJ0YWbwVkZSnG2kPx9GpZhSWa16ytb+r6EiYnKMnQqYA2fCOFRHtoak9mawt2R5acA2H/2EWDsP47fTip3DhZ39OBtP+ybeosYf/4+hKB0mBgLy9NQFMcp9osOuavjZ80pJ+wYA3DVZo1sWOyYFQKOUqsCDCElh8GhXdPqx6xTIRGvoZRMqIzDCGSg2DSREvpJYLGhKtxAMt7fJ3J8gTlRHujwfGY+MT2zBcvDuVt7aijA6FNRiqbMrdLxNm088dUYxZrp+P8yToph8jnksWoRJXep/Y/kDUAMVLjXb73/BuxsCAFj7MTTMtGoLTOFPFYWkp9GLVtKmBuLotcQ4HJsYMf+HuwmK0iHOm4PfqCtQ3eY2ZE24SCx2SkfRmtMLg7oR1iiAJ7qWjBuvColIvJkvirIde5sRfqmNnl3/OgFJGF8e1D4MLgzWpYdBqQQjcg0MB3krTS1ZOjE+DEqSU5No/6LHQdiHHbX1cynVHpM4oG7a82OzkyTRryg7K7Ty9S1Tv1t97S88A4QVzvumMdmE27KV+WyryFJ8pHDe5BViFTNwu6mfnBARFN7pcuASlJZsZOOKDq0R9DHU9CatcOWBRGRY6OQqkEfvlC/YG7ILwGIQ6mYkV1ViqekowRGkPiMemijQkLY/GZmonVxe6NTjIu6UM+ByL/Oak584FuE0cVfUztJDu20bkEHuXNyDK7DY6tlp0DmmB63bT2z9PHW5xGJQ/UOE0XIcDk80aczsh5pR6Zcx8osF0OUUi1C1avICIHRVZPXCY3UYGeuEThWD+tWdYHI8Lb3RhD35NfuvQHNsGRh1k9YjeclCiTdvirKsQZYWuZEg8s4KhV+0qFhvVC0Xr5LOf4AloOdBEXS5ZlElRjwlYf3ZLhK46TuHWCIcOoJf2qvhMi4M5EIKaveZWafY9pZ1Oq8R5chWLgGrqrxZqXjlbYTePXmkOdnKM2NiHDXWYA2z/YiuPWrWcVKxzclQjVqS8dyXteWQH/FP75Wljfa8F32DhBh1K7tY303Dm/JUYy2LvoWIL07o6fzrZG/KrKloxjjnMamXY8ZJck+Ya6mlkKZlK5g+KYNUg3AQme7mTCt35yr6gN+xFBtRQYo0FaRZ0KrEPYddzw93Oznls4/y9r0I7SV6lrmjEUGIgBOAmNbPSWJjeNqZSMwSaGAzbmXAmJM1GD1MyswoSMEdYxbRwzJQoGV8pm0Ee3fESTJgwrk6EarUCtZWe50SEp446BHcw3M1u9D2So7gqr0jkbb79U1J1SFCp6VpMIozswbCZJzGvgpYyQF9e6NJcU1tNrk7PS7zsKiE3MWeTzgPvh0Uvd98KQHl6GNTawQxg/HtVVK7wVojMEe9FiCvgXyIfCJ2LQxwPKDcFffPiM/lIdXz/Eoy5iNWQA5EtRnjfxQVzfnrwPCPuk9UCr/GPsQ+DB/VyQvr6/NKBaR2e7DEb9GBrqhtk2QkgeG7uHlSN8hpErwC9e7p+vs8tftVTUIvidqWXMXTR6Iw+zji6rLNPhjNoClOj/86/3IuDFFsfBAxYgNumR6dUpHOF/svIAAHikfzCVMAILkab18Rh+GPatFy5I7B3KpUN6K24a9G5vaJvuYfCpvSMBYGCCE64g80u/fE+KVKKZxmrscTHFiHoJuux/BaqaG+mnqDFZWxopP+0ObU4I72bS+OVMlfy0wUgq6pWq6Zqq3NKD0eRX5F2J04MCZkdjI19Y9/CpBpj5uewrO56z7C9rnRojr9+6I/SOnUf1txUyCVnYTbK2xHLskCCttHWV82B+ae1tMZm/C8sBltzaVWRdJ9HEbn10fNjEwCH/tiZegQbn1td6s3St2wwrUCKOlGRh+m66F7ehq2lK4CkmSo7bWWlCg77g1ZKG6Jzd95GFNw8/O/9EE6rGSt4BNrI/UJpq+atbGWECkmpoJshuyATxWIxFoOhoGRmwANhhoX3kKtr5xTV4gxidmCyId/GI3n0fGXplBqMCjur8TaQucN0VGdeuLk47OsFX4Zy6BCJwVvSC/Mc/cVQ5GBXFTZ453EXkd8oLD/ddJgjhI2QOpoCZncisZPkzD43RzyPPCzcBLvia2x2ERZ6qetToiZ4lg7EFI39w8Ur4YzraQfrLocobwIx709Xtrm+d+Fhe+dpZUSdrQXWsQDtgqD7j58VW0JbJuFumEPbBxjFSoR28wvdG4wB5eQ4DYT8GFzr9LDU1Udk1HQ8UkFJKBDA1BE6MZcLQ3GtVTofmD/QfdrejEIgdTiUIFd0zK+GuQLKRB4ufmLv+W2IGctx1rcyTRbWGSJ2w4l1HISC8BWqx4hnOQNRxjeTBTSMQ/Z0Q/pow43G4xqPYYe63n4HY8iXi9jktqhKGwM2Lgq22lob8U0EBpzcWvwgBVEvlNHrj3ZxYZr0LB811eL/DRBhvWujtBwuM3lcT91XlnctVnzhHPriwA+e2M+3U6rLbHKR/wG58GjrVgXFVdtE2jOSEXNziAlP5r2ZEKauFkLFtFIuJhEUDw1/WYCGR6JSmIqV5dtN2pFUvMxNOaeKekSn6d5FUmJ9M9ANjF5itzZ22E9SLXsk0XZZgz+KCn8aJ4z8Jl96LVxltliEpuTWVC2TGBVRdBxtyiYpAeG1HVBFCum4OVndVQK3iCThmNLfkC1hDzfqeeMHvdLtSpXndbZ0lM/3+I/A5wcmKX0zX2anv1kfkU2nlnNOEZwDi+6jxP4f7jwXsTQTAmFFEDgVKQ1RYEEUOSJKXBKd9FWU2duPCl9UrDxRceSNihONQS/zUiWefYNSWRuUgdcYZWRlSXsaSzpwsidtrPcEGuj/RNDIActWYmae24Pfn9nzIQhD7sjMvnOdiqfU1NuUnpqEYCgc/Ez56dmUTmdTYaoO0fKp9NMUi3fWYWs/ZO5M45mm8EHlfSZTvVWlQX9098NT+ISm+X2aRAEsAfZ3EbY0QqO/noCFP0lnlyRT3zW+hT+c/eWGb/53ItuXpwf99WafusVgy6ZBgq+25xK9e+gP3tK/ty94ut+U3spdMqIQKlS45vvuDz5DZBl54+doQz5qav5sSRblywJhkYrn035sCVUZzn4hhtQjmCr7agxEm5L2SBBJwFLbcd4JNYGTtwwbCU/p4QqOJS8pvgrO7ZUih5ZY3pNFxHJA6aaEqFRpp9+61fbfD261A2sIKAhJ9hwubt7mjeXkTUI9zV+mX9mFDx4gg8NXueGRQR8Jktu5G/lr4/7sP62hZPFNWLAxEXjv9ThE4RamZqO5+karmI+XGjaBTx5Zct1mdfqGkMbqxP5bOySpr/c8HKgHDYeEW4MVqiYy3XA0QjxOrRGpitIGJVp4gl4XNQKTmqdlPobx0Wp6S/KQwZosZ1wjz+FS2Zg83foLr+LOEn0onsCqlU4J/4I+Pt/zK1nblVvUS9MDutJC/rfbiKNXHUVVUhrb18VWcPs/h0fpm3qD1hUrZ/rNK4yiqnwHkbXhkPvL3uIHT35aOpH8R6ST2GjE5/dYNbao2js4JYt4kIy7L9fuFclnM0//5BH4OL0KyTV9C4e9EjcHVaqSjxehcVv0mEZd2MOD6CsQ9gHyJyaPi1pK25gsXqHxbkwtPCQhPYdIv9sTa0FUbPko4aGIUN6kN+LCP5NwkFZW3F6nOgHffNaktqzYFUpzJLr1vUj8LNkaSJabeAwwN/PV0Xqq0Ghzt6UgeHKBCZe5vu9dn0WFnR17ukADa+8eiIWL68jk2khATkNfULsY6rP5C3S5uZS8lb1IxCpTEHSuTM7QWIVL2DDo8C/fUbFhInNHOT/ngv3ChunP6VV5Li3HQiIFsuRaRI1Ds7rTeZ3n3Ix4jWYWhuslWvz9/pu5280Oe1eBqXrbi4a8/zzMuVu9wnb8m+W7GG06PTS+Z68LWiBK0bHrzUYWDe5Jnul1+lP0ceYFHGrTB1GwffpfeD6Hj2/RkYbRu1n6jayE5euRRRN+YmXXkvZ24BbHejsYk4tnfwmffptY8GUjGPdoHuSQ0AbMiv60wEmVTpNS1DUBlThYF2DIov3HOugKHolqtLJQDlmDG17+/d099g4qfETHreo/bRGZadUh9xeNuJ11zJNVJ42z1BbqktJ/PATMGklfex2/B9iBbLMRLq76PvsQ8kfEQfqwKKguXAjI1GrPTq7EjsYGYdKNOZt8cX9ueljBcrZ6tOjLAXSzFTM2i/4Py/NVq4PL5DMjPYjK9Di7bT80tr9mjn+qs1Rg3yopdd4Lt4HfeKB+afa8ZUGYVm86kV4H9hbad/cTB1+G5v4l3xyYMue3jfN313hC7Ro7we+nv3Snq6RVePrhBrEMjKMha3jzlF/Msr/wMkpkfhd0OpZb906khcd+knVIYO1qm1w5c87o9tgfDgePz9FAuLJGmuaaJ9YnHKcXF+qkPctywvajC5AIbFlhpK6XikO33e5jEFo2WL1Bkkr0yQhr9O1hvhWg9vYhAi/suSHmTxiQST8VZd3O7LY5W3HVtZZhcdovCwsofS33KAOBq1p2LZsVh8ZBWAb3By5iutP3DyYHC3GcoT/gAj7siLR/cL96806/8+qPqzDVyZ+wrhpk4IPbsZid3z5qAV8fOHFwpQvFAgqXErHWdjdAnTjDNO5TGRkkD/oBm7GheZYqLK45qyClpC2Cs94g+oEoLLVfRBhmIJYr0tKZIcTo+OD7oILBiBmGsQ9QID9vohE0Z4tVW2W5NpJVnG89iJXA8j0cmTWN7gf969/fXb0ebD0xp5FGV9tMPR9EqfyQOnuPRy9Mko//JF8eo4LHM3rlggcKi1xBhAaSdafHK7CTQJuahqtBLCFznZAe8UPXjUtgPmYz0rRn8io0KQxL6VMTmYiugSH/f9Hnk+GqwxmBqm4c239zcOpYhL6NwOAlyf1Gkud1vTLq3RyWat9qeEsjPRdb2g9+n4erPxaG3TX04WJ6Twrx+W76LLvREwCiy6YUiIF5ExuxPflQJp1SCZFN8N4KKuOHAib7HglGCE0bAECrNuGdyIU6C4OWrGi+WsP65wQ3100M+TNGpqe2tl62wBk6s1XGxaaaaF8ECTcdWfklxkMK328LbBWNYlmp0+z2YRsGqIEsi/iSeFJjnq5YCtGAJI/z4mI1+1UIp1BKRpAzZ1kIVK+BcLer04HHPRT4SI2GHsjKWuDGd1+pIExxQEH5fmOMupaYkzd3IgEqVWRr8BumclI7k+qVRxuDuqIF4wqQJuk+WeFAKVCmPzskH0MDFgqLBC/MgWuNCezs/zwu2PCYAdbKN3XHcEGezaANnBAdMO5mRVrtyw7nkiBxIASWasIWBBj/fGBPkJCbiQBCI1CuB/q6pZxRGqxthiUYF2GYsyWOm/CAAxEXWgoldMza+OtkJVSiuOQYOF28ITNCpK4wf8Kdg0cE+XU1+qKZYwgYd4rD5ghEtnsaU6O4OCeKnQCo++whkU7d526f5CeMZQhy7PsK6AePC2bwU7WxfhB3qfRaMBJjROkQw5a6Xbebmz5WK/xUONGPOKCSBJXncZj+bJ8g+mZ2Je/ZTEngT4kKxTcWL6IH9f10y0cil6TLVGH8xE/DEMl0iWViqTAqbcjxFmetjLRztqU2WM5rVF6Ocyo7kccwrWmCZ5vLq5LgwvTojWoGHz68ytxPvz98gtN0hM8K7qoaASu7BkpH/r5yGMlTwY3aCYxY0enIEMt6aMAwQBrLCNshdtoOYAcDue562Q0RqcKN9SnMw8e1BBKZfAcSPQZHLFKzNN8EQBsUE37Vh7Vt6LYDewgvEqVliSViNdpGSGuWfu4lyEPokcO7LWoxHIYmi69fdqaFKklFR1xl6JYSlvDNFFV+0VU2rtnaE2XKKewxf5tHZUarukS9FggCyrZ0PBNbyPW/ebxqkWHJgUQGbgQgjAgFkY7XmDR2zeL3FcNQL992tOdFLMAWQgWUD8jVhoLFSjv8OgaLIm/uQXFFg//tg7pLJD29H6abWhkFx/nLEg647vkSqwr+L3i8afVrsCNaP/IV5PSzzJ2JnI4gqB/O2o/i00GNmYDV+ONux1rGlBbo5Zj8N+MiM/2wwn1dzeR535A7uUnCzYgI8iRptv3lwq4AwgPDNexttlpgL4ehvEvr8Jf7l4WadK2h00LHITyFfXNOaQQCVX6xQU46+dG6klVpI4zUUisH21STfPp7y78qCtDCp3f9hbRM+VJuil7jdXeJ74m0c8cs3UOxKH0aKgD1wAR9c3/2QY5yTMN+Sdqxcky90ns4zJCvTAbgwe+t6gdz4x1UJjUFR7GMl2QrhmxiCelvs7CJrV//ZClfpAMllZTu4Ww3S9KtKbwvBpgM6cxvCduDmlIznt4+VV0ALjB1KNi9k6xkDplKNgmlDRGQhPiTvF3URUj9ZUkMBUyRoaqOI8jLPoKgmnlhXfmkpbJt0C0lUTKQKT5eeoHzRWxqbbpbz4VTWKPjiir0jInHLdQDkmg5Ga+IERcz2WSiYBirPfdXhvJX/+yHETewP9RWuswcia9p9Y12gkwk8TvQnFBKWru6aL/V1ye9vz8Os/5fb4LMP2kc3wCsNPSX5q7UcWQldLfHH39ihrYf9mIT9tNNj1rGyk48/81O557uEdaLPOsGNPJMb9J+dOe4mpmuHxtoy95PU2fUQGkLoP6IraJnf+F8IYQzZDDE0p/RVX06GL3BkM8sNqx1hJ1+kMG/5vv7Yabnphn/JCIqIhSLI+BAM6A/gcnu7Oaq1sQZeBf1yIGxIVBCJWq/eFw4FINMKeC32vL4wuZe27L4usCjSvQqcyEUmxeF/Ehb5rQLJHVyesHa2dt+9uMzicMVH/1Psjv4SV1L5ltXYN/+r0ZcbwAcbwLgjpgIiBXNdybCOx3J3X9lE/hKx60NtoI3tJwXw4BxUMjnohUgDJbWUbd90zjzfJAvjy+M8jjhhzPFLXq9e8EAmchLxOzo7l2ot8Xdk5PlpkwSqZn75Xb3gvFsiZVJkzkvQSIV2BXjmDnwUvNyvcTZa7EGXSmzuiXbp1Hf7sJJAWAq8PiDXHTMAXL6cx88ASMWVkdlR4sVqwoFT9/fhYt1RPlh0sdutE6UFmyskYSyUHh6FAku1iOhPYRKusl7DWRpM/xXV7sBbcCcufaD0OFDT+mZOOmG8nc68xOsykTn7snJh+a+AuFigBugjQJ3Lnni9KDnMa1bAE/TwMcZInvEkW58YiD5efVJ4tGWCKVf+PcIz0+8y7Xhvdig8KHmwdV5za8mCfGJ9bef2V5tEnVZ4VR1KIY9CQ9+aZgaJWQF2L7N7A32optmyakqIQkKF8EyQnxPEOyDEOajEvDCxQBc0oenmheXUD3BuvH2iA/ubEzaWsl/NQzP1cA+xxNSs8JuYJAbxeLdTMm6blzbNKF+CA5Hr8Ow3IFtL/s2fWqHsovUaEkOzZDDUGu0bZKoX/o7bUwSzY/uEU6cOGyPDrqeJzEl7yPFPF0MJJeuPaxSeRnadB4t+dwVELO5v9UeWGAm52vig7FN7dhQY0V7ubQmz5aNFsSSaeaau/oDm9a8/rnzcwxw2gGXruAAm7tIYjbsfVny92UZINY6OziP/8DpM8wXQOjYmEDmruMDip9LGLyXGo6ZF3trd55GHBIhqZu3fIHxcvtinq6v54mP1t8Pi3nalGRizN18hBNdje+3W88TSSYNa6SbGgCw7N9oyz7s0NmIi/BWWpdN152uYMvE5090pG1ohXrAaC3LqvnfbjB6XetzFJ+Ph58zwGbmtDIb8OStMI/QPVSOvQ73Q9MAbTXp4BLlqk/BlVPr/3WwqerXTbFgCPyH3YhVFoweAc5o787MyheXAn7iLsYv69nYL5hh/OBn2DSmLteRvmZ+QvOucL+6neW/ckCbOTnp/uQMsH6lgN1zc39uTEMi6uZx2JpbGqOMpyEfD3/cSFfpEmSHPSMb6Bp6IQ8395DlAvO6p0BJcfzQb9w/HHWCL9gaEgfgGV4oUoT11PhaDicxA1a6ILj8IgGyotyBBLU9ATZv6s9vI3TdmbUD213rSzKEHr7oMSAxGPjDB/02l19WNuYZ98jZCxW/iIFVpXmbXoSP2mP0Rc+PvrgdHj1fX17fUc37xpuTeZWdkstvEYM/mygPHWidbZzWQE6hFd0k7Wt8e7vKfhQTfHJBiSFhWurCOkFF0FihHflf29u5DumPxxSHL88m1gJEtO0jrtYN3yC9mOGPPUKr+KXwdzCTw4iwTh9YgSI8dRTXn55e9ujiveEQxk6vPwvkpl4X/x406D2sRreHruLKC9T7qK+NtVm4EQ1JcrMOc7X0yRWRSksUCmG7YbFpS8heoToxxn3w8xIeZsOWazZ6HAQ8DJRZzvcAzAl336/qbjE1SQzxWbjRsedkqxaFEeq7Mq423spaXcvwhFgllJn1CV1wlDDWjT9u7GEe7s5es1NelpMFapimTXyJDoQjCKLgZTXfDQMqROzodOPb3rmJLUamPrFapIq/6xw2KwqbaZG5NoY2KAJ0AUZuyup6CfVq8MGVmGWZawLEqEz5G9wBS5RDPUDPenHSfc+dPity4jU8hr3R3fvvlRbJ9CEDEmXSygFuRDu/LHHveUYNL2/sDPbtUxDXkqS3JOc7TY6G1xs4//E550YlR9Nh/EHkm+jxIz2+Qdse0aebx0NZPWgT2bH8FGxAXHY4twfKXOlopsDmuozlBTXbEY5L8xCDsiO+cohh901AzFMJXs+ubjMBvcVNFJL/OCCC1MeQcbxtFbgt7mpHI4wEObB2xwN8D47HTo/PG6H8d6UF8AGZudbeNFv0k0S/RBAKfsQGze58aW6SJTYZzky/iEeIoWTkp+H1AA83pQJynFgTXmeYNpMvTB4uExsiOVAcEv5DVuEk2nym45b0R8tVtlu+XcmIk/7+UZIUKAveU7o/pfKxD//WuaHU814+JNJZyUG6v5mRKmTV8WHKe/R2w/cK+ZgUMHSXVo0zq8LcgjN3eGdEwhc8l0N6r6iyiTK0gRVlRTdqqPvzG7bG1Hnjcn5vb/VF9wd0uZSMX3dAplF+DpfvidZA/ZUybiUsykE47TTBrOdepSDJP/1O39orNC2fZoSlFKpOIEuwFGo09Plj+3UqFEZwrWiZDu8RxJRKkdWLksj5vTKkOnlYQi635+53l0omuZ0srqDUbYAS1yAUfhRhCRDLlT41K7BIft8xc0cdwNIi91YXoapFzMjpN53Jv9F5MTFcClIoal3XBXhJ4eaRmc8bsOZevZ5F4IFCkjo54hIK+LEZeOI5PooS970IEfTxWaCuEG9wDnXis1weuXbWyjOWkK3c6BC7g/M1RQ81SvLBjfZMUgPiyfBhQAdBweLJzho61kEpjOHqecNmHwORiLDgbDbGvHgFHXxQYnGxSCvX/+pZPRmtpxJ0gMcQS26+CooM5sythmJZRIMBd3EtsvsvX5721CEp4U5QTifGnn+FAzzfytBkO5E/c/H8bUgmpJXaQqePBZNM8d1Qi1XuzmRfHrk9MVdMBY8RR14TFl6FfPo6aMr0/C5RUhorm7FyVGHaObpJKzvDkByJrq7EAwi+aZ2uyQAsU7Q/Iq65E4ylHLsNQiUdOKYBlR7kxe0xhcuIasPDxqS3AstzoY286SrkQC524b5Ebr18ClgEwjr5QcFpBnatR79PX8r/8xR9anz+OnrzNP905ouZS7O0ENxCHxygiWyRyW+YHdDW+UwBp38YG46TB9kBINglOPOQO7YU59XOf93qP5sIEL15JD0rxvc8JdRCL2XsmUhlfAblGbfeeIxSG0aRaSLmW80n9ir7M396K72sihRugZUdIcIqbWUeH7Ss26wJPKewNpf5zTMNKlO8aYDNpukA8vXG4k/+jAAHj/9BeqaFz0hLol0Uyc4Gydf/Vx2Oy7MbztsksMZeQDFw7liN8wqJzj4OOr4rSqdddRXoreFxSSOM/kAKTIG3dFg0rcD2hArTdpb4qNieZiqlGpYMOK8fEfAWsKHSXolX5UTVYaQWQEodLwMoum3cZIgqtgmG00Z6hpLcPBrH1GWudFSU8wrgPyQk77GgJtR6g7JL+kM7FOYJr1ZU8ufAi91sarpkm5O9gTtCm+wMIm9dgMu1JufkJPDv7yQQfZabeM+C7za59rx0oqutAPfIXeQdKtZrQGZTI5dP1QBhOCU3hvUtm5xvd8mx3h5QMg1odJta5km8B96/wbFpV1Js75CrPrfm1/bm09gjnCSGO+QQYs039TqXZIw079xPl0F4GqdaYFXQcSKlmLJFwpil8CNppNqIzR8qPHsojSzOsIVDwtOn1LOQRzdPzztNA0ukdPOkrjZ5gbzC3R3Cv+VMJVBb5dZgW0BmfTf13dg4vvhWGux8fk6dw8Pp07atHnqfz5LlRZ7wbM/79D5dngyt92T/IZqe3ateJzj4Lt2jt5CevLyhwsm3NIFetjTBtfMf7T1p76mbvE//4O/xHO0Xat/I79FfG1tx97oQtbTa/IUPkl35YVQqFyXbuum/lnfvpbBYIo/2pDJGodIW9/kWwMoLaJPRwuyK81aR6BcbB13Pk8IEj6fZC6qmibZ3VgBWTX9gLkbdfogtuO71VWlu5AJOyNrE8kM4viO+dXIxsRV2NNTKOA4qNP/sB7De2cr7LdyqDXoBUHcmYTThGhzYyTIK3aXadF3kzxRoqNVDrym+q3mrq66kepeqoan2dswa8nedKrLYRkpoc0+uthA5xh1QZfseoFjugEnSYebbnhmSp4YpXKyBuPg5sMXziWVd3Wsborw2lc9zha7qv9EM2jyomVcWd+Py770RI8kvxHqTXA6IEcuZc606aGaYw4orgTCPR/y9wQ0Hxxy95JyREPxj5QFtG/qYlUnbvlXcC4nne9MJt09+CfqX8pz2cJxZZX/YNQ8ZVGdht+cejR+sKvzdKQO6XYQJnkjR0CWqz6NlcMF48T1vQbPCy91hbPky04Vds5jpLuxa4jS7CRyMYsTqdAcfadP71u3Od+53kolnUNeJuzjuv5ToH4RuM4tw871ExWhHH0wwOZXRZEbaeUhkuLWnkMUeWzU7sdWUPrpuGUpby0b7fdgil3tcsl+wITyi28+FZtwOvA4dT/b2hTaTahAe1oCfzQV4YvGthgZ73+DkT27NH5pjz0MM2x7LO/6lyc9em/+Z6gOegdNKrHQ0SLuKqHx9fEuzuw4LiFTF7Zp//3cykiHlZxc6LU3oV7vKfQnBss5txcjFtlCtEW3ZXuNCvLdNupUkJV+gE1cwZRB2dQ5aIRUQB1TrA1rQob4vKUl33INHFueTGiVU6lyecznOTwyjVDDlI+U8iuKiKqRWKQso4tTJYz0Lw9BdBrB4V7ZFuow9se723aaBH4eJ2T6CU2dGfxcvHr+LMeEOJwXvVZ35/sMFTskZQZRPvv9VEXKOp5G+xCE2K7xQ0r7oKYubICpuvk0VqTy/7OYWrPAsSYGC/YB+wo8JUjjS7VmK5P2zLJAw2NBEF3ubowg5tqvPwaWvOg+8L8St272Hzq1qmAdpUPkwelra6Qsfknu2+n3GQfIr79tfbdCMVDearQF9X8SfyYU3fQvaGT88747OotmQX2850eS/bSG+XbXwR9XOz3l26XGlpUOoZfPiaRufuBCowrzSY+fmUt7UqnpiylcW4BNbZZY3XRfVc6s0V/fRZU3Zp5vpP4GpzDjmuP+50iCzlBrxtpV4hr3RRP5GTUD9xr/pjWqJ+hsNZG+1FJnbT43RlbjaraH7v+6TOvMvzWBDOqyKopI/7yH3NS9Pjm1V/JeH39eANkj3wn/u4e8W9R3vNdW3jsZLuhVH4elDWS8VNlI4bMHQC7Mejr04Fo5bseBcFmYJd2EbK4xbYPocP9XN2Zt6mTOZ+mbOD42v676/6TcTFY8uoUjrDi2YXjNg2qL+HPJSnwqQ8eaA4edY7JQqvvHHDl8UFAC/wVv/uweo3fvEgFtFnd/ZAbTYlyJYtZXVAAdfNDQOUIa685ei9gujab3HKPKdFOn5UJmPwJ9BIRThq8HITmOU+049ztyy8H5eMOssSl9BsKaJHYsiUYnnAQLNLBwKl+wg+ufn/kIhsfwam+lyPQXEX/1SVoaO1BOi49sshIUsvOGy45WqCFHr5XZA8dyU/wIkxhax90xigX4k8nH1US6eGrrgddw4E/K7XOBOtmjOt63y+hXtRdxTGGBLy/+3/H2vw/m0JYKLehV5CSviuqu9RXdxNuoPCKFm+6wPIaV49h8iTdYGdUqEwEpPve3yjf9/2/++MX67yVQof1BrwkYTNfK9p5/b49BjZgl+uKRaDObdVCliKO13nPidBC+MzepuDTJSlM/T1zR1VVbtxt2muun8M1Kjep9ok6+y+pJ+5Uyl4WlfFFwNZuKaZ3V1MmzPKsC7QpEqW6DKco0/HyvktIvy2XbWRzPhxSvxHgNrKrmDZaC0ZUe8Ddjmlnmncvu4KZ3eVzHR5sCPz+kKxteMYFpNLP6pDnHUq8irFjJ5Nz3EgpEoete2uxE8GsjyTZZhjVhHTcPnxwFB4RzOM2oMf7uWWJXNe/hmeVdH9WWjXdDrd8UX9+Y4wgK57XOiKO1Iq41BSlv1rReoQ1LK38RUh803Pm3jCsbyaWQzgjCBz9aDCi2DScHdwq4sGqnVl9UR119EG4QWPyH8GhIgsYphtxmjlUUYDWQsxDzCq1IiyseuA4KMl2GVgvjMJd0gnIP61ouHHr3ujIXhTlh2wX8e6tl0cU9EhqEP9M8sFRmbayBsVtqZpPxM9eYPrlGhMcGK0fFsgWpiEotNfKlOVH9pJ7VnomZ0wanaPwXHONj5QmriFLHl3XG39FrQAntJzcN9tj9bbdZVPeNmTGSLjbrfJZ5ooJw2UBxhZg5azM1aVS2rPW1R9CfuFUuw1+Qlc31c+JXjhAyzsa3c/4tPPffRljmBd6dgsVOJmWWiTIs7+Jl9D6uXBI2tHpmZjgdtJbArI60FTbgRIGVV2DkZaFC2wk5CVAoHshYqoTNLKQ5xiw1umGJ2Nn+I6QX4IRsr2D4EdKyxYxvwgdoxu/gX1w0S8WL85UQul7a8uzHLKruc3W9fkC7zR3wtqpLBsQevb72Ey4skjh0Ak9KkOhfduXDLuQc8l2bbtShO1deuIyL2bqsNeCXJxXcH7N/FYx+AbZlHqgQZJYUImshe0wz+TT03Zjq6hd+EycoRygXj4fyJkZ0Wozu3Mrujy4T5ylGsVpvdb2fgQc7sjkhJxOVdcGuXWcJfgUAtCWCwxi4IH8o1ZboeN3flkvChDg3z325HlSEmOzD8y88rhecrYh8yV3ln7eYCdoQ3oJTlZx+WX8aRIzdz4MAibt4tju34RUD3mT2KuPuw/qbAAIWjp68lSmZqhxnCRR0+J0yLRMNhwY04sF9j8TOnr8PV+N08vLQZ6mSd1FsK3ha9H6D7rdEkJ56LEaebsce2Kx9kBl1XpkCnpJgilfqOHDh/r+jkpw2pqK5EnCYxC1ZzCd6MBNafeDmxJFNqEkgAq5em+i05YO6Ighe2mQYK8Unf/+tgXSE4YPOtbfuThUBKPs7YV050IwXRC7UxCN5QrNeP9aOO9cGCeCadQiqRYpxu6lGdwvQFz/cIt0Tal3AbGindCWHHTMc2mbJJxKNKzLI8r1kQTQMahmbWUSTnHSokZxQjghU7txhIjpdf5STIadDzbS+AraSB6IgkJUV82/mZ7z6rTZmUzgviOTl3+ba9QxILYucBM1rW51MuiUBkqDdWv+NBx4168i/TpiHVP9odL0EMR6tsazSSCglZxMYycBGU00F5dutM1e8RIOMY1ceezlKW3a6YS/rDGDWX/erbRT4hlkjNaA7AxhGDpprSo6UjpqqdJnPZRzItfVkEDDB15cTlB7uNpqsiE5x/gB/QHfDOgLovRWrMeKonl2ew4rk3QCfCbJqlhDixt/qLIe0dAN4eSdAHH0x54T+lJVVeNxIm0DORicBdKi9KOHGEq8dAACtVmSHWzNDsvM70Jl1lEY8UgqvEsrKjISRkbYI6VurLIZJkt7PUY32c+NLruEPIFbivFSUuxB6eut9DwVjHIBsKmuOUwBtdrowNmt3a4hRilNwuzKTF4E+k3ENsriAf/cNhtbhU+LAPheP4d1vBff2qWM+xS8Qk3dcTbcpyJBrXFRvAcTk5HCmf7EXw8h335u7FwE430BZbvsykIXURzfqxh/PZ0wT69y2MMgBiovBjE/wTYS+uVqSVWwsFulN0jfc6o9Eobkv+YRnUqJgw+DHp3tAr2v7drpzhDaOtc35ezjNV/gcTtB5b41G+h1b7Mqd7WrvFo5Rmvzrlo0mRw9NIpMzwNTPzZu7l/FEdCqEfSCSmfuAbWXDIbgmd2No4sfNqAretXbs7lDa5PIM+vHQV5WhW76Fs74X6OoxDoJCh+kZNruExRUWrKUbfemdKJMzMeKgNnQDKBI11CJIA2rZLajiwCTExwkNFqdY63I0/xeAc4PIBKVDnh0gQh7CvqfF49ps3T7GZR5pMgQ0Kir46g/4B9QQvPDJ5Zt/Shdjsb4JytwcXyRjfLyh6BzrDLURXjogtl8jt9dkwB9wryxF5J+EyBUj+GcLldok+eJIHQ2P8gmYWND/E3U4bDJ4ccLvjA3zxaFpfiJzduTp8uxnzhniXd+XAD7mciytLJC/Fn36G+x3fwftWzHylyHGQVZPSeMVD+kaCtWaeKLgC83mKuxLZZodq9rUv4yEefPCsgTYLZZDnZqkmmFWZ2iIwS1VKOJMxkG5v7nclrpS5Lhte0lwdZv+hR4J8HF6OjybHry3P/frJfNHA32H1Y7AMEkxa/JTrJCwF9/ZX1hjCZ+ywyFQixdaBFFWvPXmSNw/IKs/6/Dck7BccwqE+dH95kteo1IriTXriYUBlQbCjXmGUY7kTy6ghZUCGjN+IL9EcKhzp9HWz/kiJP33TbNq/ceWt6nXtiu+YswZrl+170D7Cq2O3kBcE8toTzGqERneUTvAw2wMB78adizk35uGQfvfmah1YbVOneDL7ayw6DOpBxzy2sPQDMhkeQMrA8D+9XFksvQoyms1sfSMgUkMd5oR1B8ZfNf8dAE8Q4gTdJERgopcXVZJDstMpqcm+Y7fG3nSVrwteN6brxt7XOt0mkdh/3lZqsTPb4+FGt+8gXhZrNyuHiHnEAvuj//GZzeL386EGLcwS96Tt342hv0nBYhdYPMVql8JSfX4nwx0r0m9UnjN+Dum6yvK4NFpRBqhQ3AEypX+eLwKkmgYx3XLSPkrO/jX8KAoHS7Zgbqw6ymnxG+64Jg/Tca5X2vv+QRXJIVVFVf/OSD7CCrW1XJXlvH9MmnD+OvrIBOP3XxaUjcDBCtZ+uBcfBXt4W32hi0aVQqo2d7ePM8WmUzG7nC/z8hqkSCwDAG8KE/uSlgqMdIQ12MaJAztw+OhMsJ7uAq9NyrzqFcpsNIFgEulztx2MwXShzrYtQZPcaQikLQ5VoYh26fzrh8XArwPbAQ3+nr07cfZWz6guBKuXQX8D/r1V99QVqtAoCbA993Mjz9+j5erEKVd4lVPVAsd0/gnuFgHFK+Eh3ZDUrdawEiwhL1fZZv2opSxMChQEIuqZnbBnEsL+HfXcStL/JD1rEZ5zWkFP+of9b9zfg57K92FFGNY9SMapDA1d2XTKnWNencJHG41UspbtOxGfQnPq/rrStQwdgi8Z/VacRt1lhto1MpwZOUX1svK/TTTEg5LHiVga8JzRM9pSdFpDTmzGylGjoIEzOxD//CxQTHearmc4qzOs5uP4QPnPRBYQfAMgcUnz7UDdSaxguik+zaddP++G4BAFl8tgpEppjtdJKYOUShwrhM5+QsYh26I5i1n1OIocSQL8ykBAeMyLdh9GC3Uf75x6dw7t6tvColku+Bc5473o6kCeeWq5Zzv1xFFXqvntCMGJyYvHu+pxCTKilIVo1CkKkEZweNf/4YMV1TCTRgwDqPHgOGp6ErvRFf9t2MxKFiMS6R2UK+PevAerlWuPbSGgazoRjOyUhwgt/PTiyfE4cpSTqLlytsClKJp+kt0FahcbXdB3Udq1cCMT2po4JOa1AuTsiqPcaGW5mbeW0skQF83Rh5+VLasQfL5u4jHGM1qEmSQHxWQN3DO3Tmyykg7SKb18TfNSZUmssxUkEzyVQq3EAs9YsqO702+Z6oiVdWprZbO61z5BJSp1R4DIDwcxQyYRjmhYz5NbEqsPqo9JtJ9Ybc+JrDNVIdAGrmCJLQI3VNERIuARNiiLokMPL7iVIBtBqSOySXvQ2CH+9VoyO03THpsKUEfIkDH9k3hLibZH/Rj3jmwsIiw7pOPzmuq069VymEAjnciy/PMcwvLl/GzijYNzQBNoHHkn2zRffXl7PRen/xR4gWZKxW3UaF13rJCm0ra246XWIW4ory2xLYikL7u0bCM3XV28ybztMisCgloBi9epCgkxOHuDw4kislcThSkoVTSSKBrbMHK9R36xVosybqIMyvTq7HbjTrLdsDqBR+gaIvR86ZWXhyUx+ok3e2tps2Bbx9+On3bJp/fk0ZID4oB56/7bu9/f2+wEkAp8rz8Q1YKDu7t/pWFewOCVflvx44HjD7waTLt2PfVK4Dom6S40/8DoO2P1Ddkg2qnwTVF76afm/im59nPXCNPBxODvvA826IFFEy5OQdlCyTISL/yeC8tLG1YzGJcWG13KNLADcepBY6xielTGWrVUOd1C0DKGZdq25ux2Gb2G5WuW2nV0m8Oxgrbg4uv1r0UN3lpPj0SAtIYZhQNkPSP6xIX9kHm//BRuLsq1U3s/u2xYF+97v2hT7Q/xzeCysd/Fi6NhsXTE6/ZQ9P+LTwd2/uNmaNigV4dYJJTIRNjXLjzIaPn8Lef5FApBkUnH5N8xY4izBZqnGIo2cpvNkyWdO9+3/QP37Y05bTGsI0BBGP9YVXA3bBeuYhjnqpCL11KV+Tlg4lrEeLsGCoEKtHY2ITLZBLAwctbgwpZnYMmt/l6xSkKzizDJQigiTUdBeWByCbfu2MW+YxrLd6lnP3ma+E7/Ysdp8rF8yM95TRoHTjhHyekWTPoKWrmA9WIay8lFZ8W1Cn7IyqDmKTxeVC0X9tBKvvMz/8eiDRTvMtPBxODvvA+JwgcUzuaTHTDw+WqRwfYko6kxA6a05/xDkRW9F0Zy3LB8d7lySAfffrhs3934Nlq58J0w9sbQNjPynsdYdTa0d/1fJ12r8duQp91ycDEcic7z7bxtng9YAqpQ7i8wo7l/BqdQIphFNnwMnCnmBQI3WePNY7UgFq82RblGU7QUESI7GcVEev+qQfCLOWkIum9D2Y6zsFn/LLMYEEvuQZlwjs6VhfdontZ6fo5TKRowc7+QiqWBJZNqyBFUxENFWTxzh9lJVtflgMK9Xykc6JBdZ6YjkYDydahQ2UdtNdplrRUdG+SRIShqI+sFKqjocC15XA8iXi6vuwpxxMSUD7MDYU9JTkZIfC9rOVn1xo5wYocEJC05BfRG0t67+ZXgDJeXd3yJTL6/vFyywM6QLKTQz8O14xkNhVsk9S3K9aySvSxcLpxF5S16usZAOJ4Y1OcnqM02U/PC6xMrMgjtFOwEdd1lHEwGLwEM/qqN18JbIbP77TqddH/SXXy7WJyIgoEwOldId1n/b7q+5ZskdEwJfVZmzG6FZE3LEYwMTrVKAdJxMA+n92JPTj1Qxet9ZFm26UnwiMU2t3UaAOtRS7W4F7tbKMLhnGHubjj77A+SF5IyA4SiliptuhRjqBEHKwNII9SfiDwM1O9npxKNjg0O11RcIBx0SGfrby/rRF4VkHzMklenTTFwsWrRpFiWzUVvhoCh5UZhKq+/1Lkv0pbm5ex74t7uUHep3h+iG2j0/1r3/Pr2rnYJiANarAHElEb5byUKTPzfdg3/XaxO7u7x7GjfZASB4c0gGZr1XYx4Hj4XS3T7LvPSxf7Bb/QRcSHO6FrI/CPY/25lNTQXlz+E9MjmrV+L0vDdOaFkXeZu057g3eHMe/XpXtCw+pIarUeZrNxUDwwWcl+t6tY9auvxpsJLmNV+9KfxdTpA6e2Ujcq/O+oe9I35tepBtzVyZG4jWsGMS1AF5WQE9/7HKqQ8n0sfupIg+VU0x9KPQTEpTAmRY8b8/fD7TkBpZA/tplGSRiOb/90DSAX/Ph3fgQ+4iIqecE02Qzt79IzBC+yOfcPezmiajPar11USW5c5ZtWOt8REGXlpt8V+JBgjA5zoZfi90c3jiVdD+sNQEWYETTrItiB4ICX2rhp/RcDv1pfmZPRET8sdoWd1Gc6L2oKJGLxUX1DJsk0kw11VNnio0LYAMnnUY5xo6iIcbM/yR9m/NUdeSZ67VFoCqooNf+q02P1YNtu7vwgacuxQ8QSkNuJfDzf95WoREwcRh45j+NXBk7dafqfHXU5M2KEmrgTymOXWlmia84f30li7/uJenhhAGE3paCH2aRofOf9aHQ3hAtLal/hIyGp+iETTypc9mXzzdAYDYeOvDiLcFcU9Bcs2TsMI5bcTwVJ4RncMfDAuiJvaS4miqf8TtLlPauuIe4fgQFTJx++0VavGtYsJonU28HxJaEFvzDBaAwqf9kQbIzQ8Whi7s8YN4ARlaqFOZQkjv/A4uUcNaSkSQD/IL+LkCqnJXqXXV5X5Xofmqu0rZnO35zWIS0v6LpY2pHXAuNW3T1wmzhb2jrXRX5ac+BFvoF10/mqgomHsecElSrjggXsXvU5H1y16br8K5OvCN28OXH9fRhC0xNvzAFFgUL59brnb26HZOgj0NH+xesYzb7EQW7BDH+kVr95OLcIligpSs2CLegXHOkjSB0uwyGQ1cWcL/mlGmWIxRUFKKRZ63XRSxDMqR/44uOaWhcmHt1tYRkVEnbqVMUmUi8gZNpyxNuP2QkrEJusyT+IQ3Jijr5B+Pbky9GmxMMAM1Dkr7QGxynJvZs0SkHNzrkVXjxw6iEdwW0mLelRoUyrzzleymPk06uMLjSpwh/PFohkIzWIPE782lx24BzcoSU7FbfP5EEd1QX49QE1Hh44ky0jr02FJbMKB2zxbJb4MBTQAMG2rE7f1txnyTcqntk0t9+0eIb4FFLp9uP1NTfzdqAke53d2Ux/wpw/+GeKMP54te2/M5c+V0KQny3+JipVjIJV2F8izTXg4owgMFKwe8qxSmGLT05ApUJHQVRpNfeKZS+Y2Ie+nfsKEJ8AjX4E1MQq0ARYKiBq2VyXOek9+C3SJoI1OgGX5uNNogJ1cOUFxgncoH+DCv6AZ1IMDnt44mk7Gu6QWbC3MA2KExjBNegSFmVy5yyqaOwwq+wSd0IbMKCnvyNDqC6Y+BRxOmImolICFMAs6YkoAbjoJrTr3MrkDneYaynMlFQTSrJQldrQ+kU8sw1MENFD/cLTw/SReqX+XUSbz5qezgTe0La63voNWS31kOC8ng4l7MKoW9QrC/ZHYV4yFAfk8AyCLarq7UTRzaT8i2UClxGrCTdNKJ1W19nMfgRgmblMV5t7NICQW0QIKPFuEIDwRTQ8oidqrVbjz6ESPuPffX2RZOB8PRZaQlbXM5WJ4GNGHesNHBOME1MkfITMyUGzH3QTiSbA0wUO99r1XEtdQPifm6PijzDuT2Gc/xcTJFobXMXzDOJpaMNhLisR84Fi/AKFA9Zqz+2kM3o32/H4bwkOzs6RmEpJI/omJ1WaWIJ3ZWPKdG664MkgRPbPBacZ9pJr5+Vc9CvmUEu8xLARjdAGIl6z3W9J49xIvaiymCXAQYblal931qJeQmdI26XDLn49WxYcTe/LTEJoqX9OtyvM6vJLzKR1SOeUA8hK786V9Yz7qsK2CetPkCWFx4UQv2bkbr4hWubATGCh9pASsIaKPIZiEUZhRDL9+SbITa4eJVYvgc4GgZNdBp9ebDrwZ5STRIQfxHsYZG9wgaT+Fs21diGjl02oqeYXJBhLe4AWj8RJGBQ7PUWY7qEKwGiZCqzY7R2T1YXYhe7Z4mdK473AqPdKHSGrLVXHnqccdTv25Dc2icUjefDmq4B0Nknl0sYpQpvVEI+GuTHyEJ0B9oe/ilmB+Q7OtUmno7CEtV6N1DkIKvrOcVjgUPYdcgRqc8HFfG5k2nCPmexS3lO2MxBBho8sdVtJCSxc3lsCQvth4tqydDIYvzQPhRwvN8b1WQFDID4HCZNEwble52EVJyKVhuV/OFP3giZJiKt69TX1vBxjA/PWdy/YoQfbavxcUlOeY7WGjkL2xzgcP1TRwm3tz1O2gpoKsJgVlCfNsAjEUS0JIojyBe1fUBKX/NK+oiRTld2JG9c2FWIiT9NcaRj/MShBubYs0bt4cZ7gGVexISu7a3YEZUjp41RdVZnk/B3cMt8bfDZb/lHyqVXEVggeyZYG3QXqgU5Fi1y3rU/okxjHY474bLOm0+4N6QuHQMLvv2W6B3/JuIncewPR/tz/Y9ZjnZrN7L+++l3tDr3zuZLFs34D/P58k27sQAnpWNPi/iN//aD7pbc3RWrG86xvANblAktrb85n0E/W/s/gOx6+6zlYfmd5XF/AzP2ksKdh+0YSvUY7DO+unYYSyFMfy2Jyt/+AUwu0eCLydKSfduxHSfn9L+KKWC8eF/LNIbCRQr5rWpZv8a1q6jQrtoTLKAX7sjZPCBiZFPumh7/t3vyrVT83kFN1kuCSXJuZxH3TpGP8LGRpv8jvR9upBZWgGIRaBUfoevcOoR+o/Nv6JNALLYzSw0VdcpKtIazJSNU3aU2HlBSnf6N/I221fEYrJGfGN7f6hr0YZUYVojiTvGt/0JmgWoa3/SoA8l6HBKKw4gOjTwxfU2z9ijyOFEjn0UoDXB89YJqFNbP+N0Jtuz7qUekORfI/D+8LNnAFtKRdYDsi9TEsV4DEbsC1y07dQB2pI2JiZU7/9I0hbOs7ZzJA69iQ+2QS9mtIWE56ZorgoqWZAkwyW5+9MP72ur1fsdfqSylIF0Alyib03iCzsu2n27VI2OPKOhzsi6M8zGMhJJ1nmxtAFRM5xg7DDCXKL/o+8nPRowhG21aE3H3YpUFHZjFOlnsP0oK1azOae7Q9hhndQY/gI4R6kvXVVVCvgDUZi+eKKEiJ6IZI1SkUTtzf9I7OLbcy0EgQIAzLFUBrfI54LPGWM3fMmLuA8COzbBXBOc19mPFbnXQKszuJPUcxwK744P/mxvZFeEvfAQThmJYiqCFyap29dIZcF9Jg0qk2FIcBgYg6yfYvT6rza7oJGZCNr8UUE8L4hYFFpXYD79vVzSApWCW2YuIS0Ot83krgOlYDXXwjn0Z1VkD7uGrr8b391iVgKpiBtqjF7Q3V6JFMC+WVI62fnVEaZS0RCNTHcB3Vh+c71knxbJDKXb9OXhXTYHI6FLPKt+zvyiXTBuugIDEmGL41W20hPA4q1SozEWKy9gRuenMtjmcJL9xP9a1Cnuw9EEM3taavooINz2nzCYfq8H+IbU+vQjKe3ywQmoP1Sx6uRX1cb1pasHr67pIgF7ZTpDfKiYnfO89tMBQpXgpAVzt9MnOZX6X5IJTM+NIpVwSKSg3J0zhz0cgyKrjDpj3oNO93vZRXzl+q4aXx7rHvLkV+lnxgBB2uD8XuFFK46Db7cOVZUtWX6kEj62As5Fc8FQp4vXB8vnvqE8+J5IoSRAgKwT0iKUoNtqswCY1tMsoHZDUTBkBl6oSyhFIN8P9ZHCQ/YASOI5Qb2k6VdSq/Jy/LDwU4wGaLHd2GxGqE48ivKuwk8C6UTxTDvTd0CxWTSKIq712HD2KfOIEte65H3gbsVX0sgpkEnJcWQt0QBWasvdxmWLS+lbcUjattY3vdz2briRz4NJYkuwi5IBWIirbr1NHV4O2acSybu3HkjoO4oLkT9yOoPE3kwdhOwIYtmeLDrPCB6syQ6J8iSWqKQ1feXl1FGuNsqelD78/LfnaTwc+ExPFDmQksD+I/k5Y7ACA5OjGB9D+p9BL7D50jVFZHxDhGW5ScKB/OuOJ6cHIXoELT+FFYwNOepoKzXbF2g4bAo4g+j8MYp/FCSJKk2Y3EtzUBf6HJ1lmZQJg0ziVqyPQ7TjLJjBfnz2f1f0dflDi2hRzVxRE1lSEU6Q+Yh3+GgEliTqVJdifZ0IKsduIcBKw5x2UKG+17O3gpTELdwKZgjUIRlHbYuoa88pE7Afub293vXk9dhIe3jvY5diGGK8Z5OW9fo9IxEdCwQYVTXt7bSYIo973L5M+sejbZnmfR3O8/tUMsBoFYlQ6VcvR/BlhYpH2FLxDv3z6KkNawbJkg+lN+nd9JdzpcuA/PyCOKMZsXgu+1MX2QuK0BdBkpoUnE3z/nQZ3ZNXKOywAUn58CsRa0vBGcc+0BL78DAam+8+/i3GEw2zX1HVeoZhSyO+X5ejxKMju59oZY5R95TjlmudvtX4sZihCQD68zmuaRN/7BfnrAei6x7hIR/de/ALqITXVq07+FcbLjiYqP1QgaLIAUs4JTUXAC2kv/Z82BGtk1pBotxhMsSs53YVGaVH4oCSjacU5lPjdpPMTCzNsdAwV36aR6dJ2STfxdPS0/OtxFkjJNAuBCWfRdZdR++N1i9P7MJWWnomSso/fiylEgaWg6a+i3ytT8nArj5LdJmcKx41DZo108fP9myfqTJ+kRLH5ajhACtO0j6As+x8c2/s/dMsqj5M1LfyoP5vukZixezwuuWKE4KqFd/+tRFbnV4vN9C8pQj9pVD1S23Ldru7YazEVlTQTTr4CiBcBCwz8ebz7WgysaYjOjVievZOTttWTEyAsFU4q9cGNSA4I30/upsfKhBOvXxJkcWGU81zdzoUatfxdCgipF3N3tWB/zcj2I3i/0cC/Bm/ldYZwv68rZMINIQrAwfZ0BhAFL0tg4rQqwmBRby9LaMoQZ8nvl1/DmnqMiK0VG1jUk8kjINo88HceQCIqIASR1/b8D0nba2b2cUFQJsnEsMX1tBltkoAzGRCIQ2bgmEoKTrcD3WomQwNDnDEvnBiD7t7i8h2RoByH9GiGukxyEoD0jtNAog+Bly/xAqwNU1UjonlyGe7OKDacPEVi4E/ZA7A61Ms6YPcEcRN8K/cbqZ6dYqUZM/J/jg63hIDJlbEGFv0kTOlWPG2plyK4chqrf/4p1SGdVKuB1qGpWL4L6DiiRhCaHu4n85TQ6Jr9tAHE5IO5LFK9/2to1BZ70FD8qDq30uW0iIpmJRh7eKt3ysHqPuN9rnRXB0whK8vNVK7RtcT1D2LQMFqopQLhqfByk5IUxmC3fTUoQ31Ca57dUtMSj7Md1fZPxhhPKUODrf14/9sF08uToNKZxCJsi1PCZauzZqxLaBrb75luNUECeV0gXcrtbvwrVloZKPmQviti6xIqQSzeo06SlCRh3yLn7PTyLQgN88rkSocBVMKVtEg2V2hXs6K8CKnEne1mwVV3rSSqjMe7KRquT+++Jw3HZOcNw1wPrLxxOj1GzbRHmxaZjgK6nhHwUpjxJouTWu6NE8RS7vs8+owrvgpMALPjWgsXzkPKkkpgc0kBY9Q0o+JYnEwTMdA8p3dzo/WTqfHfD2kfn8BIENDeJ0cGl/EWePxgkrNr0bdggSye2vwjwCnRJDdV8rEtnsYiY4W+uSCJdQI+ZpBMVYHQeF84eM+DrTeuzmX76rYg9JsHpfdO6OZ3Irf5/lOdgjlbM6a8QUGC+Po+QaHe0IRItDhrSrABjehaqbhfx14BzKHC7mejrZP/REteoJ0sn/IkYRNDcrDPgj5681I3KZ0UKy/fSYTcDePK+0kS5fSRJlca4ozKKuijE4qQmgiXWIQK+mdmvaT9ATapst5cZUXswx4QnyIbFz5Ca+iQ51coy/MO5rrs3SrLgTcHnjPwXOtdpWh1JfVbeU/gRz+39CVnj1aP1+cvXgtjlk4L+2yeXPITuEwxfNDfLWY/UgdQMcSlP3s7kcaZLHmRbRvMYZdrAee01Tcl6GsitiIoiV5m5tYjzXR4FkbUJv6e295sWqKrzOb8CnyUmphvxA1HrmxGs98mVIRAiUXIeDU6O9oxXLJ6d8oFTeP0nlkV/zZoYQ6ian2s/oPi5uRK/EGg52bNr9f0qpgE7eTbcf5rsmv9Kgdrfv98jF73oP2G+INrbFO4NoA5dy/IqzjJxdh1ZMcbTnc5V3Bxdcf6JniocA3bExk2mjJBr9yo/ZHLaTqvG8XoUhqpl3jWJM5ZMrIGwfUKynozgrnJhA0qp50jVUaXaI9cxdI8JYzWNyfT+9JibudK5lgxuZMksLT4fIU60SefU2Y3XzfjqxI/a1ko/5xXlGI4wkJKnmPqhgT78n0IVkP2z1cLyXHJE/bgnGUb+6JdaUThhW2oVuCBMfu4gMyjHd0jhFWJ+sLydRoF36j9HU9cwfRaIxI2iNrqwfdFdykWWDiikXkymZfSmVT5BshdtC8QojuEURHtbu4eoawUO88AvRokDYkDvvT8eUytA/LzweDbeVk14cVCVul2putZG6ff5qwVn0HAirmtAuisvHpNbdKv0w2saYQrvmvG8zV23uCAREt/2d6DkcWNWx/vG172ROHSc3hiCiXcQq+N4p2GpLrUGq6zduheP3jypBmX095pvTGnd6cOpkL240//XftdJVIOFuex7IbH2M1R7FURJAjdfPm8piAPS2ZldblW1DKPESWYXnsT/RU32GzHmva8qF6gKPZl05VXxGHnAV6oLUejvQyn1LGd+UEA/U7LSXSk8xYdGW3dqkBFZja0TnZhFItOjhiVDV74A520G66kKE2fZRXGPyJNtQSezO51pyaYDRngFO9ckYRiFX0Ppmj8puqvac1ZtE6GmHiUWTendB2Q5rT4W4qdD5vRK5Sp4lV5irsFXLHYuA7hvKoPp7ugn/bjTN72ktCvpuqMlXD4DCiDUILszcRkGavy7IplI/A/TfNzABM/s0Q2dfjhBDbW9PaZ1F4uZuGMvMzFq1dpel3xFdQqJbyZ6WW8OXXTGabwvpo3wdMpRdnZT7D9OZa70FhxU/kJM9TJJivyIFAzsYEO3LLCnId20ITioRQ+ZNyKmt9NTHdLNjcTg2eHm6WbCVPLop6gwbo9EtALmiRdEExW/Jfe2M8N5J6NJI7To7gOo6di/Xp2ZNZqMP7GwloCopT1CbpfzififSN6U1iJIMWufTK6xtBSmUYaqfuz9uSrWjm4js2u5wh0k514WNuWvkitHEonk1JNXZbMVgW0Z3Tq9gVSnY5vef5KQK2feq7OzOTjiuNV4nVEH4NlKTvZRFcY2S/55aKYIz1KRognHEl2fqrLTHoretRUv/rtNsxK0PHPW5wfObFKisHlfnkjDp19HiZwMGUTq4FpDHKcFOf9sYq4b0CsL5PifbHCRUwzSHFQqPoH+AnUWqqGvCsOIAWRdKbxSRj7OfO/U4U+7K6Qf8JQIx8PUfrhOkLWmJt9UKqV27JVztr6n71bbPwQBFVqaTARkmrFOr4T+yrtOmrzmLPuMSAKimqIVhNvm+w2EiEKww9RBGfLY+nFkeCehsaEWEId7JEgcjonQ4sxER5GxrjnGaeOkEz+caB7nuwGxfF6tzYn9Dqjl6cWLIUXOUDx7knEIva0QGBRFP07dd/eTavm+X0IVm736EWQxDzic+CUTVke0g7snsp5508O4lMtMuNg7taC2oH5uCAa79M1n2Rypoh1IP8UuWRZS+ZxeMNrUs3iW/UyRlag+3MmxCE/kvS3LZvcDYpd/VorQufczSXQUm1PvAnOQJfWLnrkXHWuErIqyhnr5HNdXzpHgkSfTYbw0GOJXwbRm0+aftwOzqg+xLfT3Zz93BqnNrEHNI6Mw8zZ4IQYRnd+Npg9MLwocySFrKMLg83/hPiL/JGQKV1EmdmzQDgf+hJFdiD743OM84bHBeDFA7yyrRYrLSs6NzuRPUONfN3ozfEg/l6mfz8FKTVxO5oLYNRpiQd7LFdc3EuwIAc95DYm/7RpcwLtmlyBTvqtuUDlk7VKkBm35upKkFebtv09b6DOYA/27vA/OoS38WHaY/t/aFZEQ2E33csKPxvKYqRsH2TF/OPp3Qy78nJzBEg5aD+ZznovEXKllPUFEGgS5BGa2mYacwSadVof4EO1NnKrhiqgSiXg9l3rrn3uYR7KPi9PWFhlaaSngwD/nci9Hz38qesbd6dlgMnz0+KX4xB0mkhAJfUDu0ZXi/SAQEM6449m7oKeG6wPJzwnt87vIbZlADXFt6yE/ycpzUXN9f5BqNLEl/cnQttmxUI+wzrYmD0Ut8fJu3Rt+rZVxb5kPopzjpLGIQFdozHwEprldGxeG/CriuP6c3+vkF9mNJc8T/TDqdEn0y+bzIlLZu3D3Ahwv6sfD0mQ82+OertDerD4OFaZn1qJNnd5bhvMRYvx9JqCIbpsAsZQydeN+kRJWNvrZpTexV3zZTY71otCDzc0kpLdjVDrx8AdHotMVRoJ28eu7Mpme0M70Gm37cPduCH63LPmsUcY3vgmB5xv7tHTFhgdUjNovQ1j3LPfItClljbYTDLSZUAoAJ49Hb945d8VhmKDc2YX5NpIY+iyMn7WMxJ0jOrvawJEYCHFTx/rEtLT8rl+tLSB/sFDTLlGu4/9Kv/Off73e7UvUWpdSXqH6Mq2Sgh1XnwOnLxArpqKJD9uLUS+/Pq1BRFmzeEqucR6NUfp3YLy8XxfqQoF33HJpPwEAedKZt1wv5iInZqJ7Nu0EEBoc4oNSbFpshGLCpF0lvG6zBFqlBxvXL8o7ZGMrgTZ6wcJqLRFIRsyuTv3vPSCfNZnEG4Z1pwIgi7rkEXIzoNaW+81CjKm01k4AqcTlIudo4p0vg57MiN9S+JnZlQHmOEXVb7XUnEEXlBtC/12kLNA1idRsZ5NbJ9M2fz1Ijgm4nHWsC5JgHWzhBJJ2CNH5wCb0ypY7VivqFu8DxuKKeZG5z9FS8UBPxHkxe4lZE9bYHDzjx3dDn28R0bZzN3xnvILX03/5oxKr99RC68fsdm7doR2ad+/3K4lDLDR040NdpPH8DKKR35OIzyOgunEuTcNDENf9B0+TiKI2/mZoErBfz+pWX+pG/h+6imd7mM01O7Ya9//QgXe7Sg0hzYDpTfZwwks31citDvn6UGprLnLkgFISrgHFiWWp/VYfkgkCtFoA82pVhDk8d0ITQ6yuLwcTpm+mH6dvX6W2BaPJI203DbEJomkeVLU1t9w2SzEKlC9gcIRjz4dyICrcxD7KLSLiTW2LRnG82wPjhzES02KaqKyiAn4DAPYAy7o8+A+E5BrrjCAYOR2TKCnb1kV9AHKJauGLPsMJHDHokogi1kqvIjmhpo+M6SGI/Vw+ydx5kX05tFwr3rZva3jm1HdInEFeNOdsn1GDhyQ313cQooeoB7oYZt+fzas1Tmz+RfG02+cHmSRCnlchuhBCxWbnHG6yQnvalOoRhKCwPIZuFaJPrEtnAD/5VETWGHduErFCpxQlF7dOxx0lHcOQ+kfO/MiZaoFTv7kBc8CiUdapWfPuXYMUAll1EbH9geAQXCSkZh646IH9LglYsWWIpyEEGil2Z2ley9dZuo85pacdCdOLCKtPQFK9txOAKGciWEUY7UVG1l2AxbaTWh30bb9Ct11mEnjptSDCAPzuszQL68NnyPxyu/we3DitXvIww1BEIPEdT9q72QJcjWcm8wxRmqDIs0tA/it6OsA6yXBEIQPMr0/ASUMdwhKMjuUUtHxPhBNger0D8m2AVGOuX4+B3Q7iVXCuKtBoAjEV4QcjNbaVAavkddyv22VP412VFtzA2sDEKZBkLDEe8hT+FUL6sj0kn58E3z4l7tqkB1SAk+aDuJXoGZfZvJ2c6tJp1K1i909YKFC3hpgIH2dPPcWy2e5CdWBbEIrbVrZu3AhmIPjaWmbPxqB0ixYivXXISb6WqPzDOIbTTlO7cY3lzgSkdgr4+BP9wX3qWhllG/LuqbD3jUKztFmrVczHLDPoWDnQuz+O5fBqex085n55R1mTJ3LauIQopMc2bD8lVin27JlXfGHAgaLfVFkwhpASXEjnb8QcQyVEsiMwF9yD0wpvE5Pz4i4dyc8WW1ujsSGMf80maRLVn7pBWArtrT2C39hD27L0KCEUC7CRX5lT7QNItV6y1At73l0GU0E2KXlGjMzIcZU7tJoZDOZYHDeKUaWX7vIygzvguNt4AfqfFr+VpvDrNp6lcjBx9XBh9b4sgofXoDazqmkWYSYBJ2g/COhfjY0VGvlxYColvQ5d/EDfzkfXZEV9Oi5nEUDnTy+VVOvh5RM8Y2XB9Eb8addGm89h9dg5BrVrH2h8CbltkubvMwgZgvuAjPow8PU0RgHLhUwKGSoxV8zvKbDGeKBLXJmVqcHA9ycQig5Onx7md3TLOmcbv9XVVeJUMyVwHChoXPV3am+xQqFYmxN8it0d9gBDWs4PxyFwpJyvGZl/C6OzKycCZfLSBCzohnGfsWzwnzkyxsQ2FuXCbdeCTB9mp3voLRNf7yKLkHsdLe8aTzswauSDDTUBfpmEOavScsz4aXMnOqTGWFrBEYXjWDVVSpovUdhDwxt+nebtNsv2m1Pb89NbIIEFuvPP3qd7BVf0Oet7pAwLr5GB/X0pSlAfURMfUt7NlKPIWGdBliI59CyZQ5B6EM87eV4oI9sZSe1SPMDWeseIan4sHKmE68QxjdBIH6zoyvu+5aCDrj+WMPT8Kjwhwd32Z6gNSmlVJmpp62FS6NNWwanBfnBsS5AGMypL/KGFcl0qEVYKCMeNH0MPSbDx6aptubKuKlhcNrSurTfnNuG3zETdsDXVG706LO9CkYrBjjNKwI9+OtMuYbhNFvFJlBbhwInAqiTcXXapnJntCTix9MTWDav0YXIZ999/IMKKLD5LYk+NF8y5oEVC5A1i17ZVsUBq2IeRIBcmpN/Jh3kJbr7Gnx7vxu2UTiKwYGQfDfIshkMe4RKsgJiTiUJxhpCM1bCjxaMWyIdafD02K90AnZbma5u1eY65Lk2SkOXePSMv5sXIyjq0uF4GUVX9Azq+C9eGAfJfF7tQQaGSD17eDw0KRXv7GkBjWfndYZ3e6LZJOu6yvAQ9vQsoA/CrawCCLg3Xn7pMJ5FfufSs6NcDAdCzfdGfRQg/cD3tYgj9aG8u1mSeL249fr3g6pAmyByiuJErlCbBx5bCkRt9LbW8EDjf4hUno3ugK/QqodHR+5VSEmGalEh/AiQyLHuRL/Jzp5sMGyYxdjZDP9VQxmPoLOty6Gx2YLtP4xCi7Vesz42tcKlU7Ovb+wMc4zbbO8gCZ2LpmYJKrGiGjVXlF9kXlh8QKHiYqyGAcDv42Z+F2iNbI9iJT7mGqqKVfYHlhAkmiQBPZTxVkOXoAJ7lQmpa0TxJYGwvP5yf0j3Uu/CLiaXVeXESsFO9uBePVcKYJF1eZM+o6sc2JgeqoXF3N2MIYpkpO85R4MEowWclKUXVN/pycCVinUfFHk9jNCjOUcdUurWpRoNi5U6zmwULEpbqZi8sxZiAPsOuo00OU/dDJmTvAA5mws5UQ6Av+0iH+dhLhgS1V/J2y0gEaPCL4pgemN1QPtDc3Rmk7WIom8GdO/RwseGB1/EJIJgr3E7/+9nE0tCKYnUBpp7BRotggieZ2T6vEJrizCwW1ucadpdTItkCJ3QEZmYWD86BV7dYPKVS6L71UvCSQjhNKvxGeHMSy2zrnTJXKdCpFUmfzarf9/PKW+Qq3yfTgiHoJw/ujqnmJw7vaS4uUOylsmit94VFDgGXSxEyRJSehm5qzH/qAdPH4I0A5dOqgkowdQTU4VvsmCGB72/qXt+U4TVu2pzMJ92kbXF5/bk9kkrtZVUJq4qFWa1wUDXFC44IBNHYVqOD6AFQZzSCb/VD5hs+eSLUIyNgxbW1w6QHilQMTIf5gqkcHtkIgDYJJPkwEdR6J1wgOqFdONQzBc8B1gfpli/AkuY6kMzMy+nezFPb54zc8a/YMDNnoMTNb1hIPXOlokUr9GGETqjkzofQJAb7wtwwVSUTdBtKPK+iVNyx3caBiG/2pexHP9H56HKFFd/CY5qkLrMr09NwgxZMpMx2lUavyDnGeatNfxuI+H6fWk6XAhYxxS2uIQngY/oaKCFJglk7LZn4vA89e3lpeF1hxNrrP3zfz2gGe/eM40jFJF5jt1dF2Mz83ALEe0w2oPWC2TfPWby/w0PiTRBb4t88Fftf+weKgXzlsA7YF12KoyH3bCqlnVSCTvC0YKNo6fSs4nYqd7gRO7QWn2sTx/YM0ZoK53zZkMkUikr/jDfWJF8kH9ZVuLWmLcUSV7h3+yY9oZ/FGTENuRIa+beLNLxFcD+Yf0zwpqnGZhmq7ihh64q5hjlJ/8TF7d5Hub5M99CWZxCjCCzP47gYd86PPqWtZLoYo2yiNxr6lO3v5LLOd/LSPEe/1amBZvjYUUTIQkmEbRGRhaEF20Nam43tSpTlYEs65YRiu4cYf6aP0brEoRUBbL67YxgVKsUtrCyIpbWRhMEnLqFqsHtjXDWCmgpfVGUkxSQdouUyo+EXZ8vgOhAk1mCwkGknr5IQMDXqcmmyAXSxO8Q6ISPmbyuadi0WdpUIyTwIbiLEqa1DlW59/L+4WdVV5/XT2Mr4DcK2anyu/GqKmjScUBcipsGGEZtkwebDxkuqKUBZPALoA3vfve/QAll/afu0KXzxc1A01+JhJ74LnhTznB+HxL83tcFmEW6wJlsInGg9XF9tzW9WBuDms24+LQkox8i3bnMlvzpoP6HIJUzNDt75BEMGWwT1Eg/9BNJ8tjbVvXxsN5ftmeqylJLfdC/coO8ALevvOOjc0vfhDye4d161UwaFozzfAkk1l6TMRh776ai7qaAMxedFb7B7g6G1o5ROY+aptgxiKtwTYVjUi4T90PmNao0XSGC4ZsKmZnK3p/kepRWjzlWuBV9PP89gqIlnLq4SJvinlpKbXc8mDpEUJ0CqYNmpzQRNEa9/TJcLeCqdgPJ3IBYYAraUm4X/4uzcOLSdzMcxmALoG3/yAetPeSR3dST1N5C+woPyf+7MMq3b+mp+hgMLnEacoGfhlgKN/WqQW9Re2ry2BwzcxeYNzKcQ+1Iph0EL64fCTrVfMkdFbMjbf3WKMHuXCEY1TCYcJ2b5iGAcvDvSOrWyPlslJhP7w+N4zKPpEtv4WMV9HkUsjXdHx2JWurrJYGxOkFQFzfrOxL6jo7rxUOeEPHrYIENQv1lzmFCrYih6D1Mr9NiejWqsW4i44FCu9SQ/g/yOvXZE2fPn43tGGbzl1xCfggEPT5JhxVCIhckaJvFOUB4kKNVV6l1GRzAIf8QIBLyyXXXdR180EnV1T1xd5vrwzctaKWmUu2ygD50qyEhHyoAueO1OLiqF7SUZL3qMk35Uw24cwt0SSm3kqXwb5te/tluKAdpsK/lV3YNvvRP58W13XCMzIjnyyaR3ivFoF6A1mjhEHqDT7ApiFna19bJ1AgkqNnI76Ane2VQASt6UgjHjUee8LT/UM1be0q+PlerN5tSUD6g6FjDeW9xma6l9VZDqu0OcYT5ONKCk1Yo12I+PlQsIrDRneFbp7AFP2uoG7tr55Qr6/gbuF8DAaTn3Pn4HRRUMYPEZDCF0X9ZSFgdpIVpGFrZHYLmczcProZuPzTipYLNOnC3x7vWf0tdpbVMAxTw0S+Up2f/SpOP14n7tlWO72QgOfiSRYOC1+litXGizstLeb8DcYRxtZTGugahy78n0qVGONWQCkUFosdFSL8DOA+hi1UHXJAaOoGMecDb19J5bZ1F7Pj/EAXFvxSRi7Fdc9r5XzgTlhZCtQ40c8o3WOxhKKRZME8SkTGj9fgNIj0+mFmYEf3Aw6eQTC+HMM0oA325o7iaTzBymVAe0blrQ0cHvhajJ9xWz2OyoNph7rBf8/U8Qga38TlQV30A9qNm7D3m5QW0SfI5kXgudtf/ooXaSk94CienHBeykwUUvY/rLPzEJ88QgNUOlkYeOqbJ0dBLn1foeNC9W4dyPu1umQO1HTnkL8V1GUe2SYBhDplWhjXLm7LMGelQCIL3cgbktsBZbs/ub0xM+TdHa0DURvh69UA5dzabvNRYqmcZxrSX0CJi2reEp+UzhwhuwLmdalcAgWfwSvElb69R/HaXKIi7gN5njUvGLczxa99LBVlc1/FjyfXNBwXqjJCuuFnKaQ2LKWBzvulC4V2tTWOykMGBgRP9gbljMrlsg8yAHKUtnTomxpck3KpWPWg+VriH5bPWnJwjeQ5qmWknw4a4CqcwwJRW/HqNVX1Ebx3l6EG/I1XV7fUQhj0rOjJqZ/eFRWcYnvnG3aulMz+Rv9L0AnfMxMEXcdXCORvlx/70KUjQF8g3KRD0p/d4RDB7K4mC5wTOM1TR0geFt0gRZPG3wlt2XLntKqILcruqgAwafiXYIPhztDYORwnYSH5NOsvZ20t4AfoQvWSMiEUcmLILXkl5AcYdDqx64G3tvTrqWZzZd4CF++nNf6T/x18EBphuS9QXtrro7t0TU+W6Z3ZVMFh17JxUwWfvU3HEMXv89nZ1s70LblgjbOfaFfGCH4mCbvbYgBI+tlW7E1j97k6UxDrSoIt2pkGU2Mfp+SxpMmeVQ98SUSdwplO1b1BWUmpDth5YU2mYDqC4lstB29qiV3wE4QoT+LdEMRHUOC66EHcBdpVG4WALMBKj8Ac3pZnajebdoxVMkAcRIeGa/FTmhqVI/34TvgqNj5QIP1XpGOY8FsaAVaSAyCjUh01wwm5C1jxhWcoeevf9j3zPa2SSkdOFFXFFGv1q0L3tG17vazdH/O5ZfP1mvnxev4F3DcvEyOJm1vchn3tFVm8TRlKFLtHN9uYM5pmWUx5yVnwWpDaNN3EyR5DEk8X8W4LsU4Xl2cVBFRibSWiIgNHJwsTN20mTtuzEw7Euh+8kObaFUj8qs0NXkYLoc8g+tWLjPTcIumMUBctT3+9g6GiU4DHVqpNXo8SPOCXpog/LHCKJt8muhaYZZlNVFSXZa+2mJvI0x7u3wIRkNFk/r18aYkkTxx66INTOoqAJkvOkCFK50Ji9ahOr5gQkwGrVgt9LDBEnZsUQeVDkNnmMcPNh2NbsArUoPUUOvGJGjjqAMxllL0opEaNmnnB36+RbsXY2F/MQISCYULDWkweuObLELXeP/448tCTZDVLupVem49fdsN44mtQUGiN5lSnbmnDNG8xisXRGvzvVW1x0xjpvJeiOxuJ/FPkXQYa2qraqebNde017Zk6Oim/WLXpAXMhdKr5Ca+RhVGvWGhPrw1dV+3Nj9Vqm3I6ZWlWmEyNBBJwnS7zPaP6V2ZG08Wto3r7m3So1E+a8LdM+/4LUHOmRRALWTZgfjLrO5WXSCHVGBP2GgWIHWUOCLBIa2X31OOraS0TMtu+eolDeuUN3nDVQiOsBmeqSqRPCslSSB7ouxAE/SaSx8n7EeF1BA7P50S6JhTOlEQhaA1ZhnVkQDrvVnrRDqkntOL5FcszfeB+b1zn2dtUZ35sINQyhyojIHNhw29C12RoNIXhUPb021Ok03mHenDMNl2G/zxmrFkezdotCt9MNgmgQ7uKI/Q+sSUfx8dJaFok+alymTqFf/pFMKn8f0+2jNB1/j+r+mxhVSP3O4BPrvPwi9+gFAI3nV3F1fGrKaavCz8ecq6F+RhZcqtfPuvVWkA1eukrxL2Hpkbk2DLEKMHhcDJeAFQIIQAIzhN0Ay760kytZTkCaTNiIIlJafkVFYXbAU7c8nNQQ5e3kOGtFllRJyqB0GxXf63PQ0GDZY9FZi36Y4OYSRxyGDNG2KlwBQsnfedim7NDXCmAo+WSXXRn5SXHUufoh4jeNMqVhbGz5ePM45xziPIdg+9SVH5OaRgNUUeOAvv//osN0LnI1QqszXuZd0fjqYsMjInMQ8MbE31SlQCpnWoR6SXbDIodhb23lwXY8gwhAlCnOC2/cdeLggQl44IdERFw8h8UoCwB8nSizkHgaM8yu69T1BKR8meLNKGYRtak+rZ9ivFziMqmbGNHMxtk3hMB5bfYIMVipQTYzklNboYDjvcElrjHxQOEYgpvsN2OQmEseYPmp6ESqVi1aLwm4SaVhivqnflqmXExkpG0A5WJ6kDdphjhfYRY5HCP8Xv0jq+3c5NhBM3tRN/sHfFlYMAgC2S1ADVZMD8VposcscmfJS0DASL26WcJmPoL6FlE8CgGalwB1JImpipbTdDWXAomnFZT0+g7wcDtRonQf/dU2w7zg0yeRPwXk2pGrIxENHziBmKsk9iTrGPyV26+CnHb1xqtrrtZXUdUPFmfKYtEUe544laqvFgA8IN2VVBe59bGo2rLNBLGUgghMikti0+2EGhhJUjjjJdwT23zd9frXq76tyBrF9EIsWuRkuCFqyUGMlzsVi0G+X18ZCSz6G4En0g801hu1/xITZDk76X8aYVFS52WTpf5lAVx3bHlIJ5yLQs+w2tkPcLIBB1xlZDgcIsKtF6PbEvTuKH7LhBwv9YQnwJ4wkWpP6Y3KcsVy/5efE1Ej4lQDQr25eG5PpimtBrPIRpIqSVLw0F1FOvGiwmOgX0sBsjmN9YUhcxKCyrOqXT1KMDlC9RhFOCkUQKtljkEbpKmEDSSGbB4s6iOzLd20hszk7mKVZexFsh0h9oJ/K22heGy9cKIaoPKZOJoHB0PHVDq3uUlcjfkSXc85o5qHUEbNMSUlazNmjMKVbI94gW28Xq6rIFyiBHIF6jPVseGgfowWybfmdZgdzQEjuXxuYuqtVpEgsN6JGVBQTl5eER1khRtIeADAZoP7LeNGW0WY13pV/wLaHJOF+t1MgdxwCAHYOH+aDMSyqwHEAKyGeNIU3VVZDc43b54ssodisMRjCPCaXSu2QEmdsOHDqarL3k6mtWfinZhocarKXhiKHAAAsE7DuvUQxAQq5a52rIfW9MJZXxgAMMsQpcbka68lywZP3jnIsLOFwlvgT5MV6rLYl+RlNEFscjgjAbA7+Qz3uoOK//zcMZ4jVDRigtzxEuShmGqFLIPF1MpcFtvdfiJQO8xyVUxEJQulUFX9SLadBihotl0TLD+LaMyxaut/rWkxm9dGXJ2hQchIug/Ves7dVLIcIiiDfeyiT/rXDdn3tKoWzuFaqax56sRD4gPncq5fIeVkCCZmj2i2TSbeEuMxFFJSVameXUgcH4RJMb6pqexFDwfqOjVITwnH/aSJRZyGI8t6AchWymjpy4MRiQPDbvK3pS59RhKdO9UB8x+dTbdCyTH2QCJ/qnsrzQUOctMjDNqDqGcpR6vlCyCC/Z5NX9JOLJWEasPVE7Y7hTAbJdlTo7krQDVfTRVqQRi9qLJkfKtGXqnLknvP6WAwu0KW8Otm25NBGKtpnpYD9NjKs0PfVeja6iXUIwZau3/elGNYRiDUitxRkmwJ/1fiMdXyZhaHXBppGDUv48hde/kk1EQsifcN+K7A9i9XEzmRr1rjhPxB25EeFZJUzvrL4BZEfKkg2RJRSP7ppLzqunjOcaFTnbQXJRAAvBp4MwtzwbZIP4wPxYzc8Wlgq9pbVDliGC+Kcn8mvhCiLb3nJxWF/rTJtfMmq3Ul3uZScgMzMDWabCSFqrnkdST5wYkEg4MHkTE0DjCplYC+zWvj9nYBGUk6BB7HsY8wQqMkmeh0NS2NEMJOSDUXEPLDOCONMHhYhb855Q8cKbm3DaHkcanY0r9awVdKEIx0r2jnB2aIH0xQ5O0QPKhruKav3VtXxRK02LrUpl8mOjmEn3iLujt3/uRM2sETfra1yyg9TEFGqczB/9XjREY5PerWw/UzF996wkbZ9ro2by70DpV1HMNPqnKMTHMVNrzcEyY1c+r1ga7eQl6GnTizN2InOw0ujH/qSzqk6Q388Ez5Imef3ESBjDN13XzFZnA5TlXpe11Da6nUXWkXVLl0WZ25KsMc63z78GViaJ1iUephq3XocGFRd/Ffe4DdrOci/fjPu6vHaaevEmlqBAHFdLW4Ye/H+rWNp0GSt3nQefsPu27pesMyx0ejn7LDNj5ZmXrjHihjFdGGtkNpWeIPY59CWOEHs/XDbc7EsYIzFLTzthW0xKr/SHGqhFFXU9F1RkO25DtQ0Cj1WJSwnTC4HVlR8SyFYPlL6+wOkYrKRDqxmCQbkxS19abxYKeod2ZRx9aXvOMllBsai33zg+u2yCmXCS01dzdGdgw9z2mhxzvo1mMPEomhFmez/id99YawoK1tXm9lDGwvZSrknV3ZiL7QtZxZjXs91BHIrcYWonS1Y9lMikbOytX1GbQv02D7Uv242crj0n1+aXr6+LLqQxAOfA2syVMQROuB9764W93q3tTBlyXIEsEWCyRxj/e7hSpKW8oXma2fEwU8vOAdlv1OUKuSQI1i7XNcCBpyeEWdgI065vT7FKMbtoi80TuG3el5fYRRCxrJbzAhpe9yApbVwsFsKQIl8s8pusC+yfge/2VpGbnT6uYIxTLJiQ9x0Rxx9ClnZ1GjALAhbgQHu08zziwLapy27KGSs81zaDDfDl6EO0KvIiqZZrulyATdlPQKAtSVvqDQn+bjql9XOdQITbFlI9u/WRSV9pB6DQZsEKx2sRGri7mYK/6HrEDl3C1xt5sV0w/mE0wZlWykH/M7IVspAAzWKmNWxz/0lxPAKIcEhqq2rVugCNjrIMcQ5NixDPEeiveN8mbKwuRYRQkwlDD2kKAheqO0rycLjxRM5IiJk0SDX6dJCiS9TvoL3XJm9RFIEj+EnvYrn4giZcyuCTDmwdBddx2e6chNnJE+QGXrLSiOEb46On8Q8fhH28ajjXbMvcc3FGqwIMCfyX/d0m5QGEh7dMEr4oDnz5Z98ZD+IewFuCcn3EwbjCkyRHLEHpLqqwDXH4FhWFFlY4LLR2iWCCpz8pfF8K+ojAhGUzNEGAJlSUaiPyvgS3D6ZP1u5uXGoHO8b45QlNZIwX8kGBhFyf+xyKBj2QeVHkiL/jCV/izW7KuBega88IDlEJE2GxgG6NvikCJ6wNcDL5aCe52LWVS2LHBkvGoXqyphaHWDO4FZG3raVlGFIaK8kQlI5RR5fLCgRAmg8XAeTUhQsphX266iVzaVE/MF5G4QhLOD5WzglBQ2b2AT6zpGzV1gIFL/TsJQ0Y/FC+iYUR+qMEgIAL9AdEgfEj4WNpAfxWqThHgO+5fLLGPm8NOXnPnn6OYfhoxy5tpYnAcPedEafornAmwr0CYZZOUQKYhCH+YKh/1c5zeFMCxERLnaNZACfjwVpXQoVXt7MWZ0FXSbPWHgXT9xPjKFAQ5OEks7RE4/FcSVBLSus0aG6fkWzOaiaqhMMczghl0URu+5mIeb0omW9dsL9+C5C9AdhSW+s1Oey7zlO1H7zwRadjj96xRfdsDSBM5hwIgMBdDKG4/wAMntE7lSRoltLflMrfpU36Z93SUenzOP6AJwyhf3VMQzX3kPt7MLt4E++GAfs8jXPxGNYrRHk88U/0ozZ/H07123xDzsVg8265zT2x26iwQ/RRAY0ygZ3KE5gHYuEKZ3mPbbwmmcdlXU87rSf4PRPnfNZ5zijGNaHrUiv9fW1rZlbDabvXkB/rwuUujAEsUPIwHyucajzBAYOF+ypy7Jxavo1UeJpYUp+WPO3QJUsEjWWRUFtaxGbLxbkGI9AfFnhqzY7nSNs8utUIzYY6OBf37U6Ue11/wYHyFAdUPOdWTAegUyEYUnhtK/QAtuu7nfqRRo689IWXIhX1/CKpBQj7DnEVWH+FXxv+QqSTxQDF12PbmoXzJbsft7yk1pM5+xD3beeYah9ArCblNsuXC141aMaxkgN/TQ8unTg2OZt1xgYHHzn9igt83Fc6k3j9R7sEqzN6c/eF4SsLLDizCDDvSBOTBxkcZyDnIkcLxtwxnXMjXPnCXBLvNQNx8bWPTTuFjGIFTRR/ECVT2GLFMhz6xdgFxZfB9JWt3I1lOsKMCaukzJHcWujQSkF36SLCrqDQHiLh22IsSVrXqLpjWl96cWWIsS2S2x3lqs/qUBep408mOiTEaRyBiHUaBEfB4Uq+4aeYcOdmB9h2sycfHhckzG+KOhsK8hwyHpbJed2dYu64JfOPgxWQXSjC3s/SSRYyLb0QIIdo0EA19vJ0SpKaaQWZl/cCKv5BvZt/Cl5sAy6t8B+E97S7kSdbCR9pSeIRQGnfrttsUXbm7JSth/X6z65m/0rg5HSBjIv2eaOM369YGFNYfaaQkm6QbYCNIPwCxGgtVI/uaa2l7kEW+tfd+6joMhIwqDNPYxNYNsS8REMpnxmZd27k99xh/cKZ+v3GzxGJnhrBEcGY33bE7Ie4lqBAXMmGK6yvupKCsYT1+iNGdWhNlMEZ07qnudRL6fzuDue3cbbPMjXPKceSog7+/HZpMQhZa2qvY1tb9ARYbPKXK8Y0jcNmIb7zJ9f1RcG9ge1rVHwHYEREoxIHCQfJRyLlsU2JP/mnisNGgqhs8AZClEi8qjmNP4tNiBeu3Z+qlVXpEl3D1HpGjYvXQN5iZQHDD+n6BiXqFy5F8ZKpLwDe3TT7V5dedKSqSDs2zZxw2ZESBitzjmMS2i2Tjc9eIyUWJApt9psBpGK4Xfa9L3eCeVl+astXSMpnyoVyODAP26o2zcBODLoF6yUN/TR+KGS/whuIwizFkgNgLoJRLseBSOYoGZypspbvhcxOV63B72f2VYC9qLnvYvBHZNc21EA4Km5lh4B4VfFDbWRHIT9y/7RGhBfwM3xHxWGqN1GcaICLW/nZm+7iAy/uYTHDB4KUlMRNXHTqIVYoBFOFbvQ514tKSkfyRdRP+aDgkJWFMnLi9X4rHL85l5Htl7sn49OBjhtLDhhg3lXiOsWrDzanWNWUsZAHHkmBCgsDz2f8VpBU8+A2oI7TXMNYp52y1hTwrHEesi82T6I/oUOvJEcEy6HGphxsta2CM2bcvxjT0QyWWmdzmLzf16rewcfljy07+q8OH8Z+HK51WkGz5FmaArSWWg+KVkVoycRoZFADjHawy92TnUA9BkUn0a6pIJTC9vgwIR2AAOx+wXV5gJqz4Np5VtqccW4zV46HOo4P7zn2BD/ml3ZcL7KkrvhIYRPGuN1ZosA4dgS2iDS1emt12QWizDS1M1v6ldVPUpU8Qz4YTPUCjQOQelGtR9dnHPAXs2MRrHCJRWzu2aoVwNJXNTuPI1H846q21q3JG0lR9W7zYfyhNEfeeBlj9ZRhREeDSEZHjk6Wi7XHRNgrIZt7huQxhBZ4ToTrv0GMJ7uXYVE56mke2NUQLgOMjCazYuJP+a4dU4BH1N4meDJIzNFXr7B/fKnJNBqtwlo7D3Cyfplky5pSC8I8iSQAr6Hi4dGQxUXVB+9dSagHa8u51Jmv5aEU44wYR9yMkPf6V2eCOO8VeKuhd7kDHcChi36/746ph/JYCsfX0RJ8heW7SOby8v7TkQ79H0m8zeCTNhaWldS2BLmtonUWNKm7H1W+E+xbIoMKi5z3n+vQj4q7EhLmlX4Gphof7SMnEyEeWHvrA29BYJGZa9mU/C0zngRJCNVWuJhcGI8uNy2ahjbmeOf3SEc9Pcx5dCu0/lGsECdXqEkobMrMzS2E25BVobnlQtUm1VVRHcOUUYtiHFrh3o+NHzfRih0PcFv+PdhutfPq4n4XXFKa7Uhq/VBrWhkyUNYX4buHSzVbe11gXIbKyVDXE0/RaSS5L8VEGOdTs9kd0fMZoaR2dGUQfpgXQPzjdxZJ0EvUbgO0fQtj67HqCkvu8HDyspSa7xErurX2PL6jN1uPmZ0jkRjaFuh07kOyIksSX645rXwJS5x7HKn777OfUr6a712nLIDO831csIL5YNCm8UT6STRPwnPDiCL7aUaTRnGVSJ4uS4HPVjoUuti3PwvI+XHkKcCAQ+J6/x3vmmTnPOXTnFq9sdWlVrtzZRaprDCVy0rUva18tMSV1Wfr7EDrCHCHoe6BF81q1FZmJl4huHJlINRtHDizHlng/bS4z6MHrHelzlCjq4jX45TAaqULfUuhEdsyB/YGoA/NsEoCqDZrga1KfK9qfOQjX1ENl8Tpi4qZk+2pJxXLlmRcsWSZkB1KsHrB5szd0uLKYFVKzPpobesKI+UJYEvQtg8LKJaDdAtG6AmDfHUjZL+K8xpPcDG8oQksXFa94Bi8C1CJHqVjzGnM5DMH2Aa3BjPQHa5CYI+uQ+CVaYqhn0TTP3yxRagiVTBctrDGiASlV0krj/z6406RQ0g7ouaXl0g9BocA26olTi1hCA7uFHYSPAw87NSBdwCipgl1GwAiTclFmG/YfVNwBiXW9+HqCQmUY5Smo+e05MnsZXE2xDksadGqoq5oJ5XfdC/qdIw94AWguzoLVt067JGA1T7MSpyci90WxoT2MMdHYNmAG1Z9ifzXuk8Yxafap0dh4eN8bNHsggbPNsKooCudjXRg0of8tyIITjEV13KMs63ab7ORzilO5Yyg1uceB/y15oRgy3myorgw0U0A8VAEg7mMMuqN0NEiiKCgaQhyvnSZafNKL8uQbMRnO5lX9yhZMaYqJIPV5sM6TUQV9u/qqxoVUOR/87ZLH4Yj9Bt7hYHRrdIA7BM6GZZ1u+K2tppbWd8Y5m8Q9AKkVBubv2Vu9+84pmNr+MvDtDK79kvyZXG5pcFx0+tySMnafiuunEMhpAg0jiJl1Kq8n6Tg5eg3npKvWPfk6JwVGlbturHhU7i1Adho1VYS3GInOg26/mb1zpugV8ejApqXU8vzBOrGFyT0rrISEPudPObxuHHmCRx12XDa47SzqwWWEI27VzYzeMI1ZwqYFgO02H99Y+uv9j3XKbqUOMN0+2Ojg5QsH7VTTJvf4TdULSsxvxTFcizYsRtQ3hCvXrEKQm1SvwGxLC23NbV+D0NVl7wcPVThZxcWNNHiTibW9Gz8VukbJkUC8VK/ZeaG1JD1iaiudN1XQGdL/BZxVmsvZ5xrhShLjcbJwL4ShbQikFX8ZJGyJIhbcz0il5Aovm8sIzz074ERlRGxP6z1NxbBd4Sy2ExRfYpkV1/1ZHxvEx2kB7vkJjoDalNnIJm3BRWzKzH8JX7X5VZwiOVYKdw8X1ELNSp4oaAt9FNni95/vlFCDJrVAFhvY3rsYoMrgwhgPKpI+Yjp/+rUociA4M/llnVeCMBNGV8a+rQqxBDaH6lqZHfshIemSUmjAQscUOUE1kJ973sTw5PFwmWdbaljJ4rvhErvzliquwgyQl2OOCdyMlmVmrlmsBJG2rE4lXUav629oXm9MZX5nbyh0dZlOurIrdOFtObCh9W81ArHvLdCk6GxiSDCzFpZfSeSw7rIyvaDet2aU2BRtu062yN7iDva902bDWxR+M4jIbDbXqA+Zan7nsxGcvFcQ4dsH0ygq77vllREpKOHljrtmtTRz8sRbVCKVz+1HGP049tUvRT+ke/VQK44CFTIps9ODYPQ/fDSg/bMy7YYDouI2sV8d9zxLYq101E78yfyR0w/yWfGlL+KjZhYlx3AWNvYDJMzAViV6zq0XJPd5KdfTzBtArNeCsa3wmmxbT6XPW44zDSpY+wzHtJjqw7hID7WB+cFeWs6yMBSBEIGCEaJOps4bhreDoSirOLGLQwpe5NMR0LKedYq4VkZP0n7Anw0js66PPngBR+RpiEJobkv5k95vF0ACZEFBSsrmR/NlkoXU1JwZgCsVB25LlHYmTEo/bqwyEJjrpGLpB1vrfGNPAqOXje9DSL8BjlDPHSm3b9ldDJg/+VnVm9qQ96sm3465sn0at1wOoPi029a+Vq/TX0FCLGVwTYPUVKPviEbb/yv4z7rNGktaZiNiLbhxwjx3hsZ/lk1qM2MWqekoPpYjVCFlFlsUWsIXDLDppQhwjJlhatO9JEYwgy98wkJmCS4JXqJ+O0wwMITFzd6uS/Z6n3rr/TQ4bwn0nuzI9lxXdPpfefKuWE+UQtzrNDMtWXxpG1e0sad4cOOREEOLUpCsvBRq+TiQvEw9SflgKh4/Hmto0SSFo3raxMZGJj4BOqss+h49Bi0QhvN7NlWO+gO40Ijm2sZ4Ymth+/ZKqOWfVXLvMNAmdivTtbKR4wHZyqPtBB5ImHI7gktx34jRqJ7CXbmBZOi28VxfBxYpCxnw4Nu2NqpxwtMAN/1zOQoagWztQgqoCL8qo9TX65HMjUcO/IIRPYP/BAkf1k7yQPRqcSDlZR3DPjadf/PBotBWO50ez3oylh/YfUe53bK2DEMLlXdd7Jl018F/0fSOq7IB6P1X4J6VhfK2g/CHi80wNUVLMSoA/ZgcNVxBYAUrbQ4a/xkQ4xY/xlz9ovFqGAH82v0Ct4vdt0i4PAtBmDt0rI42mdkZfn7IkAzN9U1uP6XL50Uu1o44NgyM/c5WvCMBC+KGGct50DYwiiGYNAh1gnez5+aMLWDpp2wQblNe5udhFvd/0uIc7tsMjS4k6xw4zEUgk190q9nlcGtFuoxBLRj0b1fQHUPZtqYiisPN3T4RL3zmp8P31SB3ZrAy3zkeqhkjLXFXdF1RsZI2K/dmhfgolhsfFvtQlav8ZEFofRY/FpXStV+FghlWKHO0rmCX+tFPs65AoYbKt2WF3XdOJLUGB3EtF+YUS3TwtDtZYXtpguWG0IlLHZXjwOsN3VRrn2ch083SUEwKllLTSOJao5e26QfV2HXQg2NJcR1zUtFGGDZShqEDO6TxWetYruMUumh/mj/EgdohKIxFzZWznp8ds7FaxJANZ8hMXkbMiT4b1mjlCwZdIxtRYKXWRRti90L44lRfeBk2IwNBTvrTl9os2IgXxKyj3RGZ/hIeHPsq+PNEoxSxTZTE+RozmqvScaxymFQty/2OD09V4foIVq7A2YIa+k/rGDDTKQ1HYFR/R5oezA2c0Una0EUoFcxcBnHaBdW/HX8LTLErhwUsftQ9n2UfMo0PqTDJSrtY8nb/DewCrpRBPBObGdWHYkcC9ksGEWC7uy49e0w7aBB2ACUJiePTAClmWt3+abSBUj0RFSNTTYBRB303gjKBNF1HRbYGnNdWcN/C/WtmUzz14a/mP/m1vEviHS60pLRJFUpNItHyElTU4s0/jOtdVS4d7wJB3CFPuPMD0+60Lpd9v1Hn18+9FXov9nUfEfBCLRVUUEC27pTKLFaS0AbyTLJQ1ZoZfWJj0reVEYVMDXV756X0WdVLG9dzV1sujyh9iBuZdY8rMckRo00sxtrz6jzizvqUXM7+puLucWYbloP/khU8+KHngQeTIr/oLEmLr2b62JbtPP5dRvmWzup1/3wkGL7lX6MmNhhzhoLWMVRes5HH9vMjFBYG+VrDEPUytxOO6moKDpS4BWMpAWOjVW1mZlYvZXrsWApGFUmSJqFlxENXCPBBeP+VZJLTOuXekTl1YZd4B2A76wnoscTeCNRWDi3/zybhe7fyMxaQXnrhi7Htq47yoXyMjhA83NePNXgX+QxAfaOtuALkW2tMKjdxKZU+1hED2J1z+EJO8NnyaAhOe+0bWqBL0W4DGbx0IgiJfE6zVuyodbjVluz/GD3a8sI9zgt5/yxEVokb5K1VdvzUFDP9EPzSmjHMrPybtc03FZor408hEFdF5IhXCrvzrW0J6YWB1Jq3UwSeRHUlzHWGoAKXTeqSYndafh4CKMmcJdKvZdg/siBs63fsrDY7z929LaKKskw+XJJ5KbsFoDim87D10jRTnvOVUigor0i/y2uDA1gGuBitxUEd9CpBSm9+N6T5rkHYlirwkJXpGfrugIybKHnHht1XAlvzPVzLiIsEKwfMrfhrR2+WKBqXWo7iBzXp0O3w6LZVne+1ih/A02GzV3EcTCeUnV3rR4bBD8wXRt5z/iA8MQed5jaa1hxg/tZrxxaYVUBOR+AHPRdYJ0z1NA5MWs+0G1p1akT73gwT2m8eekhLzGwPxE9j6V5mYKGbGF9upikNKyODikRxy4BcC2ZbKtC3u1NvIXfHl0mE2ZQBq57ZZm7vssicnQApJgg/N1MQ2drY2w9mKPP7VLnqg4YUfixUiegMD8HwEGctskoqy+B00tD94gCFecE20bxA77Yt00iVqFzqN8eOJ8Yy/sIgWpM1vqm9LO+dKRXMmXLMRBFeLR9jhy8eeVzrTgRNjSaDJupK7Q+QMnZJMf5tshMXqSGxRR25vxYYz9N2/4dmz1Ttcs5wNRGjCRVSCQIGLfCrSxokyYD+SomMy/bQ1uGO6MQXps+LCfTtmcSq04c5szbcx/rj5SXPE7SlIJ5lJdHY3WSVEyHRqy1R/UQuzHw+uXMjmU8g2TD32m7kiVHZVItfxYv8Kw7hI0MS4DdS71hj2FlaO3Rxo8hMWLx4AjLeHeXtINsPfHQuUoK2jwVXQzaHEF/Wta+rEacnUXLELHSwRro0XfbetEua8zpYpbM2OIwpd+wrP0A2+AE/irTHb25XgYUNPIcBKiFyY2uEWfdtL7dXw/dyfDkDIvU+Hi6Khda7+oX18famLyMR24xfBgmEhIAz3YrEx2tn5nY2jekMUHwt02/nR49203mhROwZGabMyHh0Gra08wzt905Qg3bkkL7wFOZC9SBQO4VGAbtZmLqgTLhaQsC52wKk5A1SKFZS+fzUCw6G/YC+6Qive7DJX+rmHc9ylS8WMdisdxKEgB8owJwa27uni9zGD4pR1IHMbOmSptC4iDtWnPKN9ylh0HZl5Jx391c+0dtWPZ7oPdwTUpf+uv3/T0gWgCqqf7dE/Nc55wGROR0cOWMF5cjz0RYb9yl5zA9ihKa3ZZ8Uzxh/h4YUiP8PPMjEgdbmzfFuoBzrOIH/KhXRIN9L85FV8yP7Ur2WPIjMjZRepA/RO3rxn5tp44AN/ltlNVXS/0HADHQ8W+dNYD5zG+UkUlfders4De1zGiEhTj7LXaZaRVuKxuKiamqGHlvf7yXowlAvwchKIaLtgr/LE2o3DySqaggA9TuYfoPVZJ0qtS8ScYsc/XCtswqIthO8OA5xIXFch0U0i3DGbe6gGU1hvEvqqv27A5mGU7aCiO0JCgK6wnWJ7PhsptaVn60DU6cRwt04hf0xtzHRS72jYMRlj72LekhESvvVmAdelHAwOHchPT+5ClWaECMLL3wrUnnES8Pm0h82lURY+bKIsBSTB4lWKrFTsWOTraBDg9aNgDyv6md5GIQSL0gcH87thfTpyK/N6nWzCeBQYYrC/Lpo7Ce/zizyFbmZ6nPy6Zrxc0rcaadQ2Y154yRT6n33i24jbP9fHfm7K8041OyYj4M/Tqlpss1B1/qs4c0w1nOOvm+9UXM6gFRt+ey6/nr3WC5tTItC4bUH7oNIXCL9+PEtdGjBQVyrsD037N6Vw9YhVpUGT/VZ7GlDzcz0CYLqg4rZ9yod+Sz2JgNB5+R1yyeW1H5Zygc+DcWcTK3uvN+MqH7KDiZE1W9ZEBx8/THxlN1lVLTgi4OCg5SN5ozHgCmoApkBymwCQk+5yziS2kImsZnJRNgKmOQbS5fs4gimzx7M1JI8JTCJKsbrB9FcOEEcQp5/gG4ihLJ8b0pC/WOebqW1E8+X1zjKExEiNjaMJw2btaRMt1aszijCoiace3PDi27bFKJYP06zqj9RSWC6m35vFGdYLu1V+tyYbcD78DArI2drjibNjJa/bR8UG7AARUV71RYYNlrKCiJf07VCNMRS5vPktMZIhbTOZ+NAcmVmzRnh4PKaQagmftk/5gUHBG5LtWGTiiSdPXeAIWcHhMUWNIm4ihJ6rGXQsgWEH8qdmJZx5MOXWdFEdmKmS3HY2EFssoeVzoJsPbquAkwXQXLazbFcBOuDtSk1RYzqNh8V44A3L04YfEVIwXbjHnosajN9sHneaKIeweyW024JlOVc8pbue4yErlwD8qua5M3tu4WzWAR3HxHXWef7WxR50A8RuXbWsbTwb0K7/2spmUtBIv4CxwbgcQ+D9E97IoUJtQuNs2ToZoxnXTRvZ9eQAUTeWbAVByXddemOa/RaBYI+rIALJ4pi4dEZTvg10Iml3ALGMNsLMbsLGn3am8d2YGnSjGs2K/KbmjJMwcKnDNtYWL8zD9V35E5hwa0GJNTPYiBqwda5QwOuEQej9bo17ahnxBNIC8rpBxWc1+1XTvq1kO5LnFM6C+2OBJWSwVxaC1TbhNmgq1up9woJRAsls86xdRl8US/NgWHVvopHWA88sUOP/iGsl4mDqbVgteoAqVl2rsPoO6QKnKcEqailJAVAied6n86jDSaW+Mk4Sa+iuFg7/Cew1gFnRVnj1j0uMKPwJp6ouJSc4/N4GVl1IdJWeQetsGfYagT9rM3iBHaUYWqo4JlqdU3bS2GQVUrkZUZ1bRsv50FUb5KAf7xE3rQ1NVsycmaP9fp/b+7zDvW5fkEZjyB8OtghkFF+ULyVpksRjofVsgDzLnBgId2O1SNtbfjB8EY2Pa1TkvwFFhptR83sL1Hu9egCRg1ZmxsT/B9S4CJPeY3Il7ih/cvsbDYYfMUTFVhmBlpIZB+GMhLuy0BMfiWEksiD3EO5YVYypM8irOCO56xdTppDQQIDsmkPYFO4JarcHITzQa04lEqZEBXFkduKWCBK92COFCuluNSnd4jbIAsvyClDW9zpi45dvCPbmSBTY8PPTfbgQ2Qgj52KOMVhiObx6ddbpyLecSUks23FCVLltI+ONQ4YNmHIqnHryrAb2pINwYcdcnTuKn8J3G6ynB27YIN/gBuyzlWPeJ/yJIi4rasVUXP8Mf4zx+5cDGhCr02in4WXItIWiHRo7VAwQddjtJLVkfbiDRMpzJuZWiugWwZxYHArIDxxzQqTghTAhNHHVLkjM+RPojerkciTUpVqYQNsjZ4y9FIJllxGWeS7ylPt1SjwJ93hX+HjRnKpsUjRC/L2X/lPpjZrRge5oPC/crzY8E2x7cQa79XgOv+frLzvoWvwPRUlXyxyvPUQDWmHOwaloBR8Q7QmUFSI4YbBa7QA7D4ywd4QyvufSjjCVJYmi46ktq5zxa45e5Rs705hSyDYpXRANjZWYO9sK4ps26dSWdhSFgfqgYpgTg7FOtHWxTblgnI9OIBvlbvme3tQUT/3Fl1qsmeWFjOGgkzkDXRQMowzFgxiaLL0u7rp/2bJTWeR8Oynp6dl6giiSh+gbJqpjDRUmEi5MR8GyYCFiZ+icaG1bGse1mxFLaLfCDmfhokM+/qkVfMOiLwMGVHuZdF3uqgUsVQUrS4ngieDYJDUO6WXic+CqQM0XLQHLvM1jloojRQsgArkQ/b0Rtyjvc2ETDg11y6/WBBSkXBkBs/KM+zhr5ljhzAELn8IMJSZDpF+cIUz0Y4TWIqXEgMOJpTtJxiZWuNSZuOSCg3qIEGBeawmjDdFQCv4QazDcfJyKGL89cM4igMUgb+G2pcxpTPdiDjcAoLFDBjdyh6nNjU07JuatKgaZfSTKOw87d+230YEJOagHcaK28UUx3/s8ctp4+mwBbNQSPsfjsJ14b6I02e1qqLSQpB1omloXWnKdWTrqLWntX7eujKlquEt6QPEaxhlJ4id3tDu3VLmFHctqWUECqL8TdeXCu9VvZr0kqJ0g5OwG4riNQgyycZRT/08Ybx2jpNjqMNQCZ9SBfJdkG5DsFBgR7xL/FEqUzbqbhXIUM4T5z4ayShnQ3GZDij2EH0wzV1C6gn4s/DBZhMEKharaaSpjl0ABV5NAkHlUOCjagBL9OC+3Ux7uUvolK+rZ9fUekUapiBo5oe4EQGKfZWYy5cHShBC4mpTHVWoLUHOYr2569iagKsNIedGyaxsqZ6iiWTxA+/POEwleF6Ov5dIRjGHGihYC2eyVmRw8uZN5IBrciqE6UiQgSeAt0EpozqMPKCtbVhxBVrskPt7LNxyQMsk6AllKMRIEXiD7XCK2gjpIp1QCUHPDMupSKGuO8KmsEWsBgSbBGx/N/Ouq910tKPH9rRDQVaCywHPgsnLjnXXZ1qJXOZMJsXM7zW3w2IiZ7C8Ou+opcGDOjPU9/p7gno14kNfNQh8CsQtseEP2PR1ZTZVhiErwZRyB1SgWCWvO0B5oK9DrnI86QUZKUAfTAY8EFDjQM5Lvzc89Ls7l+jqfawi4ChsjktFqKaR/t4QwZmY45O/Op1YySQTyLb50cxzYvFFQ5YxczHoMWDMa0GqYGdWCsTjlvsnhHmIOHeUKZao2ejOAklUZZ0mcnEipTnB5yRc+qADCb0BbNKpMJOaGKg0daL8oXhS+zuEfB2yUpX60yJH+9ty3XtN2xNWwuhERmC5FxEzEYGyThOm0SGIiUzQnzUvZe+qazWw/4Z4OZuEm8N5/60x0hj4ar5uOhjgd2ZpPDaUXlHZZK1T7t21rfOVOnxjHoSAfOEyTbhiLDgWU0D3zCgyhn22GHvIsCKHnr5MlwOGAZukXucuSFPwXkcCRYW5WO2LpCYNt6YODsKapNg8kjCUMC4cvuYS42dZReuAtujHkH4M7JeSrBPM4OhlfOzNIICBxws9/HCDAgCew9lMA1VYBTSmBTHM9Ai5Edo2Ztt5medw5CYezZv17irlmy5JgXGZiBBQGPlsrPtrQjFR2vSiRxwZ+dxrdZroq3ZKEsXkiNAssMmL25Xdxo9CH6UXFwWtMPZv5Vd9Etp4W6f5G2uSNLyoQQBgVqnt91dt++aH8wKdRnu+IejvLxS1SOkOFFDpZgA/+VqvzTiJyE1cd5IocjoyaptzkRgMJneJJz+QNMoyo/wzgPo7AFwFUvkYvpD4UKPiskEzOokg971TM6bjYWjJeczs5feNXEZ4KwgLY4nh6+scqDnSHoOBjbNV7Go5iL6iqV52NEEk7ftNpRieFukpekHK+q2/e0DFpT3U13vbWt+vKECUYPlf5ipUnuKKHpYkJ9bOdcgI3J+CelxoDo5Gxuy10awnLE1E0DC1xwQJF3+/N4njZHHJHKuNhi9DKA0y3bGaBUlKtnk5zWqAwPNAD2lv60mH1XOrysdZfrLahvuE9sT/eanHhftbnFEV81sf7+dWa4WZqUcu8K3G2gJJ5sLHcEfX5U+JbGLMLCo7UcLk5nReaiwu94cm+O3kvhwPWUSUMYN2GR2m96/S6D8pxs2ozROJlkBpChllUVgu834UOXYFUdFRJL3PvuQHbAnEaPt0yCnvDEtPoVf474nzfrc/cEUFe3jkKLbc6en9/T9TUQzsfp8r4dSpXKmUFbZN0Hhax+TSPnI5mvMI8ARKF14BFyoHMUgBM4mXmcS+ykHqjz6ZpDM0/HMXcdqKbqOPR2Tw76ms1M4w/OZnoomk/7udl+neUVaAZOTzfdQG1ZN5bdiTibMuQ8dMahT74o+E6xobCvQPZIxDgEeMs0wCur5aAr4o4vUkys5QS2bRxvoekzgV8lnm6E7IFmk6gd+1FMaVt45e5j5bInCnywzI0I4ZCVJSkbJm1Rihz3W4TEUR0XiV4Vcf0bXxiJrO8+7JamUTV3Y05HrBqBsnaMqkNmRMn8cr4CiOM5TBJOhXbTuFs86gG/XfgJBX7CDEeGCWMmnMGGRBArHvTjkEltdlfGu19dcMbO+JvVV6J/keNgxwmKGqhP7GR5V9lhWuccdyEFeJZ2tI1cSDxZTluXy1QgUQKTXXpDsip+fnRnFGzQvV30uHQLDR9DgIEgv7vkMe9omCcW1tDNhu32czjpxyEA82MRk8fT9QuKHAT/htLS3bla/I0ugofUqQXAqljk0SdAqOsAkdoj+TExneTwdVdsQ+jXit4YNDqTCSybqYl6zV3FaR5uXT7KL4/HlWnw+FwtKa3YiwtACa25qtrERKkIWWJa3lHONdVi2W1NwMbGn4uemCpZTjYQdZIwlQlwQTgB8hNSZOAeluGoCRkNbbjZL2LHUCfal4QJmaVksScnlWAUy61Sztcp8SkhRwzsmSIk+xpxaFAdfinkzfAtnhNiLnlJNOr/rlcECDpCYSl9INF2yXCLvu4+HisiZyRjBEvRbzeDvBHnC6mANJuzEutuYmkM/7qyFiqlhlKS9cautrRdcr+FI9EBMGbkD60VKLLCvXr6ZyuKIbhwaNcH3aK6wJGt7jFA9UdX4FKqFJLhMb8f9R8Pfmv3C7kLKYa6SKDcaHWawDJv7WMKS46Lmu9WPGBsV7V7LZ5KSwmzIdGWzY3wC9xgD3n8LI6SlzBdNYMwnkRJSPcUil9dHgEAYKYBMLl0QqJw6FGcnjV1KcIkRVSjEsjt6YVJOljfgXnIHonwglSbZUSlvVUdGFtJQyKFhMQqmaKupp14AhASDoZAhH/RUmuRmhYtoAx2OeYQ8OmeeH19YXEyGn69vvaTiLJOcB7FQ+RN2x9CBFxvCN6DMMc36QI6tKdc8LxtHmWM1nRKuaJ5OeYOT6+13iwzG0+KoC4bopxClyPapjwopWm9Z15fAuyppr3cRiNc5bwlSW2EzLHzTfyFLWuQhM18AmS+MWruq5p2OtJahBc11gG9kTP0ncJE82zH2enbZ/rQh8x5eo0qSuxCqX5AqJgljIfmTRfWztdG8AqwUS5EufOKDIY5VJrD8k7J7M6uGsiGAfhgaeyUcKuFX5CqQsx2IywPaZ60yv9YebEXXdhs+kMXD5p5NPN53EEqgealioJESG9ASfGWJPswQMLqj3VehmXnNawd9puTYblF6uQqBcIMiVPvyy0YUL0TqFN12AzkSST9fxbRQwvGOj2w1wMz6/Wa2YAcGOSWIML2MP/74pqiP67Gtg/84ev0mA+cYG2MbPDZ5gJkJkTij5s/RzAClSlmRp0Lh0ah9qmkQjm5Y/A+E7bGVQS0ICS9zrfioTm9/40UCbd5NqoO/Pv1R0/og6cak7lXesY5s6B+TRFQ6S7FwdatFkFGo4fh8U6jI2gAQWTNVtmRf4aHZXn33BDPo1lLwPFO2DsCv9XLATXtDH6szDL46tytNkmltikyhCpY2bmTJerx4sLvJKecwzq8Xg6XjqEIMW5JhET1VU5GjeyeiR/qw9HLA83h4+aQ3u5BbZECZWmnnt33vz/DoniTHJbx+KMo/2W78xn6SHTIUg1vkQGn6t/1Z5NNxtBO5uzKQHRwEI1kCJcAbHqkF9XPBP3FAjx5jJDT6qQeSszKJarREc+3QJS/Qn4FpRNynvwo9+hJJTHAAc9Et8+6TjNLvsAy0fr1uVrvJpUTdNgQWxjSizQkIgFkXNEdlmlcR1GaadcoaliwzmBWL7rxFkVP9OvqWDUDh2hBwEyyF6Xw+/ht8dMgyjw6v1A9TMTD4cHwmP2pkhUcwr7IAFTd+hR84s/Rlsy+bO0Vlug14prMaF/8JCEISltiGbQhP6m00cvwyB7v7YRKFuhDntnU7HDOE/OQFD27gd8GogWxkvDdp2j0PVHRnbkYaixJ8zMvlMVLmzQmmP1s0aEn/ZUk4fxhnz3FVEpYaxvqBdw18FZzefwH8ALD6xA0Eb22auKdaPu7IyZbLLaJAKnWh7oXo99xZM8SjrB/z0P+waBi4wqWc0Zq9OcpAA00o6xY7zO4FVITqpq2QotA2YzwMlyYE7nW9k3+NxXJZ2RXnFaohp+CJrdFqwo7N7tiWFgSVlafIsMLwCmoEKyHIU+tjpUxyVf5kaQFUClE2IZSOec3gyBu4bnwM3MBleFASRvJIAyxF6qmvwS6EI2Sis2fNXZZSTDOEiEbGxtq4poIdkBoPCwbNyUa9VjCdh2RICRGPLOG/QK1IhJwzG/ndKAEYGfC41UdW1O5DK4PqQhMi547hJ9g6+q+uwrGDrUtnhq8l20z9lpGhaGgM7ZHJYtNE1pUQnZRy0rr6Vd4rQCkJNAkzvLUqA5YKvxViVIWExtRS2hKl0Mh/hqcbE37+7IVJk1rss8beCVbwQ4qlnfraEwWxP7i3WR/EJsZSjBxGhzoyZ3e6deJuKJkTHH7aa1HFsnkJ0EMQx1oHmg7N6p1S1YR1OyGx0RItY2xPUMqklCrn3qCFKRKC4a+ik0n2rVKGwtwUzPz3XKu9Za0vwETda3nYxmRDuivK9mCP/M1nrdlvMsyS8Q5V0BISim6OkJHYEWQwGCgytSw983RtvDOb7N2I3gE7vfWOMnDP8qKXXXqnJ4mEil0Zr9aLx/VT2TT6pXNphv/QPBw7xF9fYbczNaUNWcrhCMi3GnhBI2PII1TDzRyIRdiH3f523+kVBAFeopmF31l8nqIyKFVUVCirKXguLdzc4LpJX/WahVZPBSZWTn/n/8bboa/DvJx+AZTK7kG+02mqoxP922E+iYov05L6eHT+1ar8t7B2n3a+8wk4XZWXhOLDGqDiyc40DwDn9AoUg2q+7jHSdoyzvtK2F4Y6mrKMnMTRl81gYgDVtDp4rjmhlFQ71Rc2VoVHYvS1X3eusSeyLvCm70Tn+1WLEo8dctiue33+hRnmEbySJGby6zmlfHrcsntdXhDUCmqLNupoKnzVudI0HHBaJ5BKxQ6aqHBV1HXW3jxA/TgE5nptn8HANvM7eEfep59PyI1tLl9NVmrDvZLj/I1e/96mRe0AAi4MP3yC0MPvNp1S3gw3KRnIjM66JRL0AL6unjxmQPLu0lC5HVEQOFnlmIEd/k3seDn+FfSastBBQcQhgoDkArdDQ/PBrDyaDaX1LlbMCtOOAWs6MP9OVsfC8Nf1tJTUn7ReKWTiWDqCXHbHgjfzksOWFp/gGZMPNpGlDtbcXHFTXFCi22j6AK9/v3ywK2buvfJ9Jt9422hU3WUNbbBpFoRTaHN0knxAKSNCYMVIL/4ytZI3gaLhhm5vl+fN9CnW5ScZ/9/202AKH6et/sniSHCmbfYKNK0SbbuyM+bJnm4rPgBRjuD6SMRig8TbGzXWYvc+mUT3gKiwY1TXsA/pR+abSpCam4xLLf+gazp+uLNwYZg0gRzSu3gqvhc0PKUC/gR/XRaSgYIYsKVMnmu25A/u/VRCErTIamlgO2FnGd7o3RtG0L6ZFtwWRR+k5JYoGcJhWXTDjZ4lYTvsjHau5M+3tbw0elYBxAouKbsEiERw+d6cJEqdhIltaO3jJkLQhNrMPjUVo2Lc/Xg4pjnSKIHr9DDJNiQn1NO89r6W8FOn1pn5KHgiLhCDYIaqoWGGfiGm8qgM4VawCoUIpZaBBugl4TMCa+wwX24J3abJNwF/s0Qu7v7byx8M4LdYN1ilvwW40Qfh7OCjXrnL9ghjvl6Q1PGYSU4dK9vi6AoTF9cNuECw3u9ErXUpjdP1tJ5aBHs9IZhhAVpZvR4QCy1PhmBmc1t72Gh6Uv/JSm+0riKn3WerdrCJuPveSFa3LMlOtiWESftl8rQ3Hna76KqDE9FU5txJsmWnzADUzLRp5OIiGpplUiXmAmd6A44j4nbetuBEAFUMKo1L1UxrB5a46CqUWj7QjIKT0D16Z/5k5sUOWBYqZP1zKw3hDTN2jRXv3DymIcEg1qlmCu1/FIEmpgC05FkoaAnavmoB97vZSgUmCi3hHtaJe6SiZPPe6IGlZbaeLRY7r6h1LRAForj0YYjgtA6xsgiL0RDe2E5bDLj1GWomhi37MBlk2daqXqM1nT5gZKfIe05SCebSRcQ9rc0y5rqB1oDvqM54yCeGTwyadCgozpT0CGGYYRAobmoreNG24ws793qTNW0wMH8tP14HnjUgbpgm1ChxuiT5UoRVHhes9wUDmqFtVnOFlnch7dRKPYNHm45OZX2bKTtq0DLHhq9uZGqczR01uD29glyGAdBvtUeZ54poMllW676YqVQwKg/CB0bQrFfGJm4Y2wzXVMT+uNX3l3AL4F9IhvVVNdpOwEXExdk5A7PsOkCXC47NJ/apA8qG4ANFF0YMIBn5Q2f6T6L8eBX8RMmbKiGyD+3e13JjhuoT6bKh0IZiErZYXA+cfRv6NR/d4HfUUbP+ZF5SjYCtdRGeymj7YaX22IQjXbOPHz2yhr2cxbh0jDTYeMKcplCSMM+TC5qTNW+1Ba1452NHXwlFv4rRYIwg6MSwQbYgnwH3T3vozeyLbr9xbxcCpUFSnGmPpePm9DYZX0MJb3qFdZ8R5SEOUdwhw4ultuB+7C8g4TCFHAMZMd2wmXo4O6fF1nhpcjOtXMCpRoDNHADculbpk7pee/4bGPs4/7ken3NWSsPG5I/n06IAiSD3iIKuLqbmrMREyHt9CnV6wQL2QVoFHEuVbBaSF/+WhxqvTy6yTzf/UB6/KYgacuWZMyUFpTw835FJ/+HlyEaXbmlIxlfBiH+EyuIUMednY86NYiWqXLdBZrvtUyjneh8kwCX1LnuE/cftpoIxaiTJMQN5BXmUsoypCyDLmzVbVdgCKzmrIh9fP+VJ5AzzZf/kt98oI2PyHZD35t9GWQfA7bBwuOXKiTNj1/JSGWJCLFbcsHxGhzR8t3RJzAmc5L1CC1EBVJNn8fIukexznhFZIcmFW0LLCqA5coE6jtLxE6Z7enbWIzep+2k8psq2E8AMUjUwOw4LOZYmnw/bafpNdAKzX/xF4OMXgXipuiZB4fFO0h88ZRvGbexUQkq19njF0thBe7pgBLl4tTeUhrId6/szwJuJTaeO+g21Yep2fX2X2Y4ckUDaSEL+JsuYMh8q/gw5U83eHVFXoZPHjAQpBAcZo9ZafsXsv8pOtT6RzbO0/K3cd18mXKUzMH5ZhHbzYC+0XrebqroTzhRNveZXOdmzbStiVfAE1Iu3SHhlCv05lCEzcEVzycNOlUhFsDrzH/mv137mpSEIb1gxFcDrzDKx46KdDd8U3RQwPdMZ3GXIP3lGyPFmNzEHk00nEnPM9Usgvdc7wktwU1Kf+8RKUzTflNUsd+XKBrzWF77JqZlcF2YYdkyGwow8O/5hy5mIdwfo9/wDPhfua5B5y8nlc/6xsGSJ6M8K/xz3vwrT+uj5g01XkrwU5pqwLftlYOpgK8NwJVlABFOBYUilhIBjMgyEjeGDbItVY9mbkIDr2xLmvEC+CaBEUHyxO3Wj6q/TU5pUqKNQb4GuqHYvfioIEKF8Wi6InlwGU3kRW8P0KHETAsNG9fbEpmSz/oDZWwyXTcgvOCwuviDqBqvJywrExbQ6L0R8FPpdkXY8KTpgXsVCgjhW42ptE1VCVlFrHzAJB9m2hG2n9KOwun4Rh1Vb9/i9alNncOWfNuCn++50357mG9ft6MYlf/dlbkY+6GjFdGJNlptk+s/DInRVF90ACjdFTkD7pSzsJFOpSE7K0r0spKMXwxPtST/jIug1LOvjzzBe4wfrNR5cSPHOKIA+WqucqCqXiCi6OLnLsUIdmN/hth69zPES9aWohuXjGDq/Nr6Y259Q6UZku6SDIvhset79Fk5/IrgarI182Hg9E62pzptF/ZEscm3QmB8pkcMuhPCM9oEcPog6to++aP28YjGLo6EhoEz+ic3TRMsU2cU1gyJCYocURNCVZZ67V0kkVJPDMHMyI8HJ2m0U4VWzwdygMI6QD+YaGLK+g39jByv62ss01gpM6Sf2CwKZxSFgzdwPnHArhS3BD/1um6dJCUQQGYQcRDKOtTuAm6InhkOImJNzUkixYNmH4rayZ9HxshDsT2Zg7HhG8JKiygAZfHfdc6y3hsGIP5p3gA6us8d3Ib1N1a3ZU5JLo01d49h1vdWIb7T9QqGEI5d/t5kHJe6ZbdvHa3rLik2NuIqK9PXDIMC4knhaYFoB8nWJ9ARGucgQvqcC1jNqgK30ZRjGy8SHWKGJGHj3+IfAvdnRnLcVJZX2Gprdlo6UbSa1pSNBVwxA7u1ZvM1aXrKrcgflZOOVZtKhzcNDsTAfNVVOHzVvXlhH+CoFIWLg4d8NlSc28MqHkXTYdTTPDvKNXcTb/T8B9XV8PNLfp1IIlOBJfTCK4OczaIb67oUswOkf7dh7ndszh8TFn4uJh5UDQi6VJM1dbWar+vb5g/DSDkYaR1pwR5E/d8sMM1HAn3NefsybNP9iJBU2LLG8tue7xbUQtM/SPnrN8GsrU2s9JSlw7VVGG8SPDjE30G5K82yAmxgsZVZpTkMByliNoK4G80REmeYvsEZOHSIK8Mz9s0FXXJq+MOdsmuWi0LgrRy4lX+5qvVDK3K42P37MeN0YcUHKr80tqlzya2PbcjtsxjbNkod4+1l4Wj4M/KXipdSRKX6QkC7BWiM2JfxlsQqlW4qTzHBV81ieuOz2VVJTtVgBNmGZFMl8H/ryurEm1+ZtPKCspMIbGeaIiQPSdJRjUMPayYx7Ea3JKGdbIRPExORXBVx0riHxn67YvpU4TRWXldq2+mYKOv19TUq6bn5NAL0unopuzOXX1BG4CmK7qYHmCWg1iILs2y2GjN/aO3mC+E5P5/CMXOSYfPdLSSt/IBLMLUVivBGR5m+XOujTdKEgTHAONjRtz3Sx1lFWPmCgZzR+GTEtyHzRPR+dvyoYAtRYgzQTeQ5mbGmOVatcLN8Lma1IW1qXGWIAJ3Vpx7il0vzcfvx8jA98jfdv7Ga5gr/OcYWRu36jYdZjjUKeJlVdS1iCS5Y4Plv8sEeuBc6bJhKl7zsGX3eqKE5/SgIXpP5pEUNdOmoljwfQgRGDGFzqmYcU83jiQLJMj5JHU0mMTqcW1C3DkxnHotIwaJtK8shQJvLUUayoMTvh+H4NRgH6sgA22h37lVyfGpazvVlPnDmyWIN4bKp2n32uUAX7/d6v6keXYvN2Qvb+mskymo8mhrda04wmj2nnWSx7l2ZdB81qSPka2JPMZn9Hd15cF3t60ycCCOnPMnx8zcy7VFWdXlR3fBjReXXLTFRW/zQy83+zBIxnSvOlREg7Ucv24Mk99jzNq0q+Lw0z4O81RZL6ykncW4JktUsz/vgLjGLTUCpl4oz9SpKgQNprHClmYPWPfJfcdATgh+SQNtQge+y6ejCroh8Rj1+Sn/INqdm2/Z7TYBCZYall1oqBxb9K3skvVDPYI7siTrXHb8AUuibqn60ZWg2pQ5vMXTM6iLP49eOKzemEFmwbr0n8daKehpXxAF8XI9bVvz6jcrbk1/gq7AfvZlfTtHy1JZL8RUNjfl7HS6BbQloCrIo6iitzTIs1zZy7Y0nX4tIKpmRCFUQRUqhydCWc9DW3rwvM45IXAsMpahoca+0tktfKtfNYa+Tngk4O0vQY4Sewn3h4wSTF3GnrLImN6csLFvreEID35kDbOxvCuiijLOdFYmTw9mQg82Xsov342JMqIQAqJaQxkAWBaNKaPaOai0iwKMPWOoepeZ4pUaGn/yYzbZD7Dt4kpf7By0SMaj8XcKtmEgJ53WpmEb8QYpCqC3Lmcb/2ewTf3LKr0DnH/gEjRBKPIxu2Jj5s1OJYkECiXCG5+P4y7dzCFGpaJFFJ0BKEfEbVx6DeAppkaH3Y44X6DX9jgCDTpdeJVUYD366shhIgoQMI1UoD20oZo0OtsWKTYkrFfQRyvwnbXNZInkzABhWGxSCs1LVc+9FTiHzeZ9ate61r3UwHF6X8ZdzbsML7JI84TC5CvJdkz1ZWxIew4Npv29jP+uPcicitKvWZEAxt4nJ9T3QQEdACau8Fd4te5CjGomQH1ZlCackDa0tRPV1vYLDXXj4DLYzRf5hApoHbnLKGSe0AV948vB98L6Zcz6OVJWy8sn6YkoCshG1QDpvxA+3B6oTYz7NUURU9D4dYeVtEbMn4DkX3YNNBJ1B4khjDxTHc6hkgh9Y8zRFDrNDq3+JcaffT7Gg8V8f6bnYPf/OpPH7Y9tdplIAYHUjKynGTi/Y1oHNC8a0n4h5Jf0VzlcJT/BIlESXX0ZoISC4pklA1ZyelsyLhnst3AAiZsHsm+XaRUcn3t+Zh4wZBb+mvDdDoKQxaTGKjJ5Wr+OJv5ZMhd3gXinfq54efAtFr4rG7WGUwDIf07v99/F1fWkyyjjf9Y0akRGUNQlM8co7GfVRirzJCeEaqeN9TAiCjtyFAr7e4U6vv+UXI0HY/8WQu1IzUH+7YFgNnbDOXRC9LPico33b7NAQbpDKo+ntqX1W1eq54tJXblQgUxvkkzCpEF3kUE9YGewUYcUeuozxxNgWFTZ11IeppHFbKoUfL3n+QIf9vWdLWDf92Ly39ssJtXxO85vI6HwjFNFVnQL/3PSXBN2kFRKmCU4ybyDX9qGcCF/Tu2gUolDquqBsEiy+I5zdY424J7f3UomKBoZ+CJVEMKqSvN4W7qS3zTAorqzWGT2nSKpcfiNS/+O5G4Ua+UIRbqF4cSojNUsRFf8fLZ0Wcgi8QjwQ1yaAJnE49OXEBFGqjhLTcLRBgxRR8alSvnEnwSKeMnlYkOp2MDdVOSa+15LmBULxIp9P2r12t+1UrN4NOi0OBGcedeAXIx5GzimGyKNCySbAeKrmn8cQQjQ9tsz4FqcD4KSQaKCLp6PeCrw9+aifnrlKgn1JDMTKQoVKTkH3QNbGtNAXO4wM+1QFvetpN3WnR0/EFjDFB/rkaKynCvr2rjAoTbEG8NKKw3prmDP+uqI7QuteGwcMWyZgb5G0FEU38jL8z0RV8sgD/BdkJTCCrjO2x0GDifgrfqivDqhK8uBanMCSUmjKxWnVLktd42jin3NViKdLaEDjBzwmlgIoKZ3ie/0koBoAFH3F+k+tkjTNyuax5Wsm85svk8NugrSlFdJs48/aNeUb6Lhei34dMwvqXrz0l6qKnXOmuRDe6mvOG/Oq92aRGyICGTIF/tEAFTvNJSG2RFkLCh6CkXJt4TlQOTjqqVBvCehxBok70NI+YKyKJsTFhFQnUlH4nVg4E+wiNArmGyZBwo9HtjMRKNDD42TRD/OV10TujPhUcUpZ2U2s3CAnZbQvn4W4VU26DIa3zMyrA2LsNXvO+0GE+BMIEkLm/5sRuK8lUo+Ms1oYiT/JQfJCjy4ashC1gXTPtwWGVZIV0mDwF447Xnb3M1rkmMdiSiK2QIZaQmhkD2+kIeFIat555SDyHELQlMWJte8QlNJjw8GhJL1aCzS6Rg4qvhHoAlWJpYNBPCFLl74GqheBWsW0T93eZumrnWqio9AdvJ0JNDNI7ILclAKe9/1z948ZmeWoNTt/uyUx8uLZxkfXPmvjxungB0e2ojknWtLX8oSo137Tu/ustpDbZ+oJIWfD9uLvIc3rXlWsxJv1cE8E1YjrfYgEmleZtCGlndg0EPg2Pup9UFllaiBd7i3ZWhgDmm1co5Sb/oHnM0l2gf8iXY5e0JhoDdDFCG3btnntTlMQ7e5jOWO7ce58BVhoNBxpazukma4Z9FNDTmy63kBhn7LVcorj1SgsYAA7EaYhCnRsNSYu0aA2J6MJsa/xBSiyGE20WlaPJYrDM0DoVAgq8uGIUKkcdPc4LBwla88CPDJKjz/0zgS4Uuv4ShjU6z4mE2v49ieNk+WLZeNaNMwhdRfGeNX7cQdgWufAP8gpCgNQtsNbQZC7SQZWEV2oTKWt/QE5TEA68tnx4sH2AJUGS36hVXhw2bzuUaB9lcn1BNlZPgEovCcFaRmrP8iP9NIkz1u6WQR4fRaxPHqCMeRlq8fFDzcqdEiJaYM9yj31foxcnfisQJNzGNU8Z0zfDrQTZ3P61wKRMNcB2P5nY0MQneqzn0960X8aYYrXvuNSr9+A3Gxqo4OM3Ruob81wiup++qPujH6ut5iQvGJ5f3sq5KE+L6lgOQ0q73PS3KN5XUSntZjummKqKQ9HPAngDbHFXP+qTfGTZ1I58WiF+S/a6Qt0u6ISZ5OPOULYVFAa3IN1vLREHDxWtOCkV3QGhXBchJ4b1aS8xS0uo28HynD4zzo+y2TPNpZlQXMNDpxeNgUa6i0nWSTvZlfN2GP5DXkG+G5ZEyFi5qSEOHYmDRnlHzRfZoTG6dKDzSIVqH5S3EW09RqUGePRGUf3JsBTVu76GK+8nq779Q4nE545j2levwua8vAuE8JDxLJ53h3U3weOXxV7Wf0mb9wPXPHxHyJJiidJMtolqoCTAmCMoTLKGquieKMoDFLlRtEi22zSfgt1uV2Gvq1RWNEV+tZKle8U0rAibipoauK/jscf0BwjV0ODE/lYkAO/tAPrd5cd9LLcFlvrSBcI1EVdgCExa8xFqh6U5vQuZBWQDpong6KhhoyUXyq4HO949nBkkIGG18KTSa4fYoTZeg2DCobT91t9rqbUkSYmdRHGJs2loNwGbsfF80QolMwkOygMwDplZd/QQWLiJX8q5dI5ig/1RuZoIZOIs9i5hrJfFARwylVq5pMxItWGHOdBeg8DLSttX8P9wkBxGMUx2ZE8M5K38iN2y5YGPC/7sbjooQocqkw9gv6lYiAszfAjB/jX/mnXD81zqB/5ZKu/Wh1N6iy/0aWDTCRw5muIXxeZKDTStcZHNEmd/eBMWAUo9T3jmZevdYA/N2aWsoC5eKJiGRmSJhL9+Q++S2ROpHBMRD/0jsq7rSE31zJLnt0KlsWIuXxtywXY0e4DZeNZ6N+oGFjVpvz9mCS6/860d2zFYB99sNlOu6abqZj2FTZzSglo+Wt86qoTBLPFfe9Ob3M4p3irQzTee71hYDrSJkH1Gii0gsUK9FvxMYnfrSU7NcHF9dj0y8TfVZQyZpPXPLT0vmlLhNbBzW37VF2zfDucft39+XLP1me2lNbY5o9J2DnUXaUIPN7bEuRuy4Z1ek7CgMerXEP1GO9tj87dwD9At4BpyVOlGu8vdirIZuMpSwrOqR69iMV7UPdariT6xW+Q3qnBK/Zm1uKn+SLkC3P5U9zE+Th4DYl1krfPtqhGDTBAYONox0WOD9Rf6H0tHbepe/TiIDy1c/iDFS9KsSjOthAAC7M+MHXCEg8OOVPL/Rv680aiV5FL/ecj5P28ZpzqFck6hiEkWjzqj6pGn4YV5AV6IF+aFOQAPXASXIlSdN9fNutk31825+aY4bhZxri3St4COfFpuTWtJrMZD5UenvzFCXvlqacqUyqF072JOUIkcgyBdBp3oLDRIzziMGR2Y/fBx05/kG4MHgL89QroC+fRvwGcdv/8LqxPuUXURKzfXMOd1KefjBy9DTX5rYKcD5DrbjR8ECbrZSlX7Gc1ME7UermRQGu3+/iFyBsXa0Ys6lJY6f6O1Nd32A1J7JINtMx5ksfqttK9EeEZJVkQtrK4dZY5+f08yiF1oyfgb+cM+ftz6nHi7dbsLkxejWJlD2cdBbIc1fZkFHfqN/HS5aC7nt7jAW750PQ3Ac7yo70LXmICaSRj+ThPvmyY+qvf2fNOt+8Tmtz12ZS5nA3YvsN6nNRpv+rKTuU4fYyQ3uayI5hmfZfVlf0OXxtt52UAdY4Zk1F5qjP1rcZY1Tf2NKUR7l6Q9SCuDMMYscxK1vd6zrwig9LgVB7ERQO1+t8pY0odwdwfgn/+Yd7muN2xYswF4012L81te3ghIIk5jT+UHZblonH+yWF1Z5AI21+bZAjbPhMVz7eXtB8+epWY4bC0YIohGjTo0fHSN8/08Z5L/lgEdst/5X5B54BALFqdzB1eAteb0sskwzV8Od/m0ArpQ/6DY4/qT/vQz84nOLW9BiQ+xIWjef3fuceUXkUkHreT4NmPebSeW5GGGepMHQM6MkRtS/v0v2chgpYoCu6/fg77D1jxX1L4a6+17ruRsDOF8RdKZv9EnnXh44eIDjOXFBrqFk846DC7UXebNL2379aM2On2SRxZgETi1r8q+HtW+HdS+HNa+G9e+Gte+OaZetODbIYwo7AEw069iEzAzIyprj4evpvkLtLJH0tSeSXs8jKOpei5NFWu4RRoPuUaiu221AHlkmHDSY2vqCSY90qRnmpyRUHHZyim59kmXVRCqKHq0y+nh/XBPNSInRQXcShgKL/Mq06bzu1jnTDFoNF42spL4mtTJSWsWku19yxNIvjMP7+ytZz/gLQPLwt6HCJZOdrmmzW6pIfaFZ6AiCCGW62qQh17YGq97hfocerte5a4Xu87Y2++6095mH2b7EIhIHaBYG8jnH/Ru6I3rHhh6YdcTsVdqz2qEGOicfz/pwsvEeKcQjxbg/0L8JbG0r8trOUOI57W6krcEMNnNC+AZ0l73F1enGkJ7SbVczivyz9rEmthTLiL2/IWyyw1+VqlR54iqDeZnQ8DaTXcEtyfOnfmx2aEPllGCRIDynepqTjlv2+Fti1U6khOURHDNS7fRWmbqMP/ys6+lvAb5V5J/+fkX7k/yT5gR6yMTa3NdTmPBNpCuN2jFJz/0v0/N/b/UueZc7Dmh0yqcz0k5g2dP2Vl4xgY1Jf+MeaXnm3+4DxawmrnfV/JKkuBX4s2yCxCcxRVadnOaPG9XKiGwOZHREmWMjMu8iiftbJu236zaGmj9HD8KMfZBfy2B3x4kQhwG0x8/irqa4PnHb3msS5j/RI3SdSFo98+brZE85MWJ20/VLrwfIHvmFwbBBy9CqfAqZCtehqP3Onx5L1QGdkwc+90S4Uuhwuin/IGCD3whpLaQecjZXyYJoN2NvKVsLGj1JfavxhAtJwldopGkIoSR+5vP3RvZ8ZIjgL5IlxDhTt0TF0Uhdzqboy/wl2aEsj2bs+OfRr3IMqwzExWhu4ua5T/pcOfiVzj7vmElhLEDFPPvmbtv8BF8YM6N5RlSyV+gh6eX+Tzxxj9/PCAq9WiRG13+IyEtir7I6S+yvq+uNK3opknbuVoFEcSNKdD+7q7eERDx1C1Ovsc17+Ps92f+ZIVW/eql+en+aLvDj0NJEDT38KMf+ac5wKJbUfXyiY4jYezFYncUYajLqiR3TfWcIYHbvA0s8L4eRizLkOl28xdgOxB3EKvqLa+suSjElsxLaB6qJJ+dUuQyW+s8v50kY0b8kBNTN7tbYXSu+DDthNECGgm3qk/ipQyqTl9wk6qMTI2Vtk9qm33y8zMERhKcaz3HmjU1rQCtCZoH/tMDftFHfWmrGp0RMFJbMBWezVy6ucC5/cL7nmScjr73LHBMzdirOpQhbfjQu3gp+rzzY1X06oF/f81ZbwCupb32Rl3q73ICpjpohv/5IJQjQXgOvJKE3eXvxA4zKWiirJAj12vdNHt/8eEKruxgKFjJ327jkC0ScnLB3CwYC88OUL4CBaSX9ncJXvAHAFkud7m93l6T5ejk3T4O7MZxtqpsgf84nI9VlcCGf3rbAyNeX6INYrtd5wFwlkqPMsPLjApMW7xsgYCX4ymdvZKQlZq7Y3xBrojJ9fF6C5PhUolvUH7eGfH938J+Ptd2B5RF7Hg7/QibEhjskhwF3wrtgLSjqCTJkV0LYWME9JS74a9C23sAaYPE6K2qVJ6qQea/ye38uX/PoVemPvuc5o6gcFnlGsUidnIheupHba0KTgy3TLRv82cjeVtU9pgVbAADhUokQvfuje48UrxZRW1B+UQZq7V1HU6gVHoPXC/bIGAqTLIBCYtpKOYIw5xmMSOISMI0Z7SILdregdVrjXf0sZhtxAkwz2zLJmMuH39+SLX21dn6y9YVeu3rmTeRxLoL92QaRTXR23jGi19ngyhF+LVZFvMRZJEXIhu6J1GYgrO9CbDrxZ9jHRN28JNukaYIZtZ2xLgxbTfEPigsLCMKGGiODsDaDLEnpsQ9JvTCyCP6fVx1RpgTf1qPSQpFewCOmYZ8Fw9TI07rKNrqMmmKHpMroEio2M6ywNSbHGHA2J6R+21TpNuOg/Jb40NPgrkgHQn8h9TB3uENIios7yJDdSuYQ+pOnkvOGQHyMrE6WZUE3Qn2jAKJY2Dh+xrCa4kdNb3pkY3a7ZpBRXBMi4Rm4GYn4PBLd27DW5d04UZJtJXKkukUna1HltLc1bq0QNqnKtNejdjuVdAbdbN/uOBR+P0vQ9RH9f9G99X+gP8Of7QXx2IaTUljGnGGd2+atdXjrE3BPbKCpl31JtMO1IIXZx1hyuSaWJNBMPUIUWALyfT2fCmWiK7qMXkgKIgYiltEf/m75LBm3K718iHcsk5de5eg9Jwb/PHlnfmkZ93Z0TX05nh0tarc1jnHv7FWIvskSY9+UPUiP7i+iKiXLcRsA8c8JpdWqrZYcDVyahJUQ36FIcfbceD3po3N+F966W9ENVt9GZAUI2CHhvnuwkj2zZg5wmc8J/BS/u8NoOzE0GEKsjfkXscbIPgAUyV96UxaDwjj95Amn22AjHNplTeF+f2B1EH50dWNMYwm0K/PnIhN4DIY/4tUEvmWY54rCekOTf8HVEZNJSV/qPE1Nij/gxt5UHAVsXWFlOt360DxjLMD7Onmf4Hmjr5rcm2SJ0SPUgz90w3VE9XKsPt9b5UcK6eMJ/8/rKoP6Wjzdjk/R9HUI6kzQrSowuHBJP/qyeAamas66PUtMRiq0mAnmdSLUI0YXKPubEzVCkjaBjZEwHQDCd1dWwkLCLumMYwHYKM/aAKlSbABwyJKdIh6QnwgTiWdf4qdP4romJMQDSE2TN5LAJUyjT2KC3ONJ794DYXsh5h8iD3MBL0iapG0Zdr3COPJ+oQCzZL0SXrygat8iuhf95bfK2k8njG1Ls12kjYYnvca0bkjGwqR4eHa2NceVMWuTrSnMipIv63jAQLVmdR/NHZfPNAmzUBD1c1jPRiAb/vcztwnTIDTxlF9ZB4ryBcdcIBAbMWMp18gYblthiS3ICw3wtenB3NYpUYz7epf88didtdehhUdABBNS39Jq7hWFL7yRa4gXiLN5Idt5x6sf+OzXf741SjLPn19S3wPwee4SYyEwAyL+uHeQiglg85O7GOTY8c8E+f0jcRbZq6185UGQkjViDKcS4PU11xWiIpPvvtrnu5vT74XK6OJ3XS6Ew/+SGBHsQbBNH+4BA7sKQSAWM/EFxuKXWcu+PWj/nH2r/HLcfaTfkAs8u2G8Z07/vXUWWzS9nGSP6gPVGyg14LGUdIj8rJi6lemb8PE02H/G2V3JqHJeiD0o2j6qMj9MHj9Yk9ymm6JT0eoeKvC8uEBrWkrqHSRaEwFIQVdU8Kdn1lJ4m3IDPj6jBtsimUhxVa2tnMa5Gsy832QqC8tcNYrPBBtFuJ7LyG70HwPjt+Mq08Hc/EWIjQXCht1dtsO6BIRIKqqyNNssrHVD4//72MQ2TxVCcP81fGM657pwAweEkJlag3fGbedutuFLf7UND67djawf3oPhp0Ya9jtp3ivj3HoxvjyIvXd+SlKRPiKYBkT3aT+dxGxq8AIEGQnXO2ldMxiBqwKbZIOp6MhnUubbrA3UmqDFsyDwQGaWfszTXzc4cbAphngxvJn1btz3sJ36RA5kUftRIGdodD7rodGDHCr1k4xHO58Miso3914RfyJc/xZSNGMYaztUX0O0KkofsoUtTjkcdoin4hKnrFCotr5E4v8LjlpHDrGSP7EFNI2lHtThGUiwlioEQVuqdSxskVJGhVZOwLtaIscOr27Kfnwx3qy8SJK9dOtfHlR6a7nVl8s88C0rntj7fLFCYNi3zHyU6NIFzu2jpk4cPtD3ROwz7ff3J3vjd0MmJmnffH+v3ztocOLi12k6Ksd0RQToPda4rw3SAw6OaYQDnJK1nBTJ2WMoPZqdBLza0f4P67/t4JrR+cH7T1OYmTie3moykC54KqabJLLjtr/ZkHdBfFBEC44dOiDxHHHOpM44bBH9E46nmMQFznstvEudtyvjXcjh04qLnFOpWWfcEdd1RkxI2eimXhmNJPMGevd1Nvqq0nBH72P5Y+uJ/7R5X39o+tp/sjqQfC713rjDy8fRy/9sMbByz7Mr91LhTgoP6rnPxJilajecAlBgq/PL98PQ3X35oYeDv9nRzh+O3OFK1zbMfdmlb5tipYPXVs/p9sQO5Rno72S/Aq/D7VT88nqdOZA/zqdH+vn+QRN1J7GDZnvymqHkcz2mZRdSL+r34RYtr0GCyzcfQYCyD+1Ul+YZ2ziaQ1loIk0ifKlP0Iy89Df0USI+IbN4FzUt4ZVCYCHPrfgLH7RykT7m5ocdQRQ2tbHOhOMs7N5uHZ7Hg2hsPbnVca4M8k+f0eZrYASFwypGLd/o/71381eOhoKDIZbrG0gpm63GKoKwcz9wt/7/ZutbvnS37NDtWQHKAvLxn4gV/yvag5zXWx5jjKtD22Ji+mmwderst1/zvufkQSC2TmN2++IWeVBZnF27mRmd2Vdhnm9sXwro0vNbWcfNcOcp+7SlugYKX4F+brkAwYQM5o5y4TiW/FD5Rx1tps6qs9qHYhcUhmFjA8BdwvM6UxNByIP4jcKlBlBxQQwq88kSfqP1lbK12ix+zRwqIKVTM5gZ0myjFlrbsIZqN01G4AA6X8GlK/ISDQq1pRTvtiLbh9INdgOf5zoL/JaQhErSiEfa6hcrCjIK39Gq5hn63cUKuXrpK/lGREOHpP7C91147rUSFaoksa8T1Ne1ju05J0pWdYcpPXI1/qxKxBNc8sKGrg2yVBln0o84RmCcp9DwYiyoTe4vlBEvaJR3K7OeH9zSl7Ac9fmOUMG834/bX7GDL6bPXY0htiBFIi/u8rli3JbGwHC5RDPLC8mG1pb5XqdJmZ1KXLDWlhrtIURVBq+Cj2YW9PjH2R97aYolNazc81XQllee6iEsr/RpKHOPV8F5YVlKsEKYf+UoQyylS1+CBRYVgdS3byXjKkPz5ciql0gWKOURs/7OCxWTTopFs00IbY2xyGxDvhQqipgkEH8dId/OjpfYraLUJ6H4TJ5bQUJDJEyawsGTzLR3ZyFFHBi2rVLX6Mxl2hiS7LLNdE17eXfIvIwgmbKvg2VcmpNYoQ8uMWTmLw+TR5O75XjkeeR52E/BncyhyjeFpVwnnojBpXQm5EpmtYTPIPST13wYUcTRrR9Vxx2sHABRRzuUk+FWwmq3lsVKQUavtH8yKpBvjbIuirMBBQInd0miIG9uSXOwAo0R2YSIsGhHACYm7XYvVQm77C8qiFQN/7zrIJhuRzOthPTqL0CTJaHwdHhuXh2eEYeCux7j2wKu7FaHsauVgFs0YCiGFkz2P6sz14rJsgJYQywl1mwgoPL9AWSCrkbxND+rA+c6x//6vTf04ZlNpZBEMiTmOR5phg/JiFXsW7sk7Li5WxIxW3o3Q1VoIBfTtehyeEW/wNKBF3vkSBLOqCtHZgrCvaYO+gOe00oJ6DCxbPrv6f2egcGXXeJhH+3Kfa3eFmsLEoWJ4uT25Dgfsr5LENCfjxssX59WQ6SeKQl08+FIInANfeLbODXO7r7JzxvejpjoDE0Tq+D5NdUUhE8yc7AsT6nmMMFhnhkRvQ8e3WKsHf6xp4sduGBF9zprOa0MEQddc5e0qqI0dUBfgLqn2GQffE8q4GSFj5yv2wRu/HqFa7kAStpRe6z1VGnd7Ir1j/pRSkSL5RosF6AvjWjfQWCJjofoV1nbmRkz32h78LohwCV4GhHv6XwfZu+iNblbk71CcYMDOT7Yk4+mYSqVjPI8m8xG57Tn9fxSgl/1aDa7/moGRW6ZopM4i0ryJJeGyhh2xdG6AXkVur3ZmoDUrwZoHYtSeH90RoViBAFPRS6OD4c49Ows1PXGnO2I3WLRHBnaQ5fBtAvAtbxoAHGPtnEwpb+6HjVuGTbpWLomLs5FCPKAqPIIO8JFCtazoCuRogab8FH7L4jZO6C99yR5rhnEQGoMdzOyV+gHFLUKgusLXCJhpT3R1g6h/CrtF0rMSWFGH+hIiMZi1BzFdAGHjimhkq9aIdm7j6Jn09uIUAKM8hdaGs0INMrfFtitFyocXexQfDlOigo1cGG8IelwKUoTjkttb7FwVEFN18Ufn2h46ERwlI42k+1ruOtpaRk7uf/5uErZg0qT3QmyWfpH24laHIX3oKHXO/iKkGheL8ZreZgYhO5TbJDmKE4MAJxi2ZbDjpdUjER2A67q/fMZmuR2ce7Vb/2tcwiopNuPcM+D7xOY7FLxDQVoj01K1OB6EqG8frZEXfeuMiMDAuv+Jf1sa7JjbrVVGvCAV3epuYcW00aD2a7EzFYSOPRGn6MUOPpr72bEHPG0oFATQqFgWAQ+Q2TqMifmPlIrxsz7RF38SHkCpYpoVL4898rrk3r4npPYk0BIi/2FHHvaSza8BAA/i8IdkOcWWv8vbR1Hx2F+8hOuQuTGsUD5P4xpKz31mBOjnPQDAMPHIXgjq7Fe2r4nRjWCOzyDGBh/h2aXeTu2HpYkHvcQR9NlM3g4nPRvlRjPNT0dlvZ6N0Yc4ijzvZs9BUNaknfZCN/kDTUrfrcaKGM3ZD9+fHW61THPT9rTw76ycgE7LxHL9iJksbCZ6lJ4FhspYPYfEbQJHbb//rSON7iEpcnfZgRmVJpLKALydPmU4r2d6FfmxrZfjufTBJD8+yWrAT5BvqkYWpbfMC7K1jW4fBJP7RXxXdfUCs6mJ8sW7DR+YR4yEkT7jOt4ppXqF8UITf4+Kx7DuoqThPEJqWAGEvs4uppdnRZG5dH9xy2fKWjWPkQ4Sx02hNhu68WfT93KWrQMaoV2e3GpjtmOzWpv/y2lbKj0aSozI7sw4XqSE+VYoKOOvjU5qlnSEkXlTzbborU/vVIeLKwE0kHb6g/2QJKmMrmJ1oefqL3MalUk8prNUqsPJtYI5W+1b9u+2vXPWOrqhiKLVD0N7yzvFkbk7kwH+tEfQJY9gzYntP4whZrdtPze9/KflPHuzTW2WMd7T8TzUZh+i0YHIWA535lbCIh0QmOSHoINExaQeOhaJkTYzGFcVxnZgJyL90TUV5Ri5gP9wkC257Iqhr3KZrTycj6Y1hO2VtoR/65V+nWg9xYm9zVcQ9fIjSys0qEUeujxVEqJA/1UsAVrHmUoCGoIiK4yifp+lSi7Vrs6U0z6LT0S2ARvAv1/jvvNkicvLzJzVPNuPcPPmmJJDGx5ulC+2GUAqhSaBciVx3T/liNa/tDy8eq6TzCJNxiZHF2TQk42qxlV3MCw3Ltqh1vWDoZwkJqymZQQRet8yFUSumIEKuqpQ6Nja2l7ZFe1FjLjkNOaysnAt0jrPgyyHI2VFqMc+wWddV3XCdKyzmRnBjbtZ2UqdrE7v47VMVKjvIbhjQUwFRpJ4Odfw4H1CNKIyzNJrNj69XCttnqzuHhl6HcghW1876I2+dtPmgbaNtXDAa9LcFtDEvb4Al8+oXPxCohNDnaFSu7nNkJojjreeURaE0lOikWRDV4ua/pli2jZiI7oC5cX7xNZIy0w02Y+Sm+V3r6u5T2VPyDWJWh9+663LGR7iypT26mlP85OqzvUHIycndD6rAxSqMtURCwbToRMsDoLFFNF1sLUUVnAWRzWkTZl6mtLl19jfq77bHvtaFdOXx3dGaEaNalmQwCo4jnbIlMOIwydLACIvFug2iwbaH7QrUvk3O1oo/0BM0oU/mkDAK5AgcF4aj1tTXL7ZC+fiZYWyv/i1+34rqJpLJ5mdeLbRkyJ9bMgvqsweZpgewThOsWDaKKNQw330BZq6d4eKCWbh+XbtfZpkS0tDdeg1WMV9flv0bzsvL1ukLBA9yNbiphBBVA+If6wnIV/9SJ1dieCLW0vUIzkgMDQD7zV1X2K2jYvsMksXcghZghwj93wOe7P747y1qX/6MuFxd5ypjfKya6rHUbaSOvbLADC+3+NdyBfvAQ/in1GhHTyZ6V/u4NXjWjpUhSxTmwcjLApgpNk/7q/oeIuEy47ZihJ/DIE6LT7mnlLoVKsHZd974+4VlqB6ZDA95+yi4TxIIH9+9zlBP3NFxwN6SfsfQeqEfnsT+iPft9z6k+NTTqU4DYBKMlYAMiP1SJGbcucvEoF+S80U1bVwJFnReeD/hlHp6wpKT+JEYWQQ6oB/p0DH2WzrjgcFo4iIPVOOxMi+53xLLoBHb8lY8VRcHwJFFiB6IcGx0WXTpqlcCJNS8w8TAZ8nxrIfx0JEf0xP2bJBTV1OUc4JLMkSlFcq7b0piH9uKDXggBCDJyQuIe5qAC/fhBUvkDxdqfZ5eF4ZRH1khyUdqZ559S62QHHBXAcYF2b880aiX1BrZjl8rX4HXephaABA8E2pKBUc1Ygr7ae7L3tUiOycUiI1i+fwZAQEeZyZ+zddzG9xZv4lqiIsxdHG5VWncd+j2H+w0L279HlLvQ9WTgWWsbvq++0ebTXNV2Og3zGHWFtpej8DUp14t48dnp4ChsMrIBD5DBZPzVb1mYUKO3fkLZuru4i4PBi7hrPHIImXi+EZr5qbpOAGq5VNoXSO9u5iWomB1GXzKKF/34R0m7LD6Gix+9Lw7vY+g/40/mf82+Gd7XofKwGYLLdeLyT0XDnPVhi2QFLQydNT0q9u6rPTP1fLN/rn/99qcqIOmsEUSWfkPTG6ecMlio13/7RmWvvCL8a0tYZkPTBEyZiYWzZPtHEFlaJja+6/c93Elq5ivn7VN52OzKDez17G9vzY47+pF+La2judEy8gw60V/2nTXaamWPYBe5xsUcPyOTdFW/cjRy6JX2MZpFBpg245ULKYuEJapbu9++Vh9P6oi60Y+l0wADYGK/dpMXfktdtTaLpV7//k66WfjXDK7+E5CgXj7nXWe4mrG0rZs9vBPfnRN1fH1NPg6VysLWuWW8AQxn7iLtv2I/vgQJIzwfEN9X9r8vhmudxpFApeVVneTxgX5Z08r31XqzwW8VaPzmRNxTHxtNo+bFF7rM6ZkpPtLlj97HoPm12QbFAK+ijB/s5zk0J+jG8/Y0JOlo4eR4F8GMq5QTzWzicoZhlUDRbagxtyI1ePQCJOdaiINYZ6yojJihNRJC0vuYYQSzzoLM3Lcix+podNOcSxBFgIpVhYoxCJXc+PvGFxeRXCJYSS5rUrT7XSNVdX3cOBOB4KB10G5uWpNqSmjIPAHcVt0fFnZQwBJipYid4dr3EugegFT7mlEX1Hvtb9qlpz5Eu6GGPuGUem/oSiFynMsTtepcGOj8+GIIM0VQLR55axAqkzRV5azBhVMrGi8QCMROEN7KY+ijpasmERu1siFKKR83ywBYpprXFCLiCl476EYl6Y/DknraHxWiiGzSS03k0cgoQcIsXh/hLnAmnWgLakle2CkgMM1Ss5vScHS5OLR4mmigWWJQdDQDxJwmSgSFt/mtCSQPA9hoiUzJkPt9A1H+RUdi0MOpADGBEOe6f8sQR7btnbGB+IswIBKJO1LwJjgwIXRLMc4WJWRNX4viJnGEizjwRzRtQnmri/HJHrrTE420R9lpYIVoF9/92jP1h8qHjmk9jx0OE6vA+A1gINhwtws/kPWsJ6MFE5pl6jYW1pbIZYr4ZMo4yVF0qFXNBQ+K/ylZI4BpplHK0Hkl1szYaiu+mhTl/rq8Mzb2guaYDBnAiZX0TCfaBN/Das0YoZ9hebbe132PSF3hxqHYulSPGy+rGFbYotNufIy/eVXssjEP8YENklalLR94XTpzWFjOuMXERcm1HJI4rrx2UNPkmmcI7Y4AgRbmqPBl3dyxrPGELzf7IbpQsNLXEhj4f75c8pr8gfQBw3hTUTbXsP2FDy35FCTalV5qU6BeOxXXhkaWNJMFiizNzDgadiet9s2ML51dgUag1XIbrtdC07zNTVnxuC/GaIgJcjkelmJTovcJ8nMMgehTcy8Xa5ui4RsZpCLvdKN19MuikS4nsr1BO5fIGp4GDkDXAYcXeNhm8XE6P9bqiTL55cIKVvF2mbPB4nZAUKYR66Yflj8Hi6R1HsLnKP94dMHGSM+jIgixibNwp78oihMxdZjf6rHlzwXM9dxUmjuyKIWnr5zwCs0WTu5th8v7Tcg+xbFEkGxzoJhSxHT+Si5pBKh6EXMwVzygQVmhWKLWh6wFhfl+89+i9iHpPmMxBcZyuv4wEhQQ4MdNr3VqTzY63il0/W4rgQcYPUhV7B3k7LWcRAVU0mJI/YP14Wb+NmoEyP8Larq/A/jnCMXsHqCxg9zQqYncR8duSRxrlzNSVGdBxlnB0+I5WqvlWHB12jiq5FieXNcSVyZ5jnsnVHD5/Js2Mcr9QHpmtn1/062jtuagNB1udUZg6/k8pgxpymf71pbk9+kQSiZxXZX+woaeL03rNsc4YMrE27wNyosyqh6WS2EOrVxRi0ryo7AvH0aoPPwQhIAfrB3eCODy8NrFaVq+WhYdwYGfaKxxZVXFaHikyeLXs0ciD1cCo/J0iK6f8m/4oYL9b2DZh0LNJAHLVChI2gPJiMrrkVii/qP3DBlLXOiRzeV+8Q51SXK8OrFapufe3KdHuw2aznpRsAV+EHBvDsQJYf2IxjOzrouuMv4+uCIXJDZ+3DKWQ1TDjpVhNbYtyypqG3NNqlD2RPZA9lD2WPZY9g4hgHc2ft2psdXrfbzuwO9ubvmcZNC+66vsuhRty1qTLhNM0GkkRc7nC0LJt8sEv7ZzbSq6s/r2OGL7ZnID7ovAM1yjqZTKVDVGPKnKCE76m8itMlbYsu+ZMQSunCbA5Nrupqtp0iiuuRjy32l4h8sM5bsJaa2al1JDWWWC9hcpKaS/QZhFVOKiHCC9TVZfJINxazAITR/YWalyqgl2FQjJrjMqIdvrjLStzi2upe5xmQxz01wquLoRSptxY5etV8RbEUX4TliDIhd2x91qjY1XW/W07WX3Pi7PglOjynIkfKgXEJZhG1IegVnkxGe2cIfz//I5hbNkQ/4L18NvEazCL92AkWXrq5Rfl7eVz5cflz9qotJ6Cjc3fOtzcn+XKmemLhwyMLATb9ZSl2qjMy1lLGsBaKTzzhy2dg/73w6onBTMCyHCU3DQ6VRE+3rR/Di3K3DEfx8gVzWDtovboF6j4JnV8qQSN2QQ6MFloUGZwxuEgn5QFUgrsrgrNyPvOdA7F3SezInzKm7rGRfm1VhxuLF9o3okBCwC/TA/KkJu5l1FFkN9rgibemJ3DdodhsA92o63MT/S8NYf4TZfrKOnjETwT0INcUi6no4fxLzuRutdFmzD0+htTXwaV5NtDUUKA9GpQp9bcfE/B5pXZyRXtN4X47kzWODFassy4WVX+W/zEhTWDouzz/5YSz+SeB0r+CpM0M8Wr4m0cV4ez00jkGjsSlGWwn3iyQKIcxXEMI4oXeAtyFJNcqdCp9VLkJ0YZT2c8RTEWLH7uQT5O1tAt05u8soPWuGNwYhhQRYDSKb1f5N1wzt/6YItvSzcZL6/msGIl5jXIjVPqzHDqUVnUKZXXLKw0D8KqLf2kVp8RrYH2P95SpEqO5sjXMpPyg6CK/MxI3CPCtGexNI4g8OrcvQmlLVNLgoPryt6QzYD5I0SbRRXlA3+qxxeGSnwN7ssxQdV1tp5pyhU0ZjveGbBH0r126lrVUXZsi7F8ulzNvXJc9kYbWO+7c9JGdvnQqqGBWqd75lcMSsFExqJwMq4boyTQ8+t7BD36zySyQcgF6yS7KmKKKoC/oUchWx3BKZ3ZjdLrABel8yzRLpMq+iBDOSXUPzJKfOf++/LPa6L32uV7rzMifSzfvLMU5V4ClzOXuPI7WSeNOMP+QjER5ZDP25LALAvkRyVkMw8ORA3mUyB8b/XNc/DrQVl13NWMWO8WWN9t6gFHWQmnD2zFevLqQk7nPUflBhu7rO7p5yZIKQN080Mi1zvjZXQX8Sc8PYoiXsbk9Y175qPn1Ik8Qtcl0aqfZh/S4N+f4UErrJ6r2ndUciu5RlFazfa+d62lIuEIvlXsP1dKyl1/74fxvue6q/D+FI7DJGlY8b+DOPzz+DFfHn1vRgmBVHIz/McN2HVSh8hRsgTfd+6TxbHS6a03xfOHNzx++nHN7eLoj54fyP8UG81W/U40rwUbfqNXjwenO/RUQ91T/X14qrNG9vE/5QE/IVH4N1ktrZYYa24+jZvT44cPeha5lW4mflTz7XdD0atGzVrNCh8B4LfRElqIkFDvBUjsl5DgQ5Rr8ieg6ZZBvHHToZrguh71iX4GmxZQ2uzkfXhKIbqCXT1mSSLAQWSww6l7lUxgwd+uDO28BYPOTHMssdRwq+nC6kTdcXI+Oxg2xB3NPn+ZfY+0flWNrBTRDqmjQfwRLHJfgMU9HPW3D+LEVdz6a5pHodnKOLHp/hhoW1/AVBIA64BG8UI+Gk0gHsVIec3BwrVHkQNQg/WvVgubdsGGhLVHWcSkADIk8TN9O6E7jYzEsMnKuNgaKdVW5RFUqO1ywVH+nxNLdPkhRuLijneKEqcWr5xxU0krCG8XxrTDAFJ3YvMXxeXJLgWtk17lW7+GJKiqy4QV/9pTFvzbFDsLY49Si9GO3Slk+/aNBl3ojCgsfNpEpxIarlCSRGm9YnvjOzOx8JrN97Oy8BN9FSulRxK1Q4kKdjabWvrH/ZL43Z9Z3sepd5NzWmocoJCynlx5bmIIVp7AhfK9cJ4bJvnPiIq+rcQoWFNU4ltgakJOYdRrTPBHfiUtDguzvWVqGRbjknhu4IUotfCmR3LSe6onPrlKekKeYfOVEGJW2jlDH5+q/MsJGGZLp2Xod2jegcqrbgxxqGCynbClHFEKzdfF2HKNr5TgLoZ7VJH3StK9oZOTHK2dH9ttD3KWDXoYqfGBRJmIlHVtJthLMIbUeawzQsYQcxP8BGPDh25cBHZuHWWUCjRzJNoqzn2tTWYYvruCpLO4NhPJCyHEriQGT08EklHGm21lhG/7jfUQaVV9uLjW4cMSDTtjRnBsNTVPpK9N9ByoAPcXoz6+oBrM94IdBteRzx/0nchYKS2OBs4KNPftnPRVV1fijFu3Ynnd4Am/qUzN2KVPM5MlOii+v8enFRa623NYWWO4rSIv7RI1kWIA+FdRVCqImpSehyMQwouApzB4xJAkEWjYW5Pjg1Qe6Lo618IGsixvqvmykamwS8JD5pH9KwGP0nQ2TY8SOlgLRGWh85c2UH3Q50mY2cKn16b5oWUmmubL7eX8lTt3Ny5zPU4quooVKobTv8o5TNeRt2tWC2G2mnnXXbZfXaqfx9hBgRRjgyrKs3V77E+tf4ztfVvlJywcuULU+6guUdd37vO9bVsVHg9Rld3ISzid6g79iHanl2ndGV8xLDq0WGdgVu5zafxC3uP24Ru5jcSWZsD1/u8ZjnVNsuptlle59qE2ptDjpiTZ66E1wVA5EH+nA7KM4df1VlKpMvas7vYBWn3XZqOI9XAXZIozDV34xpnUTjRONgd+LgibRMNCFv3FKW7Bw6kIAQlZ6xZX5n8MK5Tx7MlMkd9gkIKtEQq8ywnjxc0UTxb55Y1a1hRPpboj4hWtDITdMEZiefSQbYSdJI+EvOyK8Hh3ezwXh+bNuwRZj+lLvARM6HmqpWpnIahke7w0TRcinOnaLfXlvI16Pk75JTHPGSyLEcqvIxRJvmS2oskdua45PqAXJF6YQ4uJtTsaWavVst0By85EpyHpKtK95zJ8bEFLxxqocACbo9xD5jPnIDH89FKRBT5ZSRJk8JJPhOUx8IabG1eaUShRhQcGk2w5d7zQ/aRMfWIFlszOeseSPEU69wtBYXW4UOGLkV3RHVofjn8usLQo0c4VSfrWmOGkYqHqS2IB8yz6uGGBJe26qPhoUM9ytjIvT/3Jx/VgOfsQr/dD/dYtiYlL73m7w+AG09IUsFFXGoxwy7y/XFPGeWhOwsKKmnG6QA1nqllvhxssnbFLwdPXM5/Rs2WDoLa3YDedqu06N/nnYR+fbYdabUkZRXlRxT9Yn2VXEXwJooDx0X/4bFzqV2/MS5fF5zHMZVC83JbuBkXyenILJ/6Ws9mHq01N29MQ2zY6+Syqz/L5MJLo1Ln46OLijfZz2I3dwCqX5Y5lTlm5epKqWjvXMfUu63Fye4jmQvbwpooe2rw1KSAhkIKasX6aXWX3COkRRXGn+dIkEEDEBqCZROEUJAiCqZXXcSzcyiQQufFKhfvMZ4p1aQCN0iVgSglxgxjNpOdMZ9PKV8fCqMrahiDGM379rPivgVdqryofmspzNGfNtcDDOJ+xT+dBPsi6QhXtwia0iA8a8Z94aCTf2cc6M81LwSvSRaQSXsSNPbPGevKAa4DwCfxYxxr4/R0g96QfO1BROg2s8W1WXJdguydX1bTTUamTyOF+jQxdp7RUPJ0YrciC2YqQXt5PwY9vGWBiODC7t3pJUsCoFOX4IHClouYMD7vZVeOHUzrHesSUGB26po4TmhLv5H7aW0fq5DjmItdNtp4UXpVG8Ytcr6rDAO31UN91/cItwtd43yXEbkKj454TK/xInYQd7xZ+WLzlFDGtDhK4E0XrxvRsBMnNGRfhl2+3j/4nAttB08UMorePrAjt5oM4vYzkEK1hVdDCvrDeGSagDF3Eo5epqncxxudit4VPkrd13OwgR3xYGMPlAkUw1vy2P2Sl7wnhqFFO2I1b5+zfE9tTuNw8lhN2oZFVqUTPtGAMMisuG93fsb3kvook7+5TtaTslx/+BZleBsMrx6BPQ1TeE2UQCDlGouusGaJMyudrglasJCFLHN8uqLu5SVfNCVXhymYzes+fLEXyGSdQfcstFJGxbuOb/nie6m02iBYYiPxmobB4+zYOK4myKUsMog8QtvQk51c9m/YG7eAsEfCWRw0BGO8h8drfB8smN4vIzqG5yfD1c253a4MC1q2+aOSHEU5312axDsicjRVb1lyV+jiw+rwogg2QJvdaOj5tQcvESN6vwxGKb0R0mK92JmGSEBWJY/tvSl2SZB/w3qBI+drsvY7MK7GIBcqGjBFDiNXKnE5O3JuRRZcD78WY6xiDz8z3jx2G8FMBzlOpqz4EHRH3xzMbJPtY6GmhiY82tg18OU4wk8y1V5OEWMkViHB9oE8WlILbZu3D+ZOz7URLJtW18Wu7idP0Cz+4z2uF40VE5OjTuAxMQTXXZoX9LMbek5mdbqp2xpyOEHtNf4vR/4ZCGMEVSDPmEAlwAK3Gi5z90jVVo41RK/0Ym8khY3++8lYBLjcRdhlkSRvn2irt/ujkGFwz+BouyCzhsQeiEQb0CZGOcCM+aUvVneZHXV4G/czD9SZ6vk0Bvw4xlIe5jNm0zSStfA5AedxlwIscnH0QGKoYzNOOV7SkAKrDBpdO/dYjwx6Bi4iCuYhxwHhKLkgO0p4YlNHeRgdvlBZIwxZC6Gxs85D7yePq5WMR8UM6rjPUYpTyT2RbYMqCSzrzVEdV9b1aaOZOTDni1fvAuxVEp9cFC8o5k+WNmSUO3R6LiYoEwUt4G+clYucGjn3cVUL0GdDg4YIGIUFZj6u+TRfTy+KWeYbaNdRvE9shNrl+4f9VAGQi+sG8A4A5kIQA2SzI/rb5BYk1LAIuQpsUWUFk5hIq3W0o1lsLPAGiFbzHZH/h27la0SI2B7MTPy0rfJzEVJ0J4WwLstGYRGBCUCLcLc1cv+YHWlAGPik2h1ilKBzy3Xu6PLEHLkQxLLdOsUgmsaZJFi3RaFuppdS2RGEAZHQoQ9vxA58maNC57QES+Smi+O939scttpuO+aI05c+mD3YsRrZx3LHu4gZlr7HlUMZQHSeA5zT8VjfBI4XzD47GzucFB9jbKzvdPFQ424HvmQxBrfoXdxupdb85m2BGGSOvkaXXQMLeDnQ1VHYJwF+LqaIQvREHHWiTgRjhUVefqcmU5B9mapnsd75JmwvDuu7ESaPkY9wj67AJQonAnCKHFsnMjAwHRxh02O/+glExBazZsK3olgRDg8pyxnCklQ4jSQU+WJ1dcAxdxujWIJEsQ5Z3g+fpiTgvFXGOa73Jo5voAxmIbtReS8ydm2nZQtfYhn1r8SCZkgfLQUDTu9CB/a51csjOnPSpOupGsjZ5rJLekBKqAih+Fxn53vHfHtEN7TZW2aSQvGQ5NoEO8wRWXydZ10G7z5PHhru96oYh1FEop23SZ+pDchlIba7kmjyJCKnzrbEJA+IgK+DKaYaPMeyK6BgSSakk2rDWoBVmfeklcvZWItx03nr1pY5V418xJE9NELUMdjRHSVZm9CqGa0JEIgDaedaWcWc7l00pZsMdp4D3vQc+j3Q+B8sw5QnPLvphFFk9IBkat/yOvHTwOYr+1Hxv0mi6GDAFn6TRBvYDaVlh2Q6mIaWMcAPBT3kWvcMnFsrzgF6ImxmUKlS9ragM7hwT9CU01NiCA5p3pFeOqDOgLI/Xmzt9Qqw16M3Ouvh5H2RvDXFr47APS1CJQ5q6BzNDt6hdtl8Cnx9tLASJcd+byUTHaDS/NYzR5ijcTcWnw2BcadUzfDsv0yibauaklFEBkTq33POOA+PDNCMS3Onco3NftKmWCHsJfKjp5UQhNqhB5UdJIuVNlK/FwoHHmqFmCMP6tLkJUjQGUO6TzKPz4530FsN2U9R0+MmO0vNAcRJirLyDvdY1wwwFy0M5wxEnZwitKlp2axW0Nv102+Ht7ktwb4PN3NHtIP5bWzN3fFrgSSJXsJZ2PEYBfqXrKOqhdzn2LOWM8mBAlmRlOwCiUscuZXsNZ5AwSeSREdezhnivLBOqfo6qSkiELhgTa+haGtX1ZnlCCfhl5S5o29O0bwRGgIDN0mYHgS0Q0esBEHsdm1SyFPFGjP6csq49nREJ3GPHDRkEr3J4Gtn1pEOG2AXfMKtiCMlRYYB5I2IoMGoMWOugSBKdcnrU8iGGSPFQ2w9SXWPaoyzK/XhlboIEv/jNbeCxXz8sYXHN6Vc8vkQnIvN31KrwtNNYCisF5HzimFhUGv95ZaZeUCcJif1Ct7/LPOFJ2QioSwu0o9aXvvWEaIT8DBrQsfjbHU8EILeIqIe+l4aoK8ACT29w8yCcPmhOYdtOaBm0agpUV+tYnaslEw0tm+fb82j9ryC6fAsHJkV3kYTOtSR1yfSndQkojNp6j8Zu0XHTTj8v/WTpU1HuTtUBe6N2oPAdBA84bNKdIinLl52C1w/l6+mqiNygSfI066qfyjATKtU9ew+4/1WRC3Gt51SVSe/Surdca8tuEKqdVyhBAmH8+iOnGUcGIoPLrkKP18Vax40tBcR9ZCSxFO84a3UrEsr6MyHSh/51oE+uK70FTh53BL+qr6nz3Aek2AclpA0B4iUBx79dKzLJ3PzkkJrHqlg2c+9wBdfxOY8mM8TgqKWBEj+CMvVoiZ1Hqo1Uq9OBQy/9JpKSC8jzdo6QQ/oLJoDHBv/WGA9+D+HZaHttq0/TtzRrtwv/R2hm/hhzn2FnVXfb7ngnta1w8SH87KR17XOwr+pNjqKKB1Ihn9Uq0oj6ykQL1G1UZKQMU/JR6QcJ/2Nx9jCp83XLIA5u9Y1e3Ljj/oKDR1/hnAgedJfeRfaPiK3rkvKpCEChPKeois9XFXd5sz/a+oE4hIw0D0PDAhOqhNwE7PHFnK2i3044UMQ4Zr8mDoJoiQ10IG8cLt2f1kMz0jGeG0MQhuIuOLGV3uL8La+SAiIdYpajBm+Wb0Ew+KzG7uWF5Jabzp7X30FaOPy+SvuFXDZvFDbb59783CArd+RIgkMyy+IzV4m7NEc6bJQQ03F06UAnyuNHrCBzudakQy71uvPfV4hbfv++wr9HkR0/DXPbPbq1xQ2X356jiMVJMlfWI/WX/LL+FmxoBNMaOQ0Y+ejjU7czYCgC83lUK7qTd8x9dwSOegIFWOHi/tBMx3tTFYBtZXvku+zJWxRX1O3n+15YLcFrDUCUFJ2wW187/H31ZIUMuDM0rzAf6pDlb9V9bsDopBs39ekP/Q4t+SFnEkh+QheA7pxqvhJWJ2cH3RVAuQ8FpsV30MEUAxenZEpGYKcsdgcP+CGBcKXxcpvAb6srEiRAEtQkSf4UCzsQxqW3ZVYvuDeW7t9yCLOecR1eTDOErVJzklqTwYfq0a0Agxmee24beNnMdkDXCaj3S3JKV/DPegoFCyoHMMjJnehzmbcjeVRCyB4aJes7FMblKG4+GagYqnIA7KNQIvqR2BadPfFSSN+/vIqpLvrtBSBiGdFLLZeoGOWE3hkZhN/FPtdwO71gMUCyc72zW04A4o4R9g+BSizJlzU9/26tmG6VCa7yRY+PXCLGe4YEyxtR6NIh4RNoiABH3EZgjgKDdg4NXsvgagIKmL8BqFkAPHmaXE3roKscheobOuKhycy1feJGUoOKiplVR/UgHGHMSfSFFouT2ojwK0GbVK1lw93JYuOjLxPZteCugCK+kIIwcLxLB4zLxLXVmdSE/e8XPcp+x5tVv86JNSIvvlHirtxwxnZjj2qqprqF3WJoDuer3PWSaPZeWN+IkS5spP6i1UQ9HrXgEZt8VG7Xa10QvIWIRLjdglRx/iQzJRt7RqacOHHmeFNY3t1apqp8y24vz/4b8M+jl8GFa33HFTB9I2+MgAHHVri1MkpTdQ+7BvBiNNFYs5lPNjIzSNe0o1L02WARcUlrcIQHW/o3tR5epAkFnKALMyh1vECOOFOHhK/H6WdlNrLMzCPHn7mfaaUjeH/fwkR9OngH2KPJv8UEHLaW3CXqZkMSSH5WH4bM3DDsXogCTIVf1IeNXNPMjGyiqbeJd70FdOdrfN6jvW3e3H1lwR4G/VDgj0/k7oQklzVzrD6g3lrpffLICsLpT5gdTdaeBiAxXy4/kZpun63IYLDtYeF9EcsM4I3L8+YHWB7Yl92bL8PQ5WD41fzbiTjHvfJBUfliIBsJxj8IyvA8P7cdwHpcoFgFkx3KAfot9cHehFFPIgC/fmDL8pjYbaB+eBET1I75z4Yi9sJ2mDWT25ri8ouEysYPYyFYmVlN8yxEsbThhn1cMVBJYNEa13jPiV09e9KhcXs2AGDyzqMtEvOnanZZLhKWKeJkxZZwfOUipr1uKMpdFX6Vdd5aox7s8O4VnJHlrr/HkvIrYU3kx0+AkOyZODbr/Cq1RUQQDmZ40sKwlwOwrCtdB1Jl4qTu/NiKNVA8UnbtmuvEzT58YbqDhrut+u8Bt8tNrSLlGhVRg1a/LctFUsVttdZXeaLu6vWGLxd7SLdmLMvLeuyaCRBSYZf00IasJBal6kOGYsqAFvoKbLqqouQgzTfv24kK8x4FA4F2+PNzF3xOP+x17N7pWitkmUrbRlGeDYmERaMNqO0cFEyjNwwhig+2q9OWfaB/5EIiHsyDGkq2hNrspw2G/H+oJTveLwfiw5QT2Whlcjhi9wCfHLRtE3dfrjYt9rKgQG+eSVGao6kukto+1V9H5iCuCfmGNWxDQg32Ik1SCwkWcM5Zktlj5DG/QpIKDpftcRgrnUH8CCKJuMhhypN7mkU200hRp5hMuEhFBf81EYIdEkWWQ/htN5TaJyghrastcILlEhBjHWNFBP5UHUIp+YYohT2DfdK0oBAJChFyUIAnfYxb6UMT+8i7Edaaa/U8UmCriBAXrpUC9ONqKy+RFC7ggvOmKeZXmXtrMNfqGlJBx9QhSOJ8Xw/HBAmsyCtr41c/S1bYahcGdQbm6Z7llfBwWP+q/qtElHeJY+DycLqow6Ft7Y4YFkdj+3vj+amJITNtuZfLjCKkVbpVmWSPMkYHgImwz1sLKQhxhI1UANWxoAsFhCqbUJOx+608nskBRz8xkS6y5yZvA4WjdvjkanuhiXL9cmHlqyIF1LVO26XWgXweeVYpYS7/i3J52ATCUf/QwkK4jp6gv1QFNgjT5H+uNPkCmISWjllbIWTzoNZoA8xwc5TTpEU75wmSxLrzmpOESjlLTOAOrLNRe56BMFo2GPt6R5voS3e4MgZyjCxUNSk5p93xhHHGfIeLvH4dOsZo+znzzNvNGjkgYl04dqWL8PcIq+WefrdCRzKAPdIom5nk/EwUhb5Z+Qbjbp5VZQErRGvjnRl9M2UcSS7JJQsslRo1Fsndr+C9zKqQbdGrxgrI0mAfikw86+H3ZyEeCxdpqWHuAuyRxt1lGEiKkTsy30AYcVJIjZkSaunFg/Jr3qaUh3Njl5E5VN+IWXNvS4Olqlvg5zVwN1pPVW6C8yAhnaFww1PCPnKst277IzEE1m6O1dn2j0+qWq4QOqb8pCSHTI8+SsZOI0aFi7JqPHNLoy9EkRvYo3iALBxDVHuD5g/d2TEdeJId7TsmMFWn3TRc5R1lFZ7TuhDMSJl8Lb3JB3za6X4YfwziF7c7slirnVQPJ6su4CbxwBh9u3Bxir2YMjYjv8IUSkjwDjiGjnPr5OBUSI++RaxCcydBHhamxYI7LRWamfNXa+Wy9kj005hiPttiM43AjU1VrS5VUOvasRHH6WPDcAVXmrZo6JOdj2NUhiok0J1AVHYVroZVxLlkgjKda9UoeXOXzd3MlfZo9dh7ydT0RPSClEv6YPsbQsHw05NmsAqZU5QSSIxbLFrKSXVKIY4sF8L308tREbn57vlNGVpnaMJ39SIh28640I8iNswvJNPKEQaOeO4wYRGEJYGGxqxOhKYJ5sWUQgFVxygd8kJavkm1yDxEPTqfkhzJHsCb/IdBCvd5B9aKp6SR7OFqthmRqJY4qsLRXubf0si6YDYiEYFPjpFPeC8iLawb0FFJfEpNH6Z6qtENw6URvwXOTzYKcepmz3cO5iMP3BKGJZ0u9TE0qaQePyG8c8njtBXdV9qTNHV5o4GA162yHi72xTZIZIkg2KUesy3oQT2XaRD5lgs9URPOx6jYHfUCYVkwlvT+ceJuOEJC/R71uSt6qx6NhBRxJSMDMSG13dWLV1NDEdKl/6ZYztsckprcZlBmsg8QSQS7NUMjCIqDBdw/rYgvfFy6hoBdk0io062kwHqC5pENf4ychtppUl3BvLV5WFzZmJOzJQZDp+IhkbSZoBXfVOajeS47HqWjkNpkrQnYs2NFSM6ei3ZEYlkfDFCFuqHO98rc0H+Mrpr9UHh/YXKn2MMCPXBL7iULqKw1ZYTEnYB93Xrq3Vd4bjyEyH0epVlv8AooXyLr1vK0nLVKA5yCdiaKUjSbNpsI7TrOpbGhHrLosP4eeJyRFmKiOkw63AmCNOz9evwHisKpjXcTMmpSlPtLlm9LYYlpuAQYoImR8dSr91l1HCfLVdWo8lbThDyhRy1kgaHYDjDDNp2r+jqa8R4hgYuI5A/Wh3PfX4ZBriDtfAByb3VH49/KqBO7I+A/TzMKv03bfrGw+Q/FnTEIqQVSyZBAIlBovxUfc+DSk6ocVLYXPu0UHFHYL3hlAviUySDs5wu12hD2jaGqZiJUgSKGT2qHXlIJTVEEaoHVjIXTc3AKtio3PUM1jDuwUPWuSmrK4Nkmymiquk+XtGeiRxJLj/j7X5DzqCG9NBicuZIZmDWgk2dSkuXnmgSCBVSrCur8HU0RBr/IBOnqrV2VMNIEB7POhZ8BFqLQA2WPg2oCMyjNdlsHD2obA0S0JEKq52D6Nw37Sp3grDf1M0A/yUDgeVMfsAwvSwht+vK3y9HDz03v9DF/eVprGwMUiH185uSAbPTFctwOmn5yonIeEG4gQGIwN8p/lUa0w+a4FueHE7b+qs8rHi/SRgDwh82Ckf7cQ6rsKel6TCfAu9h20zAdsXi+8Tp9mT+7KzHECwNBksbAL0AQwPIGd6j3Bt0DNfIilARzVKXFrmbHmJvzJcNt1N3xdy64iNbqsdrfzA91zGolEks3HEhT0mFGYcXZdyUtPEqEYmk2UH/KWVO2aAQhchWZB/ZFJaI5CM9G0sGuxVjacyxM4cRrHkJE0IcJeGZ3tgzK6CIK2kWxikFBGyJv9frLnJB1P1w6ETgBiRokGT/A0AOBWjEh9YSWNibAaD2JAUji1xzjYdBeeyoxtqPerOXiTgghDxQJboGSeBcZNso7KMdv8ib5Oioz21gJnLo8jJGBzx2fjLIbmuWaRNsbzteseF1HLAlJ2NqMDrpGfG3RAIMaZDALo5r/Wttq94jNaaXXwPZDWB5OtajlkBZRmiYz+7DId6uOzo17TQBZDo701zUcUmv4I+7oGqDQYqB00fxYq0UwDERoe1ZRNqecA0fh4jziODkWTD4dYpPWdTLlXPnxePr9vTlODYZBZjYWhxwgIKGki6L2HTsQYDxpDYUNkC9+OmkwsBTx+2PXUMaEUpuvfkFWA1EOzt/fyalGVw8mpLFsEbaSchQSTiMmehr+PZiK126HyipkLmmh5Lmw1En86ORNabbW4L72Ay/Gp5tC9u0hL7IoUgKYMgeGikU+ShoGnPVcUdOaIOVVNoFOeQmbyAn/IArVA5us4rUfkTjojnkzDzYDMGEqb6RQyQ8DeYc84XqQRyiESuOfoylAvhmdpfYVpZ50f9Mz1FEYS54pTrOGONr27cXpTVSiDoiTCTMAbIqR1neZ27o5pH9zu877iJgYux9C5PSGZlfX34uHzQZEa4rpnbGH7hUOY065o/JE7v8g60ZK3ZcY/xTkdSJBs8qz12/WOCg6Ai/DOTggDmPL2/OjFIzu8IgiaUp2rp1MRU6GkUHTFW9oCctUNe4PWbOnbzrRY7sorosS/u/MhlsV5yBQV/E3YWA1rI39iy2lVXY42XY7GkXJGDTyiw55I25sIkn5QZaiYmfxrpGgUUZgwW84X51rV9cbGP/fGOgxzhSYA4Zt9mv8ShcAyEQuYWygDp2UDq1KQizIosMlmLHFzKjoi3vIA+JgZ2uxGOMiI+5pH5O9P++f7utW83n6YbM11GkcwKFFSPTsz/SdWHMgKHFl7Cna9rv2HhnX3MjcCffG3DxmmrYZfjrS8cH7e6mC+djxQ295l+sOM4pvf4VEY2wuOeM3zd1+lTtdAC6Kj3hqXWXIng+kVDYOtLA1QxGuyEKWhml66EAy07PSTnTBHtkmtAXDklgl0aFWCvVxSGBL3T/VjKBs8ri7WxWLi2oXRo14EsG7DxVrjhZmZvuC9FheYDvj183lPkBUqyro7qKYcXDspXjarJSwGBJE5DieqyWOJXI7Ps5xVHooH5RM3W4I6c2z8Z86yUryEWOmnVpWLd6iNS5M4W+MCUN9TXEs3bH2w6MZcIRClSbAm4e6f7cgnIoUs3KtUEnRwfARgEkuxewQgv+6En2vFjhYq3qqmhJwsKQdiiygh2wJYPAfwUZ6rBQrE2NlB9ekS+7s1ajiTW1wVJhPYmwJrLV0k1OVZ7CJF0Wg37pXU7G9hDBUoXe8dYTsc3a7N6ALJPooZGM9h9Xz+Uq+dRRaXHCwINZwFzX/hEGWnPSMQD0EE9xco3dI7GcyBgf8SvLv5SSDxlp4Nmjz7wJi1HeOBQ9YKyilKHkIengcpfnw3F2oMNM9gjE95VpEqycB3KT2RXyaHLWN7IrSXyllFnAtfSqWBlGCB5q11KmY7bfmgCLWD2htGZNQ9J2WDuoRoYF29sehFbAlEJs5mnZojcQY1Zs7aPBgpw+xp6a3mulbroUJqpEipM4lWQzpALsyBIXaLE+SSL/XAuwe0MgABjOIFOa1aY6yrSDcySiYxgp2xsnh6SUqgr4ll39LsAOJ8OdjadG6UhlDarjqXaGq7SIlhoa2ffQ8/Y+yggj2+vIM/gaaNqFYZnShEMbxCPkExu55Am1jeQXrhXrPG7/9IlUmHH69Q+pQfoRoz3VzOVBnwh7HaiHpAPE6qajVFBio02tQzAGNoIYMbeViSjeJASDh6cKuYznYMNoXFZFnZw6hP/0K50DMnyiVgSLS7/Yr6nUKhD0CKrl/XnEHQV95PldlEjffNpjJF+dLrNH96+fkc8kNh0ZbSjky4SwCsam/fVsCvR4zK9qTXv1wu3jHvVXMZi/pzgxRev+gQ8BVLzDPmIvNAvEMQxbT+rbjf0K87SS5ERANdOQMbUAf8tKi0j9y3J9G0URbGRoUF6UMCoAIUhKq4XNKvGF3ilzRezzgQBdpA5EsfKIb0KEHZAMPJ1ty0NBJ7cC5MuobMtn2ol9EMc9K7tpLcLFxKzaZqMQd1jpw9xhyXHgTwi0bKQjOk89SHU3UQ6Dt8pQCEPBL179oXhFgODR2hFAVTlVh1PfcE6fr0l9FtiCLMTSYkGLqjlZQ9B6TPkqMYkTZAjEoMBi7eC70XOdwld5Ex7kfFuwIyXAKg32pq2HxGPL7dryVwvwzgrwQeermk0rHdKUWJ1T1DvqxEeGCFF1ZGbpaw09o27jzbCDprLt0G8zp/oANkdB1hGME+AJf4XLwpJGoeVOvFpCTZKddBKf7DsAO5Oye6xW5UrFMM9WUA/9UgwPl9xDFRXoGsTxUMkVrmEAO2wAlDWTPawR9mjdqbnxdMLzu6XNG3etibINSF6DdLIx+ih8eMhdXTD13T71Wokqblr2Dh6RgsCjhP45AtbI7lRGwLed94O0EG4qk6ywLfxY1cgjgiaZFUpuDPLIdJLX21qHEzoyox95RIlrXr8PqGLwIGl9EjGwK2ilflhbJbSLJco2ZkHeJQTQkqZB5SLHaztLNqYkyms6N3pltlwiTJIecc1qNdGTS34kWFDqmUfKVP8RIbqwiNiCl/Tdc74DPJFsIUWhxd5YhOJPaD4y2f/ya1mT6YQIVSqlvzKjybKec8m77o7Lu31CnRWzQ4iMkXxtVoek84bhiwg8MZusmqHC4TjhR9VH9LukRlCJmNJDGdEZNnfUkQRRV21EJtmwpp6YjLb8HeYs7MtTmgpcdd+SmU5BFguGepQHK6imDVJmUWtbIu5ZPW7IsSkXUpFyHqshiudyskf4NvVLR6FHXP7vPp1i9DGqEPlFVrwBHf999yqbxX1Ez5sOgomcvzfTSnork34qtK4hqvmNqS0dJUH19wOLq4xLCY6V8HVj9NJuGHP68mYn/hq5fJyZHMoluh/SIVpNfEuDKsuYykTu3DVLp7mriPa2PTuI+63ULyWpwg7sheh5O0MZqk5fuhJIu54nQOcyZx4PhmGDA/SiSSep9IgHgD4tDgR1LJXOijSGBbQGf+4NoxQEYhc2Z9N9AnRLWMzonV280zk8VBHivS1QWWj1/RNHuwIN5rbAPgJ4YOiO8hGsyFEI8o2aQSAgh89FIyfjbMEv1kYEJiOlGAMU0PmLlZllNEAOTHEtWYROEEK2IZEthkjOfBRtJN/d9C5ct0V1AJHFplXuTeAgZnZDgCBOgC7NQAjriqV01cdffqgg3GEN7bibPm7PRfUefviaEitFyyKla0e1fbankPF7JkF32+nQoNSOGollDc1hCu45CWp4T8yLRT6ziBW7phMRXdPRSBldm6Z8sibL+Ojz9Igfqcjx8Tn2MFbvPjW9aRZSe1kNhgdyuSY2bWIWllRGyGfsO9pNNw0sRwS+usg6bXhMOaon7aBpU3vKWpmY3tmbEsJTroRyb4OWyTYTQjSE7VRGOEe3ytEW2V9iKPDx9I8cVjJB6ILeKef9rYmjCLWWVkiBKoahqNwa7oZBIhkSBvx5khiGg4JSUgaaFwFabqDhEcGuKqEUFKpqUrmOr1AgoG1ag2wlrxlFwWrHKV1qJn0NRyzmfd7pXQLg5JhnZPOidSypd0QPDrcQ/kyTdWp3qkGJgWSC5En6acX9y0fTAqk4h7xGmjLnZG3frmWVKOUOJNU476cvZnPHSl23dDxZcz3kyHqNQOXyeMuBlYi6ImkVBR/IZSz5N7rWkNx+B018C5jz2aTQYD93mpHiJKvBn9KHg/NxFTpaI9MXL6J3dcAa+8Xa1PKWdnPEJLkWa8VEjnUwCsX6DOtW0xWCIUbAmVbQqBDNN7HVB+PIfZFVYKIrxNKHgMTiFfnd3jD8o6bZYqEHOpBjYWjoytLCIVCRPCKV/CBXBmkB3lGbWD6YUj5i/jdilANxodwW/cDFqHre+LpAfJZygqOEGAbwrU9Wmm/Eweq7iP+y08TQqIZoebwxEgh/KPobbDoGbIawE/DTePl4gcKvIYEx6rMi0orBEBxgW1Y2B31GIOhxPMXUffSVKaZlAYF7wG2hO0g8At/MHOiF71bmUG/WgBATX+dO4ny3/IpCiATeB5yGxUd87yq9jb3sOUyBQ/BU7bYflVUIrmYUMaLO5NwhnP1jJCy57rkCEKFRErM1B+9rIbTjq35aIIH/GSt6pRN29ttBuCPCpxvF04219Zw+ClePfzU2BWKptcjlX773aFv3MFxZukn5ya1WBC5EMFQJL/eYGEpSYwIUMOdaJSCKXSHeaGiCCtqLOs35FIAcgphjIxMiDEv8zmPHZ8Tw/OGFzgFBhj+5Sy1lq/yS7unrVZvLlXOKs3LcWHOnFULEDUIRqWwVqoDfscrZdAu4DuDexiakZs6SSqgR1yX2tU+Z/PPQQXSNQ09HobE8RjHF0afNPtfcgOXBegIQHMr+EZsvATeVMQ19eGwR7g6E+qIFUe2HlIip4dJkF1HblmUMJcuykFCmovDJzynIHAadi5qKMgZIUSU31YOXyJI60J7Z+IOBkFkx1pJNEDf+MILHohAx6zyZsyflPc2MQMY4UsaTYVGFKaQ9GpmZe1SlqH2iowxX6ykOzePPOiKZvHE304uTQrzeygDI7KF4IFJx3PhgiUeB0P8IFtaQXpNBzgnSdcknPl8baXUdL5gTayp4G6xFCpvxMF2AHvLisZJ0nyP2lDwh/9MwpLRTrqOXBp3cD+nXhZAGtFC1GNvGZLxiyfe9MMBgxY002XLxJtokm9GxmToOAQtj661YzIjKteiRNaBbKsbNRGWm8MH0MHEvvXYTMVAMKOw32UWJr5urFDFA/2RlegjzakMrf6/oRWISAN8zF5j/uTgTkFhUv2O2rNqulbePbUMWlIapSL4i8ql6TFK9YeSQapq68sOfv5wXJx3JAsvR3s4EvxOMrHrp0jCud7jAz5X3YIbAmQYQ+osv14LRlzI5J/PBceZiNbDiPKrJFxdA01AwzFoK6EEZXgi/ULyMErCBCQU92OtKFVAEyShd2zCnZkLC98XS/cGNCsSk66LmALENCXRwDwPO4SKIY/bOntiuZDS+bxWxUUOdrvEiTDvkO9AZh1rpb51eV7xV7COZTlwIkWGTNDfdy6HBLYKdrh4+oIAr6RIehmVUMmRRLNtpmQjYCmoVliCtkifBmJESXJaCeaplQMyUyEKwitgD0PNs1VWoZQPatz2if4Sjrjvpvfck9SZ25ejh0kQdUyBWtzU8pYmadX6Acd/oKrfVxXFSE6F+uaH/HaksFWCNqvjfDLKaNef+jgiwDUQkSMoCUmCGoiofynEffjueXvaWnguN5o/kFxqJ6t/MoVAbxarU67jYRqsuwKG2PA0Ms0zOJEyTGkdZzGowcEi3DwnNWDXE5Nwu01n6vqMeXasKx6j3iLPHDgI2TBVxO2by7kAddbKoXgciWkTn3k9swPc1NbXX7QDLiqWZT7LZFHgaLculQKyGWH+qLcUIX8uLWuEZj11fUN0tlrpHdyAv0uGQCjRKyjzt/Lvz0bB5aNtopbJaBhaLmmyDVdVXezJeK3P1mDJ6LKxZSTuP7wHz64uCixWSl8HdPQIhH3iWKCxr0G45yWx99DOEY99h1b0UKd9wgnp85jQqMEyRpCMGPubB/sFO5GGtmB8WhCpwpGMeFavqrouC6jwIww5dtCTefPCmFFRRaMsZt2xNSUwp6TU6jYqYyMtDMK5W9vGu74YrlJujec7hLZp9/Kb757P4+tvXhv5eIWRgXX4IOcDO3+jOhQWT8ZuESNyPVsia3cjZOLwnaQo4YKtMVRNepalQBEXI0aYBvfCrxSy/ElsyEAKNUsQj0a0aZOe1y7jrxLzzAQ4L8J0wvThx6fFIn6NGPmB/Du0fucBBk8Gafw6PE2h9zr0v+XUCNJik1w6oBB2aUc6c/kZG8PBYHITjhRauOEYwWs9peJMW+nYcJ48WpWQN2IN/Xa4Hn8vgVkwpVjL+TqZPxgHsUcgpwylsLXmVOXNv6u9pBAy7Prs82W4s1DTRaZGAtywtRl3hNPC0Ac+WyysvUZFCBCzSwV7QHXFnl6DoUVEyywwog6ScYQMINCQqyEdlQpBHJOh45f7p0ltvEL7AlVMt6M7rxWqZ6sAwoQke52m3ajE3TjF2dRuS4suIP2+IhbY6rd60oMM51zf1lkYekQFo2W97ww3T6LhVBjHqxZs5MP/hLTl1JX48IJ7cBMuNw/yYflqh8Dpv4gbvwGRzuO8BMmF/7FgT1jChtkzQaItz2da5X68jrskuChITDQt/e4pusH0yJde263HELYV52jPRf+ZKnJLa/5gtQPYrPR2I+4Lly3oK6YpB6S/iiI25IbucQ91m8LZnwVp1ZW1HNHQ9dCpbJTsWgtjd6BTASfjfsNlEQaQvX/6P+Mys3osvo8udti6+wjiTGefRKNKVKr1WKjKaz6vTKdmEsR4PqfR8Efis8wZAl9r2UZgkZ2xf2RfTCQIRvfiDZkbfbmSjsbHjyMYBseMxdPzF1OwObxxBvBz8z6+J0aiOaCoK7zmDbdRz+yckQLSEzDb16aL5TPNM6MWefCxJbPkb6UQ5QHrSJqA48Bjhj4yWboT+xAKl1ZbmJxPqyCl2VjPgLXnO4R2KOll7FK8rNewB9C+WfSPk8hzxqizWBpaOLT8u5kPoy8Xh+w3mDurLXR+nK+GqaYE9akzCTDQoInhQLzErRoyNlY7S3HTjFYbVpWltvaFyrBctEjtqrXBlQEpHMhOfoNb9tFRMw5zGJzrowqknu9aiVnb+JNZFJKewOLbboDGFdXfDN+TCJcxPBFzIkq1MWSoYRLyO76s9cxNr57oHd9pzvDwe6zVYtrIYlX2zHUdQrWonSkXT9hf7tyK9nEiENhw69WjHPpn6lqGuoqbWOV35o9ktZ8SeXV24eIqEc+h5fS4MeFHMXXQcWodvIUvBzKTw1spu4OkL73xTvd4gnGxgEuggnedIqbe2icPd9ZmJJ8Hhyg3l+vrfK3m9RuUFlYHmiPvrqewM47Gf8D//f5CxRakQs7WerHfI4SCJreNaUyxzArK+MB/65dfq1hsK8c/GP2WmU03rGz+EOvLdSmNdZ/ailu4JdZ7E8wgWSeDURqj78B3uySwv0y91l/emDXso9toeAyfLdC+vysoZE4VgMYGkw0SkdkBdjFwApFOzBsHM3qRDCUWYQZ2g3vNN7jwUYG907NkLFdnHKQw+EC5jHtJ6ylYNr8eZteUqcTXMIiiHbmVbC4y5FfQR2m5fnBU6pVraPuSErMf3q7N9FMn2CE0wBl3+QP1XSSf5kKkBPsECICoeNym+xLa/zFbJRb4uJ/9R9IlJ0FlbHpC0I7IA6ZN/0Xsh1z7LzegjHJxITaArKmhFUrMFzJRZjh8LOrk0SoPBfTbwCGd1sIXaShiLv8z2SRHLWDhXctjvRia9seOsLZxIU223w0/mqkjfS3c8khR9/5FNLGS4cLHU+FAqwxNw8NodEqEKWzRd4+w6We8Fbr+XoU5Qq/Rg0dts2eDYvESgWLEdhyGI3ale8LFBXlitBbhKYlMvQDKKMYw+ZL1lyPIpbtE34ZqgPthmqlvR4B291/cT7Ilqj1Dh/fAZOPjjXVrs8BMLNj1t2pLsyDOv5cxAwooRxGmPcBf8FUFsu3pcFkoSpEHICUdmcrqeFPHVtTsJD9LTPRpSI4ujb11nlC6mJTt4VS53VRhWSlOaZB6v508+L9auq2xG05gsiIps2PeWG2dth+gCIS2Wur4UAcNZ8JeP6YpQAeohjC6E1KeyBrCOLqTRSzHbIGOg5fxR+6kd8b9SZ650MMByTfH1uoc/vKGxWUrKiyX4yyJ7s8dhFN8nUnPlGcuyuNSIoyR04hSowhADt0PE9WCjok5szd0vJU1UUhIkrujqrOhnURaceIk7rCI7hK3KSFsrGNS2xaR1IJfmnBj7SQan82sHrk9Is1zrGtmmGa0wUV8r9OwtpQbicP9gm9rkwkFXvxP7qHM99klYoT1OE3aWmjIHBoh3z18LeAErflNupY+cqWJNiK/wkp3U6YCHupe0revtvB3t5XWAElfeqb36Ae8rX5pQhEW0/Stm/FYXnbZsriiw+UCixHZvcc2GPHxYnLyvHPCTycrRbsDr48Sir8Y3rICXx/XIazCnKq4z26rtym8n4AZQaNYrqllDBKk3pxIUuVvpiVdGmZK+1bt13M1snHsR62ygTDdDYj4shcy7DRW4lCjgvJ5kadyk5KDzQsBnXz9WOUqpbdPuw1EKwvsF7EroBa+mEZ3nRWcrwh/N64T2Ow7q/AdQmL47fBxOJmXvQRTZD0QVGIwQ1or9zAqz+hqyUK2tv6BFPqFKrzPARnxQCm6CMxtx38agl0NgY6hLngY3TrG2yrYKeXjHjzvUq5UR2cj8WIXet1tFmCnOSMZzJp0bp1SL9oYwVtDv3Sj9r4NTlaj0bruBO2cu8x+j/YicKogmVEc8+eyFbYx/vwyJI4JmeLWfRYz4tmbC0p1dIZqw2N6DnL3GLtWlLToGvy++dCbqfgHwQ+HIBfrQcCVrs7alhZput5D5cfg1SVqw4qo5t5L8sZhsardpEuxN62j9tg0AVIM+pYYrt0xHXwg6+be1jAreYLm7WsqbtE9Tm2EzHj2VRMPsPOeYIYaXTiWomPIl7IfS9X+nGK/qAGeTdHd4qlMTd1X1amxY12CuXbMGqmqeEX5KbNEp7iSJ0mK/aV9TaIs8GM8m4wEMCuRG9/GMcg12kGJB+4cklb0kn64MzIPSIxIHcqUsx5CsTC97IYsgkUoADxNIsxtzYMM8c4uoZFzHXOeCHbKaMJI6HJCNzJn5ffFsTu0fwsph74XOaO5iNC/5a377N8nb6e69kItQHS7QreONe7NcX/HYBmdGZi7uLebRDraM5uYt1R20vkxDJmKEt5L4Eqq5MRuXPeTmdZ27Uu/oySHOukb9+fAWutzgzxAGh2K/oJBHR+hdGGBsaHJUt4fBc+6wGZi0kLyHfbRjJgq5l+9D75yZgDpYsG/hyNrELWsFzT159An1kRX9rsdWUZNZVxRUP6OFESoSSysY9qlFgE+b7bMhimYPTSQ9ZBaBeLaSE68iRT7u5or3oPbiD9QheN3JUAdfTGVDgalawtQlzqXS2pJ2nNKHwiTt1uHoGoVsdVHC37Gu90Ds3U3mKEkt1VIGx2piSwoTEl7k3UR7Zd4yB5Wob19U8jXqa5iaDB2S46H8hgEkcN6HM6PqYyswSXaw61LlNy/G60vGXtbrYvrFS0leWL5mBCUb1uW0sUTPc8IwVV8xiP/XKVUExRUTj49C0qe9kXLUam3lN9c++t7ka6DOaJ20E0KODfneqvYnbeWLOOFFkX8aV+ZvyM/G7Oyq5crreqL9Y//W2Mm+qV79poYEISs/+pxkenJM67PGt5jF9LSdNePlsFIOuamVS5PjGStmDJaBbW3uuLFStvzV7XkZ67eKN9oy6z5fLylALsW86rt/b03ay1/Hz0DMvZ5d3VX7/q+5s5alKo+d916Er/04dbf9DyNQU7O8nwsM8yXghTrxYGk91UaXZbqBxekL5Lzz13z3b8o6b+u8Gi4LZYmiJ09E3iDc9SxLCat4j7Kt4NK0M1/EiGAEbOttKEobtJEaC1o0hHWsIluvXTCzPETxnglDSg9HX5t6H3LKb8UTYA/F6LZxOP7W4+wPklzrq1bl7YYW5+QowQGxdT6IIACold2GJyrhgCcVlg/ntA3JN/P5BedT9OvPj6W0ho1gFybjcDWA/3KMr0tEDb45ViqGhRRDXSWI3fQhpMKaJbGNxNyQa3v0mS/NAPe2L46kv2QA9og0Nt3TaGrLHM/7VyET7ecbF61PWG9aPCAu/Orp71iAVajt8bpPeDkfc7OYy3+6UBHOAxwBfqTIBs7FpoMEOJ8jzve+BKfrlodq56Ee3S/uICOjmz0e5PXawLXhde9kgAj8vbs1z52IheqK1cU4ZYbLFplpH8oH0bnDCQQTqZTAhlijxZuUOMRjMfK5JG6R5p4EozFj1x2mvw6zz4qfCIfjbNnekr+xHHORkLE7QOyVz+xkQWD/4EnBR3TP3Wvow6d/qBnCMOs4sgy1i/gwx4R8Eqh+ik1JeU3fvnXHfDqaQQE9eo3wm8EtsGLo6BG94xFTl/vBDZrUkQDSuFsRtmbno52gVkospeuDp4SjC8aaYLLmbirdsbECNV462Qo3LdqzwITH/52su2Ni9tn3yS1L8gZjS0bdUDHZY5EEaglZT7artIjWDa4m24VAKgf5T8aHRb2bF0gkDflhmQNdJAewBdTNAB+sSevu3nU2OOcG4Y31A5d9pNUpF5a9Kt27HENTayMIU2iWwTuBr+1w6HbsDbM/ukFDdAli6Z8No1oW/lMOIKKyB9iW4CL078zkrzP26ACuhA8YLwa4EgfxaS+3xVBh0e3qdNkzZjV5N7pbqQh6DkvUkb/RAmF4ghd7EdvWGbrNFUFrT0DEYZT3y716RDxkf0TJ/fu4plvGRI8bIrCQXftlGZtWXuXDb31mNSom/RFfZZYLNritsPnaM2xFYgsrbUYSIGs7+L+3nLGO+4JfY4+MKeFGVuUGHq/T52sBQ0fjOBCMDLCoXBt7MkO9pujiLLqm1qyL1E/qN+H/2qDigsHFR4WEzntVSWshQzUSHI0DTgKCkj7X1Ji2F3efiKKZDdYLHPsChoO42HxtKG+bNUxN9KPT3wuDujF83qqXm4UzgRvjTsqbMBGP7zAN6Urk4oTbWCyZ9GdGJ3oKb9XJm9ISlp5vOHOYjA4jTCzSbqV3dyrw2V4mRbBNmKnletHaq0TNnY5Lo45rMTyFZw5mATKyNdCqEX4ZqIFJfuY4T0oWkjaW+a0KTN0uhRBRLCxVGAHNSoXujqPSCPei9COOADRDb/O9Vaub/v2oNfnBtblHB8IvOWNCB0qo2y4mH1w7kwkUZUkSLpPDoaqVb4C8KpaUF3z8CIAUTgz2RoDYi2tHt3aXPxjJ+Zyn9cqf40X9dS0NK3//KA8uOLzeJw/rIHNiRM+76s/as7gh7HO29rPDmDkqN0zH2Nl6tWb2L0Zw6xQz8nzjseV3q4ZS0mLvg/HYAzJYQlTCi4SlKR8eGl7Lw0rE8cGfyKt0/49mvbLppJc1uzWo6yVPPulsooit68pnny0Nb7BtKL5ObxkHSwSDXR7P7ymdNpUTN8KYJkOSRZf9SnoU6EKY9IRy8qGn9CK8uEu2hP/dhEaUrHVjafolhx/nrpGAuQl+GX0eS8+4jBWgxdIUmxuuOdAfUX20YFor1tF1WBu7i7Av3KkZZXdtJHIp7ZUWsgF25OhhRFb0CaialV+AVNUP3FR3JKx44te4LXF5rNmvcxnJ96axzGlbiakzy5SpaFYUvb4LirXrCbMayT0K8yRFkuS3wRe4zqbu6M5S0DwzIZFwMrv6sJLn89pMzUMzwedqXtDdfVVdWxnJqXtfrvn1ujKLb06d5rOVcQxyEHI5+KpZodMYzMNcAU//L5Mn/MkV872Y3Pd6iN/mOxhBtwPrNwTW2Ivr4XsbEBNzc+7nFURMhniX5QUV4P8/TFd/QN7CzyQT0c+Kf3iRuEMuM8OaJLv7zxIjc+I3F+HTcrYk7vVI8jH0P/AzfKPsPdEIzJAJZmEGL4s7zloY/tJqgErnFyh61X+OzPysA6bqO8bKZlA2ng3chSe/B3rMQKtDL+pQBSzw7qXytQepbQtHaQTmOYrFIXfGl0CRbSDvMSXqIoGZiwkytArfnHoV1zfTcWWNuOGpR/Ia4yOpHSg2ZnuhgfXsOGrSnKynuOqC3J7pumezlzOYgl7y2FzIVV89yIcYKQyFwZMxfAQElyjNmrx2jN42ShTARPtqIwTXOna+r0uRrYxGiBQIpPHqJwv6yye55oAoq6mbJjGuPyCsLel6v4tEFigKGjbK9AbJ2//1nJ55ZnYUhmOrRkYylIevXybQ/dZjSLIG32oQlEWu+8vHj0jEFtTXPP5ul5yk1fkGqR+LDqFSIV4e0j2G71oTfGALo2wYSBbj1Bx+1RKjYMDif3ej8Hfk142EFGzHySmUm3SAioEx6rq39TXEHjEDXGhVE78RjFUCszHQfyZyvY8iCU0f0D7JwcWnILHGeqIEiP+RrTeUhuNZAzqbVD6R3ANZtaWSlDViHp6QAMehwYeCEobPvIQpQHEyjemHPTXBFJWmvDwmXXHr5/COp0gKOohZCYkvGKeyLK8cofkOYj40IbSxDSrw9J8xh6Z26bLNkpCs+MMUipReNrqjy4pFMjCGe2ki1PcbIWn0lEZVJX7MIONzyIT1D+PtJI0kDEd6IsPoAnMjDGu2Hznts3dRzJdsCXs+mhEUyraZjWiAA9QCbVCgvWNCyL7SayyQ+PPaYiHqqiRCaKI/IY1xyjDmZOD8i+wAQjcNH7mBcmMO5Ad3u/l1tYAlbSsDcH9q9lDx8BRKV8+1naoTH8Jj5EG512Y3E4Ai7R4IFUNSPbXVzx7huE1834gihdeAtsl5TyIxXSiFj8slUc959KwP9EZeLEIrw6hZpNZQzy7M6TFwqjV7oOczUiozriy19X7VgrzAlhqzhW/HTAxNL9Jexwkjbq1KhUfsz5KhEf15gqi6VpnxFqCl6uCCKFaSloKxCDwKGl5x2kLt4kQvdbMiEvULuvgDVuC600d+9KxdEumLCUexjWSVbD3MoDhcCkDGL7ThRRwlZqEdMmK3kMN9I6ksvnOlIetrYE5TVhw8JOmDQFkgU+o5EnUkVvXCetitrieaR0L1HVDqSUKRgMEa/WI5e2p5t8KPUmLCaa4Okoq/fxscHftYRCCpkBPn2GQFdjZXa9z/AygCIFLQladvdSoZPqn5Uw3MrJvWtaJaxb/uu8fAXWH3QiXBEBzlRX7wBHTYaA3c59TgwuYa6Kg6YUUbOdbtHBnlBra9YqaM7l1nHTid2RUgWZxnVVJrIP/dJQ9B1xHxQA5t9QdRiveI6CsMpc6IK97d/s8VTm051zqACg08uem5ocYAtuuVVmIP5q3lbjIWDfasqwI0duOhwO3b64rUx/Zm0gyhR7dqfBp2Wl9gzSmsubf2/v8hNAn/AsDD3+Wpd7AZt4nUQkj4m3sQvpfXqMhFzfoFFARagkRo+xeuLJGtMXqQAv4h5pmQTFGJrjyGb/uYHTehJq7jEyJpu6Izjh9TKnn5Bj4UTu/rOcjzBOES5r7Y+q0oKPqL8x+y3INuVtIm2MGxpdOFKE39BD/tCHEaGc2woI68sgyVy38QwwiNtnJdlriq1mnXyHDzb4uTRC/ETCoFY03//WDvqw4lTRgZVUpk9YhyU+uFQRmnaJDJiPWOXfR2uIP0tDFCj0EUN6pWWT/TyLWkVzpTvlvtLxhqqAezKW05ik0glxetKGUtzkoanmWeL8jHuWUAtE0qHJsNcGd3H0f6tQ2gI0zjceeg0zNmLozkMIrObLMa5kKILoxWcaJtv+3DKCxr/WsMBnnCVcXZuWh8jw5AMnLRO749f5bljyS0eKxoXW7sSXwv4keHKkZyY/dpnnbsx0tpM6f5K1FZBN6yRk+Vq96vsQuYuJTdPGSEDlq9uz0uoGcVleIBemTiqtF4awVesPW1Og/tsyIs0UvTG2PB0L3hNDVvuhK4rznioMLLlK7sKMtj5QfJ1bZdLWZVDx1rkOaMKQpb0kg/nR4RaV6LYPowTSVNVl4vqKvyqB7P7aRAYK4Dz/qWbDOAybpwxAC6iYweQ76kI6kov6pvXZFRIpvPM7Rvgnj7vBrKLqcLT9YLfKT5F0uVpudDV21HaUNUX393U/Xg047vbcmQ1e2J90CJ8BR9ofq9xlK7e/bEpv9LbmqGqUfI+t0uYXmrhOZBtWC+M1sVP0V1zgCLpEFaG1emCnWW9RPxVcmE1Kwp7ucaK2xUMnikF/zzVDUfDOFMkOWVBxE5GoCoF6URg32Yx9ud4xosjk7R2v9vI3TeYKMwpgMa2zi7zCqZkrIEdm4/dAn+MXwf90p0sCbzR3Q+XMkVh2g69/sOfj3T8Z7mxEz4inlCUcPHf+qK820fouRLjxPL3LiOVBaSFpKwZG5nxlDzrjYv+GXIkJxIS2kHVIuXHDW+U6dRbzOFrkmuFBFrMaCkLCr5gGAs7Nke8KjghZklfU9Md9pSqa6ptt82AxK8ItMawR1cWZsOIj4m28Uo9uDsTjFJH56roA/srguNEQ0767NCxbNf99Bvuz3pgb3k7QmSDpkfRqdPp5Bz2TIopvSEBJTlxK8tzSOpm2Vq3bFXFi3HUKCLOKoyvMOaaceEK9CdO8eV8sM+47RnbyNRQUTzUPyeD2QfDKBp/XirI577kjUJRgKCMAxeWo2JMVFIBM6iXNBfDgeds2LrtgCMm9H3hsSmdiAQkYMHle1IsWuNGa8bCOQsokj0YKf91sx7tgzLl1qJEpR3NHTcjpLjnxYmVDWb+aUgcdFxFEiahtGBELZgoOcdVya8xqjHu5E+SldIraUdFnoJmb7u++Wc1D4IjNRxMkAldafywh/1pnhMGv5DYOpMkk6wmUFxHFzvP0tCOXVj/xwelVohWUDGMRvPLr95JmF1dQTCVHeDIdfFQRl9lvHw9as1/NmH6SuSfH2WCVEgrA7Ww6uFgRTyOt9jZohy6DYvrzC7wXE+EHkuRXgQKZ6VWpOnG1PrCujrNuqqhdJ1Y1mam5EyS9JOeQoEo5SaQ1ZGFJRDhZFutsnr7vxo1C0VbW8nCFDY28wL+Fa4TWXS5pQoaDIyZTmzCGOEHxGM7A75d1Jcm13hG5bh1uARV8uED3fOFwFbb45iVh/fBHsf9mHgetlZYtjPYD6CD46lkXQ++XU531sU0NUx+747KIWRDxVS5m1wBgeQpJVMBdBpvxiGcY/nugkVsunq3X7BDVryz5A8DN6njXVV8Ox4p+58aOAiUTqnBG5j8DgO4yc6ALSF9CQXcl4PwR5Emu4Bg5OMQhEunNje5qzstts+fyvEHB7HOifGAR/O0RcA3aW9kBTlBh9AVLIK2JAgBKGEnHI0ng73mi/67zvChMwRM0+B2laWv2NRvuFwJqvCxkhD7fjNxr2MDLPz7/BEkepPYKpe30ZcLfMTuLtl7uXY+XSfEAe/J60n3f+5D6mEZ5gzkt8URz/jiQiFiLGS4eW7xOq8pOu0ISU2AjC2JLHhi8QXJ9QgOySOsMaigZ1iwUpG9bV6Tkuq7+Yh9IPp6vMu5DFmty8oJ3isDDIIDfxLVZ9ajfn/ckSMRpaudXutgO52faP91aYnSajThNTZNbKiml0DY3w11regH997Kwda66tzIf0xv2jchfe5s/gNcbzcqTKzGZ3ycoma+oKskfdbkS7a13kvSQeJr+3/RlpDPJpmjw3PooA7+tkCg0HuZj06/JuQXUBrEBWRbtTfjc6DGyrALekrAxv+/YyOmLUZzPqddb0P2tTm/TfEGKH1EmoHlAV8M3X83gbFMLR1UlhUTk+y5zAaAfLnygVbxOxr3jszshK6FHFse7omRtoNjPcNX74HpEwSl/6qApNxZ0NCKuFARxkJ7Y3YB8UOnILQqGArbgT3C+397/yrH3sbXDrYPf664K43hbpmYzt1LvGxpCNxZu6SuSQ0nyRdKCUx+lCaGUtCa1o8rf5MuzRCX4YhSYk96uH4l4Lm1+bTlkH0eple7RbesB0xrOrDWYeQxlKLigwxvkZypEGNhKf9pTQMoE8wLSwMKhWSYhJsRwTWFOvBsWPItyqu6In80Z03vzKvu030f2cZkliS/1U6R74ZeJEJr8Twc4vPH6dStRCG6T8PTR7qEpu3Ztshf9DD/uv/K5nammvi5Mh/pThKk10nGRiXxpgA2QoD3ezl1v0jGDYNb5yME9GiAmdY8lmcGBPqJU8zPQfSY8vgHtbQ5iTLi9kozHDElcw9qzUbDVHrqPC2NcZd7VyRf7dII7CQpPbrbDxOg0A1SEfb4yAi42nHs5lOZn99ak1iYDNiYrLEsSxG3HJMTft7FE5m7pmwzYYAp9tOpdwhS5RszbjcgBezR0ykhLmmY5TCsVitylivxKTMTpFZzSZEj/csfm8/+YgbP+EXdpd+QMQAOvjiLfBEspCMeQcd8R2L5TXc4GWaa0l5Sz9+qbXutcpzBEOHgSbtHWASUmzJK/rmNVB7IDhITAk093aOYdCvTzrmtOPNX2ssS4iSQpGlTwYfDLD4+l1JCqrHRjwBeXwJ9p1EeybkJDoqz/EoVM1yGrzwLPsB+NyXp1cT4GJ+G8hygAVV7Uv8RVBZTxOmHCwncqFcIeP8LRDqwFnSYVcqXeeYbm+hv9fUpIhfvA99lhF7x9y7qcvUdQ4f9UqXPzaIrMHGJAvf64TmohVkuqJQgDAFQjVSAJnqlEGgAh0gTAFp3CCVFH8QHdAX3rmBD/L0kwCRGkmBNG3UQKgSffCOPOMPCvW66JheFHO9ufO0m/S2M+fGl87tGDf5Q7z9/zG/zH8y09Kb/vsI3/m2q5TL/RA3OX128kMgOri0TCIgHdzLeJmmZdKlDAd0cEqEsEhvkhpCYNIOE6ohODVHEg1r7Wvd1GuOME5mYEocdRn6HvbZOI7R5Q9+Ka0fuf8fT6GCKuSCfw1u4uDzu0xF91dJOhGJQIdJBzwauRP9AUi+Q6e0x4SkKq62qNQTlyWr/2Ai5bt2saE1lRx2PnULuRL3SvrPvaIGH4P/WGTnY+GiDNrEBB0ya6nt52n609huf/7tNjhRdPrDP1d4ZzwO29axS5/YQfLCRit4M5dVPdSv8scW5rDBLd3TJoY+56L32PfsxAtT90W5NC2/PG19bCJMn8Lihj7vnf2heaxDG5vBY+0kQAcL7sWvJOKiLjNG746osnQ+DzF807uGvo3qO94gpuBJRlYFrevfVoNn0cMrd7dMWZm7xVUHMiSx76dhOwKtnsxIVvwCNV00kt7G9lwocVC+oV2XvE6ZQH3MifiWJjdKSPDX1KUpNntIcuBNN6dPaAzM+ViTJjdKu1lus3ix4LeFXLY/2iOVi/Ff/n9HAO0LZtnXSHyWtOqdnkm68n/89rjXgc1l/+O3x74Wbjb/OC6LyO2fN72gcVqXrjOLx30jzrx+wjnIG8KDsnQKhZgTkReepF5Ql1gxuWODssX2gE9CJUUw0XkZA4UXlDv8Xhal9v1MaQyZOPDUC/TH0BbiVLme0NwOcyvhsjt1gXkZn3tVypCqSsFbbZcR1XtAxJmmX4om6BoSxKQkUf36tJv8gc01WF+MzJZzvSHO0SE2KnC3LljX900Zh9P3Ku+3l+xqEqJvKu0kfsIj
immutable: true
