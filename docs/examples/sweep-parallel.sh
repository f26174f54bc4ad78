#!/usr/bin/env bash
# Runs a sweep with GNU parallel: each shard works on its own copy of the catalogue, and the copies are merged back.
# Run it again to do only what is still missing.
set -euo pipefail

if (($# < 2)) || [[ ! $2 =~ ^[1-9][0-9]*$ ]]; then
    echo "usage: $0 CATALOGUE SHARDS [ARGUMENT OF 'mazecat run'...]" >&2
    exit 2
fi
catalogue=$1 shards=$2
shift 2

mazecat --db "$catalogue" sql "SELECT 1" >/dev/null
copies=$(mktemp -d "$catalogue.sweep-XXXXXX")
for shard in $(seq "$shards"); do cp -- "$catalogue" "$copies/$shard.db"; done

# Whatever ends the sweep, keep what it finished. If the merge fails, the copies stay.
trap 'mazecat --db "$catalogue" merge "$copies"/*.db && rm -r -- "$copies" || exit 1' EXIT

seq "$shards" | parallel --quote \
    mazecat --db "$copies/{}.db" run --shard "{}/$shards" --missing --jobs 1 "$@" >/dev/null || exit 1
