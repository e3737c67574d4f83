#!/bin/sh
# Submits a batch as a Slurm job array, and a job that merges its shards into DIR once all have succeeded.
# Prints the merging job's id. Submitting it again resumes the shards that a time limit or a failure stopped.
#   CPUS=8 SBATCH_PARTITION=short slurm.sh SHARDS DIR EXPERIMENT [OPTIONS OF BATCH...]
# Each node must see this folder, and have the command: LIANLIAN, or `lianlian` on its PATH.
set -eu
lianlian=${LIANLIAN:-lianlian}

# Slurm runs a copy of this file for each job.
case ${1:-} in
--run-shards)
  tasks=$2 shards=$3 dir=$4 shard=$SLURM_ARRAY_TASK_ID
  shift 4
  while [ "$shard" -le "$shards" ]; do
    "$lianlian" batch "$@" --jobs "${SLURM_CPUS_PER_TASK:-1}" --shard "$shard/$shards" --out "$dir/shards/$shard"
    shard=$((shard + tasks))
  done
  exit
  ;;
--run-merge) exec "$lianlian" merge "$2"/shards/* --out "$2" ;;
esac

[ $# -ge 3 ] || {
  echo "usage: $0 SHARDS DIR EXPERIMENT [OPTIONS OF BATCH...]" >&2
  exit 2
}
# Slurm's default MaxArraySize allows 1,000 tasks. With more shards than that, each task does several in turn.
tasks=${MAX_TASKS:-1000}
[ "$1" -gt "$tasks" ] || tasks=$1
mkdir -p "$2/logs"
array=$(sbatch --parsable --job-name=lianlian --array="1-$tasks" --cpus-per-task="${CPUS:-1}" --requeue \
  --output="$2/logs/task-%a.log" "$0" --run-shards "$tasks" "$@")
sbatch --parsable --job-name=lianlian-merge --dependency="afterok:${array%%;*}" --kill-on-invalid-dep=yes \
  --output="$2/logs/merge.log" "$0" --run-merge "$2"
