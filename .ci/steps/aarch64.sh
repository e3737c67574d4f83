# The module on 64-bit Arm, under qemu with Debian's own Lua for it: the golden table and the move-tree counts.
# debian: gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user
# seconds: 80
# only: all

# With package lists of its own, apt fetches for another processor and leaves the system as it is.
apt_arm() {
  apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o Dir::State::status=/dev/null \
    -o Dir::State::Lists="$WORK/lists" -o Dir::Cache="$WORK/cache" -o APT::Sandbox::User="$(id -un)" "$@"
}
mkdir -p "$WORK/lists/partial" "$WORK/cache"
apt_arm update || true
(cd "$WORK" && apt_arm download lua5.4 liblua5.4-dev libreadline8 libtinfo6 lua-filesystem lua-system lua-term)
for package in "$WORK"/*.deb; do dpkg-deb -x "$package" "$WORK/root"; done

root=$WORK/root
cat >"$WORK/lua" <<END
#!/bin/sh
export LUA_PATH='lua/?.lua;lua/?/init.lua;;' LUA_CPATH='$WORK/?.so;$root/usr/lib/aarch64-linux-gnu/lua/5.4/?.so'
exec qemu-aarch64 -L /usr/aarch64-linux-gnu -E LD_LIBRARY_PATH='$root/lib/aarch64-linux-gnu' '$root/usr/bin/lua5.4' "\$@"
END
chmod +x "$WORK/lua"

make -s specs CC=aarch64-linux-gnu-gcc CFLAGS="-O2 -Werror" BUILD="$WORK" LUA="$WORK/lua" \
  LUA_CFLAGS="-I$root/usr/include/lua5.4 -I$root/usr/include/aarch64-linux-gnu" \
  SPECS="spec/golden spec/engine/perft_spec.lua" EXCLUDE_TAGS=cli
