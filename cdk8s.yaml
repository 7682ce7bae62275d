language: typescript
app: npm run --silent app
imports:
  - crds/cert-manager.yaml
