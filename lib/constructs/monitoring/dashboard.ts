import { shortHash } from '../../kube-name';
import type { Role } from '../../roles';
import { dashboardRows, type Panel, type Row } from './panels';

/** Grafana's grid is 24 units wide. */
const GRID = { width: 24, panelHeight: 8 };

const DATASOURCE = { type: 'prometheus', uid: '${datasource}' };

function graph({ title, unit, queries }: Panel) {
  const targets = Object.entries(queries).map(([legendFormat, expr], i) => ({
    refId: String.fromCharCode('A'.charCodeAt(0) + i),
    datasource: DATASOURCE,
    expr,
    legendFormat,
  }));
  const fieldConfig = { defaults: { unit, min: 0 }, overrides: [] };
  return { type: 'timeseries', title, datasource: DATASOURCE, fieldConfig, targets };
}

/** Each row's title, and below it its panels, in lines of three or else all in one. */
function layOut(rows: readonly Row[]): object[] {
  const placed: object[] = [];
  let y = 0;
  for (const { title, panels } of rows) {
    placed.push({ type: 'row', title, collapsed: false, panels: [], gridPos: { x: 0, y, w: GRID.width, h: 1 } });
    y += 1;
    const columns = panels.length % 3 === 0 ? 3 : panels.length;
    const [w, h] = [Math.floor(GRID.width / columns), GRID.panelHeight];
    for (const [i, panel] of panels.entries()) {
      placed.push({ ...graph(panel), gridPos: { x: (i % columns) * w, y: y + Math.floor(i / columns) * h, w, h } });
    }
    y += Math.ceil(panels.length / columns) * h;
  }
  return placed.map((panel, i) => ({ id: i + 1, ...panel }));
}

/** The Grafana dashboard, by its file's name. One Grafana may load those of several installations into one folder. */
export function dashboardFile(namespace: string, roles: ReadonlySet<Role>): Record<string, string> {
  const dashboard = {
    uid: `zuul-${shortHash(namespace)}`,
    title: `Zuul (${namespace})`,
    tags: ['zuul'],
    schemaVersion: 39,
    editable: false,
    refresh: '1m',
    time: { from: 'now-6h', to: 'now' },
    templating: { list: [{ name: 'datasource', label: 'Data source', type: 'datasource', query: 'prometheus' }] },
    panels: layOut(dashboardRows(`namespace="${namespace}"`, roles)),
  };
  return { [`zuul-${namespace}.json`]: `${JSON.stringify(dashboard, undefined, 1)}\n` };
}
