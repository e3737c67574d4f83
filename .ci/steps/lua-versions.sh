# The library's specs on the other Luas that games use. The long ones test the engine, which knows nothing of Lua.
# debian: lua5.1 liblua5.1-0-dev lua5.3 liblua5.3-dev luajit libluajit-5.1-dev
# seconds: 350
for lua in lua5.3 lua5.1 luajit; do
  echo "-- $lua"
  make -s specs LUA=$lua BUILD="$WORK" CFLAGS="-O2 -Werror" EXCLUDE_TAGS=cli,long
done
