# A short seeded run of the judge under libFuzzer, with its three ways of reading compared.
# debian: clang libclang-rt-dev
# seconds: 30
# only: all
make -s fuzz-judge BUILD="$WORK" FUZZ_SECONDS=15
