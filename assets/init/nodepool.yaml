# Nodepool's file: https://zuul-ci.org/docs/nodepool/latest/configuration.html
# Each provider gets a launcher of its own, and the ZooKeeper settings are filled in.
labels:
  - name: static-node

providers:
  - name: static
    driver: static
    pools:
      - name: main
        nodes:
          # A machine of yours with Python. Put the key that "cdk8s-zuul status" prints
          # in this user's authorized_keys.
          - name: node01.example.org
            labels: static-node
            username: zuul
