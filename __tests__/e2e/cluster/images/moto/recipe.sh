# shellcheck shell=bash disable=SC2016,SC2034,SC2154
# A fixture: a mock of AWS, to which the builder uploads. Nodepool's layer already has the largest of its dependencies.
parent=nodepool

build() { pip_install /usr/local moto==5.2.1 flask flask-cors; }

publish() { image localhost/moto:1 '{Env: ["PATH=\($path)"]}'; }
