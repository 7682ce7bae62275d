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
    cdk8s-zuul/revision: a24c16913b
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
            name: zuul-watcher-code-25240680cd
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
    {"kind":"Deployment","name":"zuul-watcher","role":"watcher","traits":[],"replicas":1,"revision":"a24c16913b","secrets":[],"component":"watcher"},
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
  name: zuul-watcher-code-25240680cd
  namespace: zuul
binaryData:
  watcher.js.br: W5vndgI3dxloVroNAahuak5dvf8qpjDG9JbbRg3dU0ybf2wC1By7f0UmUCuoObbaDMNoyB+mD6iqqsnF4hg1wy5AFZTuun+TsMJ5JR9iMuRSBZ5icewVm7iEvZRwxBPqWxeSZDkgJjVNG2d1WShuyEBW0+BaxyGYkHzwcrwuVva+wNHFF1y9g5O5VhNFs+gx1yPQLr0hNZTGT5SPo28fJ2qLJ80ASVNUsTkIZFitrJPCbIKK58injJgFjt9ZkD32OBR+zJRcXxhTqdjcyEWz0N6hWK9eJxQBkiYUFYKAMg3fE0uV97S6XedpM7Cho5CzeCG7cTeuYyTTy/fvTifpc+Iz6H7oCZwcbwol94X88AqJYMou+jUO7hhzUu2/16CRnGflVXZMj9rxUYyVnHu885foFEOlv3TRoY+0eE1Uvh4pnkUE5dNcxZ7qpRlTSGQilgYt9I+DO0tZpcoKdGJMRAyLXzNcpH6HKlQ3Dl4wI4CKXN5sDoAhBKuphFpkEmqVuUnvchDqFC+5CXnemp+o/GPzWmr138/LamNBA0p3GUrHxbyb6ZYnJFWNLSdtEjLPv7+xTklnL7LPALS5azIZDNUXChvjMJv2388Lqex0HNuggZy0qjehvZP0OiAhYAvwxkisZJODYS+r+e/paqaoevPXOJVTcgqG3TbbsLtSg5Aa1CC6h24JPCb2+svq6zeJtpErfs4cN3bBHsft9ezSPQ6KxNgRuJeOAldf0/rv/fkrMmbbmSKrmEMiHNkkFeiaIWwdce3Vw0BbpKR+wm4F1diPpWvhvyrV7/ezWRGIiX59iQOIY1wmEzXefseoEWQgCTKAgqDGVd8PVWlalgshKIhFJIgh+Ky256CJNc87n+x9vg/TZ/9qmlX7F3tE9IJSrip3U7iMnzImR8Zf0RwujuhBx9X7zvr6RVNUYd1eEsk2hOyeXbWG8Hgt2JCXlvNjpkFtxt2iuycgVPxvS+3uyylRN9HN+pLAps9qi5fYOAsZcO1JnC4yCKMZDA6IYNfp/TKn41iZs17vzJErWZAWuPeAwEtjW4kn4PFJckjx+1mWUSoT9Jsv/ZaKAqo53ix7RxNEtvHNZr7uxn+XWqcrYiojPK38yIowxWGDsRdI1+jtHLe16dnMrHx9dzcXVaNyjnZOB+29PMndU609bgUywSaLEsACwNE4Nb73l1b/+flS9HYdaSOTOTLzZuVW08eVOZL0tZefHwFKMEygrK4qgknM2mdmvZ2urh9hBrKZgpddUhJe1qvlbYbB0UAi1GItAIMgv1wdevBfOv2vWo2rF/D7oU1NmStASA6rA3N3hQNF7Ugzik53PP8sLZgQjnk+OygKyNEipTmRCWwAo19X139tZZ2uXVl5+c/0LKvNx7Oe5jqnYVCCUpSMROMIXL3BV9cgfY0KBw8fyK4+MKEmZIlRJ0ch1RmiJgUFPiX9lFEykFV9P/csE8G7aygcQ/c3GXD//00wCF/MJuxTotRU0GrwZar2+ppIo3KNUkrl3EDwyoZpGO6coa5hI+9OBK8SN6yOHodCA3J2pvr/e1Prv2/a3AgABEX5qq4s840xgxEAgjJp6ns76sGIsc3ZwrXJiBsREgIIfAEg8ZJGfKLTS5nMY26A994AWTcCoCoAMvODlKqaUma9ppT5/lNmvTeoVJrVr9z3fjLoUWZVtTFm9Aej7h6MpGyX7732dmbs0E0G7X/vW5m52d0ApTZXOPZGNFZKby0Lee897yy+yIypFBVTWVkV7Cp0RwDTQBBoYEh973s/C/9nFmazqnu41QWKRlONoAC5QnmU5q72fHqrLK7p0FzL37+W7yylGYmS6adw/s/b3XszuVC7Jy7B1d29fW+Zu//zqEWW5qIkxmAkw3gszm1aVdHoUiWDV6UKBfx/XD/QvtfDAqHmvdPpS7tbQAVU4wEmzDUSCyQAzVJiCVtjNXaglt8Fy9JjmLn0njftnkQBUVCRJml2/w+dPWt0t96xwpgfwjLBeI25o7GwuotfDJGW0pKPwNkQlPukSD8VYqDbzG9+P5b+H5v4mm80XWQdRiQKcsGlfxm26nec/bxT2kIIAUIIaXVwEVXrnMpumvlfc04QAkmlFFuG7HxRKpjcNZb+/7Qxr7/pMRORY4HlVBEW6DVSq9I64STdW8SGPMAAMg3+S3T+d84PvFyAMBOs0lfSqmCrZRv77Gfv/9rrdebVRURAwJAENwT0/aH6f9Lu1/V/A1gIIcTwiJu4t5ukWim2P+eSzFi7rGAHAZCSbOih9145fzjtmvKyVETpIrPEZP9K0vY5Y7wWnDUsCiFj+v/31BgChNmpfddvDWM1pbJt6g5y2lceSfGFARqueCzUlGrlcoQBHivPf7FTkpuXb/oWzVstBV3MBR2YMNS8Qryatm4e+PdKSetW5iMDYmJ+/Q7kRkBdznldDlv2doM3wpFr1wN1BfEq6d6t3YI/mwEAq+xI+ruXQygQM4pWd3v5GQrpKrwhNFCVbkIYUb5PQuXlKtv+KxnoTSGMSZwqbtwlIUCrzRxs7DdoVEwQXjR8A9UVjcruMYn08ro89joAeTcY1dXGfIak+doBFVrY+tXJUiDDSPWjdQS+nBXZi5bvf13j3YyzhgbF851uhfBkUT9Z1L6cmHol2PWWV1cUOjFr8Sw9o96oeZ0KhdCgHH7AUQ+HwYs6HgXLXXga3Ao7jIwDwRJAb83S9asb92Vrno1A8KLd6fhAnWMco/QGuTmJruq0qD3qswTJfgbusXdGhVbH7wn/7Qkb5+reUKoTItTJGC8eZfSlzcw5m3D0zYIf9aKOG0xzLOjyyk1Fo5MA2iwLFvqrzIo2tb0QdHukdVzhZYFHpxD53+qKzGYStdUnPaSMP19oyTGZ2Vnj6ajp9CRfRW5GDjGSxsL+x9qj5HTYo57H5VPEeUreDij5l4eYCRUUh9BrNR0FnRVlEy4pygWdK6pO2aBQbtLDROdmWdhGrlqc4Bx6kGA9hArEKLhmNoFatyOQ1Iux3XzGJrxtWzCE8+l4gUPTDnG+ngMcNff+TG74AuqujMniLokVMh5wd/YXrJK35eV8zlYM5zN6q+alrB/P7jY06PXN7GfP0tgPWE+E4IpBlUKP4rRj/XsiL0EfbQj/KB68h4o8ob82PMfeO6tprihqkY7L7x9JB2W9dGzEjGGC+hMNqFrDm5qd0PM+11YtAvGOJ0oTYn73hetjkYwqhDcuiGqpCEBTuA80YHxTgO2g9ABd4TQEG9ZjSioZsZC2YYgNyGr48ZGfRZmjaIuI/6a5NxWYOXT1sahcd8cOX+YcNQVTQ0QCSugmFD4xeXG7slZvzz3AUEBkyFGZjez8LX4r7Zy66Xr3HcmxG9aRpiMbddqjKTLScyjLKKFK+dYaU7ff2oBlkQsrmMuz5tZst2BXcEC/MqN1wIbfGh+3w1dVPqv3YNtWeCrwBPCf0QeMusnp9zBMxUif6nbr80dggqG3XY1P1VcLWiwRh/fmjrkrLVgyKiG2C/pcqsrFMp0hRY+5xSNfqE2leScNxImH+pIC8EI1+ABbiYTwXcExvgjErReqoMX18wn+cfz8TsCkxdRqNuk9nz9cP1KqG4uzOyW6vdCLlzpu7iCupk2wCF1UlfaPtDbQYov7zHNMWHLRFNlfMW+Q7PlxD+rl6hCeFfjNkbL99OWJxDe3LbnSB5Ozs3gCFO2gs4A5wC4vTjwwqz8lYoptCHhlmYGErJMUQ8dnAoGzFFx/dFH6EqAjcVFWgFIglwcaVriN18q+NJkLgTSZmrKkHJ5T95EWTYSoA42PDtquTlTsLS4BWL/ov4zf2g8BMCr7t6ftZYGXvyF++/UtT6NyOD1tL3NfqCIYHR+TuMMPJT0GXcwvExeyB0E/jpX756e+NjwdM1iCU0YcR1vEZ7dIpWxKoQn/Y2FZBBPBErBZDKjJ5VHOmNPV2YTUICKeUbR7zrTTbDvAITSOwaHUNgYR0aBo12TaabYdOKXLJaAtMqPli6F7tM/JBEdLZbeuEVnKpEyH8Q2/QfkM/RoQ0glUIEc1clQjRzVy1CKACLUIIEINguCH0/rSSWoLqpGlHln8ye0bsjV3nnFHcRuEeoSpRZZ6hGkGGYSoJ3pF/FczyCBEPdEr4r/qePx7dN6LFBOYwEX+wNOEqlutRvvZwCKdwMzkIA9rXbR6Oy278MB9139fxA8zYKOBq3LldHuG/DGRpl2oPTE3/ywf9g3Zau68jPM4a7nXHkv6umwOL9KJAgdSrh2w0aFBADQASGMq91wnRLA0V3qL/XNOilwEJIW0OwK9L6bisR2Y7pcFSWVFgz0Yz/WYFVopL+wPLc6y2AHyZMu/eG/Yo/Z1Q9uTxqwKSVXbh8E6RhQyOUhJ1FamPqiguAFmeKqTkV8/df18qJhdi4BpKAjPk9IRpjSkdV+px8DL2sajDBqrP7zSoQCjIdKD21SQy8ugubEzYfADVFqCsmZhYO5L0rdnduWarJROg0farUk2BZH8EZTW2ZGBOdYxaCnJuhBp2HISh6gnKJjHJLnOb7sEys0lsVWzz1BDUPVXh5R8yR5I184oT3V5sQ6kDP5NEXniVxewDNFqpPNx5fr5UKUNByk4Ds2nhWmG/sogOlFZJNSg1a3wjcRfxJzl9kWV8jK6ov4tI89lzkchBTvKFz2FGiTqQoaC8yPK0+w96gB2rnuq7PrjFrmI+cCvvYqwlng1gh0fjguoJXdQMmqgwae1zAZSweAf6RdB8Ssp3+w1rdMrA/Iaqp4txDLgdGJCySEKJ0A/p/xUAlC6Yn7vkSuP6zH0YZ1WcyJRSRwL7Ys+OAn+OiFiOKnnKLXSi6Kcq8XlfU4lc8RZ9t/GqE+kpE8C9MiJ9quYwJJ3g1JfQQBFjamda4S6hlqZxHZkffPw2Vlls4VAVF8tyd/I05x2SgunO+S0J4PNtB430SjPBmMx4X8uA2T6ewMJ/HiroS73HLCH5VrtkXgwWfoVuc0R0M0MogTTRK+eOrAPsdAGYorSdHti5Y0eqgmc3TqNU3th5Y6KeX2ZlNNqYaeBi1hG9MNmL+lZegr2SlR8naQa2QG+NEl/Aaeww7Y1nYAN4hvi9nMcFc4EoTMDeiNP1Al/1ql4x9AAaQtUCsgde241pS1C2kKpbEskbfn47yWNz93fe6idFRKd087K1FUu3YnzKUnCZzWbHlgQrNRxRaXakwf5fLIIgUbJ/c8Iki/9sddT1iM0gCoAbjtLetn52ipo/5XbYsDSisFtBRNWcucwBK9+HahbsO2dTzWpGOHzQmxvJ/v6ZYj1uUXTZ227zai90IaiDKzU+zS7LqGXTlrhpkOTxjJ1Sf2S9FhImtvvd3eRiYpcr9kR7rEE5WlXjMyIRbDHguP6VAvH99P+fqeXPTz4Za3qAF0c/wGwEBjjO3fJHd6F1u/f193HX6Cn+errmwB7TXnS3VqWSS1PpxUFJd4GJmPzwnxr6nMF/vjsp/h4p5QtW7YW9PNrs7zehjLREX1YCccHQMbyD2pC/it9O1Y+6Yz6L68fpcdaOAdoo5KvaTh8HlMinB8b3gwNGfi16BcdzMuRulb4osbjqMsUYdhgbuaPbmWcGzOnABYYybmtV43aQd+Dtv5gNqmEx25ZYuHapRA+8/ZYDjW4JAaWgJUSIVI7NbBkggCXoUEU7u2hAHWsNfiSI91nSSkIMeaGMsawW7wHb36oQ1SbdOScHJSX17+yG6ogz4F21ORL8j8GOlg6RBjUckv2DTu4YdpRr69zZ0wbO9Bw4Vb3h31+G+Gn31Iw7A6U4xvcPZzt23RIGMVduVck1xPWWJSUYVbi1ddLtq/Lt7QR/StN5GXwEXGg9Mg3EA9VSRYnVX+5yPqPzNZQ9lRw64hunnoneMoZFZOZfEZbWn/955dTN9Vw3oR3FxtYsC2usiCBlfWXQoVLLAW9KFNDDeee5OX1MnpxyOQXLTCCzNxK2AByF5Tn1lmGWtEdrw1ZchXbVhrvjm+LVXGiCOSYAl6aKpuQihOhoqdagL/TkN7B6jTh5oSSGgSEHy/XOO4C4NezvTpDZZ2ZCEDIDbPgQsp8XEITIzgG3D/zWt9b4N3xDhVffDCp7rC6VdiWqUYaqW7eUTBXMXBWW5xu6iJRpDvPRlDqf2TN1YwRytg46SNUrhs4AGnKfCwdYDA6xQ7KnpSN7OikFhDbw8roBDbMwVK78Q3JdQ3KcG7kbbMizlXVlQsb26gVcsyuayndAFwnBPp89u7aZnAUcGf9hl1TzyBqoZlEgakBBf+jb9QfYrVUstyiy1PtNh4RV8JaKvrORvSE+4z/stJ458MJp7fbSOVvhaqb0M5EizvJSOXAc9NTdfIUnXQjLBmGuoxXw0HmrahPFjSocY9b5DTB7EqVIJ062LJdqa/l6vbxkkq5H/wz9Y1ZFu5W38X7MR0XOeJC7y/A769c0A7FnRO7vgFQuNqwW2c1Yy5oOQqNNwFKgExPaX8Dhl6yiHoqDGIi8s3pQPVrPDIufJ/EV0P3nud72MZ6rqrJC/pFlAWoAZcBlDVP49SRX4DfmrKIbfhdc4jYkWaCCINMZ38Y6wz5H8PxZq3xfl0DjjRK3aX9z1n96sJEH9QoH4L8UwIggfqNufaSv7H862tuWmpu61IhT8ivn/2i/RTb2lhYKq2nnacVurD72iOsk8d9/5kdWeBx+lgd76XeL+h4EWK9DH7RekRUDYhHoz9ySJEWsPTGqzYUceOlBQRcvaJTurvsMjR83uJLsM+pIWZtT4RYCfvdtWuRMnta+tlEqxwPjCljaqrtuz7AEjwTZvGBz4D5U8QZ/ApkOWDoxUECsVEJkDT4IcgxwIDA80xWovPWHE+ocjDkB7JiPMPzGb7Q5YSiEngEdKmT1phyAawNJUkM6d2jU7iszt1IoaMgE2qrdylIZWzPyLO/u1dWVugz77LqrQpSmZvK08I7+8UeGvUdEdXzgdiVSyHOoyNrX7KpIAP0Ap6aWhq5LkiqoDUz0giPmtdF+YkrBk39IiaOgu2bo+zEjOIJZQj96U8Trt6EXW73uMntyDVbR0RRHA9QX673XfO8sRK7Uo2BXzzP+ctwmKjRyAVM8duI0CMJhhyN89YqZnsr05LjeyqopHwPVLruF1KG7i7DLo3A1nN7m4g7/5BuEVqS8st6GIi9DL38unjQtln5UI0/C0n9NEPtuBq0GWxEe27+kGcErmSYG4Ikokox8hJy1Gp9fBq5+dCR34QptXs8pvbX7FOGdU73rfpmouFTEHxGkXjkqhCM09pmf/c+FDxoIcwNysTS1toUrk1RSxsxQoqimBFoYe2yK/CbbqS56rarp73zjUErQ1HFvQfdQjhd8gcPSu+/lB5qNMGjnjfGxN2pi64WXx9A2mbMvd6UMyKxA3UgSKY6MYEHREF2VaKyq2yQC2PHxaRXHyasaf8fkqzamHvotzPQiNIgBup+xzXyG9qOiAYkpVt77DjT/AI1EMlWMNdKKLIcLXGnL238APewluQXDVqnWvdoAW6LyPoraAIEKWv3LGPQtsv02JPGVYL5oQy5LwplYLvmFM8r/CcjR7kB9RCKPYO9D+s9mqz6BnrIKNIscQ0u2lsyzBeJ/ooRLmhyFaV9c0918Re+TG3Kzx3YxEnQYTsftBDsbutR6OpCC4duvvdL3UtuCbR9bAsRVLRraBRisSXJXTpYTllfqLy+krFt/sAm/SpXjju+b81zcxhoyDIiGqwasjj3vLpPAEs70YAIvkIINeBol2gk8EYVNpMqZJpr1xyTMLVNOS7ra9dEODBl54Du55bNkcwBe50eOSiRyWSt71xZGrIJN0FB8N/Y4GtJI2yTfDfZRduwdAgHm/YX2/3Symbuc+Tusnr20MKRG3D+whNBKGWEJMbXP0nxALKDrPEqCjdq6qltS1Ft5lMz3qXW66CFkek9tW97b6RTSiSteGGwUuYSfnCFP8AmY9TtYZrSN8FctVg9qj7dq2BtneoaH9/e0BQBBLzfCAgU5zbeKtpuhLFZrbNJDW/P1bTuCPITW8YYSu3UcQXPFlJo8qf7CNxiRjBOYrwZqt2patvqcCrEIpwvsaUafi6tK6NvTbQFJ2CMn3yWwoAED0wAjsHKHlBLJ0pogmlTN4Y3E37F7g9M0xdkt0el5ik+6nOuX4MZ99QaJCjN/6rQ5aOWt1x1t5ZHv63dh+5DcgXStery9dx6jcj9+7lH34HSrHj/Tu/jcxio6TBtYWUzDDM6CmAkQ68eWn/XeNuQe+LnKRClEil59sEStkR9VQ8Dod1iqGVSHhes3J3amkHltVhWrSg7f+gdu+9EaWoXtecUjdcZv1tcdXeantaP+ZVWBuugxyu4zs2lYuiHNnSz6eThOCBaNQbLSGpegj6sHoIsq+Lpg+ZDGCdUp+xldMmnXOfNIzGTqVl1m0IJCxDhw+ERzrWRubObp8WQ6GgbvJO/VzzGN/k67muMkCk6nhofm8Um1riP16LCe1U3k1IB2ufL383Y9H0Drzjzuj89J/nUU9ZsGPksCi5uvl+x9RLVvKmnqb3nsfNHvmSJYsNy1L4H1Cy6Q7vtMufbY9wrHdPSMcXAioW5XaRdw5Hunf+jsmXPj91qWl6gK5VP0lxzskeYX0sXhorzJbYwtaRu+fm7uxqEybN0mUowwVvyQdscFscZG/5Ugc+iYjKlu6L9nxDIu5GVnU3jFlF3Tl9T1CeP7YppMfbPfdFNKWCVlpMvPsDC/T2jKdlcLpMShqFDtBp0RQFIlBB3rhZlVav083IvCwujmx8Ib5LTVhgLpqHXCAc2/u4jh8O9nQK3lpWCWLGzZepjcNXBYv4BAC8hQtSJgek7fckhi14T0+FHTz3l56hbCVEAZyPSA1z2ggUg3V6rLX5UVTdhBdfiXdsO2y0pYwIdACPbysC9VHp+Jx5vsoIa3bFlN0j43Gb3OLuxudmYTBr7YrH0FYavWw1Yb6UDw77KQG5N3nF3QZDxPMHc8W0BWIVLiy0i7C0cS0Q+/C0GHfBhwlzo7WOH2OLSIr+fp4u+yQdSVF7lbQk+RoNzWVopbXVSE7Lo3FFldfKy7cFg3lure1ok4kmkTpiZrW2ckzh9nL8/10zdlBj09eniKtKS6lt04TVEniJrma4FjmVbYVzQEGVwouNHSIWbl6FQkz1iW+ILP1zPf7tHiWsl3LLVD+SeTczca9Ftb09j82NPQRnY5hxPU1drNLwJXNpIa0CIhQsTECsevSbpvnG0PxBLr1qEO/0YdrBgSbS2k3knkfyyh1ZqpGgH+dpYmWhwKBCbdjYtxqGuGxL06Lg3LdfoK2TKbjYvPD2gMF/EqJw6Lltu+MKDIP164ni8Vpfikcn5OyUo5gu5s77DD9/3h8Jm1NGacjtyOO3MmN8vaLvhhkWaGqHpjd5RWSUKChcOTH5RuHYJgWNSDaBRB3fjDvFg2Oxjbzne8ox3Rc/wvd7Bm+ExROa3BffQ72NOeS2G7PEXnWh/LBU7eYwVjr7h4KeasLuwDKMBiFEbZqA/YGTS2yCYgBthghdCRWbmAiUWB5GpzDmtoPKe+WQXI180dLrrTJJ5pfuBjA81/wnvZNqvi/ehU72ykTK8YIWf89vLbNJ2zeA09RZHN/SQP6V5qNG4C2oo40Qg7fwot2rQnsztRK0VjyjpF2XUXuatMKVYej58dvsORabWHiBz5N5V2B9/5LjUOrNn8g/e54x2RrNOf1qIE8Rm97rL+52epPOPjq/v9/24k/cblOd+igdjjJiFgv01fMZk9IwaV91biF63n1XrPS37d1CSKGaw3yIV1T2xPKEc5ijN5qQZc4cv9qYl6L6pR35P0xymEosd1o2lNLKBSTc44ale+CegClez6h/t9afL6H4B5k/hfhZL09S+RegndK5zy6x43tn3ezrUPov+ulwm/3oumPG93jmGtQZaUChn9BKyiv92IAV/vnzftow7n7a7pbhW0s0//Xua6rTlmK/3wANuDKqNh/0deukiqOWatb7nAZxt1u0QHff7kYzv8rtR3SPlkkY5hOvNkZTNqRGEzE2aA/fvrUqCIsYpTS27M6j3IaVQ6vyE8v6tWajfH2xZWLUYj+JRKIOIXcLyylMMEZ33MrU/63xJD+WaYQq59ExRAHh9ylGQiczjIWEuYZ448doYrtxXafrpXq/FmP230URCYj06gerPjEpHQD2Qy+l9ogtDC7JTF/yEuWhx24V2qzRpTfqbTInbEkZPstQP9hEWrCbqIBQMXhROfCdgB/g2gkrE61QITJhLw9QoG4AiI8V6Ku2pazAGFwXIFa25NjDixaenYMfmYrPNq/LfIh+24uDseBm1kow04n50jKltmme9Nh3shaJ91C8yzq+LRfmbE8BpBBnKW6wuKUBIH9n3kx5YMLjDKCZprdwbOuBH1jG1cPjuATfbMtWunpR8EP0CGLTGAgsMGzNAEf3gdTpFsB+QAIild65EnA+ohYZBo2gAQIkCSr4AFkZg9069XQFtS+vhCjjw+0Y6wb3o61HIwrZhcy7b795MBxY0WddcV7qMIS8i2KMjEtiMrH2nT7cerqecMY8pqPGRAbBMTWCoBJ8HiDB16H6nXaoN8DY1EpPvAJep4JcwnEZVAk95ppVai3TDC+4YpvMB8E2FysI9QPjarXIBku8pYeb57bvXv32FdM+Te/k1ovia2IsIYAiPczabCU6HAVHTpJGGASjYmREPvS71RzPUMYvyswuQNNBNc8mo/LWvONxXXpBiC1p/W003zz9ecej2q5PaSEaBWjv4NIZsC7x5R39NlPzux1aEDTfdxh3IBSvjxSu3ZBDVOAjyvHgKxusXfcizK1aYQ49ys44ZbcmZ4DEHPCfFYaU51tk4syNjfHZNBOus4zIUZtazjcROikWyzGE7me3jTTLbRpVgmhOaQ1mNNXtrDC01tueX12PU2Gv4tnht5L0Kmj+vTzVFNACzZoB3VcUrn9H69c+CiZ+mieWGqlZtCvZJoBlw3oR8nOEhbTlf4bQMqVH4UmO2laf+0DMCon/LORXCDzjtQ/iPXh71L+LBUGK8HKYN3kdAC4j/5uiTJ1LH79agoqNECPOB85TWcXROEDB5HIlk4Ltnr0XaZXh947yvzLUEqZjmAT6ftO3mbKff9ITSo/L1EzxAswuUajZbOOfME4WAABnE2qirtn0v9/gUCXDZIf2+GaorNLgp0gbU0P55YmlGT9ZFDHgc++VBMbjHZ5f8hqO+NVmLdnZ5GR7HcW8T+oPY48i3mgzb9Ps4yW1u/e42DMx74frKPD6lVFLz4l3S2/tVu09v8uNLcSeqJ5DEaJleLozf6IFNt4XAAegMtm6fvy4KukMEHE6UuQ0zuHyH3u1PnyTqJT+gkpijiprIsZT+vXZAKnm45qLC0Nx3Kc1FEGH+1s4iS6b1pNg1KFA9FH+BoIlSpKl0rdUg6NidWuoJ0avFqY+P1t6i/ynA+4JAC6UGHMcSbT4XzSgSkgA4PwQGOUSUnH5ye6yYOT32ZUZMcSfjn4pKAKZrOvHe1BbH9tMEeLTZTE0JqeW21sIJqAp7huZw2hmerUKvdmJNjyffySBgnMrFnNHXEBeCK8gnmuF8OqLjZEicHTnQZqVi1+D+zbphxVjd9zbvQoF0fD6Pz9kmN31q/blj59iJBLetRJVQIBOI2ssvQoV2lchDfC56rlqVWnBSRguZ9c4ER1H7380JG6Risi0h7VWxCksuNaYJD7V59/iqU2nKfQ0+oQC018MJRCdxZJbRlgcspCLXPOzizEg1F7tw3e/lDYpz5S+T7Yo7gES2EOAWr1SWADxL7aMyAFL4ZEiAfxOQhiBtqLoJ/6Yi5q3SAGGnx2KPd06SNT2vFBsGBo/TJdbpdt9EkRl2zfgmV9EYXMugfjurQSQRmo9pv5DZXSDa5GuLV/BKMEBcyUtDguHRmw7xpp+F/KpgrifeHCJ1lpKY0cenKs9hm1VGM9Pqk1zNtpdMqJTy0KnyB+DxpPxFAJglkqAugDiBJMRTCN+HmUrln+q+iLjBNgHQSUKdSd8/2f70WJj+u16oHZvL98BR+PgSTX5rwqbkOzMU1rCmer41zVSz7Ll3Zwd/q1+8CXKsnnyayzFdjovFDz1rXNZ6IoQ47fLMhrj8/ZGVB/a+XrUsPE0MFhkc8tFp4bHvqaqT05E+q560rjcfFszihFFy4pl6PlqVY+rFAou6pPPFG7/rT/Gs/QZ0++M8sKk0WS9i0Ud3cadRAN7RU3tFmx5kDFpCAPgKC4upSb6EqnG+QKLd0mKB3cSEROYL1+1tPSEhqN1qoOuqzZracJgHpMYF/jbss1gMru/bdKsdOuwS2f29heM3A0rPpEjf2cQpSuwej40qAlnzpRRbN+fojrIAqqECDy2HBcdUf/fq/ysaAF4CEGh84XQ/NG7xncF+6NwWvDihi0/zEI4eApWLCcfgqkorLwNqjBom3VfLupmeK1UHCW/QMFFSzNN90Uj0XNajloUiwGH5rZ1oVpJuj+/8PdYXvVupS7z1+zM204UVbm8tKajVqh4Pips7qcFQ33UyLDdqIWxvhwN7M0fLzG/5eGCrff/9cef/n26/Xqbzx/7E7luzHDuqFTDDk9kO0KFQlcgkCwiER284QQHTAVxDV9FPE0DCtEkcf0+hVlWYbobzzBEaXZpIgmVTGdkeX1rCPldRkfYftp6NzvPFVTOhAgyDNpExHwmmBqxHBiLNR5pJ2P1sJpSktb6tQ7/1oJXan0EpT33WitdnpgLhK3Dqv8zZn07g+tGoS716kn1s4YoBN7zoOY2G/Pz1n8UCDAPWB2xvzVDYY1EhCsj7+x2stvrCD2LTx8r9qcgyI2Qt7es44qn5mn+ytN6p4j38GqbDvtyUuuj+knAWUX/4lJvivR1dlf8xelb+i0+c7ofGrb2aDPZD57bg4wmdfJqrkqz6mArjMQJ/1mPR1dS8Ezzd/PV96jLYFnbsAl9si076t8OPuhwwp45DCZbbSfl5IM8XfSxDCsL1oSXI7cfJXXfJaioA7n8QJiO0YoVQaMx/T8pf9gn/LXRknLsOAmM6kf4FRcQHGHL+nZWFDwRxK2K7ByyhqTt1rviqtNIwphu9d63HOR4o0apkjBlHc20krxeQv4pV74YodvMKdXSDFr8Nwl6v7iFEoDZ3jSC+8psDX3jMN2jo8POmDX5f6Q9g73oG80ab8akWrNzqO3VcL3n6KPjKg+SbdcsCdFIf6qrMS5dY1TumZQ938jrcZM8ivwcdRELtJtb3RkB7nybYjEnl7QiSz+ixfMrHoo9L8Z4TSR4LcZRMtD4KxDFURqDcOXF9LIZ+9Ok/gSE++BqXEFq3Wnl8Sunb42e5jjtYH1e9OeKncbcC+SYDNBKwX8FMULtOdQsh3+xepw+zDgooG3NdLXBpfDkYNgsU6leZgeDuo4P+AIZ5B59MLaNnFvfy6WcvZZF7ncbUbAv4nGucRvn6yOpGdTc4RF2PpnyXEn+WZK01mO7DgNRXURpTYk5tBUz/99jv01NNsjN9LmSwSgZDRc1RKAlBS7SU8YHMguIJ+czZ0dI8BsS3eOxP+s7pajP4197H5dCFnA+/3pkfOkfb7Y4esYZ0BCshUW28C1PwnvLuDXPdp0Hp0mkPGAENF5eCw8rttlHUCsQucMBnv0LORPalU3vad+qcshsGXWnJqWGW62WCVk/+JMDN0/XbZLvla4Md+taippeBpo/Nnvpol4fmdEwhlbRJ71T2BP2uGa3DaEd6eYwIMbj5ohCqhPDrm6DrsKuflcfyh9/62OH6+LQey81fH5zI6BhjvOuRyozeaCYoAw+2QvTRvMrq+bdF17vsYGgSK0mllq5IK2fZn/hybt6ktUzJmMkXtczibtX/uaNrgfTZ1BH2PCiI41Ib2CXUltG9XfXm11MkyrxyfpmEoku7qpSv+uZ0Jl+24EoLUaoCEo+aNSJv5n3/cXkNy761MrH6KFLkowinBErcDNiCRuAdA234TDcqityZjxnqDrTZBzeiYzxdtG8uvs3TWvxEdDQdP0E+Hvn2V1LGBfWvkDqSAeUmXV+5//yvDKz7BFOPELi6gG5enPvei6nn7d0rt6fTbQanbSGvABtlzBa+TbYlcHYgXVbwTp4UfDnSpi93Vh+8vRVIfUmt3MPFrEO3xp3Hw7bsI/2WAlU9fbmWgsFuDRn2N2h5cmNnOo81Cs6IZNYwXbnBvPso/eWnjvZh6cUBOGTtgnePeVjzc3zNT7+Z4bqf8QN5ZF2FQjRYWE+tUUZzkXvcjG3g5PcYpGLr5+9jv+4M5wNFWQHk2yHvpXaYBQBfNUBT/WQ5IcTm2HdVGLIpq87VecrcpoRGHGhzX4x1hp66Iqyf+d6q3jgab2pv9hhGFDXcDS9bwtiw2XB9RBr2NIutD9qgtw14LKetj+xfoq7BN1frlN9SHhc209bHzFgfGFfvVZR5Nkg4VckZbDwD+T4MHAHscKWy0c9PG8JV473gHMq/ENSFTVONJJEHYTm1wTUTYien+8ryInkNTEsTmlH0BlqBq8wXAGyWacBiJkVVgbGOw3oGCuFrigwuDuUhD9Tb2ThUEMJY56AWAEVjtK4D4LlTGwFzOgxUzCE2MoC9lQvdIYikYPYBXT9f8XiUly45/X58FwyGWBj9Gm7qSsM0fFMVB1pkgjeH+SCJsm3iA8l17XDa7VB447WWMyDrVs7UHNumR79ZPLwTDHbQrHmvLZRzWjTAkDYTVbRVlf5oX+esX7cdtsY3tC896OPn49apvSL7eLi7pUllTFzd1qh9Ht8KAzHYJSr8xQwhCsfhSNrc+wVa4qIw7mgzs4f5Yb5xVWQsVxDcbhp8j/MVVseJ3z5daoznUL1dGEpx36ICYwUMOWQzKuPP9tbIy/YC/KnagCDT+BBfust94ULlYCW+M01WSrjNSE4NuP5RpEKUt+O31qIXWL0P9LbtIhSju2lBnPCVXz2EK40uieUOkFh+IYu964FstYqU0DHHJpHYYMZKr/zUTTq+TREx3vtUUbAfnaw3fjTCMH2MBtHd0PrAsxNsbV02diz54OTDTGMxqGsXUKCEUwkvG+ReV3jLxGKpZkY9ffSnAGniz4fCR2tIrFytJOTLCK2EoyZjtJYki1mHgomyet5m8i4epFMFDdeqbtcaiGqDmnlRka+oXhhttetjianJooV78u1FkjRRLorINNMz7wR/78YwQ3HVsbIvnF6tfSFvNZ+eej/Lcz6Urpe4aML48uPG9K6/2mEyxIbltAnxUhoU1eNcsP8xAuSnmciBPSxmcQyCE4IivAxZa/aT8Ctzv8bE2bLouxj5aZui9W9+7HZQ7T5JJV9TttbWTHgkSXPfCUhXoo6luzu2uKWwKqISIUVzYTJTf8f0j13oiNHPSmztEIXFkwQyeD9ydAMrWtsbwtLHcpYMHoRkYeCTnmzK1LQtT9sOSkkilNEgkNgv/Dpz87onibjR4dXx6G083J6EMDuuxCt4NXAP97dI5tDvy2FoUg4w+N39ExoJGmt4F3NiDdRcvHaBcCof+nWGVbVTPIdaSZ+foGipiSFVqpLJZrm+ReRrQAvWDwBci1wH9GEhJ8yKiPibtLT9H3/jfWrgEprL0jwa+BmC1WaXKiI1kmYA2RbzStp9i7DBIHbvhc0b3MhcwRflkR0s8TaaMLK2h/R6M9ytMq+b+SABU8wErZV82dxzNxKEj91H0UaI6ghe/mIUZBkeZzXgQenrqjhUe8NxGaGKCmt8lpv9xqabdnI1KfZXy2RXbVOi9tTqxFvoa4tdEl8QhhWFeUEkxuwycmBeqv7CXjVfttcgX6OqfmVnNOA5LiccjKpbvQtJEPPdsql9G3Zj9SygWRp06wUHCqil9f1T+8Iv8d8lUU31j2A6DxJDhM2JD1cwJ+t7cy9CZBgUiewO+jWuxxAIFFmp6GDQx/PP/cPhXuS+ePFMwXbbfcvvRpVnmULHS148TnhuX45Te1+KTRaY8S/1uYeNw732WdrfWKgwPMxrpMLCNsOhIezdlofcrzxpeGn3mNiakA9k+CQ6i3A4w79JEk+f0a5RJPLR0I+7hxO/m3j4xDiipic1Czvt3lGtSyA94vnfvTGm8/utUCdkxAWjibL/gTi/KQiZnLzvyWEGUozzd+FxEJvqWSS2p7OVDArUrCxOaUCqBSAd1SnAUKhdHMEjKZ7UoVjc6ESm604mbkRTaW+CiTKIu2voLxUfZHz5BLQMLORSzdlhlGgH8z6yFnnI3Fx60oLpBtcf5TKdH7HtESfu1bXKjoeqEqr5GGNFKPOyfym3uLy9fNS2o05cLtXBzty9vTq4N72SexDBDhSctY+K6el/yRrIBiAqvg+ve3F3IWq12haD3sGr2079J3HL8CSS0O9n13Yc6L4E+iqHeBkjexZjLnTrv8wLNf/6utlvtcTRuVaJEwzQ7XT8OhfOUDnYKMJ9mpIwdhmWSdLP0IydsTN2xv5o2hfJY1bZpiO/sX6VlSDqPE1I3AaXoL3VbcWGta4lkuQQp+c/K1/+Lbm9HBPZ1VuYH3YTCheg9xfOHB8+Bn2SyMgVxHimRJVYivqlB4LuqI3Gsj45tnKEQjrFwyVQnZz1RgMBMgs9lkARMdaFmXuLlYxMZlvONF2Aza2lGTjtU51Kq7TW+9n/YI7Zv5RlA4KoDTLExYq4pGi2kkXr8Bfyt6CTNAVNX0TMQfF/z3NXWuMz51aHFNF7QM9D+5XRL9qnwQUEs6VWAwYr5cpTZ9ywiRlmeqh1+Phi9XdCKo6evrI/N17b0Jgz9/26ETZaZsPhpwOwoZDpZG5nSelZUBblQT5lx0xq3n8uScyBr0s73XPUvhpk23WISbsubIYnubZATpuetU910Ti77cEZJ3khI6vaqWOV1rRdU1J0lQSbzaQrqCjuFi4UFWU/4e0G70ST6tiyDKz0SIeVG9wS0bIvGoRft01miDZljp5ot02DrtHNbl3NMEDEG9wmu9Z2bBD0FiHHlcGts+p0hwL5GxC97TFc9OwkUiZ/IRMsVsi9o/AV8qWNRySQSS0H6YxAndpolZkLQqBRNeBcih6pt3ZlAKYR39SF6QovTAngqpkLQRCT0U6ryHNW4l3BRshpVA374HpaDFoB+IhW82EYPgI18PpZsWc3uzqDzA7ELrAifEZHicEFqSkKGb8hTtj7bvRk+AQKH73/XCiN+8iEetMv2TR+zEuNFgKzpfkjhKFmKzEkiihjhLlBZBwsLKTcRLOQans1hZqConRTme0B5M4SsvchbR+H/fvWn3/xAEOCKQYrsFQbdDQ69kcw+dxIsxAJkCFbBgB9Xa9zqr7RYbj4312EUoma1ZskYce/Ll9CGooGM1Y7kkcUs+4e9PHjR5ecFigURM4eTw30gAJEldmJPLjko7gjtrhScnxwvEAjKDB8Ocub0fhahFrNnTyS3nBrkNtKKS7bdGuOtf7lCdAMjPQeqQ5KQ/TleZzLLpSEOYaZGgsBn9MXOz2ZyJp1XAVZ4O4kD5tE+TkCCEpAcflOIuar6hX4JZv6ATRT/GFCG9vajZXtgU3T7VncuzSr1VfC+hqII6ZH3NK+8FohbQPVJZrsUtB8sjOalwah26I5z6RBLoMGNq9Mpc9tJX6hclI0y1WKYcwt+PCN8KWgQtsl4Neaef95POk/MaJ3RI5RgS3L8mARVWilsmm+RiAwWrudvpD9n77mSkehg57ZPO03BNDvNM9ZZ6NG/Lr3EDMDbATScA0rSWuL68bxWaDgFR6Upd+4McHFWcu7DjR1cs89FiiiNfKzEfifxjPnl6D+NH7eD2WzDfSoTXodlGiLzs3TBIg6TMIgiVbX+r9o0OsaHPV4r32sf9nQxhpskbZF/oyFOkETU2ir9fWCI5T+/0lrrwcAMARziZl1PzSaGAn7odN8stB/Jtwv9sA7uMf9pR4sm+tiIm8t76+17DPoZ7VW6bx1kDfrLnu7FDjGL9n3+jDY81SMZ/2RsZc+ozYJd7bj5iVDp7LPiyn2AAfM/LA7clYvUZLYK/RXNYLcjAY2bbHJSwpCTMrFQerRnehDLwhJlFIip+rL8Pz9+OEnqbrpc8MK+MZoBNu6EXeyMgVeads/fg/Q14g5K7t+Wwn9tERo0Y4vEUeo1wyeUQ+HP0YBTA5HH/pDAqzocWEaXBL3mmrvdxqdRZJboD8v9Cy/qIh6t1YqJfq4inSUuUi8upsNGbZNlGYIt+ukvknDFut1f7Ya0NYd8+aTJm46sXSd6g9Izs711EPItmLVw+YgxlXsQHLVKwoQiwE/rq/GQt8Vf7btQKDWwy9LENTBYVRF2qEnSOu6msdON5dJOMSxus9j0PEGEqCvWwDC6PoxCjn8ONdELuBaX2jh9HeN8zlS9Vxge3++5z0jmfR18ae8CLItgNA4jP/IQOhudB/M9uMQrHW0Zd7QEQhFdkK8pDUvm6g7m6wiGT27vrOsBadCT891taadhLG2A7/MSkJYrL9kfkDZpeQHcwf6yJiZGc1PN11j8utjZYLBHU2X8/F4N+m8sCDnScCUR302SN500LRJ4u6nf/pHk7u/yjRnFGLtT2fztDUZNSFrxlio3QnedSfs4Lm5V0TcbP0C8fzD5RVhhIPKz/OHkd57HGBSLJN1k5IIrzfbHSpH2FvumyXgqoeZF1UtNb1JOP1ga3H/25dYKdTeKVrbSD9FI9ycDhUotSgMD+9OUxTcHp4CmqskUUXIYi700+tur7LDc/UQcOr36BjoZze/1HI4MMCmmcuBpQTmVZRc3MtFja3dwC7csqVfEU1pYJRfM+51PMA0b8zTIqsHrTRDAvj/6iLMx81oCdVZ7Iv3YJqIyIpGfS1qUqpjwXqFs37h7/Agz0XopdD5Y1Jsq6b9hXO6JyphKbc3ekdFZiHvxJs6Dax97iuOCQJZZilESlzpjKI9euNKWQ7YmJbnYSO6EbpDUxTRLczs3Fxs8N5I6SwyKsmhYvnQhYY4gWKmMySEiE550QZA2LkN3xCvsRB+eiF/TvHesavQCbM783bPL0ko2+MJIUms0szJsL1yFruPiXHIK52heBCjklNPCviD7LSISMBuktDaocTHi6/Fa0cxx8L2dhnR6+Xw30g+f3qs+lZ//Knpo+6krcloSZNUdE0Nx7ICV2jWJXf7n64YFb4PxEDHsJxDtFDayXmRkSpWMiaZqNeKNQHH1nJytHGc2wEIhZpY812os/VCkIE+nP29nvywkm83c+fCHu12Q5/C1oL+MM8If3E9Eu0BdM8IK6eRSsZqyI7U8PVpvq27/Kx0SlnYTcyVetsFrfv5vURH2yy+DW8UfnaT893i8bkBhdW7/TOHr/rSGpQWkawm1o2wbe1N4wfFQiqDiX4aWOIbpVJJ/N06tWvC+74uNo10RrWUethIvGLjq/Wx/B2L3TsA8oITamtKKBNpdLySKspfaeBS9JUJSBq1+Wq0edkn9MNhWDArg/0b1Dg5NiTFHkTLkYZqY+5xv2lBcQjIIRTqcDAeg4i2k69U+1Job1gmeBNVjzgjIuwCajx4XpErL+NmzZ6+RqOEOaY42gHi6mKj5K00BZXMig5urb3Jro/NDAN5Qfp7hTihiKP+qjT9Eo4w9yPUR/Mo5TknxnWeYo+jI5VgvebRVG0WIGqx0Dq2RjM0VRC2NDBRHfdzrRBhgm1KG2ot/B9U4UAQasQsII0jxTTGNKXbXFm67PWWfEc+rue7VDQI+ZpNBJD/lmeS2in2axezmBJ1bUyJPALa4vaJp5nGRQbWbytsShY/ufGsO8jOzqEx10mdhBzLiOKue+Y2+OI4Kyz2vh4O2+Bo4nQaeSOCbzX0spbJf0wSwdz7iGr5iem23LPyx1VFJFQba7z6QVzNHG2oQNmBYjw/m1U0kYlrUDDXm8yHQfm+FLo/DePZMTmD+pBm+CxvA6gudPTZHM9eFXdpINK4XzujKPEk8xPDt9VmPqxnY6AR8sIljCAAhuNNgodWzZOKxmSKp9s86UNbaXOtgYeF7Wvmg2qEENCLTk5v9IekNCshgeKOLMVnbZx7q6OWBIBv/Buys7JsFchjXqp6azv4hX3A/OKBIixKfsn4Hj1mTAjRWzjpCjk5WkbDQEKvkrzHztmFXhdfSW53qpHTY/lkogAU6wcPn36JIk3Oq1dC0ff3Vkoac/FPw9UqARFI22sv9HIpwqjEyoHmEIWZzaUiGUw+NWb55EqHPk1MXYJONSCLsBWoVLvxgT3fk1gMlvViyltrmpiYzVIyYI4NzAGoak69JxX2LJhmHu0o3vLMy8UIXMoy0yFLrVApbZgvrhfJemxOaRXeRGefRKThuQMXGIXIRpZQkJoX2nrMoa2OWZzpvgAfjRh4nyIXwFwyMo6cT031rCz3yt9Mkyzr6/vSFrC+nt/23IFQwf6qaw7sWte6dET2nAkVlDmWq8XSRs7c0JOV+2zFzRo1PiAXkEjUO5OIw+1sWFh20SAMdCSj7P2U5Mbsz2sK8/HSaIam0Gl3XinyWeoa9pqH4TyserRkSomEyxSGxSAuc7k4zXKXUzqVvXaXY/aAKZ8u8VYKkJCRdkmWjlGWnK6Dr43xWegX3oWccN2UEcMkNprOIa3XUVErRnqBbbRmHmDyELXwyYCx3U0h5+7WuYFkIZbgKY2PpCFP4hX4mDS5WRiv2I/KXx4qeZ7DaGaTJDZnqHUGad7CeEkkpCCmmzzCsl5TYXCnGswDqfuHPm1E73IPEXski2ZdyEcd4gUGdkAj20kM3RFpZRF6XTW22NS46aT/bqtGg8fgbfMRN/HNbl8ZgNJg+dzhU+phEjEd0cw4Sl1+yqqIQVf1OHKRahjIjmD3vFPrRgtlDBLD0h9OKNnjchVHJRVgJyUk8xusWOGWmrkQ5JaUuTjkvmUsGOXtNttahM6edLrMJROfIJ4BnL8OZ+Rs49tSmhobRxEyirdLkvMF6Vh0RIjf7lSN5qFnCVzPNyulUvk2K7MC+GVqITBg9iqoKVRvIuHqqDQQZBQsVfbs1fFB1BDDaROXsdfWv3xEsA0Dhe3fg5ltsAxqz+GVymYbWclGkCTDFEzd/pblPEkCkbt4Gu6D6k30pUciMYOi4biUkiUoUiVpWnYqys/mm3SDM1hU97eibnXrkFlITw+V1yhAqCIxOlJjRtEVYb01/YIyMbmxYofT9w/pCMRWQIVahiO48OwtzbHljm6Co9aK8EyeDRE7iMHGqdhuzn3urs7hJTbexM+tS9U/DULIt0duyHVJA+cNxiM1HI4If6WHNCtD69JJWYZ1N4uqV7q2DcHcN7rIPPMr484nKb6Zxko5KiNh3aV1tWBQQVSRLvUqAnKXKpvNagBA/BmwsP5ssSJvf4HMUPw+EZrBtIU41U1K7Ycex5f1G31FcYGHpTDNQ2/+Ngr3qjOQIFLG6XrRKc1HHcsCdV88CuXTa3mYO2zU0ihVbBQwNZ/5QSmuz9FhSSfPbiRrDj5KeRs1XSSCSaED8XNChSohjD8X/Ufrf1HWTOBpmAcqKR2qlpru7WgZtEJjS5sQDMeSaPE6FmFpvgZzLVTv9DB54F8MuXSgnZQ47E7iA6nQum7NpSk2Q9EkQLZ7dize5PrYy5+S29AAnzAwpobMEvyqBMo8dGvNF59Go6WaNzjzEpvUzG2a43oiFQjKgcfnG3G4sYyycg6pwc40ynrmrAyr8S+Ngpo821jmPE4aM73auroApDFQGOl0sWmeHVYjnMGNh+D6MvAhZoD8BoENbd9Xly1iZmOUG23IiLWpVXBLEQSLlO2fEpkksH+6x29GDn4r5md20PJQrwrwNBA5bxpgRLz+7RD7o+a47n0d+1iIWa9ss/UNnc7D3S/u64ypbNJ4Ck8GfTwmYMuQ54VOLM+vgn7gEJXIHYlDD6Xx5nG2QNwdl+PptzzhlljEzjh7zFejSyZ92mFskxhawntSZ2xZUHnnrjZjzc+LMQOyVc5gs1tSmdX/gIN+6CDHFZgvwTAYf8L4dOERnLtbUB+sHTGPDU65C+PTMf4jzvjX4B5uJ6TZ+DmYvnM/Row332KgV65B/yMjopXy50kx2vDzFNFy/9Gs4czhgI8uG2T7Ef8jZAXZegv2CP/HsF7epkcf9N/8Xj1/bEby8B7KOaXC7nOa3csUUFzdfLbxgfHz2M765VPmy5/6aDUu/2N0taCEy5dON878F/uaYGwbAJ/ajYv7FMzcZRtK+mnG5TuVCzevXE5YKFDUu5/ymrzL0Uv6H6Mv6L+4cLofGjgC02I12A+f24K3J1Qs9tL7fFHSNzXXz7XF0y6xIJl4xb3V2YqDoqFa7q8AEl2upaRBLiePDAmv3HukI0lxNo7ADYnX4Aq8mLQkCyjUtKWE2IPPh/dOIcAGLn3X+bHvtiehpx8ZRj9nCC2HBw0WZa1g1VrTiSljGeMoc5CN6PyfsQK6njvXdy3cSWYk8fsaHRI1O+ja69fSRLW2T3uhcLInPbw0+nx4vRo2BU6eTvCgrW/lG6i9Osnvr3TlamDo3Y9q0O6TTGwPGrSjTS9uHGNg8RdhB3mNuV05oJH5LdW/YjUSZ4EaWTBpH7wkhPXW8R9/ur3q8x9N//efNxGn++Fwiyf++UPn9smG6+ykQ8tFPw7ljM9kuH6az+ndbilrnZBSeIsD/gmIgmJLfL/zGOmwN7e+ns3WCb8CL+ktPVYeoj9tj4HTcO0UXBrHMvs9tVjPdiv97k1n+bY9vk31si4qvftU1+f5AW9p/d52VPiYE4IazVTcd9IRfSn73kqEkGN/y5cqqG37kTRTpBr8MZJMP78poLO61vXbJAhpbJPJrchpCtwXZLR0bC3+akzFIXe+hAhQg344Vzp3qpVFwJbhBlby2pGXUn91MBwQV0irrLJ6jQeeL9AR7Kg6uONCJpr85sm/9EoQtAB/0MLIKmfJJYj7o4sX5O9glxhO+IySf5sKmP8KrE0umgfXsej9DuNE7HWyWovyuzwzX4knoofBSW1CJ1A5Zk6oYmoimQpNTmAnpaG6Pj2/AZ0Fn9aiyqYNDkuMroeUG5Z3BeBe+/ISA4xUgFUwzsDSQsSIXFA8dErNLm7OYDroENJbAvkOxBCrAp/BU5TfVICs9lC1ysgyAP/09DCWHRm1LAOxV6ngz/vRolYfxaJEFYuDSJKEPBWYTtvMjB3rpDwXmryoQmzDj51Y8JU4QhqtqKcDulytaWSY9XWZnF/Kb8eSoYqabm0pSXHzchJ8GzKDwGrkWmZEqxZ4GR7x3nm7+aH8qZNVjg0UnLfA8OkS5xHD6CLC2HDvTNJ+wLh/CHU/wVdFMbVVynFzt1XlngKMom6uL8Wtvuyhsp03w/BVDBy6u5Kc6UuJgb+cc7z4ezNLfX4Jpu/5doVdgfgfEXEmwvJFny+FE9kfJl4IL594wbv4c/cOvH5k6B1xejT7p55h99ttXKikEs3trwDCwts3mYV6aF3GBkrKXD1MWoE4eacYgt1rlqPefdiWTM14NlPLDqXaw5L/s/EjWi0cwnaHa2hFZlhzPC6GEWnmB5Keur5WQgKDZsJwHUXVgk2JUVkmYLYFMrTOuV0SwGV96Gtu80N2axWaTh1AH9Ac4VY98QJFvRB51fA16ZnpaIdlQZ38iIFrsCy303NR8fHiUnTz/bJiuYvxXs/eLQ+xpA0efiHVuURXFTqrUKRFxDjg0jfgQAk8P/IPCr7vB8sPE2jJni7kWeemWgbr9Bz16YI9V4fGIY/2zvzrnOzfjew7GrcL9lwduvCZT6BCeoOjOnTBjxQjOgy+03N1aBzy0FWYOWd3pk9m0Q6dT73q6sxckOfxjVm0Q+fjX3O/zZxJwBDFDGZ1iJL0XA5N0cgmRcxYzYEpDqMKh08hridnyee5Zq7GyImXrMMl9qgYqdf4xlroQ/186vVCH+sXUx8WelY/8741TctcM94JT1qTUMnrhZGDRSCjCZd3QWEA32c/epfst/Q5+8ybKB/zJaticyeBVKagunHjAy/5PW2vyUzbwXR1A2I1KrULgpa0eY7erqdT16JLcGnxQLZN64yKSD6Czz/P5khPFqKo9bP9CwYUOUAKtszqOVBP2acrWFJ8zbQ3OWWM6j5NPONN14DZuxZeJl3o1Ri+zYaTKMEJg8AW1aKnMA+vhlZVu7TQh1oH+SzCMlxlqfL7TRMwfdWa/3wl7dXN/3axXUpR21TTmYC9FNOA9aEJvilaEq6kCgD9GvccrObKwtbLmsU/+60omGhWUjaUtk20nAnxy+a3wk8l5njidEYJ+Yo3uE3OAt4eWQaufwUswxjO1lgf/N7mJMtT86xhdJNsW+1Ba06KNd9Vz1ytZ266LUb5nG9IBGEc3POrvG/jS9aXy0Ji1f0dINvc6INpygBCo1Wk+TfuG1zv9/UfKqqvZk9GdwpoRwKh86bz96ua2Un3HHp2fB4rCfZI977D1SnsqncjoWC/Idf79q7odHu8SxlDLMXuaycuFOK0TlA/PnO8Tnf+tjYuCCRnZtQmmc9PLdalmeW2Z38KCeEk8ioFwjLIfeh7XVsInHfGzXx2Iqk838Sc83BQVO9vYqCkuvOWEuchXsJ+lmaj1XniQoC9pYbbqZitQ1zxrOgNvczn4tr3Wj9XGf55LgA2H2s8C1GziSHF/Te36CgyDZd7o9PFIBaie+DSyEHs9+E84jwpOk1VIF7ddqUgQ6JpfO6rvn+L9kgzyVYNKdJOvzICLJ8DZpIbQ31aC7BdwEBHDYvsQUOCEIYor7TNu6ZUv/Dy7q5lbcjBWR4HuSTJHZ/SNX8fTlojtLFu9WrV4432jNVUZtrzeaIZAsArI29E5jSoPTYc7DsWbLXgLGwT5wmVnkIhMpCJtqlXAmC57lrRL0m6pj+YgClAy+HtH0mGs7DiXO/ZShz5XiPxQ8Yqh7OGiJf/W2fnxDljpdH5oSgoJLMYmmtavPQs/yKx/y3VuBKo2bKNIcoicW3sGD5jycEQzbZXX7xJZbw8X3wuqSSpMIoIt8cEw1Gr/KPuWVXQK3LbIuwhYtkgjltHNUk25LZsnLyr8lK5vReLuhGp33PR6p/35jydKimVLxt3evWjo2/o/lWElqIwWOSnGoYG/3EkQChfp3mOy4K4nQk58iUqwGvCGq12r7CJaUO24krc6YuBzBr6q0rZrQ7sywj6eUAuZP2vrhRfNuu/iNfTmtjuApKn6fcCktI3vRvZC4ieQ1hjW71Rj25faeX1gu2wmGfbsL1Q+TE17NaIDi0vY0ae0ewbWxj/j8I1C3DCNjdr1XvlLiCI5zvNJcdp9dE9QtgnhJmZ2awUs319nIpchFxb7kq05n7o77dyz3sgQICU/n7R3xOR91ocnpz8APk/OTxNJ/fv+yvTEbmvBVl1raevYpZS8k7zmyWHamOVTk7e8x6o4ipVHOTed2d4sHh9pKNGtHh9RF1HTN4DAgQIcB+tm4fnXDhaKMJOXpxU0z6v4B0tKgQ9V6i4DigAGRVepJCW6e3djKCyqAeWEzv/X0q3RTNZj1H6I0yyb3RuDksjAhPb82t+Qnj3Ysd6bMCwowsduGPGaMagJdZhoBYqlAyhWOLwhJfCLiOvZe+5BhLzoGwNs7dGFiZ3j0d2bk455aYY17PjiTwycWTmk/2RsyqDGyAXWw0Hd/IvDxr/8Hrlac5d6YCuLeiz5/+7KxPaeX93sp8D2N+yyXHFFFpuntw1pQHIRyVbyd42ory2leiyvsRrFxs096VGga/jSbQRsyT/O7dTZixVZpIFsbsDiEwFo47YB7pFuw7BXMjSKa16dE1JAYg42Wknrt158j4gFtkOORoCLZakuq3QQSPmZ3WcKIk8S13YWwqhY51aiMJBp9UQFboQyExUBaOSQP79/H+1NWEQr1hbhIDshTCa6AKn0v2AwURQPm58K1JI9RYm7yjNl4iMWszlAqfbqrIAvH40RXlOHbSTGnGyRSH0WvkifYc3iQOjh0rXGuEgKGhSYwxgkk7lLFFLF94bRKykhZMr9RwxX1/06uYO9en75K3Ps9DnSqgazo3gpjb25mTuszkCFTivYjHMgKtgjMVhf2HfBMFbskySthbeL+b/+SoCKCR3VdiE5CtxkjNmfPleItwvNHCX5UGqN215o3FpqQQebG5IJUQ67wNF10AZgZUGzpJsqeTkjtq+U5h76sLDhY3wGsXkZ73qS2WfYJgzvmDKg/6G9wrGubI4qbQZtHGx3+eSmbH3zLTICxEI1stgi8MdX2mXYs1P3DWLL6IyMyQV84lAl0oHmbE5aMteEb7l8pkhIKP98A6wId5gVYM216jGjAtcOSrnx9mGVAFkYjJdw7AI0vtg1zrUNY2RVN4iA/z7SRgSg+Jy9tWo1MY51NNFuXDOSNbxAiAvD84J/i/XS1ZNM9MfI/sxz+J/dy5n1RuZGYoEsEihuVUj3eYpt7nvKwdmX1AKLcCgVyTCX6fQdmBPVaA99S2KGTgZXp+ZheUDWgNbIxy0+KXkfphJwX7FgAOW2qFAYHmxPWFfidppz7aXU5Ax0SuJCqoVEVIAX3E3g2yvWafpvVK2/vvXjiX4ziqtsN4cEY38MMOm+xVGaBGquc+c6ItJB8v5hwXypsPcrvrEQVO/BNXgD/BHJzP+2c5vgXZ1/LnpM2F5h7AIN3r8rvrcxiwVt7kcVIsLbnj5skwyQnUSH233cdg84xEu4VDTcK/tXmP3y49IrnR2/5qXZB9dPvYPyZXyz+UjUTBBTm5R6IwoUL0Dw6fyE833zcNHbCJcX6JsCvYRCfBwMoQq/aAyFcOvWmdS8uGOLatM7ubym9XVDMmW0rOyXjzOzJSouwbX2jku1hBaBK7SFY5zLqXJnmzTiQrNqUq/K0Shtftj8Qtf5OtDkZPmn/5USOShnp6rHjY1K/HhrI3TnJpj/vnyo8F+jRStKvYXlu7I7gMGqEXO/O30cxhREYLsAtaH51XAxdQA8ndqGUjcLZ4GFoZ+JXn+yrqu21GE/Q/rrJhMMVkD1lq6PZaSmPw1Gm29vmQFU+c/fW74uwLx2PVLYl8p7O31u7XpQVma9tLmjxcsgD3B8ZveauJ9m5l7P2fm3q958+CcjVs1tnRmB7y8clnpjwC0hKC9pQ3ke+bzV19/7+PvLCuXB4aUtYLQe8G5hQOHJPyFho7pyvz/nRbD4VFWpVadlkZbl279vHgjlpKVM22eiRmz5qwszq7cugMHXHjgRRWq0YNeJJBEDnKRQhp5yEcGWUxgEnMwFzOYxRa2cQ/3cYNbVrCSdViXVaxmPdZnDWuZYpod7IyvUcwE60UkX8Ha1TaJQ9DLk9Ju7VvfB9Gj4mVkrBhOBTlhhKKWQc5Qca9j3WgmDyZ9PNS/Q9NSWMr0T3xNaR9IRVvohqckwZe2I/du6f3O+NixJWnOywnRaqb6a5Dy0V2e+yLFWx+LiUWvUCW4ixf6DWCAbiyVXUEeWk/eWdCMdQrvXcqzFOTAK7K47QFRCEYOnH353qYVbE0OzofD8UxU1Kt0LDnUBtc8MGrjBMSXU8M3Yy1eWKdG+VfSje+/bTYDt0Fq9rv17rjtNhdbkHXROhMHtVD++Lct2DvRveLHuxpbq8qqpQ6liE3qgLswdKBNNOLrL3IlMt5UMNsiVZfTW4IYl81bk4vpOwYyvUwlLmt1T9hIk7CEEiB357pJvyT56nNP6xPwqino9bc+Zpm8WdybMV+0Z5ymQtRADeqyaB+wSr7ohaZBKFjbOmV5qH6t1nEPGWjn1lTI7eyaWWi40ciMr2n3XjvXI67V0GU0vf95YKrYqmDhC0QJnWOc/1ErPM786F2YM/8b34XAJgCYKyqUaNtDl2cCD0SjvDyFSEVFX3TsfcuLFhWQyI/k5D/J1qd6f/ryez4ulrp6bbrHyq2Rws1rgtm42z3FI42Ta/FN8YKjpyEfbLU1G6beHP73MImfnr3ojz+a/vVfChen++FxS7fFYD98bp/s88vjUI2NF8OLc7riqc0OZ/J634F27cls4MNif0Sbc48jygH7EIifkkqfns8hu/63py/aBY/uBwm+6M8yEGJ5ndNUQB4ZNFFibq3uXbxn5fWJ3bL5QrqqvQK9eO86zS7JsOnXp6afnhrUK9NFTeOnywiq5BttSXQitHMFiPKCYSs+POEbZPz2TOSFnnMyR1w2iXqlkN1diWgXkliYLe+oxaeTqUHE8ZqFKWWpPiYGbKvN0mFKqCZJtto4hgCyTVMNzweRL/lvW2vjS07kLbwL5+PsFl5fJLQISCzUh6MoGI1eFBNYYiEYSgjF2hi03sgQOy5SaNZNiHZWRkoT0Zh1hGyZ8GLUpKWpesEeVhBiV5gOI6oE1mZIiRBrX6f+CljUlBqxJBo+pYgLxlSKy1k1Y8GDfKovx+2Nz1j297skcALIlG3yG2U8iOdTUtWh/I6FICnXwjyBWa3YKkwdYTOAnXZtpf4X2Wp6wf1Max8TfObuKZMdJXmKDHxCtL5K+GjGTKcMnGdc0gN2JiOJDvMIT20sQyjlcEP7vhCNyjrBQxXI08xHSyeMv79/RKsNTggH3SUUrs6jlSfu89i7wPkovoTnDUbrQHSr0jBTc0Dmj63Jhu23ig7ZvZPPxjnRrzU7P7jZEJWbR5blE90Ezuw4vWiIYZv9Km/J+Orm++TB9z7DLuY0oeIe7ZCNdLCcWGuIeIQS/cHGqdF4wElG8v75oaqB9Z9rnF1DtzzPsiQ65hrbXClbr/QdyZVJ41WpzQWrsiBjcJ0ENUjg4yCSuUbRJHYnoOsWCD4pWxXrfV/1WUnQZh27UxNIfXl/r10uIePRmjTEbn1tV8QGjwvRdo9mdfHv3Ne2VcHyMvQGQoJvES6YLiggM1cf/IKmvCKbhYIYcQ4dYs4ctLtRazxsj4JBtJjxynl3mrg8aKdFZerc5++GGvN7TMlq0irRjUj55Ulc35OT221fwbPrymvNvmoOImNyks6N7h2q64RUhtFmxUBklPoC2AF0J1aVM1oHtxK8l3Zw0jczfldGO45jw96Qb/J5Nw/09p6z+tLZIMdPtSlkGY6PLeHfeZQTx4+mkKLPq5U7pKUjilRPAVXaEtRrf3oUhIi2q9xUKqdiH9Rk0P8NFimTEiFf/PCR+3cVgc7LoEmREgUnJ8JJhQqwj0QTKZVQAAeUSAdpIBhYVjJiEWv3nMQ0URCY52iP4mGtz146i82D5RLb9NNTqu0kTWxmtymaO8AwuEtyloNTbIaqBC0mkny6emQOyVEZ4ZSO/A6qwnLlwm5VISf9zkOKiTrdSoft57svke3nY6fFTpVWrqSpbfojJv0b4HW33tVI9Flup4FzdBjEmYySqcvjFZ1qO+2p9gHi4q/ifxUcA/ckpJ78Ex5N+ssO9KzkO0CukC+oLchz/8owwl6SfurzycgxXyGod52EZ4XHAOBAQynoGx3wghAJyrBmYt4ZqrauLq/6kBIsKujJ7Q7Zij1xrDEdhEXhXgZi+vLfxbf77+9XvOEfNUUVjEuO0iRYtRgKXjXkFCmKjeLXL1X6eB/VHHShHjrx7r0Ity43xZHm070PcRmSW/evfHuRp64ctjGPWqE64HXnbZEtCLGwyH5xnXGmsUC0/ra2VVapq/I0FvCFuNtT7kvkPlAOnXEvn/wjqrQCsXMbNI18IUaoc2efo8GLS77uJNTy7xoEgaxjIQbixL+c5H495g/Kqav91b993PfvvVfVyfGdqoa/f9Ocvte36e2Zd/jIUvv15Try059FN3Tx27Cb2fWvr5BmHPz2NxWCt/jiEyJcWIFFcgoZ8kmB5ZTPFVit/JtVeV7envuBTqXGPD9+6gfqC1YedOyB3vRTHml0UIKI2d2Sq8iMy4/09XKb50suMuPV93JZh3VGezSB5LLvKt+X7A7wUZ5+8G0PY65vjjmfpjLDyjp8oY7lF71zyQKXo0N4CXTMAZ1Y8s5Y7J7KTAAKQjRmXQQVLvX9qdbrkN9ZkyCTALVahQoJJa1nUF4/+mmKKhc6H42srp4B0HBzV7ZiZBB4s1C+HwY9jbPfKLUCdYDjMWzdCfnSSIZDe15QwOZybskfW9c7VpdqQcwsNIUT6ZP//j/21LqhYs/D303PTb9HMj2Vbp91sWxO5nrynNb5MjJaGrbFAz4FYhzZx4gRFVMwmxkM8VBRY3laorIXIF3FM+ot02afnmolksczZTLqSVT+6a9lvdqM3LdniFgqasDAWzJFKR+wm1WC1v7IoQq034ARH0QC7OeaMBPatU05X/gZ2KAN+bZwsvKONjorSceFs4WtPN9cRZdSn9ZjrKpNXEVS3Q+00i9ohIp36rF/6AFlMsaRpWpUIl1seB+UhwBnHGbSuMXZxCPkClk/b3M9NbbGy1p78fvCBwHgYl1tZQYGymYbfnyWXH6aj8NbnbkVUYb2ltVGqpwew+3YYALydkThyBIZikTAXOvx6PXl+HHtLWrGBWMx7pB4ROYX/t5QvNJOWZKg+tiYxEXlUFSGpKWYbvsUMdQ1cTfnBvuMWu9pqItjhUbF1zuXalCnocYVWsSLca0PC6PywghAcfwrxi1DgQMHGpp2C1DLpAjJA+Gj0c8jeSr30jBOwFn1AbKdnwWV9nzq0Md+yDtdxFulTIHnxf++N1XxLv8BvGTM6S96ETHnWVRI12PG3/655Kyfzm7Zz2aJxq+qCgr6x/T/xSEu2TtX3xO1D55fF6nZoPvqTl0MolMKvfs0oo83vdpitzWxksORYCkF0qWbvHL7a38tZ/yDVTfzVSQfxrOwI36m2p4JNUsI+w9Y37fGr22/VnFJ4NOmUZZFkC+ryJtV/GZX8XCLedOWd42z3SvxaVl3Bu2vRjOhbiyW3RDbkpn5k5aZFnebHv3s3FpGDcXNUIqLy6JbL7vY81KmdoHz8VB/QVlT37VTlM1gQIxRKqtzBoJWXDIeFR2SrqvMNAG3KrWvtZNqsG1FlvYgEr9L/OeXthT57/ayvr+bZkpYBRv03Yox/8A3MdXKFQ57vAadh9dNBAbfWt7xnlrO9MZUgQyGNYXF0ZhuHbJLvzF5k36JTBqhO6RgyztmLjoCqk+r1r3SPNqPFPgoICBagjiFL1IumrHD8j3jm/teLIrRyi8WkOJfCf1jVsCGF87esDyOlFBUUiHQ5HjHdtsP+SqKOuPhXdCAqUqbGxjOgmjPANJHufdQuAjhSFAW8uCyo3MhoGUw2tfqQO4YjCNRlo769UDVeIUSVwiECKdXkzG+3LbnEH4paA+VUIsKyyA5tzADWZX7Y0dTjXOkuB5i3TdZwT5n4DXFDy/q7WgqeU+S8aYkIhWH2U5cfbXNJSmkjSiwbvmI2jw+re8payp3QrRTSdlOjAb3Qt0odid2S38TiF97Ktbn3JL3JD05DCWXRUuITQg6xkzKHMxk6U9hTFpyyDe8XO0ojP5q7O6RNNDpyznBde69Zt53bgplXCciUsUYXFFyK6s9czubyaBtqNIeXab5MtzQczty8U9XeIeBeLtZ9FdDCfdtT5mPyxxQTeMOlub83EhWPICfOFPYbTdkpuPEptn9v8O0hnBmUHBrx47vtMFgic1eMn/fU8+8NzgtYmULTVnsJprZbwIu4Cj2SLlI0InVxIDE7gq4PeJ2uE9IT5kSm8rik/GgK+a59RwOefKEtPERCMoV382XBkp2vS3SCH6FiVxTXzxQfLqSfXejH8TVbJByitRE3KDcssp0qbxMte8VqfojWBuHpRR4XTUQtdGCWTzso2kr0T1zSlitbD6nKNMDrr+b2EMOn6bdLrW3ihIA5vsMJguw12nbXhWq4OCCOPIOastKWSlMIfiHRT81YureBlNq4IdFP8FcbK9JsA+0wRw6gATfLPKrtmN/oVXWQNJfJdgzpFczDlU8rMooL02s382EU9H1vA1v56KEJBVT49Uwtx194RVj7xOmmyWpgrQYFqSgZ3IvpZ1xaLWX9vaJbngb19FrLzOvtW9j8vv7Wsa5H29cs9BAJ5bqHr1IVvHoti9rDj4p7FcE0gDv2B+LLueP7zt+HVFo9yoDqcQbMPQk3MasuZef0W08zXZ1uMgYpebt0q//JZ0SagXymhjBNwlipfFNidzhxVE4gFDocyUB41ZXrodXAePpXBBECkaIwR8qFkQWL/iFY+/H7fbJivSZvOFndE5R2fSCZxVJOKxB+7HZ8imK9MmKpH9K+EVH+K36+m3UeP3vWZ7I8PzJi9Tl8FqOJtZfJfQCYE9EH57ZLcidKPNY9Xm9u9+XsBUG2ewudj0/nlUkOTzGM5hp7dPVGa4HfH0BTkBwakufNpDhwRsdMfq1e7HPyiEQ5YKXaDSw+hOImYV79y5RdkOo8hyFDSs5RZIiDkWIPTXVU9hHtoskKmIiM2HJlSd/RwqFVbVyAw+uMjUvV/+fBocni2dBCX40aH7xPye8mid8H1/dMhGuFHFexfkP5UC/HhdlkxQjgP0YmWFO9ejGGUzXYVNgzpHY8LZjA/3KVxd5p/3/v01YH816x+M6S9a9AYhPAA9tNXcv/H5qZr0m/F8fLnKLCIv8zfFiVWObb9dJtrzw/+vwCSPV3jnsP1ZB//nba+MEiI/Oqa3WOTKbXrDzOWWG3cdLKevMV3NQYlJcYf9MK0f/l48XV5/vQDPgB1Id11mF+8eoxh4UjZ2vrjQ9C6EWfq1rGh0lSOizmoVlzSbBaAarV6hsKX4sCohBtz30Xh3MvkAP+CEl0u21PDGvKeZThGPUxHQLs6n8aJSnpi/sO+ib+LEo4ggWMV6k2+bdLga+pbtqmnmayxc/yStMuUagqgAMJlqSta1Q0NgrmelCt2DhFVGAEaByg5Paui0y22h9hgJ8vPyAVoU++QN3BpXFwCB9PCT/TQEAQkw8VunBc/PWOy0T4XjN4627rb+j23iI15ylmpLYo9ffO3n8b6pLcQ8I1nvua5uT9eggDvC45vvC4fjR1Ynj/HPNbn32x8P+pd6S0lCzoHe+w8GDg6ODHvdjE3iHx//ZOXw/7c7t9JHJpP/TbqO+LRYIuDH8gHcb/R7hykbwAUQWL9N2BbBR+hU0o+Mf4BhLiX9skR2+ukA8ex5zvZHengrujf43xBmFgm9RS86i9jmOOuB50SGvMeyyrrrHAYD0OJ2IVR7XvVMlG5RbUrF6379dNmMr7cj7MXoHCp5T60XNJGq/ZGqCk0gkRwU8w/qR3SP1hgRK8zKIqzFIp7XZddwx/kXrgiYnu9TgLO3wjSM7e6VXMmSbvUiwMIk4vVN7KHRkQ/XIYGzof9gWjmZzcFH5YmX5WDiaOAwbD5rxH8PKo4Fq8NVKhlvsJcJUbemCgWb0zaUpgjkS0WABLRorgNFRA4GGchPzCRmabobGRDzCLwy/1Y+7vW08E3YbHNtqEN2mWKw0THKoKvt0JyLx2je0yLM5s7x7phKjPZv8HSOcdPC5NGpbdpArFcuLPbjAOzk1fUUnMtAtCfjGG9UFqaSrFXpzPOlD5fktZyV/F6BBlEkyy7zXfnvqcfFJTIt61uAqTk9kdlcosi1Ur7yYED2E/A/G73Gf4M3lAw/YpajnuUPHfCurgiY264L2Rt4IuteIwK1hnDRC2IEFiMBs9arD/5cCltJriIcY5EaCjNCWMpNFhKTEZcqVZm2QdfH4GMCaWIHZQ8HAlv2hoXJfVm9g1+20C0jm3NKx+5jZZDDU5M4ywMaZjd9mWPyzm3ky+R6jNfTQ4AfFtF2x7wAOvgWL3HTrAF0tG3CKBGt7bzIIZG8ZRU7OdEQXUFFoIJ+3fsltjm4J2Jk1yBdf3ST45CYtTyE2r4TDSMfkWQhVhpq+NI1cS4hUeF9Lib2HRLlEFxHJJWZzcrpJWpL/7WXRvZTwFaypv9zUsWD02bUVPlHE48vKzADGkQlezPyTHcbZKc1y2hTw+KMiMZkW6b0D+r+n/5jIDK5ryUrYL9h3NO5bjLIykr9sKWWFG0nKYUs53/o5xaL94MmpOa/83TtOmX/eKBOsOT3ozRCbSuUGPQom87ze8Qz7qFKo7JnbRhjNz1HhNZzkAqEEbv3vMp+T8G1WtUu2aAkp66BfszSffaqGW6UFmCRw6q+BQxaMJE56YXFi9PjuDttofVsMfTPPzFoGDwkAaXoysDQqNExL+YkEDE+FteXKw8wlhyx0fFD2x8VGpedlxMH1V73KZPhdFNFdtmTDnw7wItuHaXOrIaSVwuY+5VDSo6aabbfEQr9GXnbKv+nLYyvpRfThhT3uen5ve/3oPQN/aPnw4O6/duFHr79NTfKQR4Nt+/g4BTBX8H+bL3aaiuymcDD37fNQVoGnUCAeayqc1X/52sVfx623GgVJ3Nxssxn67scrlJkhZTxAxD0JL4gLWs+irfeB53UckLq2hEyRNfj3L8a1l6d3YG57l2hzffQePLy69c8SAPep9UIwl4icgucf6gZZWIQkuyFRkNreEoXbtNbc3EJFyJdKgHk+3cN4Y/3SjZjg3fqgIDmSLYKsPGiQlf97+q88ISX1GMB/K99oGZmlHQ43P63Ux/nLPjv/yg4rgsHVa6+4upNgyDFlj+hul64We0vciyl6qw7njm2y7GBJFm05Q9iP0O6Wl91ircaOEhmlLxq1WDeddeVFgl8svsracyfOPcBNXHpeJZHdjEPe1GDqP467KkO2cHpcbupjCawet75JxYPd5A5WifWzbAZxi3cbzRZ1nJLNVJuCBTMdHpFRj/kwn64wsZSrenm4eaCoGlIO7W4vlBILm5+39Id/iNEOFEI2b7atYivaLnHcFDhkKlzw9g7chsZ7BabyuW37vHeCI6PrxbYRGkEifY3OoQFrmVbPPZ490NkOmilKWj/V6f/5ftRF5dDjAHBrt4hRDyrupEmRIc+rnpPoiQ86RucULuHaaSFtDHKRRWxXIkPHHwb430+KQ7eTH8zwcaCAFuNxK2g69WRU9iZ7+d3SbG3NKe0OeBCTTAmGsu1t7mbZb1ub4fUqFefK5ZsOnJERkFFcXoK+GkOjYx2iBVMFv6/6B/5x3wk9RViG28Ey0BbSQoxk76CqRqRjiB1lS6McyyY+sc9GznibdWU63rdFPWtrugcjUp2A7Srwaa7+IgDgT3+IqDnvcdhWy6YL10BtVp8q3JYfVQcQCT9m2RKuf/GX8cju+rSTqDf4rcT5jhA9Ya06IkcBkEJYO5LEJJZr2cLXWngh8XskEZN5jXTueWQrQ5OXblUPJH8bvO7HG63FFcCdUq2PsK9wzS8vnkghi5v2jsACMAsf38A3Vwb1iH1E9YQdOP3cjjBrDRvrp0W+Z+B4zsxaedOBULz9OrjD9ZQYzq1jLjDdy9oxGiqoYQwGW2AoQM3bqkNEFU/lMEBCjXrxdaDqf25c95t8yHVtBun3KwRC3v37w8QeH4sKRHNuoR07B4i1qI7e5fFvwsMs4G4rkwv4RficVQpsQU8wz0kJD5Hv+bTs37sWTY7WnXM7eXigyIl34Bwm+EaxhtdIm8dQ/0c3DwVn86m+a7t9gGEETwCOyo+IYaNdL8AcFVjRNyS/75h8J4jT4wGRjHM90/3NaPn/MtQsfK56ZLxctWD10JKXh/b52yyizy6kUl9LBS4ioaKn2gQtXBGePBXxyTRWQ0lYRQfKaTGxT6krLYzVDOJAHlmAF3Cnt/ghEeGR5co797WimwdAxGzDY+opDOvoNwOn6TlWH6wzIRYPQlWf89Z7r54XDxbvCCWRCUCJHyw/Vx3hlRWAzYL3vqxxn1NHpqfcI/YCFwD/CeddtRDUF17tUp3rML6C+vI+vz9ncFagevM/txj1staH6FitVmHNTnc3u0EInWJm1e+n5xIT+B7WBdBNKxejFbOMBxWrpezP5Qx9Vjli4lHPQO3palkPNvzBdxMqe7V15FafEBO0lhE2qba5AfnUHpt7eFq//FeEvHV7Tn/CRBPBFccJo/dJ50tHmnJl+BZOvNTvvxSArC9d9NEBJA1enTI2vZU1NIKej9lXCPCPecEA/E7fqwbh+LhiyJ6E1ZsR+Q6WZs5LU8+7fS+zwef1/nRZ70336+QN/nnbUIZRIgyhAX9EBBITmR58pUHB/m8DFqcIDblDKxkIiDh9294XMPQEe+15XVQ/SiHuVTb+elQWDw+EIV6B2zlTtT2P9s2+wihIBRFWEksKxszmEgEUMfTiw/fqC/aRCcWi2OTeMINAvsEm5YPRqagkWASkUi9LclM47Fp84xO8XIyoZgYz7qHPfw8BRXAksYeMsD9gtfnwiIgTPi+N0+3ivM1ojrtJXoqWfa2CPJv3oIu9UqFefpgwq5yRag2RhJ1wP1WIbyxQYww5XvX9PnEcKvAFN9awq5EJ86lT3aZiC3LK3TbVqYoCvhzITzHTDyN1mHUGTQwntEn/EFE4ywoDQeagncAFbGeiNkyDyB8CACsjxVoRwI52hYl51nNQfdMnD98YuToZaxTwpLIFL0ZAAdxmDmCzyfCnm6cedMIy50uOD3KAgX1p+ZQEdIHPyk8I39Nk8h8xfGyL30/DIqkONfqj5/Lf/1hQpjvQmrfy0Ca54K/TsATy92WxZyUIqZLlW7NnLAPtwAedeeGIXyDOsfOjs7S7W0QOeL0CGwgNjBszhiJmHvG8YxswHfipK/b5rlBwlVJpG1F0UxEYcZ9gf28Go0aqTMbhd8qirO34rvuBw3GOj+n4c4OHzdJ74RSi7WK3O3S7tTMFZvgq2DRSdnMD3/qN/pt1n7teHgzjTBSBWCE3wRt1MLmic9ScyGw4lkioA7fSUoxDwqmOXwlMqQ/KURvQziiMdPnwti/jbbOnghGH3jacIoZ1c05JcK8IXWN85HU9d+IBHpK086QuedRGLuvK3UFXsZv5kfldjdcsG2AaqNX9TjyGvlNgNqHdKKdVNyM92FslnIiBgBjlkh4u7exefILBjTqL9KT3Xi5Qn1vm6Kf2WnmBsI9m8rvjejAQeS4z/BH1wUWq3h+8CbEtgn1MuAURpNPsSGQ0fvO1fsAk5MQwYqTCQA9Mx47/O4E4KioaZmDQ+Jytb+L+hGUhJcU3A7sQQKyQQTQ2mi0L571KR36nKau2F8W9iZQznjOb+zeYf0DjZprdXg7OfFmjg+hoXhITsmFP+dbcUlBd1X6VaVTWXMJ61FzedDLFs5HEcB1im08XYUDtsdR4F5/a39xIwau/M9rv9jU24FXg1v4W/gG5dz6GnzB42o0yV3CWa4y5xOkKjTVX6RI6aMgzVkp/rs5/Y8G3Zn/nYK7p/Rt8USG/XTGMYK6Fb3nYT1d8W+zyZxDt0hvWgArARPSedWcrDzB/Wmph6pzp1oIXbz1kAKCsPU/ZcVfKa1Y+jMXUBoGVPQ+3RfkIZ4nXSpWJkqopDWSCaENfgkjQ19QyfLBeH44KEinkIHBvazxAaTLUNswoG2Qddrrk/rM2Cwju6AfXTsRdj0ERn2XiPfWjKcHZW3tiWdEsQ0qniGN2zEkoN2QwarO9ImE+q7V1i6X5Z2i+4za4frY/C/t+1rvrlEHAbutIAt0NGNtrsfasrwQcZKH6npdJO5roPf/tGA1rbgUhUQslJ7zoGVTe+ofT/86LCUJ/jbsCXAMiEJs0JmIrQIMhbrhPZ02H1CzjVld0apD/Az0Gt+fl6miMwCaXmOnH2/AsHfYDlJWWWHTK/JG7zksq96zP3M8tCuoZE204a0ZZWDpQhI+PLYAXun+/LWblYGne6DGF3khCLv59VZjO1PUcd26rRA0XxLvb2fCgY4pXhxUF7Zqs4hFmL/bJvNPqBYUWdPQc5aQpVEcAXGDOO8BM+EgNShF76NMC3uIkLwFuyg8dWEoqxpl2HXLa21h6nHwWar8hm4XLAcTindGTR04jZfKb8vTgkgHLrH4lktc6CdBMhR03cgGaxgNJLkYW7STBkf/wQMpGx342724RUR/in74ufZOauR4vfKKDPnFBlvvX0nujLjNnUnM7qgzzTM6hwRw8XHhwZLCviDr7mHxzVj8Q06EeFDFwlb/q00N4NRjovqRG/5tXJ2hkYBOFNRZbv1+qpJg+4OOqi/2VotZRPUruVUlHgunJ6L4LKdGuThLnBpTwiF1Cjn6jNM40/hXFDbv6gFNOUELKBYqLW5253DzUNeWNBNUPdHS1VquanI8MCFr+Duk4EwNsKY77KnjUllG1kQDgr5fJxN433zux6bQf86PJ2dIY4w1BskjXdAPXXRx2iM4gTqybP+/YLiy+8q88Ma4l/mg0f6HGC/SH+um6qUvO/S16pbWng5GSAzGGij19NvzBPT2OjhEgdu8PWotZdhVVo19/tzA1tiQLPUfwmS4uGm5X6CVLZEwdPv6pQkAk4+VbGun88RTKBJaD/Jffsw3mkf/4aCQn4jDvcrI72G0zqD3X8XaN4jWf4XSfBSpZ7inJydD6tWa/73keT8AvWA2KjjakcdUOPH8XdMdJEBBGGUiDTDIZhbQGNSpCo7ujxE3SPxUskcU56UGR6VEjQyHEM5Sephn9e8NAndbZ4xpPsYfBhP+714PHYBfqykAxzQ/+s1MeLPKoJUW75+diEv2UnvWuZpnl4uvsnM1lk6nee378fLsNzLN43mU7nzL4k7t57M/jZJ/zK1bcJFHVWV8lKjFxGiYgMmzf26ztzFECNvz67vU5PJmCSeuvPxu2yGc3v4BP43MZf/L9KT0ocGafO501drZ3XDsVULLEQ42ZOIXG0fGMemOO5iN16Rx6e9idT4pX9V0b2Oh8xkg0P6Q5QrnNHhqFW3sN8Lb1xVw8b9brXHbN5sgHB48jC+/5cv2eaAUi7tFxfkZM6UfTbnT8+yeOOlh+5DQMjoouzQ8hTFPmM9/SlNEiYqR/sIr+jTrszzpTn7qYLcUql9pQUdbD3QOv3+IiXZqPZzaisq/mX71bV4gv0HOC5MgOc54+3FqTpUYH2ooY5nbECiCEjs5PGx9XIvaFA/6ABtBjavcT8E7G0SqqGHB+gvgI5+qoi1OX0noED23nVieCeZcWEWgH0wSQ7m1jxaBEN7XBEVYcBHSBdZTriXzEeJHf8NOlxMtLi9xh+2R7TnThhK6pl0Tqp4tdIo7O9DcWUSWSjdSYa2fzJPE2+j8wktAsbUUesELadP+EHALHKtxqWUEjs2rrVvjSqasYgYnlXW2wK574q/V/uxwVnvnMWdFM+EhSzFVW/t3I8+zvlUIpk4wwQp4Jm6a0uGNfGzHhHbNcBUMsP3c7F30bYGczJpZBMBVxitEiI4WMZAZJ01gSmAuRgTa5SLAjy9Ty9ehg6zYaKoEfDaDF0uFYfrDGZc59yfQ95NsIrUk3ojkKazF6gfYG1pd5Md1w3yA9x/1mtKTKd1bilCWJIYFa6mL91Hjxc3wixRowWAwnZdYItHMnO3ao4/ZAnjPH3+RJGlvOuXqpeEPMkdAWJ0sZjReIbmfP81hFFiRMOR7iRrzMMIRHXjQ4Do7NLJic/HvvCDR7kYCZx1Gm6SX6WsKvVwG1f0qtezl+OgewqU4fj7H6vhP771ovdYd9ZiVtk8noJu23cf+TBkRU2H7VS22TMAy4d5MHgiBGCmC5HwsB0zZmEfwygTmTKgZqRUWtL3N2OTfztg83Rm4W79zq21WW18BDiFjstuUcmSlAKTJuRdpMfRNg46K2LFPi8LvRUIsKN9qnmNVWAnEVJKR/3w6/8MnO/BYnEJfsTixmS3sznOn6o2QfgYLWh3FpGnRP9W+nEC8YxZuTtIePSAza/8auQGzAU+j7l65TjmHbgm9xbKfubDj8chYCJedylBvH9OzY1tzIKAnuownCEw9KY7OZ+ZU4ZhnPOILzk4YUIadRAcb4iH7uJgcacbxUPrrtKtlTz72B4cn8yxAjYUTsqErHM8oyuV0DQHngYGU/75V8KSrCwRfIyTZJT742qIi5s6klMDP7a0lAkLTX7CDAN7CUKgKHsqknIwir23lwLuISJ1+rYhwCCv0kkMwRMONEYWiUCGvkhlc9ecgsgL//dbybLlB4+t4fnfjgUfbIfJZShPMQXsV621TCBcr3Y+TT2f3wf/C6d//jWQJQQTIWTTRKrQlI1prMKli8VckUrDiSX3yLlnnw/Quj+iF1tiACSL7VVV2iFP+rSsxkmkZAkszQnQ04ASPBzmWkaKo4Nhu5acbqXjlBmoaEnQnYI/fj+Ohpwa1bgylJQgc360dDWWlyG1A9ET24KT9KikuD4IAqsuDBTXodlK58uZrmAZqsWaABah8NQFXyG1PVpRtF+2hpGpUTP0FezQY0fKmB9qDhqFYi0E6qOC7Vs23VqbdweYmOXctkYSwRZDaYjSegP01EmNpdk32RDQ+/N9AkCPzhnQ4G8OEsHHDp1A3v5Hc8kwPiH936dkn79e4hxtVc7mmlfOpNyf0AzDh2bcyZaGTEka/a+wBvNL7B4gIVjHimuk/KFbpaLt7HGXBOVjVWvIPcqTaK3yZU0/9FaA98izryBoUIV7k5NYkqcXzuKpAs7eV0fNfi2+ACxxpbUOaLavpYMEwcIumeVATyMJtY03qL0z00J+EPIbsItuQ1KiiSdY3AVPh5EOgwKpfYGjlOvdPugEaSFRZY55Q0Ra4l1LVgV2wt36AsJdhPp9Er7I+DBfgyAtiggfyqgdFF0NX+p9H+wGpEZAkvdnDoeRWMELAEK9paCM7dZqY46LY9O4qGlkhFw0kGAp0q9aL8MS+N5o86f4vY3tdSnkkRjx8xpZLg8Wx5/OEA1o3cSsqJgKlBU1wh9cb7VXmotPiWTYm7HFwpV+OzUaM0n5F0J/PyOzJPOHIa/7lWA9uAAMsDtvJwXslpxDwAyOJll9M0HlpuEwWgYLX764lBSFburkiF8wQiJANjS/pbGIu+Rr+JtsCY37C0LULjvLi6mgLOSeSXyaC/H1ieKF06had27h9033Tl4GnKjUHWSbgVv1yJtBmizK/tGTH83OW5Zc+Y44jJ8kLPDQWsP5izMP6YL6wivkl5cK0yuJmQ5kMfSMGVOPKmkBorYfG5EHbiy7CRj4XjwSKmVfSDPtAM5mjLSEgMWzXNk7ynC6YXaCjJaWBpn7t/IFM0Ots66vdATKXhMK81+UQAEIT2JArFXMK09uqRjFJwg5KGSpbTlFVW1C5I/K/B69WOXU1kNWpPkELFalbV8uZ6WRCKw4vlCpWlb/dzzZ6dRwuv3UXDywISYu6YdUJXfAIu0rDyLKxfMPV5+BFUp1O9s3lkm6qrCT/xRY6sMQZsWiuYXQpI7N/epNx3ZYOPUhtTqZKI8DDwy2OSYBK1yhytW1slq9t1I6eJPsgy/yVym6lLBv3XViv9eXedlqf3g3pirygFQ62Eel4yyhIEbALVZ7QsWAXbt3RAIUaW6qUzj4SbnKvzmNYeLyzSCluWvyuN1GtpoGqdZh44b57U840mNzMS8Bs6IjVxI/cmHPHBwJwSRGUS2m/A+glIjKgzyxGFZBfeTRkF489V03HyY+NiL+9+OlhVUeckzUKS60SvZ7iHpVCKlxB27Cybgu5krDFlsLVpgwY5q3XvJRmZAm1Blh7g632XvWzC7LoQWkJAzmf/14KvSeZYKQvhf2NZDpwzc6N5QlZEtlGZmN5GAcJqcjK6GEzV0Vc2khmkNSTQmZXRHNF6M4jNFWtau7kOefPtyjwNsZ0CVtJCPPX1RJ+WDc+GAGDoqZ97RVYnachX2vWwbeU0Z6O7QCskM2h4ed7cOkgkLxZdT9A1QdknqvWv3weUSCTGAKqIbaTJ1zdJnVUhuWwSA7aPhqmbtFMtMBeVlTj8Ai3GX8b4jrU5lJ6rfuJLRiagKDjNg6e/hCTj8wo4e6z9JPbKX3k6ucHIH7HnBNMcTktjxF35+rkQ0RpGUPHla/5ykJeWlnMvGIWd+Kw8252OxWeaZclAt9qUwtHsMdbp6mccVFRQSnYOnvOu+O/QYpxHfhLvSiVX5/NkPk4Gj+FgoowgIu9RRsTWwcKf5j/ll2bwIhfTfZZURJ/MnyEGKnmfVk6uNEpI7FveVJySVAqVykUoxH57F8Ptji7d6+9B/+YffF+hfbnTLkytcZcEgExy8+y6lkTn0F+AkZCNepcqGcOStwenEtxm2lsftJEGnJ5zdZbHjj9slTXaiTAv/vjHOY82Nym4khsMBIHYlHzMss7BoBBsloX4AtBqoRWKuODeKKFpOn4Feo2hvR4e4iTdTbKv/4u0WR12LDyOLnuU6AZ5U5SEe1fSC/V8Jw+a2SyVqUjKvsAW1UBpbBY2Pak1ZIy+9hTC9p2T2Ozy9OzaWtQdDUIxcHoKoM76JmGdt5WrdZKv1vKz3eKymfdg7nJtwPFe6DstCCoL239HFHY5hXL69bXuDTz1RpyqFUsD0Hlb03EytlPtQT2nBcXIiHom168bUuiaxemJ6PEVa0q01fxMMGNZZLsSZ6Mhij7sPJv8FbeImjJ7M+b8sIJwesqyvBdtACtDi+gUmZunPqYSeN4KjxPc3FZMRZd7nLXMocygkXZkBSzR6QqeGuwHhOZGMu2qBHl6eyYPA2BQvDOgOAuNAdWxW9yRILGPniYeEawPTVN4OSKEbqCVEWTowEYWHYyf6tg0TgasRyPLjkjk6N+EoJjdHIT6xLtB6h37FU2/sW3kSSSUW9YNL2XxVciVSOkgU+3CTT5OHwhoeIoG/0bgyDgPnjkDVswChvh3O9TN3hqBgtG5rZNBMWDf60jzWlLwl/UWse/KK3ZasQi7Y2LpR7PvsfddP2MEApvtIQVwep9CwKz3GWHqAuUecnqc9NiznWyQ1RpHvIZZZwPykUODHPOrznrhzHJC/N1uNUhV2puim0TUqcnjDpLTzuMZOpBBv3i6o3vNiZ3oe4sO7Lnuh9fle6PQ7nNgR2C1pwPmQAz22Ogv90VMMJO7t+gZIQFcAArRBR7yjTJ+hmSx1h9HEKlDGQIDneLwLM6iwVaXmK7w4A8YADmRq/uD4AnHlmuuHZSUyWh83/xukUuH3owRvEe5AWkNAQjvvpVckcEo8/Ej2Fl5iOlU8anAqY38YvUWLMfqxhnWjj+z1iuoZxRdM5sruzPN1uMtTtohx65PGNPv4cli5lgLHay01MAOOAXXY7MFCF5X3jvYY69AW5ixzIQ/dYqRWOh+06FTs2SyHJiykfkBzYE50mDmGxyyTx2mLvpSExpBBIPADlFOlVJjoTcjbw4OAsppVXHGuLTXTX/dI2EXLtpxgjqwhYuxhFaNXKrRTBN6TzG5ST98N4p2BY6FdgeIbdkxGT5RkzzsEc4yhYMMbgi/hqrHKzNTd/EpyvlDHzuWHd2mITlS/BJ8Bse+G+/k+F8f5H7ejtaGg/J2g/NAPB3DAUdvA9pYt+xDsShkxpGQ7A4jIkIMr48HrTeZnWrmLiowk9lezDLoi3W0pF/6oypFWQr8OirTtaEglhQCi/CNhrBESAItENAIp96V4F3ZOHfDY8421AK178SUAgtbS22E1jQq5LhZVoMPCyTve6strweIWLw2UJ3E5HaY0OO4MWFucDQV2LP1m+1g/RUNpqvkSwGJylpVckuxG3DyLcVgVxzyZhYIQcQ+n8liXvTR5L4EdtEGd4pP1jM0eTlGycK3wnBrNfUP8+GG8lOmAODffFMqQkK62FFyQY1Ua2HOFIeaEV3wjikrytukIQlVlfFIMfMz0tDDJem+ZE3yKlIVmkEYKcSQcExlTf//eSM6GKvKiumORkCaPSXqLWNKjsbzPKrdJ8h+Bh/UlnMaeewNvecbO8D38knp3NWinCad+b7UvOITIlL0K8OVqNAS/M7rvvxd0YE9jxC7wpHHv5JII0W7MoPT5cz5iC+QxBwiV3j6pK4eiT50m7Vt4eJ8YqPsnjw0W/6WrWdQnjdbXqvIfdNQTwX2QP9+6oGIMCnUtOYZCezLtuJPIEvP5bl6Qrx4loyC7O7xJNhPkATQ+O+OnrP5qbF3vojT3bhADfBJ3k0fl7+D72Px9XH9nxLP6eQ4ID2tl9H5P2PO+lnbnosZlsH3aToPth+J54Hz7XAeMN88nsudp390h5vDWzJ52ehPq1D+g9o6asFt0pLrpH0uiev4JFxwO5D6vBkAAOgE7UuPduYYy6dw6J+BvAnn9QPxSwn8VQrQgle1nxBbq2u8xgqyCJpMl+5EcCaW5FWoALQsrZKPblrkDPRBzyH1kT4gYdO2hP459rCWPxO+nhp0iqucKxb0SOJTpWvas8iZQQ0Vp7z59KMU0A73OTainQswjChR0y81MNpQAUVNG4OaKfUS2I5d+zwLiHw4Mao+5p6+O3oOkkXKydqsYYoALOjnZQ5PGnZ13vDJRm46NaStLiG4OztYpyi7hCcif+Ii7YwUwotXmPhlWZcO3ejaCXNCSAkJzAHn47oFuGjMVgyYyHRAckjAEwFq7m+xu+KzqGqeJlSabVH2CDvi86nCU1Le705an3VKuTMl2Ge3siKkByJzdwtVZf42yYWo6CDnDqPoxM5H/Nigehv5CACGOF4wvFq5ZYldzYjIjsc8SSoZkF1ppgbxRc3BC7blhysCbujVv495gRNkyIkId0YPjhoQ0NBPeaNcA1d6RIBhaSrZjeEXxRhyxBSYAKhRo/LQcE2f/5JowB+j7M1wGTYyNcWU3DrOV52rr6MDX/oUG8NC3bodAAAb/QE/Epm1gZqurqdQJhcHcpYt8cIZlO8Ac4K48Sr0f2rhoxAZqBM7S0jZmzJXycZrrA+IaZqfy9IiMbero9e2b3kgaaOR2elfW6IhEGohPNE2DmAiLRsQulpspIS9wmtYRGir1B7EryUiOBSVCW0KCUqWSC446s2mJG/OxbgdQaf7N3ubZnBQAJOxR+cl8lUVG3pmIusShBDyhzQeF4wka8OUepJh5I+QjB7w3EPXQOQVHPDzCAmy2NKu244FJES0mMsrYn6GK92NoaCLiEU7XK9TF99L9dwvezfBszf5Y6u+QBcrPfbEE/r4l5H9sufWcWtyDWzB9ZzGlNEIFuCEWw0AkRKnhB4hFzTADFwrwFUtz0spMBMz+k4GoNoMsDu3HABWJMXPrMaIi25A6LJirXwJNr1SE810fGQHkZ6nDJkmtLTMmOt0Hf45OtD7D8i6bxckCh1swDJcQm4jPMctVevWYLkqCS8Kj22C4ii1axpFbOV4UQevPANI3VzLK8SXNf9C4WBZ+clqHK4mx77lM4Gd6tqV8NHtmaMFufJ11ODrLembgKUJzeVJzybyLDbstVnm+sl8WGJONYIMY8nzs/d8B14M5SXqonGSFPe+msxEpLYZ+7JqXYROjX7LsBZWIcwZkoh+tEPH+caxU0cGVEOa0jPH7WM46OXefThflaq4LmErPebySzdH3zMKGK2rcgGHkK+pq4aKr96Qdxp17fgSKxqjLLNMPv/R0XleYu6mcIahZuUCjted0BYaSv5H+AE8T6kp9oGsljBnq0pWC5ndGroH1INckWPxDCT4tyBtdQYLHLi0w/RsUZYI9uOeJV0Yt35hKUhNYNpUxVb/3XEUgJWyNOhfQg61iIrE5m+KC0VpxYAzpLiRINus4iD0WjVKna5UiI3s4ubTVDW58ejoBy99SPd4cHzVg5UGcydH8DvdmHR55a1Lg5Oci0CinnmxYxLqy/5i7KdLxs+BYZbeldo87yDS/tox0fSSDOLsrSmmzIFg0ezihXfQPMfZ0GIKd4gpyWV1W7UO2+X8oEVjOFdzTJEEwA8vd8H+4BWIKsDeVlCg//fDEtYFKuwctgfmL09Es5svMLkbwJXrAD1J/D4h9DL5GGls16Qfl6zhpUlspcaARAoXk+1U1S3vOltn4UPzZBwFFKDPicuX1pWtjSvvUAOkxhTWJEODCQxSE1cri/PsqJCk5ZG1f0SgFVICUiJeJL84vLNhOEzp253tQCOcRYyx6/HSvv6WOGb6GyTKz3tneexEdHpy57iY4o+VlZQNANDysh0qFOB55ONCXmZX7QqQQgC2B/Nhg0g389Sn920Rkz+tKvTy1r6e24inz96p/tk7PPQN40eb8fT6YifpVW6SKJYldaRr4W1ZmzO9pIkt3bCVTxtrgpaPYTB6pI9MYYGmLVx9UB23eZgOeut8S1+EiOb71a9smtzcJGK2/eo4U0vv7DgX+Y+IvJowl1U9Jky8sNxY2uxLPS813KPM91EWtcn88R/u8O7Qiyu/SOfvxWzx0NKXPX6nuZBtz4zMZA5nh9RqP3syxF4MKWrLrBl17LxW3NUEacA2sE64lodO8u4rw1XLY0hc48oQZzsXlWN6tPg0DMQbGEq90iarLm7M0JcgWrk35ANG9/GFgzyPuBzKAwctq5xc9Ovev0bQBk98QTqGQ2q1LWB8q9inIbGvhyoBhshmyaF2NRWNxjlYUP/Qq3jmY6sl2detN5dBu2SCpHG4nLTX8W7sRtd2sFqEiW5p3rAasF7Jcj01MpElmwp3pr2wqXKnJXNPVYWqC9UJVtV6MzC5TBw+XIeJw0O5h0Aw42Yf/uaG2jzoCB62HDCfr2qtZ7lD2/TVobVj+DIQVtOIfw8DxPZZ1FY/SjCtyiHfy8+fgnuKxM8QuqGs7yNMaOekjRR2uqhW8PfVtOaGbeDPlZqb9G6iS/PuL2/efOkRPPPEv1FAcAi249Rblkzb2GbjrX9/0oUr/onvZN1UhQWEait9MCCvb5wR8RdZsoYd5HwG6iK9s02drBaY6jlPnE8gvSMh/OQgvbAh0SdNRUTVItzQb0SBV6BhNLgDyyVxQL4YyMkikwU+j2CGHMDAUOeN5yZ2/Ui7zdbeuF4TKFcx7ryx6kqIPYIBP1lDPyAK9eZdHIrve9h53Q3rXFsruVRd6yOZsrgXvVtKA0ndQ5eLmg4nxcM/RZaueEWnZStpqeL3MXGy9349/RMYN9+dFXWSgk1m8c5pks+pHKhCPlWkbaKTWMcFPSsSZGlgPWXsjyt8cIt3nFFqZy7chs8QOpW6JntGljX9XBCL0d5Y7MNugF9McVS0FIuxMOSLCMaUYPKODQNZeHFMWQ/h7Gj/HNT//D6NfRzbY+yPsXos6LUqBlGreyaGLYtZ/Svpwj6IrVdDPi/ePbV07yd6Nn/YxwLxy1gvstf2ZCToXAFFU/h/3lMSYmf3iLKKQ04mzUWUEGrqZNirw1FLHXiMmSe5Vc9IvGsfGq6ln1m9V6nQ5s9HrguRmS/E4CbPC+QcvGVtDs4xXmDfXWFSeleML3XNnvIYTXv3/t5gi1Ar7ik4TpP4Sk93rScx6eAPyQYiW88O3b5kXrbDtwEaLk+Vt4GBD+OBit6YLJkeR74WWSIvNYyvefv68xxxn7tWl0mK9eDnmkxeRASyGui0LEamZXD9DfiUNrTpPssTz9D66bCGrPUbN9HEn0fqvZh7PfIZZnfeizlXrUKqN4f/0roZx+pfWzX4mbsqX7/hq5J5WjfH4rxCO9UPnzxoZox1HHE1Eu3EYfu3rKrR/7BeBinZGKP7zxzqaekXopcqtUQ1Eptz0Y92cTi9tRham+qM6F1uqGy7BEne9VsM/69fNnqP7f6/LZx7HPJ7PlXOjOCpA+h6/Q+paIih3iJ6k5TP5dckfO7HnayiOWaFYHzHn6AcHmrwoNAi4wgI2NQF0AYNGpWDzqzdgT0tfUFb+DWYbWuSlxQu0Ca2406QterxnhEh+/JskYzKJOu6oPh6eRRKDVmqEAYDCoVC8CvrBifBpcokb9Y3QTbmKGwGZwMLR4IwmVwR/9MgrzvHe8GhBtLePTW7nlGFtclt3WLyma0d2MBTBLDlyzDbdNu6OOVNhPhx996zuecjH+3sxnu28Anegyaw4I997nbc6t6J7erR1XA0S8LBsaXnyBR6CAI+Lo8wRfcKKH6ADFfgQSYPD/zGCJlfW+5LvE9hnmI016hdszHsPI4z0r2zAJ6fcI8emg4DR5Q+9uKeUd0/Xt0/Xt03rkqEAflozUMP5EqOvNLaen3EiwO/I7bFmUTq2Zcx/+bZ68XaYlaOirVarr1ZsEbksMARU1530fqYpGw1PLQuwtZMv8uMhnM6rxGZiZxG4pmD9qVhBMW4/OwHGoWzxRDHyuFBrtbk+Rm9Z8wC17mCUdu4Fw5zP8NvCoZYNz8KDxWJL3bBR+wV0OVIhSjmqEFhyMbwGC40dMNqkA1DajJiDDUBGCy+QfV6Rd1TqZFAxRpedr+XtkBqytY6iWjQSXlh/MpNViu3Q3vOxmAw7xKBK54FDxci8Sgusuvp2CoEgpYyVxIqnY1Jf6JvZ3oWB6GR2OEn9ynr/YFGQG0BRcZPGMlJ/BASbtS1GIWCVYysn73MN7clDv8/GbeYqBc+OEmKEBQ40a1lgwZ5bAsg4ZWAatcOfiyaP6zK6oJQXs0fKaKdRbEr0pb+0921Vu8ccSHUQDphQjoHKyey5UH6nzl/KnioR33e5vQN5rK/JCqJuxeA27Mu7p/qxQMo72v4A2sl9e6SrZG+vDIJB6cn3uXcduZitvUuZ1sKAGVrpG3qw793rbTdsAk8vjDp4i/RsgU6/zuRqKpEgxK5z4JcKer1pnZthLiE0buY+zhzN/voXSzicdEXj8VvEoPepu9j1f30hXc3dzWznl15d4tYLfbuE5suScR+ez6Pde/Td9567svM0eyLt57z8oxLf2SddD6xX1mTJneI2vqUx01qealCb+58pjk793olc8Mw86JQRImSm4frq5VwjXglyKaOZfHDNf1fdrIdNHKJjMBJ4+D63EsY+/HG7jzrJZCMXCJ5KqjirJOsFgds7bjPqYWqByvsCuPva54YC+9KR101R/Ocz8H/csfRFfRWTzUbH5BB4/y1Sm/vaAqN8vfKD4P1JBOWVergAg60wNRA1zuwzusAj/DBa859mvmZffKaT+nTYkns/0+u111Mvq3zpD0NhSxTthDFgJ+51wxqVM+b34kuAyqWAZ040HFkAFMGeVPBRzQaqj5M05L+4mZnbFmR72/IVd47kMvQdBgfoZmaiWhuIWQSYRilIF3Wd1Jh+nV2LJve9n7mzmYGszPvZ85sBzEBlyRAWumxl0Be3jQj+zgZedhJD/fkYffYB6LW65Yil3gtQuccHiPswxO+/4TTdI5rLVjfSwCcSgquXt3q6sRG2mvJndJiXgniApmByWV/xMsevKfK7SPAtggUElptCG+612YvPGQq5+JndRMuwB7tPOEcnCRsTbBSIQcX9BFaujJQp7jPBlYJByWhEou5v0fmq3SF95sK6Rflnh6LaU2LhE9JKIn3gqdhCpBGu31/G9ZastHQFRZ6pJldK/aG59dJJVsEDRVYYfFAQXZtEM4h39h/FLp1LJlx6/qnpigrOb3+ZB8p4kTuR0tbTsTdbh/ms4+ldDSeOCIyLW3rVBjcb52faHYjXHED0Nyz67hU7N4F0cQrQZ/3uHBnuHT3uTzXz43qijHyY/oYsDG67vpO903HHx0cLmUXFPj6mvza1b2U83+u79vf9Bt3+IXzWxcGhnae9XiohWSGYf4/+0sDfQoQpEG4CYT2gIIhGAHyGsWYX6z6dG4b3JxerPbpni64RterUshRCq4h2RQaGdEx3j/95g3m/p65zf72BsN/B0CTFO15hsC1wW/9Q3wV0dhVG0vR6v077vzfuo229eDvHT/+6ES+D988kKVBaxDO4vLcv/t/c+zEwvy704D9ZXldvvmXUehORiSgtlGSHYQQT8qjTYU/IyNIfdQvvqFOOCQ/ufsGo68qcTcDSfEjLeeOHGKtgb43/ZTqLuot6FOZt4yeYtCedm54l+RPAtOVZyiU6uADSNT45v+37oiOLAlJmidwwFdcltd/qZ80pjwz3hubv7alfeb9My8uZF4I9ZjfagLq1R6G2rTr0Z/QNEhqBplZImIah5+4fhkl2qXfvFIKp86k5ca+0QaSv5bd8vzX8mrs/mquqBHz3d7bzl1Fv+zcLyV+cQUDsXjDmlbk/dUWv0+qGkC4eyhDyVpwX1P/L+ej7ciykGsJa+2z3c7nm9wWO/NTS5rte269mHLHcSR9euY9zp14K9H9bzyxC+OJJfAxh4tYWbns/ZN+n9VQf1n/XZulPOY3NBx6equ5h/ylCvVD/eCtvFUjcXrlXc4dRUuve3bkXc6OyM9eSKFDtr24Ew2YAX3Zm1pJU1ZYwF/+3RYm1PVZ800wYXDIG4t559AkwgUXkuXsBt8/Y2+pVEqZcpxSeZm+/E8WQc9o8NlDdRhJX+PK5y+rWI10kadlpw1yWEsaypLPCSLcsSWydcQ2x6kuq2Pp446cz6TmVJT/rsOOTTL0JXQMwP0lZE3KW2s8v86U0D8CEOvZbKGXxq3IHnLVjx6vR8/Zdv1n4HxtNr43khzNmHg5A3SLIcdNUFlv1jMNg1+WMd/Fq9CaC/zXh58FUW++hL1/mH7UZ4KcEw/fOnKbWxtnHjmPxP+9PMxDmL2EAD6UU6K6MXyqM/kvIbxI8nPGm/n/ulhDDkJiwlaaa0EhKcz05XGNXJlV2VKZuUWllq5uv1aEntKcL1dxGXu95dxgZj4beMsdBm1KXmXsxM3EYIAWtkzZa7FL/QeyJmMby+Yqlmb15nO9mems583LvVTmv0r88t60sa6d+A/T0MV++Jhymc0Xy9X6YckL0yyW5V+31cq69J8PdfNwd//wqLyGmOzI5dYVHZL/2jYU6IW9YUHiXqRDJ7g/AfJ5dQKkJS63STSXMz0pTQW6wnvh1FSC3WY4nzWniAaFiiMabcVaOwC/y/EvNqJltJxIGqDvodjV64fqH8vvNIxM5oyN+B6SkDDbAiDveLYdXW5Xl9LKn5uuyfnHeDH1rsbJVghUAGvJ7YGvWIc+5AbOadUjce1IgyMv5jd9dSb2j+hmt1k332YehXxfUAqT+L+Sbq/Dw2GbksbuGRLXUwjpBGHj03OT2v5P27vG7lc+35QL1vYvi7VOfF5fkTcnDJjma/50wBWMrIXz7So4o/0+FJY6N+VqU9l10cE3LubS+ZI/HFU3UK/txI882K44yZjHdaljiVPEwUtt8+QIdZ/SmnEXO6LKarbPuTKX5vJ5NTFKjLz+3NuZ7eyt11/4dpAhEXfGImcwCgoKwNbencOAaHdhxRtm+KeQ5LeO6RDHEZx1wfcxBKfGT4YknwxYOTYZa8xindIFlSZBAxO2ZNNnIGVDh9baEu+IwxHJyNl+svg6yrf7tJfAzlgcCw2dQ4Y9AVDddL5bjii+kTFg5LkrUDornbkpBYDpvredO53ZzU697YLTgb33hqSnboKorVlMGCzUAqdTzvA5DBq1xE8u/etGk1cX3fCUOAFkyCkYNBmXY++HygOxtvjX3Xr3sR2QLU+Wj8itFHO7jSfjZcTbMoaUr7aJHaX7XKnR9Nbbzb2e2cxee7ubep1ObFeAEYfz0aXO5d9KJmIC1+OwKsUohbJ02KpI9ieHffe+2N2BmqSrPaPbTe+8zdzTCnT1z/qwfur92MF57bb+rTaqdHrW68f1bW3XYVPlnd4UxvDJ09vs1b3XXF61OD4cMhQJWYYURZHoraGB/L9rRpxATcqYjDk5G6yW1LJL9qTC4xrz+RUYie764fBYdmMpS+1t7d3SB/Dok4+nXn10jr6OD722596Mc83nF86+nnf3NX25+bR/eaH5dIgtr7+cX6ZHwKqpGl0t+aH0r67+sHrj+5+0fPZ1OjAkxvC3pRKqhS9/P59QJJ5mJPx+V6dfyFL2SiIw3+cKNhnW+Hcl7djpw7XnZHUuoVc+iTT+D/MjFUtfBfdt3hph12V21lLh8YGMWlR9zq8vC+7JyCWHggSw17UGslyA1vn8ey6oG7ejNnSbZzBdXEU3p9kL+imPt7brP6ZDF7TVkzs3ckfpNUP5qkvlSTfkcT8/rm5BLn1tUmGbtjrVPt9bAzzoBlI/wGLmXCd7N6TTOvYn+KPz+/up92ugUDWs0SDJ73Ix7ThWMcc1TsslxePYv6U/Kwo/7h79w+PjU1M7s+mDtzb+20MEpZ+R/s1fF4Nm3JGnrujzSPq4j0mlNufpe/TJ28eYxk5UaV95Cm+ahDssHj1mdeYh6VEHjk2pzSWJzkfFIM6nWZKlnt0Xr1iOKt0zJYxEOvn4rHzwqW7Ckv6iYZprgzrUpJaxNPP5Flf4LHrvjBaj+Oc2EA26z4KmM/6aBaOUVlIsLYVAPxE03rqYoC+Lfaih5HSE10rIhSMmMNpamfAfkq4y6dswpzE31ZSWJN4fTXbvhGCeROUd8mXpR9OSGx/Wko6jN3GbQvndVzaqDefppYVBzSIyZagCxH7tMYnARjr1MfdlrL25PT9t4tkOOtIIK0R3vhZcG0XGDc10XZh5pJdkBaBjaRnoryIhEABd6qhhYG/rDpfhYswjpyWi+n4wa19QbWmRx17R/y7NZus33iZTHNKmcfavd9bTebTZJ17jinlyyr7NJekJfatMl2rZYtO8pnoKaW8oJGtUhw23RjCO44kOMQQvXrGO2AaRUSxQdFcpGaz27yW/YvmKz/yHv00Wub7OpeLtdDWh7fsO7UJebDC0uWcq0PJtj+CxOPYk+a3IHYOBMPlC47QNxji1QVCjvqiogQEydJmRdRUVM2WBZGSKKQvyFbxVBBI9wDVrZIbHd4o0Zpo1FWnRNpc8dqcCAXmXRs/J+vU2fR7DDuLBHQgkrkGspFyKv7ifQbzUkDW8s+5VLIqFkX2L6PS/kwCW1+1oMDls0SUaeQdYFqxUSnMA4WsWSimuyVmnQM2QY4fMb+UZjOKzBbVjYsgQOtwKoeXiBHliyyi8qpTTQNHDM8zk9aw/B122eLEAe+Tpj4mUJ8SXpdYwcF9u0p2TnNQw2dpZMqtLRwwx35FBPXkJPfkwNfOtVSTvFU1LLjXXrkinOX+xaHND15lIZph8PfMkEmiwFAvkJVwgcyyCvos7nUoHKxQSxesFsvbUTAck/DXve95pRCc/uZrX1OsZVCInDTroNFepg/EcoQ7WfmzQAelPqQN3HepATkipg2o61AHTaZZdH4sfyAYu4NdcEMHQv0Y2yVS59CkcG2B0zojov5ifLuLOB54eohbBQgT6THVqp9f5cixd+0HMYMMpXD7HX3jjD0rtoxNUTMlmvmR/2J9M4jb7YTDXYZsYqACorXSGOcPJ9lkRH+ezEbL41Kya6Bgdp5BNtl2ubeoNZ20neOhTym30UjzqOcdLR/LKidnNmC0ApEfTzWiRZHIZpHt3c/5RO/GQh/nTpJihjYSs3U/e7zme+IT0rydTnuF8g4B7Ihbm+so9tpf0X1B7UzEuBulMgfgVDszQ/4LvnyJIrbw65d7Rz665/YJ55BNOq/JE1mY6BSdLygGli2E+63VRfYnZDfIkdMzdmIc/JGZgS7RJN57/NJjC3lqo4aJBVmJ7RN/hMdR2MGG68eo2FRm+0HFUzhoMBtX/WOfeFNQXhhLnJiJLe3l90xQjtpe5FryPb0CUl2S3CmSSE2Zxncw5XrXvb8YuJtYTSYw8ogEyNglOm+vxhNlEvAGiUmWQr9EgH+kPKnALX/cWOk4S/8q70bBuMKw5MZjYxwmTWFH2i12+Wf+tNjUYb/ZpibrylTUnl2ZcZ1UR0Mg/sVwKlaVunck+RSxoOofy09rdKFR6WiCEC0Gjdr6JxCegV5LJiFtobtKtptDfANZh5Fydjm3FPmrTS8xN6IaMatQnl+CISHf4A4it2C98xwqJtdKr9ZUsRZAl8tL4kMGVyE+RL6AfEuhF1RrZiqHzvwkAMwSLUf1P8InKE7WNcmJBiiLx25RhFY0gM8Xvu4SV+55c7vhazgG3CeZ9W5thjU4b1icIJLNGCGuleYuGZNZaaDNw8pJqvVlXyt2jUEgGsGamFJm6egmKDOeFw7Qvk42c0TKwr2DiOBmivM4B5YNvIywoWYo4yP4ClttsOG/r5jFJ0vkKRpPbOJwSHHlqvEq9RxOwEIi/vbNDy0EXx/pftBNMKxpqC3U3AG9P2AqNh3JRn4fVgY9NJxcg6eXt/brnfK26IHAmDWu5sgafiMQ/HVy0wIXGVeghQMWocm/0erZOp0KE1QpEjm2SFLHsMKURspJvkReefkdliVyEGfXdUrlgrLS92qhSCpC7vpMoIiBdYxwBwxZ9z0Gkqbe3krF9IdWUXttogfaQKpPNdeeejgef+0LHzxtI/MLTyAafaRRpBPPjD5+JM6oia++Epf3nGvCl+eNgrw0BatmmEfwlNeQI40AKn5vCUTvq96bEPNGcvK18x28QJu+tyb5M9zhDyNVf4i/M2M0KAvp9yhJeZ7UZ3cHLlLe4xevTISB+buwpBquB6T1Y9FtIMhpim6DBtE/bZFGDORiAlDEoVVVRFFHNH672sWV423LEN3sJpJlhPQN+cClbb64icp2CU68Qw1CCq6PoklsXWFO3gZfw+rphgk/nhnvWtILXwyptRyzYRgw1YO/20dD+W6NtQxMzUK6zUpehBYU2lCTuYmQIbCHtU0N+jSyYtPVifFUsW7sdoHe3IjHt6aAHrjARC7+7GnykRP49ndtc3abDCmj8jJ2FUXmfidGxDrvtcw2aDLi4FjBhKDY34KHtaPqq+fV5Be9uic84Bopby6KgIn/fw4AVMtE0kXoTnNsZqp83O0NDJK+YGMLk4H7OGtMn70lfcZKtKAebFeQFgWAmUt73Ioxn5W1GXNl4vzhKV7CcbFUk+DQW/sFsqsVAVoqI1KTsI8D1c4el2rNUd5aiJnaHtL3xsgJsTAFZg/lEzDS0/m3Xt0jERoDoNsTFkka3RiynVOFkBCtEAwM+FEXlLCn5sKIudMy7jBn8GTS/NXmbYYR0T6iZ1ewkUeJ6S7YONBSNQ9B1wi2Mc578/pKlUvVUhDf5N1BYIDROpvJSqFygVoobDL4EjcksdHiQQrG8FUQmCBoXUTruT9AUstBMjhRzHPBktGKMjypYGaCqOpuw7EkZmDSgB/mjk84nc3Krgl919OLTHk8cyVhEnmEP31CQGV4DjNqmfK/iM/y7QaQ6f4+t1yhEGogh/gi3HjCPWwyqOE8NE2bCI1udrZmr4mNnf9eW7LOUgzj/g5qbu5ZNGoG1WTOvPfsPQpG+YV3c17fYLGoRjD5IT/ttyk/uEeVQcEe1B/rFdnVpckuK0tQYZVpGa9b6wxhf/javZKyOgydue1Du13kRai9mj0L2DmwVcTz/8q2ARPHSH2n279sgnYwyZMxg0EE5hR/1Jv2unrcKl39TXjhopDTxozOsU1OPPD6ZmVkBJ4J67MATkNsFEGVnvHNDxqX0r6nBouJzjr08bqQbd00kGZYOXX9E17caaYZSn5RBUSkJVqn9c3jfZiaBJ7iKmta+vaLLLGs8/YpX0DyEJ7oWPupgMhFsYFopalNIkZ/vH5eLjoEjEtcFGJMkGHhN1nC8QVi7Rm8+JC4f/ShRhZuG2L78icOazwWsIIMLFgHvYxTmzKijxlzg0LctrdI6ygmw5Xl0h+AP2woAw2lAItFDtMOXjHBtAN8KiV5fpJdOgoyZ6TwC2k1XLK6CqLZc2oqPNy8gdkQnX4aOFJdTCvLNouLDSjZGyTH6PFXI63wQJh4fryxnakVxig6AYmPQQiGEBpIPKCmv84Kmox/Talsq8q4HJu4GIYkhKHhYCfD6csIXUllpV1y02Zf1KmPRFEe+JKVvOQ85GfdbaR7Qm1Z9XmZ5nxTUei38aLgEetW/6sCQmtlkx5kUSkHglGikyG3ZHYnZGSrTKBIfIaADA1sAh+GzAeVros5UfWoSLFJAS1OoKfHye2OssgJ5Cm/GKcnCmKcETlVvPtCaINECNEhVAiZDEGOTsQxIVO+sq9nC4hI/h5NBNHOCgD/lPosA5mjzgdqL4twDe/ibKDpu4PHm4e2IHCmhgX6MpNpPQil/0E7E4Ykh3EvWyjtezS3dNnVBrHl3U8FCNNJgqYNibL1pk2yloSurs/vYU7iVF0V/atEEIYWrYEVCsyfFluZSZ+BQoHiKan9SLi9EZhxpxSCfW22TpER+rxiZ6qE0vKOQyjeugDRdoPPCXP4tCxn//SjFpB24S2E1CJMScvfOjWcZaz27BKcsJdQ3KuVqJAOfPHVVv6Rxv8fU5D41ZYgrIheLUfaxDS7jWao0X4QrO0Om4KDfCFJNkKDk+fAd3hyyJAWAVIIaCJpr6yPf2Gupsg1IJKiMjIScS0aly0PNPzF1YhTxBiKpTFfcHs6jU72iMHzznCn9XcEzMpNz6Ig4GcgaWwwR7WAUezJZG7w9jOAaDv/CyByG/up074dy4ee+ywbT9sTHaKwe/o+juqggKxCQNzZkgEkeEg2261FeGz5KSV83gY9mgBad6xgqYAqlXQUIolQCxKee6PaB6mXFcKUmn0OEFpEZwlhp02BS2Avp5YKBRMt2h3u7/M0T5InaCHfbHdXc+EQdhnN1V933HWX0UFhDpIq63f0KDRw53BHFmPn6+TgvB9XnT5B8lyJCy1xpk6r9gagBupdq443/p+7mFBhwgye4jUqjIbicZ6o4LS2FXoyeNm0irm5mms0DE6Omv3A7Exst7Jxq+L25IunrtEqMGTfxjQ4pSDodtDD4cMJaJXCCO2nUYDyxqLSzKpK46KHznPLVOqnUCs8aUSroYmt9GFIY0KRNg1YDQlg8OBSQrXR6cZXE+DYoQUpLrnktGQu3zrW4rdZ9u+6AsHCSDevPZnVyIqPx6Y7KDTz+FlRv2/udhV8C4QVduWlFu1Q2HKT+a8nmafVMbl/lFmgVGnHbKJ+dExAUXely4RQkTTY1ccQHF4n6WOp6EipfOWBTGTY6ygJJxH7pNJmQ28LqsWTqZCF2VGOr6inBELk9uHrIUeRKonk0tkU9uWoWvwYHebuEAa8qRLednIYUYJ046upnaIHv20TkBHsXNkBqq9u41Vq0TWmBK67ud0M3pC1Og/J7KmqJ135DrGaVIuaUeGnMttPBtAVFJtQNXbyAhB3N9HpgnN1AIj13qiGYPfYsi+PjwhvNBODX5LcViPe+QVQHiR7pWw6qtGl67PojSlnhuWRIeLCC0ldtCxYr17NewmbR/IRMQMvhlrjLp0szKTI9Af1XY1J01dMUXmurfRJppb0pNuviYA6EomanmSt1X1I2axolzokpFgHl1F7NaV45pbDr7241J35yipi9D2tpBTnAhBe5POJqmVSMOTlrdKxIeW8j7XlkIv6pPX8G148b+gbDGxiU3K5frMOZ8Z+kmGt4DxZbROva/OlkMOSfVtHK5pjDDC7DTJfkRjVXaU/jkJKpbAbjg1qGaljfhJI9L+ZiF/wBFPaurciaGCWs2GvZglnB4UPa9Dyt71JwI459/qML6k4aqNYUbadSYrlSQ5jGZs1tGvR22pQcEJhSsIkz4YwqzWkdaDLDRRWYW7yCLhwGJTLjO+d0kEeI401PaELCuDQAMvOa1JYXzq+iPHW0AnEHy91Mpu8d7YbT6rzMVnzNb/5UpxUgKDVdTmErANmDZTMn0K2AkTIALs+1saupDZartfASL9tKyHUsLPg8yH5Y9HLzLQeap/uBIx/MAsa/XzNDhDcis3rEe1HiCvKXaIGE1skYxweUm1BfLz/XvqPW769CE3sONWQkssco7zvXY+HHGy+Ix330Y4ZT/KPeh8FR3U2gr9deVCBuK/iw7dmgGxuObpBlJ0AAuLmvQDXKm0H3Ct5un5fzw8PsN5iCWhQ3G76PYZ2M1uTjjKOXdeZkOIOhMBUu8y/33E6KBQSBIBbotm4xKC3RuUL/JQSJQsQj+YW1gFFcjD6v5grwj7RphHJT4O9Uaj4gWPFYRc/tJXXPPYSbwqshCIQieMIdrFfuzxesSMHOMlbliQ8Woegm77H8Fq1or6OWoDHKWOlI/+mdG22H+m62FS/6LhB/XAASVS1aFca9zmnrcBL58dr2pIlSITPRWNvWsgYm1RgPfg59dPsLy/11pTsP/O1Df+CqUw9hyE25WHLmuk15P2IuDwS1tbE/sEPmnz66wY4KfhlisNH5MTjS2mdQQvztYcTbCgH7/rCw9ggynxuVM8bT963lN2uEoo58JIDpz6KNvA97SldASTMf3bTlogrG/V4b0oasuT3vI4rRPPx8P4Sn1YyBHpE2crtQeNWsla0coUKSKui6cRdk4pg/PRaDoaLJzIIH6hmWsYdcXVtfo2TOIJYGjFvyrQDJss6XlrVog1FhZzBvA223nwrrzLN3J6+2esEXoJwMicTgnPTCPEd+MQQ58asMGd553Cbbb5QhP203zREyjJAamiJmt3ZiJ2pmn6tHPI8AltEE2wI1sl3UC7009CkRhZ6lN6KKxt7pqJzwA+NpoHW7Mcq7QMz6uy37XH01jmH78HlhRDsrFYY5Ce2C0PuPXxVbolsmeFeDQ5sSo2IQocl+YXiDDUA5ytNAnR+DrzrdK3T3Ec1YxwMVREIBC6YOFKRRLtisMKJ0xhCvu/t0fx2FQFrBoQTZkmO+qsEV0Cdy/+kv2vvxNjQYyzLrW1knC+sMMbth7XUcRIPwFjVSxLOMSJTjm3EJDWOTPe2SPtpxowJc68cwsW7sv4N7yLuJw+Q2UOrOgFWI0lttxEagiTAAJ/MqfvCCtBeKrOs3uDjrJD3Kd4XJ/L8SIvQ3cbKWw2UmH9dTm9TYtVj6C+fQG0WOFYnZ3k+pLrXLRX4CufDR1q0ISqum1t6eFEfKzSFWPJn3ZkID12ogVExrznlnguK+yZ9zoMMj0ShMS5XunVs7koqXR1POUXGPaJrunSOq6LuSbmDy0nBr5Yf5Q6plQBLhy2r8CaT86ezQ8nv8U4nnYLPFUDSlsKa0SGZUxNHyaFPWSTMQXrl60YoU1XE1Wd01AjeUJGFO6a/JtrCHO/W8+iPb8K6Iyws8zj3IpHBMiB8o8PjELkrfjJ3d/Vt1IqfdY5hUp4wQnAND95Fn/3d3arqMCcKcENiQKROywIwsck+WeCQ7GAmW+VOwwlBw5VDwyLngiUkMduZUOJ67GBxlFYMT6AM4kXnRrmdStBtoknaNVdKggVEJoJEFyUYirE/x3B78anHbjEI0Vk4Utx/6qenUx6nZ1KepOpxqCu1zyk9vpnR6PhWmfDgzfMp89k0s3puWlE/Sd7LxnZrwUuRhk6nJykcN6qPzJzfhp2SaP+ScdWk+7DCvdzIfIuPot4c+y6eGJFP/1L6HF979fMCb/wPL5vF4ot/e63PHQ8lFgwRfl+cSfR71o0v6V6fFy/2m8Ax3SUEhlAi45sPXJ59tZBHzxs+RWv5EIf452RWbv8gB+hyw+bQf6F1QuqtfiGPqMZrK3SsN0SykPRBICFhaOc5bLiTk5C1CIeGp2HgFi8zLvA2CczvlzaEFxnsyNmLZI6koIQpVmq6tVvuDPtG838GcHb0Bwp5D6fo4761cvEmopv58+qMZ+OABMtj/U7o8MkiRJHJbdyN/tXm4/NYYGhbfhFnpOhF4dYfNJNzAZrZuc/WNlFM+N5w1wCePDFy3WZr2lGisXdh/EN6QeH/hXkU9qDokvDRYQmKC6Ya1EeJ6ao2QRDRlsEQLL9DrPGtgUlEk56MZH11ML0keIliTIaGLPIeyUpg8Db1MBe4soVEhAt9a6ZLwz9H4mYWPxbXLn5jmphHqSZL/dhux9qqjgYQ0hc1r1hUs/2f/RLppNyhdsXLCfrcRTZHv0Io3IEPb1GX64MVPSxeS/wipERMVfH6H+I4touYOTokUV5Jx+3Htboke9Dzzs7vEj9OHbHJNneSw1+DmIEtV8qkUajehx/SkC7N6ED0BYB/Af7+QQjZKdV51xT63RktawoMspKcRaXd7YtWRgi0fOdxXEMLrYjVR4a+JO0gry8OthjohvfmU1rVhxaNAaU6O7qgXxM+CdoHMchP7FfTNXFiWnkpostmXpcB7skUTdjn827mcRYWtKylqoYC11wAyp/uRuSsjgJza/EW1k6EemG+hys2l5C1vtQhYpQmCymX7CIVVOIQNgwq/vKJgzQRzR7N+zoZpYc3063RejNFyjESkAAy5nEysQDh3Oq9Q3M5q7KOhgWFpo+T3R6rULpLF3j4Qb73NJCbevwYL26IEpuPvjO+ilOn+obZ2uwUNEKFobns9kkGDE8l3+piOovDOEsy16Wm0M336Z5jdw+Mt8hWMmoR+I44wqB5JIviJkd+OrgWq7cAhtvl28BhcPPtLLVxrW/BlbaWpRnOvChBVwKjoNzMcVWnNXIi6LKAhG+UCkCzau82MqOAWqEYrI+UQG1z16Hps961FhY9o3ar+E0ZhylB0xu3IN1wkfcvDou/ayFITqUsq9vd9IJEN6GunokeAFcgmR8S5geukXMhvEg7S+8ygVeFCtEytLDzEK7HFpoGbtG2MJm/sr7SmFXQ8rB4V+mIA1VnBiNOi/6PycuBQgUsqihcLPCM8znarD4XtL4vx36wUFNi3CgwLvzKPhl45oJ4f9b5lgZ9WHXkhvQ5sLFTv9h8q+KNg7l/2swJx0eY3xdDdXaYIzcbhBL/KS9OeFwlFuPnBBr4MhKOuFfDeoX2dZDuOZRTP/C4YdIj3w5m1EKYDw7UksGa2TbqcPCd10xkpF4/PUkC4uAKcp5wnlg3H6WwydNKOpTj19qMOAAQ2rNBD10vGoZfd7mLgSjaYvQFIJeKEwhr98355K4Dtg80GWOLCBTG/SQGZXDTFrJcz2ypGK866ViOMTvsVLgcRm8u9U5yAWLXoSjbLFQgDYRzcj24o3cjjseCgIZYr9AdMwEc9IuGPbdWrW22rxByXYDNN6pB0pUASHlvwYu788VZx+PPooYMpnT3NQWBSgtbarAZoF84w0X0qlEEy0Q9YjA31LlUYo+aMhJSCtiDOepcwYBFZaq+EGDADoVweeWd6EKLjk98ETRrpsJXgTCET5BdebTRBH9li5FYu3UbaOTrfatBQAsP0MDJravb7Xf4ztuE2erYQjGkk0FY2kxasFUtLUmfntD7lAWFS+PCUfHkArewnBOWsBQJELpMpBpK40+1ltKBCm1jDFUe2kNknJCC+M924BOYDZiMLYctLUGtPYy99KjaDiC5DEG7+6p8nwyVvE4JIuHHh/+bg1L4YfRtBAJLkfmXJ84pW3rWue0i13wC8wYZ2FFtqAPZ5uPIjIu4uE2tum0+qEK91zYd2WFsBgWhXzzUQgwImMrEdWizTmlIJkU9wbgS1zfc5bPx7h9OEWGkNgGjVVLwTu1CnDGihMc1XaVj/HOH6rI4hn2Mc9NSkaGULkqF1VmxcrIvWqS2ChFlHdn6ZpiGF7//bYavpKBZFO83kD5sGqAaaLAIljUmN+fVicc4WIcmDLNmXkO0qlFNoTsqQM2dZKFQvg6jvStCB7XvI0SM1GlohK68Cr3zxxQUhxcENtO83xmDTEnPy+oIkQqWKbBV+M6ic3E6mevGdMy15rQvGFSC9SvPJwANRoLz+Oc5Z62qwkFskeG4OXK6JIJX6n0c5hY8Z4FX5r3ZBvOCYzeAWOSE2wLiZFSnaFyrI2aLE0iGw1BI2UCHd1Xu2iIy5mQIkNCLjnz1dFMoZlSJrm2FB4yIK5mxJ4zrcY4fEJy2FHjoe2vhbVLwLeLKPKXA8f1UUD0FdYTzDB6NHDPm1NUJRDzEgxk5xyI5AZbsjR40S4hwvfgKh7jIBkU5Nc+dP81TGikM5tn1F9IOPC2bwE7examLuUlvXkJGoTbQ1ZGPD3azb1V/9sVrhH4UT/ZYANJKg8jx2r3+OdWBtPdrIezYSCfypns7bWu95BFC/HK9/0kufVJkq9Gc8qwGRrJdYpCEVyqWJQr3FWctBO6daaIPlvNpHL8SRyo7EMRJimgBsvX9TAkKYdp7TPiCHDw8y9zOnp0/yjQ/gdi7uKqsFK9smSsfxfUV3JE+54VE7QRRLqjUcZln3dbA6QBpjE/ZD/DQDwAYGjrrrtMNDRCoZHutTmOPHtgSYTL7ANboNiZi3Kwv7JgLawG/hBziMfUM3HeAh3BCl4YlhYjVaJEhjFn4GErQh9COHt3vUYFg2mvQ2fJuZFlSS8kPlKqW3lJCFb9ao8k9NZWPMVs+UlJODwd/qVpG6VW2mXnMkAWVfWizEFnL9r26vKCQuGUm0wdUAiBalINLwGuOapln8qWIYau3bjiZexAZsoVRA+4BcbWiyWOHDr2DQ04/N3St10eD//KbmEllP762au1oZDcf5/RYWue4Z74MK/tdpH5t/pXmn60dQQUvftd3JyPEQivrhxH4UXx7UmEKs3n/c7ljLqNICQY4Rvpk80lvfr6gvyjZZTmtyQX+FcB0JQUDSyiZctt4VEHggXsPOs1UMgRyG8zbF4a/w80wsXWPotNDKQZ7C0JwWKSIEKn3yQSad/GhY26o0O4y0pUYONrUmefp7y7OKAkD47MZcqMuUjXJTHDVe+yqNe6LVuWGWZrJYlDYNFYD6gQn64uO5lRzkmBv7F9e2zEUdWqV3MM2wr0wbwCefGtUP59pzUCZVBUc+pIsUPkWlLCHtbTY2sbH8O1P5Ig0oqaT0Fs5mKy43a3KfigFWQzr5W8J2r66UjKfvn6qaIS5QdSjg3qpWModUJZtIaUMKJCH+Tt4uaiOs/rIlhhxSZCiu4wj2sg8gqGZemJZfKOrbBmiJRGkDp/l4aQXOz+JTY9PF+Fk4hZocF4WycE887qEehETd5H5FTLiY1SYTEsMY/NxfHZIvfTTgcEX6Q7zSBZaG+Ja2BdNOkolk1jkhSlpVOanR8a7p5JHzNjv/G0E8zR+O509iz7fdyB2yEtr7449/FoauH2axCcfpps9axvLaDPu1m7cHPyfj6wVedQM68kyvb2TarHE1tVw/1tCG3j+kzqiD0gZA4xFbCeHuG9YLIayQwRBbf0a7XrBB7w2KfqZf++wH0UriO/0uk3/Nt0dgoosM2jTjS2KiQ4RiWwMKtAN6CURmZTdXNGTJwLloLQfGC4HSUKL2n09nrzHJGgNuqynbD7zca1N+Pc5qEvlxlrkQipcXhfhIU95wZzF3cnLE0tmb/uzXZ47Dn3L0vsndyk+vW7nwLSvQb/93JfbFufV1INsgE3FiTfMvM9Evrsmv/0Yn6B3XGxt0BX8QOc/Nm942jbw6vM44bcTTUDe9TM4+7+WfTtEqD9PNlW1xg2aTtEBm8n6L3dGv9xVkd1pgc1Cuy+spSuZuOZik9WzIP4W0mTPydyE12JbbdZbAm6q3K+V62lacaJzvqpZsj5Lcb8Nt5QBdgccnStGK48tdeOSMo7A6Wla0WBNVQtzT7x/Kxdqj/NDpY/uwTpQr2Bg9CWUM4elRRH6xWkK7D5XbJh90YEtL919t1w1oAvrMtRsMFT70lAik0h7qdbowgVWZ6fQDBdk092WwLAS4CnwWuHLJ6eNGYG2SaQamgdcdKnvEkW4kDCTT1SeJaxsilHrh3yE8Ed7l8nCulhQe2jy4OqPdu1lCJKy/Sdle3SaqcjqmqkPR7Um48tVhboQGK8DmaLLD6EVXS1lCElQygmaE+EwQ7L0Q/KPSeG48AJd08lTz6RJaTbCu3m35lrTmJsdayY82DM+1gX2OHVKzTC5XyNXiZqP72suuZFs3sH70DkdvmmG5A+te9gOa3KZllfCgJSHNkIVTYzR94qi3dDNuTFpMjfapL+w4TIX2OpsW4SXPkcO0nPOkUM89rMJyGtq0Hsz53BYQm7m+1R4YYCbzkvigbVPTNLSxot1dljxPLXMlZ2qTTZv9gX6vXv0Rhi0EuIjhUNphBwRoiTJZo/VllveDCkBbC404jx94+MT5MxElyxPI0nR8huKxhIbykMPRpkRpIc/1MEOxEKuce3zl5rL3w7SMzqZFWN3P6mFaBkUZ0+TGn/oisprPvc2mRVDGqlcTb1wAsGD9U0TRF5HOBkxEburosnhb6Qo5MnH3A1HaRoRIPqApzOZVyw/dmOuoFn0Ubx8PPyuA3cY452vYky5E/AhsobJZ63B9aBrwsZoiYRt51qfwzKnV/4Vwqeq6UQLIAj/4NlttYPgEsBX3JhZWqmgu4Oh9NX+pZmM/ZY6j00fY+CYvl6c1c3TKRSG/8zrLXz2gL+ycsD05GYQPFbAlt/ddY6YTENduhoFDSwoozW7IZ+b7W+mmcgZZNTNow3kNkaCHtrXKMsG81hUoEMehP7S/pzrBKe8hMADp4QUVi6CaGo8U6MQMFhKGiMtZAuRZaYQEpZYAkzLuxwIismt8ibDdrrokc6RHPpAGJASDrFzut6X6srExz1jCvRcKbpEHVhX6bTgJH7HG6Ok7s+5ffNI8Rj9e3x9uPx8d5W6XXPzDYnBdGXnoQGutw7IKsgstGTyprfHN9TT6kU/wSQYtGhKmsy6MDiqCwgrNeP40vX3WIf1hTHH48tPEmgODNlXEYt3wE+BFhzrmCK3ij9xf2kwmBmF0H1iODDx1ZNafvXQ9Cs+aRRhbnfrOCTn1svh3oFrvYD66PfRdXFmBepjG6gju5EbkJM7NIHO11MkVLZXOKBTEtsNi4pagvWbVieHug5sX/XAwbMhmWo8FgYdhZYb0HcDmJHTfLR9yMTaJCXEv3OimZw1WDQwjq29LV2y84bXazuEJcZeQ0+sTvGAjYVtX6thtD/1wu/fqdnkuKXN0YJrO4wu0JxxAYAQPKPiQeuwQcdqS2LfZuIkNRqY6sRqoin/rHNZzGmWkRbaaNrRGw0MXoOGmrKqXUK0G712L+SBzVUA0yhn/BnPAFOVQC9CB9sl433EXDw2duITHMBvdvX9AKiTTD6mRKJ1WBnAjavyymL3n2Wr4fGOrtm+ctLiaJLUlOVNrfOHcb2C5+nywnZKk6XH0ReibKP1ID3dQOIo+Xdtz5W+vdInsWNaCHYhdh1s7IM+VqJkCq+sylhNqtiUcl+YhamVLvEFi2F0TLOapBK9hWTeZgNriJtLJfwQQIO3jkKH7Rs7BbXBXduR6RMiRtd1z8D04HHZ6r98I5cfmFsAFOH2tnam36NccfZUgFOERc1TN+dJDE1e0SYXM9Id4hAIUh38aXg/wcJUqIMkpaMJ5hmkG8rkOc1EEQxQPFIkk/CGh8CHa/FR6SvlH3TyPW75R8YiT5v4JkuTIC95Ruj+l8vT7f+tcXxh+b14giXTJObD6mwVXwaLjm+T3+OuGXxb0SS5g59KtJmmOhXkFZ1R454okXBjZDrH3LS1u4jidYk5aMW81Vv35U9uC6/zgxz+KTSpUf8CnS437EzskTrLeLK8N10T8o2VYl7A4CeVjpylqfXMrBUr++alKNipvfqcRltLLK4FMbTmr8dB3N+1fpkLBRUtFK0p8SYimbJW4el8cOZ5bvasjM3XOG5Q9P/uyU+LJx8liAaV2DuS4BsHwg0grgDhe6VOxAgPld93Dd9Q1WFjiveWJripj9MjpL53JH2+dTAznQTJFrmtfgFMKN0uc+YwBz+/N6zkKPJBOUicUl9CAH7sPiniOqShx11cgtD4+CqvLjW/wGerEh0yPXNNr5Q1LyNbkaAmag/M1RQ8WOfrgRXsmqYHoyfBUo4NYweLJ9BpaFlEKY5g9b3jYx0AoIkGwOxjjsHg5OLiRY7EFkYav/5Xzt2Or86nEOsBhiCB7uAqCDCbN9YaiK8LBgKu4Ftn9l04XmQYkBeQJesuRoedvcYLH9dSNW4rsnovnb0BxQirUFip9zBlnik+FLUa62xl8eWRXRM2YCh4jjlwSFs5CPn0eNDkVv03k5MaKZqwclZjjHO2o5fYwxEei2ZW4BxFuGt01GSDIlNwfia7ZHYyROXYDZJVEOKYBMz1IiRtjDJcR1YZkY9KvAstboYy8qirkQDK24bpEbnz8zuAUCKPzg4KvG7BqPfpz+nvxb2/RU+7zZ9HLt/nzmZ8zG3W2EBxC1Q7gJG7hDG84OKCr86kETk8OTYiTxbIDsGBbxJmH3LGRcV5u/9ee/WciAVpvlpieYeI7HiBqLnMZOyZUGV9AesaebzxGmRtGhqkM5lsNOzYW77xN0slqhsJHYLkNRIJKMzOPiZZ1gwWCZ4yszWX+9FyNikRvamAG00RAvk5X6mT3CHDw+O8lM7nwDrckuYsSszNB8vX/she6PNvhvEEB1tg/IRk4t62N8woxzh4edXxXFB6b6irQG8PjkkYY/Z6MAgW+0mFeHwW2I8wwbWaeHhWX3UylZQ2LB5xVjQh4c3ig0k4prMpoVfsRS4AUB65nz+g27cYRVTF5MJympTsyyRVrHF2XmumoGM/LgfoASN5hg3Kk1suLTukPHVCoN5ytqKTOnt/tZmLTedtMWwN3gHabHkTeuCLX7TU5nWzkOrm/30nA+hSXeMfSvpvkyvNSR1cbGu6Qm+QdmqlXAM+mQs6fqgCR4ZTcGNY3RLK/3SYX9HaAlGlAo9vU4E/Re2jl0P5NhmW/oWg73jD53LhVJleXsWfdRXS4Rc5ADHKVrnOevvDi3asLpfDg06USmBR0mAbKYMoGDY0ghfekkWgjpr+v8HBXGhmdYQb7hAcfqWckjzbvy7yDNDBGSpu3pyebvEi7hbvdx3/dTCRQU7rSYBslnfht6v9afHixmii2mC+tLLt8FkC9vsfPDSzv2ht64O1+VovL2wvFLdG76PLc8+p9Dl78lj4ffYf64f2vth+2v9IF5LLxhS69N/ekvqeue5v+29+jOdgv0L6RP6O/Jlbs7vQKTKXV6Z9ty8RNbgqlck46W3fHr+U9eCnMSuTRmVTGRKg0xd3fBwTCVcyT0cDMhPNGEe0XFnudTRfNJPgEo84WNR1Le2tMxpLp98zTUbcfYg6uO31HoDdyFTtkbeL0rmrfEd8quZgolbWGWhHtoELkp26i9eGG8FDCiGPSqyjr1riNJlw2A9PJtg/T4VKtu3qkRwpk1OpgTym+rTmvk64keZeSoSn1dswK4LvuKlzeRkrKcm9OPUBYlLgNyPYdQLTcIidxh87vHbNMnhomdTEG4txVcjb2J5Yxu9fWRDk3lc+wkWb132gBeR40wouLZvTxn2cjRiG/ENNNMnEgVAxuTrd8UsKwlCtWAqH2R/w7m41Sjmq95IyaEPyn8oCmme1jr0zy9q3gYXI831uuYXhwksIX5aXdw3Fm5b6bKQ8OW2eYbqe6Zn4wkvC3Jw5o5xE6eCJRQ1tQfR51iQXjRfSsEc2SEO4OY86XmSqsssVMV2GVE6deTeAkiBHjoDu4pU3vWvcHf3C/k0zsQV2r2cXx/KUE/yD21hmFm+9FK0Yd3dnCZERGEx3J5yGaYceeQhR7bFVwYqIpfTTdIpC2BovmMK2Ryx2usF8wt3hkb19NmsIw8CJVPNk5ILuZTAfhYQVoYV6rCXhi+Fs1DY5+wYs/OtT/Xh96HkLY5ogm/I8ufnGu/zXVB0yAl+WY6WCQThVRE/XBFU3uoi1kpCXcrvqPX5yRDCk/M9JpYEK/0n22NSjL6NuKkSefQ7VCZGUKjYV4bxh3K05KniATmzJlEHa1TqqQCpADovUhWdCCvi+olW65R4EMn09SlBCpc2HK5TDuGEZJYMpmlbMgivNKkFohz2QRZ1we6lkYD91GAaN3RRulc5yJdbt5Zankj8PEbBfhUzu1v403gT/CJmFXJynvTV3480cLMyVuxKB8cv1vigjneBrpV+x1s8SFknbFcFmcBVHzzTepIcXnu27GwFDPkhRYsB/QK7xPkIKTds+hSD4/yxwFBmuaaLG3OYoyx3z1GXzpSy4bHyhR6/neQ8dXOZABDCp3haelk77wQdmJtfWMg8KvfG5/lU0BqZ5ptgIc+yK+Jh7e8z2lM9o973Nu1otmO37fSPMPWogVPOH7up/1eXY64kpzh0DL5qOntT0wEagCWTpi5+rAb5apCmLIV0bgM6wSkaddDqrnmZJeWUQHmnIPR+gfMKkcdZC4nzzSIMcoS8WzVsvT7Zs08t/EBJQ3/pfdiJYof5NC7rvkIvPss9TIS6x2q+v5r3unzvjVRdhYHUZFUcyfz5D7svOTg8uj/7L74QZ0ivSZ++sz/D+G+id+VhRbS6P/8oPd0y9FpSoX80KX3OQjOF5z02vYXfOjSzj6yNeF+TIufDEu4X63eeFLbvgRtNdPwbfjqC+M+hF/3w/fD5Eon2ji2Sb0OjQw3WPAaYvqZByXeleAjDNnHL69FTshi695p939igbEr+Gsv3sHI/c9EpBtkpzfWQXc9xUeKNtKZ4Kd+1vyHSKC2/rDovZ+q21/jwnPEylSc1UZj+BHJggl+FVDy5Zj4qnQ9ktsGWjnhUSdQeghgDUM7JAXyZl4NhFoeqE14RLt5Pr5ZX6hyGD5JTrx8n4K7H9FK1EFOoqa2DveywIslMQb6XY8lRXBVLraKhSvSfr7IFEmjz3iIRaoH4m82fso/SHiG16bE2cC/to3OJMt/F/rVrn3FR14LMk0MKDu/2t/r/JwXm+B2Ebdi3oZesS1qLVFh+Fs1DcJoXq700dICY79EGm81ahlInhWSLTgaup/C/7/1HChDckQXixXCx0M1MCzZJCVGHokFuBnm+TywXQ7pZIYVPkdjf9QwIv4Zm67xiIKL/O0plZbRdlutC1G0fkdUqF6PdAGD9X7knrPmULB00gk7AQzZp9nhU0wrOQU4A2RpyolUGE+338eK+BjF6VH2yU/GnKPTkk+TWAtUg6hGyip2xH3Apa5lbiT2u43tdOHLCZYHPjCnK45rRnBYjRm8o/zEEd1GemyZZH2seBIFL2eaW+kHQ2k+yaL0Eeso6Zj85MQQGtzOM+oMPyN2sGqrK7hTveujsrrRLug9bvijdk2TdCgr/OcKEoz0motb3mqvnWA0HGBpJS+iekYNt+4tLVrTvunkc9IgAZ8Nh4EtAgmBZNBXVk0UqMsqwN6g8YGoSFOBn4NSZCUwDBuxmhlEQYDjo6Yp8EXGJLkY1cAQcbLsMqOeGeXbhDNQX2rxUOvve6Mhf5OVHbBl5M9myLueZRC6wy9I0sgY30NhPVaOuOU17TS/ME0SjQkWDY6mg1Qq7nEYhNfqBHXX9qD2prAjBicqr0UGuNg4Quptk3El2fH3dJbQQvsJDUP+1bsB+bbCLKbMpENMuz+FaihgbJZ5eIobsJocFd9VdVVW21Q9P9xrliCviavuevsIq4YGmToprZy798yltxHU+YErlbJYgeJamWiNIs7+C//DuZ/EjQ2MjItHQ/ag8AuDjR61OBGsCkrwgFloEDZMgdpo1J4M6yFCohmKQUTn7HBJ6aomc0fYnwBfsnGcrYMAT3U2LKd8Z7aIbv459cNEvni8GYlLpduebdjllW2ucPfniAx88e8lXaQwaGNtndOwuZEEscPLJOmSW1bdI/hBroH3JZmE1s0QeU32BERf7vVBtyT5OK6A3bv4rCHs79wUAdiGCWF8JrIXtMCXlPJjU6kW3gnVD1HKBeMh89PjMy0GL1wKzU7upSfryHFSr7b+Wf1PAjNbopAIiEfgVsz7zj8ZQhYRYDeGmMQ/mrY5MQeu3ANk/BXYxrmn3akcsjJCIY/vF4qIm+Jvc9c5tHaLgT0CG+AKcrXLixvCslRmGLYswjO2+UxkV8ktG/Zoci7C+s/8gxQOlp9K1EyV9PPECEa82lhWiAa5g43Ys9+lcVrVleHvfG7fnQwxdZJP6k3FJwtOj9I7jdqk5wEIUqedoYS2y7+JAuoijIFPEXFtKFS3+JboJP7CamoXYk4TYFbULcleD0SmH/ilQuUTDmSQDxYvWuq39cKROFR8lxuaaAMPum78waaA4ID0d7aZh01BCD5OFJfOZGJFER/qI2B8Zoi9R/rJwLrvVVBZFIDUoojxumaBq1QaL7gmQbhukj7PM74Ikp3ck8dMz20caomAY+2x8zleFWHaKqsYShmHVl03gIhoVFMAazYucFBUrz8V06CUIPWN1EAX4kDEYtEJUV+E/3Us0c0MCmeF9g6obs8TeeQWIfYecCcuvK6yaYQsAy1MPyWX2JX8GTvpk01VP9odrwE0R8ts61RTSrEZxEbc9AiKCNCeXb9TPX9gSMKDT52dAZY5nnFvKc/3ATNxdD7dlGIiCVyZDR7YOOIXlNF6dBSwVi11WQuYCTT0rvCY4CuKycuPdgu1VwVGQFM9zAtBgJvtWgPe5FqM27qyYXZYMW610IlwmyahUQ4sfebYwLTQMbbOxL02XlTXviPa58Geo7CBICJTATtUrlTwkkg7D0GAuipSodcM2299VpVmnSZZTwwfHSQGFZ2MISCrE0Qx4h9WWSS5LYLHuPjyFPnL4kImTz31UyBIWb11H2wBWMDvWxY0BynAt7/bFjGBs24tjiFECUzhqm4GLxEyR1MJGGuwB+9sFgtdhU+bEPh2L1uBjX1RTW2sUvkJN1Xk9iUgSQ6rSvWFGB3clhiPu5O8PId9br7CkpP16gvpnyZZGFos36uk2F79vQB+vctKJBSpQ5IKvinIiiaVvYpq2/LoGIXWGOMkhUFbkP+URGiCllJSIyRWHJ1P145w2tHn7bo5ym3VPkfTnzqqbP9nk89eLj1c464JrtTwZv9ylQakyLE04lI6XA1M/O6esof5Q4Q+gIgMcVWbLTODtkuqZPZ2jiy82YqsK1tu1tAm1yelD68dIlspSnooEznhfrazw16Cg7oa98SNjwga8gcKfrW+USRhJkZV7WhFWpkgsbRB0nI2jb31LBnE6JhhPuyWmfrcDH+FIKzh8sMskOdf0WBOKR9S47ap/948hSrdqRJE9hgQdFXztTtDfAEZxFOke5bOiQ+u+9i5G4PLpMyvl9Q3Fa5znAK0RUjYMskc7O8KmaPH9okR4QoYTMFAP/UwOW2yT54lAd9Y/yEYhbUPsTtjhsMHh2w4/EeLiCY1i9EzniuMd+oD3lDv8tDQ/B9zoK80kXysvvTL9J+x9dwviUzVylq7GV7HdO45SlfSLLGzBIEl1B7nuJ6j2y9I8w+t2U8hIP3nlX7T5NQinhuBjTB7JCpDTb5M1Yp/oyjIt3e3J+EuFjrWDtd0mwFZv/Gb2xy40LbRPA8jr5InNT9J/OGlgXno8nOMkgyOeOn6KOw5N2bn646hM/YflGDRHZbB7KrenWsSN0sWVZZ+ue/JiF0OIQFPsS/LNFrBLUkW6QkHs6ozAl11Ets5Fhuxa4/iDIgVcavxZfpYGIgHb+oF08q1scv62UzD2/eqlr0ovgOBcnRd9m+t9oH1FrzW6gWAvKaDcyqhVp9kG7gYLZaAh6I52LOtXnYxN+9udYPrKapUzjp/hxLfIw8qHuFUqzz0vfIwnEPqhyU+OPLxcOQi+aMurn137YwSA11Pyf8tgDjr+j7KlcigYk16yahASZ64cBCRCQznpIOoezYDUFzStcFP09M1zXv+ZhuFUnsfTQzLGZiezxgdLuCRBm87bwsMmaRC/SP3nHN5PGrfPpWxZKO+MBY3Y8c/bcQLBaBxU2stgGWltcHGe5YtPE32p8zfknxutKaXU5a0QxQI3EH8JT+fv8IkOpjENOuJs2jZPfb8Lss7C2Zktmp6iibxW3Yw5osXMcJ7u19BFSSEKmshPr3RlIRDaip5bJJzbvlybHgryNG+4Tp+y8dykbZwVpe+/5MTJLdn9cXOO8a1QAp293tLk7tNp2K7v18zstrEJC4DwCcKXTsS85UYKIjrKJn48SKHVhctDNbTy8Cr8n3yKveQ5m1MhBKIr266tQ5UZe+jbYtqSap0xCGtjhkhaKxS+dvTgYHPzRsBzh4PedOLJeq5GMhGF7O+hvw53rdU6ig0EkSYDru589g36N1u+GYq7zGCrXkY1q/g4NFwOKV8OdxQ1I1PsJKqITczf056wcdW/OTgpADEfWJnbBPJIT9M+pTK0n/nfRJi3BJaQV91D/sf+L+EfSxfJ+0CP26e3mRe9/Qlkyn1Dmm1cl/NMlIJX3ZvrUEo06n7m0bXcvQsm+TL5FvBaxiJ4lZI3ByZMzqyWK/E7XyXqtvV7BpEDnppAYE3ag1ZOYz1p81ChI4uYPy5eepkMUusp5hgjMM5mP5QPVPRhYo+QaWxKbMt1PBeQyKOoOr2bTr56QGHKLQchmUVOrN8QrvffIexLFlqbOf8iLJDU5S8OoAyhz5AfjlIEB4zJ12Hy476j5e8mzwHMrVN0WZzHLW7aXHKe/DgTzz1MBnM/bEQVeq3XKA4MTlpfuH0nYJMhopCxEfUxTgGMHhWf+HvwxUzUwabzhAjgcLqypJ7GpXftuR6Z4sRiLSW0aujH3yHqyckpTYFgK5phOhyE6xRdDCzy7OjkeRGzmJulBOFtiAouYnmUWgtrGOC/o2ynktfJIJTU0ckvNyAdK7kpVPWul2i9aVtHLETnP04Xd5z8oE1/vGnmI8o5lvSXKQNdbA3nLrJDRW0jJ0Si/c0nzQviTW2TJSYDyVQa7EHLdYsqX7ze+byoS5dWpqZb3+WHuASiC1B4AojioxgyYRDsawnic3xNZ30Mck209Nl5dE1plKBmgDH2CJZwSuqRgJMeMRViiLNg49vGAHQSaCUktokvagsUP46xVkdvqY9lhXgDJCjkzpn8RaSrRn9UPYO3JeEsKyRWKfl5enXa/UUcgaaUXuyz/DJixfts8mnjg4e8ROxpEPi4t2t39P/YKc/lPgDzRTSm6iRuvHjuVSU9pWD5yPOsQJ5bUhtgSZ8tvj6+rdmUz1TNpt5zwQEMQK6LxObSchemfvsp5RvOrlNMIUNChqVoDGcxj5uEf+Y60WdbSJUiTTq7KbjTvJesLqBJ6ga0jQ86U3XhaexOmn3pXV0i5TW8dft5923tfvyZMlB9gB8cbDv/P80WTHgCDwvfyAVQMO7u/+tYS5A4OXm2VDjwyHH3WTTbtybnql7Doe0l1o/oHRt6P3DdkgmqlyTVH/00/N5VPy0c9t47kOJgc/s/6yQQ8smwixSsoWSpaReOl3XFle2rGawYQ02Igp08AIYtWDTrGK6W4Ra9WVyogLQU8YFmnbumA7ZnQ6lq/z1LGj3e2P5fQMLr5e/2rU4Kz15pFIJq3iRv4AWc+I3jHsRyy55afwaFGhmer11LJibfyY+0XrYl/NNYPJxn4WL45GDKUj7reHvH8Xlw7k/G3nqPigU4dQJJTARPhXbpOX0fD5Kdt5E0pBgUnL/OuYKcTZANUq6pH1rN4M27n5Pbe/56Z+sEkbBtYSgCCML8sq0w17xVWUwdkEZDJrEcrmOeCNRZHBmyLQEohDY7sBkW8TALaMjCKYs+EzsM2tbK+dkIR+bYDJJpRFbNPCUd7xZsNjG/+WqTw/oo79aLPFB71i5FTpWGbyS1oVx4EPnKOkdHMYv4JSLqC9GMeyCtGT4joEP2LOq3kK3xZ1lAt76CDf/B/3x7INFO4y18Hk4GfWXwnCB5TOFOP2GHh7uahgOpLRVLkBUdpz+iFPj94LJ2FXPD9aWA5w8I37y/bdjhWf5cJ3otgb57apmvc8wOpL1hr7v04619O3nKbdcHA2Ammc55tp2ywfMAdkodxdYEJz9wI2oULQi2y4DZwo5g4CV0nj9TM1YItXm6JUo9q1FBEhO5nERPr8VQPvF1PS4HXfgPIdZ+HT/0Q3OSCU3IFy4RSdLQnv0Tyt9LyOTSkaMHG/kIqlgSYTNIQEJZEpL51nbjE7SeraECjcupXcbhyy64npSBSgdB0CKvOorUL7pLU2jg2yqBAUbGS9gAURLdiSBXuQ8HJZ8SoEiYkrMzOCsKMklJEhvufqTlZ9YkdYqUMCnBYcAJ2BtPd29z7gDLv5O71EJj9+/Nhlga2cPGSnn4erlx4Nhc9I6llU6Ckluyu8X9g1ylv05hoD4nBikMtPUJtNpuKFVyZWpPNjp2AraJJZxsHD4CWAw1+z0VZEa8Ts/iCv8fCtru1p43EkCgXCaFsu3aX/v+n6lu+RMNAl8lmpOrvlnDV1IzgpmmoVqpyOvXmg3ksN2TWZKl7jI0nXyo9YbHVDIw9Yr7VUg3uuuyME5ox+7nagvfuD1AVQZgBf1IDSHJdinGvE3soAysjoT0QRKtfv5yaXjdgGz9fUhIA/aFHO1N9OmkheGQz5mCWvVpvizMWyRZNiWaYQfTIEDO1NFKbi9lPb9gY9o/mw/67g2026Xqr3R6ifG/2/1rXX94c2S0AsucV6BjHFUf5IorKJ/6hr89+5urvHbe3gUDYDAoMI3jRMPPORzsOnY6fn5l3m+YuDO7mMj4izcQpubzP/Azj+p1V1ai42P9v172679SvRTny3NihZ3+dujj3B28N7nqtPd4KG3pfUyXrk5GUb9cCcctjn6vo9auP0ucWfMKvdqDbj3+kATW/HLGnu3XLsQc/Y/a160M81siRuI+rBjHNggmBKKtr7H8qRuj6XHl8ohbolhS0dNGBSehcROWTEz8wPn5OmkR0cJo2SnDSy/rYF4Ap+Phs34FGXEOgJVzYttDNrzxi8ou7YN+zFFEzj2X71fpXEs8ssrWrHWxJlGXnqpsV+JBQjgzTRC/BHI5PHE7yZ34lSuCmAxgNUWxA8kD32tiP+8kDfrS8sqdUDPSwXhO4qMpw7tQUjMXipvqBWZZNIrXDtYIP7Dt6WZpg86nWcqOu8ZmyO41NxvdS7XkGOu3C0BISKDX9qnh9uzM339k9GQ47sKz6GkFqivx5O+suVAymEiKHgGP7r4MlTLb+VuSInJuyAiQ8CecBybSs0zfnpVDjXrj+ZihcGEAZTOliIfaqTj6w/RkFD2IG05iU+ErKaHyHRtObKTuSxPp+MWWHlrvYiWhTFHYFtJk7DCOWflcBSuEUvGHhvXAk3tZMOiab+T9DmmGFrSXiAdyBQMvvNtrDqNHBRXrSeDDxzZDSvN6YfrWcUPmPLawM0OloouzPqDWDNytSlOnbpGPiFJ9E9OpGWAgF0g/xHnFwjarKX6/2rymKvQAvZ9p2yuZvTCsSlJX0XSquhdcC01Tc3XCBMFv6WvtHvSih+wI7edzp/OYyiYSx5wSZLeCMC5y56FT+uW/SmRGtZvjZ682ag9fcFBIEbvD13iwZ65dgNDTS3Q906CHQzfzI841mnWIgp2b4PVMBry7F1O09RRjALtaiXw2jkJemMBehksoqErTm/6tinmE9ZcKQUy3jdtI6IZwRHvi1CM6vCw4e3ncSEisg6tZI6SRSzwBlWnLFuxs2F5IhN1maeJCD4ZI6+2vQrKXSqJi86BpgzdU6JO8BWs9xrWU+boYBztk5Xjxw5iEfIppIWlajQJBfmw291sfA8ydMrzSpxi7uLRXMmNMs9TNzaXLbQHlyRJDkVN83nQ5DqrMx6UNUR04FkGWn13i2JTThwk2erQJehgAIA6tzqJEz9bc75JvDp3KaG+0FPEO8NhW4ebn9TIzcbNuBpfmee6gPu9N6/rmMtHrcWvTPm/c+lcEqPy30JxBoyEKTtGyyySTg4BQR6CkYJeQYBafOlpCG1Q0V8Vzlp6pMvXDDchLif9hV+IBLsI1+BNbERaAMk5BHVbKeFPH1BPwW6RNKal8yybMKpNsBWoRyhOMJbdG5jx7+gGVSDPZ5O203H8ZDYgqmFeUCc0BimSa9BoVMoF1lFbYdBsI/QEa3JjBJ4B4aaK5jqSnY4USaiVDwWoizoCFQPXBUSWjZ3Mpk9nfoBqnOxrggcs1KG3BFtyCaXEikSqlz/cNDx/SRfoXmXWibz5KczM29oWlxvfJLXXX2kBHdV3nAPJtWi3oNw/4HYrxxWBuRjMoDcVdP+6Ltmzh84kvdUCgwTTppW2qgd1n76A5D8xE0yYe7tAnxikS0gz7NBCGRFND2gItpcrcKZRyd6xLn//hKmcsceiiohg9XlsjM8lOxa8tio6yZGoI4eN2dgoPEdN2qDJ8HQBFf12vdOSbCh+GswR8ffTLzzEPvspbRhskHhdfTfMIymMxjMLkViMTDWL4ApYL3y1GEQg6vSnt8sQ1ic6AWLGiTfyb9WsTaZJUhnJpV857aLoVNJld15wqnjPtJM+/zLdlI+pcRzDAuzMdoAwktW9wNlvI2EizoV0yRzEPNy8/IBvY7m4Yxpq3i44c5Hy+rCiT+5afBNNVfTLut6Fb5S8ymd0H7KAdQlfmeW5chiNGYTguq1pAlhdhFEU3a1kZBwVi5sBAaKH2kSVhDZxxBcwiANWDht6ba6nRgzTKxcJJ8LoatXfb7p3XPI3ozyIdEhjHgPY4uZ3SBxP41m2/pORCOdVlFLK0w2UNMNXigaL35U4OgcpaaDKnirYR5o1WrmiKycJuezu+VzKmO/w0fpkT5EUVOtkoOjHld25bkNPQXjAN58MapuGhqk8uhiGqBM65Gr+LvS8BFuAPXZZpJwY82vuq6btDTj7CFdTmvrHIQYfOtuwIvWIVagFU74oNNNbjfuPOY7lHAj20mJwcNGm9uvJEJL5xeGwDx90XG3rK0Cii/NwsOPGprhZ7WCQSE/GAqTQQRCM8vFTEpCLA3T/TJS9INjTYopefcBMLcJJjCz71y6Rwmi137BqLe0pa2SxZC9NsnGH7JpYDf3ZsjbQaCCTU4KyhKW0QRiyC8rQhKXAdxHIScoPdjeEYg0yGtiRvXVjVhoI8HXGAoeZiUedrBFGvvWDCNcgzJ2JCS39e7ADGkQvOmLMrO83eCWYQf8o2D4T8k/lVOiQvBApiz8TS4d0FCk2HbD+oxaqiyDEfejYEjHfR0UCWWDzmf7ke064JaH9VeRGwcwvce+6/WY54nky9Oe8QqvfL5bX7RvkM5swN6+F0KcnltrcBbxq1ds2qnmPMCeNroDiiYXWKX2JifUT0Wi44c8DagRpD1sqAv4uVdJAINN3SK+RjCnDd+fivEeYI8b8ticipaT4+UO0A7LyXL0sFFCmqVmvqh+4e1Cl88pYu0WitalIr1NS9/n5n20caQAn37jqLDKkyKXdPjdux9+Or6ktksp2ofhklyamOt90N768F+GofFvmW6IgRrK2PhALAKl9AaMAqPeEe2CYozAch0NTPIV5+kq0vowUlWntKdZry5w+W50tHNVVoTG5aT4Rnd/Y1GhfWyzLLJ5IPUx78rSBFUntPXeGXKei9BgVPU4gOjT4xexV/+NPYjUa822lAK8Prijm4TWsfo32N70/aJIqXcFU9fQ8D53bDOgqeQCOKDwInVVgJewAZsy15cN1EIaEjZmFtSr/huULYQ2m6mhjj2JB5ug5yluMeGZMYpzkiwEMsng/vyt8e1zdb1ir9YvqSyHAFqzXOLkDCLz+66Zfl/KBiwfOtkVwT5Rj5fJGEhJJ7nPjXMXkDjHNcQCJwgX/Z9xOSnRhANso0BvZrYBqI2yGSukXsD4oAktJnNPjTbM+R10MnyE+R6kvb4awgrpBiOx88cVJUTyQiQTkoombm76R2YW26hmJUirHwkDPMWQGt8hkgV+ZIzdcRMXeB5E9m0DOqd+KFqedwFYrbuPpJjhlnxxpvPm5xvhJXAPFNTGrIRRFY4L0/CtDXIZSI9JrVZUGDwMHsxBpmuxGp13NKugEdHIWHxhAbTvCtirsDbEffN+55OCVkIZJk4hLS/njST2QyWk6y+E8+jmKkofZw1d9stfWyIWvC5ImWqM3lCeHomUQHwZYH13TGWUOUUkVB3DeVAXLq+cL8m3i0Tm8g3atJAWB4tjNBb5RvhAJkgHjIv2QJNkuDRabSI9NShWLzESZTH2Gq55ciyPRQrP1U/0roUr3b0ngqBvzxj2FgY6p8kkDdPnuo87OtehOp7eNgOagOZLHfdGflXDYW1J7+HbU4qY09ayvkBcVMzOSr7C1IT11riLCp/fzPe4wsbNxy4tmPF4p694HHmyjBydkwedHKOiS0z4o9rATPd7xQnpS91OGt8O69xy5FX6iRvgYDUZXUs4cdWq8cWrZUVZG7oPQNLTL2RVvBDI8Hzh/Hhx1yWcEY9pIIzkEIF9RFL0Odimli40tkHFjcyuIXKG1NAJubjSKGS7G1+FsMMEjMCWC9hPLsucek1Olp8WetKSIfrxXRi0Rij2/LLKejKemVKJRjHrpm2BtmTSKHp7r8OGsUOn4BLXeGZ94mzF1wUQ3SBCCTFkTVFA2tq3PQ3LFJfCtuIQddPoHjiZW1X8zKagJJuLsA0+AzENrbp+PQ3tdsxtLpk4sjNaQN5R7Ij6kelXHbk31pOhQwbN+GAbOST0ugQ6LSgEtUQiKx8/fvQywsNU0YPcnxcenSRzc2EBDzR9oa4B/MfS3RAYwf0DI6g+gqY6Alvj/rqHjN8QYBluIrfT75IL4eQsbA5B45E7xaFZiYIqX7PxBg37RbH9MHJ7RuFdSpKE2pTBNdTRfKHdekvNoEgaRhJ1wXbYCjPKjBXk/z+3/stXeblDC+hRThyRUxFCkVbIPOQNDyrAmnSV8ko0px1am4F7CFjxEJeNllvdyVZbYQreLpwPZgPysIzdxlvoaw5SD8B+bvR1YYbchxs8j/da9oYPlYz3TFraRqunBKJ9gXCjVX1rSg262PMRF9+Z92j0sKVJf7d+Xg6t0wO0LGWoUMr3SaxpkfIk1kSsM98XJY1hbBggefyxpfdUXc4XfnbolhuI05plja22M32Vc1kBbBdIoUnFbZ7zoc7sirhCZYEDJ6fBKEmtL4Izjj1a04cQcF4b7/568MHDprnnsAg9oxDFUbcXdKvAaKveF3KZs+c95Zjmil+/Dm4sbpBkIJ3ZPZ+06U/Y/Iz5WKTfIwT+Vb1Du4hK9NSiXctZZ8PlBxOtVnKwCJLAgkaJxQVgLfmfuuzMyKYpxWDRj7AZotuKTV2M9EORQMEO51Ruup1iyczaHAMOt+mnXlgnZJM/h9PS6+1tBBniJOAvhMuxi6wNH753mb6/sFFZbvCFKlja8S4vgTRsOWgat8iXbxsC2P0WaTc4lsyFDSr36WMnG9aPdVEequkJ3ioI0NqDmC+wio1s/qOZMsm05j8R/0YezIfvW+ytmOFfN0QjJI965epzFrjV/ePdbrClHLFfGVTVTNiddWE2AmsqiGY0jhIwBwa7fHu3uYas3BCTAb02cT1bideWFcUiYEgl9soGQZUUvIGeXu2Gh7qUjn17l5ZFxqmmmRk86vyXs2we+vbOA/BlY1N3M45i139+vQAGGvO/qFWxWF/eurRpqgUrw8cnoDDAUvTWhysVo0uBZXl66zLhA44nfy2/JhQemTMEzB3P9HEp01DiPAaJC4gIB8R0fF2k6b/b1vbNgqJC4BtnosN/W0G6nLgBSCTCQhu3BELQrOtwHQ60ZFNrcoZB87EZf/b915cs2RoBlv+MEH8jPfZBy4arnUYOC36GXB43Fajap1+sc3IO+qQXj7U2XmzlQqwfcieh5UtR+we4g1hs2mmnpuelj0r8nPCDb+PRDCK3wMKcpIkcK8eItTXkVpxDVC++8VBUZlmR06Gm5m0D7jvwQxKWGtRd3C+HyQH4ugH44YC0JVi8/OvXtoxBa7tHD8qTs312DQKiqZk8vJd44GLlXUIhqAFrus8ZBry8UUrtG6w287IZxghUFa5sY3weuOSAMOktTKqkCE+oTbLbKz4zKvsB2W/GCOlp/Ojxvl6UNF08OTsNSZwgE8RaHhC8XRrRYlPDVnaw+KnATjKlC7pd678L25SFSj5ELohZX6I1SCXq1XHSU4TcdMjbeJufhKMBb3xciZDhKtiEbLEZLN0Z7olUkBUZg7yN2Si28KQRUJl3tpZMYv87YzIKO8s5zhpg/dvHD0apmraJstg0TDBjOfzjIJVJAq30RjU+mSfP5eH4X5ThbTAK8oKJBtSWJzGKBKYH1JAG3SEkE0kgcfBIx4Di3Z4uz4bOpANuT9LlGTwbOojTwYX9RZy+bi23YtLbYYbAkWx/DWYDIhJNtb9XJNLZxkiwW+kSCBeoEZMYUTFGxUHh9ClHfO00HrP4l2+z2AMIVt1nlbsjSWbp7/L+AvZI5izPCjEExt3jKLFGSzkCUeKQHHYVBMNHUHazkD0PnEWaw0Vfjye7y35QrXqCVPK/iNHwipsVRvyR9dcVI2Kpo4Vk8+mw6oA5eV5pIl3eSjJpcawo7HhdESM4qQg0E+sQwV5NfazqdcOeUNlsSTem9GL2CY+QD8DOgU3c8Q714Bh/o99XP5ilWbEH4LL6fxo61yhbHUgkIg8lpT9JWf6fkDW+66Xfj951LptDGv6DjTa/3Ll3cNiqXYG8fiz7UDfAQ2lqf5jSkSa5TGMRzdussENhEr3CGVbMtCuiIg0rzdXaxEjWQ4FgTUJt6c3D7WhkFe7zjnZpQijZkO+J2kyMuK9HvgiJCIGC63BwqrNzlGL59FT3lOr101QduU+TGUJGNznlfqYDnfc0UGPY272U+/+MUgWZfJS2H+VpkV8pULvdn3dI5ze1B+zWojK2+alGNIFzWT7iIiJn5qEVXRztmax0unPBySfbcdxC6I6NJ5HWjkxHv/ITtsCmOhXP6k1oUTbzdiQfU3liB/DbB+TrmWjWDCcKSBo5T9qaLM0Wvj51XYQbo3hMptszPfPgTudcNjiRKV1KeCYQn2qViKtPM1Y762eSWnxfI/iYnZ9PaYwbCUmyuQ/K2TNnDLKQ6IcpH/b3knvjjxucsdevbYkVpROKpbaha6LExkwig+WYdmGsPPQ7T91JFOg2/ScoDh39B57omBF0hS7ThpMmFhk2iJhy1ZmCnpdS2ThxS9zkinsYwc6LsDBmD1c7Ej3EHb8QcY6wIHfWe8ss0tDvL55+2qfKQS8GVYmbpZobD8Junr8aeBa9VXbKNmgXxe5j0vrdKv3UncaYMnbNed5mrtgyZCkvEBB97O9Ez55hRUejD1/bTubY22ZfIYjoI2OV9d7J2W5LrUJewzduZKufvjIJ6uzrNN8c19jLg1NNc3Oj+ctfSqWtWIS7zaEii/XRVnvkVBJAjtfXTHUxAXoP2dVUJVsTevESGZ3nsefoqD5D4fyzriknqgvCMusKV/7j4gGXoS3IrDcCo9w3VHGnh3igYaedVDHFhNlYduOHlMAYbI3LuZmHS7To/r5QhXdA8baQzroQ4bY9lDCYPOl8qCB+53MuuTTAaU8Cx5qsHCOXG6h/1AdgNw16zsAmEfprh4lVE7i7oDcOa0eZuqmw+Z0ST5A8Q6+wA2ErlwO7gO7yNQt+Tx/Cvx1D8ztqXUHfDTX+WQ9QGbEHwblZ2MjJ8NcFecp6BWD8vooJWDimqevsy5JiaD/enjI6i9TNPDCWham9am0vK94RvYdEHyV7XG4MX3rFy4mb66/Fc8pQdDApJ7mjR4Z6C9aAHyjJJJMk3wOk4MYOboj2pZcUFLvWBMZAxBB5k8uprXDEMV2fsTqcG7wy3f5LW+qomyJk2JiNbhiQ61oUS1D+lhTQGWERJPTeSD10tgDgOiaW62M/m3PQByJbCWhKqhNUfnp9cbeh4qY0iChxXOt8+g5rG0kKVZiq8/hpv1Lt6CYq237c4faTuloXDuauUOhGE4/m3ZDUeN2GwbGM9pperjSlrDa/fxaTyiXuVfnJ7mzBGdR4lQCC8G3Eknupi6JByX9fyxTBGapT1F9xxFeeNJTS/Sp6m1Y07G/jZidufOCgqw351ylQUT0G55I06bfQ4qMZBkE2uByQP5tCpL9NjFlDOtVr53tVZxNIMNtpTiu0dQT9NZ4sYY1dA3ntHHRdKL1bRF6mOHfsaaLalTUO+MsExMDDP1whSHtPW7yt7ZDa5QPh+vGW0K82fecNUGalkAwImbBWq4b/6Nqn3RJyFmPGeQBgrqgrw2KyvYd+IhBsMO1bBDFvNV9FHggYYmhHhCHccamDGVGar2JEBeFtzDFOFy+crvO5vga59sRsVxfBORHfkDYcPb8RyFlz9GTcy5xTL4Mig5yop1/fdtXHMPZ9swc7P+zdDz+L25CzqU8KETiymcSdyG3qRE/evU5u2sYuoB2sGWHxyJWGa/87L7sjANqhwCF+wbKK0u85BKNPdcWH5A+LpIJ31HbQZP5dSSG7E5i79Goro7Wpcpb2sK+Eeg/YFXlCW9i5baMiVPiyCHOop38hSPUsJR4pEj3wfMMAlxK+LbWONqxBARPdl5p6tJnatTfnRhZlS+jMPC3uStCFZ3fltw2nI+FVd0jayjDYPd/4Jwl/k0UJV0mdwNykBSj8n7B07vQacPvAecT5A+dJ7U9J0CvRY1zl2dGhHtRqnOlm/jB+Sz6UCc/m/pUeRTXRC3LbYIYJcSdTXdtMvEugYc57T+y+azwXjAt2KjJNdtmqpEPeDllqQKefH+hRC87jvtVY65OYpfl389ZDR3Xpz6Fb6c+NfSLdRTbT2luKd77LnqooA5szfTnV36BXPm9OYC4atAzC52x1qLd6H4WCiEIEuiRltJuGrYYpOq0wjSeITJ2vgiu+KoEI66HMW/f0H3GA+KjivrLSoZfahQdzXyh7tuv5b/nI+EO1OOqGd9Mnxf+YgyQyQo5PqB3aNryfG41ccDOuOPQhddSwL7D3Z8I7/NnmO1ZQA9xbeohP8nacVOweX+QqzaxJb3R8brZsVCzYZ1pwDUY/ywcJC6fveHAuGFl7iKc4qT1iEBOaMx8BLq5UBsXj/wxwRb+kb/Xzs+y72o8R/3PZ6X1in9r4qvopbVW3fwWfbui7kukzHazwzzdpz3cfBjvTnHDUyTacOYKXOOtvRiBUka8iMEsFQyXe1yhRvdJem7QlYtU33VR5Lzot8Px8UkoL9q0Dx9cRWr3fYqfQVpl/3LlNp9XB9DJsmm7/0Rf8qF0mrzLEZb4aBOsz9i8biGkVWL0gJBqBCnfcpnyLUtZYB+HwiAkpAFD+gFmAJqPL0G+s0vyKCIQ+qyOcJlvMBZJT0zUshZEAiSrePdSt5WfjMryE4GCnpFmmXMP4S7/0X78uP+1K5YMrpb5A8DG2noEO5siB26+TKF96ZhI8ozhh6f2yClVlwfJ9saTvj175PrHZXi7K9QGg7Xs2y2uwJfC5tbBhIR8x7zYaZvO29wqDQexRihJWNwQDdvUi+W2DddgiLcjYvhnumJ2hDN7lCSsnUuiRzvBBY/K37xnZpNssLiC8OZ0zooh7JgUXIzrd2N55qFmVNrpJQJ3YPKScbZzRJ/DvsyIzr13Nu5UB4Rwj2rba6V4hSsoNYH5vsxyhGxDrW0GQ2STTd388S50I2r10rBmQY57s4ASRdHIy+MEBujWliVVKw8JtkHhcaSCZ2R49lSBUJbwHg0v8iujeDOAhT3w7zPkGsV0TZ/PPtEuQVvpv/cSdWDU3K9eJ7co9bjUfaec+X1yvarGjAwv6Oo3ncw659IJSfA4xuAvn/MhvOPLNr02j260y+mYPV7JdLtb1K2/1I38fx4tmeuefy2NmF+yR1Uqm3MZzke7A9EL1cYJINtcpI4R8/ih1NOdcuSAUhWsR48RyXIerekwuCNRqcJBHuzLM8amFNyH0+vI784/T/enV9OhtBlugmjzSdtUxm1Cq7lHlkqZKfDtJFqHlC5gSITeWw3ohJryMeTQiKiEhv8SqWZ9NDuPzVYgYsclUVdAA/wICdwDauDu6aChPM9Ddj2DicARS1rBtjPzCxaKqgSv2zFfkiMGMRBVh1mAV6IiVLnS/CgLs5+vRSOvRSDdVIgz2aztV0horgfQJxFVjLsuCGsw9+6GemwglVD1AooRxfz5v1rzu8yeS9/VrvLdxEsRpJ7IbISRslh/kda6QvuxL9RiGeWF9CLkYiDbZj30z8YN/TUSNgWCfkCWqtTihaGM69jgZCI7cI3L5l2OhBUrz7hbEBY98Xadyxbd/iVYUx6JLiO0OTI/gIiHliUNXLfA/S4ZWLEViKfg7DhS7Uq2vuM3W7KPO6mjHQmziw0rT0jRZm4jGNWQg6yLMdqLG1FyCRvWRWs2HPt6gWa9TAXrqtCPBAH5ssXYL6MNHw3+iuv0/XFqsUvE2wlANQOE5WrJ3lUc+HcnI5h2mfIaqwDxN/aOY7QjrJMvlgQKAX57Sa0Adwz2cHckNbOmMChfA9ngF6n8/WD1c169nXb9bgGvB9aJIuwHA2AD/kOf6slH4qeG33L3aZ0fhq82KbmFsYWMU6BQfmfEW9SmU8EljTOrOY2hup47YpRqoBgHJB/QvZmCgVv+25UhHnKbbCTpv4mrBFbXhrgIzudMZNrvtzuQm2hmJMPvqxovuBGxc8LGxJNbFc+sQVoz4KpKXmEvOcCCfU2iHOd32gGV6z0s6hMf6YISHZRlYVhBLq+Zs5RmHN7tSK56LVWbQs/Cgc3kez+Xj8Dx+yvn4jFCTI7O7uppoSImpnn1IrlLq27ao+saAI0Gzr7ZgiiElupTE2dZyM0RzEAsSc0HgQv/4Iik5P13xrlxtqaVV6h1t7FM+SQdUD8wtYCVAbCQBYpAQiJuUAaUAwF5yecZrH0imZUu1lsDL7jKoErpF0St6tCaGo05Ss4vhUO7LgwaxQlra3y4gyOnQxcQbwO/0/mVjU7TFZmxGjj42Rt8bIp5w9uhVUuW6rMwkwDTNR6Odi/GZJiNbLyyFxLehC7+IW/ie8dYSX0+LhcTQONO1cpAG/qzJM4VsuL7wX4la9Ok89hAdQ1Cv1rGOh4D7Fuk+XFZhA1Cf9Rb/6Hp6WiIAxSSkhBwqsVZd3lFmj/HEkLg+KVONh+tIRy0QHP22nt7ZveCcWfwarkvcQaJJ+tpTUFr0eGlnckOhOpkQv/PcH/UegjnPFtojc6WSrBi7fcHVlWPjLtlHA/igLuE9zbHFy8KZUS7WpzCX/aabc/fRiOjX/Y9Vx1vOqtgDjgN7xoNOmzPSogxtAfpKHmamTs9l1UezVDA5NSSSIhZTGTnqZl0KpGmqhCnkKt/X87qXZGRcqsR+eEt0DKBc5Cbf1/XGUrlvzC43CQEZ6+TY/R5IEsoDYqajNbSjbShyD/vAZkN07D0wcOXSA+OIM0o7RYSMxhJHVM9xqnnE6nPxQCksJ54hjE7idFw49uSlqCGbj+GNPT8Kzwhwu7ks9QGpzaoBTV09rCtdlmpY0WTvXBryNUXD0IB/lDCvSwXCKkHBmPED4DF3G4+B2rqb6qai5TnNl6uaTfn3J1vn35GlpcHO8Lsz4hbvoCjsGKM87Mj1I22zphtEFS/WUQAprAicSurNRZvuWciOUBLDXFTLoIOahwlhL/t/1zKii1cC7MR40bwNRgR3eQBYlfUdNAiGaQkZckEymo16lefQzmvst/VFhd1yER6uFBlHw3yNIZLHtESjICYk4lScYaIjNWIo82jZsib6L1uT4z3QQVmmrnnb17LWpQkY6c7dIzJyfqycjGOr3VNHyqpfk7t3wWo3060i22c9BJrY4P3tYL+Q5Ze/OwSGjd8e15mDbotk0C79FeDdawJFA3zP28jAJUE/UffGFPItt54VgxpgznRfPujGqoWeuB8OsAR/tNaWc7NOFjcffrLm1yFNPDuA5gqiVV4AGxc3S6rsnVRJLXK8wf+Yhm61h1yl/6yASgd370RFiKkLS7wH52BY9CAb8nNmqKtJxRm6GiHH9bRsMNVRu1t3rQFzyDQ+EcqXUeszj9e4VKp2dOxmHY9xOtsqywkysXV1jCRXrYeMVuSA7PPKD4kVvE9UkME4HPxzztruEI2e7UWmfISpopZehr2CCSSJHE1kPy0jy8ETWMmF8taSZiSBtTG3jZ/QnXUufBLxuDovLCKUiotdwVgaTr2Fiy3PGR06scmJotVSKl3No4UxTJUcp5+4M0oQrWRgVG2TPycjAus4KnA0CYdZoboyrtziqhYFGjs7xmoeLEScq5u5uBBDNAQA244OeoiSH1olcwfpQMrvbCQkCuxC9xIZtRLpA1mq+JiycgA0+Iro1y0Qvat6oEdzo5S2hT0Rgt859XMw44Fx4BeyZ6JyV/z669PB0EswE0FpYtgIKTYI0tw80iqxCfbkQhnaXOOuPtfIpkA5ugMciYWD86Cr2q4fkql0VzpkLwnkwAnluBFODGL5MnXOipVyOpU82Nms2m22L28RS7hN1k8OqBfQvz+omX0Y3vZ+aZFyJ5lNM+EX3mkICIk0MTGy5CT0t5ozT31ADvH4SaDse2ygkowtQTNjrPaBCGB1L8Oj1ZIhmta1l5iEPdoGu9efGxOJ5HZWpexV4VDj3bgoGGKljQsG0Nh9IIL9A1Dp2Azc7IfKT2w9kXIRkEfHtLHBrgeIVw5MpPHrqc5WrIRAGgTveYIIWjwSywgOqFdWNQzBOGBfoH6ZIpwgV5FkakZG/36Wwnr++C+edfZMGaLRYxa2rAXuuNLRrM71o4RNqObMhPATspIjPvu9DA1RhG4C8Xcp6JBtcISV4yx8k2YvHPB+Oh1Ao+7AYaqvLrAs4um7QYpHTWa6nWAOePBcNbXpLyJxj9vYe1gKTMgYt1gFCuFj+CsUAVKglU6LUccLwCNVp4bXBjTORvvlh1HLFvDtH8cRx5A20Nqro71R9ioglDadANsBWts0m15xgY/GnyRY4FevBn7K/t5ikq84m4Buwb4YKnYHIyLVKBFkyAeCma1auXTLZSkVZ6kTZHHPZbFNMtnfT6cg6JplhxZSBFH4LStMJ1aSD9o+XZfQBuOAwt0afsRKcuZv/VRw5TPUbRPvjgS4EszEtGsU1aimoZquRoYe3Na0Ueo3nuFf3EX98T7ahX5MJukV4UU/+O4GU+ie0py6lsKiQO5eqRL2fd3b6ye65cnP+hDx3i4FzPi1wYCSiRCGr0FEGYYUsoOebVq+gWqJg2PCWQ1eh+t049e0KbxnLHpEQM9eXLGNjZRuXRomCFAylGHwIS0Va8l6oF9XgZkTTFanAsWQFvDKZYLihZbL43sSBupkokg0knaQExj26HFioQFyyTj5eyKC8oHGzTsNUV2mQpgXA/shxsrsBVW+9fX/k0NWV49vH6+exw8BlqrdS6G3nqhj4xEiB89UmDSC6WoaDzZOUl0SxsUTgjYw3/fvenqj5UXTz0zhjdeLulTAhyfpbfSsyHO+H4q32lWbyyIyZU2wBJ+o1ZeWy0tbrwNyPW3bv2YFSDHyr2xzMr9+r7c45Abh/lfo9BsEATY02f3N4H8YzaNlsez7t0bC8X13eFpzScN2J7JP2QFO0Fu3NrHD5sUfytO947pNLPhatONzYnmaykhnAoe++moe1dEkYnjeZ+wOMNCb1FpJoNqrtkmiEO8LiEvd+YQdDj5jesMiNIZJBkw0wzmb7n6nWoTW31mSfVXv8zwOFZGs5lnd+ktT6B5qejtX2OSxKCFaAfMatZmoiaKx72gqcdcIp+D5dCITGRI0ltYI/8N/FONQcjITo5sBZA2u+R7Nrr8POg4nlTSSIbQYiT8YHWqbdv5qyCikcD9gJAuDX3k4um2QGtRfWFtbJIcnsbzLByHbRtMYBg2kFy6/zvUaOzK9L22z9owxeqcJR/R5KmE/IV9fMTTHS5kqhVfZHq3x9IeH117AXZ/I+DeIx6WIXOrqskYjU7q0yXJudKCWGUz5zdohkVH358NkoHLCj5VFBAjq5wouYwYVbEQPQbLzfpOTUaU3B/FLcMg3epMOIP7HXrsiDfjy4bWjdd/yUUfIw1iwi53cAWxEQuSNkninQRYSFWqq9E96RdIFPmIDARuWYded13WdoLPL2uIiq8s/Rs5a1pCpy7RKwbmSTokIudMFT1+qRcXQPS/9Je9RUu5KuNmHsHREUtp5rFwG5dj3tktxQPebEv5VdeDa70T+smxuEgI7ZEe+2LQWcV6tguQNZo4RG6jUpV4oiHJw38sFwR8qFXI+6rO9M52CMXFlROjxqDM+JJbqGbJv6b6Ow/Vm/etbCpa6RSbjje4hQlP9a4pMhxX6gvE0mXslpUas0XZkupxLeKUhw7tCdw9gcq8buLH1zRPy/VUcMmFhNJz7nrkURR8NofMYFSF0VRQpc5naSFYRw0ZPbBezGTg9dN34vJMKjDljusC3+z1jrNWjRQkc87ROIl/u3Nc6FadPdznkbrnbCXV8JpJg4bT4WWxcafBkp7le+7/BMNlwMa2BrHHsy3cp4RprzAAghdJioaVahJ+BpI9RC1WXBBglxdjnbBjtW7FTTO30vIw74NpIT8L4suLa86ScD8wJw61AjU96RuMajeUoFk0SxKfU0fhaAUqPTJcXpjp+cN1p/NoSxp9SkJp5r8E8SiSdP0hl7NC+YUlLAzcXtqjpK2a9mWQsMPVA39T/i5QwyNrfRG7BDTSdmo3bMLcbFA7Rr5HMc8HHbX/2Tl2kpHePsn51h/dSYKKWsL3lENmF+OIxGqDSsoW15zW4Ogjy693KggvVuLMRd+v5kD1T0yOFxK+8KPfIMh1ApK9EG+PK3a4Ye1YCIL4yGeJQYiuw5Pb3prs/Tty50bQQox2+Uw1cRtNmm4uUTGM/15L6BExaVvGU7LbwwRmyL2Rbm8wjWPwRvEpY69d/bJfJIT5it5jTUfWOaT879PzjUtc2/1nwfHJB3XmhTVZYL3ZpgsSG1c323CldyrSujXdSGDAwIn5w1C1nRirhDOQAZans0KhsaTIm5dK504Ply4h+2TxrycI3kPKhlpJiOGuAqrUPCUVvx6jVV9RG8c5RgBvymC6vHugIY9KzAzqmf7hXVhnc9h0XrdxYjf8j8hvQCZepKeKuRdZIpM/737sQZWMAW/9xjjZM/+kIh5nJ4lz6LC/peE0NC942YhDAcbev2KFsM1FYFdhhmRjRIHhdyBXzYXY0YozMHlLsIfYp6U/d6t7wA/8GqxH8XWxU8ARGLbiKJQcWYPVD32TeK6lSSXHta3QLn329fLu/zCugZkveu1T3Zn5ujy7z0TJ925Spmyp4ipWcm9GdIr5hOXTxu3x01ik6xThsnHsCsxEh+IA8bm2IDiPrXJZsax69x7GnoWUVhBs1sowmHH6fguNJk5xVT3w1iDuFsBmz/IIyE9KtdOWDNpmA6guJbLQdfC4Vd0BONEIbi7TTIjKmCaaHAOA23IjcDArMBrB8Aub0sTLh+sskHUNtHySchKfGa7ATkgq117vwinJ0+OIXRrvMT0bsNC1HA4mBsxGx6ppBhTxlzDiDM9T89Y/6gVnddymlAes1CYrXVG9LF3yoq9ynSy5e48ulv3Ze6tOKs18tk6NJn5tcyj5t9DpJYcqQhdq6dHfQ57TXiaLIJWbBckNs03cTJKUISTxXMa7z0S435yeVxKZEWk1Agw0cjCxM1TSZG25MnXYk4P3khtYxZDnLr9DV5cNw2RfQ2G7NZjo1N28Kg4Srpse/zim0RKfCDi23ETo8gHlBLnUQ9phhlHU+TfReYYZh1VFCXYa6mhIuI0xzu7ALRm+KJu3j2RgTC57YVdEEgroagswXGaDENZUJjcahPL6gQgwGLYeR4MOOS9gyUR1WOgyVYR6+X7R/dANelBykarRuTIJKSx2IthSsFo3UMEk7H/3HJTosxsL+ogUk4go7GlK16I1voghto/njj8tCTfAtd1GnFrJ+tt8dxhMbg4aJXmdKMeaOGKN5mZeOiMbmR61qzh2Oqco1Z9HdVsJ7nlQYa2ir7KCaVdfVtS0ZKrppvto+aQFjobRKbuIaVRhlh4V6/8LUfV/a/NhRTU1Oby3UCp2hgUASutvF0z+mEVd2PFmYNva7twqPRvlZE26ffsf7ADlHUiBpwWUG4i5d1a3aUA6pwJyw0CzY1FHiEQkO6bX8HnNoBKXltOy6twcF6yFvcoYrYOxhPTxZtUDyrBQkgOyJZgb6gF6zqeOI/biQamLGp1PCOOaUShREImiMLq06EGC1170eSAfoOX3y8RVD8T1gd209xLO2KM942F4oRA60iIHJhjW9Db0jQWlKCoeyp5uURuvI+ysYxHmZbfCHC6Yx2rtGs73TB6NtEqjgjuIIjU9Mpd9E/SQUlWk+qManXvGfSCF86V330HYE3eLHz+k2hVQPfLYP/GyfSp7y7m9+oFgIzLq7tzdGrLo6PXf8+Zw1F+TlzZSHePsfV2kA5TUevYR9SWaGIdiyI4wHhdqJ+BaggIkhRvQ0QQtmt5Sga3PyLwQ2sxEsyZhSVloLCD3Y2UlsgBx9ew8e0uY2G8Sp/iAozjv/Fu3BoMm831IhpumOhzAMHAKt+YGYKTBHS3e9WtJt2iTNlPhonlSXPeacZyz9POg+wzcdY25uqnL+yYbhpGRRb2YPfQpRVaVN0WyKOHAWzP/6kh0x8halCrrJvpz481aUhUfmRP1QYJuyV6oUNKxjNSL9iHU0ir2ltTfvS6AIHMINQhCgbP8LXxcEjMtMCDvivGGlflOAuAdG6anPdWDI59BdVwSFdJzo00XYsKmgtckepr9VzLyllJmo5aLuOMRjZjD8Ex3coo1ykgxnoI4uBrAjL2A4/kEyaIFPuo5oc6YGxqaH6h6h0qCMmhL/kEDZMuNU/axcDVqcjOQKWsHqTWqAnsZYpXzEtUjwz7H7wjZ035iTCGdS5k788WfFdTICAgny5HKA+mHA/Dsps8gVS/jIsIx4i+c9afvH0D9AyQnAqB45uCMQkh/M1NHOWBRcFs3kjGcpUPdDwlpdJzb+u+9xtJynaHwhem9PKRszMWGx9NgyFEMfxLzHFYK79uan8N+QanY89NK7Dir5dHymY6GlfOSJStV4ueHCDsWsoMvuEkZDlgVbykBqGYhMbtriix70ClZecRTpqh+YPfjHb6se3nNtQDZ7ljpiV9shQCtaapT4mgarZuOcvu5y4mUkN6Avpf5AWL1mfJjoQ5N+HbmMZlR4u4rc+TSHrfHY7mySyz5n2kv7bSyR9yeBIXLaZkPRY/0TxK9H7JAM/Yey30D4PxGITxhvuCD3SLFPdlevuXm6GsKnKQyalfNrQ7J9Ezqh18kA08hliJc2gurZzzsupn0E9LIZI8DuWlIVMcotZD2nx1OPrpG+ZB7OAEr0FCJf5hAWSpzAtA+ZhcAcvGci3ecIHKwdz1NsuPC3mjD+QGfxnFb7pHh4pxii/ZwiJQ9Kj45n39DovpqVyH+tHbjne2YdrSOim4FL9mZt3ambr9Dt2S6mi9V7exVQBhmCsbras+Gpdogc0rTpz6YVcFNDnF0bnU9Qy4iNL9Wgr7ExQJBemUXTPEUqTxEZQGj/G9qLpmjyfGyP9YKfCYzn89WaG/+pxwCgFYM33U6el1RtMYA5IF44hjSXV4Gxx/NOtRyPYneLaRHMIwGvuleyhcjtDE4VTe7tu+xrIb40bcFDj9byeMRGcIA9QvY9VCtDkJit9rEas9+nUzqI+IwZipoFrjMln3muXqL+kxiLqxmuGlvD/CSndSCx/pvjmBeFzxZgtgK/hslH6Bivv+eBBKxepcSVF+eWuSwi7FCpmH7mqLLA7X4f8TfN+J4cVy1zYeFWB76sFtOmHzntWdReh+M7My4rXB/3s2MweuvKQShT8CyMQfu/t6rbw63EBYhPzioF/wNcr4aOkiOb+4iKxLFv5iIeMJlblTcxBwI0XaNfHCbdBncZiUgySd7KtBwdGPRPNLihtunJEEd8WGgvJSE0638W4mUKUYynZhSjkNXUkR/cGAQkj837ho7ynBiWMtwL+bEln1rrjkXyg0hgRPeUuhca8nyGAnQzyo5QjkLPFgoWYckmL84nET+MZUTbM3KnD3ckgLddqbKRZCtQTXW0QRjRqK2ocxyZtgydM/aE9bccrUCbZc2DbVusjIeiZWYamE8T/d/C9FR70buKZgnOlK5u29NGOYRkDQityRnGwT/2XcMdl0kYGl0wacSglD2JsP6VbMITIH+G+YWIfh6z4aIzpdG74hwRZ+RGxGclmN5YdQPJjpAlCyKLLx7tNbucV4mM5QoVMdtOYpEDg+CTgZtnvAbMBtsD8ysKHlroKvSa+g5Zmgjio6Xh18IeRLa55eJafa0xZX7BqH2i7HK3nQvrmWnIIhNKUlp1HVEdcUaDhMOOwZsYAOo3zMRKYLv2C3MpyoMykmQQu3WjnsGKjJNnzSYozGgKAvJJr7gFmrkBcaZPchGn5j2x4ok1J+G0PUcarY1L9SwldCEJx1L2Rjg9lUD6fAMFukeZcFdRrj+xdSoNnWWNpUql82O9OJPuHldHb78OImdWj4v1VV6yg9DEBHKczJ7SZ1IQtU1qt7L5TMXw3WVJ2LbLjZoTfwCpX0kyk6ifIg0+jqkaax4t03fm84Kh0UxuwZQVvThmxyIHI41u7O/b6voQ+XcpcF7f1Bea8HU3ybKVrQHicndlJaU3bseRZWS9oMe816UlWWKcT5+/AxYnidxlJMxg3Gqd6lJx8Rt4kOfO7Mz38sm4d+XO48S7N+EEEeJILMsydPD/LWOHp9OY2dccfMLutO4XLDwsZHo5/kQ3i5X3vJTENDeU6UJZI+Mp5QSxn66fsYTY23DZUXMsYTTEnHsaGG/RKb3UnwvoFoOoq5lhQLbhNFRjEOxYUXMJYVrRYBXlRYHMdTfo6yOczoIld2iYIVCUxix9bL1aAOgN0pUx+tK2XB8A22QFxaLW/uL4DDkEK+FMTV+s0V2ADWvbK3LO+Xk0nYVH04w0278Rv/HaWlHQsS7Obg99LEwv/ZpsczfWYtugquizP+c7SERRO6zZyZ5VCz0y6Rt78kvqm1B/lve0LNu1rHzXlGT2y3uPURfv9SogBHAOHM1cGkHghPu1t577y9XazpIhxxXIQgCTPRUjLeUHTjq5V8OWWh4NzmmihQjkkihYuzxxghB1OgizcBp6nD+fcNZudj+c053Enf4deu4iCInt1epgq9e9TE/eO5OgrFJUKaHqUHUJ/VfhD3uniodOwgbWcZoUmJD3ByK23wh1G6czg1kQIaAr2ivNh4QD0851dlMukRjhgSrZAl+OFWSrE6+K6rBRzD01KXgSAZ1p23Tc0ODvZkYjz/sMItzOCI3Zs0/c2KPtAJRSJlY4vh/BDutzKHnV2FuJ6Av08cweYgyJH6AJzitmNeifyFGoGwuMqIjRcKnlp+XxFUCGS1E7Nm7kagx61Usg1NDmpHiOYK9kPwp2YjG1AqEmNxQ7pCkMXKi+pBQP0q0ni4YphmhUavaZEcWCNb/r8Vqb/IiySCLRT/tH4uTCNrhU0JMZbCKV2NXtYk5UdmPC4tCPUhlJepM4+uuk6Y2wr2eT5qZpoT1vT8VNgSEBr+D7wOkPKDy8FUX4TkD08B+91z3JewFvCav1FQfjek+LnKmElbtWYBvi+RUFhRaOJMRoXZDAiKc/c/i5FPwRgSlur/INAWRiXakDQt1ncldKxcl6fZZeu9C4Jq1OeCFrvhgHPTZyKyn9UDTwpsgJf5AEn/LNLsq4VaBrzwkcphIhgrOAbo0+KQInrAJwMvtoJ/mwc0tMYccEC/GIysWarTjkmsGtiDxdWFlGIJWxigxJaQR1dOmWIADSOJxnsFMnGEoK+3TVauVSU/vAdBmdI7hw/Vh5ywg0VGbvy0YejqQuLFFgoRWWNGHgIf0QCz3kIyWAgAv0F0SD8aeCY5kD+MX6pj0AuKf7ePVT3Rpq8jZj+ilB6SONIU+lhcBw950Zp+iucKxZewXCKp2mBDAJQ/zBUH6V5lq9PQLERC1tjioBTsb5AjOjwqvbWYvjgNnSrNiKYfqFZF8MCpLcXWRWlhg8vhUK1KIQOU2a22ck22Y1C1VGwxzOCOWyidr2bcBZ/Wpk3l9zef0aIHsDsKW24jQ+7LvWncQvXvj8qtc9et2WtmcdAGEyk4AACFzFEIr7D8DgGb1SSULLUpY3ZePv1Ad7WS1eNfo8jj/gDqvQv3z1uoV7KOV0Djt/G6+GAfs8iv3BGPwVojye+Cu1xU5eH07wWC/IOQWs3rvbtieGhyZsl/aogEaZwE7lIWwHYo6Fs7wHNvlktuOyqk5n7gn+zsQ5zhqrGSm4FnR1td7fjxxNnVs+9fwY6mN1XHyEMYAJSh5mNeBU4wkJUMS4L12PnVOrt1EKjzoepU97nnbokmUMjVWRaLbUyM1aunMVZaA/LPCUzMBqpE0e46pUZl0jnAX8cSfSta4/l4DyFAdUPGunaAMwqpAM6bzWDXoA66urnfqR5hOvS5+rZqSob88LrQNhPyGuAuuv6GuVfSPWyXKA5uuxboaq+VLd90ddUvJUzjbnfT1Hpq0PIFaTapvVywmvGrTiWNKgX5MhpkPkLGcjZ2qw94nLr8TA232lYYvXfqIlWJ3RRrzP1S9isBDNPMN2R6qE3MvgOANZCx0tGDNkOedEOPO5SokPegGK8c5tNW5CRrGCJpo/mJIJqFi3DId+MXZB8TaouDLPYYjpGmYsWKlk9uTUIoe66OguMCZsh0vtPpK+C8wlKeuaVTfY5KGVVoYcu0Bxu6Nc9bJOdbI6/mSmQ1KczSMIsSyDECk0XMXX/RQL7mxYA7bd9Om7xwUJ401RZ0NBnkPWh2VxXr12DXcwsvkH+WQgm20X9qxus2why9JzAWqIigIUcy9fTilSC60g8/JmoNALxt38XWCxzt9RkBMx3pP5Qp7MExxpT+IRQE5veKNsWXaMdsr5g7x+2dncV0qcnE6I5LQtBWX+vmuhDWn1lUJWdJ2oATaC8AcQo7ZRHW1I1kp3J4L+cfjIiiYTAZM6TTI2g2WrmKdsSP0zE/PgxX7PEvjP0dJvd32OSPRUFTgiGOvbhpV937MLOsSFarig+tpWUjCWsKX+iFEdOhJlcMa0KoG9XlrnN85w/hhn26JS85pyEDzrwOeXy5OCULUm8dgP39ROAGGzv/ToMzQOm4X4j7+5rs8Xvk1g+xoV/wEwImJQyYOMBsl7xspjmpR/8qUNh40MUZrgHsGUSL5qOM0/y02YF/puz9DKMkeha5pqq6jReaWEpzhYwPTDut6jZP0c0xVPlfocwO6m1b/G9DySTUXS2LRywsdAjTCQzGsci9AwLza+eo2SmDtZaFu/6SAqpttV39u+RsG6LH9q8kezlJfKB+1wUB7Oq9q0Ajv0aAqOSxr6abwQ6jLDG4jCLMVCAsBcBKNcDoKQzFEqOGvKWr0XKjv1WkG6ntmXGfai5kzH4I/Izm3YAuFaccsYEuKbih9rMzsa+d6Nn9qI8AJ9BndsOEz0JA0nBqBzrb970004CObeCDN9EEgqSZzEZaceYoUiMG3Q9T7VerGR0rB9keanvNNwiGeSjJx4vt07x6+0smb76fHZ+ulAx42FBBhg3mRWP8WrD85OsaEpUyEPPJICFRYGns/4qyCp4aFtQB2nGbtiHV21j5oCnjXWoS7d5nH0mxBkJXNEsOwbzMrBVBfVccYW90+KV2HgagubI+RZBTF28H76c6Ej/d3D97L056sNHdhdLnPoQGuvdY9sKEJ7JiYjgxpgzAc7PT7bCdQDYHQSbU4GCKWz3R82SAcgADurmwkOUHN2XJtUlVZGc6s4czDXcXz4YNhh+DW/tON6kT11xUcK22CM250lGowHfgwgHYVEEBvLThBlpqWd1dKPv/07LnrcIR8MNvWCFgcg9aI4jq73OOAvppcQSLjCIpRbIbUEEH3ZofM1E4UfN7S1GuVsZLqqN4/fyy+lOerG05o7U4YRHRUyGQtyNIW7kD1wjL0KspoCyW0ILfCciNh/mkKXmBI4paOe5twO53QZYGRUGYmxP5GrdkwBHlGXNsGdQWKOPvoG+1dmdGzZaAPWuvAAN9YvG9myWakJYZ7EEkDXMPDwaCjCrHr/9EO6aKHa8pbGzFf0WejGmTBGWVUg7/U3pgJC9hK81ZBd7kAHcOiiPe27Y5ahfC6F4+toAVzBfUhiTg9vv3lTg3+Rwlu5T1JMKiulbQF0WUWrulFI3f2o9JNgPyMyqSDk2H8qyV8VdxUkwqv8DEw1Pl0RPUTIB47e+sRbEthlpi9nJX/RVK06BaE4Fy4WF+ajq01TS0Nn5vjotyhHLd/MeYwrzP2jWSFOrrAlobApM1NNIdqGqgqzW05YNkt1SdbGsMaoZTEOrXDPY5XWm6iVxrm5C/8M1vvovMa4HZNLSXM+kpLvSqZWIANlfTG+W+iq1dpdRXBZVU5WdT20NJ0mkjN97QTjfBo2d0X0fJ3c02a5MgkvagLkP/5mkYR2idI2QNu3NNYJq67gckPqPcvSa36wSiiuleXljmzWCTM7e01hqAfQ6dyGYkWVJFyupMv1ElxcfFxT9486XR3/ruHnQgug83wbF1KSee4sLJ8oP8nmcXgWlFFUP61osllcFJKXy6LRZ60LFLrct5c5DPSxZyXAhMPiev4OPtrIztrxsk2tltXq1CSuXJl5Rx7W5LIedcuejzybGM/WrQOtABAPU92CLhppjFbmQrwks8E+EMY29tCqRxV4u8tS+q0HrFelTtegS+DjgXtiddCF3NJoxHmZHZcGIIcWWC0BmjYrgU2T+IEYfM6RH6hGTBL1yZtQk+2u5SaWueS0YuElhOxQgo0LVibeNMeVySr0mPXW2lYPE+UhYErIto0KKJaDNK0itIxBvjoRql/FeY0nJIt6SxuwcFX1XCLgTUAa0b3uGHPqZ+KzCDgPbqVUiW7IC4kdXYTEq9KkQN8so718MCcMkSoYLltaY0ZC0kuPg0fe/2CnzCGkHbHll++RegwOAbZVS55awRAc3EnqJHgYuH/VEbwOEDVN2LYBINKkWoT1hl03BceQY30fzh4KiXKKUs3ynOQ6mXuYmznPQaTGXBWNRRdS+RnTFMO7dVF4AejOTreknjlcIgHePs0qnLwWuylMCe1mjo/AsoE4bPgS9a8tPmESn/AyPQoLH+vaIexcDM82oqiQK6ONcmDRh/23LghOsRSXaozjDPzXbKRxiVM7I6j1ucUJv9MbE8ydJ+uKixJdp2AekmGwmNFHvRYWtAgmKLQ0BDlfmiy0sdKKGIqNcDbIWN2iYsWcKogMpI3DskykKez/KVclKUD9zpD/lVmzuBuOQDf2kgCFrNIU2Cf6ZDjWnA23ddbcxvqWYT4jYAJhVBunv2Xb7p9YvJoNvz30GLMrXZIfi8slDfYPVJddRtb2qLiyBltJUdE4ipVRp/J0koKXox/cRS+cT+Bo0AmNq5JubPgrrDYAFw1tJclNboJo0NGblYk3Aa9GuAKqp1MtcgLV8gkL1FU2AiLdyWNez4M3T+C4/TS89nra2WGBJUX9+ZnTDB5w1d0ETE0Rmp+eXjj7q7TnKqJLgdOtb3/gvSAly6e1U/TmB3KFqsUT8qVYLceBHcmA8hPxGhRDEOqU+jWEY2m5rKnVNUet6pIfR3ft8JOEBVO0uJGJtTxbfivQhkmXQFhql8bcNDVkWRDVTk2+Ajhb4beEM6y9vOGtNIiy0mg5GbqvRFVaEcAqPFmiLASNW3MVKJcQKJ42lgke6HtgROuISA9r9MZi+EZIh80Uu08R7Bqq1hnfekgOwoMkuZk+A7CpU4AsuGKI2WXj4RLe9bgNHOI4Vjo3TzfTCzUo+EpBZ+gnKVu0/vNBCQpG7AbAeePpsQ9jrgxVANNRq5RPMR7Mq32pA0I4FxvO+UoAfsr6pYGmVVUMof2RoUaSY2fy0CQaaVSKgFNUOSFrAd/75iDq6WHRsoZtKu9ECp1I6Y0pS/sugoxQpyPtCzkzWRGa+Z7BUjLSwNWp+Gn61g6GtvWWqSzszBuabE3WR+0l5/QgnTlJeXte6oTLvM+EXoaGFUGEmRXTQyeWw0hkZfpOVLfmFbIo53ad6zF7SDxK+6bTBnYoXPNIVNh1iNTXSO0UrGwkHz7X0CPbgwn6qm+rnkYa6eghVxu2JjX6sJhmDkr11U+pxeg9vUxEpfDvPBlhwD6JVGimj3cNo9DcgnQ+brfLtRgPS4jSh4XuwNanWK0djVuUP1P/SOgnZaQ4vlQbsbAuJlBjbX1nmHwmQFbluUYe12I3/unnY0ynwIxKwfKtaFqcm8/XPY4dZuLdMdKMh/LYsEf2ZUegd84L2tYsk4GVCMQMKhgl9tkkcuvhDVApihct1zCk2ZtgGgkl57LHgmdj/EzZF+CjcXDW45l3fuA9wjQUIUz3xfYpn24nQGJkUcHJQuNHswnpYp0UvDECNqqOuS7TYWfDoPBrtocsNuYbc5HMx1sBfqyPgqdXVcEGEH6aGMQl07u/b3Xo2L/8VPGmxvJmZPpZnifrV6vFSVWKTz+jy594vC2iIMSWDHYekrzUviEbW/69pPR+u5lsXksjomv4NkJ88Bus/vLqNGfGXqeUoDKvRkAh5Ry2pDUNXDKFVdYhojLphEMnhkQMcbZ+5xO6cdDNL2mXCG/7GQ4eYvxo5b9Uq2exNPalw/lAc1nC9nTjutan98SVs6B2ohTniNDM95aFSbOeysaNqd2NTAc5zCiJyMJ7CcnFg8Iw+0+aA2LH45dUWzWRdGhcPpupA0MmPgScdS45Hr2C0FQbzfStrQH5w7TQxOZZJnjG1f1rdsqgZZ+VGu/AKBPp6sRX3mM6OFP5RAuJJxaG2T0Dy36yxER0T8HN/MAk9e0iHx8ZizTLGXvQNfvx6vHGARC6VjI5hlrBbCmBklIRftltt5PnUUxNjx15DUQmR3vUi38WQeaB6FUmgIWSdwBw7cj/c8xiqCwHI6oHPRnxF4b3WGsn3jEwl2rfd7xl0p8A/1sXpXTNB6P4L0E9qxOm00HY/YUGdXUFB8F1QAoGh45LCkjRRovTQ5iMxYj4z9iyn7RNlB3MT+IU1iXFdUbA6bcYKGuXWoajLWpWln8tAiPKCboGl3/tut4BqYVTHFtm5kzCSJ+R4Ek1xlktMhAugIshGHQa6wSv62emEu2gZSdYSGvam3QS2jr7RwqyXTZhDW60KdyYh0KwqU+W61lmsGqhfg0BDRx68AOorsFM46nYOSx0+ES98IYXX76pArs1IS/znuthJ6PPM+6qXWdkHQl72K15DvaHxZZviyRkZYyPOITRYwpruVOq7nNAKKsVqpTOJXTxIl+pvQDYDRVui02BG0eR6oNATOnCDGq5XhjIXpbYWJ1L8UOkhMPu4kEGf+suyrmvlPr6v3cQDEo2U1NpoZqRnpv0fBV2KWBorCCuGk2IMKhlK5khZOo+WTirWbfLKJQe8snKp8igEYbGPFhxP+uxKSP5ngS0mk+XlHwWxhL8OzbQk6iBjqmtmuBlGqu2+fHF8VBBH7g6bCoTBYMF0RfmrBjJW0pdEp3JGd4zebOf0PHmCLhUYWeiFTmms+oLkJFXOTB1+2GP66fnu0MMEJ0dIDOEswwfTnBiJsKansCoXgfaFoxNcehkM4gC9CqmXMbB7ULEX6NHkSGScrCK3UZ136fZ56LHh3K4oMA+jrwtfB1R0JUygDdiO5vqCOQ4yObAKAJ0sHzrF5NpOzFhQ6E0ufrIKqBs49pMVypdgERPTFWf6yYoUQe9NYJyFdFVRBa4sMy1s9h/E/Rtmkzb10q+mX2scPxzVjvtdM1oNVUaNAsjzEkTQ4sw/kct0Ku6d7yOMHAFmnG2h4dzYN3c0f4bzS/v+irQb1ZS76gyAq25qiCA7dwR5FitJaCNZI3kvpTYivdhSpe8ug2qClNTw+7zMmhWhXiNPXehdNpSKIgblQht5yHEqCpms1vWnrLPL/FoQM3vGG4epo0+L62HcGS65ikMLVd4MCn8ocea8emNgc6fQ+981jcXZvvxUi979pDk+s7EIyY0zFvLAoY4yr7luY9NMiM6rBXrNdgQFZnbRCIVrYpGgL6CkbJA3ljtNrMRK89yPRamjZLKKpIq6TKSgWckuci4v0F2gJn90oBofbUhCbxT4DurgfXjqXgjMVhY6+0uzUL3NzKNWVCubuhabCPd0VwoD50jNNurh6ca/RNsg8Le0Rl8EbKdFQW1JTZl2McSulNW9zk8k50RsgzTkLwNxjm1kC/FuHTO4mESRXriZZjX7EKJ4lZnszyz+xUGdY9Ti8wf49AieDNNW3E+DwP1XP/QghLmscys/LNLGm8btJc4D2FQz4ViCJ/Sq/MtS4mpw4EstK5nhTxV1KcxdwxAAa4bYVIiOQ3vD2FgAoc86j0F1bccOOf6rQmLdP+R0NsQVVJh8unU0aXs5oDhm8rhq7Rrp5RzBRBo1V6o/y2tTBvAVMDFbhsIDoxXczZ68dSTFrhzBR0VFkiRLjeTAjJugXKPkzpuhNfP8HMuISwSxA+Z3wjWwJ8sUiWS2gYSx9F0qD0cmi6485WB/hdg0k12EflgPKTK/hoeGwDfU/nWS4HxEeFPUtxBtFe34Qb3Wa85tJBVBeR8oOSgb4KUt5zW0DlUYT5AtrS8ai9e92CetfHmo4f8iIH0RAw8jubHFDRkB4viYnKjYfW0y4g4kgTAt4ywrQJ4L0zwFh48kq1OmKIzcDWpyRwmkkW06FCQYoLwd1OOnZ2NqXU+Y4nzUmuWMYyo+rFSL9BhfgogB1Fsk0FWn0JOTxPdPY5UlAl2EcMPhGLbLkSsAOeA3+4oT4zjfcTAekw6WaTwM1o6wisjsuUABEV4dH6OOXhz5HNpOBEsGky6SeoKsw/o5GzS4nxZTJIXoWEphc2cHxgsp2n2X7dJmaok51CmNhIkg0IiQJBxC7mVA23CpGO+isXM1+1hLsO9YRBeEh+WB9NFSxIrCg5z5u13G/FHmpe8nqRJA/NYX45q9ZJQzLJGrNhK9xDbGLj73/GpJX4GqYY/ae/QJMfOpDp+mVThGTmEcYZlFLuXBsPuw8ow26OTH11SxNLBAZbp7j6yBLLlwkPvCiVo81J0QgtPQE9L7MtyJOksOoaISAeboDfabVDRLhrKdDFHpuJwEOnXrWnfwyY6IX8lcUevFIuAlEaeUwFqQbjRFVapm0bb/V5VdFFPX7BIjfenq+ZCo65+fpH6ZPIiptaiOxsmChIUnu2FCDpaPTfT2b4ukwmCv216dXr0zZbMCz+hS2YuUhISvrSathzkzF2sjFDTbUlhfuAjkQXqlEDuDrBBO0lMLbRMeHYGgTKbghCyiiQ0HeG83kYmNmyl7JNS7XUGB/VLwbyjKNPqxQiLhbiNJKDwjZKCW3Oye96REPW5cyRjENOYqjQREnvdhjVn/Yab9DB09qVn3B6Wa/+0DcO+B9oUr3FpA71+O++AaK6ApvrDB2GVil4TYgAHN8543jeURFie3GXgIB5FAe3JljgVTzV/Dx1SI/o8TRyJnZ3NT8W6iJNX8X1p3DNJD/bN2B92YnZLUrLHxTEi3kRZgvwhZRHL/mwjQoDr7E7K6rOV/j1ANdDIo84alPnMT/cNWYU4EDt4q9YY9WgQZ49il7lehbNlrJgQVcXE+4tvbyU3AeB3nouf3Ec7hX9WJrTeHOlEuyAdut3d+j/skmRFpeanZMwxhxe2Y4aI4DzB+TfsMS5odWyQbg1Of+wLWFNjOv5F+6qtyMGswcnOwogsqRSF9Secz0jDJZlabvxoFsYlcQs0FBZQY26TIRdp42CEo49tC3rUiIVXG7B2/VCFgUPZhAz++ElOaEQMLK3mW6ude3I8WJH8tItixsyXeYajEB4lWKpFomIHJ7Og7EGLior8b2IveRgA0iAI3N/2HcTsr1R/b4LWzAuBQYMrDnnxUTjPf5QsciHyWcpy2fSsxLmTJO3sM6cpM0Y+Zdx7aHMbpf383AIdrmzDp2CFPAz9PAtN12p2/ihLD6nOb/JmwveVFjGHBwRuzzXXs21bWOynMy0OXfCHziIq3BT8KLg2BjRpgZwdEP89TbZ6QBRq6sp4UZ/JlTYvM1CnCSqylTNtNDjymVzMsYNPOWiWzrVB/pkWDvxsIbS46M6zJjf+Y+BkXhT7JR2Gm0c/516qy84xLSBxUOUgda1K4gHUFFRS2UGq2IQEn3Pm8dJpCD2Nr9fkCqKMAbaZfM4hikxy+V6iEOBZCBOsjlk/VsEpJ0hUaPP3IKdYI7l8b52FMmGeniX0M3+fv7CqTMSI2NnAThutNQ6ZpmMWp4yAKBlXenb0spOVQgLr51Gi9ueZFdRgy+e1MgHbdTwbyYWtA++UgVkNRFeUpo2GVv9aOygX4ABExesVDljzGgZKws+RMWM6YprzWUgQQ8RhOuXZmCK5ckJzBhJVihlAz9wX+8fM1kjIFbVgnVBN0tXaAgY5LRUoZEkTxJGK1OMktqlbAPyJuoljjQgduioliZit2NiSHwsn0FS2uNBohJWq4zqAuAqO10zEcBXOduxJqytmUHXzXfoKwN1KAot3fN7BNmNe9ViUpH3w96wxxL0B2aoJV0RUOUXeynnXkMgHd1B2VR+8cXY39QzmgeU7yn326UqLWishYOx828x4lrlX1Xs/0bTEQnCIP2c1CST0vIruISlSEKidXJo5azVjeumSezs/AQpW5ZkB6+K4prsk5rwEo2kG6G0Bsnius7jPumx7/DrI4hJWwOjmYjJmb1J2dyfnmB34szAMS+5rZzfM5JkHSZ0zXYBg/Fx4iqFj5uwa0WRMTuUohlzd0SlnsMNHzOPRGf3cLHqBaAJ5WaHkEM29a0k7ys6jc508TOhbF1asqmUBcWhtpUxjZgZbWU7ZKSUQLJa5TDHLsiDR66bgkEo/Z18gPHJjhR90Q2qXCcBstKA1ikApmcZpgHSHrCG3UsJEkhJylcDhrPafAaOM5jquJOEmvpLjWN7hTUQNRWfF2SNWPa7yI7GmXiiE1MJjM3i5OurjpC5yvy5ifYauQdjO0SAwtL0Fq44qlqWa/2hvMSBVrUbWxagmdPzZ1BnlixLgHz+l1aGtZk9OfP7JrGf3y1m4rsszBjeeIOgyzkhF+UbqVtlYjCx8WBAPMMtOOOBh3a6qxmrx6pVkDOz72qAlRApLadW/HWB/j36vgB0w6kw/lj3BxzMCXGypvJHxEn/58xZ1UTtsXoKpGgwzIzUA6cXMWvptGYjgW0hsiTykOYwnYSlPqtLZiU5ccgw6ZQ0ECg6ppL2ATvCWq3Jyk5ZNkhVvhTRHdGVp5LYCFlalm6MAytl0vVQnk2ADFPk5qW14q6d0uWIHv+lG5nQc8WHkZidwAFrQx67KeGHBkc3T0+43znntOaVk8gtKkoUXo20OqK2AZa/KpB7fiwS/WUeacWA0Z576J43/OM5QGc+u3bHB76O7cJ/DiPjf8nAg3GNZVdUz/BX1p6NaVjGhCf1qFP160AbRtELSjtYKBa8MOWov8Y6+kWmYQWXayqq5RrJlEgfCYgVMP+ZRiUKUEpw4GpCkZ3xGfJ4XvmIiTUtVqYYNsj54LdhIZlmJGTeS75EM51KjxJ83VVe0MaFsVjxD9CLc8ztPYOawojvMO8F95+vvxG1uH7b+Q94Avvb3MyfP5NKQ6akp+WaJdWqgmFKOdg1bwChEB+zMEKkR4UaFK3QO6vHyAK/Y48FNOe8ghaXZYiBpnedsg1vuJ1q2V26hy6DYZFQAdnbWYU9L16RZtya0szA0rA9NQ5RAnB2K7aNtiu2CBci06gG+1O6Z7/Wgon9uzBhasidax7uBYAYuTdRRMgwLVsyiGLLUp/Zp++JJac2jbkVPb85LNJFkFD8hdctUJlqqTIScmm/DRMBcxV+iqWFtLNteNixp2UX+Iud+FiRTG+peMsw2IqxhyoFyq5u8VaRSwVFKtLjaAZ4NwCEod8uokx8FWoZo4WzFLvN1BpwpjZQs0Erk0XaMhrzFnzYR0OGfhfTiwYKciooh73ynMs8W+hlxXQEMictXMizFRaeoX5jizQinWUyVC4kRR3OKllOs7K0xazMQGckN6qBRgTmuJkx3BcJrhMF8w/VkJOpifalKHYVBy8B/oOFUHG92IFvhFB4oYcbwXPU4tamndd2EtUHTULSZRlrO38ZtZ+BYs5qAdxobb1RTjXza0pGjlz1gi2YnDLs/TsG1of3IZk/r1cUsBZA16mno3WlO9aKraLUV874d2jmESnRLliGCN0zSIwxc3tBw7Qkzieu+lhJCY9GfrMW15LSzX9NWStR2cAJ2W0GlBlk5yUn0wxiv21pbR53K2gYQk95liGSnYFxRcDCg1/iXfKI0pv1U/FQlQzjruPCbVGzLk2lMui8U20l+uOZuAfVEfHu4gJMJClWr5lxSnRw6gMo8moGD6iHBSpsBtxnRed2Me/qOqJQf6+fH1aIbVSzAUU1PcCIrKbbRYs6xrihBDY2pTHNWodWDHkX7pWvVbQhWqmHnhimsrBKmWDNJ/vDdCw5THa6n+O+CwDCWQIOC9XjGZ8muXs7MpgJoVVZZKBUZIvAU5CYwZxTRyHMvRytBXLEqO9TOvj4O6gDPJGkZydEASNL4Q7WuFbQRU8UqUMQBT81LqYwh7qPAZnABXAwZbhEh/gdL3K42GC39r49mGAq2FngOfhZOXHKuuzjVysVlwmxeLPDaflfKTLSiDL/OGJs6MJA/T3tHx2egXycU+FtR4DsA2wOmn7HqqvJqKyDhiyAKpUMGEMyTv+hDzAV7G/Ih9+OSmJUC9UFnwgeFGhE5Dn7ueTGsf97hiY2wk4KhsjktVqJaRlt4IAMznKNTv3pNSQSuk8j++Shmy2IKhSNWMfeBtDivxQ2kRnZivUwEbn58TliARHtDnWqdno3SJNREuazLQiYksmt+IBj5lTqggwl9xawaqbBRmRjotE0UxA0ZjsM9Et4u6HK1jiPr65t3oW/Wr9mPbC1AIy4Ikl9FxHwkSPowbRIXFEmFEeqj7k1/tGK3HvZpoJu7TqLVffWnLV4eC1+aj/MSKuwmNIXXwPQdlWnWPh3a2dg6Z0qvz6gXETBruGwTjoAFb2oaxIaASjfYY4Oz8ww7emiLd+PlgGNB3OOrB4uUvF0ngAWqfCzaEosZ+cYY7DabnWaXryQLCqRQnqdKLXUOMasKnI97JIa/pOulyH1aBMM455+Sg0IRDiF82JiBUWBfIgfTTgGjl84kAw+iRamP1LPfbrH04ewRJO6XrzneObat2PIgCszcUIGAyctDtO/jiKXHeNqFDnRnD+kKPGqyo2WWpbeaCsCyyyTvLI3NsQf1reZCXXCQ5dfRWfRHaeGT3ljbXWHWqtAIEgGNz3LvUx8fux9YCvUQivXDVV9eueZRShzNWC1G4r9O/Zc78W/jE52mtZEa0tGT27Y7A5cZTdLpd3SNqvwI//EKdLYguIo1cnL9oapQRCVkhszqMIPR9ZRum4050pP14vzSoouLDDcFaQo8V/jKNQ6MHEXPwcGq9yiESiFirFibhxNVDrk/L5S6w9sSLZt/sKNuO19/ugTlmUufjlXvXVCBNIPlPyxUWX+SKnqYo7/PhG5Behz8BOl+qDo5GxuK10a0nLE3E0jCVxKgSLr87b1PGSOPWdS+2WDyEkDZItvEQquoUblMfr5FdWSgOUJPWd5Ws48a5/tOJ5n+Y7ON8An1jH2LU0uIhnsaMVRT+99uZpaLlVmqx3akfgM94WRzkiP4jd/TmJLcRUAsav/RYDJlOQ+F5a435+b4Urp1uD5iEVC2GrDp7Db9+QaD8qwHNpM0zkWyAklRdqksEttttg5VnrtiZCOTvI/Zx5yJPckYbW9GOeWdqekp/LPV92S2Pk+/v7kVpRSUojtzY0Kw99uYJXTC84OJ1KxyzqB42QdJ4Uuv40h6zc3XWETAI5CG8ABcaBwlIBTOJv431dTPrkCVT74pZPMsPnOISy3F0HGkY3rY12w2Rme4nqKtmkz7u9vPsswrygoYn9x8D61h11ThqM3JhDn3rhiDsvSuGDPBisb6lnSPYowDwEOh6SZBPY9NwfroYvXkTF6gls2jdQw9JvCL4rPN0QFEFqn5jq/lnIadd053M5+1k/AnbuZEgEOuJsmKUfIupdThiLV7CkWsSHwviOvPybWxxLqY52EuKmXTELZ8zXUDUbbOUSXK7CiZP+IrYCjieZJiMrS71t3SWRH49tVPIOgLtjcSXRAb+SxNWBSBQrwXUS6x11XAd91dC8WUx5q0V5B/kufDjgkWC1RZ2E/3pLLfaZd7PIES5E0y2Iq5knywlLIil9+NQCJEujOn2BU/PztliTfoXi4rbR0C6CNYcBSkJ1MdaU9r11BcC+0TthfP01kWDhmEB5uaLJ5cbyS+G/ETLsv81s3adxQJdLRepg5NxbKEZjK0qg4wyR2yP5PTWW5PR7XWRX6N8FZJwI5SeLmIuoTX4pWC1vDhxevi7ni83SiVcyGQerNjEYUWWHNTt20ZoaRkgcW95pJrS4flTmsOTi62NPzUVMVyxK5phxhjyRAHwjGA15A7M8FBLa6WwNFQ54fNEw4sdYJ9wbSBWXoWa1KucqwKmXXCxVp1PiW0qOENFWiJPqacehSRL8m9KbFFMELqxUipJZ3f9cbgAREkZtJXEpX1LBfEc2e4ZBNnSjiCBSRuJYc/CQaB1V7PLgzi3bOEucM4DnqlYmaYJNnRuLXWNgout3AUeiChTNyBjSIlFzhWTx/MZRGjG1GjpvgeLRSWZe2MCaonqxqfQrOQAZfZbbLxo/FvTX9gdyI5mitlyo2wwwRLt7mPhXJ2nDf6z9pH4Ealda/1M0VJYTZk0pfZsXUCt8QCvH+AuK6grU6WwVhOoiSkco5FKS9jgCAYKZBMLhQoVE5FxdlFWy4lhMSEKiRh2Q2/MCtntjfgXvIBRP1AKU2yo1Leq4adTKKhUELDZhTM0IXmnnIFEDIMUCFdXhmpbJabxhDRBwYc8wj55Jym9fjC5mJy/Pn6p5VWnGWW8yQWqn/CbiiGeDEUvhFl9nnWB3psTVfN87pxlCVW8ynpimbelg1Ortc/PDIaT0ujpjiibyKUpNunPk3M9t5yQ18S76qmvR4iEa8L3gKotcJhePhK+qG6eZKbzHyOrHVh1Nvl7fiPgbSeoYHmKiA2sk79V3HS4+5EP9kZiv/Zjsyb5p6iSe4CVD9XHGNSMOZ6fLKkvpxP5iXgpRBFvgiZzxxxS2WCyz9Td2/mVddlCGAfjsZRCVElfI+rCuSXHYjbA9oWvTK/1x4cxdD2ImIgzt3mnk093jcKSpB5qWqgkRob0DJ8YYs+LBBwuuHTu9DNvJJ0gjFTcWzPEM52FYLgBmWo9vWXYRRPhNoUPXYNiYlknHdJXkhwvGEjX40ws/xzM19wAkhOSSJcT/jHb3yZzMf92JbJf5y8ftOBc0yNviKPTR9g5pRInEnzJzYzUKlSV+SpUng0aZ/qGpSjGzb/A2V7bHVQDUrCy0IrHJXl7W+8SaDNh0ll8tePHmtaRpJuLOpe9R1rz1D/mCai0lmKOdajFkFOQg3x81WhImsFQGTNmbIt+4oOTU/mmw7NoNtLwdPYlnUAf63XA246GvqKVpUbB7dL9ixTxxSZUhUsDB5kyVq8eLK78Um3MM5PVRBeFSuEYUsxTKqnalLo0b1DsSPLsLR6hefx6/YbDqdQWmSFMvXSbm/71rfh0QNtKi78+lCUL5mu/2f5SQ7IUA1e4AqUZv+i35J+Oo5+onQXENkhQHCSNVCGeMMztaB9TvwnjujRc4yETj/tQHNWZpIaPdG8ddiSB9jPkWlE3qffQEkLrSImiMCcF2HefZyRxh1WgFbbvrlV73opUY91oYUxi+hzggJgWpDmqE7zSoraTItO2sOSFQbzYl70RxQ5ta/YtxwCCl8NAdfBVpjWtfoHfAzIYhAb3qhHUxEY/HUwUh9V6uEZzItLgEocPy4NNDwWmuwdTA626DbomY4bTvETEIQkLbGhbUhP6n00cfyyDXb+dVkU5kKa29GLWTFDxM+14LEa+E1QWiDDjLesTbtnQYZuzJxFY1GDj3m9PEbJvHmB6Zf7FGnJ+OWycP5XP3uOu5Kw3NCPr/hPga+K0/uXUW9TS33iAYK3NE3culY+nsiLLZdLRIFW6kLbC9XvOVgsiEddPxao/82jbuQKp/TEau6PkwzU0YW0b7H9O75AilDZtSVSFdph4MNwb0Lgp+538jdZJ6W+XHG+QTXmFDyxN1rM2LHbHfvSgqCychcXrDC+gpLASijy1DKulFmuuD5ZtgJKlSi7ECrHvORwXBu47HwEblhluFMWRvbIAizL1FPcg12EI3Sis1+aO22lmG4oEE/Gjfu4ZoIDkNIaFgTN4XHvFUznIQkpEeKIM+sv0CoyIefMevY0agAmBiJu7ZFVtdvQy6C50IXIr47hJ9ga/r+6CgcJqC60F3xNxWbiPzkxFBWDoT8yXuyaiF+C6LikizbUL669ApaSIJMwx7dWXIClsN4KOapCRmNuSX2JVGnk/3bPN6b8/DkKk1lqccwaRyfYwQ8lljYcay8UxL7h3qYViU1MpZg4TA4NZH650wsX7oaaOcPDT38tqVg3LwB2SOJYGkAzoLl2JzU1Yd9OyGz0ROsYOxOMMitljfNssMIcCcXwV7DJLHu/dEFhHgpu/hFX8E8mtG9ZhbqXyrDhZEO+S8a24IhciOllMBw3EWdJ/sgqSBmJq27BkImwI9bBYCyRKRDtmYd7401isncgeQcy6HUPlDvqL/q2S292F5FQ8kLHq3Vi+vpUVp1+GVwq9B+6h7hD/Ocz7HamKm1DlkqsCMiPGnjBiY4hj9AM128D9QjHsJvfZ0HtIAjwEk1t/M5Y5ykipFTeWKGMruBpT3LygOsmY9XLHuJ22Whi5fJ3/re83Uo/13T5EDAqpwf5SG/dHF3ovd36k5j4IpCX8A79Tzfl/0lr+1kdO5+B01WipEl8WAVYPdmp7gHgnF5O1KCaz3uMtFnzM/6Pjr14Qh/KOnISsS/rQccAqml18Fx2IW0ug+qzWxfVmhi9Uq6DaxyJ9JW7fCe63a8alLgMyGG69vX5D7Ywj+SVpDGT387F8fJ7I97b4wUWtUJs0VorYcK3Nlfq9RVOE6NAQ1xEuiqxtfI03wCq4yF4rpfOEQ2sP7uCd+Bf/McFuLDN9vedndrIWahxHvTDepq5FoHAd4Yfv7Gghz9R3npwy3fDTUsGsqCzbYkCPcCvqxcPxEHy7lQxvR2RGDjZ5JiDDT4nd7wc/wr6lbLQYEHEVQSByAUcp4XqVVi5NRtS711ITMOiHR32dGDxHa9GleFPKUGbl621K0lMHGtHiMtuRPFmnkqIpykmeMbkg01kaYC1NBfCFDeU6A6aPdDrn4UPTtXMgy3fTXz95aBJdRcf+mDTLIBT6HM0mn0gKSNSYMVET/Eys1I3QaLhhmGv/W0zfUSH8JuM/wd93YU/x/UwnPc2R4IbbbNVoWmTaMd1OWNebBm2FAMI5Qihj0IsNsi8rddizY/vjVl0C6gKOyZ1ifuQcWS5KYDUwmSr1PIbuqbRqzuLEMZJEygisZM3UI6CuudU0J/gu8tCKlAIA7acyVvNluuD+zglSEIWWTEPXAjsrMCbvHvjCNoW04IXJdEHObkmSYYIWC65EUa/JGE9HIw2ycgvtR9rZfQsM6gVXEp2CRSJWOV7c5EoZREmdqCO1+scgSa0Zv6pq8SK4fTjOt0qyChB6PRqkm0oTqjlee1tXvBTo96ZxShEIm4Qg2SGaqEShX5udfqtC8ItYRcKkUotRxqg94RPD0tjh/lyy+g2Tb4J+Ztlcon3Dw5/sIL0xnmHlvw3h+T03lZe+aiXnmUPhjG/X5Bs4DGTnA2sTItrV5gPccGBEwT2+50xa0NKW+l6MplaxPJ6IjDjArS6euVYKy0vhmAac1u9zOkYSf2UjV7vqomcFM/W7OAQefe9k2xuWZMd3gUIU/bL+Kk7HYan6iqTE9FVltxxshWnnANomelTD9MiOporpCrMBcH0DhxEwm2SbyGIIKroVBunppnedqxxMVRIrXyQGYUgYXj0+vzmzPMzsC1U6PrnWjvCGxbs0lK8MzPJQ4JBrBMuFDr+SApNTAlouWahoCVo/boH3B5nK5WYKPSEW9gn7oilkc2fJg8sW2frzWIx+F5a15xQIYrLMgyRnNYxViZlMRrgjeP0xYhbL1EzMezZh8kgK7bW9Jqs6ewvYHaSvueklGBuXUTi09Yst7hukDXgB6pTQflE+ETQZFFBcaakBYThhlGguKmtEEU7jnec3Jpc1rxBYP5keTXpg1URD0wT6pREnbJ8qsIKv+de/puLk2Zon9VCofVdyDulWs/o0SZ9UNne5oyNjJ65ZfjKTmads7mjiqZnVFDKgAD94iltdS/EJpMras1nN1UKRuGX6IEJNGttYROHxjbHNRdxPG7t/SmsSPwLzbC+vB3WDiFE5MUZXMQshw6w5cCx+cQ+bcBYF36gGMLIASRr/vhg8o0sP8EE36zmLRqROvEbs20IY47VJ8plQ6UNwxRsMe8bcLbt7Nf87ZDf0UbJ+8Oaco2ArXVSnsro+2Gn9jiEa7pmr3/6xBq2ehPjMjAyw8YL5jSDUoR5m1zQnVz3VnvQynfeR/lKqPpVjQYDg6ATw0bZgnIG3j8doVfTb5oHnXu7EyiNkuKYrdSOm8vbZHp1FbzpDZZjRpaHiKK44QzvltrE+7G9iITDFHIEMlK6kjBlOLugxd546nIzryxg9+hku1YKZlgKjT6l69Xj98DYV9afzJfHnJXKsDH94/lRSYAEyD2joGuLaTlXYwLy3p5SnZ7oAssHaRNwoMdiM9dj9W9lqNLL5KL4NP0b5fGd3FgoM/BwBlFQuobn6zLuL/qGIZduoWjGV8GIf0Bl3knN+RnOuWKsRJXzhmS2xz6FdKv3QQNc0u6iFO0/HjcVbKFGihwzkleIR0nbmDoBYXuz5qsqW2AVZ5X04+vXeBa1p/myT/nhD8qaMfkT0PfmXwZ1BLhdLRwe2dl5ZuyrvFRWMSEXKx5YPmNAKrlauiTnBE7yXmLETIDV5DLe3iWyfX7NiFwlyY1bwsoSYDmuAnWw6oKfcN3Ls7MRuWndT1tjKh07BMwgFYHZCCzkWJp8Omym6TexCc5+4YvEx88rIUrFPQmKjjea/xApO9D3qVOAlFpt6QtLY2D8abITXMWrfpE0lDuxetyK3kwoHSH1F2rDzA1te5fzHSUiQ2kjBflDXFdHuar4U7My1fT9NepKcvJYkKCF4KBj1Ooor5j9V92p1nZi8ywvf7GUttCNdukMjl9WoU2/shfarttDVd1hTY6mXYurnOzZjiW1KngI5oUtCl6ZwHgOdcgUq6K57GGXUqICrM79R+mrn555bwgiGlZNBfI680xonCxP5jfFMAWLnukM7iLUb3lG6PHmzCKbWSbmibQvGEVQjF5vCveKogZXNfXpdtTuoaym+zB+sQGv1iM/5NRMNiMvGHZINiMv5Nny7ZGTEe8R0O/5+1yN3BSQl5Enl0/7eUHNEtF7GvnvYT+LLOuj438fupjka+RVEzbldczqOMjKMFxRFhDBCjYcMsSEgGUxDIT/VLyXVtRqLG8LErDfimHNC2RbAEoEii82p67l4315SpMIdRTsLdAd1e6lfyICWCiftgtETzaFqbyJtWF8lNgRgWFC9fbQIrpJf8DkLYZlE/J1p+ziKHKT1eRtOaJiWpUzEh8Ff1ckHU/yFjCvfERBHItxtaZ5UUIWUWuPmg8zb1tC2yn9uLlLb+B808o9/EK0qTNw5Z/V1I/38+P97Dg/tb0c3JnSd1/WZuS91pZNJta4zCTLfx6Y0F1ddA0o1BQ5As1DATtJVSqSkjJ3Lwvq6EXxRDvKT9wEtYa5vv+VjLb4zfgaZxNSuFMCoI/2KiasyiXCii5W6nIsUwPqt5itQ+c1XqL9yqti+T6Grl9rT+rlT6xlx3JckkERPJqerd/A6V8EVYN1JU8YbWeCsdR5XdgfcaFrg+b8SJEcuhDCM7oLZHBBlLF99EuXzysGsThqGgKUyT91lJC6FN7FVZMiQmSH5ITRlWWdu5f5QKgtDkPnYkaCydqtBOFVvWBqkGsHyHtzARQZb+De2MAafu1lGWsFxvQTuwUBmcU+YKzcD1xwK7kB44d+t6OESiCCQCDkIKBxrFnBumn4xLAwEXNygQopZiz7UMxW9CQ67gqA/ckEjB3P8F4SVBnAg+/WPcfqw2Aw4u/qCdDBdHb4wac3qRqsnpJMEm3qMkdJtnuJ+EbHzx2EcGT3dbcOSuwr27aHVXxzhaZaWEEhfv3QCzCsJB4XmIaHfF0iPYFBLjII31MeyxkVQFf6NQzDZeJ9LJcHDHx4/CuDe7OlLm3LSyztNLi6LS0xWy1qS0uELsmA3JureJulvGRb5QFKycYrraRDk4aHomE2bKocP+i0eWEZ4asJCBEFHv7tULywgZc/daXB9jE4cpCv7SM+730G2NfxcaS/T6UQMMGTeiMUwZfTqQP13QsugNM/UbPxartjDombX42J6xsHBF9alFQPNSlO9e21refcJkMNIw24pUifuy71ShTw54QX3vPazX8pToUNe7C8Nuc75joTtM9iFz0n+LWRqDWegs9wzV1GS4SPFrE20K5x82iChxAseVZhjkMBSlgVo64G80hEieYvsEDODSIC8Mz+UaOL1k3HOWXTDBOFhrtyZErpcluLjZLntrV8/wmjba3PGSl/rQ+ocMlfa0PD7NCMbTppKsP0U6dp+TBwl5JzriNL/CAhWYK1Sixz+AsSMpRmKY4yw1XMY3li09tXTlXRYhlYwjLJkvkxdOW+sUDX5g2soKykzBsJ5oiRA8J0lGJQxdpKjHthrcmoS7ZCRoiJSq9yuOl0g+J/XLR1L3GZKnaV0rb6WjK8tudRSS+bXxZApcWl6MZsfoIdgUvAnq0LvPIEpBpERvZtJ3XCb9hOLhDfamgcXpGLHJJvf02Hwh/QBHVLlhjPWaT526UGGjcdaBAWOAcrmrYnFW0teeU9WnoG41cQi4hMF90zMdFXAUOAEmuQViLP3ow1zbBrmQvlOyG1JVlN6wJD1MBJnV8iDJSbn5vzyRgf+Bqv33F8Ohfw+/zcwMjt9zWseqxR0y2TqrY5WIIL5q5sk/2wR+4InDcdSZS+rxi879SgOP0ZCVyQ+KdFGOpSXgt5PLAdGDCIwKWeeVIjHk8ckCzTWfKoKonZ6VQ6NsvwYsYxsDQM0qacPDIoE3npKJaUkJ1weL8MrYA+L4BGu2O3kvtTQ7ezT6uJK0cWSxAPdPn++SSDKthver+qF96F5s2ErNzVSTKaTySG9+thBuPXzvLMlr1Ls657zUoVuntgTzJb/R3teXJf7OlM7wwI6c8ifHzPzDvfVJ2eRXd8GKHzavc6pLL6Z56Z/2sW8H6mtF5KBLUTlc0EPLkHLt08y+RzaagJf68qEtdXTuJk8JKVOszo4y9gFKuKUqFgZ+xbSQIF0tzjQFEAq3/gO+eWIwCfkkPSUIP0McvqwayIfsD464F/ytekYN32B5qSmcgO8lpmfIn/NTydd/IZawY7xCpiVHP+Boyha8L+2aqhlZBatEvcdUIHcRLff7thdTqhDZtGW2J/najBYWXcgq+LAevS2YzK2RBf47uwH3wpq6Yp/y6ADgo1U7NLuEJAAyEuAVZEDuPKHNJijTOnp2jpXlxawphMKAMrQgpWji6GVt9h/TrHNC55MTC0UVXhWK3u4bxWLp3HWiI/HTQ+cdNjhA/Yf+TViyYJs8etU+RtjF9eMKDvDQHw3gzQ9s6G0GdllOS8RIwMzp60aL6MXbAfHxtUJQSApYQ0arQgEE5a3SuqOY8Ii1JkrbOomucJExXG8t9kog1y28F7pNA8+SYSo9jPBdyqWoRAXr0SWTx/CT5I2RPkzON+r48IfHNdV0PnHPsTRgglHgd24p542qhBsSABiXKZlOj3VvVKLUzBpkUShQQtgZDPUPUxUG8hVRJofdjihfINf20Cz9OlV4hzDAZ8u6Y1pAAJHkCoVBrYUYooHeqV5TuGDTXqI5D5ld9m0kbSZAJsUINhMfA7tS2XfvTkI6/pzrpyb3Urm+lgUcrvkn0OJ7xP/IjD6CLER4n3bGVHPIUF9/7AzvdZ780jP7xouT4jgqFJZNfzRAMRAi0g915wv+kltjJmJVsopzOlJQ+sLqVyul6BwV75OgNaGKP7MIJMA3c4TRtGtQOsvHn4OLhejLmeRy0LWHll+TAlHlkKx6AU1vGO+mBxQvTnVaqoZT33Q8xc2ERkyfgOWfVk00DlIfMkNoaLg79VC4AcWqdpjigiO3yTBjOn/b/OhsaxOsabsh7+5aE8PrT9dRq9R4xmorJmuMlFhxJQVzgxi0TMI/Evb2QeRtreHiUWJdeDNSGQXGIkQdXsjkqnRMId1xtYCFmweyr6tpFByfdb/bR2K1Fu6a9OkMspDNpMbKMnhav47G7FUZHdv3OHJ/Xz4ZEjfE08cBfnaAyGQ3r6fx9/+qsSi6zjPX8yI1KCsg6EpjjkHI0bJGSvMoTwDKniXc8OABm9CQJ0v8IVW30vLEKGrvdDW7NBzUjt4ZZjMeCMTXYp0V3pxgRlO26PhiCDlAOrv8duSStWzxWPNmK/EYbCOJOEWYRoI3sx4Wywl4ERd2Tr5Yk7VZDY1DqISD2NTUvpejT0/Ydp8td6K6ly6bN7bfG3Ndn63S9efuEad7hsmoozIN+7np3gVWoBUSrg5OMhMi0/6pnAGb29dAECpY476gaBxRf06xusUrcC7f3YOmGGoV+CJVEI0pLlY2viZmpDPaPCyqiN4SVNGuXCiUj9Qnc38jdyhTy8hOrEofjYLEWc9bcC/dSQU/A6ThGh1X7SBFajHu24ABRqQglpmFtAgBVV8K1D9cqJBM90SslpRcLTydiq6CnxtZJSaiAYL9LjafP3KtbdapldQaf5CcOMoyVuAfk+8j3BMJkX0LKJsR5KeaT2wiAa72vNeghSjvlTSDDQkKSjPwu+3vmpGzlzkQLdlCqKkQEZKiUJsYNeEttIE3AaH/CjCjjTM0Zpq8KUzS9gjHnIP1diJlnYt/P3DBUm6II4aUR+vXE7R7h3STOELnttGHjYPCmzA3lbQkATN+M3RrqCTxrgn5GdsAt4lbk95jqYuJ/BebIlWGUCL65BKQzxpbpMzFa/JMlpPK1dU+pKsRRoTRA4wc0JpoDy8mf4O/+TUAgADT5g/mYkkzVOngu9gt8Smtd8qRx+arQxIItmE2vavjadEb/LOWv3IZVw/uWrz46a6ClVui3Rza7mjOb57rxuVCM4QEMmzz9YoAyn3hdUW6SVoPAhqJhrIs+J8sFJhwVrQ1iOI5CoEx3mEXNBJDEyJqwggJjSb8fMgFixmwCWXzgYqt+7Zh4z1sDgq2mG+Mero3dKfUo4pCTtmt5uJSbIbhs4T3crn1Ib9Gk9PaMMjJ1bwWveEzqYD+GXCeBJ/TUr7LYSTXXoOPOtosiLPBRPcrTp4IrYAqyrUx+cVonLp8PkKBh2vPrUfLZOd4nJlkSshUyxhMTMGOhOS8CR0rh1zH3iOYWgDYkWe5szLqHJhIenWzoxY2x2CRyUfSWUAygXSwO9fkKQIn8PRM0ZtYpNnbi9S5VVW3eERaVfv54TNxGkSQY5lAA47f1t9o+ru/zcajJ5uycr8eHyznDWP1Pkx/viBXi3oxqhrGnj46mF5Js2FtKrIEi58QXhsuC7cX86r+ldW6rFMOlnWgiuEcv5FjMwKTRvgkkcpbltQODT9Kh7SWWTIYV4sbVoa2wIwHzzDoVS5a9bxsjdZ5H7cnntkhZIY4AqRujANuvZD0VRvLWF5YxlT713mWCn0WqDhpZTukmPxo4C9PS66yoIjDPstZyj2OVKCygABuI0eKHWg4YkRVp0CYlog9lWuYPkWAxOtNpUjCrzQTOF61QAFHhzxcjlhjp4GCcGEmjNA58ZJL3PvXMKTSh0/yUMW3CeEwnV/Tti/WTZQtl41sEZCF0N4z2r/LQCYZunzD/ICwgBYrfA2ENHc5HuVUn4SnUiTdvvk9MEwoZVzYcn2wdYEkT5jbbLS3m32CFE+yiR6wmysnoEtPiSEFjLiO1ZPtNPR3HG6ipnfnwUtj65hzLGbSjFx/eVKy0lSLTAluUO+7ZGL078hoKXcB1XXTKmZ9jtBNHc3h2FRZmqANv9dCCjik+2S6fT2vS/DtiYwmrfcqlV795vFjSggg//MFLbmOcS0P10o+aPXsy2kpM8Z/D88lFORzlm0bEcBpd22fFvkd8UUSnuug2TT1HFoeHPAkgDdLEXP6rjuWdZlY58OiF+g/e6Qj0uyISJ5GNPUDYVNBRuQHhYaiIWGioaYVIKugOCcp0HnRjGj53EJC2hZgfDcXrMGB9lkmeaczPBuIaHVicqmXW8HwbWuJ5sS3lbDPchpyDXDXtIyFj+lYIfOkJJoryj5Its0RxcWtA4UsHaB6VthFuPUakCHuXlZUdQ/cm0FLWnvoaV95NF3/6+iOK14xj31SuwPcvvCPGQ8Syct7NrJnjwKjkstCt13kd7OPyAyJK8BmlG20R5xCTAmAwMk6xSlXVPNMwD5LlStEg26zSfAaQbVbDXNe/OmyC/Wh64u2Ic1hCbipIauKcj4TC9B/DF0OBc/0YkUM7bAml3l/e72NIClvpCAeGakCswBBat+YikbmmO74JmATmAqiJYGmpYacH5su1kx9uHFw8FJCwWnrT42iI2qI1XQ5hwKHW//jlXUkuShNhJFLdYq4ZmFbAea/M5dabARIKD9AAMQ2rVHd0HsU7iljKWzpJtsDtqpiYEmVizvfNo7ibpwCFVaexsKTKk2tBhDmRroHiBaWUD/h9OkkMJhslVOSx6vCU9YrNseNCHBX/wqRooQgdVJndgv6eYgVdquAvB/DP/jmXD81yqX+NPKbwb345Rigt+Glh1Aj1HU/4lcXuqCupWK3JYouwPH8JAQKlXEo68bLxr7KEaXcoC6uLFphRZwuGv39DHWvZFKsVExEH/A7KxcqSmemTJ8yfC0lhe8teanK1rWj3AbDxrvGu+hnmN2o/ELN7l1xavVdcE1sFP69cpV3dTvu6nsI5TmlecnMxJhiDPir/YpjN6XFO8ZSCbb7zYsrGYShMhc0SKySCxgr0W/Elsd+tJRslwcWXR35r4i+gyhkhS/7HF66JpIrwGOrflV3zC6o/06v9i31uL9bnhksM2p194v4a687Sgh2sDMe6aFHzQKxNuqPV7BYS/0dYXrf462gDNAqYhvUpX25usVpTDwCpLCX9VPTo5N+NN3aOfC/1gs8hfFOGU+k8ShqfGd0oVYPvT3KtYjx7Axc0me53pNw0rZITAwGjHRIcNtr/ofzF31Kbqf24cxLcGLv8Q4yVpFLmZVnwAAex3hg4Y4eDQkUr+v7+/pj9aJpXU/7rP+b+7iFKdgjmnUIQkg0adUXTIXwqbwWKzWW8IwAEXwQXvq9YX24vxYr7YXqyHr4vlxUCNtYH6FpCRT+xW1TSyKgeV91adCCGvuWpBEqWiz93bmCNUIn0QJMugE41Cg/CMRZmSgdn3t7v9yK8MPAA8dwjxCvjT/wI+6/DDd4f5gHsUXcSamSsoaV3Kuf/gFajjf0pj6QCpznb1VyIpuNVKVfklaqaJag8Xs1Ea7v7+EXI2CmfplRxKRS4kcqXqpm+Q2iPZ6DbjgRej3Up3lQjHKMiOKIXVdUOp3u/vSYLofEUSErnDLqE9+px4o/G4C5MXI78z+7KPgZgGq9sFBnDoNvJhM9Fczq5xjo98fjEk4Bov2pvgNSagahL6v1XFI8OB2vw+WJMOrn2bP7XYFTGfDdi8sPcuODTa9LmjuR4/xkiuchkBzTMeZfVFf4Gr22/njxXUMSYoo/bqWs+/pWdoU9ffHhWiiLWqB1UjEMaYzzmKmk7v2ZcEQHzciI3UAUCzfjvKUNIDcw+HcCLdq2ZdFSxZfH4vTrpvcf4kMSGQRIzGjsonZdlwnH/0sNqSyAVsrs2zBWy+tRFcwk8PHD1L1XBoLRhCiEaFBBo+usf5vsaZxX8vOA2y3/l/guaB7ViSOJk7uAxsJKdvmwzD/Gt/nccd0IT6O4Ue27/0l3PiE53GFBT5EGsgrfvv1oPc+UVk0UFrfHzrWHfbSYnyMIW9yT0grIyRq+r85TvaSmCliALd1+9Br1VqmitiX43l9j0XctZaUe1IMvM3eiMTD89eXMZpudhAN3CSWYfBhbjLvPa17b9+UC3TJ3lmAQaCU3uqnatHhWsHhSuHhevGhavGhWuOKRYu+LYIFXYnNNgDgLMJqLwTuTVv+4thvoJQ5o0ENR8kPDbjaKodkb4q1nCPNO5zpQR3m1pLyCO1C+/6rTH1Ozz1G931B92tgVAx2dKL5donXTdeqLaiR9uMHtrDPdaxTIoKmAroC3dZWZrr/C7WOZMHgcbLVlYSX5M6GbVmANnOeYEg+c7cfHCpZ9dwKkCzcPQhgqaTXq5quWtqSP3CGagITGjPFQXoWk9tlTeeox4Hr9crXHu6fUavv32nXmfvZ/sqEJDaw2HtIJ9/2IfWGzceGLyw9kT0SvXMh4dYDKBf6rWVibFOIRYtwP6F2Eva07xpvssZQiyvMZS8xYNxdy+AZ7j2ur90V46g7y+phst5Rf55GwkD5Q8JA39Os/tWhqpkn0Pus7TByWwIWP0uhwW3Jy6N+YGbTQbbrASJIMsPW9dzKnVu0/seqrS4XFASwTTPf+q9bVQdlld/c14qa1Bek/Lql2dMT/LPiRHq4y4W5oqSxpJsI1GvKjWdP3W/Ty38f/NzWdrsJcKgVThT4nYpnx1tZuEZK1SV/FPqVYX+QNm9QPH35TyTu+BXInXpBTB2EcFiTmKn6xUyMPZpNE1NhIe5s51n4aTCumv7Saupg9ZXcU8WYx81XkvIBDLRAIPh+7P7EZ0Jfz974Nkt8eOTlSqmy5SKnz/JRUqTF1vMPla90O2A7LfZhUzyYysiTNmqyD5lZeSmWx156lZIbTIwceh3QsKrQoWmndIbCt4gM3xq8pmzzP4ySAANb9m1ZesFVl9CZ40BQjYSQiUQpCIYN0lvXnX/yIGXbEpQL9IFO+FOTIkzaXHudOmOPoNcdSPU+vjreXcUWYajzER5GO6i6vWfPNk9+RanPytWfBjTQ1HnM3dXLmUsmdND+TRaJX9hf3h6oZ4OvHX64wGuUo/GcqPLBwlprOiLjH8R975yqoVDV13aztUqCCXuTIHmcefvALA4dYuTE9G8vdl7M5+ZoxW3emZ+Or2z2uXe4BIYzT36xB4/qwYW3YhaLJtoaQljL+arVoShIauS5F317GDAfd4GGnhXBh/LMjjNbv4CdAdgB9GqzvKozXlebMm8hOqhSvLZKIUt72ucF7KBM2bEDzkx9W53y9lzxYfXThidQs3hXvVJ9jCD2qAvuEa1F5k6K22XVHX75GuzCYwkWK71DC5rKivBWhM0D/zxCgi91Zc2su6CEiO+BVLhbObSuwuc+y+8tycTQsvYexZ5TJ2zVbVwQ8Jw07t4KboOfqyShj+w7295ricgWvq3droV9rebAKn2ms3/uRHKcUF4Dq5KErY/vl7sMJPDmigry5Hr5W6Yvbt4fwUdOygKHPkH1TrigIRwt8m5rhgKd3soX4ICzAv/voj3gj8gkW7lub0+WMen7vX5v8dtvbHMVpUN6PaG8TGv4tnwT2c4IOKVyjYI1bDOA6As1Igywz8zKvDc4LWEBbwcp3T2chbmau6usgWZAiZXxvsSOi9XXHwDfP6qUlnT/jMjrXalsohdb7cXYaoEArMkRy7WQtMjbSlySWwkaSEslYCWcjvsVTi2HrBrg8TgrVapPFWDzMfkdubX7WlrvTL1yebUdwWEi5OrLRaxmwnQ0zhqa1QwYpicYN8kdwN5k5b75vI2gIB8JaKhj+6N9kxWvFlttQXliTJWqYo6nICr9EFgvcRBQFWIsoEZFlNSyBEOc8rF9AGQhOec/iIGFN8B57XKB/pYzBBhAvzODCXKmMnGn0mpFrbaLb7ErtBqX8b8IRaGSxYhyYKoKngbz3Dx2ywRPRp+oZbF7MFcZIVIh+4IzFTB2d5Esv3q83Bjsh/spJ2mKoLpikeMG4l4Q+y9wtwpoICe5ugD7K13cSSmxA0k9MLIGeM+rjwDzImf1mOCoWg+AMVMSbaLt6k+4zrypnXONUWPlyugSFaxna5A7E0GP2Bsz8D9hinQbYZB+a3xYSTBnJUtDPFV6mBv8dYiKizvIkN1K6gmdSfLJXNGgKxMrEZWJl53giOjQMIYWPi+goPVEj2qezUiG3Wzq6cl3jCNJTQDo53gh5+/95jeh6QLd0qiyZWLpZW2WwwX1zzUunSKlKYq950aYLtTwd6pm73pgq3w+18A1ruj/3f31H7Cf9Of0+/rTroD0pGwCcMnn/reRo+jPgX3yPCattWaTFvgC16cdYRXJtfEqgyCqXcQBaYhTmvPf4olout6TO5JVAgYillEP+1dcnIZN1pa+fAmZp26x0W80tMuf2nfmU9G1p0ZXENrjq2rVeZi5xz+xlqJzEmSHv1c1Yt8T/UGor6WELMOHPIQiyvVYizojKyCBEWRX6JJ+DyMbo30sRmf6aW/BWo2eldGSzECDmiY7y6M5K4cCwfYjOcEWsr/vQaURAzdT8H9NbnT3gYAPkCspC+DSesevv0JOHm3AhxzaZWjwvz+QFqj/OjVjbEcladfrYzEJumyNP4XSR35J22eK4h0i6D/A0qjoILJH2psjSmV/8FlXiroRExRIeX6o7pROONUB3u6/F+geSn+jYicED1t0RVD/2gL9p1qZUh+32qMY+WUcfL/Q6taY44+b5fP5yi6eiRrjKAtvHA738ifmgVdZJ7XTs8PRy9UBRiVHNMTbwYYXKfubLyqFXBpG9gQANMMJHR3fSUsUhiazjDuAI3+kgEgTYINKBZBon3UCfGBMJUM/ikO/iiCY95lpyHEjsm7BRBXprFHcVVew8nPX4tA9kNI3kUfpgJeEbTI9GXazxPaVftkDzTLpU/SLx+4SqaA/q6z/F6ZzuPpU+/SXAxqg/55qwGdG7JFFhkeusa2jKAqDnWiLXWnSulntZ1koCJz9R+NwxcPa5NmWEPVzWKd5xCXY25nZiskuA6hZR51whKyRXvswBNbNu2KgITlpmmS3AL/uua/Pt3LURULZprVv2YPxWyvvgxbDQBAVC0dSauYVhSu2QJXAJdIN/lh37kH7jee7fKH77pRGNPX18X2kPwsnxIiIWmGVf1w76NXzaCzE/vQxrLePRPnNLXEMTOb67zVQBlSNaIsz6U89S2HdUQeT7z+657a+4k3omV0ZzOdrsWCvyOwpmiDQJrfKYEtGwoBBKwn44sN+XowF/zWQRVmz0bHMDvXe4QiP6htU/z696mz0KRp4yR/UA+o0EB3BbUnyR6QF4epP522DZGnw5ZBdisKTdyBrB9F00/yPA6D+ye7Jafputh0lBXHKgwbHpBLW0ZVFAnGlBBQ0GtKuPnnWpJcRWQGfH7O5eNmWbhiKxvxnBr5msx8F6Q0lhY46xU2RJsB+D5OwC40/waHb8rUp9O5eB0Bmg2EjTobt4P9EhF4VGWRpF66odWPjv/f0xBZPWUJwvy18Yx9z9Qwg/uEUJlazbdGzaDutkGLPy21cyxmA9unj6HfiaGG7f4W6/U0d+0QX57Evz0/RYEWviLAI9JN6n8XGtsqGZEE6QlXeykDs5glVhbpJDWno1o6l9ZdrrtcrdG70oLBCppZXQ0HMh5wY6DTLOHa6ud078J5Cz+iW2RIHklEwdrXYfRdD40Q4Hq5TlEcJj4pB8oXO1wRe2K9/RykYMYwuvaomD51WhA/ZQpa7PNYY+QTUZNlLJGgdnZkkV8lJ43DgBjJZ0ghfUO5Mw2wTEQYFKpFkbdU6ljagCQdFBkJgWawRZpO73ZKbv5YT9YWJayf3suX55RuMfX6YpEN09r3UurlS30GjWPHyE8bRTpf72tJ34Cbn0YjAftM8f7JVWrsesDBNM3bDze57qCGi4tdpPKDhGgKCdB7LXHeG1wMOjmkEOY5JStRXSdljFLtFBgk5pd38f88+v9UXlvYrph6nMTAxPfyQJSpcsHGm0TJJaH2v1aok0vDFcFceuTQK4pTjk1GceSwa/Su53gZQVzfYWnn3b7jYW28O3DoIOIOnQPXkibcqhOvMzTTm+nP7M8czBzOOdKTqTfrtB44/PGHsfrxzUA/vnzb/vhmmH98fcUn19e+wTl6bb3jJ3RM3skT/Nq9nMRB+cHx/JNhrBMVG75CkOD8Wly8HOrk/nlYD4f/U8OcupiLvdhLHxL3z3T5tit7MjRt/Xu6D9ChfNf6y9GX8bKvGLr/mJ/WBOtfp/Wjv8yjbKL+fdwu5Lsy+mHE2T+TkoT0+/ofP1btXrwFpm6fgQByqpX6H+YZc/G0hjLQtDSJ8p/+CMnMQ8fRRID4ql1ybpS3htUQgPu+SzAWf7OViXY3ho46ACh962PMBGN3Ng9bsufB0Ove3jHNEHdG7fK3sGwENHpBg8W48W/4v/JHuRVHg4PBYIsRB+LV7RZ9VVkwc1//z/3gouo+DsezQ7VkB+QW8Ep/IFf8r2hcP+v1wLOfaT0+ENuuawY3Ia/Szzn9GZdAMDOncfMDEWt5kJmemTuZ99uyLsNvv3P5Vkbnq3SwrzXDnMHuyl5RGyl+CeVmywcMUnR0c5byxTfiV5U56mx2dVQPxQYQuWAZZRkfAuoGmNGY6g5Y7sVvFShTlPJKYsaYSRL8jy6slK/R6e7yAE0VrLHkDHYGI0OZlSpRZ0ltr9pACpD+p6TyJb2SkVKxppzi51R0syHVIB7+IOj/Po+kL2JFGPKxQuVihUN2/I5eMXeLdxBVua+Srt0ZAQ62yf3Zbl2v4mrOMlUSmNM05Wm8Q0vWB6FlVSOtR77Wj22R0TQ3rKCW1zoJVfIpxwNPSJa7TBtElIje4OJCEfWStuJ2tUbFp5XxAp6HNs9JMqj3N9OHX7KCH+UWHY0pDCAFIm9Pc/mi7Nqm5YN8gYRaZxSvtVVW2RwnuoYUudqbWy7agAgaDl/zPZhYX49/cO9bXzeF0npmrvlSKMtrbqVQ9jcSAfXc82VQXljuBXAQ5k8RyiAb2eKHQIFlrSHV1XvJqPrwfCmi2gZKa5SC0rN+7ZdaVTopNappQmqvjn1SO8mHUlUBSxnYT9d46Oj8J2Y7D+V5WF4qr60AgSFSZm1B74kT3M1ZSAEnXrt26Toac4km1iSzXBP9TXv5twg7DKCpsm9DuZxanRggD67xRCerTZMvq/XK8JXlK8uX+TW4kVlocVxU/HkajRhUQm9Gpmhaj/AMyjh1wS8zmDCi1bvisIGFC1nEcJF6KuxcUPXeWpFS2Idv1PeYN8jXBllXZTdJCpjODknGQF4fiDEwB/W+ussiwaEZABDXC9F7qUzeonlli6eu7OcpBcMwOXyYRkw33SrA07AweLNYLn5YLCNvOba9B143NmPt9TBnaiWwL8wgioC1SNufjtlrbRfkhFAK2MnUW8HNpvocMYXcDaJofzoGzvUf//nHf09XLO9jFiQD+aZd8n2yKDsmPle+6OyTosJlt0zFbOjdDTVPAa9W06G7xSz+B5TodX1MvCwZgLamZ66tYI+Zve5wrwnlCJS4cHb1beivdyDQ6y4R/+8GRf8WL4uVRcniZHFyA+LdT1k2zRCfH5st1l9/LQdJONJg6ZdMcInAVZdzLOHnhO7eOc5RT2sINIbO6bUs+TWlVARPsjNwqM9KZ3+FfTjSETx3O6cIR6dv7JfFLmx4wa2dtZwWhiiinrOXhMpjcHWAn4DGZxhkXzzDWoJLAx7ZnyaN7Xh2MlvygLk0AvdufrTpnWwL9U96JYzEiz0UrGeh+97YvgJBHpyPUK+dkQz3oyf0Qxh9H6ASHM3oYgq/ae6zULs8zBDOZSpAQX7H5ujBRFXrNQOXfYtZ8Yx/PkOvklXvphX9PeMLRo4uk8CkHLOCLOmVhhDbvhDCKCA3sN/rqQpI8WYJNb3OFHatNSoyQhB0X3ChfW3j07DWU5uLOVWTukEimLN0hy9L0FcGfTxpCeOYbGJqnX+tZdy7zOKlouiYhzkUA8ocg8ggXxIoVtQtYF2NED7ehw9of5Bl7oJT7khwTFlECVQYZmclz1EOKeqVBRYWqERAyvsje1oT+FX6rpV2JRUdf8EjAxljoebKoQ7cc0gNuXqpbMp5+R+R8+QWAk9hBnkIbY1+INVr8LbAYDlXwO58CeCLhVdQKLwNIQ+3ApfCOeW01MXNZ0MV2HxOeLOl9tAI4VXYT6fqa/utpqQklzN/cXMDWYPcEp1M8nn2J7p+qHMbjsFDrncxlaDivFeOXnMw7RO2dTJ9mKE0YJTEdXqYbNDoknwXSduid9V33mcK4Rzj3dq49jXUIrQT585wzAP3qVW9REhTIsJTtzLlaF3JUFbfHXDnyIUzMCykYl/6Q10tN+pGV60JAQx5m4qN+ypSWjDTnGiHATTeWcDnUdY4/bW3U8acsXQgqSa6wkCwFPkNk6jIn6j5QK9rNe0QF7EhZAqGKqFS+DM/alqr1kb0sYSaIoms0FPofayhaM1DAPi/IOhSmFkp/aUwuIz2w2Vkt1xkl9w0C5D5Ry1lvdcHcnKYgx5w4I2DEDzQtTilht+JYZXAIc8AGubn3uwid4dcmpB53MQQTJRocH4u2pdqDIeq0W4rkd61EQE9GmzPSlwRoJL0H+nIr5OaouVX0aCMLt3/Qvut1ynHIz9rR072k5FJsvPOXjCRkkrDZ6lOYFispYPovMNrEr3t3WxLw1tc4vKk9zMiJCyNIelcsrTZuKL0LrRrU33TbmdjSXToMTsQR5Bto/9omxqKDfhoecu6P3zUp6ZT/Oh5tSKC+nHpggnOJ6SDnDTh/iAnLqT66hdFwA1+Pq/jHrsqpwlgk1JADCW20XmqhC4jcnlwzz7mKwPFygcLa6HTjvDxvsrYjXOXvHodI2rAblui7pjtVGF/+W0rVUKjYFRmB2ZzoVrwqVJM0FIHnxY99YS4tK2SZ5vXTQr7eiAcTC2z9wb1J7OknFi2umzLV12292usmEqzC3WTmHsTWZMJv5Uvcf9tFz1a8+qWxdcBvk640rw3bUjqYpFoTABLyoBpOZUtbLBmdx37YFvJbhrhLh3q7LAI9p+MukGY/hYMlkLAc28YmohPdIQjUA+B+knLKG5VXhYNc6JVNTGOrWUmIHqpIyJfXicxH+4fENj0RFbVuEuWNycj482wHDM5tG/+uWOcrQf5x9rkWR13/5XAj+xcge5BGDc8BsQgY97pWcQUwvEqwUPhhRSo8omzPhW9XQdPL5phzdJvCk6xLjb3343u6oSE+wGXD/Wrz/7J0VzGBGXNs4BqkUSJrOZQOVpXHdPTaTWuPR0qnEkL4wgbeQCCLtaUoDZCh67mBITl/Zt2ukXuOAgxmbwb1FNnaA+hnEqHJKGqpRnLFFun8qQvaoI785XTRnEkzFtx+DR0l0PlabJ2kY2qvkOdKGPnGw6/4SjWdjKkapM4++9YFSsdpt9IqqFAnlutMdhVv+Qh9YiaFdw32jce4TzGzkt1v8KDc9LcgltGvfcdnM3r8aBjoGOu2Cz0kSEfjeBtfRY+f9bD1CohTGO0Oyj6XHoSxCH38ywj2JBqelKsFhlwr4JPo2XsGYKL16XDy6iQ40qbVgDzwNzLOf2dU3s6/CZJlfS9u5/uOLFnp9S3fubE/zOaFGspOdm6dVJ12HqTxiciC+AYO5JsYLNTVNufrQWlhFEALZ5BKdtC3drav6/RarnQuTeG9mjy4fiTEeKhb0xlkzCSHqMlQnEYFXwIV0TMbpt4cD6S4YvWvpz+ktV+0CdoSczWs2kQrC/gqqAZ/PraHvJxyN/qG2OfrPjEr2dx3UVV2XzI+mdbpuCpjTOLvmgCZgwiJxD1ERlKCWa32cqetfoe7w7a0u1vsOmJ+rpFtMfeMAS7W7y+Lv81zR8rX9+HF/gMU55NJRJRD8i/szeD1+HvNSHjvEPY6vYKD7QeLBKqiH5bgb+LBm9MyA4QZIAW3+5ANZyqqnWWdZdKu1y8zbMydK8V017Vuq26kZd32IXEnv5N6FoXMM2/WN/HYjp+gdr73sCg2a4oTUrWQByNRFWsu+kubi+AODu971jwU2h4EHA63x0dx5IncV1P3DRvcJbage2rAT94Hkym9o4RfPolRmm4p80CfUdWEZfZQ/2YncZd+wL/1EuEi0irPz3QThm1KaQA+RthLKwW0umVV+b5WreZag7FPi+Yb3fLa/AbShPplwYEhfVAb2yZMSvkLrpicJ5c2IkzbrrYav+7ZZXUhDN3wUGoEsvdqJgGFIeoCzbno5ckRuyxQgRzMwzzaozgkHk4YinuM0k4ramLMcD5MEeRhWOuRzZg7Fl8EUtDIIwST0PoXS5UIh52xoqF0sYlbJ5aJYaVj5KReJHt5PPPqHKhAM6eAefP4J05Gi2TdYJIY5vky/Ay67kNQIJfBNqSgVFmDKKvdIPxpqHkW3KxcATL188AGdC3zOTPyFrJ1naDV3G/REU4zOJwK1K5/6Hf07iLvWPz2xh5LXo9GWhW/xxpvfKauqX6V9tpOeOj5IpuL0fy1Vhtnfjns9PCadhkhAEN7AaT8aLfk7CiRm/8RLN1t3F/DgYv4S73DwhRE89Xgxt/URgmwGs537N7ZO5uZhdUzA4PXzKK5739D5J2Ob0xZ27iJdm+L6H/zO/pl9E3miuFfRs1r80Ej8PEhf/ILv52dC1MShZoltCO7p3G2zsPTj/f+9979/3IhbTDAstCF9NrX/MBMIpef9pQ2a2D8tdk6A6eJhBLRyns5vb3UmQ2Z2l82znmNbE6zxlXn8m1bcsK9PVUL7NlT3mkl9F6mr1YRsygHb2zb8O6ZTkt6EUmu5j6OUev6BcrMZ2VdiFH4QDVOs6ZCmVhWCrqRvc7FidUyTc8GT4NYMAn9ouZvNilYq2PzBn9YSHM33hQlXNAgtl9GlplWc2ltOmbaT6sbZYwrJzPJcehKFdpnZnjXRQm90L7r7rOyU+EeLjHYgv3viuucWqVgkrulUDfPbqyGqz1ShEa3ziotbXgnrrUvFbY+WIzKs/M+GQzF+8S+MW6BaOBV97tY+t1DrPZKIwioYeXw/1jiVtHC2fH2zbMuFJZaGYTT71uUHS31dZg6sTuQ96WJePJ5FFKjQPfNjO0Wo1kzLHPp88AhbnvRw75pdXanUsQVYCKVTkWDFylNP6ux3MISC4RjIFzLYp2vwNS1vbHjZMRCA4aB93mujd5fSc0ZJ4AZqPtDwM7KECEOCkSp6T2vQT6CEDKfc+oCwpS+YuIjNSHWNe0pTdYUu81Xa7RyHIubKjl18pAZ7pzS5gpgnrxyNsCV1mkqVrJGmycWtFog0AgcYLwVh5DGy1tbTOx0ShromnlWT8zOCzVzGsKUXEDry30QjXpD8OSdtrfKUQR3aSX2sg7I6MECbN4f4Q7WzDpFCyoJXl2twBHNUt1P6Vh/3RxOONpooF8i0HRkxnA5zhREih8mV+oSHK/AZ8skSUZcrdrIMCftzQKPZxykBIIca37NwzxZJvhbHwk/pJpEYnGnih4D2yZEKalCXarErKnr0VxlTTCOWz5022bUN7qXHyyg+l0RA72KAcDLBHj4pvvPVOvNV71lNYLWOMwtRYZv4tpCT7ebZufyHrWkdGCCe0yDWsHawJygSI8mTFOMIoJNao64UGTf0pWcRDqtEqZOq+ktDN22ppcdYqSvC0fjE+9oD0mdQFwYoGeqcWY4GuYN4wRqhWWZ5p91TeI1BWuPYppStW4DrLy4YQNNt2Pj0k5qGKfjWWI9yyRtCtt+cBqM5n9IpaMG0JsjNzKIaljK2sHNVWpuUNpewIIQJijIpdxtaeyxhOh3OxATCFnta8lMvA/P533Gv+ezQHjeNVQNrew/fpXjvo0SPQrveRSoF47VdeGkyxpJQvkGUxnGg2Hk1ZZ4fzSmQ1oBNost5J6NTT589zkSse9EWNLTJDr8TCIdYnZJyjPIQRiTvWbnKytqoav7UNd5Z2utI9+GSwy5ER2N+jmEtnD08AC6Dzg8AoP2ww5jtfF2jyRU16urGBUb5c1Gyx+Bzg5rVjv+qH7BSKSNngIn6P8wzF4nyI9g4qgxC7Owp35oipWxNRhecuHjj8TZ27nptT8kcEoMn3phNWoWzm5NR2K9/OQfYpjSSCZ9kAppYjZ/OXngiaAytcpB3XGA1qUEYsl6nzIWVCc75f/zesYku4yHnNkLIfr9yNBwQP8uBq1TuXok+OtSvfvtgIEgNE7qOLu4Mheh0l0QDUthhSf2B6u87tWIIfs36Cm/SOAL2ssps+PLXvINZ1h4j5680viWdusaVGfOZlnBU/z12StDmPOtmljaZKju7FDS1zeyCzvnYYh9NqsZYxyPZSRmW2Guw7uNbUEpen13mYE9p7Pc8qQpnK1b21w+ZDvQskk7qvSr2/w5cq0aHOMA6ZCvPW7zmVRRtn/66WwhEapqMEk5VE4lg+lVBZ5iIdw31ubnonDhfzcpsOyfDUcOnIHdmIx5pVVq0bDM00WP189ElmkEj5amQ6x9eryB36o4PgbGPpQmJkmYEiFgcAeCCKqr0dqif4PXmMoWOJKj2wvd4u/0JSkxKsVs2167r1dfrJPnZezXhRcgR843JkDSUJYP6LjmVnbRV8Zf59ckbMSH79dHNshqhLH2jA625ZtFbWJpSZVKCQREggJhcRCYiEtQgRv7fy61UKv17t4JcBu7275tBSjY9fXiutStC9rnbZLsEGrleS5nC/wNd8uEPy8XGtT0Wenb84jtm8GN2A/CdzhG1WjVKqpMZJJa4zg6PIusJXGBlt2PTKGwBXrBTC5ur/repo0im/O+/J3mt7hIvLy3YC0VsxLrSFXnaDdRWoK6R/AzaAqcFUOkN6kqy6CYNwKLEJnD+yqVDnWgNkEQnIYjErI/joj7atzg61kxGUyzU1zKWfbRpC0sVasp9TrEFW4HVow2JUteFitZufV1DxtcD28j7Wr4NDIsR0JV3XmInXYstRHkCJywWc248be/6U5h5fowuUvsh9+A2dUvu1yQVisTyDXZVKH0l7WSmaiwIpwvYW56VufUfg5NTkzCfGQcYM48WY1Dak2etNUx7IUgUY2783hardw+O04pYOCWSZU+Ag8dHYpor2XtXua+o1zxN8HyGXBqO3krvOoUfCb1fK0EjfkeGAEl4kFdQ6vEYr6wZR4WpXFoVyNvuVIby0YAplD94+G21onhQU1Vh2u79ConAiBiMDeLYyKPDcLrqKIriFX5JsNxG4adDuMgdvgOv4i5mca3sYjXJeTdfSQkQj+SV5dPJLup+N7UfbdaL2JwBp+jd7WxadJNd7WUaRQEJ0q9HcrLv5nT8vujOSq1vtqPDdez3iy2uKY8bIr/W1egsbqvDn7bO976UcmXccGvpIQjLPFGyJdnIfjqXXHSQDbKcZUuU88WeDifAUxjCOCC7wFWYgBdyR0oJ6C7MUIdXfBE1Bjifs8Bfkjt4FuHY7mnR+0IBujEcOCLEaQzOv/UNylrc9xwpaeFm6Qb2920OMt5jWB5lk1ZTgp0RmU+RWnLKz0jwrqtb1mHT4T2x3c/yylSpUdzZFfVp6sOCiuwvtMwEnfAaSxPM6Sx4sSvQJpb5OLyiPoisGQrQB5Y0QfxQVtQ/6ihDsjA37mkKX4oMpqO+4UhQoG84lHFvKhVr8duhZ1lNvWpVg/fcamP/lbNkbXmL9sz2mZ2udGqoYNap0vOVixKgUzLBKBpXnd6GePnneyXfyvC0jGHwAs2CXZszqiqsrxl3PabU8Qmd6Y3i21itwjMJeJbDmjYgDSUV7y4meeMf959qk+yHnxW63RnducyDzLB888VImHwOnoNc7cTi6QZvohPwPxUWTX12clOHAskZyVkJx9ciJucpAC43+valmHW3PKoecsQ8F4s8rablEH2slOuHpmC86XSxO2u+i/JDHe3GY3zzg1Rcgbpp/plrje6o3Qn0RRsj1ScW9T0txPsPXxU4okfoPr0kS1j/Of0WDe7xJAyJzeHS17Cplanl5wdr196G1buUiokr+D3e9KSbn7Z+44opHqr3x3bh2GyNIx5XCG6flLODVvb26vhoEgCvl1nuMWrFoaI0QPZWLoWw7J4nzJpP77wpGDu/922u71/aSo94c7YY/FpeSqHkeaD2FMPz0Ad6fg9uipu/qn8n5xVZedbeL/lAT88iOwfjK3t1hhr7j6MtsTT44RdC3KqNzUwqmn2hEGo9WNkjPqFL8DwW8ikJpJUBFrwYowaihjQ9IriuekaaZJ/LGD4ZIi+pIbEnyJb9pDa3Mz68NZDNUD6I8IWE4oUDnuOMQqo+kNxQ5WfbqzNvVsTjmx2CXiKOHh9JlSpq4zMV7Mrk3SjgOF/uUEnzL4VmtklyHRkTcBwEhZtt8OFPXbnDn/FiOapTTXdCsBj1Ccrwf4NDG27wFQSAO2ARdlUfAgmsC/OnlSrHYvXkHswaYXy6ltm0BDprrlSAISAFmyuJndntHdZM7E8JmVsTe0w6oNykatR4PICUf68Zq2TZPnbh0qlnijKnHd840tbSJxDeH90pj8GJFUvej8bXFJgnth23TQ8s0fQFIM2Qni2p/GtFXPEsXe4jii9Hx0Qxe9/K7Ik7FnCkM2djZDgoWklimWFGUan/jOyGHZVVHr7hvzIXITM5VzJYdSswNJira229n6k3Zp7L7vVM+j0PipOUqNE+RSyYutzEUs0SARuDOIy9V90z53ETHR10KEljVNBXYFqiXkDFbVZ4I/8ClpcViC3Tei4nYck8IPFSnErEUyM5WT3DNZzctTMhUKDq25gpK20LUz+PGtXmYhGct06rxM7R61O1BqzY0xThWU2wtTwRHt3HxthCXb+GEeGtbqHu1oeEXJ7dSJScmWPl4b3R05dg262OlxgYSFSNQ07XroqvRGVDhsygJaEPsTfMSju5ZSuIhi3CpLKQTUeRBtdMe+ugJTTd/eQNJJHMeJhPVQgh5PxwiPBOhIk63GNuLX/hENUGkFLzm+tS8GiW11Z0ZQLO1qD8nBG4Ac6AS354O53uPWdHcK3UAwEc8ftbsQMFJbvA0gZfoHViGErNr31Bi3rdTzu4Mm+WUwN+KUPHZmSrRR438PHnVaaXzLYUVO4jSIX10k7xKPPWF9RZDrIspzeiyCQ4ouAlzB4xJBkEOjaW5PDh1Qe2Xetb8Q5DzH+qqZKxOZBr/Abzhz9GwGP0m83S48SHCwlQgjQGepzKj7vlrjubaFz25N83xKLbXNVtpLZapmae5c5nYcteYotFw3XP5RWsh4AWG1YLMYGiHCRIgQn63qDxIWgyDIk2FTpZnGPdaj4N9S235G4ESUrVyYSgfVLarH3nW6sfI6vBJjGNVDOMTvMKrZDPHVsB6UrsyPGDY9OqyycKO0+Th+YetxE9fM/FoiG3PgRp9Xx6mijlNFHa+wLqE19pAh5eSZLeN1ARA4KJzTo3Ln9Ktaa4m0WUd2F9so7a4r01GiGpgLkoS57H4kuIrBisbB9sjHlmibKEHcuqMA7g44koIQlLyxLvrixh1HkjvuBmSO+gSFFGkJKPNKzh7Paaa42+S62hlYXl6X6O8QNbQxE/TBjsxzGSBbAQZJH4l9mY3gMFEESHVo+rBHPrspDYGPhDGzNK1M9TQUiwyHj9YDVDwPinZzabF8jTro+TuUVKYyFLTNjFR41aNMSpXai0fMyXGZ9QFakVZhFicm1Pwws9MyNd3BKkeC55B0UemeUzM+pue5CQjFLIzt8dceMI+cwMfz0UIiSvgcKGmKOIVngspErMHZ5lYjejWicFABwQx7x6f2I7PqESlbMxl1DxR56nVuV4RCQ3ifYQTR3lEdmrPD9xXxgxV79IimWmVdd5hhZONhGgrizHlWHVyZ4NK0fZRBh3rnrEu5zuf+6EaV8oxT6Dfn4R7L1zol51nz9ybAr7wgSYUXcekZM8wh38/azmgOfbKgIJK+czrBFc80MV8OOll5ftRy/g4dWyYIak4DetONw2J+nzcT5vXZdCTVgoxVlHex9EvtbXD1hvdQdB0X84fHyaW2/RZdvs66IG1KhWZxW7ge4+BkpMSnvu5mMxu9lHTANSM37LVyOdWfLs/BS6NS9ONjjIp33c8SNrcAaq/6cUf7WLKyTaVUnHeu5Ye324mTw41tYVWULTU4NCmgqZCCWLH+WFkGd4a0iML4M7UoJNAAQEPQbAIhFLiIguoVF+XqHBqQQmckZDbcYzjTRJMKbBAqA1oaGzOMWYx3xnyeUr6+CIymqMjkxajet8ey+2u7SpWX1C8t+jm60/q2jYHeL/uPB45DkjTD1Q2cUhyEv5pxr281/t8ZW/qx5rngNMkCZNKOdBz7Zwx1xQCuA9hPpMc4lcbpcoNem/zbgQjRbeqIq4PgmgTZOb/Iw48ZmT6O5PwwMTaeklDyNLBbQwtmykF6eT8APeyjgIjg7P5d+2bmBKxOVToNFDZcj4rwea+4daxhXO8Yt4ACZanLYhAw3LiNPE57+5iFHOdcbNPRhBelU+dp3CLlu4owcVt9qu/6I0LtQts832VGrkKjI57Ta7wIHUQdbxa+2LwklDEujhJo08X7RjTtxAk16efQy9fPR3/NPNl4b1bSzw7ik21lSr09YI17NZnR7ecgQbGFcEMaHBDjkREE3oAn4bCm6s09/KHr0rvEha+7evZhlkc889g9RYKQ4X157P807xKiGOYZbQnifHxO/z01yY7DcWVFPTJgslqk4VEHBJDMsvtr6oB8z6kfeEKSxLyullFdCdfBkwAmxKQn5S2Rug6CH46yz05QqEDtkaYJDa+KCFykTLPWFSIuUbJmpAAEhLAgkMw5k10RDPOSgqo8rsUQBtTXXfisL/xO2ik4oAWryiii1/EzX9w55WtrBPN2JN79MHhGHmuX2Vi+lJkLkedyG3oElYv9hu2YBai9I7yEnSdrjI/wzI7vgptSH5e5H8NfMsOV3Y49rkwgWo754xIchUffLWLiLSGOm6q2xOMrdJtitThRBAegw641+PK1Awe0Re9WwHym17xb7Bc71eBdyK7ksJ2d0koCIzicQTgGSpe9A21q9HLGt4Hg7jBy+RfnyCO/7NQD9YnaYojVCMnPJDqP3UEweULalGla5GMgN1vx4Bg4WT9mf2oo7KMruwx+1Ivw5aiaqwEKjRgwJMhO+dF5utDUefNwHnVVjmCVyF0hVd2Vx3ZmFPIOp9vLCodkisZRx/t636V26z+7KnP0pk6KdRuTEyegfJX7yxgBBpkxEqEhz9CDiocFrjUsiPeI/1YONYTZdIPfQ2r1V+lwFOByFWEdmee8fXq1clfesiMGtyGOVguEbEjoAe+2Bqe0OXdgb5iY+qJ1F8p1HfYzhOYpPVONgGaLH8dQyhOCxjSc5rwWvkT1PFopwMwZ5xkkilryBtEcb6lRwsKFxqgWeKjPIXoGziGC4CCHAZHhfEEsSpDHpo7SMOrokOSDmOaqsCBJEsuxeX5OPS6CEuwqagLIPbbKeiX9RBIPapGgqx/OALm07U+HdabBnDJeugsIb4O45bw4Qv5xYbUhg/Sh1XNGQckoSAH/4gpe5PjI6Y+tCIFuGzrfDxhiC0x+bGtvXg1sDlLpe1Xtx2vfZrNdnJ0iVAZAX1wxgUsGAL8Q6ALcpIv+Nl0FviqwCLljbFHBBiOZcLZ1dMBvbCygEBBe51vi/3fodr6MhYj1xGeivW2ZX7eQImcphMxZJsQWEfAD6OzebczyP2ZDKoANfEL4FpZL0NPLPlY0eWKGXAhiOW6VbMJN44JEbreBzW7GrVIxQx4DQk2HLrwWGnBlDgqtMXtL5GqO5ZnyTWpcbVY1u4DTk8YIQ9gKIyhAujUfIsJZ+havDukF0TINOK2jkX4KBC+adXo1tjgJz0dW2rdqOy25XYOGWQyvW/QubDdSK379uYAjpHpqo7PVQANeCfgyCbsk2J9zyaIhWi0OGrFj11ghp5dfi8nYZu9ScyyWUd8EB4xF+7aFykOYJnhEn/V4oqBHAP6RQ+tEAQakB4vfdCjdKQUiQovaM+GXvGgR5tPPMvqwRBWOIwkFvlhNHXDI3UQri5DIAiLddXJJkwBTV5kTuW6bOH6C/JqFpEllWzisttWSwa9YZggsoaAe0tchBgP+71wD5a4wy11vnBR1PdUmfba+qpwOXgktQGg0sTPTvUO+2KIZmmw0M0m+uI9jo4INZgksvh6TnYPOn0fLGu29IsYpFxEb6K3TRywvckGI9T4vmjzvRNWzDQmSJk/A98wUVRCeY+4iKGiS8umk6bAaEArNO9Li5WysxHDorKVrQ52tTD7iSB+aTeoYUyFBSi5VRqNstCpAoB1IktfKLmpoeN7kbjIxevZ41croN5bG/6wZKj/hlVAnRCWjk5epLsz7xMdJ0Jc2M+h/jwQxGQOC4d9P4iuwHqriZFKQ1zS0jYEB0cAUudz9Epah8MaB14knSYMWK7Xim7baC3cElTl9+QzB8OcdaXxj1UlQ7OPFxu4XA7Ye/aErJE6et+T9Kd44Am2ah2Ic5OY5mJNxDs3K6kcQSqS5U7Zz7DWhQ3AHyGC/8dIR1nPc1dlnQ2C0lFY2PPUbSXRsraSkhJYBoQX4tNPOglIGKMmlmVO65nE/aUMsEnYSadfTSAhC+dCDUg++xXIVKd+zIwceSYUIKQ/i0kInSNAYQ+ofsubPDjfQhDKyn7ymB22mb1KwBfgkRb/zFjfYlgwwFc214wuimqcRmpKlrHbL6cuVm3+T+SMuc7DfhMt5JIbD+fsYzGNft4AviU7CSdjhaAVtUUYPbK50OXasbiaeUSAtkiVpQeIlzLml2BoHW/Cgk+jYyTlBnBf65PLfk+oitAJnrakERRu7rE4sR9gxyqSsM301nPPqWUJg4CEJ/gcB8KEldgIQu9lyF9JU0UbN1JwSrh0VkEzcIfc7FBOdDtPA09UrYgLjBd+w5THh6DyCDORxRADDqDqj7pcgmpiT14ebDTNK8hM4fJLTI1p1nE2pd8VUhecOIC/bhTHmg4scNr+XcnvoQ0BeTFqYGgWedhLiw3oRqbQYFjFbq19zYuYBUaWcRDF47xPdblIhEwllc57eK6V3rQNEY0BjVoWOHtpa3yGA3jxCSPS9NEFTDDhM2QNqxYTLu05lbMMAFSuVmgK162qEkZWcieYB7vNWv+iOl9PtobkLYcObaECHmvJ6RHqQqkQ06qb6B+G8+DDXYVS6K0u7RnW7rwpoOLoNsIngIR+1SIew18WLtcD0M7lqqjZ7F/hjetpWuYcGXNMKFRkJqJzfCKj58LmVA+vkT16du5NqacHmU41j8yUIOJzB5MhYyoChuOCSrfD4iljw9x0yjIjaSIk7Kt71jhLr1hIaJVHqA18f6L3rYlMMO4dbwl+R9/QT5jwJhmHxSdWZpDngwc9Gun0yN/sYWgkSC7rprR343NnbmHvzGUJQ0BIPyR5guVhUp9aroo2Uq1MBcTC9rEWkVxDetHJMIdDa550ha/9YIFP4v4D7Dd0/K9LDyG79xv1/0zK6i3dXHAuIWpOvd4IRLlPpMPH+3DXSxdaa+dfVhKQiSp3O8EGlqjSynAL+EhUbJQop9RR9hCNy0j9wPi48xL5iAPjZ5a5bk2t/0lqocP4zhE7nSX/rjWi7iNS6KimRBg8Q0obyIfewFXXrM/8voRPwS0BBdzxQQ3tSnoA8UTY2oGw715gTvrUjiyAM2kkQua6BOv3CZ3v3Vkl99TKG7UZBcwMeV1xctbP3n+s3FAHRTsMso8M1y1eAs/hsxrbtuSQCnE49FF8DfuPC/HPZCDizeaH7ev/Zj2+5M65XkwIJvIW/QHf2CmGD7kDngjBqKh4vBXhdNTq5A43PpSKZoq3XnP5STDr23Q/FNDaIRF9tlpXv1fMQDl98vh6S5iXJv+FC6r/Gz8JnyR6nMKHh6YytT47PwmYGBNBQ3TrlyvaykanjhsBB/VQMZ1zcTLDpYKc3BVBTUC/5IVrCGvU01PZszv1+kxlbIwBgysy4les9+KFYkiABdubmOf5X7or8jao/dRD5ZPOhBP2hdrolL2RM8skHYhXgkRXzcWw8UInQVgiQMS8m2b6HCJgxuFoDU2eSh1QYJJEf8MAC7pdB9m8BklnTIkUCboKyPIElxYCTSAfh7mLsVLi21m7ushHWR2JfngyTiXZITkkqWwM1q0LUAhRmOO24VqZ9MTWXycx4C8IeNuz5PegoFhhWObZHTB5CeVbH6FicgoCBhx6+lfljEMpWXHxSVrFU/D8IGpkWtS+xadHNlyyN+P86r0S6u1agaEQ8Jd5i8GIdM1DgWZxN/Bnvtxm7+wFHACLO5myP7LAizhGGpxnKjAlX9XwzpzZML6UJNkHhHyXc/NPuGJMtbUutpEPCMXGjAz7aMmToKFyajVOz9hLIyaAk5m8Qi5QhXv0XuiusAFVuYpVtXHGGgURP9V1ghoKD5pVi1V5n9uQtFrDmtJLLCS2kcatG61Q1/CHYWYRFeZ/IrtHqAijqs40Jpo6FF0lryzOriZvrvu7Sa6DfLP+dfNQ41PM/UNyPSs7AVmzQVOVqv6jOBO3pfJUzgI5m57X5kRCVjFHqL05X0GtsxI/a4HXtrFrqEOotCCfG49KgHhVCnDnb6rV4xoX/Tg5vGo93p6dxav21fS+A8PdvETl+uamo37BlG9N3+4EBSKBoSVMnpzBmEbFvdINhOkiUVyQP5jj2iId84/x0mGDSdUm7cIuON7Ef6gwVyBJzXYTMzVut40njhD17SII9CgeMthdnzTw6qZp3mUIxhv+/KETQ5IO/wQTG/01ByG4ykC1pMyFfIYVY/jOm5YFjQSsJPOV/XB9VciqZLnoVTYNLPIcr016s8xpO9Tcb78ovifDm4A+J9vxI6qqYZOt4hlMlzNovvVsBRVlI9QGtu9rgsQF72bn+bqm5ZjoQtcM18w33B6wiojer57EdoHtiXnZsv4GhmoPjV/VXYdE9brILTspxsLKZYfAPV4Rh+9z1WawrBYJaMN+hEqDfriX0grZ4oAXy87MrymJgNoH6x5me5HZWOyiDmxnaYMZP7nqLilkhVsb08DgUoyi7ZtYN4p7WDK9JGwfZDBLtdY2bnNAGC5YWF92pA0aX/g0OVrJapmKD5lrGOk2ctcgOXqBcVO3HQKnQCvYrL8rUmPa647jOEI+Mof8dLltujZEz7vgRLE9vUu3bt/h37iugdQaZvKWXFIW5HoRxW+OLJL1WnNzPoaHgG8Un47Lfu49T9uO15XVruF+cHxvcG2woQynJqlAYWsK3iUFLLW73WV3hi0Fbq7XervrkQZ7L+1q20xQ7JfuFeVJthkEDYQDsIRbysrgKcBigwl2PXRScSeNed8OiMMZRZJhxD4e5fwyaACLoRQgWwy4lU3nDYHB00slGCHs9BgsXNc3MDSeQxLeH3a3IvvGHoYt4KQP5U9Wc2pOVNdkVHzxlOL8e/AsxGeinCsNK6H2tU4CJSNsx/XON07zbS5wxyB07YQB0K91dvA6A6+8TVdiVFjtQgOwUIiOM4h7kOCTukaXv0tAPSQMMAlNKzo9NmbFrixw2KhozvsJJnUb3P4rz60hQqeGmYkagi34ahwTmsJDsyT3tbSoFGRwZzMarGQ+K5LjZHFWZLIQ6LxxNeUVrjr4BBJOpCYRRqVWKxHZGPx+n7E5/iRhI2+myBCSlta5ogzzBr5VDk9jaQgmHdtXnUWMjLQaVRa/BWQf/mucLqnCYRvseVQL52PvEIbat7b+FEXbKlUW8a1Nzz+EwOowYrw7GlZbKLl0cjIrdv/2b9TrcdMChOh7MX83qtiwEegdZzSVKSZgtPauNUyC5hhkZZWrDOws+aeOAnsxGtAwNWUAmatSho2PPWv59JYXx+nfGBK25mL1ulozHwYLuzllymJ5D6MCqeA11vetx7RkEKj6RVtZwT74H+Vx0YsrJ/05qBcn5Hkc/9NXs0aVK/6LT4CpijK3IGcfh6RDAQtMHdYhlynvE6l1WZ2ax+aLmPRKhRqtCow6P+Ze5XJIgUSPS5TNPm6Ez3qqlZEiSsljS5GTVO0aJqzS9l+Ug325TY1b8/AXmrWogea0TXVkH80kSF74H/fzfbONQobmHmXosJqs3WhH57yu3KnejqxiotYZBXc9Bs2+pjsPiEs96oarGsMKOZsnaF96pB90TN1w7Iw3ZfnNg4d+T6NwQfkzwam0TwJW93bA7i4xoRVS472uIK9nTyXaszutzyhv9az81DJCWkxeyh4r0UOwm4BAO6QNFDbXO+NmmVsDFaswqLt5UpZX29locyTJMJ0p8PrfPYD1MwFoWU/1UH3J4RpY/FEupncaRkIsFNdwYwxCUxHujMfq5wSZHztw/Rv7KkRHLwCCZvaYOAH5dDRxDpejq0sm5pJqQonl79EIg/sYplX+vNPFe8u4JlNhmzo78pqqyufkagJF9lzC6xj4LQgdy0rLcCgIYI+4H51VFMLBVqJYfE+8CrmQiJONtCho7rc/t/Nk/g6vLRSq2WxwCjIfqfFegpyXrmxzW8LsmVNO36d8p4A4vp/a2qLHV59FXBvZJsbqHQ9iOmjc8oZQvCCfue7UOrXz5+u6Scs1egw6CH8XWk54tZBDV1wmZC6LhzAPXsLLOKSIxEdNn93ojJe0VQg7BlSe691oQn+cPh9UgFWmzlIe/qy2TerqwaA8mnWTvFhJ68Xy65Lj16HxCYS06dMUCOrBLMa2lGCqmuAEkylPkCE70IIFcvR5maSSy34Af8g340HGT/7JUPTuPbguVhNUbEsUQX58pvu7Lb9Nw6gBNZBSEb5dDD1AW8QauTKmvJ/n06rBs/VXkowPHPf99khJ7zjbNs69skjFPq+A5gYTpsdYEzFQwHf9A+9kwErjWK1yYYqHd3Q9GnGwf2rzHs7cbPH1ZBLPc47VlI5H9As9ZRio29xye9mK0QtDV9UgvoA85oJA3YofCDfSP9OBDVoXsJSMOEXP4NKAJn6xDdmOL0lzPdVm9+GbhVFJax5uopcn040Aijl4tjCiyynAPZb2F8ZhXli8JFIyJQp/srIChL6qT9fiTyhvzWrLuwuCrx3m3NRT5mUlpiG+nDV1JO2KwViY1W0/dhesFfojyJ6V9cyydR8WQn69ZHGEiU4kSSkM/8uVeyo38Q3TXWoEi+E/EDEgxBOqLW8gxaETvGWedGGIMABfX1ztVvbmuEkWBXj/LUhYjpaRvYY1TDpYVprjJcrFN4koyHTodo7E1IGv0oz6z8CN+vvm4tR3GEeePb/yeKdQ8Z1/urqkiR1rLlmpO2zTXXlDot9W4hDM4eDLBXW4vtd4IXmqzStaV4xDk7SlIryF5NXTOwbE2nF162PbyUVndCOMMU7sMW/5sd50n/SEM7Q5B8TPyhGz/euxDNQG8fwXCz+dZAuvpXX/n1c1/LPCTRUM7DgzbAExB2nxavw9BkRP6MSnQN04hVS0i5xjnXFAfMnyddXS5O2VD005AbDNZjmAp44j2jj2mGsui8KwHMKSLP5sB7Nro3PV17I7JExrZlwAD2INmmntkXdOSMcUiK/6k+rPeGjg42xrjWYubC4fTDNJe0iyqpnrwck6CDYWkcbkL1tyQcQcEhaxq2LttcaSOgBf8Aj4wXtbUEHhvwCVgI1rLbrn6h9WthQPzqaaZuQ5AwM2qAJhwldVJi/+BaYFFIb/mNr0SQtx95+/PRA+Zu7zp4l70dC1tEbTQYAK3bCBZestCeiePizmil1eopzYAIgfe0l/HXf0iCdwe5VTE6x8zW/X+iGSq8+H3usj5kBRVTWOoTOdpLC7vpR0npA2y8P8pB9bdZQVdhGGOIXAO4MjL2whwNviKIwefwt2598FOmoM6L8o/TRGCMZYYd5bPxbJ85eMvEHDf9Zs4+RSUdZIwdpynp8yFodmL0+5ePMAbR4a+5sz5n6xz8oA8KYRHoR2hC7An+VU9m1BrnGeipWu69UIyHDXPOMGToxif7Q8Cs2sUyWXNvMhKDxu2GO79vn+ZCzu/X4ZZhB6AUcOoAFDD4FCxjbppncCI4ayl1d4wZhRO11wzWytPTGqCPfa7tU6EiNAwUUt8DxLbucy0Ldgxpi/8wxKdwecmajKHHi70PACd/UiQt7VFPATMHdOV2F6HiM2STOrBmGUvp38zEUBLAyM7HTd8jHfo95hrnzG/FrSbxfIroadwghUZpWg+3CfF+LhA/yy8GS8H5ABv7isN07fwv09A6ZMLuYs9/QCey5ADZIQW2qVFoj0S9PAhRjxEBGfPHMHvc3wroj6uE3Uelb75QD8MvylUYCYj5YID5DCU+U2Sml57ocZ4YzGK2KDebzspL/bp0/bPXIG5ItTclk9vzWpCOwso/uspd+vc9ZymCxJIxixkp2QcSU8NNbgV2RL8+42yCsqlHsuan48ay1KjQP/tM8FDfMp+R8rtMNp0gKEow3QKosglhlOhEKJkFtG89YbsUAe3Um1X+OAN4YCTg9Adtma3OZZqP1peYIcozIvOWJuw9TciRsqfzJwXronXBB8y6ha3T7oriGuGu0xsZ9koVn+RcxuHMPc8Ax4X6IEdQ3tfGmMO0UekmUTyoNA5Ctyg5Vs3b20mb3e1omBiot2aqHZm+u9/vMYlGqnH9a5JndE/VTXMko7XTiwQ58JD5KKVmNak8NQn1qPRGejl+xd7HBUz8ReNHIiYr+HHuy0vri+MpVFSa1M4urPFluUTqAu+a3/EQNojMLpHjKt8wup9TuzaUV3W7H80am9PsgFzmAD6Mv4uBrTm3sQZb6t0sgczsPsVVydg09FJcIk3aRAU35Q7aGVC/DRO1AoWlSwmeCP/nlu/v9jG08utTiFDogAOGR+zV+PROwMhFLnFioA+dXD6t0mEWcotAxLv+MnMKAw3LRkh9WC3UXusCfELLsnPn/7/wS9Z5U6vlsGLxX+6gc4LHFYMp3J/pevSlEGPlgqnnq512LH8Lo/PEZks9tZ8em017Owq+8FlYXxp6uSS7Din77m9E69zSq//LotaOHzkUtxPdfpW7fQMclWQwm9pVZ6CdxMfRdSnBlQzJE2I6KkyytdDSSq7PcfzzHTYK9OEY2GRBbZX5VkbNOMC4JPuP2QTOgMtfpyjyqW/qC7kqi1f7NzzuXLFm5W56ZUQPRadgf/i+o4yl0DSuWGcW2cqHg5Dpw9OjioYNOkGJFyP46OMZ2Tx3k9xGzqoatSrRXMgp07PTvg2TdaTAZFaGkbW494goe6igBjuyR2t1McLuzOab4xlggRFsk0JNXrFv7NQHfpUs/L+oPElGcBGkUT2UdAKLXnZk4i8WuESVs1VtEyDYYEd+qyMB3BkHfivKEMdCNA61UhV4aw83LO1GndxT0PHqkCnIsKktzq4K6nyKc3SaUzqsM95GdxBIVQ13vNOErDLDlhfBM0J9zBJUfv72tK/R24rKjWODDzAAuaJ6r9u4Mue+RwAeoqneHOL9ZKJvChZ3/KrFF8GKYZcuUpkbw9ZF/ajbHIsedBUhYpTImmGe5tV9g8vcjIUzOaOWmLfgLZ4p/ZURGR9YCspj6ZsfSN8iemVU3yBnOljCZ1jxOChsZZyPnfuWwvwFGsplNes1SSZh/VFNTHs2d4uwTQIZuBTs5EOLXkTNmnF8b4dgpfpx7XNWke25mEaNhPbvMQnddrJBqRC9CiIFrTfnjTxgK4Dwn0kUCyYzjZTzt97p1C2HbxPWgrDVtneZDkkzbGoi+/Q1e8EdmQZ7pw+N0JHyjWsjme7tdzlRWZqZ2DfY8/HfWRvJMd1+Iy+15p36bFsecJzG4QQqojMfPIbNFqJN9SKzZ6Wv/6iK1Kf/lYnaNB+TNCdbpbzsC/IXkfyIQU9tJtXlCDKxGhT98GYCCehjaRb0EQbbyiC9eNTvVwedLISNR6rUOPLjKie//hCghKfqCPB7Ob/WMdf6jYQComq8P1DxD0d+sofvC+Jfvpyyci+ZnVkpV7dfHufMTW9Mlu3yQ8oDaiGyrb9Hdk98H03f6yC7lrC3fIRrVYZzH+kOolF+9cSvgNQ8Z73AXvhmSBew3D1i9rdLZS4b6wmUwKrmZaIaQD8HSoYYf3L4eg+iTLYyM5K0VGaqCyEwqmt1mxWmTzROxVX1NeHQKAL60AcK4/J7RERD6QET4dr0W10vG0gP0ZxuHnmQNmTcdwLxc1gBKeJpdrmpDx3WukD5rHmOfIigVZEOrJr2hOo+y4yGEadgvIYEr/4+Kfi6AHR0HokgKpytu0ukyM71b5OiyvGJrIQJMuiDnXztwbRetL51TRIp6AgPIMei8ADd67nfbJYNXpDh+hHIZAMAKu0XpvB3hHCFm3g4hEA71CWD7u21TKtdEPTZ3VHsfC4iyTZIUTVrRmrrxt8Qd3WG2eHTXvbjd+STn0A3v2sO33C+AYYCR6yC1nyKLR4wa9BAErcySzxyVMnYGcytMv2mlypH/ZFZfbwb31YPLCLtjSgax3h4bIrXSMBdmCBLGs2d4Te+Bjfc/PB01OeCy4jd9x1E3kbAl4Ld9yYffZ+sChfXXDvI16mLZOKD62aZDwSBcKjSP/cAnPkfC5D8O3shkkL5eAKyQ7boopZjUZk0KS0wsD1V57ZbrJ9W9cyoiMD/WhElrl2jfuSVCwOZN4uEgb4glcAiPVVQLcEsbeBXfmCcIAOlU9vLPFGbyljSqpspzujV5ZlGJGy9JZrVrcTPTnLI/WCUi8tGVL9R4vowhTHBUxW7vvhQb50tpSiMDA4pgD9Dc2HEwMw3oeaTU+JUOVy+ndnMF6N5mfyRfaZI3y8+M4tsyBUxkhfJIImlTdMi/PCMDe5bYoKp32K39af7WtWQ1QiUHo4K2Z5d/cdmSLqakRk4oY99cTNGG5+NyW7++GApkJXfWqPmU5JFEuaheTCLVTTJpBZ27rWiHuO2x16tpVCtqSSx3GwilxZ9gi/T/tUUegRw/9f4YXRB1Qhi4tQ0gGf/v3hTXbZ3fqedgMEE7nqoKaj1FUHoXqFb1CNvzW3tVAiqn9VkeTOcS3DCRnfItorutvFnL5Gs2/4S+vKcWkiKWdyv6NGtLrxPbRqL5MqE/FCsCHJ5oUi2Tv3rPGC3W9W3QU4OrCXouc9Gqot+n+ZyyBjPU8tr3suLa9zF8NJ8mLKJ+3sUQPAvuxngjpIsHNL6u8CWwNfj/JVMgKxt3ZbF+WdRQ+CZdbonOOejuNhKyLeR+HLzv7ansvNAsP8QQ/sQ8ADoDsuRkDpoxTk23YdRmAe34lGjn1ygbewEcJkeBaTgAK+fHG0sAwGzIMtrTWH2MVEcBtMbPWIROGjb73+nqd3Qd2W1QE0TuQ1XjjkJ8XMviOCoBeoT9uBH8fjYa4+/vFjMcId9tCOT9LT8lzb7veHvyTHTNGy8Ow6U21fjhTs62cTinfMhzaldvRILGs0hyl46SSowZ6kt0A+85cxhm9mEdE9HQ3P0b1tLiZ7sowf+Dg96OdcfPhUHHokpy+em1feTFJ7riZNCeV8U5tBSYaZy5B8Jt79bhaJsRwV+Joj64zwmGFUT8ZDM1J7cq0ipnd5UyQ8RSVUfhtmpmyn+GgK29ka4RyLJntm5OnSuw1fLxUp46R0CL2lj3VXL3fxKkKj6xxSoEthLCkPXeOwSSJjgoN/SBSh6ygsJwXQvA/Q8gQNbwl2tRXOghpVY6pc+JICQV0zHuYqvhdOBbc7TumsmazUHwnM+0aDPyUAzjT3aw/eWtJivaNGcDk08OdV8hcA5pqU2Eh+SCOZvyy4f91oWgSKy8h25K7c/+ijRKxlZZLyJUiqcexnJWrLp0oL93x8uuF6iMR6TaBy+XrLgZWKusK8yg4fiWW84d7qWzty+zMMol7Qks8ZhVpd7LoipUl9Qu8frD0c4Uo62iT/l1HU6JqBNa7KuanlHdzNJ5PmW9CgiQ7raBLKnjSMDW40YEkShmY4NLaIlpxEVcO49ZA81WViIcTSx4DEjIr4FzcsP9aM20TogZ7JYVgKukKyOAYq4hJW8gtfBdICvfs2QZaYPD8C/xtalUFcGD5O/cTErHo+xbpaYpbzgtuEeAzox4osmm/FwVq5Hv+W88TGqJHokD+ABIJPR3+jjcdoPLBjR7CTy+U9On4TCUxStRVKNkaP4BrbvYoc9IFAsGR7CtR99gDFNA0Q7iGHv9hUgEehe/Va8L2Jk3HUpzXEx9T3+68mL7tVtRhDJBgN5CNbfMt5VUlvXObGYUoMAtO629OorEJ0taS0EftMzh3k7D9BwpInXooBIjSKKdvddvRvEtphhFATEvgnVlSiFuvwbzLCXRGeZIpBZm19X9NWI81/OzYFElRg5PHxvMaydY/ElaVNoog57ycELkTSVAnMfUY0JcmaGmXNeb8IiPBlE5+WNKEGXUa95mEyQGZB4NgIQoRdid/5xPEZSTx/YOhNwPmuUl7wKpGr7lLxWdFVm9Yla5FQ4taaO688InkQCiW41WvCgNcq5/QSgvcB3Ntgw9z0FVWRGvFE7FD7VOSfpx4SahwmVwGzfIZiY68+b64454bML9pTg5BRnm6x+QFM6A3XZIzhE0twH4FpGO2JGkDMiZgaOa13oYq3HKIpZFZAQrkXySe/o9BzADqnSosCA6SvUp5awiZKEgq6NFv/bCBkltYGOQah8YcrWCwKimTnr+T7X5EfaTEBucaR4p7siupOwfZoOIv3uErReFGkgKstFUHz2d8qIpm8cR+k9Y4LRr2jCZB4FBiBTB1yJxtLPDsIq4G3sEZ6rQd5U5DWtZj4+Zb7tk/XwXUSOPls1iJFZDxsg9WDbyN2UvHLpJ4sE+KvhyHNvbiOfqHV+KHNv94KrkX3VfuxHU3gFbPc98MTtKfcVhMzFzZxQNIZn5q5cKgxrC296mlGu1zLlqwBb2qCm2mXhcKXU8HEvfa+SMRASaCw/8HaKh62py5igubFybZIy2o7G3+v9lVmUgPfS4PR/814pyDdqJVn51i33VC2n9iGLCwPc4n8lsin6jOS6I6RQ2pq6qoKr2rVh04LyR7mbG9fDVXNWFn12jAy3q8xGNBd9ABD4KIFhv5SybSk9aUi52QETrYU64EVD1GlWNwDrUTRYzYoq4cVeMX/UlE08sAWIjeMjYx3qlIF5GF8NF+esUvVmITvjdz9E4sI2ATtos0XYmti6OseHjj7R0Ecsw/3xHpNu9FDrpGNGup/jRd/ndgAUo9Dy/RZpZ/LPmTkI5kucgiRYZM0j91L0OAWQU9XTj9AYVjScB+GebRsyKBYNvMyEcYV5CosQF4lT4IyIyW4LATzVMOCmDmRgWAVcQSg59mp0G4q/mz2a0D/Dn5W3c3vvZ3Um5iVo/t75lU3BUJ1UxtU6qizzg8w7Rtdx7a6OE2qI+QvV/S/I1lJBVihJio4haxmzM+/IwJsAxEfkuYAOWGGRVU+LMe9v7u0v2ur0LlM80eyDo1ETXDmUKiNYpXqmC820apzENRGpIEmmcmbhGlS7SLGjFaxh1T3kICNtYaYrNtlOkvfV9Sj16rCePYesWHZXsCGqSJux0z+WVBHrSyq+0BEi2g9+EkQ+K6uLtEpWcCy4mjmk6w2BY5Gl/tSIE5DrD+tNcWIWMtGjeMZw64naP4WS92j/SDPU3BIBRplZZ62/q/y0TBORJ8Fk6zmwGLRJuZgreqrOeq9g3NtmWa1F21FSbOM7wHz64u8j+VSlMHdPQChGHiKICxr0G5ZyWx9dDOEY99i6WmKnN9whtqAJ66o8CtdkmLgYu7tnmzFIwbL6GFGyAJH+uhRclrddU5QnXvB2aGPFqRVzMGbUtBOhTacdqY1JbGloON5GpU2kc2DN66t7OOk3zlXqDRHc6LD+zTr8E31z7v4+pvjSH+ncGRgXX4IJcDW9+jPuQWT8WuESFxDK2QtcORiHN6/NAUcsLGsi2S8mlZDERQhQ5sG9MbvBrP8UmzJQAg0ChGPRG/VwF3WLuKuE/POeziMwHdCveITm86P9Dgq8QH9s2gKyVkOSsGu+XP7OIGhKbn3pHufLA0mqfRiVYIazShjSX+tAFg8FltBeqGDS74iGPVLtB/SQt9WCuPXDqVsDciDPw3tg1czJCvmEDMZ+7XdvqoFbxBKyvBxt5ayypy5N/XfJAKK7c/OZ9uNhZomGp0S8JalxaiLHFqeNeDZcHnlJSpyEgGztLARikfs3RKUzhUls8KAZpGcZ5gAAh0SFTxDZUKQIRLUvHL/DGlCE8B/OUvVQNUHGLNlqp3PoAmeZmm3ajE7q8i72hlJ8aV3oNfETLOdVn7loO85VzbNnma9IgOQ2W97i4VodlRrjcj14t18mX//QA5dmR93nic3wXJ1entKv6xRjp33cCkNYLI5aoO2fn3gXPAmh8m3ZYJmM87ntnaxXnlThgFEopJh4W9PyQ22T6bJwO1KvuJAYZ72TPTvXIlzUvMvswVwv9PTgfgvaL6spyFdKVLuM1cszQ/Z5yyqOePN2k2tgVfGdkSb10On3lWyYyGI6I0uF5wEBQ6rWBRY+vLwf0inZgBffINh8Wbk4jfYshlraORpVEuvHhUZzWfV/xQ3YazHQzKdYAQ647IC0Kc2vRWT5IxtCvtiupggohe/18Lo242s5SZ2HLk4IHY8io4/n5rd4Y0jiJf37swUGI3qiFaj8PMMttGe2z0hAyITMjPVp/v8K51nQscO5GNJYstfS0fKHtK9TUDx4DHCn46WboT+xAClVVbmJxPqyOV4ljPgLflYwtsXNV57FKtXNRwB9F8sJ0eI5VnSVTHWBOaOPT8u5kPo047k+13mET2ddz2LJ8JV04X7qGMSOtGgiOBBe4tZiWJMrHSU/KYdrzDMhrG18YGKtJ4vkdhRw4VLPVI6kpn4ZGvtT0vFNPR/fLKBqkh881qLWu7ySaxGpKSwODbboFEn6/aGb8iHC1ieCPgkS7YyZenEIOJ1/JDtmZtYO109udK04+5opANhbsUyKvpmOw6gltVOFLLG7c81XdFJpiRCGw6VejTdCUx939BQr7ZWOY0SUnfLGbFnVxcuniJBHnpevxoGHEBz5xx3WR/fQpaChUnhreVu4Ol1n31Xv91KjFGHAfCQztOg1NvgxP4eToWJT1tbihM3lCtH/975/92iooNKp3TE/dgrO8l44Bf88//tiC1KiZjZ9WS9fQ6ZJLZqpppimT+Quys/iB9Wnf9kt+lQCX9O/+zM9K/pZOvtrj59j9Pq42mZeCteEij2QktGXsEiE7gMErzU+BmeyCwf07Ho8j62Ebtt7yBIw8mcGubduXJhUhHsK0i6dFrqEahFLwcInFrqMLO4yYzCioBBHVHvcUM8bwTY255F9l5D9skKjk+Ys39Exs+wVNnr6+zUchV9TYsIzqPH2cHANZ8IfcS2uxJnBVTpTMcgN2Q93NvOnqLItq9IA2PYUAlaHcRd5kNRW3zqAUDUv2ySsSS6nzNbcp/nIpv/jlNgEnRVxQPidkUMmO75910Uyu0zb1wfTX7RNbVGX9CRuHJtmTm7Mj/+oo7DqLTO78mBtzirwCa1FRmLf9H0FBRhJuBcMdg/iYKMxpnrtsgiTR24Yn+Kqyp9r90dSebo+69sYiXCpcbmxrtdWb6sg9f3ogQwHGi6rkvTxL5Xu/0+hDaZrdrCvnfZocazYaJWrNiZwxLF7nRvumyTN6jAAKokHuiVMI+0BuhD4aMg96dJhb4p+w/1zTazvRIj3u1H1WkyPnHtETq8H1yBQzVNbLGjSiTa9HRqS3ImO17LxYMEShSEvIfcBQ/ABnro01aJQgV5EPKUEzNe2qclfPvaX4aH6fSedb9R4Oi7Ty1Jp23TXbyqnL86DCunVU2c8+vxxU+IIzcUMq2VTAGiwg1XTnMnnWZELICQlqDaL33AcCb+8gs0I1SAjtDEyw3ZH8gaQnr1Bvd0SkCGtKkU6bbDIIb4P9Th1QLjca+gzqevTzx+6Y2Ym6W0stiUeNnnaPZZaJVOgVRi+VULuV16xFETUPEcqMKghecmwnqyAlJvDObxl5M8qikUktVVrR5njLMqN04dDg/HyBpha2ukrSUGdXQYWwfKadlJch8LOLPfK3D9htTLuNgo25Y0yMQ9tuiVXrIG4vnmyS6N5MJ1Vb8ziUnnSTgFwYYuOU3uWW56Hdgg3X14R8ELY/Hf6TjBHmeqWBMu591yzer8gad6mnQu2/2sHe3DrYcSb32svfq3HAtdmZC9Bqozc8UOvzVHp83N9QU2X0uU2MWdjO+QrzxlJydFgr9Zh07POOhYOgn01fqhFfBc7ntpA5yqUGd2VvqN307NzaIwrddXu3YIUm/kEpa4h/xk5NuOkn7cF2XazTLOPUVAWyvTzYaYD/Mk85PaYriUOOC8n5Bp8qTkIvOex2c/+aoSSnNb593PRy4I729hXw8nxsf+it7zTiIr4Y/ndWL7PQnq/JeQmdf58DdwAyn7EqLIfikqYDBiWCvxmSNmuRpz0F5ffkmJfEOVPmGAixAoPTfBWUbcjxj0DIKIoc4yjW7cUm1XbCV5+Mxcd2jZMivKyPxahb6yS02YSW8061FIR+OUzugyh7VEv8+j9P8yOOSJSp93m5hz0cz/ofkV2eUQzVOZ8OTLhiPGf+V94pagGaOq6lhc8VXNRNCzXRJNBLb3wueys0v7Up061l+Mv3Ep7t4C8P9ERi6wgo4vhc1GR5Oa7qKQ+bWrNk2ysPTVjluZfjXGTV00TULctE/WPzYCQD3okzVcneU/+sNB4/+1DtHAG5DRa1D0pKdsSjNsKaLPJdEwZ685ZofhpfeSZEz5aWyGak7fpxRv2w7Oxnx3d6pTo7+6ejVYttDYG2vWRFTPM6JKwJZd4s40UVo8bVDVFEbxCOvVZLyEWkBu9CmeQVeDXadUMP5gVrlM/sujTOmV3pLYkiuVPINFmeVsLCIwUanhYSIwe7JHVuIzWkQ162Z4nTd2zGlkJPV8QDYyl+YCxs/F1P4L1slMxjrQPEZ/PvBl/v6/abedxWQsRbgXZ+Bbx7vu/TAW47UNzkJhDp7j0WIe7WDDqE/fV91AkZYpy0Ss8E4lvYRsbszGZQelfe2QfKlzfA9i13j25+DN+dLgX0kYLEoAgwIhHaHyYbBjQ5On2iMMXnOHycCkgWQN9tGWhSjkXr4LlXc6AXUwY8/g1NnELWsZzX3R9An1kZH89mOuqcmM0QfVK2BhhZaIpSex7DOLAi5ttnFDFNUeqkR6SJGAeLaUk7QiJT725op3oPbi91Tj8LqZrg4+n84NBaZqCF6XOJdKa0u65xg8S4OwW6DJZhKyUVuF/8a6JgJxdFeFoyS1VEsFHKOJLTmZkONF/qlkr8hb5kMlatoXlXKN9ghTk6FDunQou2VgE7jsw4VR7XMjMPniYNulym82xutLwV7Wa2P4xaakLCwPexBbYF1WF0vyPCcMU/UVg/gD177MvWZMDB8NSZ/2Rs6jVlrhf3Ptox9UvgpeC1pHTQOfY02e71X7kzDzgE94ieUgc2X+mvzMzM4uwZk3ZcT9Ez/P7Hjd1W9+XSBBxJmf0pzk9uKY+k93vh0ttr9ltfA/PUEXSlPLVyZjHyumv5aBbHUeuQlTNvyV4XxI9RvF62+Y+lSulxwgkxJf9dz/Pprgl7+On3NROp28uq02p//UXbgsVVl2JqQSHl8Qp6HBF1XhmyrzfskwLE3AkV7wg6EhVWs+8tQEi1MdyJlEX8vdv2ZTp35dVsO5UJYoefJEZBPCL1PLUNgq3iO3E2xaeeYLGxGigOm8NUVpgzZSa0GKirCO1WnrrQsWlp0o3l9hSEHi6FHXu5A2vm1PgD7ko9/GIfyN5RwPklJDrFaku6PFOdpPMHi2zgQRhAW1vFr6UhPu5jjeuP5tlpKzPJ9ydwV/0TwsoTSsCXaRbJx9jcF/doyvNUQWj4+ZOmJxjoG+Yojo9AwkYc1icQ2E3CwDdzNmHlgA7m3UCEl9eAGUiDTWuqemrQFzPI/eHJncfj5x0XqHTV2PAaIdv3j5O3TAItS22Z4ALy3GjJfg8+8uVIT3MI6AfFqRDTQfi7O0OHcR14avDqdRyyLXNaub/mfuoCRG4z0Gcm9r4NscdScKQAT+KLuNz3WFIbcSdkmakqBZJV/tqhyImj90wZhIWQlsBGtURROVhuhYjPKcJW3ZkWA0OnbdYvvbMOu04kSYw9lwvSGrYwlzkaax/YDYKV/ZyYLA8cGTnEN0xyNq6MGn/9BmE0NXOLK8tfO4mFNCvmBU34ampOimH1y5No6taZTVo9MwvxncAiuRjt77d9y76nLvuEGbWhxAGrcrYW93NtoJaqXEUNA++Po4OmusAeM1c1Pplo3lsPHSyQdR06IdAyY8/iuv22Oj+/r75PYmeZW3JMOuW5nMfksCsYSsx+0rDaJxM6xx+xBwZSH/cXwa1LtZgUTSkB+ec6CPZAC2gLgO8MGqVO5OX2eCc65i3trcXPGRVqdSmHtVus85hqbWRhCm0C6FdwKPTbfJvp8O3Z/tzt15CWzprwmj6hL9KQYQUTEBbAswYP1bY/nrpD3ahlHzAe3FAFViIT7N1XYxVFh6YJ0uB8asquxGdzYVQc9h6TvyNzIQhifY2EtYVU7TbS4LenkCIg6jsl/m1SPiIftjSu49pDnfUjZ6XBOBhczaL8Pa9JSqfPijxyyrYtI18RVmz2CNmwqrut3hKhJxWGHX6wCu7eD/bzhtnfYFv6cejunjRlblBh6v0Ku5guFFyfFBMDKBURlHezKbvabo0iwaf2vGgPaT+k34X7cov2Bw8QkhofdeUn6uZMhGgj13wFlAsKTPVTWmzcWTL61oZoP1ItshgWHAF6tHTXnbrI1qokud/oEZ5I3ha1y90C0yG7gx7mR5wybiviCm7l+JXJpwA3uTSXMWdaKn8LaevC414dLztUzvJq5D0SDUcKJ3t17Zxk4aRbBJmKnLAKOxV4gqnY7LSB3XYHgKrxzMAGS4tdWqFn4JqMAka3OcUyVzSXPL/EIEpm6XkxBRQiztZAQkKxW6Ww56RrgX1T/iCEBT9DbfWy1bnE5RBfnJtbkHB8IvuWJCC0qo3S2qHJw7n1FOTi0p4QLPsIka5isgr5ZKyhsuPwAg5RSDLRcg7uLa0Y3D9ZORss8Zamb+GgcA2OW0mfn7J6UjwuF8F7Vzlk8xouddsp57FivELg/za/JQdo7KLdsxdTbezVkALFTMC1ri+e5tKx9nbaYkYw8DP/AiG8ghKWEjobPliZbh5byZiXRd+FOluvCPp5nZNB69gg9z0CRX+C4mnUoUMfVi+dTO0vBm3Iai7vTyOMgJDL488uyR0upSuXAjTGkcUi+6sJxJH4W/EDqdopw8nCC/CC/uqC3hf2uKEkZFydz1aPplk7157CRgaoI/Rr9cj56Rj+GhBWgKzVWrOdAeUXV0b1p5TDPxsDpyF35fWqfmKrurfZFlt1fIpw2wIUer2VvRh6CqBL8ILm8fuKbuSljB8AMOJS7PBet53yP53jT3urRsxOT0sr0qKoGCA3hBgV1N2AFJ7lDYbWgkSfkn8wX25NQt7ixkzlObFwlHsyvtTI7POzixFE15n8s5o/v8j3YfZkSj7ryc0+tVZRJfDZ3m85XpCtHuc2LHZe+r7SCdSmKeEgv40Y8KmMluduZ7sWZkD53f5od4FebE41c0a+ylTWNedp6JAnk/ryB3qSESmRe2AL//KIlPIDf39SQT0eEgQTwHZ6aHpGFFWHd/rjHi0/nNiXK0JHMhCT5n/YUbZaeNIiSRAZJhMq/Ld7I18P4lwAaR5C9s6I4flGmdnUGsesIbG15l8zOHO+OJ8gEuaZDtUBdVBSAEr/0vfI5QaIMDc2kA/DmI0CHtjC8ZW7YGpY9FIq5i8HXRghctxUKnCNB+E7uVNUETj1vJEem9ED4Q0hgdsQbUs6MRlqa76eKcK8q+T8ejoF2dwRTbxa5NHypelMgbGiE4hZk9Y/yegbkk0qjJS0v0fHE9GGK095ZiQrsOne9rW8xWRC5EEcj448UPtOmX9nbBAi4rmVuSRD5+Y2FBCNe5YhhfASpIiCnDGy9Pf8dzepYzsxNhvDRaJCfe8sjLognufovwJhk3H2ATIksY8A/v78J4fsWCzYXUS+1U1rkK78YQ3ErVAINeHug9hvokCJb3Dmg03EhO42xy+Alb7gdg1t9uKvBnZN2NbCmkHScnEXHSwSwGiVHj3uKrS3rEDHAhW038QohWCfjGQAqayAA/iiRgfUAGJQcin4TPGuuJEnj+Rw7fUBqWswZ0blL5WPIeyKothaCsJP3fM9TAcRjxoaAM72duKWXwcTKL6bstMcAUlQ15evy64pbS4Q1PkRRsELMSAp+QT2VZXplD8wmmb5YQMtkGE3hS0JhD03Tpss1CE6z4zQyKkJ7ukDFnxSIZyMM9lW6E+OtJafSURmAlvs8ByWe/FNh/qLeT1MPIjvT0htEVZl41rFnfme6zdTDMFzog3x/5CApw21wa0Q12MAusQYH2hgEhJ0uvsPD5c2ewLWpUEjc00Z+Q3DhpGHM8cP5F9g8EdBrec2fmxhzId+429mu0gDttSwmcf0rpoeDhKZSunrGdNSfehcfTgzKyzW5SAEXavRUqCUntVEc/O+KBddTfiCGF7YC2e3oPjZBeKIWPyyXRznn1rA/0urWkCKlks2aRTQ3l7MKcHjdOs+YeFPpUSmXGyNK03uZakBdYy2K28rOVCgyTXiTDjhNGNFulCo+kPwuGKvqdGjF1qTLjU4CWqp0LolhJWhhpEdgV1L3idAG1i0ModNMgEvULuvi9skDuTh8l0lO7JNLnK8G2jWSVXDxMaThcCkCOdWjdizhKzG1tv0S7ue2uGLZy+86VhqyvgU9NueLgofbSaJUFiqWupVhHYlUvxMMwup6YPDIE4AHRnmQrsmFwST+lnC2xvFuqu1FiwJlcHVAV/8zc1u44HiMCdYWcOMcxK3C2uVjj/mNINzTmMJny9DPtQ4bP1PxpBmbWTeta0aziX7c1DdxVdk8EEwybo7zIGp6AGRutgfucGlzYjIKZqsOykEmOdTtHUbmOba+YKaN711kHzmZ2BUjmU69Kag3kP3jHPcm0pzZGGy1+I3bxHhViBKfUcaEjCt7+7630gNU+FuEy0MrcNWNaWGMAB/ZSK7ElH9fybjIWDfYMrQLkduO/As1vd2uEPrY3M80QenSrxme3na0vsOYUYu5+9v8PtybIJ8Ag/mZdcWeccf9Jze0D/koOGvjyGhU51axfQKGhJfiEtj/hyhJZjNGDJEgQMc+EYIpJNPK4fTse7bi7NXEdn6CkHbbOWD6GVPLyNXUzOL2vZybPE5pTdnyx9VtRUPQX653+dm+7WUmbQRSOrZ1didLUT/DDwOjUSDXDijryyjJULv9BEkZotKXrssSoWoVXZbiruMVJohdiikvBWNN/O8vLaEMJE0ZGlShZrSTi1GogsccpFmQwYr1jKF93d5CeTEboMYjienGUtT2MjCW90pny1Wp/IaGGejCb0paj2ARyedGKUtbirKThWeb5grzvtw2AaZMGxy4GHGT3MeJXQsBMmOpxY4eHZ8y5MFLGKDqzzWqYc9O2MLLFibX9fhKjsFzrXzXo5AmXEZPnYuJ7tOMSPF30jm/Lb2X5I7x89bjSOt36TocvokqHJkZwY/dpPuw45peyzZzqW6ByCty3Qk+Vq96vlmwQ41LO85AnOmj1Dl0XkLaKRvGwPTJxRTXu92ALWxur87A+K8KiXja8UQtu3SecasibrgRuY47Yi1A0pZEdZXkE/SC42rYraVb00LEGac6YorDXjfTD0Z4K88qMwodpKtlg5esFZVOOQt9PJwkYcw16hrhkuwxM4sLRBeg6HXYM+ZKOpGD8or01IqNENp+n8jgG8elzN42dTheeiRf4SPMvFioNz8cerB2ldTF9+c110QNVO761NUNWtyfpA0nhifxE83uLZdPd5V2b9ne52WSY9Qi5frdTunirDPmDSpv55FLR8BNZ5wxgSepktX7JVKHOstqpz0oxpGoMcdtjLHFUyUCTnlDRU7R8SAjHSaq88tAiRwMQ9aKsYkgf5vGGfVyDxdGRzPPfbYTOJ9gojOGAxTbOLtOBYkm5ADba1+iy+cdkbq0SHVKT+SM6H0ZywSGazf1xhl/OdLxXOjETvpA8Yaju4z9lw/m2D7HzpcvEMjfGkcpC0EIQFqX2SWOoeRebF/zUZUhOpGXJCFTSSxaNb9RplNtMoWuSkSJiTQNKyqmSHxCMhT3bAx4rvEhmmb4nhjvbUinGVG23zYAPr8i/RjAKV2LTAcfHZDuNYg/OsIvJ9OG5CnrH7rrQGNFt5/qsUPFsNz30F92e9HBf8ukJkvZLvevtPxzdcKybBsWUtJAAuJz4tcUZJXUXTq0Kc2XRcgwFOsVRleGd28x0TBAD3TiqXyk/HF9OW3IbiQYixofi1/xA9p4Deev7Cxvx3JesSdAzaIRh8NJqTNREgRI4NXJBijn807qUpXVbAYmb6vuExKZ2oBWRAw2VHXSxK6jrdY2GskUUiR7sbL81856tw/KlVKIE4416jvFRsvzRyshU055fEj4XHXOBpGkYHQjBDAbS3jEy4TV6rneF30tXSKmlHVa6RUeJ+3Y4J7X3o1ZmfsEJpu5MnlilXq0ev4b/lli8zSyYz6A4CHrH2pIQUd04QYdHsFYIFvByzMazy2+eX1hNHIEw013jS66LgzL6jOThvTeTWPnoXujk6zNSiARsdXAhXlMYqCKv8z2mniiHefP0wrUbzOcDveeyuA8i8bOyqcmTkKnGAG25PbuaQum6sS6Tm1E1S8JOeQoPoyxhh6yMSNiHCiPdbJOX3fmo31wZ2l6PEWCzt/IL+DoxnsqkzQpho8koluWSRRgj/JSRanfIH1qwLl7JxNfBuMFRWSwTPl6TLwLi3hzxrL5ym+Vl2Icb18vOkoR9CeUj+OBYGknnk4/LWe4qoKtjmh46SmHkQ4WkeRucwQF8aWWmAui0XwzDuMd+3ZgK2XT17hjiBln5p1IeBu+zjXU18LR7p6b518BQouycEriNzuM41E9sAMAL6Uku5LweQnoQaT+trto2VBKHCye2tzkrQ7ud9M8kmcPjuOhEHfBuTR9gdZfthaQoN/gA+pIVIIgEIdhKyCkjd+IdYV/03zesFJCOmHkSALdy+TsW5RsOZ7IqbDw11I7f3LiXUWR2ltITRQJAgb96bau4psyvYls9ci/Hzid5QBwon7SedHZYZZXwHBKN5CfF0c94ekJBMVYyvHwXWJ2XdJVlSImNAIwtiTb8L/HFGcKQ7RcaYY1FAzvFQirpxZcAOrWuvpuH0Hdmq9cUshuzmVeUEzwWBhmEHP6pqk+rxvx/2pRHI1PXur0EQXeHydH2mKbHSajThNDZNbKimV0Do98m1vvkN+Y+lQPD9cW5kH7Jz3vT4V77JeGQlwdgZm5Gp/y/qKa+INfI+1IsVm3jvJdMB4mv7f90nY3aFkSPDc+igAcF2lyBTO5qMzr8MxjF0DOXqIh/o/aY6DzkoQIIk97Fh8wPMzpi1uZmVh9e9T5oU5v39RA1Qusl1A4oC6hnaup7JhTD0NZJYaoc7W3FbDTC5s+VC7aKpa+ZF75kZUhkhO4N0S/x5TOWC1W9fouomiQu/WUHSB93NnykEiR0lJEhwxH7oNiBk3AbFdKKG8H93Kn9Wz+cjky47GB3/7Hi8GoKdSmNDYa5xAfCC3Fm7oIvSWg+SbhQSmL0ITUzFprWtHha/Z7t0gh9GYYvJfaoh+VPk4wfm09bBv3rZXq1W3nDdkS3qg9nHUIaSy0aMmh8RftCnRoJH/Wn1DCAPcG/sDColKiLSQgeEW5TrAfHjiHfqqAPKYH86M6b78h6F4v+Tk49oIUvh2WOvI+9SIOnNJx51fPHMva/0YjpV78xkYCF5rL4nGxA//br/xO8BmxZEfxYIf6SUjhHdLKr2gfGpTEm8LbCQDd7ufVYCkaahjfOjBMxRQUmseRncWJMqMWeZvIGXo81N/cw4WhOMv03G4U5dHFl5p6Vmo2Gs3VUeOtB4yZ2rsifa4YRCEnS9OvSeJwGgWqQjrbHQUTqacvZTCdLf21YTTSwGTExWOJY5k23MlPD/qZSLb7umbDNhgAni06lvEMWlSxmXG7Af7NHTKSEuaZ9GcK+EFyV48ISgzL9UGY5sPSP99x+r9/4iGsP+IXhyg+IGAAKX7wFnnQWkkfvICm+47a8bjd4maonKd/Sj59KrXut8oxuQoeBBu11YBxSxMkrJud1o/agcRBNCT/3eoZs0PdmNuyyq+FLmGXZooRQZOkTxweDMb5+VeqC6tLQE0DIl82+nmjPmpzERun5IIWaWU6DF56RPwC1+/JUbAIMza8DWQ7GoGp90V8EpXgaM+Wf5UQulNsJQNH59T62mbmRmq5z7Itvzf+wQWL0w/fOWqfcO267JjTT8TO4owob7DxZxdEko8f1hOaiETKjsCsh2hwglBECkEmHDAQS4ADCCCSNV0hNipWoO9wGiIEfyOMnAIhkJAhIY4MGhJLgA0gexSVtoV4XTlMVxW3HjHp6ksWIzdh0w2NK7WoDO/+z4780v5muP5mfIpbXt91KzdmTzRPCd/plF5pwEGmZhEYcxFM1Y1omI6kYoYMzQOiV9CbJIDQLZjSBKrSjMSZhYAYfS8DUbFG3MzADzpEImfP7OVipuQ20VPjZ9k/9QwVWyKv+gh9CefoOUzH+KpmOiZiAo4kj3DSMY/oDMHlHHYvtq+KdNsAXzIKvMKv/YGLBDW5jsAVpCVk7zpAP6W2cJtCHBYJh0z83sVt2AF/goEcNYexp2qvbS9PiTZ23L/3a8sAievqPfy5Xk7bk83hTs1EFyQsr3cPFsXvfRt5sUMMZnvt6pjvZxMMat97y9YHlwl5/gZcWy1vZ1scmbtMze9lw2T/HsiHSuIV2GizdIEBMBZ/GpyiyAJvy4mWloihNry15YUGDcGmDa7wyDYW7VtXIoblXbg24FJzWSH1CVLs3zXWHglwX2ffTPGcqWZ2YAVb8Au2KUaDOsRsXlDg4MNHuYV6TTCR9zqB9K9KPlBLBX1MvXaD5ZtFFV5xOT9B4OGO3prAfKVWzLGbxUsFvi+o0/ZpTAh6d/u347wJgfnMt+xoJX6IHKAJJ+tD/+Lvhzgf2sf9//N2w54X70BfHZSbE/enGCY2LTV2nyeO+EacBT05Z6zXBA27TIQrRfxP5hHtSn+jOdMjkxg1oi/MHaG1ClCLAazqf6pHCJ3A3+n2aWd33M0VZyDRw0ovkz5mHiHvtu4dmcZjHhCtXAAN9y597VUoPs1IYzrZYH+8akDKk6ZeiCQJZEKtSFMHb/361AZyBxC8m5My535NVXXk2DrK5utbZjTI2U2qVn/VVOldPt8iE1SbiAx4B
immutable: true
