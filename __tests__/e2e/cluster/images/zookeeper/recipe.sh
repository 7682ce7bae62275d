# shellcheck shell=bash disable=SC2016,SC2034,SC2154
parent=debian
home=/apache-zookeeper-3.9.5-bin

build() {
  cp "$recipe/pom.xml" "$scratch/"
  mvn --batch-mode --quiet --file "$scratch/pom.xml" \
    org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy-dependencies -DoutputDirectory="$root$home/lib"
  apt_install gosu netcat-openbsd openjdk-17-jre-headless wget
  inside groupadd --system --gid 1000 zookeeper
  inside useradd --system --gid zookeeper --uid 1000 zookeeper
  add_program zkServer.sh $home/bin
  add_program docker-entrypoint.sh /
  install -D -m 644 "$recipe/logback.xml" "$root/conf/logback.xml"
  inside mkdir /data /datalog /logs
  inside chown -R zookeeper:zookeeper /conf /data /datalog /logs $home
}

publish() {
  image docker.io/library/zookeeper:3.9.5 '{
    Entrypoint: ["/docker-entrypoint.sh"], Cmd: ["zkServer.sh", "start-foreground"], WorkingDir: "'$home'",
    Volumes: {"/data": {}, "/datalog": {}, "/logs": {}},
    Env: ["PATH=\($path):'$home'/bin", "LANG=C.UTF-8", "ZOOCFGDIR=/conf", "ZOO_CONF_DIR=/conf", "ZOO_DATA_DIR=/data",
      "ZOO_DATA_LOG_DIR=/datalog", "ZOO_LOG_DIR=/logs", "ZOO_TICK_TIME=2000", "ZOO_INIT_LIMIT=5", "ZOO_SYNC_LIMIT=2",
      "ZOO_AUTOPURGE_PURGEINTERVAL=0", "ZOO_AUTOPURGE_SNAPRETAINCOUNT=3", "ZOO_MAX_CLIENT_CNXNS=60",
      "ZOO_STANDALONE_ENABLED=true", "ZOO_ADMINSERVER_ENABLED=true"]}'
}
