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
        """Changes when a key comes, goes or is imported, and is far cheaper than reading them."""
        folders = [(path, stat.pzxid, stat.version) for path, stat in walk(zk, 4)]
        return hashlib.sha256(repr(folders).encode()).hexdigest()[:16]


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
        # A key that is overwritten changes no folder, and its old value would stay in the backup.
        zk.ensure_path(ROOTS[0])
        zk.set(ROOTS[0], b"")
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
    cdk8s-zuul/revision: 7eee23e101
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
            name: zuul-watcher-code-6b48251c7b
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
    {"kind":"Deployment","name":"zuul-watcher","role":"watcher","traits":[],"replicas":1,"revision":"7eee23e101","secrets":[],"component":"watcher"},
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
  name: zuul-watcher-code-6b48251c7b
  namespace: zuul
binaryData:
  watcher.js.br: WynodgM3d5BpuXJOBsApanr3acktUG474W6pq6VCQDYJeu6HD2orqHZUUbj8UzMLdEBVVTW/qIxhJdgWEEEE0Tndbv9TRM0HinPC4jlmgWfhsiq8iNLsUYQkVXgIyaSctjJLi6urzqQO4d4UTWBt32uogl1X33VRqGscdM6vXA7y2Emvtx8cqCST3C+Dp3GgXqEkErnRh0ImZuy4qFXXhoKODffxdlWYD8+LyoF4LEvEqssw18XVPt+mESWRJz0RlsAKg1923N/4UBxRkz6mYw9PtG6uzidyCo7n4gvWhY4CTY4VKhUdB68Om6GC2KYZ1ynGGTelCX/Y3N2Z+7263jyQ4meTemV1vGYyY+UbA7PJ88K+oszdbPffMDSquAY/VYYjdFpoPDQ8q2MX3CI2IA37o1DBLauoTkwo+6a4MhR30neCBhIlQcOtHd01Kp1FEVU3o58rvY719v2M38Hn6X9ICF1QcNN8IP27Av0+YXQbJosXqKI4WsD/wn9i4rUNJLpwSPIsIvj6ZB4WvpCGjA5ZOiR3qE4IoHBsPhCqKqLUJp1Qu4wp85K2dj2EReiE3PIQ8sr5ZCh/uXm/pv39X05xUpwxhLLb4fnIr8dWAbdi4pZqskXM/2bTzpPLSfwU7G9JLMn+ievKtgxujMzYIpRsCt0WmFeWbtDD7TCrqfa/zysiClbpJLNu8gBHXVlwbw47KdXCkbulDl29zfq+fk0FES32bc/D7p55x8nhg8Ngc1zeDlmUEpRQyhSZVYDQ2q9eVb9+xXWDCHtAuKe8lNYgDbLojwWL8O6CkZe+91X1vz9fBqJcjuHCSZl6QZm5FaeD2iRsM2YAFQC9dOrv0td7Lqd8K7LwUgD7Y/4g6RpWe3qndoNdLLE8yHQvM616fSFEBzuzlIT7cDlqk04hXHa521PlI665OAqJFiCZY5rSAJBltYiF//++pu938vMFLKXdR71B0st8r4rKMMxyxXiQbfJk8ALeWH0CX+rbqvbLJamkp0x9yIP0kPfScP5rnRau3pzf1+96iqpImxB6JNmYzRulwOQ2l8lBIg6TUYPGb+hxulsJjpbTtPT1dWny6eiadDoQvFpYbrptbsJlPVwOdYNwhwQ5DKEU81X796v2WoV8Z3ekBUESYjjPdG6KAGe6Cz8F0X9N9b/VNnkLgxc+4fRf5JxwSt2WKggCFV/FBGRSIKlh3oM5Vqpa1cIfIqVPnZ2LytN/RRKBkg5LzO6BFu2bX5p9/crM7lrKKeU8PNetHs/VcXXLJDyETQP0AzEJ05vVzPLvz4tVj1BYDtPrZSDb+3zVMFgn4mTUkWWvyDTjBWxZy+r1nb1QxRDOPW63g/w8eLaQhU21bDEiEcZ7OtU5KF+jQuHgArnVR9gXcsSoyaeEuJnHqNMEstd2yq5KrqlsLgNOy/8844DkLPV+m62y1ze5RRXTSbZJbg25n3vxzEEElsfEjERZch9b22DDhdI24SjUmJkJ/ZBHi+XC4IcW3shMs9fXUsUsttCgJ8closG9rx+C7HJkWGaVTKgIKLOKyRJiOpbT13dlxjx3kBSqU09nwhpSJx1QsS1VnVYYadTdP+VS6d5U3FMhERIhFvD4/3aYsi+Zxqxmaa9v5F5yT2fQ17mrCEyqOoJ6G/CeYjIkWpbJTQ1UpAE5O1PFXij8/72VVvXob+buEYEgdXYyRcvMkWKxcvdwgAJktZarWazCrngX/iXDJOHmouHuEV4MARRCoajve++bx//fPCLNzD2Q5h7BbI8Aqk4AZFYHQNYUyGxJkMxSWdlabxazIrNqzsmqkXLVs9iIxQrgKFbVaLkTcqk2i7lvv0o7d2zkKTmz9IU8Zeeqod6bv3sBIrcXxV3dVd0DfEDgNsrFmBgJz8fGuT4GHQ0o8+IVoFAhalu9a7CWB2uVDx7cCgPWnMKWFyecLteQ+jHm9PzvfTMrF+SwV0hXSMvZCM5Yq4S3lkXce847yy8yo4FMIBpZAGILxWJEs4sjWL09o+997yf4M1HsBcCaCFT1KNaqkdpcJU1bGdau6bS5lr+2xmrsQC2/C5alRcpZGwgUKGnvGn+vLGs8sj3t/rD1PdTojtpxD44kXIFCtLX7j2Huv1Wb6rPW7k84Bxi4QwgQ/WcsdbaaJmmTHcL9QQQij8NsEZs22sDoN+4g8Rc/sixLignp/Vj6Pdsk9cek2Y0wHNdwCJgq4jbU6vPbSmY2Nogu6LYRcBRbhux8USqY3DlKKzmXOD2PY2nM+xQ00KZgD9E5iKqQnTvzFwMJ8RqA66BmeG5jVe3z3bxVNzYiIgKGJNAhoG/D9Jv0Ond/AAshhABjO27ivm5SzmgLXMvTzpBdv/IvS7ITQDlfxqrH/dfddmcUAbkEdHhJiIWQodrvkdoyCCFmttPLd4ZYvNIa2kXS6ffV7S70YoMNHd4f3inWRuUIPbz/sv877DXd1qg/0by1Dl6XEqMCE/pacBStpp1bh6mjxHXHZD4iYmZ+7a6OPEBKPTZK3X3ejxt8KTw4mgg4FMQbuPqyNhb/BgIBWGQnsr57LRAo3SRa5x1+FgK6AVeAEzSl20Bn8n1az2xvsu2/kmm9TQGcJqVPvKp4MSBazqK1vuvAQ2WA8Kwdn2B4Bw9FtdfEUaPUj6NOQNy++dA8d55rSPyzA0BFM1vrnOUCGXuu31cqhMtFoT7r/P0vqt3ucNzBi6L64rwDPFjEB4to45Up13bbztvhHQSmmrWoSs84e26+SC2FwItw+CEXRQ4f7QvrXrD8hafBHYGhyDQQLSEMTly7/sBgno/l0gctOMugR3ujHXVO3T5Kb5G5oqprVlrMFvW5Bsl2Bh6yV0nwbfbfE7Y9YetQVJukOSBCXUN0cS+jr44nWaYrx32z0Ee5qGkDao4ruly5q2itJEBplocK/asshjfzeSGo9khu3ODlwUeHEPlf4wvMwyTmU5+0T5l/vrJuijnMzhJPk6bDk3wDmTNSSJEkFq5/bFy8xcMd9LIzo3HHKXk3sBTvvmImVFDsQ7dqmgQdFWUbLwnKRZUvqOZsUCx36H9Dx2ZZko1UtTjCBdQgwXYIBYhVcO1sgmLdTUBiL4Pt9gW78K7PgiGaH40VsKYdu+P1HLm95j5ck5m+gLorZ7R4lcSJGXe4Oz9gk7wrcDlny5vjGb0Tcq7ax4vrHLyU69u1/w6O47rBciAEV72oUeiT3jes/1DgbOTRFvrHfuc9TOApWZ/pnBbGsrCY5oai5mm//P6+DNCVS5I2eVAMYO6gSI0Lf9TslHwrS23QIjDvOVOckPLrzxwdRGMUhxsXRGMrFaCJbgMNGN6uwG5U2kMPHYdok/QYk5EaJSF9hiF2IEflx09xFWSeok9E/FfOvwjeJYVudHBz9I8rfLlz1K6YihBVUCI3KmeUXja4Z63uzz1GUZzTBDnl71Z2/ga36eaK02S12bOcmmkd6TryoE6nvwuM/BwzBhOrlG/Vmbp3rZHKEpdONNea+l63zffkirbkV8/YeWz4rZOdfvia6L15j577Ck8FPgn8xzTUXwvk9AtWUo18F7Opyy/AGHFte9S/N18JlIjea/vG3L4AbYKYq22H77YoXCjTxSeUY8o66DytKYB3ACCmHdaHiCJF7ESD9lCZsWA9Q3h8ARMrh6IgQe7tCfzH6o0UMoCYEpFN+M7nmyWI/Rn6MMNNjU6GcnFP7e4Oh8W4gS3gLhGV9B/G1eKFrItlmrNhm93miP6VlwGi3e5Pr7pe9dAV+MGJSv/p7jDptXuP5EIbDFZncR2gdMAFjGmiKi7Wj4msfuBIU2gikGcBJ+Q1Ugw99ww85ym4YddEWWexIvECN4hzgVzZibBwW5DYlybbEpwmpknOKcc/inNeVBWiFWj8dtBucWJCp/Ua8OE65MT0DyIYla/CTnB11MmYUcUUtrpuCEZZs9jlXEiPQSbkLmrCgruM1b5mfhGXVRJcF8Rx8Kbc+Q/lyz4ehtzM/h8L4yDWHqI9kFFTypO8sKSrl+HUOCR8IWr6KvSkiz1BrKFpDNZS1xiHhAZRU1PoSRd7gkS6bAJ4w8D4iBdDurivbNjRWKM/qIlFns2UGa43981+fM0Agp5AA+AAegAH0AM4gB7AAUQAAEAAIgAAIAABAALswnlUOgndgh7AAmQAC/CP/HSweZ5ffLS2g5ABMEAEsAAZAAO8ABgABJAByjm6v7wAGAAEkAHwknMUf+kEcOrfmf5ZG1JEYO5oGf+OZ3NXfCvbZGIDmSR3xCy+ix+O/UA7fiftiuvwhPmuN18UHxADdjTQdnAdTtpnsGQSvVxG3Rfijv8KP1yHwXY8T94V3HnqvdZY0r8V89wl9UoUOJGybcdudmgdhD4EpDmVo/KpBxxpbluO2H/OURGxkCSfc5BvCKp47ABD9zOdrzDSlSOq8WA81mNObJVkuT62OMpiR/DKI/+iveEOuq6JY08qsUZIoto9DdYFFsikICVBWzX1QwXFjzDHuU5Wfv30zd5HTq4lwCyWJM2zShGmUnE9VKnzvKIm7WVQSf32tcTiHKCzpFebinJ5GTQ39iYJ/BhhQ6SsWRwl9Tnqu7P4ck0cZaUhgI4x0SYvkj9C0rl4MrCAG6OWkqwrkaJW4DDEPWHBPKaa6326a6C8fDV21Bwz1Kqo+uqpJV+1B7Vrb5Snur44J1IGf3JAMnz1IcsRrEY6HVdv9r5IGw614Ay0kBanOfpzo+jJyhKhhgmnmzC/G4s7tXeplPvJeeWvn7grc25FLRgSAx5CDWFqV6aC3TPKWdYeVQhztz1hJv1RViqg2/PCM2RWX1oFOGSouMCt5BCMRoQ86Lj6k0G4EO+39CGo5GGEr/PXuOGveJRfq+mpIBQhFyUmLjlCQlWg+8qX7EFql53fI+jGYzK6PIxWzmKEKVMdPf2LIjQF/SQmYVZSd3FKpZeLsqsVh482lc2Ancl/FKHuHJMiVaAdJzo6SQR92g0vIYCiztTeNUBdYmlMUjuzvr29J9/Y7AASxVdLhhtpmtNGaWG5Q857MpKZ3PEjGuViJSxG/N8EkEz7cCBDerzSWPtjCrj9cqv23vHDTtKvyaZBYLcziCJMhq6BeqgPsdgGShQj6Q5EmjbaVxNY3TqVUgchTR0T8tYmUkGbhb0GLUoy4h+GvaSLrCm4G1HRdZJmZA8ITdIfgCjsuDXGV7BBdEP8eo7j6EwQPnOQt/LEHPBnzcVrxgZIX2CkgNxx51ZTTBJSltLYVkjciva/lyU+//jwscatkOiU9jamvnLpj1xIXpJ0NoutgQXKKh1WRKo7ehDPZ4swaJXc/7QgPkxe4yd1cdgAihCo7SzL5U7XVpP9v2qPGHBtRe+uggmSvHIYo1a/Ruqv2O6VT2NMiNgXYnc/OdRvQ7Z1bpH0eftuc+IutDELAyf3IT18p5hrJzn4+VC1sUpVUr8qcVDT/Hq/+2NGKnG75iZ4wBqEp1swckIsgQMWGremWTizn+VHnQXdQqOXtSZjVHH894EZSvfRWl1yj2uaaP6B1urTmFzXp2czul5TnnV35nYY8tNpRUGOV+H0KH1iuTXztery0dlPCd2ZUra0PVowrF/bYfEa60RH9GHDnH4GMpYL1IT853rcby683aSXj8pjKVwCtFHJ1zQcPo8piTs/NnwYGhLwG6Gv8mMeG3Et+iom0KQqFGHpYB/mj3ZlnBu7pABWGMmlrdcS+kHfg2P9ATdphMd+hjTcuFwHfObd0RxqcMkSWAIWSgaR1qkBkgkCXI4JUbh3xwQoY6OtqxLpIQNlIMSYGkYZS2/xHnz4oYaots1RSPlgf3n9O7+iBvIcaMe9/5byj5E+HHdEGFSlJdcTKLhh6qjXN7lbNp1/McOVu7B+2Ze3EXqGgYJhd2A/vsHtw8W+bYvEnt1XekVKPWGLRUkYFiVeawLq6/JdFTT/aqsWBx9jA0qPdAP5UJQUcTLtl0us/8itDRVPBbuO6Obt3jCeU4mKymx8RlvabL58kXaq4bwMl990YMYOm8aCRJY3nEkVz7AUdFWmlhguPcnx9ar25JAplCMwAmR+IawA2Qv259YkQ6lojy80hka4Wnvr3XG3OMqGFYEc2xovTY1NaLNhoaqnWhp/p5DeAXWa6XZBTgUBEfrPmxR31+DXs76aoJJmJgMg5IZdcSEVPq5Ax4iOAfcvvDTPPvDu9gYVX3wwie4O9GKwLdsBbjR18957cyM+WavDRjbdExGkrecyULs580XRXKWMmIyVk5+kJVwrOIDRjPpYO8Bg5hQ9qHhSPmMnn1sBsTukTD7DhnlI6la+IYV2Qh4ujbxrWqRUVN1xZWO3g5bp3nDtBmA7wdPfPX27iwyOAvbsku9Tu9hAMNI8kAm4BRS7f4038vNoLfEWzU+t23gvmwq2UNV3LkNPZZ/okteM9x+pd2+/ksbfiqnuwLYRLe1zTlMOvDU9VZ+fos89Z8wwDnG8WjbItpUUxoIDasDhOhwO5hZqGOnUwVaNub6Rq9NtQyDz0YxQmRWW1H0Xb0ZVuZiWkd7fAZ6ujGjHZs+pt/AKQOFGj67Bd4S5IuCF600NJYRMzwlu2KCnRFHPCYsJy7errfF7+f+Gke/zxc2eynwPe9eem2ryrEhRZqAJbAZQ1gKt0538Ajxryiyux2+9avs+keaiMAOkJ39YaYbi++NMr61RSGvAB63S/ernXa3+G+VGHzQZH4L0MwwAQP3CTr0UXzX/5rZ2AS09LRXTIb95ahfMqafGYhVar+89J+ji9vdeH5zHP//sNnjhdfpYGwVt9wtaXphYLoNftJ4IVQPi0eiPPFwkBZDeeta4sFtPFRBw84rOSbjcPPT4nNm+0D9DG5i1SJhYCPvdjRvWOntaklfRyccPxpSxJdWE7wOQYMGZ+MD5D0+jDdwKJDls0JODBCKjYSBucEOQYrABEr8fL1YiekRfpjN5ahwM+QFed9C81a/MpZhsIewR+G7ucDQmVwBLDx8nP8zeI1e4jNYdSKAygSPURu/i4XLo7uCXn3rkF+b5cexl0Vt5uByfyC8a1oT3hyXiHpGb57N6yUx5tGRN5hNBCugKnpoCRq4ZSRQczYwkwqMWNCt/Y8KgKVJOXAXsm6d2Fk/sH7G/wvuEq5chrT3MywEf5mUsn7UjQ1EeD1Bfq6/b5bLzNXa1pQ/8kknJX0bDRolWKWDK30aEHnnBkLNxXll4s74jCyrxPRPMS/kBmNd1v5w6+tuONs/A1qW9bcSdv0fXiIag/NCAER84tuLXOcCOTconyvm3wF35JO9Kd1eCNouMqM+d79GMwJUsdWPNiahSjLyEFHVqn37I3HwiKy/DO1wO+A6XP+gz7rBc8UOZep8k3hnBZRSO9x4TwThtdPv7/VDUSiHMDSrE0pE7Vbg1RS3p2AgpinJG4Ahr11yDvcqam5tuu/Z1Sb4xeuChrOL+Y/gbwumqP/EkfHnS66HWFG3kfLFPMX0ll3u//DhcZDND7vVmnJWJHakFAZjRU2V4jBXUjikre5Q85MLEEan0+dupb8L+31ig6kDuoV/NSDvlBjlQ9mvyMb6C7ohoQFxa29PpnbYXqIFIjoK5WQSdnb64sy4mvYJ92EjqogatkZY9XoDdEtL+OhwAUcI6A/NYZttn8vhDEtcIpodR5BErVEPdlVWCncF/skqUW1APsegZ7CNYHiAW1bfQQ8Zx2SRuguVoTxvmi2R/pTNc0PQ8Sf3m7zT7s6+nVcovnNaJX4KOzXbQAtS7I47pRsDMwY/zusU95w5D6+uuGIKqdo0TgVhtSTZ/HaygpC9lXt/wuA5/YJX+ANck2/hQ4rL9GGnHy4ho0DVkae55tU8ApJ1qQARfsQs14MPN0UjggypcKo2gzVwrCnwJUx3KcU2BTRzdwJRdQpruRuaEt4CDTh4pKJnJpG2obFnbGIebIjH+Gyt8M8m5bYLvJr3oGJYuYbBpf2eb3iad+adA9q7KNw8VjtwG+ouABaGUEZIYX/8sJUAoDrIR50m4UdNAXEeKqo3PbHhXa5ComVfb97S86i1aP8nZSKtvndFSthK+coM/AJMx6/Y45vxjMDdqvUfV7j4KttRRS/zAZEFVBBDwUU8rEFxoeKvkcBDGNm9lejW8U4pbd0fET+zY3pJXOzWu4EVDMsSdXmdvi2ZExy8x3glc9opLB1+eCrHEnS+x5RB+ZrKujw+x0dadgDH+5rMUBiQ4MAG4Bp09YGInhmnqmXZxE553Ff4uiwqL/C0coc9b5jnu9Rnp19ScPOesRHX6XxV6zqW84pVY9DT6w1p44c/fgbiuBF0vVY3pnn9eeokN8poV9+/0EXLKEdNlukBnMwzzMko9JRl69VgJ2n9uyXnT1zkQpRopefPBGrZE/KheCsJxi6GWSblesXqal5pB5bVYV60Iu3zpic17UTN1qupzDtN1IX+0WXN3mgdWP+bXevN9inKCimlurhVDD23o9rZN+3FAdEqMlpA0PR/K29s+yHIKnn1w+BDGCVcme5E8LpqY8hbIFGdqpj9DoYQViPBweMT71sjc323LKpJcS4N39veS1/HH+iz1NUaMKTKempBKYhtrPKS9qPBG8ra3ErB8psJppibvW6hpL+gx/MrI51pZJ+PYqxXwwpbzVV2vwnXwiya19zI9+4c/JokhwwquREDNITvWbtec/VSdHFbGrPK4GKBYXJYl2k1c+Uy5Ud2yl48h+hUt0JbGJynbnO0J6tfylRhp8YItTAuJW+lw2qtBiHwSV44kmuBdhShtHkvThg2/psJnETGd8/k3EZCrkZXKplFG0vYU9cP3G3VdbcTYf9Ovsq4F7Nrx6osbWHh4YISSLdg8KYkwdImoQdftgETWce+KKGtSpZ+TUS08GM18S72PSp0wCKYxHxEOwfgHBw62t1NA1kIdIFYesExDVrjqiWL+rQCjTLbYJ0b+eKev2grrNfFl+FHRQMUL6VaDJoMziPQAvw8k3UAKr9VlP9pVN6GD61Cu4628ZWFMQZvBCFsZQi8jA39SHG/6BJHcKUY3KMezw2Gc3RhuNkVI41BqLH2Jl9Ozdma9mwGAfQ1Abk1es/0KgPI80YXx1QjQoyyfZFGzIrO3dJwj8vY3FdogK9AQun66Sy2uKfJHia/5N3+gDRpXeVXIXgHn8qRSOmJyTQjRuSsS1SmKtAcb8+HS/CJFIookyoQbszONcxan+fL5l1JTq2KDdbm5ZpXcktG/ysIiJD9FRNmsJbJlR7Bc0BCJ4CTtEVLh5GUsvsltsR0OVgBvrue/1x0pDKDElp1qYOzZpszDluVof5mYd4pCYWAXczJxXZ1oeBm4ppE2QGgLHyVAVVx6Tdx9K7h3UJTepAj3etA7WkZJVNrJ7iRSWI/QSokU1cjXxsrlB4eiZ1NXGzEOj3VDDz2+7KHlGn2VmsLNZs7zI1pWRUDlTLtsOeELnSD9xaT6Zqm+a58g5++XIJsvZi7asf/5cjwUhlFHNOWOj/p0RgZ+vyTphttGN7V004necdlyFAwtPJT8CpOPG0DVXjXCRB2cxh3SwcLsY/AZbuWMXdKzdK/38HfgMYbE7zDeob8OOeW1nNkTLhvR4U2q2MuOKnDfcPSiCdR9VIZpAIhJW8NAf6vBoh8DMQK3kxheLBg2cxcoGXGQOpU7pw1W3jKfbGLkK35+0lPyKQ6v9LZp8KFmP+Idz9pNDj42qlcDiQMv2OAX/OdlNmknMzhP/c9izQ/pU9q7Go2boIY0TgzSxo8KTx3as7ndZDWKR5ysD9W4vaa0ZHGxDHz8+vU9ItndwgJUjjxchkOPMv8ppFLrzZ7pP+ExZ9QRzTq/t6CpiE1RNXm/10/bwy+3T6/7dF3V99u0l/WEH4MxMiwUCRc+YjI6oyZ9XI0QfZHozgiPw/YdpCaaYbDfIEcxFIChHBZMnG2jBnOH9/GmZd3DWI/89tF/R2uqdlm3l+PIA0x6wAkP9cI/BBW8eVD42NzWtytgU94l9fOMNM0IR6Wf4tDklt3wvPbJnpBanyWfVpq5fL9kkmXTbBzD2QItypQzuoSs4SXHFP0HfmCsnkcj0dAA1m7+07+nRKcrx0J3BB6ExqDSeNjXUy890GK5Rq1LnsDZZdkO2nG7H9nJW363Pq6w5ZJmOSTVm32bNmceIZP5WfPQ/l1V2yiHOGdIUwPqRR1TFupyZ+H9t8yv/M/VcxKGYOOKXzymQQ7tozL7M08RbU/Q3f6s8xk55OqGIWbfRaoCo8eziwNHYNkfEsklXhJSvQbHC8cqZcd3vXpDFqeziYJJ2tFUN380qLQC0kQus4dIe6YW4KQu/CfMZbfI7sRxdqy/zABthx+Jsm4f3DMs2EzUUTgYvCg8+Z6gHeBpeZWAt6gQ2DiX11NxNgBHVox1LN2xazAGrwoQK6q7NjDhpXefgh4PF9t9XpP/jvrhKg7eFS+rVZKZRtyOjmU60V90azoYULB3+knm+XW1qJ4qAZwHzaq+JaySIsH2E237SXsWCn4/JpFUL/e2YnrknVOL+V+B5m5brtY1sBUfqn5JD2hNRBUYHsyAguiH1/g1Ef+bD9Sw7f0jWfmAemjoNXEHAFIUuOTLcN0QNXvi3i2AdqX3cJ0+8lubVoL7dj7OQpY2HZtL5rPflx0Lml40sa30DYY8B507JvAwsnq243INN9DekKc1zPzIAFRmhtBVgpcBAsyc9J5ok2oD3GbGMuQ7wGnm6Jdx/myU9TxzZ49Sq0C3fZA61tD5APRmamaEewD/tUejAiTPmZGd5/ceJq+6Qlrz5GGnS+bia1Mvxx6syuNd7G6CV2FAxDRJpGEgivIw4rFL5r93Qz2LCD93BZIOuj1cMi5+txWH28qLSmqR+re18u6rn5ewbXvV4YdklHC0gw9jyK7gW9D+BSH5gzuyx3DbY9qAXLQMXry0gUCONE2CfEbEweQDrCnPnnCwpx7l5Zwz2lFjSMee8JwWJ472XGfjnBxb87Mb4sjNOS9Dfk7euWZip8VBtOxpO1nc802yuGaV4DavZk9lNdbJR2tqqbGD+2o3R41rDd+VNsoXOqqM49BSJIxmwwPtqhFGndH6zW8BTZ+kT9Weq1YYC/ZZoFm4dRMK3QoPKXv+hWUZMrPwlXHYVs7rh11aQfRTjqkQ/sCyD+F/9KevSxANhoqo5TDr8T0CyiP+NwefdmjzdxvQyF4ixN2J8za2eXS2CjjuJANDEG7UpCECYW33lZ2WIRVlHjwvZrI9Z5x+XTfvX37ptQK8QMsWRGo2FaWc+aAJTpQM0hara7gSYc+MuAMuewy3O3FEFU64KcEGJOhentzpXGvaUWLwDOGLy+k429Ysv+GYlwq15Gifi8nlDPIe1TD2ewb1Sro3qG5nSO4xHkZmGPB7ZfQ+3dI9lVRZvE/6EW749ptRvWX+nuzRkzgV1nKdrhy/JGP2dVtIHYC2YOvP+VuC0F8i4PZkmZ+ZwcN7aHeoEFD3/EBKao7paqLDcvr3hQwteEnbYoWhKXuY5rLzYd/UVmSJ26Bb3mMUpJ5IX6BqIok0U26oATydPv2yvC+0v1osfUKyeothocL7siAW2bu1wzK2cMc2q0tIHuD9CWVAIWLCrCcfvyCzvx77CuTYc2fjT7clUY+75l76apK0scMSAY8xm1uQIHWYDUXfqqpwZqiEU1t4dnq98Sy19OX/XocgZZyRN9iir+UvtqkgC/JwuYzFo3D2tEDbBTbXA+7f7nFnHHSzmKq2Cz3S5XNjH3Mx61lp/Zu6a/0VKwk+d2YvRghyqai9mK3xdblI5CGmFb1UjHkwcqSGFoj1LrzWn478b3N8+TDR82LbLYv2eR87dhg2AeGEh/Zt9+SiwjQT34B3y3BdvUp0UkdOMq4OlIVM5VqA259dqebj9i55r+9wOFeRfdmuxCgSOUuA37/BLAX4JLWvhgHcwycrAPxvBsFQpQ2x2/pvpmLe7VbUsNO1OOC1faXT0lW6DQOrx+mAddxtI0jm2E3px1rGK3Uta++38zIiQmghdvxiFnfRaJPfHd4goGCFuIpvmITIo7vWeNNbIb/hbp8M8/QiQU8i+RnfUszz2Hbyvf+m1We5KrZXncjapj1T5Y+haW9XWQE4KUWgLoIkgQjiGcTt7Uyl8d+OUxFJg11SoBNBnYvun3n6G+7y/t/1H7n/NJdfhdbbLcPFHw8f0rIp7c4cpVLXVLdbs8x8DOZu9bf68GW4XVZPPsnbpZ0sB4sfOGtckXURhDbtypnv2vKP+ihysV+XD6UNf00M9hkdu9Fm4XHuaUoOl3cKfVxR1NRbCB2z+IVRCugy82S8r5eZPxc5rUvaXrx1q9/BrfZb2u0f0AtzpUI9h/BM7vK3QQGY0VPniv6nB2l8UU8BfkQQMfMlX2Jc43yWqN0xYoHTxPQhMl9ejvbrAgTv7VYD3RRjNmzDcbkADS7wy4rPUjlawi6Z2sgTl4TgjVn18QI8MynB99ZNigqC9GZQRTRrvppqj8M5OlEWSeatAk/gZdFD0g8Nlv8rGh/BS1QCTV+T7keGSYeM/cgxiz5/Uq+f5CGe6iL1i+kzBtdUNcsykMaqYe/31YpsyvdqMTrBGz1YkSjmr/uidtFzRVZ3FWYHHFa++VZmNcrb93f+dvMu8wWO6NbwMWW5MsetvYqC2m5Eu59yLuV5euj7nlZjrf4P3NpXh30z+8zMr7ib+i2+vxlzd/3s+2u4Ovkwe9yuVrycPtyNMsOH0nfAUKgRMllXgQjoSwzFOdhBr6EnmKeJUDBtk+qLhFoT8n4zXE5yjqg0UQIrcPMfO1/KkbDPShqS/mMIKSY2Rs9XNg8FBGAU2sSZRQNMxaxHASLPxx6KsUcpCzBorT9p7rc+DtL7C0LFD0OOii+umQaEb8C5/yJDfzcIrqdGXY7qWfbplUcMFsONHpM05OeO/2v+37Jast5ia6+WlnemYjRQjPN9XO3ljS80T8vK/dko2wOwlq6bNFlSszX/oa63Xhcf4jeHD4ca2/mi0yVLVUQ9fdr7GtRP3df/Mfq0/klvUfcj49S5lID9yDktOnpSt0/yvmb7PqbSiYzAv76s8qc05/iYTuHhc+Yoqhs7Pafn8ioH/bthFwkXyMmSKMHKvog7j+VlkU0VKYhXkwLInW2J131GcRQAjyqNPqgVKxmksXgC5S/awcvWJMal93LpBk60XwGK+BhFNi5qLLwl0jwjbo2ZJZS7M0uzbFSKDSPc6D9plHM8ckquMGOsOJqlCbxGkL+Oq/HHwrE7B+7ogJYHQtibzRV0J9I190kQX392GMBrvUGiw58J9fij1gewZ1XBfKnN/aJJ0Ji979RteivSdylpPEi9Wdc8TCf1SruywF7lm3HOKx/u5SpucmDK30GFSIhu4vxqBNTXLMHLmFQNEiSf0qY+7aZquZTgfSbgseRSMslqKtGCoSyBcv+k1bQU+vGnP8JDfPQN/Mmhdbczy6dU/m/6LZylPaymG/YvsDMvG5AvM8IjYfsVzQS1Zlt3HPLNckkfZh8MUzbWuipzqWUFZmwDBe6PsjLBg5/uP+/zMAd1cQw1Ss9M7aT4VIkcu4lkaqKwz4XkNNqvJm4cLTZyjrqnSMsZMX4OWHuo1HMnOPVtkeYFITFDW2HT/+0O95iJIdi5fhYj2CWDMY7mKBZA0KJiGW9JTKQV1jMX61t7E+98hw+zx8/icnE9/b98n3aiCwWff4M7vugFnYc4Y0JsBJkBK+Gg2vhVmILnlPdwWKs+DYJL5z1gBTSMLkWHPbfbQboV8brACR/9XeQkpWAd7e3CR+eUPzAYS8tKrbDcqhC0Mv7IpJun53dgu+WPATt2HlDgZSTwsRkJRLs2+O/lHDOmTX63FQ8w7ZquLxidqCRPUSAGD19io8YIX18G3cSufots6h9/h2mPq+mT2tQ7f5gYyGiNMUFzbOaZQccGKAMLW6H6aN7L6sXbTte7pjOkFTNQqeCKUDmr/q4v58594rU8JWMevqjjWdyt0d+/+Voif7bFuSKBIieX2sCuMhDVV3HV5NdzBMoCu9BmKerSlb1UVnHYnMkvWevsChFUgYAnbB+RN/N6/Li8D8u+s5LUvFTK8zelHCVW4maLV9AIwDEsjQvcGFEUzzzNUW+kw+4J4uDydMlfw8WnBVpzH4mOZt1HKMQT5z+XKC4qf45kiQIoJ+n6Kvz3vyJY9xGWnCAodRGdgjj/KXBtq9PrS3cgO82FWVrMG8ZGkdnCz+m8moVdyJdV/IIPSh6PdPnLndVH1/fMqS/Qyi8u5hTdmnQ9EdtyS/otR6p5+GJ1YBnWELG/QfHJrW+friceRT8PkllpuvKzea+jSpef/nSPSXpxAA/Z+MbusgBrdp6v+dn9XKr7OT9QQtZFRogGnfVEjbLIRX65GZfg5K8iJXpD1/eT2X5nuGwopTlDvpvzXlqHeRjwDQGa2icrEbA1Z1KX85DLWbOtznPJx5TYmoNoXmdro6GvDvL6hdMdMjma4KhzfXfGmKCF+4smkA37E+FqukViT38CW02DCb19CptaOEzJhZ+gr/wT9Trnz5zlwi631XR5rCbF0n+X0vNskHxqwBm8eAZyOw5yju1wdWbjXxhfCFe19IoyWH9xUGd3zQ8LRB4FVmlwTUHr5HybWR4kr1F4aXMzit+wVPgqi5UBm21avJhZdVV4rFOvnqVC+Cbo6PoLPhSA+bzYX2qMdaxXqAVQ0VTUdUA892oJmPPxgjUcskYWs7eJoftECgRzC3T9Ynkn5aUtt3/dO4sGQ0RGv4HH/kg7IHxTEwe2yARPDvNxklJo/fuQ6zrp9GqHwhOvdWwBWa9yLnJsh57+snl4JhgcoXnrXlcuZ1g0kEibVhXtdGX96B62Wb9px36dfEM77EHLz6cQ1QHkl4d7UPztkImr2xp1rien0tQMdonK8rJRiMJlOCHNfR0oGBflcQ/NzJ3nh1niqthYqTGW3XbaHufrrEkzu3u47I1nUIO7OGBx36FBawmWXKEZh5fn+2zk5XsD90xrQJRpvE2wvm4C+ER4sDHfndyuUpZoRrJpwM2XSgWM8l76tKzoFdLg43jb9hGZ0XFa4ih86SlgXGrXJbEyAM6Wd5zj7nqgtVpDce6YR9OoQDBjp1d/KrOOb9tEiud1nNFwmJydJ740wjC9i4Tobms1YWztHDdyQvng5MNC41Co6yZQIIXTEC8b5P4DeMvEoalmTgJ53xeErImvD0UYtCExc7WhkK8EyBBKTaZBW5IsZh4KzpSj35ZC3sMG6RywoanRrciBaCzUKHAm+wrrhdVWuzWamJris4V79h1EojRRKUpINdPHfkH82i9BDcUNx2UK4PnV2RfySmXPRj/LM2WovXbroojx1ceN6X2XIz85xJbmtCkODA3KxeEC1/8xBpSnORdAHxajOFaGkwxF8TJkxdlPxK/c/RpTzyH0XYz9tE/R+ircb3bQbD7JJF+T70wrFR5Z1tz3BqQnAo+lvzu2vM9hoxCYCGk1Fyc79fdM/3gOjRj9oqSV/1iFpZN4Mng/cvIsrKhtbwhTH6sTZfAoVCIGfsgq2TQ1ZfO83aGjJAKMBoLEYWHNzG/qnijiVodXt0Rn07F9IsLsuSev4N1I7e5vocyh29fCpXXe/TH/IxIJHGv4FHNS8dRevPGN3aV67NYFUkmneCFwJX1uEPTexT5UqpJJZ7m2kfga0BHrR1icQa4n9DHQCfNGRGqppZ2/+wOfUwNDaIalxaDgZ0ioNnsoidRKmgFoW4wrqecW4QqD6L0XNG9wJXOlW1CeeLDEu6jCyNke0vVmPK4yb5n6IAmmqAnauOTj5p6/kSB47CFEjRDTEbyyZyRkWQ7nVeBB6eurOEx7w3Mbo5AKa3wxuWlPqpv2clYp9uebyL7apkL0qdWJbWjTopck5AjDisK+YSSmdBl5Yl6q/tKkmq/6o0G+gYq/sns0xTmuJcyMIluvQyYY89Hyvn0bJ1k9R9AcDbpNaIBMA+poff+0EMr0v5SoZvc/hOmiphhi2Lzx4fPmbH1jRgkiC4PJIvvTcmsSTSGQUOTNRUeL+nr+m/7mTxKFBN0LwEbZfMuvDEdPm8FgUZDOkDwzlTM0g71yvwjM+eeREaYZDxME+0klF8aH4xqptNTNcIzDMW+FU1SeJF7aOya0JqaBDJ9FT7ZgOMO/TmRPn3t/kyhH7g39dNid+L2ewydGiZo+dwR26tlRbXJL2uP533+9MXje3DEnpi1zgTRR/m9Y55cFm03O3g8lL4gU6/p9aIzJ75o989qez77koEDNyuSUBmRaANJR3dYPolD7bHiPWfGsDsXiRqdsuklAEImmytYEE2YQf9fQv4uZ68nJO9IhWMhQzdthlLkO5kNkAnmI3Fy9E0PQfe3++6LMlvcme29OB22ssmNRVYpqHmOsEGVexJRLkXdQTrWdumlFpcwq7Izdu6uDh5dSND8ywY4UnI0nhfQMfygaiAZgVPwAWZN0+L6oMbajoJwR5E6C/5Nty/AilNAfZG8HqvXQwI8qh3AZq3iWTSn0878sULX8xdnxnk2RqVoljWGAbqcz64K6QuXgyhH+ywzi1mVYxUk/5+bcnJtzc+7H0/2RMuakbXrKG/NXOTNE3c86zNwWlqDe6nHE9aZudhQjYWZ9plW+wmdyBxIT2ddbWGy6CQUL0P2Fc/w4BzRL5MQKUl4pUUXrlwaCftJGYzm/mFo5Vs5BJzpchsPJ2XRLL4jMYqeKfhMxTmTm4dhq1kzmwjPtNcDT3cmL4rSn67W1s3PAwiod89+MZwMqURvkJ8UNcenRbGUj6/AN47e09KBpFLGAm//7jHppTS84I3JG0iP6EAwpnr82etDcBxeRmq2UbTNAtpWrigRpw1RnGM1QL8Lbs9ffCVQct39l68F01jpGydzq+4K60diOw9ujCB9aOpsmtjk9PRPKlDyEp91xJD14/iqQSgLfXRxcn5V4JsH220CX1juzGxVtqgi5Zj17ZF9QY77v5deYNEgG1+ySj7avKVZKoq02Ec206woUxW3EexWKdu/U28k/0ZL9NJ4xorLCrlo5uSdoZauokf66SG6gNeuO22kX6ce1GI5u10wnrRFP7pPf6iOx0aA3BZ6U5d55bYahQPOFEr04jutRYmcv0TP5OzLAdVW5V3uHweMrzqSWATgjXKeuscrMBxmg0WjAthQDMp+dmRmYxnxqC9MRXtgmsKvmRoKgJaM2q8jPWYlfFWzknEbXsA+ur+WUCsBTMn8+DMNrVoOgXeTtZn3QGWR3IPaAPcJndZRYi4CaYpTxW+Zk/rrp3BKfQOPj56+MktxHLtWbYWWm8eOlRLRQPFuSjlCH2lRiIIqYYMSZIDIJNhZTbaJWyNBebaO2oSTjVJ7tAXBnybD3gbaPUu7hNp5/SQDLgm0GG7DUGvQQHdedg3purN4qZMgnAKDbet1tyY0exyX/7iOMCmlWn7JUO/5N+WBSLGGwqdqJXBMrunvUS6XW5DxDYSAx/gRqaQ8oaVKZO5BHV+zme6jFIxXTg9OlNoJSUl/Oy20yviKo1djZI/0NdwetWyXRsu11LdDqXxkA08Dq75HhoDRE4/NYyq7kDeQ4Zlsscf2coczpbiKn6LgBWVDuRIZNSH4eAEEdKL7cSYH5ujKgX8TUj8CR6IcZMtu6nRV+YNt1t4h7D0ezuhG2rqIYsTPijgbwUSHtQqgrpNulpHKyNypLg4TbYblIQQMugwa2wLahv7sa+MXstKjpMUybVy/gwjfCVxv/tb5mKa6z8P5nhNnpP7T5/PKH+fSXRiN+UyrR4Phac+WTfNMoWT0Ivb2+kP2fTrnSKHTQdz5P+y2B+bSXXXQ2eew9xNwFBoE0XsFKUmpxU1U/SBRd4UGZ+0vvNDaxWGTWQFNn9/y+QBFtiOdJ4H8az7y1oP40fsHG6OwCPeqIHw1KtKPG6tsGiDou3IUTta5Ngvc7tgJHPdN1HTg/XWhjU8JzS+YP3RcVQRMzaKv1w6Iz5P7/SdNZZvgIXoC5JEq6Hx1Twgb70TN9Inv+VPS81FnQecj5m3IWN9dswu+s76+F5wL6ebU1Mu8e8GY9POtlwDF+2clZ2os+T8XJyeTESWA/pc0s1NmNz8BaMo1+QWinM8ABEz8eRs7q+RA5nAWG+xpB7kQPm7bUPgimUy6eph7dj7RnQdhEKSNy5u4avL4f/1w2Vbf9oWOF7cZoBDvlWtzZyi3waj+cL78d4ilBztaufx5x526J0KAdXyWeCFcMPmZ3Ob5ISSM5nErPxwhq0lr8uDAPLpn5aOvW7zS+TSy3QHte6Flx2hANZk4uJdbhZ+KjzMfi1YPkkbRtYjRTuN0i820ettiuR0e7C+i6Y955tMTPJ5a2qf4b2dm5lXYI21ZsetzdSXAN37Fc9ZICxPUFvm+txcLfFT862jGo9Z7VDCT1SFhNkY47M6R1S93j5pvLZhzi9O5ctLVg0glGkqBvWQLC7PouSjn8fqn1sYBrfaGF5c9K8hlUeW5I6n6xS+Ekm78ufsiLDLYFITRO4z82kLobPQSzfTcka83HQ7B1AanIzYiXYPPyqbq/062y0bPvjnUtOhF+em6pN90sjHUI4jIvC2GpvMr8gPJrKY7mDvSOcTML2g8/X2Py+q5yweCBpvW8O37afF44BufJwJWnsmSxvOnhaZPUPYr3D9n0Hi5SmDMKia5PCjxtnf4LhaycsVi+F3zTQdjFHd0rKu60XkG+0H6+RJyrbn5eHGf6oBxgUizT8e22iAg+bLzDyBP1loeaA256mHlR1doQTcLphxvl9Z9/xWTRxHZraK2QfopGuPlJqkCpRRF4z53NUPSDe6Cwzk2SpGZksTD10+uwN9Xhpd1msPR7dFXsc7tfWjmcGGBo5grgKaF5FSOX9t2STpzdwL6xZStPA00pMspvGPOiH3qaN/Zpkc07rTRDpsf/q2/vxA2jOkuNg5h5IiIvWu21pM6pjmPUK5z1C/+Ot/p8jF4Knz82x7Zm2l84p3viEpZqe6t3VHSW8k68mdPAuue+4pkgkGOWQmTE9Sp5otSXzhVYDtjYnufDRrQTemMDimgPszijiy3Z26mCRY5K8phYPQ6hIaRQ3HQBhTDRKS/qAAi3tBUbEjUOxk+v5I/qXwN7FN6UuYN5t+eXJJzt8YSQJFcpdzJtr5zF7l3iHIpKbyoexKkU1NMifKI4LSISsJsGnP1QUeaLb6TUCOnOhZ2tLqPXL8P/DvL5M6PEv/Wbn960phVck4VJUwOE9wzfS9yg6YtzKNGeGBN+AJSOhsVyDdECwZPzIiONoHRMM9CuVWvSMbZWgqHBce6kMqBQEzKxS1m1XnI6MIbz/6yHMO3k223rTLpHu73QpzBa0G9n4cSfmYhIewDd94CV02hLzmrInoT4+iRvdZ9b5VPKIW6PXKlxF7Tu5w8T3YSz+C60Ud4VaHDFeFx8QbnfKqz82Q/5uUWEEcnrYu2EXcM3TX4hD5kKJrkhWNITp1KZ/9EqP9aE9818O4eUfKgdDM9SLhav2PlmfSz/iIXqCxCiJl8Q15RhJdLoeCVVVF954DL8lQlJGuF8FW9e7gn9cBqWkZUB/wZ1TgGIpLQl0Wrkodqae9yvW1EMCmRQFGrwYDwmEe0kX6n2lYBvWEF4iKrHjGci7Aqy7jyvyNUzv63Z0zfoQ4QGrjg1AI7VxU4p2mhKKgMbmt9bB5NDH9EMA0VB+w+J4oQyjvmjsfSr+ISNOEJ7VESZyHlyXOcZDjh55BKs3/7lTW0WIGuZeB3bwBFQFTRaGpioHvu5BqJMRptSh1qL/FvVOOEY6ISFpHFsGGRMk6vhytK6N8/kG/JJA79JQ4MGX3OpAPLf8EzgJvjOKW9zSlLhmDJ+j8DFHWILN01ySKzflbkrmenBgxXdQw52To2FSus0ZETGFG86MnchFidZabH/tBpvg6M9ptNYGxm+VcPLOib/MQ1AuP8FcPmJ6bYysHLHTUMkxo01XvvTsZk5XtGAqkeO8ULDVSyRiWtQMtco82Ewfl0K2z8K3538joLBfAsaPs/XAKYLH32uwHM3xX0WiDbu186pSiLJfmD6dvoshH42BhphL1zSCBJgeL4keahmnjQ0plMs3+ZZQW2l5loDD4fYN8wXpXMpoG8dg97qD2njaIQkivvKFY/ad4W/bdQKQ/CNf0JxNpa9AmXMK9Vu7QS/cAzYv/hAEVYlr3J8j84ZU0yIFi66Yi6OVrBjIDGbJD9T1+zCr0uoJPcaaVfTI3wyVQCqDcXBp1cxpMmxeyUMf3+vJMRaiv82XK2RoAJ5e+1L1tAigkat3NEdbLCI+Uwkh8lDCcuDGx16mphag+YakFW4ACqDNz5y4CsWiwFZXwgx+CWKicUckAFLbEEDoKrm0ntacBDBMvNUN+GtSLIMRuBSltkBWYlKBdqwX3wvUvW4gtKpvAkGn0SlFbkDA4zCZCNrKEnLi865W/HRHHME0yMG7m1y8CFFpICl5Mg4Cj4z1bOqRlT+eqppFt83M5uc75r914F3UCqjv2rLgV3rxpeOyIFrwgTjjpUi+7SRC7f87uE+F7hZo8YH5AISSaIziXjCzjUKyz5KZaAjOXUfxqQw5njeULEcL41mDECnO3gF5HO0NdwtDyt42PRkJtRGCi5bGYJBDHP5JG24y6udYK/95Zw9YMmnNd5NARpy8i7J2jHLUtB14YqMz8O/8D7oguuO9BwmudEODsFeJ8OspOcX2Mlr5hHQCFWLfx4wt/s55NwfXRtIFeJInoJ8JAt5Eq8gxjQ0LMLjiv24/CNCpc7zOM1GSSI6w6wzSPNOxksqIQWxXTUyLNs1I4MH1WARSN0/9HAxvcs9RByRrJptoRj1qBca2LIWOtnPYmhXaJVHaVKLPT4lN8r6r9yiiDk4WoyEmW8Ox4qA02B8dHkoPSgT03M4M462hp+4hhC+qsehQapOoHsOds/7YTTSwjpDqzHaV0Yg1eOThd8qqQVxbQRWfjKwIqyVDQSFNYXBIfaNCRg1O2yigtD8ojPkLpz4hJYRBP9iTEVufLxd0h2ycRSgojhQlFwvYMdiIEN81qH4cGUfLDW182mjFBvf2JilhF/UCqQB8zdBqVIXRWKao4ggYCrGJju/OS4xAx3nTFzG31rfdQDEOlmD/b9lbpNVUBssj1w2+9hKJklSO6YF2vYbLddJmIjC4OnsX0n1thjvPROhGywPx22xWIJdqrBM43NR/mZeyCufg8f0Ri3ra83aVRbyVLmN4pxSxWJ0ImRGOYCw3pZ+CUwsRlY87Iz9Z8U5ZiugQi0jwQaevdBctNqRFjhqrQiHqRARDxOSDWnY3pf73KnNfIgtbuFH21KdK4cI6u3TN+VS1sDjJuPTNR2eFvEqT2lOhTalz6EK60gSNle+tg3D3Ds6zajyC0nbSYrfh8dKEZORse5gW41NKogmyrVuhUDt0m4shggAZ/wMyKwfFVG5+0myQvHHBLeCqYY0zU1J60eexysP9b64uYHjAUzH4Tf/QQz7qisQFivjcrvknOajjaFEPWvvpcrptTy0WoNa2hFSwNR85kIp7tywDlO6+EE1OQ82l/Ku1fIswXaK3BB/SChVAYfFj0U/t/4bhQ6EOIA5s5DSqjoS6F5DFdsL9S2tFWXYlyTTN7EMWMBXdqhxy50ZJo/5G4NOHYgnFXa7i8JBlGgpWXPQx6YrWmSQS56dKmxseewNn8Dv/kA4oWL0jThI8GdbcJnH3brkS+9GU0p1D3baFJvVIzZqLtarKEFIGI+3gzjs2Ih64cypwYYNoz5yVPJq/E2jcI2NtigPqyePh7za2roAdKMwM/LdFa3keRjVw8kGHtj1JXOKGWB/WcZy4fv2FUQcGRlFtfUNsE29AlnKAAEj5dKnJHZS0d9tigjoVugX32ic6lULvIqcs8kAJGJ6OMQ/a470bR1vXwitVyJj3xTR+ezvP01bZ8zNKI0Z/CydjwmkZeB9os+e+ztw/OEQFMiuhKBH+7F/HC3At+uqP32jTxkSm0vEOBuYz0gXVnn6KMuYxBAS3iAOyJYJ1Zzc1Yes2SwGDWiwciSYwznVBPVHDsefDoa4NWYngCXgp41FheVY/XuL0mB1xWFMQiqcGIv47orz3X9yCrdpKS88ZeVdeI4Ymx5B0FvSoDuGRSzlZlL0Nmwmi5j7XGs4tzsg32DA8SPuIAVE60bYPfynYb0cafZB579Xz6dNT546Qvk+dQWT5jRMZQogqG4+lesqH5j+KttZj5825j97+yEx/4/RfYaEK15IN8l8oq8JYtsAeGq3L5YZmNvmK0r6Sbr8vS4fcNmggcvoKernpz3CID51hP9j9Cf8lRxJ96MDI7B93Az2o2dadPWkjkt9DV6fExX+GzE3D2Vdl318Apl4yXQvxw0KRUO13F9DS5y5lqNGOZw8UiR8ZOpAR7JmbRyRKhKvjisIfHZusoCBpq0kYA+uD+81AhAbeOLU6/z+x9IXRvqRYXSdITQcHlRYlLWCrrWmiilTKeMofZBNqP7PVA90vfRKL4/gTDJjE79v0i7TboJuPO4rE9WuIfDCYLJnES6N7g9vEGEocIpYwYMa38ovwXrxwdMZ37ka6HsPoyy0+yEGdjoV2lHdi5vEUrC4KZvS872GqRxRyfyW6D8xGYm9QE26N+lcPwLC+vjMp5+5bnL6k+n/fgUdId2PhinpuOePnukTXW0nO13GFH03xDM+lavtkzzp652UW3tQiqB1RMcDBMWOeHQ8VjgczJzXiznewznw0j7pZXVb5X/bY2Q03PjaxNg4xtkfHsSyt1uxmc7x23X5LvW2Tsvw5X0Zn+fHfENus86t8LE7BDV+VHHfS/5lntNS/FS1z3Hfi5UK5rT9SJgpUi3+1AWZYT4poItaGyWaxetNAGlcnckdkV0IvC6otaVjZ/lHqSsOhcNbiAA1WDeH0s6d0ZtFwMhwAyu5duGh1F97832BuFIcZZW1fPzg+TJxzr7UDgsOZKLNb1f+pRNBcAT4o2ZGVqkll464P9V6j/xdGALDKa5R8O9SAfe/cqxNwZsHx7HozY7TTLY3yWotylf1yHwVvhE9fDipS+gUKmIWuFVMTSRToc4J7OXeUL0yr9+AasGnsahyaYPFEpObIuWW5X0euF9/zFuAFQqwCroGlj4gtoiCUTx2SM0Ut3swHQ2A9A5Pvgc2xBrDNXiK8tsCkNXtq9YSMg7A/3t6GGVHSi1LQew1KviLvrSo00UxKjGKxSCSIKGIEabztkueX1gn5TnSFETjYxt+6sCC34kjpNGqeBLQR7WmgTDvdYVan8vvRskwUU2/thSk+Hk5CL4HRwbAasyEHtGaAV6GR/pJ3l6+i3/qZpVjBgXvW2D6dAl5xDBaRGwz7r1B2g8Z3UuxTQU+K4qhrVGOs7udKvcFYRQz+Z6G2zzdvrKTV8Pwuxg4NouRnOtpxMBvwXu89Fs2S312VcY/UcuFXYH471M7iZ17dpTkIH16IJwnOVoJ2mD+bzpOXMzS9h/ydG5OrGXY633fDVRSheztr0Phyvu79EI99i8ZW5CUhVhMmkkU9qIRItg7ZjnmO4SxZGral5xaMZLq9kvh9uBHNFo4hHaHY2hFZthQvAyGEWkWGpK+GJ4qIYEr7XIvb8FJi6yHPywdMNsBNbTOpTsRiLIhtDW3uV39a7WmnTqwfsQiwFP1xAMU9azl3w2v2cBMcyesA+oU2g34itbhdnrGKl6eW9txf7+oXS+Tf9WLl+t1amij609sdS62q4rIKi3SwsY40NA3YEEJrB/5h8VQ+MzyW9EasqcreeqnNlkGfXqO+vR0rJtZccilsw/3uiSHr3P1jcbt6Vg3sxY+9x1USHf4MLMW/N52AY2hb1o3s+KQi1Zh7iPRmR/MombNZ65anblP7Hg0MYuaNR9/zj/PPRePIYpZzGYmJWVdZqVo0gdFzDiajRSHmwr7T2lcT0GDz0u+tIvlxLesw1X61C44aXxjLTavf5z5uNhR/dPMt8UO6s+DVdMbyJXxnnS3dV4Sef10IW8RyWjCFQzRD9D3yaPgld2WHicPgrZxsVBQldlCAilOQWnjxgee5wOde5PZtoPbjQy4NSitXRBY0uaAnN2AZiaiS9S2eMSnTeuCMGU/guufY7MPCy9RzPjZ/ltLoHQwn5RLTjzlPF1BTvFNnz3kSBnVQ9KzxpueAtm71r6IQxuLGqG5YSdKsMMgMKJatAp8eDS0RmUIC0OodZBrEZbiKsuFv752LdJXrfjP1XtlnftnjPWZaTv72oTzEPyZwBpkqwa8KRoSrqz2AOsdvsXBaq5OfXpbs4TnzxFBE52UNouWtk2VnAoJ48NvxdsYc7oinRVDvq6tb7K+xu2RYeD65wBJk3y8xG7l9022lZqWS2kTtVVY/Lt0bEdrvq98bDt9bBcTeHG5EEgEMA6+i8t939Z3Fee3hcSaaX4B29x61tCVgRXVVpHmbWwbXP+Xl/+2ovpGRpyoB7AjEbfzptu8nTI7616S/eeLVMlDoYrzHa8/wI/k3Vio6DdEve/uqiymd9cpSfoa7b75oI0VmaQJ6u8uPF/mB3fbSFme5MJZWkWZn1k0WFcrk1cD+yVGwEnkNQrEsZd7202z8NIyLkrxLjsVhde3ISf2B2Vx/ia0lJR23hFi7OPF7++FMH87mfEB7pwazqditi5xxLOSj/Ayn7W7Y7TxC2z4z8QCYPuyQVO9af5DhRZi2qAp8UTXfa3F/xYoRA/BuU0zsT8CNwlxUHSe2pa4up1ChwyJpunYVcPsFO2xzSQ7GaY27AwLI8D4OWxMU7FBn9ZaGBcw0FHLIgeQNkCIc5M32hbTrNSwdfIe3MjSNgdnZR7MZyYWXKX3/H18kBuhyrrVi7UMH9uesSZlpD3XE81HAAQ2CSMyp9VCYotg3xO4EfBcbxNvAiodQiEYyNTGdSMBsNKFjexXtWEdZybgFqAVdP/7EuG53jDWa5YmTSJam/QiZZXj84yIF3+l8wviDWO10M1sWlBIZrE0V1q80G98ZdJWra7LOYHKlm1sr1HauDYmRkibRDCE2Q66F1ZS8rP64gsikWT8KAJuT0g3jFrjHvWMVQW9ItqWZQ8RywbxTF3VJbnAbVmj0immUV4Kt/dt2yUirQ/cpvoXWZ7nQ5t3wp3eeBlDDyYHQl1RGH36p6qFhnAXCZAzX6frHJcOcbuQZh+HqAD3CWuypV5hE+cd2Yo9cac7A5kFDOeVsjs1OOQW9POYXMj2l7hSepCsH73FxH5+ju00j84RlV4j87kaovNsypdZhNeS1U3hyuhoG3fm2c/J2xlywYaYGoG25bzXiAwDt/+Mroz/o0dRNyHgRKqJrVI7jRlAENtfJAALp/d+nXVj3J9dYlxmZqtWs12/rshxzJnlsiZJuH8m8Sb3vAcCBEiZxJlEIvJe88Cc/AD5P3lg7+N633MNEbnviazPnph+xSy15ouE3ywe6tWaTk7e8x6ocZUaB7n33Xnxel6vdfV0IqJ5vSZi8h4QIECA+ySJN+Ko0DIYg7DTrzOg9nkF72hRIeg5D8UFYRKHoBkXKTbL9PZ6PuiZVT02XtlP/43ltlgm6zFKnyIk+0bnl3AgEZjZnj/oDuLzyg9xaZ3vEz7nA3fCTTJj0ArfYWAWKpQcYURS84SXwi6nrGPvuQZS8zizxOm1TQuTe8CBg5tLTnMTwU2zm4JDxoEscrI/ck5jcAPkUrRw8CD/pUHVJ69XngrukQH42oI2e/6/u3vBtpTh5jiHYH/L7wJXXKFq82yISoMgH0G2Ur1tWdlsGtFVE8TrVhuxt2WmINaZpuRBzbL8785yZSxNZtIFsbsjkJoJVhtxHWQW7ToGd6FIt/LNo5ssgUh1stNO3LoL5E2QBF3vcm8IHLGkLbsGHRzE/KJJMxVR0FAX9o4sbKxTCwYOuitJUXGaAlmImmAECRSfzv9Xm9MI4iM6gBBQvBBmE11kTHpU4xEqqB63fhtWSDWGKTi0856R0Yr5WmR/T82sAK8fTTGeSwd1UiMutiiF3izfze96P0tg9jDlWiMcGQNtbowhmKS5nCVu6eIHh4iXVDq5Xj4R5OO8V7dwaE8/wvXTrSh9tKqfdgckuG2NG53MfTYncEQ/rGIxcMBVMEZwOJzimwzwJvOwfmLk32wmP1HPIVFIoQdsQvKVBMmFZFm9Q4SHRUrusiIltqat6HlcWh6Bx5ORuRTEOu9j2USggsBKkbNkOy45uaN23QncPfMapMXbqKZ461WPlueDmOc/tK77YPPEsf+yCud3vqTsv8/Si1QbZnuRFyIQ0MsSS+MbftAuxdoP3DWLr1B9KwItkxOFPpOO0mV7py17RfqWa9+LWKTZD+/IbYg3oGp0qTVGk5ECW47GhZXbkKaAXEyuaxgORboPdmNQW9MYKeUdOsC9n+YHCoPyYvbVaNSWoDZclAuXPLMxLgDyCtfU9r/Hb7vW1Jfiw7/u/V4s83+vT2fVG3svHAkgSKHCqpHuipR73LougDkWjEGL/IBWkYh8/QGOHdg3DVhPfYviBi6GN9/LwPCA1sBohIMWP//29vasFYfCgBOW2aFAYPmSH1P/+9Y2EcbkfDkFWRO9kqxgsIiQAviSbbGyg+hs8bBcbPz4g6caw5i0otm1fwGTDGmGXfd3URu7VTd5DURfVCWFTnL33029jW/0rKyuHgy2ULH7hcep4YT/bue3MLs6/sz1M6WhUVjED3b81pkvk0nFbS4H1eKCG1770m50pRYkoRn3cRie8cRdwqG2477waIl73xWP4MFn9x/0eXtInhf/zdv3gk/Pi4aDCQpyh0EXsFKLDkyfJk5U7Nv30LBJ3PUlyq7gGJEED4ul1NgHlalYcdV6AMiHO7acOrmbK9x3VzMkW0rPyib5UpoSddfgWjunszWEFoVrD+nAuZSPs737pouV51Rj33VYx21nufiFzw3LqypnzZ+/qL9KeeK3rUv+/+9pMOLth80c26G5r3ZtP6yRotPE9ZllOHL4gAGqzFl8Of0cZlSkILuC5XE/S7hYGhxD+CcVSDosngYCQ//lk19m0urW28QLgo8EI8VDb7A0Ke3BQkKr8yEoCQqpCmbmP39j+KhAPPF0LuxHzuXrize17bQyNvjS5o95E4I90ccvjTUJPs3Fwbu5OPi+II6+iTFWY0d+F/PBsNKfAE4TYELQ34ID+VUZUoSGf5aVa115B1m2CuITBZcGdloR/uxExrQx/38nFQYah0qqqKWOiARJUqTJo00PN7nFXe4xzTzGzDDLHCs2eMkr3vIOIiEKciEPqqEe9EIfWOAAJ7jADX5ggwe84IMRTMAkTMEszME27IMz3MAt3KGEClSiCtWohzJqUIs6jMZ4mMKMD2YCehHLV9C72jZzCBqeFLx1uLZ9ECMqnWXGkZWngpxa9YFaFjtDZdaxbqHJI8qu+niof4empbB8pH/kKW4OCQJtoRmeUgRfvUlxcPPgdqZDx5aUOS8mVKuR6l+AlAf3shxAilce2imqXqVGdBfPdp3GYL2xTHUFZWgDfi3Rb7QpgqXAs5TkwClyhO0RVghBTpzrfDqXFexNTs7Hze4Zuag35Vh2aA1uMDBr4wTEV17b+M9aixe26Z9jUpn7q8/f3ZXbhOSmwx7NRR93wy1gLY/YvJMt73//aY/bQnUffp+32FolNS01lSKi1GHrytQBP9GIb76R34zkrxqYnUmaLqe3BDmu+TpDPtVtpu8YyAoG0CRkneEJgzQJOZQQcveum/Tznn6Ylrw+gajKwKC/8xuzfznCm0e+6JxLmQpRA3NQl8P6iEwKJ71QFsTPbcpq1/xaC/1AGeiWViYU1n7NrTTeWGTn13b11TrXGdfp6Cqc3v8CsE1s1bDwBdoIkZjkn7cKzxCfGvp5b/7SQ2/YJgDzZYUKwT306KzwSPDQV8QUabjoSx5734riRQUA+bEc/yfV+szh5/F/9EyOtnrNEzQ54MzYSJHmNcFs3J2RkhHk5IZ9Q1Fw6tQXQ6z2hR1Tfxp+cZjEz6xmXvzJ9N//Je9B96Pj1l6Tw3703D7R3/O894mwOF6C05dPXX64YONQkXYdyPcDH5a6SlbnHschB9yHQPy0X+TmMw3Erp8E9BwucLgfJ3SR73QgxIqL8VZiGTloogJvH05bDBL5+OA2d1/OtUjWJC3Ru4mjiRA2y93SLDdLg3q9XURZXy4jqIqetyQ6EdqlAoRbRthK/RO+QcHvQERfzJLTOfyySdQXM9jd9RSOSVQL3IrELT6dTA0ijjfNTFKk+Zh5Yls1S4cZppYk+WrrWAewbdpmdT6IYiV/z0aHXPZZ3+JjuJ9hXHp5kdQiJLFQH47hYDS5ZZjQEgvDUMIo1tboaBAOsWOQQnk3Q95ZeVCahI5ZR8qWKZbOTVo7lCg4QAEpdpVhRkSVxNpMNRFi42mbXwGLyqgxpNAIKUVcRkylvJzXMlY8yMP88ty+tHJp/brdMJwAcoW7rc6kTj6I52ll6UJ+JMKQlHdhnsCsVpPFTB1hOwCVdR2F/S9wL/0y9jOtfUz0Q7ovCeKoKRAU4BOirQu776atdMoa84whPWBnC5LqOB/hqY5liAUOt6xfZ4JT2SZ4GIC8XfPZ0kvjH34+kvkGJ8Sj7hJKV5exF8bY56kNgcuOspjnDUbrQnyr0mGm9gGZHy5QfidnENUX0bSNif5g0z+uzbSJwsSJZcVELzCYPacXjTFtc1wVLRtfvWYoHkLrMuxjThMq4dFx1ZEOjhNrDeGIMKrfepFyzbrDSUaK2fNjxQl2nzc5rwXM8jzLkujYa2xzPd81/YUQymTxGmc9BEf9MhiD7ySoUSAfB5nsNYomtXtxtu5owSdlG8Vs31dDVhIcs47DqalJfXlzb0xDQo5Ha2KXu/UUr4gNPi5E7R7N2ux93de2UzAsh96AT/Ad/AJ2ARGMuYbaLWiml9VmCl6MBIemmLMP2t0qWXffo2KQLWWyct6dJmkZtPOi6OY8knVn55iStShNoZtQ8suTtHnLPt/u+fKlVdcjs1x91RxExuQknVvDF9TWiQmGUbNiIDZKQwnYQehOvCpntI5eIPjA7uHWNzN5Q0c7TmIl3pBvs5pvC6r3vaqvfD/I8elWRJ7h/NgS/JmPcuL80WRS9OXcC17K0jGVUs8QVboK1JvrRyMSotptclNoPxX3QU0W/9+ASLmMiOnih0/Mv6sIdF4GpUUgCi5ORJKACsBH4omUIBTYAkrkgzRKI7Cs1oiLWHvgyK5JjMIiZXtUD70+e/WZD+/eys1muVnaOk7SxG72u6J5IBgG31KcFeAUm7GCoMVFUk+PDiwhNSoPOKUHv4OqsLy1sNdUKEm/99BiD53u5MP2c82zj/7keNPioGrXBtJUm/6IRf+WbmW53tXI9FnhYIH36DCIM1mQqS/iDZ9qe81Mews29m/iDY0x8FCS1JN/wqMJ+7kHPSv5HlAq5gtqC8rcv1ScK0TGqc+nI8J6hajeNQvPZhwDCAdaRkHb6EAUpEgwjrUL825Xs7W5vOpDRrE2QYrbPbIX+2LYYrrTKAoPM+DLl/8uvs1/f7PiCp9miiqYlzzQJKBaioBXDblEShxS/NaVSu/u+2jeulCPvUjdgHCb/E5EWoxvXfBw2OmJ/A23evFmt2aWzVAHvO68LcyCEIuI7BfXhcbEAkSbbZ+ei0rdkBN7gh/M3Z4zz5FHtPLNOvfa9mBUNXPMzm3RzOJCjDDnzr5EfROblbjuJMzy71oMgWxCACbixD+bRI5y+Upl6vQ4+VtIB7++VFLmL5Q8+uGzuPtlcpE/74WN5hhB+7V5wYRbHP/ocMt/+Fv7dCbXv74ZNOPo179kJXhLjzEhykUUWGR/SxnyoMRyrmwUWK3+i2d4Xr6e2aEzsTEvj8ZyTH3BJoJOX2Iwe9qnlByMIGZ2d7hnIbjyxPfPe7yYDjLj1fdyTYXljL8OE0gh+7p8WrI7wMep4uC7jmwvCzENhpk649o7fKGOFae9c5mhyxEKL02dc8TIXmTnLHZP5WYABSka8y6CCkN9f7aOOuX3Vk3AIIHOOikVFkparwCvnxpmw5ULnY9GVlfPImi4swNf8WAQeHNwvh+LndbZb4xZkQbAmRhGd0J+SZsqYn9eUYF7yPk1v2tD73TpzYKYOXgKr+l/TNPkNNLZTUVHnv5rRj5NfNFXZn3exbI5mxvIM1oXytjCILYlAp7GaWrFJ7BnKqbkfWYJpGNDR9BzlJvz7a0/o94Kb/v0VCeTPIE3LqOeRBOf4QnqtWoYvn0vkUvFDJh4S7YqEwNut0rSOhwRNIEOe8GJjyMA/RepYKZh17Z5afAMMGiLBwbFymtKTz4VHVcWBj493956CqVPa++balM9K6aHhlb6Ba1U8Vp9fUgjoUxHz4qMGpPIFte4DyZCQDBOM+14ybOZj5Ar1fp5m8vdwdZ4WWtfON7nBRK4OFdbmYmB8vmG3z8NLj/Drz+LFm6F16G+8vrIwOkp3E7/UCDvhFeOIompSITMtW5PTfoz242uZcUFczHumLh44Wf/OnsJYjdnSTLUx1bXTqWGIhiSlmK6X+aZgpsvfjo2zOgzZr2noS6OVXopuf4hPR/UaZlxncB6eXX2sDKCF8ZADKc/gt2yDDhypJ2lvQLMsjlCCkDk6OjnsUYa9/w4zcB49TGynW1ApXOzCejTtxy8LaE+Es+J57m/tva5BMc/ij8RGvQNj6xpUIEK7bmt+DvPpmb9ZNbmMBuTjT/vo8kmH3L+7wsujjE61zYa8IOXy1aX3XBfvTdRg8MpxWX4NKIfqHuzxW4bYqGHM8FyDLSHdvLKnY+/ruVMeL/rZr6ObJ4xTTsSZwb3TEOzxIj/kPEWfHxZd07UZUZOTaMsj6KQu8ibTfx2f/uPO+27dfOmJDuDUt/uys6g/fnISJgbq+UwRFwyC3/CLtLibtP7eu04Y0Ytw+1UiovLor2XX+1lvpc+H/PxWN8YWVPfjb2mzWDAEaNMVedNBC0fKx6THbKhq8x2AWOVOjfeSTUYW5HlNYjM75L85ZlNs+ZHZxbfXk9GCngFEfp+w1h+4Ju4avVaH3u8Bo2H1y4Cg2/NLmXPzbZ6e2JADsfaylLrzPw2+LXfHn9Jv0QuizAc2tCXd8xedAQ0n1ate7X9y/+VAh8HSYiOJE7pi4xLzsQhf8/6zX0vDsNo5RdLPce/kvonFCCGF87esEYeqcCsZFKgLfGauu6n/BBDvfnwATiBaUrbGxjOimjPANoXv/dQtCbk0JAAlMFlR2cgoOXd0b7OAPLnYDwSZXmn3wxQ1kuUvEIkRDi9mpz55Z4Dh/RLSXuopFo0WA6S8yuzBqvyf+9pYnEBDfenWH2TFezzJl5b/fBq3p4mmg/ENdk2iknFYbYTV6+2uRSFtBEFzi0fMZvHp/qe8pZyT4r2KiXbk6PBo1A7xR3Efu0vA/J6oGpjzq/5QBzpYSq5PFZCbEKGY8xlzNFEvfwp9UlLDrmLcrOjMPrD2t0jQdDp5ZzgNvdBaz527ghWXE9GpIkxuKEUVk5/Fr5tJoPaUKUDKmP5in6GP7tRi3+ywnscxNvNoj8sI/y3A9V8XuaEajt3sDLnF0aq4gHixFvC7rojc92f3CR//Hc5ryGcnRT81nHge30wWGFzkJp/O9DAsrc5AbHypaY8fhPL3DchF/CAPQIXyXBiNbEosXsi0gExHu4jPFKuwmbk86vzoCnmhdUcDnnyhLTxEUjKlc7nSwN7dr0qonNxhYVcU58dUHy6Wvtoj36QUHNRyhlWE3GDcqsK17X5bqp9L0nl89BxHA4o8JZaIGajB/NE2DvTV2J77pJwdGb3eVXZEXDrw8Sdcvg07W6t/XmSBDA/oHRZQH+j2/ZqhgqO5syRd0ExK1WxMjPAP2T91Ii5exvMqIHfHfbJyMXulgTHQEdHQEe6wLdBfoM7Dpda5Uwk6/MMe4Z0M+NYzdMSRnl+Ze3myDgVXc/bcDoXFaSpnBavyY3t6IuvBPv32t0cRRWkxbAiQz1TuEA7k7C3Xjr1kW94l9SpN6mCj9piQvPrbcNw7Meb9GQt0MxSPeRwRZt4qu6r6M4nhf2agpxAduLG2HJ5t23jyxGF7qiyBpX4EmQm7twbdC8/o9tkHP3qCZEJSss7sV//Szol1CpEx4zgy+Rso/FliSjgOVAkgVDq8xUBk+aL0MOrgPF8QxBFCmaIwd9NLkgiX/AL59532+0TtfqpXPApXSAm21Hwca2KhDNpv39lnqbVT9SqPHT6xUD4jZp9NYl7/X5SD0V6/sSt9pgf1eBi/SGpFwL2xPThhbUx3ImygE2f1+uX9yB8hUk2f4jdyu+Pa1XudZ5y1vHTo+ewHvB1A4KA5IRLnwXbA4RHT+U0ol+nbfusPApRLziJFoI1PA0xs/Lg3qfK7QgDz1HacLJTJCXiUJS4S1Ndwr73zEihIi6yC5ZCdfJ35FDYNCu34FH1Xc3L1f9z+rrw/qJW6m42aH7ldOdOJpV7Gl3dMom7UsR5FeffFtDhKf1RnEh1AuDH2IhzqscwzuG6LqkB865ADYFsXf4GPzyKdvnDdWiVJx2+0PQ57w1AOiN4SM+6F34P1Z/kA/i/IXzKLQlE5E+eF6cZu3y7Rbrlhf9f0yeM+do5HL6qgv5zW2utKzsJyTm3EzpPTuZn7Z6nzIVjsdYa4aeH4FgIvS7x6J9t6/j/Cml29eVBaQH9QNsUbVaR/vCWpr6rmjs/3xryAcNr3V6bhvhACQB9WouwrpNZRjSD7hWqWoafTgJy0O0A9JM7iy9CQRwyor2v6RP32mqeJl7jJq5bPMyU9yV5amoR30Pt4vcnkUBwqAkS3ba3dynKLW+r7ebZKL/4SRGvetv8OvKw5SVZbYWCEh+B0CZd6I5ReEUVbAhRuSVJuG6Hzg76PkMhPu4/ajWsK7gD96dnVgOT9PGY/L9CABBj4bEmjebmrTstMy/xBU/77KKdPW08xBecdx8iQ+v1D27KyKLR4j8gWPfc1y7O1lO36wDvNx3vM/foh6sTx/t507Yuy0fH/qXeldJRJ0F3vsNbAEd7Az3up8cQjM783D0sT7tzL2qZTfqfe7H8mx0UcBO00buNn650ZWPciMg62Mp2Q7BR+Uia0U0aOcay5Z/+Ez2xuki4uLS9vAfvQFPujf6XxHcU4MDScmFZsG9Z8pSl4tXLmE+ZE3YIpCdRY1Z50vDFlWwUb0nF2kPFy2Zsdb2N+zF6H4JWUvWi5lJ1mGtqgpO0LIwFK7A5cGipN6RQ0MsgrxKQTmu767hr7IvqgqYgu9q78370rwK5xUcGpUO22YsUi5Co053aQ7EjG6pHBmPD+ENcOLrNI0XwxSq2aaBJwLDz4DD+E6LIKFINvlrJcIu9RJlpLV3xTkb0m6EpojkS1YCADosNwei4dwot46ZOQi/QdHtoTNQj/cLwO/u429slM2WPt8B2OkT7FMFKyyUwxhzqjZjE65zhIs8WYHn3bCPGB3b5a5yjgXpfeyyX207eqYWK5cWdXOBMTu1Y0UwG+jWB2HijtiBBugroLdCkD03kt1Rd8/fR5BRBpBDmvbk2lu6mM2VRX6fuKk7P5HZfKnItVK+82BQ9NPgfzN/jdQNvLh84wD5Dg5I7dOyvqjppIloXtDcpTtBRIwp3xgXLpbAjizRLzM6oOv5binQpvYYUikFGEuSktpTpXCAlJS5TrqC1Aeqyex/Am9iAOUBMxJbr457G/ZKWPfy6m34BYC49MaUvlU0OR00Twse5nd8hXPyzO/mbyw9onaOHhjwoppNk/w4Q4DtkMmG606MvywbcRkRr+3AmkMhekYJSMJ1wi4gYNFDMO3/JbZ7sCG3dGuWLr25a+9vlKUT0Snye6Zg9C+HKUNlL08h1pEgz7mtl4O8hWEv04EzOOVuK023Zk/xvL4uOUhqvYEM9wNSxYPbZjWo8NtRVqsKuACb9eqZ4Kc+f6OTk5CXNctpW8IH/hMxkOrT3x8B/bp+qyhyh66hKOC44dpT0XWIaI/XLTmw3HEZScrhKzlc+RXTrBy9O7Xnl7z9oyfyL5llgzaPQmiF2lakN+ggm87w57BTgoymh8lduW9Xu5mgovIaTHQ8ogVv/u0JO+m8nVV2yRcsuZdPhDyzN51DrEFZto10S7bVfo8wWjBROGlicqs/tG4zR+q44+k723FoF75IA2vXkYEEqNEwH/EQKhmdgbcUG4Fxx6cLAB2W/W3xUmYMRB7ff9CqT4/dRge2yJRvh2wQvcn3bPnc6QrAUrvCpdpAeoWp23ROLLcdWfhv/suedlzSIPtz444HJ9/e19/4phLuqhwcP/41sMFF/D4fpXd4bbNf3uymB+ZL/q5zcaQbZbeVg7rsXoWwCT6FAItY2OG/88rWLv+nuu9ksSGJ0s8tnGLvvrlRmp5TJRZpxz8KLYknsLGO7DxyvM4C0tSVliq7Bf//OGHX19Rswd/2UbHNr7B48vfrtz5MAD6kNIJghIq/ihZe5QREWYcluiAGp3YUo/K511uYOLkK+WgDu+WRPTm5PQDfigtcTwIgdyRagKo/8YOX/gV7kHSAxYK3id2RCy8gseDjc/LRKzvPXVPh9GFcEg5vXQfV1J8GUY8qf0f0hPWoOnngYU0xeHV4Fti2yh14sumqGWGRoP+Zlv7EwY0+ko3KC1GLbtOjq5BZxsXSbt+dOgnuAm4T0AiuZ3c5DwaUltP6/5CZDvnR6Rm7b40isAXd+ScODw+Q+/p+rOMvnEL96v9NcWcer2S61KVmw0PE68Pm+EBbiKiMmuZqXx5sGYmqMNbQfXygQC7uft/SH/xKjHSmAat7GrSIWbZ80RQUOmSiXcXsHxqHxXoGZem7XHg9PMOR0DbaNYU8S7UcfHIpYy/Z64XT2QC8eNFeWdD7M6f/57VTqTUBPAqFbu0vp7aDyRpuADEVa9ZxMT3zQNTqncEnXXg+pY5CHkYrBCxm6/3GA//2UGPQH+dEsvh8pAsZ4UgGo00DG5Whyw+8OtLWzpnQH4FFEdCUYyq7j3G3Yb1fR8LpJxbVy9aUDZ8y5wSiurYFvAOjoWI9qGamCf67dNvj0v9HwFHE93A7yQFtACzGSv4Nq1CIfQxwoOxrFsWwSE4cwIsF7vM3g431XzHNi0wMYk9oE7FehT/P1F0EA/vxf1mjNewZ2tbLpwjUwm9VngNvqq+kAMuH3SXak69/5j37gcP2ok5g3+K3C9Y4wPeFsOqJECQaFcHYkiUsc17JFqLXwSubpiiqmowM+9wJywdAUpTtDA4q3wdt+vNFa3ADcK7X6aPQVbvkVJRIpZTFq7wQsAifh3Zv45sugEXGIoJGwB5efu5FmnWljc2/ITQGOZ8KspZcdSMW7b4M/Xc+IDm5r5AI7vJwdo7GiGsZksAOGHNW8qzlEXPGM7KaDUKNdfB2ohg8H1/02H4dfeEDE/SqClHe/mQQcuU2LALvzmdqxO4NRi+oQtM+8ig+zgLsnd3vyi7iaVQqMoCeY5zS7pvINF3m/SethclR3zr04bUPkpGtyDpt8o7yj12hn7VD/9xXN0Nk83TJ18kaGEVUEHCMbO8JGJ8vEHCNQh2/Iftsx+VotyvYOkYxL9cDp42j5/xJUZBokbgUkVYD7JpbbJgVbsIg++4CgvpYwXURGoKfZBC1cEZ4igfjkGqejJK1iABUETFwPMUELE2VEcSDveYgXcKe3+F0ywntvK+/c16qsG0HEyYwdtzL15Ic1/GYETS8xC2KaCVE8CKq+YK33RgNfNxJLhArLBEGJHy4aJDq3FU6ARca9ryroc64e9JxrsWepSQBMbAXAAb1++LLO9SCd0wU03rMsfJj346JAZvyfmY36fe0BomO1skZm73T3sxdA6DbWrPqDDNzJAH6EOj3optWQ0YksE8CI5VD2FyKGdVISMfPQMxcKEN2wHmz5i33rUNnn20A+6yldgtYKwibVNncgnynY3MPD+OW/xDVnN3D4E4c2EVy3C731Nuh8fiAtjeE7kFgp778WgKyvnvUkgaDBaxEu661qaCPoZY8HhIDw4gsGEPb6PgoUjpfrfvIPCKs3LYodzdmcV4eRX+55MRtcr09m7+vj2Yc6BT/+SVvXuToAplCHG2sAhACGFT7CpGD/UwHNc4CG3LGVDATUOH3XuS/goyfYaS/jyLsWC/GPsvE3Y2bxuwEU8YrMmTM1p+fRfbKvcBOkiAgriTEFq2dzmTgoYujRhR/2ANhFphDNaJP/hBlE8hswqRiNTlElQRGQRL0MyU1pe9biG5/g4WJENXOY8QDP5msIEMGJxB4DwUOB1WbaIuKE56U4/RTn04zmWezmpajd15qWe/MeDVuvJKhXdqEvKmeFWkM4YCfspxHCnQUqxpi2q3X+K7dxqMAX7FjDHl0ZMJ8b6TZjWxBD7g58VFUUxbcD+TlG+nGETr3OoI7hxL7TP9QonBUVB4LsQjsRPLY3UBumXuT3AwJzRIhlMiDs6KwwMc9mBOz+6c7DN0ahC8YaBRypfN6LAShA2Nwe7GS23OnOqQM9aZn3twLPRICBXWllrynoAtfKTwy/Z8nmPwE874rbz8ISqQ41+pPn9Ot/LLiXBWjtqZp5kouuz8PkI39fZMftngiZmOUrk4WLA+3Bep0F7oRdxM2zC503trufRQ54vQRPEE5Qbswqipi7xPOeo8B01KquOOTfCgRXJca2EaKbosCIfYKv9+YwaqLiZOx/ZyzK2o3fdTuwPy7wPOt+YXB2WfogFHy0W+xu+26/drbAHM+STSNxN//BtyHpv532eeBnIyhnYhqIFXMWvJUGk3d0jukTmQtjiYR6sJWWfRwSTjW+EpjSulaW2oDjjMJMl49nr2W8arLQw4jj0jYcIsZddk6Fo1eC1JgcUVrPH3iAgyT5PO1UHWqrIeudu4NUcZv5vZdW4w3LBpgFynW/Hy9d3xmws9Bul8OqO5EOHNxnHIiBhLjJZRGWdn4nfpLOD51FetJ3P2egz12Tc1N3qrxE6KO53O6MFgxE1qWHP6I+2Ejz6g9OBiNWyuUpbgGC9JodGxmNv/m9fsBNyEmhxMgIQXtguvb2vxfYRkVFywx8aHzB1rexPyEvpGK4ZmQHAogVshqNjWbLw/mwe0e+2iGqdhDF0kT2M563mr8P5h/BuLl6t1eAmi9rdBS9eidJCWw4UJ6aNXnVozKOMo3ZNVewHjWn637vXpqRxHBdfJ5PD6BA7Wm7Bq9Pn6x+UPDRc4T97rxBBl7xHU31w7+z+xhYwdFujKJnxk2uMeYLv67QWPOJ3kIHDfmYRaL/rs5/aaFrs3YB5nP/X4pvKuRXK3oC5lpalGE/X+s67fJn5PXSE0tAAWAi+odl56sPsNirtbBNRnVnxYt3v6QArDl/2GUn5bmsWXUvF1M9BFb28rudCmc4S75WWzVWEnWa1kgcRD3WpWYO+j3D8YX0+nFKkHAhBUF4PbFJkJsUdT3eSysr5Hzslan/cXkGyT0/g0snw92KhzF8Hsd76vun/Yqbt/rGuqKZh4TOCOfs2E4on0hglOZ6Jp74LNZ1X6os7KP6A3765bP+ecj3W/yRZwA8dtedONDesOF6LhU+7pFBgDymfmi8cjjnv10Pw9qngpBaCyUVXvS9KL7192Y8x+kAYXyDaXEOTyACsd3GRMwFaDCEhod0YHdI7TjuKBtSA/yPZXRu4OHqaIzIBpe4009vx7N0yRZQNlpi1Cn3TyHvl1ShSs88Gtc9o54pmw3vmlEWxg5Mw8cnFsALzb/fFbOyt7Qnusxg0Befi/9eYwaZeszbzj2VqOGi+OB69/1M8wyv9cQI2jdZxRPMThySebfLyCu0oLmPkEpTKI0AWxHUO8BMeGkbSBG371Meb2lSFA8344d2lJIRj552HXMma1l67HwWar/FeaZ4ALEEfVp5b09oJ3+e40vEDEjI6CM3ea17K5EdP7gAdeOBJJcti6okOImfGgjQSD0Hw6cPqy7i377G1yaVuT5wrFMjTIELsjzayBS+dZkFSy00qAy7JucYkIOHCw+WDA51pc4hJt9c5DYxvNVT0xi4kX9k1UMEGRjooUBt/1uQZWhkYJOkYyy2eRXroJh1i6dRF/tzOXZJVkru8wKdK/Xm9fU9SIlO/yxxfooS3juucQW/Uel6Gv+S6RJT84EpJ5CQ8gbFxVOduVL3rKa8sZT6gY6uldSkyWWHVFLLP0IGHisASghxP0+B3MBRG+kA+FtlMrH3nbcktkn7Lp+bHHNjrDsekkW6tneg7tKwC5JBk1jMX5zYLm6fxdeOmGYSfzy6u1DmBbpDfXnL1CVyf4fRsxvowUjJgbiFij1DNvzBHT1NxIiwdR9O2YlZ2VNUjX7raWFr7AgW+i8El+nhqOFu+V6yRM7Q4d0fKkTUZLzipo104fwW6wCWvfwvvUXpzRP7884IToQwr3OzezBtc6g93/DpGsX3fIaXPosUMtxTsidD69eKwxFZnkDALVgLckQbUlC1q+DvCXScErAnnJmy1nYzGaVpDaZUhGp3R4XqpH9bZIgsLskkRGZAjQwDiGcpPUtz+jeGSaPWOeAaz3CA0R7/uz/CgGAXl5GB4jY/hNVSFItcalT2Uvys/ptMolV61p9WIF9n99jSJjOD4OnM8b3UuV3F8z6PtcvgT3xtE7P1Yp+LjhQnSdQU1o/SEWIqbbESGcL3tnlc4SVgx6/vz636ZKZO2vq8F1Pksx8f6qdxX8af+FTafaln9tlZ5QnYwaS2kKpk2VutMbtNoUnp2qPehF79bHe4D70DjGqneKM9gIGNd2uLRAvb7aPWcjv5aiVu3TnAe/KwJs+bPM9l1/QrH+w8ThzCJ3XWs9SIe1/98mPG3P6NmY2O35wYgTR/5X10RsLGLEKYJuaYb2litIgIacMq+pfqxq3JzrKu3Rrdhjuf0nlePD0efyb//XO15s3Lzf8X06jMVtdfvd+51Z6TRo7cdc7b7QpNlhwdaCu2MLcnZgDBd/Q+XHSciTgkM/4LK0BPA9xPqndyG60iilXPTxo+wmt11OwMKq0n+q5mbnVK1Jq0sEA92CqAdG8XKTolupkJjnC2QUAI1lEtHfmI8hI/4afLkVcUiNxx+2DbJ7pQwkdTr4jQT7NdRo4m+kuzsBHOVmjMubMFknkd/R8YkaGWjiIOWCWui39icoETFWa1okgts2rnzv2qUNcQAojjj5lgV+z4q/Xvyse4Z+45KzljPhal5Son/X5kaQ4PCq6Uh4wwRpYIQVPK77jfGzGhnZDPjB8B6enaF30HRM+2T6xCZ2rYCaGDR1ukJNtJ2soSx1yyBDTJRdI6sr60fPEOrmKjoez4UQHKlw6H9IPTL3PsS6rvY7nz0Iq75c2RWYujFajfYH2ZFsMN/w3Sc/y/BZJqPfMOTlmCGGKoQhfnQ9HiY3LIgjVgsBjekVljhbr7qaZqOu4AZCkL9CRLUmQFMvVKtoaUPKHLT1ZSM14gupu8SOcqMiMhKtApbkTLBEPozIsGx0OxnQW3jfvwagBqL1Nl5kmYbG3TKySoSMENCB2PSvcKXDsPENXp+zHWllWa/1aXm7bP3EDYZLYwhd+m/ZRuiBjhOcPYr3qqbTKmAQ8uisAQxFgBIo9CE8C0jVkFv0xBg0kVA7XhojYUnj2OaN7OfhVktHh3mb9u8NFptkrEY/e8rFiZQihFjlsRnGloAkQuyrJMqYDfD7tZBNyoh7jVBYH4AAnp33fTL3yivtzlAOqyzYnFXGVvjjNdv5P8I1TQ+jAuZUFvpH94lQRigTdnae95QnHo+v/IAMQWPYXev3TNOYZrC74lsL22s+PwlxcIlJrLAzdOGDiwnbWRBQkewgHSEx+Uxm6z6ysJzCqccQTnJw0pQl6nQhjjHfrYT040EnhtUYbtGtpTz72NHsn8aqmRNGL8KNDxnHJMbtciUB44WbnPeyW/DBfh4AoUeJukp5tv1hB7Z1MrYGb2NxMRQMbX7CHINxBKFYVD2dSTMYTV7Ty6IfISF19r2LuEQj8FIPsImEnCNDSOpDUKwxse/IIhhL//dXyYLpJ4+t7vnPwQUP7MfJHUuwsf3uR611TChcr3XRTT+ePwf/CGr/jjWQIQIJmyJYpTayKSdRazhhZvjWuKVhzZL77LnnXwozOj2kPqXEkEVvlWV3OJUvyvquSh0rQSklSG/mrASxgJOJeTo6lyizby84zVGwlDmpaGvYnYo7C6v/OsYOzWYEaS0sHd+s4wVlBuA5onqgd35TvJcEEIDmgiKx7cpbfA6JEP09I8QmPQAg1QfTcA08hvTNOWbhT13dIglbN2gryaH9DxlZ60Bx1HrRKhdjLguDTPdtWm/qeLS3TsWyYLa4kg89FsfBDGXibG1B7o1ikRD78rUE1A/BH0BiP48AIHDJ366Z3CSmQKQPzU3ndrOizzqsaHLg9k5BL3phQuCDNOF6s9E42cY+QbfB9sW8g3yC4wyYhnqvshPks/+TAXb0JndCMrXoNrG0fxhwn1vrEEPvAV+Iov2IlwjUxQaGjE8bmrAFjay+n0HuPb4ILASiy6rxfN9LFgmjgk3D1pGORhMfGm85bGt9gHCX8L20UwktdooGjWFoGp8PNoDYcx8hmwkZPUBu0e8Eiy0ueoc0abYdcS6lpwG7aRF74uoziMy/gI+uMgA1+OALZ4IL/hVPBI7Gr/ubw/MBsRWcKLPRx6XmVECMjBSu4WgnO/kTkOuufAjqOhZVSxcJoFhV6T+lbu5qXR3BX+LTy+ryVpJkV8/IitlRRPJisTjiewbmJWUk4UzIyabHZSb7w/r3E9lz9uVIn7eGfO1fhs1KgtpFV6I/fyTxSeWmZl8b/JfGpPIAB5ACuP257GIpaBgCxedjnN4KnlNlUAKja7v54lA5JVqytSIQx5m1QMTIwRb7EDfa1+E7XAmN8yfq/FxiMGV9cCw5xEfoVMeVLNvXG6dI6M2n1V+b7p8fVpmwqHbGKiUv5qZdJmiAh/4cCI7r/GL5g9a44jtsizAw8UQH8wZxH8cJaiyfg258G12pJmRpqPfSeEVEbsTSE3ViIS0k7YWQnDJmUunKwjYzpVP+4D7nWk8GXCLIatec2TIvMF0zeaSgqSWDpj9w9kiuKzrSt2D8RMGQ58ncUnFAAhak/iUMynTOGrx2pUglucNIxkBU1V7UV1QeJ/A62sGlQtkbUoLUMKIxZaVdXN9bgkHIeX4xUqa9+0c81ejJOZd/ai4eUhCbF3zDrLV3wCLtKwiSxsXzD3efgdFadTvb84sU/N1YSftUWOrBEmbFormH0KKOxf3el9HMZGX7Q2pjElY+WxkZf3aYRZ1KpyvG7txIjrdSOnVB+FTF5FbzM1ZzB8OWplGDfXaWXy/049qTWUkqGCUC+zwYxJwKZQbUXLik2yfUWjMdTIUr1040S5LbkWp7T2ePG0rHBV+ftiL72WO2rWaeaxV/FdPL5ocjNjEn5DQ6SmbtPfXDjmnYO5JEiqInT9BDZOADDizqzAHJJd+TJxkow/W0/a9nVjsJd3Px1QVcw5S3Ow5DrVysHYwwKU4iWEnRrPtrXeyFkTvPO17YMGOa93H8Y1agZ0BHl6gF9vuopqK+bQBd8SPHI++79KvjabY5WkhP+NZTkyZpZG98RkiGyjMgm9igKEteRsdCnYFsNf2ZgpBq0hhd6qjOaI1p9qj67YkM7MdSiId6vytNR2C1hJC4nUL8bbkDuaNgnAslOfe0VWJ2nIjHc9xK2cx7Q1F2iFVAYNrxg3tw4SyUvTrqcwbpqg7BPV5mw64UQicQZQJeQjpV9vkjqZwnrZJRZtHx2mbvNOtUgsJht1+Au0GF+t4zs2JjqOXPM3vmSsrQ0Fq3n05AEUGZ9TwPNXpRSxV3+v5OQGY39KIyea1HCqjJFw5evnQlSrEUEllm/6q/ppWYfl3Iv6aSftw7O9SQs+0yxLBrrVJpSOTj5jm67e56RiklK2DfBCGYrQ6MRbGifpFiq5MYqzSdtuIoaTiXGCqHxInOCxg6UL9J+JSzt5UYjpmEUTKSaL/YGBKt6XldNL7SAkjq1gIkFJJsXK5LIGYr97qrJfjYm35letf/MPfqD0/LnKxoaVj6kIAEgKcXVdi2JzXF6AkVCMep9WneGo26NnGvxuOtiztkYQOP1GHizvf77dGrthJ2IL/oTPJY+2cxUDucFEEEgTyMeGdY7WCsU2LMQXgFar90ARA+6NEoelkwuwawIlOwIkSHq5+jf8Zdqsph2L32WXA4qGQdGAkvDdE32hnu/s2jKXp3KBpBwL7FFFSuPysB1JrR7m6Jt7KG+rkdzsi/T81jrMHQ+VY+BWD9NbMWwS1mV781An+eqEn90el828B3OXawOO90Lf60FQWVz+O6KwTw/h9Fvr3du49EacKxuWItB5VZO23eKpDqBW0jHEyJhaId/rbSl1zdL0yeiZFVtKtNX8zDBjlRW7Hqatl5j2YRfZ5K+0xdSU3Zsx78JJwhkox/JedEBEmVpEc2Run/qYIPCiAo9TlK0rpqL1nuEkcyizeKQdK0AkGa3gqSV+hHQry7RrUvPTe9OpDsCkeH8ACRY6BlSPbnFfIjn66HnCE9L60DSFVyyC7wZamUCFDmxk0cH4qR5N42zAeT8aGgwkcqrFSIrZi0BpSKJbrN5xXNH0GzseMpmUMmbdilJWPyoKpfd3gabaRWFy3Wk1IHWcoibXCcyRcQVPrJiHDPGvd6xp8I1AqfO5rdmgGLDvdazukEKY+y3i0EhGcVqxCHdgIvSj/Ht6WfUZI5DY7AAphNOHFIXM+pACpi5Q7SmnJw2ReL6TDbJZk5CP2HQ2oBwFNMBYXHbWi2SeE+Lvt8xJaiRfDd1GPE9Nng6SnE4jnmEAWfyLt6sJr3m+621v0dEDx354zUGbPlhTDNgTeO2jAfMgBX9sje065QS7uHuFgREKwEWg5EPgid1qnJ+jWKz1JwFUaipDYKA5Ds8TLIq2usJ0hUcXZAAURL7uD6InnBjvpPZQtExbY/vm94tIO7RmjOg9qj2R1hCg8F5HKRSZjLLov6O1l4d4m0bKXGF9I6/GvEXT6Xz1prUzr5ztCuoZxdDMF8r+SrNVrnnSTTl2a9KYfotLj9nHWmiy0kpPdsAluM7NDiJ4bXywd+deobawc5lNf+pVo3Oh/0uoU/NUspyY8rH5AYcD85TBLDc4ZZ+527ZYS02okwgmgT2CnlFMi4XfjKIlOAmYoDXgjHVpr9vxekDELwzacYE6sIfLFkIbjUirhaaJd5FiS5N9+LOoerGUc6E7ABK/7JhMn6g1D9ums1zpIEcYwtMy9UyX3NxdPM1lfeK1Iuzodw3pEfBLxjM4/eiC25nPj1P1z/Ugm4Pyhr6fn1+PcMDZ26I21p59AuZSzTmSkv1pRFSI4/XxoHWXO6jmpmICC9n4YtZBv9hGR/ml30f9DEuBW0cwXee9MksKnkV8YSHkCEmiBQI6wql/bffT+LhwK2PPNtRBte8dKQUyWytthlYWlezYLGvBlwWSDy1qy8cRwoPX1lAnKYUdFvR43JgINzjKBI5sfXPd2X7Dg+ka2VhBJrrWFIwp9hNOviJ2NuBQcHRQCOLo87k8FrgQTe6rYON8cL/4YDtjs5djQRahFYZbq6m/7Xc/lZ9xBQT+7S9jIiSkix+lFlSsWotwrjzUtGiD90xVUdEWDVmYapxHhtmPRFMPQ9Lrki0pikoDNIM0AsSQcixl7fj/RQMGGJvKhulAIyLNvgLtlmNKTsG8gGrTKeqf0wd1dC4jT7cheLm963gvn1DmHs1wmnTmh1LzSkgriQ6/MlyZCq3A30Xdl7/rdvBzjaMrnDj9uYSS6LArczjbiRHmViKNBRxc4aMndQ1I7KHbSdsRLM4nImUPZMWylR832jKowNqY11EsfdNQTwX2QP8eagUhjaRQ05rnJLIvuzp+Anl6Ps/XJ8VLZ6koyO8BT0P/cpAAOv67S3M1P9MLlkt420/noQE+wSLr4/L3cDoWXx/X/7Q8tzvugPR2mY/O/1mc9UEnmcEMx8H3bTsfbD8W5gPnO24+YL6Zzvudt/9UHm4Op2Tyov6gq7jyx3TsCGw5Wk4cC74y1/HxOhs8kHncCSAA9JL2tbOdOcbxEAn9iORLJG8diV+bOH6VIbTgVe2nga3NNV7jJFkETaZLdyI6V0v6RigRtCxvk091a5SM9J2eQ+ojfUPCpmsJ/QsUYa1kZny93eFT3NRcqeBHEp8aW9sDq5wb1dBIyleI78YAdfefYyP5dgGGESdq+lIDow0VMNy0MamZMS/T27HrnmcBsQ8nTtXH3NPvrnwlySLjZG3WsEQAFvT3ZQ5PGnZjfVepeW46NaStLgO4Pytap8RcwhNJeeIiOSOFksUrTPwak/QjHV07YV4KKWGBOeJ6XHuAQWP2YkRMpsMqpwQ8EaAKf4ffjZzDVPs0oYK2Rd1jZJjPpwZPRfz2YJS72aY2Va4EfPYbK0r6WlTufqUG5u8QQohABzl3GGUnDj6SR4TqPeRHAjAc4wXTq1NaltjVzogceCyTRciA/EozNUi/tRwCcS0/XBnHhl47cX2BE+SQE1HuzR6cNcCjob/ljXINXOmMANPSVKobKy7KNuWIK7AAMEeNyrsaa/rywkmHTwv2ZroMF5ua4krGjvNV5xrqwzNe+gxbh4X6bTsChNHoj9h34tYGaoe6LqFsKU7krFvyhTcp3wc0SOLWh/D/qdJHyQpQJ3aelHIw1UIln6y1PiC2a34hK4+khFfHqO3M+EDSRiO307+2REMg1YJ/ojYOYCrkjoSuZhspcQS8xkOFWqX2KF6XkeAxVCa0KSwoOTK5jFFvo5KCGYNxe8JO92/3XPe6gUSajAOS1chXVWzcKhNZlyCkkD+mvs8jkmz8lNyTDDN/hHT0NdUeukasr+SEX0RKkKV2btv2LCQhYsV8XhXtTFe6H4uBPiYW3XS9XltCC+qlX+M2wLOX+ctmvlAXGzsOREV9/Cswv0beXWxm18CVXC+pT9g4wcY3fLWOSJGShoIeB2hThBm4VoBrDPNSCsy5nLGTg6g2B+3OXRNpRdpkM6ux8qKfELqqXStfok0fKTPPdHzPTyK9QFk6bWppmTHX+ZIzF0BvPpUsxzIPotDFgizDp+QeIpO4q7IOa0CukRAvCo9douKodGhaILYJvGSgV54D5G6uZZniq2p8oXJAVn6y5t1icuw7XBPYqa6uhI/ewBItiI2vU959s0X/x9DThfbypOdTeREKRGWRuW424TEvvT6CDHPJZ6b/8R0FNVSXmIvGSUrcRzIwApPadu7La3VZbGr0u4atcCphyRhM9KMfus4ix84NDBhEmrGzwPgxPOjl4aObF1AVtyVc0GOhcenm6D2jgNm6KhdwCMWauWqo+OoNeW3ylId4iRVNUMIs05M/uuB5nvG7xDMMNRvjcXxRh87wxhL+Cj+A4yktxXWNaSXMuxvFtEJO3g39JNRD7v4rZyLBvwI5DzMgcJSWHXZki7HEsB/3LGlljP1CKMhMYNo2xdX+3bNVgI2ydtC/hBxmERVJLKx2F0rCigHnKHETHmxzlJRCr9UJ1OkrhdjJPmk+TVWTCoeO/uKlD6neHx8f2WSlw/zFETxnC5svr2Lv0uAi5wVNgJ55sQth6Mv1z7mfLhk/B4Z5eldqs2JKkfYXjoF2lORQ58am2DoHokVzqxfZQescL6LFVu5RU5FhdVezDvFyYapFEzg2c2yVRMAPLz9gf3QBoglwsAIA+t+EJaxJoWLnGz6weHQimv1280juFnHlJogugD8igFEmHyPIdqX9jORML03CUWosSqR4NtlO09wKFvk6C5+YuVy9f8XJnLhCObqyE7nyGpwgIlPYkhwIE5ikJj4si/fsqJCkFbCzf0SoFdoIpUT6Wfzi4Z0Nw+PK0PZsD/mAszhiLNhrqHK2wjkz1AvTKuov+mB5/z7T6cm9x8WUdysrKRsAoOqyPSoV4GXEPmOUuU27DoQAiO3BfNgh0s080w4GS+j+XDbrN7t2MeOI35vPQVk/CfZPLCDZ4ozfa+tzIye93CyHWJbSka6FtxXJZnopE1tSiFW/IWuiXI5pMPpNSqF4Okxbsv8OA+3pkdPY+ZZslYjlh8VWMaW30M2YHVsDZ2YYLM7wWnjVc77toPFjNN1H4oV8Y8HZV+5kEXFPOt/EpUqp+Bnuvl97D/peXrTz76U8412VLwd8bHMh250Zmckczo6pRjt7MqRUgBS1FQaaP147fagj7uSCtptxYN14gofO8h6p3EnsfYhf48oYZzuXdMf0aEIFn3prhNKgc+mqi39k6KsCanf0q4+pr+IjRH0BMRzKBw46Vjm57Ne9f4OtNnjiy4Jr+2C0BTC+Uwx9TAxdLD7AkNgtBbSupmLRJAML6h97Ey88GR2Kfe29+QzaJRMkTc3lpL3p3o2y2bUdzRZhotdt0bBmsFzJcn1RCpEnm4LfzHthU/iblsy9LaLUXKhO0FXrTUnkMnH4+JAmjve0TRPBXHqy/cvr6dtUD/CwY0Dw+ao2BpY7tE2/urgKjFAmwmrb4p9jQ7F9EcXoZwmmox6Xe/H4DjAPiV8wvuG6fgA39X5MmCSJ00W1gj9uxJWo2QY+r9e53Wx8sqW5/MOZt1/6CM888S8VEByD77j0liXTtrbZeGfWjYor/onfyLttYRGQqiP0zYS8oQpGzF/kqRr2YuX00EW6s82crBaY6ponzSeQ3pWQfgpQXrgG0SdLRcUootyyb0xQVqhhFN2B45I4oFiM5GSRyQOfQzA9RjQw1QWj+bv3Xq8n74JRfUekXOW488amKyG1AwyEAQ3DdKWUbd7Fsfg0xs7rblnrfKvkahnWlrqFuC94e2YGSuo+2kbVbHtWAvyzzJltX1JJDRyWKv5QIk72Poy3fwj3wxeq6qapZZEjW+ssKeZSDlQhD5Npm2AA69pg58gUdCmynqoUj6tpZYx3WuPUzl64jZBD6AR1TQ+MIhuyWwcWo72xONSn0fhiRmJErFrMhXG8iGBsDbbsRCl14cUx5byLZFeKc1D/k9uZ+2Fu17lf5+p1SqsGHKfmisB0y2LWXgUt7IP4ei0bT4t3T5juw4gVC8dtLJAByCxTnWSvnVPH6FIBrQPzL/qWhLjJAyKv4pgBUUyihFhcJ0tdXXJS6sJjTDxNpQwjK3X72HhnJp7VG8Wl7TdPnO5CZObLsbWrJ4CMi7dsTDRqxrNkA6W/wK1qxZ4rMdqO6483FiUyE+4ZOM7j5Fs1PVCuUlLB75cCk2S7AfDvaqlhfBqg8dmu8i4w8G7dUdLbM0uu+4lZmQkUSEv7ms/Z+zPIfWapPp0U48HvDbP6MyCQV0NnzVLMrBlcfQM+5BzatMvyQftZuQFot3EbiSOHNOjOz947ppNd0J2X1Vrs9eb4S18341z962AmP3MP4+o3fFMzT+vWVecV+1398MGTZsbaxhlXI8FOnLZ/K5jV+t+rM9820UfdEDVmdWq6JtBLk1oSMxObC0096uBw+mwx1DnVWcG7Qmpsu3hJgX+FFHykDGInBFO4FNGK31XODuCZAnT9oNDQEEu+JQS7K5+rfRc+r/v2WRPNKSkEwjthE8rhqQYPCi3P8wgI2NQdhDZo0qgc9Q2dgT0b1v24qvwazLYlYZX8BaJiM+5K2BodOCFC8vJcgYwRCduaU+qX9ymrkGVUAoEFhUEheMq2xUhwaUTCu/NdkI0ZCpnF2MLCMQlENlPE/7aE9e7AFYdaSPugUBsIjV+biXGLzuc2dmADP8KBDV+m2abf1MUqb6Owa++D9vzive3TyXXQXrwA50FxLEnZ515zZcX2DcHWcDBL/MGJlWXIPfQQtfi44lxc7xfQ/gIZbsCDdB4e+MQAWdgh91U29LHEDWUb1TEb48HhuMDVEwts8wO+k92pw8AHCp8yv4/5uPrAx9UHPq4a14itQSGieeyBXLWYNlq1V0c6LfidQJcagcxjXcHsmw9eLzamJTE0pKN+G82CDUZNCxzR5U0XexuTFFrLQesFmJrtdtnBcI7nNSJzLmggnhmoH4URFOIK0w20KmdLIYxVCIVcndHzC3pSTALXTMGoXcxL3bWfEbY7hjip34cK+ByR2OIQfCRWAkuMtuDFDDUUWjSGx7KhsZlWg6wZqiUjMj9XYbbIRfX6KvyiUSOR8rWc7PXI70Bq8l2fRDToJL0Qfu1F1grtDuWcTcBUvysErjgWPF2IxKF4wVRk+awQCFpKXMmwdjbu+hNNz/1ZHKUniR1/t5+yvT7SzqN2gCLzJ4zEJHYICZ/UtWiFgVW0bJ3vrqg7otP/T+YtJqqFCydJFYICJ9q1fNAgi10BJL7mMOqvkx+Lrh9WY3SRqa/mTxTOzBJnRbrif9peq3bniA2hE6QTIuznYGNFdqwQ/jHjp4PPutPXbc66T1eiPy8mwNxKmtnHfbs+nf8E5X0DvzQbIfPhE62RvtJp+4Oz7eB1fj73ejIPXk/m5AEKbSIm9fbJX7n0c2c4r6jr4q/SGjSV+51xUFWCQRnfToIcKeqLzWB0tniFMRjOL+eGJ8tguIRyycP36xsJQe/S8/THr9lhMJ+/n5uf3AfzJeyXOv9I7lcJ2O/O9+nqa3YeHOZv5w4nt8Fh3vZj2qcTh6xyicMPNGkyXKnNLzeLg1zB0/zL3NPJS/BUcdEMOy0KeVRod/Nwe7UybhGveNk0sCxh+Gr/vxxkOzjIJRKCII2D2/NvYO7HW9l5rkMg2alE8jBQpVkleQ0O2Lpxn2MLoz0YYU8Qft/oCaHwHle9q+Y5PedL+v8yM7uCXmnRmGcDEDTOX6iwb1AXGuVvlPWzLyQS1lXqY/LAKpvYQK83YF0OFk/4ENTnx3P1k3FQf0rjpZKY/5+Z8lazx22+aE9jIcvMWDrFgB+FSwIzq+ftZ6bLgJLlQCf2dDwJwJRA3lQRI6mnqg/3acn6dJW1LS/y/SW5TYsHuSxFx+4eh67ZiObnQjoRh1YK0uX9IBlmL/Nj2Ww9uM0/zt1OHoPbvOMepmyMwGURkJbXowTy4ujE/ro35D0sv6eV9xyuQ0TUeP1CFDKrJdi8K1CEfXjE959M6i9RFrC9lxBwqlBMg94KOrLRRo/dndLato2oqJAZmFxTFDqivLXxlryF5yJQUn21IazpVvv77JBZLhUn7dQB2JNnlnCPdgK2IN0YIRtc0EZog7nF2uM+W2MbUSgJpVjKw0N2cxuP8H5HIfyS/EfHYVzTIeBTslQMt9KxD1OANHk37+/CLMuqNmADPRFOBkPe8EKdVLKDUtuAFeYPFGTWVsc5FIP5J2pYx7K/zHr5cCrKRsyATlMkjyfzME5seTL+Xhxmc4g7GSY8sUSkW4p2pgzuti6MdHUjXLdP0/gYWceVu+xdkE2cEnR5z0j3x3O6zdf5cX4xR4yRX9vFgMHoeqBZfk6m1cAfHR1EkgsKfHNNdkpNJ+TCP+vC+W698YBfeJ+aGxjaZZrpo+GSG4aF/zkMhv4pQJAGYSYQuj0KhmBMk9Yo2vxcU5C4Hd306blmSvL0dFPoZmOFArV1U5BQxdaN6Bjun50G5/PP585PxsH58HMPaBqrkWeIyDn4bW5PQ13HodpYptX/9Pxf65ro+vjbK3b81a3pNny6I0mD1iBcbM3L4eN/t0cZzsS/rRn74Qscl2+/M6grQAxQuyjIHtLHk/po29nDHhnRYIz6xTXUHYcUDux9g7Eum2Fue5LiRjr2HTlGU0n/3qzPVMui3tHTDNKW0VGMtrudW84luZPAdHWpa091cAESM7/5/zV7opIlMQnzwcXYv+QzHP+9eVCYccw4N7ZYmdKh+HRy4mKmhdCI+a31ULva46Q17Tr4E4dNjSDRjNJaOmLKw0+azki3S5sA5MOpc0W5sW/3z8lfyE/z8i9kPsr+fHIaJH131+x9DXtfQ8UafM1AKt+w0oo8X+2QfbKrAVR2jzVRl9/gvvbu/+W03+0VzZZrGbX20X733IhZ6nmYJtJ8y3xZStqz76TPngfRdJp/Dk4S+z/0+TQw/j6J5a8sqxPko+zrQ3gbaqi/rddrtzYv4w1ndfYULOc/FpcU6o/1N8G34FcjcXYZDOZfk4HoPvkYDE5eSWYvBliRXf9yP1qjBUrZOypoqqoNlMu/zWeZzvV/WhirCctDMWzsC7cmySMgQCwXr/HHf1gsVYqUjeOcapzxsqH8T1Eb5hAge4xsJOsBS8hf5eda7aIgSKcNGtigIFeK2SDCji1xrSuWeURd1lLw446cJam5FRU+H7Bjk+z+VYWvieu/cfmU8jaGUG1nSvZ/BNzZNPNZ0hu3ygJu1cugqk+fGdv1OJp8b/dh15scTa/HIgG6UyLtU1DZ7Plrg4Nfk1bPm81qbQ/cr7c/bUWD/jJ6fy+Dz6yQTtnB4wfyfN9cP5gdsyP4fxDjvoY5yEQHPqZIVM8CUl1wDXzfSPIz4M39+6bk6x5MeCvtfUEhEGZ2cEYvR2ZVPigzn0aUXd0hr4SGNJd5E4PSGyzmd+YWJ2fBYo8dmlLA1itxM3X1j9mxZWa9lrrQv5A1OWks25tYhDXozx/P9U+eBP3qMZT5rxLLZ+0k1dlgmL+8LkamHP9b1XZyM301u51PC+eXq5f2v6/dW7/e/C/EtH3fDfvH/q9f0JiyXaU+r8WF5/9oG4b1wk1YkLKXhNwJ5U+YfD4/CXpypk/NXK70BJuKxgbvlTNHCq82w2Xtv0kgKIw47NFONIIx/K7Ex21oWZQTgQH6NRS78dv3+QenqzGMTBv5IL4Bk4D5JQAK+sXenel3l9Lq42O35MLHdjH1rqbqpRAYAXMr+IRXbEMfc2d2r+oJWXsk4cid+NiPV7svqupmd9m38Gh5nJTzolKi5v9cuqdxM7meksb+GsD1nEl0CugpPT/V6s9VF/u6Gh4rBmvhRdIIFUx9SdlZdGYt1CKb4ApJ1srMy1VwYQwhIkvdx4q1mXxLfAiPTsynC6XYTKPu7F6Hpe8iWbsytbGg0VYnlhIiDo61LRxVSiky7lIfUmM13898zJf5etk2lJ+AUXBv/h9z906+DO4t/scgIhH3R1A0WIgCM9i6u3MMI9oDpVR6wQz/LLr8jot9kSO4mOSDqcGJ+Mmc5NMKu8imYE2Y7iFdVD2JAk/YMtLn+jbrOLQ2NF4HhyOWcWFn3czXXQvl5t/sJZizdo6FUueQ4zUBMN10oetHlNTImTGK3BUonZXe2pQywOxzsJ4/m1ufnAXrRWcDJ+9tSU/dFJAvzWLGbKEOPp3qxJ/DrFHL6Slket1uSOpyKp4SByKk3gSDsnEtjnYqTTpYW7y7X2sptgday7PlHXKqJNz+4Im8jCRbzpzy9Ra+DfE8X2o0uw428ydzm5OTYHNHJ3BitzKMRFyIJXUeI1/dmx3AjTgtsRjjUJ4OW1PI/swwVF9L3Rypmrrac8bd7CZYzX8bgdD+rL/V34LVHr61buuD2mKk0bNe79efa+sumybv7KrYuyYdIY+TvYcP+NKjOL6njSASsgJx7ATo3aGO/O+baYksaFnSsWLAamktu6pgISx7zOfvglPduxfu8vlD9zCWL6QW15JlDZ76PDv3beac+u7kie/Onvl+XBr87inTv5/JHub0ldVv/vr57Oo3bWxlfJ19znaAVVNzdLXimumf31xR/4b9wPLp704PTIkxXFuuodrji198usvQn5D48FSnn82l7JW5ivk+a39MGdX0kknHXfPD2HO2OpbQq8Wat/9ePv1QDc2e1fuTcjdiP7yxKXI//3hs0/VINHt+/ZIgqJBDSVVJr7lG6rgArXu+XojsJvVwiZu3jwm6NEsfXrEXvWjH9NFpwvts7DlddHbn1sBBoWasfusnBkm31KEpXy8ZabXWOssRKG915ukzY2SB1zxB2k4Pf1WKrlxSGdg+t8I1+NajdR6iOQqjnjlaIIUDFluO05Y5rXFWLSsep/4tP69I/AF5rT9/OP9UbOdO1yHYkn7jSwjlZ07W5xd9KuFOrHuijxP1B0LKHtgWAnzv+zx+P9N0QWq4r/688t4yrrD05uukzvksDx1YNsO2kCm6v4SnKJ+sJFN9vJCgOnqV7mP1aixm4+NR+eChbsIj/SXnea4N6tCgWqG3ll9ocYVPY/IuaDWSf3YH0aiHLGo+4x/05sOz2FY0EnqTCLgaNF559g+iYB9yqPjdw2sVNHHEpBptdUz4t6FNUccWi6bcjJKGJN7cJhvIM6n4kC+qD9Tr63i7Xs/b3beprlPB3ZdWbhPz/KvcoKYlSLmqAqz7ta8KBFt56tLel2n6scvzUxHPjqSNRtjU6M5zwbVRZNviTPPCLBD9yq4A1JeWUVoVCqkCoKe0aQnYr+PHNFxM1XNaQqrPg1m9oNrSMvteMfxrms3Od85FFA+1LZz79drj/uwo9olzXLEonXKXuSQ+sZfK9LGWEpv2nOopVWdDIbtGdUW6NdanbRzoEIvwhSu41C9R1CgmKLuqDA02+/eq/2j6I36IH+8ai8yvc2l4O80mtEN/1TaRFxsMZXtmjil82yc+H449q7jVITx5PcJCa9gGhzAzRUXVIS/jmZka087ImsWIrbRAdmRKaRfk63TTEsj0ANuswIw/3ijRmGFWLNqWl0JF7G6DBOJLI3Iyf7207ye3g/TgPpSVrkGspFoPf/EoMwRtIWt8Ld3nMRvmbNm1SJ7/nAQwvZajwWS3RVM08o6wTDhSFOYI3Nc8kFJak7dNgUqQ099m9spzCMWjBbVn0pAh1N0Kca+LUxpIW8bhqFKhOYoBXqDIx7P+jeikxxeMPqCeflhpH9Rgy8mw6n25Q9dK8kLDYKtRMqtrVy0w35OZAgWNLbkzzeIgFdEHhcySj5rrZqRhLv4M2tzWuyUSC1M8Wp6MjgZTMUGR7gKJ4yAMKe50rlorJoiCehFjT81qV+G3eetEpw0Nfra1a+b3Y5QInLakp4Z5VOlpPcaUns6fiZKeCH9b6cnfXaUnKaGt9DRvXaUn5tOsuDzvfiAFXMCtuUJFb1cjm+xUuXwaToeK0XlHxPABf5rEnY+d3pMWzkLC/Gx25qTXeTqWbpwj7WDDOVwhx1+48Afl9tEAFVO2WajFHw4nC7jtT9vFzsM2EdBUQO2EM04LJ+WzEu7nszGEfGYzmqgYXU8hi+yarm3Gw9nYCz0MBXKHNhWP+iFp6kheX9S4DUUCWA167bhIJDu5DPL9+ubrLweGh3pYvBjFXK+RkPf7p25aTos+IfybyQo/8UGBgIci5qzrqzd+NaX/Io+mIlwK0BkCwRV2zBB/wfVvI0AdebTee0ePrrl7wjzygNOafSJrtYbgbGnzAdKlMI96XeKnmN0gD6odcz9W94ekXLElyqSF50uDKe6khRouGmSj0NcEjMXvTNg+q95tm7pbQdeRO2sFMMj/Rz/3jsC/sApxbiPS4sub0Zc+sr3IveUQ0hs0KqhyWAWqkhNmcZ3MOV5z7G/WXTSsD1YM0qMBsm8S3Levlqm3JiIMIJVxg0KjDXJrn8MDd4TrXsFs79TwKx9Gw8lhmL8zmJjHCZNYUY6LXf3A/pUePHBhoLoY6wifBTEuVbnOWkvQRh6xXJKVU926pb9ELGg6h/Jl7W45Kn0tNIQdQct3voMUTkChxJJRaKF5Nm81Sc+IoMOYofvpXXLvtRlUDk3oioxqtE6uwpFQ2eG3IIlcrTkFhaS20hvbGdoSg0RBNTmmdBU6inwRDRLoC80ICI+h+2glQAvByajhB/ikyBPFjQpagxQp4g+TcJVAkaLk932iQH4gkoyvlRZaPtFB3tZ2XKHNhssTRGpZE4R1xL/ThqyOLXQYevJ8M1JvjApdCaVaAdZcRYqpt6CCk+F9sZxuOuHkVZal+wYmVpOVlNf9wPbgu5CJFBojZP9WQbsMXAx+84QKc76OUWGRdqcEQp4ar+Lv0QQsBOTv7KNpOUjiYf8Ve8Eq2GRt2XYYgFenEinxUC3sC3C0Y990sgPSni/ndc/22mRB4EwaVrayBh8pwp8HV3pgR+MGDBAhZ9SQN3o9W6MqEWGtQWNjm0QnlglmWmKDkq/QrLn6l0QaeUlgNHS08kJVqaPaGFcKNHdzL+FEgLmmaAHDDo0ckzR1fCtb4hfiTWnfRknaR7Y02cIg7pvtN8uhOHC5jR2x8D62w9LuhhnB/PjDK3HGeGSdvXTp8FhYv5Q4nuC1lYBadRYJ/qqIrGDckSLkqHDSW/3e1GQnmuM7z3fyDnLy0ZrcdFrgHDKPPtn+RIvdbFCi3639jDdZcaMTvGzzTm9xfTZGJObWUcsIaqB5D6b8FmqMVrJN1GE6pH2kajAHBXBtuxVTNU5RQj5/HI6xZQnbchRuDiqkZsaLGfCDtFx78whqsGPZsVeQYSjB1W3Ikts01lO2QZBxfdMw4OLleGDDDIIeeml76kvbiGEJ2AdvEtDxW5NdRBMtUGEEpa4BJtE8Jgm5VDIEdSEdbpbTdhbM2hlfY1BstwsS7m5YzJ4aPXAdFMx5shqVmMiP2dIZKNlsXGVNSzqiTOrHXEouNkx26LWhJANS1yIaDKnmNhK0XcOftbSpDU62RGTcB4pjy1JARZ5vACBUHmmaqHITbNsZql+0YYGGUN4EYkgnBxfzpLVFCg6a4bRE3MFmg3ZBIJgrZPeDAnsbMp8xMs6HGZW6gu5ky3HCp0X5t6UvCR1lCInMpOwjwPVX19Pbc3h3tmRduSZtb71q0EamAK2h+kS0NMT+nmUDQ2wECG9jSy1mJJDndKeM42RJK0gDO3wYjCoUqBQeMtRpzPMdxBnUvjV5Z2EEdZ9Ut73ZaVJQ6131XtJYOA5S1wVbqOYiif1V05E/lSBM8S0UDgjtu1V4KSYS8JXSCkOoUqMxCx4e1SBV3g3CEkQ1FFG5OZ6gnchCMzlSquOAi9GKdXxcEZQBrKqzDcuBlJJJBHqQH406nyjq3RI/6xikj3p68kh1MRQl9/AHDLLla4BJ58pnFZ/j9zYR68KjYL3CEIkgxjiEW4/RVGOUx3luMWM2PMLrometq4jd7W1cct3TGnH+t6n42y52twvWtmfdC/bHoNC4kDX35iUmf0yC0TvpqYedfvKQTxlM78j3QLG4Xl2a3JJSaGqC0iyTzWr9cYz/+6t8mrbPZ8Anb79U7rcFBXwvDh7Fyh3YMUZ9/coDgYWJS0uzf/dmzuxcLWa0lkE5hx/3JtOhnndMv/7BvHgtkdLEj7+ATY3e+3xnW2YDnCTUYwaegNwxQJQ/4F1YLS6Zf40GU0rIV1rYccvcOGsia2DpyuVH9CZDiTSrUJ+4QUl0CdZo+Nm8b9uSwAWuYqa1b7850ixrPP+IRxA9hAtdC3sdTCaCDUwrQzWDHPl6/7hWzMrqmrhJUDGSaA1rcgnH20TQrtGbtzGUj2JUkOOmNHZd/hDCWsgl9CCjb0EEOscosJnJjI2FHELfNbNq+5JOgDHPUwHRz2ArAAz3AZFEy+iGL+twbYE0JBJ9sXHhzMxumS4jYLjIikUmqNWOV0dxe/kyVEd48kswkNRyTkG+Y+x8uNDGcjnGe/SQN3UPRp4QV1ZEyaM4xwiAszGooxBDBCkElGTXmaI50tss7YpH3utDIO42wYhBKuhWAlxfyfgMVVaHIKrtcXY8tVg0xZGvquHklt9sMh630m7Qm/I+rwm6mVvw9Vr48e4SKNT669FVpGZH2aOHqZQa1RkRSYrb6ffoszNS5lEj9hDQkYEDgEMgsg3lF4QXJVNYA0sIaOkurVBTU/67op9mBTyFe+M5yTDmKYFz7vgDrQFnWgQNqZmBWQcxLsYy4EL1Wu/qNeOSUNTJgWaeJOCv3OcAMKf8p6JfpMgys/vgKP6mzGw38Nh63EjkCISG/GMl1WFKIeWP2ot1+GBXHeR8oHd8Pg/8vDgawuSD9yf0pJEGywyKsfV2SLLVaiOszu9iXxENL4n/bDMMYQ433gqF5kAKm9ZSv+cAUAKi2p+Yy0sFGce8YmWfu+1jUiK+Vy5I9VAW7yhV+MYVkOIFukzWr39oIZN/rFRM2oC7AKtBkJSYu3duX2isdfERTplKqC1VyhjRwKfX43O/pPW8x8zBfWrTEFeFgMUk+9gGp/EsOy0acWVviBQc9YxB1QQKSpGH7/DyIJQUCKQh1IDXXFufOGGnpcrWIcnrlSAScq1w0OUJ/wWmTgoQb0UkwXSD7eFxdKorCsu1wNnU31V0FpmcpyeCF4GseYcioj28J3tytrZwe5DgGg7/4oIcxunu7BJmuPALPxeD2fDke9Krh//jcIsGigIF8vbWAjDNbcyDHd/ptfETlfSLBrxJsEKLLg3MDSCF0q6CCKJUgohvJ0V3iKheIeY7Nf0sIg+IzDGulToMJgW9kF4uECRa6fe0tyt8+AV5ojbCg/2e8dj4RB6GS3fj863rKKNdYQ0rVdbt7pcIs+vnE1FMGa9fiAskcuefJP5QIEIKV/s+VvsD5QboXqr12/+67uYUGNDCB7lKhqMhmh9nqnhYWkp+sXra1IG4ui26tzsmxhz+wp0c0GhB50zD7+UVSV/nNWYpuFlqdAgg6c7gwuDhhLUahwnupeYG6xeLSl0NSGLQQ9d58et1dLT8c64oAbq01z4MKQzRpA6DViuEsHjwUECx0vnFB4nxbdAMKS255i8WLLRdGOJ29Li0647IKyfZsOVqVydPpltn/6rcztOXRPVuvd9ffgQZL5rhpjPapbJhL/XncpGnxx2mWG4hr0Ijbhfps/MiBkUzXS5eo8rJZg4c8cFJoiFC3UDihlcO2FQGS6f6kShiv3xBw4BdMJ4CUicLsaMaW1VPCcaI7cHdYyNFGhLOo4mD5ZMbFbo1eJB3ixjweabh45imtxRgnjjq6ufQAt63jcgx9q7sYGmobpMV16LzkBa4bns9Xca3tMXDoPyhCq/rddgyq1nDiDmjQZ20GHkwHV6RCnWLFy8iYcdFTg8cZ7eRkV74zCGYf+2ZFsfjwhvPIYDfkN81aKauwaoOsnrEbzko06btsO9bmLJiBxkyL6xg+FU7isVm7sWgcfLNTygEtBweyXw5+ziTkqEnYP3RJjK66jSFUy0c8pBW2ssSMi8OlkAANXstWKn/1saDSQviPLmGIKCa2quFVlbONdj1yd3m6CaniN37sKENlgA7vITlIVbLWcU6JmetjhWB966svYDsiH9qv37MQN9t0TdYvIFCyd36ZB7OnP8kxXziPQi2KK+r46eTg6H+SUUr1rGEWViGnS7ZwppruKdRpGQmWT4oQVSD+iYw28uN59CNvjkU9I6tyIgQJTZYELSgVa34EDY9N/z17F3Adp9/8E14Jymo1BRNmEoMdyLwk9Csdl+F3jZ8qQQCTQrG6Ug4E5ZmY4Y5mXkOMjAnOMW8cCyUKAVfzTaDPLrjNZowY1ydEdVondVW1ry8i/TU8QbJHUx3s5G+1wxR3GavSOTvQvqzXWvQAlPTtZhEGMWDaTNPYl4FPWdAuILYsXNNbaFcrTUvCYoLQm5izgbPg+KHoJebbwXgPD0M6ngwExj/ZhUtVngrRGaP9yLFFegviY+E1s0xjjuUm6K+fvHZYaJ2fH8dhrlI1JAjkR1Get+lBXM+efAsE+5TZYZL+uPeh8GjupeQv75w0YBpGpztejbowdZIdyiyU0AI3PxDYI0Kauhewcedeb2+x+WwhilqoLhZ7fsE+mR0Jh8XHA3r7IPhDERhRnA//nIv7aW4H4KIEQv5th7QK5XoXKH/MiJAQeKR8sJcwEguRpfXpMH4x7xp+XJH4O5MKhcwWGk3okt7xWXLPRQ3pUciCBRF8At3sOncH+9RkVJ/lLEaR0JiEUA3OY/wW7iig5lagpaUseGR/vnZ9X5GfjeXwRfCHCkvF4CsqlqtEZVbnVNmOInC8t7upIlhIbOjsbarNRqYVGMs/ByH1V1fM2yvq71vnr966I8yOvMQx9JUKJCzMFvl7Yj5HJCorfX1VXNk/nx3a99N+EXEYGsOPc4k0xdQRH766OWxiYBDf1yZewSRzy3nBu7omzbwfIXkqBMlBZi+lzzI+7DNfAU5aa705y1fruC4P2i1eUNM7s77mEKah3/fD+HXasaKHqE2crtQcNW8la2MUCGrFXTd+gGZzCwWYzEYqpzMTHignmGRPeTq2nlKKnUGKRswfsq3CUgeM19deuUGI2BnIW8D2TuMs3Xmxdubw44v+AqUY6dIDI5JL87z9HeGIke3qhDhXcAdRH+jiPx03H6JEDFCamgKmd3ZiZ2pI/vc7PE8CrBIE+xKqBHtol7o5a5PiZroWT4WAxr7+7WdhROupxWtux2jvAnEvF8d2eXRw0WG7e0PKiHquNYYx0q0i4LvP30EtoS3TOLdCIc2PVwVKxPa6Bf6N5gAyqlBHqjzY3Cjs73SmD8mfdTxSAVloSgSpo5UH6RcsFlhrdJ5y/zVv2C56wEC7QaHEuRKjoXNCFdAn8ijxb+TPJe3IWEsx1HfyjxZWGeI2g1nr+MgHIR3qZ4igeWMRBnfjI9omNri6ab00YYbTcBVP4Yd69b2O7iHvFcpJrdFU9oYsPFRequttZHQJBDAyW0kjE4Q90IZs+EUFxdHWa/6McJK/b8hIqy3aacth2Emj+upc0+ya6n2F86jLw382BKHxe2Q6jKbXORfIBcebd2qoLRqGnH2rHhSbh4x48mCt1PCNNVACEyr2UWnguKR8S8ZaHgkKoepVOldV21HUvGyNOW8JvMTOkz3LpES27uhbmDykri1ccN+kWo5IJniZTX+CCr8PDvs+Q2+aDVw1NliMZqSXzOtTGpUZKZjb1PWSSkIH9l+44oU1nFzsLqrDG4xScIxpb8hr9oa9nCjnjee+U2k0pxn5TR01M/3+PcgwxcjLX1z45Ojv1LvoRqdxpBTBefAqvsos//7O5GNLFkXCLuCyIGYMhGLbIol9sUyJ2IXY/2s8KcMlY/6ufJQP0+81M8zkyRh4Zl+GdhLEiltkijyAlyUOKgiA7tVZKSfRRrtLKCRcXCgiWbOVmaaXtuDP1CqAy+893IjTXX+e+ZkRsyczsiZNgZL8c3XTJhdz+hsPRNnHmJ0fCZ+mqUSrFrgfZG9s40nOsWf57zHZOZoVWg0n1xXnn/xqX26J9v8/kR+Db/2DLO9hl8pPqJ7T/y2PreMMlPW/gY3nMJ8wvfw7yab68uZ7r3R7zIIljcNEv2wPZfk1cOw+7f9994ZD/eb0lu9S0YVQoUq13zP+13IObKMsvHztCYfMdX/RnHWy1dExCCRIKf92BCjMh79QkypRzKV/9tYSDaQ9kgQacBS23HeiTFBkrcMGwlvM9AVHEteFEIUnNstRQktsb4ni4nlgNJNCRFUabq3arW/8oPg5x5Wj1AQk+45XFzfLBjIwZuEZuqT2Vc28MEdZHD4IrUyMhgi6eR2Po38tenn5X8aQ+nim+LBjIkg6HbZJuEWpnrjufpWWcz7Z+x1hU8BWXrdTursDXUaqwP7D+obmr++5t5APWg4JIwNVug80emGoxHicWqNSecoY9CjhQfodVEjMBlpaVmIzfjoeXpL8tDAmp7PsEYB4VLZmDz99HOo6s4yfSiBwKqVDgn/gj6+sOZXsrYr90Tb9IC+aSH/7jbi6FXHRWcpg805xwpu/+fwTvqu3kG6YmXqz0VhXHTO9xDZBC/aOBssffDgp6UDyX9MehIXjfr8blCNLXPtJzgli3iQjLuv1+6u0qedj/3tVejj9CYs1/QpEvZK3RywVGW/WYTWbdVjuuvCHh5EX4GyD3A/M31chClto7P+G4R3U8LwkIX0PCLD055YiyKwFaKDhyJi9iaDoUV4N4s7aWXF7TTWCfTmc0Zqw0odUJonyXXoReNnyayBFLmpQ4C9uZ8O7KlCk82NSwF4cpEJexwve9dXUWFny5bOIGAd3MPdwsX32IEbIwU5NX1O7WaozxbOoHJzOXsrO5GKVU5RNLkyvKKwCkPYOJqILq8ws2aic0d5P++Mw8KW6e7surzUlmN1IkV05FpEdYNmdWfzupaH+ojf8fhu+76e59bvvZk77exxcBWZqre5SsT7L8Cc29oqXMf7rN/FGNP5oXboXxd0QGYlU9/riRwaPJA80dvsp+TjxAs41maPk+D67L/4fIof35OJgfG7WfuNrIQV6rFVUn5iFdeStnbglPb1dvSWXQL7d/Hu7dBiqBvBcIsGXqB4lwtYFENv4ZRKq3Y56pqIatk6F2HIov3n1pqKnplqvLFSDlmDG57+/m4PnZ0Kn9B+q/qPmwozV+lxt6jP+60GPK4y7JKltlKXNsPfR4BFE+tr1/ElwgZkk/3OpVWHM8RQOBEO2g95hmrCxaBMra7Z6ZXY0dQhTjp9KSZfOl4Z3WtgUrF6dOgrAbhxhYLNov/98mrV2sBlbAsTA0gq/Di77T4I21+zxD/liAvsO2XllQ/tjeVPClA/dPO6ZQFMG+06kF4HDha6d+9ZAx+G5/5F3xowiyG/aVy5u6Yl1DaJE/wBNs7cvHKuzP6HO6QyzByPg4E3zsOoPe4WWUZJzO+DTl28vV1ljfA28H27BNautsmXs+esbtPgeTuPz4EgQHxlc82T6guO042ZO2nPcpx6+9EHQAIbVtznrpeKQ+NuDzCImA1Wb4BSiTkZYY3+eZQvBcx7axtBEK4ZEQs9BWTa+zJb45mdthQrrrrWCqxO+yUxgzLUcq9lJHBVy4TZrDRoEoR1cL/vTNsPenl/dogQxxH6AykQYhyR8ffvcjDvPM2thuMqTFVsv81dNcjC++/PS9mG7z9GIj7ed+yQSheLDIqUErXWdjNAHTjDNO5TGRkkD/oB0dhYv0oVltScBUgpa4virNeJAQQqS+0XEYEZqOWKdulcD2p0fPDroAIHwgGABgkA+dlzNAQt2WLVVj7fxgZV5zsaJEpghR6OzJpa+4P+9e/vNl53bzyxpJFBF24mFKzVoDCkzu6zYxCmyd2v5MtjVPByboNyMQBFRK4gIgPJutPjFWACtAk1XI1iDZnrhAxIGFU3LoP5mI2n6dDmVWikMNhL3zZRiOgagOj/i76eDFddzy1Q/U0j/jcPZy5F6dsYQJCk9BtNntd1qqpzOyLVIQV4SxODFFt7gLAvwNUfC+PuGgZ77j+wQnyh858O7hgIBNGeUQ7EyIKJSGxXIZbJpFRC5BJcG0Fl/VDE5N5roiGEoQ0ApFWb8U70Qp0D0BKp5hvpWP+c4Pq2jjFfUxR6amrSsgXJ0BpXHRebakR1EWSMOvLsFxl2Kfyw6bBVPIpl5U6z8cMmQK6BJouEkmRSUz69YC72RiR5XBAHi9muQjqFmmUUOXORBaB6DYS/rl5Hoe+hwHtqNA5EVjYCJ76FwoIwx8ED1O83gdumJZbkTSZSRqWKbA1+K1RO886mBnevrQ08rHjBuAKkkzSfrHigHCinf2N0oY81WCwuEYI4D641TKCj/wVcoPiYAzbKP+qG8YIym1ETOTE2wLiZlWi1rzS4lESJo0NguSZsgQS6+9COIDE3FyELjcHd94G+1ZwzTqO1zbFE4xIMS7akcR0esifiTEuhh45FG3+DLMRIEoeSAmdKNxQmiNwVlytMHD2iyK+jKRT1KIWIcec4REegst0T5UbxcV4SNyGj7nOITDrzZ/7+k/ysExmjHNu+QvrB/YIZ/XTexHZUd6nMWjQSY0WZEMvWfLtuNz96X63wS+FEX+KByhIEz9N4+jcGB32oF1f2PlkoC/zZSTGE2hIkDKC+nWn5UOKSuUIVpytejUAk8yWWSaTCzGlCVG9x0fLknXM9t8FKXq0MorTkshNlAvOaZgS2vrwsGT7MUkBqghI+vCzcH/vn7hOcxCP8oOSuqiNhZddI6SjfV44jeSq4UTvBKlY4Ex61rIcGDAOksaywG+Km7QE2MFDqrju4ISJVuLE+xTZ+XEsAyeQb3KPHkIhFYVjQNyHQRsFGGMNhbRu6SRAP8VmmtByxVKwmhwnSmKWfBwnaEHrk8G6HGgyHpekQ4oddaIElqeiYqwzfUhY0fDNHVVioysY1W/tZmXMKh8Lf5lGZu1Vdql4LRAFlV1qemS3m+t88XiVkXHIkkYUbAQh7pIJIw2uCm5pm6YeKYWjQbzu+y4tYgS1ABdQPyNWGosUKHn4dg0VJNvegeNAQfvug5hJpT+8Hf1sro+K4cLHhoOteCCkK8H9RcJOW/wU+4fWjUEFL32fvbORMFkD9cNZ+HF8NasxErO4/7gysZQy0wCCnNnxzrcTYflThv1U7eS4bksmPZFxPQlAgybAdLlfvChA8MF7jgbONWA5yHLN3aR3+HP+aCaVrDJ0XWi2kp3BoziuNRKDKgwty0MmPx5WuSrvDSC21SrDNNcmHv7f8VlFAED79MFzIy5Qv57ax13idbZR7IuPcMGs3ACxKm4YAoB6YYGimZ5py1Ma0HC7u7fDFMbdK72O/QL8yWYAzXxo1jNm1d8BMagBHcZEu2QaGbGYJaW+zsomtX/9khS/SgJJKSrdwtrs5adYUPoABZkM6+1vG9rCm1IKnt081KiAXmDoU4t7JVjKPTCWbBWhDDCQxfmXvFnUQWn9ZE0MBc2SscycR9GUfQVDNvLiuvDTUtw2hpSxKFrzq46UVuFDEpcamW8l7roSS4wVVWHNPPG6hHohEveR+RUy4lNkmMyXDWPjcnx/KX/17AMIN6g/hSleYE/GtXT3STpSJbM9zQjlpLbHQ30fGbdzTX+9ttZPdv9Rjqrrv6cQJ46K9NPck6GQldB+PP73khtgPo9iE7XTTo5axcigl/c3qJ3ee5NkGga+6AT15pjcp3dU1rmYu148NtKEPTeiMDlDaAKg9Yqun9ukJ1wshXCGDsfvTn9EJD3Rw9AZDPnfa6IwV29mlDP41v94LgfqmGVeJiIoIpX4LKNAMaBWI7MZurkoaBQPros4cGA8ESlOJOnxZLuZ+5fkG2K0mPz3wcK9NXj8uqjpv7nIthIYDIoiPNLm+dRFj4tsH1s7e7BfPkAWOn8Xov+Hhxs/UwK+hoQL9Dn9W4roYs72pMd1qJkasaH4xEb5oS17h1zpBH7jd2KAr+IvIeWlWSKtQyOefHguYRaQy1O1eApnnw/p41hrlcVqdyBS36Pg3MkAmCqZidvQKzgDdeX4/EZSb/DgVwDzI17+R8WxxZydM5gKPp0KBHW5tswDBzLxfz5PdvmiYrpS+Zsn2Sf12D06VATQFHh8oRAv66j56MMZZWJ3MGlqseFUI8/b7XbpUR5QfGn3sntaJcgQbayShrCk8Pa6sgjO7VGdCewiEdNMPEsna1t1X13EDmog2c+2HscGHgVDfs3RiWW/P3MGqTHT+gQZ5au4rOowPcINuI8ONS5463fp+TOvUKNIs8rZH5oA40I0dA8n96pPZrS0WSrvw7xOeOt7lWnMofiN4V9fB1QUZnkwSQ8f62z3bq01iVHZzqjoWw56EG18fzm3CyQqw3d/p8exFN0tVQhLVIoJmxPjIAOyDIOyTovDCaAIu6e6p5t0lVEuwbrw7mxNvZiZlreRXTcNzNbHPcUBqVoKKFHIjLrb7KXaiG9E2k2f35ByO38ZpuQN9L/sWw7zezPrUF1qSrhlyMGqMZhcE6s/cFTemLVWOzlda2HLYEh10Oy3CSh5j22m5xKQhXntYpdllaNN699bnnoig5vZWB2iBmV3VxAfHNrV1Q80V7d6sY3lu1ihZU5do6uoPDDv16nvsaAhw4cO+tMcM+HAXDp21zr7M8XFUAWhqsXbO41uevuP5BwoIVkSQ5dTxGYr3R7CkhxKOLikqQZxboIduAxExD/iV9OXg22kZ306LkPofo9tpGRRlbJ1jQO2HiCoPAcL/EJRxqtXGGx8AzFl/Cy/6oa6zARORN1O6LA2NrpCSift/YE/bCBdJB7S5uZxq+aU3ZjouMEbx7vnws4rYUKY5W8ucNBdxI/AMle1Wh+upacBlNUXADparPoWvnFr9GcOhquvGcCAD/FZ3yS+88/0CYBfuTc2sZFE24NSD2C9q2dhPG+f23ssmNGW5Aq2ZU1rKQnzvcZa/fkSb2Trh+eTk4D5UwFbc3fb1nUpAXrceRvYtyaO0hyGfiR81ks3rHmSjhqMNpzUkgh6KdpTkAvPaFKSEOI79GfS11wnOdRkEBiAjvGBCEdRS47HsBjGDucQm4HKRAHWsVEeC0pkAkzT++yIioiu21LHdvrYkc6BHvrAPSAgG2bjW7/Lzc+fnPGNFHL1QsIs8sarQbcOL8BFbjN7eMenhWRffx4fr23s621P93G+Ty88NBreNlscGtFYZljUt29CKzpLONb5ZbqIfxQSfRFDBkDjudWENUBHsrNCM6r3J/lqHDMdziiMUVxNrATTalhGrdcNvCC965LFnaBV/FV4pMzvVCGv4wAqk4W0ivf50P+pJ8ahZhLE1Us8Ciqnr4t+DKL0L+ez20FlceYF6D/Y153DnRmQk1s3q5mppkysaKu1RKIjthsXGLUF7ZdSZYR5qOy/qYW/YEs02HgcCD8PILOG7gMmJ775f3sVibBId4lG40brn9FYtDCOj74ivNt5yWl378MSQJeR1+gQvWEvY1I08btNDN9ztvPptnk/IAhZM0yy+TDOhB6EWvAS4nXtkiNja6TZv++QmtugY2sRqoSr+rXPYzKl1kRahtU1og5qHLkLNbSc1vYRaNfjwBfvOy1xjEIzyhr/BHDBGOdQCdKRdGe+7Rt8VOnENj7GZ3b1/qzSBTBtTIUlarRzgJnTyy6L3QclGw/sbO5V9+6TEtSBuLcmFTvWR8XoDZ5ufGaxXErTt3A+hb6b9R3p8h7bt0aebx65svNYhslPZijYg9ghpuyDHlXozBbrrMhUX1GxLOC/NY1TKDtuNLobdN8FgnkoIBhZ1OxHQWtxMKvkPAyJKQozp/F3PwW1wVy25GglyIO2MHfwAjjuri3EjlF+XXQAb4HW19qbOYhgF+jq1UPhHzNCczpf2TXzBJuMz0x/iEfJQPO5pfDPBw02sgAQnrwmvM0zbky90icvoDVE4UAQS/4e4wkW0+XTJNaUf9fIst3y77BBnw+0jJC6QE7yncHtK+aPv/zXzfam7vdwl0j7rIM3f9NgKqTo+Dm6PPm74XkEfYwOGzu2qEWaVmUdw5gbvjIn9hcDmCL1X1LCJYrQBOXFFt9FQ8+c3sAbbeeNwsLpSRfMHdLyUmF83RcYdb8d5nXAN5F+ZhZrDogSEy04T1Hp+LwVK/mvfVKUNspanmWEphbwRyKIsZTQa+vy6/SoVCiZYK5pX4D1iMKVSwupFseT8qPS2TohF5fL2mffDSIkll5PFCkrdDMhyDYLhRxGWAHG4MqTdCiyU37eg66gVWMrh3upMVSMROuT0l87kX+G8mBguO64pprquM/CSws0TZr5goGP38g0cBB5IJW2SHpdQwE9sgSSB4V6UeOADEKVPTsLoCtEbXEOdeJfEeUuR6RnFMrCVGE0kiviNec+wRYQ+eNCeaWogeDI8V+ggRrB0sp2GltUphSlePW9Y7GMgFBEv2O+NsV+8IgP/yLK4vEjL1f/a2Xg0Op1KjAMshnBy+6sgyWDC3GooeiwcjKiJa8m72y/faKMOSQlxomg5wQN5lwPcb6Vq/ELkd1yC8jYUJqRKbaHSx4Kxpvgw2GLFu73eV0BuScwVU8FzxJFrwsKrkE9fB01eye8REdmxspkrRxWmnKMbtfwOhrhIdHUlHkD4m9ZwTUbwMiX1R4JrbgtjJY7dBhkldRzTgIkeJMXtMYbLjGrDbmPSR4FlWthH3jQVciARO3BbIrcO+4BdIKzBD4pOFNi0Hv2YvZT/eU9eMV+4Td6+LzyZ+3zuwuwtBG9xUg5sSdjC69+wd0BH5zMRnL7HjY+Tx7AjMGBXwJmn3LGVcF5t99ed/GcjARpvnpCepeN7niJqwdiMPSOqTC4gPuNON56gTA0jzTQa8516XW1snuW6ElZWaQqXwPJriHiVdmIed1rWbQKC5wyszWf+DrBGZQZvamB709SBfF1f5MnvEODk8T+I4anwHrskqYsSsrNBCvW/Vbt+eXbDeZsI1sT/7Wjg/I6a5xWinX10Mr8rSqdTdRXorelxSTOM/kAAT4GPdFjUpcD2hAmmzYzSo9JumKlU0rA4wHnlSIC3EAoq7ZX8qpxGdRjZIiClbi4DJHTbZuMJqtgsGE7b0D2J5IY0tbbLXOmoGM4roPwQkLzPGvVAbRCVHdMf2qEw73i1opI8B774NxubLttmcjZwR+hUjSDy1jG2Va7JeZ5E+vudBKzP8RTvNph3k8z+vDTQ1ZaCu2Qu8g6l6yMax2aEjDs1ogkMt8nMYX2LJ7vbHTJeb1cTM41odpta7Cl4D7R/mQTWjqLt+MDsc+sx0h6WiTEtosMtMgZi0Zt8ncu0x/l664oVzrbLSGRW0HEqlcGULaqMTgqTtBOTjZj9ocpDonZidIY5HBLO3tuBkTx6C/YWzNqRMVJ6CyY62+Q5GlfuTmk+e4WJQE2u9gbbuqdprM38rfHji+3EsLXjpRVVy6dboMFDsHvmhxU8Bj+DVvD7p0N3BX/EjUcWEtHyzFUN/hI9X2tfue+4vAf/1P4ab1dpAVi2/kYjf5qB1Pe26Txmm2FAc3RYJPsmfEZ/TWjY3e+DyKXV7C8+k8K4fyZJ5RJXumzbrxXcBTGu7ZFHZ1KZkqDSZPP9JrSVIyyT0cDsjPNGEe0XHgfdTosyCT7BqItVVDXYOyMEzaY/MG+zbj+GElz3+6RkN3aMA7I2tfwa+3fkLRQDtLXW3lArox9UiP7cMVpvb2VaTT/7jRwj1K1enU24bAa2le2MYnOpNs06hUdbU1Cri55TfM/k2WVdSfYuZUNT7u2EAtx3bSt83kabxPNgpB4gZCXuQmL7HnS03AGT2EPv954Zkqcmkbo4BeJSryCfxhPLurrXNlh5bSpf4A26qv/GCyjzoChfmN67l7+cjRiF/GLMN8klgDCxhDnf870o4wpWrATCkCe0zmZjlGN6LzmnJkR/rzygaWMfe2VStu/siqPl+dX9TaqLh1H2lAe4h/PMyv9j5zx4sM423fRW+MHKwt+dOKBbRGjgiStqKEH1BdQDd4wX2fNGNCtcuDuOJV/m+rgvFjPbx31JnHo/hb1JGLEa3cE9bfrAsj/4xv1OJ+II6jrNLo3nLyXpD4K33ijcQitaMW7phxEmZ2I0sZFyHqIZ7tRTiGJPbOKc2MmUIZpuGYm2Fo/mYeyRyz2usF80QTzC28+HJqkij2LFk91Zws1sPgkPRzTb5gI8sfytWhgFK7iEnbd6s84DCT5s05kbfeAStu71x5ldxBS4rESV9gbpVBGVrI//oIle4xQilXG7xr/9Yo1kSvnZkU4rJfRrPWQnGWVZY1sxdulKqI4QedlS4068t429FSslL4DEpUyZhF2tvSqkgtUBk/UhWdCRfF8SlG6ZiUSWzyc5Spioc2WykqcDwygZTPlQOU9CcVEZUqtEIyhSI+SxgYXx0F0MMHpXxiid50ysO/WOp4Efp4nZPsKn9mp/J7xI/A42Cbc6SXkv68y3Hy/MlIQRgwrJ9r8sIpwTSCJfqdfNCu+UtC+6zeIiiMo338aKFJ/vGcXBUs+yFMjYj3ALf6ZQIUhn4FAkn59lgQKDNclkt7d5ipBjufocvvRVB5E6Cal1uffYiFWt6SAMKj8mnZZO+iJkzU2t/p5xUPiVz+1vJIpDqgvNjmjavojbJMIb/oGefCBe8ECjaDbkjzdhCbNd6EY94E9Ndzbm2abFlWQPOVnWHT2N4skXApVFZ1rsHCrbx1xnUCRCg6+yAu8IZZy0b39X3R1U/PkpKtHkWpSjXjinXN7ZRf26Bw1cgZxedGgsPPnu4sN9l5EAv5Gz08iwhP8uHlx3X410h3d6Eyz2x27l/f7ruqp/fR42RYeHomjNn78h9zWHlUObr/6L9Xsa0B7pUni8xD8G1Be8jITOtOTOxYb17K4cehWwgaBwdYrctfD8Gvtr0UHsTsUCjMsCBgvirbUNDAV+isx1npyx84KZw7zOzNO8Zu1x1A8rUelYEvoJVEz3CfC1RbUbr0u9LkCmmvMYvvsodgKJr/0k6/Wa4sCvVa2//wC12Y5BY76m9P3ORnRrfQUDqa10B7A8bMgthIK/+ENX+7rR9v/3mGCeSlGcR4XrEbzkklAyvmol2YpP8V6q9rK2DLILQladweohiDXs7HATSUo824D0aaGEXRcu0UZun1/mF4oMll9ik+bjKbD/lcxFFewoamLv+CAZXCiZN0J2PFMUwVa6uY1gPCbpH4LEmDz2hIZYoD4TeZv6KOsvQA54bU+cCfjtLPyZbBF+27bK/We4g1gx0sCIyP/X+RjLcN5qgdhGPYwCR4q4lrW16Dhcjfo2IVRv9/qEKcGxHyPVa41aIQKywl2LLmf+Lvr/Gb7YRDKEF8vVwQYDNfCo6PsqjD0yDfCzTfL5YNpOmSwGU39HwY8ZvYhv5rdrLKJAWSA1cdoqKnajbqmrOr9HrFSvA20wGepLasqZQsHTJEnYi2ZsmmfFy2BYxQjhDZGnKjVQgV1YHo8VcNhF6Wi7lEcj8OCU5NlG1iLlGMhASWRHPAhY51biTub2aFKStEVMsDrwlSu+weOaESxGY2f/eE9xVMtIy5ZFOkSCM1EMnmx7I/1oIOSbLCONWMeTic9PgVD1OVygVBn+du1gVTav8TPyro77y0S7oPW74kvNIu30wv9U5zlREmek1Ua0mafqW9dhg6QUv0mxDFuYuLSNGzzmTyObMcEL+Gw8KNGy1im4WL0ri1pqtWV1xFOjsUFo8ZOBX0MAsk4ybDdTNLIEvQEPIeYxvapN7PKx65Ag5WFYJSPeS9IN6nPQUGvx0GevO6exf6ZedsE/Dw1smrinQYahN/QHlpJM9TEQNpuUPKf8SLXmD6ZRIT7BitLQbGnVyCRlk/hyHXv3vP4QfSRyRhvcFv1T+hgHG19o69hFbHl23C1/EzTAbhT9cO/tT1Ybuqp7bkZHtoLv01spXGig7DapOIaZbLSYG1pV9UQfNij6A+eKJehrds5cbxd+5XBBhv7eVu7PQm25j6bMCYxOYKmSibnKRLks7ui/7LuQLwkaWwbNlY5H60JgL4y0G9EFN4JNWV1yVrcyUKBsRV3aqLbeD2uhEluzNsYmrrHBFVPMzOaPObwATzKxgm1DQPsaO3aBiNSO2Yt/cdwggZfK/87O5dKGdy9SGWWHFvvbZ6bN/HDMogoZHHuGcO8kXE4kI3ZgmZQi1b7kwYZb1j2ia2m2bYviVH1rOxJi7zbaiChJLq47IvcuDvsA1Mg8UiWGUVIM1ETm2i7gb2q50WvpFj+O71COUA4YD8dPjMy0GN24lZkdXQbnK0uxutkcvzmRB1mzOyIpEZd3wK25Xjj8FTBlUcBojW0Q3pVt8toeN3dlk/CuNg3jL7el8sBkC4a//LiSed4VRcxcFa21mwvoEd5gpszf+xD+N5YcuZkNB2bYeTcc2/ILQPeePTLcfcjeCBkgOHr4SmxUpjbOEC5q83lWNk80zgQ3YmS/pkqPnK4OqfG7+Xbnw9YJndQbCs4WnR8k91tnk5w5LgZOJ0uLbS/8JAvomzKFeQqKqaFS34p3ks4eJqSiOhJxOyCzKF5L8GYhMf/ES6cYlShJIAhWk6b6TT0C0RoDL+QrDZTBJ/1g08BQIDgS11vbzKOGQEg+tb2vnKWJFEQLtTEAbyicfqwfScwHK5BnliVSiSPG6aaK2qq9fMELFZFIpH2ZlIyd0p2d9Y6Z9m28oonHo3LMfI7XEETTJA1DMeskgvMOGZI1StGDFTO3GEiMl1c5CbIa9HgbANhKGIi2SFBS4NvWz3z1aSlNCudF8Zisu3zZziELgtgFxIx66WWXSyCAjPXC8nfcabuRT34ybZqh+kez4yXyeLTKpkZnUiGYRUzM0xdBOS1U0G6drr45KkKwyY8dnSUtu14x5/THb73mcqG+XeICYhlKRjMCmyRETSNGh9ZmDlU7deYKFCoNvScQA3x05SzFBzsatB0uV0U68e0hpaNb4J2O+pKLVBv4Uk+uDDDpx1Fv0FKIbG51nNibPcMwiQ0kvL3GobsWTQXpP6bBI58qgg4inUpG36UyUcKJI/QeAxFRqtIDa67Xe9BNa9JVPcQjOQeZWEZ2NMQEZGWCOFboywFJots++VjvJ7puBRYhF3JfG0naEPv01MNoCyYmomxY0JymAMHGZctYo9muLc3AR8ltw0xYDF4i5B5G+gr80R8Oo0VS4cM+FE71302Ll/WRWF1jl8Ak1Y86TcqyJOq4uKcsCjk5HCEfPxG8wkC9ORgd9XSD2mDKl0kShpr1c12k69nTA/TvO3jrEXlhyavgHwnDSG1kPyTm3KKrbCjIuTygt9yG/P3yRGgz7skHcj7kQSxuR84I+viPwfoFE1+p8t8b9yP0vLF3+hHYawxTcHPNpq8lo/ere57oFFk83YmUHlczN9WnYOL3ai0R+oZAYhs73+QoOWS3QGe9sXFg5+VEMK1de3ZIbfowoToCv4roqKKDsp0Xqusw50AKHtnX5mQbHjNSHLTq0bfuFgIJcwOfakMrcGSCpg6DZCRt2zk1jGxiXBjhoZFEbR1uxp98cEa4vEEy1PkuAqQB9hXl8OsbT55icx1pcglssKDoa2cYH5FPdODh5em/tfMNm/0hRu724JCM9v0ORWxAZTiF6MrhseWC3KxLxRzwRVGOBK2ESxcg+GcGLrcL+uBBHsTG+AnFLOj6EHc7bDB4cMBtjw9wDN60PhA523O1+XbT5435WV6VBT8UGMAVEslL9mc4pP1O7nC+FYOrFDEOkjUhjbseJi8ErDHzeMEVdD1Pac6RrXeUc6h9GQ/+4MOHpvkxwEehTOe5WdBEQ5GpLUYcQpXiznga0h1MYSfFC6V20vslzVVh9h/6RKqfuI/9iTH0YlK2HD+ZL+nccnLvomGQYLLHTzkHYcm5t799bQifa4chhUSyrSNkVa/FVuTNk2SVZ3z+a4jjgEM44EP8yxO8RlArjhapiYcTKgvcO+oVOnMsd2L40jtlQJqMXysvUkqKiXTmbX37Icl85l191zzrT95qdDuq4juWTIOxyw4jah+xVMdusSwdyGufYFatreWjdIKF2e4k3A2eiz7Xpvgu/B5MahxYbV0nf9L/PRE9Deph/PvoKC39gIkMD1AKA8P/zPzCQ75ty5RRP7P1tXCSGmo3J55XYPw1TdMA8gQmzqSbTCaY6JWHKCJEssMp7amsO3ZLh2kbr4s+XZiuGy7GMt0mkNh/az0sdmR7MqB1+4J4WazdrBwi5hEL9I8+cMtm8Qf4Yo6O+0c8BBKLG8NwHYLFKrD4FKtdgLXb5Z00dyKx8Bvl50yeU7iuUpLLTitKA1UXd4BI7d/6R4BUz0FMt5x0HSX734e/isLOki2Yu1cdhVrshtuvycN0Egu5ve8FVTgiVRmof1d4KTCgtpKrXM4Htavm/E3EQof7918GlI2Sg1Va++Ew6gR7tF8dU581qgCp2tzcNs5km84Ufz6f9/AaBCTmAYA1hYZ9yZ4K3OkIa3CvndiwA4eN9ibr6Srwmkwir3qEMms2Qk8ifb6ocJN8lebRtmVsEjuNaWqLQ1Eomrt04WOxGIT2wHawBa9n9EnzZTQPZSEYXk76G/D3Vt3aIqDQXRJgW+7PbIC9x+VGcTqIQDmhlnRM5zPqDAKyV+Iv5g3JaIslrKSXkHsbs8/6UY9SNymyKRBJiuzEKZIQp0eSYitZemYpahGnmFaUgv5x+k3TPUqh/JC0CN26h5nRxLiGrmg6xc4xrk7uo92NVDKW7TtDmOLu1P21wrEMHYIve/1OENBVuQ+hIIKzI6eoQV5uTKLGHzaej8HQgOasntWGImoN6dlMNBuFAgBnd8RXPwdt5ioXihknOGOrP44vlP9sZBHOb4AkLmm+G1ptyKKvprSZT7lh3syEQ5S+XAYlVRp9vM4Yk4wBcSLnKvtpM0r5Vkj5iFUXSOTETMAvTweEp3aSNGj38a2Buk8HPIf96puiS2a56AYZ8VZ0caDAB2Lhsx16Yq+rzWE5gjEwef58Fz4OQUZX7EzCZYoinCM4fNX/4YuBqplpYxMGUOLBQWpqErvRNN+2weuRLMZOpHfMXBn3xXuwutdUY1sM3TWdSY/slFsdWvjp5fMThETNnETNlaMFLqDo9JPsKlA7WOYFfQdkvxbeyYQuTRwS81oRZDQNKe+00mvmraV0MsRBcwzhubInZYLb6z6WPcYzXvNnkhzVTtbAfebWmTtZScfUKb1yTfN3zEtila0AOcYzBkolFviMJVu6p37TlHbQsEptpWwu7q4MUAmkbg8Q+WEjZkgn4tEc1gvklvTVHPqURPvpTV5FMs42eYI2cAFL3CNwQylIiAmP0KEsah56BKkbBLkQlFqiF2kPajv4v0FLeqfntMemCggRMuSe/smsoSR70tD5vWPjriMsWwTyBU11mvVqefsoaaTlkJd/gbswfKE/GfjCwTkgH9048nY+yzB7U5VTMupva/5AM7XJXKjRuuxYIZxK29qBY6lDvKC8tthnI5I+7FIPj9h0dW2R87bzFgQEuSIGr1NlEqJz9jrzaMTKXo0zTEFBUUsEaNyHkcs98h9rtaTqmyjTZXqjZK7Gnay8YHWiskPXsEPPly+8PCyJ0U9fRufbbextnbA8ftrlMm6x7JYcYAfEW48P9c29SYYBQRCW8AGrBhw93MIbgHkAg1eG3NEjwfGntGXdHplHtVJyHU/pLtT/yKjbM/qGrBHNWNumpP3pp+b6Kbn0c8dYpoOJwY+8L9bogUUTLk5B2UDJMDIWfs+14bUbRjMYlwYbMWUWGEGcatA9VjFbljFWLVVOXIhaxLBM09ac3ZjRbRi+Zqmxo9PsjhV0Dy4+Xv+az8Za69MjkURaw4zcATKeMe0Y9mNm7fJTeFhSaIbydS4pWAfv137RZvJP2TaDyablVbw4Ht6XTmjcHorlh9h0IOenm6Fhg1YdfJGYPRNhP3KuTkbD54fQMxUKQZ5Jy9v1lHqIswGaTVQjq9m8W6Zz5w92/8BD+WKdtjSsxQBBbFerat2NW8NVjMa5OOTSa+HK+jngG/Mijbd5oCEQg8b2AyJPGwA2jJw8mLHlMrDJrT5FwyXDlwswoUJRxDQdDOUD31x47GLfSgrLd6hlP/UU8c5rhJwmHstEYUVrwjhwwTlKTLfA4SvYywW0F8NYTi46Kq4h+DFzTs1TWF9SKgf20CDf+br9Y9EG8neZ6WBi8CPvS7zwAYWz+fgdBqavZhlsSzIeCjMgag8cfyhyRO+FkZAblu8sLIdw8O3vDtt3L/q8lwvfqMfeOLXNtLznOb+4PGzB/m+S7s2uz3HaLQXOcKR5nm/HbfN8AQ8oQrm/wIjm/gVQoUTQimz4N3ikmAcInKPGm+dDHVs82hTFGk3WUkId2cldTKSvXzVwfjEmDU73bQjbSQib9e/sxQBfcg/ChGN0rih8QAt0ZOBtPJWiASP3i6kYGmgyQUNIUGGJijx45g69k6iuC4Hi2q4UpvOQXUemE5GA4nUIqFxHbSO4jVqreWyQR4aowEbGC5sgowNb8mAPdrxcXryKQWJmSsSMIGwpCWVkiu/5hpNVX9gRzt4hAUFLCoDuSJp7Z/iacIa9+N5fItO/KTVkga2cLCTTL8C144iawnsk9RHlei6D3WPOF/bN8hZ9usawcjwgpc3PjDKbRLsXXh9JJVM7dwp2jGq6yjh4GrxEMPgL9iEIb9WZ3W+Vse72rLv+cLE44aQHwoiuEG4y/t90fMs3CNLRhO6zMm12Kxhj6jlhZPpUq1SkdBzMCuo9vwabIlElKEIk6VnpEUvNbuvZAdatlmpwL6V7Gkec083dDbT3f5G8EJQZwBW1oLTnpRinGrGzMoA0MvsTkYdJ9fuFaYhGZIOnayou4A46pLPVt5cukFcFUz5muVSnSXHiYlVWpBiWzUVfDAFDowuFqbz+VnRfohuav0++J/h2h4pD9f4YrVOj/9e61fvmbmSeIC61WCcQUxjlTyQqmfhPutb/u5QfVB5bR7tQTQiMYALBUN+jaMFCPw+ft8UjM+8yLx/dP+VtfERcdEHM2mb+0Rzv9LnZtEcXvzDlrFtbUYVS8d15Qck6z90ee4L3hgfP1af7MV6oL6m79cjLyjXqgTnmcKiKoXvU1rPtwC1hVvuR7cZ1OkCp7bRV5d4dZQ/6HtVa9aDrGjkitwlRMAMHRz7KKSv63r+BFsrj+fqBWSJMWBG2tW+7ZNr4ERA55gO9bH7PBUohe9hPGiWpNLJ5sxvgCr4+HS/A+1JFSU+lobpCO/vsGaOvvTv2LUcbRFmP5qvpKom1yxxX1Y63zEMZex+mxX7CPUYGaaJX4HubJo8noJk/EqVIgyDrDqItCgFIjr2rxF8R+nfryys661IvKw2h+5oMZ6K2YCAGD9UXNaJsE+jMXRU2eGRb1w0Mk0d9jhN1XdI9sVRPy+XmehnMyHGXdoaAsmLNnzkpdjfmZ3vvd4Ump8aKJ6Bttf/1cNJfrm5VWYjUNRzDq4MnT7X8lqFGg6bskBMXAnnMbV0/g1dcmF9KY+WGq0v5SAPioEtHCzFPU/nI+Ws1NIQEpLUP8ZGR0fwYiaKVK3sy282TAN4KG3d1EMlNUdyX89XEaRiDvDk7WAr36IaBDxZKx03tpeiiqf8TtNlFubXEvQI6EFny9juNctX9nmJQtI4GXthF8Kg3BY7WCYUfs+GNEfp+tDBmZ503gDMpU4M6HSf0/OKX4B5VpCVPAN0gL+LkqlOTg4amryrzvQ68q/ZfBJzYDgWIQ0uGxpc2Q+uA+1bf3nEFFxD2Dtro9yQrfsQ3vSY6f7UeRcPY8oILSrzggXMXfZTduG5RmlA4Jvm6+ps3R19/X0EgmsHb8xBRQ1S+bVJIczvUr4JId/OnSbGuzlMsxAZ26GcyyauX06f9MoQjkrP0FvWKOIeS9MYSEplshN3eAj/05CkWEwqOlGIZr5vOEfGM0pEfB9fcovDw4e1kPqIiUGcGck4S5ZrnDBvOWOtx81NyxDrr0k/iED3pY8g2/XpyxVTEKWGAOVHnHJsDsMpwb2beDIacnXMRXT0x3UE8hplKWtSiQpNImLefpWnmE02LFxwVcIuqg0VzIjTDHsZubT47+h7cdElym800n4+xVBf5eICqjjYdiZaWjk6LIbEOR2bybJXCYSigAICpW525qb/NKd8kfarb1HDfaqFjGY3AzMPtb+vI7b5vXdnnd3ZVH3CnD/9Nx4k/7i2Xzpjznyt1lR6f+xIZK8tAMu0sfJ5NxMEZSSBSsFrI05hxLAutE3GGimBXqTT1iWcuebsJcT/1HT/xBPvIR2DN/Ai0ARJCRDW/V4CznvpyCnQJ0NpOEsvycaezAXZy5QDFCd4hN0LCv6AejAYjnm7OqiO643mV0IKthAVIjFAbZkmfQaGXKzdZRdcOg9I+QSekJnNC0jsydHMFM2dJDqeeiahkxEI9CzqmBYGbRkKrrpxMbqRT9yipYKcAcsxKWbCT7zvywTI8BaBJ9Y9HhO8neKX6s5xlMk9+OjvxhqbF9dYrekPqI8O5p6IL9+CuWtQUhPujwWciKQTIywSIzKrpvJasmcszAeqQSonkhJOmlXaqYu3nfwYSTtymTeh7pwBMLNAiRJ4NQsQPRNEDCqLmahXOPDpRI8799+exhartMYsSk7R6TIjhYaAP9YSPiB4DUKc+Rq9noNhOWsTBk2Apgk/1OiydktiG8rfBHJ1+EnnnIfbZTzF+stXD64jf0I+mGgw2SZGYD7T1CwCF2cCe201jMBrlhfUyhOWpv2BRgYSdwoWK1WSWIJXZveQ7P74wFBMV6N4Kp57nsWquz79qDfIpFZ5jWJiM0UF0vOTo8YcwwUb8Rd2LaZI4iGm5WpWd661cgjekbcLhljsfnxcXTuzJTQM2Va6mMy+PR/UzMZ/SDuVTDiAusTs/656Jj95sy2A0n+KEwFw40ZRdbSRk1MqFncBA4SMFcASBPgFhEgcwYOHUS2/sZmLNMLFqBj4fKJXsulWUL5MieTOxQ6JDNuJzHHvs5AYJ+6k+29aZiFY8bYRLXGG6gdhv8NKj8YKjItPPUWY6qAJajeuBVm1mjsjqfiLM7ofnFcb9DIfSI72LoLZYFVtHPelya89taO+NQ/DmK1F0EUEhkceXGw9lVk/kgnflwkf4Aqgv1jse1tb8hrx2cWbG2UN7tjlb58iE4FtPU1b0GGIFqnHCx33JuZVThZjvU4Y1tLOSAsJGkztCSB0trTWBWYai436orQKaL83DIrQamuN3rcYoUBiAssnqIUI7ycWOSkIsDeP9MlL0o8czKabo3Vu8va43egAz+86FPEoQvQ5nQNFsjNke1grotXE+9pBNA8ncmyNtByUVVSkpCCWusCSYQATFWUNIksqDe0ekBLUf3z4QiLbwOhGj/OaNSIiS4GsMAw+TEgs32CKMmzbHDNeghB3xyV2jOzBHCoKXPSsxK1gNbhhuwN8Jmv+UzEb2qReCB9JlYW8z6WpNRYpd16xPqSXGMBhx3wmadMY3gyKhUGg2u49stwC3gvfEzAOY/tPj8ajHfGY+v/MK7gZpkAfFZ5ardfut/P9ikikLIjF65qjR/zz+wOVi0gOwWCsBb/IM/D65wCa1Nxfz2k/Xl/PwNrNrXScrT/i33gX87DceSww2D3rlG5TcvJE8DOFDVoLeusfmXP2CU4jLfSC6nC2n4pvh0nz5mPmSeHG/GAKigaC1eHl8Pa3zbVaFrPNRf+MY4EdfOShs0qTIJT3y49Ou3OTqt72OKbqH4ZIcmpjP+6BDvf8vw9B4k96QslcPKybrA7EIlNJ36A1GvaZ+cXffjhFYPkcDu/uKi3QUaT2MVE2V9rboxAUuX+8y8NdNWxGKyVkJje7+oa/KBKeRaHqSH5pgWxM0RGjrP5GmPJehwKSgOICoM5Dn1JsXsceRYhGWrRTg8cE9ZBLaxOYy2N72zWmTUq8r5kIMoQ/vC4/XDGgLuYgfkHvZkSogKFmDbcj1sYE6uoaEtZk59cdSCVvqr9nMDHXs6bBuOhhkCltM3SpDFJfYt151kwzm5++c7Ad7vOJA60MqSxFAZ5JLGp1BsuK+myZf1rqnW972dC9SiQH9EtALMeks89w4dQE757hWscEJsovhJi4nLZqwh2016M2bXRJUo2zGKdMgYHjQli1Gc8/1PMzpHVQZPoF0D1LeuirKFdINxmyxuKLE0L0Q2bhLRTM1N/2TZBbbmMtKkEQY4CnVufFdwr6oHxlj913Hz3QeTOzbheSc+s6Od2UOYbW296yY4T774kL3anknvATugYL6mJVSVAVwaRK+dWEuK9FjOqhWFQaEwYM5yHYtTqMLUrsJGhGNjCUUCKB9XYGtCutKuG9evWBS0Eoow8Q5pNXVvJFEOlRCuv5iuIDurCbp46yhy//yF5aApZ0uSJ1qjN5QmR6JlEB8GcL6/pjKOHGOSKw6hvOgLp69crmk0C4Smc+3afNCWuwsjtVZ5FvuDryjjRgXbYFVkuHSaLWNsNCgVFRiJMZi7DXcsOBYHosU2+Yn+r+u+0Z3H4qC07ePeQst6ck5TTppmCHjIXzTpQ7N+fR2+CGZgOZLHVMjf1TdaW0J9fDdOUUMtDWLLxAXFbNz7l9laMZ6q9dFheM38w2umw1l900qmPH+UdiOFq+QHCNHp9ULTo6ToitM+GP0Uc90v5fsfXturpPGt8ucW468Sj9xBxysrb69VljmqlPjy4VlRVlbug+BpI++kFUJQiTD84XL46WPLuGCuISBMFLABOwT0kZbgm1m5kvGtpj4E7NriMCQGTohHyjFIN+39V46bbARI8ByBfvpWRdzr8nJ8t3BTnoyRJ/fhcVqDGPLr6jKAlrUlEoUw7w3dYukJ5PG0dp7jRsmvhAGPnGte947zlZ8LYDoBu2UEEPeHAVkrT7deVi2uBS2FYeoTaPXkX1+VfE9n4Ky7C7CDtgCxDS06tZjmPvtmPtcMjP7LgQBZUeREPVjmw8deThmAdmQQXN6sGs/JPT6BDovyAW1RCKrvzF7GfFhquhB7s8rLXHobi4+4gOlL0QawF/zfAeAE6ZncEJ2J4XkpSD0wuM+wgU8wcOy3ERh1O+K487pUdAdgtZP4Z00NOeu6Llcs3WAhsOSof8wCp+c4n9zkiTUZgyuoZ7uC+3l99wMiqRhJFELtsdWmFFmrCB/PLP8K8qy3LEP6FFJHJFTGUKRTsw8pJsOKsiadJXKSjTD+F7NwD1ErHiKy1ZnuO/l3lphG6xduGySI6GHZW22DqGvHKQOwH62v7QsIa/rBczjvVZcwDDZeB9LueNh9YxAtC1iMKrpW1tqsPDxHS6+t+zR+P6eJ/39xribaoEgtcoZKlXy/RCWuET+EJdIvHN/L0kaw7phgOQD23v7wTeX8+XtIFVyJDZasxKw1Xa2X/haVmC2p8mhabO5BSrUdWaPsKlUFil0ch70ntX6XFKJY+8r8W2a5lDb3vy3weBh09w3fRJ6TiGKY76e1eMMJkfzvpDLnD3vGcUsV7P6NrixuEOSgXRu+5nAtn/QxiWWYxG6Rwj+G+1NsouoROcW7Xu5ExuuKCY6WsvJIkgGCxglVReAreR/rl2YiU1TqsGiH+EyRL8Vm4mt/EORQMmfzql8aTvFkjnp53ngcJd+60fnhGxqzvJgX3w+jCBjnAz8hXg2dpHV8OF7nc22Is9kpa0rqmhmx3s2Q9Kw56Bp3CJf+xwBhPVfiZLBseIibPThPkPsZMP6cOv9iRI/GI8zeGidSdwX2ad+38LSzplkVgtjgl9SH8DP5Km1YpZ/3RC1kzzq1asuC9xq/3i/BVjKsfjMoEZ9F3ZvZ5yNyJoqolmdowTgALDPt43NtWTlx5iM6NXE9WwFrC0rhkdkmErslQuDGikEI51f7ceHWkqnv22kZ5FxqmnmRo8afhXJBiEmzm6+9FjF3I6j2Gemf6GbgZX5v5Aoq9368tbjytIsWBmhOwIKIzcO5wDTMRObpMCyPL316MCAN2d/rfx2p0BkYFShMY3scSnTMOK8H5QriAgA4jq5DNIM831t37TuoIO+L5LChv9tBemxBwMhkcQttHHLjhDF6zpcly0ruZk1OcNi+X4on375+ZIlWyNyy39G7P6N9DgE5RuudhoFt+BnyMsHbAGqjpqtc3Ie9qQX7x9XXmzlYrd+yJ2FVnqr+ge4o2jl2ulmpj2BJMTPKX3wVTypT5FbgLAnaSLHyjFi7Qy5lWcYNXBfemg2xn1DTIeamnUNuO/IDklY6lB3cb8cJofA120AhwPSjmDxyt8+6zIGrbBPHpQ7F/vs+RQQbfsuj+A5K10sHyUUvRqwpofIy4CXt2qpfYv9gdsDWUagqoByjfF54JIDwqS3cDE1RXhCbZLdXs0iJWU/pvYvgxPpKTg63tf3aZ0unlychiROmAliLY9x1ubWtdjWsNVvffJTAU4KpUtyu6LfhWvKQmU/Ry6I2zq73iGVqFdnCE8Rctch7+LXwiCABvzi80qEDFfRFLLFbrD0F7invZJYkTPI25iN4gpPWgGVBYeN0CX23xKn/2pfLHCcNcD6M8QDo9RM20RZbBqmgCKHfxCgdOcUPhXfmrrwPXku7/GfKMN7oPfEC941oLZ8iL1LYHpADWnQPULyLgkkDh7pGFC8e9OyNHTeO+DtQ7IsAdnQSZwOLuzvxMmbswUrJr0bZggcye0vIDkS7RJNdR8rEtnsYiTYr3QJhAvWSLEbk2KshoPiyV3O+NprPHb1r9BmsYcg2OhQa9wd9+SW/j7bCu2RzFmeI4QQGJPHUWKNjnoEosQhOewqCQzvQNmdhPxl4BzSHC76eibZn4dBtRoIUsn/IkbNK+6kcMIfWX+tGBHLnC0km0+XqQP25HmliXR5N0HS4lhRXEFdZQ90MsLQTaxDJPVq5nWNjyH1hOpmS74x5RezT3iCQgjsHFnHb96hDo7xJ/p9de8knRR3AC6v/6eSc6261ZFEIoq+pvQniLv/EwqiYan9fmpYuG4OafgPd3TxHX998kYoUlXIW49hGeoGeCpNnU9DPtI0xzAW0YLqxB2sxm4ecs7LkHdFTKRjpblZmxT39ZEgWJOktvTm6PxtFRVep2/apclOKYb8UGQeODGtR74CCCgCBdd4cGa0d6nF8slpPpArr5+k5rFzoN+IjG5yKv2M9uPSRGSWjOFg51Dv/1NyBWTyTrr9OL9V+ZUKtbv9fJ+MnrYesF8r1bEtvmlEE8DK8X86jcjZZWhFF8cH3lf5tnHR8SdaUdpK0J3oLyJt7CKe/cpP2pS2YR96Xi9DKxUz73jAmMkntwXcPiCsj03kLHBikKRV8qQTKNLsgPX0ZRAwVvWYXF8fm0Ue3OlcygYnMqVPCR8LiS+1SsTV04zVzftjKTt8Xyv4mB/O09rCnYQkxdwHBbYAQBYS/bDlw/5edu78cQsYe/3qlvmqdMKw0jZ0QzLysbPIYDmmWxgnhPXueHQRBdqm/yT5uRv+CInOGUErdCUc9aLEIsMGEdtYdKYU5qVUPiB+idugmMIIbijCw5o9XB2P5CEm/EICgLAid97vVjJJQ38/p9plVTnoxagqM7NUc+uiNc3zVyudRV+AX1WO7RJPPiZFd6v2n8tpjClj15znbeaqTfMAAdF1f6cG9htW5V/uO9S+kzldH9w9BJG8eqzS3zsFT22pNYiufOOWOf/8TCYocqjrQnNG4w4PzjzZxI3m33AolY5KJ9xt9wjMNpR1tSf+LAkgx+sXTNJ0ALS2ZFdTlGxD6OAlsjLPU7ujK/oImfNc15QD1UWum3VlV/Gp84CrUBUk19uBWu5bmuFbDvFA1U67rrQUE9fqsluTlMCqbI3duVmEIVr06ESobHfA7G0BHXUhQW/7IK4yeVaZUInNLqRccu0ArT0LPFFE0aPCZxJaPxyxsJsqPWe1JhGHscPE0KTcXRTVw9pTDW5bqPx+kapIniVWXBVhG8LPOD0IDpWs8nu6Cv9uVM3vas8KWkH+uxDyhUIoNAguTO1GQaq/Lsoz2i8A3fcNDJCZXZoZZ18OjKGmt6fUziK4uSvGMjNDq9aOLe2O6BwSXUv2jNwYofSK+zu32N9tzFBWZVIenIeBS71F84IfyMk+TZLioSAFJ3ZwQnTIn5KCXNeG8N+FiCHyJsOprfTYxnQ9ZzjsG7w03n1PNFVnN0WNYaM3uoVAk7UoiiD/LZPSGbFYCZ0bqW1nC6S4jt3K9el69Vb6wMZWIsiS4gQj9R5f3K8nbVNaJ1HiGet8msLaFkqhCNPoVfrjHql2dBPIrukOd5hYxbqwMvcIuWw0MWimhqTa65cM1mV0x/QKnSylt/nDQ0yqkG2vyszubKXzUuOjJEUQvov05JHKtFCl5L+pVorgnNY1mfQ44kvv1HXUoRe9bSVa6nftZi1ufOCoXg77NzGQUT0uziU46TfQ61uPLDiq4FqQrA9P2OhvE13WkG7J0vk+r/IhcdptpxlXqH4E/YMcvNampjblFaUi6mLh9ZzkMbi508dAsSunGwiTBMTIln+4jhF+iyTeVhRSu/aH8NBeY/Orzb5CA+RZmUYG5DRhnUqNx6Ku42YqOYsu4zII0HVRg2E2+b7iy4VAsMTUXRjx3tF8ZnkkSGdDFBEGf8cHBz2idj6zEQiytzEnOHW81Ovnc90HuW5ktq/yxTmxvSFVHb04MWSvOak2HuSKsJd1RgYFgafHt93oydV9347gxVd7DwNncRpyPvgEiIoj2yjuybzM3DR6Dw7S045sLNqRUqMA08jjKeE6PPGyP1JAO5ZyiF+WFFbYgW0wmlSPrU1+OwdK9d5vtqn1/HscbHY3he/Sz3qRWofCZ+m8hZ5Q7wOqIE9sAzv3rPUoFb7CghzqbaaS6nlCPBIkeuzyDKk4lPBdKXm4QyZMdVf05aKeKkKntPLcyiJOCZ2L29MvEDTw7K4fnGHSkrxrjSRShkH3fBPeEv6mpwSjpE7K3LQLAPwft/BUYCG8nCFOmOcQZ6Xdq4NRosH4wrPjPT5TqnGumz0Zv8UfytXO5uGldk5NxILcNuhhQtzJhuu6Eu8KnTAXLDP/sq93AeOSPxSZ4l01COmQsUOWGtDpz4y0a9Fn9b5NXeuzmCP5d/slSHXWpb+Apqc/tw5O0iCbaf2xgHevgaYqRsL2lb6c6+fQS18KiZhBg5aD+bxnXeqt3kemIKKcBLqgMqKmYatmgk5rhv1BI5KAeBoFVzwqgajVQ7lu3fOfFAvYJ/Xu6+slRrFsAw/mEZ9X+fH8t/Kp74bRos2G95+fFC/mIBmlUNADaseNDO+XhEhEcsUVx6rKU8D1HUIfU6XHxy6/YAQ1AtrSQ3ySyXEy4o7tRa5h6wXpH/Gb2LIJdNhnG9gHo5d9/0mhtL6bpV3QsvawneJMG8QgMrSvfAS4uB4no+jOErhu0IxGPL5I0YvHiP+JWMHJIZrih6A578Z7iW18AenFM9zoYIN/vkyHpD4MZqZ5y1Fn9+yZx3qJtv56IqaJujhGUgljqMT7JiMrI+raRkvYqr6tp8Z4UWuB589E9WkRVw58fxGNEbwXD2in2hirN10jrOk1YxO9N6YQGu2y9xpJXFMae8skWJyJ/7CWmHqBNRA5RSNQ4Z47Z75FmDWVSjhcY0ICAOQ/oBegePQI8o0Nzh9hKaHPcGSnvS2lAMm5TQ1LYCQyJ1W8f1pIy8/S5fIS0gY7oWa55Bpuv/Sr/9ujne1K1eVIqS9R+RhXzkAXGo0Dt6+BFY6jihaVE6dWen9JhUJZ9P5NMXl88Fz5dUJBXi7y9SFAu87cFZ+BhsBxa+FqhXxMrd6ols073gIGgzggN4v3bggG7OpF4G2DddgiLci4HqzuFJ2hDN7lCUsnQuhIZ/ioMfl7D4x00m0WFxDemcYYUcQ9l4RLEd322t55rFmVtrpJQJ24PKScbZzTJ/D7WZGb1b5q3cqA6pwg2rba60QiSsoNYH6vsrvqZkCsb6OC3CbZ3pT5WepE0O2lUwVATniwgxNE0inI4AdX0N0pTWykSFi4CwJPKhJI5rbHQCQINQnvwdQlfkV0bwfwkCa+G+Z8m9iujbP5FzoE0kr/3e9jJ1bNjQfdePKme4um96TzX144baK+owMH+jpNpiWDQvxCIT6LXsyRc/nIH/2Rb/7CeHR+PPvQ+8uV7KSjdf3KW/3I30S6SGYw/mzjjc3YewfeDMyVmUh3YLpQfZJ4JJvrXqoK+fxR6mjOv3JBsFqFihinkqsLV3VMLgjUajGQq10Z5vjUwZoQen1lwXg7u57tzz6/yrRMkU2utN10zCaEpntUubVDOUJbSeah4AK2QMiMxbBvIjTeJjzlQ2TCg/wSy+b8tBlMzmcuYsQ21aigBvgNCNwDaONB6zwQnieAeZ3oicMRlbKGXWPkFyYOWS1csWe2IkYKZiSyCLVSq6iOaOlGr0e1FPaL9ZSP1lM+eqEcQuH+6YRytLblgPAJ+FUTLmNBDRZ++aF+GgJKqAaAh+HG/fm8XJfa508ivzZz/+o/J0EadyK7MZKEzcqjL1OF9LIv1TEMs8L6EHKzEG1yHY5q4gf/ggiawoF9Qlao1uKUSh3TccBZR3DkPoHLvzwLLVCad3cgLnji6zpVK779S7RiGJZNQmx/zfQILhHaVDh01QL7bwFopVIk1gb7woNiV6b1Fb/Z2n3UOR3tRIhOfFhlWpoStYkoXCEDWQ9hthMVVTMHiekjdTTv+niDar3OCfY2aUeCEf6zRdotYIj3hv/BYv2AoUUqFG8jDKOCBAHRkr0beeLTkSww7zBlM1Q4FnHqH8Vsx0gnWa6IBCD5lbB5QdQpvsLZkdzq1+GcCBfA9mRB4t8EqYV393I+w7sX/ClRL4q0GwBMFPxAlpu5E3zX8FvprdpnV/BvhxTdwtjCJgiSGTYy4y3mjxDCRGNM6l3Z0NxNnJBLtVANAoIP6F/swMCs/m1HTkecpt8Jep/iasEWdeCuAnO50zm2u+3O5SY6I+Jh99WNN+0EXEzw2lgy6+K5dQgnRnyVyUvMJ284UMwptENItztgmf3kJR3CY32wwsOqDCx7KH+vij4s3LRY2y3VqsXnKjPoW3jQ+WlBmp/OkBakp5zPnFDV5Mjcrq4mCikxzWeog6uU+nYtqr4J2pGg3VdbFGJIiS4lcbYTDiCSo0gkMRdFJvTBN0nJhf4XX8qPK7W0RqMhTcuUT9YUqgNzh7IyPFxHhod1xHj4jyokFAWwl1w546sLJNNypVor4Gt/mWSJzaLoFT06E8NJJajdxXAsr+WiQZwqrWzfVwBodOhi4w3g9xocYl0ZbXXtNiPH0HWMvrdFLKH06A1CadoozbSGSZpPmXQ+pueaTGy9sLZOfBu68kW2mV9Z3y0J9bSYS6obZ3opX+QE//jkGSMbbsjwq47LPp0n7pI8BPVqnep4CLhvkV66rMIGIL5oe/y5dPSAl4DWCikhhUqsVYs7zugxnigy0ydlW+PhulwRiwpODfz5g90Kzpkm3MnrqvQiHoK6DpQyLXqmsDe5oVidTIyPIvdHfYC0O89W6FfmSiVZKXT7gqsrx8VcwEcD+KAe4j3tscXLwpkxLjYknMt+08+495QP0a//g2XHZ8GyuAOOIwfGTKfLGakoQy1AX4Fh5ur0XFZ9NAsFO6eGeFLEYksjuW7Wpai0HcrBBPIjj1v5c5BQjkmhHO7sLZGxAuUmT3nc0icL5X8yvTwlBGSsk2P3eySJKA+IQEdnaEfbUOQBWkDnQnTsAzCZcumBleNMdKeIkNFY4ojqOU61c6whLx6ohOXEM4zRSRy060h/sULUkM3H8saBHRfPCHCnW5b6gNRmVYqmrh42FcaEGlY15heXhnxDHljU1T8OmNelEmGVoGDM+BG8j93GY6C2aXaly2h5SfNhnptN+c2YsvmC2eS2T75/V0bcgqYUgx1jBMNOXD/SLmu6TZTx+YVPGiHcCJxK8s1Hl+6Zy55QEMtcTMugg5qHrcK++f/SMpKjOynsyfGSeReMCGZ5AFgj5aVqUBm2JeSAguQ0G3OXz9jOa+LAf5mwW27Cwpci42iYf1IdyWNaolEQExJxKs4w0dE2fAh4tGJZEetnMUC8B8qU5eqat3MT1ro0KUa6cw+IjZyulZNxbLVXHkhZ9Qel6kswHw6otj76Bz1Emtjg/e3gMFOHl78+GBYbvzuuswfdlsigXdYLwJc3CXkA/CpiZOATYF1D+mYCecizj2JQA8xYXtNvfpJssSfuhwMswR+tjWRv18ni9vvPNG+HNLHsajRXYq3yAth44UBCoe+GctQCxxv8wST0rKWFYgdUOrr6IitCXH1Q4gM4kWExgHzAz7lu7jYTb+pqDJ3XU9VgRqHTrbtxAjNkmhAJ5bBafWZ8jWtLzY5O3Hh8jNN8R0kukImdqweTXNUMGa3yBfkXRRySK1ouVJDBBBz8c97J7RGtme1FrjzCVNFLv4bRiQmkiAIuZD9VkeXoAaziYu5a0s4ksDEWnvMn9JdNLj7IeEZdEJYQKsWXW8N4NpzpwsVV54yGTmwLYli1VM+uZmxhjFMnZ+hnnowSBCs5IKr24s/JCcA6g0o4moVhVpipjKu2sKolgeLnhlgtgMWIa3WzEFds8EABYIdo0ENU/NCsmDuEA5m4s5GQaWAX00vk1EyER7K2hMeMlQHQ4CtiX7dA9LriBR3NjdHaDkZCAL936edgxQNr4BdCMlWbK3HD8nq0bkUyG0BpQ9gIKDYI0NweaZW4BHdxoaA216SzrTWyLaLE7gBPYeHgImhdu81DKpXuS7Z6SSQDJ5RxIzw5SOWwTc4JlfJ6lSLQ2bzGbb+/vGV/htt0fHBCvYTx/VHVDGl4V39piQonlU1zwRde6yXAFdKkgMiSl9BdzdmXPiBDPP4QQA6dTtBIxo5INThW+wYSgI9ffWAGS45sWs8/5yTc2TboXn9uDwvJ3bwqITXpUKs3LkqGOPf60NhhAE1sARX0D0CVkRn42Q8VF9x6ItUiILeOaWuArgeIew5MhPi1lF+9+RAAaBJM8kECqHgklhEcUK+cahiCccB1gfpli/AkeRRBZ47I6N/Dolkev7zjWbNnYIhGT5jZspZ4x5WO12KuHyNsRjVnZpQ+IcAXR5kqviPqJmL+AQVdrA3WcrenZe9P3Y947U7pQ3c9ognbIzhMs+kCq4ietg1S2j1kpjsOW8BDkOZQm/4KJpzWbpasjRRkTJXWEMX4Z/gbKiJoI0fptAzmeQV54+m34XWQHmejM30bzHcL2frHaaJjkg5ytFcn7WCmG5BCi/uF2S5ytE3z0A8T/mn8mSOL7OXzkV+6Xjg1+cpsE9Et6IuhEt5thYySK5BJ3hLN0w6roG8F1KkUdSdCtRdQtRny/YM0hjz4WgJYpkhE8ndcUJ+4k3xQ/9qHhbTBOELlr/Alk2hnsSemITciQ902aXgSwfVo9hX9oKjGbhqqyfrb2BJ3PnCMUn/poW65p7d1d4xtTiYxinjPDL6/EX7wZ96dV8rFEPmN0mjsmxqu6ZLdTn7aWiTIr0YolAKPkoGQDNdBRBaGOmQHbW1atpIqzcGccM4B/XANN3lnt9JqsShFQFsvrtjGBUqhS2uIjJQGsjCYpGVULVYP9OsGNAMeitUZSTFJC1lzmVDxl7Ll6RCECTWYdCQamTo5IUODnuQsGyAXi1McAhEp3ylv3vm+R7FUSLbFcTvuiLEqX6HKdz7/akeyLfWQry9XPL4Nci/od2VuiJo27VIUcEmFDSM0vQ8cPNhYpLoizosnAB2k3ffve1Cw/NW0kyl8aT1tS1+jtYX0LnjuyHN+EPLDtg/r9DWwsyZYjp+olVerMtU5jd9utkbPTCGkmNg125zNrw/rM7rc6CH+FQ/9GwQRbH0AO8HgvxfyzkfX1XLxOK/hOk65JLfdDfwrO8AJBr4z0wmHF3+cLO6d5AtVsC/atTOwLKay9JmIY1t9NWd1tIGYvGgtdhdx9Da0wgTmeNW2QQzFm0J8oZNI+EDnM8GYFklTLDJgUzM5W9P9X6lFaPOJe7Cv5nOep31FJGtPvTYe2rZOano112pJWpQAraJZR20uaIJo7PvqOY6NcBvdTidygSFAY6mD8D9+QONQcjIXQz8DkDW45ofkYEOpozsZdV35CywI/29+RCt0L/MzFFC4H3HhiUH4h3D01CA1qL9jh0MBDg9i8jpXjOKb6jEMGkg/vryy9Yo5Mrrhw8YEm9duMaRVJSxkfTssyPUrxjnzfKZWWcv2eKnLHx5fegFRn6Sx30LOLyhyudQVOWdKV1fZrK2OdytRmxJ4h1XRvu4k07lXOeH3X6YEENQvbXkYDVSwET2GSK/7bU5GI606iJ+CQ7HSm3QJ4T9h7Yq04cvHlw6t+5ZPkeApItjFXu4ALiIh8kaJvNvCC4kKtS30Ib0i6QMfsYGIDMuw6y7Kul7Q2TX1+sLvLx+MnLUiXqnLtsrAubJFiQi50wXPXxbvFUP3Mn+55D3Kql2Jq32IK0dklZ2nq0NUjX1vtxQHtN9U0J9RItd+L/RnW3frgLggO3Jj01rCebUKkjeYOUaSoFKvri0iysEj5xcgO1VG0OloGO2d7RSwids0AfV41AXvskj1DNm3tK/jcL3ZvNqLW+qWpIw3ersETfUvqNCPG/QZxtN0Y0ZKjVijncJ4ueB4pTHDu2JzD2DyrxuFsfXNE/L9DZwvSITRcOp74VIL+GhMncdoCKFHoUBZyNRGsooYtnpiu5zVwOmj68fnnTZgzBvSBb69PjCGWh0sKuCYpzqJfGUJT3Uqzj7b53zplru9SMdnIgkWTouf5cqVBi92muUO/0bjaMPHtAayxrEvP6DcO6wxC4AUo8ZCR7EIPwJJH+MIVZccMIqKsc/ZMNi3bJFN7Q68jDvg2opPYvu04jpXTjkfmBOGX4EaPxRZrDYay1ksmiSID5mz8QsBjBHpzQszHT+4mVS/sYTp9xikBm/01ewkXOcP2m3q0L5hrqWB27MNNX3FbNb3bSow9Vgv9FeiiEHW/jY2FtrA0KnZuA17u9HWIbqNZEGKnrb96TN3fn7IOCbPHaf3cmCilrD9vEvsQnzxBBVQ6WRhY1LK1kGQX+93mbhQTToYcbdOh9yJmg4UEr6KotwjyzSASK9EG+PC3R6SPSsBEF9aQfi1pFpgye1vTBc/3WNyo20hBjt8pRK4nKbtOhcpmsZ+riX1CZi2rOIp+W3hkzNmX8i2jqRHsPgjeJW40a//NJvJIT7itpjjUfOKcT879PL7rVn4+c+C55ML6s4LNVlhPbf43SU2rF62587Y8pHWrfHOKgMGRsSPPnXLmRVLeA9yhLJUdjEpW5qMSbn2uOjB8jXCuHVLLVn4Frx7qaWUEM4aoOrsQ0LR2zGq9RW1Ubz7KcANeUyXjx7kDGPSsyPaJv+4V1YZ3PY9t2rC9uHjv1W/A51wmZki7lqESiLD2P/exSgbA/RozaXw7OO/NcJxQBaX4g+9ie/X1CJ4u6iCCE4bX3FL2eWBwl2BW5atIgLBWzK4gg/zKyMwMn+XwkPcZtbs3ngGfqAeqBFUC6MCG6AWZEJyoAHufighvFcxjiX1626jCZ+7vST+2M5AaSZ5rzOemZff7dE1cUT2h4KnbapoypVcGvjCVX7DMXTxR+NIDcVL5YA2zn3BfzFC8DHNWLchJoysG2+rrQXyBo/vMtSqgXCrRZbxQOj3KTCeduSr6kmvkbhTKJu2yi8oKyHdyVY+6CYLUH0xlhvdjr6MZ+GAnFjEMRfpZkV0zBJMDwOAe8Q2qc1iwHxgli/AnD5W7707bNoJWMkg4ST+ar0WP6EZwfp6HzpnnJwf/MKaRIDpAIuhFWghKQk2hmyuGVTIS8aMKzhDzV9/vx+U41mTEg1Ys5oAZnURzi54WxrD/Zfa5on7/mW+dp4vqxlAbrbJ0aytTS7jnrbWC2qaMo5S7Ry7W5hze73IYuglZ8FqQ2jT92OmVO8iR+5iXJdLHj9UnFRR3kqktYCEbOBgZHHqpqnccWPmsiNhPnQ3tMleNZBfo6nJw3A55Ahct3KZXsMtqsYg4arJ/Nvd+zvRaaBDK7VmhwdhXpBLnYQ/Vhhlk29H7CvMsqw6S6rL0lcT/jOmtLcr01C0t6JJfXw8hyyTJ25dNIlBXQUgCyEDVLjSmbBoHKrjCyrEZNCK15iPGyxhB4MYqHRsGsM8PkxSjG4gCFKD1GDrxjTJOuoIxlLKVjTaDYu0831/nZLDZiwczmtAIqFwoiHNO3oTJlGEjg/rxx+3hZpoXruo2yS6dTMfhvHE1qAg0ZtKhDF3lSCa10TRBGxtYdEqwtZLZir3QmZ3W4H+FkWHqaW2qg66WQvtY29Lhopumi++T1rAXCjtkpu4RxUmYVioj05MzK9nm5/eFduQ2wtLtcKHoQFPEj5ul1n+Md2FufFsads4794mPZrYqybcPfNO5wQ5Z1IgacFnB+Ivfc2tukAObcCe8KRZsKnjwhEJ7tPU2XudrKS0XJZd7+VOwzrlTd5wlRISNsOzVSWST6KEBHIgyg40Qq+59HGi/QQoNdj56bYAjzmlEQVRCFqjz6iOJFjv9Uwn0iH03L5YfsXSfJ+43FsX41VbVGc+7CAEmQOVMbD5sKF3kB4JKm1ROJQ93Q7xaJd5f0nU4nJbbfDHt4xTtncDx9bTB4NtMmrgjvIIjU/M1F9HRRZCNs+9Sn3pFf/xBOnz+HEX24Gga/z8u/xcQqpH3twDfHafgXd+gFAIXnV3lzofyEw1O0z8eVu1FuThjym38u0/rLEBllfdZwl7j8qNUbBliOODQhRkvKgxAEKAEbxMUI/ddQVMrS32AsJmhMGSklNyKqtDPoOdueSODTHG7j1kSJtVDYlT9SAotos/23YwaMD2dEG8THd0CCOJQwZr3mArBZ6DpfPeqejW3CDNVODRclFd9GjrsmLp2yJkBG9ahY2FCSv2acUxrXhE1eqhNymqsLIpWE2RB87C67/e50aIPgGlMlvjXtb98Xkqi4zMScwDA1tTvRKVgGkdahHpRbsRDFsLW28ehTNkGMKUICj43P5jHy5AEJeWMHRERcPIfJqJsAfJ0os5R4ajPMt07yOS0lGyZ9O0YTyG1qR6tv1K2HmCJTO2kYO6bRSPaUHzDTpYYW/KibGckhpdDIcdbgmt8Q8KhwTFFN9hu5wMwljzQNOTUKlUrFoUfpOg7UfGq+pVuWoZsbGSMayB1WlpgB3mWKF8xESQ8E/xu7wO3d1cRDiprZ34+YcClxUAPAkRSdUA1WjA/GZ2ReSBu/BR0jKAFrfXaCdj6C+hZRPAoBmpcAdCSBqZqW03Q1lwWDTjsp4uU9sPBmo1CYn/3TNsO86N3scvAe+NGFVDNgYQXeZ3hqIck5gzGnJwlzo/5fiNS81Wvw4yuw6oeDM+04aIo9yJZJVqPDwF4YbsqqDd85RG4yoLtJWBRIyITGrZ4oMeFEpYOUaS6YouuG3+/Vmz4apzA3J5hESMXU2aBC1oKTGS12KxaDfK6yORks+huJIcyHwTHO9kfEj10KTv53GSigqX+jGmssyh0o/tji5h/pBJVvYbt0LeL6IEMhqroWBhFrwJceSv5Ykf/HGDhP8ph/gSxhMsSD1M7lOmq5f8vPgaCZ8yQpqV7QcG4vpSuaDXdAjTREgrXxoD1DO6abCY5BTQw26MYH4TUU3EoLCs6jaeLj06QvkSRTglGEmkYItFHqFjhAlkDWUWLO4suiPTvY2Y3NnJdYqV53grFvwDbcWyrPaFYe+0QIjGcsrEERSW44waWN1rycj8ThBxz0eSFVtHQDctIWU2a6PGnGKFfM9kulysrl6PRAwyBOI1PrDloXGAHMyy6XeWFcgNLbH1wNjcQ7WiJrHQgMJuoaxDeX4ecY0URXsIyGCA9muuk/Tj22Y1OYR2wbcE6/F6tdrGPnEMANgweDwQynVJRS0H0Ibks8aQpuoqSO5xuxh5GsVuhXlHMNuCTUsQRaIzty29b2hy5LhUX7PyS9k4PNRgLQ1HjAEDLAiw74JlUQAJuWqdqyH3vbHnnYwHzDDEKnC5GenKc1HO+qdjLi7ScJX4EuTHeK2mBP20OolOE8VxTwhnI/KLdX/AivPaNx32MK85MaC0OEdc6CTCEJMK6aeLqVS4HR01vCyn97hAJQqCwq0KfVErplHzGS65INmSxrfVeHjg9UbfenSjQ1eWvE7BQbiN2n/Fal7uehqmKN44KxP8t/B6OHKUf9Kjkc19JpHi2A83Ih6wuLIqH8AGCtBMjX5pmHQD7yoSUWRSvJVlNTow5J94cMNt0/PST3Cx4VZJwmjOb00IZemiGJ87ohiFbaaO+uDGECJ5dvjS4aM8F8alCvdKfuzJp9G6g0h+Eomc5J4KeaEpz5coQDez7ITlJPTxVMEiLtnkzfkkEoexjGl7Re7y4c4AeLspVXaAagOqbKOtCGMatRd0TiPTVqFzxZ64/pazF2irvHWybeul8VC8zsxA82livgnTS+1N7yqbJYE5W7/tjzfJIWVrUGjPzgCAf+CpjUnLJIyMLpk0Y1DOX7u4/pVsA4mYv8L9WkR/Yquri860Ru9KcESakRs5Pavg9AHVzUR2hixVEdmweLbXIjmv7wLPDRhitpPEEgBg8MUA5iXPnrKh/sD8WVuemCEVeo+0Q7ZVBOlnlOHXIgoiY265hF5fG0yZX0uKv+ficq+7UNEzaMjagJGVVj33vTjiigYZhxODNzkANK8pExvAdu2n5lILBOdkySD4msa8kipymHxcn4LSjJYkoO7yikdiWRsQZ34XiDw175UqXnhrEk7jfqDZ2oRcz1ZGF7NwkLN3wMt9DaSvNNCjt4gJd5XlaqsU+oQXh4cN0QTbGh7hSrpn3Bw9/tyJklkzrdbXeckOQxMLKnFyfFWfi4KkbVa7FeYzlcJ3LyrCjktp1Jr4O5T7VSSziPYpyuDjWJqx1pNl5i583rhCzzTlyWu4mlUvHlGIMacszWXs77htFqfg+YWoeP2hL0U5fN+tU7a2GrAv9zY2iC67AyEsyHpNn6v1MpaEwbg4Pv8WoU+SyVUYVjNus/YPqLj4JTzqv1WmQ+0Vh3HfxlunhZ23IcIOcfa2sQw/+P9ObEHp0lb2vA4+4fBj3a+5rbC40Muj73xWrHrl5T4Qblqni+sagVJZEgRfUx/yGmIfucs2tPsSpkyslaedpJaL0hv9MZy01ETdnGVoyA40hooJko41hSsLM0LAHsvPAGTSE61v7HAGBSvlEHOGGNAuzDL21rtpA33AuDKPvrQ9Z5vsoFg0+r84PrsaQpVwpaZv1ughwJa17R055+IYzWThyTQzzXg70PefrA2BjnVzuD31sTi99Wuqzd1ci+1zVcWc/DXuYBFl7UCzUz2rkXpk1jeO5E+wbUL9ZZZxWbZ7eeR7LjUNv3zfNMjyf74SAIBz0NzME20QOBF+7a1Xer5a21Uy7LgCWTvBZE+nSEv5dd1BifNxSy0fHomHidbskEviYO3yXAcBDg4QZuEylJ1/cmCTbvbcnMudxV3eTs/sIoiI3crFAavXvUmGKM4iaKsUdUKo66ouo/8l+Hd9o1q7LvEI6zgtBBPy/q2EJx9Ctn6wK5gFMQK+or3TfIp0YdpVyG7KFRIH4ciYbIMvxw6yNYjXRXU6O+YZTEqeTEBXkprMNwT83Ry3nufbBCLcrhDO7NUPLPqIHYByysIKx08SVPBmG8pePfaRI/oavm7JQ46h8EM0wXlHUYP+H9kL2UhAq6j3ht0yfSGP7wAy3IraIzUn11PQu8yBWEPDyfEcAa9iPwt2oTGNhFCTBwY9pCkALlTfVIqH6fYTolGKKRqXGr4qoliT5nffX2uTn1IWWST+hTcRFxfY4FJDT47hEqnF7m7Xc5KygwnE4Z+tMlL0pnD0V7D6jbDvZ4vmlmmpPR8dbS7AkMBX8n1E+gMOD29NEX4sAe7/pfeeZ3lv4C2BWt9xMG72cZGDSqDcjQ7bEK/e4Si0cEZno3VNAhOe/qzg51KIRwSmuX2JHhAgE3SljpB0X8ndgJGT8zdb7rUbjXvi6kQUsucLOJiRkdvwpEPRIJqiIPydKPiSb7go41GArr0mcJpKhkjOBro1/uQInLAxwAn2ESf7xLmTkMLOCdZURO1irVYccw1wK2JP11aWGchl7CJjUgZGHV25FQiABIerAezURQglxX26GqVy6bF9AF1m54guWj/W3isCTZXZJ/iGNVdS15YosjAyS54w8lB+iIUZ8VESIMAF+suSwfi24NhGAL9RRi8JwL3cD9c81q2pJh+Z6c8xTJ9o7NJUXgiAu+/KOEd3hUdy9l6BqEqXKSFMwgh/MJxfp3kOXzuAmOjZ5uhWwMl4smojVHgNO2vxKGizNBu1Yph+KinFoDDJ00WGsqTg+b1RoNYLk/OkhX1GwjarVagqGhZwRqiWTdK2P5Y4rqdG5rsHLa/fA2RvELbUNhr2h33XeXb7xQtf3XTdo/dsa3v2BhAmx3QIgOBVDOG4/0AMnvErlSS1LG15UzX+LmPWl80unxt9EccfeMdV6N+c8sXDPeVpuoRdfS1XwwC+zmKtjNHfIcrjub+9Fu1enx70drkg5xKw+9Yd257Y7ZqwU9qjBhplBjuVp7AdiFUonOU90pVPZTsumzroRk/4dyYucDZEzSjBvaC7K3p/37t3DPPh9ONjqo/dcX0PxgAWKHk4ngSnGs/RwcDG/URy7Jyi3mYpPEtYS5/3PHHoklUMDapINlt65GbP3bkOMzAeFnhOZidqJCbPcXUis6kRHkv4cSfKta6/okN5SgAqnvNo1gZQVCkZ1nntHXoA+9OrnfpD3S2vS18pilL091cJ70DgJ8R1YP01fe34H2adkAMyX8+saRXNt+p+3uuSk5dyjkPe92Nk3vogYjW5tqFeLnjV4BXHiRz1a3GM6TRwyBnkoAa3fuDyazHodl8ZzOKNP9AyrM4YLd5XLs9ssBjNaoDtjnQJeSuD4wzkXORowTgOLOeaiGe+vLTEx5tAYnzr967fhIxjBU02fzQlC1BBt4yHfjF3QfF1MHIFz90Q8zXMVLBKyZyJqU0OvXR01yEm7AZK7W0kfdeYS1bWPasemPrDKK1MOXaN4g5HueqLOtXF6sQTTIeluJpHFGJbBilSariLb/opF9zjuARsu+XHHxEXJMCbo86GgzyHrQ+r4rxpSsId9Wz+0dAayGHowl5lG2ULVZZeCVBDdBigmXv1ciqRIrSDzMsHAccXzneLd4nFfsClFX3TeC/GC3mCJznynsSHABW9XaeMLHsU7FTzJ3n/xtnad0mcnS6o6LQvBlX+freFOac1VgpV0U2iRtgI4h9AjN5G9eBaZFG6JxGMj7tvs2LIRKCkLqOMYbCwinnJhtI/g5h3bu33sYP/Klj6467PGYmeOsERwVzfDqTstxld2CFuVMMN1fe2koOxBJb6E0Z1+JwowBnTplXt9co6v3/A9WOc7bNKLWrKkeSsI58/XhoKItVa2OPcfEs7gYRhf+UxZ2geNgv5Tb+5rq8K2wTY16j8RsCIyEEtDyoaZB8VK89pSv7ZtzcctjJEZYLvQJoSy1cP5/mH3KR5ke/+zFo5qVDonqY+Kmp23gDxlGcWKP20rt9By/pVSFe8VOorALvbVv8e06uBbCqKxraVEz931AgjybrGqQjtVsUmVq9ZEiuShdj6zQRRKd2h+t6XR6G6rH4aqkdYyhfKp+xwUh6NVW1bgZ0qnkLzJYF+Gj8j5LTBG4jDLMWaDmAuhlEuR8FI5mgVHJqyqPdSZedeG/Drmf1kgL2ouQox+CPCuS1bIFor7sSOCYlNxc+0mZ2N/Mz56Y0IL9RncqeGw0JP1nBSADn38rs3PYSDaO5JWOmjQEpJ0iQhO/0QKzSBeYNu9metlxspA9kXa37ahwyHeRbJ2Ennx71z/M5ka7ZfHt6yfjrRcWNNBwPMh4rk53j1oeEUzJqCCkXgkTSosAB4PvOvgqSHp7YRdZyOVYp1dlPONSU8a5yHnLrNh9E/pC5WKkcEy21NQzmc6ro6ztzi/kXJ5zB0xcLmDHnVyZUdflz+vk8i/VeHY5nK5UnnDVQuL9J1oL3XeqvprAjvmUBGgBpgjoNdHt6yE6hHoOgkOnQzCK2zPT9ukI5AAHZVZuwOUHN1XAevSrud5nZ+5qiv4/jwcb5i+DW/xHG9qJ664yMFNhgTdmdJBuNxLgbScUgEwbzsAlFmXtpVLf3g+ieyS50hHww39cIWByH1ojkf3e95wF8sDyGSCIXFKI9M6gRA9E1d93kmGj9h1tZmxcxGpav68PFYfinNWTdexrExBYzo6JDJXJBjEHcje0SMvQuyOwWy2xDa4DmRsf8oUV7tNIBTOeppntiLPl0AjIwuI3HoL/iqHXOAR/SlTXgHSMzxx9Bgd9jPCNmIGda+8IA21m8b2cJQakGYJ7ME1DXOePhwcAtZ9cnTZ3GNUG17L/PMN/K5dOMgjAPuCuS9/tKMIIG9Am81Ylc70EEcuhgf9t2xylA9l9LxdbQGrui+i2IuDx993Vbj/MUKb9d/iWJRWStta5DLKtpkw5C++1HlJ8F+SWJSSSiw/7lm/qvi7oJkeJcfwFTjix01h0j5oLm3MfFIgrrM8tVQ8jccfRWiIDRH4XJxUT6G2rS0NHwwJ0a/Rzka6WbOU1xp9E9mRTi5opaEw6bMsXEK0zZWVRxuuVDqkOpJ0zYGGqPIYh5a4ZHHLq430QuNJ1i3fwb7fe68x7g/JFeS1jiSk59KplcggLK+Gd89dPVq7W1hcFtVzlZ1PY00nRDJlTSFMM7nYWtXRM8vMDTwUa5Kws/0HZD//JtFktolThuAto809hGrrujygC9XLFuv+fFsx7g2kYc7sdlHzOycqcLQX4NO5z4SK6sk43LDOdZLdAnxaU3df1/7l+vjcvqyTxDoPD+iBXMyn/Rmmk+Sn2XzYfjYMKOkfl7RVLO4KaQol7XCVy8LFIbcx8sKcn2cRQko4bS4kb+jezayc57rdZtao6nVpbpduTKr3DzQ5EKPejTPD8882vxs3zrQJgHiUapH0EWQ5tzKWog3nHkMfSDO27gVrHpSgY9y5Em3HrBflTpTg54kHo+yEuszXcStjEYey5y4NIA4RGC3BGzabBCXJvFj1/QFR3FGNWOyqC9GV03G3UhNLLjUtGLNHMJ2KAHzBbtdvGXEVclq9Jj91tp2D4jyFDAlZTtGBRzLQYZFEUbCIF+fiNWv47zGc4wMX/MGLEJVvaIHfAhgI3qWjjGnOYsPEWgMbgPGRA/oxcQevJ8S70pTAv3huY8fPMCJs0gdDJeR1pyRlPRJ1plH0f9oVOYI0o7U8qv3SCMGhxDbqi1PUTAMB3eKOhkeBt6+aQTvAUJNE7VtCIg0pRZRvYHrpuARVFjfx7OnRKKConSjPBeVTtYeVrs+z0mkx6iKx+ILqfyYU9R8ThPgBWA4uxxIvXS4RAK9Y5pdOHUtDlNACXEzx2dg2WAcmH3J+heLT0DiC12mx2Hh43yKFHZlg2cbU1TKVdFmOajo0/6jC8JTLsWtGuPRR9lfs5HBJc7tjKHW5x4n/K3NIQHuOqErbkp0H8A8FMOAmNlHvRcWtEgmKLU0DDlfhiw0WBlFjMXGONvJWN2jYqWcaoiMpMFhWybWFI5vzlVLCuzyv7MM9mY4Ip+H6cbeYGAgq4QC+2SfjMeGw3DbZ80x1keG+VWC7kCMavP0t23b3Ua6W7Phrw9lY3anS4pjcbukwXlHdTllZI17xZVzKCspKRpHszLuVJ1O0vBy9OsL8sz2AI4hOOFxddKNLX+m1QboItBWltziJokGA71Zm3iT8BqYK6B7P/UsJ9AtX5BAXYURkOhOnvFkXrx5jq6+zL2Oeto5YIEtRfPxSdMMEXDd2QRMjxFaPWyfNfvrtOcuosuBM61vf6RuISXLF603683v8ApVmyflS6lazgM7kQHVJ+I9KEAQ+pT6PUhjabusqc2v2rSqS30cPbXDLxIWTtHyRib28oz81qANsy6BsTTujTk0NWRbENWNgXyFcEbhR8IBa2/vfG0NolAakZOp+0pcpRURrMYTEmVNaNyauwlziYASaWOV4Im+h0a8jsj0sKA3NsN3gHIYptR9ymD3UI1kfG+XHIKHSHIrfQZiU5cAWXSFiNkT5eEy3v04Bg55HGudm89X7IUCCrFS8Bn6hWeL0b9tdvE5WrsBdB48PXgHc2WqApSOXqV8wfS/enVb6oAUzvWFc7ESoJ+2fmmiaXUVQ4jfNqtR5NiVPLSoRxodEAiKKidlLeJ7P5gZPj5sWjaYTeedKKEzKb1/ZHnfxZAR6nL0UsiVyZrQrPcMTiQj7bg6NT9P397B8LYemQphV97wZBuyPurMnfODcubC++15uRMh874UNhmaVgwRZjaKLXRmOUAia9NPorqFV8yimtsNrufsYfE47ZtPG+BQuuaRrLB7idTPs/qDYDayz5hr5BH2YMK+6kfYwFEjHT211HlrUgdyfdUclOurn1aLMTt7XohK4fd9AiBXvolUaqYfFYYoDB6kJ/1Zlms5HkiI1jtCd2TpKVdrZ1dv5a/UPxb6eb6h5PpcbeTCuu5AjbXNnWHqmYBZVeeG+XEvdoc///gQ8ykwUCkg35qm5bn5et0T2GEWuTsmmvFUHgf1CF92BP7JeWHbWmUyQIlgzKiCUXKfzSJHD28HlaJ5yXIPQ569BaYDseS8aF3wMMavlH0DPpoAZz9eedM73zJMUxHidF9un+rpdgEkRogKTzYaP5ktSBd0UviqCGBUnXNdpcOuhsHhNwyHEBv4plxk43gbpZ/qo+TpXWOwCYQfJTvCB3a9+3edTnvsX35peFOwvIFMv8rzhH61W1wsSvHpx2z8pLfz5ApC7MTAzlNanrRvyNaW/3U8aZtn9ZYv0ojkGr+NEB//RP1vr0lzZup1Wglq82okFFLNYSQtNHDJElZVh5jKlBMBnRgTMcWZ/c7nZGGWxS9rlxhvtwc4eBrixyj/rVq9sulRv3Q4H8t5ncLOZOO66NNH4spjw3aiFeeM0Kz3lo1JWC9l48GV7kalg5xmlExk6a2F5NJBY1j9J88BuePxTzVLkkg+NG6frdSBKROfAs66lhwffgnmqo1m+Y2tHfRHaeGJrbNK8Iqrt39lpwAtfNRqvBOjTKarM1/7yOkQTNUTLSWeWRhl9wos59GSEjE8JjfrA5PSt8t8fGIs8iwH9qB79vbq2cIMCN3ImZxDrWS2lUBFqQi/6ffHkTjPYgo9dhQ1EJkd7VE/86+hEHkge1UJYKPkHQFcB/L/GrMYK8udO6oHP5nxF8B7nFtvvGNkLvW+7+G2SX8I/Dezetk0H4zjvwz1rC4UGx0EPl9oVFdXdJBcB6JgCOi4ooAUMVpcdmECi5Hwn7llv1imKzuYH6YhHKbVnmYEgn6LobJ26TkcHatmZfkdEdDKHbqGl//lpZ4TqUVQHFswc0XXps9I+Oga46ynDIRr4GJIBoPGOuHL+SdJEu3gZSdZKGvaQzqJbF39Q5pku2zDGjxIU7g1D4VhU58t13OSwaqF/jUEtOPQ449BdQ1mgqfixuNCh8/Voa/4ry/fVIPdmpSX9ZnrUSdjrjPurl1nbB0J3O3WvALPhsXIt00SsjbGxxzS6LGEtd0pdfc1ILTVCl1K5wl08CI/24sD2A0dbus7wI2zSM1BIOZ0YYBarRdGspcTXKyumP0wKfFwuHg0gD+6i3buZ/Pl7yV3EAAlzNR0UqiOsZibjHwVuJQwNCiIm9l3RBjVspUNCEHdJxtnvep2GYfSU110eswMGmlorIOd9bOe7ThI6ElQq/lMScmXISzBv25NMrg10Dm1XRO8LGPVtjq8OJ4a0AehDltyomBnJfrinJUi+ZqQU6IrOdNbJW/OIzoejpBLlXYWVpFzOqt/H2TiVU5M3XHYE/rp9e6QAiRnd5AZ0lmFjyc0MZNhLU9o1K8D7QjGlmHohBlEA3oVKJdxcrsI8Tf4XmRIpByqYvdh3fdF8uOux8dyuMZhn0feCN9EFHSnDNCN2K6mOgM5D7I1MMoA3Vm+9evJtJOYsKlQmkJ9hAqo2rgO9yuVbkCiZ6ZqbnUTlaiD3xpBtYrornoWuLbMdWOx/xboY5rM29eO/3H8KeL4V6R2utE1I2qqMmg2RpSTFoaWYPz3W1Vc3TvehwxciWZc7eHpGFgPM9p/0PzqU19F+s3O6x1XRqC9VhUCMM6dQYXVWgbaSGgkbzPH1rxPY7rkXR3UFaamhz3mZdKsGvEee+5G6fKKUxAPIhEa5ynEqJNhdmTtJfv8Fo8HFH7ncOuwbMxpaT2Go9I1L2EYqcKjSeOPPdaKT+/nuqpb7/x43IXjvb30y5E9pLh+Y+QRMxrwFlkAiKPqa537GJIZ2WHtVK9dg6+tRiN5F+wnrTT1OMwuHYjKC8YKhhhlvQ8dZiPulJRMrESGNR/nCkUgxjn7YBb+xZLnlBm0Z8za0Lctp8s8sF7BbUkzHzT+zmYmHX9p6kiOLs7trYq/8A2RLG3aVMshhiYetD4OE3uYHO/jp3I863C6qHPW8Ds+5W8ZgbOm0ViT0+YTAVKTykYsEpX8z5AlOFOMRJqESxnZrNHkMpFmXazr3oZ5Ty60SHR9+ityx985JP2Q01NIEFi6BN5KW9icAOTIvtahRFDSxBfM2hsuebwxym+xKtKgn0vllj6Vl+BblXTTxw9VaN1PaoVSs1/GsaEMGnDdCvWS6W/0CRQm6nCXhsle/iErS8QB7IhkRoFMGQ7MltWwerwkZO27FWC854L7OukLOqldAwTeFjQaDKQV1AdMByDtxshxB71akeFOJLdE4J6IYsOdJdqlFxtpBxW3ROqnWaAwJJwzQi8kBCIhhBL8ZrB2+IhItWhwB0icQATi9nhouSPbN5rkT4LJNGFHYpyJkGr7C8Q3AX7L6NssBiZGRD9EokdZYNPGJ9qYvefQRlY1VPShVoR+CMyvNTWjc2pElZDO6eSmXrzn0bxq4+2HG/UhhgiQFHgerQ9CZAgHm/JlasNn93TKEDrTENC3inSuBnivTVIX722SUScs0Xu4G9Vk7kYaR7b61KhiBgl4S40dzubUenJiqhNZ50rlMHF9ZeVesIf9OYAcJDlPgKw/ppxeZsZnFKksROw6xisMxb5d6lgDzgkhPlEAmRAEjIF3sTBd5/AD8Z3gVZHxcgSEHR6f0FMO3h5b3Rp/JIuAyTTRXmm6gp2cbVqclyaivzI0kFLc/fmRpgU7Yf89W6SsTqNO7WtjQSo4JwGEGbeRWzUyF0wm5qtczGLdniY/witH7S15Y3UwXbfosaaksWAev8aIcPK8FBUrTRnJ5/ryYHIvBcUqL8VGrXQPue+Bt++P2rkyQFg1/K32kSY5dybd8ReJFR7oJ8BKVtEEXx4MfNIr0/SQz5ZMSRGkQwCs0j28Vylq24VH3jVK0Pal6KI384QEuELXnIwW5+JjiIylwIw+ib1BdrueEQIDR5bscJIBOK1pv4VLdFL+Us1tkxegS+LbpWsl6FnPHrVRaZ4trI/LYBooQgWc1GdhJIqwTjrxsTStpTa9M65L1n15QZOpJRlNd5CEh4JE/ftCUwwf34JUNX1aYL1sgEj81bVvc+Lr2Nuw6dykLN7U27bXIq9p82lSJi2nzIkYjLj5tQLyV6z8l35QJc5cp0AnfoU47enE5V2vqFOo6KQ0zfGpiDQNuiz3BnBzB4FSo1OW4dWJEImeSrLUOpTQsofz+eACzeQonaVU6tQreC6fG+YDYZxXeqCPNuIoANRbR0VPrwURRB/TGX7sslk5mpsYRys9t1JD/qvW5S2TmIYg1l8fu1Xnv2hD277B6PE6LGNjOxi7jRytANi2f/fsuvhS8wUJORzC6OfV86wCFdtz1Aocpbw4oCP1lSgKpK3wqQprTJ+XkbFysrP1GeUQcbFcfiJe/Yr0qz+IteqJ4zNRxD2T+jFhsbQF4Z/ik1uOZwfRM9wXd27Zn1D6bwGqgYHvPNeok2h+NM9KOulMsxGtoomc4dASd8aXtb5OsAWOUkrcUuJ910/2kimC8HsyzEr3Eaf4D2XC680DWUjHaMJgYFqvTB2lqsTX+swSHAvobRwDekTTHU++VYS4sC0E6gDN4LzvoaABhKqC8R70aKo2NIPVySSTpXS7sP+g8xWhvqK2q41qYeE0mOlhkLCQqHQfDwRF4kcjGhPtW9CzRmy8YBg99d31Ho5ELCr4h09xwiMCsIySb1E7z/h4smL5iYtmxuDLaoCjlIFlkLAl2ugAJ1hwLqf1d/QR4MJe6jAB5EEw1MKdO4jVn6X+3gbZWpdlwwbXHOpSsHhe/yQg5VrEzLTFy/lZi/NGFBh0mzkt0Tf2ZbPvd8vcJqFFPzELDle14XOwUqyHf1yFZmg1J7+3haB0l3d79zUEQFJZw04S4xia6+P9WFjv3cU3hylYzWCRFW4Jfpa/mwNalFnODZBivny7YwUhdktXJkosLa6Mw2oJfZqgJne80saDY1/FxRpX+5KChnTu1yhJKBPBX10kIBcJe5WY0X8O5+BFs18yYRB89vs2l+pJEv6HlBqu46TuNQpuoLaFKppHyPWzkMGMziqeOg2pp/ELJWaARGaC7Vg+1sDJJnnxTaII4FUIC6xB5kCugktOsKjY5t8CT6lGCvkenYU2faGfFfQrf19dOVcmZkRwNnEFZ2sDITNs+M4loUVaxp0sn73sYqWRwP5xFgz+FUUCPdj2dS9VTnhvT6AcwXL2QaeZ9Yl2TELB2dD6X7SDdjkURJ+8V+kAmtc0UDJ+ztQImhLLTNSaTtORkQca/kEfXgXZPzscVUlLYM88FvtnpJRIyE1z4wBxhdg12gIHOSMWKGZJyBMpRepZlFLVLQT+QtzksYFlJ91lTiJlKzW2YivjCTaVIy4MEmEnTrkPIHVD4zVISu7C2Yk9aXcFBl3F4JUvZNy9KHf5ht0ONoxFDWrRElqiX8cJQ9wHkC3+cEckrktyr50PDYl9aiNod23BmyepS89gFaxC0u6zL1fo1TkQAVPnGxP8VR5l11L+Qh4LN6Ih/orz1JTRi5rGRxRVSS54cek4m3I2lpchuffTI6GAKg8G0MUJTXdLWnsLRssBoK8LkMVrncXbpMt2i18HVVzSQh7TXCzG8Gpl9+bonLKDfjSGYcV97+ym+UV4ULRS0zXI96+Fpxk6Zc6pES3G7NSOYsrVE50KBie85zyenfGPYTHKdTPkzkolR8j3m5ZCpe08O9cloF9dOZOqVhkkeIuTdjpkVnxrl1MNSuUID9tnO8TKyxaJ/93WOcYyvlefWHjsWw1+qhtKv8wIVq2lWqPpqEomhFRUDYUFHxYS+FCrBE5Htf8KmERN9w1FGqbjiuNcpWIIeFtiUDWnpaonVH6iOfULjZAiPJhXrNVRnyV1Ufh5HctMTA3Cfo4GiaGdNRxHrh+Xev3tvcWEVEWN7GtqLdrxlzPx+zcF2T/7mHvXVqsnZz7/cNSrf+aT4io7HzO48RxCp/cLUtH+YXWrbfPG5nU3pBwcc8fIT+u4xh2bY5xfRFyhvi8GLSlSXBGs//2A+nvyewMqwLgzc1u9he8vCXBxxPIm/lH+1Y/XmFh7skVBrG4wzdf0AKSfCbj0GxlI4FsL7Ow8pTmNF5kvz/ssXTQ88YJ90CUyIdGVWCUd5YySRd51rJu1bIrIexTSGvEz0ijsaCwtrrciAbSz5eq1Lk7yGVjkV6TS5O1u0tXCI/reIVnh44iPIzec4AEqcx9cI/PGuinbpyc+/Z2rpTB82eTXlCRrZqPjEFAs5IUX57XPb0265aojw3XgYKw8zrvG/zCuUIH1GJ+f4U9g3c5yOyL+PdackLbRqmvQ4Z8l//xWymIsMuFfVKO/EPxoojCGrB3tFQpfFHLWXuadfRPvs4KqtLU1jEFIBsEJac0FpZ/yqEVhSkmGIg9IUZc+B/pkTPaEiYSyrXJFIYQ+eE9spLKsxczb+veM522pcRrWh2IXtLGgDCuRr3vdzvkbH8CsYcV0mE+C+43fvwrTPN6xjEXdAL+E+Ssnr0z8SDzopuwfJ3WZGmimVKCo4042GtEhVzYlg2S4SW8MPQFTvCLAO/J4/Nux6gKeJWwpkLKuc9inV/jBlu2dlSoZSk1GB5hthw57WYGnzLoNpmSGqSh+ZJqTqHl2KLeP2NvbNcvBGbUcfKvdg+/9UdMAPdg0t2TPLVGrJvkSWmFpooAbFaycRTlk6R/ap/27J62lm6YVPb9VMtlEit/9grZZlk7Ucp0oFLSVGycCVkY2GU8NtLFqe9WwlNUj9VMCCKogWcZQz6JhtRFpKVYNlEfZq64jlRqOSjDH3QTwbAEOA+tbRV1sNVSWROveFh6Dr8egmRIEbomCo462UzTsPf/ARMCEfwjp9YOFOZUVQ935SWVeLfRL1rSQGRNXL+K7ymtnSU0y5VtDzrOY60gSkGxrilZTrOqtKWsrEBUBFO4gaNMCcxanuxI5OMMA33h1H4W6OD8toFXDqCzhv27mXnK99YSwUCs9cHKR3UvVE7S/ntd1C1NqTbtUyhplVwIYt11Bj5TVDIPU1Hizmhr4wxGPnH2xdhCpOQnDHo9L/m5qP6rZE726nKUIskE8Tb07z6lRApesjmw+tkM3XofKdMuWbKI3StIz5C42aXfuCSuJ+62yFWJjMa+XFDvRsEFhKF0lKW04w+ytpBmEUE5qggk5xpu2ZNhZYlmxgdLepwyRcIrGHQVHA37FhcXuKmPeT+UP15WExwkXfplk2d2MxmT6ereTxKB77jZsUuR3uQsZsqgXtnrNJV13BAQ6D2wFDq5OBTtpBrxOG573PcWXb+zKf2XXk2UfjTLWwcFmJDixdS1HazFXoa7vQe8Uv7LMoULrj+og7Z9e08eYYKU77qOxZK51zpRqJssfvUX5Z66K9hz/3ZB7phIIKKDHc3hOyLXkObZSAFFltWVriU2Dj0n8g3JGE428Yj7aMXCMddkRg/YL47mM8MySVhGATYAUxUXUy5JHW7F6bAIu1XhpllBnVwnvDeaHa+CtqPCwGPF/O2t70lnbVH77IcNQMtvQc3LZaOJSc93NqVatkZNm83KB9/a7AzMxUqd/XSn03oGhGH3ZOzu8BbvsjIJ+OQr8BsD2iOhnrrq6qtpKSPgmiFLpsBkI8OS7fMi54GjDPu3+sBQWqkR9MJnwwaEmRE6AX3hax+WPt2ihI+yiJ6kwp6VK1MvomO6PwYBzDFpkbyiJoOUe1T8/iNWyWEIRiFXgPpEWTyabgxRkJ+hlMnCrw3MCATLtTXUqOj1bpUmqiWpZV4XMSFSXLmEw6guOUJUUxorZFWvhIKI92GkbxfjK8DkP90QOvMYmHuyRIr18ULdx6/fsLSKM0MjrmtQXQ4GPAsk8TZvkdVFKYaQWrPsgv1XZdAg+THRz90m0pi9itUflsfQVBrmaUoU9mMLz2lG1TQUF4edDO4yta6b8aplGSQfHCS5jwpGw0C1mw9gIUOV2hxxwdjXAxiRGeQOHCR1LUiu/9IJI2ft9BFiokciyLbOYmZtNwR4Hs8vB5TvJuggllE/60jx1TkMWR3hy9SNsiEVlTYmJtgmGw5x/Qg4KRzik8HF/CaALf4EKTDcKGLN0JhV4Ei1afeSe/Vq7ec4eQeLd+Xc6vHXvW+nrUaIZ3XC5hsXL02DfDyNIj8OJCxPozp7iqWzUhKNtRqqvJhaAZbdJPt5HW8Ye9F5zsS44GvLvs0P0t3XhW3m43RVlrQ6NIBPQ4TnZ59RnD90Pruh6CufLoLvavwrNo5U4mUEtJuK/Sf2Xt9LfwJYufYmnQVQN5b7tztBlRVPcAxNdk0ZC4h9dD9ARBFe5Ri6uPxXLGFELWSGzOs1gdL2Um5hjFejJ+THseUQX1wPcoqUl8FqorNY4KHKSoEcHu82jEWqFSLFSbZ5OdEPIlx0XShneSLRq/uHGwHG+/2wlzavs2+lY98HlLVgz2P6jQlX1p2jUhxX5+1LBLciMgl8gPQ9Vp2ZjU/HaipYz92YSSfiGDvqwK95s/RKV8oxEL82GklcAqhbZwdaLZY2q1f7rLWogA60Retrytp593LjebnSS+T812wyfUa/YR5xGhGh3TyOFamn/x8vMcrMyK/XYDbHfIE802VzEIf7BQxlTiueJiEXvPwImSxNX0Vi1e3tujm8mLSf2KUuywqLGUD1u/uN9Au3ZD2wnMF1rfSWSouqKXyK22245rTp3xUGZWfdjzD7jSOwpdm28gnIqOtPjY/qHRQRtWF+nP5mkEtaCUgxnHrQ62fs11juTVk+PW5pb5ZpB88K7SOFbL4eR8lKbr0FEyCNQhvAEXGocLSD15ib/W0rqVxfSqiffErJ5FZ+5G1aMyqHTSAfq5Bc2B6UzPD/qWjVBib3jR1t0lyQYHJ7afI+scfNX8SjnZNKc+1SMQVsIWY6ZQV5jX5PuSRpzAngqNNMEwdexKVzm3ayenanLBcM82sTQcwK/KQUcju5A8pKbn/jSzmncQOjybuazJ0GF5gYnEhxqNUlVGlR0qaSORqzTUyhjRfJbY9WBmngeJNb1PO1WAly2DeFIV8A3EWX7HFWhzM4LDGR8BQ1lPE/Rr4b4DMEjnR2Bjy/iAgORsFuj6YLUyFdpwrJgFuG9hHLJva4GvuvtRSiWNtaUvYZUljp3eE6wXKDaMoumJxV+lc366QRLUDSpYDvmyvIBKYUiV99UQSFEeutXCYOJ87NLk8PD7uVJ5x1QEH1EC4GC9GJabrSnfVa0XGvrE7bXz9PZlnGZZCBD2xcvft0P/TTiJ1628dbt2ncWCXa03iQETsWqhFYytGtAMMsdMWWL/9puFki3NkWqjvHWccCJwoS1FryF9+JVgjbQ4fVX088q5Ou1xXJuBEpv9lBMoQ2d3dxtrIZUdEWwufdUcrECWu205+Di4kjDn5uqWM5UknZKY7YMCSA8BPiScmclOKzF3RI5GvrqMDzRwNIn2NeG+7CVZ7km1WLNrldaF1qsXXVVUhkcPjCCsutTyrlHGflS3FsitgxGSr0cKbfk87vRGD0QggQmYyXRWc9yTT13hQ+UibMUHMEajFvL4W8FeWB1axtc2Il3L2PqjuK4s1UqMKMkqY7G0VpjFNxu4SSKwUJBCANGkZYLGquXd+WyjNHNqFHo70eEAlkWZyBvX6xqekzNQgVcsDvw+BH8W8sf7C6kQnOVTLkVdlhgmTb3sVbLjqvZf9A+EjdqrXuvnyXgirMhi221ICx3uMfWEf63UDKrteWuGUzlJMtnaudYlvI2BojimhLJ5BpBL3Q6Kg4XsepLCgk0da2L6/ZjysqVXRqE53oAWT9IdpTtb1X0aiAni8AqltC0pwYYutbc064AUoYhKmTKiyJVzXJLFyL5oIBzHqGenMu4rGDaI02NP99/j1Lus8pykcTC1WjYA4MiXoDCB1HmnGZ9qI7XfPG/qOJHVWI9n4qu6Dhfy4Ym1/vfPAKNJ9JoCI74qwmlqCiqLwope2+1oa+Id11hYO8SEW8I3hqkteJheviO/6lsebVb/nwFuLyNe3tSrz8KJHqGAM1dQGxsnfqfw13q7MQ82tll/6sdmQ9wgSvEuwTVL0sds4KxkvoRSf1ifTKfAF4aUeaLmPnoSFjxk1z+lbp7O6+mrqZA+3Q0j0qEKtFbXhyhvnpC3uXQPuuVxS0D8SiHttcRA3OeNvcMLX8/AJS4tqxrs0YpnkBk+MZOg1Qg6PRAp29CN/NO1AnFbANG2S7tKc0kuMEZqmP9BYzihUib4sfuITGRivNNzAsFjg9i5CsIM9s/tvOFJ4jktCTS9YJ//IP/F/N5W7lt8p+w7ABU+ZxSY27IY6g1zJoujMOiBMJmJipVqbw8122PkEHqrlHHu3EPQ9QZyKiDetB1XgitcdReNmDrvQ5tP0xqk79++ljTNpJ0a4n9rrZZZyn1DxQqlc9SrELd+RLUJNQIP98VuLN2DtdZa6aw82DToeWD+eGAZjBsCeHzTFenIH9tVGduPhr6Wb5APw5uT1RZprcpMqcqWKfuvqJsxHMkuzs85YbS+ZGisHwuKmJ4rRgWDVq1EHXAdyp2bBmWUa63PX++ftbLKZYWW6HMvcTNhj/6bkJ6LInFRV/mivZt0833q2hqQMZq8BoX0oT9634tavY4+8nS3UBkpwDRSdVAFeKNyNTC9rnwnwSix8gxkjr9skMFYFlJavZE69Zpyx5ov0amkXmffgmhTy2JmBACc9W0effDjDLuQAHa7Mfd6nf1mujHptDCwCL7nKQAWDakOa6avYq+OfOiU7bihMIAL1ZN3THKuX3HvtUQUPyiDrgPdvR0vpz/A58Css5jIxqNaCoBQz+PbqiPOvGIDObNlUwtjh8UL2ywTm2yj3XKSdcOJz3To5l7/AzLIUVLDLSN6Emjj1hVwDYlr78hi9JcSnMcvZ6FP0z8WtKei5o/BEMLBMz4aErB+zjY0INTmGgsKSKyqF7IJC+4Lvf9xbaRlopfLQvXf86zp7y5CuSGub7wjwPf9b/3P4M8LVYs5f0cb2uaeKRWPp+oS1+3C3ahcu1i20sN9rmzrusnlUUWqf/p0TRyhUu5wWrtd5AMNNGFsv2y2zU8U4pQ27UTpCrEYeLD+EmR4A/ftuUvs7Ret1WX6w0qmFP4qN5oM2PnbnfuSxsQzNpdXncDfAUtMZrUR6ptXKmyXHOZtWoFVCpRdSFcunrL4bzEcdv5DNy0WPKkLMzsUQVYlamnuZW8DEeqdue4wnjZEbLccCBe7Kf1cWFCA5CWJEmB5rTNWx7zeUhByoR4YJVlJGSVmVBzZrN4mjWAEoMRR3uEqnYfehkyl7oQ9UU+4gTbQP/HrnDkQHUdvG5tKTYL/66JoegYjP2Rw6WuifkViB6WchFD/eYSMmQpSTIJa3xrzXVkGsvGiKMqZTTlltKXKJVG/e/0fAMd7q9RmA2p5TFrHp1wI0KSozporKNQEHzfwC07EpucSjlxlBweyPqqrdcu3I01c4WHX/4iqVQ3rwF2ROLYGkAroLV2pzQ1aftRzGzyxOsYnElGlZWqxnU2WVGOpH77a9hUln23fF1kHUpu/nueZD8fzL9TFTXfKsPAyaZ8V4ztoRH5O5/38bgJnCXzA6sgMhKrbmHIJOyIqiSMEpl6VgJ6vsXfpU32biXvQIPe9kD5xPQcd4/6zS4RCXveVVVrJ7F/mS2XTr8GlwX95+457tD/dYoeniuj0iRb0Rc25J0fXt+pSvIRzfDbUy8e+Rj2ya/vhdoIkcE+Wtm/XlquamxIqbmyQqWu4Ad55e5+401j1U+sNr82mlhd/ve/Ka+Wdbss6/VjwChPb/O+msscLmxeLfUoEz9GLU/pHPwvmur2aV1/UsauI/x3DVGSxIdzgGpZu9I9MLjWm1Gbq3W640tP4rjpfzj2jwYVU6r6Sce+PC5XqUOc2gieT1xpLfug+qsfwsXWxNiE9Wlw7SORC+k3+U64+bIOKYsyILfp1k+3f7bdeyevhOJP/me55nr9dWV7X59tUSvHFl16MROdtrlW+XK92WTUaMhFp6uSrUfb6QCNeAjO9eIcaGC74fXUY2+LPy/YZYauf0g3nKOzVuP8aj++vq5Bi0Dg5/SPrxT08OeYr7neDYeyD1RBV9uSBXqQX9cvHlFYf3dpUPUjURg41eTAwQEfizveDuMF/4JfGLAg8pqOUOQCj8tC1wxrN8pD6b0biWVbSmTC1hQQ38M1uDL8Ea1ay9NV25UiJk61I8VlD6w/NC/p7GmJCZ84+YCJLA+wl+ZGmPK+GMNB2CO9/lX7QFfNPN7z/Ytvvh+ErHnzkQ+YZiGcUp9jkOxDSRmZAisneokXzFrdRImGW4a9P9/E1Gf40H4h8/9t55mFj+K6hT2e8LbnHFVo3iTiuIs718WRYWMMilCOFPosxGKLzDuqFmt1eK/KontA49kpqVvch4qjyk0DpAgTFtvV96XNsLrWtgxhmjShOtW7+JriKGh6TiX9Cb9JLqwCpTBg5Ezd+Lda5jzGqUCSsshaeeB6YIcCDxH34Aja59OC1yXRhzm5J0mGDFgtuRnGuLJiPwxGBzfyT9sbV0bPyQDaEVeSXRJFIhcr314kSluECQ709nIfEWgia/DPXRVWjKefXfq8JBklDJ1f27MtxQmNNK+9rxf8NKh3hhilSOR9bojM0C10rNCvpNx++doHJ7CZhkylViMN8E/ozwwrfKf5cmR0TJNvQ/6GTG7x/tvbH3TwS7YdlvPfCtzpW0N+HareeMg2hrG+7ZFq4DmTXA2sTcsriVgJcduBCwTbFo9mRTqMBbsXw6lFrhJoAgMXIOrqTY9UaUUxBEub29rDTiuS/qEavdlpE7lontDs8JB496OTam5Vk53WDcKS/XL49JMOu111tcmJ5KpK7mEyilPNAbbM8mkW0iI7WiukLsyFwYwOHEXCHaJvKYgkqphUG5emWd5OrHE5VCitfJIZxSBxePTe/MO5r47A7lapsqB76QhvWbBbKwofJ1d5yKCUdaGFwscfRS+LOQGtVlI00Aftv+wBj4fZSicmSj3hEba7e6DWyNYPyAOr1tl+617s/CCta4Wk18VtGYZMThsYK4vOG03w5nH5AuLWF6iZGPXs02QQii2aXsiarv4kZqeorU5JCdYOTCw+b81qawQnWQNxoLpklE+GTwZNFRWUZ0pGQJhugAIlTG2lKOI433hyb3TZ84aA+cP5y3FZaGXc/euEO2VRlyxfqrDGrxXznxVFmuF9VoTC67uUd1q1HujRFiWoam9rxg6u5FlYHLDtZNU5zB11OL2iwlJGBOg3tr0tiyObTK2oDX+56VIwGj9NDyDQbNSFTQIaG457LtJ4HO39JdxB/EsFt35SL2unECLx4uwcxKyGDrQVwLH9xL5s0NgUfqAcwswBZGv+xGDqVSw/0YReWfM2jVid+Aez7zqMNVafLJeNlTYNS7DFahw4+3b2a/0KyO9so+X96bLmGsOM66IDltn344bzeYhX2A0v335iDUe5pXQVGBuwiYI5YdCKsG5aDLlT6956D9r5zudBvhKrftcGwsQg+MQwKFtYzsj75yP07viP4UHnHp/LSlBSPFIrteP28jaVXlMFb0aD7ZiJ5SGjKB6Q4bNrW3g/9heRcJpCzkBmSnccpg3nELTcGy9dbuWVNRRHF8NaKZxhaTT6kq7X376Vx362/HO7f81ZuQwbqFHPT0sCJEEeGQVDWyzLtRqTkI/2nOr0ImdYPsibgCOpi81K6uofZagrlsll8Rnq+/3x40G1UGbg6UmioHxl0ffksP/M86wml25tUPCvBnX/hMqqN23tB5xzp5CPaueBZMZduEK58f6oyC5ld92a9p93/wpYPlIix0DySvEoZTdWJjju0ha+us4IdnFWRc2//jxviV5ovvCh3uNBWzOmfoJq6/zH0TYEOK7djo7cWDwz+GI1tVVMxMXK+8fPHJCOr10vyzlDxbw3aCMmyGryIt6lJrN9fc2IWiWp/WfSygnAcl4F6ijJgp90Pcqzw4gcygMUa0yVY6eAGaQmMAeGhR0SlJ8Pl2n6bWySs9/4EvHxq0BEqbm1QtPxQfIfI4UD8z51GpByqyN+fWzsoD/D4IRW8epvJQ3VTmzenkpvZpTOAvWHdgPmdmN7V/OdJaJCaWMF+R+zTLnyNd5f4spUy2+vGFiRk6eCRGUKR1Wp1lt55ey/q4A1LnnIvPyNPNnUZtxsNDl+VYUOdZ01vF3HPW7dqWSOll3E1U54wrGiHQZPwbyxJcErCxjPsQ5ZYlW0kD1wiYlawBrc/zB+i+2TPqmDjAaqqUReB8+MxsXuZvymHKZw0TOfwV2H/M5tpDpyriz9WWViXnD70svo9ZtC8NnW4BZCpqY+fw0y3CPX9NL0NRO8djHRPWfNdJ5owbBjXCdaXrTF10fORoIOIP78A76fqIbj84kml8/zXxMpyIj+1PLvcb6aSNZHl4dDL0T+MNGqCVt8J2QGDqvu/1woL5DoiXg4JBJ0wDGnB+LdwgcZB6Mm8mReBa6Pg5m6A/nmsRIhCsbq1I1N/3eWTZMmeBQiNNCN4e75WwEIkqBPjwswKdeCbfkhNobJauKmZ4YNTu6JVvBzMIG5dAyrP+QX7RflW8iMuZMfKwgz1kZ1oUWkkCGLlPxJ0eILKwZKyrE2Wms2EyUmTbv2vmZxFtHLkExp5XEE4/gSTqM04f1XDa3OGNE/rcHP9MuZfj7DT67vRzees6lfppjkw9Z19Kq9xmcnmcX0wIVuTqMbRDCF5AQ1dwPupKXajJSUhZRZKGAvC0+tt+kLPgSthvk+/bl8CPjR+pBmG1K4M3qsj9YqR+LQZZCoFyeTPFakAfU77NbFw1Q1UV+LtrB8moDnD7WD+f6nN2kbZbukSiO4Nz07v4HTvwTmDOtFPuhDmAvWjO31EbHER3UOGrokRXKghERgtA/k8EFUFX70VasZFovnHTWLCSzzT19+gPQIEcw1YztCmo0UIK/LMl3fqywQqjlu6J2TSTDnvI0+v6oTpgaFWwHy4bQFC1k/wb2xhRWZ8GU2bkUmWBT7BWHl4j1gTUAQnDcshVJ+Rb/f6gOMRAaFz8lRoUZZs4d1U2TRcMhCczan6BTLx30Mu5Ujp5F7guhFmQ+zkxN2L+nbDIAQquXbcfRiUJLMJ36RTTCdPf65p7dpKieBSS7FPHVNCDWFvWJ/o+0XtrpEstfcTOcS9wS97RMV33yhqVZWWYFMgLgLMKxkkaSZ1g75phRGEoNcYiTiMx7LGSMaU+nrMAyXWdxjhSZg4NOTXyd8z5aGtK3IsbTb9pP00hGzzdy8dEToioxH356M3KysJjvCT1BKNlloQiDarEgUA/MRheXMQbMYhlWdr9JzIgbl/r1YaX4Gr3xRSoNdD+64Wr7xPeL9/neAiDwhD1j4mRhrgva0Y/K74JcyaUAsHyQfbvaPZNagdHvmEPvw54PzNFJCwFJR0jzVZLhiuS/spst643sJIw24pchmvB59Qg2ENzuv/M+7Mn01AhcbZ5Bkm9OBu5bl9pN6H73gW7aVqDWekmW49irjO4SPFjLF0W4qUzLAdQiWPKs0kYKAElYjb6zRFIko0fwd3CL3FhE9fub+XZMXbNm3E4PWLBvFho859pzT5Y7Ag5LndsT++kkfQq3gjJQ/1EsqXPKHWmXZHXrjTUvwZzmCoQUHMYz8peKQ68hMRchIJWKtCXc5/BV4haiW4igzXLVVVgCX2aEBNUWLFeIOl0mWzM+hL683bqnOeRt9sJiUeSPfHzFyQJiOUgw6sHbyFF8khDIZkq1Y6Xpi0qsCP3S+7Tl+fqHtey6zbbFnVBrWN0uS9TZGJV02vyaBquWl6CZc/Ejkgasob3bhHgUAqUZWHn87WU/4LdfJBeJbldbhicXIIfnez3lX+AOWoG7JEtOJpDd/N29gKPuGI8I87eCFZu3ZLsY68sqHdEYG45cgfwRQ9u5eaDW86UkCVLyDBLfzYEaG5li1ikL5XnDZCnOkdUUhOsaqy3PCUoUSuvnXeagSfIOPY2qnVQF/nf+coOFdfy5m8maNwzLbqzqtQCIuWUi0bSnKHvvCqOQ0rStDbhh8fVMFo/qzEjmTFqtFKHhtcboqD2wHBgzi02nQgkTxwCcNQM50ljwulcWYeUZqXy3DczLHomkoSJty8kTBMvIMWKyIkJ1peL+GsyBjXgB9j8d+JbfZht7S3h11ToBZLEE8tmy2X5wrcMRhJeJVP3IJzduOrP7q5XzNR5zpzWZ4jr++KY5n6fJdHrreNasFLLfynmyYxB6dKbu993T3FzmKDIcIH9/68y5X1fa9BpKPLciwznqhjWv40DMLf8MDjmdK075EKFQxUp2grHvsWZmqSr6Whhm3+JrChddyHE4kCLwNA5v/BQ2yOVAqTaUy+25SEE3aaxwpBsz9R74vYVYF8Ck5pNQ1yBy7rB6dF9GPiGY7MTDf4C2PbX+o+8ZD4UKL40G88r+Bm9VBPhD/YI84Raxqj9+ACY1NRExbM2glpBZuEnfNryFO4tf/c1IOpzN8YNuHgFK8k1aaLRsUvhiwrr46o3Fo4mt8M/mDd+PUti/fSuBzQmBdLtd1vEwqhSQRWIUM4Zg5pKUaZ84/J4u3FNMKJchCFSQqUoiL9EJq9Rc6vi4oq06eS0xt1BxwrDVnCJArl85TK5GfT6r3QgGZ4DdsP/H6OePC3HHrnJiN8StIFojgmPAD5wANfDLFWVZGSc7zwsLk7VmnVmaaBvvJdqC4QkTEVmhHp24CkdbVPzGci0x3KcOdO8dSCyIT1ELPYk7mPSHXHbxBgPridSRG7aULaatmLgUFeTWxRBcTfJCqCwDoSYM/IzDtemEBMjotTxghyn4c2Whr4mmjFuOFBNnlCl7Z95dxZ3qmEAUjs7qOlpDwMzhAxiYXc0lCCIg1Xqim8TcG8KJpep24HEUxxCujIQdIyBlCpdLIb6XMokPjYsUmXo6KiQpkf7NvcxkjaTLhM1RQHCO/UsdbJU5Pe+QLzqNuwrcSVEwdrK35PcL7cN3+JFY5TPVCfJZE6FZWxFNYcO23bNwZ9WR24tKrcn2mZ0OTzK/PQgsRHTCg9F708NDzmkWZleywjM6UliOwlouoG3uD5n3kwxkvYsr+w3Q+jcLmlDFMMQhYQPTweXC9GHODiEaW+OCV1dyU7MhKvQ1KYT2/0BwsToj5PNkWVdbzqLOV84eIuxrf46h/sWmgN8o8SRrj0rDfRgsAQK1ZsyMLsV6uf5Nngtufj5bGvjrWT+M8/MtdeULXhdntYjtiPBOVleWms3YloPMg6tYzto/EvxE7SAcFvyYuaeU6WBMdzCVGEjhof1Q6xwh3XX6ChZB5x2eib4cZlMJ4q+837jSoX/21ARp1i0EPk/TrSeEq7f2tvF3Ivb8L2xf1C91PQchO8dhDXI7QoCjSy/+H/Lu+7DBXPN7wyzMyEZQ1lk7xyHmadIs0a2Wg8wy48YGbQgB4byOZXh95J7rfs9PA0GY/sTEX+EeqD3dsi/E/NrnkRPd46ROUb7t9GYKbUx7iBJ9+iapYPR+BbI1dx3KRcSGysgjRYbZiwkVtryBL2pGrlSddloLMpubfE9rtxjRSmh4tc/9epvzNZq4mbP5NL+v+9xWhfPdH0Fy5HqekbJqKMyDfB24K8EOOAhIv4BTLJnLNouq5xBm9u3QBArUdNwYOQvcX1esbXA5pnjhjDeMLZhj6EiyZQpBKlp9YsqmmtpZnil5ZR2N4SZNGufJYpP3APjjab+QLRfoemxfH2GMnJdGsv+X4i6KxwRfF6ntdow2awGnVU10XXKQ22EnL3oJkVpaCTw1OlhMJHn+VUTeLRG6UiTXMlPg64jU1EMId6XjaHFysB1UrOxFQix25H0dH3AX4NHbzAcWyCITcJB8QlTxT+4qRJh8aj7oLUoHxU0gwULTe0a+Crxs/tZVzFynQT+lAMfFYSaUkIW7QJbEtvztK4yM+j0Le9DGLuNNwNeMLmNAMwOiqraQk/nafjeA2QRfESxPZ11t/jAn+XVEtoVXIDWOgLcpibqy6FQQ08TP+ybRjCEUDwkNiJ2wCqDKqwEJDu/spvI6uBKsKsHcthmfIXqrL1OoX37PoNYHVzu2QSrEUaG0kn+DmhOBBRe1n+OcKKJMQABp8xNVVX7VsnBUYzk9JpFZbKJXDb022ppJRbeJM2zcmI5KpuZD1PrQkXEb62k2RKnpKle4pDKOruaBZ/vVeP8UUPAiXaecfDSjDqfeFYhjtGpSIiErMtWkARfngdOiD+ERYjiNk15l180i1IJJ5biysIqK21W/ZyoKgH3EjpK7hlSTcaHQ7Y7aScAy+mmbMf4KcvF80xIxDStJu6vydhghQt4HzILyKntrgntbpGWVg7N0GdnofDNAV4Y8pzcLENicEXYmmGuRnsR4o8lwVxZMcXSb4IrZgjvWag8Mq8e3p2D0Fw06Qz70crfNNYrAliRohQywhbTkGutNi8qS23XvmIY4cQtAWl4y17RGX0JjI46+PdG0ln+0SOCj7yigHUC7WTtz1U8zUXHwgaiGZbmybxPVdpqzaOmViMP3ajwuW1juuFZhfSwTc/PC5+MeN7bJca4LaQGaZFodiG1ujfhcjP97eL8C7HZejvNPW478GToFP6+q/7oBLk40viLAIP4j75+PU5HWlWgytP9d8dk2YlbiYgUmheZtSYjvKrmHZp1Fe96PwQ5Yy5Y3EDhsGhEmcVyhVS/6aVRlj+qH6Wh2uKQrQvgGaGKENu5zn3hRF8VZNszLLnXrvM8BK4/UJ6pZTuumMwI2C3XqTlpEC4wwhl3MUt3psAQWgPFEPibaMURm2aEWP6IKea/xBcixGRW0eKtsli8YwQ7JVQBR4j8gobCx19DjNLCSg0yOfGSStz/1HDFUodBspjGtwnheZHPt3ke1k+ULZZNXGGUuvItzPGk0RS24xZP6RLSBETKQDaw1NrSO9qzLzgY6JlLE/IPndsSZRRz48BEBIJUHK5ahVns+b+YAu8KNErs/Mg9UTpOJLJuickWi1fKafptTG2vmSxQpSpBPlIcYyPobKiPzQbqWjhBYYWLPcpVjXGJSp3zLsEj7GNZeM6SeiVoJobv+UYW6pGny+S1rjEs1NjKN1B6bwSLI+Unr8PHsw6j0p9r/vTYYfSBIyWhRocGxkBvFREcSmFQh9LHJBcOm8qmrydMr5EmvxxJbReKY1I3Z8XeZ7Mm9vU9GN48fWu1Ulin89QO/iFOV66QKumWDvD6HpRD6+imwSoLghAPhlA6bU4zj25EVLaq+5zt+6t1m1iPPBCrtJRYmWsI5gsiUpe2MUZ9cv41mfRJJ6MUnaI87Srl2qrZfa06WzFVPZtwZJnBgmzHwoegT938h+Kd2DHDGB/VHZmkgX4ozJlznX66xOmpZqe/FImTBEAykTyNXA8Iqx7R0wOxz3g1HZkdP8YGzEi3yOQXbZjiCGBWekOu972309AlSoNNCiDxXhD3+7QYMTPUbR1jf67MQOC88bqMawb6u9zjTXkcwE/jW5XZRGcxzyGeamvMckSJQ9Gq4sU0wl5WFRzqMfiCnuEvvoaOyMYQ4oQukKA0vqwmLdLsiE2WPkzoPPGzhasA8X28G7i3uSOhRIsjAgiPMihASxPu/FlwKGEjlCtoIUXQptxmxzAVBoLRKg04sm+ES0j42kumrJfZgZKOgPeQX5brwmP0j4Im73wAXzRpfEo86bbOEYXFpI12uh1wkVB4iqJhVKO5JjFRUo48tUrxYPa24oK73+Q1Pmyy0y1btX9eY4IQxfnk2FQxzAbnKD9BtyS/F0GW4SsP8sPGWV9Tyf0Tv+RQrj1sfTuKUXsjnw0hm1BM2E58VdwgXqrXaRzRLDgcwmVGSsScaelI13TQM2vUVZb148d9qJLBE82G8jemzviTRGjkiPlD+avj+QmupVpMznQTyyokb+mly0zmbj3iZojXct17hkEq8/qxKuo07qwqjzfQffrV/PpHqayfU8w3WesYIZXkyTDEu/aKU/uKYbUUc3U523ClUGTsAdD5alkhOye5jYchsrRHXBLyQNuAHnVFgX1w/lhUl406jGEOlZ/2vdX+dMaRYboLnL3+UBm+f54nn7Plmz9dlqaY1tXlG6mdrdRZpnxLVSrLvBFZ4MbMYDtaLfhMhK2tony99CF6BdwDSklehGvfJ2Ad4MLP6U8I+9RzfnYbzXfKzmE30Wu8hf1CyV+gsrl1P9ibJEuP2c0X5x9BgQeeG1LqxdGxdkOsXAIMxEj43WX+l/sdDWttUvP47iYwOXf0iIk3ZShaxW9gDi/veGDhh44UDfpfBvf39B4bWSXWn/dcPm/3xPlP5pgj7FIiRZrPNMqkeeIS3Oi6TFeHFenCPwwCVwKfaq87vru/Xd/u767tx8XRzfLYpdWxR5ARmFxG9NtxJZjYfKr9bdK3/mla+WpkRpbPcaxTshR6iM2xRIxUJn6lUG4W/HYkY1Zz+62q638QdjGoD7HjFeATz9F9Knjj9+8/MO9KhRiZWdRzCnde2U2wNeElT/E8DRUWCG240/IyS0k6hq5IcsM0tUtHkhg9CTFPDvY8ogWFtakUVuydpXXHdLN71LpB7LYNqcByhWPZT2lQTPKPGKqBzWtaVMa/avSgaD9S0Z+4r+sI/zW58Xb7dud3EKYhIr814OMRDbYnVfYaFFv5HfLhvNT/kNLqQtX/4wbjTXbFE/hdwyEZXhcP87l3jP+MGtdG9Nr1I+JjafN8eVIZ+N2L6w9QGtUVnm54/mOn5MkFwetAJaoNxr6itegY3+bu5LzxPUULI6iLVxeM3OMqYuf3iKczREWYwMQOl8y5jQPkZR2+sD/1WBKD5u+VexAUA5v1NlKOnrME9H2j//Ib8eNVe4Z5P3QG8ytTQ/E9/oWiJWY0/lk6xcpNc/tc2uJHIRP98v8Iv4BV44T9dMtx/sDUvHCNCJMURf9RGuIP3o1uv7BcbH8ngHVLB+73+79wwotQlsVAHhiiaXnH5sOvX7r4eztF0Bbah/Uehx/Wv/+htPjM7zzShNJDYETUfw1qNvSCMyF6KVeOF6pgN31lFizBCV8gCSE3bkhpgeX+gugZUiClDVP4C+WuY0V7TRGqsTfC7kbHRGrUiq/DfxVPXhxaPPuJutgdANnFTpYXSkhTNvfll3bz9ro2ooeaQAFt1V+8rB15Omb0dNX46bvps2fTVt+uaE5iJR3w7JiDIoAPtJzqb0zITIrT0ddn5/A6HsiQS1nyQ8bl3Sto5UurOu4R3leIjuJbjbFCuhAA0RPvTUmPoBDz3RQz/p4QyEislWZr3IT3vrvFDV0Ui7jB7Wb3s6RDlWK+BSQl+4x5ml3f3wYh0yRSfQZL7LGhJq0iXH+y0k2/10TND73vz6PdwGdq96K0CzsFEkgqaTXq6JPTQ1Rr/wwFgEECK5DkBVDmBrlA8c9Skd9HqVsgF2nXDQ33XSQWcfJf+NISB1gG3ebz9/rw/l4JEPgHQQZAMBB4UOzEeCpYfXj7qxMinWKcaiRdi/GHtJJM1bd4ppiLG8Vgv3Fg/Gv9cDAo9dwvvzwyMWU2PcjVMNl/N+/JNOspTKC5Ey3JtMA8DGsmDFKa05t4M0YO1aD/2AT1oZ82OrPDtfdVCJIMu3c80+VnpZbzZ7rNKKVT+XCKZ5+b6svlJ1XN3C6rZc1ai6ZdUtrG64fCi8IEasj0QszHUVpSb4gUS9oTbhYhy9n5mG/+LnmlD8Gbu2tHChwnIpnz1VBwcaK9SU5DPqNYX4QNl9oeH9iq1kzwBLtD69AGAfFSy2JHZar5CBRaYgbU2EySbs2CqcVCr3uD9pNe039jWYSB/xw83IhO12LggwGH58fJHQmfD948vAbomfn8iqmC4DlXcv5CJlSxw7zD4VvdB2QMhddiGX/NiKCFO2KkJmrIxM2urIS1shM0h7yaH3JNxTCE0lQdtO6f6Lt/ZZPjX5zHkmpRmk/sd3/Dp89wCbI6GL2QAhGwmxEghSEawvyT9eMy/keFC2JairaEHf4Ik5azYrLm0uVPKz9hvqRm3OZxdl47aM68JBRRyFo+bxn3k6vvkuJ99XrPgwtodiLrPugcgDLpnzY+nh4v0L3fTpldX0QXdXZR71i+ejtQrq8kk/WgsNI6e/iHtfHWnn0A2l3bmZBGHENB5ofvfg7wgdbkYZZ9/btWBy8vtzuwxo1S0ltzBeX9uMOXGQADT/4Ucm3DX9PrrlBMsmOjroOIjFvnNjaCStZJGC0B4OTIo30MAHDIarm+A1u4VL0B0IO4hWdfMzbS7GNaAs6FE91Og9G6Xw5W2N8+zHMWbMcWhyVmpqwBXGU9iHl3QYzaA2YWL/ZEHKoBqLBjepsshAQ7V9+pYalV+YoaUjwaXQc7ismagCS2DQAgwfR3ijO6NpqypPKTGCLZgKJ1mXpmI4k1W8H0ix0zEkoEUeMwVbVQcYEoZ7BCbok8/GZFbFAA/s+ysWdwbYtfxZu2Wf+tvrgakOmuGD+8Yc16nnqKgZ2Bl+XoMxs+1SLSurpOu16bgv3Uvpr6BjB0WBI3+rzR3kBwn57ZJzvWAo3O+hfBUKcC99fhHvBX9BIr0SS2+9teplufz4ORrpjWMSrWxhmLjxMVTxbPi3WzlGvL6UO4S2asMAKEtloJvhv34q8NjiWs26Yo4zTXulRnM1f2xsQa6AyfX2qppuNwPxLdy3g6rsLW2/0Jd2LJUljINx38GqBAK7ZkaBa6HtkbYUQRIfyVqIrRLQUu6GvYpT6wE9LiQGb1Uj8dSsMZ9j24Vv/A5bRk3DYHPqvwsKFydXmy5hnAvR0/Bua1QwYrh40b6934/kbVb+L5+3AQTkKxELPeg4OmeyEM+qRSCU5+/YSAttMgFX7ceA6yUOAqrCJBtgsBRLIUcY5tmlFBCQhMe8YgklxXfAea3xnf5fSoU4AZ5zlUQZc9n4Czk1sNV+8SV2hVb7euZKULhduGZRENUEb9MZLn6VFhGxCEEtS5kAK7JCpEP3JWqq4GJsItn1etfdmGwHO+lmaapU+uIRk5yLN6TWKywsAwroaY4PsLXewQGikg6YMGjH3mA4ylVngDnzs41MUiiaA1DMWbJdfJspOK2jaK3zLnV6vIoCJby47vQEpt7k8AMmDozcbxsD3XYYlA91Dw0c5qJkPvBR2lRv0d3aLixHhaG2EkxPv5PlEtr+kpVJxciq2OvOwoAtkDAGVqYfQVgt0aO6NQPFUZtdXVZ4w7RW9gyMdgIOv/wgfrMZKS9MK0UblI+nk7VfDB9oHgFemiHlqcr3Xo3Y7lfQac3Z379A5wD/56EcZX1d3lXHY17mf9UffjqVU5Jz453xrWe9tdHThNThAVle065ak1kLfMGLy03xgumaWZWBN/UaosAa4rX2/C/ERHLTLslDQWHAUMwimdq7bOcybrez8rGJWbfV5UW80vMqmjZH2pMBf2cH19CaY6dvVZnYOYe/sZUhe+6mJ38tNkbt4CFaf+WxGp914JjHZNNKVYwFnZFTkKgq8qsM6Z+PAx8M6c/4AjTDu6Bmo/cAV4gEHGcx35/pyMH6zAGeiJ1AS+W5N5CSiaH9FNxe4/vd3QHBR5gqGUob13qI999DmrxfAZ4pvspRYT7ej+orIN18GMvRePqjMydik3RZGv+LVCbyJl2xKwnpDkH/B7RIgkpK/lBja2yp/A9uGaSCTsQWFVKu36k3CmecG2DP2v8Fmh29jU1ynvbgQqa/ctc79PWVVvZ75cbZbmzSXpMAWKuS4M6keIfDhpQpUOI0RmYNvMhte5LTOzzERbqh5rrfbL2hxkhRcXFd95sRg6I1z8CLbYGsuAMDImAxA/DdFQmHQQplQ6PjHNjojMkoDbwNViwHiUZB5ukHh6mgTVLJmJQSdCzf0JcJCb30jkDUBXNsJ0bwJ5589iY4RL+CyfPoQ8bolYMWDhKrfZXoT9oHHeOsrMiSelXDxX2I6OuOyns5aNpTJKLX7E7ShvjniQZ0pviuu/bxiGtM6sCukhFYVNE2opReVr+XAYosixKpParyeMnUtJZ2dbJY2xHwbijwtHzCBJPYdRhkBdmiAw7gia0Yf3oDCctN45LcIv+45r85w5uHjbdgpt2ca/5QzO7qy7DpuARE1dKZsYppJeY1X+AKwiVCvT8k6Xu0/osn4fzxqzLJoYZ9S2wPyc/xLCESkmZct/f2JmIJTDVpso9NltnmuTivqPUcM3O5zrttKUNqFpTluRylvmKzQiA++e4verhunvxatIy+2UxnS7Hgr2mZUbRBMM0fKS1LFhQCQKxn40tNi9kYM/iN020//d1t+umFXiMU+Valfz/M7k87D03aNk7KB/WRig20K6gdZj0gLw5T3722DRNPhx0G2Z1JaOIOZFkrmj0spuEhvH6zWwmbbolNR1lxrMKy4RG5tBVUokgwpoKQgm754M4XWpIVEZkB759V0ab4LFxIlq14Tg1DTWZ+ABIN8QUueoX942YhvncTsouTt8HxmzH1WTk/3EKE5kJh48rG7aC7JAJEVeX21K0fW/34+P8+CpHVUxUwzF8YT7fuGfqL8BATGker+Zbrx5q3C1v8XPBPQ3uyZfv0LvQ7MdSw259ivT7KHTfGlzvBd5enKOF6XATzmOgm7bkLi12VjEiC9ISbsZTxYswSq0KdpF5+NCv60qaKgpKrDVwsLRhsN5q13+PHPh4HZKDTLOHa8hc0eOGyhe/QW+JEHpWJAgtDoVFgD40Y4Fa5TlEcZj4ZB8ovbrwi9sT59QvQBzOG4doTmK51KojfZh+0OGRxipFPRfWWsYKD2vkTi8I+OWkSOsbI/oIphGSVe1OAZcrBWKgWRd7SSGNlj5I0KrIyAu1gi/To3r2E3CuzAW8cRKl+mviYl4Tmw0SMxjL7y3Xdm04vn5+wVRzSRmG/r6aL2baWmRhwc6duoNgX2qdbi9zYzRYz0zTP3/7J6x46vLjUZXv+kBFNIQE6dhKXvcE1qpNDCnFUUnIEN21MpijVLmDsml9b4jXX1xt57eh863OPsxiY+NU8VN+2ZgcYeoEmUXLJqP2vFcKwIxUYuLNLXEXCgJSKhEB8TbdE8sYxISM+hVtyMilyy5A48oQRnaAlT7gVQp2DOZxjc3wunIvm5XU29Xb4HwH8iQlPP1ESf4K25idK2n9iVvGhWbUG51Qtgfig4xbID+rsXwyWVLo5gftQynPmxYYzGxLcvtAtbsZh2N8s08P/yREYoIseegjaNu7fShVG24emrT9nAwgdymctWJkezM+hlk5PDKe1xGW50/n/eqddNknwPWmR5a4s8pB4yUYpWUi/u/eZJ13dW2Dm7okRIBd0qf+9oLHXdGsob0wrpij/iyQhhXnovJgIEd8QGqT4oV5VAuChnxkbS3i384v2x0ty1BHYFpL/WBPU2F/Mw5XteTT+KFv7861i3Lmwzyp5NgKKXfQuFeP2b+Ff/0n/+erZE8BguMWKA/Gie4u+qqzjuV+8cBhiSbhS56dDrV5HgAUYd97oD+SK/7s09zHzpJsysCi0PlCKi+gm5103zfJzXv6MPTOYndO4+Z2IVR5khrNzJzO5K+syPNcbyaqJLmevB/25ppcLfbrOc7TpFr+KKi/5gEGKnr2vZXzxLf+z8KHzbO+BqT64b9fkksoovQsRUDfAnMZUNwB5EL4rUGaAikpiVlNOkvQfLayUr9Gw+zSwBYUVS85gZzGylDmSvYKzpHZXbSAFSP8zUvmqjESlYs035R9L0e3tuwbx8MfZcRzXHItYUQr5REPlYoVDdvyenXXuF+8oVNyPkm69MyAc3FT4F4e14zZXm6xQI4F5maa8rDWu5H1SsqzZduxJWSXBrsholhtWJPLaJEONfGYS2MCQLPfZF4woEb3BxYUi6hW9I/BqObo4GS9iucX1nCWDen89af6WAj7At2DJh9CuFYi+s8nli3JrG0mEyyGeXUHMfBdg5XqdwflaOrkhLSwXbWEElYavfA+m1t0EEJK+cl4ES+vZueYrsSyvPVRi2d9kElDnnq/C8sLyKKGDsH/LWAbZyhY/BAssq+27btYNY+q3C6WIagcprXFMpecdD3OnKp3mDtU0xV2mjkPcpZKPuaoCljLAz5b4UdD5zLddxPI8LC+T11aQwBAus7aoD9iL7uYtpYATd6m7dBv3uUQTa5JdrolOtS//amGHATRT9m1oLKdWJ0bIg2s8weS1aTI6rVeOMc+YZ7THwY3MAcVxUfHnqZFkUAm9OZmhWT3BcyjN5wVHO5gwJs1abtjA4qksUneVeircXFB13apIKXQtHPUJ8wb52iDrqhCTpAD0ZEUyBvJ6KcbAHNQL85C+i0MZABDXQfReKod3aF5V9tSN/TwnaFgmh0/biGnSVgEeloXByWG5+OmwjDwUyPYemRcyYzU/jEytAsmSjKIYWbO0w0lTwlZEkBPCKGAvE28FB5fqC8gUcjeIosNJ0zzXv+HkqOTTimUyZkEykDsRyf1sMXZMfK4i7IOUsuJlv0zFbGhthcpTwJvTdOjhMIv/AUW8rneJlyXt4tb2zFXH+pjb6457TSgnsEKFs0e3NrsRHgh03SXi/4X0yPo3dZ4qT4mnxlPjHti7X2KeZqDPr7ambMOdLYQwHElYNmIQ1XPh2utbvIdfLOh2Rtm/gHPU0xkCTXGf+Tp6IptKKoIn2Rk41OeEOVyHGI70BM/9zinBRvOb+t66C7cH4U5PskerIYqoc/aSUEUMrg7wG2GzEYPsixeSLLi08JH7ZUPsxqs7siUPmEsrcO/nRx11yq5Q/7QVpUg8lwWD9SL0rYe+2weiJjifoF57Ixn+Z19oW1b6IUAlOJrWxRR+3eZYC12a387YXYRjAQoKRzCnViZQtTMPfPYtZcVz+vMFrDir3h2r+nshmowcXTMFBqWYFWRJH3GUsB0yITROciv1ezO0LVK8WULNTIzih41IKjIiFHTMBv9606PGmZ66XMy5jtQtEsGcZS/9sgTDArCOOy1hbCpODLb8wwkWk6KPl4qiU259UYwoC4wio7xmWKyoV0B3HyF8vIkyYPsd6X0veMkdCY5LFlECIwyzc9IXKIcU7SwGFhaoREDK+yMkrVN8K7vUlYiyGiac8shIxuo/ugqoAw8dUw9cPd85O7tvoudjbgiQwlzglr01vk2qV/i2lNByAXB30SL4MngFJfA2hD4uBS6Fc8ppqcUtZkMV3HyJ+T7RZtqIYS4ullOti7/TlDaZ64VX7M4wa9w41iKbU2L+wVa266kDx+Ah17uYSlRz3rfeagImMmFbJ9uHGYoBoyRu0dNmg0aX5UQkbYfejSYms4XwNj1v1dx+LbUIdGbdGTbF4HXyRS8R01Sw8LS3mwrU3WUYq+8PuHPkwhsYFlqxL+tjzb2gurUH2YQCWuLNiB3IRvjegtnmRAQW0nhtE36TZI1H5fZuypgzlg4k1ax0fBAsRV4BEhX5EzUfWWpR0x5xFRtCpmCpEip5v7BrglOti+pdiTVFErmxp8C9m7ForQQP8H9Bgs1x5ogN11J5HS/idWxcr0Ikk7IAuX9ND9t7azAnhznoCQMPHITg9rfFS2p4zQprBLbEBtCwMKLZJR6OrfOMzOMOumCiRIOLT0X72hLDoaYR3kqkd8MB4KgNQBtxRYCRoB/SkV8jOOj5Z0ZbZbQ5+bP+LuiM5QaptadU9tORQbIL3gStnShpNPwk1QkMi7V0EJ33eE2it/2zyRre0gKXJ32UDhlSaSxJF3pLm48rWt6Fdm2msOx2TpYEQ8+TpTiCfAN90zBTiQ14Z3nL2h8+Vea2U3znebUigvn16YKNzqc4YE6a+HiSExda3SlHEXKDr895SFFdlNIEsUkpIMYSu+g8zYIuK3J59MA+5ivt1yoEhLPQaVf4eN9I5JrfS1G8jjHdkN2uRN0x26lJ/eXVUMqCRpOicnJkb8VUR3qqFBN01MGnoqeBIS5dnffZdl64aV+PxJXBcntvUH8yS8qbylaXXRnrsrvjRNlUml+oO0Tc24k1udK3ijXuv+uiJyWvfll8ExS7V/ipeS/bmNTFIlFTBZYlA7blNLawwTq56fqDbWW7qcNdGuvsEYL9Z6N+FKbrh3cUAp5/xthEfKITnJD0EImftBKMk0XDnPIFC+O4DhgFpF5+ICK7ohQxH+4TBLY9kVU17lNrjnIj68OtnMbXWDdIdHejtRHyPuTkFph7+DqEff+sEmGUe7QoSiPGQ5kJmIL1HCcICLwIBFf5JC2ySoRdC0eq0Z+Olr8MZ8G6UKPEC+6jSMnzm3T/Uk9c+gffNEeMuA/p6XDGPXwZrkBW7R5mkqE6pv3xNa7t3wMd86bzCBO4Rchwdk0JONmk5aHmBJbLtYW+9STPQkiIT4kGFbZnrcM0VErpCIhV1VKLBR1b6z7uxmqsedeWsLW4E0D3BA5fBpn3y0rDOKfOXFP1HdeJ0nBORCfydm0nZao2sVslD1WxkqP8humxCuBRyceoXfhJHlCPKE0wd/KPk3+xXg1smwmf5MMv06EMVjTG+zxo9JAP2pa0bSsGk73NwK0MS9joq/z0C++Zr4TQ5GhXpGxyZiGIohx96i0CuVTqvsUi54Pn+6gpW8YIJXJAXeheAhcWY9ouTCx3sb3SAOGltKeiH0SrTDf0rssdG+bOkvpkZor7X6QtuELJyQSupgfGxiCN1kRBwLbqBGSAyVmims4BF8KLzgLI6rT6il/uBHbppHDUv98ntteW7crW9vSADdGkyzsyiBwFnrMlcn9m5BHB8ojEug0iwHYn1FFngpl94iv51M2hGW4qv5ZBIFNgryCe2yncmuR2rLjhHFhrK/8Fr1t+hNSDN/eU5wAzJM6+q1lQnzXYNA2QbYJQ3aJBeLGG4fQDHX71jA6PO3G3j6Pluqtqu+Bpb+yCVYhX1+W/Zl//Kl8fVXB4gHNuPRMGqIDgH5h9MltFP3PCfGwfIbTLsdCEZMAgoZD0VZX8hUib8IzYOhBHTJBE66eJ4AprZ1k7QtDpXVxqT3rwdcUk17VuY5fNKxF2IKHFv4Y6cl88xE9Mr1Ey4Qc7UvocG+w0kx+QxItzYO5kgKgKPaZThH8QEJcHxh09YgKN3CE47X6slIw8geu67jV+1p7UDkxbLLz5vUwmipkAH9w9z9rxhBr/oK5xP4esB4rR2vdjsiN/4EXCsaJRnEIDm6G0THVA2MfO0HPpJA6PbIHN6/V6IcliVIXmfUkWyIlAXOpvImQIMkA90Ldj6EteuWBwGhzgwBnHXrVofkf8aDPAVop0zCkCw52gRA+EO1Y6zLpE1DyBEWtaIOJhOqX90kD47kiO6Cb8GyNUZ67LOcAlmcPLRHKu28yYhpbig1goAwAybOKKehjICsTjkZjyF8La3+d+tIaTHWkjsUVmZ59/TENwjqAJCNqA7cGvnj39tfEJrccunq+RuL+aSiDLtk/aMsHIZyqgr/Uq/BohOSSXJiwiWn8GyIA2flO4T9bahp8tLQl3kEVMLS9uNbmH0+PvefDGM9u1mXSV7kYZaNZ65XX1dCzf5mS702qox/ArXY45gq8xNbN4TtxpgR1/MpIBDfTOyfg2NBLuP9IbP+lwuzvgOcvgefDWG4X0Xs83YjMvA90EoJbL6A+xjc6Z56BidphCm1G86KY/Rv4I6l6gvufdi9kJQ//rnsUZ2xdD+yoclzBEv93ElX8GaPP0flmQzKEHQ9uP1/qoJd+9Yr7R2+nL8zdFJO2bALJU0PTGSUcCC/WGn1ZUdvcE/Gsz6AGCZqhKPxb2sA4LKTIzLza+59eIV2LqfeW8fCqXsCsX0NdzX69nC17tSD/DDM2NlpFm0Ad9Um/fZPPln0Avck1LKZ91izz1FwoDxCrtw3gKC1Ct55ULKQuD5apudeWWvp5UIdHw1xJpgAEwcZiayXPFPK1NJWnz/u184TjjD2D6WyJRmD/P1TOuZixti2YPb7fcQoqDzrmzcciVD1vnZvE6DKANaf95szmLlgjh/hC9FvwvdIprnFohqdL8ql80vi+TNa+8rqaFh7DLQa04EfdMuya1lGef6xHdM6c+1KNz0I7kbd0iNcCr6Kb3Z3meOZlYO3W9Prb3ByIBUbotZHPvtomVvP7Npi7vtm/S3dNag0AU+49kt5hMT+e0UmochNrHotUiHhNOX7JZZ8TC3DeDt82x1dKdS+RlgIxVhcQZQKU0/rHXBw/HbReEdfGt1fZwSKSqbtsbZyOADhoH3eamHRY3EzccowBqq+0PC2kpgIU4KeJnhA5LDvRwS6p9K6uL4Bj5SQ4ZeQ/RblhL33Ckv9dspThnOFcm6ptzZaAL3aElhBlBvQQSrAFU1o6qKlmD/lwr+WXfQiB+godXgUIdLR1pgdholDUorXxcfQUWyzTz2kaIuIHXFnajmvTHUXE77a8VsohsOkps5LWJRYwbWrxtw10Euo6lBbkkL35TQSI6KfU8Y/GXp4tDiaepBpqdD0UnMwDmDEUSKHxb2JpI8jCQJUtkpYg86BoI6i9aEoO1TgVMCcSwBP8bhniybdcbi8Sfh45wEnei4A2g0xGmpTj7ZYnZatiS+JE0wiXofOu2TZh4dam82MF0uqJR9nhyA6xg4+JnmDmmfk/uOqX1LGQcJlaR8etAJ1m824G3OITWlbGVCe2y7TsHayvkCkZ5MWXqahQTalRzwoMSfwZrJHD1WqXM6FfW2Rk7bSVWXZI8XlV0Y6kXtMesFwBnVtFzWYwJHsOyYYxRF36ebfajXPG7K955FNuURu0uyCqGE7botB+fYFNQxT4byxAfukPKZrkVEq3LZA6LVjJucXFRciuHJI+rrB3ENKXmHqndCSCQwjwTsawfdyprMhLKnbyJKRS09rVEBuF335e96p+JOWAcbxrK5ha2v/h1kXcfJDpVXy4pkK+dqmtDIUtaYANFVaY3jYbDQxt5RNNeZzegEUmz3EbotdQ0n/Pdl477Uigt0SHX42El1iVmn6E4xxjAnOovcrK2qRq+0YJY5Z1+aHv/smhkCInsbtDNZdha1NACIkxHA6GHmyXGmUapNU/kFZcrK1jV22UpCYvfASCvFeuuH3qfgUfWBwMRqpd/vLi3FOkFMAQhdnEWH8wXZXHiyw6LWz12/LkYczs3lc0fWZQi0lePRI36pZNnUyH7sMHsM5oigWTbA6WUEqULt/clSwBVn1IO5owHtCgrFsvU+ZCzoDg/3P23qGNCesAYL5GxZNcfBYGCBbhxMwqdkUdLjrdq21bcyrQW8Vip4u4gZq/VJDqgmhZDtn+wPVzvo7ZFBvkfIKb7d0R/nbGYnrZb9pAb+kqJ++Q/fkk8a4cbUtRnAdO/EFjxnKzVaizYNm0cTXL0JjtUxOsmaQKHrkDfJiSxKcnjgYy0bLvcpHzVtEClnXobbAjkeeCpbmjHahFybcXqYnkJSyZxu5f+4rZfXZtAnxAhmArxNu+rVIsyqv6rl8ICWqWiFpWUR+HYPIxUecQhFsL8YOvNJzG4kl/Y+rFaYC2HjsyBnmis6W5V1Wh4AszSF4taIo9QwkaV6RBdP8Y12qrg4ABY9TFTM0lEKhUKUvZAKqL6eiSX6P/oE0HBEld6ZHt5UHyGpiQlXi1b7R50b+yWhb+vssr2EuMKQgNwf0QShJBeTKO/WUd5X5n+mvORi2Jr/w2eXRrV8GNtWJ1ty26P2gyRkyrGkeGIcMQ4UhwpjpYggnd2ft2qodfrfdgOoHd3t3weATYWfVVc18b6stakPYENOq2kqOV8ka/5dkXgF90SoEoenL49vdmh+XAD7pPAPb7RNEplmhojkVRjBKfCTdRW6Rts2XdgxIUrx3U5uba9HXqaboRvLvrydzSx8RuxCukDZq16Rq0hX52g/Rk1hfRvALOISlSVA7i3yUazVDCpAIvQ9BEulpXTrbObQMgOg0uJ2V9nYn11bmkWHkGZzL7TfCrYthEkbayK9Yx8XaIM9+IMCre0JQ+T1e68mpqnjR6MPWLjLMwaeXZJ4VEdmEgdtjz1EaSIXNCszXqy93/+is1qeuPyF9mmvwEYpe+oiBMV66OS61iUF8pJ/qgBlXULftSssrfI/22anEk9HiJmzA+cWSRDpLW9qalj6YtAbTrtzdnVVmj4rRiZTEFrJGS4BR7auULSro4yXN27zjryf7Ygu1tGbev3VYa0we/fliYFv8HFgkdkaWi4zuEElqifqQxLqrJY5h8iTyjSW2P2QKYXPjXclpAQFNRQdbiiQyN/IoR5WPT5wiib5WDBlc0jb8hls3UGYtOG3Y7EwIm4jkWangB5Gl9wFCfrYJZR8A5UWOXxSLjNj4943Q6k8QkMI/fufmMXnyTUst/UUSQQCJZX4Fs+Du5nxGLTSFJV63U1nqlfZzxZrXOxoIuX+U8GE2ssynvGT3Xd4j8c6Tpp4Mtw4YEgakMUF6fVsW/sGIHEhorSVO4DR2YxUb5CEJ/DVi6jU0gnecWtgEGqG1r2YqLq/JxTkqNL+LOh5d+ufX2rtxg3pFCPaBKNEHJmSQQpsP6b2iE/+rc9YYtOC0eVV1c7KOjO92qUpmkxZZh2WBYq8IoNVaj0zxXUo3Z3OnxJbOdw/61ElSrKzQk7pzhOfiw5ci8yAbdTnCMSgnFaHs8r0CyYLVfOlp6DLjsYooUpT5TcR7FH2yy+V8ChloL/LUOQkoski1q+EwTyGMw9Bxbica1+yrp6deTabaakfnqLmv7gFDsmrtF9q7akktqX/V2N9811+XKplRfLoIMGPDAz3RzFxaO7nWwe/6sCksYHWC28ebM7dSSyIsNX87Xa/uDIdGpyu+SymPsVsxdL5zIqCUByiius5I+b0v1n68PjUc+Lr2yN7hxFkHn6M8+SVbGzwCb3ak8ojyuQlvSDe2LkbZ557wdFGMjYIGWyRFz2KfOD41IpIyLwuMTy4GpjDj2nGwIRz8JWdws60Fx2Iot61uN8ZcXE5ud9RpJ4s6o9NWVmAgs2LH4mX+K60huhX/eqRNtR/rhOSeNWfC3XQwmc6H23CxPVOs4/oMK8XyBEr5xezfyeAvZ4TyE4u9728Jp2mBGrSv4Qdr99o0D3t9zpFxp5ft93h9ZhBIc7shTOSHp+D07Oo6s7ykFKAIH08tNR62jNjBGiwCJJ6OsPyexpnDH992lfp5V0KWP3dDsp6tp4Q+Jp+9rnqq5Ymvswpi93mLq9uyN76rz+yb+NXUVTZ5v8/5UCXn0B0U+6tjwr3sKu7vL16Ml5eE+dOEqXtXBqX+xhMLe64XNGueJ3xjscW5EIJAiR1mNFNFYopuOkl81f5nLTzC0QZYZ9kuCXa4jvPrZma691TfiPTK4oZqBvkWJlnoP8cUdO0xuKHayV+cHazKc9E8Zil2+98enZxx8cgbrexHg5uzZJOw4U+lcTfMpgWp2RXY5ER9EEAGNFwX57UNTvcub8rkQ0K1TXdDeOORTv/Ygyz4ztVyEo0IBtwEU5JDwKB/CvXpYUqz2MLYg92PRSnNq2TWwAqjtyEhAAyAPiZno3oLtJmogRMinjYNiyVVuYR1GP1iEnHOn8mto9ygt3DhVLvFGWNPZ840qbSFxD6Mg0oTlFJKNRZOF6cUnGW3TbrFNw88fgil6dIK7+i522FrnD/Le0jBC9GN3QC1n+0MJk3EBhSMbOZ0hwfKvliiWVNL/WzKh+1hVoubub+8hNzFTOlRyKzQ5kIdrabWcbntZL4/Z95wYepcFPzRNqnKDgJS+uMhexROvI6ES5ru9e2/a5D0RFfxcjtKxZKbErMC0h57CqdSX5gxCDFsfh9tiIit9xTIOfVaQQsxbB7FROdk/lNK/AyFQoOHRCBSVtobUzeP5Wl1kIYJlOnZcZ56N2ByqtuQmNMxjl98JUcEQbSl8HaSU5vp2Hemt1JgcaXlF2PaNjUrKlx2uj3ZFnM6NLUz0u4liIRE3TbqWuWG+E5b+2KKAEsT9Bkzx66SiFSyjGHVVJhQr1ZqKt7tjXCjDV9N0NJJ3FcZxIWA8lylh6Rngkik402Wrtbn6d72mASqtEifGdfQCT2+FGiiBYPtQ+U4M3rK2I8+5eDOb6kGvT3Up0G85EgngqHmJClG3xNtBW1N+y9+BVf1zLMWndyxcOC03iy2BuxCkF7AVKdFjjeY9OOh0ZrOWwsiZxGsSvL9xSZXEgoq+I1rpIGkiPg3OM0UUUFha5RBDk0Gj23bO3DqgDW3TtL0QNy4ll38yVjeODX+af/ZlAZDP4mbP2u/AolYOtRFgBOgtlR92PdKrHbAufXpsW+Dat1DZfaS+VqdqlufOZ23FUzVEoqBuuSikVMl5B/LlBsxjqoIMPOeQI1aj+NgoBDIo8GTZVmmvcY32C+N3G+m9UnPBylQtT6aB5JnnsXedrFq/D66F4nYdwiN+jzqxDjJV5kLkybWPY9Oiw3sKt0uYzxMVjoE1SNfMbTjXmKB19Xj3MtPUw09bDdbY46mAPOVJOQXMBXhchUQeFczoq984Kq7OWSIdsZHepjdIeuDZxiWqgLiEJc839L4yzKJzYJeyOfFyJtqkdiFv3FJS7B46kAIOSN9a8X5jc6ReGjvsVMs9CUCFFWqKUBR2DxwsGFPebXE8GAyvyfZn+GrbEGjNBH+wBnssA2Uo06PlE7MtuBIcPc8A4OjZ92COb/YSGwEfcmFqaVqZ6GkJjRlFHyykqHQc5u72t+2prfP4elcSuStH7qkQqvk5RZtVO34skduG4lPoAX4kEYQ4hpkQtm9mt1e7hwTuhBJch6abSg2RKfGzJC6dGKGwhbY9RIphzTkATcLKAiKI+D0iaNE7qmZLYVdZgZ3O3FqUaUwhoDMFWe7fM+SeNa0C0B5xJrnsgzVOqc7c0FNuEDzV0JboTqkPt6fDrioa1PSKoyqzrJyiPGUYuHiahIM0CcdXlXTYvbdfzOF3fsD9qK4/x2Z9aFbN4ziHx2+NqT/GhLtlhFPz9AfADz5NSFpFcUdSzNhoEu3Mm2kNVuvNIx2Tlsw9d8UxpH3PQyZHJo5EL1+jZMjpWe1jP22oE8+BW7yQNarWpSKol9FWUX+Lo5+tbCIsH3kBxx2EeDzyOfLPDK3aBXVROV3EpNGsBw814CkFGRqvraz+b2+hS0hFFAiHda1k51J8eS+elcd6242OMSjfNzxI2dwiqP/R2x/tUsnKNI1a8d77lp3fbi7PD/XZhjY01Ndg1KaJxwIJYqX1enUM4Q1o0dPwFVYV8IwBsCJpNkECBi8Qsvaq8Xp1DgQ66wF7ZcI/hTGlMFRggVAZQSroaJmxepMdCOtJ9QxUYbTGiu12My4f+uaK+51WqPC9+W/f7HP1pcz3CBPcr/tNtYZe5hne7RVIfB+FkHvfFXfUvR+yMfc0LyWuyGQJpVyrp/3OGunKC3wD2k9hEjqVxutxg0LOvPIgI12a2uPYCoUqQvfMrMvwxojLGkULWTYytZxSnPHXsVsTHbEejVL0fg27mJBAOXNy+b9+PnIDVGZXKmoWttHrFj72XvHTIMO12rDtTgXHUNXEf2Nd+I8/T2iFnIccxFLtMtPGfdPM0JmFkyFeZRiGsh+6unxEmHLrG7S7D0RXWIfGAdtM5dBDTvlknZPNMVca4OC5gmRevm8iwE6csZZ7HrNAu73s78uDhg1VFkR2kpWtlvK99Yr5X9Wwjy+8Bwb5EZwYN/CRSuB4mMyMIrIAnS2HNHDf38U2ZLt8VLnw9MLD3UR7xsHsPlAjxwpuK2P5rPCREKYwb2hHEefuc/gdmc0OH48qquiSgsSrScK8DAhizor73DigsOQ2FJ+SUzBeVulU59y54EgBCTHratNL06yD4ca9rc4JC8C4t0jTa2jWI4B/lGrKx8JaJkzWdAhCoYCEImXcYx6Kv5iUFNXlcizEMmA/7cG8uvCfjDK5nIfYyag52fC9kd0752obAIieJN2UMHpHHxnH1kmjKMo/IY7mNS7qZi/uGHdsFwF5jVpMqI8nFZ3jYuQ/oBZfnZWC6cII1XN0c43ZldMOyzZ8QCBQeQ9W3ireEBYFqdB1Ej4XunqwOL0r0BmizG22/+tCFHTWl9ytgsMUbvszrpWpp8C5kVfLY7nHjJMH8DX8ROAZKn7sjbWvc5UI/A6bFYUL5F+fIpePxm47sUyjFEKv428+cQ0/DRjB5QpaZKSM+ANlRiwefgZPNY6mshsI+erFr6Ptxgi9H1ZxPk9BILkSi7JQfLWqGtsnbD2anq3JE80TuOp/FXHlsZ/kl73K8661wSKZo3KkRd3c3bHcktBsCYRajXLutwYYTyF7j/9JHgCEwJqrL5BkNqOywyI2GfvoeqezKoYYIrl4MYy6s5T/AwhMTDzuDeYyi8B3KXPN+qfQ+sWGBa+apjjczpTUkGIG/W6Mm2swBZkhVQ+jhG/DqzLyYw4A4Ku+zg2HRtMMZxenRCRFmxjiuoM6LF3qhzYitsgwkYx1HYx0GpJTjgJS7TLnMFoTuAccJEWi2IO4h5LBtkjSLGjYkuSDZvSrNOKPE6nSeXkOPi5yMPcUM+LivWbJaSS+R04Qq0Pf07oiPK+v6tFlvmssp4dWHIH8LcLtFeEJxeyG1IaP0oDVwxkDJJkgB/+JEYuT4x+mNq8iAfhs7n48YcQUmN64pQD8aj7pk5ltoliI9JjYU8/L7KUFVCNriugFcBQJuIegA/ByU/i7DSFbDTQM3ri0qyGCkEgG7Tg5Uk00BZYDIS9+C/e+YVr4mspAfJzoTC3CrePpEirqnEG5r2YgrEsb/r6XO2xqlf0qWNIALQkL0DslP0OnjOmewedYsuRil2O6o5ACbJrmksbdFVG+mjVI5EH8BUc+hD2+EBnyZg0Jru+yWxIc1jlfGt5mCtT1mLgGnzzX5U9jyGsVHL/Mp4t9lGNPRYflAcjZg9fPinLwLFM8d9snZ2CFXOP/YGN/KeRpyJ4OVWoy3LXkfthupI+XufYETZFpmk95poAEv1eTYsfok2J9LnnEkaimO2vZJamSFq19hFpOJ3t7D6lmsKr8Jx4vD+E7Gksf6utPP6CJbVqBDQHojh9apAgwkB8e+6YZ6wxZICC1mzYy+F9mIOJ9ulnMPS1ThOJJJ4EvN1pGG3G3OohESJVGkt59ewiTi1FUGAK9dk9p3UGy0kEOq7AqP03bWwbuvKUYELKGgntpvPAZDet/FBrpDK5fX2EyuqBuYGuTZ5rIv1oYmVIBQrLmz071jZfv0dmiyambme/FQHJdLsMUcgSW0z2DnYTfoqUtCd69y4xCLSBr1NhnHvnzIFZAfD3nR9EVl5qJtscswWAK+daeYgu+85i9ygiaZPZ1VE9aCvJC8JytOnvQjNmw6b2naWs5VBh9TZA6NHnUCZiRHWXyIaJWF1pgIuoEUiq2sYrqCF03uJqP65x1vahXDamnCj5ph8hOekHXC2zI6WZmOfXmd9HFA/5V1OO9vEDBWaCAWfpPImJiH0mgFd7VRQ48xmA8FM+Ta9BGceWvWgfnMOOOgYqW4tqCTznBPePCmZ/EQtMLescEqp86C4p6g3DTANwNy9fibMlHj5HVK3lyBFw5ElxYJugDk3jk6VfAO5WTzOXIl0MJI+h37gxd8f4AM9VsvHWhaya0c4YdZrCpL7I0JDEuIVxM08xsCQCuoApNRoQZEc+DzQVNERAYpkctnTuXCLjBtoZQMu05O+jQSolRMDKgyo7BYGQulvTVRopWIrfMgLk27ggytMSR/lhmIdryBwUvEoftQj5u6mbfsuE3abCvvUMW6gICJaaF3K0hKCUtorqKUzWoF+X799KvCJ2mXkf06tJsdxR/M5/HV7Jq4BYUkegmnZMdLFqyCshpeC5XPsWf10iVYgYzIZowOSWfQcStxNfax4L4myTsv53RxQVqXsvk2baUgbriIpgqZPuzzzz/PaeaYFrGdlFmvr3pxXgFi4iYJk4CADmiJlQDTbtempKRVjDEDNKf060DHxCy0Aw4JWUG3LRz59DWG2Ji6uPbfkk6QD6zpBjwQaMQJRkc15u4NopSuvO5lNswsUjyF05O9f0YdhbMtdQvMqPCyChQkt2rIfPwxmTfPpd6s+hCPi82ZU6vc0wnKCtmgIM8Y48Ja19EPtzQtIOKROSmG8P53Pt8yQ6Yi4OEi/hqJvW8dwarxwqyBgTvbqskQMHARgA79ahpgCKDC1Txh5m+4/NI8z7YvNjRPS1Sdq9g0KxkUDf871KF+1J5X0NWghSObxZtYeIdq8PpCeZKOjKizzeg/hD3h7VRbwBiuLG7r0t17VRDeKBdESc3AE3FUkQ4h1KXZWWD6uXy1rTpoFzi1n3ZM/qEwMq1KpA6AxvutgFoM7zvlwU7+lMy701xocO2pxnHtJQg/XAiVxFrGgjF8cNlWeH5N3HJIaBUSqRolWa143XuOZI9WYOeISh/41olxd70wBGjxuGX8fvoSv4BnF4kwLHvStCEpDzz69Bd5fNqaYwwdcRoLen6u/r10sDja3XxBEBK0ZIfkD7BcOqpL63UYI8XrNsCqzCCpiPQSfJYmiKhAa27aQDb+MMM08X8Kl8XD9qat70f22XXq//nIl62fL7gIpFmjd1IquKdrITGL+7mn5NKtM/Ovq40eJPG2ZviiwlW7sLgC/hKVHiUKmeUp+oh85rSvaRgu3LN+xDv8ZteGdo+q86GS0JDuZwhtzdP80qvM9hGp9Sh7Ig0eICwSKqbcw1XirQ/hX0Mn4JeAgu57oCPQqHbgGcbFFli2SzWd9DEqcDN+MimJigw4UFtffLN2f571i5YxRBsDygY8rnTx1e7s39e3NwExThGI0eOb1XMwHyGbsevxQlBITufuwleAT65crUQVxrIFaeRO+tKdcxtcP1MCCay5X0CavQSsaA50PqBQM+VMHuHl1OicDrQ+l4pkZLZBPf9ZgG/7wYuA6oIEm2jzzMOvfobt5ss3l0FSuyT7B7yj9XP6FD4rZtLAxImEaex8aMOktgFxFpobuVzVrKmZumkTOKh5iuHCpXVcTUcbXRVAbbXBdMUpEAzqK2R3NidPbouGa4I4pOyM2/je4y8CcWEC7M3NC/SvOhX5G1W/YhDtyeZFBP2hUrplL2RN2pOPJaqFO1QspIl+x7NCVyFAurrYTAQfIkxicHMGpqwD0sRi0PyAGxbUXhYTwgXrsjKiDYJpgrI8wU9jwR3SSOxgJ3Zme6Xt9jSPwmxNXOcXY1ZRm+RfIxtDjDUiNAIUZnntpHHixDF1CTWTN8Rbwp/VhjXSSTSw4BxjielDCse8NcfyrhPgPPQprOw/ZSjDXLQNHGvDakgaEUYVC9qiPMQsTeiX10sBLKmZUyiyxHMwi8ULJLOUwC9jNiu/f38X8143PAmQ1dlO3T17YOI8sDzFyywTW/XLYR3bOLqVUTZJ4T82bnHBj6kgtR3LwhoS7hOfNRAy0pBPTRQf6HH7sOsS6NqCCjt/o2hkeLz5Qd+NqiBVcoGzjSvNP8Fq6A5maHFQs1JGtd9485otjk8np45cnlRLGFdNNmlay8NPj0Vf0Tz+I1gs+AKk+mJNoXAeOBZeJK2tzqwmrZd73SerIDar/2BmNfbw/KPF/S+WA7YdKqpqMvaXlJmgO50f5QAy5+RUm07EJBbT0nD+qwOD6mLF1BavTjm1kujiLXQjxu1SXx4TQrw529qNesaF/86OYJ92V6dXb2p9z+9MEOG8ZsjJy1VF65VdiE1f7x0BkV3SkqZO7/FXgRX7Vm8I9o3EdCHyaEIqj7TJNy7vmwFWLZi0Ctfo7NNJm7pABVliYYmQhanyOl1VTrizh8y5o3Qgl3t5qObRjHPeZ4/FGP5/xhBRzQf/ECf46z8ZQC0nDWGCnQkzDSnE8p8JnRtOBToSeCr+5HjUaM1kutZVsg8u6QQeprtYF1RO9berpfgqEd7u8yHRnp9pqyImuTBXwV88mBeS1X4FFGVh4Q9o3Y3ePUXNrMnXXy9sqr7fENXDNfOC+yPmCdGbl+cuHaB7Yl/27LDiUOXh+MH8NSR6T2t2wUk59lG2Mwz+7Isw7J4HfqilUiCoBfMdKgGG656NXmgiD1AgvzC7ojwWZhuYf5zpSW7ndIOxuJ2hDWb97L7RqBwKsdKVh7ufWEXZjWTt6O+0kYhjtBzkNsis8TWtOaELn5KKi/7UAaPL+htqnOR0zIgFw1XGOouctcgKgaNc1KzHWFRoPv1VQ5ka015/HNfi+cjk/9/jrObW6jDjjx/R4awmU799lyepyYAqlLM5vaQozMdBGLeVlCbpo+LsfugMpaxSfLpt+7XXScp+gl6da8PD9s9cg0eDDUUnJVkVfkdL+LYJYani9joXVfhihGq1HhxGLoZcziqyji9YlgpKxjhOq++A1e+11wezW9QBsNVPRVZdVV5JH8133hspCnN3Codo8PFm5o+YQ4Ec9GwgitYqPltpy3CfaGMSdQzWZpRmHyXDyA9TSuKT3epUZB/4N1F9uIuBGatoT2zQctps3Lv5QWtfBv5YrEDNVVbvEtl9SViAxx9N29QvMS72re5IvwAPXon7PSdo9ZLT/1WzH6iCLrCYgx9lGzoCmxZHdHZHkjWc3GYqc080hh6QSXK+6lXSZa0TwYNIjYxHUl3Eo7sxRft6ksu+R/eqWOjggu/aPQFdxETWzKfWLoXyC4opZ42VPO0Lyd1lnTxuohCqduHMBGOU6oTDQCRNFYhEpUQtBLbT3ueNlOHxr9D3kVbaK2GdpNoVrJAXFLXwiSQqayiRHl5R33ksMG9Q6bxbcMY+v7TzIamwHDv5rhTqsq8XRV5tE9uMy1YYKl8G8SaGzT/Lb9EhSPxDQVtJsOySx8NkYfVv9GK9/LZ4YNk8j+0fjuqmLITNtjRHFyjFEKh0a+FjDCQTWGhKhi6szfJajSV5DRvQMq7IYpqg2ibk9OzWOn4bi6abfq0nCJm92etgybjdZ1Ddx0t6cRlCS3qIF0sLPG6XXjggTH8Pqxzhrh8D3gedyDT5Hyq1IK69J50giqr2yHNIf1wphAMxia2cMzbC2VsAs6o+xAS7TDkjcnjnNFmyWHdRc0ZAqGDuqdSRbS5x3iWlhYbNJVA3p4i2aKVaMhQGt1DSpDTnO3cOR91+D51TPt00x6j4+UtMK+k/HulEF3rlfGHQi/yyzNN/nZVDnuoeydTtYjLuRioi/7mqlajbbkVJtTUS1PHUM/pojnGkuCQnu8hS8UEwd1JDCd7DqAXdVkeK2BhJNPNrEwv/mmHoRLdjQUlLDzHq2KN9n04eE+ogInz7iOKK8yyyIfPT+dTiMX4dDRshR/3Jiwiryi8n2/Jp4keuDdeRixronMZTJU7ga9SQUzjesCrLV5btlOwYSSd8Ukc3yug8Hnc1dO365nhIkQsZTltLpp5GMbRLCmp8mw7joATem1ijmCtsXMzV/SHsKwdFnIIiMVuQSwhDFwNH2fjL2lVyCikmpFy9HXwl2P0aKaFfRRp4L27/ZMrWOk6KPJVlqW6eANjBbw+Ny7IHA1wp/7DQqCDAXcV1H70QgoGJoph8g1gnvoAJ0DQ2LRDba3Vup0/6KRU+Z/PUneIQ45pE7xtDXo2sqFphQ69qKEafxH8bQBu81LJHFdVObxc7GBhFxeoC9mRb6Wb4O1Iui6TU9koNWu7ydX0uWtYegw4HP1GiT3iSEAGjjxKQC0fDVoYyzCrHnCCSJGL4ol7LnjRCypzBfsbhTnAhZDm/8DafepHWyQf5uiXKeGrPFEJIGwPhKSQUyml0xnOjo9MIgTXoUNnzxzxPMS2RGAqmOACg5Izlk5NbkJh5vhp6NCeyJ/im2ID3wk/+vsX6pkQ0W5jYdzMIYYmvHTHGs/JbFs4gEBsRP+OTk64HXBbRFo4NdlSfFanCMrVXiVQfKFn+L5Kx2W3N0Z2FNTei5pxwW8BQdfuoiQlMIen4DZ1/U0YKTz2MylR0tLkXw4CTLcIpePuk7RjPWgbBKPdY2MWI7Lt4qjKnYu3I7mnHS5aAQB23dAyjN/ggp+ItqVrQXzVD71Xv1XMB7iKmyGIgNrw+e7W2oQzHU176q5452JSU1uw6qWki86QjkXRi9fQoooPhAmqeC5J4L6eUFCB6CU+bbKuAri9oErX4Cws52k3Kuj2dr67kzaqt2jxTdDM+nT00FresaQ2Tpdl4xi77niWdUfpctCdi5O4VI9KFLcURSWRCKMHX9cNd7hUtlt9D962+VgT/FHbgFAOwPrgFl7hIFG7k/IToW8BwuL5WmeVinrOKgL1eZlmmRiUs3+IZV1nK811xkMlra5SnpNm02UbcZqQscbN6yyL3+Hniz3OyEA6x3Wfp0wQwLWeYw3OqKB2uYTBHTlWWa3fE220xLvGJHHJOQV2T41GvdbEIKlNfHji4vFkG4aUjx704FYfqcIbp3tvdbRa8I+5naOplpOaPVsfh0fdoqHewFj4gC0D9ycSnIsGtP4b+5bCK8c3WY+319L4Z6baIccWSJxqApCCJHc3vBVjkhbpPCptrjxwVHQJ/WpzyQXyKyG6W0+dql5i2TUmJNFGOQCljICPvPKaSAKXIyQ8sHi/6pAYWHkflr2exmnGzPVmXpiy0g2SbGaGm6T5/gD0z7Ek+fsYbFYcMsoYk6GJ65nC2gVkLtm4qLV366tQE6gop1pVVeAYQkaxCiMpXtdZOahyJIuBZ+4L3QGNxVYOWBAKVgAWyJtvtoh90bA0c0J6Kq52jwPNNTmWchP0kRnf9l5IaWC7kR1Sn56Nru278/Up0E2g61/LO+DSRVuw1JGjflA0YR1dkRkBpksoJlXgB3NQBCI3fKf1Vst4PkuCbtRwqnP1VFn94v0K6q+rh7Z6kvMuuZlHVYEzbeaq872FzTMCmxOL/hzuwNn+ZgYpgAjBoOQYMPKw9QAaBj6Ru0ClcbVqEcGuWurzI/epEHIx5wnM7pW7MJeU+1olmuiP5qVR1CirHJFbfcTlLpS0MQ2CUcV2Yr50Z+70Xz3EaqBxzygbl3BDZiriRTWEiSL5mYOPRYLdIL0045+vHSK95iRNyjpTEZ/rDgVlViriyZrm2SgErtiTc63WXONNp/dDoI3ADEjWImP+R7hwKthEfWova9N2MtNaeCV+kz9pcY/G1PHZSY7ljtN2PiTgixMwxE92CJPVcZNvEudFOX+SPlOgIlhuoiTy6nNlywFz/E/bArVnqN8H2ttMVu76OI7aUZEwLRsuszgKXRIBrGiSyi+davxvbavdoa58ov6a9v3Utz040oxKoyAgl8tl/OMbbbUenHzOprkwneOyicVS9Qv/dgyWvKaSu8fQR7DsrB3CoULQ9i0Q7ALfwcYy4wAjNnqUHv87xqYh6ZVFDKini6w705dg3ngOYtLM4pAFKN5T2OktNJx65Mp4EnsKuUC9evVSu8anT9rPz+DcCOnLrTufVagDtxHvfK0BlzhbtaE8YMmlnIUORcRgzMdTwjdFWUNwPlFWIluyhrPlwVK3ZjSxudG8BD+WV+hVjua3epiUORQ4RWABFdtlPhaIQBUVjrppl0MI6WIlHu8CH3J4OZEwQuEJl9pvVpPjPiUz3Qy7Mg85QnTC1N3KMhBN4zrFXFsdNIuK1cVKxTwFcM/tLahvLghJ+KuekdGEuRHFA9nAn2w7tRWmNto42IswkzA6yGkeZxGfO2k3E4elyOzoRUmJst8XTozMyf3T4lSRowsuuF5KYfPiHS5VN0rGwQ4HYFR5smV6x0xoTnookCDU48Dx3+2KBo6Ij/nIlB0fMBXpls2oFdz0sjJJ4NMVb11M3z66Gwkqv0QkCaQGhowfKVwlhpxc1sUvqY1ly/8rRaP+3NfB5kwB9EVsXAlrL3tjz75bvYo/NsN2zIYrAppX7EBJvzJAsnpYbaCUVthrrlgUWZSwW8Ib71bV+cd7G/tWqi8o4UmBGGbd5KPEozIEQiNxCWUAdOyht4BSEWRE/Bguu44sTi4Kvj5IAiSc7jSFkjIiPkcvP5v6/7n9wDKPFPF019HEZGLxAYcXIxPKPdF0YM+DZEkapp2vaHTh9+0cLCVwo9EZ6eU0l7NJx96XjQru77YU5smKYPuKOTpyklGz/hciW4fAgmLBvyvSp2OkAflbXwtPjLJfg+aRAYWt3AxczGL2MKKgwSpdDQSo7PSbXmea0R94Jq8IiC51cVXmtVI1DAF/I/61kAufDxdu5LFxa1Drtqrtf0tXobeOK00256T4LPZa7Jv/4aQLMbJDiXB3VVbQKHnpedKXJSk2DJk0hwvVY3en2isy+E1Ucha4VR2oO4gM5tXk0pZtGWQHDM9U3qK0bPUbQ3F45L8ygZqFhPBtJ6PYzlglHKJBtCqi5j/5zy8ahKCUr1ybVxwqEjQKJ7EHCAi140YMceLHAxVrVVdCSJcMQdigm1UBgR0aJDQvy1WE5WJsSqTDdkHW7s1SjziPm/aPCGh5hTcGrpducqjyESboYg6rrXV7G7hBZUsXR89YDJpc1mX/gvUz/h0YY2n9qPbOr+I8MRo0TPh7MCea68dM0MNrTHhNAD/EUp9eYl6TyImN9wh9feCl5CBnLNbAnhxwLi1HEOBQ9YKwialwCaYYjMxfhw3GtIIeZ3BFx6CvJFmulpiIS1ge0ErJqcpY3si9JfKXUcMBlehVenCMED7VLKdvj4r41Jl5idVnSmtDycRMJfKdIZFhoe9ul1GeYko/NAilr9AYwZsXGPhrdi+Zj4lPS2K12ug/iiSoT3CROgtkMqQA9siQEWqwPkpQ/14L8rhYIFgznvinNkk4dZdrBeUjkGCbG/cbJKKndh/L6ll38LsAOJ9+djWWb6EhlDSrjqbaWq7SITA0NXHzocXsfpW+U7XXkEXyNLO3Cc5nShEM7hCMUEhn55AmxreQXLhVr/bu96bZWmB4GDvehQfqVsjvVnOtBXwiXHciHZGnFXTuDIFDSRps6Ssk72MhexNwQJxJ7exOMnh4qWLHOwbbQuGIKqlsXEd78yvMHMuyiVoTCtf/qo0G1CmU7ggqFf4FxL6c+sgUvItI3X3YVyVcrjxzUw9tzCZrEpmNj68T5EsUB4ZuyaX+DNkO6J+lXBXRX190vD6S/isL8A8MpNVo/hfAhhIp3uAzYC837cILC1cetu10ocSczyVGBSqYhYmoB/nqKRqT8pVefRVEEGxla1S4ltqpLCJzSavH1KumF3sm7Ij4tBAG6SBmIYuWR3p0R9olk4OnsWu7EOrmJIV9hJV8/0lT2Soz3rOymZYQvE32lzUaV77DQh3nGkufASwi0bKQjasoehLrrLIchGHlU2VDwi1e/FxjLIHi0dgCkKKdq2joO58T/mkFDsQVZiAXEgg5Vs8mGoPWY66vMhVLgkZlBQSXZwffR51HJUBV0uXv2bVmOlBCrNNprvx4Sji1XfcvfLcA7q+4HNWnVTysd02RenVO6O6ptJENAVJ2Yn/pa269Qt/E23kGT8HbsN8hTfQDr7WjRbowTFIC/Q4e2pFFo+Xm+6kpj1U46iU/2HYCdSdkuG6lypaqwT1TrQ78U3eKSXVRRga5RHA+VXOEaBrDDFsCyZnKH1akejbud3Hk4o5np0maKu9b6uA0IXgN3sjH6LHxa5C4umHm1W2crUcVNy6FCRKQg8Cihf06IJ7I7lRHwbetWSAthUJlkhW0RlqxGgRA0yaxQot7TI9tJRG9rpW7RkRn9KBBKXPOGfUgqBgfSrs8jBvYFrY4Qa0+B3WJJr425lHcEJ2jJ0qDyNsdre4sfUxJFNJ0bvdIvtwuTpCdaslot9OSSH4mmlHpmSRnLPxJEFxYRQbDJUJ2tHuAUuIUUhRZfY5GDP6H5yDQFzK9lSaYzIlSplP6FAX9d1rNFeSc8MIK329xZMRxCZIwUass7ZJk3DA9/8MxssmqCCoc9nJ80n0kzqRFUIqb0UFa08uZeQJIh6qqNyCQb1tQT08XXf+OKy315SlOBq+67VqZTEMWCtUHKwgosaYOQWbJ2LRH3rK62vWdTLqTCcx6rKUvgcrJH+C71ewYwIp7/f58sjD5GFaKwyCpDoOO/719lu6hTXYftmw4mcuFOTSvelc8FVWh9Q5QKHFNbOkqC6h8WJK5rXEpwrISvU/KJ3A1LnL6C4cRfE5OPM9NauUT3Q0pEq6lj6Eo4YwoT+flfs0CaO4pobzsy43m6T2cZAxwV2AvR83aGsgltxHQlkHY5T5Q0d84sj3L/xUHyokkn6eoRDwB9WcwEdSyIzorYbQW0Bn8d5HFJArGLm9XTcrLolnyYMTi7mKbz+VDZI97bMpRtfc9nljOLT37pAPYRwANDd1SIYBWUQpBv0vb7AHl8Lho56VoLfrE2IjAZuYoxQAGdv1iZWXoD5MEU15JDqA0Rsg2JbPGM5MxH0fog3k3vwmVbVAaQWFJa5VxLDmJm1wBvxAvQp+nEt0eLp6s8/sp9ALjDGtpxL/27PZbUuw/iK0ZbKVoWubp2FNv7A4X0PDTJtttOhwaldtRILGtoClNwz0lQw3tiXizymSWM2DediOiajkau0bVtKiRrsoyPPN3f8bMNOz4h+R7G6Z1l+4SbhdReVoM1CLl8E2s/MYYllRHyGftefNMJguWIwFcXWacNjylH8aR9atrUnrKWF9PbvykhPOVCKPc2yIzfTsBoCNuptHCOTpUdLLK/1E7MxxYiOZxkTqGLel3m+afO4wz9slNIgSqGoajc6uGGQSIZkv/7eWLveoCCU1IGmhcJWm6g4YnArirpKihWpapyHV+hQEDXNAa5Sl49l4LVimG6lEyGhkcs5n3B7R0C4OSYZ2zrvAItKXfEAA5DTP/mRLf7S9UkMZAYkAK0XwXuXz6aFgjFOUQ6Usf8kw4SdimrRCl3IKnGeT9DqM0dK3Xc0vHsgeshR9ZrAgqXJ3sLrETUFUmr6PSBWMaye6NvDcntt9glvIA5n00MS/Lz/8wgcdIotkZzWR7Ox1XoaI1MUoKEwdUBa9xq1laXS1mz2yT5FuvzRI51MAqVrjy069mItSVGppnWqVEhOntiKz7GkbtsUd6JDgtLHwISS1DkD3vD8EW1t6WgBzqQwzAUdGUB4RCoSJZIIT/w5SEtwHuBE4sEU66PmP+NWOVAXChfLv3AxKh43oS6CCFLecFRLDwH8L1PFc034mD10+rf/GlinCi1aFneGQmEPxX9DdYZAzpD2An4ZXqyvCDnryGBMWK7EZHa4BkccXVXNiN9RiDoaj7E1H30nSmmxYDAPWBY7CUEHoFubg/zhdtO5rPerAEYE1/nP0jPdyu8niFEguAGB5DxEa+zCHhjLy8cpsAgeJJ524/GKgRXMyokMark3CEM/lMmLLnuTwCRoVESs9V78JUQ2vF4pRZI4H/CiipqMfuvCuA3IvznhvHPjbX1vJoU496/OtQIYinkyJXT62y7Sj4MV5bEZTSz3Y9AXIhgjSVs7jEllSJrIlRH51oRgMKzJd7YsckmaC/iNRc8IdEDMcdGJkQY5mzPs5TtNPP8YUPnNck6bjmBn/RSTjw8jB6dxc69PI2sHDeW3GlVFnGDUEQQW4Uq03cscjbPHHgUwb2NbWh73ZAqoUZcR+5Kn7z889BDdIlDF1e5sjzGMPlrmTaHnHMD2IP2RFq2KPtnbL5E04vDhAQhPG0R7g6lutGCKCVEW4ip4dLBF1E4lx6nemhZSCgzRdjl55TjD4PORcFGGQOkaMKa6qImfFLT2bNafzAYMivWWrLV4TogxohYFCI5oE/h5vakYqDeCGSCIjVCGeaVr0KqpZE5xUcVitptIWW4WtdwaB7/KQNTyRt3M6MlLiTorQyAxIFIACLlzE2fLPHoJAxvaGGNGXUw5LwQrUsh8dnaWBvFdaif6PB3e4OKKWzGwzR0PuQlYCXcPkfsKXlCftMwpHYW19HLXfVDT78uptLRsGoxVp/JeMWS73tugNfETTRNdPEmmrjO6NhMHYcIw1jBK15mJLO1aMmaJptKYTPJLFP4cCpM3EuvHScGigGF/SZzlvh2l6BggOErJ9MizKsNrfy9kq+JSQR8zwyN//PxiEFIUf3MxbFqu1bePrX1WVAapiL5Csun6jEuvkHhkGpqvArTK1x+dE46kgXM0d7OpTADI6teGtTGox2GJroKHswQ2GsBob+EMi1YCZOXczIfHGcuVgMrLmDqQ3EBdCQFz1lLdT4owwv4CyXKKCc2EGHd4t0sVAFFPVqbr02w+MNHEr4vjekftCSmnC5e1OwltoFEe/jwxDk8MeOYvX0kP2746MNjano2aqiNNoH/NUoDKO881Ep/zfh7xXtFPpbetiFEhs36WfVeDg1uEfR0df8JZVpJg48Y2KhkyKJYttMykakV5CosUVolD4IyEyO4LAXzVMuClCmRhWCVaACgx9mpsLpU/N3sZ4/+NdzLMk7vg7WUm9iFo4ezZoqkAr66rZsqddas8yOO+8ZXY5VdHCfVGfKXG/rfsaqjAhzBKvE3g6xmzRbAYwC2gahQiXKAXDDDoqqQluM+2h3bN7ky6EKi+SORhSZQWpx5ElvdWJU2Ao1ttOoCHWor0MCamMmbhGlS7SjGrMqwh2T3kJyMVX1Mzu0ynWXoK+rRparQur7HrC87CFw/VaLVmcmHA3XUyaJ6nchoEa2HOCUDP9DUNHtDOMCy4mjmk2w2BY4mHhdnpEIriPWnKlVMCLVs1Dqf8dj1gepvKcoe3Sd5UQ6HFKBRUhZY69+Zj4Z1Ifpx71lW82CxqGlCWBV9NY/Gf7i5WqasnghDVtLO4wfE/PoS72OFGGRwd49gKASeIwzLGrRbTjLbMLgZwrFvqbRGRa5vOEE9PvM3Ur2YIglEDFzMw92LrZTDIiR9iWzAbZN2fFSMirsuCWqTl38d+mgJlWMOXpWCuhTaCpoOtSmJLSUdXdSoQopsHtC4Wjnki76Pr1BujmZohzd52Mfvc/m4j6+/Par194pnBpblx5QDbH1jfy5MmYzfBDJ5P1ox6aQjZ+Pwbqop4ICtWYyU8CodiyIoQo46DeiFXy1m+ZVck4EQaJQKHomu1cCf1y7jrhPzzocoDJrvhHmiJy4NJOlTUeQD+ufQW5KLlNS7XQuv7ONU8CHn3ufl36nbYJqq56gSlWhGOXP6G1OkxROhy8MLHVwxQzBaj/XmXSrq26lSv3EoJWtAHv1roCF8PlNFsceSyfh7mR4aOzjBlFOGg+9a8irzpmAfnkgEFLt+3j/fbsrUNMnDSwLestQY9QJD58N6PBsur7yMRS4igEkLqyw80uyWqGiAUTZkBpRFcp1hAwg0JCpajsoUM49IlHnl/mu5+uCAX6DPV4v6pr9YNVPtfQVNCChPvVVLees6I9c2CUjxpa+iN7ilnj2tvk1G+3Sub5d7HOWKDEBmv+sdLQHHEB6NRnJ66Xb2zn/0K7l0JX7cM59cBcuNm3kRf12hqjtvEDb1TZtsDvd9S2dRUVNNv0lmKnCZxrEZZ2oIp4yrgiHHcCYx0bDwt6foBusnU6Jsu96u8JXCPO2Z6N+7Eqek9huzBfC/0sMJR2K9BOsppCsGpT8vV9iZH7LPORSFJth22oU+YFnbEd1ij4OyWcmOxSRpN2olOMn7G7aUKECGPIU/ojPzkS++QCN9s1LxQZMZ59Eo0hibXtsVYDSfVxtV/ISxgQ6pNJQR6KzWBKBPbccsiSRnYg32xdSGIKIXf9jMGKuPrDU2dhy5OCJ2PIaOvxiq3eGNI4iXT/8LAygq1REdS+E9Z7CNemx/RwJEJmSerG/PzVeaZ0I3d+RjmbPlr/mJeoBwqRNQPHgC66enphuhP7FAaSNL85sJdaQVntUJ8JY95fAOFdVrjxO1vIYDgP7D4m6EWJ4jXhVjTQ3rNPLjYj6EoXRr368zO6S/7vo4HQhXTcvoUWMSetGgiOBBvaSk0jE2VjoKcNONVxhXg+raeke1Xi92SOyob8OVHikdyUxCsbXuh6VgGj72+HQDfZb4zm01avnzJ6kakZzC0tiug8ZcrLsrviEfLmF+ItKLLNnKjKULg0TXCV22Z65i7Xz/4l7vj3vOaWSYX82NyrHajiOwVqUTpaOq7C8NXeFelCRCGw6VejRDH0x901A3M1tHyccsqb/mjDSyq4uXD5E8DoOoG8GAw3nukuKa3PktZCmYmRTeWv4Knr7owbeL1zsNIeq402RI53kU2k154vCwfWbik6atzQM3lOvrPy/t7BrVLlT6liMdRoLZWcZjP+OP/x8lbFEqxDyzJ+sdUigksaM4lBTLbIashxREv/i4ummIgv+z8Z9i0Aan9dX/lNr93UiLHi/LAK1oAaDQ8ysJIoJFMmz9CD3D+Jb2ZJZX5LQd8q66Yfe+XtPp+pNloppX18qeKU6wqCDp8FmldmAtOysAwqm+fi+zN+lQnxFmUCeo93x7Po8B7E3OA3uhIvs45b8H4NLNIY2n3CkQ9qRkqLlKfA2zCMqjG9mWgQn3jD5C2+1zQDlTKtP2ISdkPb7Tnu2jSLbH/AbGoIEb1H9Dad2DV3d9ogZAVDxuUkKJ7X6ZZ5OLOqIo/0H0oBTorEYHUL4RMUCa8F90Qci1z3Ib/YijttZEGgtCKyi7jWSm7HL8WjTIoC6NojuE4BEBdbCF2koYi7+k68EQZiycKzns9xKXwdjRXAsn0lQzXeyPd1Wk76V7NUkbff+RTSxEuNBYO/FOYIZTh/DajSo5Cls0XZPsMM3wRWa/e7pOrau0sFi6rKfxbDYRCVZsy2EJYneqF1w2yAsr5AAXSWzKsQqPYg2jD1nvHnE/pSP6JvRm6oNtproRbdzRn4Z+akBR9REqvB9uiEO4u0iNHWEkwaqnTV2SLRx4LXtPElbpIE57hLtgk7LZie43z9Q7SIOQM43MpEWfFPGNatv6DtIwPupFI4uj76hsUbrYln2DV+XyV4VhpXS8SWYge/7iC2wd3iJ4rSNNFkRFNhw6zU0XPY3oECEtlqLBFAHDWfCXj2EFKgANEMezDBmdYg0gHV9EHZZitkHWQMn5o3fTBtOqnI84HYwr6y1lvXy97umQpzhWS0l5sYxwWdRg9jjO4nsQBV2esyx+S404SnImbmuKMMTC7RRlPdiOqFNfze6PEiAqqTcSlVX1LyuEWRT/Jg7Oh1VmRtiqLLS1gkFtO0xqB3Lp/Ilxn2RwWoMD16ekzqN0w2+b0WcT9b3CGngpJRCHhxe71CYXjvrynbREneulB/mEdsmnGi012Q8MEO9eOGWIMlX8ttIBv+VQBGtCQkWQ2EmdPvFQa5S2U9if1aPdW3soceV16dW3uIhwbSz51Ke2cIYFv9VFpy2bKzJsPpIosZ17HW0ij+4XJW/VGn46etHBDTiyTyz6anzHAnhZrjtbgzlVcZnZVnRduZ2IW1ehWa8odg0RpN6cSlDkbqUnwS5ZKOkbvRO73fTj3IskZ6PCdDMW5sNykXmvHsClRAHn9fRQ4yYlB5kXPD77+qzwUWr7Mu0+HGsgvF/EtrQ98OrhCt7zfA2+cf80rxPa7zSo8x8iaZ7ew8fpxqTsXYQi+6GYkMEIYa3Yj6yQytWQg0a6+AMl8glVep0ILuKDUnAVnH7EfRuDXg6BjaEueRrcOMXaKtsq5OEtvu5Qt1ZW+JH5sQi9H7eGMFO8kaznTDpXTqmMdnNYK+j3bpT+V8GwSVR6t9vAnL1m/kN0cwUtG4TNJHZ48n7DNsZ/uMPEiUAzgixcIMZ4LJmwtH5XiCYstvfAZ7exS6M8XjpGj8aXL0Xd6QB+LAK5QF83fMnarO1ooabbLWR+7HFNEhCs+GrOrWRPxmRTu02TYG9aR+u3ycAVuykbUsKVW4yjzyXV/7Z6qOANFrWrpXZK+1xHNWwmoLfZaZidTY8ZYnjpjEPGlC9jHUrXf/MYr2oKZ5N0d7iXqYm/qnI1tqyjsdcuWQNRNc+IMAS2qKU7mVNa7DetJYW2lIOxURkPoQvJjR6gAZcS7MhjQfuXJJVdty9XMhMqPcLZyZV8niFZme7QZhEkUongYQJhdmMPbItnrhGVrLueZwArnSaMpA4nZCVzZmZiPJdS+/twWeGkzU6ziy/nnh/m8/+yYTudkzYXoZ6Tga4db9L7ZmTIYx2cnsxc2mvMox1sGPX9m8oNtDVPoCZiRTCS+BKyuTEblz1U9nVS9aXuvcsh9o2ufz68hZwb/HOByaGSMCjX0TGqD4MdG+qe6g4w2OYOm4FJA8l72Mc7M1HIvXwfqnd6AXXAsO/dV2cTt6wVNHXa6xPqIyv6XfepoSazxkJUf4qzFSoSa+/Vsk/NK7i0k9UPUTR7aCLpIUMEEthKThmLFPm4qyveg+qLP1DG6XUnUxl80a8NBaZqyU+XOJdKbUvac0rzi0narcOlpihkK2dp/5tINQBxcDeZo8xrquUMjq4kSy4m5HyRDxPtlWnLfKoktX5Rydeo77FXGTpkiYfyWwY2gfM+nBlVn1uJbtnBDnnhNxvj9SVjL+t1EP6wKckLy3fPqWTDupwuluh5Xhqm4isG8f8GlQ1JsoLz+CgkfdobuY5ara395dLH0Kl8DWwzWqdwA8yxwfdT0f70i0TDT+EsFvxtCvM3+F5idnaVrnQd27l/6K8ThbhvF6/lLlzUQStd1X3kP9rItD6d8ea42HmUlNT//IBLyk2tXBu3xKyUblcGsrXZcUuobPirX899rN8owZdb5rrP10sKkEulsPrh3/emG+Zv4jcgJqchWPfUuv/P3BPM2sLLLpTauO9f1u5vbb8SkaGpMR9WgHFlAr7peT5Y+lq1kcc4UcLixAtyoYa3avdvqnLtXFUM50NZougpEBFJCD87LUt9rHiP/E5w6QhaCBiRnYDtvA1F1EGbmLUgRUNYx8q99coVM4tAFO/2MKSucfS9bg+ANr2JUIA+FK3fpub4W8s5HGSVvlqtorulxTn1ZYamvHUhhCQjqJXdb06xwr0Njreavc3CbpbH27Q03C+5OpZQGtYGu0gyzr7G4D83xtcGkMWTbaUcWZxioK9Ykja9gIhZszhcAz43i7LdDplHFoB7mxwdST3YASpEGuvcU9vWJhWZJRdnJtefT1y0XhNr28EBUecvNn+HTliE2jav+4CXCjGT2X3+9UFDeA/jCMinE9lA+ViaJSS6j2gSvjmdxpFFvqaq2/5n76BERpNLPMj9tYFvc9CdKgAR+JNwU6HrCUN+lfCSOCUDs0ZM2qPyQVT+0KNkIuUksBGsURNMTByisRjlMUfcsidgNHp23WH7qzjskxIm4nycLddbIjeWYy5CMXafEHullp0sShweAhR8RG+jBw05fPqXmtsMfceRxaZdhMUcE3I7UcPENyW1O33rMazG7cprVOej20Z+M7gFVmkd3Yl33HXrcie7QZta0YA07tW4vd35aCeolhJLXfzgZHZ0MbHWeV5zV5Xu2Fihr7x0+sKhatGud0x4wiavu2Ojv7V9crOVvK41Rd+n3mGyux8JXS9kPX5faRCtW3ON34eAKwf5j+fTot7NCySSivzwmgN9JAewBcT1gA/WeAz3HTsbnHNDpNX2rLKPtDrlwvyr0l3XMU5KbQRhCu0yeCcwbadn2ne3of+zU6VXLgGW3mwYVY/Dv7IBEZUtwLaEw+e/NZd/ztrjIxjDH7C+GKDKLMSnOd8vhoqLVlq3844xq8m70X1WRdBzWOiO/IMMxOYBNvY8jGPQdJsrQCtPQMRhlPfLvXoiPGQ/bNT+Q1zTLWNjoDURWMgu/bKsbb+vRT783ieVValovviqcm2wpk2FLdbucRVJNqy07TwA33bw/7eCRsd90R+xh2cyu5FVuYLH6/RyrWl4LnJ8EowNYFRG9Z7Mra9tCHEWjQY2a3j9Sfkm/F9bVJwyuPgIKOi9V5XbtcaQjQQ74ICTgGhGn2tKTJvzrVNoNLPBek5zl8HQ/IzN95rxtlk31kSzO8MdGOSN4aatXmkWwQaujDub3T6KuEuHqRdXEhUn3MZsMqvP6U70EN5klDfxiLD0fCPo6TR6mCSJRbsc6N2djcDYy0YRbBNmatFfNPYqWbnTSdmo4xqMQGHLwSxAhl93rmrpl8Fq6SIzxxlesuB6ZBa2IjB1u1yEiEpkqYsRkKwU6O6kmDXCvST+Si0AzdDb/Oqq1XX/tgioLy7NPTqR/kjDCR0ooW63mHxw4dH8dnLulBOusKRnUgp9A+RVsaS84PIjNNmXVGUMdkCAuItLR7cOp2MqXJ8L1F3paxyOYNfS+krLzvYnONweoIdrFjMxjfD/i9eBxe7NPr+vT8XD2Dku/mM7xs7Wqz0ngcUKedE18nz9sVXlVbcqydh7YH7sMVcwm6iEjcTOlg/OMlxLxRWxp4U/Hd+28R9MdiWvumfA9mo0pWs4haRzESO2li6fW+U0vDW4oYQ7g3kSzBEMPivy/IHS6VJpuBHGNB5hF10JV9RnMl+IWw2nnN7/W6cXcef+3hL/tQmNKDnSnK6mX3Q6mV0gAXMT/DL++nT1jGasE1ocTbG54ZoD9RGNeZtz0uf+jQhASefcF+7UjLK79iAyCPhKM9kAe3Jy3wkruuWpZuXnoM3rB25qY4krHvghf0paHoF311mY5FfHMRv6pWMvA/vJXtGsKBqJFxVnjybMxyT3yaymV5KsuoG/QA+hutNslmrpmamUhJPZ1YcrBr5g79WZNHP6XM0zmHoY9AqN5NXdd9f8+qgyi08Yrgjg+5KTkVsP99fTV89nncZi7tkKOHHBTI84Yr6X4h27h/htvk2rNosXX45PjDX2/PbWu64PTMxtxf/bOVeQJA39/tBrItj//18K/xm/sxckE+ORyiJ+ZLPzaoAc3noDt3dgcScXfnNyHEzyS55SSfZ16h9slH2gHgwDkswAETN5Xd5W1kYfmD7ZoHMFhoo+iUeBOWZAavWDD09Tembzecxdetp+4Esmzh5GUbedIRE+vNS+joxtrwlQYxjScaAPhRO+JERtEzOQJdFXSbRfrMBOq5DZabwHDc7ib5U1gZKnHcg7zzuVH8UbQbMx7A4H6NkJvKc5HZW45oq6C9N9n2wvJzBFvdRDc0GhV2zyKUSOcWGScIwfie8lSUOTF0tsJCkcRCrtmxNyAM0OTvd1Tc5W4CiiBBLGvP4Jm/44Dk+B+GeFumUSc/ODwnqM10cOImxwLgjglfl1lsf//ZSedWJ2EsalXSMz0p9Hrxkn2P02gn7JvvmeNiFZItK/ffxChMt3SNk8m0T2LSN2vi763S64gL9UClfEiw/Ao0TB9jHglUYbqYW4ag4/ZO3+YRFx+d9Don5n8t7YlpLtBDmFz5MBrTE0Rk97pNcUe+QMcONsTf4mpFcZhsfILZpMJD+JFO59yCmlgEWfAvMa9EQZyv8zFXAkjcuhAV2bVH4odQ+EaksjKhtCe3iFYTgBaj4SVKEPzWuUgEInaMw/7DERlqhqzMuj6ZVXkI7vdIykpIOclRj5AqAqZHknIM238FVrwjhpm1QQuUUDh+Z2GbLNWhCt/AMKZUwvc0XoWqlIJoBxLxMBr/5mJE2eEjxY0scaHn1uKzEDpHAHSbMMIJKRJTG+wvF+HNbsr4T52dtRzNe6ULbHYYLj5LZmI77BCWqhNiQQ7xQRUbv0DheY/7zVwRY9KQU/muxPxJGcMox5OHj6RThAuFDjR90nuTkH6kO4av2eLKRg20kCVAC17KHh4SVUrl6pXVUnP6RH94MTuw3XJEAicSOFmiG5nnrjZw84shY8OKZII00g7mXeU2/AGFrhE3JJ1nM9eOgDvXfNFuGVYdYsqtbQzi7K6XnjUmvtIaqvQLnMnFhu62OsBUWBvTWGlV9OGRmZXubUThAmUFyVCo/ZH6LhAf2TAlN1qzITLcBL1ckFUa4krb1DkUgaNL3idA21i1OY2C1RJOsXcvG3NCP3zh+z0ks7J9JXPQMiN5ZVaumwZMXxXABq5EWbXsRJYm1rtxWhW0F5+bCdInihNFR9jbRsqhUHT0UusDOLTE09J3IdSVW9lA67xvVk86jwiId8fbKt2IZJSf1iOXtMeXeCV6XkiMtcA94V/9Ic1i7u7BGJAUNBXKCqFanf3Kxx/w+QAEd2oJCnXyr+kOErNX+pQZl127pWVqv51301BOGSuheeCqbNSV4mH0+Cno3XwGNOTS7suBD0qk41c1JOdbvAdLmJba+cKbN791kHQWe4ACSrqa1Keg3kv/sceqBQw5o9jGZ+CAJ5H5JhMS71iHwA09v/veKdzLc2Fk4DkA1vOtNUcI2BVNorrcSRab1Wd5O5aMDzxQpy5E2HEhRwbytjn9ublWaIPDqq8dVtV+sLqjmllHt3+f8PPXDGF6Ip/qFLug3OdDdIrRZFxN8pyCZfXaKiEDT0CzjCtAzm0PgXLywRUkwepCCLSHkmRdNU4omn7WPvuNO9psnL+MRAYid65vKVmK5+lqykcHnfiHCd5wSTRuCL0W8lQdlfnEfS3MhuKGkrwMTB2tWVJM39hD7tACsbFcy0oo+8qgy1838ww0iNtnJZlpRUG5cSGN3j2+Yk2QuxjErBXNP/aKic1aHFiSOjzreskfg8teksEghzmgYVjVzv2KW30x1k5KQRewyyuNk4ycY2jkolv9CZ9r3H+2SoqR6spjRylJpAIS+iKFUtDiWNTjIvFuRzXSUA2aYUznsKcCe6j4PqzgShF+bheFBq94w1FybmGWVntl0NcwWiC3A2zrQd7+4wCau1/j0EkzzhiQEh6LLxffhAcrovRse3JynLP8ySZvEo17qcxsaqL4FTRypmdHP3aT3u3AOZqs2c7i5StQC8a8ueqlC936QISOVy6vSIbjps9e4qLOR+lZQS0X8Ecc1gvNuSdGyjqc5T+6oIW/Cq8c2h0Naj4XRD3gwl8GhyxC0DME55YmdZEYg/jK637Voha3roXIOEM5Yo3nlG/umshnHegHf8OE2lGq16vaCtyoN03rOTgq+5AZ+vLuGe/7K0CKwDuk9cjylfypE0lN/Utydklqjm85J2kpBonzezssvxwivpQh8J/4JYeXw+86DtLG2K6tvv7jN42Gzn91wzZnU8ZSAoAV7QF6k/aqxqdy+u0IybcqtmWPUItX63S2D2VhUOCbU2862ZRvELqnMmzCVN0tqenKlUZ9lszK/OVKTOxnhsU6xQXQnYSy/g6mlqPhnCo0AsryJCydkAZL2oGjDaBzzebjuuoeLojGL6f4zQRYPNwhQPamzr7LIcmJpUi+DAuwzdNv+MkYZaiU7WBH8k56NEbjhE6Dzu9fjtTKcbo5Mz4RvmSUVNH/9pKy62fQTBL18ml7k5jVwWo5aisFbetYyp5t1sXujLlCE5k1blNFArXLZofudOo91mSl2TShQTixBIUi0o9QHBXNirPRAhx0szq/Q9Kd7Vlkozpfpx24ww88o0biQxcS01A/58IDuEKPfg7LZiKn14oYI+sbsuNUZ827U+K1Y8x1EP/XW3JyNqmKI9UdJt5YdZ/OnsOPi6ZVDMuQ9JnMyZX1ufEEi/J6a+3nHkoMwxEhgCzqqMbtNm2bGwEPSgdb9QftzbnfbENpIUJKgQ5e/1gexbE3HAfj7TkU59CU2CGSAsjIOXqDEpJI63wKWXS27N8aBzJtg6VqBxK/jRkNTUTuwkCtijwi4guyG24bpHwPwiiWQPdrXfWnkP66h8aZUoSXkHu4E4Urb82SNQVcs2vxSYLwYCBFnTMDsQYSKM3L9TYtJrzBTuLvpoXSGtlnZa6TXiLu3HzimpfRJbU5bvgKfqQeWFnOrd9NF0+HsYm+ualdsZFEfles9fMj6rg1p0fDxtpWgRdsdqPIf8FmmKNZgRCKjuHkm5Lg/K+POjh+87Go2cjLJXgfn+/Bii4GOdlIp3CyPj5H2+x1KJCtA5L6/qu0mgPrKErgofIfFHq2pNkctMPRQw5qux6xYq1811ZW5gfJbFXfIcZUZV3g+hjCgQikoj3WqTt935wXQYKhpvDxFCvLfrFfB9IE4VpB1XhlgTmJoVzCKNEX7Bm7475N9ZUQopjDF/h7iDB9wsEz5bny8ScN8Cf61+9nSo3LCPNu7nnWWG/QLMR/TBuTSyzqeYlscxgsCujuVkR1ZKIx8upMzb0AwOwlSrMhXAp/1yGCY8Eu0OqZQtVx/2aG5ynn9J8jh4X22su4KX3TsN4dBEdKLqnBK6jcnjOAqf6YC4GfKjXNhpPSR7MGk/yqW2mgrzj4tHtseclV27evQvRZjDEyjtpDDwwzmrg867ai+kRIXBB7KgrIFkJArhVlJOOdhbtPb3L/nvB6DE45EyT8HxVi1/56J8y+FMVYVBd0Pv+K2Ne4Fps8cTPFHmERRpsDdeAu6W+XO4VuK5V2PniyIiAdtPXk+66mqBSngN0Eb2W+LkZyLLoRgwVTKi/BBZn5d0F8WQkhoBHFuy0OhF5osrvCO7TR5hzUWDOsWSlczM6yOdXqrv8BD+Abr6TlkkyRzSFe0Ij41BBuOYf6nqS6s5/18GNqORpWsdr8/Qw057tN/Y9GES6zQpdrhEVlJzaGDM34z1XfQHi2jlhIJ9cy5kXPIr+1fj+zx/RXDm1e6gWZvRaS+3oLkvqDXyvhmfVx3NvJdKB0ms7f9on4xZF+Q9NjqJAu2iaCsGwLm70ejwj2F3gNW+EpVhdDS2RheRE5WwnPTdUdf4NKMjZ21tZjPXLHofvKmtm3hIIWLrJdUOJIvgaRrcDRLKYWh0UiAoZ3FYEiRN6PsL5QJWgX0dy9Euq8JFI3ZvWPgK7T5zudDJ+iMyPslc+ps+LBKNOwNmqcIanWRUOHWkPih14BT4RyVbCSO4X/5d/p3/XVT7SVx1sHv+d8Xd+RTqlo3tDHOJj+AvpJm5a6UkNp8sXiwlOfpQmhlrQWvaPK3/rHZppL4MwFRJPepp+ctA/mv7actkkb1Nrw4rb9mOmFb10axDSlOpJUWmEN8RLTSpkfBpfykNA+qTNA5Lg0qFAZlC8pFQO6V6cO4Yiq2KG1wkv33nzZ8k5ZYV/d85rAkF/uutnSPfRV7kkFdC+KXvMX+cRbZhI9N/3oBnBBjAuZA5gy067L++57o6WVGR8xHsO1ICX8ruigbGrTFmKLniQLd6uZ9Bp7BpeuPKOJEsKhGSpT6Lk2NCY+RpFt9Q+thrc09TRnOS5cVqFNZAylWZe9ZqNgKu66zw9kOIB9O5Yv/uiSOBluT2G2w8T4NgNchH2/MgosKJ5TDTCfY3utYsBJgRk6NljmU1eeUyPe4fODjTfg/CthsCXMw6leoO2YKElAm5gS9Wj5hJSXNN5xTDOYFgVaPUkqKyPAbm5I1mkXykCHzv+Yh7PfzC7swPmBjiEt+8BZ8CF4qO7+Q6fqDIvG83eZluLane0s9fWq17r/JsNBVDOgxU1OrAmpACrryC9rzaqH4IO0BIEcXu5RAgofNrFvesGF7fLcMWIYYgSz2NfdBoyFffFQNC1dImnAZP+bDZeqJ+DucEOrLPTimUmuE4eOT5AYQB/z48MZwwRM8vS1kOGkKV9iH8IMim0xomHAxHckG5wPT5VbkZ1Iwmar7OcdZeif8FW3BS55fvg7NO2Ds+mA68aHrvEK9UFLB1H8gqqieZwzPyi4ZLAp1JPBpQ1QcojUgAOuXEoFAgBigTyJo30JqVJTAdcIEU/KAvPgaojIgF2qKRgVKReED21O2H+rosK6pF8cF4uJhPH8e+ZcNg+kb7OAsX2PK/9/7vS1+Tpu3P9FixqP5t5x1eBmVwUaB4O/2BITEkWiZhUAzpooZFWiYTRTlNH05GYFbWm2SEwDC2MwlpYJzMWYn5mWTjSrsT1uzxTARhMi5vTglpYz/XZRYEW0pU6vLg3k0JFQhCbrWziCiB+NLtYMX0Qcl8xkzGDMYzyXiaj3mMacb8EWD24xlnLH9TFQ83LMg7nFCt/gcTNlQSHKEVFB4w6kYx5Gex2U4LfUEWrEaL/yiyq3TgdBL6tgMcezjdOdv3phV3FW+/92vFgEH0/If/XNKqrDOZ7dFgRWcByRdW4xbPAni5qSOmsJXxCXzqa0z3QhODcxR9D76eGC5sHE4npuXDiXXrxyZ65b2RsGHl8G7U5Jnd1hANHnSSABELfhINauFMgNOQ5CqmwbRMoxD2/UqVSOcw4JUuHA4Sb7rSGw7NmXtr3mWipTLU73MPL1CF50vIlcPT99N8iky0en5GsuIvUL7ColDFsesXlDh4esx2RvW6wATqI4cQXBkuOSHBv6b2yMikwfAvvVB0+jyNgRxJNiVcclrMciOLjAV/W8jPeJnFGj21gv8e/ncA0J7qy36NDG7VleAUmaSf/Y8/dfdaYM+n/sefun1NuKf+cFyme96/1JYLGpehdJ0uHvcb8dTTO0+NrheEB9zmUyhEPzJ5wT2rF8ozn2Jy5wzKFtsBtDajkiLAaz4vNeTwAu7OfC/Tx/z+TC1qhcOBF7xAf6RXJG7AmZDmxjBdCZdtxwX6BET3VSlrsiqFhbussC7DEpBgpukvBZpAhFtxDUMhTF/lAluwgKj1xXBizm+pJNrbwMYzXKXV1bkrZezGLVX+tItyKhJ6hDExOx8/4RE=
immutable: true
