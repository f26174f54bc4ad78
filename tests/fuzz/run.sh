#!/usr/bin/env bash
# usage: run.sh BUILD_TREE TARGET
# Fuzzes one target for $FUZZ_SECONDS of processor time, and prints a line about it. The corpus grows from run to run.
set -euo pipefail
export FUZZ_TARGET=$2
folder=$1/targets/$2
mkdir -p "$folder/corpus"

if (ulimit -St "${FUZZ_SECONDS:-600}" && exec "$1/bin/fuzzer" -max_len=4096 -timeout=120 -rss_limit_mb=2048 \
    -print_final_stats=1 -artifact_prefix="$folder/" "$folder/corpus/") >"$folder/log" 2>&1; then
    awk -v name="$2" '/ cov: / { edges = $4 } /number_of_executed_units/ { runs = $2 }
        END { printf "%-12s %10d runs %6d edges, no finding\n", name, runs, edges }' "$folder/log"
else
    echo "$2 failed: see $folder/log"
    exit 1
fi
