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
    export ZK_SERVER_HEAP=${ZK_SERVER_HEAP:-$(sh /etc/zookeeper/zookeeper_heap.sh "$MEMORY_REQUEST_MIB" /sys/fs/cgroup)}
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
  zookeeper_heap.sh: |
    #!/bin/sh
    # zookeeper_heap.sh REQUEST CGROUP: prints the MiB of heap for a server that requests REQUEST MiB of memory.
    #
    # The limit is read from the cgroup mounted at CGROUP, because Kubernetes reports the node's memory where there is none.
    request=$1
    cgroup=$2

    # What zkServer.sh gives by itself. A server gets less only where a limit could not hold that much.
    usual=1000
    # The JVM's own needs besides the heap: classes, compiled code, threads and network buffers.
    reserve=192

    bytes=$(cat "$cgroup/memory.max" 2>/dev/null || cat "$cgroup/memory/memory.limit_in_bytes" 2>/dev/null)
    case $bytes in
      # For no limit, cgroup v2 says "max", and v1 gives a number of 19 digits.
      '' | max | ???????????????????*) limit= ;;
      *) limit=$((bytes / 1048576)) ;;
    esac

    heap=$((${limit:-${request:-0}} * 3 / 4))
    [ "$heap" -ge $usual ] || heap=$usual

    # The JVM does not start with a heap below the initial size that its user has given it.
    case "$SERVER_JVMFLAGS $JVMFLAGS" in *-Xms*) limit= ;; esac

    if [ -n "$limit" ]; then
      room=$((limit > 2 * reserve ? limit - reserve : limit / 2))
      [ "$heap" -le "$room" ] || heap=$room
    fi
    echo "$heap"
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
    cdk8s-zuul/revision: db9eac865d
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
        cdk8s-zuul/config-hash: 019f611744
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
            - name: MEMORY_REQUEST_MIB
              valueFrom:
                resourceFieldRef:
                  divisor: 1Mi
                  resource: requests.memory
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
    hostname = %(ZUUL_POD_IP)s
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
kind: Deployment
metadata:
  annotations:
    argocd.argoproj.io/sync-wave: "0"
    cdk8s-zuul/revision: e43d75ece0
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    app.kubernetes.io/component: zuul-executor
    app.kubernetes.io/managed-by: cdk8s-zuul
    app.kubernetes.io/name: zuul
    app.kubernetes.io/part-of: zuul
  name: zuul-executor
  namespace: zuul
spec:
  replicas: 1
  selector:
    matchLabels:
      cdk8s-zuul/workload: zuul-executor
  strategy:
    rollingUpdate:
      maxSurge: 100%
      maxUnavailable: 0
    type: RollingUpdate
  template:
    metadata:
      annotations:
        cdk8s-zuul/config-hash: 92fae07bd3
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
            - name: ZUUL_POD_IP
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: status.podIP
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
            - name: ZUUL_POD_IP
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: status.podIP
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
  settings.json: '{"address":"zuul-logs-upload.zuul.svc.cluster.local:9002","tls":false,"url":"http://localhost:9001/logs/","user":"zuul","passwordFile":"/etc/zuul-logs-credential/secret","textSuffixes":[".txt",".log",".json",".yaml",".yml",".xml",".csv",".html"]}'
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
        tls: bool
        url: str
        user: str
        passwordFile: str
        # The server knows NAME.gz for compressed text if NAME ends in one of these.
        textSuffixes: list[str]


    class Server:
        def __init__(self, settings: Settings, build: str) -> None:
            self.settings = settings
            self.build = build
            connect = http.client.HTTPSConnection if settings["tls"] else http.client.HTTPConnection
            self.connection = connect(settings["address"], timeout=60)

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

    import logging
    import os
    import sys
    import time
    from collections.abc import Callable
    from pathlib import Path
    from typing import Any

    from nodepool_report import PROVIDER_LOG, describe, failed_provider, hash_of, publish, run_here

    RETRY_SECONDS = 30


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
            if failure := failed_provider(record):
                self.failed.update(failure)
                self.retry_at = time.monotonic() + RETRY_SECONDS

        def update_and_report(self, launcher: Any) -> None:
            # Nodepool sets up its logging after our start, which removes the handlers that were there.
            logging.getLogger(PROVIDER_LOG).addHandler(self)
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
        run_here(*command)


    if __name__ == "__main__":
        main(*sys.argv[1:])
  nodepool_report.py: |
    """How the wrappers of Nodepool's launcher and builder tell `status` which file they have loaded."""

    import hashlib
    import json
    import os
    import runpy
    import shutil
    import sys
    from logging import LogRecord
    from pathlib import Path
    from typing import Any

    import yaml

    REPORTS = "/cdk8s-zuul/nodepool"

    # Only this log tells why a provider did not start.
    PROVIDER_LOG = "nodepool.ProviderManager"


    def describe(error: BaseException | None) -> str:
        """A YAML error would quote the file, which may be a Secret."""
        if isinstance(error, yaml.MarkedYAMLError) and error.problem_mark:
            return f"it is not valid YAML at line {error.problem_mark.line + 1}"
        return " ".join(f"{type(error).__name__}: {error}".split())[:300]


    def failed_provider(record: LogRecord) -> dict[str, str]:
        """The provider and the reason, if this line of the log says that one did not start."""
        if record.exc_info and isinstance(record.args, tuple) and str(record.msg).startswith("Error starting provider"):
            return {str(record.args[0]): describe(record.exc_info[1])}
        return {}


    def hash_of(path: str) -> str:
        return hashlib.sha256(Path(path).read_bytes()).hexdigest()


    def publish(zk: Any, report: dict[str, Any]) -> None:
        """The node goes with the program's session, so a report is also a sign of life."""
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


    def run_here(*command: str) -> None:
        """Runs a Python program in this process, so that it keeps what a wrapper has changed."""
        sys.argv = list(command)
        runpy.run_path(shutil.which(command[0]) or command[0], run_name="__main__")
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
                  - nodepool-builder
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
      - zuul-executor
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
      - apps
    resourceNames:
      - zuul-executor
    resources:
      - statefulsets
    verbs:
      - delete
  - apiGroups:
      - ""
    resources:
      - pods
    verbs:
      - list
      - watch
      - patch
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
    cdk8s-zuul/revision: 6465d19179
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
            name: zuul-watcher-code-84ae5af1a6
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
    {"kind":"Deployment","name":"zuul-watcher","role":"watcher","traits":[],"replicas":1,"revision":"6465d19179","secrets":[],"component":"watcher"},
    {"kind":"StatefulSet","name":"zookeeper","role":"zookeeper","traits":[],"replicas":3,"revision":"db9eac865d","secrets":[{"name":"zookeeper-server-tls","keys":["ca.crt","tls-combined.pem"],"restart":true}],"component":"zookeeper"},
    {"kind":"StatefulSet","name":"zuul-db","role":"database","traits":[],"replicas":1,"revision":"0b503e0232","secrets":[{"name":"zuul-db","keys":["password"],"restart":false}],"component":"database"},
    {"kind":"StatefulSet","name":"zuul-scheduler","role":"scheduler","traits":["usesZooKeeper","usesDatabase","cachesKeys","runsZuul"],"replicas":1,"revision":"46840630bc","secrets":[{"name":"zookeeper-client-tls","keys":["ca.crt","tls.crt","tls.key"],"restart":false},{"name":"zuul-keystore","keys":["password"],"restart":false},{"name":"zuul-db","keys":["dburi"],"restart":true}],"file":{"kind":"ConfigMap","name":"zuul-tenants","key":"main.yaml"},"component":"scheduler"},
    {"kind":"Deployment","name":"zuul-executor","role":"executor","traits":["usesZooKeeper","cachesKeys","drains","runsZuul","uploadsLogs"],"replicas":1,"revision":"e43d75ece0","secrets":[{"name":"zookeeper-client-tls","keys":["ca.crt","tls.crt","tls.key"],"restart":false},{"name":"zuul-keystore","keys":["password"],"restart":false},{"name":"zuul-executor-sshkey","keys":["sshkey"],"restart":false},{"name":"zuul-logs-upload","keys":["secret"],"restart":false}],"component":"executor"},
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
    ],"jobs":[],"cronJobs":[],"prerequisites":[],"siteVariables":[],"remoteSites":[],"ownHostnames":[],"keyBackup":{"generations":7}}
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
  name: zuul-watcher-code-84ae5af1a6
  namespace: zuul
binaryData:
  watcher.js.br: W0cMdwTVsfYOhxh0GwIgJGXNzf2MzkbEem61FWSLnPy8Q53ivSiFZtNtCBx4aoZtW3cGVFVVzT4qY2QJfgtFEETA0+ltv0REfTCJcUXinMg7hNOmKIK6o3kcXaEysE/zfmFAxwlrTmXhoIITAh3y2a/759oe3NitSynj9a5OYc7ZlEJo5CnejyBwUkEOCi9yUjhwCcmlo3YldVX+jjwEBXI8DuXVI8E77gZN4hN1b6Kitk9B+8TNcdFv4iZlGo6ORPH+HltkEYGF5APqICl1QE7VBwE3bHM1Tu3pSqdN+sOPrRxoVTq3neLHJu0Nc2bR2BF/FPvCoKNCcJBg/Oq2QmEQJcGLrh6hJx6FjleRqppfNvFxbM5naWVD+NeR+xJF5EzqrPhC1Rmdpc60pGKYFLwxuqKxsvCNjNtDT9Rar/fjvd6WW4SIq7HhzwsdF8QhysriyhDe6YrOw9aqociS/gP/0JSdNgoPvYHVkQxKvkEKTlOkr/YCVQT6j4crsqyiWaUZFT0KDBsuPEPpa/wGynlHHMXbembER3VCAItxa9dXATSm7Z1CBjKRyWLt4kCskDPkCjfiE+olH/KTKJvM16jJyuabFsAuQiIsJxRo9ntTq+/5+SvhdRjARFE5vVlQUD3HjtPaxMfVF1sj0SZsc6yIWhVlRy1ytn9Vv//6jc54xvQtu862klk1y5JVqtVehiEPIREiCcgAjor5sn3L1zuXk0Zd0JvIcpeVLOtCGfXFKEYx/rgIT/oOHGbT/3svp0pNJ6MYYw0EsrTz02XZ2QK2AP8YOZHsbEzetbLf372cFspiWSOYTo4Wz2rTsHQpLBjS9LzBkDB8prr+uPW9rr5+4y5XMb49oMd2QoC1ryBPdtc8Au8hO3bUyrRwj5RI3XnNAf9fX9P6+gVCXa6rOiDJs7+nJGdZdpxjpi3ZJloGD6jXrDtWhrrX9xDVIDu0V2nlWTf2Eh1WvEbSkRHF78u1TlemsB6C6I2PrYg0vGyN/5FUNp3GaoBSN2XfIEjo5bsN0imkQzRY9Tb9r99oiyqzOSVh8kglmwNf3MHyDXkFjtRGK2DWzAy5VKg6YJoZ1SwhoUn5fIVFyFOjLmF+P7XH791Uawr53dWVdhhgRDjPONauQsI/4urHICw/s9fT1SvRZZWe5WXjTLFtJznmpOOAQPjJN6CgCZtYlFXtv6ratApMEw9UWvmGYFAsEmOK0pG05YLgXcabrid92Jbb91Xz/36+eOqIddWpa+p2x0rTMfNShhRBmjEI6QGgaaW1T/7Sf79+bzIt1bmc6L29LfYxXdbfZWUoFbFwmAEpI0Edv6Le+zr7//o1ejnKaCNM2HCbuIq29WTbbTxOAEsQB3nszMiUxP7fptbp6ihT5EnTlwQGT8gsuD0STNz+lC5TYmUxeEAO45T7ZU/HXWz6/ukKigOSbdZ7Wy41naf5x7RNusjoXIggQw4lbkvjO3OByk9XAKQk0b17YaY3+8z07XS1VDHD9mswy06igWTW/YaPqeG3IY+8EC4RykpCpUqr2tQtwbpHwoys2c3zpqZVr+/m4+bA6YtZ90s+2awGGxqoCInezb71Tvv6zvZgfWhq2QWXwDe3PgIpySuQQqsoaUMBYWwYy4Iozwbk7Ez1//dmWdWjvxkAdw9nMEhmdrIyW2bWSLFYAXBEUGdruZrFyu2KdwNf0s2+mTFgMEMHAAeKLsIrXEVT3/f+N/j/3+CRZgZEpAHuzIJ7RNXxCDKrPYKs6SBzVDIoSmdrsZ/FRpKZucjqEUIsVmKxIjmKVSPFambXy1mqzWLu86dVKg15dveI0rsoMo4OKQrH3V1dbwSjd5asYc0BQldVd3+p/7e/wPZY8gJwkFyccJrLB5htdOB/75tWuagajlrpCmk5G6GVt5bFvPeed7a+yNxG/kxEIwkggmCRrVgjit09o++972fWzwSqIoFiR4DsUcVVtUJpc017DXfXdMbz1/9+7VdFa/TYd86KJsymQ/vQVvTdB54ZphPSpkgplEhIVFq7mKafyaKRoSfRkLA1hucGalm54P/ZIZ/b94sFFans0pzHZJI3OfA1zP++PbdHmpnXqICoaJTmWoLt3UNxi/E2AxH6ubXIVOpoIU1H0vviJdkYY4YGJveL6MRRAv1jA8fvyLKkmJBuw/T7dzXNHt3MpLE5JSQhMGAb5/9rqNbbsXx5l2TGQpQFFrokaijclD+H0UBa78fS79nY48ek3RUYhusQ0BjFU1TtlVV97MRAzb0tHtltWFn7ZGezk6/q0m1jjM0nJIGFgPN9Ufd/Cm+z/qcesizL3klDCZdNVC3724z2rpG4BHGCGLSTwG811H8cv9Z+EssIUZoA2ewdoECI6Oz3JIqtyLI8gBZCL2rS9KKRS+wU9egByd86JVumuq6LFtLu6+9nxRdm0NDiqWKmUBuVI3Tw1OD8b3P06awt9RLNWw05XUkPFZjQ1ZKtaDXtXkXeWUpYd/PcMSAm5tdp/TcyAsrn8X2xW9q2G3whHNKYCFQnxFuk/mltJvzrGACwyI5kfvdG0DOlGEVrc77+ORTSLTghVFCUboP+a+J9FmaZbqLtf5CB3kbC0ienhifXOyNAy3/nzLu4QKNigPjEjis4e0Wjsj76JNFT+fzYaQ+ETWVUrhZmGkganBGo0CzeWid9ggyN6vdWAO5ySWRPHL//PoZfZ9ye0aCof7I5Ixyimv+/YuOZy0uMut2dvaLQZbMWdeqZNEbN59mlEBqEww/Ii7aipem3nrCyE09DO8YOI+NAsATQE85df2xwt/v63ggEJ6374w11jrGN0lvkJpR1zUyLWaM+5yBZz8BDti755Npsvydse8LWKbsWSnNAhDqO8eJWRl/fLK01EdQ3C36Uixo3gOY4o8uNq4rWTAKkZnmw0J8yGNrM8kJQ7ZHsuMDLA48OIfK/KsszN5OYpT5pl9L/fLUhx6mZnSWeRk2HJ/kWcgfkECNJLJz/2Lg6Dofb6xWEScBxSt4LKMUvu5gJGRS70KWaRkFHRdmGS4JyWZflVVM2LJSXaWfo2CwL20hViwNcQA0SLIdQgFgJ144mSNbdCCT00thuX7AK71oWDOH8UDwAadohjtdzgK3mPprIdV9A3pUzWDxL4oSMG9yd/4pF8p5cr/S5tOx4Ru/WnPLy8dJtQ0O6vt0ISxbGQYb5QAiuG1Qo9Aj2K9Z/KHLK5NEW919t4z2M5xm9PfCcJWQxzQVFzWi7/P7+DFDmY1zWycAwwI87GlBjw4uanVFahpq2CMRnnClMiPnNZ2nOz8EYh/bOCdFMlQzQ5K4DDenfzsBuUNpBlzsMwYT1GJKxBrGQlmGIFchxO3kU214WWVoi4r98cdtrCoduPT/fW3N5nOHLHaN2xlSIKIMSunFtYvKWexW1uj73GENxThlSm1vR+ZvcwocJtePV5pnk2HXrSNWRG3Xag4VnpOdE7iihqvQtlal7z6zHskIR/HaCufH8YWv6zbArSNGv+5jDRt6yqx7e9xalePeTssIvAvITQP7jWkkL7YKLJ2XNrCipW+78MHTNbY/bXHxFNEV0b/UPc3se4xQv5mzbnpWpKFwo0sUlpGNqspdnlKZQvIMCYmyhPuTNG0TRoB1Udkmw3j7Q+AIqVqIoiKh9OsCX9atbAIMSU+RFE/7y+fYEmSrP/IzOHB2hXNyXVHfYL4YNdAFziaikL8bWooUmF095zoanFGtsisyfMAQEu6sXp26+ugQ+wYcjxfrT/lLi69otuaoOplZnsZ9RpIMelDJb9Mkv+n1gVN+nL718GwQ+gzKCr8FkKDzbmWOfhFvvVZS+9NmMxLekeIN1grx65HlQuM89i4TURCcqo6HZIseUe4ekQ4uThcwMtN47aF6cWN9fOsAM1sMO+d0HAhiHjzWzik+E0MGMI03NLGcKgnG7SCy4EtITKPF5N60ECe4wEWc892rhNC3BTUKcRLlre/+XdmVfXQo1zZe2MB/AxkG0FxCKqTyTEVO6HoFSsMhwRNB0rKk11dYqMIdmYzCXugYsMjQImpqaWlNtrYJIlwOg3NEzvuKFkA7uuDDkGKjRX9SU4lwOzqwqexPf4MsUAyWhAieBBCoPpVF5KI3KQ2lUHspFJaBSUC4qAZWCclCJCG9O56ErE8eCNCoX5aNyEV/cPVGuntdWY6vJdkDIRyWjXFQuykcloyKoHFQSykeZdxR/FUHloJJQPsq8o/grDz39Y6QyH1IsAIHJ+IE7hO5bZzN7bWCTJLBycAQfTr7UqN81o9pFuOF1N78vig8r4KCB2fKimnRmsMyPJqPRJdQdEXb8UX65FuVGNK8d1Thi8r3RWDKfSnGzQ06JAjtS5lfE3qHvoQIFIPWpPKaaEdHSnPQt9n/gpIhYIMllC/R1ARVPHKDp/iojTTmiag/Wx3qMhZbkif3U4yiLzeFDWv5Re4P32mdi25PDrBGSqOa7wXrAAtkoSKHXTsM+TEKRAXqcTxCJr7edfioR2LUOOIUh4Xk7V4RJKqwzuZ4dX9U6aWVwWP3rC+mLczE6S05qU40+vYTGRjFh8LMo10SKmtWB3IegxxmkWENLnGmo+O3aBds4wfhhUeIgROAAdgAaU7KbiRxsA+LHUG+g6Dg2OVd88zkQRynHjromQklGdW9CLrnLAeSuYhSnbn5hO1LC38YjGLhJwDy8Vcnl4/XTT6VIy4dcsAatpNXpNH0wRBuVdUIVLeYbEh9jYLkdK5XL6ET5KyPnIieLXJATX/Uh1ECionQF8z3K7V571AHoXfbUe9QfZ5LjkXe88qIiq8SrCnJWigtQSuZQMBqgwQ2rzAakAp1n+lIQCCh5GeHr/Bg7/IhD+VhFTwW+CLgoMXHKERQqA91X/xwdSO6y43uMXHhMR5eHQbQWI0SZ7JhRvyiCU8BPYyJmJXUXpZR6OSm7SnH4lVLJ9NjJ/uMY9eSQFCkD7daixkoCmKXd8BICKKpM7V891CWUwiT2Pevb6aO1wmYXQRRfLWnvpGlOK6WF5Q65mJPBZrLHRTTKxWIsBvzfAECmfziQlh+vlXLecMDtlku1J93BZulX5DpHQLcjiAJMhm6eZmAf4aENxRQj6Q7Fyhvtqgmsbp3i1GFYuWN83lkmFbRY2G/gIpYR/TDsJV1kTsFdiIqukxQj+8Brk/QFIIWd9LW7ZLBhdEOy9RwnuSNB6MyB3ooTc8CfNRVvSB2QusBYArHjjq2m1EFITZTCtkLCVgzfV5Vf3Dw8ZZREojmdWZhmpcvswPlkJcNnGWwNLBBWab8iUt3BA38+34RAK+X+lwTx5/6rt1OTMypAEYDazqp83HxtPbP+V+0WA86t6NyVMIGTZw5DaPVroNkZ2z3zaYzxEV4SccYs4QWGZ8xzi6TPW3dbEHeiDVkYOKn36ZF1Cjl3kkU2HSo3VqlK6pcl5zinZev9HswzUJHLNTfCQ9YoPN2CkRmxAvZYcNyZYuHcYZ4fda5yppfV11FWcfz3gNNsDQf0s7rkPj9fvq/P57+3apGufhXfwll/1pTn013MXW1PlxUFLV4HRrF+It2a+VhHGF/9FB9nStky+WhBP/1uW4/zIWSiI/dhYxz/zshYbsAJ+S/25h47/j8d3ip/88IUoI1OuaaR8HVMiXB9bPgwNEzAr+XNpmJ+8N7deRLdeB+jJ6IIC4J9mD/Glfnc2JQCKDCSqa37qjX6Hsj6A2+ihMdByAA37jHzZ94b4MDBJVG2BOyUEBHt1CCTCQe4HB1y4d4bDNDHhtOeIt03pAwLMU4NE4wFW7IHH36oWVTbeBQGdkAvr3/zB2pYnoPtpOmv0D8G6eH4Qg6DilpyoAC7YTpRr6/znX0d7YTD1RfCU6G3kfT0awtmuwN0fMPHh8m+7YiErXkW9YpQPaHGouQMSYn/fbX/CAQWPeG/7iB18IkmTOkx3RAeuBISJ6O/XNTPH7nBEHkqzOvI3Tz9LIYXQF1CZvSZ29Lm/n+esXmqkbwK33YhsGG7ibIgQd/WV1Ch8lLQokwtN0w9yfX1Kn5yyeRbCYyAWbYTDoDiBfTcOsnQK8bjcwX5jTSpZ3dcLI43MUVGjikqS5OyCWkTExI91ULlO8XpHbJOMzwf0FKxgPDbj9vAHkXxr2e4OkFlnZkQQJYbtuBCIj6uSBMj+I3h/s6QD1Z4dz4LV3zJweS605kMhrdl2skasW6+gsXcmIVotZv4pq+ocaSj50Lo/CbSXBWMYMbByU9E5zrAIVAz4aN0gOHwFBhEnpQP7eh3LSD2Jimj39mGZSSpO/iGFXKHNkyNvGcg4uCqnljY2N2kyHQuWboBzJ2w0N87uJ1KzFFgPrtstPg8g2CleSgMWAOKvb+H2X8e0FJv0fak3caTTSo6A4m+cyE9M/5Ot7w43v/IaXpnB2nyrWD1MtQz0coo+jEnlkPPTc/Ux2foY3ezZhh+rOPVhsPMWxFHCwRqPORcOU4wt1NjSJcOtsqy+lrez55kBemPtysPZs24bb6Lt2N09WwXK72/H8ZZWdEOn8dzJllyBgq3GuxMMkPCXFUYhYw3QZZQM72g/IERekoV9YIVnJh8c2I1Ji/dTSvfV5MXfXqh+R61B8+qmjynrjgbUAdzBljWPI3TF+UFeNSUTVyP3zNJM2xFC0GMAdPTe2udobh/nKtohWpdA95plL6ub5dJ/tS2pzfqTA7B9DMGgEC9sNdeigXwr29w90BzW5cKrybk129693iKbW0s/OC0Hu0/rdCF73/3m06e7P7P2ZBZHqe3fqiS3i8YeTFiv8z8onVTctWA9WjMRxlW5AUyvfWsSTG3nqogYPWKLqh1u23o8Rl55c3LriZlzRYjdsJ5d+PUksyelvZCdNrxg3nK2J5qTtYbZIIlqeTAxem5cigrMMlhhJ5cJFAyGgOyhjIEUwxGAPCSXFaii3l3rg0pB0N5gMepUwKr8FMZ2U44I/CX+QJpTK4Clh5ZlvwwS49c5TJGdyiHCgNHqY3ZJcPKAd1hLz9zdrYz949jKYvZKsPK8Y72ArDmZP6wR1wisno+68dGKY+RrLn5XFAAWsBTU2GSa0NyBdLMyCN817w25W9cMWiqCxNHIfct2tibeMLNI0xn/vBfNly9CtswHHIdhokigCOkaBsPWN+ob5v1/cIkdqV6U/jFD5S/zA4TPVpUwLR9Gzn0yA5D3ozz2srFcMcaJcX33MrsyvfA7Nf9Ymq43Da8pBuwNbW3zXHn79U1oiYo99qhxzruW8nr7KFtJ+UTC/pFaOPHuYidOBZtVjIinJf/M82IuZIVbgiWyFWKOS9hijrBx/82bj5R5FfhBwyHnMHwx91BhnlCf47bpSWtHoZQMorFk71MbJw2FtvL5VDQ8EI8N4iIpa3nobA2RS39Z0acomjLCEhYu+EE8Ul71qy6bf/z3HJjcGdDm4p71zpn4XTdr/ypz8uD9oda3dnd4/PNc/vZWx3m5cch6xUZm/XmTtZG7EAjCMiMj9TgMUFR7eVN2eNsLBfOk86QPjudsaTtX1xj1UaboV/PgJ1aAwz0/YbK8RNCR44GZKXBnn14oPkFOBDJUTC3i+LGZ925M5A6ucP8sJFkqwatAfueTCBuEYG/iQZAyFm7ExsLtwPGjz/ksU9wephAHgnKVkBXUfFeDP8nuMlds3oI1ZnBPoL5Cvek+hb3kEnkWeI2XO5sqfB8kc1fMbELmp2bhLf4oTZ/7nbelPzSASTeBR3W80ELAbstZ6NbY8wSL2M/SHBvucvQ+r4nSJBo1zBxiGJLksV+sIImfekz6xsb1+EPHNIf48SXG76K+/v6MGBnyxzRoGnIYpt5dU6ATDtTgSq+Ql9qwLvbolHAB1W4Qhonz2SYVWQXpjqU44YUm53zDVN2GXRvXDJHPAccdvyYgrIxmcD6bi5LMzfhZkjM/40Dvp3k3BtC7iZYdAxLh9DYtH+gzVsnyPxToHhXrWcPVY7cBfKFx8KhkFnpM4Pd8xIPcDjIBs9NuVFTT1xHiqqZz8x412snvWb5M72n4XVvhfoyJZTW/aIAKXMJ31nhD8jJuOn2JL/p18VcecfbR033cbChzrXH9/15YCjCEPBRQxA4Ltxkq3AX9ytS72r2hre1ntadgc8Tu26mfm+n5it4qWRpvpweEHDVjODTLsaXIxv2mw3tLL8UYhGul9hqDT8b75uX2ASTcQHG+JuvUhiYYMME4Bg09oCpnRijmSNt7qYctxB+3b2flKcf2WGNmYcX5OjPunkNFtwL38CC2v3fC7069/KaVxd3Uxr9lu59v/ie/gLk6+oiXS/Hb4Sd/778chxknxWf3+kjOoKBm47QARqbYZTxUYIgmfXqieHXTfa+JWfixwUQJ4mUPPughC1xP65XgCC3GLhMyv2qlVNpqBkwr0VZteLsyqUnrd+P4tQuCucCj5+dcJStujtNX/ljfqUfhm304xVc52apGLppQ7c3Zdq2A6LTYzAJSd0Ltlc/tkWW0/H8gvgQ5hOqMXsRHe5KbuuWsJiTqVmrS6GEAkS4OTzCozYy9xc3cyDRNTR0578veQ3jdB3PNUbQFB/PjI+VxDavcZ+2osJbVfEoV4DhNvuTxfx9A3955vV4+BzlC1dVp8PENDu4NvncAvW6rFlbUW7tvULtf1STJDHJsEZwWlFz+A4Vtxvs30ziUfuYVxlTDLJYmIcV2m280ln5k2TLXhlCtE1aYCxNTlKxOT8jhl9LV4MM7x55C9NA7tauP+erYRL5NF/jEqbgK/LB2yIRxxkbnkbgs7iYTan8n/9LCchiZEXYNPqI2pKifv1U12yOsdcX7VoCK/ah9GAVTrDwaCcoSrbgcFICMHRYUoNu2gBZ6uL+TaKs6ZV+RlajuAm66x3hsDiLykkwDQ1FOIDxD3YSh2c7BWotJQKx8iDL1KfA1QwQ898LmDTbok0MMr3Tl21F8JpkGn601FPxr6hbjyV5nIVID3E7DLqHtLxWV/ioqW7i7l2Hde08mFtVxQz9i8dItjJAL2OdnAnGm+2gie5YgRuYgH3UsJ/dWNxsTCKNfZVY+pKM84HZr69kAMG+RkBuTd/w645Ifp7gL8XXA3AHWT7OriUdsrf0ASPy7tfF9i+4XXEiyuP3fMWg9cgf5eSu1/iBFAus8ro490XgXJ5eSlsd1oQkOne0gDpF0fdgbz5cm3N6JGJJJEpYmJ19nPM4LVeOn3sd+1BCMNCTu6pgS8aviwrrEHyK6LJVSxzKtiJf0IgC4ETHe0iFu5eh5iZ3wHY1+TFdz3+3G20dkEDLTjsQerZj5mHrbGd7ndrvLQViYJdyPE5d1Wl4FUrrI22gMBRZMQGhYu410cFw3/qyf5BIb3KE+z26HaxFEpV3sncSyW89tFImRQ3ytXHnwsGRiGzqbrcYh3XdEKEnL9um5RpznZFtN5sXXhzQsi3SqJwZly1nfOEgSH8+a3kztT8VHzU5f78MhXw5dwlmfP3cHwo3o46tKbcDu9Meueb3SyXfcNccppZrOtM7qbtGwcRFRkx+SVbmBlFLVA0wUwe7cYfxYLXZx+bWDqhCPavu9T6uFY8hRn5bsYX+ACfgaznB468z0f4NVuxn7yqMvuH4u5Jcz3DlIJMCiJ221ED/XkPE/42kANyNeHg5Mt7MjVCicZA0lRvSxlbumU+6GPmS+aO+by1F9Ur3MSkfavBB8DoPm5ogZ6rXtSbFCzL8ArSX2eTDkuH91FvvnfqH6lPaQ43GLqgBx8mD1PlR4bdAe762Y1ZaPPLJoNvq2xu8p0jR0oPwzeM7eN26AECCyMOreHf4V0GwNhM8s7/iX8ioI5p18emKLiE2s2mW9zv95mz53e+vvvf9dZXe71L/DNbloIwRtVCwv4SPmIwG1LTmXEP0efvNjHs49u9gUqKowX6TjGY9UBvwsMBhtn8qZe7orm9axek7PvJ3duHbWmKxK7q7FEZWMGmFEx7qhX8YmX80NZs+9/r6SB045d8S+3k0TXP7jkQ/I6sSWjbjeePe3ylynxWf18rF3y5n7rIqO8dwcqBllSCjMaSPP7s2BX9/fN+qjrvXd7KSDih18+zfU6TTBTHftsCD2BiWGo/6X9FLF5Es17j1XAtw9pi2g3Hs9yPZ3+R3qzlH8ZJKOSTWmzPFzblHSGTZXstw+w9WoVk2ccFoKIV6EUPKRF3+ZuL9d83a/ueXbRT64OKaX0cc/DpM11x59FsUET2bdOvmOl+hQ5kYpjbX/jApwHr9nfkgMczxkBBK+Jq75LW1vbKt0uK01WvV5PS6NJE2kY/Okf2ZUumcSDtyubgKdKVoQTp1wQxzUebslS1Cu2vdUpH+KlPjdriRIOvywd3DgsVEHYWC4ZPC0+8E7BBvy6l4vEOJwIa5ur4UZUNQZIVYh9IduoZi+KwAvqKqa0MjXnn7DHTcXGzXeU38O/KHKzlkznhZpZL0NOJ6dCzTduGiS9PhruTth/0k/fw6W1Tnsg8lgIsI/iW/xcySggrpDa37STsWDNluDJPUCYNy7+o4PvKOqYV/+fCAwbZcravHFR+KfgkQWlOhDMPIDKiIfvA2fka0p9QTsOr9I4X4gCA01BoZAIAcBT75IhyCUH3wvbsC2hPo4SYYea1TJ7gXQjMKWdoANpfzH3eHPLGg2aLktjILGfI8PmwoYDSy+kl3Ww/XQ6bJs4AZHxnClbl7GCrBZQgDc5fdG9qk2hDvZ3ETlO8Qb3P6qzh8GmTWPMc2lloZeqV0ix0LdT6Ee3NiMNxD6K8FQwIkP3MDO83vPcAFrZCmPHkQb+Ts65QYYWuwCk/mrw0mZBIMSDVNNdIoLAp6NOKJY61/A0MzfqXycxcgAdBtdMmkWILYuuJwXXmBxxa4v/r+8tvHS4Zue7XFQjJKaWsHH8aQPYG35OAvK+Xxg3tjt+Gmd78CuWBrvHjp3YN5p7ET5Bax2zS3tbo8u8LC7nqU0dlntKvGBo/d4TkrZpZ2X2djPwU33T/b4E6bs1+G3CwSuycWTFm4BcvutpPB3d8kg6tXCW5P6c3VlbUh2NruWnrbAm+676PGuYZv25wrf4Ne5fNYlxSRgNlQoF01ZkBntP72i2D+4xRfrVS1ak3Y54GmtzzWTcjHCg+p6fyBZRkyvfCVqdlWzoPA1xlEv+WYCuEDj/QQPMEDSIRX1mCoSFoO8w3+RkA5xO/sfdZZ7b/bgEq2EiEsOs5TXvvReZIncSMZ+OpZG0udfHiOtd5XtlqFUpR58LyY0HY3w/QbOslPb3ztwws0uyBSs+ko5sz7y+hFySDWpPYVnPo9N8cNcNkn3V8OxQoX3BRvQyJ0D08vLejZZk4EnsN68e1ytE/iUd9IzKh8rdg+4Ojr5RzuPRbh6PYc6rVGYRvv50jvMQt7MwrovTqN9BPfUkkVxQfk76+3bH/zMT3Z7p6uPo0kpOU6XR2+qrHY3RZSB6A12GbH/B0BmJ0i4PZ0RTYxw/vPwN3u9z3qmh9wSc4xVU20WM1/PldYZS/XXMwwNI8tpLnsXdh3tRZZotaT8gWhwPVE+R2yJpJIc37D7dHR2fs3qz2j7dVi6eOT1Vv0+xneFwVZZWS+sVjlw5e6WVVCcgBvT4ABhojxM0jffwJm7x77moiw3Hn+Y3EJgLqmHd+bmuvYvgfAY8gWChKkDrPhaKqqwpGhGKfW8Ox0eqsda37639/6IGWcsYes0ddyFwIXZEAarvid2q4TCeeMEmi7wTA2uH+z49N1omZ3dmUXOqTLZ+Z+zm/h+TT6NwwjJ1YCv3clNgpALhW1F8+Mvl8X8QhXil5u1rVWllTQArLejucY0P9e45NkKDZ72irJPis0fpVqTTDhkVPZPb0ZIc3x19BmNgCtdctUopM8cppJ5ysLmcy1BLc7O1Mtxu1c4l4/oTtX8bGzXXGmSORKAdnuDWRJwKepfWUIwC18sjzA/ybgDVXaELqt/2Yy5ivlQcNO52KPN46i0YOtVBuGVo/THut8r40AWRC3DeNULYfqWtbWb+clRITQUuzwhSLsotEmn11ZwYNghbiKL4kEz6On1njTayG/5XauOqcv4vU0JzeTTxzyIrFdV2h7Wn1eq0J73YhMnbZElT+GDkf5TzcBnGYiUJdBWCCCeA6xezdTqfKXviMiPNgjBToR1Lnw/gXWL0x4++96C26X5vI96HLxZGMR+jptSrmzQGmoa6rLrXnm5vwP3sqt/lZ/fxWSNHvycSYpTdLB4gfKGtd0oYxQp107wEVd/tHAel+mDzS5TeHdxGCXgbej1cJj39OMhtsvhT5ioarrzYeGWdxhlALZzD2erLbL3P+WWdU1rS/eutd3ca39lnb7++7IVClfz+PzfjjKj40CMKOn9hX9Tw/S8M4ktxMEPQfM7ORLSHOczxF1OlossJuYFiLzxcOd7UKR4K3daqCbWrsCbTh5X5AaF3i0wrPSYzC97pGp+YywRHJ9a9G3dwtKz6R4319gRYVc45tGFdGs+XKqb5pzNFOWOZqfCjyR4rJDtP7/RZdJh5DAB1ACjTPW/dgw8YGwHzvmo1W3TyRLH+cQzgyB6sW0jMG+jJsoA27MGvZ2X61pVz/Wz84L3uAyiUQx7+6L2kTPNT3fRJgNcFh7jTXPdtTq9gP9d056uOEb4tNvPD+sW0M1r85xvM2ioCZj2j/KN1Keu4e+62jeT+3/Pcfb+TG92fvKzK+5P857eH8nEv59evtVcrb8+Oyonq9oeeLqUZQZPpB5AIJCjZBJugqEx19gKMx2A72GrqGfJkDBtMVaPn+5WBlluxmuiBbssTRJDGv2li/b68eWsE9X1DX/hhDZyJ4vbW5WNED5R5s4sWiBqZT1iCBCPnGzOnuUo4kqWuu91n7rYdTod6xJv/riFJ8/ch2o0EEN/0WOXzgC15dGX636efXZTcYcrOGTvtOvIT9zfOH/X3O+FL3DeJsdLe9dheigGNf7uNraiW80Tf9W7udJdSNALR1YYmxqUIMPlBNkQnwI7A4MR3JXYtHxkkgRUb/5mG3j3Z9pm/8Detb8izvW/dgw7QMl7MeOWfZmRZ1QKjVhpc2pprTPI/CvvW16oM2/8DGd/PHX3N/BsbazX/D5i6bX89sBF714wQmxsBKs3a1qz2O5eNTbxlIQjhdVIbffzXg9YNTMAuDRWzMaiRUrZUBj8bYqf9FT/FmYCS7/Mlu6qSfSlwgiPiYjJ8/qLLwj0iniuEcsoeyda826cWVoGOuN3m+NfI7HTuYKMsaGozl0ntcA8ldx1ftIWPbyeXu0R72tZsLebM7hO4GFPIuD+OaLx+RHbTeIdfhTYQF/tB4D+ItqYL5wrnhXJmzc3nfqNL2VOBGszoO0m/Wch+hkbq6jfMniUtdLaeXD/bxiNzk09X1YJhLCmzi/G4T6nid4GZOqgYPkE7ptH/O2ab6U3YtH1uqx1LlkovFSohUjlQPl/lnjZSX8k8//CA3x8aebmELrlc7Cn1J5tfwix7KP8XLL4YRPx1kH8lVGOCRkvyKZoLZO7UAh38ym+GF2wRBlY6urMpdaV0Bh29Ng/7goEzy4N9gHNMz7OPlauGdWtv+hFy/mMXuHeGr2hHwui0+jerzkjaO6G56irkeaLwLx56nWWjO9jIJS3xRprIm5thUy/b/T3T4rM0Kcy+seyzE0yWCI2hyFWhC0aLWMd2QhEYTLmUujjbvNf3yLj8+O9u5mcn38M9/HJelCAfKvF/imLdopBpwQGySnsBIq1cZXYQrOKe/hiMb7NKhcughAGNBwdSnYtdxumxhWIHGBDsd+nT5ZkuqBzXQ6tHPKjwym0qpzC5c7hUGr0s9EvHm64VBst8KI2IlLRCsvAysfm5WVaDfG8N2UQqppE+xUMYLTrpmmGaOdNMljzBDD4xfZqXHC91fBdrKrX5Tb9qffuN/nuP+4btvLP+65kNEcY7z1xCyGXmMXKEMTWyH7aG5l9eJDo+vdcPBQxyIWlapcka2cVS/45bx8L0HLKRmz+qKOs7jrjy8eQS0xnG1dcG8CBYkutYFdp8GPzuOuN79eoEiW1EvrJFRd2lUV/LhvxZn8igVfR4hKFUA8ytqIvFlr/XG5Dcu+tZLVPBEZ+UQkUDqUuBlwBY2gOAbb8FxujGWcztwvcHfAuA+NYhY9XbSPF3dLrJY+mDzPpw9ySqcufzFTWtb+IomFEJROpAtDX4X//FcY6z4oslMMpS7gk5cWP3kpBZ3evKrvyE4LNM/LgSFsFJ4t/Jq9aNnKDuzKOv6FD0oBjnS5y4PVx4+3SqkvtVU2u5iTdWva2z7blpvTbzVLzcMXq3vO/FrC9jcsPLn16Py271BwOklmLekqk8x7gCldfnZvnyKjOACHbHyh6rqEarAIajB/WJA6LMBQCVk3mSEaDNYTNspCF2XzzbgYJ79Hpckbf3veP9vvDFcyKmlOkO+mvJfeYR4CfIOApv7JWkTszXHqmjzkstZsq/OCe18SOn0QzQN1Php65n1e37l9xIqPxjtpX+8pTBh6uL9sAt6wPxOOlzvE9vRnsPEyHNPbJ3DbCuPlQ78vruY+2U7/UH/9EPOF/ek2Xv70GC+9dyU9zwbJp6Y6gxfPQG4nUQsmO1yfxbnnxxfCVa296hzqDgV1aYeqkSryOKwVB9cU9E4utln0QfIahJM2NaO4DWuFrrJYCbDZpEWLmVRbhcY6dvAsEcK3+YZ++wIPeWi+Lm1fCsxtbDazDcxU0WDXAfDcrzlgLn4sqfpDQmQRe5sYuk+k1mBuhq5fLu+5vLThdGxfRIIhAqNfw219yGwR39TFgS0ywZPDfJyWtK7Dbsp17XB+tUPhidc6toCsg5wLHdvmj95ZPzwTDI7QvG2vK5dzXTQUS5sWFe20ZTDcxzbrN+cZm+QbGaEHzT8fQ1R7Pj8/3IMabjtPXN3XuP22fyod68EhUVlf7gSicBmOiHMfeBrERXk8A2fmzvOjALkqJtYKzGU3TRhxvslb0oHDw9UQPIvu3YURivsWDTpPdDTkm0l4fb6vRl2+N7DP9AZEmMa7pHqs8+THRHCw0d8Z3wYpEZyRbBpw84nIBFHeS9vHgF5lS5Dn23aASo+O05JG4UvPCfOSeUhibQBUljOquIceKFR9kuaORTxLIoQZW73+S9YZ+LZ1xHgZ0IyafXNxnvjaoGH5EWKiu6vxgrG1O9HlPuaDkw8LjUOgrhtBgRhOg7xsiHs7P3omDkk1C+bpe98hZE18fSh8kobExNUGQ75GkCbkmoxJWpKsZhoKzpTj7aqQdwEvXfAcqGv82CgQjYEae8lkXyG9sPtqd0QSU9Oue7jn314iTBOVoohFM334X4jfBwnEUNzywbPkR351joW8VjmyPs7yrKfStQ+LQsZXf+hMH7jecZN9bElOm9GktUG5WFw4l/8xAZanBRdQHhaDOFaGkwxF8TJiTNlPyK/c4xozz5J07GLil22K1j/7y2YHzeaTTPI1ZUe3EuGRdLr7mR7pCqKxzB6OLW9z2DgSESEFc3m2U3/f/C+r0IzRL2nZ2CEIK2dxZPhx5OiFX1Ha3gjBPlYLZvA4kiADPwASG6emTF6kDUpMItTRgJA4KkDP4rwOhBG3Brw6Hq2NU/OEhNl3hV7Bu4Hb3d+CmUO7b4SX2pv/qv5BTQSKNXyKObE6aq/e+ELVtTq1a4dNNiheIKqkzyzyrfg0lU5NMsks1yYiaAEdsX4M4VLlZvg+9HjCvBER/4ktbb+QT3xODVxDc11aJAE/I6jZ7GIoUitphsBtMayknluEyw8i917AvOGFzJVuq/LIkyXeQxFGzv6QbjfD3SbzjokPEm+KmKCN5zrp7mV3EgSOPYKqE2IGgteeGxFZlsV5BXhQ+mY1HKa/kXGboKEKa3JJ/H4T0U37uYgU+8sQiru1qTB5anVmE1q3yCXxNcKwobBvGIkxQ0YZMS9Nf2mvma/a65BvYKKv7AyPYY4bGbOgydSbsEVzny0f+rdhy6vn8JqjQ7fpOVOPOnrfP7svfB7/BxPVbP+DmC4CxhD9lhkfWc6c72/NvQghfjBZ5GDIrmmV+EB8kTcXQd2e0dm7tBe5L/DTC5Xn3br5ll8bjcA6gbLKi+cIz+7bOaL3vNwXgQV4Yco9TAoP22dtv7HkwnB3XCOV1rIZTszhUFubc7/xJPbS7oc+WBPyRIbPo6cJpjP8G0QBQkX7sjGSuDf042F34ncLp0+MHDU9iazs1LOj2pRA3uP5373fKQ+rc6lb4T1zATdR/h8I86uCZpPzx0M5z4gU6+O70M3J9uVRNLQXez9Xr0DLyuiUBmR6ADJQnaJYoQ5wOI9Z8byPxOrGpGy66cA6jqbK1gUTYpDsoaF/h/jR7Ms3pIOxkGu1zAGjxAaYjyCq8hC4uf7A3NcN7r93X+bzkwN7chgPe2SNHbOqUlTzHGMFKfOimXJHytvLZyw7Y8e16uL8ztC9uzl4OCBWD5K3A3ln40mUnv7zooFgAEbF9xG1F496Smq07QoABS+2XfufxK3Dq2BCv59dO3CmxxpqTQ7BMlbxLKdSmE3/siTU4udHv9+iJeahVYmLH2DY6dyxED6gcXDliOzrnIZ5yLBKk36BF/yCX/AL/ifT/yNlzInbzChvTF/lzBB1mWfM3BaUoN7qMOYnXbcz2XJMSp96pnz5e3J7OSZy1mhhcT5MKFCAHi9cODx5CKZZIidUENMHJapI/dKVYPZk1MbmzX4DtnIM9brBw7VxOjmf9TYxILPaOYGbiGGBmfvX/blKJuPgTBoCfdpfWwlOe0+3rVPbpbJff5yO/jfrWKAQtZDfi74jjiOanWRoHbjp+B2yETQXRBzAzf9dllC8Kl88GscR0fvBJPnyxNgdhzG4BovZst2AsK1cVVTEDVOZYTRDfRZeb01+p8LiuOMrs9ENxnKjZM7cPZJsNG/L1VsP4cLQYBJi22ekZ1VdV1D+SX2IpK3j557UHPjuajE81U/E27wJtGnqLHZUzgYqQG5Izy4dVtDYeyhGxyQAGb56T97YsaZYKYmmEhHNdOhKCYrbx1D6onJExduFf6Eh+wWOeUTl8HuxcuGOoJGZGJH8ukh2oDFrjztoF+nXNShHt6snDyTihbvEG92OdxL01qFrarhzrEm5Fhg8EKIXx3I0UyRGJh/KAFdN5F71lZo8vkOZ1HFQzyDVKTdXmeWIEzQaDdyWYoVjLl+rWQiY7oypL2xHeOHAIFcdDQRJT8ZtVhHPWQmvCrZSTqttOga30foYC4Clnz8fhptHpAYn7Ru635zeyQyKA4hn4B7hCwMlYZVgU4ow/qCP6peuecA+odrvHj/Xanwfo0RvNrme2RdrDWlBmi2XjtKGRiyxIEWKN7oeIXIfoq3j1sQFqOBeo9aoqc845bM9EOosTntfcPuCrz6VfT7/TIBgIOrRDqz1BocQGUjHwYJtOzdxvAhkyMcAoPt6nXczN2ZYLvn3AKFVULP6lKTY8a9Lo+Rc/GBjtSP9iALr7nFPREJyUaHQEDl3PLOkB5QAVeb25PG5ePUMbPFYLvjgeC2NoCTiy3m9jcZXCLVadn7LeMMrg8NWybhsO6wFev1rA2AaWOM9Mh2Uhml4HkvZ1drgBMtsg6Vz+Zy+9OlhIifruKmyoNwJD5ug/DIqCBpAycqd5JmvqvKEC5v6MTQy/jAhYlu3tUIPbNvuZnHv0qhXd8IGJo4ROyPuWvJjVkh74OsKG3YpqZzsj8vSMP52GC6y14DKoIEtqVPofU89v1w9q2pGDONG7AAlfIO+3uH/eCo6XCfx/qeEE/+HNx5fvRsfn2t09onITEfj/9gqn+fbdswqCdiZuZDzn15zpVbooO98mfYbAnc4yiadjS7PHmLhBS4CaThmK0lri1tZy92h6sgelK2/cJdzEzEpi6ReM5o6/yy+CCuiDdHthP1P41x0E64/ja83MZBdTI/a4kczJdpVo/1tM4g6KRZoiaBrfa/5sjWYo56r2WX5dHEbmxFza9n4Q1/LToWbmOG2Wu8t+wmt/3/S/aRrSOAHM5d4nHQ/Nrq4g9iPnW7Zt09rvNJrb/mQy/fesm6uzcTeKe+v1UoE+nnBGp+vnJDNuq0EyzDH+NQo6RgazjOxf3p0at8bfkJXJKmzF7C8oeXTwPNW6WlicMCJH9YtZ/UCRVklh/6SI8jLUdimrXTvBZNyMSmXDFKP7kcbK0FIopQROXd+A74/f1j9IFU3ff9kheeN1SDb3qu4850p8ErvUqr4OwM9z2g5elvNYDndpiVCi3Z8ndhmvRDwYV08ufQJRnIIHwbwKszpcWEaXBL3KxWt3Wly5UluAXpe6FlxWhH1+k4qJQa48nSUZZF49SAbErdNlGYMtzukvk3DFuv1aPQZja475stPmmTTiaV1qj9HcnbupB5CthWrHv65E2MfsyRXvSQB9RTNx53WOLxWjR9ttQRqvedhBppmcFhVkfbpRpDWHTWPm24um3CIsy+p6IOON5AAfccCEEbXH6GQw2+X68AJnPWFFuavFeez5Oa54Pb+cpfUSDZ9XfyQFxlsC0poHMZ/YhC6G9OH3/7QB2s7DEGc6hAebkK8BJqXT9T9jVaejJ4DP0TWsmOhp+eOWtNNwlhbg1/mJSEs1h8yP6D8UoqDuQP90JiZGe1HNl1j8uNHygTDO5qW8yPyp+h5qzgG50nAlGfyaJG8mUHTJol7lO7TZHKPniPNGYVYB+MSP22NHAhZGWO59n7wVTthB9/BvSLi5dYP0M+3P19inTu+5XmxHenvqjnXmdnmckvmx6Ib+tzYNreW+7kF3LQw86KqpdCchNMPNvL5UweT5zO2W0Vrr9JO0aCbL+MASi0yw3vubI6C7989ga+5ShIVhCwWe7Q9UT5eZ4eXz9BibvfoZOjnNr/UcjgwwNbMFWApwXkVJVf2/Yr2nc3AWWPLVp4HmlJolF8z7tEfYJo39mWRzRutNEMC4//V5y/HK0J1VvrNazJNRGRFq74W7SjVcYx6hbN+4c8wlZdF6KXQ+WNTbGum/YVzuicqYSm3t1pHRWap34k3cxlY99xXMiYI5JilEClxs0sMRfTGlbIciLEtz91GtBG6qSuKaAszO4OLLd67yZ1FeiVlqFidutAILVDMtENCiOiUF9UBws1t+YZ4jYPw06v9Rx+2jj2OizC3M+/1/JKEsj2eEJLEKmVOxu2Vq9j9iBiHvDIzFA9jVHLqWQa/kZ0WEQnEzRJqO1T4ePG1eAalOBa2Zzmi16ejHwb5/LkW61/99mfn97IUWJMFSZNUdENNiGUlrtBsSls3L10xKnwfHt2bAMs5RAsZTs6LjDSmJGM2EPVa96YYY2ttb2hznNsFBhRqYql2qczWS6UM9OH8f+rBLxb5dtvVptij3W7oU9gt6HfLWcKfmyaJ9gC6p4SV00glYzVsXwJ8fZz/tvN8Bp1SDnabsgUNu6B1P3+YGDHMYpMVaIN9yg3icekN9Bq//qmkrDXLEJG8JtZG2DN40/RZtpDJYKINgKUDbtxDoVWq9XFbE96386XMqTXKHQzNUi4Sr9j4Zn0sf9tifQBAFHMIsKaEMpHGxJNUUf2HBi5DX5mgpBHMV9Hm5Z7QD4dhGVkZwt+wxikQkBS3IFrtaai25h73G1Zk4wEZD4Ua3xmPUUTbySfVvhLwhjWCt6h6whgRYVdRn3uYV+T6c1zW7GnNKDp5linODIBjdbFRilaagsrQiua31uFk10cww1BekP6YMU4o4pgvjaZfxh5aP0J9lEcZz3l6oR7mgheiRyrBevWDqfrWCWDMy0zr2AaNAFXQaGngo3rs51oswmS0KdXVWvjfqfA9pbwcs6A0TnQHjGlKvV1ZWvZmTWPDPq2TV6lo0OBrLhHA/pveE/R3DrFyZmNKVMOYEnkLgMUdEU8zTSsZWL+tcFGywiGtZd1H7+wcGgu11FnIsEwoXrVn7oEvTrPCYu/nq3EbHO0xnSZWQPCtGl7WMfmPWQ+Ye58oLj8x3dY6sem4qYiEuLHGgGVF1czJigpU3VGM5+dSRROZuAYFcw0yHwXlB1Lo/iH4/vT35AzmQ8Dwed6HUF3o6HM5nrsqnqWBSON27ZyixJPsB4Zvp818rLMx8Ah54RJGEAEj410FD6nmGQUBeUfTbZ6k2FZqrjXwx8H2NfNJ5VwI6H2o5fRWe0jaHZWQQHFfE8Wj9n3hvo5acY7wjV8hOyvLVgEc80rVW9vBL+wD9l/uKMKi5If079ExY0aI3sJJV8jJ0RoWPCQ0Ksmf2Dm70OviK8u9BuxyeiyfzCSAYn2b4NMPUaTJYXklDH1/r6Wkz1z83XDVJyACaXvt2aaVIoxGrNzRHKywsGWpSAaTh2KWB1c69DQxtQRNNSCLcBWoDNz42E6uSSyGwHothLWtQUzM5igZMAcU8QirmtLeWUXDgmnmmRHjrci8XIzApSyzHbJSCZXShv2S9SJZj8spncKbaMKTiLQ8d+gCoxDZyBJKUvNCW095S9UxhzM9ksFaJwMfUUQCmEt6xpHzmameVVmv/I3Up1nzupr56C2Wx/dDbyBURn/VmoO41qmOjsihI6WCMcfaORlsZOeMXq3c5ypu1qjxB3KARKLmlUQy3M41CssBKmHgIjllH6UkN2Z/3lCYj5dGM4RCp9t5pcjnqGu4ax6W87Dq0YwpJRIuWxgWg7jM1YtJnLTcJUo3Za/pcswOTPlciftJQIIn7ZIgXUdZ43Q9/AOM96FfeAo54dqVHsMwNlLnQOg1RKltj/QCs7RmzgEbolb/GBjbZQo5pyvnBpiFMMETgY9GQ5jEq1LjMFizwLhi/ygfPRTzPMFoFCSpwRl2nUG2zuG9RqSCIHanTxEW9Dppw50qzANN8495cETvQgsReCSIBl2MjwriEQc20Mg8iaGFSCtGaKYaMzYlN5f036gahcfgaD4iE98s+0oApcH4KPiYelAipls0M46ky0++ihC6qieRi1R5kN3C7nl3lYEW1hhGDEi/IyJmj1fPrrXSEOxGCcz8wooVslS5EOQtSS4Oed88C0aDdpuoRWj/pFMyF058wvAEOP8JICMHGx9Jfg9sHEdkFA+WJOcL2LAoRIjfd8hGk3CIBq7n00oprXxjZRYRv6gWiAPGV0GpUBdEAtVRBBB4CsYqu391PEQNNJwzcRm+tn73ecCWVyvMf4aZLSyD2rP9Q2UzR1YyCZLGMENQt9+3nCdhIJKLp80Oqt6hLhmRCM1gaThOUrKkulRhmuZPRflX+4VfQQmM6vWZrl9q1j6zCA+Vc4pzQjWJ0RkBMxp1EZat6TcoEwcDK7pO3++rc8RWqAG1gMO78MyW5qLljjTB0WtFOEoNiOgSgw2p2Lb7Nneqs3+JLW7iR+tS+bVBAvLt4xtyKWngcYPxcQ2Hx8Jfw0Oak6Gt66OUYT2aRfM/dG0Dwdx3dppR5idx20mKt6mvFFEZCesW62reqIKoYrjUGQJyl9QuGwIAnPEzVGP9uEDkPc/IDIX3Cd8MZjmyqW6G1H7C43glPT9PxHts98J0HHrztyjiq8lAvEgZD9crnNJ81FEK1M1wbyifWctDK1WUkmKgAOR8cFCK8612GNKDrd9APTmD91bKu6jDs4Q3KeFAeE5oVwJh8WOR31r/fSkzIU7F3FNIGVe5VHVfQZV6J9S3dBHOsC8pzN/qXDJXX7255it3zjEx8PdDTh3YThrY7R7Eh6BES9WaxRBDV3QQIFc9OyveWHnM8kcYdwd8QscYmmCW4CsJyhi6jeTLnkaQUsVjnDbFLtQQu2ku1jkoQYRseLxdiMOdi6gJZ58SbNQp6iNHpV+JfzAKamy0RRmsn8UYwout2QSQRs/MGE5XNMnTVerh9K48eJeXnruYoeKvF1jf+n06rxFHboyi3nbNtzbtFGopJUKLlKufkjFJtf7+ICLordCnP2jc1athOIeQc2BAI2L29RB+rzkyn9fh+0JouRK59U0rnTfbL5jXmXBLk8Y5/Bi6PyYKloGX1T4yl59C1xoQ1ZCFWKHHhHH3OFqU3MLv+9P3PQo1sVZQxtljf2l08ZKnvYBlEquS8J5UN7asKrByV66x5paYZkBolaNsFnMqsPplh+54gBy3YO4CBDB+w75W/oxf3h5SHaxCgceUU2JirMX3/3K+/xeu4bYh8eNnmLyT9xHj4BUN9FY16BUjYCvlLVL0NtyqgC33C1rCud0Bi8sGXH7EK4iEaN2H3cN/DMvlSHsf9NfvxfOx6cnTv1AeUCr8dU55LVPlnOPNx9EHQvk2HI2d36ft/Jgp/fx70ib9H9BVYglXHCTdNPfBfU04tg3BT+3u1TCHhV/5SEk/zk36ToNkpmgsZaJMUW99zF/e652p/P8B/X//T7xNuh8bPALTMSL246db9vXT2q608k7Pi7/XcPOUGxwOsshk4lrSBA1RNLDl/gogsbFajR5kc/IISfhYB5mOJLE0jsCRxKvjCjxLapUFDGvaSmLswfLw3sAEGOGppwj5qVnqiZrwCBktM4Saw4OIRRkUNK01CaaMmcZRzkE2IvmfsR7oevmMl/fxSjKjit+3ad/R4gQtXmofdwa8z3xheLInTb40+nx4vQYuBU6RBDyo9q38Aqp/UrNLeOVqYO49iopo9wOB2O5EtKNOL24ag7C4ic3R813rVA6IMr+l8ieuRuJZoEYlm7QxFoT107m//NwQdfu/SP/6J7Ux6X58dPFqev7Y6T7aB3zKxg6Soj8K9YxP5AN+nLfwZu+QNRNTirdBo96gYUHRWCW0kXL4WB31fillxG7lJX2H23qx6X9tj4EBuPEZsTaOdfb3C+E62610hNg5fl23b1Ost2mpDz7k9nl+zGu6rppSCx/7hKAmR3X33dSZ21hHWyLkHOdXMQ/BXLYfKTPFq2UfuyLT708K6JJsZfHUC0Ma18nkduUpRDgJJqNLx+7y3nRPxaFwfAkRIIBBdsp67ozf4gKuDDe4knsHbkr9fmVIEFeKrazSr9zB5ovUueRlNxiwIRNte1v4l14JAgnwx82CpiIll464P0Mj2newLgxnTIOKf1cIuPyVY20Khg+2Y9HbTZOOlAcftRblozrCryIo0cOHk7qczqBKzAJrxdREmip0cgL7+YpU16fyDUgKPrVFlQsMkiVGpyTlVuSzMnCvxnEOsEoBDkFLYOkBYo4oZIGHLqk5xe0zmA5qhvSOTL4PQaLPsARPCX5bAJq6c1U/IOsA/F9PD3PZEaplIcTuU2FfzKlFnVMUqxLjeB5EUiQUqcJ00dvkumOdgudKk7cxObaRxy4s+JU4QoDWNWcCZqVa02CY975GJt/L7+aSYaqa2WCpSMm25SL4HowcA6uJ0+WMaE0DL8N3/CN5u3Zf/9RqleMGCl62wMunS5JHkNEuwrDhPrNI+wHDfgy1I/AlUCxtTXC8udsZck8BVEyX9TTW5unOlW1bkeFXMXDoBuM519O4gWfBS7xYN7PUX66rbo98qOquWJH8+8NK5vvTG9aIPw+FVdKbEa/wqn/DXmQYtegd0PfNvmmGPWiNqqGSKnRpfxOEQ7Zfchbqoe0ytlhSFhoyaU6ia4lHhePMNssx3z5cS6ZmaD21wnt15yX/WfgRtRYOcbvDNrQiHDYcc2MYETA/M+mpSddKyOFavd7CLXjVwku4KiYnYLYLGhidy3ciUMr6oGtu883JZ6uo9dSBv49Z7IVL9cQNFPVckM3Ae9IZU9+OR4M6+WEE7sHR3E7PBsfb80fhjseLiuPKh61fujpu/NI2uHlHrXNJrypMVtFIi5RxwKZvQEIJlI/8g6JLxyxPli5M1GRPV7upe71aBm16jnC6JMZNryzk1hYxvS6L1uP7b0S3S2Lc9Nr5QgUxhC96N712/GRKkDD0TeOmVxZy0yEs3HM684NMVK/tzF2Hs4A08bhjE9VrO35ffFmIJGNIYJax6SlIGZdeBRq5oogNx1/MKQ5nFc6folxPwRSfl0NJ6YMlvmQdrjOjlLpTwjfu5e7r93P75bCOc2W5qB550rQzzBV6Tzu0VrGS18voNFsEQk2svBPlAfw+jd6Kpy09Tkfe0EwxX1iVzUAOqU5B68aNP3ihfqI46NzFzI4d9Lc6ML5G0XZB2JI2xRW73mDuU6AEZcQDvmxaO8qU5QiOf4aPge7Mbsy0n+0F61sLQndaLnvNKdfpCvYU33aOxiI0qkd0T4k3XQVn71rxIu6Kvmjg2xueRAmeMAhcUS0aBT/cGlrjWpeFPnAdZCnCQq6yWuWD7bng9FWr/qv1Xs3y/KmN9bourH8r6VCVPVezBfnBMb8pahKupMgAgxKfWHCY61OfX9Ys/uFjTIHRaUlZado2c2TsxC/Eb4WLGnN8lnRWDfmm0VTwQ3x7pBm4/kOhQG93L1gecoEcjWFe36v3ejReJdtpydEIO611x1w7zq/9KFPOBxNhGAdfxeWyb+vbWMLLQqJvXn1mtrm1m55bMPCH0lWk+RB1g+v98vE/LapvZfTodQvYjgSPet50Xj1cMzufXtb57q0kyCOHTSffyaIL09W7icPG/YZT79tuml3/uMnE26et2n37eCg3Yr5OUJ/t7B6ndwvsDeiVSXYO+BZ9firria4fU9x0EoaQGE6irQkgLLLcu67KwmzBwoZsU3YmKo9vo6XIB2Wd/E0sLGndeVeJRY6XvJ9ns1F/TZcD3FtqeDsVm3WILZ4VfWAv8+mwaaJVXmDkP8UJwPZtg2OeNf/hYgERG9QnmU/f+lbZ2YIL0UMw1Kkn80dwDYqi6CKZgnx125UOGRKg8dlU9fNTtEedSXZzTEXZ6VeTAOvnMDLLVWF9WivguoBBiloROYQWBUKYs7wBW8w2pfpFkffgxqRaHZy1caw/Eh5wlF7z92F3a4SidatX/RwfdM/oex3A0wpytD0CwEuiQJEtC4hZiRPsO8ZcKeaC3xDXBZUuoZAZyMzqXLYEwFrZraDfUHTbfhYD0gCtoK+/PwEXvGKhLY91YiLa1slNaJXDxYaIF7/TIiGuFeuV1r3RoJBwsYArENfyp3d1ojPoQM45VLFMcXcPMuXaODF8HqUEQzbbXnlt5XW6lhdf4JUkk0eR4faUrPCoNdOjnnOokFaUtmXFQ9wyIhldxzZPLua2jE4xW+WlensvFHYj0qCTYqt/0eB5Mexsv3Cnt14dLdFMAqGmKAx+LE8VhwZ/vxIgmq/TeY5Lg7jtZDHwS1SA24Q1Sq9eYRPpQrZiS9zpxkBmgP6cKbszgX1+Bf08xgop36wrxZvN+sHrmtjvbjjOZbzhitIb9GnMH9zs2bLlKITX0udOlZVBYcaNefYLdjuildIQt0ZgbrloimhioPnP6SH4v3++ZTipCRUnik0IUW2HvIAgtt/7YezJ7+vYN3P+lH0mMZnO7JpM5+8dwFP2U8lTu0+9R/tN+26YOb2HGIQYhBjGU/ZZm6Ios288lcA3cwgxzH+eStLdfTiDoSjKzAkYE7zhRDfVU8lTu0+9R98EOBTcTMAnczP79B5iQFgNA8JgmDm9m1BPfR8YmROMAkOd/T6KopvZJ8QgxCDEIMTMn3oPFVoiXISdNSQ1ImifV/COFhWCnvNQXFAmcTCacZFCs0xvb2YEs4h6bDzz9//EdFs0k/UYpd/CJPtGl83hACIwsT1/3HeI64N1Taq9YUuv6MCdcmNmDFphDQZmoULJEIYlzp7wUtjl5HXsPddQYh6Xr+H2qU4Lk3vITpybU05zE8bN/DBTQsaOLHyyP3JOZXAD5GKl4fBO/iuDqt+8XnnKuccGoGsLaPb8f3dfBdvS8rf4ORT7W7Z3XDGFys2TAygNinxUspXsbSvoV3klumoq8brFBu511Tmoda4p+iRmVf92vklmLFVmkgW1u2OIhgpWHXEAk1m06xDMhSyd3KpHtyWMCYqTnXbi2p0nb4OkuOld7g2DK5ak8lShg4uYX6qTjorJy6kJe1cWOtZpC75yJXwTosIsBDITVcGoJFA8XP/vTD7SCOJj2hYhAL0QThNdYFR6FDCECMrHrU9DCqmGMHnn1PaIjFos1jLHe2oWAXh+NEV5Th3URY042aIQeru28AyHwIHRw6RrDTrIFLSpMYZikqZylqilC68MIlZS4eRmZQd2bLTqFnb16UfkPvZF6KP5fcxOQHBbGzc4mdtsTmEMdqtYDBJwFYyxOOxPw5sM8CbzsH7iY3m71cWRawRSSGFd2ATwlTjJTpIenkuER0WK7rLmNVHTVjQal1Y78XhxPtVMpPM+lusGKCOIUugsyROVnNxQOzgLzD038B6Wf0cxxWOr+mozZ3hDxufabet/0hnobkFLjfAsqe/t92l+1dNMmS7jQgRC8LLY4viKv2iXYu0H7prFl6i+UcW1yScCs1Q6TtPmTlv2ivgtN/ZUCdLth3eADfGGoHoh9fTsT59zQSxH5fwqbUQVQCYm0zUChyDdBrvRqa5pjKTyDhlI8+zsn6H1f1viUKktRbU+lAuXjbnjBUBek4Z9/u/yzrKql5L+1Fv7j8VW/O+qu6reRE8pEsAihXKrRrnLU+6xx4UDsy8YhZb5M1BFIvz1P8G1A3uuAu2pbVHMwMnwZk8PMQ84DexGODjxC9Ve3YJgXwRwwDI7FAgir73M+J4TtdNejccpyJrolUQFA0UECOBLtiWRDVjn04elbP3nHz+W4Hu/pjVZhwnN4bdhhk336xTm+he5conBPh+VN5q/T7iDq3FlNkNkuK/fZi8b/IXnZ7olf2/nt3C7Ov7s4pwxrGFYhJ/0+D2zLHxeittcDrbFBTe88bFuoFJ1Et/s+zhsz3iEIxxqG+5zh1P88FOXxk86u/+4r4rP5lX3eVz8L+XhVbdLwQQ5uUOhHV6pegeGT+Mnyvftu2/ERDhfomwK9hEJ8PBqCTX6wWAqll+1dnHJhxu2nDK5mcs/LFczgC2lZWWTLqXlS9Rcg2vtHN+sIbQI7P9p2XEup71kb7bpUqU5lfW7iddefTdd/MLnu+n1ZufD3325vWXyxDt+OXw8t50S797NQ6y7/PHwUmO3RopOFQezaHdk9wEPVJFzLB2xQTGiIgbZI5ivP23S78c4APz3DCSuF08DC0P/HEg6sm5V0yYhB+IgshyixVymdosJJCF/mUZrL5WsYG77u3973RdgnnodE/vOVN4BYfSJOqZXDy9tfvdPodgT/HrXUBNvvXD1zhau3p8l12DBxlCNXZ2K/cVlpT8DHOxAQtDeAgP5njk6PnXu4d9VVm5UDRCVtYLQesHlWRQlCX9uq8tpZf7/ToFIoWaxeXgVFJWUVanrxm2RWEZWl746uvXoNTC0srZjF3mRD7Woj050YS3WxxxMYC7mYRJTmMYMZjEf+2AH9sV+2Iv9cRKncBt3cBf3Ew4hCJfwCEkoQhOGsIRPTGKRDiloahQzIXgRyVewuto2cQi6PClwa19pH0SPimeRcUxxKcgZJRS1LHKGyu8b1i0weTBr46H2HZqWwupJ/sGf6/sRQUVbIMNTkuDr/3ru6tClnXHXsCVpzosJ1Suy83OQYldP912R4rW7YmbR61QJ7+K5uAAMvm7cJrsCHFqP30i0Qp3Ci6U8S0EOkiKH2x4TlGLkwDmQ65hWsDU5OM9mh2t9MS7SsWRXG9wwwKiNExBfe6v5t7UWL6xTo/3zaf6+/irYzdyEdO5037hPrd1M6gFred8pl5Jf//ijLcpCdM//8T81tlYJVUuNpYggdXh2taiBTTTi61/rH7VO31Yw25NWXS5vCXrccOWNnVzbMbApaycLl3W6J2zSJLRQQsk9c92kXzDx/a8DrU+gqlLQu+y+PT837w735pEv2lNJU6FqYDp1ObQPWKVo9cktHA2a3Tpluq1+3aitwQzkud2rMTt29RbanGhE42u3PtTO3YjLGjpF0/tfAapip8DCF6ASLsck/6pWuMbvsz1c1v/kHlqmCGBSVEgo7OESTwXORaW8QQqRloq+1mPr26BoUVEG+Yec/IfZ+sndO2ZHsmPq6tXxHmeBRiI3rAmmPGwc7cjyCHByI9TOC870sBhstQc2TH0zGi8K+XNtL/wv0m7WF3HT6X5s3FJ0Bvvxc/toz/1TTX8sS294cc6seOqyw45rmtoHP7TrUFYIHz5ObBHQ3CLLATcJhDf3+p+yTON65fWfv/ZmdjxOjL28I4RYq0LsSx0bIZqoaHWtdnHvjeT+/k1afDFjUTNm30/eTRpNxLDpz4emnw8N6c1DL9Xn55cRVMVStyQShHY5AfXCc9iKS4FvcOC3Z8RfaCxn+7Bmk9BrRpcjIksGN7oFb0WtLT4JU4MVx9tmIcmy+pjowbbqLB3mhNYkKVZbH0iA2qapjuVBFHP7eyoIu+Sjv+XbcDtHuzRszW+SW+SQWOCHYzQYjb4EJscSi8JQoijW1uD+Vyax4yqFim5CurMyU5qIaNbxyJYZI0WbtDTkSXAICTl2nek4okpmbWZ+I8TGz1/cK2BRBTWhKDR82iIuHFNpXs4LjB0P8zDPjO4L6zLW200jIACyx8UtelKlRDwfc5p2KB+xKCSV1TBPKFosTbNTR9gOYA2urYR/jUu5SXk/U9vHBN+te8o0R0+eogELRBuotD/NcJJSFs8zrumBO9uQXIc9haeiZQilHm6BHwgRVYYE36ZCnjbCbJl5jL//4zuaX+CEcLC7hPLVFSyFyfs89ilwpdQ4zcYbitaJ9FYlMlObIPOnKh6/VWmQ9U+iuFMY/fHik5WJTVSmgGVNiW5QMmeIFw0xb/O0Kno1vrp5Uzz4vmQ4wIgJlfRotyeUDg7BWiNkQhjX77xkqvStg5CRYj5+oqpg83mbc6zomudZmkTHbmObm+XLKz0TUpkA9yUvKTg+T5kxZAlBDcLh4wDJbqNocrsfD3UXBAtlG8f8uq/6HCWQWcfp1AS2vry9B/MkIfRoTeqwWzfnV8QG04Woq0fTXw7TvrbdamqlpDewJPgWX0ccpijATVcfyoJmevyzGWkRI8mhj5iziXa3jvrWY4+OAVpc2IrcnSbZMWgXRVXCeSQ/Ozs0Jf2o+0I3ouSXkXgYko/dPWdoi+uxji6+aidYGRMhnVv1T2hdJ6Q6jDorBlKj1JeKHdTuJKoi0bppoQbvzQ6G676Z6YmjdpyGN2/YN1mv5p5mZb+orwxEjh/LO4oMz48t4d9M5cTzR1Mo0leiFJzK0glFqWcOqnQVqLfPShSEuHaH3FSiU3ETNVn6f0NGyhVEyC9++Mj9/yoCyWVQXqRGwcWJWFKlAvIj6URKNRQYA0vUgzRIHFjWG8RGrD10FGyizGGRZ3t0D60+e/0B1jtzerTp50MqQkgT45yNRfOOahh8SXFWABGboa1BC0aynB7vxEKWqMxwSjO/A1ZYWUvh7FDhSPr9hxebdbpTD9vPdLeO7dcfnW5OqrRwNU110R/p1O56rSzbuxqVPivcAcikDoN1JqtmmjXhjZ5q+41CewdxIXcmcTwGHkpIFf4J3036j32oVPJ9oFXIL6gtOOb+pfa/LhXpos9nI8LlCh31rlV4NnwMoB5oYYyUAtroQBXESDCGtRPzTle1tbq86kNGsKigk9t9shV7YlhjutMoCseaMn35X+FL/vt9ihP+NlNUwbiUUZqEoBZbwauGnCJFJVD8zqVKP9r3mYRrE+qJV2tXRbhNCU6zFuNrp3TlsLNz++uxvPF2a5DpfqgDXnfeFm5BiIVF9otrp9HLCkSbrbJZoUrdkr0sgXfE3V5wt8xJUG6Ne+NaHIRBxg2Indui6/T0IEaYa2dfJjEnPHcSZvl3LYJANpGBgzjxzyURnvKX0sqrY+T6eMjrC1m56XNZDaxPm9Mv1G367Mw7NpkEjo32J5ZeYPE7rc/ot0eP7YGef30zaMbxT38UIXiLC58Q4cIKIpI/hwx5UGC54HMHUet/5215Xt6ffUHnIkCmtn8aRmoLNh50tkte9jE/U7RTgojZ3ZVdIOPaDa0/75He+yIznr6XG2qfD+gxTCC57JvK9d67AXyS2g++7X0oJVNjeRPJDAvr8EEdK05b55I7vBzB8NLYOcdswol3IcHmqdwEoCBGY95FUOFS389rJ31+Z/UJAwlQzUGokFDSOqO8fuZNDFUudD0aWV09C6Hh5S1sxYNB4M1B+X4oelpXvzFqBeoA52LY3Qn5K3WqgO15VQAXl8uW/CPrek80nSyImYOm8Jr8ZzUx547qui/ahf4/rgtVf/SGZQyvvItlc77W42fZl/LEogG2xQM+htM4sE8RIyqmpDazGOJU0SItWu6CSzN3Rb01WrbwVCeRPJ4ak1FLovFP/2rqfnVy354iYqmocdxvbqKMD7jNKkHraESoAh1VYMTHEYDyTUqYadi1bYmv+AxC0JYUd05W3tB0bDHpuLpotPh8e+44pD6tpauqzcwCVPczXmkXtELFG+Wcxh5QZmMXWMaNSqSLa9wH4yGgGIeZNNI4m7iHXClq522uf73YGi9r7bWfvznPEVycq63MyED5bMNvnyS3nwvn46yZW2Ey1HteG5lyeozb2ZYCeztMOLJExiIRcEp9OjM9nXvamAVlXHAW406IqWN+7k+xNK/vpixJhvrYugx9yaGoDElLMd3zaUfA7VM3Ha0Zfcas9zSMxbFOL8vXO8VVp05LjZs0Xv+9VvqwMCovTACK05cQtywFjh2w07SbgFo2RUgeCB/1fp6wqdwLadIBY9WmXKY6PbX7zqHPrtnrryAZu4XA8/w/S71q3vhP4YyM5XJXndBSFxVSmjL+9lnLWT+e2/0okxaNP2seM2aa0v9fG2JC3tlfeYIP3jgs/HpRJu8+rTicUujdp8G+75XNFrttiHc5HAlWI5HKNHnl9r6zljP+YOlmvorOu7ATdsTPDOyZhmYJYf8Bm7e18WMTKxWXZHxqGmV5BPmyRN6s4je7cYdzbBfN8lVxtjsrPi3zzqD9pWikzI3FshsiLJmZP2oZ8s8s7rZ56zd+CWSUKE5DqV5cFtd6/mK/Ll+l3Y75eK/LHXlNfW8efdoMBj1ilM3qxEDQ8SnjsdGhXTeVURMAVGn7VDuppvZW5EINauJ3Df/XZz7e5D+3Z83r42lkgVU0QF9WDPiDb2iq6yf4ucdrinh410TK4zuzK95PzRa+M1XAw7BU2MVgTFkHf+k7k3dsl/DSSLtDF8ryjtFFR9Dqm1Xrvl4/2LcU+DgQEJkgbsKXUa51wK7a98gntL0wipmVXxxCin8x9E+QwKYPzl6ejSMJiko2BFKOx8x63OcvVFSMh/eBClxVmm5gOAgyewbQvbq9hzJrQq4ICdA8etnRoRDQMd/bl3UgOQbrnigXDv5ioOjzEjmuGBQiPb0az/hyZCcx/JqgncuhViuMneRkYWSwKvmj0FjjAVJcDrHuDVewTwy8VHx+Va/QWPKepMHbJRGpmOcbcd3VNsek0GxEAbvlI3bz+Jy2J99UbkNUVFK2jVG4F7pG4Z1Yln4AxI89Ve9zsuQ9SSQHsOR8tFS1CRyO0UuZ+Uwl/Rnqk5bMufNyu6Mw7i+yu0cIoHOXcwLq3HuNgu/sCmVcG2GsYoQratyKtefA0WYyOBuqtEfnNL8KL+gjRi7+3qogGAi2m8X9JSqBN3RvOS5DQKXGDUtzyuGsOMBPxBQ2uiG97hsb+/t/j3kN4WhQkLUDxxdtEJbY7CUKr3vqhHeH4yKWX2jysRtqxt8QXUAo9mC5CIcTqzLBxL7E4K4QwOHewh15JTYjyy/GU6SYD6zmcAiTJzQbH6FRuS4u5kujenY9KJJzfqUTuS15SkBhVcWbU+8HdDUOU86Smqg3KDd1Nl1Xvky170dS9SoWGAdTCsxUA1RbW9DHwxbTVqi7d0o4Oov5RFHUA7J3Ez7kwGXaeanX5iYRYH5DKbKA8uC37dUOFdy4JY68hwJZScXC7AD/qumnSkDdW5hSwW+MfjhyMV+TAB/YhnDoBiT4tMhvYcf1pVOxgaQ/72DLkFvNuFcR+mUZ5ZvXIdtZwqnMed5W07lIkKTh1PiG/RMa+prvGa99w8uNSaoULAYEWeyZgWtpRw5Mw1J7ac++0w3v4joz1ar4V+12yvz/15mcQzve9IkECCFN589TltrQtEJy+KKwXxFIBbxTvzddrhyWDT/2KHR7lTWoxBfg1OT2k8vAvfSMb9NptGuGi0xRat6Ow/pf0iWh1iFUxAi+Sj5UGl+ViByeHUUCCIW+rCRg2nziengKGC9aQRgpGCGGfzOxIIp4wS8ce3/Ubh+t8J/IK35CRxSVbS/4iMILhzNoP9VuH6PwH63w8tDhFx3hN+v730Hh1Q/L1Inw/NEL3+XpVzWaWH7p0AsFeyL6cOd2x9CIsoRNm9eb+30IW2GQze9id/LjIwov9zrPOBP49PipWw/4egNFQHOCpZ/SN9d+Yh3Rr61Tm1WGQJQLSaIFYPVHJWYW7t1niXIbwpTnKGw4ySmSFHEkQtypqU5hn+w2SVTERHbCUsgv/o4UCptq5Zb76c6m5uXq/wU43Vm4BEqwp0HzS3//FS9/ifh5ebplIpwUcV7F+XdlQEfTtIgIRIoRIHxMYDYmJLpxDtN12Ciw6PKMGWylnr5y/Pf0umn//y3S8cbkn2py6vcGIH5CeIj95gVv9fv0G+P/+vBTbhFjka8yXpxq7PHtDsmWF/5/jZ9QXjQO+5ch6D9ze2O8B+JjcuHw7ovkdHrO7ueSBXFCllI8/GyQOBZCr8P16J9p7en/8mlz9ZUENAN/ILW9zircP8U19qBo7Pzs2vw7vEzuz03zY+AEA31Ss7Gs00lGNIPlFapaip+NAnrQ7RD68Z3Zl1FQh5RItzfyxLy2mI8RrkkT0y0v5vJ7ozwzQdj3EUz8VBRxBIcYL9Jte3sXA9/quNtmnpfyl59oMotLs0A15l9pSVZboaDYx+xjE7pjFF4RBU8EqdziJFi3Q2abmjZDQT5Or3VYV0gH7g/+n8XAIX08Qf+6QQAIdeLRn7Wnc/PWjZbJguNzblb2tgZKbzzE5xxOFEVZta3+M8mJlCxmUrI7BOuW+1pwvp9JTkO83YYrC+dXpxMn8/dt++be52P/Ul8R01CnM934DjcvO970WYv72XvnDc+97ew+XXbnXmH7Qib9L+yX+ql2YMBNiVt8t8nihFc2MWyRyOIgbTcIG5VT1AxvyugYq5H+7KjM8NVl8FJ66vWP8Q41KFujf75uyvhfnwrcnJRzd1LBm9qTjJS1OGk8m4ggPS28Eqs87emFKtkAW1LRv3qgdjg2Y+tNy/sxeh8Ky6laUXOJOioNO8FJJJJjDJZhs5NPDXpDAgW8DPoqBmm0tpuOO86+qCZocrLrzR+WHZ8UcrOPdVaGbLMXCRYmEacbtUeiIRuGRwZvQ/9DWDiaLYOLyhfr3dY7mjgMGw8u4z+FlUehavBpJcMt9jLCpLZ01bxG9MmlKcI5EtEQAB0aG4TRSfMCLeVmljMyNOv30piIR/yF0ef6cbO3i2fG75VjOw2ibYrFSssksMcc6pWIxGvztsizBVjePVuJyU5M/gbnOhs8Vt3YpU6mVCwv7uACMzm1fUUTGZgtCdTGG9UFqaSrCr0FnvSh8fyW85K/C9AgJiKZZd7bf/w04OPzkBb1jMYpTk9k9qxQ5FqoXnmxMXpo8D84v8cDgjeXDxLgLEU9zw069ntVETQRrIvOy0YQr9ECd9Ok0whhxyagArPTq04OuYKl9BrBGIMMJMiJbSkzWURMSlymXAFrg6nL57chrIkVmEO0CdlykDoq9yvqHey6l3ZBElq28rL9lNnkMNQsA2yc2/hthsU/ezlPJj9k6w09MvjBMu0s2ncIB9+FRW66e4JLWTbgFAnX9uFkEMhe00REznRKllFRaCifd/6V2yLdFfBi1qA/fHWzuNwuTyGCV8LDSMfkWQhVhkpfmkauI0SacV8rY3uPoFyiC0dyidmcnG7bVsR/e1m0l9J4BRuZbFPHgtNn1wYeKOJ93pRPdgYw7a0JXsnmo+3H0zua5bQt4H03gsRkOqT3osR8nU5UZA7XdWQl7BfsO4r7FVKujOQvuxl27UaScrhSztcecXTth09O7XnlH9xpyvzLxplgLVKgZohNZXKDHgeTed4cZEZ4NClU/sxta7FcnQ+F10iSiwElcOt/13TE8rfTqo5s0SpKNsF/JWA+R7CBW6WlTBLY9dfAJgtGEiddWJwp9stX2KP1PI9i6N08M2sK3jAAdPOzgRGosBky5ScjID8V1q7WCSQnLlna8ZW1j4uNkkdlxHD9bauyMfyUjOmOW7JRnx3wIu6D2pw1BEIpOPdJQ0nPgGqiW2K132OvXPkD7+dWcovo+aU97nP5P9ubt2t/gr87+XC4+98ch8Hrj2h8esO3TTX3cZwCmBT8H+T4raYiOxWu/D2eh4IKMIUC9FiqsK//wtnF/yxm/uYUJAG4mbOZ9t3jFcpoSJmcbBH3PLwqHVI9h1W9TyVeawDWtTFkoqzwz4dj6qfFqxLO/cFok43e4eFV1t8nAM6o9UIwlIhEwSsve1MoLEiSXU5fkIpbopBNy+bmDBUhd5UB87y3+3FnTukGTfB4DihFjmSHIStvhMHK/9h/1j1yco81+O8IlsvIjHA4vflpSRPnv+dK/m+FFcGA6nWlSM1J6sgx+Ud02aVHyztL3J9QTFbNl45NWQrskkUuZ2g6EVqGvExL39UoxDKSY6AW6OayXh+/gV+sv/ZtuUPnDrihS6+oMbLTOFTZEab+Tf1SZfALp2tKqg8TWCuSfceKB7jJnShOuZ/5GUQWLxuNizqiZJpqm2ABTPcu2JjvK2Elvy6APVS9vPeHZljVJuXQMrwQSyxgftjSH/gmRpvLhGyewlY1FG1KkoACc8bCcdzeYBga7BWYzeeiPe4/wZDR3WLbGPUg0R0553CQtajVB85XDxThoF5Rkn3Yy//D69nMWYeeBOCt7RO9HjS8kYZFhkFe9Zy2XPigZ2RO4RiuRQs5fZDzWER4ImPu/wT431vFeNnJ5wf4PpcBxHhSAqDTCo/L3sSX3xmwNZtT8g44j0mmVJ4SHeZOy35RwfBulQpy5fSpAWfMucEovrdGjR1S71hJNIxUgX+2m/ktv5rhKZq1u51qA+0gLcSIfwPVaEA6hsBRviRQ9mVDn5ihiBiPuBDS8R5FPRaaXsGYVCcAuyJ+mtRepArw9SIuYq9/NmZwtWxzcA3sZvXZwm36qjoonfTHUmDC9cM/cp24a80J1Qu/JZzvINETbNVRcwxhUAi2IQlNwpxli7pwwm8kbiYScThUSOdehbgytPHSL/1shvwtvO4HG60FFcCiVOszo69AzW9QPNGELADtncEqsITjG/iWS6hHzBDVEwo4/YwRZtmwIfDND12vEDiejbAWX3UgFO+9Dtnheo61c1sjFzjdy24YDS3WMAaDXdhRizXvqg4RVTxj++NBqFEvPgeq/veL636T180VBp5+v04g5t3vJBC709YXIRZnhe0Y3/TEP/vpvPG503A3C7h7SuuEfhHWs0qBHfQE/5yV013kW96l7apthslRzTkHysMQOfEdncNG3yif42ukn/eu/qd6Bs/mY71ze93QMIIagWPsOI2w0T4nZI4x2oZvSH7VMPlGEB/3N6hkXN6KOs/e8v9NaJt4wHoQlpvGHDYlvG1K2Zgvos8BpFJfSxkvIqGip9kELVwRniIV8ck0TkNJWEUHKmgxcUCxLS1M1QjjQN7yIC/gTm/JG0eEhQ3v3Ne69hpCxOl/3KeewrAefjOgppeDUvo6E47iQUPVF6z13qqTizuLdYSKwARFiR8sGrCce5AKcJvGva/aus+FB/ELpzv3HD8TAB9bi8EFvX7wsk3FgEtRmkzgVLMsnS6aXRKkSv6zc1Cva1OojtVKn6LZ6R4E04DQKY6s+v10UmKAkLhNkW5auRidI8t4OAZayv5CxTBgkyMmYeiZnQRUuawHWzBBmFDZZ1tHMT5kAmitIQBU29yAfa7H5h5d1i//JTG3epT0Jyw0EdwUzxjCkHS+0JHmyvAttA68Pr99Ayj6+pmHERQH7ldMoLeqlkbQK8ApQoB/yQUP8Ft3H7cUjm83zbkHYfVmQLWDGcx5fUni9kfxG3xe78/X9d78tE7e7J8yxDKOCjGHRexOiGQWCgE0JSvY/2ykv0AcyB2CZGAg4vRde1/A2BPstVdw0vG1FJK9ysZfj1nU7ytiF6/A7Zyp2Z5H92ZfYRSkgggriSUFa2ZziUKKGHny4YdNgfjIDNIXm7I3zCDQTwhJxWB0KSrRKAJSqZcluSld7Fp84y94uRhRzRxmPMSe/xzBEMGRxJ4A5bTDqj8e5CPUeF6KM9vFeZvRMl5t8lJU9tUHeTbvwRB7pUK9dnlGVDkr1RohCTuN/TTGfGeBijHkeDUw+4zjMIAvxLFGPL4yYb4w4DEXWrCk3G1oLlUU8HEgvyAsP0m0POsMmhhOmCf9Q0ThrBlcCLI77QQM2JmJ2igLIn8UBKIRIb4IIsTRrjAxz2aFuvqtJw/fWIWrZKzRIJHKF7x4AApQNncAO50sf3r5zIOeti56XpA7OcDQvrSWSiq6wPfKT4ifC2zxnwK+74nfz+MKuY41/l+c63//B0Etr8Br36oFk1z2/iIixfx9UejVmgSZkuVrMzCVgfYBQWdJOgXLpEWwNGWWdg8KyAGfL6EOYgf9xqyuiLl7PO87OkwH7dIVRyCUIbgqqbSNQ3RTERjHPsH23hxGjWyZjMPvHKCsvfisD0OH44Lc59MvDd1dlj4MlxDtFrvXoTtbO1tgjr8lm0bKbtnIt753f7vu88CXK2M/E0MgViggeKsOJic6x8yJzDXGEgnNGFtpNfMAONXjK4EvDUDZawOuMwonXT48bst43Qw0NOLQ24ZTxPAKnFMR3Ssi15geVV0vO/GABEngPGkoHrU1kXVyd9BV3GZ+8q9rTTYsG2AeedCDw6DrO4c2CO1uJa16OdKDvb8TScSgmgmITi6p2tLOb8RPM51WbzrLxLRpk8eJON8zJzPNU+V73ProKLP7w4IYCMl8hT/ELy6yLP3RgRvbwtbHyMyGIKty142M1j8c6wfYhJw51hg5YtwemLXt/m+DbpQYgxxQNH5i5ce2P2VZyIFumu28I4CAKGw0tsptDOO76oF+D3XB9jqKT6jQROsZL7pYPAbzDyjdXK9urzBPwpova3Qcnc1IYmps2FMemjMKqse128s0JmiuYDFqtV73e2dwlZJIroPl+XQRKtSebR+84ceeHLIbBR9vUrPf7dckA2/sOuW/hb9u3LsYU4On3WiLC3RyjbV4wcsVGvfiCx1CBw37sJ7Q6er8VxfdQ/O+QrD41vt7Eg8q5Ncr+taYa6lXh/1i0T1MX/JnYGLpgTkgAJiIfjDvfOsDLPbXWphqh9254sVXvoQA5pwPNtmpd65r5s7FVE9pVvbKdZoWznCWfK3UVFqCmrsEYiDqOZAgDPQ3dwuvWq+fZwQJE+ogoHcN3hWZCanruXBhRM7nfm+6/xH3BIJnPIbnTpK7E08j+TyG98xv5wp03mrCdUUzC4HOLThnxzZCuaEGIzfXb1RoPsO67itdLN0i/ozb8PxZ/Dza94u+pLkYAnbXnRhQ3UBw/a40/oglAYI8sn5o76q173LNfztGZO1LQUjaQonAi55B9a2/L12TpgPE7jWZFudQgYrGto6JuBWgoZA0PKqjTodU13Fnl4RJDfg/1mBbN9xcHY0V+OISF/rx7niWLnsCZQaJVafcP4X7eUkV6vWZR7lBQZgxsw0vmtEX1g6M4uNTE7AF9e/3BFfOlnZHtzn0tpJz8e++MJOpa3jeuacSAS6LDzbvhj31c9zvGzo6MDnEU8yT2KfpnZYoK7SgvgeK0BRaR4CxAOQOsBHeUsNSxJ37VMZbmRQlw82FkZ1LSdd4pl0wt6iKk1+ffBaB35J74noAmXhbGnmyb7SQvyi9K9cMyMn4klRe6+y0spPNXIBO44E8l4OJEhIcxY8HUjc6u1FvtYKmJvFP57RvUuH1vq7NdNAXLmjy6Fz6MO0yVb2ttjXVcluScwicg0dzmdogZbBvf9TFp803l/SYWLp6MMrAjb2M4iG8CBP0SFHW/82LCaEMbqLQxmKb36gokRkQnlpd7C+WFKNIJfdZRQvu6y1/D46gINrVwePigB6eHJRwn/1GZTrT+Jd8LMu2PPCUE5aQ8gLFxUuduTbeRU55E0H2Fx+4aL9TnjW5khiQKH+bdDxKRHZU5n6WgtQxyRlJAf5OUSbhfvmBxTZrf8Qvb8FRovKCKlmENd2AuyujDsQGYbGmvzgMXVh8im8iMY4efzJavFDjBcZDfXnH4BK7v0WvFEfeBBkciDlUwumL5w8f6XFkRoDcfTQoulk7UgyNfud5YSN2iIWeI8RMFyeEe5V6KRA5pcOPvlQIOB0ryXjFjkY6f3wPIYHlIP8rD+yCeQQfPxzJiTjMm9xSb+K2OdRe7Hi7RvHMZ2S6zzK9LPeU5GRo/Vp/NCrg8RTSgn5wdLQRvat2FPxd4I4nBO6ZujVokE0mo5DWYHpFKLo7Ktwk/VPFEllc1ixUpseNCjMgnqX0PC/Y3x4RJ6uLJzWZE4+Cw/jfvR7HEezCsjJQTPOD716LYpG3mi37tRgmf1RMou/Ss96u8fB1drftkjb16J2v4HTQps3i+YBZu2TwR4dhaj9O9rm4ZMVNEjWN9eOYEjPtEpHIEL63LTJ0ogRs/Pq9hQZ8MsZJG5w+eIt8DjAP+GlyLePlJR0ontmndeDKxR7X/gkqWYpD6cw1ptC0LF5Rb8rjcE+ndA29Q+TDRfHG1w4GNhmGEYk+ohzSwmO5PVUMVuHWXQO8pxyG4vknJf+LTZeT+MrB473n4ZPVwJ69F8GIe+99+LA+tX7pe2rB39+Bs/MOkzAYq+bmmxCmifueb2ninIgY6R+sov++3TgO/G46ih7sPITdvWScdtlx9Gn179/Zqcxfbv8/mXayjvkJWB+0aehzMsqRG+k8zSI4Wap04K44xNy+WAOE7DHz4eLjWsQRO6UPuAJ6TIA/we/kQVpFFQvRT0Y+wsk6anHmLK1H8Ka2bnXGqnVqEYF2sE0AgG8XK4YlupkdjnAOQkAnrKNar+QjxovCjp+uRl2RQXIn/SH+oujCCbSpV0Typ8WukkYz/dVFNBfJVnLM1bMlkgQb/T8YiWmWtiITWCdN2n9CDoFTFW61ZklHs2r3WsuHVl3DCEIcf8wOu+KVv1pfDXJMeOZLZ0UHwieiDl3l5D+ILM/RziKUMs0IE2SZEDal4o57ccSEd0p/EfwI0LN4Mfo2YGc7JlYhmBpxwuiQkUJGsoOkbSwJzKXAQLtcJMMjy9zydXRwtRuNlMCPBlCxdDQWIJxxmbNfMn0P5TxCK+lWNEdhLSYvUO8QfJkX043sGwB0st8FlGp95qVOWZIYEqhSF+dD8eJjemDFGjAEjEzSrKHs+Hp0wHrsuEOQ5SzwJ3mSYitoV68Ub4g5ErriZCWP4wW6u9mL3FmRBQlTgfu4ES8zjOCuFw1NBsd6L4Byb84WQbOXCZt5GmWaXiG/KsKvW0Dt1h68V+CniwBhdbpDRj+eGfbfU6WyxHm6MHv+IzcB4MaXB/WIGKP7tx5rk4SRwE+e2A5QBDGRAMujGAOYtzGL4JcZtMyqGLgNGbU+y+xygPO2R5GR4eIdiO+3WKiAoRCx2D1XEZkpFFOk44oATX0zIHRR1mVKOfxB1NWi0o16iFldJZCsgoQ08LsRGD7aQF/hAOKSzZXFXGlvjktd/zDZR9CgdT8upUF3wD8zhXjWKt6cl72nB2LQwT27ErGFUKE3MF2TjuHag29x7Ezd2XD4N7MQKDlXRrlxSieO7cyNrJLgERogPHGvNDabnV+JY1bxkiM4QWkACWUaFcoYP6SPg+RAI46Xiq7b9smee+5ddE/mH5YYCSPGjlI6XrCO2e1aGMpDByv3ha/kryEjHFKBguyT9OzzAxWxtza1AqZmfzsJBDHAZh+Bv4GlVBE4kl09mUAsb+fxVsQlTr76vA8xhX4XkOwuMNNYYWiSCGvkhjcd8oUomL//47ybLhN5/t4/PPHBo/yR+RL54I9yeBPrXXMJFzTfHyGfzu+H/9tXH/yPpwlABclYNFGkWhOWrDOZNch4A2lYZHGgv/gVlsyDH50FxfapcwUR+JJvdTVnlOL/XiWDTNMKSJIZZmcDmZiREOby4TgcVa8BR9lUY3XHSpKmJWF/Qvd4n/ofRj0YwpVYmJpGaLhpF0VdBLwFKoiiw825WKojYDBQSRAcbtYs1B7ZmxrnHIEDD2yCzscmYCv7m5etU28256MjgC6325Xyqhpq+qQh+WjTmeoJ4j3ZcjnW0+Jqde1HHVbrWFoxC7JakH7oG69Dd9cWjWr32Q+TBEE8HahPiAdSuQvD/RCLCVBOlVGf6rXKxgX1b2J/XtYcfRoESbDzio48OjWtDCpt8gosmOC8NDxHzLfAP/WcQOJU44ENSzBv3dfLx4k4CYzxPJQbmZCLxzBvE2ChifJbROTW9DmAg68RgXfoUtjHaDx7qtHxlazAsLSz0/El+LehBYUVW/A1kzSTyYJD4xBJY6Uhl4fZxJrOWxxfQ3US/hAijGBfr1FBkaw1Am/h58EaHGPswoEmp4l12n1Qv7LScgw6I80QbwkjL7gV2+gXKMsI9uPr5M61zkFzvvQHtigiv2UmOAkN77+QtrugBiMLerGPXTusjA8B7VnRi2XhPGgM9Afds5OavqFVctFwNgCBmSr1gn6ZpUbzJctvYcC/loZ5FXFvElsqCZ7OnsdPj7Nu5NZVTgTMDZriuqw33p+Vt5WWP/beigccXehY42tTozSfv6RXMi//QeaZhp3G/wbzY1+BgsADofKkq2Q0Yh4o1eIhzGkGHzS3mQRQsNkL9iQZnqzanU+FKwSiTAamFvK3cFMOthpR1HJjfsPiNCajLMqu/TD5GYr8GlmIB0yM7qUL5NLO10YFzkBgeJpyZZBNaPmof7WQbDNCmT+3E/Tt1XCcgvmsGY/YLM910kog+IM/C+NP5ZFNxLfpEK4VFjeT1XziDSG4Ek3sFNJmJSw+d8lOfIE28rFwOkTEdIp+3HvYQmS0ZSQEh/VN8KRoqITpGQ0lBQ0s7bP6n8sURXVbV+yOiHEaDnKdySegg6A/hAN6xbKEKeD1RINScIuuhrFeTlNVWFEdT/yvoZXnAetqST+OljyFMQvGqrLnelES+sPLxXqVpavhyrOwVsT+Jl40sjwIIvb+WSd8/hNwyYaNZ2Flg2nRw4+gurjq/a1hm5qzhZ+0JY+sMQZsWjmYAxJI7F/fKAld2eCz1MZlVElEeJjxy9sswQRrVdWUb+0Wuo6nSE6JPk4x/yFym6nNhP7jNSz9NfFOa9l5b584V5SCoSqmXhFHWSCEzaDYjJYFm2D7mgYoxMjCvXTWEG5z9tc1rUReGKcVriz/QOqp12pHzarNPHayvmrOd5rqzIT1n0CW1MwZ/9mEE3lrYE4JojwJHVTg/QQMRrSaFUp6ya4eTIFg/OkiG8Y3g4u+vBfqEFRFnfMyB4GuM62MRyKWcikeKOzYWDYFvZKxpuStrW0bNMR5rfswaVBVoK3I0kP8fdt5FJ0d4rqQW0JGzrQAqOBrEz1WyUL4X1yWY4tDuNE8ISsim6pMTK8jAeU1Oc+uBFM11JZNODOEDQnMzMpoxmi9BSvsYkNLM/Mhb71XmacltpPAulqIp34+ZkNacGwCgK2nXIlFrVXSiBklewhouci4445rhWQGjazIW10HEPNS3A7lF4QKyq5Rbc5GfYIYiTGAK2IbKfl6y9RZFZLLJrEw/ajTuk1J1TJrUdmIw7/gxPjD6u2xMZ8KzzXf/yUTo0lRiJrHZ29CkvEZCXx8Uloi8foXc7nUwcSrxHOCcQ6n0hhxVz5NFyJajQ8qvnzb664aG1rcveAj7MS78mw3G4rPNOeSoW61jMLR6R3W6eofHFRMUEo2Dl7wrggkKN5RP4k3pZJbozXnw7j3GA4mxggi8mEFMFBhyQMDjWfa4YucTHstKYleWdyNE1RxkVjOLtkVkdi7vLm4JakUZiqXoRT77REsDWjiWzkm+icA4fsq6nwwm3TeGLdpAJiksM6va1F0Dv15jASs6gO8N4Yjcw+eSsg20+F2kzYCxuk1zs7y1Oxhq29GoQhd+cef4SFtP3trim5wLgTipOhjF3aOB4VguzDE50GrhVYq4pJ7o4Wh6XQJek2hqIeHOEn32dvX/zekVmOShbP4csgE3KDoypLw3n30L7xOXKKZy1K5yqTsC2xRhVjjsrDtSa0WROnbu6DbAR+jc5an59fWoe7kYSMguNWF8FZ82jOsK8kty23Or84CtNvisrf34O9yVOB4a/QzLQg2C1f/rCgc0IWC+p217l08t01cKCuVQtd5XdkwHgBVh1DL6RhxZEItU9aPu1Jcm5Xp09FzK1aVaOf5mX7GqsB2My46hohbtGfQAsUTGqfsto2Cf3VidHrWsdwXbQArI48oDSbS4XqsVAYvavFxhvtxBVW03HNcZU5lFs20ExJYosGKnlrsx9h+JKG2r0Ge3hsbDIBh8T6B4i7UKVQPd3FfjByO9CLxFXB/aN7CawGRwYFbRsjTQYysQhg/1cNrnCec9+PRMrLImQkhamY3glCfVLdov2PPovk4tpU8iYQygN3yUxZfxi551ZxBdxGK5W/yAwJ14KKmuTOYrnIFQ17Mg5b4t5oyNdYgSoXwbU0XxZBtsRMPXljw+4WMODLRjp2WMMLtmFgAUvY9G5f6EhKIfHaIFETqI5aMdn1ECXMZqA6Y1NOaiD3f1QdZrWnErzBvckA+cmgwY3HZeC+cea6QfxDEIDV2GhXdJkzXKo87ik7bxjN0IIug8XRA91pkHbOtRsd20rTLa/neItTXRbAvsNqHAosgBntsdZthEhPs9O41OkGkgMugZC7wxDQa4+dIF2uXaQSRGusQBCgZ++k6i8K1rnJN44HHCyA3ymoCIQTDqfE51z6KlNngbGP9QRFJB/rGCAGkWrG2RgDK90BJzsh4lfbylaGdR6hOYz4VODcRR2T1lo1nOzEzsJ277a5bUBspOmcud86Vc7a6MV66scnuTDjTr2HLbnb/C41qWqmoCJyK6xjtQIzXynsjdwwWDAw7ptk4qSImMyZmv2uM1Vw5LQeofMR/wEXCMhJi5hse3c/cbV2sBSjUwQRDwT5RzjilxkKFRtEcHAaM25pCjXXg122PPSRhFy7hcao6tIXLoZw2HpFUC1wTTn3F5ib98I8OLxOwxES3A8S6GJmMtKgkjxoGtHwBIYcjwsNS9lyr3ERfnGv1RDZQFTLbOCTJQu/h6U7V4+vonfjZn/Axnx+qETrrTW/aDnr2AuZxDLeQkLVtn1jaUmQcCcvZoUREiOH1WtPVY263WngRFZjJhhyzDPrLOjqSMP1WnBepqN8QLaNhZIkohSwjfKUhtA1JsAUG6vjUO1H1x9i4cMVjz0LUgcyfOYIKNLtW+iitNCq5MVv6waeFk/fzwC2/jhFWyraGQInJ7TCtx+5kwtzQKBXYs/XNdWf9DW2mfbKxgERl9YUMM87Gp/xKvAcjpSKv4UAcxFHpc1nM2/je576MYDY2uF9/iJ6hyc6xyhe+LYZbrqk/7Lds5D9jCqgD2O9GRQCpix0lI1QkXAtzrjjUCkjdUO7MqOiThiRUNcYjxexHJKGHC9QDyZoUVaQpO4M2UpQh4ZjO2v7/y0Z0MFaVFdOORribPSHqLV1NziztEqq9zFD5BlWondk08uy78+7ubj0OzEed2kK/tCbN+r6MyOLTF5EMyzJaiA2twM+i7NffTRt8sSM/6sKp81+MJZEMx7Lg58uF46lQIokFP+jCh47r4pHoQ7fTvs1ctE+Ezh4qh2ZrP/aeYigvt0Gw4yit1DB+BbZF/900ByIaYaEmNS9w4F/2dFwFsvRiXqxPK6w8SEZBdvfCLJR/DB5A/cK9vpkKRD2+juGJ22z+oLEdMuCjSNT99ffx0Udf9/c/dyf9mDqqp8fUa99r1W+90VmNjk753gg74ZdvOtTHp470wUN/9PRV1g0dpmryop7qKq5d9xYV85YQj/pF5YDojo8cWwMOMo+XA1ABM5H82smuKGM/hEM/AnkXzjuH7JcSx7UyKBe82v004LU5+zVu5EVvSEd6IjgUS/LGKKK2rP4sPrNokDPQN3oOUEj6AACna2n9C+xhrZEliD0t0C9ucq5Y0SmJT42uaSciFwY1NJzy7tOLUUDds6+9ER0dzDCiUE0fQTDaaAFDZRsjnRn1EtimXff8C4isODGq7opPn33liJxFysmarWGKACLo+2gOLyZ2a9rN1UZuRjWAWFcRPJg11lPkjvZE5C9oJFeqULx48sRvcK0/tMMzFZaJKyWkMQchH9cW4KIxWzFg4tPhSw4JeIFA5f4Ouxs+h6r25UMFeouyJ9gRpU81nor49cGo51anlGtTQnjOVlaE9EBk7tlCTZm/TXAhKjrINcUoOrHzET/CVe8hP6KC4dgvGF6d3LL0rnZEZMdjniSWDMiuNIOD+EvNwbOuZYmrwIDX7VgWPkF6oojwzOjBUQMyGvrub5SzcaUjAhxXU8luLL8oh5AjpsAEwHQmlTc1BvWVi4iO31bZmzE0nORriim5eS7d0XMPlGGjNKaH1Vs0W7djAIxSf8xthFkbqO3qOoWyuTiQs2yJF5lB+T7QEsStX0IXqAofpcBArdl5QsrhbHWVnLx63UBs0/xS5haJGbyOXts+pf6ljUFmp3+FiUYg1EJ+ojYUYCakBTJdLTRKwmbhNewi1Oq1B/FjlQQZispEN4U0JUckl7HrbWCSN+Bi3L7Q+v7NnvkjNFBAzjik9hL5tMWGLTOR9QpCXPkT6j/TQCUbf5HUpAwngoRk9IB6b10DkVdywC96lJCVlm7d9i24IaLF4tBWOximBwUomEXcohvDN1MXPzfq5bfBDfDsVf7k1Bc8Y6PHoajxkH8N7m3gi0/OZBy4gutl9S4ZI9jwhi+3FFBT4pDQ48BtCkMD1xCwr65dYoGFTU7fyYFem40/8WVnAtJISj7jGisuZqNEVxVr6EtY6mPHREsd3/MjSy+xlkwbb1pm0nXxqN3kQG+/QB67VRpboYNb/IwsIfcQOccrKlu3hsA1FuiweOwROkelXdMqYhvHi2rM5QVAqudauUJ8VfUvFA6BlZ/0vZ9Mmn3HNBS2rQsSJ4DbhKMFofJ1xvzXW/y9QEkT2suWnk/kJdwyWiHPdTinPS9edSfDWPKpWOQIvBjKS8xhcpIU95GSzEC8th378mpdhk6N+YphLZxCmDMkcf1oh05tgWMXOgEMIM3oWWD4GHZ/eXhXDZNSFdclXKXHgj3SOXovKeAUr8rBDiFfM6eJik91yBsTU8189IqmKMsss5e/ic7zQuBfJVx5qDk3GcfnndBZP0j8t/YDJJ5SUxwArpaw6Ms4rhZy+svIHxh7gB9ZfYot+JfF9U8IwEGWdtieLcoSIX/ctqSFMfQLS0FmYtO2Kq76776DAKyUpUH/QnKYxVUkNn/acSjaryRwjhQ3kkE4x8lQ9VolSp1ZqRAbOYubL1/V5Cqho2/I9BH12+NjX/ZWGiw7OYLHwtai16tYmjQ4ybkGBOoVGTuwHxJzsByHaZTxcxCYp3WlNihmqGl/+QLR9pIc4tzQFFvmUEhpbvHCO2yekwlosYVniKnoy+quah3C5fzCiaZwqObYIgmVHz6zC/bHS1BVgMNJKND/DizhTUGFnVt4YGlwgZpRdoR3C8uyB6jp6REmdDwpGQG2K+nnJGd4aRKvXjMuozXMkVzW+3CRjYVPDGKu1r9ia65cPl912QlceQP2kIAprEkOgAkcXpMsKEvmVVMBpOWVzvYRQVhICWSJeJn8YkfPRpBhSt/xbB/FQLQ4kuxmfPnFHxWOmf70JcovBmd5Kk102fLMHjLllxWXlI0BUHnZPgUZ8IpnmsjL3KrdBFIIaPfgP2wQaWY+C3vvdiWznxu4F9NXCyN+cm29j3oVvY3qGr3DjJ/Mtuc3UbPaTmZDL0vqSGfkbU3/DfySJra0x1Y9BdYEd3yMhdEj3TGFi9HbwuEH1XGb9/GmofMtvRUimh/VYmNTcguziNkuNseZE2/w0e2ta29yLuIN7c/xh3qEXmg3Fph95QsvAu5J5ttYqLYefvuH9zd+BXjlF+n8uZIE7yp9OeSsJJ7mSLY3MzWTuZ2dUG2GWZXhVaoAorYGrl+d/dXGPnoTpPcLDKzz0ZeHzuseyT96re8j8tpXhjQLuqjs3aPRQ7LEWwOXeqVLVl2zR4y+jlDLMX/5mNF5NJTleczlUO5C6Fj95DKsh/8GgzZ+4ouKD1MxpgLGt0qp5KQUc8kLDJHNUiDtaiYaTXOw0P4hqLjzZFwm+9p6iwWcSyZOGmfHTHsTb3+1p2472CzORLfcvaGf5fWEy/U0k4ks2VR8Z5oMm6rvtJTuqZpQc4CdYAnXm1bYZULx4a8wcfKh6ptAsNCdummIvKnjpod62HVg5TpWG53ondumvx1aOYavB2Q1Dfh1mGFuX0Iz3gWYjn9o+F58tgvZW8DvaHRG1veBZ7QzwqSZnQ7bCv68lVZ25Dv4fbMsdbOypEvz9F4yb7/0CJmR4l8tIiRE23HqLUupbW2/8e5/zd6fBCh+JeumqiygVVv5g/F5/awYEYWRJ2vYj+PTIxrpxjZzEVsQqnOeeDKx9I6G8KOH9XANrk+aiohxhXBLvwlFXsGGUXgHjqNyQL4Y6EkkkwU+g2EeqsUAQ513uvjoSXw9feSd1o8IlwuSJS0j6uudZqgBvwRDP3xRipt6cSJ91MOO7G6Bq0Ot5Hq57ByBgHsN3NpahOoeuVzUfDhvHv2FtnbFSwZraylLGH9ESJPA95v7P4zYfgpFnaaCV5UFXK1JsU/lwBbyMJG2ic5gHRf1HJuiLIXWUyX+uC6bQLzjEQV39oJu+FJCp1LXbCfIsqHPynhjtGcWR7AdDDtmOMa0FouxMOTDBWNLsHmn2pksPDRTzrtwdnR6bep/ak/HIY79Ng7b2L5WBDV+kNScUxi2Mqb/smjBH8TW/Zw8Leo9QbqPEsDmp7QXiF/Gdvhe26OFoMsJFN77fxEoDHGze0RZxQkHtj9cCaGlTpa9Opy01MhjzDzLnTwj8a59It1YP7N6q63qtvUL14XKzBdjcGfeI7foLRtnV4eO8RxDkvQy6Utt2Qse2TSvf7y16JBRYc+Y4yJNobeTP+wVr23wR6XHpLNnR+zbH6St0+mBhutO866WbzDwbt1R0LuzJdf91KzMHHmVpXzNffbxLGmfnXqWSor24GPDzoJHIK+CzttKbMGGlt+QT6lbm7ZZ3u8/yDaAbDdue8xTi9QbptaLb0/O4fTNWy+61Y7YGs7hUxs44xj+a+MGRXMXZ+s3cnOMntZVPLpXaPv84ZMH07Jex5FYI95OHM5/a7g4//fpOdZLNoaGaO/iaxlLYpeitkRuhDYXmnzUSeN0LTJUXess712BC+EuTpLnX4M732/0yjZ2unC5RCv5PnO2B89koOuhsAAilngrQLuJn6t90z4PbPdYdHOKCoH4jp/HcngIwoNCy2F8AQFMvYbYBg0mleMeyQnY8zgwtzkmNphtS/EjuQu0ifW4Y3FtvJOICEnLc3kyxhTXNaPYL+91XiHLuCKBBYVBIXjKukVJcGlM8eq8CrIxRSGzKFtYOGGRyKaK+J9a/Nzp5HiiFtI+qGSQ0Li1iWi3qHxubQcYeAgD1nwZfpvZui5GeVuVa3PvfSyePPnuT0+8j+Un4D0ohiXJ+9zdfzdiB3ZoatibJe7g1NxT5JZ7CDJ8XPuv28z3Eih+gA5XYCKVhwnf6CHzc8t9ne9CXzYEZRrVuRzD2uLYkfonC5D5CffoUKUYuCH3sWH3YfvvT+2/A1EuJ/bfbQXy0ZqHHsh1h7zSmnl5xNOM3xHb4pwj8xwomH5z5/ViY1oCRUM6npdeLthgqeGCI6q8eS5PPiUpWy0LrYvQNdvusr3hHM5rMAsuqCeeKaiXwgjycfnpB1qHaYvBj1XATK7O4PmOnlRGgWuqYNQu6iU7JzT8umqIc/N74WNMootd8xF7ATQfqWDFFDUUmjeGxzKhoRtug6wYUsIRawgKwEHkGxSf17PvFHYkULaWlT2I/AtITfmyryIachJeCL/yoteKzA6lnE3BTL0rBK5YFjyMiMSiuMYuslRbBIKWIlcSOk4bNwmK3s7tXBxklccOv5lPWR8M2DnUDlBkXIURn0QPIeHKXotSCKxGyQb5l8nmtsCwAJTxjIly4cxJcjBBgRPNWj5okMaeABKeMBh3m0GRRfOK1WhdkB255s8UpZ5FTop0hf+0uVbl0RETQhWnEyJs/2BjRHY9CP8z5Y8FH/VSz+ecgfkJ7y+ICXS3ElD7iC+nj2UfoLyv4XOyUjJfWbw1ytcKH+Hg/If3tri9MDjd9t5Ot8kBlK2R6tS7t24jd1ctMk4P3KTx1+m2Bmr/OxGvqniDErmdBjmB1Oe7xkFv8Qaj9764udA73fTeV9Bc8ftT/l580Hv0Prv/Pv/uDRYvF7anl95gBcuVDj5YuUY89nvzOFv/nB94vcXzhd3puddbNP+wd3+ql9Q2sb+3Jj5m4aPcC80AieVtF08XNqen3rZiqhh2XBSyqNBm6OFybCVcUl5xsqnDWfz4k/5Xd74drPwSCQFJY+P6ktMjK++T81xnRrJjieRpoIp7meTVOIB14z6HFsYNaGFX6H/fMERfeFfqVlfLqLbzZfi/7hl1Qa91V7LRARk09l+u8L4iVfh6Ge8qixfiCY9amkXlgVVvQgNd48C6Iiy2+ODtFvcXZqf73u4Z7a+URP//gjZtQnK9zpP5NBSyzFFuII1lwM/CfQIz2uftd2LLkILlQCd2dDIigCmCvGnAEYUh7MNtXTKYrhZly4t8f1Ve1DoLubSkw3gPQ9VsRMtmQioRhlIK0uX9IhHq94fBsvkf3rfFb5/E6+m33rdFb/dxH4BLCiCtEnoP5MWtXwyuW5D3DNN7DuQ9R9cREtXebC4KidYKbNHlCcI+uuD7zwSVF3OUZy8OIk4VBVWva6UY2EirrhlUWiIrgTk0M4Dc8EeyzuLWap2oQayjQKloww2hTbfa8+cuK7XLyaPow4nZo04TvoIDh60BVsY6B9dOr5HF3GLfEj9b1BdkSkIhVvLjIaPQlzO/v6zifkXvPzQew5oODp+RWBFvpWjbFKCNun5/G0bV7BWS19BT/emNIW9kfswq2SUoFGyF2QMD6bXVoA7FXv+j0N1jyXNq3XhXRWXDpzednSJZPJ0fk7UtT+f9vfZhOkdYS29DiiEi1VJb59LwduvSQrMe4aZVAe0tk44rVfIuiCZWCdq85wyzcH8+tLfFvNgvLs2JZOTHtjHgTep64LfPU9shSMeH8+SCAl9fw69tGblc+ud6x33VF+4IjOy3YgaGdoXcH0omuWFY+p+jiaHdChCkYagJhG6HgiGYAOIaRZmf36c0aRuaOj2/79CcXWgS3dwnQkQpNAnJptCaFx39/fMbb7a486Ttp0+92eiOAzSLqEcaAlM3v803yaTOYxdurJq793/j7v+ta7Oth9/e0OPvTpXb6OmOJA1ZQ3AJw3339v/bl5bPxL83Oew+udP2zT8PXFeaIKD2kJN9pIsnR6ZNVdgjI9j3Xb/YhrpBkfy9u28oBrYSdduRFDvSse/ICXIV7X4zSKkmUe/ClOq4ZbQUg+1u55Z1SfYkgK7fQ23BDs5AYsY9/79qX5SzJCRu3l863PrkTm9YZSwxfnNqbHGqS0fcF4+suJBxIdSTfv0Clbc9LErZrr0/YUiQxAySWDxiisLPxM+DeLv0xXNymOpcUm48d7uH5C+nDvd/OcNL+5cW0iTqu6eX/a+X/a+XivWS5QzEog17YJHTqx12nxRBgHD3RIm6rtl9zf5fTpY9K3KXaxW99uFBt1zkstKZ/2RJ870X60p4396TPj/7q0PWrbqYfQL+pPMh2J2VELOdzcbGsg9qv0Y11O/rszOw97A9vmFLwLz81W3WoyKJUB/Vx56C0OcL582TxcNIre7To79Q5umQ7OzlAA2y68P9aI0EaMu+rMJNVSUBf/n3utZ+Hr0YfhNMWBSKQWLf2DWJ6IIL8XLpGmf/o7dUKaFsPi6ovmxb/neR8QsIPnuIbCQDj6XNXxVIrXCR5yXRBilscBAvxQwQYcKW8NYR2zJ2dekfuXY8kvOe1ByK8l9tyGOTfP66dKyJ2++wVdW8jbY7PumUtIsEzGzmq9/U0rh1VuCrfvSO6/Gz7bheBO9f2/vuvxHkaOYiyx6guy2kr5rKZrNv6jj4Den1Ki9Max8Af330yUTc+1jF7O+jH7NYZKnm+NFQ9gtcD+eHUz7i//c2YeXCHGY+AR9yl6iuh021U1bw7dzJz0K20H1d7LoC87yVjjaiSGxWckZHyIitymfLLKYxZVK33yhC2zRXuAgxvR4tXi3w6RuP9rmKU/LY6qGbmdEn0+BlRl4rJT1Ra3LGsWwXQbB6uvi0gKcrT6tPtsz/kFg+faG0sW3n7he+D8P4Naa8XE3rzfbx9q6y9cNjffe0+LFsmv9fx3aze/m5pfV/3oCGmOzKZc/4Xlz/L27DZL1wRyyI2YsIO8H9SSafzw7yLfg0hWQuO3rimwoowHv1wDCgFxquxPDdiAiFMe8F2gXjYYbfNbidhJaOORE7wOpbsVtHP8M7r/OyjcwmAYhvwSDP2DVAXnepdT5Nu1Fp/d1theT8VbqYUlfj0EUCY4C04vs3/MYw9An/594t1VNQ62jnyGvptp7DCv/jUWf3WDQ/OE9SXpaV0kv6fzHdIPz2zVVVjYMjLNcLDnzGs+i0F1wtbhWUprZa/3BrFaxtXgTGRUr9JXkbhgHRUi1+9wY/YGStKnVjwU6Z+uxZ6txa1ebiHRHBDxSLe0ul+O3buP+Tv/ZefBVJduWXLJbMNdOpgI04vK9tCWmdUtG4H6edKbCa771YF/NiuWK7MMvIk8Xjhc3psSfLj4fZJeL+WKUMlkeBM9i6k3NMRrQHAElHGv6FLIJdX6a0H8GlIEgpBKfIT85JPhuwVGwCa8p0ZdMFvSBBnydsFeULmLIvn9bGGu8LjSOMcWN7E/p1kt/sk2ACnNVoFupwDjn6CsAk0/n1ckSzIS9iFCUpUBIrM11TQoB58Wjx8QKcPvZo+eNhtfeuNKUupHy4TDKSLdSRT6da8udw1qhVOQupX3dbtLocdk8JSySkPheDYtHoeylBLqNQiFv9cVprOlaAZXm+LcjFn6RK4M4LXtfRSl5M+Wqv5pLislhrPE/eZvHDQjn94G1e1gd7Yq8QRhTOJ5e6WH4zhYQB6kR56YvJo23GkjWG7C+I4/B7pZvjraSk9nxqN7/xYPHpWDqHP+un9VMPPM4M3T5h1zNyHWukrPvE4G9m6hCXIO88lL7GOM6/nv76145r/vU93bKKFWuwJPrKMEv+jyyqSZoSNGPSnAWrhVq8rtdU2O1Jn1+HLWejn9cfsyNYdawW1AarI/DMJ+MLX42TM1/LJ762n/1mXW5/d2zNz6fsw1y+1v5m//u59jevsTVT0eff822AapIkVytGqn9pMlKvsa9h+eTXteFQGcNPq4Wq/f5iG0NM84KED6tA/Vwu+SsJB+b7tJuYnHr8kUo7jOww9Jys+xj62ROj9b+Pt+/SlWs8D0VfKLup86Mukfg9NpFWzcHv/yviceNzGN+ggEmaabA5PUDrls+FdWKgN23nl9C9fJjQlSn6yuR72SCV8avt+ut86IIuOrmzmW8otvUS1U9diWXSG8b8/ZJWSoJWnJ3SVufaT/XWAY/uIPUshWzqZlOVyyqd139b/upy7VEndadaCuNJYGiB5He52GKc3SPHNc6r1UzHsX+rvx2J3+f24O/H1z9Fd2E9ANoSf3wLobwWZDD/YN6Ku1MPXejzVP4+xqSmW/DwvfeTz54SikFqmK+/7reXREosnu/TWvie9KADx2boFu6GznfsLdInI8mbPtKBVxytTffh0BMhax/31gd3gROe8y86THNtSEfKpjWqUn6+pRU+iSnb0WIk//QGosEfsKCSmvjH/EW+9EQl0FWVR2b/7q89m7ng7UMGFfOWX6tIB5SYHEZbnSL+22BXUKe55GeRKhafxNvLk4FvC6m4kC8ipI3O690a1UnythTUF9yFfWLUqBUyfQpxnzLlQxXgsV97IhJsxfOi7H0Z68vOz09ZPNuqKw3aHNKdx4hro8m6xZjGi5kn+pFdAaiNLQP9KBvkEABd6arFYa/MP4fnYqwW1RJSXT9m9QvNlpbZJov+X/Nsdr/BVl4yNtvcuX/fOGazlO0Tx75iUSrlznNJbELNlZlFW3Js2mOtp0S1pJBdozpKVWtiWdaxA0QswmsTqrJcgqBQTFBWWZktWBzg6/5T+Y98xx++1xYZd+dSIHcaZWhH/lplgC82FMr0zA3If9uD5idmTwi3Im6bgZCw0OrOwRGMWFGRtc/Te2aOQt4ZWdMYc3MlkB2ZYuyCfJOGPUCiB7hmbakQlBRpzDArGun0shQIsTsdEIgrjcjJ7PWSfoPdQWpwHyJSNWwjKPcJMB41SZKSs4Yj4T7LqJifvPkW0dOfmQDersVoKNlu0RsadcdYJhwv+XFO0H7NAynFNWWWNVBxcva0s1OegyvuRah9Q0FGoBkWwkkVZ5CgLFOwVvpRlqLHOwyycNa/nn2Y+FqUJVbTnxLG90uKq21gHfflZepJKRMaBlv1nlldOuKA+Y4mTUiSW9qgm8UoFG33Cuklnz/XTUnDXPzqtbmrXwyRGBgipPWElgZvYoIi7QXix0Hoc9rpAtkoJIiCegFDT02ys/DbvC6w04oGP+mbNfPzYVICJ1V9a5jHpW/rOSF9O19TVd8Ifyp986MjfZMUUunbXNrSN51Kci11Xv1AMriAX3OVgq6zlE12qlw9pmN3YHTeEdF/yZ8Gd+djz88FhLUQATubnqkMOw/T0o3HquxgwylcvqVfOPMHpfZRxxVTspkvxR+Opgm47Xp5ceOzTTg0B6B2whmmgZP8WZG1/9kEgXwuH0+WjD5OIfPsGsZtxsHZOAo19CXlNjpEj3qnhzKkJG9eFXzOIADMejydXgSSnVyGeby5ab9rNQ/VsDhpxQJvFOR9/K7xDzVe1Qnh30yTPKLz1rY6FvOTqq+P54eh/hd4NBXuYoDOEAiusGWG+Au+f8oAdex1u/eO7nVz90B65I6oNftE1lhDcL6lDCBdiXFv2EV+6NkN86SjYx5kahaR2A5siSJp7nnKMIULYaGFi4bYSPQNiXM57EyYUhsUZ7ctSjZzoB501hIwiP8jz31ZwC+sSpzbjIz55Qsx2LfcIPoKvI/e+4jySLpVoCY5YXbXyVzkNb2Ac+wisN5PdHKkA2TbJLhtn1/Oy2Qi1gBSGRrkWzSoLHZ9qSK57jUseUfyK3ej4TQwKtzYm1jGCZNbUXrIrr5Z/7VufFJrjpqmJtIKHVyqcZ1+D0Qjn8lccpW1bp11unQsaJqH8uXubhGVHogIYSJoceeXEXICWiWJjKSF5t3yXZP4ChAdJo7S29ma7q02PWJpQjdkVMMAnvwRoe7wO0CVt91ERaGFuy+4UdOZCIpEHk3P6VyFnF2+ACcP9JoaE2YMnUvnACYIVqP6H/0nVZ74qDupFqQoEL9FQa89CjJI/X5AkNcPJaHgay155c0EddnWdl6RYcP1CQJJrBH7dSx8HQ3JIrfQNsTJC2q83lcq7EEoUQNYC0SBqatHQDIyH+yme5kYygyWFfvGTxwmS5XX+YF08G1oZAZGNj77N2u1rt6KLW+eQoTzTYbqlmVzSniRp8yr8D2amIWA/O1jjDQHX8lY/0uOwtRSXW157Qbg9Ykqr8ZDtbDP4/HOx6yTCUhajvt7z+naFEHgDBtWqbK2/8Ed8e/e9zvTPhONWzjtZ0BGzeuNWc/WYK5E6HfQSbFNkMTyC3MaeVHyNcIm9FcUl8hDhFG/WSoPDJXq1cZQKYjczaMEiQC4xhgLwy6SZZWm7k0zSfkLYVOa2yhHe0jVyRb6yz1L1j6OhI4fd/HOLrxNbPCRJgEjmDd/eIXOGEbWPiqWjqYM8aXsyRCvLQVqVTcT/GWltADjhhS+ZYWjNhr4ppQ00Uy+Zr7TN3CTe2tyL9MW53B5/O3bT0zYzQ4c+kMqEh6qM0Y7fpnaIW7x+XwImJ1bP3uDqIHwHi74LQSMltomaH46oi1Z1FAO50FKGARVQ4oicP5Q+tiyrG15yM0egTYzvJsZP7iUW28eR3orLSX2CjKMhL86iiK5TeU9ig28hM83DcOrj0yDhzZaweshS9uXcNbHOJRhHPWILlyj3YwmJqBCF6VuIC7WgEnyujQyBG0hHVFHdk0cdtTWZLzPVrndzr6seyXcgT2NfuAm3MH8VD8NdjCR/5nPbamvzYd10PgR2wuj8nshRtc6/NoR11CTARfXAgKGQnMXF77tGH3WLjbRQf2d2IzbQHFuWSqoyNdbOGCRIY3P1TaindTOvvpls7JvCOWNEEMxObydp51tk7fTK86q8uhg03nVqbQgPlhwlPY9B816spkJdsNHidKuIJ1sCav4tBb++zKUFZ0kDBKZydpHHtf3DpPtOdidg9TEONRt/9NU0Mt+kkyg+URMNLT+PV8igNggCG9DvVhg9MpwdMoQJ8tZQRrY4MNgVCGhkg8r6k5ti03HDPYMm96afEgwgrpPq9lsdraqhfUVTdrRUDgOTtcF32GYi9XuL5vC8KkIa4pvfeHwoXWzKy+F5hXgSnH1g9+cRjALHh63QqF8JYhEEFQpovJrf4K2koVmeKQ0xwEXqRXH+KRClAGsqrPtl0MpHZMM9DD/atT5aMf6SkmfdfLih7w8A+R3txdr9A0G2e41wKgZ5b2Nz/HfXRLW+a/EeoUhkkEM6dRuPaaWjrIY54WyYLZ/xNQlzfrUbOxsb/OSA2Yf3Pm/T2O4bdFdPXhrW7OqZf8CFNO7dPd3b2HiUQWjN9JT/9j6k4c8qdjjjrgH2sXt6tKkl5RKU1OUsIz2pPWnMf34G3zOfTwHPVPWTmX/XOKBe7F4FKp0YLcTdf+1JwIdA8cRaP/71DOzcEHKbC2ohXIBf51Nhs6ed7tev8W9dEGllCb+eoeVaubJ///Z6dn4T3T1WIYnvv7VdrBA+C4g9RIS1MyQ4Qm4xympW+DjEook+qcjLJbohlgxzarbJ6Qo6gThYo0Lhv9tJxa4AFbMtPft9fZtFjZe3LOHbCJcCFt4VMJkotjAtFNUU0yRrweQG0WWV4nJTYIcYFoLhE7uTeguu4zXmM3vi7iPllQYKqcidyB/FLWWcok4ZXCSFWgnpCCJRhktC15U3zt4nW9GY/C5GoaGQS2QYMHLcBsWWbSjbi8mxWtbIESF0ed3jsz0LAnrCgJiL5bFVTC6HY+24s+r6BFAxpZfia5rcC4o1C+XpSZO7Ckd1WPlhT/39N+tXYrx6cla1Mo3LhABoCLDkogQ8ks+fEnpnhc07+ifebMnfL3rQKa7S4AyOAVHnwCfryV8ji/rsWnRdv80nqcvmgnJ101m9rqmaOzG0h7pm+KmNyTNSw9MsIW/bj2BVg2ez9d21ewcPE64UHICZ04jBW532lEncajMtkg8kEDHBkUPjiKbLV9+Tuio1ZIDWGQ8LTmjZiuPPxj9vH4C9QoZI0hSfm7PLHhCvGoNCmgB8qcGgEnXy7hULkMi1Ru1oG3TnvjRnRyamqcFtKFUBeljzoS/SPaRXu6BV/E30+1yfo+Nh3EDHSHUgD8WqI5WJsgfdxRheH9vOsynqP74bI5272NHrPngf9cUa0oaKjNgxtbbCLL1qpFi57exp8CVV2R/vpuFEMONs6KwOZTCpL0003EgKJ4hSYDqmpecbI64YqHPK20HUKL4V3Yy9ki7tUfpE31jNqSqBl0h6/Vb1cj0z0elJvXnLsRqGIEl5NKeu48q13rM0qOy0lAbqtRqpBKf/TKPxZTW7pGZOYBqqxTXRSSLURa5Da/yWRVe7LqW/ZFocNxVCyUnKFSKPJqHV4eoWAFPGr0NOM0M+9TMVgvX1j4Rp/JKE3KvQOryRPgSoRODxFsRSTTdSH043U41o7Bs87ytDF6ngxYqF9VTLVOQrLGjXaJ9vNKCMlpboj5s0DUa/ovcCNTo6fzoe7rwS5+TwXx6+iUq7OH/OYTvVFIgT76yBVLALN8XJGzror8NitwJ6H4TzAJo2eWufackQ8loQRQRnCDq06AI9xHZa4b+Sa19GuGjRhYshkvNl0kRMKTYC7YsWpt2Wvzl31xJT5RZeHDaGU+iT6zUcPnvPF6XkjM6ZtYQqvJzRvylg2XRgl1WjFnAX0pLYiA+fqbys1AJlb7S7wvnHwohoMCpVu7+H+ybYTCkgfczwdRxCJ7NSFWcwJaCMlbZm5qyq9tf8XCHMMZMlOF2TZK0SHQmD/jqCtjXbd/Spd0kZD2ElnQy6mXwSMNa7ioM7qegg3UJUqm7oUpMfei+qH+1SGGWe86AEq2Lp/aIAcIQTWrCdGofwuLhfQEJS+NLFjHGdDUsQkp+rvmNKQtNF2Lcjo9j7u4Yv20gGzXebY7ydIp1bMElOyh3U74lqvfqfH++UxkvyFWnM9qlvWEn9ddqqivsUmIVES7kVejH7SHGdlFAr2gyzOWnYKJtM4eY+PBIUp+qXU/CFbQcsrcMhs7cDIQj+9VL5kKaBe2xhOtkJQ5dY8fqGaGQAD64e+KOIjUJLdLUqCnnxiPtGt7Le4UP+KyO9H7ezmsKMJUcDf6zbwH02ybkIfaubkrX2OLGNzpG18EvcNNyun+Z17TFA6b8oQrdwnXUWTa0hjRzrnnTtHczVabDKRKqblHnBSTsZJTVQ8fZXWSkF57TDOYPPWPleMp4kzV50PeTcx31yzYI6jDBIwrM4ck4tcVZP0KmFR5qhgKzLzAFa7thtVG9lFqeuAcKhYDWwyNRl0sWrVIkxwYG+6+d9FWnKZxq7UhJdNRelVNQ52AJhKpmvxkwzb6ldKPTqnGe3kr7YNvdZS2sZeXCirh+9krzYCeniD0esVE7VQJs/xKYh4AtZxXr6B3VQy1S37uy9pJqR/wz++XDbumPWvQNF28gYnKvvpiqM+e/kmJZDD9YbVFeV0daJ3tD/SsNrRjHEmZBGXa6JM+IdQ09NTKZzCVzDEUwb9AwBWZ7ubEK3eiHfUFn7EgGFVBijYUBLGhVzVCEvc8Nfb4457FNBeCdhJqSvEq90cgiiuFOAG4SmJVOExvcRigTi6BJwbAcM2dC5Gz0MG0zqyBJc4RVTB3HbIpS8JWymfbRyz5FE2aM671IUd+y2tq2zXcRpTrZKYwHo95soO8NsctW5TUNw/tS8/N+7ZQGMqcb6RoGi+LB6JmnkddByRngLw/bOrfUFsjV2rY1XnbVkJuYNwHnQfHDqpe7bwWgRT0KKnAw4xh/n0b5AG9FlNg3voh0BRRMxJHQurcYx13PTVFf//zpGLSO76/CLEcxH3IkssWI8rs8Yt5ePXiOAccZX+Ea/3UAYvio7ibkr8/1nRKxU/kwuEEPtu7oporsDBA8txiAWMojHGGBx23fPt5zrH71U1Cr4mbV5ynUyehMPi44uq6zD5szYI4Zo5+O1NzLRyke+SBgxEK+rSd0SiU6N+i/Ci9JYHmkvDBdMGKM0eZ+7FT8Y960XHlZYO9cKhvQW3HXokt7RduWD8VNac+UQFEEf5oHm8LfvweKlKbjkdVY4hOLUHWT9Vh/C520l6knaPEdG6rpX8i+TBmJs50ar6WccS8sgARVBWtMbjt0Sg8nke/u7U2aGKIyOxprh1rewKQZY3boMAV3sG1yC17psTn++qEfSevcLsylqeBqzkI2ylsWy7JAorZWdhYox+YtxS84lQu6ImwHWzmVrEjad1CG4beH7h6bKDjyo22jKEHwc0t4aSx92yZvrog8dcqRl+lnxVLOo/Y5C/LSgsvOXVn5gmP/sFXnDtG5N+cJBYcP/20gwp/gjBU9gnDknqFAq3mbW5m1QjI10XWXXZWJYjEdw1sjK3Uzox5oeFj4EbnBdp6iScRBzC5MNvrbeCSPni8vdaMQo+rOAt+GMncUoVtN2Cm2/oFW+CqUBzTecRLDw9LL2yL5AyHIxK4qBnmXWJsg01HYgNo+KxHCWkhdTcG1O0eyE3cUoJu9o0ceFg6DPfE1Al40FL3a/RkREz2rP81Ujr3D1CvhguG0o3WPYzQM41B5v9uyzePNha/t3evGjFq3gvNIaLsgeAHi19WW0JtJvBuG0eZrCoqVCW0ADN0bjinljExDDYAMr3W+V+rqsyzoxWMVyEJBRE0dcz+vOV8Yj2sFaccR78b8tL0ZlUCvg1s0iys5lqphuIBhkUef/ls5x4NDDFqOI8SV6bOwzRBRHM6hx2GoCl+heop4ljMSZc4zWWjD2BVPN66PNuZoPK5HMuxY1wKseJi8S2Kd20KlGwg2LsqQtRUa8U0EppzcWvxgBZEwlNHrp3FxyU56lc8x0SYBDBph8FBeJOhwnclzfWr/nfKzxTJouAhfKDzuQbe8Hn5dZjOM/MfmwjOwWxdIq6axtectI+UWgalPlrydYaCuBkLVtFIuerEUjyRXjwZTJlE5TDNynWqJNrzMYblIRT3CIb13GVLq2eA3MHmJBdvYYb+gteyRRCCzmg1Yslwyz5Mtb/FlL8nylCot4lNya07LEK0iio49U1mHEho+1g8UkkJObg5sd5XBLYJJOP70E4kVbPXThj5v/W4v1G1UeU4HdaLMvmAi6rQ4kNy3MDw9+Os1YT44e3fOKZZzaHF+lNn/PvNaq+wqE94pC5yoUPZUBLF+q9GfKNKF4mr/4Scyb1UUflapPFcZOVCZeO11MfOnljyl6JKSvC4F1qVaikTTqudV02pgd9GqcRKUaeBxrTKNvFuUaSKKzp8TpUhHIX//Th0oxfLjOZpbmeO51blxmBkKH77n/Hyc03nMhblhmFs+1/9kEZv3tuVef5O584MXOoUXKu8xmfu3vqJBf3T2zaf005Hy4I/W9ZfbHnF/HnHbEh/RvSd+my40webOan+DGy5+PeHZ/7vO5nS60L3f8zvLGry1uZDgV9t4idYe+sl7+vvDBQ8NnNK6LCYjHqFCBG6+55dn33JkmfnlF0ktfDCK//XBxyl8SSNOIdPybj82NVnZHClDjKtHRFX2jzEQ5TXtsfuCVCy1befdJuc+d295f8PhKVvMgmPNi1KbhdV2yqqElkwGlEXJckhh80JUqzR9JWr7Sz/K/TxiylEFIeTR4er6ZkkpB3oS6qnfzK/YlQ/uTIOjUmu+GfSRDHM7n3J+Pz0d/6exlHy+mVRsngTem465JOxhYrqm5vRCcPFAqfImBMqDJevtNOaHNGysDgJAaG9IfbBJPnkPmiIJQ4MVUBM5bzhDIZ671oSgorTBmBYezNdFzcpkrMc6H5v20Wp66/LQwZodLH2IPMa1soF5+u3VdROBluCheAKbVjp8/At4vLPJioR27RIwTQ/oh1by33kjzmh1UqGkNDbnGiu4TaCjL8JZnYHjYv28fDz24WyV71B5b+F1+FbWpumDB0otHXT+E8JJbDQi9Ttrtdiiaj8XKlnFE2fce1l3rwg+zHz4bz+CIac3obumL+G6VyLogK4q+c0qNG6LI9ODF/aUIXoCBICA/YMo1Gw07tz3cfreZStAeEBHepGR7ZOi6DdCteWzhUciQnmTrdEqvJs0O3RlrTkw1AkY5wvGvRHFt5XSohD1fC9SQEsWAilyM3fnMLfw1QE9VSDZ3LAUVE8uRGHX8nX/8oor7PabHhdguvb2cLegfybq1EZCc2p4Xu0WqAfmLyCGczVlawf2GlY5BUHnmnUFxhWuYcOgw68+ULFmIodHOb+I2C9smO7OF+VEgo41jBTIkhsJ4g46wZ3Pm3qLi5F/wundNG+Xhc2T+9AuFoe9bdBpepvao+8/B/MTbb3AdrzPMl+MtlKQl5MrLOw1+g7/3E2Vv9T08J7khc7zv+YX82kUxtr812hn+/y/4eZt/i4KNIwnSz5YRMvXE9oLRLGKawm9HTjFU7sdhOzi2b+D+cqy4MuGGPVoHtaBZxuwKPrBwBmVFvscdUNA9easCzCN0d6+cLqCPVNNVhPUISG45aPp74e7+zsgPoS8mj96t2jG86Y5dy9a8HDZYWJeKzVuU1vQS0qVmd4fAToZ+teOsNeAOpBNljs3LNDTBaPIN5iD9KwqqD5cCNRUb9tw4O4ayDSIlPbkyskXdrDhRgW7zGuPFn0XAOKsoYNoub5lyxdoQaXq0l9uSiDIEeXstQvAg3/DjN9IGFKwb+Xltw1ccfbjMtRLxV7mLKjWxouOu9c98BjaeO/cqU9DfX/d2CnhowVNgaXvhr6izoWz4I9RivdNjk04/GBTaQ2Kkxg1vLWPjxZ5cOFylCR9J/Q62HV906wFcBnVdiKs3XiTK+f3ed9mWZa7m88BJlyrlC5L+xO3lyinEyqV0r5lOY36owsACjai0BHaS/OhIbgHGCB8g40cAFaiT+Zeo38f5S0Bau/sOkiibQPH/IAHmeVQlPWzzG6bK1zcgPUdLGj7JceKjamteyORwKCWCd+sdUokCEvnfu+M9KZdnzo2iBDHMf0DKeBTHJH2px5cvHn35YLNH9dh+rT0o+p6hww89WhZydZ/9TmG+Hyvb5BKl04VG1JKBF7bnQF1qA3TjFBlzpA8HQgEZsPn17VCV6dLFsraIlLrTUKCJTGqvTIMvDPQ1hX12oUb2K7Dg98AVRrJFCWwrGS1/NzNbgKLyUW3WVmuTcQq6Hc8KleB5Xs4lmtqP77f1+/e/MjXh5uPpJJGGl0QmuCx1pPSZDs7afTCLHn4I355jBJfLOiVSwk0ROQaUcggCTs9XpOZVN0EIK6jWHbmoCI94qNQx1UIH3NjZBeYvI5sSKZH61PR+YlukOA/XJhXoOG6FwsCm7txhwIX0dwLEQc3IcFLUvqNjM9LuzjubqIpYFf9AjEKEkNbKsHvS2j9r6K4u4HJxfCRJOJzMfwl4pgIaNGuVUrEoHsTQdmOUiyTTmmJyCb4aJDK+BHEZN8b0CxC0wYABKtNgCcSoy5I8JIR2jfWqAk6xXWqU8gfMfE/NWuRvwXJ0Dpr0i82mw1VSkHCACQrv8jskCL347CtolUsNyo1G0psSsg10HERXxJ7asyna93j1FElj0vi1HP2rhBboZSMiGcuslCp3gCh5+Z0kEYgCnbfjoYJ1cpa4MQ3X7AQ5jh4gJL/phjdwcSSvJmJlFGpIevDb/nMSe18qRfeSCbTiiaMG0A6SSfKigfKgXL616NPE9ZgOVwheLgIbjRLoDD/82zBxMcCsFb+VTeMF2TfDGLkhNQN485WpGBf7dSsIUocwwKrtWBLVpLvPnQnxJhb6JCFJmT4OdTpyDmT7Bi3BZZoXEHHki1pXIeH7ERcaC2M0zGX429ST5gJ4uRS4FzBdyRKEbkrdB+wcPSIiL+2Rl/UfQwR485xCI5AY7svzo3i4qIgdkJGPQCQSefmxcvHebFOJUY59oAFAYR7EjP4g9rU/iAIU+vVmBJjROkQw5a63babX713V/jFc6Jv5YBkCarPYzz965OHKdWdK3ufdpQFfj4IU6qNXkAP6tu5xg8EjokoVGH4wA/DG8n0ieXKWmFUmtK3W1y0MvLOhebHcCWv5jwfu1x2yk2hD2mCZ+vjq+Lhwjx7rBYo4aNd4f7w+d9Haf0YjhXpVTWiV/YMoY6cfmWc41MB5/MEQawQOjIEth4ZVJs6jWWE7RA7bQewg4Hcd52Ik0eqwFlAhW38uNYAkMk3uEePIRGLVrOAb4KmDZIJP/vD2mp0kxAP4Y9MaVliCV+NHiZI4yr9zEvQh9Bzindb1FA4DM2mlD/tQguESUUksTLUS0mS/c10VX4Soo0h6/9EmXMKwAduHpXt4KpLCGyh4kHZlhYzs4Xc/pvH6wYZlxxJZOBWAKKJcCHS8ZriTdcs/tgwjEySbydlW8WibaFWQMmB3GwojKzA4TcxGBXYdA+Lrhr88ZO6SyRXvdfCbauMIuX80YQDu7uTQlbF/3l66A5+PdPpJ5o/8hV09bPMnWfOhVDVjyb0k/TpdMdMxOpR5HbXrYypLdDLMfpvIYl+Nf2oIlqZmTzXDengVzJuRkKQJ0mz7S/XGAsgPDBeww6zjb2Ql8NQ3qMw/EV+igTSNZbOC60E8Cnsm4tnXogHqny0QQ5T+cnpSoqlPWyk1lol2Kad5APmW/4OKcALn3TugxRN+XJuSr3Fa0PgfyLt3DFLB7palD4NVYB6yoK+Wp59Zcc5pWH/w73d9MO/hr3S+/iaIXmZDMCFr43uh3LtMZCUmoqjOEyXpK+GbJIJ6W+z3Imt/fdM6hfpQEkjpXs42+1yXnRrCh+rASZGOv9dTcfDmvJc8PSWq8YXT2h604ZC3DuJSxYdTCObnGub8MDjSd/J16vaKeQBs1CGQpojw7PqtAMkaR9zgFrm5Q9r/zWHEW7wLWVRMpApWF56gUsXYlPjoZv16jmF1+R44azzIePxtNF2QBJ18z66iAkX34knkwMaxoLn/tJS3a+vHUhawP4QrHT1zmemb2m9AdoJM5H0lCeUk9avDJPQveTitwU6/fZXa0P+9h5bp8g6kpp7EhW8Cd099cfH1ND0w/vehCN40/OcsXYSz367+8vRjRpZL/I6HdDgNr1Jy96dFWtmgX9skC16P4udUdelDYBGKrZu3/0PnGGEcE4NhtgsNNr1Dg/W62DQn5R9oz2JZEM6ZLqw+fFkOdPVbMa/EhIVFIrtGTCgHtBfgcoeBue6HgNj4FzUSw32UWQCPmrfiJcq18hW1uC2mrIhYUewTfEQl9QnCQRZPaG+UkF6JJBxNVzC0ApQY7vtTcNEnxGHCRub99LzhJ/b1jLwLSvQb/+TEgdi3PNNwC1mExFiSfODkfBBz+Thv9IJfKfnjQd0BX+xRRk517SonfyWZLOdnVFXojbUbXOYtX4+zGRfUitPUrlrXdyiw5fUQCbyctE7+vXOILuLku0ayk2pvqRkHpT7l9SeLTl+SZ3ZkfRLSrAt13XmwIvN9WYpvsxSzAOcMqvAsj3y6XYP1kYBNhIen8hF61A/HnCvlHHcVkezIhgrVhVn6unzKlx87oN+2Bxk90BQlHPb2H0PpQf99CQGerEqTHsEldtmd9qTpV+H/eo6o0ATsDVdB0FfFMRIq8DT1758TmdpklUmurijVtflfQ3ChQC3QBsFLnbyzHnHlk9rF8DTPPB6hsgesacbmxKSW+InCWtbIpQS498n1dxULzdmp2yNwl3NnKsdrX+aJMSm+LfbwlfrxLg8HIXVoeooJVz56jDUiYY3wPZgYcbxjm6WqoQkKHgEzQjxmSDYhyHoR0XihdGQXdINWs07TagyYt16d67TztQkx5X8qIF7roYCOnZhzRq5SCG38sVzNzWWd8PbZnKtbrzDybN1IO/A3pp9hzY0zazymHVJGnPIQamxmjYg6s3qd9yYTWhitD/jwobDFuiwi3kRWvKcSOflMpPaZrZilWYT16a1M+NzT0Bs5pJYe2CBmUwOygdrPbVVQ40u7e6spHlhljsZUxdvar4I+lG9+h6WWwhwYcOudIYeEKAVmcpa1TNzfB2XAOpaaM35+I4/v8H2OyyRsyKBLHXNZyieimgJD+UcXUJUPvNzJ9RQNMTJ5yFfoLocPp2XycW8CGn2czydl+FRRqvc9M+4CK/283CLeRGUccrVxpssAJixfggrelFj24CJyMXkMYvD/bo4FpI/8eADtc2NMJF4QJuZy6qWH7ow1UmNezXePYJ+1oHNxtjStfRJMxE7AmuxbJdHXA9mA86xKRy2UeaJCs+1Wv0vhJNY151hQBr4jc6bL8wb3gHswr2ZWawoygScuRr2L5V57Gfd2X14UpzvSnR5WnNnNJcV/5lnYP7qgTaLccKa5uRgPlLAVpzfDjQrExDXrYaBXUtyKO2Oy2fiR2vtSt2PbNwZtOG4hkjQQ20dZ5mSXpsKSozjxK9qts1UcMHmEBiA9AmD8UVQGY4nou/2DGYSZh6XSwTIQqmmB6XaApMw2fdlRPEudKkpvLNKmcyeHvnGViMhGGTlRr+Lq9uFjZLGCu7vUHCLPBSr0G7DafuIZUlPP4T06PJ5c58cfnV7T/uXMzObbZLLrzQG142Shwa01jAufZBNaEWnSZWTbw7nyY9igk88KG9IGEtMYHVpEVRZCKLtZprGzo5IfzwKOXxx/rEWQKFtEfHwbviA+GKGOPaYruLvwkdpJiOFsDocrEAKnmpS609+2c/IP2seYWz18l3gfOqj9O9DpN5BOx4+dBJXXqDeQ73vHHZxREpi3KyGsZbSuqKm0n6FgthuWGzcErRXWp046j64eZEPO8MWb7b2OBB4JFqmue8AOieu+0G288XYJCrE/XajVc/prFoYRlrflsux5C2r1bUnT4hJQplWn+AFKwnruhHHrXtoh7ut12yTl8VlgTKmaRpfxEw4gaAEL4n5Jg1IELGV063fdrUntlgylJbVQlX86+iwaWmUiRbZauvQBo0AXYCKmwYVyoTKO/jwQsw6mX0G3qhM/zeYA4YoR3qAnvXmxPuO+XJX6MRHegzdePD998rck+n7lEiURisHuBFVkFnU3vOsNbzXsVPad09S7AdxOUp2Sn0+UR5UsF79VOsvTpymZ/ci9E20xUlPblCYNoC6vTeUT2908uxY1oINiF2NWzsgy5XaPwV28GUspuBsSziSzUOUyq74QqPEHpigMc8keC3zuh0IKEduIpn8pwARkm7TZ3m5axbchnb9hYYcCXKgbfcG+B6cLF847WlC+XGZBXABmbbW/tRa9BtEXyUIhXvEFE1Fv7RrkuVtMi4z/ekeIQclwz4NvwwJcRMqIM7JacKZiWk78oUOcZk7Q+QPFI7E/SGmcNptfiy1oPijrs2sy3fLFnHS3j5I4gJZwfsKt2eUP/ThX7U4lLrdy40onWUcpGCcGaZCjiIfBrtHn1F8v6CPMQEjV2bVcLMuzHM7c1F4JsTugudz+N4rqt9EUdpAS1jRrTVUMPoNVaPpvHX4bTZR+oIR6HApUb9pjri9rIf9Z8I1EH9tFrclLIpDOFE1Qa0XP6VAyX/1lYwmIG15mzGZUrDFQ1bSEq3R0OdX7depUFDBo6NlcrxPeFMqxa9eFEPOz8pg6oRYZC6XT81+751ocj5ZPFCpmwIZrmEw/DjCEiD2V/pUs8BC+QNT2o5agqXe31vdkdXYHC1y+tto8i9zTj+Gi14ath6MAwFOQtw8fuYdA5beq9eJF3gomaRammhCAT/1EATxDDe7xAP7EFKfbkLrCvMLnHWdeJcJlWtbrbxhFdWKjxanojhfUzBQIkIfPIvPLFXgPRmdSnQYLVg52VZDy2rGwhjz7Q2zfQyFIuIEZztj7BavTQb+kWFxOpHa1v/K+fRYczyVaAc4DGHkdldBkOG4udNQdFk4GHDh1yK7/erNl04dkhL8BNFyKvX8Kxzgfidlk81FfsvF83chPyEd3BYafyw4Y4pPgy1WuDvT+fLILYiZYxU8qhz5eFg4b/n0zGnKFPweEZEZK7vRdVTh8jm6USvbwhAbieZj4iGEu2l18GQAJ1Nif8S75jYwVuTYXZBWUlMzDRnpQULcHWO4jME2bGgmfX5Y3go15U0hIofisQ2XMnLr+BywC4TVXULBeQMWukc/55/L/7pGn1JfuojeXpcuF75YuDR7C8EQBukASfwWme4NOwd03j4TwOmVqXNx8mh2ABrs8jjzID22Is6rbf+6o/9sJEDtzePTs1R838eIWnAmY9+EKtMTCM+4442nKGPDSDGNwnyr/isTsrPOROFklaJwDqxsBRGn0o7M42bOussYwXN61hYzPzzUqEzvTQ1sZ5qanK9zKeLktwhwuPkfxplY+AyzJLGL4rOzQfL1/1VPLfnshvMuOVhTy8B/IRi4+KUaGRainD3yNiIsSudKvAr0uiWgQYvwIEG5HAU+92FR5ALbF0WYNrPKj4rLjqlSUcNiAecVIwLeAmVU2i+7VTm16ii6B0BKXV+GiOi29SbDq2LTYDhtTc+IJDekcTBdZm6koj+vgOJDRPI+R9Q8tV5Vdkh/ZIfCXHF+o5I4h36xi41NV2wj9YQ75uo87XPkrRWcDqkmF0Ve+S9+EkBf6M98p4t+N8nV56WusbYk3CE3LTyUqo8Bls0YOXtqDPAMp+RGvb7Fku3tNjmntwOETAMaD6cWffLeA+tf405SLCTY3iKXfG5tH3vdX6bexkVUuEVOQ6ztJl3nCj3nPy9rV2vhwXwZC0wKOkkzpTdli+ZGK4VJ0shoI6Z/pPCQKI0MzjCDI8KDa+oZyKOL93zJQRoYIqWLt6eTTZ6n3cKnPYR/3cxIoKYMtcG2arr809yxZk4uLs4UWyJLy58snyzAvaknz84ib/TmXuHtfrLnj7cX5s+kJ6Ll2Rvdexbc/JTeWDzCcvX+rO2H24+0gFy2ntNVr6bW+p665jm/9jXL8X4R7RuZuv41sYG73yRSaTX9S0pbt/lnolQuy5Avm5JteZdeDEd75FEdK2MiVJri7m8LrFxBJp0KyNzQwET5hcVhF+dF6QTndbvUNGsp7d2V0ZxMf7/Q6zjdDzEH1/3+VtKbWEEXrs0sy9c2IHmHjAHOW5HbT62M9lKh7Rc+QvTuVl617Du1RlcAdWvzOv5wWQ9sI9uG14JUbbovhaYUyKjVQU8pvqd7qJKuJHmXkqEp9XaKBPtdm4osZyNlsdyXTi1EF+NlsMj2fUCw3AGTmMPMx74FkmdGSF4cA3F588q59ECWNR/YNsQ4m5V3ZIfnAeBkAnke1MZr0/tF9+96ipHPL6R0k1wcCBWLm4ttctDGMIcVDwJhyCP+zHpjpGPaOzmnIgQvDh7QtG0fO2WSt28d4dXwfO94tfOL5VWfKxPu4ci0yn7ZKQ8ZWGfpbmd9zfxgJeHvTRjQzSNs+okEDV1e9SXchXaMF9HzBjQrkr87TDlfFqqwyhYzX4VVTpx6NYODRYxYxfHgtjl94LLdQbF/Z4XU57pOvYtTzaYk/kHwNjMItxREKSYdvRhhckZGEx3J5yGK4Y49hST21GrWiR1N6aPp2vGRJWbRbF/34eU+l98vOEM8wtvPJp7tPDC8Nj/ZeTVwM3k2bA/HgPXwzETZ7latD8C29wEXfzjUX9VTz0MI23RmxC9a/OSr/u+5LpANuKyFEw4GqRKJStTH78tZZ+sUIpVw2zd/cI2RDEI/O9BpxYR+pYdsspWW1RsWE882h+oYkZUtNO7Ee9eYWzFS8gsycUlThm1X66DDUsHskNH6kC3oiL4vCUq33I1AlssnKUo+u/irs9Np0pWMksCUD5XzRBQXlSC1ThRBEedcnuhEOQfdRQGDd2UVpMuoo3X7wVka+HFgmR0gXOpM5W/7SeAfYp1wy5Ok96rOcvvJQk+JG9Eon1z/qyL8OZ5E8h0H1azwTkkHopsszoKoXPNtqkjh+a45YGDJZ1UaLNgPaA1fM6TgpN2JL5Jrblkgz2BNEtntbZEi5JivPocrfd1m5SaDWed7Dw1f1bAN4qDyMvG0VB0Mnzn3ZvUXkIP8r7ybydiqFqnONDsGlIoR14mHt3zLtjUiXvKd+t1sxNeL0PxOUzGYavy3jAe9pG3KYknmkKNl3cHTIN48daisbaZiJf6I18kUBaHIVwnAO1iZTZp2tlfdzVToZYuorCbXW23Ub9YpF3Xeon7ckQYuRk4qmjUiT76H0HA/JCYg+yJfzotES2Q/hILr4TKR2eyd1IQX+7BbeWvGro36V2ewQR2OiqKQP9ed+4bjIdHY4L8Qv6cCTZFuhX/fwn8z1De8jam7tOS+igPi+aeyUpXFXmgpjK7B+V4Y38PLveiW0F2LZWG+rIUXawm3xPbCSyG9BvV9kZ97WbQ393nRcO6LRa9qPx73LhAVj5jQ21Ct6R4DKjSqt3FY6k0BMsac4/Dd7d4JRXztFxEPCuojfi1j/d0HGJlnR4Bb+FTzszFo2tT3FRao2EpnAMSjNQ0E4SHb+MOi9kHNyQyRCcszKZLzuDAecfiCCyXpq5aSrZnnsVTRJbYMrEtCos4g9AicNQzskBfJhXi2ETS1UFd6iRC5lX5ZkSgCXr9EJu57VWD/K5rzKq6jyIm948P0uIWSeSMTlWeKIthSN8cYxXMS/hFIhMljjxgoA+0xyuv5Shk8d8uOr+2lNgG/7QWufQv/cW8s917QnsWKSAEDmjDA9nItw3mnOWIT9TDquJ9D17K2GR3G16m+TQhV2/3euJTg2E+QPq8Vao0InhViLbuc+++y/59Ll5tIhPDHYnWQwUANPCo6XsV0atcjsQA/m6QsH0ybKZPFYOrvKPZDcV7EN8s2a8yjsLJEa+o0VVTsRh2xqzq/T6pUrwNtMJn5mtRzbQoVT6NZwJnOjD1LWuE6GFYxcPBGyFOVGqjAz/dncAWcqFE62i7l0Yh5cEryYTvWIuQQJo6SJirxMNzr3ErcyRyPJrnVcxETrA58dUKn8LLLBIvW2Nk/mYMf1SLSomWejrBgjIreg43S4420sIF0+GQZepV18pjZ/C4QqEaK84x2hr/bdHgrm3v42CGsk+3j1Lygv/gVX+jY72GB3GZGURTnsNVGlMPkfut4OiAphW9iysPmJy5t4xRe0qeRzoSFqn02TgS0BCrlv4xWe8yiklrHsjru5UmjiVCzk6FiQxwkJTCMmzFqWYTOQEbXzdNwDQzZRmQ3AUHG07FKQnxmJ3BQK4X61oqHLtfugoXhRu3wgh+PdOIOdE/DEkMT9DrRQMbiTAibZWoNKa+pY/qDaVSoS7BmdCxboNpQiUUnvlgdVrfNQW1NYEYMTtU+SjPk4MEXUhGbiC7Pp7vV14Ya2ImqHu6tvfFq0xPrGRejIltk2P4rURUEZbOJxTHUhNCibnq3qqu22pDo/3F2WYK+Ji+pa3JhV45VNcxun+Xen7w5ch9NshP4cXIWO0hM/ROlwtzB/+h38OmPiMaWI1MH8qDJBHZtwC6iqjiCTVkXblEGKpStcattVAqHgTBUQjRLKYh4jw3eMcXMhf4Q/QvwJB0r+GMIaFdjN83gLbUT/uyfnz1I+Ivt1dkAXVrz7sUsrWxzjb89QWLmT/lSVCaDEzutL42Ey4gkmh5YJiVJtS2+wnCN7gHXstnGFsWo+gw7IqLv1tqA+55cTHfA5l0M9iHYOoakSg28pBBWE+lrmsBnOnJjJtIt/xh+6mtCOXE8nHExMjdj9MGtzHzqMna+Qor1p039z2l5EJq9LAKJmPwQXJpRjfDXIFCKArTWGIPwV2FTJva4mStMwl9FNMo83UiVwScjGP7weqWwfEXsbeYqj9ZuJqBHeAFCWV4HsFwNkiMzQ3BoEZx382Mjv3Do3rJP4fcA1n9kGSB3tPraomSq2s5QTIT4ojDNEQ37Ljpiy77P4jWnqcP++918+cMfbZ30rHrDwdmi8YPsfqucyUnJxPDTzvKIbdd+0QlUhzIFMnnF1OCqb/E50MnVFFZUZyROg6gFTS2DN0sCy0+8dIqSKTkJxILVnVkNu1Z9mkXOC30dBGW4Sj+YV9BmCA5UTWybg9MQiMnHob2WkzT1guhPuzEAbyhCj7N+MGN+uGpimeSAVOIYc7qtQi2UVWxwp0Jknap9haywb8bu5HsLmmnXJlM05fBIilmW4TVdqGmihqGadRTeeQeEhEYxObCi5xYFCfHy30UJQg1a30YBdMUPRCTilRT+bfQzzx5WwCR/XhDrhO7ytI1DEl1o5wFT6qbHTS6BADLUwvA7foncwJO/YzfN4P6j+fQSmD1aZV2jElWIzSI6ltFYQTkRyrM7p6pvDwxRaPCxobPAsvcr5pT+8HOnuVz2111UesQSyRnNFtg0otU0pjRoqaCv2qkyV7EkU9O7wmKAjVpOsvBge+usVkVWpG+Rz1jnQODdDnWXilRruRIoV1taiNe9DhoRZtUslcYVe7svMBRTBxFvbyjQ296a8sJ/VlPJqC+9soCJhUJCa6dyN4YTQ+hvBgLs28oMvha6eud15mjSVQuPx9c1QKK17HjICsjSBHEs35eDJxXczoZHvk/NnREQIZfl3h+1YIhdcHV/sgVTA61sWNAcOwG8owvLWKEZ11ZmEKLkxjDjF4M/EXIfSl0BH31waC12Lj6868Ixf256HAeq+Vr7LuGTZD9eqFMWkuhWsNhAoA7ocPh8srvNy3fMm1njqKcb1LJJYmb8kDqJZlA7qumeHtJ/3yL6iFhrT1EF/2joVLeS3fR7Q+0xjD5pCqFMGL22Yf+AIhH6vI4UE4WYytTsrmfO8LrJjUc/b8t1WP77EjbhpCX7UJvQNT+lbd6Rmok/S6n262dcqRQhnm51ygxTs7Ctb70tf1czIPSCSGKKHdvodXTIXnGdLNrGnp1XE0G39uzmAG22O6M8vHIddaCGDso2Xiivo7yEpZABfW0gbHjMqKPtc6u/dU7kSVhoucgNrcCxDBoHGyQhattOqWHLJkSVCY+MWu2tw4fxJxecLVwmkAR1/hUB4uD2NbVA+Y+nW7GpYZpUjg0WFH3lHKfbgCc4sshkmX1J6zs6B0OM9e3heTLK9/sVUwcyw0lHVw6HLRfPzbZXzCF3CnJEiBIuVYDonxnq3C7eh/fyoG2MD3hJ3FRzxL32GwzvHXDj8SGegjOtT0fOeK6I79a5vCHd5K4Q/IizwK90qrwkfwbtgO6rhvGtaE2liHGYPPdpvOKhWIizxpXHCa6gmj7FMUW23iHMvt79eAgHH94WxSYIZRrYzYImaLNMbVlk66sUeyajiN3e1p+F8MubZSFtl+Y6YPYfe6UuVz5OK0toZ4ndKy3o3K30bNMqawZxJnv8lKMXlqx7+5FVuvCFfFSVIZFk60CTqvtTz+LmibLK06P/NQ2nLopwwIf4l8d7jaBWjBY5Eg9HVBa0PdUr8liz3E1p2pprQAqTX0svIpGOIDq3r/sPtMRz1/W6+WJ6WVfjvh6K70SwHL2d7YPVPmavSG+5KE3Oa1c9qxZq8TjOMDAXOyLujOeizrVt+Nb/7m1Vz7Haqk7uZPZjKnoc1MPqf2oTl35IIcVD9EbBsD+3XvtU33/pY0azqQ2+CYe1obZzwuEAxl/RHTpAlgDijLpJeEiKXv2URYRItj8lNfrYsVvszJdwXXB/KrtuBMh5uo0nsXcLERY7sD0dULoDQaws2m5aDh7z8AX6R1+4ZtP4YzwdMNTxM3aJmt2Vov8tBouHwOLKV7sAS7/s76S4U8n63yg9Z/os/rrKllx2WlEKqBq/AzClf1d/Nkj1qMV0i0kzLzn7OjrywtaSzZm78R1ls5gNt1uTh+o061J7nwRVFESqclD/wSgmwYDaUq5yMR/koiXjryMmFrhHAKQL2ig6WMW1H3Vq5uzRZfWUlqRRBUjV5uY2cSbZdC5lp/Nlnl6DgMQ0AHCmsIFfsqcCN0dCH16UE4t34DDRmdF6+hB4TcuJV92nmbU60DZG+uxmxKPEUYZk2yoOCZ2GOBjGoSgUjXY6//rTouD7FdsBCf6e5R2Xy3iZ8kIwvBz1N+TPnbql0kChGyvANtyfOoJ9T7arDWdd43VOqCUe0/kOZo2AxSvhy5FGMp5zDitpV+TuxO2zftxnZTsp8DEQkQR2QgkkhPKMJLSSyDuRoEUoIa1AvP6h/MRyD8SX75MWoV33MKcKZxu6gukUOsewOtmPdgNTSe+3767A4O7UvXWncxk6OF+N/q0gYRjLmJImivMrJ69eWT7oRK1+2HpYg6YBy3k/7w1H1Bqx0JnqjhIFCZx/gvrjZ6DPwxiSvkKBM/Tq4/hG8c8zy9R8AUviEubboWdHHuNoaDWfdP0czRBFlNZfBiVVOnW8yTknzoE4ta5l9rNOSbmVpFS0OkA8R27IfmU0WXgs3Xwfrrr2Pv6K51CvvpmjxDKb5VLdSIdj0dmBPPPEwmfb98ROV6r1cozcZyovXFY976cgo5ZqjiRPUYCjCofnCSD+MlA1N+tsQgFKPDhIzZHEbjXlDxsy0ffF2Oz0jrEu457uB+tHn47YFkIDTyfSVjvlZqMXfvLHs+1R5MZaombKwQIXUFQxJfsQqG3MI4m+jbJfC+9kQpMZh/i8UYB0riTlnVa6zay1kE6K2M2OPjzXtqwguD4w9m3JM9kIdUwOGtU4cNfpOmmrMekYbKVXr2m+R1oSy2wNqQWey6FUYoHrMtnS/ea3TXGPT5apLZXNu7XyESqB1O0AIjssygypRDgY9Xqe3pKymkMfE28/O08PkbQzlQzpBs5giXsEbqjuSIgRj7CrWdTI9fAyNwgydZRaAtO6B5Udwl+vILXTo+BjUwHKCClyGwAlXlOiLalfhr0TadlYli0C+ZK8OvV6vZxHUSOtkmn5O1yE5sv204GnGs4hj7WBR97NktbL1zhM5OSfAn/SmVJyUzta5x0rXCvZ1t9xyHWIU9BrSyxlPBU/2xylXjODqZ5Jje4yMwKCWAHd3akSCWloJDxkRbGiV9OYVFBQ1K4CNO7DyPke+c+7WlS3WpRpVL1xdvN3JxlOcZ3At/YaNgH66qssD02i9LNvcGFpHdphxx+uP+2Kb5boGywH4IB663qYVvcmOwCCwPfyA6gGHFzd/FMJc5cHr7VpwY4EJ2940av2WF7kStF1PAi8UP0DJ++M/jpkhWjGwjVF7Y9FNR+fknM/t52lOhwf/Mz7ywo9NG/CxMkpayhpRmK433eheWlDa4Zj0lAjpswDI4hTDrotK+azMtqqhcqJC0ELGJap25qxGzM6Dc3XNDV2tJvtsYLuwcXn6+8bZ8ZaV5xEImkNNbIHSHsm9IxhP2GxWX4GzysqmiH/XEgy1sZ1thhtJvsprhlMNvbzfnEyzJWOuKcfiv5LTDrQ89tN0dBBow6hSCiOidAfO/NWRiPnp2znTcgFOSYts59jbkXOBmhWUY4sZ3O1dOflP5v9Q7f5m1XaUrCWAARh+FhVqG7Yiq9iFM7FIJdaC1NWzyEvzIoU3maBmkAUGk82IPK2AWDNyMmCKVs2A+vcerUik4R+XYDJJuRFdNNBUb7w4sJjF/1Wkmn+kBr2M1XBO31i5DThWCbyc1bjx4FT1FFCuoWj/wpquYD2oh/LyUQHxTUEP2ELq+YZvK/oIif20CC//Hfzx7wN5e4y1eH44GfeX+WED8+dsMm2GHh7tYhgG5LJkKkBVbuTdjuSPsDXlITc0PzhwnLsDeLhT9t3LyTv5cI3ass3jm0z5e95jBXHpF3s/zrpe7lf9mHaLQetY0gjQ98O2+b5Bh5QhPJghQHNgxPYhALBBmXDv6EDxdyl4CZovHko5mHxbFMUajRJSxE1dic3PpGe8Wrg/WJIGrzuu1C60xR0Bt9gyweEkvtQKhyicwXhPVqiY52sYyWLhgzcL6eiaaDJBA0hQUUgKkp3mzvUToK6LgQKZ2alMB+57DowHYkAFK5DQGXmtY3RNmitRr5BHhGCAhtpLxBBRAe25MEebJK5vHgVgsRElYkZQdhQEsrIoODL6oBWPRUknO1GAkhLDoDOQOt7u/45RA274bklRWb/INLJga0+aUiin4f9U4eKwnsk9RTK9EJQ3RVOF84aFy66IscwczIwk8lPUJprTDb34SZWZGZHW8Fupj7NSw4eOC8BFP6yjdbCWrV+9zvl+tZ9zWV5umicKqVtwmhbIdykx8Dp/JZvEdDRhIa1MiV3KxhtmizRwp2UBqtjOg7ngXovbMmmilTxKh9pulZ8RAzrve2ILGC37FKb2q+1l1B6Yk87Nwbay99GXBWVCbFFXSjpSBaDWCOwVgKEwfGiqFnYWL9ynngzZOHxmg4T5Q8ywlH5Fbl58lIwSGQueGd1CiIXU70kUbMoE3f6BORGU4tpeP1wtv2Cbmi+774r+LZLk1P1/gNpbPT/dQ+vq7szr0CY2GI3gtj4Uf6V2Gjif7sm/32tHbgZtu/vlBjHx35SIQwShdMo9a0YZEF8MXTJjdTMK6PB6YdGRVyKS7nGZv4pfPi3rcqmHl1+U+rcT7Q/Vgrhu/NRk3WZu62tgveGQ0b30/2gob8mtcCPMrdy60kwaMgDlarrKaktN28x6VkdxP1tnNkD1LmdzUD5dwfuQc9Yz24PmtbIkbkNqc8z6Nnm8UsSS+v/xBNZ/v3iw1NT4X7wrsDX0mOxTAo/EyInjDh9+T1HoMcj0rmDEI1srtYMUMHHJyMF3pt5tPRMkafPbme3oTF4Ifexb9i/ztb0bby+uicmkbrM8bzt+Gdipky81QNpPxJZkkGe6FV4rdNw8wRv5rejFMVsQd86HG1Z8EBK7F0Yf0WQ/Jafb8fnjl6WGaFnsQznbnDBRAxW1ReUR9kmUr27QjZ4JNVmCYr1qNs4UecSyGipnpT9y/XMm5HnLi0uAtqKHX8uFrsfy9723m9GR44dKp6CNAPJ7OEwwVxPIbshYs84hucTTx6c+VuOq405SCHsxEggj0m2ZoV2cn46ltLT9WdjeegAYXSl44VcT0N85P6pGQ1hl9PaVXwkdGl+guSklS97OvPN74hmhY2/OowwK4r78jYdag0TlH+dopfCdzRj4MOds0in9tMV3tS/CG3SYLeWZBK0H+AdiC359ZdZ2VU7fvwZRFuKFToIqEFvzDBaAwo/jGVjgCphC3PtrHYDOEGZ2qiz/YqRX/ia3CNCWooE0A/ytE+uBJ/sWd0jq7zvjajtyfYgTOztsgJVtaRvQmmjjAcsjH37javEJdje0Zv6XekWP+YImm7qrwa9G0bOCy5TwsUeONrRx6k0wUWL5na+urRvM4/U4DGAbsOoe8+DooFBOXZcA40G0WzAkkGgm/nB8ExnnpQhNmdHXnMHXi1nr+sViiKCWVqUes065yVpwhK6pWyM260Fs5qRplhMXnBsFcsI33SOoWcER94OprlF4QHH2+5YQEV4nSukTBLlyHGGnWus1bi51IhYZV3qSQyCb+ro5zb9Zmq73xa+70pgjtS5wGYDrNLc21n9itTinKub1iPTYsQTuMmnRUdUaBIJ8+5T7mdZ+nT3SKNw3OL6ZNEcCc18jxKztjg42ifcNFtyKm5i0Icg1SUZVxTVEdGxZCnpeKdqEqtw4KbbVolOQwEVAMy+1Uk7Wbg55pvAp32bGuk73UHEG8N0M3f7mxrW74a1962BZ+/qA+704e9IXNnj1rI3xpz+XAm79GSZL4FYIQNB2l4gyybh4AwQaClYR8izUmGK85GGTIKK2K6y09RHn6WkuAlpP/UKDUuwj3wG1kTHrA3QkEVU0/3G/Awi+knTJZzWKoksy8ecygTsZMoeilNhl9pb01UwqAbjwRZPp62qk3EX34IthSUgSqgM86RLUJjJlA9ZRZWIQbBP0SmpyYIQeMeGFlMw15LocGqziEq2WKjNQSf22QI3BwmtmhiZ3JZO/QjFuVZlBEe5lMV3tN6Qjy/DUjg0sf7hoKv8ib/S503KmszTpc6OvKGJdL01grbsHCTDuJtFFfjgRlzUfQ73p6JecJUZkMuMQCbVtAc1aebKiRqylkqJYcJp1kobVbb2i68hbyduUxHq3k7AJhbeArI8G4KAV0TSQwqiZncVzlU6q76+/kZjB5lr8lBECRmsLpPu8zC8j/QUkQhGHqgzv9ZMx0AnK1eV4ZZgSYILfO17pyTYUH4c/tHxy8A7D8rPXkrtJlutwI72G7rRtAeD3QlJzAaODgwABaKXXNgfc/BjpPeOn4Y5yWzg45tsJ/+fitX0lyCZ2c3ou7hca7vfisx75g6nGbeJ6mruX3Xj8hl94lmJhdEYbaBJJsebPwvjTcRd1O2bJpGDGJerZdke1nwJmT5t4w+3zPlkmU040SczDb6pMjXtMq+Pwwsxn9EVpVMOIS7Ruzgrr8xGE9sQjN/mMCFwF0Y0yVcbBQl75cK7xkD+I8XhGML7FIJKGLkBC6eW7mnXE2tOilUz54uBYsluahfd/OKjNyM3iDqEEG9hbLGjG8Tvp9p1WyciWuG0sTyHFWYraNoWXlo9XuyowLSAlJlAquCthmloVpu5JrLezmyzZ/OXKYz7BiffI32LoLZYFU1DPW1aj+c28uSMQ/TmS1F0UoxCIk8u5w7KvJ6qxN6VCpBw1agvPTi3p9b8lmpbxJkbmQ/pbF5m5yDzwbfmx7RoHVIFumtFHvMQenBtMd+ntKe8nbcYLGzUuaNCaovp4oMiME1fdDyb11YChy/NQ8MPGprjp1+gF8gPQEWkgKm9jEa8sj9PpWG4X8aWfvBYnmIK3r1D9d40MICbr+fSoUqQvPZvgHozH2sxWQ7ea8t89KGYBvZOUo64HQQqmMakIC9h7k0gguKsICRx7sD9MMQEpXh8IRCp5c9EjOKbC5HQRoKvsQw8TEo03GALN+6tOcbEBkXsiEvu6gaCBVIQvOq9IrNeBcya4Qb8h0HxnxEdO/r2CR5KlYW+TaUDGrwUe65Yn9CcjWYw4v4wKNLHuizDIqFs0HT2HtnuAG55SWRGDkzvneOon2Q+NR7vvrw9L/FSr/up6ex0fAP5bzJpbhYmROnZXx78x+KPnU0mrmOma8XLoiPA1rrAgrU3J/Pcz45+jOO7fL/RtVm95nlpd8BPz3OqiWx+5pmvUac/CqdPQ/iQFfdLw9lcGL3WFPrlPojxcr6d+VYMk+bbd+Ar6iz/ZbnWsyisPYWqdemDXOelS4KMdEq9cg7wQ6+cFDYwKfJJj7zcX/y8VD81kVN0K+6SVE3M7T5o0yn+F8U13uwXUPfqYd1vyVDdIlBKr0ZnGPWG0esvf7daBcttNLAFW1ykWqS14qkakvZUlccFlG/2I/L7Da8Itcl582vd/ZNfZYZSkcpPpLzNu4SboOm2trUDGf7JDU4wqnolQM7TmzyvPn/NPY7UF+GRSwHWD57RsUKbOP8RbW96s2Ip9aYidFs53xdWjw9oH3KZ0yF3L1N3BnjMDmybXO82UIfQSNiZeafe/nV22NLp2c2McmTP+kNc0MspbTFjmCmKyxJKZgKUwfL83X3nPauv2Ct1lcqCAugEuSRDPG4O+24bf6uUDV5511FbBP06o4KcdJJlbgxdQLEd13Bjc59repzJCO3e5AjbYujNL7ssqPRyxmnTaAVptm2L2dwL/Y5meAcRw0cI96DTG6iiXSHfYCJ0p2OUHloKsUXYookbzf5RMu5tzMMlCBAGMMVQGt8hvhcYXRq770+zhPMgsG8PwDm1vSvfJQFW+Ks2idFafLHTufpxfnhJ3AMDSZ+VIKqqVMtK37pCLgvoMStUSYXBw2D1D7J9i/PSeQ82Cxo5Gl0WXyCA9U0BWz2sC3DfvH7xSUEroQ4Tl5BW5yNNEnuuEvL1l/NL6OVVkD6OM7r8//zlJWLpxRWEphqzN4TTI5kSSC9DXD87pzLJXCISqovhyKkLZx+Ml+T7RSKLw136spAWtzeOJU3yrWrFMLTBSBdoF6HAKslwM7Xa9vRUoFjzykiERdtruOHJsTzmKbzb/ETvi5aN7j4UQaluE681YR+Tc5qs8jB9fo7wEUodmvH0tnlKJqAVVsfzlz8u7bC2EP0gSzlFzGhr1nxCWlT0zom/zVRc3JWg8gpnfOZbnGDFnyuSCmY8xcD+qNuNxStLDljTOb/RynFSdIULf4yvYW38veTo6LbcLDPfDqfV6Mj7+hNfmoN+Y/RVwZmrboW3DSuK2lJ9iCR96IWMircKBKBfuDxe3LUJO2KJoDNSwATsU5KiLcE2N8tKxraIZCdm1xAZQ2JohbKYUgTy3a2zZBFshxFguYL97KwMuddkZfnhICfXOESP78IiNUGB8mvKLzN4NqxMFMG8hzoCvcZJk2jNvXYbpj43Aln8Wo/cjwv6SmoORDXoTUIMeXMUkLT6dudh2fxS2FYsotaNbtvwsmXFj3wSSvJCErbBFiAmYKwbNHN1RY/5akwmDm9HCCg7ilNXPzG/qcjD8TIDGdJoTg924UNGbxZHFwW1QS0RyPofRLyMcLe49KD059V7K6HYuXDrHih1ockE/AezqRBYgl2FJfhcM/VtBL7LOmTqEyLLDwiwLDtRmKt3xQlzdhReKEHrpzBIQ3NiBbflmq0OGo4K45XFKPygFC5ykiTUZjSu4RkXNrSwzs2gSBpGEjVn+5yHGWWNC/L/J9frqSrLHVpAj0riiJjKEIp0uswj3tJBxbEmVcWyEmtdnM6rNbuHDisOcdla8iv7Ka0VpmDNwsUs2X2HGBay1YW+spA6APvpwToXEQ9ggSt/r6UWbJhsvA+n1DYaPcMRoQXCjGr61hYabGLPDzn/mWWPJt+qPOnv1s1xWrsEqCc5Q6VcvB/AHFfIH6AciXbu+4qksawDAyTve69gxxAj8hcFrZPdi1OaNYFvtjN9lFe0AsQukEOTijs850Ob2WPiKpUFzjm5CLqU1fq8d8mGvTfHdyHgtNXG/efOBgNac88tI9cLCkkcc3tO9xUY7c37Qilz9rznHJNcz7cf4JDFlyoZaBc2nwqpnu/34R7LscjcSIj7N25csovIROcWHTiopieu2OvoeCGDRZAMFjBKqi4Au9H/wntQRtZNqQaLfoRLE7ON2FzPyj8UAZRsOKdy02aKBXPaFhkg3KPf+ta5hJte0A2FF8yeXZwE/IVwBu3ICuD43mS+PLARWavxgSmc9UWWzBxpeK+hCdKRg+5Ulga3v0U6cY6Tg4rbYG8/fexkI/qp2qUncnx/3FcQoLV7UV/mLTa8pR92ziSTWtoj9q0ymGd3VcesEbP864YpTPKo1yedInCr/eODFmgoJ9QLjRq3wu3+Nm42OtZUEc26bEoADgAH/LAyuZaosl1MdujVUvdshbAbrRgaAbtUYq5cLqgRgjfQ+dXZ7qEW0tkfVnLNkXFxauZ2HjX7VSwaZDFydrM3a7kzyIvdLOsJBFiZ/zUls8GO9DYAHiTNFpfh45wpDLB5vQ04ZyLWJATLhvbWxdiA2/lvy20xhUVmjCA4PybyuPlpGH6eIs8VRIQBojp9gsL0n7w7982M0xT6vqgyGd6N6WBJtnlATCTC1hy3CkHQ7ARxHZqk5DC7eIZF8imfP/l0/ZFNXiPAhqER4l9VjyNQOnB/1Chgi9CQz/fdMzC13XJnlMsgT2rxlGy8PcuF2HHkzkNr3Sx7FLjjoIdyuonp2ioRxs8pffB13Ij5yC1A2Ms6kWPlGLF2htye0o2nf/ULd8+V+bUiF1BNzbtA9DvwQAxLl9pd7C+HySHydRewwwFpR7B47f/Wpo5Ba71NHpQHF/vsmg+IplbE4T3FLRsrvYRCUAPW9Kg2gMi8rqX2DZYB5wEZMKsqTLmggh5QckCY1BZGU1OEl+Amme31a+Ck7Mc06owlhKfY0fG+ni3NAvPk4jQkcHKZINXymNL6VCclthVs/XEZ/VSAk0LpktyupvjCtcihkteRC6I2kLJcqkpUq3OEZwj5oiLv4W1pEIaGvfG1udqq8GkK2eIFsswucE+4kliRM8jbuBrNFZ60AipLTjdCEd9/V4z+W7x4xnGdAetvH0+lUrPQE2V7apjBZzH8QyDFvWS0GI1KvDNDnst77ANFeA90KfGCsYZUlg+QSxKYHlJBGvIMLhlLAonDRzqG5O/eNN5rOuMOeXyAx3vwbGgQp8Nz+wdw/FB7ZkWn90IPAZEcfxnJ7glLFNXdVySS2cNIcLbUJRAurkZMbEyKsRoOquK1zZOpPXb1L98XsYco2HjTaNwdcdr0Fv6U5cHZMyIHcY4QQ2AwoY4Ya2TqEaAUc/qwKyYwLKDolsC/DBwjzHxR17VkOjdguFpRRib/idEIklsSSPgzxt+VDPJlRwsJ+tPjpAJ0ub2apXe5n5CFBbGiZs3qdTE6JyMCF5A1R1KvtITmBn2NQuoJ1c2WfGPKL2af8BT5ENk59tM8eoc6OMbf6PfVj07TaXEH4PL6f7qbRefqfatDqRCg3lP6o8zxX0RH4V7Y+/1ML/C+OaTgP9jw8vuyz3Qcs9Y75D0b8rAHJWgWpan9R0xHGmfaoF24H6HL7mA5dm455bwMaVdERZpcmg9rE+O2HgoEaxJaS2/6x83KKjzgRzBpslGyIT8UdZsZcWeQfAkSEQIF1/bgnN8/9mL5+JQPleb7x6k8McbpDyGlGqPcz4gfl/uiU9GGw41xv/9PKM0gkx+my0/yeJdf2aF2r2/3Sfdy9ICDprCPbXGsEE0gL8c17gfk7Dy0ooqTnWyrHBMuu/xomON5hO5U+1ykjZSo9Cs/46PfztoorF6FKWQzbxv5mMun1wS/fUi+PrwSZ4YTY0laOU/agizNDr4+jgkKN46sG9nPD78SDwd1zmWDU58ySwofTmCqWiXi6pkJ7ma9mF2ur/Y+5ufnY96Fmw9JsrkPy9kSD7KQ4IcND7t7yaVZyC3O2OlXl8R2pROKlcbQDWFiYyeRwXJMtzBOHgadSV+JAo3pP0Ou6og/8ERlRtASXVvvOCqxSLNBxPScVaYkZrJUPk6yAbe54r5HcPMiLKz5xtU2Rg9xlzBEjCPckTvvq5WMYOjX8641xM5eL7aqEjevNbeugO3MgNXxLNrimlZutl1kXcyk+uYq/WM28TFltJvzTM9c97EaUiB639+ZTgLBuv7XvXy9uTJnZ8HdWBBR5rBKS/AUrEem+hCq/I1b2eevR0hQZF+fS905nds/OLexu0Oaf/yDVLYVYGI/5te6IIu9BXg1jUoCwHj9nL5MB0BvMbuaqmwbQo87kdV4HnuOjuozFM7fHZtyobqgXIBd4So+LStwFdqCzHo30Mv9ojI+thDnfgRHxRLe8Q/qy259WxNYna1xoTeLcKiLHu0LVeMOGN4W0lUXIty2h9J2Jk9qHyqJ3/mMJZcGOO154InYixsVnIEGu0DIbgp7zhpNIjyeNiZWTfDugqgf1r4a6qbC5vdL1Ch5ll5hjcJWLXdsAnpgn3vh7+ku/HvRNb+jpSnou6G+/ThgyIzYteBCP2wUpPvrsjynvQQwft/CBMwS08zJ/HKkGOob4lN6Z5G6uTvGsjCzu63tex53RLeQ6F6y5+TG8uVWvAC4hfCrnKcMZYeTcl472QnWW7hF/ABJNpkkhfN3XJQBdjAg2hcqKSh2bcj0DYkYKm9yANtKj2NM1zdWh3ODl8bzN2Wopm6KBsPGbHQLQK5pUSxB+Vtyg50R3gQJ3RqpQ2cLgK5jj3J99r5ldvrAwVYCmjJUg1Mh1BcP6sjYlBYRJRmno8/ak22dpFCFqTsJj6yzbUc3Udn1DRJ3lFTXurAz9xi1zWji0bx9koo32zDYl9Fd0yuUppR16PdPa1KFHHtVvhc8W/4Qa3ycgIKwKSW5M3JaqFPy31FPLMGFQ/0Q9dci8aUnbUtps77ethUt+7u42Ykbf3Bc8kD+2ylQ4YHoXJIm/SZaeDBgUMoGlwA5C+g+PsR7QA3plCac77Nqm71kxWGa0wq1wqB/nJ15LLGtfb/iDLouF96sRE4xzp2dItWunHHATwCIgcd/uEmQtsRN4Va7qHbjn4Wn+1McfrVp6mSAMiszyICQCeu0atjUdUCbjDmLMeMKACiuqJVhMfn+hLuJQLDB1KcIYt7x/iLyWEAXQ3soDPlOljqYEaX9RYyoILyNa4rTxUudFUDXq8DuTswOdIbOieMNqe7oxUkgZ81RzXiYCaVeFkUGBVFPn4i78XPb9307gpfQ7d2PNIthyPnUJ4UIHdlO4p5OWjvaiBBeIDdtYxPQjtcGjWNTQMC1f1XlYARBOxQ8xC9Ksih9wyEYfaorPiS/W0mKeAmrja8z/66EkN3JmLv08lKM1qbKWdqvYY3Ue8C6yBP6ws49GxWxwtdEiKGe/osw1fOUeKRI9Nj4xmRwKeHbctT5gTmIeaj7atXPdLF9tObc6kUBCV0o0nhVgo6q3c3FA+e/EX5ph6TtDoN/0G/eEZZe2Uc8V3WCc5MmoPBnhbZLFUiviXyBPGrxCLWzvBI9Jqs8O9mRO0GNc93sb99vyYdyjbN5dMkuqolegG2DGSbUnWx1XfPxrgDAnBcn9nqgPS0Yl+xSZEp2VVHSIW8HlBpwaehZ1FpCv2/T13oKLODfbUOtqS79JXRrALp1vNd8LGdaf1uKd1q42yrGwPZMX77nZUOgLSxwYXLM0HIIX3Sksd6Sm6on6ChEoEtSRttv2Bq5otM6U3+Cg6nzubnicwxEox7K7HUv/pFEiI8K7psLy63E/ajCPIK1ZjsBgGt7briNJwfN8Nn0SfE//yCJjFCQC2qHeePeLzPrXs+44sTjtKaGA4XV7xlf4/cev2IFNcDdqIf6JG/UyZgfx4vs0yia9IaH9/bMRn4pP1PP1Rn9pEwWFk7fiXIuOIt7OE5xEj1iGBPaMx8BJW5WJiX/pwFu6tYE4+eXGEI5rBH/k3F8SErFkknppbRVYfsGPpwQQpHpCx8sBeirdOT7EoONaZl41MlROMsIXuKsvxFLaeJhnT2LTDAM4n2bkVTV9tqmNXFUfdtNjfei04LKnyoqZcG+deDH55GMD1sKCu3mkyfnNh3jYHoDdW3YPvmCn5zL5jWGuMFXWYg+U19CIKb1YfV6IdEIbLjvFeVblLLG2gmHe0xIAYDyB8wClIwuY7uxSfPHRDH0WR3htNliLpBcmDdaCiMBElV88O26Gf1sXMaXkDHYKWmWKdfw+KVf/oev+ftjqbp/tupLjB/jahno4GRw4PZrFOUrZSbBEMVplN5fUWGqLFu/LZGm6WiVHzCvdqCLcn0o0A6M7JZP0EHgO93CNQr5RB7cRo1s3g6DwuARhxR/GYIhL/Ui8LbhLtgiI8i4HmzumBdDGf6SJ6ydVkIyndGDweTv3QnyyWWzuIHw5WmC8VC559JwJapzeBjvPNQ+TFuXSUCbuCKk9DbOGRN4XStyizowD2FlSHNOEWNb7fdKIyrKDeF+r7N8gOZAbG9jgtwuma58fZYuIuiO0rEBIKdsEuDk6OkU5PDDG+iVKV1srMS0cA8UnlZiIpnbHz2TJNQUvIczl8QVsb2dwANMfC/c+S7xXfuU5++snOoo/a/8ZrmIVbM8CN34VuLlLZphHv7Tflh+uKYPGuaODhwA7zSdmUAhfiITn76fLdp2w+TKMOw4tM1/wjg821dGS0vGGcbRSoDlzYHk7+BhoUrv7NO5y33CntQrqXKbFyLSHZjOVJ92cGA511mYCLn+KHU0l73WQTAkrjzG2eRauavaJxeQa9UE5NWujLJ/6iBNIMC+ZsKz8zov8/Q6rzKFN3m97aZjNkE03aPKkYZ8+raSTEOlC9gMITFmw3kQFh5TbuQUnvAku8S8OT9sAtP7CxVRYhtrXEECfGkC9wHSeDBsHCBeZKB7HsGU4ohIWcKuMfILERevGrrsmaywEYMaCS+CrcQqoiNcOuj5OEhgv1w3crZu5OyGfAqG+7cd8tna5BPiJxBWTTnGJThYWNuhXjYTEKl6gKehxv35vFoL6/Mnkv83K7e17SSI495lN0EI2Kxd83GukF4optqHYVJYHkIOCzQnB4c6nRzCvyyixnBin5AVKrU4o6hjOvY46SCR3CNy/lfG0gyU5t0doA4ehbJO1Qqh/+KtGIJlFxA7GJhCwRVCSg11Vy2wf5cErViyxFKwTzKA8sq0vpKttnYfdU5DOxXCExtWmZqmWG0iClfgQ9ZFmBFFhdXsg8b0kTre7/t4g2a9LliYqdaOBAP4a4u1W0Af7o38/efpJwwtVqZ442EYt4DgaVrkd2M3VB3JSuYdpWRGKsUiTQ+kqO0E6zTMFQEBJL82N48edQzPcAYlt7ChQyRcMtvTFZAbyu8HXqvHw7B+NgvPS7oXRdo/AKZaeMf3zbRQmGvkreyt2GdH4d5mBdAw1rApCmhCxkxli9wMIkw0xqTuJLjmbuSITaoFnBAQfUD7YjsGZr1wO2I6YjSzjWDmQ0wt2KI23FVgLnO6wHa33bnMRLtBNOy+uvHQRsBFBF8bS+JNPLcO4YShrzJZicWU6Q4Uc47tMKXb7bDM/+BFIMJjfbDcw6p0LLuI+3XR3rPsF2u7uVr3/LEuDXoWFnQxL+HFfA5ews84n5tR1GTI3KauJgqMMc2HD9FVCn27lmHfNLAnqH3OVjb7kOJdSuBsN92BUI5jQWAuWBChNz4kJOfHv/hUfl2hpT51DjX2IZ+kCVQ75g5hJXC6zgRO6wzhzD6rAFEEwFayd0CVDUTVcoVaK+DzYOl5Cd0y6hU5OgPDUc2o3cVwKM/lRYM4RVrZ/lxFkAPXxYY0wO/0tmpMDCabhO3L0UdX6ntXRBJqj94iVK4O3MwCjNK8EdrFyOLrA75cWAoJoUNXP4mb5Zn1pyW+nBZTiaFxptvlJBXk1+CZAU9cX+DXS/3o03nq3sQhqFfrWMdDwH2LdB8W67YBqC/5En/MHD34S8BquZSQQyXaqtmdZPYYTxiJ65MyFVi4jtTIIoIzer14Z7eMc8bxX+R1XXY6OAjqOlSmsOi5wv5khkI1MiH+FLk/6kNkxXi2sLwyV8rJirHbF1yPOS7iknw0hA3qEtbTHlu8LLUZY2J98nPZbmYT7t7IKfLNfmPe8VEwL26H49hOMNLpMkbKy1BL1lfSMHN1ei7rRJqZgrethmiSx2JzI7FulqWINA35ZAT5lZ87+XuYkM9pIZ/u6C2hsQDlkIf83NEHM5X9YHx5iAvIcCrH5vdYkoAkEBMdna4dbVyRhzhUeC7QyD4EiyjnHlgxzsjvLREyGkscUT37qXaM1efFA5WwAHlGMQCKY9rL1M89EzVk9bGssecn4SkEbn+Oi4NASrMqQVNXD5tKl8UaOoJcdKTTOripjcoS/yRhxpdKBIeCAmPjx+gSuo1HR23TveRFQcvLgr27bTbld+J8/oxbpRpbw2enxC3WhGLgaYzSsKO6H2mXNt0l8vjCnUsAE26QTyX+FqNL9kxlX8iIpS6mZdDh1UOLsOf+m2lGNPoigT09XjHvgRIBkQeANeavRIPCsDUhRypITrUxX/IR2nhN1euncbvlEBJZITL2hvk3Bk8ewxKNhrCTiJN0hoGO1NChxKM1y4oYPF/rFO+hImW5uuZtn/LqmCbBSHfuHqlaEBdr7nkB20kA46o/Ltc/BasdsE4d23c5BBrY4B3x4KhQSS9/czAMK7/br7MH3RbJoF0GEvDpbTZ3APy/qDyDLAYGnto/jCA/8ugpMagBJkzP5ZsezFvoKf1hB0sgTmsjea9X1uL281dfcKGkiWQHkFxJpMpLZuParggZvxPyWSvY3+A3RqFH7VI475lKx9c/iYoQ1axU4kM4wWfRg3yJnwvdfNlEMkNXE+S4nioGMz7olOxuVOCGTOMTpZxWq88M4XGp1Ozo1HCF4DhNd5zlBTKxcc2APVc1d0brckL6RWWH+PpDRgERZnD4j0XitojW7PciVR5hqsil18CoYgIJokBL308VZDl+AC+4ULqWtCMJrIyFJH5Cd1a58JHHc+qSuIJYqT7dEsbacKYLF1eZMxo6sc2IIdVSqF3N8MUYpkzOgXKxwIOSrORMUdXLRSdnAtY5VNzRJA6zwkxyXLVPq1oRKHruFKslsBxxqW5m4mo4d0AOYFvToIco+6GVM3OQD2T8zkZBoG/4Q0/xp5VIHuhSxZ85LwOgwWdEvu6B6k3VAx3NjZHaLkaiBP7MxaKDBQ+sgV8IykzhJuz6w8/joRXO7ARKO4WNEsWGSTS3R1olJsGdXSjA0DXtYkuNbAuU8CCQkVk4PAta1m71kEKlB9JYvCSQgRPKuBGeHsRy2irnTJXKtCpFUmfzKrfdD1TZ1XCbbQ4JqJfQvz+uuiYM7+ovLTozJ4VNc6UvvNEQ0GbSxEyRJSuh2D3DV/UlQzz+AFCOnCtoJGNXUB1U1r4FArj/3oS753NE07r2FJNwR9ugQ/65O55J7qZVCaoJh1q9cVEwxEkatxigqYcKC3oUoMq5HmTTHyk+8OqJVAuHDE/T1gGdFRDvNZhI4k+k4ivuhUDqBaO8nwgqHol1BIdUK6ccRmAccCBQvWweniaPI/HMGo7+u1m8tjD7c7n6iWVNnwlDMnrK3BnWUjWzpZOjVOrHcJtQy5kJp08I4Ut/a19hjrCbSPJJBb+wRrN6s691XqjuR/yN78fPY/pJT3CYfA0Dp3UDPl0hpHi4yKajOJ9V3iUeFuf0l5C4h0cbPVoKVGSMG1yDFMLL8DdYhJAC63paDvNzFbitq99G1gb2qI32w8th3lvAdUGOAx6jtIH1YR1tD3O7BUixib9A7ADrc5qPnv8EL40/iWiB//hs4CHqrYVGvvK0CVSGbkHvDRW7u1YInjPU40bsTNsEkrbtWAlEFI8Ct0PSEJ7eEUyatHH6XHA6GzvdDJxeFZzuJE4u30/jI+xwtW3QVIZUpF7HiPrK3fCD+pcOS9qG4pjg9hM+ZBLtL56LaeiNyNAWTrx5EsXNYFZTw2lXjR1BVNMVs6GnRm2DuPYXHsK4UfrnakgX+pJPYnThyMy+q/mgw7YeY9uQVAxVtskbfX1bV33+xqMV/qRnxnu6HthMP2oMVxkI6XCVRWS/qMd30Las5VtapTdYcM45YJCv4abX/av0YQ8pA0HbRm4HxwVKkVFrCJiWBrIvmANmVC02D/Tr+wATJs1a7nEQFIWA4XA4Cd79t7B19IyQGaUFdIMmWPymrEx8RYQRNTHZxzSSxv4KGlmcKhMr0IupKl4RIlT+poJ+Fw+mzsQhWpjL8LiTx9w7y7e+/ENfbuqK6enT5YzxXYAxabgNetJijRsPMQqQ7WGTEZyuYO1iY/3siqxgnxBoA2Dnf+DnSZbfmn5lRl94uso14T3n+LvI8z6i83tx+bdpaHymD7dXFKz6v6h9vX65PTRFlc1uNuvmjitEOyPfTc75+nqsf0VrHdjIXKi3VwhC2BK4bZj670P9YLlGHZ/qlMWPzeGuQkkWvxvuJXt8D9MGDf1Q4urmDyXveFq7kAV7yR1fEJY8L0udCTn0bWFzuUmbEKMXvbHvAE6CTVq5E2a5bNtEDMbbAvJWljzBgyzAQ8pYozAZHVzelGhUERXCwza322ZELhUBsNQvP1090pu6DTbrjM5W4OALmjva/M0x3IIZkHrsLab0nUsgypHqkCb2ek7QSKKZEFoH05luLtJEovHc13v6s0GnYBCkyEUMCTRutb8AhL/5H1DFMxfFbAoga/ApHrLexCuhox0cj0PxC1kQ/t/4EM2iOf7IT1GIwv2Yv7ii4K88M31riBrS37+DEUgcHkTlTf7Bku1LbYYGDaSXHX41Q4o6Unpbwub6MBiTF9Rw0dCicJSRHUGG+eSFniPY7sAny7Ki5MmPTGQcLcr0t4gvq/O7OvI1LRamdH0Vy7UWMbfN4Btf5u1eTbo/L7LJPAWjjFyS/rJnN+TJlw32BKycQGE3uTTWqoD4tUIUa8WYDsL8xwZwJK2E8JMfiXkumlPNDRoUhsWgs5sxsGszkTKKx5BaRaTqsqnyr0zsZFY6FxMImLCsKO+i0s1M47uh3n+Sv9dfLkW2Zu7UZTNlEuSSAT4Ked4ILx63GmBe96pMlzz8IZFKOJVDmAsiydk8m2+CfFl/uy83gVabCv4a1yja70T+fFucRUMOpTJ5VGwt5pZhBfkw3IpHnGm6WZCTgmUjHvmyGharMkb2o322d7ZQwCZuxwlx0qZ2vNdQPRvKmWlVx5WIs3n1yG6pW5wXo6O7V+Vp/7ISy0mDPi+aNVsUqfONxVvbie5yoRSADTlhLnT/vDFl0w3csgHnvQb/Fi43AhKT2GffORahioY4/42mxva4ylCuMe3BEmzUgGqRaJK9eRlMamr6xn/y073ZMQlBBCMpfKCt24DEvXBsTVF3Ofu+0yYluxDzLAFimbZGEvXhbTpnG6CNWAXNBMbkfGzy4H42JDn//IDLbZby9mPzwIn1znD3AD2g1o3xwIdpOekBBVal4ayEsVB7YnRk9zAOZOlMKmqrif6Sy42z7Ia2pBXyEHOn69B48rEt5ycML5euPYlgCsEtfGSDkuMHgMkae7JYeoGpQcQylvdzFRgBWYZNZqa6cDNo+WBn428OTg3eajYnEgX4EdKraQr/RhV4FdxeY2Qbeczmw+5qqgj2WC+a/5XcEaH9TUwspJHthG4jHza/gReIHvuZF4Invj95wZRrwPeQZfHoXIPVwARAY3v9XrGF5eBjdKylfJGNyzIb9QT34DZqbV1r2mlWWtfeltsP1IZCzFdRNRKJMZ3wpSkRZ5xpnehAhKjy3JccAZhzib3bktjfmj756catGG0G0djhjXIWc5K2+5IkVx1n9pbgSGDWMrCr5GeF7V+IXGIOy4Iyl+4EGyKaLqfLOBidL9U1V6eiw6HFn4HRHFOIKLObN3bLzQ39H+bzSreVhW0vF7xdX9CsaKi9IOv5odx8YSPq9taxOVsded0a76S0VsG1FoK92U2znJ5MkxMAi5adfoJlNVnyc+k4gBnzDUzYFvcwyPANpH6dLyVbGwawVedUHApYlPH12ITwqrPHiay8ZM7Hd2xtuZ7eceupkye3FUl07raizKseF5/E9zp73nBPBh25aLfqol4Y1Qbzy94Kd5fNYKOXpqgxaOx/596qxrW78V+qP6b+IZrZ3e9auN46fe468ULAxAEIl+mB8a9EhNAlBjXj96zHBxoXQ1LqHvIgDMct5crNyh4LCv1qN1s2j5gye0eEK+m4+bmRVOH8JCUtyX3ELeE1C5e/O815yjEQTSIbTJBnB/OSQgg3yFGEX0kHAwr0U+lOaasVjUoQXTeOTl5148s9+2b/gtCcjPqWzbnZ/u1qztxwMSg+ftOQWHATM7v8ET3f41yOcaafvBh0bsVpMjWogF4T/Z7UelxdDbPcx7yfdXprGUOP3+LxjfvqWnPnRt6Ca/Iaxu/gBULx4D5it5dtKK4nrxUEQyWhLY3yOoniE0D+FMxmcCVAZTWsO8nKGx2yCXEd1034v+DTwaW7AmyO7M3Br1hxAPREIYQIuJsU4TFJMHR0t+7BdRKtRYDpANG8yHb3m0WAD0qTHfmdB4Mt9x7tl8gAvH7D6jQYXVWf7mj59xICxt0sa3y+bW3r8bOBtG+CM0b1+QF8QTjyJz+xhsc7U9mgg2OZpiNGxjqanpjDQWfdrMuNO2Fz3gRbbTRik1RLmiAOArnZuI7h6fJEzb59M1FAL5zFPwF0s2+TJm2xfBkbsFUNWoP2IXO1e+puoVxpNfBi8CU+yGLD9MfvJkSuwUcBbqtdV1Ke3p0vXpGuVFM/KEO/OGh9mLLpCD2z1QUCXxcK9ya5KyBnmtrLvdeK65Xaqilrot9s09XlfJlcWpqQd9k08Nt945c/lFP4LtcZ9GHwfMksbgJQio1VKGW9aEZiHrde+5htxAz4YxAmcocseTfVvyeI+np1HoR2JaTU20cWlmQo0C2vJjJFopI925qhhgLKVUg0NhUxBzVjaHXNZ0oOm2voLRKXjxFmseCTP1ZNG5vyTAowG/DymEXVhj7UwKfViEuasapA3/vvNdrtHsT+egVcxBTOgKW5oDx+kpJrG214ELiNgQVYuK1TJrxBftuPIos1ReVdfBehRjRDkjTwG0AXE5Je+UmrmuNAYqLyVchEjNa13ossw9jCr1U72fRduW/GytDOUvPROlEGDM/Tts6Jm6ph1I1K9rGrKTd2JV28UYFgbCSnn2fmAsbiA2wfRntmrleazudJXJI1tPG8kBsJP3I77bh38R3f5ps4LwkKoywYSLrNau3XpUhKFXDCbbYBUyeZA2Ic0RqZPltUK3MiewXYPbgTYJ2XMZwx5BWOw/NdZTtOa0mzHJ6Iy95C9LaucJzKP63kmtpqj5Qx8T6lDQ/xCIIxK6qORTjscxfJ9tDl1hCWbKUV+B5yuLU+1p0Gqc7s8mFIslsqq2Wb4Uhvwx1inDhNrWK4ldMv6lKi9+MIBtqhFBphu22EHQ1EI/Vkt1pk4ldjQJbFupzp9ml14vH3ahhWL6xWhJyrOXtBOW5+8ggVyhGDScwckyUx/wnlBkhiHVy1qpu3ZWBEUSnYvHjsIcp4itXS8pAo8U1nLRaX23SoBpKNhtLfrqzw2V9PqGzcuvXQBSAxnmpDk03nuq2vhl0r818/leqxNIhWZy0Z2Cy9T3F4kdzjyd6MR0by0dHzbtIcbdCYOwFi5WaCbV9yjrjHQ7Xi19M0CVV1mhek7JXJfy6V+M3T5xPI5zF0DU+epf16dH3ozQTZ9fWI7BcFFXl8Ce9dXhixYXxyPGnwqejCsof9rLdUXz+oMQMSaNlPLvg+xRjP55gRPqMcAufiJcDAKqRbxD2IzUhXHZFYi1n9vK6Vp8Ol6AWc3mqjn/bSXG4TO2hawl1Gu1qRZ4SrNcbF7fynP40TD8yenVS+5n809ZdcBhck3BLcORgXBOW9UTUN8xNKKaQESPa3jb7SZbn88VNrr5HKdh0ntsbPzcdTg3FuIpheivhGGvZzTMEazDymHr6Y9LNwhJZH6FVe1+DLwB8fW7nJoL0kPpARmprX6AWUU6mxtBddVTBsI2zYfVx9RdaYzTBiATf7ceLbaqi0bAkUjEpEwtVnBalpEwWWxHOQGZRHWd96BMulyvVkSnDChpOS7xn6lQrziMpC7SiHcNvzxaYF1z8hBivseL0Y4JTOBx7EtMPtoDU0SjEQoZ2SOmzMSYD/mS+MPaFKpQJq8fhtonUbhaSqL/FXK4oNSCawtpdnuZHroX4ENp2aikz/lLkra+7u5hXJE9cVl7dehj1o4YCBi02qcrieU9Bvp84iT6jpo8iZQBa3Kz1d7F5DiSAbAoNxpOgOcBA9M7JtnCGFDxSGusDTEWwWxuhop2lOJvE5tpFzA40/REM+ZvQNQQzW6Bg6aBxlEP/nxCfpgPpFZtmDy6nX515OyQV63gzdtmGClLtAUjniwzUIHLJricebGSk89dc+PSzLO+4dyDyH0pIHpFBFPdua5522UxyBMtMS+Wth7vzzQiMfsCYQp9GH8yYAAVpJvhc8QFAqSoEvKc84fF62e8S5CO+lVNWqCHP1ic/DROWEqjyGw32EJ1+N5l4/8IFsHiB0PlbKLrScNIzqy2gI5FwWU9qW1CF0KMGZ9rJ9PI2xLOZ9+o172iVWWrqDUBWI45Om4YvOBB3OcQabm0ZqJUqn+21jOu99ONB8SnZHcMJKQvxtuwjh20a9TdJm1oNlnG13KEa2UcXxRXZVrrzmT6GdtKStGK7Ff1mxOyaV4kSfLjEjgtiZfYgGujeykfgZqdm+Ppacz/ATiE3bSilLwNWJ+ud7RNNrTGutarAkAoBApuzzH90qY3SAH8x7LYCzWE1+IhBbx3Ode6i6xWQXRtCbLMwjei/bRFiZnwQPlU1cTPMWs1W3A1wVd9XWNcCW6HLcZbU0lD84DAjsGyAcXpRdEwtyLiwF3bNOIH3yxmrJwW/nzUcbyHJFODSgJ0RvpgZmI1AwADV5RA7UDpVOrTxrbK5ovVERFc+hqogLrAvesSxZSUVYrXOWhN8bb5G7eMieFbHiau6VdJVXv88Fd9plTjoQgkhmSR9nklZTWvsjt1O2K/KIkNgi8QtluUfKcP9v6ZewqWpWwYo7x1xz5cII8wrFp2tV2eZ+vM/sS3qdm8uqSKwg+VSRL2rIOGj0/Ym2oR52K3Oz0/XG3Hr0oN5rS75Z0WE4Je2/ZjUHd2b0UxJvkpUR8y267n8mSpkO4WsUKVc9OxHyfjxBlYs4AQWXnNkssZDprmQWjE8MW0nyecQh/ATFCsSmm+07s7jRq+IJWNLHf5Mtic9KHDga5xzgSJW4p0GHEJKr7mNBj/6MTUtFvmX/ycG8ihw7pGixXGJDkp7Mucdmfx4ikbFp+06onDjdmkr84fd588yL0ETPfRuIdoffhcOtKbBtVIbMU2cbytxMo3EGIqoSY+5dUE5nXUrhzCXhTfsch4M3Nc3x9q2WgaHoZnMdXIQX04nszrBX2VWEJSzTdfXn4fiTfgglSHBadTxmwV/xbc0t31tlCLoAaeSU1DwX4U3zZBubQPkT4ztx/VlwX9eYqc34F5eIeBl/RJ1ioemdCjeKPSBZsi0CoeIRr3k+inWRmdygIQc7yi1aYBR83lvzmhfXYPDAgH7J8+ss5xG+pRMLLb2E8avnKRvD0wttF6SMO/BznQXzW8mwb6yI+rYjYZxZhKxyXkk2WL8IqIk4iSCxcKR4EwWgadVAbBTGtV+ZY5ENakjUHfbPuNUT7ceseHn1cBQwWqCDfJAV97hmNovW9EEr4vW8z5KJYppX7jWL5CLauGLyWmHk+zQcUPp6QovDRohfbeRL9Ih6lW5Fv/7smjfm+WYPG5bL+OcmsTPtE+6Rwp7uRSXGiWzZ27h0DdLEI2y0JDSULzLapIE7uwiyKN/dlp3th3remft7WCZZPDOPJmrKHAVZGFhz9cvUm4xUgEaY3PPhztZUT9ixwwGiMYn9BcdDcYZ+3gpT149MhQC+7yziWh0LkJV7XzccEdrOIqshvqOvoRqK86CJD50B/l3l9wM/CSeXMMxW3GYddnjJ+Ae41rdAf1Z5caa9hD5rcxtvQwT94Wgt00nZhMdVcHidJ6yxu2MHVvT1FVZbPfnGo17ldZfamHDDVprYfNAoleVF9jr2R9zm85v+04bqo4lTQumH/UGK2/O0TB+Z2UhSNknu3EtyMWO+0x/DC58N3s2BWLO441lx8xBUtppWLK96TS8N5dcoZNIjy3LffXX6yqGfxl7gUKbBfN9fJtcGxUoBnABuBy4lvOLyUW/f9ID2xQWr9KTdUG0fOAdb1t135KTzMzujhceCHnG2fyfywU8i7f1Lq6u2gCL02OBfeklp4znWiYd8xTNle85WSEBRO6wRy35aj/27N/K/kfya3s9fuU2G11mU9Z736m978aVO2vwvL4P+FsT3XhXGQNfGKFzhvvK2hxzuL3tmNDmZSVYKSP3TKNhbfltVje63u356sc1sPK1kQX0TxYuYVypErCqQa7hKM64/m3HTTvs0jMuDhF3+nTU85hgSOxqTgW1i+y6NjsYkKJv+NUqoqSpCof8IBJGMvrOqekbYznFuYWnvf2iw80Iac7PBCtKLCAHdc4fSfE7mgt+hy3EPFhIneGpGWxAUstHJ6sSrojqrFPLEeAVPIqBrrUdHIQ2Bc5bc8HzMUAruGlmYvf7IZD/tiMKUMuEK8uMGGnjcupK/GnovAX2LbrfsRwyh8ANA03lkViH/X9lIY2aJQOraGNXJvVoa3wEkuGS1JyYLudY4vctxhArfjBRSFuwv2Y+CnVtIPVEc5YFhp1GG4ZvVZ0rxIN56sWAYY4hGpWaviShWrDHfNncD5yeURBKIvto/EicXtge3ip4sYRmohK5mu7lQ2Y0JC0Nfanmk6E3h6E/gn57vAXq1aG7xC+355lyyKDYt4C/4Ph30LhSh4qoi/EgQ//lH73EmaS/4UWHVvkLx3OQyy5lKWL7rFTkm3nygAmHDOSuF1o4ERkgPGuAD3fAnJaeY/SA/ICAT65idktF9RndjTE4uHrcyBiA07kmrE17Imi7GwYQLuY3knPUKvihywt9Lgi/pZreN3ivWvmcCR1EJF8FYcP9Gf+n68k0AHqx8tIu82LU1JrPDw4oJqJ6t2ShEqhnik8ivneVlOFIZq8gQlU6Aj5dmBYUkjcOh1eXUJYaSwkGi9Vq5tNQ+MF1GVwsm3EZenhKBhsrsY+OZkxOpnUUKLPTCkkYMPJSPimNi+CgRIOYL/X6FAuOT51gmNL9bk5YA4J7ms3ua6tZQk/cj058TFD/S2GdfmgkM+uOZcAowDU+UdZgxrNJZlACpZQiBGsqv0ryANxGjKlq2OZoV8zae3WFjYIp1R3/yJGEraTa6x4LpV5I4FiiI8niRWV6i8/hUyVCrC5HTqLmD0LKd4DNTJRrmoI4oSyZq22/quax/G5l/4HduXdICangAOdk2ek3PPLGLrPG1Xz5cz0Z/j2Npe7aBUShLFoUkcJ9lKPRIAAZs9F5q8S1L3RiQjb8rL/ZnU903+jyUSOABu9F4d+/z4u655Hvndnij9+uCvkq7VhiDvaIkyCtvwjrag7/PZ7ifbhm+OGzembcvf+xXTdgx7VHBrTNBvssz2BfMgAX1vqcm2iQ7htpUVc3F4FvdnOOs6zWjONeMrqbW+/uJjbnL0u62+xnqYzVcrYI5wYJmEcsJEJ3jFRYMKdzX0dN31ept5MLzzCn3ac/Tzp60pKCxKhLNlhap2Up3rqEE9Gcmn5LZ6zXSvMewGpVZPUBm+80bByB+DCyasDis9LlwjjYAgwrRkM5ru6CfYLu4N7tf6J6MuvSNl+2kqE9vkqUDYR9ysmJ7sOhrM74jpZOlAIuvl3aMVPOlup82uqTkqZx9m/ZtF5i2PgCaT6ptVi8XyHzQimMtW/2ab0Oa4DZ+Rs7U4Ogj518JgZ9amk5KvP4jLYELjj7CfWM+SIGFYIZW73uoicujIOc2yYXI6cmxROZzesKVr0xc+LRTSIjvXTXNTqYUrmxi8YeiZA4q1i3D2aeMY9p8G0yuzHI/xHQrTGaskjMnwrfIobUd3RWmCLthiO0xGr8dppLkdU2qB2L6o5dWhhTbobjdifZ6W8e6lDr+YkWHxDhNIwixLoMQKDRcxTf+EjPu8tY7zMhbXD57aKIw3hT4OhRnPmRDdGbnTW+qu9NGmX/aNgVkd92FvR5zp7KQeemNADVEQw6qqZfnU4rUXCvOxXyYqPQH427+IbDYtu9RkHMpvOfdrcaZJTjSnsQLgEhv3ylbkj1Bu2T2IK9vdjV7K5GTyyWJjA4lp0zfH7MUJa6+UkhFN4oakGsI34M1WheqJxuStdw9iqD/uf+UFF0QAaO6SDK2Asv27VCSofTPTMx7N+X30sV+QEu/X/U5gmFUY6GMMNa3HSv7cV4m6BBXquGK6mtbSfGgwhb/ESY/dCTKENVp0wf1elk6f3CB8+PCOxSVmteUU/GkA5/fK28KQtWax89p2JZ2Aghb+UuLKV3jDH2I//jFM/umzceDHbxY/AfMmohOJQ0SDZLnpJSHn5J+8qYNh60KouLhBwhFiaSrutP0s9RE8ULbwxlaWccgdI1T2ytqNN4Y8isOFjD+KF1/gJL0A6YrXir1AcDuttW/hvQmkk1F0ti2csLLnhphIJlrHLPQfsw2vnqNkhgGSWh7qRohKsbbVd+HiiBYl+WXLv60kvJWeWE5HJSHU1/bVmBnN8kHxyUNgDl+TRp5Q1gRRXqLFYuhMAKTMKdJYAopFZw1Za3eC5WdWm3A7776dasPy+i6iyGwkV3bsgXC7RzXsY2Ibyp+qk3sWMhPnJ/WoBQDfQZ3bDjM9UsaTnRA41a//K+7cOCLexBm/CCQkpPoxSWnnuWJIjBt0E1+qfViI6Xj8kWan/LMgkMsi2Tkwuv92jl+9FX20HBVP9uHAgC6Y8XikeZDpbdTyAzhdIoNTZkKeeyjFLTCMPyOxjcmSnUPbQPwQS01inV+PRw1BUJ0XKSRu80z9ke0ZCU5C2GOLUzlwNeuOs64CY/L0b0bmNqac7i8HkCNHTxf/fhNBfpfT7/GjLvBSgGNyW2qDrT2Wo/YhiK0Z2IyMrQTxjzYVf3sqHJPQQGStKsGCKWzPd3uOBJYJHZdzyY4R9bZce28Km32NbfpldNVpxLj036nwFcap51akOypK0Rb2J6a3PFxscA4fWjwRtJUzVsbyy4oiaa5ndXSzyw/xFVtAF8Z7GMJLQ6gekZ1HF0fcW5xLA4hkHCZRSj3QmoNIPquqrqRiMKPG9ratDobSVf1Yfw1fl2so268althymDqo0EiY11IZ82F7OmgsFdBNlcdyacrWxCCEaFv1Hmce8WonGo5z+xkxcswa6MJJGb5XO4rNsWYRV27ggdD5R396RrsijwcLhltwFrXIvDWP2RneDaVWkAuSkoC6BoGHl6MxJhUH7+6Gjv0UG15KmPmG7kh3TgTxsnYjKgb+w9mgiB7BWFvyC6PyAVQmNFvDgY0ZShPpXCGL62AK5jvk5jLj2/e+VKO7o9k3mb4SopFZSW3rUBu/GwzZnKpxzNWPrT01zSMKgg59j+X5K9WeRUk3Kv8DM85vjgguYuQDhy99ZG3KLDLTFtOJX/XXEkzGaE6CxezC9PR1aalpaGTOT74A/JRz59RQYYVZv9YrBCqW9iSUOSmWZo+RNtQVWG65VK1KdU1WxvDGqOWxDi7yz2PTdoKo1Uaz3bL9Mdgu47Oa4iHMbqUNOeRlPxYMq0cGS70S+F7gKZarb2vcC4b2MkGsmc9i04TybX6SUjyp26ze7bo79qWLJ1cfRR+rRog/fFt0yS0S5S2YWq/xbFNcJkFkweyW7EsveanJKWwNj0Pd2SzTbD9OaHM0HZx7/OQESuqJOFyI77qJZi48Lh97/+q+eP0ZZpwqTjWgn7TLDjRfDbcYelE+Ukyz+hlUEJR/bSiSZO4KiQvlxXhtdXliS717c8AhT5Oegkw4ihxPX+nq3YEdeG03+9cL2p1ZRr31s6Q2cKaXNaj7sXyRcMY49m6B6tNAITDWHdaF0Eao5WZi3cwI/aBMLZxhFY9qsD/yJfk7MhQph1HOV33/HnqiawOupBbFhpxLnPkagByaI61JEDTZsOxbBI/VQs3OfID1QhJgr5MIk22h56bWGaSacWK40KOUMPGBZv9cMuMK6NV6THrJ4ZcLUyUZwCfkG0fFVA4GelqRegZBoHVE6pfhZqOV7gE3tAuSVxVPbAOHwJsRE/yWS41HcVnAXAObmPMSHdkhcienIbIq9IURz+a25/9MCMMkSoeN1tcY0JC0muHwSNvf3qjxCGqJrHll/dIPQyQAF6vJU0tYwgU9xR1EkgePL6eAB4DBG4Utm2AyTalFmG9YXd2wxOIcAOIq2ckUk5Rmk6e86iT2Y9hf6U5iLSYVdFQdJHKL7paoHzus4EsQXd1cU3qtcMVCbD2cVbh5FrsfJgS2mdUP2JbB8Kw4UvUv7Z8wiQ+1zU9ikwhFxMPbgcJQuSIokKuDDbKgVkf5b91QXCJubhWYzwZIN9QSzrnOC1nBDhDDzji73VmAjPnxbriokT3GRQPpWCwkNFHvRcWWoQiKLQ0BLxjuuDaWOlFDNlGONsLrB5QtmJKVUQG0sZhXSbSFPb/lKuaFKD0If+jz92br+8T6MbeEWCQVZoNDUWfDNu6i+G2zprbWN8yzD8moQEZ1cbpb7l9B5nprs2Gvz3NGLMrXZIfi8tNl04rqssxI2u7YW65gINKirYOUkoZDSqnkxTILv32PXLgtgFHh0HosSrpxpYPQeMIQjS0lUS3hAmiQUdvVifeBLw6YTJo3i6tyLJUz5csUVfZCIh0Jy95JjxF84q5fLMRtTcV0Q4LLDGads+cZvCAa86OY1o6oGHz6IWzv0p7rkLXFDjj+vanN7+AtcsX7eHoze/xEpqLJSSGsVqOAzuSAeUT8ZoUQxDqlPo9ZMbScuN1m0tWww6Tj6PHdvhJwoIpWlxrzVqeLb9VaMOkSyAs9efG3IzFZF202I0d+Qq4sJwt81vC2ai9POGp1omy3GiaDPg9UVQ9gliFJ0uUFQH9m7uBtIRC8WtjmeBhfQ+caBkR18PaemMp+E5QjM0Vm09R7MpVPzg/WCUH5cEluUmbAaOpC4jMU8HA7JoGX8K7mlvHIfZjpXPz+bZrhZoUfKGgM/RzV4vef2S4+IJAzQCQt02E7MU21QxFANNRi5QvBI4W1LGUAYHP1RI5XwggTNlaNaxpVZQztD8y1Mjl2IkOzV/3NBpDwGHlTlAtjPd+WAQujUXLOvGp204U7kRKH8xV2nYRcJa6GmvJ5FSyqjTzlsFaFGnPxanYafq2ZkPrelMq4526ocnWhTbqxMmpIclc+tO2vJSEU97XQkeh4UVAqWajFO6k5LAlsuJ/1KpbCwoqyrldRz2qh4Sja9902sCMwocyigK77SL1d1mXTZfUSF681jAgO6gbtFW/iQcWAsWk5zGsHOvYyWZ1uzkohcygWo0xufhrrlUK/9ZXGVA4+CBSoZp+smcUhe4/lp41V17UYjwsIWovxt3p7n/FYu388qH8Sfkjrl+VM6PTodiImXW1BSR9m1phciWAqtKuy+aa7WZffX+G6RSYrVIwvRVNi3PzednjNoeZe3OMa8ZDfuw0IDvDEfRzfoO6Nd3IwHIEYgYUWIltNgncWnh7KBTFip5bOFL1pphOhJxz2zLjWR8/yfuCvTZOzmqePPMFz1GmIQthui/WT3m6XQKNkUUFlpXKj27LoIs1UvDECFivOmpd0mBnxaDy666NLDYWGrVI5vE2CI/LoxDoXZNtCOEXyD5wZr91/we8ORvyARHMbdwUm7zZMv10mydrV6vH+YTLUb+oyID7Y1aMIlsL+HlOdgcAJFt7/m9JTjkeTWef921EavhKZnz6PWxvrEbNmbHVKTmovq1GGELKCFvSGgigLOCVZYioTLFww4k+EUOc0e58RVcWXcOSdonwdtxqwzNMGL3Cl2r1OnK0sxf0qXLPbid6JMzWpveLK5dB9UQtznFAM28tC5PmveSNB7cdNJIGcphREpGF59ogFw2FYbafVANiw+Ova7vXRNKucd02KQODEp/BmHWWHALhNkRXm8WXvvYoHKaFJjZtmeAJ1eNnJGXSsvdqlXfYUCauqxNbeY7p4FzliRYST0oYqnsiy2nyxER0PwLNvGNS2nZxOz5uWKQqZ5sH3bN2UC9rFgB3vSg5ulrBbS2BCq4Rv+vFN72wRzY1KE3yIGgmp5jVr3298EIHYlAJg5Wcdwpw7fRkSf6fMYuhstz7SPWgOyP+wvAeF/Yw7xiYS7XvO3vE68+C/5FBx2J8ZRT/JcCLdakUOggd4Q4mM/oWILgOSMHg0HHFBjLaaHFepQmMmMR/xpb9sg61tzI/R6+0y2sMMwLOxM7AXsS0HI72ZNxd/pVIBJIKXYPP//blJwdSC2e7uszNNWtsUk3wpEYrraVIhR1wMQSHzmim4PXiKgmCIrTseA+8jKMm64S+rv8Sg6SYbViDO20Kt+ahEHj8k3U96yCaS/XblWjPpqfvEdVdImo8FTdulZ2+Ut95ze07yFWQ/ybkZX5BjNjJmOqMuxr4GtlGwm75b96Ao2Gx5dsqCVkd4yMGYfRY0lrvlGr4HBDKZoUq23Ott3iRL2tRALuhwm21M24cRWoKAjGlCzOoZb0wkL2ssfQ6cOIQKWGz+/S01fbWXZRrX5bdn/+9g2BQspmaRjPVkvbmJj1fhX0WMDRWEDeVGiIMliFLJoTM4jALZ62alxqF0nP9MfcUGTTC0JgbG+lnvdw/Lb4nAcMKNOZMvg5jCf6ntqBR3EDHs71+SpSBRTDU7xjPDPSBq8MWnCjYuyP6wpwVD/ItaeSTztMZ3pO8OU3oeAsEXKrwM7eKHNNZ7SnIyKscmLr9sMf10/PuEBPEYPeQGcJepg87ODETYc1I4FQvVHGvnc1x6IQZRMGaFrNv5eB2IeKv0w1ZEUk5WMUeorrvi+zTrz0+lMMVFfZx5G3pG4mCbpQAvFbs2VRHIMdBNgdGEaB7y7e+m0w7igkbNu3J1UdWAaWNa9cupb5gGZ8UVVOpm2DHIfTqTcoqorvaLLCzzHVjsf8W6Ns0mbavjbyz/I3i+AdWO93omtFqqjJoFkaYk+aGFmH8l7sDqsWJvA8ZuALNONvDsy6w7j7S/hvNL7+iXqDfbLTeUXso2mpVQQDbvnOIcNEluLFkjeQx52jF+iylS96UTtVmc2rafV4GzaoQb0PPXShd7akUxJ3Kkbb9kInU2Gl2y9oL9vklHE2oxR3Tzc30MWWdlkhH0jUvaei5woNL4Q891iSmDwofRql3vhwPYbl2lPq5Zw8pod+YeMSEhkVrWcAQR+lbzn1sch7RYW1Ur9WIuA1jIXnn7CcNFnocUi6dAPZTRjIGGWW1D+1mI+5gf5pQiXSnfBwrFILY9skzsvDfLztGZtBeNteZYttyukwTqxXcljTzzuj4bArr+NNYUGJ0cWH/F+IvdIU1i5g2pR5S18QbrY/CRH6MPu7loYxnFU6XF1GMjI9O+UtC2F7RaNN3K+NEBqlRZcMXiST/I2UBzhAjESbhQkaW0mh0mQizLtJ1r8O85RBqJLo6/eW54++4YKJ2WgoJMpYugjdpC6sTgBjZZx1KS0qY+DK38s8+0+O2UX6NVREOdV8ot4ipvLrYUtJNHT+k0Lqf1QqlZr9qW0EZVOC6Feol0t/wa7UM1OE+D5O1/JusLBIHoCMSGQUiZbhhtqSG5dMVUf2MA2C8p2IAG+0LKqldBQTaFlQaDDtXZsFkGmD5t40c93ZRDWy448ktLXGNTt7oSQu0S7fraAd5bIHUz80CcUg4HRF67kTYQRChZHEjWXt8soOq0eB2cnIcEYj6w6bFGdm+saC/A0zGCTsi44yHVD1eQ3wD4EdmbJOUGH8gvCeJHmSBjRuf8JIeaA6tZFUBZiAYZumHwHnLLB3PmYkqAZ3T+nqieJzBPWvj7Ycb+RCDBEhMPLbmgxA6so11+TLJ8FkjHTOEjjQEiC2RzlUB784kdcHgzWqdsEDv4W5Sk7mfaBzR6sOokwkq6S306GxvPFvPFnQ0kXWhGoeJmkwsjQI97M8B5CDKeTLI6lPI6WVmfMIHFYWI7WK8glQcWqWOVeAcEOIjBZARQYAjsC6Wzi4p/Iz4jvBKZLycApHPRyf0mIO3x1bXxh/Bo8FknGivMF2BTs42Lc73xER/ERp2prCc/FMLCzvN/+OYpKxKow4DkCNOEpwTAYKMW8mtHJkTJiPzVSxmvm4Pkx/uDaP2mryxHEy7Fj1WlTTm3Ntj3yKcNC95225TRvKxvjyZaJSEYspLsdE9dg+xPon3vz1pYmWAkGr4+60jTXLsTGrgt0kVntFPGCtZYozCNBn21fQM00M6WzLmjNh5cIDleXcfKUVtvfAwukoJ2r4UXQ53RAICXKJr1mOJc9ExRMRS2Iy+EXuD7HZVUQiMBbKQgIMMwHFN+xGWhxPyF2tu8V6ATolvV4sRQc+q0qgNdjttbn1cJFNwWcrhpD6NIFGIdeKOj6SXWmrTo+er52R+95wxZQsymu7QCw81EvWfbHpT4NKgOhu/5LhaNoxI/M27UubEV21pw8Zzk6J4w3Tk7kRe0+ZZgpOWY+ZEBMng9GJG2ZtqNgn3sMo1uxTohG9GqQOVuLzdijo1K8EUpjk+EZGmzpzu3gBubidQqoe9Hk8nQih6KshSa0hCiwbOF9ejRDPZy2wylTr1Go7lpeLeEcZppWf00ULcCgBMZ1IxFW5OBNFHrMCnLpvko2mIcZTcc5QP8p+1Lq7qyDAEkf567ysz+KKN0ropej+uWesT20E/WBnWYIBt+58fRZNO5DMZFHBwo583myCBivU5aiYOUl4U0KS+8hQFNJj6sMY3os+LxFg5Oth8RtkdOFkuP5YuP0X61bKUBDuWp6SIe2ntNmGxlIXwz6lZPfu9negZ7ut3blmfrfQfAaqBTm6/22AWbX5hHcQGgEKz4b1aEzmhoaXdHmhmfR3nyzhKIXGLJ+8PvXOQTBGA37M2PRgxYpf9tTKh9eaJzrVjNGIwMK5Xxo5SKvE1n1mywBx627YZeoTTHc/uMeOxWFsI1IE1g9Omh2INoFlLGe1Bd6JqQzOYTiaJLGleivUewSdCfUltl41qzcNZZ6aHTtICotJDMhAkiR+ccEx0aEGPGrHyasPosR9qenUoYpHJn50lCD0QA0un+Ra180S2By+SnvapFGMWy9DqrZCBJajURdpoByfzoFxOq5kmUXDuKLkZANIkCHDqTp3E9KHU39sgW3NZNmhwxSCXgoX9/EsBKTsRM1MXL6d7JcwbSWDQMbObom/kVYbv9w9yG4UW/dICna604VOwQqyH/juFpms1R3/UhaA0uyd5Uh0CRlKZYSeBcXTN9fJzPKzW7uKLwRispvN4xVcxR3kkh6MImG1lv+TJqv45EDFKUeRvhE0x4Ts3QHD6ol/IBXHJpffkhaSWUPpW30ObVq/KkM/soMmR1xJixki/4KRZ1moXLKiZUMJ/vAgmLt73uuq7+DGCtCiqXaER4+7zH784ka9zUE4gDlHLTnWvKSsCNmaq2FsitUpFAq48Q3vSTwmdm79X1g2EQANsS/k3x2ri5fadk0KApxAmWJ2Yg1jrl5wgQaGbcQTuYiXoipr1T+okjbqX0E/+vHFHX3+JG+TMwIgcvXWETFdQrAvGxNScKycAOvbFS+UE67+jLPKvKj2oyZbXezXR5G08G7GKrYnAWXK0NpCrUQ452nb9Y02v3PQFMDaPOwKwFj2MzYSfcxMG5MUy+bViyUgivoIjTrMCWk7c0J4cKgU0YDDgi/1LdiA4kRtegulEzQBYbw+4pQNBgUKWNBEmpUi9THLg+44A/lzDxLZOxDXd5ZwiZiu27+Rkww60zj0+6fSAlR7mPoCgDw4RTThzk66O7LxrKOZQDate+fbtPUiinm8Y9OnNmbcbGTU5KXxcZkbVDyDom7gjQt4pLFiuu7ZLXrj+vLu2wBvnxUtnZCgUn9SHCYuVs3VhSMLY3zeagowtWm+aKYivJjqGWIWBfjZM6Hn7CkQiriCKvIS0dDFJyYzSne7D/AQoWJVnDqxX5drBmoD4GowWLUDfFiCLZ/3TY9ZLPOJXgCwuQXfIuBCLM3uTvHtzCo7ZgfeVkV8JX/vXYUrTIii2+GkHKgWy9FRTx8w59kCLM7nUDzHk6pFBOYcjPmIej8Hov82jFyUneMUVSg7x/TctUUw9ePTnS0K/0ehZVcsM4qK1nXKZKZPY6uWU42AGgs3yUk8x87IEon+2DQ5H6T/SZxQeeWODH+qG0i8Tgqm3UGtUA2XJNLkYqSOnY2IuGRNZJXDWqf1nwijdulWsrJsBLIFDMUaHqGIgbTmNxqrHVX4kc9VPKim19NhUZlZHfZrWRe5hF5otxibhMAegQApPrpic1Co4tfpLe4sBj2s1sqrxmvP217OIGKjKzn95Se+qtpo9ObH5q51ff1ot/cUOXxYI42Okt8Pu8Jj6D6lbZTc7MrxeEaywHCvZAfBulxpmg+5fSc/Bvq8NWsJBQQlZ+2ID+3uMewMawGgw01AYg4/XBIQInWKeZVXM/P1bLGIz3rzsV3UYpohaDaRf69IybstABN9KYHX64ZzDeREz86q8Bmfaccsm6ZTSEEhZpJL2ok3Bla+WJU5aNpCyj1oho7e2c+QWKBfU8Q0kgXK1XETg+VWRECjyA2kqfpuzdKnrhD8xKQPFER9GbrYDG2DCguxS5VdUtWx/Pu0LeTpMyGMm3nd0SlYcp32bUNMdZq/K3h/fq6TSaSDdDeCkS56mDxr/Gc9UGbezfa2ZP0bLdPz9iPjfcPJAZjt5Vbth/CX754+Y6H+hC/1OQv176W9JzGSRtKO1QsErU47aS6xjbGS3ZlJ5bmWjZqNdM1kNQc0Dzx/zqAQhSgkeJk1IMRJBJ/qsZRmQn2ZisNQ8ElkfvCUClFlWQsb1lXwux22uUbLZh7r8YqoJZfPiWclX6ey/cQNmDivGw3wU3G88fCx8+vZhmjNyB/jBDUh2XlvkC72iupJ31jTNRlTPlCPiw5I7KocDRnAII4lwo7UsegaW4/IAb9ji6fN4/jXMY5ovJpLeuc+Wz+bu0bI9+gBDNMUmowGkyrMOe1H6Uyb6ujCtxTCPQXSNeds4IRXbR1vH345F7/S2Xb7W7lns7da+Cj0oKC3ZK7XThQWRFlTqNFKmDgtWzKIYsrSb9unwOZKatqhxRU+vWVE0kWSxvyQXz7QEXWoJipyNhsPcw2By5ujZsDaWbS8blqKwkg+UeZCCZNGnepIcs40IymQ5UO51vc2KVKoESlkgdzPg2QIcAlG6PHRy8sBEHK2GW9eZxboEzZRGUxeIRnK0HQ9DnuK9zT2M+Gsp3T1YkFNRMeTBjyrzbKFfk3rdaTi5fCWrV1TXRePwFK/RPc1iahlOjEqcs8Kc1WVvjVmbiUhkXmiARg7n+MEwwxYo0JEGiw0XWZSoi4uTydgSMpiI+W+r2Eana4DJdMMiAqVQ2d9VPc7m9WldNxdT/rRPU9RRllVg47ZrGNJnNUFeNjbeqKY6+ecjeio3XwAMnaMw7H47Rf6G9iPNntari1kKIOs00tC705zqhX7Ray/ufTt0YzdVoluymArR8JSeo3BLTftVT5inuN0yMUVoLCbvh0ACZ1SdGnmml8nVBirLNaVnu64lk/1JE1TcNZf9eqEuicQimraMPmR7gpB81rrThmxbbgxIjN/r86uQfn1o+J8+8BcsUpG5n6tZP3oxpoZ9kMpJgqtTwmO4VdV1IHbKZN/KJBYog3/brq+aJIlW135ps17h3KfYwK852aJZWMmWmkwNmvaubWn+iRNntnVotFsbIVc+++yvYuUWenbot9bpPyg4NzoPaOP0w+31HxcHbkxMuM+yF2YJK/3cuibEuyT/4beMpa3PhKZCynaBuhuLBAuZZkv8lyXEve8Yi88Yt0euM/FF+Mz0h3rFtV6rPzcb+EQbWicQChYMtZE14KmQViu049Qnfkd2HN0vV3UM7sZ2wbkeAhzopUJXOERnOoDGvZquxGXmk39Idq1nqRXH6/4eU/8ZTYxAxSN+6HDAnAoz/dVq89VUJ5+iygNI4KDW7bDR/snbjGm/XmCL8nP2KR/62c+oN90gQwY6f3riO9nuvI+u/IB1YVpa2OFnurOeVru1zm1//XrfbYj3mu0BrVP+ZKNMscsk6cN3LwtSLQOgTsyx8q0UTIOCDcVme80ugpiVUPSl6nIGybKGpyAKhzmjWjoGztZGcPysCSdq3N8bxxIQmUQtUQYAgBQ7ktSq+ret2N42iSrhfWH2eGXdcx8VRrAd8Jkl/HzKLviz7QxWjDNaiyghBcZDRA6Ow9LQkO6n3kJTX1gkM4gFfpNUptZWQBNLdq1YG1lBpQj9ndfPoGRPKPBR5+ZuAGxPmX7GpreNdVeoxGogCqVDRjYtkj/chtThwcfwOcPTdSd20kCJNZoITKFGDLODn3te3Xp3/x6b4YwsZivLJttZiWoZ7cPNY5lNhjij/teNJ4Gqb4k4OGnTslhS4Qj3LHxgU2XhjoHUSPBs+IvEDfULwhIk2hvqVBuNbXVOQk2UZV0WMiGRqnFCMnLlS7Dsib5iVjun2KmYI4wmHY8VxCE5tvFQwhrRpohKXDf614vLNO59ytriEhkato4nt2IoilFAUgzzuaaJt0mb2CjpXfR7s8u5oX9aNMTT5LDyK/SruJnHrO/wzNSFCjsM+zNWMiuaRfZasG32oyvRFV7mZS31pZUJmSghGBZydSTx0QigzJU6GmJv2uoln0T2nbjtODBLgu/CiQ4KnqYRsLCBSLN9QYlpc/ZKsqPWbdKGPJHoiDGp3C4TL2eni1EUs335ISzZbOPH8HlfN2Bo1PwSDVAgJtRKH6+1g3hk9hHBNFLAKGSUK4lnAm6ojzCytzqbb8ImJBbvLqlr96rVRKGlO3IYKOPVRNlFx95g6Hw0LvokBw3uDi0g6Bzams1Ueik7Akp28PLCefQ4WjP4r+biuqDZ7r6tXUTf6iDuVaftrkjW8tEIAgE1dmedXXeP3Q/Wbt0FvyQEQKZWmMs1j5Lj6MZqMRJCj+q/vBf/DFQXru6uE8uPeWi7MwiZh0lOqpGh0UA04TcvZHEP4tNYI5fQn+sydKDiMiE5PQuC9lvI9ffS4/jnYu4SRR9CXLX66sItiafSxqxx4MFRmigCbDo/hVAtRTwq1uZhR9O6PO4WSuPhbSctzT+4oAS2v72uVfjatVzd1vx42zPSDJb/sFCl8RQDRzGQP6+FbkEmnPwC6Wko3EkmEorXVnTtsTcT2GM2LJgnMf81gaDYqJes1dJs8PQSQGmR7UJ3NmpUrnwib1EdSXxG9C7bHmj2Ued8v9GnTP+y2Ub6hHri346pJ0X76zliqhaOv18OxKuVWanHbkj9BkZCXEAZoS+mqMMypiT/J2Y8tP9oMFmI6J7KCga252z7LAfVip+wVD9T8G6WYE7vP2BQfuuG7ZRHUO9hwJSk2g9JBbydasGc0+zkIIox8Uf2KTsqdIqusDcj6fTBtPQU/hpFvaw34u6P55iVPs51uD0P+pj8/ROWGjrj+WmfvJTKmUOxsg+yBdVeZ0x5zSaS7UDAL1WG8ABcaBzFIcwYKP5b6NlPlQrmp2+hs3k60bKP2vNi6jjSMes+bD47I4C+mCNVTWZT6O2+LsaQ0lxmO5uIpjcsq81vxWRxIAYaizGoC2SMRyYIJNmVaGpKpvcAD4VmnFKMHJuCJS9IqSdXchmJNsE/MvWgLKpqRLBA9yCFTt2PfK3nNCyPd3FOktEOQlvFzIIIcMhqklQyng+pnB2OWMefoYgVie8VDSyZqDI7Wbt53o/CrLZNYc+Xbjxwi+jkeWEZicpWIr4CjiKep5i7Rfs2DLDzrDOL9p3yIJhedjQWwSIb+ZRYNQqpIt6LKJfY66rgu95fS8VCxpr0V5NQlfL6xxMWC1Rdftv4U2WPZRmU3IES5F0y2Yq5knSwM2VFLl9gRqGQfG+NgrE84chCZJKhe7keaDUoQB/BgyNtv7ynShTfut0Lm8F6prbvCexA3m+QB2/GV3l+eRkuxlFl4nNZCLJ1+77u2Sf7u4VmiEaEJTTJ0GqQyiR1KKCCsijkcy6q3sZIGBPeGnE4UrA618Ug7rV4laR1vHl1u3zJRt9unMq5ECi9WfDMibH807BNM1wx3cVi3nLJNW2Q2W7NwSXEno4/N1WxnGs07pBMLwniQDgD8BpyZ5Ic1OLqCaxWbdxskXBgqZQ/K6FVRjOyWJNScb2a+di5Fmu1JJqwzYsPTLA9gjxzGlFEvpTwFhwtkhHOXjwo9aSEJ94ZIiCCxFz6SqLZPcsVad81zhycnIXgCFbgsdUC/n5QFFZHpQ1hL9G9Tlg4PMa9UqmYG56SdDRurbWNgustHKflxZUJpAFO8cqEsXpKabsfMboRNWrmlNJSYVnW9pjuEXJ90m9oFhJw2UM3jh+Nl3XxDbtLiWiukim3wg4TLOPmPlaU7DhU+m3tI3Cj0rrX+pnC/jAbMi+a00z164HQqf4/YJTA89Qsg7GcRFl19RyLUl7HAEF0XaDlXiGY6VBFxdmnpgErpMQMp66qLtBtzMrJijXcS55A1A+UoyfHnuaj6jjIIrwPJTSsL8Qc7TT31CuAkGGAChnzyoNKs9xilCLGwIRjHiE/nYukYjWsFymTVaK/etlaXGY5T/ulVs3sgWGIF0PhG7X4lGd9YB3hVBGqt7ioLLGaT0nwuPRUNji53n6PyIjP7Rx1KRB9E6EUi5H1RWEHvbds6EuuArXf3PuGu8AlbwXSWmEzInzkv23MvsonV3/ApOpLo12X6zcTaT1DA81dwNHI/kX+Dja1Ycc0+dmX+NOOzIe7FdU+8QWofkVLTjLGoPbJTvXtPjvNayBKIYp84TMfAnHajyHxJKm7t4tqrGYZ+EegcVRCVAnfo6KYXJNMXPHVoeiV+eVTYSuGtrs4AjEeN/dsRpe/M1CCnm01LpK0A4aW4SurrmKBQNAd774J3cw7STt4ZBsw5VzVpzSDEBsVLuHrL8MoXoq0KbrtHhITyWO+iXmhwPFBH8VqFFH1++1iwQ4gOSWKCL3gH/+Al3AfL/1WnfzHqWAxy4rHszE15LFZmc7MNNmZghZiMwP5PC2Qn5oaSpPHrKHB5M5hPVcw4cxWB7VgesYstcLR9ipU6uu+2n6YVKfL/8SxpnUk6dbaS9SKxk409Y/ZtyydpRiwbgsTMmldxM83hbWxDWA2NnNlF5BMdGixcd9VxMxueRyfJ6apB4z/3rrM6WjoS8tkhl+D27Umy7QxRaZUBSuNm+60Hi+eHni2y7XQ9PPVEe5HsxSYkg2LQdOaW+sMeCZ+ZA1Lr1eKAx7efsRpF0qLbOmqUdrXZKH3wx31VKujCb+7KOVN/E1XjcIckKEa3KFSYfO/67di9ZhjnCjdFUR2SBCCZA2UEG94bju0z4UxzlNjO1a20OmnH9hjzeRUoyeae4cv+QH/GZlGZMr8B5CSuadMJgJz6KV591lFGXdYAdp8jofVrtbOUbeNoYUxj+hzggJg0SPNUUs5Vsz/mhadsiwxKwwWxdCbt1N36l+xbxkCCt83C/fB6sYuJv8VfEzIqqgP79SjqQgMPpyeqY8atfCSL6panSWMn5EunDll9vaRuz3YOgpAz/SkYjs+gdZKMjkY2ob0pD5G07AiN6vBPy6Lwl0457Z1N0qQRPxc3gMWePAQjBbIMOO92GjxZZKjBwsXMYG0C2ne2qNRdnquA+N2faQljy/LwvnDNDzHhaZYbpjaK34r8NUcj/8N2DOhvRk3O8G1aeJ+aOXjjlwThdzIFWydGNpeGBTS/TsdpzQhhY4tCRGNI1e4kjNes19OStrIEMpS9I4v8AUS1eqhrdGq0DYDH4avOAnudQmr/5B11lo00OcNqnHN4Ym90WrGjt3u2JcWXL6Vh6iDyDgpaiKFYR5e67hSZrmqysm0AiqVKLsQqmmiFnBU914PPgI3KI4flYWRPVKApdyG1WU1RjjC0k771RaUtXYzDAXi5TSkj2suOACpSdUlaM6Oe/l3Og9JSHVhGitRqUOvyIScM5v0u1ED8GTgwK09sqr2EHoZdBe6ELnCIz/B1vH/QDWculBdddbhXYrN3L8y+TgNnaE/MrvZNRG7AtFZK5/aUL+qTgu8bkE+a8ZQW9WpVVGhRVbPkNGYW0pfolQa+Z/x+cZuUgc4CpMptThmjaMTLMqKMqU7PWovrch+jPMWAxKbeJbiyeHp0ETmGqx3LugSNXMiXITx2qli3bwC+CGJY20AzYRm7U5pagLrETIbI9E6xvYEp8xKqXPuDV6YI2FuCCs+mWX/QKmOeG4KYf4vBsiTRJb7vKjdqJVhw8mGfFecHTAj8keP7a1xk3GWTGseZstIqLqJIaMUNlj2MoiKa8Um++nqqRcx2buVIBYOeusDZdody4teSe/LPWW3VHxnOeA6bfk+pzadfhlcGvQfhoe4Q/zrK5iLpqYNS0tZJa98W9QXVJYrPUIzXF8CjQjHsNvfZl4uCgtQuM2s5dFS3RcxUqporFBWV/Cir1LdjM/JWPWGk2TZzzSx8vn3/m+8tPaym9b9LwSnvHuYj/Q43dEnvUvrfBIXXwJ2Fz6j/2pX/hrX9tX96HyG41k5JCWKpg+o0dsz3QNAz78CjeubrwcBtt22M/xH254fAcPZ8mIi9mXz+SsNANDV4LlhT55dB9WX9q66bInRkz4MrnEkMlB4C56j64atIYnHATn4aw/nv1tQs+SVZIedX8/eaf+wFcfL6QWWWiG2aGMZw4Vvba7U58v6KE6BhoSIdFXia31rd4BqPATP9dI+ooH1H9wJUPAvfvUJ3H5y+6FefJPshRrncY/Wi8S0CARJhy+YJN4ggeZ36cnzbrjZXkMWdLYtUdIQBAnop6cM9PJdGWYNLgpnOZscC7DDvym2Q86UCv2equjwRuOy4kAWDLfDQ/ODW/mMh5Teu5BYJLVKI5bpYcc7uztVhj+vD57dJWtXivxK1o5QHdCJOfe8YiXSciR4xuSDTWRpgrU0V9IU1wjqNpo/0Otfp0+cq5mnn3x/xTc9bzS9G2LDGDDNYnAKfY5Osw9E+EQKrHjSy3GZW6mbIGp1y7S3zfV3fk4h4WPA/+jSzsPnXrfZendwxb72KjRtEm27qn7gpz3TVo4A0oJC6qN0nS0yb3+zxRrq98YsegAM0B5PdY37kMfIclMBqaXJFI/zxwSo04vEjRSGSRNYt7/LVzCPgsbnVNCf4GcWRCpQCEa3nMlrVplLPvDHVCAJluxaHtgN7KzAm7oP4wg61GnBXYkaQ05uScQqEpadbqTRa5ltR4PRzp389dZOKzxs3Wpj1UuRU4EiEQs32F5WU122km1o4/W+gaQlerP4NFRgxbj75a4cpyA8CanTS3C4pZyznue1D30mka5T78yOKBxEXPMLyQzVQyMK/Ubv/Kh6YNawsJBIpZaRBuhXS2qC1Q6E+XLL6DZNvg35m2VyCfd/nH6wgc+4rbDJfwN40EfXu5cQ7p0X2cYw5kvASROPmeQ0seIXF0Y1SXE9gEsUK8L3bkk6bIsXmHdTi9CYKgIzLkCrqzdD+krLy0dZxNzWgTFoHqT+k43eZNFEznvP1uxgE4WKMEjf3LImO1smCFMo1exs5zzsd9VVJydiqCy5s2IrTlkAaJkZ0wTPRQw0K6QqZQrJ9AGcRsLtUmwhiSCqGFUbl6aZ0Y6scTFUKK18EGaHJGF49Pj60dw3O2Clv7Ag1a12hLcs2DXt6st6yEOCbLFzLRQ6/ihm8kwJaKlVVjC4tH3VA+7r2UolJgo94R6W/nyi0sjmvQkqTOtsvepU9h6KERzImNlzWcMQyWkdY2UxQagB3tjOWIy49RY1E8OefZgMsmJrTa8JwU8fgNkpVkSU4su5Gh0JT1uzTF96kDXgB6oLQflE+ETQpKigOFPSA8IIwyhQ3NRWOERst3fsPJhC1rxBYP5cufXb4I0MuLnD0KAk6JLlSxVWeRw4vweGNEP7rJYKre9C3qnVekaPNseksr3NnJ2sMDKnKLUeZBqczR015J+HglIGBOh3z2WeFiU2mayoda/DVCkYlQfRA5O02JuSJ4fGtsA1F3E8bu39FTyQ+Bf2Bn5dLm9nkCLy4uwdxCyHDvDlwLH9xD59wNkYfqCYwsgBJFv+MJn+jSw/3gXfUPOmTsjsw7gPddOYsfpEgZGotOGYgi2GceAcWtmv+eiQ39FHLfqzac01AuHbxSQ/o++HC9+ATbg4ivb660/eaq9XQzMTIxM2XmKwOZQszOttheFk3VvtQSvf+RQFv6HqV+NsDAyCTgwbZQvKGXj/dITezN/p1jv39oVCNUqKJ7rH2nF7QcA8X2MlAnuH9SMjy0NEUTwYjL50yYX343ARCYcp5AhknOlG3NTh7JIWe+Oly828soK9rfNrvVGYYak0+hT72Z5/stq+bP/8Tu+as1IZNmbVRj8p0bQAuWcUdG0xPWc1JiDv/SnV6aUPqFLTJuBUy2wzqK3+rQw1e2tyUXy6+eOX+VFLNRRmevYsEQWlWpYf22z+2iYoBGauDHtLK8iDaFAZHjaeg50g/gSBW+U6kMzRdhzimpGEXeGk31VftP+4NX6AKl1I3gPJK8SjlJWpXQJZsbLFqia8WMVZFatL+3d51mqh+bJ/8sNvlC1j8h2wIuzfAxcEuF1uqIgEz3lm7HsEVjYxIRcrbq5IY0K+IU+hOeU295B0eCYuwGpyG6/YFdk+V2aTVZJciyu8rAGeo0a8014XfiJ0L2jTRuRmy0lN317ZdgaYQaoCsxNYyJnY+fmwnKbfxic4+4UvEh+/acghVZeZKTreaf7DQdmG6WdnpwIp9drTtyDJ3i6erg2CGg3bG0lD2Y7N06npzYTSOVLf90DM3X7f3mWxo0QklDaSkb8jRu8kVyfEYqelb/Hu+gsoAjxZkGDb6mC53toor5j9V4v8BvWvyMvfLXlnPtLCy8Hxyyq0m5ffRdt1uwHUO7PM0fRrxyoXe7ZtxVgfnoF7YYuCV+Z6PIc6ZAENkS572Gc4qQWsLvwX6UtvPfMrZonDsGoqkNdZZELjsp6F3xTDFCiA1BncVRo/SJewDtOJGuSUiXku7Uuro9fPxNbgpabWfLiIjXo1DTeQOt1X9q2q3P9kvCHTmT0zKk88Ie+NqpZb5s2WS1HeGjGV+vs8NF6Fl9fGyeWLZmW0Vxa9z8Y/J82viWV9dMx407Uox0bhkV8gD1PPV5Pcy3BN/vwbviUz/1j2x+bRg9QVjCLmAHYKWjiGXUNYCz7Mm0k1jWsSpzfkcRldDbmGGhVDKsUs1o1J/z0QummynhSqf9C5e++F6wkRY3WAlgsMNJfAVF7E0jAdc9wEZLEhH7733UbmvpX4xwV1FPsIh8XZLZVrkywvKzD3+8aXhfijQvc1modZikhr46KRrpAnDLhmLqKEPBnCvTeXsO/qn0G1pXRGvqbcMmvjdj9Nou9M64JPCvBz/XiuH87xvevj+MZhv0CQUcD5sBpss69OlppkoPkDFzp/oG4glQs3p7B551f/lESloqEr9xdrYTmCCJ5p2vSKi6Alsaznv5jRGp+sS9yrkNydmWoEaa1ypMZhoh0Zx8mVmDVupPodauvQcTTBqLeiCZbnKXS51B75A2sz00W2S7OdBdewZ+03cPoXwQ1rLeT9RusFtgbVcRbVcLLI/EJNOyVPDm89iRe0CeQwQZzNBelNzwQxFpNhahZhF6l+6YxMo/aGYdP2LSSSTUG7TrWMqPyq4gjVMITMHDZTcFqgmymXq54xNCi8dJAPZw8EWV/g3oyChU46MmDKAlOIjM2CkMmxDVhjRAWHdk1h1pVYv5vNaEQSSIzlDhL575oR1k3RocXRLa2TExKa8QgGCFVtZWDtdlcUry8zvni6wHppSvQADL7rYSfHrxO5l3nmByEG09nnO5vepmk2Tl9yzZ1YNziqab2de+lo+4V0urfsPm9G3It7DAX3APm3LNdUS+skosskWgG6lQRoyGpZyNclEYh0cpFJJDBHmPYYA2Slt1HoLhOwsULhMPDm6W8SFG1LQ9hWFF/aqXEchTp8thk+oQ4PXdHT1cEeL+Y8n2C2VW+gkGy68piNtHm/KRLmo8LPuVnzdIhno2E1FZ0Yaj3ciyRDaHnt6UgY7IC8ZiP+xj7ieu8ZoNqTT0eR/lwMgYJQKSSDMX4lgwZqKXghi6AHH4zsvaPbMEeExZ+NhTxzQOBSXtLc1KR9fYhpVwbfA2ElbMCtc/J1sUs35Bn8LePVrqts+2b6vm5YgXBubpO77mD3p/UAfcYoditQa5ylEuHaq0zWcB8tYhTK3WZbDHLjgiXOKm1JWkEBq+n6tYQCiALN30+PPFOITLVs7p8aX0M7u7XliJ+lotCgXCcOES631S+UOLet9ffPGK3rU4pI+VKfUeKSL/W5Vjvs/kBNdtelDg5iFJpLxTHWkbEkkYxnra4+s47hr6o70Kwq9jKjdULx8tQlt29ITdJiDVn7ZRIl821oyoNMT+bXwxOhuVLkjYwWRZzIEKejEIN2tp2duEA6a2c0BFuhEFLHhFcFWnSxRoGXa/nYShoQlV3jvK59OydRMnslnTa/IYBe67unm7L7jlgV12HeNOFJnoJUg9A1ktu6C/gt3cmjWbR6KofHfiW75HsfIk/8ASSoW6LEeN7prr9daWRrZ9cZjTGUTljQvD8/RVpHXPmQjkBn/BLii5nw03lHK/2YyhJwbkQMLKrdw02WNMeqVdqV74fEVuR7WlcFosOgdmVb7Uz7h3bzr+XYcPgan/9WfbIk8AfQjDF6sBtlfI1NwjAgv9rZQIBbXFwubzu0+MQxMCBq4qL6prHwgVOF+PvnSOCaJhpdBN6Y9mo68QPbgQ6DGKPrZU8ppkPFAUGdjpxHUUm0KWpsx6waHjZDFmErQdoUk0cZmigPUsqKcNmJuPcbKAsS4gLY2YtsVnImlOgO+ep44RjlxRTEY22y/fXiIGd/Ts9aENFc83ZB9uaayWqkDxaGt5tra5cPpnnu6Mer7dRWs17JcLYVStpxhtLe8gws1Dn71KU1/TbBx2dnvyv1vJ4dJon7MICwa1cDMYL968DM/x8PWPkyjcwXobTJ2HSFafGxt7Z1Jx74x7Trvq8o/Qh0FlfXraR3lDbFmTDGbrOjVIo7yPgrScaPaq9xrGjp9nDse3PjXoEP06F594PksdPqQZtEPybc5B3zfUM8921/oFtjkDjgUkk75gW+hpOll49UydgnWhGl2u3bEMqu31r3jgg5hdSiTeCuGWTFQfyAZtydTmjBttGaOk9R2iOdHXfYptFhXf99AWOr0mt8vh+EH6PVtC7vlt3dpoTM4b4er6BmQrJKrKscpb7ZpcXqZy5eVY5nfdUKoRRHFTq3plBz61o42e91/7ogvNF5PjCcWLPD0W/O6cu3nDqPLUV+MWh56J+ZEX6A/tSb500R5vZbF7jE6L+8YEGzDhGVdQ4o1qdDmEdlFOS8wEwMxu51hkk4xtlPDy0pOAKkAkcaHdk1iJbB2WP3ukiELpOxsmmLWgJMGBQ90EyZ2Zecd/AWQfpnt/DEOMH8Qn6rGe5KXkyVYcn7r2PlM6zyUQdOfIGy2HUFfPPYH0hCFJCZbdWJRfrQmMJMFnQcd3WjeLypxQ4rAdvaYhO9JbtJIAuDPOpa/CMaaVeCMBvoXu+cEIrvvNPlYSKl08KEhBmE9Z6hXjI0xIAiGe8lZqjhRN2/MUjqhLA7AmYU9nrr2+EnV6PRLXyH7L4KBzdsf9WFdJKMFJBq8ryUK4FfSnGzih4C9ruMBVtIOTmMbOE3gJlAYXyDsgGcXHXVxKVXDCN9mumNcFFRHYE9t3fVZnIkKN3D4jahpQ0l9wMz3zJCR4KwYgP6XRiUux0/1H+5pJHIjnCGKkSpAa3UNjeB6ZNT/5zNYhv3emzTqx70K/9d3HXYRRDUTYiYfpt4K3UTYVkRjxfCtd+h8WGxe3OigyehCZkd1pTEr2eYCiJCsUBRyeBq0QuSJTOO3iU5EduvAtDvi021+4YwCGPfFjcfk/kwxXoDtzklDdOIBDrPP7wdvEUMEj1AKUuUK8BTPJZYZCVsg6KujG+UB9NpIj8PNEsVpz/qg6t9EfEJ5juM4rMLjYwFUiXU4/hitrfxROJ110yGEkE8J+2/zQPF9k+LorFilPVltId/XG/K9zvjPU3FIiZ7wkiluNle+6TlRaXWrSeiHgmziu7rM9EoyAi+dyd4y1UjdnUJivgv2yddEKU7Ll9gH2TIHZpwq010ST4M9cPGNf2ZB6A/yGKm8aDF1MELJdEaH4yt3ApyW3chfWRX3z8LTGeUx/bxo0KGQEptwPDpd7AsMUxS3vLxjkR1yRoRrpjjIk0LTnxhJpkCAz194FQQpGKwgLTvDE0bqEfZm4ZmYojcTyBdoFMhme3cFuNOTTnQGkHqX+Xbbo/7YEtaBpWtzyZUuyuL1eOtIS6kg4/sRBEmzdrEEmN4CfavhUwihQKLwp/mqfm6HUgppZjXkhfJovAn5qLGNf9tHxt8v8IN35Oj7epBnROSP08oUb0PnIriU/auopJwLKZN5BpA4AuBE1DuVBsIlDrOiSGEKjPY70uiT+2cngZnS8f4Qt/dTSIXpImGXwdn/1vimZI01l4u3n1Mo73kD5H6XHI2xRSK+BGaEYdqY6c5kiTVaw67GiI5SfNpLEo56TjwTOYmVu/80/G1Em/iGcqs6iPW1eM+7y6n5A1JyGL2DI0ObLra0ScvyGsA1PX/Eoaq24GjqKH+deiQtyHyRmdMGp5bekp211OpoqryseAkxXHdpYN2oMkVXbF4MX+sxxBMtDCwSs+FcljaaKGBnxZr4pgHRqrYSPe5eKDBV0ta1aC1GlD1mqguFnB/Rbin3u3GDyQFBK5bAE8u9odh/bauBrWCArZENwqSJaAwDgIGEJNLk0NOCyuybnwe14BQU2liidNNj3XSjZQzGlvtwMWRKFEbaLilc/HYhBuIZ6bkSKJb0NQ15BRXpYekrlAqTIfnNLwJwSTssVI7Zg0qPerhFaCbmkgzVNyi0gOAOkRHJbfUPyf3eiR3rRZYoLE1ElwoYlXJ43Za3rAoSs6d8kQjpYyayKAhS4JT9KCT2Zv15jkqEPAyDprShx292Dj1KbmgNYZ0Dc5POmNVhr8rVDPxnY597zjzkydP/ul9xJn+FSwMEdewpXfCSiqqOhN0QYL52xLmBO9dgVMUY6UvJmgIhT44qheACrBKw0gLDf73J9DPrrivknGAK1NNyCLrMrNa8VGKRlO7pNTuCZK7tsEIg6sUInAV5RTgom+UsCOhvb+KfIIOOW9XK8/7mYKHlzQy6k+Ntwxn5Gw6kwkb2pB054XMmiWRsF8N+qfCpWgUwd2T6RqItSMYfhtvNhk/MiC/k+WvKxSNBeeIlndYI5cNaJKawbE77tF+hOnoOjkCZK5McqoVCRTZS2EMZxNIgLcwjkHBL0MzAVIlRyKlXIcCypCkiY/6nxJhZqo87zXNDL+ZTARfONDWL9MWasOc9gPp3VOxOlkbnPsTXvGrNS2UkwWDku/aelpEcP8Ti0liSdcnxqWTVdykiXZwiTCvEYGtDQ9dYaBGik246/kmfEfAIf16MXov1Ef5Bgr4b4t2LR9RizdwbkthsQTK6NpVqL9BkIuTmHND6R66+JcViLQDPjrbJUFW+Cc4tLPkoZg4y62HxUjQ93jxAt+ji02i+UqRSCGNVvK/x3VBa1qCJpSGR5M80gKbgbYlKWNluwlLhGsh/LwE80zyOt5YHe6pUEEvHjgn7An/TBE6ZQahHXQKqW3cpDIog8zjxgbd9XYO1PDk78G0sLGorLb1w2/tbHrXLtCl08MOV+F2EFO8MeOe7gNX2RUaM/Ejco123ogxa4xxt+xXtjEDm1fLk2gR1AD/XlRdZE21w8Q1r41pSHwCXqGUi/wT5mng9rvqbb4Z26g+zIIWj2jDLu25N0XetjXDMXvmWkF4LmevNLk+8HZzCD57qaBHAem/qYcG06uM7ptjSvfkSQMKgKNK/IBuVmVIUyWNngYgXajAjTlITMzw982ichBZzCQzhDUB149nEJDCRFHHp2daQUJdhNAHKpryyN4JINuSTjKMYXXOiyLh3LGOZhF9Plc2XbRxhjmuskX7fHPA/C5SoiZwCZ+A6IJhraGJKaatKs4unG2gpP0+udy8SALKHODWmUI+IhJ/Sq3yQr9Z98wUhRR09YSYn3MKlX9JGIc9EiiaDzzWZJHpX2595/JUPdHmGKZhGU5V60fqlZoSwrtgoVaHIbJ7TNLyFwAr4Wwgcw9WvaS7lSAnqHcMGHm4Bjr5imIUERTkQu18BLl1onVmwuPnenPX57LD895VH7mjD854lnj7JJsackEoOkFMOYAwNyYvShK4K6e+qImnMT6LgsKjkPbkcbiN+3Q6Lft02rsVMhaAdrUCM9vl+wHezlNyJpSecc8TfSOmI1JhkwtniQf5DaF0hGzApGQc2TMstORszXU46b0z41PChqdzKuUlQibXy3RLsmWHmkwf3MVqtsGkyacl0iXOVLydWq+n2tPly4lSWHUICwHQTZjRMvUI+nYWs5SaiQ6fwOaoVE10wnH65CuU64Uu4iJRqedLygzv/kRQmkAxV435WGDmxPbRmAkdc1Y29/oDgcUYpJYtAOAWKi+e6mI56vh2TElLjos1fXfYnIe/3zAjvT+SQkX4Xkrc4N8oKE+9F9zjjNquPZlx/H3RLlMKdRh98s2duC5092jFqLMUU8wprESRqQZYA2Rx56CO+1YPzOwovYGz5Jee9sYZPSATZoWYOw7eNjASuAkSt0Sxk1Ou2hVIsDAktQ6KUO3GetmPpQISysy2DGdGC2jd20Ui8E2NTpXp+MnoK27V5HZVtMx9de8+ewL6Q0ZBphtW9KRp3cy9AGQiNDMNPs6Imi0anUsLPupDiONDyQEiYU+Fwo7o0QTGyG3XUC++65FR+ZRIcGSJcO+vTOH8ddg8Cgj902jyWkKHQ5jrwsBy1Enei+FCM/t36SFPaNaLGZfjVXZ4raez7zx+po8Ii06wlHiOXhDfqhUghbyyWaZBE29C/XQx6zRFK8qqqXusw+ydZ1WP5z2I3NL9fL+JJP7Dokhl2o9Uhvsdt39wXk31ypLnLzXj/UQn9WL1/DX6jGFjHoqjaDX02r6WLXa0PHlZxV0HWwl3sPH4Cq/Wy1yoh7l9fT+X63lOCiJ58XWQYc0+YfFz3XSGtwNhuQonlB/POBZ6lS48Kj3HfXbv/RUKFuEr9QljT3NOZx43l+HWxD/m22ZI9AweGrzbRTXv9MD7q/Tr3mHzRzp5Vfyyt+bo0/OlNY5F09LNwF8v8iiUrs1EuRvU8EavTlhQm/Y8RELg1lKJv4M6QLWAaUg56q35TdrQ62aga+CES4FJZ8JiPBOZDCYTvbBa5A/nHU79ylOPq36mKBGGX3D38m74GCb6VdbaKRY1C2SiIMGheIoGG6zf6H9x1x1O3bkZB/HUwOUfUlYnNbWrDYsNIIEnMl0HHH7v8F6e+X+d96d7KqjXSv2vR5z//cMwS1doohYql2SxSTeqBnkOWV6WkeVkeVleAjTAFUgpbNX54fqwPuwP14dz83V1fFgF4hb5i0BGPvPr2148qzFQ+X7cKkemwlRLU6BUXiVt2131UImWptAEfJ2orAvi3w5hZuIGf3SzqVv+ZLgp8LdP9FeAT/9BrtPJ6x/l5NgdnG+XdUb/ooqB8DuhIi2P9+jnV9G+QH8mWOiG2NjYDxOzwCC/my8rGDNkrdPfH8PaE8QOtWf3PKd1KfrT4LmDEku2BQAsViaVNpUIwyjJijh1yGtFmfoe35MNyYWe7XlO5nBACltflO62bnd59lIUK7Mt+xiIrbC6r4rQodnIj0tFiyW/xAXZ8pXd3AB3IaW+hH5GAafh0P6dIp6cD5SH5x08Onv2bR7pMMn38Wxwr16gfUBrzOzRzPbm2n9MiTU9aDk0L3OFzS95ia4Jd1Oknqdko1q819R6/jWcJU3dfmsKs4+NbETZzqOaKenZi9pG7+UvCyH/uJW9Dg5Aab9dtSvpQbibAzDPG8KzUsNhbPm9wSvXfYvTOv2UEzBHlMaGysd3uthscaZdu4LIZfLivCQvk5dk4TJk81P+xIr4tI8Ae6UI1Tnzprf4SenEXPw5blr8z8LIYP3O/0lpBnlfliRuolhcA3rJ6WWzYT6+HY21XQFVqL/J9bj+pW85/8MufsozIX7JhuDB6t66ltOVioyUb9XJjDMGi3pSErPPEBD2EMgBHHNLU3/8oJ06xoOVKAocQQ0e9rLq4udKXyXHnc0/R3I2vgiSI3X0xtHbjtzx0ugTtLMe8rqBU0frGIz6aNDbH5v447U2HdEklXOw9rFxzzToeuR1O/C6HHrdjb2uxl43p/i1OzJ3GSMdbxCAbAZmoUS09nT05Xz8AqHsiQS1nyQ87kng1BKT7sp5+E1RPaJrie42bZCQR4YKH3pqXPoBDz3RQz/p4YyEislWjvsYo/RlEYSqbijbZfSwuu2zNcupOwJjiULhrlx42p3TMDZpVfQCTZed0lO+ZV1yut/yZDvFc4bedxb/+Kl3UvtXnoBm4bFwCZpOetnX+tDUEP3C0yYTQIjmJg+G+xGsz/2IqMdh1Ot1jiPsgGnU34G2UWffwPlnwV1Sto/1e7T193l3P2b2IzKMyjgyaTTaKDhCCnR2Lp+1sTIx1inEogXYvxB7STTNs8MFiCLE8upCEslVAJP9Dnd4GTsM+xcunwvMb9lbI+XiUf/kL6qdKb+Zzvy9qNrutak55Zz7rG2A900d9N/lrpcoinNjfuy0r96m3RckyPLdqvIYc3tpmtXWV2lx3gtCgmle+VYKm6o6zL/86ddq3oP8K8m//PwLlw/5R9To6yMVC3NTzmVJNpCot7SSjt7183OT/yeeG8pqz6k6bjJ2clqP5bOv6aljxwo1lYiNek39YVB2z3KcT93Jvmwj1iy9AOAsJlgaSfy0XiEHi05B2poIk03ZdifxpNLw6GograZjhKCPe9KDGPEhQ8N2OxcEGAw/PnIa0Znw/SNnnt0SPz9arWK6DFR+NpKLlL0u7jD7WPVC2wGhd9mFXPJjKyJc2aoInbEyMmmrI2M/HtoImUNg44j+TimEpn6ybab0XDVYeJZPTT5zniVLB7n/4Tm9VHaeULc+9DqDQMhGQZhxBLkI1k3yj/tu0FCBbQtQ1w6FnqMUc9ZsUlzRRWZE08I3M9n2fY+//5qtMMvIQZpNcmuOD8dGu8A98wrH35Os+DC2h2JeAecD1S4YwVxMdUlbuzF04q5Xm/OBdy6YQYBbq6W1RwbzUNWsbWiS01/EvseDC1ZnoKqAW2gRQjyfH83vHPiOgUjrjTr5LtaSvdPfW3jGDK3XF0/Nj59vbHa5N5gEoMUHH9zjM3ONf7eS/DKJjosx7qVidRWLCGpykmq22DMo8LQrggY+4BCpWlSm3i1dg+5A3EGUqtO/UOYi7xBsXkH5UB8crJVCl9Ea+7nNzBUL6meFj/XMLxYG65uJN/wbTaA+pIndSnTKoII7ittMVWKZL8PppZ952O91VSEwkWEbDrfNmvMV2CCRlqD/+AMz+uqCbZ1kKwqM2BaXCpfgmp6xfp5C/57WFtMBGN4ijrkHbFQdzBA3fOmHvBJ9Dn9nFS17YN9f84EbAGt17Z2sSv3dLZCUKK8d5nkQwF3MOogqJbf/eb9DfyYXG3mu7KG1N4b56OuT91fQsoOiwJG/0waJGRl5d4m5XjAUnu2hfBkWUC+tP8V7wV+QSLtUJbIAx6eW2bRmfL6jNo5FlbOFaW9oH7Mqng3/dubDRby59DeI/bz5FGAsFdCmw38bY+CxxbvMdp12XIfoa4kb1eJdYwpyBUxuDp8ze9XcMPEN8HUlY94S+s7M+l2hrGDX2+0lWJZAYdddKhgltD3SliWTREeyFsJaCmgo98JchUPjAf3xJQZvuaq6TEANj0Vy55HtZptsq082p74rTrhYudq0gt1cDj0B9F6jgxHDmOns2/jZjrxNKvuW5W0ABflKREIDmEr7wLZpXbVFoPLqjhvrfXNwgCq9Frde4iCgKkyyAQ4rqSnkCMOieiVTiEjCY9F0BTOK74Dz6vOY3lYyRzcBngtziTLmMvE7KVVvqrP5l9gVGu0bhN+MpLlkEBIfRDXB23iGi19njahI+F4tK9kDXmSESIXuS4xkwcXYRLCD4tmwY4IOdtJN0tTmzopHTFtwvCEGr7CwDCigpzk5AGq9QWDAiVuX0AsTDwBAwOoMMCewFuUkhaI5AMNCTaaLj7kpp3UUrXSZG2Eg77FHkW69Ql2FqTc5/ICpnTjud02BbjsMyiNvgIPZ55LOqDY/0sVDi3d2/mTppIqaaTGzukCGS4o0k5GJTcuq1OtOCDgnJIyB7XiMEYyWqFEdDHBwar2rVxVBM619HwSjneCH966y9VTXR+W8mNpMZdF0ks7mI4tphvY1TZDyVOW+Xzts96vo84r73wOHE1asBfd7Nvo327PHEX+mv6/f03TKjlkLHmCGDz40amPGZlr7Pba8pj01JvMecMEfl5vi7bQ2AZlBMPUGpsIKkmns+d8Pjei0SaSHQsKAoehF9I+5Sw42425LIx/GMevU3X6KV3rRVb+fOv4UEC+0g2tozPEqvlW52DmHv7GBM3tl30e/t6ImP5i+gKR3mWlVgROAyaeVqhgLWiMnJ0GV5JcZOn2cJNbaNA/yawP2d6KajdkF2j8gEKZ+vrsyUVI9ZonwMl0FVirPvYHUTAztpyB6Te/3YAMHPsBUSV+PZ7SHhPBdpMlnSyBjAehyVJi7H1MXhUq3XMhiNJ7++CyJ2CRcFsb/NZWh/JHLbi0J6Q5O/7e0FzmVlPyRztTYQvnf3r4XCloRm1fIuf5hPSiccWGAZ77+v6Ipu38mJr1ul/CfuYC1HTh6gk4r+71yp2y3c2vvWAesVFFQZ7ArgJNKlmcbyKmNTBqwyLE96X8cDbGRblbzhRmvBaOqc0bkojoIux0GNa9YQ2/FDLIfKwzpAIseQOiupusbpFB28zGewzU6Z7KTBsEGS5aDRONoq7WFw1Rw/IkJ/IGJcyx36OmSZG4sj0HU7VRtN94msTv53BcxEP2KS55HHRJ1Xjlo4ZhOwy8Tw1n5oNvUlf06U+95v4iHDn29pvJejvnLKvIER+1N0ob455EFdGZkh+2MQ2IbowrEYwJtUxUVEYX0qoaDCJBn2bJWbTg65A01FLeNVjRY25U2JdgntXx2CaZRdRFUK9gUHXIAT2zNhfMMZCw3nc9yC8LzWvj69GAHVfdgpt2SdP5QzN6qy6hPkOiIsqURRItuRdlXvsAVxEtkpjYRfAuC9d94iwY4eZWZBDjzO2J6SHyODxUioVqO1NTk28ilZNCSOj8xeUbkhbSorxeKmbls5ysNFCG1SMziXK1KX3OyIlh8+vGveHlbPf1elIzurKfznRjwNwRGqjKIS/PbJbBjTyUCh/U8v9JQjPBE8ZunxdQ+XqymNuENQpHv1IX3cfZwahuatE2clA/qIc010Lagtkp6QF4spn5kmjZMPB31IMjuTEITeyCbHtP8qihAAj24pd4nqe6ISUdRcazCMuEB27Q1TKJIMKaCHQXdOMjL/0BJkigiM+Tj065qV6vCbUbaiufUyLds5gdgMThncNErvBCClsP3o+TYhZs/w7tvRtfnq8V0Bx20VDknbNxB3E51pkvKo0olnBO17Fr948B/NUggn1RxYT4aYOoDywXAnFFiu4xV6CxaiGPnXIu3l/AUi6UA5ukY+p061BD7G41XjRvexceHYZ8vTzFEuzWTIutEN+xKAklEFQwKwqgJtKCLUEMNAkuRSppLamr3e6nPumovQ3WTFpUBU7v06MZmPuABzMcpnQYBV5el6k8oW7igR8uJPE4miloYqg4N89zkAmRlO1FyOvPJWlD45N0VNCfsrYQSzMjDtjc8xkihQfwuS9BiBnCOkR9KKoYxoUFt/8SiepWdNAndxWg/cylwemKLKcByKMGuUDWhuLF92GTrJLlOEckIpMEWvHSPRxnlwjZLbE83juJUPz3RtJeNbneeeNQyryHyAKxUyxf6DErgS+WX9+W9GNFa1tfg5tPRYWq+U3z0YJIbuxkwC0vz7PWffO0juosrXafqJiOaQgLUlRuXvcEdjJRDCmFVUnKMNs3bxiTUjgcE09+Y4b8y+ncurl1drph7nKTAxPcCqOrKupCdNYmSS0bt/6hQu6viFSFcdeCwK4prHX1FcZ0jX4NxJ47b4sWdOvL/N8adOS4vtXHnDpuTuAvnZFryhFu1s7rQLZwsnC6cLZwvXCy61NnU27X/mhn86cuy+ul+pp/evK1/up+PP/3rih/4dY0NzZnrxrt6v5XGu36/3Lcv7sTBdZd4/gOhFInyDde9J/j6XHxsjrW74WYTV/4vjHDtwz7oQY89sG6YL8vNMuKhbuvv+T2IHcp3bW9t+TZ8Hynm8p3ZaZ39pk3qfBusayuaaO8+bclyV9ZUAGVOEaxkIf2hHkJZNXXyFpi4e3k8yGvt1f+a7Ng7fjfUN6b9NJX/vcqQwjw0TC9yiNubZqOKYogoMQVSJzLTFn/3Rocd7PbkqGOQOr1b1vKlzi7m4cr2PB5zQe3Ni+riLmQH/DGaDUKRC3wqxt3fsn9zvC/U0WBgOLfFigPxluyLvqrs8sBr9THwbdJ/ZLhM1OB+ALNANuoDpeJ/XROftZl5TjOjD5+JjXT7QIttmgx0zoDGjfvMLmrcfEzUqhAyk7OLJzO6q+wyPAeN1C3alX+GXf65qZcdbE/sGV1dzy8j79eCwCDFjKm2M974lv6surK67bmX6mVj4C0vyYyy+SwBcwPMqU91B5CHMTs1ygyhYiYwC26vJAFIcysVbDTZAzq4Ct2KJpewsyhZ0hz7ZyDOgtpbuYEUIAPQCOXLMk1SxaZvyt+z0e1r7wcJ8Xekvn4uNEdlWYCbalQxVhhk258BmQHZ/B2Hiflx8lf3gC5OYKA1vOldr5JqwzWqLDBnasrD6u0p7w+ly5qJQoh8mwR7IqJ5aURBFNcmG1X6uaFHnpEoDzisTqLE9IbnF+qoV7R9oqy18B9OyssAg9fSeTGo9zey7o8lEO8LcjSGCMQYhN9e1ApGuZWNBMIVEc/fXkryHaLL9ThHygJ4eYNaWDbachFUIr7yPhhb7yJHiPraZVWsrmcXm6/Eyrz2UYmVf6OJQ118vgorDMu9hBbC/i1jJWSrXPwIrLGsJvPA9EtlGq3ztY5qGymsSUqp5z2P6iAyndUhy2lGh708jugQBB9qWwUsZICf33Bo+vwPo3gRK/SwuExhW3EERmiltWWDp5nO3aK11HDiHVeYviZzrdLEimRXbKJ/iW3+lUIPQ2im8ttIrqhWZ3aQh1d4IpPXpMnpNF45zjxnntM+h9cyBymOjIo/TxBxQlX0FnSO5+2ULJDASg+edjBhQpsetljDwqkoYv8pDVW4maAW7VWdUuh5Rup7zBoUbIOyq4JMggLQ03MSMdDXZ6INzEB9au6ytY0oDQDquhe1l/4THIpX1XvqxnxeUAwsncMfW4vppo0CPCwDgzeH4eIfh2Hko8Cm99iysh6r56NY1yoQja+sODnWImx/fESZKyQoCmEksJ+xt4KHS/YFogrFG0TS/vgIrde//uVJq6gly2hMg0Qg34Qk3+ebMWPicxX9hBOVxV3OFqnoDfWUqjwF/HLqDt0devG/pYTX9SPiZQkwFNueudp3LXN73WFvCuUUVrhw9viHBGYMgEI3XiL+312q+q1cV6or0pXpyvQu1Lufcz7FEJ8fr4+xX11MkiQcadH0LUjpZImAXmYNv87p7h1tDnFPZwg0xgnSdmxUPZVcB0/KM3Coz0nmaEE5HJkRPM+2ThEBS3MMmzkZ9oKz20X1YqZEHnXRXuKqSMHVIX4DghE4KL+4I6rBpOUeuR82ib14dEa+6gEzaQXus9lRixLbFeqfBXGSxPMVGfZL0Ccz3uOPIA/OR6jWmZGM7J+eEgDs/gjgKhzNUKcUfsN8HMUh1OqAqiNpE5CQ38Oc2YSIqpkbyTJvsUieE6AHgJLCXzWo6rsTnomhG6bIIolZQZn0Mc8p275QwjEqbyV/b5Y+IMubBdSM4hTuLheuiAidoEeCi+HNReYNo5q6bMyFSOkWmajPMiXbLEC/AAzowAJGuOBiYp3Z2nzMqyxeKpKOBdS+2KEsiBMZ5GeC9Yq6CewGGcLG2/AR22/L5uzBWXfEOWYtogDGBHrnxC9wESmaGRTmFpiEQyr8IyitEf5V5k+ZkJKCjD/FyI6Mtb2QFUgFHppSI6ZeKH095Tvh89KLAk9hgRiM0yZTkr1yb0viLBe8212sHfiy9wpK3tsQ/HCtcSmMU1FLzW+x11Rxmz2FUuE47zr8NJxmVQ0s3ClLyvZ54qV4XRykZI7WykwwfKCVtC5tJBoPZd9Fa8KCg349WoPAhCjU62z7NCPRaBTKHfqx6aAWJhMkErlDDcefBc3mIhMS2RWsNVtyEdKJs28IiM8bHIqKopNTIfzTHKcVeFsEMXYgOwTPsYzMULHgisEZpBx2y3hr3hAFA46/ojEf0cakNmm2RhGC5Xq80cMPRdS4etP3UsRcxHQooSZlg7xgIXJnYVT5T+R8rOcop33iU4wI6YIlS2jFfeelpEq2LqwfSedTBJHbGRVyP8rOac1DSPh/JeRSx3Os9p+l2efkNHxO7JZPQVI3MQC5f81OTHzHnFAOf/AP3vjgAAWDXhpn3JAXf5GIBMIN0DW/8m9XendinXZYV17GFGqUWHHxqapfqilYagCxWOLAGwsLcgQK3oZf4WCs6A+pyp+geN8mnxuTMrkU/blw533OMTCi7SuIfjaxCHbJgxfsNEpR80VcZzAyVtVhFN92LWzVBYRBrYErK1zF9FEmZEm3scRdKKY3H1OUA0Zmbm5qmfK0PakaMvCzNEP74HeYdzhOztEcLJYf7XrKZ31KreUC+rvIhf2V1IG67Yc0YQGb5vFjbDviujs5lnHp1MdP7CSrm6QMXTmsHAQORkRbarO/SJRzfichPowgTFYHBFsXtadCbHBkXkNgz6D5I2O2u3xRIvS6NKpNE4b+W232I6azLA3oVezlUlkTOcO7bKOgN9SQSW7Hd/t8WcUb2Lm4CTFvv041qwyCEtPeTmiU84TGPSfqLlN/rnaJmadJOF6pXoM1RSA6760hq7IoXgTFKsdW8Q4sJXkBTwZqnTG/gBpOawo3VUubnj+YVjCbbiDMdXYK+kjAedYj/IOZhyyYCInr+BV9pCVR/0SkSQTmN62R1RJphDOhuGo6rgWFgdirOyHSK1rl89GQUrANJDbieMAoXwVVNoxi1IfwYszXnryTwJwkzyQuQ+Px0RP5GWBXqTMKpJ2kxVAacR5puIBBWM/JMQQELALBjUHJcTkmwva55bb+6SRrTJAINoYOTUPvMoiMTN7k+nX+xMWCcCMSc6K+h6iN9mFQgaxSNEKkG2o6mNwW28FobIxNlx4mcIuS4ew2FHCyacu6TQWWy42LZn8ObnkIDeGUZFFBidbp/Sr1dwTEaoSpRa1j/XrcdX88Ftm1M5QtdALonsDtyyDkbFlpGOfUHs0axePWUhrJqV9P/Wa3g1Km0RN7HfLU+EqOmh2mp2OAR6WdzYT+ozyghVGagHS6T4/118C2q+Ee5cN/piNSrJgZ7ws4jGEJaVvStq0YTvY2B7cyLGGDU/npP7wnuXlCU9Zd0bLJmaUjinHcOYtALpW6/bRAcTC5p/deXmOsBD14XehevEN4TDTNyNRyF9srB6i/1ANV7ENplem/mHWNZMPdWYefzEyh/2Ua+U+oUxm5T9Nzf2OsRmuieMC26gRkiMlZ15quHR6CRRcOZHVafYwxdx7CdDFx6q3+OrS9tmzXRo9/P6FfNO3q2IaRo8BzgUXuB5syRLACIrFuwwiwPWB12wl9Jo+4otfd45tBU3laO4FMgYOCcPDW4GuauxmL6yOw1lZ+DdRbNjah56fu8rh2tCF1otQsXp812CwNkG2CMN2hQbBYw+jkGzqK7jkenXX+dR8x9ZvulD1AzotjF6wivbqVf1zHWZCXLBYD4SFO/RgKMUAFAH/fuTFfxT5XMY7tDrDpqjo0JRkwSMgn9qpKfw0zInNi68CIiCLFyS7/r2/+uN6WfhfnnaXHZcqow1pkopP2uLGrH5ZkO9DQcmHDTHFgHsI/uN7AkrXc09LGtbDTjOaQhMU5MDoZILVCj9n63f2DuLg8MPmYISawyB1i1O7H2gFLTOC6brqKf8VR2g3mnVbvjyYTBMHDB/dnoOehbbhmrmlPsbEeKEbref5Ee/oHntP0RdEoTgGwCUpLUAeEf6gcM8a2SnjkC3ze7LxsJctiXBaW99bLEjpVEkp9I0qGIAPUA90cQw/cKhcMToMDHDjjsFUtmt8xcx0BW/U7GyNFYLgTlOiBoGOlA9ElosYERqxZgYqH2TAcxwbCd0eOREfciyFRnYAwFw2XnI5MLlKm3ebGLLR4H8RCGQCQ4RMS8ygnKxCPf5grfSCsfbsw14GTH2kj8UVu589/XI3jA3A4AY4maLt8Ho/qRJrBeuzCfAO9H+DeSCCBncq3msCIMxbQV7qiehUhOSYXC49gs2YNkAHtsTD/gK6ld75xTf5rG6Bj+PZ6pI27rBpfxH0mYfuHD+0gn9JNRQNL3yt/rn818s1cpIVaYfUYvNJVtSN4H74R8Voq1BJ2GNFIByzQq0PjrI803O/AN77SUZO3hde6hheElzwySK9nfWtKz8a33QR4LVck18OHIDeToMl2mHyXIC/m9C/QeJlzRnA7P338mw/9r/mj8k/ao2F9HQ0PMQQPbiJACERIsm42JCPM8KHtxxuNl2PeM8V8q8+nF/dzwZPOmgCy1N70xg9WFJbX69+swuyVg/xfm0N3gaAJqDLDF87m7e+kyNwyfeN7fjyFT+Ka+Zdz/EQOsScj6OuFl3217MGO9DZEQ3N7y8gy7IM2Kd6aMnFlT6AXuaaVpE8LZWBeSyTTVukA0lN4gGoz/nJ5ysJhtexb1QUfTyuhaPRriTTEAD6xH83k+ZaBe9Pxps2/mzYMP9kJ41QiQSBfHJZBv5p9aVs0e3g39pZSrfredhuHqLJ869w83iTD1NvT/ksuUAJDCfeHQKr854viGruWSKpEXlfKz3sX7qvx53psOPiIoN4uj3vurub1SMTni3I/F9wHit55d4HP1jFwA/wVZXpq2S6iRUHD0O1fJWybVWB6dWabe5eGrHR91M20UfbbvXtKAWAkcvAr3GU041szGyslEPz2zW81g+eU0/Y6JbMhwqzdtzFNTsaxo5cg8wAlrgo1ZQCV3Pk3hGOMI+DQouCy1vi+3yVSVbd7kfMMeAeNjWZzc3BLRQgzpIkAs9UqiAW6IsBDjBTRM0z7HoES1PTvyxbIF/hz7CWfMhwowt0woz9whvjXbK0wG87VidrkUkBoJxyNwCYG5eKxtwZQWXO4KnMN+gGxcLHfPTA9gcYyT6D1lrZZIjYqZU2VVD7i/hkslmkANoWRuOnXFnZQEfuTiLQF9zcKSYz2FwMZHGvVFp1N2iA8A57v3K2x77X45KXdAgLVaa7HOQunFcmhKtRuBzkKeutgBsCcI0kAhY+lhfEkjwIOwRJZSTAP1h1E8Rc9ioFdrgKGBELcug0agViy7RTd4Im/AB2ioLgDBW+BHQtCtRTlbF5Ctqi5KH4ljHAZO3433SZ4LLucNqmhOh2VC3tSogJWiHLxw4+OqdftfOmQ1nMYsRlZecZvAh1x8Hfb8B2S7DoyzGqhXqZxY2BtgVylSJtgxkWMokKNbmpCKPbntE8A1UytlHndS0o9Y6Ot2KpzlOfrguiG0AvqY9LlAScg6IUoygSPUXvFmKBfH4i22o+bHsrXwo1FsVVpPGycrGIYYQvPmjv2Cneq2GZjNuJDayRvsmI+srpU5qjImeMWFRcmt39I/Liy20FMk3GewbU7AARSWGTClvXrDmVNJ1y5052oQiEXyxbPwH92uwJa/pzUAf1404Q2t739+W96TiVLdLe+2pdAgXcqxw21L2kBRhRFmJlhNByzXmLLBMo1NU+BNdhtmO6HLv9YXLLCcV+IyYgFcokeFmJdovYJsXOCgKpT/UJqcZsy4xuH0JSFp1/aFs4sHBnXJpsbNHOJbklxqAGBbk5mBCR8Fhvn6mNruCiTXS6vYJV7lyUILXYHgDK1WHcK0f0cNJI2TAhfgvyTKYYhRLqDhkDEzs/CO/VFXpxQk8TsVqeGPxdhbgGnMtsjC1NY+vIJkGg2d/JoOuLv5z77nMQaQLL1gUJKkeD5l/mSBYCqb0MOpioEapTliyVqfMhYkJ/v1/8t6oCqHnBDXjxjia4/igwFCXDjZsQ1Y49DcLxV2HZUV0IHMGqFKuYOUvZaTCIDKmwxwt+wpdzMn5pHAvl/QEz3d4B3hy9miXxue40quQ/cR/d2SSxrm1vUelvQGQDxrHgJ1moxFnxrN47GOrqTH7/m2qTrvHeaZP3PHbSOUZ5DGf7d9mGus2fNvnql7c8+DBEo88CzHZLGfJGqbXF+uTyFJZO4TWh/fo0PJ6a+teDwTJl4m5elzBdlVD0UTWEGrVxRC0vyo3DUHoarPOwQCSF+uPu/UtN8EIGr+RrrYZX5WgYdiQM74ViTnqxK0vA0CMavFz1IHqaEjMrTIbxeis/Ai4PDBmDRhy02o4QUKWOwsIcSERXZI75E/sfLhhlLXPKR9eVB8RhUSXK8WsHtOntvXS939i1wGSZGmSnwM4D70yhGCPThNBDUtZ3ZyjM6RtxT3Zr6vyFjd3819FgaVjfcskvANrsoTBXqmegZ6BnqGesZ69liePDObrFblfvDPsDYCezujpgvxgB70Qwquy7FernWqF2GDjq1pCj5fAEVfrvK8OtyiYhF342+Pcn1ftjsAXft8AzbaJqrMo2QEUuqlYIzZy5iq7SWXA7sOvD1K6cVHNrf3nY5zWaqbS5S/juq2CRspHy9dWbrZrTUUFaZoINFSwrpbwCzkEpclAPQ22jjvUQwTUqN0PiBWkw5Z2tvt42Q7IadErInz8h68dySLDr8OJnatMVUwEYTJGyssvUMf50xebgXZWC4uS157L52t9bUcG3wa1QSGxdh1Chjd00e15GIlGHLUx5BssgF2PasB1v/FyZUzPLg/BfZ3s0BGLlvu4gSZeujkOu6rC6V0/ohUxTWHfhVsEXQYv+7aYsmdn+IiDE9cGYBj9vYtqammGWWB2rjaWvOprZC3G9FyEQKWqMBD3fAQjtX0N31rMP2FhfWkf+5u+x4em2Dy8DBbvBFd9OoEDa4SPAwUQ0OlzmcIuz1GywmSUUWy/JL6BF7en0hd2S67kmTbqFmgp0aKg5XtGuUHQhhGhZ+PjfKJjmcc2XTyOty2WSdjtisIbMjPnBkTccyWYHBAQWPW31U3sEoo0Cfq5DKY5Fwe1gfM24j2fgAjoG/JPPU+Scx1XioC0mgEFgf2ba6NcicK8RmA6VK1+tiPDPNHSuvteMCNGzmn5oplljQ7zVG1bE1nDjCddLyl6ESRS9QKaKYOC2OA1NHCCQ2UpimcB84MouIshUC/iq2cBmoXtrJBLemdFLdANmKiajzU46Rjw7utgHyt2s/GOsu2kaGmsGaeCMEomfiQUpa/2PyeZhdufbWuhYLkVdXPSjIjmlrhKZxMWQYl7D2KukVGyIq989l1IP85TT4EtjOYf5bqUWqKDYn5JzsOOkx50i9yADcblksGIXSOLMsns3QPJitOs/mnp0u2xmiDQ2AMLn34gxpM/uZDI4MGPx3GZyUvJq77SwZOXIrDBzrT5nsSZ2iQxRNRq5dSkvKp7c4yw8uzWpiGt1HtUOV0L7sC3K838rLp0usvJgiHTgQgJkZhykuFt1tZPPYX+WQNP6AxcKb/rxTRsIrEnw9n4O3J3umM+PbxZdFPFsw+wl4LqUSByQnu0JKbm5M923rw36tCvOVOaBqjed4rYpPd+ZZ5BhnFphzr/a5g3IRaYf8oMFYBpN5b4clVpCBdcr5snHBU04Fk8unPB2dJ/u4fNRSykHpdKqYjnV+btQFETQXTORaEM5AX7nQfvObPudY+GZVfuiFiV+wdMOSZvIJ15XZPP3AmNm2m9mbRpLGt3Bv2XFTsES/X5OhUK15/iEz4vsaKbpDvbplJgo4uVEFRrvu9vg9vTOpWFXyRzD+9oys3d+qXxe8Oww96o7NxshMXkmEzog8v4/azeNr3bpBXgCH9OWJpK6zPDN6iALZJNQ3m5LZZ/LI9Oxn5RzU95cTup/6RlE3HjqAV/8zC6uuhvG8iGj64lKlO3jdUqLOm56y3/68AtsNJ/9/bILXnwCkSddbZRe/9Xm9wuqeyHngT+24dS7JdOpA1WkwN8SRhUa5+DvPPiPbk6gk8GlpBohoFFG8jEUv27w5o7dyGqkoM5zlCH649jsga13zltDrOrdTcop9MQN9hzwrp7Qqm3fkjL2RwKDvhz3YzB/7fIgLLHECTZ6M37lW6mYK4+Ue20R2HIr6V0M+ZSS6TmaXQ+goBgIwUbLabx9i/S4058On0cy1HadX4pBDybwd44c62r4HQqGNxEZilMPB42iQ6TVzTeJqD8MD7sGxF+umbdvIDKW6IycBAkAeFTcvdyu6mxQlhk9VxuEgZ6u2KEcpjNZdNjjS+TX1rsNeuEZULPFGV+LUJ45LNhFeQ5NSa0rxykjGQa/56+KShN7a6eZLpTd/DEXJ3Tbi6n/p4frAev73xWnY+sWEQ9ei4Ox1Mm6lMKix80USXP94ubikcuZPNHcgftsVX2N3Ny+Ym8SpbCs5kpoeSALb2mu09Uft1LhT34WuW6U2TS0yap+gUEpeXGUuAkTrnuCGch3qvrfheYBqEf27HCGw5rnEWGCaSM4BqoEQ04EP0eKkOraNqmQjx6zycUUKiWuxzJZykvtFzvjyjGKFyKFTKyiyhQ7O8PlbXWYhimXael5O5yU1PVDpwE3JPFll2UmYCo7ojYiwDXilcb4bQT2fbMXn8cCLkusTryclW3okNxqPMt4E9+IsjMsULESiNmu3QlfqZITlv7YtEASBn0yWQ/rWUQoXUYw7LnIKPZqZibY6au9LGarpuxtMOo+DiwHroQTVmhljPxJPRyq2Wu+Khe1vx0NXWgdkx7e+DSDS6YtTEC+snnuPKOQNaysC3fuwM7+JrkN369BdlDHiwRk4hzhd0iXZwLzBf+fo7C62ldHVyxyK7jUdoc1+DvOGqHTCVaXEirSTAe05pEdtaUlsX0ScmfDvL0oJdY3XAlJFW4WiLzQ9ieGO2EVLF6Q8GYQhms3BgsVL19Qn9bRugqEt1rzXx2av4kyP/AX0wAM1YPv4i7J2HcPb9I42FBEIOqyKrPtLUcsxQuGvrcM4oYFWajuutNfKVGNp7h/IaODRtUjhtG561YI5yvgStSVrGcPd7Y4777w3Aqr/QF0AgaREpm2YjhoR2YYEPgdVn6vnaCorF7bSwfLo46i8PuyzQAh90rkZk89iH4j4HWaRfR9NzzisXjl7etgm6agIcKu0+RywPHjSJLQ/v1Eo0Rxk49Kr05yv05yv001oBbWFQw7JycsuxesyKP4gOqdZeea5QXbWEmmzjfkuRpb2wN+7FkI1LC6xCHPD/UJx0QLnHIN2Mx+X0DZTA966L/buPphJAQXl2t6aHe7WrwvVjmd7ZJH5kEJiWuKVJSWrxwumFM+Oua4OEVZsb6vMN4gl1pjJQbLBsZCHzlbCPTGIBF52Ozh8N3e4j6ehd3tc5yDlwfGRMVnMbS5TPQ2zRAbKR6fmMG7Dn93eGszfEki1/g45xz4PgTadkQpPWpRJjhDFaGJPjsusD9CKtAhzkJjRXLqZnepQp4QRNIPnkPQ+1L1gZnzswAsjEYpbGNvjE+OZe05g45loDSIKfxlD0hRx4meGYr9Yg9XmlQYIakJB0AjB5r3jh/6j7NUbE3a4Sa97qMhTq3OvIhRawkcyOovuhupItzn8QJHP3SUhqjrrWjCjxjEepVoQ958X6RZlnXz00FJb96YjGryxaS1PbANFK4jMCaTBbpR+rJc6J0fsDL1BwoVH06x0lGN6KA27yvdHdBuqQ2W6SxvIeOXzJ93pmZq12kEnxy4fpVx6Q8OWdrPajXjedlNZN3v15cTmrjYdSbWkdRXlWzT9Qr0zVyx4C4UcuG5MP7aJs2122K97yZXcxKXQPHs0bsZ7cTIyZwMBbWbzE7sPTk1x66qJLScaAdRlqLw0Kb4cH31UvCl+Fre5i1D91NudxC1l5WphrBjvYuSb99qIk915WqIvxpwarJoUcAthQazYXtY74o6Qlpkdf6dhhsy+AN8QNJuwywKKKBO97oz3zqGQUO2oO3T36M7UTBsDw6YGEZTqYxtTNuvYcT6fE80+BUZVjHFvxSjet+ea+903qfKCwtagnaM5ba5PIMD9mn99JdjroobfbhFU/CC0KQgvUeSmnzXrCHXNC8FokjVW247s/JrI6erKARMI2E/qLACYGqd7HPS65J0BEen/zBb7J3FZgmycX5Lru2ZC8COFvJoYK89MuPlUsVtRjDXlbDIufwxmdqsCHcSl7fvT7o4ErM647Pz0uJztIUuO4PWPij6KJ0kGQ4jR1A3xy8gXZiO309o+FSHH1hW7ZLRB6XRO3lph5MlcGdsnrNszr28RNn26GjMvDdUV9nFxU3fjtesg1u3zXALOAxwb/eIkg2tyvG7EDVKcsZR8GXL5Nj55dxcuxR3TNI0O4gfdSktge8h4jiPqaZYC1C+BVQIymIClMHFMJ3oQWDNPIm7N7Df3IC/DrL2idl8PdB15+4+4Qb6HUkKL8bYA25+0DIhiaFG0w4nz9jn898xmYRP7lfXs6oiIlacxtQ6IUGnN3xcOyPdIfYsJ2Vv0eXe2WQWsnCchtcSgJ+WdGWIeBD9prPMDFLymlEhTO2z7Ksaklasxx8JfMA7WdAhA6KeFpHaZDTyWeU5fQlATxzVZ7YBcDuCDvDBP0hkA4kKhb5xx5vGaL+6c4rUNhjseKEF44bZ6bJxW64+03PMtuZW3oSd2vuhv1CO1ANgbMrPYsY25eAs3SPcBWFTjdmmyLlyYG9c3j9R2pd3Dss2fFnHkHn3XJ6e3BN1BbLyhDqhDZ91ZhxFFsAHa7EaND5cO3CGB+UGJbIbxBtl6vdiJhuBCViWD7TxaaknAycNLl0dHmaXvQKgarZwJ/SDUzIx0/MUx8uyF8gHNugm36GJVL2fg/iMQu41g8IRc01NSfNiy2bl4sHWcLB/3zXGo7KOF3YDfPo3w3VE15yYLjXoHTLA55Ed3OEpb5u1f50T3yhHMAzlv3nfv07dTL5bv8PFsKcMumbxxe2eA8J0QZ7K3Wzr9vslNyuRWM8SZTBJs/lJHgLF6RpwD8xm2rFhYkFJD/+6PpBFmV0NU8tdtB36i3/6pDjQJcnOIMg58FNVKmHHgS9+VUazB4IozxZPNmiQk4owg3K3hBT2T+/jULFT1VQ/fojqvstv5GHfE9nr3B1m2fi18ziYE1EKAkTG2OKj97ARdO2vAVll9jxRpbtwRTXaSLcYBKXcEY5ktFboBnESEIy6F6IcgDqeawywq2JDggnpwWWnFzi6ehvXpwfU4ycm4bUxTkHuSJaqV8BKZiqkcfVcvtgW5sq5Pm80MczkkvL4P9DtTt1tSjqHrO1IbMQgPWl0XMVCwCVLAPxxomuz/OLxxJRnQbEPH836v9RwMbVwzR4Cpx0zUhn+rpml8XlgbzcuzI4KqEMfGlUG+FfwULADZXHRvDQ2Mg/Vp6OlOjJIx6KWkk5UzpekaOroSMkcQWlq+Qr3yDSxM2g9zJu5KV5nB9SmTBIfw280GoRHR3H/d89itRvnHVKQBV+ATn3f0/gtrrIN2mqk8yYpcDiPdrs3fZC+7yCJv0UGeSThVdjSqQCCGaMIb3EhTZodABARlcA1VyP1Sm49r203k4Gyelz7b7n3wGTiUbuRNxFZXH3LRYelAdNuQ9Yu6WNhVYHjeHeNLsMtFdPSxkb4V8yDkdgT32xgCYPTeZTdKx3x1XRBOmXLZ6KA10ICXAjH2IiYJ9udyyRgN8iiOa7HtOcDC1zk/isl8CuhSNSyeYM0JAo9D+naGyF2se7hFW/qEdFQREbrWmUQG+A0Ou+lQPc0nRLgWs2bCH0WRIuwPNstpw+JV2I8k7PhiU3UgLnebsmQPib0RZuMYSRiJYas0DF7rJg5XsOugIeOHWRcZWtttyPxbrC0FFldQD+mD+2DI7bvUyPLs5fKGt41FXtcz1fizzWU0O45ClINQvFm0Q70T3j+CGpq80syk2OIRHtYiWGEOx+Lbttll8AT3zKujvtcls+lF1CMRNwkD1g65qqT9KiaaPYrAXb4tdUGNKOATPoxJ9i7K2QlO0CRj00mVoR/oSeR9WWLytI0F3nTetLQS506BTziSh7teRkXDQJWsdxCtlBDxSnRzXRdxLORVTEXwYojbpLX/bPEmT9HvLY3/QTNMfMLDdVC4m0eHKtOeL68TPzb0v7Jv5vtbBJUKGdzC9080gbEvzYkUn2t4cBHD9lCgSm7Mrslb90UxQE4KK0OUnxS9FnRAUu4Ld9z0CI+C43B5oi0ZU91E6sZP6d2dNgD1PJmXQfwnj1Xy9hb8kIbUZxEBDUDJneknYhZKx+YlKBOfhUH35+y1nvNpBMrSb71KwxEHuDaCOyLmkkXhXHaGicPrEZq75QiAKlBpJTPrNhCNqC86oQGhHWRCInKT5XLWS0oUdgo5H9UoCEIK0cPKCM1irUmU9tbEgUqifn0A4tLom0hAGSPiiwxOu5ONbD0x7Jfg6XHTi9Z6dgBNUior77LHOnWAIWmhq1EQHbvYRXPhUjarFfRx8/RQ4Y+zMhb7DbieE5L/On+J2ZyUbgsqUjQSDsZOpiyY+2SVuRZyk2PD6mbpwhgkRTJjTE08g7dcia6xegVXM4lOjJwDxSVhwDZ5nzVLMBwuKdPLJ4VXrOMKMCfE+m2oTJQEpgLnrTdHZOAmCaiAIBFoiZXAm92uhYVwVaSRfqVC/MvPx9y9/f4Nt6BDHfVbVjmIDUWNM/6t7unyPr81lSMLDCyOdmjMCf9EzdP5uoLZqCCkOIIXlKRb1A44q1IXvowP6B4lvMY9m4A+/sOzvx5LOb8RIvQWmze+VqKnXZBzyl5CjoGmJc+zjMU6SPOQOkkAzSXovW88nmVRZiLq4iJ9jy2GaR2jWkKD6Ssdu+1VaSF4wEUEfvQ9NMhtANqHO8vNgH+3vwlwvrX5iSsRS1n7XMJ3T46bhCedMNRP2ugKIv+zcOKyfxOL6lDWXY/JN9JOEdeymR3RanN9bkejez/3TSa6204FyI1uFTtmCTwBg/JyCOgw7rUFZp/LTFPVdrzAteC1bTIPBRhqnSPV/DOGbznTIl93dgdC+S2acXeGLb3gsqjGdv1B1GHw4RaryqgvVANcxQ5P6ATKsvErhJwlyj175k0vuWZbWkGVIirB5Q2QYFvXtgFi5rZK3ksf8RVCumDggJVFsgGql+P/XNjyky606gUWEQ2Ksn0vH8s8OFveYQS7LLGP/O6V00V1RuMbMHR7quiSVuMuX9Tic3uhTQeFaK2Lso+N1Sws8P+n0S/49sbX3RAfceH+v8vM2ITFnJuAZzb7xQHGLFfyMAFr9rK02dwV89fVxhMSlTJm+KCEVZqYVoFAidKN4oOMePI90juP0s+1YS5co37MPOi5G115RNf+InPQ0BZpBGXMsyYfWWUHiKB6XEoIDaEfLAoqhqjDldatt/7rqAkEJKCg++7pMGlUFygaRscWwrzLfTrxKUgANH4mOQlSD+CgMr7wZu3eXHd3VsagbQxMGwi14tJUO2u6rk+HCSKdIq1nhmlWz+F9+GzGruWFMIFVXbiJXEFAuTp5xb2AyS0J3S/+OvjcsuytF8mOBFblL8jmXqLs0ezosiBRzSWvuFXsYZvlWA5UPieJpK22Xn/xs4Cy7QdvAnodRFQ0m2d8tvVyDZsvn979kbKS5G/AR4OX9aX7rFjTLidMJhaS3S+OO4t8BgR9aU78eVW3M/tUJ7vuOKhYijH2xX1Lm453Ypr6tKeZqasLAkKinkrUZ/PjoLc7Bm+EaKPsWNuYXvMmUiZlDIDdUXmBf6tDcr/R9QMFkUU2byLaD23RrYKRKskiHwAUSjS8niOQOpWnYbpSGZAHmqnWTg+6S1ksqXZVg47qKF6OYaewelitmigGbUblbkA6oScgBUMevqGcsCjqoJLazevfie2wCiUupwYYwYwwQJPiTsk/1arhB2V0X0alXRZHV0TI5PmmPLquLMa7GPlCWSPvdjTsE5Al4NGMDLNFlNAW8FC3u3XMnYYX1CMRfKejGy8YbpXrSKzy8457nYzs1GX5X8vyXzeGIPwBixsyjTSp3TKcvBu5v+8OQ+LiXwHPo7EuuXnxLDnz2/Mc8YDN7OuzM00LDRN7Go2cb4wpBUjf8kbezsHF8VBNz+R4lbRXGnF+SRQLrBxYznua3YV4Me2yLO+FQGYeIeuye18s59jjs8kBTbVcIdkoG1l9S/4l/fPV4CLmiGSsudK0zCkpZhhf0BKx9JITam0CqSqaeL5YuAo2BlmeJJCQ2/51r5yRY7xIWT6VKWpd8Kaeb1fdhvG1MspNsnAPRi4Oecwx55vuWhYNCXhNvDsJP+dcCWSmcFNE0HKHX+PqIxXBfoNYZApdTGc7MFsFrPJPcuAbn3Zv7+6f4q3kHJRVilZ7jXGOZYvy6DwOcH4ahOpQaVXJz6zxJk0tPkQQRhxUIFSJOqsNuaO72QsBp+Qqxa7HtyoTF3HbqWoPqFp4tNVf+TGPdXn/Cxr3i5pnelehVfW81m377KLz41t9FgIFHos1v73Zw4JIrrVL0HNipcvPQslmGV8HskpG1EcL81XkOZvrgC6l3aFVJBUKg+stnGXnh9/SX8mYc+NW++mytOP9QPksD0zz/fyAayXz+P9pUgTtFv+kVO3y1wClGFWFG5p2whtOsmH+nbLlpgvCMrpavVh32c1MFE33A9a+xhjJM7BT3Ulfr+XgcrvNQ7yJT7Hrw4h/4VtSF7s9F1IteImMeYFsHZTI5D4sGgPtu9X8zfoF69lx/s1CuIfdhiijstkv0B8zV3gIFs/VXUD/RL1s3n7r+ah/eDHPhucEcRvOchiI9bftkFZkdieVWT8PfBe3X6AWDLAplew3vQW/MPkARb3/Kvz9rBUKZhWYfxxbFNtowtaDUbgdEwyn/OSySK3sEvpSzYmr5ljJ/Y3kfEFErY2kV5xDhJIYiRVNx20U4kL1pPxldqhgPKjRklMzXS+SF9oYaZ44TJYVvJKiH7Nen2wk0TwWP3Wtg8IxkAT3sWEXCzk7g3TnDM8zCufMOYA0bEGszLGD8FsQufXqdLJtfWpVCqjcQYruK5/MOot9znLRrXpL2V4x2BxcRnuSv3+x/vDSG8qPKtwFyRRa8G4pBiOs2bA3MNA7V5HEoi31cyG1vo/+Z5jxLPTK71C9Yag6Fl74/qXKwWNNhEquEuALg9jFt9m0FVUhzYCHS0MxyrjamdePPRf0efYUm1gCwCBhNH0lI4V7DLtowvMTaPyLqARC2XyPZf/U2+YmgxHal+De5h/tuKDG88YagzdFKgtE11CimqVrhpky+Cy9kMwTx1yJxtErGKXufOK2wLzEZD9lY41Uq2QrSNRxtd4xziWhiuDW6pa9kDxkEzFGW2Z1Sr8P/UN00u5oz39h1BE9bp3oAFV2FLzHjWTf7f8JqYBllFZ9InEEkRPALdGmbepHlRf1Vpc0yYAHr8T13CMt6pS7e1BFvaAKukPNHEzj24BwvBQdg6x+Jms4WUJWNjUPGYRCwlHUumVJFcV2BAuRTCaPZCzi8KzNkZapNzY+emTGnUA7eNWu+ekiv7fm+bul05k7c5zzC+AQFHA7Uj3axYgycpzKCscg7rhcsg4YZiZnfbEHAh0zgviQAbHzRsk+4h8H97zSPgnJJmeqgScgiJNhgzQqqyORCn1QvBn9S6ZLab+Za8Yq3mT3kFNTjnW6m2cWnh4P7qTGEZbcsxJGypBBvKkhjLP4gi/bZo//SD3goMohc1XExXeVC9TF6glfRcm7OC2eiIHKtVWpTkLDE/D48D5B5q2VP2Hhkdsn8q7Q2eyDbJgFyb9gl9qcicKAenEftEeRCZFciRi59vFObskYctgSfQKKktma11ZbDb/LPFW8gZqqqhQBZW0JzIsVdGXkN+ijelZZEbOAwSoYwtNuFcZRpVO404oOXUhtLQ9tWiK1g/Qo/1c0aMkwtNa0vS0I1jnLTAZZ3jc77rOr2KrTpUv3eO/BS3k/OeRKK7hdepwNX15Tr+QWDF6JXgedSCTiHMk5Si63JPt0iTVUFAgpD3jkpFNxgr6XwI6TJw06qTyoBUYSE+xsRp2ZrCLLZEnnuHMfcwxCefMMAJkcc4WdDlHGKXZP6Lp7wwux0TFgl048wm9qgsJnWgpcQgHgGiBAaxMb5Uh+hXmnJrcIRJwFFz8B6YQk+WaZp386AW1u0JkEAEsdXkbKNf3F8p1arW4eJUG+VBIPtJj+MtleSbMKbZhsFTptZor92NqH5nguzn3QFjYMuqJRW5LcwOWpiuklfkrh4w1b0ksRAiaGegF6HScN5og5MazaPNQf4yHkNZsd2ojC7/xqKk9eO3TafgxOTrjh6TTOKjsF5vBEp6K8EQnnV1m2fcDJSLBhD1i/8aAnxi0Zh0vpgMkr43HIL+FdgicsHbhHeqtAaUY+zFi/j31dvU/9Lq4+sCAOpRSnvWkhpB4PO9WSFA+oEkCuWkxTLUiXsEKFAZnq/HGhzpDTIourae0KxEDrxkTaQCaQ/MxaAs8X72s11appjxXS3VKEeEaO3orACKQXVWlRVnwF+BUXGXW6fG2cMmADEQTu92BsnSCsLGvSwZWo4eNZn4B/wwhLrCLquPeo5Ppe1EjXoXGyBUqYRHwTNFLp6QbbPzFxhVgCsng5stHPPx3a8COqmqBiIhxJV6kvorFlyk3icrp4/TbHt1NJaIomndppehfDhZ4w1ZaV04ryyKQY6TLakkLE3FR1vIrJYkN0RmwiEstligRN/d9R0Qx//vSXP7K0RvHl4VCIZA7U3HG0JPHHHl2y3Lwws3GstmfhU12K4vk+Yt1K+MjceHOUrTufpzi5xepWvzCWOTxr5NeYbs4Awcrw1D6kFHEKKHL+PnIfWU9FA9aqrJoGlKdjIi+NX+/7BH2UdVBFQ1hHZj0GLI2HNgjttDpQ1OS6pTeXs9VUgfwQP6ssOt8EXI9oMc8DJnpXE+5H8dcGEJQV3paCAtepxyk+sZ73tYB46GvXd3xtSFdEkGBPEUqKG1JS7zgjnHxxTC9kPmQTe8M012FEKJnLsYR4AavjXC1FYyX7wrSXg9b+EOmShI1qboaIrFPRGOoWSa/hZwwBj7hp4IIEmZztlQg1GDIAAN6gQyUjg35YuY2SGOLLgPXs6xGE+KfKOoxh9cFB7CmAHQ2jIx4K+AMXHoKKP0f9YzOm2qPN1PXwHE+qCTzBylgmNSWgWDDAtOhvVMKsuAvdlYgDH/ra9Yh+Gqx/CBkVWxIA1+UX+ktT3w2s0f5sT+HGPvVQsCcl/Jebj4XFhR6Sw3y97uLwRFbUEyyZOcSnxJvo5ydKQ7iqsFsPIN4bu5YrFhVW/u7b0c6I67+a39l6a+o1VEzv0wPkRQHX4wy7ZfWenm4/agK+Y2exs0Y/uqsGKeHitlJkPS/ZO4ImWb1eneAEQOyCI3hOb+oGG8heAjtwXG+MlMyT5wh6FnaV54WYzSwQjj7VKkzZ5elKcEsIAEJMru8CvJvxLksVHXHP24FUPc/f2WGt9E1p69aMjh9+V3UF+r+/Ayp2c2Neg05zyimIVEpRlZUE9Bb3IVgo5CaF83bgzHgpXPNFO0JSEqUCUWMeo0jtD0glG0b56BEgl+5lH2PoxIbAmUUuNOx/bmn/eeQOFH6ETxMSbW1WuR4IGouotIPN1ihEvj54MPSpp0pyA4pU94iZjzR6Ua0sEr1z+dV/YuOujDXi4bU6QjRq7BRI9bGaTi0QCSq52QUvlKydCRgnvdbvmSu4i+5wQaK8kEuXTM/owehucRX5Y4lx+SSZJxj6QhqWcdNQcUMB5wAS0iQ8p5Z24JMCubEdW4nEKUeDCJVWOtIoLVOK2k3TcLXf7AScVU1ljWygQAqE1/1z/enkQvuL4yU3tkV+XwhUdERLz41tLjobL5kEifp9VUEWSrUbMCariUEX0616oPAssdqBvDrYPiwxc+nNSuFGe4JIsAuRZb/xWk3pMUZIUeecXubTUHSFUkQ8wl1L/fgiHWawQJtJ7NMc2hwjzCOAmRQEYMviDpP+iYdHNEgMNf3WdHoWwDQZfmbEYZEwdliQ1SpLSrfZceTQI3ExpxDp1iU6xTqOQJGmW5x1drFmOSEn9knPadupiGyUIIjsQNFmMKbdESEtmGCMdsfIvIt9sY618SEZhKUxHXirxg+4oAtR44Mi1dpe8VgtFqtZVAAmpB1LJr8OFepzs9l3ILETalRvNtduoTWeCLyGT+WC+BaJ2zCny9WMY7kY5/Isij4oWPR47CQ9KmmlkFATs84haSph1shT5a7nsVpwdiS9LmNfTLLMHGMpDHjDaM1ELySD13G5SJEmi5GawRyZO6be5b1gpybT1qXPSX2JvkhsK7vw2OoitUqRiffW2juqPiSI+866FHwBGjeXRGhF3FDBl8d9UW4s9Aj0DgjoQoXVzkEIw4BPlUQa0At1KwhDKSnf5ox3wCWmWf1sobsh90sxs07r9fZ6feIqSxdk2YlNJWiDir4r9LQgJUU23ABuSgikyzEo8FXD5wLkwCvmH676B+vcDfi/RtxHX8/AuqX5ejtmytMTe3a6cfL0Yo+NzAyLSvl0TKr4qLarHCTccVwDVXouszlFrt4lPnl1Ojxbx2lQwPKwG/P4/+wo9N++2TxBEEuCRSuopkewQjB54hMUqYuVdwbro7WWtnQXHborHGWvxGPc3qlOfW71xZIjjWcbq69xyYG4wCosklChPU8HoV+2lGlzB3CSoa/ChTZnFyE2keMJxbccRM6QDWHxy76h64Inc92aWjYlKcUUQgsr3lLYHkiQQj/YP6liG1faQJglFrDoTbye3neFa+LTBYfICh5AfCf1b0ofwnU1Ab7Uj2DJ8gZEy2CRm2lGLH3uVg5lh3bWeYyXB6hEenDgAd7RR8QgKYkj20b+HO0gTn5IgpKewBPURA5d7nsqhvteVTpps+8rHoLt7Qza3HlvSUoZFJVWbtg6iYdnAKR8E8e1vHrjsRBbUmHOV32irWHYcwsrNKA0KzSxxe5jQh1bzfjqheYwU6ecCIqmJQsFUTqQCsIHa4Ng4ztJyyeayqI+QvuI4hZWjebgdlHmjkI8ZUQu9hzfEBDUSL5uZru7My8loIJOSCJDqHu18AMonQ0p5MjL89vtce4mjhUPNoclnVIO0VroWAEMFEzZhn7CIpvS5p9yuCyc1VOh+WOl9CNiXjVbjh0v4PWGXgH5gMQpC4q1RK5RuVi+Juse97UjyJEaLxoz8YbkxXdYRDwxVEwoM7ESJTyOFi1nDypLeQm2FLvSqhelhwQWiVp5UKiRjLt0nuwrHxSlJfACPVon1K+/pbxeEAukhVXgMiCMLIwU0qogHwynsnexdTXsS9QHlChnX0C/qJicygc5CIBLx9GJKbDqRDjqYvmo7mkD8D7YteIS/8or/knWC0Wg0wfkouMCtocpCmukEGgzGCuZy2ah27E0E92lLJDz6zp3UCICsO1zC5f5UTJ/fPit9BOlCxOvJcfW6BduVc7DqqUl3dquu8TWDSM7cDN3WZEV6gmbsOpGWVOIT65ARfd9fwayU9+3iaMu+l/MQPLRtde2gHYIjp5ovf89iFoxJ596IpaMEZAXrs9/bXjy+Lp9GARPjCEJPiRnY8/8aBnZW1eZLBkdxD/XfpnL2+JGy1GJrECSYubLN7As4EpjsEBz3N9c+xfXxzg43+mYSA4pmNPeXWZYHoUS6oJI2ZTg1EGGUipbIccS4d+w1Hg+X5hEvsjU/QiL/nmQimOgfUIXwTLC8Bt+wMYN5rPZ6fKfEdM5gULWlhVNgeDZGDCgJ/Kpk+lr31cVlD3ofErn6ILtk2Pni/JHlE4v2kiJUruKqnFprG6tOM0p5y8oC5iExT1nbn2DJEqIOIfIN63/PJsVATrkEq2L3Ou2YFNYDVIKKhPXxeGwsI/ek6y18fXIfq09wHH9G40aYViqm0NyQjiIWXEHTsSYdxPKuJe1dhxVQE/UVSE17jhbhYfuCdNhuZzJS0WdUjvFujqk8w4WYL/reQdKtQrEaZmBhTy8fmCbC7WXQJHjMEH/2BY8IX7G8m7Mq5VcQcf/cNaoiW/MEJH6ZwqGZE5r5puHZ52Olw+NtswBChTBB2aWW0peUZoUuXz3hqDlLwSRm2FZnxdC3Ukt03t852Khr9rRXdibhI3xMai0DnmwDYPAxhHZcrK4702puB++sOInZ8lqncbMu8SK1TjFmvhxS7dpYXkLEyCyGaz4yuVebA+Rn00Hkh+bsVmT8RvmZdKpNDLf/7PrbblOLq8XjPomfACZk+RNzX9DT2NOOgb4JZLXzK4hvhLLiYzxER+ZEkSxbo8J7Xd6dMjvvChS06KwAYMUpb0/j2gj+ZD4yeyJ8FUmawRy55X4gJNtNqFRmKfRTsjn1YnywI4kYZVS4wzX1uvquf8g6K+NKJGOg/36gszOdYTjmY6lgGD6l6EBYSGfbAdTJZZKFJJ5Ws5BG8CYHRvP8egk65yph1D6ujTcxoFLVRFPLc685gwUAT2y5CBcrG+SLIMnA0nDcMIFU+5e4ItMJ7hII76EkTHPdPJZTTH0H7vS2Id0ek62nTv3dQKnlT2oOKsaDVfxEG01kpmA0vujkfTN3kfewW+BxVvolSk+OLJJvkI+05FLnlLbSP40qnYVbN91Q41Mn7L7h4ggfYnJnmqiX6HfCJNOKJWtPcT6uVwQwVGcGdyMY1Y8YoTZY1ZhkCisqY/BzVsFJ7xK2G0yV02kZdOE/NNfeSw5w212TQhcejmGGnEVCssHx6TEDuGefT7WKTRKiSRixFytONS+5J9dv+okLJ0YsxJAlMZBgF+pmk7Xy3OoNRFiXZ7W6vjL1z3urZILODzDadxbCyahGskSjnrGOWi26VMElp617tZ6yT2WFLVNgVgtJFAduhFrZDSSsGs2XlMKrxRgiLO0TV/sBiQPgzV2jm/8cQAB9H0tOqSUXWG8aSFD9c6WIlPB+omfSe4zDwxlJxUUSEqIFPPA+NoHocdbqE0t6Wwf7uZQWWmrfYiE8zvNzH8SAq6VNLU24RxlVsG90R5JLBLjCiro9Btb1Zth40lSu1khhl4HuXDeMUN7QoW4bf3DsOGzg9d3VwEXdFXNm+LknJ16K7w+hLRYr6OnmAfSUx6KYCKavFjisvHIEN1HQeRkw4s9d5lVojwJfaCwROVTxNYjtb6q3GJG8LXldjbwn6MS65eD5g5hmD+gOGNe0XWphliNUE5OkStvGtT40D3aghx0hXOhchWn1RewngaDRsMsoMbIhV4XS9KekRXmCqqZ9WTGTmLuAwfJP7GMr41VsVNVmCf6gaM/i/7lEr5UrvBgVlEgFbvhHgYExAbAcniyh9UFSo0jTS68nfDsSWpXwNGvAx8DYuKATg5GvwqfveQuyZi72o1Bl3alvLD8VwBAG8HxEz48EVa/4o6TBJrcuuqFXzCoFLVCQ/GTL7jOmWAns0NJ964pmU5ii+zf2ZJyMb6kxxRC5bzzobUj9B5pXQUL7AhaAE7990J2sST6yCFZm+E9yzbJSLiKf0hjidx8ljizYfJg6wdpJWLQ0486e3mWZBul6iy5ZKHG25E/yPa82wP0pGwnuv6FNJffH9MvwgKYi8K66hlZwbFGjgRvstMguSvpSFhAcDlxQ2tGxezXzW9n8Yp40MOlOFMmUOIlZKw7xjmHuAVWPvm6sCvoUoiUrFlFulzdvhU1F7DQGHnFknj6hpSFCZLUxxaT4gMjEBSZvidhq2D8Cp9QaaBFOw50YVS6iaj8FT3HbYIGxnTNyuhWv1khYxJE77eR0MRCmlZ4Nvni3zTfSSzYFMS4q1hZFIAHVnMvx9co/m7LQ/Cp6y/qHCAeQ4T18upCY58P2fjAitj5Qspz/N6YQVZQaSdYrrBxJKag39hs8PkvxT/ZUj1br811cg8K+//dJIS+QakXMurJdxCX3ejehg7Yv3sV5eI+9po2FQQ7bn+vBjKjd1mAD7mVEGyAhXgp4oDojWkLunXCuAkGCPVouGePIlbJXnvqtZFPmplK5tHEyh6dTt9vxR7vkotuSbAGXFwtD+aKYWotcJqSghr0n+DL+6UO9k6HSHW2UFhiJUY2uoxIoRQU+Fi8oJqfzD2j4FV4tKWrPpnqROv6wjjExtSRA3lN05E0z7zPS4oN9cBCk8KwJEMq4eVAiQii5SWHADNFH4XvQkgBwDyrNJQX6slCpx5niIvUYSOJMvO+cZOQgL4JhRlKJJJuk3K6rH1arF7JVpOfD9Ek+deBiJRC5EnupicvSjTh5uaGJ3leeA1V8orlUzGcoMJpkW4Nb+m7y/AHXNvXkK2TVfGW9CgLBXJc+WJWcEXF9hxXP/LaTGGTbOJkvbK8BLkUkRx3R+KKMIuIYqRblssZCQwR5J0XnQKI6EvFIuNoE/5BP8Cx0I4A1LLbiW4ZtXGFG2gdaQ8e1pcDCoFKEtZ2uXNTdTtuXg/6njGFRRgmfU1QKrzm9Ntiz0uGxXpcETsBhvbg33v9JCdXk0c3O+PToU9SmAZ0ajVqduNorRLJnW2JdLd+99OmnVWZX2kCWha/whBkTU9P9FDo1aOyF10oeMvD00V3VFCwM620DyKgX0koMPBR50uac2e3ZipIb0UWoYZOyTHEX2EMx5mW4tRuCTeXAS5Up2LG0P4Z7wuFUopEaDWFGXECdGkGdloDj9aV7EHFBuMT1lBVyIfKeC+qS+vla3Jw5xwEBIpnoSJl3xTiEanfjSs4yBmKO4/nHIQajH6972RjwGdiPi2mBSuYsms6ae409wKBBWrT1J2sieE/+HTb4a9Uy/XZZeturd6+r+WFIDzvZDdYzbHLNbGKVrOxJBaFaYG90By1Q0cdxwIeFy8iG+5bDgwI22vaLIpkr0yituxDCbckLud2H4O2yTYTfDSEIVcGeGq7in60Olh29bjAZiw6rGS80CU9K0flu04TBCBJoYlqrUMY8Bqt/sIZKpCh3tTYIQTfnz4WN5ZxwRI5U+IWMYy8EqEnoer/nOv6CrEl2qaxyFbyLQOEVO3qdRPkB9/8Eauigf9tWZaCFA55Jl6VWr4FtQFvcBhC/DrP2kLeXBA9h5Hfmqfpj4hSnY989zgpg0SK6rr4rIHoNiKHBCkMBLP4mlkWcuFZlJTenY2Rzx1SW4gNOLBOOD0x3VyhSAygomBiMYJ4z2r9Rtcakce/Sn4tlnbcpLCkv/ipIIdJ49RaoG85OF9X4f5kRKrkRbxd7TIN1AIswF46nLpFybVY71xy7INBqHQSr10ZaAiGGAkR26Byh34P2Qo6c+xeD0rm0hbmRkuFUXIr8k/7wPAxLgel1uvaK8fG0LwQyzeL8ijyiuARAa4M6i5c6LqMEJ156Trt/O6NcuFGRf00kX2hBWKItmL+b6K+cBBbArYncQUy0+rCnW9zswd4EfhtsWKVmlYNtHZeA+wNZRfMvR/o/a0uxHHC9In4o0cRuzTEbu1le/ieHTOHiRYIl/sPxnbjX4r4EavXBal3y3qm3oZeL3AoYuSaZWSfJXLJwnBkl2C5TEQ/6f4Q52UKUHqrmB2tgiUMF9Lb2vVbLa4mvY5VoRPOk1dBg8trb4uuzPcEh0U7Loe4MllihSm3cEgGsmB44k7hjbF0qjHwg8FeXnMx+pQr7OJ6NmewIR7FV9i4fYOg5w5eBovEpCtScqGDWO+ezTka7MdA5WX7NLpV32X0wGVcyPRTKmmMiZDxv75eF0QS6kMF5a4I+5WiX7kXn24ZfC7qo2qeeqimKlotXfi5+vq2hLLaVcMJNirStPLSEHkfwxpkebvHpFSyjGmRZgPjGxioSK4FGzWzFMn2oye6UxIUEhnXpEGEbKNKVXRxxkzUsBnmjS4CoSg/QEQdX/s/clzqnTdt4IjUnSR5CyEg32cGGIhQCUXFkr3M8O0hceRpTutsQmqiXZvCYmKguS/Pz+R1j+6hC3E7V6MAoB5jmJrRp0K2+Oy27w/aE4AQmA7OOHwJVUlz31HXhWxaEMVeSZl4by7NZBI1XOpS6myehdJXTyJwsRUmLlwUrRfOkhZeB9kiS7xd+xbjDwcVXomxlhC8uFLOCQAnTUQ89gl069MCTzNDgzFHzV4fpn6MLuvU4KTQTOymqTPwp2O4NI9fFSQK2fhuJpSAQm492J4fZv0rNxDXr8Fs5JlRMPgKfSJoRQ/4zLwv3YnP1aKM8atx/B3p++9wwwLgGwXQKgTIagX8OQd1MFXZ2gXT7qHMz+G7uU2YQDOjwRaHHWlrLo4QZA0bQAbnhAcVESrBUAlLJ1VJpCo2mM6qBzKlcX10dx+1ZnGBUc76eepaATWKSKGZhaTr/zaQOSJQrTZvlcVIQlkSOipPCLjkF150ViXUO/D4v1fdDK08yhj828CCi5sqpKqmuCeFGyeZBzmC+C0wDzQri0rpVYIBK3UZwckCrKwyxa8oXtVPa9dCRqMoSD49VmJ3NamEepe8y3PxYODXEO80qg6iK52Wuy5l9n0G69BEr9SGDk7ESCLp+UH+U7WR5hg3PsSDlEYyBle+P2BjbOUJZuOj2V70Sh+IW8V4mGiW6Xo4PcwniL61CxFJDeD+dxizpJdvFRIG2X5uZXoJ80IjKyP76EWiKYDxj5k/IS7GCUCGeb3IwbLquFbeOfEV27Y+8atIsM7BJf0xRe/cUorPVHsfhF+w/ex0JaeRUoVROLIXw9K8QRr56OMR81eBuj24drBMAwiL1ZdpwbrYM+9vvjjOXKIGBu5gKmFnAXTiCD22pUI9lKGEUBNl3Su+v/xG56iGDUlyJE21+5r6TkZxNf+LmCwLofYkTekbDoiFjb1sbkdiPJ0k35eh14ZAe8K9/IPAmL8f5orOsnNXjzCTgxr5krfqEzsKqkqJqGTXs7J/qPzkGIOTsco5lLY4DVZFKUB1ex82F2EDRuQXcQO3v6NM+ATCKo1VG6mbKAAoXvmjkxB+/yUg7aeLtVevDet5QI2/8gw2K8/ndrF3nP1cCqDXwB39eJYrFQAdUlKW0gTxUnhEcAu9w2dYLAjcGx34qKjRYlNlp3xFAoJQo6OEKVt5E5QZGXePUlSLZBkgCthm4bdH4nHpfbbqOtTc3TvBagseGH/X3dyB9yIxmI1slqkxUrZSKNVJc5sKKKU0+aO2uIDjkjp1R5Ig5JHgSp4TY1RFHWpIBawpQnpCge4pKlCkLCDJErDMPpaLe7Q7nU6+F2gXgsMECcY6UsXQWsShNW2g0oaXuk3RVsBLbd00sBk95EzCAr12yhT55wGfxT4kjX1Vnb7zuMzVw4dmo0uUKnsgRuivHQZqXkAkrVGQnw6yHWdFgwMkcXpr7WAeln6gqWkOLnEUV4mluQY0rR+gqTQvJ1oFlpDoQrWII+Ku5U0t/4zXrqeo7hYrNpfbkxf5ckgSW9AW0p8XmXAWzQRySZHd3GjEamqgVinb5vDp7vhQrymTvQ9nvlPHM4zVjel5drBCvGPwbI8h6Aa8QErLHnRWTp4uATEUDysuBip9ksRjnA567Nz5Ea2xbkK3DO7l4fWzQ4E0Njh/zQ8qIJBy+1QMkGwuD8b145D7KbpnSZs2NXzaXkFNtpzQm9rwxZSSDhx81AFX3h48cbWzT6Neuns450fp7zc90rvr8v2sqlntCethv+gvMJKMsCbGBZLKA29TEttwsUJWKllOfOMCyirgya1ZipRcUnpNR1DNHPkF+uR6aa36TiupMlqhjC0lrFxdMW12vrwCTx2j7Yc4NGCIZp7Rz6U/RD1OCnqSkv4xZ3qJg4rbNX9iHWfI20xaT4bfszIGTUMEMiZCKCuXDypQinNqlZ2QE9HCFTfo2oNCux/su6n+MrFoQnWj/Rv/siCy4yVxpqmGl39vt2/pwEpD/gbOq31JqSzaemf+SiKg2EHrPh83FjLm6Bp8wEeWGv+vsXS8boRJI+WdO8ReAEqVE8EOToqjXYKilWhJmxRQBglMwk6Jach4MFyVmZZ4RYJYlde/WnpvHbwX6Ob5gsi32mpZwP7bkEevyrHFfXC3tjvA5SP7kzC2T6IbCBuSU//k1u/WTEe0bq7XWxr7EeWQtv225yiJRkd7KZAYa7xZsBcencmlK+rjnvDmWrRvbe538e0KZed6C9fUCszFAM89vD/v2KOeB1Fm/58ZGvPmDAdzq46WV3KMRyQTDEu9lRTcQKivpYR68/2IM4XrqmQOU5k7cTxqf2ceVNnf6O1A3Bc0X/ZTOOxGnHM7I9bmhuxyDp2581btutDQPes4MjggQqfgeXJiIQpFkzDlqE8pYM9bA6Qvk/9DNjMFQePn0XlvBIBhoxnn1SjS8Lnv5AOgk1eXlLL5nngywqkYLLBZDcFCl9qGLEIMPfUdqzyj5l8SZyA4coVdbf+oFxaxAdk4IL6Phl9TdajmOKBiLdweLF9HUC+6aEgSnzmDeNV7BxdEQLSFLI0H4XrX1LsvhDRvCPeTIszDJcULGVGPzdGmQpp1kVFZuRD/WmD3sWX4h0mkpQH11QKkT57Sd0eSlntPAjpaxTeA/mAp/0IazxGuymZNgHcMDJk5o+u9v61a54S/cl1Le4S/roUyrAkzMpGtidxUfcaskFE2+j4KBNpNpxG68bJv/cBx+VAsSQhRYc4riSQQaXx9trXutwVdB16xzmwjY/HzyxeNIshOn8S6iaQUVsTOtkvUqfKAWM4FBjbUN5AslhxlzkvNUASdg0pk3EqG7fjsIv2GZ0WlCrMVCa0M4ORjqLqCzNKoFVKX2658KfKBElY9UOHDf7tg4+0D1K2IqeNcxh9yLogNFbBqYPMDpwKgAQi4iz+3eE+V/xaiYExMChPX7Dr6P/97Poqnc/mjA8wCsVTkohptHS452j+UxMTK+9GW693Ns5/7cnMNelMs/RcVd0M58bzisd/Ai/+fKPZ3FYOppVH2Cxxul+JObOHPyASmrccETS//j1snaCH82fg7/6hFcIOdd8PhOdAo4/rBvKSlOkWPxucBAkVibLgei42k9b0wuLjKr76LhbTF7nrcx5TcQODaVCA55YxZjbKYlbrBZqZCaXrpEBuIp2Z1+qh9SIe6CjHnZEGh5xU5P1QQfXR4sxcqCqRTcK4ALl1p1TjLpQbwlzdIMSVHmQg6rb40qq0NpnwDUh0dtydOiddYbW1fckJh5sU17wBFtD0xDyAGjbyy3otaw8wyNcwruA4eKp4OKXeJbX+ZWrcL8jhL/3C+FRQydFEjPWq7IhvgUBYp1reQ65xl5YwJo2YyBhrMZWtq9Z6PVGY5vizrZHgmB9GiQHmMU7rYQusulQS+5L+ChtjGwkSVy34vdnEbO1ra5kQlbWYn+5O5K3JWoeXZJsU8f6wnBBJcuFmapNIVwNWCum/M5HJf6irWtDEjwavG8+5CnU176cWit1lX4Ni8RaCEOS2HIYjzrj7xtWE+WQFGuCBpU98SMYoxjFRp/ciQ4V7cILVDB8Y/3GGqG3l1HrsXLgSfiouvVTsst6EMRqnl14802HQg0xyQlp7r/cr0JKx4YRz3CCPrXxPmTYzNXCthmAYgJxKYSWPsKeAb17bhdKQioNRTeyVWTfxiBOliWrKLbepyV4V3qnXmjYuy5bmqb5y5KsiElrlpiIpmWly/xzRZjc2QFvzFP4pA9yFUHSfehyGyhIcwHhBv3OgeQDu5oJ3iZY5Bxrw9hbU3+Yr/pbrjRhcDOrtDk3296eZ3p2lsWQilxRLuy6LcZo+jLB8Ksoa9L3gWO7JGpye55adAAYYYuJ0i7Qf7pXtmNicfSiDdpIRoVMLY+3PYPYtib8bRNdMnRjZ6Ts4mQldiW0wqL3fp2JGxnyRwSNpOJ5wQ/TD7yTbN6I+R+rPC2uYu5Q9H22dnU5tZSxBLd+IUdA7yZRTLdIfL7MKm5vGKIcLdnWMANAHjm5J7ZY9HQxhWCtHC1YZR7fFQt9O203p70A6i7pqAxJVnZVdvfRl00lsmY9tKNxxKR11ccuRwRYXMB4JQoH2p4WL06GFx8nJcUswmzztRCIfmksXdBn8gso68rjv0iRmRconZVsSFP07AanVp9iuqWSMGjHY4lqDA3YpPLtK9ceBj1Jjt2J9mDkokmfW4qKYWEp2rZDKRQMzNH07B5rXm8rsZ+YDMC0TlM3g92quU2jDuPhqVkgFdwrboBXj9dkTneaGSLf1XzWWOzjsO3kgP4TRPZjY5DgxW/hozP5yHYkLWboThZr+zxiJXQxYai/EB7SFRQfuAETbii1Jw0zqyyZlsuiK5BDbdjqRp8OAUaqtkqzDnCS9wfjvVGZFN4oSID715K9lciDOS8ZxI50ZnqE07fRgrREluQqfXwTJJAiO33cCcM7f5T9L9iGITmLlQ7KmHsje26aB88okjhmZs6r0yQEyYpmTCUttvJykZpCzRzE7jlMalyToGPzZfPTa1uEn8RDgiqh40XMk6rG1pkbT5XpE4YXdjk1zExVVzHiX5uZkcaq8ptexD62D9rjsAUA36lBKu3GKJfj5o+aeoiwreYAmDW4KjPsCWphuYGz2VwhHG2W7EEYaXzhUoTvRF7Ptil10J8armcDaJd0eXMjVxV1Wuxoa1BebaJWsgqubYhSyZgj4RlhT6s4NMX1JoS80eGwV3HJ2a5PAAt3Yovw5KKGh/kaiyU8pv13q2XukxhR0RZ5ZjSFKm0+okggQqARzkIM5uzIH3doBHnQ8Zd/NxQ2VPqwkLz6MB2eoEMxl5XjiNx9+PhwqrW9HHcxLTecHz+ct/yXCc9upWKkI9TpduLkPFvSCDiUxoxFliLu5NaKATbAT1M9g7FdNqP0niiBHeQMJLKJzITPT2kZvXpupKnR+fLnHWxBnBl7cQU4N/MWVwqAAUCiF6gt6FwY6NLI7qvmGwzXQ2+7gGkveyT3ZMRGFFOQfQO2cmoA449sx/tjbxKV3D6a50j0KTaQW/A/OSxtYazHS9WNdGqEAsPdKwT8wILu10nw1RNGdoAukRbQDi+UrOEp0U+FT07Y+5jx7CYavHbLd+OUMZfLHkDQWmaomNnfjLS83f2nEszvJBeVqgyXYQshWzhP+m6v4G4tvdJI6S0pAWTuDoCtslMyH+RX6aYK/MR2av4vWUNOB0Df/Ci0AtGhkxhEP5DQObwGkfToyqX1uBpSQH27oUfvNmvL8k7GW/NsoHbyVpYfnTfYkdsC6njSV4XhRGqfiKQfy/STYh6G1Y4fVRBD10NpKPWq++/Mulj36p8j7wCa0zrQCfY0Pu16L92VfBSgFfYPnLWZi/IUfBaXb7MNi3HeHSxcqOs+V9b0yPQnwKrrE35zXebQhbpyeOftb/5hRYOTeVMtlqkODgq3Pp7EzbpvnkV/leGULCa+2kt4dWXoxGFABdf05YME4b+fp8XkQQjeZNtwxdsgASWeTSEbye++/SZOT9dfwBxBlV/u6ekst/ZsXAS1Vf28G69H+u6a1qiiQ2GUqb7f0cMMy3gBs9zZmlgHUbceBpVBinX5mdSj/y079tGmus8hK7LOwmCsk8EZE08TPIWvpgx2eUbQWXiiv6DCOic7Gth8+ZK8rTR8aCFA1lMmtS32sXzJ0InHEtGCKNp6Q/6/YAejpbYkxAH4rBbePs+luv832QvCig3bp2t2R+cHjuwc9OMFFGfGuHNRdg6u4Ey1sPN8P9LCDvpzw0z9osE0vQnIANoZEYn12NIYVu5LANVAZPD07b8ThyQVexJC29A0u54jlsA4E896KIfWcem0g422h0JfXAJqkQbwHnmdqmNjnJLHrlM80TSyPk9A1zLSNeEOV/saWT5GERwNukSxxN3THT1V3+zZWGcB5GJ5BfTrwE5WJxLyHnA8SDPxnvNKl4KeuBhGz3s09QAqPpZ7jIvXWAa/OtO5NIoNCI3JJj2BUbZet4n4QpCW7LQM1Zki+iuIPVhQFOuj3BLzW3iQlDNMKjvOcIW/alyI8Zp+4w/XW4Y1zuiTCvs2V7Syr5cs1FbvhuD7Ffbsffssj3g6cFX9F991tDXz79Rc18mFnXkXvsoYgvixT7qU/PIeBN61KXGR+/GdqNCbTap1Mz3z08Amublu5TVtaqClnnktCky5x1cwhesszORxxDtedZqh4Kl7qsS8msvWHN3RIjx8EC/Cp0I6pFHB3zzAj9Z6x7Y2J2m6plKSa9xV93w7azAu3e8AOxhG4r21WOcLeF+yjbhQCVg74r45fFeCAvPEkqfcfsCbpIDrgMiJsBaehL41YlRBvycwvzzvqdS2nS7pRgy96V1mTQMCngEdwqNMugqMC0HR5p2/u72b/aO3YSM8DSdxuc1QV9LWfQpPIQtlvCSTSi9X/xcT6ePJHjdQhWIQhMCQKHmvPHJVZh0UD9sG95eDxNu9EqzCOYPCx0Xf6LNgizN3izF7BpnCAHX1O0igdE/Udpv9y7R8zs/6eM0tv9E/GWMdGTmgiCZBeUWcamqZYO8Y8ei4yKeZQbrAurDWvSPMebJZJhK5JsY2nTbzVZx8H/veWEctgXfA09Mua3JNmVGwNwk34Xb9g/cTJ7golBbioj+FNm3uAUXZhFI//RPZRGjfowaoOKUw5BH1QyOu91ZRVv2pc4wf7g4SggmJH9m8LV5vp/F9hzxBKkNoCvahgONXXzZ8342CFXHSxaHOzvwaAYDT/AwNVm4UzgNuQks8XlilUfgDoVLHJhwl2st0weZnwweguXIO5N3iMuaN9wYj7JZkYUWbSSe5w+nGil+1oxGrApb7XkhxrPOkmp02mZyR8bCu8cG4lrwTyyleSuFn4VpMDSWxs4/5MWimIY+l4E5pkhmRDRfTyVGQHJStnvbqZVpsyM0pc4wNoMYc73VnXLSyZ5yrMr+D0+ED+kgdwO7FG3XUw6eOwEcxjOKgquMoRHGgAeBh6sQkn5xNePAVj3BeG9rxF7cUHq1u79b1q4ajv0sPLvcegR3kinwa9fZFV/gK8H5GukmOERk++6h7XrBu9mzisyHrjOmDkpdkzH0Nn6Zs9YcjwB+IUxG7U9fL5cr3qUS5u9J+mPnXK6WbKghDcJT6a8fzjtFj4N0I4nv3/IhF8rP6ycteyV57gpUtMJDnfShUiMrZHvvueGC4fxdRlsFhLWEcCg7Dvy35ROmwrdKYY0GcKOu/o6oL9J+iY0bcadhUuJL8LR6v8T/nMIjVM5dlPkpl802puTRgGmJvhz8nWRe8ZtLA8tlqbQ3LAdgwbdxkfzpmPhXl8O9Rdu5PelGhHG7l2fiiid5sRmoTBgR27BJT6wni/A7Pw82qT+wW11V8KKN37AucTl0fM45mKb701jNZRtIVlO9FNBp9lRtHQzKNYeT5yVbe5TOUyyNkm+vAdB/8G7K52lbp1mQrXhaLb/NdB5R6NDCRKN97l+WdB9/6HtMz7Jqc/XmPT6uDKJz0sy42cq28JBu8uZLmjZ+6rZ7tUYzB2tBJc1odkZdbiXxno9fyKmte/in91c+Pg9gGD2wjpoU7tkyyw6hLSDSFIWV49nEAH+/5PkfQW8hX+oK6IDfWO9TBZoBsPqmEq7+yePiZAYdkJYWs62xK/NDNuSz2N/QaPsQ+MAn3aCj6HRy+I+IBA2CbVuhUodISh6LQeJWXY6wD1/IMeares4ygEMB/UQespA4Uwv6hgApp/llmnsyeu248ORQIpJcV/lLqIbiEUORNGmRF0ksMAzQSFb4TZYDxhSmrvBGjHqVE/kHfF70ohSbMz2VBPr2XE0ODpbT3HVBbmrT+jjL6JcQh/0kqfmEgnYIwgpUshTg5N1eA+4d1GaNXntFBsHSQeAa/xuJQ2Gmuzy71eyWBllNSkQqHbWD7bqj1ZmLIbDr6mbJjHN3yCsTfn6ZjeKE9hTGg7v9JYpsb/rdWzw4lYoDKdWjUxkwxNfPpag+63Hxm1dfYtVOFkE1ra8/wJF6hGG9DL3OCZBmr6N/tWHHBrKQro8fKAMS8gm+Cj37EXiSrIUp+bws76wdqCsf3vIiT8jl5NkTcF2nJxC71IH3iEYo257215j7BGTxYXCR/ELgX8mkK4D1YwiryApkjCI4h3H76hJVFB/ZD1RAvrCCA0iSsPprAGdzT+fWe6BLGypZGWjmP+eEE7JIQ+KghI2Gb2l0kAJZhrTdwdyhikqzXl5/Ezj2WDGG555KdGBVycyX/B0ZkVe+Wj0fczca0IoiuxV4KEmZQ5N7dIVm5UmW/GbKRQ5vdoiIBmNVTLwrHylYjSLnChp9JRGiy6+z+AJdVwJISmm20maULyQetIM6QJL/zwC2p74E3VwoZhvDcF+fMy1KGySMxvRFY5QC7RBgfaGGSHTb++woj7qvYWtUTcl0WgU/Qkps1RGPGcLF4tm/0CY8OE97yL3WAL5zt2AKrpZwMi/tQIkUjV7qHh4CqWr59ZO1Yl34ZE8ozz/s+cXiyLtRmoWQ1I9tdnPnvAUJ5aURJHCoUm70+PPjPCDKZWPKyVRz3nyrA/03iVahAbDiCxSa6gXF5b0uHKqNXtB9cBEqcy4sdTW+xUFeYGtNGYLv15lZmh6kWJNThgxklYCHrE/y4Ym9LdqRNW1YMZbgNaqoyuiGCStjFIRODs1PnDaQXRxhuRukUQivqCLP6oGyIn6OLVf4LXFvzlIiEmSopJthwUVh6vSyLisN76Ko8RsbccVqRts+1zAKGMUXW3IeA0s/cqqg+c6Pci6BuLuXigZIzHUC9thP7ueaB4JrZQ8XOyWdLRiHEMZFMs5kOu7dfZRSsw4zdXBn/P3zbFUwX4YEwhR5cQ55qKBCeDViPv/QMVITDV1lenXWnUFPon8qQYW1m1jrahW8a+HSgrc82NUaEsZVkd5kYtOAYlIGoH7khpc2JKDxLOzaihKyNjOEZ9wZNsrFsro3nXWgdeZXoLZ4GcoqRHI//aLqlHXjrynhsP8jYhYfFGKlpAne1LqMbYC/9+ttQHHXMaGMNA2HjXDV0YMYFZjaSX2ZHlf7iZj1WBHkx6gTCD/FRgRfL9B7mN7M2mG0KNbGJ+uO40XGDmFLfcHiv9/mEFJn3DgGvCwGbgNJnmvHA52GX9UgFzQfEIgXdKsX0ABxyaoF7c/4ZL2bIvRgxSgWbHMhGyKSnTjcf22T+nyTnzGVVohkbbDzOP0MadSlu9pQuH0vp7vTq9ofjQnX2z9VhQU/cXFBeneyJpW0yY4VbKl04UoTf0EP+wZST+ZzLCgjryyDpUr0BHDCI228iRYclNt1FNiuAMiiJNEL8SC1oIx0v9mk/SlDiVPGBlV+q31it5lmwWFaFfRILMR44599Xq8g/QUxUKPQRQ3STZZP/PIraRPd7p8tegvGGqIg9mUthLFJpAri1aVMoqzmoaXrecr8mme8SvaJhWOO652L7iPE3lnQSTOaToebLF5xsyFkYhY0ZltF2EOpnVhFB4Ubft735LCsta/pmCUJ1xn/DCMxvdiS1D2d3rHd+BGXf6CJhOPaL+rOz+SLI5YZaKKkd3YfZrnHTsHW9rMaT7PVJaAPyBFT5UL7zcQDLhuyqQnso8Jrd59SQuogEaleDBombhqMv5ADw769Tmch/YZCEvy0vzGVHDt3nCaoWy6GrjPJeIow2aZbuwoy+MyCtnVtl0tZVUPHSNIc8YUhftyTz+c78h53phR/jBNJc1WHhfUVXmSTUM7KXAr7MjRLJXdEZWyLRwJpe7T1WMol3QkFeVX9a0bMkpk83mh9l8gb583U9nlLOTJdoGPNP9iudL8fOpB21HaGNXX39yXPVT+41ss6Yu6HVA0lATP1Seq32sstbvbJzX9TbmpGaYeIet3u6LHWyWUoqqt5vtXZsXPVcwZILg1SmsHplAxZtkcyZ+VuFp6u131c4sV5nMZFPcL1p6qmg+G8MQo6ysPWHs0ABEXpQmDfZjH25/jGqyOztXa/N1G6LzBRmHMBzS2dXFZDMTdyjKojcBTxepfkjZRguhgTeaP6Hy4kSsO0XTuH+Ec9ULHGyMZM+Er5glFjR//qSvOt32IyDg9Taxz4zZSWchayMKq8p4O9kFNvXnBT2OG5ERaSnGpWrrkpPGNOo16myl0TXKjiFhLASVlSckHBGNlz/aAR6AzzCzpe2K+05ZKdUu1VtsMqIOLrP4ET5Vlazo4Qplsl6LYg7M/xSR9eC5AH9ldFxojuu6szwqBZ7/uod91e9KDyMvbEyQdV76brD6cx9Jly6CYUmEUsCkUvzZkSqTtoHSbzhAsWomhQJdwhDK8TfNpx4TG1IOD6tOSjB3R7UBoI1FBRI5V/JoPZB/ZHCUQTFc64gU1WZNgYoCbw+ClRUxMicJvcmHkgmqF+KeLSrN1WwDGzeR7Q2JTO5DVykHRzHb36g14puseDRGwKBI92Gm/NcueLcP6pVajBOWd9ByPyOT055/AqlrM8lJQ3+n4MCVNw+hACJE5UEGRGxNeYyLpbuh76QqptbTDQm/R7du+X1zo2seJnwq3YLTldyovXOVvpkfO6r8hZGdSMcxnUJwOLzvlmtCb35hmiMfOX8gWUJjNxrMrb561al0egTDV3eNQ6uKgjB49Yfzk+G2oXLCAXNCj54wCl34cw/6tKg+AqHS+x0KKckjKLy8I4MGnR5DGMEUTFenEllqTp7ZXSwro58ZKUAul68ayNDcjAJvknfIUdFgpDaysjiiIGgsj3WyT1935idNFirbXMwSIf27CCr41PDozactSiPsy4q45swhjhF8w4tEd8r8smaon0pr9moagG6FaJ3y6fbkIOA50dEb78l2T9GEfrlyv9k8M+xaWI/jgWBtJ55PflsvCk4CujkW+j6mFkQ8VUuZtcAYHUMuWTAXQab8YhnGPOs2ZFLLp6t2jFwBHgQcLJQ+D92ljXRW8eLxTt//XwHurdE4J3MbocRymT3QAGFXpWS7kYiGCPYg03UlHL5FIRzecL9/mrOzjjWDyWoo5PI7hYEwD3l1QFmBNTHshKcoNPoAUdxVga0EI1hJKyok793fFP/rvB1YJzywWngLrtqx8x6p8y+FMhsLGfkzt+M3GvYx4xcucnijSSgysaOzbhKtl/h0sO9fSy7HzeZERB/UwjZOuDxa1IDzDN5b8pDj6GU96MSSMQYaX7zKr85LuUoeU2AjA2JKkhv8lvjihod1xqRHWWDWwUyxYySS/VGJqdfhuHkLfma7+oEjOrHabBeUMj5VBBjnKQSihPrUay/9VcBuNLF3r9tJO3+1PZ4ezTc+KENOE3NmT6Uc1uwbGtDXWP0D9cOGsHEcMVtW5kP6UX/Wn43Hh1oRuZ+57u9mMTvl/SZr6gqyR91msFu3zvJekg8RH+79QGcn7Cu2x4aUZcO9BHDLw7t6sR4d/EbUbefoEoiKqsvqD0XkgjQVob/0Y7ZDOz+iIRZur2ZzqXe+DNrV5Q74xRWi9hOiAsoClr665QZoxDG2dFJaU85X5xJc9gjHS1Qu2iNnXUjoL1xJqYqF7Q9JXWBgb64WmWb4nBOASl/6uDirjzoa6XULPkDISimWxD4odOAUNZN5W/AjuV57uPxf/Pe3CkOlg9/T/gvvRFOqaje0Nc4lPVZ6IM3MH5pLYfLoopbUkRh9KM2OlaU2Lp9XvaZeG78sw0oKxRz2c/sqo/th+2jKOVAhkerVbeMt2xLjQh7MOIY21FhUZUnxH50SjGgmf9KfSMIA+weoxP6hUCLFKYGcRxGWMg2PHkG9VmI/omfzhnTffUa9b1vm3s+lBSuXohzxH3qdepKEzKVzodflYo75LTq8/doAWkC1wV30udkn/9ie+p7YosO6gHGmod6Sw5+hzd1dnYFwaYwKaNAx0s5db9+Jy2DS8cTJORIsK/PTJZ3FiTKinnmb+FrShLVf3PKVDJ1n+m43CDLNuydyzWrPR0NuPgLcdUtzlzhX5c8s8Andbar/OxuM0CIRBOtoeBxGZTjudzXQy++tVa5ICmxETsyWOZQh+FuI17x/KNGKBownbbghwvupUyh2yJUm2jCsN+G/2iImUMNd0qnI4FRdoGcO6mJXFmJj1M3OkAuAhQ94eaRKOuPcIL+xveEDcIJkqELZAgkxI8ZxF0jflRGZW6w0s07x4yrv0o9W67rWV5ySEHgZ60R4DM0rTMQDV9Fmt1P5cZfScOhmWbTt5mf3JqWgeF/75f8NuqVEuofjSJLfD8sYrnalCzOqxcT6RvBZItY8LLcO7kuuo5K4dejVLDF7IHjyQFWRJ2siBfL+gHXw54ZjVa1/Ovzgqt9NMKXtLkIs7VyL5s92glHe3yUfqRuVLjl7yrVopDRKBZdZz4jT57Nh9h5p8BTuekER2+SM5VzV/S9+fES/qBp9S0G8IWnVwSggBwKc4hAGHAqAAnAmANTINXlmhnnWFJQHIQDbgjx4FAJeEKAR4I4MY4FQIdADYQ1WGsesiKdyi2L1CT8PWk18UnVAN27rEwS5teu/HRqlpzdfqsz5xUVtvu5G6lxS7DhJxZ7ahEhLIaZlERRSQZ2plRC2TkkzFDiXOAoa6WLdJEhgqK4zdBKKG6sSwJ0HlBrKMc7DmYjFLEmaB54ml06bdP6dyCbFL3cuV5+57KUIFrZAr7qAHYu/ju2BF+a2SfIyJMbDdxHa48TA5xp8A2duuY+6+r+JaG6Ap5BbtH0xkFYgNiRXmI4OO6EIe12f5L02/JDDN8F+K7GraEJvZaQFdNZPfFYTqtGiqdrdXf3ctZis6//Lniop4X3xetmQWGECyZaUt75zsa6mOjuwyH2ZirkuX7mETJfEfM2D5vTDbC50QG1z3o+y2PTYxi/vm7YY1937aQ8tynUdn8HJXL0CTBTdiKw2IIJsIpO/I2TL8YRi/RBQw7mIw9QNN0OCohUd2qOt6W8VNc/tdPjikw76iOKupaMtyfT/NHMi0ejCjt+ILtO3GIe7GVj6IOBhdE/UW7pAJ6kv9uVC65pkTCX5NPWQdfbXldjmgc/qARkn91Wi59sxpMMtlFg8Lvi3qH+vrvUpnXIr/ev+7BdAQArzXyMLSiaMuGkl6/H98U9LzwBYj//FNic+FW2ifR5cu3g3HTQYauzO6TguPeyNOqrunb1oOhAe3fIJCtDmTFaasVub55BMmt28QW2wUXLWMIkXglc9KLRxWcLf7rfT/QNHPFGdgcuChF/SX+p9p7ZhOGl0Oc/eLCZehQiDa8mR4VUoPsVIoq+3moFkCko80vS0ySGC7NZVZDkdHv/1gl0AEFr+YIjnnSSmkqpI1YyyunZTJShkX0kuVN9tHTm5mTmvsdhAf8Ag=
immutable: true
