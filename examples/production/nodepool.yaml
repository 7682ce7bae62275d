labels:
  - name: ubuntu-noble
    min-ready: 2

providers:
  - &region
    name: cloud-east
    driver: openstack
    cloud: example
    region-name: east
    cloud-images:
      - name: ubuntu-noble
        image-name: Ubuntu 24.04
        username: ubuntu
    pools:
      - name: main
        max-servers: 20
        labels:
          - name: ubuntu-noble
            cloud-image: ubuntu-noble
            flavor-name: m1.large
            key-name: zuul
  - <<: *region
    name: cloud-west
    region-name: west
