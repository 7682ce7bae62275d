import { App } from 'cdk8s';
import { ZuulChart } from 'cdk8s-zuul';

const app = new App();

// A whole Zuul installation. No secret goes in this file: name a Secret instead.
new ZuulChart(app, 'zuul', {
  namespace: 'zuul',
  connections: {
    opendev: { driver: 'git', baseurl: 'https://opendev.org' },
  },
  scheduler: { config: { file: 'tenants.yaml' } },
  launcher: { config: { file: 'nodepool.yaml' } },
});

app.synth();
