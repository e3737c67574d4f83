# The GNU parallel recipe on two local slots: its merged shards are the bytes of a plain run, also when extended.
# debian: parallel
# seconds: 15
# only: all
export LIANLIAN=$PWD/scripts/lianlian PARALLEL="--sshlogin 2/:" PARALLEL_HOME=$WORK
for deals in 100 250; do
  set -- classic/6x6 --set generate.guarantee=none --sweep 'layout={"rows":4,"cols":6},{"rows":6,"cols":6}' --deals $deals
  scripts/cluster/parallel.sh 5 "$WORK/with a space" "$@"
  "$LIANLIAN" batch "$@" --out "$WORK/plain" >/dev/null
  cmp "$WORK/plain/results.csv" "$WORK/with a space/results.csv"
done
