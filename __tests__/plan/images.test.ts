import { folder } from '../support/synth';
import { images, nodepool, plan } from './support';

const IN_SECRET = { launcher: { config: { secretName: 'nodepool' } }, builder: {} };
const EXTERNAL = { builder: { external: true } };

test('the steps of the procedure are each let through, and restart nothing', () => {
  const steps = [images(['old'], 'old'), images(['old', 'new'], 'old'), images(['old', 'new'], 'new')];
  steps.push(images(['new'], 'new'), images(['new']), images([]));
  for (const [i, after] of steps.slice(1).entries()) {
    expect(plan(steps[i], after)).toMatchObject({ hazards: [], restarts: [] });
  }
  expect(plan(images([]), { ...nodepool({ providers: [] }), builder: {} }).hazards).toEqual([]);
});

test.each([{}, EXTERNAL])('an image that goes with its labels is refused, wherever the builder is (%j)', (builder) => {
  const { hazards } = plan({ ...images(['old'], 'old'), ...builder }, { ...images([]), ...builder });
  expect(hazards).toMatchObject([{ rule: 'image-removed', message: expect.stringMatching(/"a" .* old, .*: vm\./) }]);
});

test('a pool that is closed uses no image', () => {
  expect(plan(images(['old'], 'old', { limit: 0 }), images([])).hazards).toEqual([]);
});

test.each([
  [images(['old']), images([]), 'the builder deletes it from that cloud'],
  [images(['old'], 'old'), images(['old', 'new'], 'new'), 'has no nodes for vm until the image new is built'],
  [{ ...images(['old']), ...EXTERNAL }, images(['old']), 'also one that another builder has made'],
  [images([]), { ...images([]), builder: { elements: folder({ 'a/element-deps': '' }) } }, 'That starts no build'],
])('change %# gets a note', (before, after, words) => {
  expect(plan(before, after)).toMatchObject({ hazards: [], notes: [expect.stringContaining(words)] });
});

test.each([
  [IN_SECRET, IN_SECRET],
  [images(['old'], 'old'), IN_SECRET],
  [IN_SECRET, images([])],
])('a file in a Secret is said to be not checked (%#)', (before, after) => {
  expect(plan(before, after).unchecked).toContainEqual(expect.stringMatching(/deletes an image .* Secret nodepool/));
});

test("so are the builder's own credentials", () => {
  const withProfile = (value) => ({ ...images([]), builder: { env: [{ name: 'AWS_PROFILE', value }] } });
  expect(plan(withProfile('a'), withProfile('b')).unchecked).toContainEqual(expect.stringMatching(/its images/));
});
