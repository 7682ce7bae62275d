# shellcheck shell=bash disable=SC2154
# containerd, the kubelet, kube-proxy and CoreDNS.

start_containerd() {
  clone_store "$1" "$state/containerd"
  install -D config/pods.conflist /run/cni-config/pods.conflist
  supervise containerd containerd --config config/containerd.toml --root "$state/containerd"
}

# kube-proxy's zeros tell it to leave the machine's connection tracking settings alone.
start_worker() {
  require test -S /run/containerd/containerd.sock
  supervise kubelet "$tools/bin/kubelet" --config config/kubelet.yaml --kubeconfig="$KUBECONFIG" --node-ip="$node_ip"
  supervise kube-proxy "$tools/bin/kube-proxy" --kubeconfig="$KUBECONFIG" --proxy-mode=iptables \
    --cluster-cidr=10.244.0.0/24 --oom-score-adj=0 \
    --conntrack-max-per-core=0 --conntrack-tcp-timeout-established=0 --conntrack-tcp-timeout-close-wait=0
  supervise coredns "$tools/bin/coredns" -conf config/Corefile
}
