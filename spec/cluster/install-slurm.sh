#!/bin/sh
# Installs Debian's Slurm without letting it start, now or at the next boot: its daemons listen on every address.
set -eu

policy=/usr/sbin/policy-rc.d
new=
for service in munge slurmctld slurmd; do
  dpkg-query -W -f '${Status}\n' "$service" 2>/dev/null | grep -q 'ok installed' || new="$new $service"
done

if [ -n "$new" ] && [ -z "${NO_INSTALL:-}" ]; then
  if [ ! -e $policy ]; then
    echo "+ $policy forbids starting services until the packages are installed" >&2
    trap 'rm -f $policy' EXIT
    trap 'exit 130' INT TERM HUP
    printf '#!/bin/sh\nexit 101\n' >$policy
    chmod +x $policy
  fi
  for service in $new; do
    $policy "$service" start && status=0 || status=$?
    [ "$status" -eq 101 ] || {
      echo "$policy would let $service start. Install it yourself, stop it, and try again." >&2
      exit 1
    }
  done
fi

scripts/make/need.sh munge slurmctld slurmd slurm-client iproute2 lua-argparse lua-dkjson lua-filesystem lua-luv

[ -z "${NO_INSTALL:-}" ] || exit 0
for service in $new; do
  rm -f "/etc/systemd/system/multi-user.target.wants/$service.service"
  update-rc.d "$service" disable
done
