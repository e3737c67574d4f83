# `make install` under DESTDIR, a rock built here, and a rock fetched by git: each works outside the checkout.
# debian: luarocks git zip unzip lua5.1 liblua5.1-0-dev
# seconds: 60
# only: all
# A module of an earlier release, which would hide the folder of the same name.
modules="$WORK/stage/opt/my games/share/lua/5.4/lianlian"
mkdir -p "$modules" && echo 'error "stale"' >"$modules/board.lua"
make -s install DESTDIR="$WORK/stage" PREFIX="/opt/my games" BUILD="$WORK/build" CFLAGS=-O1
spec/install/check.sh "$WORK/stage/opt/my games" 5.4
make -s uninstall DESTDIR="$WORK/stage" PREFIX="/opt/my games"
[[ -z $(find "$WORK/stage" -type f) ]]

# LuaRocks does not see Debian's Lua libraries, and there may be no server to ask.
export LUAROCKS_CONFIG=$WORK/config.lua
echo 'rocks_provided = {
  argparse = "0.7.1-1", dkjson = "2.6-1", luafilesystem = "1.8.0-1", luasocket = "3.1.0-1", luv = "1.44.2-1"
}' >"$LUAROCKS_CONFIG"
export MAKEFLAGS=-j4 # as many people have it
mkdir "$WORK/server"

# install_rock VERSION TREE FILE
install_rock() {
  luarocks --lua-version "$1" --tree "$WORK/$2" --only-server "$WORK/server" install "$WORK/build/rock/$3" \
    CFLAGS=-O1 >"$WORK/$2.log" 2>&1 || { cat "$WORK/$2.log"; exit 1; }
  spec/install/check.sh "$WORK/$2" "$1"
}

luarocks lint lianlian-dev-1.rockspec
make -s rock BUILD="$WORK/build"
install_rock 5.4 packed lianlian-dev-1.src.rock
install_rock 5.1 fetched lianlian-dev-1.rockspec
