# The amalgamation as lianlian.dll, built as the manual says. Under Wine, on a LuaJIT built as LÖVE's is, it prints the
# golden table and runs the threaded paths.
# debian: gcc-mingw-w64-x86-64-win32 wine wine64 dpkg-dev xz-utils
# seconds: 90
# only: all
root=$PWD
make -s amalgamation BUILD="$WORK"
cd "$WORK" || exit

# The source package comes through lists of its own, so that the machine's settings stay as they are.
mkdir -p apt/{sources,lists/partial}
# shellcheck disable=SC2016 # these are apt's fields
apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Identifier: Packages' 'Origin: Debian' |
  sort -u >apt/sources.list
apt=(apt-get -qq -o "Dir::Etc::SourceList=$WORK/apt/sources.list" -o "Dir::Etc::SourceParts=$WORK/apt/sources"
  -o "Dir::State::Lists=$WORK/apt/lists" -o Dir::Cache::pkgcache= -o Dir::Cache::srcpkgcache= -o APT::Sandbox::User=root)
"${apt[@]}" update
"${apt[@]}" source --download-only luajit
mkdir luajit && tar -xf luajit_*.orig.tar.* -C luajit
make -s -C luajit/src HOST_CC=gcc CROSS=x86_64-w64-mingw32- CC=gcc-win32 TARGET_SYS=Windows >luajit.log 2>&1
cp luajit/src/{luajit.exe,lua51.dll} .

export WINEPREFIX=$WORK/wine WINEDEBUG=-all WINEDLLOVERRIDES=mscoree,mshtml= # no Mono or Gecko to fetch
trap 'wineserver -k || true' EXIT
on_windows() { (cd "$root" && LUA_PATH='./?.lua' LUA_CPATH="Z:$WORK/?.dll" wine "$WORK/luajit.exe" "$@" | tr -d '\r'); }

for threads in -pthread -DLL_NO_THREADS; do
  x86_64-w64-mingw32-gcc-win32 -std=c11 -O2 -Wall -Wextra -Werror $threads -Iluajit/src \
    -shared -static -o lianlian.dll amalgamation/lianlian.c lua51.dll
  on_windows -l lianlian spec/golden/print.lua | diff "$root/spec/golden/expected.txt" -
  on_windows spec/hosts/searches.lua
done
