# Plain `make` compiles and links both modules for macOS. They are not run.
# conda: zig=0.15.2 lua=5.5.0
# seconds: 60
# only: all
export ZIG_GLOBAL_CACHE_DIR=$WORK/cache ZIG_LOCAL_CACHE_DIR=$WORK/cache
make -s BUILD="$WORK" CC="$CONDA_TOOLS/zig/bin/zig cc -target aarch64-macos -Qunused-arguments" CFLAGS=-O1 PAD_JUMPS= \
  LUA_CFLAGS="-I$CONDA_TOOLS/lua/include" LIBFLAG="-shared -undefined dynamic_lookup"
