#!/usr/bin/env bash
# Remakes outlines.json from Natural Earth (public domain), as packaged by world-atlas. Needs npm.
set -euo pipefail
target="$(cd "$(dirname "$0")" && pwd)/outlines.json"
cd "$(mktemp -d)"
npm install --silent world-atlas@2.0.2 mapshaper@0.8.14
americas='this.centroidX > -126 && this.centroidX < -34 && this.centroidY < 65
  && !["Greenland", "France"].includes(name)'
insets='["Spain", "Portugal", "France", "United Kingdom", "Andorra"].includes(name)
  && this.centroidY > 35 && this.centroidX > -12 || ["Eq. Guinea", "Philippines"].includes(name)'
npx mapshaper node_modules/world-atlas/countries-50m.json -target countries -explode \
  -filter "(($americas) || ($insets)) && (this.area > 3e9 || ['Andorra', 'Eq. Guinea'].includes(name))" \
  -erase bbox=-180,54,-30,90 -erase bbox=-180,30,-126,90 -simplify interval=28km keep-shapes \
  -dissolve fields=name -o "$target" format=geojson precision=0.05
