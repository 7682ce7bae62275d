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
