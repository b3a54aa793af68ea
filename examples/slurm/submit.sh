#!/usr/bin/env bash
# Submits a tournament as a Slurm job array, and a job that merges its shards.
# The same command resumes a run whose jobs were cancelled or ran out of time.
#
#   submit.sh DIR SHARDS FLAGS...
#
# DIR is on a file system that all nodes share, and FLAGS are those of
# "sbhost tournament". Variables such as SBATCH_PARTITION reach both jobs.
set -euo pipefail

if (($# < 3)) || [[ ! $2 =~ ^[1-9][0-9]*$ ]]; then
	echo "usage: $0 DIR SHARDS FLAGS..." >&2
	exit 2
fi
dir=$1 shards=$2
shift 2

# A wrong flag or a broken bot shows here, not in every task's log.
sbhost tournament --dry-run "$@"

mkdir -p "$dir/logs"
if [[ ! -s $dir/secret ]]; then
	(umask 077 && od -An -v -N32 -tx1 /dev/urandom | tr -d ' \n' >"$dir/secret")
fi

array=$(sbatch --parsable --array="0-$((shards - 1))" --output="$dir/logs/shard-%a.log" \
	"$(dirname "${BASH_SOURCE[0]}")/shard.sbatch" "$dir" "$shards" "$@")
array=${array%%;*}

# Not afterok, which gives up on a task that is killed and then requeued. The merge itself refuses gaps.
merge=$(sbatch --parsable --job-name=sbhost-merge --dependency="afterany:$array" \
	--output="$dir/logs/merge.log" /dev/stdin "$dir" <<-'END'
		#!/bin/sh
		exec sbhost merge --out "$1/run" "$1"/shards/*
	END
)
echo "Submitted array $array and merge job ${merge%%;*}. The run will be in $dir/run."
