#!/bin/bash
# Builds the released commit, which needs the npm registry, and then runs the upgrade test, which has no route out.
set -euo pipefail
released=12bc60e
cd "$(dirname "$0")/../../.."

export RELEASED_CHECKOUT=${XDG_CACHE_HOME:-$HOME/.cache}/cdk8s-zuul/released-$released
if [ ! -e "$RELEASED_CHECKOUT/built" ]; then
  rm -rf "$RELEASED_CHECKOUT"
  mkdir -p "$RELEASED_CHECKOUT"
  git archive "$released" | tar -x -C "$RELEASED_CHECKOUT"
  (cd "$RELEASED_CHECKOUT" && npm ci --silent && touch built)
fi
exec __tests__/e2e/run.sh npx jest --config __tests__/e2e/jest.config.mjs e2e/upgrade/
