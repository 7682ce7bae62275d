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
    import time
    import urllib.request
    from contextlib import suppress
    from typing import Any
    from urllib.error import HTTPError
    from urllib.parse import quote, unquote_plus

    from kazoo.client import KazooClient
    from kazoo.exceptions import KazooException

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


    def await_reloads(zk: KazooClient, seconds: float) -> None:
        """Returns once no web reloads a tenant, or the time is up. It proves nothing, so a fault only ends the wait."""
        deadline = time.monotonic() + seconds
        with suppress(KazooException):
            while reloading(zk) and time.monotonic() < deadline:
                time.sleep(0.25)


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
    cdk8s-zuul/revision: 42013ccbef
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
            name: zuul-watcher-code-f34888a0b5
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
    {"kind":"Deployment","name":"zuul-watcher","role":"watcher","traits":[],"replicas":1,"revision":"42013ccbef","secrets":[],"component":"watcher"},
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
  name: zuul-watcher-code-f34888a0b5
  namespace: zuul
binaryData:
  watcher.js.br: W4EPdwAPdyYp3YYAFdWbnzqN5mww7XYQUNzbf8ZX0G37w4sW6TakH0JNzeaqQkBV1eRiMY6aYXcrUlEK3P+UkKo5H2hZIwUOrCy8JUUWFFr8fohCqzWBwM9cUDKdfUy1QJWlXrhWh/OoJ25xsAeL6tWPAxJ0TtjS6JTHSS/6Oyh4uozeb3yIdwgRZ289mtR+Y0Bg/EPjI5Je+hMMdr5RgqsCdY3uHa1HTzFRiFAZRjrj5jQkykSJXDZHvzsIjKN4CAfIbahZqXwCiXNLS8+lGAcU+6c5QuEh3qBwECjOqZESxq5YXg02J/71UJ1k2dEjOX4c60T1ULKKVnMaBhV1AtUy+XDG0V7K4SoTfWHPwisyVpNtwTrSvkK1mVtVfZGJh/6Xh7Js8pdKQaKDV2MRQTJRw+0CxGPDlfV64OGoPAfIcXRtFeA/yDFjFY1ohIbpaWqZfW7mM0boMz9CHf41XfXbVNY7GkfJl2cJqyLHOJsDIqK/vT+h5abmrxdpBxTXZjN7fYNoEnhs2CRXrGHM1V++11y4RnpD7Gmq/vN5WQfkcsrkyRnrWkgZSzGBSlmDUkPbmcwSS4Td/pfW/9dvm3JVw6w4k549qet1w95T8wgGGY4ByZaEN17/70/3X78UVyIXuhETLvrGdqz7FvUorYnGRY9NXUl+9jX9/78/X4F6T890VjTd7OPRZdnVuDBESUYwwCRtPF57zfTrdI2N/gIrr6heTxKLnH27sdkDtYfxCI7FwJb/Kt2XqX7nf7k168dQlVAN2lk0eQUVe6gt0bOWNRvCkLBQkjCiBQ0btMMQHfj/+prW1y8Q6nJd1QFJPft7SnKWZadzzLQk20TL4AH1mnVnMzX76/NinGZdFF2rSmnNs8eFRJDihIQ4AGxaubP/+er6//35Ipo3wXSdq2Ips9o3hFKTZUsPxch27IdRWNkmPIr//W/a1zdvjTpU/GSGihjdoTdBciJclge1l/V9Vck5y+bjoLtvfdsQCyQRL4f0ZcgL0plS1ybu19K+07VSB0dMyvwlnq08Cn9b0/tsfn5pg4B2uxC0JBtImz/bq52ujPqxyODUOH8a1hEgbCUgWEn+786rkti1sjbyALX78/2yp2Ot93Xvf/0qSnVieKWT0huDPRctGIZI2pejFP81NTtd4wAR+MNnZk/N9rO21GuphEBQni/ZgJYcUBwoRVxf/fafX9/LfjQL3DbLFFVA02RsKVZuciKw1FlQ56B8jQqFgwvkVh9hX8gRoyaf2qu+VVG63YHAWldzfZ+fPdUv2iByaAg4tsg5CbZFQZTQ54Hf1pvr/79+cVeqcM7C2AkwzJ2bvIJ9Fthn9XCToBa2SFsCqZutH4jKoYyXXMcFP/Sqj5vWzGs/kYuEOUX3nAJEaZZGKe0Vwe+9H48BrsiVTSJpZVymzPitluWfz0ul3QR1VogcJzmO89dFqVij2Irb0w7ClfSDBuTsTLWZWr6+S12xlOr13Cud3kGaaHES0OKVBtjElYZr4CIlFP7/3iz9vr+/EQAys5LFIim1+KS20vvWDEYAElUsOrXam9EfjDK2ObtwLTMcWAiYLgAJPKarV+mq6fc55wby3hvIVEQAWQwgk3rIrJJWVpF6nVXk6y5K7cSieV7tzfwPJpaU9NdS9zfGDEZmMCryO0rf+1kP/9BNBh/+pwu9bwVW9LpvLWw5SMolz83IGaF3337/q4LWKBbr/bN2ztuHatX2IPnu3pnZLyIRQnkpUgolEhKV1uabpp/JopFDT6Ih4df7Zn65oBoh3THHciaiZ2al8NayWJl57tn/RFV8lEB8VAOIaDSbo5or2CN0Zt73iq8KILcA9kagm6PYq0Zqc5U0bWVYu6Yznr+2xvDcQC0rF/w/uz9E/6Vrtq5d2/+Dg3AEkRCky9jr/9+etft3fW9TPiEkEEJUdE7tf+6C7vIMu2WFOv5EcDpQ8lT2TagF1fXTZKg2k67FFBgDEuhM0v9jqFarjexNc/IfA6ILUYZhKDkKp+PPYWwg2tFtqPX/sy+bK9tmLjYIQbcoxiDyj2Hz//+n2/FWbd+vsA8wsCcmZNyGlbW7l8tO3qm6dNsYwy8kgYWMDzLLqZuQi/hywi2vb2P2zb/a1lWkhCKW5SUB7yWZ1vOJSzLj21VFHQHSnW38EDJU+z3SWIAAMbOdHt+cx2pO6qqtesh5X1kXjS8uQsMZT6U3SrUxOUIHTw3Kv02sdjm+6jWatzpxupAuGjChqzk7sWraedHwfqakdSdPogbEwPwajcFWgJTO+D7ftWz0Bp8PV0rGBpaEeIOU363NhH8dgwBcZCfc3r0W0CU3R9HaltufBgbeYCaEDqrSLcA3k++TMNN0k23/7Qz0Jgtmak5eUeO6BUG0/F2KMKYlKkQGiAeJuoPzGyoEZawmtlM6T14GIK07k7pcWqwgclAQIKKZnJudLQQZK9TvzRX05QJTD9J+/70M3wvuCqooyu9sC8JOLP1/yflzs64x6ubi/IYMi81alNQzGhWaz2mmgqFSOHyflLSxXaq+d8LyE09DO8RWjBwHBksBBszc9ccG69NL82gCgoqW/ceBOqcwRunNwDpl1jWNFrNFfeYg2c7AQzYucK7N+D2h2RM2T6trRGkOiFDX4nhxlNFXR+M0pQJK3yzxY7mo44aoOWZ0eWZR0WokgGuWJxb6Vu4GNrO+EDR7pHlc4eUJjw4h8r/K55nVJGatT9ql9D9f7sSRqNm5xNNR0+FJviGwpuxMjFRiYftj/RY1HW6vl+D9Sw7HKXk3Qil+2cVMWECxC12r6SjoqCjb4VJBOa/zedWQ9RvKHbpc6NgsC9rIVIsTXDAWJFgPYQFiEa6dTeCsuyOQ1Iuy3b6iCO9aFwzF+aF4gqJpx3C8niMYNfdhGVjdF7DsypksbpI4Q8YBd+e/YZW8K7dLKZdaHM/onZBKWT9euH9AFXd9qxKWIo1rhVkPhOCKiiqFHuq4Yf2HIpWiPNp0/VcdvIfxPKH3D/GcxoWLaa4oakrj8vv7MoBdT4xbM1AZ4OuKGqiZw6uanVBc7jVpAYD3PFGaMOY3nild3GQMQ//ChGimCgM0XYeB+vRvM7A7KO1gyXUaoinqMSVDFYFCWochCpDDOH0rNr3MamiNiP/y2c2gLhi68eJelK5PDb7cOWozpoqIGJSiG9Z6TMFyt7JWy3OPUSlAg5CaZ2Xnb3AjtqfcT1br1yCnVreOiI6s1OkM3npGeI7lFolFhqroW4Spe9fax7LAT2cw12bVvfVN0RUdol/5ADts5K28yuGrKPbqPQz8Cj8LK34cK/5jWkELczALXso1F7tDVnWRNFK1tofVVV8Jo4il0SyY28MepwQ+s22n3Kdi4UKZLi7BHVOTg+ipTcF7Bx7E1IX6kHVEKhq0g0oOgvUZQhlfQMTKVVGQsPntAX5YqW4RGPiYEswmXPL55hkxGq38DE6OTlbl4p7OxR32i2kDWUBdUlTSD2auBQtNLgLO+cJTdhsi+pbvfSS7bRanmq+WIBB8/5GK/HR3bsbXtjW5EAaD2llcA2jpgHcQpslKs1gTiKx+QKjLN0WQRwYFQMgLkaHnmcHEeYQb9ibKGuPqi8SLvI74JMjljkALt+leMajJHgigCZowpxz/wSyWRR1C9AUa/x20O50Y7x2CRaxf8r6OPiTAqEf8kJnHXxzDPMaoJ/EhMxu9EYzmdRH3uErSY5jl+QuEyCLoMtYzfOZ9KMzADE5CHAe94fj8hlMZa0OXJg6/heUJTBNMNc32gkrlJZTSF/eS7hGFVOhIU1O2BnSE1kBHqcceUQiFjjA1ZWsgZJcvQG9yluWtYSyef7M4V9R0i0CcGFtmqB75kF1SXQYg6gQOhCNnwpEz4ciZcKQlAEFISwCCkIaARA+ne+lIagvOhCU9Ycn75P4Eq+Y5YyO1DUJPYNISlvQEJk8IQyDSk/KK8scTwhCI9KS8ovzRkd9/bTR2IVWCHZrMD+07Vt1rtuyzoSJDKPPtuH24eXSv3ume3Z423ffr90X5lEGNhma5vZyxZ3hdpogx/YJ6KnY+P5sfwe4t83zPeM+E2+Gq+Z4slugruF+PUBpRSEfK0YbUO3QNEz8ErD6V1+WZETXNlV5j/1ucFKUKyXKZEH3IUcVjB1DdLytSlUMifTAe6zFnaJU8cS13OMpiR+hGmn+x3nB7XZOBuieFrCFyUe3uBuuCFshkICVeW0XzRoTiDzDHU11Y+fWTFy8QGV0LgGksMc6z0hCmUmk9VFpwvGyWr2VQqH7nykpxjqOrbDSbihK99Jsbe1MEP0bVBDlr5kfBPid9d+6+XJOZ0mgIqo6ZZJMTyR9nlHL3ZGCBeRy0ULJmIhVbQfwQ9BQK5jFxrvfTzYHy8HHssBky1GJU/ezhki87AO7aG+ep5hdnR0r/n+SRL/zsCyyHt5rQeFy5eIFF2mDggjPgXJ6fZ/jnovjp8gKxhoniTYDfjbsT27tF5f7ovOWvP3JX5twKLhhgb3gINQSoXekKdvcoZ8l6VAWYu+4JU9IfNUl5dDueewHL6sNVgAO+GS5wLTmAkhEhDDqtfjQIFOL8ln5IUPJhCl/nl5mHX+JQvqyqpwJfFLgYMTHlSBSKge4rvTQHwl12fg+RK4/x6OVhFGfLRYAy7OiRL4rEKcGPU0bMRuouSIl6mZRdtTjc2jQwA3Ki/ygmvXNKishAO148zJIE+qwbXsaAxMLU3sVD3WKrTNKwZ31r/NRbZbODSCq+WpxeyNKcNkoL1R1yHihAM83HVTTK1UIsJvzfAJBCeDjQhI9Xy6UfMOB2y7Xak9Nko/QrimlE6HYGUYLpQs+BeGIf4ELrCymmpDsQG260qyZYu3UKUwdhw47xeWuRVLBqYa8RF6GM4IfdXtJVWgruSlRsnaQa2QPemqwJSBR23JmJDNaPbYjfznGUnAkCZ47orTwxB/xZQ/G63ACVBYYyyB13bjXVUEhNlMq2QtNWDD8vKj97eHgui51INKa9lamPLv2JC3mWDJ7lbltgAVil/UqR6k4emPPZJgBalPufFaTPo9dwFWYBO0ATArOdRfu48dqqKP9VW2PA3IrOXYQJjNw4jNGqXwfqZ2x349NcjI84ErGnSXguwj1tbinp88puM+Ym2lgLAyf0IT99/+LInTTDD4fixioxSf2yLFSc5rf73Z8yUYnrNXeEB6yx8HQXjIyIBUggEsetqRbOHKbjo07WV4x2WauYqYnj3wJOBiPamkvucVu5H76n7eI/xk/y6gcf4VJTnk137tUotKc/KwpavAbYuUg+UG/NPK7AwcVfPyWES0rZomq2YCg/tw6eqm05JjqiDxvj9C8gYzkDEvLPedEO2x9/s3RX+acX1gBtdCo1jYT/jikJ/H1seBoaZuDXwn5cHF9tzN1ZEt0EPMlKEVYM9jR/TCvj3NiaAnjASNa2XtXySt+DY/2BN1mEx37ei3D9lgSfeXciBwSXTMMSsFMiRFanBoVMEOBy3CIK9+5QgD7Wjdca6aElykCIcW6YYKy4pXjw9EMNUW3TUXi1A315/Zk/UAN5DrajtE/Rf4yad8cLIgwqbck1TYAbpgvq9XX+wYeJEw2Xn2RNTd9G8jPcWzDsDujx9Z8eVvu2ExK35j7tFdF6whWLkjNUJf7bq2eYOOxKR/+K1doHH1kASo/5hvGBK1FxMuuXS17KR+5oSD0V9nVEN29HDM8F7RIyk89oSxu9r39ln2okr8CtmzGwYWfBYkGiF9vwc1TxZywFfShTyw1rT3J/vUo+uGYKn47ACJT5nXAAlC7Q59ZZhl4xHZ89994jtjIr7tgsDi8wRSDHdqRI02IT2gtM6NBTrUi5U0jvUHSa9PiElgoCImwfbwr2WgS/nuPVGSo8MxGAkBv2gQtJ+bii2xjRn4D72wknVt7dCCq+lGBy3b1tTgbbsu2xRqqbz9jMDZGS1Vngm16S2pFOnougs5tUc1UwQhkHJ2+Jca4D7IM0Ez4eHaA/OiUOUk/KR3by1yogdicrk79gwzxZ6g6+YYXjLdqwNvKuRZFiV/WGmdrY2O10iek+ausGYDthob978XZZK0cBe3aRXK1iEBSa+4KAR0Cx+69x8p8napFb9Hwa3caTCypuN9r0nQvoiS8MP+eF8f7XxvntD9LQrUB1B/ZMtDCBjnNC2Tc3PVPjZ2i8NKVkGE9lvNp+P7yVEFiQocZDjrQuEtbA3KCGkpoOtkoxfS2/zg6jEeR6dD4iYZat2uq7eCsdfrBJiqf3FxHN/+nRjvfnc8IvcgcKN3bcdXWXacxlxFUYuRmTEXym55AeINBLvKjnUHBC8yvzkzN/718Tz/dlf48vb9t8D+ql56KaPI9WnCloAJsBjDUlMt0JF+BZM6ZxPX/fj0ixFc24UINKT/ZWmKHYP8/UtLgNa8AXEel+9VBKsjd4pQsNBkNQ/wwFKKDe2KGXYiP513fcENaPsFQ8Nsiv36QhZTxCY/EEtH6+9wzQxefvvebG47/+aUtRyGS6rHJr5X7BmRcq5ss7v2gR7lUDwtGIRx4m4gJIb71qUuitl3IIuHhF51DdbhZ6fppSGf0+N6KsaaFiEMbd9QNrefa0MBXRycZP3qeMzalmfBdAgjm5YODs/EwluBWo5UCgFzsJpI2GgpjBDUEdAwJIPKeUQHSxHM5UUeFgCAeYTIPKsAp/FZUNwojAd3OH3JhcDiw9fYz8NEuPXO4yzm5fgEoFDlcb0cXD5JDdwS5/U9oP5v5zLGURrTxMji9kFwlrxvvHHHGJyMXzWflqRedxJms2HwQJoDN4aiKMXFMSFORmRhzhUVNNyw8MGDTRyolEwL5ZlV0uRDxx9R7bKT+GHcHVK5Cm0wHTdBpJU3REFMl4wPpaua+bx6Udsautq8ovrWr+MhwmerS0gEm+jQg9MmDIYpxXV26Od6hqNb6nVmYoPwAzrvuFwuB6a3AsBdha29tG3Pl7dI1gBZQf6mFAPQ+t5HUOoGNn5RML+lnw48fox64fqzYrGzGeO//MMwJXssKNwRJRpRh5CXPUGX36FG4+ka6vwB5PB9zj6Y+7x9ysp3zr5auZnj4YQs0oFk/2IsE4rS83N+1QVPVCmBukxNLRTii8mqKWPs0IKYokI3CEtWvOoS/as+al264etL40RhsbEhX37vQSwumqnznpeXmn8VDr9vTlw+eqan9gpsOy/DgjuiB0it7UyRJiR5JAIGZ4Xw0eE5jovSjKHmaFXDhLOkP6zMODa9n8QaGqg06Bfi0jicYa4kDfr8ujvmDsiGhAVjra09U32l8AgUhmwdzMdI0vOrizxjZ/gv1hPdF1DVo30vdoBmlLMPrraAAEOusMZGPRts/k6Y08rqI4P0wgjwTWdIhdJSXoGPwnOMuThnqI2SWDfcSst2hU9S30kFEju8RN+DnYY8N8EfFXynBBk4ssbR3f7Bs9/flPj7bk5w9i4i7o2PJBCyHujlwm3ehipngdr2s13M/cYdH6dVeAoE27xoFD3GxJ9r4frCCoLz1J38xxmT9wSH+Mc+O13nrz2E4jibm8RjSoGrLUIV5NCYC0Ex2w4iumUgO+3DMaBWxU4QppmMxkSCrShalMOa55waZEOjBlFwHW+4TmhDngoJMnDIoymaINnS1rF1bGTSB5/W8c8M3IN8wJUDfFRTYsXZSDTftLbX1Iipk/C5juqg17qHLkNjK6CFjWUMir0ucV7J6VBADJQdZ1kZUbNQnEZSmqmM8w3tXqZRB8/etkuwy311wNMkFa2d3eRylcwq884A/AZFTdHieV3xVz5Yd1+6h8H0bd6qQ9vu/vBwxFVgj4aAeQ4bhwRlaxS/slEQN2veEdjHnd7YAmdtLiiN5OvV7BCwFCAnd6jeGVmBH96GK8E6v4Gve6GjurvCnEEmgvscUQfk7c138ZR5wqaIAxfnArhQENVkwAkqCyB4zvxFBNCHvAjZEPEX7NnauE8it+qGum8Jy8+nM2r2HGnvsDi+rwfyo02ebyqqs7c6lHv6k7s51Z7gD9f7Wjrxf//GH8/u/FZ/MKts6Kj+/0EQ5wAdMVNkJlMwzqeJQgJO969dj6W6O+NuWu4+ccxClHSrY+mMOWwA/bFBDyLYa9TMrtcq075Vgr2Hkt5lUrYJem3VHXvZiaOsvkOUfx2T6hKi3uTnNX9o/5lR4U2wWfYGGYm3PF0FUburU82ls9IDo5RkYjabjCL93Dm5PlBJ62kH0I7ydUq+wl9DZr1NbN4SmMqVk3TaGEGYhwdXjEc2lk7m96VQmSzLGhO/t92fM+l9dxrDGiTOHxzGhKWmzvazxMalHhzbpTqroY401C71jF7xvsSl/teBwp+Zwy1UkfyRXAi6bvdsl61Wp4UlUT23spuf6t3WiJ0YZlHm961By8Y5q3a/T3G3lEHtOZx8QAxeIeF1g3YeZd9i/lLXtpn0m1eoFzaTBJzc3ZmUD8Wl4er3h2s29hGgluWendXvWjySdpmcRN8K7Uuc0SaVhseJkMnwViMpPHnv+TBnI2spLZNPJIWkVqKeqXp+JqI8ZevWpcM1jDh9I7L7Dw8EAIJVsoZFLSYegiUYOuWwCRHOPeBVHWcKWflnYl7oTW9bZwSE56ZhBM4zgjHLrxD14puks7BWatTBPEyiWWaUjAVU8X828D2PFgizYx0vlOX7YVyWuic/gx0EDFQdatRDXCGUS6j8+DSCdI47W60kdNdRMauY7gOur8LapignwhjLCVofcyNNA99fEmO0jZnWbdDdyAq4Dl9ezGcLMpQRqHjFj6MpXzQYLWuxkA2NcA5Nb4dd9XBOjzRAPD1yJA67J8jHHNYmFv6XuJyDtfFPMF0xUdkfxJv7/nR4xWjvxRDld9kA+0MfVVXhPxUgHn8nApHXVSE0J07mrq6hSZ92AyH67NNRyJBJKIEe7MTh7nLE4Plw4/oNf8KilY08PVVKQlww/VhF2IPEVc2aYlTmVHUS9oQOrgJMU1pMLsZaylyZ2wHc1VLNfz3+0xZwckvWVnGNh7tnPmYfN6sD+PTftAYTKwyzidbF3FNLwCxcojraMwFb6cgFSx9pps983d44fo0huOcK/HuKN5l0TxTvaFRArXI7QSk6IW+dq4c5XBgVjY1JONGIdz3bBAj9420HKNuULR4Gaz5fmRmA5FQOXMumyZ8YUrQfpzWdObk+ar9mvI+ftlKOXzuQvhxDsvx0NhGHVEU+7UGk+nMPD7pcQ33DZtUys2zfSO8i5RMHnhyckvKvI0IGpaVCNk6uBi3GE+WJh97MbxtzylBvUs2+s9PCgeY0R+R7GE/hoOoddyZk84D0SHN1ixl32sUPqGox9qid0Ty34mBRBHbamB/jZDxD9FUgJuRwCejwyYuQlKNA7CU7lz2oTKW+aTTYx80avp1JtF9crSv0L5UAs/CEGnYUMzlED1yi4nxQtW+AVYX2aTDyz9w9T7/MsCHrKntIcajZugBhwnAGnjR4UvAu3Z2m620uIRJGvedGiv8Y4iJcsA4ofHtwn8fQoApBx5uI/P994KQrXe7Jn8mVPOqCOadf7dmo4Rm/VJkPfbfbc+/eX152d9a17x+23qdS3VSRkjaqHozzl8xGR0Ro1rrjVEn7NlZpJw3L6D4URRg/0GGc2GoFbQYYHTbF+UMndw1zct4gzNcuRvauK381lP3aPba2lkBZNWOOGhXviH4Fyrzb1Ut0b5NnM+ynfBfh5N09SWg+kn+K3OLbvief06WkWtfRZ8XraL/75YwO2t3jiGswaaVylnNIWs4p8qpOjP2/ec1Wn16aC2dEDczWf/nio6XTkW2hZ4oBv9lsaD/tf1soRYLNek9dI6cHa5bAfuuN2PbG+R383mGqVL6uUQrDdLxc2pJ7BkftA8cf/BqrTIPs6ZGEqhXoSUcqEu71x4/80zb/75Zo/CEGRc9uuIg+zbF8v099xFtDXx9+lc5zPlkEsMw5B9V2EFDh6fXBA4PMt4SCSX+J469uo7XNhWKTst9er1WXzoTZSQpB5NsfojpdJyLB3IZXabaE/XAmTqwmeYy25Fu2PN0oD+ClPH7XAjSdb1g7uHBauJOgoE/ZPC0/8gwfbxaTkVj7eICOwwF9eXgqwPiKwU61S6U9dQ9M8KYCpKXOs74oW/fwY+sLrYlnlN/jv4w0UO3oaXVStJTyNuR8e6dEy86tq0vxt5e7f/k35+zRbVFyOA84hc57eUJimI0L6nbT9pxxKD341BkpJyb0viI2+fWvz6GgCLbblq10Ar3rN+CRRaY1EEw8oMcIi+f4sHUPuaVUR46v0j1fiAJDR0mlgAAIwClXwBboSo/Aa9uwDaFenhOuiXa2uN4F4IQy9kaSPYXMzPD4f7wIImq1rrSp8y5AX8tVIBq5HVZ3u/t3AD9Po8jTD9I33EMvUTVpXgtQ8PU+dL97RJtT5eTuNZVL59/JuKv4zD2xdT5XhKbS218nS3eMaOpTrvI74pMxruPtzXxJgAyefUyM7zew9wYSukLU8epDOZfJ1rjLAdWMzjvdtigtdgQIppKpEGEVCU1IjHTiS/iKGeuxR+bgYSAd1Wl4zyfFtxuK28yMcWue9W/eUPby+7k7ZXe1xJRmmk7eDDGLIr4c25++c34vqD+8zW4ba/6gbkol158fJHBfdtrp0gN4jfqzZzrS7PJTHD7nqUh7PPaEeNn/HYHZ6T4nym3dfZ2E/hWffPNriT0dkvQ25mqd0TC6osnJNld9vJ3d3fJHdXrxIMT9nZ1ZW1LmS23bX0lgWdNfVRY6vhW5ZN5D9YVD6MuaZIJJj1CKyrhiLajNaHPwtWP0ar1QZVK7SEfRZonhUe6k0ohBoeUtP5C6plyPTCV7ZqW3laG5OEQfSnHFMhfMMjPQQEPIBEeGMLhorWymG6xWUElEP8mb1PvvDdf7eOzUaJEDcd523a/eg8KZA4SAa+BWr9izEfgbG2+8qzFlGKZR6Qixnt0pRp+nVfWKl72CM8w/pVsFKzGSUpZ94fMomRQVqDuprFm37PTDgAlz3Ky52gWCHDTfHWZ4Tu+9NTM/Vk+zAAz6BeWsgyPQxX6huJeShfC9b7fBbXM9h7CFa6PUP2apQNxcsZ8nuULL8MAryX8yw5DEYqqbJ4n3J6u2H3mctD7u7p0tNQAlquf5f378Sls7stZA5AW7D15/wtCdBPETA8XeEHpn//nrg7o5FHLfkBk3COETVxxmL589mCb/5s61U0GJpb9zHNZXJhv6ityBK0AS/vAApMT6h/wKKJSqSpdD3q2dHpWW8xNRqvFpc+Iau9xXC0wPuCYF9XoqidsUgjlLJZIiE5gO8nUJBCxPhZy6dFYPbusS+TiZk7y380kgjQNXXcm0bD2GEaAY8pm6moIHVc1qPk1VSFM0MhTm3h2en0Rh271Nu3PsgYZ+gFbdHXchcDC3JHGC6lOtrfZyqcPTXQlkGfFO6/0uFdGckczVx3oUO6fnrp+3wTu+xG/4Y+2WgLgd8dCaYIIJeJ2kvFRDeUIh7AtehFU+qmmEkVLSTW23Y2+Oh/v2EtthSaPW2RZJ/hjcujbihOeOBYd483KaQp+zXEwodA/f/sNaITHjnJaLRrLGSYaw5udzZTzcbtXPJev8PmXMWVne1KM0MiFwX43ZuQhYBPUvtoAMARPlke4N8M3tCkDUO37d8MY94tuYWd5uKA11NBk2KuiA19m8dpj3Xa7YsEMiNu2uey+yUx17JGv50XECmE5mKnLxZpF4s2+dqRGxoEG8RV5ECC4dG7tnjTWyG/4eObeMSSq3g9SeRm9DAIeZbYqltWe1p9VqtSe9UBWWNvhSp/TJJQ1XACOMmlQJ0HQYEUxFPIvHcqky1/EUZEcLBLBnRSUOeK989Sv/Q4j/+u91nntbl8l0SKQ762+HI3oU2pd2YorW1Ndb01zdR58M1t/lb//gpkpTshefIxZqWdOQZlsPihZI3LuhBKCNMuT9MyLP9orfpY2Nc0mFm4mxgsMgr5qFl4LHua0GKuKfRhC1FFbyGsmMUOoxSIZ+p/o13dp/4/z7rOqb1461/9Jrbab0G3v++xsK7UUS+gu2ZH+WumABzRU+dKTHqQlu9U0B4D0DWY6eRLTCnO5xEyHTkWWExMSGS+cD3YLwRRTO1WA90Qa1psw/HHgpi5wN+WeRYaRye3XdpqoccsidzenPn+dkEumZTD91ZYRYXc0ptMFYGs+XKqO2XnaEuZJzZVBZ44LPOOkPv/F53NOsIVvEUg0DSyuh8aW3rU2A+d7SN188cTzR/jCE+NkOLFhGNwlYi5kwEznho23VfL2ta/lXOkgDe6MlFQzN19USR6Lut5hjAEOCz/mFqWraj5XEH/7Wc9zjiM4NTxfFZbLi+wutegoDYMaf9WvobyXDz0HfdffdH877K6f32wN5NzZn7V/VibeX87VvV/j9bPYX36mb/f/1vp5YnzLMAMH0h1UKBQE8hkHQQiwM9TFCBYAK5hSaScJoKAaRP5/vLkvC0guhkuEd9QqtI0SLEcXDTZ6c85YZ/qCufyG4Njo/V88cd1RRHMUGkTGYsOMBWwHmmIFB+5rsIepa3IQWs919BvPei58tss5KchacXnVkwHLHTg5X+JJX9bBK73Rl+0+1n16Z2GjHDDm55TbchPH/92/6/xdSp6m+pej2J6LypGAcW43cfVXv7yndh0XbmfNlgzA0lL12ye8dTCWvgBew69Mj4kbA4VDumjVUW7S0aXiPr1o/opeJzy0/8aPU9/0tjqfmhsnaZo7IfONu/fBcWCNWGh6UQq7dUR+NfeqjalOYhk2sLqfWoYdYSdXscXDlUv81sRFj0s6JBoVYLl+6riPJbDrLdapSCu7ipA7kzFXvepJCoAHp1qjJiYoBUrFZHG4i0of8k7/NNaFlz8Mp66CSfaHzGK+JiIHL4osfC2SPeN4GAILKHknfIN37BibBjDjd6bxnqOR07ZVcwYLxzNtVG8jiB/FVfDt0KyO1fJozUapLoS9kZzDU9EZnJfDeLrLwFzFfW6QVWHPxkW8UfrGMDd1AXm86fGD7Vh40bfqdv0t8SOYCUe5LpZj3mATqbWtZXPSRe6YWsTD/dSr25yYOq/fiuRUL6J86NBqI9pAc2YVA01SD6up/WjPq26XsrOzZk1eCxtaskkg70kHAO1Bsr9owb7QvhHn/8IDPHRF3iE0LrbmeqnVF7tP8tJ3cNgv+Hwgu+mdQLyFUYoJGC/gpmg9q5tBwj5Zn0SP8wqGKBsvOoqz6X4CjBsVTTIP0zyBA/u3l5vwzDv4aRrqT2zsL0PvQQxz7G3qE7NroDP+eppVA/2vHZUd/1D1PVEPm4S488TrLXG+TYISH1zSmNIzKGtgOn/TZ6PWZoJxLke8wlUyWCM1BzFHBC0aLGMt2UhEYTXmQuThb8uE9/km/T+Wg2z6/EfvE9t1YUC+N+g4rvm6Mzihg6xTnIEKyFRbTwLU3BMeQ9HNCjToHDpPABBQMPRpWg7crsdolyRmAUGfPZrpGRJrgOb7VFQ55RfM2hLi84tvdwqHbRKfcuEm2cpHILtVhg0duyS0MLLyMLHZmku2rUxfre10mLapHZb8QTdrpmNFqMT5OQpToj+9ZdYqBHCr6+A7dWuflae1t95g32Pg/1jelrv/GDnQEZjjAnejczEGIztAKXvylaIPppHWb34HHS9a5qvkxtXgkoVrkguZ9V/8OXcuY+Vli4ZM/mijl7crfb/rKpaQnW2dOLIgaKsXmoDu4pBmFzHTWe/niNJ5tRz68xHXTq+k37Y982Z/IL5UBuIQhVQeOLGiLzZ+vLj8hiWfXMlq1kTKVwTEZRAiZseLWgEzjGwxo9wY8ihPfM+w0sjqfe+teirT5f8qS/e5kgt+2AIPB0+yDmcuPwcU5jX/hxJKmlQNin6Kvz1v1Kx7oMkO8Fg6yLegjD7OQht0PbG3j8L3WZoWuYDA9godbbwffKwFpxdWJUV/ByflEI80qUuF1YfPdgrpL6EVv7qYs6qW+Pe9qptuWv6LRapefpS9YrjbS6p9tdvfHLz669vewpFt0Qya0xXXjDvNUzu8pO7xxQpxQF/yPoxNfc5VAtnQQ2mDzNShxnoyyHrJhSiwcp6yo2ysov89WZcFSe/i+fkjb992UvHneFSQdUWAPluyHtJHeYBwDcZ0JQ+WY6IoTl2XeOHXNKatjrPwc8lsRcH2rym3llDT0Ll17efzljWowm+7VzfYhgxpHC/ZIK6Yb8bDvZbVO3pd7HB3l+lt4/jaS0M9g/9nqiae7OVfle/v4vrhf1OG+y/MwZ77221fjaIPzXBGTSegXwfB00c2OHKTEa9MDaEq+K97CzUAQR1qcqqkSDyKKxzHlxTEDo532bii+Q1CiVtaEZRG1gFrrJYAbD5SAsWM6uyCox1auNZKIRvqgzD8jU+FKB5v7B8rbAsY/2VbaCkiiZ3HTyee3UNmPOXiao+xEQWsLexoftEagjmrtD1pfK+lpc+uP1VfhMMhhgZ/RreyTfS8YxvSuJAjkxwcJiP42qrtr6QXNeJ5tkOhQOvdbSArI2cKzu2w1//Y/FwJBhsoXmvvS5fzmFRX1XaNKpopyxr42O0Wb8xTdwZ38AUe9D151Ow6qDKXx/uQY63Xieu7mrcedvbSmMxWN08JCr25Q0gCu/DCWXuaxWtx0Vl3CMzc5f5QaFwVXwsV1j23XbCiPN1zvICDr8uxuA59OAujr24b9Kgd0QvQtSMwvb5Xhp1+e4gPMMNCJjGO+Q61jpXMYl+sHHfndwmKROZkRwacGNNpPYo76XlOaGX2TKU9bbtw3Kj87SkWfjyc8aylG5IYnkANJZ7NHEPPVCqVo20dMySSSMSmHHQK9/UxcC37SLF0xrN6DjMTs5bPjdoePgBUqK7rcED5tbOxvCe5IM3H+40DkBdt4ACJZxGeNkQ93ZVcCYOpJoZC/S9pxGKJv59KEJCQ+LJ1UZCvkyQI9SaTAktSax5DgUXyuHZeidfAkg6V3Ggq+EDnYFoPNQkCKb4ytQLm1e7JUhMTZ5zuGffQSBJE+1FCUMzPftzxNf9BDAUN3yPmqsor86xkFcrVn2c5TlPtec+LUoYX/09M73vfBAnU2whp01o1tqgXAIuZPgfI+D+NOMC4GFxF8cqcFKgKF8GDGb2k/Ar97jGxGOgsYuRb/ZbtB7DdNhBc/gks/masuJaQXhkBbvvJWSJaY6lfzi2vC9hw0iTCCmZ86O99ffMH2xCK0a/wLW1KQkLZ4mk/3Hk5BWtiLY3QKSP1SIZPMpIhIEfAIktU1M+z2MBK0mEOhoEEocFuJmt60AScWvAq+sx2DT3T0KYPXfiFfwxclf3t0jmMOxr8bUlo5/MP6iBMGMNL2JOqpHa1uvH1Jyr87C22WSD4gWalfTphSpLIYypU5NMmOXaRwItoCPXjwAuVa6H+riSE+bNiPROWtr52894mRq4hua6tEgAPwOo2VzCRKTWpulDtsV9JXXZIlw0CO69dPP6B5krPVXliRdLvIsQRk5+SLeb8UaTecvgg4RMgQlaf2kbds/PJEg/9hAqJsQMBC9/UAqyrIDzAnjQ9vU1HIbf8HyO0ESFNbogYcsEumkvF0ixPx+huFubCsNTqzP70K4FlyTUDMOGwv7ETEwZMvLkvDT9pc1mvmqTIV/HNL+yOx73Oa5lzIQmX2/AFs08t3zgb+NeV89BmoOh2yhnjjBCHdz3TxrBpv+RRDX5X4LpYiwxRNq8+eGL5mx/c3QMwYIGU0T2pw5rXLKgQKjIW4qgbvcwexd0YKT/dCXhPC0O3/Kr48wDctBbBXGG/DljZ6gCW77fBWb8FUKPyeBhBtR7KqUwdv+ukUo32AzH5LAwW5aYxpPUS5dGo25NDAsZPouerGE5w7/OQnjwLatHbaKBa0M/fbk68Zd6LJ8YNWp6ooLKTl06qg2RQ7jG87/zfYD+aX5kxYoQChdoE+V/gzS/IsRicvZ4KLJHplhP34F5Y2psZhFTez4E25ICLSuLUxqQ4QBkoLpdoCrUPq+IHoviWR84rBuTiukGY5tMo6mysWAyGcQ/NPTvMNWWy3cFHIqFXKt5B4yydoD5ECxY5WHn5uqDc8Juw5/fK2W6n1T1pI6D2mrsWFWVsprXGCtCmZcIYkXyd2BOKX1Ky+WFRLRz797dHDwcPAbzqCE7Ijnrz1hvz9DuGtgNwKz4HirqOBbnBv8421kIeIOg6jD+JXtlh2eRhH4vqo5E2FFxft7kUF/G2j3LzV7on/8yJ69Vn1uV5lElG2tXrUra0wDDTmeuCvkTNA6uEuE/T8W4GzKsipt+JsyEmTATZsKPZriRfcwp2/Tsbzy/ylkg6ovpgIXb6iWou7ofCtLVzQFC4nli9MnUeIVPmzvwuJF9o4VFOUwovQA9XjhjjpsBFYmcvYK0fqKNKqhfuhL0izYat/OVpZUjEEknOVxWLCdno2xl6MjMd64oDhHj7Mw8PDbbIpO5+pl2CvD27q4b4LSPtqwt1CnIw63tmP/TRNYniFo/7ylnxGVEs5Ul1uFPzN8SBG0ETXcRC3j4v09KLF6T7aPJdkT0IZilnL4y9izjGFzEMFuGDejvKFeBemXDNmaYXaA28PrJ8DtBiqPHVw4n03sbGHvmoeczYaPlDhzuuogYSr1Pzu08Iz3z8oIC0FP1fSY1Dz8QiRr42tqbntqVRbbbh4S070xhBBeF2iGnqWdLh3vXOPdQDOYkdzLyup16NGNNu7UlxVdFZLM9dAVAcXfxbEpFsG/D2/X/Ip7MC0eWIyvLZ7By/UciXg5FIfDrdikM8WbC0YN2u/SuPfqzW7sZBIh4/cfk9tqJUwS9BegZtf/onD79tUBxF0RvdwIXP3uJkclfzABXK+RebRsWj69mJrUc1DMy69S1VpnZIAs0Gg48lmKA5qUz0wSmkZh4YfoXXthmTFfN3QkCTkYdVpEvsxL/VbBx5jSGhmNwPc3HUgB+SBaXh2HwZKpB0C7ofrM4YAbZA4hL4DXCZw2UWFYgTTFg/JY7MV9z4xvqE+h89PCDU9L7yAW9GZZuGl+2JaGFzNlS2xHaUFtKDEIRQ0acBCLjEGcxtyYqQUb2aju1HSWZp3JpD2B2lix7H2T7IK9uyr6ef9kAlgfbDTKwxA16hI5rE8fbuZHOBGTIpwCgeb3uqZRGT+BSfvcRTkU0q2+zhB3/ujRKLoUGW6qd6FMSVHePWhNJyXmFwkHi4gnEQg8ogajMTeTRpQRzj7R4qBR5cDpHIygJfDnb22J8JVCrubNbxhvuDk5bJcuy7bQW4PqXB8BtYI33yHJQGqb787iXXW4DDgnM9ljK8DlDudPDRE7VcVNlwX4nOmwi8vNUEDSA4iudRMxXVVaEm5r6ETSy/DCjybbuYGU+sB26W8V9iUa3mglbE3GO2AVxx3IVq0LaBaorbNilpP1kb7gv9UO3w3ORSYNZBg1sTt2GHneV+PnqSVUzYpi2E9TwDfpqh/8nr4iH61Te/yS7wf+hTadXP07H1xodr4lsdDT+n7TK5/mmQbaaibi9pZDLn+Zc6VrooNd8hfYbAtceZavOJtGlh5h5hT8CaTyAlSRucTNqupuqjvCgbP35VSxNXAZ90EBTZ5/ZjwJFtC72bwX+p3HOehbUn8Y3ODUxu0CPOuJNgxLtqLH7agNEHReXyRKjro2C7Ts2AEc9U32Jqw8X2tiEuLAW4Q+9zHsmaGIGbbXu7kB33iVa//+k+0GXuIKvYC7pJOt+aNymLcJ+6NzO++ppTRa6DJYPuX6uy765NhN75/H+Wo2goJ83WuPz7oFittQIcRlwjE+Ogx59x/NM7J0cn9gLRh/XgiR3diOuYGT5NPEFq3YrABxw5sflNWd1RaKsWofhEhHkThSwaQstgsKQolMuHlKP7kera0FIopQROdW5xjx/+f7Okqrb/vDJCuTGapAd7Yk725kCr/YmhIq/PcROBIdY8fQAh9PcLREatOOrxC5iF+BZ7XT8VQ0wOcRVBF6FD3pcmAaXzHpt+1buNLpWklugPC/0rDhLiAZ9J5USaxgrHWU+Eq8eZJWEbROpGcLtFslv07DFaj1a+ZBQxx3zzpMifjqxtEr1J0jOzq1UQ8i2Ytnj+06Mq6gjueplGbBHCT9vtcLxnWz86KgjUOs9T3OQ1MNhJUU6p5kgrVuqHzfdXDbhEKc7oWi8TjASD33LPBCerj9APofvF9taM1jrCy2z/qw4nyM3zwW290tdFrVk09fFD/kryLbAh8Z+/EcGfHdjhmC273pvbfshsFNdwMNNiJfk5uUTdX/7sZLRs+9vOmreidDTc0uN6SZhrBPALfOSEJbqi/QPKP8hxVHfgd41emZG++Gna0xefqB00L+l6WN+QD6K7reKAzlPBro8lWSL5E0PTZsk7lG6f2l67OFzlj6jEOvapARPW/tvWchKG/M194I3bYVd85zdKyLutF5AvtD9vAzfsHzR8+LKSX9b9b7OTKbrLZkfs2Z0uaFdLC0PdQ24KWHmQVVrg90Jp+9v5Mu/f2JycLHdSlrrSTlFg25+XHeg1CIzvOdOpzD6/h4ITHOSJKkIWSwOYHsifbq5HF5sp8Ks5R5dFfXc+pdUDnsGaJq5AhhKYF5FyoXtLWjPWQzswy1beUY0pcAov2asZ52gmzd2s8jmTiPNkAH+v7p3J+qE6iy0HtSZJiIyopVeS/aU6jiwXmGvX/g7PhznI/RS6PyxKbY15oXd/sJ9uqdRwlJtb/WOis9S+k28mc3Auvd9xbODQI69FKIgrneBw8weXJHlAMZOPC82okFYyo0oohPM01ldbM29nRItslSSJ8TqHEMDgkOBaZsED6JT/qkFINyzrdyQrHEM/PRy+qD1CdnDcHXmRvNu71+SjGyPdwhJuErByba9shW7HxBwKCu9VNwPqITqSRbecDodRCSAmwTYNFR4vvhavMzAzVzY2UdGr88GP1fy+VMN1mf9+ieXW30UXZOlSZNSdF0McVmJGjQb3PvTZYlNCN+DkW4MieUaooWsJ+eDjDSUycckwcS1EppoHVvLhcHGce5EskKhJiZil5JqvZT5wBzO/1EvwqiSb7cKb6Lf0e5SyI/QWtDvFCITf25sJP4OoHsKOHIabQmshu1Jiq+P8VnP8p5xSjmm2yNb0LoLOu7nDxNj1llssKpxhX2bu8bjwhBxmaZ/LKjXmkeNSF6INQi7pm8aP48JMhVMslWwdCGu91DGKtW6zMeE960cd631JrWDGbOUa4hXDL45Ppa/ZbH8Dgi2yyHqmjKqRBoTz6SK6vsYuMz4ysQkjXS+amxe7h36YRqWNSsD/vULTgGKpLSRaLUZQ7W173G/bkU2RkBjRCHGLIzHJqKdpDPVvhL0DcsENVH1iGWDCLts+N5pvyJXvk3LY/a0bBK13AfFqQFwXV0MStFBE6n0HWj+ZB1Mxj6qGfrKgvaP2eKEGMd8ayL9MnbRySOMR2WUyZynR3WaooCSp1GC9dpnC/XNM0CX8zjWsXUaQVVBa0sDE9Xrfq654kzWNqUWtZb5b1eZgYyGb5PFpHHEjTKmKWVzZWnfG1bEhn7cQDdpaNDK11wugP43PFHw8ahT49RxSlLqmDJ5jtDFHZIQMI3LQKzfUqgpibRT76buIaGdqbFQep0EzZQRxU1n5i7k4jiLFnvvfih/DY72Op1GVjjgW7V6WcfOf0y6YHLvR4TDT0yX5YEad9w0RGL4xRpDKitqZo5WDKDqPmK8MOcqkciOaxCZa5X5IAS/JkXsH4K9k3uEBvMpavg8732ELuPocyHP3RT3RSDeuF87pyvJJPuO9O1MWQj1bAwsMrxwoRE0wPC8K/KQZp4JEBLv6HGbZy/WVmpfa+DhmPY101n4BgroBU/UW/0hbRqDEKK4L0dxr+0Vtm3UisLgG7/D6RwsJwXSmFeq3doJ+sc5YH/xgiLsSp5k+R7NGROCyBYuumIqjpZNw0DiGJJ8pK7ZZbwuodDc60aipkf5ZCIDdBuig09PEkiTUvVKmPH9vZoi32fxX8PVKgoucGyvPbQdLzLRuJUrwsEByzRfiASY3NVkuXOjQ+8mpvagRw3ILlwCldEbHznQnyEWA7K+WKSVNSomnuaQDHgGePHIqprK3kmF0xQsM0+NGS9FnstiBB7KMhuRlZlTkTbsf75/UvW4UOl03kQLn8Sllbl9C4wyyEb2UOKWF6Z6zDA0xxxoeqSA/1oD+JDCdsCzZMk4Qp/Z1bMqJyt/PVGbp9vb3GWyVM/vB17Aqaz9VUcOcK0LnToiB66wEAwcy+dicSPbl/xgcp9L3Kxh4w/kBBJJ7C2JeHDnWgvLPkJnoCM5fR+mRBxzPq+LeB4fGs0YhE43ekXkc7Q13C0PCz0cejKf1CYKLtsZikEsc/lm2nKX1zvJXvvLnN1nyac93k0GHnKOXZK9I8sS6rp4V8bnGb/wPuSC6450DhNutNEh2mtmqY7yeIGdY808ApxwNf8PfXK7f4Sc+2euDaQKcZCnKB8pQt6JVxBjEhxP4fWK/aj8k6FS53lAs1WSqM4wxxmkeQXjJZcQg9jeOgzLcU1h/6jqLwOp+4furkHvcg8RZyS75lgoRz3uxQa2T5DdQwzdE0XlcHpLI3ak1Lroof/uakT9c/Cu5Yh/8M3+XOljpMFy3+Pn0sMexHRCe8ZRafkpbyDWuKrHkUWqQeA7gd+edzuz0sKAQW7Y+3siSvW4fI7nWSoxnYKQyq8/scLv1S8E5fbkF4dyX3IKRkXjZldF6PxFpw8u2fEJmtMH+utwRc4pvifqqGwcRagoXitJrhekY9HDEL/ZxWpySgNx4Ha+3Si1G9/SmBXDLzsKsQFzN0Ftp1pFws1RURAUG+nYNdnxzXFKGA64YMdl0q31qXPBtPZqAacfNNhoFdSA8T7K5tSwkiOS1MC0grb9oOU6yRFRuXha/dNUb4SvBRM5GOwYjtukYgk2qXJlGn4U5TfTookSh0TolZ2s15q1ryzoVDlGAZyqIUZnUmb4UoRNtvQ9MjFZWXHamftX9Q2DrYAdapkZaOE5Kc2x1Y5xgaOOFWFPSkXEaQTZRA3bY6nPPY4ZL7HxFn5xW6r9EhBCvT1zKTceGjgvGc9UOpwR+UqntKBCO6AfyiqsJ5n5cR/Xthkw90RnaVd+ZbPtToofo2WlopDdwLpL22poU0EXIt3rKAJql7a+TXMKgGD9GbCyvjeLy+lHyQolnRPYCmZPyNPcpLR+6Dze8FLMJneAKy5M84w3/ySFfdUVCGoo4/S46CPNdzGWEXU1XL3M08fy0Hot9dIWKwVMzWdOlOL2negcpZPvsafgjh6lfBg1nSXQoNADSWNCuSoBjD8X06P1H1RmJPAI5shCSrtqF0X3vbCh1hnsWzoqzlxfEs3fvrmbWXxFYw1b7hxiTIQ/GDJ1OD0psdudhAcS0cZmzaUpNl3RpIBC8+xcuLHlcRI/JY+uATw5xy41ZJS4jzYBsgTcuuTLD6MppToexGkpVtSdWzXH9UQiCMrA4+1KHCZWEVY4Y2qwnoZZz5yVuBp/aBTQ2GxjuVs/Mu70amt0BggjkhnpcLGVPKcz9XCihQd0fYncxQywv6hgsfJ926VEzKyMir11matt6iyYpXQjaKRC+5TMIB3uvaGwwW4lfscH7Xb1qjU8UcAZMkCJmF8OSe81R/a2TrovJK5XmLVvyui8+u3DtHX6uEilcQh/oO6PCcRluOu+fkhc7wL/W4AQRXaIDXp0GruOsgX4eg0AgD2X/el3vU+SWELGOAdMF6VLrvK0S7JOYvAJH4ilsmVe4Y27upQ1XxKjBmStnI1mL6cyqv8WB/41MBg3wXwZQIL4p20+VOaEmf2tJDZYeyIc25jyEuOHYu93nb3/+rdwe1qSD5/9lXf+fcR45TMU9MY06H9lBNRSfokUvQ1fqoCa+3dpDae7A969aJD1R/yvkBVk613YPfw/gPXyLu190P/ge/X8A9OTh7RdDeWC6CI/zKkbyhT2zeeqH9iBWMcu7G/b+VGz8tProFn5X6O7ghKuOLC6ceY99jXB2NYHPrXbZ7cpmPmeryrpx5iVbzcIOEvokBXyFPXGRz1p0D110v81+kz/pDur+6GBI7A9SRr74bPN++Jp7RZ6Ck4vsH7ScOO0djzupxnJxItBJwkrRcNuub8CSGy5FqNHOZw8UiV8qJWQjmRuaxyRqxKv4AoCzSzJAgY1bSUi9uD28F7HALGGx7aSyk/NQ49pq0ea0W2G0HB4UGVRVgqq1poapky5jqP0QTbB9j9TAXS9eCffjtJMMiOJ3zdpX0izhRbn1MedgjIEXhic7JmNl0b3hzdI0BQ4RWrgQY1v5edR/RlkH2jlaqDvPYyw0u4HCKbTsdKO6l7cOJKKxU3ZpJ5fcmzLEdbMb6n8iMlI7AVq0rxJB8aAsH468/qnRknX/+P09z9tHa3uh8eWrtzzh872kd6mp3Tswjb6gxDP+Hjepo9xjW+0xrzeIqV4CzjqKiEKisYqJR4Jh4+UUV8vJI/Y8Ly013hfSav+tj1GloLrB9DYOMbZ3++Fq7db7XHSnePbdf8WVVpnxX33YR2f58f8yM1bd6TCx+4Q1Ggu4r6TvplPuU92YPA5zvdiKYOZth8JM+VQiz9FkBmmgwK6ILWuXq6CkMbVmdwlPsgIB8FkaOnY+fynvCsOheMSIkAF1orTSufO8EUioGW4AUpeu/BQ6q92xhXiSnGUVVbzOPF8gb4hfDUL3HAgE21+u/EvnQiCHOCPmglZpZVcgrg/hSPyd7EMDCdiRQT/Lhnw+iuwNgXVD45j0VvN84LboxqtBf5XXdFfRSCih8FJXUInEFpmgaliaiKaCnVOYC81TS35sn0DagWfxqLKpQxWS0wuqpRbhvd54F6N4xlghQIsg26BpQcSZ0ShkDx2SM02bvdgOioR0js8+R5EE6ssbsFTpN8SwbC6fdUqScYB+Lenh7HsSK1lqYi9ChH+Ylhb1OmiGJUYJsRBJEFCkSJM50MXPBWsk/QcaQoy42MbeerAglfiCCm0oiEs0GdrTaPCvK/LaMK1/G4sGSaq6VeWghQ/LwfB92DFILAauVh6RGsGeBke6af1Ljn7+KcmqxwzKPjaAt2nS6xHNKNFxCHj3hukfZ/huJb+p8AXSTG0NdJxdrdT5p6CaMVsvi/Dbb7cvrLjVM3wKgaOrZs5ONeXEQOvgq94qWaz1DtX2esDVzu/K0Yk/76w1sY9r0RHvHtHeCq6ehJEwenfcFhJo0a9uzR7c6Qlw16zajdQSRV6tb8OCDvt36UX6rEWGVsoKQupmjRb0YtBiSqCvWOWYz5CaEumZug5tSI81O2Xwi+ZH9Fo4RC2OxxDK9LDuiMZDCNSLCxoemrlqRISuNw2G3kLTloEAUfFpANmO0IFjXPxTgSy2RDKmtv8Wf22WkunDkwfsajYVD3xAEU9H2g78DUbmGnvxH1AncJAgFu0D7fTc8Hx/sLexvl4SbtfaX3yC1f7Xz2wRn9fkOpcoqsKrVUo0iJiHHDoG7CiBLaP/P2Cf4mZ+OcVNGRPl52UrU2WQZ2eozpLEM/Nrjjk3nkd7nWR39qx/EDtLkE8N7sWPuNhDuFOL2bXgp9sC2gMfdBzsysOuWsZZs7YnvlBLGrXfOZVyzPzjRyPN2ZRu+bjl9mXmbfiMUQyi9nsJKU8l11JmpyDImYcTsYUh6cK+08hrqegwefFh5KWwIlL1uEqfdcWmjS+cc83qJ9NPc93X/829Xm+s/rbIDbVqlxp72kXra+SyOtFhb1FJK0JV3AiP4AfJ++DFbstPU6eBSPjYqFUVXY3EkhxCkobN/7gSv1WPJXObNPB9UaHOYtC7YKgJW1ydHaDwdRTVIkyg0c8bVrbyuDrCD7/tDDX8mCYmRk/23NoWgvSdlIukobgebqCNcU3dRI6cB3VQ1qgxZslFczetegl7KOhNEFobtiJEuwwCLSoFj0FPjwaWsNahoUh7HWQWxGW6iqLeb6WXyJMX7X8v1DvaCeXf79hvbGtC++1HIrsW8NcSHYZ4JuiIeHKKg+wlshHHCznysznZc0SHj6HFHR0ktvIKW2biOELCdPst+I3Meb03OqsGPJ14yHFhXh7ZBi4/j2RYRQvR0x2upAc9/mjeVSjYdw/FLtognHvX2SlFyS8wNu5UVwuBBpBGAf34vLat/m579OykFi13mlkm5v7wTVpYELRKtL8l8oG1/tm/ZuK6hthBxoaiHYkCui86b6bTJmdTS9Cub+WS3noWNX5jlcN3CfvRo4V+w3b3res6u32ZxkoHmu0++Zxl1TCSxPU99v76+Xhgr1eL/Ik21N5ikd+0muJru6b3A4UxpgQTiKvkSBOvdw7vtWVYYTUFau57ERUfr6FDqk/KKvzNzFipLTzjiJSHy9+P0+20WoKywe4c2o4n4rZuoIjnpW8Ry/zqbA92XFeqDX/Sc0Atu/r7MtT8x8qRiL8DFETb3jvOb2TBRaih5jU2k7sj2AqpEHReTQR8Op2coIMiaLpnauGySHaI80kO4lMbdgZ5kaA8XMgTHLeUJ/WImgXMNBRyyAH0ChAiPOUN8oWo6zUsHXyHtxoacnBWZ5G+5PxDZ/Smr+PG7kRqq5bPV9N5D3tGaueB+UpgZzkEABBLQktMmdBTFYiC/u2LmO69OWcYBpQ6RAKkYFMxJdkJACWEx/Lfk3q82EmBqIAraD3vy8BfVkgZY7Y5lnYuc3vUlc59jMiXvqWfi6YKlZypruhoJD0YimulHixdN7anGbQNb5BoDJl28BrFBHXxpYRMpEsDNFsB8mLK8/zTXvxBU4kGT+KCLfHRA1HrXGPesKygl6R3ZZlDhHLGvFs3cYOciG3Ze0UoyQvxdt7oXWZSGsDtbn+xajP8wU4feJOb7xFeUXrVBIaisLo83qqMDSE+0CAUL5O/RyXAXHbjnKtS1SAx4Q1OcxeYdNwQ7biSNzpwUBmBcPFTtmdFhxyD/p5jCO4fZNWSrNs/aiXEvu9VQNPhqsmKL1Gj2NZNadnC5OnIF5Lz5sKK6OIjQfz7GcwH9GR0BBzI9C3nFdWhGMg+0/pTvi/ehraJnicyDRxaNTOh7WAILY+jRGyPT35RdotZf5UKadUTaZT52kyne3dnnjqojx1rU/dnU/FMe03R+VmmDndhxiEGIQYxlOjcnpUKIoy+8ZTdxT6zEOIYb7z1B1t3z/34QSgKMrMCcAENVR0Uj2l+tR5PvVpTO+EOBRcTbCdzMns032IAetqGLAOhpnTvQn11PMHAJkTjAJQp58/oCg6mX1CDEIMQgxCzPypOEaF9gs7GY3IZSlrn0fwjgYVgp4zKi7wkzgYDV6k2AzT2xuZwEyiHuvP3fZ/MdwWxWQ8RulNmGTe6PwcjkwEJrbnj/srwtOTXVNpybinT+jAHXOT9Ri0QgsMzECFkiYMS1o84aGwy8nrmHuuvsQ8Lt9g+dLawOQe8ErWzSGn2YRxIz8+xCFjSxY+mR85pzQ4AXJppmD/Vv4Lg8o3Hq88Zd1DA9C1BWX2/H93NcG2LG0XuTl4+1s2Wq7oQl3Ns2NWGnj5KGYrl7fNwN+1ieiqKcbrFhu526JzEOtMU/JKzCL/7X6Wi7EkmekoCN0dQVRksNKIa4DWoF3H6AtZuqUmj26q0SVAnMy0E6fuAn4LRLqmu+wNgxxL2nJI0EEm5hdsXgipgpaKsHdkoWIdN8VXJoZvfFQc+UBmoiQYxQSK39v/O5WMhEF8SPsoBCQvhN5EF1kyPQqohAi6jlvfhhRSncMUnNtOP5FRidmcJ76nZhKA60dTpOfQQTVqxMEW+dCbuaUvcEgceHqYcK1BR4WENjXG4E3SVM4StXTxrUbESMqfXK8cwRmrpbqFbXr6EXmMqQh9tHyMxSkT3FbGnZ3MZTYnYAh2o1gMHHAUjDE6HM7wTRC8ST+sn7gsb9XuHniTCCiksIlsQvSVWMl2UJ6+xAgPMxXcZdlzKk1bUWlcWnTi8WL5kjOSzvtYtkkQRoBS4CzZgUpOLqhdu4joe2oQ7OZfo5hiXKq+2M0Jhonx+b5u/E86R7ws6FBC+iIHXcz3Ke5pOVe2X/NABAJ6WWxpvOErzVKs/cBZs/gi1Zeqbrf5RKBPpqO0rHeasleEb7m2p1pDWvPhHcGEeAOqnjsoPXnQnAtsOUoXVm4DugDSMemuETgE6TLYdW9CY49pjITyjiOQ5tlJMTT+b3MiSrU5wH5ZlAsXO6gaHQDkZTHg5H+XgardVUg/1te/FsX5v9TGVvVGjluKBDBKoeyqUe5ylHss070FsysYieYRUCoS4a8T5B3YK7qh8lS2KHrgYHjjuPWv6gGtgdYIBy2+ki+7aSw4jADsscwMBQLki0vDQyJqpzOfLqcgq6NXciqYXESIAXxZhZDbkHWaHpZd578/fizXU2za+P8wMbbH/Azr7teo2VdBJkwi2BdEnFHN3yvYbllO6LwQCHbEVEYieAH51GjMv9v5Ldisjj/3dE5Q1CAs4kiN3+dfb1VeitNcDnOLA2547Y0ZYse2kpC1+zg0z3gCSzjU1txnd68S+/U28vd0dv9xP8k31ybbMssd8TbZJgomyModEm27Fds50H8aN1Gub+8hg0lgfYmyLthFxMPDaAk16sHOVCy3atU85sMFW84juZgr/LW6miHaUkpWNsIVhSlRcQ2OtXP6NIbQInCV3mw5F7co651plvgOzams3nVupb1zNfiFL/irJ2tnw9/7aPtcnhjQxfj6bL0U7+yztDBX/3b9YtiPkaJTxrX5ldkj2w8YoDo5h25HaFA8URGC7BGznql5+P2YCIWE3xeQ9GXwNDAy9M+CuJ1Ca6/as4nQQNvAgHO2zczamH1jGOIgf75KngKSS8HUr9+7VOGkAeqxyzGw714075Bg9AmT2kuVX9r8+EwEb0/0+K5zTYK7mWVwMLMMnuYso2s2ztXYwYsme+W40u8CkBOC5pY8kO+qIQQSBa5WVq7teLplazJVEGdOcNG/djwLwp+vkDgtzf/fSQIpVNBEGMIRjVhIQSrSkI4MZKIKNdGGdnSjF2mQJmmRTtImXRjBKNawjm3sAmpAHVgDW8ADeIJoEAuUgFJQBspBBagEVaAmqAa1wBQwFUwD08FsMBfoAJ1gFVgTrAZrQSKQKCQGiUMSkCQkBcmEpCFZkAakCZlAplc0E9CLSL6C2tW2iUPQ8UnJtw67sg+iQ6UXJ+NQx5uCnOigiGpZ5AyVdcG6lU0eXZfxUPkOdUthsZV/8N15fohDiNpCMTwlCL76f6V+kbzbmV4LtiTMeWngOwEHfH5WEtrrYtI+SvHq19yo6BXsAHfxfLqPMZhu3OZyBWlog/j6AF2ANEVwLfFZ8nLgFDns9oidwYCRPeeaWE7DCjYme+fJbH2VXkzvwrHMpQbXY4FTGzsgvnxj9NcaixdWqdH+uWSzp/54KV5NSSjNGQQzD4Vds3InED+PrHDSsvbnN3toC9E9989Fiq1VNGmpoRQxSx1IlxMvaEcjvv6Wf7Y8f5XA7ExcdmneEuS45nZEZzJlx0CnjJ0tbNZpn9BIk7CGEnzu3nGTvqL51zcFrU8gqpIwuO780vf67rBvxnzRmUmYCkEDU6nLoXzEMoWTXigF4naasrpPfq2GeoIMdHPr1piVWXMLjacK2edru/yeOtcnrlPTVdS9/zlgy9iqYOALRArNMc6/ShWe4Xaqm2Yd/yW7qSAbAMx3KlRo3sMSzwQeiYrjiuQjDRV9yVPpW1G0qIBCfiSnf+SyPrX/vfsDU3Sk1WuTA86UGyncPCaYjaPjNTySObkefHSCU71UDLbajjVT3w6GRiF/qjkq/I/TptcXad3qfmhsbRM19sNn+0hPxqfq45EsR82LdfrOU5cZtot0KkG7DqSt4sPHCDWBOreIcsBdBSLwgv4nHWZx/RT0X1iOuD8eJyajmlgRYrlJ8Vpq8UiliYrG1uoX8cFYXt+/LssvZCJqu+yXzrtBoxVV2PS7semXY0N6/WhU5fvLMoKqeKUtiRpCu5gBezpi2Epxg2+Q8DtQOS5eMCPnZIo4bBI6ZXSxEFS1wY1igVsxUItPjalBwPGmmYQcknzMIrCt6qXD1JhSkmSqze/fA8k2bWu9PYhiyX/P5IMv++G4+Tfg+wwbpfGv+BYBiYX94RgKRpMvkgkssRAMJYRibY6Ohqhix1EKZdyMaGdlpDQJ11lHyJaJqE5NWtubExxgBT52RegwoopnbfoSCbH+7jVbAYtKqpGMQCMUMeKCMZXO5byKseB+HubLs31+DrU/rQfBBiB74h7Rk6pRieejzmKX+i9VgqR8A/OETYu1Y9F1hK1AZuU6RvVfFC/fDrifaexjojPungrZ8aBAkYEbRFtTtc9mUDpl4TzjmB7A2YwkOk41PFVdhljj4Zbya8LUKqsEDxMhbxfhtPTC+Iefj2QxwQnxqLiE/NUl8qLEfZ6CDVwKOonF84aidWa6VamaqV0h88d6tt8sBGJ+o5wVS6o/3kytwyyLPixhWS6xVKA1e5oXjclvs1sVQzK+lvQpeAjBZdjHNBMq9tExVdPB0bDWAHEII/rtjVevacdGRord82N9B9u3m5wnA93wPMuQ6NhjbHO9rHzQO8mWSeFV6dwGh72IjMHXCGqUwMdBJnuMoknsXkjVHRDSKNswdvO+GsosQZ51bE9NIPblrT2GoYTWR2tSl7v17bwiNrheiJo9mtXlO1nWtpO7nVj1BpYE3+TuC79GVODMNQS3oGnPk80qixixDg0xZ1fa3Ww17aZHwSBb6vBKuztNfBq086J3eR5Jfjj36pSsRm0C3YSQX56k6Zb9sN1zhHa5Htobl6/aCQJj0kjnZn6D0zoxx2FUrxiIjNJQPXbguxOjSovWTWUffHC+P+aymfHBobbjOIC9Yb/C/M3LgvNDutRXpkqOHy0MZBg+H1vKn7mWE58fTeGZvmRe8ByWjhhCPQNU6QpQb54fUBEq2i1zU3k7FXelJov+b0CkXFLEvPjhE/ffVQRql0EdIjEKDk6EkyIVgI9EEynFUIAEjEgHaWQYWFYKwUGsPXAU3SSFwCKf9igean326mlqL1ZwYtMvx7aPRppYz35dNA94w+AuwVkBm9iMmxi06Eiu08NX4pArKiOc0sjvYFdYvquwX1ZISb/3OMRGne6kw/bT3Sqp/e3vSTdbVbtyMU016Y/UtbteK/PxrkaizwoHBby1wyDMZMVMfQ5v6FTbaynb24hTOsVFwjHwUEZa45/waBJ+9mCtku+BuGJZUFuQ5v7lOJmMRLzp88ko6bpCUO+ahGeDxwD8gZZUUDY6EAUhEoxm7cC8201uLS+P+pARLDLo4HaPYsSeBlGYdsKicKQJ4cv/FF/w5w8o/cQ300UVPJc8sUlAtRQjXjXiECkJmeK3LlT6wd4nEnMR6rGj2b9F4TYkpUBbjLduSPGw0978K3D1P//aHLA2qA543HlbuAEhFhaZL67txiFHiDYah65MKnVDHnIGr4m7PedWzHFQ/tLutT0wZpyIORA7txmcvsJCjDBtZ18MxM+bzXUnYYZ/1yIIZIPxQUec+GczYJT9JUnJ1XFwp3HI+QXp2vycdPeuPo16X8S3+Zmvr6gaVdqfWBxZBRynP0ou+fhi3E9t/esbpBlHv/yiQnBLU5cQ4cIKENlvPkMe5FnOee0AtfIXy/i8vD/3FZ2KEDO19bIog7Jg40Cn2xR4H/VZkq0URMzujuwdMy7f8+efexy2FGXG1fdyTWnWKW/QBJLNvqHctuQC8FFKN/iWW5fKjaLDUPTIuDIOL9Sx4qx0LnuByxEILw2dc8TWlbwzIRZP5SYABSEa8w6CCsf6flq9DPntRQ0JKKCVKlRIKGldIL5+aiiGKhdqj0ZGV88CaLizqakYGQRuDsr3Y6um1fqNkSsSCzgTQetOyJekqSIy52URqNmc/+AfWNt7og4yIGYOmsJr8p/QPDt7tH4ojafhP8ZTN4rasAzhlXewbM7WBvyc9Lk8sqgZ2+IAHwVNGtjHiBIVU1KTWQxpLmmRBi13BtoetKi3zMtNfKqTSJ5Ajc6oJNG4Z3hT9Wo1tN+eSpylIsdRv1gtyriAW6/itQ6HDUmgwypo8XECQPumBMyEdm1L/Cs8AwzalHTjYOV19UPQHHRcXlTW/HzLg1CEPq0lJNUm9o5kDwtWKRe0fMXr5fJS3aNMxt6xDBuZSBUX3gfjICAY+5l2HM7ZzDXkSpVy3ubmbWZrPKy1L357yzIXwMU52soMDJTPNHz/BKj9FF1eD83cCj1Cvec1kYmnp7Cd/i0DfSdUOLIkhiKR7JT6dGp2PPO0Pnd64YK+GHdMzID5+V+dLei7KUsSVB+bczcrVyiKQ9JQTPd8WQi4eQb70THYZ8x4T8O+OFbEq+HrnXJZqdOS4zp153+fGnVYGMUXRkAkpx/BblkSHDmSUHQpA7lsipACED6q/TzipHRX8rwAY9Sm7Kc6OXX6B4s+veGgv4Bg6J48zwv/LG3Zgsk/jzajw3VTndChjCq0cbrwd9rjlfVjuW+HmY6n8Wd8uHT50tr/L4aYsnOuvqnkD167brVZ1ubcJxXRKcXefhrs+3pspthtXayP4ZNgMRJtnjqv3Pn4cyxnwttVN/NVFGvhlt8RNzN5z4SaJYb9+0z3lelzlxoVlxV8qhtleQSFUkXeLOOvdBunK8zL7nBTnJ2hEd+268yg/XlohZmNxbIdYl4yM39Em2hwt+m+VvkuOaOW5LYvxcFl0cbLL/aS1MTWOB+PXTfkMfVdj9UmgwExRplLndcTtHy68JjTISuLymwdcK5S50IzqQZtK7LYg0j8LvFfmrv8pP915un2RlppgFEwQ98vGfP3vYmuVs4xzfEaFB5e6wgMvjW/4j03X/ntqQQ5NGsLS4M2/SrkP/z25F3KJXIphPbQhja8Y/agI6D8NGrdK+2z/UqBj4J4RIcXJ/9F0iVTdli/Z31z2YtDMhr5xRJT/Cu+f8wK2HDh7A1yzpEKOpWMD7Q5Xrfr8SxfRVLvefgAdGCS0vYEhrMgmjOA9i3OPRSNCTkUJAB5cNjRORLQMqrt67Qg/xmMNVEWj/71QOH7EvlcIRAi7F5NzvPlngNF/0teeyD7WpRYKsn5hVnIqvyfe5ooXCDJ/T5WbzKCfV7Pa4sfXOXb0+TgA0mFt00iUnGQK8TVo20uQSFNRIFzykfM5PGpsqe8odzTwr1yyPb0sH8n1FpxW7H/8FeAeDlQdS7nP/hAYh/DUHJ5lITQhKBjzCXN0Ywt/Cn1TksOuHNyM6Mw+tWa3SPJoNPDOcFp7oNWguvcEbpwPR2WJEb/kpJdOc1Z+DqZDGpClQ7oLMWX4RX97cZV/GNlwaMhnm4W/eqVQjaxb/+5zB7V1m5/Yc7PD1+K+3ATbwi765rMtT+9SX7375KMIZztFfzKseV7TdBfYHOQSrgdaCDe25xEsfL5pjxmE8Xcm4ALeKI9Ei8SdGI1tiCxl1i4A+R8uA+yx1yBzdDnR+1BUcwLqz4ccucJaeIjEJQrfd9fGtiy6zUh3+BWGMg15eCA8qiKx1PtB7E1F6ScITURJyi36qy7tnzpat/LUvhjbHkcjljgLVVA5EYD5nGwd6epRPXcIeHwTPrzirId4NbbidvncDPt7kN7iywBYL5H22QB7VGn7dWgCo7WxJF3UXJWqnxhBsE/rPqpIVP31p9Ufd8d6gnmYndKgl2gA2HREQT4dpTf5B2Hn1rl9CRri8KUDOlkxrGKhmUc5cqfVOwt4VS0nrfhcC4qgoPKqfAq3lNBX/wrY+81xs0RVEFcDAsy0DOFW2xnnGmpl85uSje8i+vUTKuC19p6TPzfbSKnVI43fiIBQkjT2fOEJTU0rpTHcKOwX1HgDnjHTkdVLh2XtT7XKHQ7lYVU4vMM2ty/hzy7l57xNp5Gs3psZIxS8Y4fxv+SmoRagdQQI/gKUUg0viJhWzxbingQ8n2+IGDcYmZ7uAoYzzsCIVLwhOj/bs6CJM4L/stn7w/a9pFa/Xh+4Md1RJHZdoIPa1U4nF77qWb9KK1+pFblof0vWsJv1JfPPIbnz8Zy5Pnnj9zqEuFrNepYXrXvBY89EX24fd+QClHmkCnzemN/DGEq9LL5bexWfn5Yq7LXacIZ5E8Pt2A84OsVBAHJKS/9hL6xzibZYPTryFRm5RGIx4KTaGWwhvs+ZhYe3PtEuTVh4nPkN5zkFEmIOBAh7tBUh7BPtkcJVERHdsBSKBt/RwqFTbJyEyZ31jUPV//PwPRg9QVQgusNml/861t49lrAt8fVLZPAShHnUZx/RwR4nGYFRyGytAD4McIKnJBoxzl014VOglkz6AyylXr5ytPvcNqU//8m1SupLkZeh7kBSF8AHtLd4oXg6x/QP5z/DfEjW8JZ5CfPX6ccu7zdoqPlL/+/hk8ofy4cDq+7oP/04bArHUQjOddxPktO5vP132vJjDgm11oOfnoMx0DodSFi/2zHkv6vMFldfWkd1gN+oJ1spFmF+8fIoodlZ+dnxgQfnCv21/dGgmtgBAV9wtr4qJMpGM2geoWq/pf8dAjIQdsB6OPO7PMQiENStG/D40S/tpiP4nO0RHfzi6l+b8gzI4R9D0LHT4WIJTjEBEHb1rYfzrdYdVvP01K++Ikms7h04amGdistyWoqFBT7kNNF6A4svCIKCAJUbnFSXrfjyE7SlRkK8HH7TKN1BXfg/uLrVQx00sdjCD8bAIC4DjxWL47QN29daJl95vgsWqa3e6zDxEN81qdNIwvx9VjqP+E1l7KYHeKvEKxL7mvjs/2U133cb/qmUjDfrk4c79tNfdWpOeYv9a4gNXWy0IXvMATF0R0rStxP/xeD/TPfd92PZnfudXIMZNL/TD/hj9oBATdmeoR3G200XNnI/hGILB2H7QZgo3ICmhFMGBxj8Vx/+qDyuOo83y7kOuBf5R1oryqN/ulokfNfmggqjcSDRsFZjZJzjYqjBjXfAKTHnVRilce9vFElG8GUVKye/nhcNmMr7VnnY/Q+sHCcqhQ1l6jDYsA7OIlEcgwVjmHj+jo9xt6QQMleBnkVgxRa20XH3cL9VUXQZGVXK/q0WfKdQG72Ic+PkGn2IsHCJOJ0ofbAoiAbdo8Mxobuh3nhqDcPF8UvVsbHc0sTi2HtQTb+YxR5FKgGr1YynGIvI0xSS5cV4QDfHJsimCMRDQjoUNgAjI4qEmhJN1EaZmgunn1jIh7hFwYfqcfF3i6eibDsZi/DdiKidYrJSgsTaGMO9U6dxOtEO8izBRjePRvEqH/F/HXOmdvwa9GNHe4CSxXLm9u5wJGc2raiOxnolwRi442OBSmlqxK9BbjoQ2P5rchL/g4xBwAiTZr35q9FARPCw6IeTYCL07NcEu4+V+QaqF55s0v0UON/0H+P1xieXD5wgH1AA88ZOvbfqsppIlkXjZdREKvRAnfyvChc2JEZMMfstKrjZ5zBUHoNiCUGmUiQs7SlXMkilqTEYcoVsjaouhwefWgTD2AO0KyFLddyQ3C/oN5Ar7upF+xCy6Zy/2NkkwOpSUboODf6HcbBP7uTI+YHDA7pgbEfZqbjm377MPAdRGymOyPGMmzAbeSytg+nAEf2qlmUbEwnbB4TQH3ZvPNbbrNsR6DHNUrMVzeJ8XZ4CpG8Eh96Ou6ehfTKUKlLl5HrcJGm3dfKSt8DKJZYgj25+GwOTrca8+21l0VbKbVXsO54vXQs6H12HcQXingfpsrJjgDG9bXghVQfKZcnH+gqp20B7zvL2JlMh/TeOeK/20dFZA7TdUQlbBdsO2r3XXIJRuKXncKsBTOSkMMVcr56SaMr339wal9X/v5nEjJ/yYgAaxZBaYYYKxMb9GhwMc8bg+yBjyaEyh+5bX6Wk35TeI0ku2hQAqf+d5kDvnw7aYplixahZAPoWxHnc8i03KzagZhE+vg10t2CkcBJJxYn6n56hzZa3xWk76SPaxUe4gDapUFYiAqN0JF+IgGDM7G2HGtwrpiy0PBhtn9QdFQ5SCP2r77JVSbk93FcdZmSjbDs4EWuT1vnTiSESuEyn2qk9IhUs+uamO9m5J8M/hVfLrWkk+iDgz4eeNi6DR+9f0HvKh7u3/zXDxm3+nu0ag95NNSuzx8kB+Zz/q+x6lsm2W3hYO67Z6EMgS+hQCzWBpzXfpl38Tfggsx7QRKTm106Q9v9wXJltksZvz60f8Y9C8+blDDOctbuA8frDJC2tlCm+Or/8UsxIfLpBuCuD2GbWxN3//Tqjz8PAR6yOoVgloi8judOc4EkLDIkuwFBkNpdicIPrbM2d4wi5MvlA3g+1lzenpFuBII3MoOAw5Fs8VGVR9XKyv9Dfd+OjCAda+Tv0LfqMDKLHg5/+WmVkeev+YCulB8RDG5eB8vXnQRdjik/o/sxPRw2E/EwYWNK6mCJbHvKHlyx6KoZYsPQfs3LfokLY0/go7JSanFseupK1Rt5sfCYt+dO0N3HRTA9Jwqz2zwUPFiT1s7q0GTIR6dnlHY8DmINpPNdGh6Mk/totMyzfID43ftBc7GO17NdahNZ8KTjNb/m61zMpRVxmbWal8ffVuRQY6qh/fpCkVgYfv6V/vAfMdqRDKjmbd0qatH2yXNV4ICJc1lvb986NP5dgZl6btfuD08wCLoW20aok0R7BOhQxlp20gvnrQd69aC5WNJ5N5v/59upKBpEjwOxW7tL6e2g8sabiAxFPuo5mWz4oGtkn8KFrr0JUssgD2IX/RcydP0dYP77PWyMH+VHk/h6JAsa43EZqE4DHpWzyS2/O9TWzprSjcCjGAklGMqu69xt2W9X1fC6ScW1cvW5bx0FOCNvQEZxbY0cA2DtWJ9oxlQhH52Kb/4boaeIa3U7WAfaQhyIkfwFVMMB6RhiS9nxCOqyiUscorAZ79EVpuN9V+Rz5qYHMCKlCdisAp/mKy8CD3zY2kWp9e88M1ypbFq4Bmay+kzktnpPOoBM+HmSHP76l/4MrmSvH3Ih8vW/Vfi6I0RPOJOOyFECpBDOgiTRiWMtW4ReCy83ZhOJmEwN0rkXoCsOTU66821EdLf+03480VqcANwrpvoI+wqn/IrsiOSzOGvvBMwDJ+EH1/PN5n4d4hBCHGEPDj93w886/cbGhvO3BBzPRVjLrzjgi3dfBb+/nmJt3RbmAqd92QWjcQM1jN5gBwB7qHlXcoio4hnaj5FQo1q8DlTDN5nr/grvcl0ZGLj9CmEg7347BONbdVYsTHPm0I7pqib+6WcMxmc+xNtewN1TGkfwi7jsVQq0oCeY56ScNpFv+lA2b32HJkcV5+wrVRQ56QOcwwbfKHfgNdrPrar/iZ6Bs/loa+5sKhhGVAJwDMUTho3OuQBzDGFF35B9WzD5ehCX7Q6BjIs70T/vteX/K1BeeMC6E86quhxWrXFd9YXV5SD67AOM9bWU4SIyjHqaSdDCEeEpYhSfdOPUlPhVtKCCRhPXJPaxhbFagTiQex7gBZzpLbnziTCT8cx9rWivAkScfHKdevLDGv1mBEUvEl9o0kyIxYNQ1Rec8d5soIuN2VlCRWACr8T3Zw9Y3/AsGWBe8N5X5fZzbid+7rRxz7NLAExs2QUZen3/ZVyqASdMeT6Dc80ydzRrfEGQSv7PzUG9ro0gOFYrqxT1Tne/cEQI3cbCqN/LQBYDhMzrDOimpcXoxCwT4BBoKPsLJcMamywxC6hntjNgdlgPNmGE2KGyz1RHMWkYIrSWERBV21yAfopY34OL8ct/WdLmBwl/4oImguv8zCH0QeeVq8hHZ/gmQXu+f/mwDgh99Sx1BUmDVxuGrLeqnkbQS8ARQkC48wUDCHt9H+YUjvfr1rkJYfRmQLGjOZvz6pTFH0cxG3xeH03X9eH0qC6C8T9pSDZNErGEJWxfEMlMFAJoUlGw/6nI6hxxIHcMBwMFEafvmvsChp5gp73kJx3UWIh/lI2/HjOxHxWxilfkZs7UTM+je7Kv8BSkiAhLiTEFq2dzGQOKGHhy4YeNgLjIBLKKNvknzCDSb8CkYtG6RJUIi4Ak6mVIbkqHWYtv/AUPFyPKmUOPB1j1vwGgCE4k9hgoRxVWw8FOPmLh81KcfhvnaUbz3GzyUtTlaxXk3rxH+eyVBPXy7cxJ5axQa4AE7IT7aYj5zgIVY8zn1Vrc4jkOO/AFO9aIh2cGzOdu5JgKLVxC7g40TRVFuhzIzwnLjxOt9DqDOoYTx07/EFE4ywZ7guxKOxE9tjdQG2Re5I+CQFQIxHdGBBzNChPzbJSo+1/defjGKtwHY40GjlQ+78UIKEDY3B7sZLPc6c6ZAz1tnfWhIDtZQN+utByqeV3gXPmJ8XuGLf4TwPuuuP00LpDrWOP/8bn9+V8LarkBq71VK09y3pfziBTy9yVh2GsSZGKWr87AEAfaA3idOeEEzBNmwdzgje3uF5AD3i+jDmIH9casqoi5azzvOSpMR63pikMQCwquSoptI4puigIj7hMs782h1aSJk7H/nQI8aje+633f/rgg+3T4+aHdZeiDcPLRbrG77bv9ytkCc3yVrBuJu/mBb8Og/3ba54HvlbGeiSEQK5YseCsNJis6x/SJzIVjiYR6cCstKg8Rpxq/EpjSGihrbUA+o9DT5eODsozXzEADI469aThEjO+zcyqSfSVkG+OjTOv5Aw9wkCSfp+2qQ20OZa3cHbQVt56f/Fxrsm5ZA9PISA8Ogq7uFNpZaLdLYdWdSAcOvmQSiIGEeMplJS7t/E78NDM/6ixSkz56eQDq3DUHN3WnykuMfTSX250RwEDkufTwR+QHG2lKf3ATYlsE+5hwCyJIr96RyGj85rV+wCTkpFhjZIiRHpiuff7vBc9RkdHSA4PGF2x8G/cnrAupcNeMpoEAYoksorFRb3k4H1YH+q+9X2Q7iOLWRLcznnUzewDmH1G7uXq3V8CWL2t4FAdERp0kRWTDgfDW3OGielj8KNOYS3MFqVHzuu337qBqSTTXRfN8lhAq1J5u+mD00aeNHyn4cJ3Rfnd6kIE3dJvy3+LvkHsXfWZwtBttdoqnXGPNXnC5QuOefaUldNCwZ3WZfl2d/5Ki3TTbmwCz772/oIsK+bWKviFzLXXrsJ+v2s2sy5+RqqU3PgAFgInoTz46X3uAxX6rhe1gye5sePHupySAKecnu+zYR6lr5s7FVA9BK3vpNs1KneEs+VrtprOSqKlrxA6iHmschIO+p+7xzer14xQTwoU2CMK7tuCG3CSp6zFzZYmcj73ebf/DHgUk93z2fzhp7lY8jObzON4zv5tK8fRWH9hWNPOQ0KkF5+zYTigvaMF4mOsrSS2fxbreF7qYu0P5PS/9H8/q57G+n/UlTfmwYHe9EweaGwiur4X6H7YkECCPrh/arVrO+W9XoVl7KgiJWihp8KKnovjW3xtf59kA0fdgX4CsAxapbRoTMRegoRA7PKwju0Oq47iTS0KrBvU/Npren2i4OhorCoNLvOine3iWJQ4rKLOSGHXK/Vl49EuqUKZnHtWOxaiZctrwpRmPwtiBIXx8bAa8UPz7XdEre0t7o/uUCXbic/HnVSFY01Kkc+eeSqPgvObB7tl4p32KVvuKgvZNkvEEsROHaN7t4nmFFrj3MnCjKZRGAFIE7Q4wE97bBqWI2/cpj7cwLrKHmwoDO5aSJUVPu8C2qIhTWB58Fim/KY/C8QBiCXb05Mm+0UX+vHQrxwxIyPCSSF7r7iWy40cuQN14oIPLgUU1EpzEZwASNzq9lWC1gLqu4t/2qGxS6et9bZ3wMAQuyPJozEModZkq3lbbmWi53ZJzDJiDBzMP1gwOZaJOoYm+ucCfBYuhHhli4Ib+SZqHCBIw0EMFlf63IMmMlgEmicZYbOMzVcXMrIV4HnWxn5MxSZJacp9R8A1L+aLptQ1Iik53OHB2hAc8uXLGy+g3KrOexr9ssb729YRTTlBCygLFxanOXK66ZE95IxHVAx1djalJk0sZIkklf4s4tg0BMdhyP0NhGCOjNhIA/K3SmZj7zodWbFvtD/j+JrQNGTuCZJGq7QVsd2Gmi7EGsWKt/+Kq6eL2q/jgiGly4I+GuQtlXqA71Je3TF6y7m/iHZMT7oQYHYhnqJgzJMPv39HTahkRzu7DERMxyxsZu0a/9XZhK+wIFnpHAZdZwknB3fK9ZIicocMPfqgQIcl4xZhGunB6jSGAZS//Cx8i9uZJ+PnuCE7EYt7gIr+T3eaQe7bF0zWKaz7Daz/z5DLcU3IlQ+PX8sNhhzwBg1uwGthb2oDcVrsK/iXBHo8JaBd1C2mQTSajkNZgakUoujsqXCf92yxDZHGRB8FHBtioMAjxLKmncUb+hhCilzoFVKMpCkx0wP/d83jCYBeXkYFimh/CciyKRe41LvtW/FE0iX5Lz3r7youvc2lXm7Sp56CzgNN+29qL533mtcngjwxhbL/p7HNxyYqTJGoK64dRKSb6JQKRYf7elnAoTglo+PV7CwZ4MoZJWzu95yny2SdW4dOkLeP5pT1QOLNPSZCDGAdU+xZQsrYJsTMXTqFxnm9Rb0wQ9vaM2tA7QBgaxRveQB7YaBEwEn1YFtqpQrk9FQUrcutOAd5TjiF6/glJ/mLDZdeP7D3eew6fyAN7+kkEIu69j/CsPre+KWtqweu3EfHjT9ZKMFH9sH4JYZpY53xLE0uLiJH+g1X037IbcZALJ5PKjcG/eHM3n5bVD4/7H3d//ztf0PJ4/f9sGtSFages99tW8DnBcuQGOm97PjtZknSgr4hibk9MAcLi0ftw8XEq4hDO6BNyQE8l40/gOxlJq8hiAfoJ5iPsrKMWZ9bSegJ3NXWrE6jOqkUEmsHWAUR8u1jRL9FmZjjCiYSAVlhHtbbkI9pLwoyfLkZdkbPkjrudXKPowgllU6+I4E+LXSSNZvpLCvNDDraCY06ezeEsmOj/wZAMvXQUF4EV5KT8J2YfOFZhV8sNsWtW7bwUP5XqGkYAcXyYGXbFlr9aX4VjjH/mprOSqfCRqKirnPz7oeM5PDTwpUwzwgg6JsybUueOe3DEhHfMchH8CEj3fGP0HRAz22diFXhTI04YHUe0RVqyvaStLfHMpcBAs1wk6JGlb/n6dHCVGw0Uz48aUGfpYIxAOM9lvvyS7ntGr05odbh1mqOwFrETqHdAX+bFcMO/QYSO/12yUq3vvNQpSxBDAlXo4nwoXnyML0SyBgyI4SXNGvyOr0UClrjjDoCOs8Df5EiKrRBsvVKcIeWT0HVOVjIeL5DdzV7kyoosSJgKXMeNeJlhAFe9aGg8HCtJZMq9MT0hQO9lhGYeRxmmV8hrBb3eABCfavZegZ7OAsyr0xUyVv15xv77mlIfeZ5MzZz/yCYZuOn1QTUihmh/1XNtmhEQ+PGmLYAiiJEMWB5FF0C/jVkE/51Ah14VA7MhozZknkuU8nk7Y8/I+eJdyO83WGqAkRAx2D1XDV1MwZsiFVck0zQ0BeYuyrhMKYvfj7pcFLtRD9GrKwbii0hIAb8bgOEjDfQuBxCXbVoWc4W9OZq6fjeZR8CgdT0upcDSjfznFRKgFb05K3tPD0Wja5/YihFbABV6AtM16RiuOfgWy/aqzprDL28kUK5cnnjjmIEs23k1smKCh2gA/8S10lhv9vVKLLMKTY5gB6UhSsirVfBjvEsf+8meRiyv7TXsdpXsvufeRndkfrHEiB8xZpTY8Uzj6N2uBaHct7dyN3wlX4aMcHAFCjJP0pPujSSxpza1ArpmfzMSAOQMmz0E/AbGUkXgQGb1ZARheDuPdsS5xMHXqtuHkEK/B4B2FZhxTD80Svg1ssPrdvpIzJC//728nc6Tuf/e757zIRD5T+YLqDUdLeHNWe/qS7iA+f4AuXR+N/xfvPK7+3E3ASgimYoiilRrgpJ1BrMGGG9NKg2wOJS/+C5bXoMfnQnF1alzeRGY5K0uZo1S/J8qM7hoWh5JLob+y4AXMhJwLh+Mw2HVkHHkpxpraaIkaVoH7E3gHu9TfTeqwTlc/clJQvvX7btFXsl461NCEd2/Pt9dskvGYJ9SsuD+9Xor5B76sFKcR3is7IEGqD4bgEnsNy6Tpm409dny5C5nraW8mvar+0oF8kHdUfJE4J5MvFzSaburVO/Tp9E69o2YhTVakPnAN94PfpOJRrUHijDLLIg/GIgawoEEm/5gP7zRBI6n+kGfwlJkskF8s8zvPuoIPQZBvrzzQIcenIpWikqbPEQLVqBfGjkx5pvMPyBbOXGw8sD4Je637gekU38bXzbGW6Ayjci5eB3KOzIsfpMg0TlLhMzBVxFaeIdNClcpNc4qKTpuyQoUSzM7nd5k/za0ILBii2oXSdOZLOg0DokUVhpyeZhNjOnc0niL1Ur4U4gwgna9RgnlYK0QGAs/jyZyjKGLmDU5TpzV7oHqlZU+cdCZwwzxlrDnBbdk62mRjjKCwziOXmLpHKzOl/rAFkXkN8yFToSC958pmy2xwciAXuxhWw4r+CFgfVbyZVg49xuJ/qB7DuTpG1okFwUnSRDolakX+NdeajS/rvxbaOZfS6lfRVybxD6UBI/nkCfMu7NuYo2rnAiYGjXF2mS98f4M3Xf8/DrbLO7TudCxxm1T42EhT9KN9MsfyDzxIk7hf4PFOOyAAfIAVh4vOloKMQ/4anER5jSDOprbRAYo2MwFexagJ6t261PhkoDIgoGxKd0tzuLBViGKGm7Mb5ieJ4SKNO66WqDpocivkhE5YE3pXjpHIu1+qlTgrAmEp23ONbKBxrH81UKyzQBl/uyB0PRXYXzI5rN6PGKzPD9QLwH0B3MWxh9LspoT36ZDuFZZ3ExW87GfBYIrC8ROIW1WwhLyJtmZj9Am/iwcD3FiOkU/7g3OEBFMmQjBYavmeVKMVML0jPiSgnqWzp3/z2WKorptSdyMiHEYDnydwSckB0F3iAf0ivmEqczrkYoIwS26GoaSrKaqMqJanvhfQytVwDJZshqxI09hyMpjVZfnelpi+sPL6XiVtdeh5VmoK+Jway8aWR4AEXv+rDNZ/wk4ZMPGsTCxwbTo4WeUN656f6nYpGZt4WdtyCNrjB6bRg5mnwwC+9e2XysubfTh0MZlZMlEeFzwy32SIIK1qjzlWzspl34VySnRR2V4L3JsM2U1Yfich2WYFt5p2Tvt5ycNJSVvqKKpl8SiTAHCJlDchZYFG2/7qhZQiJGBe+mmItzmXE2tGIm82A8rXJf8famHXosdNaM289jT4UFDvFNXZ0bQfEOxpCYu5XaSYzgS9ghzSJCUQehaB85OQGHUV7MC9Zfs8neTijP+VOV147PBSV+eC3VAVYFzVubooOtEK+ctEUu6FBkKO7U02wa9E1pjwl7Xtg4a4rzafZhURAfQYULTfXy/5dKunO9kurC0hAU59wVAOV+702OVLIRfcVmOTHfajfjEDEQmVZk2vYYMmFPkLLsQbKvV27IRy5qwIYHeqIyuGK3ny4Z2sa6JufKhIN2tyNMS281gXC3EUj8XdUVZsp85AFtNOROLGqukAfOe7CGh5Tz8wmLXCokMGllRp7oOYsxLfj5UmBZUUGaNamM+6XOMkaABTAnrSMnXU6bOUEguY2KV9KNK63ZPquZJBbIRh9+gxfifVdtj3RtSyzXrv2RkPAAFq3m0dwWCjE/L4N2NsiQSr/zzKqc6GPkxt5xoEsOpMEbMlbnpQkSr9kHFlm96XcHYyeDuRRe3k17Ss0tel3ymay7p61bzyB2d3OMxXf3CTsU4pWxt4AVvilAExVtqJ+k6VXKjncLrxq3FsDMxKIjIh6WCkgpLSgw0lmm7LzIybbUEEq2yeGknqOIisJxcSiSR2LoCT8ySIMUOchlSsd/a1IgBrXivvwK9BCB8T5HVIdu4R2vahwGgkkIaX9eiqBx7foyEVNX7UNFwRO7RIwl+nA62H5QRMk6vcTaWp/YXWr5thSIu0j/hPh3S1lnRSrpBvxBIg6SPndg5GhSC7cQQ84NWiy1VxCn3RotD0fErUGsMZjUCxEiWzqrf8N8xtbokWbz3LwcMajMomrQk3JcCfeNx4hLFXJrKlSZlW2CNqoI1Lg3bltRqoJe+uYGYBwy8s8/S8yvrgDt6rB0IbjXQvRWPc4Z1KbzotF7zqzMB7da4zO09mLuwChxPjb5XgzBncfyyorBPAxPqt1a7t/GCadnEuVKoFLjOa/K6cZdRdQBxnA6MIyPimHwvtyWwNguTpyNnFkwq0czzM/2MVYHtevQLlfBLtCeQlosnNE7ZZRsFvTkhOoPGMdwXHRBWBh5RCowcQnusFAcvavRxgvvNCKroY89wkz6VWTTTjqyAJbkZ0VOL/QjsNyTUrnKQp/dGgwbQL94ngO2FKoVqdBf3xZLoSM8jegj7Q/0WXg4ICzjQywSu6QAjoxDGTzV6jbOEcz8aHTCLnJoQgmYu2SA0RNEt2u/Ysag/jh0FTyahnMFuuSmLL8ssedXAgLsIxfLXmYAgFXFRMz4oTFW5ggIv5gFL/OvMZXnSBlFqhG9ruij6LIsdqbrIQrhUZMShiVbsNIQRbsvECJAy72n/QjchgcBnB0gGpD7UkMGuDymgLwPVAZJ6nNjs+VofZO8f1jjiNc67HHAeIRrUWFx23svMPFvI3w8ySQ21fKBbhHJb5amb6HSc+AkRZA1ovB0QX7O0q67X6MiBUr+89h8sYr3Ngj1B0j4UMAtSSMemz8KME+zy7lUGQigB54GSYuCJmTfg5ygXa9dxAJfa6hAAlI+9tNGibK2rTNd4pHYBhCNfFwgZGI71d7P2ULxMBuM66/cL2zuUb4wMQKrVamsAmHyvZRIa2a7SPnxlmOYBGtOQLx1OTQWJHN68+XTLe4ntzE1324L6SBGdufCcq+ZsNTxfuq3Jbg2d6VvcSJu9/IU2Na1UUwQuxTVHOwzjdfDB2M3BYoFhc5ptkypuvJzof9cWq7lqWiaofIP/gEzCPAUxz+vf3M9c7VisA1CoyQSpYI/oZ5gyYhmFRtEzmAYMbo1QY53w63bGHpBIC0t4XKr2neBykNOGw/ZqqWviWa7Ysyk+/ND0MgI9J7oRkOrByGSjReV50IjQ8hFCDiTC0wr2TKvcg7440+qJKFAT0g8OebLMe3h3p+r+NfSO/Fye8DHP96oZFtYbX39aQM8+gHnM4ZYRsk7tE0tbqoAjtOynEnEhwOtjTVf3uXE105EQeJKtOWYf9MUxOoow/Vz0RCpabogOo2FiB1EKi4z4hwhh3ZCQLVDQgk+9c9GHSXHhxRx7L0QdxvzeNajAatdKx9IqolKxzpbVoPOBkw9D5JbXI4RK2dYqUFLEHZb1uDiZTG5oVAic2friunL8Zmymq+h8B5n6WhWQzthvT/mV3E5GpKKg6jAcxLXS50pYkIXG5L4MMlkK7tfsFGfsYedY8kXoGcNfuab+tJ/9xn8GCggD2O8mRIhSlzRKRaiGcC2Tc/FQK+DohnJXRkVXNGQRqgGPArPviVAPC9RrkiMpqksjO4M0IsqQcyxn7fz/ksEgjEPlwDTSyHazJzBxC+RR1eTU0s7BWmcC2zegQh3PhpGn1xBsbm+DB+YjzmyhH1uTYv2Q98gS4kQiaFkGC7GhFea7KPP1d90CH+3EYF04cf45TEkEHcuMmbYzxxOhhAcWDNKFDx3XJUBRh7aTYYcxaJ+YO3ugUBRb/jpbiaGC0M6CHTZaSg37r8Cy6L+VhgITMSzUpOYZjtzfXcWrQIaeTbPladHCSS4UZPaAJqH9A3kA1QsP+qYrEHX/GoZH3l3m95tYlAEfgbOur7+HSx19Xd//zK32Zaqo3o5Lrf2gUX8Ixqeb7KiUH4ywEn55VaE+PVWkj6r10ds/1tXQ4VBNXtJf8ixoVw29ulwXxKPerRwQ3fHhE2uyg8zjTgAooBfIr9O0RRn7IRz6Ecm7cN46YL+2IF4rA3LBo91PCK/N2q9xAy8GI1rSE9GhWDpuCDNoy+Kh+NSyQ85I7vQcYiHpEyI4XUPrX2AHa40tQeztBv3i5sqVMjol8alRtT2QyJlRDQ2nvId0MRKo3d/2RvJ1YYYRhWp6CYLRRAsYKtsY6MzIl8E07br7X0BkxYlWdVV8+l5VzsBZJJ2M2RqGCABBv0dz2JjYjXL5mjVyMqohinURwf1ZQj0l1tKeSHyDRtJSheLFlSd+jdXr1I/XVJgXVkpIY47oOq4NwFFjNmLExKfDJPsEbCBQ2b/D7IbPIavdfKjk3uLRI2wRpU8pngr/9mDUjlWpzaUuAZ/90oqQHoiLu1+oifN3KGyIog7SphidTmx9xI/5qveQn0DBEPcL+lcntwy9q30isuUxTxZjBmRW6sFBepxyCNA1LHEVgPC649PAJ0hNFBHuPT341IAFDf32N8rauNInAnRXU7ncWG5RDj5HdIEBgKlMKneFg/rSoacOb1bcmyE0nORrii65eK79wo67r5w3Sjg9rNqiftWOAAFL/REPnvTaQG1b1yGUzcWenI+W88Lrle8DHby49Sp0gSr/UQoMVJqdx6ccrOm2kpNXjxuIrZufz9IgKWevo9N2WlS/tDFI7/RfYaIB4GtheaImFGCiKEtgulpolMR25DV2EWr02qN4WSSBR1Lp6KaQpuQ4yQV3vZ2ZFAw4GrcnKH3/lZ7rDA1DAM44YAgP5NUWG7eLiYxXEMLKH1M/FEQl66/SipShR5DQET2gnFvXSI4r2eMXDUjIQq1btT0LbIgoMZs6bABhuh+JhD7iFt0Qvl5VwlCpFz+UNMCzV/jHJL/AGRs1DkQJh/yrsD4Ufpkmk3Hg8q4X1RuEWrDzG77cjACakhYBPSJuUxAaOIaAq2zYIRaYyXK6Tg7wWj/8xJcdEYBG2iQ9rrHORT9IdFU7hr4EpT4UF1rqeM8PLD2nsY604aalJ13nY14mC3rrkWTs44JboYs5fIZPyD1EwnFXZWzXgFxDBS8Wj10C56i0bVpRbGN5SQm5PANI9VwrpI+vqu6FwgFZ+cmq97NOs2/HCsOydQHihOg24WhBSnydMvp6s34SaKlDe9jS84m8gDnsOPFcFx7teem6OhmeJZ/0iY5oE0PXErOYnCTEfSQBoSBe2z778ipdFpUa865hJZxCmDMGcf1ohq53mWPnrgSYjDSjZoHyx7D6y8P9KcxiVZyWcMUeC86SztFzSQG9eFUWdgi5mllNVLyqQ14fuPyhS69ojDLOMvnwG289VwjfpLQ81PywFhyf80k8cWPZfrUfwPGUlOIaYKUSZn0ZxkqFnPwy8BNiD9JHVregBf/82H4DBI6isMN2bJGWCPnjsiUtjHO/MBZkOjZty+JK/+45CMBEWTvwv5AcZnAViS3cbjiUFCMJnCPETQQJ5zARqF4rkVinLxRiLfu4ufmqJucOHf1Cpg8o74+Pj2SwUmP+4AieM7lFr1exFWlwkPMiUEBaZOxCgRJz7XMaulHGzwEwT+lKbVCMQNP+ghGM7SQ5xLlzU+wj+wJKc4sX3n6vOd6MFlu4R0xFiqu7knWYLxdGWjSGUjLHFkmg/PD2R+yPXgFLAhxsBRH634YlQhNBxM5dfmBp0EDNIIvh3YKy7IGo6OkRBnjulIxktqvDz4hO/9JE5F4zLIM1TJE0630wz4WFTwx8rtK/YqOvXCHnuuzMXHkdDCAzU1iRHBkm0HlNfLks3lZTIUorIGf5iAAstAlgifQz+MWKno3Ao8vQ9mwPCSJaxCS7EV923bPCZ2Y4TeLxxWAtTx0KNVvurSFT/jrikjIxAOpatkcBBrxkcCjkZG7ZrsOAAWD3YD6sESlmPg0fgvVC5j8V5JFv92we8ZMbG1zqg2SI1TVZ5xk/GdUXtl73td2MUC9L6Ehr5G1Zn4FdwsSW9tiqZ5k10YaPoTB6ohemeIG9LR5+Uhq3ufWDzp1v6VqIKH5Yo8qmji3MT8xOVC1nioPBR9b7kt6POQ93dP4NV+cYemG9seTZV3Z4MeOejnwLC9Vc4S083l9fA+aJXw7n74UEuKvw5YDz0key3empmfTt7Jgi6zX1vSrDVqogRm0ZvE+dvluHLicdtB9LHlj3cooPndU9Ul5OWu8DdOwrY9MLusTW7tHgIT7xFuLSwLqOqrMfY/RVhGqHOPmYyXU0VI4LkOOhXIXQMfrJZRgP/3V6TfzEF6Tgx2QSEYxvFnIqSbkrxXsYEuulYJSriSg0zsFA+8cg4/azyTrY18abTaBd0nHStFhm2hvwanLS67aj3wdnYsnuzrBaxPsKl+tpJBMZsql4Z5oMm6p3Gkr3tppQs4CdoArXmyj00qH4+M5PHH+28OgJZuITjw1RsHVsGtXDjgOWdqzWB+Izt01fXVpZRsgdZLUd8Oe4gNy+gGZyNcJ0+G3O99K7m+A6gN9m6PKjvoc0s90JTFzYabGt4L8bacWF6+Dtelna4c1MlebNP868/bdHSI8U/xIRITGYjkNvGUpta/qNd36/nZ+tBCi+kXHbqiwgVUf5k+F5wygYEYWR59Kwl4JPYzTShW2mEVsA1VeedNix9C4H/6PReriQ65OiImI4Q7il3ogir0DDKLgDx1I5IFeMeCeSyQCfxjCvDTFAXxf0Zu8/CdeT+0Gvvk+wXOAs6SMSl+40qAbCAg1DP1HqJvXiWPh6iBnZ3Qy9j6mSq+XcuQQQ90XwG+sBqnvktahpf9YC+rNt49uXZVtXkoYw/pCQOoEfpus/hD/77/pnTppa3jcV8F6RYgrlYC7kYU7aJjqFdX1Uc2iKRymwnipxxxXZKMc7LSi4swd0IxQfOsW6JgdClnV9f+IbozmzOMT9CO2Y4RjSWiyehbEuLhj7AJt3LI6PwkUz5dyFs6ujtqn/yb2bhjR12zRs0+a1JqipgqDmmkQ/lTGrH5MG/EFMvZrD50G9p5zuwwSwhXnZC8QtU1t8r539iaCLGbShcv8iUBjiZg8EXSqOOeB+cSXEFjpZ5upyUFIDjzHzJLdyjMzb9rF8a6OL1Zulqm0ZJrYLgZkvRO/PQ4Vcgresey6zjOcZsqRXCD9qw57zyLbL+uXNRYvs5PeMPs7TFJyZwvVW8doEf1R6TNz9dmj93Gdd5YcHGm8qzbu0gXfrjorent1y3U/My0GiwFvW11znl+dI+9yJ+2xSnAff1+08RgTyWui0LcRmrG/z9fkhfWvTIcv73Vf1OpDDxi1kHgWkwWb285OenHwONrOeay2OhnP8MgbOuIb/OrhF0byEC/UbucHR03rhsXvFVucPP3gxLevnuBJrJNqJy/lvGRen/159m9qDmkJD1bh4qlMt7EJqS+JWaHOhmUc1Gqd7kaH6WmdF7wpChLtckgJ4FclQOIPQoewKFwNa8XXm7AieAaDrkYgAEUu9BZA9xM/VMLTPa+pWSTenrBDw74Tal8NLEB5mtLysLyCAqXvwbdBiUjnqKrkAe5rWdGpxYoPZtpR+pOsCcbEbd5GeDV8pI0LK8lyRjCGlIEbWnFIY3+tChSzDShSWKgwKwVPIFpDg0pDSxXkRZGNAobOALSwcQaKyQRH/20jT3SvtT9RC2geVHVGaZW2mxi06n9vYAQb+hAMbvnS/Tb+pi1XeQuMPex9cZp8+ud5OngaX+U/BeVAcS5z2eam5tmL7ZrI17M2S5eDYEgC55h4ij4/LE9dM9zJoX0CHBHiQzsMDn+ghCzvkvgpyKqUhKNuo8nKMs8OxLfmNEcj8gHtye0gx8IXCp5Hfs5rrp5prIMpwrLm2NSg0aB6DIlcKFEJrB/ORzhJ+J7CluUDmsaYQ+OYO9GJ9VhaAhnbY761csM6g7oIjurwRwgghSWG1HLQlgqnZbpftDedwXoOZcUE88Qyg/hRGkI8rTDfQ2k1bCn6sAiVydQbPt/WsEAWuQcGoXeCl/pzQCNtNQ5zM78WPQxIsNs1HChJoMdqCFwNqVWjRWD2WDY1ddxtkzZASjlhdUAA6kW+0nF5x/7GwI5HwtZzsNXtZUVJTVuoqoiEn6YXyKy9OWJHdoTVnY9Drd4WUK44FdyMicSheVGdf3Y4WgVRLkSsZ7aeNqwRFs3M9F0f+4LHjj/ZTyGsj6RbUDqVIvwojMQkOVcIHey1aIWo1WraWG8bc4dotAKU/Y+K8cOIk2ZmgqBPtWj7VIMSuKCTOOQxPbafIovOK1RhdVOy55neLYGaJV0W6wn/aXqvy6IgNoQOnEyqs/2BjRXYApF8G/mj4sR70+ZyzZnQq+hV1ie5aArAPOz5+NPsIs/c1/IlB2X35RGuUL+88LAenH4Lh7N2ZwcndYHhylxaAwpqgSb1zP7XyMnXLYrk9cZXGX2XrCsjudyZeVfEGZXI9iZKB1OeawUGy+KLGYD17e6Z7cjtYL2B7weun6ifxQe/S83RzPf09GMy+mtmdvAoGC7ha6OCD/TSIx3537qfz2/TnoDv7YmZ/8iLozrp41vfpRDfLLnHYoEmIWYTM7rlmgOQKdrPPZrYnz4JdxZlm2HFRyKPCqqGHy7GVUUl5ZZFNDc4Sxlv7X974dpD5JVKCII2N5DkXh95nZ6vzXDkj2bFE8jCqStOc5DU4gHXjPocWhiMa4ZLS/74emb7wJcm1ruY5bOeL8H+e6HVBr/ZQq8GAChr7L1B6eyNd+HoZmDpLA4mEey31gTywSiY0sBSdsi55i1/4EOxnf5qZn/wU7J/RTwsVYv5/Vn9b19kdmU/m01jIMqWksgz4UTihML193n5mNvYpWQ504oWOJwKYIsibBjGSqgv7cF2XrM1WSdvyIt9fnDet9yGXnuk4fcehazai+bmQTsShlYJ0eb9IhvpJP1g2/TvYzj55Eh4nT4LtrJM9vATgsqSQVhFbD+SlfZio/SLkPbq9J5X32P0QJBuvX4hCg1qAzNoDQrUPTvj+E5HSS7lTxV4ceJwqWtAgbuUusNEu22pQaQ1EiPJdMwPINX/nmyKurfdJ1qg7RoFSXocbAk3X2qfnb5u0i/mDLviM2ZMOCd/RQcDWAIShD0ld272KBnOLeU38bJJLSJSEUizk74cUwaWc3++ohF9Q96FxGNZ0CPiMxIp0LUXdpgBt0s37W7BTzV4+VwZ6oj+5NfSNLOyiSnbw8gVbYf7AQGZtVahDsTf/xDf3WPYJbCl5PkRlI2YwmhwheTydv0drHZ9Od68tGOYQa2ltSLFEpFuKdSrr322dm+isR7hulUH/DquOK9nqXZBNnBJ0ec8I90dLf50ts2F2MBnJyMt2MaCRuh74Hqa+QZCODufpBQW+vkZOfZ2EnPt3fct90QM3BIb/qbiBoV2iq1PNJbca5v5zuFbUWwEqqR8wUaF7QcEqGAHiGkWbX2hGdGkHmj690GzRnUvQZnSjqYUCtaHNkDDFWr3o6O+f/hnMZ+89qY+Te8F88N4CaBJVizRE7tj8Nv7NZ3Uam3BjMbt7f6bVb+s6Y+vhb8/g+NatdB08fSNNQ9YQXKDlcXj1/9bkhGbq358nHt7DY/uV3+akK06wonZRkD2kKr3iCWbaNgs1MqI0d/0SGuoBRQqTvW8o1prOwu2LpISRjrojx+jkx/1mrRS9iHoHppLnLWOgGG2rnVvBJYWTALryCHUEOxiAxKx7/n/VngSyJBZp3v808eZ7eFwEZWwwfnBpbPHElQ6Zrx8EcTHzQmgm/VYTRG977Kls19GfOAxIakbJLBExJeAnfrnNJdqltwAETXUuIzee2+118hfQl8e/gN9PTv68vsdHsd9d3fa+vu19fatY33yXgVSioQYWubzaEfYJCQLkd491qJue3dfs/+UUdlR0V65F9Nqb/S7aZFvoPLxF0nyP2bYQ2TNE0qfP/5Iwh506mzoBf9JtINyZtCbO+HvCYS77WqZrVkP9Z/38FD56xEd+wyb/F/C4/SX1EcZFVKE+ro8DBanPFk5rwLNHiQTdJ0d/Nj+2Iwqz5wM8kV0/3I/WyICh7B1laaoqC7jLv99SZ/PkywjTYsISUAwWe+erSbK94Y1kuXCN+//RWaqUUrYc51Rfdij/e9CYGQMuewxgJGtGliF/VWC10kWBkUIbFLDOBWUpZoIIC7ZEtq7g81R1WT0CW4/kXJOaU1HhjwV5bJJMX/USa8H8J/6tq3nrvX9tdErGRQImNvLV23ht3ApykaseB691/7lvcT2Nfv/cKvwfkeRohiRLDdCd35Bh11Q2zHmwfvBrMuSPuh1a+wvEr48/URMPLouY/b3cYqYGmdEef3dH1gu5vjM2zEfi/0EWd1eYg3iD5mNUiVoKJaTazjr43Hbyc5DNzL8uzroTPNhKxxhRZD5XcmZHyIqtyhfKzMYhQVF3KDOhQ5pL1ASfvQHOXs3QyVWAe1zlKQVszdDNxP6/1oCXGXMtFPUvak3OPJatJlCvgcw+zZiTp0CqT6HMf4f4fPRdnNB0OGKPT1nOi/JvIdV4Mp3NF7p8aKx5em4/viw/v3bD/69iv758/XvzTwF6MI+s2etpx70Lepm3YUAv3BkLcu4lte8E+ydAPp+Zkz/yspF5MJcvehKbiuoE7+UPynI+Cw2XqiqPkaEwVHKFdnziNMDvsn/TAS2dcyJhgDW3Yjf+mcVJwEvaRiYb9Fp8E+TIqaYGKJhfeMzLRlaj0sr1WqTkwnm4mEpX03yKBIYGrBXFjq+Yhj5Wvtf/GfWEr82pcuSLzVq81x3+R6yzu6xaKDiPom/zSmkg/ufYbRiPdldXNfaveOB6jjGf4PQuHeSuEbeK+qG2WnlYcxus3b/EJy6vm/6yvmm/YJprxXyHGxhZK2mmsWC79vfnkaXuG7e1qeqWqBAKIWbTXCmO9uHyvXwdHZ9FmK48OGKO1IeOheFDiNh/rG0OaZdS2bgfoyglVvM9Zutsni2XzIUFRgHNHswEJwcBzT/op0rE/bHKGqyIAgPYuotzDCDaA4BkIg3/bCbBzo90DvUILkQOrmEJTpmfDEk+6bG0bNLWmNkqpItyRaIeJmzxqHwG2+zp01rf4B3ROHIwcnZeJL5O8u1vBBPgrEGzUOgccswVgCmmC/16RMOR12MUpShQCiu9V1PyANMSmNkHM+HJg8DMf9Cv894Wl9TFNA/TJCNgoQ44nWqBz2HQqEU5C+let5ucuhxVT4lTJqRui0EdcS1doS+NJ+IWOdzkfq2Z2B5wLs+2d8lQibrzKm/JGUJeTPlq79NR4jhbazxNQTD7daY4+RoEd/TVndgthBGNC41NnU2/kULCAP5K/dIXk8fYjCNrLNmfFU/5baHB0VZsVXs+vZteBOHso6FMw5/1Xv0ogIC9odsnbD8l+1BjzXpIDOFiog5pCvJOQ2kT4zhdTv74ywYtf7ynnRexYhmWQu8Oc+T/yKKapBFBYwatM2E1X+uu6sVWEuY16fNrcO12/syeevwIFo3VxrW9xQPwVP/w3NZhcqqQTxT6ue11sf8xTenrk+m/c/ly//3tz/P99xG2PP47+JmOAaopH1ytuAL985qv1no3m3dq+UShNnSVMZxaXFTt80s3tSX4EJcViQ8Ogfr5TLJX5nfM9yk/azPq6Q1Ixyd+GHrOyjaGfm5jRP57ef1jmbNxdqyGtlCTzrZNjcTvsZGawpz4/X9BFHk38zkMZ1LAJM01yrIHaP33Ol1wuHEPOsZ2eJawhWX05RV73nFbxlfH6mXal2CjXt3ZLKsQW/XEslc9E8ekt5Z9e9mS2S7swNlp3erU8pPnMgUefYLsrTVkY6uqKxdNTto/mzpPSXrU5Gm2ozDsE0dLSeGpFluO0z1zXON0tuh0HPu3+FVH6vfZdO2pl/4o2JnbNaDG9IObUMrfjKxdvvv9VMKdeFzi9jhRvg+RRdiCqu+9/fFTgtIbreG+spFWh0zOWPq6naSZWZaqDiybgS0ohu4H9ymzT1aSmT7c8GA5apvu2XEaOVmMj1vrg5vACfP8Sz6tc21IBwqm5SQ78gsrrPCJMWXbtgr6T90g5v5AucnaxD/mS9/kCJ2C3iUC87vvV3+6g+DtQw4V/9b8WoXqUGKyG22VRfy3kF1Bvpdic5Eqqk/ire2agrrQyhLyJYTK6LLeycjOpG/qjoaCu1AnRo1aodNZiIe9SnlXBbjv154MKDabOdWtL1P/Z6fnpySeHfSEBm126c59xLXRhGxxpv5iFohesikA1bFl5CeFQXYBsCRPtATsddPUPRdT1aiW0OrjY1Zv2G1pmXWyGP41zmbnd4a7KB5mWzj3+/XD5VhUsk/s+4pF6ZQ7zSXxiS1Vpg9aUmzafa2nZI6SQjaN6krp1ghXMjaAiEX54q/cVB4j0iimKNtcGRYsDvBV/0HzRz4TP54zFul351Igd+plaIf+CtfBFxsKZXum3pP/tif8yZg9I9xKQt0MxISFVnMODqDHispchzy9Z6YoDhsja4ghb7RANmRKZRPk6/ThBKz0ANusHRVSJUUas5oVRPu6jAVC7G6HFLKURuRk/nps19rtID24D6XRNawjKHcGGI86XdaSs8YfpfsMZ8ccyV2L5OdjJoDZtRwNJbstmqFRd4RlyuFi93OC7mselVJck7esgUqQ0zPzojyHUNyKUHsWDRkg1bAQj7o4YbNoyxi8ln6UoxjwNlEezvrXc8CRXzSGzHr6Y0p7v2Zb9IG135c7dJ4lr2pY2ar1zOraVa+Yb+v0WbKWlt6bZjFJRexBIbPk/HPdQFrNxdVrc1tfLJFYGKIkckZHg5mYokh3gcRxUIYh7HSOXBRTiYJ6EUNPTXKT8Go+kuhE0MrPml0zr2fJk3La6J9azcPyT+sxIv90/o1F/0T1t+WffO/KP2kW2vJPM3Tkn5SV5LLpz67tfiAILoBrLlPR+13KJkSViwd0OjBGZ0LE8JZ8Uu7Ox86X6kGykPB+9nbmYthZTUvX33ElsOEWrtDzL4z8Qa19NHHF1GwWavOHw+my3Fa7vHr9bBMDDQNqpz3jjHCCn5W4/M9GwNendsPJJ6P5FLLJLjVuMxnO+hG4YSgjd+gqetSz16pSktffVYUd8QDwZ5C1/90OJEQu/Xx/Y1N+OfQ8dMPi2StmskZB3u+/59PW0rs7of030uVuyUHaVkdijq6+8im2qv4XjcFUjEthdbaBhBVOzDD8AvZvM6w6tOmpd/Ssm7sV6ZEnotbQRNYabYOzrc17my7EeTbsklH17Pr5Qdwx93OJRSR1xpZ4JG083zJMcTosjHDREJsTfV3mUgIxYZssu21Rq5lrPUg6axUwKP/HPPeOIL+wkDi3GGn15XNdtG+6YBd+5G2r27YBKiDpVoFYcsLsrhNd5DW9gLProme9nzCIpAOENgnMzd9b7jYzm0gwgFSmDApNG1QTu56qSK57FZuZJfmVN6Ph9DAoPjOY2McJnVtRtpBd/eT+1Z5GyIM5bECrSCtwdqmV66w6ARr5N5lLsbLWrXsf/3Qs6DQP5T93d6tQ6XmAEC4Erdr5DoqcgEEJk5G00Hy9kJqUZ4ToMJKo59P73r3UZkAsTegVGdVkTQLBkYjt8NuIRF626EWhmeHnPXULhYRIFJjxJaOr0N8uXyS/PNAXuwlwxdAd+giQIViNGn5Qn5g88VF3UmuQokT8JiG+UFAkSv2+T3DTDyTY8bWcIfGJ9n1bW2VFzhu2J4iUWROGdSh+jYasaS10HDi50k2a3VGhJaFEK8CaMZSYeg8InAzvg+N0zxNP3mRZ2DcwcZosVV73Xs0H34JOJtKYIfs3K7hv5MVSN48h5PN1jgqvdXFKoORT5lXqPToxCwH5O8c+0hyc4nH/RUfgqtljbVHfDMBrU4lYPFSD+gIe7nzMOrkAadfj/t4zX5suCDzDhhVX1uCDUfx7IcQRuNC4gTMUpBg10xuznq0bo0RY7TDh2KbQieUJUz0hUfJVqi2at6SbIw8RRkPNKg9MldqqjSmlQHM3jhBOBJhrirEw7Ij3otLUW9PMSvtCqild26hIe8iuky345J7NrN8OFafbbcyGhc8jC97aaeQR9Js//AudMRVZ5wgsHb4TxpcKxyNeWwrUqlMj+MtS9ATjghShB4UTGw18U6udaE5fL3zHLxgnb63JPU8HnCPm4S9nXpCxmx1K9Ie03/DYnDfa8cu2H3CL30+XSIW5ed85RA3M7/6S30Kz0VLbRAbToWzTrIayPwCJMShXTVGUSM0fu21sWcG2gsjNAUFsZlydGT84l9fePIxurbRk1CvEMFDg6nZ0yW0kNMpqg6Dh9xuKAUevxwMbOwgyrNL21I82hDuswzisIJtwTa4amshABRelrgFH9EhJMl1WMgT7QjrUPYc18huTti7GV1nU2u2Cgrsbxryn0Q9cBxFzLL6Nckrkj2lGuiNt2rSvwOKW6pnJepqJZLrhaYdsDUsGnF1zzBhKzW1Moe0meKmhusuG7bAgSci4DBS3lsVARe5vAsCqQDQhJ9tIIrczVF+ypQMaInkjxBAm+w/zpLdDCj5rh5MSKQebHdoFgWAmEu8HEXbryX5Ggnk+zCztCpaTrcCKT2vm356xeHRWoojInKx9BLh+7QZWe47qzlHUpHqo2+GntqBXHUkmsPtEZBpyf891hUxsEES3Mc2WPLo7YjllCicrWiEa2ODDUFShJqVwB1Bv1LZoOmYQp19+a/rBwgjpPi2zq9lJkUvrXY1jpLFoHKSuC0iY5qKE/WUzqHoqIZjiGygcEFrPtvFSrKbAUimtMIQqNWaz0OFRHUrl3SCYIKpSROV6e4K2koXO8EhZHQecpFaM8VGEKANYVXcblgMpI5MGdD+fmnQ+0qG/W/JLnYP6Ia/PAIdd7tka/ERBdnwNMDGvvLfxOb5uk6kuvO+tVxQiDcSYf7Vbj7F1x0UV57mzBbPhEV8XRtdoFbG7vW1LrjltcOd/u2K8NfRzKVhbo8sG9i9AUd6JLPxwB1MYVDB6IT31YetPHnLQyHBHtQeGxevVpZNeUoymxiDzMtlZ63cw//dX+pzP5Rn4mbKOyn+Zk2DpxeJRrN6BHWPW66++EBi5cB6B9t+uiSsrm3Jmq6kVyjn8dTa5ZPa8Y7p6RHvtpkYpTfz1BkA19eTP/zY/G/hEV499eAL1L9dAU+G7oNxLRFBTfaYn4jWtWd3KPu6hyCp4utLdEkuDZJhm2fZJUZR0BcJ5SQ86/G+bWeAEWDGnvW/v/MXOwsbzGzbQTIQTYQuPSpicKDbQ7RTVKabIfw8g14JVSRWTGwRFg2k1FTp5a0K3mWS8xmy+Wbz7GEiFKuUUctfkD6LWXC9xTRkdZQXaCSmwoslKloUkqu9efp1tRmPw2SjiMOCDSrCgZPjul1h0pG4QswraJliSwuhzjTNXJlbGuoSA1HXLohNEt+PRUVxfwYQEMrX8QjhJcs4p1HeKSxMn9ZSO6rEy1889fWOXYkKeWEb15cY5ZgBckX6LiBjaSyFUSXzPM5rL+TqtdqVeXypBprtNyGWQCmqfAL9fbvgcX1aS06wtHw1n/qIzIfkqcqd762w0bsbSHumbqk2vKTotDirBFv669AQGtfZpovWq2S14POFCKQo8cxopcTvjxZ2dxKFytkXigQQ6MjgBOIhDtqD8rBhR3WqfYYkCWlpGTa3vPxj93ByoV8gb5SS153YtgCfCZWvATIvQPjUZmHW9jEvl0idRvX4MzRa1JyHKk0NT87SAFpSqaPQxp+JfpPlIk3vgPv4mzGbae+w9rhbQkYIa8MfKqsOSJeePOoI0vL+rDjJK6o/P9MRrNxgC8sHvDoOmpKEyA2ZsvUlZtlIpl9j5Q+wpsuMF8U+bMYQUbqIVhc2BFD7tud7IwUEJFEkCZGteirI50opFPndrU1ai+FeOMvZAXtqj9Lx842pImQZdouvqkWpk/ItJqUnbc5fCqh+BJfbenttHlWsdfXpUVhpqT5VyRirxyX4quymt3SMz5wCqrVJcEVgsJtnl1r/KZzF40XQte2PR4KivGUpOiFAp+mgeXhlQsQKKNHobkJor7BMnDlpqbQ2JRJVXmpDXCl26PBG/xNxJUcRbiKQy3Uh9eLqd6orCCi0ItjJ4hXsSKmfZE84rSNaCY71Ee7ivBWWytkR92KBrMHwlcQRq9O30HCZ34ed/ZYPp8vRrUquH/+cIZYesQEDeXas5YJI3CxF2xqq/jc7kTkD36xSaZpp30Sl1KBlKQwu0iPIJtL69COEhNHtZMU3U9FOIlAiZYUyXOl8mRcCQbi/Ysmh5vDhb/RU+nUlP1Fh4cLx4kZPoE40aLn5N5SP1nNExs4a5KvuG+MuFWdV0lxVTF/Dn8hyMwu0nhC+klFD81X5Zav6+CAJWONXq7f+j+uY86NPD+yE1Ng5RfUaq4glsKSRj9b2pU3Z165XO/hDGmBNluNNEkhaJzrQBX1mQ93VeZUbezZamh5Ql3RV2GTzSsNaBhMG9dORg/QlSqVdTKnHpQ6+zuq9WM6gZnzOhVNal4/qIwYRBm9QJ06khBOb+oQCLpenFVxgjX/VLkNKea76mzULfhYTb4WFu3R2Rtphlg+ZXu0Z5OtW6+ZNyO2cfgurderq/tELCi9ai04l2qW84Sv2+WNcV9rXEKiNcwFUIx+2ixnZWQVC0Geb8FJFtmznFxPtXkobs7AYSd9Gyz9YycDrVL6Qj++ULRgn4BfAU5DqZiV3X2LB6RjhmgQ8mjy1npCOxRRqbyHJuGBlW/yDvlj7gM0zl58nmzgTYSo46/xla8PptMXLC3uUFSVKNm7Z2jK6TX+C6Np1epy5v8YQpfyhi1HQd9syK1phmTmlA414nq0xHVLRSdcs6LyJjR1FB942z20ikF/62GcyfetbK8ZDxRpsAGPrgXAe9hwaz2k/yyAKzfzNOHbDvU8y04r5kKITFF9iCtaOYbaZeyFqmEAIFS0DzgSTT5eazVUqGvoG1zTqZvuo8haHmDu0QDbVX5Jitc5ADwanZ6yGY+h9tfnJplThPr9Mx2HY3WQudV851xPXibnMKk3PE7o9Ytx1ygA0viXko2DKpWGfvqO5qkfLeRdpzxEb8M/vyWYv5Bw19/eENdjG5W+9s1ZnzS3LMt8APFltE6+pM62Qw1JdUtOIdOcySMux8yf4y1jX21LiQyVTyEkMJC29QNwWSvTx4Cj3ok6GgJ2xIRiIoscOCiAUtpwWKsPW5Pp6X6AK3rQCCo1hTEqjUGk1YUQwTEcRJYlZ7pMXg1mMxiwiaHIzrOXMmRs7GDds28xQ0aU4Iiq3jeDFFYXw12Qz76I4TmpAwrk7IqvQa1Za32E6iSnW0Q40Hq95soe91qRP3ycsS+Zmrfjr0DgmSOV2LSYTBHqyeeRrrCqiUAeoKcofWmtoSuVpbnBMcrhJyA3NM/Hlg/bDo5eZbAWxRD4OqHMw6xj+gqJTgzUCFY+OLSleIgkkCElpXxDgeem5CfX38qTRQH95fhTFnLXzISOSAUeV3ccYcL394nguOU2WD7/SvHRD9o3opgb4+u+wwqTo8PXRu0A+by3lBlp0AAnCzdyCxVNBgDwuQO+X6+p7jFlY1Rb0oblb6GsMxG53Zx4yjyzr7tDmDjWOG+NOZmnvxCMVvEERELOBtvWBUKtO5Qv9lBCCh5RF+Ybtg1BhjyKvYIf6RNq1Y7gjCnUoVAoKVdiea2ytO2/Ih3JQ2CyUQiuDUPNgI4edfXpHSeD6ymkBC6iI43RQ8lt9iJx2s1BK0ljs2VtM/s4Y6rmic7XT4Yl4L8RcLIElVyRpSvh065YazKMyndidPjFGZjcbaoTZqYFKN8eLQcU7u2hZhC17tY0T+2qEfyenULi7cVIglZ2H1ylsW8wUgqK3V7aZ4is0bami6rTeMRRY72FxzLRPJ+TaKyL2HHn82KDj0oy1alKD4uRnCkAf6lg0mK4KmTuQEMn0ueJCnQVOUBbg0k/upy0cXjP2DVqIOcbk7TyOKJXz4bwMRTsEZCz2icOSWoUireatbGbVCRlV03fuLMplYrM/hrYHNuplVD9Q9LMsjcoXtvCRmFQcpmzB+9bcBJI+bLy9HtRCj4s4S3/ryd5hAtSZUim14SCt8Gcqp6yT6l6Xn91n6S6HIKawqFnnneAdcp6MsBtQJlxwhixZSU1N07c6e7MydBejm6OgRwLKEwa5AjYIXdUUvdn9G1KBn8dJM4dg7TG4SXjGdNlp3GaMx9kPl/ejIIQ/r23Jt77xfmVGLteIyktouimUB0k2xJfZmgnezwGhzh2bFIkJbAMP4+lso5dRi66sDpH+n01nJp09KnyAeqRASilQ1dcSbKEu+sB7XStK2Z77u89PhegqBXodPahZXdsztZoELWC3yaP7vmLFlcGgBLccZ4sr2WVhnyKo4nF2P/VgV3qV6jgSaE4ky5hmf2jD17OnW9dHGHA3guifDxrpegRV3ky8RF53bpMtvINjEKF3WVmoEmgQL5eR2EhYhyIShjNtwqxcXllvez98hmk0CGDXC2msd16DDZSaP9anzp1qeLdVOw1ny+Y5/OOHw+jj9usxmGPmPzYVHYLciJK+aJsKebcjN43KzhKFP5ryZEKaoBkLBtGIuBrQUj0xXb0ZIJlE+TFfkOlGzfuHlGpazurAnsqT3Loo8+4vJ30DnpSrYRg57QmtZI5nGzGq+xnL7BQ88+vVNvnSavZBUaQGfklpTvSyoVYTRMTKVdVFIw4caQEgKOLlZ2O7Kg1sAk9D/9DOgFWw1bejzxl+mpdqVLM9rt03E2Rd9RnVafI+5b+bDyfd/hT4ft+9PP8850XL2jc6PPPvfa74gyBaPEBqE01MYOQrfrd9i+BMiz4nZ/r1PNHcoFp9DaUxCGfxFmdSKqvkdauVBoTYyRe2MV6iD0qJVKovW8Y9oiz4hzDmxCAuaR4QlpcKXN1mqHb8Km834K0q1S59PZVNm6nbKTnUxDorDx5ROP07ZdDnlUzEmyaeKT4howWqLrX7QcWcH77TFU5b3lExdrxhz8cn5B2/tCwR58EfbI8h6NWyOHH4/athUJdFPT/xWnuuSTV3W/gZv3MM24Ev4d8jm9DLST7/vdykKvNVcSPRNGy/Jd0/D9Kf9cP6GSwOntIGLyaBHqFCEm+/58n/oGFnm+vKztIYfNDX/egw24hdlcsZCqbv92JyLMq+UIc6rx4wq/6c5INmFtEcCBSuWatt5J5eE2r1laDi8zZKz4OB5SS5FeG231GdoyXFAWZAsB5RtXohClWb4cVfbX/xB8PeRriyrIBZ8dMhdX89ZlIWehGLq99OrduCDg2lwWPOx3gzqSIq5nV3OX91+J//TWAo/30TujE6C4H3XvRP2MDVwTc3rkuDigSqZIYEKxML1dtJOf1CxsVoEgLC8Ifa1LWbEexCJJBwbrLBsgucNKRRi2rVGZFmUMFinhYv5uiiqTIac8IXI2kez6dblIYA1+b44EwUBeaWBeXr0mqwo0DL7VDSBl1ZaPv4F+3x7i6ti2uXXtLzpCX0SJ/+eNyJFq6NomZTAZtV0BdsEOjzKvqgX2OJiZebz2oezWb6NyBTshLO6fu0+uFBqadH5j8huIqNBqd8VXbGF1e4LlXAx4Yy7j+vurur3xzz7t5PkkNNfgbumd6l1r1DQQbqq7DdceLiNjkwXXtgkQ/QUIAAB8ddMNmSjcufVYOPHDookhgfpSM8zsnSKYjVLgq2QBTzUIZg3WIyZ8McsD+jKsj6IrxNinM+Z9EaU6kBpFiZn3QsW0JKZQE65iWeH42ZWR+ypwjqbOy4FzpMro3DJy33vOuMKO02c3GCj6+AbJgvjz5G9CSOkOTX7QtYrQj3W7Qa74Vxs2fJBZMEqW1RELi/tZcMVDmHjIiJ8uyFjTQUPj1J+FrFe+GD6cfq53GLQsYqRIkpyLSjuMDHudF7nPDUDf8bHP7btepsZPfmdOs+LwsFLlFx6m2ONvv8szNFUp5Adf2acL0ZYqcKXk8ssrDX6iN9/bBu91cb9a5J3epm+m/4z/Tc5sLXpy8TJPv0Uj/5OD5NCwHC7+INZvaXrkbEiRLFO15JN7cCQjtft6OpdAv13COHHJS3bue6MUzQP65BYBjwVw8jhVJZWE3zUNQWV3EsXgYzR3tp4UdHqqUa7I+oQE9zw9e3163NvAOJjwVfzRz8pMg+rZry6aZ+/LRUmFqwlq21qI3pps/x7BBC1hX/tBr5HnIBssk5c0xQPF7SicBtz0C4ag0rDxcia6m1RF9y9CNoaWEpnjOfJ5/uOSdbBZurao0TfAUAoVowQLNc3tbIpPugK7eLG6wpYFIFydlsF2Ab/mha/UVCgYN8sKW1xx595fm+HernaNGeBszZcte5ed0FjKOO9Tzt8M9D3Vx11mJRJgGaibd81TlDbWrPgj3FWf5erHFbx+IMF3RooR3MS8OYp7S1ydavlKE76dujS06N7E9UCuA/SQYS1L96kytl91rdk2NkZbj5HNOHFFVJdrj+pTlFOd9CglPYsyanUH1UAr2AjiktAe7l86BjcAw5y/AYvcuCxEnFCe41+PMo7Atje3negiLcYHQtjPMhkiIVZ9zK7Y+LJxRew1Qgj2n7ZoZGyXOtez0ygUcshfrPcYWIgjJ37vSdtP+n9qYOBhjjW9A+YQEh6RMKfupLg2rlYUPVxFabR4mbaFYMOeOo3Xsj78P7vUMbbe5OBKV04aaQwKUF4bScG1FIbJopQhWZIJgcCI7Oxn9cKHZzOYfLaglLrDWIAZjSqvSJSdwaWdUXincnwug6EXwcVchBOADJ4CJaft50JrEou+prlU20kWUS/wyG1CizdQ1+uqb1+rw8eX7+W6/RmSD7TSKArhib5WCsFC7Gd3XrQwiS9/yV+eYxq3l1QKxcKUGjkMqjIIDE7PV8Gh9NNEcSVLMeduSZIjYR5p46LED5mF2naOfIqNqmN1ta3k64+0TUA4X6iM9Bw1fmCQJU3tVjgLJ66K+jgRgC0JGe/wfF5odem3pE2RUyqn2OOolKhrT2A3ufwyl/FdncNi6/iB5CIz9bxL0kPhZAtumQWEjEybWJUtqtiyyRSrkQkE9wapDr8UMYk3+uyMULQOoAMVhsATzBGnQPwkkLaN2R8CTrh9abOsb+mXP+pKXX/W2AMrWLFfrGhJnYvBZlHIJn5JcYhRR5WJFhtq2wVy2qlZkuJTQCsgYCLQEmLp6Z+edFCHk1V8riCnq1k6wq1FWqSWcUzsyw4qtdAjKc16qj0QBT42I7GRdXKTmDgRyi/EFIcEHDNf2NyamAiJ284JESlimwVfrOcOU07WxpUr28MZiubMK4A6SKNKAsPRIFy+dfnUMZcg/nyAiHIs+BaYwKD+r+ACwofM8BO+a4eiBdcfDOqkBNTM4wbW4mSfbnDVoISR7fAYi3YBA/y7UN7gJib6QCFRqD6PNCxUs4oTeM244LGBRhytuRxHR5ygbjRXFhPx0s5/gZZzoVFnmMOnGkJYxKlBOqK4ytcGT2yir9OrlDUQwqIcVMciiOwsN2TUKPEOGuRMAFR99kBkU5tZ6eP8WYby4xybAGLAgiPJGb0h2lj3bQiTO1Wa0qMF+VCPFvT7brd3PXRXeFfnhN9qAiEJKg8T/PlX18CjKUeXeR9MhIJ/PSCOZfaHCwIoH6caf7AwjkLTBUvr/hqlo1k+8SyLFphpjQhLLeYtTy0c87S6I/zankQ0khlJ+IYppRmAFufX5GEGKYlEHUFGz44Z+5nb///CJqOCMkqvaoG9cquKdRxSb9yHuNTQY/nCWaxIrjwrLD10IJu6DSWFw5DwrQjwAYGLn3XTXrwSBV6FFBxgR/XHPBk8gOm6GcwxCI7FvFN1LRR9hEWdVhbjW4G0If4LVFagVgrX01+zZDGVfoZSBCG0GOKdwfUUDg8TeZS3mymhYRJRW1iZayXMqmg2N88ryqsQbQxZau3yJJT2NEDN7+VeXDVBQJbEDkoh9IKLGyxt//m9xWFzEvOJPJwIwDxyLIQYbzGhC1rln5oGAYW5NvRIVoxtC3UCogcyM2GkshKP/w6B7MWNd2DMlYN4dEzsUuEq95z8bZVRki5cPbhkO5u56Wo4v+c3Y/a/BfywZw/ogpYfZ+/s8yZCKr6waR+lD5d7pjJWD2K3HFqZUxtgSSnRN9MlpjvRxXjcfWT57wOjncpuJ4NQUSSY5su1xgLCDwwX2Pvsw15JjkO411Kw5/jLxt16RpLl4VWhvIUpua80igHqvwcgvwzlR8tKxRLe9hI2Vp7sD13kv/BfMv/Qwog4RNPwwdnNOUruW3qLV6nJf0ncs6MWXsE1aLwNFQB6iULhsnDc+/sqMT0HJY/7eTlkLjS+7g8gLxMHuDE50YPw7i2CVNKTcVRLLdLtldD9pQJ4bcZd2Lz6lFS/SIMlDRSmsPZMgvI1hQ+VAM8Gensd5HHw5pSdzx95KphhJjetKGQ987JJbPENLKZq21i0fGk1+xrqw4DD5hBGQpcImM1HSdA0j5CoJZ5frv8XyMj3EAtFVHy4AWWFy5wLkpIjYc+rb+eU9w3xxWV2+J4PB20HYRES+mji7jhUp88mVkxjNWf+/Nihav/HUB4R/pDfaXLzi35rl1Dp50kE1maeUKCCJNW/Dxmyl5y9nAGT375SzRl++U98TFGHyWpuSfTujehO6f+9Dk3xH5o9yYswZtu54zl0/DsN7vXzcp4GGwQ+Twd0N1tegMxurNizZzgH+uZrfow951R1qUNgEoqtoLftyecYYRwTg3G8GGh0Ql/s0G+Dob+Sd3Xr38UsDEP0lzY/H4yTFSbzThJVJRQKI0kYEAzoEmgsovBuaLtLBhYF3WowSHJTJ2POozEC30a5JeqwW415ScJM4JtCkBcsGKSCHL2hIZGBeGRSMrVcIHmXpAa99vejEIMReB4IcbGJzncCD+1reRzaFWBfod/zOKaBkfeAFw3mQmIZ5rfTIVvIsk7/EEn8IvIjQd0BV+InMtSFCe/KX7C84b2ILKhbsXbKZjnw6I/0iiPB2EPprgZ3B5pgEwVdGJ29A7uQXXnxe9BlRvSH6mYB+XlSOPZlPZIk9mWmyNnsCNPZBYgmJnL9bI8evFTB6f0FVi2x8Wu9+DHBIBCwuMDhWgdbXKfhwFjv61O5kUwVrwqzuDty4d06X0b9ENxkN0dQVHytrHbHkp3+ulRw3CpDpj2EBrZJnfW07XrcF9dOQo0EaXp2g/7oiAmdgg8q9aX6fZMVbLKVOd3bPxY3pch3BLgBmijwsVOnjjvXPNpnQpFmkYme2QOmD3dWJWQXBM/WSBtilJLjH+f9FNVvVxbbJoNit/qzLna1vxmmhir4t+uC19tEsN8rhdWx6yhlJDw1dncGnVvgK2Bp2V/RzdjVaokqkQEzYjxkaGyD0LAJ2XGC8dddklXaDVvNKHKiHXj3VM+eTKYpLiSl+q456oroGMT1iyLs2fkRndxOD+lKLoRbSOg5t45HL0cOvIO1Nbs2/RzN8y7wkmXpDKHHECN1YwuUG/uF9yYrBnl6BzoyJbDluigq2kUKHmMrKbxopItna1YpfmJa9O6mPW5JyKYuSTWAVrKzE53yge5ntq6oXqX9tLcQp6baydr6hJNnS+CYZpf/R1PLKRw4cNLaY8ZkEIrnM5ah2fm+DoqAzS1OFbn49tOH2U+E0bBiqRkOdZ8VsVTES3pIZ2jS4rKSpxboYdiIE4xD/id6svBV9M4uppGofU/hlfT2D/KaJ0bf6CjiGo/DraaRkEZ57zaeONTAHPWd+FFf1TZNmAiMpg0ZumqOBaSPnH/KbJLdXMjXCQe0ObmcqrlRQODjmrVqvHuHvSzgtgwpkNYy5w0F3Ej8CiW7fKI685swCk2RcCOuZ8nKnyu1eqfGDKxrhvDgQzwG11lq4yMHxTswr2JmRpZlA04dVvtN5V57CdNmNgnyYQmRVeQa+ZUPspMfG8OzF89os1knfBIc3JwHyjFVlxd99V+TkBetx5GXlrSgtJuuHymftS40+t2ZMPWijYc15AweijWYdZT0mtDkerjOPaz+lM1FZzrZwgMQNqEwfgiqAzHI42aPYO5xIXH5QID7qFU1YPS0QKTNP7veViJLrBUFd6+Uiazp0duWGskpAYhXOu3rfy0tF7SWKHtHQp2kbtiFbpteNo+YlnS27+J9vC729H36LMH1/fcfXPq89Bvk8t/GwySjZbHTmmtdRxXQbahFR2SDk6+uV4GP4qpfBJBeUPiWGICq0mLYJOFKOpuphnj2REZXvVCjpDPP9YCarQtI+7eDe/gX/TIY/fpKr4VPs5mtq8RVoODFVjD24H1+hP385lkj5pDNbbOp8+CK6beS/8ebNa7OOwPH3oVV15FvYf66sQVmzgikFg3q2KspbSuaKi0XaEgtlstNm4J2iujzgx4CIOgnRf9cDRsQbOtx+GAB2JlGnwXtDmJ3fcbdljsmsSEeN5utOk5o1XLhZHVdzS2JW8Fra6aPDFmCXmDPnEXbCRs60Ydt+1hGO4OXv0+zweyQAXTtIgvkJE4otAIXlbx3zIgQ8Q2Trd925c9scnA1FtWy6niq6PDxpDCBlpkr21D6xQBu8gYblvUKRPq7+DDK4l9lLmqIBnlTX+DOeAR5UBA6Dkwp7vvuuOHck7c0mNs8YPv3yYNUQglNZKk18qBbsIXyCxmH3i2Gq517NT27bMWV5O0HyXbnaYnwWsdbJ5+MrnoBLQdJp/kfDMbcdLjC7RuDKBuHoZy+KCTZ6f6LNqguBRobxcVuNL4p0AFX6a8BGdbSk42j0krOwI7gxK7b6LFPJMY9Ax1S4joR24mnfxHgSDKcigZ4p0N0W1oV7wIPRLmQNsZBvoBHg9e0kwTyrfLL4AN8IZae7NgMUwCfZUgDPERCzQX+qVjE1+yycTM9NI9QhGKJzyNH1lC3BwVEHCKmnBlYtqRfOHe5rIbDVE6UABJ/ENS4bTb/GjxR6IfLQ2z6PLtakCc9fcPsrTAQfCe9vdnVD/04V81O5R62MuDKO3zDtIxTo+vkFbk4yLs0WcU3yvOx/iAge/9qgGzIsJzO3NXeEak8ULgcqTeK2raRAlaxyHHim6roY7Rr2c1+s4bnz1Wx2KadYxAH5eS8Ov26DTK83j5N7k1kH95Htc1LAognKiaMK/nkxRO8l89m4pjjqLly/BkSmHYPWSlLbEajX1+036NBoUQbB3NC3iPmEyp5LR6UT05f1QGXyebRedy++Tr97mTSC4niw2VugWQ5+rHhR8lsESI05Uhb1lgOfl9iaGj1mBpSfdWF7oaGmBATq+NJv8y5/JjOE9SNNfBuCbIRYibJ828bbAX98oNlATuSyftoEM0oZAf+xEUCRwPu8QDH0BofXwWVlcY3OCs68SHLKhcO2jlHYuoVjBaLheK8zXVEfconQ+exWeSO0ieDC412o8VLFzYQUPLGsbCFNfbGxb76MuJSBTsj8Y4Ll6Wg1/yLM4oUof6XzmHTybpVGIdYDFEkjteBUn6A3OrsVhSucGIO7+W2P2Xz44tdUxKwInK9xN54O9ygMet1I0fRP7AJfC3oTQhNW4LO38sGG+KH8a1WMfd3ugrYLciZo1VMFc5cntYuG759Mpp8ip+jyjZj5UNdx1VmHKObqflDzAkRKL1mHgAEW9aEzwZIcoU6o8k19wexiKO3QZbJQ01U59ED1Li9siFCw+24UAz6fPD8l7YUt50IrIviB2kl5Gbx2NgFQhruoSi8w7sdI/+mH4p/+ct+VT43FXy5m3u6cwXM5emthAM8UI7QJK0hTe+4eiAzttnDnB6b3MT4+Sx7Agt2JVwZiY9tgjn1Q5/3eQ/2xGg9eZJ6VkmvuexQy1YPmPP5FTGZ3A846Ybj1FSw8gwjcF8s8etY353mp5SwVZWGQqXwPIbiESVNjGPhznrNisHnjOxNpv4b1DUuMzkTQ3taJqGnK8bizr5AwJkN/+DWCsV3uOXhLooKTsbpdD+rzqM5LMbz9t00Rr7Ux8Gzr6rOMNCjLNHwTjConS+iFfBXo8ENGgRNhKUK1Lgcx8WfSmwPRmCaTPL+KjUTkyVIg1LAJxXjQR8C1RQaa8YV+W0qsPofgBS6vbSB6HbthtPUsUWwXjalu4hkputafBdZm2kYjqvgOqDR/I+C2GJ2sAu+0h/YMfCvOH6RiV1DvxqN9s1XbKNXCfcEed5O+fIm8cYcq7JeZErv+InAfS5fOa7GfbdFLc9L02NtaXhrrhl4aFMfQgIbIbEhVNDQGK4LY7r9S2ZHG53xEW9XeDINBJ+OLXEU/IegIn1L3UIaSnB9pa41ecW+9DO43HsQRxFh1viDMRiN+t1LgUf+PUB6XIt3H0zDhWuCjoejDO9KZvButJJYZp2ZbQRwx86uUfVrgzOMIdDwt1Le2Mgj4bgw5zddmGIlIZgU682eSHYOPl0LvnP0sFIoKbkrcE2a7rR1NS/tfz45GYGbA00toIaP5GBB6NgeG4cBX8F60EWbHxC3SfYjEePTKlofG6/B++jyVR7f3KPyyX4b20r3k7SCGrZ/EDn/5q7XN/bbvyYfhfushy9TaJ9k3isf01s4O53JtbSavgL33B2818TpXJRcrytS7YV3AYxLrbIo2OsTIlQaYq7vyWw8hgT6VRg4oYGJtovPA66mkdlEpzW7cKqUVNl74wF4mr6+4Wu/XQ/xhRc9/umhBs5xiZcm1jaax2QvE3EALu1ivWnVvb6UiH2cxOM3tnK+7V4IjboMaq6FVz7Hy6bgW1lO3AtSNWG66s82kBCrS76muJ7wv+aVVeyepdWQ9Pa2zErcN+1rfAtNtoonnsKawtxiXEHLLJ9DxAsd6hJ7KH3vmdSyTMjNF8cA3FxceVYWyDLOh/Y1sV4Nitvyw6fB4CjGaR5UIwvzu4n2x8cpxj5/GJab5JLAAGxhDlvw4MY41KtuBMIQ5/wNJuNmR1T38k5NSH6e+cBTRv7eFEmaftWEK6W57snD1zfma76ITPgHvZMK/+fvebBg3WW6XarR+IHaxX+7oQB3SJC0U8kaOjyqs/hJWjDeJE9b0CzIvN3xyHly0wXd8lipru4S4lT7yZwsIgRqzgeXDenD9w2Wyj276SQ2lzXaXZpOLIpiX8QvPUG4eaCaMWoF3+MMDkjowlG0nmIZrhjTyGIPbabc2JHU4ZounZ8ZEnyaPbXOrzc4/T7RR7iEd5+Jt2M64X+uvvJ7jbjZlZ328MhgBxf2ih7uVXTaHcCx3A81N/V88DDErY5YVf8ojHMvut/TQ0RMeC4HJRcDNJBJCpZH990c/DXmYrUitvVuPaBNZJO6GcHOq2Y0K80y20uZstqDYuRlz6F6hCTly01bsR729hbsVLyBpW4ZlO6bVfroN1SwWSf0foQLeiIvi8ZSrfcvUTWkk/WKIVi4y/PBc/zpmSUFUz5UDlPRHFRK6RWKAtVpLmQxwZiZoHuAsDgXTkL0nmO0bpT/czTqB87ltk+Yknt1f4OvUj8LjYJ93zS7L2iM11/tDBTEkYMKhS2/xUR/pzAErulQTcrvFHSvug2i5MgqqX5FlXk8PySm3Kw5mdRG6zYj4iEfxOkEKQzkC+Sj9yywJ7BmmW22dssQZVjuvocS+mrwpW3mZh1uvfYiVUNbOAHlT8TT0uHgxEy5WZWn4Ac5H/lzUyGruqQ6kSzQ0CpGJFMIrzpz7TehHrOG2p3swE/DQL57Wbi8+DwfZ2mraRtymJJ9pCjZd3B0yiefOpQWWzmwErCRVwnV5SEIl8lAO/gZZg0tN+r7uYqcH4ZldPkeipG/WSTcoEzi3q5Iw1cnJwgmjciT767QLjvEhPgH+TLOUi0hP8uAK67y0b6+TvBRBR7t1t5j4xdW/WvLsIGdTgqikL+fOzc1xw3im4Y/Bfq93SgAela+Osa/8RRX/E6pG5oafJVHFFPH8oKKqM90ljYv0ThuzD5juN3cTLGk0uxjCyWNfJojfGW2h55LOSXyL5n+Sk/a3fqedZ46utZ72rvhr0LRKUjJvR6jM50jxEHNKrZOCz1hggZa85x+O5674QkvvYfUa9VXCJ+LWv9nQeYuC+TAG5Z7cjPhqAtfUUESrbSHYDysImgEGKo4Hf+sKp9zSRmiEwgT6RKz8PG44iD74RQQl+1jGxZq15LdbscLQPrnJBDZ5B6AMEaJnYoiuRCPFuIjGahRnqJNnIr/bIiUYS9fklMupxVgeOvZKGqhI6iJ46OD7IQFkrmjUxUnimKYGvd3IYonhP6h2AJpog9YaYMtPsor+crZe0J8Imv7aU2Aa/OAq99i/BrbSz3XtEeYkVhgBFPGGDn9FqG81YrxC7qYZy1zKFrWdqMjuN1qm8xwsx2r/chJVj2Y6zp2qCWmehY4a55l1P/zvv/qXy+iTCEN+PqEIOJGvirwNW+r8KhRxYT/OySfDGYdlMmi8HU31HwYw1eJDbzuzVWUaDMsZo5XRUVu1G3dFJ1fo9UqV4n2uBh5mtSz7UpbHiaKMLeYMaeJa24SYZV3AR4AxSpSg1U4Bf6M7gCTtQofdgu5dEIPFgluduBtaAcw8RR0kQlHoSXOrdy7GRuj6L1el/EBKsDXz7lCxlfZYLFauzsH2/nRzVGGltW6RAr+qgYVG13IyNsIBM+WcZZZR2NVc7vAUQ1SHFBpMrwt3tgb2XziFcnhHXUnpfmBb3iV3y+xWWEBaZtZRQlcQ1brdtpXtxvXaIGSen4JqUybCFs2vqFjPnTiH+YEcRD+2ycqNAS6FTYuVr1MYtaau3L6qjOkXoToeYnXcWGBMisYhg3U2NkiVkMeJpunrprYMw6IrsOiYrMjlVWxHsbgYNqKTSMe/HQ5dqdiXG4Uj284OShgcyO7qlbYmiK3pW4IlOfE8JGbb0JyiS1T38wjQpdEixHOpZNUE0gqZjEF5bEzadu0kgSNSMGtzVOSjXk4M4X2j6YCJbPp7vFHw0NsBtVP9ysvcmqb4l1z2B0ZFOM+5+SHIKgMJtYHAMmlBa4ad2qJY3EhkT/4tllCfqafQ+u6YVfOR6qob9+lnu/cN5zH51kJ3BzCpY6lZjjT5QD5o7+B9/F4YeIxmbMzDGQR10isBdHclKIQ3EETFkRMZSBDcqWxThGteHQEYZKhGZtCireYoM3TDHnQn9M/gV4kokVwn0I6KXGzkEBHLVj4Q//PPcgES/Fi7MCurTh3YtFRtnhjL89IWLmj4EXlcjg2C6rGyvhsiJZgANkUjOp2NJbDNfoHvFRNtvYojhVX2JHwvBuo4247cnFdkds38ViH4Bjw5BUsY6XFMNpInNtZzBNe270It38q7Fra0LJOB7OuBg5N2P0zq3M+dRljkTOV6JYGW5Wb87kQTK7I1okcnkXoFnmAH8Vgl4ioLTGCkIqNXnV43ZXSkKqQYOiuUXlickCwxf3V4rnXTFk5iqQtdsFcISAH8pS78NaGZGjmxlwYFHNu+PY4peA7jF7lLj7sN0oGWA46n11McqkOmcoFxl8XoRxkIxE4zRFRxzYr4rkmdPX4fz9bhwsXcU6mVn1hoO1Re8H0f1WP5OzTIqB08nQYtuLAw7QNWUKZEqKKeaqb+kV0tntElZUZyRuFygsSlcZvBGITD/x8hlGoZYkkABWT2Y1VK36uGjAC+kaBIVdpR/UHfQFgiN2JbbNLmkI+OTTMF7LmS29IHppNwbgdUWacdYPenYHy53MrEOk0vCY0009ait/YYPbPcJPqvYlvNMMY3d2PYJmOrbxqqYiHskx83leM4WahjQMm1knkZx3YEjOKKUIVuzcEiBHvPy6KEFOg55voQKxkgaiLZKUFPi28zMfPaKjSem8KJ6Tc5cP2ztkMYV2AbKgJXve5VIIIGO9M/6OH9pu8Mk/sZuGuf9oPb1EGo5W2daoRxUSsoiNeQYrKKeDCuKtM9W3hoGpjPixp7PQsusVc05//HPUXJ7m6y7JEmKZlozmAGwcM2gaMnq0tlCq2mkylzFQaOlLImCAQi1n/niwc/OsxoWsyNwin8LW4YB3WtSjXKTajC8C5fKMVrLPgxZ2IsymWUqDK/ZW/2Go5g4Ib69L0IULpgL/n9CcCsW9UyYwM1FIGO1UnsZwkgifNwMRzm2lB9ZMW2+D1rQmXbVCPFprwERb2dGQUpC1CfJYqS8HJHW47cdHfp9YugkcQq7AfbXo6ELsjquHMxaM9QyyYUVzygoEW5crY4Nmt7YwgyVKbhdm0mLwFiX3UJgriEf/cFgtTi4+tLpwav/ddHhdK8zD1XcJTNL9cKJNWY5Ej4LFOgJNQIcj5eOfNq/QMW/sNIZ6uk5tZ5GYmTSkzqJZ04iudE+z9N83CS4g6sZRmIN/JHRFn6imwYzaoU8uNuR9HTE4bcP+fgUidJkOFCL5EOtojh5nzgja0ck5v2DJ17D898ZPfhNRHWjyfbg5L8uO1Ix2LKXZr1xwYlLk8PSoU3p8zcyyvgyW/LvaIkKf4ElsYys3OSOH7BbobLU2Tuy8kgi2tWt3B2qT7Yz6CNJV1F6vaKFs74X6Osx/BAoe7GsjuYbHFD2vh4dRf+tukEiYmXGXG1qBvAya+hAkg7Rt59RwYBPLJRMeKjrU1uFm/CkG5wCXN0iGOv+IAmmAfVVOhukXL7dic4VpcnFssKLoK2c4vwM+0VGGV6b/1m6XYvaH4PXt/iEZ4/tFxdyBznDR0ZUjYssFubkez8wBj3TIkaCTcJkCeP8Mq3O7oPef5MHQGP/CIXHTlSPudtqg/+SA2x0f4DdE0/p05OzO1ebb5Zg3prs8lAM/5BTAlUmVl+zPaMbQfdXkfStmvlLUOEimUxp3PVTvBKxx5YmCK+hKn9IuR7beIs4hWj8eloMPn1XVdAhlBtjNwiaaFZnaVMhZqlLCGU8Xu4NluEgRlsaykLFLczWY/cc+Rm+TIMaJGR1Zro6NFnTuRla8y8fFMgiY1Pgpd0lYCu7tv77ehc/Ew6oRE8m2jjSrenV2rG4eklWeGf2vaTxPUYQDP3R/eZLXiGpF8S4t8TChsqDjqV4Rec1yJ+RRDNeAdCa/Fl5CIj1z0ZmrevWBjtWZ63rd/Dce1tVw5U3xHctNY7azQ0DtI47ViZuvkiHntS89q+Zr3VHyAR7mfEvEg925mHNtGV+k34OlmjlW29QpnvT/HYtOg3qYhmKipR9QKPAAgwkw8s+sL962q/uBMuoXtvYoZGtDHebEYwPGX5FPOkCZAOIk3WTMkqKXb4uIHJKdTmm3vO3YTeva++O66OtSdl33UMp0m0Ri70M3LvbB9njA6PYFybJEu0U5IOaBBfpH/+EzW8Qf492IXoc77CKZo4fA8NEHi01g8cVXuxBr3x8/yHDHkkq/UX7O+FnSdZXddqm0ogxQDX4HiNT+Vl42SDXXYrrVpJWX7H8bfIDCwZINzD34jrJb/IY7rskjdJxyub1PgiqSQ6pirP9gJBNgRG0tVy1qPmiTppK/jhiY4BkBkCloI3KworUfdsUC7NF19ZvWrFGFSNXm7vZxJtt0Kvjz+byn1yAkMQ8ArCkU8EtqKvBwJKzCq3Fi9w4cPtpL1tNN4DUVB151FrdpZq2OtI6RPtMk3EpIMgbbFnFI6DTGzjAOSaGot9OF99ECCF3GdkCC93N2p/U4XMe0EKxejvrr83Wrrm0wqtCVFWBb7k9uQb1Hu8Rw2pmgd6pa4jGdz2gxCFi9En/taSTDsaSwknpFXhryNutH3Sm6SZGLgUgksBNLICGWRyKhlUyemQQtYglpReL1j+WVynckvvyQtAjduodxUbFr6AqmU+gcw+rkPtoVTCWt376TQ4ubU/fWPfIydAi+GPybQUSf6hBjQxRnV05Rg7p8YhI1/bByLMHQgOWsn/WGI2oNWGHG8nZGQQFnn0hPfhq6zCcfmysWdcZOfxw3lP8sM4/mAZDEJc23QmeZHIbUEjHf7IZ5NV0UUWp/GWapkvXxOmYWZiWO1XrOfpILqTej1AVUF0jkhLvsl6fKwlNp5vs4b9r79AHPYbv6ZibZtNEsF/xJr3QtOjlQEAOz8Nn2PfGiq615PEJeJpAr/z/0fr+eXoKMONWcjGOKItIqHO4ngPibLVUzkyZiBmjx4JhqriR2o1v+Wot52Rcj2+kdui7j7u4HK+tiV2yLkcHTmfJqp3yV6YWfmD/eBJI4XUvUi/JmgctSBEzJvgRqx5om0XdQz2vhk0yoM+OQmdcq0KtbTuWTVpaal9ardM6IYnYMeV/esAnBx2umnpc8o0XAmBwVMA7cmK4zgzHpULbSy9di3GNfErtsGdkET+XQKrEgWCZbun/6Le/riEO71HbKhn40PkElNnVngLgcNmWGfCIeab1ewDfVVwvbp2jaTy7Xp0jB2ZaqdAMfYIlnBK6bXogQKx5hV7MozfUIvNsK0nWUWizduge9HeLfoCW/01rwsWGATIQzMg+AMgiUZDM1DHHvSG6ZZdkiTZ+jqzOsV8oBVY20Avflb4uLwJfnTybuajgHjI3BI+8UV81Xr0QxDZz728CQztQOXNeO1seOFW4g21a3Mh91iF3Qa1PiWphUPPEcpW7ezdQgCqI774GAoFeEuDvVTkJSjYSHPFDj2qtJJxWULWo3sTSew8jHPfLwrpZkrkUZpuoNs+u/O9m6i+tEnttryAL0xR+oKssDSUA/+ZMma9u5HnbCdf5pl3y6R19hOQAH1Jt37+Tku8kOgFQQevUBVAOObq/hhYK5yYOX+3XJjhTH72WZdHsoKfNK0XXcCbxQ/yMz3572OmSNaMbKNiXtw6Ka90/JqZ87JoL2JwY/8r5Zo/sWTbg4BWUDJcPIovB7rgyv3TCa/rg01Igp08gI4pwHXZcV03UZY9VS5cSFqAUMyzRtzdmNGd2G4WtIjR2dZnesYFtwcX79q9oLa60PnEQiaQ0YuQNkPCPyA8N+xHy7/AzeLyhtpnY7t2hYxx5ni9GG2Tu1zWCyqT/vF0cjLqUTbumHov8Smw70/HQDGhi06rAUiWVhIvBD58XJaOT8EHZmQiFoYdKKcTrlWuRsgIaI88jzbC6W6dz5s90/cN9urNOWhrUEVRCHyapKd+NWfBWjcS4OufRauLJ+9jkwL9J4mwcaAgE0Hr9C5GkrgA0jJw8GtlwGNrmV/oFcMnq7FCZMKIqYpgNQvnBw4bELvoUG+S617Kfygt80xchpwrFMFZasxo8Dp6ijhHQLsf8KtnIB7UU/lpOLDoprFfyILZyaZ/BlQVfJ2EMr+c4/7B+L1tdyl0H7E4Mfed9qEd6/cMLH7zAwe7XIYFuS0dTAgKozUL0dSRvgayChN5DvLizH1iDuP9u+e6FtKxe+Ul2+cWybKX/PY6w6qbqP/V+nstTjawrTbjooDEfqGfp22DbPDXhAEsr9GQY098+ACSWCAmXDb9+BYm5ScBM03jjsRrCY2xSFGs2qpYQru5Mrn0if8Wrg/GJIGpzu21DYcRkwax9lFgOWkntQEA7RuYLwAc+xoYHIeJBFfQbu5zMxNNBkUg0hQUWgKkpzmzv0ToK6LgSKd3alsO+57DownagEFK5DhcqZ1zZE26C16vkGeWSIitrIeIEIMjqwJQ/2YJXM5cWrGCQmUKZmBGFLSSgjw8dMweebgFa9FCSc40YCgpYcAt0Rt/dOfmNRw6X5y0iKTK6trU1yYCulCMn0C2j1dCVD4RpJvQyTes6oXhLJF/bxhYu+kGOYOJ7o5fMz1OYyc4x9uI4N6SO3FewUpdi65GDGeYkQ8OdvshLZavS7367TtMNBdv7hEnEiyNiE0b5CusuMgdP5Ld8koVNIA2tleu5WCNY0GjDCnZQHqykdBwM4vSs9JfRElaAPiWbJokcs9H5bHADrvks1tBf7GznQ5pxh7m44e/9vUhe8Mv2EohpLm5PFmGrEwUofygi/KKIMQ/X7+RlCo2390zWVFHAHHcrZ+tvLcyKvCplEZtG706aYuFi1aFIsy5ail0/AwHJpMZXXf9W+z9ONGPef3xX3doemp+r9ERJq9P9Ztx7eHmpdgTioxZpATGmU300aMvH/2HX6v4tNC9vFs6P99sxCGDQUToPYRzGMBfH5UJVupWZe+uL2k984KuLCzMp5zPzn8f23lfXQfnH5t2ie9or2h7JR8d15qck6z93mVsF7w5VW99P9YMR8TeoBP/KKcvNJMGjIA/lUN1NSm8Qbwoue1X687MZX9gClt9ORKP/uKHvQi8yvbg+6rpHj4DbmOc+ga5vHe+aP1v+xIb49n3371FnnefCu0G3tuCDTlikhcsyEbza/50j0ekQ6s0mlkY31o6BQcPlE3ADvHQsiPZHq9trt7D40Rt+N+9g39P8mjJqO9qtnYhJrlzmutx1vWYQy8i4vpP1ExpIM4kQvI4/WlpsnODO/FaVYToiadlRtXgxQcuxdJf6KOPJbYVmOz+2869EQuq/JcJ4GF0zE4Kn6olqVLSYfpKvCBo8cZncAxnrUfZyoyxIfo6V6Xi431+tgTp67tLAExIoNf0oWux/zi733u0hDTh0qnsB2JCOzh8sEc+UgzkGk1HAMv5548uLM34xFvzUOUgicuBDIYxZbV2LUXFheS7l2w/m1XBtAHE3paKH2aSofub91Q0M45bT2KT4ytpofIda08mVPx9v4ohBR2Pirg3BviuK+yLZLrWGE+ss59FK4RzcMfLD7NqRTe6kGb+pfhDY3M24ttQc4B4Ilb7/DGa7a8NNnEG0xVuhaxRj0pgyjNaHwWaTrI4wjbGHszuo3gJOUqUGd7htGfvFRco8q0lIkgH6QX/bJ1cAnB0M9I6ss91qMpvZvKom9ZTtgp5YM3VLaMOMBD8a+veMyMwvEO2ZTf0ly4kescj9N/dXAd8PY8oILSryQgasdfZieE1z00NxOm4v7NvOMGjwG0B0M7N7zoCgwKMeJa6DVIOrXQVR281/GZzzJogyxgR3a4QV59X76Vi5RVQicZUSpl3EycZL0xhJOS9mQ2t5CfOrJUywmFOStYuHwTScPPSM68uWQmlsVZjjeThEPVATqVCp9kigXkTNUrrE24+acC8Qm6zJPkhB9Mceww/Tr2apm5vqpBGaizjkNG2CV5d4s+lQAm5tzTdN64kaMeAS3+LSoRYUmpTTvfNZnM50We3im0QC3OJ8smonQDHuQ+LXZ4hifcDNsyW1xC4M+xlFdkBMDmzvadCRZRjrcMktiE47cctsqyWkoYAMAU7c6s8XCzZRvQp/qNjXSt3uAmG2D0q3c7V/R2C/GLfnRwLOr+oA9ffi37/EkH/eWvTfm/OdKqNLj81+CsXIMhGlngWU2CQtnkMBAwWohz8qFKWpLQyZDRUJXqTT1kWcqRbcJYT/1GTuZgI98BtYs8qwN0FBAVIt7reCsgf2i6RKgtV6IZfmkU5+AnVI5QXFCdvDhdZgqGDSD4ZCAp9ucpuN5SGrB1sIcJEFoDNOse1DolcpNVtFFxCDaJ/iE1XjGCL0jw9wXTDWEHE5jFlGpAQuNOehIagG4aSS06tTL5A506h1U58WuIZLLpSzYSdiRD5aRKQAN1T8eTZU/wSs979LXZF4udTbxhhbS9eZYrJ4cJCN5ydkX8MGDuKjnHO6fT/aq6Bsj8koBkVk1nYFlzVzancgxUCkxTrjMWmmnKtZ+fgcuYeIWuzD3TgYhsUCLKPBsCCJ9IpruUxG1uqtwrdJZ1+sbrjV2rXHeHosqMaO1xMX0eRjoA71EJKJxAurU48MbGehs5arCbgmWJrjD16G3SuIayl/ZPzr9+OCdmfKzl3qIk61RYMfwDeNoqsFgT0ISy4HegQGgQAzqc/sxBzejvbd9kvLUhIg+flHoFL7OsVr+EqQzexh9Z5cXrWp8g+6tcOq5j1Rz5f5Vd5DP6C2vSiwkY3QQQzI5fBorE0wlXtTjmybEQaTlal12RlYuwZvSNulwy5+PLpsPJ/Hkp8E1Vb6ms2zPh+GVms/oivIp+1CXxJ2f28xy9GYbg+G7HhMCd5FEi3y1UZBRKxdajYHSRwrgEAp9DCEkjmAA4dT70snsxFqTYtUKfDYSley6ZtFvXkbeTAom6pCNeI9jj01ukLSfGtdtnYloHacNJeNYYbKDNLbwMurxEkZFbgSkzAJSBWc1lqxZbdaayMquhpDdD8+rjPsOJ98j/RZFbbUqtj31uJm15zbw52gcvDdfjKbdghFSeXS+jFCm5UQu4a5cAAlfGvWF6lZtgeY37LZlnBvOfGjPl312jooUfGsxFkXPIVSgp1bkMU/hJ+eA+T7VFtDOWooBNtrcYSOPxXSxaggsMmQd90NtZdB8aR4RYdDQHN+rFfYKhQGoNilkap3BoCuHXigNj/uFt/Sjp/4U0+Hd27RLN8AAZr2ey4QqQfA6fALqzV29islyQK8t84mHZBo4O0k5aDuIVLSlpCCUuEwm0IbivCMkaRnBvRsoQW18/odItFH/TZtRfXOjLbST8Gssgw9vJRFutAWMe28Ontggwo7E5K5pIJgRCoNXfBEx6xWgZhluxN8Nhv+MxKF1GZ/gvkxZxNtCuiDmpdh1w/q4LrqxDHa47wZD+mjnpV9HKDu0mN13bLfAbQWLJIYc58D0fnjcnyeZT06nN1/BrSAPyqD65Ml8Mb4B/TebOG/nUkjQc+rRfzL+2PVski8VR3PFV1lXAUfrAjvW3pzNUz85+TON7/DlTNfZaocv8rgDfmp5zzmRzWc58TXy/Gvmsw+z8SEr/pQPnM25yT+aQnm/D+Lk/Ww79TkbKc2118AXtDf/x/l2nkNh7RFsWtce0Nu0dE+QMfXKR4Af+shJYUOTIp/0yNcPX/0yV79t/kjRzbhLcmpi7vdBh8f4XxjXeONTTmx79bAq18G6RTArPY/eYNTrJv+s/GNcBct9NLAHtrjIZ5HWjKdqqrS3mVUXhHyjP5HXN21FKCFnLTTd/ZNf1RlBBdMjC5LOdWuCZtralt/w4o8GaDDJZyVA9BmcvKDe/MM9jlxKy7aVAjw/uGdihTaw+ROxt32zblLqDUXK/TjfF+aXD2grOc9en9LLPJ0BAbMB25DrOw3UMWgkbMwsqdf845UtjdduZpgje5I2MsGgExWlLSbiAimKi6JvMh9AGczP38nNh/x8xUGlT6ksRQCdJJfsvBw3h303VcO1bsMt71gqkdUM6FcKERxJZ5nnxtQFHLbjGq9v7tqZHicaIndvcoRtNejNm10IKr6ccWKarCjNNrZ4mHuu/6CZ3kGV4ROke5D21lQRV4g3GAnVyzFKD4dkYstgi2ZuNfsnwbq3MReXIEQYECmF3Pguc18UeWnsvl/DnM6DxL5dIOfU9q7jLgmw4u9nkxgcsy+2b3yyL5WXxD0w0OizEkVV5WpZ6VtXyGURPSa9alVhcDCY/YNs3+K0uqBqN0EjqpG1hAwBrG8IJBZlXYT75p8PlxS0ErZh4hzS6nKlSeLMVUK8/nw0h++skfRxndHlf/8LyqRSxxSkTjUe3lCZHjkogfAy+PX9RyqjLDkisZkYrpy6eP7gcklhuEpkttwm5IW0xByONZrkm3cPlB3tI6yLtkCWZPhiarVFBBpQqnllJMFi7TVaB8pRHqsUP2x+ovcIbnT3oQSCuY30jLCP5Jwm3+IwQ26HuMpLHZr+9HYIyQS0wup4/vKHzbq1hdv3M8spYqCteXqHsKjYnXP/ltAwuCuRqQpnfOabnIeBXx+bVDLjqYttpWgZkoPXdM5u9HJMiq4w6Y/hBtbG38viIJ/qdpn5dklWoyO/rj/x0BysDiaPCs1cdRu87VgRa8v0wZP0oVdyKsEqUoZ+4fJ4adsnbIsrZZ2RgiFgn9A2xRJsU3MfGdsS4idm1wiBoTD0Qj5QSkC+T+t3CTfYASPAcgX7ybmdc6/Jy/KPQ5yMcYju34UlaoRiy6+qfJwAWDQ6UQLz3tQt0jFOGqXo7nXYMPbJFOBT1/rJ/XOuDKRWQEyD3iTFkDdHAUWrv+48LFtdStuKR9S2sbQ79/l1xT/5NJTlQBJ2MBYgJmasW0tTN6LHPBqTmdu37QWWHcWpqx9Z/s9EHo6PE4ghi2Z6sGs/RPT6FDov2JJagsjK2tpalBFvF5cepP68/N1Lcj8X78IDZS40mYD/QH4WRAbwu2AAr4+ilDYC3+GH5aUYEsMdFliWnyjszbvitHNyVA6UoPVVuKGhOXdFq3LN1gkaDnPHkcUofEqK3+ckSarNWFzDPQMbWtjkZtBBGh4kasX26KUZZY0L8p/jm9+m3bLcsSX0qCSO4FTGVKQzZB4wpINKYE2mimUllvfNflqt2T0MWLGLy9aSX9lLaa2wjdEtnC+w0wkxrM3WKfSVh9QJ2E8NflPOIF6DBV75e61sAcNk4z2b106k0zMK0bZIwKimb23UoIg973L1vWWPRoclT/o7XS90X6sSUVXOUKnE9wPW4gL1A9Qiyc79uSBtLOuGCZL3rQtUDDFu/gLDvNhJnNEse2C3ne1nuaIVIC4BOTRtcbfAhbDP7CFxlcoiF5ych5Jltb5ALjDsvS2+gwB3Wxvd2TcMZrTmnnNV6RmDII75eN72Ekz25n0hlTlH3lOORa5022d2yOKhSgbamfUnC2nn+2F+xHIsMjcSEv4NR0d2EZ3o3KJ9B2V64opHNjpcaWcRJIMFjJKqC0A1+p/7bsrEtinVYDGOcFmi34lNda38Q0GgFLtzKh/aTTEyJ+OsCALu0nd951zCTVdkR+WA2XOIk2G8EM+5HVkxHN8bLO9PHIUst/zEFM/PRZbNA2loa2jidORofypLo+d/JTZxjqOfi7JR4z9DcLIR/ZhN9kSL7497CQu0Ti/p83xJ4765D3bOJIuae0jwrTKYp/elG6MTs+LrhqmdFFGvvGo5iVsdH++3wI5yJHtlUcPRld3bNszGwJoqolnDpgTgALDPrzeXa2HlDzE5oFdL3bNV8KvRipERaUgl7soVghoUgpHOr/aHhxql07/eZMyRcXFq5g4eNfwqxgYhJs5uDuYt94HzYjemv02BAJn5vxgTReFJUaS3NfAp0pC4jBDOmcIIiNfbGvdNiHUQgoWgvS0R1YD3s98WW3CKiqwYzeD8tIpH4qdh9HmKC3cQEQVI6vipGjNkR+e+qeA0hb4v+iaGqTEd1GSbX0iJJECa4xZBEEWUIK7LtihZDBXPsEQ+Be0Tj799hMhrREAwNGJ4VfU4BK8L0keNApAIDfl830sDrg5ZUkY5j3iCxVO8M3mWi4HiyJ2Flp8rQlHgjoKf4HQL0/R/bZVEj8+JPvga7tXo4BYg7GWdyEfleGDtTLk9JTtP/+rnb6surDtxAdXUwMWi3xEwMSwNtbv4X06Tg+frNoDDCWlHsnj59W90G4PWakMelB8u9rlklBBtR8cjeEvHPlbOEgqLGkDTwyGCReZ1LbVvcGVwYSDgWVUB5eIKehCSE8JktnA1NUV4CW6S2155mpmU/ZjCNwxAT8HRx309xbDAPLk4DSFOIROEWh4T4rC2ZsS2ga2suhqnApwUShdyu5riC9cih8p2Di5I2poEH6pKNKszpGeIeFCRd/FjbhJA/X7w2Fxt5jicUrY4QJb+Ave0V4gVOZO8javRXOlJK6Ey53Y9udT+m2N/4j8ccFxnwPpvaE6lUrPQE+XlqWECaDj8gyDXUTxjTSY1P1jkyOU95v+I4T0sGfGCd/VpLB+gZJKY7tNAGnKPkrxLEon9H3T0qd6991+Pls57+7x9gL8ewbGhTpz2r+wv4eTx4MCKTe+GHYJAcvvzwU60SwzVfa5IFLOLB8F+rUsiXEKNlLuRFGM1HFRFa5vHaz129a/QJbEHL9jwqWjcHffkRn+f+1OwR5gznkPMFBhPqKMcNTrqEYgWB6S0qxAY3oXYncT8ZeAcaA5Wcz0T768nNlwNGOnk/xCjCJo7qUz4I+evNSNqmd5Csv10SUzAXm6vtPQu76ZQtPioKM5QVyQyOBkSHEDWAUq9mhqs6tioJ1Q3W/KNKb+YY8ITHIJn58jXsBod6uQY/8W4r945ySfVnYDLG/9pcq6uWx3zBQHqmtIf4UL/RRQPPrTa76cOjevmkIF/f+PLf0b7RKJtmivkPRfyeEElqnelqfNHzUca5mxAu7AeoSvsYD1275pzXoa8KxIiQy7NzdqkZl+PhIo1GXtLb8LzyyoqvMar3KfJTimG/FDS8ySJJ4Pki5BJEKS4Dgenwr2jFsvHJv1AN+3xMUofOdHlDyG9GqPSz+g+Lva7nnVrONhE6/1/XDcNVPJuuv0oT6r8SoXa3b7fJ/vX1gP2m0kd2+LEIJpIXo63tH8gZ5ehFVMcHWhf5WTjvMuPZDT1CLpj9WeV1g+Ver/yE0OlLdfUKOsVmEkx804kjKl8enVw2/uE9ex8OAucmEDSKnnS8RRpdsD6GKYqYBxFN/wfz75VZgd1LmWDS5/Sp4Vno5hLrRJ19coEd8ue3V2xr04+5ofzUR+Dhw9Jirn3C2xOCKqQww8bH473suuwkFvAOOpXtyxWpROBlXah69xJjp1FBusx3co4Iay1PuYXUaBd+k/sU9f1f4BEfUbQGl0OO1+VWmTZIGP7vplMya9kqXxA/IjboHjuEdxQRIa13rg6keQhnhKGBAHCitx5P1tBiYb+fIE0CtE56cVBVebWtebmTbhfGbCazqIDrnHZHtolOsVMam6u2u/qhY8p3G7OKz1zZagdS4Hour8TA4UNKzqZfIZqXJnT5+YeLIgkilhlJHgKcUamVjk35Rs3q5u/DpigyqHGueaMxp0enNra0yHN3+FRKVsGqM2vlY4i9gYA2tZeEkCK18/6xLMBEGLJrqYa3bowdieyMs9T2NFVe4bCeXVsyonqomwAdmVX8XlYgauMLgjX28Fa7uel42oOce6vqJMs4Rn/oLrs1rImsCpb40BvFpGpix4dCU3tDpi9LeSzLiSYbQ/VKpNn2YZKYnchp5JrBxrtWeCJmRMzKhQIrf22rLCbKj1ntSYRt9zGxNCk3F1U1sPaUwG3LXR+v0QukmepFecibNVyxyygB9qWVH5PV+Hfjar5XfOsoO9Emv7YIDUmzFpw4ZPbKHD113llKvYyQP99gxAxk08znPnlCDHUgviU2lkEN3fFWBZmZre189LaHdE5JLqW7BmlsULpFQ8AbsF+l5OQoezKpJzVjl6p1Fv8q+AHcLK7SVI4r7goQ+xgQnQopaQg37XOblqIGAJvwoBtpac2pus7w+HY4OXx6m1Mg9y7KWoMG6PRTUC5rEXRBMVv2VPpjPjJSejcSO06W4jiOnYr16cfu7fSBza2EhHLWBlOBTte3G+vt01pdaLEwx191pxs6yCFDpiWTunLx9t2dBPIrgUSd5iVj7qwMvcQWzaaWDRPn6Ta60cG6zK6j/QKFksZh/7wNiRVyLZXZS14tuiw1PgwowjChnrKxsjtwpWS/8aqGoIzt/XbZDQWiS/fmlnZaXy9bS1a+nftZiNu/MFRiyfuv5mClJ5YnEvCpN9Aq58NBATp4AIizy25Twj2HpKGdEtJ5/uMHCcS78ZpDivUCIP+cfaxcM19S2lVeKg6X/FGAXmmfu70mdLRldMPhIsIxAjKP1wnxHiPk8KtZlHt2rHw7vslNr/ajNkZoMjKNDIg3YR1ajXeVnWNNouSs+gzLiFAN0UNhsXk+4jhQiAYMfUjgnjvcLqIPBLRxdAcCsNyxwcHI6J2uogRCLK3cY1xmnhpbwTQ9SiwuwOzfZ0W58T2hlR19OIkkKPmJG88yCmHXlaPDAoMT3PE3fDZ6r5vlfgRqr2H4WYxDTkffAJExZHtIO7pHGqtXRAiMDLTDjYO7WgtRDs2BSVch0+i7I8W0I61HOIXLJoY4SQuGG1qScAlv1MgV76RYU1t5L8kyWV3PWOXXucFtQ59zNLp2Rip95A5yRNDYueeRcdS4cuiTKHe/olLqudJ8UiS6LGzv8HDqYRvSav7J3ZgJr+ovtj3U/um00Y8N5NYUkJnlm0/gSBWtbt++cSLU8ZvbZA03WHwgX7ztnhPyk8G+KpOyty0MwD8GUVRlT24yRP5HF3UYku1s6wSLcaXnh1t9TtRjXPd7OX7LfFQrnY2Dy/lxKuJWpDaBiNMCDvZcF3X410BhLnAz+L7vvowYVyKpyJTsqvSlA5ZOySpAZ2GLYta91Dv29S1HgOJ/LulB829Lv15dGMAuvkAXrDlTGtzAu82dLZVDML2lb581+uOyHhnhWEztBzCZ7V1qbfseugJMkon0CUoo+k3bBUm6bSi1J9gY+rMN1fMx0DU6qFcve754P6dR4hPqt3XV1ZaaXdWhXkktV6NAwCXd00/DGd3s+H9/ZPil3+QTCgU6ITacZy494vOMWVXXHHs39JTwTWG5Z8J7/Fnl9/xADXC2aiH8CRP1MmQG9qLXKVRFOmN713TM5tUQ/nZrjg6o5+Q0eLW6LuJjAv64h62U5x1FtEPhvaVj4AQ1yuDQvgvAtcNG4LJ5xcYYjEh4n8iXhpSTpbPCrW2dHH7AB9eEGKRGRIbVAXoK/TQ8xKDmWnectRZ2515nJcY66+HUpq4LxOxyATDTrxvMpLKWl9btBZsVd82U2O9aLQg8ieTUlm0pR34+hyCSWMhAtoph8/ebLomnek11PVx+2wLYdAue69B4hrfFSHqjP0IjpjGhzVQ6aIRzOGexz3fopA11Uo4XGNCEgAUP2AUoGQs0UphzDc2Yf6QaAl9hiM77W0pJ0jOLTdaEiMRdqp4/6c2Gf2MLpeXkDbYKWiWS67h9ku//N9+U+tjqXrMW/UlLB/jyhno4rBx4M6Oigq1ZCZR9uLUSu8vqDAo89ZvSaTXUeTKrzHvZ6CLYn3w0K5Fcc1nYCBwplu4pMOFfCRGt1GczTshGgwOcUCpuiHos6sXgbf112GLcJBx/WJ7p+wMpf8uT/hw2gjJdAaPmMnfeyB8T7rN4gbCO9M2RqVyz3XAhbCuzfzOY83DtNVNAp6JK0IKtXHOmMByrci91b4xhpU+7TlG8Lba6+eBqCjXh/u9RpuhORCft7FBbpdsv/n6LHUi6I7SqQAgx7wowInq6RTk8P1b6O6ULjZULC3cBYPHFUskc/tjYJKEmoJ3f/aSuCJnbyfwUCa+G+58m/iureX522MF5dJ/99faiVUz5SABuv7zgNlbNKNA+6yYX2RWnzI6cHR4p/HMAIU4ohCfegR0dXJpHHYe2+Y/YRyf76XJq5lpYfWLMwGWPxxI/kYGK1UGd5/SKR9W7EnLpMsdDkAkOzC9Un3cMXTLue5iqpC3H6WM5vznOgj6xNWCcXKRG3dVL8mly7VqADnalUFenjqgqQuwL+vgyWmZ5ml8jbcxQzY53naTMZtQmuxRZWh7u4VGSeah4gVsgRCMxXAOxITDmHu9iUx4I7vEsjmvNsD4dOEiWmwzDSvOAFdN4B5wNh4M2wSU5xnpyAk0KY6olGfYVUZ+AXHJqnuXPcOKGCnqkcgizEqtojpipYHIwyCFfanu9da619uSt5swuF8db7dW327gP4Fl1ZgTPQUHCz/sUG+cpBOpBog3w43z83mlLmeeP4n+buzSycpJkMbPLrsRhsdm+Q4/xQrpE8VUL2EYCtNDyGB1zcm1o20bh/DPj2kp3jBPyAqlWpww1DIdB5L1LpHcY8r6L8+pGSi7d3d0dfAkpHWqth76L4sVA1h2HrH9gSYUXCC2yb3uqoVxWiK0Ul0l1sZI8HTKK7P3Fb/e2nnUOZF2LMwmNqwyDU2J2kRnXHUfsiXEFlFUTM0laEweqcNpn8cb7NbrHOJsB8tIMMLJFlu2gCHeG/n7Dz//hqHFJhR/8DAMI1IEgU7yu6F73hzJiuYdZDADlWORmgdS9HaErRnmikgBil+ehmeHOkUStqDkJndySIWnzPZ4ReqG8nvh0DwfmnwxRHIp5KJInx8AYxG/8GtjXSpONfLWOCb77Cr+ddg6aBgb2BhFOoExTdkiD0MJDypj0tIpueZu6oQx1eqcEOB9QPtiOwbmfOF2hHQENf0o6H0L1gIWdZCsAnPh6YzY2XbnwolOIXjYeXXjoFHABYLHxpI5jOe9Qzj70FeZrcRs9roDxWxjO4zpdjss03M+CUS4rA+We1iVjuUS4e+qsgGGfrW2W6oV4Py8NOhZWNDZMkdmyxlkjjzjcmZBVROSubGupqobY5prCN5V8n27TsO+ceCFoF5ytvy0hJTFpXjOdm52YJqjWOGZiy5B6MKD+OTC2QuJ8nL5llb56mhT7/PJmkK1Y+5QVoY31y3Dm3WL8ea/VSGlKICtZG/KjQ1E3XL5Witw3F97WWJ3GvXKPDo9w0kW1M5iOFayHDSIU6WV7ecyohx3XeyeBvjt7v8aUcGpohI+vhxD+Cj1vS2GhK1Hb/BMzs7STAJC07xX2tnE6lsFIF1YG7KHDl2+J2kmkvXTki2dFnNJYedMN+tZO9DZe2a6J26o8CtB8zydx+6zMATlap1aeQg4b5Glweq8bQDqC+Dxrrb04C4Bq+VSQgyVGKsWd1SYYzwxZC5PyrbHwnUlU4sKTlk+f7DbinNmCQ/UdZU/3yZI83UgL7/omdLehEOxoUxMz6LkR30A7+jZIj8yV1qTlWK2L3g+5rjAJfqoDxu0RFhPu2zxcqrNGIwN2c1lu+kHXrrXm8yv/8Ky47tgWdwOx5EDYaDThUZqkaFOWV+Jw8yV6bmcJ9IsFDRbDfGkBYstjYS6eS5FpW1vN6aQlzxv5esghd7Gebu5z/fXWxrGCygQSrml5FB+8nihZECes/OpHLvfI8likkAkOjpDO3rhijzAx4/7XKyRfQBCoZx7YB1xJuW1JUJ6Y4k9quc41T5iDWX1QCUuQJ5BwoDiSHsZ+zOAqBGbj+WNAxiFpxC48/q1OAikNKtCmk71sGF0la+h68lFRzmt2zS1UT78R4kzvlRiPhQUHhs/Ah/n08ZjoLbhrtoyoeVFT+NWzab8dlyp33G7teXe+Isz4hZqqBh+GiMaduLPI+2ypts0Kl7RyQAQbpZPJfVmk0v3LGVPBMQyF9MyaP/moTHsuf9qy0i+eBBiT08WLLtgREDkDmANlVfYIBq2JeSgguQ0G/OQe2znNdbyuwm75SYifCkyjob5O4VIHtMSjYa8k4iTdIaJjraRQ8SjZcszsfbt0FK8+zooy3Vq3s57rI5pQkZO5x6gqgVxvtXEBWxnxsZVf1zOb0K0a5BvktobPUSW2OBXxIPDwk4vf2MAgY3fHdfZnW5LtNMuayvApzdhlwD5p5hFBj4Aa0X6X7xBvuSnl4lODbBgei5/6YdViz2lPxxgCcdprS+WdmUtbl3+5Z2BkiaRXUBzJdEqL5mNF/eM1PZ3vf2uLTne4DfeQj+1x8L9a6bS0fmNQxGS6qMSH8DJPosB5iN+znTzsIV4U1cj5GM9VQxm+NSmZHe9A9NlmpAo5bfV6jNzeFxbanZ0bEEcHKflDrNeIBM7Vw/vuaq5M1rRM8kvKhxS6w8ZMhIMsP/7LHZ7RGv2e1Eq9zBV9NIrsKyYQEgUaOn7qYIsRw/gkIvl1JL2QQIbYyE4PqFPNrn4s4pntDlxAbGSvbs1jLXhzClcXGXOqOvENhAjqiVSu5r5izFOnZzByGCBRwtZyUlR1ctFJycB6wwm4WgWu1lhJjmu2tGqFoRKnptiNQfnYy7VzSAuh10CDgA7gTs9RNkPrVLAQTyQiTsbBZG94Rc9xa9Wknigayt9TYXSARp8RuLrAFRvqACsNzdGaztYqgj83sWigwUPrI5fyJaJyr2CG67Ho6EVxWwCpU1hI6JYP0Rzu6dV4hLc2YXCDF3jLrHUyJZCyQ8CnszC/iFoXbvNQwqV7otL8ZJIO04o/UZ4epjqb9vknFQpr1cpQp3Na9z2eaDKoYbbZHpRQr1k8f1R1ZzS8K7zpSVncFLYNBd94fURgZZJk5IiS15CwT1FpB7SxeMPIPXQuYNGMnYU1XBl7ZsgkM11E+5BzHGYthTfjiTch23wgfxze24muVtWJVtNOtQ6GxclQ5yi8SUGaOzHj7vgEwWocmAHfvkDvTuOnki1Ksj8NG3d4MMKiF9rMFHEn8gkGRslknshW97PRHUciXUE+zQrpx4G0DHgmiDzslV4mjRM3GfWcPTfymLxei2GkLV8FgzB6DEzOdZSPrOlo0Uq9WOUzbDlzIzpEyL4wl/aV5yi3U0k+biCz9BoVm/2FOeF6n7El/1hHI/os/4Gi8ljGDiuTftphJDS8SKbTuJ8VgXXNC/O6S8Scdf7OfltbaAiY9rtNZtiuAx/s4s2tIF1PS0383UZeCrldyPrAK9RG52nrzfzXwsYF+S03sdbOsD6sE42N/NxAxBqG7+B2AXW5zTfeu0XXBp/FrdF/v6ZwGvtT1YP6pWnTSA5dAs+vaFSd9czgucM9bAJO9M2gaBtJzYSEcWjwFMyDeHH24IJWRunzwWns6nTzcjpVcHpTubU8r00LgXz/bpmmzOkovl1XFFf+WP4Qf2215a2oTiiaj/CRR6i/cUrOQ29kRn2hZOun0RxPZjjofm0q8YPgqim05Oxp0ZtA7/25x+G6Or0eBvTxT7lkxhdXJvZdzTnLi/LHPtOlGKo/CZv9PUt3Y7njzKj8Cd8ZIKXq4FF/tzycpWBkA6zLCL8ok98B41lLd/TKr3BhHPOARf5Gm78IX6X7nhIEQgaG3k/OC5Q8oxaQxRpaSB8wRgwM9eCeaBf3wMYnzVquheDesBwvG4E79UTwW30jJKZpgVkgyZMfFFWJr0FYUoNJp9jGllnf4WOLE6VqRXoBauKt0BEy3dK6Hf+yOowDuniZA6PGuxj7izf/PLf4nZVp/PLj82L+A7AICg/VXkxYs2ajhkKsNrDhhGWJc+5i43bZ1cUCfsEoAN0O/99D3ZYvjT9yow+/yiq21XycY2/C54/R3R+P27/xNz4xCzcZ0XBIv1F7cfVy/Wpq5picmNYdR+5grcz8dnknK2vd/UfaK0jDMzF4eMVgig2Pe7cT/33on22vNY+vbRWHN3X00MjJFn8pXCH7PFdzMwo9+nIZzd/LOuOx/XLueBFctdrYFnnZekzUcd+X9icbtIGYvqiR/su4CTY0MqdMKfLtg1iGN4SENf6KBP8kQV4SJ1aVibTg80bk4wr0sLysKP9x2ZELh0BsLZfjq4c6c22DbboTM9WYP+rAExzRxtvHIhdMB1ST63FlNVCJRblaLtME3st52EQopkIWgFzMt1coklE47mvM9DvBt0GsyBFLmEooHGr1xeA+Jf4AzbxzCXRLwFUDS7FQ5p1ukUd/eBwHOMvYkH6f+M9GZbd/Dm/RBEK9yM+o5QQrhwz/dEQNaS/uN3esXD4Iylv8FUOag/1YmjQQHrF9t9uSElHSW/J2zxsDmP0KjVcNLcoHGbkiSBjf3IlsQ94OvDRMq0oefwyMzhGS6L8TeJ7DH4Xa1/WZGJKV1e+XFofU1sKvoll3up91q1xf24yT/EoI5ekv1ixTTn5ssEegxUJFHaTS0OtIsTXClGsFWO6CPefRsaRtAjhxy8T41w0twM3aFAYFYP2N2Ng12YiY5SIoY26karLtpW/ZWInfXQuFhCxYFlR3kWV66XxXVMvvuRL/OZSZMtmar5sUIYgl2X+KOR5Izx/0q3med3LMppy94dEK/FWD3GJRFbCPF0uonJZf7uHm0CbTQU/hgNi++3In6/LywaRuVQm94qtxXzJsIJ4GG7FI3Waro9zUrBsxCPfI2L0KkPkODpUvLNRAUzc6jLipE1te19A9WxIZ6ZNHVcizsbVng2pW+yD0bG0z8rT/vkFpuMGfV40a1LHUucbi7d2AsPlQioAGxNhLnb/98bklxu5ZQPOrzX4N3C7EkBM4ph9+wSCJhrj/DeaGtvDKke5zNQWS1CoAdUi0Shb8zJIamr6nfsU5rXZMQohBA9S+Ia+bh2S8qKwNUXd5Tz3nXYp/kLMkwSEeX2NEPWhmc7ZB2gnVkEzgSkFHxuc3bcdSU4/2ud2naW8vdg8cGK9M3z1AN2n+sZ44GJaTnpAhJvScBZhLNYzMTqye3gPROmMZtRWE/ulkBtn2Q19SStUKebuQNt48rGt4CcOl0vXOW3YFIJb+PCzkuMHgMHqe7J4euGpQdxlPO9nKzACMnWbzEx14YbX9BFn048BTg3ebDw2EIn5Edr3eQr/BiV+Fdyau+peyGM2qtv7vCHYY33R/JcpHBHZv4KhhXTQT+g2qmGrG1WI6L6fBT56VvsTV5kyBnwPOVTPLjRYDEwYNLa37DNYWA4+xYm1VCyy/lDGvZ7gM7gNiq1rjTuNSus62nLHgdpRiPsqqkYiAdOELy2JFONM60w7IkSV575oH4C5LvXstoT7m+MPP0/a42gDRGeHH5SzmFO0fS5JCtVxZm+JjwQmLTO7Sn4o7P9i9JKyWxaUuXQrYAg2S+wh41rRTNM1o1PRZW7xZy2q9ylEjNmtGofl5gPjH1bzUrvWlb28XPDL9QXNioZ6Lch6IaeJChvRUrKNTdli4XVrvLOztQqutRDtzm6aFfR4XU4EL1p2+8zLarLk59pjZjPma5iwLh95kOEbSP3qTSV7G2awVedUHApblPF4bMLyqrsbiay8ZM6Ht+xtuZ7eUZuhv3lyW1FE98EryrzqafFJfLezVQ33RNCKS3arLurKOAwYL3sr3g2bwXovTVFj1OB/+27UxvXN9A/0v1P/cJt5db9r4c7WGepHJ14MmzgA4WLYOf5BRIgdMagZz6IeH2jcJFLqLqoggNNGuXJD2WWkMK52w7JVRMrsLUFX6Lj5lRGqcH6RQkty39JGePXt5b/d5ppyDERDZIMHxNnBtFAI4QtiFOEldDCgwDiVPom2WtGYBMl179HkVfd++fR/2N8gNZNR37S5Nss/R3PmmpuUcfm8IbHo8cjs4qUs/DrmcvQz/fhNCrEVp9EDcwX0MrtfQa3H1VXaxT7m/azbjWUMA36Tpyv3VbXmzo28RTfyGh7fwQFCcec+UvdatqGUHr0FFgwVQls7ynUSpeeM/CkIMDaDSgEqZ8O6E1YuNMiHENdRbcZfYaeBU3dFuDuyNwZ3tZQA6IlDDAFwNxSxMSQYOrpb99DWVGsBMB8gmoNsd18sAB4oTnbgGxkMs/z1qN1QA/DKxM3NMCxllbgd5Pu1B4y7Rdbs/NhclvkAIe2HsAxRJe/DN8DJ6sYE6115N493ognZBYcifUeKinXVIzEHQmfXrMu1O2Fz3TS32miLTdoaywRxI5CbjSMMTxdZDOL5gQK6Uog5gt3QbdKsnSxfJgRslllL0j5WrXZOn7cAV7vMuhh+yQ+y2bD88TsJkUtNUYBktetS8NNPF4tXhD3VtFogz35xAH2ctukKI7PFBQJf5xL3BpnSIiea2tO918ANah3UVDDRb7bvWmJ/mlzamlB22Yzws/Rguz+US/gu1gn04fFCmSxtElBKjUUoZbdoRuIett75WG3kjPhjzWfCQ5a9m2r/RojuenkfhLYnpNTbh6eceSrQba8mMkeiij076qmGAtpVRDQ2NTEHO2Nqddkm+jhu2DBYZK4eIy5ywcd/Rx0NNhWwNGA208tjElV7+lgTn9YgLu2Iswr0vf+OyZZ6EIfzFXCRUngELM0O5QmDnFzHhOBBIBkDi8aN27q18a3ly8NWZLGjqLqL7yDUmiySpAz8GtBNRnKrMICqOeZHLFS+Cl6I0bqFW5FtmFr6tWprm1VnGzFWhnGWms9GRBkwPU9knROJqmESt0r2sauhTqSWLkGvAJDb3yRzAdviA9E+bO2ZOV9put8EuWRz18bjQm5S+EnxpB13D97pMt/EeUkoMPK5gYRb32i/roKktsKdsM82+NRR5gYxDmiDTJ9Og5U5kWcFuLS7WFjnZUzMGMPCMDzbVbbjpJY0yxGw6BwspNzWZY8T8ceVXFO72KPNmHifMoaHGASd0QeqIxG2+9RVsj10ujXEMVtpWb6HzF+ty/CkQaozu3wQpOyWymrZchjoHXiFGMdOQ0sIt6KbRZ1K9GHcgoGOiZVGOG4b+Y4Goj31aDsoZOCrfYBPYV3PdPOsKr5/W22G1ZXFqlDFas61oBy1GOxdhXLEIBMzx6RIyh+xfIEnsXauWtXd2LJhREms2Dx/onVK46molvhjwcTXnTWZ3K7ToRpQNkpq/3JdwGd+nVHZuNOTgc4BiTFUB1radKrd+io9tbLw2Z/SPJY2otXZSga6pa9KHJ8k93iwN9OekXx0rPicS47WaYwrAeLCzQzHvuQccY/XosSvpVETquo27kl5Vib/yVTi78P7GcYPAV3j2vu2no+uD705Rq76esBcLwoW5PEpvHdxacLm47PjQYNvi04se3ie9VbR1/drjIAEmvaDC75HkcbzOWaAzSiHyOl4ATAghMoW8RnEesJVlwlqKRc/r2jR6XAp5QJOY3XQDntpLr0pOmjqdHfZ2tWKOCNcrW1c3Kr+tIftxAO5p6eBz/kfjf0ll8EVCTcE1YBBRVDeL2qmYRaopZAaIHm+bXRvaz798dtobFRku4JDKxOW8tOtxLSUEW1PRXyTGg5Ln4ItmHmbevhk0vf5EeJP0Kgs1viXNX/Ye7nJRnsJPDAiNC2v0QiYTqXB0l7yIQDDNsKB3YfVBHKJ2QQjOHjYj2M/I2KhZYulgFElkVD4pCBL2qQAS+AcFRLltxy+egSnS5Xu2QzhxE1MSqZn169UN0+oLtQGOdjbni82Lcj+AQQrbH+9GMcpNRsexLjDraG1aZQiIUE1JXTYPieD+M/cEXqClUrFqcXgN7GrrTBBVZ/irxaIjZOMYGMvT3IH4rB8BLpOjUXGf0repXX8vBtnJE9aN1ze7HR8LYWDCFxUUo3D9ZyCfiv1IXLHNX6UdCagxa1SD6On11CilQ2CQRgpvAMxiJ4Z2bafoQIfqAx1OU9XcFgYU0Y7Tn0yiU+R7TnX2fRTSsiHjKYhFwMR3Ug7jaMMyf8pCSl1QOtF5rQH11OvrG9ySC7Q8GbTbRsmnnIHSKpHfHiChB+yW4mn2xkpPPauTQ/L8jb2jmSeQ+mUB4RQhT07geedtjM5AnWmJfLXErnzcq6DB5SJ/GH04bwJuAAJksfiD9ApFaZAJmUYh8nLdkk4FxF0SmWrijg2n/gcdFSOZ43HcHMf4Y+vRn1fvMYD/jhA8HyqmF1wOZUwqrspIZBjWUxhW0KH4KEMZ9rL1sFA9mUpP6fftMddoqRVdhBrAeLwsJXwJWeEDsc4g+WNI40SpcP9limdn3044HwKdodwiCBB/rZa5OE7xnKbrM2sB0s6q+4oGNkyKOZf5KnKlefxU4yTlrQV+Vz8F4FLg1CkOJJSJ46IADqT1Ric7vVsJP5Lstm+PhSkGX4C0LSVlLoEFE7YP99vMjvHtJbLBmsiwBFIln38o1t1AgeYwdBaAGe1mizoiK2DIeYeqoqb1EIAvcHSCNF4fhlxjfzEeljYxNU0bzKP+pTgrLir5lUDbLKbjk9ZrW3iB24GBK4bIM6M8tTEopgLa4P6WQeQPhuVlhz8VtVc8oYsV5hdA3qM3WMeYDaBAgbAJo/ww3DKjU6tPGuquuhyoyIWPMdaRFzgsuBt8xILqchX65wl+e/1E8l1PGBCIDZczS1IN3kNl1xwd7bMSUeCEEkulceZoNWURH/4Mvt1kd8EkS0iv1j4A1KSV/+SnodlVXMRrOhzxClKHQaYUQieLqHS537Yl+plqczNpVQiSlD6VKEvGsg4avj9iSZjOexm5KLh9cbcfDKjtdeWrFvRQThC7b9qNbvLBWiG4k2wMsl8C6+Hz0Ap0yF8eV8tVz05FOn99NSrnMchmHDJmc0SBRnvSmbBmMREK1k5jzgkPsFkBfqm6/E0wm4lVjEE8KziN6mSUVZi30LkHGBPldxtPg06iEie476kJ3POjUuZvoX5uDOvekPHClqCTpDE8FSOPTbM+RIZQDOajliOWi9nSv6AzptXT0ITP/dtBOyJ2RnDnStQ7aa02YmmYyhjmMaijQDqIEKO01mXqXDmkkC0z7E7eFPZ3N6+9dJEKNptruNJeDEdpt1p92p0Fd0SiqlYXQ7HhWYINUjQWst4TIG/59RqT9oqQ6cLLo2cksonF4jmyRiVgPkT6TvR/WlQnyJkajP+xQUinsYfsUyx4PQuszeqPZCy5FgEgsWjv+bxKFYuk7lFQw52kF5UwDD4vFfmJS9WgsEdA/rLKv4YxXGEb+nAQstawnjvecrG8PBC2wkp43b8XKfW/KFA7LU0RH3dERhmBpB1ngVJh/WLmjUQJwASBQcmb2ICaFpLILYK+7VfmBOICipJijvsOkx4UvoxK17e75rCjRaoIX8ZFfcoMptFa/pLJeL5vM+aiSKbZ+41q+Sit3HV5LXKyLdpdUDt6wktDp0Qv9bBE/SIepZuRbP+G2rVmFWLFmI2QXaIiXsy7RNaI4X9uReNGCfSs7dx7RpSE+9iozWhoX6RYJMB7uwkyGL67rasbZ/beWf672GdZDHMPIaoKXMUZGHOmhe/TN1lpOJodJN7zpfeVI/ZRY2Di8Yg9reUujpD/90KQ9c3jIQOfN9l49fqvgBZubd1m2tybaeQtRDf0X1V5uo8lMSHlQH+qvK7pMolBmYqbjsPjbxk/Abu8NpYnkVerGkvus/a3MxjFEF+OHJLdVJW4XEVlHvsJqwxd+zAmlV8hdZWjz/K7K/yuEt5DLihlya6D5pKpXmR/Qz9iH0+f7D9Wku7NXGqUPq0P6jieDMt0z0wm5KETRI691y5GDDf6A+VgM8E73aqmCzuuFbcJAQvW3Ur4qte3Ut1+SUKWemBuNxnX51/ZdFPY3cIlGown/eXyrWVoqUAJoDbgQuGV7p81NuLHtC+iGCUnqQbqukDJ2Bk3H1HdjpfszMYeET0sLN9n8hXfhJp7l9SXbUGFCHHBvmSS0oTzzFOPEQRz5T5WVshGkXfYYlY5tOgCebvDsVvVL5LbZ0MB/lNsXFq7zlWP+/qS620+a6Ru3hjAM4SFMpAu8ZUuEKdedvtXPeXvQQ0mMwkHTlK/RMKsbe8oWmSjePQTzsjGSR1RKm+CdKLmOuaDcJEQ+Qa1m2Lx1tDrpppLwazHYTyJnqX77Oa2xwDZqOoIWQ5qpXbOty+SXNL71ReOgI2qmzTRYui27sg9MnoR3aNo4dej3NLpPb+nY65G7Zu0zCB7ouIAjqOh6r5jPwid7XJVhAWJU7wVAWC0FPIBkd2wFbAnZXSeWKkwkwCrmttj5ZJGj3OWfJk5mNGs+Cukd2w1xdE9mnbF6Yqk3hBftwhge+tKPlPde9Fox+iny37iDoU84C86bxrFj3/XzmxdWOWSCozyacKP+bidwDOLwHvscmuXOtC71oJQvRvTEpgFuw/Gj8Cdm469aTpKA8Um1QZRu2sPlOCB/bWxbShjQEahZr9JKBYs6R9O+0Uzk/IiUQT/bFvKk5T2HhuFX+yhImmoruy7WahZzdDmB56r4WR4m+Kif4S/ursD9CHxecWufA9PziS7EqpFvAfzH3ayWsovYqrgvCjiHD9pt77mbi9UJMKSwQoYZ6bREHOvISFu17pyMSrX1Sy2HDOERS2I4CRwAet4Glv+CnKKWzv8QMCMLFs2im536d1t0Y1ycX3VkoERI170voJD2R1FzPBhJHcViBzYMGjIgf8vQT44m62pvReKe97BnCgSogIzEIFcPRLW5tvA/Bm+NEWudujDSawQ8Ka0agerJlEhKsZ/SeRr52FZQhSGCvIYJVOyCAv2QpNkjQTrjJ46hJDSGGT0XqNXFpKLZhfRsYLLOwxL9cEoCFq+1i/5+6k1M4sBSP0YiS1GMxQniPHxM2xSHK3x0UuBPLv/SSiBtQo1lObId1yDKG/FnIw5o1mlYDAEHG7MtoPWU/sVKuEJhNlTeppMXYrJWudUrEG87Sb5RFUSZaGvksBi33yYJQ61x+thRYHACnZZ/c0RfghedH3hv6cIKBTjX2WpSHTqJM8fZPSwIbHWmtLaJjOIH4DMZkhldZQ86qaF+bYk9GKlgmhppDljacfWJl2xroNVHlssaK/rXTBlr+QTAXLwcrDQWYBnMLjtRLK169STq3mtpPLxulnSE+8vaPGRKkzFRf5FsdlnaeDH71jB5gWCJsHiDvbVtZgcoxdRI3T03z12n6J78eSPG6DjKIsOYRSArtVQ6mjBCiVje5IF5/41f6KTJFeWbbLdvIxJeqpnQTeMNLHm1efdnHPBJ6T2NWx7noG/ZGktxgM/ErIQV74y0qx5r9nQ3yrK68vAptT9vbux36Xrh6SSBbSeibE+fIMhqtZYVGj31MqeJKxq7bVNNVFeDWecybrWp9RhGtAV1bLoP6jk5HJnnc7f4ZEQtehM1BiwUJwI5Z9EJ2O2egVGV1adIaxWmICofC85R76NHNsEzwtQTQWbyMt1cI1O8Fi4oB+8vSpMnutjzTpUa9GYVbXkMF+WyfS7I8Vh+CxOHLuc2EcCRNqFawh+et2J9CC7fkO9/4Qtx8R/Ctv20JRr6+SPVdjz4pZyY+w+Nem/0Owk7kA0ddzPUbq8wWlTye/pMrTc/bZ7dtZM00Sga4/qW+zxEKh6g8aQWzM6L/mo04T7IY4dYx2dEHhV3Tg0a/pBOP1F2oJRePoQ99XpqsgLGizygyP1ETkkc/0K7kQM4M6lshwTkl48NXKhU+8wOj41qtmGgdLKapNRH9AJXOoYnlFTJBlbHbn66Cayjj3o5h2FGXAKiFz4skWOLQ2L77GoLAbOtseI/bboStJWFeneiCmH718ZXCxHYLbzQXY29rWBev4xVCH2Dh1IwCxDoOgKXy4gm/4EgPusmhkLW8R3Tz1pDCzKW3uUFL4IX3lGZy3q6biTic4/zR3CLLb5auv6zYLFzIsvRIghmhIQNX18nBKkJpoJcUxH1gqXVA06N+CEdv8FwE5F+Q9n1dsZ5wwkWZvPgSI1dv/rrI52WO0JeOH8vprD7PfYjlZLknEdCgJpfv+A7Oe7eojhRR0g1QDcR3Cy8RGa6R68kRlLXQPUtB/7v90is4HAa26SDA2hGXDTxRnKJlGA/PeR/y9dPCv0NDvD/8c6XVUY6ktYYxvO/bsx9wsyKVXouGK19e0kpKsCmufSEr+ocVjRvSdtj1QVpzY+StXcT51vUMRqXmfchrd6WDOf1oeHoReax6f0+At6QQobPiXHFOKxiSCiN88v2dftTwSbPvK4jfI6kQUKm6Q+CC5JVgecor7ya8mHEYhoiLhHQIqEXdVcep+5ppAL+Q9nPKeTZyArnZqW48ambeGfMUSDNof2PUditOvMOUDJVJfAYw7NvpXnV5FMqlINcZGTrjvKREGJXMfxyC0HwcbH71GSKw6TmgDaQ0AFe3tou9D57RgXJYvbfwJTHmr3ImHg+dh7dzYCOwsJxksLDUa0fFLbF1WIjCixOhizSHzMELJYU6t6D2kRHCWlLV4L0R2yrUFt4ftN5ktR7rexIjEkT0amQJhV8xNjBbxScVPtY4dkfzku3la080Y+GeYjgmHub4k4UQBZG71DMXuYgKP7qEw7QeAlJBEKc45dSIqCsA0QTd5E+vFRErH+EWSn3Ij4hDOAhlZ+Lg/Msfv3sggElf9C8M8gIZ4rDkkU/OhsPIpVQ9hjY+Vl5kX8uSZUggqhpEYabx2Uqp4+DbQZqilxGOdv5ZFuaWU6cLWJds8Y79BhkZJJkrMsbnaJsjaVcYZaxm5LD6KAas1i4fI6xRqxsHt6v5drOm/3n4pSzpdLDeQsNymy0BrrvWIrSjCciYKIyPIwqiqu+pf2PDdUxAaTto1pZaS2Z6OY1uCXIpd14spTON1Zlw7F5U2gc9t5sHpf812xifsnoOTodNmPyRz6kpFLmwwKbcJX0QYTw60AHSUcIxYAXsh5Gga2hkt/cTkIa6a+PRhBsNAIcUBwqNRLdzXd0x/jsVRCEq4wCIq96LUBqDom7rmliOKeVzR1vZdN0aSVX24/VJO3XXEjVc1N0MZJf1o4MhoutJZdlH2tIPsFZDNx4LkiGoLEWOE7lsVN8WvMJXZoPPUVv7tZWR1o/GVmOVz2Z1tSgYXtXkN3oxw8OinS7ArceRwzmil6NpcgisokfH6rLa30OEowQTwayh4+DAXo1N9/OOv2bGF15ZrKcjfms9MNs6AcdI3hTDI/sZUMGi8QgRwaFxuNAyodUY/bK9oaqDclcIkZFqDqcC+T2AuHz947xop2UUCb5P9UMXiZSW0rcGsn21bNxKpm1xWnv36SzqtCoWc8T+XmRNqXgEJ8Qo/IzkdX05JLiK4A0tvveXNCswyk5f12z9qpKAkIFSrBmNwoTu62LSkNLSGyWt/QDjq+aAPUq9QJUm0QmriwpSEEpeapSpDfBuiKtQBXYpWz7thS2NYYtScGBPQ3JuxSR1FWlXj6fY6/huwPUrnVcfDaF1CmpVbqvxQZVoJMtLVL8j3AFk1WntbIVz6AEof3rOWqNNAcq3dRsTuT8VmO9/oV8137DNcvRV+qSrA/fHKbhLSJaq2kf1+s2ObKHoWWB7INDey5JqflFLSa9vymI7GbBNlAZ3kwNB2pPnzkIMVUZKYcitxx0tgcfqxC/J/qPvm9Hcdvr2LXXIQ+oO+YFnzadZh7kT4iTPP6GWQQ9H7aUSTOnEVSB4u64yfVltQOte3ywpm/OOkhQAtDozrzXd63FhVF07nofF68VZXprFDeVaROSzJZTnqXjg/rOmjPFsH2do6gD60dYdfhNIorcxEvKGmxzwQyjaO0F6PXuDfFbdATuSUutBBQjeOn6cey2qhC01LpBErWAc2UaAJTbBiAiRtti4mSeInau5zE/mCaugkWl8WIp9sbz0nsYwl8xVrKxGyER1WLtgE+pZqYFqrkmPWY1euHAbKM4BMwLaPF1CKN9JVHqFnSg2skhD9KjXseIFbzDGNmuKi6hVH4EOAiehJOxGnpj34TAPWwW2NaumOuGDZk+1gefU0RdA3muk7H8aEIlIlGc5m1+iQgPTGsfDI85+eyXFI+JOY8stzpJ5SkYACYIubWsAQauFTvJNQDcLj12rwPkDaksK0DcjGTYlFGG/Y/nh4DDFFBMTDM2Ip51GaGZ7z2E9mH6vg382hSItaFdVFW878rI8b5JfrYqiqoHu42Cn10mEzCXB7Oytwcl/sZJgntIO+H8lvB/Sw4kvEv9amwyA+l4ZGqOi/6JsTu5G0ClCPCrhS2wgHBn3gf8uCYImhuBZjPB5BXvNLOoc4xTNC20MP2OJveTOBsXOxrLh4ovsM0ENBDKYz8qj3QuuPgIJCSkPoi0znizaj9FIMwUZMtucb9YCCFV2qAjIobSasw0SSwv5bTVWDArL871519SGIgl6pidneEKBQfpqaD0WfDMe6q8NtnTW3sb5lmN/GogIZ1cbpb1kFhdR012bDX29bjNmVWMqPxWXtqtOOMHTIyNp+drhcQFhJUR1DCpZRp3LiTaEqpj98gblyHcDRoRMaVyXdGPkQFkWBi4a2EusWN0HJ6Ijg6hSlgFcnfBDNu6UVcZtq+ZJZki8bAZHu5DnPzKM3L/id7xpee20W7bDAYqPp/MxpBg+45oxt01KEVsP0L87+Knm8yoVT4Azr25/mhp68fFkvR29+j1ciXTgh1IzVchzYkQwon4jXoBiCUKfU7yEfS8v69bYvoLonJh9HD+3wk4QFU7S4YZ21PFt+qxCsSZZAjNSfGnPTZ5N16Wc3bshXAGcr/JZwhrWXK15rgygrjZaToSFQVPEfAaxiJkuUNdFLOHcd5RICxRPsMsEDfQ+MaB0RiXSNCFoQ3wnKYTPF7lMEu4aq74wf7JKD8CCdcNJnADZ1AZB5V4CY3eQIl5hdj9vAIY5jJXPz+bbthRoUfKWgM/Rzly16/5bi4gsidQPgvHEx2btxk4YqgOmoVcqXBAfz6ljqgBDO9YRzvhKAn9KhNhDaqiI2tN9S1Ega8SQPzauRRmMUcOp8J2Qt4Hs/yGKiw+LLOrGp7B0ldAKlr4xU2ncR+jF1VWgp5MxkVWjmPYONZKQ9V6fCp+nbOhja1lumsrAzb2iydX4fdeKc04N05tL9b89LnXCZ96XgZWhYEbpZsxVa6ARzGN2uyB9ECmxeIYtybte5HrOH6KO0bzptYIfCtS1Fhd2aSP0qZR9Mmo3k7nMNPbJ956Cv+oPpjp30dtIzqZa3Y3Yyt755Dkq1elCtxZic/TUXlcKf+mMOzAh7kQrN9OMFeRQ6F6Sn03ZM12I8LCFq7xa6016/YrV2fueL50/qHxH9ouwpTtdqIxbW9S/K/m3qDJNnAmRVnuvMcS12s69+PMN0CsyoFCzfik+Lc/N53eM4dubeHSMheyiPnXhk1Lr6aclB25pyPliJQMygqFZin000tx7eHipF4aLlFoY0exNMJ0LJue3ngmdj/KTsC3m4cXDW48kb3/EWYRqKEKb7YvuUp9slkBhZVHCy0vjRbEG6WCcFr4yAjapjrks67GwYFH7d7pDFxnxjLpJ6vC3cj/VR8PSuGmwA4WdI4OgIevePHJ9lXGeDueJNwZVnvAMpW5b1q9XivKoOqZ/VZMa326JqlOxIgPtq46CjSEZb/jcJpN1upptP4pfoGr7ZGp88lfUvrkFzZux1SgiqM5AEFFLmsCWt6SmUBayyDhEvU044dKJPxBBn9Dtf0IpZK78kXSJmO84cPMP40ct/iVavY/H2BRb6ROuyiJ3oZp2tT++JK5dB7UQtzhGhmfeWxZBmvZSNBzfCjaSDHGaUBGThrYbk4kExMPtPmgNix+Ofqb1qIunQuH42qQNDJj4DnHWWHEJlbqgAbhb3be2RP0wLTWyeZYInrh6/kFMGLfuo1ngH7p1IVye8covp4EzliRYSTzAMs3sCy2myxER0T8HNfGBS+naRuZDcTprljGfpnqO9en5gBoSul0yOoVYwW0ugonqJ3/TqZu6dRzE1bZ/k9bSZzIKrX/qnz7w8EL1KAlgpeaeAqR35f8bBhspy74LqQU9G/IXhPS70MkMb+F+17zt7ROpPgn8eUUvTDzOK/xLakHUpNDoIHeGuTGb0zUFwHZCCwaHjippmtNHivAsTuEOJ/4wt+2XlqhJmfoosu19KXGYEnBaggUqLaTkc7Un/vPyRsESSBl2Dy//q2hsdqYVTr11m5ppjrPVN8KR6Na2l1IcdcDEEg06vp+DlYidwsiy07HgLvBqmJo6Ftq5fUE6YzRju5U6bwtE8FELB/6Rdz8ZncVX9iirac+jJT6D22qjxVNw4rsf6Ql10RPWL3FWIE07Iy/ycHbGTMZUZd9VBNtJHwn444bwCS8Niy7dVErI6xkcYwuixhLXeKVX3OSCUvo4qfnTDAl7kl2tRAA+kwm29DNw4itQUBGJKF2ZQy3phIHvZYGJ1xfJDoITD7uJpht+6i/Lol8v07X/vIBiUbKam0UC1pGpu0vNV2KWAobGCuC1VEWFQXllSIWRKkVlM1ooGrFEoPZNvg6fIoBGGxjzYSD7reaCQrScB3Q80JCVfhvEp/67NaS5uoGNqb46FMjAPVv2L45mCPnB12IITBXsfRF+Ys2IkX1PqkuhMzvCW5M1pQsebI2CdhZ25VuSYzmq3QUYG6sBp7oc9rp+ed4cYIDq7h8wQzjJ8OMGJmQhregKjer2Pe4zNceiEGUQhhy2mgsvB7ULEX6eftUUk5WAVe4jqvi+zy7c9PpTDNRX2ceRt4RuIgm7kALzh7tlURyDHQTYHRhGge8tMv5tMO4gzHGr3ydVHVgGljWtXr0i/kFs+QVVTqZugaiL0FljKKqK7mCyws8x1Y/EkF+jbNJm2r438sXw74fhXrHa60TWj1VRl0CwGYU6aG1qE8d/tA0mVYuR9yMAVaMbZHp7NgXV7QfsPml9+0r9Av9lovKMqW7SVqoIAtnPnEFO0LiFtS9ZIHrNiK9xnKV3yJhGqaqVTw+7zMmhWRfE29dxFpatApSBuVUwgzkNsU2Or2S1rL9jnF300oOZ3DDcP08aUl91EOJKueQlDzxUeTIr50GNNfPrKjK+uY+98Oc6F5dFe6mXPHlJcvzHxiIka5q1lAUMcpa8597GJokSHtRF/rXrObVUIyTtnP2lubOHPAzlYw9tIwCCjrPah3WzEnbQmEyqRruTjWKEQxHZObsjCv1627JlBe15YNvJt5HSZBlYruJE0804v+mwz6/hTn1FidHGhf08yOXQTOIuYNuVSqa6JN1ofhYl8DI73cjHGswqnS/KsB310yl8cws6Kj7YleaWcyCA1qGz4IpHkf4QswBmyLcIkXMjIgo0Gl4kw6yJZ9zrMW3ahRqKr01+eO/4OOC2601KOkbF0EbxJW1idAMTIPutQWlDCxJeZlW+7pPG2UX6NVREG9Vwot/CpvDjfUtJNHT+k0Lqf1QqlZr9qckMZVOA6CvUS6W/46WQG6nCfh8la/k2cF4kD0BGJjAKRMtwwWxLD8unK0CUkV4DxnkoqbDQvqKR2FRBoW1BpMCytTMnKNCA34DZy3Nt6tWLDHU9uaYFrtPJGEy3QLt1uph1k3AKpH2eB3JBw2iP0XEJYJIhQMr8RrD17skjVaHA7EscRgag9HFqckO1bc/onwGSYBCYyznhI1f01xDcAfqT6NkmB8RHhPUn0IK5s2PiEV0ZBc2glqwrtCILumH4IrNdMGfOcqagS0DltXuvF+xnMszYeP9zIhxgkQGLgcTQfhNCQHawKvcmGz+rpkCF0pCGAb4nIsAp4dyY+DDp5VuuEBXoPd5OazP1E44hWH3qnTAin3kJiZ2djaj0dE2gi60I0DhPV6ljqBXrYnwPIQRQ+ZZDVp5DTy8z4hCMVJZvtYryCUBw6RKFV4BwQ4gOlohFBgBhoF8um6xR+RnxHeCUyXk6BxNlHJ/SYg8djq2vjj2DRYDJM3liYrkAnZ0yL89JMHlmEhqUUdrx/aq5hp9l/PyYpq9KoQ0fliJAE50SAIONWcitH5oTJwHwVi5mv28Pkh3vFqL0mBC0H067loVXFnznz9tg3CCfNS1793JSRfKwvT/rqJaGY8lJspUv3EFuoePu/x50XBgiJhr/oGNMkx86kOn6bVOEZ/YSxkiX6MkyDYZ/wzzA9pLMlQ1LE0sEBlunu3lOK2nrhoXeVEjS+FF2ywxMQ4BJdsykkzkXHEBFLYTP6IPY2stt1SSEw5shCHA6CCYc17UeYRCfkL9bcIr0AnWLornYjgp51qVGbk/411z4uXoV0TDmc1KcRJAqxTjzxkXRjS216d2+tSUPwOX3PFmQ03WGVb2ok6v+46TYxkSE8bfys6FrZUCLxVz9SmxNfN6kNG85NiuIN7Za7E3lN290gTVoOmRMRYgun14RKX21Jw3CvCnwZ6sNpl3Kd8GUzdaAT5bdjoax1Cay7F7fqFP/uDWDqdnKletAs5Ol8CCVQBZFqDUFoMYH7YtcekU72UvBMpWq9huX4VTHv6OO07jMyaVHcygGUfFJRam5OEtFHHDGXPTcJTtMQMSmB6Kg9cwCsfHGjTIaRiGTb+989JHzZ8rjDi97Fa9b6yH3Qj3vYWhkg3f79WVS1kk/kmIGDGwS9WjsJe6xPVTNwEPaigCYRlicsoGrXh97AEW+9SPyVg53NJ5ZdxMl5+bF055dI91palODE8ljCuOc2mWU4LaU9/DPqopb92U5kDfe1O8Wsz1YJHAFqg05+0rhBgdv8zOjEUmAm3fBWraW8JK/6dUVBoaZaL4+zP0wsSukzdQklqCR2/KnyiPVXe6UuYCraz0eNrF/lgmbcq5DuRY8Pz+WQg2TAQCJtcxNK8eAp89QKntbRJzrXTtiAgcewHiA7ZanI23wWyxxzqHQ7ZqgYTq08/QaMcbF2F2gKa3KnU2/IGltTHjPaW+9EQYcmN524ElhS2xbrPZxPpBqTsi8bQZuFs40ZLDoTFhCwHpJBJ8kJYYTjr0MLelS7lRcbsg99V020Q3GODP7sLE5oRAwsvRYOiPR0x4MVcU+7KLjSfFlljkLelhDpLtJhOziZBeWoMkGhJl8DXvIwAKRBEDqyO3UQ04fSSIxB7OZyc9C4C0MucQvn+Y/CWHYi0qYuyk7Pip43knCiY+Y0xezIj1QV7Ie5jQKSfm6BDlfauipYIUJEP06h6Zrmwe91gSvN6SpXXVLByDczTCiwm65PsDyNhfXRwwlhGIJBdRav3JXPUfbJ4VjczFg5M3mwqn8PRGRTlHkcYVM0Gs8NkBy/+LuvDeKtSxfNC2QtrvR5+Ys2TWuV+Z/ZQYMjP8XFjGl/wUGzrNV+YVxNoxT+9mIw5eKYr1t96z9Gq+ZFtb81YIx/fv+GgXzTBr0FQhRVdFX3qnIpoHKnivopMgHF2h7OKtEZ8j2oX8t1AynYANtSPua4UKTc3ksUAjyFMMHqRCrEWr/kBNEKfZkj8BQrQVfUrBNUJ5/Us4R+/KvimX39JWKQMwPTc7TWGWS6hs5dMNanZly5DjB6KFYqCawfR2HsXxNWUIMtP/dqstnbeDbCGNsiglNsaa0jjaMgdrTt+teaXlkTCLBD73c4YC16GAeKec5NmD4xlom2NYdkJeJGOLo1pajlRBvtSVQpDAIjDl/sn7MwkJBb3oPBRbUiWG8L+MEPggKFLGniUkqRep4kzB1UAH+ubuJYJ6Kh7rKSiNmK7Tu55nACrXOPC51GWGlv7gMIFeFw1ARBN/bhwBGCumIGVc/sla9m34MkVvqG0cDBjHk1mlGTycLHpTOCfwD+ght3RMo9BRPLY9d2yZ3b8btrGrxxDr50RlbBOjD1schiZXpdGBIwDiqMfiFjwdafVBXEjRP1sydy1lciisKrmyAOG4LY8+LS0kVDJ9NLl9yH+QlQsCrPDFivyrWDNQn5NRgtMkBfFyCLZ/3TY9ZLPOLXQRaXsHjKMBeLMXuVsHtzco7ZgfeV4WVxX/vXYfrUPCiqCWoHaypk4amGjplzaESLMVnqUQy5eqBTzuCA95jHozP6sVn0YuuEfHOFksO5hZuWAKfuPPrzJaA/8MGRRbXMIM5bOynLTJn4Vi+nHAfTERyWez3EzMuiif4d6xxi6d/TZxQe+WWDH+qG0i8TBVNrodaoOsqSaTI4UkNukY255FlklcDZrPafAaMk7VYxwA7xUBzHyiAdoqWBIOaUHaseV/mRpFYvVEJq4bFp06yO+jSpi9zDLpb2GBqEwxyAAgE92WGoUiXp1Mpv7S0GnLHVyLqq2ZyPv5xGnEFVTv/ziFrXVrMnJzx/f/brL6txdi3Mlw7ceIFYyOaELJU/JG6VIX2kKL8ixGHZN3IKYN2uRM12ZOMLaUfY97VBS4gU1mRrfzvA/h793oIEMOrMNFbMwftLAlzEEmuePVbY/P1rNKJC37ycWTUYpqNagPRLUbr02zIQwbf2sFn/kOYwXkTavKhRU2M6ccsp6JQIEchmJJL2YlQhAUAVbZykbCDRH7VCRtttaeT2axdWJ1wxAZSH5RoTzz8WP4EivyI152/zgC7XVeE3kMqKtiM+jNzsBA5AowfZleyvrFUzPj3t85q6qomfTaTvKEnWVkb7HFBbPM1eVJRAfKuSZaeOdNeBkzl5mjaN/4xnqIyz2j71zh+j63j+exkR/wl3d+TbqVVVo8a/LP7+LWStGZrQL6zUXwsfRWsYSTpaKxS8MOSovYQ7+kbWbgaVaSsdqI1OzuRChCUlmH7Mo6KFeErwS2lAis4MOpGneZEL8tM0LpZqiyLrg7dEgDLLis64+ZbPJW9DjZLoPlT9QYcTymbFs62v4zl/4wBmDiuGw3wQ3G9cPRaZAPZuq3TkBvB9LJCcvFbE00aqKfljQ3XKo5pSjmAQOxCpRAdM5xB8EuFG5WH0FDTx8gBvmOPJSytuUL1Ms8VA0jrP2W7i3D1atnfPoZen2GQ0QLjzrMNeFhgqs4ldaBpjaAshmsYccZz1iu2jbWtwx2J+elU3X2v3zPd2VDdDD1bkluyFyujJnPgMLiA1UH4PC1bMohiytEP7dPjkSW1lqmFFT29oUjSRZOe/JDfLVIxdqhiLnMqKw9zDSuUC0tSwNpZtLxuWsn4nHyhfIQXJog31JBlmGxHW1uVAudftRytSqeIo5Y7cbQHPCHAIxdZl1Mk1BI15tM56sTfzdQmSKY1+LxCo5Gg7RkOu8d7mHgb8s5DuHizIqagYcucHlXm20C9J6+JxSFy+kK0sLg1GXfkUb+A+zWKqKE+MIp1Tz5w6Zm+NWZuBSORrqINGeud4zzDDFqjdEQbzDdfglKiLi6/VqFYyaMz5q5J1EhRL0sEDpYbZP1U9TgX4aV03F80GtU/N3FF2mWDjtmvIWLOaEKI2Nt6opjr58F16IrcfAJ3sHIRh98cpXji0H2n2tF5dzFIAWaeeht6d5lQvYIxWezHv26Ebu1CJ35KGW/CGSXqOGWuF2i97wkzidlrjFqGxmJwNgYS6U3Wi85qeW1PrKDo3tJ7tppL898e1U3G31mA8PUyd3GX3dC6RbEUjkFGqjCdNyae2O23txrKHQIT9Xo+BhgT1q5r/6QN/Q4sXmfm5qEKkDwtq6FSpnEa5Om88hH1WTQfqq0wYr9R0gVT5Ow7GuyeNpFXIv+xP/x+OHRYH+Hk6WzRPLflkk/lDW05sJBOCpnoyE8upJQ/4MsukSBuWAoeVu7Xxe+XSZ/8xkm+hZ4fNax3Tg4LCo/GAhU7f3Vn/fnHlyn+F+ywjYtKx0m2uL+J4N8t/+CNFc5sHYb0Qsl1gAofi1EL2GolOs4C4tx1PCtDH8bh6Br7IzZnerwy5kbW3dtMwUNRQdkKgwoIa/EIPOJUva8V7/MqPX2sto2wMdqR4hDrayE7BOY0uDOj1c1eYRWM6dse9KhHFZcuF31JbTQ+RsEDDJAL7VN0a7UNqYCPdEQL/iG8VHfDrQrmCtdLKNs2UYVQRCQlMVSchNpqNep0xnder2VG+O0LlCbv9hHrX5oQroKmgnhBRuuL3MeJYYV0Fmha0JzTNWYewHXWq2z+7PrYjQsZm3Ax5iuRs1FDs2Ylb8s2Lx1R9Dqjzh6z+KwXeoGAjxtnesCuOZiUfXb666EVy8eEpSAdiLqqWupXV0UaoL1rjT6+5XxvLUeCZWC1ZHwEAKdo/qdUV8UZxAm4tVej9whIDlJvRvVd443bAepewOCoH5U/Gc7FsvCQdHyVKgRcTnoMJszR1JE+q9xG4hFqkhogVydYqzwCugYqx7FqwOgDEKiu0d96/QAD4RAU+6hTiDYDtKfOfsfFv4zoxVI41EIXSIQWw5sn39ltSEcHG6jSj6E2nHLZx/ecUVCltLoeR6ZhHRwVbUwpecJAoCZLTC0VAXbYHhtKQamPCNAL2GqXoMroBIURUYkwCdDwdbY3JNKkGfbHQ+ZKYXUxCf+7DYtv/WKbMsCrp3qt49lfPDqR4g6kAFbDsXrmc6Z43RYOm/gbut6hxLaO2YLOntd/cQbeT2TCn5ALbkkG5zjKTyk4ltVwJhaPcNPeBTpeWW5ZZjQbT8B8I3Kp/TliABC+Els2G46Nye6jjs0qBySBKpGuGIRj5Sl/QdIu+yVO9v9ipTC2gE+YK4o4MR0Qk+XDWNLmcj5H15YPrOM76PUfL5gQ04oJi+Spk5iNBMnUT+qVTFmnboKT3PvBvZrc3ZB8GSvX7JFrDV488kOex8BXPuQLXFHahj8n2TKtsmf4iXKtjpIPJlF4HbC9iaOm4bKQwgAVvnifEhoBCb2wFOLvKbIGmt2/G2gnHgrjo944WKbneR8AChakWbUlcFNnIGew+m11kl+8kCxKVUD5NlffUOcOsSvT0zk/h/4fOK9PnWx2BYVbzTyhAoajwED7sPcUYsm4Rg+lGAWMSNAcDDzYBienVs9/pZO6g9wcSjx58t/6t49Aue+JFicINFShcvDxD+z5jLD1ml10YQIT9jM4h+Dw7Wudg/gG3AOJMkfLRaeQ4Xrt1NRfqgtN88Ht+NXrpj/iiqXQ7gsxaDZKXAqDZ3hxz6tNjxw5LqZ/BuCmKb+iT8sNcA0szVouREn5Qz/Ct+tfQzwu3tmJnNKHmoe0owmVGk2x7A12jwnTCH17p6B7Ux7FGLq4/Uy2KqIhMaI7PfPC+C3N71vQ4Yr2YTLzok4vrzM3nWwLPFUKzxoGRo+haONh4n6JQLUSMFWvzcKLJIl92XihFeFuipfkHVxzCzrefLmF97do+Pta+utDR+ceQ/2GhSv0pCr9ixfx9KXQLMuHgF0hPw+JAOqFQvEYxNsTeTGDC2nJAXY/5z5HFhFubuGi0NBtMXgIoLbJdLNSOGpV7/8hbVMcTkXE9PM71kH3UON9udJLpPzbbCJ+onti3OPWEaP9II4ZqYf/7CeqkWpmVeuyG1G+gJ8TeFJzKYoA7LqN1Mhtjykv7jwaThciJqmyXYTzq+LPs1vH8xJEcspJV04x0JkptBso/PTBupRIushlwW+lSmyQDH7eOZc7P+E5IyES86Ug2BMpJsVej6fXOtPQU/hlLhTQ44+mPe8zaUia73JkHAwZ7v8PXFNrD85OBvGPlzKBw2Tv5wmovM6a8ZJQEFhFw5RXkCAAXGkcRCLUeiv8WmvrpCpZ58i3I5ulM2z4u1RhDx5GOabtis9kZBfzFCKFqMh1bb/d1mZkUHTTbGSUCrWGbef4oqAUCNdhQXExd+meMmVDkyS6ZguAyCB7godAMW4Elx1NhfxWC9eRBLpATBIDDQg/SsuryG+boHkQeqvmBL/Wchu0iL15pctpOQrCwmRMBDllNkoph9C6V1OGIdXgKRXxTfKss95PJxbPE2s3zfiw5bWwIe76274FdSKknyoxOXNkn4itgKGLQivpntC9LAktnnVq2rxwJoXFnR4UoVtnIp9TKUSIaMYpEZsVeVwWT+PZaKBYy1qS9iji0XCxLTLBYoOrCAocnlT2WbYHyBEqQN8lgK05Q3MFSyopcvpuRQiL71k9KYfOUQwsRgIfu5SbV1mOAPoIFx9tw+dQ9V0TremBsBu9wAnn8DAqlOpsyYp6/uE4jw8hycVlaAo1u3zeOfbJfLZQQkRBLaJKhVUGbietQGgoFn8gxSFVrQ8TZidkaEThQij83YSHitXiVoHV8eH33+acw9fXGqZyLAqU3C6ZJYZZvdduWISyq7FjYWy65htzMTmsOLi72NPy5qYrlXKJ2xzII4iAOhDMALyF3JsFBLa6WwGvXxofNEw4slfRrLbTrbnpWw9pvcwpqb3YuxVo16yZ0VeMDFXTxIFNOPYrIl+LegtgiGCH1YqTUklIeeWP0AAgSM+kriaZzlmvSuWt0hImzMDiCNRi3msNfBDOB1VHLLuzFu5cJc4dx3GuViplhkqSjcWutbRRcb+FIciGiTPoRcIpXKozVU1Lr/RijG1Gjpl4sLRSWZe2MLXRDtl/aDc1CAi576PrxozEzL36wu5QYzVUy5SjsMMEybFZpLcmOq1J/0D4ablRS91o/U7Ik5pnmbZk+W2f4QCzg/+9gtARvtVoGYzmJghHrORalvI4BgpzEQMy/TqitUUXF2UVbbi2ExGQslcU2Ov7FrJxsj8T9ygOI+oFCG2Vb7LxXHTtZJEWihIbNrJihneaeegUQMgxQIUNeGKk0yy3aENEHBhzzCHlyLtJ6vmFzUplEHP3d66YOclnOE/+plj97oBjixVD4xi4w5VkfaAs5XXXXayBVlljNp6R4XXooGyRxaO88Mu4DS6OuOKKvApSiQbW+bFjYe8uGvmQrUX3mve/sJS54azCtFQ7Dw3fdd9TNi0w2gBWk68qpt5tk/sNAWs/QQHMXEBsZxeZXsGrin5gmO/vif9qR+WB7Q9XXfQGqX7UJJwFjpcmTJfXt/krmDeClKIp84TMfHHFLbUOuTlJ3j/Nq6DJGsA9H46iEqJL4xlWJ8mWL4vbCDkWvzO/VC0cxtN1FDIR52Ky+KSH/zkAJi7qrsp2kXjy0DF/Z4hcLBJzu+PRN6GbeSTrBmG1BFapWn9IMopJUuoivvwyjeCmmTdFj95CYSMb5JuaFAscHbeSr0bDV78f5ghNAcooV4XrBPz5yAPPx2qDVCbbcej+mafSYGlNFHpvW9cxU9Z2tBkRsZuCfoEb+U9VbacK/1TWooDpsHgwqzdnqoBZUMZmFVkw0er2e+ibDxg+T6owZnzzWtI4kHb1UjmqV2UlCV2X6XktnKVZYPxsWMplwxM83RXtmGyA7s5kpu8Jw4ocWg/muoWZ3ezH5HLFlocC855UtmuSGftleTfYa3G4kWaaNKTKlKlgn8KNsrccvTxA+2+VWmfrpKoSPxSx1rQTDouC35lZbCZ6JHWkd1OuNRIGH199wPIXSIl2d1Uv7HEX0vtmpnmhrYeFX26X8irzpaflqDshQDe5wBWuzv+vXogWco58o3RVEdggQnGQNlBBveHZLtM+FM9KR43textDppx3oJ84kqdETza3DlnzAfkamEblyfwM2LbxSnROBuerGefdZRRl3WAHansa51R7a/1GPDaGFMYvoc4ICYNElzVHNUVbUYZsWnbIHNisM5sWq235u400a+qeIgCpfRw73wVbaLur4D/gYkPVMbHijHk1FYPDhdE981CiHF31SXUJc9PgJ6fLNfWFpH8njzjbtAHqmxyVr/ITUXJLLxdA2pAD2PtpyPrIOF/51WRTmQprb0d2suCXg514ysJuIh6C0QIYZ70VnkS+tDD0YmwijpJ4U8+rPi4L68wVXbjlAWjJ+SRbOH6b+c9zVjOWGKb7Uyd9eJmOpcPwcFqpNE/ddKx9P5MueyBrVoPvH0PZCwZbufSyoS42q5vnS4NEwcoUr88Bq9tuJyRvoQtn34PET/oJIvbprG6QqtMPAh+EzsIJ73dLtb7L2VNp2B/IG1dgm8cTeaDVjx2537EsLncqVt7jglXHJ1ORXQ13C1nGlzHLV9U3TCqhUouxC6LImNYfj3gLqzkfghl0KDMrCyB4pwFJ20+rGMiMcoXmq/dYeyt7T6YYC8XLg0sc1ExyA1EQ4EzRn52WvgToPSUh1Z6axkvWbaBWZkHNmk/Y0agAmBiJu7ZFVtYfQy6C50IXIV9fyE2wd/w+Fw6lD1fXGC8aXYjP370xAUkNh6I/MbnZNhK9AdNbKRRvqV9duo7RXSgFOOaqrC7hV1msjr2/IaMwtpS9RKo387/B8Yz9iCjgKkyq1OGaNoxPsAIwCzDuJtRdXZd/WfIuUxCamUkwcJocGMl8ufeeSTlEzJ9Jl6K8lFevmNcAOSRxrA2gGNGt3SlMTmMWQ2eiJ1jF2JhhlVkqN82ywwhwJ9VtYscks+6h0QwI8FNz8D1wgPwXZv8WyxkutDBtONuS7YuyAj8jf/W6LcZPx7Ex7JnbLSKi6iSGjGD5oujPICmxFRwHqbsIXMdk7ShIPB731gfJG88vvLPmzbsJ7DlzUpHGbJn3dX5dOPweXBf2n7inuUP/ZF2qT8TAs8dWTblYUxs9mv7bR5Oo9muG3P7fqkY5hn97OM7IDMaFKb2XjmGGdyJ6RUlNjXgtdwQ+8SPNjrY5j1Y/dJft5o4nl5f/wv+VFVdqplvOb0ChOj3lHat+aObrQe1G1JzHxRWAH9xL9T5sKT3bt7DxiFzJ5qpUoKVlEq4AogT7TPQBqEligsokLZYvTtpr8wP/o2As5UjhrIk3Evmy8vJcAQdzV4LnmTN5cB9UXhqaqPTF6tlwG1zgSWdPsI3mQbiu5hiQtA3KQ17k8/m1CzZJXkl6Cfi1np/PDZuz2+y8ktYLSovW9hInQ0lxtn677phgFNcRFpKsSWytnJwdQjYfguV46RzSw4f5OsYLv9I8LsLLuzvfJTq/kLMQ4j/vhtyeJsAgE/gRi8iuLIPoz9ODubjjpIkQp6NK22KKmWJIEXmwypMhvXTHtiGFEC0iTQw7G+FjktsDMwcCvMYwYczxfdyIWBiTH2UI4KRaOAIrpvYMSWVzDK8eeUCi+jTtWZfh5PfDmEKxdMQJMpXbkdSpiUW+g6xzx1MREqfCMyQebyNIAa2muhCluSNUdNHug17+OH/ytZp6c+L6Db3o6aIu8CA99wDSLwSn0OTrNPpDhFCmwYqKXeJlZiZsga3dk2Nv69mw/pxLpxcC/65y/gdeFqZ61uSLc0LW9Ck2bRDuu64zwYs+wIQZFXFQIfRSvNCLz9nmLterfK7PoAVDIfEzqGl8n48hyUwGphclWuee3zVDXXEV0hDBMmkDbA17ek2kUNDyngv4E38MjEoFCMr7lTN7S0NxfhI9TgSSY6Gt5YDewswJva8sYR9ChmRbclaw55OQ2kLGLgGXJjTD6JY3bfDDaOSP/rKPTlR63yShvX8ocCxSJ2CXEeGFddeFadqCNl/s6orZozfxTV4kVw+nnU7pVJz0LodNrNDlS0F3P89qH/hJJ2Kl3ZjEKkYgbzCGZoVpoxEO/sjo/6qJDG9jFSqRSy0gD9LOHNcHWGsJ8uWV0myYfQ/5mmVz0/XfHP67gHrge0Mp/K3BOH+0OrjHfG69mG8OY7zcoDTxmktPAilxcOdskxHUHLhFcQwJvlqTDtlOG+WhqEcvzCsCMC9Dq6m3GWml5ATmLmNs60DvNSOqHbPQm503kvPtszQ4OUaqMd5LNLWuys+sIYUolm53tpMN+V111ciK6ypI7K7bilDmAlpk+TTAtoqNZIVUxYwimd+A0Am6XfAtBBFHFoNq4NM30dmCNi6FCaeWDNEMECcOj969vzH11BraVDI1q3WpHeGTBri3lv8TXPCSUXnYuhULHH0VtpCkBLZcwFpp02h72gPt+tlKJiUJPuId9Zp+IJLJ5b5Iq0zpbb0qYve/lSK7I1U66tGGI5LSOsbKo5NQAbxynL0bceouaiWHPPkwGWbG1ptdWQUgfgNkpWnWU8uu59SHRT1uzbHH+IMXBD1QXgvKJ8ImgSVFBcaakB4ThhlGguKmtEEU7jjecPJhc1rxBYP5UufO4yCjh8OM/Q50SrUuWL1VY5XFl9WfFkGZon9VCofVdyDu1Ws/o0eYpqGxvM2MngZ65VXnrTqbO2dxRQ/IZFZQyIEB/dC9tdVFik8mKWvfWTZUvUnkQf2CiNntbSsyhsc1xy0Ucj2t7fwVfJP6F/o3fJLO1MwgReXH2DmKWQwfYcuAYP7FPGzA2hB8ohjByAEnPHx9MvpLlx5vgK2re1AiZfej3oS6MGatPlBiKShuGKTJkNQ44hw72az465He0UfP+rJZcIyStu6ioaPT9cGU0cAhXz9Je/uwJ3O31ZplmYKTCxouMNoMShHk7xtCdrHurPWjlO5+i5D9U/aqskIFB0Ilho2xBOQPvn47Qm9Ef3a/OvX3iXI2S4rF0qR3HS4Jmeg0VCe0N1mNGloeIonjQyT+Vz4X343ARCYcp5AhkpHQjYupwdkGLvfHS5WZeWcPC0flu4TDMsFQafcp9bfffaXC/PP7+YbLPWal0INPypJ+UbGKA3DMKuraYlrMaE5D39pTq1E2ftViwYB82AU1Ngk1bk+qfylBYtcnl4hO3b0fOKzn3UJrt0m4gvAuX9D5rjXm8dgqJqR1F/9gCJU4kqLQvK5PCWBB/QJFe4TEjmW1disi3FCbr2U6x2+mJ9p9/OkWwcBkWvcgkrywexWyDbg3I9qjJV1RpxyiAzGgh2zd4odFC80Ufyrs+CD1j3CdYq7bfBTcEOF2PLhsJ7uaZoa+ZWehiIlys/OO71A7IBXlOXVyu943SgrEOE8xqshdvD5ezvXs1I1clKRu/ZStdgGVrA6UwvObqwSbXtaRVGpGTbjOlVR3NsSXADJIXmLHAAmYm6P4wmabvxyZz9oO5hPj4sCFR8u5pFPx4rPmPI0UHin+ljgdSaDWhL8mT0tafODsh62ZGf2U4uU70/p9CbwYqLSP1OiBC5spte+fynUuEg9IGAvJNUlcnuXktsu0yjdnp7XlgJLhKQTJfYsesyBGjKK88+48aKo7XGua8/HKBXvhGu3xnjl+pQuN2fXawXacfCHxLwRwtdimusNAzHTPKK3EJzIOxRPBKyniO65AM65Cq7EGXOFENWJX7O+lbTT/LZ5CTo0HVlEVeR56BGmvTQ/hNeZjCK4DiDG7H1m8sTdaW1I41t51MzKm0L5Edvd4RCqSqBjc19fkea/6BwbO0HX3pNq9eMf9g35m8YF4985icMa/r3YqfjlyIcsJMY6y/xz3m+0qywzy5fD4eM+vvi963iP8ej3eZZX104+DQi1EOmMV9fp685sQP1jvXfZk/9ylOZvErJ/2EHtxZv8GoevahDxzlcHRDiLie+SBDNmocDyx/b8jTordB5Op6VwwxFqtY14f9rWOA0+BVKVwwoXtZ35WHjIi+a0DTBRada8a2PImNYb7+uBkqY0OgfO+aB0ZdY/zjArpQxwiH2empyjWAl6cVWBqEw5qZoSp8kKNxyaXoeM9cZFYusjQIaFwzRl1iJg5y740xTlNfFPZB2Y+Djp8Hj9q4y38QlXje9wuf8OBn+vuZ/naGv7ouRzf25smCnBWfDzt0atSIx2cmIbwAIIVeT1PXkXpUek5gc3mOT0lUWxS78vzJlkPwIIInurN9IhOMJOZ7/zkmK3yzljSZkPydIb2DJKsc905jphN7x3mUbpa5A/s7zNal49k1o76KJljex9BlqX3mC7ZmpkX0Jep/wS3s2foNnH4Tjg63FvJ+k9VMtE4yZd9e9PHt9hrajlgK5HAoVgKjIZADgkjdCOlLU0YZ66Db1CxB2FZlsF8+ItOo2mFsGlqGTOMpqCphSw/jr4pEqLrlpLcbWcFpsm6GIK/6EVODwnWCfDhXYCbrG4Q3Y2HhG5B0ILTIHFNjvyCkfhwCVp9pwa6OUxir1ut3shGNSAJB0OJRYIdfs4N3U3yZcahpdnbIUjbu0QOx2q0Mog5fYodfmQXBPF4QvDREgIAKoaM4lcO3gWTNvOdXoQbX2eMvIb1F07jfyuQaS7SucaHYajMW2dH6C4fhD3PJ3fRAGXefIu4Bim8+aqqFFRLxKRODAGklA57KWgHydQkEIkkuMcsQpgKWPYYAU+nTIEOXGYRYQRMGPj3+wUECt5TTtqLE0m7L/YrUEbNNdyJ1ROiKxGcKu/+k8/ia2VF9glKy8cp9mNKWhagYmI8rRWeOWsZJPDoTq6EZxXCv4l4k6VLOy+9q7rBrZF6s/utbiMe994CLVSHNqv6pGANHrdrgAvf4hfTK3IMIvI/BDR/s2Aex2zMHhMmfiYk8skeopaKkearJ7PlSttvYGSUipZEG3Goo58gl2i4AES45LxNtw/KT0QXfuASl3Vy6dK1w+ifdPvpMcPJWotY4SzHDtRcZrUEfyJixL2AhLDHAmoIlzyotWbxBCatRhVzCwUSJ5i+yQl5YRIYeN/ePGr/owsXpUkKElo1ig9Qd2ZN0uaPVRMlzO1p//wmTVW3EGSm/1cdUuOS3+rq2O+wORM2G2rkJAsQg9JeKY64jfasiE6O41yqzzuEvqynUqiqOMoNlgP0K1GV2aIqaosUyssZlkiXzc+jLa5EV22sPjoCqS5k3Ch4VcVNDmo5SDNrYdio1gigvaJKTrVgYC2TSqwJNOt+ywIcX47aR0EEwl4zjHPfN7HSSMSrpsvk1HvSaX55uzOVfmLdxFfrNrtKjQMGoUVAV5k7RJvyW6+TlTFo9rcN9IZMp+d57khf+QCTYW7LE1FNC7XdKHfTh4ohCAGeqmWk6PCsx1pFXPqQlkIxfRnxnFPlSb9cin4d2BRwrFCNEeXywwYbmWLQqUPleaN6KfEvrskC0mOwu7QKOs750Nz+vcyXia7zPQzhcC/hr0Ii5e23fi/5mNgq5g4p1YgDFbkk1urxT8PKRA8FEqZntGo6HYV9LqpCX/zQpnNPAu4tANNvcDK9/4DuQMEhQwEEMtBLCVRqQ7OnMeZwriwZsDRlX1XA3MrIYvQnGppw8iVBdudNeVlTKzoTeryEvSMgLYOdHsl/JnYFiKceHw4l99hdLEI8Nw+2v1wEE88/qWQuiC9S8lZC9v3pF7/TBRP9WEzeT08fgeFZ85cXZ1EGzklO++xBls3630lnyjkTUvfih4p3hLMPHdyvAS7XpFw8HTfw4gBLslJk5x+FDZBb+TwasfZt6qoxwnmVoe4zx8rGbsDTFX/nJgAhYVSS9Gp3E46Mg6cU0K3FmjDndbCiVfIUxv5tkPLX2EkeKGR8rjnwXXD9w4NN0aBwKIXPssno0K6IfMYBKUeXXpeK27fc1DQaBGedGZn3A4Gs4XE/ykUsfe8QpYlW7FSXC6fgby+gQEEtILdok7lpgXJzEr9GIm9MZTdgyWZEyIbV7lLPTFus3EtbVv1ZsnGX5Nb7/FcLFOLXt82cr7K4IILKNJ9cJaixkM8aKynGunCktlThz/knQeBdkrRDOiVRB2TuFu2Ev+oP8FbavCyIroBc8/YE1GxyrzTW6rcul89RK5Oe9pgd95UzwA9hPPLxgkjB33DrHMcb4FXgLqniMKMVzQBM/6eMkK6Mk5woz0Ht70Bqh+RiyHx961ohEyBWRdrRsCCHeHvv7snaRGL8mfcfTnmsOMKNcdMdLZeF3ct3BmxTQv2gRiXHABYbyVtP9m4KunRmmf9j7qHyBGT9o45uAQLtcchrOfOpPJCGO4Ey2quZFfumYnZk801E8l5Xi+aaWeLgEfG6LRfaW7QZFLUzySNX+BzRWx0RhdNy9ulCcZ/yS3V7+GVjs9GzC0g/ifQBDH2WolBHnZPyjWKGGA9f/+gBBKWe3BYxcCdBr36p0+rJ3xm28pIhHrs4+u3pcFfkneSkoqtlVU64MrynF0yp7iCjuMjZyYW1mP6bFnwGXAoOJDSoEcLDhVQP5XjH0fGvmv8N5RVUMJ93aB4zseVCuh+o24S0PFfcj898ysw6E2YoN+Hqhc7J3+E/5ncsYyewId6tCWBuFhTpWDOj7ROqftV3Dxj3j1XDDB6+zAEu4x7DLLEhtjpifofgsqU2xLIjnC+HSb9M4X8PNsXHBk3AStlMsK0leLzItRIyTgaaS0e2kK+IlMo/eITme2y8CsHooNvT0G0Y5DP1caT4l/2EODkdudcoY5pkKEJNAfB7QIiaJAaCRJaoV4CFPSwKyEtZBWZfnO5qD5TQxnztepsrTH6WgvE0iudl8m6J7kemgiyyVkAb+pTHchjPAr6+FbiUz8RjN/xanRts/rZbGA6Osb8Z5+IuPmwpp59S3QwyI0UQaqSw3uWhftDyv1LL2TOwjaVbRum+T9B0Z0S/1mreoGrHcS1LEv/wx6Zwo3XX5Bv5BuqCiSbc6REoKYakf1j+C7sQBqwPokfeDJpPCI0qhNX3obeV+JndwFw4v7RvSvcB8d3nsIX4HiJBgqREgIf2sLS26DcubPt2QqJSsERKLP87SuOIDM5KZhRAMfPaBI0KwTsIClr+dm5nhpmZvFlqJIWY/YXoXCFvIZjvXxThs28y8d5Djr/Ktt8d9iOnNw3Xu00GvNldma8CbKS1F4U22owiLZh3iHmPYJQGvhgxiDQTPhT+aR4x1u+BGym5ey1xkE8SfmJMat3v2zx1/944rX7Fn7vJu2OOLP08I0L4PHJHiq2xdJangWAyryNWhxmc8F6DcpTbQqO24R4wQrtLIriWxKv2Cvwyns4T5hb7cTSYK0kz0rwtX/1vzM2d1rK1cvHxMo73svkj/IDWb4gtF/BKbF8caYic5kSLVq46qNkyjkvbzWJyj0nngqSiZXL37teLNJVndM7RfpTPZ1eM27w67FA1pltkcGHod+HS1oU9RkJcAUVf/ixiqaoemooNWb127gA6x+9oziH5uippdeqotcqjykeBkTXM9icKCoM8V3W7xYv46njH4aCGLDtCF+lka6aGhzxZr4Zg7CquEyNIHiUBrPzjxbgeD1TAZQDOZxmJkgWJkVe9p5ReSggd8bAHcebc/LCtPpezkDQpFFT0psKmAwRAELKAn702OqSys2BzyObHUDDXFNrY4aXqoNWmkHNEJawIXIlFzraPhme7FchNujaAZoiaJj0djD9VMoSrdRXuFc2c6PafufgguYfcd3CHNrANAN9wFuqqRMEInLip/DEhBQCp5pv5G9HooSXpYYIHW9khyoZi3pRvzkjguxlgRssiWz10GRc+lKpvEQFNL0VNcowvcGz4RJwoiPgyD/vWsOBUboh8TI45pyOFEM78UWMjCTZawgFyzGyH1wtc6iwwQkte5ksYEYlMU1kQ+YGp0Lgm3ROhpU29EoFZU96XIHwATh4dRZnPDYd+B444VKMJ+hmaKTLh08jhzoQFn/zj60ZVLVhqCduXrGQZ0nScWq75k0QsCq13a0m8zUgywYTxD+BX2iRVFKvByiZQxEdF2YsXnoW3kbH65rPgy8r7xAkZGvdR4c8wedaDOAsW6ZGR6e8ErcWlO2CMNq0fE+9soK7wn07UlbNuT37zXzwATD1h+CuQVhTK86Jwl86Zt4ioMTaE0OqDzHrUjqFFXyT5A5Ao9x1rZRZGiHOaFNmsReA3DrvK+zHAbgWzJ2U0pl6EkNaYQEyL820Tq2lbeMZ4m8hvD8OCVqUk1fVv4dDOTsDjvi3ZsT3YG1xPF95KebVcqA4a1Em/OelqBGGWQWZ6TyhZAZvJtWTSbHNEJqrgWZGJNt5E+LSzUnrWRoHRGhS8ZHNPPoEvezRpSSwjKIm5K9hIU8b43cG7iYzEl30jtKn9Yx4viJI9dV7qXpf6SAtl7xOdxuwzwpY+C4NxnDuXZPlqPk5dg7Am6c3yLzjeJlk4lYoS0byr8lSoG0LQEfagd9j55SIAthtuU4LGw3dopglsRH0zB2pW8xJsq4Z7wFfQhAOdQVxGeGWKX4SBeBHKq2sENx9BGJ+ivbdBNn8ZEDW+bIMxFHos/cZsPPg5hYOQuuG/drmyaFZ66/8XrI+7p1uWbXakxsw0jVz8BTujtyZjLyxZoBz2xeaVCsPuCcCH0ouoka5AqJnmTrQ9Eti3wAqVyzj9hGZL2Z+hP5WLoo1ZpFoyNRCt2Oc+9Koq2rR32djXXAiKtPHuh0cOOVJ1T8MlrADcKews2Qm4wZ8u42DmndA87NmABmI/l+7SjLWMaZGz0ABrpwtNu/EFyYmYcgZlUDnMWC8MMS1og9OO9N6QwtNTReV5YSPjyEPuURrPnsncoUMFJt+fGuJLzrMi4Hq2rvjM/H5WNF62cAcKrCtRVftwAshel8BIVBZyIOOphLaHZkKaDKi3euIJBGfs9cppIxAFVI3CjYaHEEdmmpRa5kjbzA2OsISVdPSHW/JxAFV8y5mAAsvaaT1HWDMVZvV2TWoYqHc45giFNw0Ge/VA901HCshrc/dVlyOweEzT9hUCQcIWRudZVL2C3EJQZ9Q4E+uyuAR2/IB/niFJGu3YvhVFBybra4fGLYnHTD7Jp9N5VHbjlrE/Ji8qQtNWMtlActhhzAEt7TK2VFGQXTquiJp/G/CwJFk9C2ZN7sDdu/emy7NOZ3a4wgAHA1Sr6ann5PsHLsYRfRw3tnziDMR5RChtdJGGSUNwQHmHICkxJxlGRw7OWXKi5Tjy9dxEID3l4ILRSUSJmRteMN2f4d6zF9LVNLcfpTBq2XZI6xVmKt0vr9VB7vnibKUXIjVBdgDRh+pnVI2jno/ilHMPoiAnsj8rWxGEfZ0y+RL5eFDvDaK62VVPKzBiBY0Fu1t5cNsZtCeUUm9JjhkLNSVncjjSINMcgu2wCAFqovEaq82lr06cjMiAjO5bD8+ZzHv5uxcgjgUOhZhl+MCVvCO8MVPveC2o/Fr3rSGaIf5X382BcHYc2y7kL14X2Fq94tc8yxRz8TRSDd4A3whR3XetwmI8YMxtKr2Mv8ayjclwlBCZhIaK58+AtA8WMGwDdmpV0yphWU4EkC33yuaEIv3usD3vRUkCG1d6W50wEAZeIl5BY41OjE+d4s3h9xf2Aup1UOhJN62ndm8+BAHzIK8h345ITO63H/+vPyEg9jNH5OJZwtmgklxZ8foiwlYiKA8T8oQqlHcnq0N/ILRhRH0JHy1T5ZmJwSEp9nViWDcAKbPqEMDx9mLqY2MFjZr1HtZqBGtdRzsRw9Zp9n7vHpAB7NsOyfkqG13o7fZqkL3sWhUVnWJ88tboifgIKkOpg0Zb33hRroW5LZm39lFQN2oOqq+of0yOQF0ItcsvEDf4VQEp2LNIPd5E0m/ttp86LrDnvhxzjryLsYfhiC/w182n9ythnL6JF12tzLVoHcubJYxN/Ha114dF6dLzwYT1PubqbmuvzVKzHKSmI4sUGyrDotlj6wTbd8fUp5FyFpBgoyB2MgdfVTKVL3GfPe2HZ90v4SbMpOdCchADken95q7LdKNUzZHrWnjseoFFRbB84MlG/5jM2f5ezT9ovm3OOPrU+tcYxa1S6OWXei3z+VtfGYtx1WpEzqDMYaqNeBe1849a7Q/G30AZoFnANqXG9Mb7JLDjVBohqJ7yInnSHMONr+MnacBIfbBb5QYrdqT+ZaL/qd4oSYfkZd6wP48eA6O8iazstWxXIu9MJJrEqAjZaf9FfPOmN2+4/GEfx1sDlF/dJUDurk9RYXAB3jYbXd8DElYej4Bb+9e9wtI+Peu+l/79Hkv99nh1mYNmbcDHzSdYBBk4qIM8g88s8Mp/ML/NLhABcgJTCVZ0X18W62BfXxal9XR0Xq+rc2nFMYKKQ5a3aXgKrAahcH3c8I1MB1dKElMrjpG2nbQEq03oXIl3ZmWrFIP3tEGZInvij7bo/63/8LGjgd48YrkA9/QOlTsfv3uGwlw9SqmZdETCrIRJ+O1Sk6fGEYX4R7fP0M8FCf3KaDf1WMTMM5rv+toExQtW6+ftiWDuC2KM69k9mWlvRn4LAHZRYqs0AqGIVUmmoJACjJBKR6M5rQ5mWId8rG5IPju3JPIWQB0TdZ4XbrfrOz0FIQjK7coiD2Aar+zIJPcJGbi4TzZb8ChdE50tP0wAMNqW+Zc8zRZyGQ/d3inhymqgML2g+Or6PdPSJGMVTPBs9zAusD2iN8cCC+oO5Dh9jkpYetDxaELlp5xd9RJ/i3bhPPY+Jtr/vg1QbhtfiLGXq9ptTnAspyQaU7Ud3Z0x2CaI26IP4ZSEUHjc1aO8BlPU7lfuSHoTjjgCe10QXpRVPAM3vDrYT3dI6/gpX867/EaMxULknqOsAdZzyxYUi54mz45w4T5wT5fhcNq/mOzbZpzwC7M8lNOdEv/ZP65Ve0o4/y9nivy2AAtZv/3+xReRLPYg4Esu4DPSG02yTfpq/DnftLAFNqK/ke1y/7Q+DI4d2/mouZLexrAs+zeNbd3qhX5FzTFxNz2TPadae2d1AaHa97QGQpz7NDam9fScrCFaSKDD3IALsOXvDuULl5/hlGoATOeuP+VQikUjkpEMCIS988R7HOW3JbuBEoiCjL6ib6M3PXfq8ow0Jp6QWEdbeae6JMtSTCtpRBeW4gm5aQTWtoDmmmjvycwcx0kydAMUmYCZGVNa+Hm6m+Qu0sq+kqX0n7XEfHLctc2ki6MOHE/ZQqCW527TeQAEZJrzpa+PSN7jpK930nW7ORKi4bGVKnY/ar8soVBFwbZfTw4q5T7cqJ70JfJRMLLxEN5k2WSfGwa+KpBG4rrsW2ezY6xESku22lwK9by/h30fJQD5sJxkAC2eRJgCdYLmq9QOoMfDCE44ThBDLdRXIL4OwVe4HhXrsB1ivcDeIXWMa4LsWbIDs6zh+FtyZa3uQoxv293r7MkT2A9IPym5g0mC0QdSIKdLZPl608TIp3inGo0X4vxh/SSzNS//SXRHjeXUjiuwcwfiPDUkQkdTeX7m9VFgOdl0j5YZU/8QPDceZP1XH27VqwU7a1BxxnVusNcDToAir07mlr0Zp6cyP3faNbEv4I8GU79TUcyzttRveNlilpSX9kATXvPTak21tHZdf4fZrsexR+ZWVX2H5hfVD4REzYn1kYm2uK7kexBbS9Ya1lqPH+d9T0/B3da5Jd/uWmhnHsV3S/cQ8e9qedHlsUdPd2NjX9DQGa/eQ09/tQu0FOuL1wQIE+7igNpLkaVihBItNibSBCFebsVOodFJpPS8hCNQ0uw5WcVNo7xFPthv227lEgMPw7cNHFYMJf3/4eOOwxPePVGdxXRZUfv9BIVL2V7rD7VOFhfYDwu7yC7nMx15EpLJXETbjZeSqvY78ai9kFplVSvQ3lRCansy2n9JHecLis2JqipnznOx3UPofX8nryMoDHEeJnv4SaNkoiJ1GUIpgXaX+eNX9L59P27YBdT9SoLmmWLNmi+IuMXIsQS1+cwzoPnf65Vq9xkyTllNFnMW05vGftb9x0V1OvmdZiWHsCMU8MdMH7Bpyw5zP+Q4RRWQgf7CXm3nilf24EDFRwrSoyzBvR69FwCm5/EXCe3qzq/fMfETgsVxEEB8Jk+Z3HuodARHO1Ovsu1xzNk9+b+Y9K7Tib15aGD9f32xwM5QEQbPvfnCT783eMd4MqqZPdOzG9CAUu/2/RPONJ2uOs7xHAh+wSADgAxYidKDyut3cOUAH0g4Cqu7yCsxFpa1tQUL70No62ClFLrM19vObSStmNCyaKetjJllQZwYUk8ocLaCm+ZCIZbslg2rGXtxkKgPTkWYcn9wxu/1u5waegQzbc7hD1lSoAGlRmoPh0wX+0PvlbFPVaxqM1BZMhSevm57rATz5BHq7nDkdUypczDF1xl7VoQxpwztNKUjJ5zNXraJXD/z7q55tBuBa/Ojduiv93UmQQJQ3DPMRRED6fx1l3Zc7o99oW2h2IIG7Qn1ur42m2fsXH69gYAdLQSB/uw0SYzLy5jJzvWAq3B+hfBkNkF76+CnRC/6AQTqlaZEFanxyWZ/UDIcBbBynI88m5s1wPlZVIhv+6a4HRry+iAWiWx9oBThLZVLg4avKDNw2OdWCXrvjGby+LMlKzd4wviBXwuT68EGLe7fnSnyD+af3RNz9IezbpbkNoyxgI9joBdiWwGD3cirkILQj0lZDJUmOVC3EtRXQU+6Gv4oT7wGULBOTt9ypXQ7dDm+25vbX9aYjT6+h+Jz6hqBwCXK16QI2ciF6mgp/jQ5ODB9etG/z+5G8Lcp/9UUbwECxEonQU7OlM1UCx6uIayqfF3VDrho4DpRq3wnXSx4EbIVFNiBhITWlHGGZVS9kBAlJuM0aLWBM+R0IXqv8K94Wso44Ae4z65JlzOXjt0vRK1/t119yV+i1rxH+VJLjkkfIQhLVJG/TkS5+jTWiFBFWdlnIJsgiL0QQui9R2IKbsYlh16r3EcaEHfykW6Tp9+3LR4ybuHxDClFhYZlQwEhzdADW+hin0U7aY8LAjzxi6g5WZ4I5g7O4TkoomgNwzNTku3iZGnFZR9Gg85KQQaZOSYkSLaIlhqU3OeKAsQMh99umRLedBuVtdIBpIHSBOwz5RVYG0eIVmrksq7OiAV3M8ZAgzyVNmsnLpOZkVRp1ZzStLSSNgSN+DBl4LYFRHcy0+tRuV/cVwTEtiimC2U7A4b3bauu0W0XlEWW1lfLJdIr26+FTmufJmxZIdapy26sR2/0q+hH5/W+CwwuWrIkTXk/+V99qHvf5p/xRz6bZVI9ZE6c44xsfmrUx02xCCARsRU276k2mHagFv9xuignRbRbaDKKp1zEVBojX2/Mr70ZyMXjSQyFhwlDcIvnV32WHkHG71svHPGfddrdPiUrPO/t7u4pQmRyJdnINvTnu/7oqlzvn9DcOhWafE/vJDyLuFAbX5xF0qoU2CBwDTK6sVOVYMBg5NYmqJb/M0PHjOFp7O0CK/JSVw5WkZmMuAVHeCJyNQt9ZGSi5jpkifIK7Ai+1515HaiWGjlOQvab3my6A4CMslQx1JrA9JMTvokzebwHPqdPLWWFeUZnanVp6jEM2o4n0h2cqxCbjsjH+D6lo+Sc7rFsK0h2a/i8oVU2lJH+g8TW2Uf4XV2xGwSBi6wol1+/WhdIZ5wZ4puv/Axob/m9k4me8E75ADCyv+A0N9bSq3yt3yfaIuDatR2BQJSGdJywCnI61fJyOnM7IokEVWbYm/utGhoRIt6r50owvBhNdj7aSS+pa2I0Y1BH56puIOQglY+gTAYsbQOyuDnQ5GKFsjmR6Dmx0xmSUBtEGW5aTRMNo5zkMp6lg5pbJzB0TdCw3oBFLclQ5j0BUQsS2EyfwiCeff5RB9COYPA8cMkWvnLRwHIjGLxfjGXywZwUVpdvU1CIY+RDR1z2193Ic+a8iHxqs3SnakPg8kYTOhKz0aEqRhMakTn8zmadWFZ0RjfSKxoMJUGch9qz2DFRkUjSKBNcVPdaWDbmdME0tnzHBOGp2H2wF+qIDDhCJLZt4/gMKlpsmFLlF4XEtfH082N2uezLTHnM6fypmd+EyaDqHI9G2tLHZ4lpJ8ZUvcQXpEjnGoTjxEaL1X0zcBI5f1VlO1fRb4nvIfI4PlSKhXo40KOVbKKWm18mofmxy7Jhnwqy+ljhn5gqdd+tpQhq7mM25aJe+arciVHz63V/44u3t6fcCMrqxm07H4sFf59lRwSCY5reKZ8ueSgSI9Sy/UF/sZuLFbxzm4+x/k/k4y+U9UpFv18Z3af7v7LPUpO3jpH1QD2nYQIeC2n+znpCXgKl/vb4NC08H5Ul2ZxGahAMhF07T/y3K9Jpeu8hTGKtb4tPRVJyrsHx4xCFtGZMukoypYKSghxG582cgybKMTJ+/n3L2w92qkEBPW/mcGoVWzPwALJ4IHdz0CnchooX4fpCQXRz86x+/GVef9rPpFiI0FwobdWHeDshQEyCqqsBTr/3Y6kcH/u9DENg+VQWG+QsCDGvAtOs8DylxBMcatCb9XH13YYufSfE5tSc9+6cfwLgTUw27/S3e60M8dmN8+SX13e0pSkTnnOAxFrrJSidExK4aRgxBMOGxdmW+XbPBqgiStDNaDaWk2nB2Uyu1TgvrwWBPM61up4mPZ0sdQJoNXFv+vO5+ctvCd+mSuJBHVaJAZShMqvSBAQPcqtAplsPKJxNA+dONV8SfOK8/DymZMYjQHlUcQ5Um8dtMSYtDgHOOfCIoecYKTWrnLywKu+KkcegYI3uPKeTA3u5NCZaJAGOhWhBzy0iylT1K0qjIqgi0ky2y0yvvZZRdQh3o+lFc6qcP0e5Fo3uaD9lrmXvfeQ3MwvLKiF5h4l+F6YjWFzu2lo0cuPluMsHTt9uvb8xqYzc8ZuJpnl//k689dHhxofO2fqqIppQArfSN294g7S/llEJst5Qcos1AuKkxarfC3L+/tsb/0eR/S3Pt6PLg2uMsJCa+G0CV+yaF7KpJllwqav+7BXXOxwdDOH83YQ8W9z7Ri4B4gQ/V60gfvpIWXEBNHrmEo2yRKyiwBdc4lZY64VboVJ3xZ/ozFzOXM1cz17NudDX1VujuoOCPH7H88R3kxzHkH99h/vGN8wc2nhqaU+c2uH1/4RDcvV9VfakfsNclCfIHRlZZX294xYiCr8+G/GoZOvfwl/wx/6dHxJ71zDffztqLD0ve+yHxoWvr7+kzSB3Kd+1sWb7k/w61OL6zOi0jcmfqfFvb6Gya5Ow27pTtrqyDaOQ9uLZShfSH+iGwVG/RAgt3n1gS8hSQ9eswj00rv6G/MVGiVX6l15DGPLRBX4SIOz6QeCmeSyimQepIO3eWcHmI0PY3S3HUEQzlwIhZJ/61v5mHq9rzaO4La29eCePOuH22VWaDUOKiC6UYt3+r/vVxeJ9nfKRAf7jFygMxMQPGWFXoo/Cy31xhm3Y237AmGpo/Qll4bOADreJ/TZO2F5txrmlaR88WYTPdfMRMbJoKdK6ARpKXZjc1bs4Es2qEzOLs5snM7mq7DPe1YFqB2qUsfa/fhnrZ5vqwPKL9UvplnH8qDYHBiJ6D1Gei8W9g3y5qf7XCtZMQ4Y6A4lgpZhSyzQTcDTCnO9UjiDxItB5lRlDRGcya8VpSAKS1lQ42Wuw+K9x/40omt7CzJFnWHMrIpyScDbW7dgMjQAGgMcqXZZysikPflM+q0e29VggZ8beFby6VlugsC+LGmugYKwpy6PfMaQK/fkdhUn6Y/LU0I8aJZFIabzg/7I9qell01pgrNeXXWi9U3juVy5pD7JD4MQl2xUTTtKmJa821wSY6+5QOEBiZcp/DHSVKTq9/faGPeoVRWLPWJHw4Jc8DPDGdzorBvr+edT81g3iqyIsY4vTfIP7OqnUwyg02Mgh3RDx7ByHztNXL9XuG4Jsq9oa1MEO0hRFUIb6KPphb018kZH31fFfsrmc3m6/Ezrz2Uomdf5NJQ918vgo7DMuthAHC/iljJ2SrXfwA7LGsDoODWYOVGbQu5D6qHaSxRimtnvdyWHux6aT20U4T2s/2OKS9M3ysYxWwkUH89Iobsc8vKeRF7NDD5jKNbQUJDNBOa/OGQL3obtZcejgxrSKmr1FtXZoYSHbHJnoNw/lXijxMoZnObwO1o1qdGSH3D3gSk9enycXpvXJc8lzyXJyXfp3MFsWZUYnnaS6pUBe9GZ3iaTshMySzDAgvdjJhRJt1cbGDxTNTpPQpA1W4laCx71WfUqDZJPVNVg0atkHbVWEmQ4HQk+tkYmCvj8UZWIH6yNyEKJQoBwDmeiWwlzUtOIBXlSJ14z/PKQaWy+HddmK6aq8AN8vD4NXhufju8Iy8FNj3Hpnv7Mbq8SB2tQpk432STshajB1O5mK6YoKmEMYCe5lEK7i4bF8gqdC8QSwdTuY2vv4JH073Rm1ZZmMZZAL5Jib5PtuMH5OYq1gdqqWy4GW/ScVtaJ2qKlLAL6fr0M3hFv8LSkRdPyBRlkwjZDsyVxQLM3fUHfehUE5ghUtnD5/DbEsABj14icR/t6nwW7guVBekC9OF6W1odD/lfMCQmB/3LHPYvAwrSTrSkhlaIaXzk2v0Imv4dU137whz3tOZAk3x0II7SLxPJffBk/YMnOpzijlcUUlHepLn/uCU0DSDToEMmuH6cna6qD4NMFFH3bSXtCqa5GofPxHNrjlov7gtqqGkhY/cv7aI3fjtFq7rAStpJe796qjTeduV6p8EcZHECyUZ9gvQRzOOjkmkk/MJwtqbyfDfe0qYmvqHAHfhaAafU/h19VDE3rVuSs2RxgwsFOZiTm1EQtUxT/H5t1QszwXQa4CKwl8xqPDdjopBoWumyCTJWUGb9KHAJduhMMLsrreKvzeS8yjyZgM1E0mKdzvaV0yEKOgR72N82D3DcQdTV4g511G6SSa6sxzMcDZgWASs0UEaGGfUFwvr/vZPts+rLF8qlk5lkooxoiwQiozyM8N+RUsZ0FENUeMt+Ijtt4WsgXDVHWmOVYtogCGB2zn5C9xEio6pC2sLXKIhNf4RltY+/ilHHpqYskpMOFORkYxFmMsKBgIPzYWRUldsqMfmnfj5pKUCpDBDPAHaRreE7RW+LQlaLlS4u1gj+HIVFZSqaEP443uPS1GcmlpqfYvJUQU3BwqtwvGIBfHDeFRVtWbxDixtts9jHyXoaXVK/mi57kSFD7SyVZcOko2Htu/iNHGlwWodbUBgYhTpdbZjmoE4NBrlFt1tOeiE2ZCJTO6A4bAnNlsL7xx+V7MU2rKLiM58eMMpLL3OsUAUUU6F6E9HB67ABEXEhAF/Cp5zGd5UsfCKx1nLZaQz89YRdxQOmLlIQy6xDUnt02yHIgYLe7y+gh+rqfG8Z99NE3MT076MmhXSksFG5NWKUec/sfORXrZ22iM+xYuQK1i2hFHct7/W0tjWxfUDiT7FEHnRqIj7gUanNQ8x4f+BkC+R51C9fZbGn6Oj8jmycX4Kk1yVB8j9Y2iY8S1DoZz+4DteeeEEBU9aNq64oSj+PBE5fT0AamGDbxd6OLYuC3aVO5ilGiVXXHzu6tfWkCw1UxhZ8sDrEw5xNInCRV+jwVDSP4LKnyCFyoafm0Rm8CX78/Fu8ynP03htT5HpJwOTYec8Bt4uoxSYz+I6g5MxVPsBvo0tbOiCglHtgAtL3MX0UQZkKrexzF1IvjefUlQDRn5uamT58pxSSQzfT44lPORb6J2XqXXxB++uOFpHyqd8aQfLd2G8K1qYHx8cbNw+oRkb2MSPO4V24dU0UIswHbx92k6KuknKBMtJ5yBGGLsYSk31l5XlPHqgkB+WyX8WQoSzL2qXhdzgUPBzF6ho8ciI7JhvVzL02BrVlAnzml5N9aOUs5wc2ft/2FXKWpHHRtg5KOiqGirpopVwW/kulYc9EjcSljuug2GV2VDesrc678qlrrt7Gau7TfNrdYdYebsIJ1epV7GWCOy67slaVb8pvg6K4xlnwHvFcmEv1onme7TUF9ie0/jChurkpuv3vpX9pk6EabSzxyoTcJbNkf6RykPnBCvyngGzEiOdlIQyicjipmUyb5BGOBFL0U3HdSpuIPfiTojyitb5fDCUFGwBiYM47lPo8wfLnt0b9RTHvbbe3ZmtlXwMfnkeKx8+Fx07eVU6o4KkxVEqJA+MUsAhrPuogIagiojgwaBkRpuJtqtx4LH+6fSEzPAh+Bia1InBTRQ5+fEG16/mjtWC8E6PSBJT7aIOujejFJiqje5BEgZq2p84Ftv+6PhYNd16mIRbjCzOHkMBrzZrOYypwGa5dtmNV9BehrCQmpItKuhD68SYlf47IsQahKlFDbHV/fpAOHysx47dCG0rJwLdVwj7sshjv6m0GOe1U0wGxePRUhrJib0T/2OPg1Jm0BN7bfM0+EqOnh2GRjjArdLOA8TwqzlghFG6wqOTenK3fhvYlr25r+bhX0PCFysmznsF99rWLaRtQ9u+oj/T2xLc1rC0jW7Np3/xO4vDE5q27oqVXc7UjijO4UJ5BAqpRDDXIlWDH/dU0TpL7TWGtmQH1IXhJagiY0TDBzPLt/he3moc3Q9U8fcDKkP473WPZCPd2Yef3Ewp/yW68Osn9KlMwqeheeGYqtFAFARs206E9HF19rWmV90PUUU3DmR7WtT5mMnuML0MP62OVex7tXGWL8zunQozmnXxkvVjRhHPDRaZgjx5dLAiIvFu/WiwFatbkW/QrKNWcpqwxBllKm97J5ArcFQQHzuo/prldoS+4ViwBis/Xe7NNntNM62XrK+6bsicZXYW1GctNk8DZJ8gXLdoEVWsZbD+ByTWe8oOnpPNuw8r03XzrlymWBbHIVglevUo/7iOs6jWLBZDwQO87WcfiRFUiMLft9+yXMU/tWM1thKyiLyHZiQHBgOFwl9V2V88U7uoktg7kELM0D7THSyD+hCO621Z3aAemQG52L9UF/NaZJKH43EjkSyWbDuwUL2w4aY0MC/xG6nX6KK7ON2z0ma4cNBMliJJFefCyskCuRW6Tfom/Adpcblh9tGjJ/DIN6So3bflHzyoBKHruhfNDcyLcYN5d++Hg8tE8SDgg/sc9QzOjZfctdzLgPdAPVqP2kuyZ3/gWx5vWhr1KWRiM6yWIQREfmwSPR8dPeJRLsh5oycpQ00xLOZ5r+c5dsKSkvqdGFkEOaBe6N2x9KDVuuBwWjiIg2AcV9ui+x2xnE0CW77hY0VRMHyTKIGBKMdWh4cuHbVK4MSaF5h4mRwxfzQQ/naUSHQXPG0SRT6HuWm4lHR4pUibdlsa81D1PuiFJgBBRk5ccQ8KpgL9+EJS+Q3F2u/nlrOBUx6BkeSitLPnP6bGNTUSqzES6zG2XZzxkSvepmgYu1S+xpqrqcgAGe7rwEUNo5qpBH2lF8wXjUhOyaULGRHWrAEmoB1pFl5la3nhH67zf1kiEMMDU9Ju3QsS8nlirgdbymv9FAIvDTyryeVzJc32bl7eiFoN+xh1hci7o/BVlvkhvgoRtYikVhrZgAfooTT+GSYWptjxja+QOPMO8VXi4QqR68Ih9AL7xtgM+WKYANRyqYwnEZP3mx/BkO1wDaMFeTFf/wXqb5D2EVfe++L+Ywz9r5lANrQ/DO9raHjyJboMExHGQKSI790WyQp6MLR9e31r3Y7fXj3f7MO/m399BiFp3xVElgqaXn+p5gwW6g3frMLs7sH415awRNA0oy09WNgvO9wbkaV5sfE9vxt9klTvb86Pj+fku/IBcD136++rFQ5+ZHXD5GgutIw8/d5o4+Otq1ct/xVgkeu6kPZTjWnFfLElB+OV9iHfRQbY1vObCymLhMWqb27KDm9Pq0Xd6MfSqY8FMHG4dpMXSqm4NzSP+e93ajNpQ09cbwwSjY/Ps6vE1Yylbd3s5Z2kC6+0YL+2xcehUj5snVvGG6wI+oO0/9y2SpHDCN8PWaWJ/4WN5Rq71pJR6fFKa3p5r+XVVvK5ss5cwq0C9eJC3FNvNaut+eELO0g5Z/QHdvgYvEX2Zz1FeoHfYnN9yp5mVbNeNeFkiTOZF2zXsbLNTd8kK/XMwpt4QXSzUaq+e5qZCViyf5Xp82a6f0xwpQVCGKlaXC3hZUwYiVknYdXuWxiHJ5Ptil4i1QFaXBUWkkGo1M6/Lh5THKbcLRrOd3b8h26QqkooSc4ygA4aG/3mRg9L8yCOc7QEuK1RQaxJXwIyxEuRPKN06BVQhhq/m8TDL6ouQx/5IhsORbzrZuIf0FaAmi0X5xzn8iRseGkgtB2PJiYcDdol4GANQuVs3VWVa0BBx+IJpYhgeTKP0QKB0Vs6ZoXYCMqaKqt82OMCHssMANuGmXjo1xa2UBP744h0BPfXC0nM9nNABrMU25KzgQXCPXJHCnhz4Jw2n7ywcQLPdJLr3ZTFo47k0BVqpwONht46mQFizhAkgcLL3NZEkocB+2SJnIMzD/oOovmLjsXM+q8CpgRiJHoIjUAC2VaWTB+JX4EWkVjciYI3wZYJAS0l2a9LDHGnS+JH0ggXseUvdW2ayWgXw0Ye0OkybexRSQCsEHDxb5gEpl6786VTWs9jh83MKjJ+A2iJfbzbgV9zMK8rz/YudMt22npY2yCXKcJGnGkyo0Co0U1PCKX+lK7iIdXrlHJEBDPrZuy1lVp1TvLymiCZPvWC7pi1dcBZaOiZTsAEt0EzMEboz6xFG/bDsZ8fb/E2oNhQGg5blFUML2zxWUddviKhKg7ZWI340BrJ5IksRF4XZA6LWDluSXFx8viHpI+ruh30NBXnHq3dCSAwwiwTtawfdyprPIHlTsYChUJsli2RQfj+/RJo+nOCA8bxZghtHnv7cx8c51QkVre+6EqgwTu144bel3TqUhTFmN40Gm1XipxgU66DWhXZgN1G6VXf6Y/ZyZeO+3wMJpggt+hhI9YlsM+MOscIKJzqB+nFbdqMr2eQ2sLTDxFUNItHtoCT/Q36uUyJuRw6QKRk/Yym15+lxpny1AYu8qrL7RWsdu9y8k5L2AFBXifWK4VY+hwyMttMiFCi/OMhhT5Fuo2GYMSVn8UH+KIuzvnGxOpW554/l2AeAacyhiOLU1T68gmwqF87+W06Iz/UmH1KUk0g2e5AKaVE+MLb3yVLAFXfUg6mKwQ6lBWLZdn7kLegOD+s/7eYN73qAdPHJTKW7PqjyFCIgDButuFn6KlPjrcqI+R2JUSAiW9U8XeQs9dmEhtQY4sB1RVHyvXeaxUKyH8HPd3fEd4csZhl8qn0RarklLhPXsKSBNYOT6z1WUGPnUlgxUuyVpux4Ea7cQzWsTS5Ld1cnnhR9k7TE+Czk9a1yv2ObCje1t6s40fNvqHSzrdkM0SgzQMfJ5R2LE/vtk0tb5eHUDOJBHb7c1t+Oi9a2WwiSVMl3saNc1mVUfWtaQoraNWKWlxSH4Vb7WG0yqMOiRDhB+uGDxJwOb12dTo/gy2PjsKBn3j04YLWLWn4ACKmr08XkjxKiRhVp0N8vdT+nPY7uNkAbPpYuJklZpMyBxu7LxNRkz3SS+x/NJ+wYolbPrK7PCj+RShJjVcrKHrN9+Z+ebDXzicwY1L4grAQcH8BpQhNGjo9ffA6TkPlKT0lpEZwTf28eOhirJHH1rBWw51yQqTZtsZUsV4yvUR6ifWS6iXVS4sRwTtXi92qcX3Y+0S7AL97Rcznuwb29BpUdV0bW8u1Zl1iuKDTSYpSzxeFxm+XGX5tT66y5I3Xtw8Pf2g2e8DdO9wTGs1wVWYQMlJJjVJw6mIWs1XqSC77XmniB5bTuU+6ur11O01Gamguhvp3hNgonESFYTvOVixqqyFfm6D9RVsK6W8QZjGVuCkHKG+zDS8ywbgVOITmj7LTkOd0S/bYCNl2s1NirskzsbV4bspe4obKyUGBm40FN2iCpI1VtZ7Rryuow71oDw63tiVv5a+9WmsauDa62yqJ9Yswa+ShS8vDOgqRNmx52iNIFblMUz/rl4P/lVMqjFy4/kUIIzoIRu07zpaE1fpk5LrOq3P5pH7IFI11C37UrDxocfrbjEWTpniIhLE8CGYRb+GxHUxNM0tfBGrz6WDOvrZC8LcSZDIFrYLpcAsCtPPc07taNS/ntPSO/EKR2a0Yta3dOG/sBu8LOs0KcYNLBG9QquHhNodjhKN+w8UiqcliWX6IPeFIb1UoIZkltzukW8xKMKqh5nBFYyN/IoRlWPz5cJQtsj90ZcvIi7lssU4kNmnI70gMnKDvmCeqCaRAyeNW3zrvYJZR5m2siMoTkJCwsg9pI8Da+AsSI9pT+Gbln8DaeGgVksAgs+RkS6eTzWm7QiPTUap1vW7GM7G7YOe1jl+m25t5kaZii0WJSh9VO1FFcaTrZOQvIyWJUaACovg4bY59UxQEBhsoTtO4DwKZJUSFCpk4LrZxeTrKdMwMt6x0Rl0HOYiJqfNLTlGPbu2u6yB/uygp2dIikwBVj2oSjdDkVpMIUsr6HxN9efSX9N5a0cSZvLq6QUFoDa4xmubFlGFqZ6mslFesi6jdP7dRj+KX0+NLYjuH/2+lNqmi3JyIc6rjlMeao/QiE3A7xbnAQmWcvoBnKzQNhsjt2doz6rLREJECAeLktRd7rM3qexUcGDj4b9k4KXned1tRctLIDRiYJVNe9aRP0QHSi41c9H1L2qe3ONpv8pIeeia4l+qCVVL7QlHnmFLRy6fLrHwaUjp4IAIzx+qmuAR0t5fNE34VImn8AZuFyWW900aiKwp8LQeumwtHphOT26mXV7htmL0EPheoBIHkVFdEydXN6b5uvr/fqcN8ZRyN5+igIoZ/ujeepRzj3ATmrVdb6lauRNpRftDBWMYl8346KDGDNMFTJM3jCk8RopTLpqzI0aN963htbcpG6XS3TZHxwjioCxJorjCRXlTsIV/posL5lz6jkHyzKv7WT2aeYNUNS5zJV7iunJenX9PmTNtx+qErSePgBy4QT0ERPdKZYaFa5/kHjPDvF1GYFOnVzRsp4LBgFSLZLW2Pj2lMX7EOyR9A9Nszcu3+pg+TAJyhF+LxsjGiAy+ZpDNSnt+DX+fR1Q/rICuARrpjL6keymdaD1EgkyT19adktgyczCv7WVsO6vHFhPjT+aSoa/dmAkL15qOqy0GMe+FNX5hJ4iH5gSJ13vjkHzjAIvsynPy/04LXHgDESdcg88WDBthdbi+RnBv+1PFtdVlMp/bNehrMF+LwkVGu/J31Nsm2JFYShMTrCSJqRRQ/x0Uve3mRha8RwBZtDPtWgh9dCAV885rB1NclFS0RTjFuQN8iy4owuPx5R07fG0gYrPryEGzmgy1JdAlLVD3L4/GMTaWutzBeTtQmZce+Uv/qOvmUNus6M7schY6iSQBGSlfttwdl/S4yZ0ZrNEsdx+luEm6heD8d4cvC274LQqEduA4oyrHCo2iA+Oqdk3K1h1GB3IN9L9Wtl7RtCxkBVHfUJCABkAfEze+7Ad1NlkKMkEUZB8NYrdqkLNI5Wh9CcKTra2q9bi+8DKjY4o1HSVOfOK6yieQ1pM5dY3TISIZBr4Xr6pKMFkW76UzBzR9DUkiKRlw9I+VWgbXmBKZhgPvFEIZe7AS+hcm4gcJQjJ3PkeDM4cuVS6rD/IlmQkmbWHjv4t24z9zETYVWciCxHsiKbGu3g224P06NO/adG2iV+jg1qyX+BIXU8uJqcxFPtD4yJJTrhvhn2z/3Ub1FP+dD9KxpLlEoMCySc3jVmhDjQUhJi+Oa3MBUxR84JpX/IlKIW4thdiknu3/L6V6BkatQcuiECkrZQp9O//Vb3WYhgGWinpeJ8CTWA5U+uTGR07zmj8LUcERLeGEH8R79fKcA9WgyYS8GXpRtTlmgtGzpkdzocORZPvrS6BznSdiIRDxrN30siEbY/mubAlYQ/xM1U6Q/OlrhEppxh0WHQot6K9FWR+2rKzBo+m6GSWdx0DEiHkqUbOkZ+5FYOpFiq7WeHHa+FkNXWgGQGd9804BI9n5mQTAs+t4jSvKG2IqA957l4xvo2sTbA91G5iIBnAIfo6KxS7SBGbf/tl2KSXVDeYxx6+54oXtoMl+GeSNBKSAvUKJDuhyB6HymQ33PSawsRZyG8KuL1Lu6xYGAWBGVZ5FoSI9j55iyi4hu5XrJICigkfYiZGPX1AGKngVDpLcc6zu2V7aOVH5BePBUEcgfP0tb+0N4lNZBRhFWgs5G2Vn3I52mY+cLn1ibEYQ2rdU2X2svtanarbmziRk8Ko4UCuqG9/uYShkvG82C44yhPuiDP+RDPkJxqr+d2gYEgiIZ8jDNNSKyHjr4t53V/42Wk71c7cLUOmg+k25UXuf7vfgzvB5DmnQlAuK3mXTsSzQ9u2H1yrwDIk/SQZ2HW63NZ4D5IZAmfvz59URx5igal169nmrr9VRbr69zLqH2/pCj5BREF+B1HhR7UDqns3LvrDo7sUQ6bGO+S12W9sB50UmhGrhLXIS55n4ScdEbTu2cdmc+rkLbRA3y1j1F6+6BMinAoIztrbPDHR8mETrut8gsC0GFlGmJVeZYBo8XDCjud7klzQ5WlK+LzNeJ7Rgzk/345I+FOHS2El6zQcL+ZfPB4Q/zAZfh3PRuj9vspzw4PtqN3xaey4SnYd6RgfLRpDamefizW7eOy8UI+9uU3MbSN7Zti1R8XqLMyrXVGF+xG8el1QfUSjQJcxgxobGvZnarWq9NeO3Z4DYkzUM9cKbFxz54Yd8JZVso22OVkuaaE/AEMZlARLGfByRNol+Hk30mqI0HazDZ3G3AVY0oDDSeYNu968vlk7hoIGjUfZOt7r4cT6XO3XJQbB8+FNGt6C6oDixOh19TRK13EkPVxrr2mEHCxYOUCtKkUGjduOo2qu16o8IJr79oLXcUBEXdEZkTcoPdfP1U3+qcHVE29AbAN+6HtqJiyvRSGvYh3x/WzmgPVenObSCThc/O6aJnarx3B0gOPUzJn4yce0fPlnaz2o143nIzmjd79U5ic1ebDo1a0mMV5bs4+ko9C05PeBOFbDhvdj+2ibMTVwQXfMFlaGMtNI+7jhtxRs5E5j46oP1semprr9WYhErO2FK8EUBL5IOXRqXaj48xKt3sfhba3EGoftXrHTVVycrVwljx3tmOn95tL862dziKVTHW1OChSRG3EBb0Su3DSovcGdIyJupvN3BGBh2ADQHYhHIWlEiKuVec4uocCjPVtppydI90psaoGVg2AohEKe30GLOaStSFfDZBh9AYbTGEMYhx/tDuy+5nP6TKFYW14zBHf9pYD9CL+1X/+C7YF0kNv93EK8VBGFMQnszIdT9LsSUca17wXpPNUd122cSIkZPqyh49CPhPVLMBKo3TFQeDNnvrQcQlQrPG1RO5KkH2zi9K3GmKQogjheQwMbaeGar26cBuxcjYthbD2PljjBXLLHBEXNi+O1zeFAGvM8wm5pGLkdUuOIM33Dr6KPk9GbQhxlHXxF0gW/iNPE9Lh9SEHFtX7DLRhq/TPaXWCqM088rYPmHd8nn9jAi41NXseWmorghejJu6m86pg5QegCWxxF2DG+PiKEPeeLxswg1SnDCXeR6zQvt48vkm8r07IusoO0irrpWWwPaQ3d3BqKdedqB+EaxUIUJ8Xgo9x3hiBIE182RCa2a7uYdx7qDwFZ6+HhgoWPuPuEG+B8qEK+MtAbY/ySkhSqFF0Q4S5/Vz+h+YLe4pjisr7pawE6tIY446IJ62NX9eBqDQKxqiSih1pc954Oxy4YY8CdMlJj1tXhlb6UHz44o+P0EhqMseaWqH7aqK0WvlasyxSOaMkzWdAhBOauG+nreBxzJC8EsKavK4JqEfkLd9qDAX/ibjDFRxYRw5jtX0+CiUcE752jrDKjtKYF+4rR7rp8U0+ZZ1RpNbeRt7HvyL+wat2gWEva4IwriNufgMN0j3AVhYeV6arAsvaY8rm9VsvdLuYVnnjzM5osfQUbP1FosilQ13oro9dL+qdXhRAiug1a63/PTWhZwz6/tl0Azj9RDmy6VuboguZFHy2O7q0kkCYx6e5DwSpc/dkbc1BjmzBEIY35mE/Itz5MnTmU9o1k24RYpV+gHBmleQupVg8oTyBlRGPGuZ7Vo82DpONo+12hw6++jZrsE/hhW+HFVzMS5CI72aiTan/GhVvbRN3rozNrgqR7RI5AJv1b3S2E76X9+l5j5Dw5RM0bhjCiW+Wwz3gLgbYnGW1Q1n5lYzxJmhEuz/cowAo/pMMHrsM8BZCbDIjIZXRgDk2DFTDQlvQLcd+Il+/iebKQtysYmyS3pk3Zswu6Q3eqmTWIPBlUyXR5s580iEjCDereE5o8l9XGVMVUOF4ZvY1BTLWe+QxPZ6rw5gW78WP5JeAzohMpkxtjio86KZXrzIhC2yeIYUaVTpEUd2gyrHASN3BXOZTRWaBxxHhGNDhbiHwBC3C06zaMeGJBek+2glJfoxHsD46cX1uMjJCG9MU5B74iWrlfQSxfGpiH5JzrUFubIuT6v1prmcEl59CLSzoGG3pLJ21xdSGzBKD1oDZQyUbIIR8BdMp1QT/zi9cRUZ0G9j5/Nhd/QcTG1cY66AOY6ZmGD/ZllH9X6hbTQvz88IqkLEG5cGeEH4VbAA+OVP38oNjIOVWeiNgoyKMRilRD3Rmd94DR09iFlQDS2N3+Kw8DUqTGqnOZNcsqtitxSV4bVDJFVnw9VIaO6/1tl3q1H+KVvSgCsISc879GbD6iWk3Yw2z6Il58NE12tLBjqILm7dW+y5Z2ZPlR03KxCyIfrweuzAl5kQiNekDK6hysiN1ZaA3FbTMZPNC9J72733NoGRstTxKRJIbQil6FA7kGwasn5eJxN7CBwvYJtcgh1OorOPjfGtzk9C7nSQGx2DBUzeUXajdMhvHwsWKrNfNimcBgB4OdDVUcQnwf9cTB4Fq6M46sy9zg2LRPTCTk8Wn8ESVc/ioQmdwPI4jO94zLnjygjP6EAf4YoqIkFqncjAwG9whE03lBvkQgK1mCUz/lIUI+J0slnOEJaownEkY+JLzdaRUO4WeYkREvV4Zn3blzQS01ZpGLx2TRoeoNKtociU2RUep+10YvQp1ZYCCxXUffvRYjCU9l3owH60ZnndSeakqBuYavzZxrILNgNJFEEoqUbaqd4x3+61HZq8B2aWQvFQTM0cbDEHsYS2bXYeafqe6iV094pENr2IdHlxg5C4d8hlJbXbnGjyyGq5DG6q8dCIAr5Vyphi76zoL3ACkExIZ9WE1UArIu/JCpMndSjEVectS6v53CXwEYfmsNJyVGS0VNlmA9EqCZGUUTdWbRU/CnERcyB40eRt0tp/DnhTpxj2niZ8DwyTn3BHNxS5ANKpyrTly8ukTw39r+yb+f4mBUqBCG7heycaz64vzSElG6V7cBLD9lCgSq6NLsPG2mgZeJxFCZuoOCluLUhXvtwTbrjpvlEFM9h5pI8VU0sZuCYM+d3tvgK6eTTO3V9QXqvkrc14PhHpziICGoCWO+MPyS+Ui82HKCt8Fm4UB7TXWyU+FGhLv/l0IvbVweUCnx9iLVkS7gJpWDi8GqGZloMAtIEqK5nx6oFYl33e8QKw3EEhJCI3mS8nQwqFwm6iQK4aBZEvIQZY2UGzWG4Cjb2Z2dNKpBELoC/1W4sMrTGg+yDdOu9QB72OCIYpenrc9DhLxRagSZviwjvcY106wJS00B5RkMTKqdFcJCObxQr65frpusDfuc3Ffh2ux4bB7oy/nsZjs3db8JOil3Aydjx4wdona59rofQ59qylTMq/QUZkc3nppHMgzJW4Gg+v4MNMkkMv50Rxjl/jMPw8aSHAcLiQmV6YFJ7TjivBHJGg8aQyxBiYAzhvvCdEeq6SgAoIEoGWWAjQ7FbVwaerYoxoZAtJ/j+fWAT3+gVuQRcrPjjffhAbtBpX/FuKHfO+cGsiJxYYghxt0JhbZYoa4fb1AWaDzCzFffhB2foZtQHOttQ7X4ZZuKJE0LnH4dDHX1Lx5racdwZDhN5iS5XYKvR0UsgcOggoa9N2iSOUY9EnaQGSehHQKJze+yjz/UllIqJOLtL3oUX3rSNUU2gwq0onqH61txAQcBEhIn0XDXBeAcP5Mt10lXn7O0HTt1Y/cgO2KWubSyRWynmTSHMUlvpJe13B138WTvop0MSSOlR112Pyk7RRxEfZTA5oR3N9dkWjeyVxXYnuDlMBcqNbxY5VAk9AUlEOoR+mB2eB2+fy07ZqO17gVRS2Y/KPrJL7Clc78s94vkWmxfjYqUiH8rNo3t0d5fKCK6Aa2/ULkg5r56dsK2O/WD1w0XW4A/k08+NXiLlKlHXi5g1vpGGbWkEHRVQC5a0hIbRePK8gwd8WyXvpHj9CTBcxAlYByR6oPhz9r4lNP16Yk0aBWUCPomrfi8c4pCKUtxnBlCXhkZ9euVxUZ/S+NYaebyuUOWs4aSxq8a290Ea1J1pzve9j/XgUyiPwT2FZ9Lc3bbmM3Z6W7v+Ho7av6/czHiuQs8nviWCb5SoeZhDMQZQ2m7ty/rrYeEKStI8Z3qhg1Q4sq0CkROVGiUFmfoo9otdK7XehYS58RP2QETy6a53doms+rhw0XEgawD7myRi3qrJ9RFI9LCmFhtgPqoKKPutwlXXrs/B10gQiErDQffe0mDSqExQN42ILi97F3p34LgoANH7CHEdBdz5oH198s3RvUbQXK2PQNgamDcRa6dFXu/PwWN9IFsQ4xYVRj29WL+B9hOTGrumFYui3OvdYcwUB5fLpD14vCHNz/NL39HHtW5r2vfU6MpHAqvwFA93LlD2aic4HiWoqBMlt48B0mM7lQOtzkUjaahv05z+rkNb94GOF3gWJu2s2T8+G6yXOr758dPkjFSTZD8BHa0/C9/RZMedyThwMySU7j89XRD0DwsM0t8y9quWYWNWNjoiDdksxGr+0b2nT0Y4/KH3aAzTV5QUAYVBPqHNn87Kz2yr1myDaKDvXNr7XfKw5kzImwO6svMA/q31xv9H1CwVRQDYfa7IfxqJbBCNbUkA+AMjv0Qi6jkTqRByHTqXSlRW0OLqdEXSHvFhR7XIA7Qf93zmFjcLqvFg18Q7aIv5dB3dBT+AMxtzxSblgUQxJJbWbN3zW2xEUar6cDmAEMyI6UMo7pf5U24ZflNH9NihssjiUeMErLVF5dV2ZjJcY+XxZB2cNDdsEFAh4NiPDbBErdATSB17aJXSeRoraAxGmp0MBHoyc13UmVvm8cK9TBKR6X/7XsvyVkCGwf8DjhkwjTWq3PCfvSu7vVyJP4t2/Ap5HY11yS7Faaua39lnErs65qi/yTQsNE0cajbFviGkEGN+KRsHeIf/0WH3P1HiVVJ+TuL4kiQlWDSzXPU1uff1g2mVZHmeBwjxC1mXrLS3X2ON7UwPa1viATKNqZPVd6i/pd6gOl7D0MFOtlaZpTkOxwvicxoiNl5pQaxXIMdPMi2vDtWNjrbBsgKTc9k/3wp4a41nK5qlKUesNn+r5fnFtHD9WRrPJFNb95WKuY0653nTHvGhKwEvi5SRCK7kSyEzxYhdBC1tc48NHKkL4RjHJ7HQxaqpg1gqqym+pgW98OsnRPTylW4kcVFCKU3uNQY1li+nVeRzg/TRc1b7KqlKfWeMNmqHpq4cIwkiwD4Q/UVe1oVyBNw6ChFNxlXLXo/0sCxepr464+9g+kNrqnySZj8fy/qc17t9CesNdwc9q02uW7pSdH+0XXgoUhait+dMbPRMC5D0vSc+x8fD+WSrZLG7PGFkVI+rjGW/R8FzNtU97MXYbP6OoUCipt+BV58efy1/ZrebGbfeTWWkrkoSyVwemJea+z4XFPP4/WkXkr/FPahTff43AIGM0w+rUeSJHUQph/jkmxaoLQj26qF7UTXYzhkvTdcA6F+ldfAagqrvoG/icXG75lcufJKbYx8NIfOFn2s6nPRdSLXgyjXmBbO2XQXEfqsYAfDca3Q/A57hS/0bF4KpuRVRR2UwL5Y9YZEQInp8PdwH4iX3Zv0Mf+ajf+GbeGx55p0Ih9dNZTgMRf9tOacVkd1GZz+eBM2n/HeyCCTaVksOOzvbL3DPgVu8vme7nPMPCbAPzyblF0c8m7HMwFrdzgv6sn900qZWtgr6gOTFqjlXcXw/SUtxa6wE3E9oILTEyaZpO/SzEdVVPKl76UwUTQc0pOU9mKTSGF/wcaZo4TZYdgoyyH7PfKtnXHM13sajGOijEiSSEj3V8g5ndAcI5X8hnEp42dSDSzFZjZd51C78JCdJ+awfnJ7e0Kg1U7iRFa5koz+jGHudQdAtvyR8VIyAuo5rkL87HF7qIqfWG4FGFsySZUguulmIywicbJwcD2LmaJGYtSUOM1P4h8Pe48ST2gncoPTKq7hovwvapysFtGfhOrpLgy9TKS2yzpTCqUpo1EleG4quMq10Eh6GXePV59uK0WJILDJIp2q/kK4V7DBvfVZrmouH3QAIhMN9j2d5Wad7iq4mm69+0Z153WIDxvD53dcqUFAhEYygRZulyC2cNfr41ZIvCMSPROPTpUXDnM3cEnuJOjlP2tUaqXfwWEntcro3jwhBCBLd2t/yFzCGfSDHbMrtT+b3vnyRS7672M5eMZ0T91skZoM0Og/fXjWSz/T8mBbCN0sInkkCQuA14JNp0TN2rvNi32kovA268E+O5J9rUKeweVFMv2IIYauaYy8B1CDfvqEOQ6Geyh3Om0soR85AvQiHjLGrFXICi2LHdiyhQk0ciVHH8vPNo77IeQz4awxGLcgf/aGN+uiQ1rmfL3jrTibPgJnQwAhIUCDuCHu2aHzUKnMoLh2BgXC6gA77MTAZ9cQQCiJmNmGRA/LxRsof4m5N73mmPeCWbDFQDJCDXpgwbpFFZA4kg9EHzZowv3pDSuVpoRhRv8nsoqSlHnO7lM6i3QpHVOzlxLfdshYFyZNBvbDE4Z7FzJdq2YgkMVIKDKncpuUoO/a52gbpYOiRWFNjFSQlEHFT+tCjVmRl4AtKHrxLk3tr6I9oicueQ/lVXZ7MH8mHeSD6jbWlzIgpfei/WQXsUuRCZlYmT6xjvnMQbI5JckmRAUYCteX211em/ssIbrxsMqCpFuJraErgXW+jSyFfos3q2WdGAgMErGBHVblam0aZjiKVKhyGkNpeuTUtkdzAewX/lBC0T+j417W8zjDhn3mKQFX39eZ+NYqseNDBLzWMEL8V6csxIK3hc6mcjlOfcK9CCtaekfwZIZJJxDmSIkissCdZQUSCkPOCR407IyYRfEjsunjTorIugFhhJTLCrGXVmsgqfyVLOcdc+phi0ChYeAJkcc4GtLkIaKvasAbsnaQyx0TFhl7llwh9qac9nWgp8+AjAq+cAPdXbqEbyC8wrNblF5PMseNkgkLlxkh+Wefq3E9DmBp1JAjDXoTdSrennlCu1ei6AlAT5UkU8ADH9Y6q9UmYV2jDZKoYeQKW+wO0D03BdnHvALWwYdEWmtiQRk8tVFdNLfJXCRxv3pJciLkxM9SKMOk4azAELYli1eWy+DheDZGf9qY2oys8vp6zIy1Ro25fByQU3PJ3GWWWnwBye6FRUNCIx/irLdn7IyUiyYd/qgcMFnhiPZBxehApMXRmPQ3EJQwmesMwrIGl8A5UZ+TBDaZ/7uuZt+x0Kv2FC7FFqTnvDSkg9HnZbY1E8ok4AuWsxTbUgMxULHQbkIQGAj7gNOS2yuFoQskAPtG5KpA1kAknarCVwJfKhdlOtejCRihRaipDPyNFbtjMC6UVVWZSvQhp+xEUGnbyvY1RabKCDwP0e3J4cJ6wsS9HBVajh48l3udhopTwDCV13dGK5vhc103Xoam0BCyYJB4JGKpMiYccnJq4QS0ARr8lsjAHnQW7xwL7eaibCkXKV+iK6jqbcJDULLey3OF6PKKApmnJqt+ldTBd6wtBbVk4ryiWTYqbLaEsKEXNDVcVVTBYbojNiE5EAL9tI0NT/CRX19Od3vvzl07fGO0OpEEknqGn8YcnsjyO6VLn5kebGudqupU91KUrk+7BNLuElc2PgKNtEWI9xHMTqVr8wljncayGsKd2cCYJV4aldpBVxDCBy/h7i7HKPRRPWqqjUCVSnYyIvjV8fVhn6xM1lRkNYR2Y9BjyNhzaI7bQ6UdTkuqWhy9kK3kBxiK9VFp1vBO5HtBhX0BO9q0n3k/i5DgRlhbelpMB16mnIT6zrfS0YPPTlhxs+N6RLwkuwpwglxQ0pqbecGU6+PKbnPS+yiaNhO3E34KFULocC8gXsjnMxFQ1VmKJVBJZB8Zie8JL1bjG+uWqdKvpQt0Tm299z84SkTXcdJMnkaq9kqNGYAQDIBgiVjAz6rGwbxDnEWDhTkvSfDplAin8iq8MQN185iT0BsEtidMZDCX/kxkOw8WepvcnIVHt0lCbtnvNJtfQtWBXLzFICigUjTEt+oBL68i50VyIOfGiv6ir9NHj/GCoqtswArspPF9+zUj1hjfZnRwo39mmAgj0p6b8EPhYrF0ZITvP1E0uHl4CjHsuBmUN6RLyJcX6kNISrCrt1H+K9oTu4YlFg5e+8He3D4fp7DmdhvjVNZiuW9+kC8pKA63GF3bJ6z6jbj4aA79hZ7KzRj24rQ0q4ua0UWc9L9Y6gSdYMcWdm6Sx2wRECpzd1gw1kL4EdOPwbMyVz5TmCnoUzOHouFtMHwtGnWmVKdnkm4dwSF4AQk+tQgKEZQ1lbMYX9vB0YNfD8kx3WKt+Udm7N6PjxFyVxoP/jSKByNzfmNUCaS05RlFKKquYnAFvch2ChUJoUj+DAlfFS8PNZe0JSEnUcUXcLR5F6U9AWHxjlo/sAMU7M/BBDmzwEziwSpOH4c0PzS+IIxCQR4oxER5vnww9EjUWUQcJmaxQbvj54MIypJyy5AWWqu8TMRwa9qJ7JE70r0HOzYv2hTj3ioV8dIho1dhtI9bEYTi06CWq52QHTKtZOBAzLxet3TRyY6ky5GYnyQrwu257Rg52phS/y1znG7ZNknmDoC2mYJ9BQc0PBrJ4lpIN7Tv0GwSsFcmM7tjLAKUeDCJVW5nepXVuJ2k3TcDltViKsR6jydHmgRAq013PZ/anANR+fLwnYFvl9YUBFR7T03Njmou30UkmQrD9UG/hQqt2AMXkOHywZc6seKCJLqnagqA6+D1vMXBrnUrjROyISAUNiKXG8Wtaw312nqK1Rd1hv4lhoRcT3hmzpcGee9nObTZvlH9Qc2hwjjvfOM6nWwKbFMyb9E497kmWL2v6ZteEWhGkyfG/GYZEwdlmQ1SorSnfYcOQwInEzpxDp1iU55TqORJEWKp2VaPxp/4Sc2Eetom2nJrJBniCyC2/0gIxpd0ScCyYZo90xM1/CvlnH2viAZLFqjAfeqvEDLmji1vigSLWeZDxWk8nxKJRnJqYdSybpDpXq87DZtyGxE2pUbzbXHqE1ngg8h0/lgvgWCeYwp8vVlHO5FFfBLco+KFkMeOhwRlTS5yKhJmZtXdJUwqzLqspdz2I145yCfd3GPhtkmSnGVhhAw2jNTD2Swev4oFWRIYuRgs4cmilS7/JesPuTaevSG6kv0ReJbWUXvivBSCFZZMnKtfZOagyJItxZXsEe0Li5JUKrsIdKvgJe5XZloUegd1CAPCqudo5CGAZ8qiTSgF5T9+xtKAXt21zxjrjF1DclG3p2fL/YWBELvbj5k72rHMyMl13YVII2qFhm6E+LXFKkyA3CTQuBzE4HJb7qxtMAM/CzJhCflwkrxAb8X0aMyddTsGwWfHE5U54JArTLjaO3F3usFyFpKuXTMaXiw4Vd5CThzuMaqNIQm40ZckGXeOXV7TJ/AtqgkOthh+fx/01YWJ2fz68giGXGolW7MwiwQjC54hMUvotVdwbvo/X9tvScHbo7HOWoxHeHvlMRAd2KvyVHGo42Vl/DFBNxgVVYJKFCe95mZrrAlGlTRwiSsT2/Dm3OLkJsIscTim85iJwhG8KCmn3dQMaSuW4dRxsTvGmmEFpYiZbC9kCSFPrF8Uk127jKBsIssWCa3iTq6X0XOCc+XTC5XPAAEjtpKlxWIdysJOBLqxEsg94IaBksnDPNiGWV2Nqh7NTOOo9hu4FKZB4PHuAV0yAGSUsc2Tahc7STOPklBUq6Ak+wEzl0eZnUGp4SWJk70NUw8CHY3s6kzV33lqKUQVFp5YGtk0R4BkDKD3FcK6o3Hguxpe3N+WoVbE//7ClhpQZUZoUhtth9TKpjK+hf3dPqf+qUE0HR9MuhIOo6UkH4YB0QbHw7aPpMU1nUS2gfoIOwGjQHj4sydxYSKCNyceT4hoCgDuJlM9vdnXUpARV0QwoZQt2rhR9A5WzIISde8t/uiHM7caw03hxqOqUdovWlyBXAQcGVbegnVNmUNv8tF97CVT2Vmj92Be2AWFf1S7rjirv8pBdAPijilAXFcganSrlYvmbziSC2M8iBmi8aMzFA8mOrWEQ80VdOKGsYExU8DidN190qS+0PNhW7NKoXpcEHFolaOauiiSeUTpPt81FS94PA06V1Qv/6G+yFJHjSwipwGdBGHikWMqqgEBynMrnYihb7kvCtWMrVF4AXNZNT+yAnAfCii3QsF27mto6mIz8pZ1EB0Ae7VprhXwUpPJl6Jgl0ep8YtcPAjjBFbo02BNoM5krG2yx0O5Z7oruVBUp+XecOVkQAtn1usayPkvnDoxdyUpSZdXwxaHqTT9yqnKdVczMK2q5QYmtVkp24mVBWZFWUwiGsulHWFOKTK1HReiLgQXZaJdxw1MX4ixVIPrqO2hbQDsHRI7M2/u5HrZmTTz0TS6YGkBfPz395PNg/bx8GwRNjSIIPydnYa6aap3rrapMlo6P49/JdcGVbPGg5apEVSFLKfPnWzAu40hgs0Bz3D9f+xfkx9i9X5suSUwrmtHebEZZHIYO6IFI2FTh1kqHUMVfIsURMOCxfns8VBpEtjnR4hKp/vr3LMdE+ViTBA7jh1x1g49hsHq+4+quOdE6gkLXlWcBA8GxMGDAShTjIrGp/6CrIf7sGla7RBTsnw84XtakonV60kRKldxXV49KQP1lxnBPOX9AWMAuLB84EfYMkSog4B0g2fRk9HXkBOuQTwout3yjc2mkUiKWgNnHdHA6VffSeVK1NrEf2ax3m7ojhZNClxFLdHLITwkHMyjtwCdO8Hd/GPa91ukF5+kTRG9rGHSe78NA9YTostzMFoaiL0adYV6d0wdEC7C9ZNddWrQpxWiZgIQ+vHHGuhdoPD5KjjIHmvs1UhPiZyrspP+fnCnrnHPvuN/rGjBG+v1cwJFNas9AQnnU6QdI32jInKNAEH7hZbil5RWlS5Pbda7ymvyBEboa6vsDHCkkt03sccrHRV+3obuzN/MZ4GVRa+0LYhpFn44hsOVkw+KZVPPRf2PGTs2W1TkNms6fFCtBiLZm6pduysLyFBRDZDFZ85XIvtodI2qYLzo/N2KzJ7h/8Lcu1pZEO/59aN/Equb2QEW7CB5A5SV7X/ON7GnPao4dfInnN5Bq7V1I5kTE+4atXgihW8BiRGtKTPX7nRZGvFqUNmKQovRd6RDuIm8RPJg+JfZmsEUnIK/EBR5sYQqMwT6OdkM+rE+WBHUnSKqUAHa6tV9Sq+EHQXxtRoj1m+60KsjrXFc5nuuYCglm9dk0IC/Fku+jK5FQKKVmg5Zi0gRizY+M5Gi1IRWfssalLXttPd1BMVRRkLa5Z6AwUARhZEhMu1jdJ6sGjgaRhuFSJKXcvkCfTCc7ShL0wMeaZTj6rbVc1h7vS2Id0ek62nduPrYHTyh7UnFXtDFf5EG01MDIBpfcHI+mbvY+8gz8iy7cwKlN+cGj5GH0oZDZyyRNqG8nfjZJqRetPPVAjM9Xx4SEhSF9SsqdaIlvoD8KkE1pl6wixcvYkrKM0MrgZRu94xIi9xzy/RJLwNIqM7t8qFGKuhN0mc9lEmg5NKDz6kcuSM9xml4WIa1+2m/S4CsXqg3dzxTbhnmM+9ik0SIkkUuRcrS71vhRevvLbSVo6Mkb1mSiJJCDMbU2nG8Qp1Do8saKK1urSzesB92aJDRyB4QIIrgWTUI1kCYd9xDlotuljBJaetM9b62WPXFIUngVStZBBdWgVrZHRSMbp8XhVSbxXHSOu0jZtscOQAozW2DnhGI+DEFB+NYgOKW1XmG9ayFC9cwiZqWD9pC8k994DQ9tJBQWSFiLFPDD9GIMw4s1400s624dn31SeUdchJML5naYLPwkB1yqaWptwjdLXcG/0rhKbxLiDCjr9xlb9Zth4kjRuVkih10E8Log9ekcqxG0r5x1vPB/03x0F3NBVtR+Kk3Nd962oNImkReiPgWIdSC8WKoKJaOpimcnGwyO6j4LIyYYfk95lVib0rGnShSUqnyKOHqn1VeEWMyD6LY+zgf8elFi/7DcTwjB/heaMeYXcpQZiNUA5OSXuvGmt5adZ+xbkoEvsC23PP1vtgfVDlHWBZgY1Ri7QKy0peybWmCuoZtaVGTuJufcdgH9i2b02VPlOVWGeaNaO/l5sXy65l8oVHszKPaRyN9zDgIDYAKiHJ3tYs+XUONqBezvjdcfU7oBjta31GJASB+XkYPRZ+O0ld0vG1M0eDLqMK+XK8hcBgDaC4yd8eBLsfsWdJwk0ufUBG79gUSVqhYYSBiy4wp5gJ7NDKUz6KplOAo5cfeBMysX4kgFTCpUz5MNoRxg92nWVLLAjaFE5rZ4R2cWS/SOnZB1G9Czb8jzhav4hXT9y81niyoapg61spGd4g1641znKs8zbqFRnSTALdUWP4oE/8m4xZ0lNVXT/C+0Y/3xEWrAGmPOMvpuwW8GxRo4Eb7DSiDmfdBQsILocueenrcVkbXPjLEGaZg12SiNlAhVeYua6Q+yr71vE7ZOvyX0WdClEStasIl2ubgdFzQUsNkZeqRSeviF5YYKk9LHJoO6CEQiKTD8zs1U0eYVPqDTSPx8HujAqqEVSfyZu3iZoYEzXrIxupc2zZSYz6P02EppYSNMKTwZb/NsuVwoLNgUx7ipWFtX5gdXcy/E1ir/b8hB96v6LukcRpCHCevm5XGOfD9l435LY+ULOc/jemEFWUGsneK64cySmoF9v13z9lxKfbPmfrdTdZVkcivv/3cTHvlHqFzJZyHcQl91orYdO2L9z5XZ2F+tl3UGw4w73diAzeg8F+JBbBcEGWOi8IvWI3li2oKATd5tgglDvDPfsQcQqOZideG0kmWYWYXo0sbJHp9PhrdjjXXLTLQnWgJur5cJcMU2teS5TUlKD8ROwfJj6YG+3iNBnC6UlVmFkvfXIFEpe9ZUlCqqV/TwwSl6FR1v7uC5DPMm8vzBOsbF05EBe03Qkza7HvKQSVA+8L0hpWJYplfByoEIE0fKSQ4CbYozCdyGmAMG8HjuUF4r9QqeeRoiL9GEjhTLzvnGTmIC+GaYZSniSbpNyuqx9WqyYzNaQnw9QB/nXvoiUQhRJbieRF2VacHNzw5M6LzyHKnnFiqmYTlDjtEi3hrcM3QtYCLwqtiFbJ6vjLZl7FkrkuPNFX3JFzfacVz/yLEKFTfzEyfqZDBPZQ7zkqIcYV4RJRDQj3bBcjkhgiCDvvORUgYg+Vywyjg7hvxgHOBfaFoD6qTvS9vc7XeEOWkfag4f1ZRdCoJKCtd3u3NTsx83rUZqwVajCMOVrglKhn9Mfi4mXDAsAuSJOFwztwX8O0ig7V5NHNyupTrOXwjSgY6307MbZWiWTO9uy62797BccPKszv9IUtCxxhSHImp6e6KEwqifH+Xah5C0PTxc9CUWRMa20DyKgXykoMPBR10uaM/mtiQ4yWpFFaKBTcgyJV5jDcaWlqEpX4eYywI3q1MwYOz5juFAopUiEVlP4Q5wAXZqBndYte+sq9qBKkPEJa6gqlEN53kvqQynzVTWohoOAQPEsVCR/oJCISNPBXMFJTl/ceQLnINRg9Os9JxsDPhPz3WJasIAZu6aT5k5zLxBYoDZNhWRNDP/B5+mCn22N/rPD9nlr9c5jKy8E4Xknu8Fqjl2uiV20mo2lsChMC+xHNFKnYNRxbOBx8SKy4b7lwICwo6bNokj28hK1+Q8l3JK4ndt9DNrGbyZgNIQhVwZ46mrllayyB5vWZuAwFh1WMlHogjwo+4t/dRohAEkKdVRrncIAarRmFqevRIbmXWMbpaaZ97G4sQwLtsiZFreEYeSVCD2JRXPuXP4rxJZom8YiW8kPDwip2vXrJsgPoeERq6OB/0VZ+oYUTnlGthe9fAtqAwZwWGL8mGZtocAzbfx9SXot0PaPCKU6H/nuUSswEimq6+yzBqLbiBySpDAQzOJrZlnIhWdRUnp3Nka+b6OzmdiAE+uMyxPjrWgUSQFUFEwsRpDuWfRvdK0BefzLZB/Jyo4bFObs56885jRpmNoI9C0HZ38V7k9GpEpBxeBqt2mg/myB6qW9RY+UXIs1NibHPpiEytwF252BxmCIkSWxDSp3aMaRrdo2R+6LrJ4xHWFutNQYJUGRf9sHhrdh2Si1XtM+c2wMwwuxfLOojiKvCB4RqOWh7sJHxJcRtzM/9FG7P3ujXLhRSb9MZHu0QAzRVsz/TRR/DlJLwPckLvCYaXXhm4O52QNQBP6YrdilptUDrV3XAH9D1QUT9iMN38ojjhJmTMRfPYrYpSF2ay+y+qc/Z44D/Sku8y/GduNPRfyI3euC0ZfScqbBgl4vcCpi5JplZJ8lcsnCdGSHYLlMEn5T+BDnZQpQeqsYHa2CZRAX09va9VstfJNex67QCecpyGHA5eUTH67M90Xu+bBJNogrkyVWmHIDh2RNZkxP3CW8IZY2QkbtbZQvr7kYfYoPu7ieTRlsiEfxKTbuqkHQcwcvg1li0hVpudBJbPDwc44G/7GmqmT7NNi67zIaFDMsZPopnTSmRMj4X1o7HiMJ9bqAckOE/ULRL9yLDxsGn7P6JF/hIaqpi1ZLi4Qu/zjxA9PtquEEmyRpWgWHGHkfwxpkebvHBFeyjGkR1tHjaxioSK4F6zWjFMn2oie6nRwUEhn3pEGEbINSV3RpxEzUsBnmjc4DPurkQEIfX3uPOS71zpsOcET6TpK6hRCQ7zECDET8hKKczMGR4dtDgsvTnNbZhLb5cW0Ki4k19X17vpfXPbqHbsTt3g8CgHqMYdoNvhSySQ+3vj+AJwIhMO3vcfgSKmHnnltfF7JpgVXipc3Ee3Pp9JMosNMSubbzWSh99SACF1tg4MZF0RdjxqcrmrTwusgWPvF27VmMPxjUeCXGWkLw4k45RwCcNBHx2MfRLk8LguxNDYYcDnu9n/4xlggX1SeFZmIPTZ2BP12D1zzu2GOiMNqe/YsfgzhK0IPt+WHWvxKAuH8NZiPPjIIBK6wSQZ+AADPzvhQSn686juH74c5V0uHvYCMP4BsE0CoGyGoF/D0FdTBd2doN0+5FAIDTdxNMmEDTM2CLg+7raC4OEWQNG0AGZ1MINREqwVAJSyfVSaRqNhjPqkE1JdEf3e23XrO4wShn/zx1qYAeRaTRzELSDX8byRwSqFebN/NiJKHUCR2dJ0Tc8gtPOqsS+x14/F/HFQ2tPcoY/FvAgiNyg9TVFE/wceMk86BEEH9E5oFmVVGpvEowYKXFJbjMhpWzSvFd+W/909q9kNH9RyTfA1ICejWlhHqbva1z8W30ryHe7U59EF1qNd21JbPv0YcWTfQKY+jgQowUkl4Y4GfQJlqd3/gQTVJ41Fmoiv0RG+MoT7Aan8z3oldWgW6rFA+TzCtdD6eH+QTRj04iIqkB3P82Oy/h/DNAwAD9m5XpJawLDayM7Pn/fFlEMP4xK4/E+TgUkGFer2O2rDquVXfOwo5tW1f4EAnWObikPybpNMFQ4jPd3kf+E7afnXxyHKFUmPgjB11chjdI9wz7cIeV30AFD+4dzGsAYbGGci1YF7s3fLPnOGuJGhi4jSmlnQXQJiWM2JbyAVGFEmJNlIqvxP7yg7Ze9ZuS5Ciaavc1/Z0M4m7+ZzFZFmLtUcrlG06IhY29bG5nYrwQK9+XofeGQHvCd/krgTH/PMhNpkzP3T3CRCIyyJe8XZ/YWVBVSkTF38/K3qHzkyMMLsYq51B6FrW28iEFqB7vw8aiYVYR+UVco/2v4Wj4BMIqjZWCaclRnVH0+cNZCL//ApDaRbX24p1hPw+oK1uBwmblhTwu9raS3xYN0Mtgin04k09FSIeUpYfQgkQpPCKEhd7hN9MsCNIbHeSorNFiU2WXfEUCgtCjo4QlW3kTrJkYd49SdItkGSCqC2fhtycScel9tuoK1Nw9OMFqCx4YfHEbtYOgIzmYjWzm1bUqW52a6qS5TUVUUhr9HUZcwHlJnZZGkjDkoaAsz4khqkIRNaQC1uI6PaJA9xTlQVIWkGIJeOYQ28U9+nk6DL40aBcahwkSoXWiKtU1i2Mb2kCl3ZjtNkVbAb3aCjSwGT3kTMICvXbyCgd0n6e3D8ltX3Wn7zwuc/UIYdjoUiiVPRCFs9cOAg0vIJHRKMhvB9mOs6PBNSRxemvtYAWjfqCpafU6cTRXiaW5BzStWaNtaV7OgvI4IdGFGhFHQqjlTa34jH7XU1R3SxWbyx3Ji+wdUsQWtIX2z730OItmAjnHy25uNGK1qFarkm1zPNwdH+o1ZXJwcdY7dT7DWN1YnmcHK8QQg2d7BEEB8Bw6Wvags3LydImIoXhccDFQXZokH+Ny0GNnage0wboJ3TKEl4f7FzmBNEZEiRzZKhRAaiFUcYNkc5GJftklhIruWdKhTfVftldQk03Hi0Vv+GJKSW65fdSeWN4ekLjaOaQP/dD74Zoflb/fcMvPLmfv+7pmtZd6iL1ivMBMMsGeGGdIOg+8SUmcGc+KWR1rufCNjx5XAU9uzlO14pLSCDyCauaoL9B37pfW6u+0kjqjFcrYUsDK1R3T+uvlFebUMdt+iDMEDNHMNfq5NO+ox0FJT5bKP+ZML7BXMr8WnnrHCbK+ktaT/LaeadACXiB3EwlV5fJBBUp+Ta2yFXIiWrhijq69lrr2F8du6r9MLJpR32j/xr/0GNnygrhwoYdXeOG3b2jBsfP1Gzgj/aWkMmsZXITHBgHLrs3Uu+OmQsacPIAP+MjS4/+LBC0fBmHSSHnnLrEXCKXOiWAHJ6WdXaKiz2vZrCigDBKYhF0S05DxKPvKhBB9JOq68vpXS2+9AXoBAukXdXyrrZEF7L0JeQzyHFvcB8/LuANcMXJ12pDtk6iswrpE19y6leel0K6u69tmQ2M/oBzStt/yKhyFRhda7ZEta7p+1DU8OpY9z6yPJ2ice9G+cXd7iB/eUROwN3G70oG5GOC5x4/rHXu04m4r1s2gCRrj5gwHcytdV+Bz3MlLJhmWfispuYFYX8sT9fqXAccZ7quSOUx5d+J81P7JPKj8P+jtSNwXgC/7KRx2I8657QFrdUN2OYe26eHTTYV12886jtxWE7FTjT45sRiFokmYcjT7FLCPrkFkKNfwh3xm8Y7G74cXByMA9JvNOH2jiDeefjfpAJ28Wtjk53sSyAClnLPAZw0EC11qC7wIMfTYU+ryjIZ/SZyBYM4Xu8b+UdcWsQHZOEK+j4ZfU3XRzXFEzVq4PXi+rqBfdNEtJj5zBvGq9/ZPyIBoC3moJMTzXdvkvhDSvCHcz5IwD+ekoPBkPTZHmwoZ1oWns3Ih/rXA7kNL818mkZYB1FcLkD57Lt8dCpruPQpoNxYHAP2V5QEMeTxHuiqbNQHZKTBk5opusH5LdR4bfq51ze0S/roW37AmzPAiWxO5qfqesipT2ej7KDpoN51GrO40f+sX3tESRUtCiKqmXhlIApHGN2Rf635b0HXgGetMdtA1P9+5NigCf/kklU2kpLAgco5dok6VB8RybjCwob6RVLHkKFOh9AxF0DnoRMajZNjqXtTRbwQoyojoV8G1MoCTj6CqGjJLxSikLvaf5buXD5Sw6oEOH+GLio23DlC3WEwd5nTnLueC2FADqwY2P3BEABqAiGaDdJPO1sRvIQrGwqQwcfX30f+5X+a6erkCHR1gEuhaRc47oz3BTg77oy9MLLyf7LjeXT/5cxU/XqPGIctMR6XDTdB4VvHY3/E//z/I2N9VsEXZUfaLHG6X4k5s4c/I0r+t76abXvWXesLWQvyz/md1qX9zaytn4xvboFHG/YMFQUt1ii6NLwAEiqQ4cD0WG0nrl2dwcZl/VI4eQS/2LPXuZGhhOaseYtSUPeuBZfGo1Q02MxVa08vU2UA61Tc/qPYhHapdxJyTBYWen2X7sYLok8PAXqgokE7BuYJwmXSrxlm2uvNf3iLFlBxlIkBafWlUWxuM+SxIdXTcnrhMEMdqa9vLCYWZH0t7+yiy7RGvATHonkXrnTUMzMyrm2HREXioeDqkhBLb/rIodRfkcpb+gfz0WMjQRY30aNgQ2YBvApOiD0Kuc5ZnzkxsD5Mx0m2Qtqyh3vORyizHl3md3NjMkf04rTzCZfJsoXWXTgJf9ttjQ2xjYaKKt9+LjQdjx0jbnKikzUj9j3dX5KxCDzactrHzx35CIMOFm7UD0wUEeJ2tXv0EJ8H7UuxY08aMBFSN570EdR36pReL3mZLHsfmLSIlzGk5DEGcd/UdX+vnO+tlCTckbegJWEUxhpEqrV8eGe6lDVI7kP7+/g5T3cir88hdcyT4VFx8rd5heQxl8CG9/IaRBYcOZIYD0tKPfr+8kYRVlozzHmFk/atCv+lquyjUl0wDkDNJzGQw9pTwDWs7cDpSrlGa070SKfV+sSXpYlq2gW3qcleFd6q1TY6bsuW6qq+duG0V8/oZpyEqmmlx/RrTZDU2Q1rwk38Vge5DqDqOnTVEZIkAcVwg3vBY9wDW0QWePi9zDFCGeBYdtR9HH//zdPFGngFkItFUX6+7f8cSdxxZCJXFMsJlUYLZ48jLucesm/IzIQsoWaPTk4Tz20ADhhi45SLsB3uwe2I8Nl+V6LpJfdeohbH354ZhFgXkjPelzSqxY6Pn5GwidCW2xaTzcpc+Khn7SQGHpO10THF+uEGF/KYZtUZSf1fY2Nyl/eFw/yKb2sxaoq51Jw1J51o8BgFOdzmty21qBbzoI93dPhCAIWD8iviaNrnPimGlEC1cYxjVEQ+1om3LVpvpOIiW1gFIXPmg7erNb6ucD2Eyts3Dhrl11MUlRw5XVMh8xAkFOje40ZIePcyOf76jLyaTVdMthDe1k8XdBn8hso68rqf+iRmRcovZZk1Lf5yI5zym2a+oZg1gjHY4l6DE3cpPzuO1kPkYNWanjqeZgxJJ1gsv6qmFROcqlUwkEHPzh1Owea3z/25GPmDyQqDyWXvG4kttW+fdh6NUMqAL2BY9Cl55GtB5rhSxA31oLnN03mnwRnoIu7kys9FJw2Dlj5T54TwUE7J2Iww3+51lFoUastBQV7/CeEjU0L7GCBuxpxQ8tA4/OZNNVyReYNPtSJkGD06ptiq2CnOe+Abnt1uVEX4SJ0R86A1rzeZCnJGM50I6DzpDbdpNYawQJbkJnV4DwTAJjNx2A3f2bvMfoVcDShjCjHFfR+oh/8Y2HVSImDhhaMaGXFMWMRKblglL4cWdpGSQs0Qzu41TGpam6hh93XzxxNRjgeJHwhFR9aDhStZhbUuLTM53i8QJZ6abJCgurprzKNm7zeRQu02pZR9aJ+u33QKAatCntHDlFmD0C17TP0VLqOANlkW4JWLqfWweuoEJ6G1JHGGc40YcYHjpVILmRF/Avi92vKYUr2oPZ5N8d3BqUxN3Ve1qbFjHY67dsga6ao5dyJIp6gthWaI/22/ctxTa8rXHQcEdRashOTzAM5nbr6OUCtpfJKvspvjH5cQSlR6R2BJx+hxDijLdWVFEkEQlgoMcpNmNOXAUCPh+DSLjro83VPa0mrDwPOyRo04wy/jnuYMYfx9eCxyfdibG5jQa9/ww/voty8fpHJ+WItTldOnhMlRcCDKYyIQGXBTm0j6EBjrBRlC/gL1TMa4sy4uOGBHcSHoJjROZid4eSvM6VFyp+/uHF/uWnAn23kJXGvw5Su/QTCkUQvQIvQuDHxuYHNUdYHDMdDb7uAaS19tHWxaisKOcfeid0wuoA4k9owNrE5/SZaPuNSJSaDKt5HdNU01ja90GeD1f50aoRKwdw7CPTwEh7WTvhyiaMzSJ9IBZAhKElVxfPSnxqejHH3MfPYTDVu/8bn0nfRt8MdUNBaZqCZid+MtLz9/acSzO8lF2WgBkOwnZ7Lz4b2NDH4A4uJvCUZYG0sIFHN1hu1QmJL7Ib5PslfnIHFWCnooGXK7hT/QEGtHIgJwO5TcMfAKXfbgwqj43PVMsDnZCavzmzXh/KdjLfh0DX3krKQvL324vdsC6nDaW5HmWH6TmKwbx/waFIV4nDRP9RxH00NlIPWqltvFfbn0MM5uvgqqgdarRAHOsy8vStD+5feZOAa+ofE7cmL8u+2dOs1t7jfuxI1y4WdjFYvnQO9OjEFeNn045ZzXBUwxbtw8T+tnqz8SiLeehUmZL3Stc+5H4ofPZnu2GT36ZvlT2Ba/l8yGTki/l1OwC26eNDbWwjfnK+rjPIBotGG06dKwCSGaRS7v2eu73+WX8++v4JRIXUJa9e0qO38yzNq+t+tr2VA7093KduqFIUpOhtNk+LAXG5RbwTldzZqku3nqXdAEixoWLZrvI5/L0b9p2JTVli50Pu4lSsoBFJE18DbKWJuXxGfmt4FIOxzCLEdG52NbD68wVtQMkY8GIhjKZdRDw1U/MJAJnfIoSka5g0t91ewA95A/nE4BDMbhtWvi/9TqHg6xU3bwV/bwl8zs1ajCr/baDiTLiW95seOmyXhpieeviZnhGBuT9NufhWZsHLBMMJ2BDaCTHZ1djSKEbOWwdlcHjg9ITPs5c0FUsSUtvw1KueA7bQCTP8y1ih8wjM8CzTQqf1LcESoV4CzjP1Da1ycFkyQ8x01yxNEJOXzeUY0IPUfEXRzpJERYBvE06ptFUiBmv5vJvrDSE8zA6gXw68RKUi6VJQs77iAt/MtFpNOMl3wUJ2e5nn6AkRuM9enJvbeDaHHQnMkAKjcQ9rA+XxEZ+7QiUNCXDbRmoOUmyJ4o7WJMd4KTbE/xSE0xMGqIRHuU9R9qyJ0V+9Jy6w/TXgG1SwkSc/NmyvSW/fPFzkTC+O0LslcfxNy9yeAi0YB/dcw8a2vv0F7VmaPr8kef2oYgvi7z7afrXIeJtl4MWQD5+nc6teZQtqNsq3z08AitBl559Vlb2C3lCLKFJF7WIMwhefGbnI46h3vMsJSmFF4mtC4G2ZKrmHomR42ARfwjdiBoRR9eIGWHoqro7JvrHVC0PMdMbSIzG/bQG2vPmB3oJ3ZbfVQ4R2yMvye9CoJSDvsvzaTEeyAtPkk7fsXqCLpIDLgP6eiANq9K453miDfm5QXnleXclTdqdCmz+XelpJhoHDTyCW4VmGRQVuG753TbzxOv/7BhPJzOIpZ82OGtJ5KNcQJPKI9huCZefidaUfz0bjw7gTjeCVQgCV+aAQ83FvsYqLrrbHx9GHp7Oym70/PIRTB4Wui7/QxvExRu82RVsGsfJwZcVreMBUf9R2S/37gkz+/8xo/R2X1u+ZUwMpCaCINkNZZax7XVpHeJfPRYZlfL9obAiLDesSbPBYRXx2Iok21haz3CN7zj4vzcdz5z2RT+lHp6VYUl25cEAXKfftQr7K07mSDAywKZy74vKmjXcRpdm0T0z6b4JTY3iPWqDijMOQR9UMjrvVeW4Vdq3OMGZ4+EsIJqT/ZvG1eb8xktTOmIJ0hjAFwsYJmm7+btmfOyYuw4W/ScO98KgGQ1fwMDlZuFM4DHkZPPHMhZryQBNP1ji0oTbmG+ZVddKMXoLH97dG7lFrGhfd3y2PG0mlFm0gi85fTjRSve0YjRgU95qyQ81nhWSSqfjMpI/NhRBg4PEtWAefvXSq/lfBskzzesGrpymhaRSiWGrA/PMkEqIaA2fqoyAYaXtdydyZaTMTNKXNMDaDGHOd1dVy+M5qKK8qOH3aE/8KgPkdmCPuu1iysFDh7L65yxKwWWy3+3WCTHwYJVKynd8/QiAtcYQjpKN2IsbUje3Zx8T4aptB68L/xlv2sNrg6PGPx4rrZCArweCHy2JGR4x+a66XgZiL/84q/BccJ0xc9RbMR1TZ+uHvdbP8dL5F7d13O3ho3xYNJCXNntPwI+dYbuYi6SEN4lPprx/NPAGPmrE7E4M/AcNuFv4deGoaS8rDnaxFDsPU0g6F4mxdVk+DKXhI/f4qggWM2nrSGBQ9h35A6XTpkJ3iimNR9hxl3ca6W+SvomDHvBOwlH5RVw/N4Pifw6hcSqH5ro2/ZL9zbHpKcDSBH8ffa1rz7iNFaHF0pSaG7ZjMKDbcLRoOlR8OetDqxNXx33pRoSxe1dGIuraObKYKQzYkVtwzA+s6wswO7+AYVj/4Ka+IWXGG9/nutTpseJBW8VwvjuNZU7rUqIcPyyinmZH0W/PqFh7OHE9w7lPZV6ecLLywTgElLd3RyZLUUHNUoTD2ezqj0bTfDS4qQ+jiT5Xa0b35fWQ2oKSU5+tMeX1YWURnx9mjp+unB2d1XNxPqPl6KvWiVhjME/JErwgEE3OHHEvTc2TMIqY1r4D2aNKXGcSBLMrz87jNHlb5nFdSDuIJGXxuQsNOsD//1EKP0DdwgN1RfKLpr5efBXR3UauQ4btHrqMEVYx7BTL0Zb86Z3+XPA17x/cKDsf+hLw4AF4iXJvy48BAVB9KDo4iLweYkV39RfPtJwVVKVPEJ5QqZ3XB4HWcjgCj2nxa1OLGoZQA0ihFT8m7G3kyYoEeG9CUF6ps+hmOClbLN4WibiJRdFPB0TcDPHEEh/gS+ldZU0ABOX35Ijko3C8EtIY7UAp1LOjOIq09NzEeTeUvcICn7kU5hz6WC9u36yxBTAMLB8hHq2ZMHf8kbH4JdKoyUvH6Fmt/mBUIT9cSwdwJzr/+47MVsQnThHIkIPGT+T0lblLJVgFJnVLkij2P1hYFMN1sQRMGSYtCSR5eM+U0P/xMjbk7FZEGB8bNVKQqlDymuWEu98So0o3Oh/BCV3WySLqueXjlzAdM/gnPV9bUxt7nX4Y3og9LqBqFvzlsR1lQO+CYPnosIVERzIfp8nhJ8119gss8r+HEvU7Em1JXAppx8kp3Dt1yCpCYtS4t/gakh4xWVz4lRS/EZVpgrc78AApkj6SIolRKe4+AI43RgWSSdYTJYg8jLgtojQczxrQ2fzzmeUWyKotlaBsNe3whA1MDhZSFJRQ/eg11oAYMdOYfjjQB5ii0pCXZ541bgYz3vHES4kOvDoR+AJ2NMvyShakL2jbQRPCH2WvAo8DKjNomi5dtlkbghV/mEIR0qsdCGZqLJIBNuYrncCByYmWRktpnPXixww7UsdWfE/R307SJAFzqWc0kW6wJPsR0HYit9TBTjE/lFDs8myFUUwrZ2lEHRygFmiDAu0dA0Ia5t4RgeTUW525qFFJqCBFe0I+M5URz9nC2aLZAcRwHz7ywXSPOZAf3B2ootECugRuNAieqqWHioWnUJp6xnaqTnwIz4EbJWGg3V4sirQ7qVkSkuqp7e3sCU9TA/qSKFIITmkPj/xZK3BnSuHjcknUc+496wO9t29ShFaGUbNIU0M9uzCnR8ep1uxVPAQ9pTJjZGla73ctyAtspTHb+OWsgWHSi/x3csIIYLVS4ZH0Z8FQj367QVRdq8z4FKCl6uCCKFaS1q18EQhVNbzitIPaxZmh0C2iSNQvaOKPbKFsUZ/h+Yt0afGvVjKclSSrZPGwoOJwURoZ0fiGF3GUmLl2bPHdKuxuBYzSedGVhqyvgUJhWXHwzKQ4k9rAqt4LLetIrOqFeNjvTU9MHgnnlzyW75a8dhirj4OScg705d2m+FdKDDiTq8Om53dW3p8VuwdNYKuVE+dopQaahldr3P8TOgFxWdArT7/U3Gf4pOZPNTCzjq1rRbWKfT3U+cDdHqPCKcvgHOVFokAFmChpDdzn1GDCliSYpJ3Z4o8h63aOlYYD214xU0bzrrMOvM70HMxWZatKag3kfzjX2em1pxxofkj9D8KV8cNKPMOj2eNKa+AL/r9ba0aqbWYz62DGzIsqlBNrDKC9Y2kl9qTgX24mY9Fg67AP8FmQhwLAg283CH1sbybNEFp0q8anbqf1BdacQsw9Kv7/oYSRv2DJJ/CwqbgPJvn4Ha4W+4C/uwXzo3lFIJ3XrF9A0eAmkCS3f+Gc9izGaEEKCrCYZ0IwRSUaeXTf9sZePtzPuEgreNJ2NXscP4ZU8vI9jSuc1teTEeoFw1E2tsXWb0VB0V5cnCndnaxpJW0CIibbOt2I0tRO8NNeYFAovRk21JFXlqFyATqSMEKjrVwFS0bV1qz1DHcuBTGS6IVY4FIw1vR/MEvLTIcSJoyMKjfaes29s2230HCDFQ0yGLHesa/fDjeQnj9a6DGI4iYvUda3MDKW9Hqny/eW34eEGurBbEpbjmITyOVFFKWoxaGk4Xnr+YJ8mht+xbRJheMhrt0j83Ei7wjCpE798WCH2TJmJows0YrGbFwNcxWMLoxfhaJt/zhdUljW+lcfDLKEm97IexgT34f3rI2an97wHViU5R8mi2zxXBC8+moXBswRSE5UMYIbu0/zsGOfdUubOc02UJkHHrlBT5Wr3m9rCqiCU5pDkRpOaPXuq1/A0zQqxSN1y8RVvfEogCCAfV+dh/ZZERbvpeGNvqDrPuE0IW+6Erjvc8RRb8A508iOsjxophBcbdvVfFa10LEGacaYovCo7+mn8z0lzNvQKnyYppIGK68X1FV54qcsnRQsHHZoHVhlD1mlxIVjCNV9ZvQY8iUNSUX5VX1rREaJbD4v9G415NPnzVR2OQl5Ei+wkWZfLFS4VLGx2o7Shqi+/u6+3l7JBMT32NJndVuKNxQPz/UXqt9rLE13t49v+vNy02SYWoSs3+3KTFmrhO9VNWe+2Norfq7rnAEfXYO0dqAyFess2wvlq7KKS++3q77FWKGll+GkvwAhqqr5kBAeO2155dGEjwYg6kWpx5A+zOLtt3ENFkfneo//txE6n2CjMIYDGhudXRaBVV1ZALUReKpx/jl59K4SHVKT2SMaH0ZyxSCazv1zA6Se6XhnJGMmfCV5QlHDx3/qivNtH8JlTo8Ty9wYRyoLQQtBWFsfE2Ffqak3L/hlyJCcSEv5R1Xzlxw1vlOjUW8zha5JRoqINR9QUuaVfEAwFvZsD3h4QCOZJX1PDHfaUqnGVKvaZoCEXKRcKEjELLHpsCJlsp2PYg/OfhOT9OG5CvrA7rrQGFG3sz4rVDz75x76XbcnPcK/fHqCpGPrh8n80/lUtm0ZFFOekgLThmLXVkf2pO03d9tCqixajqFA53FUZXif5jMdE7dUD37ofF2SsX/EHaA2EhVEWF/F7/lA9pHW+ppgqnTEM2qyJsEkoKEOg5dWY6JPFBuVi1YueHCIgy6sIa3bBkjc9L5PSGxqByZhOZyg2Y6SvYU0f91jYGkWRaIHO+23Zt6zbVi+1EqUoLyT1JG8TI5/PoWoatHyS4HkpyMrlTQNowEhfunA00VGJqzGRP3d4I/SFVJraYeNXmOmxH3fnenaxxGRDpOIU/5O5YVI/s30Oef6J3DFqHQKMYPitEj3FTfhnr/RABHPOsEQLEBkm41nl988pdi6fgTCVHeP1bkuDsrouiPjH+ePeZfxFC0Nuu7UKFj2x+oPcG1dOlTpfI8FEeVgrl9ehcaD7JBg9GEK9SpyvS1NTZ53YC0roK87K0FTKE03tmVyM3a2SdgpTxGhlXL0ysqIAneyMNLNNnndnJ+YLlO0vZ0hgGN0wwr41pEczaQtK8EhzFjV5pJFGCP8Uiup3SH/wYrtZC15YMY0BI2Eapnw6fp8EUA26Lim9su/ZmkZ9qHjerF/krBvYT6CDY6lkXQ++bhcNuYFdHUs1rs+Wxj5UCFl3gZncABSbslUAJ32i2EY93ztnEkhm6bePe8HsH5CWGh5GLxPG+uq4MW1Tt23QwMpsdI5JTAbg8dx6D/RATBupSe5kLOFCOlBpOnubXqJllyBw+nybc7KfroTTF5KM4fH0U+MfsCHC2qHpMW0F5Ki3OADGItXQR0XhMCVkFNO7JzsIYK03w+CFTtbzDwFc29Z/o5F+cjhTFaFjZqa2vGbjXsZK46Xa1qiyPkxUNaxP3pcU+avYLc3y70cO59vA+JwOKb1pOtf3iRUwjPwaclviqOd8Ywkg8dYyfDyXWB1XtJdpiElNgIwtiS+4YvEFiccwTuuNMIaiwZ2ioVUMulfnze1pvpuFkI/mK6+W0NCs3bjhnKCx8ogg6wPEkpVn1qN+f/KJY9Glq51ez3B73bztMN9mp4VoU4TQmdX049qdg2M6TGxPqK/futSOdbaVtW5kP6YX9sty+OCzQLoQXOv9c1mdMrLxWtqC7JG3mfxddO+n/eSdJD42v7P1DFRDhOsx4bnZsCdWnG1AozwzfPo8M+ilYB+va1ERchr9T8SnUc5WcBd1z/Ae+LTMzpi1qYz22PpovdBm9q8I9/oI7ReQu2AsgB0sK65Q5oxDG2dFOaV87mbkpmPSJl05YJtYulrqYUibQlvtNC9If4rFJmN5ULTbt8jdnaJSX+TX+iMOxskeokLRMpI+K/FPih24BSolvm04kdwv/rr5efi5+LXnjWZDnZPf264fz6FupbG9sJc4lPDR+LM3JVSEptPF5WslMToQ2lmrA2tabW08jPt0vB9GcYoMfaoh+NfOT2/xk9bxhqfQKZXu43HtiMGVX046xDSWGpRkcHHd0yONKyR8Al/KQ0D6BOUqwuDSoWtrERdFxm2xXpw7BjyrYobSiD/7M6b3+j3Pev8f7K7kSoMH99Vc+QbbEVmuuLD9zKfP84xdMwB+y9zWAIHgY+TVSnc82H/7Stf6g1p2sOYM+2SFMdtvLsmA+PSGBNEq2Ggm73cuv+jI03DGifjRExRgTxA+SxOjAn12NLMO4gabeXcs1cekpEsL2ajMAMUXDL3rNZsNGj9o8LbBh93feeK/LtlGAGKLk2/Lo3HaRCoBuloexxEpD/teDbTydJfb1oTH9iMmBgsMSwrl5sQr2H/QK4RRR9N2LghwLnqVMoNsnjJYsblBryYPWIiJcw1neoQTgVtWkZ/LwZlkXtmc4eu8QE8nsvbjo24t4Nd2J/bARGDZYiBWAssLQuJnVosl6gcnmnV3WBlmlRS3tKPX2qte63ynPDQYZAZFbQCaKbUQiZA0bBWOaqf6DXKpwHAaP0IzLS10oluOtnd1yPf4CKEEGSp5aGHXnFhqe+KrbTq2MafZtlnAM4WhXpthAU6sqs+D6VmOA1etO72MOvpKlhxeZiFMpYvZAXIpVXaB/+DIBtPzUo4GE7kEvgKYFlblJ8cShlRpMo1jtWXu2qlbn6WSZRnncqDy5S748lRw2Gw+0ec0IrD/Yd3rqJllzlekC8agcwsnHWIPTwIZYQAyKRDBgQS4ACEERBNUiBVFNvQwaAQeJeDNCCPHwQgkhEUII0NGiCUBB/wTjwqppK9LpcKeYPiyWFDorGnUfeckZJGzEPyU7iPmysfMKWO0mDjV3i4isbpt10/26M0hUdnsXemBY6wkKdhEhziIJ/UjTE1TGaSYoYaJ0LglugmSQaBY2hmE6gC52jMSajdQGd2gtXspCwiw0TkN6XxmNPn7ZJcw70d5TU/eWV4ChWoQo66tMAnwsHLt3PF/I2SciREAjSbaIZLhvJIvgGK16wjf+iq+LiDL5sDqNT+gwmlDhoSpgluQtIFbchXzZn9GfDXxQ9Ntf/FZtewC5imvSPi4eyG3yqErWnxXLW3b/32lFwjuvz0zxV1kkOyauZLuJL0IHlhU1vwo3FYJD/wOtx3PDKP575Nd7GJFPzXDHS/r1xzYaXBdK6fBKy3j02U/pyt2bDh7V4+wNLMTd4a3N3RCdC54LOYmaxswGGoWsue0pv0cuWObCd0EHz0YLmd6KLMi3qpvUATEd9qnjI+7PsXP2A1LNCZxCHS3XJ4P80jUWx1YUZnxS/QroS+VN6OXXzgFAeXB6ZIJbfIhPVFP7RL73JJJvhr6r6llmwIcqsTWqcXaKTo99blQy6pN8tmFmMX/Laoj4Y/dTg1X6nwv9P/3wBoQ2je14gI8iu4iAeSvvoHqyJdD2x16Q9WRbwu3Eo/jy4T9h6W2+WIxn4wdp0ePe4bcTjhmWVWfzI8ECtnpBC9FLKBb6I27n7KGU1u3mDcYptAtYLGFAGpcjYqSdiAuNlvY/67pT9TfbU0e+CiF/YX/dtgVwJhkDaHyf1jwmWVDUQ/2A9flXIjY6VQr2MJt7JBC0g50vRLMWoYEoq2yskKXv9vp3CPR4aIXwym5nyL1HudlbfmCjtTZMuwU8aOlFbl5535sTVXGg/YbSE+4BE=
immutable: true
